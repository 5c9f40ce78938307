export const id = 3155;
export const ids = [3155];
export const modules = {

/***/ 96808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ memoryOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _memory_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81107);


const NO_MEMORY = { source: 'none', dismissals: [] };
/** Memory is our own comment where there is one, and otherwise, outside CI, the ledger. */
async function memoryOf({ host }, resolved, records) {
    const { forge, options } = resolved;
    if (forge && options.comment) {
        const memory = await (0,_memory_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I)(forge, options.name, records.warn, options.selfDismiss);
        return memory.source === 'none' && !memory.shortfall
            ? none('it cannot read its own comment')
            : {
                memory,
                again: memory.shortfall ? undefined : () => (0,_memory_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I)(forge, options.name, () => { }, options.selfDismiss),
            };
    }
    if (host.ci)
        return forge ? keptByAnotherJob(forge, options, records) : { memory: NO_MEMORY };
    if (await bringsLedger(resolved, records))
        return none('the change itself holds a ledger');
    const memory = records.recall();
    return memory.source === 'none' && !memory.shortfall
        ? none('its ledger cannot be opened')
        : { memory, again: async () => records.recall() };
}
function none(cause) {
    return { memory: NO_MEMORY, gap: `This job has no memory of earlier reviews, because ${cause}.` };
}
/**
 * With `comment` off, a later job may still keep the comment, through `publish` or `merge`. Most workflows have no such
 * job, so a token that may not read comments is no news, and an outage is a warning and a gap but fails no job.
 */
async function keptByAnotherJob(forge, { name, selfDismiss }, { warn }) {
    const warnings = [];
    const memory = await (0,_memory_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I)(forge, name, (message) => warnings.push(message), selfDismiss);
    if (memory.source === 'comment' || memory.shortfall)
        for (const message of warnings)
            warn(message);
    if (memory.source === 'comment' && (memory.previous || memory.shortfall))
        return { memory };
    return none(memory.shortfall ? '`comment` is off and the comments could not be read' : '`comment` is off');
}
/** A change could commit a ledger in which its own bugs stand dismissed. */
async function bringsLedger({ repository, target }, records) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(repository.checkout.root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(records.directory, 'ledger')).replaceAll('\\', '/');
    if (directory.startsWith('..'))
        return false;
    return (await repository.repo.list(target.head, directory)).length > 0;
}


/***/ }),

/***/ 33155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readChange: () => (/* binding */ readChange),
  reviewCommand: () => (/* binding */ reviewCommand),
  runReview: () => (/* binding */ runReview),
  servicesOf: () => (/* binding */ servicesOf)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/sandbox/paths.js
var paths = __webpack_require__(40288);
// EXTERNAL MODULE: ./build/sandbox/system.js
var system = __webpack_require__(57575);
// EXTERNAL MODULE: ./build/code/codebase.js
var codebase = __webpack_require__(45926);
;// CONCATENATED MODULE: ./build/code/installed.js





const IN_PACKAGES = /(?:^|\/)(?:node_modules|site-packages|vendor)\/./;
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|rb|php|java|kt|cs|c|h|cc|cpp|hpp|md|rst)$|(?:^|\/)(?:package\.json|METADATA)$/;
const LARGEST_FILE = 2_000_000;
const MOST_FILES = 2000;
function openInstalled(checkout, excluded) {
    const root = (0,paths/* realPath */.Ye)(checkout) ?? checkout;
    const isAllowed = (path) => IN_PACKAGES.test(path) && !path.split('/').some((name) => name === '..' || (0,system/* isSecretName */.eh)(name)) && !excluded(path);
    /** Links are followed, as pnpm's must be, and both ends have to be allowed. */
    function admit(path) {
        const real = isAllowed(path) ? (0,paths/* realPath */.Ye)((0,external_node_path_.join)(root, path)) : undefined;
        if (!real?.startsWith(root + external_node_path_.sep))
            return undefined;
        const inside = (0,external_node_path_.relative)(root, real).replaceAll(external_node_path_.sep, '/');
        const entry = (0,paths/* entryAt */._f)(real);
        const isSource = entry?.isFile() && SOURCE.test(inside) && entry.size <= LARGEST_FILE;
        return isAllowed(inside) && (isSource || entry?.isDirectory()) ? inside : undefined;
    }
    const below = (folder) => (0,paths/* namesIn */.wX)((0,external_node_path_.join)(root, folder))
        .sort()
        .map((name) => external_node_path_.posix.join(folder, name));
    const isFolder = (path) => (0,paths/* entryAt */._f)((0,external_node_path_.join)(root, path))?.isDirectory() ?? false;
    function packageFolders(folder) {
        const environments = below(folder).filter((path) => (0,paths/* entryAt */._f)((0,external_node_path_.join)(root, path, 'pyvenv.cfg')));
        const libraries = environments.flatMap((path) => [...below(`${path}/lib`), `${path}/Lib`]);
        return [
            ...['node_modules', 'node_modules/@types', 'vendor'].map((name) => external_node_path_.posix.join(folder, name)),
            ...libraries.map((path) => `${path}/site-packages`),
        ];
    }
    /** Bundler keeps a gem in a folder that ends in its version. */
    function gems(folder, path) {
        const [name = '', ...rest] = path.split('/');
        const all = below(external_node_path_.posix.join(folder, 'vendor/bundle/ruby')).flatMap((ruby) => below(`${ruby}/gems`));
        return all.filter((gem) => external_node_path_.posix.basename(gem).replace(/-\d.*/, '') === name).map((gem) => external_node_path_.posix.join(gem, ...rest));
    }
    return {
        locate(path, from) {
            const places = (0,codebase/* foldersAbove */.Zv)(from).flatMap((folder) => [
                ...packageFolders(folder).flatMap((packages) => [
                    external_node_path_.posix.join(packages, path),
                    external_node_path_.posix.join(packages, `${path}.py`),
                ]),
                ...gems(folder, path),
            ]);
            for (const place of [path, ...places]) {
                const found = admit(place);
                if (found)
                    return found;
            }
            return undefined;
        },
        read(path) {
            const file = admit(path);
            return file && !isFolder(file) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, file), 'utf8') : undefined;
        },
        list(folder) {
            const [folders, files] = [[folder], []];
            for (const next of folders) {
                if (files.length + folders.length >= MOST_FILES)
                    break;
                for (const path of below(next).filter((it) => !it.endsWith('/node_modules') && admit(it) === it)) {
                    ;
                    (isFolder(path) ? folders : files).push(path);
                }
            }
            return files;
        },
    };
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/git/watching.js
var watching = __webpack_require__(2746);
// EXTERNAL MODULE: ./build/model/access.js
var access = __webpack_require__(96886);
// EXTERNAL MODULE: ./build/options/schema.js + 1 modules
var schema = __webpack_require__(17012);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/review/draft.js
var review_draft = __webpack_require__(96866);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
// EXTERNAL MODULE: ./build/proof/fix-loop.js
var fix_loop = __webpack_require__(99497);
// EXTERNAL MODULE: ./build/proof/runner.js
var proof_runner = __webpack_require__(64419);
// EXTERNAL MODULE: ./build/review/pipeline.js + 4 modules
var pipeline = __webpack_require__(51062);
// EXTERNAL MODULE: ./build/review/pipeline/assemble.js
var assemble = __webpack_require__(89854);
;// CONCATENATED MODULE: ./build/review/pipeline/reuse.js









/** The verdict on a change: none if it is empty, the last one if nothing that bears on it has changed, or a new one. */
async function reviewChange(request, services) {
    const { change, memory } = request;
    const draft = (0,assemble/* draftOf */.bz)(request, services);
    if (change.files.length === 0)
        return (0,decide/* decide */.LD)({ ...draft, gaps: change.gaps, skipped: 'There are no changes to review.' });
    const fingerprint = await fingerprintOf(request, services);
    const { previous } = memory;
    const recalled = { source: memory.source, previousHead: previous?.change.head ?? undefined };
    const same = !memory.afresh && fingerprint && previous?.complete && previous.fingerprint === fingerprint;
    if (same && !(await canProveMore(previous, request, services))) {
        // The facts name other commits, but the same content.
        const sameContent = { ...draft.change, range: (0,review_draft/* rangeOf */.b)(previous) };
        const gaps = [...previous.gaps.filter((gap) => gap !== change_change/* UNCOMMITTED_EDITS */._r), ...change.gaps];
        const reused = { ...previous, change: sameContent, gaps, memory: { ...recalled, reused: true } };
        return (0,decide/* decide */.LD)(reused, [], memory.dismissals);
    }
    const reviewed = await (0,pipeline/* review */.N)(request, services);
    const blocked = reviewed.review.disposition === 'REQUEST_CHANGES';
    const result = services.settings.fix && blocked ? await (0,fix_loop/* fixLoop */.y)(request, reviewed, { ...services, review: pipeline/* review */.N }) : reviewed.review;
    return { ...result, fingerprint, memory: { ...recalled, reused: false } };
}
async function canProveMore({ findings }, request, services) {
    const runner = (0,proof_runner/* createRunner */.j)(request, services);
    const answers = await Promise.all(findings.filter(finding/* isOpen */.nT).map(({ proof }) => runner.hasMoreFor(proof)));
    return answers.includes(true);
}
async function fingerprintOf({ change }, services) {
    const { repo, settings, prompts, reviewers, conditions } = services;
    // What other tools will say cannot be known beforehand, and a stored review may lack its patch.
    if (reviewers.length > 0 || settings.fix)
        return undefined;
    const { head, base, trusted, paths } = change.target;
    const trees = await Promise.all([head, base, trusted].map((revision) => repo.treeId(revision)));
    return (0,identity/* digest */.br)([trees, paths, change.intent?.text, settings, [...prompts.all], conditions]);
}

// EXTERNAL MODULE: ./build/review/settings.js
var settings = __webpack_require__(82948);
// EXTERNAL MODULE: ./build/reviewers/reviewers.js + 8 modules
var reviewers_reviewers = __webpack_require__(30817);
// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets_secrets = __webpack_require__(25754);
// EXTERNAL MODULE: ./build/stages/scope.js + 4 modules
var scope = __webpack_require__(18530);
// EXTERNAL MODULE: ./build/memory/recall.js + 1 modules
var recall = __webpack_require__(45114);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __webpack_require__(20095);
;// CONCATENATED MODULE: ./build/commands/job/aborted.js







const NOT_COMPLETE = 3;
/** The verdict of a review that an error or a cancel ended. Earlier findings stand as they were. */
function abortedReview(draft, error, signal, memory) {
    const shortfall = signal.aborted ? (0,errors/* messageOf */.b)(signal.reason) : `The review broke off: ${(0,errors/* messageOf */.b)(error)}`;
    return (0,decide/* decide */.LD)({ ...draft, shortfalls: [shortfall] }, memory && (0,recall/* remembered */.HK)(memory, (0,review_draft/* rangeOf */.b)(draft)));
}
/**
 * Exit 3 promises review.json and review.md, but an uncaught error or a second Ctrl-C ends the process at once. Should
 * that happen during `work`, an incomplete verdict is written on the way out.
 */
async function withExitReport(directory, draft, work) {
    const write = (code) => {
        if (code !== NOT_COMPLETE)
            return;
        const review = (0,decide/* decide */.LD)({ ...draft, shortfalls: ['The process ended before the review did.'] });
        replaceNow((0,external_node_path_.join)(directory, 'review.json'), `${JSON.stringify(review, null, 2)}\n`);
        replaceNow((0,external_node_path_.join)(directory, 'review.md'), (0,markdown/* renderMarkdown */.G)(review));
    };
    process.once('exit', write);
    try {
        return await work();
    }
    finally {
        process.off('exit', write);
    }
}
/** Exclusive creation follows no symlink. An error thrown from here would change the exit code. */
function replaceNow(path, content) {
    try {
        (0,external_node_fs_.rmSync)(path, { force: true });
        (0,external_node_fs_.writeFileSync)(path, content, { flag: 'wx' });
    }
    catch {
        process.stderr.write(`deep-review: ${path} could not be written.\n`);
    }
}

// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/commands/job/memory.js
var job_memory = __webpack_require__(96808);
// EXTERNAL MODULE: ./build/commands/job/model.js + 11 modules
var job_model = __webpack_require__(35167);
// EXTERNAL MODULE: ./build/commands/job/publishing.js + 1 modules
var publishing = __webpack_require__(10210);
// EXTERNAL MODULE: ./build/commands/job/records.js + 3 modules
var job_records = __webpack_require__(83300);
// EXTERNAL MODULE: ./build/commands/job/sandbox.js
var job_sandbox = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/commands/job/target.js
var target = __webpack_require__(50898);
;// CONCATENATED MODULE: ./build/commands/review.js

























