export const id = 2985;
export const ids = [2985];
export const modules = {

/***/ 87094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isScript),
/* harmony export */   V: () => (/* binding */ isProgram)
/* harmony export */ });
/* harmony import */ var linguist_languages_data_C__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(13720);
/* harmony import */ var linguist_languages_data_C_2b_2b___WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(36204);
/* harmony import */ var linguist_languages_data_C_23___WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23979);
/* harmony import */ var linguist_languages_data_Clojure__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30405);
/* harmony import */ var linguist_languages_data_Dart__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73892);
/* harmony import */ var linguist_languages_data_Elixir__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78274);
/* harmony import */ var linguist_languages_data_Erlang__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59198);
/* harmony import */ var linguist_languages_data_Go__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(50199);
/* harmony import */ var linguist_languages_data_Groovy__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(42407);
/* harmony import */ var linguist_languages_data_Haskell__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(24557);
/* harmony import */ var linguist_languages_data_Java__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28453);
/* harmony import */ var linguist_languages_data_JavaScript__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30890);
/* harmony import */ var linguist_languages_data_Julia__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51968);
/* harmony import */ var linguist_languages_data_Kotlin__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(95872);
/* harmony import */ var linguist_languages_data_Lua__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10267);
/* harmony import */ var linguist_languages_data_Objective_C__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(15834);
/* harmony import */ var linguist_languages_data_OCaml__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(57481);
/* harmony import */ var linguist_languages_data_Perl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63116);
/* harmony import */ var linguist_languages_data_PHP__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9257);
/* harmony import */ var linguist_languages_data_PowerShell__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95740);
/* harmony import */ var linguist_languages_data_Python__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95675);
/* harmony import */ var linguist_languages_data_Ruby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12765);
/* harmony import */ var linguist_languages_data_Rust__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(10455);
/* harmony import */ var linguist_languages_data_Scala__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(50787);
/* harmony import */ var linguist_languages_data_Shell__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48803);
/* harmony import */ var linguist_languages_data_Swift__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(23446);
/* harmony import */ var linguist_languages_data_TSX__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(97154);
/* harmony import */ var linguist_languages_data_TypeScript__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(44466);
/* harmony import */ var linguist_languages_data_Zig__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(32203);
// One import for each language, since the package's index would load all eight hundred.





























const SCRIPTS = [linguist_languages_data_JavaScript__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A, linguist_languages_data_Lua__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A, linguist_languages_data_Perl__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A, linguist_languages_data_PHP__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A, linguist_languages_data_Python__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A, linguist_languages_data_Ruby__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A, linguist_languages_data_Shell__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A];
const ON_A_RUNTIME = [linguist_languages_data_Clojure__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A, linguist_languages_data_C_23___WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A, linguist_languages_data_Dart__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .A, linguist_languages_data_Elixir__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A, linguist_languages_data_Erlang__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A, linguist_languages_data_Groovy__WEBPACK_IMPORTED_MODULE_12__/* ["default"] */ .A, linguist_languages_data_Java__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .A, linguist_languages_data_Julia__WEBPACK_IMPORTED_MODULE_14__/* ["default"] */ .A, linguist_languages_data_Kotlin__WEBPACK_IMPORTED_MODULE_15__/* ["default"] */ .A, linguist_languages_data_PowerShell__WEBPACK_IMPORTED_MODULE_16__/* ["default"] */ .A, linguist_languages_data_Scala__WEBPACK_IMPORTED_MODULE_17__/* ["default"] */ .A];
const COMPILED = [linguist_languages_data_C__WEBPACK_IMPORTED_MODULE_18__/* ["default"] */ .A, linguist_languages_data_C_2b_2b___WEBPACK_IMPORTED_MODULE_19__/* ["default"] */ .A, linguist_languages_data_Go__WEBPACK_IMPORTED_MODULE_20__/* ["default"] */ .A, linguist_languages_data_Haskell__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A, linguist_languages_data_Objective_C__WEBPACK_IMPORTED_MODULE_22__/* ["default"] */ .A, linguist_languages_data_OCaml__WEBPACK_IMPORTED_MODULE_23__/* ["default"] */ .A, linguist_languages_data_Rust__WEBPACK_IMPORTED_MODULE_24__/* ["default"] */ .A, linguist_languages_data_Swift__WEBPACK_IMPORTED_MODULE_25__/* ["default"] */ .A, linguist_languages_data_TSX__WEBPACK_IMPORTED_MODULE_26__/* ["default"] */ .A, linguist_languages_data_TypeScript__WEBPACK_IMPORTED_MODULE_27__/* ["default"] */ .A, linguist_languages_data_Zig__WEBPACK_IMPORTED_MODULE_28__/* ["default"] */ .A];
/** Code that is loaded and run, as against data, markup and settings. */
const isProgram = namedAs([...SCRIPTS, ...ON_A_RUNTIME, ...COMPILED]);
/** Code whose interpreter takes the file's bytes as they stand, and knows nothing of UTF-16. */
const isScript = namedAs(SCRIPTS);
function namedAs(languages) {
    const extensions = new Set(languages.flatMap((language) => language.extensions));
    return (path) => extensions.has(path.slice(path.lastIndexOf('.')).toLowerCase());
}


/***/ }),

/***/ 81820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ readingRank),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   PF: () => (/* binding */ writtenRoleOf),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   qp: () => (/* binding */ isOpaque),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87094);


