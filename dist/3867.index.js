export const id = 3867;
export const ids = [3867];
export const modules = {

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ jsonBlock),
/* harmony export */   y: () => (/* binding */ loadPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function loadPrompts(directory) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
    const all = new Map(names.sort().map((name) => [name.slice(0, -3).replaceAll('\\', '/'), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), 'utf8')]));
    return {
        all,
        render(name, values = {}) {
            const template = all.get(name);
            if (template === undefined)
                throw new Error(`prompts/${name}.md is missing.`);
            // One pass, so that braces inside a value are never taken for a placeholder.
            return template.trim().replace(/\{\{(\w+)\}\}/g, (_, key) => {
                const value = values[key];
                if (value === undefined)
                    throw new Error(`prompts/${name}.md needs a value for {{${key}}}.`);
                return value;
            });
        },
    };
}
/** Data as a tagged JSON block. No value can close the tag, since `<` before a slash or a letter is escaped. */
function jsonBlock(tag, value) {
    return `<${tag}>\n${JSON.stringify(value, null, 1).replace(/<(?=[/a-z])/gi, '\\u003c')}\n</${tag}>`;
}


/***/ }),

/***/ 84188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ locatePull),
/* harmony export */   j9: () => (/* binding */ openPosting)
/* harmony export */ });
/* unused harmony export openForge */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60198);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41461);



/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
async function locatePull({ host, env }, { pr, githubToken }, remoteUrl) {
    const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined);
    const job = await host.job({ pr, githubToken: token, remoteUrl });
    return { job, forge: job.address && (await openForge(job.address, await (0,_network_js__WEBPACK_IMPORTED_MODULE_1__/* .openFetch */ .v)(env))) };
}
/** Each client is heavy, so only the one in use is loaded. */
async function openForge(address, fetch) {
    if (address.forge === 'github')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(6327)]).then(__webpack_require__.bind(__webpack_require__, 14610))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(3941)]).then(__webpack_require__.bind(__webpack_require__, 79715))).openGitlab(address, fetch);
}
/** For commands that only post: the job's or the operator's pull request, with a token that can write. */
async function openPosting(invocation, pr) {
    const { given, host } = invocation;
    const { job, forge } = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .withRepository */ .B)(invocation, (open) => {
        // A URL needs no checkout.
        const remoteUrl = () => open().then((repository) => repository.remoteUrl(), () => undefined);
        return locatePull(invocation, { pr, githubToken: given.githubToken }, remoteUrl);
    });
    if (!forge) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no pull request to post on, and a stored file may not choose one.', 'Name it with `--pr`, by its number or its URL.');
    }
    if (forge.readOnly)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no token that can write.', forge.readOnly);
    const secrets = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOf */ .F)(invocation);
    return { job, forge, pull: await forge.pull(), warn: (message) => host.warn(secrets.redact(message)) };
}


/***/ }),

/***/ 28000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ assess),
  z: () => (/* binding */ originalOf)
});

// EXTERNAL MODULE: ./build/finding/evidence.js
var evidence = __webpack_require__(17377);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
// EXTERNAL MODULE: ./build/finding/quote.js
var quote = __webpack_require__(35526);
;// CONCATENATED MODULE: ./build/finding/rank.js

const SEVERITY_POINTS = { critical: 60, high: 45, medium: 25, low: 10, nit: 0 };
const CONFIDENCE_POINTS = { high: 8, medium: 4, low: 0 };
/** 0 to 100: severity up to 60, proof 15, confidence 8, hotspot 7, fix 5, agreement 5. */
function priorityOf(finding, hotspots) {
    const risks = hotspots
        .filter(({ file, line, endLine }) => file === finding.file && finding.line >= line && finding.line <= endLine)
        .map((hotspot) => hotspot.risk);
    const fix = finding.proof?.fixVerified ? 5 : finding.suggestion ? 2 : 0;
    return Math.round(SEVERITY_POINTS[finding.severity] +
        ((0,finding_finding/* isEstablished */.hO)(finding) ? 15 : 0) +
        CONFIDENCE_POINTS[finding.confidence ?? 'medium'] +
        7 * Math.max(0, ...risks) +
        fix +
        Math.min(2.5 * Math.max(finding.lenses.length - 1, 0), 5));
}
/** A finding's rank is the first of these that fits. */
const RANKS = [
    (finding) => (0,finding_finding/* isEstablished */.hO)(finding) && finding.category === 'security',
    finding_finding/* isEstablished */.hO,
    (finding) => finding.status === 'blocking',
    (finding) => isShownInFull(finding) && (finding.category === 'bug' || finding.category === 'security'),
    (finding) => isShownInFull(finding) && finding.category === 'design',
    isShownInFull,
    finding_finding/* isOpen */.nT,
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

// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
;// CONCATENATED MODULE: ./build/finding/status.js

const is = (status) => ({ status });
const dropped = (dropReason) => ({ status: 'dropped', dropReason });
const hasRun = ({ proof }) => proof !== undefined && proof !== 'not-run' && proof !== 'inconclusive';
/** The first row that fits gives the status. What code or a maintainer established stands above what a model said. */
const STATUS_TABLE = [
    ['dismissed', (it) => it.dismissed, is('dismissed')],
    ['closed', (it) => it.closed, is('fixed')],
    ['a secret', (it) => it.secret, is('blocking')],
    ['reproduced before', (it) => it.established, is('blocking')],
    ['reproduced now', (it) => it.proof === 'reproduced' && !it.doubted, is('blocking')],
    ['blocked before, and no run has settled it', (it) => it.blockedBefore && !hasRun(it), is('blocking')],
    ['a false quote', (it) => it.rejected === 'fabricated', dropped('fabricated')],
    ['outside the change', (it) => it.rejected === 'off-diff', dropped('off-diff')],
    ['not missing after all', (it) => it.rejected === 'false-absence', dropped('false-absence')],
    ['a duplicate', (it) => it.covered, dropped('duplicate')],
    ['lesser, and harmless', (it) => !it.needsProof && it.ruling === 'low-impact', dropped('low-impact')],
    ['one note too many', (it) => it.surplus, dropped('low-impact')],
    ['lesser, and refuted', (it) => !it.needsProof && it.ruling === 'refuted', dropped('refuted')],
    ['refuted by judge and prover', (it) => it.ruling === 'refuted' && it.refutedByProver, dropped('refuted')],
    ['lesser, and worth a line', (it) => !it.needsProof && it.ruling === 'note', is('note')],
    ['taste', (it) => it.severity === 'nit', is('nit')],
    ['a lesser question', (it) => !(0,claim/* isSerious */.$7)(it.severity) && it.asks, is('question')],
    ['lesser', (it) => !(0,claim/* isSerious */.$7)(it.severity), is('suggestion')],
    ['in doubt', (it) => it.doubted || it.refutedByProver, is('question')],
    ['older than the change', (it) => it.proof === 'pre-existing', is('suggestion')],
    ['about security, and not reproduced', (it) => it.proof === 'not-reproduced' && it.security, is('question')],
    ['not reproduced', (it) => it.proof === 'not-reproduced', is('suggestion')],
    ['unproven, and judged harmless', (it) => it.ruling === 'low-impact' || it.ruling === 'note', is('suggestion')],
    ['an unproven question', (it) => it.asks, is('question')],
];
/** What no row settles is a serious claim that nobody has cleared: an unproven blocker. */
function statusOf(evidence) {
    return STATUS_TABLE.find(([, fits]) => fits(evidence))?.[2] ?? is('blocking');
}

;// CONCATENATED MODULE: ./build/finding/assess.js







const MAX_NOTES = 3;
/** The findings that these facts make on the commits `at`, ranked. This is the one place that gives a status. */
function assess(histories, at, hotspots = []) {
    const weighed = histories.flatMap((history) => (0,evidence/* weigh */.v)(history, at) ?? []);
    const findingOf = ({ evidence, shown }, more = {}) => {
        const finding = { ...shown, ...statusOf({ ...evidence, ...more }), priority: 0 };
        return { ...finding, priority: priorityOf(finding, hotspots) };
    };
    const covers = coversOf(weighed.map((each) => findingOf(each)), at);
    const apart = weighed.map((each) => findingOf(each, { covered: covers.has(each.shown.id) }));
    const notes = ranked(apart.filter(({ status }) => status === 'note')).map(({ id }) => id);
    return ranked(weighed.map((each) => {
        const { id } = each.shown;
        const finding = findingOf(each, { covered: covers.has(id), surplus: notes.indexOf(id) >= MAX_NOTES });
        return finding.dropReason === 'duplicate' ? { ...finding, duplicateOf: covers.get(id) } : finding;
    }));
}
/** The finding that another is said to repeat on these commits. */
function originalOf(finding, at) {
    return (0,facts/* factsOf */.xS)(finding, 'repeats').findLast((fact) => fact.at === at)?.of;
}
/** For each repeat that need not be shown, the id of the finding that stands for it. */
function coversOf(findings, at) {
    const byId = new Map(findings.map((finding) => [finding.id, finding]));
    const repeats = findings.filter((finding) => originalOf(finding, at));
    const covers = new Map();
    for (const repeat of repeats) {
        const original = byId.get(originalOf(repeat, at) ?? '');
        // Two jobs can each call the other's finding the repeat, and one of the two must be shown.
        if (!original || (originalOf(original, at) === repeat.id && repeat.id < original.id))
            continue;
        const triedInstead = repeats.find((other) => !repeat.proof && other.proof && other.status === 'blocking' && originalOf(other, at) === original.id);
        const cover = standsFor(original, repeat) ? original : triedInstead;
        if (cover)
            covers.set(repeat.id, cover.id);
    }
    return covers;
}
/** Calling a serious claim a duplicate must not be a way to leave it untried. */
function standsFor(original, repeat) {
    if (!(0,finding_finding/* needsProof */.cp)(repeat) || original.status === 'blocking')
        return true;
    if (original.status === 'fixed')
        return false;
    if ((0,finding_finding/* needsProof */.cp)(original) && (0,quote/* onSameLines */.dk)(original, repeat)) {
        const inDoubt = original.doubted && original.proof?.status === 'reproduced';
        if (original.status === 'dismissed' || inDoubt || (0,identity/* saySame */.Ay)(original.title, repeat.title))
            return true;
    }
    const cleared = repeat.proof !== undefined && repeat.status !== 'blocking';
    return cleared && ((0,finding_finding/* isOpen */.nT)(original) || original.dropReason === 'refuted');
}


/***/ }),

/***/ 17377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95133);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49455);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78296);