/** One review, from either entry. Returns the exit code, and throws `SetupError` only before anything is spent. */
function reviewCommand(invocation) {
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const secrets = (0,job_invocation/* secretsOf */.F)(invocation);
        const { review, destination } = await reviewJob(invocation, open, secrets).catch((error) => {
            if (error instanceof errors/* SetupError */.w && !invocation.signal.aborted)
                throw error;
            const broken = abortedReview((0,review_draft/* emptyDraft */.x)((0,schema/* resolveOptions */.$i)(invocation.given)), error, invocation.signal);
            invocation.host.warn(secrets.redact(broken.shortfalls.join(' ')));
            return withoutMemory(broken, invocation, secrets);
        });
        return (0,publishing/* publishReview */.YJ)((0,secrets_secrets.redacted)(review, secrets), invocation, destination);
    });
}
async function reviewJob(invocation, open, secrets) {
    const requested = await (0,target/* readRequested */.L)(invocation, open);
    const { job } = requested;
    const given = (0,schema/* resolveOptions */.$i)(invocation.given);
    const hasKey = (0,access/* hasCredentials */.Lk)(given, invocation.env);
    const skipped = job.skip ?? (hasKey ? undefined : job.keyless);
    if (skipped) {
        const review = (0,decide/* decide */.LD)({ ...(0,review_draft/* emptyDraft */.x)(given, undefined, job.pull), skipped, keyless: !job.skip });
        return withoutMemory(review, invocation, secrets, requested);
    }
    const resolved = await (0,target/* resolveTarget */.u)(invocation, requested, await open());
    await (0,publishing/* checkDestination */.br)(invocation, resolved, resolved.options);
    if (!hasKey)
        throw (0,access/* missingCredentials */.nm)(resolved.options, job.keyAdvice);
    return reviewTarget(invocation, resolved, secrets);
}
async function reviewTarget(invocation, resolved, secrets) {
    const { job, forge, target, options, pull } = resolved;
    const records = await (0,job_records/* openRecords */.t)(invocation, secrets, { key: target.key, name: options.name });
    const draft = (0,review_draft/* emptyDraft */.x)(options, target, pull);
    const skipped = reasonToSkip(resolved);
    const review = skipped
        ? (0,decide/* decide */.LD)({ ...draft, skipped })
        : await withExitReport(records.directory, draft, () => runReview(invocation, { resolved, records, secrets }));
    for (const { id, status, dropReason, priority, remarks, proof } of review.findings) {
        records.emit({ type: 'decision', id, status, dropReason, priority, remarks, proof });
    }
    return { review: withShardOptions(review, resolved), destination: { job, forge, options, records } };
}
/** A shard hands the config file's options on to `merge`, but not its own inputs: its gate is often off on purpose. */
function withShardOptions(review, { config: { failOn, comment, inline, maxInline } }) {
    return review.shard ? { ...review, delivery: { failOn, comment, inline, maxInline } } : review;
}
/**
 * A verdict that knows nothing of earlier reviews, and so enters neither the ledger nor the comment. It may set the
 * commit status, which tells a branch rule that a review is owed.
 */
async function withoutMemory(review, invocation, secrets, at) {
    const options = { ...(0,schema/* resolveOptions */.$i)(invocation.given), comment: false, inline: 'off' };
    return { review, destination: { ...at, options, records: await (0,job_records/* openRecords */.t)(invocation, secrets) } };
}
function reasonToSkip({ pull, options }) {
    if (pull?.draft && options.skipDrafts)
        return 'This is a draft, and `skip-drafts` is on. Mark it ready to get a review.';
    const label = pull?.labels.find((each) => each.toLowerCase() === options.skipLabel?.toLowerCase());
    return label && `It carries the label "${label}", which \`skip-label\` names. Remove it to get a review.`;
}
/** Runs the review. If it throws, returns an incomplete review that still holds the earlier blockers. */
async function runReview(invocation, parts) {
    const { resolved, records } = parts;
    const { target, options, pull } = resolved;
    const sandbox = (0,job_sandbox/* lazySandbox */.o)(invocation, resolved);
    const [recalled, services] = await Promise.all([
        (0,job_memory/* memoryOf */.z)(invocation, resolved, records),
        servicesOf(invocation, parts, sandbox),
    ]);
    const memory = { ...recalled.memory, afresh: parts.afresh };
    const { agent, signal } = services;
    const known = { memory, recallAgain: recalled.again, pull, wantsRuns: sandbox.wanted };
    const review = await readChange(resolved, recalled, services)
        .then((change) => reviewChange({ change, ...known }, services))
        .catch((error) => {
        if (error instanceof errors/* SetupError */.w && agent.usage().outputTokens === 0)
            throw error;
        return abortedReview((0,review_draft/* emptyDraft */.x)(options, target, pull), error, signal, memory);
    })
        .finally(() => sandbox.close());
    const strays = memory.dismissals.filter(({ id, reopens }) => !reopens && !review.findings.some((finding) => finding.id === id));
    for (const { id } of strays)
        records.warn(`A comment dismisses ${id}, but no finding of this review has that id.`);
    const gaps = [...review.gaps, ...agent.fallbacks()];
    return { ...review, gaps, usage: agent.usage(), durationMs: Math.round(performance.now()) };
}
async function servicesOf(invocation, parts, sandbox, also) {
    const { env, cwd, root } = invocation;
    const { resolved, records, secrets } = parts;
    const { options } = resolved;
    const { checkout } = resolved.repository;
    const repo = (0,watching/* watched */.V)(resolved.repository.repo, (text) => secrets.learn(text));
    const [manifest, model, reviewers] = await Promise.all([
        (0,promises_.readFile)((0,external_node_path_.join)(root, 'package.json'), 'utf8'),
        (0,job_model/* modelOf */.DM)(invocation, options),
        (0,reviewers_reviewers/* openReviewers */.N)(barsReviewers(resolved) ? { ...options, reviewers: [] } : options, { checkout, cwd, env }),
    ]);
    const { emit, warn } = records;
    const prompts = (0,agent_prompts/* loadPrompts */.y)((0,external_node_path_.join)(root, 'prompts'));
    const installed = openInstalled(checkout.root, (0,globs/* pathMatcher */.k)(options.exclude));
    const shared = { repo, installed, secrets, prompts, emit, warn, signal: (0,job_model/* deadlineOf */.G0)(invocation, options) };
    return {
        ...shared,
        settings: (0,settings/* settingsOf */.f)(options),
        agent: (0,job_model/* agentOf */.jk)(model, options, shared, also),
        reviewers,
        sandbox: sandbox.open,
        limits: (0,job_model/* limitsOf */.Af)(options),
        conditions: [manifest, options.provider, options.sandbox, sandbox.wanted],
    };
}
async function readChange(resolved, { gap }, services) {
    const { target, options, pull, stated } = resolved;
    const change = await (0,scope/* scope */.z)(target, { stated, pull }, services);
    const { label, head, base } = target;
    const size = { files: change.files.length, lines: (0,change_change/* countChangedLines */.VB)(change.files) };
    services.emit({ type: 'run', status: 'started', label, head, base, ...size });
    const barred = barsReviewers(resolved) ? options.reviewers : [];
    const notRun = barred.map((name) => `${name} did not run: it is not confined, and the code is a fork's.`);
    return { ...change, gaps: [...change.gaps, ...notRun, ...(gap ? [gap] : [])] };
}
function barsReviewers({ untrusted, options }) {
    return untrusted && !options.runUntrusted;
}


/***/ }),

/***/ 78396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ READS_AT_ONCE)
/* harmony export */ });
/** Reads that are asked for together share one call to git, and are all in memory at once. */
const READS_AT_ONCE = 16;


/***/ }),

/***/ 2746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ watched)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70370);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78396);


/** A line with such a word may be the middle of a private key, which only its whole file gives away. */
const KEY_LINE = /(?=[A-Za-z+/]{0,39}\d)[A-Za-z\d+/]{20}/;
/** A repository that shows `see` each file from which it gives out text, once, before the reader has that text. */
function watched(repo, see) {
    const seen = new Set();
    const read = async (revision, path) => {
        const text = await repo.read(revision, path);
        const key = `${revision}:${path}`;
        if (text !== undefined && !seen.has(key))
            see(text);
        seen.add(key);
        return text;
    };
    const grep = async (revision, search) => {
        const found = await repo.grep(revision, search);
        const hits = found.ok ? found.value.hits : [];
        const paths = new Set(hits.filter(({ text }) => KEY_LINE.test(text)).map(({ path }) => path));
        const unseen = [...paths].filter((path) => !seen.has(`${revision}:${path}`));
        await (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(_port_js__WEBPACK_IMPORTED_MODULE_1__/* .READS_AT_ONCE */ ._).map(unseen, (path) => read(revision, path).then(() => { }));
        if (hits.length > 0)
            see(hits.map(({ text }) => text).join('\n'));
        return found;
    };
    return { ...repo, read, grep };
}


/***/ }),

/***/ 99497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ fixLoop)
/* harmony export */ });
/* harmony import */ var _agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40273);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49455);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25754);
/* harmony import */ var _stages_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18530);
/* harmony import */ var _stages_stage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48856);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92420);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1661);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64419);









const MAX_ROUNDS = 3;
/**
 * A builder mends the blockers on a scratch snapshot, which is tested and reviewed again, until it is clean or there is
 * no progress. The verdict still describes the real head: all that the loop adds to it is `fix`.
 */
