export const id = 5640;
export const ids = [5640];
export const modules = {

/***/ 11076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pendingCommand: () => (/* binding */ pendingCommand)
/* harmony export */ });
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _forge_publish_drafts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1854);
/* harmony import */ var _forge_publish_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57527);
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

/***/ 169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ groundsOf),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   YV: () => (/* binding */ otherGaps),
/* harmony export */   gz: () => (/* binding */ reuseText),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   jH: () => (/* binding */ unreadFiles),
/* harmony export */   lP: () => (/* binding */ sizeText)
/* harmony export */ });
/* harmony import */ var _review_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95556);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2251);



/** What a review covered and what it cost, as plain text that is not yet escaped. */
function sizeText({ files, change, shard }) {
    const lines = change.changedLines ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(change.changedLines, 'line')} in ` : '';
    const size = files.length > 0 && `${lines}${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')}`;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([size, shard && `shard ${shard.index} of ${shard.count}`]).join(', ');
}
function reuseText({ memory }) {
    return memory?.reused ? 'reused, since nothing has changed' : '';
}
/** The gaps and failures that the verdict's opening has not already given. */
function otherGaps(review, given = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .c)(review)) {
    const { gaps, shortfalls, tasks, reviewers } = review;
    const failures = [...tasks.filter((task) => task.status === 'failed'), ...reviewers.filter(({ error }) => error)];
    const unsaid = failures
        .filter(({ name, error = name }) => ![...shortfalls, ...gaps].some((gap) => gap.includes(error)))
        .map(({ name, error }) => `${name} failed: ${error ?? 'no reason given'}`);
    const all = new Set([...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .c)(review), ...gaps.filter((gap) => !shortfalls.includes(gap)), ...unsaid]);
    return [...all].filter((gap) => !given.includes(gap));
}
/** Unread files by reason. Those that should have been read come first. */
function unreadFiles({ files }) {
    const unread = files.filter((file) => !file.reviewed);
    const missedFirst = (a, b) => Number(b.missed ?? 0) - Number(a.missed ?? 0);
    const groups = new Map();
    for (const { path, reason = 'no reason given' } of unread.sort(missedFirst)) {
        if (!groups.has(reason))
            groups.set(reason, []);
        groups.get(reason)?.push(path);
    }
    return [...groups];
}
/** Which commit each file was read at, where some keep an earlier reading. */
function readingsOf({ files, change }) {
    if (!files.some(({ carried }) => carried))
        return [];
    const groups = new Map();
    for (const { path, carried, readAt } of files.filter(({ reviewed }) => reviewed)) {
        const commit = carried ? readAt : change.head;
        const when = `${carried ? 'Unaffected since it was read' : 'Read'} ${commit ? `at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(commit)}` : carried ? 'before' : 'now'}`;
        groups.set(when, (groups.get(when) ?? []).concat(path));
    }
    return [...groups].sort(([a], [b]) => a.localeCompare(b));
}
function groundsOf(review) {
    const { head, intent } = review.change;
    const ranCode = review.findings.some((finding) => finding.proof?.runs.length);
    const assessed = review.tasks.some(({ name, status }) => status === 'done' && /^lens:(.*\+)?intent($|[+#])/.test(name)) ||
        (review.files.some(({ carried }) => carried) &&
            !review.gaps.some((gap) => gap.startsWith('Intent was not assessed')));
    const statedIntent = assessed ? `intent assessed from the ${intent}` : 'intent not assessed';
    return [
        `Quoted code checked against ${head ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(head) : 'a snapshot of the change'}`,
        intent ? statedIntent : 'intent not assessed, as none was stated',
        `sandbox: ${review.sandbox}${review.sandbox === 'none' && !ranCode ? ', so no code was run' : ''}`,
    ];
}
function figuresOf(review) {
    const { candidates, kept, reproduced, nitsHeld, dropped } = (0,_review_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .figures */ .u)(review);
    const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, costUsd } = review.usage;
    const drops = Object.entries(dropped);
    const total = drops.reduce((sum, [, amount]) => sum + amount, 0);
    const fates = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(candidates, 'finding')} raised`,
        candidates && `${kept} kept`,
        reproduced && `${reproduced} reproduced`,
        total && `${total} dropped (${drops.map(([reason, amount]) => `${amount} ${reason}`).join(', ')})`,
        nitsHeld && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(nitsHeld, 'nit')} hidden`,
    ]);
    const tokens = inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens;
    const compact = tokens < 1000 ? `${tokens}` : `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(Math.round(tokens / 1000))}k`;
    return [fates.join(', '), durationText(review.durationMs), `${compact} tokens`, costText(costUsd)];
}
function durationText(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 1)
        return 'under 1s';
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
function costText(usd) {
    if (usd === null)
        return 'cost unknown';
    return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}


/***/ }),