const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock',
    'bun.lockb',
    'deno.lock',
    'Cargo.lock',
    'go.sum',
    'go.work.sum',
    'poetry.lock',
    'Pipfile.lock',
    'uv.lock',
    'pdm.lock',
    'pixi.lock',
    'Gemfile.lock',
    'composer.lock',
    'packages.lock.json',
    'gradle.lockfile',
    'Podfile.lock',
    'Package.resolved',
    'pubspec.lock',
    'mix.lock',
    'flake.lock',
    '.terraform.lock.hcl',
    'MODULE.bazel.lock',
    'Gopkg.lock',
    'conda-lock.yml',
    'renv.lock',
    'paket.lock',
    'Chart.lock',
]);
/** Deeper down `vendor` is as often a word of the business, unless it holds Go's modules. */
const VENDORED = [
    /^((static|public|assets)\/)?(vendor|third[_-]?party)\//,
    /(^|\/)(node_modules|bower_components|_vendor)\/|\/vendor\/([a-z][\w-]*(\.[a-z]+)+\/|modules\.txt$)/,
];
const GENERATED = [/\.min\.(js|css)$/, /\.([cm]?js|css)\.map$/, /\.pb\.(go|cc|h)$/, /_pb2(_grpc)?\.pyi?$/];
/** Pictures, sound, film and fonts. */
const MEDIA = /\.(a?png|jpe?g|gif|webp|avif|heic|tiff?|bmp|ico|icns|svgz?|psd|exr|hdr|glb|fbx|stl|blend|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|opus|aac|flac|[ot]tf|ttc|eot|woff2?)$/i;
/** Archives, compiled programs, databases, documents and trained models, all of which may hold the text of programs. */
const OPAQUE = /\.(zip|gz|tgz|xz|bz2|zst|7z|rar|tar|[jwa]ar|apk|whl|gem|deb|rpm|dmg|iso|msi|wasm|exe|dll|pdb|so|dylib|a|o|lib|node|pyc|class|bin|lockb|pack|sqlite3?|db|parquet|arrow|feather|avro|pdf|docx?|xlsx?|pptx?|onnx|pt|pth|ckpt|safetensors|gguf|ggml|h5|hdf5|keras|tflite|pb|mlmodel|model|weights|npy|npz|pkl|pickle|joblib)$/i;
const DATA = [/\.([ct]sv|jsonl|ndjson|geojson|topojson|har)$/i];
const TRANSLATIONS = [
    /\.(pot?|xliff|xlf|arb|strings|stringsdict|xcstrings|[a-z]{2}(-\w+)?\.resx)$/,
    /(^|\/)(i18n|translations)\/[\w-]+_[a-z]{2}(_[A-Z]{2})?\.ts$/,
    /(^|\/)(_?locales?|i18n|l10n|langs?|translations?)\/.*\.(json|ya?ml|properties|xml|toml|ftl|resx)$/i,
    /(^|\/)(messages\/[a-z]{2}([_-]\w+)?\.json|values[\w+-]*\/strings\.xml|messages(_\w+)?\.properties)$/,
];
const SNAPSHOTS = [
    /\.(snap|ambr|golden)$/,
    /\.(approved|verified)\.\w+$/,
    /(^|\/)__snapshots__\//,
    /(^|\/)(tests?|specs?|fixtures)\/(\w+\/)?(vcr_)?cassettes\/.*\.(ya?ml|json)$/,
];
const CI = [
    /^\.github\/(workflows|actions)\//,
    /^\.(circleci|buildkite|ci|woodpecker|gitlab\/ci)\//,
    /(^|[/.])gitlab-ci\.ya?ml$/,
    /(^|\/)(action|azure-pipelines|bitbucket-pipelines|cloudbuild|\.travis|\.drone)\.ya?ml$/,
    /(^|\/)Jenkinsfile$/,
];
const INSTRUCTIONS = [
    /(^|\/)(AGENTS|CLAUDE|CLAUDE\.local|GEMINI|REVIEW|SKILL|copilot-instructions)\.md$/i,
    /(^|\/)\.(cursor|windsurf|cline)rules$/,
    /(^|\/)\.(claude|cursor|codex|deep-review-lenses)\/.*\.mdc?$/,
    /(^|\/)(prompts?|skills|agents)\/.*\.(md|txt)$/i,
    /(^|[/._-])(prompt|instructions)\.(md|txt)$/i,
    /\.(prompt|prompty)$/,
];
const TESTS = [
    /(^|\/)(tests?|specs?|e2e|testdata|mocks?|fixtures?|__(tests|mocks|fixtures|snapshots)__)\//i,
    /[._-](tests?|specs?|mocks?|fixtures?)\.[^./]+$/,
    /(^|\/)(test_[^/]*|tests?|conftest)\.(py|rb|[cm]?js|ts|rs|c|cc|cpp|sh)$/,
    /[a-z0-9](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
    /\.Tests?\//,
];
const CONFIG = [
    /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|env|csproj|gradle|tfvars)$/i,
    /(^|\/)(requirements|constraints)([^/]*|\/[^/]*)\.(txt|in)$/,
    /(^|\/)(CMakeLists\.txt|robots\.txt|Dockerfile[^/]*|Makefile|Gemfile|Pipfile|go\.mod|go\.work|CODEOWNERS)$/,
    /(^|\/)\.(env\.[^/]*|[^./]+)$/,
];
const DOCS = [
    /\.(md|mdx|markdown|rst|adoc|asciidoc|txt)$/i,
    /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|CHANGELOG|CHANGES|AUTHORS|CONTRIBUTING)$/,
];
const READING_ORDER = ['source', 'notebook', 'ci', 'instructions', 'config', 'lock', 'test', 'docs'];
/** What a path's name suggests. A name alone never keeps a file from being read. */
function roleOf(path) {
    if (matches(path, VENDORED))
        return 'vendored';
    if (isLockFile(path))
        return 'lock';
    if (matches(path, GENERATED))
        return 'generated';
    if (path.endsWith('.ipynb'))
        return 'notebook';
    if (MEDIA.test(path) || isOpaque(path))
        return 'asset';
    const written = writtenRoleOf(path);
    if (written === 'ci' || written === 'instructions' || (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .isProgram */ .V)(path))
        return written;
    if (matches(path, SNAPSHOTS))
        return 'snapshot';
    if (matches(path, TRANSLATIONS))
        return 'translation';
    return matches(path, DATA) ? 'data' : written;
}
/** The role of a file that is taken to be written by hand, whatever its name says. */
function writtenRoleOf(path) {
    if (matches(path, CI))
        return 'ci';
    if (matches(path, INSTRUCTIONS))
        return 'instructions';
    if (isTestPath(path))
        return 'test';
    if (matches(path, CONFIG))
        return 'config';
    return matches(path, DOCS) ? 'docs' : 'source';
}
/** Source comes first. Bulk comes last, also where there is so little of it that it is read. */
function readingRank({ path, role }) {
    const rankOf = (each) => READING_ORDER.includes(each) ? READING_ORDER.indexOf(each) : READING_ORDER.length;
    return Math.max(rankOf(role), rankOf(roleOf(path)));
}
function isLockFile(path) {
    return LOCK_FILES.has(path.slice(path.lastIndexOf('/') + 1));
}
function isOpaque(path) {
    return OPAQUE.test(path);
}
/** Tests, mocks and fixtures. */
function isTestPath(path) {
    return matches(path, TESTS);
}
function matches(path, patterns) {
    return patterns.some((pattern) => pattern.test(path));
}


/***/ }),

/***/ 41541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anchorWithFix),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Kt: () => (/* binding */ diffLinesIn),
/* harmony export */   dI: () => (/* binding */ anchorOf),
/* harmony export */   oz: () => (/* binding */ changedLineAt)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35526);


