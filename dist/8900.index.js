export const id = 8900;
export const ids = [8900,5217];
export const modules = {

/***/ 68900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  actionsHost: () => (/* binding */ actionsHost)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/hosts/log.js + 3 modules
var log = __webpack_require__(55104);
// EXTERNAL MODULE: ./build/hosts/actions/event.js
var actions_event = __webpack_require__(58620);
;// CONCATENATED MODULE: ./build/hosts/actions/artifact.js







/** Left alone, the client retries for two minutes and waits five for a stalled upload. */
const UPLOAD_LIMIT_MS = 60_000;
/** One such character in a path makes the client refuse the whole artifact. */
const REFUSED_IN_PATHS = /["*:<>?|\r\n]/;
/** What a review writes. `out` can be a folder that holds other things, which are not ours to upload. */
const OURS = /^(review\.(json|md|sarif)$|codequality\.json$|trace\.jsonl$|fix\.patch$|(reproducers|ledger)[/\\])/;
/** The client speaks only to GitHub's own service. Enterprise Server has another protocol. */
function hasArtifactService(env) {
    const { hostname } = new URL((0,actions_event/* serverUrlOf */.Gh)(env));
    const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com') || hostname.endsWith('.localhost');
    return hosted && Boolean(env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN);
}
async function uploadResults(review, directory, context) {
    try {
        await within(context.limitMs ?? UPLOAD_LIMIT_MS, upload(review, directory, context));
    }
    catch (error) {
        context.warn(`The artifact was not uploaded (${(0,errors/* messageOf */.b)(error)}). The results are in ${directory}.`);
    }
}
async function upload(review, directory, { env, warn }) {
    const entries = await (0,promises_.readdir)(directory, { recursive: true, withFileTypes: true });
    const ours = entries
        .filter((entry) => entry.isFile())
        .map((entry) => (0,external_node_path_.relative)(directory, (0,external_node_path_.join)(entry.parentPath, entry.name)))
        .filter((path) => OURS.test(path));
    const files = ours.filter((path) => !REFUSED_IN_PATHS.test(path)).map((path) => (0,external_node_path_.join)(directory, path));
    if (files.length < ours.length) {
        const count = (0,log/* counted */.hS)(ours.length - files.length, 'file');
        warn(`The artifact leaves out ${count} with a name that GitHub refuses. review.json holds every reproducer.`);
    }
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(5555), __webpack_require__.e(4474), __webpack_require__.e(3669), __webpack_require__.e(8201)]).then(__webpack_require__.bind(__webpack_require__, 68201));
    await client.uploadArtifact(artifactName(review, env), files, directory);
}
/** A name can be used once in a run, and the legs of a matrix share every variable that could tell them apart. */
function artifactName({ name, shard }, env) {
    const share = shard && `${shard.index}of${shard.count}`;
    const parts = ['deep-review', name, share, env.GITHUB_JOB, env.GITHUB_RUN_ATTEMPT, (0,external_node_crypto_.randomBytes)(3).toString('hex')];
    return (0,words/* present */.Eb)(parts)
        .join('-')
        .replace(/[^\w.-]/g, '_');
}
/** The client takes no abort signal, so work that is late is left behind, for the entry's exit to end. */
async function within(limitMs, work) {
    let timer;
    const late = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error(`it did not finish within ${limitMs / 1000} s`)), limitMs);
    });
    await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

// EXTERNAL MODULE: ./build/hosts/actions/page.js
var page = __webpack_require__(95217);
;// CONCATENATED MODULE: ./build/hosts/actions.js









