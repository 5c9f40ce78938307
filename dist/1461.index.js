export const id = 1461;
export const ids = [1461];
export const modules = {

/***/ 71608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ cached)
/* harmony export */ });
/** Remembers each answer by its key. A promise that fails is remembered too. */
function cached(load) {
    const answers = new Map();
    return (key) => {
        if (!answers.has(key))
            answers.set(key, load(key));
        return answers.get(key);
    };
}


/***/ }),

/***/ 49424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ embedsScript),
/* harmony export */   SH: () => (/* binding */ isStatement),
/* harmony export */   g5: () => (/* binding */ powersIn)
/* harmony export */ });
/** How code is told from what only looks like data. A file's name is the change's word, and its content is not. */
/** What starts a process, runs text as code, or reaches the network or the environment. */
const POWERS = [
    /\b(?:child_process|subprocess|Runtime\.getRuntime|ProcessBuilder|Process\.Start|Command::new)\b/,
    /\b(?:os\/exec|exec\.Command|syscall\.Exec|os\.exec\w{1,3}|__import__|pickle\.loads?)\b/,
    /(?<![\w.$])(?:eval|exec|system|popen|Function|fetch|atob)\(/,
    /\b(?:os\.system|os\.popen|execSync|execFile\w{0,4}|spawnSync|shell_exec|passthru|proc_open|b64decode|base64_decode)\(/,
    /\b(?:XMLHttpRequest|WebSocket|sendBeacon|urlopen|requests\.(?:get|post)|https?\.(?:request|get|Get|Post)|net\.(?:Dial|connect))\(/,
    /\b(?:process\.env|os\.environ|[gG]etenv|document\.cookie)\b/,
    /\b(?:curl|wget) +(?:-|["'$]|https?:|[\w.-]{1,80}\.\w)|\| ?(?:ba|z)?sh\b(?:\s|$)|\/dev\/tcp\/|\bbase64 +-(?:d|-decode)\b/,
    /<script\b|<\?php|\bjavascript:|\son(?:load|error|click|begin|focus|mouse\w{2,5}) ?=/,
    /"(?:(?:pre|post)?install|prepare)": ?"|!!python\/|!ruby\/object/,
];
const POWER = new RegExp(POWERS.map(({ source }) => source).join('|'), 'g');
const STATEMENTS = [
    /^#!\/|^\s*(?:module\.exports|exports\.\w+) ?=|^\s*export (?:default|const|function|class|async)\b/,
    /^\s*(?:const|let|var) [\w${[][^=]{0,80}=|^\s*(?:async )?(?:function|def|func|fn)\b ?[\w$]*\(/,
    /^\s*(?:import [\w{*"'][^ ]*(?:$| from )|from [\w.]+ import )|^\s*[\w$.]+\(.*\);?$|^\s*(?:require|import)\(|^[\w=" ]{0,40}\$\(/,
];
const STATEMENT = new RegExp(STATEMENTS.map(({ source }) => source).join('|'));
/** Where in `text` such a power is used. */
function powersIn(text) {
    return Array.from(text.matchAll(POWER), (match) => match.index);
}
/** Whether a line begins as a statement of a program. A value that quotes code does not. */
function isStatement(line) {
    return STATEMENT.test(line.slice(0, 500));
}
/** ELF, Mach-O and Java's class files, which name what they call. */
const COMPILED = /^(?:.ELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe)/;
/** Noise makes a short word by chance, but no long run of plain characters. */
const PLAIN_RUN = /[ -~]{16}/;
/** Whether a binary file has a script among its noise, where an interpreter would still find it. */
function embedsScript(bytes) {
    const text = bytes.toString('latin1');
    if (/^(?:#!|\xff\xfe|\xfe\xff)/.test(text))
        return true;
    return !COMPILED.test(text) && powersIn(text).some((at) => PLAIN_RUN.test(text.slice(Math.max(0, at - 15), at + 16)));
}


/***/ }),

/***/ 25526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseDiff),
/* harmony export */   P: () => (/* binding */ parseHunkHeader)
/* harmony export */ });
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39789);

const HUNK_HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/;
const KINDS = { ' ': 'context', '+': 'added', '-': 'deleted' };
function parseHunkHeader(line) {
    const match = HUNK_HEADER.exec(line);
    if (!match)
        return undefined;
    const [, baseStart, baseCount = 1, headStart, headCount = 1] = match;
    return {
        baseStart: Number(baseStart),
        baseCount: Number(baseCount),
        headStart: Number(headStart),
        headCount: Number(headCount),
    };
}
/** Parses what git itself printed, where every line of content has a prefix and so cannot pass for a header. */
function parseDiff(output) {
    const sections = [];
    let append;
    for (const line of (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(output).split('\n')) {
        const section = sections.at(-1);
        const kind = KINDS[line.charAt(0)];
        const range = parseHunkHeader(line);
        if (kind) {
            append?.(kind, line.slice(1, line.endsWith('\r') ? -1 : undefined));
        }
        else if (line.startsWith('diff --git ')) {
            sections.push({ header: line, binary: false, hunks: [] });
            append = undefined;
        }
        else if (section && range) {
            const hunk = { ...range, lines: [] };
            section.hunks.push(hunk);
            append = appender(hunk);
        }
        else if (section && line.startsWith('Binary files ')) {
            section.binary = true;
        }
    }
    return sections;
}
function appender(hunk) {
    let baseLine = hunk.baseStart;
    let headLine = hunk.headStart;
    return (kind, text) => {
        const line = { kind, text };
        if (kind !== 'added')
            line.baseLine = baseLine++;
        if (kind !== 'deleted')
            line.headLine = headLine++;
        if (line.baseLine === 1 || line.headLine === 1)
            line.text = text.replace(/^\uFEFF/, '');
        hunk.lines.push(line);
    };
}


/***/ }),

/***/ 30838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ governingPaths),
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
// Glob libraries compile to regular expressions, on which `*a*a*a*a*a*a*a*b` runs for hours. Patterns come from
// models too, so these are matched by a walk whose work is at most the pattern's length times the path's.
/** Stands for any run of items: `*` among characters, `**` among directories. */
const ANY = Symbol('any');
const MAX_ALTERNATIVES = 256;
/**
 * Matches files, directories and globs much as `.gitignore` does: a pattern with no slash matches at any depth, a
 * directory takes all below it, and a later `!pattern` takes paths back. `{a,b}` works too.
 */
function pathMatcher(patterns) {
    const rules = patterns.filter((pattern) => pattern.trim() !== '').map(compileRule);
    const otherwise = rules.length > 0 && rules.every((rule) => rule.negated);
    return (path) => {
        const segments = path.split('/');
        const rule = rules.findLast(({ forms }) => forms.some((steps) => walk(steps, segments)));
        return rule ? !rule.negated : otherwise;
    };
}
function compileRule(pattern) {
    const negated = pattern.startsWith('!');
    const body = negated ? pattern.slice(1) : pattern;
    const forms = new Set([body, body.replaceAll('\\', '/')].flatMap((form) => [form, ...expandBraces(form)]));
    return { negated, forms: [...forms].map(compilePath) };
}
function expandBraces(pattern) {
    const forms = [pattern];
    const expanded = [];
    for (const form of forms) {
        const group = /\{([^{}]*)\}/.exec(form);
        if (!group)
            expanded.push(form);
        if (!group || forms.length > MAX_ALTERNATIVES)
            continue;
        const [before, after] = [form.slice(0, group.index), form.slice(group.index + group[0].length)];
        for (const choice of group[0].slice(1, -1).split(',', MAX_ALTERNATIVES))
            forms.push(before + choice + after);
    }
    return expanded;
}
function compilePath(pattern) {
    const segments = pattern.split('/').filter((segment) => segment !== '' && segment !== '.');
    const steps = segments.map(compileSegment);
    const anchored = pattern.slice(0, -1).includes('/');
    if (!anchored)
        return [ANY, ...steps, ANY];
    // As in a shell, `src/*` stops at the files of `src`.
    return segments.at(-1) === '*' ? steps : [...steps, ANY];
}
/** A segment also matches itself, since names such as `[id].tsx` are common. */
function compileSegment(segment) {
    if (segment === '**')
        return ANY;
    if (!/[*?[]/.test(segment))
        return (name) => name === segment;
    const steps = (segment.match(/\[[^\]]{1,200}\]|./gsu) ?? []).map(compileCharacter);
    return (name) => name === segment || walk(steps, Array.from(name));
}
function compileCharacter(token) {
    if (token === '*')
        return ANY;
    if (token === '?')
        return () => true;
    if (!token.startsWith('[') || token === '[')
        return (character) => character === token;
    const negated = /^\[[!^]/.test(token);
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
    return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}
/** On a mismatch only the latest wildcard takes one more item; earlier ones never need to. */
function walk(steps, items) {
    let step = 0;
    let item = 0;
    let retry;
    while (item < items.length) {
        const test = steps[step];
        if (test === ANY) {
            retry = { step: ++step, item };
        }
        else if (test?.(items[item] ?? '')) {
            step++;
            item++;
        }
        else if (retry) {
            step = retry.step;
            item = ++retry.item;
        }
        else {
            return false;
        }
    }
    return steps.slice(step).every((rest) => rest === ANY);
}
/** Each place where a file with one of `names` would bind one of `paths`: its directory and all above, root first. */
function governingPaths(paths, names) {
    const directories = new Set(['']);
    for (const path of paths)
        for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1))
            directories.add(path.slice(0, at + 1));
    return [...directories].sort().flatMap((directory) => names.map((name) => directory + name));
}


/***/ }),

/***/ 68725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   ix: () => (/* binding */ megabytes)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);

const MB = 1024 * 1024;
/** How large a change may be. Excluded files do not count. */
const LIMITS = {
    files: 20_000,
    /** Lines of the diff, context included. */
    lines: 500_000,
    /** Bytes of the diff, or of a patch file. */
    bytes: 64 * MB,
    /** A larger file is neither read nor compared. */
    fileBytes: 8 * MB,
    /** A file with more changed text than this is not read. */
    changedBytes: MB,
    /** Past either of these, one kind of bulk is given as a summary. */
    bulkLines: 300,
    bulkBytes: 16_000,
    /** A JSON or a minified file with more changed text than this is bulk, whoever uses it. */
    dataBytes: 100_000,
    /** A rules file or a blueprint is cut here. */
    rulesCharacters: 100_000,
};
function megabytes(bytes) {
    return `${bytes / MB} MB`;
}
function tooLarge(limit) {
    const amount = limit === 'bytes' ? megabytes(LIMITS.bytes) : `${LIMITS[limit].toLocaleString('en')} ${limit}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`The change is larger than the limit of ${amount}.`, 'Leave out data and generated files with `exclude`, or review one directory at a time.');
}


/***/ }),

/***/ 25788:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ scriptOf),
/* harmony export */   n: () => (/* binding */ cellsOf)
/* harmony export */ });
/** The cells of a Jupyter notebook, without their outputs. Undefined if the text is no such notebook. */
function cellsOf(text) {
    if (!isNotebook(text))
        return undefined;
    const cells = new Map();
    for (const { path, line, value } of stringsOf(text)) {
        const [top, index, key] = path;
        if (top !== 'cells' || (key !== 'cell_type' && key !== 'source'))
            continue;
        const cell = cells.get(index) ?? { type: 'code', line, lines: [] };
        cells.set(index, cell);
        if (key === 'cell_type')
            Object.assign(cell, { type: value().replace(/\s/g, ' '), line });
        // A cell's strings are joined as they are, so a line can run on from one into the next.
        for (const piece of key === 'source' ? (value().match(/[^\n]*\n|[^\n]+/g) ?? []) : []) {
            const [last, bare] = [cell.lines.at(-1), piece.replace(/\r?\n$/, '')];
            if (last && cell.open)
                last.text += bare;
            else
                cell.lines.push({ text: bare, line });
            cell.open = !piece.endsWith('\n');
        }
    }
    return [...cells.values()].map(({ type, line, lines }) => ({ type, line, lines }));
}
/** The cells as one script, each under a heading. */
function scriptOf(cells) {
    return cells.flatMap(({ type, line, lines }) => [{ text: `# %% [${type}]`, line }, ...lines]);
}
function isNotebook(text) {
    try {
        return Array.isArray(JSON.parse(text).cells);
    }
    catch {
        return false;
    }
}
/** Walks valid JSON, since `JSON.parse` does not say on which line a value stood. */
function* stringsOf(text) {
    const path = [];
    let [line, isKey] = [1, false];
    for (let at = 0; at < text.length; at++) {
        const [character, last] = [text[at], path.at(-1)];
        if (character === '\n')
            line++;
        else if (character === '{' || character === '[')
            path.push(character === '{' ? '' : 0);
        else if (character === '}' || character === ']')
            path.pop();
        else if (character === ',' && typeof last === 'number')
            path[path.length - 1] = last + 1;
        if (character === '{' || character === ',' || character === ':')
            isKey = character !== ':' && typeof path.at(-1) === 'string';
        if (character !== '"')
            continue;
        const start = at++;
        while (text[at] !== '"')
            at += text[at] === '\\' ? 2 : 1;
        const literal = text.slice(start, at + 1);
        const value = () => JSON.parse(literal);
        if (isKey)
            path[path.length - 1] = value();
        else
            yield { path, line, value };
    }
}


/***/ }),

/***/ 41461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ secretsOf),
  B: () => (/* binding */ withRepository)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/git/checkouts.js
var checkouts = __webpack_require__(17162);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/text/encoding.js
var encoding = __webpack_require__(39789);
// EXTERNAL MODULE: ./build/change/code.js
var code = __webpack_require__(49424);
// EXTERNAL MODULE: ./build/change/diff.js
var diff = __webpack_require__(25526);
// EXTERNAL MODULE: ./build/change/limits.js
var limits = __webpack_require__(68725);
// EXTERNAL MODULE: ./build/git/objects.js
var git_objects = __webpack_require__(9951);
// EXTERNAL MODULE: ./build/git/process.js
var git_process = __webpack_require__(59658);
;// CONCATENATED MODULE: ./build/git/diff.js






