export const id = 1247;
export const ids = [1247];
export const modules = {

/***/ 40397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anchorWithFix),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Kt: () => (/* binding */ diffLinesIn),
/* harmony export */   dI: () => (/* binding */ anchorOf),
/* harmony export */   oz: () => (/* binding */ changedLineAt)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10988);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5054);


/** The lines of a file's diff that lie in `span`, on one side. */
function diffLinesIn(file, side, span) {
    return file.hunks.flatMap((hunk) => hunk.lines.filter((line) => {
        const number = side === 'head' ? line.headLine : line.baseLine;
        return number !== undefined && number >= span.start && number <= span.end;
    }));
}
/** Where an inline comment on a finding belongs: its own lines if the diff shows them, or else the line that caused it. */
function anchorOf(finding, change) {
    const own = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.file);
    const lines = own ? diffLinesIn(own, finding.side ?? 'head', (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(finding)) : [];
    const line = lines.find(isChanged) ?? lines[0];
    if (own && line)
        return anchorAt(own, line);
    const cause = finding.causedBy && (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.causedBy.file);
    const causing = cause && finding.causedBy && changedLineAt(cause, finding.causedBy.line);
    return cause && causing ? anchorAt(cause, causing) : undefined;
}
/** An added line with this number or, failing that, a deleted one. */
function changedLineAt(file, line) {
    const span = { start: line, end: line };
    return [...diffLinesIn(file, 'head', span), ...diffLinesIn(file, 'base', span)].find(isChanged);
}
function isChanged(line) {
    return line.kind !== 'context';
}
/** An anchor that carries a fix as a one-click suggestion. A forge takes one only within a single hunk. */
function anchorWithFix(file, rewrite) {
    const inserts = rewrite.end < rewrite.start;
    // A suggestion can only replace, so an insertion takes in the line below it or, at a hunk's end, the one above.
    const choices = inserts
        ? [rewrite.start, rewrite.end].map((line) => ({ start: line, end: line }))
        : [{ start: rewrite.start, end: rewrite.end }];
    for (const span of choices) {
        const hunk = file.hunks.find(({ headStart, headCount }) => span.start >= headStart && span.end < headStart + headCount);
        const last = hunk?.lines.find((line) => line.headLine === span.end);
        if (!last)
            continue;
        const around = span.start === rewrite.start ? [...rewrite.lines, last.text] : [last.text, ...rewrite.lines];
        return { ...anchorAt(file, last), replacement: { startLine: span.start, lines: inserts ? around : rewrite.lines } };
    }
    return undefined;
}
function anchorAt(file, line) {
    const { kind, headLine, baseLine } = line;
    const nearLine = kind === 'deleted' ? headLineNear(line, file) : undefined;
    return { path: file.path, oldPath: file.oldPath ?? file.path, kind, headLine, baseLine, nearLine };
}
/** The line that follows a deleted one or, at the end of a file, the last that is left. */
function headLineNear(deleted, { hunks }) {
    const lines = hunks.find((hunk) => hunk.lines.includes(deleted))?.lines ?? [];
    const isAtHead = (line) => line.headLine !== undefined;
    return (lines.slice(lines.indexOf(deleted)).find(isAtHead) ?? lines.findLast(isAtHead))?.headLine;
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

/***/ 26769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ hasShownBug),
/* harmony export */   MB: () => (/* binding */ resultsAt),
/* harmony export */   Yf: () => (/* binding */ twiceAtHead),
/* harmony export */   nE: () => (/* binding */ notRun),
/* harmony export */   xx: () => (/* binding */ readRuns)
/* harmony export */ });
function resultsAt(runs, at) {
    return runs.filter((run) => run.at === at).map((run) => run.result);
}
/** Whether the reproducer ran twice at head, both times with this result. */
function twiceAtHead(runs, result) {
    const results = resultsAt(runs, 'head');
    return results.length >= 2 && results.every((each) => each === result);
}
/** Only a reproducer that once failed says anything by passing. */
function hasShownBug(proof) {
    return proof?.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'));
}
/** What a set of runs proves. A failure at head counts only beside a control that passes: the base, or the fix. */
function readRuns(runs, fixEditsChange) {
    if (twiceAtHead(runs, 'pass')) {
        return { status: 'not-reproduced', fixVerified: false, reason: 'The reproducer passes on this change.' };
    }
    if (!twiceAtHead(runs, 'fail')) {
        const flaky = new Set(resultsAt(runs, 'head')).size > 1;
        return inconclusive(flaky ? 'The runs at head disagree.' : 'The reproducer ended in an error at head.');
    }
    const [base] = resultsAt(runs, 'base');
    const fixVerified = resultsAt(runs, 'fixed')[0] === 'pass';
    if (base === 'pass')
        return { status: 'reproduced', origin: 'regression', fixVerified };
    if (!fixVerified)
        return inconclusive('No control passes: neither the base nor a fix.');
    if (base === 'error' || fixEditsChange)
        return { status: 'reproduced', origin: 'new-code', fixVerified };
    return { status: 'pre-existing', fixVerified, reason: 'The base fails too, and the fix edits only untouched lines.' };
}
function notRun(reason) {
    return { status: 'not-run', fixVerified: false, runs: [], reason };
}
function inconclusive(reason) {
    return { status: 'inconclusive', fixVerified: false, reason };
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

/***/ 42933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ep: () => (/* binding */ locateAt),
/* harmony export */   lJ: () => (/* binding */ confirm),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_anchor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40397);
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10988);
/* harmony import */ var _core_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5054);




/** Looks for a quote at the cited side, and then at the other. */
async function locate(citation, sources) {
    const side = citation.side ?? 'head';
    const other = side === 'head' ? 'base' : 'head';
    return (await locateAt(side, citation, sources)) ?? locateAt(other, citation, sources);
}
/** A citation that git confirms, with its true line and side. */
async function confirm(citation, sources) {
    return citation && (await locate(citation, sources))?.citation;
}
async function locateAt(side, citation, sources) {
    const { change, repo, secrets } = sources;
    const named = cleanPath(citation.file);
    const diff = (0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne)(change, named);
    const path = side === 'base' ? (diff?.oldPath ?? named) : (diff?.path ?? named);
    const lines = (0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)((await repo.read((0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .revisionOf */ .DT)(change.target, side), path)) ?? '');
    const isTouched = (span) => diff !== undefined && (0,_core_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .diffLinesIn */ .Kt)(diff, side, span).some(_core_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq);
    // A model reads, and so quotes, a line with its secrets masked.
    const exact = (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines, citation.quote);
    const found = exact.length > 0
        ? exact
        : (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines.map((line) => secrets.redact(line)), citation.quote);
    // The same code can stand in several places: the cited one wins, then the nearest in the change, then the nearest.
    const spans = found.sort((a, b) => (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(a, citation.line) - (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(b, citation.line));
    const span = spans.find((each) => (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(each, citation.line) === 0) ?? spans.find(isTouched) ?? spans[0];
    if (!span)
        return undefined;
    return {
        citation: { file: diff?.path ?? named, line: span.start, quote: citation.quote, side },
        code: lines[span.start - 1] ?? '',
        changed: isTouched(span),
    };
}
function cleanPath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/^\/+/, '');
}
function notFound({ file, quote }) {
    return `The quote ${JSON.stringify(quote.slice(0, 120))} does not stand in ${file}, at head or at base.`;
}


/***/ }),

/***/ 8163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ repair)
});

// EXTERNAL MODULE: ./build/core/anchor.js
var core_anchor = __webpack_require__(40397);
// EXTERNAL MODULE: ./build/core/change.js
var core_change = __webpack_require__(10988);
;// CONCATENATED MODULE: ./build/core/edits.js

function applyEdit(text, edit) {
    // A model never sees line endings, so its edit takes those of the file.
    const adapt = (part) => (text.includes('\r\n') ? part.replace(/\r?\n/g, '\r\n') : part);
    const find = adapt(edit.find);
    const at = find === '' ? -1 : text.indexOf(find);
    if (at === -1)
        return { ok: false, error: `The text to find does not stand in ${edit.file}.` };
    if (text.includes(find, at + 1))
        return { ok: false, error: `The text to find stands more than once in ${edit.file}.` };
    return { ok: true, value: text.slice(0, at) + adapt(edit.replace) + text.slice(at + find.length) };
}
/** The smallest single rewrite that turns one text into the other. */
function rewriteBetween(before, after) {
    const old = (0,core_change/* splitLines */.uz)(before);
    const now = (0,core_change/* splitLines */.uz)(after);
    const shortest = Math.min(old.length, now.length);
    let lead = 0;
    while (lead < shortest && old[lead] === now[lead])
        lead++;
    let tail = 0;
    while (tail < shortest - lead && old.at(-1 - tail) === now.at(-1 - tail))
        tail++;
    return { start: lead + 1, end: old.length - tail, lines: now.slice(lead, now.length - tail) };
}
/** Whether a rewrite of the head's text edits the change: its added lines, or a place where it deleted some. */
function editsChange(rewrite, file) {
    const inserts = rewrite.end < rewrite.start;
    const [first, last] = inserts ? [rewrite.end, rewrite.start] : [rewrite.start, rewrite.end];
    const added = (0,core_change/* changedLines */.MA)(file).some(({ headLine }) => headLine && headLine >= first && headLine <= last);
    return added || deletionSites(file).some((after) => after >= rewrite.start - 1 && after <= rewrite.end);
}
/** The head lines after which lines were deleted and none took their place. */
function deletionSites(file) {
    return file.hunks.flatMap(({ lines, headStart }) => {
        let after = Math.max(headStart - 1, 0);
        return lines.flatMap((line, index) => {
            after = line.headLine ?? after;
            return line.kind === 'deleted' && (lines[index + 1]?.kind ?? 'context') === 'context' ? [after] : [];
        });
    });
}

// EXTERNAL MODULE: ./build/core/roles.js
var roles = __webpack_require__(32723);
// EXTERNAL MODULE: ./build/pipeline/citations.js
var citations = __webpack_require__(42933);
;// CONCATENATED MODULE: ./build/pipeline/repair.js





