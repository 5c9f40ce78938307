export const id = 6450;
export const ids = [6450];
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
/* harmony export */   j9: () => (/* binding */ openPosting),
/* harmony export */   ys: () => (/* binding */ openForge)
/* harmony export */ });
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
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(6325)]).then(__webpack_require__.bind(__webpack_require__, 89484))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(7289)]).then(__webpack_require__.bind(__webpack_require__, 96267))).openGitlab(address, fetch);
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

/***/ 35902:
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

// EXTERNAL MODULE: ./build/finding/status.js
var finding_status = __webpack_require__(77542);
;// CONCATENATED MODULE: ./build/finding/assess.js







/** The findings that these facts make on the commits `at`, ranked. This is the one place that gives a status. */
function assess(histories, at, hotspots = []) {
    const weighed = histories.flatMap((history) => (0,evidence/* weigh */.v)(history, at) ?? []);
    const findingOf = ({ evidence, shown }, more = {}) => {
        const finding = { ...shown, ...(0,finding_status/* statusOf */.c)({ ...evidence, ...more }), priority: 0 };
        return { ...finding, priority: priorityOf(finding, hotspots) };
    };
    const covers = coversOf(weighed.map((each) => findingOf(each)), at);
    return ranked(weighed.map((each) => {
        const { id } = each.shown;
        const finding = findingOf(each, { covered: covers.has(id) });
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
    if (!repeat.requested && (0,finding_finding/* needsProof */.cp)(original) && (0,quote/* onSameLines */.dk)(original, repeat)) {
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
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77542);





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
    const requested = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'suspected').length > 0 || undefined;
    const claimed = requested ? (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD)(raised.claim.severity, 'high') : raised.claim.severity;
    const floor = blocked?.severity ?? (proof?.status === 'reproduced' && !doubted ? claimed : 'nit');
    const severity = (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .worseOf */ .WD)(graded.severity, (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(graded.severity) ? 'nit' : floor);
    const claimedSeverity = severity === raised.claim.severity ? undefined : raised.claim.severity;
    const refutedByProver = trial?.type === 'tried' && trial.refuted === true;
    const isPartial = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'audited').some(({ test, partialFix }) => partialFix && test === trial?.test);
    const recalled = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(here, 'recalled');
    const placed = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(here, 'placed').at(-1);
    const { lens: _, ...claim } = raised.claim;
    const evidence = {
        severity,
        needsProof: (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .needsProof */ .cp)({ severity, claimedSeverity, requested }),
        asks: graded.kind === 'question',
        security: graded.category === 'security',
        secret: raised.secret === true,
        removed: raised.onlyIn !== undefined,
        dismissed: false,
        closed: closed !== undefined,
        established,
        blockedBefore: blocked !== undefined,
        rejected: (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'rejected').at(-1)?.reason,
        covered: false,
        // A refutation that rests on a false quote counts for nothing.
        ruling: ruled?.ruling === 'refuted' && ruled.counter === false ? undefined : ruled?.ruling,
        proof: proof?.status,
        doubted,
        refutedByProver,
    };
    const dismissed = dismissalIn(history, (0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c)(evidence).status === 'blocking');
    return {
        test: trial?.test,
        evidence: { ...evidence, dismissed: dismissed !== undefined },
        shown: {
            id: history.id,
            ...claim,
            ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(since, 'recalled').findLast(({ place }) => place)?.place,
            ...graded,
            severity,
            claimedSeverity,
            lenses: [...new Set([raised, ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'raised', 'seconded')].map(({ lens }) => lens))],
            proof: proof && {
                ...proof,
                fixVerified: proof.fixVerified && !doubted && !isPartial,
                fixPatch: placed?.fixPatch,
            },
            remarks: since.facts.flatMap(({ remark, ...fact }) => remark && (remark.by !== 'memory' || fact.at === at) ? [remark] : []),
            ruling: ruled?.ruling,
            doubted: doubted || refutedByProver || undefined,
            secret: raised.secret,
            onlyIn: raised.onlyIn,
            requested,
            history: closed ? 'fixed' : recalled.some(({ wasFixed }) => wasFixed) ? 'returned' : recalled[0] && 'open',
            closedBy: closed?.by,
            dismissal: dismissed && { by: dismissed.by, reason: dismissed.reason },
            anchor: placed?.anchor,
            facts: history.facts,
        },
    };
}
/** The last word that counts, if it is a dismissal. `blocks` says what the finding would do without one. */
function dismissalIn(history, blocks) {
    // Two jobs may have read one comment under different rules, and the stricter reading holds.
    const refused = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'dismissed').filter(({ moot, lesserOnly }) => moot || (blocks && lesserOnly));
    const last = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'dismissed', 'reopened')
        .filter((fact) => fact.type === 'reopened' || !refused.some(({ by, order }) => by === fact.by && order === fact.order))
        .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
        .at(-1);
    return last?.type === 'dismissed' ? last : undefined;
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
        // A job that found it open on these commits is not answered by what a later job saw on others.
        const foundOpen = closed.at !== at && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'recalled').some((fact) => fact.at === at && !fact.wasFixed);
        return (!foundOpen && (byRun || !established) && ![...failing, ...(byRun ? [] : (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(history, 'raised'))].some(reopens));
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

/***/ 77542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* unused harmony export STATUS_TABLE */
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);

