export const id = 8127;
export const ids = [8127];
export const modules = {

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

// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets_secrets = __webpack_require__(25754);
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

/***/ 15232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _finding_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78296);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17012);
/* harmony import */ var _output_stored_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49365);
/* harmony import */ var _proof_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1661);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33699);
/* harmony import */ var _job_invocation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41461);
/* harmony import */ var _job_sandbox_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39260);









const WORDS = { fail: 'FAILS ', pass: 'passes', error: 'ERROR ' };
/** Runs stored reproducers on the work tree as it is now. Exit 1 if one fails, and 3 if one gives no answer. */
function replayCommand(invocation, path, id) {
    return (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .withRepository */ .B)(invocation, async (open) => {
        const { cwd, signal } = invocation;
        const review = await (0,_output_stored_js__WEBPACK_IMPORTED_MODULE_4__/* .readLastReview */ .b)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
        const replays = choose(review, id);
        const lost = review.findings.filter((finding) => !isWhole(finding) && (id ?? finding.id) === finding.id);
        for (const finding of lost)
            print(`ERROR   ${finding.id}  Its reproducer held a secret, and was not stored as it ran.`);
        if (replays.length === 0) {
            print(`This review holds no reproducer that showed a bug. Its verdict was ${review.disposition}.`);
            return review.complete && lost.length === 0 ? 0 : 3;
        }
        const { build, env, services } = review;
        const options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveOptions */ .$i)({ build, env, services, ...invocation.given, reproduce: true });
        const repository = await open();
        const target = await repository.pin({ kind: 'working-tree' });
        const sandbox = (0,_job_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .lazySandbox */ .o)(invocation, { repository, options, target, untrusted: false });
        try {
            const box = await sandbox.open();
            if (!box.ok)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w('The reproducers cannot run here.', box.error);
            const context = { box: box.value, change: { target }, settings: options, secrets: (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .secretsOf */ .F)(invocation), signal };
            process.stderr.write('Running on your work tree. If dependencies must be fetched first, that can take minutes.\n');
            const results = new Set();
            for (const { finding, reproducer } of replays) {
                const { run, ending } = await (0,_proof_run_js__WEBPACK_IMPORTED_MODULE_5__/* .runAt */ .D)('head', { reproducer, stored: true }, context);
                results.add(run.result);
                print(ending === 'cancelled' ? `cancelled  ${finding.id}` : describe(finding, run));
            }
            print(`Sandbox: ${box.value.level}.`);
            if (results.has('fail'))
                return 1;
            return results.has('error') || lost.length > 0 ? 3 : 0;
        }
        finally {
            await sandbox.close();
        }
    });
}
/** A reproducer is stored whole or not at all, but a review without facts may hold one that redaction has altered. */
function isWhole({ status, proof, facts }) {
    if (status !== 'blocking' || !proof?.origin)
        return true;
    return (proof.reproducer !== undefined && (facts.length > 0 || !JSON.stringify(proof.reproducer).includes('[REDACTED]')));
}
function choose({ findings }, id) {
    const all = findings.flatMap((finding) => finding.proof?.reproducer ? [{ finding, reproducer: finding.proof.reproducer }] : []);
    if (id === undefined)
        return all.filter(({ finding }) => finding.status !== 'dismissed' && (0,_finding_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .hasShownBug */ .M4)(finding.proof));
    const named = all.filter(({ finding }) => finding.id === id);
    if (named.length > 0)
        return named;
    const ids = all.map(({ finding }) => finding.id).join(', ');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`This review holds no reproducer with the id ${id}.`, ids ? `It has: ${ids}.` : 'It has none at all.');
}
function describe({ id, title }, { result, output }) {
    const line = `${WORDS[result]}  ${id}  ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__.escapeText)(title, 'log-line')}`;
    return result === 'pass' ? line : `${line}\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__.escapeText)(output.trimEnd(), 'log').replace(/^/gm, '  | ')}`;
}
function print(text) {
    process.stdout.write(`${text}\n`);
}


/***/ }),

/***/ 49365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ readLastReview),
/* harmony export */   c: () => (/* binding */ readStoredReview)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93877);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39789);
/* harmony import */ var _directory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82161);