/** A step that `uses:` the action. */
function actionsHost({ env, name = 'default', artifact = true }) {
    return {
        ci: true,
        out: (0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), `deep-review-${name.replace(/[^\w.-]/g, '_')}`),
        progress: (0,log/* plainProgress */.Eh)(process.stdout),
        warn,
        identityToken: (audience) => core.getIDToken(audience),
        async job(request) {
            const job = await (0,actions_event/* actionsJob */.dR)(env, request);
            if (job.access)
                mask(job.access);
            return job;
        },
        async present(review, results) {
            const look = { colour: !env.NO_COLOR, width: log/* LOG_WIDTH */.MY };
            withCommandsStopped(() => (0,log/* printVerdict */.zN)(review, results, look, { stdout: process.stdout, stderr: process.stdout }));
            await (0,page.fillPage)(review, results, { env, warn });
            (0,page.annotate)(review);
            if (!artifact)
                return;
            if (hasArtifactService(env))
                await uploadResults(review, results.directory, { env, warn });
            else
                core.info('No artifact is uploaded on this server. A later step can take the `results-dir` output.');
        },
    };
}
function warn(message) {
    core.warning((0,text_escape.escapeText)(message, 'log'));
}
/** Git sends the token in base64 with its user name, a form that the runner does not know. */
function mask({ username, token }) {
    core.setSecret(token);
    core.setSecret(Buffer.from(`${username}:${token}`).toString('base64'));
}
/** A second guard, behind the report's own: the runner obeys nothing until it sees a word that no change can guess. */
function withCommandsStopped(print) {
    const word = (0,external_node_crypto_.randomUUID)();
    core.info(`::stop-commands::${word}`);
    try {
        print();
    }
    finally {
        core.info(`::${word}::`);
    }
}


/***/ }),

/***/ 58620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ serverUrlOf),
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   dR: () => (/* binding */ actionsJob),
/* harmony export */   po: () => (/* binding */ apiUrlOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37428);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99097);




const Repository = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    clone_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const PullRequest = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    draft: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    user: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish(),
    labels: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).default([]),
    /** `repo` is null once a fork has been deleted. */
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), repo: Repository.nullish() }),
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), repo: Repository.nullish() }),
});
/** The parts that we read of the event that started the workflow. */
const Payload = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repository: Repository.optional(),
    pull_request: PullRequest.optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() }).optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
});
async function readPayload(path) {
    if (!path)
        return {};
    try {
        return Payload.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, 'utf8')));
    }
    catch (error) {
        const reason = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_5__/* .prettifyError */ .S1(error).replace(/\s+/g, ' ') : (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`The workflow's event in ${path} cannot be read: ${reason}.`, 'GITHUB_EVENT_PATH must name the JSON file that the runner wrote.', { cause: error });
    }
}
const KEY_ADVICE = 'Store the key as a secret (Settings > Secrets and variables > Actions) and pass it to the step: ' +
    '`anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`.';