async function fixLoop(request, first, services) {
    const tasks = [];
    const fix = await mend({ ...first, change: request.change }, request, tasks, services).catch(brokenOff);
    return { ...first.review, tasks: [...first.review.tasks, ...tasks], fix };
}
function brokenOff(error) {
    const decision = `The fix loop broke off: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`;
    return { outcome: 'escalated', rounds: [], decision, patch: '', regressionTests: [] };
}
/** Plays the rounds, and adds each builder's conversation to `tasks`. */
async function mend(first, request, tasks, services) {
    let state = first;
    const rounds = [];
    while (rounds.length < MAX_ROUNDS && mendable(state.review).length > 0 && !rounds.at(-1)?.rejected) {
        const played = await playRound(rounds.length + 1, state, request, services);
        rounds.push(played.round);
        tasks.push(played.task);
        state = played.next ?? state;
    }
    const { repo, secrets } = services;
    const { head } = request.change.target;
    const mended = state.change.target.head;
    const tests = await regressionTests(state, rounds, services);
    const patch = mended === head ? '' : await repo.patch(head, await repo.derive(mended, tests));
    const open = openMatters(state.review, rounds);
    if ((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__.redactedPatch)(patch, secrets) !== patch)
        open.push('The patch passes near a secret, which is redacted in it: apply that part by hand.');
    return {
        outcome: open.length === 0 ? 'fixed' : 'escalated',
        rounds,
        decision: open.join(' ') || undefined,
        patch,
        regressionTests: tests.map(({ path }) => ({ path })),
    };
}
async function playRound(number, state, request, services) {
    const before = mendable(state.review).map(({ id }) => id);
    const { task, explanation, patched } = await build(number, state, services);
    const round = { round: number, explanation, mended: [], remaining: before, tests: 'not-run' };
    if (!patched.ok)
        return { task, round: { ...round, rejected: patched.error } };
    const { revision, tests, broke } = patched.value;
    if (broke)
        return { task, round: { ...round, tests, rejected: 'The edits break the tests.' } };
    const next = await reviewAgain(revision, state, request, services);
    const remaining = blockers(next.review).map(({ id }) => id);
    const mended = next.review.findings.filter((each) => before.includes(each.id) && each.status === 'fixed');
    const isSilenced = (each) => ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLapsed */ .WA)(each) && !state.review.findings.some((it) => it.id === each.id && (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLapsed */ .WA)(it))) ||
        (mended.includes(each) && each.closedBy === 'removal');
    if (next.review.findings.some(isSilenced)) {
        return { task, round: { ...round, tests, rejected: 'The edits keep a reproducer from running.' } };
    }
    if (mended.length === 0)
        return { task, round: { ...round, tests, rejected: 'The edits fixed no blocker.' } };
    return { task, round: { ...round, tests, mended: mended.map(({ id }) => id), remaining }, next };
}
async function build(number, { change, review, plan }, services) {
    const name = `fix:${number}`;
    const findings = mendable(review);
    const runner = (0,_runner_js__WEBPACK_IMPORTED_MODULE_8__/* .createRunner */ .j)({ change, wantsRuns: true }, services);
    const attempts = new Map();
    const attempt = async (edits) => {
        const key = JSON.stringify(edits);
        const result = attempts.get(key) ?? (await patchAndTest(edits, change, runner, services));
        attempts.set(key, result);
        return result;
    };
    const briefs = findings.map(({ proof, ...finding }) => ({
        ...(0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_5__/* .briefOf */ .Gb)(finding),
        reproducer: proof?.reproducer && { ...proof.reproducer, fix: undefined },
        verifiedFix: proof?.fixVerified ? proof.reproducer?.fix : undefined,
    }));
    const outcome = await services.agent.run({
        name,
        context: findings[0] ? (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_5__/* .contextOf */ .Vm)(findings[0], { plan }) : plan.contextFor(),
        text: services.prompts.render('fix', {
            findings: (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('findings', briefs),
            sandbox: await runner.inventory(),
        }),
        submit: 'submit_fix',
        target: change.target,
        run: runner.session().prove,
        explore: runner.session().explore,
        async object({ edits }) {
            if (edits.length === 0)
                return undefined;
            const result = await attempt(edits);
            return result.ok ? result.value.broke && (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('failing-tests', result.value.broke) : result.error;
        },
        mends: 2,
        maxTurns: 12,
    });
    const task = (0,_stages_stage_js__WEBPACK_IMPORTED_MODULE_5__/* .recordOf */ .zv)(name, outcome);
    if (!outcome.ok)
        return { task, explanation: '', patched: outcome };
    const { explanation, edits } = outcome.value;
    return {
        task,
        explanation,
        patched: edits.length > 0 ? await attempt(edits) : { ok: false, error: 'The builder made no edit.' },
    };
}
/** The last review is the new one's memory, so the stored reproducers decide what was mended. */
async function reviewAgain(head, state, request, services) {
    const memory = { source: 'none', previous: state.review, dismissals: request.memory.dismissals };
    const target = { ...state.change.target, head, headCommit: null };
    const change = await (0,_stages_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .scope */ .z)(target, { stated: state.change.intent }, services);
    return {
        change,
        ...(await services.review({ ...request, change, memory, recallAgain: undefined }, { ...services, reviewers: [] })),
    };
}
function blockers({ findings }) {
    return findings.filter((finding) => finding.status === 'blocking');
}
/** No edit takes a secret back out of git's history. */
function mendable(review) {
    return blockers(review).filter((finding) => !finding.secret);
}
async function regressionTests({ review, change }, rounds, { repo, warn }) {
    const mended = new Set(rounds.flatMap((round) => round.mended));
    const tracked = new Set((await repo.list(change.target.head)).map(({ path }) => path));
    const kept = new Map();
    for (const { id, closedBy, proof } of review.findings) {
        if (!mended.has(id) || closedBy !== 'reproducer')
            continue;
        const files = proof?.reproducer?.files.filter(({ path }) => !tracked.has(path)) ?? [];
        const clash = files.find(({ path, content }) => (kept.get(path)?.content ?? content) !== content);
        if (clash)
            warn(`fix.patch leaves out the reproducer of ${id}, since another is named ${clash.path} too.`);
        else
            for (const file of files)
                kept.set(file.path, file);
    }
    return [...kept.values()];
}
/** What a person must decide. Nothing, if the last snapshot is clean. */
function openMatters(review, rounds) {
    const last = rounds.at(-1);
    const matters = blockers(review).map(({ id, title, secret }) => secret ? `Revoke the secret of ${id}.` : `Decide how to fix ${id} (${title}), or dismiss it.`);
    if (last?.rejected)
        matters.push(`Round ${last.round} was thrown away: ${last.rejected} ${last.explanation}`.trim());
    const kept = rounds.findLast((round) => !round.rejected);
    if (kept?.tests === 'fail')
        matters.push('The tests fail with the patch and without it, so they cannot vouch for it.');
    if (kept && !review.complete)
        matters.push(`The patch was not reviewed in full: ${review.shortfalls.join(' ')}`);
    return matters;
}
async function patchAndTest(edits, change, runner, { repo, settings }) {
    const repaired = await (0,_repair_js__WEBPACK_IMPORTED_MODULE_6__/* .repair */ .I)(edits, { change, repo });
    if (!repaired.ok)
        return repaired;
    const { files } = repaired.value;
    const revision = await repo.derive(change.target.head, files);
    const context = await runner.open();
    if (!settings.testCommand || !context.ok)
        return { ok: true, value: { revision, tests: 'not-run' } };
    const tests = { reproducer: { files: [], command: settings.testCommand, failureText: '', expected: '' } };
    const { run } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .runAt */ .D)('fixed', tests, context.value, files);
    if (run.result === 'pass')
        return { ok: true, value: { revision, tests: 'pass' } };
    const unpatched = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .runAt */ .D)('head', tests, context.value);
    return {
        ok: true,
        value: { revision, tests: 'fail', broke: unpatched.run.result === 'pass' ? run.output : undefined },
    };
}


/***/ }),

/***/ 64419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ createRunner)
/* harmony export */ });
/* harmony import */ var _agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40273);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34709);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);
/* harmony import */ var _finding_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2894);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1661);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79505);






function createRunner({ change, wantsRuns }, services) {
    let opening;
    const open = () => (opening ??= openRunContext(change, services).catch((error) => ({
        ok: false,
        error: `The sandbox could not be prepared: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`,
    })));
    const inventory = async () => {
        const result = await open();
        const { build, testCommand, env, runTimeout } = services.settings;
        return services.prompts.render('sandbox', {
            inventory: result.ok ? result.value.survey.inventory : result.error,
            build: build ?? 'none',
            tests: testCommand ?? 'not given',
            variables: Object.keys(env).join(', ') || 'none',
            seconds: String(runTimeout),
        });
    };
    const equipment = async () => (0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(await inventory()).slice(0, 16);
    const box = async () => {
        const result = change.target.fragment ? undefined : await services.sandbox().catch(() => undefined);
        return result?.ok ? result.value : undefined;
    };
    return {
        canRun: async () => (await box()) !== undefined,
        prepare: () => void box().then((opened) => opened?.prepare(change.target.head)),
        open,
        inventory,
        equipment,
        hasMoreFor: async (proof) => proof?.triedWith !== undefined && proof.triedWith !== (await equipment()),
        untried: (reason) => ({ ...(0,_table_js__WEBPACK_IMPORTED_MODULE_5__/* .notRun */ .nE)(reason), obstacle: wantsRuns && !change.target.fragment ? reason : undefined }),
        session: (finding) => createSession(open, finding),
        async used() {
            const result = await opening;
            return result?.ok
                ? { level: result.value.box.level, caveats: result.value.survey.caveats }
                : { level: 'none', caveats: [] };
        },
    };
}
async function openRunContext(change, services) {
    if (change.target.fragment)
        return { ok: false, error: 'The patch does not apply to the repository, so it cannot run.' };
    const box = await services.sandbox();
    if (!box.ok)
        return box;
    return { ok: true, value: { ...services, change, box: box.value, survey: await survey(box.value, change, services) } };
}
const SET_UP = 'set-up (dependencies and build)';
const NOTICEABLE_MS = 5000;
/** A survey first makes the project ready, which can take minutes. If it is slow, it shows as progress. */
async function survey(box, { target }, { emit }) {
    let shown = false;
    const timer = setTimeout(() => {
        shown = true;
        emit({ type: 'task', name: SET_UP, status: 'started' });
    }, NOTICEABLE_MS);
    try {
        return await box.survey(target);
    }
    finally {
        clearTimeout(timer);
        if (shown)
            emit({ type: 'task', name: SET_UP, status: 'done' });
    }
}
function createSession(open, finding) {
    const proofs = [];
    let worked = false;
    const tool = (run) => async (reproducer, signal) => {
        const context = await open();
        if (!context.ok)
            return context;
        const refused = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .refusal */ .x5)(reproducer, context.value);
        if (refused)
            return { ok: false, error: refused };
        return { ok: true, value: (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('run', await run(reproducer, { ...context.value, signal })) };
    };
    return {
        proofs,
        anyWorked: () => worked,
        async explore({ command, side = 'head' }, signal) {
            const context = await open();
            if (!context.ok)
                return context;
            const { box, change, settings, secrets } = context.value;
            const request = { files: [], command, timeoutMs: settings.runTimeout * 1000, signal };
            const { exitCode, detail, output } = await box.run({ ...request, revision: (0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .revisionOf */ .DT)(change.target, side) });
            return { ok: true, value: (0,_agent_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonBlock */ .G)('output', { exitCode, detail, output: secrets.redact(output) }) };
        },
        prove: tool(async (reproducer, context) => {
            const proof = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runProof */ .Ih)({ reproducer, finding }, context);
            proofs.push(proof);
            const runs = proof.runs.filter((run, index) => index !== 1 || run.result !== proof.runs[0]?.result);
            return { ...proof, reproducer: undefined, runs };
        }),
        use: tool(async (reproducer, context) => {
            const { run } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runAt */ .D)('head', { reproducer }, context);
            worked ||= run.result !== 'error';
            return run;
        }),
    };
}


/***/ }),

/***/ 73508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ emitCandidate)
/* harmony export */ });
/* harmony import */ var _finding_assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35902);
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95133);


/** Tells of a claim as it stands before any stage has weighed it. */
function emitCandidate(emit, task, raised) {
    for (const finding of (0,_finding_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .assess */ .n)((0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .stamped */ .py)([raised], { run: 0, at: '' }), ''))
        emit({ type: 'candidate', task, finding });
    return raised;
}


/***/ }),

/***/ 51062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ review),
  G: () => (/* binding */ settle)
});

// EXTERNAL MODULE: ./build/memory/recall.js + 1 modules
var recall = __webpack_require__(45114);
// EXTERNAL MODULE: ./build/finding/assess.js + 1 modules
var assess = __webpack_require__(35902);
// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
// EXTERNAL MODULE: ./build/finding/proof.js
var finding_proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/finding/quote.js
var quote = __webpack_require__(35526);
// EXTERNAL MODULE: ./build/stages/rulings.js
var rulings = __webpack_require__(2472);
;// CONCATENATED MODULE: ./build/memory/repeats.js








const REPEATS = { by: 'memory', text: 'It repeats a finding on the same code.' };
/**
 * A candidate on the same code as an earlier finding is taken for that finding again, however it is worded. Each lens
 * can repeat it once: a second claim of the same lens there is a second bug.
 */
function foldRepeats(findings, stage) {
    const isFresh = (finding) => !finding.secret && (0,facts/* factsOf */.xS)(finding, 'raised')[0]?.run === stage.stamp.run;
    const standsHere = (finding) => finding.secret
        ? !finding.onlyIn
        : (0,facts/* factsOf */.xS)(finding, 'recalled').some(({ run, place }) => run === stage.stamp.run && place);
    const earlier = findings.filter((finding) => standsHere(finding) && finding.status !== 'fixed');
    const repeated = new Set();
    const observed = findings
        .filter((finding) => isFresh(finding) && (0,finding_finding/* isOpen */.nT)(finding))
        .flatMap((finding) => {
        const pairing = ({ id }) => [id, ...finding.lenses].join(' ');
        const matches = earlier.filter((each) => !repeated.has(pairing(each)) && mayRepeat(finding, each));
        const original = matches.find(({ title }) => title === finding.title) ?? matches[0];
        if (!original)
            return [];
        repeated.add(pairing(original));
        const renewed = outweighs(finding, original) ? (0,facts/* factsOf */.xS)(finding, 'raised') : [];
        return [
            // A claim that takes over the id brings its own severity, which the judge may lower.
            ...(0,rulings/* asRepeat */.a5)(finding, original, renewed.length > 0),
            { id: finding.id, type: 'noted', remark: REPEATS },
            ...renewed.map(({ type, lens, claim }) => ({ id: original.id, type, lens, claim })),
        ];
    });
    return { observed };
}
/**
 * No judge compares the parts that it split off with the other findings. A part repeats one that says the same on its
 * lines. A serious part repeats any serious finding there but its own bundle's, and is tried if that does not block.
 */
