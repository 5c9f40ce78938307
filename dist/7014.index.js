export const id = 7014;
export const ids = [7014];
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

/***/ 37014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitlabHost: () => (/* binding */ gitlabHost)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57336);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55104);
/* harmony import */ var _reference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99097);






/** A GitLab CI job. It has no summary page, so its log shows the whole verdict, in colour. */
function gitlabHost({ env, cwd, json, streams = process }) {
    const colour = !env.NO_COLOR;
    return {
        ci: true,
        out: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, '.deep-review'),
        job: async ({ pr }) => gitlabJob(env, pr),
        progress: (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .plainProgress */ .Eh)(streams.stderr),
        warn: (message) => streams.stderr.write(`${picocolors__WEBPACK_IMPORTED_MODULE_5__.createColors(colour).yellow('Warning:')} ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(message, 'log-line')}\n`),
        present: async (review, results) => (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .printVerdict */ .zN)(review, results, { json, colour, width: _log_js__WEBPACK_IMPORTED_MODULE_3__/* .LOG_WIDTH */ .MY }, streams),
    };
}
const KEY_ADVICE = 'Add ANTHROPIC_API_KEY under Settings > CI/CD > Variables, masked and not protected: ' +
    'a protected variable does not reach the pipeline of an ordinary merge request.';
const FORK_WITHOUT_KEY = "A fork's pipeline does not get this project's variables, so there is no model key. A maintainer can read the " +
    "change and then choose Run pipeline on the merge request's Pipelines tab, or run `deep-review` on its URL.";
/** What the job's predefined variables say about the review that is wanted. */
function gitlabJob(env, pr) {
    const place = placeOf(env);
    const job = {
        keyAdvice: KEY_ADVICE,
        runUrl: env.CI_JOB_URL || undefined,
        defaultBranch: env.CI_DEFAULT_BRANCH || undefined,
        access: (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .gitAccess */ .Re)(place),
    };
    if (env.CI_MERGE_REQUEST_EVENT_TYPE === 'merge_train') {
        return { ...job, skip: 'A merge train needs no review: each merge request has its own.' };
    }
    const named = pr || env.CI_MERGE_REQUEST_IID;
    const address = named ? (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOnServer */ .n1)(named, place) : openRequestOf(env, place);
    if (!address || String(address.number) !== env.CI_MERGE_REQUEST_IID || address.project !== place.project) {
        return { ...job, address };
    }
    const pull = pullOf(env, address);
    // The variable holds 2,700 characters of the description. Not every server lets the job token ask for the rest.
    const askForWhole = env.CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED === 'true' && place.token;
    return { ...job, address, pull: askForWhole ? undefined : pull, keyless: pull.fork ? FORK_WITHOUT_KEY : undefined };
}
function placeOf(env) {
    const fromApi = (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutEndSlash */ .Tv)(env.CI_API_V4_URL ?? '').replace(/\/api\/v4$/, '');
    const serverUrl = (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutEndSlash */ .Tv)(env.CI_SERVER_URL || fromApi || required(env, 'CI_SERVER_URL'));
    return {
        forge: 'gitlab',
        serverUrl,
        apiUrl: (0,_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutEndSlash */ .Tv)(env.CI_API_V4_URL || `${serverUrl}/api/v4`),
        // In a fork's pipeline, CI_PROJECT_ID is the fork.
        project: env.CI_MERGE_REQUEST_PROJECT_ID || env.CI_PROJECT_ID || env.CI_PROJECT_PATH || '',
        token: env.GITLAB_TOKEN?.trim() || undefined,
        jobToken: env.CI_JOB_TOKEN || undefined,
    };
}
/** A branch pipeline lists the branch's merge requests as `group/project!7`. One is ours; several are a guess. */
function openRequestOf(env, place) {
    const [, project, number] = /^([^!,]+)!(\d+)$/.exec(env.CI_OPEN_MERGE_REQUESTS ?? '') ?? [];
    if (!project || !place.token)
        return undefined;
    return { ...place, number: Number(number), project: project === env.CI_PROJECT_PATH ? place.project : project };
}
function pullOf(env, { serverUrl, project, number }) {
    const path = env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH;
    const home = env.CI_MERGE_REQUEST_PROJECT_URL || `${serverUrl}/${path}`;
    const title = env.CI_MERGE_REQUEST_TITLE ?? '';
    return {
        forge: 'gitlab',
        number,
        url: `${home}/-/merge_requests/${number}`,
        blobUrl: `${home}/-/blob`,
        title,
        body: env.CI_MERGE_REQUEST_DESCRIPTION ?? '',
        // No variable names the author.
        author: '',
        // Before GitLab 17.10 only the title tells.
        draft: env.CI_MERGE_REQUEST_DRAFT === 'true' || /^(draft:|\[draft\]|\(draft\))/i.test(title),
        labels: (env.CI_MERGE_REQUEST_LABELS ?? '').split(',').filter(Boolean),
        fork: (env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID || env.CI_PROJECT_ID || project) !== project,
        // The first is empty in a detached pipeline. In a merged-results pipeline the second is the merge.
        headSha: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || required(env, 'CI_COMMIT_SHA'),
        headRef: `refs/merge-requests/${number}/head`,
        baseBranch: required(env, 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME'),
        cloneUrl: `${home}.git`,
    };
}
function required(env, name) {
    const value = env[name];
    if (value)
        return value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`This looks like a GitLab job, but ${name} is not set.`, "Pass GitLab's predefined variables on to the command, or unset GITLAB_CI to review as in a terminal.");
}