const RUNNER_CONFIG = /(^|\/)(conftest\.py|pytest\.ini|tox\.ini|\.mocharc\.\w+|(jest|vitest|ava|karma|playwright)\.conf(ig)?\.\w+)$/;
/** The parts of other files that are tests, or that say which tests run. */
const TEST_PARTS = [
    [/\.rs$/, /#\[(?:cfg\(test\)|test)\][\s\S]*/],
    [/(^|\/)package\.json$/, /"(?:pre|post)?test[\w:-]*"\s*:.*/g],
    [/(^|\/)(pyproject\.toml|setup\.cfg)$/, /^\[tool[.:]pytest.*(?:\r?\n(?!\[).*)*/m],
    [/(^|\/)pom\.xml$/, /<(?:skipTests|maven\.test\.\w+|testFailureIgnore)>.*/g],
];
/** Applies a fix, which may edit only tracked files that are not tests: otherwise it could pass by weakening its judge. */
async function repair(edits, { repo, change }) {
    const { head } = change.target;
    const tracked = new Set((await repo.list(head)).flatMap((entry) => (entry.type === 'file' ? [entry.path] : [])));
    const texts = new Map();
    let touchesChange = false;
    for (const edit of edits) {
        const path = (0,citations/* cleanPath */.ts)(edit.file);
        const before = tracked.has(path) ? await repo.read(head, path) : undefined;
        if (before === undefined)
            return { ok: false, error: `${path} is not a tracked text file.` };
        const edited = applyEdit(texts.get(path)?.after ?? before, edit);
        if (!edited.ok)
            return edited;
        if (editsTests(path, before, edited.value))
            return { ok: false, error: `A fix may not edit tests, as it does in ${path}.` };
        texts.set(path, { before, after: edited.value });
        const alone = applyEdit(before, edit);
        const diff = (0,core_change/* changedFile */.Ne)(change, path);
        if (diff && alone.ok && alone.value !== before)
            touchesChange ||= editsChange(rewriteBetween(before, alone.value), diff);
    }
    const changed = [...texts].filter(([, { before, after }]) => before !== after);
    const [only] = changed;
    if (!only)
        return { ok: false, error: 'The edits change nothing.' };
    const diff = changed.length === 1 ? (0,core_change/* changedFile */.Ne)(change, only[0]) : undefined;
    const anchor = diff && (0,core_anchor/* anchorWithFix */.D8)(diff, rewriteBetween(only[1].before, only[1].after));
    const files = changed.map(([path, { after }]) => ({ path, content: after }));
    return { ok: true, value: { files, editsChange: touchesChange, anchor } };
}
function editsTests(path, before, after) {
    if ((0,roles/* isTestPath */.MQ)(path) || RUNNER_CONFIG.test(path))
        return true;
    return TEST_PARTS.some(([file, part]) => file.test(path) && String(before.match(part)) !== String(after.match(part)));
}


/***/ }),

/***/ 70679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x5: () => (/* binding */ refusal),
  D: () => (/* binding */ runAt),
  Y_: () => (/* binding */ tryOut)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/proof-table.js
var proof_table = __webpack_require__(26769);
;// CONCATENATED MODULE: ./build/core/run-result.js
/** A run fails when it exits non-zero and prints the failure text, passes when it exits 0, and is an error otherwise. */
function resultOf(outcome, reproducer) {
    const error = (why) => ({
        result: 'error',
        output: `${outcome.output.trimEnd()}\n[${why}]`.trimStart(),
    });
    if (outcome.ending !== 'exited')
        return error(`${outcome.ending}: ${outcome.detail ?? 'the run did not finish'}`);
    if (outcome.exitCode === 0)
        return { result: 'pass', output: outcome.output };
    if (outcome.sightings.length === 0)
        return error(`exit ${outcome.exitCode} without the failure text`);
    if (!printsFailure(outcome.sightings, reproducer)) {
        return error(`exit ${outcome.exitCode}; the failure text stands only in an echo of the reproducer's source`);
    }
    return { result: 'fail', output: outcome.output };
}
/**
 * Stack traces and code frames repeat source lines, failure text and all. Such an echo is known by the source's own
 * characters on either side of the text, which a real print leaves behind.
 */
function printsFailure(sightings, { files, command, failureText }) {
    const text = flatten(failureText);
    const source = [command, ...files.map((file) => file.content)].flatMap((part) => part.split('\n'));
    const echoes = source.flatMap((line) => surroundings(flatten(line), text));
    return sightings.some((line) => echoes.reduce((rest, echo) => rest.replaceAll(echo, ' '), flatten(line)).includes(text));
}
function surroundings(line, text) {
    const found = [];
    for (let at = line.indexOf(text); at !== -1 && text !== ''; at = line.indexOf(text, at + text.length)) {
        found.push(line.slice(Math.max(at - 6, 0), at + text.length + 1));
    }
    return found.filter((echo) => echo !== text);
}
/** Shells and transpilers change spacing, escapes and the style of quotes before a line is echoed. */
function flatten(text) {
    return text.replace(/[\s\\]+/g, '').replace(/['`]/g, '"');
}

// EXTERNAL MODULE: ./build/pipeline/repair.js + 1 modules
var repair = __webpack_require__(8163);
;// CONCATENATED MODULE: ./build/pipeline/trial.js




const MAX_REPRODUCER_BYTES = 200_000;
/** Why a new reproducer may not run, if there is a reason. The sandbox checks its paths against the copy as well. */
async function refusal({ files, command, failureText }, { repo, change }) {
    if (command.trim() === '')
        return 'The command is empty.';
    if (failureText.trim() === '' || failureText.trim().includes('\n'))
        return '`failureText` must be one line of text.';
    if (JSON.stringify([files, command]).length > MAX_REPRODUCER_BYTES) {
        return `A reproducer may hold ${MAX_REPRODUCER_BYTES} bytes at most.`;
    }
    const tracked = [...(await repo.list(change.target.head)), ...(await repo.list(change.target.base))];
    for (const file of files) {
        const path = external_node_path_.posix.normalize(file.path);
        if (/^(\/|\.\.?(\/|$)|\.git(\/|$))|\/$/.test(path))
            return `${file.path} is not a file inside the repository's copy.`;
        const taken = tracked.find((entry) => path === entry.path || (entry.type !== 'submodule' && path.startsWith(`${entry.path}/`)));
        if (taken?.path === path)
            return `${path} is a tracked file. A reproducer may only add new files.`;
        if (taken)
            return `${path} passes through ${taken.path}, which is a ${taken.type} and not a directory.`;
    }
    return undefined;
}
/** Runs a reproducer twice at head and, if it fails both times, at the merge base and with its fix. */
async function tryOut(attempt, bench) {
    const { reproducer } = attempt;
    const first = await runAt('head', attempt, bench);
    if (first.ending !== 'exited') {
        const reason = `The run at head did not finish: ${first.detail ?? first.ending}`;
        return { status: 'inconclusive', fixVerified: false, reproducer, runs: [first.run], reason };
    }
    const runs = [first.run, (await runAt('head', attempt, bench)).run];
    if (!(0,proof_table/* twiceAtHead */.Yf)(runs, 'fail'))
        return { ...(0,proof_table/* readRuns */.xx)(runs, false), reproducer, runs };
    runs.push((await runAt('base', attempt, bench)).run);
    const fix = reproducer.fix?.length ? await (0,repair/* repair */.I)(reproducer.fix, bench) : undefined;
    if (fix?.ok)
        runs.push((await runAt('fixed', attempt, bench, fix.value.files)).run);
    const reading = (0,proof_table/* readRuns */.xx)(runs, fix?.ok === true && fix.value.editsChange);
    const unverified = fix && !reading.fixVerified && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`;
    return { ...reading, reproducer, runs, reason: [reading.reason, unverified].filter(Boolean).join(' ') || undefined };
}
async function runAt(at, { reproducer, stored }, bench, fixed = []) {
    const { target } = bench.change;
    const outcome = await bench.box.run({
        revision: at === 'base' ? target.base : target.head,
        files: stored ? [] : reproducer.files,
        overwrites: stored ? [...fixed, ...reproducer.files] : fixed,
        build: bench.settings.build,
        command: reproducer.command,
        watchFor: reproducer.failureText.trim(),
        timeoutMs: bench.settings.runTimeout * 1000,
        signal: bench.signal,
    });
    const { result, output } = resultOf(outcome, reproducer);
    // Output goes to the model and into comments, so it is a way out for anything that the run could read.
    await bench.secrets.scan('output.txt', output);
    return { ending: outcome.ending, detail: outcome.detail, run: { at, result, output: bench.secrets.redact(output) } };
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

/***/ 81247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/adapters/anthropic/access.js
var access = __webpack_require__(56762);
// EXTERNAL MODULE: ./build/core/decide.js
var decide = __webpack_require__(55376);
// EXTERNAL MODULE: ./build/core/review.js
var review = __webpack_require__(79168);
;// CONCATENATED MODULE: ./build/core/draft.js

/** A review in which nothing has happened yet. */
function emptyDraft(settings, target, pull) {
    return {
        version: review/* REVIEW_VERSION */.M6,
        name: settings.name,
        shortfalls: [],
        change: {
            head: target ? target.headCommit : (pull?.headSha ?? null),
            mergeBase: target?.mergeBase ?? null,
            kind: target?.kind,
            label: target?.label,
            pull: pull && { forge: pull.forge, number: pull.number, url: pull.url, blobUrl: pull.blobUrl },
        },
        files: [],
        tasks: [],
        findings: [],
        strengths: [],
        votes: [],
        reviewers: [],
        gaps: [],
        sandbox: 'none',
        build: settings.build,
        shard: settings.shard,
        display: { nits: settings.nits, labels: settings.labels },
        model: settings.model,
        usage: review/* NO_USAGE */.yJ,
        durationMs: 0,
    };
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/options/resolve.js
var resolve = __webpack_require__(77425);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/claims.js
var claims = __webpack_require__(43821);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/proof-table.js
var proof_table = __webpack_require__(26769);
// EXTERNAL MODULE: ./build/core/quote.js
var core_quote = __webpack_require__(5054);
// EXTERNAL MODULE: ./build/pipeline/citations.js
var citations = __webpack_require__(42933);
// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
;// CONCATENATED MODULE: ./build/pipeline/stage.js
/** Runs a task, and once more if it failed in a way that a fresh conversation might not. */
async function runWithRetry(task, { agent }) {
    const first = await agent.run(task);
    return first.ok || !first.retryable ? first : agent.run(task);
}
function recordOf(name, outcome) {
    const { turns } = outcome;
    return outcome.ok ? { name, status: 'done', turns } : { name, status: 'failed', error: outcome.error, turns };
}
/** The context that shows the change behind a finding. The lenses have cached it already. */
function contextOf(finding, { plan }) {
    return plan.contextFor(finding.causedBy?.file ?? finding.file);
}
/** Groups findings that share a context, neighbours together, at most `size` to a group. */
function inBatches(findings, size, stage) {
    const byContext = new Map();
    for (const finding of findings) {
        const context = contextOf(finding, stage);
        byContext.set(context, [...(byContext.get(context) ?? []), finding]);
    }
    return [...byContext].flatMap(([context, group]) => {
        const sorted = group.length > size ? group.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line) : group;
        const starts = Array.from({ length: Math.ceil(sorted.length / size) }, (_, index) => index * size);
        return starts.map((start) => ({ context, findings: sorted.slice(start, start + size) }));
    });
}
/** `findings`, with each that is in `updated` replaced by its newer self. */
function withUpdates(findings, updated) {
    const byId = new Map(updated.map((finding) => [finding.id, finding]));
    return findings.map((finding) => byId.get(finding.id) ?? finding);
}
/** A finding as a model is shown it. */
function briefOf(finding) {
    const { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion } = finding;
    return { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion };
}

// EXTERNAL MODULE: ./build/pipeline/trial.js + 1 modules
var trial = __webpack_require__(70679);
;// CONCATENATED MODULE: ./build/pipeline/prove.js










const PROOFS_AT_ONCE = 5;
const PROOF_MINUTES = 10;
/** The conversation ends this much sooner, which leaves time to run its final reproducer. */
const FINAL_RUN_MINUTES = 2;
/** Puts each critical or high finding to a prover. `untried` says why none could be, where nothing can run. */
async function prove(findings, workbench, stage) {
    const due = findings
        .filter((finding) => (0,core_finding/* isOpen */.nT)(finding) && finding.status !== 'note' && (0,claims/* isSerious */.$7)(finding.severity))
        .filter((finding) => !finding.secret && (!finding.proof || (0,decide/* hasLapsed */.WA)(finding)))
        .sort((a, b) => Number(b.severity === 'critical') - Number(a.severity === 'critical'));
    if (due.length === 0)
        return { findings, tasks: [] };
    const bench = await workbench.open();
    if (!bench.ok) {
        const untried = due.map((finding) => withProof(finding, (0,proof_table/* notRun */.nE)(bench.error)));
        return { findings: withUpdates(findings, untried), tasks: [], untried: bench.error };
    }
    const tried = await (0,p_limit/* default */.A)(PROOFS_AT_ONCE).map(due, (finding) => proveOne(finding, workbench, bench.value, stage).catch((error) => cutShort(finding, (0,errors/* messageOf */.b)(error), [])));
    const proved = tried.map(({ finding }) => finding);
    return { findings: withUpdates(findings, proved), tasks: tried.map(({ task }) => task) };
}
async function proveOne(finding, workbench, bench, stage) {
    const name = taskName(finding);
    const signal = AbortSignal.any([stage.signal, minutes(PROOF_MINUTES)]);
    const session = workbench.session();
    const doubt = finding.remarks.findLast(({ by }) => by === 'judge');
    const brief = {
        ...briefOf(finding),
        judge: finding.ruling === 'refuted' || finding.ruling === 'question' ? doubt : undefined,
    };
    const text = stage.prompts.render('prove', {
        findings: (0,agent_prompts/* jsonBlock */.G)('findings', [brief]),
        sandbox: await workbench.inventory(),
    });
    const outcome = await runWithRetry({
        name,
        context: contextOf(finding, stage),
        text,
        submit: 'submit_proof',
        target: stage.change.target,
        run: session.prove,
        object: (submitted) => objection(submitted, session.proofs, stage),
        mends: 2,
        maxTurns: 12,
        signal: minutes(PROOF_MINUTES - FINAL_RUN_MINUTES),
    }, stage);
    if (!outcome.ok)
        return cutShort(finding, outcome.error, session.proofs, outcome.turns);
    const task = recordOf(name, outcome);
    if (outcome.value.outcome === 'refuted')
        return { task, finding: await refute(finding, outcome.value, stage) };
    const proof = await finalProof(outcome.value, session.proofs, { ...bench, signal });
    if (signal.aborted && proof.status === 'inconclusive') {
        return cutShort(finding, (0,errors/* messageOf */.b)(signal.reason), session.proofs, outcome.turns);
    }
    const triedWith = ['inconclusive', 'not-run'].includes(proof.status) ? await workbench.equipment() : undefined;
    return { task, finding: withProof(finding, { ...proof, explanation: outcome.value.explanation, triedWith }) };
}
function taskName({ id }) {
    return `prove:${id}`;
}
/** The program ran the prover's trials itself, so a proof that held before the work broke off still holds. */
function cutShort(finding, error, tried, turns = 0) {
    const held = tried.findLast((proof) => proof.status === 'reproduced');
    return {
        task: { name: taskName(finding), status: 'failed', error, turns },
        finding: withProof(finding, held ? unlessFlaky(held, tried) : (0,proof_table/* notRun */.nE)(error)),
    };
}
/** A reproducer that once proved the bug gives way only to another that does, since it may answer again later. */
function withProof(finding, proof) {
    if (proof.status === 'reproduced')
        return { ...finding, proof: { ...proof, unaudited: true } };
    return (0,decide/* hasLapsed */.WA)(finding) ? finding : { ...finding, proof };
}
/** A prover that submits no reproducer of its own means the last one that it ran. */
function reproducerOf(submitted, tried) {
    return submitted.reproducer ?? tried.at(-1)?.reproducer;
}
async function objection(submitted, tried, stage) {
    if (submitted.outcome === 'cannot-run')
        return undefined;
    if (submitted.outcome === 'refuted') {
        if (!submitted.counter)
            return '`refuted` needs a `counter` that quotes the code which makes the claim false.';
        return (await (0,citations/* confirm */.lJ)(submitted.counter, stage)) ? undefined : (0,citations/* notFound */.mX)(submitted.counter);
    }
    const reproducer = reproducerOf(submitted, tried);
    return reproducer ? (0,trial/* refusal */.x5)(reproducer, stage) : 'This outcome needs a `reproducer`.';
}
async function finalProof(submitted, tried, bench) {
    if (submitted.outcome === 'cannot-run')
        return (0,proof_table/* notRun */.nE)('The prover found no way to show it in the sandbox.');
    const reproducer = reproducerOf(submitted, tried);
    const refused = reproducer && (await (0,trial/* refusal */.x5)(reproducer, bench));
    if (reproducer && !refused)
        return unlessFlaky(await (0,trial/* tryOut */.Y_)({ reproducer }, bench), tried);
    return { ...(0,proof_table/* notRun */.nE)(`The reproducer was refused: ${refused ?? 'there was none.'}`), status: 'inconclusive' };
}
/** The prover's own trials are evidence too: the same test must not have both passed and failed at head. */
function unlessFlaky(proof, tried) {
    const testOf = ({ reproducer }) => JSON.stringify([reproducer?.files, reproducer?.command]);
    const results = [proof, ...tried.filter((each) => testOf(each) === testOf(proof))].flatMap(({ runs }) => (0,proof_table/* resultsAt */.MB)(runs, 'head'));
    if (!results.includes('pass') || !results.includes('fail'))
        return proof;
    return {
        ...proof,
        status: 'inconclusive',
        origin: undefined,
        fixVerified: false,
        reason: 'The runs at head disagree.',
    };
}
/** It takes two to drop a serious claim: the judge, and a prover with a quote that git confirms. */
async function refute(finding, { explanation, counter }, stage) {
    const citation = await (0,citations/* confirm */.lJ)(counter, stage);
    if (!citation) {
        const reason = 'The prover calls the claim false, but its counter-quote does not stand in the code.';
        return withProof(finding, { ...(0,proof_table/* notRun */.nE)(reason), status: 'inconclusive', explanation });
    }
    const proof = { ...(0,proof_table/* notRun */.nE)('The prover found the claim false and wrote no reproducer.'), explanation };
    const refuted = (0,core_finding/* remark */.Vg)(withProof(finding, proof), { by: 'prover', text: explanation, citation });
    if ((0,decide/* isCarriedBlocker */.Nc)(finding))
        return refuted;
    return finding.ruling === 'refuted'
        ? { ...refuted, status: 'dropped', dropReason: 'refuted' }
        : { ...refuted, doubted: true };
}
function minutes(count) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error(`The proof's ${PROOF_MINUTES} minutes ran out.`)), count * 60_000).unref();
    return controller.signal;
}

// EXTERNAL MODULE: ./build/core/identity.js
var identity = __webpack_require__(30630);
;// CONCATENATED MODULE: ./build/pipeline/workbench.js




function createWorkbench(change, services) {
    let opening;
    const opened = () => (opening ??= openBench(change, services).catch((error) => ({
        ok: false,
        error: `The sandbox could not be prepared: ${(0,errors/* messageOf */.b)(error)}`,
    })));
    const open = async () => {
        const result = await opened();
        return result.ok ? { ok: true, value: result.value.bench } : result;
    };
    const inventory = async () => {
        const result = await opened();
        const { build, runTimeout } = services.settings;
        return services.prompts.render('sandbox', {
            inventory: result.ok ? result.value.inventory : result.error,
            build: build ?? 'none',
            seconds: String(runTimeout),
        });
    };
    return {
        open,
        inventory,
        equipment: async () => (0,identity/* digest */.b)(await inventory()).slice(0, 16),
        session: () => createSession(open),
        async used() {
            const result = await opening;
            return result?.ok
                ? { level: result.value.bench.box.level, caveats: result.value.caveats }
                : { level: 'none', caveats: [] };
        },
    };
}
/** Whether a prover gave up under other conditions than now, as before the project's dependencies were installed. */
async function deservesAnotherTry(proof, workbench) {
    return proof?.triedWith !== undefined && proof.triedWith !== (await workbench.equipment());
}
async function openBench(change, services) {
    if (change.target.fragment)
        return { ok: false, error: 'The patch does not apply to the repository, so it cannot run.' };
    const box = await services.sandbox();
    if (!box.ok)
        return box;
    const survey = await box.value.survey(change.target);
    return { ok: true, value: { ...survey, bench: { ...services, change, box: box.value } } };
}
function createSession(open) {
    const proofs = [];
    let worked = false;
    const tool = (run) => async (reproducer, signal) => {
        const bench = await open();
        if (!bench.ok)
            return bench;
        const refused = await (0,trial/* refusal */.x5)(reproducer, bench.value);
        if (refused)
            return { ok: false, error: refused };
        return { ok: true, value: (0,agent_prompts/* jsonBlock */.G)('run', await run(reproducer, { ...bench.value, signal })) };
    };
    return {
        proofs,
        anyWorked: () => worked,
        prove: tool(async (reproducer, bench) => {
            const proof = await (0,trial/* tryOut */.Y_)({ reproducer }, bench);
            proofs.push(proof);
            const runs = proof.runs.filter((run, index) => index !== 1 || run.result !== proof.runs[0]?.result);
            return { ...proof, reproducer: undefined, runs };
        }),
        use: tool(async (reproducer, bench) => {
            const { run } = await (0,trial/* runAt */.D)('head', { reproducer }, bench);
            worked ||= run.result !== 'error';
            return run;
        }),
    };
}

;// CONCATENATED MODULE: ./build/pipeline/memory.js










/** The last review's findings as they stood, before anything is checked. */
function remembered({ previous, dismissals }) {
    return (previous?.findings ?? [])
        .filter((finding) => finding.status !== 'dropped')
        .map((finding) => (0,decide/* dismiss */.X8)({ ...finding, anchor: undefined }, dismissals))
        .map((finding) => ((0,core_finding/* isOpen */.nT)(finding) ? { ...finding, history: 'open' } : finding));
}
/** Brings the last review's findings to this head, and runs their stored reproducers again with no model call. */
async function carry(memory, leaks, workbench, stage) {
    const earlier = remembered(memory);
    const secrets = earlier.filter((finding) => finding.secret);
    const claims = earlier.filter((finding) => !finding.secret);
    const unchanged = claims.length > 0 && (await isUnchanged(memory, stage));
    const carried = await (0,p_limit/* default */.A)(PROOFS_AT_ONCE).map(claims, async (claim) => {
        const place = await relocate(claim, stage);
        const result = await carryOne(claim, place, workbench);
        if (!result)
            return [];
        // Where no code has changed, no fix can have come, whatever a judge might quote.
        const settled = result.settled || (unchanged && claim.status === 'blocking');
        return [{ finding: result.finding, settled, gone: !place }];
    });
    return [...carrySecrets(secrets, leaks).map((finding) => ({ finding, settled: true })), ...carried.flat()];
}
/** Whether the last review was complete, and of this very content. */
async function isUnchanged({ previous }, { repo, change }) {
    const last = previous?.complete && previous.change.head;
    const { headCommit } = change.target;
    if (!last || !headCommit || !(await repo.isAncestor(last, headCommit)))
        return false;
    return (await repo.treeId(last)) === (await repo.treeId(headCommit));
}
/** The scan decides what became of a secret. The result holds this head's leaks too. */
function carrySecrets(earlier, leaks) {
    const present = leaks.map((leak) => {
        const known = earlier.find(({ id }) => id === leak.id);
        if (known?.status === 'dismissed')
            return { ...leak, status: 'dismissed', dismissal: known.dismissal };
        return known ? { ...leak, history: known.status === 'fixed' ? 'returned' : 'open' } : leak;
    });
    const gone = earlier.filter(({ id }) => !leaks.some((leak) => leak.id === id));
    return [
        ...present,
        ...gone.map((each) => ({ ...each, status: 'fixed', history: 'fixed', closedBy: 'scan' })),
    ];
}
async function carryOne(earlier, place, workbench) {
    const remarks = earlier.remarks.filter(({ by }) => by !== 'memory');
    const finding = { ...earlier, ...place?.citation, remarks };
    const { proof } = finding;
    if (finding.status === 'dismissed')
        return { finding, settled: true };
    if ((0,proof_table/* hasShownBug */.M4)(proof))
        return weighRerun(finding, proof, await rerun(proof.reproducer, workbench));
    if (finding.status === 'fixed')
        return { finding, settled: true };
    // A lesser finding goes with the code that it cited. A serious one needs evidence.
    if (!place && !((0,claims/* isSerious */.$7)(finding.severity) && finding.status !== 'suggestion'))
        return undefined;
    const stands = isFinal(proof) && !(await deservesAnotherTry(proof, workbench));
    const open = { ...finding, proof: stands ? proof : undefined };
    const text = 'The code that this earlier finding quotes is gone.';
    return { finding: place ? open : (0,core_finding/* remark */.Vg)(open, { by: 'memory', text }), settled: false };
}
/** A prover that had its say is not asked again, unless its test broke: the project may have been set up since. */
function isFinal(proof) {
    return proof?.origin !== undefined || (proof?.explanation !== undefined && proof.status !== 'inconclusive');
}
async function rerun(reproducer, workbench) {
    const bench = await workbench.open();
    return bench.ok ? (0,trial/* tryOut */.Y_)({ reproducer, stored: true }, bench.value) : { ...(0,proof_table/* notRun */.nE)(bench.error), reproducer };
}
function weighRerun(finding, stored, now) {
    const { origin, explanation } = stored;
    const wasFixed = finding.status === 'fixed';
    if ((0,proof_table/* twiceAtHead */.Yf)(now.runs, 'pass')) {
        const proof = { ...stored, runs: origin ? now.runs : stored.runs };
        return { finding: { ...finding, status: 'fixed', history: 'fixed', closedBy: 'reproducer', proof }, settled: true };
    }
    const proof = { ...now, explanation, unaudited: origin ? stored.unaudited : true };
    if ((0,proof_table/* twiceAtHead */.Yf)(now.runs, 'fail')) {
        // Its control passed when it was first proved, so a fix that no longer applies takes nothing from the proof.
        const held = now.status === 'inconclusive' && origin && { status: 'reproduced', origin, reason: undefined };
        const returned = wasFixed && { status: 'blocking', history: 'returned', closedBy: undefined };
        return { finding: { ...finding, ...returned, proof: { ...proof, ...held } }, settled: true };
    }
    const text = `Its stored reproducer gives no answer on this head. ${now.reason ?? ''}`.trim();
    if (wasFixed)
        return { finding: (0,core_finding/* remark */.Vg)(finding, { by: 'memory', text }), settled: true };
    return { finding: (0,core_finding/* remark */.Vg)(finding, { by: 'memory', text }, { proof: origin && { ...proof, origin } }), settled: false };
}
/** Looks for the quoted code where it was, and then in the other changed files, to which it may have moved. */
async function relocate(finding, stage) {
    const side = finding.side ?? 'head';
    const here = await (0,citations/* locateAt */.ep)(side, finding, stage);
    if (here || side === 'base')
        return here;
    const quote = (0,core_quote/* withoutSpace */.BB)(finding.quote);
    const elsewhere = stage.change.files.find(({ hunks }) => hunks.some(({ lines }) => (0,core_quote/* withoutSpace */.BB)(lines.map((line) => (line.kind === 'added' ? line.text : '\0')).join('')).includes(quote)));
    return elsewhere && (0,citations/* locateAt */.ep)(side, { ...finding, file: elsewhere.path }, stage);
}

// EXTERNAL MODULE: ./build/report/markdown.js + 2 modules
var markdown = __webpack_require__(25574);
;// CONCATENATED MODULE: ./build/wiring/breakdown.js






const NOT_COMPLETE = 3;
/** The verdict of a review that an error or a cancel ended. Earlier findings stand as they were. */
function brokenOff(draft, error, signal, memory) {
    const shortfall = signal.aborted ? (0,errors/* messageOf */.b)(signal.reason) : `The review broke off: ${(0,errors/* messageOf */.b)(error)}`;
    return (0,decide/* decide */.LD)({ ...draft, findings: memory ? remembered(memory) : [], shortfalls: [shortfall] });
}
/**
 * Exit 3 promises review.json and review.md, but an uncaught error or a second Ctrl-C ends the process at once. Should
 * that happen during `work`, an incomplete verdict is written on the way out.
 */
async function withLastWord(directory, draft, work) {
    const write = (code) => {
        if (code !== NOT_COMPLETE)
            return;
        const review = (0,decide/* decide */.LD)({ ...draft, shortfalls: ['The process ended before the review did.'] });
        replaceNow((0,external_node_path_.join)(directory, 'review.json'), `${JSON.stringify(review, null, 2)}\n`);
        replaceNow((0,external_node_path_.join)(directory, 'review.md'), (0,markdown/* renderMarkdown */.G)(review));
    };
    process.once('exit', write);
    try {
        return await work();
    }
    finally {
        process.off('exit', write);
    }
}
/** Exclusive creation follows no symlink. An error thrown from here would change the exit code. */
function replaceNow(path, content) {
    try {
        (0,external_node_fs_.rmSync)(path, { force: true });
        (0,external_node_fs_.writeFileSync)(path, content, { flag: 'wx' });
    }
    catch {
        process.stderr.write(`deep-review: ${path} could not be written.\n`);
    }
}

// EXTERNAL MODULE: ./build/wiring/delivery.js + 1 modules
var delivery = __webpack_require__(33959);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/adapters/reviewers/reviewers.js + 10 modules
var reviewers_reviewers = __webpack_require__(41583);
// EXTERNAL MODULE: ./build/core/change.js
var core_change = __webpack_require__(10988);
;// CONCATENATED MODULE: ./build/core/settings.js
/** Leaves out credentials, limits and ways of publishing, none of which bears on whether a verdict can be reused. */
function settingsOf(options) {
    return {
        name: options.name,
        model: options.model,
        effort: options.effort,
        lenses: options.lenses,
        depth: options.depth,
        changeType: options.changeType,
        blueprint: options.blueprint,
        exclude: options.exclude,
        language: options.language,
        nits: options.nits,
        labels: options.labels,
        criticWeights: options.criticWeights,
        contextTokens: options.contextTokens,
        reproduce: options.reproduce,
        build: options.build,
        runTimeout: options.runTimeout,
        startCommand: options.startCommand,
        testCommand: options.testCommand,
        fix: options.fix,
        shard: options.shard,
    };
}

// EXTERNAL MODULE: ./build/pipeline/scope.js + 4 modules
var scope = __webpack_require__(58322);
// EXTERNAL MODULE: ./build/core/merge.js
var merge = __webpack_require__(74194);
;// CONCATENATED MODULE: ./build/pipeline/shortfalls.js


/** The reasons for which a review is not complete, each as a sentence for its verdict. */
const NAMES_SHOWN = 8;
function createGuard() {
    const breaks = [];
    return {
        breaks,
        attempt: (stage, work, fallback) => work.catch((error) => {
            breaks.push(`The ${stage} stage broke off: ${(0,errors/* messageOf */.b)(error)}`);
            return fallback;
        }),
    };
}
function failedTasks(tasks) {
    return tasks.filter((task) => task.status === 'failed').map((task) => `${task.name} failed: ${task.error}`);
}
function missedFiles(files) {
    const missed = files.filter((file) => file.missed).map((file) => file.path);
    return missed.length === 0 ? [] : [`Not read in full: ${listOf(missed)}.`];
}
/** `obstacle` is why nothing could run, if that was so. */
function untriedBlockers(findings, obstacle) {
    if (!obstacle)
        return lapsedProofs(findings);
    const count = findings.filter((each) => (0,decide/* statusOf */.c2)(each) === 'blocking' && each.proof?.status === 'not-run').length;
    if (count === 0)
        return [];
    return [`${count === 1 ? 'A blocker was' : `${count} blockers were`} not put to the proof. ${obstacle}`];
}
/** The default gate lets an unproven blocker pass, so breaking its reproducer would otherwise turn the job green. */
function lapsedProofs(findings) {
    const ids = findings.filter(decide/* hasLapsed */.WA).map(({ id }) => id);
    return ids.length === 0 ? [] : [`Reproduced earlier, and now neither shown again nor shown fixed: ${listOf(ids)}.`];
}
function listOf(names) {
    const more = names.length - NAMES_SHOWN;
    return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

;// CONCATENATED MODULE: ./build/pipeline/account.js






/** The account of a review: what ran, what it found, and what is missing. */
function accountOf(request, work, stage) {
    const { change, plan, signal } = stage;
    const { found, outside, judged, proved, audited, findings, sandbox } = work;
    const laterTasks = [...judged.tasks, ...proved.tasks, ...audited.tasks];
    const untried = untriedBlockers(findings, proved.untried);
    const shortfalls = [
        ...work.breaks,
        ...failedTasks([...found.tasks, ...laterTasks]),
        ...missedFiles(plan.files),
        ...(request.wantsRuns && !change.target.fragment ? untried : []),
        ...(request.memory.shortfall ? [request.memory.shortfall] : []),
    ];
    // A cancel or the deadline can end a run in the sandbox, and then no task has failed.
    if (signal.aborted && shortfalls.length === 0)
        shortfalls.push((0,errors/* messageOf */.b)(signal.reason));
    const draft = {
        ...draftOf(request, stage),
        plan: plan.summary,
        files: plan.files,
        tasks: [...plan.tasks, ...found.tasks, ...outside.tasks, ...laterTasks],
        findings,
        synthesis: [judged.synthesis, audited.synthesis].filter(Boolean).join('\n\n') || undefined,
        strengths: judged.strengths,
        votes: found.votes,
        reviewers: outside.reviewers,
        shortfalls,
        gaps: [...change.gaps, ...plan.gaps, ...found.gaps, ...outside.gaps, ...untried, ...sandbox.caveats],
        sandbox: sandbox.level,
    };
    return placeInWhole(draft, plan);
}
function draftOf({ change, pull }, { settings }) {
    const draft = emptyDraft(settings, change.target, pull);
    return {
        ...draft,
        change: { ...draft.change, changedLines: (0,core_change/* countChangedLines */.VB)(change.files), intent: change.intent?.source },
    };
}
/** A shard says that it is one. A whole review in which no lens had anything to read is skipped, never approved. */
function placeInWhole(draft, plan) {
    const gap = (0,merge/* shardGap */.B)(draft.shard);
    if (gap)
        return { ...draft, gaps: [gap, ...draft.gaps] };
    if (plan.conversations.length > 0 || draft.shortfalls.length > 0 || draft.findings.some(core_finding/* isOpen */.nT))
        return draft;
    return { ...draft, skipped: 'None of the changed files can be reviewed.' };
}

// EXTERNAL MODULE: ./build/pipeline/repair.js + 1 modules
var repair = __webpack_require__(8163);
;// CONCATENATED MODULE: ./build/pipeline/patched.js


async function patchAndTest(edits, change, workbench, { repo, settings }) {
    const repaired = await (0,repair/* repair */.I)(edits, { change, repo });
    if (!repaired.ok)
        return repaired;
    const { files } = repaired.value;
    const revision = await repo.derive(change.target.head, files);
    const bench = await workbench.open();
    if (!settings.testCommand || !bench.ok)
        return { ok: true, value: { revision, tests: 'not-run' } };
    const tests = { reproducer: { files: [], command: settings.testCommand, failureText: '', expected: '' } };
    const { run } = await (0,trial/* runAt */.D)('fixed', tests, bench.value, files);
    if (run.result === 'pass')
        return { ok: true, value: { revision, tests: 'pass' } };
    const unpatched = await (0,trial/* runAt */.D)('head', tests, bench.value);
    return {
        ok: true,
        value: { revision, tests: 'fail', broke: unpatched.run.result === 'pass' ? run.output : undefined },
    };
}

// EXTERNAL MODULE: ./build/core/anchor.js
var core_anchor = __webpack_require__(40397);
;// CONCATENATED MODULE: ./build/pipeline/anchoring.js



/** Adds what publishing needs from git: the place for an inline comment, and a verified fix as a patch. */
function anchorAll(findings, sources) {
    return Promise.all(findings.map((finding) => anchored(finding, sources)));
}
async function anchored(finding, sources) {
    if (!(0,core_finding/* isOpen */.nT)(finding))
        return finding;
    const { proof } = finding;
    const { repo, change } = sources;
    const anchor = (0,core_anchor/* anchorOf */.dI)(finding, change);
    const fix = proof?.fixVerified && (await (0,repair/* repair */.I)(proof.reproducer?.fix ?? [], sources));
    if (!fix || !fix.ok)
        return { ...finding, anchor };
    const fixPatch = await repo.patch(change.target.head, await repo.derive(change.target.head, fix.value.files));
    return { ...finding, anchor: fix.value.anchor ?? anchor, proof: { ...proof, fixPatch } };
}

;// CONCATENATED MODULE: ./build/pipeline/audit.js






const BATCH_SIZE = 10;
const OUTPUT_SHOWN = 3000;
/** The arbiter reads each new proof. It cannot drop a reproduced finding, but it can turn one into a question. */
async function audit(findings, stage) {
    const proved = findings.filter((each) => (0,core_finding/* isOpen */.nT)(each) && each.proof?.status === 'reproduced' && each.proof.unaudited);
    const steps = await Promise.all(inBatches(proved, BATCH_SIZE, stage).map((batch) => auditBatch(batch, stage)));
    return {
        findings: withUpdates(findings, steps.flatMap((step) => step.findings)),
        tasks: steps.flatMap((step) => step.tasks),
        synthesis: steps.flatMap((step) => step.synthesis || []).join('\n\n') || undefined,
    };
}
async function auditBatch({ context, findings }, stage) {
    const proofs = findings.map((finding) => ({
        ...briefOf(finding),
        origin: finding.proof?.origin,
        reproducer: finding.proof?.reproducer,
        runs: finding.proof?.runs.toSpliced(1, 1).map((run) => ({ ...run, output: run.output.slice(0, OUTPUT_SHOWN) })),
    }));
    const outcome = await runWithRetry({
        name: 'arbiter',
        context,
        text: stage.prompts.render('arbiter', { findings: (0,agent_prompts/* jsonBlock */.G)('findings', proofs) }),
        submit: 'submit_audit',
        target: stage.change.target,
        object: ({ doubts }) => audit_objection(doubts, findings, stage),
        maxTurns: 6,
    }, stage);
    const tasks = [recordOf('arbiter', outcome)];
    if (!outcome.ok)
        return { findings, tasks };
    const audited = findings.map(async ({ proof, ...rest }) => {
        const finding = { ...rest, proof: proof && { ...proof, unaudited: undefined } };
        const doubt = outcome.value.doubts.find(({ id }) => id === finding.id);
        const support = doubt && (await supportOf(doubt, findings, stage));
        if (!doubt || !support?.ok)
            return finding;
        return (0,core_finding/* remark */.Vg)(finding, { by: 'arbiter', text: doubt.reason, citation: support.value }, { doubted: true });
    });
    return { findings: await Promise.all(audited), tasks, synthesis: outcome.value.synthesis };
}
async function audit_objection(doubts, findings, stage) {
    const checks = await Promise.all(doubts.map(async (doubt) => ({ id: doubt.id, support: await supportOf(doubt, findings, stage) })));
    const faults = checks.flatMap(({ id, support }) => (support.ok ? [] : [`- ${id}: ${support.error}`]));
    return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') });
}
/** A doubt may quote nothing, unless it says that the change was intended: anyone can write that in a description. */
async function supportOf(doubt, findings, stage) {
    const citation = await (0,citations/* confirm */.lJ)(doubt.counter, stage);
    if (doubt.counter && !citation)
        return { ok: false, error: (0,citations/* notFound */.mX)(doubt.counter) };
    const intended = doubt.ground
        ? doubt.ground === 'intended'
        : /inten[dt]|deliberate|on purpose|by design/i.test(doubt.reason);
    if (!intended)
        return { ok: true, value: citation };
    if (!citation || !(0,core_change/* changedFile */.Ne)(stage.change, citation.file)) {
        return {
            ok: false,
            error: "An intended change needs a `counter` that quotes the change's own code, tests or docs.",
        };
    }
    if (findings.some((finding) => finding.id === doubt.id && (0,core_quote/* sameCode */.om)(finding, citation))) {
        return { ok: false, error: 'The faulty line itself does not show that its effect was intended.' };
    }
    return { ok: true, value: citation };
}

// EXTERNAL MODULE: ./build/core/globs.js
var globs = __webpack_require__(85405);
// EXTERNAL MODULE: ./build/core/roles.js
var roles = __webpack_require__(32723);
;// CONCATENATED MODULE: ./build/core/rulings.js



/** Applies the rulings as far as the judge's powers go. A finding that it does not mention is kept. */
function applyRulings(findings, rulings) {
    const byId = new Map(findings.map((finding) => [finding.id, rule(finding, rulings.get(finding.id))]));
    for (const id of byId.keys())
        mergeDuplicate(id, byId, rulings);
    return [...byId.values()];
}
function rule(finding, ruling) {
    if (!ruling)
        return finding;
    const ruled = (0,core_finding/* remark */.Vg)(finding, { by: 'judge', text: ruling.reason, citation: ruling.evidence }, { ruling: ruling.ruling });
    if (ruling.ruling === 'fixed' && finding.history) {
        return ruling.closes ? { ...ruled, status: 'fixed', history: 'fixed', closedBy: 'judge' } : ruled;
    }
    if ((0,decide/* isCarriedBlocker */.Nc)(finding))
        return ruled;
    switch (ruling.ruling) {
        case 'low-impact':
            return { ...ruled, status: 'dropped', dropReason: 'low-impact' };
        case 'note':
            return { ...ruled, status: 'note' };
        case 'question':
            return { ...regrade(ruled, ruling.severity), kind: 'question' };
        case 'fixed':
        case 'refuted':
            return rulings_refute({ ...ruled, ruling: 'refuted' }, ruling);
        case 'keep':
            return regrade(ruled, ruling.severity);
        case 'duplicate':
            return regrade(ruled, (0,claims/* worseOf */.WD)(finding.severity, ruling.severity ?? finding.severity));
    }
}
/** A serious claim goes on to a prover whatever the judge believes. A refutation on a false quote counts for nothing. */
function rulings_refute(finding, { counter, evidence }) {
    if ((0,claims/* isSerious */.$7)(finding.severity))
        return evidence ? { ...finding, kind: 'question' } : finding;
    return counter && !evidence ? finding : { ...finding, status: 'dropped', dropReason: 'refuted' };
}
function regrade(finding, severity = finding.severity) {
    const claimed = finding.claimedSeverity ?? finding.severity;
    return { ...finding, severity, claimedSeverity: claimed === severity ? undefined : claimed };
}
function mergeDuplicate(id, byId, rulings) {
    const duplicate = byId.get(id);
    const original = byId.get(originalOf(id, rulings));
    if (!duplicate || !original || original === duplicate || (0,decide/* isCarriedBlocker */.Nc)(duplicate))
        return;
    if ((0,claims/* isSerious */.$7)(duplicate.severity) && !canCarry(original))
        return;
    byId.set(original.id, absorb(original, duplicate));
    byId.set(id, asDuplicate(duplicate, original));
}
/** Follows `duplicateOf` to its end. A ring ends at its lowest id, so that one of its members survives. */
function originalOf(id, rulings) {
    const path = [id];
    for (let current = id;;) {
        const ruling = rulings.get(current);
        if (ruling?.ruling !== 'duplicate' || ruling.duplicateOf === undefined)
            return current;
        current = ruling.duplicateOf;
        if (path.includes(current))
            return path.slice(path.indexOf(current)).sort()[0] ?? id;
        path.push(current);
    }
}
/** Whether a serious claim is safe in this finding's hands: it still blocks, will be tried, or a maintainer has spoken. */
function canCarry(finding) {
    if (finding.status === 'dismissed' || (0,decide/* isCarriedBlocker */.Nc)(finding))
        return true;
    return !['dropped', 'note', 'fixed'].includes(finding.status) && finding.proof === undefined;
}
/** The survivor takes the duplicate's lenses and, where they are stronger, its severity and its certainty. */
function absorb(original, duplicate) {
    const merged = { ...original, lenses: [...new Set([...original.lenses, ...duplicate.lenses])] };
    if (!canCarry(original) || original.status === 'dismissed')
        return merged;
    const asserted = duplicate.kind !== 'question' && original.ruling !== 'question' && original.ruling !== 'refuted';
    return {
        ...regrade(merged, (0,claims/* worseOf */.WD)(original.severity, duplicate.severity)),
        kind: asserted ? 'finding' : original.kind,
        category: duplicate.category === 'security' ? 'security' : original.category,
    };
}
function asDuplicate(finding, original) {
    return { ...finding, status: 'dropped', dropReason: 'duplicate', duplicateOf: original.id };
}

;// CONCATENATED MODULE: ./build/pipeline/ground.js








const ONE_STEP_DOWN = { medium: 'low', low: 'nit' };
/** Turns candidates into findings, checking every quote, anchor and claim of absence against git. */
async function ground(raised, nextId, stage) {
    // A lens may quote a file that the change does not touch, which the secret scan has not seen.
    await Promise.all(raised.map(({ candidate }) => stage.secrets.scan(candidate.file, candidate.quote)));
    const checks = await Promise.all(raised.map(async (each) => ({ ...each, ...(await check(each.candidate, stage)) })));
    return checks.map((checked) => {
        const finding = findingOf(checked, nextId);
        const { task, fault } = checked;
        stage.emit({ type: 'candidate', task, finding });
        if (!fault)
            return weighConfidence(finding);
        return (0,core_finding/* remark */.Vg)(finding, { by: 'ground', text: fault.text }, { status: 'dropped', dropReason: fault.reason });
    });
}
/** What becomes of candidates when git cannot be asked: they are kept, as questions. */
function unchecked(raised, nextId) {
    const notes = ['Its quote could not be checked.'];
    return raised.map(({ candidate, ...rest }) => findingOf({ ...rest, candidate: { ...candidate, kind: 'question' }, code: candidate.quote, notes }, nextId));
}
function findingOf({ lens, candidate: { lens: _, ...candidate }, code, notes }, nextId) {
    return {
        id: nextId(candidate.file, code),
        ...candidate,
        lenses: [lens],
        status: 'suggestion',
        priority: 0,
        remarks: notes.map((text) => ({ by: 'ground', text })),
    };
}
/** What a lens is told about claims that would be dropped, so that no true bug is lost on a technicality. */
async function objections(candidates, stage) {
    const checks = await Promise.all(candidates.map((candidate) => check(candidate, stage)));
    const faults = checks.flatMap(({ candidate, fault }) => (fault ? [`- ${candidate.title}: ${fault.text}`] : []));
    return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') });
}
async function check(claimed, grounds) {
    const place = await (0,citations/* locate */.x5)(claimed, grounds);
    if (!place) {
        return {
            candidate: claimed,
            code: claimed.quote,
            notes: [],
            fault: { reason: 'fabricated', text: (0,citations/* notFound */.mX)(claimed) },
        };
    }
    const causedBy = place.changed ? undefined : checkedCause(claimed, grounds);
    const candidate = { ...claimed, ...place.citation, causedBy };
    const notes = [];
    if (place.citation.side === 'base' && claimed.side !== 'base') {
        notes.push('The quote stands only at base: the change may already have resolved this.');
    }
    const checked = { candidate, code: place.code, notes };
    if ((0,globs/* pathMatcher */.k)(grounds.settings.exclude)(candidate.file)) {
        return { ...checked, fault: { reason: 'off-diff', text: `${candidate.file} is excluded from the review.` } };
    }
    if (!place.changed && !causedBy) {
        const text = `The change does not touch ${candidate.file}:${candidate.line}, and \`causedBy\` names no changed line.`;
        return { ...checked, fault: { reason: 'off-diff', text } };
    }
    return candidate.absent ? checkAbsence(checked, candidate.absent, grounds) : checked;
}
function checkedCause({ causedBy }, { change }) {
    const file = causedBy && (0,core_change/* changedFile */.Ne)(change, (0,citations/* cleanPath */.ts)(causedBy.file));
    if (!causedBy || !file)
        return undefined;
    // A rename or a new mode can break things and has no line of its own.
    const changedAsAWhole = file.status === 'renamed' || file.hunks.length === 0;
    return changedAsAWhole || (0,core_anchor/* changedLineAt */.oz)(file, causedBy.line) ? { file: file.path, line: causedBy.line } : undefined;
}
async function checkAbsence(checked, absent, grounds) {
    const paths = absent.paths?.length ? absent.paths : undefined;
    const excluded = (0,globs/* pathMatcher */.k)(grounds.settings.exclude);
    const keep = (path) => !excluded(path) && (paths !== undefined || !(0,roles/* isTestPath */.MQ)(path));
    const found = await grounds.repo.grep(grounds.change.target.head, {
        patterns: [absent.pattern],
        paths,
        keep,
        limit: 1,
    });
    if (!found.ok)
        return { ...checked, notes: [...checked.notes, `The claim of absence is unchecked: ${found.error}`] };
    const [hit] = found.value.hits;
    if (!hit)
        return checked;
    const text = `What it calls missing stands at ${hit.path}:${hit.line}: ${hit.text.trim().slice(0, 160)}`;
    return { ...checked, fault: { reason: 'false-absence', text } };
}
/** Severity means harm, never doubt: a serious claim held with low confidence keeps it and becomes a question. */
function weighConfidence(finding) {
    if (finding.confidence !== 'low' || finding.severity === 'nit')
        return finding;
    if ((0,claims/* isSerious */.$7)(finding.severity))
        return { ...finding, kind: 'question' };
    const text = 'Held with low confidence, so it moves down a step.';
    return (0,core_finding/* remark */.Vg)(regrade(finding, ONE_STEP_DOWN[finding.severity]), { by: 'ground', text });
}

;// CONCATENATED MODULE: ./build/pipeline/find.js



const READING_TURNS = 8;
const RUNNING_TURNS = 12;
/** Holds the plan's conversations side by side, each blind to the others. */
async function find(workbench, stage) {
    const held = await Promise.all(stage.plan.conversations.map((tasks) => converse(tasks, workbench, stage)));
    const all = held.flat();
    return {
        raised: all.flatMap((each) => each.raised),
        tasks: all.flatMap((each) => each.tasks),
        votes: all.flatMap((each) => each.votes),
        gaps: all.flatMap((each) => each.gaps),
    };
}
async function converse(tasks, workbench, stage) {
    const found = [];
    let after;
    for (const task of tasks) {
        const runs = task.lenses.some((lens) => lens.runs);
        const session = runs ? workbench.session() : undefined;
        const outcome = await runWithRetry({
            name: task.name,
            context: task.context,
            text: runs ? `${task.text}\n\n${await workbench.inventory()}` : task.text,
            submit: 'submit_findings',
            target: stage.change.target,
            run: session?.use,
            object: ({ findings }) => objections(findings, stage),
            maxTurns: runs ? RUNNING_TURNS : READING_TURNS,
            after,
        }, stage);
        if (!outcome.ok) {
            found.push({ raised: [], tasks: [recordOf(task.name, outcome)], votes: [], gaps: [] });
            continue;
        }
        after = outcome.conversation;
        const { checked, votes = [] } = outcome.value;
        const unstarted = session && (!session.anyWorked() || /^could not start/i.test(checked));
        found.push({
            raised: candidatesOf(outcome).map((candidate) => attribute(candidate, task)),
            tasks: [{ ...recordOf(task.name, outcome), checked }],
            votes: votes.flatMap((vote) => count(vote, task, stage.settings.criticWeights)),
            gaps: unstarted ? [`The running product was not tried in full. The lens says: ${checked}`] : [],
        });
    }
    return found;
}
/** The last submission, and whatever an earlier one held that was neither repeated nor mended. */
function candidatesOf({ value, earlier }) {
    const titles = new Set(value.findings.map(({ title }) => title));
    const left = earlier.flatMap(({ findings }) => findings).filter(({ title }) => !titles.has(title));
    return [...value.findings, ...left];
}
function attribute(candidate, task) {
    const lens = lensOf(candidate.lens, task);
    const { severity } = candidate;
    const ceiling = lens?.ceiling ?? severity;
    return {
        task: task.name,
        lens: lens?.name ?? task.lenses[0]?.name ?? task.name,
        candidate: {
            ...candidate,
            category: candidate.category ?? lens?.category ?? 'bug',
            severity: claims/* SEVERITIES */.oC.indexOf(severity) < claims/* SEVERITIES */.oC.indexOf(ceiling) ? ceiling : severity,
        },
    };
}
/** In a task of several lenses, an unsigned finding is nobody's, so that no lens's ceiling can lower it by chance. */
function lensOf(name, { lenses }) {
    return lenses.length === 1 ? lenses[0] : lenses.find((lens) => lens.name === name);
}
function count(vote, task, weights) {
    const lens = lensOf(vote.lens, task);
    if (!lens?.votes)
        return [];
    const score = vote.grades && weightedMean(vote.grades, weights);
    return [{ ...vote, lens: lens.name, concerns: vote.concerns?.slice(0, 3), score }];
}
function weightedMean(grades, weights) {
    const names = Object.keys(weights);
    const sum = (term) => names.reduce((total, name) => total + term(name), 0);
    return Math.round((10 * sum((name) => grades[name] * weights[name])) / sum((name) => weights[name])) / 10;
}

;// CONCATENATED MODULE: ./build/pipeline/closing.js



/** While the faulty code still stands, only code that has changed since can have mended it. */
function closingTest(memory, stage) {
    let diffed;
    const edits = () => (diffed ??= editsSince(memory, stage));
    return async (finding, evidence) => {
        const place = await (0,citations/* locateAt */.ep)(finding.side ?? 'head', finding, stage);
        const stands = place !== undefined && (finding.side !== 'base' || place.changed);
        // A file that is gone leaves nothing to quote.
        if (!stands && (await isDeleted(finding.file, await edits(), stage)))
            return true;
        if (!evidence || evidence.side === 'base' || (0,core_quote/* sameCode */.om)(evidence, finding))
            return false;
        if (!stands)
            return true;
        const file = (await edits()).find(({ path }) => path === evidence.file);
        return file !== undefined && (0,core_anchor/* diffLinesIn */.Kt)(file, 'head', (0,core_quote/* spanOf */.ee)(evidence)).length > 0;
    };
}
/** A file that was renamed, or that can no longer be read as text, may still hold its fault. */
async function isDeleted(file, edits, { repo, change }) {
    if ([...edits, ...change.files].some(({ oldPath }) => oldPath === file))
        return false;
    return !(await repo.list(change.target.head)).some(({ path }) => path === file);
}
/** Since the last review if that was complete and is an ancestor, and otherwise the whole change. */
async function editsSince({ previous }, { repo, change }) {
    const last = previous?.complete && previous.change.head;
    const { head, headCommit } = change.target;
    return last && headCommit && (await repo.isAncestor(last, headCommit)) ? repo.diff(last, head) : change.files;
}

;// CONCATENATED MODULE: ./build/pipeline/users.js


const MAX_HITS = 30;
const DEFINES = '(?:function\\*?|def|fn|func(?: \\([^)]*\\))?|class|const|let|var|type|interface|struct|enum|trait)';
/** Who would feel the break that a finding claims. Undefined where it claims none, or where code cannot tell. */
async function usersOf(finding, sources) {
    // Routes, flags and column names are not identifiers, and their users are not in the code.
    const name = finding.symbol?.match(/^(?:[\w$]+(?:\.|::|#))*([\w$]+)(?:\(.*\))?$/)?.[1];
    if (!name)
        return undefined;
    const keep = (path) => !(0,roles/* isTestPath */.MQ)(path) && (0,roles/* roleOf */.kp)(path) !== 'docs';
    const search = { patterns: [name], words: true, keep, limit: MAX_HITS };
    const found = await sources.repo.grep(sources.change.target.head, search);
    if (!found.ok)
        return undefined;
    const definition = new RegExp(`\\b${DEFINES} +${name.replaceAll('$', '\\$')}(?![\\w$])`);
    const uses = found.value.hits.filter((hit) => hit.path !== finding.file || !definition.test(hit.text.slice(0, 500)));
    const published = uses.length === 0 && (await isPublished(name, finding.file, sources));
    return { places: uses.map((hit) => `${hit.path}:${hit.line}`), published };
}
/** These err towards "published": calling a real break a nit would lose a bug. */
const PACKAGINGS = [
    {
        source: /\.[cm]?[jt]sx?$/,
        manifests: ['package.json'],
        publishes: (manifest) => /"(main|module|exports|files|types)"\s*:/.test(manifest) && !/"private"\s*:\s*true/.test(manifest),
    },
    {
        source: /\.pyi?$/,
        manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
        publishes: (_, name) => !/^_[^_]/.test(name),
    },
    {
        source: /\.go$/,
        manifests: ['go.mod'],
        publishes: (_, name, path) => /^[A-Z]/.test(name) && !/(^|\/)(internal|cmd)\//.test(path),
    },
    { source: /\.rs$/, manifests: ['Cargo.toml'], publishes: (manifest) => !/^publish\s*=\s*false/m.test(manifest) },
    { source: /\.(java|kt)$/, manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'], publishes: () => true },
];
async function isPublished(name, path, { repo, change }) {
    const packaging = PACKAGINGS.find(({ source }) => source.test(path));
    if (!packaging)
        return true;
    for (let directory = external_node_path_.posix.dirname(path);; directory = external_node_path_.posix.dirname(directory)) {
        for (const file of packaging.manifests) {
            const manifest = await repo.read(change.target.head, external_node_path_.posix.join(directory, file));
            if (manifest !== undefined)
                return packaging.publishes(manifest, name, path);
        }
        if (directory === '.')
            return false;
    }
}

;// CONCATENATED MODULE: ./build/pipeline/judge.js








const LARGEST_BATCH = 80;
/** A candidate and its ruling take about 400 tokens, and the change needs most of the window. */
const WINDOW_PER_CANDIDATE = 2500;
const MAX_SYNTHESES = 3;
const MAX_STRENGTHS = 4;
/**
 * A fresh conversation doubts each candidate. `settled` names the findings on which code has already spoken: the judge
 * sees those only as possible originals of a duplicate.
 */
async function judge(findings, settled, memory, stage) {
    const candidates = findings.filter((finding) => (0,core_finding/* isOpen */.nT)(finding) && !settled.has(finding.id));
    const known = findings.filter((finding) => settled.has(finding.id) && finding.status !== 'fixed');
    const users = new Map(await Promise.all(candidates.map(async (each) => [each.id, await usersOf(each, stage)])));
    const size = Math.min(Math.ceil(stage.settings.contextTokens / WINDOW_PER_CANDIDATE), LARGEST_BATCH);
    const batches = inBatches(candidates, size, stage);
    const docket = { known, users, closes: closingTest(memory, stage) };
    const hearings = await Promise.all(batches.map((batch) => hear(batch, docket, stage)));
    const rulings = new Map(hearings.flatMap((hearing) => hearing.rulings).map((ruling) => [ruling.id, ruling]));
    const weighed = findings.map((finding) => weighBreak(finding, users.get(finding.id), rulings));
    return {
        findings: applyRulings(weighed, rulings),
        tasks: hearings.flatMap((hearing) => hearing.tasks),
        synthesis: hearings
            .flatMap((hearing) => hearing.synthesis || [])
            .slice(0, MAX_SYNTHESES)
            .join('\n\n') || undefined,
        strengths: hearings.flatMap((hearing) => hearing.strengths).slice(0, MAX_STRENGTHS),
    };
}
async function hear({ context, findings }, { known, users, closes }, stage) {
    const candidates = findings.map((finding) => ({
        ...briefOf(finding),
        lenses: finding.lenses,
        earlier: finding.history && true,
        breaks: users.get(finding.id) && { symbol: finding.symbol, users: users.get(finding.id)?.places },
        notes: finding.remarks.flatMap(({ by, text }) => (by === 'ground' || by === 'memory' ? [text] : [])),
    }));
    const settled = known.map(({ id, title, file, line, status }) => ({ id, title, file, line, status }));
    const text = stage.prompts.render('judge', {
        candidates: (0,agent_prompts/* jsonBlock */.G)('candidates', candidates),
        settled: (0,agent_prompts/* jsonBlock */.G)('settled', settled),
    });
    const check = async (ruling) => {
        const evidence = await (0,citations/* confirm */.lJ)(ruling.counter, stage);
        const earlier = findings.find(({ id, history }) => history && id === ruling.id);
        return { ...ruling, evidence, closes: earlier && ruling.ruling === 'fixed' && (await closes(earlier, evidence)) };
    };
    const object = async ({ rulings }) => judge_objection(await Promise.all(rulings.map(check)), stage);
    const { target } = stage.change;
    const outcome = await runWithRetry({ name: 'judge', context, text, submit: 'submit_judgement', target, object, maxTurns: 8 }, stage);
    const tasks = [recordOf('judge', outcome)];
    if (!outcome.ok)
        return { tasks, rulings: [], strengths: [] };
    const given = [...outcome.earlier, outcome.value].flatMap((judgement) => judgement.rulings);
    const own = given.filter((ruling) => findings.some(({ id }) => id === ruling.id));
    return {
        tasks,
        synthesis: outcome.value.synthesis,
        rulings: await Promise.all(own.map(check)),
        strengths: await checkedStrengths(outcome.value, stage),
    };
}
function judge_objection(rulings, { prompts }) {
    const faults = rulings.flatMap(({ id, ruling, counter, evidence, closes }) => {
        if (counter && !evidence)
            return [`- ${id}: ${(0,citations/* notFound */.mX)(counter)}`];
        if (ruling !== 'fixed' || closes)
            return [];
        return [`- ${id}: \`fixed\` needs a \`counter\` that quotes the fix: code at head that has changed since.`];
    });
    return faults.length === 0 ? undefined : prompts.render('mend', { faults: faults.join('\n') });
}
async function checkedStrengths({ strengths = [] }, stage) {
    const checked = await Promise.all(strengths.map(async (strength) => {
        const place = await (0,citations/* locateAt */.ep)(strength.side ?? 'head', strength, stage);
        return place ? [{ ...place.citation, text: strength.text }] : [];
    }));
    return checked.flat();
}
/** A break that nobody can feel is a nit, whatever severity the judge gave it. */
function weighBreak(finding, users, rulings) {
    const ruling = rulings.get(finding.id);
    if (!users || users.places.length > 0 || users.published || ruling?.published || (0,decide/* isCarriedBlocker */.Nc)(finding))
        return finding;
    if (ruling)
        rulings.set(finding.id, { ...ruling, severity: undefined });
    const text = `Nothing outside the tests uses \`${finding.symbol}\`, and it is not published API.`;
    return (0,core_finding/* remark */.Vg)(regrade(finding, 'nit'), { by: 'ground', text });
}

;// CONCATENATED MODULE: ./build/pipeline/leaks.js



/**
 * Secrets on added lines, found by rules and not by a model. Files that no lens reads are scanned too. The scan also
 * teaches the redactor every other secret in the change, so it must come before any model is called.
 */
async function findLeaks(stage) {
    const nextId = (0,identity/* idMaker */.q)();
    const { intent } = stage.change;
    if (intent)
        await stage.secrets.scan('intent.txt', intent.text);
    const excluded = (0,globs/* pathMatcher */.k)(stage.settings.exclude);
    const files = stage.change.files.filter((file) => file.type === 'text' && !excluded(file.path));
    const leaks = (await Promise.all(files.map((file) => scan(file, stage)))).flat();
    return leaks.map(({ file, line, rule, code }) => {
        const quote = stage.secrets.redact(code).slice(0, 300);
        const finding = {
            id: nextId(file, code),
            file,
            line,
            quote,
            side: 'head',
            title: `The change adds a secret (${rule})`,
            body: 'Anyone who can read this repository or its history can use it.',
            suggestion: 'Take it out, and read it from the environment or a secret store. If it was ever pushed, revoke it.',
            severity: 'critical',
            confidence: 'high',
            category: 'security',
            lenses: ['secrets'],
            status: 'blocking',
            secret: true,
            remarks: [],
            priority: 0,
        };
        stage.emit({ type: 'candidate', task: 'secrets', finding });
        return finding;
    });
}
async function scan(file, { repo, secrets, change }) {
    if (file.hunks.length === 0)
        return [];
    const baseLines = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== 'added');
    if (baseLines.length > 0)
        await secrets.scan(file.path, baseLines.map((line) => line.text).join('\n'));
    const added = new Set((0,core_change/* changedLines */.MA)(file).flatMap((line) => line.headLine ?? []));
    // The whole file, because a rule can span lines, and so that an older secret nearby is redacted too.
    const text = (await repo.read(change.target.head, file.path)) ?? '';
    const found = await secrets.scan(file.path, text);
    const lines = found.length > 0 ? (0,core_change/* splitLines */.uz)(text) : [];
    const leaks = found.flatMap(({ line: start, rule, value }) => {
        const line = (0,core_change/* splitLines */.uz)(value)
            .map((_, offset) => start + offset)
            .find((each) => added.has(each));
        return line === undefined ? [] : [{ file: file.path, line, rule, code: lines[line - 1] ?? '' }];
    });
    return [...new Map(leaks.map((leak) => [leak.line, leak])).values()];
}

;// CONCATENATED MODULE: ./build/pipeline/outside.js







const MAX_PROSE = 60_000;
/** Turns what other tools say into candidates. A tool that fails is a stated gap and no more. */
async function hearOutside(stage) {
    const attempt = (reviewer) => outside_hear(reviewer, stage).catch((error) => ({ name: reviewer.name, raised: [], error: (0,errors/* messageOf */.b)(error) }));
    const heard = await Promise.all(stage.reviewers.map(attempt));
    return {
        raised: heard.flatMap((each) => each.raised),
        tasks: heard.flatMap((each) => each.task ?? []),
        reviewers: heard.map(({ name, raised, error }) => ({ name, findings: raised.length, error })),
        gaps: heard.flatMap(({ name, error }) => error ? [`The outside reviewer ${name} was not heard in full: ${error}`] : []),
    };
}
async function outside_hear(reviewer, stage) {
    const { name } = reviewer;
    const report = await reviewer.review(stage.change.target, stage.signal);
    if (!report.ok)
        return { name, raised: [], error: report.error };
    const task = `import:${name}`;
    const raise = (candidate) => ({ task, lens: name, candidate: { category: 'bug', ...candidate } });
    const { items, prose, gap } = report.value;
    const listed = (await Promise.all(items.map((item) => withQuote(item, stage)))).map(raise);
    if (!prose?.trim())
        return { name, raised: listed, error: gap };
    const outcome = await runWithRetry({
        name: task,
        context: stage.plan.contextFor(),
        text: stage.prompts.render('import', { report: (0,agent_prompts/* jsonBlock */.G)('report', prose.slice(0, MAX_PROSE)) }),
        submit: 'submit_findings',
        target: stage.change.target,
        object: ({ findings }) => objections(findings, stage),
        maxTurns: 6,
    }, stage);
    const read = { name, task: recordOf(task, outcome) };
    if (!outcome.ok)
        return { ...read, raised: listed, error: outcome.error };
    const error = prose.length > MAX_PROSE ? `Its report was cut at ${MAX_PROSE} characters.` : gap;
    return { ...read, raised: [...listed, ...candidatesOf(outcome).map(raise)], error };
}
/** A linter names a line and no quote. A line that is not there leaves the quote empty, which ground refuses. */
async function withQuote(item, { repo, change }) {
    if (item.quote)
        return { ...item, quote: item.quote };
    const text = await repo.read((0,core_change/* revisionOf */.DT)(change.target, item.side), (0,citations/* cleanPath */.ts)(item.file));
    const nearby = item.line < 1 ? [] : (0,core_change/* splitLines */.uz)(text ?? '').slice(item.line - 1, item.line + 2);
    return { ...item, quote: nearby.find((line) => line.trim() !== '') ?? '' };
}

// EXTERNAL MODULE: ./build/pipeline/plan.js + 28 modules
var pipeline_plan = __webpack_require__(14230);
;// CONCATENATED MODULE: ./build/pipeline/repeats.js





/**
 * A candidate on the same code as an earlier finding is that finding again, however it is worded. Each lens can repeat
 * it once: a second claim of the same lens there is a second bug.
 */
function foldRepeats(carried, fresh) {
    const earlier = new Map(carried.map(({ finding }) => [finding.id, finding]));
    const gone = new Set(carried.filter((each) => each.gone).map(({ finding }) => finding.id));
    const repeated = new Set();
    const rest = fresh.map((finding) => {
        const pairing = ({ id }) => [id, ...finding.lenses].join(' ');
        const matches = [...earlier.values()].filter((each) => !gone.has(each.id) && !repeated.has(pairing(each)) && repeats(finding, each));
        const original = matches.find(({ title }) => title === finding.title) ?? matches[0];
        if (!original)
            return finding;
        repeated.add(pairing(original));
        earlier.set(original.id, outweighs(finding, original) ? renew(original, finding) : absorb(original, finding));
        return (0,core_finding/* remark */.Vg)(asDuplicate(finding, original), { by: 'memory', text: 'It repeats a finding on the same code.' });
    });
    return [...earlier.values(), ...rest];
}
/** Where the judge closed a finding as fixed, a serious claim that was folded into it stands by itself again. */
function unfoldFromFixed(findings) {
    const fixed = new Set(findings.filter(({ status }) => status === 'fixed').map(({ id }) => id));
    return findings.map((finding) => {
        if (!finding.duplicateOf || !fixed.has(finding.duplicateOf) || !(0,claims/* isSerious */.$7)(finding.severity))
            return finding;
        const remarks = finding.remarks.filter(({ by }) => by !== 'memory');
        return { ...finding, status: 'suggestion', dropReason: undefined, duplicateOf: undefined, remarks };
    });
}
function repeats(finding, earlier) {
    if (!(0,core_finding/* isOpen */.nT)(finding) || earlier.status === 'fixed' || earlier.file !== finding.file)
        return false;
    if (earlier.secret && finding.category !== 'security')
        return false;
    // Whoever dismissed a small matter has not dismissed a serious one.
    if (earlier.status === 'dismissed' && (0,claims/* isSerious */.$7)(finding.severity) && !(0,claims/* isSerious */.$7)(earlier.severity))
        return false;
    const [a, b] = [(0,core_quote/* spanOf */.ee)(finding), (0,core_quote/* spanOf */.ee)(earlier)];
    const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end);
    return nested && (earlier.side ?? 'head') === (finding.side ?? 'head');
}
/** What was decided about older code must not swallow a serious claim about this head. */
function outweighs(finding, earlier) {
    if (!(0,claims/* isSerious */.$7)(finding.severity) || !(0,core_finding/* isOpen */.nT)(earlier) || earlier.status === 'blocking')
        return false;
    if (earlier.status === 'note' || !(0,claims/* isSerious */.$7)(earlier.severity))
        return true;
    return earlier.proof !== undefined && !(0,proof_table/* hasShownBug */.M4)(earlier.proof);
}
/** The new claim under the earlier id, to be judged and tried afresh. */
function renew({ id, lenses, history }, finding) {
    return { ...finding, id, history, lenses: [...new Set([...lenses, ...finding.lenses])] };
}

;// CONCATENATED MODULE: ./build/pipeline/review.js
















/** plan -> find -> ground -> judge -> prove -> decide. Stages annotate findings and never delete them. */
async function review_review(request, services) {
    const { change, memory } = request;
    // The scan teaches the redactor, so it comes before the plan, which may show the change to a model.
    const leaks = await findLeaks({ ...services, change });
    const workbench = createWorkbench(change, services);
    const canRun = async () => (await workbench.open()).ok;
    const plan = await (0,pipeline_plan/* plan */.e)(change, { memory, canRun }, services);
    const stage = { ...services, change, plan };
    const { attempt, breaks } = createGuard();
    const [found, outside, carried] = await Promise.all([
        attempt('find', find(workbench, stage), { raised: [], tasks: [], votes: [], gaps: [] }),
        hearOutside(stage),
        attempt('memory', carry(memory, leaks, workbench, stage), uncarried(memory, leaks)),
    ]);
    const raised = [...found.raised, ...outside.raised];
    const newIds = () => (0,identity/* idMaker */.q)(carried.map(({ finding }) => finding.id));
    const grounded = await attempt('ground', ground(raised, newIds(), stage), unchecked(raised, newIds()));
    const candidates = foldRepeats(carried, grounded);
    const settled = new Set(carried.filter((each) => each.settled).map(({ finding }) => finding.id));
    const judged = await attempt('judge', judge(candidates, settled, memory, stage), {
        ...passOn(candidates),
        strengths: [],
    });
    const proved = await prove(unfoldFromFixed(judged.findings), workbench, stage);
    const audited = await attempt('audit', audit(proved.findings, stage), passOn(proved.findings));
    const findings = await attempt('anchor', anchorAll(audited.findings, stage), audited.findings);
    const work = { found, outside, judged, proved, audited, findings, breaks, sandbox: await workbench.used() };
    return { review: (0,decide/* decide */.LD)(accountOf(request, work, stage), memory.dismissals), plan };
}
function passOn(findings) {
    return { findings, tasks: [] };
}
/** Earlier findings that could not be brought to this head stay as they were, and no model may close them. */
function uncarried(memory, leaks) {
    const earlier = remembered(memory).filter(({ id }) => !leaks.some((leak) => leak.id === id));
    return [...leaks, ...earlier].map((finding) => ({ finding, settled: true, gone: true }));
}

;// CONCATENATED MODULE: ./build/pipeline/fix.js







const MAX_ROUNDS = 3;
/**
 * A builder mends the blockers on a scratch snapshot, which is tested and reviewed again, until it is clean or there is
 * no progress. The verdict still describes the real head: all that the loop adds to it is `fix`.
 */
async function fixLoop(request, first, services) {
    const tasks = [];
    const fix = await mend({ ...first, change: request.change }, request, tasks, services).catch(fix_brokenOff);
    return { ...first.review, tasks: [...first.review.tasks, ...tasks], fix };
}
function fix_brokenOff(error) {
    const decision = `The fix loop broke off: ${(0,errors/* messageOf */.b)(error)}`;
    return { outcome: 'escalated', rounds: [], decision, patch: '', regressionTests: [] };
}
/** Plays the rounds, and adds each builder's conversation to `tasks`. */
async function mend(first, request, tasks, services) {
    let state = first;
    const rounds = [];
    while (rounds.length < MAX_ROUNDS && mendable(state.review).length > 0 && !rounds.at(-1)?.rejected) {
        const played = await playRound(rounds.length + 1, state, request, services);
        rounds.push(played.round);
        tasks.push(played.task);
        state = played.next ?? state;
    }
    const { repo, secrets } = services;
    const { head } = request.change.target;
    const mended = state.change.target.head;
    const tests = await regressionTests(state, rounds, services);
    const patch = mended === head ? '' : await repo.patch(head, await repo.derive(mended, tests));
    const open = openMatters(state.review, rounds);
    if (secrets.redact(patch) !== patch)
        open.push('The patch passes near a secret, which is redacted in it: apply that part by hand.');
    return {
        outcome: open.length === 0 ? 'fixed' : 'escalated',
        rounds,
        decision: open.join(' ') || undefined,
        patch,
        regressionTests: tests.map(({ path }) => ({ path })),
    };
}
async function playRound(number, state, request, services) {
    const before = mendable(state.review).map(({ id }) => id);
    const { task, explanation, patched } = await build(number, state, services);
    const round = { round: number, explanation, mended: [], remaining: before, tests: 'not-run' };
    if (!patched.ok)
        return { task, round: { ...round, rejected: patched.error } };
    const { revision, tests, broke } = patched.value;
    if (broke)
        return { task, round: { ...round, tests, rejected: 'The edits break the tests.' } };
    const next = await reviewAgain(revision, state, request, services);
    const remaining = blockers(next.review).map(({ id }) => id);
    const mended = next.review.findings.filter((each) => before.includes(each.id) && each.status === 'fixed');
    if (mended.length === 0)
        return { task, round: { ...round, tests, rejected: 'The edits mended no blocker.' } };
    if (mended.some(({ proof, closedBy }) => proof?.origin && closedBy !== 'reproducer')) {
        return { task, round: { ...round, tests, rejected: 'The edits keep a reproducer from running.' } };
    }
    return { task, round: { ...round, tests, mended: mended.map(({ id }) => id), remaining }, next };
}
async function build(number, { change, review, plan }, services) {
    const name = `fix:${number}`;
    const findings = mendable(review);
    const workbench = createWorkbench(change, services);
    const attempts = new Map();
    const attempt = async (edits) => {
        const key = JSON.stringify(edits);
        const result = attempts.get(key) ?? (await patchAndTest(edits, change, workbench, services));
        attempts.set(key, result);
        return result;
    };
    const briefs = findings.map(({ proof, ...finding }) => ({
        ...briefOf(finding),
        reproducer: proof?.reproducer && { ...proof.reproducer, fix: undefined },
        verifiedFix: proof?.fixVerified ? proof.reproducer?.fix : undefined,
    }));
    const outcome = await services.agent.run({
        name,
        context: findings[0] ? contextOf(findings[0], { plan }) : plan.contextFor(),
        text: services.prompts.render('fix', {
            findings: (0,agent_prompts/* jsonBlock */.G)('findings', briefs),
            sandbox: await workbench.inventory(),
        }),
        submit: 'submit_fix',
        target: change.target,
        run: workbench.session().prove,
        async object({ edits }) {
            if (edits.length === 0)
                return undefined;
            const result = await attempt(edits);
            return result.ok ? result.value.broke && (0,agent_prompts/* jsonBlock */.G)('failing-tests', result.value.broke) : result.error;
        },
        mends: 2,
        maxTurns: 12,
    });
    const task = recordOf(name, outcome);
    if (!outcome.ok)
        return { task, explanation: '', patched: outcome };
    const { explanation, edits } = outcome.value;
    return {
        task,
        explanation,
        patched: edits.length > 0 ? await attempt(edits) : { ok: false, error: 'The builder made no edit.' },
    };
}
/** The last review is the new one's memory, so the stored reproducers decide what was mended. */
async function reviewAgain(head, state, request, services) {
    const memory = { source: 'none', previous: state.review, dismissals: request.memory.dismissals };
    const target = { ...state.change.target, head, headCommit: null };
    const change = await (0,scope/* scope */.z)(target, { stated: state.change.intent, memory: { source: 'none', dismissals: [] } }, services);
    return { change, ...(await review_review({ ...request, change, memory }, { ...services, reviewers: [] })) };
}
function blockers({ findings }) {
    return findings.filter((finding) => finding.status === 'blocking');
}
/** No edit takes a secret back out of git's history. */
function mendable(review) {
    return blockers(review).filter((finding) => !finding.secret);
}
async function regressionTests({ review, change }, rounds, { repo, warn }) {
    const mended = new Set(rounds.flatMap((round) => round.mended));
    const tracked = new Set((await repo.list(change.target.head)).map(({ path }) => path));
    const kept = new Map();
    for (const { id, closedBy, proof } of review.findings) {
        if (!mended.has(id) || closedBy !== 'reproducer')
            continue;
        const files = proof?.reproducer?.files.filter(({ path }) => !tracked.has(path)) ?? [];
        const clash = files.find(({ path, content }) => (kept.get(path)?.content ?? content) !== content);
        if (clash)
            warn(`fix.patch leaves out the reproducer of ${id}, since another is named ${clash.path} too.`);
        else
            for (const file of files)
                kept.set(file.path, file);
    }
    return [...kept.values()];
}
/** What a person must decide. Nothing, if the last snapshot is clean. */
function openMatters(review, rounds) {
    const last = rounds.at(-1);
    const matters = blockers(review).map(({ id, title, secret }) => secret ? `Revoke the secret of ${id}.` : `Decide how to mend ${id} (${title}), or dismiss it.`);
    if (last?.rejected)
        matters.push(`Round ${last.round} was thrown away: ${last.rejected} ${last.explanation}`.trim());
    const kept = rounds.findLast((round) => !round.rejected);
    if (kept?.tests === 'fail')
        matters.push('The tests fail with the patch and without it, so they cannot vouch for it.');
    if (kept && !review.complete)
        matters.push(`The patch was not reviewed in full: ${review.shortfalls.join(' ')}`);
    return matters;
}

;// CONCATENATED MODULE: ./build/pipeline/verdict.js







/**
 * The verdict on a change: none if it is empty, the last one if nothing that bears on it has changed, or else a new
 * review. `conditions` is whatever the caller knows that could change a verdict, such as this program's version.
 */
async function reachVerdict(request, conditions, services) {
    const { change, memory } = request;
    const draft = draftOf(request, services);
    if (change.files.length === 0)
        return (0,decide/* decide */.LD)({ ...draft, gaps: change.gaps, skipped: 'There are no changes to review.' });
    const fingerprint = await fingerprintOf(request, conditions, services);
    const { previous } = memory;
    const recalled = { source: memory.source, previousHead: previous?.change.head ?? undefined };
    const same = fingerprint && previous?.complete && previous.fingerprint === fingerprint;
    if (same && !(await canProveMore(previous, request, services))) {
        return (0,decide/* decide */.LD)({ ...previous, change: draft.change, memory: { ...recalled, reused: true } }, memory.dismissals);
    }
    const reviewed = await review_review(request, services);
    const blocked = reviewed.review.disposition === 'REQUEST_CHANGES';
    const result = services.settings.fix && blocked ? await fixLoop(request, reviewed, services) : reviewed.review;
    return { ...result, fingerprint, memory: { ...recalled, reused: false } };
}
async function canProveMore({ findings }, { change }, services) {
    const workbench = createWorkbench(change, services);
    const answers = await Promise.all(findings.filter(core_finding/* isOpen */.nT).map(({ proof }) => deservesAnotherTry(proof, workbench)));
    return answers.includes(true);
}
async function fingerprintOf({ change }, conditions, services) {
    const { repo, settings, prompts, reviewers } = services;
    // What other tools will say cannot be known beforehand, and a stored review may lack its patch.
    if (reviewers.length > 0 || settings.fix)
        return undefined;
    const { head, base, trusted, paths } = change.target;
    const trees = await Promise.all([head, base, trusted].map((revision) => repo.treeId(revision)));
    return (0,identity/* digest */.b)([trees, paths, change.intent?.text, settings, [...prompts.all], conditions]);
}

// EXTERNAL MODULE: ./build/wiring/agent.js + 14 modules
var agent = __webpack_require__(48624);
// EXTERNAL MODULE: ./build/publish/recall.js + 1 modules
var recall = __webpack_require__(30801);
;// CONCATENATED MODULE: ./build/wiring/memory.js


const NO_MEMORY = { source: 'none', dismissals: [] };
/** Memory is our own comment where there is one, and otherwise, outside CI, the ledger. */
async function memoryOf({ host }, subject, records) {
    const { forge, options } = subject;
    if (forge && options.comment) {
        const memory = await (0,recall/* recall */.I)(forge, options.name, records.warn);
        return memory.source === 'none' && !memory.shortfall ? none('it cannot read its own comment') : { memory };
    }
    if (host.ci)
        return forge ? keptByAnotherJob(forge, options.name, records) : { memory: NO_MEMORY };
    if (await bringsLedger(subject, records))
        return none('the change itself holds a ledger');
    const memory = records.recall();
    return memory.source === 'none' ? none('its ledger cannot be read') : { memory };
}
function none(cause) {
    return { memory: NO_MEMORY, gap: `This job has no memory of earlier reviews, because ${cause}.` };
}
/**
 * With `comment` off, a later job may still keep the comment, through `publish` or `merge`. Most workflows have no such
 * job, so a token that may not read comments is no news, and an outage is a warning and a gap but fails no job.
 */
async function keptByAnotherJob(forge, name, { warn }) {
    const warnings = [];
    const memory = await (0,recall/* recall */.I)(forge, name, (message) => warnings.push(message));
    if (memory.source === 'comment' || memory.shortfall)
        for (const message of warnings)
            warn(message);
    if (memory.source === 'comment' && (memory.previous || memory.shortfall))
        return { memory };
    return none(memory.shortfall ? '`comment` is off and the forge did not answer' : '`comment` is off');
}
/** A change could commit a ledger in which its own bugs stand dismissed. */
async function bringsLedger({ repository, target }, records) {
    const directory = (0,external_node_path_.relative)(repository.checkout.root, (0,external_node_path_.join)(records.directory, 'ledger')).replaceAll('\\', '/');
    if (directory.startsWith('..'))
        return false;
    return (await repository.repo.list(target.head, directory)).length > 0;
}

// EXTERNAL MODULE: ./build/wiring/sandbox.js
var wiring_sandbox = __webpack_require__(89456);
;// CONCATENATED MODULE: ./build/wiring/examination.js














/** Takes a subject through the pipeline. Once its memory is known, a failure gives an incomplete review that keeps it. */
async function examine(invocation, parts) {
    const { subject, records } = parts;
    const { target, options, pull } = subject;
    const sandbox = (0,wiring_sandbox/* lazySandbox */.o)(invocation, subject);
    const [recalled, manifest, services] = await Promise.all([
        memoryOf(invocation, subject, records),
        (0,promises_.readFile)((0,external_node_path_.join)(invocation.root, 'package.json'), 'utf8'),
        servicesOf(invocation, parts, sandbox.open),
    ]);
    const { memory } = recalled;
    const { agent, signal } = services;
    const conditions = [manifest, options.provider, options.sandbox, sandbox.wanted];
    const review = await readChange(subject, recalled, services)
        .then((change) => reachVerdict({ change, memory, pull, wantsRuns: sandbox.wanted }, conditions, services))
        .catch((error) => {
        if (error instanceof errors/* SetupError */.w && agent.usage().outputTokens === 0)
            throw error;
        return brokenOff(emptyDraft(options, target, pull), error, signal, memory);
    })
        .finally(() => sandbox.close());
    const strays = memory.dismissals.filter(({ id }) => !review.findings.some((finding) => finding.id === id));
    for (const { id } of strays)
        records.warn(`A comment dismisses ${id}, but no finding of this review has that id.`);
    return { ...review, usage: agent.usage(), durationMs: Math.round(performance.now()) };
}
async function servicesOf(invocation, parts, sandbox) {
    const { env, cwd, root } = invocation;
    const { subject, records, secrets } = parts;
    const { options } = subject;
    const { repo, checkout } = subject.repository;
    const [model, reviewers] = await Promise.all([
        (0,agent/* modelOf */.DM)(invocation, options),
        (0,reviewers_reviewers/* openReviewers */.N)(barsReviewers(subject) ? { ...options, reviewers: [] } : options, { checkout, cwd, env }),
    ]);
    const { emit, warn } = records;
    const prompts = (0,agent_prompts/* loadPrompts */.y)((0,external_node_path_.join)(root, 'prompts'));
    const shared = { repo, secrets, prompts, emit, warn, signal: (0,agent/* deadlineOf */.G0)(invocation, options) };
    return { ...shared, settings: settingsOf(options), agent: (0,agent/* agentOf */.jk)(model, options, shared), reviewers, sandbox };
}
async function readChange(subject, { memory, gap }, services) {
    const { target, options, pull, stated } = subject;
    const change = await (0,scope/* scope */.z)(target, { stated, pull, memory }, services);
    const { label, head, base } = target;
    const size = { files: change.files.length, lines: (0,core_change/* countChangedLines */.VB)(change.files) };
    services.emit({ type: 'run', status: 'started', label, head, base, ...size });
    const barred = barsReviewers(subject) ? options.reviewers : [];
    const unheard = barred.map((name) => `${name} did not run: it is not confined, and the code is a fork's.`);
    return { ...change, gaps: [...change.gaps, ...unheard, ...(gap ? [gap] : [])] };
}
function barsReviewers({ untrusted, options }) {
    return untrusted && !options.runUntrusted;
}

// EXTERNAL MODULE: ./build/wiring/records.js + 10 modules
var wiring_records = __webpack_require__(1927);
// EXTERNAL MODULE: ./build/wiring/repository.js + 18 modules
var repository = __webpack_require__(40131);
// EXTERNAL MODULE: ./build/wiring/secrets.js
var wiring_secrets = __webpack_require__(74434);
// EXTERNAL MODULE: ./build/wiring/subject.js + 2 modules
var wiring_subject = __webpack_require__(22044);
;// CONCATENATED MODULE: ./build/run.js












/** One review, from either entry. Returns the exit code, and throws `SetupError` only before anything is spent. */
function run(invocation) {
    return (0,repository/* withRepository */.B)(invocation, async (open) => {
        const secrets = (0,wiring_secrets/* secretsOf */.F)(invocation);
        const { review, outlet } = await reviewJob(invocation, open, secrets).catch((error) => {
            if (error instanceof errors/* SetupError */.w && !invocation.signal.aborted)
                throw error;
            const broken = brokenOff(emptyDraft((0,resolve/* resolveOptions */.$)(invocation.given)), error, invocation.signal);
            invocation.host.warn(secrets.redact(broken.shortfalls.join(' ')));
            return unexamined(broken, invocation, secrets);
        });
        return (0,delivery/* deliver */.c)((0,wiring_secrets/* redacted */.p)(review, secrets), invocation, outlet);
    });
}
async function reviewJob(invocation, open, secrets) {
    const wish = await (0,wiring_subject/* readWish */.a)(invocation, open);
    const { job } = wish;
    const given = (0,resolve/* resolveOptions */.$)(invocation.given);
    const hasKey = (0,access/* hasCredentials */.Lk)(given, invocation.env);
    const skipped = job.skip ?? (hasKey ? undefined : job.keyless);
    if (skipped) {
        const review = (0,decide/* decide */.LD)({ ...emptyDraft(given, undefined, job.pull), skipped, keyless: !job.skip });
        return unexamined(review, invocation, secrets, wish);
    }
    const subject = await (0,wiring_subject/* pinSubject */.C)(invocation, wish, await open());
    await (0,delivery/* checkOutlet */.I)(invocation, subject, subject.options);
    if (!hasKey)
        throw (0,access/* missingCredentials */.nm)(subject.options, job.keyAdvice);
    return reviewSubject(invocation, subject, secrets);
}
async function reviewSubject(invocation, subject, secrets) {
    const { job, forge, target, options, pull } = subject;
    const records = await (0,wiring_records/* openRecords */.t)(invocation, secrets, { key: target.key, name: options.name });
    const draft = emptyDraft(options, target, pull);
    const skipped = reasonToSkip(subject);
    const review = skipped
        ? (0,decide/* decide */.LD)({ ...draft, skipped })
        : await withLastWord(records.directory, draft, () => examine(invocation, { subject, records, secrets }));
    for (const { id, status, dropReason, priority, remarks, proof } of review.findings) {
        records.emit({ type: 'decision', id, status, dropReason, priority, remarks, proof });
    }
    return { review: withDelivery(review, subject), outlet: { job, forge, options, records } };
}
/** A shard hands the config file's wishes on to `merge`, but not its own inputs: its gate is often off on purpose. */
function withDelivery(review, { config: { failOn, comment, inline, maxInline } }) {
    return review.shard ? { ...review, delivery: { failOn, comment, inline, maxInline } } : review;
}
/**
 * A verdict that knows nothing of earlier reviews, and so enters neither the ledger nor the comment. It may set the
 * commit status, which tells a branch rule that a review is owed.
 */
async function unexamined(review, invocation, secrets, at) {
    const options = { ...(0,resolve/* resolveOptions */.$)(invocation.given), comment: false, inline: 'off' };
    return { review, outlet: { ...at, options, records: await (0,wiring_records/* openRecords */.t)(invocation, secrets) } };
}
function reasonToSkip({ pull, options }) {
    if (pull?.draft && options.skipDrafts)
        return 'This is a draft, and `skip-drafts` is on. Mark it ready to get a review.';
    const label = pull?.labels.find((each) => each.toLowerCase() === options.skipLabel?.toLowerCase());
    return label && `It carries the label "${label}", which \`skip-label\` names. Remove it to get a review.`;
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
