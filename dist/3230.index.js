export const id = 3230;
export const ids = [3230];
export const modules = {

/***/ 34709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   Ht: () => (/* binding */ deletedLines),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Ne: () => (/* binding */ changedFile),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   _r: () => (/* binding */ UNCOMMITTED_EDITS),
/* harmony export */   aO: () => (/* binding */ TARGET_KINDS),
/* harmony export */   mn: () => (/* binding */ Side),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const TARGET_KINDS = ['pull', 'branch', 'commit', 'path', 'repo', 'staged', 'working-tree', 'patch'];
const Side = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['head', 'base']);
/** A gap that comes and goes while the commits stay the same. */
const UNCOMMITTED_EDITS = 'Uncommitted edits were not reviewed. Commit them, or review them with --working-tree.';
function revisionOf(target, side = 'head') {
    return side === 'base' ? target.base : target.head;
}
function changedLines(file) {
    return file.hunks.flatMap((hunk) => hunk.lines.filter((line) => line.kind !== 'context'));
}
function countChangedLines(files) {
    return files.reduce((sum, file) => sum + changedLines(file).length, 0);
}
/** Finds a changed file by its name on either side. */
function changedFile(change, path) {
    return change.files.find((file) => file.path === path) ?? change.files.find((file) => file.oldPath === path);
}
/** Splits as git counts lines: at LF only, with a CR before it taken as part of the ending. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function addedLines(file) {
    return changedLines(file).flatMap(({ kind, text }) => (kind === 'added' ? [text] : []));
}
function deletedLines(file) {
    return changedLines(file).flatMap(({ kind, text }) => (kind === 'deleted' ? [text] : []));
}


/***/ }),

/***/ 12696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   az: () => (/* binding */ editsChange),
/* harmony export */   ff: () => (/* binding */ Edit),
/* harmony export */   hY: () => (/* binding */ rewriteBetween),
/* harmony export */   ug: () => (/* binding */ TextFile)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);


const Edit = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    find: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Text that stands exactly once in the file. Empty to add a new file'),
    replace: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const TextFile = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), content: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
function applyEdit(text, edit) {
    if (text === '' && edit.find === '')
        return { ok: true, value: edit.replace };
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
    const old = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(before);
    const now = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(after);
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
    const added = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)(file).some(({ headLine }) => headLine && headLine >= first && headLine <= last);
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


/***/ }),

/***/ 19473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   w: () => (/* binding */ SetupError)
/* harmony export */ });
/** Bad usage, options or repository, found before anything is spent. Each entry catches it once and exits 2. */
class SetupError extends Error {
    remedy;
    constructor(cause, remedy, options) {
        super(cause, options);
        this.name = 'SetupError';
        this.remedy = remedy;
    }
}
function messageOf(error) {
    if (error instanceof SetupError)
        return `${error.message} ${error.remedy}`;
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 64270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   AI: () => (/* binding */ Severity),
/* harmony export */   AU: () => (/* binding */ Reproducer),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   WD: () => (/* binding */ worseOf),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   uu: () => (/* binding */ Citation),
/* harmony export */   xS: () => (/* binding */ Vote),
/* harmony export */   xT: () => (/* binding */ severityNamed),
/* harmony export */   yj: () => (/* binding */ Candidate)
/* harmony export */ });
/* unused harmony exports Category, Grades */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);



/** What a model or another reviewer may claim. The descriptions reach the model as part of the tools' schemas. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'nit'];
const CATEGORIES = ['bug', 'security', 'design', 'tests', 'docs'];
const Severity = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(SEVERITIES);
const Category = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CATEGORIES);
/** What linters, scanners and other reviewers call each severity. */
const SEVERITY_WORDS = {
    critical: 'critical blocker blocking fatal severe p0',
    high: 'high error err major serious important p1',
    medium: 'medium warning warn moderate minor p2',
    low: 'low info information informational note notice suggestion advice p3',
    nit: 'nit nitpick hint style convention trivial none p4',
};
function severityNamed(word) {
    return SEVERITIES.find((severity) => SEVERITY_WORDS[severity].split(' ').includes(word.trim().toLowerCase()));
}
const Citation = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('One to four lines, copied exactly, without line numbers or change marks'),
    side: _change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .Side */ .mn.optional().describe('base for deleted code; otherwise head'),
});
const Candidate = Citation.extend({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).describe('The bad outcome, in at most 15 words'),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('Why it happens and what harm it does'),
    severity: Severity,
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['finding', 'question']).optional(),
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['high', 'medium', 'low']).optional(),
    category: Category.optional(),
    lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('When the task carries several lenses: the one that raised this'),
    trigger: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('An input or state that shows it'),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('One fix'),
    symbol: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Only when the claim is that existing callers of this name break'),
    causedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })
        .optional()
        .describe('Required when the quoted line is unchanged: the changed line that causes the failure'),
    absent: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pattern: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), paths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional() })
        .optional()
        .describe('When the claim is that something is missing: a grep that must find nothing'),
});
const Reproducer = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug).describe('New files, relative to the repository root'),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('Run by sh in the repository root'),
    failureText: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('One line that is printed only when the bug shows'),
    expected: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The right behaviour, and what makes it right'),
    fix: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .Edit */ .ff).optional().describe('The smallest edits to tracked, non-test files that mend the bug'),
});
const Grade = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(1).max(10);
const Grades = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ correctness: Grade, depth: Grade, simplicity: Grade, craft: Grade });
const Vote = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    ship: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    concerns: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    best: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The best thing about the change'),
    grades: Grades.optional(),
});
/** Critical and high claims can block a merge, so they are put to the proof. */
function isSerious(severity) {
    return severity === 'critical' || severity === 'high';
}
function worseOf(a, b) {
    return SEVERITIES.indexOf(a) <= SEVERITIES.indexOf(b) ? a : b;
}