/** The lines of a file's diff that lie in `span`, on one side. */
function diffLinesIn(file, side, span) {
    return file.hunks.flatMap((hunk) => hunk.lines.filter((line) => {
        const number = side === 'head' ? line.headLine : line.baseLine;
        return number !== undefined && number >= span.start && number <= span.end;
    }));
}
/** Where an inline comment on a finding belongs: its own lines if the diff shows them, or else the line that caused it. */
function anchorOf(finding, change) {
    const own = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.file);
    const lines = own ? diffLinesIn(own, finding.side ?? 'head', (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(finding)) : [];
    const line = lines.find(isChanged) ?? lines[0];
    if (own && line)
        return anchorAt(own, line);
    const cause = finding.causedBy && (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.causedBy.file);
    const causing = cause && finding.causedBy && changedLineAt(cause, finding.causedBy.line);
    return cause && causing ? anchorAt(cause, causing) : undefined;
}
/** An added line with this number or, failing that, a deleted one. */
function changedLineAt(file, line) {
    const span = { start: line, end: line };
    return [...diffLinesIn(file, 'head', span), ...diffLinesIn(file, 'base', span)].find(isChanged);
}
function isChanged(line) {
    return line.kind !== 'context';
}
/** An anchor that carries a fix as a one-click suggestion. A forge takes one only within a single hunk. */
function anchorWithFix(file, rewrite) {
    const inserts = rewrite.end < rewrite.start;
    // A suggestion can only replace, so an insertion takes in the line below it or, at a hunk's end, the one above.
    const choices = inserts
        ? [rewrite.start, rewrite.end].map((line) => ({ start: line, end: line }))
        : [{ start: rewrite.start, end: rewrite.end }];
    for (const span of choices) {
        const hunk = file.hunks.find(({ headStart, headCount }) => span.start >= headStart && span.end < headStart + headCount);
        const last = hunk?.lines.find((line) => line.headLine === span.end);
        if (!last)
            continue;
        const around = span.start === rewrite.start ? [...rewrite.lines, last.text] : [last.text, ...rewrite.lines];
        return { ...anchorAt(file, last), replacement: { startLine: span.start, lines: inserts ? around : rewrite.lines } };
    }
    return undefined;
}
function anchorAt(file, line) {
    const { kind, headLine, baseLine } = line;
    const nearLine = kind === 'deleted' ? headLineNear(line, file) : undefined;
    return { path: file.path, oldPath: file.oldPath ?? file.path, kind, headLine, baseLine, nearLine };
}
/** The line that follows a deleted one or, at the end of a file, the last that is left. */
function headLineNear(deleted, { hunks }) {
    const lines = hunks.find((hunk) => hunk.lines.includes(deleted))?.lines ?? [];
    const isAtHead = (line) => line.headLine !== undefined;
    return (lines.slice(lines.indexOf(deleted)).find(isAtHead) ?? lines.findLast(isAtHead))?.headLine;
}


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

/***/ 92420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ repair),
/* harmony export */   v: () => (/* binding */ anchorAll)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81820);
/* harmony import */ var _finding_anchor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41541);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49455);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28008);






const RUNNER_CONFIG = /(^|\/)(conftest\.py|pytest\.ini|tox\.ini|\.mocharc\.\w+|(jest|vitest|ava|karma|playwright)\.conf(ig)?\.\w+)$/;
/** The parts of other files that are tests, or that say which tests run. */
const TEST_PARTS = [
    [/\.rs$/, /#\[(?:cfg\(test\)|test)\][\s\S]*/],
    [/(^|\/)package\.json$/, /"(?:pre|post)?test[\w:-]*"\s*:.*/g],
    [/(^|\/)(pyproject\.toml|setup\.cfg)$/, /^\[tool[.:]pytest.*(?:\r?\n(?!\[).*)*/m],
    [/(^|\/)pom\.xml$/, /<(?:skipTests|maven\.test\.\w+|testFailureIgnore)>.*/g],
];
/** Applies a fix, which may add files and edit tracked ones, but no tests: otherwise it could pass by weakening its judge. */
async function repair(edits, { repo, change }) {
    const { head } = change.target;
    const entries = await repo.list(head);
    const tracked = new Set(entries.flatMap((entry) => (entry.type === 'file' ? [entry.path] : [])));
    const texts = new Map();
    let touchesChange = false;
    for (const edit of edits) {
        const path = (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .cleanPath */ .ts)(edit.file);
        const isNew = (edit.find === '' || texts.has(path)) && isFree(path, entries);
        const before = tracked.has(path) ? await repo.read(head, path) : isNew ? '' : undefined;
        if (before === undefined)
            return { ok: false, error: `${path} is not a tracked text file.` };
        const edited = (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdit */ .HU)(texts.get(path)?.after ?? before, edit);
        if (!edited.ok)
            return edited;
        if (editsTests(path, before, edited.value))
            return { ok: false, error: `A fix may not edit tests, as it does in ${path}.` };
        if ((0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteBetween */ .hY)(before, edited.value).lines.join('').includes('\ufffd'))
            return { ok: false, error: `The edit would damage a line of ${path} that is not UTF-8.` };
        texts.set(path, { before, after: edited.value });
        const alone = (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdit */ .HU)(before, edit);
        const diff = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, path);
        const rewrite = alone.ok && alone.value !== before && (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteBetween */ .hY)(before, alone.value);
        if (diff && rewrite)
            touchesChange ||= (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .editsChange */ .az)(rewrite, diff);
    }
    const changed = [...texts].filter(([, { before, after }]) => before !== after);
    const [only] = changed;
    if (!only)
        return { ok: false, error: 'The edits change nothing.' };
    const diff = changed.length === 1 ? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, only[0]) : undefined;
    const anchor = diff && (0,_finding_anchor_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorWithFix */ .D8)(diff, (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteBetween */ .hY)(only[1].before, only[1].after));
    const files = changed.map(([path, { after }]) => ({ path, content: after }));
    return { ok: true, value: { files, editsChange: touchesChange, anchor } };
}
/** Whether a file could be added there as the project's own, and not among its installed packages. */
function isFree(path, entries) {
    if (/(^|\/)(\.{0,2}|\.git|node_modules|site-packages)(\/|$)|[\p{Cc}\\]/iu.test(path))
        return false;
    return !entries.some((entry) => `${path}/`.startsWith(`${entry.path}/`) || entry.path.startsWith(`${path}/`));
}
function editsTests(path, before, after) {
    if ((0,_change_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path) || RUNNER_CONFIG.test(path))
        return true;
    return TEST_PARTS.some(([file, part]) => file.test(path) && String(before.match(part)) !== String(after.match(part)));
}
/** Adds what publishing needs from git: the place for an inline comment, and a verified fix as a patch. */
async function anchorAll(findings, sources) {
    const { repo, change } = sources;
    const placed = findings.filter(_finding_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT).map(async (finding) => {
        const { id, proof } = finding;
        const anchor = (0,_finding_anchor_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorOf */ .dI)(finding, change);
        const fix = proof?.fixVerified && (await repair(proof.reproducer?.fix ?? [], sources));
        if (!fix || !fix.ok)
            return { id, type: 'placed', anchor };
        const fixPatch = await repo.patch(change.target.head, await repo.derive(change.target.head, fix.value.files));
        return { id, type: 'placed', anchor: fix.value.anchor ?? anchor, fixPatch };
    });
    return { observed: await Promise.all(placed) };
}


/***/ }),

