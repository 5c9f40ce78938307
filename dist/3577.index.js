export const id = 3577;
export const ids = [3577];
export const modules = {

/***/ 11076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pendingCommand: () => (/* binding */ pendingCommand)
/* harmony export */ });
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _forge_publish_drafts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1854);
/* harmony import */ var _forge_publish_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85674);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26883);
/* harmony import */ var _job_forge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84188);






const DONE = {
    submit: 'Submitted',
    'request-changes': 'Requested changes with',
    drop: 'Dropped',
};
/** Settles the draft that `inline: pending` left. Exit 3 if the forge would not. */
async function pendingCommand(invocation, action, pr) {
    const { forge, pull, warn } = await (0,_job_forge_js__WEBPACK_IMPORTED_MODULE_5__/* .openPosting */ .j9)(invocation, pr);
    await (0,_forge_publish_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .checkPublishing */ .o)(forge, { inline: 'pending' });
    try {
        const settled = await (0,_forge_publish_drafts_js__WEBPACK_IMPORTED_MODULE_1__/* .settleDrafts */ .I)(forge, action);
        const outcome = settled > 0 ? `${DONE[action]} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(settled, 'draft comment')}` : 'No draft of ours is waiting';
        process.stdout.write(`${outcome} at ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__.escapeText)(pull.url, 'log-line')}\n`);
        return 0;
    }
    catch (error) {
        warn(`Could not settle the draft. ${(0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`);
        return 3;
    }
}


/***/ }),

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, FailOn */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);





/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug.pick({ path: true })),
});
const FailOn = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']);
const Review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The gate under which the verdict was given. */
    failOn: FailOn.optional(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        /** Both sides, commits or not, as the facts of a finding name them in `at`. */
        range: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .TARGET_KINDS */ .aO).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        failOn: FailOn,
        comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ })

};