/***/ }),

/***/ 59479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);



const BAD_SETUP = 2;
const NOT_COMPLETE = 3;
/** How long a cancelled review has to write out its finished work. */
const GRACE_MS = 20_000;
/** npm passes on a Ctrl-C that the terminal has already sent us, so a repeat this soon is the same one. */
const ECHO_MS = 1000;
const SECRET_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD|WEBHOOK|HEADERS/i;
async function main(entry) {
    // Node would exit 1 on a crash, which means that the gate tripped, and 0 on a promise that never settles.
    process.exitCode = NOT_COMPLETE;
    const crash = new Promise((_, reject) => {
        process.on('uncaughtException', reject).on('unhandledRejection', reject);
        process.once('beforeExit', () => reject(new Error('The work stopped before it was finished.')));
    });
    // A reader that has gone, as `head` does, must not cost the review or change its exit code.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    let code;
    try {
        code = await Promise.race([crash, entry.start(surroundings())]);
    }
    catch (error) {
        code = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w ? BAD_SETUP : NOT_COMPLETE;
        await entry.complain(await explain(error));
    }
    await Promise.all([process.stdout, process.stderr].map(flush));
    // An idle socket or a stray child must not keep a finished job waiting.
    process.exit(code);
}
function surroundings() {
    // This file lies one folder below the package's own, in src/ and in dist/ alike.
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)));
    return { env: process.env, cwd: process.cwd(), root, signal: cancellation() };
}
/** The first signal asks the review to end. A second Ctrl-C, or the end of the grace, ends the process. */
function cancellation() {
    const controller = new AbortController();
    let cancelledAt = 0;
    const cancel = (name) => {
        if (controller.signal.aborted) {
            if (name === 'SIGINT' && Date.now() - cancelledAt > ECHO_MS)
                process.exit(NOT_COMPLETE);
            return;
        }
        cancelledAt = Date.now();
        setTimeout(() => process.exit(NOT_COMPLETE), GRACE_MS).unref();
        controller.abort(new DOMException(`The review was cancelled by ${name}.`, 'AbortError'));
    };
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, cancel);
    return controller.signal;
}
async function explain(error) {
    const [{ openSecrets }, { escapeText }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(5754)]).then(__webpack_require__.bind(__webpack_require__, 25754)),
        __webpack_require__.e(/* import() */ 3699).then(__webpack_require__.bind(__webpack_require__, 33699)),
    ]);
    const known = Object.entries(process.env).flatMap(([name, value]) => (SECRET_VARIABLE.test(name) && value) || []);
    return escapeText(openSecrets(known).redact(describe(error)), 'log');
}
function describe(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w)
        return `${error.message}\n${error.remedy}`;
    if (error instanceof Error && error.name === 'AbortError')
        return 'The review was cancelled before it had a verdict.';
    const debugging = process.env.RUNNER_DEBUG === '1' || /\bdeep-review\b/.test(process.env.DEBUG ?? '');
    const detail = (debugging && error instanceof Error && error.stack) || (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error);
    return `An unexpected error ended the review: ${detail}\nPlease report it. DEBUG=deep-review adds a stack trace.`;
}
function flush(stream) {
    return new Promise((resolve) => stream.write('', resolve));
}


/***/ }),

/***/ 34860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ isUnset),
/* harmony export */   Km: () => (/* binding */ parseEntries),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TM: () => (/* binding */ OPTION_NAMES),
/* harmony export */   b7: () => (/* binding */ optionNamed),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   qz: () => (/* binding */ VARIABLE_PREFIX)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17012);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68739);



