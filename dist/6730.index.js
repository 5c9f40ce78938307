export const id = 6730;
export const ids = [6730];
export const modules = {

/***/ 17162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findCheckout),
/* harmony export */   a: () => (/* binding */ checkoutAround)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);



/** How many folders below the workspace a checkout is looked for: `go/src/github.com/OWNER/NAME` is five. */
const DEEPEST = 5;
/** The root of the checkout that holds `folder`. */
function checkoutAround(folder) {
    if (isCheckout(folder))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : checkoutAround((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** The folder to run git in. `lookBelow` is for a CI workspace, where a job may have put its checkout in a subfolder. */
function findCheckout(cwd, { path, lookBelow }) {
    if (path !== undefined) {
        const named = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(named) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(named).isDirectory())
            return named;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`\`path\` names ${named}, which is not a folder.`, 'Give the folder that holds the checkout.');
    }
    if (!lookBelow || checkoutAround(cwd))
        return cwd;
    const found = checkoutsBelow(cwd, DEEPEST);
    if (found.length <= 1)
        return found[0] ?? cwd;
    const names = found.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, folder)).sort();
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The workspace holds ${names.length} checkouts: ${names.join(', ')}.`, `Name the one to review with \`path\`, such as \`path: ${names[0]}\`.`);
}
function checkoutsBelow(folder, depth) {
    if (isCheckout(folder))
        return [folder];
    return depth === 0 ? [] : subfolders(folder).flatMap((each) => checkoutsBelow(each, depth - 1));
}
function subfolders(folder) {
    try {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
        return entries
            .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
            .map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
    catch {
        // A folder that cannot be read holds nothing that could be reviewed.
        return [];
    }
}
function isCheckout(folder) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'));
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

/***/ 66730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  askPerson: () => (/* binding */ askPerson),
  terminalHost: () => (/* binding */ terminalHost)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/git/checkouts.js
var checkouts = __webpack_require__(17162);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/hosts/actions/event.js
var actions_event = __webpack_require__(58620);
// EXTERNAL MODULE: ./build/hosts/log.js + 3 modules
var log = __webpack_require__(55104);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/hosts/reference.js
var reference = __webpack_require__(99097);
;// CONCATENATED MODULE: ./build/hosts/terminal/address.js



const PUBLIC_SERVERS = [serverAt('github', 'https://github.com'), serverAt('gitlab', 'https://gitlab.com')];
/** The variable with which a person names their own server, as for `gh` and `glab`. */
const HOST_VARIABLE = { github: 'GH_HOST', gitlab: 'GITLAB_HOST' };
function serverAt(forge, serverUrl) {
    return { forge, serverUrl, apiUrl: forge === 'github' ? (0,actions_event/* apiUrlOf */.po)(serverUrl) : `${serverUrl}/api/v4` };
}
/** The server of each forge to which the operator's token belongs. */
function homeServers(env) {
    const [github, gitlab] = PUBLIC_SERVERS;
    return {
        github: homeServer(github, urlIn(env, 'GH_HOST') ?? urlIn(env, 'GITHUB_SERVER_URL'), urlIn(env, 'GITHUB_API_URL')),
        gitlab: homeServer(gitlab, urlIn(env, 'GITLAB_HOST') ?? urlIn(env, 'CI_SERVER_URL'), urlIn(env, 'CI_API_V4_URL')),
    };
}
function homeServer(fallback, serverUrl, apiUrl) {
    const root = serverUrl ?? (apiUrl === fallback.apiUrl ? undefined : apiUrl?.replace(/\/api\/v\d$/, ''));
    if (!root)
        return fallback;
    const server = serverAt(fallback.forge, root);
    return { ...server, apiUrl: apiUrl ?? server.apiUrl, chosen: true };
}
function urlIn(env, name) {
    const value = env[name]?.trim();
    if (!value)
        return undefined;
    const url = (0,reference/* webUrl */.qP)(value.includes('://') ? value : `https://${value}`);
    if (url)
        return (0,reference/* withoutEndSlash */.Tv)(url.origin + url.pathname);
    throw new errors/* SetupError */.w(`${name} is neither a host name nor a web address.`, 'Give it a value like git.example.com.');
}
/** Finds the pull request that a person typed, from its URL or from its number and the checkout's remote. */
async function locatePull(pr, request, { env, warn }) {
    const { number, page } = (0,reference/* parseReference */.F2)(pr);
    // A URL needs no checkout, as when a stored review is posted.
    const remoteUrl = await (page ? request.remoteUrl().catch(() => undefined) : request.remoteUrl());
    const remote = parseRemote(remoteUrl ?? '');
    const homes = homeServers(env);
    const { server, project, trusted } = page ? byPage(page, remote, homes[page.forge]) : byRemote(remote, homes);
    const { forge, serverUrl, apiUrl } = server;
    const token = forge === 'github' ? request.githubToken : env.GITLAB_TOKEN?.trim() || undefined;
    if (token && !trusted) {
        warn(`Your token is not sent to ${serverUrl}. If it belongs there, set ${HOST_VARIABLE[forge]}=${serverUrl}.`);
    }
    const address = { forge, serverUrl, apiUrl, project, number, token: trusted ? token : undefined };
    return { address, access: (0,reference/* gitAccess */.Re)(address) };
}
function byPage(page, remote, home) {
    const atHome = (0,reference/* projectUnder */.Gm)(home.serverUrl, page);
    if (atHome)
        return { server: home, project: atHome, trusted: true };
    // A link that someone sent must not be enough to draw a token out: the checkout has to come from there too.
    const clonedThere = remote?.hostname === new URL(page.origin).hostname;
    // An SSH remote has the project's path alone, so what stands before it in the page's is the server's sub-path.
    const project = clonedThere && !remote.origin && page.path.endsWith(`/${remote.path}`) ? remote.path : page.path;
    const serverUrl = `${page.origin}/${page.path}`.slice(0, -project.length - 1);
    const trusted = clonedThere && !home.chosen && isOwnServer(page, remote);
    return { server: serverAt(page.forge, serverUrl), project, trusted };
}
/** Not a public forge under the other's name, and not a plainer scheme or another port than git already uses. */
function isOwnServer({ origin }, remote) {
    if (PUBLIC_SERVERS.some(({ serverUrl }) => new URL(serverUrl).hostname === remote.hostname))
        return false;
    return remote.origin ? remote.origin === origin : origin.startsWith('https:');
}
function byRemote(remote, homes) {
    if (!remote) {
        throw new errors/* SetupError */.w('A number does not say where the pull request is, and this repository has no remote on GitHub or GitLab.', "Give the URL of the pull request's page.");
    }
    const named = Object.values(homes);
    for (const server of [...named, ...PUBLIC_SERVERS]) {
        const project = projectOf(remote, server);
        if (project)
            return { server, project, trusted: named.includes(server) };
    }
    throw new errors/* SetupError */.w(`The remote is on ${remote.hostname}, which could be GitHub or GitLab.`, `Give the URL of the pull request's page, or set GH_HOST or GITLAB_HOST to ${remote.origin ?? remote.hostname}.`);
}
function projectOf({ hostname, origin, path }, { serverUrl }) {
    if (origin)
        return (0,reference/* projectUnder */.Gm)(serverUrl, { origin, path });
    return hostname === new URL(serverUrl).hostname ? path : undefined;
}
const SCP_FORM = /^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)(.+)$/;
/** Hosts that offer SSH on port 443. */
const ALIASES = new Map(Object.entries({ 'ssh.github.com': 'github.com', 'altssh.gitlab.com': 'gitlab.com' }));
/** Where a git remote's URL points, without its credentials. A local path gives nothing. */
function parseRemote(text) {
    const [, host, path] = SCP_FORM.exec(text) ?? [];
    if (host && path)
        return remoteAt(host, path);
    if (!URL.canParse(text))
        return undefined;
    const url = new URL(text);
    if (url.protocol === 'file:' || !url.hostname)
        return undefined;
    return { ...remoteAt(url.hostname, url.pathname), origin: (0,reference/* webUrl */.qP)(text)?.origin };
}
function remoteAt(host, path) {
    const hostname = host.toLowerCase();
    return {
        hostname: ALIASES.get(hostname) ?? hostname,
        path: (0,reference/* withoutEndSlash */.Tv)(path)
            .replace(/^\//, '')
            .replace(/\.git$/, ''),
    };
}

;// CONCATENATED MODULE: ./build/hosts/terminal/board.js



const FRAME_MS = 100;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const NAME_WIDTH = 28;
/** With wrapping off a row takes one line, however wide its characters are, so the cursor finds its way back. */
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';
/** Live progress on a terminal: one row for each task, redrawn in place. */
function openBoard(stream, colour) {
    const colours = picocolors.createColors(colour);
    const rows = new Map();
    let drawn = 0;
    let timer;
    function draw(above = '') {
        const lines = board_frame([...rows.values()], (stream.rows || 24) - 2, colours);
        const erase = drawn > 0 ? `\r\x1b[${drawn}A\x1b[J` : '';
        const body = lines.length > 0 ? `${WRAP_OFF}${lines.join('\n')}\n${WRAP_ON}` : '';
        stream.write(erase + above + body);
        drawn = lines.length;
    }
    function settle() {
        clearInterval(timer);
        timer = undefined;
        draw();
        rows.clear();
        drawn = 0;
    }
    const print = (line) => draw(`${line}\n`);
    const emit = (event) => {
        if (event.type === 'run')
            return event.status === 'started' ? print((0,text_escape.escapeText)((0,log/* describeStart */.ig)(event), 'log-line')) : settle();
        track(rows, event, Date.now());
        if (rows.size > 0)
            timer ??= setInterval(() => draw(), FRAME_MS).unref();
    };
    return { emit, print, settle };
}
/** The cursor cannot go back past the top of the screen, so when rows are too many the finished ones give way. */
function board_frame(rows, height, colours) {
    const nameWidth = Math.min(NAME_WIDTH, Math.max(...rows.map(({ name }) => name.length)));
    const render = (row) => renderRow(row, nameWidth, colours);
    if (rows.length <= height)
        return rows.map(render);
    const shown = rows.filter(({ state }) => state !== 'done').slice(0, Math.max(0, height - 1));
    const done = rows.filter(({ state }) => state === 'done').length;
    return [...shown.map(render), colours.dim(`  ${done} of ${rows.length} tasks done`)];
}
function renderRow(row, nameWidth, { cyan, green, red, dim }) {
    const now = Date.now();
    const spinner = SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length];
    const mark = { running: cyan(spinner), done: green('✓'), failed: red('✗') }[row.state];
    const seconds = `${Math.round(((row.endedAt ?? now) - row.startedAt) / 1000)}s`;
    const detail = (0,text_escape.escapeText)(detailOf(row).slice(0, 200), 'log-line');
    return `  ${mark} ${(0,text_escape.escapeText)(row.name, 'log-line').padEnd(nameWidth)} ${dim(seconds.padStart(4))}  ${dim(detail)}`;
}
const ACTIVITIES = new Map(Object.entries({
    read_file: 'reading',
    grep: 'searching for',
    list_files: 'listing',
    find_definition: 'looking up',
    find_references: 'looking up',
    read_dependency: 'reading',
    run_reproducer: 'running',
    run_command: 'running',
}));
/** Brings the rows of the progress display, by task name, up to date with an event. */
function track(rows, event, now) {
    if (event.type === 'candidate') {
        const row = rows.get(event.task);
        if (row)
            row.candidates += 1;
    }
    if (event.type !== 'task')
        return;
    const { name } = event;
    const row = rows.get(name) ?? { name, state: 'running', detail: '', candidates: 0, startedAt: now };
    if (event.status === 'tool')
        rows.set(name, { ...row, detail: activity(event.tool, event.input) });
    else if (event.status === 'retrying')
        rows.set(name, { ...row, detail: `trying again: ${event.error}` });
    else if (event.status === 'started')
        rows.set(name, { ...row, state: 'running', detail: '', endedAt: undefined });
    else
        rows.set(name, { ...row, state: event.status, detail: event.error ?? '', endedAt: now });
}
function detailOf({ state, detail, candidates }) {
    return state === 'done' && candidates > 0 ? (0,log/* counted */.hS)(candidates, 'finding') : detail;
}
function activity(tool, input) {
    const { name, path, pattern, glob, command } = (input ?? {});
    const subject = [name, path, pattern, glob, command].find((value) => typeof value === 'string');
    const verb = ACTIVITIES.get(tool);
    return verb ? `${verb} ${subject ?? 'files'}` : '';
}

