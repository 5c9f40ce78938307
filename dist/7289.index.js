export const id = 7289;
export const ids = [7289];
export const modules = {

/***/ 65407:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var map = {
	"./BurstyRateLimiter": [
		85860
	],
	"./BurstyRateLimiter.js": [
		85860
	],
	"./ExpressBruteFlexible": [
		83966,
		3966
	],
	"./ExpressBruteFlexible.js": [
		83966,
		3966
	],
	"./RLWrapperBlackAndWhite": [
		87383
	],
	"./RLWrapperBlackAndWhite.js": [
		87383
	],
	"./RLWrapperTimeouts": [
		24016
	],
	"./RLWrapperTimeouts.js": [
		24016
	],
	"./RateLimiterAbstract": [
		88569
	],
	"./RateLimiterAbstract.js": [
		88569
	],
	"./RateLimiterCluster": [
		10565
	],
	"./RateLimiterCluster.js": [
		10565
	],
	"./RateLimiterDrizzle": [
		50673
	],
	"./RateLimiterDrizzle.js": [
		50673
	],
	"./RateLimiterDrizzleNonAtomic": [
		75347
	],
	"./RateLimiterDrizzleNonAtomic.js": [
		75347
	],
	"./RateLimiterDynamo": [
		82309
	],
	"./RateLimiterDynamo.js": [
		82309
	],
	"./RateLimiterEtcd": [
		36481
	],
	"./RateLimiterEtcd.js": [
		36481
	],
	"./RateLimiterEtcdNonAtomic": [
		15299
	],
	"./RateLimiterEtcdNonAtomic.js": [
		15299
	],
	"./RateLimiterInsuredAbstract": [
		33847
	],
	"./RateLimiterInsuredAbstract.js": [
		33847
	],
	"./RateLimiterMemcache": [
		73250
	],
	"./RateLimiterMemcache.js": [
		73250
	],
	"./RateLimiterMemory": [
		24544
	],
	"./RateLimiterMemory.js": [
		24544
	],
	"./RateLimiterMongo": [
		28439
	],
	"./RateLimiterMongo.js": [
		28439
	],
	"./RateLimiterMySQL": [
		67793
	],
	"./RateLimiterMySQL.js": [
		67793
	],
	"./RateLimiterPostgres": [
		3740
	],
	"./RateLimiterPostgres.js": [
		3740
	],
	"./RateLimiterPrisma": [
		16323
	],
	"./RateLimiterPrisma.js": [
		16323
	],
	"./RateLimiterQueue": [
		52860
	],
	"./RateLimiterQueue.js": [
		52860
	],
	"./RateLimiterRedis": [
		54336
	],
	"./RateLimiterRedis.js": [
		54336
	],
	"./RateLimiterRes": [
		80449
	],
	"./RateLimiterRes.js": [
		80449
	],
	"./RateLimiterSQLite": [
		73283
	],
	"./RateLimiterSQLite.js": [
		73283
	],
	"./RateLimiterStoreAbstract": [
		65140
	],
	"./RateLimiterStoreAbstract.js": [
		65140
	],
	"./RateLimiterUnion": [
		10244
	],
	"./RateLimiterUnion.js": [
		10244
	],
	"./RateLimiterValkey": [
		32193
	],
	"./RateLimiterValkey.js": [
		32193
	],
	"./RateLimiterValkeyGlide": [
		53756
	],
	"./RateLimiterValkeyGlide.js": [
		53756
	],
	"./component/BlockedKeys": [
		38830
	],
	"./component/BlockedKeys/": [
		38830
	],
	"./component/BlockedKeys/BlockedKeys": [
		85202
	],
	"./component/BlockedKeys/BlockedKeys.js": [
		85202
	],
	"./component/BlockedKeys/index": [
		38830
	],
	"./component/BlockedKeys/index.js": [
		38830
	],
	"./component/MemoryStorage": [
		28178,
		8178
	],
	"./component/MemoryStorage/": [
		28178,
		8178
	],
	"./component/MemoryStorage/MemoryStorage": [
		81534
	],
	"./component/MemoryStorage/MemoryStorage.js": [
		81534
	],
	"./component/MemoryStorage/Record": [
		60749
	],
	"./component/MemoryStorage/Record.js": [
		60749
	],
	"./component/MemoryStorage/index": [
		28178,
		8178
	],
	"./component/MemoryStorage/index.js": [
		28178,
		8178
	],
	"./component/RateLimiterEtcdTransactionFailedError": [
		43184
	],
	"./component/RateLimiterEtcdTransactionFailedError.js": [
		43184
	],
	"./component/RateLimiterQueueError": [
		27948
	],
	"./component/RateLimiterQueueError.js": [
		27948
	],
	"./component/RateLimiterSetupError": [
		72922
	],
	"./component/RateLimiterSetupError.js": [
		72922
	],
	"./constants": [
		13880,
		3880
	],
	"./constants.js": [
		13880,
		3880
	]
};
function webpackAsyncContext(req) {
	if(!__webpack_require__.o(map, req)) {
		return Promise.resolve().then(() => {
			var e = new Error("Cannot find module '" + req + "'");
			e.code = 'MODULE_NOT_FOUND';
			throw e;
		});
	}

	var ids = map[req], id = ids[0];
	return Promise.all(ids.slice(1).map(__webpack_require__.e)).then(() => {
		return __webpack_require__.t(id, 7 | 16);
	});
}
webpackAsyncContext.keys = () => (Object.keys(map));
webpackAsyncContext.id = 65407;
module.exports = webpackAsyncContext;

/***/ }),