const is = (status) => ({ status });
const dropped = (dropReason) => ({ status: 'dropped', dropReason });
const hasRun = ({ proof }) => proof !== undefined && proof !== 'not-run' && proof !== 'inconclusive';
/** The first row that fits gives the status. What code or a maintainer established stands above what a model said. */
const STATUS_TABLE = [
    ['dismissed', (it) => it.dismissed, is('dismissed')],
    ['closed', (it) => it.closed, is('fixed')],
    ['a secret that only the history holds', (it) => it.removed, is('suggestion')],
    ['a secret', (it) => it.secret, is('blocking')],
    ['reproduced before', (it) => it.established, is('blocking')],
    ['reproduced now', (it) => it.proof === 'reproduced' && !it.doubted, is('blocking')],
    ['blocked before, and no run has settled it', (it) => it.blockedBefore && !hasRun(it), is('blocking')],
    ['a false quote', (it) => it.rejected === 'fabricated', dropped('fabricated')],
    ['outside the change', (it) => it.rejected === 'off-diff', dropped('off-diff')],
    ['not missing after all', (it) => it.rejected === 'false-absence', dropped('false-absence')],
    ['a duplicate', (it) => it.covered, dropped('duplicate')],
    ['lesser, and harmless', (it) => !it.needsProof && it.ruling === 'low-impact', dropped('low-impact')],
    ['lesser, and refuted', (it) => !it.needsProof && it.ruling === 'refuted', dropped('refuted')],
    ['refuted by judge and prover', (it) => it.ruling === 'refuted' && it.refutedByProver, dropped('refuted')],
    ['lesser, and worth a line', (it) => !it.needsProof && it.ruling === 'note', is('note')],
    ['taste', (it) => it.severity === 'nit', is('nit')],
    ['a lesser question', (it) => !(0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(it.severity) && it.asks, is('question')],
    ['lesser', (it) => !(0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(it.severity), is('suggestion')],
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


/***/ }),

/***/ 55108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kf: () => (/* binding */ commandsOf),
  fs: () => (/* binding */ findingToProve),
  u8: () => (/* binding */ namesFinding),
  Gr: () => (/* binding */ parseCommands),
  OH: () => (/* binding */ saysMoreThanId),
  et: () => (/* binding */ subjectOf),
  Tn: () => (/* binding */ wantsAfresh)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(83825);
;// CONCATENATED MODULE: ./build/forge/own-words.js

/** GitLab's quote of several lines, which CommonMark would read as two empty quotes with plain text between them. */
const FENCED_QUOTE = /^ {0,3}>{3,}[ \t]*\r?\n[\s\S]*?(^ {0,3}>{3,}[ \t]*\r?$|(?![\s\S]))/gm;
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|q|del|s)\b/gi;
const LINE_END = /\r\n?|\n/;
/** Marks the lines of a code block. The parser lets no such character through. */
const CODE = '\0';
/**
 * The lines that a reader of a comment takes for its writer's own: not those in a quote or a comment. What only looks
 * like markup, as in `__proto__` or `Array<string>`, stays as it was typed.
 */
function ownLines(markdown) {
    const source = markdown.replace(FENCED_QUOTE, '');
    let quoted = 0;
    const textOf = (node, inline) => {
        if (node.type === 'html') {
            const tags = [...node.value.matchAll(QUOTING_TAG)];
            for (const [, closes] of tags)
                quoted = Math.max(quoted + (closes ? -1 : 1), 0);
            const isWord = inline && quoted === 0 && tags.length === 0 && !node.value.startsWith('<!');
            return isWord ? node.value.replace(/\s+/g, ' ') : '';
        }
        if (node.type === 'blockquote' || node.type === 'break')
            return '\n';
        if (node.type === 'code') {
            const lines = quoted > 0 ? [] : ['```', ...node.value.split(LINE_END), '```'];
            return `\n${lines.map((line) => `${CODE}${line}\n`).join('')}`;
        }
        if (node.type === 'text')
            return quoted > 0 ? '' : node.value;
        if (node.type === 'inlineCode')
            return quoted > 0 ? '' : `\`${node.value.replace(/\s+/g, ' ')}\``;
        const isProse = node.type === 'paragraph' || node.type === 'heading';
        const text = 'children' in node ? node.children.map((child) => textOf(child, inline || isProse)).join('') : '';
        if (text && (node.type === 'emphasis' || node.type === 'strong')) {
            const mark = (source[node.position?.start.offset ?? 0] === '_' ? '_' : '*').repeat(node.type === 'strong' ? 2 : 1);
            return mark + text + mark;
        }
        return isProse ? `${text}\n` : text;
    };
    return textOf((0,lib/* fromMarkdown */.Y)(source), false)
        .split(LINE_END)
        .map((line) => ({ text: line.replace(CODE, ''), isCode: line.startsWith(CODE) }));
}

;// CONCATENATED MODULE: ./build/forge/commands.js



