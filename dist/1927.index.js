export const id = 1927;
export const ids = [1927];
export const modules = {

/***/ 79168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, TARGET_KINDS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4823);



/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .TextFile */ .ug.pick({ path: true })),
});
const TARGET_KINDS = ['pull', 'branch', 'commit', 'path', 'repo', 'staged', 'working-tree', 'patch'];
const Review = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(TARGET_KINDS).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        failOn: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']),
        comment: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .partialRecord */ .jgl(_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ }),

/***/ 88772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** `text` as one word for sh, in quotes only where it needs them. */
function shellWord(text) {
    return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 46241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ levelOf),
/* harmony export */   h: () => (/* binding */ annotations)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);
/* harmony import */ var _core_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68099);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86123);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12071);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44702);





/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096;
/** Blockers come first, since the runner keeps only the first ten of each level. */
function annotations(review) {
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupFindings */ .k)(review);
    return [...blockers, ...questions, ...next].map((finding) => ({
        level: levelOf(finding),
        title: (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainTitle */ .D4)(finding),
        message: (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clipped */ .cz)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainBody */ .FD)(finding, review), MESSAGE_LENGTH),
        ...(0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .headPlace */ .GD)(finding),
    }));
}
function levelOf(finding) {
    if ((0,_core_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return 'error';
    return finding.status === 'blocking' || (0,_core_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .o)(finding) ? 'warning' : 'notice';
}


/***/ }),

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   FD: () => (/* binding */ plainBody),
/* harmony export */   GD: () => (/* binding */ headPlace)
/* harmony export */ });
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18018);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30739);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44702);



/** A finding as inert plain text, for the surfaces that other programs show. */
function plainTitle(finding) {
    return (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(`${(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .openingOf */ .E4)(finding)}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(finding.title, 240)}`, 'log-line');
}
function plainBody(finding, review) {
    const { body, trigger, suggestion, proof, side, id } = finding;
    const outcomes = proof ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)((0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(proof).map(({ text }) => text)) : '';
    const lines = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(body, 1500),
        side === 'base' && `It cites code at the base: ${(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .placeText */ .Z9)(finding)}`,
        trigger && `Trigger: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(trigger, 500)}`,
        outcomes && `The reproducer ${outcomes}.`,
        proof?.reason && (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(proof.reason, 500),
        suggestion && `Fix: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(suggestion, 500)}`,
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .dotted */ .Bs)((0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .proofLabel */ .Sw)(finding)?.join(' '), ...(0,_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(finding, review), `id ${id}`),
    ]);
    return (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_0__.inert)(lines.join('\n'), 'log');
}
/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
function headPlace({ file, line, side, anchor }) {
    if (side !== 'base')
        return { file, line: Math.max(1, line) };
    return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 };
}


/***/ }),

/***/ 1927:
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
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/adapters/ledger/lock.js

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

// EXTERNAL MODULE: ./build/core/review.js
var review = __webpack_require__(79168);
;// CONCATENATED MODULE: ./build/adapters/ledger/tables.js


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

;// CONCATENATED MODULE: ./build/adapters/ledger/ledger.js