const MAX_MEGABYTES = 64;
const REMEDY = 'Name the review.json that a review wrote, or the folder that holds it.';
/** Reads `review.json`, given the file or its folder. */
async function readStoredReview(path) {
    const isFolder = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined))?.isDirectory();
    const file = isFolder ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, 'review.json') : path;
    const data = await readJson(file);
    const version = data?.version;
    if (typeof version === 'number' && version > _review_review_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_VERSION */ .M6) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${file} is in format ${version}, and this release reads up to ${_review_review_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_VERSION */ .M6}.`, 'Use the release of deep-review that wrote it, or a later one.');
    }
    const parsed = _review_review_js__WEBPACK_IMPORTED_MODULE_4__/* .Review */ .p_.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${file} is not a review (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`, REMEDY);
}
async function readJson(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(file).catch(() => undefined);
    if (!stats?.isFile())
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`There is no review at ${file}.`, REMEDY);
    if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${file} is larger than ${MAX_MEGABYTES} MB, the limit for a stored review.`, REMEDY);
    }
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file).catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${file} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}.`, 'Check its permissions.', { cause: error });
    });
    try {
        return JSON.parse((0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes) ?? '');
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${file} is not JSON, or is cut short.`, REMEDY, { cause: error });
    }
}
/** The same, but past a skipped run to the review whose reproducers it kept. */
async function readLastReview(path) {
    const review = await readStoredReview(path);
    const earlier = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, _directory_js__WEBPACK_IMPORTED_MODULE_5__/* .EARLIER */ .P8);
    return review.disposition === 'SKIPPED' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(earlier) ? readStoredReview(earlier) : review;
}


/***/ }),

/***/ 13720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C',
  type: 'programming',
  aceMode: 'c_cpp',
  extensions: ['.c', '.cats', '.h', '.h.in', '.idc'],
  languageId: 41,
  tmScope: 'source.c',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-csrc',
  color: '#555555',
  interpreters: ['tcc'],
});


/***/ }),

/***/ 23979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C#',
  type: 'programming',
  aceMode: 'csharp',
  extensions: ['.cs', '.cake', '.cs.pp', '.csx', '.linq'],
  languageId: 42,
  tmScope: 'source.cs',
  aliases: ['csharp', 'cake', 'cakescript'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-csharp',
  color: '#7355dd',
});


/***/ }),

/***/ 36204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C++',
  type: 'programming',
  aceMode: 'c_cpp',
  extensions: [
    '.cpp',
    '.c++',
    '.cc',
    '.cp',
    '.cppm',
    '.cxx',
    '.h',
    '.h++',
    '.hh',
    '.hpp',
    '.hxx',
    '.inc',
    '.inl',
    '.ino',
    '.ipp',
    '.ixx',
    '.re',
    '.tcc',
    '.tpp',
    '.txx',
  ],
  languageId: 43,
  tmScope: 'source.c++',
  aliases: ['cpp'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-c++src',
  color: '#f34b7d',
});


/***/ }),

/***/ 30405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Clojure',
  type: 'programming',
  aceMode: 'clojure',
  extensions: [
    '.clj',
    '.bb',
    '.boot',
    '.cl2',
    '.cljc',
    '.cljs',
    '.cljs.hl',
    '.cljscm',
    '.cljx',
    '.hic',
  ],
  filenames: ['riemann.config'],
  languageId: 62,
  tmScope: 'source.clojure',
  codemirrorMode: 'clojure',
  codemirrorMimeType: 'text/x-clojure',
  color: '#db5855',
  interpreters: ['bb'],
});


/***/ }),

/***/ 73892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Dart',
  type: 'programming',
  aceMode: 'dart',
  extensions: ['.dart'],
  languageId: 87,
  tmScope: 'source.dart',
  codemirrorMode: 'dart',
  codemirrorMimeType: 'application/dart',
  color: '#00B4AB',
  interpreters: ['dart'],
});


/***/ }),

/***/ 78274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Elixir',
  type: 'programming',
  aceMode: 'elixir',
  extensions: ['.ex', '.exs'],
  filenames: ['mix.lock'],
  languageId: 100,
  tmScope: 'source.elixir',
  color: '#8847B9',
  interpreters: ['elixir'],
});


/***/ }),

/***/ 59198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Erlang',
  type: 'programming',
  aceMode: 'erlang',
  extensions: [
    '.erl',
    '.app',
    '.app.src',
    '.es',
    '.escript',
    '.hrl',
    '.xrl',
    '.yrl',
  ],
  filenames: ['Emakefile', 'rebar.config', 'rebar.config.lock', 'rebar.lock'],
  languageId: 104,
  tmScope: 'source.erlang',
  codemirrorMode: 'erlang',
  codemirrorMimeType: 'text/x-erlang',
  color: '#B83998',
  interpreters: ['escript'],
});


/***/ }),

/***/ 50199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go',
  type: 'programming',
  aceMode: 'golang',
  extensions: ['.go'],
  languageId: 132,
  tmScope: 'source.go',
  aliases: ['golang'],
  codemirrorMode: 'go',
  codemirrorMimeType: 'text/x-go',
  color: '#00ADD8',
});


/***/ }),

/***/ 42407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Groovy',
  type: 'programming',
  aceMode: 'groovy',
  extensions: ['.groovy', '.grt', '.gtpl', '.gvy'],
  filenames: ['Jenkinsfile'],
  languageId: 142,
  tmScope: 'source.groovy',
  codemirrorMode: 'groovy',
  codemirrorMimeType: 'text/x-groovy',
  color: '#4298b8',
  interpreters: ['groovy'],
});


/***/ }),

/***/ 24557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Haskell',
  type: 'programming',
  aceMode: 'haskell',
  extensions: ['.hs', '.hs-boot', '.hsc'],
  languageId: 157,
  tmScope: 'source.haskell',
  codemirrorMode: 'haskell',
  codemirrorMimeType: 'text/x-haskell',
  color: '#5e5086',
  interpreters: ['runghc', 'runhaskell', 'runhugs'],
});


/***/ }),

/***/ 28453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Java',
  type: 'programming',
  aceMode: 'java',
  extensions: ['.java', '.jav', '.jsh'],
  languageId: 181,
  tmScope: 'source.java',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-java',
  color: '#b07219',
});


/***/ }),

/***/ 30890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JavaScript',
  type: 'programming',
  aceMode: 'javascript',
  extensions: [
    '.js',
    '._js',
    '.bones',
    '.cjs',
    '.es',
    '.es6',
    '.frag',
    '.gs',
    '.jake',
    '.javascript',
    '.jsb',
    '.jscad',
    '.jsfl',
    '.jslib',
    '.jsm',
    '.jspre',
    '.jss',
    '.jsx',
    '.mjs',
    '.njs',
    '.pac',
    '.sjs',
    '.ssjs',
    '.xsjs',
    '.xsjslib',
  ],
  filenames: ['Jakefile'],
  languageId: 183,
  tmScope: 'source.js',
  aliases: ['js', 'node'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'text/javascript',
  color: '#f1e05a',
  interpreters: [
    'bun',
    'chakra',
    'd8',
    'deno',
    'gjs',
    'js',
    'node',
    'nodejs',
    'qjs',
    'rhino',
    'v8',
    'v8-shell',
  ],
});


/***/ }),

/***/ 51968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Julia',
  type: 'programming',
  aceMode: 'julia',
  extensions: ['.jl'],
  languageId: 184,
  tmScope: 'source.julia',
  codemirrorMode: 'julia',
  codemirrorMimeType: 'text/x-julia',
  color: '#a270ba',
  interpreters: ['julia'],
});


/***/ }),

/***/ 95872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Kotlin',
  type: 'programming',
  aceMode: 'kotlin',
  extensions: ['.kt', '.ktm', '.kts'],
  languageId: 189,
  tmScope: 'source.kotlin',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-kotlin',
  color: '#A97BFF',
});


/***/ }),

/***/ 10267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Lua',
  type: 'programming',
  aceMode: 'lua',
  extensions: [
    '.lua',
    '.fcgi',
    '.nse',
    '.p8',
    '.pd_lua',
    '.rbxs',
    '.rockspec',
    '.wlua',
  ],
  filenames: ['.luacheckrc'],
  languageId: 213,
  tmScope: 'source.lua',
  codemirrorMode: 'lua',
  codemirrorMimeType: 'text/x-lua',
  color: '#000080',
  interpreters: ['lua', 'luajit'],
});


/***/ }),

/***/ 57481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'OCaml',
  type: 'programming',
  aceMode: 'ocaml',
  extensions: ['.ml', '.eliom', '.eliomi', '.ml4', '.mli', '.mll', '.mly'],
  languageId: 255,
  tmScope: 'source.ocaml',
  codemirrorMode: 'mllike',
  codemirrorMimeType: 'text/x-ocaml',
  color: '#ef7a08',
  interpreters: ['ocaml', 'ocamlrun', 'ocamlscript'],
});


/***/ }),

/***/ 15834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Objective-C',
  type: 'programming',
  aceMode: 'objectivec',
  extensions: ['.m', '.h'],
  languageId: 257,
  tmScope: 'source.objc',
  aliases: ['obj-c', 'objc', 'objectivec'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-objectivec',
  color: '#438eff',
});


/***/ }),

/***/ 9257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PHP',
  type: 'programming',
  aceMode: 'php',
  extensions: [
    '.php',
    '.aw',
    '.ctp',
    '.fcgi',
    '.inc',
    '.php3',
    '.php4',
    '.php5',
    '.phps',
    '.phpt',
  ],
  filenames: ['.php', '.php_cs', '.php_cs.dist', 'Phakefile'],
  languageId: 272,
  tmScope: 'text.html.php',
  aliases: ['inc'],
  codemirrorMode: 'php',
  codemirrorMimeType: 'application/x-httpd-php',
  color: '#4F5D95',
  interpreters: ['php'],
});


/***/ }),

/***/ 63116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Perl',
  type: 'programming',
  aceMode: 'perl',
  extensions: [
    '.pl',
    '.al',
    '.cgi',
    '.fcgi',
    '.perl',
    '.ph',
    '.plx',
    '.pm',
    '.psgi',
    '.t',
  ],
  filenames: [
    '.latexmkrc',
    'Makefile.PL',
    'Rexfile',
    'ack',
    'cpanfile',
    'latexmkrc',
  ],
  languageId: 282,
  tmScope: 'source.perl',
  aliases: ['cperl'],
  codemirrorMode: 'perl',
  codemirrorMimeType: 'text/x-perl',
  color: '#0298c3',
  interpreters: ['cperl', 'perl'],
});


/***/ }),

/***/ 95740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PowerShell',
  type: 'programming',
  aceMode: 'powershell',
  extensions: ['.ps1', '.psd1', '.psm1'],
  languageId: 293,
  tmScope: 'source.powershell',
  aliases: ['posh', 'pwsh'],
  codemirrorMode: 'powershell',
  codemirrorMimeType: 'application/x-powershell',
  color: '#012456',
  interpreters: ['pwsh'],
});


/***/ }),

/***/ 95675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Python',
  type: 'programming',
  aceMode: 'python',
  extensions: [
    '.py',
    '.cgi',
    '.fcgi',
    '.gyp',
    '.gypi',
    '.lmi',
    '.py3',
    '.pyde',
    '.pyi',
    '.pyp',
    '.pyt',
    '.pyw',
    '.rpy',
    '.spec',
    '.tac',
    '.vpy',
    '.wsgi',
    '.xpy',
  ],
  filenames: ['.gclient', 'DEPS', 'SConscript', 'SConstruct', 'wscript'],
  languageId: 303,
  tmScope: 'source.python',
  aliases: ['py', 'py3', 'python3', 'rusthon'],
  codemirrorMode: 'python',
  codemirrorMimeType: 'text/x-python',
  color: '#3572A5',
  interpreters: ['python', 'python2', 'python3', 'py', 'pypy', 'pypy3', 'uv'],
});


/***/ }),

/***/ 12765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Ruby',
  type: 'programming',
  aceMode: 'ruby',
  extensions: [
    '.rb',
    '.builder',
    '.eye',
    '.fcgi',
    '.gemspec',
    '.god',
    '.jbuilder',
    '.mspec',
    '.pluginspec',
    '.podspec',
    '.prawn',
    '.rabl',
    '.rake',
    '.rbi',
    '.rbuild',
    '.rbw',
    '.rbx',
    '.ru',
    '.ruby',
    '.spec',
    '.thor',
    '.watchr',
  ],
  filenames: [
    '.irbrc',
    '.pryrc',
    '.simplecov',
    'Appraisals',
    'Berksfile',
    'Brewfile',
    'Buildfile',
    'Capfile',
    'Dangerfile',
    'Deliverfile',
    'Fastfile',
    'Gemfile',
    'Guardfile',
    'Jarfile',
    'Mavenfile',
    'Podfile',
    'Puppetfile',
    'Rakefile',
    'Snapfile',
    'Steepfile',
    'Thorfile',
    'Vagrantfile',
    'buildfile',
  ],
  languageId: 326,
  tmScope: 'source.ruby',
  aliases: ['jruby', 'macruby', 'rake', 'rb', 'rbx'],
  codemirrorMode: 'ruby',
  codemirrorMimeType: 'text/x-ruby',
  color: '#701516',
  interpreters: ['ruby', 'macruby', 'rake', 'jruby', 'rbx'],
});


/***/ }),

/***/ 10455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Rust',
  type: 'programming',
  aceMode: 'rust',
  extensions: ['.rs', '.rs.in'],
  languageId: 327,
  tmScope: 'source.rust',
  aliases: ['rs'],
  codemirrorMode: 'rust',
  codemirrorMimeType: 'text/x-rustsrc',
  color: '#dea584',
  interpreters: ['rust-script'],
});


/***/ }),

/***/ 50787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Scala',
  type: 'programming',
  aceMode: 'scala',
  extensions: ['.scala', '.kojo', '.mill', '.sbt', '.sc'],
  languageId: 341,
  tmScope: 'source.scala',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-scala',
  color: '#c22d40',
  interpreters: ['scala'],
});


/***/ }),

/***/ 48803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Shell',
  type: 'programming',
  aceMode: 'sh',
  extensions: [
    '.sh',
    '.bash',
    '.bats',
    '.cgi',
    '.command',
    '.fcgi',
    '.ksh',
    '.pacscript',
    '.sbatch',
    '.sh.in',
    '.slurm',
    '.tmux',
    '.tool',
    '.trigger',
    '.zsh',
    '.zsh-theme',
  ],
  filenames: [
    '.bash_aliases',
    '.bash_functions',
    '.bash_history',
    '.bash_logout',
    '.bash_profile',
    '.bashrc',
    '.cshrc',
    '.envrc',
    '.flaskenv',
    '.kshrc',
    '.login',
    '.profile',
    '.tmux.conf',
    '.xinitrc',
    '.xsession',
    '.zlogin',
    '.zlogout',
    '.zprofile',
    '.zshenv',
    '.zshrc',
    '9fs',
    'PKGBUILD',
    'bash_aliases',
    'bash_logout',
    'bash_profile',
    'bashrc',
    'cshrc',
    'gradlew',
    'kshrc',
    'login',
    'man',
    'mvnw',
    'profile',
    'tmux.conf',
    'xinitrc',
    'xsession',
    'zlogin',
    'zlogout',
    'zprofile',
    'zshenv',
    'zshrc',
  ],
  languageId: 346,
  tmScope: 'source.shell',
  aliases: ['sh', 'shell-script', 'bash', 'zsh', 'envrc'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#89e051',
  interpreters: [
    'ash',
    'bash',
    'dash',
    'ksh',
    'mksh',
    'pdksh',
    'rc',
    'sh',
    'zsh',
  ],
});


/***/ }),

/***/ 23446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Swift',
  type: 'programming',
  aceMode: 'swift',
  extensions: ['.swift'],
  languageId: 362,
  tmScope: 'source.swift',
  codemirrorMode: 'swift',
  codemirrorMimeType: 'text/x-swift',
  color: '#F05138',
});


/***/ }),

/***/ 97154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TSX',
  type: 'programming',
  aceMode: 'tsx',
  extensions: ['.tsx'],
  languageId: 94901924,
  tmScope: 'source.tsx',
  aliases: ['typescriptreact'],
  codemirrorMode: 'jsx',
  codemirrorMimeType: 'text/typescript-jsx',
  color: '#3178c6',
  group: 'TypeScript',
});


/***/ }),

/***/ 44466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TypeScript',
  type: 'programming',
  aceMode: 'typescript',
  extensions: ['.ts', '.cts', '.mts'],
  languageId: 378,
  tmScope: 'source.ts',
  aliases: ['ts'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/typescript',
  color: '#3178c6',
  interpreters: ['bun', 'deno', 'ts-node', 'tsx', 'node'],
});


/***/ }),

/***/ 32203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Zig',
  type: 'programming',
  aceMode: 'zig',
  extensions: ['.zig', '.zig.zon'],
  languageId: 646424281,
  tmScope: 'source.zig',
  color: '#ec915c',
});


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
