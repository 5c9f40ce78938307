export const id = 5861;
export const ids = [5861];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 95470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dR: () => (/* binding */ actionsJob),
  po: () => (/* binding */ apiUrlOf),
  Qm: () => (/* binding */ runUrlOf),
  Gh: () => (/* binding */ serverUrlOf)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/adapters/hosts/reference.js
var reference = __webpack_require__(29220);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./build/adapters/hosts/actions/payload.js



const Repository = schemas/* object */.Ikc({
    id: schemas/* number */.aig().optional(),
    full_name: schemas/* string */.YjP().optional(),
    clone_url: schemas/* string */.YjP().optional(),
    default_branch: schemas/* string */.YjP().optional(),
});
const PullRequest = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    html_url: schemas/* string */.YjP().optional(),
    title: schemas/* string */.YjP().nullish(),
    body: schemas/* string */.YjP().nullish(),
    draft: schemas/* boolean */.zMY().optional(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    labels: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).default([]),
    /** `repo` is null once a fork has been deleted. */
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), repo: Repository.nullish() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: Repository.nullish() }),
});
/** The parts that we read of the event that started the workflow. */
const Payload = schemas/* object */.Ikc({
    repository: Repository.optional(),
    pull_request: PullRequest.optional(),
    issue: schemas/* object */.Ikc({ pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    deleted: schemas/* boolean */.zMY().optional(),
});
async function readPayload(path) {
    if (!path)
        return {};
    try {
        return Payload.parse(JSON.parse(await (0,promises_.readFile)(path, 'utf8')));
    }
    catch (error) {
        const reason = error instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error).replace(/\s+/g, ' ') : (0,errors/* messageOf */.b)(error);
        throw new errors/* SetupError */.w(`The workflow's event in ${path} cannot be read: ${reason}.`, 'GITHUB_EVENT_PATH must name the JSON file that the runner wrote.', { cause: error });
    }
}

;// CONCATENATED MODULE: ./build/adapters/hosts/actions/event.js



const KEY_ADVICE = 'Store the key as a secret (Settings > Secrets and variables > Actions) and pass it to the step: ' +
    '`anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`.';
/** These check out the default branch, and anyone can set them off, so the workflow must name its pull request. */
const PR_EXPRESSIONS = {
    issue_comment: 'github.event.issue.number',
    workflow_run: 'github.event.workflow_run.pull_requests[0].number',
};
/** What the runner's variables and the workflow's event say about the review that is wanted. */
async function actionsJob(env, request) {
    const payload = await readPayload(env.GITHUB_EVENT_PATH);
    const place = placeOf(env, payload, request.githubToken);
    const job = { keyAdvice: KEY_ADVICE, runUrl: runUrlOf(env), defaultBranch: payload.repository?.default_branch };
    if (place.token)
        job.access = { origin: new URL(place.serverUrl).origin, username: 'x-access-token', token: place.token };
    const skip = skipReason(env, payload);
    if (skip)
        return { ...job, skip };
    const address = addressOf(request.pr ?? dispatchedPr(payload), env, payload, place);
    const isEventsOwn = address?.number === payload.pull_request?.number && address?.project === place.project;
    const pull = isEventsOwn && payload.pull_request ? pullOf(payload.pull_request, payload, place) : undefined;
    return { ...job, address, pull, keyless: keylessReason(env, pull) };
}
function runUrlOf(env) {
    if (!env.GITHUB_REPOSITORY || !env.GITHUB_RUN_ID)
        return undefined;
    return `${serverUrlOf(env)}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
function serverUrlOf(env) {
    return (0,reference/* withoutEndSlash */.Tv)(env.GITHUB_SERVER_URL || 'https://github.com');
}
function apiUrlOf(serverUrl) {
    const { protocol, host, hostname } = new URL(serverUrl);
    const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com');
    return hosted ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}
function placeOf(env, payload, token) {
    const serverUrl = serverUrlOf(env);
    const apiUrl = (0,reference/* withoutEndSlash */.Tv)(env.GITHUB_API_URL || apiUrlOf(serverUrl));
    const project = env.GITHUB_REPOSITORY || payload.repository?.full_name || '';
    return { forge: 'github', serverUrl, apiUrl, project, token };
}
function skipReason(env, payload) {
    const event = env.GITHUB_EVENT_NAME;
    if (event === 'merge_group')
        return 'A merge queue needs no review: each pull request has its own.';
    if (event === 'push' && payload.deleted)
        return 'This push deleted the branch.';
    if (event === 'issue_comment' && payload.issue && !payload.issue.pull_request) {
        return 'The comment is on an issue, not on a pull request.';
    }
    return undefined;
}
function dispatchedPr({ inputs }) {
    const pr = inputs?.pr;
    return pr && (typeof pr === 'string' || typeof pr === 'number') ? String(pr) : undefined;
}
function addressOf(pr, env, payload, place) {
    if (pr) {
        const { number, page } = (0,reference/* parseReference */.F2)(pr);
        return { ...place, number, project: page ? (0,reference/* projectOnServer */.K4)(page, 'github', place.serverUrl) : place.project };
    }
    if (payload.pull_request)
        return { ...place, number: payload.pull_request.number };
    const expression = PR_EXPRESSIONS[env.GITHUB_EVENT_NAME ?? ''];
    if (!expression)
        return undefined;
    throw new errors/* SetupError */.w(`On the ${env.GITHUB_EVENT_NAME} event, the workflow must say which pull request to review.`, `Set the \`pr\` option, for example \`pr: \${{ ${expression} }}\`, and limit with \`if:\` who can start the job.`);
}
function pullOf(request, payload, { serverUrl, project }) {
    const { number, head, base } = request;
    const home = `${serverUrl}/${project}`;
    return {
        forge: 'github',
        number,
        url: request.html_url ?? `${home}/pull/${number}`,
        blobUrl: `${home}/blob`,
        title: request.title ?? '',
        body: request.body ?? '',
        author: request.user?.login ?? '',
        draft: request.draft ?? false,
        labels: request.labels.map(({ name }) => name),
        fork: isFork(request, payload, project),
        headSha: head.sha,
        headRef: `refs/pull/${number}/head`,
        baseBranch: base.ref,
        cloneUrl: base.repo?.clone_url ?? payload.repository?.clone_url ?? `${home}.git`,
    };
}
/** A head that cannot be shown to be in this repository counts as a fork's. */
function isFork({ head, base }, payload, project) {
    const ownId = base.repo?.id ?? payload.repository?.id;
    if (ownId !== undefined && head.repo?.id !== undefined)
        return head.repo.id !== ownId;
    return head.repo?.full_name !== project;
}
function keylessReason(env, pull) {
    const dispatch = `start the workflow by hand (workflow_dispatch)${pull ? ` for pull request ${pull.number}` : ''}`;
    if (env.GITHUB_ACTOR === 'dependabot[bot]') {
        return ('GitHub gives no Actions secrets to a run that Dependabot starts, so there is no model key. Add the key to ' +
            `the Dependabot secrets too (Settings > Secrets and variables > Dependabot), or ${dispatch}.`);
    }
    if (pull?.fork && env.GITHUB_EVENT_NAME !== 'pull_request_target') {
        return `GitHub gives no secrets to a pull request from a fork, so there is no model key. A maintainer can ${dispatch}.`;
    }
    return undefined;
}