const NO_MEMORY = { source: 'none', dismissals: [] };
const NO_LEDGER = { recall: () => NO_MEMORY, record() { }, close() { } };
/** The ledger of one change, under the `out` folder. No file stays open between calls, and no call throws. */
async function openLedger(directory, key, name, warn) {
    const path = (0,external_node_path_.resolve)(directory, 'ledger', fileName(key));
    const attempt = (what, work) => {
        try {
            return withLock(path, work);
        }
        catch (error) {
            warn(`The ledger ${path} could not be ${what}: ${(0,errors/* messageOf */.b)(error)}`);
            return undefined;
        }
    };
    try {
        for (const folder of [(0,external_node_path_.resolve)(directory), (0,external_node_path_.dirname)(path)])
            makeFolder(folder);
        const store = { path, name, warn, connect: await loadSqlite() };
        return {
            recall: () => attempt('read', () => recall(store)) ?? NO_MEMORY,
            record: (review) => attempt('written', () => record(store, review)),
            close() { },
        };
    }
    catch (error) {
        warn(`The ledger ${path} could not be opened, so this review neither has nor leaves one: ${(0,errors/* messageOf */.b)(error)}`);
        return NO_LEDGER;
    }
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
        setAside(store, 'is not a regular file');
    const copy = `${store.path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    let database;
    try {
        if (stats?.isFile())
            (0,external_node_fs_.copyFileSync)(store.path, copy);
        database = store.connect(copy);
        const fault = prepareTables(database, store.name);
        if (!fault)
            return work(database, copy);
        if (!stats?.isFile())
            throw new Error(`a new one ${fault}`);
        setAside(store, fault);
    }
    finally {
        if (database?.isOpen)
            database.close();
        (0,external_node_fs_.rmSync)(copy, { force: true });
    }
    return withCopy(store, work);
}
function setAside({ path, warn }, fault) {
    const aside = `${path}.set-aside-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`;
    (0,external_node_fs_.renameSync)(path, aside);
    warn(`The ledger ${fault}. It was moved to ${aside}, and a new one begins.`);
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

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/report/annotations.js
var annotations = __webpack_require__(46241);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
;// CONCATENATED MODULE: ./build/report/sarif.js





const RULES = {
    bug: 'A wrong result, a crash or a hang',
    security: 'A weakness that an attacker can use',
    secret: 'A credential in the source',
    design: 'A structure that will cause harm',
    tests: 'Behaviour that the tests do not hold',
    docs: 'Documentation that the change makes wrong',
};
/** The text of `review.sarif`, in SARIF 2.1.0. */
function renderSarif(review) {
    const rules = Object.entries(RULES).map(([name, text]) => ({ id: `deep-review/${name}`, shortDescription: { text } }));
    const invocation = {
        executionSuccessful: review.complete && review.disposition !== 'SKIPPED',
        toolExecutionNotifications: review.gaps.map((gap) => ({ level: 'warning', message: message((0,inert.inert)(gap, 'log')) })),
    };
    const run = {
        tool: { driver: { name: 'deep-review', rules } },
        automationDetails: { id: `deep-review/${review.name}/` },
        invocations: [invocation],
        results: (0,groups/* shownFindings */.q)(review).map((finding) => result(finding, review)),
        properties: { disposition: review.disposition },
    };
    const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
    return `${JSON.stringify(log, null, 2)}\n`;
}
function ruleOf({ secret, category = 'bug' }) {
    return `deep-review/${secret ? 'secret' : category}`;
}
function result(finding, review) {
    const { file, line } = (0,plain/* headPlace */.GD)(finding);
    const { id, severity, status, proof, lenses } = finding;
    const level = (0,annotations/* levelOf */.I)(finding);
    return {
        ruleId: ruleOf(finding),
        level: level === 'notice' ? 'note' : level,
        message: message(`${(0,plain/* plainTitle */.D4)(finding)}\n${(0,plain/* plainBody */.FD)(finding, review)}`),
        locations: [{ physicalLocation: { artifactLocation: { uri: (0,markup/* urlPath */.Lx)(file) }, region: { startLine: line } } }],
        partialFingerprints: { primaryLocationLineHash: id },
        properties: { severity, status, proof: proof?.status, lenses },
    };
}
/** Even in a plain message, SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function message(text) {
    return { text: text.replace(/\](?=\()/g, '] ').replace(/\{\d+\}/g, '{$&}') };
}

;// CONCATENATED MODULE: ./build/report/codequality.js




const NOT_BLOCKING = {
    critical: 'major',
    high: 'major',
    medium: 'minor',
    low: 'info',
    nit: 'info',
};
/** The text of `codequality.json`, which GitLab shows on a merge request without any token. */
function renderCodeQuality(review) {
    const issues = (0,groups/* shownFindings */.q)(review).map((finding) => {
        const { file, line } = (0,plain/* headPlace */.GD)(finding);
        return {
            description: (0,plain/* plainTitle */.D4)(finding),
            check_name: ruleOf(finding),
            fingerprint: finding.id,
            severity: severityOf(finding),
            location: { path: file, lines: { begin: line } },
        };
    });
    return `${JSON.stringify(issues, null, 2)}\n`;
}
function severityOf(finding) {
    if ((0,core_finding/* isEstablished */.hO)(finding))
        return 'blocker';
    return finding.status === 'blocking' ? 'critical' : NOT_BLOCKING[finding.severity];
}

// EXTERNAL MODULE: ./build/report/markdown.js + 2 modules
var markdown = __webpack_require__(25574);
;// CONCATENATED MODULE: ./build/adapters/output/files.js


/** A reader never sees half a file, and a symlink at `path` is replaced, not followed. */
async function writeAtomically(path, content) {
    const draft = `${path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    try {
        await (0,promises_.writeFile)(draft, content, { flag: 'wx' });
        await (0,promises_.rename)(draft, path);
    }
    catch (error) {
        await (0,promises_.rm)(draft, { force: true });
        throw error;
    }
}
async function kindOf(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    if (!stats)
        return undefined;
    if (stats.isSymbolicLink())
        return 'symlink';
    if (stats.isDirectory())
        return 'folder';
    return stats.isFile() ? 'file' : 'other';
}
/** The text of a regular file; empty for anything else. */
async function textOf(path) {
    return (await kindOf(path)) === 'file' ? (0,promises_.readFile)(path, 'utf8') : '';
}

// EXTERNAL MODULE: ./build/core/shell.js
var shell = __webpack_require__(88772);
// EXTERNAL MODULE: ./build/report/fix-diff.js
var fix_diff = __webpack_require__(81694);
// EXTERNAL MODULE: ./build/report/markdown/detail.js
var detail = __webpack_require__(45708);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
// EXTERNAL MODULE: ./build/report/standing.js
var standing = __webpack_require__(30739);
// EXTERNAL MODULE: ./build/report/words.js
var words = __webpack_require__(44702);
;// CONCATENATED MODULE: ./build/report/takeaway.js







const SIGN_OFF = 'Generated by deep-review, and replaced by its next run.';
/** The README of a reproducer's folder. `refused` are the files whose paths could not be written there. */
function renderTakeaway(finding, reproducer, review, refused) {
    const page = { review, detail: detail/* FULL */.e };
    const { proof, id } = finding;
    const { head } = review.change;
    const outcomes = proof ? (0,words/* listed */.KE)((0,standing/* outcomesOf */.RK)(proof).map(({ text }) => text)) : '';
    const diff = (0,fix_diff/* fixDiff */.L)(finding);
    const text = (0,words/* paragraphs */.qN)(`# ${(0,markdown_finding/* titleOf */.Gg)(finding)}`, (0,words/* dotted */.Bs)((0,markdown_finding/* labelOf */.Wy)(finding), (0,markup/* placeLink */.aE)(finding, page), head && `at ${(0,markup/* commit */.cd)(head)}`), (0,markup/* labelled */.wW)('Expected', reproducer.expected, page), `It prints ${(0,markup/* code */.aY)(reproducer.failureText)} when the bug shows. ${outcomes ? `It ${outcomes}.` : 'It was not run.'}`, '## Run it', 'From the root of the repository, where `OUT` is the folder that holds `review.json`:', (0,inert.fenced)(`deep-review replay OUT ${id}   # in the sandbox\nsh OUT/reproducers/${id}/run.sh   # with no sandbox`, 'sh'), 'Each adds the files under `files/` for the run, and runs this command. A model wrote both, so read them first.', (0,inert.fenced)(reproducer.command, 'sh'), 'A JavaScript test is kept here with `.txt` after its name, so that your test runner does not collect it.', refused.length > 0 && `Left out, because the path is not allowed here: ${(0,words/* listed */.KE)(refused.map(markup/* code */.aY))}.`, diff && `## The fix (${proof?.fixVerified ? 'verified' : 'not verified'})\n\n${(0,inert.fenced)(diff, 'diff')}`, diff && `\`fix.json\` holds the exact edits${proof?.fixPatch ? ', and `git apply` takes `fix.patch`' : ''}.`, SIGN_OFF);
    return `${text}\n`;
}

;// CONCATENATED MODULE: ./build/adapters/output/reproducers.js






/** Jest and Vitest look inside ignored folders too, and would fail the project's own tests on such a file. */
const COLLECTED_AS_A_TEST = /(\b(test|spec)|\b__tests__\/.*)\.[cm]?[jt]sx?$/;
/** Writes a folder for each finding that has a reproducer, and returns their paths. */
async function writeReproducers(directory, review) {
    await clearReproducers(directory);
    const written = [];
    for (const finding of review.findings) {
        const reproducer = finding.proof?.reproducer;
        if (!reproducer || finding.status === 'dropped' || !core_finding/* Finding */.wI.shape.id.safeParse(finding.id).success)
            continue;
        const folder = (0,external_node_path_.join)(directory, finding.id);
        if (await kindOf(folder))
            continue;
        await (0,promises_.mkdir)(folder, { recursive: true });
        await writeFolder(folder, finding, reproducer, review);
        written.push(folder);
    }
    return written;
}
/** Removes the folders that bear our README, and no others. A link in their place is removed, not followed. */
async function clearReproducers(directory) {
    const kind = await kindOf(directory);
    if (kind === 'symlink')
        await (0,promises_.rm)(directory);
    if (kind !== 'folder')
        return;
    for (const name of await (0,promises_.readdir)(directory)) {
        const readme = await textOf((0,external_node_path_.join)(directory, name, 'README.md'));
        if (readme.trimEnd().endsWith(SIGN_OFF))
            await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { recursive: true });
    }
    if ((await (0,promises_.readdir)(directory)).length === 0)
        await (0,promises_.rmdir)(directory);
}
async function writeFolder(folder, finding, reproducer, review) {
    const written = [];
    const refused = [];
    for (const file of reproducer.files) {
        const outcome = (await writeInside((0,external_node_path_.join)(folder, 'files'), file)) ? written : refused;
        outcome.push(file.path);
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'README.md'), renderTakeaway(finding, reproducer, review, refused));
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'run.sh'), script(written, reproducer.command, review.build), { mode: 0o755 });
    if (reproducer.fix?.length)
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'fix.json'), `${JSON.stringify(reproducer.fix, null, 2)}\n`);
    if (finding.proof?.fixPatch)
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'fix.patch'), finding.proof.fixPatch);
}
/** A path is a model's text, and may come from a stored review. False when it leaves `root` or cannot be a file. */
async function writeInside(root, { path, content }) {
    const segments = external_node_path_.posix.normalize(path).split(/[/\\]/);
    if (segments.some((segment) => /^(\.{0,2}|\.git|[a-z]:)$/i.test(segment)))
        return false;
    const target = (0,external_node_path_.join)(root, ...segments) + (COLLECTED_AS_A_TEST.test(path) ? '.txt' : '');
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        await (0,promises_.writeFile)(target, content, { flag: 'wx' });
        return true;
    }
    catch {
        return false;
    }
}
function script(paths, command, build) {
    return `#!/bin/sh
# Run this from the repository's root. It copies files/ there, runs the reproducer, and removes the copies.
# It uses no sandbox, so read the files and the command first.
here=$(dirname "$0")
set -- ${paths.map((path) => (0,shell/* shellWord */.r)(`./${external_node_path_.posix.normalize(path)}`)).join(' ')}
for path; do
  if [ -e "$path" ] || [ -L "$path" ]; then
    echo "$path is in the way. Move it, then run this again." >&2
    exit 2
  fi
done
trap 'rm -f "$@"' EXIT
trap 'exit 130' INT TERM
for path; do
  from="$here/files/$path"
  [ -e "$from" ] || from="$from.txt"
  mkdir -p "$(dirname "$path")" && cp "$from" "$path" || exit 2
done
${build ? `sh -c ${(0,shell/* shellWord */.r)(build)} || exit 2\n` : ''}sh -c ${(0,shell/* shellWord */.r)(command)}
`;
}

