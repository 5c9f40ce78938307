export const id = 2709;
export const ids = [2709];
export const modules = {

/***/ 65649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jL: () => (/* binding */ leastRoom),
/* harmony export */   og: () => (/* binding */ FINDERS_SHARE),
/* harmony export */   xP: () => (/* binding */ measure),
/* harmony export */   yK: () => (/* binding */ createBudget)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _model_port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20407);
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56006);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85033);




/** Tasks that find claims must leave enough to judge and prove them. */
const FINDER = /^(plan$|lens:|import:)/;
const FINDERS_SHARE = 0.75;
/** A reply with less room than this would only be cut off. */
const LEAST_REPLY_TOKENS = 4000;
/** Calls to models with a price share `limitUsd`, each at its own. Calls to the others share `tokenCap`. */
function createBudget({ limitUsd, tokenCap, prices }) {
    const dollars = { limit: limitUsd, spent: 0, holds: new Set() };
    const tokens = { limit: tokenCap, spent: 0, holds: new Set() };
    const total = { ..._model_port_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TOKENS */ .jz };
    const freed = (0,_waiting_js__WEBPACK_IMPORTED_MODULE_3__/* .createNotifier */ .Ts)();
    function hold(account, price, inputTokens, maxTokens) {
        const held = { amount: worstCase(inputTokens, maxTokens, price) };
        account.holds.add(held);
        return {
            maxTokens,
            narrow(input) {
                held.amount = measure({ ...input, outputTokens: maxTokens }, price);
                freed.notify();
            },
            settle(used) {
                account.holds.delete(held);
                account.spent += measure(used, price);
                for (const key of Object.keys(total))
                    total[key] += used[key];
                freed.notify();
                return { ...used, costUsd: price ? (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .h)(used, price) : null };
            },
        };
    }
    function refusal({ task, model }, account) {
        const kept = FINDER.test(task) ? ', and a quarter is kept back to judge and prove' : '';
        return account === dollars
            ? `The budget of $${limitUsd} has no room for another call: $${dollars.spent.toFixed(2)} is spent${kept}. Raise \`budget-usd\`.`
            : `The token budget of ${tokenCap} has no room for another call: ${tokens.spent} are spent${kept}. Raise \`token-cap\`, or give ${model} a price in \`prices\`.`;
    }
    return {
        async reserve(claim, signal) {
            const price = (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .priceOf */ .x)(claim.model, prices);
            const account = price ? dollars : tokens;
            while (!signal.aborted) {
                const maxTokens = fit(claim, account, price);
                if (maxTokens !== undefined)
                    return { ok: true, value: hold(account, price, claim.inputTokens, maxTokens) };
                if (account.holds.size === 0)
                    return { ok: false, error: refusal(claim, account) };
                await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_3__/* .until */ .TG)(freed.next(), signal);
            }
            return { ok: false, error: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(signal.reason) };
        },
        usage: () => ({ ...total, costUsd: tokens.spent > 0 ? null : dollars.spent }),
    };
}
function measure(tokens, price) {
    return price ? (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .h)(tokens, price) : (0,_model_port_js__WEBPACK_IMPORTED_MODULE_1__/* .promptTokens */ .Hl)(tokens) + tokens.outputTokens;
}
/** The cache may miss, so the input is priced at its dearest rate. */
function worstCase(input, outputTokens, price) {
    return Math.max(measure({ ..._model_port_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TOKENS */ .jz, inputTokens: input, outputTokens }, price), measure({ ..._model_port_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TOKENS */ .jz, cacheWriteTokens: input, outputTokens }, price));
}
/** The least that must be left of a limit for a call to start. */
function leastRoom(inputTokens, price) {
    return worstCase(inputTokens, LEAST_REPLY_TOKENS, price);
}
/** The room for a reply that fits now. It shrinks only when there is nothing to wait for. */
function fit(claim, { limit, spent, holds }, price) {
    const { task, inputTokens, maxTokens } = claim;
    const held = [...holds].reduce((sum, hold) => sum + hold.amount, 0);
    const room = limit * (FINDER.test(task) ? FINDERS_SHARE : 1) - spent - held;
    const least = holds.size > 0 ? maxTokens : Math.min(maxTokens, LEAST_REPLY_TOKENS);
    for (let size = maxTokens; size >= least; size -= 1000) {
        if (worstCase(inputTokens, size, price) <= room)
            return size;
    }
    return undefined;
}


/***/ }),

/***/ 46426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ modelFor),
/* harmony export */   o: () => (/* binding */ fallbackFor)
/* harmony export */ });
/* harmony import */ var _model_port_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20407);

/** A task's name begins with its stage: `lens:bugs#2`, `judge`, `prove:<id>`. */
function modelFor(task, { model, models = {} }) {
    const [stage] = task.split(/[:#]/);
    return Object.entries(models).find(([name]) => name === stage)?.[1] ?? model;
}
/** For each line of models whose classifiers decline requests, the model that Anthropic names to take them over. */
const USUAL_FALLBACKS = [
    [/^claude-sonnet-5-\d$/, 'claude-sonnet-5'],
    [/^claude-(opus|fable|mythos)-5(-\d)?$/, 'claude-opus-4-8'],
];
/** The model that takes a task which `model` refuses or cannot serve. */
function fallbackFor(model, { fallbackModel, provider }) {
    if (fallbackModel === 'none' || fallbackModel === model)
        return undefined;
    // On Foundry an id is the name of a deployment, which cannot be guessed.
    if (fallbackModel || provider === 'foundry')
        return fallbackModel;
    const usual = USUAL_FALLBACKS.find(([declines]) => declines.test((0,_model_port_js__WEBPACK_IMPORTED_MODULE_0__/* .claudeName */ .m)(model) ?? ''))?.[1];
    // What stands before the name, such as Bedrock's `eu.anthropic.`, says where the request goes.
    return usual && model.slice(0, model.search(/claude-/i)) + usual;
}


/***/ }),

/***/ 56006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf),
/* harmony export */   x: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _model_port_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20407);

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
    return prices.get(model) ?? prices.get((0,_model_port_js__WEBPACK_IMPORTED_MODULE_0__/* .claudeName */ .m)(model) ?? model);
}
/** What one request costs, in USD. */
function costOf(tokens, price) {
    const perMillion = tokens.inputTokens * price.input +
        tokens.cacheReadTokens * price.cacheRead +
        tokens.cacheWriteTokens * price.cacheWrite +
        tokens.outputTokens * price.output;
    const times = price.long && (0,_model_port_js__WEBPACK_IMPORTED_MODULE_0__/* .promptTokens */ .Hl)(tokens) > price.long.above ? price.long.times : 1;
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

/***/ 85033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TG: () => (/* binding */ until),
/* harmony export */   Ts: () => (/* binding */ createNotifier),
/* harmony export */   yy: () => (/* binding */ sleep)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

/** Waits for the promise, or for the signal if that fires first. */
function until(promise, signal) {
    if (signal.aborted)
        return Promise.resolve();
    return new Promise((resolve) => {
        const end = () => {
            signal.removeEventListener('abort', end);
            resolve();
        };
        signal.addEventListener('abort', end);
        promise.then(end, end);
    });
}
/** Waits for the time to pass, or for the signal if that fires first. */
function sleep(ms, signal) {
    return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => { });
}
function createNotifier() {
    const waiting = [];
    return {
        next: () => new Promise((resolve) => waiting.push(resolve)),
        notify: () => waiting.splice(0).forEach((wake) => wake()),
    };
}


/***/ }),

/***/ 45926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ nearestFirst),
/* harmony export */   Pz: () => (/* binding */ openCodebase),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81820);
/* harmony import */ var _cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71608);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33829);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91155);





const MOST_HITS = 10_000;
/** What `changed` shows to be deleted or moved can still be found, marked `removed`, so that its users can be too. */
function openCodebase(repo, revision, excluded, changed = []) {
    const known = new Map(changed.flatMap(withRemoved).map((source) => [source.path, source]));
    // Thousands of look-ups may ask for the same large file at once, and must not each hold a copy.
    const text = (0,_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(async (path) => (excluded(path) ? undefined : repo.read(revision, path)));
    const folders = (0,_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(async () => {
        const listed = (await repo.list(revision)).filter(({ type }) => type === 'file').map(({ path }) => path);
        return grouped(new Set([...listed, ...known.keys()]), folderOf);
    });
    // Most changes never ask for this one.
    const stems = (0,_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(async () => grouped([...(await folders('')).values()].flat(), (path) => plain(stemOf(path))));
    const inFolder = async (folder) => (await folders('')).get(folder) ?? [];
    const keep = cachedTest((path) => ['source', 'test'].includes((0,_change_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(path)) && !excluded(path));
    async function search(words, again = true) {
        const byWord = new Map(words.map((word) => [word, []]));
        const found = await repo.grep(revision, { patterns: words, words: true, keep, limit: MOST_HITS });
        if (!found.ok)
            return found;
        for (const hit of found.value.hits) {
            for (const word of new Set(hit.text.match(/[\w$]+[?!]?|[\w$]+/g)?.flatMap((it) => [it, it.replace(/[?!]$/, '')]))) {
                byWord.get(word)?.push(hit);
            }
        }
        // A few common words must not use up the search for all the others.
        const rare = words.filter((word) => (byWord.get(word)?.length ?? 0) < MOST_HITS / 20);
        if (!again || !found.value.truncated || rare.length === words.length)
            return { ok: true, value: byWord };
        const rest = await search(rare, false);
        return rest.ok ? { ok: true, value: new Map([...byWord, ...rest.value]) } : rest;
    }
    return {
        text,
        search,
        source: (0,_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(async (path) => {
            if (known.has(path))
                return known.get(path);
            const content = await text(path);
            return content === undefined ? undefined : (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .q)(path, content);
        }),
        named: async (stem) => (await stems('')).get(plain(stem)) ?? [],
        inFolder,
        has: async (path) => (await inFolder(folderOf(path))).includes(path),
    };
}
function withRemoved({ head, base }) {
    if (!base)
        return head ? [head] : [];
    const stays = head?.path === base.path ? head : undefined;
    const kept = new Set(stays?.definitions.map(_source_js__WEBPACK_IMPORTED_MODULE_4__/* .symbolOf */ .wX));
    const removed = base.definitions.filter((it) => it.name && !(0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .isLocal */ .IX)(it) && !kept.has((0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .symbolOf */ .wX)(it)));
    const source = stays ?? { ...base, definitions: [], byName: new Map(), references: [] };
    for (const definition of removed) {
        definition.removed = true;
        source.byName.set(definition.name, [...(source.byName.get(definition.name) ?? []), definition]);
    }
    return head && !stays ? [source, head] : [source];
}
function cachedTest(test) {
    let last;
    return (path) => {
        if (last?.path !== path)
            last = { path, passes: test(path) };
        return last.passes;
    };
}
function grouped(paths, keyOf) {
    const groups = new Map();
    for (const path of paths) {
        const key = keyOf(path);
        if (!groups.get(key)?.push(path))
            groups.set(key, [path]);
    }
    return groups;
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '.';
}
function stemOf(path) {
    const start = path.lastIndexOf('/') + 1;
    const dot = path.indexOf('.', start + 1);
    return path.slice(start, dot < 0 ? undefined : dot);
}
/** `OrderLine`, `order_line` and `@order_line` are all `orderline`. */
function plain(name) {
    return name.replace(/[_@$#-]/g, '').toLowerCase();
}
/** The folder of a file and those above it, nearest first, down to `.`. */
function foldersAbove(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}
/** Those that share the most folders with `home` come first. */
function nearestFirst(paths, home) {
    const parts = home.split('/');
    const shared = (path) => {
        const differs = path.split('/').findIndex((part, index) => part !== parts[index]);
        return differs < 0 ? parts.length : differs;
    };
    return paths
        .map((path) => ({ path, depth: shared(path) }))
        .sort((a, b) => b.depth - a.depth)
        .map(({ path }) => path);
}


/***/ }),

/***/ 37267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   eX: () => (/* binding */ languageOf)
/* harmony export */ });
/* unused harmony export GRAMMARS */
/** What the parser needs to know of each language: the names of its grammar's nodes, and how a name is looked up. */
const words = (text) => text.split(/\s+/);
const TYPESCRIPT = {
    family: 'script',
    grammar: 'typescript',
    functions: words(`function_declaration generator_function_declaration function_signature method_definition
    method_signature abstract_method_signature`),
    closures: words('arrow_function function_expression generator_function'),
    types: words('class class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration'),
    variables: words(`variable_declarator required_parameter optional_parameter public_field_definition
    property_signature assignment_expression pair for_in_statement`),
    imports: words('import_statement export_statement'),
    bases: words('class_heritage extends_type_clause'),
};
const PYTHON = {
    family: 'python',
    grammar: 'python',
    functions: ['function_definition'],
    closures: ['lambda'],
    types: ['class_definition'],
    variables: words('assignment typed_parameter default_parameter typed_default_parameter for_statement for_in_clause'),
    imports: words('import_statement import_from_statement'),
    bases: ['argument_list'],
};
const GO = {
    family: 'go',
    grammar: 'go',
    functions: words('function_declaration method_declaration method_elem'),
    closures: ['func_literal'],
    types: words('type_spec type_alias'),
    variables: words('var_spec const_spec short_var_declaration parameter_declaration field_declaration range_clause'),
    imports: ['import_spec'],
    bases: [],
    ambient: true,
    openTypes: true,
};
const RUST = {
    family: 'rust',
    grammar: 'rust',
    functions: words('function_item function_signature_item macro_definition'),
    closures: ['closure_expression'],
    types: words('struct_item enum_item union_item trait_item type_item impl_item'),
    variables: words('let_declaration parameter field_declaration const_item static_item for_expression'),
    imports: ['use_declaration'],
    bases: ['trait_bounds'],
    openTypes: true,
};
const JAVA = {
    family: 'java',
    grammar: 'java',
    functions: words('method_declaration constructor_declaration compact_constructor_declaration'),
    closures: ['lambda_expression'],
    types: words('class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration'),
    variables: words('variable_declarator formal_parameter enhanced_for_statement resource'),
    imports: words('import_declaration package_declaration'),
    bases: words('superclass super_interfaces extends_interfaces'),
    implicitThis: true,
    ambient: true,
};
const C_SHARP = {
    family: 'c-sharp',
    grammar: 'c-sharp',
    functions: words('method_declaration constructor_declaration local_function_statement'),
    closures: ['lambda_expression'],
    types: words('class_declaration interface_declaration struct_declaration enum_declaration record_declaration'),
    variables: words('variable_declarator parameter property_declaration foreach_statement'),
    imports: ['using_directive'],
    bases: ['base_list'],
    implicitThis: true,
    ambient: true,
    openTypes: true,
};
const RUBY = {
    family: 'ruby',
    grammar: 'ruby',
    functions: words('method singleton_method'),
    closures: words('do_block block'),
    types: words('class module'),
    variables: words('assignment operator_assignment optional_parameter keyword_parameter'),
    imports: [],
    bases: ['superclass'],
    implicitThis: true,
    ambient: true,
};
const PHP = {
    family: 'php',
    grammar: 'php',
    functions: words('function_definition method_declaration'),
    closures: words('anonymous_function arrow_function'),
    types: words('class_declaration interface_declaration trait_declaration enum_declaration'),
    variables: words('assignment_expression simple_parameter property_promotion_parameter property_element'),
    imports: ['namespace_use_declaration'],
    bases: words('base_clause class_interface_clause'),
    ambient: true,
};
/** The grammar of C++ reads C too, and a header does not say which of them it is. */
const C = {
    family: 'c',
    grammar: 'cpp',
    functions: words('function_definition preproc_function_def'),
    closures: ['lambda_expression'],
    types: words('class_specifier struct_specifier union_specifier enum_specifier type_definition'),
    variables: words('declaration field_declaration parameter_declaration optional_parameter_declaration preproc_def'),
    imports: ['preproc_include'],
    bases: ['base_class_clause'],
    implicitThis: true,
    ambient: true,
    openTypes: true,
};
const ENDINGS = [
    ['ts mts cts', TYPESCRIPT],
    // This grammar reads JavaScript too, with or without JSX.
    ['tsx js jsx mjs cjs', { ...TYPESCRIPT, grammar: 'tsx' }],
    ['py pyi', PYTHON],
    ['go', GO],
    ['rs', RUST],
    ['java', JAVA],
    ['cs', C_SHARP],
    ['rb rake', RUBY],
    ['php', PHP],
    ['c h cc hh cpp hpp cxx hxx', C],
];
const BY_ENDING = new Map(ENDINGS.flatMap(([endings, language]) => words(endings).map((it) => [it, language])));
const GRAMMARS = [...new Set(ENDINGS.map(([, { grammar }]) => grammar))];
/** Languages with no grammar here that call into one that has. */
const KIN = new Map(Object.entries({ script: 'vue svelte astro', java: 'kt kts scala groovy', c: 'm mm' }).flatMap(([family, endings]) => words(endings).map((ending) => [ending, family])));
const endingOf = (path) => /\.(\w+)$/.exec(path.slice(path.lastIndexOf('.')))?.[1] ?? '';
function languageOf(path) {
    return BY_ENDING.get(endingOf(path));
}
function familyOf(path) {
    return languageOf(path)?.family ?? KIN.get(endingOf(path)) ?? endingOf(path);
}


/***/ }),

/***/ 38809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ filesOf)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45926);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37267);