/***/ 81694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ fixDiff)
/* harmony export */ });
/** The reproducer's fix as a diff to read. It has no line numbers, and names a file only where the reader needs it. */
function fixDiff(finding) {
    const edits = finding.proof?.reproducer?.fix ?? [];
    const named = edits.length > 1 || edits.some((edit) => edit.file !== finding.file);
    return edits
        .flatMap((edit) => [...(named ? [`@@ ${edit.file} @@`] : []), ...editLines(widened(edit, finding))])
        .join('\n');
}
/** An edit may change a few characters. Where they lie in the quoted code, whole lines read better. */
function widened(edit, { file, quote, side }) {
    const parts = quote.split(edit.find);
    if (edit.file !== file || side === 'base' || parts.length !== 2)
        return edit;
    return { file, find: quote, replace: parts.join(edit.replace) };
}
function editLines({ find, replace }) {
    const [before, after] = [linesOf(find), linesOf(replace)];
    const shorter = Math.min(before.length, after.length);
    let start = 0;
    while (start < shorter && before[start] === after[start])
        start++;
    let end = 0;
    while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return [
        ...before.slice(0, start).map((line) => `  ${line}`),
        ...before.slice(start, before.length - end).map((line) => `- ${line}`),
        ...after.slice(start, after.length - end).map((line) => `+ ${line}`),
        ...before.slice(before.length - end).map((line) => `  ${line}`),
    ];
}
function linesOf(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}


/***/ }),

/***/ 86123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TF: () => (/* binding */ blockerSections),
/* harmony export */   kG: () => (/* binding */ groupFindings),
/* harmony export */   qA: () => (/* binding */ shownFindings)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94176);


const MOST_TO_LEAD = 5;
/** Small matters fill the lead only up to this many items. */
const FEWEST_TO_LEAD = 3;
/** The open findings as a reader meets them: every blocker, then up to five items in all, then the rest by file. */
function groupFindings({ findings, display }) {
    const having = (...statuses) => findings.filter(({ status }) => statuses.includes(status));
    const blockers = having('blocking');
    const others = having('question', 'suggestion').sort((a, b) => _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity));
    const lead = others.filter(({ severity }, index) => blockers.length + index < (severity === 'low' ? FEWEST_TO_LEAD : MOST_TO_LEAD));
    return {
        blockers,
        questions: lead.filter(({ status }) => status === 'question'),
        next: lead.filter(({ status }) => status === 'suggestion'),
        optional: having('question', 'suggestion', 'note')
            .filter((finding) => !lead.includes(finding))
            .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
        nits: display.nits ? having('nit') : [],
    };
}
/** A blocker is called required only if it fails the job. */
function blockerSections(review) {
    const { blockers } = groupFindings(review);
    return [
        ['Required before merge', blockers.filter((finding) => (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failsJob */ .VC)(finding, review))],
        ['Serious, but not failing the job', blockers.filter((finding) => !(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failsJob */ .VC)(finding, review))],
    ];
}
function shownFindings(review) {
    return Object.values(groupFindings(review)).flat();
}


/***/ }),

/***/ 2251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   c: () => (/* binding */ causesOf)
/* harmony export */ });
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26883);



