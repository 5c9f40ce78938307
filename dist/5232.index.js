export const id = 5232;
export const ids = [5232,7425];
export const modules = {

/***/ 71764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readStoredReview)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79168);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26067);





const MAX_MEGABYTES = 64;
const REMEDY = 'Name the review.json that a review wrote, or the folder that holds it.';
/** Reads `review.json`, given the file or its folder. */
async function readStoredReview(path) {
    const isFolder = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))?.isDirectory();
    const file = isFolder ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'review.json') : path;
    const data = await readJson(file);
    const version = data?.version;
    if (typeof version === 'number' && version > _core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_VERSION */ .M6) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is in format ${version}, and this release reads up to ${_core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_VERSION */ .M6}.`, 'Use the release of deep-review that wrote it, or a later one.');
    }
    const parsed = _core_review_js__WEBPACK_IMPORTED_MODULE_3__/* .Review */ .p_.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is not a review (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`, REMEDY);
}
async function readJson(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`There is no review at ${file}.`, REMEDY);
    if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is larger than ${MAX_MEGABYTES} MB, the limit for a stored review.`, REMEDY);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}.`, 'Check its permissions.', { cause: error });
    });
    try {
        return JSON.parse((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes) ?? '');
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${file} is not JSON, or is cut short.`, REMEDY, { cause: error });
    }
}


/***/ }),

/***/ 15232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _adapters_output_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71764);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18018);
/* harmony import */ var _core_proof_table_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26769);
/* harmony import */ var _options_resolve_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77425);
/* harmony import */ var _pipeline_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70679);
/* harmony import */ var _wiring_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40131);
/* harmony import */ var _wiring_sandbox_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89456);
/* harmony import */ var _wiring_secrets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74434);










const WORDS = { fail: 'FAILS ', pass: 'passes', error: 'ERROR ' };
/** Runs stored reproducers on the work tree as it is now. Exit 1 if one fails, and 3 if one gives no answer. */
function replayCommand(invocation, path, id) {
    return (0,_wiring_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .withRepository */ .B)(invocation, async (open) => {
        const { cwd, signal } = invocation;
        const review = await (0,_adapters_output_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .readStoredReview */ .c)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
        const replays = choose(review, id);
        if (replays.length === 0) {
            print(`This review holds no reproducer that showed a bug. Its verdict was ${review.disposition}.`);
            return review.complete ? 0 : 3;
        }
        const options = (0,_options_resolve_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveOptions */ .$)({ build: review.build, ...invocation.given, reproduce: true });
        const repository = await open();
        const target = await repository.pin({ kind: 'working-tree' });
        const sandbox = (0,_wiring_sandbox_js__WEBPACK_IMPORTED_MODULE_7__/* .lazySandbox */ .o)(invocation, { repository, options, untrusted: false });
        try {
            const box = await sandbox.open();
            if (!box.ok)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The reproducers cannot run here.', box.error);
            const bench = { box: box.value, change: { target }, settings: options, secrets: (0,_wiring_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .secretsOf */ .F)(invocation), signal };
            const results = new Set();
            for (const { finding, reproducer } of replays) {
                const { run } = await (0,_pipeline_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .runAt */ .D)('head', { reproducer, stored: true }, bench);
                results.add(run.result);
                print(describe(finding, run));
            }
            print(`Sandbox: ${box.value.level}.`);
            if (results.has('fail'))
                return 1;
            return results.has('error') ? 3 : 0;
        }
        finally {
            await sandbox.close();
        }
    });
}
function choose({ findings }, id) {
    const all = findings.flatMap((finding) => finding.proof?.reproducer ? [{ finding, reproducer: finding.proof.reproducer }] : []);
    if (id === undefined)
        return all.filter(({ finding }) => finding.status !== 'dismissed' && (0,_core_proof_table_js__WEBPACK_IMPORTED_MODULE_9__/* .hasShownBug */ .M4)(finding.proof));
    const named = all.filter(({ finding }) => finding.id === id);
    if (named.length > 0)
        return named;
    const ids = all.map(({ finding }) => finding.id).join(', ');
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`This review holds no reproducer with the id ${id}.`, ids ? `It has: ${ids}.` : 'It has none at all.');
}
function describe({ id, title }, { result, output }) {
    const line = `${WORDS[result]}  ${id}  ${(0,_core_inert_js__WEBPACK_IMPORTED_MODULE_3__.inert)(title, 'log-line')}`;
    return result === 'pass' ? line : `${line}\n${(0,_core_inert_js__WEBPACK_IMPORTED_MODULE_3__.inert)(output.trimEnd(), 'log').replace(/^/gm, '  | ')}`;
}
function print(text) {
    process.stdout.write(`${text}\n`);
}


/***/ }),

/***/ 40397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anchorWithFix),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Kt: () => (/* binding */ diffLinesIn),
/* harmony export */   dI: () => (/* binding */ anchorOf),
/* harmony export */   oz: () => (/* binding */ changedLineAt)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10988);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5054);


/** The lines of a file's diff that lie in `span`, on one side. */
function diffLinesIn(file, side, span) {
    return file.hunks.flatMap((hunk) => hunk.lines.filter((line) => {
        const number = side === 'head' ? line.headLine : line.baseLine;
        return number !== undefined && number >= span.start && number <= span.end;
    }));
}
/** Where an inline comment on a finding belongs: its own lines if the diff shows them, or else the line that caused it. */
function anchorOf(finding, change) {
    const own = (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.file);
    const lines = own ? diffLinesIn(own, finding.side ?? 'head', (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)(finding)) : [];
    const line = lines.find(isChanged) ?? lines[0];
    if (own && line)
        return anchorAt(own, line);
    const cause = finding.causedBy && (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(change, finding.causedBy.file);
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

/***/ 10988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Ne: () => (/* binding */ changedFile),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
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


/***/ }),

/***/ 26769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ hasShownBug),
/* harmony export */   MB: () => (/* binding */ resultsAt),
/* harmony export */   Yf: () => (/* binding */ twiceAtHead),
/* harmony export */   nE: () => (/* binding */ notRun),
/* harmony export */   xx: () => (/* binding */ readRuns)
/* harmony export */ });
function resultsAt(runs, at) {
    return runs.filter((run) => run.at === at).map((run) => run.result);
}
/** Whether the reproducer ran twice at head, both times with this result. */
function twiceAtHead(runs, result) {
    const results = resultsAt(runs, 'head');
    return results.length >= 2 && results.every((each) => each === result);
}
/** Only a reproducer that once failed says anything by passing. */
function hasShownBug(proof) {
    return proof?.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'));
}
/** What a set of runs proves. A failure at head counts only beside a control that passes: the base, or the fix. */
function readRuns(runs, fixEditsChange) {
    if (twiceAtHead(runs, 'pass')) {
        return { status: 'not-reproduced', fixVerified: false, reason: 'The reproducer passes on this change.' };
    }
    if (!twiceAtHead(runs, 'fail')) {
        const flaky = new Set(resultsAt(runs, 'head')).size > 1;
        return inconclusive(flaky ? 'The runs at head disagree.' : 'The reproducer ended in an error at head.');
    }
    const [base] = resultsAt(runs, 'base');
    const fixVerified = resultsAt(runs, 'fixed')[0] === 'pass';
    if (base === 'pass')
        return { status: 'reproduced', origin: 'regression', fixVerified };
    if (!fixVerified)
        return inconclusive('No control passes: neither the base nor a fix.');
    if (base === 'error' || fixEditsChange)
        return { status: 'reproduced', origin: 'new-code', fixVerified };
    return { status: 'pre-existing', fixVerified, reason: 'The base fails too, and the fix edits only untouched lines.' };
}
function notRun(reason) {
    return { status: 'not-run', fixVerified: false, runs: [], reason };
}
function inconclusive(reason) {
    return { status: 'inconclusive', fixVerified: false, reason };
}


/***/ }),

/***/ 5054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ withoutSpace),
/* harmony export */   Io: () => (/* binding */ distance),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   m5: () => (/* binding */ findQuote),
/* harmony export */   om: () => (/* binding */ sameCode)
/* harmony export */ });
const MAX_OCCURRENCES = 10_000;
function withoutSpace(text) {
    return text.replace(/\s+/g, '');
}
/** Every place where `quote` stands in `lines`, white space aside. */
function findQuote(lines, quote) {
    const needle = withoutSpace(quote);
    if (needle === '')
        return [];
    const packed = lines.map(withoutSpace);
    const haystack = packed.join('');
    let length = 0;
    const ends = packed.map((line) => (length += line.length));
    const spans = [];
    let first = 0;
    for (let at = haystack.indexOf(needle); at !== -1 && spans.length < MAX_OCCURRENCES;) {
        first = lineAt(ends, at, first);
        spans.push({ start: first + 1, end: lineAt(ends, at + needle.length - 1, first) + 1 });
        at = haystack.indexOf(needle, ends[first]);
    }
    return spans;
}
function lineAt(ends, offset, from) {
    let index = from;
    while ((ends[index] ?? Infinity) <= offset)
        index++;
    return index;
}
function distance(span, line) {
    return Math.max(span.start - line, line - span.end, 0);
}
/** The lines that a checked citation covers. */
function spanOf({ line, quote }) {
    return { start: line, end: line + quote.trim().split('\n').length - 1 };
}
/** Whether two citations quote the same code. A faulty line is no evidence that it was mended, or that it was meant. */
function sameCode(a, b) {
    const sameSide = (a.side ?? 'head') === (b.side ?? 'head');
    return a.file === b.file && sameSide && withoutSpace(a.quote) === withoutSpace(b.quote);
}


/***/ }),

/***/ 32723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   PF: () => (/* binding */ writtenRoleOf),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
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
]);
/** Only at the root, since deeper down `vendor` is as often a word of the business. */
const VENDORED = [/^(vendor|third[_-]?party)\//, /(^|\/)(node_modules|bower_components)\//];
const GENERATED = [/\.min\.(js|css)$/, /\.([cm]?js|css)\.map$/, /\.pb\.(go|cc|h)$/, /_pb2(_grpc)?\.pyi?$/];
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
/** What a path's name suggests. A name alone never keeps a file from being read. */
function roleOf(path) {
    if (matches(path, VENDORED))
        return 'vendored';
    if (LOCK_FILES.has(path.slice(path.lastIndexOf('/') + 1)))
        return 'lock';
    return matches(path, GENERATED) ? 'generated' : writtenRoleOf(path);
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
/** Tests, mocks and fixtures. */
function isTestPath(path) {
    return matches(path, TESTS);
}
function matches(path, patterns) {
    return patterns.some((pattern) => pattern.test(path));
}


/***/ }),

/***/ 77425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ resolveOptions)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21818);


/** What the operator gave beats the config file, which beats the defaults. */
function resolveOptions(given, config = {}) {
    const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined);
    const options = { ..._schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Options */ .JY.parse({}), ...Object.fromEntries(set) };
    if (options.fix && !options.reproduce) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The fix loop checks its work with reproducers, and `reproduce` is off.', 'Turn `reproduce` on, or `fix` off.');
    }
    return options;
}


/***/ }),

/***/ 42933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ep: () => (/* binding */ locateAt),
/* harmony export */   lJ: () => (/* binding */ confirm),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_anchor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40397);
/* harmony import */ var _core_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10988);
/* harmony import */ var _core_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5054);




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
    const named = cleanPath(citation.file);
    const diff = (0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne)(change, named);
    const path = side === 'base' ? (diff?.oldPath ?? named) : (diff?.path ?? named);
    const lines = (0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)((await repo.read((0,_core_change_js__WEBPACK_IMPORTED_MODULE_1__/* .revisionOf */ .DT)(change.target, side), path)) ?? '');
    const isTouched = (span) => diff !== undefined && (0,_core_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .diffLinesIn */ .Kt)(diff, side, span).some(_core_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq);
    // A model reads, and so quotes, a line with its secrets masked.
    const exact = (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines, citation.quote);
    const found = exact.length > 0
        ? exact
        : (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines.map((line) => secrets.redact(line)), citation.quote);
    // The same code can stand in several places: the cited one wins, then the nearest in the change, then the nearest.
    const spans = found.sort((a, b) => (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(a, citation.line) - (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(b, citation.line));
    const span = spans.find((each) => (0,_core_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(each, citation.line) === 0) ?? spans.find(isTouched) ?? spans[0];
    if (!span)
        return undefined;
    return {
        citation: { file: diff?.path ?? named, line: span.start, quote: citation.quote, side },
        code: lines[span.start - 1] ?? '',
        changed: isTouched(span),
    };
}
function cleanPath(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/^\/+/, '');
}
function notFound({ file, quote }) {
    return `The quote ${JSON.stringify(quote.slice(0, 120))} does not stand in ${file}, at head or at base.`;
}


/***/ }),

/***/ 8163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ repair)
});

// EXTERNAL MODULE: ./build/core/anchor.js
var core_anchor = __webpack_require__(40397);
// EXTERNAL MODULE: ./build/core/change.js
var core_change = __webpack_require__(10988);
;// CONCATENATED MODULE: ./build/core/edits.js

function applyEdit(text, edit) {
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
    const old = (0,core_change/* splitLines */.uz)(before);
    const now = (0,core_change/* splitLines */.uz)(after);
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
    const added = (0,core_change/* changedLines */.MA)(file).some(({ headLine }) => headLine && headLine >= first && headLine <= last);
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

// EXTERNAL MODULE: ./build/core/roles.js
var roles = __webpack_require__(32723);
// EXTERNAL MODULE: ./build/pipeline/citations.js
var citations = __webpack_require__(42933);
;// CONCATENATED MODULE: ./build/pipeline/repair.js





const RUNNER_CONFIG = /(^|\/)(conftest\.py|pytest\.ini|tox\.ini|\.mocharc\.\w+|(jest|vitest|ava|karma|playwright)\.conf(ig)?\.\w+)$/;
/** The parts of other files that are tests, or that say which tests run. */
const TEST_PARTS = [
    [/\.rs$/, /#\[(?:cfg\(test\)|test)\][\s\S]*/],
    [/(^|\/)package\.json$/, /"(?:pre|post)?test[\w:-]*"\s*:.*/g],
    [/(^|\/)(pyproject\.toml|setup\.cfg)$/, /^\[tool[.:]pytest.*(?:\r?\n(?!\[).*)*/m],
    [/(^|\/)pom\.xml$/, /<(?:skipTests|maven\.test\.\w+|testFailureIgnore)>.*/g],
];
/** Applies a fix, which may edit only tracked files that are not tests: otherwise it could pass by weakening its judge. */
async function repair(edits, { repo, change }) {
    const { head } = change.target;
    const tracked = new Set((await repo.list(head)).flatMap((entry) => (entry.type === 'file' ? [entry.path] : [])));
    const texts = new Map();
    let touchesChange = false;
    for (const edit of edits) {
        const path = (0,citations/* cleanPath */.ts)(edit.file);
        const before = tracked.has(path) ? await repo.read(head, path) : undefined;
        if (before === undefined)
            return { ok: false, error: `${path} is not a tracked text file.` };
        const edited = applyEdit(texts.get(path)?.after ?? before, edit);
        if (!edited.ok)
            return edited;
        if (editsTests(path, before, edited.value))
            return { ok: false, error: `A fix may not edit tests, as it does in ${path}.` };
        texts.set(path, { before, after: edited.value });
        const alone = applyEdit(before, edit);
        const diff = (0,core_change/* changedFile */.Ne)(change, path);
        if (diff && alone.ok && alone.value !== before)
            touchesChange ||= editsChange(rewriteBetween(before, alone.value), diff);
    }
    const changed = [...texts].filter(([, { before, after }]) => before !== after);
    const [only] = changed;
    if (!only)
        return { ok: false, error: 'The edits change nothing.' };
    const diff = changed.length === 1 ? (0,core_change/* changedFile */.Ne)(change, only[0]) : undefined;
    const anchor = diff && (0,core_anchor/* anchorWithFix */.D8)(diff, rewriteBetween(only[1].before, only[1].after));
    const files = changed.map(([path, { after }]) => ({ path, content: after }));
    return { ok: true, value: { files, editsChange: touchesChange, anchor } };
}
function editsTests(path, before, after) {
    if ((0,roles/* isTestPath */.MQ)(path) || RUNNER_CONFIG.test(path))
        return true;
    return TEST_PARTS.some(([file, part]) => file.test(path) && String(before.match(part)) !== String(after.match(part)));
}


/***/ }),

/***/ 70679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x5: () => (/* binding */ refusal),
  D: () => (/* binding */ runAt),
  Y_: () => (/* binding */ tryOut)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/proof-table.js
var proof_table = __webpack_require__(26769);
;// CONCATENATED MODULE: ./build/core/run-result.js
/** A run fails when it exits non-zero and prints the failure text, passes when it exits 0, and is an error otherwise. */
function resultOf(outcome, reproducer) {
    const error = (why) => ({
        result: 'error',
        output: `${outcome.output.trimEnd()}\n[${why}]`.trimStart(),
    });
    if (outcome.ending !== 'exited')
        return error(`${outcome.ending}: ${outcome.detail ?? 'the run did not finish'}`);
    if (outcome.exitCode === 0)
        return { result: 'pass', output: outcome.output };
    if (outcome.sightings.length === 0)
        return error(`exit ${outcome.exitCode} without the failure text`);
    if (!printsFailure(outcome.sightings, reproducer)) {
        return error(`exit ${outcome.exitCode}; the failure text stands only in an echo of the reproducer's source`);
    }
    return { result: 'fail', output: outcome.output };
}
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

