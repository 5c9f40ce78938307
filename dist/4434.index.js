export const id = 4434;
export const ids = [4434,4564];
export const modules = {

/***/ 56762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lk: () => (/* binding */ hasCredentials),
/* harmony export */   YK: () => (/* binding */ accessOf),
/* harmony export */   YN: () => (/* binding */ credentialsOf),
/* harmony export */   nm: () => (/* binding */ missingCredentials),
/* harmony export */   v: () => (/* binding */ firstSet)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

/**
 * Any of these shows that a cloud is set up. A region is among them because a role that the machine itself holds
 * leaves no other sign.
 */
const CLOUD_SIGNS = {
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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('`federation-rule-id` is set without `organization-id`.', 'Set both.');
    const serviceAccountId = firstSet(options.serviceAccountId, env.ANTHROPIC_SERVICE_ACCOUNT_ID);
    return { federation: { federationRuleId, organizationId, serviceAccountId } };
}
function hasCredentials(options, env) {
    if (options.provider === 'anthropic')
        return accessOf(options, env) !== undefined;
    return CLOUD_SIGNS[options.provider].some((name) => firstSet(env[name]));
}
/** `keyAdvice` says where a key belongs on the host. */
function missingCredentials({ provider }, keyAdvice) {
    if (provider === 'anthropic')
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no key for the model.', keyAdvice);
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Nothing is set up for the provider ${provider}.`, `Set one of ${CLOUD_SIGNS[provider].join(', ')}.`);
}
/** The values that must never be shown, whichever provider is chosen. */
function credentialsOf(options, env) {
    const values = [options.anthropicApiKey, options.anthropicAuthToken, ...SECRET_VARIABLES.map((name) => env[name])];
    return [...new Set(values.flatMap((value) => firstSet(value) ?? []))];
}


/***/ }),

/***/ 41583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ openReviewers),
  a: () => (/* binding */ reviewerCredentials)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/spelling.js
var spelling = __webpack_require__(59610);
// EXTERNAL MODULE: ./build/adapters/secrets.js
var adapters_secrets = __webpack_require__(34564);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
;// CONCATENATED MODULE: ./build/adapters/reviewers/item.js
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
    return text.split(/\r?\n/).filter((line) => line.trim());
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./build/adapters/reviewers/rdjson.js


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
        title: message,
        body: code?.value ? `${message}\n\nRule: ${code.value}` : message,
        severity: SEVERITIES.get(String(own || severity).toUpperCase()) ?? 'medium',
    }));
    return { tool: source?.name ?? diagnostics?.[0]?.source?.name ?? undefined, findings };
}

;// CONCATENATED MODULE: ./build/adapters/reviewers/sarif.js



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
    const message = messageOf(result, rule);
    const ruleId = result.ruleId ?? rule?.id;
    const score = result.properties?.['security-severity'] ?? rule?.properties?.['security-severity'];
    const snippet = region?.snippet?.text?.split(/\r?\n/).slice(0, 4).join('\n');
    return {
        file: artifactLocation ? pathOf(artifactLocation, run) : undefined,
        line: region?.startLine ?? undefined,
        title: message,
        body: ruleId ? `${message}\n\nRule: ${ruleId}` : message,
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

;// CONCATENATED MODULE: ./build/adapters/reviewers/imports.js





const MAX_MIB = 50;
/** Reads a linter's file, whose format is told by its content. Throws a sentence when it cannot. */
async function readImport(path) {
    const file = await (0,promises_.stat)(path).catch(() => undefined);
    if (!file?.isFile())
        throw new Error('There is no such file.');
    if (file.size > MAX_MIB * 2 ** 20)
        throw new Error(`It is larger than ${MAX_MIB} MiB. Lint only the changed files.`);
    const text = (0,core_text/* decodeText */.g7)(await (0,promises_.readFile)(path));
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
    const diagnostics = has(json, 'message') ? [json] : jsonLines(text);
    if (diagnostics)
        return readRdjson({ diagnostics });
    throw new Error(`It is not ${json === undefined ? 'whole, valid JSON in ' : ''}SARIF, rdjson or rdjsonl.`);
}
function jsonLines(text) {
    if (text === undefined)
        return undefined;
    const values = [];
    for (const line of linesOf(text)) {
        const value = jsonOf(line);
        if (!has(value, 'message'))
            return undefined;
        values.push(value);
    }
    return values;
}
function has(json, key) {
    return typeof json === 'object' && json !== null && key in json;
}

;// CONCATENATED MODULE: ./build/adapters/reviewers/places.js

/** Past this many findings a tool has reported on the whole repository, and only the changed files are of use. */
const MANY = 200;
const MOST = 2000;
/**
 * Gives each item the path that git knows. `folders` are where the tool may have run. A path that fits no file is left
 * as it came, so that the finding is dropped in plain sight when its citation is checked.
 */
async function placeInTree(report, target, checkout, folders) {
    const paths = async (args) => new Set((await checkout.git(args)).toString().split('\0'));
    const files = await paths(['ls-tree', '-r', '-z', '--name-only', target.head]);
    const prefixes = folders.map((folder) => slashed((0,external_node_path_.relative)(checkout.root, folder)));
    const find = (file) => guesses(slashed(file), prefixes).find((guess) => files.has(guess)) ?? file;
    let items = report.items.map((item) => ({ ...item, file: files.has(item.file) ? item.file : find(item.file) }));
    if (items.length > MANY) {
        const changed = await paths(['diff-tree', '-r', '-z', '--name-only', target.base, target.head]);
        items = items.filter((item) => changed.has(item.file));
    }
    if (items.length > MOST) {
        throw new Error(`It has ${items.length} findings in the changed files, and at most ${MOST} are read. Filter them first.`);
    }
    const prose = folders.reduce((text, folder) => text?.replaceAll(`${folder}/`, ''), report.prose);
    return { ...report, items, prose };
}
function slashed(path) {
    return path.replaceAll('\\', '/');
}
/** An absolute path may come from a container or another job, so its longest tail that names a file is taken. */
function guesses(path, prefixes) {
    if (!/^([a-z]:)?\//i.test(path))
        return ['', ...prefixes].map((prefix) => external_node_path_.posix.join(prefix, path));
    const parts = external_node_path_.posix.normalize(path).split('/').slice(-100);
    return parts.map((_, index) => parts.slice(index).join('/'));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/adapters/reviewers/process.js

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

;// CONCATENATED MODULE: ./build/adapters/reviewers/copy.js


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

;// CONCATENATED MODULE: ./build/adapters/reviewers/runner.js









/** What any program needs to find its own login, its temp folder and the network. */
const COMMON = /^(HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|TE?MP|PATHEXT)$/i;
/** Runs a tool on a copy of the change, which is removed afterwards. Throws a sentence when there is no review. */
async function runTool(tool, target, running) {
    const { checkout, signal } = running;
    const env = environmentOf(tool, running.env);
    const folder = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(running.env.TMPDIR || (0,external_node_os_.tmpdir)(), 'deep-review-reviewer-')));
    const [cwd, scratch] = [(0,external_node_path_.join)(folder, 'change'), (0,external_node_path_.join)(folder, 'scratch')];
    try {
        await (0,promises_.mkdir)(scratch);
        const commit = await copyChange(target, checkout, { cwd, env, signal });
        const args = tool.args({ branch: BASE_BRANCH, commit, scratch, env });
        const ending = await runProgram(tool.name, args, { cwd, env, signal });
        return await placeInTree(reportFrom(tool, ending), target, checkout, [cwd]);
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
    if (code !== null && (tool.exits ?? [0]).includes(code))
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

;// CONCATENATED MODULE: ./build/adapters/reviewers/outputs.js


/** What each tool prints, as its maker describes it. A reader throws when the output is no finished review. */
const SEVERITY_WORDS = {
    critical: 'critical',
    major: 'high',
    minor: 'medium',
    info: 'low',
    trivial: 'nit',
    none: 'nit',
    p0: 'critical',
    p1: 'high',
    p2: 'medium',
    p3: 'low',
};
function severityOf(word) {
    return Object.entries(SEVERITY_WORDS).find(([known]) => known === word?.toLowerCase())?.[1] ?? 'medium';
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
        return {
            file: anchor?.path ?? undefined,
            line: anchor?.line ?? undefined,
            title,
            body,
            severity: severityOf(severity),
        };
    }));
}

;// CONCATENATED MODULE: ./build/adapters/reviewers/tools.js

const TOOLS = [
    {
        name: 'coderabbit',
        args: ({ commit }) => ['review', '--agent', '--base-commit', commit],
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
        read: readThinktank,
    },
    {
        name: 'cerberus',
        args: ({ branch, env }) => [
            ...`review-diff --base ${branch} --head HEAD --harness opencode --allow-env OPENROUTER_API_KEY --json`.split(' '),
            ...(env.CERBERUS_MODEL ? ['--model', env.CERBERUS_MODEL] : []),
        ],
        variables: ['OPENROUTER_API_KEY', 'CERBERUS_MODEL'],
        exits: [0, 1],
        read: readCerberus,
    },
];

;// CONCATENATED MODULE: ./build/adapters/reviewers/reviewers.js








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
    throw new errors/* SetupError */.w(`reviewers: there is no reviewer named "${name.slice(0, 60)}".`, `${(0,spelling/* didYouMean */.a)(name, names)}The choices are ${names.join(', ')}. Any other tool's SARIF file can be given to \`import\`.`);
}
function toolReviewer(tool, minutes, { checkout, env }) {
    const secrets = (0,adapters_secrets.openSecrets)(reviewerCredentials([tool.name], env));
    return {
        name: tool.name,
        async review(target, cancel) {
            const deadline = AbortSignal.timeout(Math.ceil(minutes * 60_000));
            const signal = AbortSignal.any([cancel, deadline]);
            const result = await attempt(runTool(tool, target, { checkout, env, signal }));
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
            const result = file.ok ? await attempt(placeInTree(file.value.report, target, checkout, [cwd])) : file;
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

/***/ 34564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSecrets: () => (/* binding */ openSecrets)
/* harmony export */ });
const MASK = '[REDACTED]';
const SHORTEST_SECRET = 8;
/** A local model server takes any key, so people give it a word. Masking that word would garble the review. */
const PLAIN_WORD = /^[a-z]{1,12}$/i;
function openSecrets(known) {
    const forms = new Set(known.flatMap(formsOf));
    return {
        async scan(path, text) {
            const secrets = await findSecrets(path, text);
            for (const form of secrets.flatMap(({ value }) => formsOf(value)))
                forms.add(form);
            return secrets;
        },
        redact: (text) => masked(text, forms),
    };
}
/** The first lets a comment in the change switch the scan off. The second reads `.p12` files from the work tree. */
const LEFT_OUT = /-(filter-comments|gcp)$/;
/** With access key ids on, the AWS rule also reports ids of accounts, users and roles, which are no credentials. */
const AWS_CREDENTIAL_ID = /^(AKIA|ASIA)/;
/**
 * Runs the rules of secretlint's recommended preset. They are called directly because secretlint's own engine keeps
 * a profile of every file and searches it for each new one, which takes time quadratic in the number of files.
 */
async function findSecrets(path, text) {
    const preset = await __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577));
    const rules = preset.rules.filter((rule) => !LEFT_OUT.test(rule.meta.id));
    const found = [];
    for (const rule of rules) {
        const report = (report) => {
            const value = valueOf(report, text);
            if (report.message.id.startsWith('AWSAcc') && !AWS_CREDENTIAL_ID.test(value))
                return;
            found.push({ index: report.range[0], rule: rule.meta.id.replace(/^.*-rule-/, ''), value });
        };
        const context = { createTranslator: () => (id, data) => ({ id, data }), report };
        await rule.create(context, { enableIDScanRule: true }).file({ content: text, filePath: path, ext: '' });
    }
    let line = 1;
    let counted = 0;
    return found
        .sort((a, b) => a.index - b.index)
        .map(({ index, rule, value }) => {
        line += text.slice(counted, index).split('\n').length - 1;
        counted = index;
        return { line, rule, value };
    });
}
/** Some rules report a range that begins at the variable's name and ends inside the secret; their data is right. */
function valueOf({ message, range }, text) {
    const [start, end] = range;
    const data = Object.values(message.data ?? {}).filter((value) => typeof value === 'string');
    const value = data.find((candidate) => candidate.length === end - start) ?? text.slice(start, end);
    return value.trim();
}
/** Every shape in which a secret may turn up in a quote, a log or a request. */
function formsOf(secret) {
    const value = secret.trim();
    const lines = value.split(/\r?\n|\\n/).map((line) => line.trim());
    const password = /^[\w+:]+:\/\/[^:/\s]*:([^@/\s]+)@/.exec(value)?.[1] ?? '';
    const wholes = [value, password].filter(isSecret);
    const encoded = wholes.flatMap((whole) => [
        JSON.stringify(whole).slice(1, -1),
        encodeURIComponent(Buffer.from(whole).toString()),
        ...base64Forms(whole),
    ]);
    return [...wholes, ...encoded, ...lines.filter((line) => isSecret(line) && !line.startsWith('-----'))];
}
function isSecret(value) {
    return value.length >= SHORTEST_SECRET && !PLAIN_WORD.test(value);
}
/** Inside longer text, such as `user:token`, a secret encodes in one of three ways, by its offset. */
function base64Forms(value) {
    const bytes = Buffer.from(value);
    const cores = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
    return [bytes, ...cores].flatMap((part) => [part.toString('base64'), part.toString('base64url')]);
}
/** All matches are found before any is masked, so that two secrets that overlap leave no part of either. */
function masked(text, forms) {
    const spans = [];
    for (const form of forms) {
        for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1))
            spans.push([at, at + form.length]);
    }
    let result = '';
    let end = 0;
    for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
        if (from >= end)
            result += text.slice(end, from) + MASK;
        end = Math.max(end, to);
    }
    return result + text.slice(end);
}


