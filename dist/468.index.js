export const id = 468;
export const ids = [468];
export const modules = {

/***/ 38559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70370);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29409);
/* harmony import */ var _forge_markers_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(20939);
/* harmony import */ var _memory_comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81107);
/* harmony import */ var _memory_dismissals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8086);
/* harmony import */ var _memory_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49806);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60198);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17012);
/* harmony import */ var _review_decide_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31975);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26883);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84188);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41461);













/** GitHub asks clients not to send many requests at once. */
const PULLS_AT_ONCE = 3;
/** The recent pull requests that we have reviewed. It stops at the first that cannot be read. */
async function readHistory(invocation) {
    const options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveOptions */ .$i)(invocation.given);
    const { pulls, forgeOf } = await openProject(invocation, options.maxPulls);
    let read = 0;
    let cause;
    const found = await (0,p_limit__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A)(PULLS_AT_ONCE).map(pulls, async (pull) => {
        if (cause)
            return [];
        try {
            invocation.signal.throwIfAborted();
            const reviewed = await readPull(pull, await forgeOf(pull.number), options);
            read++;
            return reviewed ? [reviewed] : [];
        }
        catch (error) {
            cause ??= (0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(error);
            return [];
        }
    });
    const gap = cause && `Only ${read} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(pulls.length, 'pull request')} could be read. ${cause}`;
    return { reviewed: found.flat(), read, gap };
}
async function openProject(invocation, most) {
    // A host finds the project on the way to one of its pull requests, and any number will do for that.
    const request = { ...invocation.given, pr: invocation.given.pr ?? '1' };
    const { job, forge } = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_10__/* .withRepository */ .B)(invocation, (open) => (0,_forge_js__WEBPACK_IMPORTED_MODULE_9__/* .locatePull */ ._I)(invocation, request, async () => (await open()).remoteUrl()));
    const { address } = job;
    if (!forge || !address)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('This job names no project.', 'Run the command in a clone of it.');
    if (forge.readOnly)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w("Reading the project's pull requests needs a token.", forge.readOnly);
    const pulls = await forge.recentPulls(most).catch((error) => {
        const remedy = `Check that the token can see ${address.project}.`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`The pull requests could not be listed. ${(0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(error)}`, remedy);
    });
    const fetch = await (0,_network_js__WEBPACK_IMPORTED_MODULE_5__/* .openFetch */ .v)(invocation.env);
    const access = new Map();
    const hasWriteAccess = (account) => {
        const answer = access.get(account.id) ?? forge.hasWriteAccess(account);
        access.set(account.id, answer);
        return answer;
    };
    return { pulls, forgeOf: async (number) => ({ ...(await (0,_forge_js__WEBPACK_IMPORTED_MODULE_9__/* .openForge */ .ys)({ ...address, number }, fetch)), hasWriteAccess }) };
}
/** The token at hand is seldom the one that posted. A summary counts if a writer or an installed app wrote it. */
async function readPull(pull, forge, { name, selfDismiss }) {
    const comments = await forge.comments();
    for (const { author: self, body } of comments.filter((comment) => (0,_memory_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .claimsToBeSummary */ .C)(comment, name))) {
        if (!(self.bot && forge.kind === 'github') && !(await forge.hasWriteAccess(self)))
            continue;
        const { review, spent } = (0,_memory_state_js__WEBPACK_IMPORTED_MODULE_4__/* .readStates */ .rs)([body], name);
        if (!review)
            continue;
        // A dismissal that no job has answered, as one just before a merge, is only in the comments.
        const dismissals = await (0,_memory_dismissals_js__WEBPACK_IMPORTED_MODULE_3__/* .readDismissals */ .t)(forge, comments, { name, self, selfDismiss, previous: review }, () => { });
        const answers = comments.flatMap((each) => (each.author.id === self.id && (0,_forge_markers_js__WEBPACK_IMPORTED_MODULE_12__/* .answerMarkOf */ .jS)(each.body, name)) || []);
        return {
            pull,
            merged: pull.state === 'merged',
            review: (0,_review_decide_js__WEBPACK_IMPORTED_MODULE_7__/* .decide */ .LD)(review, [], dismissals),
            // A comment of release 0.1 knows only what its last review cost.
            spent: spent ?? [[review.usage.costUsd, review.durationMs]],
            answerCosts: answers.map(({ costUsd = 0 }) => costUsd),
        };
    }
    return undefined;
}