/***/ }),

/***/ 60335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ plainProgress),
/* harmony export */   MY: () => (/* binding */ LOG_WIDTH),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   ig: () => (/* binding */ describeStart),
/* harmony export */   jo: () => (/* binding */ reviewJson),
/* harmony export */   ws: () => (/* binding */ describeResults)
/* harmony export */ });
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18018);

/** The width to which a verdict is wrapped where no terminal gives one. */
const LOG_WIDTH = 100;
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function describeStart(event) {
    const size = `${counted(event.files, 'file')}, ${counted(event.lines, 'changed line')}`;
    return `Reviewing ${event.label}: ${size} (head ${event.head.slice(0, 10)}, base ${event.base.slice(0, 10)})`;
}
function describe(event) {
    if (event.type === 'run' && event.status === 'started')
        return describeStart(event);
    if (event.type !== 'task')
        return undefined;
    switch (event.status) {
        case 'started':
            return `${event.name} started`;
        case 'done':
            return `${event.name} done${event.turns ? ` in ${counted(event.turns, 'turn')}` : ''}`;
        case 'failed':
            return `${event.name} failed: ${event.error ?? 'no reason was given'}`;
        case 'retrying':
            return `${event.name} is trying again: ${event.error}`;
        default:
            return undefined;
    }
}
/** Progress as lines that are only ever added to. */
function plainProgress(stream) {
    return (event) => {
        const text = describe(event);
        if (text)
            stream.write(`${(0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(text, 'log-line')}\n`);
    };
}
/** Where the rest of the review is to be found. */
function describeResults({ directory, commentUrl }) {
    const lines = [`Results: ${directory}`, ...(commentUrl ? [`Comment: ${commentUrl}`] : [])];
    return lines.map((line) => `${(0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(line, 'log-line')}\n`).join('');
}
function reviewJson(review) {
    return `${JSON.stringify(review, null, 2)}\n`;
}


