export const id = 4279;
export const ids = [4279,7425];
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

/***/ 94279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _adapters_output_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71764);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74194);
/* harmony import */ var _options_resolve_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77425);
/* harmony import */ var _wiring_delivery_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33959);
/* harmony import */ var _wiring_pull_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72048);
/* harmony import */ var _wiring_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1927);
/* harmony import */ var _wiring_repository_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40131);
/* harmony import */ var _wiring_secrets_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74434);










/** Joins shards into one verdict, and delivers it as a review's own would be. */
function mergeCommand(invocation, paths) {
    return (0,_wiring_repository_js__WEBPACK_IMPORTED_MODULE_8__/* .withRepository */ .B)(invocation, async (open) => {
        const shards = await Promise.all(paths.map((path) => (0,_adapters_output_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .readStoredReview */ .c)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(invocation.cwd, path))));
        const [first, ...rest] = shards;
        if (!first)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('There is no review to merge.', 'Name the review.json of each shard.');
        const review = (0,_core_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeShards */ .O)([first, ...rest]);
        const options = (0,_options_resolve_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveOptions */ .$)(invocation.given, {
            name: review.name,
            ...shards.find((shard) => shard.delivery)?.delivery,
        });
        const located = await (0,_wiring_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .locatePull */ ._)(invocation, options, async () => (await open()).remoteUrl());
        await (0,_wiring_delivery_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOutlet */ .I)(invocation, located, options);
        const records = await (0,_wiring_records_js__WEBPACK_IMPORTED_MODULE_7__/* .openRecords */ .t)(invocation, (0,_wiring_secrets_js__WEBPACK_IMPORTED_MODULE_9__/* .secretsOf */ .F)(invocation));
        return (0,_wiring_delivery_js__WEBPACK_IMPORTED_MODULE_5__/* .deliver */ .c)({ ...review, name: options.name }, invocation, { ...located, options, records });
    });
}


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

/***/ 30630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   q: () => (/* binding */ idMaker)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5054);


/**
 * Ids come from a path and the code cited there, so rewording a finding or moving its lines keeps its id. Each further
 * finding on the same code gets the next id that is not taken.
 */
function idMaker(taken = []) {
    const used = new Set(taken);
    return (path, code) => {
        for (let ordinal = 0;; ordinal++) {
            const id = digest([path, (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpace */ .BB)(code), ordinal]).slice(0, 8);
            if (used.has(id))
                continue;
            used.add(id);
            return id;
        }
    };
}
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}


/***/ }),

/***/ 74194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shardGap),
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55376);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30630);
/* harmony import */ var _rank_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);