const ABSENT_MODE = '000000';
const EXECUTABLE_MODE = '100755';
const STATUSES = { A: 'added', D: 'deleted', R: 'renamed' };
const KINDS = {
    [git_objects/* SYMLINK_MODE */.GN]: 'a symbolic link',
    [git_objects/* SUBMODULE_MODE */.Fe]: 'a submodule',
    [EXECUTABLE_MODE]: 'an executable file',
};
async function diffRevisions(objects, { from, to, paths = [], skip }) {
    const { git } = objects.workspace;
    await objects.prefetch([from, to]);
    const listed = await listChanges(git, from, to, paths);
    const wanted = listed.filter(({ file }) => !skip?.(file));
    if (wanted.length > limits/* LIMITS */.b1.files)
        throw (0,limits/* tooLarge */.g$)('files');
    const pairs = wanted.map(({ pair }) => pair).filter(({ base, head }) => base !== head);
    const comparisons = await compare(git, objects, pairs);
    return listed.map(({ file, pair }) => withComparison(file, comparisons.get(pair)));
}
async function listChanges(git, from, to, paths) {
    let bytes = 0;
    const args = ['diff-tree', '-r', '-z', '--raw', '--find-renames', '--ignore-submodules=none', from, to, '--'];
    const output = await git([...args, ...paths.map((path) => `:(literal)${path}`)], {
        watch: (chunk) => (bytes += chunk.length) <= limits/* LIMITS */.b1.bytes,
    });
    if (bytes > limits/* LIMITS */.b1.bytes)
        throw (0,limits/* tooLarge */.g$)('files');
    const fields = (0,git_objects/* records */.V0)(output).values();
    const nextName = () => (0,git_objects/* decodeName */.e4)(fields.next().value ?? '');
    const listed = [];
    for (const field of fields) {
        const [baseMode = '', headMode = '', baseId = '', headId = '', letter = ''] = field.slice(1).split(' ');
        const base = { mode: baseMode, id: baseId };
        const head = { mode: headMode, id: headId };
        const status = STATUSES[letter.charAt(0)] ?? 'modified';
        const names = status === 'renamed' ? { oldPath: nextName(), path: nextName() } : { path: nextName() };
        const file = { ...names, status, type: typeOf(status === 'deleted' ? base : head), hunks: [] };
        const note = noteOn(base, head);
        listed.push({ file: note ? { ...file, note } : file, pair: { base: blobOf(base), head: blobOf(head) } });
    }
    return listed;
}
function withComparison(file, comparison) {
    if (!comparison)
        return file;
    const { hunks, binary, signs } = comparison;
    return binary ? { ...file, type: 'binary', ...signs } : { ...file, hunks, ...signs };
}
function blobOf({ mode, id }) {
    return mode === ABSENT_MODE || mode === git_objects/* SUBMODULE_MODE */.Fe ? undefined : id;
}
function typeOf({ mode }) {
    if (mode === git_objects/* SYMLINK_MODE */.GN)
        return 'symlink';
    return mode === git_objects/* SUBMODULE_MODE */.Fe ? 'submodule' : 'text';
}
function noteOn(base, head) {
    if (base.mode === git_objects/* SUBMODULE_MODE */.Fe || head.mode === git_objects/* SUBMODULE_MODE */.Fe)
        return `from ${pointer(base)} to ${pointer(head)}`;
    if (base.mode === ABSENT_MODE)
        return head.mode === EXECUTABLE_MODE ? 'executable' : undefined;
    if (head.mode === ABSENT_MODE || base.mode === head.mode)
        return undefined;
    return `was ${kindOf(base)} (mode ${base.mode}), is now ${kindOf(head)} (mode ${head.mode})`;
}
function pointer(version) {
    if (version.mode === git_objects/* SUBMODULE_MODE */.Fe)
        return `commit ${version.id}`;
    return version.mode === ABSENT_MODE ? 'nothing' : kindOf(version);
}
function kindOf({ mode }) {
    return KINDS[mode] ?? 'a plain file';
}
/** How much of the files that git calls binary is held in memory at once. */
const GROUP_BYTES = limits/* LIMITS */.b1.fileBytes;
/** Gives the hunks of each pair. What git calls binary gets a second look, and is compared as text if it mostly is. */
async function compare(git, objects, pairs) {
    const count = limitCounter();
    const comparisons = new Map(await diffPairs(git, pairs, count, []));
    const suspects = pairs.filter((pair) => comparisons.get(pair)?.binary);
    const sized = await Promise.all(suspects.map(async (pair) => ({ pair, size: await sizeOf(objects, pair) })));
    for (const { pair } of sized.filter(({ size }) => size > limits/* LIMITS */.b1.fileBytes)) {
        const signs = pair.head && (0,code/* embedsScript */.GO)(await startOf(git, pair.head)) ? { embedsScript: true } : {};
        comparisons.set(pair, { hunks: [], binary: true, signs: { ...signs, oversize: true } });
    }
    for (const group of inGroups(sized.filter(({ size }) => size <= limits/* LIMITS */.b1.fileBytes))) {
        const { decoded, signs } = await decodePairs(objects, group);
        const sections = await diffPairs(git, [...decoded.values()], count, ['--text']);
        for (const pair of group) {
            const text = decoded.get(pair);
            comparisons.set(pair, { hunks: (text && sections.get(text)?.hunks) ?? [], binary: !text, signs: signs.get(pair) });
        }
    }
    return comparisons;
}
/** A blob as far as the limit for a whole change. */
function startOf(git, id) {
    let bytes = 0;
    return git(['cat-file', 'blob', id], { watch: (chunk) => (bytes += chunk.length) <= limits/* LIMITS */.b1.bytes });
}
/** Compares two flat trees whose files are named by number, so that no name, mode or attribute reaches the output. */
async function diffPairs(git, pairs, count, flags) {
    if (pairs.length === 0)
        return new Map();
    const listing = (side) => pairs.map((pair, index) => (pair[side] ? `100644 blob ${pair[side]}\t${index}\n` : '')).join('');
    const input = `${listing('base')}\n${listing('head')}\n`;
    const trees = await (0,git_process/* gitLines */.QS)(git, ['mktree', '--missing', '--batch'], { input });
    let passed;
    const args = ['diff-tree', '--patch', '--unified=3', '--no-renames', '--indent-heuristic', ...flags, ...trees];
    const output = await git(args, { watch: (chunk) => (passed = count(chunk)) === undefined });
    if (passed)
        throw (0,limits/* tooLarge */.g$)(passed);
    const sections = new Map();
    for (const section of (0,diff/* parseDiff */.F)(output)) {
        const pair = pairs[Number(section.header.split('/').at(-1))];
        if (pair)
            sections.set(pair, section);
    }
    return sections;
}
function limitCounter() {
    let lines = 0;
    let bytes = 0;
    return (chunk) => {
        lines += (0,encoding/* countByte */.IS)(chunk, 0x0a);
        bytes += chunk.length;
        if (lines > limits/* LIMITS */.b1.lines)
            return 'lines';
        return bytes > limits/* LIMITS */.b1.bytes ? 'bytes' : undefined;
    };
}
async function sizeOf(objects, { base, head }) {
    const sides = await Promise.all([base, head].map(async (id) => (id ? (await objects.info(id))?.size : 0)));
    return Math.max(...sides.map((size) => size ?? 0));
}
function* inGroups(sized) {
    let group = [];
    let bytes = 0;
    for (const { pair, size } of sized) {
        group.push(pair);
        bytes += size;
        if (bytes < GROUP_BYTES)
            continue;
        yield group;
        group = [];
        bytes = 0;
    }
    yield group;
}
/** Stores the text of each pair that has some at its latest side. A binary base counts as empty. */
async function decodePairs(objects, pairs) {
    const signs = new Map();
    const read = await Promise.all(pairs.map(async (pair) => {
        const [before, after] = await Promise.all([pair.base, pair.head].map(async (id) => (id ? objects.content(id) : undefined)));
        const [base, head] = [before && (0,encoding/* decodeText */.g7)(before), after && (0,encoding/* decodeText */.g7)(after)];
        if (after && head === undefined && (0,code/* embedsScript */.GO)(after))
            signs.set(pair, { embedsScript: true });
        else if (after && (0,encoding/* isUtf16 */.bJ)(after))
            signs.set(pair, { utf16: true });
        return { pair, base, head };
    }));
    const texts = read.filter(({ pair, base, head }) => (pair.head ? head : base) !== undefined);
    const ids = await objects.write(texts.flatMap(({ base = '', head = '' }) => [Buffer.from(base), Buffer.from(head)]));
    const decoded = new Map(texts.map(({ pair }, index) => [pair, { base: ids[2 * index], head: ids[2 * index + 1] }]));
    return { decoded, signs };
}

// EXTERNAL MODULE: ./build/git/environment.js
var environment = __webpack_require__(66070);
// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/git/location.js






/** The first with `GIT_CONFIG_GLOBAL`. */
const OLDEST_GIT = { major: 2, minor: 32 };
async function locate(directory, env) {
    if (!(0,external_node_fs_.existsSync)(directory))
        throw new errors/* SetupError */.w(`${directory} does not exist.`, 'Run deep-review inside a git checkout.');
    const cwd = (0,external_node_fs_.realpathSync)(directory);
    // Inside a hook these name the repository, and the index that is about to be committed.
    const hook = (0,environment/* pick */.Up)(env, (name) => /^GIT_(DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES)$/.test(name));
    const git = (0,git_process/* gitIn */.uM)(cwd, { ...(0,environment/* userEnv */.T7)(env, []), ...(hook.GIT_DIR ? {} : trustFor(cwd)), ...hook });
    const [version, parts, config] = await Promise.allSettled([checkVersion(git), readParts(git, cwd), readConfig(git)]);
    if (version.status === 'rejected')
        throw version.reason;
    if (parts.status === 'rejected')
        throw parts.reason;
    if (config.status === 'rejected')
        throw config.reason;
    const [root = '', gitDir = '', objects = '', index = '', shallow = '', objectFormat = ''] = parts.value;
    return { cwd, root, gitDir, objects, index, shallow, objectFormat, config: config.value };
}
/**
 * In a container job the workspace, its `.git` and the job itself may each belong to another user, and git refuses a
 * repository that it finds so. It accepts one that is named, in every release, whereas older ones ignore a
 * `safe.directory` in the environment. Only a `.git` of our own or of the owner of `cwd` is named, so that a stranger's
 * `/tmp/.git` stays refused.
 */
function trustFor(cwd) {
    const root = (0,checkouts/* checkoutAround */.a)(cwd);
    const self = process.geteuid?.();
    if (root === undefined || self === undefined)
        return {};
    const owner = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, '.git')).uid;
    const allOurs = owner === self && (0,external_node_fs_.statSync)(root).uid === self;
    const trusted = owner === self || owner === (0,external_node_fs_.statSync)(cwd).uid;
    return trusted && !allOurs ? { GIT_DIR: (0,external_node_path_.join)(root, '.git'), GIT_WORK_TREE: root } : {};
}
async function checkVersion(git) {
    const remedy = `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, and put it on PATH.`;
    const version = await (0,git_process/* unlessFailed */.OJ)((0,git_process/* gitText */.q_)(git, ['version']));
    if (version === undefined)
        throw new errors/* SetupError */.w('git could not be started.', remedy);
    const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
    if (major < OLDEST_GIT.major || (major === OLDEST_GIT.major && minor < OLDEST_GIT.minor))
        throw new errors/* SetupError */.w(`This machine has ${version}, which is too old.`, remedy);
}
async function readParts(git, cwd) {
    const paths = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name]);
    try {
        const places = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', ...paths];
        return await (0,git_process/* gitLines */.QS)(git, ['rev-parse', ...places, '--show-object-format']);
    }
    catch (error) {
        if (!(error instanceof git_process/* GitFailure */.Xi))
            throw error;
        if (error.stderr.includes('safe.directory')) {
            const root = (0,checkouts/* checkoutAround */.a)(cwd) ?? cwd;
            throw new errors/* SetupError */.w(`git refuses the repository at ${root}, which belongs to another user (dubious ownership).`, `If you trust it, run \`git config --global --add safe.directory ${root}\`.`);
        }
        const cause = error.stderr.includes('not a git repository')
            ? `${cwd} is not in a git repository.`
            : `git cannot use ${cwd}: ${error.stderr.split('\n')[0]}.`;
        throw new errors/* SetupError */.w(cause, 'Run deep-review inside a git checkout, or name one with `path`. In CI, check the repository out first.');
    }
}
async function readConfig(git) {
    return (await (0,git_process/* gitRecords */.Xq)(git, ['config', '--list', '-z'])).map((record) => {
        const [key = '', ...value] = record.split('\n');
        return [key, value.length > 0 ? value.join('\n') : 'true'];
    });
}

// EXTERNAL MODULE: ./build/git/remotes.js
var git_remotes = __webpack_require__(34856);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/git/search.js