const ONE_STEP_DOWN = { medium: 'low', low: 'nit' };
/** Reads a finding's facts for the commits `at`. It knows nothing of other findings. Undefined if none is a claim. */
function weigh(history, at) {
    const [blocked] = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'blocked');
    const raised = claimOf(history, blocked);
    if (!raised)
        return undefined;
    // What was said of an older claim does not bind the one that took over its id.
    const since = { facts: history.facts.filter(({ run }) => run >= raised.run) };
    const here = { facts: history.facts.filter((fact) => fact.at === at) };
    const { established, trial, doubted } = weighTrials(history, since, at);
    const closed = closureOf(history, at, established);
    const ruled = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'ruled').at(-1);
    const graded = grade(raised.claim, since);
    const proof = trial &&
        proofOf(trial, history, {
            closed: closed !== undefined,
            stale: (established || closed !== undefined) && trial.at !== at,
        });
    // Whatever blocks is serious, however the judge graded it.
    const floor = blocked?.severity ?? (proof?.status === 'reproduced' && !doubted ? raised.claim.severity : 'nit');
    const severity = (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD)(graded.severity, (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(graded.severity) ? 'nit' : floor);
    const claimedSeverity = severity === raised.claim.severity ? undefined : raised.claim.severity;
    const [dismissed] = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'dismissed');
    const refutedByProver = trial?.type === 'tried' && trial.refuted === true;
    const recalled = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(here, 'recalled');
    const placed = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(here, 'placed').at(-1);
    const { lens: _, ...claim } = raised.claim;
    return {
        test: trial?.test,
        evidence: {
            severity,
            needsProof: (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .needsProof */ .cp)({ severity, claimedSeverity }),
            asks: graded.kind === 'question',
            security: graded.category === 'security',
            secret: raised.secret === true,
            dismissed: dismissed !== undefined,
            closed: closed !== undefined,
            established,
            blockedBefore: blocked !== undefined,
            rejected: (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'rejected').at(-1)?.reason,
            covered: false,
            surplus: false,
            // A refutation that rests on a false quote counts for nothing.
            ruling: ruled?.ruling === 'refuted' && ruled.counter === false ? undefined : ruled?.ruling,
            proof: proof?.status,
            doubted,
            refutedByProver,
        },
        shown: {
            id: history.id,
            ...claim,
            ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'recalled').findLast(({ place }) => place)?.place,
            ...graded,
            severity,
            claimedSeverity,
            lenses: [...new Set([raised, ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'raised', 'seconded')].map(({ lens }) => lens))],
            proof: proof && { ...proof, fixVerified: proof.fixVerified && !doubted, fixPatch: placed?.fixPatch },
            remarks: since.facts.flatMap(({ remark, ...fact }) => remark && (remark.by !== 'memory' || fact.at === at) ? [remark] : []),
            ruling: ruled?.ruling,
            doubted: doubted || refutedByProver || undefined,
            secret: raised.secret,
            history: closed ? 'fixed' : recalled.some(({ wasFixed }) => wasFixed) ? 'returned' : recalled[0] && 'open',
            closedBy: closed?.by,
            dismissal: dismissed && { by: dismissed.by, reason: dismissed.reason },
            anchor: placed?.anchor,
            facts: history.facts,
        },
    };
}
/** The latest claim, or the worst of those made on the same commits. A blocker keeps the claim that made it one. */
function claimOf(history, blocked) {
    const all = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'raised').filter(({ run }) => !blocked || run <= blocked.run);
    const rivals = all.filter(({ at }) => at === all.at(-1)?.at);
    const worst = rivals.map(({ claim }) => claim.severity).reduce(_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD, 'nit');
    return rivals.findLast(({ claim }) => claim.severity === worst);
}
/** Severity means harm, never doubt: a serious claim held with low confidence keeps it and becomes a question. */
function grade(claim, since) {
    const unsure = claim.confidence === 'low';
    const rulings = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'ruled');
    const repeats = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'seconded').flatMap((fact) => fact.claim ?? []);
    const own = (unsure && ONE_STEP_DOWN[claim.severity]) || claim.severity;
    const ruled = rulings.findLast(({ severity }) => severity)?.severity ?? own;
    // Nits are held back, and a serious claim that the judge lowers must still be shown.
    const shown = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'unused')[0] ? 'nit' : (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD)(ruled, (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(own) ? 'low' : 'nit');
    const questioned = rulings.some(({ ruling, counter }) => ruling === 'question' || (ruling === 'refuted' && counter));
    const asked = claim.kind === 'question' || (unsure && (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(own));
    const asserted = repeats.some(({ kind }) => kind !== 'question');
    return {
        severity: repeats.map(({ severity }) => severity).reduce(_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD, shown),
        kind: questioned || (asked && !asserted) ? 'question' : asked ? 'finding' : claim.kind,
        category: repeats.some(({ category }) => category === 'security') ? 'security' : claim.category,
    };
}
/**
 * The trial that speaks for a finding. On one pair of commits, a run that showed the bug outweighs any that did not.
 * Once a finding is established, only its own reproducers count, and new ones that show the bug beyond doubt.
 */
function weighTrials(history, since, at) {
    const proven = new Set((0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'blocked').flatMap(({ test }) => test ?? []));
    const isProven = ({ test }) => test !== undefined && proven.has(test);
    const isDoubted = (trial) => !isProven(trial) && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'audited').some(({ test, doubted }) => doubted && test === trial.test);
    const shows = (trial) => trial.proof.status === 'reproduced' && !isDoubted(trial);
    const choose = (trials) => {
        const here = trials.filter((trial) => trial.at === at);
        return here.findLast(shows) ?? here.at(-1) ?? trials.at(-1);
    };
    const own = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'tried', 'replayed').filter((trial) => shows(trial) || (trial.type === 'replayed' && isProven(trial)));
    const answer = choose(own.filter((trial) => shows(trial) || trial.proof.status === 'pre-existing'));
    const established = proven.size > 0 && answer?.proof.status !== 'pre-existing';
    const trial = choose(established ? own : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'tried', 'replayed'));
    return { established, trial, doubted: trial !== undefined && isDoubted(trial) };
}
function proofOf(trial, history, { closed, stale }) {
    const written = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'tried').filter(({ test }) => test && test === trial.test);
    const first = (written.findLast(({ site }) => site) ?? trial).proof;
    const { reproducer, explanation } = trial.type === 'tried' ? trial.proof : first;
    if (closed)
        return {
            ...first,
            runs: first.origin ? trial.proof.runs : first.runs,
            obstacle: stale ? undefined : trial.proof.obstacle,
        };
    if (stale) {
        const reason = 'Not checked by this run: it was reproduced on another commit.';
        return { status: 'not-run', origin: trial.proof.origin, fixVerified: false, runs: [], reproducer, reason };
    }
    const audited = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'audited').some(({ test, doubted }) => test === trial.test && doubted !== undefined);
    const unaudited = (trial.proof.status === 'reproduced' && !audited) || undefined;
    return { ...trial.proof, reproducer, explanation, unaudited };
}
/** A closure holds until the fault is seen again, on the same commits or on later ones. No judge closes a proof. */
function closureOf(history, at, established) {
    const failures = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'tried', 'replayed').filter(({ proof }) => (0,_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .twiceAtHead */ .Yf)(proof.runs, 'fail'));
    const failing = failures.filter(({ type, proof }) => type === 'replayed' || proof.status === 'reproduced');
    return (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'closed').findLast((closed) => {
        const byRun = closed.by === 'reproducer' || closed.by === 'removal';
        const reopens = (seen) => seen.at === closed.at || (closed.at !== at && (seen.at === at || seen.run >= closed.run));
        return (byRun || !established) && ![...failing, ...(byRun ? [] : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'raised'))].some(reopens);
    });
}


/***/ }),

/***/ 79072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ join),
/* harmony export */   q: () => (/* binding */ withoutRepeatedFacts)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95133);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2894);


const TYPES = _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .Fact */ .dN.options.map((option) => option.shape.type.value);
/**
 * The union of what is known of each finding. A stage, a push, a shard and a second job all add their facts this way.
 * The order of the lists does not matter, and nor does joining the same facts twice.
 */
function join(...lists) {
    const byId = new Map();
    for (const { id, facts } of lists.flat()) {
        const known = byId.get(id) ?? new Map();
        for (const fact of facts)
            known.set(keyOf(fact), fact);
        byId.set(id, known);
    }
    return [...byId].map(([id, known]) => ({ id, facts: [...known].sort(oldestFirst).map(([, fact]) => fact) }));
}
function oldestFirst([keyA, a], [keyB, b]) {
    return a.run - b.run || TYPES.indexOf(a.type) - TYPES.indexOf(b.type) || (keyA < keyB ? -1 : 1);
}
const keys = new WeakMap();
/** Equal for equal facts, in whatever order a stored file lists their fields. */
function keyOf(fact) {
    const key = keys.get(fact) ?? (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .Fact */ .dN.parse(fact));
    keys.set(fact, key);
    return key;
}
/**
 * Leaves out each fact that a later one of its kind says again, so that memory does not grow with every push. Facts
 * about `at`, the commits now under review, are a kind of their own.
 */
function withoutRepeatedFacts({ id, facts }, at) {
    const latest = new Map(facts.map((fact) => [JSON.stringify([fact.type, fact.at === at, kindOf(fact)]), fact]));
    const kept = new Set([facts[0], ...latest.values()]);
    return { id, facts: facts.filter((fact) => kept.has(fact) && fact.type !== 'placed') };
}
function kindOf(fact) {
    switch (fact.type) {
        case 'raised':
            return [fact.lens, fact.claim.severity];
        case 'recalled':
            return fact.place === undefined;
        case 'ruled':
            return [fact.ruling, fact.severity];
        case 'replayed':
        case 'tried':
            return [fact.proof.status, fact.proof.origin && fact.test];
        default:
            return { ...fact, run: undefined, at: undefined };
    }
}


/***/ }),

/***/ 29409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   NS: () => (/* binding */ unreadablePull),
/* harmony export */   WE: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28721);



