export const id = 8305;
export const ids = [8305];
export const modules = {

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ jsonBlock),
/* harmony export */   y: () => (/* binding */ loadPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function loadPrompts(directory) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
    const all = new Map(names.sort().map((name) => [name.slice(0, -3).replaceAll('\\', '/'), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), 'utf8')]));
    return {
        all,
        render(name, values = {}) {
            const template = all.get(name);
            if (template === undefined)
                throw new Error(`prompts/${name}.md is missing.`);
            // One pass, so that braces inside a value are never taken for a placeholder.
            return template.trim().replace(/\{\{(\w+)\}\}/g, (_, key) => {
                const value = values[key];
                if (value === undefined)
                    throw new Error(`prompts/${name}.md needs a value for {{${key}}}.`);
                return value;
            });
        },
    };
}
/** Data as a tagged JSON block. No value can close the tag, since `<` before a slash or a letter is escaped. */
function jsonBlock(tag, value) {
    return `<${tag}>\n${JSON.stringify(value, null, 1).replace(/<(?=[/a-z])/gi, '\\u003c')}\n</${tag}>`;
}


/***/ }),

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

/***/ 84188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ locatePull),
/* harmony export */   j9: () => (/* binding */ openPosting)
/* harmony export */ });
/* unused harmony export openForge */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60198);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41461);



/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
async function locatePull({ host, env }, { pr, githubToken }, remoteUrl) {
    const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined);
    const job = await host.job({ pr, githubToken: token, remoteUrl });
    return { job, forge: job.address && (await openForge(job.address, await (0,_network_js__WEBPACK_IMPORTED_MODULE_1__/* .openFetch */ .v)(env))) };
}
/** Each client is heavy, so only the one in use is loaded. */
async function openForge(address, fetch) {
    if (address.forge === 'github')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(6327)]).then(__webpack_require__.bind(__webpack_require__, 14610))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(3941)]).then(__webpack_require__.bind(__webpack_require__, 79715))).openGitlab(address, fetch);
}
/** For commands that only post: the job's or the operator's pull request, with a token that can write. */
async function openPosting(invocation, pr) {
    const { given, host } = invocation;
    const { job, forge } = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .withRepository */ .B)(invocation, (open) => {
        // A URL needs no checkout.
        const remoteUrl = () => open().then((repository) => repository.remoteUrl(), () => undefined);
        return locatePull(invocation, { pr, githubToken: given.githubToken }, remoteUrl);
    });
    if (!forge) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no pull request to post on, and a stored file may not choose one.', 'Name it with `--pr`, by its number or its URL.');
    }
    if (forge.readOnly)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no token that can write.', forge.readOnly);
    const secrets = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOf */ .F)(invocation);
    return { job, forge, pull: await forge.pull(), warn: (message) => host.warn(secrets.redact(message)) };
}


/***/ }),

/***/ 82337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/prices.js
var prices = __webpack_require__(56006);
// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/report/plan.js



/** What `deep-review plan` prints. */
function renderPlan(change, plan, estimate) {
    const { depth, reason, changeType, lenses, hotspots, shards } = plan.summary;
    const tasks = plan.conversations.flat();
    const read = plan.files.filter((file) => file.reviewed);
    const size = `${(0,words/* count */.U9)(change.files.length, 'file')}, ${(0,words/* count */.U9)((0,change_change/* countChangedLines */.VB)(change.files), 'changed line')}`;
    const sections = [
        [
            `Plan for ${change.target.label}`,
            `  Change  ${size}${changeType ? ` (${changeType})` : ''}`,
            `  Depth   ${depth}: ${reason}`,
            `  Lenses  ${lenses.join(', ') || 'none'}`,
            `  Tasks   ${tasks.length} in ${(0,words/* count */.U9)(plan.conversations.length, 'conversation')}, over ${(0,words/* count */.U9)(shards, 'shard')}`,
            `  Cost    ${costText(estimate)}`,
        ],
        section('Hotspots', hotspots.map(hotspotText)),
        section('Files to read', read.map(fileText)),
        section('Files not read', plan.files.filter((file) => !file.reviewed).map(fileText)),
        section('Not checked', [...change.gaps, ...plan.gaps]),
    ];
    return `${(0,words/* paragraphs */.qN)(...sections.map((lines) => lines.map(safe).join('\n')))}\n`;
}
function safe(line) {
    return `${/^ */.exec(line)?.[0]}${(0,text_escape.escapeText)(line.trimStart(), 'log-line')}`;
}
function costText({ tokens, usd }) {
    const price = usd === null ? 'price unknown' : `about $${usd.toFixed(2)}`;
    return `${price} for the lenses (about ${(0,words/* grouped */.zD)(tokens)} tokens); judging and proving findings add to it`;
}
function hotspotText({ file, line, symbol, why, lenses }) {
    return `${file}:${line}${symbol ? ` ${symbol}` : ''}: ${why} (${lenses.join(', ')})`;
}
function fileText({ path, oldPath, reason }) {
    return `${path}${oldPath ? ` (from ${oldPath})` : ''}${reason ? `: ${reason}` : ''}`;
}
function section(title, lines) {
    return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
}

// EXTERNAL MODULE: ./build/agent/tokens.js
var tokens = __webpack_require__(9410);
;// CONCATENATED MODULE: ./build/stages/plan/estimate.js

