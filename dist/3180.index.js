export const id = 3180;
export const ids = [3180,3699];
export const modules = {

/***/ 95133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ Dismissal),
/* harmony export */   Mz: () => (/* binding */ Anchor),
/* harmony export */   Nc: () => (/* binding */ Remark),
/* harmony export */   dN: () => (/* binding */ Fact),
/* harmony export */   hJ: () => (/* binding */ Closer),
/* harmony export */   py: () => (/* binding */ stamped),
/* harmony export */   qQ: () => (/* binding */ Ruling),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78296);



/** A line of the forge's three-line-context diff that can carry an inline comment. */
const Anchor = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['added', 'deleted', 'context']),
    headLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    baseLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    /** For a deleted line: the line of the head that stands nearest to where it was. */
    nearLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    /** A verified fix as new text for head lines `startLine` to `headLine`, all in one hunk. No lines deletes them. */
    replacement: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ startLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), lines: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
});
/** A maintainer's `dismiss`, or with `reopens` its withdrawal. Of those on one finding, the highest `order` holds. */
const Dismissal = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    order: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    reopens: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** It is the author's own, where authors may not dismiss their blockers. */
    lesserOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The finding was fixed already. Comments are read at every run, so this is kept for when the bug returns. */
    moot: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
/** What a stage did to a finding, and why. */
const Remark = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['ground', 'judge', 'prover', 'arbiter', 'memory']),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citation: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.optional(),
});
const Ruling = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed']);
const Closer = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reproducer', 'judge', 'scan', 'removal']);
/** The faulty code as it was when a reproducer showed the bug, so that a later pass can be told from a skip. */
const Site = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    revision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]*$/),
    /** `count` says how often the line stood in its file and in the change's other files. */
    lines: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })),
    /** What the cited file defined and the reproducer used. */
    names: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The quoted line stood inside a function. */
    inFunction: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** A digest of what the change added to each file, for when a force-push has taken `revision` away. */
    additions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
/** `run` orders the reviews that learnt the facts. `at` is the base and head that the review was of. */
const Stamp = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const fact = Stamp.extend({ remark: Remark.optional() });
/** A digest of a reproducer's files and command. */
const test = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional();
/** In the order in which one review can learn them. */
const Fact = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('type', [
    /** A lens, another tool or the secret scan made this claim. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('raised'),
        lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        claim: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj,
        secret: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        /** A digest of the secret's value. */
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        /** The commit that holds the secret, when the head does not. */
        onlyIn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    }),
    /** A later review took the finding up. Without `place`, the code that it quotes is gone. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('recalled'), place: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.optional(), wasFixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }),
    /** A maintainer asked for this claim to be put to the proof, however severe it is. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('suspected'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** A maintainer argued against it. The judge is shown this whenever it rules on the finding. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('objected'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** Git does not bear the claim out. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('rejected'), reason: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fabricated', 'off-diff', 'false-absence']) }),
    /** Only the remark matters. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('noted') }),
    /** It claims that callers break, and git finds none. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('unused') }),
    /** `counter` says whether git confirms what the judge quoted, if it quoted anything. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('ruled'),
        ruling: Ruling,
        severity: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI.optional(),
        counter: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
    /** It is said to repeat another finding. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('repeats'), of: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** Another lens repeats this one. `claim` is set where the repeat may add weight. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('seconded'),
        lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        claim: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj.pick({ severity: true, kind: true, category: true }).optional(),
    }),
    /** A stored reproducer ran again. The `tried` fact with the same `test` holds it. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('replayed'), proof: _proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri, test }),
    /** A prover had its turn. `refuted` means that it quoted code against the claim, and git confirms the quote. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('tried'), proof: _proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri, test, site: Site.optional(), refuted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }),
    /** Without `doubted`, the arbiter was asked and failed. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('audited'),
        test,
        doubted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        partialFix: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('closed'), by: Closer }),
    /** What publishing needs from git. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('placed'), anchor: Anchor.optional(), fixPatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
    /** A verdict counted it as a blocker. With `test`, on the strength of that reproducer. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('blocked'), severity: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI, test }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('dismissed'), ...Dismissal.omit({ id: true, reopens: true }).shape }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('reopened'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), order: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() }),
]);
function stamped(observations, stamp) {
    return observations.map(({ id, ...observed }) => ({ id, facts: [{ ...observed, ...stamp }] }));
}
function factsOf({ facts }, ...types) {
    return facts.filter((each) => types.some((type) => type === each.type));
}


/***/ }),

