export const id = 4698;
export const ids = [4698,6737];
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


/***/ }),

/***/ 64698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  asksForReview: () => (/* binding */ asksForReview),
  respondCommand: () => (/* binding */ respondCommand)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/forge/commands.js + 1 modules
var commands = __webpack_require__(55108);
// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
// EXTERNAL MODULE: ./build/forge/threads.js
var forge_threads = __webpack_require__(16273);
// EXTERNAL MODULE: ./build/forge/transport.js
var transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./build/options/schema.js + 1 modules
var schema = __webpack_require__(17012);
// EXTERNAL MODULE: ./build/report/answers.js
var report_answers = __webpack_require__(12444);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/commands/job/forge.js
var job_forge = __webpack_require__(84188);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/forge/publish/inline.js + 1 modules
var inline = __webpack_require__(11989);
// EXTERNAL MODULE: ./build/forge/publish/summary.js + 1 modules
var summary = __webpack_require__(50429);
// EXTERNAL MODULE: ./build/memory/comment.js
var comment = __webpack_require__(81107);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/commands/job/records.js + 3 modules
var job_records = __webpack_require__(83300);
// EXTERNAL MODULE: ./build/commands/respond/exchange.js
var respond_exchange = __webpack_require__(76880);
// EXTERNAL MODULE: ./build/commands/respond/verdict.js
var respond_verdict = __webpack_require__(89344);
;// CONCATENATED MODULE: ./build/commands/respond/dismissals.js












/** Decides the stored review again with what maintainers have said. It needs no model, no key and no checkout. */
async function answerDismissals(commands, exchange) {
    const { invocation, job, forge, pull, name, warn } = exchange;
    const options = (0,schema/* resolveOptions */.$i)(invocation.given);
    const { previous, dismissals, shortfall } = await (0,comment/* recall */.I)(forge, name, warn, options.selfDismiss);
    if (shortfall)
        throw new Error(shortfall);
    if (!previous)
        return { text: 'This pull request has no review yet, and so no findings.' };
    const review = (0,decide/* decide */.LD)(previous, [], dismissals);
    const outcomes = commands.map((command) => outcomeOf(command, review, exchange));
    const texts = outcomes.map(({ text }) => text);
    if (outcomes.every(({ holds }) => !holds))
        return { text: (0,words/* paragraphs */.qN)(...texts) };
    if (previous.change.head !== pull.headSha) {
        await (0,summary/* postSummary */.l)(review, forge, { runUrl: job.runUrl, warn });
        await (0,inline/* markClosed */.W)(review, forge);
        return { text: (0,words/* paragraphs */.qN)(...texts, 'The newest commit has no verdict yet. Its review takes this in.') };
    }
    const records = await (0,job_records/* openRecords */.t)(invocation, (0,job_invocation/* secretsOf */.F)(invocation));
    const verdict = await (0,respond_verdict/* changeVerdict */.m)(review, exchange, { options, records });
    return { ...verdict, text: (0,words/* paragraphs */.qN)(...texts, verdict.text) };
}
function outcomeOf(command, review, exchange) {
    const { id, reason } = (0,commands/* subjectOf */.et)(command, exchange.findingId);
    const dismisses = command.name === 'dismiss';
    const finding = review.findings.find((each) => each.id === id && each.status !== 'dropped');
    if (!id || !finding) {
        return { text: (0,report_answers/* unknownIdText */.hp)(id, dismisses ? (0,report_answers/* dismissHint */.WP)() : '`deep-review reopen ID`') };
    }
    const title = (0,report_answers/* findingText */.NK)(finding);
    const isDismissed = finding.status === 'dismissed';
    if (dismisses && finding.status === 'fixed')
        return { text: `${title} is fixed already, so nothing was dismissed.` };
    if (dismisses && !reason)
        return { text: `Give a reason: ${(0,report_answers/* dismissHint */.WP)(finding)}.` };
    if (dismisses && isDismissed)
        return { text: `Dismissed ${title}.`, holds: true };
    if (!dismisses && !isDismissed)
        return { text: finding.status === 'fixed' ? `${title} is fixed.` : `${title} is open.`, holds: true };
    if (dismisses && (0,respond_exchange/* isBarred */.h)(finding, exchange))
        return { text: (0,report_answers/* barredText */.kE)(finding) };
    return { text: `${title} is ${isDismissed ? 'dismissed' : 'open'}: a later command has overruled this one.` };
}

