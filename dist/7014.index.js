export const id = 7014;
export const ids = [7014];
export const modules = {

/***/ 37014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitlabHost: () => (/* binding */ gitlabHost)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57336);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55104);
/* harmony import */ var _reference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99097);






/** A GitLab CI job. It has no summary page, so its log shows the whole verdict, in colour. */
function gitlabHost({ env, cwd, json, streams = process }) {
    const colour = !env.NO_COLOR;
    return {
        ci: true,
        out: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, '.deep-review'),
        job: async ({ pr }) => gitlabJob(env, pr),
        progress: (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .plainProgress */ .Eh)(streams.stderr),
        warn: (message) => streams.stderr.write(`${picocolors__WEBPACK_IMPORTED_MODULE_5__.createColors(colour).yellow('Warning:')} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(message, 'log-line')}\n`),
        present: async (review, results) => (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .printVerdict */ .zN)(review, results, { json, colour, width: _log_js__WEBPACK_IMPORTED_MODULE_3__/* .LOG_WIDTH */ .MY }, streams),
    };
}
const KEY_ADVICE = 'Add ANTHROPIC_API_KEY under Settings > CI/CD > Variables, masked and not protected: ' +
    'a protected variable does not reach the pipeline of an ordinary merge request.';
const FORK_WITHOUT_KEY = "A fork's pipeline does not get this project's variables, so there is no model key. A maintainer can read the " +
    "change and then choose Run pipeline on the merge request's Pipelines tab, or run `deep-review` on its URL.";
/** What the job's predefined variables say about the review that is wanted. */
function gitlabJob(env, pr) {
    const place = placeOf(env);
    const job = {
        keyAdvice: KEY_ADVICE,
        runUrl: env.CI_JOB_URL || undefined,
        defaultBranch: env.CI_DEFAULT_BRANCH || undefined,
        access: (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .gitAccess */ .Re)(place),
    };
    if (env.CI_MERGE_REQUEST_EVENT_TYPE === 'merge_train') {
        return { ...job, skip: 'A merge train needs no review: each merge request has its own.' };
    }
    const named = pr || env.CI_MERGE_REQUEST_IID;
    const address = named ? (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOnServer */ .n1)(named, place) : openRequestOf(env, place);
    if (!address || String(address.number) !== env.CI_MERGE_REQUEST_IID || address.project !== place.project) {
        return { ...job, address };
    }
    const pull = pullOf(env, address);
    // The variable holds 2,700 characters of the description. Not every server lets the job token ask for the rest.
    const askForWhole = env.CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED === 'true' && place.token;
    const keyless = pull.fork ? FORK_WITHOUT_KEY : undefined;
    return { ...job, address, pull: askForWhole ? undefined : pull, keyless, checkId: env.CI_JOB_ID || undefined };
}
function placeOf(env) {
    const apiUrl = (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .rootUrl */ .Ec)(env, 'CI_API_V4_URL');
    const serverUrl = (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .rootUrl */ .Ec)(env, 'CI_SERVER_URL') ?? apiUrl?.replace(/\/api\/v4$/, '') ?? required(env, 'CI_SERVER_URL');
    return {
        forge: 'gitlab',
        serverUrl,
        apiUrl: apiUrl ?? `${serverUrl}/api/v4`,
        // In a fork's pipeline, CI_PROJECT_ID is the fork.
        project: env.CI_MERGE_REQUEST_PROJECT_ID || env.CI_PROJECT_ID || env.CI_PROJECT_PATH || '',
        token: env.GITLAB_TOKEN?.trim() || undefined,
        jobToken: env.CI_JOB_TOKEN || undefined,
    };
}
/** A branch pipeline lists the branch's merge requests as `group/project!7`. One is ours; several are a guess. */
function openRequestOf(env, place) {
    const [, project, number] = /^([^!,]+)!(\d+)$/.exec(env.CI_OPEN_MERGE_REQUESTS ?? '') ?? [];
    if (!project || !place.token)
        return undefined;
    return { ...place, number: Number(number), project: project === env.CI_PROJECT_PATH ? place.project : project };
}
function pullOf(env, { serverUrl, project, number }) {
    const path = env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH;
    const home = env.CI_MERGE_REQUEST_PROJECT_URL || `${serverUrl}/${path}`;
    const title = env.CI_MERGE_REQUEST_TITLE ?? '';
    return {
        forge: 'gitlab',
        number,
        url: `${home}/-/merge_requests/${number}`,
        blobUrl: `${home}/-/blob`,
        title,
        body: env.CI_MERGE_REQUEST_DESCRIPTION ?? '',
        // No variable names the author.
        author: '',
        // Before GitLab 17.10 only the title tells.
        draft: env.CI_MERGE_REQUEST_DRAFT === 'true' || /^(draft:|\[draft\]|\(draft\))/i.test(title),
        labels: (env.CI_MERGE_REQUEST_LABELS ?? '').split(',').filter(Boolean),
        fork: (env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID || env.CI_PROJECT_ID || project) !== project,
        // The first is empty in a detached pipeline. In a merged-results pipeline the second is the merge.
        headSha: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || required(env, 'CI_COMMIT_SHA'),
        headRef: `refs/merge-requests/${number}/head`,
        baseBranch: required(env, 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME'),
        cloneUrl: `${home}.git`,
    };
}
function required(env, name) {
    const value = env[name];
    if (value)
        return value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`This looks like a GitLab job, but ${name} is not set.`, "Pass GitLab's predefined variables on to the command, or unset GITLAB_CI to review as in a terminal.");
}


/***/ })

};
