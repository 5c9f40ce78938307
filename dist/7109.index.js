export const id = 7109;
export const ids = [7109];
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

/***/ 7109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   learnCommand: () => (/* binding */ learnCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _agent_prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40273);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);
/* harmony import */ var _git_watching_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2746);
/* harmony import */ var _model_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96886);
/* harmony import */ var _options_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47135);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17012);
/* harmony import */ var _report_markdown_markup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78845);
/* harmony import */ var _stages_stage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48856);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26883);
/* harmony import */ var _job_history_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38559);
/* harmony import */ var _job_invocation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(41461);
/* harmony import */ var _job_model_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(35167);














const FILE = 'REVIEW.md';
const HEADING = '## Learnt from dismissals';
const MOST_DISMISSALS = 100;
const MOST_RULES = 5;
const KEY_ADVICE = 'Set ANTHROPIC_API_KEY.';
/** Prints a patch for REVIEW.md, drawn from maintainers' dismissals. It writes nothing, and remembers nothing. */
function learnCommand(invocation) {
    return (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_11__/* .withRepository */ .B)(invocation, async (open) => {
        const project = await openProject(invocation, await open());
        const secrets = (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_11__/* .secretsOf */ .F)(invocation);
        const tell = (text) => void process.stderr.write(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__.escapeText)(secrets.redact(text), 'log-line')}\n`);
        const { reviewed, read, gap } = await (0,_job_history_js__WEBPACK_IMPORTED_MODULE_10__/* .readHistory */ .L)(invocation);
        if (gap)
            tell(gap);
        const dismissed = reviewed.flatMap(dismissedIn).slice(0, MOST_DISMISSALS);
        tell(`Read ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(dismissed.length, 'dismissal')} on the last ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(read, 'pull request')}.`);
        if (dismissed.length === 0)
            return gap ? 3 : 0;
        const rules = await draw(dismissed, project, invocation, secrets);
        if (typeof rules === 'string') {
            tell(`No rules were drawn. ${rules}`);
            return 3;
        }
        if (rules.length > 0) {
            const { repository, target } = project;
            const content = withRules(project.rules, secrets.redact(rules.map(ruleText).join('\n')));
            const changed = await repository.repo.derive(target.head, [{ path: FILE, content }]);
            process.stdout.write(await repository.repo.patch(target.head, changed));
        }
        tell(rules.length > 0 ? `The patch adds ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(rules.length, 'rule')} to ${FILE}.` : 'They give no new general rule.');
        return gap ? 3 : 0;
    });
}
async function openProject({ given, env }, repository) {
    const target = await repository.pin({ kind: 'repo' });
    const root = await repository.repo.list(target.head, '.');
    const names = root.map(({ path }) => path);
    const options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given, await (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .readConfig */ .X)(names, (name) => repository.readBytes(target.trusted, name), (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOriginOf */ .W)(target)));
    if (!(0,_model_access_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCredentials */ .Lk)(options, env))
        throw (0,_model_access_js__WEBPACK_IMPORTED_MODULE_3__/* .missingCredentials */ .nm)(options, KEY_ADVICE);
    const entry = root.find(({ path }) => path === FILE);
    const rules = entry ? await repository.repo.read(target.head, FILE) : '';
    if (rules === undefined || entry?.type === 'symlink')
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${FILE} is not a plain text file, so no patch can add to it.`, 'Make it one.');
    return { repository, target, options, rules };
}
function dismissedIn({ pull, review }) {
    return review.findings.filter(({ dismissal }) => dismissal?.reason).map((finding) => ({ pull, finding }));
}
/** The rules, or why there are none. One that rests on no dismissal of ours is left out. */
async function draw(dismissed, { repository: { repo }, target, options, rules }, invocation, secrets) {
    const prompts = (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPrompts */ .y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(invocation.root, 'prompts'));
    const shared = {
        repo: (0,_git_watching_js__WEBPACK_IMPORTED_MODULE_13__/* .watched */ .V)(repo, (text) => secrets.learn(text)),
        prompts,
        secrets,
        emit: () => { },
        signal: (0,_job_model_js__WEBPACK_IMPORTED_MODULE_12__/* .deadlineOf */ .G0)(invocation, options),
    };
    const agent = (0,_job_model_js__WEBPACK_IMPORTED_MODULE_12__/* .agentOf */ .jk)(await (0,_job_model_js__WEBPACK_IMPORTED_MODULE_12__/* .modelOf */ .DM)(invocation, options), options, shared, 'submit_rules');
    const listed = dismissed.map(({ pull, finding: { title, body, file, quote, severity, proof, dismissal } }, index) => {
        const reproduced = proof?.origin !== undefined;
        return {
            number: index + 1,
            pull: pull.number,
            title,
            body: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .clipped */ .cz)(body, 600),
            file,
            quote,
            severity,
            reproduced,
            ...dismissal,
        };
    });
    const context = (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonBlock */ .G)('project-rules', rules);
    const text = prompts.render('learn', { most: String(MOST_RULES), dismissals: (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonBlock */ .G)('dismissals', listed) });
    secrets.learn((0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .paragraphs */ .qN)(rules, ...listed.map(({ reason }) => reason)));
    const outcome = await (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_7__/* .runWithRetry */ .Mn)({ name: 'learn', context, text, submit: 'submit_rules', target, maxTurns: 4 }, { agent });
    if (!outcome.ok)
        return outcome.error;
    const ruleOf = (rule) => ({
        text: rule.text.trim(),
        behind: dismissed.filter((_, index) => rule.dismissals.includes(index + 1)),
    });
    return outcome.value.rules
        .map(ruleOf)
        .filter((rule) => rule.text && rule.behind.length > 0)
        .slice(0, MOST_RULES);
}
function ruleText({ text, behind }) {
    const line = (words, length) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_8__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__/* .clipped */ .cz)(words, length), 'line');
    const sources = behind.map(({ pull, finding: { title, dismissal } }) => `  - ${(0,_report_markdown_markup_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)(`#${pull.number}`, pull.url)}: “${line(title, 120)}” ${line(`${dismissal?.by}: ${dismissal?.reason}`, 200)}`);
    return [`- ${line(text, 500)}`, ...sources].join('\n');
}
/** New rules go under our heading, which is added if it is not there. The file keeps its line ends. */
function withRules(file, rules) {
    const ending = file.includes('\r\n') ? '\r\n' : '\n';
    const added = `${HEADING}\n\n${rules}\n`.replaceAll('\n', ending);
    const heading = new RegExp(`^${HEADING}\\r?\\n(\\r?\\n)?`, 'm');
    if (heading.test(file))
        return file.replace(heading, () => added);
    return file.trim() ? `${file}${file.endsWith('\n') ? '' : ending}${ending}${added}` : added;
}