function foldParts(judged, grounded, findings, { stamp }) {
    const ids = grounded.observed?.filter(({ type }) => type === 'raised').map(({ id }) => id) ?? [];
    const bundles = new Map(ids.map((id, index) => [id, judged.raised?.[index]?.bundle]));
    const bundleOf = (finding) => bundles.get(finding.id) ?? (0,assess/* originalOf */.z)(finding, stamp.at) ?? finding.id;
    const others = findings.filter((each) => !bundles.has(each.id) && ((0,finding_finding/* isOpen */.nT)(each) || each.status === 'dismissed'));
    const observed = [];
    for (const part of findings.filter((each) => bundles.has(each.id) && (0,finding_finding/* isOpen */.nT)(each))) {
        const near = others.filter((other) => mayRepeat(part, other));
        const same = near.find((other) => (0,identity/* isSameClaim */.VG)(part, other));
        const isRival = (other) => (0,claim/* isSerious */.$7)(other.severity) && bundleOf(other) !== bundleOf(part);
        const twin = same ?? ((0,claim/* isSerious */.$7)(part.severity) ? near.find(isRival) : undefined);
        if (!twin)
            others.push(part);
        else
            observed.push(...(0,rulings/* asRepeat */.a5)(part, twin, !same), { id: part.id, type: 'noted', remark: REPEATS });
    }
    return { observed };
}
function mayRepeat(finding, earlier) {
    if (earlier.secret && finding.category !== 'security')
        return false;
    // Whoever may dismiss a small matter has not thereby answered a serious one.
    if (earlier.status === 'dismissed' && (0,claim/* isSerious */.$7)(finding.severity) && !(0,claim/* isSerious */.$7)(earlier.severity))
        return false;
    return (0,quote/* onSameLines */.dk)(finding, earlier);
}
/** What was decided about older code must not swallow a serious claim: that takes over the id, and is judged afresh. */
function outweighs(finding, earlier) {
    if (!(0,claim/* isSerious */.$7)(finding.severity) || !(0,finding_finding/* isOpen */.nT)(earlier) || earlier.status === 'blocking')
        return false;
    return !(0,claim/* isSerious */.$7)(earlier.severity) || (earlier.proof !== undefined && !(0,finding_proof/* hasShownBug */.M4)(earlier.proof));
}

// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/stages/citations.js
var citations = __webpack_require__(28008);
// EXTERNAL MODULE: ./build/stages/stage.js
var stages_stage = __webpack_require__(48856);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/proof/arbiter.js









const BATCH_SIZE = 10;
const OUTPUT_SHOWN = 3000;
/** The arbiter reads each new proof. It cannot drop a reproduced finding, but it can turn one into a question. */
async function audit(findings, stage) {
    const isNew = (finding) => finding.proof?.status === 'reproduced' &&
        !(0,facts/* factsOf */.xS)(finding, 'audited', 'blocked').some(({ test }) => test === testBehind(finding));
    const proved = findings.filter((finding) => (0,finding_finding/* isOpen */.nT)(finding) && finding.proof?.reproducer && isNew(finding));
    const steps = await Promise.all((0,stages_stage/* inBatches */.oq)(proved, BATCH_SIZE, stage).map((batch) => auditBatch(batch, stage)));
    return {
        observed: steps.flatMap((step) => step.observed ?? []),
        tasks: steps.flatMap((step) => step.tasks ?? []),
        syntheses: steps.flatMap((step) => step.syntheses ?? []),
    };
}
function testBehind({ proof }) {
    return proof?.reproducer && (0,finding_proof/* testOf */.kT)(proof.reproducer);
}
async function auditBatch({ context, findings }, stage) {
    const proofs = findings.map((finding) => ({
        ...(0,stages_stage/* briefOf */.Gb)(finding),
        origin: finding.proof?.origin,
        reproducer: finding.proof?.reproducer,
        runs: finding.proof?.runs.toSpliced(1, 1).map((run) => ({ ...run, output: run.output.slice(0, OUTPUT_SHOWN) })),
    }));
    const outcome = await (0,stages_stage/* runWithRetry */.Mn)({
        name: 'arbiter',
        context,
        text: stage.prompts.render('arbiter', { findings: (0,agent_prompts/* jsonBlock */.G)('findings', proofs) }),
        submit: 'submit_audit',
        target: stage.change.target,
        object: ({ doubts }) => objection(doubts, findings, stage),
        maxTurns: 6,
    }, stage);
    const tasks = [(0,stages_stage/* recordOf */.zv)('arbiter', outcome)];
    const observed = findings.map(async (finding) => {
        const audited = { id: finding.id, type: 'audited', test: testBehind(finding) };
        if (!outcome.ok)
            return audited;
        const doubt = outcome.value.doubts.find(({ id }) => id === finding.id);
        const support = doubt && (await supportOf(doubt, findings, stage));
        const partial = outcome.value.partialFixes?.find(({ id }) => id === finding.id);
        if (!doubt || !support?.ok) {
            const remark = partial && { by: 'arbiter', text: `The tested fix covers only part of this. ${partial.reason}` };
            return { ...audited, doubted: false, partialFix: partial && true, remark };
        }
        return { ...audited, doubted: true, remark: { by: 'arbiter', text: doubt.reason, citation: support.value } };
    });
    return { observed: await Promise.all(observed), tasks, syntheses: (0,words/* present */.Eb)([outcome.ok && outcome.value.synthesis]) };
}
async function objection(doubts, findings, stage) {
    const checks = await Promise.all(doubts.map(async (doubt) => ({ id: doubt.id, support: await supportOf(doubt, findings, stage) })));
    const faults = checks.flatMap(({ id, support }) => (support.ok ? [] : [`- ${id}: ${support.error}`]));
    return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') });
}
/** A doubt may quote nothing, unless it says that the change was intended: anyone can write that in a description. */
async function supportOf(doubt, findings, stage) {
    const citation = await (0,citations/* confirm */.lJ)(doubt.counter, stage);
    if (doubt.counter && !citation)
        return { ok: false, error: (0,citations/* notFound */.mX)(doubt.counter) };
    const intended = doubt.ground
        ? doubt.ground === 'intended'
        : /inten[dt]|deliberate|on purpose|by design/i.test(doubt.reason);
    if (!intended)
        return { ok: true, value: citation };
    if (!citation || !(0,change_change/* changedFile */.Ne)(stage.change, citation.file)) {
        return {
            ok: false,
            error: "An intended change needs a `counter` that quotes the change's own code, tests or docs.",
        };
    }
    if (findings.some((finding) => finding.id === doubt.id && (0,quote/* sameCode */.om)(finding, citation))) {
        return { ok: false, error: 'The faulty line itself does not show that its effect was intended.' };
    }
    return { ok: true, value: citation };
}

// EXTERNAL MODULE: ./build/proof/prover.js
var prover = __webpack_require__(49441);
// EXTERNAL MODULE: ./build/proof/repair.js
var repair = __webpack_require__(92420);
// EXTERNAL MODULE: ./build/proof/runner.js
var proof_runner = __webpack_require__(64419);
// EXTERNAL MODULE: ./build/stages/ground.js
var ground = __webpack_require__(11199);
;// CONCATENATED MODULE: ./build/stages/find.js





const READING_TURNS = 8;
const RUNNING_TURNS = 12;
/** With fewer conversations the change is tiny, and with fewer findings it is close to sound. */
const FEWEST_FOR_A_SWEEP = 5;
const LONGEST_ORDER = 120;
const SWEEP = { name: 'sweep', prompt: '', category: 'bug', votes: false, runs: false };
/** Holds the plan's conversations side by side, each blind to the others, and then sweeps for what they missed. */
async function find(runner, stage) {
    const held = await Promise.all(stage.plan.conversations.map((tasks) => converse(tasks, runner, stage)));
    const sweeps = sweepsAfter(held.flat().flatMap((each) => each.raised), stage);
    const all = [...held, ...(await Promise.all(sweeps.map((task) => converse([task], runner, stage))))].flat();
    return {
        raised: all.flatMap((each) => each.raised),
        tasks: all.flatMap((each) => each.tasks),
        votes: all.flatMap((each) => each.votes),
        gaps: all.flatMap((each) => each.gaps),
    };
}
/** A panel that has found something in a shard has usually missed something too. One more reader sees its list. */
function sweepsAfter(raised, { plan, prompts, settings }) {
    if (settings.lenses.some((name) => !/^[+-]/.test(name)))
        return [];
    const shards = [...new Map(plan.conversations.flat().map((task) => [task.context, task])).values()];
    return shards.flatMap(({ context, paths }, index) => {
        const own = raised
            .map(({ candidate }) => candidate)
            .filter(({ file, causedBy }) => paths.includes(causedBy?.file ?? file));
        const readers = plan.conversations.filter((tasks) => tasks[0]?.context === context);
        if (Math.min(own.length, readers.length) < FEWEST_FOR_A_SWEEP)
            return [];
        const text = prompts.render('tasks/sweep', {
            raised: (0,agent_prompts/* jsonBlock */.G)('raised', own.map(({ file, line, title }) => `${file}:${line} ${title}`)),
        });
        return [
            { name: shards.length > 1 ? `lens:sweep#${index + 1}` : 'lens:sweep', lenses: [SWEEP], context, text, paths },
        ];
    });
}
/** A lens may leave a fault to another only if that one reads the same files. */
function panelText(task, { plan, prompts }) {
    const beside = plan.conversations.flat().filter(({ context }) => context === task.context);
    const others = new Set(beside.flatMap(({ lenses }) => lenses).filter((lens) => !task.lenses.includes(lens)));
    const orders = [...others].map(({ name, prompt }) => `- ${name}: ${(0,words/* clipped */.cz)(prompt.split(/(?<=\.)\s|\n/)[0] ?? '', LONGEST_ORDER)}`);
    return task.lenses.includes(SWEEP) ? '' : prompts.render('tasks/panel', { others: orders.join('\n') || '(none)' });
}
async function converse(tasks, runner, stage) {
    const found = [];
    let after;
    for (const task of tasks) {
        const runs = task.lenses.some((lens) => lens.runs);
        const session = runs ? runner.session() : undefined;
        const outcome = await (0,stages_stage/* runWithRetry */.Mn)({
            name: task.name,
            context: task.context,
            text: (0,words/* paragraphs */.qN)(task.text, panelText(task, stage), runs && (await runner.inventory())),
            submit: 'submit_findings',
            target: stage.change.target,
            run: session?.use,
            explore: session?.explore,
            object: ({ findings }) => (0,ground/* objections */.P)(findings, stage),
            maxTurns: runs ? RUNNING_TURNS : READING_TURNS,
            after,
        }, stage);
        if (!outcome.ok) {
            found.push({ raised: [], tasks: [(0,stages_stage/* recordOf */.zv)(task.name, outcome)], votes: [], gaps: [] });
            continue;
        }
        after = outcome.conversation;
        if (outcome.value.findings.some(({ kind, severity }) => kind !== 'question' && ['critical', 'high'].includes(severity)))
            runner.prepare();
        const { checked, votes = [] } = outcome.value;
        const unstarted = session && (!session.anyWorked() || /^could not start/i.test(checked));
        found.push({
            raised: candidatesOf(outcome).map((candidate) => attribute(candidate, task)),
            tasks: [{ ...(0,stages_stage/* recordOf */.zv)(task.name, outcome), checked }],
            votes: votes.flatMap((vote) => count(vote, task, stage.settings.criticWeights)),
            gaps: unstarted ? [`The running product was not tried in full. The lens says: ${checked}`] : [],
        });
    }
    return found;
}
/** The last submission, and whatever an earlier one held that was neither repeated nor mended. */
function candidatesOf({ value, earlier }) {
    const titles = new Set(value.findings.map(({ title }) => title));
    const left = earlier.flatMap(({ findings }) => findings).filter(({ title }) => !titles.has(title));
    return [...value.findings, ...left];
}
function attribute(candidate, task) {
    const lens = lensOf(candidate.lens, task);
    const { severity } = candidate;
    const ceiling = lens?.ceiling ?? severity;
    return {
        task: task.name,
        lens: lens?.name ?? task.lenses[0]?.name ?? task.name,
        candidate: {
            ...candidate,
            category: candidate.category ?? lens?.category ?? 'bug',
            severity: claim/* SEVERITIES */.oC.indexOf(severity) < claim/* SEVERITIES */.oC.indexOf(ceiling) ? ceiling : severity,
        },
    };
}
/** In a task of several lenses, an unsigned finding is nobody's, so that no lens's ceiling can lower it by chance. */
function lensOf(name, { lenses }) {
    return lenses.length === 1 ? lenses[0] : lenses.find((lens) => lens.name === name);
}
function count(vote, task, weights) {
    const lens = lensOf(vote.lens, task);
    if (!lens?.votes)
        return [];
    const score = vote.grades && weightedMean(vote.grades, weights);
    return [{ ...vote, lens: lens.name, concerns: vote.concerns?.slice(0, 3), score }];
}
function weightedMean(grades, weights) {
    const names = Object.keys(weights);
    const sum = (term) => names.reduce((total, name) => total + term(name), 0);
    return Math.round((10 * sum((name) => grades[name] * weights[name])) / sum((name) => weights[name])) / 10;
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
;// CONCATENATED MODULE: ./build/stages/import.js







const MAX_PROSE = 60_000;
/** Turns what other tools say into candidates. A tool that fails is a stated gap and no more. */
async function importFindings(stage) {
    const attempt = (reviewer) => importFrom(reviewer, stage).catch((error) => ({
        name: reviewer.name,
        raised: [],
        error: (0,errors/* messageOf */.b)(error),
    }));
    const reports = await Promise.all(stage.reviewers.map(attempt));
    return {
        raised: reports.flatMap((each) => each.raised),
        tasks: reports.flatMap((each) => each.task ?? []),
        reviewers: reports.map(({ name, raised, error }) => ({ name, findings: raised.length, error })),
        gaps: reports.flatMap(({ name, error }) => error ? [`The outside reviewer ${name} was not heard in full: ${error}`] : []),
    };
}
async function importFrom(reviewer, stage) {
    const { name } = reviewer;
    const report = await reviewer.review(stage.change.target, stage.signal);
    if (!report.ok)
        return { name, raised: [], error: report.error };
    const task = `import:${name}`;
    const raise = (candidate) => ({ task, lens: name, candidate: { category: 'bug', ...candidate } });
    const { items, prose, gap } = report.value;
    const listed = (await Promise.all(items.map((item) => withQuote(item, stage)))).map(raise);
    if (!prose?.trim())
        return { name, raised: listed, error: gap };
    const outcome = await (0,stages_stage/* runWithRetry */.Mn)({
        name: task,
        context: stage.plan.contextFor(),
        text: stage.prompts.render('import', { report: (0,agent_prompts/* jsonBlock */.G)('report', prose.slice(0, MAX_PROSE)) }),
        submit: 'submit_findings',
        target: stage.change.target,
        object: ({ findings }) => (0,ground/* objections */.P)(findings, stage),
        maxTurns: 6,
    }, stage);
    const read = { name, task: (0,stages_stage/* recordOf */.zv)(task, outcome) };
    if (!outcome.ok)
        return { ...read, raised: listed, error: outcome.error };
    const error = prose.length > MAX_PROSE ? `Its report was cut at ${MAX_PROSE} characters.` : gap;
    return { ...read, raised: [...listed, ...candidatesOf(outcome).map(raise)], error };
}
/** A linter names a line and no quote. A line that is not there leaves the quote empty, which ground refuses. */
async function withQuote(item, { repo, change }) {
    if (item.quote)
        return { ...item, quote: item.quote };
    const text = await repo.read((0,change_change/* revisionOf */.DT)(change.target, item.side), (0,citations/* cleanPath */.ts)(item.file));
    const nearby = item.line < 1 ? [] : (0,change_change/* splitLines */.uz)(text ?? '').slice(item.line - 1, item.line + 2);
    return { ...item, quote: nearby.find((line) => line.trim() !== '') ?? '' };
}

// EXTERNAL MODULE: ./build/stages/judge.js + 2 modules
var judge = __webpack_require__(65786);
// EXTERNAL MODULE: ./build/stages/leaks.js + 4 modules
var stages_leaks = __webpack_require__(49095);
// EXTERNAL MODULE: ./build/stages/plan.js + 26 modules
var stages_plan = __webpack_require__(86644);
// EXTERNAL MODULE: ./build/review/pipeline/assemble.js
var assemble = __webpack_require__(89854);
;// CONCATENATED MODULE: ./build/review/pipeline.js














/** plan -> find -> ground -> judge -> prove -> decide. Stages only observe: what they learn is joined to the facts. */
async function review(request, services) {
    const { change, memory } = request;
    // The scan teaches the redactor, so it comes before the plan, which may show the change to a model.
    const leaks = await (0,stages_leaks/* findLeaks */.Y)(memory, { ...services, change });
    const runner = (0,proof_runner/* createRunner */.j)(request, services);
    const plan = await (0,stages_plan/* plan */.e)(change, { memory, canRun: () => runner.canRun() }, services);
    const work = (0,assemble/* startWork */.CB)(request, services);
    const { run, findings } = work;
    const stage = { ...services, change, plan, stamp: work.stamp };
    await run('secrets', leaks);
    const [found, imported] = await Promise.all([
        run('find', find(runner, stage)),
        run('import', importFindings(stage)),
        run('memory', (0,recall/* recheck */.gZ)(findings(), runner, stage)),
    ]);
    await run('ground', (0,ground/* ground */.q)([...(found.raised ?? []), ...(imported.raised ?? [])], findings(), stage));
    await run('memory', foldRepeats(findings(), stage));
    const judged = await run('judge', (0,judge/* judge */.S)(findings(), memory, stage));
    const parts = await run('ground', (0,ground/* ground */.q)(judged.raised ?? [], findings(), stage));
    await run('memory', foldParts(judged, parts, findings(), stage));
    await settle(work, runner, stage);
    // Another job may have proved something while this one worked, and a maintainer may have spoken.
    const { previous, shortfall, dismissals } = await (request.recallAgain?.() ?? memory);
    if (previous)
        work.add((0,recall/* lasting */.nS)(previous));
    await run('memory', { shortfalls: (0,words/* present */.Eb)([shortfall]) });
    await run('memory', (0,recall/* recheck */.gZ)(findings(), runner, stage));
    await settle(work, runner, stage);
    await run('anchor', (0,repair/* anchorAll */.v)(findings(), stage));
    const latest = { ...request, memory: { ...memory, dismissals: [...memory.dismissals, ...dismissals] } };
    return { review: (0,assemble/* assemble */.fT)(latest, work, await runner.used(), stage), plan };
}
/** Proves and audits until nothing is due: a claim becomes due when the finding that it repeats fails to block. */
async function settle({ run, findings }, runner, stage) {
    for (;;) {
        const due = await (0,prover/* dueForProof */.EI)(findings(), runner, stage);
        const proved = due.length > 0 ? await run('prove', (0,prover/* prove */.zn)(due, runner, stage)) : {};
        await run('audit', audit(findings(), stage));
        if (!proved.observed)
            return;
    }
}


/***/ }),

