export const id = 1661;
export const ids = [1661];
export const modules = {

/***/ 81820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   PF: () => (/* binding */ writtenRoleOf),
/* harmony export */   Vd: () => (/* binding */ isProgram),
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
/** Code that is loaded and run, as against data, markup and settings. */
function isProgram(path) {
    return /\.([cm]?[jt]sx?|py|rb|php|pl|pm|go|rs|java|kt|scala|cs|swift|c|cc|cpp|h|hpp|lua|exs?|dart|(ba|z)?sh)$/.test(path);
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
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35526);
/* harmony import */ var _stages_citations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28008);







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
        const path = (0,_stages_citations_js__WEBPACK_IMPORTED_MODULE_5__/* .cleanPath */ .ts)(edit.file);
        const before = tracked.has(path) ? await repo.read(head, path) : undefined;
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
            touchesChange ||= (0,_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .editsChange */ .az)(rewrite, diff) && !wasMoved(rewrite, before, change);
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
function editsTests(path, before, after) {
    if ((0,_change_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path) || RUNNER_CONFIG.test(path))
        return true;
    return TEST_PARTS.some(([file, part]) => file.test(path) && String(before.match(part)) !== String(after.match(part)));
}
/** Whether the rewritten lines, with their neighbours, only moved: the change deletes the same block elsewhere. */
function wasMoved({ start, end }, text, { files }) {
    const block = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutSpace */ .BB)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text)
        .slice(Math.max(start - 2, 0), end + 1)
        .join(''));
    return files.some((file) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutSpace */ .BB)((0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .deletedLines */ .Ht)(file).join('')).includes(block));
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
  y0: () => (/* binding */ resultIfUnloadable),
  D: () => (/* binding */ runAt),
  Ih: () => (/* binding */ runProof)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
// EXTERNAL MODULE: ./build/finding/proof.js
var proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/finding/quote.js
var quote = __webpack_require__(35526);
;// CONCATENATED MODULE: ./build/proof/base.js