;// CONCATENATED MODULE: ./build/adapters/output/directory.js









const RESULTS = ['review.json', 'review.md', 'review.sarif', 'codequality.json', 'trace.jsonl'];
const OURS = [...RESULTS, 'fix.patch', 'reproducers', 'ledger'];
const SIGNATURE = '# Written by deep-review.';
const REMEDY = 'Set `out` to a new or empty folder that you can write to.';
/** Refuses a folder that cannot take results, before anything is spent. It removes nothing. */
function claimOut(directory) {
    return refusingFaults(directory, async () => {
        await directory_makeFolder(directory);
        await refuseStrangers(directory);
        await ignoreInGit(directory);
    });
}
/** Makes the folder ready. A former run's results go; the ledger and all else stay. */
async function prepareOut(directory) {
    await claimOut(directory);
    await refusingFaults(directory, () => clearResults(directory));
}
async function refusingFaults(directory, work) {
    try {
        await work();
    }
    catch (error) {
        if (error instanceof errors/* SetupError */.w)
            throw error;
        throw new errors/* SetupError */.w(`Results cannot be written to ${directory}: ${(0,errors/* messageOf */.b)(error)}.`, REMEDY, { cause: error });
    }
}
async function writeResults(directory, review, emit) {
    const write = async (name, content) => {
        await writeAtomically((0,external_node_path_.join)(directory, name), content);
        emit({ type: 'output', surface: name, location: (0,external_node_path_.join)(directory, name) });
    };
    await directory_makeFolder(directory);
    await write('review.json', `${JSON.stringify(review, null, 2)}\n`);
    await write('review.md', (0,markdown/* renderMarkdown */.G)(review));
    if (review.fix?.patch)
        await write('fix.patch', review.fix.patch);
    await write('review.sarif', renderSarif(review));
    await write('codequality.json', renderCodeQuality(review));
    for (const location of await writeReproducers((0,external_node_path_.join)(directory, 'reproducers'), review)) {
        emit({ type: 'output', surface: 'reproducer', location });
    }
}
/** The default folder lies in the checkout, where a change could have put a link to anywhere. */
async function directory_makeFolder(directory) {
    if ((await kindOf((0,external_node_path_.resolve)(directory))) === 'symlink') {
        throw new errors/* SetupError */.w(`${directory} is a symbolic link, and results are never written through one.`, REMEDY);
    }
    await (0,promises_.mkdir)(directory, { recursive: true });
    await (0,promises_.access)(directory, external_node_fs_.constants.W_OK);
}
async function refuseStrangers(directory) {
    const present = await Promise.all(RESULTS.map((name) => kindOf((0,external_node_path_.join)(directory, name))));
    const taken = RESULTS.find((_, index) => present[index] && present[index] !== 'symlink');
    if (!taken || (await wasUsedByUs(directory)))
        return;
    throw new errors/* SetupError */.w(`${(0,external_node_path_.join)(directory, taken)} was not written by deep-review, and would be overwritten.`, REMEDY);
}
/** An artifact comes back without its `.gitignore`, and a run that was killed leaves only its trace. */
async function wasUsedByUs(directory) {
    if ((await textOf((0,external_node_path_.join)(directory, '.gitignore'))).startsWith(SIGNATURE))
        return true;
    if (await formerReview(directory))
        return true;
    return /^\{"version":\d+,"time":/.test(await textOf((0,external_node_path_.join)(directory, 'trace.jsonl')));
}
async function formerReview(directory) {
    try {
        const review = JSON.parse(await textOf((0,external_node_path_.join)(directory, 'review.json')));
        return review.version && review.disposition ? review : undefined;
    }
    catch {
        return undefined;
    }
}
/** In a folder that holds other things, only our own names are ignored. An existing file is left as it is. */
async function ignoreInGit(directory) {
    const names = await (0,promises_.readdir)(directory);
    if (names.includes('.gitignore'))
        return;
    const shared = names.some((name) => !OURS.includes(name));
    const patterns = shared ? ['.gitignore', ...OURS].map((name) => `/${name}`) : ['*'];
    await writeAtomically((0,external_node_path_.join)(directory, '.gitignore'), [SIGNATURE, ...patterns, ''].join('\n'));
}
async function clearResults(directory) {
    const patch = (await formerReview(directory))?.fix?.patch;
    if (patch && patch === (await textOf((0,external_node_path_.join)(directory, 'fix.patch'))))
        await (0,promises_.rm)((0,external_node_path_.join)(directory, 'fix.patch'));
    await clearReproducers((0,external_node_path_.join)(directory, 'reproducers'));
    for (const name of RESULTS)
        await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { force: true });
}