/***/ }),

/***/ 78396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ READS_AT_ONCE)
/* harmony export */ });
/** Reads that are asked for together share one call to git, and are all in memory at once. */
const READS_AT_ONCE = 16;


/***/ }),

/***/ 2746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ watched)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70370);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78396);


/** A line with such a word may be the middle of a private key, which only its whole file gives away. */
const KEY_LINE = /(?=[A-Za-z+/]{0,39}\d)[A-Za-z\d+/]{20}/;
/** A repository that shows `see` each file from which it gives out text, once, before the reader has that text. */
function watched(repo, see) {
    const seen = new Set();
    const read = async (revision, path) => {
        const text = await repo.read(revision, path);
        const key = `${revision}:${path}`;
        if (text !== undefined && !seen.has(key))
            see(text);
        seen.add(key);
        return text;
    };
    const grep = async (revision, search) => {
        const found = await repo.grep(revision, search);
        const hits = found.ok ? found.value.hits : [];
        const paths = new Set(hits.filter(({ text }) => KEY_LINE.test(text)).map(({ path }) => path));
        const unseen = [...paths].filter((path) => !seen.has(`${revision}:${path}`));
        await (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(_port_js__WEBPACK_IMPORTED_MODULE_1__/* .READS_AT_ONCE */ ._).map(unseen, (path) => read(revision, path).then(() => { }));
        if (hits.length > 0)
            see(hits.map(({ text }) => text).join('\n'));
        return found;
    };
    return { ...repo, read, grep };
}


/***/ }),