/***/ 29409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   NS: () => (/* binding */ unreadablePull),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   dG: () => (/* binding */ checkAnswer)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37428);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28721);




const DETAIL_LENGTH = 300;
/** GitHub asks for this long after a secondary rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;
function errorOf(service, call, response, text) {
    const { status, headers } = response;
    const detail = detailOf(text);
    const message = `${service.name} answered ${status} to ${call.method} ${call.path}${detail ? `: ${detail}` : ''}.`;
    const waitMs = statedWait(headers);
    if (status === 403 && (waitMs !== undefined || /rate limit/i.test(detail))) {
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('unavailable', message, { waitMs: waitMs ?? UNSTATED_WAIT_MS });
    }
    if (status === 408 || status === 429 || status >= 500)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('unavailable', message, { waitMs });
    if (status === 401)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('denied', message, { remedy: service.tokenAdvice });
    if (status === 403)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('denied', message, { remedy: service.permissionAdvice(call) });
    if (status === 404)
        return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8('missing', message);
    return new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8(status === 400 || status === 422 ? 'invalid' : 'failed', message);
}
/** Throws if a successful answer lacks what is read from it. A write that is answered so may have landed. */
function checkAnswer(service, { method, path }, body) {
    const [, shape] = service.answers.find(([call]) => call.test(`${method} ${path}`)) ?? [];
    const issue = shape?.safeParse(body).error?.issues[0];
    if (!issue)
        return;
    const fault = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([zod__WEBPACK_IMPORTED_MODULE_3__/* .toDotPath */ .sR(issue.path), issue.message.replace(/^Invalid input: /, '')]).join(': ');
    throw new _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8(method === 'GET' ? 'failed' : 'unavailable', `The answer to ${method} ${path} is not in ${service.name}'s form (${fault}).`, { remedy: `Check that ${service.apiUrl} is ${service.name}'s API, and that no proxy answers in its place.` });
}
/** Both forges answer 404 for a private project that the token cannot see. */
function unreadablePull(service, label, error) {
    const fallback = (0,_port_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFault */ .nl)(error, 'missing')
        ? `Check the number and the project, and that the token can see it. ${service.tokenAdvice}`
        : `Check that ${service.apiUrl} can be reached from here, then try again.`;
    const remedy = error instanceof _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8 ? error.remedy : undefined;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`Could not read ${label}. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`, remedy ?? fallback);
}
function statedWait(headers) {
    const after = headers.get('retry-after')?.trim();
    const reset = headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset') : null;
    let waitMs = Number.NaN;
    if (after)
        waitMs = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
    else if (reset)
        waitMs = Number(reset) * 1000 - Date.now();
    return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}