const DETAIL_LENGTH = 300;
/** GitHub asks for this long after a secondary rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;
function errorOf(service, call, response, text) {
    const { status, headers } = response;
    const detail = detailOf(text);
    const message = `${service.name} answered ${status} to ${call.method} ${call.path}${detail ? `: ${detail}` : ''}.`;
    const waitMs = statedWait(headers);
    if (status === 403 && (waitMs !== undefined || /rate limit/i.test(detail))) {
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('unavailable', message, { waitMs: waitMs ?? UNSTATED_WAIT_MS });
    }
    if (status === 408 || status === 429 || status >= 500)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('unavailable', message, { waitMs });
    if (status === 401)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('denied', message, { remedy: service.tokenAdvice });
    if (status === 403)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('denied', message, { remedy: service.permissionAdvice(call) });
    if (status === 404)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('missing', message);
    return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8(status === 400 || status === 422 ? 'invalid' : 'failed', message);
}
/** Both forges answer 404 for a private project that the token cannot see. */
function unreadablePull(service, label, error) {
    const fallback = (0,_port_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFault */ .nl)(error, 'missing')
        ? `Check the number and the project, and that the token can see it. ${service.tokenAdvice}`
        : `Check that ${service.apiUrl} can be reached from here, then try again.`;
    const remedy = error instanceof _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8 ? error.remedy : undefined;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Could not read ${label}. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`, remedy ?? fallback);
}
function statedWait(headers) {
    const after = headers.get('retry-after')?.trim();
    const reset = headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset') : null;
    let waitMs = Number.NaN;
    if (after)
        waitMs = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
    else if (reset)
        waitMs = Number(reset) * 1000 - Date.now();
    return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}
/** Each of these fields may be a string, a list or an object. A proxy's HTML page says nothing useful. */
function detailOf(text) {
    try {
        const { message, error, errors } = JSON.parse(text);
        const parts = [message, error, errors].filter(Boolean);
        const detail = parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(' ');
        return detail.slice(0, DETAIL_LENGTH).replace(/\.$/, '');
    }
    catch {
        return '';
    }
}
const FORK_ADVICE = 'On a `pull_request` event from a fork the token is read-only, whatever `permissions` says. ' +
    'A maintainer can run the workflow by `workflow_dispatch`.';
/** The cause and the remedy of a failed call to the forge. */
function explain(error, pull) {
    if (!(error instanceof _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8))
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
    const forkAdvice = (0,_port_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFault */ .nl)(error, 'denied') && pull?.forge === 'github' && pull.fork ? FORK_ADVICE : undefined;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([error.message, forkAdvice, forkAdvice && error.remedy && 'On any other event:', error.remedy]).join(' ');
}


/***/ }),

/***/ 20939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ bearsMarker),
/* harmony export */   R8: () => (/* binding */ summaryMarker),
/* harmony export */   iY: () => (/* binding */ findingMarker),
/* harmony export */   qT: () => (/* binding */ findingMarkOf),
/* harmony export */   xO: () => (/* binding */ writtenBy)
/* harmony export */ });
const FINDING_MARKER = /^<!-- deep-review-(finding|closed):([^\n]*):([\w-]+) -->/;
function summaryMarker(name) {
    return `<!-- deep-review:${escaped(name)} -->`;
}
function findingMarker({ name, id, closed }) {
    return `<!-- deep-review-${closed ? 'closed' : 'finding'}:${escaped(name)}:${id} -->`;
}
/** The finding that an inline comment or a draft of the job `name` is about. */
function findingMarkOf(body, name) {
    const [, kind, marked, id] = FINDING_MARKER.exec(body) ?? [];
    return id && marked === escaped(name) ? { name, id, closed: kind === 'closed' } : undefined;
}
/** True of everything that we write, under any name. */
function bearsMarker(body) {
    return /^<!-- deep-review/m.test(body);
}
function writtenBy(account, comments) {
    return comments.filter((comment) => comment.author.id === account.id);
}
function escaped(name) {
    return name.replace(/[%<>\p{Cc}]/gu, encodeURIComponent);
}


/***/ }),

/***/ 28721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Q8: () => (/* binding */ ForgeError),
/* harmony export */   We: () => (/* binding */ DRAFT_ACTIONS),
/* harmony export */   nl: () => (/* binding */ hasFault)
/* harmony export */ });
const DRAFT_ACTIONS = ['submit', 'request-changes', 'drop'];
class ForgeError extends Error {
    fault;
    remedy;
    /** How long the forge asked us to wait. */
    waitMs;
    constructor(fault, message, details = {}) {
        super(message);
        this.name = 'ForgeError';
        this.fault = fault;
        this.remedy = details.remedy;
        this.waitMs = details.waitMs;
    }
}
function hasFault(error, ...faults) {
    return error instanceof ForgeError && faults.includes(error.fault);
}
/** The result of a call, or undefined where the forge has no such thing. */
async function unlessMissing(call) {
    try {
        return await call;
    }
    catch (error) {
        if (hasFault(error, 'missing'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 1854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ settleDrafts),
/* harmony export */   L: () => (/* binding */ ourDrafts)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20939);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23773);


/** The token is a person's, who may have drafts of their own beside ours. */
async function ourDrafts(forge) {
    return (await forge.drafts()).filter((draft) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .bearsMarker */ .OH)(draft.body));
}
/** Submits or drops our drafts, and gives their number. */
async function settleDrafts(forge, action) {
    const drafts = await ourDrafts(forge);
    if (drafts.length === 0)
        return 0;
    await (0,_transport_js__WEBPACK_IMPORTED_MODULE_0__/* .persist */ .Z)(async (again) => forge.settle(again ? await ourDrafts(forge) : drafts, action));
    return drafts.length;
}


/***/ }),

/***/ 85674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ checkPublishing),
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/memory/state.js + 1 modules
var memory_state = __webpack_require__(49806);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./build/forge/transport.js
var transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./build/forge/publish/drafts.js
var drafts = __webpack_require__(1854);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
;// CONCATENATED MODULE: ./build/report/inline.js





const GITLAB_SUGGESTION_REACH = 100;
/** In rank order. Notes are too small to be worth a comment, and nits get one only when they are shown. */
function inlineFindings({ findings, display }) {
    const worthy = ['blocking', 'question', 'suggestion', ...(display.nits ? ['nit'] : [])];
    return findings.filter((finding) => finding.anchor && worthy.includes(finding.status));
}
function renderInline(finding, review, forge, options = {}) {
    const word = (0,labels/* openingOf */.E4)(finding).replace('Secret', 'Bug');
    const opening = `**${word}**: ${(0,markdown_finding/* titleOf */.Gg)(finding)}`;
    const comment = (page, fix) => (0,words/* paragraphs */.qN)(opening, (0,markdown_finding/* argument */.EE)(finding, page), fix || (0,markdown_finding/* remedy */.zL)(finding, page), (0,markdown_finding/* evidence */.MX)(finding, page), `<sub>${(0,words/* dotted */.Bs)((0,markdown_finding/* labelOf */.Wy)(finding), (0,markdown_finding/* detailsLine */.L4)(finding, page))}</sub>`);
    const versions = [suggestion(finding, forge), ''].flatMap((fix) => markup/* STEPS */.UT.map((detail) => () => comment({ review, detail }, fix)));
    return (0,words/* fitted */.$5)([...versions, () => opening], (version) => version(), options.maxBytes ?? Infinity, word);
}
/** One line to put above the comment of a finding that a later push has fixed. */
function renderInlineFixed(finding, { change }) {
    return `✅ **Fixed**${change.head ? ` at ${(0,markup/* commit */.cd)(change.head)}` : ''}: ${(0,labels/* closingText */.$M)(finding)}.`;
}
/** A click commits these very bytes. So where they would have to change to be safe, the fix is shown as a diff. */
function suggestion({ anchor, proof }, forge) {
    if (!proof?.fixVerified || !anchor?.replacement || anchor.headLine === undefined)
        return '';
    const { startLine, lines } = anchor.replacement;
    const text = lines.join('\n');
    const above = anchor.headLine - startLine;
    if ((0,text_escape.escapeText)(text, 'code') !== text || text.includes('[REDACTED]'))
        return '';
    if (forge === 'gitlab' && above > GITLAB_SUGGESTION_REACH)
        return '';
    const fence = (0,text_escape.fenceFor)(text);
    const tag = forge === 'gitlab' ? `suggestion:-${above}+0` : 'suggestion';
    return ['**Verified fix:**', '', `${fence}${tag}`, ...lines, fence].join('\n');
}

// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
;// CONCATENATED MODULE: ./build/forge/publish/inline.js








const INTRO = '<!-- deep-review-inline -->\nInline findings from deep-review.';
/** Kept free in each comment for the marker, and for the line that later says it is fixed. */
const RESERVED_BYTES = 2000;
const TIME_LIMIT_MS = 120_000;
/** Comments on the lines of the review's first `maxInline` findings, unless that has been done before. */
async function postInline(review, forge, options) {
    const { head, draft, maxInline, summarised, warn } = options;
    const work = { review, forge, batch: { head, draft, intro: INTRO }, deadline: Date.now() + TIME_LIMIT_MS };
    const wanted = inlineFindings(review)
        .slice(0, maxInline)
        .flatMap((finding) => (finding.anchor ? [{ finding, anchor: finding.anchor, body: bodyOf(finding, work) }] : []));
    const notes = await unposted(wanted, work);
    if (notes.length === 0)
        return;
    for (const { note, error } of await place(notes, work)) {
        const { file, line } = note.finding;
        const plainly = !summarised && !draft;
        if (plainly)
            await postPlainly(note, work);
        const outcome = plainly ? 'It is posted as a plain comment.' : 'It stays in the report.';
        warn(`The finding at ${file}:${line} got no inline comment. ${(0,failures/* explain */.WE)(error)} ${outcome}`);
    }
    if (!draft)
        await removeRepeats(notes, work);
}
async function ourComments(forge) {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
    return (0,markers/* writtenBy */.xO)(self, comments);
}
/** A forge does not say which note it refused, so after a refusal each goes alone. Gives those that found no place. */
async function place(notes, work) {
    try {
        await (0,transport/* persist */.Z)(async (again) => {
            const left = again ? await unposted(notes, work) : notes;
            if (left.length > 0)
                await work.forge.annotate(left, work.batch);
        });
        return [];
    }
    catch (error) {
        // GitLab answers some bad positions with 500, which ends as `failed`.
        if (!(0,port/* hasFault */.nl)(error, 'invalid', 'failed') || Date.now() > work.deadline)
            throw error;
        const left = await unposted(notes, work);
        if (notes.length === 1)
            return left.map((note) => ({ note, error }));
        const refused = [];
        for (const note of left)
            refused.push(...(await place([note], work)));
        return refused;
    }
}
async function unposted(notes, { review, forge, batch }) {
    if (notes.length === 0)
        return [];
    const written = [...(await ourComments(forge)), ...(batch.draft ? await (0,drafts/* ourDrafts */.L)(forge) : [])];
    const ids = new Set(written.map(({ body }) => (0,markers/* findingMarkOf */.qT)(body, review.name)?.id));
    return notes.filter(({ finding }) => !ids.has(finding.id));
}
async function postPlainly(note, work) {
    const { finding } = note;
    const body = bodyOf({ ...finding, anchor: undefined }, work, `At ${(0,text_escape.escapeText)(`${finding.file}:${finding.line}`, 'span')}:\n\n`);
    await (0,transport/* persist */.Z)(async (again) => {
        if (!again || (await unposted([note], work)).length > 0)
            await work.forge.post(body);
    });
}
/** Two jobs may have posted in the same moment. Both keep the oldest comment on each finding. */
async function removeRepeats(notes, { review, forge }) {
    const comments = await ourComments(forge);
    for (const { finding } of notes) {
        const [, ...repeats] = comments.filter(({ body }) => (0,markers/* findingMarkOf */.qT)(body, review.name)?.id === finding.id);
        for (const comment of repeats)
            await forge.remove(comment);
    }
}
function bodyOf(finding, { review, forge }, lead = '') {
    const marker = (0,markers/* findingMarker */.iY)({ name: review.name, id: finding.id, closed: false });
    const maxBytes = forge.maxBytes - RESERVED_BYTES - Buffer.byteLength(lead);
    return `${marker}\n${lead}${renderInline(finding, review, forge.kind, { maxBytes })}`;
}
/** Puts a line on top of each inline comment whose finding is fixed or dismissed, and takes it off when it returns. */
async function markClosed(review, forge) {
    const findings = new Map(review.findings.map((finding) => [finding.id, finding]));
    if (findings.size === 0)
        return;
    for (const comment of await ourComments(forge)) {
        const mark = (0,markers/* findingMarkOf */.qT)(comment.body, review.name);
        const finding = mark && findings.get(mark.id);
        if (!finding || finding.status === 'dropped' || mark.closed !== (0,finding_finding/* isOpen */.nT)(finding))
            continue;
        const closed = !mark.closed;
        const banner = closed ? `${bannerOf(finding, review)}\n\n` : '';
        const body = `${(0,markers/* findingMarker */.iY)({ ...mark, closed })}\n${banner}${textOf(comment.body, mark)}`;
        await (0,port/* unlessMissing */.F2)(forge.edit(comment, body));
    }
}
function bannerOf(finding, review) {
    if (finding.status === 'fixed')
        return renderInlineFixed(finding, review);
    return `**Dismissed**${finding.dismissal ? ` by ${(0,text_escape.escapeText)(finding.dismissal.by.slice(0, 100), 'span')}` : ''}.`;
}
/** What stands below the marker, and below the banner and its blank line when there is one. */
function textOf(body, { closed }) {
    return body
        .split(/\r?\n/)
        .slice(closed ? 3 : 1)
        .join('\n');
}

// EXTERNAL MODULE: ./build/memory/comment.js + 2 modules
var memory_comment = __webpack_require__(43257);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __webpack_require__(20095);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
;// CONCATENATED MODULE: ./build/forge/publish/summary-body.js






const LISTED_BLOCKERS = 5;
const TITLE_LENGTH = 100;
/** Room for the blank lines between the parts, and the least that a verdict needs. */
const FRAME_BYTES = 500;
/** A review that is about to be written over `earlier` takes in what those comments remember, or says that it cannot. */
function withStored(review, earlier) {
    if (review.disposition === 'SKIPPED')
        return review;
    const stored = (0,memory_state/* readStates */.rs)(earlier.map(({ body }) => body), review.name);
    const shortfall = (0,memory_state/* shortfallOf */.HR)(stored);
    const joined = stored.review ? (0,memory_state/* withLasting */.ZP)(review, stored.review) : review;
    return shortfall ? (0,decide/* decide */.LD)({ ...joined, shortfalls: [...joined.shortfalls, shortfall] }) : joined;
}
/** The marker, the report, and on the last line the state. `earlier` holds the comments that this one replaces. */
function summaryBody(review, earlier, { maxBytes, runUrl, warn }) {
    const bodies = earlier.map(({ body }) => body);
    const stored = (0,memory_state/* readStates */.rs)(bodies, review.name);
    const skipped = review.disposition === 'SKIPPED';
    const head = (0,markers/* summaryMarker */.R8)(review.name);
    const note = uncheckedNote((skipped && stored.review?.findings.filter(({ status }) => status === 'blocking')) || []);
    const room = maxBytes - Buffer.byteLength(head + note) - FRAME_BYTES;
    // The state takes what the report leaves, and half at least. The report then takes what the state leaves.
    const stateRoom = room - Buffer.byteLength((0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.floor(room / 2), runUrl }));
    // A state that cannot be read may hold a blocker, so it stays until a person deletes the comment.
    const kept = stored.unreadable ? bodies.flatMap(memory_state/* stateLinesOf */.M3).join('\n') : undefined;
    const line = kept ?? packedLine(skipped ? stored.review : review, stored.lostBlockers, stateRoom, warn);
    const report = (0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.max(room - line.length, FRAME_BYTES), runUrl }).trimEnd();
    return (0,words/* paragraphs */.qN)(`${head}\n${report}`, note, line);
}
function packedLine(review, lostBefore, maxBytes, warn) {
    if (!review)
        return (0,memory_state/* lineOf */.cA)({ lostBlockers: lostBefore });
    const { line, state } = (0,memory_state/* packReview */.i2)(review, maxBytes, lostBefore);
    const lostReproducers = replayable(review) - replayable(state.review);
    if (state.lostBlockers > lostBefore) {
        warn(`The comment has no room to remember ${state.lostBlockers} of the blockers. review.json holds them all.`);
    }
    else if (lostReproducers > 0) {
        warn(`The comment has no room for ${lostReproducers} of the blockers' reproducers, so the next run cannot replay those.`);
    }
    return line;
}
function uncheckedNote(blockers) {
    if (blockers.length === 0)
        return '';
    const items = blockers
        .slice(0, LISTED_BLOCKERS)
        .map(({ id, title }) => `- ${(0,text_escape.escapeText)(title.slice(0, TITLE_LENGTH), 'line')} (${(0,text_escape.escapeText)(id.slice(0, 40), 'span')})`);
    const rest = blockers.length - items.length;
    const heading = '**Not checked by this run.** An earlier review found these blockers, and nothing has closed them:';
    return [heading, '', ...items, ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n');
}
function replayable(review) {
    return review?.findings.filter((finding) => finding.status === 'blocking' && finding.proof?.reproducer).length ?? 0;
}

;// CONCATENATED MODULE: ./build/forge/publish/summary.js







/** Our summary comments under this name, oldest first. There is one, unless two jobs have just overlapped. */
async function ourSummaries(forge, name) {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
    return (0,markers/* writtenBy */.xO)(self, comments).filter((comment) => (0,memory_comment/* claimsToBeSummary */.C)(comment, name));
}
/** Leaves exactly one summary comment. It holds this review, joined to what the comment remembered. */
async function postSummary(review, forge, options) {
    const write = async (existing) => {
        const joined = withStored(review, existing);
        const comment = await replace(forge, existing, summaryBody(joined, existing, { ...options, maxBytes: forge.maxBytes }));
        return { url: comment.url, review: joined };
    };
    const written = await (0,transport/* persist */.Z)(async () => write(await ourSummaries(forge, review.name)));
    // No forge edits a comment only if it is unchanged, so another job may have written in the same moment.
    try {
        const now = await ourSummaries(forge, review.name);
        const stored = (0,memory_state/* readStates */.rs)(now.map(({ body }) => body), review.name).review;
        const overwritten = stored !== undefined && stored.durationMs !== written.review.durationMs && (0,memory_state/* withLasting */.ZP)(stored, review) !== stored;
        return now.length > 1 || overwritten ? await write(now) : written;
    }
    catch (error) {
        options.warn(`The comment is posted, but a second one could not be ruled out. ${(0,failures/* explain */.WE)(error)}`);
        return written;
    }
}
async function replace(forge, [oldest, ...surplus], body) {
    if (!oldest)
        return forge.post(body);
    try {
        if (oldest.body !== body)
            await forge.edit(oldest, body);
    }
    catch (error) {
        if ((0,port/* hasFault */.nl)(error, 'missing'))
            return replace(forge, surplus, body);
        throw error;
    }
    for (const comment of surplus)
        await forge.remove(comment);
    return oldest;
}

;// CONCATENATED MODULE: ./build/forge/publish/publish.js











/** Refuses, before anything is spent, what could never be posted. */
async function checkPublishing(forge, { inline }) {
    if (inline !== 'pending')
        return;
    const remedy = 'Use `inline: comment`, or give the token of the person who is to submit the draft.';
    if (forge.readOnly)
        throw new errors/* SetupError */.w('`inline: pending` needs a person’s token.', forge.readOnly);
    const self = await forge.identity().catch((error) => {
        throw new errors/* SetupError */.w(`\`inline: pending\` needs to know whose token this is. ${(0,failures/* explain */.WE)(error)}`, remedy);
    });
    if (self.bot) {
        const cause = `\`inline: pending\` would leave a draft that only ${self.name} can see, and that is a bot.`;
        throw new errors/* SetupError */.w(cause, remedy);
    }
}
/** Posts what the options ask for. Each part fails alone, with a warning, and it never rejects. */
async function publish(given, forge, options, channels) {
    const { comment, inline, maxInline, commitStatus, failOn, runUrl } = options;
    const { warn, emit } = channels;
    const result = { delivered: true, review: { ...given, failOn } };
    if (!comment && inline === 'off' && !commitStatus)
        return result;
    const pull = await writablePull(forge, warn);
    if (!pull)
        return { ...result, delivered: false };
    const attempt = async (what, work) => {
        try {
            await work();
        }
        catch (error) {
            result.delivered = false;
            warn(`Could not ${what}. ${(0,failures/* explain */.WE)(error, pull)}`);
        }
    };
    const { head } = given.change;
    const skipped = given.disposition === 'SKIPPED';
    if (head !== pull.headSha && !(head === null && skipped)) {
        const proved = comment && given.findings.some(({ status, proof }) => status === 'blocking' && proof?.origin);
        const outcome = proved ? 'Only its blockers were posted, for the next run to check' : 'Nothing was posted';
        warn(`${outcome}: this review is of ${head?.slice(0, 7) ?? 'uncommitted work'}, and the head is now ${pull.headSha.slice(0, 7)}.`);
        if (proved)
            await attempt('post the comment', () => handOn(result.review, forge, pull, options, warn));
        return { ...result, delivered: false };
    }
    // A skipped run, such as the re-run of a fork's job, must not hide the verdict that its commit already has.
    if (skipped && (await storedReview(forge, given.name).catch(() => undefined))?.change.head === pull.headSha)
        return result;
    if (comment) {
        await attempt('post the comment', async () => {
            const { url, review } = await postSummary(result.review, forge, { runUrl, warn });
            Object.assign(result, { commentUrl: url, review });
            emit({ type: 'output', surface: 'comment', location: url });
        });
    }
    const { review, commentUrl } = result;
    if (commitStatus) {
        await attempt('set the commit status', async () => {
            await (0,transport/* persist */.Z)(() => forge.setStatus(pull.headSha, commitStatusOf(review, commentUrl ?? runUrl)));
            emit({ type: 'output', surface: 'commit status', location: pull.headSha });
        });
    }
    if (inline !== 'off') {
        await attempt('mark the fixed inline comments', () => markClosed(review, forge));
        await attempt('post the inline comments', async () => {
            const summarised = commentUrl !== undefined;
            await checkPublishing(forge, options);
            await postInline(review, forge, { head: pull.headSha, draft: inline === 'pending', maxInline, summarised, warn });
            if (inline === 'pending')
                await offerDrafts(forge, pull, channels);
            else
                emit({ type: 'output', surface: 'inline comments', location: pull.url });
        });
    }
    return result;
}
async function writablePull(forge, warn) {
    try {
        if (forge.readOnly)
            throw new Error(forge.readOnly);
        return await forge.pull();
    }
    catch (error) {
        warn(`Nothing was posted. ${(0,failures/* explain */.WE)(error)}`);
        return undefined;
    }
}
/** A push has overtaken this review, but what it proved must reach the verdict on the new head. */
async function handOn(review, forge, pull, { runUrl, commitStatus }, warn) {
    const stored = await storedReview(forge, review.name);
    const newer = stored?.change.head === pull.headSha ? stored : undefined;
    const posted = await postSummary(newer ? (0,memory_state/* withLasting */.ZP)(newer, review) : review, forge, { runUrl, warn });
    if (newer && commitStatus)
        await (0,transport/* persist */.Z)(() => forge.setStatus(pull.headSha, commitStatusOf(posted.review, posted.url)));
}
async function storedReview(forge, name) {
    return (0,memory_state/* readStates */.rs)((await ourSummaries(forge, name)).map(({ body }) => body), name).review;
}
async function offerDrafts(forge, pull, { emit, warn, ask }) {
    const { length } = await (0,drafts/* ourDrafts */.L)(forge);
    if (length === 0)
        return;
    emit({ type: 'output', surface: 'draft review', location: pull.url });
    const waiting = `A draft with ${(0,words/* count */.U9)(length, 'inline comment')} waits at ${pull.url}.`;
    const action = await ask?.(waiting, [...port/* DRAFT_ACTIONS */.We]);
    if (action)
        await (0,drafts/* settleDrafts */.I)(forge, action);
    else
        warn(`${waiting} Nobody else sees it until \`deep-review pending submit ${pull.number}\`.`);
}
/** GitHub's limit, and the lower one. */
const DESCRIPTION_LENGTH = 140;
const STATES = { 0: 'success', 1: 'failure', 3: 'error' };
/** A change that is still owed a review waits, so that a required status cannot be met by a run without a key. */
function commitStatusOf(review, url) {
    return {
        name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
        state: review.keyless ? 'pending' : STATES[(0,verdict/* verdictOf */.V)(review).exitCode],
        description: describe(review),
        url,
    };
}
/** GitHub refuses a description with a character that takes four bytes. */
function describe(review) {
    const text = (0,headline/* headline */.P)(review).replace(/[\u{10000}-\u{10ffff}]/gu, '');
    return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`;
}


/***/ }),

/***/ 23773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ persist),
/* harmony export */   g: () => (/* binding */ openTransport)
/* harmony export */ });
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28721);


const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
/** Far above what one run needs. It ends a listing whose pages never do. */
const MAX_REQUESTS = 1000;
/**
 * What both forges' clients send through. It gives a whole, successful JSON answer or throws a `ForgeError`, and it
 * never lets the token leave the API's origin, whatever a redirect or a link to a next page says.
 */
function openTransport(service, fetch, timeoutMs = TIMEOUT_MS) {
    const { origin } = new URL(service.apiUrl);
    let requests = 0;
    async function receive(url, init) {
        if (url.origin !== origin) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `${service.name} at ${origin} pointed to ${url.origin}, which gets no token.`);
        }
        if (++requests > MAX_REQUESTS) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `This run has made ${MAX_REQUESTS} requests to ${service.name}, and stops there.`);
        }
        try {
            const response = await fetch(url.href, { ...init, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
            return { response, text: await response.text() };
        }
        catch (error) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `${service.name} at ${origin} did not answer: ${causeOf(error)}.`);
        }
    }
    async function send(url, init, redirects = 0) {
        const { response, text } = await receive(url, init);
        const { status, headers } = response;
        const location = headers.get('location');
        if (status >= 300 && status < 400 && location && redirects < MAX_REDIRECTS) {
            return send(new URL(location, url), init, redirects + 1);
        }
        if (!response.ok)
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .errorOf */ .Mz)(service, { method: init.method ?? 'GET', path: url.pathname }, response, text);
        if (text && !isJson(text)) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `The answer from ${url.origin}${url.pathname} is not ${service.name}'s JSON.`);
        }
        return new Response(text || null, { status, headers });
    }
    return (url, init) => (init.method === 'POST' ? send(new URL(url), init) : persist(() => send(new URL(url), init)));
}
/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function causeOf(error) {
    if (error instanceof Error && error.name === 'TimeoutError')
        return 'the time ran out';
    const cause = error instanceof Error ? error.cause : undefined;
    return (cause instanceof Error && cause.message) || (cause ? 'the connection failed' : 'the request was not sent');
}
function isJson(text) {
    try {
        JSON.parse(text);
        return true;
    }
    catch {
        return false;
    }
}
const ATTEMPTS = 5;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
/** No new attempt begins after this long, so that slow failures do not add up. */
const PATIENCE_MS = 90_000;
/**
 * Repeats a call while the forge is unavailable, and waits as long as it asks. `again` tells a write to look
 * first whether it has landed. Giving up is `failed`, so that a caller which persists too does not start over.
 */