// EXTERNAL MODULE: ./build/pipeline/repair.js + 1 modules
var repair = __webpack_require__(8163);
;// CONCATENATED MODULE: ./build/pipeline/trial.js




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
/** Runs a reproducer twice at head and, if it fails both times, at the merge base and with its fix. */
async function tryOut(attempt, bench) {
    const { reproducer } = attempt;
    const first = await runAt('head', attempt, bench);
    if (first.ending !== 'exited') {
        const reason = `The run at head did not finish: ${first.detail ?? first.ending}`;
        return { status: 'inconclusive', fixVerified: false, reproducer, runs: [first.run], reason };
    }
    const runs = [first.run, (await runAt('head', attempt, bench)).run];
    if (!(0,proof_table/* twiceAtHead */.Yf)(runs, 'fail'))
        return { ...(0,proof_table/* readRuns */.xx)(runs, false), reproducer, runs };
    runs.push((await runAt('base', attempt, bench)).run);
    const fix = reproducer.fix?.length ? await (0,repair/* repair */.I)(reproducer.fix, bench) : undefined;
    if (fix?.ok)
        runs.push((await runAt('fixed', attempt, bench, fix.value.files)).run);
    const reading = (0,proof_table/* readRuns */.xx)(runs, fix?.ok === true && fix.value.editsChange);
    const unverified = fix && !reading.fixVerified && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`;
    return { ...reading, reproducer, runs, reason: [reading.reason, unverified].filter(Boolean).join(' ') || undefined };
}
async function runAt(at, { reproducer, stored }, bench, fixed = []) {
    const { target } = bench.change;
    const outcome = await bench.box.run({
        revision: at === 'base' ? target.base : target.head,
        files: stored ? [] : reproducer.files,
        overwrites: stored ? [...fixed, ...reproducer.files] : fixed,
        build: bench.settings.build,
        command: reproducer.command,
        watchFor: reproducer.failureText.trim(),
        timeoutMs: bench.settings.runTimeout * 1000,
        signal: bench.signal,
    });
    const { result, output } = resultOf(outcome, reproducer);
    // Output goes to the model and into comments, so it is a way out for anything that the run could read.
    await bench.secrets.scan('output.txt', output);
    return { ending: outcome.ending, detail: outcome.detail, run: { at, result, output: bench.secrets.redact(output) } };
}


/***/ }),

/***/ 89456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ lazySandbox)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1927);


/** The sandbox that the options allow for this code, opened when it is first needed. */
function lazySandbox(invocation, { repository, options, untrusted }) {
    const { env, host } = invocation;
    const refusal = refusalOf(options, untrusted);
    let opening;
    const open = async () => {
        if (refusal)
            return { ok: false, error: refusal };
        const { openSandbox } = await Promise.all(/* import() */[__webpack_require__.e(9260), __webpack_require__.e(234)]).then(__webpack_require__.bind(__webpack_require__, 30234));
        const { sandbox: wanted, sudo, build } = options;
        return openSandbox({
            checkout: repository.checkout,
            env,
            untrusted,
            wanted,
            sudo,
            build,
            hide: [(0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .outOf */ .G)(invocation)],
        });
    };
    return {
        wanted: refusal === undefined,
        open: () => (opening ??= open()),
        async close() {
            try {
                const opened = await opening;
                if (opened?.ok)
                    await opened.value.close();
            }
            catch (error) {
                host.warn(`The sandbox's files could not be removed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`);
            }
        },
    };
}
function refusalOf({ reproduce, runUntrusted }, untrusted) {
    if (!reproduce)
        return '`reproduce` is off.';
    if (untrusted && !runUntrusted)
        return "The code is a fork's, and runs only with `run-untrusted`.";
    return undefined;
}


/***/ })

};