/***/ }),

/***/ 26067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ decodeLine),
/* harmony export */   IS: () => (/* binding */ countByte),
/* harmony export */   bJ: () => (/* binding */ isUtf16),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   sx: () => (/* binding */ encodeLike),
/* harmony export */   vA: () => (/* binding */ withoutBom)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const BOM = '\uFEFF';
/** Git looks this far for a NUL before it calls a file binary. */
const GIT_SNIFF_BYTES = 8000;
/** About half of compressed or random data is control codes or broken UTF-8. */
const MAX_NOISE = 0.3;
/** A file's text, without its byte-order mark; undefined if it is binary. A few NULs do not make it so. */
function decodeText(bytes) {
    const buffer = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const encoding = encodingOf(buffer);
    if (encoding === 'utf16le' || encoding === 'utf16be') {
        const text = new TextDecoder(encoding === 'utf16le' ? 'utf-16le' : 'utf-16be').decode(buffer);
        return isMostlyText(text) ? text : undefined;
    }
    if (buffer.subarray(0, GIT_SNIFF_BYTES).includes(0) && !isMostlyText(buffer.toString()))
        return undefined;
    if (encoding !== 'latin1')
        return withoutBom(buffer.toString());
    const lines = buffer.toString('latin1').split('\n');
    return withoutBom(lines.map((line) => decodeLine(node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(line, 'latin1'))).join('\n'));
}
/** UTF-8, or else Latin-1. It goes by the line, so that a diff and a whole file give the same text. */
function decodeLine(bytes) {
    return bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1');
}
function withoutBom(text) {
    return text.startsWith(BOM) ? text.slice(1) : text;
}
function isUtf16(bytes) {
    return encodingOf(bytes).startsWith('utf16');
}
/** The inverse of `decodeText`, so that an edit to a file leaves its encoding as it was. */
function encodeLike(original, text) {
    const encoding = encodingOf(original);
    if (encoding === 'utf8-bom')
        return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(BOM + withoutBom(text));
    if (encoding === 'utf16le')
        return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(BOM + withoutBom(text), 'utf16le');
    if (encoding === 'utf16be')
        return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(BOM + withoutBom(text), 'utf16le').swap16();
    const fitsLatin1 = encoding === 'latin1' && !/[\u0100-\uFFFF]/.test(text);
    return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text, fitsLatin1 ? 'latin1' : 'utf8');
}
function encodingOf(bytes) {
    const mark = bytes.toString('hex', 0, 3);
    if (mark.startsWith('fffe') && hasWideCharacters(bytes))
        return 'utf16le';
    if (mark.startsWith('feff') && hasWideCharacters(bytes))
        return 'utf16be';
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return 'latin1';
    return mark === 'efbbbf' ? 'utf8-bom' : 'utf8';
}
/** A UTF-16 mark before a plain script would turn its code into ideographs. True UTF-16 has a NUL in each line break. */
function hasWideCharacters(bytes) {
    return bytes.length % 2 === 0 && 2 * countByte(bytes, 0) >= countByte(bytes, 0x0a);
}
function countByte(bytes, byte) {
    let count = 0;
    for (let at = bytes.indexOf(byte); at !== -1; at = bytes.indexOf(byte, at + 1))
        count++;
    return count;
}
function isMostlyText(text) {
    let noise = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code < 0x09 || (code > 0x0d && code < 0x20) || code === 0xfffd)
            noise++;
    }
    return noise <= text.length * MAX_NOISE;
}