async function persist(attempt) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let count = 1;; count++) {
        try {
            return await attempt(count > 1);
        }
        catch (error) {
            if (!(0,_port_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFault */ .nl)(error, 'unavailable'))
                throw error;
            const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2);
            if (pauseMs > LONGEST_PAUSE_MS) {
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` });
            }
            if (count === ATTEMPTS || Date.now() + pauseMs > deadline)
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message);
            await new Promise((resolve) => setTimeout(resolve, pauseMs));
        }
    }
}


/***/ }),

/***/ 43257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ claimsToBeSummary),
  I: () => (/* binding */ recall)
});

// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(83825);
;// CONCATENATED MODULE: ./build/forge/own-words.js

/** GitLab's quote of several lines, which CommonMark would read as two empty quotes with plain text between them. */
const FENCED_QUOTE = /^ {0,3}>{3,}[ \t]*\r?\n[\s\S]*?(^ {0,3}>{3,}[ \t]*\r?$|(?![\s\S]))/gm;
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|q|del|s)\b/gi;
/** The lines that a reader of a comment takes for its writer's own: not those in a quote, a code block or a comment. */
function ownLines(markdown) {
    let quoted = 0;
    const textOf = (node) => {
        if (node.type === 'html') {
            for (const [, closes] of node.value.matchAll(QUOTING_TAG))
                quoted = Math.max(quoted + (closes ? -1 : 1), 0);
            return '';
        }
        if (node.type === 'blockquote' || node.type === 'code' || node.type === 'break')
            return '\n';
        if (node.type === 'text')
            return quoted > 0 ? '' : node.value;
        if (node.type === 'inlineCode')
            return quoted > 0 ? '' : `\`${node.value.replace(/\s+/g, ' ')}\``;
        const text = 'children' in node ? node.children.map(textOf).join('') : '';
        return node.type === 'paragraph' || node.type === 'heading' ? `${text}\n` : text;
    };
    return textOf((0,lib/* fromMarkdown */.Y)(markdown.replace(FENCED_QUOTE, ''))).split(/\r\n?|\n/);
}

;// CONCATENATED MODULE: ./build/memory/dismissals.js



const COMMAND = /^\s*`?deep-review[ \t]+dismiss[ \t]+`?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/i;
const REASON_LENGTH = 500;
/**
 * The dismissals that people with write access have posted; for each finding, the first. Our own reports are told
 * by their marker and not by their author, who on GitLab may be a person that dismisses findings too.
 */
