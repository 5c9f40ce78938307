export const id = 8628;
export const ids = [8628];
export const modules = {

/***/ 28628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   githubTrigger: () => (/* binding */ githubTrigger),
/* harmony export */   gitlabTrigger: () => (/* binding */ gitlabTrigger)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);



const GithubEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }),
    issue: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }).optional(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
});
const GitlabEvent = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    object_kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('note'),
    object_attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), note: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    merge_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ iid: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }),
});
async function githubTrigger(env) {
    const inline = env.GITHUB_EVENT_NAME === 'pull_request_review_comment';
    if (!inline && env.GITHUB_EVENT_NAME !== 'issue_comment')
        return undefined;
    const event = GithubEvent.safeParse(await readEvent(env, 'GITHUB_EVENT_PATH')).data;
    const number = (event?.issue ?? event?.pull_request)?.number;
    return event && number
        ? { pr: String(number), id: event.comment.id, inline, body: event.comment.body ?? '' }
        : undefined;
}
/** A webhook's event, in a pipeline that a trigger token started. */
async function gitlabTrigger(env) {
    if (!env.TRIGGER_PAYLOAD)
        return undefined;
    const event = GitlabEvent.safeParse(await readEvent(env, 'TRIGGER_PAYLOAD')).data;
    if (!event)
        return { body: '' };
    return { pr: String(event.merge_request.iid), id: event.object_attributes.id, body: event.object_attributes.note };
}
async function readEvent(env, variable) {
    const path = env[variable];
    try {
        return path && JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8'));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`The job's event cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, `${variable} must name the JSON file that the runner wrote.`);
    }
}


/***/ })

};