/***/ 49455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WA: () => (/* binding */ hasLapsed),
/* harmony export */   cp: () => (/* binding */ needsProof),
/* harmony export */   hO: () => (/* binding */ isEstablished),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95133);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78296);




/** A finding as `review.json` shows it. Every field but `id` and `facts` is derived from the facts, by `assess`. */
const Finding = _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj.omit({ lens: true }).extend({
    /** Names a folder and is typed in comments, so it holds only letters, digits and hyphens. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[\w-]+$/),
    lenses: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['blocking', 'suggestion', 'question', 'note', 'nit', 'dropped', 'fixed', 'dismissed']),
    dropReason: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['fabricated', 'off-diff', 'false-absence', 'duplicate', 'low-impact', 'refuted']).optional(),
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_2__/* .Proof */ .Ri.optional(),
    remarks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Remark */ .Nc).default([]),
    /** 0 to 100; orders findings within a rank. */
    priority: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(0),
    /** As the lens gave it, when a later stage changed it. */
    claimedSeverity: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI.optional(),
    duplicateOf: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The judge's ruling, where it gave one. */
    ruling: _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Ruling */ .qQ.optional(),
    /** A prover or the arbiter gave a reason to ask a person, which `remarks` holds. */
    doubted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** Found by the secret scan, not claimed by a model. It trips the gate as a reproduced finding does. */
    secret: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** For a secret that a later commit removed: the commit that still holds it. It does not block. */
    onlyIn: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** A maintainer asked for it to be put to the proof. */
    requested: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** Set when an earlier review of this change had the finding too. */
    history: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['open', 'returned', 'fixed']).optional(),
    /** For status `fixed`: what closed it. */
    closedBy: _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Closer */ .hJ.optional(),
    dismissal: _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Dismissal */ .Kb.pick({ by: true, reason: true }).optional(),
    anchor: _facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Anchor */ .Mz.optional(),
    /** Empty in a review that release 0.1 stored. */
    facts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Fact */ .dN).default([]),
});
/** Still a matter for the reader: not dropped, fixed or dismissed. */
function isOpen(finding) {
    return !['dropped', 'fixed', 'dismissed'].includes(finding.status);
}
/** A blocker that code established, by a run or by the secret scan. */
function isEstablished(finding) {
    return finding.status === 'blocking' && (finding.secret === true || finding.proof?.status === 'reproduced');
}
/** A blocker that was reproduced once, and whose reproducer gives no answer on this head. */
function hasLapsed({ status, proof }) {
    return status === 'blocking' && proof?.origin !== undefined && proof.status !== 'reproduced';
}
/** A serious finding must be tried, as must a maintainer's claim, and one that was critical before the judge lowered it. */
function needsProof({ severity, claimedSeverity, requested, }) {
    return (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(severity) || claimedSeverity === 'critical' || requested === true;
}


/***/ }),

/***/ 2894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ saySame),
/* harmony export */   VG: () => (/* binding */ isSameClaim),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   qe: () => (/* binding */ idMaker)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35526);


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
function isSameClaim(a, b) {
    return (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .onSameLines */ .dk)(a, b) && saySame(a.title, b.title);
}
/** Whether two titles are one claim in slightly different words: most words of the shorter stand in the longer. */
function saySame(a, b) {
    const stemsOf = (title) => new Set(title
        .toLowerCase()
        .match(/[\p{L}\d]{4,}/gu)
        ?.map((word) => word.slice(0, 4)));
    const [first, second] = [stemsOf(a), stemsOf(b)];
    const shared = [...first].filter((stem) => second.has(stem)).length;
    return a === b || (shared > 1 && shared >= 0.75 * Math.min(first.size, second.size));
}


/***/ }),

