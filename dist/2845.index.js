export const id = 2845;
export const ids = [2845];
export const modules = {

/***/ 12845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishCommand: () => (/* binding */ publishCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
// EXTERNAL MODULE: ./build/forge/publish/publish.js
var publish = __webpack_require__(57527);
// EXTERNAL MODULE: ./build/finding/assess.js + 1 modules
var assess = __webpack_require__(35902);
// EXTERNAL MODULE: ./build/memory/recall.js + 1 modules
var recall = __webpack_require__(45114);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/review/draft.js
var draft = __webpack_require__(96866);
;// CONCATENATED MODULE: ./build/forge/publish/stored.js





const MAINTAINERS_WORDS = ['dismissed', 'reopened', 'objected', 'suspected'];
/** A stored review may come from a job that ran someone else's workflow, so it is checked against the forge. */
function checkStored({ change, shard }, pull) {
    if (shard) {
        throw new errors/* SetupError */.w(`This is share ${shard.index} of ${shard.count} of a review.`, 'Join the shares with `deep-review merge`.');
    }
    if (change.pull && pathOf(change.pull.url) !== pathOf(pull.url)) {
        throw new errors/* SetupError */.w(`This review is of ${change.pull.url}, and not of ${pull.url}.`, 'Publish it on its own pull request.');
    }
    if (change.kind !== undefined && change.kind !== 'pull' && change.kind !== 'branch') {
        throw new errors/* SetupError */.w(`This is a ${change.kind} review, and not one of ${pull.url}.`, 'Review the pull request.');
    }
}
/** The refusal of a review whose commit is no longer the head, if it is not. */
function overtaken({ change }, pull) {
    if (change.head === pull.headSha)
        return undefined;
    return new errors/* SetupError */.w(`This review is of ${change.head?.slice(0, 7) ?? 'no commit'}, and the head is now ${pull.headSha.slice(0, 7)}.`, 'Review the present head.');
}
/**
 * The review as it may enter our comment, which later runs trust. The file chooses no link, cannot have its verdict
 * reused in place of a review, and cannot speak for a maintainer.
 */
function vouchedFor(review, { forge, number, url, blobUrl }, memory) {
    const histories = (0,decide/* historiesOf */.u3)(review).map(({ id, facts }) => ({
        id,
        facts: facts.filter(({ type }) => !MAINTAINERS_WORDS.includes(type)),
    }));
    const earlier = memory.previous ? (0,recall/* lasting */.nS)(memory.previous) : [];
    const change = { ...review.change, pull: { forge, number, url, blobUrl } };
    const findings = (0,assess/* assess */.n)(histories, (0,draft/* rangeOf */.b)(review));
    return (0,decide/* decide */.LD)({ ...review, change, findings, fingerprint: undefined }, earlier, memory.dismissals);
}
/** One server may go by several names, and the forges ignore the case of a project's. */
function pathOf(url) {
    return URL.canParse(url) ? new URL(url).pathname.toLowerCase() : url;
}

// EXTERNAL MODULE: ./build/memory/comment.js
var comment = __webpack_require__(81107);
// EXTERNAL MODULE: ./build/options/schema.js + 1 modules
var schema = __webpack_require__(17012);
// EXTERNAL MODULE: ./build/output/stored.js
var output_stored = __webpack_require__(49365);
// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets = __webpack_require__(25754);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/commands/job/forge.js
var job_forge = __webpack_require__(84188);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
;// CONCATENATED MODULE: ./build/commands/publish.js












/** Posts a stored review. The gate was the reviewing job's, so the exit code says only whether all was posted. */
async function publishCommand(invocation, reviewPath) {
    const { given, host, cwd } = invocation;
    const options = optionsOf(given);
    const stored = (0,secrets.redacted)(await (0,output_stored/* readStoredReview */.c)((0,external_node_path_.resolve)(cwd, reviewPath)), (0,job_invocation/* secretsOf */.F)(invocation));
    const { job, forge, pull, warn } = await (0,job_forge/* openPosting */.j9)(invocation, given.pr);
    checkStored(stored, pull);
    // What an overtaken review has proved must still reach the next one.
    const refusal = overtaken(stored, pull);
    if (refusal && !stored.findings.some((finding) => (0,facts/* factsOf */.xS)(finding, 'blocked').some(({ test }) => test)))
        throw refusal;
    await (0,publish/* checkPublishing */.o)(forge, options);
    const name = given.name ?? stored.name;
    const review = vouchedFor({ ...stored, name }, pull, await (0,comment/* recall */.I)(forge, name, warn, options.selfDismiss));
    const channels = { warn, emit: printOutput, ask: host.ask?.bind(host) };
    const failOn = given.failOn ?? stored.failOn ?? options.failOn;
    const { delivered } = await (0,publish/* publish */.m)(review, forge, { ...options, failOn, runUrl: job.runUrl }, channels);
    if (refusal)
        throw refusal;
    return delivered ? 0 : 3;
}
/** Told nothing of where to post, it posts the comment. */
function optionsOf(given) {
    const chosen = (given.inline ?? 'off') !== 'off' || given.commitStatus === true;
    const options = (0,schema/* resolveOptions */.$i)(given, { comment: !chosen });
    if (options.comment || chosen)
        return options;
    throw new errors/* SetupError */.w('There is nothing to publish.', 'Turn on `comment`, `inline` or `commit-status`.');
}
const printOutput = (event) => {
    if (event.type === 'output')
        process.stdout.write(`Posted the ${event.surface}: ${(0,text_escape.escapeText)(event.location, 'log-line')}\n`);
};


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


/***/ })

};