const VARIABLE_PREFIX = 'DEEP_REVIEW_';
const defaults = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY.parse({});
function describe(key, group) {
    const type = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY.shape[key];
    const note = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .notes */ .Q2.get(type);
    const form = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .forms */ .uO.get(type.unwrap());
    if (!note || !form)
        throw new Error(`The schema does not describe ${key}.`);
    const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .kebab */ .i9)(key);
    const variable = VARIABLE_PREFIX + name.toUpperCase().replaceAll('-', '_');
    const value = defaults[key];
    const plainDefault = typeof value === 'object' ? undefined : value?.toString();
    const usualVariable = /`([A-Z]+_[A-Z_]+)`/.exec(note.unset ?? '')?.[1] ?? variable;
    return { ...note, ...form, key, name, variable, usualVariable, group, type, default: plainDefault };
}
const OPTIONS = Object.entries(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .GROUPS */ .fd).flatMap(([group, shape]) => Object.keys(shape).map((key) => describe(key, group)));
const OPTION_NAMES = OPTIONS.map((option) => option.name);
/** Finds an option by any spelling of its name. */
function optionNamed(spelling) {
    return OPTIONS.find((option) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .letters */ .Mm)(option.name) === (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .letters */ .Mm)(spelling));
}
const LONGEST_ECHO = 60;
function isUnset(raw) {
    return raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '');
}
/** Text from the user, short enough for a message. */
function quoted(text) {
    return JSON.stringify(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text);
}
/** A later entry for the same option replaces an earlier one. */
function parseEntries(entries) {
    const set = entries.filter((entry) => !isUnset(entry.raw));
    return Object.fromEntries(set.map((entry) => [entry.option.key, parseEntry(entry)]));
}
function parseEntry({ option, raw, place }) {
    const result = option.type.safeParse(raw);
    if (result.success)
        return result.data;
    const { issues } = result.error;
    // A misspelt key also leaves the right one missing, and the spelling is the cause.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    const inner = option.kind === 'map' && issue?.path.length ? ` for ${quoted(issue.path.join('.'))}` : '';
    // A URL may hold a password.
    const showable = typeof raw === 'string' && !inner && option.owner !== 'secret' && !option.name.endsWith('-url');
    const fault = showable ? `cannot be ${quoted(raw.trim())}` : `has no usable value${inner}`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${place} ${fault}.`, issue?.message ?? '');
}


/***/ }),

/***/ 43924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Vt: () => (/* binding */ prices),
/* harmony export */   W3: () => (/* binding */ weights),
/* harmony export */   WD: () => (/* binding */ labels),
/* harmony export */   XK: () => (/* binding */ stageModels),
/* harmony export */   f0: () => (/* binding */ paths),
/* harmony export */   ry: () => (/* binding */ splitList),
/* harmony export */   zI: () => (/* binding */ YAML_AS_TEXT)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64270);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67602);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68739);





/** Every scalar stays text, so that `1.10` and `no` are read by the option's own rule and not by YAML's. */
const YAML_AS_TEXT = { schema: 'failsafe', customTags: ['null'], logLevel: 'error' };
/** A comment, a quoted item, or a bare one, in which a brace group may hold commas: `*.{js,ts}`. */
const ITEM = /#.*|["“]([^"”\n]*)["”]|'([^'\n]*)'|((?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^\s,])+)/g;
/** A YAML or JSON list that reached us as text. A glob such as `[ab]*.[ch]` is not one. */
const BRACKETED = /^\[(["'].*|[^\]]*)\]$/s;
function splitList(value) {
    const bare = (BRACKETED.exec(value.trim())?.[1] ?? value).replace(/^[ \t]*-[ \t]+/gm, '');
    return [...bare.matchAll(ITEM)].flatMap((match) => match[1] ?? match[2] ?? match[3] ?? []);
}
function list(readItem) {
    const error = 'Give a list of plain items, such as "a, b".';
    const items = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(error).nullable(), error)
        .transform((given) => [...new Set(given.flatMap((item) => readItem(item?.trim() ?? '')).filter(Boolean))]);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .fromText */ .IK)({ kind: 'list' }, splitList, items);
}
/** An item of a YAML list is one path, spaces and all. YAML leaves curly quotes on it, and then it would match nothing. */
function paths() {
    return list((item) => [item.replace(/^[“‘](.*)[”’]$/, '$1')]);
}
function names() {
    return list((item) => splitList(item.toLowerCase()));
}
/** Takes `a=1, b=2`, `a: 1, b: 2`, YAML or JSON. What is none of these is returned as it came, to be refused. */
function readMap(value) {
    const pairs = value.split(/[,\n]/).filter((pair) => pair.trim());
    const matches = pairs.map((pair) => /^\s*([\w-]+)\s*=(.*)$/s.exec(pair));
    if (matches.every((match) => match !== null))
        return Object.fromEntries(matches.map((match) => match.slice(1)));
    try {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(value.startsWith('{') || value.includes('\n') ? value : `{${value}}`, YAML_AS_TEXT);
    }
    catch {
        return value;
    }
}
/** A map with known keys, in any spelling. */
function fields(shape, example) {
    const keys = Object.keys(shape);
    const respell = (raw) => {
        const map = typeof raw === 'string' ? readMap(raw.trim()) : raw;
        if (typeof map !== 'object' || map === null || Array.isArray(map))
            return map;
        const known = (key) => keys.find((name) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .letters */ .Mm)(name) === (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .letters */ .Mm)(key)) ?? key;
        return Object.fromEntries(Object.entries(map).map(([key, value]) => [known(key), value]));
    };
    const error = (issue) => {
        if (issue.code !== 'unrecognized_keys')
            return `Give a map, such as "${example}".`;
        const stray = issue.keys[0] ?? '';
        return `It has no key "${stray.slice(0, 40)}". ${(0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(stray, keys)}The keys are ${keys.join(', ')}.`;
    };
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY(respell, zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(shape, { error }));
}
function asMap(type) {
    _values_js__WEBPACK_IMPORTED_MODULE_3__/* .forms */ .uO.add(type, { kind: 'map' });
    return type;
}
function labels() {
    const label = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)().refine((word) => /^.{1,40}$/.test(word), 'Give a label of 1 to 40 characters.');
    const shape = Object.fromEntries(_finding_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.map((severity) => [severity, label.optional()]));
    return asMap(fields(shape, 'critical: Blocker, high: Must fix'));
}
function stageModels() {
    const id = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)().refine(Boolean, 'Give a model id.').optional();
    const shape = { plan: id, lens: id, judge: id, prove: id, arbiter: id, fix: id };
    return asMap(fields(shape, 'lens: claude-haiku-5-5, judge: claude-opus-5-6'));
}
/** Weights on any scale become shares of 1. */
function weights() {
    const shape = { correctness: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(), depth: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(), simplicity: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(), craft: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)() };
    const total = (given) => given.correctness + given.depth + given.simplicity + given.craft;
    return asMap(fields(shape, 'correctness: 40, depth: 20, simplicity: 20, craft: 20')
        .refine((given) => total(given) > 0, 'Give at least one weight above 0.')
        .transform((given) => ({
        correctness: given.correctness / total(given),
        depth: given.depth / total(given),
        simplicity: given.simplicity / total(given),
        craft: given.craft / total(given),
    })));
}
/** A cache price that is left out errs on the high side, since the budget is a hard limit. */
function prices() {
    const shape = {
        input: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(),
        output: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)(),
        'cache-read': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)().optional(),
        'cache-write': (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .measure */ .xP)().optional(),
    };
    const price = fields(shape, 'input: 3, output: 15').transform((given) => ({
        input: given.input,
        output: given.output,
        cacheRead: given['cache-read'] ?? given.input,
        cacheWrite: given['cache-write'] ?? given.input * 1.25,
    }));
    const error = 'Give a map of models to prices, such as "my-model: {input: 3, output: 15}".';
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .fromText */ .IK)({ kind: 'map' }, readMap, zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), price, error));
}


/***/ }),

/***/ 73512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readVariables),
/* harmony export */   K: () => (/* binding */ readInputs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67602);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34860);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68739);




/** Other programs put variables under these prefixes too, so only a near miss is taken for a mistake. */
const NEAR_MISS = 0.3;
/** A short name is one letter away from ordinary words: `base` and `bash`, `model` and `mode`. */
const LONG_NAMES = _catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_NAMES */ .TM.filter((name) => name.length > 5);
/** The runner passes the input `fail-on` as `INPUT_FAIL-ON`, whether or not action.yml declares it. */
function readInputs(env) {
    return read(env, 'INPUT_', 'name', (variable) => `The input ${variable.slice('INPUT_'.length).toLowerCase()}`);
}
function readVariables(env) {
    return read(env, _catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .VARIABLE_PREFIX */ .qz, 'variable', (variable) => `The variable ${variable}`);
}
function read(env, prefix, spelling, placeOf) {
    // In this order `github_token`, which someone wrote, comes after `github-token`, which has a default.
    const variables = Object.keys(env).sort();
    const entries = variables
        .filter((variable) => variable.startsWith(prefix) && !(0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnset */ .K$)(env[variable]))
        .flatMap((variable) => {
        const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .kebab */ .i9)(variable.slice(prefix.length));
        const place = placeOf(variable);
        const option = (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .optionNamed */ .b7)(name);
        if (option)
            return [{ option, raw: env[variable], place }];
        const meant = (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .optionNamed */ .b7)((0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(name, LONG_NAMES, NEAR_MISS) ?? '');
        if (meant)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`${place} is not an option.`, `Did you mean ${meant[spelling]}?`);
        return [];
    });
    return (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEntries */ .Km)(entries);
}


/***/ }),

/***/ 17012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fd: () => (/* binding */ GROUPS),
  JY: () => (/* binding */ Options),
  Q2: () => (/* binding */ notes),
  $i: () => (/* binding */ resolveOptions)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(29396);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/options/collections.js
var collections = __webpack_require__(43924);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/text/spelling.js
var spelling = __webpack_require__(67602);
// EXTERNAL MODULE: ./build/review/build.js
var build = __webpack_require__(13541);
// EXTERNAL MODULE: ./build/review/settings.js
var settings = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/options/values.js
var values = __webpack_require__(68739);
;// CONCATENATED MODULE: ./build/options/setup.js







/** The options that say how a project is made ready. */
function linesOf(value) {
    return value.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
}
function yamlOrText(value) {
    try {
        return (0,dist/* parse */.qg)(value, collections/* YAML_AS_TEXT */.zI);
    }
    catch {
        return value;
    }
}
/** A map from folder to command becomes one command. No command begins with a word and a colon, so text that does is a map. */
function buildCommand() {
    const error = 'Give one command, or a map from folder to command, such as "web: npm run build".';
    const isFolder = (path) => !path.startsWith('/') && !path.split('/').includes('..');
    const map = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().min(1))
        .refine((folders) => Object.keys(folders).length > 0, error)
        .refine((folders) => Object.keys(folders).every(isFolder), "Give each folder from the repository's root.");
    const read = (value) => /^(\{\s*)?["']?[\w.@/-]+["']?:[\s"]/.test(linesOf(value)[0] ?? '') ? yamlOrText(value) : value;
    const either = schemas/* union */.KCZ([schemas/* string */.YjP(), map], error);
    return (0,values/* fromText */.IK)({ kind: 'text' }, read, either.transform((given) => (typeof given === 'string' ? given : (0,build/* buildInFolders */.l)(given))));
}
/** Takes YAML, JSON, or `NAME=value` on each line. On one line, a comma ends a value only if another `NAME=` follows. */
function variables() {
    const error = 'Give a map of variables, such as "NODE_ENV: test". A name holds letters, digits and underscores.';
    const read = (value) => {
        const lines = value.includes('\n') ? linesOf(value) : value.split(/,\s*(?=[A-Z_][A-Z\d_]*=)/);
        const pairs = lines.map((line) => /^\s*(\w+)=(.*)$/.exec(line.trimEnd()));
        if (!pairs.every((pair) => pair !== null))
            return yamlOrText(value);
        return Object.fromEntries(pairs.map(([, name, text = '']) => [name, text.replace(/^(["'])(.*)\1$/, '$2')]));
    };
    const plain = schemas/* string */.YjP(error)
        .regex(/^[^\0]*$/, error)
        .nullable();
    const map = schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[A-Za-z_]\w*$/), plain.transform((text) => text ?? ''), error);
    return (0,values/* fromText */.IK)({ kind: 'map' }, read, map);
}
const OTHER_NAMES = new Map(Object.entries({
    postgresql: 'postgres',
    mariadb: 'mysql',
    mongo: 'mongodb',
    valkey: 'redis',
}));
function servers() {
    const choices = `Give auto, none, or a list of ${settings/* SERVICES */.B.join(', ')}.`;
    const list = schemas/* array */.YOg(schemas/* string */.YjP(choices), choices).transform((given, context) => {
        const words = [...new Set(given.map((word) => OTHER_NAMES.get(word.toLowerCase()) ?? word.toLowerCase()))];
        if (words.join() === 'auto')
            return 'auto';
        if (/^(none|off|false)?$/.test(words.join()))
            return [];
        const stray = words.find((word) => !settings/* SERVICES */.B.some((name) => name === word));
        if (stray !== undefined)
            context.addIssue({ code: 'custom', message: (0,spelling/* didYouMean */.au)(stray, settings/* SERVICES */.B) + choices });
        return settings/* SERVICES */.B.filter((name) => words.includes(name));
    });
    return (0,values/* fromText */.IK)({ kind: 'list' }, collections/* splitList */.ry, list);
}

;// CONCATENATED MODULE: ./build/options/schema.js





const notes = registries/* registry */.u5();
function ownedBy(owner) {
    return (type, about, unset) => {
        notes.add(type, { owner, about, unset });
        return type;
    };
}
const schema_option = ownedBy('repository');
const operator = ownedBy('operator');
const secret = ownedBy('secret');
const DAY_IN_MINUTES = 24 * 60;
const scope = {
    pr: operator((0,values/* text */.Qq)().optional(), 'The pull or merge request, as a number or a URL.', 'from the event'),
    base: operator((0,values/* text */.Qq)().optional(), 'The ref to compare with.', 'from the event, or the default branch'),
    head: operator((0,values/* text */.Qq)().optional(), 'The ref to review.', 'from the event, or `HEAD`'),
    path: operator((0,values/* text */.Qq)().optional(), 'The folder that holds the checkout.', 'the workspace, or the one checkout in it'),
    exclude: schema_option((0,collections/* paths */.f0)().default([]), 'Paths to hide from the model and the secret scan, written as in `.gitignore`.'),
    brief: operator((0,values/* text */.Qq)().optional(), 'What the change is meant to do, as text or a file.'),
    spec: operator((0,values/* text */.Qq)().optional(), 'A specification that the change must meet, as text or a file.'),
    blueprint: schema_option((0,values/* text */.Qq)().optional(), 'A file of design rules for the `architecture` and `ui` lenses.'),
    skipDrafts: schema_option((0,values/* boolean */.zM)().default(false), 'Skip draft pull requests.'),
    skipLabel: schema_option((0,values/* text */.Qq)().optional(), 'Skip pull requests with this label. On GitHub, also trigger on `unlabeled`.'),
};
const panel = {
    depth: schema_option((0,values/* choice */.Yq)(['auto', 'light', 'serial', 'full', 'deep']).default('auto'), 'How thorough the review is.'),
    lenses: schema_option((0,collections/* names */.Dy)().default([]), '`bugs,security` runs only those lenses, `-qa` removes one and `+ui` adds one.', 'chosen for the change'),
    changeType: operator((0,values/* choice */.Yq)(['hotfix', 'feature', 'refactor', 'dep-bump', 'new-service']).optional(), 'The kind of change. `hotfix` and `dep-bump` select a light review.', 'detected'),
    criticWeights: schema_option((0,collections/* weights */.W3)().prefault('correctness=30, depth=25, simplicity=25, craft=20'), "The weights of the `critic` lens's four grades.", '`correctness=30, depth=25, simplicity=25, craft=20`'),
    reviewers: operator((0,collections/* names */.Dy)().default([]), 'Other review tools to run, such as `coderabbit,codex`.'),
    reviewerTimeout: operator((0,values/* amount */.vj)('minutes', DAY_IN_MINUTES).default(5), 'Minutes that each of those tools may take.'),
    import: operator((0,collections/* paths */.f0)().default([]), 'SARIF or rdjson files whose findings are checked and tested too.'),
};
const proofs = {
    reproduce: schema_option((0,values/* boolean */.zM)().default(true), 'Write and run a test for each critical or high finding.'),
    sandbox: operator((0,values/* choice */.Yq)(['auto', 'isolated', 'unconfined']).default('auto'), 'How tests are confined. `auto` takes the safest level that works.'),
    sudo: operator((0,values/* boolean */.zM)().default(true), 'Use `sudo -n` if the sandbox needs it.'),
    runUntrusted: operator((0,values/* boolean */.zM)().default(false), "Run a fork's code in the sandbox, and let `reviewers` read it."),
    install: operator((0,values/* choice */.Yq)(['auto', 'off'], { true: 'auto', false: 'off' }).default('auto'), 'Whether to fetch missing dependencies for tests.'),
    build: schema_option(buildCommand().optional(), 'The command that builds your project in the sandbox, or a map from folder to command.'),
    services: schema_option(servers().default('auto'), "Databases to start for tests: `postgres`, `mysql`, `redis`, `mongodb`, or `none`. `auto` reads the base's compose and CI files."),
    env: schema_option(variables().default({}), 'Variables for the build and the tests. Put no secret here.'),
    proofTimeout: schema_option((0,values/* amount */.vj)('minutes', DAY_IN_MINUTES).default(10), "Minutes for one finding's proof, set-up not counted."),
    runTimeout: schema_option((0,values/* amount */.vj)('seconds', 3600).default(120), 'Seconds that one run in the sandbox may take.'),
    startCommand: schema_option((0,values/* text */.Qq)().optional(), 'How the `live` lens starts the product.'),
    fix: operator((0,values/* boolean */.zM)().default(false), 'Write `fix.patch` for the blocking bugs.'),
    testCommand: schema_option((0,values/* text */.Qq)().optional(), 'Your own tests, for `fix` and `doctor --run`.'),
};
const verdict = {
    failOn: schema_option((0,values/* choice */.Yq)(['never', 'reproduced', 'blocking', 'discussion']).default('reproduced'), 'What fails the job. `reproduced` means proved bugs and secrets, `blocking` adds unproven serious findings, and `discussion` adds serious questions.'),
    comment: schema_option((0,values/* boolean */.zM)().default(false), 'Keep one summary comment up to date. Needs a pull or merge request.'),
    inline: schema_option((0,values/* choice */.Yq)(['off', 'comment', 'pending'], { true: 'comment', false: 'off' }).default('off'), '`comment` posts inline comments, and `pending` leaves them as a draft for a person.'),
    maxInline: schema_option((0,values/* whole */.WQ)(0, 30).default(5), 'The most inline comments to post, up to 30.'),
    commitStatus: operator((0,values/* boolean */.zM)().default(false), "Set a commit status on the pull request's head."),
    incremental: schema_option((0,values/* boolean */.zM)().default(true), 'After a push, read again only what it could have affected.'),
    selfDismiss: operator((0,values/* boolean */.zM)().default(true), "Let a pull request's author dismiss its blocking findings."),
    nits: schema_option((0,values/* boolean */.zM)().default(false), 'Show findings that are matters of taste.'),
    labels: schema_option((0,collections/* labels */.WD)().default({}), 'Your names for the severities: `critical=Blocker, high=Must fix`.'),
    language: schema_option((0,values/* text */.Qq)().default('English'), 'The language of the findings.'),
    name: operator((0,values/* jobName */.dZ)().default('default'), 'A name for this job, if several review one pull request.'),
    out: operator((0,values/* text */.Qq)().optional(), 'The folder for the results. Git ignores it.', "`.deep-review`; the runner's temp folder in Actions"),
    artifact: operator((0,values/* boolean */.zM)().default(true), 'In GitHub Actions, upload the results as an artifact.'),
    githubToken: secret((0,values/* text */.Qq)().optional(), 'The token for GitHub. GitLab uses `GITLAB_TOKEN`.', "the job's; `GITHUB_TOKEN`, `GH_TOKEN`"),
};
const limits = {
    budgetUsd: schema_option((0,values/* amount */.vj)('US dollars', 100_000).default(5), 'The most that a review may cost.'),
    tokenCap: schema_option((0,values/* whole */.WQ)(1, 1e12).default(5_000_000), 'The most tokens to use when the model has no known price.'),
    timeout: schema_option((0,values/* amount */.vj)('minutes', DAY_IN_MINUTES).default(20), 'Minutes that the whole review may take.'),
    concurrency: schema_option((0,values/* whole */.WQ)(1, 1000).default(32), 'The most model calls at once.'),
    maxPulls: operator((0,values/* whole */.WQ)(1, 1000).default(50), 'How many recent pull requests `stats` and `learn` read.'),
    shard: operator((0,values/* shard */.B5)().optional(), "This job's share of a large review, like `2/4`."),
};
const model = {
    model: schema_option((0,values/* text */.Qq)().default('claude-sonnet-5-6'), 'Any model id that the endpoint knows.'),
    models: schema_option((0,collections/* stageModels */.XK)().optional(), 'A map from stage to model. The stages are `plan`, `lens`, `judge`, `prove`, `arbiter` and `fix`.', '`model` for all'),
    fallbackModel: schema_option((0,values/* text */.Qq)().optional(), 'The model to try if the first refuses or is unavailable, or `none`.', 'by provider and model'),
    effort: schema_option((0,values/* choice */.Yq)(['low', 'medium', 'high', 'xhigh', 'max']).default('medium'), 'How hard the model thinks.'),
    contextTokens: schema_option((0,values/* whole */.WQ)(8000, 1e8).default(200_000), "The endpoint's context window, in tokens."),
    prices: schema_option((0,collections/* prices */.Vt)().default({}), 'US dollars per million tokens: `my-model: {input: 3, output: 15}`.', 'built in'),
    provider: operator((0,values/* choice */.Yq)(['anthropic', 'bedrock', 'vertex', 'foundry']).default('anthropic'), 'Who serves the model.'),
    anthropicApiKey: secret((0,values/* text */.Qq)().optional(), 'The API key.', '`ANTHROPIC_API_KEY`'),
    anthropicAuthToken: secret((0,values/* text */.Qq)().optional(), 'A bearer token for a gateway.', '`ANTHROPIC_AUTH_TOKEN`'),
    anthropicBaseUrl: operator((0,values/* url */.OZ)().optional(), 'A gateway or a local server.', '`ANTHROPIC_BASE_URL`'),
    anthropicWorkspaceId: operator((0,values/* text */.Qq)().optional(), 'The workspace to use, if the key spans several.', '`ANTHROPIC_WORKSPACE_ID`'),
    anthropicHeaders: secret((0,values/* text */.Qq)().optional(), 'Extra headers for model calls, one `Name: value` a line.', '`ANTHROPIC_CUSTOM_HEADERS`'),
    federationRuleId: operator((0,values/* text */.Qq)().optional(), 'The federation rule for signing in with OIDC.'),
    organizationId: operator((0,values/* text */.Qq)().optional(), 'The organization of that rule.'),
    serviceAccountId: operator((0,values/* text */.Qq)().optional(), 'The service account of that rule.'),
};
const notices = {
    notifyWebhook: secret((0,values/* url */.OZ)().optional(), 'A chat webhook to send the verdict to.'),
    telegramToken: secret((0,values/* text */.Qq)().optional(), 'The token of a Telegram bot that sends the verdict.'),
    telegramChat: operator((0,values/* text */.Qq)().optional(), "The Telegram chat's id or `@name`."),
    telegramApiUrl: operator((0,values/* url */.OZ)().optional(), 'A Bot API server of your own.', '`https://api.telegram.org`'),
};
const GROUPS = {
    'What to review': scope,
    Reviewers: panel,
    'Proofs and fixes': proofs,
    'The verdict': verdict,
    Limits: limits,
    'The model': model,
    Notices: notices,
};
const Options = schemas/* object */.Ikc({ ...scope, ...panel, ...proofs, ...verdict, ...limits, ...model, ...notices });
const BEDROCK_PROFILE = 'global.anthropic.';
/** What the operator gave beats the config file, which beats the defaults. */
function resolveOptions(given, config = {}) {
    const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined);
    const defaults = Options.parse({});
    if (given.provider === 'bedrock')
        defaults.model = BEDROCK_PROFILE + defaults.model;
    const options = { ...defaults, ...Object.fromEntries(set) };
    if (options.provider === 'bedrock')
        checkBedrockIds(options);
    if (options.fix && !options.reproduce) {
        throw new errors/* SetupError */.w('The fix loop checks its work with reproducers, and `reproduce` is off.', 'Turn `reproduce` on, or `fix` off.');
    }
    return options;
}
/** A profile decides in which regions the code is read, so none is guessed for an id that someone chose. */
function checkBedrockIds({ model, models = {}, fallbackModel }) {
    const bare = [model, ...Object.values(models), fallbackModel].find((id) => id?.startsWith('claude-'));
    if (!bare)
        return;
    throw new errors/* SetupError */.w(`Bedrock does not know the model id ${bare}.`, `Name its inference profile, such as ${BEDROCK_PROFILE}${bare}, or one that begins with us. or eu. to keep to those regions.`);
}