/** Each of these fields may be a string, a list or an object. A proxy's HTML page says nothing useful. */
function detailOf(text) {
    try {
        const { message, error, errors } = JSON.parse(text);
        const parts = [message, error, errors].filter(Boolean);
        const detail = parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(' ');
        return detail.slice(0, DETAIL_LENGTH).replace(/\.$/, '');
    }
    catch {
        return '';
    }
}
const FORK_ADVICE = 'On a `pull_request` event from a fork the token is read-only, whatever `permissions` says. ' +
    'A maintainer can run the workflow by `workflow_dispatch`.';
/** The cause and the remedy of a failed call to the forge. */
function explain(error, pull) {
    if (!(error instanceof _port_js__WEBPACK_IMPORTED_MODULE_2__/* .ForgeError */ .Q8))
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
    const forkAdvice = (0,_port_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFault */ .nl)(error, 'denied') && pull?.forge === 'github' && pull.fork ? FORK_ADVICE : undefined;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([error.message, forkAdvice, forkAdvice && error.remedy && 'On any other event:', error.remedy]).join(' ');
}


/***/ }),

/***/ 96267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openGitlab: () => (/* binding */ openGitlab)
});

// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./build/forge/threads.js
var forge_threads = __webpack_require__(16273);
// EXTERNAL MODULE: ./node_modules/@gitbeaker/requester-utils/dist/index.mjs
var dist = __webpack_require__(33888);
// EXTERNAL MODULE: ./node_modules/@gitbeaker/rest/dist/index.mjs + 1 modules
var rest_dist = __webpack_require__(37582);
// EXTERNAL MODULE: ./build/forge/transport.js
var forge_transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/forge/gitlab/answers.js

const User = schemas/* object */.Ikc({ id: schemas/* number */.aig(), username: schemas/* string */.YjP() });
const Note = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP().nullish(), author: User.nullish() });
const Version = schemas/* object */.Ikc({ head_commit_sha: schemas/* string */.YjP().nullish() });
const MergeRequest = schemas/* object */.Ikc({
    web_url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullish(),
    author: User.nullish(),
    labels: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ name: schemas/* string */.YjP() })])),
    /** Null until the branch has a commit. */
    sha: schemas/* string */.YjP().nullable(),
    target_branch: schemas/* string */.YjP(),
    target_project_id: schemas/* number */.aig(),
});
const Graphql = schemas/* object */.Ikc({
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).optional(),
    data: schemas/* object */.Ikc({ mergeRequestRequestChanges: schemas/* object */.Ikc({ errors: schemas/* array */.YOg(schemas/* string */.YjP()) }).nullish() }).nullish(),
});
const ANSWERS = [
    [/^GET .*\/merge_requests\/\d+$/, MergeRequest],
    [/^GET .*\/merge_requests\/\d+\/notes$/, schemas/* array */.YOg(Note)],
    [/^GET .*\/merge_requests\/\d+\/draft_notes$/, schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* number */.aig(), note: schemas/* string */.YjP() }))],
    [/^GET .*\/merge_requests\/\d+\/versions$/, schemas/* array */.YOg(Version)],
    [/^GET .*\/members\/all\/\d+$/, schemas/* object */.Ikc({ access_level: schemas/* number */.aig() })],
    [/^GET .*\/projects\/[^/]+$/, schemas/* object */.Ikc({ path_with_namespace: schemas/* string */.YjP() })],
    [/^GET .*\/merge_requests\/\d+\/discussions$/, schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), notes: schemas/* array */.YOg(Note) }))],
    [/^GET .*\/merge_requests$/, schemas/* array */.YOg(schemas/* object */.Ikc({ iid: schemas/* number */.aig(), web_url: schemas/* string */.YjP(), state: schemas/* string */.YjP() }))],
    [/^GET .*\/jobs\/\d+$/, schemas/* object */.Ikc({ id: schemas/* number */.aig(), status: schemas/* string */.YjP() })],
    [/^GET .*\/user$/, User],
    [/^POST .*\/merge_requests\/\d+\/notes$/, Note],
    [/^POST .*\/graphql$/, Graphql],
];

;// CONCATENATED MODULE: ./build/forge/gitlab/client.js




const TOKEN_ADVICE = 'Set GITLAB_TOKEN to a project or personal access token with the `api` scope. In CI, keep the variable masked ' +
    'but not protected: merge request pipelines seldom get protected variables.';