/** One line of plain text: the disposition and why. */
function headline(review) {
    const [cause, ...others] = causesOf(review);
    const detail = cause && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(cause, 200)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`;
    const explainsItself = review.disposition === 'SKIPPED' || review.disposition === 'INCOMPLETE';
    const text = explainsItself ? (detail ?? (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).headline) : (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).headline;
    const caveat = !explainsItself && !review.complete && (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).exitCode !== 3 ? '; the review is not complete' : '';
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)(`${review.disposition}: ${text}${caveat}`, 'log-line');
}
/** Why a review was skipped or is not complete. Not yet escaped. */
function causesOf(review) {
    if (review.disposition === 'SKIPPED')
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([review.skipped ?? review.gaps[0]]);
    return review.complete ? [] : withoutRepeats(review.shortfalls.length > 0 ? review.shortfalls : review.gaps);
}
/** A bad key fails every lens alike, but for the id of the request. The reader needs to be told once. */
function withoutRepeats(causes) {
    const groups = new Map();
    for (const cause of causes) {
        const [, task = '', error = cause] = /^(\S+) failed: (.*)$/s.exec(cause) ?? [];
        const key = error.replace(/\(request \S+\)/, '');
        const group = groups.get(key) ?? { cause, error, tasks: [] };
        groups.set(key, { ...group, tasks: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([...group.tasks, task]) });
    }
    return [...groups.values()].map(({ cause, error, tasks }) => tasks.length > 1 ? `${tasks.length} tasks failed: ${error} (${tasks.join(', ')})` : cause);
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ closingText),
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Sw: () => (/* binding */ proofLabel),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   pA: () => (/* binding */ severityText),
/* harmony export */   rI: () => (/* binding */ sourceText),
/* harmony export */   xL: () => (/* binding */ outcomesText),
/* harmony export */   z$: () => (/* binding */ keyRemarks)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);


function openingOf({ status, secret, proof }) {
    if (status === 'question')
        return 'Question';
    if (status !== 'blocking')
        return proof?.status === 'not-reproduced' ? 'Potential' : 'Suggestion';
    if (secret)
        return 'Secret';
    return proof?.status === 'reproduced' ? 'Bug' : 'Unproven';
}
/** The label, and the few words that qualify it. */
function proofLabel({ status, secret, proof }) {
    if (secret)
        return ['Secret', 'found by the scan'];
    if (proof?.status === 'reproduced') {
        if (status === 'question')
            return ['In doubt', 'although its test fails'];
        return ['Reproduced', proof.origin === 'regression' ? 'as a regression' : 'in new code'];
    }
    if (status === 'blocking' && proof?.origin)
        return ['Unproven', 'on this commit, but reproduced before'];
    if (proof?.status === 'pre-existing')
        return ['Pre-existing', 'on the base too'];
    if (proof?.status === 'not-reproduced')
        return ['Potential', 'bug, but its test passes'];
    if (status !== 'blocking')
        return undefined;
    return ['Unproven', proof?.status === 'inconclusive' ? '(its test was inconclusive)' : '(no test was run)'];
}
function severityText({ severity, claimedSeverity }, review) {
    const word = (level) => review.display.labels[level] ?? level;
    if (!claimedSeverity || claimedSeverity === severity)
        return word(severity);
    const raised = _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) < _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(claimedSeverity);
    return `${word(severity)}, ${raised ? 'raised' : 'lowered'} from ${word(claimedSeverity)}`;
}
function sourceText({ lenses, secret }, { reviewers, plan }) {
    if (secret || lenses.length === 0)
        return '';
    const [first = ''] = lenses;
    const isLens = first === 'sweep' || plan?.lenses.includes(first);
    if (lenses.length === 1)
        return `found by ${isLens ? `the ${first} lens` : first}`;
    const outside = lenses.filter((name) => reviewers.some((reviewer) => reviewer.name === name));
    const ours = lenses.filter((name) => !outside.includes(name));
    const panel = ours.length > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ours.length, 'lens', 'lenses')} (${ours.join(', ')})`;
    return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([panel, ...outside]))} agree`;
}
/** What stands beside a finding's place and proof label. */
function detailsOf(finding, review) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([...standingOf(finding, review), sourceText(finding, review)]);
}
/** Its severity, and whether an earlier review had it. */
function standingOf(finding, review) {
    const history = finding.history === 'returned' ? 'returned after a fix' : finding.history === 'open' && 'still open';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([severityText(finding, review), history]);
}
function placeText({ file, line, side }) {
    return `${file}:${line}${side === 'base' ? ' (base)' : ''}`;
}
/** Remarks that change how a finding reads. The others are for whoever opens its evidence. */
function keyRemarks(finding) {
    const regraded = finding.claimedSeverity !== undefined && finding.claimedSeverity !== finding.severity;
    return finding.remarks.filter(({ by }) => {
        if (by === 'judge')
            return regraded || finding.status === 'question' || finding.ruling === 'refuted';
        return by === 'arbiter' || (by === 'prover' && finding.status === 'question');
    });
}
const SIDES = {
    head: 'on this change',
    base: 'on the base',
    fixed: 'with the fix',
};
const VERBS = { fail: 'fails', pass: 'passes', error: 'gives an error' };
/** One entry a side: "fails twice on this change". Runs that disagree are each named. */
function outcomesOf(proof) {
    return ['head', 'base', 'fixed'].flatMap((at) => {
        const results = proof.runs.filter((run) => run.at === at).map((run) => run.result);
        const [result] = results;
        if (!result)
            return [];
        if (results.some((other) => other !== result)) {
            return [{ result: 'error', text: `${results.map((one) => VERBS[one]).join(', then ')} ${SIDES[at]}` }];
        }
        const times = results.length === 2 ? 'twice' : results.length > 2 && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(results.length, 'time');
        return [{ result, text: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([VERBS[result], times, SIDES[at]]).join(' ') }];
    });
}
function outcomesText({ proof }) {
    return proof ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(outcomesOf(proof).map(({ text }) => text)) : '';
}
function closingText({ closedBy }) {
    if (closedBy === 'removal')
        return 'the faulty code was taken out';
    if (closedBy === 'reproducer')
        return 'its reproducer now passes';
    return closedBy === 'scan'
        ? 'gone from the files, but revoke it if it was ever pushed'
        : 'confirmed by reading, not by a run';
}


/***/ }),

/***/ 95556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ figures)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);

/** Every count that a report or an output gives. They are derived, so none can claim a step that did not run. */
function figures({ findings, display }) {
    const open = findings.filter(_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT);
    const nitsHeld = display.nits ? 0 : open.filter((finding) => finding.status === 'nit').length;
    const dropped = {};
    for (const { status, dropReason } of findings) {
        if (status === 'dropped' && dropReason)
            dropped[dropReason] = (dropped[dropReason] ?? 0) + 1;
    }
    return {
        candidates: findings.length,
        kept: open.length,
        findings: open.length - nitsHeld,
        blocking: open.filter((finding) => finding.status === 'blocking').length,
        reproduced: open.filter((finding) => (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding) && !finding.secret).length,
        nitsHeld,
        dropped,
    };
}


/***/ })

};
