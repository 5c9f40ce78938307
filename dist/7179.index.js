export const id = 7179;
export const ids = [7179,7425];
export const modules = {

/***/ 52747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name.toUpperCase()} is not an HTTP proxy's URL.`, 'Write it as http://host:port, or unset it.');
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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Point it at a PEM file, or unset it.');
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


/***/ }),

/***/ 56468:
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
var prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/agent/tokens.js
var tokens = __webpack_require__(9410);
;// CONCATENATED MODULE: ./build/pipeline/plan/estimate.js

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

// EXTERNAL MODULE: ./build/pipeline/plan.js + 28 modules
var plan = __webpack_require__(14230);
// EXTERNAL MODULE: ./build/pipeline/scope.js + 4 modules
var scope = __webpack_require__(58322);
// EXTERNAL MODULE: ./build/core/change.js
var core_change = __webpack_require__(10988);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
;// CONCATENATED MODULE: ./build/report/plan.js


/** What `deep-review plan` prints. */
function renderPlan(change, plan, estimate) {
    const { depth, reason, changeType, lenses, hotspots, shards } = plan.summary;
    const tasks = plan.conversations.flat();
    const read = plan.files.filter((file) => file.reviewed);
    const size = `${counted(change.files.length, 'file')}, ${counted((0,core_change/* countChangedLines */.VB)(change.files), 'changed line')}`;
    const sections = [
        [
            `Plan for ${change.target.label}`,
            `  Change  ${size}${changeType ? ` (${changeType})` : ''}`,
            `  Depth   ${depth}: ${reason}`,
            `  Lenses  ${lenses.join(', ') || 'none'}`,
            `  Tasks   ${tasks.length} in ${counted(plan.conversations.length, 'conversation')}, over ${counted(shards, 'shard')}`,
            `  Cost    ${costText(estimate)}`,
        ],
        section('Hotspots', hotspots.map(hotspotText)),
        section('Files to read', read.map(fileText)),
        section('Files not read', plan.files.filter((file) => !file.reviewed).map(fileText)),
        section('Not checked', [...change.gaps, ...plan.gaps]),
    ];
    return `${sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map(safe).join('\n'))
        .join('\n\n')}\n`;
}
function safe(line) {
    return `${/^ */.exec(line)?.[0]}${(0,inert.inert)(line.trimStart(), 'log-line')}`;
}
function costText({ tokens, usd }) {
    const price = usd === null ? 'price unknown' : `about $${usd.toFixed(2)}`;
    return `${price} for the lenses (about ${tokens.toLocaleString('en-US')} tokens); judging and proving findings add to it`;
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
function counted(count, noun) {
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

// EXTERNAL MODULE: ./build/wiring/repository.js + 18 modules
var repository = __webpack_require__(40131);
// EXTERNAL MODULE: ./build/wiring/sandbox.js
var wiring_sandbox = __webpack_require__(89456);
// EXTERNAL MODULE: ./build/wiring/subject.js + 2 modules
var wiring_subject = __webpack_require__(22044);
;// CONCATENATED MODULE: ./build/commands/plan.js










/** Shows what a review would do and cost. It asks no model, so its hotspots are those that code finds. */
function planCommand(invocation, { json }) {
    return (0,repository/* withRepository */.B)(invocation, async (open) => {
        const { root, host } = invocation;
        const subject = await (0,wiring_subject/* pinSubject */.C)(invocation, await (0,wiring_subject/* readWish */.a)(invocation, open), await open());
        const { target, options, pull, stated } = subject;
        const { repo } = subject.repository;
        const memory = { source: 'none', dismissals: [] };
        const services = {
            repo,
            settings: options,
            prompts: (0,prompts/* loadPrompts */.y)((0,external_node_path_.join)(root, 'prompts')),
            emit() { },
            warn: host.warn,
        };
        const change = await (0,scope/* scope */.z)(target, { stated, pull, memory }, services);
        const sandbox = (0,wiring_sandbox/* lazySandbox */.o)(invocation, subject);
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

/***/ 72048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ locatePull)
});

// EXTERNAL MODULE: ./build/adapters/network.js
var network = __webpack_require__(52747);
;// CONCATENATED MODULE: ./build/wiring/forge.js
/** Each client is heavy, so only the one in use is loaded. */
async function openForge(address, fetch) {
    if (address.forge === 'github')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(8755)]).then(__webpack_require__.bind(__webpack_require__, 21748))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(9668)]).then(__webpack_require__.bind(__webpack_require__, 63950))).openGitlab(address, fetch);
}

;// CONCATENATED MODULE: ./build/wiring/pull.js


/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
async function locatePull({ host, env }, { pr, githubToken }, remoteUrl) {
    const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined);
    const job = await host.job({ pr, githubToken: token, remoteUrl });
    return { job, forge: job.address && (await openForge(job.address, await (0,network/* openFetch */.v)(env))) };
}


/***/ })

};