function openClient(address, fetch) {
    const apiUrl = address.apiUrl.replace(/\/+$/, '');
    const service = { name: 'GitLab', apiUrl, answers: ANSWERS, tokenAdvice: TOKEN_ADVICE, permissionAdvice };
    const transport = (0,forge_transport/* openTransport */.g)(service, fetch);
    // Gitbeaker's own requester repeats a POST that may have landed, and ignores `retry-after` and proxies.
    const requesterFn = (0,dist/* createRequesterFn */.PD)((_, options) => Promise.resolve(options), (endpoint, options) => request(transport, endpoint, options));
    const api = new rest_dist/* Gitlab */.mJr({
        host: apiUrl.replace(/\/api\/v4$/, ''),
        ...credentialOf(address),
        requesterFn,
        queryTimeout: null,
        rateLimits: {},
    });
    const post = async (endpoint, body) => (await api.requester.post(endpoint, { body })).body;
    return { api, service, project: address.project, number: address.number, post };
}
async function request(transport, endpoint, options = {}) {
    const { prefixUrl = '', searchParams = '', method, headers, body } = options;
    const url = new URL(endpoint, prefixUrl.endsWith('/') ? prefixUrl : `${prefixUrl}/`);
    url.search = searchParams;
    const response = await transport(url.href, { method, headers, body });
    const parsed = JSON.parse((await response.text()) || 'null');
    return { body: parsed, headers: Object.fromEntries(response.headers), status: response.status };
}
/** Gitbeaker sends a header for any of these keys that is present, even with no value. */
function credentialOf({ token, jobToken }) {
    if (token)
        return { token };
    return jobToken ? { jobToken } : undefined;
}
function permissionAdvice({ path }) {
    const role = /\/(statuses|jobs)\/\w+(\/retry)?$/.test(path) ? 'Developer' : 'Reporter';
    return `GITLAB_TOKEN needs the \`api\` scope, and at least the ${role} role in the project.`;
}

;// CONCATENATED MODULE: ./build/forge/gitlab/conversation.js

const ENDED = ['success', 'failed', 'canceled'];
function pathOf({ project, number }) {
    return `projects/${encodeURIComponent(project)}/merge_requests/${number}`;
}
/** Every note belongs to a discussion, and a reply turns a lone note into a thread. */
async function reply(client, { id }, body) {
    await client.post(`${pathOf(client)}${id ? `/discussions/${id}` : ''}/notes`, { body });
}
async function react(client, { id }) {
    // GitLab answers a repeat with 404.
    await (0,port/* unlessMissing */.F2)(client.post(`${pathOf(client)}/notes/${id}/award_emoji`, { name: 'eyes' }));
}
async function resolve(client, { id }, resolved) {
    if (id)
        await client.api.requester.put(`${pathOf(client)}/discussions/${id}`, { body: { resolved } });
}
async function rerun(client, id) {
    const job = await (0,port/* unlessMissing */.F2)(client.api.Jobs.show(client.project, Number(id)));
    if (!job)
        return 'gone';
    if (!ENDED.includes(job.status))
        return 'running';
    try {
        await client.post(`projects/${encodeURIComponent(client.project)}/jobs/${job.id}/retry`, {});
        return 'started';
    }
    catch (error) {
        // A job can be retried once. Its successor has not yet written its own id into our comment.
        if ((0,port/* hasFault */.nl)(error, 'denied') && /not retryable/i.test(error.message))
            return 'running';
        throw error;
    }
}
/** Each push makes a version of the diff, and the newest is listed first. */
async function pushedAt({ api, project, number }, head) {
    const [newest] = await api.MergeRequests.allDiffVersions(project, number);
    return (newest?.head_commit_sha === head && Date.parse(newest.created_at)) || undefined;
}

;// CONCATENATED MODULE: ./build/forge/gitlab/discussions.js