const TIMEOUT_SECONDS = 15;
const MAX_HIT_CHARACTERS = 2000;
const NO_MATCH = 1;
/** Git's threads queue for one lock on the objects. On two cores, two of them are slower than one. */
const THREADS = `--threads=${Math.ceil((0,external_node_os_.availableParallelism)() / 2)}`;
async function searchRevision(git, revision, search) {
    const patterns = search.patterns.filter((pattern) => pattern !== '');
    if (patterns.length === 0)
        return { ok: true, value: { hits: [], truncated: false } };
    if (patterns.some((pattern) => /[\n\0]/.test(pattern)))
        return { ok: false, error: 'A pattern is matched within one line, so it cannot hold a line break or a NUL.' };
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const run = (flags, lines) => grep(git, revision, search, { flags, lines, timeout });
    try {
        const value = await run(['-P'], search.words ? [wordPattern(patterns)] : patterns).catch((error) => {
            if (!(error instanceof git_process/* GitFailure */.Xi && error.stderr.includes('USE_LIBPCRE')))
                throw error;
            return search.words ? run(['-F', '-w'], patterns) : run(['-E'], patterns.map(toExtended));
        });
        return { ok: true, value };
    }
    catch (error) {
        if (timeout.aborted)
            return { ok: false, error: `The search was stopped after ${TIMEOUT_SECONDS} seconds. Use a simpler pattern.` };
        if (!(error instanceof git_process/* GitFailure */.Xi))
            throw error;
        return { ok: false, error: `The search failed: ${error.stderr.replace(/^fatal: (In '-' at \d+, )?/, '')}` };
    }
}
/** One alternation is matched in one pass; git would make a pass for each pattern. */
function wordPattern(words) {
    const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return `(?<!\\w)(?:${literals.join('|')})(?!\\w)`;
}
/** The nearest POSIX form, for a git that was built without Perl's patterns. */
function toExtended(pattern) {
    const forms = { '(?:': '(', '\\d': '[0-9]', '\\s': '[[:space:]]', '\\w': '[[:alnum:]_]' };
    return pattern.replace(/\\.|\(\?:/g, (token) => forms[token] ?? token);
}
async function grep(git, revision, search, { flags, lines, timeout }) {
    const inPaths = search.paths?.length ? (0,globs/* pathMatcher */.k)(search.paths) : () => true;
    const read = hitReader(revision);
    const hits = [];
    let bytes = 0;
    const hasRoom = () => hits.length <= search.limit && bytes <= limits/* LIMITS */.b1.bytes;
    const watch = (chunk) => {
        bytes += chunk.length;
        for (const hit of read(chunk))
            if (inPaths(hit.path) && (search.keep?.(hit.path) ?? true))
                hits.push(hit);
        return hasRoom();
    };
    // On standard input a pattern cannot be taken for an option.
    const options = [THREADS, '-I', '-n', '-z', ...flags, '-f', '-'];
    const args = ['grep', ...options, revision, '--', ...pathspecs(search.paths ?? [])];
    await git(args, { input: `${lines.join('\n')}\n`, watch, signal: timeout }).catch((error) => {
        if (!(error instanceof git_process/* GitFailure */.Xi && error.exitCode === NO_MATCH))
            throw error;
    });
    return { hits: hits.slice(0, search.limit), truncated: !hasRoom() };
}
/** Narrows git's work where every path is a plain one from the root. The matcher has the last word. */
function pathspecs(paths) {
    const anchored = paths.every((path) => path.slice(0, -1).includes('/') && !/[*?[{!\\]/.test(path));
    return anchored ? (0,git_objects/* narrowTo */.ni)(paths.map((path) => path.replace(/^\/|\/$/g, ''))) : [];
}
/** Reads `<revision>:<path> NUL <line> NUL <text> LF` records from chunks that may end anywhere. */
function hitReader(revision) {
    let rest = Buffer.alloc(0);
    return (chunk) => {
        const hits = [];
        rest = Buffer.concat([rest, chunk]);
        for (;;) {
            const afterPath = rest.indexOf(0);
            const afterLine = afterPath === -1 ? -1 : rest.indexOf(0, afterPath + 1);
            const end = afterLine === -1 ? -1 : rest.indexOf(0x0a, afterLine);
            if (end === -1)
                return hits;
            const text = (0,encoding/* decode */.D4)(rest.subarray(afterLine + 1, end));
            hits.push({
                path: (0,git_objects/* decodeName */.e4)(rest.toString('latin1', revision.length + 1, afterPath)),
                line: Number(rest.toString('latin1', afterPath + 1, afterLine)),
                text: text.replace(/\r$/, '').slice(0, MAX_HIT_CHARACTERS),
            });
            rest = rest.subarray(end + 1);
        }
    };
}

// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/git/targets/pinning.js




function remoteNames({ location }) {
    return [...new Set((0,git_remotes/* remotesOf */.xY)(location.config).map(({ name }) => name))];
}
function fetchFromRemotes({ workspace, access, signal }) {
    return (0,git_remotes/* createFetch */.Hy)(workspace, remoteNames(workspace), access, signal);
}
/** Undefined when HEAD is detached. */
function currentBranch({ userGit }) {
    return (0,git_process/* unlessFailed */.OJ)((0,git_process/* gitText */.q_)(userGit, ['branch', '--show-current'])).then((name) => name || undefined);
}
/** Finds a ref that the user named: here, or on a remote, or, given `fetch`, by fetching what a CI clone left out. */
async function namedTip(workspace, name, fetch) {
    const remotes = remoteNames(workspace);
    for (const candidate of [name, ...remotes.map((remote) => `refs/remotes/${remote}/${name}`)]) {
        const id = await (0,git_history/* resolveCommit */.WL)(workspace, candidate);
        if (id)
            return { id, name };
    }
    const remote = remotes.find((each) => name.startsWith(`${each}/`));
    const ref = remote ? `refs/heads/${name.slice(remote.length + 1)}` : name;
    const fetched = /^[^\s:*^~?[\\-][^\s:*^~?[\\]*$/.test(ref) ? await fetch?.([ref], git_history/* FIRST_DEPTH */.Rf) : undefined;
    if (fetched?.ok && fetched.value[0])
        return { id: fetched.value[0], name, ref };
    const why = fetched?.ok === false ? `, and fetching it failed: ${fetched.error}` : '';
    throw new errors/* SetupError */.w(`"${name}" is not a branch, tag or commit of this repository${why}.`, 'Check the spelling, or fetch it first.');
}
/** The sides of a change that is made of the commits from `mergeBase` to `head`. */
async function commitRange(workspace, mergeBase, base, head) {
    const messages = await (0,git_history/* subjectsBetween */.u4)(workspace, mergeBase, head.id);
    return { head: head.id, base: mergeBase, trusted: base.id, headCommit: head.id, mergeBase, messages };
}

// EXTERNAL MODULE: ./build/git/trees.js
var trees = __webpack_require__(30182);
;// CONCATENATED MODULE: ./build/git/targets/uncommitted.js






async function pinRepo(pinning) {
    return { kind: 'repo', label: 'the whole repository', key: 'repo', ...(await againstNothing(pinning, 'tracked')) };
}
async function pinPath(pinning, typed) {
    const path = pathInRepository(pinning.workspace.location, typed);
    const paths = path === '' ? undefined : [path];
    return { kind: 'path', label: path || '.', key: `path-${path}`, paths, ...(await againstNothing(pinning, 'all')) };
}
async function pinUncommitted({ workspace }, kind) {
    const what = kind === 'staged' ? 'staged changes' : 'uncommitted changes';
    const [commit, branch, { tree, gaps }] = await Promise.all([
        (0,git_history/* resolveCommit */.WL)(workspace, 'HEAD'),
        currentBranch(workspace),
        (0,trees/* takeSnapshot */.W9)(workspace, kind === 'staged' ? 'index' : 'all'),
    ]);
    const base = commit ?? workspace.emptyTree;
    return {
        kind,
        label: branch ? `${what} on ${branch}` : what,
        key: `${kind}-${branch ?? 'detached'}`,
        head: tree,
        base,
        trusted: base,
        headCommit: null,
        mergeBase: commit ?? null,
        messages: [],
        gaps,
    };
}
/** The files as they are on disk, with every line taken as new. */
async function againstNothing({ workspace, objects }, extent) {
    const commit = await (0,git_history/* resolveCommit */.WL)(workspace, 'HEAD');
    const { tree, gaps } = await (0,trees/* takeSnapshot */.W9)(workspace, commit ? extent : 'all');
    const unedited = commit !== undefined && (await objects.info(`${commit}^{tree}`))?.id === tree;
    return {
        head: unedited ? commit : tree,
        base: workspace.emptyTree,
        trusted: commit ?? workspace.emptyTree,
        headCommit: unedited ? commit : null,
        mergeBase: null,
        messages: [],
        gaps,
    };
}
function pathInRepository({ cwd, root }, typed) {
    const full = (0,external_node_path_.resolve)(cwd, typed);
    const found = (0,external_node_fs_.lstatSync)(full, { throwIfNoEntry: false });
    if (!found)
        throw new errors/* SetupError */.w(`${typed} does not exist.`, 'Name a file or a directory of this repository.');
    const real = found.isSymbolicLink() ? (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(full)), (0,external_node_path_.basename)(full)) : external_node_fs_.realpathSync.native(full);
    const path = (0,external_node_path_.relative)(root, real);
    if (path.split(external_node_path_.sep)[0] === '..' || (0,external_node_path_.isAbsolute)(path))
        throw new errors/* SetupError */.w(`${typed} is outside the repository at ${root}.`, 'Run deep-review in the repository that holds it.');
    return path.split(external_node_path_.sep).join('/');
}

;// CONCATENATED MODULE: ./build/git/targets/committed.js








const USUAL_BASES = ['main', 'master'];
async function pinBranch(pinning, request) {
    const { workspace } = pinning;
    const fetch = fetchFromRemotes(pinning);
    const inCi = request.defaultBranch !== undefined;
    const fetchMissing = inCi || (0,git_remotes/* isShallow */.fE)(workspace) ? fetch : undefined;
    // In CI the work tree holds only what the job's own steps left there.
    const isLocal = !inCi && request.head === undefined;
    const head = request.head ? await namedTip(workspace, request.head, fetchMissing) : await presentTip(workspace);
    if (!head)
        return pinUncommitted(pinning, 'working-tree');
    const base = request.base
        ? await namedTip(workspace, request.base, fetchMissing)
        : await discoverBase(workspace, fetch, request.defaultBranch, head);
    const mergeBase = await (0,git_history/* startOfChange */.qJ)(workspace, await (0,git_history/* findMergeBase */.fe)(workspace, fetch, base, head), base.id, head.id);
    if (mergeBase === head.id && isLocal)
        return pinUncommitted(pinning, 'working-tree');
    const lateGaps = isLocal ? editGaps(workspace) : undefined;
    return {
        kind: 'branch',
        label: `${head.name} against ${base.name}`,
        key: `branch-${head.name.replace(/^refs\/heads\//, '')}`,
        ...(await commitRange(workspace, mergeBase, base, head)),
        lateGaps,
    };
}
/** Undefined before the first commit. */
async function presentTip(workspace) {
    const [id, branch] = await Promise.all([(0,git_history/* resolveCommit */.WL)(workspace, 'HEAD'), currentBranch(workspace)]);
    return id === undefined ? undefined : { id, name: branch ?? (0,words/* shortCommit */.Ax)(id) };
}
async function discoverBase(workspace, fetch, known, head) {
    const remotes = remoteNames(workspace);
    const ofRemotes = (branch) => remotes.map((remote) => `refs/remotes/${remote}/${branch}`);
    if (known) {
        const present = await firstPresent(workspace, remotes.length > 0 ? ofRemotes(known) : [`refs/heads/${known}`]);
        return present ?? fetchBase(fetch, `refs/heads/${known}`, known);
    }
    // A remote that was added after the clone has no HEAD, and likely has the default branch of the one that was cloned.
    const named = await firstPresent(workspace, ofRemotes('HEAD'));
    const branches = ['HEAD', ...(named ? [named.name.replace(/^[^/]+\//, '')] : []), ...USUAL_BASES];
    const tracking = remotes.flatMap((remote) => branches.map((branch) => `refs/remotes/${remote}/${branch}`));
    const present = await firstPresent(workspace, [...tracking, ...USUAL_BASES.map((name) => `refs/heads/${name}`)]);
    if (present)
        return present;
    if ((0,git_remotes/* isShallow */.fE)(workspace))
        return fetchBase(fetch, 'HEAD', "the remote's default branch");
    throw new errors/* SetupError */.w(`No base was found for ${head.name}: there is no main or master branch, and no remote has a default branch.`, 'Name the base with `--base`, or review uncommitted work with `--working-tree`.');
}
async function firstPresent({ userGit }, refs) {
    if (refs.length === 0)
        return undefined;
    const format = '--format=%(refname) %(objectname) %(symref)';
    const rows = (await (0,git_process/* gitLines */.QS)(userGit, ['for-each-ref', format, ...refs])).map((line) => line.split(' '));
    const [ref, id, alias] = refs.map((wanted) => rows.find(([name]) => name === wanted)).find(Boolean) ?? [];
    return ref && id ? { id, name: (alias || ref).replace(/^refs\/\w+\//, '') } : undefined;
}
async function fetchBase(fetch, ref, name) {
    const fetched = await fetch([ref], git_history/* FIRST_DEPTH */.Rf);
    if (fetched.ok)
        return { id: fetched.value[0] ?? '', name, ref };
    throw new errors/* SetupError */.w(`The clone lacks ${name}, and fetching it failed: ${fetched.error}.`, `${git_history/* FETCH_REMEDY */.C2} Or name another base with \`--base\`.`);
}
/** Git looks at every tracked file for this, which takes a while in a large repository. */
async function editGaps({ userGit }) {
    const args = ['status', '--porcelain', '--untracked-files=no', '--ignore-submodules', '--no-renames'];
    const edits = await (0,git_process/* gitText */.q_)(userGit, args).catch(() => '');
    return edits ? [change/* UNCOMMITTED_EDITS */._r] : [];
}
/** A commit against its first parent, which for a merge shows all that it brought in. */
async function pinCommit(pinning, ref) {
    const { workspace } = pinning;
    const { id } = await namedTip(workspace, ref);
    const [[parent, ...merged], message] = await Promise.all([
        (0,git_history/* parentsOf */.fY)(workspace, id),
        (0,git_process/* gitText */.q_)(workspace.git, ['log', '-1', '--format=%B', id, '--']),
    ]);
    if (parent && !(await (0,git_history/* resolveCommit */.WL)(workspace, parent))) {
        const fetched = await fetchFromRemotes(pinning)([id], 2);
        if (!fetched.ok)
            throw new errors/* SetupError */.w(`The clone lacks the parent of ${ref}, and fetching it failed: ${fetched.error}.`, git_history/* FETCH_REMEDY */.C2);
    }
    const base = parent ?? workspace.emptyTree;
    return {
        kind: 'commit',
        label: merged.length > 0 ? `merge ${(0,words/* shortCommit */.Ax)(id)} against its first parent` : `commit ${(0,words/* shortCommit */.Ax)(id)}`,
        key: `commit-${id}`,
        head: id,
        base,
        trusted: base,
        headCommit: id,
        mergeBase: parent ?? null,
        messages: message ? [message] : [],
    };
}

;// CONCATENATED MODULE: ./build/git/targets/pull.js






/**
 * What is checked out says nothing here: it may be a test merge, made before a retargeting. The head is the commit
 * that the forge named, and the base is the branch as it stands now.
 */
async function pinPull({ workspace, access, signal }, request) {
    const { pull } = request;
    const sources = (0,git_remotes/* sourcesFor */.Mj)((0,git_remotes/* remotesOf */.xY)(workspace.location.config), pull.cloneUrl);
    const fetch = (0,git_remotes/* createFetch */.Hy)(workspace, sources, access, signal);
    const name = pull.forge === 'gitlab' ? `merge request !${pull.number}` : `pull request #${pull.number}`;
    const context = { workspace, fetch, pull, name, sources };
    const { base, gaps } = request.base
        ? { base: await namedTip(workspace, request.base, fetch), gaps: [] }
        : await baseOf(context);
    const head = request.head ? await namedTip(workspace, request.head, fetch) : await headOf(context);
    let mergeBase = await (0,git_history/* findMergeBase */.fe)(workspace, fetch, base, head);
    if (mergeBase === head.id && !request.base)
        mergeBase = await (0,git_history/* findMergeBase */.fe)(workspace, fetch, await baseBeforeMerge(context, base, head), head);
    else
        mergeBase = await (0,git_history/* startOfChange */.qJ)(workspace, mergeBase, base.id, head.id);
    return {
        kind: 'pull',
        label: `${name} against ${base.name}`,
        key: `pull-${pull.number}`,
        ...(await commitRange(workspace, mergeBase, base, head)),
        gaps,
    };
}
async function baseOf({ workspace, fetch, pull, name, sources }) {
    const branch = pull.baseBranch;
    const ref = `refs/heads/${branch}`;
    const fetched = await fetch([ref], git_history/* FIRST_DEPTH */.Rf);
    if (fetched.ok)
        return { base: { id: fetched.value[0] ?? '', name: branch, ref }, gaps: [] };
    for (const source of sources) {
        const id = await (0,git_history/* resolveCommit */.WL)(workspace, `refs/remotes/${source}/${branch}`);
        const gap = `${branch} could not be fetched (${fetched.error}), so the clone's own copy of it served as the base.`;
        if (id)
            return { base: { id, name: branch, ref }, gaps: [gap] };
    }
    throw new errors/* SetupError */.w(`${branch}, the base of ${name}, could not be fetched: ${fetched.error}.`, git_history/* FETCH_REMEDY */.C2);
}
async function headOf({ workspace, fetch, pull, name }) {
    const tip = { id: pull.headSha, name, ref: pull.headRef };
    if (!/^[0-9a-f]{40,64}$/.test(tip.id))
        throw new errors/* SetupError */.w(`The server names no head commit for ${name}.`, 'Push a commit to it, then run again.');
    const present = () => (0,git_history/* resolveCommit */.WL)(workspace, tip.id);
    if ((await present()) || (await fetch([tip.id], git_history/* FIRST_DEPTH */.Rf)).ok)
        return tip;
    const byRef = await fetch([pull.headRef], git_history/* FIRST_DEPTH */.Rf);
    if (!byRef.ok)
        throw new errors/* SetupError */.w(`The head of ${name} could not be fetched: ${byRef.error}.`, git_history/* FETCH_REMEDY */.C2);
    if (await present())
        return tip;
    throw new errors/* SetupError */.w(`${(0,words/* shortCommit */.Ax)(tip.id)} is no longer in ${name}; it may have been replaced by a force-push.`, 'Run the review again for the present head.');
}
/** A request that has been merged differs in nothing from its base, so it is compared with the base as it was. */
async function baseBeforeMerge({ workspace, name }, base, head) {
    const range = `${head.id}..${base.id}`;
    const mainline = new Set(await (0,git_process/* gitLines */.QS)(workspace.git, ['rev-list', '--first-parent', range, '--']));
    const descendants = await (0,git_process/* gitLines */.QS)(workspace.git, ['rev-list', '--ancestry-path', '--topo-order', range, '--']);
    const merge = descendants.findLast((commit) => mainline.has(commit));
    const [before] = merge ? await (0,git_history/* parentsOf */.fY)(workspace, merge) : [];
    if (before && before !== head.id)
        return { ...base, id: before };
    throw new errors/* SetupError */.w(`${base.name} already holds every commit of ${name}, so its changes cannot be told apart.`, 'Name the commit that it started from with `--base`.');
}

;// CONCATENATED MODULE: ./build/git/targets.js









async function pinTarget(pinning, request) {
    switch (request.kind) {
        case 'pull':
            return pinPull(pinning, request);
        case 'branch':
            return pinBranch(pinning, request);
        case 'commit':
            return pinCommit(pinning, request.ref);
        case 'path':
            return pinPath(pinning, request.path);
        case 'patch':
            return (await __webpack_require__.e(/* import() */ 2916).then(__webpack_require__.bind(__webpack_require__, 32916))).pinPatch(pinning, request.file);
        case 'staged':
        case 'working-tree':
            return pinUncommitted(pinning, request.kind);
        case 'repo':
            return pinRepo(pinning);
    }
}
const PATCH_NAME = /\.(diff|patch|mbox|eml)$/i;
/** Works out what the command's TARGET names. */
async function interpretWord(workspace, word) {
    if (word === '-')
        return { kind: 'patch', file: word };
    if (/^https?:\/\//i.test(word))
        return { kind: 'pull-reference', reference: word };
    if (/^[#!]\d+$/.test(word))
        return { kind: 'pull-reference', reference: word.slice(1) };
    const readings = [...asNumber(word), ...(await asFile(workspace, word)), ...(await asRevision(workspace, word))];
    const [first, second] = readings;
    if (first && !second)
        return first.meaning;
    if (first)
        throw new errors/* SetupError */.w(`"${word}" is ambiguous.`, `Write ${readings.map(({ choice }) => choice).join(', or ')}.`);
    throw new errors/* SetupError */.w(`"${word}" is not a file, directory, branch, tag or commit here.`, 'Give one of those, a range such as main..topic, or the number or URL of a pull request. ' +
        '`deep-review --help` lists the commands.');
}
function asNumber(word) {
    if (!/^[1-9]\d{0,8}$/.test(word))
        return [];
    return [{ meaning: { kind: 'pull-reference', reference: word }, choice: `'#${word}' for the pull request` }];
}
async function asFile({ location }, word) {
    const found = word === '' ? undefined : await (0,promises_.lstat)((0,external_node_path_.resolve)(location.cwd, word)).catch(() => undefined);
    if (!found)
        return [];
    // A shell's `<(git diff)` is a name under /dev.
    if (found.isFIFO() || word.startsWith('/dev/') || (PATCH_NAME.test(word) && !found.isDirectory()))
        return [{ meaning: { kind: 'patch', file: word }, choice: `./${word} for the patch` }];
    return [{ meaning: { kind: 'path', path: word }, choice: `./${word} for the path` }];
}
async function asRevision(workspace, word) {
    if (/^(\.\.?(\/|$)|\/|$)/.test(word))
        return [];
    const range = /^(.+?)\.{2,3}(.*)$/.exec(word);
    if (range?.[1] && (await (0,git_history/* resolveCommit */.WL)(workspace, range[1]))) {
        const meaning = { kind: 'branch', base: range[1], head: range[2] || 'HEAD' };
        return [{ meaning, choice: '--base and --head for the range' }];
    }
    const refs = await refsNamed(workspace, word);
    if (refs.length > 0)
        return refs.map((ref) => asRef(ref, refs.length > 1 ? ref : word));
    // In a large repository most short numbers also begin some commit's id.
    const commit = /^\d{1,6}$/.test(word) ? undefined : await (0,git_history/* resolveCommit */.WL)(workspace, word);
    return commit ? [{ meaning: { kind: 'commit', ref: word }, choice: `${commit} for the commit` }] : [];
}
function asRef(ref, name) {
    if (ref.startsWith('refs/tags/'))
        return { meaning: { kind: 'commit', ref }, choice: `${ref} for the tag` };
    return { meaning: { kind: 'branch', head: name }, choice: `${ref} for the branch` };
}
/** As for `git switch`, a remote's branch answers to its bare name when no local one does. */
async function refsNamed(workspace, word) {
    if (word === 'HEAD')
        return [];
    const direct = word.startsWith('refs/') ? [word] : ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${word}`);
    const remote = remoteNames(workspace).map((name) => `refs/remotes/${name}/${word}`);
    const present = await (0,git_process/* gitLines */.QS)(workspace.userGit, ['for-each-ref', '--format=%(refname)', ...direct, ...remote]);
    const found = direct.filter((ref) => present.includes(ref));
    return found.length > 0 ? found : remote.filter((ref) => present.includes(ref)).slice(0, 1);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/git/partial.js
var git_partial = __webpack_require__(2046);
;// CONCATENATED MODULE: ./build/git/workspace.js











async function openWorkspace(location, env) {
    const directory = await createRepository(location, env.TMPDIR || (0,external_node_os_.tmpdir)());
    const remove = () => (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true, maxRetries: 3 });
    // Snapshots hold the user's code, so they go even when a second Ctrl-C cuts the review short.
    process.once('exit', remove);
    const closing = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, closing.signal);
    const borrowed = { GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(directory, 'objects'), GIT_SHALLOW_FILE: (0,external_node_path_.join)(directory, 'shallow') };
    const own = { GIT_DIR: directory };
    const theirs = { ...borrowed, GIT_DIR: location.gitDir, GIT_WORK_TREE: location.root };
    const run = (variables) => (0,git_process/* gitIn */.uM)(location.root, variables, closing.signal);
    const partial = (0,git_partial/* promisorsOf */.u)(location.config).length > 0;
    let git = run({ ...(0,environment/* sealedEnv */.uI)(env), ...own });
    let userGit = run({ ...(0,environment/* userEnv */.T7)(env, []), ...theirs });
    let paths = 0;
    const networkGit = async (access) => run({ ...(await (0,environment/* networkEnv */.Mz)(location.config, env, directory, access)), ...own });
    return {
        location,
        git: (args, options) => git(args, options),
        userGit: (args, options) => userGit(args, options),
        networkGit,
        async authorise(access) {
            if (!partial)
                return;
            git = await networkGit(access);
            userGit = run({ ...(0,environment/* helperEnv */.sR)(env), ...(0,environment/* userEnv */.T7)(env, (0,environment/* tokenConfig */.Su)(access)), ...theirs });
        },
        directory,
        emptyTree: (0,external_node_crypto_.createHash)(location.objectFormat).update('tree 0\0').digest('hex'),
        newPath: () => (0,external_node_path_.join)(directory, `scratch-${paths++}`),
        async close() {
            closing.abort(new Error('The repository is closed.'));
            process.off('exit', remove);
            remove();
        },
    };
}
async function createRepository(location, parent) {
    const directory = await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(parent, 'deep-review-git-')).catch((error) => {
        throw new errors/* SetupError */.w(`No scratch folder could be made: ${(0,errors/* messageOf */.b)(error)}.`, 'Set TMPDIR to a writable folder.');
    });
    const config = [
        '[core]',
        'repositoryFormatVersion = 1',
        'bare = true',
        'attributesFile = /dev/null',
        `bigFileThreshold = ${limits/* LIMITS */.b1.fileBytes}`,
        '[extensions]',
        `objectFormat = ${location.objectFormat}`,
    ];
    await (0,promises_.mkdir)((0,external_node_path_.join)(directory, 'objects/info'), { recursive: true });
    await Promise.all([
        (0,promises_.mkdir)((0,external_node_path_.join)(directory, 'refs')),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'HEAD'), 'ref: refs/heads/unborn\n'),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'config'), `${config.join('\n')}\n`),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'objects/info/alternates'), `${location.objects}\n`),
        (0,external_node_fs_.existsSync)(location.shallow) && (0,promises_.copyFile)(location.shallow, (0,external_node_path_.join)(directory, 'shallow')),
    ]);
    return directory;
}

;// CONCATENATED MODULE: ./build/git/repository.js















async function openRepository({ cwd, env, access, signal }) {
    const location = await locate(cwd, env);
    const workspace = await openWorkspace(location, env);
    await workspace.authorise(access);
    const objects = (0,git_objects/* openObjects */.dV)(workspace);
    const [remote] = (0,git_remotes/* remotesOf */.xY)(location.config);
    return {
        repo: createRepo(objects),
        checkout: {
            root: location.root,
            git: (args, { input, indexFile, workTree } = {}) => workspace.userGit(args, {
                input,
                env: (0,environment/* pick */.Up)({ GIT_INDEX_FILE: indexFile, GIT_WORK_TREE: workTree }, () => true),
            }),
        },
        remoteUrl: () => Promise.resolve(remote && (0,git_remotes/* withoutCredentials */.ri)(remote.url)),
        interpret: (word) => interpretWord(workspace, word),
        async pin(request, given = access) {
            await workspace.authorise(given);
            const target = await pinTarget({ workspace, objects, access: given, signal }, request);
            await objects.prefetch([target.head, target.base, target.trusted]);
            return target;
        },
        readBytes: (revision, path) => objects.readBytes(revision, path),
        close: () => workspace.close(),
    };
}
/** Every lens reads the same few files. Past this many characters, the cache starts again. */
const CACHE_CHARACTERS = 16_000_000;
const OBJECT_ID = /^[0-9a-f]{7,64}$/;
function createRepo(objects) {
    const { workspace } = objects;
    const { git } = workspace;
    return {
        read: textReader(objects),
        list: (revision, directory) => objects.list(revision, directory),
        grep: (revision, search) => searchRevision(git, revision, search),
        diff: (from, to, paths, skip) => diffRevisions(objects, { from, to, paths, skip }),
        marks: (revision, paths) => readMarks(objects, revision, paths),
        isAncestor: (ancestor, descendant) => isAncestor(git, ancestor, descendant),
        versions: (from, to, paths) => (0,git_history/* versionsBetween */.IV)(objects, from, to, paths),
        async treeId(revision) {
            const tree = await objects.info(`${revision}^{tree}`);
            if (!tree)
                throw new Error(`The revision ${revision} is not in the repository.`);
            return tree.id;
        },
        derive: (revision, files) => (0,trees/* deriveTree */.m7)(objects, revision, files),
        patch: (from, to) => writePatch(workspace, from, to),
    };
}
function textReader(objects) {
    const texts = new Map();
    let held = 0;
    const load = async (revision, path) => {
        const bytes = await objects.readBytes(revision, path);
        const text = bytes && (0,encoding/* decodeText */.g7)(bytes);
        held += text?.length ?? 0;
        if (held > CACHE_CHARACTERS) {
            texts.clear();
            held = 0;
        }
        return text;
    };
    return (revision, path) => {
        const key = `${revision}:${path}`;
        const text = texts.get(key) ?? load(revision, path);
        texts.set(key, text);
        return text;
    };
}
/** The ids may come from a stored review, so nothing else is passed to git. */
async function isAncestor(git, ancestor, descendant) {
    if (!OBJECT_ID.test(ancestor) || !OBJECT_ID.test(descendant))
        return false;
    return (await (0,git_process/* unlessFailed */.OJ)(git(['merge-base', '--is-ancestor', ancestor, descendant]))) !== undefined;
}
async function writePatch({ git, newPath }, from, to) {
    const args = ['diff-tree', '-r', '--patch', '--binary', '--find-renames', from, to];
    const patch = await git(args);
    if ((0,external_node_buffer_.isUtf8)(patch))
        return patch.toString();
    // A string cannot carry the lines of a file in another encoding, but it can carry a binary patch.
    const attributes = newPath();
    await (0,promises_.writeFile)(attributes, '* binary\n');
    return (await git(['-c', `core.attributesFile=${attributes}`, ...args])).toString();
}
const ATTRIBUTES = {
    'linguist-vendored': 'vendored',
    'linguist-generated': 'generated',
    'gitlab-generated': 'generated',
};
/** Asks git with an index that holds the revision's attribute files and nothing else. */
async function readMarks(objects, revision, paths) {
    const found = await Promise.all((0,globs/* governingPaths */.W)(paths, ['.gitattributes']).map(async (path) => {
        const blob = await objects.find(revision, path);
        return blob ? [{ raw: Buffer.from(path).toString('latin1'), mode: '100644', id: blob.id }] : [];
    }));
    const marks = new Map();
    if (found.flat().length === 0)
        return marks;
    const output = await (0,trees/* withIndex */.NH)(objects.workspace, async (git) => {
        await (0,trees/* addEntries */.SS)(git, found.flat());
        const input = paths.map((path) => `${path}\0`).join('');
        return git(['check-attr', '--cached', '-z', '--stdin', ...Object.keys(ATTRIBUTES)], { input });
    });
    const fields = output.toString().split('\0');
    for (let at = 0; at + 2 < fields.length; at += 3) {
        const [path = '', attribute = '', value] = fields.slice(at, at + 3);
        const mark = ATTRIBUTES[attribute];
        if (mark && (value === 'set' || value === 'true'))
            marks.set(path, mark);
    }
    return marks;
}

// EXTERNAL MODULE: ./build/model/access.js
var access = __webpack_require__(96886);
// EXTERNAL MODULE: ./build/options/schema.js + 1 modules
var schema = __webpack_require__(17012);
// EXTERNAL MODULE: ./build/reviewers/reviewers.js + 8 modules
var reviewers = __webpack_require__(30817);
// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets = __webpack_require__(25754);
;// CONCATENATED MODULE: ./build/commands/job/invocation.js







/** Lends `work` the repository, which is opened only if it asks, and removes the scratch objects afterwards. */
async function withRepository({ cwd, env, signal, host, given }, work) {
    let opening;
    const open = async () => openRepository({ cwd: (0,checkouts/* findCheckout */.I)(cwd, { path: given.path, lookBelow: host.ci }), env, signal });
    try {
        return await work(() => (opening ??= open()));
    }
    finally {
        const repository = await opening?.catch(() => undefined);
        await repository
            ?.close()
            .catch((error) => host.warn(`Scratch files were left behind: ${(0,errors/* messageOf */.b)(error)}`));
    }
}
const TOKEN_VARIABLES = [
    'GITHUB_TOKEN',
    'GH_TOKEN',
    'GH_ENTERPRISE_TOKEN',
    'GITLAB_TOKEN',
    'CI_JOB_TOKEN',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];
/** A redactor that knows every credential that the operator gave us. */
function secretsOf({ given, env }) {
    const options = (0,schema/* resolveOptions */.$i)(given);
    const own = [options.githubToken, options.notifyWebhook, options.telegramToken];
    const tokens = [...own, ...TOKEN_VARIABLES.map((name) => env[name])].filter((token) => token !== undefined);
    return (0,secrets.openSecrets)([...(0,access/* credentialsOf */.YN)(options, env), ...(0,reviewers/* reviewerCredentials */.a)(options.reviewers, env), ...tokens]);
}


/***/ }),

/***/ 17162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findCheckout),
/* harmony export */   a: () => (/* binding */ checkoutAround)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);



/** How many folders below the workspace a checkout is looked for: `go/src/github.com/OWNER/NAME` is five. */
const DEEPEST = 5;
/** The root of the checkout that holds `folder`. */
function checkoutAround(folder) {
    if (isCheckout(folder))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : checkoutAround((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** The folder to run git in. `lookBelow` is for a CI workspace, where a job may have put its checkout in a subfolder. */
function findCheckout(cwd, { path, lookBelow }) {
    if (path !== undefined) {
        const named = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(named) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(named).isDirectory())
            return named;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`\`path\` names ${named}, which is not a folder.`, 'Give the folder that holds the checkout.');
    }
    if (!lookBelow || checkoutAround(cwd))
        return cwd;
    const found = checkoutsBelow(cwd, DEEPEST);
    if (found.length <= 1)
        return found[0] ?? cwd;
    const names = found.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, folder)).sort();
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The workspace holds ${names.length} checkouts: ${names.join(', ')}.`, `Name the one to review with \`path\`, such as \`path: ${names[0]}\`.`);
}
function checkoutsBelow(folder, depth) {
    if (isCheckout(folder))
        return [folder];
    return depth === 0 ? [] : subfolders(folder).flatMap((each) => checkoutsBelow(each, depth - 1));
}
function subfolders(folder) {
    try {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
        return entries
            .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
            .map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
    catch {
        // A folder that cannot be read holds nothing that could be reviewed.
        return [];
    }
}
function isCheckout(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'));
}


/***/ }),

/***/ 66070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ networkEnv),
/* harmony export */   Su: () => (/* binding */ tokenConfig),
/* harmony export */   T7: () => (/* binding */ userEnv),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   sR: () => (/* binding */ helperEnv),
/* harmony export */   uI: () => (/* binding */ sealedEnv)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const SYSTEM = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|DEVELOPER_DIR|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i;
const USER = /^(HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;
const GIT_TRANSPORT = /^GIT_(SSH|SSL_|ASKPASS|PROXY_|HTTP_|ALLOW_PROTOCOL)/;
const NOT_FOR_HELPERS = /^(GIT_|ANTHROPIC_|INPUT_|DEEP_REVIEW_)/;
const ALWAYS = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1' };
/** Git runs no hook or monitor for us, and starts no upkeep. */
const QUIET_CONFIG = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['core.splitIndex', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
/** For git that must give the same answer on every machine. */
function sealedEnv(env) {
    const unconfigured = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
    return { ...pick(env, (name) => SYSTEM.test(name)), ...ALWAYS, ...unconfigured };
}
/** For git in the user's own repository, where their ignore rules, filters and line endings must hold. */
function userEnv(env, config) {
    const inherited = pick(env, (name) => SYSTEM.test(name) || USER.test(name));
    return { ...inherited, ...ALWAYS, ...configEnv([...inheritedConfig(env), ...QUIET_CONFIG, ...config]) };
}
/** For a fetch. SSH agents, proxies and credential helpers may need any variable, but none needs the model's key. */
function helperEnv(env) {
    const inherited = pick(env, (name) => GIT_TRANSPORT.test(name) || !NOT_FOR_HELPERS.test(name));
    // curl knows this one in lower case only.
    const proxy = env.HTTP_PROXY ? { http_proxy: env.HTTP_PROXY } : {};
    return { ...proxy, ...inherited };
}
/** Config that is in neither a file nor the argument list, which other users can read. */
function configEnv(entries) {
    const variables = { GIT_CONFIG_COUNT: String(entries.length) };
    for (const [index, [key, value]] of entries.entries()) {
        variables[`GIT_CONFIG_KEY_${index}`] = key;
        variables[`GIT_CONFIG_VALUE_${index}`] = value;
    }
    return variables;
}
function pick(env, wanted) {
    const variables = {};
    for (const [name, value] of Object.entries(env))
        if (value !== undefined && wanted(name))
            variables[name] = value;
    return variables;
}
function inheritedConfig(env) {
    const entries = [];
    for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
        const key = env[`GIT_CONFIG_KEY_${index}`];
        if (!key)
            break;
        entries.push([key, env[`GIT_CONFIG_VALUE_${index}`] ?? '']);
    }
    return entries;
}
/** The part of a user's config that says how to reach a remote. It leaves out where a remote's refs are stored. */
const TRANSPORT_KEYS = [
    /^(http|credential|url|ssh|protocol)\./,
    /^core\.(sshcommand|askpass|gitproxy)$/,
    /^remote\..*\.(url|proxy|proxyauthmethod|promisor|partialclonefilter|uploadpack|vcs)$/,
];
/** The whole environment of a git that may reach a remote. `directory` takes a bundle of certificates. */
async function networkEnv(config, env, directory, access) {
    const transport = config.filter(([key]) => TRANSPORT_KEYS.some((pattern) => pattern.test(key)));
    const stalled = [
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
    ];
    const bundle = await joinAuthorities(config, env, directory);
    // Git takes the last value of a key, and its variable over any of them. A value for one URL still wins over ours.
    const authorities = bundle ? [['http.sslCAInfo', bundle]] : [];
    const variable = bundle && env.GIT_SSL_CAINFO ? { GIT_SSL_CAINFO: bundle } : {};
    const entries = [...stalled, ...transport, ...authorities, ...QUIET_CONFIG, ...tokenConfig(access)];
    return { ...helperEnv(env), ...sealedEnv(env), ...variable, ...configEnv(entries) };
}
/** The empty value clears a header that a CI checkout stored, since a forge refuses a request that has two. */
function tokenConfig(access) {
    if (!access)
        return [];
    const key = `http.${access.origin.replace(/\/?$/, '/')}.extraheader`;
    const secret = Buffer.from(`${access.username}:${access.token}`).toString('base64');
    return [
        [key, ''],
        [key, `AUTHORIZATION: basic ${secret}`],
    ];
}
/** Git takes one file of authorities, so the private ones are joined to the public ones and to those that git was given. */
async function joinAuthorities(config, env, directory) {
    const existing = (...files) => files.filter((file) => file !== undefined).filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    const named = existing(env.NODE_EXTRA_CA_CERTS, env.CI_SERVER_TLS_CA_FILE, env.SSL_CERT_FILE);
    if (named.length === 0)
        return undefined;
    const configured = config
        .findLast(([key]) => key === 'http.sslcainfo')?.[1]
        .replace(/^~(?=\/)/, () => env.HOME ?? '~');
    const files = [...named, ...existing(env.GIT_SSL_CAINFO ?? configured)];
    const { rootCertificates } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 41692, 19));
    const extra = await Promise.all(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')));
    const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'authorities.pem');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(bundle, [...rootCertificates, ...extra].join('\n'));
    return bundle;
}


/***/ }),

/***/ 86643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ FETCH_REMEDY),
/* harmony export */   IV: () => (/* binding */ versionsBetween),
/* harmony export */   Rf: () => (/* binding */ FIRST_DEPTH),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fe: () => (/* binding */ findMergeBase),
/* harmony export */   qJ: () => (/* binding */ startOfChange),
/* harmony export */   u4: () => (/* binding */ subjectsBetween)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9951);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59658);
/* harmony import */ var _remotes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34856);