/***/ 89854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ startWork),
/* harmony export */   bz: () => (/* binding */ draftOf),
/* harmony export */   fT: () => (/* binding */ assemble),
/* harmony export */   xM: () => (/* binding */ workOn)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _finding_assess_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35902);
/* harmony import */ var _finding_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95133);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49455);
/* harmony import */ var _finding_join_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79072);
/* harmony import */ var _memory_recall_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45114);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26883);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31975);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96866);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68892);











function startWork(request, services) {
    const at = (0,_draft_js__WEBPACK_IMPORTED_MODULE_9__/* .rangeOf */ .b)(draftOf(request, services));
    return workOn((0,_memory_recall_js__WEBPACK_IMPORTED_MODULE_6__/* .remembered */ .HK)(request.memory, at), at);
}
/** Begins to add to the facts that are `given`, on the commits `at`. */
function workOn(given, at) {
    let known = given;
    // The clock orders jobs that cannot see each other, and the memory corrects a clock that is behind.
    const latest = known.reduce((max, { facts }) => Math.max(max, facts.at(-1)?.run ?? 0), 0);
    const stamp = { run: Math.max(Date.now(), latest + 1), at };
    const steps = [];
    const add = (histories) => void (known = (0,_finding_join_js__WEBPACK_IMPORTED_MODULE_5__/* .join */ .f)(known, histories));
    return {
        stamp,
        steps,
        add,
        findings: () => (0,_finding_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .assess */ .n)(known, at),
        async run(name, work) {
            const step = await Promise.resolve(work).catch((error) => ({ shortfalls: [`The ${name} stage broke off: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`] }));
            steps.push(step);
            add((0,_finding_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .stamped */ .py)(step.observed ?? [], stamp));
            return step;
        },
    };
}
/** The Review: what ran, what it found, and what is missing. */
function assemble(request, { steps, findings }, sandbox, stage) {
    const { change, plan, signal } = stage;
    const all = (pick) => steps.flatMap((step) => pick(step) ?? []);
    const tasks = all((step) => step.tasks);
    const failed = tasks.filter(({ name, status }) => status === 'failed' && !name.startsWith('import:'));
    const missed = plan.files.filter((file) => file.missed).map((file) => file.path);
    const shortfalls = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([
        plan.refusal,
        ...all((step) => step.shortfalls),
        ...failed.map(({ name, error }) => `${name} failed: ${error}`),
        missed.length && `Not read in full: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(missed)}.`,
        request.memory.shortfall,
    ]);
    // A cancel or the deadline can end a run in the sandbox, and then no task has failed.
    if (signal.aborted && shortfalls.length === 0)
        shortfalls.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(signal.reason));
    const draft = draftOf(request, stage);
    const kept = findings().filter(({ history, dropReason }) => !(history && dropReason === 'off-diff'));
    const isCovered = plan.conversations.length > 0 || plan.files.some(({ carried }) => carried);
    const unread = !draft.shard && !isCovered && shortfalls.length === 0 && !kept.some(_finding_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isOpen */ .nT);
    const whole = {
        ...draft,
        skipped: unread ? 'None of the changed files can be reviewed.' : undefined,
        plan: plan.summary,
        files: plan.files.map((file) => (file.carried || shortfalls.length === 0 ? file : { ...file, digest: undefined })),
        tasks: [...plan.tasks, ...tasks],
        synthesis: all((step) => step.syntheses).join('\n\n') || undefined,
        strengths: all((step) => step.strengths),
        votes: all((step) => step.votes),
        reviewers: all((step) => step.reviewers),
        shortfalls,
        gaps: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([
            (0,_shards_js__WEBPACK_IMPORTED_MODULE_10__/* .shardGap */ .B)(draft.shard),
            ...change.gaps,
            ...plan.gaps,
            ...all((step) => step.gaps),
            ...sandbox.caveats,
        ]),
        sandbox: sandbox.level,
    };
    return (0,_decide_js__WEBPACK_IMPORTED_MODULE_8__/* .decide */ .LD)(whole, kept, request.memory.dismissals);
}
function draftOf({ change, pull }, { settings }) {
    const draft = (0,_draft_js__WEBPACK_IMPORTED_MODULE_9__/* .emptyDraft */ .x)(settings, change.target, pull);
    return {
        ...draft,
        change: { ...draft.change, changedLines: (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .countChangedLines */ .VB)(change.files), intent: change.intent?.source },
    };
}


/***/ }),

/***/ 68892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shardGap),
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _finding_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2894);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31975);



const WEAKEST_FIRST = ['unconfined', 'restricted', 'isolated'];
/** Joins the shards of one review into one verdict. A shard that is missing makes it incomplete. */
function mergeShards(shards) {
    const [first] = shards;
    checkSameReview(shards);
    const skipped = shards.filter((shard) => shard.disposition === 'SKIPPED');
    if (skipped.length === shards.length)
        return { ...first, shard: undefined, delivery: undefined };
    const done = withDistinctIds(shards.filter((shard) => !skipped.includes(shard)));
    const count = first.shard?.count ?? 1;
    const missing = Array.from({ length: count }, (_, index) => index + 1)
        .filter((index) => !done.some((shard) => shard.shard?.index === index))
        .map((index) => `Shard ${index}/${count} is missing, so its files were not reviewed.`);
    const all = (pick) => done.flatMap(pick);
    const draft = {
        ...(done[0] ?? first),
        shard: undefined,
        fingerprint: undefined,
        fix: undefined,
        delivery: undefined,
        shortfalls: [...missing, ...new Set(all((shard) => shard.shortfalls))],
        gaps: all((shard) => shard.gaps.filter((gap) => gap !== shardGap(shard.shard))),
        plan: mergePlans(all((shard) => (shard.plan ? [shard.plan] : []))),
        files: mergeFiles(all((shard) => shard.files)),
        tasks: all((shard) => shard.tasks),
        findings: all((shard) => shard.findings),
        synthesis: all((shard) => (shard.synthesis ? [shard.synthesis] : [])).join('\n\n') || undefined,
        strengths: all((shard) => shard.strengths).slice(0, 4),
        votes: all((shard) => shard.votes),
        reviewers: all((shard) => shard.reviewers),
        sandbox: WEAKEST_FIRST.find((level) => done.some((shard) => shard.sandbox === level)) ?? 'none',
        usage: done.map((shard) => shard.usage).reduce(addUsage),
        durationMs: Math.max(...done.map((shard) => shard.durationMs)),
    };
    return (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)(draft);
}
function shardGap(shard) {
    return shard && `This is shard ${shard.index}/${shard.count}. Only \`deep-review merge\` gives the change's verdict.`;
}
function checkSameReview(shards) {
    const remedy = 'Pass the review.json of each `shard` job of one run, once each.';
    const distinct = (pick) => new Set(shards.map(pick)).size;
    if (shards.some((shard) => !shard.shard))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('One of these reviews is not a shard.', remedy);
    if (distinct((shard) => shard.change.head) > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The shards reviewed different commits.', remedy);
    if (new Set(shards.flatMap((shard) => shard.change.mergeBase ?? [])).size > 1) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The shards have different merge bases.', remedy);
    }
    if (distinct((shard) => shard.shard?.count) > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The shards disagree on their number.', remedy);
    if (new Set(shards.flatMap((shard) => shard.plan?.shards ?? [])).size > 1) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('The shards split the change in different ways.', 'Give each `shard` job the same options.');
    }
    if (distinct((shard) => shard.shard?.index) < shards.length)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('A shard is given twice.', remedy);
}
function mergePlans(plans) {
    const [first] = plans;
    const lenses = new Set(plans.flatMap((plan) => plan.lenses));
    const hotspots = new Map(plans.flatMap((plan) => plan.hotspots).map((spot) => [`${spot.file}:${spot.line}`, spot]));
    return first && { ...first, lenses: [...lenses], hotspots: [...hotspots.values()] };
}
/** A file was read if some shard read it and none missed a part of it. */
function mergeFiles(files) {
    const weight = (file) => (!file ? 0 : file.missed ? 3 : file.reviewed ? 2 : 1);
    const byPath = new Map();
    for (const file of files)
        if (weight(file) > weight(byPath.get(file.path)))
            byPath.set(file.path, file);
    return [...byPath.values()];
}
function addUsage(a, b) {
    return {
        inputTokens: a.inputTokens + b.inputTokens,
        cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
        cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
        outputTokens: a.outputTokens + b.outputTokens,
        costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
    };
}
/** An id comes from the code that is cited, so two shards can give one id to two different new claims. */
function withDistinctIds(shards) {
    const nextId = (0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .idMaker */ .qe)(shards.flatMap(({ findings }) => findings.map(({ id }) => id)));
    const titles = new Map();
    const inOrder = shards.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
    return inOrder.map((shard) => {
        const ids = new Map();
        for (const { id, title, history, file, quote } of shard.findings) {
            if (!history && !(0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .saySame */ .Ay)(titles.get(id) ?? title, title))
                ids.set(id, nextId(file, quote));
            else
                titles.set(id, title);
        }
        const renamed = (key, value) => (['id', 'of', 'duplicateOf'].includes(key) && ids.get(value)) || value;
        return { ...shard, findings: JSON.parse(JSON.stringify(shard.findings), renamed) };
    });
}