/** These check out the default branch, and anyone can set them off, so the workflow must name its pull request. */
const PR_EXPRESSIONS = {
    issue_comment: 'github.event.issue.number',
    workflow_run: 'github.event.workflow_run.pull_requests[0].number',
};
/** What the runner's variables and the workflow's event say about the review that is wanted. */
async function actionsJob(env, request) {
    const payload = await readPayload(env.GITHUB_EVENT_PATH);
    const place = placeOf(env, payload, request.githubToken);
    const defaultBranch = payload.repository?.default_branch;
    const job = { keyAdvice: KEY_ADVICE, runUrl: runUrlOf(env), defaultBranch, access: (0,_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .gitAccess */ .Re)(place) };
    const skip = skipReason(env, payload);
    if (skip)
        return { ...job, skip };
    const address = addressOf(request.pr ?? dispatchedPr(payload), env, payload, place);
    const isEventsOwn = address?.number === payload.pull_request?.number && address?.project === place.project;
    const pull = isEventsOwn && payload.pull_request ? pullOf(payload.pull_request, payload, place) : undefined;
    const isCheck = pull && /^pull_request(_target)?$/.test(env.GITHUB_EVENT_NAME ?? '');
    const run = { rerun: Number(env.GITHUB_RUN_ATTEMPT) > 1, checkId: isCheck ? env.GITHUB_RUN_ID : undefined };
    return { ...job, ...run, address, pull, keyless: keylessReason(env, pull) };
}
function runUrlOf(env) {
    if (!env.GITHUB_REPOSITORY || !env.GITHUB_RUN_ID)
        return undefined;
    return `${serverUrlOf(env)}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
}
function serverUrlOf(env) {
    return (0,_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .rootUrl */ .Ec)(env, 'GITHUB_SERVER_URL') ?? 'https://github.com';
}
function apiUrlOf(serverUrl) {
    const { protocol, host, hostname } = new URL(serverUrl);
    const hosted = hostname === 'github.com' || hostname.endsWith('.ghe.com');
    return hosted ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}
function placeOf(env, payload, token) {
    const serverUrl = serverUrlOf(env);
    const apiUrl = (0,_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .rootUrl */ .Ec)(env, 'GITHUB_API_URL') ?? apiUrlOf(serverUrl);
    const project = env.GITHUB_REPOSITORY || payload.repository?.full_name || '';
    return { forge: 'github', serverUrl, apiUrl, project, token };
}
function skipReason(env, payload) {
    const event = env.GITHUB_EVENT_NAME;
    if (event === 'merge_group')
        return 'A merge queue needs no review: each pull request has its own.';
    if (event === 'push' && payload.deleted)
        return 'This push deleted the branch.';
    if (event === 'issue_comment' && payload.issue && !payload.issue.pull_request) {
        return 'The comment is on an issue, not on a pull request.';
    }
    return undefined;
}
function dispatchedPr({ inputs }) {
    const pr = inputs?.pr;
    return pr && (typeof pr === 'string' || typeof pr === 'number') ? String(pr) : undefined;
}
function addressOf(pr, env, payload, place) {
    if (pr)
        return (0,_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .addressOnServer */ .n1)(pr, place);
    if (payload.pull_request)
        return { ...place, number: payload.pull_request.number };
    const expression = PR_EXPRESSIONS[env.GITHUB_EVENT_NAME ?? ''];
    if (!expression)
        return undefined;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`On the ${env.GITHUB_EVENT_NAME} event, the workflow must say which pull request to review.`, `Set the \`pr\` option, for example \`pr: \${{ ${expression} }}\`, and limit with \`if:\` who can start the job.`);
}
function pullOf(request, payload, { serverUrl, project }) {
    const { number, head, base } = request;
    const home = `${serverUrl}/${project}`;
    return {
        forge: 'github',
        number,
        url: request.html_url ?? `${home}/pull/${number}`,
        blobUrl: `${home}/blob`,
        title: request.title ?? '',
        body: request.body ?? '',
        author: request.user?.login ?? '',
        draft: request.draft ?? false,
        labels: request.labels.map(({ name }) => name),
        fork: isFork(request, payload, project),
        headSha: head.sha,
        headRef: `refs/pull/${number}/head`,
        baseBranch: base.ref,
        cloneUrl: base.repo?.clone_url ?? payload.repository?.clone_url ?? `${home}.git`,
    };
}
/** A head that cannot be shown to be in this repository counts as a fork's. */
function isFork({ head, base }, payload, project) {
    const ownId = base.repo?.id ?? payload.repository?.id;
    if (ownId !== undefined && head.repo?.id !== undefined)
        return head.repo.id !== ownId;
    return head.repo?.full_name !== project;
}
function keylessReason(env, pull) {
    const dispatch = `start the workflow by hand (workflow_dispatch)${pull ? ` for pull request ${pull.number}` : ''}`;
    if (env.GITHUB_ACTOR === 'dependabot[bot]') {
        return ('GitHub gives no Actions secrets to a run that Dependabot starts, so there is no model key. Add the key to ' +
            `the Dependabot secrets too (Settings > Secrets and variables > Dependabot), or ${dispatch}.`);
    }
    if (pull?.fork && env.GITHUB_EVENT_NAME !== 'pull_request_target') {
        return `GitHub gives no secrets to a pull request from a fork, so there is no model key. A maintainer can ${dispatch}.`;
    }
    return undefined;
}


/***/ }),

/***/ 95217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotate: () => (/* binding */ annotate),
/* harmony export */   fillPage: () => (/* binding */ fillPage)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20095);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12071);
/* harmony import */ var _review_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95556);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33699);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58620);