async function readDismissals(forge, comments, warn) {
    const allowed = new Map();
    const dismissals = new Map();
    for (const { author, body } of comments) {
        const wanted = author.bot || (0,markers/* bearsMarker */.OH)(body) || !/dismiss/i.test(body) ? [] : commandsIn(body);
        if (wanted.length === 0)
            continue;
        if (!allowed.has(author.id))
            allowed.set(author.id, await mayDismiss(forge, author, warn));
        if (!allowed.get(author.id))
            continue;
        for (const { id, reason } of wanted) {
            if (!/[\p{L}\d]/u.test(reason))
                warn(`Ignored a dismissal of ${id} by ${author.name}. Give a reason after the id.`);
            else if (!dismissals.has(id))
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
        warn(`Ignored a dismissal by ${author.name}, whose access could not be checked. ${(0,failures/* explain */.WE)(error)}`);
    }
    return false;
}
function commandsIn(body) {
    return ownLines(body).flatMap((line) => {
        const [, id, rest = ''] = COMMAND.exec(line) ?? [];
        const reason = line.trimStart().startsWith('`') ? rest.replace('`', '') : rest;
        return id ? [{ id: id.toLowerCase(), reason: reason.trim().slice(0, REASON_LENGTH) }] : [];
    });
}

// EXTERNAL MODULE: ./build/memory/state.js + 1 modules
var state = __webpack_require__(49806);
;// CONCATENATED MODULE: ./build/memory/comment.js





/** What our comment remembers of earlier reviews, and what people have dismissed since. Never rejects. */
async function recall(forge, name, warn) {
    // Without a token there is no identity whose comment could be trusted. `publish` says which token is wanted.
    if (forge.readOnly)
        return { source: 'none', dismissals: [] };
    try {
        const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
        const marked = comments.filter((comment) => claimsToBeSummary(comment, name));
        const foreign = marked.find((comment) => comment.author.id !== self.id);
        if (foreign) {
            warn(`Ignored a comment by ${foreign.author.name} that bears our marker. Only ${self.name}'s own is trusted.`);
        }
        const stored = (0,state/* readStates */.rs)((0,markers/* writtenBy */.xO)(self, marked).map(({ body }) => body), name);
        const dismissals = await readDismissals(forge, comments, warn);
        return { source: 'comment', previous: stored.review, dismissals, shortfall: (0,state/* shortfallOf */.HR)(stored) };
    }
    catch (error) {
        const problem = `Earlier findings could not be read. ${(0,failures/* explain */.WE)(error)}`;
        warn(problem);
        // A token that may not read comments has written none. After an outage, though, a blocker may be waiting there.
        return { source: 'none', dismissals: [], shortfall: (0,port/* hasFault */.nl)(error, 'denied', 'missing') ? undefined : problem };
    }
}
/** An edit may have put text above the marker, or taken it away. */
function claimsToBeSummary({ place, body }, name) {
    const marked = body.split('\n').some((line) => line.startsWith((0,markers/* summaryMarker */.R8)(name)));
    return place === 'timeline' && (marked || (0,state/* holdsState */.K7)(body, name));
}


/***/ }),

/***/ 45114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nS: () => (/* binding */ lasting),
  gZ: () => (/* binding */ recheck),
  HK: () => (/* binding */ remembered)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/join.js
var join = __webpack_require__(79072);
// EXTERNAL MODULE: ./build/finding/proof.js
var finding_proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/finding/quote.js
var finding_quote = __webpack_require__(35526);
// EXTERNAL MODULE: ./build/proof/prover.js
var prover = __webpack_require__(49441);
// EXTERNAL MODULE: ./build/proof/mending.js
var mending = __webpack_require__(55297);
// EXTERNAL MODULE: ./build/proof/run.js + 2 modules
var run = __webpack_require__(1661);
;// CONCATENATED MODULE: ./build/proof/replay.js



/** Runs a finding's stored reproducer on this head, and says whether that closes it. */
async function replay(finding, runner, stage) {
    const { id, status } = finding;
    const { reproducer, origin } = finding.proof;
    const replayed = (proof) => ({
        id,
        type: 'replayed',
        test: (0,finding_proof/* testOf */.kT)(reproducer),
        proof: { ...proof, reproducer: undefined },
    });
    const context = await runner.open();
    if (!context.ok)
        return [replayed({ ...runner.untried(context.error), origin })];
    const now = await (0,run/* runProof */.Ih)({ reproducer, stored: true, finding }, context.value);
    if ((0,finding_proof/* twiceAtHead */.Yf)(now.runs, 'fail')) {
        // Its control passed when it was first proved, so a fix that no longer applies takes nothing from the proof.
        const holds = now.status === 'inconclusive' && origin;
        return [replayed(holds ? { ...now, status: 'reproduced', origin, reason: undefined, obstacle: undefined } : now)];
    }
    if (status === 'fixed')
        return now.obstacle ? [replayed(now)] : [];
    const closed = (by) => [
        replayed({ ...now, origin }),
        { id, type: 'closed', by },
    ];
    const open = (reason = '') => [
        replayed({ ...now, status: 'inconclusive', origin, reason: `Its stored reproducer gives no answer. ${reason}` }),
    ];
    if (!(0,finding_proof/* twiceAtHead */.Yf)(now.runs, 'pass')) {
        return (await (0,mending/* wasRemoved */.Eo)(finding, stage)) ? closed('removal') : open(now.reason);
    }
    const doubt = status === 'blocking' ? await (0,mending/* whyNotMended */.F9)(finding, reproducer, context.value) : undefined;
    return doubt ? open(doubt) : closed('reproducer');
}

// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/stages/citations.js
var citations = __webpack_require__(28008);
// EXTERNAL MODULE: ./build/stages/stage.js
var stages_stage = __webpack_require__(48856);
;// CONCATENATED MODULE: ./build/memory/recall.js












/** What the last review knew of the findings that it did not drop, and what maintainers have dismissed since. */
function remembered({ previous, dismissals }, at) {
    const findings = previous?.findings.filter(({ status }) => status !== 'dropped') ?? [];
    const histories = previous ? (0,decide/* historiesOf */.u3)({ ...previous, findings }) : [];
    const dismissed = dismissals.filter(({ id }) => findings.some((finding) => finding.id === id));
    return (0,join/* join */.f)(histories, dismissed.map(decide/* dismissalOf */.Hs)).map((history) => (0,join/* withoutRepeatedFacts */.q)(history, at));
}
/** Of a review that ran beside this one, what must not be lost: its blockers, and what it saw closed. */
function lasting(review) {
    const findings = review.findings.filter(({ status }) => ['blocking', 'fixed', 'dismissed'].includes(status));
    return (0,decide/* historiesOf */.u3)({ ...review, findings });
}
/** Brings earlier findings to this head, and runs their stored reproducers again with no model call. */
async function recheck(findings, runner, stage) {
    const { run, at } = stage.stamp;
    const isDue = (finding) => (0,finding_finding/* hasLapsed */.WA)(finding) && (0,finding_proof/* hasShownBug */.M4)(finding.proof)
        ? !(0,stages_stage/* learnt */.NR)(finding, stage, 'replayed')
        : !(0,stages_stage/* learnt */.NR)(finding, stage, 'recalled') && (0,facts/* factsOf */.xS)(finding, 'raised').some((fact) => fact.run !== run);
    const observed = await (0,p_limit/* default */.A)(prover/* PROOFS_AT_ONCE */.AG).map(findings.filter(isDue), async (finding) => {
        const { id, status, secret, proof } = finding;
        const leak = (0,facts/* factsOf */.xS)(finding, 'raised').findLast((fact) => fact.at === at);
        const place = secret ? leak && claim/* Citation */.uu.parse(leak.claim) : (await relocate(finding, stage))?.citation;
        const wasFixed = status === 'fixed' || (0,facts/* factsOf */.xS)(finding, 'closed', 'recalled').at(-1)?.type === 'closed';
        const recalled = { id, type: 'recalled', place, wasFixed };
        if (secret)
            return place ? [recalled] : [recalled, { id, type: 'closed', by: 'scan' }];
        if (status === 'dismissed')
            return [recalled];
        if ((0,finding_proof/* hasShownBug */.M4)(proof)) {
            const stayed = (await stage.repo.read(stage.change.target.head, finding.file)) !== undefined;
            const replayed = await replay({ ...finding, ...(stayed ? {} : place), proof }, runner, stage);
            // The same line in another file is where the bug went only if the bug is still there.
            const isOver = status === 'fixed' || replayed.some(({ type }) => type === 'closed');
            return [
                isOver && stayed && place?.file !== finding.file ? { ...recalled, place: undefined } : recalled,
                ...replayed,
            ];
        }
        if (place || status === 'fixed')
            return [recalled];
        // A lesser finding goes with the code that it cited. A serious one needs evidence.
        const remark = { by: 'memory', text: 'The code that this earlier finding quotes is gone.' };
        const stays = (0,claim/* isSerious */.$7)(finding.severity) && status !== 'suggestion';
        return [recalled, stays ? { id, type: 'noted', remark } : { id, type: 'rejected', reason: 'off-diff', remark }];
    });
    return { observed: observed.flat() };
}
/** Looks for the quoted code where it was, and then in the other changed files, to which it may have moved. */
async function relocate(finding, stage) {
    const side = finding.side ?? 'head';
    const here = await (0,citations/* locateAt */.ep)(side, finding, stage);
    if (here || side === 'base')
        return here;
    const quote = (0,finding_quote/* withoutSpace */.BB)(finding.quote);
    const elsewhere = stage.change.files.find(({ hunks }) => hunks.some(({ lines }) => (0,finding_quote/* withoutSpace */.BB)(lines.map((line) => (line.kind === 'added' ? line.text : '\0')).join('')).includes(quote)));
    return elsewhere && (0,citations/* locateAt */.ep)(side, { ...finding, file: elsewhere.path }, stage);
}


/***/ }),

/***/ 49806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K7: () => (/* binding */ holdsState),
  cA: () => (/* binding */ lineOf),
  i2: () => (/* binding */ packReview),
  rs: () => (/* binding */ readStates),
  HR: () => (/* binding */ shortfallOf),
  M3: () => (/* binding */ stateLinesOf),
  ZP: () => (/* binding */ withLasting)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/finding/assess.js + 2 modules
var assess = __webpack_require__(28000);
// EXTERNAL MODULE: ./build/finding/join.js
var join = __webpack_require__(79072);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/review/draft.js
var draft = __webpack_require__(96866);
// EXTERNAL MODULE: ./build/review/review.js
var review = __webpack_require__(93877);
// EXTERNAL MODULE: ./build/memory/recall.js + 1 modules
var recall = __webpack_require__(45114);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/memory/trimming.js


const OUTPUT_LENGTH = 600;
const PROSE_LENGTH = 300;
/** The quote stays whole: it is how the next run finds the code again. */
const PROSE = {
    title: PROSE_LENGTH,
    body: PROSE_LENGTH,
    explanation: PROSE_LENGTH,
    trigger: 0,
    suggestion: 0,
    remark: 0,
};
/**
 * The fullest form of a review that `fits`. Each step gives up what the next run needs least. Only the first two
 * keep `fingerprint`, since only they can show the same verdict again.
 */
