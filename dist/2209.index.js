export const id = 2209;
export const ids = [2209];
export const modules = {

/***/ 39260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ lazySandbox)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83300);


/** The sandbox that the options allow for this code, opened when it is first needed. */
function lazySandbox(invocation, { repository, options, target, untrusted }) {
    const { env, host } = invocation;
    const refusal = refusalOf(options, untrusted);
    let opening;
    const open = async () => {
        if (refusal)
            return { ok: false, error: refusal };
        const { openSandbox } = await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9337), __webpack_require__.e(5638), __webpack_require__.e(341)]).then(__webpack_require__.bind(__webpack_require__, 10341));
        const { sandbox: wanted, sudo, build, services } = options;
        const { checkout } = repository;
        const setup = { target, install: options.install === 'auto', services, build, variables: options.env };
        return openSandbox({ checkout, env, untrusted, wanted, sudo, ...setup, hide: [(0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .outOf */ .G)(invocation)] });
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
                host.warn(`The sandbox's files could not be removed: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`);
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


/***/ }),

/***/ 50898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readRequested),
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _options_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47135);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17012);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39789);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84188);








async function readRequested(invocation, repository) {
    const { given, target, mode } = invocation;
    const named = mode ? { kind: mode } : target === undefined ? undefined : await (await repository()).interpret(target);
    const pr = named?.kind === 'pull-reference' ? named.reference : given.pr;
    const located = await (0,_forge_js__WEBPACK_IMPORTED_MODULE_6__/* .locatePull */ ._I)(invocation, { ...given, pr }, async () => (await repository()).remoteUrl());
    if (!named || named.kind === 'pull-reference')
        return located;
    // A target of its own takes the place of the job's pull request, and nothing is posted there.
    const request = named.kind === 'branch' ? { ...named, base: given.base ?? named.base } : named;
    const job = { ...located.job, skip: undefined, pull: undefined, address: undefined };
    return { job, request, inFork: located.job.pull?.fork };
}
async function resolveTarget(invocation, requested, repository) {
    const { given, cwd } = invocation;
    const { job, forge } = requested;
    const pull = job.pull ? await withPresentBase(job.pull, requested, invocation) : await forge?.pull();
    const refs = { base: given.base, head: given.head };
    const usual = pull
        ? { kind: 'pull', pull, ...refs }
        : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs };
    const target = await repository.pin(requested.request ?? usual, job.access);
    const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path);
    const config = await (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .readConfig */ .X)(rootNames, (name) => repository.readBytes(target.trusted, name), (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOriginOf */ .W)(target));
    const options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given, config);
    const untrusted = pull?.fork === true || requested.inFork === true;
    if (untrusted && options.sandbox === 'unconfined') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w("`sandbox: unconfined` is refused for a fork's code.", 'Use `sandbox: auto` for this pull request.');
    }
    return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) };
}
const ASK_FOR_BASE_MS = 10_000;
/**
 * A pull request can be given another base after its event. The event's base stands only if the forge does not answer,
 * as for a token that may read nothing but the code.
 */