/***/ }),

/***/ 55104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MY: () => (/* binding */ LOG_WIDTH),
  hS: () => (/* binding */ counted),
  ig: () => (/* binding */ describeStart),
  Eh: () => (/* binding */ plainProgress),
  zN: () => (/* binding */ printVerdict)
});

// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/coverage.js
var coverage = __webpack_require__(169);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/report/fix-diff.js
var fix_diff = __webpack_require__(81694);
;// CONCATENATED MODULE: ./build/report/terminal/finding.js





const INDENT = 4;
const LABEL_WIDTH = 10;
function findingInFull(finding, review, writer) {
    const { colours } = writer;
    const { id, title, body, trigger, causedBy, proof } = finding;
    const tone = toneOf(finding, writer);
    const label = (0,labels/* proofLabel */.Sw)(finding)?.join(' ');
    const facts = (0,words/* dotted */.Bs)(...(0,labels/* detailsOf */.cz)(finding, review), `id ${id}`);
    const place = colours.cyan((0,text_escape.escapeText)((0,labels/* placeText */.Z9)(finding), 'log-line'));
    return [
        ...writer.prose(title, { indent: 2, lead: '● ', leadStyle: tone, style: colours.bold }),
        ' '.repeat(INDENT) + (0,words/* dotted */.Bs)(place, label && tone(label)),
        ...writer.prose(facts, { indent: INDENT, style: colours.dim }),
        ...(body.trim() ? writer.prose(body, { indent: INDENT }) : []),
        ...field('Cause', causedBy && (0,labels/* placeText */.Z9)(causedBy), writer),
        ...field('Trigger', trigger, writer),
        ...(0,labels/* keyRemarks */.z$)(finding).flatMap(({ by, text }) => field(by.charAt(0).toUpperCase() + by.slice(1), text, writer)),
        ...(proof ? proofLines(proof, writer) : []),
        ...fixLines(finding, writer),
    ];
}
function toneOf(finding, { colours }) {
    if ((0,finding_finding/* isEstablished */.hO)(finding))
        return colours.red;
    return finding.status === 'blocking' ? colours.yellow : colours.blue;
}
function field(label, text, writer, style) {
    return text?.trim() ? writer.prose(text, { indent: INDENT, lead: label.padEnd(LABEL_WIDTH), style }) : [];
}
function proofLines(proof, writer) {
    const { reproducer, runs, reason } = proof;
    const styles = { fail: writer.colours.red, pass: writer.colours.green, error: writer.colours.dim };
    const outcomes = (0,labels/* outcomesOf */.RK)(proof);
    const failure = runs.find((run) => run.at === 'head' && run.result === 'fail')?.output.split('\n');
    const printed = reproducer && failure?.findLast((line) => line.includes(reproducer.failureText));
    return [
        ...field('Expected', printed && reproducer.expected, writer),
        ...field('Actual', printed && (0,words/* excerpt */.Kb)(printed, 2), writer),
        ...outcomes.flatMap(({ result, text }, index) => field(index === 0 ? 'Proof' : '', text, writer, styles[result])),
        ...field(outcomes.length > 0 ? '' : 'Proof', reason, writer),
    ];
}
function fixLines(finding, writer) {
    const diff = finding.proof?.fixVerified && (0,fix_diff/* fixDiff */.L)(finding);
    if (!diff)
        return field('Fix', finding.suggestion, writer);
    const styles = { '+': writer.colours.green, '-': writer.colours.red };
    const style = (line) => (styles[line.charAt(0)] ?? writer.colours.dim)(line);
    return [...field('Fix', 'verified', writer), ...writer.verbatim((0,words/* excerpt */.Kb)(diff, 30), INDENT + LABEL_WIDTH, style)];
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
;// CONCATENATED MODULE: ./build/report/terminal/writer.js



const NARROWEST = 40;
const WIDEST = 100;
const LONGEST_TEXT = 4000;
function createWriter(colour, width) {
    const colours = picocolors.createColors(colour);
    const columns = Math.min(Math.max(width || WIDEST, NARROWEST), WIDEST);
    return {
        colours,
        prose(text, { indent = 0, lead = '', leadStyle = colours.dim, style = String } = {}) {
            const margin = indent + lead.length;
            const lines = (0,text_escape.escapeText)((0,words/* clipped */.cz)(text.trim(), LONGEST_TEXT), 'log').split('\n');
            return lines
                .flatMap((line) => wrapped(line, columns - margin))
                .map((line, index) => {
                const opening = index === 0 ? ' '.repeat(indent) + (lead && leadStyle(lead)) : ' '.repeat(margin);
                return line ? opening + style((0,text_escape.escapeText)(line, 'log')) : opening.trimEnd();
            });
        },
        verbatim: (text, indent, style = String) => (0,text_escape.escapeText)(text, 'log')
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

;// CONCATENATED MODULE: ./build/report/terminal.js








const PATHS_PER_REASON = 5;
/** The verdict for a terminal or a job log. With `colour` off it holds no escape code. */
function renderTerminal(review, options) {
    const writer = createWriter(options.colour, options.width ?? 80);
    const { blockers, questions, next, optional, notes, nits } = (0,groups/* groupFindings */.k)(review);
    const section = (title, body) => body && `${writer.colours.bold(title)}\n${body}`;
    const inFull = (findings) => (0,words/* paragraphs */.qN)(...findings.map((finding) => findingInFull(finding, review, writer).join('\n')));
    const list = (items) => items.flatMap((item) => writer.prose(item, { indent: 2, lead: '· ' })).join('\n');
    const inBrief = (findings) => list(findings.map((one) => `${one.title} (${(0,labels/* placeText */.Z9)(one)})`));
    const text = (0,words/* paragraphs */.qN)(opening(review, writer), section('Required before merge', inFull(blockers)), blockers.some(({ proof }) => proof?.reproducer) && replayHint(writer, options.folder), section(`Fix loop: ${review.fix?.outcome}`, list(fixLoop(review, options.folder))), section('Questions', inFull(questions)), section('Fix next', inFull(next)), section('Optional follow-ups', inBrief(optional)), section('Notes', inBrief(notes)), section('Nits', inBrief(nits)), section('Since the last review', list(terminal_closed(review))), section('Summary', writer.prose(review.synthesis ?? '', { indent: 2 }).join('\n')), section('Not checked', list(notChecked(review))), review.disposition !== 'SKIPPED' && footer(review, writer));
    return `${text}\n`;
}
function opening(review, writer) {
    const { colours } = writer;
    const { disposition, change } = review;
    const tone = { APPROVE: colours.green, REQUEST_CHANGES: colours.red, SKIPPED: colours.blue }[disposition];
    const badge = (text) => colours.inverse(colours.bold((tone ?? colours.yellow)(text.slice(0, -1))));
    const lead = colours.isColorSupported ? ` ${disposition}  ` : `${disposition}: `;
    const scope = (0,words/* dotted */.Bs)(change.label, change.head && (0,words/* shortCommit */.Ax)(change.head), (0,coverage/* sizeText */.lP)(review), (0,coverage/* reuseText */.gz)(review));
    const warning = disposition === 'SKIPPED' ? {} : { lead: 'Not complete: ', leadStyle: colours.yellow };
    return [
        ...writer.prose((0,verdict/* verdictOf */.V)(review).headline, { lead, leadStyle: (text) => `${badge(text)} `, style: colours.bold }),
        ...(scope ? writer.prose(scope, { style: colours.dim }) : []),
        ...(0,headline/* causesOf */.c)(review).flatMap((cause) => writer.prose(cause, warning)),
    ].join('\n');
}
function replayHint(writer, folder = 'RESULTS_FOLDER') {
    const text = `To check a fix of your own:\n  deep-review replay ${(0,words/* shellWord */.r7)(folder)}`;
    return writer.verbatim(text, 2, writer.colours.dim).join('\n');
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
    const patch = folder ? (0,words/* shellWord */.r7)(`${folder}/fix.patch`) : 'fix.patch';
    return [
        ...decision,
        ...rounds,
        fix.patch ? `The edits are in ${patch}. Run git apply at the repository's root.` : 'No edit was kept.',
    ];
}
function terminal_closed({ findings }) {
    return findings.flatMap((finding) => {
        if (finding.status === 'fixed')
            return [`Fixed: ${finding.title} (${(0,labels/* closingText */.$M)(finding)})`];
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
function footer(review, writer) {
    const { plan } = review;
    const lines = [
        ...(plan ? [(0,words/* dotted */.Bs)(`Plan: ${plan.depth}`, plan.reason, (0,words/* count */.U9)(plan.lenses.length, 'lens', 'lenses'))] : []),
        (0,words/* dotted */.Bs)(...(0,coverage/* groundsOf */.KV)(review)),
        (0,words/* dotted */.Bs)(...(0,coverage/* figuresOf */.h5)(review)),
    ];
    return lines.flatMap((line) => writer.prose(line, { style: writer.colours.dim })).join('\n');
}

;// CONCATENATED MODULE: ./build/hosts/log.js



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
            stream.write(`${(0,text_escape.escapeText)(text, 'log-line')}\n`);
    };
}
/** Standard output gets the verdict and nothing else, so that it can be piped. */
function printVerdict(review, results, look, streams) {
    const verdict = look.json ? JSON.stringify(review, null, 2) : `\n${renderTerminal(review, look).trimEnd()}\n`;
    streams.stdout.write(`${verdict}\n`);
    const places = (0,words/* present */.Eb)([`Results: ${results.directory}`, results.commentUrl && `Comment: ${results.commentUrl}`]);
    streams.stderr.write(places.map((line) => `${(0,text_escape.escapeText)(line, 'log-line')}\n`).join(''));
}


/***/ }),

/***/ 99097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ parseReference),
/* harmony export */   Gm: () => (/* binding */ projectUnder),
/* harmony export */   Re: () => (/* binding */ gitAccess),
/* harmony export */   Tv: () => (/* binding */ withoutEndSlash),
/* harmony export */   n1: () => (/* binding */ addressOnServer),
/* harmony export */   qP: () => (/* binding */ webUrl)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);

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
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`"${url ? url.origin + url.pathname : text}" does not name a pull request.`, 'Give its number, or the URL of its page, which ends in /pull/7 or /-/merge_requests/7.');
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
function addressOnServer(pr, place) {
    const { number, page } = parseReference(pr);
    if (!page)
        return { ...place, number };
    const project = page.forge === place.forge ? projectUnder(place.serverUrl, page) : undefined;
    if (project)
        return { ...place, number, project };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${page.origin}/${page.path} is not on ${place.serverUrl}, where this job runs.`, 'Give the number of a pull request in this repository.');
}
function gitAccess({ forge, serverUrl, token, jobToken }) {
    const { origin } = new URL(serverUrl);
    if (jobToken)
        return { origin, username: 'gitlab-ci-token', token: jobToken };
    return token ? { origin, username: forge === 'github' ? 'x-access-token' : 'oauth2', token } : undefined;
}
function webUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}
function withoutEndSlash(url) {
    return url.endsWith('/') ? withoutEndSlash(url.slice(0, -1)) : url;
}


/***/ })

};