/***/ }),

/***/ 68739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ shard),
/* harmony export */   IK: () => (/* binding */ fromText),
/* harmony export */   Mm: () => (/* binding */ letters),
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   i9: () => (/* binding */ kebab),
/* harmony export */   uO: () => (/* binding */ forms),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   xP: () => (/* binding */ measure),
/* harmony export */   zM: () => (/* binding */ boolean)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29396);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67602);


const forms = zod__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u5();
const TRUTHS = new Map([
    ...['true', 'yes', 'on', 'y', '1'].map((word) => [word, true]),
    ...['false', 'no', 'off', 'n', '0'].map((word) => [word, false]),
]);
/** `failOn`, `FAIL_ON` and `Fail on` are all `fail-on`. */
function kebab(word) {
    return word
        .trim()
        .replace(/([a-z])([A-Z])/g, '$1-$2')
        .replace(/[\s_]+/g, '-')
        .toLowerCase();
}
/** Equal for all spellings of a name, whatever their case and separators. */
function letters(word) {
    return word
        .normalize('NFKC')
        .replace(/(?<=\w)[\s_-]+/g, '')
        .trim()
        .toLowerCase();
}
/** Applies `read` to text, and leaves anything else for `schema` to judge. */
function fromText(form, read, schema) {
    const type = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((raw) => (typeof raw === 'string' ? read(raw.trim()) : raw), schema);
    forms.add(type, form);
    return type;
}
function text() {
    return fromText({ kind: 'text' }, (value) => value, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP('Give one piece of text, in quotes if need be.'));
}
function url() {
    const error = 'Give a URL that begins with https:// or http://.';
    return fromText({ kind: 'text' }, (value) => value, zod__WEBPACK_IMPORTED_MODULE_2__/* .url */ .OZ5({ protocol: /^https?$/, error }));
}
function boolean() {
    return fromText({ kind: 'boolean' }, (word) => TRUTHS.get(word.toLowerCase()), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY('Give true or false.'));
}
/** `truths` names the choices that `true` and `false` stand for, where a choice reads like a switch. */
function choice(choices, truths) {
    const read = (word) => {
        const truth = TRUTHS.get(word.toLowerCase());
        if (truths && truth !== undefined)
            return truths[`${truth}`];
        return choices.find((known) => letters(known) === letters(word)) ?? word;
    };
    const error = ({ input }) => `${typeof input === 'string' ? (0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .au)(input, choices) : ''}The choices are ${choices.join(', ')}.`;
    return fromText({ kind: 'choice', choices }, read, zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(choices, { error }));
}
/** A comma is refused here: `1,500` is one and a half in much of the world. */
function decimal(word) {
    return /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) ? Number(word) : Number.NaN;
}
/** An amount above zero, such as dollars or minutes. */
function amount(unit, most) {
    const error = `Give a number of ${unit} above 0 and at most ${most}, written like 5 or 2.5.`;
    return fromText({ kind: 'number' }, decimal, zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(error).positive(error).max(most, error));
}
/** A price or a weight, which may be zero. */
function measure() {
    const error = 'Give a number that is 0 or more, written like 5 or 2.5.';
    return fromText({ kind: 'number' }, (word) => decimal(word.replace(/\s?%$/, '')), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(error));
}
function whole(least, most) {
    const error = `Give a whole number from ${least} to ${most}.`;
    const read = (word) => decimal(/^\d{1,3}([,_ ]\d{3})+$/.test(word) ? word.replace(/\D/g, '') : word);
    return fromText({ kind: 'number' }, read, zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(error).min(least, error).max(most, error));
}
/** It names a comment's marker, an artifact and a commit status, so it holds nothing that any of them would mind. */
function jobName() {
    const error = 'Use up to 64 letters, digits, dots, underscores and single hyphens.';
    return fromText({ kind: 'text' }, (value) => value, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(error).regex(/^(?!.*--)\w[\w.-]{0,63}$/, error));
}
function shard() {
    const error = "Give this job's number and the number of jobs, counting from 1, like 2/4.";
    const read = (word) => {
        const [, index, count] = /^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(word) ?? [];
        const fits = Number(index) >= 1 && Number(index) <= Number(count);
        return fits ? { index: Number(index), count: Number(count) } : undefined;
    };
    return fromText({ kind: 'text' }, read, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(error), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(error) }, error));
}


