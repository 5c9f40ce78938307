export const id = 8223;
export const ids = [8223,3207];
export const modules = {

/***/ 48223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   announcingStart: () => (/* binding */ announcingStart),
/* harmony export */   backgroundCommand: () => (/* binding */ backgroundCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _job_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83300);






/** The longest wait for the review to pin its target. A slow fetch goes on after we have returned. */
const START_MS = 10_000;
const STARTED = 'deep-review:started';
/**
 * Runs the command line `argv` again in a process of its own. It waits only until the target is pinned, so that a
 * set-up error still reaches the terminal, and so that edits made after it returns are not part of the review.
 */
async function backgroundCommand(invocation, argv) {
    // Not under `out`, which must stay as it is until the review knows that it can start.
    const log = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), `deep-review-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)()}.log`);
    const child = detach(invocation, argv, log);
    const code = await startOf(child);
    if (code !== undefined) {
        process.stderr.write((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(log));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(log);
        return code;
    }
    const lines = [
        `The review goes on in the background, as process ${child.pid}.`,
        `  Verdict:  ${(0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_job_records_js__WEBPACK_IMPORTED_MODULE_5__/* .outOf */ .G)(invocation), 'review.md')}`,
        `  Progress: ${log}`,
    ];
    process.stdout.write(`${lines.join('\n')}\n`);
    return 0;
}
/** In a review that `backgroundCommand` started, tells it when the target is pinned. Elsewhere it changes nothing. */
function announcingStart(host) {
    if (!process.send)
        return host;
    return {
        ...host,
        progress(event) {
            if (event.type === 'run' && event.status === 'started' && process.connected)
                process.send?.(STARTED, () => { });
            host.progress(event);
        },
    };
}
function detach({ cwd, env, target }, argv, log) {
    const output = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(log, 'ax', 0o600);
    const args = [...process.execArgv, ...argv.filter((arg) => arg.toLowerCase() !== '--background')];
    const stdio = [target === '-' ? 'inherit' : 'ignore', output, output, 'ipc'];
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, args, { cwd, env, detached: true, windowsHide: true, stdio });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(output);
    }
}
/** The child's exit code if it ended before it began to review, and otherwise undefined. */
function startOf(child) {
    return new Promise((settle, reject) => {
        setTimeout(() => settle(undefined), START_MS);
        child.once('message', () => settle(undefined));
        child.once('exit', (code) => settle(code ?? 3));
        child.once('error', reject);
    });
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

/***/ 63207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSecrets: () => (/* binding */ openSecrets),
/* harmony export */   redacted: () => (/* binding */ redacted)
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
        async mask(text) {
            const found = await findSecrets('output.txt', text);
            return masked(text, new Set([...forms, ...found.flatMap(({ value }) => formsOf(value))]));
        },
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
/** These hold our own fixed words. A change could declare one of them a secret in order to garble the verdict. */
const FIXED_WORDS = new Set('disposition status dropReason origin severity ruling sandbox id type at range test revision of'.split(' '));
/** A copy of `value` with every string in it redacted. A reproducer that this would alter is left out instead. */
function redacted(value, secrets) {
    const redact = (key, each) => {
        if (key === 'reproducer' && each)
            return holdsSecret({ ...each, expected: '' }) ? undefined : each;
        return typeof each === 'string' && !FIXED_WORDS.has(key) ? secrets.redact(each) : each;
    };
    const holdsSecret = (part) => JSON.stringify(part, redact) !== JSON.stringify(part);
    return JSON.parse(JSON.stringify(value, redact));
}


/***/ })

};