/***/ }),

/***/ 74434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf),
/* harmony export */   p: () => (/* binding */ redacted)
/* harmony export */ });
/* harmony import */ var _adapters_anthropic_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56762);
/* harmony import */ var _adapters_reviewers_reviewers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41583);
/* harmony import */ var _adapters_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34564);
/* harmony import */ var _options_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77425);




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
    const options = (0,_options_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$)(given);
    const tokens = [
        options.githubToken,
        options.notifyWebhook,
        options.telegramToken,
        ...TOKEN_VARIABLES.map((name) => env[name]),
    ];
    return (0,_adapters_secrets_js__WEBPACK_IMPORTED_MODULE_3__.openSecrets)([
        ...(0,_adapters_anthropic_access_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsOf */ .YN)(options, env),
        ...(0,_adapters_reviewers_reviewers_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerCredentials */ .a)(options.reviewers, env),
        ...tokens.filter((token) => token !== undefined),
    ]);
}
/** These hold our own fixed words. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set(['disposition', 'status', 'dropReason', 'origin', 'severity', 'ruling', 'sandbox', 'id']);
/** A copy of `value` with every string in it redacted. */
function redacted(value, secrets) {
    const redact = (key, each) => typeof each === 'string' && !FIXED_WORDS.has(key) ? secrets.redact(each) : each;
    return JSON.parse(JSON.stringify(value, redact));
}


/***/ })

};