/***/ 78845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Lx: () => (/* binding */ urlPath),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   eW: () => (/* binding */ FULL),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wW: () => (/* binding */ labelled),
/* harmony export */   xE: () => (/* binding */ bullet)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);


const FULL = {
    blockersInFull: 200,
    blockersListed: 1000,
    inFull: 200,
    items: 1000,
    characters: 4000,
    lines: 60,
    reproducerFiles: true,
    background: true,
};
/** What each step sheds, on top of those before it. Blockers give way last, and the last step still names one. */
const CUTS = [
    { blockersInFull: 20, inFull: 10, items: 100, characters: 1200, lines: 20 },
    { inFull: 3, items: 30, reproducerFiles: false },
    { blockersInFull: 10, inFull: 0 },
    { items: 10, characters: 600, background: false },
    { blockersInFull: 3 },
    { blockersInFull: 1, items: 3 },
    { blockersInFull: 0, items: 1, characters: 200 },
    ...[200, 100, 50, 20, 10, 3, 1].map((blockersListed) => ({ blockersListed })),
];
const STEPS = [FULL, ...CUTS.map((_, step) => Object.assign({}, FULL, ...CUTS.slice(0, step + 1)))];
function line(text, { detail }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, detail.characters), 'line');
}
function prose(text, { detail }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, detail.characters), 'markdown');
}
function code(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, 300), 'span');
}
/** A text of several lines may open with a fence or a list, which must begin its line. */
function labelled(label, text, page) {
    if (!text?.trim())
        return '';
    return text.trim().includes('\n') ? `**${label}:**\n\n${prose(text, page)}` : `**${label}:** ${line(text, page)}`;
}
function section(title, body) {
    return body && `### ${title}\n\n${body}`;
}
/** Markdown is not read inside `summary`, so it takes only our own words. */
function fold(summary, body) {
    return body && `<details>\n<summary>${summary}</summary>\n<br>\n\n${body}\n\n</details>`;
}
function bullet(text) {
    return `- ${text.replace(/\n(?=.)/g, '\n  ')}`;
}
function bullets(items, render, { detail }) {
    const shown = items.slice(0, detail.items).map(render);
    const more = items.length - shown.length;
    const entries = more > 0 ? [...shown, `… and ${more} more, in \`review.json\``] : shown;
    return entries.map(bullet).join(entries.some((entry) => entry.includes('\n')) ? '\n\n' : '\n');
}
/** A URL may come from a stored review. One that is not plainly a web address is not linked. */
function link(text, url) {
    if (!url || !/^https?:\/\/[\w.~:/?#@!$&*+,;=%()'-]+$/.test(url))
        return text;
    return `[${text}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}
/** `path:line`, linked to the commit at which it was checked. */
function placeLink(place, { review }) {
    const atBase = place.side === 'base';
    const text = link(code(`${place.file}:${place.line}`), lineUrl(place, review));
    return atBase ? `${text} (base)` : text;
}
function lineUrl({ file, line, side }, { change, files }) {
    const commit = side === 'base' ? change.mergeBase : change.head;
    if (!change.pull || !commit)
        return undefined;
    const path = (side === 'base' && files.find((record) => record.path === file)?.oldPath) || file;
    // A forge shows these rendered, with no lines to point at, unless it is asked for the source.
    const query = /\.(md|markdown|mdx|rst|adoc)$/i.test(path) ? '?plain=1' : '';
    return `${change.pull.blobUrl}/${urlPath(`${commit}/${path}`)}${query}#L${line}`;
}
function urlPath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
function commit(id) {
    return code((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(id));
}


/***/ })

};
