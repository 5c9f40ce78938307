export const id = 7398;
export const ids = [7398,7425,8018];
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

/***/ 56006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf),
/* harmony export */   x: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _core_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71295);

function listed(input, output, cacheRead) {
    return { input, output, cacheRead, cacheWrite: input * 1.25 };
}
const LIST_PRICES = {
    'claude-fable-5-2': listed(8, 40, 0.2),
    'claude-opus-5-6': listed(4, 20, 0.2),
    'claude-opus-5-5': listed(4, 20, 0.2),
    'claude-opus-5': listed(5, 25, 0.5),
    'claude-opus-4-8': listed(5, 25, 0.5),
    'claude-opus-4-7': listed(5, 25, 0.5),
    'claude-opus-4-6': listed(5, 25, 0.5),
    'claude-sonnet-5-6': listed(2, 10, 0.1),
    'claude-sonnet-5-5': listed(2, 10, 0.1),
    'claude-sonnet-5': listed(2, 10, 0.2),
    'claude-sonnet-4-6': listed(3, 15, 0.3),
    'claude-haiku-5-5': { ...listed(0.1, 0.5, 0.01), long: { above: 100_000, times: 5 } },
    'claude-haiku-4-5': listed(1, 5, 0.1),
};
function priceOf(model, overrides = {}) {
    const prices = new Map(Object.entries({ ...LIST_PRICES, ...overrides }));
    return prices.get(model) ?? prices.get((0,_core_model_js__WEBPACK_IMPORTED_MODULE_0__/* .claudeName */ .m)(model) ?? model);
}
/** What one request costs, in USD. */
function costOf(tokens, price) {
    const perMillion = tokens.inputTokens * price.input +
        tokens.cacheReadTokens * price.cacheRead +
        tokens.cacheWriteTokens * price.cacheWrite +
        tokens.outputTokens * price.output;
    const times = price.long && (0,_core_model_js__WEBPACK_IMPORTED_MODULE_0__/* .promptTokens */ .Hl)(tokens) > price.long.above ? price.long.times : 1;
    return (perMillion * times) / 1e6;
}


/***/ }),

/***/ 9410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   g9: () => (/* binding */ mostTokens)
/* harmony export */ });
/** Source code comes to about three bytes a token on current Claude models, and to a little more on older ones. */
const BYTES_PER_TOKEN = 3;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** What the endpoint adds to a prompt by itself, such as its instructions on the use of tools. */
const FRAMING_TOKENS = 1000;
/** A count that the endpoint's own cannot pass, since no token is shorter than a byte. */
function mostTokens(value) {
    return Buffer.byteLength(JSON.stringify(value)) + FRAMING_TOKENS;
}


/***/ }),

/***/ 73531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./build/adapters/anthropic/access.js
var access = __webpack_require__(56762);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/adapters/sandbox/ladder.js + 5 modules
var ladder = __webpack_require__(77624);
// EXTERNAL MODULE: ./build/adapters/sandbox/limits.js
var limits = __webpack_require__(86737);
// EXTERNAL MODULE: ./build/adapters/sandbox/state.js
var sandbox_state = __webpack_require__(79260);
// EXTERNAL MODULE: ./build/adapters/sandbox/toolchains.js + 1 modules
var sandbox_toolchains = __webpack_require__(43945);
;// CONCATENATED MODULE: ./build/adapters/sandbox/diagnosis.js





/** Which level this machine reaches, why it reaches no better one, and how to get there. */
function diagnoseSandbox(machine) {
    return diagnose(machine).catch((error) => ({
        level: 'none',
        lines: [
            `The sandbox could not be prepared: ${(0,errors/* messageOf */.b)(error)}.`,
            'Check that the temporary folder can be written.',
        ],
    }));
}
async function diagnose({ checkout, env, sudo }) {
    const state = (0,sandbox_state/* makeState */.If)();
    try {
        const toolchains = (0,sandbox_toolchains/* findToolchains */.O)({ env, root: checkout?.root ?? state, hide: [], virtualEnvs: [] });
        const { rung, faults } = await (0,ladder/* climb */.o)({ state, toolchains, limits: (0,limits/* defaultLimits */.MK)() }, { sudo, restricted: true });
        if (!rung) {
            const lastResort = 'For your own code, `--sandbox unconfined` runs reproducers with no confinement.';
            return {
                level: 'none',
                lines: ['No sandbox works here, so no reproducer will run.', ...faults, (0,ladder/* remedyFor */.w)(faults), lastResort],
            };
        }
        const passed = `Reproducers run ${rung.name}, and the canary test held.`;
        if (rung.level === 'isolated')
            return { level: rung.level, lines: [passed] };
        const weakness = "At this level a reproducer cannot use loopback, and a fork's code does not run.";
        return { level: rung.level, lines: [passed, weakness, ...faults, (0,ladder/* remedyFor */.w)(faults)] };
    }
    finally {
        await (0,sandbox_state/* removeFolder */.v$)(state);
    }
}

// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/options/resolve.js
var resolve = __webpack_require__(77425);
// EXTERNAL MODULE: ./build/wiring/agent.js + 14 modules
var agent = __webpack_require__(48624);
// EXTERNAL MODULE: ./build/wiring/repository.js + 18 modules
var repository = __webpack_require__(40131);
// EXTERNAL MODULE: ./build/wiring/secrets.js
var wiring_secrets = __webpack_require__(74434);
// EXTERNAL MODULE: ./build/wiring/subject.js + 2 modules
var wiring_subject = __webpack_require__(22044);
;// CONCATENATED MODULE: ./build/commands/doctor.js









const PING = {
    tools: [],
    system: 'Answer in one word.',
    messages: [{ role: 'user', content: [{ type: 'text', text: 'Ready?' }] }],
    maxTokens: 16,
};
/** Checks all that a review needs, and says how to mend each fault. Exit 2 if a review could not start. */
function doctorCommand(invocation) {
    return (0,repository/* withRepository */.B)(invocation, async (open) => {
        const secrets = (0,wiring_secrets/* secretsOf */.F)(invocation);
        let options = (0,resolve/* resolveOptions */.$)(invocation.given);
        let code = 0;
        const report = async (name, check) => {
            const { state, text } = await check().catch((error) => ({ state: 'broken', text: (0,errors/* messageOf */.b)(error) }));
            const lines = (0,inert.inert)(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(18)}`);
            process.stdout.write(`${state.padEnd(8)}${name.padEnd(10)}${lines}\n`);
            if (state === 'broken')
                code = 2;
            return state;
        };
        const wish = () => (0,wiring_subject/* readWish */.a)(invocation, open);
        await report('git', async () => {
            const subject = await (0,wiring_subject/* pinSubject */.C)(invocation, await wish(), await open());
            options = subject.options;
            const version = (await (await open()).checkout.git(['version'])).toString().trim();
            return { state: 'ok', text: `${version}. A review would take ${subject.target.label}.` };
        });
        const key = await report('key', async () => checkKey(invocation, options, await wish()));
        if (key === 'ok')
            await report('endpoint', () => checkEndpoint(invocation, options));
        await report('token', async () => checkToken(invocation, await wish()));
        await report('sandbox', async () => checkSandbox(invocation, options, await open().catch(() => undefined)));
        return code;
    });
}
function checkKey({ env }, options, { job }) {
    if ((0,access/* hasCredentials */.Lk)(options, env))
        return { state: 'ok', text: `Found, for the provider ${options.provider}.` };
    return { state: 'broken', text: (0,errors/* messageOf */.b)((0,access/* missingCredentials */.nm)(options, job.keyAdvice)) };
}
async function checkEndpoint(invocation, options) {
    const signal = AbortSignal.any([invocation.signal, AbortSignal.timeout(60_000)]);
    const answer = await (await (0,agent/* modelOf */.DM)(invocation, options)).send(PING, { signal });
    return answer.ok ? { state: 'ok', text: `${options.model} answers.` } : { state: 'broken', text: answer.error };
}
async function checkToken({ env }, { forge }) {
    if (forge?.readOnly)
        return { state: 'weak', text: forge.readOnly };
    if (forge)
        return { state: 'ok', text: `Comments would bear the name ${(await forge.identity()).name}.` };
    const name = ['GITHUB_TOKEN', 'GH_TOKEN', 'GITLAB_TOKEN'].find((each) => env[each]);
    if (name)
        return { state: 'ok', text: `${name} is set. Add \`--pr NUMBER\` to try it.` };
    return { state: 'weak', text: 'None. A local review needs none; to post, set GITHUB_TOKEN or GITLAB_TOKEN.' };
}
async function checkSandbox({ env }, { sudo }, repository) {
    const { level, lines } = await diagnoseSandbox({ checkout: repository?.checkout, env, sudo });
    return { state: level === 'isolated' ? 'ok' : 'weak', text: lines.join('\n') };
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

/***/ 18018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fenceFor: () => (/* binding */ fenceFor),
/* harmony export */   fenced: () => (/* binding */ fenced),
/* harmony export */   inert: () => (/* binding */ inert)
/* harmony export */ });
/** The one way in which text from a model, a change or a run is shown. Secrets must be redacted before it. */
function inert(text, surface) {
    const lines = printable(text).split('\n');
    switch (surface) {
        case 'markdown':
            return blocks(lines);
        case 'line':
            return proseLine(logLine(joined(lines)), ANY_MARKUP);
        case 'span':
            return span(logLine(joined(lines)));
        case 'code':
            return lines.map(codeLine).join('\n');
        case 'log':
            return lines.map(logLine).join('\n');
        case 'log-line':
            return logLine(joined(lines));
    }
}
/** A code block that its text cannot close. Only a language that is merely highlighted is named on the fence. */
function fenced(text, language = '') {
    const code = inert(text, 'code').replace(/\n$/, '');
    const fence = fenceFor(code);
    return `${fence}${HIGHLIGHTED.has(language) ? language : ''}\n${code}\n${fence}`;
}
function fenceFor(code) {
    return '`'.repeat(Math.max(3, longestBackticks(code) + 1));
}
/** The forges act on some other names: `suggestion`, `mermaid`, `math`. */
const HIGHLIGHTED = new Set(`bash c cjs console cpp cs css diff go html java javascript js json jsx kt lua mjs php py python rb rs ruby rust scala
  sh shell sql swift text toml ts tsx typescript xml yaml yml`.split(/\s+/));
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[0-9;?]{0,40}[A-Za-z]/g;
/** Controls, bidi marks and other invisible characters, but not the two joiners that scripts and emoji need. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function printable(text) {
    return text
        .replace(COLOUR_CODE, '')
        .replace(/\r\n?/g, '\n')
        .replace(INVISIBLE, (character) => `<U+${hexOf(character)}>`);
}
function hexOf(character) {
    return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
function joined(lines) {
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' ');
}
/** The Actions runner compares by locale, which skips invisible characters, so commands are broken with a real space. */
const LEADING_COLONS = /^([\s\p{DI}]*:)(?=\p{DI}*:)/u;
const OLD_COMMAND = /(#\p{DI}*#\p{DI}*)(?=\[)/gu;
const COMMAND_NAME = /^\W*(error|warning|notice|debug|echo|(end)?group|include|[a-z]+-[a-z])/i;
const QUICK_ACTION = /^\/[a-z_]+(\s|$)/i;
const OUR_MARKER = /<!--(?=\s*(deep-review|$))/gi;
const OUR_COMMAND = /^([\s`>]*deep)-(?=review\s+dismiss)/i;
function logLine(line) {
    return withoutOurWords(line).replace(LEADING_COLONS, '$1 ').replace(OLD_COMMAND, '$1 ');
}
/** Code changes only where it would act: `::std::sort` and `/usr/bin/env` stay as they are. */
function codeLine(line) {
    if (QUICK_ACTION.test(line))
        return ` ${logLine(line)}`;
    if (COMMAND_NAME.test(line))
        return logLine(line);
    return withoutOurWords(line).replace(OLD_COMMAND, '$1 ');
}
/** We search the raw text of comments for these, so a code block is no shield. */
function withoutOurWords(line) {
    return line.replace(OUR_MARKER, '<! --').replace(OUR_COMMAND, '$1\u2011');
}
const OPENING_FENCE = /^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const LIST_MARK = /^([-*+]|\d{1,3}[.)])\s+(?=\S)/;
function blocks(lines) {
    const written = [];
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index] ?? '';
        const opening = OPENING_FENCE.exec(line);
        if (!opening) {
            written.push(paragraphLine(line.trim()));
            continue;
        }
        const [, indent = '', fence = '', language] = opening;
        const end = closingFence(lines, index + 1, fence);
        const code = lines.slice(index + 1, end).map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text));
        written.push(fenced(code.join('\n'), language));
        index = end;
    }
    return written.join('\n').trim();
}
function closingFence(lines, from, fence) {
    let index = from;
    for (; index < lines.length; index++) {
        const line = lines[index]?.trim() ?? '';
        if (line.startsWith(fence) && /^(`+|~+)$/.test(line))
            break;
    }
    return index;
}
function paragraphLine(line) {
    const mark = LIST_MARK.exec(line);
    const text = proseLine(logLine(line.slice(mark?.[0].length ?? 0)), MARKUP_BUT_BOLD);
    return mark ? `${mark[1]} ${text}` : text;
}
/** An underscore inside a word is never emphasis, and escaping it would only make the raw file harder to read. */
const MARKUP = String.raw `[\\\x60[\]~|$]|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])`;
const ANY_MARKUP = new RegExp(String.raw `${MARKUP}|\*`, 'gi');
const MARKUP_BUT_BOLD = new RegExp(String.raw `${MARKUP}|(?<!\*)\*(?!\*)|\*{3,}`, 'gi');
const BLOCK_START = /^(?:[#>+=:/-]|\*(?=\*\s))|(?<=^\d+)[.)](?=\s|$)/;
const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const WORD = /[\w@#!~%&:/.+=?-]*[\w@#~%&/+=-]|[!:.?]+/g;
/** Forges find these after they render Markdown, so an escape does not stop them. A code span does. */
const REFERENCE = /@|:\/\/|\bwww(\.|$)|_www(\.|$)|[#!&]\d|GH-\d/i;
function proseLine(line, markup) {
    const pieces = split(line, CODE_SPAN, (match) => match[2]).flatMap((piece) => piece.code ? [piece] : split(piece.text, WORD, ([word]) => (REFERENCE.test(word) ? word : undefined)));
    return merged(pieces)
        .map(({ code, text }) => (code ? span(text) : escaped(text, markup)))
        .join('')
        .replace(BLOCK_START, '\\$&')
        .replace(/(?<=\s)#(?=#{0,9}$)/, '\\#');
}
/** Cuts `text` into prose and the code that `codeOf` finds in the matches of `pattern`. */
function split(text, pattern, codeOf) {
    const pieces = [];
    let from = 0;
    for (const match of text.matchAll(pattern)) {
        const code = codeOf(match);
        if (code === undefined)
            continue;
        pieces.push({ code: false, text: text.slice(from, match.index) }, { code: true, text: code.trim() || ' ' });
        from = match.index + match[0].length;
    }
    return [...pieces, { code: false, text: text.slice(from) }].filter((piece) => piece.text !== '');
}
/** Two spans that touch would read as one longer run of backticks. */
function merged(pieces) {
    const result = [];
    for (const piece of pieces) {
        const last = result.at(-1);
        if (last?.code && piece.code)
            last.text += ` ${piece.text}`;
        else
            result.push({ ...piece });
    }
    return result;
}
function escaped(text, markup) {
    return text.replace(markup, (found) => found.replace(/./g, '\\$&')).replaceAll('<', '&lt;');
}
function span(text) {
    const ticks = '`'.repeat(longestBackticks(text) + 1);
    const pad = text.includes('`') ? ' ' : '';
    return `${ticks}${pad}${withoutOurWords(text) || ' '}${pad}${ticks}`;
}
function longestBackticks(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 71295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ promptTokens),
/* harmony export */   jz: () => (/* binding */ NO_TOKENS),
/* harmony export */   m: () => (/* binding */ claudeName)
/* harmony export */ });
const NO_TOKENS = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
/** The size of a prompt, whichever way its parts were billed. */
function promptTokens(tokens) {
    return tokens.inputTokens + tokens.cacheReadTokens + tokens.cacheWriteTokens;
}
/** `claude-sonnet-5-6` for that id as any cloud or gateway spells it; undefined for another maker's model. */
function claudeName(model) {
    return /claude-(?:[a-z]+-)?\d+(?:[-.]\d(?!\d))?/.exec(model.toLowerCase())?.[0].replace('.', '-');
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


/***/ }),

/***/ 22044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ pinSubject),
  a: () => (/* binding */ readWish)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/core/spelling.js
var spelling = __webpack_require__(59610);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/options/catalogue.js
var catalogue = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/options/collections.js
var collections = __webpack_require__(43924);
// EXTERNAL MODULE: ./build/options/given.js
var given = __webpack_require__(16632);
// EXTERNAL MODULE: ./build/options/values.js
var values = __webpack_require__(68739);
;// CONCATENATED MODULE: ./build/options/config.js








const CONFIG_NAME = /^\.deep-review\.ya?ml$/i;
const MAX_KIB = 64;
const MAX_ALIASES = 50;
const EXAMPLE = 'Write one option on each line, like "fail-on: blocking".';
const QUOTING = 'Indent with spaces, and put quotes around a value that begins with *, !, { or @, like "*.lock".';
/** Reads the config file, if `names`, the root entries of the trusted revision, hold one. */
async function readConfig(names, read) {
    const found = names.filter((name) => CONFIG_NAME.test(name));
    const [name] = found;
    if (name === undefined)
        return {};
    if (found.length > 1) {
        throw new errors/* SetupError */.w(`There is more than one config file: ${found.join(' and ')}.`, 'Keep one, on the base branch.');
    }
    try {
        return parseConfig(name, textOf(name, await read(name)));
    }
    catch (error) {
        if (!(error instanceof errors/* SetupError */.w))
            throw error;
        throw new errors/* SetupError */.w(error.message, `${error.remedy} The file is read from the base commit, so mend it there.`);
    }
}
function textOf(name, bytes) {
    if (bytes === undefined)
        throw new errors/* SetupError */.w(`${name} is not a plain file.`, 'Make it one, or remove it.');
    if (bytes.length > MAX_KIB * 1024) {
        throw new errors/* SetupError */.w(`${name} is larger than ${MAX_KIB} KiB.`, 'Shorten it; globs can stand for long lists of files.');
    }
    const text = (0,core_text/* decodeText */.g7)(bytes);
    if (text === undefined)
        throw new errors/* SetupError */.w(`${name} is not text.`, 'Save it as UTF-8.');
    // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}
function parseConfig(name, text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const locate = (offset) => `${name}, line ${lineCounter.linePos(offset ?? 0).line}`;
    const document = (0,dist/* parseDocument */.Tp)(text, { ...collections/* YAML_AS_TEXT */.zI, lineCounter, prettyErrors: false });
    checkSyntax(document, locate);
    const root = document.contents;
    if (root === null || ((0,dist/* isScalar */.jn)(root) && !root.value))
        return {};
    if (!(0,dist/* isMap */.jh)(root))
        throw new errors/* SetupError */.w(`${name} is not a map of options.`, EXAMPLE);
    const entries = root.items.map((pair) => entryOf(pair, document, locate));
    const repeated = entries.find((entry, index) => entries.findIndex(({ option }) => option === entry.option) < index);
    if (repeated)
        throw new errors/* SetupError */.w(`${repeated.place} is set for the second time.`, 'Keep one of the two.');
    return (0,given/* parseEntries */.Km)(entries);
}
function checkSyntax(document, locate) {
    // A warning counts too: YAML takes the glob `!keep.js` for an unknown tag, and would drop it.
    const [fault] = [...document.errors, ...document.warnings];
    if (fault?.code === 'MULTIPLE_DOCS') {
        throw new errors/* SetupError */.w(`${locate(fault.pos[0])}: a second YAML document begins.`, 'Remove that "---" line.');
    }
    if (fault) {
        const remedy = fault.code === 'DUPLICATE_KEY' ? 'Keep one of the two.' : QUOTING;
        throw new errors/* SetupError */.w(`${locate(fault.pos[0])} is not valid YAML: ${fault.message.slice(0, 120)}.`, remedy);
    }
    let aliases = 0;
    (0,dist/* visit */.YR)(document, (_, node) => {
        if (!(0,dist/* isAlias */.Vj)(node))
            return;
        const place = locate(node.range?.[0]);
        if (++aliases > MAX_ALIASES)
            throw new errors/* SetupError */.w(`${place}: there are too many aliases.`, 'Write the values out.');
        if (!node.resolve(document)) {
            throw new errors/* SetupError */.w(`${place}: YAML takes ${(0,given/* quoted */.TL)(`*${node.source}`)} for an alias.`, 'Put it in quotes.');
        }
    });
}
function entryOf({ key, value }, document, locate) {
    const where = locate((0,dist/* isNode */.Ll)(key) ? key.range?.[0] : undefined);
    const option = allowedOption((0,dist/* isScalar */.jn)(key) ? String(key.value) : String(key), where);
    const place = `${where}: ${option.name}`;
    try {
        return { option, place, raw: (0,dist/* isNode */.Ll)(value) ? value.toJS(document, { maxAliasCount: MAX_ALIASES }) : null };
    }
    catch (error) {
        throw new errors/* SetupError */.w(`${place} cannot be read: ${(0,errors/* messageOf */.b)(error)}.`, 'Write the values out.');
    }
}
function allowedOption(key, where) {
    const option = (0,catalogue/* optionNamed */.b7)(key);
    if (!option) {
        const remedy = (0,spelling/* didYouMean */.a)((0,values/* kebab */.i9)(key), catalogue/* OPTION_NAMES */.TM).trim() || '`deep-review --help` lists the options.';
        throw new errors/* SetupError */.w(`${where}: ${(0,given/* quoted */.TL)(key)} is not an option.`, remedy);
    }
    if (option.owner === 'repository')
        return option;
    const remedy = option.owner === 'secret'
        ? `Revoke any secret that was committed, and pass a new one as an input or in ${option.variable}.`
        : `Pass it as an input, or as --${option.name}.`;
    throw new errors/* SetupError */.w(`${where}: ${option.name} is the operator's option, and cannot be set in this file.`, remedy);
}

// EXTERNAL MODULE: ./build/options/resolve.js
var resolve = __webpack_require__(77425);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/wiring/intent.js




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
    const path = (0,external_node_path_.resolve)(cwd, value);
    const found = await (0,promises_.stat)(path).catch(() => undefined);
    const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`;
    if (!found?.isFile()) {
        if (/^\S+\.(md|txt|rst|adoc)$/i.test(value))
            throw new errors/* SetupError */.w(`${option}: there is no file ${value}.`, remedy);
        return value;
    }
    const text = found.size <= MAX_INTENT_BYTES ? (0,core_text/* decodeText */.g7)(await (0,promises_.readFile)(path)) : undefined;
    if (text === undefined)
        throw new errors/* SetupError */.w(`${option}: ${value} is too large, or is not text.`, remedy);
    return text;
}

// EXTERNAL MODULE: ./build/wiring/pull.js + 1 modules
var pull = __webpack_require__(72048);
;// CONCATENATED MODULE: ./build/wiring/subject.js





async function readWish(invocation, repository) {
    const { given, target, mode } = invocation;
    const named = mode ? { kind: mode } : target === undefined ? undefined : await (await repository()).interpret(target);
    const pr = named?.kind === 'pull-reference' ? named.reference : given.pr;
    const located = await (0,pull/* locatePull */._)(invocation, { ...given, pr }, async () => (await repository()).remoteUrl());
    if (!named || named.kind === 'pull-reference')
        return located;
    // A target of its own takes the place of the job's pull request, and nothing is posted there.
    const request = named.kind === 'branch' ? { ...named, base: given.base ?? named.base } : named;
    const job = { ...located.job, skip: undefined, pull: undefined, address: undefined };
    return { job, request, inFork: located.job.pull?.fork };
}
async function pinSubject(invocation, wish, repository) {
    const { given, cwd } = invocation;
    const { job, forge } = wish;
    const pull = job.pull ?? (await forge?.pull());
    const refs = { base: given.base, head: given.head };
    const usual = pull
        ? { kind: 'pull', pull, ...refs }
        : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs };
    const target = await repository.pin(wish.request ?? usual, job.access);
    const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path);
    const config = await readConfig(rootNames, (name) => repository.readBytes(target.trusted, name));
    const options = (0,resolve/* resolveOptions */.$)(given, config);
    const untrusted = pull?.fork === true || wish.inFork === true;
    if (untrusted && options.sandbox === 'unconfined') {
        throw new errors/* SetupError */.w("`sandbox: unconfined` is refused for a fork's code.", 'Use `sandbox: auto` for this pull request.');
    }
    return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) };
}


/***/ })

};