const REQUEST_CHANGES = `mutation ($path: ID!, $iid: String!) {
  mergeRequestRequestChanges(input: { projectPath: $path, iid: $iid }) { errors }
}`;
async function annotate(client, notes, { head, draft }) {
    const versions = await client.api.MergeRequests.allDiffVersions(client.project, client.number);
    // With the commits of another version, GitLab accepts a note and shows no code beside it.
    const version = versions.find((candidate) => candidate.head_commit_sha === head);
    if (!version)
        throw new port/* ForgeError */.Q8('invalid', `GitLab has no diff of this merge request at ${head.slice(0, 7)}.`);
    const root = `projects/${encodeURIComponent(client.project)}/merge_requests/${client.number}`;
    for (const { anchor, body } of notes) {
        const position = positionOf(anchor, version);
        // Gitbeaker's own method sends a form, which cuts a path at `&` and turns line ends into CRLF.
        if (draft)
            await client.post(`${root}/draft_notes`, { note: body, position });
        else
            await client.post(`${root}/discussions`, { body, position });
    }
}
async function drafts({ api, project, number }) {
    const notes = await api.MergeRequestDraftNotes.all(project, number, { perPage: 100 });
    return notes.map(({ id, note }) => ({ id, body: note }));
}
/** One by one, since GitLab's bulk call would publish a person's own drafts too. */
async function settle(client, ours, action) {
    const { api, project, number } = client;
    for (const { id } of ours) {
        if (action === 'drop')
            await (0,port/* unlessMissing */.F2)(api.MergeRequestDraftNotes.remove(project, number, id));
        else
            await (0,port/* unlessMissing */.F2)(api.MergeRequestDraftNotes.publish(project, number, id));
    }
    if (action === 'request-changes')
        await requestChanges(client);
}
/** Only GraphQL can do this, and only for a reviewer of the merge request. */
async function requestChanges(client) {
    const { path_with_namespace: path } = await client.api.Projects.show(client.project);
    const refusal = await client
        .post('../graphql', { query: REQUEST_CHANGES, variables: { path, iid: `${client.number}` } })
        .then((answer) => refusalIn(answer))
        .catch((error) => {
        if ((0,port/* hasFault */.nl)(error, 'denied', 'missing', 'invalid'))
            return error.message;
        throw error;
    });
    if (!refusal)
        return;
    throw new port/* ForgeError */.Q8('failed', `The comments are published, but changes were not requested. ${refusal}`, {
        remedy: 'Add yourself as a reviewer, and request changes on the merge request’s page.',
    });
}
function refusalIn({ errors = [], data }) {
    const reasons = [...errors.map((error) => error.message), ...(data?.mergeRequestRequestChanges?.errors ?? [])];
    return reasons.length > 0 ? `GitLab says: ${reasons.join('; ')}.` : undefined;
}
/** GitLab wants both paths always, and both numbers for a line that did not change. */
function positionOf(anchor, version) {
    return {
        position_type: 'text',
        base_sha: version.base_commit_sha,
        start_sha: version.start_commit_sha,
        head_sha: version.head_commit_sha,
        old_path: anchor.oldPath,
        new_path: anchor.path,
        old_line: anchor.kind === 'added' ? undefined : anchor.baseLine,
        new_line: anchor.kind === 'deleted' ? undefined : anchor.headLine,
    };
}

;// CONCATENATED MODULE: ./build/forge/gitlab/forge.js