/***/ }),

/***/ 40288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/**
 * The readers below answer "not there" for whatever cannot be read: the job's folders are not ours, and may change as
 * we look.
 */
function orElse(read, absent) {
    try {
        return read();
    }
    catch {
        return absent;
    }
}
function entryAt(path) {
    return orElse(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }), undefined);
}
function realPath(path) {
    return orElse(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path), undefined);
}
function namesIn(directory) {
    return orElse(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory), []);
}
function pathsIn(directory, pattern = /./) {
    return namesIn(directory)
        .filter((name) => pattern.test(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name));
}
function textOf(path) {
    // A run may have left a pipe there, from which a read would never return.
    return orElse(() => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : ''), '');
}
/** True for `directory` itself too. */
function isWithin(path, directory) {
    return path === directory || path.startsWith(directory.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? directory : directory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
/** The folders above `path`, nearest first, without the root or `.`. */
function parentsOf(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return parent === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent) ? [] : [parent, ...parentsOf(parent)];
}
/** Sorted, and without those that lie within another. */
function outermost(paths) {
    const all = new Set(paths);
    return [...all].filter((path) => !parentsOf(path).some((parent) => all.has(parent))).sort();
}


/***/ }),

/***/ 57575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ systemProgram),
/* harmony export */   Q1: () => (/* binding */ systemPaths),
/* harmony export */   W9: () => (/* binding */ SYSTEM_SECRETS),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40288);



const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', '/run/current-system/sw/bin', '/usr/local/bin'];
const SYSTEM_TREES = /^(usr|bin|sbin|lib|lib32|lib64|libx32)$/;
/** The parts of /etc that programs need in order to start. The rest is the machine's own business. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|ld-musl.*|localtime|timezone|os-release|debian_version|nsswitch\.conf|protocols|services|mime\.types|locale\.alias|fonts|terminfo|java.*|maven|python[\d.]*|perl|php|mono|R|chromium(\.d)?)$/;
const CERTIFICATES = [
    '/etc/ssl/certs',
    '/etc/ssl/openssl.cnf',
    '/etc/pki/tls/certs',
    '/etc/pki/ca-trust',
    '/etc/crypto-policies',
];
/** Places within the system's trees for registry tokens, and for other applications with their settings. */
const SYSTEM_SECRETS = [
    '/usr/src',
    '/usr/local/src',
    '/usr/etc',
    '/usr/local/etc',
    '/usr/pip.conf',
    '/usr/local/pip.conf',
];
function systemPaths() {
    return [
        ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)('/', SYSTEM_TREES),
        ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)('/etc', SYSTEM_SETTINGS),
        ...CERTIFICATES,
        '/nix/store',
        '/sys/devices/system/cpu',
    ];
}
/** The system's own copy of a program. The job's PATH is not asked: what it finds may run as root. */
function systemProgram(name) {
    const found = SYSTEM_PATH.map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    if (!found)
        throw new Error(`${name} is not installed`);
    return found;
}
const SECRET_NAME = /^(\.env(\..*|rc)?|\.git|\.git-credentials|\.npmrc|npmrc|\.yarnrc(\.yml)?|[._]netrc|\.pypirc|pip\.(conf|ini)|\.condarc|credentials\.toml|\.ssh|\.aws|\.docker)$/;
/** Whether a file or folder of this name is where people and tools keep credentials. */
function isSecretName(name) {
    return SECRET_NAME.test(name);
}


/***/ }),

/***/ 11199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ objections),
/* harmony export */   q: () => (/* binding */ ground)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30838);
/* harmony import */ var _change_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81820);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _finding_anchor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41541);
/* harmony import */ var _finding_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2894);
/* harmony import */ var _review_events_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73508);
/* harmony import */ var _citations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28008);