/***/ }),

/***/ 13541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ buildInFolders),
/* harmony export */   o: () => (/* binding */ namingFailedFolder)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26883);

/** The `build` option is one command wherever it is stored or shown, even if it was given for each folder. */
const SEPARATOR = ' &&\n';
/** What `shellWord` gives. */
const WORD = String.raw `(?:[\w./-]+|'[^']*'(?:\\''[^']*')*)`;
const STEP = new RegExp(String.raw `\(cd (${WORD}) && sh -c ${WORD}\)`, 'g');
function buildInFolders(folders) {
    return Object.entries(folders)
        .map(([folder, command]) => `(cd ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(`./${folder}`)} && sh -c ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(command)})`)
        .join(SEPARATOR);
}
/** The command as the sandbox runs it. If `buildInFolders` made it, it prints the folder in which it fails. */
function namingFailedFolder(command) {
    const steps = [...command.matchAll(STEP)];
    if (steps.map(([step]) => step).join(SEPARATOR) !== command)
        return command;
    const say = String.raw `printf 'The build failed in %s\n'`;
    return steps.map(([step, folder]) => `${step} || { code=$?; ${say} ${folder} >&2; exit $code; }`).join('\n');
}


/***/ }),

/***/ 82948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ SERVICES),
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
const SERVICES = ['postgres', 'mysql', 'redis', 'mongodb'];
/** Leaves out credentials, limits and ways of publishing, none of which bears on whether a verdict can be reused. */
function settingsOf(options) {
    return {
        name: options.name,
        model: options.model,
        models: options.models,
        fallbackModel: options.fallbackModel,
        effort: options.effort,
        lenses: options.lenses,
        depth: options.depth,
        changeType: options.changeType,
        blueprint: options.blueprint,
        exclude: options.exclude,
        incremental: options.incremental,
        language: options.language,
        nits: options.nits,
        labels: options.labels,
        criticWeights: options.criticWeights,
        contextTokens: options.contextTokens,
        reproduce: options.reproduce,
        install: options.install,
        build: options.build,
        services: options.services,
        env: options.env,
        proofTimeout: options.proofTimeout,
        runTimeout: options.runTimeout,
        startCommand: options.startCommand,
        testCommand: options.testCommand,
        fix: options.fix,
        shard: options.shard,
    };
}