/***/ }),

/***/ 80468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  statsCommand: () => (/* binding */ statsCommand)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/report/stats.js


const COLUMNS = [
    ['raised', 'Raised'],
    ['reproduced', 'Reproduced'],
    ['fixed', 'Fixed'],
    ['dismissed', 'Dismissed'],
    ['mergedOpen', 'Merged while open'],
];
function statsText(stats) {
    return `${(0,words/* paragraphs */.qN)(overview(stats).join('\n'), ...tablesOf(stats).map(aligned))}\n`;
}
/** For a job summary, where GitHub draws the chart. */
function statsMarkdown(stats) {
    const markdown = ([head = [], ...rows]) => [head, head.map((_, index) => (index === 0 ? '---' : '--:')), ...rows]
        .map((cells) => `| ${cells.join(' | ')} |`)
        .join('\n');
    const gap = stats.gap && `⚠️ ${(0,text_escape.escapeText)(stats.gap, 'line')}`;
    const lines = overview(stats).map((line) => `- ${line.replaceAll('$', '\\$')}`);
    return `${(0,words/* paragraphs */.qN)('## deep-review in figures', gap, lines.join('\n'), chart(stats), ...tablesOf(stats).map(markdown))}\n`;
}
function overview({ pulls, findings, reviews, answers, perReview, perPull }) {
    const lead = `Reviewed ${pulls.reviewed} of the last ${(0,words/* count */.U9)(pulls.read, 'pull request')}`;
    if (pulls.reviewed === 0)
        return [`${lead}. Only reviews that left a summary comment are counted.`];
    const usd = (amount) => `$${amount.toFixed(2)}`;
    const total = reviews.costUsd + answers.costUsd;
    const each = (what, { costUsd, seconds }) => (0,words/* present */.Eb)([
        costUsd && `${what} cost ${usd(costUsd.median)} at the median, and ${usd(costUsd.max)} at most.`,
        seconds && `${what} took ${seconds.median} s at the median, and ${seconds.max} s at most.`,
    ]);
    return (0,words/* present */.Eb)([
        `${lead}, of which ${pulls.merged} merged.`,
        `${(0,words/* count */.U9)(reviews.count, 'review')} cost ${usd(reviews.costUsd)}.`,
        reviews.unpriced &&
            `That leaves out the cost of ${(0,words/* count */.U9)(reviews.unpriced, 'review')} by a model with no known price.`,
        answers.count && `${(0,words/* count */.U9)(answers.count, 'answer')} to comments cost ${usd(answers.costUsd)}.`,
        ...each('One review', perReview),
        ...each('One pull request', perPull),
        findings.fixed && !reviews.unpriced && `Each finding that was fixed cost ${usd(total / findings.fixed)}.`,
    ]);
}
function tablesOf({ findings, bySeverity, byLens }) {
    // A lens's name comes from a stored comment.
    const row = ([name, tally]) => [
        name.replace(/[^\p{L}\d.+-]+/gu, ' ').slice(0, 40),
        ...COLUMNS.map(([key]) => String(tally[key])),
    ];
    const table = (title, tallies) => [
        [title, ...COLUMNS.map(([, heading]) => heading)],
        ...Object.entries(tallies).map(row),
    ];
    return findings.raised > 0 ? [table('Severity', { ...bySeverity, all: findings }), table('Lens', byLens)] : [];
}
function aligned(rows) {
    const width = (column) => Math.max(column === 0 ? 14 : 0, ...rows.map((row) => row[column]?.length ?? 0));
    return rows
        .map((row) => row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join('  '))
        .join('\n');
}
function chart({ findings: { raised, fixed, dismissed, mergedOpen } }) {
    const rest = raised - fixed - dismissed - mergedOpen;
    const slices = Object.entries({
        Fixed: fixed,
        Dismissed: dismissed,
        'Merged while open': mergedOpen,
        'Open, not merged': rest,
    });
    const lines = slices.flatMap(([label, amount]) => (amount > 0 ? [`  "${label}": ${amount}`] : []));
    return raised > 0
        ? ['```mermaid', 'pie showData', '  title What became of the findings', ...lines, '```'].join('\n')
        : '';
}

// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
;// CONCATENATED MODULE: ./build/review/stats.js


/** What became of the findings that people were shown. */
function statsOf(records, read) {
    const shown = records.flatMap(({ review, merged }) => review.findings
        .filter(({ status }) => status !== 'dropped' && (status !== 'nit' || review.display.nits))
        .map((finding) => ({ ...finding, merged })));
    const lenses = [...new Set(shown.flatMap((finding) => finding.lenses))].sort();
    const spent = records.flatMap((record) => record.spent);
    const answerCosts = records.flatMap((record) => record.answerCosts);
    const perReview = spendingOf(spent);
    return {
        pulls: { read, reviewed: records.length, merged: records.filter(({ merged }) => merged).length },
        findings: tally(shown),
        bySeverity: talliesBy(claim/* SEVERITIES */.oC, (severity) => shown.filter((finding) => finding.severity === severity)),
        byLens: talliesBy(lenses, (lens) => shown.filter((finding) => finding.lenses.includes(lens))),
        reviews: {
            count: spent.length,
            unpriced: spent.filter(([usd]) => usd === null).length,
            costUsd: dollars(spent.map(([usd]) => usd ?? 0)),
            medianSeconds: perReview.seconds?.median ?? null,
        },
        answers: { count: answerCosts.length, costUsd: dollars(answerCosts) },
        perReview,
        perPull: spendingOf(records.filter((record) => record.spent.length > 0).map(totalOf)),
    };
}
function talliesBy(keys, pick) {
    return Object.fromEntries(keys.flatMap((key) => (pick(key).length > 0 ? [[key, tally(pick(key))]] : [])));
}
function tally(findings) {
    const those = (fits) => findings.filter(fits).length;
    return {
        raised: findings.length,
        reproduced: those(({ proof, doubted }) => proof?.origin !== undefined && !doubted),
        fixed: those(({ status }) => status === 'fixed'),
        dismissed: those(({ status }) => status === 'dismissed'),
        mergedOpen: those((finding) => finding.merged && (0,finding_finding/* isOpen */.nT)(finding)),
    };
}
function dollars(amounts) {
    return Number(amounts.reduce((sum, amount) => sum + amount, 0).toFixed(4));
}
function totalOf({ spent, answerCosts }) {
    const isPriced = spent.every(([usd]) => usd !== null);
    const cost = dollars([...spent.map(([usd]) => usd ?? 0), ...answerCosts]);
    return [isPriced ? cost : null, spent.reduce((sum, [, ms]) => sum + ms, 0)];
}
function spendingOf(spent) {
    const costs = spent.flatMap(([usd]) => usd ?? []);
    const seconds = spent.map(([, ms]) => ms / 1000);
    return { costUsd: spreadOf(costs, 4), seconds: spreadOf(seconds, 0) };
}
function spreadOf(values, digits) {
    const sorted = values.toSorted((a, b) => a - b);
    const [low, high, max] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1], sorted.at(-1)];
    if (low === undefined || high === undefined || max === undefined)
        return null;
    return { median: Number(((low + high) / 2).toFixed(digits)), max: Number(max.toFixed(digits)) };
}

// EXTERNAL MODULE: ./build/commands/job/history.js
var job_history = __webpack_require__(38559);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
;// CONCATENATED MODULE: ./build/commands/stats.js





/** What became of our findings on recent pull requests. Exit 3 if some could not be read. */
async function statsCommand(invocation, { json }) {
    const { reviewed, read, gap } = await (0,job_history/* readHistory */.L)(invocation);
    const stats = { ...statsOf(reviewed, read), gap: gap && (0,job_invocation/* secretsOf */.F)(invocation).redact(gap) };
    process.stdout.write(json ? `${JSON.stringify(stats, null, 2)}\n` : statsText(stats));
    if (stats.gap)
        invocation.host.warn(stats.gap);
    const summary = invocation.env.GITHUB_STEP_SUMMARY;
    if (summary)
        await (0,promises_.appendFile)(summary, statsMarkdown(stats));
    return gap ? 3 : 0;
}


/***/ })

};