const FIRST_DEPTH = 50;
const DEPTHS = [FIRST_DEPTH, 200, 1000, _remotes_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE_HISTORY */ .He];
const MAX_SUBJECTS = 100;
/** Their ids go on one command line. */
const MOST_PREFETCHED = 500;
const FETCH_REMEDY = 'Check that the token or your git credentials can read the repository.';
/** Resolves a name in the user's repository. */
function resolveCommit({ userGit }, name) {
    if (name.startsWith('-') || name.includes('\0'))
        return Promise.resolve(undefined);
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(userGit, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]));
}
/** Reads the object itself, since at the edge of a shallow clone git shows no parents. */
async function parentsOf({ git }, commit) {
    const [header = ''] = (await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(git, ['cat-file', 'commit', commit])).split('\n\n', 1);
    return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
/** Oldest first. */
function subjectsBetween({ git }, base, head) {
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['log', '--no-merges', '--reverse', `-${MAX_SUBJECTS}`, '--format=%s', `${base}..${head}`, '--']);
}
/** A merge writes only the files that differ from all its parents. */
async function versionsBetween(objects, from, to, paths = []) {
    const { git } = objects.workspace;
    const commits = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['rev-list', '--reverse', '--topo-order', `${from}..${to}`, '--']);
    if (commits.length > 1)
        await objects.prefetch(commits.slice(-MOST_PREFETCHED));
    const input = commits.map((commit) => `${commit}\n`).join('');
    const flags = ['--stdin', '-r', '-c', '-z', '--raw', '--root', '--no-renames', '--diff-filter=d'];
    const output = await git(['diff-tree', ...flags, '--', ...paths.map((path) => `:(literal)${path}`)], { input });
    const fields = (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(output).values();
    const versions = [];
    let commit = '';
    for (const field of fields) {
        if (field.startsWith(':'))
            versions.push({ commit, path: (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeName */ .e4)(fields.next().value ?? '') });
        else
            commit = field.trim();
    }
    return versions;
}
/** Deepens a shallow clone in steps until the merge base is certain. */
async function findMergeBase(workspace, fetch, base, head) {
    let found = await lookForMergeBase(workspace, base.id, head.id);
    for (const depth of DEPTHS) {
        if (found.edges.length === 0)
            break;
        const refs = [base.ref, head.ref].filter((ref) => ref !== undefined);
        let fetched = await fetch(found.edges, depth);
        // An old server gives out only what it advertises.
        if (!fetched.ok && refs.length > 0)
            fetched = await fetch(refs, depth);
        if (!fetched.ok)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The clone is too shallow to show where ${head.name} left ${base.name}, and fetching more failed: ${fetched.error}.`, `${FETCH_REMEDY} Or check out the whole history.`);
        found = await lookForMergeBase(workspace, base.id, head.id);
    }
    if (found.mergeBase && found.edges.length === 0)
        return found.mergeBase;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${head.name} and ${base.name} have no merge base.`, 'Name a base that shares its history with `--base`, or review all the code with `--repo`.');
}
/**
 * In a shallow clone git can name a wrong merge base, when the way to the right one is cut off. `edges` are the
 * places where history ends on the way down to it; the answer stands only if there is none.
 */