;// CONCATENATED MODULE: ./build/commands/respond.js













/** Each of these has a budget of its own, so one comment cannot ask for any number of them. */
const MOST_REQUESTS = 3;
const MARKER_BYTES = 500;
/** A workflow that names the pull request in `pr` starts a review with a phrase of its own choosing. */
function asksForReview({ given }, { body }) {
    return given.pr !== undefined && (0,commands/* parseCommands */.Gr)(body).every(({ name }) => name === 'question' || name === 'help');
}
/**
 * Answers the comment that started the job or, with no `trigger`, every comment that waits. The gate is the pull
 * request's own check, so the exit code says only whether all was answered.
 */
async function respondCommand(invocation, trigger) {
    if (trigger && (0,commands/* parseCommands */.Gr)(trigger.body).length === 0)
        return done('The comment holds no command.');
    const { job, forge, warn } = await (0,job_forge/* openPosting */.j9)(invocation, trigger?.pr ?? invocation.given.pr);
    if (trigger?.inline && job.keyless) {
        warn("GitHub gives this run no secrets and no right to answer. Write the command in the pull request's main thread.");
        return 0;
    }
    const isMeant = ({ id, place }) => !trigger ||
        (id === trigger.id && (trigger.inline === undefined || place === (trigger.inline ? 'inline' : 'timeline')));
    // This job is no check of the pull request, even as a manual job of its pipeline.
    const own = { ...job, checkId: undefined };
    const listener = { invocation, job: own, forge, warn, name: (0,schema/* resolveOptions */.$i)(invocation.given).name };
    try {
        const comments = (await forge.comments()).filter((each) => isMeant(each) && (0,commands/* commandsOf */.Kf)(each).length > 0);
        const answers = [];
        for (const comment of comments.sort(forge_threads/* oldestFirst */.sZ)) {
            const exchange = invocation.signal.aborted ? undefined : await hear(comment, listener);
            if (exchange)
                answers.push(await answer(exchange));
        }
        if (answers.length === 0)
            return done('No command waits for an answer.');
        return answers.some(({ failed }) => failed) ? 3 : 0;
    }
    catch (error) {
        warn(`A comment was not answered. ${(0,failures/* explain */.WE)(error)}`);
        return 3;
    }
}
/** The one door to all that spends, runs or forgets: the writer has write access, and has had no answer yet. */
async function hear(comment, listener) {
    const { forge, name, warn } = listener;
    if (!(await forge.hasWriteAccess(comment.author))) {
        warn(`Ignored a comment by ${comment.author.name}, who has no write access.`);
        return undefined;
    }
    const [self, threads] = await Promise.all([forge.identity(), forge.threads()]);
    if ((0,forge_threads/* answerTo */.oy)(comment, threads, self, name))
        return undefined;
    await forge.react(comment).catch((error) => warn(`Could not react to the comment. ${(0,failures/* explain */.WE)(error)}`));
    const thread = (0,forge_threads/* threadOf */.uu)(comment, threads);
    const findingId = (0,forge_threads/* findingOfThread */.hn)(thread, self, name);
    return { ...listener, pull: await forge.pull(), self, comment, thread, threads, findingId };
}
async function answer(exchange) {
    const { invocation, forge, comment, thread, self, name } = exchange;
    const secrets = (0,job_invocation/* secretsOf */.F)(invocation);
    const answers = [];
    for (const step of stepsFor((0,commands/* commandsOf */.Kf)(comment), exchange)) {
        const broken = (error) => {
            exchange.warn((0,errors/* messageOf */.b)(error));
            return { text: (0,report_answers/* failureText */.kY)(secrets.redact((0,failures/* explain */.WE)(error)), exchange.job.runUrl), failed: true };
        };
        answers.push(await step().catch(broken));
    }
    const costUsd = answers.reduce((sum, each) => sum + (each.costUsd ?? 0), 0);
    // GitHub's timeline has no threads, so there the answer says whom it is for.
    const lead = !thread.id && `> In answer to [${(0,text_escape.escapeText)(comment.author.name, 'line')}](${comment.url}).`;
    const verdict = answers.findLast((each) => each.verdict)?.verdict ?? '';
    const share = (forge.maxBytes - MARKER_BYTES - Buffer.byteLength(verdict)) / answers.length;
    const texts = answers.map(({ text, brief }) => (0,words/* fitted */.$5)([text, brief ?? text], String, share, 'The answer is too long for a comment.'));
    const body = `${(0,markers/* answerMarker */.rz)({ name, to: (0,forge_threads/* keyOf */.TN)(comment), costUsd })}\n${(0,words/* paragraphs */.qN)(lead, ...texts, verdict)}`;
    await (0,transport/* persist */.Z)(async () => {
        // Another job may have answered meanwhile, and an attempt of ours that failed may have landed.
        if (!(0,forge_threads/* answerTo */.oy)(comment, await forge.threads(), self, name))
            await forge.reply(thread, body);
    });
    done(`Answered ${(0,text_escape.escapeText)(comment.url, 'log-line')}`);
    return { text: body, failed: answers.some(({ failed }) => failed) };
}
/** Dismissals come first and together: they cost nothing, and what follows should know of them. */
function stepsFor(commands, exchange) {
    const named = (...names) => commands.filter(({ name }) => names.includes(name));
    const dismissals = named('dismiss', 'reopen');
    const requests = named('review', 'prove', 'fix', 'question');
    const [mistake] = named('help');
    const request = async (command) => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(2709), __webpack_require__.e(2209), __webpack_require__.e(3155), __webpack_require__.e(8034)]).then(__webpack_require__.bind(__webpack_require__, 78034))).answerRequest(command, exchange);
    const say = (text) => async () => ({ text });
    return [
        ...(dismissals.length > 0 ? [() => answerDismissals(dismissals, exchange)] : []),
        ...requests.slice(0, MOST_REQUESTS).map((command) => () => request(command)),
        ...(requests.length > MOST_REQUESTS
            ? [say(`Only the first ${MOST_REQUESTS} requests of a comment are taken.`)]
            : []),
        ...(mistake ? [say((0,report_answers/* helpText */.BK)(mistake.text))] : []),
    ];
}
function done(message) {
    process.stdout.write(`${message}\n`);
    return 0;
}


