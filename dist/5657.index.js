export const id = 5657;
export const ids = [5657];
export const modules = {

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

/***/ 83300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ openRecords),
  G: () => (/* binding */ outOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/review/review.js
var review = __webpack_require__(93877);
;// CONCATENATED MODULE: ./build/memory/ledger-tables.js


/** Kept in `PRAGMA user_version`. */
const LEDGER_VERSION = 1;
const SCHEMA = `
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, recorded_at TEXT NOT NULL, head TEXT, merge_base TEXT,
    disposition TEXT NOT NULL, complete INTEGER NOT NULL, cost_usd REAL, review TEXT NOT NULL
  );
  CREATE TABLE hotspots (
    run_id INTEGER NOT NULL REFERENCES runs, file TEXT NOT NULL, symbol TEXT, line INTEGER NOT NULL,
    end_line INTEGER NOT NULL, risk REAL NOT NULL, why TEXT NOT NULL, archetypes TEXT NOT NULL, lenses TEXT NOT NULL
  );
  CREATE TABLE candidates (
    run_id INTEGER NOT NULL REFERENCES runs, id TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL,
    title TEXT NOT NULL, severity TEXT NOT NULL, state TEXT NOT NULL, drop_reason TEXT, proof TEXT,
    priority REAL NOT NULL, lenses TEXT NOT NULL
  );
  PRAGMA user_version = ${LEDGER_VERSION};`;
/** Creates the tables in an empty database. For any other, says why it cannot be used, if it cannot. */
function prepareTables(database, name) {
    try {
        const version = Number(database.get('PRAGMA user_version')?.user_version);
        if (version > LEDGER_VERSION)
            return `was written by a newer release (format ${version})`;
        if (version === 0 && !database.get('SELECT 1 FROM sqlite_schema'))
            database.exec(SCHEMA);
        if (database.get('PRAGMA quick_check')?.quick_check !== 'ok')
            return 'is damaged';
        database.get('SELECT 1 FROM hotspots, candidates LIMIT 1');
        lastReview(database, name);
        return undefined;
    }
    catch (error) {
        return `is damaged (${(0,errors/* messageOf */.b)(error)})`;
    }
}
/** A skipped run read nothing, so it does not replace what earlier ones found. */
function lastReview(database, name) {
    const row = database.get("SELECT review FROM runs WHERE name = ? AND disposition != 'SKIPPED' ORDER BY id DESC", name);
    if (typeof row?.review !== 'string')
        return undefined;
    const parsed = review/* Review */.p_.safeParse(JSON.parse(row.review));
    if (!parsed.success)
        throw new Error('its last review cannot be read');
    return parsed.data;
}
function insertRun(database, name, review) {
    database.exec('BEGIN');
    const run_id = insert(database, 'runs', {
        name,
        recorded_at: new Date().toISOString(),
        head: review.change.head,
        merge_base: review.change.mergeBase,
        disposition: review.disposition,
        complete: review.complete,
        cost_usd: review.usage.costUsd,
        review: JSON.stringify(review),
    });
    for (const { file, symbol, line, endLine, risk, why, archetypes, lenses } of review.plan?.hotspots ?? []) {
        insert(database, 'hotspots', { run_id, file, symbol, line, end_line: endLine, risk, why, archetypes, lenses });
    }
    for (const { id, file, line, title, severity, status, dropReason, proof, priority, lenses } of review.findings) {
        const fate = { state: status, drop_reason: dropReason, proof: proof?.status, priority };
        insert(database, 'candidates', { run_id, id, file, line, title, severity, lenses, ...fate });
    }
    database.exec('COMMIT');
}
function insert(database, table, row) {
    const columns = Object.keys(row);
    const values = Object.values(row).map((value) => (Array.isArray(value) ? JSON.stringify(value) : (value ?? null)));
    const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`;
    return Number(database.run(sql, values).lastInsertRowid);
}

;// CONCATENATED MODULE: ./build/memory/ledger.js







const NO_MEMORY = { source: 'none', dismissals: [] };
/** The ledger of one change, under the `out` folder. No file stays open between calls, and no call throws. */
async function openLedger(directory, key, name, warn) {
    const path = (0,external_node_path_.resolve)(directory, 'ledger', fileName(key));
    const store = (async () => {
        for (const folder of [(0,external_node_path_.resolve)(directory), (0,external_node_path_.dirname)(path)])
            makeFolder(folder);
        return { path, name, connect: await loadSqlite() };
    })();
    const opened = await store.catch((error) => new Error((0,errors/* messageOf */.b)(error)));
    const attempt = (work, otherwise) => {
        try {
            if (opened instanceof Error)
                throw opened;
            return withLock(path, () => work(opened));
        }
        catch (error) {
            return otherwise((0,errors/* messageOf */.b)(error));
        }
    };
    const unread = (cause) => {
        const shortfall = `The ledger ${path} could not be read: ${cause}. To start afresh, without the earlier findings, delete it.`;
        return (0,external_node_fs_.existsSync)(path) ? { ...NO_MEMORY, shortfall } : NO_MEMORY;
    };
    return {
        recall: () => attempt(recall, unread),
        record: (review) => attempt((it) => record(it, review), (cause) => warn(`The ledger ${path} could not be written: ${cause}.`)),
    };
}
function recall(store) {
    const exists = (0,external_node_fs_.lstatSync)(store.path, { throwIfNoEntry: false });
    const previous = exists && withCopy(store, (database) => lastReview(database, store.name));
    const dismissals = (previous?.findings ?? []).flatMap(({ id, dismissal }) => dismissal ? [{ id, ...dismissal }] : []);
    return { source: 'ledger', ...(previous && { previous }), dismissals };
}
function record(store, review) {
    withCopy(store, (database, copy) => {
        insertRun(database, store.name, review);
        database.close();
        (0,external_node_fs_.renameSync)(copy, store.path);
    });
}
/** SQLite only ever opens a copy, so neither a killed run nor a damaged file can cost the ledger a byte. */
function withCopy(store, work) {
    const stats = (0,external_node_fs_.lstatSync)(store.path, { throwIfNoEntry: false });
    if (stats && !stats.isFile())
        throw new Error('it is not a regular file');
    const copy = `${store.path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    let database;
    try {
        if (stats)
            (0,external_node_fs_.copyFileSync)(store.path, copy);
        database = store.connect(copy);
        const fault = prepareTables(database, store.name);
        if (fault)
            throw new Error(`it ${fault}`);
        return work(database, copy);
    }
    finally {
        if (database?.isOpen)
            database.close();
        (0,external_node_fs_.rmSync)(copy, { force: true });
    }
}
function makeFolder(folder) {
    if ((0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false })?.isSymbolicLink())
        throw new Error(`${folder} is a symbolic link`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
}
/** A key that is no portable file name gets a hash too, so that `a/b` and `a-b` stay apart. */
function fileName(key) {
    const slug = key
        .toLowerCase()
        .replace(/[^\w.-]+|^\.+/g, '-')
        .slice(0, 80);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 8);
    return slug === key ? `${slug}.sqlite` : `${slug}-${hash}.sqlite`;
}
async function loadSqlite() {
    // V8 would optimise SQLite in the background, which costs some 30 MB and gains nothing on a few statements.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    // The package looks for its `.wasm` file in `__dirname`, which the bundle lacks. There the file lies beside this code.
    Object.assign(globalThis, { __dirname: (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)) });
    const sqlite = (await __webpack_require__.e(/* import() */ 1183).then(__webpack_require__.t.bind(__webpack_require__, 61183, 19))).default;
    return (path) => new sqlite.Database(path);
}
/** The work under the lock takes milliseconds, so a lock this old was left by a run that was killed. */
const STALE_MS = 5000;
const POLL_MS = 20;
/** Runs `work` while no other run does so for `path`. */
function withLock(path, work) {
    const lock = `${path}.lock`;
    while (!tryToTake(lock)) {
        const takenAt = (0,external_node_fs_.lstatSync)(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (Math.abs(Date.now() - takenAt) > STALE_MS)
            (0,external_node_fs_.rmSync)(lock, { recursive: true, force: true });
        else
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
    try {
        return work();
    }
    finally {
        (0,external_node_fs_.rmSync)(lock, { recursive: true, force: true });
    }
}
function tryToTake(lock) {
    try {
        (0,external_node_fs_.mkdirSync)(lock);
        return true;
    }
    catch (error) {
        if (error.code === 'EEXIST')
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/output/directory.js + 5 modules
var output_directory = __webpack_require__(82161);
;// CONCATENATED MODULE: ./build/output/trace.js


const TRACE_VERSION = 1;
/**
 * Each event is on disk before `emit` returns, so a run that is killed leaves its trace.
 * A trace that cannot be written ends there and never stops the review.
 */
function openTrace(directory, redact) {
    let descriptor = create((0,external_node_path_.join)(directory, 'trace.jsonl'));
    const stop = () => {
        if (descriptor !== undefined)
            (0,external_node_fs_.closeSync)(descriptor);
        descriptor = undefined;
    };
    return {
        emit(event) {
            if (descriptor === undefined)
                return;
            const entry = { version: TRACE_VERSION, time: new Date().toISOString(), ...event };
            const line = JSON.stringify(entry, (_, value) => (typeof value === 'string' ? redact(value) : value));
            try {
                (0,external_node_fs_.writeFileSync)(descriptor, `${line}\n`);
            }
            catch {
                stop();
            }
        },
        close: async () => stop(),
    };
}
/** Exclusive creation follows no symlink. */
function create(path) {
    try {
        (0,external_node_fs_.rmSync)(path, { force: true });
        return (0,external_node_fs_.openSync)(path, 'ax');
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/secrets/secrets.js
var secrets_secrets = __webpack_require__(63207);
;// CONCATENATED MODULE: ./build/commands/job/records.js





function outOf({ given, host, cwd }) {
    return (0,external_node_path_.resolve)(cwd, given.out ?? host.out);
}
/** Without `ledgerId` nothing is remembered, as when a job ends before any change is known. */
async function openRecords(invocation, secrets, ledgerId) {
    const { host } = invocation;
    const directory = outOf(invocation);
    await (0,output_directory/* claimOut */.B8)(directory);
    const warn = (message) => host.warn(secrets.redact(message));
    const ledger = ledgerId && (await openLedger(directory, ledgerId.key, ledgerId.name, warn));
    const trace = lateTrace(directory, secrets);
    const emit = (event) => {
        trace.emit(event);
        host.progress((0,secrets_secrets.redacted)(event, secrets));
    };
    return {
        directory,
        emit,
        warn,
        recall: () => ledger?.recall() ?? { source: 'none', dismissals: [] },
        async store(review) {
            ledger?.record(review);
            await trace.begin(review.disposition === 'SKIPPED');
            await (0,output_directory/* writeResults */.KB)(directory, review, emit);
        },
        close: () => trace.close(),
    };
}
/**
 * Until its first task starts, a review can still be refused, and must then leave the former results as they are.
 * So they are cleared only at that point, and the events before it wait.
 */
function lateTrace(directory, secrets) {
    const waiting = [];
    let trace;
    let beginning;
    const open = async (skipped) => {
        await (0,output_directory/* prepareOut */.od)(directory, skipped);
        trace = openTrace(directory, (text) => secrets.redact(text));
        for (const event of waiting.splice(0))
            trace.emit(event);
    };
    const begin = (skipped) => (beginning ??= open(skipped));
    return {
        begin,
        emit(event) {
            if (trace)
                return trace.emit(event);
            waiting.push(event);
            // `store` awaits the same promise, and reports its failure.
            if (event.type === 'task')
                begin().catch(() => { });
        },
        close: async () => trace?.close(),
    };
}


/***/ }),

/***/ 39260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ lazySandbox)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83300);


/** The sandbox that the options allow for this code, opened when it is first needed. */
function lazySandbox(invocation, { repository, options, untrusted }) {
    const { env, host } = invocation;
    const refusal = refusalOf(options, untrusted);
    let opening;
    const open = async () => {
        if (refusal)
            return { ok: false, error: refusal };
        const { openSandbox } = await Promise.all(/* import() */[__webpack_require__.e(406), __webpack_require__.e(7711)]).then(__webpack_require__.bind(__webpack_require__, 7711));
        const { sandbox: wanted, sudo, build } = options;
        const { checkout } = repository;
        return openSandbox({ checkout, env, untrusted, wanted, sudo, build, hide: [(0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .outOf */ .G)(invocation)] });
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

/***/ 36196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readRequested),
  u: () => (/* binding */ resolveTarget)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/text/encoding.js
var encoding = __webpack_require__(39789);
// EXTERNAL MODULE: ./build/text/spelling.js
var spelling = __webpack_require__(67602);
// EXTERNAL MODULE: ./build/options/catalogue.js
var catalogue = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/options/collections.js
var collections = __webpack_require__(43924);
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
    const text = (0,encoding/* decodeText */.g7)(bytes);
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
    return (0,catalogue/* parseEntries */.Km)(entries);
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
            throw new errors/* SetupError */.w(`${place}: YAML takes ${(0,catalogue/* quoted */.TL)(`*${node.source}`)} for an alias.`, 'Put it in quotes.');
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
        const remedy = (0,spelling/* didYouMean */.au)((0,values/* kebab */.i9)(key), catalogue/* OPTION_NAMES */.TM).trim() || '`deep-review --help` lists the options.';
        throw new errors/* SetupError */.w(`${where}: ${(0,catalogue/* quoted */.TL)(key)} is not an option.`, remedy);
    }
    if (option.owner === 'repository')
        return option;
    const remedy = option.owner === 'secret'
        ? `Revoke any secret that was committed, and pass a new one as an input or in ${option.variable}.`
        : `Pass it as an input, or as --${option.name}.`;
    throw new errors/* SetupError */.w(`${where}: ${option.name} is the operator's option, and cannot be set in this file.`, remedy);
}

// EXTERNAL MODULE: ./build/options/schema.js
var schema = __webpack_require__(21818);
// EXTERNAL MODULE: ./build/commands/job/forge.js
var forge = __webpack_require__(84188);
;// CONCATENATED MODULE: ./build/commands/job/target.js







async function readRequested(invocation, repository) {
    const { given, target, mode } = invocation;
    const named = mode ? { kind: mode } : target === undefined ? undefined : await (await repository()).interpret(target);
    const pr = named?.kind === 'pull-reference' ? named.reference : given.pr;
    const located = await (0,forge/* locatePull */._I)(invocation, { ...given, pr }, async () => (await repository()).remoteUrl());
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
    const pull = job.pull ?? (await forge?.pull());
    const refs = { base: given.base, head: given.head };
    const usual = pull
        ? { kind: 'pull', pull, ...refs }
        : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs };
    const target = await repository.pin(requested.request ?? usual, job.access);
    const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path);
    const config = await readConfig(rootNames, (name) => repository.readBytes(target.trusted, name));
    const options = (0,schema/* resolveOptions */.$i)(given, config);
    const untrusted = pull?.fork === true || requested.inFork === true;
    if (untrusted && options.sandbox === 'unconfined') {
        throw new errors/* SetupError */.w("`sandbox: unconfined` is refused for a fork's code.", 'Use `sandbox: auto` for this pull request.');
    }
    return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) };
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
    const path = (0,external_node_path_.resolve)(cwd, value);
    const found = await (0,promises_.stat)(path).catch(() => undefined);
    const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`;
    if (!found?.isFile()) {
        if (/^\S+\.(md|txt|rst|adoc)$/i.test(value))
            throw new errors/* SetupError */.w(`${option}: there is no file ${value}.`, remedy);
        return value;
    }
    const text = found.size <= MAX_INTENT_BYTES ? (0,encoding/* decodeText */.g7)(await (0,promises_.readFile)(path)) : undefined;
    if (text === undefined)
        throw new errors/* SetupError */.w(`${option}: ${value} is too large, or is not text.`, remedy);
    return text;
}


/***/ }),

/***/ 20407:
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
const OUR_TAGS = /<(?=task\s+name|\/task\s*>|\/?(?:changed-files?|stated-intent|project-rules|related-code|earlier-findings|lock-extract|design-blueprint)\b)/gi;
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

/***/ 24152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ plan)
});

// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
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
        related: share(0.05, 5000),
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
// EXTERNAL MODULE: ./build/stages/context/quoting.js
var quoting = __webpack_require__(35497);
;// CONCATENATED MODULE: ./build/stages/context/background.js





function background(change, paths, memory, allowance) {
    const gaps = [];
    const fit = (name, text, tokens) => {
        const size = (0,agent_tokens/* estimateTokens */.bP)((0,quoting/* quoted */.TL)(text));
        if (size <= tokens)
            return (0,quoting/* quoted */.TL)(text);
        gaps.push(`Only the start of ${name} was shown to the panel: it is too long for the context.`);
        return `${(0,quoting/* quoted */.TL)((0,quoting/* clip */.$Q)(text, Math.floor((text.length * tokens) / size)))}\n… (cut here)`;
    };
    const { intent, blueprint } = change;
    const rules = change.rules.filter((file) => binds(file, paths));
    const sizes = rules.map((file) => (0,agent_tokens/* estimateTokens */.bP)((0,quoting/* quoted */.TL)(file.text)));
    const shares = fairShares(sizes, allowance.rules);
    const blocks = [
        intent &&
            (0,quoting/* tagged */.VK)('stated-intent', fit('the stated intent', intent.text, allowance.prose), { source: intent.source }),
        ...rules.map(({ path, text }, index) => (0,quoting/* tagged */.VK)('project-rules', fit(path, text, shares[index] ?? 0), { path, binds: `${external_node_path_.posix.dirname(path)}/` })),
        blueprint &&
            (0,quoting/* tagged */.VK)('design-blueprint', fit(blueprint.path, blueprint.text, allowance.prose), { path: blueprint.path }),
        earlierFindings(change, paths, memory, allowance.prose),
    ];
    return { blocks: blocks.filter((block) => block !== undefined), gaps };
}
function binds(rules, paths) {
    const directory = external_node_path_.posix.dirname(rules.path);
    return directory === '.' || [...paths].some((path) => path.startsWith(`${directory}/`));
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
        const dismissal = memory.dismissals.find(({ id }) => id === finding.id) ?? finding.dismissal;
        const state = dismissal ? `dismissed by a maintainer (${(0,quoting/* clip */.$Q)(dismissal.reason, 200)})` : finding.status;
        return `- ${(0,quoting/* pathText */.LF)(finding.file)}:${finding.line} ${(0,quoting/* oneLine */.TN)(`${state}: ${(0,quoting/* clip */.$Q)(finding.title, 300)}`)}`;
    });
    return lines.length > 0 ? (0,quoting/* tagged */.VK)('earlier-findings', linesWithin(lines, tokens).join('\n')) : undefined;
}
/** Every changed file, so that no lens takes a file that it was not shown for a missing one. */
function fileList(change, shown, omitted, tokens) {
    const fresh = new Set(change.fresh);
    const own = change.files.filter((file) => shown.has(file.path) && !omitted.has(file.path));
    const left = change.files.filter((file) => omitted.has(file.path));
    const elsewhere = change.files.filter((file) => !shown.has(file.path) && !omitted.has(file.path));
    const reasoned = (file) => `${describe(file)}: ${(0,quoting/* oneLine */.TN)(omitted.get(file.path)?.reason ?? '')}`;
    const omissions = section('Not shown:', left, reasoned, elsewhere.length > 0 ? tokens / 2 : tokens);
    const rest = tokens - (0,agent_tokens/* estimateTokens */.bP)(omissions.join('\n'));
    const lines = [
        ...own.map((file) => `- ${describe(file)}${fresh.has(file.path) ? ' NEW since the last review: read first' : ''}`),
        ...omissions,
        ...section('Changed too, and shown to other reviewers:', elsewhere, (file) => (0,quoting/* pathText */.LF)(file.path), rest),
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
/** A list that would crowd out the code shrinks to its directories. */
function section(title, files, line, tokens) {
    if (files.length === 0)
        return [];
    const lines = files.map((file) => `- ${line(file)}`);
    if (linesWithin(lines, tokens).length === lines.length)
        return [title, ...lines];
    const counts = new Map();
    for (const directory of files.map((file) => external_node_path_.posix.dirname(file.path))) {
        counts.set(directory, (counts.get(directory) ?? 0) + 1);
    }
    const directories = [...counts].map(([directory, count]) => `- ${count} in ${(0,quoting/* pathText */.LF)(directory)}/`);
    return [title, `(${files.length} files, too many to name; use list_files.)`, ...linesWithin(directories, tokens)];
}

;// CONCATENATED MODULE: ./build/stages/context/outline.js
/** Finds functions and types by their opening line and by indentation, which serves most languages without a parser. */
/** Longer lines are data, and would make the patterns slow. */
const LONGEST_DECLARATION = 300;
const DEEPEST = 20;
const TYPE = /^(?:[\w()]+ ){0,4}?(?:class|interface|struct|enum|trait|record|object|module|type) +([A-Za-z_$][\w$]*)/;
const IMPLEMENTATION = /^(?:unsafe )?impl\b(?:<[^>]*>)? (?:.* for )?([A-Za-z_]\w*)/;
const FUNCTIONS = [
    /^(?:[\w()]+ ){0,4}?(?:function|def|fn|fun|sub)\b[ *]+(?:self\.)?([A-Za-z_$][\w$]*)/,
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
/** The innermost block around each line. */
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

// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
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
    return { file, rows, complete: oneSided || merged !== undefined, units: unitsOf(rows) };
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
function unitsOf(rows) {
    const sides = { added: sideOf(rows, 'deleted'), deleted: sideOf(rows, 'added') };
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
function sideOf(rows, without) {
    const rowAt = rows.flatMap((row, index) => (row.kind === without ? [] : [index]));
    const lineAt = new Map(rowAt.map((row, line) => [row, line]));
    let owners;
    return (row) => {
        owners ??= outline(rowAt.map((index) => rows[index]?.text ?? ''));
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

;// CONCATENATED MODULE: ./build/stages/context/uses.js





const MOST_SYMBOLS = 400;
const MOST_HITS = 3000;
const MOST_PER_SYMBOL = 8;
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \S+::|using |#include|[\w$]+,?$)|\brequire\(|\bfrom ['"]/;
const VARIABLE = /^(?:[a-z]+ )*(?:const|let|var|static) (?:mut )?([\w$]+)|^([A-Z][A-Z\d_]+) *[:=]/;
/** One search serves every shard. */
async function findUses(readings, target, repo, exclude) {
    const sources = readings.filter(({ file }) => file.role === 'source' && file.status !== 'added');
    const symbols = sources.map((reading) => ({ file: reading.file, names: symbolsOf(reading) }));
    const words = symbols.flatMap(({ file, names }) => [...vacatedName(file), ...names.keys()]);
    const patterns = [...new Set(words)].slice(0, MOST_SYMBOLS);
    if (patterns.length === 0 || target.fragment)
        return new Map();
    const excluded = (0,globs/* pathMatcher */.k)(exclude);
    const keep = (path) => ['source', 'test'].includes((0,roles/* roleOf */.kp)(path)) && !excluded(path);
    const found = await repo.grep(target.head, { patterns, words: true, keep, limit: MOST_HITS });
    const hits = (found.ok ? found.value.hits : []).filter(({ text }) => text.length <= 300 && !isComment(text));
    const imports = hits.filter(({ text }) => IMPORT.test(text));
    const others = hits.filter(({ text }) => !IMPORT.test(text));
    const mentions = byWord(others, patterns);
    return new Map(symbols.map(({ file, names }) => {
        const importers = vacatedName(file).map((name) => importersOf(name, file.path, imports));
        const users = [...names].map(([name, wanted]) => usesOf(name, file.path, mentions.get(name) ?? []).filter(wanted));
        return [file.path, [...importers, ...users]];
    }));
}
/** The name by which a deleted or moved file used to be imported. */
function vacatedName({ path, oldPath, status }) {
    const { name, dir } = external_node_path_.posix.parse(oldPath ?? path);
    const imported = /^(?:index|mod|__init__)$/.test(name) ? external_node_path_.posix.basename(dir) : name;
    return (status === 'deleted' || oldPath) && imported ? [imported] : [];
}
function importersOf(symbol, home, imports) {
    const hits = imports.filter((hit) => hit.text.includes(symbol) && sameLanguage(hit.path, home));
    return hits.map((hit) => ({ ...hit, symbol, relation: 'importer' }));
}
/** Each changed name, with the uses that matter: of a type whose method changed, only the subclasses do. */
function symbolsOf(reading) {
    const names = new Map();
    for (const unit of reading.units) {
        if (unit.owner && !names.has(unit.owner)) {
            names.set(unit.owner, (use) => use.relation === 'subclass' || isCommonName(unit.symbol ?? ''));
        }
        for (const name of namesOf(reading, unit))
            names.set(name, () => true);
    }
    return new Map([...names].filter(([name]) => !isCommonName(name)));
}
function namesOf(reading, unit) {
    if (unit.symbol)
        return [unit.symbol];
    const declared = changedRows(reading, unit, 'deleted').map((row) => VARIABLE.exec(row.text.slice(0, 200)));
    return declared.flatMap((match) => match?.[1] ?? match?.[2] ?? []);
}
function byWord(hits, words) {
    const found = new Map(words.map((word) => [word, []]));
    for (const hit of hits) {
        for (const word of new Set(hit.text.match(/[\w$]+/g)))
            found.get(word)?.push(hit);
    }
    return found;
}
/** Near files come first, and the relations and the files take turns, so that a short list has one of each. */
function usesOf(symbol, home, hits) {
    const near = hits
        .filter((hit) => sameLanguage(hit.path, home))
        .map((hit) => ({ hit, shared: sharedDepth(hit.path, home) }));
    const uses = near
        .sort((a, b) => b.shared - a.shared)
        .map(({ hit }) => ({ ...hit, symbol, relation: relationOf(hit, symbol) }));
    const relations = ['subclass', 'caller', 'test'];
    const spreadOverFiles = (list) => {
        const paths = [...new Set(list.map((use) => use.path))].slice(0, MOST_PER_SYMBOL);
        return inTurns(paths.map((path) => list.filter((use) => use.path === path)));
    };
    return inTurns(relations.map((relation) => spreadOverFiles(uses.filter((use) => use.relation === relation))));
}
function relationOf({ path, text }, symbol) {
    if ((0,roles/* roleOf */.kp)(path) === 'test')
        return 'test';
    const before = text.slice(0, text.lastIndexOf(symbol));
    return /\b(?:extends|implements|impl)\b|\b(?:class|struct) +\w+.*[(:<]/.test(before) ? 'subclass' : 'caller';
}
function inTurns(lists) {
    const placed = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
    return placed.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
/** The functions that changed lines call: whether a call is right depends on their bodies. */
const MOST_PER_FILE = 12;
const MOST_NAMES = 200;
const MOST_DECLARATIONS = 1000;
const CALL = /([A-Za-z_]\w*)\(/g;
async function findCallees(readings, target, repo, exclude) {
    const callers = readings
        .filter(({ file }) => file.role === 'source')
        .map((reading) => ({ path: reading.file.path, names: calledNames(reading) }));
    const wanted = [...new Set(callers.flatMap(({ names }) => names))].slice(0, MOST_NAMES);
    if (wanted.length === 0 || target.fragment)
        return new Map();
    const excluded = (0,globs/* pathMatcher */.k)(exclude);
    const found = await repo.grep(target.head, {
        patterns: declarationPatterns(wanted),
        paths: neighbourhoods(callers.map(({ path }) => path)),
        keep: (path) => (0,roles/* roleOf */.kp)(path) === 'source' && !excluded(path),
        limit: MOST_DECLARATIONS,
    });
    const declarations = new Map(wanted.map((name) => [name, []]));
    for (const hit of found.ok ? found.value.hits : [])
        declarations.get(declaredName(hit.text) ?? '')?.push(hit);
    return new Map(callers.map(({ path, names }) => {
        const callees = names.flatMap((name) => nearest(name, path, declarations.get(name) ?? []) ?? []);
        return [path, callees.slice(0, MOST_PER_FILE).map((callee) => [callee])];
    }));
}
/** Deleted calls count too, since what they did is now left undone. */
function calledNames(reading) {
    const rows = reading.units.flatMap((unit) => changedRows(reading, unit)).filter(({ text }) => !isComment(text));
    const names = rows.flatMap(({ text }) => [...text.slice(0, 300).matchAll(CALL)].map(([, name = '']) => name));
    return [...new Set(names)].filter((name) => !isCommonName(name));
}
/** They let through whatever could declare one of the names, and few of the calls. */
function declarationPatterns(names) {
    const name = `(?:${names.join('|')})`;
    return [`(?:function|def|fn|fun|func|sub|const|\\)) +${name}\\b`, `\\b${name}(?:[(<].*\\{| *[=:] .*(?:=>|function))`];
}
/** The folder above each file's own, which keeps the search short in a large repository. None means everywhere. */
function neighbourhoods(paths) {
    const folders = new Set(paths.map((path) => external_node_path_.posix.dirname(external_node_path_.posix.dirname(path))));
    return folders.has('.') ? [] : [...folders].map((folder) => `/${folder}/`);
}
/** Of namesakes, the one in the nearest file. Where two files are as near, a guess would mislead. */
function nearest(symbol, home, hits) {
    const candidates = hits.filter(({ path }) => sameLanguage(path, home));
    const depth = Math.max(...candidates.map(({ path }) => sharedDepth(path, home)));
    const [hit, ...others] = candidates.filter(({ path }) => sharedDepth(path, home) === depth);
    return hit && others.length === 0 ? { ...hit, symbol, relation: 'definition' } : undefined;
}
/** Code is related by name alone, so these tell a likely match from a namesake. */
const COMMON = /^(?:.{1,2}|main|init|new|get|set|run|self|test|exports|constructor|toString|default|String|Error|__\w+__)$/;
const FAMILIES = [
    /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/,
    /\.(?:c|h|cc|hh|cpp|hpp|cxx|mm?)$/,
    /\.(?:java|kt|scala|groovy)$/,
    /\.pyi?$/,
];
/** Too many things bear such a name for a search to find the right one. */
function isCommonName(name) {
    return COMMON.test(name);
}
function sameLanguage(a, b) {
    return external_node_path_.posix.extname(a) === external_node_path_.posix.extname(b) || FAMILIES.some((family) => family.test(a) && family.test(b));
}
function sharedDepth(a, b) {
    const [left, right] = [a.split('/'), b.split('/')];
    const differs = left.findIndex((part, index) => part !== right[index]);
    return differs < 0 ? left.length : differs;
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
    const attributes = { path: file.path, status: file.status, from: file.oldPath, shown: whole ? 'whole' : 'excerpts' };
    const text = (0,quoting/* tagged */.VK)('changed-file', rowsText(visible, shown), { ...attributes, part });
    return { reading, shown, text, tokens: (0,agent_tokens/* estimateTokens */.bP)(text), part };
}
/** Numbered rows, with a mark wherever lines were skipped. `positions` says where each row stands in its file. */
function rowsText(rows, positions) {
    const skips = (index) => {
        const [before, line] = [rows[index - 1]?.headLine, rows[index]?.headLine];
        if (before !== undefined && line !== undefined)
            return line !== before + 1;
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






const LINES_BEFORE = 2;
const LINES_AFTER = 4;
/** A function up to this long is shown whole, since the line that matters can be any of them. */
const SHORT_FUNCTION = 25;
const related_FRAME_TOKENS = 25;
/** Reads that are asked for together share one call to git. */
const READ_AHEAD = 24;
/** The lines around each use that the views do not show already. Symbols take turns until the tokens are spent. */
async function relatedCode(views, uses, tokens, read) {
    const excerpts = new Map();
    let left = tokens;
    for await (const { use, text } of withTexts(unseen(views, uses), read)) {
        const excerpt = excerpts.get(use.path) ?? excerptOf(text);
        const fresh = linesAround(use, excerpt).filter((index) => !excerpt.shown.has(index));
        left -= related_FRAME_TOKENS + (0,agent_tokens/* estimateTokens */.bP)(linesText(excerpt, fresh));
        if (left < 0)
            break;
        for (const index of fresh)
            excerpt.shown.add(index);
        excerpt.reasons.add(`${use.relation} of ${use.symbol}`);
        if (excerpt.shown.size > 0)
            excerpts.set(use.path, excerpt);
    }
    return [...excerpts].map(([path, excerpt]) => {
        const shown = [...excerpt.shown].sort((a, b) => a - b);
        return (0,quoting/* tagged */.VK)('related-code', linesText(excerpt, shown), { path, why: [...excerpt.reasons].join(', ') });
    });
}
function unseen(views, uses) {
    const seen = new Map(views.map(({ reading, shown }) => [reading.file.path, new Set(shown.map((row) => reading.rows[row]?.headLine))]));
    const lists = uses.flatMap((kind) => [...seen.keys()].flatMap((path) => kind.get(path) ?? []));
    return inTurns(lists.map((list) => list.filter((use) => !seen.get(use.path)?.has(use.line)).slice(0, MOST_PER_SYMBOL)));
}
async function* withTexts(uses, read) {
    for (let start = 0; start < uses.length; start += READ_AHEAD) {
        const next = uses.slice(start, start + READ_AHEAD);
        yield* await Promise.all(next.map(async (use) => ({ use, text: await read(use.path) })));
    }
}
function excerptOf(text = '') {
    const lines = (0,change_change/* splitLines */.uz)(text);
    return { lines, owners: outline(lines), shown: new Set(), reasons: new Set() };
}
function linesAround(use, { lines, owners }) {
    const at = use.line - 1;
    const [first, last] = extentOf(use, owners[at]);
    const window = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const headers = ancestry(owners[at]).map((block) => block.start);
    return [...new Set([...headers, ...window])].filter((index) => index >= 0 && index < lines.length);
}
/** Indexes, both included. The lines before a function hold its comment. */
function extentOf({ line, relation }, block) {
    const at = line - 1;
    if (relation === 'definition')
        return [at - LINES_BEFORE, Math.min(block?.end ?? Infinity, at + SHORT_FUNCTION)];
    const whole = relation === 'caller' && block?.kind === 'function' && block.end - block.start < SHORT_FUNCTION;
    return whole ? [block.start, block.end] : [at - LINES_BEFORE, at + LINES_AFTER];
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
const SMALL_CONTEXT = 20_000;
const GROWTH = 1.3;
const RELATED_SHARE = 0.15;
const LEAST_RELATED = 4000;
/** The rest of a long test file or document says little about a change. */
const MOST_OTHER_THAN_SOURCE = 1000;
/**
 * What the tasks of each shard are shown. Equal input gives equal text, so that they share a cached prefix. With no
 * shard there is still one context, for the later stages.
 */
async function buildContexts(shards, sources) {
    const readings = [...new Set(shards.flat().map((view) => view.reading))];
    const { change, repo, exclude } = sources;
    const uses = await Promise.all([findUses, findCallees].map((find) => find(readings, change.target, repo, exclude)));
    return Promise.all((shards.length > 0 ? shards : [[]]).map((views) => buildContext(views, uses, sources)));
}
async function buildContext(focused, uses, sources) {
    const { change, memory, repo, allowance, omitted } = sources;
    const paths = new Set(focused.map((view) => view.reading.file.path));
    const listing = fileList(change, paths, omitted, allowance.listing);
    const { blocks, gaps } = background(change, paths, memory, allowance);
    const needed = focused.reduce((sum, view) => sum + view.tokens, 0);
    const forRelated = Math.min(allowance.related, Math.max(LEAST_RELATED, needed * RELATED_SHARE));
    const ceiling = Math.min(Math.max(SMALL_CONTEXT, needed * GROWTH), allowance.total - (0,agent_tokens/* estimateTokens */.bP)(blocks.join('')));
    const views = widen(focused, ceiling - needed - forRelated - (0,agent_tokens/* estimateTokens */.bP)(listing));
    const related = await relatedCode(views, uses, forRelated, (path) => repo.read(change.target.head, path));
    const fresh = new Set(change.fresh);
    const isFresh = (view) => Number(fresh.has(view.reading.file.path));
    const files = views.filter((view) => view.shown.length > 0).sort((a, b) => isFresh(b) - isFresh(a));
    return { text: [listing, ...blocks, ...files.map((view) => view.text), ...related].join('\n\n'), gaps };
}
/** Shows files whole while `spare` tokens last: source before the rest, and the cheapest first. */
function widen(views, spare) {
    const offers = views.flatMap((view, index) => {
        const { rows, file } = view.reading;
        // A row costs a token at least, which rules out most large files before they are rendered.
        if (view.part || rows.length - view.shown.length > spare)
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

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/stages/context/locks.js



/** What a supply-chain attack would have to alter: a version, a source, a hash, or an install script. */
const TELLING = /version|resol|integrity|checksum|hash|source|registry|remote|url|script|\brev\b|:\/\/|\bgit\b|sha\d|h1:|\d\.\d/i;
const PACKAGE = /^\s*name = |^\s*"name":|^ {0,4}\S.*(?::|: \{)$/;
const SOURCE = /:\/\/([^/\s"']+)/;
/** The changed versions, sources and hashes, each under the line that names its package. */
function lockExtract(file, tokens) {
    const rows = file.hunks.flatMap((hunk) => tellingRows(hunk.lines));
    const all = rowsText(rows, [...rows.keys()])
        .split('\n')
        .filter((line) => line !== '…');
    if (linesWithin(all, tokens).length === all.length) {
        return { text: (0,quoting/* tagged */.VK)('lock-extract', all.join('\n'), { path: file.path }), complete: true };
    }
    const lead = firstOfEachKind(rows).map((row) => rowsText([row], [0]));
    const lines = linesWithin([...new Set([...lead, ...all])], tokens);
    const body = [...lines, `… (${all.length - lines.length} more lines; search the file for them)`].join('\n');
    return { text: (0,quoting/* tagged */.VK)('lock-extract', body, { path: file.path }), complete: false };
}
function tellingRows(lines) {
    const rows = [];
    let heading;
    for (const line of lines) {
        const start = line.text.slice(0, 300);
        if (line.kind !== 'context' && TELLING.test(start)) {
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
/** One added line for each download host, and the install scripts, so that a flood of updates cannot bury them. */
function firstOfEachKind(rows) {
    const kinds = new Map();
    for (const row of rows.filter(({ kind }) => kind === 'added')) {
        const kind = /InstallScript|requiresBuild/.test(row.text) ? `${row.headLine}` : SOURCE.exec(row.text)?.[1];
        if (kind && !kinds.has(kind))
            kinds.set(kind, row);
    }
    return [...kinds.values()];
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
                gaps.push(`The ${name} lens was triggered but not run; depth "full" runs it.`);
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
        gaps.push(`Intent was not assessed: ${intent ? 'the plan had no intent lens' : 'none was stated'}.`);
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
    const read = files.filter((file) => file.role !== 'lock' || locks.includes(file));
    return {
        suffix: input.shards > 1 ? `#${shard.number}` : '',
        context,
        paths: [...new Set(read.map(({ path }) => path))],
        entries,
        hotspots: input.hotspots.filter((hotspot) => shard.views.some((view) => shows(view, hotspot))),
        lockExtracts: extracts.map(({ text }) => text),
        gaps: extracts.flatMap(({ file, complete }) => complete ? [] : `Only part of what changed in ${file.path} was shown to the panel.`),
    };
}
function entriesFor(views, { panel, touched, shards, auto }) {
    if (shards === 1)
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
/** Every changed file, and whether this job reads it. */
function fileRecords(files, omitted, assignments) {
    const read = new Set(assignments.flatMap(({ paths }) => paths));
    return files.map(({ path, oldPath }) => {
        const named = oldPath === undefined ? { path } : { path, oldPath };
        if (read.has(path))
            return { ...named, reviewed: true };
        const { reason, missed } = omitted.get(path) ?? { reason: "in another job's share", missed: false };
        return { ...named, reviewed: false, reason, ...(missed && { missed }) };
    });
}
/** A depth is only a way to group lenses into conversations. */
function formConversations(assignments, hotspots, settings, prompts) {
    const closer = (settings.depth === 'deep' ? hotspots : []).flatMap((hotspot, index) => {
        const assignment = assignments.find((it) => it.hotspots.includes(hotspot));
        return assignment ? hotspotConversations(assignment, hotspot, index + 1, settings, prompts) : [];
    });
    return [...assignments.flatMap((assignment) => conversationsOf(assignment, settings, prompts)), ...closer];
}
function conversationsOf(assignment, settings, prompts) {
    const { entries } = assignment;
    const task = (group, opening) => taskOf(assignment, group, settings, prompts, opening);
    if (entries.length === 0)
        return [];
    if (settings.depth === 'light')
        return [[task(entries, entries.length > 1 ? prompts.render('tasks/several') : undefined)]];
    if (settings.depth === 'serial') {
        return [entries.map((entry, turn) => task([entry], turn > 0 ? prompts.render('tasks/next') : undefined))];
    }
    return entries.map((entry) => [task([entry])]);
}
/** For `deep`: each of a hotspot's lenses once more, on that hotspot alone. */
function hotspotConversations(assignment, hotspot, rank, settings, prompts) {
    const narrowed = { ...assignment, suffix: `#hotspot-${rank}`, hotspots: [] };
    const opening = prompts.render('tasks/hotspot', { place: placeOf(hotspot), why: hotspot.why });
    const entries = assignment.entries.filter(({ lens }) => hotspot.lenses.includes(lens.name) && !lens.runs && !lens.votes);
    return entries.map((entry) => [taskOf(narrowed, [entry], settings, prompts, opening)]);
}
function taskOf(assignment, entries, settings, prompts, opening) {
    const { suffix, context, paths, hotspots, lockExtracts } = assignment;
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
            prompts.render('tasks/order', { hotspots: hotspots.map((it) => orderLine(it, entries)).join('\n') }),
    ];
    const name = `lens:${lenses.map((lens) => lens.name).join('+')}${suffix}`;
    return { name, lenses, context, text: (0,words/* paragraphs */.qN)(...parts), paths };
}
/** Task text is never read from the cache, so only the lenses that a hotspot names are told why. */
function orderLine(hotspot, entries) {
    const concerned = hotspot.archetypes.length > 0 && entries.some(({ lens }) => hotspot.lenses.includes(lens.name));
    return `- ${placeOf(hotspot)}${concerned ? `: ${hotspot.why}` : ''}`;
}
function placeOf({ file, line, symbol }) {
    return (0,quoting/* oneLine */.TN)(`${(0,quoting/* pathText */.LF)(file)}:${line} ${symbol ?? ''}`);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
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
const LONGEST_LINE = 300;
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
    'auth-boundary': code((edit) => touches(edit, (line) => AUTH.test(archetypes_words(line)))),
    'guard-removed': code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) < edit.guardsGone),
    'guard-weakened': code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) >= edit.guardsGone),
    'guard-moved': code((edit) => count(edit.moved, CONDITION) > 0),
    'validation-removed': code((edit) => count(edit.gone, VALIDATION) > count(edit.fresh, VALIDATION)),
    'validation-moved': code((edit) => count(edit.moved, VALIDATION) > 0),
    'public-contract': code(breaksContract),
    'stored-schema': (edit) => SCHEMA_PATH.test(edit.file.path) || code((it) => touches(it, (line) => SCHEMA.test(line)))(edit),
    'mutation-moved': code((edit) => count(edit.moved, WRITE) > 0),
    'async-boundary': code((edit) => count(edit.fresh, ASYNC) !== count(edit.gone, ASYNC) || count(edit.moved, ASYNC) > 0),
    'cache-invalidation': code((edit) => touches(edit, (line) => /\b(?:caches?|invalidate|evict|memoize|ttl)\b/.test(archetypes_words(line)))),
    'resource-lifetime': code((edit) => count(edit.deleted, RELEASE) > 0),
    'error-path': code((edit) => count(edit.deleted, ERROR) > 0 || count(edit.fresh, /\b(?:catch|except|rescue)\b/) > 0),
    'sensitive-logging': code((edit) => edit.fresh.some((line) => LOG.test(line) && PRIVATE.test(archetypes_words(line)))),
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
            places[kind].set(text.trim().slice(0, LONGEST_LINE), place);
        else if (/\w/.test(text))
            place++;
    }
    return [...places.deleted].flatMap(([line, from]) => ((places.added.get(line) ?? from) === from ? [] : line));
}
function codeLines(rows) {
    return rows.map((row) => row.text.trim().slice(0, LONGEST_LINE)).filter((line) => line !== '' && !isComment(line));
}
function code(detects) {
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
        value = (0,dist/* parse */.qg)(source, { logLevel: 'error' }) ?? {};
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

;// CONCATENATED MODULE: ./build/stages/plan/hotspots.js



const MOST = 8;
const MOST_IN_A_SMALL_CHANGE = 3;
const SMALL_CHANGE = 100;
/** Every changed unit that could be a hotspot, riskiest first. */
function riskyUnits(readings) {
    const found = readings.flatMap((reading) => {
        const { role } = reading.file;
        if (role === 'docs')
            return [];
        const isCosmetic = cosmeticTest(reading);
        const atHead = vocabulary(reading.rows, 'deleted');
        return reading.units.flatMap((unit) => {
            const archetypes = archetypesOf(reading, unit);
            if (archetypes.length === 0 && role !== 'source')
                return [];
            const cosmetic = isCosmetic(unit);
            // A public name that is renamed breaks its callers all the same.
            const kept = cosmetic
                ? archetypes.filter((name) => name === 'public-contract' && !atHead(unit.symbol ?? ''))
                : archetypes;
            return cosmetic && kept.length === 0
                ? []
                : [{ hotspot: hotspotAt(reading, unit, kept), size: unit.changed.length }];
        });
    });
    return found.sort((a, b) => b.hotspot.risk - a.hotspot.risk || b.size - a.size).map(({ hotspot }) => hotspot);
}
function riskiest(hotspots, changedLines) {
    return hotspots.slice(0, changedLines < SMALL_CHANGE ? MOST_IN_A_SMALL_CHANGE : MOST);
}
function hotspotAt(reading, unit, archetypes) {
    const traits = archetypes.length > 0 ? archetypes.map((name) => ARCHETYPES[name]) : [PLAIN];
    const leading = traits.sort((a, b) => b.risk - a.risk).slice(0, 2);
    return {
        file: reading.file.path,
        symbol: unit.symbol,
        line: unit.line,
        endLine: unit.endLine,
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
        const opensIt = unit.span !== undefined && reading.rows[unit.span[0]]?.headLine === proposal.line;
        return { unit, distance: opensIt ? 0 : Math.max(line - proposal.line, proposal.line - endLine, 0) };
    });
    const [nearest] = distances.sort((a, b) => a.distance - b.distance);
    if (!nearest || nearest.distance > REACH)
        return undefined;
    const archetypes = proposal.archetypes.map((name) => name.toLowerCase().replace(/[\s_]+/g, '-')).filter(isArchetype);
    const hotspot = hotspotAt(reading, nearest.unit, [...new Set(archetypes)]);
    const named = [...new Set(proposal.lenses)].filter((name) => lenses.includes(name)).slice(0, 3);
    return {
        ...hotspot,
        risk: Math.max(hotspot.risk, LEAST_RISK),
        why: (0,quoting/* clip */.$Q)((0,quoting/* oneLine */.TN)(proposal.why), 200) || hotspot.why,
        lenses: named.length > 0 ? named : hotspot.lenses,
    };
}
/** The model's choices lead. Code's follow where they have an archetype, since the model may not have seen them. */
function combine(proposed, byCode) {
    if (proposed.length === 0)
        return byCode;
    const all = [...proposed, ...byCode.filter((hotspot) => hotspot.archetypes.length > 0)];
    const distinct = new Map();
    for (const hotspot of all) {
        const place = `${hotspot.line}:${hotspot.file}`;
        if (!distinct.has(place))
            distinct.set(place, hotspot);
    }
    return [...distinct.values()];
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
    const written = readings.filter(({ file }) => file.role !== 'lock');
    return ((0,change_change/* countChangedLines */.VB)(written.map(({ file }) => file)) <= TINY &&
        written.every((reading) => reading.file.status !== 'added' && !grows(reading)) &&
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

;// CONCATENATED MODULE: ./build/stages/plan/shards.js







async function gather(change, repo, allowance, exclude) {
    const excluded = (0,globs/* pathMatcher */.k)(exclude);
    const material = { readings: [], views: [], omitted: new Map() };
    const isLock = (file) => file.role === 'lock' && file.hunks.length > 0 && !excluded(file.path);
    const shown = change.files.filter((file) => !file.unread && !isLock(file));
    for (const file of change.files)
        if (file.unread)
            material.omitted.set(file.path, file.unread);
    for (const reading of await Promise.all(shown.map((file) => readChanged(file, change.target, repo)))) {
        const views = cutView(focusedView(reading), allowance.views);
        if (views) {
            material.readings.push(reading);
            material.views.push(...views);
        }
        else {
            material.omitted.set(reading.file.path, { reason: 'one of its lines is too long for the context', missed: true });
        }
    }
    for (const file of change.files.filter(isLock)) {
        const reading = { file, rows: [], complete: false, units: [] };
        material.readings.push(reading);
        const tokens = (0,agent_tokens/* estimateTokens */.bP)(lockExtract(file, allowance.prose).text);
        material.views.push({ reading, shown: [], text: '', tokens });
        material.omitted.set(file.path, { reason: 'lock file', missed: false });
    }
    return material;
}
const ORDER = ['source', 'ci', 'instructions', 'config', 'lock', 'test', 'docs', 'generated', 'vendored'];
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
    return rankOf(a) - rankOf(b) || compare(external_node_path_.posix.dirname(a.path), external_node_path_.posix.dirname(b.path)) || compare(a.path, b.path);
}
/** A new file that is only named as vendored or generated is read, but last. */
function rankOf({ path, role }) {
    return Math.max(ORDER.indexOf(role), ORDER.indexOf((0,roles/* roleOf */.kp)(path)));
}
function stemOf(path) {
    const [name = ''] = external_node_path_.posix.basename(path).split('.');
    return name.replace(/^test_|_(?:test|spec)$|Tests?$/, '').toLowerCase();
}

;// CONCATENATED MODULE: ./build/stages/plan.js










/** Decides who reads what. A choice of lenses that cannot work is a SetupError, before any model is called. */
async function plan(change, { memory, canRun }, services) {
    const { repo, prompts } = services;
    const settings = { ...services.settings, depth: depthOf(services.settings) };
    const { exclude, depth } = settings;
    const allowance = allowanceFor(settings.contextTokens);
    const { readings, views, omitted } = await gather(change, repo, allowance, exclude);
    const shards = formShards(views, allowance.views);
    const share = shareOf(shards, settings.shard);
    const [contexts, circumstances] = await Promise.all([
        buildContexts(share.map((shard) => shard.views), { change, memory, repo, allowance, omitted, exclude }),
        assess(change, readings, canRun, { ...services, settings }),
    ]);
    const contextAt = (index) => (contexts[index] ?? contexts[0])?.text ?? '';
    const firstChoice = await choosePanel(circumstances);
    const mine = [...new Set(share.flatMap((shard) => shard.views.map((view) => view.reading)))];
    const lines = (0,change_change/* countChangedLines */.VB)(mine.map(({ file }) => file).filter((file) => file.role !== 'lock'));
    const refined = await refine({ target: change.target, context: contextAt(0), readings: mine, lines, circumstances }, services);
    const hotspots = riskiest(refined.hotspots, lines);
    for (const hotspot of hotspots)
        services.emit({ type: 'hotspot', ...hotspot });
    const touched = { ...circumstances.touched, units: [...hotspots, ...circumstances.touched.units] };
    const panel = refined.tasks.length > 0 ? await choosePanel({ ...circumstances, touched }) : firstChoice;
    const auto = depth === 'auto' && !circumstances.request.replaces;
    const input = { panel, touched, hotspots, allowance, shards: shards.length, auto };
    const assignments = share.map((shard, index) => assignments_assign(shard, contextAt(index), input));
    const conversations = formConversations(assignments, hotspots, settings, prompts);
    const lenses = [...new Set(conversations.flat().flatMap((task) => task.lenses.map(({ name }) => name)))];
    return {
        summary: { depth, reason: panel.reason, changeType: touched.type, lenses, hotspots, shards: shards.length },
        conversations,
        files: fileRecords(change.files, omitted, assignments),
        contextFor: (path) => contextAt(assignments.findIndex((it) => path !== undefined && it.paths.includes(path))),
        tasks: refined.tasks,
        gaps: [...new Set([panel, refined, ...contexts, ...assignments].flatMap(({ gaps }) => gaps))],
    };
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

/***/ 18479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ scope)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/change/limits.js
var limits = __webpack_require__(68725);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/stages/context/quoting.js
var quoting = __webpack_require__(35497);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
;// CONCATENATED MODULE: ./build/stages/files.js



const READING_ORDER = [
    'source',
    'ci',
    'instructions',
    'config',
    'test',
    'docs',
    'lock',
    'generated',
    'vendored',
];
/** Files that an interpreter or a compiler takes as text, however much noise has been added to them. */
const CODE_NAME = /\.([cm]?[jt]sx?|py|rb|php|pl|lua|(ba|z)?sh|ps1|bat|cmd|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|sql|html?|vue|svelte|ya?ml)$/i;
const ASSET_NAME = /\.(png|jpe?g|gif|webp|avif|tiff?|bmp|ico|psd|pdf|mp[34]|m4[av]|mov|webm|wav|ogg|flac|[ot]tf|woff2?|zip|gz|tgz|xz|bz2|zst|7z|tar|jar|wasm|exe|dll|so|dylib|bin|sqlite|parquet|onnx)$/i;
/** No package manager writes these. */
const CODE_IN_LOCK = /^#!|\$\(|\b(require|import|eval|exec\w{0,8}|system|function|fetch|print)\(|\) => |\bmodule\.exports\b/;
/** Gives each file its role and any reason to leave it unread, and puts source first. */
async function classify(diffs, isExcluded, target, repo) {
    const paths = diffs.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
    const [marks, isEstablished] = await Promise.all([repo.marks(target.trusted, paths), establishedTest(target, repo)]);
    const files = diffs.map((file) => {
        const mark = marks.has(file.oldPath ?? file.path) ? marks.get(file.path) : undefined;
        const role = mark ?? roleByName(file, isEstablished(file));
        const unread = isExcluded(file) ? { reason: 'excluded', missed: false } : whyUnread(file, role);
        return unread ? { ...file, role, unread } : { ...file, role };
    });
    const ranks = new Map(files.map((file) => [file, rankOf(file)]));
    return files.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
/** Whether a file had its name before this change. */
async function establishedTest(target, repo) {
    if (target.kind !== 'path' && target.kind !== 'repo')
        return ({ status }) => !target.fragment && (status === 'modified' || status === 'deleted');
    const committed = new Set((await repo.list(target.trusted)).map(({ path }) => path));
    return ({ path }) => committed.has(path);
}
/** A name that the change itself brings hides nothing. */
function roleByName(file, established) {
    const role = (0,roles/* roleOf */.kp)(file.path);
    if (role === 'lock')
        return holdsCode(file) ? 'source' : role;
    return established ? role : (0,roles/* writtenRoleOf */.PF)(file.path);
}
function holdsCode(file) {
    if (file.type === 'symlink' || (file.oldPath && (0,roles/* roleOf */.kp)(file.oldPath) !== 'lock'))
        return true;
    return (0,change/* changedLines */.MA)(file).some(({ kind, text }) => kind === 'added' && CODE_IN_LOCK.test(text));
}
function whyUnread(file, role) {
    const lostNothing = file.status === 'deleted';
    if (file.type === 'submodule')
        return { reason: `submodule, ${file.note}`, missed: false };
    if (role === 'lock')
        return { reason: 'lock file', missed: false };
    if (role === 'generated' || role === 'vendored')
        return { reason: role, missed: false };
    if (file.oversize && !ASSET_NAME.test(file.path))
        return { reason: `larger than ${(0,limits/* megabytes */.ix)(limits/* LIMITS */.b1.fileBytes)}`, missed: !lostNothing };
    if (file.type === 'binary' && CODE_NAME.test(file.path) && role !== 'test')
        return { reason: 'binary, although it is named as code', missed: !lostNothing };
    if (file.type === 'binary')
        return { reason: 'binary', missed: false };
    if ((0,change/* changedLines */.MA)(file).reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) > limits/* LIMITS */.b1.changedBytes)
        return { reason: `more than ${(0,limits/* megabytes */.ix)(limits/* LIMITS */.b1.changedBytes)} of changed text`, missed: !lostNothing };
    return undefined;
}
/** A new file that is only named as vendored or generated is read, but after all else. */
function rankOf(file) {
    const rank = Math.max(READING_ORDER.indexOf(file.role), READING_ORDER.indexOf((0,roles/* roleOf */.kp)(file.path)));
    return file.unread ? rank + READING_ORDER.length : rank;
}

;// CONCATENATED MODULE: ./build/stages/scope.js






/** Reads the pinned target into the change that every later stage works on. */
async function scope(target, { stated, pull, memory }, { repo, settings }) {
    const matches = (0,globs/* pathMatcher */.k)(settings.exclude);
    // Moving a file into an excluded place must not hide that it left its old one.
    const isExcluded = ({ path, oldPath = path }) => matches(path) && matches(oldPath);
    const diffs = await repo.diff(target.base, target.head, target.paths, isExcluded);
    const included = diffs.filter((file) => !isExcluded(file));
    const [files, { rules, blueprint, gaps }, since] = await Promise.all([
        classify(diffs, isExcluded, target, repo),
        readRules(included, target.trusted, settings.blueprint, repo),
        freshPaths(included, target, memory.previous, repo),
    ]);
    return {
        target,
        files,
        intent: statedIntent(target, stated, pull),
        rules,
        blueprint,
        fresh: since.fresh,
        gaps: [...(target.gaps ?? []), ...((await target.lateGaps) ?? []), ...gaps, ...since.gaps],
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
/** Which of the files changed since the last review. That is known only if this head adds commits to that one. */
async function freshPaths(files, { headCommit, mergeBase }, previous, repo) {
    const last = previous?.change;
    if (!last?.head || !headCommit || !mergeBase)
        return { gaps: [] };
    const whole = (why) => ({ gaps: [`${why}, so the whole change was read afresh.`] });
    if (last.mergeBase !== mergeBase)
        return whole('The merge base has moved since the last review');
    if (last.head === headCommit)
        return { gaps: [] };
    if (!(await repo.isAncestor(last.head, headCommit)))
        return whole(`The commit last reviewed, ${(0,words/* shortCommit */.Ax)(last.head)}, is no longer in the history, as after a force-push`);
    const since = await repo.diff(last.head, headCommit, undefined, () => true);
    const touched = new Set(since.flatMap(({ path, oldPath = path }) => [path, oldPath]));
    return { fresh: files.map(({ path }) => path).filter((path) => touched.has(path)), gaps: [] };
}
const RULES_FILES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md'];
/** All that a symbolic link to a document holds. */
const LINK = /^[\w./-]+\.md$/i;
/** Reads from the trusted revision, so that a change cannot rewrite the rules by which it is judged. */
async function readRules(files, trusted, blueprintPath, repo) {
    const paths = files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
    const read = (path) => readDocument(repo, trusted, path);
    const [found, blueprint] = await Promise.all([
        Promise.all((0,globs/* governingPaths */.W)(paths, RULES_FILES).map(read)),
        blueprintPath ? read(external_node_path_.posix.normalize(blueprintPath.replaceAll('\\', '/'))) : undefined,
    ]);
    const rules = withoutCopies(found.filter((document) => document !== undefined));
    const gaps = [...rules, ...(blueprint ? [blueprint] : [])]
        .filter(({ text }) => text.length > limits/* LIMITS */.b1.rulesCharacters)
        .map(({ path }) => `Only the first ${(0,words/* grouped */.zD)(limits/* LIMITS */.b1.rulesCharacters)} characters of ${path} were read.`);
    if (blueprintPath && !blueprint)
        gaps.push(`The blueprint ${blueprintPath} is missing or empty on the base, so the change was not judged by it.`);
    return { rules: rules.map(cut), blueprint: blueprint && cut(blueprint), gaps };
}
async function readDocument(repo, revision, path) {
    const content = await repo.read(revision, path);
    const isLink = content !== undefined && LINK.test(content);
    const text = isLink ? await repo.read(revision, external_node_path_.posix.join(external_node_path_.posix.dirname(path), content)) : content;
    return text?.trim() ? { path, text } : undefined;
}
/** CLAUDE.md is often a copy of the AGENTS.md beside it, or a link to it. */
function withoutCopies(documents) {
    const isCopy = (a, b) => a.text === b.text && external_node_path_.posix.dirname(a.path) === external_node_path_.posix.dirname(b.path);
    return documents.filter((document, index) => documents.findIndex((other) => isCopy(document, other)) === index);
}
function cut({ path, text }) {
    return { path, text: (0,quoting/* clip */.$Q)(text, limits/* LIMITS */.b1.rulesCharacters) };
}


/***/ })

};