async function lookForMergeBase(workspace, base, head) {
    const bases = (await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(workspace.git, ['merge-base', '--all', base, head]))) ?? [];
    if (!(0,_remotes_js__WEBPACK_IMPORTED_MODULE_5__/* .isShallow */ .fE)(workspace))
        return { mergeBase: bases[0], edges: [] };
    const shallow = new Set((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.directory, 'shallow'), 'utf8')).split('\n'));
    const ends = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(workspace.git, ['rev-list', '--max-parents=0', base, head, '--not', ...bases, '--']);
    const edges = [];
    for (const commit of ends)
        if (shallow.has(commit) && (await parentsOf(workspace, commit)).length > 0)
            edges.push(commit);
    return { mergeBase: bases[0], edges };
}
/**
 * The commit from which the change is taken. A branch made from another still holds that one's commits after they were
 * squashed or rebased into the base. The last commit whose merge would leave the base as it is then takes the place of
 * the merge base.
 */
async function startOfChange({ git }, mergeBase, base, head) {
    if (mergeBase === base)
        return mergeBase;
    const pathsIn = (tip) => (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['diff-tree', '-r', '--name-only', mergeBase, tip]);
    const theirs = new Set(await pathsIn(base));
    if (!(await pathsIn(head)).some((path) => theirs.has(path)))
        return mergeBase;
    const tree = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(git, ['rev-parse', `${base}^{tree}`]);
    const flags = ['--first-parent', '--ancestry-path', `-${MAX_SUBJECTS}`];
    const commits = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['rev-list', ...flags, `${mergeBase}..${head}`, '--']);
    for (const commit of commits) {
        if (!(await pathsIn(commit)).every((path) => theirs.has(path)))
            continue;
        // This fails on a conflict, and in a git older than 2.38.
        const merged = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(git, ['merge-tree', '--write-tree', base, commit]));
        if (merged === tree)
            return commit === head ? mergeBase : commit;
    }
    return mergeBase;
}


/***/ }),

/***/ 9951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   GN: () => (/* binding */ SYMLINK_MODE),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   dV: () => (/* binding */ openObjects),
/* harmony export */   e4: () => (/* binding */ decodeName),
/* harmony export */   m5: () => (/* binding */ isTreePath),
/* harmony export */   ni: () => (/* binding */ narrowTo)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _cached_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71608);
/* harmony import */ var _change_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68725);
/* harmony import */ var _partial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2046);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59658);






const DIRECTORY_MODE = '040000';
const SYMLINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
function openObjects(workspace) {
    const { git } = workspace;
    const info = (0,_cached_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)(batched((names) => describe(git, names)));
    const load = batched((ids) => readContents(git, ids));
    const listAll = (0,_cached_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .P)((revision) => listTree(git, ['-r', revision]));
    const content = async (id) => {
        const found = await info(id);
        return found && found.size <= _change_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileBytes ? load(id) : undefined;
    };
    const find = async (revision, path) => {
        if (!isTreePath(path))
            return undefined;
        const name = isPlainName(path) ? `${revision}:${path}` : (await entriesAt(git, revision, [path])).get(path)?.id;
        const found = name === undefined ? undefined : await info(name);
        return found?.type === 'blob' ? found : undefined;
    };
    const promisors = (0,_partial_js__WEBPACK_IMPORTED_MODULE_3__/* .promisorsOf */ .u)(workspace.location.config);
    return {
        workspace,
        info,
        content,
        find,
        async readBytes(revision, path) {
            const found = await find(revision, path);
            return found && found.size <= _change_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileBytes ? load(found.id) : undefined;
        },
        list: (revision, directory) => (directory ? listTree(git, [revision, '--', `${directory}/`]) : listAll(revision)),
        entries: (revision, paths) => entriesAt(git, revision, paths),
        write: (contents) => writeBlobs(workspace, contents),
        prefetch: (revisions) => (0,_partial_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchMissing */ .j)(git, promisors, revisions),
    };
}
async function describe(git, names) {
    const lines = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['cat-file', '--batch-check', '--buffer'], { input: `${names.join('\n')}\n` });
    return lines.map((line) => {
        const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
        return id ? { id, type, size: Number(size) } : undefined;
    });
}
async function readContents(git, ids) {
    const output = await git(['cat-file', '--batch=%(objectsize)', '--buffer'], { input: `${ids.join('\n')}\n` });
    let at = 0;
    return ids.map(() => {
        const start = output.indexOf('\n', at) + 1;
        const end = start + Number(output.toString('latin1', at, start));
        at = end + 1;
        return output.subarray(start, end);
    });
}
async function listTree(git, args) {
    const files = records(await git(['ls-tree', '-z', ...args])).filter((record) => !record.startsWith(DIRECTORY_MODE));
    return files.map((record) => {
        const path = decodeName(record.slice(record.indexOf('\t') + 1));
        if (record.startsWith(SYMLINK_MODE))
            return { path, type: 'symlink' };
        return { path, type: record.startsWith(SUBMODULE_MODE) ? 'submodule' : 'file' };
    });
}
async function entriesAt(git, revision, paths) {
    const wanted = new Set(paths);
    const entries = new Map();
    for (const record of records(await git(['ls-tree', '-r', '-z', revision, '--', ...narrowTo(paths)]))) {
        const raw = record.slice(record.indexOf('\t') + 1);
        if (!wanted.has(decodeName(raw)))
            continue;
        const [mode = '', , id = ''] = record.split(/[ \t]/, 3);
        entries.set(decodeName(raw), { raw, mode, id });
    }
    return entries;
}
async function writeBlobs({ git, newPath }, contents) {
    if (contents.length === 0)
        return [];
    const files = [];
    for (const content of contents) {
        const file = newPath();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, content);
        files.push(file);
    }
    const ids = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: files.join('\n') });
    await Promise.all(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file)));
    return ids;
}
/** Turns a function of many keys into one of a single key. Calls made in one turn of the event loop share a call. */
function batched(load) {
    let open;
    return async (key) => {
        if (!open) {
            const keys = [];
            const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
                open = undefined;
                return load(keys);
            });
            open = { keys, values };
        }
        const index = open.keys.push(key) - 1;
        return (await open.values)[index];
    };
}
const ESCAPED_BYTE = /%([89A-F][0-9A-F])/g;
/** A file's name from git's bytes, given as Latin-1. In a name that is not UTF-8, high bytes are written `%E9`. */
function decodeName(raw) {
    if (!/[\x80-\xFF]/.test(raw))
        return raw;
    const bytes = Buffer.from(raw, 'latin1');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return raw.replace(/[\x80-\xFF]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
/** The records of a command that was run with `-z`, as Latin-1 so that no byte is lost. */
function records(output) {
    return output.toString('latin1').split('\0').slice(0, -1);
}
/** Whether git finds the file by this very text, on a line of its own. */
function isPlainName(path) {
    return !/[\n\r]/.test(path) && path.search(ESCAPED_BYTE) === -1;
}
/** Whether a tree could hold the path. Git stops a whole batch at one that leads outside. */
function isTreePath(path) {
    return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}
/** Pathspecs that spare git the rest of the tree, or none where the paths cannot all be given as arguments. */
function narrowTo(paths) {
    const fit = paths.length <= 100 && paths.every((path) => isTreePath(path) && isPlainName(path));
    return fit ? paths.map((path) => `:(literal)${path}`) : [];
}


/***/ }),

/***/ 2046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ fetchMissing),
/* harmony export */   u: () => (/* binding */ promisorsOf)
/* harmony export */ });
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59658);

/** The remotes from which a partial clone gets the objects that it lacks. A whole clone has none. */
function promisorsOf(config) {
    const names = config.flatMap(([key, value]) => {
        if (key === 'extensions.partialclone')
            return [value];
        return /^remote\.(.+)\.promisor$/.exec(key)?.[1] ?? [];
    });
    return [...new Set(names)];
}
/** As git itself asks a promisor for objects by their ids. */
const FETCH = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head'];
const BY_ID = ['--recurse-submodules=no', '--filter=blob:none', '--stdin', '--end-of-options'];
/**
 * Left to itself, git makes one fetch for each object as it meets it, and a search meets every file of a revision.
 * A clone without trees takes two rounds, since its files are known only once the trees are there. What cannot be
 * fetched here is left for the command that needs it to report.
 */
async function fetchMissing(git, promisors, revisions) {
    for (const remote of promisors.flatMap((name) => [name, name])) {
        const list = ['rev-list', '--objects', '--no-object-names', '--no-walk', '--missing=print', ...revisions, '--'];
        const objects = (await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .gitLines */ .QS)(git, list))) ?? [];
        const missing = objects.filter((line) => line.startsWith('?')).map((line) => `${line.slice(1)}\n`);
        if (missing.length === 0)
            return;
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessFailed */ .OJ)(git([...FETCH, ...BY_ID, remote], { input: missing.join('') }));
    }
}


/***/ }),

/***/ 59658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ unlessFailed),
/* harmony export */   QS: () => (/* binding */ gitLines),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   Xq: () => (/* binding */ gitRecords),
/* harmony export */   q_: () => (/* binding */ gitText),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74724);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34937);


class GitFailure extends Error {
    exitCode;
    stderr;
    constructor(command, exitCode, stderr) {
        super(`git ${command} failed: ${stderr || `exit code ${exitCode}`}`);
        this.name = 'GitFailure';
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
/** `env` is the whole environment. `closed` ends whatever is still running. */
function gitIn(cwd, env, closed) {
    return (args, options = {}) => new Promise((resolve, reject) => {
        const signals = [closed, options.signal].filter((signal) => signal !== undefined);
        const signal = (0,_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .anySignal */ .J)(signals);
        signal.throwIfAborted();
        // A helper that git started may hold its pipes open, so an abort does not wait for them to close.
        const abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        spawnGit(cwd, args, { ...options, env: { ...env, ...options.env }, signal })
            .then(resolve, reject)
            .finally(() => signal.removeEventListener('abort', abort));
    });
}
async function spawnGit(cwd, args, { input = '', env, signal, watch }) {
    const enough = new AbortController();
    let output = Buffer.alloc(0);
    let failure;
    const git = (0,simple_git__WEBPACK_IMPORTED_MODULE_0__/* .simpleGit */ .Lp)({
        baseDir: cwd,
        abort: (0,_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .anySignal */ .J)([signal, enough.signal]),
        // The environment and the config are built from allowlists, and hardening them trips the library's guards.
        allowEnvironment: Object.keys(env),
        allowConfig: ['*'],
        // By default a call ends 50 ms after the exit, even if output is still in the pipe.
        completion: { onClose: true, onExit: false },
        // An empty string would leave standard input open.
        input: () => (typeof input === 'string' ? Buffer.from(input) : input),
        // The only hook that sees bytes and the exit code. Taking the chunks saves decoding them as UTF-8.
        errors: (_error, { exitCode, stdOut, stdErr }) => {
            output = Buffer.concat(stdOut.splice(0));
            if (enough.signal.aborted || exitCode === 0)
                return undefined;
            // A git that was killed has no exit code, and must not pass for one that answered "no".
            failure = Number.isInteger(exitCode)
                ? new GitFailure(args[0] ?? '', exitCode, Buffer.concat(stdErr).toString().trim())
                : new Error(`git ${args[0]} was killed.`);
            return undefined;
        },
    });
    git.env(env).outputHandler((_command, stdout, stderr) => {
        // simple-git waits 50 ms after a command that printed nothing, unless it has seen a data event.
        queueMicrotask(() => stderr.emit('data', Buffer.alloc(0)));
        stdout.on('data', (chunk) => {
            if (watch && !enough.signal.aborted && !watch(chunk))
                enough.abort();
        });
    });
    await git.raw(args);
    signal.throwIfAborted();
    if (failure)
        throw failure;
    return output;
}
async function gitText(git, args, options) {
    return (await git(args, options)).toString().trimEnd();
}
async function gitLines(git, args, options) {
    return (await gitText(git, args, options)).split('\n').filter((line) => line !== '');
}
/** For a command whose failure is an answer. An abort still rejects. */
async function unlessFailed(call) {
    try {
        return await call;
    }
    catch (error) {
        if (error instanceof GitFailure)
            return undefined;
        throw error;
    }
}
/** The records of a command that is run with `-z`. */
async function gitRecords(git, args) {
    return (await git(args)).toString().split('\0').filter(Boolean);
}


/***/ }),

/***/ 34856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   He: () => (/* binding */ WHOLE_HISTORY),
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   Mj: () => (/* binding */ sourcesFor),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34937);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59658);




/** The remote that changes are sent to comes first: in a fork's clone, that is `upstream`. */
function remotesOf(config) {
    const remotes = config.flatMap(([key, url]) => {
        const name = /^remote\.(.+)\.url$/.exec(key)?.[1];
        return name ? [{ name, url }] : [];
    });
    const rank = ({ name }) => ['origin', 'upstream'].indexOf(name);
    return remotes.toSorted((a, b) => rank(b) - rank(a));
}
/**
 * The ways to reach the repository at `cloneUrl`, best first. The user's own remote for it may use SSH. One with the
 * same path on another host is likely an SSH alias or a runner's inside address.
 */