/***/ }),

/***/ 67602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const LONGEST_NAME = 100;
/** The name that `word` is closest to, if no more than `share` of that name's letters would have to change. */
function nearest(word, names, share = 0.5) {
    const lower = word.slice(0, LONGEST_NAME).toLowerCase();
    return names
        .map((name) => ({ name, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(lower, name) }))
        .filter(({ name, edits }) => edits <= name.length * share)
        .sort((a, b) => a.edits - b.edits)[0]?.name;
}
/** A sentence to put before a remedy, with its trailing space; empty when no name is close. */
function didYouMean(word, names, prefix = '') {
    const lower = word.toLowerCase();
    const begun = lower.length > 2 ? names.find((name) => name.startsWith(lower)) : undefined;
    const name = begun ?? nearest(word, names);
    return name === undefined ? '' : `Did you mean ${prefix}${name}? `;
}
/** From 0 for texts with nothing in common to 1 for equal ones. */
function likeness(a, b) {
    return 1 - (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b) / Math.max(a.length, b.length, 1);
}


/***/ }),

/***/ 26883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WE: () => (/* binding */ TEST_RESULTS),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** A whole number with commas. `toLocaleString` would first take 20 ms to load its tables. */
function grouped(amount) {
    return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}
function count(amount, noun, plural = `${noun}s`) {
    return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}