/** The tools and the system prompt. */
const PREFIX = 4500;
/** A usual lens: it reads a little more of the repository, and then answers. */
const TURNS = 2;
const TOOL_RESULTS = 2000;
const OUTPUT = 2000;
/** For the lenses alone: what the judge and the provers cost depends on what is found. */
function estimateCost(plan, price) {
    const tasks = plan.conversations.flat();
    const prefixOf = (context) => PREFIX + (0,tokens/* estimateTokens */.bP)(context);
    const prefixes = sum([...new Set(tasks.map((task) => task.context))].map(prefixOf));
    const cacheWrite = prefixes + sum(tasks.map((task) => (0,tokens/* estimateTokens */.bP)(task.text) + TOOL_RESULTS));
    const cacheRead = sum(tasks.map((task) => TURNS * prefixOf(task.context))) - prefixes;
    const output = tasks.length * OUTPUT;
    const usd = price ? (cacheWrite * price.cacheWrite + cacheRead * price.cacheRead + output * price.output) / 1e6 : null;
    return { tokens: cacheWrite + cacheRead + output, usd };
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}

// EXTERNAL MODULE: ./build/stages/plan.js + 17 modules
var plan = __webpack_require__(24152);
// EXTERNAL MODULE: ./build/stages/scope.js + 1 modules
var scope = __webpack_require__(18479);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/commands/job/sandbox.js
var job_sandbox = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/commands/job/target.js + 1 modules
var job_target = __webpack_require__(36196);
;// CONCATENATED MODULE: ./build/commands/plan.js










/** Shows what a review would do and cost. It asks no model, so its hotspots are those that code finds. */
function planCommand(invocation, { json }) {
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const { root, host } = invocation;
        const resolved = await (0,job_target/* resolveTarget */.u)(invocation, await (0,job_target/* readRequested */.L)(invocation, open), await open());
        const { target, options, pull, stated } = resolved;
        const { repo } = resolved.repository;
        const memory = { source: 'none', dismissals: [] };
        const prompts = (0,agent_prompts/* loadPrompts */.y)((0,external_node_path_.join)(root, 'prompts'));
        const services = { repo, settings: options, prompts, emit() { }, warn: host.warn };
        const change = await (0,scope/* scope */.z)(target, { stated, pull, memory }, services);
        const sandbox = (0,job_sandbox/* lazySandbox */.o)(invocation, resolved);
        const canRun = async () => (await sandbox.open()).ok;
        const planned = await (0,plan/* plan */.e)(change, { memory, canRun }, services).finally(() => sandbox.close());
        const estimate = estimateCost(planned, (0,prices/* priceOf */.x)(options.model, options.prices));
        const tasks = planned.conversations.flat().map(({ name }) => name);
        const data = { ...planned.summary, tasks, files: planned.files, gaps: [...change.gaps, ...planned.gaps], estimate };
        process.stdout.write(json ? `${JSON.stringify(data, null, 2)}\n` : renderPlan(change, planned, estimate));
        return 0;
    });
}


/***/ }),

/***/ 60198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);


const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'CI_SERVER_TLS_CA_FILE'];
/** A `fetch` that honours the proxy variables and private certificate authorities, as Node's own does not. */
async function openFetch(env) {
    const httpProxy = proxyOf(env, 'http_proxy');
    const httpsProxy = proxyOf(env, 'https_proxy') || httpProxy;
    const authorities = CA_VARIABLES.flatMap((name) => certificatesOf(env, name));
    if (!httpsProxy && authorities.length === 0)
        return fetch;
    const [undici, store] = await Promise.all([__webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 41692, 19))]);
    // Naming any authority replaces Node's own list. Only newer releases can say what that list holds.
    const usual = store.getCACertificates?.() ?? store.rootCertificates;
    const tls = authorities.length > 0 ? { ca: [...usual, ...authorities] } : {};
    const direct = new undici.Agent({ connect: tls });
    const through = (uri) => uri ? new undici.ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : direct;
    const proxies = { http: through(httpProxy), https: through(httpsProxy) };
    const bypassed = await bypassRule(env.no_proxy || env.NO_PROXY || '');
    // Chosen for each connection and not for each call, since a redirect may lead to another host.
    const dispatcher = direct.compose(() => (options, handler) => {
        const url = new URL(String(options.origin));
        const route = bypassed(url) ? direct : proxies[url.protocol === 'https:' ? 'https' : 'http'];
        return route.dispatch(options, handler);
    });
    return (input, init) => fetch(input, { ...init, dispatcher });
}
function proxyOf(env, name) {
    const value = (env[name] || env[name.toUpperCase()] || '').trim();
    if (!value)
        return '';
    const url = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(url) && /^https?:/i.test(url))
        return url;
    // The value is left out, since it may hold a password.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name.toUpperCase()} is not an HTTP proxy's URL.`, 'Write it as http://host:port, or unset it.');
}
function certificatesOf(env, name) {
    const value = env[name];
    if (!value)
        return [];
    if (value.includes('-----BEGIN'))
        return [value];
    try {
        return [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(value, 'utf8')];
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Point it at a PEM file, or unset it.');
    }
}
/** As curl reads NO_PROXY: `*`, hosts with their subdomains, addresses and CIDR ranges, each with an optional port. */
async function bypassRule(list) {
    const { BlockList, isIP } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 77030, 19));
    const family = (address) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
    const ranges = new BlockList();
    const names = [];
    for (const entry of list.toLowerCase().split(/[\s,]+/)) {
        const [address = '', bits] = entry.split('/');
        const width = isIP(address) === 6 ? 128 : 32;
        const prefix = Number(bits ?? width);
        if (isIP(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= width) {
            ranges.addSubnet(address, prefix, family(address));
        }
        else if (entry) {
            names.push(entry.replace(/^\*?\./, ''));
        }
    }
    return ({ hostname, port, protocol }) => {
        const address = hostname.replace(/^\[|\]$/g, '');
        if (isIP(address) && ranges.check(address, family(address)))
            return true;
        const forms = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
        return names.some((name) => name === '*' || forms.some((form) => form === name || form.endsWith(`.${name}`)));
    };
}


/***/ })

};