/** GitLab takes a million characters, but sends each note whole to every reader of the page. */
const MAX_BYTES = 200_000;
const DEVELOPER = 30;
/** The accounts behind project and group access tokens. A note's author has no `bot` field. */
const BOT_NAME = /^(project|group)_\d+_bot/;
const STATES = { success: 'success', failure: 'failed', error: 'failed', pending: 'pending' };
/** Stands for an author whom GitLab no longer knows. */
const GHOST = { id: 0, username: 'ghost' };
function openGitlab(address, fetch) {
    const client = openClient(address, fetch);
    const { api, project, number } = client;
    const notes = api.MergeRequestNotes;
    let self;
    let page;
    const pageUrl = async () => (page ??= (await api.MergeRequests.show(project, number)).web_url);
    const threads = async () => {
        const url = await pageUrl();
        const all = await api.MergeRequestDiscussions.all(project, number, { perPage: 100 });
        return all.flatMap(({ id, notes: said = [] }) => {
            const comments = said.filter((note) => !note.system).map((note) => commentOf(note, url));
            return comments.length > 0 ? [{ id, comments }] : [];
        });
    };
    return {
        kind: 'gitlab',
        maxBytes: MAX_BYTES,
        readOnly: address.token
            ? undefined
            : `Posting to GitLab needs a token, and a job's own cannot write. ${TOKEN_ADVICE}`,
        async pull() {
            const pull = await readPull(client);
            page = pull.url;
            return pull;
        },
        identity: async () => (self ??= accountOf(await api.Users.showCurrentUser())),
        async hasWriteAccess({ id }) {
            const member = await (0,port/* unlessMissing */.F2)(api.ProjectMembers.show(project, Number(id), { includeInherited: true }));
            return member !== undefined && member.access_level >= DEVELOPER;
        },
        async comments() {
            const url = await pageUrl();
            const all = await notes.all(project, number, { sort: 'asc', orderBy: 'created_at', perPage: 100 });
            return all.filter((note) => !note.system).map((note) => commentOf(note, url));
        },
        async post(body) {
            const url = await pageUrl();
            return commentOf(await notes.create(project, number, body), url);
        },
        async edit({ id }, body) {
            await notes.edit(project, number, id, { body });
        },
        async remove({ id }) {
            await (0,port/* unlessMissing */.F2)(notes.remove(project, number, id));
        },
        annotate: (inline, batch) => annotate(client, inline, batch),
        drafts: () => drafts(client),
        settle: (ours, action) => settle(client, ours, action),
        setStatus: (commit, status) => setStatus(client, commit, status),
        threads,
        reply: (thread, body) => reply(client, thread, body),
        react: (comment) => react(client, comment),
        resolve: async (first, resolved) => resolve(client, (0,forge_threads/* threadOf */.uu)(first, await threads()), resolved),
        rerun: (job) => rerun(client, job),
        pushedAt: (head) => pushedAt(client, head),
        recentPulls: (most) => recentPulls(client, most),
    };
}
async function readPull({ api, service, project, number }) {
    try {
        const request = await api.MergeRequests.show(project, number);
        // A job's token may not read the project itself.
        const projectUrl = request.web_url.replace(/(\/-)?\/merge_requests\/\d+$/, '');
        return {
            forge: 'gitlab',
            number,
            url: request.web_url,
            blobUrl: `${projectUrl}/-/blob`,
            title: request.title,
            body: request.description ?? '',
            author: accountOf(request.author ?? GHOST).name,
            draft: request.draft,
            labels: request.labels.map((label) => (typeof label === 'string' ? label : label.name)),
            fork: request.source_project_id !== request.target_project_id,
            headSha: request.sha,
            headRef: `refs/merge-requests/${number}/head`,
            baseBranch: request.target_branch,
            cloneUrl: `${projectUrl}.git`,
        };
    }
    catch (error) {
        throw (0,failures/* unreadablePull */.NS)(service, `merge request ${number} of project ${project}`, error);
    }
}
async function recentPulls({ api, project }, most) {
    const perPage = Math.min(most, 100);
    const query = { projectId: project, orderBy: 'updated_at', sort: 'desc', perPage };
    const requests = await api.MergeRequests.all({ ...query, maxPages: Math.ceil(most / perPage) });
    return requests.slice(0, most).map(({ iid, web_url: url, state }) => ({
        number: iid,
        url,
        state: state === 'merged' || state === 'closed' ? state : 'open',
    }));
}
/** A status joins a pipeline. With none named, GitLab makes a new one, which would then decide the merge alone. */
async function setStatus({ api, project, number }, commit, status) {
    const request = await api.MergeRequests.show(project, number);
    const pipeline = request.head_pipeline;
    const joins = pipeline?.sha === commit && pipeline.project_id === request.target_project_id;
    const { name, state, description, url } = status;
    const place = joins ? { pipelineId: pipeline.id } : { ref: request.source_branch };
    try {
        await api.Commits.editStatus(project, commit, STATES[state], { name, description, targetUrl: url, ...place });
    }
    catch (error) {
        // GitLab refuses to go from pending to pending.
        if (state !== 'pending' || !(0,port/* hasFault */.nl)(error, 'invalid') || !error.message.includes('transition'))
            throw error;
    }
}
function accountOf({ id, username, bot }) {
    return { id: String(id), name: username, bot: bot === true || BOT_NAME.test(username) };
}
function commentOf({ id, body, type, author, created_at: created, position }, pageUrl) {
    const place = type === 'DiffNote' ? 'inline' : 'timeline';
    const { new_path: file, new_line: line } = (position ?? {});
    const at = file ? { file, line: line ?? undefined } : undefined;
    return {
        id,
        place,
        body: body ?? '',
        author: accountOf(author ?? GHOST),
        url: `${pageUrl}#note_${id}`,
        createdAt: Date.parse(created ?? '') || 0,
        at,
    };
}