function listed(items) {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
/** The parts that have something to say. */
function present(parts) {
    return parts.filter((part) => Boolean(part));
}
function dotted(...parts) {
    return present(parts).join(' · ');
}
function paragraphs(...parts) {
    return present(parts).join('\n\n');
}
function shortCommit(commit) {
    return commit.slice(0, 7);
}
/** Cut a text before it is escaped, never after: a cut could undo an escape or open a fence. */
function clipped(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Long output keeps its start, its end, and the first line that holds `mark`. */
function excerpt(text, limit, mark = '') {
    const lines = text.trimEnd().split('\n');
    const marked = mark ? lines.findIndex((line) => line.includes(mark)) : -1;
    const kept = [];
    let skipped = 0;
    for (const [index, line] of lines.entries()) {
        const atEdge = index < limit / 2 || index >= lines.length - limit / 2;
        if (!atEdge && index !== marked) {
            skipped++;
            continue;
        }
        if (skipped)
            kept.push(`… ${count(skipped, 'line')} left out …`);
        kept.push(clipped(line, 400));
        skipped = 0;
    }
    return kept.join('\n');
}
/** The first rendering that fits. Past the last, `plain` is cut, so it must hold no markup. */
function fitted(steps, render, maxBytes, plain) {
    for (const step of steps) {
        const text = render(step);
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return plain.slice(0, new TextEncoder().encodeInto(plain, new Uint8Array(Math.max(0, maxBytes))).read);
}
const TEST_RESULTS = { pass: 'the tests pass', fail: 'the tests fail', 'not-run': 'the tests were not run' };
/** `text` as one word for sh, in quotes only where it needs them. */
function shellWord(text) {
    return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function someOf(names, most = 8) {
    return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}


/***/ })

};