/** The runner drops a step's summary whole above 1 MiB. The margin allows for secrets that grow when it masks them. */
const SUMMARY_BYTES = 1_000_000;
const ANNOTATE = { error: _actions_core__WEBPACK_IMPORTED_MODULE_2__.error, warning: _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning, notice: _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice };
/** Fills the run's page and the step's outputs. A part that fails is a warning, and the others still happen. */
async function fillPage(review, results, { env, warn }) {
    if (env.GITHUB_STEP_SUMMARY) {
        await writeSummary(env.GITHUB_STEP_SUMMARY, review, (0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .runUrlOf */ .Qm)(env)).catch((error) => {
            warn(`The job summary could not be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
        });
    }
    try {
        if (env.GITHUB_OUTPUT)
            setOutputs(review, results);
    }
    catch (error) {
        warn(`The step's outputs could not be set: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    }
}
function annotate(review) {
    // Neither has a line to stand on, and without a word here the run's page would show only a colour.
    if (review.skipped)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.notice((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(review.skipped, 'log'), { title: 'deep-review was skipped' });
    if (!review.complete)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.warning((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(review.shortfalls.join('\n'), 'log'), { title: 'deep-review is not complete' });
    for (const { level, title, message, file, line } of (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .annotations */ .hk)(review)) {
        ANNOTATE[level]((0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(message, 'log'), { title: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__.escapeText)(title, 'log-line'), file, startLine: line });
    }
}
async function writeSummary(path, review, runUrl) {
    // A `run:` step may have written to its summary before it called us.
    const used = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))?.size ?? 0;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(path, `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .renderMarkdown */ .G)(review, { maxBytes: SUMMARY_BYTES - used, runUrl })}\n`);
}
function setOutputs(review, { directory, commentUrl }) {
    const { blocking, reproduced, findings } = (0,_review_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .figures */ .u)(review);
    const outputs = {
        disposition: review.disposition,
        complete: review.complete && review.disposition !== 'SKIPPED',
        'blocking-count': blocking,
        'reproduced-count': reproduced,
        'findings-count': findings,
        'cost-usd': review.usage.costUsd?.toFixed(4) ?? '',
        'results-file': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'review.json'),
        'results-dir': directory,
        'comment-url': commentUrl ?? '',
    };
    for (const [name, value] of Object.entries(outputs))
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput(name, value);
}


/***/ }),

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   FD: () => (/* binding */ plainBody),
/* harmony export */   GD: () => (/* binding */ headPlace),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   hk: () => (/* binding */ annotations)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26883);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86123);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






/** A finding as escaped plain text, for the surfaces that other programs show. */
function plainTitle(finding) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(`${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .openingOf */ .E4)(finding)}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(finding.title, 240)}`, 'log-line');
}
function plainBody(finding, review) {
    const { body, trigger, suggestion, proof, side, id } = finding;
    const outcomes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesText */ .xL)(finding);
    const lines = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(body, 1500),
        side === 'base' && `It cites code at the base: ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .placeText */ .Z9)(finding)}`,
        trigger && `Trigger: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(trigger, 500)}`,
        outcomes && `The reproducer ${outcomes}.`,
        proof?.reason && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(proof.reason, 500),
        suggestion && `Fix: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(suggestion, 500)}`,
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)((0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .proofLabel */ .Sw)(finding)?.join(' '), ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .detailsOf */ .cz)(finding, review), `id ${id}`),
    ]);
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(lines.join('\n'), 'log');
}
/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
function headPlace({ file, line, side, anchor }) {
    if (side !== 'base')
        return { file, line: Math.max(1, line) };
    return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 };
}
/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096;
/** Blockers come first, since the runner keeps only the first ten of each level. */
function annotations(review) {
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupFindings */ .kG)(review);
    return [...blockers, ...questions, ...next].map((finding) => ({
        level: levelOf(finding),
        title: plainTitle(finding),
        message: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(plainBody(finding, review), MESSAGE_LENGTH),
        ...headPlace(finding),
    }));
}
function levelOf(finding) {
    if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return 'error';
    return finding.status === 'blocking' || (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .om)(finding) ? 'warning' : 'notice';
}


/***/ })

};