function sourcesFor(remotes, cloneUrl) {
    const wanted = addressOf(cloneUrl);
    const samePath = remotes.filter(({ url }) => addressOf(url).path === wanted.path);
    const sameHost = samePath.filter(({ url }) => addressOf(url).host === wanted.host);
    const otherHost = samePath.filter((remote) => !sameHost.includes(remote));
    const direct = sameHost.some(({ url }) => url === cloneUrl) ? [] : [cloneUrl];
    return [...sameHost.map(({ name }) => name), ...direct, ...otherHost.map(({ name }) => name)];
}
/** Takes the user name and password out of each web address in `text`. */
function withoutCredentials(text) {
    return text.replace(/(https?:\/\/)[^/\s]*@/gi, '$1');
}
function addressOf(url) {
    const [, host = '', path = url] = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(\/.*)$/i.exec(url) ?? /^(?:[^/@]*@)?([^/:]+):(.*)$/.exec(url) ?? [];
    return { host: host.toLowerCase(), path: path.replace(/^\/|(\.git)?\/?$/g, '').toLowerCase() };
}
/** What git itself takes for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const TIMEOUT_MINUTES = 10;
const FLAGS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--update-shallow'];
/** Tries each source, with the token and then with the user's own credentials, and stays with the first that works. */
function createFetch(workspace, sources, access, signal) {
    const credentials = access ? [access, undefined] : [undefined];
    let routes = sources.flatMap((source) => credentials.map((access) => ({ source, access })));
    return async (wanted, depth) => {
        let firstError;
        for (const route of routes) {
            const result = await fetchFrom(workspace, { ...route, wanted, depth, signal });
            if (result.ok) {
                routes = [route];
                return result;
            }
            firstError ??= result.error;
        }
        return { ok: false, error: firstError ?? 'the repository has no remote' };
    };
}
function isShallow(workspace) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.directory, 'shallow'));
}
async function fetchFrom(workspace, attempt) {
    const git = await workspace.networkGit(attempt.access);
    const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000);
    const signal = attempt.signal ? (0,_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .anySignal */ .J)([attempt.signal, timeout]) : timeout;
    const prefix = `refs/fetched/${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(workspace.newPath())}`;
    const refspecs = attempt.wanted.map((name, index) => `+${name}:${prefix}/${index}`);
    const depth = isShallow(workspace) ? [`--depth=${attempt.depth}`] : [];
    try {
        await git(['fetch', ...FLAGS, ...depth, '--end-of-options', attempt.source, ...refspecs], { signal });
        const names = attempt.wanted.map((_, index) => `${prefix}/${index}^{commit}`);
        return { ok: true, value: await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .gitLines */ .QS)(git, ['rev-parse', ...names]) };
    }
    catch (error) {
        if (timeout.aborted)
            return { ok: false, error: `no answer within ${TIMEOUT_MINUTES} minutes` };
        if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
            throw error;
        const lines = error.stderr.split('\n').filter((line) => line.trim() !== '');
        const reason = lines.slice(0, 2).map((line) => line.replace(/^(fatal|error): /, '').trim());
        return { ok: false, error: withoutCredentials(reason.join('; ')) };
    }
}


/***/ }),

/***/ 30182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   SS: () => (/* binding */ addEntries),
/* harmony export */   W9: () => (/* binding */ takeSnapshot),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   m7: () => (/* binding */ deriveTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39789);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9951);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59658);






/** Runs `work` with a git that has an index of its own, which starts empty. */
async function withIndex({ git, newPath }, work) {
    const indexFile = newPath();
    try {
        const indexed = (args, options) => git(args, { ...options, env: { ...options?.env, GIT_INDEX_FILE: indexFile } });
        return await work(indexed, indexFile);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(indexFile, { force: true });
    }
}
async function addEntries(git, entries) {
    const listing = entries.map(({ mode, id, raw }) => `${mode} ${id}\t${raw}\0`).join('');
    await git(['update-index', '--add', '--replace', '-z', '--index-info'], { input: Buffer.from(listing, 'latin1') });
}
/** `--missing-ok` spares a look at every blob, which a partial clone would have to fetch. */
function writeTree(git) {
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(git, ['write-tree', '--missing-ok']);
}
/** A file that is written over keeps its mode and its encoding. */
async function deriveTree(objects, revision, files) {
    const outside = files.find(({ path }) => !(0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isTreePath */ .m5)(path));
    if (outside)
        throw new Error(`${outside.path} is not a path inside the repository.`);
    const paths = files.map(({ path }) => path);
    const existing = await objects.entries(revision, paths);
    const contents = await Promise.all(files.map(async ({ path, content }) => {
        const id = existing.get(path)?.id;
        const original = id === undefined ? undefined : await objects.content(id);
        return original ? (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .encodeLike */ .sx)(original, content) : Buffer.from(content);
    }));
    const ids = await objects.write(contents);
    const entries = files.map(({ path }, index) => {
        const { raw = Buffer.from(path).toString('latin1'), mode } = existing.get(path) ?? {};
        return { raw, mode: mode === '100755' ? mode : '100644', id: ids[index] ?? '' };
    });
    return withIndex(objects.workspace, async (git) => {
        await git(['read-tree', revision]);
        await addEntries(git, entries);
        return writeTree(git);
    });
}
/** Stores uncommitted work as a scratch tree, by way of a copy of the index. */
function takeSnapshot(workspace, extent) {
    return withIndex({ ...workspace, git: workspace.userGit }, async (git, indexFile) => {
        await copyIndex(workspace.location.index, indexFile);
        const gaps = [];
        if (extent !== 'index') {
            const config = ['-c', `lfs.storage=${workspace.newPath()}`, '-c', 'core.safecrlf=false'];
            await git([...config, 'add', '--ignore-errors', extent === 'all' ? '--all' : '--update']).catch((error) => gaps.push(...leftOut(error)));
        }
        const tree = await writeTree(git).catch((error) => {
            if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi && error.stderr.includes('unmerged')))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The index holds unresolved conflicts.', 'Resolve and stage them, or use `--working-tree`.');
        });
        return { tree, gaps };
    });
}
/** Git rereads the files that are as new as the index, so a copy with a later time would miss a quick edit. */
async function copyIndex(from, to) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(from))
        return;
    const { atime, mtimeMs } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(from);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(from, to);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(to, atime, Math.floor(mtimeMs / 1000));
}
/** With `--ignore-errors`, exit code 1 means that the other files were added. */
function leftOut(error) {
    if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi))
        throw error;
    if (error.exitCode !== 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The work tree could not be read: ${error.stderr}`, 'Fix what git reports, then run again.');
    const reasons = error.stderr.match(/(?<=^error: ).*/gm) ?? [error.stderr];
    return [`Part of the work tree could not be read and was left out: ${reasons.slice(0, 5).join('; ')}.`];
}


/***/ }),

/***/ 96886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lk: () => (/* binding */ hasCredentials),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   YN: () => (/* binding */ credentialsOf),
/* harmony export */   nm: () => (/* binding */ missingCredentials),
/* harmony export */   v: () => (/* binding */ firstSet)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _headers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93676);


/**
 * Any of these shows that a cloud is set up. A region is among them because a role that the machine itself holds
 * leaves no other sign.
 */
const CLOUD_VARIABLES = {
    bedrock: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_ACCESS_KEY_ID', 'AWS_REGION', 'AWS_DEFAULT_REGION'],
    vertex: ['CLOUDSDK_AUTH_ACCESS_TOKEN', 'GOOGLE_APPLICATION_CREDENTIALS', 'CLOUD_ML_REGION'],
    foundry: ['ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN'],
};
const SECRET_VARIABLES = [
    'ANTHROPIC_API_KEY',
    'ANTHROPIC_AUTH_TOKEN',
    'ANTHROPIC_IDENTITY_TOKEN',
    'ANTHROPIC_FOUNDRY_API_KEY',
    'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'CLOUDSDK_AUTH_ACCESS_TOKEN',
];
/** The first value that is set. A missing CI secret arrives as an empty string, and a pasted one with a line end. */
function firstSet(...values) {
    return values.map((value) => value?.trim()).find(Boolean);
}
/** What the operator gave comes before what the environment holds. */
function accessOf(options, env) {
    return (choose(options.anthropicApiKey, options.anthropicAuthToken) ??
        choose(env.ANTHROPIC_API_KEY, env.ANTHROPIC_AUTH_TOKEN) ??
        federationOf(options, env));
}
function choose(key, token) {
    const apiKey = firstSet(key);
    const authToken = firstSet(token);
    if (apiKey)
        return { apiKey };
    return authToken ? { authToken } : undefined;
}
function federationOf(options, env) {
    const federationRuleId = firstSet(options.federationRuleId, env.ANTHROPIC_FEDERATION_RULE_ID);
    if (!federationRuleId)
        return undefined;
    const organizationId = firstSet(options.organizationId, env.ANTHROPIC_ORGANIZATION_ID);
    if (!organizationId)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('`federation-rule-id` is set without `organization-id`.', 'Set both.');
    const serviceAccountId = firstSet(options.serviceAccountId, env.ANTHROPIC_SERVICE_ACCOUNT_ID);
    return { federation: { federationRuleId, organizationId, serviceAccountId } };
}
function hasCredentials(options, env) {
    if (options.provider === 'anthropic')
        return accessOf(options, env) !== undefined;
    return CLOUD_VARIABLES[options.provider].some((name) => firstSet(env[name]));
}
/** `keyAdvice` says where a key belongs on the host. */
function missingCredentials({ provider }, keyAdvice) {
    if (provider === 'anthropic')
        return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no key for the model.', keyAdvice);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Nothing is set up for the provider ${provider}.`, `Set one of ${CLOUD_VARIABLES[provider].join(', ')}.`);
}
/** The values that must never be shown, whichever provider is chosen. */
function credentialsOf(options, env) {
    const values = [options.anthropicApiKey, options.anthropicAuthToken, ...SECRET_VARIABLES.map((name) => env[name])];
    const headers = [options.anthropicHeaders, env.ANTHROPIC_CUSTOM_HEADERS].flatMap(_headers_js__WEBPACK_IMPORTED_MODULE_1__/* .headerSecrets */ .n);
    return [...new Set([...values, ...headers].flatMap((value) => firstSet(value) ?? []))];
}


/***/ }),

/***/ 93676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseHeaders),
/* harmony export */   n: () => (/* binding */ headerSecrets)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);

/** Headers are written as Anthropic's SDKs take them: one `Name: value` on each line. */
const LINE = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([\t -~]*)$/;
function linesOf(text = '') {
    return text.split('\n').map((line) => line.trim());
}
/** Names are in lower case, so that one of them replaces a header of ours. An error never quotes the text. */
function parseHeaders(text) {
    const entries = linesOf(text).flatMap((line, index) => {
        const [, name, value = ''] = LINE.exec(line) ?? [];
        if (name)
            return [[name.toLowerCase(), value]];
        if (!line)
            return [];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Line ${index + 1} of \`anthropic-headers\` (or ANTHROPIC_CUSTOM_HEADERS) is not a header.`, 'Write one on each line, as `Name: value`, in ASCII.');
    });
    return Object.fromEntries(entries);
}
/** Each value, and the token in one such as `Bearer TOKEN`, since a server may echo either. */
function headerSecrets(text) {
    const values = linesOf(text).map((line) => line.slice(line.indexOf(':') + 1).trim());
    return values.flatMap((value) => [value, value.replace(/^\w+ +/, '')]);
}


/***/ }),

/***/ 30817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ openReviewers),
  a: () => (/* binding */ reviewerCredentials)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets_secrets = __webpack_require__(25754);
// EXTERNAL MODULE: ./build/signals.js
var signals = __webpack_require__(34937);
// EXTERNAL MODULE: ./build/text/spelling.js
var spelling = __webpack_require__(67602);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./build/text/encoding.js
var encoding = __webpack_require__(39789);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/reviewers/item.js

const LONGEST_TITLE = 160;
const LONGEST_BODY = 4000;
/** What names a line becomes an item. The rest is left as prose, for a model to place. */
function reportOf(findings) {
    const items = [];
    const unplaced = [];
    for (const said of findings) {
        const body = said.body.trim().slice(0, LONGEST_BODY);
        const title = titleOf(said.title?.trim() || body);
        if (said.file && said.line && said.line > 0)
            items.push({ ...said, file: said.file, line: said.line, title, body });
        else
            unplaced.push(`- [${said.severity}] ${said.file ? `${said.file}: ` : ''}${title}\n  ${body}`);
    }
    return unplaced.length > 0 ? { items, prose: unplaced.join('\n') } : { items };
}
function titleOf(text) {
    const [line = ''] = text.split('\n', 1);
    if (line.length > LONGEST_TITLE)
        return `${line.slice(0, LONGEST_TITLE - 1)}…`;
    return line.trim() || 'A finding with no description';
}
/** A linter's message as a title and a body. One that was wrapped from a terminal's output keeps its colour codes. */
function worded(message, rule) {
    const title = (0,external_node_util_.stripVTControlCharacters)(message).trim();
    return { title, body: rule ? `${title}\n\nRule: ${rule}` : title };
}
/** Unlike the error of `JSON.parse`, this never repeats what it could not read. */
function jsonOf(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Throws a sentence that names the first field that is not as `format` has it. */
function checked(schema, value, format) {
    const result = schema.safeParse(value);
    if (result.success)
        return result.data;
    const path = result.error.issues[0]?.path.join('.');
    throw new Error(`Its output is not ${format}${path ? `: ${path} is missing or of the wrong type` : ''}.`);
}
function linesOf(text) {
    return text.split(/\r\n?|\n/).filter((line) => line.trim());
}

;// CONCATENATED MODULE: ./build/reviewers/sarif.js



/** The parts of SARIF 2.1.0 that say what was found and where. */
const Text = schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() });
const Properties = schemas/* object */.Ikc({ 'security-severity': coerce/* number */.ai().optional().catch(undefined) }).nullish();
const Artifact = schemas/* object */.Ikc({ uri: schemas/* string */.YjP().nullish(), uriBaseId: schemas/* string */.YjP().nullish(), index: schemas/* int */.Whr().nullish() });
const Rule = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().nullish(),
    shortDescription: Text.nullish(),
    defaultConfiguration: schemas/* object */.Ikc({ level: schemas/* string */.YjP().nullish() }).nullish(),
    messageStrings: schemas/* record */.g1P(schemas/* string */.YjP(), Text).nullish(),
    properties: Properties,
});
const Location = schemas/* object */.Ikc({
    artifactLocation: Artifact.nullish(),
    region: schemas/* object */.Ikc({ startLine: schemas/* int */.Whr().nullish(), snippet: Text.nullish() }).nullish(),
});
const Result = schemas/* object */.Ikc({
    ruleId: schemas/* string */.YjP().nullish(),
    ruleIndex: schemas/* int */.Whr().nullish(),
    kind: schemas/* string */.YjP().nullish(),
    level: schemas/* string */.YjP().nullish(),
    baselineState: schemas/* string */.YjP().nullish(),
    message: Text.extend({
        markdown: schemas/* string */.YjP().nullish(),
        id: schemas/* string */.YjP().nullish(),
        arguments: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    }),
    locations: schemas/* array */.YOg(schemas/* object */.Ikc({ physicalLocation: Location.nullish() })).nullish(),
    suppressions: schemas/* array */.YOg(schemas/* object */.Ikc({ status: schemas/* string */.YjP().nullish() })).nullish(),
    properties: Properties,
});
const Component = schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullish(), rules: schemas/* array */.YOg(Rule).nullish() });
const Run = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({ driver: Component, extensions: schemas/* array */.YOg(Component).nullish() }),
    invocations: schemas/* array */.YOg(schemas/* object */.Ikc({ executionSuccessful: schemas/* boolean */.zMY().nullish() })).nullish(),
    originalUriBaseIds: schemas/* record */.g1P(schemas/* string */.YjP(), Artifact).nullish(),
    artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ location: Artifact.nullish() })).nullish(),
    results: schemas/* array */.YOg(Result).nullish(),
});
function readSarif(json) {
    const { runs } = checked(schemas/* object */.Ikc({ runs: schemas/* array */.YOg(Run) }), json, 'SARIF 2.1.0');
    const tools = new Set(runs.map((run) => run.tool.driver.name));
    return { tool: (tools.size === 1 && [...tools][0]) || undefined, findings: runs.flatMap(findingsOf) };
}
function findingsOf(run) {
    const failed = run.invocations?.some((invocation) => invocation.executionSuccessful === false);
    if (failed && !run.results?.length)
        throw new Error('The file says that the tool failed.');
    const { driver, extensions } = run.tool;
    const rules = new Map([...(extensions ?? []), driver].flatMap((part) => part.rules ?? []).map((rule) => [rule.id, rule]));
    return (run.results ?? []).filter(isLive).map((result) => {
        const rule = result.ruleId ? rules.get(result.ruleId) : driver.rules?.[result.ruleIndex ?? -1];
        return findingOf(result, rule, run);
    });
}
function isLive({ kind, baselineState, suppressions }) {
    const suppressed = suppressions?.some(({ status }) => !status || status === 'accepted');
    return !suppressed && baselineState !== 'absent' && kind !== 'pass' && kind !== 'notApplicable';
}
function findingOf(result, rule, run) {
    const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
    const score = result.properties?.['security-severity'] ?? rule?.properties?.['security-severity'];
    const snippet = region?.snippet?.text?.split(/\r?\n/).slice(0, 4).join('\n');
    return {
        file: artifactLocation ? pathOf(artifactLocation, run) : undefined,
        line: region?.startLine ?? undefined,
        ...worded(messageOf(result, rule), result.ruleId ?? rule?.id),
        severity: score ? severityOfScore(score) : severityOfLevel(result.level ?? rule?.defaultConfiguration?.level),
        ...(score ? { category: 'security' } : {}),
        // Semgrep writes these words in place of the code when nobody is logged in.
        ...(snippet?.trim() && snippet !== 'requires login' ? { quote: snippet } : {}),
    };
}
function messageOf({ message }, rule) {
    const template = message.text ?? message.markdown ?? rule?.messageStrings?.[message.id ?? '']?.text;
    const text = template ?? rule?.shortDescription?.text ?? '';
    return text.replace(/\{(\d+)\}/g, (placeholder, index) => message.arguments?.[Number(index)] ?? placeholder);
}
function pathOf(artifact, run) {
    const { uri, uriBaseId } = artifact.uri ? artifact : (run.artifacts?.[artifact.index ?? -1]?.location ?? {});
    if (!uri)
        return undefined;
    const base = /^(file:|\/)/i.test(uri) ? '' : (run.originalUriBaseIds?.[uriBaseId ?? '']?.uri ?? '');
    return external_node_path_.posix.join(decoded(base), decoded(uri));
}
/** Many tools write a plain path where a URI belongs, so a stray `%` is kept. */
function decoded(uri) {
    const path = uri.replace(/^file:(\/\/[^/]*)?/i, '');
    try {
        return decodeURIComponent(path);
    }
    catch {
        return path;
    }
}
/** The bands of CVSS, on whose scale `security-severity` is given. */
function severityOfScore(score) {
    if (score >= 9)
        return 'critical';
    if (score >= 7)
        return 'high';
    return score >= 4 ? 'medium' : 'low';
}
function severityOfLevel(level) {
    if (level === 'error')
        return 'high';
    if (level === 'note')
        return 'low';
    return level === 'none' ? 'nit' : 'medium';
}