function trimToFit(review, fits) {
    let trimmed = review;
    for (const step of [withShortRecords, withFindingsOnly, withShortProse]) {
        if (fits(trimmed))
            return trimmed;
        trimmed = step(trimmed);
    }
    for (const cut of [withoutMinorFindings, withoutReproducers, withoutFindings]) {
        if (fits(trimmed))
            return trimmed;
        trimmed = leastCut(trimmed, cut, fits);
    }
    return trimmed;
}
function leastCut(review, cut, fits) {
    const after = (count) => ({ ...review, findings: cut(review.findings, count) });
    let [low, high] = [1, review.findings.length];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (fits(after(middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return after(high);
}
function withShortRecords(review) {
    const findings = review.findings.map((finding) => finding.status === 'dropped'
        ? shortened(finding, { ...PROSE, output: 0 })
        : shortened(finding, { output: OUTPUT_LENGTH }));
    return { ...review, findings };
}
function withFindingsOnly(review) {
    const findings = review.findings
        .filter((finding) => finding.status !== 'dropped')
        .map((finding) => shortened(finding, { output: 0, anchor: 0, fixPatch: 0 }));
    const emptied = { files: [], tasks: [], strengths: [], votes: [], reviewers: [], gaps: [] };
    const left = { fingerprint: undefined, plan: undefined, synthesis: undefined, fix: undefined };
    return {
        ...review,
        ...emptied,
        ...left,
        shortfalls: review.shortfalls.slice(0, 3).map((text) => (0,words/* clipped */.cz)(text, PROSE_LENGTH)),
        findings,
    };
}
function withShortProse(review) {
    return { ...review, findings: review.findings.map((finding) => ({ ...shortened(finding, PROSE), remarks: [] })) };
}
/** Cuts each field that `lengths` names, in a finding and in its facts alike. An object so named is left out. */
function shortened(finding, lengths) {
    const shorten = (key, value) => {
        const length = lengths[key];
        if (length === undefined || typeof value !== 'string')
            return length === undefined ? value : undefined;
        if (length === 0)
            return '';
        return value.length <= length ? value : `${value.slice(0, length / 2)} … ${value.slice(-length / 2)}`;
    };
    return JSON.parse(JSON.stringify(finding, shorten));
}
function withoutMinorFindings(findings, count) {
    const minor = findings.filter((finding) => (0,finding_finding/* isOpen */.nT)(finding) && finding.status !== 'blocking');
    return without(findings, minor.toReversed().slice(0, count));
}
/** Blockers keep theirs longest, and the largest goes first. A blocker without one stays open until a prover settles it. */
function withoutReproducers(findings, count) {
    const sizes = new Map(findings.map((finding) => [finding, JSON.stringify(finding.proof?.reproducer)?.length ?? 0]));
    const sizeOf = (finding) => sizes.get(finding) ?? 0;
    const largestFirst = findings.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
    const chosen = new Set(blockersLast(largestFirst).slice(0, count));
    return findings.map((finding) => (chosen.has(finding) ? shortened(finding, { reproducer: 0 }) : finding));
}
function withoutFindings(findings, count) {
    return without(findings, blockersLast(findings.toReversed()).slice(0, count));
}
function blockersLast(findings) {
    return findings.toSorted((a, b) => Number(a.status === 'blocking') - Number(b.status === 'blocking'));
}
function without(findings, unwanted) {
    const gone = new Set(unwanted);
    return findings.filter((finding) => !gone.has(finding));
}

;// CONCATENATED MODULE: ./build/memory/state.js









/** The format of the state line. Every later release must read it, so a field may be added only as optional. */
const STATE_VERSION = 1;
const STATE_LINE = /^<!-- deep-review-state:.*?(-->|$)/gm;
/** Bounds decompression. A comment's worth of gzip could otherwise grow a thousandfold. */
const MAX_JSON_BYTES = 4_000_000;
const State = schemas/* object */.Ikc({
    /** Absent until a review has run. */
    review: review/* Review */.p_.optional(),
    /** How many blockers there was no room for. */
    lostBlockers: schemas/* int */.Whr().default(0),
});
/** The line that ends our comment: as much of the review as `maxBytes` can hold. */
function packReview(review, maxBytes, lostBefore = 0) {
    const blockers = lostBefore + blockersIn(review);
    const stateOf = (kept) => ({ review: kept, lostBlockers: blockers - blockersIn(kept) });
    const fits = (kept) => Buffer.byteLength(JSON.stringify(stateOf(kept))) <= MAX_JSON_BYTES && lineOf(stateOf(kept)).length <= maxBytes;
    const trimmed = trimToFit(review, fits);
    const state = fits(trimmed) ? stateOf(trimmed) : { lostBlockers: blockers };
    return { line: lineOf(state), state };
}
function lineOf(state) {
    const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify(state), { level: 9 }).toString('base64');
    return `<!-- deep-review-state:${STATE_VERSION}:${packed} -->`;
}
/** A report escapes this marker, so no text inside it can pose as a state. */
function stateLinesOf(body) {
    return body.match(STATE_LINE) ?? [];
}
/** What our comments remember. If several states stand there, each adds to the first. */
function readStates(bodies, name) {
    const states = bodies.flatMap((body) => (stateLinesOf(body).length > 0 ? stateLinesOf(body) : ['']).map((line) => readLine(line, name)));
    const read = states.flatMap((state) => (state.ok ? [state.value] : []));
    const [first, ...others] = read.flatMap(({ review }) => review ?? []);
    return {
        review: first && others.reduce(withLasting, first),
        lostBlockers: Math.max(0, ...read.map(({ lostBlockers }) => lostBlockers)),
        unreadable: states.flatMap((state) => (state.ok ? [] : [state.error]))[0],
    };
}
/** Why a review cannot trust its memory to hold every earlier blocker, if it cannot. */
function shortfallOf({ unreadable, lostBlockers }) {
    const afresh = 'To start afresh, without the earlier findings, delete that comment and run the review again.';
    if (unreadable)
        return `The state in deep-review's comment could not be read: it ${unreadable}. ${afresh}`;
    return lostBlockers > 0
        ? `${lostBlockers} of the last review's blockers did not fit in its comment. ${afresh}`
        : undefined;
}
/** `review`, decided again with what must last of another. It stays as it is if that adds nothing. */
function withLasting(review, other) {
    const at = (0,draft/* rangeOf */.b)(review);
    const summaryOf = (findings) => String(findings
        .map(({ id, status, proof }) => [id, status, proof?.status, proof?.origin])
        .sort((a, b) => String(a).localeCompare(String(b))));
    const own = (0,decide/* historiesOf */.u3)(review);
    const same = summaryOf((0,assess/* assess */.n)(own, at)) === summaryOf((0,assess/* assess */.n)((0,join/* join */.f)(own, (0,recall/* lasting */.nS)(other)), at));
    return same ? review : { ...(0,decide/* decide */.LD)(review, (0,recall/* lasting */.nS)(other)), fingerprint: undefined };
}
/** The error ends a sentence that begins "The state". */
function readLine(line, name) {
    if (line === '')
        return { ok: false, error: 'is missing' };
    const [, version, packed = ''] = /:(\d+):(\S*) -->$/.exec(line) ?? [];
    if (Number(version) > STATE_VERSION)
        return { ok: false, error: 'comes from a newer version of deep-review' };
    const state = State.safeParse(unpacked(packed)).data;
    if (!state)
        return { ok: false, error: 'is damaged' };
    if (state.review && state.review.name !== name)
        return { ok: false, error: 'belongs to a job of another name' };
    return { ok: true, value: state };
}
/** Whether a comment holds a state of this name, although someone may have edited its marker away. */
function holdsState(body, name) {
    return stateLinesOf(body).some((line) => {
        const state = readLine(line, name);
        return state.ok && state.value.review !== undefined;
    });
}
function unpacked(packed) {
    try {
        return JSON.parse((0,external_node_zlib_.gunzipSync)(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_JSON_BYTES }).toString());
    }
    catch {
        return undefined;
    }
}
function blockersIn(review) {
    return review.findings.filter((finding) => finding.status === 'blocking').length;
}


/***/ }),

/***/ 60198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);


const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'CI_SERVER_TLS_CA_FILE'];
/** A `fetch` that honours the proxy variables and private certificate authorities, as Node's own does not. */
async function openFetch(env) {
    const httpProxy = proxyOf(env, 'http_proxy');
    const httpsProxy = proxyOf(env, 'https_proxy') || httpProxy;
    const authorities = CA_VARIABLES.flatMap((name) => certificatesOf(env, name));
    if (!httpsProxy && authorities.length === 0)
        return fetch;
    const [undici, store] = await Promise.all([__webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 41692, 19))]);
    // Naming any authority replaces Node's own list. Only newer releases can say what that list holds.
    const usual = store.getCACertificates?.() ?? store.rootCertificates;
    const tls = authorities.length > 0 ? { ca: [...usual, ...authorities] } : {};
    const direct = new undici.Agent({ connect: tls });
    const through = (uri) => uri ? new undici.ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : direct;
    const proxies = { http: through(httpProxy), https: through(httpsProxy) };
    const bypassed = await bypassRule(env.no_proxy || env.NO_PROXY || '');
    // Chosen for each connection and not for each call, since a redirect may lead to another host.
    const dispatcher = direct.compose(() => (options, handler) => {
        const url = new URL(String(options.origin));
        const route = bypassed(url) ? direct : proxies[url.protocol === 'https:' ? 'https' : 'http'];
        return route.dispatch(options, handler);
    });
    return (input, init) => fetch(input, { ...init, dispatcher });
}
function proxyOf(env, name) {
    const value = (env[name] || env[name.toUpperCase()] || '').trim();
    if (!value)
        return '';
    const url = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(url) && /^https?:/i.test(url))
        return url;
    // The value is left out, since it may hold a password.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name.toUpperCase()} is not an HTTP proxy's URL.`, 'Write it as http://host:port, or unset it.');
}
function certificatesOf(env, name) {
    const value = env[name];
    if (!value)
        return [];
    if (value.includes('-----BEGIN'))
        return [value];
    try {
        return [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(value, 'utf8')];
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Point it at a PEM file, or unset it.');
    }
}
/** As curl reads NO_PROXY: `*`, hosts with their subdomains, addresses and CIDR ranges, each with an optional port. */
async function bypassRule(list) {
    const { BlockList, isIP } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 77030, 19));
    const family = (address) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
    const ranges = new BlockList();
    const names = [];
    for (const entry of list.toLowerCase().split(/[\s,]+/)) {
        const [address = '', bits] = entry.split('/');
        const width = isIP(address) === 6 ? 128 : 32;
        const prefix = Number(bits ?? width);
        if (isIP(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= width) {
            ranges.addSubnet(address, prefix, family(address));
        }
        else if (entry) {
            names.push(entry.replace(/^\*?\./, ''));
        }
    }
    return ({ hostname, port, protocol }) => {
        const address = hostname.replace(/^\[|\]$/g, '');
        if (isIP(address) && ranges.check(address, family(address)))
            return true;
        const forms = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
        return names.some((name) => name === '*' || forms.some((form) => form === name || form.endsWith(`.${name}`)));
    };
}


/***/ }),

/***/ 55297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eo: () => (/* binding */ wasRemoved),
/* harmony export */   F9: () => (/* binding */ whyNotMended),
/* harmony export */   Wn: () => (/* binding */ failsWithFault),
/* harmony export */   kU: () => (/* binding */ whyNotMendedBy)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81820);
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78296);
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35526);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28008);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26883);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92420);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1661);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88762);









/** A reproducer can pass because the bug is gone, or because it no longer reaches its assertion. These tell which. */
/** Why a stored reproducer's pass does not close its blocker. Undefined if it does. */
async function whyNotMended(finding, reproducer, context) {
    const attempt = { reproducer, stored: true, finding };
    const resultWith = async (files) => files.length > 0 ? (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .controlRun */ .XU)('fixed', attempt, context, files) : 'error';
    const changed = await hasChanged(finding, context);
    // A fix that adds a guard leaves the faulty lines standing. One that shortens them can be "undone" where it never was.
    const fix = reproducer.fix?.filter(({ find, replace }) => changed || !find.includes(replace)) ?? [];
    const unfixed = await (0,_repair_js__WEBPACK_IMPORTED_MODULE_5__/* .repair */ .I)(fix.map(({ file, find, replace }) => ({ file, find: replace, replace: find })).reverse(), context);
    if (unfixed.ok && (await resultWith(unfixed.value.files)) === 'fail')
        return undefined;
    if (!changed)
        return 'It passes, but the faulty lines still stand.';
    const restored = await resultWith(await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .putBack */ .pK)((0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .storedSite */ .br)(finding), context));
    if (restored === 'fail')
        return undefined;
    if (restored === 'pass')
        return 'It passes even with the faulty lines put back, so it may not reach them.';
    // The code was rewritten so far that the old lines no longer fit in it.
    return whyNotReached(attempt, [], context);
}
/** Why the edit at `mend`, which a prover names, does not explain the stored reproducer's pass. Undefined if it does. */
async function whyNotMendedBy(mend, finding, context) {
    const { reproducer, runs = [] } = finding.proof ?? {};
    if (!reproducer || !(0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .twiceAtHead */ .Yf)(runs, 'pass'))
        return 'The stored reproducer does not pass on this head.';
    if (reproducer.command.includes(mend.file))
        return `${mend.file} only starts the test, so it cannot mend the bug.`;
    const undone = await (0,_repair_js__WEBPACK_IMPORTED_MODULE_5__/* .repair */ .I)(await undo(mend, (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .storedSite */ .br)(finding).revision, context), context);
    if (!undone.ok)
        return `No edit since the bug was proved can be undone at that quote. ${undone.error}`;
    const attempt = { reproducer, stored: true, finding };
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .controlRun */ .XU)('fixed', attempt, context, undone.value.files);
    if (result !== 'fail')
        return 'The stored reproducer does not fail when that edit is undone.';
    return whyNotReached(attempt, [mend.file], context);
}
/** Whether a new reproducer, which passes on this head, shows the bug once the faulty lines are put back. */
async function failsWithFault(finding, reproducer, context) {
    const attempt = { reproducer, finding };
    const files = await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .putBack */ .pK)((0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .storedSite */ .br)(finding), context);
    if (files.length === 0 || (await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .controlRun */ .XU)('fixed', attempt, context, files)) !== 'fail')
        return false;
    const paths = files.map(({ path }) => path);
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .resultIfUnloadable */ .y0)('head', attempt, paths, context)) !== 'pass';
}
/** Whether the faulty code was taken out, with nothing written since that it could have moved into. */
async function wasRemoved(finding, sources) {
    const { repo, change } = sources;
    const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .storedSite */ .br)(finding);
    const status = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.file)?.status;
    const withdrawn = status === undefined || status === 'deleted' || (await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .lostNames */ .PR)(finding, sources)).length > 0;
    const own = site.lines.filter(({ file }) => file === finding.file);
    if (!withdrawn || own.length === 0 || (await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .goneLines */ .fx)({ ...site, lines: own }, sources)).length < own.length)
        return false;
    for (const file of change.files.filter(({ role }) => role !== 'docs' && role !== 'test')) {
        const before = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutSpace */ .BB)((site.revision && (await repo.read(site.revision, file.path))) ?? '');
        // Taking a name out of a list of exports or imports rewrites that line, and writes nothing new.
        const isOld = (line) => (line.match(/[\w$]+/g) ?? []).every((word) => before.includes(word));
        const isNew = (line) => !before.includes((0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutSpace */ .BB)(line)) && !(IS_LIST.test(line) && isOld(line));
        const unseen = (0,_change_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .Vd)(file.path) && file.hunks.length === 0;
        if (unseen || file.status === 'renamed' || (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .addedLines */ .u4)(file).some(isNew))
            return false;
    }
    return true;
}
const IS_LIST = /\b(import|exports?|require|use|__all__)\b/;
/** A finding on deleted code has changed when that code is back. */
async function hasChanged(finding, sources) {
    if ((await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .goneLines */ .fx)((0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .storedSite */ .br)(finding), sources)).length > 0)
        return true;
    return finding.side === 'base' && (await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .locateAt */ .ep)('base', finding, sources))?.changed !== true;
}
async function whyNotReached(attempt, also, context) {
    const lost = await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .lostNames */ .PR)(attempt.finding, context);
    if (lost.length > 0)
        return `It passes, but it uses ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(lost)}, which ${attempt.finding.file} no longer has.`;
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .resultIfUnloadable */ .y0)('head', attempt, [attempt.finding.file, ...also], context);
    return result === 'pass' ? `It passes without loading ${attempt.finding.file}.` : undefined;
}
/** The edit that takes back the hunk at a quote: of the changes since `since` or, if that commit is gone, of all. */
async function undo(at, since, { repo, change }) {
    const { head } = change.target;
    const edits = await repo.treeId(since).then(() => repo.diff(since, head, [at.file]), () => change.files);
    const hunk = edits
        .find(({ path }) => path === at.file)
        ?.hunks.find(({ lines }) => lines.some(({ headLine, baseLine }) => (at.side === 'base' ? baseLine : headLine) === at.line));
    const without = (kind) => (hunk?.lines ?? []).flatMap((line) => (line.kind === kind ? [] : [line.text])).join('\n');
    return hunk ? [{ file: at.file, find: without('deleted'), replace: without('added') }] : [];
}