/***/ }),

/***/ 76880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ isBarred)
/* harmony export */ });
/** Under `self-dismiss: false`, no word of the author's clears a blocker. */
function isBarred({ status }, { comment, pull, invocation }) {
    const isOwn = comment.author.name.toLowerCase() === pull.author.toLowerCase();
    return isOwn && status === 'blocking' && invocation.given.selfDismiss === false;
}


/***/ }),

/***/ 89344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ changeVerdict)
/* harmony export */ });
/* harmony import */ var _forge_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _forge_publish_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11989);
/* harmony import */ var _forge_publish_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50429);
/* harmony import */ var _forge_transport_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23773);
/* harmony import */ var _report_answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12444);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26883);
/* harmony import */ var _job_publishing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10210);









const RERUNS = {
    started: "The pull request's check is running again, to show this verdict.",
    running: "The pull request's check is still running, and will include this before it ends.",
    gone: "The pull request's check can no longer be run again, so it shows the old result until the next push.",
};
/**
 * Posts a verdict that a comment has changed, and brings the pull request's check into line with it. The gate and the
 * commit status are those of the job that reviewed this commit, unless this job was given its own.
 */
async function changeVerdict(given, exchange, { options: own, records }) {
    const { invocation, job, forge, name, warn } = exchange;
    const stored = await (0,_forge_publish_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .storedState */ .p)(forge, name);
    const check = stored.check?.head === given.change.head ? stored.check : undefined;
    const failOn = invocation.given.failOn ?? stored.review?.failOn ?? own.failOn;
    const options = { ...own, comment: true, failOn, commitStatus: own.commitStatus || check?.status === true };
    const { review, commentUrl, delivered } = await (0,_job_publishing_js__WEBPACK_IMPORTED_MODULE_8__/* .deliverReview */ .A8)(given, invocation, { job, forge, options, records });
    if (!commentUrl)
        return { text: "The summary was not updated. The job's log says why.", failed: true };
    if (options.inline === 'off')
        await (0,_forge_publish_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .markClosed */ .W)(review, forge).catch((error) => warn((0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)));
    const rerun = await rerunIfWrong(review, check, exchange);
    const unseen = !check?.job && !options.commitStatus && 'No check was updated, since no review job is known for this commit.';
    const partly = !delivered && "Not all of it could be posted. The job's log says why.";
    return {
        text: '',
        verdict: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)((0,_report_answers_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictText */ .nt)(review, commentUrl), rerun?.text, unseen, partly),
        failed: rerun?.failed || !delivered,
    };
}
/** A job that a comment started is no check of the pull request. Its own job, run again, reuses the stored verdict. */
async function rerunIfWrong(review, check, exchange) {
    const { forge, pull, warn } = exchange;
    const job = check?.job;
    if (!job || job.passed === ((0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictOf */ .Vj)(review).exitCode === 0))
        return undefined;
    // It would run the fork's own workflow, on our authority.
    if (pull.fork)
        return { text: "A fork's check is not run again from a comment. Run it again yourself to update it." };
    try {
        return { text: RERUNS[await (0,_forge_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .persist */ .Z)(() => forge.rerun(job.id))] };
    }
    catch (error) {
        warn(`Could not run the pull request's check again. ${(0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)}`);
        const why = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__.escapeText)((0,_forge_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error), 'line');
        return { text: `The pull request's check shows the old result until you run it again. ${why}`, failed: true };
    }
}