/***/ 78296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ hasShownBug),
/* harmony export */   MB: () => (/* binding */ resultsAt),
/* harmony export */   Ri: () => (/* binding */ Proof),
/* harmony export */   Yf: () => (/* binding */ twiceAtHead),
/* harmony export */   kT: () => (/* binding */ testOf)
/* harmony export */ });
/* unused harmony export ProofRun */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2894);



const ProofRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['head', 'base', 'fixed']),
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fail', 'pass', 'error']),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const Proof = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reproduced', 'not-reproduced', 'pre-existing', 'inconclusive', 'not-run']),
    origin: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['regression', 'new-code']).optional(),
    fixVerified: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reproducer: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Reproducer */ .AU.optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ProofRun),
    /** Why it is not `reproduced`, or why its fix is not verified. Written by code. */
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The prover's own account. */
    explanation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The reproducer's fix as text that `git apply` takes at head. */
    fixPatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The arbiter has not read it. */
    unaudited: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Where a prover could not settle the claim: a digest of the toolchains and dependencies that it had. */
    triedWith: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What is wrong with the set-up or the sandbox, if that kept the runs from an answer, and how to mend it. */
    obstacle: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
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
function testOf({ files, command }) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)([files.map(({ path, content }) => [path, content]), command]).slice(0, 12);
}


/***/ }),

/***/ 35526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ withoutSpace),
/* harmony export */   Io: () => (/* binding */ distance),
/* harmony export */   dk: () => (/* binding */ onSameLines),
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
/** Whether the lines of one citation lie within those of the other. */
function onSameLines(first, second) {
    const [a, b] = [spanOf(first), spanOf(second)];
    const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end);
    return nested && first.file === second.file && (first.side ?? 'head') === (second.side ?? 'head');
}


/***/ }),

/***/ 94176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VC: () => (/* binding */ failsJob),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   om: () => (/* binding */ needsDiscussion)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49455);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26883);



/** The findings that fail the job, under each value of `fail-on`. */
const FAILS = {
    never: () => false,
    reproduced: _finding_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isEstablished */ .hO,
    blocking: (finding) => finding.status === 'blocking',
    discussion: (finding) => finding.status === 'blocking' || needsDiscussion(finding),
};
/** What a review comes to. Every surface takes its word from here, so that no two can disagree. */
function verdictOf(review) {
    const { findings, complete, skipped, failOn = 'reproduced' } = review;
    const blockers = findings.filter(({ status }) => status === 'blocking');
    const questions = findings.filter(needsDiscussion).length;
    const exitCode = findings.some(FAILS[failOn]) ? 1 : complete || failOn === 'never' ? 0 : 3;
    const dismissed = tally(findings, 'dismissed', 'finding').map((some) => `${some} dismissed`);
    const say = (disposition, ...parts) => ({
        disposition,
        exitCode,
        headline: [...parts, ...dismissed].join('; '),
    });
    if (skipped !== undefined)
        return say('SKIPPED', 'This change was not reviewed');
    if (blockers.length > 0)
        return say('REQUEST_CHANGES', ...blockersText(blockers, FAILS[failOn], exitCode));
    if (!complete)
        return say('INCOMPLETE', 'The review did not finish');
    if (questions > 0) {
        return say('NEEDS_DISCUSSION', `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(questions, 'serious question')} ${questions === 1 ? 'needs' : 'need'} an answer`);
    }
    const rest = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([...tally(findings, 'question'), ...tally(findings, 'suggestion')]);
    if (rest)
        return say('APPROVE', `Nothing blocking, ${rest}`);
    return say('APPROVE', findings.some(_finding_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT) || dismissed.length > 0 ? 'Nothing blocking' : 'No problems found');
}
function failsJob(finding, { failOn = 'reproduced' }) {
    return FAILS[failOn](finding);
}
function needsDiscussion(finding) {
    return finding.status === 'question' && (0,_finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding.severity);
}
/** A finding is said to block only if it fails the job. */
function blockersText(blockers, fails, exitCode) {
    const failing = blockers.filter(fails);
    const others = blockers.filter((finding) => !fails(finding));
    const passes = exitCode === 0
        ? `, which ${others.length === 1 ? 'does' : 'do'} not fail the job`
        : exitCode === 3
            ? ', and the job fails as incomplete'
            : ' to look at';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        failing.length && `${kindsOf(failing)} ${failing.length === 1 ? 'blocks' : 'block'} this change`,
        others.length && `${kindsOf(others)}${passes}`,
    ]);
}
function kindsOf(blockers) {
    const nouns = blockers.map((finding) => finding.secret ? 'exposed secret' : (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isEstablished */ .hO)(finding) ? 'reproduced bug' : 'unproven finding');
    const kinds = ['reproduced bug', 'exposed secret', 'unproven finding'].filter((noun) => nouns.includes(noun));
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(kinds.map((noun) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(nouns.filter((each) => each === noun).length, noun)));
}
function tally(findings, status, noun = status) {
    const { length } = findings.filter((finding) => finding.status === status);
    return length > 0 ? [(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(length, noun)] : [];
}


/***/ }),