async function withPresentBase(pull, { job, forge }, { host }) {
    const asked = forge?.pull().catch(() => undefined);
    const now = await Promise.race([asked, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(ASK_FOR_BASE_MS, undefined, { ref: false })]);
    if (!now && job.rerun) {
        host.warn(`The pull request could not be read, so its base is taken to be ${pull.baseBranch}, as when this job first ran. ` +
            'If that has changed, grant `pull-requests: read` or push a commit.');
    }
    return { ...pull, baseBranch: now?.baseBranch ?? pull.baseBranch };
}
const MAX_INTENT_BYTES = 1_000_000;
/** What the operator gave as `brief` or `spec`: the text itself, or a file that holds it. */
async function statedIntent({ brief, spec }, cwd) {
    const given = Object.entries({ brief, spec }).filter((entry) => entry[1] !== undefined);
    if (given.length === 0)
        return undefined;
    const texts = await Promise.all(given.map(([option, value]) => textOrFile(option, value, cwd)));
    return { source: brief === undefined ? 'spec' : 'brief', text: texts.join('\n\n') };
}
async function textOrFile(option, value, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, value);
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined);
    const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`;
    if (!found?.isFile()) {
        if (/^\S+\.(md|txt|rst|adoc)$/i.test(value))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${option}: there is no file ${value}.`, remedy);
        return value;
    }
    const text = found.size <= MAX_INTENT_BYTES ? (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path)) : undefined;
    if (text === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${option}: ${value} is too large, or is not text.`, remedy);
    return text;
}


/***/ }),

/***/ 35497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LF: () => (/* binding */ pathText),
/* harmony export */   Ry: () => (/* binding */ behind),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   VK: () => (/* binding */ tagged)
/* harmony export */ });
/**
 * Text that others wrote stays text. Each of its lines stands behind a gutter, so only our own tags begin a line, and
 * a look-alike of one is broken by a space. Only white space is added, which the check of a quote ignores.
 */
const OUR_TAGS = /<(?=task\s+name|\/task\s*>|\/?(?:changed-files?|stated-intent|project-rules|related-code|imported-packages|earlier-findings|lock-extract|design-blueprint)\b)/gi;
/** Git counts none of these as a line's end, but some compilers do, so code could hide behind a comment. */
const LINE_BREAKS = /\r\n|[\n\r\v\f\u2028\u2029]/;
function behind(gutter, text) {
    const lines = text.replace(OUR_TAGS, '< ').split(LINE_BREAKS);
    return lines.map((line) => `${gutter} ${line}`.trimEnd()).join('\n');
}
function quoted(text) {
    return behind('>', text.trim());
}
/** For a name or a title inside one of our own lines. */
function oneLine(text) {
    return text.replace(/\s+/g, ' ').replace(OUR_TAGS, '< ').trim();
}
/** A plain path stands as it is, and any other as a JSON string. */
function pathText(path) {
    return /^[\p{L}\p{N}_./@+[\]()$-]+$/u.test(path) ? path : literal(path);
}
function tagged(tag, body, attributes = {}) {
    const pairs = Object.entries(attributes).flatMap(([key, value]) => (value ? [` ${key}=${literal(value)}`] : []));
    return `<${tag}${pairs.join('')}>\n${body}\n</${tag}>`;
}
function literal(text) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(/[<>\u2028\u2029]/g, escape);
}
/** Never leaves half of a surrogate pair, which the API refuses. */
function clip(text, length) {
    return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}


/***/ }),

/***/ 86644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ plan)
});

// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/code/codebase.js
var codebase = __webpack_require__(45926);
// EXTERNAL MODULE: ./build/agent/tokens.js
var agent_tokens = __webpack_require__(9410);
;// CONCATENATED MODULE: ./build/stages/context/allowance.js

/** The tools, the system prompt and a task's own text. */
const OVERHEAD = 6000;
/** Of what is left; the rest is for tool results and the reply. */
const CONTEXT_SHARE = 0.6;
/** More changed code than this is skimmed rather than read, however large the window. */
const CAREFUL_READING = 64_000;
const SMALLEST = 1000;
function allowanceFor(contextTokens) {
    const total = Math.max(SMALLEST, Math.floor((contextTokens - OVERHEAD) * CONTEXT_SHARE));
    const share = (part, most) => Math.min(most, Math.floor(total * part));
    return {
        total,
        views: share(0.55, CAREFUL_READING),
        listing: share(0.13, 30_000),
        rules: share(0.12, 20_000),
        prose: share(0.05, 10_000),
        related: share(0.08, 9000),
    };
}
/** The leading lines that fit. */
function linesWithin(lines, tokens) {
    let left = tokens;
    const end = lines.findIndex((line) => {
        left -= (0,agent_tokens/* estimateTokens */.bP)(`${line}\n`);
        return left < 0;
    });
    return end < 0 ? lines : lines.slice(0, end);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/stages/context/quoting.js
var quoting = __webpack_require__(35497);
;// CONCATENATED MODULE: ./build/stages/context/background.js






/** The tokens of the tags around a rules file. */
const RULES_FRAME = 40;
/** For the names of the files that are left out for one reason. */
const MOST_FOR_A_REASON = 500;
function background(change, paths, memory, allowance) {
    const cut = [];
    const fit = (name, text, tokens) => {
        const size = (0,agent_tokens/* estimateTokens */.bP)((0,quoting/* quoted */.TL)(text));
        if (size <= tokens)
            return (0,quoting/* quoted */.TL)(text);
        cut.push(name);
        return `${(0,quoting/* quoted */.TL)((0,quoting/* clip */.$Q)(text, Math.floor((text.length * tokens) / size)))}\n… (cut here)`;
    };
    const { intent, blueprint } = change;
    const { kept: rules, dropped } = rulesFor(change.rules, paths, allowance.rules);
    const sizes = rules.map((file) => (0,agent_tokens/* estimateTokens */.bP)((0,quoting/* quoted */.TL)(file.text)));
    const shares = fairShares(sizes, allowance.rules - rules.length * RULES_FRAME);
    const blocks = [
        intent &&
            (0,quoting/* tagged */.VK)('stated-intent', fit('the stated intent', intent.text, allowance.prose), { source: intent.source }),
        ...rules.map(({ path, text, folders }, index) => (0,quoting/* tagged */.VK)('project-rules', fit(path, text, shares[index] ?? 0), { path, binds: folders.join(' ') })),
        blueprint &&
            (0,quoting/* tagged */.VK)('design-blueprint', fit(blueprint.path, blueprint.text, allowance.prose), { path: blueprint.path }),
        earlierFindings(change, paths, memory, allowance.prose),
    ];
    const gaps = [
        cut.length > 0 && `Only the start of ${(0,words/* someOf */.yU)(cut)} was shown to the model: there is too much for the context.`,
        dropped.length > 0 &&
            `There are too many rules files for the context, so ${(0,words/* someOf */.yU)(dropped)} did not reach the model.`,
    ].filter((gap) => gap !== false);
    return { blocks: blocks.filter((block) => block !== undefined), gaps };
}
/** The rules that bind some of `paths`: each text once, and no more files than can each show something. */
function rulesFor(all, paths, tokens) {
    const byText = new Map();
    for (const { path, text, folder = external_node_path_.posix.dirname(path) === '.' ? '' : `${external_node_path_.posix.dirname(path)}/` } of all) {
        if (folder && ![...paths].some((each) => each.startsWith(folder)))
            continue;
        const binding = byText.get(text.trim()) ?? { path, text, folders: [] };
        byText.set(text.trim(), binding);
        if (!binding.folders.some((each) => each === './' || folder.startsWith(each)))
            binding.folders.push(folder || './');
    }
    const [bindings, most] = [[...byText.values()], Math.floor(tokens / (2 * RULES_FRAME))];
    return { kept: bindings.slice(0, most), dropped: bindings.slice(most).map(({ path }) => path) };
}
/** Short texts get all they need, and the long ones share the rest. */
function fairShares(sizes, total) {
    const shares = [...sizes];
    let left = total;
    const ascending = [...sizes.entries()].sort((a, b) => a[1] - b[1]);
    for (const [rank, [index, size]] of ascending.entries()) {
        shares[index] = Math.min(size, Math.floor(left / (sizes.length - rank)));
        left -= shares[index];
    }
    return shares;
}
function earlierFindings(change, paths, memory, tokens) {
    const changed = new Set(change.files.map((file) => file.path));
    const concernsShard = ({ file }) => paths.has(file) || !changed.has(file);
    const findings = (memory.previous?.findings ?? []).filter((finding) => finding.status !== 'dropped');
    const lines = findings.filter(concernsShard).map((finding) => {
        const last = memory.dismissals.findLast(({ id, lesserOnly, moot }) => id === finding.id && !lesserOnly && !moot);
        const dismissal = last?.reopens ? undefined : (last ?? finding.dismissal);
        const state = dismissal
            ? `dismissed by a maintainer (${(0,quoting/* clip */.$Q)(dismissal.reason, 200)})`
            : finding.dismissal
                ? 'open'
                : finding.status;
        return `- ${(0,quoting/* pathText */.LF)(finding.file)}:${finding.line} ${(0,quoting/* oneLine */.TN)(`${state}: ${(0,quoting/* clip */.$Q)(finding.title, 300)}`)}`;
    });
    return lines.length > 0 ? (0,quoting/* tagged */.VK)('earlier-findings', linesWithin(lines, tokens).join('\n')) : undefined;
}
/** Every changed file, so that no lens takes a file that it was not shown for a missing one. */
function fileList(change, shown, { omitted, carried }, tokens) {
    const own = change.files.filter((file) => shown.has(file.path) && !omitted.has(file.path));
    const left = change.files.filter((file) => omitted.has(file.path));
    const elsewhere = change.files.filter((file) => !shown.has(file.path) && !omitted.has(file.path));
    const reasonOf = (file) => (0,quoting/* oneLine */.TN)(omitted.get(file.path)?.reason ?? '');
    const reasoned = [...new Set(left.map(reasonOf))].flatMap((reason) => {
        const files = left.filter((file) => reasonOf(file) === reason);
        // A lens that is not told of a deleted file would take its importers for sound.
        return namesOf(files, describe, files[0]?.summary === 'outline' ? tokens / 4 : MOST_FOR_A_REASON, `: ${reason}`);
    });
    const omissions = section('Not shown:', linesWithin(reasoned, elsewhere.length > 0 ? tokens / 2 : tokens));
    const rest = tokens - (0,agent_tokens/* estimateTokens */.bP)(omissions.join('\n'));
    const lines = [
        ...own.map((file) => `- ${describe(file)}`),
        ...omissions,
        ...section(carried.size > 0
            ? 'Changed too, and reviewed already or by others. Read them with the tools before you call anything missing:'
            : 'Changed too, and shown to other reviewers:', namesOf(elsewhere, (file) => (0,quoting/* pathText */.LF)(file.path), rest)),
    ];
    return (0,quoting/* tagged */.VK)('changed-files', lines.join('\n'));
}
function describe(file) {
    const lines = (0,change_change/* changedLines */.MA)(file);
    const added = lines.filter((line) => line.kind === 'added').length;
    const facts = [
        file.oldPath ? `renamed from ${(0,quoting/* pathText */.LF)(file.oldPath)}` : file.status,
        lines.length > 0 && `+${added} -${lines.length - added}`,
        file.type !== 'text' && file.type,
        file.note && (0,quoting/* oneLine */.TN)(file.note),
    ];
    return `${(0,quoting/* pathText */.LF)(file.path)} (${facts.filter(Boolean).join(', ')})`;
}
function section(title, lines) {
    return lines.length > 0 ? [title, ...lines] : [];
}
/** A list that would crowd out the code shrinks to its directories. */
function namesOf(files, name, tokens, ending = '') {
    const lines = files.map((file) => `- ${name(file)}${ending}`);
    if (linesWithin(lines, tokens).length === lines.length)
        return lines;
    const counts = new Map();
    for (const directory of files.map((file) => external_node_path_.posix.dirname(file.path))) {
        counts.set(directory, (counts.get(directory) ?? 0) + 1);
    }
    const directories = [...counts].map(([directory, count]) => `- ${count} in ${(0,quoting/* pathText */.LF)(directory)}/${ending}`);
    return [`(${files.length} files, too many to name; use list_files.)`, ...linesWithin(directories, tokens)];
}

// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/cached.js
var cached = __webpack_require__(71608);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/code/manifests.js

/** Reads by a pattern whose groups are the name and the version. */
const matching = (pattern) => (text) => [...text.matchAll(pattern)].map(([, name = '', version = '']) => ({ name, version: version.trim() }));
function at(value, ...keys) {
    return keys.reduce((inner, key) => inner?.[key], value);
}
/** A table of `name: version` or `name: { version }`. */
function table(value) {
    return Object.entries(value ?? {}).map(([name, entry]) => {
        const version = typeof entry === 'string' ? entry : at(entry, 'version');
        return { name, version: typeof version === 'string' ? version : '' };
    });
}
const tables = (value, paths) => paths.flatMap((path) => table(at(value, ...path.split('.'))));
const json = (...paths) => (text) => tables(JSON.parse(text), paths);
const tomlLock = matching(/^name = "(.+)"\r?\nversion = "(.+)"/gm);
const requirements = matching(/^([A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *([<>=!~][^;#\\\n]*)/gm);
/** A workspace's own copy of a package comes before the shared one. */
const npmLock = (text, folder) => {
    const all = tables(JSON.parse(text), ['packages', 'dependencies']);
    const under = (prefix) => all.flatMap(({ name, version }) => (name.startsWith(prefix) ? { name: name.slice(prefix.length), version } : []));
    const own = under(`${folder}/node_modules/`);
    return [...own, ...[...under('node_modules/'), ...all].filter(({ name }) => !own.some((it) => it.name === name))];
};
const pnpmLock = (text, folder) => {
    const importers = text.split(/^(?= {2}\S.*:\r?$)/m);
    const own = importers.find((section) => section.startsWith(`  ${folder}:`)) ?? text;
    return matching(/^ +'?([^\s':]+)'?:\r?\n +specifier: .*\r?\n +version: (\d[^\s(]*)/gm)(own, folder);
};
const pyproject = (text, folder) => {
    const project = (0,dist/* parse */.qg)(text);
    const groups = [at(project, 'project', 'optional-dependencies'), at(project, 'dependency-groups')];
    const lists = [at(project, 'project', 'dependencies'), ...groups.flatMap((group) => Object.values(group ?? {}))];
    const lines = lists.flat().filter((line) => typeof line === 'string');
    return [...requirements(lines.join('\n'), folder), ...tables(project, ['tool.poetry.dependencies'])];
};
const pom = (text) => text
    .split('<dependency>')
    .slice(1)
    .map((block) => {
    const tag = (name, within = block.split('</dependency>')[0] ?? '') => within.split(`<${name}>`)[1]?.split('<')[0]?.trim();
    const version = (tag('version') ?? '').replace(/\$\{([\w.-]+)\}/, (whole, key) => tag(key, text) ?? whole);
    return { name: `${tag('groupId')}:${tag('artifactId')}`, version };
});
const composerLock = (text) => ['packages', 'packages-dev']
    .flatMap((key) => at(JSON.parse(text), key) ?? [])
    .map((entry) => ({ name: String(at(entry, 'name')), version: String(at(entry, 'version')) }));
const bare = (name) => name.toLowerCase().replace(/[-_.]/g, '');
const isBelow = (module, name, mark) => `${module}${mark}`.startsWith(`${name}${mark}`);
/** Distributions whose import name cannot be told from their own. */
const PYTHON_NAMES = new Map(Object.entries({ PIL: 'pillow', bs4: 'beautifulsoup4', sklearn: 'scikitlearn', cv2: 'opencvpython', attr: 'attrs' }));
const ECOSYSTEMS = {
    script: {
        manifests: [
            [/^package\.json$/, json('dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies')],
        ],
        locks: [
            [/^(?:package-lock|npm-shrinkwrap)\.json$/, npmLock],
            [/^pnpm-lock\.yaml$/, pnpmLock],
            [/^yarn\.lock$/, matching(/^"?(@?[^@\s"]+)@.*:\r?\n +version:? "?([^"\s]+)/gm)],
        ],
        provides: (name, module) => isBelow(module, name, '/'),
    },
    python: {
        manifests: [
            [/^pyproject\.toml$/, pyproject],
            [/^requirements.*\.txt$/, requirements],
        ],
        locks: [
            [/^(?:uv|poetry|pdm)\.lock$/, tomlLock],
            [/^Pipfile\.lock$/, json('default', 'develop')],
        ],
        provides(name, module) {
            const [top = ''] = module.split('.');
            return [PYTHON_NAMES.get(top) ?? bare(top), `py${bare(top)}`, `python${bare(top)}`].includes(bare(name));
        },
    },
    go: {
        manifests: [[/^go\.mod$/, matching(/^(?:require |\t)(\S+) (v\S+)(?! =>)(?=\s|$)/gm)]],
        locks: [],
        provides: (name, module) => isBelow(module, name, '/'),
    },
    rust: {
        manifests: [
            [
                /^Cargo\.toml$/,
                (text) => tables((0,dist/* parse */.qg)(text), ['dependencies', 'dev-dependencies', 'workspace.dependencies']),
            ],
        ],
        locks: [[/^Cargo\.lock$/, matching(/^name = "(.+)"\r?\nversion = "(.+)"\r?\nsource/gm)]],
        provides: (name, module) => isBelow(module, name.replaceAll('-', '_'), '.'),
    },
    java: {
        manifests: [
            [/^pom\.xml$/, pom],
            [/^build\.gradle(?:\.kts)?$/, matching(/["']([\w.-]+:[\w.-]+):([^"'\s]+)["']/g)],
        ],
        locks: [[/^gradle\.lockfile$/, matching(/^([\w.-]+:[\w.-]+):([^=\n]+)=/gm)]],
        // A group mostly begins its packages' names, or shares their start and has the artifact as a later part.
        provides(name, module) {
            const [group = '', artifact = ''] = name.split(':');
            const parts = module.split('.');
            const isNamed = parts.includes(artifact.split('-')[0] ?? '') &&
                (group.startsWith(`${parts[0]}.`) || parts[0] === artifact.split('-')[0]);
            return isBelow(module, group, '.') || isNamed;
        },
    },
    'c-sharp': {
        manifests: [
            [/\.csproj$|^Directory\.Packages\.props$/, matching(/<Package\w+ Include="([^"]+)"\s+Version="([^"]+)"/g)],
        ],
        locks: [],
        provides: (name, module) => isBelow(module, name, '.') || (module.includes('.') && isBelow(name, module, '.')),
    },
    ruby: {
        manifests: [],
        locks: [[/^Gemfile\.lock$/, matching(/^ {4}([\w.-]+) \((.+)\)/gm)]],
        provides: (name, module) => [module, module.split('/')[0] ?? ''].some((it) => bare(it.replaceAll('/', '')) === bare(name)),
    },
    php: {
        manifests: [[/^composer\.json$/, json('require', 'require-dev')]],
        locks: [[/^composer\.lock$/, composerLock]],
        provides(name, module) {
            const [vendor, project] = name.split('/').map(bare);
            const parts = module.split('.').map(bare);
            return (parts[0] === project ||
                (parts[0] === vendor && (parts.includes(project ?? '') || vendor?.startsWith(project ?? '/') === true)));
        },
    },
};

;// CONCATENATED MODULE: ./build/code/versions.js





/** The outside modules that a file may use. Rust and Ruby name a package without importing it. */
function modulesOf({ imports, references, language }) {
    const named = imports.map(({ module, name }) => module || (name ?? ''));
    const qualifiers = /rust|ruby/.test(language.family) ? references.flatMap(({ receiver }) => receiver ?? []) : [];
    const roots = qualifiers.filter((it) => it.receiver === undefined && !it.source.byName.has(it.name));
    const packages = roots.map(({ name }) => name).filter((name) => language.family === 'rust' || /^[A-Z]/.test(name));
    return [...new Set([...named, ...packages])].filter((module) => !module.startsWith('.'));
}
/** The packages that files import, at the version of the nearest lock file, or else of the nearest manifest. */
async function dependenciesOf(importers, code) {
    const declared = (0,cached/* cached */.P)((key) => packagesAbove(key, code));
    const found = importers.map(async ({ path, modules }) => {
        const family = (0,languages/* familyOf */.Ap)(path);
        if (modules.length === 0 || !Object.hasOwn(ECOSYSTEMS, family))
            return [];
        const packages = await declared(external_node_path_.posix.join(external_node_path_.posix.dirname(path), `file${external_node_path_.posix.extname(path)}`));
        return modules.flatMap((module) => {
            const serving = packages.filter(({ name, version }) => /\d/.test(version) && ECOSYSTEMS[family]?.provides(name, module));
            return serving.filter(({ file }) => file === serving[0]?.file).map((it) => ({ ...it, importer: path, module }));
        });
    });
    const all = (await Promise.all(found)).flat();
    return [...new Map(all.map((it) => [`${it.name} ${it.version}`, it])).values()];
}
/** Those of lock files first, then of manifests, each from the nearest folder up. */
async function packagesAbove(path, code) {
    const { locks = [], manifests = [] } = ECOSYSTEMS[(0,languages/* familyOf */.Ap)(path)] ?? {};
    const files = (await Promise.all((0,codebase/* foldersAbove */.Zv)(path).map((folder) => code.inFolder(folder)))).flat();
    const home = files.find((file) => manifests.some(([name]) => name.test(external_node_path_.posix.basename(file)))) ?? path;
    const read = [locks, manifests].flatMap((readers) => files.map(async (file) => {
        const reader = readers.find(([name]) => name.test(external_node_path_.posix.basename(file)))?.[1];
        const text = reader && (await code.text(file));
        const folder = external_node_path_.posix.relative(`/${external_node_path_.posix.dirname(file)}`, `/${external_node_path_.posix.dirname(home)}`) || '.';
        try {
            return reader && text ? reader(text, folder).map((it) => ({ ...it, file })) : [];
        }
        catch {
            // A manifest that does not parse names no versions. The lenses see it if the change broke it.
            return [];
        }
    }));
    return (await Promise.all(read)).flat();
}

;// CONCATENATED MODULE: ./build/stages/context/dependencies.js




const MOST_TOKENS = 800;
const LONGEST_NAME = 150;
/** As Kotlin, Scala, Vue and Svelte write it. */
const IMPORT = /^\s*import (?:[^'"]{0,200}['"]([^'"]+)|([\w.]+))/;
/** The versions of the packages that the changed files import, as a block of the context or none. */
async function dependencyList(readings, code, installed) {
    const dependencies = await dependenciesOf(readings.map(importerOf), code);
    const lines = dependencies.map((it) => {
        const place = installed?.locate(importName(it), it.importer);
        const source = place ? `; installed in ${(0,quoting/* pathText */.LF)(place)}` : '';
        return `- ${(0,quoting/* clip */.$Q)((0,quoting/* oneLine */.TN)(`${it.name} ${it.version}`), LONGEST_NAME)} (${(0,quoting/* pathText */.LF)(it.file)}${source})`;
    });
    return lines.length > 0 ? [(0,quoting/* tagged */.VK)('imported-packages', linesWithin(lines.sort(), MOST_TOKENS).join('\n'))] : [];
}
function importerOf({ file, sides, rows }) {
    if (sides)
        return { path: file.path, modules: sides.head ? modulesOf(sides.head) : [] };
    const matches = rows.map(({ kind, text }) => (kind === 'deleted' ? null : IMPORT.exec(text)));
    return { path: file.path, modules: matches.flatMap((match) => match?.[1] ?? match?.[2] ?? []) };
}
/** Python installs a package under the name that it is imported by. */
function importName({ name, module, importer }) {
    return (0,languages/* familyOf */.Ap)(importer) === 'python' ? (module.split('.')[0] ?? name) : name;
}

;// CONCATENATED MODULE: ./build/stages/context/outline.js
/** Longer lines are data, and would make the patterns slow. */
const LONGEST_DECLARATION = 300;
const DEEPEST = 20;
const TYPE = /^(?:[\w()]+ ){0,4}?(?:class|interface|struct|enum|trait|record|object|module|type) +([A-Za-z_$][\w$]*)/;
const IMPLEMENTATION = /^(?:unsafe )?impl\b(?:<[^>]*>)? (?:.* for )?([A-Za-z_]\w*)/;
const FUNCTIONS = [
    /^(?:[\w()]+ ){0,4}?(?:function|def|fn|fun|sub)\b[ *]+(?:self\.)?([A-Za-z_$][\w$]*)/,
    /^(?:[\w@]+ ){0,3}var (\w+): [^=]+\{$/,
    /^func +(?:\([^)]*\) *)?(\w+)/,
    /^(?:\w+ ){0,3}(?:[\w$]+\.)*#?([\w$]+) *(?::[^=]+)?[=:] *(?:async *)?(?:function\b|(?:\(.*\)(?::[^=]+)?|[\w$]+) *=>)/,
    /^(?:export )?const ([\w$]+) *= *(?:async *)?(?:<.*>)?\(\{?$/,
    /^(?:\w+ ){0,2}#?([\w$]+) = async *\(\{?$/,
];
/** A method or a C-like function: words, a name, and a parameter list that no semicolon follows. */
const SIGNATURE = /^([\w$<>[\],.?*&:~ ]*[ *&:])?#?([A-Za-z_$~][\w$]*)(?:<[^()]*>)? ?\([^;]*$/;
/** Most lines are inside a function, and this one test rules nearly all of them out. */
const NESTED = /=>|\b(?:function|def|fn|fun|sub|class|struct|impl)\b/;
const STATEMENT = /^(?:if|else|elif|for|foreach|while|do|switch|match|case|catch|except|try|with|using|return|throw|raise|new|await|yield|assert|go|defer|import|from|var|const|let|function|func|super|synchronized ?\()(?![\w$])/;
/** `*p`, `#define`, `#[derive]` and `#field` are code. */
const COMMENT = /^(?:\/\/|\/\*(?!.*\*\/\s*\S)|\*(?:\/?$| )|#(?:$|[ #]))/;
/** These stand at the margin in the middle of a C function. */
const MARGINAL = /^(?:#(?:if|el|endif|define|undef|pragma)|\w+:$)/;
/** At a declaration's own indentation, these go on with its header. */
const CONTINUATION = /^(?:\{|where\b|[)\]>}].*[{:(]$|\)(?:[^;,]*[\w>\]])?$)/;
/** Outside a type, a line with a literal or a callback in it is a call. */
const PASSES_ARGUMENTS = /\(["'`]|(?:=>|,|\() *\{$|\bfunction\b/;
const CLOSER = /^(?:[})\]]|end\b)/;
function isComment(text) {
    return COMMENT.test(text.trimStart());
}
/** The innermost named function or type around each line of a parsed file. */
function parsedOutline({ definitions }) {
    const owners = [];
    const blocks = new Map();
    for (const definition of definitions) {
        const { name, kind, start, end } = definition;
        const parent = blocks.get(definition.parent);
        const block = name && kind !== 'variable' ? { name, kind, start, end, parent } : undefined;
        blocks.set(definition, block ?? parent);
        if (block)
            for (let line = start; line <= end; line++)
                owners[line] = block;
    }
    return owners;
}
/** The innermost block around each line, in any language. */
function outline(lines) {
    const owners = [];
    const open = [];
    for (const [index, line] of lines.entries()) {
        const text = line.trim();
        const indent = line.length - line.trimStart().length;
        if (text === '' || isComment(text) || (indent === 0 && MARGINAL.test(text) && !STATEMENT.test(text)))
            continue;
        for (let top = open.at(-1); top && indent <= top.indent; top = open.at(-1)) {
            if (indent === top.indent && CONTINUATION.test(text))
                break;
            if (indent === top.indent && CLOSER.test(text))
                top.block.end = index;
            open.pop();
        }
        const parent = open.at(-1)?.block;
        const declared = open.length < DEEPEST ? declaration(text, parent, lines[index + 1]) : undefined;
        if (declared)
            open.push({ block: { ...declared, start: index, end: index, parent }, indent });
        for (const { block } of open)
            block.end = index;
        if (declared)
            owners[index] = open.at(-1)?.block;
    }
    return spread(owners, lines.length);
}
/** Turns "the block that starts here" into "the block that holds this line". */
function spread(starts, length) {
    let current;
    return Array.from({ length }, (_, index) => {
        while (current && current.end < index)
            current = current.parent;
        current = starts[index] ?? current;
        return current;
    });
}
function declaration(text, parent, next = '') {
    if (text.length > LONGEST_DECLARATION)
        return undefined;
    if (parent?.kind === 'function' && !NESTED.test(text))
        return undefined;
    const name = FUNCTIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (name && (parent?.kind !== 'function' || !text.endsWith('(')))
        return { name, kind: 'function' };
    if (STATEMENT.test(text))
        return undefined;
    const type = TYPE.exec(text)?.[1] ?? IMPLEMENTATION.exec(text)?.[1];
    if (type && !/\b(?:struct|enum) \w+[ *]+\w+\(/.test(text))
        return { name: type, kind: 'type' };
    if (parent?.kind === 'function' || (!parent && PASSES_ARGUMENTS.test(text)))
        return undefined;
    const [, prefix, method] = SIGNATURE.exec(text) ?? [];
    const opensBody = /[{}]$/.test(text) || /^\s*(?:\{$|throws )/.test(next);
    const wraps = /[(,]$/.test(text) && (prefix !== undefined || parent !== undefined);
    return method && (opensBody || wraps) ? { name: method, kind: 'function' } : undefined;
}
/** The function that a line declares, where the lines around it are not at hand. */
function declaredName(line) {
    const declared = declaration(line.trim());
    return declared?.kind === 'function' ? declared.name : undefined;
}
/** A block and those around it, innermost first. */
function ancestry(block) {
    return block ? [block, ...ancestry(block.parent)] : [];
}

;// CONCATENATED MODULE: ./build/stages/context/view.js


const MARKS = { context: ' ', added: '+', deleted: '-' };
const MARGIN = 3;
/** Around a change in a function that is too long to show. */
const WIDE_MARGIN = 20;
const LONGEST_UNCHANGED_LINE = 500;
/** The tags and the marks of skipped lines. */
const FRAME_TOKENS = 80;
/** Each change inside its enclosing function. */
function focusedView(reading) {
    const wanted = new Uint8Array(reading.rows.length);
    const want = (from, to) => void wanted.fill(1, Math.max(0, from), to + 1);
    for (const unit of reading.units) {
        const margin = unit.symbol && !unit.span ? WIDE_MARGIN : MARGIN;
        for (const row of unit.changed)
            want(row - margin, row + margin);
        for (const row of unit.headers)
            want(row, row);
        if (unit.span)
            want(commentAbove(reading.rows, unit.span[0]), unit.span[1]);
    }
    const shown = [...wanted.keys()].filter((row) => wanted[row]);
    return viewOf(reading, shown);
}
function wholeView(reading) {
    return viewOf(reading, [...reading.rows.keys()]);
}
/** A function's comment and decorators state its contract. */
function commentAbove(rows, start) {
    let first = start;
    while (start - first < WIDE_MARGIN && /^\s*(?:\/\/|\/?\*|#|@)/.test(rows[first - 1]?.text ?? ''))
        first--;
    return first;
}
/** Cuts a view into parts of at most `limit` tokens, between hunks where it can. Undefined if one line is too long. */
function cutView(view, limit) {
    if (view.tokens <= limit)
        return [view];
    const room = limit - FRAME_TOKENS;
    const cost = (rows) => rows.reduce((sum, row) => sum + rowTokens(view.reading, row), 0);
    const pieces = stretches(view.shown).flatMap((rows) => (cost(rows) > room ? rows.map((row) => [row]) : [rows]));
    const parts = [];
    let used = Infinity;
    for (const piece of pieces) {
        const tokens = cost(piece);
        if (tokens > room)
            return undefined;
        if (used + tokens > room) {
            parts.push([]);
            used = 0;
        }
        for (const row of piece)
            parts.at(-1)?.push(row);
        used += tokens;
    }
    return parts.map((rows, index) => viewOf(view.reading, rows, `${index + 1} of ${parts.length}`));
}
function rowTokens({ rows }, index) {
    const row = rows[index];
    return row ? (0,agent_tokens/* estimateTokens */.bP)(`${rowText(row)}\n…\n`) : 0;
}
function stretches(shown) {
    const result = [];
    for (const [index, row] of shown.entries()) {
        if (shown[index - 1] !== row - 1)
            result.push([]);
        result.at(-1)?.push(row);
    }
    return result;
}
function viewOf(reading, shown, part) {
    const { file, rows, complete } = reading;
    const whole = complete && shown.length === rows.length;
    const visible = shown.flatMap((index) => rows[index] ?? []);
    const extent = file.summary ? 'summary' : file.cells ? 'cells, without outputs' : whole ? 'whole' : 'excerpts';
    const attributes = { path: file.path, status: file.status, from: file.oldPath, shown: extent };
    const text = (0,quoting/* tagged */.VK)('changed-file', rowsText(visible, shown), { ...attributes, part });
    return { reading, shown, text, tokens: (0,agent_tokens/* estimateTokens */.bP)(text), part };
}
/** Numbered rows, with a mark wherever lines were skipped. `positions` says where each row stands in its file. */
function rowsText(rows, positions) {
    const skips = (index) => {
        const [before, line] = [rows[index - 1]?.headLine, rows[index]?.headLine];
        if (before !== undefined && line !== undefined)
            return line > before + 1;
        return index > 0 && positions[index] !== (positions[index - 1] ?? 0) + 1;
    };
    return rows.map((row, index) => (skips(index) ? `…\n${rowText(row)}` : rowText(row))).join('\n');
}
function rowText({ kind, text, baseLine, headLine }) {
    const gutter = `${kind === 'deleted' ? baseLine : headLine}${MARKS[kind]}`;
    if (kind !== 'context' || text.length <= LONGEST_UNCHANGED_LINE)
        return (0,quoting/* behind */.Ry)(gutter, text);
    return `${(0,quoting/* behind */.Ry)(gutter, (0,quoting/* clip */.$Q)(text, LONGEST_UNCHANGED_LINE))}\n… (the line above goes on)`;
}

;// CONCATENATED MODULE: ./build/stages/context/related.js





const MOST_PER_SYMBOL = 8;
const MINOR_WAITS = 2;
const LINES_BEFORE = 3;
const LINES_AFTER = 5;
/** A function up to this long is shown whole, since the line that matters can be any of them. */
const SHORT_FUNCTION = 25;
const LONGEST_DEFINITION = 40;
const LONGEST_TYPE = 15;
const LONGEST_COMMENT = 8;
const related_FRAME_TOKENS = 25;
/** Reads that are asked for together share one call to git. */
const READ_AHEAD = 24;
/** The lines around each use that the views do not show already. Symbols take turns until the tokens are spent. */
async function relatedCode(views, uses, tokens, read) {
    const seen = new Map(views.map(({ reading, shown }) => [
        reading.file.path,
        new Set(shown.map((row) => (reading.rows[row]?.headLine ?? 0) - 1)),
    ]));
    const excerpts = new Map();
    let left = tokens;
    for await (const { use, text } of withTexts(unseen(seen, uses), read)) {
        const excerpt = excerpts.get(use.path) ?? { lines: (0,change_change/* splitLines */.uz)(text ?? ''), shown: new Set(), reasons: new Set() };
        const fresh = linesAround(use, excerpt).filter((index) => !excerpt.shown.has(index) && !seen.get(use.path)?.has(index));
        const cost = (fresh.length > 0 ? related_FRAME_TOKENS : 0) + (0,agent_tokens/* estimateTokens */.bP)(`${use.why}${linesText(excerpt, fresh)}`);
        if (left < 4 * related_FRAME_TOKENS)
            break;
        if (cost > left || (use.minor && fresh.length === 0))
            continue;
        left -= cost;
        for (const index of fresh)
            excerpt.shown.add(index);
        excerpt.reasons.add(use.why);
        if (excerpt.shown.size > 0)
            excerpts.set(use.path, excerpt);
    }
    return [...excerpts].map(([path, excerpt]) => {
        const shown = [...excerpt.shown].sort((a, b) => a - b);
        return (0,quoting/* tagged */.VK)('related-code', linesText(excerpt, shown), { path, why: [...excerpt.reasons].join(', ') });
    });
}
function unseen(seen, uses) {
    const lists = uses
        .filter(({ path }) => seen.has(path))
        .map((symbol) => symbol.uses.filter((use) => !seen.get(use.path)?.has(use.line)).slice(0, MOST_PER_SYMBOL));
    const waiting = lists.map((list) => list[0]?.minor ? [...Array(MINOR_WAITS).fill(undefined), ...list] : list);
    const places = inTurns(waiting).filter((use) => use !== undefined);
    return [...new Map(places.map((use) => [`${use.line} ${use.why} ${use.path}`, use])).values()];
}
function inTurns(lists) {
    const placed = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
    return placed.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
async function* withTexts(uses, read) {
    for (let start = 0; start < uses.length; start += READ_AHEAD) {
        const next = uses.slice(start, start + READ_AHEAD);
        yield* await Promise.all(next.map(async (use) => ({ use, text: await read(use.path) })));
    }
}
function linesAround(use, excerpt) {
    const { lines } = excerpt;
    if (!use.around)
        excerpt.owners ??= outline(lines);
    const blocks = use.around ?? ancestry(excerpt.owners?.[use.line]);
    const [first, last] = use.defines ? definitionExtent(use.line, blocks[0], lines) : useExtent(use.line, blocks);
    const window = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    // A block starts at its decorators, which do not say what it is.
    const headers = blocks.map(({ start }) => start +
        Math.max(0, lines.slice(start, start + 9).findIndex((it) => !/^\s*[@[]/.test(it))));
    return [...new Set([...headers, ...window])].filter((index) => index >= 0 && index < lines.length);
}
/** Indexes, both included. The comment above a definition states its contract. */
function definitionExtent(start, block, lines) {
    let first = start;
    while (start - first < LONGEST_COMMENT && isComment(lines[first - 1] ?? ''))
        first--;
    const length = (block?.end ?? start + LINES_AFTER) - start;
    const isCut = block?.kind !== 'function' && length > SHORT_FUNCTION;
    return [first, start + Math.min(length, isCut ? LONGEST_TYPE : LONGEST_DEFINITION)];
}
function useExtent(line, blocks) {
    const functions = blocks.filter(({ kind }) => kind === 'function');
    const short = functions.findLast(({ start, end }) => end - start < SHORT_FUNCTION && end > start);
    if (short)
        return [short.start, short.end];
    const { start = 0, end = Infinity } = functions.at(-1) ?? {};
    return [Math.max(start, line - LINES_BEFORE), Math.min(end, line + LINES_AFTER)];
}
function linesText({ lines }, indexes) {
    const rows = indexes.map((index) => ({ kind: 'context', text: lines[index] ?? '', headLine: index + 1 }));
    return rowsText(rows, indexes);
}

;// CONCATENATED MODULE: ./build/stages/context/context.js





/**
 * Enclosing functions and related code are always shown. Whole files are added while the context stays under the
 * larger of these two, because every lens pays for every token.
 */
const SMALL_CONTEXT = 22_000;
const GROWTH = 1.3;
const RELATED_SHARE = 0.15;
const LEAST_RELATED = 6000;
/** The rest of a long test file or document says little about a change. */
const MOST_OTHER_THAN_SOURCE = 1000;
/**
 * What the tasks of each shard are shown. Equal input gives equal text, so that they share a cached prefix. With no
 * shard there is still one context, for the later stages.
 */
function buildContexts(shards, sources) {
    return Promise.all((shards.length > 0 ? shards : [[]]).map((views) => buildContext(views, sources)));
}
async function buildContext(focused, sources) {
    const { change, memory, uses, code, installed, allowance } = sources;
    const paths = new Set(focused.map((view) => view.reading.file.path));
    const listing = fileList(change, paths, sources, allowance.listing);
    const { blocks, gaps } = background(change, paths, memory, allowance);
    const needed = focused.reduce((sum, view) => sum + view.tokens, 0);
    const forRelated = Math.min(allowance.related, Math.max(LEAST_RELATED, needed * RELATED_SHARE));
    const ceiling = Math.min(Math.max(SMALL_CONTEXT, needed * GROWTH), allowance.total - (0,agent_tokens/* estimateTokens */.bP)(blocks.join('')));
    const views = widen(focused, ceiling - needed - forRelated - (0,agent_tokens/* estimateTokens */.bP)(listing));
    const related = await relatedCode(views, uses, forRelated, (path) => code.text(path));
    const packages = await dependencyList([...new Set(views.map(({ reading }) => reading))], code, installed);
    const files = views.filter((view) => view.shown.length > 0);
    return { text: [listing, ...blocks, ...files.map((view) => view.text), ...related, ...packages].join('\n\n'), gaps };
}
/** Shows files whole while `spare` tokens last: source before the rest, and the cheapest first. */
function widen(views, spare) {
    const offers = views.flatMap((view, index) => {
        const { rows, file } = view.reading;
        // A row costs a token at least, which rules out most large files before they are rendered.
        if (view.part || file.summary || rows.length - view.shown.length > spare)
            return [];
        const whole = wholeView(view.reading);
        const cost = whole.tokens - view.tokens;
        if (file.role === 'source')
            return [{ index, whole, cost, rank: 0 }];
        return cost <= MOST_OTHER_THAN_SOURCE ? [{ index, whole, cost, rank: 1 }] : [];
    });
    const widened = [...views];
    let left = spare;
    for (const { index, whole, cost } of offers.sort((a, b) => a.rank - b.rank || a.cost - b.cost)) {
        if (cost > left)
            continue;
        widened[index] = whole;
        left -= cost;
    }
    return widened;
}

// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
// EXTERNAL MODULE: ./build/code/modules.js
var modules = __webpack_require__(38809);
// EXTERNAL MODULE: ./build/code/resolver.js + 1 modules
var code_resolver = __webpack_require__(90603);
// EXTERNAL MODULE: ./build/code/source.js
var code_source = __webpack_require__(91155);
// EXTERNAL MODULE: ./build/code/users.js
var code_users = __webpack_require__(5332);
// EXTERNAL MODULE: ./build/code/parse.js + 4 modules
var parse = __webpack_require__(33829);
;// CONCATENATED MODULE: ./build/stages/context/reading.js



const LONGEST_FUNCTION = 150;
/** Changed rows outside any function belong together when they are this close. */
const NEAR = 6;
async function readChanged(file, target, repo) {
    const hunkRows = file.hunks.flatMap((hunk) => hunk.lines);
    const oneSided = file.status === 'added' || file.status === 'deleted';
    const needsText = !oneSided && !target.fragment && hunkRows.length > 0;
    const text = needsText ? await repo.read(target.head, file.path) : undefined;
    const merged = text === undefined ? undefined : merge(file, (0,change_change/* splitLines */.uz)(text));
    const rows = merged ?? hunkRows;
    const complete = oneSided || merged !== undefined;
    const sides = complete || (file.oldPath && rows.length === 0) ? await parseSides(file, rows) : undefined;
    return { file, rows, complete, units: unitsOf(rows, sides), sides };
}
async function parseSides({ path, oldPath = path, status }, rows) {
    const without = (kind) => rows.flatMap((row) => (row.kind === kind ? [] : row.text)).join('\n');
    const loses = oldPath !== path || rows.some(({ kind }) => kind === 'deleted');
    // A file that only moved has no rows. An empty one stands for it at the path that it left.
    const isGone = status === 'deleted' || (rows.length === 0 && oldPath !== path);
    const head = isGone ? undefined : await (0,parse/* parse */.q)(path, without('deleted'));
    const base = loses ? await (0,parse/* parse */.q)(oldPath, without('added')) : undefined;
    return (isGone ? base : head) && { head, base };
}
function merge(file, head) {
    const rows = [];
    let next = 1;
    const copyUpTo = (end) => {
        for (; next < end; next++)
            rows.push({ kind: 'context', text: head[next - 1] ?? '', headLine: next });
    };
    for (const hunk of file.hunks) {
        // A hunk with no head lines names the line before it.
        copyUpTo(hunk.headCount === 0 ? hunk.headStart + 1 : hunk.headStart);
        for (const line of hunk.lines)
            rows.push(line);
        next += hunk.headCount;
    }
    if (next > head.length + 1)
        return undefined;
    copyUpTo(head.length + 1);
    return rows;
}
function unitsOf(rows, parsed) {
    const sides = { added: sideOf(rows, 'deleted', parsed?.head), deleted: sideOf(rows, 'added', parsed?.base) };
    const units = [];
    const latest = new Map();
    const withAdditions = new Set();
    const lastLine = rows.findLast((row) => row.headLine)?.headLine;
    let [lastUnchanged, headLine] = [-1, 0];
    for (const [index, row] of rows.entries()) {
        headLine = row.headLine ?? headLine;
        if (row.kind === 'context') {
            lastUnchanged = index;
            continue;
        }
        const line = row.headLine ?? (lastLine ? Math.min(headLine + 1, lastLine) : (row.baseLine ?? 1));
        const next = { ...sides[row.kind](index), line, endLine: line };
        const unit = [latest.get(next.symbol), units.at(-1)].find((it) => it && continues(it, next, index, lastUnchanged));
        if (unit)
            extend(unit, next, index, lastUnchanged);
        else
            units.push(next);
        // Other new code can stand between a function's deleted rows and the rows that replace them.
        if (unit && row.kind === 'added' && !unit.scattered && !withAdditions.has(unit))
            unit.line = line;
        if (row.kind === 'added')
            withAdditions.add(unit ?? next);
        latest.set(next.symbol, unit ?? next);
    }
    return units;
}
function continues(unit, next, row, lastUnchanged) {
    const lastRow = unit.changed.at(-1) ?? 0;
    const sameName = unit.symbol === next.symbol && unit.owner === next.owner;
    if (sameName && lastRow > lastUnchanged)
        return true;
    if (!unit.span || !next.span)
        return sameName && row - lastRow <= NEAR;
    // The two sides of a renamed function end on the same unchanged row.
    return sameName ? next.span[0] <= unit.span[1] : next.span[1] === unit.span[1];
}
function extend(unit, { span, line }, row, lastUnchanged) {
    unit.scattered ||= (unit.changed.at(-1) ?? row) < lastUnchanged;
    unit.changed.push(row);
    unit.endLine = line;
    if (unit.span && span)
        unit.span = [Math.min(unit.span[0], span[0]), Math.max(unit.span[1], span[1])];
}
/** Outlines one side of the file, and gives the unit that a row of that side would begin. */
function sideOf(rows, without, source) {
    const rowAt = rows.flatMap((row, index) => (row.kind === without ? [] : [index]));
    const lineAt = new Map(rowAt.map((row, line) => [row, line]));
    let owners;
    return (row) => {
        owners ??= source ? parsedOutline(source) : outline(rowAt.map((index) => rows[index]?.text ?? ''));
        const blocks = ancestry(owners[lineAt.get(row) ?? 0]);
        const functions = blocks.filter((block) => block.kind === 'function');
        const shown = functions.findLast((block) => block.end - block.start < LONGEST_FUNCTION);
        return {
            symbol: (shown ?? functions[0] ?? blocks[0])?.name,
            owner: functions.length > 0 ? blocks.find((block) => block.kind === 'type')?.name : undefined,
            changed: [row],
            span: shown && [rowAt[shown.start] ?? row, rowAt[shown.end] ?? row],
            headers: blocks.map((block) => rowAt[block.start] ?? row),
        };
    };
}
/** From a unit's first changed row to its last, when something unchanged lies between them. */
function scatteredRows({ rows }, { scattered, changed }) {
    return scattered ? rows.slice(changed[0], (changed.at(-1) ?? 0) + 1) : [];
}
function changedRows({ rows }, unit, kind) {
    return unit.changed.flatMap((index) => rows[index] ?? []).filter((row) => !kind || row.kind === kind);
}

;// CONCATENATED MODULE: ./build/stages/context/mentions.js






/** Plain search, for where there is no grammar on one side or the other. */
const LONGEST_LINE = 300;
/** A name of one word that stands on more lines than this is too common to tell anything. */
const MOST_OF_A_COMMON_NAME = 10;
function plainWords(reading) {
    return reading.sides ? [] : [...changedNames(reading), ...calledNames(reading)];
}
function mentionsOf(reading, hits) {
    const home = reading.file.path;
    const linesWith = (name) => (hits.get(name) ?? []).filter(({ path, text }) => {
        const isParsed = reading.sides !== undefined && (0,languages/* languageOf */.eX)(path) !== undefined;
        return !isParsed && (0,languages/* familyOf */.Ap)(path) === (0,languages/* familyOf */.Ap)(home) && text.length <= LONGEST_LINE && !isComment(text);
    });
    const mentions = changedNames(reading).map((name) => {
        const lines = linesWith(name);
        if (!(0,code_source/* isCompound */.cB)(name) && lines.length > MOST_OF_A_COMMON_NAME)
            return [];
        const paths = (0,codebase/* nearestFirst */.F8)([...new Set(lines.map(({ path }) => path))], home).slice(0, MOST_OF_A_COMMON_NAME);
        const spread = inTurns(paths.map((path) => lines.filter((hit) => hit.path === path)));
        return spread.map(({ path, line }) => ({ path, line: line - 1, why: `mention of ${name}` }));
    });
    const definitions = calledNames(reading).map((name) => {
        const [only, ...others] = linesWith(name).filter(({ text }) => declaredName(text) === name);
        if (!only || others.length > 0)
            return [];
        return [{ path: only.path, line: only.line - 1, why: `likely definition of ${name}`, defines: true }];
    });
    return [...mentions, ...definitions];
}
function changedNames({ file, units }) {
    return file.status === 'added' ? [] : [...new Set(units.flatMap(({ symbol }) => symbol ?? []))];
}
function calledNames(reading) {
    const rows = reading.sides ? [] : reading.units.flatMap((unit) => changedRows(reading, unit));
    const names = rows.flatMap(({ text }) => isComment(text) ? [] : (text.slice(0, LONGEST_LINE).match(/\w+(?=\()/g) ?? []));
    return [...new Set(names)].filter(code_source/* isCompound */.cB);
}

;// CONCATENATED MODULE: ./build/stages/context/uses.js








/** What calls, implements and tests the changed code, and what that code calls: where the bugs lie that a diff hides. */
const MOST_SYMBOLS = 1000;
/** Of those, the ones whose users are parsed. */
const MOST_FOLLOWED = 200;
const MOST_CALLS = 2000;
const MOST_FILES_PER_SYMBOL = 12;
const MOST_FILES = 300;
/** About half a second of parsing. */
const MOST_CHARACTERS = 800_000;
const UNSEARCHED = 'The search for callers of the changed code failed or took too long, so the lenses were not shown them.';
/** One search serves every shard. */
async function findRelations(readings, target, code) {
    const written = target.fragment ? [] : readings.filter(({ file }) => ['source', 'test'].includes(file.role));
    const sources = written.filter(({ file }) => file.role === 'source');
    const resolver = (0,code_resolver/* openResolver */.R)(code, readings.flatMap(({ sides }) => [sides?.head?.path ?? [], sides?.base?.path ?? []].flat()));
    const [callersCut, callsCut] = [new Set(), new Set()];
    const symbols = owned(sources, changedDefinitions, MOST_SYMBOLS, callersCut);
    const tests = written.filter((it) => !sources.includes(it));
    const calls = [
        ...owned(sources, changedReferences, MOST_CALLS, callsCut),
        ...owned(tests, changedReferences, MOST_CALLS / 4, callsCut),
    ];
    // Users of a new file's names are new themselves, and so are shown already.
    const searched = symbols.filter(({ item }) => item.member || !sources.some(({ file }) => file.status === 'added' && file.path === item.source.path));
    const words = [
        ...searched.flatMap(({ item, path }) => (0,code_users/* searchWords */.it)(item).map((word) => ({ item: word, path }))),
        ...owned(sources, (reading) => [...vacatedWord(reading), ...plainWords(reading)], MOST_SYMBOLS, callsCut),
    ];
    const [found, callees] = await Promise.all([
        code.search([...new Set(words.map(({ item }) => item))]),
        Promise.all(calls.map(async ({ item, path }) => ({ path, uses: await calleesOf(item, resolver, code) }))),
    ]);
    const hits = found.ok ? found.value : new Map();
    if (!found.ok)
        for (const { path } of words)
            callersCut.add(path);
    const followed = searched.slice(0, MOST_FOLLOWED);
    const candidates = followed.map(({ item }) => withTests((0,code_users/* candidateFiles */.hy)(item, hits)));
    const parsed = await (0,code_users/* parseWithin */.nM)([...new Set(inTurns(candidates))].slice(0, MOST_FILES), MOST_CHARACTERS, code);
    const users = followed.map(async ({ item, path }, index) => {
        const near = (candidates[index] ?? []).flatMap((it) => parsed.get(it) ?? []);
        return { path, uses: await dependentsOf(item, near, resolver) };
    });
    const importers = sources.map(async (reading) => ({
        path: reading.file.path,
        uses: await importersOf(reading, hits, code),
    }));
    const mentions = sources.flatMap((reading) => mentionsOf(reading, hits).map((uses) => ({ path: reading.file.path, uses })));
    const all = [...(await Promise.all([...importers, ...users])), ...callees, ...mentions];
    return {
        uses: all.filter(({ uses }) => uses.length > 0),
        byFile: byPath(all, ({ uses }) => uses),
        mentions: byPath(words, ({ item }) => hits.get(item) ?? []),
        callersCut,
        callsCut,
        gaps: found.ok ? [] : [UNSEARCHED],
    };
}
/** The items of the files in turns, up to `most`. A file that loses some is added to `cut`. */
function owned(readings, itemsOf, most, cut) {
    const all = inTurns(readings.map((reading) => itemsOf(reading).map((item) => ({ item, path: reading.file.path }))));
    for (const { path } of all.slice(most))
        cut.add(path);
    return all.slice(0, most);
}
function byPath(entries, itemsOf) {
    const groups = new Map();
    for (const entry of entries)
        groups.set(entry.path, (groups.get(entry.path) ?? []).concat(itemsOf(entry)));
    return groups;
}
/** The indexes of the changed lines, for each side that was parsed. */
function changedSides({ rows, sides }) {
    const added = rows.flatMap(({ kind, headLine = 0 }) => (kind === 'added' ? headLine - 1 : []));
    const deleted = rows.flatMap(({ kind, baseLine = 0 }) => (kind === 'deleted' ? baseLine - 1 : []));
    const pairs = [
        [sides?.head, added],
        [sides?.base, deleted],
    ];
    return pairs.flatMap(([source, lines]) => (source ? [[source, new Set(lines)]] : []));
}
/** For each changed line, the innermost definition that other code can name. */
function changedDefinitions(reading) {
    const found = changedSides(reading).flatMap(([source, lines]) => {
        const owners = [];
        for (const it of source.definitions) {
            const isNamed = it.name && (!(0,code_source/* isLocal */.IX)(it) || it.kind === 'function') && !(it.reopens && !it.bases);
            // A field that a method sets is part of that method.
            const isInside = it.kind === 'variable' && owners[it.start]?.kind === 'function';
            if (isNamed && !isInside)
                for (let line = it.start; line <= it.end; line++)
                    owners[line] = it;
        }
        const isCode = (line, owner) => owner.kind !== 'type' || owner.start === line;
        return [...lines].flatMap((line) => (owners[line] && isCode(line, owners[line]) ? owners[line] : []));
    });
    const current = found.map((it) => (it.removed ? it : (atHead(it, reading.sides?.head) ?? it)));
    return distinct(current, code_source/* symbolOf */.wX);
}
function atHead(definition, head) {
    if (definition.source === head)
        return definition;
    return head?.byName.get(definition.name)?.find((it) => !it.removed && (0,code_source/* symbolOf */.wX)(it) === (0,code_source/* symbolOf */.wX)(definition));
}
/** Calls come first. Deleted ones count too, since what they did is now left undone. */
function changedReferences(reading) {
    const all = changedSides(reading).flatMap(([source, lines]) => source.references.filter(({ line }) => lines.has(line)));
    const isVariable = ({ name, source, receiver, scope }) => receiver === undefined &&
        (source.byName.get(name) ?? []).some((it) => it.kind === 'variable' && !it.member && it.parent && (0,code_source/* scopesOf */.ZK)(scope).includes(it.parent));
    const named = all
        .filter((it) => !isVariable(it))
        .sort((a, b) => Number(b.called ?? false) - Number(a.called ?? false));
    return distinct(named, ({ name, receiver }) => `${receiver?.name}.${name}`);
}
async function calleesOf(reference, resolver, code) {
    const { definitions, guessed } = await resolver.resolve(reference);
    const current = await Promise.all(definitions.map(async (it) => atHead(it, await code.source(it.source.path)) ?? []));
    const bodies = current
        .flat()
        .filter((it) => !it.removed)
        .sort((a, b) => Number(a.prototype ?? false) - Number(b.prototype ?? false));
    return bodies.slice(0, bodies[0]?.kind === 'function' ? 2 : 1).map((it) => ({
        ...definitionUse(it, `${guessed ? 'likely ' : ''}definition of ${(0,code_source/* qualifiedName */.OL)(it)}`),
        minor: !reference.called || (0,roles/* isTestPath */.MQ)(reference.source.path),
    }));
}
async function dependentsOf(definition, sources, resolver) {
    const name = (0,code_source/* qualifiedName */.OL)(definition);
    const above = await (0,code_users/* overridden */.Je)(definition, sources, resolver);
    const [users, others] = await Promise.all([
        (0,code_users/* usersOf */.ev)([definition, ...above], sources, resolver),
        (0,code_users/* overriders */.ep)([definition, ...above], sources, resolver),
    ]);
    const outside = users.filter(({ reference }) => !(0,code_source/* scopesOf */.ZK)(reference.scope).includes(definition));
    const uses = outside.map(({ reference, guessed }) => {
        const { source, line, scope, called } = reference;
        const extended = scope?.bases?.includes(reference);
        const relation = (0,roles/* isTestPath */.MQ)(source.path) ? 'test' : extended ? 'subtype' : called ? 'caller' : 'user';
        const why = `${guessed ? 'likely ' : ''}${relation} of ${definition.removed ? 'the removed ' : ''}${name}`;
        return { path: source.path, line, why, around: (0,code_source/* scopesOf */.ZK)(scope) };
    });
    const spread = (list) => inTurns([...new Set(list.map(({ path }) => path))].map((path) => list.filter((it) => it.path === path)));
    // The relations take turns, so that a short list has one of each.
    return inTurns([
        spread(uses.filter(({ path }) => !(0,roles/* isTestPath */.MQ)(path))),
        above.filter((it) => !it.removed).map((it) => definitionUse(it, `what ${name} overrides or implements`)),
        others.map((it) => definitionUse(it, `another implementation of ${name}`)),
        spread(uses.filter(({ path }) => (0,roles/* isTestPath */.MQ)(path))).slice(0, 3),
    ]);
}
function definitionUse(definition, why) {
    return { path: definition.source.path, line: definition.start, why, around: (0,code_source/* scopesOf */.ZK)(definition), defines: true };
}
function vacatedPath({ file }) {
    return file.status === 'deleted' ? file.path : file.oldPath;
}
function vacatedWord(reading) {
    return ((0,code_users/* moduleName */.AO)(vacatedPath(reading) ?? '').match(/\w+/g) ?? []).slice(-1);
}
/** Who still imports a file that was deleted or moved. */
async function importersOf(reading, hits, code) {
    const old = vacatedPath(reading) ?? '';
    const name = (0,code_users/* moduleName */.AO)(old);
    const lines = vacatedWord(reading).flatMap((word) => hits.get(word) ?? []);
    const paths = lines.filter(({ text }) => /import|from|require|include|use|"/.test(text)).map(({ path }) => path);
    const found = (0,codebase/* nearestFirst */.F8)([...new Set(paths)], old)
        .slice(0, MOST_FILES_PER_SYMBOL)
        .map(async (path) => {
        const imports = ((await code.source(path))?.imports ?? []).filter((it) => it.module.includes(name) || it.name === name);
        for (const { module, name: taken, start } of imports) {
            const whole = module.endsWith('.') ? `${module}${taken}` : `${module}.${taken}`;
            const files = await Promise.all([module, whole].map((it) => (0,modules/* filesOf */.R)(it, path, code)));
            const namespace = reading.sides?.base?.namespace;
            const isGone = taken === name && module === namespace && namespace !== reading.sides?.head?.namespace;
            if (isGone || files.some((it) => it.length === 1 && it[0] === old))
                return [{ path, line: start, why: `importer of ${name}`, around: [] }];
        }
        return [];
    });
    return (await Promise.all(found)).flat();
}
/** Tests lie far from their subject, so they are given places of their own. */
function withTests(paths) {
    const [tests, others] = [paths.filter(roles/* isTestPath */.MQ), paths.filter((path) => !(0,roles/* isTestPath */.MQ)(path))];
    return inTurns([others, tests.slice(0, 3)]).slice(0, MOST_FILES_PER_SYMBOL);
}
function distinct(items, keyOf) {
    const first = new Map();
    for (const item of items)
        if (!first.has(keyOf(item)))
            first.set(keyOf(item), item);
    return [...first.values()];
}

// EXTERNAL MODULE: ./build/change/code.js
var code = __webpack_require__(49424);
;// CONCATENATED MODULE: ./build/stages/context/locks.js




/** What a supply-chain attack would have to alter: a version, a source, a hash, or an install script. */
const TELLING = /version|resol|integrity|checksum|hash|source|registry|remote|url|script|\brev\b|:\/\/|\bgit\b|sha\d|h1:|\d\.\d/i;
const PACKAGE = /^\s*name = |^\s*"name":|^ {0,4}\S.*(?::|: \{)$/;
const SOURCE = /:\/\/([^/\s"']+)/;
const HASH = /integrity|checksum|hash|sha\d|h1:/i;
/** An extract that is longer than this shrinks to what stands out, and then the names and versions. */
const locks_MOST_TOKENS = 1200;
const locks_LONGEST_LINE = 300;
/** The changed versions, sources and hashes, each under the line that names its package. */
function lockExtract(file, tokens) {
    const rows = file.hunks.flatMap((hunk) => tellingRows(hunk.lines));
    const shown = (row) => rowsText([{ ...row, text: (0,quoting/* clip */.$Q)(row.text, locks_LONGEST_LINE) }], [0]);
    const framed = (lines) => (0,quoting/* tagged */.VK)('lock-extract', lines.join('\n'), { path: file.path });
    const all = rows.map(shown);
    const room = Math.min(tokens, locks_MOST_TOKENS);
    if (linesWithin(all, room).length === all.length)
        return { text: framed(all), complete: true };
    const lead = linesWithin(standingOut(file, rows).map(shown), tokens);
    const names = rows.filter(({ kind, text }) => kind !== 'deleted' && !SOURCE.test(text) && !HASH.test(text));
    const lines = [...new Set([...lead, ...linesWithin([...lead, ...names.map(shown)], room)])];
    const rest = `… (${all.length - lines.length} more lines; search the file for them)`;
    return { text: framed([...lines, rest]), complete: false };
}
function holdsCode({ kind, text }) {
    return kind === 'added' && ((0,code/* isStatement */.SH)(text) || (0,code/* powersIn */.g5)(text).length > 0);
}
function tellingRows(lines) {
    const rows = [];
    let heading;
    for (const line of lines) {
        const start = line.text.slice(0, 300);
        if (line.kind !== 'context' && (TELLING.test(start) || holdsCode(line))) {
            if (heading && !PACKAGE.test(start))
                rows.push(heading);
            heading = undefined;
            rows.push(line);
        }
        else if (PACKAGE.test(start)) {
            heading = line;
        }
    }
    return rows;
}
/** What a flood of updates must not bury: code, install scripts, each download host, and a hash that changed alone. */
function standingOut({ hunks }, rows) {
    const hosts = new Map();
    const added = rows.filter(({ kind }) => kind === 'added');
    for (const row of added.toReversed())
        hosts.set(SOURCE.exec(row.text)?.[1], row);
    hosts.delete(undefined);
    const changes = hunks.map(({ lines }) => lines.filter(({ kind }) => kind !== 'context'));
    const rehashed = changes.filter((lines) => lines.length === 2 && lines.every(({ text }) => HASH.test(text)));
    const scripts = added.filter((row) => /InstallScript|requiresBuild/.test(row.text));
    return [...hosts.values(), ...added.filter(holdsCode), ...scripts, ...rehashed.flat()];
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/text/spelling.js
var spelling = __webpack_require__(67602);
;// CONCATENATED MODULE: ./build/stages/plan/panel.js





/** Under `auto`, besides `intent`. */
const MOST_TRIGGERED = 3;
async function choosePanel(circumstances) {
    const { catalogue, request, intent } = circumstances;
    const gaps = [];
    const able = async (entries, most = Infinity) => {
        const kept = [];
        for (const entry of entries.filter((it) => !request.removed.has(it) && (it.when !== 'intent' || intent))) {
            const { name, runs } = entry.lens;
            if (kept.length >= most)
                gaps.push(`The ${name} lens fits this change, but was not run. Set \`depth: full\` to run it.`);
            else if (runs && !(await circumstances.canRun()))
                gaps.push(`The product was not tried: the ${name} lens needs a sandbox in which this change may run.`);
            else
                kept.push(entry);
        }
        return kept;
    };
    const asked = await able([...request.wanted]);
    const planned = request.replaces
        ? { fixed: [], triggered: [], reason: 'the lenses asked for' }
        : await byPlan(circumstances, able);
    const entries = [...new Set([...planned.fixed, ...planned.triggered, ...asked])];
    if (entries.length === 0) {
        const cause = [...gaps, ...(!intent && [...request.wanted].some(isIntent) ? ['No intent was stated.'] : [])];
        throw new errors/* SetupError */.w(['No lens is left to run.', ...cause].join(' '), `Set "lenses" to some of: ${namesIn(catalogue).join(', ')}.`);
    }
    if (!entries.some(isIntent)) {
        gaps.push(`Intent was not assessed: ${intent ? 'the code was not compared with its description' : 'the change has no description'}.`);
    }
    const adjusted = !request.replaces && request.wanted.size + request.removed.size > 0;
    const reason = adjusted ? `${planned.reason}, adjusted by the lenses option` : planned.reason;
    return { entries, triggered: new Set(planned.triggered), reason, gaps };
}
async function byPlan({ catalogue, request, depth, nits, shape, touched }, able) {
    const offered = catalogue.filter((entry) => !request.wanted.has(entry));
    const unconditional = offered.filter(({ when }) => when === 'always' || when === 'intent' || (when === 'nits' && nits));
    const matching = offered.filter((entry) => entry.when === 'triggered' && isTriggered(entry, touched));
    const own = await able(matching.filter((entry) => entry.own));
    if (depth === 'auto' && shape.size !== 'ordinary') {
        const names = shape.size === 'docs' ? ['writer'] : ['bugs', ...(shape.dependencies ? ['security'] : [])];
        const fits = (entry) => (entry.own ? shape.size === 'tiny' : names.includes(entry.lens.name));
        const fixed = await able(unconditional.filter(fits));
        // A standing `-writer` must not turn every change to the docs into an error.
        if (fixed.length + own.length + request.wanted.size === 0)
            fixed.push(...(await able(unconditional)).slice(0, 1));
        return { fixed, triggered: own, reason: shape.size === 'docs' ? 'docs only' : 'a tiny change' };
    }
    const fixed = await able(unconditional);
    const triggered = await able(matching.filter((entry) => !entry.own), depth === 'auto' ? MOST_TRIGGERED : Infinity);
    const extra = [...fixed.filter((entry) => entry.own || entry.when !== 'always'), ...triggered, ...own];
    const reason = extra.length > 0 ? `the core lenses and ${extra.length} more` : 'the core lenses';
    return { fixed, triggered: [...triggered, ...own], reason };
}
function isIntent(entry) {
    return entry.when === 'intent';
}
function readRequest(words, catalogue, warn) {
    const request = { replaces: false, wanted: new Set(), removed: new Set() };
    for (const word of words) {
        const name = word.toLowerCase().replace(/^[+-]/, '');
        const entries = catalogue.filter(({ lens, matter }) => lens.name === name || matter.set === name);
        if (entries.length === 0) {
            const names = namesIn(catalogue);
            warn(`There is no lens named "${name}". ${(0,spelling/* didYouMean */.au)(name, names)}The lenses are ${names.join(', ')}.`);
        }
        if (!/^[+-]/.test(word))
            request.replaces = true;
        for (const entry of entries)
            (word.startsWith('-') ? request.removed : request.wanted).add(entry);
    }
    return request;
}
function namesIn(catalogue) {
    return [...new Set(catalogue.flatMap(({ lens, matter }) => [lens.name, matter.set ?? []].flat()))].sort();
}
/** Any one trigger is enough. */
function isTriggered({ lens, matter, own }, { readings, units, type }) {
    if (matter['not-for']?.some((name) => name === type))
        return false;
    // Tests and docs name everything, so they would wake every built-in lens.
    const candidates = own ? readings : readings.filter(({ file }) => !['test', 'docs', 'lock'].includes(file.role));
    const code = own ? candidates : candidates.filter(({ file }) => file.role === 'source');
    const [atPath, inChange, inFile] = [(0,globs/* pathMatcher */.k)(matter.paths ?? []), finder(matter.words), finder(matter.contains)];
    // A hotspot may also name a lens, but not one such as `ui`, which only the kind of file may trigger.
    const callsForIt = (unit) => matter.archetypes?.some((name) => unit.archetypes.includes(name) || unit.lenses.includes(lens.name)) ?? false;
    return (candidates.some(({ file }) => atPath(file.path)) ||
        units.some(callsForIt) ||
        (matter.words !== undefined && code.some(({ file }) => inChange((0,change_change/* changedLines */.MA)(file)))) ||
        code.some(({ rows }) => inFile(rows)) ||
        (matter['net-lines'] !== undefined && netLines(code) > matter['net-lines']));
}
/** The words are literal text, so no lens file can make a search hang. They match whole, and never in a comment. */
function finder(words = []) {
    if (words.length === 0)
        return () => false;
    const whole = (word) => word
        .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        .replace(/^\w/, '\\b$&')
        .replace(/\w$/, '$&\\b');
    const pattern = new RegExp(words.map(whole).join('|'));
    return (lines) => lines.some(({ text }) => pattern.test(text) && !isComment(text));
}
function netLines(readings) {
    const lines = readings.flatMap(({ file }) => (0,change_change/* changedLines */.MA)(file));
    return lines.reduce((sum, line) => sum + (line.kind === 'added' ? 1 : -1), 0);
}

;// CONCATENATED MODULE: ./build/stages/plan/assignments.js




/** Gives one shard the lenses and the hotspots that concern it. */
function assignments_assign(shard, context, input) {
    const files = shard.views.map((view) => view.reading.file);
    const entries = entriesFor(shard.views, input);
    const locks = entries.some(({ matter }) => matter['lock-files']) ? files.filter(({ role }) => role === 'lock') : [];
    const extracts = locks.map((file) => ({ file, ...lockExtract(file, input.allowance.prose) }));
    const read = files.filter((file) => !file.unread || locks.includes(file));
    return {
        suffix: input.shards > 1 ? `#${shard.number}` : '',
        context,
        paths: [...new Set(read.map(({ path }) => path))],
        entries,
        hotspots: input.hotspots.filter((hotspot) => shard.views.some((view) => shows(view, hotspot))),
        lockExtracts: extracts.map(({ text }) => text),
        gaps: extracts.flatMap(({ file, complete }) => complete ? [] : `Only part of what changed in ${file.path} was shown to the model.`),
    };
}
function entriesFor(views, { panel, touched, shards, auto, carries }) {
    if (shards === 1 && !carries)
        return panel.entries;
    const readings = views.map((view) => view.reading);
    const paths = new Set(readings.map(({ file }) => file.path));
    const here = { ...touched, readings, units: touched.units.filter((unit) => paths.has(unit.file)) };
    // A lens that size triggers is measured against the whole change.
    const isLocal = (entry) => panel.triggered.has(entry) && entry.matter['net-lines'] === undefined;
    const concerned = panel.entries.filter((entry) => !isLocal(entry) || isTriggered(entry, here));
    const docsOnly = auto && readings.every(({ file }) => file.role === 'docs');
    const forDocs = concerned.filter((entry) => entry.lens.category === 'docs' || isLocal(entry));
    const narrowed = docsOnly && forDocs.length > 0 ? forDocs : concerned;
    return narrowed.length > 0 ? narrowed : panel.entries;
}
function shows({ reading, shown, part }, { file, line }) {
    const lineOf = (row) => reading.rows[row]?.headLine ?? reading.rows[row]?.baseLine;
    return reading.file.path === file && (!part || shown.some((row) => lineOf(row) === line));
}
/** A depth is only a way to group lenses into conversations. */
function formConversations(assignments, settings, prompts) {
    const closer = assignments
        .filter(({ conversations }) => settings.depth === 'deep' && !conversations)
        .flatMap((assignment) => assignment.hotspots.map((hotspot) => ({ assignment, hotspot })))
        .flatMap(({ assignment, hotspot }, index) => hotspotConversations(assignment, hotspot, index + 1, settings, prompts));
    return [...assignments.flatMap((assignment) => conversationsOf(assignment, settings, prompts)), ...closer];
}
function conversationsOf(assignment, settings, prompts) {
    const { entries } = assignment;
    const task = (group, opening) => taskOf(assignment, group, settings, prompts, opening);
    const count = settings.depth === 'light' ? 1 : (assignment.conversations ?? entries.length);
    if (settings.depth === 'serial' && count === entries.length) {
        return [entries.map((entry, turn) => task([entry], turn > 0 ? prompts.render('tasks/next') : undefined))];
    }
    // The first lenses weigh most, so they are dealt out to different conversations.
    return entries
        .slice(0, count)
        .map((_, first) => entries.filter((_, index) => index % count === first))
        .map((group) => [task(group, group.length > 1 ? prompts.render('tasks/several') : undefined)]);
}
/** For `deep`: each of a hotspot's lenses once more, on that hotspot alone. */
function hotspotConversations(assignment, hotspot, rank, settings, prompts) {
    const narrowed = { ...assignment, suffix: `#hotspot-${rank}`, hotspots: [] };
    const opening = prompts.render('tasks/hotspot', { place: placeOf(hotspot), why: hotspot.why });
    const entries = assignment.entries.filter(({ lens }) => hotspot.lenses.includes(lens.name) && !lens.runs && !lens.votes);
    return entries.map((entry) => [taskOf(narrowed, [entry], settings, prompts, opening)]);
}
function taskOf(assignment, entries, settings, prompts, opening) {
    const { suffix, context, paths, lockExtracts } = assignment;
    const hotspots = assignment.hotspots.filter((hotspot) => concerns(hotspot, entries, assignment.entries));
    const lenses = entries.map(({ lens }) => lens);
    const readsLocks = lockExtracts.length > 0 && entries.some(({ matter }) => matter['lock-files']);
    const parts = [
        opening,
        ...lenses.map(({ name, prompt }) => `# Lens: ${name}\n${prompt}`),
        lenses.some((lens) => lens.votes) && prompts.render('tasks/vote'),
        lenses.some((lens) => lens.runs) &&
            settings.startCommand &&
            prompts.render('tasks/start', { command: settings.startCommand }),
        settings.nits && prompts.render('tasks/nits'),
        readsLocks && prompts.render('tasks/locks', { extracts: lockExtracts.join('\n') }),
        hotspots.length > 0 &&
            prompts.render('tasks/order', { hotspots: hotspots.map((it) => `- ${placeOf(it)}: ${it.why}`).join('\n') }),
    ];
    const name = `lens:${lenses.map((lens) => lens.name).join('+')}${suffix}`;
    return { name, lenses, context, text: (0,words/* paragraphs */.qN)(...parts), paths };
}
/** A hotspot goes to the lenses that it names. If none of them is on the panel, it goes to all. */
function concerns(hotspot, entries, panel) {
    const isNamed = ({ lens }) => hotspot.lenses.includes(lens.name);
    return entries.some(isNamed) || !panel.some(isNamed);
}
function placeOf({ file, line, symbol }) {
    return (0,quoting/* oneLine */.TN)(`${(0,quoting/* pathText */.LF)(file)}:${line} ${symbol ?? ''}`);
}

// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
;// CONCATENATED MODULE: ./build/stages/plan/carrying.js








const DIGEST_LENGTH = 16;
/** A word with a slash or a dot in it. */
const PATH = /(?<![\w./-])[\w.-]{0,100}[./][\w./-]{1,200}/g;
/** For each file: its change and its text, the rules on it, the files that it uses, its callers, and its packages. */
async function digestsOf(readings, sources) {
    const { change, relations, code, repo, conditions } = sources;
    const own = new Map(await Promise.all(change.files.map(async (it) => [it.path, await ownDigest(it, code)])));
    const base = await repo.treeId(change.target.base);
    const allCode = (0,identity/* digest */.br)([base, change.files.filter(({ role }) => role !== 'docs').map(({ path }) => own.get(path))]);
    const shared = (0,identity/* digest */.br)([conditions, change.blueprint, change.intent?.source !== 'commit subjects' && change.intent]);
    const whole = (0,cached/* cached */.P)(async (path) => (0,identity/* digest */.br)([path, await code.text(path)]));
    const entries = readings.map(async (reading) => {
        const { path, role } = reading.file;
        const uses = relations.byFile.get(path) ?? [];
        const used = [...uses.flatMap((use) => (use.defines ? use.path : [])), ...(await filesNamedIn(reading, code))];
        // A caller that the change touches is read itself, with this file's code beside it.
        const callers = uses.filter((use) => !use.defines && !own.has(use.path));
        const isOpaque = relations.callsCut.has(path) || (role === 'source' && !reading.sides);
        const parts = [
            shared,
            own.get(path),
            change.rules.filter((rules) => path.startsWith(rules.folder ?? external_node_path_.posix.dirname(rules.path).replace(/^\.$/, ''))),
            await Promise.all(carrying_distinct(used).map(whole)),
            carrying_distinct(await Promise.all(callers.map((use) => textAt(use, code)))),
            carrying_distinct((relations.mentions.get(path) ?? []).flatMap((hit) => (own.has(hit.path) ? [] : hit.path + hit.text))),
            await dependencyList([reading], code),
            relations.callersCut.has(path) && base,
            isOpaque && allCode,
        ];
        return [path, (0,identity/* digest */.br)(parts).slice(0, DIGEST_LENGTH)];
    });
    return new Map(await Promise.all(entries));
}
async function ownDigest(file, code) {
    const lines = (0,change_change/* changedLines */.MA)(file).map(({ kind, text, headLine, baseLine }) => [kind, text, headLine ?? baseLine]);
    return (0,identity/* digest */.br)([{ ...file, hunks: lines }, file.unread ? undefined : await code.text(file.path)]);
}
/** The data, scripts and modules whose paths stand in a file, from its own folder or the root, with any ending. */
async function filesNamedIn({ file, rows }, code) {
    const words = new Set(rows.flatMap(({ text }) => text.match(PATH) ?? []));
    const places = [...words].flatMap((word) => [external_node_path_.posix.join(external_node_path_.posix.dirname(file.path), word), external_node_path_.posix.join('.', word)]);
    const found = places.map(async (place) => (await code.named((0,codebase/* stemOf */.Vc)(place))).filter((path) => path === place || path.startsWith(`${place}.`)));
    return (await Promise.all(found)).flat();
}
async function textAt({ path, line, around }, code) {
    const { start = line, end = line } = around?.[0] ?? {};
    return [path, ...(0,change_change/* splitLines */.uz)((await code.text(path)) ?? '').slice(start, end + 1)].join('\n');
}
function carrying_distinct(texts) {
    return [...new Set(texts)].sort();
}
/** The earlier records that still hold. A change to any code also brings back the files of open serious findings. */
function carriedFiles(readings, digests, previous) {
    const same = (previous?.files ?? []).filter((file) => file.digest && file.digest === digests.get(file.path));
    const carried = new Map(same.map((file) => [
        file.path,
        file.carried ? file : { ...file, carried: true, readAt: previous?.change.head ?? undefined },
    ]));
    if (readings.every(({ file }) => carried.has(file.path) || file.role === 'docs'))
        return carried;
    for (const finding of previous?.findings ?? []) {
        if ((0,finding_finding/* isOpen */.nT)(finding) && (0,claim/* isSerious */.$7)(finding.severity))
            carried.delete(finding.causedBy?.file ?? finding.file);
    }
    return carried;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./build/stages/plan/archetypes.js


/** The kinds of risky change: how risky each is from 0 to 1, what it puts at risk, and which lenses should look. */
const ARCHETYPES = {
    'auth-boundary': traits(1, 'authorisation', 'authorisation or secrets are handled differently', 'security', 'adversarial'),
    'guard-removed': traits(0.85, 'correctness', 'a guard is gone', 'bugs', 'adversarial'),
    'validation-removed': traits(0.85, 'input', 'a validation is gone', 'security', 'adversarial'),
    'public-contract': traits(0.8, 'public API', 'a public signature, route or flag changed', 'bugs', 'api-compat'),
    'stored-schema': traits(0.7, 'persistence', 'a stored schema changed', 'data', 'architecture'),
    'mutation-moved': traits(0.65, 'persistence', 'a write happens at another point', 'bugs', 'adversarial'),
    'guard-weakened': traits(0.65, 'correctness', "a guard's condition changed", 'bugs', 'adversarial'),
    'async-boundary': traits(0.6, 'concurrency', 'what waits for what changed', 'concurrency', 'bugs'),
    'cache-invalidation': traits(0.55, 'concurrency', 'caching changed', 'concurrency', 'bugs'),
    'resource-lifetime': traits(0.55, 'concurrency', 'a resource is released differently', 'concurrency', 'bugs'),
    'guard-moved': traits(0.5, 'correctness', 'a guard runs at another point', 'bugs', 'adversarial'),
    'validation-moved': traits(0.5, 'input', 'a validation runs at another point', 'security', 'adversarial'),
    'build-script': traits(0.5, 'supply chain', 'a CI or build script changed', 'security'),
    'error-path': traits(0.45, 'correctness', 'errors are handled differently', 'bugs', 'adversarial'),
    'sensitive-logging': traits(0.4, 'telemetry', 'sensitive data may be logged', 'security', 'performance'),
    'dependency-version': traits(0.35, 'supply chain', 'a dependency changed', 'security'),
    instruction: traits(0.3, 'instructions', 'instructions for a model changed', 'security', 'consistency'),
    'test-gap': traits(0.25, 'tests', 'a test checks less than it did', 'qa'),
};
/** A changed unit that fits no archetype. */
const PLAIN = traits(0.1, 'correctness', 'its logic changed', 'bugs', 'adversarial');
const ARCHETYPE_NAMES = Object.keys(ARCHETYPES);
function isArchetype(name) {
    return Object.hasOwn(ARCHETYPES, name);
}
function traits(risk, tag, why, ...lenses) {
    return { risk, tag, why, lenses };
}
const archetypes_LONGEST_LINE = 300;
const CONDITION = /^(?:\} *)?(?:else )?(?:if|unless|elif|guard)\b/;
const EXIT = /\b(?:return|throw|raise|panic|abort|exit|continue|break|bail)\b/;
const VALIDATION = /(?:validat|sanitiz|sanitis|verify|escape|ensure|assert|check)\w*[!.]?\w*\(/i;
const AUTH = /\b(?:auth[nz]?|oauth|authori[sz]\w*|authenticat\w*|permissions?|admin|acl|rbac|csrf|cors|jwt|passwords?|secrets?|credentials?|login|(?:api|private) key|(?:access|session|bearer) token)\b/;
const PUBLIC = /^(?:export|pub|public)\s|^(?:module\.)?exports\b|^__all__|^(?:func (?:\([^)]*\) )?|type )[A-Z]|^(?:async )?def [a-z]|^@\w*(?:\.(?:route|get|post|put|patch|delete)|Mapping)\(|^(?:app|router|server)\.(?:get|post|put|patch|delete)\(|\b(?:add_argument|option|HandleFunc)\(|\bflag\.[A-Z]/;
const SCHEMA = /\b(?:create|alter|drop) (?:table|column|index|unique index)\b|\b(?:create|add|drop|remove|rename|alter)_?(?:table|column|field)\b|\bmodels\.\w+Field\(|@(?:Column|Entity)\b/i;
const SCHEMA_PATH = /(?:^|\/)migrat(?:e|ions?)\/|\.(?:sql|prisma)$/i;
const WRITE = /\b(?:save|insert|update|delete|commit|write|persist|push|append|set|put|remove)\w*\(|^[\w$]+[.[][^=(]* [-+]?= /i;
const ASYNC = /\b(?:await|Promise\.(?:all|race|any)\w*|go (?:func|\w+\()|spawn|Thread|create_task|setTimeout|synchronized|R?[Ll]ock\()/;
const RELEASE = /\b(?:close|dispose|release|destroy|free|unlock|unsubscribe|clearTimeout|clearInterval|removeEventListener|cancel)\(|^(?:defer|with|using) |\bfinally\b/i;
const ERROR = /\b(?:catch|except|rescue|throw|raise|recover|unwrap|Err)\b|\berr != nil/;
const LOG = /\b(?:log|logger|logging|console|slog|tracing|telemetry|analytics)(?:\.|::)\w+!?\(|\bprint(?:ln|f)?!?\(/i;
const PRIVATE = /\b(?:passwords?|secrets?|tokens?|credentials?|cookies?|headers|email|ssn|card|body|api key)\b/;
const ASSERTION = /\b(?:assert\w*|expect|should|require\.\w+|t\.(?:Error|Fatal)\w*)\b/;
const SKIPPED_TEST = /\.(?:skip|only|todo|xfail)\b|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|#\[ignore|\bt\.Skip/;
const MANIFEST = /(?:^|\/)(?:package\.json|composer\.json|go\.mod|Cargo\.toml|pyproject\.toml|Pipfile|Gemfile|pom\.xml|build\.gradle(?:\.kts)?|(?:requirements|constraints)[\w.-]*\.txt|[^/]+\.csproj)$/;
const BUILD_FILE = /(?:^|\/)(?:Dockerfile[^/]*|Makefile|build\.rs|setup\.py|\.npmrc)$/;
const DETECTORS = {
    'auth-boundary': archetypes_code((edit) => touches(edit, (line) => AUTH.test(archetypes_words(line)))),
    'guard-removed': archetypes_code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) < edit.guardsGone),
    'guard-weakened': archetypes_code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) >= edit.guardsGone),
    'guard-moved': archetypes_code((edit) => count(edit.moved, CONDITION) > 0),
    'validation-removed': archetypes_code((edit) => count(edit.gone, VALIDATION) > count(edit.fresh, VALIDATION)),
    'validation-moved': archetypes_code((edit) => count(edit.moved, VALIDATION) > 0),
    'public-contract': archetypes_code(breaksContract),
    'stored-schema': (edit) => SCHEMA_PATH.test(edit.file.path) || archetypes_code((it) => touches(it, (line) => SCHEMA.test(line)))(edit),
    'mutation-moved': archetypes_code((edit) => count(edit.moved, WRITE) > 0),
    'async-boundary': archetypes_code((edit) => count(edit.fresh, ASYNC) !== count(edit.gone, ASYNC) || count(edit.moved, ASYNC) > 0),
    'cache-invalidation': archetypes_code((edit) => touches(edit, (line) => /\b(?:caches?|invalidate|evict|memoize|ttl)\b/.test(archetypes_words(line)))),
    'resource-lifetime': archetypes_code((edit) => count(edit.deleted, RELEASE) > 0),
    'error-path': archetypes_code((edit) => count(edit.deleted, ERROR) > 0 || count(edit.fresh, /\b(?:catch|except|rescue)\b/) > 0),
    'sensitive-logging': archetypes_code((edit) => edit.fresh.some((line) => LOG.test(line) && PRIVATE.test(archetypes_words(line)))),
    'dependency-version': (edit) => isManifest(edit.file.path) && touches(edit, (line) => /\d|:\/\/|latest|\*/.test(line)),
    'build-script': (edit) => edit.file.role === 'ci' ||
        BUILD_FILE.test(edit.file.path) ||
        count(edit.fresh, /^"(?:(?:pre|post)?install|prepare)":/) > 0,
    instruction: (edit) => edit.file.role === 'instructions',
    'test-gap': (edit) => edit.file.role === 'test' &&
        (count(edit.gone, ASSERTION) > count(edit.fresh, ASSERTION) || count(edit.fresh, SKIPPED_TEST) > 0),
};
function archetypesOf(reading, unit) {
    const [deleted, added] = [
        codeLines(changedRows(reading, unit, 'deleted')),
        codeLines(changedRows(reading, unit, 'added')),
    ];
    const [before, after] = [new Set(deleted), new Set(added)];
    const edit = {
        file: reading.file,
        guardsGone: guardsGone(reading, unit, after),
        deleted,
        added,
        gone: deleted.filter((line) => !after.has(line)),
        fresh: added.filter((line) => !before.has(line)),
        moved: movedLines(reading, unit),
    };
    return ARCHETYPE_NAMES.filter((name) => DETECTORS[name](edit));
}
function isManifest(path) {
    return MANIFEST.test(path);
}
/** Lines that were deleted in one place and added in another, with unchanged code between. */
function movedLines(reading, unit) {
    const places = { added: new Map(), deleted: new Map() };
    let place = 0;
    for (const { kind, text } of scatteredRows(reading, unit)) {
        if (kind !== 'context')
            places[kind].set(text.trim().slice(0, archetypes_LONGEST_LINE), place);
        else if (/\w/.test(text))
            place++;
    }
    return [...places.deleted].flatMap(([line, from]) => ((places.added.get(line) ?? from) === from ? [] : line));
}
function codeLines(rows) {
    return rows.map((row) => row.text.trim().slice(0, archetypes_LONGEST_LINE)).filter((line) => line !== '' && !isComment(line));
}
function archetypes_code(detects) {
    return (edit) => edit.file.role === 'source' && detects(edit);
}
function count(lines, pattern) {
    return lines.filter((line) => pattern.test(line)).length;
}
function touches(edit, test) {
    return edit.deleted.some(test) || edit.added.some(test);
}
/** `isAdminUser` and `is_admin_user` both become `is admin user`. */
function archetypes_words(line) {
    return line
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replaceAll('_', ' ')
        .toLowerCase();
}
/** A body written on the line of its signature is no part of the contract. */
function breaksContract({ file, gone, fresh }) {
    if (/\.(?:proto|graphql)$/.test(file.path))
        return gone.length > 0;
    const signature = (line) => line.replace(/(?:=>|\) *\{).*|^(export const \w+) = [^(]*$/, '$1').replace(/\s/g, '');
    const kept = new Set(fresh.map(signature));
    return gone.some((line) => PUBLIC.test(line) && !kept.has(signature(line)));
}
/** The conditions that are gone and that used to end the function or the loop early. */
function guardsGone(reading, unit, kept) {
    return unit.changed.filter((index) => {
        const row = reading.rows[index];
        if (row?.kind !== 'deleted' || !CONDITION.test(row.text.trim()) || kept.has(row.text.trim()))
            return false;
        const body = reading.rows.slice(index, index + 5).filter(({ kind }) => kind !== 'added');
        return body.slice(0, 3).some(({ text }) => EXIT.test(text));
    }).length;
}

;// CONCATENATED MODULE: ./build/stages/plan/catalogue.js





const BUILT_IN = /^lenses\/(.+)$/;
const DIRECTORY = '.deep-review-lenses';
const OWN = /([^/]+)\.md$/i;
const MOST_OWN = 50;
/** Every lens there is, riskiest first. A repository's file with a built-in name overrides that lens. */
async function loadCatalogue(target, repo, prompts) {
    const entries = new Map();
    for (const [key, source] of prompts.all) {
        const name = BUILT_IN.exec(key)?.[1];
        if (name)
            entries.set(name, entryOf(name, `prompts/${key}.md`, source, false));
    }
    for (const { name, path } of await ownFiles(target, repo)) {
        const source = await repo.read(target.trusted, path);
        if (source === undefined)
            throw new errors/* SetupError */.w(`The lens ${path} is not a text file.`, 'Save it as UTF-8.');
        const earlier = entries.get(name);
        entries.set(name, entryOf(name, path, source, earlier?.own ?? true, earlier?.matter));
    }
    return [...entries.values()].sort((a, b) => (b.matter.risk ?? 0) - (a.matter.risk ?? 0));
}
async function ownFiles(target, repo) {
    const files = (await repo.list(target.trusted, DIRECTORY)).flatMap(({ path, type }) => {
        const stem = OWN.exec(path)?.[1]?.toLowerCase();
        if (stem === undefined || stem === 'readme')
            return [];
        if (type !== 'file')
            throw new errors/* SetupError */.w(`The lens ${path} is a link.`, 'Put the file itself there.');
        return [{ name: nameOf(stem, path), path }];
    });
    if (files.length > MOST_OWN) {
        throw new errors/* SetupError */.w(`${DIRECTORY} holds ${files.length} lenses.`, `Keep at most ${MOST_OWN}.`);
    }
    const twin = files.find((file, index) => files.findIndex(({ name }) => name === file.name) < index);
    if (twin)
        throw new errors/* SetupError */.w(`Two files in ${DIRECTORY} name the lens ${twin.name}.`, `Rename ${twin.path}.`);
    return files;
}
/** The name goes into task names and into the `lenses` option, where `+`, `#`, commas and spaces have a meaning. */
function nameOf(stem, path) {
    const name = stem.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '');
    if (name === '')
        throw new errors/* SetupError */.w(`The lens ${path} has no usable name.`, 'Name the file with letters or digits.');
    return name;
}
function entryOf(name, path, source, own, inherited) {
    const file = parseLensFile(path, source);
    const matter = { ...inherited, ...file.matter };
    const triggers = [matter.paths, matter.words, matter.contains, matter.archetypes, matter['net-lines']];
    const hasTrigger = triggers.some((trigger) => trigger !== undefined);
    if (matter.when === 'triggered' && !hasTrigger) {
        throw new errors/* SetupError */.w(`The lens ${path} has no trigger, so it would never run.`, 'Give it "paths" or "words".');
    }
    const { category = 'bug', ceiling, votes = false, runs = false } = matter;
    return {
        lens: { name, prompt: file.prompt, category, ceiling, votes, runs },
        when: matter.when ?? (hasTrigger ? 'triggered' : 'always'),
        matter,
        own,
    };
}
/** A lens as its Markdown file states it: YAML front matter, then the prompt. */
const lowered = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const choice = (values) => schemas/* preprocess */.vkY(lowered, schemas/* enum */.k5n(values));
const flag = schemas/* preprocess */.vkY((value) => String(value).trim(), schemas/* stringbool */.uEf());
/** A comma inside a glob's braces separates nothing. */
const split = (value) => typeof value === 'string' ? value.split(/[,\n](?![^{]*\})/).flatMap((item) => item.trim() || []) : value;
const list = (item) => schemas/* preprocess */.vkY(split, schemas/* array */.YOg(item).max(200));
const catalogue_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String).pipe(schemas/* string */.YjP().min(1));
const FrontMatter = schemas/* strictObject */.rej({
    // Agent instruction files carry these two, and people start from copies of those.
    name: schemas/* string */.YjP().optional(),
    description: schemas/* string */.YjP().optional(),
    when: choice(['always', 'triggered', 'intent', 'nits', 'asked']).optional(),
    paths: list(catalogue_text).optional(),
    words: list(catalogue_text).optional(),
    contains: list(catalogue_text).optional(),
    archetypes: list(choice(ARCHETYPE_NAMES)).optional(),
    'net-lines': coerce/* number */.ai().int().min(0).optional(),
    'not-for': list(choice(['hotfix', 'feature', 'refactor', 'dep-bump', 'new-service'])).optional(),
    risk: coerce/* number */.ai().min(0).max(100).optional(),
    set: schemas/* preprocess */.vkY(lowered, schemas/* string */.YjP()).optional(),
    category: choice(claim/* CATEGORIES */.R6).optional(),
    ceiling: choice(['medium', 'nit']).optional(),
    votes: flag.optional(),
    runs: flag.optional(),
    'lock-files': flag.optional(),
});
const LONGEST_FILE = 32_000;
function parseLensFile(path, source) {
    const refuse = (cause, remedy) => {
        throw new errors/* SetupError */.w(`The lens ${path} ${cause}`, remedy);
    };
    if (source.length > LONGEST_FILE)
        refuse(`is longer than ${LONGEST_FILE} characters.`, 'Shorten it, or split it.');
    const lines = source
        .replace(/^\ufeff/, '')
        .trim()
        .split(/\r\n?|\n/);
    const isFence = (line = '') => line.trim() === '---';
    const end = isFence(lines[0]) ? lines.findIndex((line, index) => index > 0 && isFence(line)) : undefined;
    if (end === -1)
        refuse('has front matter that never ends.', 'Close it with a line of three hyphens.');
    const prompt = lines
        .slice(end === undefined ? 0 : end + 1)
        .join('\n')
        .trim();
    if (prompt === '')
        refuse('has no prompt.', 'Write what the lens should look for below the front matter.');
    const result = FrontMatter.safeParse(readYaml(path, lines.slice(0, end ?? 0).join('\n')));
    if (result.success)
        return { matter: result.data, prompt };
    const faults = result.error.issues.map((issue) => [...issue.path.slice(0, 1), issue.message].join(': '));
    return refuse(`has bad front matter: ${faults.join('; ')}.`, `Its keys are ${Object.keys(FrontMatter.shape).join(', ')}.`);
}
function readYaml(path, source) {
    let value;
    try {
        value = (0,yaml_dist/* parse */.qg)(source, { logLevel: 'error' }) ?? {};
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.b)(error).split('\n')[0]?.replace(/:$/, '');
        throw new errors/* SetupError */.w(`The lens ${path} has front matter that is not YAML: ${cause}.`, 'Put quotes around a value that begins with * or holds a colon.');
    }
    if (typeof value !== 'object' || Array.isArray(value))
        return value;
    const entries = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(entries.map(([key, item]) => [key.toLowerCase().replaceAll('_', '-'), item]));
}

// EXTERNAL MODULE: ./build/agent/budget.js
var budget = __webpack_require__(65649);
// EXTERNAL MODULE: ./build/agent/models.js
var agent_models = __webpack_require__(46426);
// EXTERNAL MODULE: ./build/agent/prices.js
var agent_prices = __webpack_require__(56006);
// EXTERNAL MODULE: ./build/model/port.js
var port = __webpack_require__(20407);
;// CONCATENATED MODULE: ./build/stages/plan/estimate.js





/** The tools and the system prompt. */
const PREFIX = 4800;
/** A careful lens reads more of the repository twice, and then answers. Its thinking is billed as output. */
const TURNS = 3;
const TOOL_RESULTS = 1000;
const OUTPUT = 2000;
/** For the lenses alone: what the judge and the provers cost depends on what is found. */
function estimateCost(conversations, models, prices) {
    const price = (0,agent_prices/* priceOf */.x)((0,agent_models/* modelFor */.T)('lens', models), prices);
    const shards = [...new Set(conversations.map((tasks) => tasks[0]?.context))].map((context) => {
        const own = conversations.filter((tasks) => tasks[0]?.context === context);
        const calls = own.flatMap((tasks, index) => callsOf(tasks, index === 0));
        return { calls, headroom: headroomOf(own[0]?.[0], calls, price) };
    });
    const calls = shards.flatMap((shard) => shard.calls);
    const total = (each) => calls.reduce((sum, call) => sum + each(call), 0);
    return {
        tokens: total((call) => (0,budget/* measure */.xP)(call, undefined)),
        usd: price ? total((call) => (0,budget/* measure */.xP)(call, price)) : null,
        headroom: Math.max(0, ...shards.map((shard) => shard.headroom)),
    };
}
/** A shard's first call has no count of its tokens yet, so it can reserve more than the whole shard will cost. */
function headroomOf(first, calls, price) {
    const reserved = (0,budget/* leastRoom */.jL)(PREFIX * agent_tokens/* BYTES_PER_TOKEN */.QU + (0,agent_tokens/* mostTokens */.g9)([first?.context, first?.text]), price);
    return calls.reduce((left, call) => left - (0,budget/* measure */.xP)(call, price), reserved);
}
/** Each call reads the conversation so far from the cache, and writes to it what is new. */
function callsOf(tasks, writesContext) {
    const prefix = PREFIX + (0,agent_tokens/* estimateTokens */.bP)(tasks[0]?.context ?? '');
    let [known, fresh] = writesContext ? [0, prefix] : [prefix, 0];
    return tasks.flatMap(({ text }) => Array.from({ length: TURNS }, (_, turn) => {
        fresh += turn === 0 ? (0,agent_tokens/* estimateTokens */.bP)(text) : TOOL_RESULTS;
        const call = { ...port/* NO_TOKENS */.jz, cacheReadTokens: known, cacheWriteTokens: fresh, outputTokens: OUTPUT };
        [known, fresh] = [known + fresh, OUTPUT];
        return call;
    }));
}

;// CONCATENATED MODULE: ./build/stages/plan/fitting.js


/** A call may start only if its worst case fits, and the planning call and the sweeps come on top. */
const PLANNED_SHARE = 0.6;
/**
 * Has lenses share conversations until the plan fits the budget. Every lens still reads every line that it would have.
 * The riskiest shards are the first to get their conversations back.
 */
function fitToBudget(wanted, { limits, jobs, estimate }) {
    const fits = (assignments) => {
        const { cost, headroom } = sharesOf(estimate(assignments), limits);
        return cost <= PLANNED_SHARE && cost + headroom <= budget/* FINDERS_SHARE */.og;
    };
    if (fits(wanted))
        return { assignments: wanted, gaps: [] };
    const fitted = wanted.map((assignment) => ({ ...assignment, conversations: 1 }));
    const least = estimate(fitted);
    const { cost, headroom } = sharesOf(least, limits);
    if (cost + headroom > budget/* FINDERS_SHARE */.og) {
        return { assignments: [], gaps: [], refusal: refusalText(least, limits, { jobs, shards: wanted.length }) };
    }
    for (const shard of fitted.toSorted((a, b) => riskOf(b) - riskOf(a))) {
        while (shard.conversations < shard.entries.length && fits(fitted))
            shard.conversations++;
        if (fits(fitted))
            continue;
        shard.conversations = Math.max(1, shard.conversations - 1);
        break;
    }
    const combined = fitted.filter(({ conversations, entries }) => conversations < entries.length).length;
    const where = combined < wanted.length ? ` on the ${combined} least risky of the change's ${wanted.length} parts` : '';
    const gap = `To fit the budget, several lenses shared a conversation${where}. Every line was read, but less closely.`;
    return { assignments: fitted, gaps: estimate(fitted).tokens < estimate(wanted).tokens ? [gap] : [] };
}
/** As shares of the limit that applies. */
function sharesOf({ usd, tokens, headroom }, limits) {
    const limit = usd === null ? limits.tokenCap : limits.limitUsd;
    return { cost: (usd ?? tokens) / limit, headroom: headroom / limit };
}
function riskOf({ hotspots }) {
    return hotspots.reduce((sum, { risk }) => sum + risk, 0);
}
function refusalText(least, limits, size) {
    const { cost, headroom } = sharesOf(least, limits);
    const times = (cost + headroom) / PLANNED_SHARE;
    const [has, needs] = least.usd === null
        ? [`${(0,words/* grouped */.zD)(limits.tokenCap)} tokens`, `\`token-cap\` to ${Math.ceil(limits.tokenCap * times)}`]
        : [`$${limits.limitUsd}`, `\`budget-usd\` to ${Math.ceil(limits.limitUsd * times * 10) / 10}`];
    // A job takes whole shards.
    const shardsPerJob = Math.floor((size.shards * (PLANNED_SHARE - headroom)) / cost);
    const jobs = Math.ceil((size.shards * size.jobs) / shardsPerJob);
    const split = shardsPerJob > 0 ? `, or split the review over ${(0,words/* count */.U9)(jobs, 'job')} with \`shard\`` : '';
    return `This change cannot be read within the budget of ${has}, so no lens was started. Raise ${needs}${split}.`;
}

;// CONCATENATED MODULE: ./build/stages/plan/hotspots.js



const MOST = 8;
const MOST_IN_A_SMALL_CHANGE = 3;
const SMALL_CHANGE = 100;
const MOST_ROWS_TRIED = 300;
/** Every changed unit that could be a hotspot, riskiest first. */
function riskyUnits(readings) {
    const found = readings.flatMap((reading) => {
        const { role } = reading.file;
        if (role === 'docs')
            return [];
        const isCosmetic = cosmeticTest(reading);
        const atHead = vocabulary(reading.rows, 'deleted');
        const isTelling = tellingTest(reading);
        return reading.units.flatMap((unit) => {
            const archetypes = archetypesOf(reading, unit);
            const telling = unit.changed.filter(isTelling);
            // A new import does nothing until it is used.
            if (telling.length === 0 && reading.sides && changedRows(reading, unit, 'deleted').length === 0)
                return [];
            if (archetypes.length === 0 && role !== 'source')
                return [];
            const cosmetic = isCosmetic(unit);
            // A public name that is renamed breaks its callers all the same.
            const kept = cosmetic
                ? archetypes.filter((name) => name === 'public-contract' && !atHead(unit.symbol ?? ''))
                : archetypes;
            return cosmetic && kept.length === 0
                ? []
                : [
                    {
                        hotspot: hotspotAt(reading, unit, kept, anchorOf(reading, unit, kept, telling)),
                        size: unit.changed.length,
                    },
                ];
        });
    });
    return found.sort((a, b) => b.hotspot.risk - a.hotspot.risk || b.size - a.size).map(({ hotspot }) => hotspot);
}
function riskiest(hotspots, changedLines) {
    return oneForEachLine(hotspots).slice(0, changedLines < SMALL_CHANGE ? MOST_IN_A_SMALL_CHANGE : MOST);
}
/** Two worries about one line are both kept, in one hotspot. */
function oneForEachLine(hotspots) {
    const places = new Map();
    for (const next of hotspots) {
        const place = `${next.line}:${next.file}`;
        const first = places.get(place) ?? next;
        const both = (key) => [...new Set([...first[key], ...next[key]])];
        const why = first.why.includes(next.why) || next.why === PLAIN.why ? first.why : `${first.why}; ${next.why}`;
        const risk = Math.max(first.risk, next.risk);
        places.set(place, {
            ...first,
            why,
            risk,
            archetypes: both('archetypes'),
            risks: both('risks'),
            lenses: both('lenses'),
        });
    }
    return [...places.values()];
}
/** Tells the rows that hold code, as against imports, comments and a file's opening text. */
function tellingTest({ rows, sides }) {
    const [atHead, atBase] = [sides?.head, sides?.base].map((source) => source && hotspots_codeLines(source));
    return (index) => {
        const { kind, text = '', headLine = 0, baseLine = 0 } = rows[index] ?? {};
        const isCode = kind === 'deleted' ? atBase?.has(baseLine - 1) : atHead?.has(headLine - 1);
        return isCode !== false && text.trim() !== '' && !isComment(text) && !/^package [\w.]+;?$/.test(text);
    };
}
function hotspots_codeLines({ references, definitions }) {
    const lines = new Set(references.map(({ line }) => line));
    for (const { start, end, parent } of definitions) {
        if (!parent)
            for (let line = start; line <= end; line++)
                lines.add(line);
    }
    return lines;
}
/** The line that shows the riskiest archetype by itself, or else the first line of code. */
function anchorOf(reading, unit, archetypes, telling) {
    const [leading] = archetypes.toSorted((a, b) => ARCHETYPES[b].risk - ARCHETYPES[a].risk);
    const added = telling.filter((row) => reading.rows[row]?.kind === 'added');
    const shows = (row) => leading !== undefined && archetypesOf(reading, { ...unit, changed: [row], scattered: false }).includes(leading);
    const row = added.slice(0, MOST_ROWS_TRIED).find(shows) ?? (added.length < telling.length ? undefined : added[0]);
    return reading.rows[row ?? -1]?.headLine ?? unit.line;
}
/** The innermost function around a line at head. A unit's own symbol may be that of a larger one. */
function symbolAt({ sides }, line) {
    const blocks = sides?.head ? ancestry(parsedOutline(sides.head)[line - 1]) : [];
    return blocks.find(({ kind }) => kind === 'function')?.name;
}
function hotspotAt(reading, unit, archetypes, line) {
    const traits = archetypes.length > 0 ? archetypes.map((name) => ARCHETYPES[name]) : [PLAIN];
    const leading = traits.sort((a, b) => b.risk - a.risk).slice(0, 2);
    return {
        file: reading.file.path,
        symbol: unit.symbol,
        line,
        endLine: Math.max(line, unit.endLine),
        archetypes,
        risks: [...new Set(traits.map(({ tag }) => tag))],
        risk: leading[0]?.risk ?? PLAIN.risk,
        why: leading.map(({ why }) => why).join(', and '),
        lenses: [...new Set(leading.flatMap(({ lenses }) => lenses))],
    };
}
const INDENTED = /\.(?:pyi?|ya?ml)$/;
const DECLARED = /\b(?:const|let|var|function|def|fn|func|class|mut) +([\w$]+)|([\w$]+) *:=|^\s*(\w+) = /g;
/** Tells the units of a file that change only layout, comments, or a name that the file itself declares. */
function cosmeticTest(reading) {
    const { file, rows } = reading;
    if (file.role === 'instructions')
        return () => false;
    const tokens = (lines) => tokensOf(lines, INDENTED.test(file.path));
    const deleted = rows.filter((row) => row.kind === 'deleted').map((row) => row.text.slice(0, 300));
    const declared = new Set(deleted.flatMap((text) => [...text.matchAll(DECLARED)].map((m) => m[1] ?? m[2] ?? m[3])));
    const [atHead, atBase] = [vocabulary(rows, 'deleted'), vocabulary(rows, 'added')];
    const isRename = (from, to) => declared.has(from) && /^[\w$]+$/.test(to) && !atHead(from) && !atBase(to);
    return (unit) => {
        const [before, after] = [tokens(changedRows(reading, unit, 'deleted')), tokens(changedRows(reading, unit, 'added'))];
        if (before.length !== after.length || crossesCode(reading, unit))
            return false;
        const renames = new Map();
        return before.every((from, index) => {
            const to = after[index] ?? '';
            if (from === to || renames.get(from) === to)
                return true;
            if (renames.has(from) || !isRename(from, to))
                return false;
            renames.set(from, to);
            return true;
        });
    };
}
function tokensOf(rows, indentMatters) {
    const code = rows.map((row) => row.text).filter((text) => text.trim() !== '' && !isComment(text));
    const text = code
        .join('\n')
        .replaceAll("'", '"')
        .replace(/,\s*(?=[)\]}])|;$/gm, '');
    const tokens = text.match(/"[^"\n]*"|[\w$]+|\S/g) ?? [];
    return indentMatters && code[0] ? [' '.repeat(code[0].search(/\S/)), ...tokens] : tokens;
}
/** Tells whether a word stands on the side that lacks the rows of kind `without`. */
function vocabulary(rows, without) {
    let words;
    return (word) => {
        words ??= new Set(rows.flatMap(({ kind, text }) => (kind === without ? [] : text.split(/[^\w$]+/))));
        return words.has(word);
    };
}
/** Equal tokens on both sides of an unchanged line are a move, which is no matter of layout. */
function crossesCode(reading, unit) {
    let balance = 0;
    for (const row of scatteredRows(reading, unit)) {
        if (row.text.trim() === '' || isComment(row.text))
            continue;
        if (row.kind === 'context' && balance !== 0)
            return true;
        const words = row.text.match(/[\w$]+/g)?.length ?? 0;
        balance += { context: 0, added: words, deleted: -words }[row.kind];
    }
    return false;
}

;// CONCATENATED MODULE: ./build/stages/plan/records.js
/** Every changed file, and whether this job reads it or an earlier one did. */
function fileRecords({ files }, { omitted, carried, digests, assignments, refused }) {
    const read = new Set(assignments.flatMap(({ paths }) => paths));
    return files.map(({ path, oldPath }) => {
        const named = oldPath === undefined ? { path } : { path, oldPath };
        const earlier = carried.get(path);
        if (earlier)
            return earlier;
        if (read.has(path) && refused)
            return { ...named, reviewed: false, reason: 'over the budget' };
        if (read.has(path))
            return { ...named, reviewed: true, digest: digests.get(path) };
        const { reason, missed } = omitted.get(path) ?? { reason: "in another job's share", missed: false };
        return { ...named, reviewed: false, reason, ...(missed ? { missed } : { digest: digests.get(path) }) };
    });
}

// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
;// CONCATENATED MODULE: ./build/stages/plan/refinement.js





const REFINE_ABOVE_LINES = 300;
const MOST_OFFERED = 16;
const MAX_TURNS = 3;
/** How far from a changed line a proposal may point. */
const REACH = 10;
/** Of a hotspot that a model chose, whatever its archetypes. */
const LEAST_RISK = 0.5;
/** The hotspots of this job's share. In a large one a model chooses, where it points at changed code. */
async function refine(question, { agent, prompts }) {
    const { target, context, readings, lines, circumstances } = question;
    const paths = new Set(readings.map(({ file }) => file.path));
    const byCode = circumstances.touched.units.filter((unit) => paths.has(unit.file));
    if (!agent || lines <= REFINE_ABOVE_LINES || circumstances.shape.size === 'docs') {
        return { hotspots: byCode, tasks: [], gaps: [] };
    }
    const lenses = circumstances.catalogue.filter(({ when }) => when !== 'asked').map(({ lens }) => lens.name);
    const offered = byCode.slice(0, MOST_OFFERED).map(({ file, line, why }) => ({ file, line, why }));
    const text = prompts.render('plan', {
        archetypes: ARCHETYPE_NAMES.join(', '),
        lenses: lenses.join(', '),
        guesses: (0,agent_prompts/* jsonBlock */.G)('guesses', offered),
    });
    const outcome = await agent.run({ name: 'plan', context, text, submit: 'submit_plan', target, maxTurns: MAX_TURNS });
    if (!outcome.ok) {
        return {
            hotspots: byCode,
            tasks: [{ name: 'plan', status: 'failed', error: outcome.error, turns: outcome.turns }],
            gaps: [`The planning call failed, so code alone picked the hotspots: ${outcome.error}`],
        };
    }
    const proposed = outcome.value.hotspots.flatMap((proposal) => checked(proposal, readings, lenses) ?? []);
    const task = { name: 'plan', status: 'done', turns: outcome.turns };
    return { hotspots: combine(proposed, byCode), tasks: [task], gaps: [] };
}
function checked(proposal, readings, lenses) {
    const reading = readings.find(({ file }) => file.path === proposal.file);
    if (!reading)
        return undefined;
    const distances = reading.units.map((unit) => {
        const { line, endLine } = unit;
        const [first, last] = (unit.span ?? []).map((row) => reading.rows[row]?.headLine);
        const isInside = proposal.line >= (first ?? line) && proposal.line <= (last ?? endLine);
        const distance = isInside ? 0 : Math.max(line - proposal.line, proposal.line - endLine, 0);
        // A type's own lines, and a line outside any, can lie on both sides of a function.
        return { unit, distance: distance + (unit.span ? 0 : 0.5) };
    });
    const [nearest] = distances.sort((a, b) => a.distance - b.distance);
    if (!nearest || nearest.distance > REACH)
        return undefined;
    const archetypes = proposal.archetypes.map((name) => name.toLowerCase().replace(/[\s_]+/g, '-')).filter(isArchetype);
    const { unit } = nearest;
    const added = changedRows(reading, unit, 'added').flatMap(({ headLine }) => headLine ?? []);
    const away = (line) => Math.abs(line - proposal.line);
    const line = added.reduce((best, next) => (away(next) < away(best) ? next : best), unit.line);
    const hotspot = hotspotAt(reading, unit, [...new Set(archetypes)], line);
    const named = [...new Set(proposal.lenses)].filter((name) => lenses.includes(name)).slice(0, 3);
    return {
        ...hotspot,
        symbol: (added.includes(line) && symbolAt(reading, line)) || hotspot.symbol,
        risk: Math.max(hotspot.risk, LEAST_RISK),
        why: (0,quoting/* clip */.$Q)((0,quoting/* oneLine */.TN)(proposal.why), 200) || hotspot.why,
        lenses: named.length > 0 ? named : hotspot.lenses,
    };
}
/** The model's choices lead. Code's follow where they have an archetype, since the model may not have seen them. */
function combine(proposed, byCode) {
    if (proposed.length === 0)
        return byCode;
    const isCovered = ({ file, symbol, line, endLine }) => proposed.some((it) => it.file === file && (symbol ? it.symbol === symbol : it.line >= line && it.line <= endLine));
    return [...proposed, ...byCode.filter((hotspot) => hotspot.archetypes.length > 0 && !isCovered(hotspot))];
}

;// CONCATENATED MODULE: ./build/stages/plan/shape.js



const TINY = 10;
const BRANCH = /\b(?:if|elif|else|for|while|switch|match|case|catch|except|loop)\b|&&|\|\|| \? /g;
function shapeOf(readings, units) {
    const files = readings.map(({ file }) => file);
    const bumps = units.some((unit) => unit.archetypes.includes('dependency-version'));
    const dependencies = bumps || files.some((file) => file.role === 'lock');
    if (files.every((file) => file.role === 'docs'))
        return { size: 'docs', dependencies, type: 'docs' };
    return { size: isTiny(readings, units) ? 'tiny' : 'ordinary', dependencies, type: typeOf(files, units, dependencies) };
}
function isTiny(readings, units) {
    const written = readings.filter(({ file }) => !file.unread);
    return ((0,change_change/* countChangedLines */.VB)(written.map(({ file }) => file)) <= TINY &&
        written.every((reading) => (reading.file.status !== 'added' || reading.file.cells) && !grows(reading)) &&
        units.every((unit) => unit.archetypes.every((name) => name === 'dependency-version')));
}
/** Whether the file gained a branch or a function. */
function grows({ file, rows }) {
    if (file.role === 'docs' || isManifest(file.path))
        return false;
    const measure = (without) => {
        const changed = (0,change_change/* changedLines */.MA)(file).filter((line) => line.kind !== without);
        const lines = rows.filter((row) => row.kind !== without).map((row) => row.text);
        return {
            branches: changed.flatMap((line) => line.text.match(BRANCH) ?? []).length,
            functions: outline(lines).filter((block, line) => block?.kind === 'function' && block.start === line).length,
        };
    };
    const [before, after] = [measure('added'), measure('deleted')];
    return after.branches > before.branches || after.functions > before.functions;
}
function typeOf(files, units, dependencies) {
    const code = files.filter((file) => file.role !== 'docs');
    if (dependencies && code.every((file) => file.role === 'lock' || isManifest(file.path)))
        return 'dep-bump';
    const isRoot = (file) => isManifest(file.path) || /(?:^|\/)Dockerfile$/.test(file.path);
    const added = code.filter((file) => file.status === 'added');
    if (added.some(isRoot) && added.length * 2 > code.length)
        return 'new-service';
    return units.length === 0 && code.some((file) => file.role === 'source') ? 'refactor' : 'feature';
}

;// CONCATENATED MODULE: ./build/stages/context/summary.js






/** Of each kind of bulk, this many files show their first lines. */
const SAMPLED_FILES = 3;
const SAMPLE_ROWS = 4;
/** The largest deleted files show what they declared, within this many tokens in all. */
const OUTLINED_FILES = 30;
const OUTLINE_TOKENS = 900;
/** How much of a long line is shown. */
const EXCERPT = 160;
/**
 * Bulk as a few of its own lines. Every new line that uses a power is among them, however many there are, so that
 * padding buries nothing. Most files get no view, and stand only in the list of changed files.
 */
async function summaryViews(files, target, repo) {
    const deleted = files.filter(({ summary }) => summary === 'outline');
    const largest = deleted.sort((a, b) => (0,change_change/* changedLines */.MA)(b).length - (0,change_change/* changedLines */.MA)(a).length).slice(0, OUTLINED_FILES);
    const readings = await Promise.all(largest.map((file) => readChanged(file, target, repo)));
    const views = readings.map((reading) => outlineView(reading, OUTLINE_TOKENS / readings.length));
    const sampled = new Map();
    for (const file of files.filter(({ summary }) => summary === 'sample' || summary === 'powers')) {
        const rank = sampled.get(file.role) ?? 0;
        const rows = excerpts(file, file.summary === 'sample' && rank < SAMPLED_FILES ? SAMPLE_ROWS : 0);
        if (rows.length === 0)
            continue;
        if (file.summary === 'sample')
            sampled.set(file.role, rank + 1);
        views.push(viewOf({ file, rows, complete: false, units: [] }, [...rows.keys()]));
    }
    return views;
}
/** The reading stays whole, so that the callers of all that was deleted are looked for. */
function outlineView(reading, tokens) {
    const declarations = new Set(reading.units.flatMap(({ headers }) => headers));
    let left = tokens;
    const fits = (row) => (left -= (0,agent_tokens/* estimateTokens */.bP)(`0000- ${reading.rows[row]?.text}\n…\n`)) >= 0;
    const rows = declarations.size > 0 ? [...declarations] : [...reading.rows.keys()].slice(0, SAMPLE_ROWS);
    return viewOf(reading, rows.sort((a, b) => a - b).filter(fits));
}
/** The first `sample` changed rows, and the code around each power that the file did not use before. */
function excerpts(file, sample) {
    const lines = (0,change_change/* changedLines */.MA)(file);
    const known = new Set(lines.flatMap(({ kind, text }) => (kind === 'deleted' ? aroundPowers(text) : [])));
    return lines.flatMap((row, index) => {
        const uses = row.kind === 'added' ? aroundPowers(row.text).filter((text) => !known.has(text)) : [];
        for (const text of uses)
            known.add(text);
        return (uses.length === 0 && index < sample ? [excerpt(row.text, 0)] : uses).map((text) => ({ ...row, text }));
    });
}
function aroundPowers(text) {
    const starts = (0,code/* powersIn */.g5)(text).map((at) => (text.length <= EXCERPT ? 0 : Math.max(0, at - EXCERPT / 4)));
    return [...new Set(starts)].map((start) => excerpt(text, start));
}
function excerpt(text, start) {
    const piece = (0,quoting/* clip */.$Q)(text.slice(start).replace(/^[\udc00-\udfff]/, ''), EXCERPT);
    return `${start > 0 ? '… ' : ''}${piece}${start + EXCERPT < text.length ? ' …' : ''}`;
}

;// CONCATENATED MODULE: ./build/stages/plan/shards.js







async function gather({ files, target }, repo, allowance) {
    const material = { readings: [], views: [], omitted: new Map() };
    const blank = (file) => ({ file, rows: [], complete: false, units: [] });
    const read = (file) => file.cells
        ? readChanged(asCode(file, file.cells), { ...target, fragment: true }, repo)
        : readChanged(file, target, repo);
    const [readings, summaries] = await Promise.all([
        Promise.all(files.filter((file) => !file.unread).map(read)),
        summaryViews(files, target, repo),
    ]);
    for (const file of files)
        if (file.unread)
            material.omitted.set(file.path, file.unread);
    for (const view of [...readings.map((reading) => focusedView(reading)), ...summaries]) {
        const { file } = view.reading;
        const views = cutView(view, allowance.views);
        if (views) {
            material.readings.push(file.summary ? blank(file) : view.reading);
            material.views.push(...views);
        }
        else {
            material.omitted.set(file.path, { reason: 'one of its lines is too long for the context', missed: true });
        }
    }
    for (const file of files.filter(({ role, hunks }) => role === 'lock' && hunks.length > 0)) {
        const reading = blank(file);
        material.readings.push(reading);
        const tokens = (0,agent_tokens/* estimateTokens */.bP)(lockExtract(file, allowance.prose).text);
        material.views.push({ reading, shown: [], text: '', tokens });
    }
    return material;
}
/** A notebook as the source file that its cells make. */
function asCode(file, lines) {
    return { ...file, role: 'source', hunks: [{ baseStart: 1, baseCount: 0, headStart: 1, headCount: 0, lines }] };
}
/** What a file costs in the list of changed files, so that thousands of one-line edits are split too. */
const LISTED = 15;
/** Splits at file edges into shards of about equal size, none above `capacity`. */
function formShards(views, capacity) {
    const groups = relatedGroups(views).flatMap((group) => sizeOf(group) > capacity ? group.map((view) => [view]) : [group]);
    const total = sizeOf(views);
    const even = total / Math.ceil(total / capacity);
    const shards = [];
    let used = 0;
    for (const group of groups) {
        const size = sizeOf(group);
        if (shards.length === 0 || used >= even || used + size > capacity) {
            shards.push({ number: shards.length + 1, views: [] });
            used = 0;
        }
        shards.at(-1)?.views.push(...group);
        used += size;
    }
    return shards;
}
/** A job's share. Nothing but the change and the settings decides it, so the jobs agree without talking. */
function shareOf(shards, job = { index: 1, count: 1 }) {
    return shards.filter(({ number }) => (number - 1) % job.count === job.index - 1);
}
function sizeOf(views) {
    return views.reduce((sum, view) => sum + view.tokens + LISTED, 0);
}
/** Source first and by directory, each file followed by the tests that bear its name. */
function relatedGroups(views) {
    const groups = [];
    const byStem = new Map();
    for (const view of [...views].sort(inReadingOrder)) {
        const { path, role } = view.reading.file;
        const subject = role === 'test' ? byStem.get(stemOf(path)) : undefined;
        const group = subject ?? [];
        group.push(view);
        if (!subject)
            groups.push(group);
        if (role === 'source')
            byStem.set(stemOf(path), group);
    }
    return groups;
}
function inReadingOrder({ reading: { file: a } }, { reading: { file: b } }) {
    const compare = (x, y) => Number(x > y) - Number(x < y);
    return ((0,roles/* readingRank */.B8)(a) - (0,roles/* readingRank */.B8)(b) || compare(external_node_path_.posix.dirname(a.path), external_node_path_.posix.dirname(b.path)) || compare(a.path, b.path));
}
function stemOf(path) {
    const [name = ''] = external_node_path_.posix.basename(path).split('.');
    return name.replace(/^test_|_(?:test|spec)$|Tests?$/, '').toLowerCase();
}

;// CONCATENATED MODULE: ./build/stages/plan.js

















/** Decides who reads what. A choice of lenses that cannot work is a SetupError, before any model is called. */
async function plan(change, { memory, canRun }, services) {
    const { repo, installed, prompts, limits } = services;
    const settings = { ...services.settings, depth: depthOf(services.settings) };
    const { depth, shard: job } = settings;
    const allowance = allowanceFor(settings.contextTokens);
    const { readings, views, omitted } = await gather(change, repo, allowance);
    const ours = readingsOf(shareOf(formShards(views, allowance.views), job));
    const sides = ours.flatMap((reading) => reading.sides ?? []);
    const code = (0,codebase/* openCodebase */.Pz)(repo, change.target.head, (0,globs/* pathMatcher */.k)(settings.exclude), sides);
    const [relations, circumstances] = await Promise.all([
        findRelations(ours, change.target, code),
        assess(change, readings, canRun, { ...services, settings }),
    ]);
    const firstChoice = await choosePanel(circumstances);
    // Shard jobs could not agree on what is left to read, and a vote is on the change as a whole.
    const canCarry = !job && !firstChoice.entries.some(({ lens }) => lens.votes);
    const conditions = [
        services.conditions,
        settings,
        [...prompts.all],
        circumstances.catalogue,
        circumstances.shape.size,
    ];
    const digests = canCarry ? await digestsOf(readings, { change, relations, code, repo, conditions }) : new Map();
    const carried = carriedFiles(readings, digests, settings.incremental && !memory.afresh ? memory.previous : undefined);
    const shards = formShards(views.filter(({ reading }) => !carried.has(reading.file.path)), allowance.views);
    const share = shareOf(shards, job);
    const contexts = await buildContexts(share.map((shard) => shard.views), { change, memory, uses: relations.uses, code, installed, allowance, omitted, carried });
    const contextAt = (index) => (contexts[index] ?? contexts[0])?.text ?? '';
    const mine = readingsOf(share);
    const lines = (0,change_change/* countChangedLines */.VB)(mine.map(({ file }) => file).filter((file) => !file.unread));
    const assignmentsFor = (panel, hotspots) => {
        const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] };
        const auto = depth === 'auto' && !circumstances.request.replaces;
        const input = { panel, touched, hotspots, allowance, shards: shards.length, auto, carries: carried.size > 0 };
        return share.map((shard, index) => assignments_assign(shard, contextAt(index), input));
    };
    const conversationsOf = (assignments) => formConversations(assignments, settings, prompts);
    const estimate = (assignments) => estimateCost(conversationsOf(assignments), settings, limits.prices);
    const costing = { limits, jobs: job?.count ?? 1, estimate };
    const { refusal } = fitToBudget(assignmentsFor(firstChoice, []), costing);
    const refined = await refine({ target: change.target, context: contextAt(0), readings: mine, lines, circumstances }, 
    // A planner sees one shard, and would rank it above the others for that alone.
    refusal || share.length > 1 ? { ...services, agent: undefined } : services);
    const hotspots = riskiest(refined.hotspots, lines);
    for (const hotspot of hotspots)
        services.emit({ type: 'hotspot', ...hotspot });
    const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] };
    const panel = refined.tasks.length > 0 ? await choosePanel({ ...circumstances, touched }) : firstChoice;
    const wanted = assignmentsFor(panel, hotspots);
    const fitted = fitToBudget(wanted, costing);
    const conversations = conversationsOf(fitted.assignments);
    const lenses = [...new Set(conversations.flat().flatMap((task) => task.lenses.map(({ name }) => name)))];
    const reason = carried.size > 0 ? 'only what the push affects' : panel.reason;
    return {
        summary: { depth, reason, changeType: touched.type, lenses, hotspots, shards: shards.length },
        conversations,
        estimate: estimate(fitted.refusal ? wanted : fitted.assignments),
        refusal: fitted.refusal,
        files: fileRecords(change, { omitted, carried, digests, assignments: wanted, refused: Boolean(fitted.refusal) }),
        contextFor: (path) => contextAt(wanted.findIndex((it) => path !== undefined && it.paths.includes(path))),
        tasks: refined.tasks,
        gaps: [
            ...new Set([relations, panel, refined, fitted, ...contexts, ...fitted.assignments].flatMap(({ gaps }) => gaps)),
        ],
    };
}
function readingsOf(shards) {
    return [...new Set(shards.flatMap(({ views }) => views.map(({ reading }) => reading)))];
}
function depthOf({ depth, changeType }) {
    return depth === 'auto' && (changeType === 'hotfix' || changeType === 'dep-bump') ? 'light' : depth;
}
/** All that the choice of lenses rests on. It covers the whole change, also in a job that reads only a share. */
async function assess({ target, intent }, readings, canRun, { settings, repo, prompts, warn }) {
    const catalogue = await loadCatalogue(target, repo, prompts);
    const units = riskyUnits(readings);
    const shape = shapeOf(readings, units);
    const touched = { readings, units, type: settings.changeType ?? shape.type };
    const request = readRequest(settings.lenses, catalogue, warn);
    return { catalogue, request, depth: settings.depth, nits: settings.nits, intent, shape, touched, canRun };
}


/***/ }),

/***/ 18530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ scope)
});

// EXTERNAL MODULE: ./build/change/globs.js
var change_globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/code.js
var code = __webpack_require__(49424);
// EXTERNAL MODULE: ./build/change/languages.js
var languages = __webpack_require__(87094);
// EXTERNAL MODULE: ./build/change/limits.js
var limits = __webpack_require__(68725);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
// EXTERNAL MODULE: ./build/change/notebook.js
var notebook = __webpack_require__(25788);
;// CONCATENATED MODULE: ./build/stages/cells.js

/**
 * What changed in the cells of each notebook: both sides merged in order, and numbered as in the file. One that does
 * not parse has no entry.
 */
async function compareCells(files, target, repo) {
    const read = async (revision, path) => {
        const cells = (0,notebook/* cellsOf */.n)((await repo.read(revision, path)) ?? '');
        return cells && (0,notebook/* scriptOf */.F)(cells);
    };
    const notebooks = [];
    for (const { path, oldPath = path, status } of files) {
        const [base, head] = await Promise.all([read(target.base, oldPath), read(target.head, path)]);
        if (status === 'deleted' ? base : head)
            notebooks.push({ path, base: base ?? [], head: head ?? [] });
    }
    if (notebooks.length === 0)
        return new Map();
    const nameOf = (index) => `.deep-review-cells-${index}`;
    const store = (side) => repo.derive(target.base, notebooks.map((it, index) => ({
        path: nameOf(index),
        content: it[side].map(({ text }) => `${text}\n`).join(''),
    })));
    const diffs = await repo.diff(await store('base'), await store('head'));
    const compared = notebooks.flatMap((notebook, index) => {
        const diff = diffs.find(({ path }) => path === nameOf(index));
        return diff?.type === 'binary' ? [] : [[notebook.path, merged(notebook, diff?.hunks ?? [])]];
    });
    return new Map(compared);
}
function merged({ base, head }, hunks) {
    const rows = [];
    let copied = 0;
    const copyUpTo = (end) => {
        for (const { text, line } of head.slice(copied, end))
            rows.push({ kind: 'context', text, headLine: line });
    };
    for (const { headStart, headCount, lines } of hunks) {
        const start = Math.max(0, headStart - 1);
        copyUpTo(start);
        for (const { kind, text, baseLine = 0, headLine = 0 } of lines)
            rows.push({ kind, text, baseLine: base[baseLine - 1]?.line, headLine: head[headLine - 1]?.line });
        copied = start + headCount;
    }
    copyUpTo(head.length);
    return rows;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/stages/wiring.js


/** A folder's entry file, which code names by the folder alone. */
const ENTRY = /^(?:index|__init__|mod|lib|main)$/;
/** Names joined as in a path or an import: `vendor/pad/left.js`, `third_party.pad`, `./left`, `.left`. */
const CHAIN = /[\w@./\\-]+/g;
/** Those of `files` that the new lines of `roots` name, and those that these name in turn. */
function wiredIn(files, roots) {
    const byName = new Map();
    for (const file of files)
        for (const name of namesOf(file.path))
            byName.set(name, [...(byName.get(name) ?? []), file]);
    const wired = new Set();
    const queue = files.length > 0 ? [...roots] : [];
    for (const file of queue) {
        for (const named of [...mentionsIn(file)].flatMap((name) => byName.get(name) ?? [])) {
            if (!wired.has(named))
                queue.push(named);
            wired.add(named);
        }
    }
    return wired;
}
/** The last two names of a path, which is what every way to spell it has in common. */
function namesOf(path) {
    const folders = external_node_path_.posix.dirname(path).split(/[./]/);
    const [stem = ''] = external_node_path_.posix.basename(path).split('.');
    return [`${folders.at(-1)}/${stem}`, ...(ENTRY.test(stem) ? [folders.slice(-2).join('/')] : [])];
}
function mentionsIn(file) {
    const mentions = new Set();
    for (const chain of (0,change/* addedLines */.u4)(file).flatMap((line) => line.match(CHAIN) ?? [])) {
        const whole = chain.startsWith('.') ? external_node_path_.posix.join(external_node_path_.posix.dirname(file.path), chain) : chain;
        const names = `/${whole}`.split(/[./\\]+/);
        for (let at = 1; at < names.length; at++)
            mentions.add(`${names[at - 1]}/${names[at]}`);
    }
    return mentions;
}

;// CONCATENATED MODULE: ./build/stages/files.js







/**
 * Decides what each changed file is, how it is shown, and whether leaving it unread makes the review incomplete.
 * A name only proposes a role: the content must bear it out, or the file is read as any other.
 */
/** The roles that reach the model as a summary when the change has much of them, with the verdict's word for each. */
const BULK = {
    translation: 'translations',
    snapshot: 'snapshots',
    data: 'data',
    asset: 'asset',
    generated: 'generated',
    vendored: 'vendored',
};
/** Markup and settings that can run code, as programs do. */
const ACTIVE = /\.(bat|cmd|sql|html?|vue|svelte|ya?ml|ipynb)$/i;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:[0-9a-f]{64}\nsize \d+$/;
/** A line of a minified file is longer than this, on average. */
const MINIFIED_LINE = 200;
/** Settings that a tool acts on, which padding must not turn into data. */
const SETTINGS = /(^|\/)(\.|(package|composer|deno|app|vercel)\.json$)|config|settings|manifest|policy/i;
/** Gives each file its role and any reason to leave it unread, and puts source first. */
async function classify(diffs, isExcluded, target, repo) {
    const paths = diffs.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
    const notebooks = diffs.filter((file) => (0,roles/* roleOf */.kp)(file.path) === 'notebook' && file.type === 'text' && !isExcluded(file));
    const [marks, isEstablished, cells] = await Promise.all([
        repo.marks(target.trusted, paths),
        establishedTest(target, repo),
        compareCells(notebooks, target, repo),
    ]);
    const files = diffs.map((diff) => {
        const mark = marks.has(diff.oldPath ?? diff.path) ? marks.get(diff.path) : undefined;
        if (isExcluded(diff))
            return listed({ ...diff, role: mark ?? (0,roles/* roleOf */.kp)(diff.path) }, 'excluded');
        if (mark && diff.type !== 'submodule')
            return listed({ ...diff, role: mark }, mark);
        const rows = cells.get(diff.path);
        const file = rows
            ? { ...diff, role: 'notebook', cells: rows }
            : { ...diff, role: confirmedRole(diff, isEstablished(diff)) };
        return unreadable(file, isEstablished(diff)) ?? file;
    });
    const bulk = bulkAmong(files);
    const decided = files.map((file) => (file.unread ? file : bulk.has(file) ? summarised(file) : read(file)));
    const ranks = new Map(decided.map((file) => [file, (0,roles/* readingRank */.B8)(file) + (file.unread ? 100 : 0)]));
    return decided.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
/** Whether a file had its name before this change. */
async function establishedTest(target, repo) {
    if (target.kind !== 'path' && target.kind !== 'repo')
        return ({ status }) => !target.fragment && (status === 'modified' || status === 'deleted');
    const committed = new Set((await repo.list(target.trusted)).map(({ path }) => path));
    return ({ path }) => committed.has(path);
}
function confirmedRole(file, established) {
    if (file.type === 'submodule' || isLfsPointer(file))
        return 'pointer';
    const named = (0,roles/* roleOf */.kp)(file.path);
    const isMoved = file.oldPath !== undefined && (0,roles/* roleOf */.kp)(file.oldPath) !== named;
    if (file.type !== 'binary' && (file.type === 'symlink' || isMoved))
        return (0,roles/* writtenRoleOf */.PF)(file.path);
    if (named === 'config' && isJsonData(file))
        return 'data';
    if (fits(file, named, established))
        return named;
    return named === 'lock' ? 'source' : (0,roles/* writtenRoleOf */.PF)(file.path);
}
/** Whether the content is what the name says. */
function fits(file, role, established) {
    const added = () => (0,change/* addedLines */.u4)(file);
    if (role === 'notebook')
        return false;
    if (role === 'generated')
        return established || isMinified(file);
    // Text that is named as a picture or an archive is neither.
    if (role === 'asset' && file.type === 'text' && !/\.svg$/i.test(file.path))
        return isMinified(file) && !added().some(code/* isStatement */.SH);
    // In YAML a package's notice may quote code on lines of its own, deep inside.
    const isNotice = (line) => /\.ya?ml$/.test(file.path) && line.startsWith('    ');
    if (role === 'lock')
        return !added().some((line) => !isNotice(line) && (0,code/* isStatement */.SH)(line));
    return !['translation', 'data', 'asset'].includes(role) || !added().some(code/* isStatement */.SH);
}
function isLfsPointer({ hunks, status }) {
    const [hunk] = hunks;
    if (hunks.length !== 1 || hunk?.headStart !== 1 || hunk.headCount !== 3 || status === 'deleted')
        return false;
    return LFS_POINTER.test(hunk.lines.flatMap(({ kind, text }) => (kind === 'deleted' ? [] : text)).join('\n'));
}
function isMinified(file) {
    return file.oversize === true || changedBytes(file) > MINIFIED_LINE * (0,change/* changedLines */.MA)(file).length;
}
function isJsonData(file) {
    if (!file.path.endsWith('.json') || SETTINGS.test(file.path))
        return false;
    return file.oversize === true || (changedBytes(file) > limits/* LIMITS */.b1.dataBytes && !(0,change/* addedLines */.u4)(file).some(code/* isStatement */.SH));
}
/** The file with its reason, if no lens can or need read its lines, however few they are. */
function unreadable(file, established) {
    const { path, role, type } = file;
    const isCode = (0,languages/* isProgram */.V)(path) || ACTIVE.test(path);
    const isForeign = role === 'generated' || role === 'vendored';
    if (type === 'submodule')
        return listed(file, `submodule, ${file.note}`);
    if (role === 'pointer')
        return (isCode ? missed : listed)(file, 'a Git LFS pointer, whose content is not in git');
    if (isForeign && established)
        return { ...listed(file, role), summary: file.status === 'added' ? undefined : 'powers' };
    const hasScript = file.embedsScript && role !== 'test' && !(0,roles/* isOpaque */.qp)(path);
    if (file.oversize && (hasScript || !(role in BULK || role === 'lock') || (role === 'vendored' && isCode)))
        return missed(file, `larger than ${(0,limits/* megabytes */.ix)(limits/* LIMITS */.b1.fileBytes)}`);
    if (hasScript)
        return missed(file, 'binary, although it holds a script');
    if (role === 'lock')
        return listed(file, 'lock file');
    if (type === 'binary' && isCode && role !== 'test' && !file.oversize)
        return missed(file, 'binary, although it is named as code');
    if (type === 'binary')
        return listed(file, role === 'asset' ? 'binary' : (BULK[role] ?? 'binary'));
    if (file.utf16 && ((0,languages/* isScript */.K)(path) || !/\.[^/]+$/.test(path)) && (0,change/* addedLines */.u4)(file).some(isBeyondLatin))
        return missed(file, 'a script in UTF-16, which its interpreter reads as other text');
    if (file.cells?.every(({ kind }) => kind === 'context'))
        return listed(file, 'a notebook whose cells did not change');
    return undefined;
}
/** Two plain characters that are read as one of UTF-16 come out as such a one. */
function isBeyondLatin(line) {
    return /[\u0100-\uffff]/.test(line);
}
/** A little of any kind is read whole, as is a library that the change puts to use. */
function bulkAmong(files) {
    const open = files.filter((file) => !file.unread);
    const kinds = new Map();
    for (const file of open) {
        if (!kinds.has(bulkKind(file)))
            kinds.set(bulkKind(file), []);
        kinds.get(bulkKind(file))?.push(file);
    }
    const bulk = new Set([...kinds].flatMap(([kind, group]) => (kind && isMuch(group) ? group : [])));
    const isLibrary = (file) => bulk.has(file) &&
        ['vendored', 'generated'].includes(bulkKind(file) ?? '') &&
        !(isMinified(file) && changedBytes(file) > limits/* LIMITS */.b1.dataBytes);
    const roots = open.filter((file) => !bulk.has(file));
    for (const file of wiredIn(open.filter(isLibrary), roots))
        bulk.delete(file);
    return bulk;
}
function bulkKind({ status, role }) {
    return status === 'deleted' ? 'deleted' : BULK[role];
}
function isMuch(files) {
    const total = (size) => files.reduce((sum, file) => sum + size(file), 0);
    const lines = total((file) => (file.cells ?? (0,change/* changedLines */.MA)(file)).length);
    return lines > limits/* LIMITS */.b1.bulkLines || total(changedBytes) > limits/* LIMITS */.b1.bulkBytes;
}
function changedBytes(file) {
    const lines = file.cells?.filter(({ kind }) => kind !== 'context') ?? (0,change/* changedLines */.MA)(file);
    return lines.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}
function read(file) {
    const written = file.role in BULK ? { ...file, role: (0,roles/* writtenRoleOf */.PF)(file.path) } : file;
    if (changedBytes(file) <= limits/* LIMITS */.b1.changedBytes)
        return written;
    return missed(written, `more than ${(0,limits/* megabytes */.ix)(limits/* LIMITS */.b1.changedBytes)} of changed text`);
}
function summarised(file) {
    const summary = file.status === 'deleted' ? 'outline' : 'sample';
    return { ...listed(file, `${bulkKind(file)}, given as a summary`), summary };
}
function listed(file, reason) {
    return { ...file, unread: { reason, missed: false } };
}
/** It deserved a reading, unless it is gone. */
function missed(file, reason) {
    return { ...file, unread: { reason, missed: file.status !== 'deleted' } };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/stages/context/quoting.js
var quoting = __webpack_require__(35497);
;// CONCATENATED MODULE: ./build/stages/rules.js






const RULES_FILES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md'];
const RULES_FOLDER = '.claude/rules';
/** As deep as Claude Code follows imports. */
const MOST_IMPORT_HOPS = 5;
const MOST_LINK_HOPS = 20;
/** The rules that bind `paths`. They come from the trusted revision, so that a change cannot rewrite its own. */
async function readRules(paths, trusted, { blueprint: blueprintPath, exclude }, repo) {
    const tree = await openTree(repo, trusted);
    const excluded = (0,change_globs/* pathMatcher */.k)(exclude);
    const [found, blueprint] = await Promise.all([
        Promise.all((0,change_globs/* governingPaths */.W)(paths, ['']).map((folder) => rulesOf(folder, paths, tree, excluded))),
        blueprintPath ? tree.open(external_node_path_.posix.normalize(blueprintPath.replaceAll('\\', '/'))) : undefined,
    ]);
    const rules = found.flat();
    const long = [...rules, ...(blueprint ? [blueprint] : [])].filter(({ text }) => text.length > limits/* LIMITS */.b1.rulesCharacters);
    const names = [...new Set(long.map(({ path }) => path))];
    const gaps = names.length > 0
        ? [`Only the first ${(0,words/* grouped */.zD)(limits/* LIMITS */.b1.rulesCharacters)} characters of ${(0,words/* someOf */.yU)(names)} were read.`]
        : [];
    if (blueprintPath && !blueprint)
        gaps.push(`The blueprint ${blueprintPath} is missing or empty on the base, so the change was not judged by it.`);
    return { rules: rules.map(cut), blueprint: blueprint && cut({ path: blueprint.path, text: blueprint.text }), gaps };
}
/** The rules of one folder, with all that they import. CLAUDE.md is often a copy of AGENTS.md, or a link to it. */
async function rulesOf(folder, paths, tree, excluded) {
    const openAll = async (names) => (await Promise.all(names.map((name) => tree.open(name)))).filter((document) => document !== undefined);
    const own = await openAll([
        ...RULES_FILES.map((name) => folder + name),
        ...(await tree.documentsUnder(folder + RULES_FOLDER)),
    ]);
    const byText = new Map();
    let documents = own.filter(({ text }) => concerns(text, folder, paths));
    for (let hop = 0; hop <= MOST_IMPORT_HOPS && documents.length > 0; hop++) {
        const fresh = documents.filter(({ path, text }) => {
            if (byText.has(text))
                return false;
            byText.set(text, external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(`${folder}.`) ? { path, text } : { path, text, folder });
            return true;
        });
        const imported = await openAll([...new Set(fresh.flatMap(importsOf))]);
        documents = imported.filter(({ path, real }) => !excluded(path) && !excluded(real));
    }
    return [...byText.values()];
}
/** A rule may name the files that it is for, as `paths` in its front matter. */
function concerns(text, folder, paths) {
    let globs;
    try {
        globs = (0,dist/* parse */.qg)(/^---\r?\n([^]*?)\n---/.exec(text)?.[1] ?? '', { logLevel: 'error' })
            ?.paths;
    }
    catch {
        return true;
    }
    const patterns = [globs].flat().flatMap((glob) => (typeof glob === 'string' ? glob.split(/,\s*(?![^{]*\})/) : []));
    const matches = (0,change_globs/* pathMatcher */.k)(patterns);
    return patterns.length === 0 || paths.some((path) => path.startsWith(folder) && matches(path.slice(folder.length)));
}
/** `@path` outside code. A file that holds only a document's name is a link, as a checkout on Windows commits one. */
function importsOf({ real, text }) {
    const prose = (0,quoting/* clip */.$Q)(text, limits/* LIMITS */.b1.rulesCharacters).replace(/```[^]*?```|`[^`\n]*`/g, ' ');
    const named = Array.from(prose.matchAll(/(?<![^\s(*])@([\w./-]*\w)/g), ([, name = '']) => name);
    const names = /^[\w./-]+\.md$/i.test(text) ? [text] : named;
    return names.filter((name) => !name.startsWith('/')).map((name) => external_node_path_.posix.join(external_node_path_.posix.dirname(real), name));
}
/** A revision's files as a checkout would show them, with no way out of the repository. */
async function openTree(repo, revision) {
    const entries = await repo.list(revision);
    const links = new Set(entries.flatMap(({ path, type }) => (type === 'symlink' ? [path] : [])));
    const documents = entries.flatMap(({ path }) => (path.endsWith('.md') ? [path] : []));
    const resolve = async (path, hops = 0) => {
        const names = path.replace(/\/$/, '').split('/');
        const end = names.findIndex((_, at) => links.has(names.slice(0, at + 1).join('/')));
        if (end === -1)
            return names.join('/');
        const target = await repo.read(revision, names.slice(0, end + 1).join('/'));
        if (!target || target.startsWith('/') || hops >= MOST_LINK_HOPS)
            return undefined;
        return resolve(external_node_path_.posix.join(...names.slice(0, end), target, ...names.slice(end + 1)), hops + 1);
    };
    return {
        async open(path) {
            const real = await resolve(path);
            const text = real && (await repo.read(revision, real));
            return real && text?.trim() ? { path, real, text } : undefined;
        },
        async documentsUnder(folder) {
            const real = await resolve(folder);
            if (real === undefined)
                return [];
            const linked = [...links].filter((link) => link.startsWith(`${real}/`) && !link.endsWith('.md'));
            const folders = [real, ...(await Promise.all(linked.map((link) => resolve(link))))];
            return documents.filter((path) => folders.some((each) => each && path.startsWith(`${each}/`)));
        },
    };
}
function cut(rules) {
    return { ...rules, text: (0,quoting/* clip */.$Q)(rules.text, limits/* LIMITS */.b1.rulesCharacters) };
}

;// CONCATENATED MODULE: ./build/stages/scope.js



/** Reads the pinned target into the change that every later stage works on. */
async function scope(target, { stated, pull }, { repo, settings }) {
    const matches = (0,change_globs/* pathMatcher */.k)(settings.exclude);
    // Moving a file into an excluded place must not hide that it left its old one.
    const isExcluded = ({ path, oldPath = path }) => matches(path) && matches(oldPath);
    const diffs = await repo.diff(target.base, target.head, target.paths, isExcluded);
    const included = diffs.filter((file) => !isExcluded(file));
    const paths = included.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
    const [files, { rules, blueprint, gaps }] = await Promise.all([
        classify(diffs, isExcluded, target, repo),
        readRules(paths, target.trusted, settings, repo),
    ]);
    return {
        target,
        files,
        intent: statedIntent(target, stated, pull),
        rules,
        blueprint,
        gaps: [...(target.gaps ?? []), ...((await target.lateGaps) ?? []), ...gaps],
    };
}
/** The first that says anything: the operator's word, the pull request's, or the commits'. */
function statedIntent(target, stated, pull) {
    const offers = [
        stated,
        pull && { source: 'pull request', text: `${pull.title}\n\n${pull.body}` },
        fromCommits(target),
    ];
    const intent = offers.find((offer) => offer?.text.trim());
    return intent && { ...intent, text: intent.text.trim() };
}
function fromCommits({ kind, messages }) {
    const whole = kind === 'commit' || (kind === 'patch' && messages.length === 1);
    return { source: whole ? 'commit message' : 'commit subjects', text: messages.join('\n') };
}


/***/ })

};