/** Turns candidates into findings, checking every quote, anchor and claim of absence against git. */
async function ground(raised, known, stage) {
    const nextId = (0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .idMaker */ .qe)(known.map(({ id }) => id));
    const shortfalls = new Set();
    const checkOrKeep = async (candidate) => {
        try {
            return await check(candidate, stage);
        }
        catch (error) {
            shortfalls.add(`Some quotes could not be checked: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
            const notes = ['Its quote could not be checked.'];
            return { candidate: { ...candidate, kind: 'question' }, code: candidate.quote, notes };
        }
    };
    const checks = await Promise.all(raised.map(async (each) => ({ ...each, ...(await checkOrKeep(each.candidate)) })));
    const observed = checks.flatMap(({ task, lens, candidate, code, notes, fault }) => {
        const id = nextId(candidate.file, code);
        const claim = { ...candidate, lens: undefined };
        const unsure = claim.confidence === 'low' && (claim.severity === 'medium' || claim.severity === 'low');
        const texts = unsure ? [...notes, 'Held with low confidence, so it moves down a step.'] : notes;
        return [
            (0,_review_events_js__WEBPACK_IMPORTED_MODULE_6__/* .emitCandidate */ .L)(stage.emit, task, { id, type: 'raised', lens, claim }),
            ...texts.map((text) => ({ id, type: 'noted', remark: { by: 'ground', text } })),
            ...(fault
                ? [{ id, type: 'rejected', reason: fault.reason, remark: { by: 'ground', text: fault.text } }]
                : []),
        ];
    });
    return { observed, shortfalls: [...shortfalls] };
}
/** What a lens is told about claims that would be dropped, so that no true bug is lost on a technicality. */
async function objections(candidates, stage) {
    const checks = await Promise.all(candidates.map((candidate) => check(candidate, stage)));
    const faults = checks.flatMap(({ candidate, fault }) => (fault ? [`- ${candidate.title}: ${fault.text}`] : []));
    return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') });
}
async function check(claimed, grounds) {
    const place = await (0,_citations_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x5)(claimed, grounds);
    if (!place) {
        return {
            candidate: claimed,
            code: claimed.quote,
            notes: [],
            fault: { reason: 'fabricated', text: (0,_citations_js__WEBPACK_IMPORTED_MODULE_7__/* .notFound */ .mX)(claimed) },
        };
    }
    const causedBy = place.changed ? undefined : await checkedCause(claimed, grounds);
    const candidate = { ...claimed, ...place.citation, causedBy };
    const notes = [];
    if (place.citation.side === 'base' && claimed.side !== 'base') {
        notes.push('The quote stands only at base: the change may already have resolved this.');
    }
    const checked = { candidate, code: place.code, notes };
    if ((0,_change_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .k)(grounds.settings.exclude)(candidate.file)) {
        return { ...checked, fault: { reason: 'off-diff', text: `${candidate.file} is excluded from the review.` } };
    }
    if (!place.changed && !causedBy) {
        const text = `The change does not touch ${candidate.file}:${candidate.line}, and \`causedBy\` names no changed line.`;
        return { ...checked, fault: { reason: 'off-diff', text } };
    }
    return candidate.absent ? checkAbsence(checked, candidate.absent, grounds) : checked;
}
async function checkedCause({ causedBy }, sources) {
    const file = causedBy && (0,_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFile */ .Ne)(sources.change, await (0,_citations_js__WEBPACK_IMPORTED_MODULE_7__/* .realPath */ .Ye)(causedBy.file, sources));
    if (!causedBy || !file)
        return undefined;
    // A rename or a new mode can break things and has no line of its own.
    const changedAsAWhole = file.status === 'renamed' || file.hunks.length === 0;
    return changedAsAWhole || (0,_finding_anchor_js__WEBPACK_IMPORTED_MODULE_4__/* .changedLineAt */ .oz)(file, causedBy.line) ? { file: file.path, line: causedBy.line } : undefined;
}
async function checkAbsence(checked, absent, grounds) {
    const paths = absent.paths?.length ? absent.paths : undefined;
    const excluded = (0,_change_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMatcher */ .k)(grounds.settings.exclude);
    const keep = (path) => !excluded(path) && (paths !== undefined || !(0,_change_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(path));
    const found = await grounds.repo.grep(grounds.change.target.head, {
        patterns: [absent.pattern],
        paths,
        keep,
        limit: 1,
    });
    if (!found.ok)
        return { ...checked, notes: [...checked.notes, `The claim of absence is unchecked: ${found.error}`] };
    const [hit] = found.value.hits;
    if (!hit)
        return checked;
    const text = `What it calls missing stands at ${hit.path}:${hit.line}: ${hit.text.trim().slice(0, 160)}`;
    return { ...checked, fault: { reason: 'false-absence', text } };
}


/***/ }),

/***/ 65786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./build/agent/prompts.js
var prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
// EXTERNAL MODULE: ./build/finding/proof.js
var proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/stages/citations.js
var citations = __webpack_require__(28008);
// EXTERNAL MODULE: ./build/finding/anchor.js
var finding_anchor = __webpack_require__(41541);
// EXTERNAL MODULE: ./build/finding/quote.js
var quote = __webpack_require__(35526);
;// CONCATENATED MODULE: ./build/stages/closing.js



/** While the faulty code still stands, only code that has changed since can have mended it. */
function closingTest(memory, stage) {
    let diffed;
    const edits = () => (diffed ??= editsSince(memory, stage));
    return async (finding, evidence) => {
        if ((await edits()).length === 0)
            return false;
        const place = await (0,citations/* locateAt */.ep)(finding.side ?? 'head', finding, stage);
        const stands = place !== undefined && (finding.side !== 'base' || place.changed);
        // A file that is gone leaves nothing to quote.
        if (!stands && (await isDeleted(finding.file, await edits(), stage)))
            return true;
        if (!evidence || evidence.side === 'base' || (0,quote/* sameCode */.om)(evidence, finding))
            return false;
        if (!stands)
            return true;
        const file = (await edits()).find(({ path }) => path === evidence.file);
        return file !== undefined && (0,finding_anchor/* diffLinesIn */.Kt)(file, 'head', (0,quote/* spanOf */.ee)(evidence)).length > 0;
    };
}
/** A file that was renamed, or that can no longer be read as text, may still hold its fault. */
async function isDeleted(file, edits, { repo, change }) {
    if ([...edits, ...change.files].some(({ oldPath }) => oldPath === file))
        return false;
    return !(await repo.list(change.target.head)).some(({ path }) => path === file);
}
/** Since the last review if that was complete and is an ancestor, and otherwise the whole change. */
async function editsSince({ previous }, { repo, change }) {
    const last = previous?.complete && previous.change.head;
    const { head, headCommit } = change.target;
    return last && headCommit && (await repo.isAncestor(last, headCommit)) ? repo.diff(last, head) : change.files;
}

// EXTERNAL MODULE: ./build/stages/rulings.js
var stages_rulings = __webpack_require__(2472);
// EXTERNAL MODULE: ./build/stages/stage.js
var stages_stage = __webpack_require__(48856);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
;// CONCATENATED MODULE: ./build/stages/users.js


const MAX_HITS = 30;
const DEFINES = '(?:function\\*?|def|fn|func(?: \\([^)]*\\))?|class|const|let|var|type|interface|struct|enum|trait)';
/** Who would feel the break that a finding claims. Undefined where it claims none, or where code cannot tell. */
async function usersOf(finding, sources) {
    // Routes, flags and column names are not identifiers, and their users are not in the code.
    const name = finding.symbol?.match(/^(?:[\w$]+(?:\.|::|#))*([\w$]+)(?:\(.*\))?$/)?.[1];
    if (!name)
        return undefined;
    const keep = (path) => !(0,roles/* isTestPath */.MQ)(path) && (0,roles/* roleOf */.kp)(path) !== 'docs';
    const search = { patterns: [name], words: true, keep, limit: MAX_HITS };
    const found = await sources.repo.grep(sources.change.target.head, search);
    if (!found.ok)
        return undefined;
    const definition = new RegExp(`\\b${DEFINES} +${name.replaceAll('$', '\\$')}(?![\\w$])`);
    const uses = found.value.hits.filter((hit) => hit.path !== finding.file || !definition.test(hit.text.slice(0, 500)));
    const published = uses.length === 0 && (await isPublished(name, finding.file, sources));
    return { places: uses.map((hit) => `${hit.path}:${hit.line}`), published };
}
/** These err towards "published": calling a real break a nit would lose a bug. */
const PACKAGINGS = [
    {
        source: /\.[cm]?[jt]sx?$/,
        manifests: ['package.json'],
        publishes: (manifest) => /"(main|module|exports|files|types)"\s*:/.test(manifest) && !/"private"\s*:\s*true/.test(manifest),
    },
    {
        source: /\.pyi?$/,
        manifests: ['pyproject.toml', 'setup.py', 'setup.cfg'],
        publishes: (_, name) => !/^_[^_]/.test(name),
    },
    {
        source: /\.go$/,
        manifests: ['go.mod'],
        publishes: (_, name, path) => /^[A-Z]/.test(name) && !/(^|\/)(internal|cmd)\//.test(path),
    },
    { source: /\.rs$/, manifests: ['Cargo.toml'], publishes: (manifest) => !/^publish\s*=\s*false/m.test(manifest) },
    { source: /\.(java|kt)$/, manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'], publishes: () => true },
];
async function isPublished(name, path, { repo, change }) {
    const packaging = PACKAGINGS.find(({ source }) => source.test(path));
    if (!packaging)
        return true;
    for (let directory = external_node_path_.posix.dirname(path);; directory = external_node_path_.posix.dirname(directory)) {
        for (const file of packaging.manifests) {
            const manifest = await repo.read(change.target.head, external_node_path_.posix.join(directory, file));
            if (manifest !== undefined)
                return packaging.publishes(manifest, name, path);
        }
        if (directory === '.')
            return false;
    }
}

;// CONCATENATED MODULE: ./build/stages/judge.js











const LARGEST_BATCH = 80;
/** A candidate and its ruling take about 400 tokens, and the change needs most of the window. */
const WINDOW_PER_CANDIDATE = 2500;
const MAX_SYNTHESES = 3;
const MAX_STRENGTHS = 4;
/**
 * A fresh conversation doubts each candidate. Findings on which code or a maintainer has spoken are shown to it only as
 * possible originals of a duplicate.
 */
async function judge(findings, memory, stage) {
    const { conversations, files, refusal } = stage.plan;
    // With nothing new to read, as after a rebase, the judge could only say again what it said.
    const isIdle = conversations.length === 0 &&
        (refusal !== undefined || (memory.previous?.complete && memory.previous.files.length === files.length));
    const isSettled = (finding) => finding.secret === true ||
        finding.status === 'dismissed' ||
        (0,proof/* hasShownBug */.M4)(finding.proof) ||
        (0,finding_finding/* hasLapsed */.WA)(finding) ||
        !((0,stages_stage/* learnt */.NR)(finding, stage, 'raised', 'objected') || (!isIdle && (0,stages_stage/* learnt */.NR)(finding, stage, 'recalled')));
    const candidates = findings.filter((finding) => (0,finding_finding/* isOpen */.nT)(finding) && !isSettled(finding));
    const known = findings.filter((finding) => isSettled(finding) && ((0,finding_finding/* isOpen */.nT)(finding) || finding.dismissal));
    const users = new Map(await Promise.all(candidates.map(async (each) => [each.id, await usersOf(each, stage)])));
    const size = Math.min(Math.ceil(stage.settings.contextTokens / WINDOW_PER_CANDIDATE), LARGEST_BATCH);
    const input = { known, users, closes: closingTest(memory, stage) };
    const batches = await Promise.all((0,stages_stage/* inBatches */.oq)(candidates, size, stage).map((batch) => judgeBatch(batch, input, stage)));
    const rulings = new Map(batches.flatMap((batch) => batch.rulings).map((ruling) => [ruling.id, ruling]));
    // What repeats a part of a bundle does not repeat the fault that the bundle is kept for.
    for (const finding of candidates) {
        const ruled = rulings.get(finding.id);
        const parts = ruled?.ruling === 'duplicate' && rulings.get(ruled.duplicateOf ?? '')?.split;
        if (parts && parts.some((part) => (0,identity/* isSameClaim */.VG)(part, finding)))
            rulings.set(finding.id, { ...ruled, ruling: 'keep' });
    }
    const observed = candidates.flatMap((finding) => (0,stages_rulings/* observe */.lB)(finding, rulings, users.get(finding.id), findings));
    const folded = findings.filter(({ dropReason }) => dropReason === 'duplicate');
    return {
        observed: [...observed, ...(0,stages_rulings/* gradeFolded */.aX)(observed, folded, findings, stage.stamp.at)],
        raised: candidates.flatMap(({ id, lenses: [lens = ''], category }) => (rulings.get(id)?.split ?? []).map((part) => ({
            task: 'judge',
            lens,
            bundle: id,
            candidate: { category, ...part },
        }))),
        tasks: batches.map(({ task }) => task),
        syntheses: batches.flatMap(({ synthesis }) => synthesis || []).slice(0, MAX_SYNTHESES),
        strengths: batches.flatMap(({ strengths }) => strengths).slice(0, MAX_STRENGTHS),
    };
}
async function judgeBatch({ context, findings }, { known, users, closes }, stage) {
    const candidates = findings.map((finding) => ({
        ...(0,stages_stage/* briefOf */.Gb)(finding),
        lenses: finding.lenses,
        earlier: finding.history && true,
        breaks: users.get(finding.id) && { symbol: finding.symbol, users: users.get(finding.id)?.places },
        notes: finding.remarks.flatMap(({ by, text }) => (by === 'ground' || by === 'memory' ? [text] : [])),
    }));
    const settled = known.map(({ id, title, file, line, status }) => ({ id, title, file, line, status }));
    const objections = findings.flatMap((finding) => (0,facts/* factsOf */.xS)(finding, 'objected').map(({ by, text }) => ({ id: finding.id, by, text })));
    const brief = stage.prompts.render('judge', {
        candidates: (0,prompts/* jsonBlock */.G)('candidates', candidates),
        settled: (0,prompts/* jsonBlock */.G)('settled', settled),
    });
    const text = (0,words/* paragraphs */.qN)(brief, objections.length > 0 &&
        stage.prompts.render('tasks/objections', { objections: (0,prompts/* jsonBlock */.G)('objections', objections) }));
    const check = async (ruling) => {
        const evidence = await (0,citations/* confirm */.lJ)(ruling.counter, stage);
        const earlier = findings.find(({ id, history }) => history && id === ruling.id);
        return { ...ruling, evidence, closes: earlier && ruling.ruling === 'fixed' && (await closes(earlier, evidence)) };
    };
    const object = async ({ rulings }) => objection(await Promise.all(rulings.map(check)), stage);
    const { target } = stage.change;
    const outcome = await (0,stages_stage/* runWithRetry */.Mn)({ name: 'judge', context, text, submit: 'submit_judgement', target, object, maxTurns: 8 }, stage);
    const task = (0,stages_stage/* recordOf */.zv)('judge', outcome);
    if (!outcome.ok)
        return { task, rulings: [], strengths: [] };
    const given = [...outcome.earlier, outcome.value].flatMap((judgement) => judgement.rulings);
    const own = given.filter((ruling) => findings.some(({ id }) => id === ruling.id));
    return {
        task,
        synthesis: outcome.value.synthesis,
        rulings: await Promise.all(own.map(check)),
        strengths: await checkedStrengths(outcome.value, stage),
    };
}
function objection(rulings, { prompts }) {
    const faults = rulings.flatMap(({ id, ruling, counter, evidence, closes }) => {
        if (counter && !evidence)
            return [`- ${id}: ${(0,citations/* notFound */.mX)(counter)}`];
        if (ruling !== 'fixed' || closes)
            return [];
        return [`- ${id}: \`fixed\` needs a \`counter\` that quotes the fix: code at head that has changed since.`];
    });
    return faults.length === 0 ? undefined : prompts.render('mend', { faults: faults.join('\n') });
}
async function checkedStrengths({ strengths = [] }, stage) {
    const checked = await Promise.all(strengths.map(async (strength) => {
        const place = await (0,citations/* locateAt */.ep)(strength.side ?? 'head', strength, stage);
        return place ? [{ ...place.citation, text: strength.text }] : [];
    }));
    return checked.flat();
}


/***/ }),

/***/ 49095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findLeaks)
});

// EXTERNAL MODULE: ./build/review/events.js
var events = __webpack_require__(73508);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/change/globs.js
var change_globs = __webpack_require__(30838);
;// CONCATENATED MODULE: ./build/stages/leaks/allowed.js


