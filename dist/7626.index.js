export const id = 7626;
export const ids = [7626];
export const modules = {

/***/ 7626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotate: () => (/* binding */ annotate),
/* harmony export */   fillPage: () => (/* binding */ fillPage)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _core_figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72407);
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18018);
/* harmony import */ var _report_annotations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46241);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25574);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95470);









/** The runner drops a step's summary whole above 1 MiB. The margin allows for secrets that grow when it masks them. */
const SUMMARY_BYTES = 1_000_000;
const ANNOTATE = { error: _actions_core__WEBPACK_IMPORTED_MODULE_2__.error, warning: _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning, notice: _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice };
/** Fills the run's page and the step's outputs. A part that fails is a warning, and the others still happen. */
async function fillPage(review, results, { env, warn }) {
    if (env.GITHUB_STEP_SUMMARY) {
        await writeSummary(env.GITHUB_STEP_SUMMARY, review, (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .runUrlOf */ .Qm)(env)).catch((error) => {
            warn(`The job summary could not be written: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
        });
    }
    try {
        if (env.GITHUB_OUTPUT)
            setOutputs(review, results);
    }
    catch (error) {
        warn(`The step's outputs could not be set: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    }
}
function annotate(review) {
    // Neither has a line to stand on, and without a word here the run's page would show only a colour.
    if (review.skipped)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice((0,_core_inert_js__WEBPACK_IMPORTED_MODULE_5__.inert)(review.skipped, 'log'), { title: 'deep-review was skipped' });
    if (!review.complete)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning((0,_core_inert_js__WEBPACK_IMPORTED_MODULE_5__.inert)(review.shortfalls.join('\n'), 'log'), { title: 'deep-review is not complete' });
    for (const { level, title, message, file, line } of (0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_6__/* .annotations */ .h)(review)) {
        ANNOTATE[level]((0,_core_inert_js__WEBPACK_IMPORTED_MODULE_5__.inert)(message, 'log'), { title: (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_5__.inert)(title, 'log-line'), file, startLine: line });
    }
}
async function writeSummary(path, review, runUrl) {
    // A `run:` step may have written to its summary before it called us.
    const used = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).then(({ size }) => size, () => 0);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(path, `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .renderMarkdown */ .G)(review, { maxBytes: SUMMARY_BYTES - used, runUrl })}\n`);
}
function setOutputs(review, { directory, commentUrl }) {
    const { blocking, reproduced, findings } = (0,_core_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .figures */ .u)(review);
    const outputs = {
        disposition: review.disposition,
        'blocking-count': blocking,
        'reproduced-count': reproduced,
        'findings-count': findings,
        'cost-usd': review.usage.costUsd?.toFixed(4) ?? '',
        'results-file': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'review.json'),
        'results-dir': directory,
        'comment-url': commentUrl ?? '',
    };
    for (const [name, value] of Object.entries(outputs))
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput(name, value);
}


/***/ }),

/***/ 46241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ levelOf),
/* harmony export */   h: () => (/* binding */ annotations)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);
/* harmony import */ var _core_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68099);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86123);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12071);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44702);





/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096;
/** Blockers come first, since the runner keeps only the first ten of each level. */
function annotations(review) {
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupFindings */ .k)(review);
    return [...blockers, ...questions, ...next].map((finding) => ({
        level: levelOf(finding),
        title: (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainTitle */ .D4)(finding),
        message: (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clipped */ .cz)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainBody */ .FD)(finding, review), MESSAGE_LENGTH),
        ...(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .headPlace */ .GD)(finding),
    }));
}
function levelOf(finding) {
    if ((0,_core_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return 'error';
    return finding.status === 'blocking' || (0,_core_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .o)(finding) ? 'warning' : 'notice';
}


/***/ }),

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   FD: () => (/* binding */ plainBody),
/* harmony export */   GD: () => (/* binding */ headPlace)
/* harmony export */ });
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18018);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30739);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44702);



/** A finding as inert plain text, for the surfaces that other programs show. */
function plainTitle(finding) {
    return (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(`${(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(finding)}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(finding.title, 240)}`, 'log-line');
}
function plainBody(finding, review) {
    const { body, trigger, suggestion, proof, side, id } = finding;
    const outcomes = proof ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(proof).map(({ text }) => text)) : '';
    const lines = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(body, 1500),
        side === 'base' && `It cites code at the base: ${(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .placeText */ .Z9)(finding)}`,
        trigger && `Trigger: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(trigger, 500)}`,
        outcomes && `The reproducer ${outcomes}.`,
        proof?.reason && (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(proof.reason, 500),
        suggestion && `Fix: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(suggestion, 500)}`,
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)((0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .proofLabel */ .Sw)(finding)?.join(' '), ...(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(finding, review), `id ${id}`),
    ]);
    return (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(lines.join('\n'), 'log');
}
/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
function headPlace({ file, line, side, anchor }) {
    if (side !== 'base')
        return { file, line: Math.max(1, line) };
    return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 };
}


/***/ })

};