/***/ }),

/***/ 49441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ PROOFS_AT_ONCE),
/* harmony export */   EI: () => (/* binding */ dueForProof),
/* harmony export */   zn: () => (/* binding */ prove)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70370);
/* harmony import */ var _agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40273);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _finding_assess_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28000);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78296);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28008);
/* harmony import */ var _stages_stage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48856);
/* harmony import */ var _mending_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55297);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1661);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88762);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79505);












const PROOFS_AT_ONCE = 5;
const PROOF_MINUTES = 10;
/** The conversation ends this much sooner, which leaves time to run its final reproducer. */
const FINAL_RUN_MINUTES = 2;
/** Of several claims that are said to repeat one finding, one at a time is due: it may come to stand for the rest. */
async function dueForProof(findings, runner, stage) {
    const untried = findings.filter((each) => (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(each) && (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .needsProof */ .cp)(each) && !each.secret && !(0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .learnt */ .NR)(each, stage, 'tried'));
    const groups = new Map();
    for (const finding of untried) {
        const { id, proof } = finding;
        const group = (0,_finding_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .originalOf */ .z)(finding, stage.stamp.at) ?? id;
        if (groups.has(group) && group !== id)
            continue;
        if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) || !isFinal(proof) || (await runner.hasMoreFor(proof)))
            groups.set(group, finding);
    }
    return [...groups.values()].sort((a, b) => Number(b.severity === 'critical') - Number(a.severity === 'critical'));
}
/** A prover that had its say is not asked again, unless its test broke: the project may have been set up since. */
function isFinal(proof) {
    if (!proof || proof.obstacle)
        return false;
    return proof.origin !== undefined || (proof.explanation !== undefined && proof.status !== 'inconclusive');
}
/** Puts each finding to a prover. Every one of them gains a `tried` fact, whatever goes wrong. */
async function prove(findings, runner, stage) {
    const context = await runner.open();
    if (!context.ok) {
        const proof = runner.untried(context.error);
        const gaps = proof.obstacle ? [] : [`Serious findings were not put to the proof. ${context.error}`];
        return { observed: findings.map(({ id }) => ({ id, type: 'tried', proof })), gaps };
    }
    const tried = await (0,p_limit__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A)(PROOFS_AT_ONCE).map(findings, (finding) => proveOne(finding, runner, context.value, stage).catch((error) => ({
        task: { name: `prove:${finding.id}`, status: 'failed', error: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), turns: 0 },
        observed: [{ id: finding.id, type: 'tried', proof: (0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .notRun */ .nE)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)) }],
    })));
    return { observed: tried.flatMap(({ observed }) => observed), tasks: tried.map(({ task }) => task) };
}
async function proveOne(finding, runner, context, stage) {
    const name = `prove:${finding.id}`;
    const signal = AbortSignal.any([stage.signal, minutes(PROOF_MINUTES)]);
    const session = runner.session(finding);
    const outcome = await (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .runWithRetry */ .Mn)({
        name,
        context: (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .contextOf */ .Vm)(finding, stage),
        text: await taskText(finding, runner, stage),
        submit: 'submit_proof',
        target: stage.change.target,
        run: session.prove,
        object: (submitted) => objection(submitted, finding, session.proofs, context),
        mends: 2,
        maxTurns: 12,
        signal: minutes(PROOF_MINUTES - FINAL_RUN_MINUTES),
    }, stage);
    // The program ran the prover's trials itself, so a proof that held before the work broke off still holds.
    const cutShort = async (error) => {
        const held = session.proofs.findLast((proof) => proof.status === 'reproduced');
        const proof = held ? unlessFlaky(held, session.proofs) : (0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .notRun */ .nE)(error);
        return {
            task: { name, status: 'failed', error, turns: outcome.turns },
            observed: await triedWith(proof, finding, context),
        };
    };
    if (!outcome.ok)
        return cutShort(outcome.error);
    const task = (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .recordOf */ .zv)(name, outcome);
    const { explanation } = outcome.value;
    if (outcome.value.outcome === 'refuted')
        return { task, observed: await refute(finding, outcome.value, context) };
    const proof = await finalProof(outcome.value, finding, session.proofs, { ...context, signal });
    if (signal.aborted && proof.status === 'inconclusive')
        return cutShort((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(signal.reason));
    const equipment = ['inconclusive', 'not-run'].includes(proof.status) ? await runner.equipment() : undefined;
    return { task, observed: await triedWith({ ...proof, explanation, triedWith: equipment }, finding, context) };
}
async function taskText(finding, runner, { prompts }) {
    const { ruling, remarks, proof } = finding;
    const judge = ruling === 'refuted' || ruling === 'question' ? remarks.findLast(({ by }) => by === 'judge') : undefined;
    const findings = (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('findings', [{ ...(0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_6__/* .briefOf */ .Gb)(finding), judge }]);
    const text = prompts.render('prove', { findings, sandbox: await runner.inventory() });
    if (!(0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding))
        return text;
    const stored = { reproducer: proof?.reproducer, result: proof?.reason, output: proof?.runs[0]?.output };
    return `${text}\n\n${prompts.render('tasks/lapsed', { stored: (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('stored', stored) })}`;
}
async function triedWith(proof, finding, context) {
    const { id } = finding;
    const { reproducer, status } = proof;
    const isProof = status === 'reproduced' || (!(0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .hasShownBug */ .M4)(proof));
    const site = isProof ? await (0,_site_js__WEBPACK_IMPORTED_MODULE_9__/* .siteOf */ .zU)(finding, proof, context) : undefined;
    const tried = { id, type: 'tried', proof, test: reproducer && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .testOf */ .kT)(reproducer), site };
    const mended = (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) &&
        reproducer &&
        status === 'not-reproduced' &&
        (await (0,_mending_js__WEBPACK_IMPORTED_MODULE_7__/* .failsWithFault */ .Wn)(finding, reproducer, context));
    return mended ? [tried, { id, type: 'closed', by: 'reproducer' }] : [tried];
}
/** A prover that submits no reproducer of its own means the last one that it ran. */
function reproducerOf(submitted, tried) {
    return submitted.reproducer ?? tried.at(-1)?.reproducer;
}
async function objection(submitted, finding, tried, context) {
    if (submitted.outcome === 'cannot-run')
        return undefined;
    if (submitted.outcome === 'refuted') {
        if (!submitted.counter)
            return '`refuted` needs a `counter` that quotes the code which makes the claim false.';
        const citation = await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .confirm */ .lJ)(submitted.counter, context);
        if (!citation)
            return (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .notFound */ .mX)(submitted.counter);
        return (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) ? (0,_mending_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotMendedBy */ .kU)(citation, finding, context) : undefined;
    }
    const reproducer = reproducerOf(submitted, tried);
    return reproducer ? (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .refusal */ .x5)(reproducer, context) : 'This outcome needs a `reproducer`.';
}
async function finalProof(submitted, finding, tried, context) {
    if (submitted.outcome === 'cannot-run') {
        // A prover gives up on a project that is not set up in the same words as on a bug that needs a phone.
        const lacking = context.survey.lacks.find(({ sources }) => sources?.test(finding.file));
        const obstacle = tried.findLast((proof) => proof.obstacle)?.obstacle ?? lacking?.remedy;
        return { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .notRun */ .nE)('The prover found no way to show it in the sandbox.'), obstacle };
    }
    const reproducer = reproducerOf(submitted, tried);
    const refused = reproducer && (await (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .refusal */ .x5)(reproducer, context));
    if (reproducer && !refused)
        return unlessFlaky(await (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runProof */ .Ih)({ reproducer, finding }, context), tried);
    return { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .inconclusive */ .Ni)(`The reproducer was refused: ${refused ?? 'there was none.'}`), runs: [] };
}
/** The prover's own trials are evidence too: the same test must not have both passed and failed at head. */
function unlessFlaky(proof, tried) {
    const test = ({ reproducer }) => reproducer && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .testOf */ .kT)(reproducer);
    const results = [proof, ...tried].flatMap((each) => (test(each) === test(proof) ? (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsAt */ .MB)(each.runs, 'head') : []));
    if (!results.includes('pass') || !results.includes('fail'))
        return proof;
    return { ...proof, ...(0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .inconclusive */ .Ni)('The runs at head disagree.'), origin: undefined };
}
/** Against a bug that was reproduced, the quote counts only as the edit that mended it, and a run must bear that out. */
async function refute(finding, { explanation, counter }, context) {
    const { id } = finding;
    const citation = await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .confirm */ .lJ)(counter, context);
    if (!citation) {
        const reason = 'The prover calls the claim false, but its counter-quote does not stand in the code.';
        return [{ id, type: 'tried', proof: { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .inconclusive */ .Ni)(reason), runs: [], explanation } }];
    }
    const proof = { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_10__/* .notRun */ .nE)('The prover found the claim false and wrote no reproducer.'), explanation };
    const tried = {
        id,
        type: 'tried',
        proof,
        refuted: true,
        remark: { by: 'prover', text: explanation, citation },
    };
    const mended = (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) && !(await (0,_mending_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotMendedBy */ .kU)(citation, finding, context));
    return mended ? [tried, { id, type: 'closed', by: 'reproducer' }] : [tried];
}
function minutes(count) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error(`The proof's ${PROOF_MINUTES} minutes ran out.`)), count * 60_000).unref();
    return controller.signal;
}


/***/ }),

/***/ 88762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ lostNames),
/* harmony export */   br: () => (/* binding */ storedSite),
/* harmony export */   fx: () => (/* binding */ goneLines),
/* harmony export */   pK: () => (/* binding */ putBack),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81820);
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95133);
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35526);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28008);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67602);







