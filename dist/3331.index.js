export const id = 3331;
export const ids = [3331,7425];
export const modules = {

/***/ 71764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readStoredReview)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79168);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26067);





const MAX_MEGABYTES = 64;
const REMEDY = 'Name the review.json that a review wrote, or the folder that holds it.';
/** Reads `review.json`, given the file or its folder. */
async function readStoredReview(path) {
    const isFolder = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))?.isDirectory();
    const file = isFolder ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'review.json') : path;
    const data = await readJson(file);
    const version = data?.version;
    if (typeof version === 'number' && version > _core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_VERSION */ .M6) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is in format ${version}, and this release reads up to ${_core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_VERSION */ .M6}.`, 'Use the release of deep-review that wrote it, or a later one.');
    }
    const parsed = _core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .Review */ .p_.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is not a review (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`, REMEDY);
}
async function readJson(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`There is no review at ${file}.`, REMEDY);
    if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is larger than ${MAX_MEGABYTES} MB, the limit for a stored review.`, REMEDY);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}.`, 'Check its permissions.', { cause: error });
    });
    try {
        return JSON.parse((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes) ?? '');
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is not JSON, or is cut short.`, REMEDY, { cause: error });
    }
}


/***/ }),

/***/ 63331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishCommand: () => (/* binding */ publishCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/output/stored.js
var output_stored = __webpack_require__(71764);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/options/resolve.js
var resolve = __webpack_require__(77425);
// EXTERNAL MODULE: ./build/publish/publish.js + 6 modules
var publish = __webpack_require__(86355);
// EXTERNAL MODULE: ./build/publish/recall.js + 1 modules
var recall = __webpack_require__(30801);
// EXTERNAL MODULE: ./build/core/decide.js
var decide = __webpack_require__(55376);
;// CONCATENATED MODULE: ./build/publish/stored.js


/** A stored review may come from a job that ran someone else's workflow, so it is checked against the forge. */
function checkStored({ change, shard }, pull) {
    if (shard) {
        throw new errors/* SetupError */.w(`This is share ${shard.index} of ${shard.count} of a review.`, 'Join the shares with `deep-review merge`.');
    }
    if (change.pull && pathOf(change.pull.url) !== pathOf(pull.url)) {
        throw new errors/* SetupError */.w(`This review is of ${change.pull.url}, and not of ${pull.url}.`, 'Publish it on its own pull request.');
    }
    if (change.kind !== undefined && change.kind !== 'pull' && change.kind !== 'branch') {
        throw new errors/* SetupError */.w(`This is a ${change.kind} review, and not one of ${pull.url}.`, 'Review the pull request.');
    }
    if (change.head !== pull.headSha) {
        throw new errors/* SetupError */.w(`This review is of ${change.head?.slice(0, 7) ?? 'no commit'}, and the head is now ${pull.headSha.slice(0, 7)}.`, 'Review the present head.');
    }
}
/**
 * The review as it may enter our comment, which later runs trust. The file chooses no link, cannot have its verdict
 * reused in place of a review, and dismisses nothing that a maintainer has not.
 */
function vouchedFor(review, { forge, number, url, blobUrl }, memory) {
    const dismissed = new Set(memory.dismissals.map(({ id }) => id));
    const own = review.findings.filter(({ id, status }) => status !== 'dismissed' || dismissed.has(id));
    // A review without memory cannot close an earlier blocker, so a dismissal has to do that here.
    const earlier = (memory.previous?.findings ?? [])
        .filter(({ id }) => dismissed.has(id) && !own.some((finding) => finding.id === id))
        .map((finding) => (0,decide/* dismiss */.X8)(finding, memory.dismissals));
    const change = { ...review.change, pull: { forge, number, url, blobUrl } };
    return { ...review, change, findings: [...own, ...earlier], fingerprint: undefined };
}
/** One server may go by several names, and the forges ignore the case of a project's. */
function pathOf(url) {
    return URL.canParse(url) ? new URL(url).pathname.toLowerCase() : url;
}

// EXTERNAL MODULE: ./build/wiring/posting.js
var posting = __webpack_require__(40709);
// EXTERNAL MODULE: ./build/wiring/secrets.js
var secrets = __webpack_require__(74434);
;// CONCATENATED MODULE: ./build/commands/publish.js










/** Posts a stored review. The gate was the reviewing job's, so the exit code says only whether all was posted. */
async function publishCommand(invocation, reviewPath) {
    const { given, host, cwd } = invocation;
    const options = optionsOf(given);
    const stored = (0,secrets/* redacted */.p)(await (0,output_stored/* readStoredReview */.c)((0,external_node_path_.resolve)(cwd, reviewPath)), (0,secrets/* secretsOf */.F)(invocation));
    const { job, forge, pull, warn } = await (0,posting/* openPosting */.j)(invocation, given.pr);
    checkStored(stored, pull);
    await (0,publish/* checkPublishing */.o)(forge, options);
    const name = given.name ?? stored.name;
    const review = vouchedFor({ ...stored, name }, pull, await (0,recall/* recall */.I)(forge, name, warn));
    const channels = { warn, emit: printOutput, ask: host.ask?.bind(host) };
    const { delivered } = await (0,publish/* publish */.m)(review, forge, { ...options, runUrl: job.runUrl }, channels);
    return delivered ? 0 : 3;
}
/** Told nothing of where to post, it posts the comment. */
function optionsOf(given) {
    const chosen = (given.inline ?? 'off') !== 'off' || given.commitStatus === true;
    const options = (0,resolve/* resolveOptions */.$)(given, { comment: !chosen });
    if (options.comment || chosen)
        return options;
    throw new errors/* SetupError */.w('There is nothing to publish.', 'Turn on `comment`, `inline` or `commit-status`.');
}
const printOutput = (event) => {
    if (event.type === 'output')
        process.stdout.write(`Posted the ${event.surface}: ${(0,inert.inert)(event.location, 'log-line')}\n`);
};


/***/ }),

/***/ 55376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Nc: () => (/* binding */ isCarriedBlocker),
/* harmony export */   WA: () => (/* binding */ hasLapsed),
/* harmony export */   X8: () => (/* binding */ dismiss),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4823);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68099);
/* harmony import */ var _rank_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);




const MAX_NOTES = 3;
/** Settles each finding's status and rank, and the disposition. Deciding twice changes nothing. */
function decide(draft, dismissals = []) {
    const settled = draft.findings
        .map((finding) => dismiss({ ...finding, status: statusOf(finding) }, dismissals))
        .map((finding) => ({ ...finding, priority: (0,_rank_js__WEBPACK_IMPORTED_MODULE_3__/* .priorityOf */ .a)(finding, draft.plan?.hotspots ?? []) }));
    const findings = (0,_rank_js__WEBPACK_IMPORTED_MODULE_3__/* .ranked */ .J)(capNotes((0,_rank_js__WEBPACK_IMPORTED_MODULE_3__/* .ranked */ .J)(settled)));
    const complete = draft.shortfalls.length === 0;
    const gaps = [...new Set([...draft.shortfalls, ...draft.gaps])];
    const { version, ...rest } = draft;
    // The verdict leads the file, for whoever opens it.
    const verdict = { disposition: dispositionOf(draft, findings), complete };
    return Object.assign({ version, ...verdict }, rest, { ...verdict, findings, gaps });
}
function statusOf(finding) {
    if (!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(finding) || finding.status === 'note')
        return finding.status;
    if (finding.secret)
        return 'blocking';
    if (finding.severity === 'nit')
        return 'nit';
    const asks = finding.kind === 'question';
    if (!(0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding.severity))
        return asks ? 'question' : 'suggestion';
    if (finding.doubted)
        return 'question';
    if (finding.proof?.status === 'pre-existing')
        return 'suggestion';
    if (finding.proof?.status === 'reproduced' || isCarriedBlocker(finding))
        return 'blocking';
    if (finding.proof?.status === 'not-reproduced')
        return finding.category === 'security' ? 'question' : 'suggestion';
    return asks ? 'question' : 'blocking';
}
/** A blocker of an earlier review. No model's second thoughts clear it: that takes evidence, or a maintainer. */
function isCarriedBlocker(finding) {
    return finding.history !== undefined && finding.status === 'blocking';
}
/** A blocker that an earlier review reproduced, and whose reproducer gives no answer on this head. */
function hasLapsed({ status, proof }) {
    return status === 'blocking' && proof?.origin !== undefined && proof.status !== 'reproduced';
}
function dismiss(finding, dismissals) {
    const dismissal = dismissals.find(({ id }) => id === finding.id);
    if (!dismissal || finding.status === 'dropped')
        return finding;
    return { ...finding, status: 'dismissed', dismissal: { by: dismissal.by, reason: dismissal.reason } };
}
function capNotes(findings) {
    const surplus = new Set(findings.filter((finding) => finding.status === 'note').slice(MAX_NOTES));
    return findings.map((finding) => surplus.has(finding) ? { ...finding, status: 'dropped', dropReason: 'low-impact' } : finding);
}
function dispositionOf(draft, findings) {
    if (draft.skipped !== undefined)
        return 'SKIPPED';
    if (findings.some((finding) => finding.status === 'blocking'))
        return 'REQUEST_CHANGES';
    if (draft.shortfalls.length > 0)
        return 'INCOMPLETE';
    return findings.some(_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .needsDiscussion */ .o) ? 'NEEDS_DISCUSSION' : 'APPROVE';
}


/***/ }),

/***/ 52122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ranked),
/* harmony export */   a: () => (/* binding */ priorityOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);

const SEVERITY_POINTS = { critical: 60, high: 45, medium: 25, low: 10, nit: 0 };
const CONFIDENCE_POINTS = { high: 8, medium: 4, low: 0 };
/** 0 to 100: severity up to 60, proof 15, confidence 8, hotspot 7, fix 5, agreement 5. */
function priorityOf(finding, hotspots) {
    const risks = hotspots
        .filter(({ file, line, endLine }) => file === finding.file && finding.line >= line && finding.line <= endLine)
        .map((hotspot) => hotspot.risk);
    const fix = finding.proof?.fixVerified ? 5 : finding.suggestion ? 2 : 0;
    return Math.round(SEVERITY_POINTS[finding.severity] +
        ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding) ? 15 : 0) +
        CONFIDENCE_POINTS[finding.confidence ?? 'medium'] +
        7 * Math.max(0, ...risks) +
        fix +
        Math.min(2.5 * Math.max(finding.lenses.length - 1, 0), 5));
}
/** A finding's rank is the first of these that fits. */
const RANKS = [
    (finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding) && finding.category === 'security',
    _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO,
    (finding) => finding.status === 'blocking',
    (finding) => isShownInFull(finding) && (finding.category === 'bug' || finding.category === 'security'),
    (finding) => isShownInFull(finding) && finding.category === 'design',
    isShownInFull,
    _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT,
    (finding) => finding.status !== 'dropped',
    () => true,
];
function ranked(findings) {
    const rankOf = (finding) => RANKS.findIndex((fits) => fits(finding));
    return findings.toSorted((a, b) => rankOf(a) - rankOf(b) || b.priority - a.priority);
}
function isShownInFull(finding) {
    return finding.status === 'suggestion' || finding.status === 'question';
}


/***/ }),

/***/ 79168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, TARGET_KINDS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4823);



/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .TextFile */ .ug.pick({ path: true })),
});
const TARGET_KINDS = ['pull', 'branch', 'commit', 'path', 'repo', 'staged', 'working-tree', 'patch'];
const Review = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(TARGET_KINDS).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']),
        comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .partialRecord */ .jgl(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ }),

/***/ 77425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ resolveOptions)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21818);


/** What the operator gave beats the config file, which beats the defaults. */
function resolveOptions(given, config = {}) {
    const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined);
    const options = { ..._schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY.parse({}), ...Object.fromEntries(set) };
    if (options.fix && !options.reproduce) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The fix loop checks its work with reproducers, and `reproduce` is off.', 'Turn `reproduce` on, or `fix` off.');
    }
    return options;
}


/***/ }),

/***/ 30801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ recall)
});

// EXTERNAL MODULE: ./build/core/forge.js
var core_forge = __webpack_require__(29565);
// EXTERNAL MODULE: ./build/publish/markers.js
var markers = __webpack_require__(56019);
// EXTERNAL MODULE: ./build/publish/problems.js
var problems = __webpack_require__(15638);
;// CONCATENATED MODULE: ./build/publish/dismissals.js


const COMMAND = /^ {0,3}`?deep-review[ \t]+dismiss[ \t]+`?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/i;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,}|>{3}(?=\s*$))/;
const REASON_LENGTH = 500;
/**
 * The dismissals that people with write access have posted; for each finding, the first. Our own reports are told
 * by their marker and not by their author, who on GitLab may be a person that dismisses findings too.
 */
async function readDismissals(forge, comments, warn) {
    const allowed = new Map();
    const dismissals = new Map();
    for (const { author, body } of comments) {
        const wanted = author.bot || (0,markers/* bearsMarker */.OH)(body) ? [] : commandsIn(body);
        if (wanted.length === 0)
            continue;
        if (!allowed.has(author.id))
            allowed.set(author.id, await mayDismiss(forge, author, warn));
        if (!allowed.get(author.id))
            continue;
        for (const { id, reason } of wanted) {
            if (!dismissals.has(id))
                dismissals.set(id, { id, by: author.name, reason });
        }
    }
    return [...dismissals.values()];
}
async function mayDismiss(forge, author, warn) {
    try {
        if (await forge.hasWriteAccess(author))
            return true;
        warn(`Ignored a dismissal by ${author.name}, who has no write access.`);
    }
    catch (error) {
        warn(`Ignored a dismissal by ${author.name}, whose access could not be checked. ${(0,problems/* explain */.W)(error)}`);
    }
    return false;
}
function commandsIn(body) {
    return ownLines(body).flatMap((line) => {
        const [, id, rest = ''] = COMMAND.exec(line) ?? [];
        const reason = (line.trimStart().startsWith('`') ? rest.trim().replace(/`$/, '') : rest).trim();
        return id ? [{ id: id.toLowerCase(), reason: reason.slice(0, REASON_LENGTH) || 'No reason was given.' }] : [];
    });
}
/** A maintainer who pastes someone's text or a log into a block has not said what stands in it. */
function ownLines(body) {
    let openFence;
    return body.split(/\r\n?|\n/).filter((line) => {
        const fence = FENCE.exec(line)?.[1];
        if (openFence === undefined)
            openFence = fence;
        else if (fence?.startsWith(openFence) && line.trim() === fence)
            openFence = undefined;
        return openFence === undefined;
    });
}