/***/ 1661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XU: () => (/* binding */ controlRun),
  x5: () => (/* binding */ refusal),
  ar: () => (/* binding */ resultIfBroken),
  D: () => (/* binding */ runAt),
  Ih: () => (/* binding */ runProof)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/finding/proof.js
var proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/change/edits.js
var edits = __webpack_require__(12696);
// EXTERNAL MODULE: ./build/change/languages.js
var languages = __webpack_require__(87094);
// EXTERNAL MODULE: ./build/finding/quote.js
var quote = __webpack_require__(35526);
// EXTERNAL MODULE: ./build/stages/citations.js
var citations = __webpack_require__(28008);
// EXTERNAL MODULE: ./build/proof/site.js
var site = __webpack_require__(88762);
;// CONCATENATED MODULE: ./build/proof/base.js










/** The base is a control only when it runs as it really was: with its own paths and its own dependencies. */
/** Inputs of the generators that write into installed packages. */
const SCHEMA = /schema|openapi|swagger|(^|\/)models?\.(json|ya?ml)$|\.(prisma|proto|graphqls?|gql|thrift|avsc|xsd|wsdl|fbs|smithy)$/i;
/** For each kind of code, the files from which packages are installed, once, unless the base gets its own. Go, Cargo and Maven look up each side's own. */
const INSTALLED_FROM = [
    [
        /\.([cm]?[jt]sx?|vue|svelte)$/,
        /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lockb?|[^/]+\.patch)$/,
    ],
    [
        /\.py$/,
        /(^|\/)((uv|poetry|pdm|pixi)\.lock|Pipfile(\.lock)?|(requirements|constraints)[\w./-]*\.(txt|in)|pyproject\.toml|setup\.(py|cfg))$/,
    ],
    [/\.(rb|php)$/, /(^|\/)(Gemfile(\.lock)?|composer\.(json|lock))$/],
];
const PINNING_FIELDS = ['overrides', 'resolutions', 'pnpm'];
/** Why a failure of the code in `cited` would say nothing at the base, if it would not. */
async function whyBaseDiffers(cited, context) {
    const { change, settings, survey, box } = context;
    const { fetchedFrom } = await box.prepare(change.target.base);
    const edited = change.files.filter(({ role }) => role !== 'docs' && role !== 'test');
    const lists = INSTALLED_FROM.filter(([code]) => !cited || !(0,languages/* isProgram */.V)(cited) || code.test(cited));
    for (const file of edited.filter(({ path }) => lists.some(([, list]) => list.test(path)))) {
        if (!fetchedFrom.includes(file.path) && (await replacesPackage(file, context)))
            return `The base ran with the dependencies of this change, which edits ${file.path}.`;
    }
    const schema = survey.installed && !settings.build && edited.find(({ path }) => SCHEMA.test(path));
    return schema ? `The base ran with whatever the job generated from this change's ${schema.path}.` : undefined;
}
/** A package that is only added leaves the base's own as they were, and so does the project's own version. */
async function replacesPackage(file, { repo, change }) {
    if (external_node_path_.posix.basename(file.path) === 'package.json') {
        const read = async (side) => Manifest.parse((0,dist/* parseDocument */.Tp)((await repo.read((0,change_change/* revisionOf */.DT)(change.target, side), file.path)) ?? '').toJS());
        const [old, now] = await Promise.all([read('base'), read('head')]);
        const named = Object.keys(old).filter((field) => /dependencies$/i.test(field));
        const isReplaced = (field) => Object.entries(old[field] ?? {}).some(([name, range]) => (now[field]?.[name] ?? range) !== range || !JSON.stringify(now).includes(`"${name}"`));
        return named.some(isReplaced) || PINNING_FIELDS.some((field) => !(0,external_node_util_.isDeepStrictEqual)(old[field], now[field]));
    }
    if (file.status === 'added' || file.type === 'binary' || file.path.endsWith('.patch'))
        return true;
    const plain = (text) => text.trim().replace(/,$/, '');
    const added = new Set((0,change_change/* addedLines */.u4)(file).map(plain));
    // In a lock file, the project's own version stands near the top.
    const isOwn = ({ text, baseLine = 0 }) => /^\s*"?version"?\s*[:=]/.test(text) && (baseLine <= 10 || !file.path.includes('lock'));
    return (0,change_change/* changedLines */.MA)(file).some((line) => line.kind === 'deleted' && /\w/.test(line.text) && !added.has(plain(line.text)) && !isOwn(line));
}
const Manifest = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({})).catch({});
/** The base's files with the reproducer's fix applied. Empty if it does not apply there. */
async function fixAtBase({ fix = [] }, { repo, change }) {
    const files = new Map();
    for (const edit of fix) {
        const path = movesOf(change).find(({ now }) => now === (0,citations/* cleanPath */.ts)(edit.file))?.from ?? (0,citations/* cleanPath */.ts)(edit.file);
        const edited = (0,edits/* applyEdit */.HU)(files.get(path) ?? (await repo.read(change.target.base, path)) ?? '', edit);
        if (!edited.ok)
            return [];
        files.set(path, edited.value);
    }
    return [...files].map(([path, content]) => ({ path, content }));
}
/** The reproducer as it would have been written for the base, before the change moved files and renamed functions. */
function withBaseNames(reproducer, change) {
    const moves = movesOf(change);
    const functions = new Map(change.files.flatMap(renameIn));
    const translate = (text, folder) => {
        const paths = new Map(moves.flatMap(({ now, from }) => spellings(now, folder).map((name, index) => [name, spellings(from, folder, now)[index]])));
        return text
            .replace(/(?<=['"])[\w.-]+(?:['"], *['"][\w.-]+)+/g, (parts) => paths.get(parts.replace(/['"], *['"]/g, '/')) ?? parts)
            .replace(/\bfrom [\w.]+ import \w+$|\b(?:from|import) \w+(?![\w.])|[\w@./-]+/gm, (name) => paths.get(name) ??
            name.replace(/\w+/g, (word) => (name.includes('/') ? word : (functions.get(word) ?? word))));
    };
    return {
        ...reproducer,
        command: translate(reproducer.command, '.'),
        files: reproducer.files.map(({ path, content }) => ({ path, content: translate(content, external_node_path_.posix.dirname(path)) })),
    };
}
function movesOf(change) {
    return change.files.flatMap((file) => {
        const from = file.oldPath ?? (file.status === 'added' ? sourceOf(file, change) : undefined);
        return from ? [{ now: file.path, from }] : [];
    });
}
/** The new and the old name, where a definition's line changes in that one word. */
function renameIn(file) {
    const lost = (0,change_change/* deletedLines */.Ht)(file).flatMap((line) => (0,site/* definedIn */.bj)(line).map((name) => ({ name, line })));
    return (0,change_change/* addedLines */.u4)(file).flatMap((line) => (0,site/* definedIn */.bj)(line).flatMap((name) => lost
        .filter((old) => old.name !== name && old.line === line.replace(name, old.name))
        .map((old) => [name, old.name])));
}
/** The ways in which a test in `folder` names a file. An import keeps the local name that it has for `alias`. */
function spellings(path, folder, alias = path) {
    const stem = (name) => name.slice(0, name.length - external_node_path_.posix.extname(name).length);
    const relative = external_node_path_.posix.relative(`/${folder}`, `/${path}`).replace(/^(?!\.\.\/)/, './');
    const paths = [relative, `./${path}`, `/${path}`].flatMap((name) => [name, stem(name), `${stem(name)}.js`]);
    const modules = stem(path)
        .replace(/^src\//, '')
        .split('/');
    const renamed = external_node_path_.posix.basename(stem(alias)) === modules.at(-1) ? '' : ` as ${external_node_path_.posix.basename(stem(alias))}`;
    const imported = `${modules.length > 1 ? `from ${modules.slice(0, -1).join('.')} ` : ''}import ${modules.at(-1)}${renamed}`;
    const dotted = modules.join('.');
    const python = alias.endsWith('.py') ? [imported, `from ${dotted}`, alias.includes('/') ? dotted : ''] : [];
    return [path, ...paths, ...python];
}
/** The file that lost most of the lines that a new one has. */
function sourceOf(file, { files }) {
    const lines = (0,change_change/* addedLines */.u4)(file)
        .map(quote/* withoutSpace */.BB)
        .filter((line) => /\w/.test(line));
    const gave = (other) => {
        const lost = new Set((0,change_change/* deletedLines */.Ht)(other).map(quote/* withoutSpace */.BB));
        return lines.filter((line) => lost.has(line)).length > lines.length / 2;
    };
    const source = (0,languages/* isProgram */.V)(file.path) ? files.find(gave) : undefined;
    return source && (source.oldPath ?? source.path);
}

// EXTERNAL MODULE: ./build/proof/repair.js
var repair = __webpack_require__(92420);
// EXTERNAL MODULE: ./build/finding/failure-text.js
var failure_text = __webpack_require__(27394);
;// CONCATENATED MODULE: ./build/proof/result.js

const CRASH = /^(Traceback \(most recent|panic: |Exception in thread|Node\.js v\d|error(\[E\d+\]|: could not compile))|\b(SyntaxError|build failed|setup failed)\b|: (command )?not found/m;
/** A run fails when it prints the failure text, whatever its exit code. Otherwise it passes only if it exits 0. */
function resultOf(outcome, reproducer) {
    const error = (why) => ({
        result: 'error',
        output: `${outcome.output.trimEnd()}\n[${why}]`.trimStart(),
    });
    if (outcome.ending !== 'exited')
        return error(`${outcome.ending}: ${outcome.detail ?? 'the run did not finish'}`);
    if ((0,failure_text/* printsFailure */.$)(outcome.sightings, reproducer))
        return { result: 'fail', output: outcome.output };
    const hidden = outcome.exitCode === 0 && /[|;]/.test(reproducer.command) && CRASH.test(outcome.output);
    if (hidden)
        return error('a crash, whose exit code the command hides');
    if (outcome.exitCode === 0)
        return { result: 'pass', output: outcome.output };
    if (outcome.sightings.length === 0)
        return error(`exit ${outcome.exitCode} without the failure text`);
    return error(`exit ${outcome.exitCode}; the failure text stands only in an echo of the reproducer's source`);
}

// EXTERNAL MODULE: ./build/proof/sabotage.js
var sabotage = __webpack_require__(58009);
// EXTERNAL MODULE: ./build/proof/table.js
var table = __webpack_require__(79505);
;// CONCATENATED MODULE: ./build/proof/run.js










const MAX_REPRODUCER_BYTES = 200_000;
/** Why a new reproducer may not run, if there is a reason. The sandbox checks its paths against the copy as well. */
async function refusal({ files, command, failureText }, { repo, change }) {
    if (command.trim() === '')
        return 'The command is empty.';
    if (failureText.trim() === '' || failureText.trim().includes('\n'))
        return '`failureText` must be one line of text.';
    if (JSON.stringify([files, command]).length > MAX_REPRODUCER_BYTES) {
        return `A reproducer may hold ${MAX_REPRODUCER_BYTES} bytes at most.`;
    }
    const tracked = [...(await repo.list(change.target.head)), ...(await repo.list(change.target.base))];
    for (const file of files) {
        const path = external_node_path_.posix.normalize(file.path);
        if (/^(\/|\.\.?(\/|$)|\.git(\/|$))|\/$/.test(path))
            return `${file.path} is not a file inside the repository's copy.`;
        const taken = tracked.find((entry) => path === entry.path || (entry.type !== 'submodule' && path.startsWith(`${entry.path}/`)));
        if (taken?.path === path)
            return `${path} is a tracked file. A reproducer may only add new files.`;
        if (taken)
            return `${path} passes through ${taken.path}, which is a ${taken.type} and not a directory.`;
    }
    return undefined;
}
/** Runs a reproducer twice at head and, if it fails both times, its controls: the merge base, and its fix. */
async function runProof(attempt, context) {
    const { reproducer } = attempt;
    const ran = [];
    const runs = () => ran.flatMap(({ ending, run }) => (ending === 'cancelled' ? [] : [run]));
    const proofOf = (reading) => {
        const fault = ran.find(({ ending, run }) => ending === 'setup' || (ending === 'build' && run.at === 'head'));
        if (fault)
            return { ...(0,table/* inconclusive */.Ni)(fault.detail), reproducer, runs: runs(), obstacle: obstacleOf(fault) };
        if (reading.status === 'inconclusive' && runs().length < ran.length) {
            return { ...(0,table/* inconclusive */.Ni)('Its runs were cancelled before they had an answer.'), reproducer, runs: runs() };
        }
        const broken = ran.find(({ run }) => run.at === 'head' && run.result === 'error');
        const lacking = broken && context.survey.lacks.find(({ clue }) => clue.test(broken.run.output));
        return { ...reading, reproducer, runs: runs(), obstacle: lacking?.remedy };
    };
    ran.push(await runAt('head', attempt, context));
    const [first] = ran;
    if (first && first.ending !== 'exited') {
        return proofOf((0,table/* inconclusive */.Ni)(`The run at head did not finish: ${first.detail ?? first.ending}`));
    }
    ran.push(await runAt('head', attempt, context));
    if (!(0,proof/* twiceAtHead */.Yf)(runs(), 'fail'))
        return proofOf((0,table/* readRuns */.xx)(runs()));
    const atBase = { ...attempt, reproducer: withBaseNames(reproducer, context.change) };
    const fix = reproducer.fix?.length ? await (0,repair/* repair */.I)(reproducer.fix, context) : undefined;
    const controls = [
        () => runAt('base', atBase, context),
        ...(fix?.ok ? [() => runAt('fixed', attempt, context, fix.value.files)] : []),
    ];
    // Only isolated runs cannot meet each other, on a port or in a file.
    ran.push(...(await (0,p_limit/* default */.A)(context.box.level === 'isolated' ? 2 : 1).map(controls, (start) => start())));
    const isOld = (0,proof/* resultsAt */.MB)(runs(), 'base')[0] === 'fail' && (0,proof/* resultsAt */.MB)(runs(), 'fixed')[0] === 'pass';
    const reading = (0,table/* readRuns */.xx)(runs(), isOld && fix?.ok ? await weighBase(atBase, fix.value.editsChange, context) : {});
    const fixed = fix?.ok && reading.fixVerified ? fix.value.files : undefined;
    const provedBefore = attempt.stored && attempt.finding?.proof?.origin;
    if (reading.status !== 'inconclusive' && !provedBefore && !(await runsCode(attempt, atBase, fixed, context))) {
        return proofOf((0,table/* inconclusive */.Ni)('The reproducer gives the same results when the code cannot be loaded, so it does not run it.'));
    }
    const unverified = fix && !fixed && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`;
    return proofOf({ ...reading, reason: (0,words/* present */.Eb)([reading.reason, unverified]).join(' ') || undefined });
}
/** The base fails too. Further runs there tell whether it fails of this very bug, and by itself. */
async function weighBase(atBase, editsChange, context) {
    const fixed = editsChange ? await fixAtBase(atBase.reproducer, context) : [];
    const mendsBase = fixed.length > 0 && (await controlRun('base', atBase, context, fixed)) === 'pass';
    if (editsChange && !mendsBase)
        return { fixEditsChange: true };
    const differs = await whyBaseDiffers(atBase.finding?.file, context);
    // Python's packages may lie outside the checkout, where they cannot be taken away.
    const canStrip = differs && context.survey.installed && !atBase.finding?.file.endsWith('.py');
    const needsNone = canStrip && (await controlRun('base', { ...atBase, bare: true }, context, [])) === 'fail';
    return { baseDiffers: needsNone ? undefined : differs };
}
function obstacleOf({ ending, detail, run }) {
    if (ending !== 'build')
        return `${detail} Run the review again.`;
    return `${detail} Fix the \`build\` command, or what it builds. It printed: ${(0,words/* excerpt */.Kb)(run.output, 4)}`;
}
/**
 * A test that only searches the source fails as before when the code cannot be loaded. So does a true test of code that
 * crashes while it loads, but that one then stops passing where it passed.
 */
async function runsCode(attempt, atBase, fixed, context) {
    const { finding } = attempt;
    const cited = finding && ((await context.repo.read(context.change.target.head, finding.file)) ?? '');
    if (!finding || !(0,sabotage/* unloadable */.e)(finding.file, cited ?? ''))
        return true;
    const paths = (0,words/* present */.Eb)([finding.file, finding.causedBy?.file, ...(fixed ?? []).map(({ path }) => path)]);
    if ((await resultIfBroken('head', attempt, context, { paths })) !== 'fail')
        return true;
    if (fixed)
        return (await resultIfBroken('fixed', attempt, context, { paths, edited: fixed })) !== 'pass';
    const basePaths = paths.map((path) => (0,change_change/* changedFile */.Ne)(context.change, path)?.oldPath ?? path);
    const atBaseResult = await resultIfBroken('base', atBase, context, { paths: basePaths });
    return atBaseResult !== undefined && atBaseResult !== 'pass';
}
/** A run in which the programs among `paths` are broken. Undefined if there is none. */
async function resultIfBroken(at, attempt, context, { paths, by = sabotage/* unloadable */.e, edited = [] }) {
    const revision = (0,change_change/* revisionOf */.DT)(context.change.target, at === 'base' ? 'base' : 'head');
    const broken = [];
    for (const path of new Set(paths)) {
        const text = edited.find((file) => file.path === path)?.content ?? (await context.repo.read(revision, path));
        const content = text && by(path, text);
        if (content)
            broken.push({ path, content });
    }
    if (broken.length === 0)
        return undefined;
    // A build would fail on a file that cannot be loaded, whatever the test does.
    const control = { ...attempt, unbuilt: by === sabotage/* unloadable */.e };
    const whole = edited.filter((file) => !broken.some(({ path }) => path === file.path));
    return controlRun(at, control, context, [...whole, ...broken]);
}
/** A control that the sandbox could not run has no result, so it throws. */
async function controlRun(at, attempt, context, edited) {
    const { ending, detail, run } = await runAt(at, attempt, context, edited);
    if (ending === 'setup' || ending === 'cancelled')
        throw new Error(detail);
    return run.result;
}
async function runAt(at, { reproducer, stored, bare, unbuilt }, context, edited = []) {
    const outcome = await context.box.run({
        revision: (0,change_change/* revisionOf */.DT)(context.change.target, at === 'base' ? 'base' : 'head'),
        files: stored ? [] : reproducer.files,
        overwrites: stored ? reproducer.files : [],
        edits: edited,
        bare,
        unbuilt,
        command: reproducer.command,
        watchFor: reproducer.failureText.trim(),
        timeoutMs: context.settings.runTimeout * 1000,
        signal: context.signal,
    });
    const { result, output } = resultOf(outcome, reproducer);
    // Output goes to the model and into comments, so it is a way out for anything that the run could read.
    const run = { at, result, output: context.secrets.redact(output) };
    return { ending: outcome.ending, detail: outcome.detail, run };
}


/***/ }),

/***/ 58009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ unloadable),
/* harmony export */   o: () => (/* binding */ uncallable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87094);


/** Ways to break a program and keep its text, for control runs. A test that notices neither does not run the program. */
/** No language takes this, inside PHP's tags or outside them. */
const GARBAGE = '\n<?php )]} this file was made unloadable for a control run\n';
/** A statement that compiles, and crashes when it runs. Elsewhere, a call to a function that does not exist does. */
const CRASHES = new Map(Object.entries({
    go: 'panic("control run");',
    rs: 'if true { panic!() }',
    java: 'if (true) throw new Error();',
}));
const FUNCTION_HEAD = /^(?!\s*(?:\}|(?:if|else|for|while|switch|match|catch|try|with|using)\b)).*(?:\)[^;{}]*|=> *)\{(?=\s*$)/gm;
/** Undefined for a file that is not a program. */
function unloadable(path, text) {
    if (!(0,_change_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .V)(path) && !text.startsWith('#!'))
        return undefined;
    // A shell runs each line as it comes to it, and Perl and Ruby stop reading at `__END__`.
    const early = path.endsWith('sh') || /^#!.*sh\b|__END__/.test(text);
    return early ? text.replace(/^(#!.*)?/, `$1${GARBAGE}`) : text + GARBAGE;
}
/** The program still loads, but each of its functions crashes when it is called. */
function uncallable(path, text) {
    const language = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1);
    const crash = CRASHES.get(language) ?? 'crashForAControlRun();';
    let broken = text.replace(FUNCTION_HEAD, `$& ${crash}`);
    if (language === 'py')
        broken = text.replace(/^[ \t]*(?:async )?def [^]*?:[ \t]*\r?\n\s*?([ \t]+)(?=\S)/gm, `$&${crash}\n$1`);
    if (language === 'rb')
        broken = text.replace(/^\s*def [^=;#\n]*(?:\(.*\))?$/gm, `$&; ${crash}`);
    if (/^[cm]?[jt]sx?$/.test(language))
        broken = broken.replace(/=> (?!\{)/g, '=> crashForAControlRun() || ');
    return broken === text || !(0,_change_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .V)(path) ? unloadable(path, text) : broken;
}


/***/ }),

/***/ 88762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ additionsOf),
/* harmony export */   PR: () => (/* binding */ lostNames),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   bj: () => (/* binding */ definedIn),
/* harmony export */   br: () => (/* binding */ storedSite),
/* harmony export */   fx: () => (/* binding */ goneLines),
/* harmony export */   pK: () => (/* binding */ putBack),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _change_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87094);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81820);
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95133);
/* harmony import */ var _finding_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2894);
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35526);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25754);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28008);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67602);