/** The ways in which other scanners let a team say that a secret is meant to be there. */
const THIS_LINE = /gitleaks:allow|trufflehog:ignore|secretlint-disable-line|pragma: ?(allow|white)list[ -]secret/;
const NEXT_LINE = /secretlint-disable-next-line|pragma: ?allowlist[ -]nextline[ -]secret/;
/** The numbers of the lines that a comment allows. */
function markedLines(lines) {
    const marked = new Set();
    for (const [index, line] of lines.entries()) {
        if (THIS_LINE.test(line))
            marked.add(index + 1);
        if (NEXT_LINE.test(line))
            marked.add(index + 2);
    }
    return marked;
}
/** `[commit:]file:rule:line`. The rule is not compared, since each scanner has its own names. */
const GITLEAKS_ENTRY = /^(?:([\da-f]{40,64}):)?(.+):[^:]+:(\d+)$/;
/** Reads from the trusted revision, so that a change cannot excuse itself. `commits` are the change's own. */
async function readIgnoreFiles(commits, { repo, change }) {
    const entriesOf = async (path) => (0,change_change/* splitLines */.uz)((await repo.read(change.target.trusted, path)) ?? '')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'));
    const [globs, fingerprints] = await Promise.all([entriesOf('.secretlintignore'), entriesOf('.gitleaksignore')]);
    const isListed = (0,change_globs/* pathMatcher */.k)(globs);
    const places = new Set(fingerprints.flatMap((entry) => {
        const [, commit, file, line] = GITLEAKS_ENTRY.exec(entry) ?? [];
        return file && (!commit || commits.includes(commit)) ? [`${file}:${line}`] : [];
    }));
    return ({ file, line }) => isListed(file) || places.has(`${file}:${line}`);
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/git/port.js
var port = __webpack_require__(78396);
;// CONCATENATED MODULE: ./build/stages/leaks/base.js


/** As many as git compiles into one pattern. */
const PROBES_PER_SEARCH = 500;
const MOST_HITS = 20_000;
/** The values that stand anywhere in the base, which the change therefore did not bring in. */
async function heldAtBase({ leaks, before }, { repo, change, secrets }) {
    const { base } = change.target;
    const held = new Set(before);
    const wanted = [...new Map(leaks.filter(({ value }) => !held.has(value)).map((leak) => [leak.value, leak])).values()];
    for (let start = 0; start < wanted.length; start += PROBES_PER_SEARCH) {
        const batch = wanted.slice(start, start + PROBES_PER_SEARCH);
        const pattern = batch.map(({ probe }) => probe.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
        const found = await repo.grep(base, { patterns: [pattern], limit: MOST_HITS });
        if (!found.ok)
            return { held, gap: `A secret counts as new because the base could not be searched. ${found.error}` };
        await (0,p_limit/* default */.A)(port/* READS_AT_ONCE */._).map(new Set(found.value.hits.map((hit) => hit.path)), async (path) => {
            const text = (await repo.read(base, path)) ?? '';
            // A key may be wrapped in another way there, and a password may stand where no rule sees it.
            for (const { value } of secrets.learn(text))
                held.add(value);
            for (const { value } of batch)
                if (!held.has(value) && text.includes(value))
                    held.add(value);
        });
    }
    return { held };
}

// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/finding/identity.js
var identity = __webpack_require__(2894);
;// CONCATENATED MODULE: ./build/stages/leaks/identity.js


/** Long enough that nobody can make a second secret with the fingerprint of a dismissed one. */
function fingerprintOf(value) {
    return (0,identity/* digest */.br)(['secret', value]).slice(0, 32);
}
/**
 * A secret is known by its value, so it keeps its id and its dismissal wherever it moves. A stored finding with no
 * fingerprint has an id made from its path and its line's code. It is recognised by those, and gains a fingerprint.
 */
function leakIds({ previous, dismissals }) {
    const earlier = previous?.findings.filter(({ secret, onlyIn }) => secret && !onlyIn) ?? [];
    const byFingerprint = new Map();
    const placed = new Map();
    for (const finding of earlier) {
        const fingerprints = (0,facts/* factsOf */.xS)(finding, 'raised').flatMap(({ fingerprint }) => fingerprint ?? []);
        for (const fingerprint of fingerprints)
            byFingerprint.set(fingerprint, finding.id);
        if (!fingerprints.some((each) => each.startsWith(finding.id)))
            placed.set(finding.id, finding.file);
    }
    const fingerprinted = new Set(byFingerprint.values());
    const oldFiles = [...new Set(placed.values())];
    const dismissed = new Set(earlier.filter(({ status }) => status === 'dismissed').map(({ id }) => id));
    for (const { id, reopens, lesserOnly, moot } of dismissals) {
        if (reopens)
            dismissed.delete(id);
        else if (!lesserOnly && !moot)
            dismissed.add(id);
    }
    function byPlace({ file, code, value }) {
        if (placed.size === 0)
            return undefined;
        const id = [file, ...oldFiles].map((path) => (0,identity/* idMaker */.qe)()(path, code)).find((each) => placed.has(each));
        // Every private key begins with the same line, which says nothing against a fingerprint.
        return id && (code.includes(value) || !fingerprinted.has(id)) ? id : undefined;
    }
    function standingId(leak) {
        const fingerprint = fingerprintOf(leak.value);
        return byFingerprint.get(fingerprint) ?? byPlace(leak) ?? fingerprint.slice(0, 8);
    }
    return {
        idOf: (leak) => (leak.onlyIn ? (0,identity/* digest */.br)(['removed', leak.value]).slice(0, 8) : standingId(leak)),
        isDismissed: (leak) => dismissed.has(standingId(leak)),
    };
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/secrets/scan.js + 5 modules
var scan = __webpack_require__(55094);
;// CONCATENATED MODULE: ./build/stages/leaks/sightings.js








const LONGEST_QUOTE = 300;
const MOST_VERSIONS = 5000;
/** Every credential in the changed files at head, and then those that stand only in a commit on the way there. */
async function scanChange(stage) {
    const { change, repo, secrets } = stage;
    const excluded = (0,change_globs/* pathMatcher */.k)(stage.settings.exclude);
    const before = new Set();
    const scanFile = async (file) => {
        const [base = '', head = ''] = await Promise.all([
            repo.read(change.target.base, file.oldPath ?? file.path),
            repo.read(change.target.head, file.path),
        ]);
        for (const { value } of secrets.learn(base))
            before.add(value);
        return leaksIn(file.path, head, secrets, new Set((0,change_change/* changedLines */.MA)(file).flatMap((line) => line.headLine ?? [])));
    };
    const files = change.files.filter((file) => file.type === 'text' && file.hunks.length > 0 && !excluded(file.path));
    const atHead = (await (0,p_limit/* default */.A)(port/* READS_AT_ONCE */._).map(files, scanFile)).flat();
    const earlier = await scanCommits(stage, excluded).catch((error) => ({
        leaks: [],
        commits: [],
        gaps: [`The commits before the last were not scanned for secrets: ${(0,errors/* messageOf */.b)(error)}`],
    }));
    const leaks = [...atHead];
    const seen = new Set(atHead.map(({ value }) => value));
    for (const leak of earlier.leaks) {
        if (!seen.has(leak.value))
            leaks.push(leak);
        seen.add(leak.value);
    }
    return { ...earlier, leaks, before };
}
async function scanCommits({ change, repo, secrets }, excluded) {
    const { head, headCommit, mergeBase, paths } = change.target;
    const written = headCommit && mergeBase ? await repo.versions(mergeBase, headCommit, paths) : [];
    const versions = written.filter(({ commit, path }) => commit !== head && !excluded(path));
    const found = await (0,p_limit/* default */.A)(port/* READS_AT_ONCE */._).map(versions.slice(-MOST_VERSIONS), async ({ commit, path }) => {
        const text = (await repo.read(commit, path)) ?? '';
        return leaksIn(path, text, secrets).map((leak) => ({ ...leak, onlyIn: commit }));
    });
    const gap = `Of the files in earlier commits, only the latest ${(0,words/* grouped */.zD)(MOST_VERSIONS)} were scanned for secrets.`;
    const commits = [...new Set(written.map(({ commit }) => commit))];
    return { leaks: found.flat(), commits, gaps: versions.length > MOST_VERSIONS ? [gap] : [] };
}
/** A secret of several lines is placed at the first of them that is `added`. */
function leaksIn(file, text, secrets, added = new Set()) {
    const found = (0,scan/* credentialsAmong */.L)(secrets.learn(text), text);
    if (found.length === 0)
        return [];
    const lines = (0,change_change/* splitLines */.uz)(text);
    const shown = (0,change_change/* splitLines */.uz)(secrets.redact(text));
    const marked = markedLines(lines);
    return found.map((secret) => {
        const covered = Array.from({ length: secret.lastLine - secret.line + 1 }, (_, offset) => secret.line + offset);
        const line = covered.find((each) => added.has(each)) ?? secret.line;
        const quote = (shown[line - 1] ?? '').slice(0, LONGEST_QUOTE);
        return { ...secret, file, line, code: lines[line - 1] ?? '', quote, marked: covered.some((at) => marked.has(at)) };
    });
}

;// CONCATENATED MODULE: ./build/stages/leaks.js






/**
 * The secrets that the change brings in, found by rules and not by a model. Files that no lens reads are scanned too.
 * The scan teaches the redactor both sides of the change, so it must come before any model is called.
 */
async function findLeaks(memory, stage) {
    const { intent } = stage.change;
    if (intent)
        stage.secrets.learn(intent.text);
    const scanned = await scanChange(stage);
    if (scanned.leaks.length === 0)
        return { gaps: scanned.gaps };
    const [base, isIgnored] = await Promise.all([heldAtBase(scanned, stage), readIgnoreFiles(scanned.commits, stage)]);
    const added = scanned.leaks.filter(({ value }) => !base.held.has(value));
    const isAllowed = (leak) => leak.marked || isIgnored(leak);
    const allowed = added.filter(isAllowed);
    const ids = leakIds(memory);
    const reported = added.filter((leak) => !isAllowed(leak) && !(leak.onlyIn && ids.isDismissed(leak)));
    const observed = groupedBy(reported, ids.idOf).map(([id, leaks]) => {
        const [{ value, onlyIn }] = leaks;
        const fact = { lens: 'secrets', claim: claimOf(leaks), secret: true, fingerprint: fingerprintOf(value), onlyIn };
        return (0,events/* emitCandidate */.L)(stage.emit, 'secrets', { id, type: 'raised', ...fact });
    });
    const allowance = allowed.length > 0 &&
        `${(0,words/* count */.U9)(allowed.length, 'secret')} allowed by a marker or an ignore file: ${placesOf(allowed)}.`;
    return { observed, gaps: (0,words/* present */.Eb)([...scanned.gaps, base.gap, allowance]) };
}
function groupedBy(leaks, idOf) {
    const groups = new Map();
    for (const leak of leaks) {
        const id = idOf(leak);
        if (!groups.get(id)?.push(leak))
            groups.set(id, [leak]);
    }
    return [...groups];
}
function claimOf([{ file, line, quote, rule, onlyIn }, ...others]) {
    const common = { file, line, quote, side: 'head', confidence: 'high', category: 'security' };
    if (onlyIn)
        return {
            ...common,
            title: `Commit ${(0,words/* shortCommit */.Ax)(onlyIn)} holds a secret that a later commit removes (${rule})`,
            body: `It stays in the history, so anyone who can fetch commit ${onlyIn} can use it.`,
            suggestion: 'Revoke it. Rewriting the branch does not take back what was pushed.',
            severity: 'high',
        };
    const elsewhere = others.filter((other) => other.file !== file || other.line !== line);
    const also = elsewhere.length > 0 ? ` It also stands at ${placesOf(elsewhere)}.` : '';
    return {
        ...common,
        title: `The change adds a secret (${rule})`,
        body: `Anyone who can read this repository or its history can use it.${also}`,
        suggestion: 'Take it out, and read it from the environment or a secret store. If it was ever pushed, revoke it.',
        severity: 'critical',
    };
}
function placesOf(leaks) {
    return (0,words/* someOf */.yU)([...new Set(leaks.map(({ file, line }) => `${file}:${line}`))]);
}


/***/ }),

/***/ 2472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a5: () => (/* binding */ asRepeat),
/* harmony export */   aX: () => (/* binding */ gradeFolded),
/* harmony export */   lB: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _finding_assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35902);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49455);
/* harmony import */ var _finding_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2894);




/** What the judge's rulings say about one finding. The status table decides how far they go. */
function observe(finding, rulings, users, findings) {
    const { id, history, symbol } = finding;
    const ruled = rulings.get(id);
    const observed = [];
    if (users?.places.length === 0 && !users.published && !ruled?.published) {
        const text = `Nothing outside the tests uses \`${symbol}\`, and it is not published API.`;
        observed.push({ id, type: 'unused', remark: { by: 'ground', text } });
    }
    if (!ruled)
        return observed;
    const { reason, counter, evidence } = ruled;
    const ruling = ruled.ruling === 'fixed' && !history ? 'refuted' : ruled.ruling;
    const original = findings.find((each) => each.id === endOfChain(id, rulings)) ?? finding;
    // The judge grades a group by its original, so that a repeat cannot bring back a severity that it has lowered.
    const graded = rulings.get(original.id);
    const severity = graded?.ruling === 'keep' || graded?.ruling === 'question' ? graded.severity : undefined;
    const remark = { by: 'judge', text: reason, citation: evidence };
    observed.push({ id, type: 'ruled', ruling, severity, counter: counter && evidence !== undefined, remark });
    if (ruled.closes)
        observed.push({ id, type: 'closed', by: 'judge' });
    if (original === finding)
        return observed;
    const playedDown = ['low-impact', 'note', 'refuted'].includes(graded?.ruling ?? '') && !(0,_finding_claim_js__WEBPACK_IMPORTED_MODULE_1__/* .isSerious */ .$7)(original.severity);
    return [...observed, ...asRepeat(finding, original, playedDown || severity !== undefined)];
}
/** A claim that was folded into an earlier finding never reaches the judge. If it says the same, it gets the same grade. */
function gradeFolded(observed, folded, findings, at) {
    return folded.flatMap((repeat) => {
        const original = findings.find(({ id }) => id === (0,_finding_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .originalOf */ .z)(repeat, at));
        if (!original || !(0,_finding_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameClaim */ .VG)(original, repeat))
            return [];
        return observed.flatMap((said) => said.id === original.id && said.type === 'ruled' && said.severity
            ? [{ id: repeat.id, type: 'ruled', ruling: 'duplicate', severity: said.severity }]
            : []);
    });
}
/** The original gains the repeat's lenses and, unless it is settled or `weightless`, its severity and its certainty. */
function asRepeat(repeat, original, weightless = false) {
    const { severity, kind, category } = repeat;
    const claim = weightless || original.proof || !(0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(original) ? undefined : { severity, kind, category };
    return [
        { id: repeat.id, type: 'repeats', of: original.id },
        ...repeat.lenses.map((lens) => ({ id: original.id, type: 'seconded', lens, claim })),
    ];
}
/** Follows `duplicateOf` to its end. A ring ends at its lowest id, so that one of its members survives. */
function endOfChain(id, rulings) {
    const path = [id];
    for (let current = id;;) {
        const ruling = rulings.get(current);
        if (ruling?.ruling !== 'duplicate' || ruling.duplicateOf === undefined)
            return current;
        current = ruling.duplicateOf;
        if (path.includes(current))
            return path.slice(path.indexOf(current)).sort()[0] ?? id;
        path.push(current);
    }
}


/***/ })

};