;// CONCATENATED MODULE: ./build/reviewers/imports.js





const MAX_MIB = 50;
/** Reads a linter's file, whose format is told by its content. Throws a sentence when it cannot. */
async function readImport(path) {
    const file = await (0,promises_.stat)(path).catch(() => undefined);
    if (!file?.isFile())
        throw new Error('There is no such file.');
    if (file.size > MAX_MIB * 2 ** 20)
        throw new Error(`It is larger than ${MAX_MIB} MiB. Lint only the changed files.`);
    const text = (0,encoding/* decodeText */.g7)(await (0,promises_.readFile)(path));
    // rdjsonl says "no findings" by being empty. In the other formats that is a tool that died.
    if (text?.trim() === '' && !/jsonl$/i.test(path))
        throw new Error('It is empty.');
    const { tool, findings } = readAny(text);
    return { tool, report: reportOf(findings) };
}
function readAny(text) {
    const json = jsonOf(text ?? '');
    if (has(json, 'runs'))
        return readSarif(json);
    if (has(json, 'diagnostics') || (has(json, 'source') && !has(json, 'message')))
        return readRdjson(json);
    if (has(json, 'message'))
        return readRdjson({ diagnostics: [json] });
    const diagnostics = linesOf(text ?? '').map(jsonOf);
    const stray = diagnostics.findIndex((record) => !has(record, 'message'));
    if (text !== undefined && stray === -1)
        return readRdjson({ diagnostics });
    if (stray > 0)
        throw new Error(`Record ${stray + 1} of this rdjsonl is not whole, valid JSON with a \`message\`.`);
    throw new Error(`It is not ${json === undefined ? 'whole, valid JSON in ' : ''}SARIF, rdjson or rdjsonl.`);
}
function has(json, key) {
    return typeof json === 'object' && json !== null && key in json;
}
/** reviewdog's diagnostic format. It is protobuf JSON: a severity may be its number, and an empty list may be left out. */
const Level = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* int */.Whr()]).nullish();
const Source = schemas/* object */.Ikc({ name: schemas/* string */.YjP().nullish() }).nullish();
const Start = schemas/* object */.Ikc({ line: coerce/* number */.ai().int().nullish() }).nullish();
const Diagnostic = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    location: schemas/* object */.Ikc({ path: schemas/* string */.YjP().nullish(), range: schemas/* object */.Ikc({ start: Start }).nullish() }).nullish(),
    severity: Level,
    source: Source,
    code: schemas/* object */.Ikc({ value: schemas/* string */.YjP().nullish() }).nullish(),
});
const Diagnostics = schemas/* object */.Ikc({ source: Source, severity: Level, diagnostics: schemas/* array */.YOg(Diagnostic).nullish() });
const SEVERITIES = new Map([
    ['ERROR', 'high'],
    ['1', 'high'],
    ['INFO', 'low'],
    ['3', 'low'],
]);
function readRdjson(json) {
    const { source, severity, diagnostics } = checked(Diagnostics, json, 'rdjson');
    const findings = (diagnostics ?? []).map(({ message, location, code, severity: own }) => ({
        file: location?.path ?? undefined,
        line: location?.range?.start?.line ?? undefined,
        ...worded(message, code?.value),
        severity: SEVERITIES.get(String(own || severity).toUpperCase()) ?? 'medium',
    }));
    return { tool: source?.name ?? diagnostics?.[0]?.source?.name ?? undefined, findings };
}

// EXTERNAL MODULE: ./build/finding/quote.js
var finding_quote = __webpack_require__(35526);
// EXTERNAL MODULE: ./build/git/process.js
var git_process = __webpack_require__(59658);
// EXTERNAL MODULE: ./build/change/notebook.js
var notebook = __webpack_require__(25788);
;// CONCATENATED MODULE: ./build/reviewers/cells.js


/**
 * Moves an item of a notebook to its line in the file. Linters count lines within a cell or through all the code, and
 * SARIF has no place for the cell, so it is told by the snippet, then the names in the message, then what changed.
 * `cell` counts code cells from 1, where the tool did name one.
 */