/** The faulty lines of a proved bug: noting them, finding them again, and putting them back. */
/** A line less alike than this is no rewording of a faulty one. */
const ALIKE = 0.5;
const DEFINITION = /\b(?:function\*?|def|fn|func(?: \([^)]*\))?|class) +([\w$]+)|^(?:export +)?(?:const|let|var) +([\w$]+)|exports\.([\w$]+)|^[ \t]+(?:[\w<>[\]]+ +)*([\w$]+)\([^()]*\) *\{/gm;
/** The lines that the finding quotes or blames, and those that its verified fix rewrites. */
async function siteOf(finding, { reproducer, fixVerified }, sources) {
    const { repo, change } = sources;
    const { file, side, causedBy } = finding;
    const read = async (path) => (await repo.read(change.target.head, path)) ?? '';
    const places = side === 'base' ? [] : [{ file, ...(0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .spanOf */ .ee)(finding) }];
    if (causedBy)
        places.push({ file: causedBy.file, start: causedBy.line, end: causedBy.line });
    for (const edit of (fixVerified && reproducer?.fix) || []) {
        const before = await read((0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanPath */ .ts)(edit.file));
        const after = (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdit */ .HU)(before, edit);
        if (after.ok)
            places.push({ file: (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_4__/* .cleanPath */ .ts)(edit.file), ...(0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteBetween */ .hY)(before, after.value) });
    }
    const lines = new Map();
    for (const place of places) {
        for (const text of (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(await read(place.file)).slice(place.start - 1, place.end)) {
            const line = { file: place.file, text: text.trim() };
            if (/\w/.test(text))
                lines.set(`${line.file}:${line.text}`, { ...line, count: await countOf(line, sources) });
        }
    }
    const used = wordsOf([reproducer?.command, ...(reproducer?.files ?? []).map(({ content }) => content)].join('\n'));
    const defined = [...(await read(file)).matchAll(DEFINITION)].map((match) => match.slice(1).join(''));
    const names = [...new Set(defined)].filter((name) => used.has(name));
    return { revision: change.target.head, lines: [...lines.values()], names };
}
function storedSite(finding) {
    return (0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factsOf */ .xS)(finding, 'tried').findLast(({ site }) => site)?.site ?? { revision: '', lines: [], names: [] };
}
/** A line that has only moved, to any file of the change, still stands. */
async function goneLines({ lines }, sources) {
    const counts = await Promise.all(lines.map((line) => countOf(line, sources)));
    return lines.filter((line, index) => (counts[index] ?? 0) < line.count);
}
/** A reproducer that looks for one of these may well give up before its assertion. */
async function lostNames(finding, { repo, change }) {
    const code = ((await repo.read(change.target.head, finding.file)) ?? '').replace(/(^|\s)(\/\/|#|\/?\*).*/g, '');
    const words = wordsOf(code);
    return storedSite(finding).names.filter((name) => !words.has(name));
}
/** The head's files with each line that is gone written over the line most like it. Empty if none is like it. */
async function putBack(site, sources) {
    const edited = new Map();
    const standing = new Set(site.lines.map(({ text }) => text.trim()));
    for (const faulty of await goneLines(site, sources)) {
        const files = await filesFor(faulty.file, sources);
        const rows = files.flatMap(({ path, lines }) => lines.map((line) => ({ path, lines, text: line.trim() })));
        const [best] = rows
            .filter(({ text }) => !standing.has(text) && text.length <= faulty.text.length / ALIKE)
            .map((row) => ({ ...row, likeness: (0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_5__/* .likeness */ .$R)(row.text, faulty.text.trim()) }))
            .filter((row) => row.likeness >= ALIKE)
            .sort((a, b) => b.likeness - a.likeness);
        if (!best)
            continue;
        const restore = (line) => line.trim() === best.text ? line.replace(best.text, () => faulty.text) : line;
        edited.set(best.path, (edited.get(best.path) ?? best.lines).map(restore));
    }
    return [...edited].map(([path, lines]) => ({ path, content: lines.join('\n') }));
}
async function countOf({ file, text }, sources) {
    const needle = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutSpace */ .BB)(text);
    const own = (await sources.repo.read(sources.change.target.head, file)) ?? '';
    const others = programsOf(sources.change).filter(({ path }) => path !== file);
    const lines = [...own.split('\n'), ...others.flatMap((other) => (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .addedLines */ .u4)(other))];
    return lines.filter((line) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutSpace */ .BB)(line).includes(needle)).length;
}
/** Where a line of `file` may be now: there, or in a file that the change adds or renames. */
async function filesFor(file, { repo, change }) {
    const moved = programsOf(change).filter(({ status }) => status === 'added' || status === 'renamed');
    const paths = new Set([file, ...moved.map(({ path }) => path)]);
    return Promise.all([...paths].map(async (path) => ({ path, lines: (await repo.read(change.target.head, path))?.split('\n') ?? [] })));
}
function programsOf({ files }) {
    return files.filter(({ path }) => (0,_change_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isProgram */ .Vd)(path) && !(0,_change_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path));
}
function wordsOf(text) {
    return new Set(text.match(/[\w$]+/g));
}


/***/ }),

/***/ 31975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LD: () => (/* binding */ decide),
  Hs: () => (/* binding */ dismissalOf),
  u3: () => (/* binding */ historiesOf)
});

// EXTERNAL MODULE: ./build/finding/assess.js + 2 modules
var assess = __webpack_require__(28000);
// EXTERNAL MODULE: ./build/finding/evidence.js
var evidence = __webpack_require__(17377);
// EXTERNAL MODULE: ./build/finding/facts.js
var finding_facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/join.js
var join = __webpack_require__(79072);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/finding/claim.js
var finding_claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/proof.js
var finding_proof = __webpack_require__(78296);
;// CONCATENATED MODULE: ./build/finding/migration.js




/**
 * The facts behind a finding that was stored with only its derived fields, as format 1 allows. Assessed on the same
 * commits, they give those fields again.
 */
function factsBehind(finding, at, revision) {
    const { status, dropReason, proof, ruling, history, anchor, severity, secret, duplicateOf } = finding;
    const now = { run: 1, at };
    // What led to a closure happened on other commits, or it would count as a return.
    const then = status === 'fixed' ? { run: 0, at: '' } : now;
    const [lens = '', ...others] = finding.lenses;
    const claim = { ...finding_claim/* Candidate */.yj.parse(finding), severity: finding.claimedSeverity ?? severity };
    if (status === 'question')
        claim.kind = 'question';
    const test = proof?.reproducer ? (0,finding_proof/* testOf */.kT)(proof.reproducer) : proof?.origin && finding.id;
    const inDoubt = finding.doubted === true || (status === 'question' && proof?.status === 'reproduced');
    const lapsed = (0,finding_finding/* hasLapsed */.WA)(finding);
    const told = status === 'note' ? 'note' : dropReason === 'low-impact' || dropReason === 'refuted' ? dropReason : ruling;
    const rejected = dropReason === 'fabricated' || dropReason === 'off-diff' || dropReason === 'false-absence';
    const facts = [
        { type: 'raised', ...then, lens, claim, secret },
        ...others.map((other) => ({ type: 'seconded', ...then, lens: other })),
        ...finding.remarks.map((remark) => ({ type: 'noted', ...then, remark })),
        history && { type: 'recalled', ...now, place: finding_claim/* Citation */.uu.parse(finding), wasFixed: history === 'returned' },
        rejected && { type: 'rejected', ...now, reason: dropReason },
        (told || finding.claimedSeverity) && {
            type: 'ruled',
            ...then,
            ruling: told ?? 'keep',
            severity,
            // A refutation left a finding standing only if its quote was false, or if it made a question of it.
            counter: told === 'refuted' ? dropReason === 'refuted' || status === 'question' : undefined,
        },
        status === 'nit' && (0,finding_claim/* isSerious */.$7)(claim.severity) && { type: 'unused', ...then },
        duplicateOf && { type: 'repeats', ...now, of: duplicateOf },
        proof && {
            type: 'tried',
            ...(lapsed ? { ...now, at: '' } : then),
            proof: { ...proof, ...(lapsed && { status: 'reproduced' }), fixPatch: undefined },
            test,
            site: siteOf(finding, revision),
            refuted: proof.status !== 'reproduced' && (inDoubt || dropReason === 'refuted'),
        },
        proof?.origin && !proof.unaudited && { type: 'audited', ...then, test, doubted: inDoubt },
        status === 'fixed' && { type: 'closed', ...now, by: finding.closedBy ?? 'judge' },
        (anchor || proof?.fixPatch) && { type: 'placed', ...now, anchor, fixPatch: proof?.fixPatch },
        status === 'blocking' && { type: 'blocked', ...now, severity, test: proof?.origin && test },
        status === 'dismissed' && { type: 'dismissed', run: 0, at: '', by: '', reason: '', ...finding.dismissal },
    ];
    return facts.flatMap((fact) => fact || []);
}
function siteOf({ file, quote, side, proof }, revision) {
    const quoted = side === 'base' ? [] : [{ file, find: quote }];
    const lines = [...quoted, ...(proof?.reproducer?.fix ?? [])].flatMap((edit) => (0,change/* splitLines */.uz)(edit.find).map((text) => ({ file: edit.file, text, count: 1 })));
    return { revision, lines: lines.filter(({ text }) => /\w/.test(text)), names: [] };
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/review/draft.js
var review_draft = __webpack_require__(96866);
// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
;// CONCATENATED MODULE: ./build/review/decide.js









/** Joins `learnt` to what a review already holds, and gives every status and the verdict anew. */
function decide(draft, learnt = [], dismissals = []) {
    const at = (0,review_draft/* rangeOf */.b)(draft);
    const known = (0,join/* join */.f)(historiesOf(draft), learnt);
    const decided = (0,assess/* assess */.n)(known, at).flatMap((finding) => decisionsOn(finding, at, dismissals));
    const findings = (0,assess/* assess */.n)((0,join/* join */.f)(known, decided), at, draft.plan?.hotspots);
    const outdated = unsettled(draft.findings);
    const isCurrent = (text) => !outdated.includes(text);
    const shortfalls = [...new Set([...draft.shortfalls.filter(isCurrent), ...unsettled(findings)])];
    const gaps = [...new Set([...shortfalls, ...draft.gaps.filter(isCurrent)])];
    const complete = shortfalls.length === 0;
    const { disposition } = (0,verdict/* verdictOf */.V)({ ...draft, findings, complete });
    // The verdict leads the file, for whoever opens it.
    const lead = { version: draft.version, disposition, complete };
    return Object.assign({ ...lead }, draft, lead, { findings, shortfalls, gaps });
}
function historiesOf({ findings, change }) {
    const revision = /^[0-9a-f]+$/.exec(change.head ?? '')?.[0] ?? '';
    return findings.map((finding) => ({
        id: finding.id,
        facts: finding.facts?.length ? finding.facts : factsBehind(finding, (0,review_draft/* rangeOf */.b)({ change }), revision),
    }));
}
function dismissalOf({ id, by, reason }) {
    return { id, facts: [{ type: 'dismissed', run: 0, at: '', by, reason }] };
}
/** That a finding blocked is itself a fact, and the one that keeps later opinions from clearing it. */
function decisionsOn(finding, at, dismissals) {
    const { id, status, severity, proof, facts } = finding;
    const dismissal = dismissals.find((each) => each.id === id);
    if (dismissal && status !== 'dropped')
        return [dismissalOf(dismissal)];
    const test = proof?.status === 'reproduced' ? (0,evidence/* weigh */.v)(finding, at)?.test : undefined;
    if (status !== 'blocking' || (0,finding_facts/* factsOf */.xS)(finding, 'blocked').some((fact) => !test || fact.test === test))
        return [];
    return [{ id, facts: [{ type: 'blocked', run: facts.at(-1)?.run ?? 0, at, severity, test }] }];
}
/** The default gate lets an unproven finding pass. It must not pass because a fault kept it from being proved. */
function unsettled(findings) {
    const obstacles = new Set(findings.flatMap((finding) => (0,finding_finding/* isOpen */.nT)(finding) || finding.status === 'fixed' ? (finding.proof?.obstacle ?? []) : []));
    const lapsed = findings.filter(finding_finding/* hasLapsed */.WA).map(({ id }) => id);
    const remedy = 'Run the review again or, if the bug is gone, comment `deep-review dismiss ID reason`.';
    return (0,words/* present */.Eb)([
        ...[...obstacles].map((obstacle) => `A serious finding could not be put to the proof. ${obstacle}`),
        lapsed.length && `Reproduced earlier, and now neither shown again nor shown fixed: ${(0,words/* someOf */.yU)(lapsed)}. ${remedy}`,
    ]);
}


/***/ }),

/***/ 96866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ rangeOf),
/* harmony export */   x: () => (/* binding */ emptyDraft)
/* harmony export */ });
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93877);

/** A review in which nothing has happened yet. */
function emptyDraft(settings, target, pull) {
    return {
        version: _review_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_VERSION */ .M6,
        name: settings.name,
        shortfalls: [],
        change: {
            head: target ? target.headCommit : (pull?.headSha ?? null),
            mergeBase: target?.mergeBase ?? null,
            range: target && rangeOf({ change: { head: target.head, mergeBase: target.base } }),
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
        usage: _review_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ,
        durationMs: 0,
    };
}
function rangeOf({ change }) {
    return change.range ?? `${change.mergeBase?.slice(0, 12)}..${change.head?.slice(0, 12)}`;
}


/***/ }),

/***/ 48856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gb: () => (/* binding */ briefOf),
/* harmony export */   Mn: () => (/* binding */ runWithRetry),
/* harmony export */   NR: () => (/* binding */ learnt),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   oq: () => (/* binding */ inBatches),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95133);

/** Whether this very review has added a fact of one of these types. */
function learnt(finding, { stamp }, ...types) {
    return (0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .xS)(finding, ...types).some(({ run }) => run === stamp.run);
}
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
/** A finding as a model is shown it. */
function briefOf(finding) {
    const { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion } = finding;
    return { id, title, severity, kind, confidence, file, line, side, quote, causedBy, body, trigger, suggestion };
}


/***/ })

};
