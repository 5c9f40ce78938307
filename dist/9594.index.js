export const id = 9594;
export const ids = [9594];
export const modules = {

/***/ 49594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorRunCommand: () => (/* binding */ doctorRunCommand)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/options/config.js
var options_config = __webpack_require__(47135);
// EXTERNAL MODULE: ./build/options/schema.js + 1 modules
var schema = __webpack_require__(17012);
// EXTERNAL MODULE: ./build/sandbox/project.js
var project = __webpack_require__(81565);
// EXTERNAL MODULE: ./build/sandbox/setup.js
var setup = __webpack_require__(49205);
// EXTERNAL MODULE: ./build/sandbox/tests.js
var tests = __webpack_require__(29337);
// EXTERNAL MODULE: ./build/sandbox/work.js
var work = __webpack_require__(52755);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/sandbox/tally.js
/** Reads a test runner's output as it comes, to tell a suite that ran, in whole or in part, from one that never started. */
const LONGEST_LINE = 1000;
/** The numbers in `line` that stand before one of the words, added up. */
function before(words, line) {
    const found = line.matchAll(new RegExp(`(\\d+) (?:tests? )?(?:${words})\\b`, 'g'));
    return [...found].reduce((sum, [, amount]) => sum + Number(amount), 0);
}
function after(words, line) {
    const found = line.matchAll(new RegExp(`\\b(?:${words})(?:=|: | | \\()(\\d+)`, 'gi'));
    return [...found].reduce((sum, [, amount]) => sum + Number(amount), 0);
}
function outOf(total, failed, skipped) {
    return { passed: total - failed - skipped, failed };
}
/** The lines with which runners close. */
const TOTALS = [
    // Jest, Vitest, pytest, Cargo; Mocha, AVA, Playwright, Bun.
    [
        /\bTests:? +\d+ (passed|failed|skipped)|\d+ (passed|failed|errors?)\b.* in \d[\d.]*s|^test result: |^ *\d+ (tests? )?(pass|fail)(ed|ing)?( \(.*\))?$/,
        (line) => ({ passed: before('pass|passed|passing', line), failed: before('fail|failed|failing|errors?', line) }),
    ],
    // TAP and Node's own runner.
    [/(^|: )[#ℹ] (pass|fail) +\d+$/, (line) => ({ passed: after('pass *', line), failed: after('fail *', line) })],
    // unittest gives the total first, and what to take from it on a later line.
    [/^Ran \d+ tests? in /, (line) => outOf(after('Ran', line), 0, 0)],
    [/^(OK|FAILED) \([\w ]+=/, (line) => outOf(0, after('failures|errors', line), after('skipped', line))],
    // Maven and PHPUnit.
    [
        /Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$|^Tests: \d+, Assertions|^OK \(\d+ tests?,/,
        (line) => outOf(after('Tests run|Tests|OK', line), after('Failures|Errors', line), after('Skipped', line)),
    ],
    // RSpec, Minitest and Gradle.
    [
        /^\d+ (examples?|runs|tests? completed), /,
        (line) => outOf(parseInt(line, 10), before('failures?|errors?|failed', line), before('pending|skips|skipped', line)),
    ],
];
/** What runners print on the way when a test, a file or a package has passed. */
const PASSING = /(^|: ) *([✓✔√] |PASS |ok \d+ |ok +\t(?!.*no tests to run)|--- PASS)|\.\.\. ok$| PASSED\b|^(\S+\.py )?[FEsxS]*\.[.FEsxS]{4,}( +\[.*)?$|\.py [FEsx]*\.[.FEsx]* +\[|Tests run: [1-9]\d*, Failures: 0, Errors: 0/;
class Tally {
    #totals;
    #sawPassing = false;
    #unfinished = '';
    add(text) {
        const lines = (this.#unfinished + text).split(/\r\n?|\n/).map((line) => line.slice(0, LONGEST_LINE));
        this.#unfinished = lines.pop() ?? '';
        for (const line of lines) {
            this.#sawPassing ||= PASSING.test(line);
            const counts = TOTALS.find(([pattern]) => pattern.test(line))?.[1](line);
            if (!counts)
                continue;
            const { passed = 0, failed = 0 } = this.#totals ?? {};
            this.#totals = { passed: passed + counts.passed, failed: failed + counts.failed };
        }
    }
    /** Undefined if no runner has closed with numbers. */
    get totals() {
        return this.#totals && { ...this.#totals, passed: Math.max(0, this.#totals.passed) };
    }
    /** A runner's own numbers outweigh what only looks like progress. */
    get somePassed() {
        return this.#totals ? this.#totals.passed > 0 : this.#sawPassing || PASSING.test(this.#unfinished);
    }
}

// EXTERNAL MODULE: ./build/signals.js
var signals = __webpack_require__(34937);
;// CONCATENATED MODULE: ./build/commands/doctor-suite.js



/** A suite may have to compile before its first test. */
const PATIENCE_SECONDS = 600;
/** A short suite ends soon after that. */
const GRACE_SECONDS = 10;
/** Runs the project's tests. A long suite is stopped after `runTimeout` seconds, as soon as one of its tests has passed. */
async function runSuite(box, { revision, command, runTimeout, signal }) {
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const [tally, enough] = [new Tally(), new AbortController()];
    let firstPass;
    const watch = setInterval(() => {
        if (tally.somePassed)
            firstPass ??= elapsed();
        if (firstPass !== undefined && elapsed() > Math.max(runTimeout, firstPass + GRACE_SECONDS))
            enough.abort();
    }, 250);
    const { ending, exitCode, detail, output } = await box.run({
        revision,
        files: [],
        command,
        onOutput: (text) => tally.add(text),
        timeoutMs: (runTimeout + PATIENCE_SECONDS) * 1000,
        signal: (0,signals/* anySignal */.J)([signal, enough.signal]),
    });
    clearInterval(watch);
    signal.throwIfAborted();
    tally.add('\n');
    const { totals, somePassed } = tally;
    const said = (state, ...parts) => {
        const counts = totals && `${totals.passed} passed, ${totals.failed} failed.`;
        return { state, text: (0,words/* present */.Eb)([counts, ...parts]).join(' '), seconds: elapsed(), output };
    };
    const why = detail ?? `The command ended with exit code ${exitCode}.`;
    if (exitCode === 0 && totals && !somePassed)
        return said('failed', 'No test ran. Set `test-command` to some that do.');
    const slow = elapsed() > runTimeout && 'It took longer than `run-timeout`. Raise it, or a proof may run out of time.';
    if (exitCode === 0 && !somePassed) {
        const seen = 'The command ended with exit code 0, but printed no count of tests, and no test was seen to pass.';
        return said('weak', seen, 'Check that it runs some.', slow);
    }
    if (exitCode === 0)
        return said('ok', !totals && 'Tests were seen to pass. The command printed no count.', slow);
    if (!somePassed)
        return said('failed', why, 'No test was seen to pass.');
    const runs = 'Your tests run in the sandbox';
    if (ending !== 'cancelled') {
        return said('weak', `${runs}, but not all pass. ${why} Code that the failing ones cover may not be provable.`);
    }
    return (firstPass ?? 0) > runTimeout
        ? said('weak', `${runs}, but the first passed only after \`run-timeout\`. Raise it, or a proof will run out of time.`)
        : said('weak', `${runs}. The suite takes longer than \`run-timeout\` and was stopped. Only \`--fix\` needs all of it.`);
}

// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/commands/job/sandbox.js
var job_sandbox = __webpack_require__(39260);
;// CONCATENATED MODULE: ./build/commands/doctor-run.js












const SHOWN_LINES = { passed: 8, failed: 30 };
/** Makes the work tree ready as a review would, and runs its tests in the sandbox. Exit 1 if they fail and none passes. */
function doctorRunCommand(invocation) {
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const repository = await open();
        const pinned = await repository.pin({ kind: 'working-tree' });
        // What is being tried is the set-up that is about to be committed, so the work tree is its own base.
        const target = { ...pinned, base: pinned.head };
        const options = await optionsAt(target.head, repository, invocation);
        const tracked = await (0,project/* readTracked */.Tx)(target.head, repository.checkout);
        const found = (await (0,tests/* testCommands */.Z)(tracked)).map((each) => each.command);
        const command = options.testCommand ?? found[0];
        const secrets = (0,job_invocation/* secretsOf */.F)(invocation);
        const { signal } = invocation;
        const print = (state, name, text) => {
            const lines = (0,text_escape.escapeText)(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(24)}`);
            process.stdout.write(`${state.padEnd(8)}${`${name} `.padEnd(16)}${lines}\n`);
        };
        const show = (state, { name, seconds, output }, text, lines) => {
            const said = lines > 0 && output.trim() ? `\n${(0,words/* excerpt */.Kb)(output, lines).replace(/^/gm, '| ')}` : '';
            print(state, name, `${seconds.toFixed(1)} s. ${text}`.trim() + said);
        };
        const showStep = (step) => {
            // Most packages work although one's install script has failed.
            const state = step.name.startsWith('install ') ? 'weak' : 'failed';
            if (step.fault)
                show(state, step, (0,setup/* withoutOutput */.GF)(step.fault), SHOWN_LINES.failed);
            else
                show('ok', step, '', 0);
        };
        const sandbox = (0,job_sandbox/* lazySandbox */.o)(invocation, { repository, options, target, untrusted: false });
        try {
            const box = await sandbox.open();
            if (!box.ok)
                throw new errors/* SetupError */.w('Nothing can run here.', box.error);
            print('ok', 'sandbox', `The level is ${box.value.level}.`);
            print('', 'set-up', 'Fetching and building what the project needs. This can take minutes.');
            const prepared = await (0,work/* unlessAborted */.W)(signal, () => box.value.prepare(target.head));
            signal.throwIfAborted();
            const steps = prepared?.steps ?? [];
            for (const step of steps)
                showStep(step);
            const { caveats } = await box.value.survey(target);
            for (const caveat of caveats.filter((text) => !steps.some(({ fault }) => fault === text))) {
                print('weak', 'project', (0,setup/* withoutOutput */.GF)(caveat));
            }
            if (steps.some(({ name, fault }) => name === 'build' && fault))
                return 1;
            if (!command) {
                print('failed', 'tests', 'No tests were found. Set `test-command` to the command that runs them.');
                return 1;
            }
            print('', 'command', command);
            const request = { revision: target.head, command, runTimeout: options.runTimeout, signal };
            const { state, text, ...suite } = await runSuite(box.value, request);
            show(state, { name: 'tests', ...suite }, text, state === 'ok' ? SHOWN_LINES.passed : SHOWN_LINES.failed);
            const others = found.length > 1 ? found.filter((other) => !command.includes(other)) : [];
            if (others.length > 0)
                print('', 'not run', ['Give `--test-command` one of these to try it:', ...others].join('\n'));
            return state === 'failed' ? 1 : 0;
        }
        catch (error) {
            if (!signal.aborted)
                throw error;
            print('', 'cancelled', 'Nothing is known of the remaining steps.');
            return 3;
        }
        finally {
            await sandbox.close();
        }
    });
}
async function optionsAt(revision, { repo, checkout }, { given }) {
    const names = (await repo.list(revision, '.')).map(({ path }) => path);
    const config = await (0,options_config/* readConfig */.X)(names, (name) => checkout.git(['cat-file', 'blob', `${revision}:${name}`]), 'disk');
    return (0,schema/* resolveOptions */.$i)({ ...given, reproduce: true }, config);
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


/***/ }),

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, FailOn */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82948);






/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Of all that its reading rested on. Only a complete review gives one, and a later one may then keep the result. */
    digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It was not read again, and keeps the result of the commit `readAt`. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    readAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug.pick({ path: true })),
});
const FailOn = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']);
const Review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The gate under which the verdict was given. */
    failOn: FailOn.optional(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        /** Both sides, commits or not, as the facts of a finding name them in `at`. */
        range: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .TARGET_KINDS */ .aO).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The options `env` and `services`, where they were set, for `replay` too. */
    env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    services: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVICES */ .B)).optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        failOn: FailOn,
        comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The stages that had a model of their own. */
    models: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()).optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ }),

/***/ 49205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ withoutOutput),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   eg: () => (/* binding */ runStep),
/* harmony export */   nG: () => (/* binding */ emptyView)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26883);

const STEP_MINUTES = 10;
/** What a step keeps goes to the disk and not to memory, so it may be this many times more than a run's. */
const ROOM = 4;
/** The log was written inside the sandbox, and is gone with it. Before npm 9, its path has a line of its own. */
const LOG_ADVICE = /^npm .*(complete log of this run|\/_logs\/).*\n?/gm;
/** Runs one step of the set-up, confined like any run. */
async function runStep(job, { chosen, shared, signal }) {
    const { limits } = shared;
    const began = performance.now();
    const outcome = await chosen.runner({ ...job, files: [], timeoutMs: STEP_MINUTES * 60_000, signal }, { ...shared, limits: { ...limits, disk: limits.disk * ROOM, files: limits.files * ROOM } });
    return { outcome, ok: outcome.exitCode === 0, seconds: (performance.now() - began) / 1000 };
}
/** `fault` and `remedy` are used only if the step failed. */
function stepOf(name, { outcome, ok, seconds }, fault, remedy) {
    const output = outcome.output.replace(LOG_ADVICE, '');
    const lines = tellingLines(output);
    const why = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb)([fault, outcome.detail, lines && `It printed: “${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .excerpt */ .Kb)(lines, 4)}”`, remedy]).join(' ');
    return { name, seconds, output, fault: ok ? undefined : why };
}
/** A text that holds a step's fault, for a reader who is shown the output itself. */
function withoutOutput(text) {
    return text.replace(/ It printed: “.*”/s, '');
}
/** The first lines that name an error, or else the last ones. */
function tellingLines(output) {
    const lines = output.split('\n').filter((line) => /\w/.test(line));
    const errors = lines.filter((line) => /error|ERR_|fail|fatal/i.test(line));
    return (errors.length > 0 ? errors.slice(0, 4) : lines.slice(-4)).join('\n');
}
/** A view with no files, for a step that needs none or brings its own. */
function emptyView({ checkout }, ...layers) {
    return { root: checkout.root, layers, removed: [], dependencies: [] };
}


/***/ }),

/***/ 52755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Work),
/* harmony export */   W: () => (/* binding */ unlessAborted)
/* harmony export */ });
/** What a sandbox has under way, so that it can wait for all of it, and say how long its set-up has taken. */
class Work {
    #running = new Set();
    #settingUp = 0;
    #since = 0;
    #spent = 0;
    track(work) {
        this.#running.add(work);
        return work.finally(() => this.#running.delete(work));
    }
    setUp(work) {
        if (this.#settingUp++ === 0)
            this.#since = performance.now();
        return this.track(work).finally(() => {
            if (--this.#settingUp === 0)
                this.#spent += performance.now() - this.#since;
        });
    }
    setupTime() {
        return this.#spent + (this.#settingUp > 0 ? performance.now() - this.#since : 0);
    }
    async settled() {
        while (this.#running.size > 0)
            await Promise.allSettled(this.#running);
    }
}
/** The work's result, or undefined as soon as `signal` fires. The work goes on, since others may wait for it too. */
function unlessAborted(signal, start) {
    if (signal.aborted)
        return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
        const abort = () => resolve(undefined);
        signal.addEventListener('abort', abort, { once: true });
        void start()
            .then(resolve, reject)
            .finally(() => signal.removeEventListener('abort', abort));
    });
}


/***/ })

};