/** The faulty lines of a proved bug: noting them, finding them again, and putting them back. */
/** A line less alike than this is no rewording of a faulty one. */
const ALIKE = 0.5;
const MOST_FILES = 100;
const DEFINITION = /\b(?:function\*?|def|fn|func(?: \([^)]*\))?|class) +([\w$]+)|^(?:export +)?(?:const|let|var) +([\w$]+)|exports\.([\w$]+)|^[ \t]+(?:[\w<>[\]]+ +)*([\w$]+)\([^()]*\) *\{/gm;
/** The lines that the finding quotes or blames, and those that its verified fix rewrites. */
async function siteOf(finding, { reproducer, fixVerified }, sources) {
    const { repo, change } = sources;
    const { file, side, causedBy } = finding;
    const read = async (path) => (await repo.read(change.target.head, path)) ?? '';
    const places = side === 'base' ? [] : [{ file, ...(0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_9__/* .spanOf */ .ee)(finding) }];
    if (causedBy)
        places.push({ file: causedBy.file, start: causedBy.line, end: causedBy.line });
    for (const edit of (fixVerified && reproducer?.fix) || []) {
        const before = await read((0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanPath */ .ts)(edit.file));
        const after = (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdit */ .HU)(before, edit);
        if (after.ok)
            places.push({ file: (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanPath */ .ts)(edit.file), ...(0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriteBetween */ .hY)(before, after.value) });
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
    const names = [...new Set(definedIn(await read(file)))].filter((name) => used.has(name));
    const inFunction = /^\s|=>/.test((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(await read(file))[finding.line - 1] ?? '');
    const additions = change.files.slice(0, MOST_FILES).map(additionsOf);
    return { revision: change.target.head, lines: [...lines.values()], names, inFunction, additions };
}
function definedIn(code) {
    return [...code.matchAll(DEFINITION)].map((match) => match.slice(1).join(''));
}
function additionsOf(file) {
    return (0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br)([file.path, (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .addedLines */ .u4)(file)]).slice(0, 8);
}
function storedSite(finding) {
    return (0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .factsOf */ .xS)(finding, 'tried').findLast(({ site }) => site)?.site ?? { revision: '', lines: [], names: [] };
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
            .map((row) => ({ ...row, likeness: (0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_8__/* .likeness */ .$R)(row.text, faulty.text.trim()) }))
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
    const needle = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutSpace */ .BB)(text);
    const own = (await sources.repo.read(sources.change.target.head, file)) ?? '';
    const others = programsOf(sources.change).filter(({ path }) => path !== file);
    const lines = [...own.split('\n'), ...others.flatMap((other) => (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .addedLines */ .u4)(other))];
    // A stored line has its secrets masked.
    const comparable = text.includes(_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__.MASK) ? sources.secrets.redact(lines.join('\n')).split('\n') : lines;
    return comparable.filter((line) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutSpace */ .BB)(line).includes(needle)).length;
}
/** Where a line of `file` may be now: there, or in a file that the change adds or renames. */
async function filesFor(file, { repo, change }) {
    const moved = programsOf(change).filter(({ status }) => status === 'added' || status === 'renamed');
    const paths = new Set([file, ...moved.map(({ path }) => path)]);
    return Promise.all([...paths].map(async (path) => ({ path, lines: (await repo.read(change.target.head, path))?.split('\n') ?? [] })));
}
function programsOf({ files }) {
    return files.filter(({ path }) => (0,_change_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .isProgram */ .V)(path) && !(0,_change_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(path));
}
function wordsOf(text) {
    return new Set(text.match(/[\w$]+/g));
}


/***/ }),