/***/ }),

/***/ 20939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ bearsMarker),
/* harmony export */   R8: () => (/* binding */ summaryMarker),
/* harmony export */   iY: () => (/* binding */ findingMarker),
/* harmony export */   jS: () => (/* binding */ answerMarkOf),
/* harmony export */   qT: () => (/* binding */ findingMarkOf),
/* harmony export */   rz: () => (/* binding */ answerMarker),
/* harmony export */   xO: () => (/* binding */ writtenBy)
/* harmony export */ });
const FINDING_MARKER = /^<!-- deep-review-(finding|closed):([^\n]*):([\w-]+) -->/;
function summaryMarker(name) {
    return `<!-- deep-review:${escaped(name)} -->`;
}
function findingMarker({ name, id, closed }) {
    return `<!-- deep-review-${closed ? 'closed' : 'finding'}:${escaped(name)}:${id} -->`;
}
/** The finding that an inline comment or a draft of the job `name` is about. */
function findingMarkOf(body, name) {
    const [, kind, marked, id] = FINDING_MARKER.exec(body) ?? [];
    return id && marked === escaped(name) ? { name, id, closed: kind === 'closed' } : undefined;
}
const ANSWER_MARKER = /^<!-- deep-review-answer:([^\n]*):([\w-]+)(?: \$([\d.]+))? -->/;
function answerMarker({ name, to, costUsd }) {
    return `<!-- deep-review-answer:${escaped(name)}:${to}${costUsd ? ` $${costUsd.toFixed(4)}` : ''} -->`;
}
function answerMarkOf(body, name) {
    const [, marked, to, cost] = ANSWER_MARKER.exec(body) ?? [];
    return to && marked === escaped(name) ? { name, to, costUsd: Number(cost) || 0 } : undefined;
}
/** True of everything that we write, under any name. */
function bearsMarker(body) {
    return /^<!-- deep-review/m.test(body);
}
function writtenBy(account, comments) {
    return comments.filter((comment) => comment.author.id === account.id);
}
function escaped(name) {
    return name.replace(/[%<>\p{Cc}]/gu, encodeURIComponent);
}


/***/ }),

/***/ 28721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Q8: () => (/* binding */ ForgeError),
/* harmony export */   We: () => (/* binding */ DRAFT_ACTIONS),
/* harmony export */   nl: () => (/* binding */ hasFault)
/* harmony export */ });
const DRAFT_ACTIONS = ['submit', 'request-changes', 'drop'];
class ForgeError extends Error {
    fault;
    remedy;
    /** How long the forge asked us to wait. */
    waitMs;
    constructor(fault, message, details = {}) {
        super(message);
        this.name = 'ForgeError';
        this.fault = fault;
        this.remedy = details.remedy;
        this.waitMs = details.waitMs;
    }
}
function hasFault(error, ...faults) {
    return error instanceof ForgeError && faults.includes(error.fault);
}
/** The result of a call, or undefined where the forge has no such thing. */
async function unlessMissing(call) {
    try {
        return await call;
    }
    catch (error) {
        if (hasFault(error, 'missing'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 16273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   hn: () => (/* binding */ findingOfThread),
/* harmony export */   oy: () => (/* binding */ answerTo),
/* harmony export */   sZ: () => (/* binding */ oldestFirst),
/* harmony export */   uu: () => (/* binding */ threadOf)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20939);

/** On GitHub each place counts its comments apart. */
function keyOf({ place, id }) {
    return `${place}-${id}`;
}
function oldestFirst(a, b) {
    return a.createdAt - b.createdAt || a.id - b.id;
}
function threadOf(comment, threads) {
    const holds = ({ comments }) => comments.some((each) => keyOf(each) === keyOf(comment));
    return threads.find(holds) ?? { comments: [comment] };
}
/** The id of the finding with which we opened this thread, if we did. */
function findingOfThread({ comments: [first] }, self, name) {
    return first?.author.id === self.id ? (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .findingMarkOf */ .qT)(first.body, name)?.id : undefined;
}
function answerTo(comment, threads, self, name) {
    return threads
        .flatMap(({ comments }) => comments)
        .find(({ author, body }) => author.id === self.id && (0,_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .answerMarkOf */ .jS)(body, name)?.to === keyOf(comment));
}


/***/ }),

/***/ 23773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ persist),
/* harmony export */   g: () => (/* binding */ openTransport)
/* harmony export */ });
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28721);