const WEAKEST_FIRST = ['unconfined', 'restricted', 'isolated'];
/** Joins the shards of one review into one verdict. A shard that is missing makes it incomplete. */
function mergeShards(shards) {
    const [first] = shards;
    checkSameReview(shards);
    const skipped = shards.filter((shard) => shard.disposition === 'SKIPPED');
    if (skipped.length === shards.length)
        return { ...first, shard: undefined, delivery: undefined };
    const done = shards.filter((shard) => !skipped.includes(shard));
    const count = first.shard?.count ?? 1;
    const missing = Array.from({ length: count }, (_, index) => index + 1)
        .filter((index) => !done.some((shard) => shard.shard?.index === index))
        .map((index) => `Shard ${index}/${count} is missing, so its files were not reviewed.`);
    const all = (pick) => done.flatMap(pick);
    return (0,_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)({
        ...(done[0] ?? first),
        shard: undefined,
        fingerprint: undefined,
        fix: undefined,
        delivery: undefined,
        shortfalls: [...missing, ...new Set(all((shard) => shard.shortfalls))],
        gaps: all((shard) => shard.gaps.filter((gap) => gap !== shardGap(shard.shard))),
        plan: mergePlans(all((shard) => (shard.plan ? [shard.plan] : []))),
        files: mergeFiles(all((shard) => shard.files)),
        tasks: all((shard) => shard.tasks),
        findings: mergeFindings(all((shard) => shard.findings)),
        synthesis: all((shard) => (shard.synthesis ? [shard.synthesis] : [])).join('\n\n') || undefined,
        strengths: all((shard) => shard.strengths).slice(0, 4),
        votes: all((shard) => shard.votes),
        reviewers: all((shard) => shard.reviewers),
        sandbox: WEAKEST_FIRST.find((level) => done.some((shard) => shard.sandbox === level)) ?? 'none',
        usage: done.map((shard) => shard.usage).reduce(addUsage),
        durationMs: Math.max(...done.map((shard) => shard.durationMs)),
    });
}
function shardGap(shard) {
    return shard && `This is shard ${shard.index}/${shard.count}. Only \`deep-review merge\` gives the change's verdict.`;
}
function checkSameReview(shards) {
    const remedy = 'Pass the review.json of each `shard` job of one run, once each.';
    const distinct = (pick) => new Set(shards.map(pick)).size;
    if (shards.some((shard) => !shard.shard))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('One of these reviews is not a shard.', remedy);
    if (distinct((shard) => shard.change.head) > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('The shards reviewed different commits.', remedy);
    if (new Set(shards.flatMap((shard) => shard.change.mergeBase ?? [])).size > 1) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('The shards have different merge bases.', remedy);
    }
    if (distinct((shard) => shard.shard?.count) > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('The shards disagree on their number.', remedy);
    if (new Set(shards.flatMap((shard) => shard.plan?.shards ?? [])).size > 1) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('The shards split the change in different ways.', 'Give each `shard` job the same options.');
    }
    if (distinct((shard) => shard.shard?.index) < shards.length)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('A shard is given twice.', remedy);
}
function mergePlans(plans) {
    const [first] = plans;
    const lenses = new Set(plans.flatMap((plan) => plan.lenses));
    const hotspots = new Map(plans.flatMap((plan) => plan.hotspots).map((spot) => [`${spot.file}:${spot.line}`, spot]));
    return first && { ...first, lenses: [...lenses], hotspots: [...hotspots.values()] };
}
/** A file was read if some shard read it and none missed a part of it. */
function mergeFiles(files) {
    const weight = (file) => (!file ? 0 : file.missed ? 3 : file.reviewed ? 2 : 1);
    const byPath = new Map();
    for (const file of files)
        if (weight(file) > weight(byPath.get(file.path)))
            byPath.set(file.path, file);
    return [...byPath.values()];
}
/** Each shard repeats the secrets and the earlier findings. Two new findings that share an id are both kept. */
function mergeFindings(findings) {
    const nextId = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .idMaker */ .q)(findings.map((finding) => finding.id));
    const byId = new Map();
    for (const finding of (0,_rank_js__WEBPACK_IMPORTED_MODULE_3__/* .ranked */ .J)(findings)) {
        const known = byId.get(finding.id);
        if (known && (known.title === finding.title || (known.history && finding.history)))
            continue;
        const id = known ? nextId(finding.file, finding.quote) : finding.id;
        byId.set(id, { ...finding, id });
    }
    return [...byId.values()];
}
function addUsage(a, b) {
    return {
        inputTokens: a.inputTokens + b.inputTokens,
        cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
        cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
        outputTokens: a.outputTokens + b.outputTokens,
        costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
    };
}


/***/ }),

/***/ 5054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ withoutSpace),
/* harmony export */   Io: () => (/* binding */ distance),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   m5: () => (/* binding */ findQuote),
/* harmony export */   om: () => (/* binding */ sameCode)
/* harmony export */ });
const MAX_OCCURRENCES = 10_000;
function withoutSpace(text) {
    return text.replace(/\s+/g, '');
}
/** Every place where `quote` stands in `lines`, white space aside. */
function findQuote(lines, quote) {
    const needle = withoutSpace(quote);
    if (needle === '')
        return [];
    const packed = lines.map(withoutSpace);
    const haystack = packed.join('');
    let length = 0;
    const ends = packed.map((line) => (length += line.length));
    const spans = [];
    let first = 0;
    for (let at = haystack.indexOf(needle); at !== -1 && spans.length < MAX_OCCURRENCES;) {
        first = lineAt(ends, at, first);
        spans.push({ start: first + 1, end: lineAt(ends, at + needle.length - 1, first) + 1 });
        at = haystack.indexOf(needle, ends[first]);
    }
    return spans;
}
function lineAt(ends, offset, from) {
    let index = from;
    while ((ends[index] ?? Infinity) <= offset)
        index++;
    return index;
}
function distance(span, line) {
    return Math.max(span.start - line, line - span.end, 0);
}
/** The lines that a checked citation covers. */
function spanOf({ line, quote }) {
    return { start: line, end: line + quote.trim().split('\n').length - 1 };
}
/** Whether two citations quote the same code. A faulty line is no evidence that it was mended, or that it was meant. */
function sameCode(a, b) {
    const sameSide = (a.side ?? 'head') === (b.side ?? 'head');
    return a.file === b.file && sameSide && withoutSpace(a.quote) === withoutSpace(b.quote);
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

/***/ 33959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ checkOutlet),
  c: () => (/* binding */ deliver)
});

// EXTERNAL MODULE: ./build/adapters/network.js
var network = __webpack_require__(52747);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/gate.js
var gate = __webpack_require__(68099);
// EXTERNAL MODULE: ./build/publish/publish.js + 6 modules
var publish = __webpack_require__(86355);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
// EXTERNAL MODULE: ./build/report/standing.js
var standing = __webpack_require__(30739);
// EXTERNAL MODULE: ./build/report/words.js
var words = __webpack_require__(44702);
;// CONCATENATED MODULE: ./build/report/notice.js