/***/ 79505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ inconclusive),
/* harmony export */   nE: () => (/* binding */ notRun),
/* harmony export */   xx: () => (/* binding */ readRuns)
/* harmony export */ });
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78296);

/** What a set of runs proves. A failure at head counts only beside a control that passes: the base, or the fix. */
function readRuns(runs, { fixEditsChange, baseDiffers } = {}) {
    if ((0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .twiceAtHead */ .Yf)(runs, 'pass')) {
        return { status: 'not-reproduced', fixVerified: false, reason: 'The reproducer passes on this change.' };
    }
    if (!(0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .twiceAtHead */ .Yf)(runs, 'fail')) {
        const flaky = new Set((0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsAt */ .MB)(runs, 'head')).size > 1;
        return inconclusive(flaky ? 'The runs at head disagree.' : 'The reproducer ended in an error at head.');
    }
    const [base] = (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsAt */ .MB)(runs, 'base');
    const fixVerified = (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsAt */ .MB)(runs, 'fixed')[0] === 'pass';
    if (base === 'pass')
        return { status: 'reproduced', origin: 'regression', fixVerified };
    if (!fixVerified)
        return inconclusive('No control passes: neither the base nor a fix.');
    if (base === 'error' || fixEditsChange)
        return { status: 'reproduced', origin: 'new-code', fixVerified };
    if (baseDiffers)
        return {
            status: 'reproduced',
            origin: 'new-code',
            fixVerified,
            reason: `${baseDiffers} So its failure says nothing.`,
        };
    return { status: 'pre-existing', fixVerified, reason: 'The base fails too, and the fix edits only untouched lines.' };
}
function notRun(reason) {
    return { status: 'not-run', fixVerified: false, runs: [], reason };
}
function inconclusive(reason) {
    return { status: 'inconclusive', fixVerified: false, reason };
}


