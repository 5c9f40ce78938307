export const id = 5217;
export const ids = [5217];
export const modules = {

/***/ 95217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotate: () => (/* binding */ annotate),
/* harmony export */   fillPage: () => (/* binding */ fillPage)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20095);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12071);
/* harmony import */ var _review_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95556);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33699);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58620);









/** The runner drops a step's summary whole above 1 MiB. The margin allows for secrets that grow when it masks them. */
const SUMMARY_BYTES = 1_000_000;
const ANNOTATE = { error: _actions_core__WEBPACK_IMPORTED_MODULE_2__.error, warning: _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning, notice: _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice };
/** Fills the run's page and the step's outputs. A part that fails is a warning, and the others still happen. */
async function fillPage(review, results, { env, warn }) {
    if (env.GITHUB_STEP_SUMMARY) {
        await writeSummary(env.GITHUB_STEP_SUMMARY, review, (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .runUrlOf */ .Qm)(env)).catch((error) => {
            warn(`The job summary could not be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
        });
    }
    try {
        if (env.GITHUB_OUTPUT)
            setOutputs(review, results);
    }
    catch (error) {
        warn(`The step's outputs could not be set: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    }
}
function annotate(review) {
    // Neither has a line to stand on, and without a word here the run's page would show only a colour.
    if (review.skipped)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(review.skipped, 'log'), { title: 'deep-review was skipped' });
    if (!review.complete)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(review.shortfalls.join('\n'), 'log'), { title: 'deep-review is not complete' });
    for (const { level, title, message, file, line } of (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .annotations */ .hk)(review)) {
        ANNOTATE[level]((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(message, 'log'), { title: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(title, 'log-line'), file, startLine: line });
    }
}
async function writeSummary(path, review, runUrl) {
    // A `run:` step may have written to its summary before it called us.
    const used = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))?.size ?? 0;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(path, `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .renderMarkdown */ .G)(review, { maxBytes: SUMMARY_BYTES - used, runUrl })}\n`);
}
function setOutputs(review, { directory, commentUrl }) {
    const { blocking, reproduced, findings } = (0,_review_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .figures */ .u)(review);
    const outputs = {
        disposition: review.disposition,
        complete: review.complete && review.disposition !== 'SKIPPED',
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

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   FD: () => (/* binding */ plainBody),
/* harmony export */   GD: () => (/* binding */ headPlace),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   hk: () => (/* binding */ annotations)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26883);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86123);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






/** A finding as escaped plain text, for the surfaces that other programs show. */
function plainTitle(finding) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(`${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .openingOf */ .E4)(finding)}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(finding.title, 240)}`, 'log-line');
}
function plainBody(finding, review) {
    const { body, trigger, suggestion, proof, side, id } = finding;
    const outcomes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesText */ .xL)(finding);
    const lines = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(body, 1500),
        side === 'base' && `It cites code at the base: ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .placeText */ .Z9)(finding)}`,
        trigger && `Trigger: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(trigger, 500)}`,
        outcomes && `The reproducer ${outcomes}.`,
        proof?.reason && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(proof.reason, 500),
        suggestion && `Fix: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(suggestion, 500)}`,
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)((0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .proofLabel */ .Sw)(finding)?.join(' '), ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .detailsOf */ .cz)(finding, review), `id ${id}`),
    ]);
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(lines.join('\n'), 'log');
}
/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
function headPlace({ file, line, side, anchor }) {
    if (side !== 'base')
        return { file, line: Math.max(1, line) };
    return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 };
}
/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096;
/** Blockers come first, since the runner keeps only the first ten of each level. */
function annotations(review) {
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupFindings */ .kG)(review);
    return [...blockers, ...questions, ...next].map((finding) => ({
        level: levelOf(finding),
        title: plainTitle(finding),
        message: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(plainBody(finding, review), MESSAGE_LENGTH),
        ...headPlace(finding),
    }));
}
function levelOf(finding) {
    if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return 'error';
    return finding.status === 'blocking' || (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .om)(finding) ? 'warning' : 'notice';
}


/***/ })

};
