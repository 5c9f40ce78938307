export const id = 7054;
export const ids = [7054];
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

/***/ 27394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ printsFailure)
/* harmony export */ });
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
// EXTERNAL MODULE: ./build/finding/failure-text.js
var failure_text = __webpack_require__(27394);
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
    const printed = reproducer && failure?.findLast((line) => (0,failure_text/* printsFailure */.$)([line], reproducer));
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
    const { blockers, questions, next, optional, nits } = (0,groups/* groupFindings */.kG)(review);
    const section = (title, body) => body && `${writer.colours.bold(title)}\n${body}`;
    const inFull = (findings) => (0,words/* paragraphs */.qN)(...findings.map((finding) => findingInFull(finding, review, writer).join('\n')));
    const list = (items) => items.flatMap((item) => writer.prose(item, { indent: 2, lead: '· ' })).join('\n');
    const inBrief = (findings) => list(findings.map((one) => `${one.title} (${(0,labels/* placeText */.Z9)(one)})`));
    const text = (0,words/* paragraphs */.qN)(opening(review, writer), ...(0,groups/* blockerSections */.TF)(review).map(([title, findings]) => section(title, inFull(findings))), blockers.some(({ proof }) => proof?.reproducer) && replayHint(writer, options.folder), section(`Fix loop: ${review.fix?.outcome}`, list(fixLoop(review, options.folder))), section('Questions', inFull(questions)), section('Fix next', inFull(next)), section('More findings', inBrief(optional)), section('Nits', inBrief(nits)), section('Since the last review', list(terminal_closed(review))), section('Summary', writer.prose(review.synthesis ?? '', { indent: 2 }).join('\n')), section('When each file was read', list((0,coverage/* readingsOf */.RO)(review).map(([when, paths]) => `${when}: ${pathsText(paths)}`))), section('Not checked', list(notChecked(review))), review.disposition !== 'SKIPPED' && footer(review, writer));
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
        ...writer.prose((0,verdict/* verdictOf */.Vj)(review).headline, { lead, leadStyle: (text) => `${badge(text)} `, style: colours.bold }),
        ...(scope ? writer.prose(scope, { style: colours.dim }) : []),
        ...(0,headline/* causesOf */.c)(review).flatMap((cause) => writer.prose(cause, warning)),
    ].join('\n');
}
function replayHint(writer, folder) {
    const needs = folder ? '' : ", with this job's results";
    const text = `To check a fix of your own${needs}:\n  deep-review replay ${(0,words/* shellWord */.r7)(folder ?? 'review.json')}`;
    return writer.verbatim(text, 2, writer.colours.dim).join('\n');
}
function fixLoop({ fix }, folder) {
    if (!fix)
        return [];
    const rounds = fix.rounds.map(({ round, explanation, mended, remaining, tests, rejected }) => {
        const result = rejected
            ? `rejected: ${rejected}`
            : `${mended.length} fixed, ${remaining.length} left, ${words/* TEST_RESULTS */.WE[tests]}`;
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
function pathsText(paths) {
    const more = paths.length > PATHS_PER_REASON ? ` and ${(0,words/* count */.U9)(paths.length - PATHS_PER_REASON, 'other')}` : '';
    return `${paths.slice(0, PATHS_PER_REASON).join(', ')}${more}`;
}
function notChecked(review) {
    const unread = (0,coverage/* unreadFiles */.jH)(review).map(([reason, paths]) => `Not read (${reason}): ${pathsText(paths)}`);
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
/* harmony export */   Ec: () => (/* binding */ rootUrl),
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
/** The address of a server or its API, from one of a runner's variables. */
function rootUrl(env, name) {
    const value = env[name];
    if (!value)
        return undefined;
    if (webUrl(value))
        return withoutEndSlash(value);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${name} is not a web address.`, 'Leave it as the runner sets it, with https:// in front.');
}
function withoutEndSlash(url) {
    return url.endsWith('/') ? withoutEndSlash(url.slice(0, -1)) : url;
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