/***/ 33699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   escapeText: () => (/* binding */ escapeText),
/* harmony export */   fenceFor: () => (/* binding */ fenceFor),
/* harmony export */   fenced: () => (/* binding */ fenced)
/* harmony export */ });
/** The one way in which text from a model, a change or a run is shown. Secrets must be redacted before it. */
function escapeText(text, surface) {
    const lines = printable(text).split('\n');
    switch (surface) {
        case 'markdown':
            return blocks(lines);
        case 'line':
            return proseLine(logLine(joined(lines)), ANY_MARKUP);
        case 'span':
            return span(logLine(joined(lines)));
        case 'code':
            return lines.map(codeLine).join('\n');
        case 'log':
            return lines.map(logLine).join('\n');
        case 'log-line':
            return logLine(joined(lines));
    }
}
/** A code block that its text cannot close. Only a language that is merely highlighted is named on the fence. */
function fenced(text, language = '') {
    const code = escapeText(text, 'code').replace(/\n$/, '');
    const fence = fenceFor(code);
    return `${fence}${HIGHLIGHTED.has(language) ? language : ''}\n${code}\n${fence}`;
}
function fenceFor(code) {
    return '`'.repeat(Math.max(3, longestBackticks(code) + 1));
}
/** The forges act on some other names: `suggestion`, `mermaid`, `math`. */
const HIGHLIGHTED = new Set(`bash c cjs console cpp cs css diff go html java javascript js json jsx kt lua mjs php py python rb rs ruby rust scala
  sh shell sql swift text toml ts tsx typescript xml yaml yml`.split(/\s+/));
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[0-9;?]{0,40}[A-Za-z]/g;
/** Controls, bidi marks and other invisible characters, but not the two joiners that scripts and emoji need. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function printable(text) {
    return text
        .replace(COLOUR_CODE, '')
        .replace(/\r\n?/g, '\n')
        .replace(INVISIBLE, (character) => `<U+${hexOf(character)}>`);
}
function hexOf(character) {
    return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
function joined(lines) {
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' ');
}
/** The Actions runner compares by locale, which skips invisible characters, so commands are broken with a real space. */
const LEADING_COLONS = /^([\s\p{DI}]*:)(?=\p{DI}*:)/u;
const OLD_COMMAND = /(#\p{DI}*#\p{DI}*)(?=\[)/gu;
const COMMAND_NAME = /^\W*(error|warning|notice|debug|echo|(end)?group|include|[a-z]+-[a-z])/i;
const QUICK_ACTION = /^\/[a-z_]+(\s|$)/i;
const OUR_MARKER = /<!--(?=\s*(deep-review|$))/gi;
const OUR_COMMAND = /^([\s`>]*deep)-(?=review\s+dismiss)/i;
function logLine(line) {
    return withoutOurWords(line).replace(LEADING_COLONS, '$1 ').replace(OLD_COMMAND, '$1 ');
}
/** Code changes only where it would act: `::std::sort` and `/usr/bin/env` stay as they are. */
function codeLine(line) {
    if (QUICK_ACTION.test(line))
        return ` ${logLine(line)}`;
    if (COMMAND_NAME.test(line))
        return logLine(line);
    return withoutOurWords(line).replace(OLD_COMMAND, '$1 ');
}
/** We search the raw text of comments for these, so a code block is no shield. */
function withoutOurWords(line) {
    return line.replace(OUR_MARKER, '<! --').replace(OUR_COMMAND, '$1\u2011');
}
const OPENING_FENCE = /^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const LIST_MARK = /^([-*+]|\d{1,3}[.)])\s+(?=\S)/;
function blocks(lines) {
    const written = [];
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index] ?? '';
        const opening = OPENING_FENCE.exec(line);
        if (!opening) {
            written.push(paragraphLine(line.trim()));
            continue;
        }
        const [, indent = '', fence = '', language] = opening;
        const end = closingFence(lines, index + 1, fence);
        const code = lines.slice(index + 1, end).map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text));
        written.push(fenced(code.join('\n'), language));
        index = end;
    }
    return written.join('\n').trim();
}
function closingFence(lines, from, fence) {
    let index = from;
    for (; index < lines.length; index++) {
        const line = lines[index]?.trim() ?? '';
        if (line.startsWith(fence) && /^(`+|~+)$/.test(line))
            break;
    }
    return index;
}
function paragraphLine(line) {
    const mark = LIST_MARK.exec(line);
    const text = proseLine(logLine(line.slice(mark?.[0].length ?? 0)), MARKUP_BUT_BOLD);
    return mark ? `${mark[1]} ${text}` : text;
}
/** An underscore inside a word is never emphasis, and escaping it would only make the raw file harder to read. */
const MARKUP = String.raw `[\\\x60[\]~|$]|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])`;
const ANY_MARKUP = new RegExp(String.raw `${MARKUP}|\*`, 'gi');
const MARKUP_BUT_BOLD = new RegExp(String.raw `${MARKUP}|(?<!\*)\*(?!\*)|\*{3,}`, 'gi');
const BLOCK_START = /^(?:[#>+=:/-]|\*(?=\*\s))|(?<=^\d+)[.)](?=\s|$)/;
const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const WORD = /[\w@#!~%&:/.+=?-]*[\w@#~%&/+=-]|[!:.?]+/g;
/** Forges find these after they render Markdown, so an escape does not stop them. A code span does. */
const REFERENCE = /@|:\/\/|\bwww(\.|$)|_www(\.|$)|[#!&]\d|GH-\d/i;
function proseLine(line, markup) {
    const pieces = split(line, CODE_SPAN, (match) => match[2]).flatMap((piece) => piece.code ? [piece] : split(piece.text, WORD, ([word]) => (REFERENCE.test(word) ? word : undefined)));
    return merged(pieces)
        .map(({ code, text }) => (code ? span(text) : escaped(text, markup)))
        .join('')
        .replace(BLOCK_START, '\\$&')
        .replace(/(?<=\s)#(?=#{0,9}$)/, '\\#');
}
/** Cuts `text` into prose and the code that `codeOf` finds in the matches of `pattern`. */
function split(text, pattern, codeOf) {
    const pieces = [];
    let from = 0;
    for (const match of text.matchAll(pattern)) {
        const code = codeOf(match);
        if (code === undefined)
            continue;
        pieces.push({ code: false, text: text.slice(from, match.index) }, { code: true, text: code.trim() || ' ' });
        from = match.index + match[0].length;
    }
    return [...pieces, { code: false, text: text.slice(from) }].filter((piece) => piece.text !== '');
}
/** Two spans that touch would read as one longer run of backticks. */
function merged(pieces) {
    const result = [];
    for (const piece of pieces) {
        const last = result.at(-1);
        if (last?.code && piece.code)
            last.text += ` ${piece.text}`;
        else
            result.push({ ...piece });
    }
    return result;
}
function escaped(text, markup) {
    return text.replace(markup, (found) => found.replace(/./g, '\\$&')).replaceAll('<', '&lt;');
}
function span(text) {
    const ticks = '`'.repeat(longestBackticks(text) + 1);
    const pad = text.includes('`') ? ' ' : '';
    return `${ticks}${pad}${withoutOurWords(text) || ' '}${pad}${ticks}`;
}
function longestBackticks(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ })

};
