export const id = 6737;
export const ids = [6737];
export const modules = {

/***/ 10210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  br: () => (/* binding */ checkDestination),
  A8: () => (/* binding */ deliverReview),
  YJ: () => (/* binding */ publishReview)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/forge/publish/publish.js
var publish = __webpack_require__(57527);
// EXTERNAL MODULE: ./build/network.js
var network = __webpack_require__(60198);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
;// CONCATENATED MODULE: ./build/report/notice.js






const FINDINGS_NAMED = 3;
/** The verdict in a few lines of plain text, for a chat. */
function renderNotice(review, link = review.change.pull?.url) {
    const { label, head } = review.change;
    const { blockers, questions } = (0,groups/* groupFindings */.kG)(review);
    const urgent = [...blockers, ...questions];
    const lines = (0,words/* present */.Eb)([
        `deep-review ${(0,headline/* headline */.P)(review)}`,
        (0,words/* present */.Eb)([label && (0,words/* clipped */.cz)(label, 200), head && `at ${(0,words/* shortCommit */.Ax)(head)}`]).join(' '),
        ...urgent.slice(0, FINDINGS_NAMED).map((one) => `• ${(0,plain/* plainTitle */.D4)(one)} (${(0,words/* clipped */.cz)((0,labels/* placeText */.Z9)(one), 200)})`),
        urgent.length > FINDINGS_NAMED && `• and ${urgent.length - FINDINGS_NAMED} more`,
    ]);
    return (0,words/* present */.Eb)([...lines.map(chatLine), link && (0,text_escape.escapeText)(link, 'log-line')]).join('\n');
}
/** A chat acts on `@name`, `<!channel>`, `<url|text>` and `[text](url)`, and unfurls a bare address. */
function chatLine(text) {
    return (0,text_escape.escapeText)(text, 'log-line')
        .replace(/@(?=\S)/g, '@\u200b')
        .replace(/<(?=\S)/g, '< ')
        .replace(/\](?=\()/g, '] ')
        .replaceAll('://', ':\u200b//');
}

// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
;// CONCATENATED MODULE: ./build/commands/job/publishing.js








/** Refuses what could never be posted. In a config file, `comment` means "where there is a pull request". */
async function checkDestination({ given }, { forge }, options) {
    if (forge)
        return (0,publish/* checkPublishing */.o)(forge, options);
    const wanted = {
        comment: given.comment,
        'commit-status': given.commitStatus,
        inline: (given.inline ?? 'off') !== 'off',
    };
    const [asked] = Object.entries(wanted).find(([, isOn]) => isOn) ?? [];
    if (!asked)
        return;
    throw new errors/* SetupError */.w(`\`${asked}\` needs a pull or merge request, and this review has none.`, `Name one with \`pr\` (a number or a URL), run on a pull request's event, or leave \`${asked}\` out.`);
}
/** Returns the exit code. */
async function publishReview(given, invocation, destination) {
    return (0,verdict/* verdictOf */.Vj)((await deliverReview(given, invocation, destination)).review).exitCode;
}
/** Disk first, then the forge, then the host: a failed post loses nothing. */
async function deliverReview(given, invocation, destination) {
    const { options, records } = destination;
    const store = (review) => records.store(review).then(() => review, (error) => {
        const shortfall = `The results could not be written to ${records.directory}: ${(0,errors/* messageOf */.b)(error)}. Free some space there, or set \`out\`.`;
        return (0,decide/* decide */.LD)({ ...review, shortfalls: [...review.shortfalls, shortfall] });
    });
    records.emit({ type: 'run', status: 'ended', disposition: given.disposition });
    const stored = await store({ ...given, failOn: options.failOn });
    // A shard's verdict is not the change's: `deep-review merge` announces that.
    const posted = given.shard ? undefined : await announce(stored, invocation, destination);
    // The comment may have held a blocker that this review did not know.
    const overruled = posted && (0,verdict/* verdictOf */.Vj)(posted.review).exitCode !== (0,verdict/* verdictOf */.Vj)(stored).exitCode;
    const review = overruled ? await store(posted.review) : stored;
    await records.close();
    for (const message of letThrough(review))
        records.warn(message);
    await invocation.host.present(review, { directory: records.directory, commentUrl: posted?.commentUrl });
    return { delivered: true, ...posted, review };
}
/** What a green job would otherwise hide. */
function letThrough(review) {
    if ((0,verdict/* verdictOf */.Vj)(review).exitCode !== 0)
        return [];
    const unproven = review.findings.filter((finding) => finding.status === 'blocking' && !(0,finding_finding/* isEstablished */.hO)(finding));
    return (0,words/* present */.Eb)([
        !review.complete && `The review is not complete. ${review.shortfalls.join(' ')}`,
        unproven.length && `\`fail-on: ${review.failOn}\` lets ${(0,words/* count */.U9)(unproven.length, 'unproven blocker')} pass.`,
    ]);
}
async function announce(review, { host, env }, destination) {
    const { options, job, forge } = destination;
    const { emit, warn } = destination.records;
    const channels = { warn, emit, ask: host.ask?.bind(host) };
    const posted = forge && (await (0,publish/* publish */.m)(review, forge, { ...options, runUrl: job?.runUrl, checkId: job?.checkId }, channels));
    if (review.disposition !== 'SKIPPED' && (options.notifyWebhook || options.telegramToken || options.telegramChat)) {
        const { sendNotice } = await __webpack_require__.e(/* import() */ 3690).then(__webpack_require__.bind(__webpack_require__, 53690));
        const link = posted?.commentUrl ?? review.change.pull?.url ?? job?.runUrl;
        await sendNotice(renderNotice(posted?.review ?? review, link), options, { fetch: await (0,network/* openFetch */.v)(env), warn });
    }
    return posted;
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


/***/ })

};
