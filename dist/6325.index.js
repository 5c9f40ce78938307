export const id = 6325;
export const ids = [6325];
export const modules = {

/***/ 20770:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__(20218);


/***/ }),

/***/ 20218:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



var net = __webpack_require__(69278);
var tls = __webpack_require__(64756);
var http = __webpack_require__(58611);
var https = __webpack_require__(65692);
var events = __webpack_require__(24434);
var assert = __webpack_require__(42613);
var util = __webpack_require__(39023);


exports.httpOverHttp = httpOverHttp;
exports.httpsOverHttp = httpsOverHttp;
exports.httpOverHttps = httpOverHttps;
exports.httpsOverHttps = httpsOverHttps;


function httpOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  return agent;
}

function httpsOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}

function httpOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  return agent;
}

function httpsOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}


function TunnelingAgent(options) {
  var self = this;
  self.options = options || {};
  self.proxyOptions = self.options.proxy || {};
  self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
  self.requests = [];
  self.sockets = [];

  self.on('free', function onFree(socket, host, port, localAddress) {
    var options = toOptions(host, port, localAddress);
    for (var i = 0, len = self.requests.length; i < len; ++i) {
      var pending = self.requests[i];
      if (pending.host === options.host && pending.port === options.port) {
        // Detect the request to connect same origin server,
        // reuse the connection.
        self.requests.splice(i, 1);
        pending.request.onSocket(socket);
        return;
      }
    }
    socket.destroy();
    self.removeSocket(socket);
  });
}
util.inherits(TunnelingAgent, events.EventEmitter);

TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
  var self = this;
  var options = mergeOptions({request: req}, self.options, toOptions(host, port, localAddress));

  if (self.sockets.length >= this.maxSockets) {
    // We are over limit so we'll add it to the queue.
    self.requests.push(options);
    return;
  }

  // If we are under maxSockets create a new one.
  self.createSocket(options, function(socket) {
    socket.on('free', onFree);
    socket.on('close', onCloseOrRemove);
    socket.on('agentRemove', onCloseOrRemove);
    req.onSocket(socket);

    function onFree() {
      self.emit('free', socket, options);
    }

    function onCloseOrRemove(err) {
      self.removeSocket(socket);
      socket.removeListener('free', onFree);
      socket.removeListener('close', onCloseOrRemove);
      socket.removeListener('agentRemove', onCloseOrRemove);
    }
  });
};

TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
  var self = this;
  var placeholder = {};
  self.sockets.push(placeholder);

  var connectOptions = mergeOptions({}, self.proxyOptions, {
    method: 'CONNECT',
    path: options.host + ':' + options.port,
    agent: false,
    headers: {
      host: options.host + ':' + options.port
    }
  });
  if (options.localAddress) {
    connectOptions.localAddress = options.localAddress;
  }
  if (connectOptions.proxyAuth) {
    connectOptions.headers = connectOptions.headers || {};
    connectOptions.headers['Proxy-Authorization'] = 'Basic ' +
        new Buffer(connectOptions.proxyAuth).toString('base64');
  }

  debug('making CONNECT request');
  var connectReq = self.request(connectOptions);
  connectReq.useChunkedEncodingByDefault = false; // for v0.6
  connectReq.once('response', onResponse); // for v0.6
  connectReq.once('upgrade', onUpgrade);   // for v0.6
  connectReq.once('connect', onConnect);   // for v0.7 or later
  connectReq.once('error', onError);
  connectReq.end();

  function onResponse(res) {
    // Very hacky. This is necessary to avoid http-parser leaks.
    res.upgrade = true;
  }

  function onUpgrade(res, socket, head) {
    // Hacky.
    process.nextTick(function() {
      onConnect(res, socket, head);
    });
  }

  function onConnect(res, socket, head) {
    connectReq.removeAllListeners();
    socket.removeAllListeners();

    if (res.statusCode !== 200) {
      debug('tunneling socket could not be established, statusCode=%d',
        res.statusCode);
      socket.destroy();
      var error = new Error('tunneling socket could not be established, ' +
        'statusCode=' + res.statusCode);
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    if (head.length > 0) {
      debug('got illegal response body from proxy');
      socket.destroy();
      var error = new Error('got illegal response body from proxy');
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    debug('tunneling connection has established');
    self.sockets[self.sockets.indexOf(placeholder)] = socket;
    return cb(socket);
  }

  function onError(cause) {
    connectReq.removeAllListeners();

    debug('tunneling socket could not be established, cause=%s\n',
          cause.message, cause.stack);
    var error = new Error('tunneling socket could not be established, ' +
                          'cause=' + cause.message);
    error.code = 'ECONNRESET';
    options.request.emit('error', error);
    self.removeSocket(placeholder);
  }
};

TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
  var pos = this.sockets.indexOf(socket)
  if (pos === -1) {
    return;
  }
  this.sockets.splice(pos, 1);

  var pending = this.requests.shift();
  if (pending) {
    // If we have pending requests and a socket gets closed a new one
    // needs to be created to take over in the pool for the one that closed.
    this.createSocket(pending, function(socket) {
      pending.request.onSocket(socket);
    });
  }
};