/***/ }),

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, FailOn */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82948);






/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Of all that its reading rested on. Only a complete review gives one, and a later one may then keep the result. */
    digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It was not read again, and keeps the result of the commit `readAt`. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    readAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug.pick({ path: true })),
});
const FailOn = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']);
const Review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The gate under which the verdict was given. */
    failOn: FailOn.optional(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        /** Both sides, commits or not, as the facts of a finding name them in `at`. */
        range: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .TARGET_KINDS */ .aO).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The options `env` and `services`, where they were set, for `replay` too. */
    env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    services: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVICES */ .B)).optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        failOn: FailOn,
        comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The stages that had a model of their own. */
    models: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()).optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ }),

/***/ 28008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   ep: () => (/* binding */ locateAt),
/* harmony export */   lJ: () => (/* binding */ confirm),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34709);
/* harmony import */ var _change_notebook_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25788);
/* harmony import */ var _finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41541);
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35526);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25754);






/** Looks for a quote at the cited side, and then at the other. */
async function locate(citation, sources) {
    const side = citation.side ?? 'head';
    const other = side === 'head' ? 'base' : 'head';
    return (await locateAt(side, citation, sources)) ?? locateAt(other, citation, sources);
}
/** A citation that git confirms, with its true line and side. */
async function confirm(citation, sources) {
    return citation && (await locate(citation, sources))?.citation;
}
async function locateAt(side, citation, sources) {
    const { change, repo, secrets } = sources;
    const named = await realPath(citation.file, sources);
    const diff = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne)(change, named);
    const path = side === 'base' ? (diff?.oldPath ?? named) : (diff?.path ?? named);
    const text = (await repo.read((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .revisionOf */ .DT)(change.target, side), path)) ?? '';
    const lines = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text);
    const isTouched = (span) => diff !== undefined && (0,_finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .diffLinesIn */ .Kt)(diff, side, span).some(_finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq);
    // A model reads, and so quotes, a line with its secrets masked.
    const exact = findIn(path, text, citation.quote);
    const isMasked = exact.length === 0 && citation.quote.includes(_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__.MASK);
    const found = isMasked ? findIn(path, secrets.redact(text), secrets.redact(citation.quote)) : exact;
    // The same code can stand in several places: the cited one wins, then the nearest in the change, then the nearest.
    const spans = found.sort((a, b) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .distance */ .Io)(a, citation.line) - (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .distance */ .Io)(b, citation.line));
    const span = spans.find((each) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .distance */ .Io)(each, citation.line) === 0) ?? spans.find(isTouched) ?? spans[0];
    if (!span)
        return undefined;
    return {
        citation: { file: diff?.path ?? named, line: span.start, quote: citation.quote, side },
        code: lines[span.start - 1] ?? '',
        changed: isTouched(span),
    };
}
function findIn(path, text, quote) {
    return findInCells(path, text, quote) ?? (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text), quote);
}
/** A notebook's code is shown, and so quoted, without the escapes of its JSON. */
function findInCells(path, text, quote) {
    const script = (0,_change_notebook_js__WEBPACK_IMPORTED_MODULE_5__/* .scriptOf */ .F)((path.endsWith('.ipynb') && (0,_change_notebook_js__WEBPACK_IMPORTED_MODULE_5__/* .cellsOf */ .n)(text)) || []);
    const lineOf = (row) => script[row - 1]?.line ?? 1;
    const spans = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .findQuote */ .m5)(script.map((row) => row.text), quote);
    return spans.length > 0 ? spans.map(({ start, end }) => ({ start: lineOf(start), end: lineOf(end) })) : undefined;
}
/** The path that a model means, though it saw a part of it masked. The changed files have the first claim. */
async function realPath(cited, { change, repo, secrets }) {
    const named = cleanPath(cited);
    if (!named.includes(_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__.MASK))
        return named;
    const fits = (path) => secrets.redact(path) === named;
    const changed = change.files.flatMap(({ path, oldPath = path }) => [path, oldPath]);
    return changed.find(fits) ?? (await repo.list(change.target.head)).find(({ path }) => fits(path))?.path ?? named;
}
function cleanPath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/^\/+/, '');
}
function notFound({ file, quote }) {
    return `The quote ${JSON.stringify(quote.slice(0, 120))} does not stand in ${file}, at head or at base.`;
}


/***/ })

};