/***/ }),

/***/ 12444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BK: () => (/* binding */ helpText),
/* harmony export */   J5: () => (/* binding */ objectionText),
/* harmony export */   NK: () => (/* binding */ findingText),
/* harmony export */   PJ: () => (/* binding */ untriedText),
/* harmony export */   Q1: () => (/* binding */ claimText),
/* harmony export */   WP: () => (/* binding */ dismissHint),
/* harmony export */   Xc: () => (/* binding */ fixText),
/* harmony export */   ZM: () => (/* binding */ untestableText),
/* harmony export */   cL: () => (/* binding */ replyText),
/* harmony export */   hp: () => (/* binding */ unknownIdText),
/* harmony export */   kE: () => (/* binding */ barredText),
/* harmony export */   kY: () => (/* binding */ failureText),
/* harmony export */   nt: () => (/* binding */ verdictText)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26883);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2251);
/* harmony import */ var _markdown_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77508);
/* harmony import */ var _markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78845);






/** What we write in answer to a comment. All that comes in is redacted already. */
const COMMANDS = `| Comment | Effect |
|---|---|
| \`deep-review review\` | Review the latest commit. \`review full\` reads unchanged files again too. |
| \`deep-review dismiss ID REASON\` | Dismiss a finding. In its own thread, leave the id out. |
| \`deep-review reopen ID\` | Undo a dismissal. |
| \`deep-review prove CLAIM\` | Write and run a test for your claim, or for the finding with that id. |
| \`deep-review fix\` | Reply with a patch for the blocking bugs. |
| \`deep-review QUESTION\` | Ask about the change or a finding. |`;
const pageOf = (review, detail = _markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .FULL */ .eW) => ({ review, detail });
function helpText(written) {
    if (written === 'prove')
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)('Say what you suspect after `prove`.', COMMANDS);
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(!/^(help)?$/i.test(written) && `${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(written)} is not a command.`, COMMANDS);
}
function failureText(cause, runUrl) {
    const log = runUrl ? ` See ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)("the job's log", runUrl)}.` : '';
    return `That did not work. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(cause, 1000), 'line')}\n\nTo try again, write a new comment.${log}`;
}
function verdictText(review, url) {
    const on = review.change.head ? ` on ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(review.change.head)}` : '';
    return `**${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('The verdict', url)}${on}:** ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)((0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .P)(review), 'line')}`;
}
function findingText(finding) {
    return `“${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(finding)}” (${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(finding.id)})`;
}
/** To be copied, so it is not escaped: an id is a plain word, and the hint never begins a line. */
function dismissHint(finding) {
    return `\`deep-review dismiss ${finding?.id ?? 'ID'} REASON\``;
}
function unknownIdText(id, usage) {
    return `${id ? `No finding has the id ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id)}. ` : ''}Write ${usage}, with an id from the summary.`;
}
function barredText(finding) {
    return `${findingText(finding)} still blocks. You wrote this change, so another maintainer must dismiss it.`;
}
/** Why no test is written for a finding, if none is. */
function untestableText(finding) {
    const title = findingText(finding);
    if (finding.status === 'fixed')
        return `${title} is fixed already.`;
    if (finding.status === 'dismissed')
        return `${title} is dismissed. First write \`deep-review reopen ${finding.id}\`.`;
    return finding.secret ? `${title} was found by the secret scan, and needs no test.` : undefined;
}
function untriedText(cause) {
    return `**It could not be tested**, so the verdict stands. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(cause, 1000), 'line')}\n\nTo try again, write a new comment.`;
}
function replyText({ text, citations, unconfirmed }, review) {
    const page = pageOf(review);
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(text, page) || 'There is nothing to add.', ...citations.map((citation) => `${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(citation, page)}\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.fenced)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(citation.quote, 4))}`), unconfirmed.length > 0 &&
        `⚠️ The code that this answer quotes was not found at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(unconfirmed.slice(0, 10).map(_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY))}.`);
}
/** What became of a person's claim, with its runs. */
function claimText(review, id, { brief = false } = {}) {
    const claim = review.findings.find((finding) => finding.id === id);
    if (!claim)
        return 'The claim could not be made into a finding.';
    const page = pageOf(review, brief ? _markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .STEPS */ .UT[4] : _markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .STEPS */ .UT[1]);
    const original = review.findings.find((finding) => finding.id === claim.duplicateOf);
    if (original && !claim.proof) {
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**This is known already**, as ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(original.id)}.`, (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .itemInFull */ .IT)(original, page));
    }
    const refutation = claim.status === 'dropped' && claim.remarks.findLast(({ by }) => by === 'ground' || by === 'prover');
    const citation = refutation && refutation.citation ? ` See ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(refutation.citation, page)}.` : '';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(outcomeOf(claim), refutation && (0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(refutation.text, page) + citation, (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .itemInFull */ .IT)(claim, page));
}
function outcomeOf(claim) {
    const { proof, doubted } = claim;
    if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(claim))
        return '**A test reproduces it**, so it is a blocker.';
    if (!proof)
        return '**It was not tested**, because no changed code was found that matches the claim.';
    if (proof.status === 'reproduced')
        return '**A test fails, but a second model doubts that it shows a bug.**';
    if (proof.status === 'pre-existing')
        return '**The bug is real, but the base has it too**, so it does not block.';
    if (proof.status === 'not-reproduced')
        return '**It did not reproduce:** the test that was written for it passes.';
    return doubted ? '**The code contradicts it**, so no test was run.' : '**No test could confirm it or rule it out.**';
}
function objectionText(review, id) {
    const finding = review.findings.find((each) => each.id === id);
    if (!finding || finding.status === 'fixed' || finding.status === 'dismissed')
        return '';
    const dismiss = `If you accept it as it is, write ${dismissHint(finding)}.`;
    if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return `A reply cannot clear ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id)}, since ${finding.secret ? 'the secret scan found it' : 'a test reproduced it'}. ${dismiss}`;
    const since = finding.facts.findLast(({ type }) => type === 'objected')?.run ?? Number.POSITIVE_INFINITY;
    const ruling = finding.facts.findLast(({ type, run }) => type === 'ruled' && run >= since)?.remark;
    const now = finding.status === 'dropped'
        ? 'withdrawn'
        : finding.status === 'blocking'
            ? 'still a blocker'
            : `a ${finding.status}`;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('The judge, on your objection', ruling?.text, pageOf(review)), `${findingText(finding)} is ${now}.${finding.status === 'dropped' ? '' : ` ${dismiss}`}`);
}
/** A patch is shown only byte for byte, so that what is copied from the comment applies. */
function fixText(review, { withPatch = true } = {}) {
    const { fix, change } = review;
    const page = pageOf(review);
    const decision = (0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('For you to decide', fix?.decision, page);
    if (!fix?.patch)
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)('**No fix was found.**', decision);
    const kept = fix.rounds.filter(({ rejected }) => !rejected);
    const mended = kept.flatMap((round) => round.mended);
    const tests = { pass: ' The tests pass with it.', fail: '', 'not-run': " The project's own tests were not run." };
    const isShown = withPatch && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)(fix.patch, 'code') === fix.patch;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**This patch fixes ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(mended.length, 'blocker')}:** ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(mended.map(_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY))}.${tests[kept.at(-1)?.tests ?? 'fail']}`, ...kept.map(({ explanation }) => (0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(explanation, page)), isShown
        ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.fenced)(fix.patch, 'diff')
        : "The patch cannot be shown in a comment. Take `fix.patch` from the job's artifact.", `Nothing was pushed. Use \`git apply\`${change.head ? ` at ${(0,_markdown_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(change.head)}` : ''}.`, decision);
}


/***/ })

};