const NAMES = ['review', 'dismiss', 'reopen', 'prove', 'fix'];
const ADDRESS = /^[/@]?deep-review(?:[:,]?\s+|[:,]?$)(.*)$/i;
const FIRST_WORD = /^([a-z]+)(?:[\s:,.!]+|$)(.*)$/i;
const EMPHASIS = /^([*_]{1,3})(.+?)\1/;
/** Other ways to open a command, each with its plain form. */
const SPELLINGS = [
    [/^please\b[\s,]*/i, ''],
    [EMPHASIS, '$2'],
    [/^re-?review\b/i, 'review'],
    [/^re-open\b/i, 'reopen'],
    [/^full\s+(re-?)?review\b/i, 'review full'],
];
/** Words that add nothing to a command. */
const FILLER = /^(please|thanks|again|now|it|this|that|them|all|the|in|pr|mr|change|findings?|bugs?|blockers?)$/;
const ID = /^[0-9a-f]{8}$/;
const LEADING_ID = /^[`*#]*([0-9a-f]{8})(?![\w-])[`*]*(?:[\s,]+(?:and\s+)?(?=[`*#]*[0-9a-f]{8}(?![\w-])))?/i;
const ONE_WORD_QUESTIONS = ['why', 'how', 'explain', 'summarise', 'summarize'];
/** Our own comments are told by their marker and not by their author, who may be a person that gives commands too. */
function commandsOf({ author, body }) {
    return author.bot || (0,markers/* bearsMarker */.OH)(body) ? [] : parseCommands(body);
}
/** Each line of the writer's own that begins with our name. A question or a claim may go on over the next lines. */
function parseCommands(body) {
    if (!/deep-review/i.test(body))
        return [];
    const said = [];
    for (const line of ownLines(body)) {
        const first = line.isCode ? undefined : ADDRESS.exec(unwrapped(line.text.trim().replace(EMPHASIS, '$2')))?.[1];
        if (first === undefined)
            said.at(-1)?.rest.push(line);
        else
            said.push({ first: first.trim(), rest: [] });
    }
    return said.flatMap(({ first, rest }) => commandsIn(first, rest));
}
/** People copy a command with its backticks. But a sentence that opens with one in backticks only mentions it. */
function unwrapped(line) {
    const [, inside, after = ''] = /^`([^`]*)`(.*)$/.exec(line) ?? [];
    return inside !== undefined && (after === '' || /^\S+\s+dismiss\s/i.test(inside)) ? inside + after : line;
}
function commandsIn(first, lines) {
    const joined = (some) => some.map((line) => `\n${line.text}`).join('');
    const [rest, prose] = [joined(lines), joined(lines.filter(({ isCode }) => !isCode)).trim()];
    const plain = SPELLINGS.reduce((line, [spelling, meant]) => line.replace(spelling, meant), first);
    const [, written = '', text = ''] = FIRST_WORD.exec(plain) ?? [];
    const word = written.toLowerCase();
    const name = NAMES.find((each) => each === word);
    const question = { name: 'question', text: (first + rest).trim() };
    if (name === 'prove')
        return [{ name, text: (text + rest).trim() }];
    if (name === 'dismiss' || name === 'reopen')
        return dismissalsIn(name, text, prose) ?? [question];
    if (name)
        return [(!asks(text) && orderIn(name, text)) || question];
    const isLoneWord = word !== '' && text + prose === '' && !ONE_WORD_QUESTIONS.includes(word);
    const isMistyped = !first.includes('?') && NAMES.some((each) => isSlipFor(word, each));
    return plain + prose === '' || isLoneWord || isMistyped ? [{ name: 'help', text: written }] : [question];
}
/** `review` and `fix` take no prose: a sentence that opens with one of them only talks about it. */
function orderIn(name, text) {
    const words = wordsOf(text);
    if (name === 'fix')
        return words.every((word) => ID.test(word)) ? { name, text: '' } : undefined;
    const how = words.join(' ');
    if (how === '')
        return { name, text: '' };
    if (how === 'full' || how === 'fully')
        return { name, text: 'full' };
    return isSlipFor(how, 'full') ? { name: 'help', text: `review ${text}` } : undefined;
}
/** One command for each id. Undefined if it asks, though a reason after an id may hold a question that it answers. */
function dismissalsIn(name, text, nextLines) {
    const ids = [];
    let after = text;
    for (let found = LEADING_ID.exec(after); found; found = LEADING_ID.exec(after)) {
        ids.push(found[1] ?? '');
        after = after.slice(found[0].length);
    }
    const goesOn = name === 'dismiss' && !hasWords(after) && !asks(after);
    const reason = goesOn ? ` ${nextLines.replace(/\s+/g, ' ')}` : after;
    if (ids.length > 0 ? /[?？][\s!?)*_]*$/.test(reason) : asks(reason))
        return undefined;
    return (ids.length > 0 ? [...new Set(ids)] : ['']).map((id) => ({ name, text: (id + reason).trim() }));
}
const asks = (text) => /？|\?(?![\w.=])/.test(text.replace(/`[^`]*`/g, ''));
const hasWords = (text) => /[\p{L}\d]/u.test(text);
function wordsOf(text) {
    return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.test(word));
}
/** One letter is wrong, or the right ones stand in the wrong order. */
function isSlipFor(word, meant) {
    const letters = (text) => text.split('').sort().join('');
    return word !== meant && word[0] === meant[0] && ((0,mod/* distance */.Io)(word, meant) === 1 || letters(word) === letters(meant));
}
function wantsAfresh({ name, text }) {
    return name === 'review' && text === 'full';
}
/**
 * The finding that a `prove` means. `inThread` is the one in whose thread it stands. A claim may open with a commit or a
 * date that looks like an id, so an id that more words follow must be one of `known`.
 */
function findingToProve({ name, text }, inThread, known = []) {
    const [id = inThread, ...more] = wordsOf(text);
    if (name !== 'prove' || !id)
        return undefined;
    return (more.length > 0 ? known.includes(id) : id === inThread || ID.test(id)) ? id : undefined;
}
function saysMoreThanId({ text }) {
    return wordsOf(text).length > 1;
}
const FIRST_ID = /^`?#?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/;
const REASON_LENGTH = 500;
function namesFinding({ text }) {
    return /^`?[0-9a-f]{8}\b/i.test(text);
}
/** The finding and the reason of a `dismiss` or a `reopen`. `inThread` is the finding in whose thread it stands. */
function subjectOf(command, inThread) {
    const [, id, reason = ''] = inThread && !namesFinding(command) ? ['', inThread, command.text] : (FIRST_ID.exec(command.text) ?? []);
    return { id: id?.toLowerCase(), reason: hasWords(reason) ? reason.trim().slice(0, REASON_LENGTH) : '' };
}


/***/ }),

/***/ 29409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   NS: () => (/* binding */ unreadablePull),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   dG: () => (/* binding */ checkAnswer)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37428);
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
/** Throws if a successful answer lacks what is read from it. A write that is answered so may have landed. */
function checkAnswer(service, { method, path }, body) {
    const [, shape] = service.answers.find(([call]) => call.test(`${method} ${path}`)) ?? [];
    const issue = shape?.safeParse(body).error?.issues[0];
    if (!issue)
        return;
    const fault = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([zod__WEBPACK_IMPORTED_MODULE_3__/* .toDotPath */ .sR(issue.path), issue.message.replace(/^Invalid input: /, '')]).join(': ');
    throw new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8(method === 'GET' ? 'failed' : 'unavailable', `The answer to ${method} ${path} is not in ${service.name}'s form (${fault}).`, { remedy: `Check that ${service.apiUrl} is ${service.name}'s API, and that no proxy answers in its place.` });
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
/* harmony export */   jS: () => (/* binding */ answerMarkOf),
/* harmony export */   qT: () => (/* binding */ findingMarkOf),
/* harmony export */   rz: () => (/* binding */ answerMarker),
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
const ANSWER_MARKER = /^<!-- deep-review-answer:([^\n]*):([\w-]+)(?: \$([\d.]+))? -->/;
function answerMarker({ name, to, costUsd }) {
    return `<!-- deep-review-answer:${escaped(name)}:${to}${costUsd ? ` $${costUsd.toFixed(4)}` : ''} -->`;
}
function answerMarkOf(body, name) {
    const [, marked, to, cost] = ANSWER_MARKER.exec(body) ?? [];
    return to && marked === escaped(name) ? { name, to, costUsd: Number(cost) || 0 } : undefined;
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

/***/ 16273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   hn: () => (/* binding */ findingOfThread),
/* harmony export */   oy: () => (/* binding */ answerTo),
/* harmony export */   sZ: () => (/* binding */ oldestFirst),
/* harmony export */   uu: () => (/* binding */ threadOf)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20939);

/** On GitHub each place counts its comments apart. */
function keyOf({ place, id }) {
    return `${place}-${id}`;
}
function oldestFirst(a, b) {
    return a.createdAt - b.createdAt || a.id - b.id;
}
function threadOf(comment, threads) {
    const holds = ({ comments }) => comments.some((each) => keyOf(each) === keyOf(comment));
    return threads.find(holds) ?? { comments: [comment] };
}
/** The id of the finding with which we opened this thread, if we did. */
function findingOfThread({ comments: [first] }, self, name) {
    return first?.author.id === self.id ? (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .findingMarkOf */ .qT)(first.body, name)?.id : undefined;
}
function answerTo(comment, threads, self, name) {
    return threads
        .flatMap(({ comments }) => comments)
        .find(({ author, body }) => author.id === self.id && (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .answerMarkOf */ .jS)(body, name)?.to === keyOf(comment));
}


/***/ }),

/***/ 81107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ claimsToBeSummary),
/* harmony export */   I: () => (/* binding */ recall)
/* harmony export */ });
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _forge_markers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20939);
/* harmony import */ var _forge_port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28721);
/* harmony import */ var _dismissals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8086);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49806);





/** What our comment remembers of earlier reviews, and what people have dismissed since. Never rejects. */
async function recall(forge, name, warn, selfDismiss = true) {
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
        const stored = (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .readStates */ .rs)((0,_forge_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenBy */ .xO)(self, marked).map(({ body }) => body), name);
        const dismissals = await (0,_dismissals_js__WEBPACK_IMPORTED_MODULE_2__/* .readDismissals */ .t)(forge, comments, { name, self, selfDismiss, previous: stored.review }, warn);
        return { source: 'comment', previous: stored.review, dismissals, shortfall: (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(stored) };
    }
    catch (error) {
        const problem = `Earlier findings could not be read. ${(0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`;
        warn(problem);
        // A token that may not read comments has written none. After an outage, though, a blocker may be waiting there.
        return { source: 'none', dismissals: [], shortfall: (0,_forge_port_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFault */ .nl)(error, 'denied', 'missing') ? undefined : problem };
    }
}
/** An edit may have put text above the marker, or taken it away. */
function claimsToBeSummary({ place, body }, name) {
    const marked = body.split('\n').some((line) => line.startsWith((0,_forge_markers_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryMarker */ .R8)(name)));
    return place === 'timeline' && (marked || (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsState */ .K7)(body, name));
}


/***/ }),

/***/ 8086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ readDismissals)
/* harmony export */ });
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95133);
/* harmony import */ var _forge_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55108);
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29409);
/* harmony import */ var _forge_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16273);




/** Every `dismiss` and `reopen` of people with write access, in the order in which they were written. */
async function readDismissals(forge, comments, { name, self, selfDismiss, previous }, warn) {
    const given = comments.toSorted(_forge_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .oldestFirst */ .sZ).flatMap((comment) => (0,_forge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .commandsOf */ .Kf)(comment)
        .filter((command) => command.name === 'dismiss' || command.name === 'reopen')
        .map((command) => ({ comment, command })));
    const allowed = new Map();
    for (const { author } of given.map(({ comment }) => comment)) {
        if (!allowed.has(author.id))
            allowed.set(author.id, await mayDismiss(forge, author, warn));
    }
    const heard = given.filter(({ comment }) => allowed.get(comment.author.id));
    const threads = heard.every(({ command }) => (0,_forge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .namesFinding */ .u8)(command)) ? [] : await forge.threads();
    const findings = previous?.findings ?? [];
    const stored = findings.flatMap((finding) => (0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .xS)(finding, 'dismissed').map((fact) => ({ ...fact, id: finding.id })));
    const barred = selfDismiss || heard.length + stored.length === 0 ? undefined : (await forge.pull()).author.toLowerCase();
    const isMoot = (id, order) => findings.some((finding) => finding.id === id && finding.status === 'fixed') ||
        stored.some((fact) => fact.moot && fact.id === id && fact.order === order);
    // A job with laxer options may have stored the author's dismissal, and its comment may be gone.
    const overruled = stored
        .filter(({ by, lesserOnly, moot }) => by.toLowerCase() === barred && !lesserOnly && !moot)
        .map(({ id, by, reason, order }) => ({ id, by, reason, order, lesserOnly: true }));
    let order = 0;
    const unexplained = new Map();
    const written = heard.flatMap(({ comment, command }) => {
        const { id, reason } = (0,_forge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(command, (0,_forge_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOfThread */ .hn)((0,_forge_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadOf */ .uu)(comment, threads), self, name));
        const by = comment.author.name;
        order = Math.max(order + 1, comment.createdAt);
        if (!id)
            return [];
        unexplained.delete(id);
        if (command.name === 'reopen')
            return [{ id, by, reason, order, reopens: true }];
        const lesserOnly = by.toLowerCase() === barred || undefined;
        if (reason)
            return [{ id, by, reason, order, lesserOnly, moot: isMoot(id, order) || undefined }];
        unexplained.set(id, by);
        return [];
    });
    for (const [id, by] of unexplained)
        warn(`Ignored a dismissal of ${id} by ${by}. Give a reason after the id.`);
    return [...overruled, ...written];
}
async function mayDismiss(forge, author, warn) {
    try {
        if (await forge.hasWriteAccess(author))
            return true;
        warn(`Ignored a dismissal by ${author.name}, who has no write access.`);
    }
    catch (error) {
        warn(`Ignored a dismissal by ${author.name}, whose access could not be checked. ${(0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(error)}`);
    }
    return false;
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
            const fails = replayed.some((fact) => fact.type === 'replayed' && (0,finding_proof/* twiceAtHead */.Yf)(fact.proof.runs, 'fail'));
            const isOver = status === 'fixed' ? !fails : replayed.some(({ type }) => type === 'closed');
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
// EXTERNAL MODULE: ./build/finding/assess.js + 1 modules
var assess = __webpack_require__(35902);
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
    const emptied = { tasks: [], strengths: [], votes: [], reviewers: [], gaps: [] };
    const left = { fingerprint: undefined, plan: undefined, synthesis: undefined, fix: undefined };
    return {
        ...review,
        ...emptied,
        ...left,
        shortfalls: review.shortfalls.slice(0, 3).map((text) => (0,words/* clipped */.cz)(text, PROSE_LENGTH)),
        findings,
    };
}
/** A finding that is cut must be raised again to be whole, so no file keeps its reading. */
function withShortProse(review) {
    const findings = review.findings.map((finding) => ({ ...shortened(finding, PROSE), remarks: [] }));
    return { ...review, files: [], findings };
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
/** How the verdict on `head` shows among the pull request's checks, so that a comment's job can change it there. */
const Check = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    /** The pull request's own CI job, and whether the verdict that it posted let it pass. */
    job: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY() }).optional(),
    /** A commit status was asked for. */
    status: schemas/* boolean */.zMY().optional(),
});
const State = schemas/* object */.Ikc({
    /** Absent until a review has run. */
    review: review/* Review */.p_.optional(),
    /** How many blockers there was no room for. */
    lostBlockers: schemas/* int */.Whr().default(0),
    check: Check.optional(),
    /** Dollars and milliseconds of each review so far. The cost is null for a model with no known price. */
    spent: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* number */.aig().nullable(), schemas/* number */.aig()])).optional(),
});
/** The line that ends our comment: as much of the review as `maxBytes` can hold. */
function packReview(review, maxBytes, lostBefore = 0, notes = {}) {
    const blockers = lostBefore + blockersIn(review);
    const stateOf = (kept) => ({ review: kept, lostBlockers: blockers - blockersIn(kept), ...notes });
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
        check: read[0]?.check,
        spent: read[0]?.spent,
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
    // Node's own fetch takes only a dispatcher of the undici release that it holds.
    const send = (url, init) => undici.fetch(url, { ...init, dispatcher });
    return send;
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
/* harmony export */   aw: () => (/* binding */ showsMended),
/* harmony export */   kU: () => (/* binding */ whyNotMendedBy)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87094);
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78296);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28008);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26883);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92420);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1661);
/* harmony import */ var _sabotage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58009);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88762);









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
    const restored = await resultWith(await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .putBack */ .pK)((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(finding), context));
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
    const undone = await (0,_repair_js__WEBPACK_IMPORTED_MODULE_5__/* .repair */ .I)(await undo(mend, (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(finding).revision, context), context);
    if (!undone.ok)
        return `No edit since the bug was proved can be undone at that quote. ${undone.error}`;
    const attempt = { reproducer, stored: true, finding };
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .controlRun */ .XU)('fixed', attempt, context, undone.value.files);
    if (result !== 'fail')
        return 'The stored reproducer does not fail when that edit is undone.';
    return whyNotReached(attempt, [mend.file], context);
}
/**
 * Whether a new reproducer, which passes on this head, shows the bug to be mended. It must fail once the faulty lines are
 * put back or, if they no longer fit, be the stored one in all but the names that have changed.
 */
async function showsMended(finding, reproducer, context) {
    const attempt = { reproducer, finding };
    const files = await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .putBack */ .pK)((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(finding), context);
    const restored = files.length > 0 ? await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .controlRun */ .XU)('fixed', attempt, context, files) : 'error';
    if (restored === 'fail')
        return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .resultIfBroken */ .ar)('head', attempt, context, { paths: files.map(({ path }) => path) })) !== 'pass';
    const lost = await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .lostNames */ .PR)(finding, context);
    const [old = [], now = []] = [finding.proof?.reproducer, reproducer].map((each) => JSON.stringify([each?.command, each?.files]).split(/\b/));
    const renamed = lost.length > 0 && old.length === now.length && old.every((word, at) => lost.includes(word) === (word !== now[at]));
    return (restored === 'error' && renamed && (await hasChanged(finding, context)) && (await callsCode(attempt, [], context)));
}
/** Whether the faulty code was taken out, with nothing written since that it could have moved into. */
async function wasRemoved(finding, sources) {
    const { repo, change } = sources;
    const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(finding);
    const status = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.file)?.status;
    const withdrawn = status === undefined || status === 'deleted' || (await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .lostNames */ .PR)(finding, sources)).length > 0;
    const own = site.lines.filter(({ file }) => file === finding.file);
    if (!withdrawn || own.length === 0 || (await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .goneLines */ .fx)({ ...site, lines: own }, sources)).length < own.length)
        return false;
    const written = change.files.filter((file) => file.role !== 'docs' && file.role !== 'test' && !site.additions?.includes((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .additionsOf */ .PM)(file)));
    for (const file of written) {
        const before = (site.revision && (await repo.read(site.revision, file.path))) ?? '';
        // Code that moves in brings words that the file did not have. In its own file, a rewording is enough to hide it.
        const words = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .wordsOf */ .Z9)(before);
        const isNew = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .addedLines */ .u4)(file).some((line) => file.path === finding.file && !/\b(import|exports?|__all__)\b/.test(line)
            ? !before.includes(line.trim())
            : [...(0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .wordsOf */ .Z9)(line)].some((word) => /^\D/.test(word) && !words.has(word)));
        const unseen = (0,_change_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .V)(file.path) && file.hunks.length === 0;
        if (isNew || unseen || file.status === 'renamed')
            return false;
    }
    return true;
}
/** A finding on deleted code has changed when that code is back. */
async function hasChanged(finding, sources) {
    if ((await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .goneLines */ .fx)((0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(finding), sources)).length > 0)
        return true;
    return finding.side === 'base' && (await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_3__/* .locateAt */ .ep)('base', finding, sources))?.changed !== true;
}
async function whyNotReached(attempt, also, context) {
    const { finding } = attempt;
    const lost = await (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .lostNames */ .PR)(finding, context);
    if (lost.length > 0)
        return `It passes, but it uses ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(lost)}, which ${finding.file} no longer has.`;
    return (await callsCode(attempt, also, context)) ? undefined : `It passes without running ${finding.file}.`;
}
async function callsCode(attempt, also, context) {
    const by = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .storedSite */ .br)(attempt.finding).inFunction ? _sabotage_js__WEBPACK_IMPORTED_MODULE_7__/* .uncallable */ .o : _sabotage_js__WEBPACK_IMPORTED_MODULE_7__/* .unloadable */ .e;
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .resultIfBroken */ .ar)('head', attempt, context, { paths: [attempt.finding.file, ...also], by })) !== 'pass';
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
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70370);
/* harmony import */ var _agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40273);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _finding_assess_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35902);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78296);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34937);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28008);
/* harmony import */ var _stages_stage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48856);
/* harmony import */ var _mending_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55297);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1661);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88762);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79505);













const PROOFS_AT_ONCE = 5;
/** The conversation gets this share of a proof's time, which leaves the rest for its final reproducer. */
const CONVERSATION_SHARE = 0.8;
/** Of several claims that are said to repeat one finding, one at a time is due: it may come to stand for the rest. */
async function dueForProof(findings, runner, stage) {
    const untried = findings.filter((each) => (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(each) && (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .needsProof */ .cp)(each) && !each.secret && !(0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .learnt */ .NR)(each, stage, 'tried'));
    const groups = new Map();
    for (const finding of untried) {
        const { id, proof } = finding;
        const group = (0,_finding_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .originalOf */ .z)(finding, stage.stamp.at) ?? id;
        if (groups.has(group) && group !== id)
            continue;
        // A test that has shown the bug was kept from running, and a weaker one must not answer in its place.
        if (proof?.obstacle && (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .learnt */ .NR)(finding, stage, 'replayed') && !(0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding))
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
        const gaps = proof.obstacle ? [] : [`Serious findings were not tested. ${context.error}`];
        return { observed: findings.map(({ id }) => ({ id, type: 'tried', proof })), gaps };
    }
    const tried = await (0,p_limit__WEBPACK_IMPORTED_MODULE_12__/* ["default"] */ .A)(PROOFS_AT_ONCE).map(findings, (finding) => proveOne(finding, runner, context.value, stage).catch((error) => ({
        task: { name: `prove:${finding.id}`, status: 'failed', error: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), turns: 0 },
        observed: [{ id: finding.id, type: 'tried', proof: (0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .notRun */ .nE)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)) }],
    })));
    return { observed: tried.flatMap(({ observed }) => observed), tasks: tried.map(({ task }) => task) };
}
async function proveOne(finding, runner, context, stage) {
    const name = `prove:${finding.id}`;
    const signal = (0,_signals_js__WEBPACK_IMPORTED_MODULE_5__/* .anySignal */ .J)([stage.signal, deadline(1, context)]);
    const session = runner.session(finding);
    const outcome = await (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithRetry */ .Mn)({
        name,
        context: (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .contextOf */ .Vm)(finding, stage),
        text: await taskText(finding, runner, stage),
        submit: 'submit_proof',
        target: stage.change.target,
        run: session.prove,
        explore: session.explore,
        object: (submitted) => objection(submitted, finding, session.proofs, context),
        mends: 2,
        maxTurns: 12,
        signal: deadline(CONVERSATION_SHARE, context),
    }, stage);
    // The program ran the prover's trials itself, so a proof that held before the work broke off still holds.
    const cutShort = async (error) => {
        const held = session.proofs.findLast((proof) => proof.status === 'reproduced');
        const proof = held ? unlessFlaky(held, session.proofs) : (0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .notRun */ .nE)(error);
        return {
            task: { name, status: 'failed', error, turns: outcome.turns },
            observed: await triedWith(proof, finding, context),
        };
    };
    if (!outcome.ok)
        return cutShort(outcome.error);
    const task = (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .recordOf */ .zv)(name, outcome);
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
    const findings = (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('findings', [{ ...(0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .briefOf */ .Gb)(finding), judge }]);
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
    const site = isProof ? await (0,_site_js__WEBPACK_IMPORTED_MODULE_10__/* .siteOf */ .zU)(finding, proof, context) : undefined;
    const tried = { id, type: 'tried', proof, test: reproducer && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .testOf */ .kT)(reproducer), site };
    const mended = (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) && reproducer && status === 'not-reproduced' && (await (0,_mending_js__WEBPACK_IMPORTED_MODULE_8__/* .showsMended */ .aw)(finding, reproducer, context));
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
        const citation = await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_6__/* .confirm */ .lJ)(submitted.counter, context);
        if (!citation)
            return (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_6__/* .notFound */ .mX)(submitted.counter);
        return (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) ? (0,_mending_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotMendedBy */ .kU)(citation, finding, context) : undefined;
    }
    const reproducer = reproducerOf(submitted, tried);
    return reproducer ? (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .refusal */ .x5)(reproducer, context) : 'This outcome needs a `reproducer`.';
}
async function finalProof(submitted, finding, tried, context) {
    if (submitted.outcome === 'cannot-run') {
        // A prover gives up on a project that is not set up in the same words as on a bug that needs a phone.
        const lacking = context.survey.lacks.find(({ sources }) => sources?.test(finding.file));
        const obstacle = tried.findLast((proof) => proof.obstacle)?.obstacle ?? lacking?.remedy;
        return { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .notRun */ .nE)('The prover found no way to show it in the sandbox.'), obstacle };
    }
    const reproducer = reproducerOf(submitted, tried);
    const refused = reproducer && (await (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .refusal */ .x5)(reproducer, context));
    if (reproducer && !refused)
        return unlessFlaky(await (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .runProof */ .Ih)({ reproducer, finding }, context), tried);
    return { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .inconclusive */ .Ni)(`The reproducer was refused: ${refused ?? 'there was none.'}`), runs: [] };
}
/** The prover's own trials are evidence too: the same test must not have both passed and failed at head. */
function unlessFlaky(proof, tried) {
    const test = ({ reproducer }) => reproducer && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .testOf */ .kT)(reproducer);
    const results = [proof, ...tried].flatMap((each) => (test(each) === test(proof) ? (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .resultsAt */ .MB)(each.runs, 'head') : []));
    if (!results.includes('pass') || !results.includes('fail'))
        return proof;
    return { ...proof, ...(0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .inconclusive */ .Ni)('The runs at head disagree.'), origin: undefined };
}
/** Against a bug that was reproduced, the quote counts only as the edit that mended it, and a run must bear that out. */
async function refute(finding, { explanation, counter }, context) {
    const { id } = finding;
    const citation = await (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_6__/* .confirm */ .lJ)(counter, context);
    if (!citation) {
        const reason = 'The prover calls the claim false, but its counter-quote does not stand in the code.';
        return [{ id, type: 'tried', proof: { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .inconclusive */ .Ni)(reason), runs: [], explanation } }];
    }
    const proof = { ...(0,_table_js__WEBPACK_IMPORTED_MODULE_11__/* .notRun */ .nE)('The prover found the claim false and wrote no reproducer.'), explanation };
    const tried = {
        id,
        type: 'tried',
        proof,
        refuted: true,
        remark: { by: 'prover', text: explanation, citation },
    };
    const mended = (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLapsed */ .WA)(finding) && !(await (0,_mending_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotMendedBy */ .kU)(citation, finding, context));
    return mended ? [tried, { id, type: 'closed', by: 'reproducer' }] : [tried];
}
/** Fires after this share of `proof-timeout`. The clock stands still while a revision is being made ready. */
function deadline(share, { settings: { proofTimeout }, box }) {
    const controller = new AbortController();
    const now = () => performance.now() - box.setupTime();
    const end = now() + share * proofTimeout * 60_000;
    const check = () => {
        if (now() < end)
            setTimeout(check, Math.max(end - now(), 50)).unref();
        else
            controller.abort(new Error(`The proof's ${proofTimeout} minutes ran out. \`proof-timeout\` gives it more.`));
    };
    check();
    return controller.signal;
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

// EXTERNAL MODULE: ./build/finding/assess.js + 1 modules
var assess = __webpack_require__(35902);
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
    const known = withDismissals((0,join/* join */.f)(historiesOf(draft), learnt), dismissals, at);
    const decided = (0,assess/* assess */.n)(known, at).flatMap((finding) => decisionsOn(finding, at));
    const findings = (0,assess/* assess */.n)((0,join/* join */.f)(known, decided), at, draft.plan?.hotspots);
    const outdated = unsettled(draft.findings);
    const isCurrent = (text) => !outdated.includes(text);
    const shortfalls = [...new Set([...draft.shortfalls.filter(isCurrent), ...unsettled(findings)])];
    const gaps = [...new Set([...shortfalls, ...draft.gaps.filter(isCurrent)])];
    const complete = shortfalls.length === 0;
    const { disposition } = (0,verdict/* verdictOf */.Vj)({ ...draft, findings, complete });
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
function dismissalOf({ id, by, reason, order, reopens, lesserOnly, moot }) {
    const said = { run: 0, at: '', by, order };
    return {
        id,
        facts: [reopens ? { type: 'reopened', ...said } : { type: 'dismissed', ...said, reason, lesserOnly, moot }],
    };
}
function withDismissals(known, dismissals, at) {
    if (dismissals.length === 0)
        return known;
    const shown = new Set((0,assess/* assess */.n)(known, at).flatMap(({ id, status }) => (status === 'dropped' ? [] : [id])));
    return (0,join/* join */.f)(known, dismissals.filter(({ id }) => shown.has(id)).map(dismissalOf));
}
/** That a finding blocked is itself a fact, and the one that keeps later opinions from clearing it. */
function decisionsOn(finding, at) {
    const { id, status, severity, proof, facts } = finding;
    const test = proof?.status === 'reproduced' ? (0,evidence/* weigh */.v)(finding, at)?.test : undefined;
    if (status !== 'blocking' || (0,finding_facts/* factsOf */.xS)(finding, 'blocked').some((fact) => !test || fact.test === test))
        return [];
    return [{ id, facts: [{ type: 'blocked', run: facts.at(-1)?.run ?? 0, at, severity, test }] }];
}
/** The default gate lets an unproven finding pass. It must not pass because a fault kept it from being proved. */
function unsettled(findings) {
    const obstacles = new Set(findings.flatMap((finding) => (0,finding_finding/* isOpen */.nT)(finding) || finding.status === 'fixed' ? (finding.proof?.obstacle ?? []) : []));
    const lapsed = findings.filter(finding_finding/* hasLapsed */.WA).map(({ id }) => id);
    const remedy = 'Each says why. If the bug is gone, a maintainer can dismiss the finding.';
    return (0,words/* present */.Eb)([
        ...[...obstacles].map((obstacle) => `A serious finding could not be tested. ${obstacle}`),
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
        env: Object.keys(settings.env).length > 0 ? settings.env : undefined,
        services: settings.services === 'auto' ? undefined : settings.services,
        shard: settings.shard,
        display: { nits: settings.nits, labels: settings.labels },
        model: settings.model,
        models: settings.models,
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