const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
/** Far above what one run needs. It ends a listing whose pages never do. */
const MAX_REQUESTS = 1000;
/**
 * What both forges' clients send through. It gives a whole, successful JSON answer of the expected form or throws a
 * `ForgeError`, and it never lets the token leave the API's origin, whatever a redirect or a link to a next page says.
 */
function openTransport(service, fetch, timeoutMs = TIMEOUT_MS) {
    const { origin } = new URL(service.apiUrl);
    let requests = 0;
    async function receive(url, init) {
        if (url.origin !== origin) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `${service.name} at ${origin} pointed to ${url.origin}, which gets no token.`);
        }
        if (++requests > MAX_REQUESTS) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `This run has made ${MAX_REQUESTS} requests to ${service.name}, and stops there.`);
        }
        try {
            const response = await fetch(url.href, { ...init, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
            return { response, text: await response.text() };
        }
        catch (error) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `${service.name} at ${origin} did not answer: ${causeOf(error)}.`);
        }
    }
    async function send(url, init, redirects = 0) {
        const { response, text } = await receive(url, init);
        const { status, headers } = response;
        const location = headers.get('location');
        if (status >= 300 && status < 400 && location && URL.canParse(location, url.href) && redirects < MAX_REDIRECTS) {
            return send(new URL(location, url), init, redirects + 1);
        }
        const call = { method: init.method ?? 'GET', path: url.pathname };
        if (!response.ok)
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .errorOf */ .Mz)(service, call, response, text);
        if (text && !isJson(text)) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `The answer from ${url.origin}${url.pathname} is not ${service.name}'s JSON.`);
        }
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .checkAnswer */ .dG)(service, call, text ? JSON.parse(text) : undefined);
        // Octokit parses a body only if it is labelled as JSON.
        const labelled = { ...Object.fromEntries(headers), 'content-type': 'application/json' };
        return new Response(text || null, { status, headers: labelled });
    }
    return (url, init) => (init.method === 'POST' ? send(new URL(url), init) : persist(() => send(new URL(url), init)));
}
/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function causeOf(error) {
    if (error instanceof Error && error.name === 'TimeoutError')
        return 'the time ran out';
    const cause = error instanceof Error ? error.cause : undefined;
    return (cause instanceof Error && cause.message) || (cause ? 'the connection failed' : 'the request was not sent');
}
function isJson(text) {
    try {
        JSON.parse(text);
        return true;
    }
    catch {
        return false;
    }
}
const ATTEMPTS = 5;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
/** No new attempt begins after this long, so that slow failures do not add up. */
const PATIENCE_MS = 90_000;
/**
 * Repeats a call while the forge is unavailable, and waits as long as it asks. `again` tells a write to look
 * first whether it has landed. Giving up is `failed`, so that a caller which persists too does not start over.
 */
async function persist(attempt) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let count = 1;; count++) {
        try {
            return await attempt(count > 1);
        }
        catch (error) {
            if (!(0,_port_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFault */ .nl)(error, 'unavailable'))
                throw error;
            const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2);
            if (pauseMs > LONGEST_PAUSE_MS) {
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` });
            }
            if (count === ATTEMPTS || Date.now() + pauseMs > deadline)
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message);
            await new Promise((resolve) => setTimeout(resolve, pauseMs));
        }
    }
}


/***/ })

};