function createSecureSocket(options, cb) {
  var self = this;
  TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
    var hostHeader = options.request.getHeader('host');
    var tlsOptions = mergeOptions({}, self.options, {
      socket: socket,
      servername: hostHeader ? hostHeader.replace(/:.*$/, '') : options.host
    });

    // 0 is dummy port for v0.6
    var secureSocket = tls.connect(0, tlsOptions);
    self.sockets[self.sockets.indexOf(socket)] = secureSocket;
    cb(secureSocket);
  });
}


function toOptions(host, port, localAddress) {
  if (typeof host === 'string') { // since v0.10
    return {
      host: host,
      port: port,
      localAddress: localAddress
    };
  }
  return host; // for v0.11 or later
}

function mergeOptions(target) {
  for (var i = 1, len = arguments.length; i < len; ++i) {
    var overrides = arguments[i];
    if (typeof overrides === 'object') {
      var keys = Object.keys(overrides);
      for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
        var k = keys[j];
        if (overrides[k] !== undefined) {
          target[k] = overrides[k];
        }
      }
    }
  }
  return target;
}


var debug;
if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
  debug = function() {
    var args = Array.prototype.slice.call(arguments);
    if (typeof args[0] === 'string') {
      args[0] = 'TUNNEL: ' + args[0];
    } else {
      args.unshift('TUNNEL:');
    }
    console.error.apply(console, args);
  }
} else {
  debug = function() {};
}
exports.debug = debug; // for test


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

/***/ 89484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hasWriteAccess: () => (/* binding */ hasWriteAccess),
  openGithub: () => (/* binding */ openGithub)
});

// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./build/forge/transport.js
var transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/forge/github/answers.js

/** A deleted account's comments have no user. */
const User = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() });
const Comment = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP().nullish(), user: User.nullish() });
const Review = Comment.extend({ state: schemas/* string */.YjP() });
const PullRequest = schemas/* object */.Ikc({
    html_url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    user: User.nullish(),
    labels: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), clone_url: schemas/* string */.YjP() }) }),
});
const Graphql = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({}).nullish(), errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).optional() })
    .refine(({ data, errors }) => data ?? errors, 'it holds neither data nor errors');
const ANSWERS = [
    [/^GET .*\/pulls\/\d+$/, PullRequest],
    [/^GET .*\/\d+\/comments$/, schemas/* array */.YOg(Comment)],
    [/^GET .*\/pulls\/\d+\/reviews$/, schemas/* array */.YOg(Review)],
    [/^GET .*\/collaborators\/[^/]+\/permission$/, schemas/* object */.Ikc({ permission: schemas/* string */.YjP() })],
    [/^GET .*\/pulls$/, schemas/* array */.YOg(schemas/* object */.Ikc({ number: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), state: schemas/* string */.YjP() }))],
    [/^GET .*\/actions\/runs\/\d+$/, schemas/* object */.Ikc({ status: schemas/* string */.YjP().nullable() })],
    [/^GET .*\/user$/, User],
    [/^POST .*\/issues\/\d+\/comments$/, Comment],
    [/^POST .*\/graphql$/, Graphql],
];