/** The base is a control only when it runs as it really was: with its own paths and its own dependencies. */
/** Manifests and lock files whose packages the job installs once, for the head. Go, Cargo and Maven look up each side's own. */
const INSTALLED_FROM = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun|uv|poetry|pdm|pixi|Pipfile|Gemfile|composer)\.lock|bun\.lockb|(requirements|constraints)([\w.-]*|\/[\w.-]+)\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|Gemfile|composer\.json|[^/]+\.patch)$/;
/** Inputs of the generators that write into installed packages. */
const SCHEMA = /schema|openapi|swagger|(^|\/)models?\.(json|ya?ml)$|\.(prisma|proto|graphqls?|gql|thrift|avsc|xsd|wsdl|fbs|smithy)$/i;
/** A line that names a package with a version or a source, and not the project's own version or a script. */
const REQUIREMENT = /^(?!["']?version["']?\s*[:=]).*(\d|\*|latest|(file|link|workspace|git\w*):)/;
/** Why a failure at the base would say nothing, if it would not. */
function whyBaseDiffers({ change, settings, survey, }) {
    const edited = change.files.filter(({ status, role }) => status !== 'added' && role !== 'docs' && role !== 'test');
    const bumped = edited.find((file) => INSTALLED_FROM.test(file.path) && dropsRequirement(file));
    if (bumped)
        return `The base ran with the dependencies of this change, which edits ${bumped.path}.`;
    const schema = survey.installed && !settings.build && edited.find(({ path }) => SCHEMA.test(path));
    return schema ? `The base ran with whatever the job generated from this change's ${schema.path}.` : undefined;
}
/** A package that is only added leaves the base's own as they were. */
function dropsRequirement(file) {
    const plain = (text) => text.trim().replace(/,$/, '');
    const added = new Set((0,change/* addedLines */.u4)(file).map(plain));
    const lost = (0,change/* deletedLines */.Ht)(file)
        .map(plain)
        .filter((line) => !added.has(line));
    if (file.type === 'binary' || file.path.endsWith('.patch'))
        return true;
    // In a lock file, a dependency's version can be all that changes. The project's own stands near the top.
    const deep = /lock|shrinkwrap/.test(file.path) && (0,change/* changedLines */.MA)(file).some(({ baseLine = 0 }) => baseLine > 10);
    return lost.some((line) => REQUIREMENT.test(line) || (deep && /\d/.test(line)));
}
/** The reproducer as it would have been written for the base, where the files that the change moves lay elsewhere. */
function withBasePaths(reproducer, change) {
    const moves = change.files.flatMap((file) => {
        const from = file.oldPath ?? (file.status === 'added' ? sourceOf(file, change) : undefined);
        return from ? [{ now: file.path, from }] : [];
    });
    const translate = (text, folder) => {
        const names = new Map(moves.flatMap(({ now, from }) => spellings(now, folder).map((name, index) => [name, spellings(from, folder, now)[index]])));
        return text.replace(/\bfrom [\w.]+ import \w+$|\b(?:from|import) \w+(?![\w.])|[\w@./-]+/gm, (name) => names.get(name) ?? name);
    };
    return {
        ...reproducer,
        command: translate(reproducer.command, '.'),
        files: reproducer.files.map(({ path, content }) => ({ path, content: translate(content, external_node_path_.posix.dirname(path)) })),
    };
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
    const lines = (0,change/* addedLines */.u4)(file)
        .map(quote/* withoutSpace */.BB)
        .filter((line) => /\w/.test(line));
    const gave = (other) => {
        const lost = new Set((0,change/* deletedLines */.Ht)(other).map(quote/* withoutSpace */.BB));
        return lines.filter((line) => lost.has(line)).length > lines.length / 2;
    };
    const source = (0,roles/* isProgram */.Vd)(file.path) ? files.find(gave) : undefined;
    return source && (source.oldPath ?? source.path);
}

// EXTERNAL MODULE: ./build/proof/repair.js
var repair = __webpack_require__(92420);
;// CONCATENATED MODULE: ./build/proof/result.js
/** A run fails when it prints the failure text, whatever its exit code. Otherwise it passes only if it exits 0. */
function resultOf(outcome, reproducer) {
    const error = (why) => ({
        result: 'error',
        output: `${outcome.output.trimEnd()}\n[${why}]`.trimStart(),
    });
    if (outcome.ending !== 'exited')
        return error(`${outcome.ending}: ${outcome.detail ?? 'the run did not finish'}`);
    if (printsFailure(outcome.sightings, reproducer))
        return { result: 'fail', output: outcome.output };
    if (outcome.exitCode === 0)
        return { result: 'pass', output: outcome.output };
    if (outcome.sightings.length === 0)
        return error(`exit ${outcome.exitCode} without the failure text`);
    return error(`exit ${outcome.exitCode}; the failure text stands only in an echo of the reproducer's source`);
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

// EXTERNAL MODULE: ./build/proof/table.js
var table = __webpack_require__(79505);
;// CONCATENATED MODULE: ./build/proof/run.js









const MAX_REPRODUCER_BYTES = 200_000;
/** No language takes this, inside PHP's tags or outside them. */
const UNLOADABLE = '\n<?php )]} this file was made unloadable for a control run\n';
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
    const ran = [await runAt('head', attempt, context)];
    const runs = () => ran.map(({ run }) => run);
    const proofOf = (reading) => {
        const fault = ran.find(({ ending, run }) => ending === 'setup' || (ending === 'build' && run.at === 'head'));
        if (fault)
            return { ...(0,table/* inconclusive */.Ni)(fault.detail), reproducer, runs: runs(), obstacle: obstacleOf(fault) };
        const broken = ran.find(({ run }) => run.at === 'head' && run.result === 'error');
        const lacking = broken && context.survey.lacks.find(({ clue }) => clue.test(broken.run.output));
        return { ...reading, reproducer, runs: runs(), obstacle: lacking?.remedy };
    };
    const [first] = ran;
    if (first && first.ending !== 'exited') {
        return proofOf((0,table/* inconclusive */.Ni)(`The run at head did not finish: ${first.detail ?? first.ending}`));
    }
    ran.push(await runAt('head', attempt, context));
    if (!(0,proof/* twiceAtHead */.Yf)(runs(), 'fail'))
        return proofOf((0,table/* readRuns */.xx)(runs()));
    const atBase = { ...attempt, reproducer: withBasePaths(reproducer, context.change) };
    ran.push(await runAt('base', atBase, context));
    const fix = reproducer.fix?.length ? await (0,repair/* repair */.I)(reproducer.fix, context) : undefined;
    if (fix?.ok)
        ran.push(await runAt('fixed', attempt, context, fix.value.files));
    const reading = (0,table/* readRuns */.xx)(runs(), {
        fixEditsChange: fix?.ok && fix.value.editsChange,
        baseDiffers: whyBaseDiffers(context),
    });
    const fixed = fix?.ok && reading.fixVerified ? fix.value.files : undefined;
    const provedBefore = attempt.stored && attempt.finding?.proof?.origin;
    if (reading.status !== 'inconclusive' && !provedBefore && !(await runsCode(attempt, atBase, fixed, context))) {
        return proofOf((0,table/* inconclusive */.Ni)('The reproducer gives the same results when the code cannot be loaded, so it does not run it.'));
    }
    const unverified = fix && !fixed && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`;
    return proofOf({ ...reading, reason: (0,words/* present */.Eb)([reading.reason, unverified]).join(' ') || undefined });
}
function obstacleOf({ ending, detail, run }) {
    if (ending !== 'build')
        return `${detail} Run the review again.`;
    return `${detail} Mend the \`build\` command, or what it builds. It printed: ${(0,words/* excerpt */.Kb)(run.output, 4)}`;
}
/**
 * A test that only searches the source fails as before when the code cannot be loaded. So does a true test of code that
 * crashes while it loads, but that one then stops passing where it passed.
 */
async function runsCode(attempt, atBase, fixed, context) {
    const { finding } = attempt;
    if (!finding || !(0,roles/* isProgram */.Vd)(finding.file))
        return true;
    const paths = (0,words/* present */.Eb)([finding.file, finding.causedBy?.file, ...(fixed ?? []).map(({ path }) => path)]);
    if ((await resultIfUnloadable('head', attempt, paths, context)) !== 'fail')
        return true;
    if (fixed)
        return (await resultIfUnloadable('fixed', attempt, paths, context, fixed)) !== 'pass';
    const basePaths = paths.map((path) => (0,change/* changedFile */.Ne)(context.change, path)?.oldPath ?? path);
    const atBaseResult = await resultIfUnloadable('base', atBase, basePaths, context);
    return atBaseResult !== undefined && atBaseResult !== 'pass';
}
/** A run in which the programs among `paths` keep their text and cannot be loaded. Undefined if there is none. */
async function resultIfUnloadable(at, attempt, paths, context, edited = []) {
    const files = new Map(edited.map(({ path, content }) => [path, content]));
    const revision = (0,change/* revisionOf */.DT)(context.change.target, at === 'base' ? 'base' : 'head');
    let broken = false;
    for (const path of new Set(paths.filter(roles/* isProgram */.Vd))) {
        const text = files.get(path) ?? (await context.repo.read(revision, path));
        if (text === undefined)
            continue;
        // A shell runs each line as it comes to it, and Perl and Ruby stop reading at `__END__`.
        files.set(path, path.endsWith('sh') || text.includes('__END__') ? UNLOADABLE + text : text + UNLOADABLE);
        broken = true;
    }
    if (!broken)
        return undefined;
    // A build would fail on these files, whatever the test does.
    const unbuilt = { ...context, settings: { ...context.settings, build: undefined } };
    return controlRun(at, attempt, unbuilt, [...files].map(([path, content]) => ({ path, content })));
}
/** A control that the sandbox could not run has no result, so it throws. */
async function controlRun(at, attempt, context, edited) {
    const { ending, detail, run } = await runAt(at, attempt, context, edited);
    if (ending === 'setup' || ending === 'cancelled')
        throw new Error(detail);
    return run.result;
}
async function runAt(at, { reproducer, stored }, context, edited = []) {
    const outcome = await context.box.run({
        revision: (0,change/* revisionOf */.DT)(context.change.target, at === 'base' ? 'base' : 'head'),
        files: stored ? [] : reproducer.files,
        overwrites: stored ? [...edited, ...reproducer.files] : edited,
        build: context.settings.build,
        command: reproducer.command,
        watchFor: reproducer.failureText.trim(),
        timeoutMs: context.settings.runTimeout * 1000,
        signal: context.signal,
    });
    const { result, output } = resultOf(outcome, reproducer);
    // Output goes to the model and into comments, so it is a way out for anything that the run could read.
    const run = { at, result, output: await context.secrets.mask(output) };
    return { ending: outcome.ending, detail: outcome.detail, run };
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

/***/ 28008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ep: () => (/* binding */ locateAt),
/* harmony export */   lJ: () => (/* binding */ confirm),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34709);
/* harmony import */ var _finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41541);
/* harmony import */ var _finding_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35526);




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
    const diff = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne)(change, named);
    const path = side === 'base' ? (diff?.oldPath ?? named) : (diff?.path ?? named);
    const lines = (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)((await repo.read((0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .revisionOf */ .DT)(change.target, side), path)) ?? '');
    const isTouched = (span) => diff !== undefined && (0,_finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .diffLinesIn */ .Kt)(diff, side, span).some(_finding_anchor_js__WEBPACK_IMPORTED_MODULE_2__/* .isChanged */ .Hq);
    // A model reads, and so quotes, a line with its secrets masked.
    const exact = (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines, citation.quote);
    const found = exact.length > 0
        ? exact
        : (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .findQuote */ .m5)(lines.map((line) => secrets.redact(line)), citation.quote);
    // The same code can stand in several places: the cited one wins, then the nearest in the change, then the nearest.
    const spans = found.sort((a, b) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(a, citation.line) - (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(b, citation.line));
    const span = spans.find((each) => (0,_finding_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .distance */ .Io)(each, citation.line) === 0) ?? spans.find(isTouched) ?? spans[0];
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


/***/ })

};
