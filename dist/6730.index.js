export const id = 6730;
export const ids = [6730];
export const modules = {

/***/ 66730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  askPerson: () => (/* binding */ askPerson),
  terminalHost: () => (/* binding */ terminalHost)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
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
        throw new errors/* SetupError */.w('A number does not say where the pull request is, and this repository has no remote on a forge.', "Give the URL of the pull request's page.");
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
const ALIASES = { 'ssh.github.com': 'github.com', 'altssh.gitlab.com': 'gitlab.com' };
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
        hostname: ALIASES[hostname] ?? hostname,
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
const ACTIVITIES = {
    read_file: 'reading',
    grep: 'searching for',
    list_files: 'listing',
    run_reproducer: 'running',
};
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
    return state === 'done' && candidates > 0 ? (0,log/* counted */.hS)(candidates, 'candidate') : detail;
}
function activity(tool, input) {
    const { path, pattern, glob, command } = (input ?? {});
    const subject = [path, pattern, glob, command].find((value) => typeof value === 'string');
    const verb = ACTIVITIES[tool];
    return verb ? `${verb} ${subject ?? 'files'}` : '';
}

;// CONCATENATED MODULE: ./build/hosts/terminal.js









const KEY_ADVICE = 'Set ANTHROPIC_API_KEY in your environment. `deep-review plan` needs no key.';
const STEP_KEY_ADVICE = 'Give the step `env: { ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}" }`.';
/** The command, run by a person or a script. In a workflow's `run:` step it also reads the event and fills the page. */
function terminalHost({ env, cwd, json, streams = process }) {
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
    const out = (0,external_node_path_.join)(checkoutAround(cwd) ?? cwd, '.deep-review');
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
/** The results hold the memory of earlier reviews, so every folder of a checkout must find the same ones. */
function checkoutAround(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : checkoutAround((0,external_node_path_.dirname)(folder));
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