;// CONCATENATED MODULE: ./build/adapters/output/trace.js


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

// EXTERNAL MODULE: ./build/wiring/secrets.js
var wiring_secrets = __webpack_require__(74434);
;// CONCATENATED MODULE: ./build/wiring/records.js





function outOf({ given, host, cwd }) {
    return (0,external_node_path_.resolve)(cwd, given.out ?? host.out);
}
/** Without `ledger` nothing is remembered, as when a job ends before any change is known. */
async function openRecords(invocation, secrets, ledger) {
    const { host } = invocation;
    const directory = outOf(invocation);
    await claimOut(directory);
    const warn = (message) => host.warn(secrets.redact(message));
    const book = ledger && (await openLedger(directory, ledger.key, ledger.name, warn));
    const trace = lateTrace(directory, secrets);
    const emit = (event) => {
        trace.emit(event);
        host.progress((0,wiring_secrets/* redacted */.p)(event, secrets));
    };
    return {
        directory,
        emit,
        warn,
        recall: () => book?.recall() ?? { source: 'none', dismissals: [] },
        async store(review) {
            book?.record(review);
            await trace.begin();
            await writeResults(directory, review, emit);
        },
        async close() {
            book?.close();
            await trace.close();
        },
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
    const open = async () => {
        await prepareOut(directory);
        trace = openTrace(directory, (text) => secrets.redact(text));
        for (const event of waiting.splice(0))
            trace.emit(event);
    };
    const begin = () => (beginning ??= open());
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