/***/ }),

/***/ 29220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ parseReference),
/* harmony export */   Gm: () => (/* binding */ projectUnder),
/* harmony export */   K4: () => (/* binding */ projectOnServer),
/* harmony export */   Tv: () => (/* binding */ withoutEndSlash),
/* harmony export */   qP: () => (/* binding */ webUrl)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const NUMBER = /^[#!]?([1-9]\d{0,9})$/;
const PAGES = [
    { forge: 'gitlab', pattern: /^\/(.+?\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,9})(?:[/.]|$)/ },
    { forge: 'github', pattern: /^\/([^/]+\/[^/]+)\/pull\/([1-9]\d{0,9})(?:[/.]|$)/ },
];
function parseReference(text) {
    const number = NUMBER.exec(text.trim())?.[1];
    if (number)
        return { number: Number(number) };
    const url = webUrl(text);
    for (const { forge, pattern } of PAGES) {
        const [, path, digits] = pattern.exec(url?.pathname ?? '') ?? [];
        if (url && path)
            return { number: Number(digits), page: { forge, origin: url.origin, path } };
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`"${url ? url.origin + url.pathname : text}" does not name a pull request.`, 'Give its number, or the URL of its page, which ends in /pull/7 or /-/merge_requests/7.');
}
/** The project that `path` on `origin` names, if it lies under `serverUrl`, which may have a sub-path. */
function projectUnder(serverUrl, { origin, path }) {
    const server = new URL(serverUrl);
    const root = `${withoutEndSlash(server.pathname)}/`;
    if (server.origin !== origin || !`/${path}`.startsWith(root))
        return undefined;
    return `/${path}`.slice(root.length);
}
/** In CI the job's token belongs to one server, so a page elsewhere is refused. */
function projectOnServer(page, forge, serverUrl) {
    const project = page.forge === forge ? projectUnder(serverUrl, page) : undefined;
    if (project)
        return project;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${page.origin}/${page.path} is not on ${serverUrl}, where this job runs.`, 'Give the number of a pull request in this repository.');
}
function webUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}
function withoutEndSlash(url) {
    return url.endsWith('/') ? withoutEndSlash(url.slice(0, -1)) : url;
}


/***/ }),

/***/ 47844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ printVerdict)
});

// EXTERNAL MODULE: ./build/core/shell.js
var shell = __webpack_require__(88772);
// EXTERNAL MODULE: ./build/report/coverage.js
var coverage = __webpack_require__(169);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/report/words.js
var words = __webpack_require__(44702);
;// CONCATENATED MODULE: ./build/report/pen.js



const NARROWEST = 40;
const WIDEST = 100;
const LONGEST_TEXT = 4000;
function createPen(colour, width) {
    const colours = picocolors.createColors(colour);
    const columns = Math.min(Math.max(width || WIDEST, NARROWEST), WIDEST);
    return {
        colours,
        prose(text, { indent = 0, lead = '', leadStyle = colours.dim, style = String } = {}) {
            const margin = indent + lead.length;
            const lines = (0,inert.inert)((0,words/* clipped */.cz)(text.trim(), LONGEST_TEXT), 'log').split('\n');
            return lines
                .flatMap((line) => wrapped(line, columns - margin))
                .map((line, index) => {
                const opening = index === 0 ? ' '.repeat(indent) + (lead && leadStyle(lead)) : ' '.repeat(margin);
                return line ? opening + style((0,inert.inert)(line, 'log')) : opening.trimEnd();
            });
        },
        verbatim: (text, indent, style = String) => (0,inert.inert)(text, 'log')
            .split('\n')
            .map((line) => ' '.repeat(indent) + style(line)),
    };
}
function wrapped(text, width) {
    const lines = [];
    let line;
    for (const word of text.split(' ')) {
        if (line?.trim() && line.length + 1 + word.length > width) {
            lines.push(line);
            line = word;
        }
        else {
            line = line === undefined ? word : `${line} ${word}`;
        }
    }
    return [...lines, line ?? ''];
}

// EXTERNAL MODULE: ./build/report/standing.js
var standing = __webpack_require__(30739);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/report/fix-diff.js
var fix_diff = __webpack_require__(81694);
;// CONCATENATED MODULE: ./build/report/terminal-finding.js





const INDENT = 4;
const LABEL_WIDTH = 10;
function findingInFull(finding, review, pen) {
    const { colours } = pen;
    const { id, title, body, trigger, causedBy, proof } = finding;
    const tone = toneOf(finding, pen);
    const label = (0,standing/* proofLabel */.Sw)(finding)?.join(' ');
    const facts = (0,words/* dotted */.Bs)(...(0,standing/* factsOf */.xS)(finding, review), `id ${id}`);
    const place = colours.cyan((0,inert.inert)((0,standing/* placeText */.Z9)(finding), 'log-line'));
    return [
        ...pen.prose(title, { indent: 2, lead: '● ', leadStyle: tone, style: colours.bold }),
        ' '.repeat(INDENT) + (0,words/* dotted */.Bs)(place, label && tone(label)),
        ...pen.prose(facts, { indent: INDENT, style: colours.dim }),
        ...(body.trim() ? pen.prose(body, { indent: INDENT }) : []),
        ...field('Cause', causedBy && (0,standing/* placeText */.Z9)(causedBy), pen),
        ...field('Trigger', trigger, pen),
        ...(0,standing/* keyRemarks */.z$)(finding).flatMap(({ by, text }) => field(by.charAt(0).toUpperCase() + by.slice(1), text, pen)),
        ...(proof ? proofLines(proof, pen) : []),
        ...fixLines(finding, pen),
    ];
}
function findingInBrief(finding, pen) {
    return pen.prose(`${finding.title} (${(0,standing/* placeText */.Z9)(finding)})`, { indent: 2, lead: '· ' });
}
function toneOf(finding, { colours }) {
    if ((0,core_finding/* isEstablished */.hO)(finding))
        return colours.red;
    return finding.status === 'blocking' ? colours.yellow : colours.blue;
}
function field(label, text, pen, style) {
    return text?.trim() ? pen.prose(text, { indent: INDENT, lead: label.padEnd(LABEL_WIDTH), style }) : [];
}
function proofLines(proof, pen) {
    const { reproducer, runs, reason } = proof;
    const styles = { fail: pen.colours.red, pass: pen.colours.green, error: pen.colours.dim };
    const outcomes = (0,standing/* outcomesOf */.RK)(proof);
    const failure = runs.find((run) => run.at === 'head' && run.result === 'fail')?.output.split('\n');
    const printed = reproducer && failure?.findLast((line) => line.includes(reproducer.failureText));
    return [
        ...field('Expected', printed && reproducer.expected, pen),
        ...field('Actual', printed && (0,words/* excerpt */.Kb)(printed, 2), pen),
        ...outcomes.flatMap(({ result, text }, index) => field(index === 0 ? 'Proof' : '', text, pen, styles[result])),
        ...field(outcomes.length > 0 ? '' : 'Proof', reason, pen),
    ];
}
function fixLines(finding, pen) {
    const diff = finding.proof?.fixVerified && (0,fix_diff/* fixDiff */.L)(finding);
    if (!diff)
        return field('Fix', finding.suggestion, pen);
    const styles = { '+': pen.colours.green, '-': pen.colours.red };
    const style = (line) => (styles[line.charAt(0)] ?? pen.colours.dim)(line);
    return [...field('Fix', 'verified', pen), ...pen.verbatim((0,words/* excerpt */.Kb)(diff, 30), INDENT + LABEL_WIDTH, style)];
}

;// CONCATENATED MODULE: ./build/report/terminal.js








const PATHS_PER_REASON = 5;
/** The verdict for a terminal or a job log. With `colour` off it holds no escape code. */
function renderTerminal(review, options) {
    const pen = createPen(options.colour, options.width ?? 80);
    const { blockers, questions, next, optional, notes, nits } = (0,groups/* groupFindings */.k)(review);
    const section = (title, body) => body && `${pen.colours.bold(title)}\n${body}`;
    const inFull = (findings) => (0,words/* paragraphs */.qN)(...findings.map((finding) => findingInFull(finding, review, pen).join('\n')));
    const inBrief = (findings) => findings.flatMap((finding) => findingInBrief(finding, pen)).join('\n');
    const list = (items) => items.flatMap((item) => pen.prose(item, { indent: 2, lead: '· ' })).join('\n');
    const text = (0,words/* paragraphs */.qN)(opening(review, pen), section('Required before merge', inFull(blockers)), blockers.some(({ proof }) => proof?.reproducer) && replayHint(pen, options.folder), section(`Fix loop: ${review.fix?.outcome}`, list(fixLoop(review, options.folder))), section('Questions', inFull(questions)), section('Fix next', inFull(next)), section('Optional follow-ups', inBrief(optional)), section('Notes', inBrief(notes)), section('Nits', inBrief(nits)), section('Since the last review', list(terminal_closed(review))), section('Summary', pen.prose(review.synthesis ?? '', { indent: 2 }).join('\n')), section('Not checked', list(notChecked(review))), review.disposition !== 'SKIPPED' && footer(review, pen));
    return `${text}\n`;
}
function opening(review, pen) {
    const { colours } = pen;
    const { disposition, change } = review;
    const tone = { APPROVE: colours.green, REQUEST_CHANGES: colours.red, SKIPPED: colours.blue }[disposition];
    const badge = (text) => colours.inverse(colours.bold((tone ?? colours.yellow)(text.slice(0, -1))));
    const lead = colours.isColorSupported ? ` ${disposition}  ` : `${disposition}: `;
    const scope = (0,words/* dotted */.Bs)(change.label, change.head && (0,words/* shortCommit */.Ax)(change.head), (0,coverage/* sizeText */.lP)(review), (0,coverage/* reuseText */.gz)(review));
    const warning = disposition === 'SKIPPED' ? {} : { lead: 'Not complete: ', leadStyle: colours.yellow };
    return [
        ...pen.prose((0,headline/* verdictText */.nt)(review), { lead, leadStyle: (text) => `${badge(text)} `, style: colours.bold }),
        ...(scope ? pen.prose(scope, { style: colours.dim }) : []),
        ...(0,headline/* causesOf */.cZ)(review).flatMap((cause) => pen.prose(cause, warning)),
    ].join('\n');
}
function replayHint(pen, folder = 'RESULTS_FOLDER') {
    const text = `To check a fix of your own:\n  deep-review replay ${(0,shell/* shellWord */.r)(folder)}`;
    return pen.verbatim(text, 2, pen.colours.dim).join('\n');
}
function fixLoop({ fix }, folder) {
    if (!fix)
        return [];
    const rounds = fix.rounds.map(({ round, explanation, mended, remaining, tests, rejected }) => {
        const result = rejected
            ? `rejected: ${rejected}`
            : `${mended.length} mended, ${remaining.length} left, ${words/* TEST_RESULTS */.WE[tests]}`;
        return `Round ${round}: ${explanation} (${result})`;
    });
    const decision = fix.decision ? [`For a person to decide: ${fix.decision}`] : [];
    const patch = folder ? (0,shell/* shellWord */.r)(`${folder}/fix.patch`) : 'fix.patch';
    return [
        ...decision,
        ...rounds,
        fix.patch ? `The edits are in ${patch}. Run git apply at the repository's root.` : 'No edit was kept.',
    ];
}
function terminal_closed({ findings }) {
    return findings.flatMap((finding) => {
        if (finding.status === 'fixed')
            return [`Fixed: ${finding.title} (${(0,standing/* closingText */.$M)(finding)})`];
        return finding.status === 'dismissed' ? [`Dismissed: ${finding.title}`] : [];
    });
}
function notChecked(review) {
    const unread = (0,coverage/* unreadFiles */.jH)(review).map(([reason, paths]) => {
        const more = paths.length > PATHS_PER_REASON ? ` and ${(0,words/* count */.U9)(paths.length - PATHS_PER_REASON, 'other')}` : '';
        return `Not read (${reason}): ${paths.slice(0, PATHS_PER_REASON).join(', ')}${more}`;
    });
    return [...(0,coverage/* otherGaps */.YV)(review), ...unread];
}
function footer(review, pen) {
    const { plan } = review;
    const lines = [
        ...(plan ? [(0,words/* dotted */.Bs)(`Plan: ${plan.depth}`, plan.reason, (0,words/* count */.U9)(plan.lenses.length, 'lens', 'lenses'))] : []),
        (0,words/* dotted */.Bs)(...(0,coverage/* groundsOf */.KV)(review)),
        (0,words/* dotted */.Bs)(...(0,coverage/* figuresOf */.h5)(review)),
    ];
    return lines.flatMap((line) => pen.prose(line, { style: pen.colours.dim })).join('\n');
}

// EXTERNAL MODULE: ./build/adapters/hosts/log.js
var log = __webpack_require__(60335);
;// CONCATENATED MODULE: ./build/adapters/hosts/verdict.js


/** Standard output gets the verdict and nothing else, so that it can be piped. */
function printVerdict(review, results, look, streams) {
    streams.stdout.write(look.json ? (0,log/* reviewJson */.jo)(review) : `\n${renderTerminal(review, look).trimEnd()}\n\n`);
    streams.stderr.write((0,log/* describeResults */.ws)(results));
}


/***/ }),

/***/ 88772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** `text` as one word for sh, in quotes only where it needs them. */
function shellWord(text) {
    return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ })

};