function placeInNotebook(item, { head, base }, cell) {
    const code = codeCells(head);
    const all = code.flatMap(({ lines }) => lines);
    const within = (cell ? code.slice(cell - 1, cell) : code).flatMap(({ lines }) => lines[item.line - 1] ?? []);
    const elsewhere = cell ? [] : [...all.filter(({ line }) => line === item.line), all[item.line - 1] ?? []].flat();
    const snippet = (0,finding_quote/* withoutSpace */.BB)(item.quote?.split('\n')[0] ?? '');
    const names = Array.from(item.title.matchAll(/[`'"]([\w.]+)[`'"]/g), ([, name = '']) => name.split('.').at(-1));
    const before = new Set(codeCells(base).flatMap(({ lines }) => lines.map(({ text }) => text)));
    const score = ({ text }) => 4 * Number(snippet !== '' && (0,finding_quote/* withoutSpace */.BB)(text).includes(snippet)) +
        2 * Number(text.split(/\W+/).some((word) => names.includes(word))) +
        Number(!before.has(text));
    const [best] = [...within, ...elsewhere].filter(({ text }) => text.trim()).sort((a, b) => score(b) - score(a));
    if (!best)
        return item;
    // A snippet that fits none of these lines is left to find its own.
    return snippet && score(best) < 4 ? item : { ...item, line: best.line, quote: best.text };
}
function codeCells(text) {
    return ((0,notebook/* cellsOf */.n)(text) ?? []).filter(({ type }) => type === 'code');
}

;// CONCATENATED MODULE: ./build/reviewers/places.js





/** Past this many findings a tool has reported on the whole repository, and only the changed files are of use. */
const MANY = 200;
const MOST = 2000;
/** How many snippets are looked up to tell between folders. */
const SNIPPETS = 5;
/** As nbqa and others name a cell. */
const CELL = /(?<=\.ipynb)[:#]cell[_ -]?(\d+)$/;
/**
 * Gives each item the path that git knows. `cwd` is where the tool may have run, and `savedIn` where it left its report.
 * A path that fits no file is left as it came, so that the finding is dropped in plain sight when its citation is checked.
 */
async function placeInTree(report, target, checkout, cwd, savedIn = cwd) {
    const tree = await openTree(target, checkout);
    const named = report.items.map((item) => ({
        ...item,
        file: tree.files.has(item.file) ? item.file : slashed(item.file).replace(CELL, ''),
    }));
    const hints = [savedIn, cwd].map((folder) => slashed((0,external_node_path_.relative)(checkout.root, folder)));
    const folders = await workingFolders(named, tree, hints);
    const find = (file) => guesses(file, folders).find((guess) => tree.files.has(guess));
    let items = report.items.map((item, index) => ({
        item: { ...item, file: find(named[index]?.file ?? '') ?? item.file },
        cell: Number(CELL.exec(item.file)?.[1]) || undefined,
    }));
    if (items.length > MANY)
        items = items.filter(({ item }) => tree.changed.has(item.file));
    if (items.length > MOST) {
        throw new Error(`It has ${items.length} findings in the changed files, and at most ${MOST} are read. Filter them first.`);
    }
    const placed = [];
    for (const { item, cell } of items)
        placed.push(await onItsLine(item, cell, tree));
    return { ...report, items: placed, prose: report.prose?.replaceAll(`${cwd}/`, '') };
}
async function onItsLine(item, cell, { files, read }) {
    if (!item.file.endsWith('.ipynb') || !files.has(item.file))
        return item;
    return placeInNotebook(item, { head: await read('head', item.file), base: await read('base', item.file) }, cell);
}
async function openTree(target, checkout) {
    const paths = async (args) => new Set(await (0,git_process/* gitRecords */.Xq)(checkout.git, args));
    const texts = new Map();
    return {
        files: await paths(['ls-tree', '-r', '-z', '--name-only', target.head]),
        changed: await paths(['diff-tree', '-r', '-z', '--name-only', target.base, target.head]),
        read(side, path) {
            const name = `${target[side]}:${path}`;
            const text = texts.get(name) ?? checkout.git(['cat-file', 'blob', name]).then(encoding/* decode */.D4, () => '');
            texts.set(name, text);
            return text;
        },
    };
}
/**
 * The folders in which the tool may have run, likeliest first: the one that holds most of the report's files, then most
 * of its snippets, then one of `hints` or the root, then most changed files. Two that cannot be told apart are left out.
 */
async function workingFolders(items, { files, changed, read }, hints) {
    const paths = new Set(items.flatMap(({ file }) => (isAbsolute(file) ? [] : [external_node_path_.posix.normalize(file)])));
    const held = new Map([...hints, ''].map((folder) => [folder, []]));
    for (const file of files) {
        for (let at = 0; at !== -1; at = file.indexOf('/', at + 1)) {
            if (!paths.has(file.slice(at && at + 1)))
                continue;
            if (!held.has(file.slice(0, at)))
                held.set(file.slice(0, at), []);
            held.get(file.slice(0, at))?.push(file);
        }
    }
    const quoting = held.size > 1 ? items.filter(({ quote }) => quote).slice(0, SNIPPETS) : [];
    const known = [...new Set([...hints, ''])].reverse();
    const ranked = [];
    for (const [folder, found] of held) {
        let snippets = 0;
        for (const { file, quote = '' } of quoting.filter((item) => files.has(external_node_path_.posix.join(folder, item.file))))
            snippets += Number((0,finding_quote/* withoutSpace */.BB)(await read('head', external_node_path_.posix.join(folder, file))).includes((0,finding_quote/* withoutSpace */.BB)(quote)));
        const touched = found.filter((file) => changed.has(file)).length;
        ranked.push({ folder, marks: [found.length, snippets, known.indexOf(folder), touched] });
    }
    const compare = (a, b) => a.marks.map((mark, index) => (b.marks[index] ?? 0) - mark).find((difference) => difference !== 0) ?? 0;
    const isDistinct = (each) => ranked.every((other) => other === each || compare(each, other) !== 0);
    return ranked
        .sort(compare)
        .filter(isDistinct)
        .map(({ folder }) => folder);
}
function slashed(path) {
    return path.replaceAll('\\', '/');
}
function isAbsolute(path) {
    return /^([a-z]:)?\//i.test(path);
}
/** An absolute path may come from a container or another job, so its longest tail that names a file is taken. */
function guesses(path, folders) {
    if (!isAbsolute(path))
        return folders.map((folder) => external_node_path_.posix.join(folder, path));
    const parts = external_node_path_.posix.normalize(path).split('/').slice(-100);
    return parts.map((_, index) => parts.slice(index).join('/'));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/reviewers/process.js

const MAX_OUTPUT_MIB = 16;
const STDERR_KEPT = 8192;
/** A process that left the group can hold the pipes open for ever. */
const DRAIN_MS = 1000;
/** Runs a program in a process group of its own, and ends the whole group however the program ends. */
function runProgram(program, args, { cwd, env, signal, input }) {
    const ending = { how: 'exited', code: null, stdout: '', stderr: '' };
    if (signal.aborted)
        return Promise.resolve({ ...ending, how: 'stopped' });
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
    const end = (how) => {
        if (ending.how === 'exited')
            ending.how = how;
        killGroup(child);
    };
    const stop = () => end('stopped');
    signal.addEventListener('abort', stop);
    process.on('exit', stop);
    child.stdin.on('error', () => { }).end(input);
    child.stdout.setEncoding('utf8').on('data', (text) => {
        if (ending.stdout.length > MAX_OUTPUT_MIB * 2 ** 20)
            end('flooded');
        else
            ending.stdout += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text) => {
        ending.stderr = (ending.stderr + text).slice(-STDERR_KEPT);
    });
    return new Promise((resolve) => {
        const finish = () => {
            signal.removeEventListener('abort', stop);
            process.off('exit', stop);
            child.stdout.destroy();
            child.stderr.destroy();
            resolve({ ...ending, code: child.exitCode });
        };
        child.on('close', finish);
        child.on('error', () => {
            end('missing');
            finish();
        });
        child.on('exit', () => {
            killGroup(child);
            setTimeout(finish, DRAIN_MS).unref();
        });
    });
}
function killGroup(child) {
    if (child.pid === undefined)
        return;
    try {
        process.kill(-child.pid, 'SIGKILL');
    }
    catch {
        // The group has gone already, or this is Windows, which has none.
        child.kill('SIGKILL');
    }
}

;// CONCATENATED MODULE: ./build/reviewers/runner.js








/** What any program needs to find its own login, its temp folder and the network. */
const COMMON = /^(HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|TE?MP|PATHEXT)$/i;
/** Runs a tool on a copy of the change, which is removed afterwards. Throws a sentence when there is no review. */
async function runTool(tool, target, running) {
    const { checkout, seconds, signal } = running;
    const env = environmentOf(tool, running.env);
    const folder = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(running.env.TMPDIR || (0,external_node_os_.tmpdir)(), 'deep-review-reviewer-')));
    const [cwd, scratch] = [(0,external_node_path_.join)(folder, 'change'), (0,external_node_path_.join)(folder, 'scratch')];
    try {
        await (0,promises_.mkdir)(scratch);
        const commit = await copyChange(target, checkout, { cwd, env, signal });
        const args = tool.args({ branch: BASE_BRANCH, commit, scratch, seconds, env });
        const ending = await runProgram(tool.name, args, { cwd, env, signal });
        return await placeInTree(reportFrom(tool, ending), target, checkout, cwd);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
    }
}
function environmentOf(tool, env) {
    const kept = Object.entries(env).filter(([name]) => COMMON.test(name) || tool.variables.includes(name));
    // A relative entry would be looked up in the copy, where the change could have put a program of any name.
    const path = (env.PATH ?? '').split(external_node_path_.delimiter).filter((entry) => (0,external_node_path_.isAbsolute)(entry));
    return { ...Object.fromEntries(kept), PATH: path.join(external_node_path_.delimiter) || '/usr/bin:/bin', NO_COLOR: '1' };
}
function reportFrom(tool, { how, code, stdout, stderr }) {
    if (how === 'missing')
        throw new Error(`It is not installed: no program named ${tool.name} on PATH can be run.`);
    if (how === 'stopped')
        throw new Error('It was stopped.');
    if (how === 'flooded')
        throw new Error(`It printed more than ${MAX_OUTPUT_MIB} MiB, and was stopped.`);
    const text = (0,external_node_util_.stripVTControlCharacters)(stdout);
    // A tool that crashes may give the same code as for a finished review, but prints none.
    if (code === 0 || (code !== null && tool.exits?.includes(code) && text.trim()))
        return tool.read(text);
    const cause = linesOf((0,external_node_util_.stripVTControlCharacters)(stderr)).at(-1) ?? faultIn(tool, text);
    throw new Error(`${code === null ? 'A signal ended it' : `It exited with code ${code}`}. ${cause}`.trim());
}
/** Some tools give their reason on standard output, where the reader finds it. */
function faultIn(tool, stdout) {
    try {
        if (stdout.trim())
            tool.read(stdout);
        return '';
    }
    catch (error) {
        return (0,errors/* messageOf */.b)(error);
    }
}
const BASE_BRANCH = 'main';
const HEAD_BRANCH = 'change';
const GIT_ENV = {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'deep-review',
    GIT_AUTHOR_EMAIL: 'deep-review@localhost',
    GIT_COMMITTER_NAME: 'deep-review',
    GIT_COMMITTER_EMAIL: 'deep-review@localhost',
};
/**
 * Makes a repository of two commits in `cwd`: the merge base, and the pinned head on top of it, checked out. A tool
 * that runs there sees the change as the lenses do, even when it is uncommitted or the checkout is at another commit.
 * It has no remote, no stored credentials and no link to the user's repository. Returns the base commit.
 */
async function copyChange(target, checkout, { cwd, env, signal }) {
    const git = async (args, input) => {
        const ending = await runProgram('git', args, { cwd, env: { ...env, ...GIT_ENV }, signal, input });
        if (ending.code !== 0)
            throw new Error(`Its copy of the change could not be made: ${ending.stderr.trim()}`);
        return ending.stdout.trim();
    };
    const ids = await checkout.git(['rev-parse', `${target.base}^{tree}`, `${target.head}^{tree}`]);
    const [baseTree = '', headTree = ''] = ids.toString().split(/\s+/);
    const pack = await checkout.git(['pack-objects', '--revs', '--stdout', '--window=0', '--quiet'], { input: ids });
    await (0,promises_.mkdir)(cwd, { recursive: true });
    await git(['init', '--quiet', '--template=', `--object-format=${headTree.length === 64 ? 'sha256' : 'sha1'}`]);
    await git(['index-pack', '--stdin'], pack);
    const before = target.paths ? await limitedBase(git, headTree, baseTree, target.paths) : baseTree;
    const base = await git(['commit-tree', before, '-m', 'The base']);
    const message = Buffer.from(target.messages.join('\n').replaceAll('\0', '') || 'The change');
    const head = await git(['commit-tree', headTree, '-p', base], message);
    await git(['update-ref', `refs/heads/${BASE_BRANCH}`, base]);
    await git(['symbolic-ref', 'HEAD', `refs/heads/${HEAD_BRANCH}`]);
    await git(['reset', '--quiet', '--hard', head]);
    return base;
}
/** The head with only `paths` put back as they were, so that nothing else looks changed. */
async function limitedBase(git, headTree, baseTree, paths) {
    await git(['read-tree', headTree]);
    await git(['--literal-pathspecs', 'reset', '--quiet', baseTree, '--', ...paths]);
    return git(['write-tree']);
}

// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
;// CONCATENATED MODULE: ./build/reviewers/tools.js



const TOOLS = [
    {
        name: 'coderabbit',
        args: ({ commit, env: { CODERABBIT_API_KEY: key } }) => [
            'review',
            '--agent',
            '--base-commit',
            commit,
            ...(key ? ['--api-key', key] : []),
        ],
        variables: ['CODERABBIT_API_KEY'],
        read: readCoderabbit,
    },
    {
        name: 'codex',
        args: ({ branch }) => ['review', '--base', branch],
        variables: ['CODEX_API_KEY', 'OPENAI_API_KEY', 'OPENAI_BASE_URL', 'CODEX_HOME'],
        read: readCodex,
    },
    {
        name: 'thinktank',
        args: ({ branch, scratch }) => ['review', '--base', branch, '--head', 'HEAD', '--output', scratch, '--json'],
        variables: ['THINKTANK_OPENROUTER_API_KEY'],
        exits: [0, 1],
        read: readThinktank,
    },
    {
        name: 'cerberus',
        args: ({ branch, seconds, env }) => [
            ...`review-diff --base ${branch} --head HEAD --harness opencode --allow-env OPENROUTER_API_KEY`.split(' '),
            // Its own limit is two minutes. This one leaves it time to report before ours.
            ...`--timeout-seconds ${Math.max(1, Math.floor(seconds * 0.9))} --json`.split(' '),
            ...(env.CERBERUS_MODEL ? ['--model', env.CERBERUS_MODEL] : []),
        ],
        variables: ['OPENROUTER_API_KEY', 'CERBERUS_MODEL'],
        exits: [0, 1],
        read: readCerberus,
    },
];
/** What each tool prints, as its maker describes it. A reader throws when the output is no finished review. */
function severityOf(word) {
    return (0,claim/* severityNamed */.xT)(word ?? '') ?? 'medium';
}
const words = schemas/* string */.YjP().nullish();
const RabbitEvent = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    status: words,
    errorType: words,
    message: words,
    unreviewedFileCount: schemas/* int */.Whr().nullish(),
});
const RabbitFinding = schemas/* object */.Ikc({
    severity: words,
    fileName: schemas/* string */.YjP(),
    title: words,
    startLine: schemas/* int */.Whr().nullish(),
    codegenInstructions: words,
    comment: words,
});
function readCoderabbit(stdout) {
    // A notice about an update can stand between the events.
    const events = linesOf(stdout).flatMap((line) => {
        const json = jsonOf(line);
        const event = RabbitEvent.safeParse(json).data;
        return event ? [{ ...event, json }] : [];
    });
    const complete = events.find((event) => event.type === 'complete');
    const error = events.findLast((event) => event.type === 'error');
    if (!complete && error)
        throw new Error(`It reported an error: ${error.message ?? error.errorType ?? 'no reason'}`);
    if (!complete)
        throw new Error('Its output does not say that the review was completed.');
    if (complete.status === 'review_skipped')
        throw new Error('It skipped the review.');
    const report = reportOf(events.filter((event) => event.type === 'finding').map(({ json }) => rabbitFinding(json)));
    const unread = complete.unreviewedFileCount;
    return unread ? { ...report, gap: `It left ${unread} of the files unreviewed.` } : report;
}
function rabbitFinding(json) {
    const finding = checked(RabbitFinding, json, "CodeRabbit's");
    const body = finding.codegenInstructions || finding.comment || '';
    const line = finding.startLine ?? Number(/\b(?:around|at|on) lines? (\d+)/i.exec(body)?.[1]);
    return {
        file: finding.fileName,
        line,
        title: finding.title ?? undefined,
        body,
        severity: severityOf(finding.severity),
    };
}
const CODEX_HEADER = /^(?:Review comment|Full review comments):\s*$/m;
const CODEX_BULLET = /^(?:\[(P\d)\] )?(.+) — (.+):(\d+)(?:-\d+)?\s*$/;
function readCodex(stdout) {
    const text = stdout.replaceAll('\r\n', '\n').trim();
    if (/^Reviewer failed to output a response/m.test(text))
        throw new Error('It failed to give a response.');
    const header = CODEX_HEADER.exec(text);
    if (!header)
        return codexWithoutFindings(text);
    const bullets = text
        .slice(header.index + header[0].length)
        .split(/^- /m)
        .filter((bullet) => bullet.trim());
    if (bullets.length === 0)
        throw new Error('Its output ends where its findings should begin.');
    return reportOf(bullets.map(codexFinding));
}
/** A clean review is a sentence or two. One that cites a line has findings in a form that we do not know. */
function codexWithoutFindings(text) {
    if (!/^[\p{L}`*"].*\p{L} /u.test(text.slice(0, 500)))
        throw new Error('Its output is not a review.');
    return /\[P\d\]|\.\w{1,10}:\d/.test(text) ? { items: [], prose: text } : { items: [] };
}
function codexFinding(bullet) {
    const [first = '', ...rest] = bullet.split('\n');
    const [, tag, title = first, file, line] = CODEX_BULLET.exec(first.slice(0, 2000)) ?? [];
    const body = rest.map((text) => text.replace(/^ {2}/, '')).join('\n');
    return { file, line: Number(line), title, body, severity: severityOf(tag) };
}
const Thinktank = schemas/* object */.Ikc({ status: schemas/* enum */.k5n(['complete', 'degraded', 'partial', 'failed']), synthesis: words });
function readThinktank(stdout) {
    const { status, synthesis } = checked(Thinktank, jsonOf(stdout), "Thinktank's JSON");
    if (status === 'failed' || !synthesis?.trim())
        throw new Error(`Its run ended as "${status}", with no review.`);
    return { items: [], prose: synthesis, gap: status === 'complete' ? undefined : `Its run ended as "${status}".` };
}
const Cerberus = schemas/* object */.Ikc({
    verdict: schemas/* enum */.k5n(['PASS', 'WARN', 'FAIL', 'SKIP']),
    findings: schemas/* array */.YOg(schemas/* object */.Ikc({
        severity: words,
        title: schemas/* string */.YjP(),
        description: words,
        evidence: words,
        anchors: schemas/* array */.YOg(schemas/* object */.Ikc({ path: words, line: schemas/* int */.Whr().nullish() })).nullish(),
    })),
});
function readCerberus(stdout) {
    const { verdict, findings } = checked(Cerberus, jsonOf(stdout), "Cerberus's JSON");
    if (verdict === 'SKIP')
        throw new Error('It skipped the review.');
    return reportOf(findings.map(({ severity, title, description, evidence, anchors }) => {
        const anchor = anchors?.find(({ path, line }) => path && line) ?? anchors?.[0];
        const body = [description, evidence].filter(Boolean).join('\n\n');
        const place = { file: anchor?.path ?? undefined, line: anchor?.line ?? undefined };
        return { ...place, title, body, severity: severityOf(severity) };
    }));
}

;// CONCATENATED MODULE: ./build/reviewers/reviewers.js









const LONGEST_ERROR = 400;
/** Only an unknown name is a SetupError. Whatever else goes wrong is that reviewer's result. */
async function openReviewers(wanted, surroundings) {
    const tools = wanted.reviewers.map((name) => toolReviewer(toolNamed(name), wanted.reviewerTimeout, surroundings));
    const files = await Promise.all(wanted.import.map((path) => fileReviewer(path, surroundings)));
    const taken = new Set();
    return [...tools, ...files].map((reviewer) => {
        let name = reviewer.name;
        for (let count = 2; taken.has(name); count++)
            name = `${reviewer.name}-${count}`;
        taken.add(name);
        return { ...reviewer, name };
    });
}
/** The keys that these tools are given, so that they can be redacted from what the tools say. */
function reviewerCredentials(names, env) {
    const variables = TOOLS.filter((tool) => names.includes(tool.name)).flatMap((tool) => tool.variables);
    return variables.flatMap((name) => (/KEY|TOKEN/.test(name) && env[name]) || []);
}
function toolNamed(name) {
    const tool = TOOLS.find((known) => known.name === name);
    if (tool)
        return tool;
    const names = TOOLS.map((known) => known.name);
    throw new errors/* SetupError */.w(`reviewers: there is no reviewer named "${name.slice(0, 60)}".`, `${(0,spelling/* didYouMean */.au)(name, names)}The choices are ${names.join(', ')}. Any other tool's SARIF file can be given to \`import\`.`);
}
function toolReviewer(tool, minutes, { checkout, env }) {
    const secrets = (0,secrets_secrets.openSecrets)(reviewerCredentials([tool.name], env));
    return {
        name: tool.name,
        async review(target, cancel) {
            const deadline = AbortSignal.timeout(Math.ceil(minutes * 60_000));
            const signal = (0,signals/* anySignal */.J)([cancel, deadline]);
            const result = await attempt(runTool(tool, target, { checkout, env, seconds: minutes * 60, signal }));
            if (result.ok)
                return result;
            if (deadline.aborted)
                return { ok: false, error: `It timed out after ${minutes} min. Raise \`reviewer-timeout\`.` };
            if (cancel.aborted)
                return { ok: false, error: 'It was stopped, because the review was ending.' };
            return { ok: false, error: secrets.redact(result.error).slice(0, LONGEST_ERROR) };
        },
    };
}
/** The file is read now, since it names the tool that wrote it. */
async function fileReviewer(path, { checkout, cwd }) {
    const file = await attempt(readImport((0,external_node_path_.resolve)(cwd, path)));
    return {
        name: slug(file.ok ? file.value.tool : undefined) ?? slug((0,external_node_path_.parse)(path).name) ?? 'import',
        async review(target) {
            const result = file.ok
                ? await attempt(placeInTree(file.value.report, target, checkout, cwd, (0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, path))))
                : file;
            return result.ok ? result : { ok: false, error: `${path} was not read. ${result.error}` };
        },
    };
}
/** A name goes into a task's name and the report, so it is only lower-case letters, digits and hyphens. */
function slug(name) {
    return name
        ?.slice(0, 40)
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-');
}
async function attempt(work) {
    try {
        return { ok: true, value: await work };
    }
    catch (error) {
        return { ok: false, error: (0,errors/* messageOf */.b)(error) };
    }
}


/***/ }),

/***/ 34937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ anySignal)
/* harmony export */ });
const sourcesOf = new WeakMap();
/**
 * Fires when any of the signals does. `AbortSignal.any` alone holds them weakly: on Node 20 and 24 a deadline that
 * nothing else refers to can be collected, and then it never passes.
 */
function anySignal(signals) {
    const signal = AbortSignal.any(signals);
    sourcesOf.set(signal, signals);
    return signal;
}


/***/ }),

/***/ 39789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   IS: () => (/* binding */ countByte),
/* harmony export */   bJ: () => (/* binding */ isUtf16),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   sx: () => (/* binding */ encodeLike)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
/* harmony import */ var _cached_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71608);


/** Git looks this far for a NUL before it calls a file binary. */
const GIT_SNIFF_LENGTH = 8000;
/** About half of compressed or random data is control codes or broken UTF-8. */
const MAX_NOISE = 0.3;
// oxlint-disable-next-line no-control-regex
const NOISE = /[\0-\x08\x0e-\x1f\ufffd]/g;
/** Plain bytes that a shell would run as a line or a command of their own. UTF-16 has NULs between such characters. */
const PLAIN_COMMAND = /\n[ -~]{3,}\n|[\n;&](?=[ -~]{12})[!-~]*[ /$(]/;
/** As UTF-8, unless it is UTF-16 with a byte order mark. */
function decode(bytes) {
    return isUtf16(bytes) ? (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes) : asRead(new TextDecoder().decode(bytes), bytes);
}
/** A UTF-16 file may have had plain lines appended. A shell skips the NULs and reads both parts, and so do we. */
function asRead(text, file) {
    return hasUtf16Mark(file) ? text.replaceAll('\0', '') : text;
}
function hasUtf16Mark(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(bytes)?.startsWith('utf-16') ?? false;
}
/** A file's text; undefined if it is binary. A few NULs do not make it so, or they would hide code from the review. */
function decodeText(bytes) {
    const text = decode(bytes);
    const hasNul = text.slice(0, GIT_SNIFF_LENGTH).includes('\0') || (hasUtf16Mark(bytes) && !isUtf16(bytes));
    return hasNul && text.replace(NOISE, '').length < text.length * (1 - MAX_NOISE) ? undefined : text;
}
/** The mark alone is not believed: a shell skips it, and runs the plain text behind it. */
function isUtf16(bytes) {
    if (!hasUtf16Mark(bytes) || bytes.length % 2 === 1)
        return false;
    const text = Buffer.from(bytes).toString('latin1');
    return text.slice(0, GIT_SNIFF_LENGTH).includes('\0') && !PLAIN_COMMAND.test(text);
}
/** An edited text as bytes. It keeps the original's byte order mark, and each untouched line keeps its very bytes. */
function encodeLike(original, text) {
    const encoding = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(original);
    if (isUtf16(original)) {
        const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
        return encoding === 'utf-16be' ? wide.swap16() : wide;
    }
    // Lines that differ only in bytes that are not text read alike, so each is used once, in order.
    const bytesOf = (0,_cached_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .P)(() => []);
    for (const line of original.toString('latin1').split('\n').reverse())
        bytesOf(asRead(Buffer.from(line, 'latin1').toString(), original)).push(line);
    const edited = `${encoding === 'utf-8' ? '\uFEFF' : ''}${text}`.split('\n');
    return Buffer.from(edited.map((line) => bytesOf(line).pop() ?? Buffer.from(line).toString('latin1')).join('\n'), 'latin1');
}
function countByte(bytes, byte) {
    let count = 0;
    for (let at = bytes.indexOf(byte); at !== -1; at = bytes.indexOf(byte, at + 1))
        count++;
    return count;
}


/***/ })

};