;// CONCATENATED MODULE: ./build/forge/github/client.js




const TOKEN_ADVICE = 'Give a valid token in the `github-token` input, or in GITHUB_TOKEN or GH_TOKEN.';
function openClient(address, fetch) {
    const apiUrl = address.apiUrl.replace(/\/+$/, '');
    const service = { name: 'GitHub', apiUrl, answers: ANSWERS, tokenAdvice: TOKEN_ADVICE, permissionAdvice };
    // `getOctokit` insists on a token, and a public pull request can be read without one.
    const octokit = new utils/* GitHub */.gq({
        auth: address.token || undefined,
        baseUrl: apiUrl,
        userAgent: 'deep-review',
        request: { fetch: (0,transport/* openTransport */.g)(service, fetch) },
    });
    octokit.hook.before('request', (options) => {
        options.headers['x-github-api-version'] = '2022-11-28';
    });
    // Octokit wraps whatever its fetch throws.
    octokit.hook.error('request', (error) => {
        throw error.cause instanceof port/* ForgeError */.Q8 ? error.cause : error;
    });
    const [owner = '', repo = ''] = address.project.split('/');
    return { octokit, service, repo: { owner, repo }, number: address.number };
}
/** GraphQL reports a refusal inside an answer of 200. */
async function graphql(client, query, variables) {
    try {
        return await client.octokit.graphql(query, variables);
    }
    catch (error) {
        if (!(error instanceof Error) || error.name !== 'GraphqlResponseError')
            throw error;
        throw new port/* ForgeError */.Q8('invalid', `GitHub refused a GraphQL call. ${error.message}`);
    }
}
function permissionAdvice({ method, path }) {
    const scope = /\/statuses\/\w+$/.test(path)
        ? 'statuses'
        : /\/actions\/runs\/\d+/.test(path)
            ? 'actions'
            : 'pull-requests';
    const permission = `${scope}: ${method === 'GET' && scope !== 'actions' ? 'read' : 'write'}`;
    return `Add \`${permission}\` to the job's \`permissions\`, or grant the same to the token.`;
}

;// CONCATENATED MODULE: ./build/forge/github/conversation.js