// EXTERNAL MODULE: ./build/publish/state.js + 1 modules
var publish_state = __webpack_require__(38320);
;// CONCATENATED MODULE: ./build/publish/recall.js





/** What our comment remembers of earlier reviews, and what people have dismissed since. Never rejects. */
async function recall(forge, name, warn) {
    // Without a token there is no identity whose comment could be trusted. `publish` says which token is wanted.
    if (forge.readOnly)
        return { source: 'none', dismissals: [] };
    try {
        const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
        const { review, lostBlockers } = storedState(self, comments, name, warn);
        const dismissals = await readDismissals(forge, comments, warn);
        const shortfall = lostBlockers > 0 ? `${lostBlockers} of the last review's blockers did not fit in its comment.` : undefined;
        return { source: 'comment', previous: review, dismissals, shortfall };
    }
    catch (error) {
        const problem = `Earlier findings could not be read. ${(0,problems/* explain */.W)(error)}`;
        warn(problem);
        // A token that may not read comments has written none. After an outage, though, a blocker may be waiting there.
        return { source: 'none', dismissals: [], shortfall: (0,core_forge/* hasFault */.nl)(error, 'denied', 'missing') ? undefined : problem };
    }
}
function storedState(self, comments, name, warn) {
    const marked = comments.filter((comment) => (0,markers/* claimsToBeSummary */.Cw)(comment, name));
    const foreign = marked.find((comment) => comment.author.id !== self.id);
    if (foreign) {
        warn(`Ignored a comment by ${foreign.author.name} that bears our marker. Only ${self.name}'s own is trusted.`);
    }
    const [ours] = (0,markers/* writtenBy */.xO)(self, marked);
    if (!ours)
        return publish_state/* NO_STATE */.S_;
    const state = (0,publish_state/* readState */.un)(ours.body, name);
    if (state.ok)
        return state.value;
    warn(`The state in our comment ${state.error}, so it was ignored. This review starts without earlier findings.`);
    return publish_state/* NO_STATE */.S_;
}


/***/ }),

/***/ 40709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ openPosting)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72048);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40131);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74434);




/** For commands that only post: the job's or the operator's pull request, with a token that can write. */
async function openPosting(invocation, pr) {
    const { given, host } = invocation;
    const { job, forge } = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .withRepository */ .B)(invocation, (open) => {
        // A URL needs no checkout.
        const remoteUrl = () => open().then((repository) => repository.remoteUrl(), () => undefined);
        return (0,_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .locatePull */ ._)(invocation, { pr, githubToken: given.githubToken }, remoteUrl);
    });
    if (!forge) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no pull request to post on, and a stored file may not choose one.', 'Name it with `--pr`, by its number or its URL.');
    }
    if (forge.readOnly)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no token that can write.', forge.readOnly);
    const secrets = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .F)(invocation);
    return { job, forge, pull: await forge.pull(), warn: (message) => host.warn(secrets.redact(message)) };
}


/***/ })

};