;// CONCATENATED MODULE: ./build/hosts/terminal.js









const KEY_ADVICE = 'Set ANTHROPIC_API_KEY in your environment. `deep-review plan` needs no key.';
const STEP_KEY_ADVICE = 'Give the step `env: { ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}" }`.';
/** The command, run by a person or a script. In a workflow's `run:` step it also reads the event and fills the page. */
function terminalHost({ env, cwd, path = '.', json, streams = process }) {
    const inActions = env.GITHUB_ACTIONS === 'true';
    const board = boardOn(streams.stderr, env);
    const { yellow } = picocolors.createColors(hasColour(streams.stderr, env));
    const warn = (message) => board.print(`${yellow('Warning:')} ${(0,text_escape.escapeText)(message, 'log-line')}`);
    async function job(asked) {
        const githubToken = asked.githubToken || env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined;
        const request = { ...asked, githubToken };
        if (inActions)
            return { ...(await (0,actions_event/* actionsJob */.dR)(env, request)), keyAdvice: STEP_KEY_ADVICE };
        return { keyAdvice: KEY_ADVICE, ...(request.pr ? await locatePull(request.pr, request, { env, warn }) : {}) };
    }
    const present = async (review, results) => {
        board.settle();
        const width = Math.min(streams.stdout.columns || log/* LOG_WIDTH */.MY, log/* LOG_WIDTH */.MY);
        const folder = inActions ? undefined : (0,external_node_path_.relative)(cwd, results.directory) || '.';
        (0,log/* printVerdict */.zN)(review, results, { json, width, folder, colour: hasColour(streams.stdout, env) }, streams);
        if (!inActions)
            return;
        const { annotate, fillPage } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659), __webpack_require__.e(95), __webpack_require__.e(5217)]).then(__webpack_require__.bind(__webpack_require__, 95217));
        await fillPage(review, results, { env, warn });
        if (!json)
            annotate(review);
    };
    // The results hold the memory of earlier reviews, so every folder of a checkout must find the same ones.
    const out = (0,external_node_path_.join)((0,checkouts/* checkoutAround */.a)((0,external_node_path_.resolve)(cwd, path)) ?? cwd, '.deep-review');
    const host = { ci: inActions, out, job, progress: board.emit, warn, present };
    if (streams.stderr.isTTY && process.stdin.isTTY) {
        host.ask = (question, choices) => {
            board.settle();
            return askPerson(question, choices, { input: process.stdin, output: process.stderr });
        };
    }
    if (inActions)
        host.identityToken = async (audience) => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1659)]).then(__webpack_require__.bind(__webpack_require__, 91659))).getIDToken(audience);
    return host;
}
function boardOn(stream, env) {
    if (isScreen(stream, env))
        return openBoard(stream, hasColour(stream, env));
    return { emit: (0,log/* plainProgress */.Eh)(stream), print: (line) => stream.write(`${line}\n`), settle() { } };
}
function isScreen(stream, env) {
    return stream.isTTY === true && env.TERM !== 'dumb';
}
function hasColour(stream, env) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : isScreen(stream, env);
}
/** Takes a choice or its first letters. An empty line, the end of input or Ctrl-C chooses nothing. */
async function askPerson(question, choices, ends) {
    const lines = (0,external_node_readline_.createInterface)({ ...ends, prompt: `[${choices.join(', ')}, or Enter to decide later] ` });
    let ended = false;
    lines.once('close', () => (ended = true));
    ends.output.write(`${question}\n`);
    lines.prompt();
    try {
        for await (const line of lines) {
            const answer = line.trim().toLowerCase().replace(/\s+/g, '-');
            if (!answer)
                return undefined;
            const matches = choices.filter((choice) => choice.toLowerCase().replace(/\s+/g, '-').startsWith(answer));
            if (matches.length === 1)
                return matches[0];
            if (!ended)
                lines.prompt();
        }
        return undefined;
    }
    finally {
        lines.close();
    }
}


/***/ })

};