const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
    }
  } }
}`;
const RESOLVE = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }';
const UNRESOLVE = 'mutation ($id: ID!) { unresolveReviewThread(input: { threadId: $id }) { thread { id } } }';
/** Only comments on the diff form threads, and a reply names the first of its thread. */
function threadsOf(comments) {
    const inline = comments.filter(({ place }) => place === 'inline');
    const rootOf = ({ id, replyTo }) => replyTo ?? id;
    return [
        ...comments.filter(({ place }) => place !== 'inline').map((comment) => ({ comments: [comment] })),
        ...[...new Set(inline.map(rootOf))].map((root) => ({
            id: String(root),
            comments: inline.filter((comment) => rootOf(comment) === root),
        })),
    ];
}
async function reply({ octokit, repo, number }, { id }, body) {
    const { issues, pulls } = octokit.rest;
    if (id)
        await pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: Number(id), body });
    else
        await issues.createComment({ ...repo, issue_number: number, body });
}
/** The text of a review takes no reaction through the REST API. */
async function react({ octokit, repo }, { id, place }) {
    const eyes = { ...repo, comment_id: id, content: 'eyes' };
    if (place === 'timeline')
        await octokit.rest.reactions.createForIssueComment(eyes);
    if (place === 'inline')
        await octokit.rest.reactions.createForPullRequestReviewComment(eyes);
}
async function resolve(client, first, resolved) {
    const thread = await findThread(client, first);
    if (thread && thread.isResolved !== resolved)
        await (0,transport/* persist */.Z)(() => graphql(client, resolved ? RESOLVE : UNRESOLVE, { id: thread.id }));
}
async function findThread(client, first, after) {
    const variables = { ...client.repo, number: client.number, after };
    const { repository } = await (0,transport/* persist */.Z)(() => graphql(client, THREADS, variables));
    if (!repository?.pullRequest)
        return undefined;
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    const found = nodes.find(({ comments }) => comments.nodes[0]?.fullDatabaseId === String(first.id));
    return found ?? (pageInfo.hasNextPage ? findThread(client, first, pageInfo.endCursor) : undefined);
}
async function rerun({ octokit, repo }, id) {
    const run = { ...repo, run_id: Number(id) };
    const found = await (0,port/* unlessMissing */.F2)(octokit.rest.actions.getWorkflowRun(run));
    if (!found)
        return 'gone';
    if (found.data.status !== 'completed')
        return 'running';
    await octokit.rest.actions.reRunWorkflow(run);
    return 'started';
}
/** GitHub keeps this time for the head's repository as a whole. A commit's own dates are its author's to choose. */
async function pushedAt({ octokit, repo, number }, head) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    return (data.head.sha === head && Date.parse(data.head.repo?.pushed_at ?? '')) || undefined;
}

;// CONCATENATED MODULE: ./build/forge/github/reviews.js


const ADD_THREAD = `mutation ($input: AddPullRequestReviewThreadInput!) {
  addPullRequestReviewThread(input: $input) { thread { id } }
}`;
/** One review holds them all, so that people get one notification. One bad anchor makes GitHub refuse it whole. */
async function annotate(client, notes, batch) {
    const pending = batch.draft ? await pendingReview(client) : undefined;
    if (pending)
        return extend(client, pending, notes, batch);
    await client.octokit.rest.pulls.createReview({
        ...pullOf(client),
        commit_id: batch.head,
        body: batch.intro,
        ...(batch.draft ? {} : { event: 'COMMENT' }),
        comments: notes.map((note) => {
            const { startLine, ...place } = placeOf(note);
            return { ...place, ...(startLine ? { start_line: startLine, start_side: place.side } : {}), body: note.body };
        }),
    });
}
async function drafts(client) {
    const pending = await pendingReview(client);
    return pending ? commentsOf(client, pending) : [];
}
/** GitHub submits or deletes a pending review only as a whole, and a person may have added comments to ours. */
async function settle(client, ours, action) {
    const pending = ours.length > 0 ? await pendingReview(client) : undefined;
    if (!pending)
        return;
    const { pulls } = client.octokit.rest;
    const review = { ...pullOf(client), review_id: pending.id };
    const shared = (await commentsOf(client, pending)).some(({ id }) => !ours.some((draft) => draft.id === id));
    if (action === 'drop' && shared) {
        for (const { id } of ours)
            await (0,port/* unlessMissing */.F2)(pulls.deleteReviewComment({ ...client.repo, comment_id: id }));
    }
    else if (action === 'drop') {
        await (0,port/* unlessMissing */.F2)(pulls.deletePendingReview(review));
    }
    else if (shared) {
        throw new port/* ForgeError */.Q8('failed', 'The pending review holds other comments too, and GitHub submits it only whole.', {
            remedy: 'Submit it on the pull request’s page.',
        });
    }
    else {
        const event = action === 'submit' ? 'COMMENT' : 'REQUEST_CHANGES';
        await pulls.submitReview({ ...review, body: pending.body, event });
    }
}
/** An account has at most one pending review, and only GraphQL can add to it. */
async function extend(client, pending, notes, batch) {
    if (pending.body?.trim() !== batch.intro || pending.commit_id !== batch.head) {
        throw new port/* ForgeError */.Q8('denied', 'This account has another pending review here, and GitHub allows only one.', {
            remedy: 'Submit or drop that review, then run `deep-review publish` on the stored results.',
        });
    }
    for (const note of notes) {
        const place = placeOf(note);
        const range = place.startLine ? { startSide: place.side } : {};
        const input = { pullRequestReviewId: pending.node_id, body: note.body, ...place, ...range };
        const added = await graphql(client, ADD_THREAD, { input });
        if (!added.addPullRequestReviewThread?.thread)
            throw new port/* ForgeError */.Q8('invalid', 'GitHub could not resolve the line.');
    }
}
/** A pending review is listed only to its author. */
async function pendingReview(client) {
    const { octokit } = client;
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, { ...pullOf(client), per_page: 100 });
    return reviews.find((review) => review.state === 'PENDING');
}
async function commentsOf(client, pending) {
    const { octokit } = client;
    const query = { ...pullOf(client), review_id: pending.id, per_page: 100 };
    const comments = await octokit.paginate(octokit.rest.pulls.listCommentsForReview, query);
    return comments.map(({ id, body }) => ({ id, body: body ?? '' }));
}
function placeOf({ anchor }) {
    const { path, kind, headLine, baseLine, replacement } = anchor;
    if (kind === 'deleted')
        return { path, line: baseLine, side: 'LEFT' };
    const spans = replacement && headLine !== undefined && replacement.startLine < headLine;
    return { path, line: headLine, side: 'RIGHT', ...(spans ? { startLine: replacement.startLine } : {}) };
}
function pullOf({ repo, number }) {
    return { ...repo, pull_number: number };
}

;// CONCATENATED MODULE: ./build/forge/github/forge.js






/** GitHub refuses a body of more than 65,536 characters. */
const MAX_BYTES = 60_000;
function openGithub(address, fetch) {
    const client = openClient(address, fetch);
    const { octokit, repo, number } = client;
    const { issues, pulls, repos } = octokit.rest;
    let self;
    return {
        kind: 'github',
        maxBytes: MAX_BYTES,
        readOnly: address.token ? undefined : `Posting to GitHub needs a token. ${TOKEN_ADVICE}`,
        pull: () => readPull(client),
        identity: async () => (self ??= await whoAmI(client)),
        hasWriteAccess: (account) => hasWriteAccess(client, account),
        comments: () => listComments(client),
        async post(body) {
            const { data } = await issues.createComment({ ...repo, issue_number: number, body });
            const comment = commentOf('timeline', data);
            // Where a bot's name could only be assumed, this settles it.
            self = comment.author;
            return comment;
        },
        async edit({ id, place }, body) {
            const edit = { ...repo, comment_id: id, body };
            await (place === 'timeline' ? issues.updateComment(edit) : pulls.updateReviewComment(edit));
        },
        async remove({ id, place }) {
            const which = { ...repo, comment_id: id };
            await (0,port/* unlessMissing */.F2)(place === 'timeline' ? issues.deleteComment(which) : pulls.deleteReviewComment(which));
        },
        annotate: (notes, batch) => annotate(client, notes, batch),
        drafts: () => drafts(client),
        settle: (ours, action) => settle(client, ours, action),
        async setStatus(sha, { name, state, description, url }) {
            await repos.createCommitStatus({ ...repo, sha, context: name, state, description, target_url: url });
        },
        threads: async () => threadsOf(await listComments(client)),
        reply: (thread, body) => reply(client, thread, body),
        react: (comment) => react(client, comment),
        resolve: (first, resolved) => resolve(client, first, resolved),
        rerun: (job) => rerun(client, job),
        pushedAt: (head) => pushedAt(client, head),
        recentPulls: (most) => recentPulls(client, most),
    };
}
async function readPull({ octokit, service, repo, number }) {
    try {
        const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
        return {
            forge: 'github',
            number,
            url: data.html_url,
            blobUrl: `${data.base.repo.html_url}/blob`,
            title: data.title,
            body: data.body ?? '',
            author: accountOf(data.user).name,
            draft: data.draft ?? false,
            labels: data.labels.map((label) => label.name),
            // The head's repository is null once a fork has been deleted.
            fork: data.head.repo?.id !== data.base.repo.id,
            headSha: data.head.sha,
            headRef: `refs/pull/${number}/head`,
            baseBranch: data.base.ref,
            cloneUrl: data.base.repo.clone_url,
        };
    }
    catch (error) {
        throw (0,failures/* unreadablePull */.NS)(service, `pull request ${number} of ${repo.owner}/${repo.repo}`, error);
    }
}
async function recentPulls({ octokit, repo }, most) {
    const query = { ...repo, state: 'all', sort: 'updated', direction: 'desc', per_page: Math.min(most, 100) };
    const pulls = [];
    for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.list, query)) {
        for (const { number, html_url: url, state, merged_at: merged } of data)
            pulls.push({ number, url, state: merged ? 'merged' : state === 'open' ? 'open' : 'closed' });
        if (pulls.length >= most)
            break;
    }
    return pulls.slice(0, most);
}
async function listComments({ octokit, repo, number }) {
    const [timeline, inline, reviews] = await Promise.all([
        octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 }),
        octokit.paginate(octokit.rest.pulls.listReviewComments, { ...repo, pull_number: number, per_page: 100 }),
        octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 }),
    ]);
    const comments = [
        ...timeline.map((raw) => commentOf('timeline', raw)),
        ...inline.map((raw) => commentOf('inline', raw)),
        ...reviews.filter(({ state, body }) => state !== 'PENDING' && body).map((raw) => commentOf('review', raw)),
    ];
    return comments.sort((a, b) => a.id - b.id);
}
function commentOf(place, raw) {
    return {
        id: raw.id,
        place,
        body: raw.body ?? '',
        author: accountOf(raw.user),
        url: raw.html_url,
        createdAt: Date.parse(raw.created_at ?? raw.submitted_at ?? '') || 0,
        replyTo: raw.in_reply_to_id ?? undefined,
        at: raw.path ? { file: raw.path, line: raw.line ?? undefined } : undefined,
    };
}
const ACTIONS_BOT = 'github-actions[bot]';
/** A deleted account's comments have no user. */
function accountOf(user) {
    const name = user?.login ?? 'ghost';
    return { id: name.toLowerCase(), name, bot: user?.type === 'Bot' || name.endsWith('[bot]') };
}
/** `GET /user` serves only a person's token. The job's token and an app's are refused, and GraphQL knows their name. */
async function whoAmI(client) {
    try {
        return accountOf((await client.octokit.rest.users.getAuthenticated()).data);
    }
    catch (error) {
        if (!(0,port/* hasFault */.nl)(error, 'denied', 'missing') || error.remedy === client.service.tokenAdvice)
            throw error;
        return accountOf({ login: await botLogin(client) });
    }
}
async function botLogin(client) {
    try {
        const { viewer } = await (0,transport/* persist */.Z)(() => graphql(client, '{ viewer { login } }'));
        if (typeof viewer?.login !== 'string')
            return ACTIONS_BOT;
        // Without the suffix, which GraphQL may leave out, the name could be a person's.
        return viewer.login.endsWith('[bot]') ? viewer.login : `${viewer.login}[bot]`;
    }
    catch (error) {
        if ((0,port/* hasFault */.nl)(error, 'denied', 'missing', 'invalid'))
            return ACTIONS_BOT;
        throw error;
    }
}
/** `permission` folds the finer roles: maintain reads as write, and triage as read. */
async function hasWriteAccess({ octokit, repo }, account) {
    const found = await (0,port/* unlessMissing */.F2)(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: account.name }));
    return found?.data.permission === 'admin' || found?.data.permission === 'write';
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