const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.d.ts'];
const RUST_STEPS = new Map(Object.entries({ super: '..', self: '.' }));
const MOST_MANIFESTS = 300;
const FINDERS = { script, python, go, rust, ruby, c: included };
function filesOf(module, from, code) {
    const family = (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(from)?.family;
    return (family && FINDERS[family]?.(module, from, code)) ?? Promise.resolve([]);
}
async function script(module, from, code) {
    const files = (path) => {
        // TypeScript imports a file by the name that it will have once compiled.
        const bare = path.replace(/\.[cm]?jsx?$|\/$/, '');
        return [path, ...[bare, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(bare, 'index')].flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending))];
    };
    if (module.startsWith('.'))
        return first(files((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(from), module)), code);
    const aliased = await first((await aliases(module, from, code)).flatMap(files), code);
    if (aliased.length > 0)
        return aliased;
    const [, name, rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(module) ?? [];
    const folder = (await packages('package.json', /"name": *"([^"]+)"/, from, code)).find((it) => it.name === name)?.folder;
    return folder
        ? first([(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'src', rest), (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'lib', rest), (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, rest)].flatMap(files), code)
        : [];
}
/** By `paths` and `baseUrl` in the TypeScript settings above a file, then by the bundlers' habit of `@/` for `src/`. */
async function aliases(module, from, code) {
    const found = [];
    for (const folder of (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(from)) {
        const settings = (await code.inFolder(folder)).filter((path) => /^[tj]sconfig.*\.json$/.test((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
        for (const text of await Promise.all(settings.map(async (path) => (await code.text(path)) ?? ''))) {
            const baseUrl = /"baseUrl": *"([^"]*)"/.exec(text)?.[1];
            const table = /"paths": *\{([^}]*)/.exec(text)?.[1] ?? '';
            for (const [, prefix = '', star, target = ''] of table.matchAll(/"([^"*]*)(\*?)": *\[\s*"([^"]*)"/g)) {
                const rest = module.slice(prefix.length);
                if (module.startsWith(prefix) && (star || !rest))
                    found.push((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, baseUrl ?? '.', target.split('*').join(rest)));
            }
            if (baseUrl !== undefined)
                found.push((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, baseUrl, module));
        }
    }
    const habitual = /^[@~]\//.test(module) ? (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(from).map((it) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(it, 'src', module.slice(2))) : [];
    return [...found, ...habitual];
}
async function python(module, from, code) {
    const [, dots = '', rest = ''] = /^(\.*)(.*)/.exec(module) ?? [];
    const path = rest.replaceAll('.', '/');
    const files = (stem) => [`${stem}.py`, (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(stem, '__init__.py'), `${stem}.pyi`];
    if (dots)
        return first(files((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(from), '../'.repeat(dots.length - 1), path)), code);
    // The search path is not known. Any folder that is not itself a package may be on it.
    const candidates = [...(await code.named((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path))), ...(await code.named('__init__'))];
    const matching = candidates.filter((file) => files(path).some((ending) => `/${file}`.endsWith(`/${ending}`)));
    for (const file of (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(matching, from)) {
        const root = (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(file.replace(/(?:\/__init__)?\.pyi?$/, '').slice(0, -path.length), '.');
        const isNear = (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(from).includes(root) || /(?:^|\/)(?:src|lib)$/.test(root);
        const isPackage = path.includes('/') || (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(file) === '__init__';
        if ((isNear || isPackage) && (root === '.' || !(await code.has((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(root, '__init__.py')))))
            return [file];
    }
    return [];
}
async function go(module, from, code) {
    const modules = await packages('go.mod', /^module +"?([^\s"]+)/m, from, code);
    const [home] = modules
        .filter(({ name }) => `${module}/`.startsWith(`${name}/`))
        .sort((a, b) => b.name.length - a.name.length);
    const files = home ? await code.inFolder((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(home.folder, module.slice(home.name.length), '.')) : [];
    return files.filter((path) => /(?<!_test)\.go$/.test(path));
}
async function rust(module, from, code) {
    const files = (stem) => [
        `${stem}.rs`,
        ...['mod', 'lib', 'main'].map((it) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(stem, `${it}.rs`)),
    ];
    const own = /^(?:mod|lib|main)$/.test((0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(from)) ? (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(from) : from.slice(0, -'.rs'.length);
    const [head = '', ...rest] = module.split('.');
    const below = (folder, parts) => files((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(folder, ...parts.map((part) => RUST_STEPS.get(part) ?? part)));
    if (head === 'crate') {
        const [root] = await first((0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(from).flatMap((it) => [(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(it, 'lib.rs'), (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(it, 'main.rs')]), code);
        return first(below((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(root ?? from), rest), code);
    }
    const crates = await packages('Cargo.toml', /^name *= *"([^"]+)"/m, from, code);
    const crate = crates.find(({ name }) => name.replaceAll('-', '_') === head);
    return first([...below(own, [head, ...rest]), ...(crate ? below((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(crate.folder, 'src'), rest) : [])], code);
}
function ruby(module, from, code) {
    return included(module.replace(/(?:\.rb)?$/, '.rb'), from, code);
}
/** Beside the file, or else the nearest with that ending, since the search path is the build's secret. */
async function included(module, from, code) {
    const elsewhere = (await code.named((0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(module))).filter((path) => `/${path}`.endsWith(`/${module}`));
    return first([(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(from), module), ...(0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(elsewhere, from)], code);
}
async function first(paths, code) {
    for (const path of paths)
        if (await code.has(path))
            return [path];
    return [];
}
/** The repository's own packages, by the names in their manifests. */
async function packages(file, pattern, from, code) {
    const manifests = (await code.named((0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(file))).filter((path) => (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === file && !path.includes('node_modules/'));
    const read = (0,_codebase_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(manifests, from)
        .slice(0, MOST_MANIFESTS)
        .map(async (path) => ({ name: pattern.exec((await code.text(path)) ?? '')?.[1] ?? '', folder: (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(path) }));
    return (await Promise.all(read)).filter(({ name }) => name);
}


/***/ }),

/***/ 33829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ parse)
});

;// CONCATENATED MODULE: ./build/code/references.js
/**
 * The grammars agree on little above their tokens, but `a.b(c).d` reads the same in all of them. So the tree says
 * which words are code, and the operator between two of them says that one is a member of the other.
 */
const NAMES = new Set([
    'identifier',
    'type_identifier',
    'field_identifier',
    'property_identifier',
    'private_property_identifier',
    'shorthand_property_identifier',
    'shorthand_property_identifier_pattern',
    'package_identifier',
    'namespace_identifier',
    'constant',
    'instance_variable',
    'simple_symbol',
    'name',
    'relative_scope',
    'this',
    'self',
    'super',
    'base',
    'crate',
]);
const ARGUMENTS = new Set(['arguments', 'argument_list', 'token_tree', 'literal_value', 'field_initializer_list']);
const TYPE_ARGUMENTS = ['type_arguments', 'type_argument_list', 'template_argument_list'];
const TOKEN_TYPES = [...NAMES, ...ARGUMENTS, ...TYPE_ARGUMENTS];
/** With nothing before them, these are the keys of a literal. */
const KEYS = new Set(['property_identifier', 'field_identifier']);
const ACCESS = /[!?&]*(?:(?<!\.)\.|->|::|\\)$/;
/** In these, a dot joins strings, or an arrow begins a closure or a return type. */
const NO_ACCESS = { php: '.', java: '->', python: '->', rust: '->', ruby: '->' };
function readTokens(nodes, text, source) {
    const tokens = { names: [], ending: new Map() };
    const { ending } = tokens;
    let readUpTo = 0;
    for (const { node, type } of nodes) {
        const { startIndex, endIndex } = node;
        if (!NAMES.has(type)) {
            const head = ending.get(startIndex - (/(?:::|[! ])$/.exec(before(text, startIndex))?.[0].length ?? 0));
            if (head)
                ending.set(endIndex, head);
            if (head && ARGUMENTS.has(type))
                head.called = true;
        }
        else if (startIndex >= readUpTo) {
            readUpTo = endIndex;
            const at = source.language.family === 'php' && text[startIndex - 1] === '$' ? startIndex - 1 : startIndex;
            const name = text.slice(at, endIndex).replace(/^:/, '');
            const receiver = receiverAt(at, text, ending, source);
            const reference = { source, name, line: node.startPosition.row, receiver };
            // Ruby calls without brackets.
            if (source.language.family === 'ruby' && type === 'identifier' && receiver !== undefined)
                reference.called = true;
            tokens.names.push({ at, reference, key: receiver === undefined && KEYS.has(type) });
            ending.set(endIndex, reference);
        }
    }
    return tokens;
}
function receiverAt(at, text, ending, source) {
    if (!'.>:\\'.includes(text[at - 1] ?? ' '))
        return undefined;
    const operator = ACCESS.exec(before(text, at))?.[0];
    if (!operator || operator === NO_ACCESS[source.language.family])
        return undefined;
    let end = at - operator.length;
    while (/\s/.test(text[end - 1] ?? ''))
        end--;
    // A leading `\` or `::` means the outermost namespace.
    return ending.get(end) ?? (/\\|::/.test(operator) ? undefined : null);
}
function before(text, at) {
    return text.slice(Math.max(0, at - 4), at);
}
/** The names inside a node. */
function namesIn({ names }, { startIndex, endIndex }) {
    let [low, high] = [0, names.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((names[middle]?.at ?? 0) < startIndex)
            low = middle + 1;
        else
            high = middle;
    }
    const found = [];
    for (let next = names[low]; next && next.at < endIndex; next = names[++low])
        found.push(next.reference);
    return found;
}

// EXTERNAL MODULE: ./build/code/source.js
var code_source = __webpack_require__(91155);
;// CONCATENATED MODULE: ./build/code/definitions.js


/** A value of such a type is used as if it were of the type inside. */
const WRAPPER = /^(?:Arc|Rc|Box|Option|Optional|Result|Promise|Task|Readonly|Partial|Final|Annotated|unique_ptr|shared_ptr)$/;
const PARAMETERS = /^(?:(?:method|block|lambda|closure|inferred)_)?parameters$/;
const MEMBERS = new Set(['method_definition', 'pair', 'property_signature']);
const DEEPEST = 40;
/** Fills in the definitions of `source`, and the references, which are all the names that declare nothing. */
function readDefinitions(nodes, text, source, tokens) {
    const { variables } = source.language;
    const reader = { source, tokens, text, declared: new Set() };
    const open = [];
    let next = 0;
    const scopeAt = (at) => {
        while ((open.at(-1)?.to ?? Infinity) <= at)
            open.pop();
        return open.at(-1)?.definition;
    };
    const placeNamesBefore = (end) => {
        for (let name = tokens.names[next]; name && name.at < end; name = tokens.names[++next]) {
            name.reference.scope = scopeAt(name.at);
        }
    };
    for (const { node, type } of nodes) {
        // Some keywords have the type of the node that they begin.
        if (!node.isNamed)
            continue;
        placeNamesBefore(node.startIndex);
        const parent = scopeAt(node.startIndex);
        if (open.length >= DEEPEST)
            continue;
        const definition = variables.includes(type) ? variableOf(node, parent, reader) : blockOf(node, parent, reader);
        if (definition)
            open.push({ definition, to: node.endIndex });
    }
    placeNamesBefore(Infinity);
    source.references = tokens.names.flatMap(({ reference, key }) => key || reader.declared.has(reference) ? [] : reference);
}
function definitions_define(node, fields, source) {
    const { row, column } = node.endPosition;
    const member = fields.parent?.kind === 'type' || MEMBERS.has(node.type);
    const name = member ? fields.name.replace(/^\$/, '') : fields.name;
    const definition = {
        source,
        start: node.startPosition.row,
        end: column === 0 ? row - 1 : row,
        member,
        ...fields,
        name,
    };
    source.definitions.push(definition);
    if (name && !source.byName.get(name)?.push(definition))
        source.byName.set(name, [definition]);
    return definition;
}
function blockOf(node, parent, reader) {
    const { source } = reader;
    if (source.language.types.includes(node.type))
        return typeOf(node, parent, reader);
    const definition = source.language.closures.includes(node.type)
        ? definitions_define(node, { name: '', kind: 'function', parent, member: false }, source)
        : functionOf(node, parent, reader);
    // Parameters that are a bare name have no node of their own.
    const list = field(node, 'parameters', 'parameter');
    const bare = list && PARAMETERS.test(list.type) ? list.namedChildren : [list];
    for (const name of bare) {
        if (name?.type === 'identifier')
            declare(name, namesIn(reader.tokens, name), { parent: definition }, reader);
    }
    return definition;
}
function functionOf(node, around, reader) {
    const { source, tokens } = reader;
    const name = namesOf(node, reader).at(-1);
    if (name)
        reader.declared.add(name);
    const receiver = field(node, 'receiver');
    const owner = receiver ? typeIn(field(receiver.firstNamedChild ?? receiver, 'type'), tokens) : name?.receiver;
    const parent = owner && !code_source/* SELF */.TK.test(owner.name) ? reopened(node, owner, around, source) : around;
    const value = typeIn(field(node, 'return_type', 'returns', 'result', 'type'), tokens);
    const internal = !parent && node.firstChild?.text === 'static';
    const definition = definitions_define(node, { name: name?.name ?? '', kind: 'function', parent, value, internal }, source);
    if (node.parent?.type === 'decorated_definition')
        definition.start = node.parent.startPosition.row;
    return definition;
}
function reopened(node, value, parent, source) {
    return definitions_define(node, { name: value.name, kind: 'type', parent, reopens: true, value }, source);
}
function typeOf(node, parent, reader) {
    const { source, tokens } = reader;
    if (node.type.endsWith('_specifier') && !field(node, 'body'))
        return undefined;
    const implemented = node.type === 'impl_item' ? typeIn(field(node, 'type'), tokens) : undefined;
    if (implemented) {
        const trait = typeIn(field(node, 'trait'), tokens);
        return Object.assign(reopened(node, implemented, parent, source), { bases: trait ? [trait] : [] });
    }
    const name = namesOf(node, reader).at(-1);
    // In `typedef struct a { … } b`, the members are found under the name that is in use.
    if (node.parent?.type === 'type_definition')
        return undefined;
    if (name)
        reader.declared.add(name);
    const clauses = node.namedChildren.filter(({ type }) => source.language.bases.includes(type));
    const bases = [...clauses, ...mixins(node)].flatMap((clause) => basesIn(clause, tokens));
    return definitions_define(node, { name: name?.name ?? '', kind: 'type', parent, bases }, source);
}
/** Ruby's `include` and PHP's `use`. */
function mixins(type) {
    return (field(type, 'body')?.namedChildren ?? []).flatMap((child) => {
        if (child.type === 'use_declaration')
            return child;
        const isMixin = child.type === 'call' && /^(?:include|extend|prepend)$/.test(field(child, 'method')?.text ?? '');
        return (isMixin && field(child, 'arguments')) || [];
    });
}
function basesIn(clause, tokens) {
    return clause.namedChildren.flatMap((child) => /_clause$|^type_list$/.test(child.type) ? basesIn(child, tokens) : (typeIn(child, tokens) ?? []));
}
/** Returns the definition if what stands inside it belongs to it, as in a top-level function or object. */
function variableOf(node, parent, reader) {
    const { source, tokens } = reader;
    const names = namesOf(node, reader);
    const last = names.at(-1);
    const given = field(node, 'value', 'right') ?? initialiserOf(node);
    const isLoop = /^for|^range|_for_/.test(node.type);
    const annotated = typeIn(field(node, 'type') ?? sharedType(node), tokens);
    const value = annotated ?? (given && !isLoop && names.length <= 3 ? definitions_valueOf(given, reader) : undefined);
    if (!last) {
        // Go embeds a type by a field with no name.
        if (annotated && node.type === 'field_declaration')
            parent?.bases?.push(annotated);
        return undefined;
    }
    if (given && /^(?:await )?(?:require|import)\(/.test(reader.text.slice(given.startIndex, given.startIndex + 16))) {
        return undefined;
    }
    const inFunction = (0,code_source/* scopesOf */.ZK)(parent).some(({ kind }) => kind === 'function');
    const declarator = field(node, 'declarator');
    if (!inFunction && declarator && node.type !== 'parameter_declaration' && declaresFunction(declarator)) {
        return Object.assign(functionOf(node, parent, reader), { prototype: true });
    }
    const kind = given && isFunction(given, source, inFunction ? 0 : 2) ? 'function' : 'variable';
    if (node.type === 'pair' && kind !== 'function')
        return undefined;
    const type = (0,code_source/* scopesOf */.ZK)(parent).find((scope) => scope.kind === 'type');
    const isField = last.name.startsWith('@') || (last.receiver ? code_source/* SELF */.TK.test(last.receiver.name) : false);
    if (isField) {
        if (type)
            definitions_define(node, { name: last.name, kind, parent: type, value }, source);
        return undefined;
    }
    if (last.receiver !== undefined) {
        const owner = last.receiver?.name === 'prototype' && last.receiver.receiver;
        if (owner)
            return definitions_define(node, { name: last.name, kind, parent: reopened(node, owner, parent, source) }, source);
        const isExport = last.receiver?.name === 'exports' && value?.name !== last.name;
        return isExport ? declare(node, [last], { kind, value }, reader) : undefined;
    }
    if (node.type === 'assignment_expression' && source.language.family === 'script')
        return undefined;
    // A parameter with a modifier declares a field too.
    const modified = /^(?:accessibility_modifier|visibility_modifier|readonly)$/.test(node.firstChild?.type ?? '');
    if (type && modified && node.type.endsWith('parameter'))
        definitions_define(node, { name: last.name, kind, parent: type, value }, source);
    const returned = kind === 'function' && given ? typeIn(field(given, 'return_type'), tokens) : value;
    const internal = !parent && node.firstChild?.type === 'storage_class_specifier' && node.firstChild.text === 'static';
    const definition = declare(node, names, { kind, parent, value: returned, internal }, reader);
    return !isLoop && (kind === 'function' || !inFunction) ? definition : undefined;
}
/** Of several names, only the first is taken to hold the value, as in Go's `store, err := open()`. */
function declare(node, names, fields, reader) {
    const isTuple = reader.source.language.family === 'go' || names.length === 1;
    const [first] = names.map((reference, index) => {
        reader.declared.add(reference);
        const value = isTuple && index === 0 ? fields.value : undefined;
        return definitions_define(node, { kind: 'variable', ...fields, name: reference.name, value }, reader.source);
    });
    return first;
}
/** The names that a node declares. Of `a.b` and `a::b` that is `b`. */
function namesOf(node, reader) {
    const step = (at) => field(at, 'name', 'declarator', 'pattern', 'left', 'key') ??
        (/^(?:typed_parameter|reference_declarator|parenthesized_declarator)$/.test(at.type) ? at.firstNamedChild : null);
    let target = step(node);
    while (target && !NAMES.has(target.type) && step(target))
        target = step(target);
    if (!target || /subscript|element_reference|computed/.test(target.type))
        return [];
    const names = namesIn(reader.tokens, target);
    if (/pattern|list/.test(target.type))
        return names.filter((name) => name.receiver === undefined && !name.called);
    return names.slice(-1);
}
function declaresFunction(declarator) {
    let at = declarator;
    while (at && /^(?:pointer|reference)_declarator$/.test(at.type))
        at = at.lastNamedChild;
    return at?.type === 'function_declarator' && at.firstNamedChild?.type !== 'parenthesized_declarator';
}
/** `wrappers` is how many calls may stand around it, as in `memo(forwardRef(() => …))`. */
function isFunction(value, source, wrappers) {
    if (source.language.closures.includes(value.type))
        return true;
    const wrapped = wrappers > 0 && value.type === 'call_expression' && field(value, 'function')?.type !== 'member_expression';
    const first = wrapped ? field(value, 'arguments')?.firstNamedChild : undefined;
    return first ? isFunction(first, source, wrappers - 1) : false;
}
/** C keeps the value in the declarator, and C# gives it no field. */
function initialiserOf(node) {
    if (node.type === 'variable_declarator')
        return node.namedChildCount > 1 ? node.lastNamedChild : null;
    const declarator = field(node, 'declarator');
    return declarator && field(declarator, 'value');
}
/** In `Shape a, b` the type stands on the declaration around the variables. */
function sharedType(node) {
    const around = /^(?:variable_declarator|property_element)$/.test(node.type) ? node.parent : null;
    return around && field(around, 'type');
}
function definitions_valueOf({ type, endIndex }, { tokens, text }) {
    if (/binary|ternary|conditional|unary_operator|comparison/.test(type))
        return undefined;
    return tokens.ending.get(endIndex - Number('?!'.includes(text[endIndex - 1] ?? ' ') && !tokens.ending.has(endIndex)));
}
/** The name in a type that says what members its values have. */
function typeIn(node, tokens) {
    const names = node ? namesIn(tokens, node) : [];
    const receivers = new Set(names.map(({ receiver }) => receiver));
    return names.find((name) => !receivers.has(name) && !WRAPPER.test(name.name) && name.name !== 'var');
}
function field(node, ...names) {
    for (const name of names) {
        const child = node.childForFieldName(name);
        if (child)
            return child;
    }
    return null;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/code/grammars.js
var __rewriteRelativeImportExtension = (undefined && undefined.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};





const HERE = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
/** The parser reports after every hundred steps. Sound code takes about one step for each character. */
const MOST_REPORTS_PER_CHARACTER = 0.1;
let runtime;
const parsers = new Map();
/** Gives `use` the syntax tree, which lives only for that call. Undefined if the text bogs the parser down. */
async function withTree(grammar, text, use) {
    const loading = parsers.get(grammar) ?? openParser(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    let left = 100 + text.length * MOST_REPORTS_PER_CHARACTER;
    const tree = parser.parse(text, null, { progressCallback: () => --left < 0 });
    try {
        return tree ? use(tree.rootNode) : undefined;
    }
    finally {
        tree?.delete();
        parser.reset();
    }
}
async function openParser(grammar) {
    runtime ??= openRuntime();
    const { Language, Parser } = await runtime;
    const language = await Language.load(wasmOf('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(language);
}
async function openRuntime() {
    // A grammar's lexer is one huge function. Optimising it costs more time and memory than a review's parsing does.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    // The bundler breaks this module's way of loading Node's own, so the bundle holds it as it is.
    const url = (0,external_node_url_.pathToFileURL)(located('web-tree-sitter', 'web-tree-sitter.js')).href;
    const module = (await import(__rewriteRelativeImportExtension(/* webpackIgnore: true */ url)));
    await module.Parser.init({ wasmBinary: wasmOf('web-tree-sitter', 'web-tree-sitter.wasm') });
    return module;
}
/** The bundle holds WebAssembly compressed, at less than a tenth of its size. */
function wasmOf(folder, name) {
    const path = located(folder, name);
    return path.endsWith('.br') ? (0,external_node_zlib_.brotliDecompressSync)((0,external_node_fs_.readFileSync)(path)) : (0,external_node_fs_.readFileSync)(path);
}
/** In the bundle, or else, when the source is run, in the package that it comes from. */
function located(folder, name) {
    const bundled = [name, `${name}.br`].map((file) => (0,external_node_path_.join)(HERE, 'grammars', file)).find(external_node_fs_.existsSync);
    return bundled ?? [HERE, '..', '..', 'node_modules', folder, name].join('/');
}

;// CONCATENATED MODULE: ./build/code/imports.js
const LONGEST_STATEMENT = 5000;
/** Imports that are calls, and so have no node of their own. */
const CALLS = {
    script: /(?:\b(?:const|let|var) +([\w$]+|\{[^{}]{0,2000}\}) *= *(?:await )?)?\b(?:require|import)\(['"]([^'"\n]+)['"]\)(?:\.([\w$]+))?/g,
    ruby: /^[ \t]*require(_relative)?[ (]+['"]([^'"\n]+)['"]/gm,
};
/** The tree says which statements are imports. Their text is regular enough to be read as it stands. */
const READERS = {
    script(statement) {
        const [, clause = '', module] = /^(?:import|export)\b([^'"(=]*?)(?:\bfrom ?|= ?require\()?['"]([^'"]+)['"]/.exec(statement) ?? [];
        if (!module)
            return [];
        const [, outer = '', inner = ''] = /^(?: type\b)?([^{]*)(?:\{(.*)\})?/.exec(clause) ?? [];
        const whole = list(outer).map(({ name, as }) => {
            if (name !== '*')
                return { module, name: 'default', as };
            return as === '*' ? { module, name } : { module, as };
        });
        const all = [...whole, ...list(inner.replace(/\btype (?=[\w$])/g, '')).map((item) => ({ module, ...item }))];
        return all.length > 0 ? all : [{ module }];
    },
    python(statement) {
        const [, module, names = ''] = /^(?:from (\S+) )?import ?(.*)/.exec(statement.replace(/[()\\]/g, ' ')) ?? [];
        return list(names).flatMap(({ name, as }) => {
            if (module)
                return [{ module, name, as }];
            const [first = name] = name.split('.');
            return as === name ? [{ module: first, as: first }, { module: name }] : [{ module: name, as }];
        });
    },
    go(statement) {
        const [, as, module = ''] = /^(?:(\S+) )?["`](.*)["`]/.exec(statement) ?? [];
        return [
            as === '.'
                ? { module, name: '*' }
                : {
                    module,
                    as: as ??
                        module
                            .replace(/\/v\d+$/, '')
                            .split('/')
                            .at(-1),
                },
        ];
    },
    rust: (statement) => paths(statement.replace(/^.*?\buse |;$/g, '').replaceAll('::', '.')),
    java: (statement) => (statement.startsWith('import') ? paths(statement.replace(/^import (?:static )?|;$/g, '')) : []),
    php: (statement) => paths(statement.replace(/^use (?:function |const )?\\?|;$/g, '').replaceAll('\\', '.')),
    'c-sharp'(statement) {
        const [, as, module = ''] = /using (?:static )?(?:(\w+) ?= ?)?([\w.]+)/.exec(statement) ?? [];
        return as ? paths(`${module} as ${as}`) : [{ module, name: '*' }];
    },
    c: (statement) => [{ module: /["<](.*?)[">]/.exec(statement)?.[1] ?? '', name: '*' }],
    ruby: () => [],
};
function readImports(root, statements, text, source, tokens) {
    const { family } = source.language;
    for (const { node, type } of statements) {
        if (type === 'export_statement' && !node.childForFieldName('source'))
            continue;
        const statement = node.text.slice(0, LONGEST_STATEMENT).replace(/\/\*[^]*?\*\/|\s(?:\/\/|# ).*/g, ' ');
        const lines = {
            start: node.startPosition.row,
            end: node.startPosition.row + node.text.trimEnd().split('\n').length - 1,
        };
        for (const taken of READERS[family](statement.replace(/\s+/g, ' ').trim()))
            source.imports.push({ ...taken, ...lines });
    }
    const calls = CALLS[family];
    for (const match of calls ? text.matchAll(calls) : []) {
        const [whole, target, module = '', member] = match;
        const node = root.descendantForIndex(match.index + whole.search(/require|import/));
        if (!node || /comment|string/.test(node.type))
            continue;
        const end = node.startPosition.row;
        const lines = { start: end - whole.split('\n').length + 1, end };
        const taken = family === 'ruby' ? [{ module: target ? `./${module}` : module, name: '*' }] : required(module, target, member);
        for (const each of taken)
            source.imports.push({ ...each, ...lines });
    }
    source.namespace =
        /^(?:<\?php )?[ \t]*(?:package|namespace) +([\w.\\]+)/m.exec(text)?.[1]?.replaceAll('\\', '.') ?? '';
    const main = /^(?:export default|module\.exports =) (?:async |abstract |function\*? |class |new |[\w.]+\((?=\w))*[\w$]+/m.exec(text);
    if (main)
        source.main = tokens.ending.get(main.index + main[0].length)?.name;
}
function required(module, target, name) {
    if (!target?.startsWith('{'))
        return [{ module, name, as: target }];
    return list(target.slice(1, -1).replaceAll(':', ' as ')).map((item) => ({ module, ...item }));
}
/** `a, b as c` */
function list(text) {
    return text.split(',').flatMap((item) => {
        const [name, as] = item.trim().split(/\s+as\s+/);
        return name ? { name, as: as ?? name } : [];
    });
}
/** `a.{b as c, d.*}`, to any depth. */
function paths(tree) {
    const prefixes = [''];
    const found = [];
    for (const [, item = '', mark] of tree.matchAll(/([^{},]*)([{},]|$)/g)) {
        const path = `${prefixes.at(-1)}${item.trim()}`;
        if (mark === '{')
            prefixes.push(path);
        else if (item.trim() !== '') {
            const [whole = '', as] = path.split(' as ');
            const parts = whole.replace(/\.self$/, '').split('.');
            const name = parts.pop() ?? '';
            found.push({ module: parts.join('.'), name, as: as ?? name });
        }
        if (mark === '}')
            prefixes.pop();
    }
    return found;
}

// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
;// CONCATENATED MODULE: ./build/code/parse.js





/** A tree takes about forty times the memory of its text. */
const LARGEST_FILE = 600_000;
/** Code with longer lines than this on average is minified. */
const LONGEST_MEAN_LINE = 500;
/** Undefined for a language with no grammar, and for a file that is too large or too odd to parse. */
async function parse(path, text) {
    const language = (0,languages/* languageOf */.eX)(path);
    if (!language || text.length > LARGEST_FILE || text.length > LONGEST_MEAN_LINE * (text.split('\n').length + 4)) {
        return undefined;
    }
    return withTree(language.grammar, text, (root) => {
        const source = {
            path,
            language,
            namespace: '',
            definitions: [],
            byName: new Map(),
            references: [],
            imports: [],
        };
        const { functions, closures, types, variables, imports } = language;
        const [words, declarations, statements] = nodesOf(root, [
            TOKEN_TYPES,
            [...functions, ...closures, ...types, ...variables],
            imports,
        ]);
        const tokens = readTokens(words, text, source);
        readDefinitions(declarations, text, source, tokens);
        readImports(root, statements, text, source, tokens);
        const importing = importLines(source);
        source.references = source.references.filter(({ line, scope }) => scope || !importing.has(line));
        return source;
    });
}
/** For each list of types, the nodes in order. Walking a tree is dear, so one walk serves all. */
function nodesOf(root, lists) {
    const all = root.descendantsOfType(lists.flat()).map((node) => ({ node, type: node.type }));
    const sets = lists.map((types) => new Set(types));
    return sets.map((types) => all.filter(({ type }) => types.has(type)));
}
/** The indexes of the lines that only import. */
function importLines({ imports, language }) {
    const statements = imports.filter(({ as, name }) => language.family !== 'script' || as || name);
    return new Set(statements.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at)));
}


/***/ }),

/***/ 90603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ openResolver)
});

// EXTERNAL MODULE: ./build/cached.js
var cached = __webpack_require__(71608);
// EXTERNAL MODULE: ./build/code/codebase.js
var codebase = __webpack_require__(45926);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/modules.js
var modules = __webpack_require__(38809);
// EXTERNAL MODULE: ./build/code/source.js
var code_source = __webpack_require__(91155);
;// CONCATENATED MODULE: ./build/code/scopes.js






/** Re-exports that are followed. It also ends a cycle of them. */
const MOST_HOPS = 4;
const MOST_NEIGHBOURS = 150;
const MOST_PARSED = 8;
/** `hints` are files that may define a name although nothing about their path says so. */
function openScopes(code, hints) {
    const located = (0,cached/* cached */.P)((key) => (0,modules/* filesOf */.R)(...key.split('\0'), code));
    const filesFor = (module, from) => located(`${module}\0${from.path}`);
    const nearby = (0,cached/* cached */.P)(async (path) => kinOf(path, [...(0,codebase/* nearestFirst */.F8)(hints, path), ...(await code.inFolder(external_node_path_.posix.dirname(path)))]));
    const hinted = new Set(hints);
    /** A hinted file is known by its definitions, and any other by its text, since reading is cheap beside parsing. */
    const contents = new Map();
    const load = (0,cached/* cached */.P)(async (path) => {
        const text = hinted.has(path) ? undefined : await code.text(path);
        contents.set(path, text === undefined ? await code.source(path) : { text, words: new Set(wordsOf(text)) });
    });
    const answers = new Map();
    function inFile(name, source, hops = MOST_HOPS) {
        const known = answers.get(source) ?? new Map();
        const answer = known.get(`${hops} ${name}`) ?? lookUp(name, source, hops);
        answers.set(source, known.set(`${hops} ${name}`, answer));
        return answer;
    }
    async function lookUp(name, source, hops) {
        const own = topLevel(name, source);
        if (hops === 0 || own.some((it) => !it.prototype && !it.removed))
            return own;
        const named = source.imports.find(({ as }) => as === name);
        if (named)
            return imported(named, source, hops - 1);
        const { ambient, family } = source.language;
        const wildcards = ambient ? [] : source.imports.filter((it) => it.name === '*');
        const found = await Promise.all(wildcards.map(({ module }) => inModule(name, { kind: 'module', module, from: source }, hops - 1)));
        const visible = ambient ? await inPackage(name, source) : (found.find((it) => it.length > 0) ?? []);
        if (visible.length > 0 || own.length > 0)
            return visible.length > 0 ? visible : own;
        // Rust names a module or a crate without importing it.
        return family === 'rust' && (await filesFor(name, source)).length > 0
            ? [{ kind: 'module', module: name, from: source }]
            : [];
    }
    function imported({ module, name }, from, hops) {
        const whole = { kind: 'module', module, from };
        return name === undefined ? Promise.resolve([whole]) : inModule(name, whole, hops);
    }
    async function inModule(name, { module, from }, hops = MOST_HOPS) {
        const { family } = from.language;
        if (family === 'java' || family === 'php' || family === 'c-sharp') {
            // Java can import a member of a class.
            const type = module.split('.').at(-1) ?? '';
            const sources = [...(await around(from, name, [name])), ...(await holding(await code.named(type), from, [name]))];
            return [...new Set(sources)].flatMap((source) => {
                if (source.namespace === module)
                    return topLevel(name, source);
                const members = source.byName.get(name) ?? [];
                return `${source.namespace}.${type}` === module ? members.filter((it) => it.parent?.name === type) : [];
            });
        }
        const files = await filesFor(module, from);
        if (family === 'go')
            return (await holding(files, from, [name], true)).flatMap((source) => topLevel(name, source));
        const source = files[0] === undefined ? undefined : await code.source(files[0]);
        const exported = source && (name === 'default' ? (source.main ?? name) : name);
        const found = source && exported ? await inFile(exported, source, hops) : [];
        if (found.length > 0)
            return found;
        // CommonJS exports one class or object, whose members are then reached through the module.
        if (family === 'script')
            return (source?.byName.get(name) ?? []).filter((it) => it.member && it.parent?.name === source?.main);
        const inner = module === '' || module.endsWith('.') ? module + name : `${module}.${name}`;
        return (await filesFor(inner, from)).length > 0 ? [{ kind: 'module', module: inner, from }] : [];
    }
    async function inPackage(name, source) {
        const { family } = source.language;
        const folder = external_node_path_.posix.dirname(source.path);
        const sources = await (family === 'go'
            ? holding(await code.inFolder(folder), source, [name], true)
            : around(source, name, [name], true));
        const all = sources
            .flatMap((other) => topLevel(name, other))
            .filter((it) => !it.internal || /\.h\w*$/.test(it.source.path));
        const opened = source.imports.filter((it) => it.name === '*').map(({ module }) => module);
        const visible = all.filter(({ source: { namespace } }) => {
            if (family === 'c' || namespace === source.namespace || opened.includes(namespace))
                return true;
            return family === 'c-sharp' ? `${source.namespace}.`.startsWith(`${namespace}.`) : family === 'php' && !namespace;
        });
        // C# can open a namespace for a whole project, in a file that is not at hand.
        if (family === 'c-sharp' && visible.length === 0 && all.length === 1)
            return all;
        // Of namesakes that the language would let through, the nearest. A prototype comes with its body.
        const nearest = visible.find((it) => !it.prototype && !it.removed) ?? visible[0];
        return visible.filter((it) => it.source === nearest?.source || it.prototype);
    }
    async function around(source, stem, words, declared = false) {
        const opened = await Promise.all(source.imports.filter(({ name }) => name === '*').map(({ module }) => filesFor(module, source)));
        // What a header declares is mostly defined in the source file of the same name.
        const stems = source.language.family === 'c' ? [stem, ...[source.path, ...opened.flat()].map(codebase/* stemOf */.Vc)] : [stem];
        const named = (await Promise.all(stems.map((it) => code.named(it)))).flat();
        const paths = [...opened.flat(), ...(0,codebase/* nearestFirst */.F8)(named, source.path), ...(await nearby(source.path))];
        return holding(paths, source, words, declared);
    }
    async function holding(paths, from, words, declared = false) {
        const kin = kinOf(from.path, paths);
        await Promise.all(kin.filter((path) => !contents.has(path)).map(load));
        const patterns = words.map((word) => (declared ? declaration(word, from) : wholeWord(word)));
        const parts = words.flatMap(wordsOf);
        const holds = (content) => content && 'text' in content
            ? parts.every((part) => content.words.has(part)) && patterns.every((pattern) => pattern.test(content.text))
            : words.every((word) => content?.byName.has(word));
        const chosen = kin.filter((path) => holds(contents.get(path))).slice(0, MOST_PARSED);
        return (await Promise.all(chosen.map((path) => code.source(path)))).filter((source) => source !== undefined);
    }
    return { inFile, inModule, around };
}
/** The leading files of the same family of languages as `home`. */
function kinOf(home, paths) {
    const family = (0,languages/* languageOf */.eX)(home)?.family;
    return [...new Set(paths)].filter((path) => (0,languages/* languageOf */.eX)(path)?.family === family).slice(0, MOST_NEIGHBOURS);
}
function topLevel(name, source) {
    // A class in a Ruby module is named without the module by its neighbours.
    const isTop = (it) => !it.parent || (source.language.family === 'ruby' && it.kind === 'type');
    return (source.byName.get(name) ?? []).filter((it) => isTop(it) && !it.reopens && !(0,code_source/* isLocal */.IX)(it));
}
const wordsOf = (text) => text.match(/\w+/g) ?? [];
const literal = (word) => word.replace(/[^\w]/g, '\\$&');
function wholeWord(word) {
    return new RegExp(`(?<!\\w)${literal(word)}(?!\\w)`);
}
/** Lets through every line that could declare the word at the top of a file, and few that only use it. */
function declaration(word, { language }) {
    const keyword = '\\b(?:class|interface|struct|enum|record|trait|module|type|func|function|def|var|const|define) +';
    const bare = { go: '|^\\t', c: '|^(?:[^\\s/#].{0,200}[ *&])?', ruby: '|::|^ *(?=[A-Z]\\w* =)' }[language.family] ?? '';
    return new RegExp(`(?:${keyword}${bare})${literal(word)}(?!\\w)`, 'm');
}

;// CONCATENATED MODULE: ./build/code/resolver.js




/** Steps from a name to its type and on. It also ends a cycle, such as `a = b; b = a`. */
const MOST_STEPS = 10;
const MOST_ANCESTORS = 12;
const SUPER = /^(?:super|base|parent)$/;
/** These give a value of the type that they are called on. */
const SAME_TYPE = /^(?:new|default|clone|unwrap|expect|await|as_ref|as_mut|borrow|borrow_mut|lock|instance)$/;
function openResolver(code, hints) {
    const scopes = openScopes(code, hints);
    /** Undefined when there is no telling, and empty when it is nothing in the repository. */
    async function meanings(reference, steps) {
        const { name, receiver, source } = reference;
        if (steps <= 0 || receiver === null)
            return undefined;
        if (!receiver)
            return bare(reference, steps);
        const holders = await typesOf(receiver, steps - 1);
        const found = await Promise.all((holders ?? []).map((it) => (it.kind === 'module' ? scopes.inModule(name, it) : inherited(it, name, steps - 1))));
        if (holders?.length)
            return found.flat();
        // What stands before it may be a namespace, which is no definition.
        const { family } = source.language;
        const qualifier = receiver.receiver !== null && !receiver.called && !(await meanings(receiver, steps - 1))?.length;
        if (qualifier && family === 'c')
            return scopes.inFile(name, source).then((all) => (receiver.name === 'std' ? [] : all));
        if (!qualifier || !source.language.ambient || !/^[A-Z]/.test(name))
            return holders;
        const qualified = await scopes.inModule(name, { kind: 'module', module: pathOf(receiver), from: source });
        return qualified.length > 0 ? qualified : holders;
    }
    async function bare(reference, steps) {
        const { name, source, called } = reference;
        const { implicitThis, family } = source.language;
        // Java and Ruby keep methods and variables apart.
        const fits = ({ kind }) => !(called && kind === 'variable' && /java|ruby/.test(family));
        const namesakes = (source.byName.get(name) ?? []).filter((it) => fits(it) && it.value !== reference && !it.reopens);
        for (const scope of (0,code_source/* scopesOf */.ZK)(reference.scope)) {
            const local = namesakes.filter((it) => it.parent === scope && !it.member);
            if (local.length > 0)
                return [local.findLast((it) => it.start <= reference.line) ?? local[0]].flatMap((it) => it ?? []);
            if (scope.kind !== 'type' || !implicitThis || scope.bases?.includes(reference) || scope.value === reference)
                continue;
            if (scope.name === name)
                continue;
            const members = (await inherited(scope, name, steps - 1)).filter(fits);
            if (members.length > 0)
                return members;
        }
        return scopes.inFile(name, source);
    }
    /** The types or modules whose members can follow the reference. */
    async function typesOf(reference, steps) {
        const { name, receiver, scope } = reference;
        const own = (0,code_source/* scopesOf */.ZK)(scope).find((it) => it.kind === 'type' || (it.kind === 'variable' && !it.parent));
        if (own && receiver === undefined && code_source/* SELF */.TK.test(name))
            return [own];
        const found = await meanings(reference, steps);
        if (!found?.length) {
            if (own && receiver === undefined && SUPER.test(name))
                return (await ancestors(own, steps - 1)).slice(0, 1);
            if (receiver && SAME_TYPE.test(name))
                return typesOf(receiver, steps - 1);
            // A name that is neither imported nor a type's may be a variable that is bound in a way not read here.
            const isOutside = /^[A-Z]/.test(name) || reference.source.imports.some(({ as }) => as === name);
            return isOutside || (receiver && (await typesOf(receiver, steps - 1))?.length === 0) ? found : undefined;
        }
        const [first] = found.filter((it) => it.kind !== 'variable' || it.value).concat(found);
        if (first?.kind === 'module' || first?.kind === 'type')
            return [first];
        if (first?.value)
            return typesOf(first.value, steps - 1);
        const isObject = first?.kind === 'variable' && first.source.definitions.some((it) => it.parent === first && it.member);
        return isObject ? [first] : undefined;
    }
    /** The declaration of a type, and the other places that add to it and mention `word`. */
    async function partsOf(type, word, steps) {
        const declared = type.reopens && type.value ? ((await meanings(type.value, steps - 1)) ?? []) : [];
        const home = declared.find((it) => it.kind === 'type');
        const { source, name } = home ?? type;
        const others = word && source.language.openTypes ? await scopes.around(source, name, [name, word]) : [];
        const belongs = (it) => {
            if (it.source.path === source.path || it.source === type.source)
                return true;
            const { family } = source.language;
            const isPart = family === 'c-sharp' || it.reopens || (!home && type.reopens);
            return (Boolean(isPart) && it.source.namespace === source.namespace && (family !== 'rust' || !declares(it.source, name)));
        };
        const sources = new Set([type.source, source, ...others]);
        const parts = [...sources]
            .flatMap((it) => it.byName.get(name) ?? [])
            .filter((it) => it.kind === 'type' && belongs(it));
        return [...new Set([type, ...parts])];
    }
    async function members(type, name, steps = MOST_STEPS) {
        const within = async (parts) => {
            const owners = new Set(parts.map(code_source/* symbolOf */.wX));
            const sources = await Promise.all([...new Set(parts.map((it) => it.source.path))].map((path) => code.source(path)));
            const namesakes = sources.flatMap((source) => source?.byName.get(name) ?? []);
            const isOwner = (it) => it !== undefined && parts.some((part) => part.name === it.name) && owners.has((0,code_source/* symbolOf */.wX)(it));
            return namesakes.filter((it) => it.member && isOwner(it.parent));
        };
        const near = await within([type]);
        const isSettled = !type.source.language.openTypes || near.some((it) => !it.prototype);
        return isSettled ? near : within(await partsOf(type, name, steps));
    }
    async function inherited(type, name, steps) {
        const own = await members(type, name, steps);
        if (own.length > 0)
            return own;
        for (const ancestor of await ancestors(type, steps)) {
            const found = await members(ancestor, name, steps);
            if (found.length > 0)
                return found;
        }
        return [];
    }
    async function ancestors(type, steps = MOST_STEPS) {
        const line = [type];
        for (const next of line) {
            if (steps <= 0 || line.length > MOST_ANCESTORS)
                break;
            const bases = (await partsOf(next, undefined, steps)).flatMap((part) => part.bases ?? []);
            for (const found of await Promise.all(bases.map((base) => meanings(base, steps - 2).then(exported)))) {
                const base = found.find((it) => it.kind === 'type');
                if (base && !line.includes(base))
                    line.push(base);
            }
        }
        return line.slice(1);
    }
    /** `order.total()` means `Order.total`. A method of several words is also looked for in the types that the file names. */
    async function guess({ name, receiver, source }) {
        const holder = (0,codebase/* plain */.pj)(receiver?.name ?? '');
        const names = new Set([...source.imports.flatMap(({ as }) => as ?? []), ...source.byName.keys()].filter((it) => /^[A-Z]/.test(it)));
        const spelt = (type) => holder.length > 2 && ((0,codebase/* plain */.pj)(type).endsWith(holder) || holder.endsWith((0,codebase/* plain */.pj)(type)));
        const named = await Promise.all([...names].filter((it) => spelt(it) || (0,code_source/* isCompound */.cB)(name)).map((it) => scopes.inFile(it, source)));
        const homes = holder.length > 2 ? await scopes.around(source, holder, [name]) : [];
        const likely = homes.flatMap((it) => it.definitions.filter((type) => (0,codebase/* plain */.pj)(type.name) === holder));
        const types = [...named.flat(), ...likely].filter((it) => it.kind === 'type');
        const found = (await Promise.all(types.map((type) => inherited(type, name, MOST_STEPS)))).flat();
        return new Set(found.map(code_source/* symbolOf */.wX)).size === 1 ? [...new Set(found)] : [];
    }
    /** A module that is called or extended is its default export. */
    async function exported(found = []) {
        const whole = found.map(async (it) => (it.kind === 'module' ? scopes.inModule('default', it) : [it]));
        return (await Promise.all(whole)).flat().filter((it) => it.kind !== 'module');
    }
    async function resolve(reference) {
        const found = await meanings(reference, MOST_STEPS);
        if (!found)
            return { definitions: await guess(reference), guessed: true };
        const definitions = reference.called ? await exported(found) : found.filter((it) => it.kind !== 'module');
        return { definitions, guessed: false };
    }
    // Hundreds of changed methods can share a name, and each asks about the same references and types.
    const membersOf = (0,cached/* cached */.P)((type) => (0,cached/* cached */.P)((name) => members(type, name)));
    return {
        resolve: (0,cached/* cached */.P)(resolve),
        ancestors: (0,cached/* cached */.P)((type) => ancestors(type)),
        members: (type, name) => membersOf(type)(name),
    };
}
function declares(source, name) {
    return source.byName.get(name)?.some((it) => it.kind === 'type' && !it.reopens) ?? false;
}
function pathOf({ name, receiver }) {
    return receiver ? `${pathOf(receiver)}.${name}` : name;
}


/***/ }),

/***/ 91155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ isLocal),
/* harmony export */   OL: () => (/* binding */ qualifiedName),
/* harmony export */   TK: () => (/* binding */ SELF),
/* harmony export */   ZK: () => (/* binding */ scopesOf),
/* harmony export */   cB: () => (/* binding */ isCompound),
/* harmony export */   rI: () => (/* binding */ isConstructor),
/* harmony export */   wX: () => (/* binding */ symbolOf)
/* harmony export */ });
const SELF = /^(?:this|self|Self|cls|static|\$this)$/;
const CONSTRUCTOR = /^(?:constructor|__init__|initialize|__construct)$/;
/** A definition and those around it, innermost first. */
function scopesOf(definition) {
    const scopes = [];
    for (let scope = definition; scope; scope = scope.parent)
        scopes.push(scope);
    return scopes;
}
function isLocal({ parent }) {
    return scopesOf(parent).some(({ kind }) => kind === 'function');
}
function isConstructor({ name, parent, kind }) {
    return kind === 'function' && parent?.kind === 'type' && (CONSTRUCTOR.test(name) || name === parent.name);
}
function qualifiedName({ name, parent, member }) {
    return member && parent?.name ? `${parent.name}.${name}` : name;
}
/** Equal for overloads, for a prototype and its body, and for one symbol on both sides of a change. */
function symbolOf(definition) {
    const { source, internal } = definition;
    const home = source.language.family === 'c' && !internal ? '' : source.path;
    return [home, ...scopesOf(definition).map(({ name }) => name)].join('\0');
}
/** Of several words, as `findUser` and `find_user` are. Such a name is seldom a library's as well. */
function isCompound(name) {
    return /[a-z\d][A-Z]|[a-zA-Z\d]_[a-zA-Z]/.test(name);
}


/***/ }),

/***/ 5332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ moduleName),
/* harmony export */   Je: () => (/* binding */ overridden),
/* harmony export */   ep: () => (/* binding */ overriders),
/* harmony export */   ev: () => (/* binding */ usersOf),
/* harmony export */   hy: () => (/* binding */ candidateFiles),
/* harmony export */   it: () => (/* binding */ searchWords),
/* harmony export */   nM: () => (/* binding */ parseWithin)
/* harmony export */ });
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45926);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37267);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91155);



/** References of one name in one file that are followed. */
const MOST_IN_A_FILE = 40;
/** A constructor is used under the name of its type. */
function usedAs(definition) {
    return (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstructor */ .rI)(definition) ? (definition.parent ?? definition) : definition;
}
/** The name by which a file is imported. */
function moduleName(path) {
    return /^(?:index|mod|__init__)$/.test((0,_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(path)) ? (path.split('/').at(-2) ?? '') : (0,_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(path);
}
/** What to search for. A default export can be imported under any name, but not without its file's. */
function searchWords(definition) {
    const { name, member, parent, source } = usedAs(definition);
    const file = source.main === name ? (moduleName(source.path).match(/\w+/g) ?? []).slice(-1) : [];
    return [name, ...(member && parent?.name ? [parent.name] : []), ...file];
}
/** The files that could use a definition, the likeliest first. */
function candidateFiles(definition, hits) {
    const { source, member } = usedAs(definition);
    const [byName = [], byHome = []] = searchWords(definition).map((word) => (hits.get(word) ?? []).map(({ path }) => path));
    const homes = new Set(byHome);
    const near = (paths) => (0,_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestFirst */ .F8)([...new Set(paths)].filter((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path)?.family === source.language.family), source.path);
    const named = near(byName);
    return [
        ...new Set([source.path, ...named.filter((path) => homes.has(path)), ...(member ? [] : near(byHome)), ...named]),
    ];
}
/** The references in `sources` to any of the definitions, which bear one name. */
async function usersOf(definitions, sources, resolver) {
    const targets = definitions.map(usedAs);
    const symbols = new Set(targets.map(_source_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolOf */ .wX));
    const [{ name, source: home } = { name: '', source: undefined }] = targets;
    const references = sources.flatMap((source) => {
        const renames = source.imports.filter((it) => it.name === name ||
            (home?.main === name && (it.name ?? 'default') === 'default' && it.module.includes(moduleName(home.path))));
        const names = new Set([name, ...renames.map(({ as }) => as)]);
        return source.references.filter((it) => names.has(it.name)).slice(0, MOST_IN_A_FILE);
    });
    const found = references.map(async (reference) => {
        const { definitions: meant, guessed } = await resolver.resolve(reference);
        return meant.some((it) => symbols.has((0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolOf */ .wX)(it))) ? [{ reference, guessed }] : [];
    });
    return (await Promise.all(found)).flat();
}
/** The methods that a method overrides or implements. Go names no interface, so those in `sources` are tried. */
async function overridden(method, sources, resolver) {
    const { parent, name } = method;
    if (parent?.kind !== 'type' || method.kind !== 'function' || (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isConstructor */ .rI)(method))
        return [];
    const types = [...(await resolver.ancestors(parent))];
    for (const { parent: type } of method.source.language.family === 'go' && parent.reopens
        ? namesakes(method, sources)
        : []) {
        if (!type || type.reopens)
            continue;
        const wanted = type.source.definitions.filter((it) => it.parent === type && it.kind === 'function');
        const had = await Promise.all(wanted.map((it) => resolver.members(parent, it.name)));
        if (had.every((found) => found.length > 0))
            types.push(type);
    }
    return (await Promise.all(types.map((type) => resolver.members(type, name)))).flat();
}
/** The methods in `sources` that override or implement any of `methods`. */
async function overriders(methods, sources, resolver) {
    const symbols = new Set(methods.map(_source_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolOf */ .wX));
    const homes = methods.map(({ source }) => source);
    const found = (methods[0] ? namesakes(methods[0], sources) : []).map(async (other) => {
        const above = symbols.has((0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolOf */ .wX)(other)) ? [] : await overridden(other, homes, resolver);
        return above.some((it) => symbols.has((0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .symbolOf */ .wX)(it))) ? [other] : [];
    });
    return (await Promise.all(found)).flat();
}
function namesakes({ name }, sources) {
    return sources
        .flatMap((source) => source.byName.get(name) ?? [])
        .filter((it) => it.kind === 'function' && it.member && !it.removed);
}
/** Parses the leading files, while their texts fit in `characters`. */
async function parseWithin(paths, characters, code) {
    const texts = await Promise.all(paths.map((path) => code.text(path)));
    const sources = new Map();
    let left = characters;
    for (const [index, path] of paths.entries()) {
        const size = texts[index]?.length ?? 0;
        if (size > left)
            continue;
        left -= size;
        const source = await code.source(path);
        if (source)
            sources.set(path, source);
    }
    return sources;
}


/***/ }),

/***/ 35167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jk: () => (/* binding */ agentOf),
  G0: () => (/* binding */ deadlineOf),
  Af: () => (/* binding */ limitsOf),
  DM: () => (/* binding */ modelOf)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/code/codebase.js
var codebase = __webpack_require__(45926);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/signals.js
var signals = __webpack_require__(34937);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/model/port.js
var port = __webpack_require__(20407);
// EXTERNAL MODULE: ./build/agent/tokens.js
var agent_tokens = __webpack_require__(9410);
// EXTERNAL MODULE: ./build/agent/waiting.js
var waiting = __webpack_require__(85033);
;// CONCATENATED MODULE: ./build/agent/caller.js





const MOST_ATTEMPTS = 6;
/** An endpoint that has never answered is more likely misspelt than down. */
const MOST_ATTEMPTS_TO_REACH = 3;
const LONGEST_WAIT_MS = 5 * 60_000;
function createCaller(context) {
    const halt = new AbortController();
    /** Why the endpoint will not serve a model, for each that it has turned down. */
    const unserved = new Map();
    let replies = 0;
    /** The calls whose replies have begun and not yet ended. */
    const streaming = new Set();
    const ended = (0,waiting/* createNotifier */.Ts)();
    /** Waits out the replies under way, and says whether one of them came whole. */
    async function isOvertaken(repliesSeen, signal) {
        while (replies === repliesSeen && streaming.size > 0 && !signal.aborted)
            await (0,waiting/* until */.TG)(ended.next(), signal);
        return replies > repliesSeen;
    }
    /** Why no call at all is worth making any more. */
    function reasonToHalt({ kind, error, retryAfterMs = 0 }, count) {
        if (kind === 'fatal')
            return error;
        if (kind === 'unreachable' && replies === 0 && count >= MOST_ATTEMPTS_TO_REACH)
            return error;
        if (retryAfterMs <= LONGEST_WAIT_MS)
            return undefined;
        return `${error} It asks for a wait of ${Math.round(retryAfterMs / 60_000)} minutes.`;
    }
    return async (call) => {
        const waitSignal = (0,signals/* anySignal */.J)([call.signal, halt.signal]);
        let count = 0;
        let repliesSeen = replies;
        for (;;) {
            const sent = await attempt(call, context, waitSignal, unserved, () => streaming.add(call));
            if (streaming.delete(call))
                ended.notify();
            if (sent.ok) {
                replies += 1;
                return sent;
            }
            if (sent.kind === 'unserved') {
                unserved.set(call.request.model, sent.error);
                return { ok: false, error: sent.error, retryable: false, blame: 'unserved' };
            }
            // Under a rate limit, a call that others overtake is queueing, not failing.
            count = sent.kind === 'throttled' && replies > repliesSeen ? 1 : count + 1;
            repliesSeen = replies;
            const reason = reasonToHalt(sent, count);
            if (reason)
                halt.abort(new Error(reason));
            if (reason || sent.kind === 'rejected')
                return { ok: false, error: reason ?? sent.error, retryable: false };
            const delay = context.limiter.backOff(sent, count);
            // Our own replies can fill the limit for longer than all the attempts take.
            if (count >= MOST_ATTEMPTS && sent.kind === 'throttled' && (await isOvertaken(repliesSeen, waitSignal)))
                count = 0;
            if (count >= MOST_ATTEMPTS) {
                const blame = sent.kind === 'unreachable' ? undefined : 'overloaded';
                return { ok: false, error: `${sent.error} Tried ${count} times.`, retryable: true, blame };
            }
            context.emit({ type: 'task', name: call.task, status: 'retrying', error: sent.error });
            await (0,waiting/* sleep */.yy)(delay, waitSignal);
        }
    };
}
/** A broken stream never says how much was written, so it is charged as if a very fast model wrote all the while. */
const FASTEST_TOKENS_PER_SECOND = 400;
/**
 * Sends a request once, when the cache, the limiter and the budget allow.
 * `waitSignal` ends the waiting, while only the call's own signal ends a reply under way.
 */
async function attempt(call, context, waitSignal, unserved, onBegin) {
    const access = await call.prefix.enter(waitSignal);
    const release = await context.limiter.acquire(waitSignal);
    try {
        const error = unserved.get(call.request.model);
        if (error)
            return { ok: false, kind: 'unserved', error };
        return await sendOnBudget(call, context, waitSignal, () => {
            access.begin();
            onBegin();
        });
    }
    finally {
        // Deferred, so that the caller can pause or halt the others before the next of them goes.
        setImmediate(() => {
            release();
            access.leave();
        });
    }
}
async function sendOnBudget(call, context, waitSignal, begin) {
    const { task, request, prefix, signal } = call;
    const claim = { task, model: request.model, inputTokens: call.inputTokens(), maxTokens: request.maxTokens };
    const reserved = await context.budget.reserve(claim, waitSignal);
    if (!reserved.ok)
        return { ok: false, kind: 'rejected', error: reserved.error };
    const { maxTokens, narrow, settle } = reserved.value;
    let began;
    const onBegin = (tokens) => {
        began = { at: Date.now(), tokens };
        if ((0,port/* promptTokens */.Hl)(tokens) > 0) {
            prefix.tokens = Math.min(prefix.tokens ?? Infinity, (0,port/* promptTokens */.Hl)(tokens));
            narrow(tokens);
        }
        begin();
    };
    const sent = await context.model.send({ ...request, maxTokens }, { signal, onBegin });
    let tokens = port/* NO_TOKENS */.jz;
    if (sent.ok) {
        const outputTokens = sent.reply.tokens.outputTokens || (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(sent.reply.content));
        tokens = withInputCount({ ...sent.reply.tokens, outputTokens }, request);
    }
    else if (began) {
        const written = Math.ceil(((Date.now() - began.at) / 1000) * FASTEST_TOKENS_PER_SECOND);
        tokens = withInputCount({ ...began.tokens, outputTokens: Math.min(maxTokens, written) }, request);
    }
    const usage = settle(tokens);
    if (tokens !== port/* NO_TOKENS */.jz)
        context.emit({ type: 'usage', task, model: request.model, ...usage });
    if (sent.ok)
        return { ok: true, reply: { ...sent.reply, tokens } };
    return signal.aborted ? { ok: false, kind: 'rejected', error: (0,errors/* messageOf */.b)(signal.reason) } : sent;
}
/** Some servers report no usage, and the limits must hold there too. */
function withInputCount(tokens, request) {
    return (0,port/* promptTokens */.Hl)(tokens) > 0 ? tokens : { ...tokens, inputTokens: (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(request)) };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/change/edits.js
var edits = __webpack_require__(12696);
// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
;// CONCATENATED MODULE: ./build/agent/submissions.js




/** The tools with which a task ends, by name. */
const SUBMISSIONS = {
    submit_plan: schemas/* object */.Ikc({
        hotspots: schemas/* array */.YOg(schemas/* object */.Ikc({
            file: schemas/* string */.YjP(),
            line: schemas/* int */.Whr(),
            why: schemas/* string */.YjP(),
            archetypes: schemas/* array */.YOg(schemas/* string */.YjP()),
            lenses: schemas/* array */.YOg(schemas/* string */.YjP()),
        })),
    }),
    submit_findings: schemas/* object */.Ikc({
        checked: schemas/* string */.YjP().describe('What you examined, in a sentence or two'),
        findings: schemas/* array */.YOg(claim/* Candidate */.yj),
        votes: schemas/* array */.YOg(claim/* Vote */.xS).optional().describe('Only when the task asks for a vote'),
    }),
    submit_judgement: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        strengths: schemas/* array */.YOg(claim/* Citation */.uu.extend({ text: schemas/* string */.YjP() })).optional(),
        rulings: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            severity: claim/* Severity */.AI.optional(),
            duplicateOf: schemas/* string */.YjP().optional(),
            counter: claim/* Citation */.uu.optional(),
            published: schemas/* boolean */.zMY().optional().describe('For a breaking change: the symbol is published API'),
            split: schemas/* array */.YOg(claim/* Candidate */.yj).optional().describe('Further faults that this candidate bundles'),
            ruling: facts/* Ruling */.qQ,
        })),
    }),
    submit_proof: schemas/* object */.Ikc({
        explanation: schemas/* string */.YjP(),
        reproducer: claim/* Reproducer */.AU.optional(),
        counter: claim/* Citation */.uu.optional(),
        outcome: schemas/* enum */.k5n(['reproducer', 'cannot-run', 'refuted']),
    }),
    submit_audit: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        doubts: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            counter: claim/* Citation */.uu.optional(),
            ground: schemas/* enum */.k5n(['unreached', 'opinion', 'intended']).optional(),
        })),
        partialFixes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), reason: schemas/* string */.YjP() })).optional(),
    }),
    submit_fix: schemas/* object */.Ikc({ explanation: schemas/* string */.YjP(), edits: schemas/* array */.YOg(edits/* Edit */.ff) }),
    submit_reply: schemas/* object */.Ikc({
        text: schemas/* string */.YjP(),
        citations: schemas/* array */.YOg(claim/* Citation */.uu).optional(),
        findings: schemas/* array */.YOg(claim/* Candidate */.yj).optional().describe('Only for a claim to prove'),
        objection: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }).optional(),
    }),
    submit_rules: schemas/* object */.Ikc({ rules: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), dismissals: schemas/* array */.YOg(schemas/* int */.Whr()) })) }),
};

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/agent/reading.js




const side = change/* Side */.mn.optional().describe('base is before the change; the default is head');
const ReadFile = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), side, startLine: schemas/* int */.Whr().optional(), endLine: schemas/* int */.Whr().optional() });
const Grep = schemas/* object */.Ikc({
    pattern: schemas/* string */.YjP().min(1),
    paths: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Files, directories or globs'),
    side,
});
const ListFiles = schemas/* object */.Ikc({ glob: schemas/* string */.YjP().optional().describe('A directory or a glob') });
const LONGEST_FILE_LINE = 2000;
const LONGEST_HIT = 300;
const MOST_HITS = 100;
const MOST_PATHS = 500;
async function readFile(input, scope) {
    const path = tidy(input.path);
    const side = input.side ?? 'head';
    if (scope.excluded(path))
        return { ok: false, error: `${path} is excluded from this review.` };
    const revision = (0,change/* revisionOf */.DT)(scope.target, side);
    const text = await scope.repo.read(revision, path);
    if (text === undefined)
        return { ok: false, error: `${await whyUnreadable(path, revision, scope)} (side: ${side})` };
    return linesOf(text, { ...input, path, where: `at ${side}` }, scope);
}
function linesOf(text, { path, where, ...input }, scope) {
    const lines = (0,change/* splitLines */.uz)(text);
    if (lines.length === 0)
        return { ok: true, value: `${path} is empty ${where}.` };
    const start = Math.max(1, input.startLine ?? 1);
    const end = Math.min(lines.length, input.endLine ?? lines.length);
    if (start > end)
        return { ok: false, error: `That range is empty: ${path} has lines 1 to ${lines.length}.` };
    const numbered = lines.slice(start - 1, end).map((line, index) => `${start + index}\t${line}`);
    const { shown, clipped } = fit(numbered, LONGEST_FILE_LINE, scope);
    const last = start + shown.length - 1;
    const notices = [`${path} ${where}: lines ${start} to ${last} of ${lines.length}.`];
    if (last < end)
        notices.push(`The file goes on; ask for startLine ${last + 1}.`);
    if (clipped.length > 0)
        notices.push(`Too long to show whole: line ${clipped.map((at) => start + at).join(', ')}.`);
    return { ok: true, value: framed(notices, 'file', shown) };
}
async function grep(input, scope) {
    const revision = (0,change/* revisionOf */.DT)(scope.target, input.side);
    const paths = narrowing(input.paths ?? []);
    const found = await scope.repo.grep(revision, {
        patterns: [input.pattern],
        paths,
        keep: (path) => !scope.excluded(path),
        limit: MOST_HITS,
    });
    if (!found.ok)
        return found;
    const { hits, truncated } = found.value;
    if (hits.length === 0 && !truncated) {
        const isSearched = !paths || (await filesAt(revision, paths, scope)).length > 0;
        return { ok: true, value: isSearched ? 'No line matches.' : 'No file is at these paths, so nothing was searched.' };
    }
    const rows = hits.map((hit) => `${hit.path}:${hit.line}\t${hit.text}`);
    const { shown, clipped } = fit(rows, LONGEST_HIT, scope);
    const notices = [`Matching lines: ${shown.length}.`];
    if (truncated || shown.length < hits.length)
        notices.push('There are more; narrow the pattern or the paths.');
    if (clipped.length > 0)
        notices.push('Long lines are shown in part.');
    return { ok: true, value: framed(notices, 'matches', shown) };
}
async function filesAt(revision, patterns, scope) {
    const wanted = patterns ? (0,globs/* pathMatcher */.k)(patterns) : () => true;
    const entries = await scope.repo.list(revision);
    return entries.map(({ path }) => path).filter((path) => wanted(path) && !scope.excluded(path));
}
async function listFiles(input, scope) {
    const paths = await filesAt(scope.target.head, narrowing([input.glob ?? '']), scope);
    if (paths.length === 0)
        return { ok: true, value: 'No file matches.' };
    const { shown } = fit(paths.slice(0, MOST_PATHS), LONGEST_FILE_LINE, scope);
    const notices = [`Files: ${shown.length} of ${paths.length}.`];
    if (shown.length < paths.length)
        notices.push('Narrow the glob to see the rest.');
    return { ok: true, value: framed(notices, 'files', shown) };
}
/** One spelling for each path, so that `./a/../secret` cannot slip past `exclude`. */
function tidy(path) {
    return external_node_path_.posix.normalize(path).replace(/^\/+|\/$/g, '');
}
/** Undefined when the paths stand for the whole repository. */
function narrowing(paths) {
    const tidied = paths.map(tidy);
    return tidied.length === 0 || tidied.some((path) => path === '' || path === '.') ? undefined : tidied;
}
/** A model that hears "no such file" of one that is merely unreadable would report it missing. */
async function whyUnreadable(path, revision, { repo }) {
    const entries = await repo.list(revision);
    const entry = entries.find((each) => each.path === path);
    if (entry?.type === 'file')
        return `${path} exists, but is binary or too large to read.`;
    if (entry)
        return `${path} is a ${entry.type}.`;
    if (entries.some((each) => each.path.startsWith(`${path}/`)))
        return `${path} is a directory; use list_files.`;
    return `There is no file ${path}.`;
}
/** The leading rows that fit one answer, and the indexes of those among them that were cut short. */
function fit(rows, longest, scope) {
    const shown = [];
    const clipped = [];
    let size = 0;
    for (const whole of rows) {
        // Redacted before the cut, which could leave half a secret that no longer matches.
        const row = whole.length > longest ? scope.redact(whole) : whole;
        size += Math.min(row.length, longest) + 1;
        if (size > scope.maxCharacters && shown.length > 0)
            break;
        if (row.length > longest)
            clipped.push(shown.length);
        shown.push(row.slice(0, longest));
    }
    return { shown, clipped };
}
/** Notices stand outside the tag, so that none is taken for the repository's text. */
function framed(notices, tag, rows) {
    return `${notices.join(' ')}\n<${tag}>\n${rows.join('\n')}\n</${tag}>`;
}

;// CONCATENATED MODULE: ./build/agent/dependency.js



const ReadDependency = schemas/* object */.Ikc({
    path: schemas/* string */.YjP().min(1).describe('An installed package, or a folder or file in it'),
    find: schemas/* string */.YjP().optional().describe('Literal text to search for there'),
    startLine: schemas/* int */.Whr().optional(),
    endLine: schemas/* int */.Whr().optional(),
});
const LONGEST_ROW = 300;
const MOST_ROWS = 100;
const MOST_SEARCHED_CHARACTERS = 20_000_000;
function readDependency(input, scope) {
    const { installed } = scope;
    const path = installed?.locate(tidy(input.path), '.');
    if (!installed || !path) {
        return { ok: false, error: `${input.path} is no source of a package that is installed in the checkout.` };
    }
    const text = installed.read(path);
    if (text !== undefined && !input.find)
        return linesOf(text, { ...input, path, where: 'as installed' }, scope);
    const files = text === undefined ? installed.list(path) : [path];
    const rows = input.find ? [] : files;
    let left = MOST_SEARCHED_CHARACTERS;
    for (const file of input.find ? files : []) {
        if (left < 0 || rows.length > MOST_ROWS)
            break;
        const content = installed.read(file) ?? '';
        left -= content.length;
        // Searched as it would be shown, so that a search cannot spell out what is redacted.
        const lines = content.includes(input.find ?? '') ? (0,change/* splitLines */.uz)(scope.redact(content)) : [];
        for (const [index, line] of lines.entries())
            if (line.includes(input.find ?? ''))
                rows.push(`${file}:${index + 1}\t${line}`);
    }
    const { shown } = fit(rows.slice(0, MOST_ROWS), LONGEST_ROW, scope);
    const notices = [`${input.find ? 'Matching lines' : 'Source files'} in ${path}: ${shown.length}.`];
    if (shown.length < rows.length || left < 0)
        notices.push('There may be more; narrow the path.');
    return { ok: true, value: framed(notices, input.find ? 'matches' : 'files', shown) };
}

// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/resolver.js + 1 modules
var code_resolver = __webpack_require__(90603);
// EXTERNAL MODULE: ./build/code/source.js
var code_source = __webpack_require__(91155);
// EXTERNAL MODULE: ./build/code/users.js
var code_users = __webpack_require__(5332);
;// CONCATENATED MODULE: ./build/agent/symbols.js








const FindSymbol = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().min(1).describe('One identifier'),
    path: schemas/* string */.YjP().describe('A file that uses or defines it'),
    line: schemas/* int */.Whr().optional().describe('Where, if the file has namesakes'),
    side: change/* Side */.mn.optional(),
});
const MOST_DEFINITIONS = 4;
const LONGEST_DEFINITION = 120;
const LONGEST_LINE = 300;
const MOST_FILES = 60;
const MOST_CHARACTERS = 1_500_000;
const symbols_MOST_ROWS = 100;
async function findDefinition(input, scope) {
    const { definitions, guessed, code, name } = await lookUp(input, scope);
    if (definitions.length === 0)
        return plainSearch(name, input, scope);
    const answers = definitions.slice(0, MOST_DEFINITIONS).map(async (definition) => {
        const { source, start, end } = definition;
        const lines = (0,change/* splitLines */.uz)((await code.text(source.path)) ?? '').slice(start, Math.min(end + 1, start + LONGEST_DEFINITION));
        const numbered = lines.map((line, index) => `${start + index + 1}\t${line}`);
        const { shown } = fit(numbered, LONGEST_LINE, { ...scope, maxCharacters: scope.maxCharacters / MOST_DEFINITIONS });
        const notices = [`${(0,code_source/* qualifiedName */.OL)(definition)} is at ${source.path}, lines ${start + 1} to ${end + 1}.`];
        if (guessed)
            notices.push('The type before the dot was guessed from the names.');
        if (shown.length <= end - start)
            notices.push('Use read_file for the rest.');
        return framed(notices, 'file', shown);
    });
    return { ok: true, value: (await Promise.all(answers)).join('\n') };
}
async function findReferences(input, scope) {
    const { definitions, code, name } = await lookUp(input, scope);
    const [definition] = definitions;
    if (!definition)
        return plainSearch(name, input, scope);
    const hits = await code.search((0,code_users/* searchWords */.it)(definition));
    if (!hits.ok)
        return hits;
    const candidates = (0,code_users/* candidateFiles */.hy)(definition, hits.value);
    const parsed = await (0,code_users/* parseWithin */.nM)(candidates.slice(0, MOST_FILES), MOST_CHARACTERS, code);
    const sources = [...parsed.values()];
    const resolver = (0,code_resolver/* openResolver */.R)(code, [definition.source.path]);
    const above = await (0,code_users/* overridden */.Je)(definition, sources, resolver);
    const users = await (0,code_users/* usersOf */.ev)([definition, ...above], sources, resolver);
    const others = await (0,code_users/* overriders */.ep)([definition, ...above], sources, resolver);
    const places = [
        ...above.map(({ source, start }) => ({ source, line: start, note: 'overridden or implemented by it' })),
        ...others.map(({ source, start }) => ({ source, line: start, note: 'another implementation' })),
        ...users.map(({ reference: { source, line, scope: around }, guessed }) => {
            const within = (0,code_source/* scopesOf */.ZK)(around).find((it) => it.name);
            return { source, line, note: `${guessed ? 'likely, ' : ''}in ${within ? (0,code_source/* qualifiedName */.OL)(within) : 'the file'}` };
        }),
    ];
    const texts = new Map();
    const rows = new Set();
    for (const { source, line, note } of places) {
        if (!texts.has(source))
            texts.set(source, (0,change/* splitLines */.uz)((await code.text(source.path)) ?? ''));
        rows.add(`${source.path}:${line + 1} (${note})\t${texts.get(source)?.[line]?.trim()}`);
    }
    const { shown } = fit([...rows].slice(0, symbols_MOST_ROWS), LONGEST_LINE, scope);
    const notices = [
        `References to ${(0,code_source/* qualifiedName */.OL)(definition)} of ${definition.source.path}: ${shown.length} of ${rows.size}.`,
    ];
    if (parsed.size < candidates.length)
        notices.push(`Files that hold the name and were not parsed: ${candidates.length - parsed.size}.`);
    notices.push('Uses that the parser cannot follow are missing, so grep before you claim that there are none.');
    return { ok: true, value: framed(notices, 'matches', shown) };
}
/** What the name means at its occurrence nearest to the line. With no line, the file's own definition comes first. */
async function lookUp(input, scope) {
    const path = tidy(input.path);
    if (scope.excluded(path))
        throw new Error(`${path} is excluded from this review.`);
    const code = scope.codeAt((0,change/* revisionOf */.DT)(scope.target, input.side));
    const name = /[\w$#@]+[?!]?(?=(?:\(\))?$)/.exec(input.name.slice(-LONGEST_LINE).trim())?.[0] ?? input.name;
    const source = await code.source(path);
    if (!source)
        return { definitions: [], guessed: false, code, name };
    const distance = (line) => (input.line === undefined ? 0 : Math.abs(line + 1 - input.line));
    const owned = (source.byName.get(name) ?? []).filter((it) => !it.reopens);
    const [own] = owned.toSorted((a, b) => distance(a.start) - distance(b.start));
    const [used] = source.references.filter((it) => it.name === name).sort((a, b) => distance(a.line) - distance(b.line));
    if (own && (!used || distance(own.start) <= distance(used.line))) {
        return { definitions: owned.filter((it) => (0,code_source/* symbolOf */.wX)(it) === (0,code_source/* symbolOf */.wX)(own)), guessed: false, code, name };
    }
    const reference = used ?? { source, name, line: 0 };
    const near = await (0,code_resolver/* openResolver */.R)(code, []).resolve(reference);
    if (near.definitions.length > 0 || !source.language.ambient)
        return { ...near, code, name };
    const hits = await code.search([name]);
    if (!hits.ok)
        throw new Error(hits.error);
    const paths = (hits.value.get(name) ?? []).map((hit) => hit.path).filter((it) => (0,languages/* languageOf */.eX)(it));
    const hints = (0,codebase/* nearestFirst */.F8)([...new Set(paths)], path).slice(0, MOST_FILES);
    return { ...(await (0,code_resolver/* openResolver */.R)(code, hints).resolve(reference)), code, name };
}
async function plainSearch(name, { side }, scope) {
    const pattern = name.replace(/\W/g, '\\$&').replace(/^\w/, '\\b$&').replace(/\w$/, '$&\\b');
    const found = await grep({ pattern, side }, scope);
    const notice = 'No definition was found by parsing, so this is a plain search, which may show namesakes.';
    return found.ok ? { ok: true, value: `${notice} ${found.value}` } : found;
}

;// CONCATENATED MODULE: ./build/agent/task.js

const Exploration = schemas/* object */.Ikc({
    command: schemas/* string */.YjP().describe('Run by sh, from the root of a fresh copy'),
    side: schemas/* enum */.k5n(['head', 'base']).optional(),
});

;// CONCATENATED MODULE: ./build/agent/tools.js








const SCHEMAS = {
    read_file: ReadFile,
    grep: Grep,
    list_files: ListFiles,
    find_definition: FindSymbol,
    find_references: FindSymbol,
    read_dependency: ReadDependency,
    run_reproducer: claim/* Reproducer */.AU,
    run_command: Exploration,
    ...SUBMISSIONS,
};
/** The submissions that no review makes, and that only their own commands pay for. */
const OCCASIONAL = ['submit_reply', 'submit_rules'];
/**
 * Every task of a run is offered the same tools, since a different list would miss the cache. So each lens pays for
 * all of them, and a submission does not repeat what an earlier tool has said of a field.
 */
function describeTools(prompts, also) {
    const said = new Set();
    const offered = Object.entries(SCHEMAS).filter(([name]) => OCCASIONAL.every((it) => it === also || it !== name));
    return offered.map(([name, schema]) => {
        const override = ({ jsonSchema }) => {
            dropIntegerBounds(jsonSchema);
            const { description = '' } = jsonSchema;
            if (said.has(description) && Object.hasOwn(SUBMISSIONS, name))
                delete jsonSchema.description;
            said.add(description);
        };
        const { $schema: _, ...shape } = json_schema_processors/* toJSONSchema */.bl(schema, { io: 'input', override });
        const description = prompts.render(`agent/tools/${name}`);
        return { name, description, input_schema: { ...shape, type: 'object' } };
    });
}
/** zod states the safe range of every integer, which only costs tokens. */
function dropIntegerBounds(jsonSchema) {
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER)
        delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
        delete jsonSchema.maximum;
}
function isSubmission(call) {
    return Object.hasOwn(SUBMISSIONS, call.name);
}
/** Answers a call to any tool but a submission. Whatever goes wrong is the model's to hear. */
async function useTool({ name, input }, { run, explore, submit }, scope, signal) {
    if (name === 'read_file')
        return checked(ReadFile, input, (value) => readFile(value, scope));
    if (name === 'grep')
        return checked(Grep, input, (value) => grep(value, scope));
    if (name === 'list_files')
        return checked(ListFiles, input, (value) => listFiles(value, scope));
    if (name === 'find_definition')
        return checked(FindSymbol, input, (value) => findDefinition(value, scope));
    if (name === 'find_references')
        return checked(FindSymbol, input, (value) => findReferences(value, scope));
    if (name === 'read_dependency')
        return checked(ReadDependency, input, (value) => readDependency(value, scope));
    if (name === 'run_reproducer' && run)
        return checked(claim/* Reproducer */.AU, input, (value) => run(value, signal));
    if (name === 'run_command' && explore)
        return checked(Exploration, input, (value) => explore(value, signal));
    return { ok: false, error: `This task cannot use ${name}. It ends with ${submit}.` };
}
async function checked(schema, input, use) {
    const parsed = parseInput(schema, input);
    if (!parsed.ok)
        return { ok: false, error: `The input does not fit the tool's schema: ${parsed.error}` };
    try {
        return await use(parsed.value);
    }
    catch (error) {
        return { ok: false, error: (0,errors/* messageOf */.b)(error) };
    }
}
const MOST_PASSES = 3;
const MOST_ISSUES = 10;
/** Checks a tool's input, after mending the slips of form that leave no doubt about what was meant. */
function parseInput(schema, input) {
    const root = { input: structuredClone(input) };
    for (let pass = 0;; pass += 1) {
        const parsed = schema.safeParse(root.input);
        if (parsed.success)
            return { ok: true, value: parsed.data };
        if (pass === MOST_PASSES)
            return { ok: false, error: describe(parsed.error.issues) };
        for (const issue of parsed.error.issues)
            mend(root, issue);
    }
}
/**
 * Null for a field left out, a choice in capitals, a linter's word for a severity, and a list, object, number or
 * boolean sent as its JSON text.
 */
function mend(root, issue) {
    const path = ['input', ...issue.path];
    const key = path.pop();
    const holder = path.reduce((parent, step) => parent[step], root);
    const value = holder[key];
    if (value === null)
        holder[key] = undefined;
    if (typeof value !== 'string')
        return;
    if (issue.code === 'invalid_value')
        holder[key] = (key === 'severity' && (0,claim/* severityNamed */.xT)(value)) || value.trim().toLowerCase();
    if (issue.code === 'invalid_type')
        holder[key] = fromJson(value);
}
function fromJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return text;
    }
}
function describe(issues) {
    const lines = issues
        .slice(0, MOST_ISSUES)
        .map(({ path, message }) => `${core_errors/* toDotPath */.sR(path) || 'input'}: ${message}`);
    if (issues.length > MOST_ISSUES)
        lines.push(`and ${issues.length - MOST_ISSUES} more`);
    return lines.join('; ');
}

;// CONCATENATED MODULE: ./build/agent/turn.js


const MARK = { cache_control: { type: 'ephemeral' } };
function textBlock(text) {
    return { type: 'text', text };
}
/** A conversation goes on only with the model that held it, since no other can read its thinking. */
function openHistory(model, context, after) {
    if (after?.model === model) {
        const { messages, unsent, tokens } = after;
        return { model, messages: [...messages], unsent: [...unsent], tokens };
    }
    return { model, messages: [], unsent: context.trim() ? [{ ...textBlock(context), ...MARK }] : [], tokens: 0 };
}
function record(history, reply) {
    history.messages.push({ role: 'user', content: history.unsent }, { role: 'assistant', content: reply.content });
    history.unsent = [];
    history.tokens = (0,port/* promptTokens */.Hl)(reply.tokens) + reply.tokens.outputTokens;
}
/**
 * The messages of the next request. One mark writes the conversation to the cache for the next turn. Another stands
 * where the last turn wrote it, since a read looks back only 20 blocks.
 */
function nextMessages({ messages, unsent }) {
    const all = [...messages, { role: 'user', content: unsent }];
    return all.map((message, index) => {
        if (message.role === 'assistant' || index < all.length - 3)
            return message;
        const content = message.content.map((block, at, blocks) => at === blocks.length - 1 ? { ...block, ...MARK } : block);
        return { role: 'user', content };
    });
}
/** Thinking counts as output, so more effort needs more room. */
const REPLY_ROOM = {
    high: { tokens: 24_000, share: 1 / 8 },
    xhigh: { tokens: 64_000, share: 1 / 3 },
    max: { tokens: 64_000, share: 1 / 3 },
};
const USUAL_ROOM = { tokens: 16_000, share: 1 / 8 };
const WHOLE = ['tool_use', 'end_turn', 'stop_sequence'];
const WORTH_RESENDING = ['max_tokens', 'schema_enforcement_failed', 'malformed_tool_call', 'pause_turn'];
function replyTokens({ model, settings }) {
    const { tokens, share } = REPLY_ROOM[settings.effort] ?? USUAL_ROOM;
    // A model that is not sent the effort thinks no longer for it, and may have a lower limit of its own.
    const room = (0,port/* takesEffort */.bh)(model) ? { tokens, share } : { tokens: Math.min(tokens, 32_000), share: USUAL_ROOM.share };
    return Math.min(room.tokens, Math.floor(settings.contextTokens * room.share));
}
/** The model's next reply, if it is whole. Nothing of any other is used or kept, since half a tool call looks valid. */
async function takeTurn(history, context) {
    const room = replyTokens(context);
    let sent = await send(history, context, room);
    if (sent.ok && WORTH_RESENDING.includes(sent.reply.stopReason)) {
        context.emit({ type: 'task', name: context.task, status: 'retrying', error: failureOf(sent.reply).error });
        sent = await send(history, context, sent.reply.stopReason === 'max_tokens' ? room * 2 : room);
    }
    return sent.ok && !WHOLE.includes(sent.reply.stopReason) ? failureOf(sent.reply) : sent;
}
function send(history, context, maxTokens) {
    const { task, model, tools, system, prefix, signal } = context;
    const request = { model, tools, system, messages: nextMessages(history), maxTokens };
    const inputTokens = () => {
        if (history.messages.length > 0)
            return history.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent);
        return prefix.tokens ? prefix.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent.at(-1)) : (0,agent_tokens/* mostTokens */.g9)(request);
    };
    return context.call({ task, request, prefix, inputTokens, signal });
}
function failureOf({ stopReason, refusal }) {
    const fail = (error, retryable = true) => ({ ok: false, error, retryable });
    switch (stopReason) {
        case 'refusal':
            return refused(refusal);
        case 'max_tokens':
            return fail('The reply was cut off at its output limit (max_tokens).');
        case 'model_context_window_exceeded':
            return fail("The reply was cut off by the model's context window. Set `context-tokens` to its size.", false);
        default:
            return fail(`The reply did not end properly (${stopReason}).`);
    }
}
/** The same model would refuse again. One category is about the prompt, and would meet any model alike. */
function refused(category) {
    const error = `The model refused the task (refusal${category ? `: ${category}` : ''}).`;
    if (category !== 'reasoning_extraction')
        return { ok: false, error, retryable: false, blame: 'refused' };
    const advice = "Check that no lens or rule of the repository asks for the model's own reasoning.";
    return { ok: false, error: `${error} ${advice}`, retryable: false };
}

;// CONCATENATED MODULE: ./build/agent/conversation.js




/** Replies in the wrong form that are pointed out before the task fails. */
const MOST_SLIPS = 2;
const MOST_CALLS_IN_A_TURN = 24;
async function converse(task, context) {
    const history = openHistory(context.model, context.prefix.context, task.after);
    history.unsent.push(textBlock(`<task name="${task.name}">\n${context.scope.redact(task.text)}\n</task>`));
    const warned = task.maxTurns <= 1;
    const progress = { task, context, history, turns: 0, slips: 0, warned, values: [] };
    let ending;
    while (!ending)
        ending = await step(progress);
    const { turns, values } = progress;
    const value = values.at(-1);
    if (value)
        return { ok: true, value, earlier: values.slice(0, -1), turns, conversation: history };
    return { ...ending, turns };
}
async function step(progress) {
    const turn = await takeTurn(progress.history, progress.context);
    if (!turn.ok)
        return turn;
    progress.turns += 1;
    const calls = turn.reply.content.filter((block) => block.type === 'tool_use');
    // The API takes back no reply that is empty or only thinks; the request is then sent again as it was.
    if (calls.length === 0 && !turn.reply.content.some((block) => block.type === 'text')) {
        return slip(progress, `The model's reply was empty, with no call to ${progress.task.submit}.`);
    }
    record(progress.history, turn.reply);
    if (calls.length === 0) {
        progress.history.unsent.push(textBlock(remind(progress, 'prose')));
        return slip(progress, `The model answered in prose and did not call ${progress.task.submit}.`);
    }
    return calls.some(isSubmission) ? takeSubmission(progress, calls) : useTools(progress, calls);
}
async function takeSubmission(progress, calls) {
    const { task, values } = progress;
    const answerAll = (result) => {
        const unused = { ok: false, error: remind(progress, 'unused') };
        for (const call of calls)
            answer(progress, call, isSubmission(call) ? result : unused);
    };
    const parsed = parseSubmission(task.submit, calls.filter(isSubmission));
    if (!parsed.ok) {
        answerAll({ ok: false, error: remind(progress, 'invalid', { problem: parsed.error }) });
        return slip(progress, `The model gave no valid result. ${parsed.error}`);
    }
    values.push(parsed.value);
    const objection = values.length <= (task.mends ?? 1) ? await task.object?.(parsed.value) : undefined;
    if (objection) {
        answerAll({ ok: false, error: remind(progress, 'objection', { objection }) });
        return undefined;
    }
    answerAll({ ok: true, value: remind(progress, 'accepted') });
    return { ok: true };
}
function parseSubmission(name, calls) {
    const [call, ...others] = calls;
    if (others.length > 0)
        return { ok: false, error: `The reply held ${calls.length} submissions in place of one.` };
    if (call?.name !== name)
        return { ok: false, error: `This task ends with ${name}, not ${call?.name}.` };
    const parsed = parseInput(SUBMISSIONS[name], call.input);
    return parsed.ok ? parsed : { ok: false, error: `The input does not fit the schema of ${name}: ${parsed.error}.` };
}
async function useTools(progress, calls) {
    const { task, context } = progress;
    if (progress.warned) {
        for (const call of calls)
            answer(progress, call, { ok: false, error: remind(progress, 'full') });
        const error = `The model used all ${progress.turns} turns and did not call ${task.submit}.`;
        return { ok: false, error, retryable: true };
    }
    for (const [index, call] of calls.entries()) {
        const maxCharacters = Math.min(context.scope.maxCharacters, tokensLeft(progress) * agent_tokens/* BYTES_PER_TOKEN */.QU);
        if (index >= MOST_CALLS_IN_A_TURN || maxCharacters <= 0 || context.signal.aborted) {
            answer(progress, call, { ok: false, error: remind(progress, 'full') });
            continue;
        }
        context.emit({ type: 'task', name: task.name, status: 'tool', tool: call.name, input: call.input });
        answer(progress, call, await useTool(call, task, { ...context.scope, maxCharacters }, context.signal));
    }
    progress.warned = progress.turns + 1 >= task.maxTurns || tokensLeft(progress) < replyTokens(context) / 8;
    if (progress.warned)
        progress.history.unsent.push(textBlock(remind(progress, 'last-turn')));
    return undefined;
}
/** What the context window can still take, with room for the reply. */
function tokensLeft({ history, context }) {
    const used = history.tokens + (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(history.unsent));
    return context.settings.contextTokens - used - replyTokens(context);
}
function slip(progress, error) {
    progress.slips += 1;
    return progress.slips > MOST_SLIPS ? { ok: false, error, retryable: true } : undefined;
}
function answer(progress, call, result) {
    const content = progress.context.scope.redact(result.ok ? result.value : result.error);
    progress.history.unsent.push({ type: 'tool_result', tool_use_id: call.id, content, is_error: !result.ok });
}
function remind(progress, name, values = {}) {
    return progress.context.prompts.render(`agent/${name}`, { submit: progress.task.submit, ...values });
}

// EXTERNAL MODULE: ./build/agent/models.js
var models = __webpack_require__(46426);
;// CONCATENATED MODULE: ./build/agent/pacing.js


const FIRST_DELAY_MS = 500;
function createLimiter(concurrency) {
    const limit = (0,p_limit/* default */.A)(concurrency);
    let pausedUntil = 0;
    return {
        async acquire(signal) {
            let release = () => { };
            const released = new Promise((resolve) => (release = resolve));
            const admitted = new Promise((admit) => {
                void limit(() => {
                    admit();
                    return released;
                });
            });
            await (0,waiting/* until */.TG)(admitted, signal);
            while (Date.now() < pausedUntil && !signal.aborted)
                await (0,waiting/* sleep */.yy)(jittered(pausedUntil - Date.now()), signal);
            return release;
        },
        backOff({ kind, retryAfterMs }, count) {
            const delay = retryAfterMs ?? FIRST_DELAY_MS * 2 ** (count - 1);
            const shared = retryAfterMs ?? (kind === 'throttled' ? FIRST_DELAY_MS : 0);
            pausedUntil = Math.max(pausedUntil, Date.now() + shared);
            return jittered(delay);
        },
    };
}
/** Never shorter than asked, and spread so that calls which failed together do not return together. */
function jittered(ms) {
    return ms * (1 + Math.random() / 4);
}
/** The cache keeps an entry for five minutes from the start of the last request that used it. */
const WARM_MS = 4.5 * 60_000;
function createPrefix(context, now = Date.now) {
    const changed = (0,waiting/* createNotifier */.Ts)();
    let warmUntil = 0;
    let cacheWriter;
    return {
        context,
        async enter(signal) {
            while (cacheWriter && now() >= warmUntil && !signal.aborted)
                await (0,waiting/* until */.TG)(changed.next(), signal);
            const self = Symbol();
            if (now() >= warmUntil)
                cacheWriter ??= self;
            const leave = () => {
                if (cacheWriter === self)
                    cacheWriter = undefined;
                changed.notify();
            };
            const begin = () => {
                warmUntil = now() + WARM_MS;
                leave();
            };
            return { begin, leave };
        },
    };
}

;// CONCATENATED MODULE: ./build/agent/agent.js











const LONGEST_ANSWER_CHARACTERS = 40_000;
/**
 * Open conversations for each call at once; the rest wait to begin. If hundreds took turns, each would wait until its
 * cache entry had expired, and the budget could run out with all of them begun and none finished.
 */
const OPEN_PER_CALL = 2;
const BLAMES = {
    refused: 'refused',
    overloaded: 'kept failing',
    unserved: 'is unknown to the endpoint, or not open to this key',
};
const FALLBACK_ADVICE = 'Set `fallback-model` to another model, which then takes such tasks.';
function createAgent(parts) {
    const { model, repo, installed, prompts, settings, budget, emit } = parts;
    const call = createCaller({ model, budget, limiter: createLimiter(parts.concurrency), emit });
    const tools = describeTools(prompts, parts.also);
    const system = prompts.render('shared', { language: settings.language });
    const excluded = (0,globs/* pathMatcher */.k)(settings.exclude);
    const prefixes = new Map();
    /** The tasks that a fallback finished, by the words that say why. */
    const takenOver = new Map();
    const redact = (text) => wellFormed(parts.redact(text));
    const codebases = new Map();
    function codeAt(revision) {
        const code = codebases.get(revision) ?? (0,codebase/* openCodebase */.Pz)(repo, revision, excluded);
        codebases.set(revision, code);
        return code;
    }
    /** Each model has a cache of its own. A context is redacted once, so that a secret learnt later cannot change it. */
    function prefixOf(context, id) {
        const byModel = prefixes.get(context) ?? new Map();
        const prefix = byModel.get(id) ?? createPrefix(redact(context));
        prefixes.set(context, byModel.set(id, prefix));
        return prefix;
    }
    async function runOn(id, task) {
        try {
            return await converse(task, contextFor(task, id));
        }
        catch (error) {
            return { ok: false, error: (0,errors/* messageOf */.b)(error), retryable: false, turns: 0 };
        }
    }
    function contextFor(task, id) {
        const scope = {
            repo,
            codeAt,
            installed,
            target: task.target,
            excluded,
            redact,
            maxCharacters: LONGEST_ANSWER_CHARACTERS,
        };
        const signal = (0,signals/* anySignal */.J)(task.signal ? [parts.signal, task.signal] : [parts.signal]);
        const prefix = prefixOf(task.context, id);
        return { task: task.name, model: id, call, tools, system, prefix, settings, emit, signal, scope, prompts };
    }
    /** Runs a task on its stage's model and then, if that model is to blame for a failure, afresh on the fallback. */
    async function runWithFallback(task) {
        const chosen = (0,models/* modelFor */.T)(task.name, settings);
        const first = await runOn(chosen, task);
        if (first.ok || !first.blame)
            return first;
        const fallback = (0,models/* fallbackFor */.o)(chosen, settings);
        if (!fallback)
            return first.blame === 'refused' ? { ...first, error: `${first.error} ${FALLBACK_ADVICE}` } : first;
        emit({ type: 'task', name: task.name, status: 'retrying', error: redact(`${first.error} ${fallback} takes over.`) });
        const second = await runOn(fallback, task);
        const turns = first.turns + second.turns;
        if (second.ok) {
            const why = `${fallback}, the fallback, since ${chosen} ${BLAMES[first.blame]}.`;
            takenOver.set(why, [...(takenOver.get(why) ?? []), task.name]);
            return { ...second, turns };
        }
        const error = `${first.error} The \`fallback-model\`, ${fallback}, failed too${second.error === first.error ? '.' : `: ${second.error}`}`;
        // The fallback was the second try, unless it never got to make one.
        return { ok: false, error, turns, retryable: first.retryable && second.blame === 'unserved' };
    }
    async function run(task) {
        const { name } = task;
        emit({ type: 'task', name, status: 'started' });
        const outcome = await runWithFallback(task);
        if (outcome.ok) {
            emit({ type: 'task', name, status: 'done', turns: outcome.turns });
            return outcome;
        }
        const error = redact(outcome.error);
        emit({ type: 'task', name, status: 'failed', turns: outcome.turns, error });
        return { ...outcome, error };
    }
    const inOrder = (0,p_limit/* default */.A)(OPEN_PER_CALL * parts.concurrency);
    return {
        run: (task) => inOrder(() => run(task)),
        usage: () => budget.usage(),
        fallbacks: () => [...takenOver].map(([why, tasks]) => `${(0,words/* someOf */.yU)(tasks.toSorted())} ran on ${why}`),
    };
}
/** Cutting text can split a surrogate pair, and the API refuses a request that holds half of one. */
function wellFormed(text) {
    return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

// EXTERNAL MODULE: ./build/agent/budget.js
var agent_budget = __webpack_require__(65649);
// EXTERNAL MODULE: ./build/network.js
var network = __webpack_require__(60198);
;// CONCATENATED MODULE: ./build/commands/job/model.js




async function modelOf({ env, host }, options) {
    const { openModel } = await __webpack_require__.e(/* import() */ 5463).then(__webpack_require__.bind(__webpack_require__, 5463));
    return openModel(options, { env, fetch: await (0,network/* openFetch */.v)(env), identityToken: host.identityToken?.bind(host) });
}
function agentOf(model, options, { repo, installed, prompts, secrets, emit, signal, }, also) {
    const { concurrency } = options;
    const budget = (0,agent_budget/* createBudget */.yK)(limitsOf(options));
    const redact = (text) => secrets.redact(text);
    return createAgent({
        model,
        repo,
        installed,
        prompts,
        settings: options,
        budget,
        concurrency,
        redact,
        emit,
        signal,
        also,
    });
}
function limitsOf({ budgetUsd, tokenCap, prices }) {
    return { limitUsd: budgetUsd, tokenCap, prices };
}
/** Fires on a cancel or when `timeout` has passed since the process began, with a reason that a verdict can give. */
function deadlineOf({ signal }, { timeout }) {
    const controller = new AbortController();
    const reason = new Error(`The review's ${timeout} minutes ran out. Raise \`timeout\`.`);
    setTimeout(() => controller.abort(reason), Math.max(timeout * 60_000 - performance.now(), 0)).unref();
    return (0,signals/* anySignal */.J)([signal, controller.signal]);
}


/***/ }),

/***/ 20407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ promptTokens),
/* harmony export */   bh: () => (/* binding */ takesEffort),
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
const WITHOUT_EFFORT = /^claude-(\d|(haiku|sonnet)-4(-5)?$|opus-4(-1)?$)/;
function takesEffort(model) {
    const name = claudeName(model);
    return name !== undefined && !WITHOUT_EFFORT.test(name);
}


/***/ }),

/***/ 47135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ configOriginOf),
/* harmony export */   X: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39789);
/* harmony import */ var _text_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67602);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34860);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43924);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68739);







const CONFIG_NAME = /^\.deep-review\.ya?ml$/i;
const MAX_KIB = 64;
const MAX_ALIASES = 50;
const EXAMPLE = 'Write one option on each line, like "fail-on: blocking".';
const QUOTING = 'Indent with spaces, and put quotes around a value that begins with *, !, { or @, like "*.lock".';
/** What a reader must know in order to mend the file, by where it was read. */
const ORIGINS = {
    base: ' The file is read from the base commit, so fix it there.',
    commit: ' The file is read from your last commit, so commit the fix.',
    disk: '',
};
function configOriginOf({ kind }) {
    return ['staged', 'working-tree', 'repo', 'path', 'patch'].includes(kind) ? 'commit' : 'base';
}
/** Reads the config file, if `names`, the root entries of the trusted revision, hold one. */
async function readConfig(names, read, origin = 'base') {
    const found = names.filter((name) => CONFIG_NAME.test(name));
    const [name] = found;
    if (name === undefined)
        return {};
    try {
        if (found.length > 1)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`There is more than one config file: ${found.join(' and ')}.`, 'Keep one.');
        return parseConfig(name, textOf(name, await read(name)));
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(error.message, error.remedy + ORIGINS[origin]);
    }
}
function textOf(name, bytes) {
    if (bytes === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} is not a plain file.`, 'Make it one, or remove it.');
    if (bytes.length > MAX_KIB * 1024) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} is larger than ${MAX_KIB} KiB.`, 'Shorten it; globs can stand for long lists of files.');
    }
    const text = (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes);
    if (text === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} is not text.`, 'Save it as UTF-8.');
    // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}
function parseConfig(name, text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const locate = (offset) => `${name}, line ${lineCounter.linePos(offset ?? 0).line}`;
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { ..._collections_js__WEBPACK_IMPORTED_MODULE_4__/* .YAML_AS_TEXT */ .zI, lineCounter, prettyErrors: false });
    checkSyntax(document, locate);
    const root = document.contents;
    if (root === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(root) && !root.value))
        return {};
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(root))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} is not a map of options.`, EXAMPLE);
    const entries = root.items.map((pair) => entryOf(pair, document, locate));
    const repeated = entries.find((entry, index) => entries.findIndex(({ option }) => option === entry.option) < index);
    if (repeated)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${repeated.place} is set for the second time.`, 'Keep one of the two.');
    return (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .parseEntries */ .Km)(entries);
}
function checkSyntax(document, locate) {
    // A warning counts too: YAML takes the glob `!keep.js` for an unknown tag, and would drop it.
    const [fault] = [...document.errors, ...document.warnings];
    if (fault?.code === 'MULTIPLE_DOCS') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${locate(fault.pos[0])}: a second YAML document begins.`, 'Remove that "---" line.');
    }
    if (fault) {
        const remedy = fault.code === 'DUPLICATE_KEY' ? 'Keep one of the two.' : QUOTING;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${locate(fault.pos[0])} is not valid YAML: ${fault.message.slice(0, 120)}.`, remedy);
    }
    let aliases = 0;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, (_, node) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            return;
        const place = locate(node.range?.[0]);
        if (++aliases > MAX_ALIASES)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${place}: there are too many aliases.`, 'Write the values out.');
        if (!node.resolve(document)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${place}: YAML takes ${(0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(`*${node.source}`)} for an alias.`, 'Put it in quotes.');
        }
    });
}
function entryOf({ key, value }, document, locate) {
    const where = locate((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(key) ? key.range?.[0] : undefined);
    const option = allowedOption((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? String(key.value) : String(key), where);
    const place = `${where}: ${option.name}`;
    try {
        return { option, place, raw: (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(value) ? value.toJS(document, { maxAliasCount: MAX_ALIASES }) : null };
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${place} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Write the values out.');
    }
}
function allowedOption(key, where) {
    const option = (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .optionNamed */ .b7)(key);
    if (!option) {
        const remedy = (0,_text_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .kebab */ .i9)(key), _catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTION_NAMES */ .TM).trim() || '`deep-review --help` lists the options.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${where}: ${(0,_catalogue_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(key)} is not an option.`, remedy);
    }
    if (option.owner === 'repository')
        return option;
    const remedy = option.owner === 'secret'
        ? `Revoke any secret that was committed, and pass a new one as an input or in ${option.variable}.`
        : `Pass it as an input, or as --${option.name}.`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${where}: ${option.name} is the operator's option, and cannot be set in this file.`, remedy);
}


/***/ })

};