const FINDINGS_NAMED = 3;
/** The verdict in a few lines of plain text, for a chat. */
function renderNotice(review, link = review.change.pull?.url) {
    const { label, head } = review.change;
    const { blockers, questions } = (0,groups/* groupFindings */.k)(review);
    const urgent = [...blockers, ...questions];
    const lines = (0,words/* present */.Eb)([
        `deep-review ${(0,headline/* headline */.Pl)(review)}`,
        (0,words/* present */.Eb)([label && (0,words/* clipped */.cz)(label, 200), head && `at ${(0,words/* shortCommit */.Ax)(head)}`]).join(' '),
        ...urgent.slice(0, FINDINGS_NAMED).map((one) => `• ${(0,plain/* plainTitle */.D4)(one)} (${(0,words/* clipped */.cz)((0,standing/* placeText */.Z9)(one), 200)})`),
        urgent.length > FINDINGS_NAMED && `• and ${urgent.length - FINDINGS_NAMED} more`,
    ]);
    return (0,words/* present */.Eb)([...lines.map(chatLine), link && (0,inert.inert)(link, 'log-line')]).join('\n');
}
/** A chat acts on `@name`, `<!channel>`, `<url|text>` and `[text](url)`, and unfurls a bare address. */
function chatLine(text) {
    return (0,inert.inert)(text, 'log-line')
        .replace(/@(?=\S)/g, '@\u200b')
        .replace(/<(?=\S)/g, '< ')
        .replace(/\](?=\()/g, '] ')
        .replaceAll('://', ':\u200b//');
}

;// CONCATENATED MODULE: ./build/wiring/delivery.js







/** Refuses what could never be posted. In a config file, `comment` means "where there is a pull request". */
async function checkOutlet({ given }, { forge }, options) {
    if (forge)
        return (0,publish/* checkPublishing */.o)(forge, options);
    const wishes = {
        comment: given.comment,
        'commit-status': given.commitStatus,
        inline: (given.inline ?? 'off') !== 'off',
    };
    const [asked] = Object.entries(wishes).find(([, isOn]) => isOn) ?? [];
    if (!asked)
        return;
    throw new errors/* SetupError */.w(`\`${asked}\` needs a pull or merge request, and this review has none.`, `Name one with \`pr\` (a number or a URL), run on a pull request's event, or leave \`${asked}\` out.`);
}
/** Disk first, then the forge, then the host: a failed post loses nothing. Returns the exit code. */
async function deliver(review, invocation, outlet) {
    const { options, records } = outlet;
    const { failOn } = options;
    records.emit({ type: 'run', status: 'ended', disposition: review.disposition });
    await records.store(review);
    // A shard's verdict is not the change's: `deep-review merge` announces that.
    const commentUrl = review.shard ? undefined : await announce(review, invocation, outlet);
    await records.close();
    for (const message of letThrough(review, failOn))
        records.warn(message);
    await invocation.host.present(review, { directory: records.directory, commentUrl });
    return (0,gate/* exitCode */.I)(review, failOn);
}
/** What a green job would otherwise hide. */
function letThrough(review, failOn) {
    if ((0,gate/* exitCode */.I)(review, failOn) !== 0)
        return [];
    const unproven = review.findings.filter((finding) => finding.status === 'blocking' && !(0,core_finding/* isEstablished */.hO)(finding));
    const passes = `\`fail-on: ${failOn}\` lets ${(0,words/* count */.U9)(unproven.length, 'unproven blocker')} pass.`;
    return [
        ...(review.complete ? [] : [`The review is not complete. ${review.shortfalls.join(' ')}`]),
        ...(unproven.length > 0 ? [passes] : []),
    ];
}
async function announce(review, { host, env }, outlet) {
    const { options, job, forge } = outlet;
    const { emit, warn } = outlet.records;
    const channels = { warn, emit, ask: host.ask?.bind(host) };
    const posted = forge && (await (0,publish/* publish */.m)(review, forge, { ...options, runUrl: job?.runUrl }, channels));
    if (review.disposition !== 'SKIPPED' && (options.notifyWebhook || options.telegramToken || options.telegramChat)) {
        const { sendNotice } = await __webpack_require__.e(/* import() */ 449).then(__webpack_require__.bind(__webpack_require__, 60449));
        const link = posted?.commentUrl ?? review.change.pull?.url ?? job?.runUrl;
        await sendNotice(renderNotice(review, link), options, { fetch: await (0,network/* openFetch */.v)(env), warn });
    }
    return posted?.commentUrl;
}


/***/ })

};
