export const id = 131;
export const ids = [131];
export const modules = {

/***/ 76379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T7: () => (/* binding */ userEnv),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   WZ: () => (/* binding */ QUIET_CONFIG),
/* harmony export */   _h: () => (/* binding */ configEnv),
/* harmony export */   sR: () => (/* binding */ helperEnv),
/* harmony export */   uI: () => (/* binding */ sealedEnv)
/* harmony export */ });
const SYSTEM = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|DEVELOPER_DIR|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i;
const USER = /^(HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;
const GIT_TRANSPORT = /^GIT_(SSH|SSL_|ASKPASS|PROXY_|HTTP_|ALLOW_PROTOCOL)/;
const NOT_FOR_HELPERS = /^(GIT_|ANTHROPIC_|INPUT_)/;
const ALWAYS = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1' };
/** Git runs no hook or monitor for us, and starts no upkeep. */
const QUIET_CONFIG = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['core.splitIndex', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
/** For git that must give the same answer on every machine. */
function sealedEnv(env) {
    const unconfigured = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };
    return { ...pick(env, (name) => SYSTEM.test(name)), ...ALWAYS, ...unconfigured };
}
/** For git in the user's own repository, where their ignore rules, filters and line endings must hold. */
function userEnv(env, config) {
    const inherited = pick(env, (name) => SYSTEM.test(name) || USER.test(name));
    return { ...inherited, ...ALWAYS, ...configEnv([...inheritedConfig(env), ...QUIET_CONFIG, ...config]) };
}
/** For a fetch. SSH agents, proxies and credential helpers may need any variable, but none needs the model's key. */
function helperEnv(env) {
    const inherited = pick(env, (name) => GIT_TRANSPORT.test(name) || !NOT_FOR_HELPERS.test(name));
    // curl knows this one in lower case only.
    const proxy = env.HTTP_PROXY ? { http_proxy: env.HTTP_PROXY } : {};
    return { ...proxy, ...inherited };
}
/** Config that is in neither a file nor the argument list, which other users can read. */
function configEnv(entries) {
    const variables = { GIT_CONFIG_COUNT: String(entries.length) };
    for (const [index, [key, value]] of entries.entries()) {
        variables[`GIT_CONFIG_KEY_${index}`] = key;
        variables[`GIT_CONFIG_VALUE_${index}`] = value;
    }
    return variables;
}
function pick(env, wanted) {
    const variables = {};
    for (const [name, value] of Object.entries(env))
        if (value !== undefined && wanted(name))
            variables[name] = value;
    return variables;
}
function inheritedConfig(env) {
    const entries = [];
    for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
        const key = env[`GIT_CONFIG_KEY_${index}`];
        if (!key)
            break;
        entries.push([key, env[`GIT_CONFIG_VALUE_${index}`] ?? '']);
    }
    return entries;
}


/***/ }),

/***/ 61257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   He: () => (/* binding */ WHOLE_HISTORY),
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   fE: () => (/* binding */ isShallow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72615);
/* harmony import */ var _remotes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39521);




/** What git itself takes for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const TIMEOUT_MINUTES = 10;
const FLAGS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--update-shallow'];
/** Tries each source, with the token and then with the user's own credentials, and stays with the first that works. */
function createFetch(workspace, sources, access, signal) {
    const credentials = access ? [access, undefined] : [undefined];
    let routes = sources.flatMap((source) => credentials.map((access) => ({ source, access })));
    return async (wanted, depth) => {
        let firstError;
        for (const route of routes) {
            const result = await fetchFrom(workspace, { ...route, wanted, depth, signal });
            if (result.ok) {
                routes = [route];
                return result;
            }
            firstError ??= result.error;
        }
        return { ok: false, error: firstError ?? 'the repository has no remote' };
    };
}
function isShallow(workspace) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.directory, 'shallow'));
}
async function fetchFrom(workspace, attempt) {
    const git = await workspace.networkGit(attempt.access);
    const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000);
    const signal = attempt.signal ? AbortSignal.any([attempt.signal, timeout]) : timeout;
    const prefix = `refs/fetched/${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(workspace.newPath())}`;
    const refspecs = attempt.wanted.map((name, index) => `+${name}:${prefix}/${index}`);
    const depth = isShallow(workspace) ? [`--depth=${attempt.depth}`] : [];
    try {
        await git(['fetch', ...FLAGS, ...depth, '--end-of-options', attempt.source, ...refspecs], { signal });
        const names = attempt.wanted.map((_, index) => `${prefix}/${index}^{commit}`);
        return { ok: true, value: await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitLines */ .QS)(git, ['rev-parse', ...names]) };
    }
    catch (error) {
        if (timeout.aborted)
            return { ok: false, error: `no answer within ${TIMEOUT_MINUTES} minutes` };
        if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi))
            throw error;
        const lines = error.stderr.split('\n').filter((line) => line.trim() !== '');
        const reason = lines.slice(0, 2).map((line) => line.replace(/^(fatal|error): /, '').trim());
        return { ok: false, error: (0,_remotes_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCredentials */ .ri)(reason.join('; ')) };
    }
}


/***/ }),

/***/ 67678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ FETCH_REMEDY),
/* harmony export */   Rf: () => (/* binding */ FIRST_DEPTH),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fe: () => (/* binding */ findMergeBase),
/* harmony export */   u4: () => (/* binding */ subjectsBetween)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61257);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72615);





const FIRST_DEPTH = 50;
const DEPTHS = [FIRST_DEPTH, 200, 1000, _fetcher_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE_HISTORY */ .He];
const MAX_SUBJECTS = 100;
const FETCH_REMEDY = 'Check that the token or your git credentials can read the repository.';
/** Resolves a name in the user's repository. */
function resolveCommit({ userGit }, name) {
    if (name.startsWith('-') || name.includes('\0'))
        return Promise.resolve(undefined);
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(userGit, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]));
}
/** Reads the object itself, since at the edge of a shallow clone git shows no parents. */
async function parentsOf({ git }, commit) {
    const [header = ''] = (await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitText */ .q_)(git, ['cat-file', 'commit', commit])).split('\n\n', 1);
    return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
/** Oldest first. */
function subjectsBetween({ git }, base, head) {
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(git, ['log', '--no-merges', '--reverse', `-${MAX_SUBJECTS}`, '--format=%s', `${base}..${head}`, '--']);
}
/** Deepens a shallow clone in steps until the merge base is certain. */
async function findMergeBase(workspace, fetch, base, head) {
    let found = await lookForMergeBase(workspace, base.id, head.id);
    for (const depth of DEPTHS) {
        if (found.edges.length === 0)
            break;
        const refs = [base.ref, head.ref].filter((ref) => ref !== undefined);
        let fetched = await fetch(found.edges, depth);
        // An old server gives out only what it advertises.
        if (!fetched.ok && refs.length > 0)
            fetched = await fetch(refs, depth);
        if (!fetched.ok)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The clone is too shallow to show where ${head.name} left ${base.name}, and fetching more failed: ${fetched.error}.`, `${FETCH_REMEDY} Or check out the whole history.`);
        found = await lookForMergeBase(workspace, base.id, head.id);
    }
    if (found.mergeBase && found.edges.length === 0)
        return found.mergeBase;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${head.name} and ${base.name} have no merge base.`, 'Name a base that shares its history with `--base`, or review all the code with `--repo`.');
}
/**
 * In a shallow clone git can name a wrong merge base, when the way to the right one is cut off. `edges` are the
 * places where history ends on the way down to it; the answer stands only if there is none.
 */
async function lookForMergeBase(workspace, base, head) {
    const bases = (await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessFailed */ .OJ)((0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(workspace.git, ['merge-base', '--all', base, head]))) ?? [];
    if (!(0,_fetcher_js__WEBPACK_IMPORTED_MODULE_3__/* .isShallow */ .fE)(workspace))
        return { mergeBase: bases[0], edges: [] };
    const shallow = new Set((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.directory, 'shallow'), 'utf8')).split('\n'));
    const ends = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLines */ .QS)(workspace.git, ['rev-list', '--max-parents=0', base, head, '--not', ...bases, '--']);
    const edges = [];
    for (const commit of ends)
        if (shallow.has(commit) && (await parentsOf(workspace, commit)).length > 0)
            edges.push(commit);
    return { mergeBase: bases[0], edges };
}


/***/ }),

/***/ 88290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   e4: () => (/* binding */ decodeName),
/* harmony export */   m5: () => (/* binding */ isTreePath),
/* harmony export */   ni: () => (/* binding */ narrowTo),
/* harmony export */   sh: () => (/* binding */ isPlainName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const ESCAPED_BYTE = /%([89A-F][0-9A-F])/g;
/** A file's name from git's bytes, given as Latin-1. In a name that is not UTF-8, high bytes are written `%E9`. */
function decodeName(raw) {
    if (!/[\x80-\xFF]/.test(raw))
        return raw;
    const bytes = Buffer.from(raw, 'latin1');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return raw.replace(/[\x80-\xFF]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
/** The records of a command that was run with `-z`, as Latin-1 so that no byte is lost. */
function records(output) {
    return output.toString('latin1').split('\0').slice(0, -1);
}
/** Whether git finds the file by this very text, on a line of its own. */
function isPlainName(path) {
    return !/[\n\r]/.test(path) && path.search(ESCAPED_BYTE) === -1;
}
/** Whether a tree could hold the path. Git stops a whole batch at one that leads outside. */
function isTreePath(path) {
    return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}
/** Pathspecs that spare git the rest of the tree, or none where the paths cannot all be given as arguments. */
function narrowTo(paths) {
    const fit = paths.length <= 100 && paths.every((path) => isTreePath(path) && isPlainName(path));
    return fit ? paths.map((path) => `:(literal)${path}`) : [];
}


/***/ }),

/***/ 72615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OJ: () => (/* binding */ unlessFailed),
/* harmony export */   QS: () => (/* binding */ gitLines),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   q_: () => (/* binding */ gitText),
/* harmony export */   uM: () => (/* binding */ gitIn)
/* harmony export */ });
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74724);

class GitFailure extends Error {
    exitCode;
    stderr;
    constructor(command, exitCode, stderr) {
        super(`git ${command} failed: ${stderr || `exit code ${exitCode}`}`);
        this.name = 'GitFailure';
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
/** `env` is the whole environment. `closed` ends whatever is still running. */
function gitIn(cwd, env, closed) {
    return (args, options = {}) => new Promise((resolve, reject) => {
        const signals = [closed, options.signal].filter((signal) => signal !== undefined);
        const signal = AbortSignal.any(signals);
        signal.throwIfAborted();
        // A helper that git started may hold its pipes open, so an abort does not wait for them to close.
        const abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        spawnGit(cwd, args, { ...options, env: { ...env, ...options.env }, signal })
            .then(resolve, reject)
            .finally(() => signal.removeEventListener('abort', abort));
    });
}
async function spawnGit(cwd, args, { input = '', env, signal, watch }) {
    const enough = new AbortController();
    let output = Buffer.alloc(0);
    let failure;
    const git = (0,simple_git__WEBPACK_IMPORTED_MODULE_0__/* .simpleGit */ .Lp)({
        baseDir: cwd,
        abort: AbortSignal.any([signal, enough.signal]),
        // The environment and the config are built from allowlists, and hardening them trips the library's guards.
        allowEnvironment: Object.keys(env),
        allowConfig: ['*'],
        // By default a call ends 50 ms after the exit, even if output is still in the pipe.
        completion: { onClose: true, onExit: false },
        // An empty string would leave standard input open.
        input: () => (typeof input === 'string' ? Buffer.from(input) : input),
        // The only hook that sees bytes and the exit code. Taking the chunks saves decoding them as UTF-8.
        errors: (_error, { exitCode, stdOut, stdErr }) => {
            output = Buffer.concat(stdOut.splice(0));
            if (enough.signal.aborted || exitCode === 0)
                return undefined;
            // A git that was killed has no exit code, and must not pass for one that answered "no".
            failure = Number.isInteger(exitCode)
                ? new GitFailure(args[0] ?? '', exitCode, Buffer.concat(stdErr).toString().trim())
                : new Error(`git ${args[0]} was killed.`);
            return undefined;
        },
    });
    git.env(env).outputHandler((_command, stdout, stderr) => {
        // simple-git waits 50 ms after a command that printed nothing, unless it has seen a data event.
        queueMicrotask(() => stderr.emit('data', Buffer.alloc(0)));
        stdout.on('data', (chunk) => {
            if (watch && !enough.signal.aborted && !watch(chunk))
                enough.abort();
        });
    });
    await git.raw(args);
    signal.throwIfAborted();
    if (failure)
        throw failure;
    return output;
}
async function gitText(git, args, options) {
    return (await git(args, options)).toString().trimEnd();
}
async function gitLines(git, args, options) {
    return (await gitText(git, args, options)).split('\n').filter((line) => line !== '');
}
/** For a command whose failure is an answer. An abort still rejects. */
async function unlessFailed(call) {
    try {
        return await call;
    }
    catch (error) {
        if (error instanceof GitFailure)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 39521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mj: () => (/* binding */ sourcesFor),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/** The remote that changes are sent to comes first: in a fork's clone, that is `upstream`. */
function remotesOf(config) {
    const remotes = config.flatMap(([key, url]) => {
        const name = /^remote\.(.+)\.url$/.exec(key)?.[1];
        return name ? [{ name, url }] : [];
    });
    const rank = ({ name }) => ['origin', 'upstream'].indexOf(name);
    return remotes.toSorted((a, b) => rank(b) - rank(a));
}
/**
 * The ways to reach the repository at `cloneUrl`, best first. The user's own remote for it may use SSH. One with the
 * same path on another host is likely an SSH alias or a runner's inside address.
 */
function sourcesFor(remotes, cloneUrl) {
    const wanted = addressOf(cloneUrl);
    const samePath = remotes.filter(({ url }) => addressOf(url).path === wanted.path);
    const sameHost = samePath.filter(({ url }) => addressOf(url).host === wanted.host);
    const otherHost = samePath.filter((remote) => !sameHost.includes(remote));
    const direct = sameHost.some(({ url }) => url === cloneUrl) ? [] : [cloneUrl];
    return [...sameHost.map(({ name }) => name), ...direct, ...otherHost.map(({ name }) => name)];
}
/** Takes the user name and password out of each web address in `text`. */
function withoutCredentials(text) {
    return text.replace(/(https?:\/\/)[^/\s]*@/gi, '$1');
}
function addressOf(url) {
    const [, host = '', path = url] = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?(\/.*)$/i.exec(url) ?? /^(?:[^/@]*@)?([^/:]+):(.*)$/.exec(url) ?? [];
    return { host: host.toLowerCase(), path: path.replace(/^\/|(\.git)?\/?$/g, '').toLowerCase() };
}


/***/ }),

/***/ 39720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ takeSnapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72615);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67907);





/** Stores uncommitted work as a scratch tree, by way of a copy of the index. */
function takeSnapshot(workspace, extent) {
    return (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .withIndex */ .NH)(workspace, workspace.userGit, async (git, indexFile) => {
        await copyIndex(workspace.location.index, indexFile);
        const gaps = [];
        if (extent !== 'index') {
            const config = ['-c', `lfs.storage=${workspace.newPath()}`, '-c', 'core.safecrlf=false'];
            await git([...config, 'add', '--ignore-errors', extent === 'all' ? '--all' : '--update']).catch((error) => gaps.push(...leftOut(error)));
        }
        const tree = await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .writeTree */ .WM)(git).catch((error) => {
            if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi && error.stderr.includes('unmerged')))
                throw error;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The index holds unresolved conflicts.', 'Resolve and stage them, or use `--working-tree`.');
        });
        return { tree, gaps };
    });
}
/** Git rereads the files that are as new as the index, so a copy with a later time would miss a quick edit. */
async function copyIndex(from, to) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(from))
        return;
    const { atime, mtimeMs } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(from);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(from, to);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(to, atime, Math.floor(mtimeMs / 1000));
}
/** With `--ignore-errors`, exit code 1 means that the other files were added. */
function leftOut(error) {
    if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
        throw error;
    if (error.exitCode !== 1)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The work tree could not be read: ${error.stderr}`, 'Mend what git reports, then run again.');
    const reasons = error.stderr.match(/(?<=^error: ).*/gm) ?? [error.stderr];
    return [`Part of the work tree could not be read and was left out: ${reasons.slice(0, 5).join('; ')}.`];
}


/***/ }),

/***/ 67907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   SS: () => (/* binding */ addEntries),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   m7: () => (/* binding */ deriveTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26067);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88290);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72615);




/** Runs `work` with a git that has an index of its own, which starts empty. */
async function withIndex(workspace, git, work) {
    const indexFile = workspace.newPath();
    try {
        const indexed = (args, options) => git(args, { ...options, env: { ...options?.env, GIT_INDEX_FILE: indexFile } });
        return await work(indexed, indexFile);
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(indexFile, { force: true });
    }
}
async function addEntries(git, entries) {
    const listing = entries.map(({ mode, id, raw }) => `${mode} ${id}\t${raw}\0`).join('');
    await git(['update-index', '--add', '--replace', '-z', '--index-info'], { input: Buffer.from(listing, 'latin1') });
}
/** `--missing-ok` spares a look at every blob, which a partial clone would have to fetch. */
function writeTree(git) {
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .gitText */ .q_)(git, ['write-tree', '--missing-ok']);
}
/** A file that is written over keeps its mode and its encoding. */
async function deriveTree(workspace, objects, revision, files) {
    const outside = files.find(({ path }) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isTreePath */ .m5)(path));
    if (outside)
        throw new Error(`${outside.path} is not a path inside the repository.`);
    const existing = await objects.entries(revision, files.map(({ path }) => path));
    const contents = await Promise.all(files.map(async ({ path, content }) => {
        const id = existing.get(path)?.id;
        const original = id === undefined ? undefined : await objects.content(id);
        return original ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .encodeLike */ .sx)(original, content) : Buffer.from(content);
    }));
    const ids = await objects.write(contents);
    const entries = files.map(({ path }, index) => {
        const { raw = Buffer.from(path).toString('latin1'), mode } = existing.get(path) ?? {};
        return { raw, mode: mode === '100755' ? mode : '100644', id: ids[index] ?? '' };
    });
    return withIndex(workspace, workspace.git, async (git) => {
        await git(['read-tree', revision]);
        await addEntries(git, entries);
        return writeTree(git);
    });
}


/***/ }),

/***/ 76055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseDiff),
/* harmony export */   P: () => (/* binding */ parseHunkHeader)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26067);

const HUNK_HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/;
const KINDS = { ' ': 'context', '+': 'added', '-': 'deleted' };
function parseHunkHeader(line) {
    const match = HUNK_HEADER.exec(line);
    if (!match)
        return undefined;
    const [, baseStart, baseCount = 1, headStart, headCount = 1] = match;
    return {
        baseStart: Number(baseStart),
        baseCount: Number(baseCount),
        headStart: Number(headStart),
        headCount: Number(headCount),
    };
}
/** Parses what git itself printed, where every line of content has a prefix and so cannot pass for a header. */
function parseDiff(output) {
    const sections = [];
    let append;
    for (const bytes of byteLines(output)) {
        const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeLine */ .Hj)(bytes);
        const section = sections.at(-1);
        const kind = KINDS[line.charAt(0)];
        const range = parseHunkHeader(line);
        if (kind) {
            append?.(kind, line.slice(1, line.endsWith('\r') ? -1 : undefined));
        }
        else if (line.startsWith('diff --git ')) {
            sections.push({ header: line, binary: false, hunks: [] });
            append = undefined;
        }
        else if (section && range) {
            const hunk = { ...range, lines: [] };
            section.hunks.push(hunk);
            append = appender(hunk);
        }
        else if (section && line.startsWith('Binary files ')) {
            section.binary = true;
        }
    }
    return sections;
}
function appender(hunk) {
    let baseLine = hunk.baseStart;
    let headLine = hunk.headStart;
    return (kind, text) => {
        const line = { kind, text };
        if (kind !== 'added')
            line.baseLine = baseLine++;
        if (kind !== 'deleted')
            line.headLine = headLine++;
        if (line.baseLine === 1 || line.headLine === 1)
            line.text = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(text);
        hunk.lines.push(line);
    };
}
function* byteLines(bytes) {
    for (let start = 0; start < bytes.length;) {
        const found = bytes.indexOf(0x0a, start);
        const end = found === -1 ? bytes.length : found;
        yield bytes.subarray(start, end);
        start = end + 1;
    }
}


/***/ }),

/***/ 2597:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ governingPaths)
/* harmony export */ });
/** Each place where a file with one of `names` would bind one of `paths`: its directory and all above, root first. */
function governingPaths(paths, names) {
    const directories = new Set(['']);
    for (const path of paths)
        for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1))
            directories.add(path.slice(0, at + 1));
    return [...directories].sort().flatMap((directory) => names.map((name) => directory + name));
}


/***/ }),

/***/ 85405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
// Glob libraries compile to regular expressions, on which `*a*a*a*a*a*a*a*b` runs for hours. Patterns come from
// models too, so these are matched by a walk whose work is at most the pattern's length times the path's.
/** Stands for any run of items: `*` among characters, `**` among directories. */
const ANY = Symbol('any');
const MAX_ALTERNATIVES = 256;
/**
 * Matches files, directories and globs much as `.gitignore` does: a pattern with no slash matches at any depth, a
 * directory takes all below it, and a later `!pattern` takes paths back. `{a,b}` works too.
 */
function pathMatcher(patterns) {
    const rules = patterns.filter((pattern) => pattern.trim() !== '').map(compileRule);
    const otherwise = rules.length > 0 && rules.every((rule) => rule.negated);
    return (path) => {
        const segments = path.split('/');
        const rule = rules.findLast(({ forms }) => forms.some((steps) => walk(steps, segments)));
        return rule ? !rule.negated : otherwise;
    };
}
function compileRule(pattern) {
    const negated = pattern.startsWith('!');
    const body = negated ? pattern.slice(1) : pattern;
    const forms = new Set([body, body.replaceAll('\\', '/')].flatMap((form) => [form, ...expandBraces(form)]));
    return { negated, forms: [...forms].map(compilePath) };
}
function expandBraces(pattern) {
    const forms = [pattern];
    const expanded = [];
    for (const form of forms) {
        const group = /\{([^{}]*)\}/.exec(form);
        if (!group)
            expanded.push(form);
        if (!group || forms.length > MAX_ALTERNATIVES)
            continue;
        const [before, after] = [form.slice(0, group.index), form.slice(group.index + group[0].length)];
        for (const choice of group[0].slice(1, -1).split(',', MAX_ALTERNATIVES))
            forms.push(before + choice + after);
    }
    return expanded;
}
function compilePath(pattern) {
    const segments = pattern.split('/').filter((segment) => segment !== '' && segment !== '.');
    const steps = segments.map(compileSegment);
    const anchored = pattern.slice(0, -1).includes('/');
    if (!anchored)
        return [ANY, ...steps, ANY];
    // As in a shell, `src/*` stops at the files of `src`.
    return segments.at(-1) === '*' ? steps : [...steps, ANY];
}
/** A segment also matches itself, since names such as `[id].tsx` are common. */
function compileSegment(segment) {
    if (segment === '**')
        return ANY;
    if (!/[*?[]/.test(segment))
        return (name) => name === segment;
    const steps = (segment.match(/\[[^\]]{1,200}\]|./gsu) ?? []).map(compileCharacter);
    return (name) => name === segment || walk(steps, Array.from(name));
}
function compileCharacter(token) {
    if (token === '*')
        return ANY;
    if (token === '?')
        return () => true;
    if (!token.startsWith('[') || token === '[')
        return (character) => character === token;
    const negated = /^\[[!^]/.test(token);
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
    return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}
/** On a mismatch only the latest wildcard takes one more item; earlier ones never need to. */
function walk(steps, items) {
    let step = 0;
    let item = 0;
    let retry;
    while (item < items.length) {
        const test = steps[step];
        if (test === ANY) {
            retry = { step: ++step, item };
        }
        else if (test?.(items[item] ?? '')) {
            step++;
            item++;
        }
        else if (retry) {
            step = retry.step;
            item = ++retry.item;
        }
        else {
            return false;
        }
    }
    return steps.slice(step).every((rest) => rest === ANY);
}


/***/ }),

/***/ 40332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   ix: () => (/* binding */ megabytes)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MB = 1024 * 1024;
/** How large a change may be. Excluded files do not count. */
const LIMITS = {
    files: 20_000,
    /** Lines of the diff, context included. */
    lines: 500_000,
    /** Bytes of the diff, or of a patch file. */
    bytes: 64 * MB,
    /** A larger file is neither read nor compared. */
    fileBytes: 8 * MB,
    /** A file with more changed text than this is data, and no lens is shown it. */
    changedBytes: MB,
    /** A rules file or a blueprint is cut here. */
    rulesCharacters: 100_000,
};
function megabytes(bytes) {
    return `${bytes / MB} MB`;
}
function tooLarge(limit) {
    const amount = limit === 'bytes' ? megabytes(LIMITS.bytes) : `${LIMITS[limit].toLocaleString('en')} ${limit}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`The change is larger than the limit of ${amount}.`, 'Leave out data and generated files with `exclude`, or review one directory at a time.');
}


/***/ }),

/***/ 40131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ withRepository)
});

// EXTERNAL MODULE: ./build/adapters/git/environment.js
var environment = __webpack_require__(76379);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/adapters/git/process.js
var git_process = __webpack_require__(72615);
;// CONCATENATED MODULE: ./build/adapters/git/location.js





/** The first with `GIT_CONFIG_GLOBAL`. */
const OLDEST_GIT = { major: 2, minor: 32 };
async function locate(directory, env) {
    if (!(0,external_node_fs_.existsSync)(directory))
        throw new errors/* SetupError */.w(`${directory} does not exist.`, 'Run deep-review inside a git checkout.');
    const cwd = (0,external_node_fs_.realpathSync)(directory);
    // Inside a hook these name the repository, and the index that is about to be committed.
    const hook = (0,environment/* pick */.Up)(env, (name) => /^GIT_(DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES)$/.test(name));
    const git = (0,git_process/* gitIn */.uM)(cwd, { ...(0,environment/* userEnv */.T7)(env, trustFor(cwd)), ...hook });
    const [version, parts, config] = await Promise.allSettled([checkVersion(git), readParts(git, cwd), readConfig(git)]);
    if (version.status === 'rejected')
        throw version.reason;
    if (parts.status === 'rejected')
        throw parts.reason;
    if (config.status === 'rejected')
        throw config.reason;
    const [root = '', gitDir = '', objects = '', index = '', shallow = '', objectFormat = ''] = parts.value;
    return { cwd, root, gitDir, objects, index, shallow, objectFormat, config: config.value };
}
/**
 * A container job often runs as another user than the checkout's owner. A repository is trusted only if it belongs
 * to the owner of `cwd`, so that a stranger's `/tmp/.git` is not.
 */
function trustFor(cwd) {
    for (let directory = cwd;; directory = (0,external_node_path_.dirname)(directory)) {
        const found = (0,external_node_fs_.statSync)((0,external_node_path_.join)(directory, '.git'), { throwIfNoEntry: false });
        if (found)
            return found.uid === (0,external_node_fs_.statSync)(cwd).uid ? [['safe.directory', directory]] : [];
        if (directory === (0,external_node_path_.dirname)(directory))
            return [];
    }
}
async function checkVersion(git) {
    const remedy = `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, and put it on PATH.`;
    const version = await (0,git_process/* unlessFailed */.OJ)((0,git_process/* gitText */.q_)(git, ['version']));
    if (version === undefined)
        throw new errors/* SetupError */.w('git could not be started.', remedy);
    const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
    if (major < OLDEST_GIT.major || (major === OLDEST_GIT.major && minor < OLDEST_GIT.minor))
        throw new errors/* SetupError */.w(`This machine has ${version}, which is too old.`, remedy);
}
async function readParts(git, cwd) {
    const paths = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name]);
    try {
        const places = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', ...paths];
        return await (0,git_process/* gitLines */.QS)(git, ['rev-parse', ...places, '--show-object-format']);
    }
    catch (error) {
        if (!(error instanceof git_process/* GitFailure */.Xi))
            throw error;
        const cause = error.stderr.includes('not a git repository')
            ? `${cwd} is not in a git repository.`
            : `git cannot use ${cwd}: ${error.stderr.split('\n')[0]}.`;
        throw new errors/* SetupError */.w(cause, "Run deep-review inside a git checkout. In CI, check the repository out first, at the workspace's root.");
    }
}
async function readConfig(git) {
    const records = (await git(['config', '--list', '-z'])).toString().split('\0').slice(0, -1);
    return records.map((record) => {
        const [key = '', ...value] = record.split('\n');
        return [key, value.length > 0 ? value.join('\n') : 'true'];
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __webpack_require__(40332);
;// CONCATENATED MODULE: ./build/adapters/git/batch.js
/** Turns a function of many keys into one of a single key. Calls made in one turn of the event loop share a call. */
function batched(load) {
    let open;
    return async (key) => {
        if (!open) {
            const keys = [];
            const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
                open = undefined;
                return load(keys);
            });
            open = { keys, values };
        }
        const index = open.keys.push(key) - 1;
        return (await open.values)[index];
    };
}
/** Remembers each answer, or the failure, by its key. */
function cached(load) {
    const answers = new Map();
    return (key) => {
        const answer = answers.get(key) ?? load(key);
        answers.set(key, answer);
        return answer;
    };
}

// EXTERNAL MODULE: ./build/adapters/git/names.js
var names = __webpack_require__(88290);
;// CONCATENATED MODULE: ./build/adapters/git/objects.js





const DIRECTORY_MODE = '040000';
const SYMLINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
function openObjects(workspace) {
    const { git } = workspace;
    const info = cached(batched((names) => describe(git, names)));
    const load = batched((ids) => readContents(git, ids));
    const listAll = cached((revision) => listTree(git, ['-r', revision]));
    const content = async (id) => {
        const found = await info(id);
        return found && found.size <= limits/* LIMITS */.b1.fileBytes ? load(id) : undefined;
    };
    const find = async (revision, path) => {
        if (!(0,names/* isTreePath */.m5)(path))
            return undefined;
        const name = (0,names/* isPlainName */.sh)(path) ? `${revision}:${path}` : (await entriesAt(git, revision, [path])).get(path)?.id;
        const found = name === undefined ? undefined : await info(name);
        return found?.type === 'blob' ? found : undefined;
    };
    return {
        info,
        content,
        find,
        async readBytes(revision, path) {
            const found = await find(revision, path);
            return found && found.size <= limits/* LIMITS */.b1.fileBytes ? load(found.id) : undefined;
        },
        list: (revision, directory) => (directory ? listTree(git, [revision, '--', `${directory}/`]) : listAll(revision)),
        entries: (revision, paths) => entriesAt(git, revision, paths),
        write: (contents) => writeBlobs(workspace, contents),
    };
}
async function describe(git, names) {
    const lines = await (0,git_process/* gitLines */.QS)(git, ['cat-file', '--batch-check', '--buffer'], { input: `${names.join('\n')}\n` });
    return lines.map((line) => {
        const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
        return id ? { id, type, size: Number(size) } : undefined;
    });
}
async function readContents(git, ids) {
    const output = await git(['cat-file', '--batch=%(objectsize)', '--buffer'], { input: `${ids.join('\n')}\n` });
    let at = 0;
    return ids.map(() => {
        const start = output.indexOf('\n', at) + 1;
        const end = start + Number(output.toString('latin1', at, start));
        at = end + 1;
        return output.subarray(start, end);
    });
}
async function listTree(git, args) {
    const files = (0,names/* records */.V0)(await git(['ls-tree', '-z', ...args])).filter((record) => !record.startsWith(DIRECTORY_MODE));
    return files.map((record) => {
        const path = (0,names/* decodeName */.e4)(record.slice(record.indexOf('\t') + 1));
        if (record.startsWith(SYMLINK_MODE))
            return { path, type: 'symlink' };
        return { path, type: record.startsWith(SUBMODULE_MODE) ? 'submodule' : 'file' };
    });
}
async function entriesAt(git, revision, paths) {
    const wanted = new Set(paths);
    const entries = new Map();
    for (const record of (0,names/* records */.V0)(await git(['ls-tree', '-r', '-z', revision, '--', ...(0,names/* narrowTo */.ni)(paths)]))) {
        const raw = record.slice(record.indexOf('\t') + 1);
        if (!wanted.has((0,names/* decodeName */.e4)(raw)))
            continue;
        const [mode = '', , id = ''] = record.split(/[ \t]/, 3);
        entries.set((0,names/* decodeName */.e4)(raw), { raw, mode, id });
    }
    return entries;
}
async function writeBlobs({ git, newPath }, contents) {
    if (contents.length === 0)
        return [];
    const files = [];
    for (const content of contents) {
        const file = newPath();
        await (0,promises_.writeFile)(file, content);
        files.push(file);
    }
    const ids = await (0,git_process/* gitLines */.QS)(git, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: files.join('\n') });
    await Promise.all(files.map((file) => (0,promises_.rm)(file)));
    return ids;
}

// EXTERNAL MODULE: ./build/adapters/git/remotes.js
var remotes = __webpack_require__(39521);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __webpack_require__(26067);
// EXTERNAL MODULE: ./build/core/directories.js
var directories = __webpack_require__(2597);
// EXTERNAL MODULE: ./build/adapters/git/trees.js
var trees = __webpack_require__(67907);
;// CONCATENATED MODULE: ./build/adapters/git/attributes.js


const ATTRIBUTES = {
    'linguist-vendored': 'vendored',
    'linguist-generated': 'generated',
    'gitlab-generated': 'generated',
};
/** Asks git with an index that holds the revision's attribute files and nothing else. */
async function readMarks(workspace, objects, revision, paths) {
    const found = await Promise.all((0,directories/* governingPaths */.W)(paths, ['.gitattributes']).map(async (path) => {
        const blob = await objects.find(revision, path);
        return blob ? [{ raw: Buffer.from(path).toString('latin1'), mode: '100644', id: blob.id }] : [];
    }));
    const marks = new Map();
    if (found.flat().length === 0)
        return marks;
    const output = await (0,trees/* withIndex */.NH)(workspace, workspace.git, async (git) => {
        await (0,trees/* addEntries */.SS)(git, found.flat());
        const input = paths.map((path) => `${path}\0`).join('');
        return git(['check-attr', '--cached', '-z', '--stdin', ...Object.keys(ATTRIBUTES)], { input });
    });
    const fields = output.toString().split('\0');
    for (let at = 0; at + 2 < fields.length; at += 3) {
        const [path = '', attribute = '', value] = fields.slice(at, at + 3);
        const mark = ATTRIBUTES[attribute];
        if (mark && (value === 'set' || value === 'true'))
            marks.set(path, mark);
    }
    return marks;
}

// EXTERNAL MODULE: ./build/core/diff.js
var diff = __webpack_require__(76055);
;// CONCATENATED MODULE: ./build/adapters/git/comparison.js




/** How much of the files that git calls binary is held in memory at once. */
const GROUP_BYTES = limits/* LIMITS */.b1.fileBytes;
/** Gives the hunks of each pair. What git calls binary gets a second look, and is compared as text if it mostly is. */
async function compare(git, objects, pairs) {
    const count = limitCounter();
    const comparisons = new Map(await diffPairs(git, pairs, count, []));
    const suspects = pairs.filter((pair) => comparisons.get(pair)?.binary);
    const sizes = await Promise.all(suspects.map((pair) => sizeOf(objects, pair)));
    const sized = suspects.map((pair, index) => ({ pair, size: sizes[index] ?? 0 }));
    for (const { pair, size } of sized)
        if (size > limits/* LIMITS */.b1.fileBytes)
            comparisons.set(pair, { hunks: [], binary: true, oversize: true });
    for (const group of inGroups(sized.filter(({ size }) => size <= limits/* LIMITS */.b1.fileBytes))) {
        const decoded = await decodePairs(objects, group);
        const sections = await diffPairs(git, [...decoded.values()], count, ['--text']);
        for (const [pair, text] of decoded)
            comparisons.set(pair, { hunks: sections.get(text)?.hunks ?? [] });
    }
    return comparisons;
}
/** Compares two flat trees whose files are named by number, so that no name, mode or attribute reaches the output. */
async function diffPairs(git, pairs, count, flags) {
    if (pairs.length === 0)
        return new Map();
    const listing = (side) => pairs.map((pair, index) => (pair[side] ? `100644 blob ${pair[side]}\t${index}\n` : '')).join('');
    const input = `${listing('base')}\n${listing('head')}\n`;
    const trees = await (0,git_process/* gitLines */.QS)(git, ['mktree', '--missing', '--batch'], { input });
    let passed;
    const args = ['diff-tree', '--patch', '--unified=3', '--no-renames', '--indent-heuristic', ...flags, ...trees];
    const output = await git(args, { watch: (chunk) => (passed = count(chunk)) === undefined });
    if (passed)
        throw (0,limits/* tooLarge */.g$)(passed);
    const sections = new Map();
    for (const section of (0,diff/* parseDiff */.F)(output)) {
        const pair = pairs[Number(section.header.split('/').at(-1))];
        if (pair)
            sections.set(pair, section);
    }
    return sections;
}
function limitCounter() {
    let lines = 0;
    let bytes = 0;
    return (chunk) => {
        lines += (0,core_text/* countByte */.IS)(chunk, 0x0a);
        bytes += chunk.length;
        if (lines > limits/* LIMITS */.b1.lines)
            return 'lines';
        return bytes > limits/* LIMITS */.b1.bytes ? 'bytes' : undefined;
    };
}
async function sizeOf(objects, { base, head }) {
    const sides = await Promise.all([base, head].map(async (id) => (id ? (await objects.info(id))?.size : 0)));
    return Math.max(...sides.map((size) => size ?? 0));
}
function* inGroups(sized) {
    let group = [];
    let bytes = 0;
    for (const { pair, size } of sized) {
        group.push(pair);
        bytes += size;
        if (bytes < GROUP_BYTES)
            continue;
        yield group;
        group = [];
        bytes = 0;
    }
    yield group;
}
/** Stores the text of each pair that has some at its latest side. A binary base counts as empty. */
async function decodePairs(objects, pairs) {
    const textOf = async (id) => {
        const bytes = id === undefined ? undefined : await objects.content(id);
        return bytes && (0,core_text/* decodeText */.g7)(bytes);
    };
    const read = await Promise.all(pairs.map(async (pair) => {
        const [base, head] = await Promise.all([textOf(pair.base), textOf(pair.head)]);
        return { pair, base, head };
    }));
    const texts = read.filter(({ pair, base, head }) => (pair.head ? head : base) !== undefined);
    const ids = await objects.write(texts.flatMap(({ base = '', head = '' }) => [Buffer.from(base), Buffer.from(head)]));
    return new Map(texts.map(({ pair }, index) => [pair, { base: ids[2 * index], head: ids[2 * index + 1] }]));
}

;// CONCATENATED MODULE: ./build/adapters/git/changes.js




const ABSENT_MODE = '000000';
const EXECUTABLE_MODE = '100755';
const STATUSES = { A: 'added', D: 'deleted', R: 'renamed' };
const KINDS = {
    [SYMLINK_MODE]: 'a symbolic link',
    [SUBMODULE_MODE]: 'a submodule',
    [EXECUTABLE_MODE]: 'an executable file',
};
async function diffRevisions(git, objects, { from, to, paths = [], skip }) {
    const listed = await listChanges(git, from, to, paths);
    const wanted = listed.filter(({ file }) => !skip?.(file));
    if (wanted.length > limits/* LIMITS */.b1.files)
        throw (0,limits/* tooLarge */.g$)('files');
    const pairs = wanted.map(({ pair }) => pair).filter(({ base, head }) => base !== head);
    const comparisons = await compare(git, objects, pairs);
    return listed.map(({ file, pair }) => withComparison(file, comparisons.get(pair)));
}
async function listChanges(git, from, to, paths) {
    let bytes = 0;
    const args = ['diff-tree', '-r', '-z', '--raw', '--find-renames', '--ignore-submodules=none', from, to, '--'];
    const output = await git([...args, ...paths.map((path) => `:(literal)${path}`)], {
        watch: (chunk) => (bytes += chunk.length) <= limits/* LIMITS */.b1.bytes,
    });
    if (bytes > limits/* LIMITS */.b1.bytes)
        throw (0,limits/* tooLarge */.g$)('files');
    const fields = (0,names/* records */.V0)(output).values();
    const nextName = () => (0,names/* decodeName */.e4)(fields.next().value ?? '');
    const listed = [];
    for (const field of fields) {
        const [baseMode = '', headMode = '', baseId = '', headId = '', letter = ''] = field.slice(1).split(' ');
        const [base, head] = [
            { mode: baseMode, id: baseId },
            { mode: headMode, id: headId },
        ];
        const status = STATUSES[letter.charAt(0)] ?? 'modified';
        const names = status === 'renamed' ? { oldPath: nextName(), path: nextName() } : { path: nextName() };
        const file = { ...names, status, type: typeOf(status === 'deleted' ? base : head), hunks: [] };
        const note = noteOn(base, head);
        listed.push({ file: note ? { ...file, note } : file, pair: { base: blobOf(base), head: blobOf(head) } });
    }
    return listed;
}
function withComparison(file, comparison) {
    if (!comparison)
        return file;
    if (comparison.oversize)
        return { ...file, type: 'binary', oversize: true };
    return comparison.binary ? { ...file, type: 'binary' } : { ...file, hunks: comparison.hunks };
}
function blobOf({ mode, id }) {
    return mode === ABSENT_MODE || mode === SUBMODULE_MODE ? undefined : id;
}
function typeOf({ mode }) {
    if (mode === SYMLINK_MODE)
        return 'symlink';
    return mode === SUBMODULE_MODE ? 'submodule' : 'text';
}
function noteOn(base, head) {
    if (base.mode === SUBMODULE_MODE || head.mode === SUBMODULE_MODE)
        return `from ${pointer(base)} to ${pointer(head)}`;
    if (base.mode === ABSENT_MODE)
        return head.mode === EXECUTABLE_MODE ? 'executable' : undefined;
    if (head.mode === ABSENT_MODE || base.mode === head.mode)
        return undefined;
    return `was ${kindOf(base)} (mode ${base.mode}), is now ${kindOf(head)} (mode ${head.mode})`;
}
function pointer(version) {
    if (version.mode === SUBMODULE_MODE)
        return `commit ${version.id}`;
    return version.mode === ABSENT_MODE ? 'nothing' : kindOf(version);
}
function kindOf({ mode }) {
    return KINDS[mode] ?? 'a plain file';
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/core/globs.js
var globs = __webpack_require__(85405);
;// CONCATENATED MODULE: ./build/adapters/git/search.js






const TIMEOUT_SECONDS = 15;
const MAX_HIT_CHARACTERS = 2000;
const NO_MATCH = 1;
/** Git's threads queue for one lock on the objects. On two cores, two of them are slower than one. */
const THREADS = `--threads=${Math.ceil((0,external_node_os_.availableParallelism)() / 2)}`;
async function searchRevision(git, revision, search) {
    const patterns = search.patterns.filter((pattern) => pattern !== '');
    if (patterns.length === 0)
        return { ok: true, value: { hits: [], truncated: false } };
    if (patterns.some((pattern) => /[\n\0]/.test(pattern)))
        return { ok: false, error: 'A pattern is matched within one line, so it cannot hold a line break or a NUL.' };
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const run = (flags, lines) => grep(git, revision, search, { flags, lines, timeout });
    try {
        const value = await run(['-P'], search.words ? [wordPattern(patterns)] : patterns).catch((error) => {
            if (!(error instanceof git_process/* GitFailure */.Xi && error.stderr.includes('USE_LIBPCRE')))
                throw error;
            return search.words ? run(['-F', '-w'], patterns) : run(['-E'], patterns.map(toExtended));
        });
        return { ok: true, value };
    }
    catch (error) {
        if (timeout.aborted)
            return { ok: false, error: `The search was stopped after ${TIMEOUT_SECONDS} seconds. Use a simpler pattern.` };
        if (!(error instanceof git_process/* GitFailure */.Xi))
            throw error;
        return { ok: false, error: `The search failed: ${error.stderr.replace(/^fatal: (In '-' at \d+, )?/, '')}` };
    }
}
/** One alternation is matched in one pass; git would make a pass for each pattern. */
function wordPattern(words) {
    const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return `(?<!\\w)(?:${literals.join('|')})(?!\\w)`;
}
/** The nearest POSIX form, for a git that was built without Perl's patterns. */
function toExtended(pattern) {
    const forms = { '(?:': '(', '\\d': '[0-9]', '\\s': '[[:space:]]', '\\w': '[[:alnum:]_]' };
    return pattern.replace(/\\.|\(\?:/g, (token) => forms[token] ?? token);
}
async function grep(git, revision, search, { flags, lines, timeout }) {
    const inPaths = search.paths?.length ? (0,globs/* pathMatcher */.k)(search.paths) : () => true;
    const read = hitReader(revision);
    const hits = [];
    let bytes = 0;
    const hasRoom = () => hits.length <= search.limit && bytes <= limits/* LIMITS */.b1.bytes;
    const watch = (chunk) => {
        bytes += chunk.length;
        for (const hit of read(chunk))
            if (inPaths(hit.path) && (search.keep?.(hit.path) ?? true))
                hits.push(hit);
        return hasRoom();
    };
    // On standard input a pattern cannot be taken for an option.
    const args = [
        'grep',
        THREADS,
        '-I',
        '-n',
        '-z',
        ...flags,
        '-f',
        '-',
        revision,
        '--',
        ...pathspecs(search.paths ?? []),
    ];
    await git(args, { input: `${lines.join('\n')}\n`, watch, signal: timeout }).catch((error) => {
        if (!(error instanceof git_process/* GitFailure */.Xi && error.exitCode === NO_MATCH))
            throw error;
    });
    return { hits: hits.slice(0, search.limit), truncated: !hasRoom() };
}
/** Narrows git's work where every path is a plain one from the root. The matcher has the last word. */
function pathspecs(paths) {
    const anchored = paths.every((path) => path.slice(0, -1).includes('/') && !/[*?[{!\\]/.test(path));
    return anchored ? (0,names/* narrowTo */.ni)(paths.map((path) => path.replace(/^\/|\/$/g, ''))) : [];
}
/** Reads `<revision>:<path> NUL <line> NUL <text> LF` records from chunks that may end anywhere. */
function hitReader(revision) {
    let rest = Buffer.alloc(0);
    return (chunk) => {
        const hits = [];
        rest = Buffer.concat([rest, chunk]);
        for (;;) {
            const afterPath = rest.indexOf(0);
            const afterLine = afterPath === -1 ? -1 : rest.indexOf(0, afterPath + 1);
            const end = afterLine === -1 ? -1 : rest.indexOf(0x0a, afterLine);
            if (end === -1)
                return hits;
            const text = (0,core_text/* withoutBom */.vA)((0,core_text/* decodeLine */.Hj)(rest.subarray(afterLine + 1, end)));
            hits.push({
                path: (0,names/* decodeName */.e4)(rest.toString('latin1', revision.length + 1, afterPath)),
                line: Number(rest.toString('latin1', afterPath + 1, afterLine)),
                text: text.replace(/\r$/, '').slice(0, MAX_HIT_CHARACTERS),
            });
            rest = rest.subarray(end + 1);
        }
    };
}

;// CONCATENATED MODULE: ./build/adapters/git/repo.js








/** Every lens reads the same few files. Past this many characters, the cache starts again. */
const CACHE_CHARACTERS = 16_000_000;
const OBJECT_ID = /^[0-9a-f]{7,64}$/;
function createRepo(workspace, objects) {
    const { git } = workspace;
    return {
        read: textReader(objects),
        list: (revision, directory) => objects.list(revision, directory),
        grep: (revision, search) => searchRevision(git, revision, search),
        diff: (from, to, paths, skip) => diffRevisions(git, objects, { from, to, paths, skip }),
        marks: (revision, paths) => readMarks(workspace, objects, revision, paths),
        isAncestor: (ancestor, descendant) => isAncestor(git, ancestor, descendant),
        async treeId(revision) {
            const tree = await objects.info(`${revision}^{tree}`);
            if (!tree)
                throw new Error(`The revision ${revision} is not in the repository.`);
            return tree.id;
        },
        derive: (revision, files) => (0,trees/* deriveTree */.m7)(workspace, objects, revision, files),
        patch: (from, to) => writePatch(workspace, from, to),
    };
}
function textReader(objects) {
    const texts = new Map();
    let held = 0;
    const load = async (revision, path) => {
        const bytes = await objects.readBytes(revision, path);
        const text = bytes && (0,core_text/* decodeText */.g7)(bytes);
        held += text?.length ?? 0;
        if (held > CACHE_CHARACTERS) {
            texts.clear();
            held = 0;
        }
        return text;
    };
    return (revision, path) => {
        const key = `${revision}:${path}`;
        const text = texts.get(key) ?? load(revision, path);
        texts.set(key, text);
        return text;
    };
}
/** The ids may come from a stored review, so nothing else is passed to git. */
async function isAncestor(git, ancestor, descendant) {
    if (!OBJECT_ID.test(ancestor) || !OBJECT_ID.test(descendant))
        return false;
    return (await (0,git_process/* unlessFailed */.OJ)(git(['merge-base', '--is-ancestor', ancestor, descendant]))) !== undefined;
}
async function writePatch({ git, newPath }, from, to) {
    const args = ['diff-tree', '-r', '--patch', '--binary', '--find-renames', from, to];
    const patch = await git(args);
    if ((0,external_node_buffer_.isUtf8)(patch))
        return patch.toString();
    // A string cannot carry the lines of a file in another encoding, but it can carry a binary patch.
    const attributes = newPath();
    await (0,promises_.writeFile)(attributes, '* binary\n');
    return (await git(['-c', `core.attributesFile=${attributes}`, ...args])).toString();
}

// EXTERNAL MODULE: ./build/adapters/git/fetcher.js
var fetcher = __webpack_require__(61257);
// EXTERNAL MODULE: ./build/adapters/git/history.js
var git_history = __webpack_require__(67678);
;// CONCATENATED MODULE: ./build/adapters/git/targets/pinning.js





function remoteNames({ location }) {
    return [...new Set((0,remotes/* remotesOf */.xY)(location.config).map(({ name }) => name))];
}
function fetchFromRemotes({ workspace, access, signal }) {
    return (0,fetcher/* createFetch */.Hy)(workspace, remoteNames(workspace), access, signal);
}
/** Undefined when HEAD is detached. */
function currentBranch({ userGit }) {
    return (0,git_process/* unlessFailed */.OJ)((0,git_process/* gitText */.q_)(userGit, ['branch', '--show-current'])).then((name) => name || undefined);
}
/** Finds a ref that the user named: here, or on a remote, or, given `fetch`, by fetching what a CI clone left out. */
async function namedTip(workspace, name, fetch) {
    const remotes = remoteNames(workspace);
    for (const candidate of [name, ...remotes.map((remote) => `refs/remotes/${remote}/${name}`)]) {
        const id = await (0,git_history/* resolveCommit */.WL)(workspace, candidate);
        if (id)
            return { id, name };
    }
    const remote = remotes.find((each) => name.startsWith(`${each}/`));
    const ref = remote ? `refs/heads/${name.slice(remote.length + 1)}` : name;
    const fetched = /^[^\s:*^~?[\\-][^\s:*^~?[\\]*$/.test(ref) ? await fetch?.([ref], git_history/* FIRST_DEPTH */.Rf) : undefined;
    if (fetched?.ok && fetched.value[0])
        return { id: fetched.value[0], name, ref };
    const why = fetched?.ok === false ? `, and fetching it failed: ${fetched.error}` : '';
    throw new errors/* SetupError */.w(`"${name}" is not a branch, tag or commit of this repository${why}.`, 'Check the spelling, or fetch it first.');
}
function pinning_short(commit) {
    return commit.slice(0, 7);
}

// EXTERNAL MODULE: ./build/adapters/git/snapshot.js
var snapshot = __webpack_require__(39720);
;// CONCATENATED MODULE: ./build/adapters/git/targets/uncommitted.js






function pinStaged(pinning) {
    return againstHead(pinning, 'staged', 'staged changes');
}
function pinWorkingTree(pinning) {
    return againstHead(pinning, 'working-tree', 'uncommitted changes');
}
async function pinRepo(pinning) {
    return { kind: 'repo', label: 'the whole repository', key: 'repo', ...(await againstNothing(pinning, 'tracked')) };
}
async function pinPath(pinning, typed) {
    const path = pathInRepository(pinning.workspace.location, typed);
    const paths = path === '' ? undefined : [path];
    return { kind: 'path', label: path || '.', key: `path-${path}`, paths, ...(await againstNothing(pinning, 'all')) };
}
async function againstHead({ workspace }, kind, what) {
    const [commit, branch, { tree, gaps }] = await Promise.all([
        (0,git_history/* resolveCommit */.WL)(workspace, 'HEAD'),
        currentBranch(workspace),
        (0,snapshot/* takeSnapshot */.W)(workspace, kind === 'staged' ? 'index' : 'all'),
    ]);
    const base = commit ?? workspace.emptyTree;
    return {
        kind,
        label: branch ? `${what} on ${branch}` : what,
        key: `${kind}-${branch ?? 'detached'}`,
        head: tree,
        base,
        trusted: base,
        headCommit: null,
        mergeBase: commit ?? null,
        messages: [],
        gaps,
    };
}
/** The files as they are on disk, with every line taken as new. */
async function againstNothing({ workspace, objects }, extent) {
    const commit = await (0,git_history/* resolveCommit */.WL)(workspace, 'HEAD');
    const { tree, gaps } = await (0,snapshot/* takeSnapshot */.W)(workspace, commit ? extent : 'all');
    const unedited = commit !== undefined && (await objects.info(`${commit}^{tree}`))?.id === tree;
    return {
        head: unedited ? commit : tree,
        base: workspace.emptyTree,
        trusted: commit ?? workspace.emptyTree,
        headCommit: unedited ? commit : null,
        mergeBase: null,
        messages: [],
        gaps,
    };
}
function pathInRepository({ cwd, root }, typed) {
    const full = (0,external_node_path_.resolve)(cwd, typed);
    const found = (0,external_node_fs_.lstatSync)(full, { throwIfNoEntry: false });
    if (!found)
        throw new errors/* SetupError */.w(`${typed} does not exist.`, 'Name a file or a directory of this repository.');
    const real = found.isSymbolicLink() ? (0,external_node_path_.join)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(full)), (0,external_node_path_.basename)(full)) : external_node_fs_.realpathSync.native(full);
    const path = (0,external_node_path_.relative)(root, real);
    if (path.split(external_node_path_.sep)[0] === '..' || (0,external_node_path_.isAbsolute)(path))
        throw new errors/* SetupError */.w(`${typed} is outside the repository at ${root}.`, 'Run deep-review in the repository that holds it.');
    return path.split(external_node_path_.sep).join('/');
}

;// CONCATENATED MODULE: ./build/adapters/git/targets/branch.js






const USUAL_BASES = ['upstream/main', 'origin/main', 'upstream/master', 'origin/master'];
async function pinBranch(pinning, request) {
    const { workspace } = pinning;
    const fetch = fetchFromRemotes(pinning);
    const inCi = request.defaultBranch !== undefined;
    const fetchMissing = inCi || (0,fetcher/* isShallow */.fE)(workspace) ? fetch : undefined;
    // In CI the work tree holds only what the job's own steps left there.
    const atDesk = !inCi && request.head === undefined;
    const head = request.head ? await namedTip(workspace, request.head, fetchMissing) : await presentTip(workspace);
    if (!head)
        return pinWorkingTree(pinning);
    const base = request.base
        ? await namedTip(workspace, request.base, fetchMissing)
        : await discoverBase(workspace, fetch, request.defaultBranch, head);
    const mergeBase = await (0,git_history/* findMergeBase */.fe)(workspace, fetch, base, head);
    if (mergeBase === head.id && atDesk)
        return pinWorkingTree(pinning);
    const lateGaps = atDesk ? editGaps(workspace) : undefined;
    const messages = await (0,git_history/* subjectsBetween */.u4)(workspace, mergeBase, head.id);
    return {
        kind: 'branch',
        label: `${head.name} against ${base.name}`,
        key: `branch-${head.name.replace(/^refs\/heads\//, '')}`,
        head: head.id,
        base: mergeBase,
        trusted: base.id,
        headCommit: head.id,
        mergeBase,
        messages,
        lateGaps,
    };
}
/** Undefined before the first commit. */
async function presentTip(workspace) {
    const [id, branch] = await Promise.all([(0,git_history/* resolveCommit */.WL)(workspace, 'HEAD'), currentBranch(workspace)]);
    return id === undefined ? undefined : { id, name: branch ?? pinning_short(id) };
}
async function discoverBase(workspace, fetch, known, head) {
    const remotes = remoteNames(workspace);
    const tracking = (names) => names.map((name) => `refs/remotes/${name}`);
    const ofRemotes = (branch) => tracking(remotes.map((remote) => `${remote}/${branch}`));
    if (known) {
        const present = await firstPresent(workspace, remotes.length > 0 ? ofRemotes(known) : [`refs/heads/${known}`]);
        return present ?? fetchBase(fetch, `refs/heads/${known}`, known);
    }
    const candidates = [...tracking(USUAL_BASES), ...ofRemotes('HEAD'), 'refs/heads/main', 'refs/heads/master'];
    const present = await firstPresent(workspace, candidates);
    if (present)
        return present;
    if ((0,fetcher/* isShallow */.fE)(workspace))
        return fetchBase(fetch, 'HEAD', "the remote's default branch");
    throw new errors/* SetupError */.w(`No base was found for ${head.name}: there is no main or master branch, and no remote has a default branch.`, 'Name the base with `--base`, or review uncommitted work with `--working-tree`.');
}
async function firstPresent({ userGit }, refs) {
    const format = '--format=%(refname) %(objectname) %(symref)';
    const rows = (await (0,git_process/* gitLines */.QS)(userGit, ['for-each-ref', format, ...refs])).map((line) => line.split(' '));
    const [ref, id, alias] = refs.map((wanted) => rows.find(([name]) => name === wanted)).find(Boolean) ?? [];
    return ref && id ? { id, name: (alias || ref).replace(/^refs\/\w+\//, '') } : undefined;
}
async function fetchBase(fetch, ref, name) {
    const fetched = await fetch([ref], git_history/* FIRST_DEPTH */.Rf);
    if (fetched.ok)
        return { id: fetched.value[0] ?? '', name, ref };
    throw new errors/* SetupError */.w(`The clone lacks ${name}, and fetching it failed: ${fetched.error}.`, `${git_history/* FETCH_REMEDY */.C2} Or name another base with \`--base\`.`);
}
/** Git looks at every tracked file for this, which takes a while in a large repository. */
async function editGaps({ userGit }) {
    const args = ['status', '--porcelain', '--untracked-files=no', '--ignore-submodules', '--no-renames'];
    const edits = await (0,git_process/* gitText */.q_)(userGit, args).catch(() => '');
    return edits ? ['Uncommitted edits were not reviewed. Commit them, or review them with --working-tree.'] : [];
}

;// CONCATENATED MODULE: ./build/adapters/git/targets/commit.js




/** A commit against its first parent, which for a merge shows all that it brought in. */
async function pinCommit(pinning, ref) {
    const { workspace } = pinning;
    const { id } = await namedTip(workspace, ref);
    const [[parent, ...merged], message] = await Promise.all([
        (0,git_history/* parentsOf */.fY)(workspace, id),
        (0,git_process/* gitText */.q_)(workspace.git, ['log', '-1', '--format=%B', id, '--']),
    ]);
    if (parent && !(await (0,git_history/* resolveCommit */.WL)(workspace, parent))) {
        const fetched = await fetchFromRemotes(pinning)([id], 2);
        if (!fetched.ok)
            throw new errors/* SetupError */.w(`The clone lacks the parent of ${ref}, and fetching it failed: ${fetched.error}.`, git_history/* FETCH_REMEDY */.C2);
    }
    const base = parent ?? workspace.emptyTree;
    return {
        kind: 'commit',
        label: merged.length > 0 ? `merge ${pinning_short(id)} against its first parent` : `commit ${pinning_short(id)}`,
        key: `commit-${id}`,
        head: id,
        base,
        trusted: base,
        headCommit: id,
        mergeBase: parent ?? null,
        messages: message ? [message] : [],
    };
}

;// CONCATENATED MODULE: ./build/adapters/git/targets/pull.js






/**
 * What is checked out says nothing here: it may be a test merge, made before a retargeting. The head is the commit
 * that the forge named, and the base is the branch as it stands now.
 */
async function pinPull({ workspace, access, signal }, request) {
    const { pull } = request;
    const sources = (0,remotes/* sourcesFor */.Mj)((0,remotes/* remotesOf */.xY)(workspace.location.config), pull.cloneUrl);
    const fetch = (0,fetcher/* createFetch */.Hy)(workspace, sources, access, signal);
    const name = pull.forge === 'gitlab' ? `merge request !${pull.number}` : `pull request #${pull.number}`;
    const context = { workspace, fetch, pull, name, sources };
    const { base, gaps } = request.base
        ? { base: await namedTip(workspace, request.base, fetch), gaps: [] }
        : await baseOf(context);
    const head = request.head ? await namedTip(workspace, request.head, fetch) : await headOf(context);
    let mergeBase = await (0,git_history/* findMergeBase */.fe)(workspace, fetch, base, head);
    if (mergeBase === head.id && !request.base)
        mergeBase = await (0,git_history/* findMergeBase */.fe)(workspace, fetch, await baseBeforeMerge(context, base, head), head);
    return {
        kind: 'pull',
        label: `${name} against ${base.name}`,
        key: `pull-${pull.number}`,
        head: head.id,
        base: mergeBase,
        trusted: base.id,
        headCommit: head.id,
        mergeBase,
        messages: await (0,git_history/* subjectsBetween */.u4)(workspace, mergeBase, head.id),
        gaps,
    };
}
async function baseOf({ workspace, fetch, pull, name, sources }) {
    const branch = pull.baseBranch;
    const ref = `refs/heads/${branch}`;
    const fetched = await fetch([ref], git_history/* FIRST_DEPTH */.Rf);
    if (fetched.ok)
        return { base: { id: fetched.value[0] ?? '', name: branch, ref }, gaps: [] };
    for (const source of sources) {
        const id = await (0,git_history/* resolveCommit */.WL)(workspace, `refs/remotes/${source}/${branch}`);
        const gap = `${branch} could not be fetched (${fetched.error}), so the clone's own copy of it served as the base.`;
        if (id)
            return { base: { id, name: branch, ref }, gaps: [gap] };
    }
    throw new errors/* SetupError */.w(`${branch}, the base of ${name}, could not be fetched: ${fetched.error}.`, git_history/* FETCH_REMEDY */.C2);
}
async function headOf({ workspace, fetch, pull, name }) {
    const tip = { id: pull.headSha, name, ref: pull.headRef };
    if (!/^[0-9a-f]{40,64}$/.test(tip.id))
        throw new errors/* SetupError */.w(`The forge names no head commit for ${name}.`, 'Push a commit to it, then run again.');
    const present = () => (0,git_history/* resolveCommit */.WL)(workspace, tip.id);
    if ((await present()) || (await fetch([tip.id], git_history/* FIRST_DEPTH */.Rf)).ok)
        return tip;
    const byRef = await fetch([pull.headRef], git_history/* FIRST_DEPTH */.Rf);
    if (!byRef.ok)
        throw new errors/* SetupError */.w(`The head of ${name} could not be fetched: ${byRef.error}.`, git_history/* FETCH_REMEDY */.C2);
    if (await present())
        return tip;
    throw new errors/* SetupError */.w(`${pinning_short(tip.id)} is no longer in ${name}; it may have been replaced by a force-push.`, 'Run the review again for the present head.');
}
/** A request that has been merged differs in nothing from its base, so it is compared with the base as it was. */
async function baseBeforeMerge({ workspace, name }, base, head) {
    const range = `${head.id}..${base.id}`;
    const mainline = new Set(await (0,git_process/* gitLines */.QS)(workspace.git, ['rev-list', '--first-parent', range, '--']));
    const descendants = await (0,git_process/* gitLines */.QS)(workspace.git, ['rev-list', '--ancestry-path', '--topo-order', range, '--']);
    const merge = descendants.findLast((commit) => mainline.has(commit));
    const [before] = merge ? await (0,git_history/* parentsOf */.fY)(workspace, merge) : [];
    if (before && before !== head.id)
        return { ...base, id: before };
    throw new errors/* SetupError */.w(`${base.name} already holds every commit of ${name}, so its changes cannot be told apart.`, 'Name the commit that it started from with `--base`.');
}

;// CONCATENATED MODULE: ./build/adapters/git/targets.js




async function pinTarget(pinning, request) {
    switch (request.kind) {
        case 'pull':
            return pinPull(pinning, request);
        case 'branch':
            return pinBranch(pinning, request);
        case 'commit':
            return pinCommit(pinning, request.ref);
        case 'path':
            return pinPath(pinning, request.path);
        case 'patch':
            return (await __webpack_require__.e(/* import() */ 3950).then(__webpack_require__.bind(__webpack_require__, 43950))).pinPatch(pinning, request.file);
        case 'staged':
            return pinStaged(pinning);
        case 'working-tree':
            return pinWorkingTree(pinning);
        case 'repo':
            return pinRepo(pinning);
    }
}

;// CONCATENATED MODULE: ./build/adapters/git/words.js






const PATCH_NAME = /\.(diff|patch|mbox|eml)$/i;
/** Works out what the command's TARGET names. */
async function interpretWord(workspace, word) {
    if (word === '-')
        return { kind: 'patch', file: word };
    if (/^https?:\/\//i.test(word))
        return { kind: 'pull-reference', reference: word };
    if (/^[#!]\d+$/.test(word))
        return { kind: 'pull-reference', reference: word.slice(1) };
    const readings = [...asNumber(word), ...asFile(workspace, word), ...(await asRevision(workspace, word))];
    const [first, second] = readings;
    if (first && !second)
        return first.meaning;
    if (first)
        throw new errors/* SetupError */.w(`"${word}" is ambiguous.`, `Write ${readings.map(({ choice }) => choice).join(', or ')}.`);
    throw new errors/* SetupError */.w(`"${word}" is not a file, directory, branch, tag or commit here.`, 'Give one of those, a range such as main..topic, or the number or URL of a pull request. ' +
        '`deep-review --help` lists the commands.');
}
function asNumber(word) {
    if (!/^[1-9]\d{0,8}$/.test(word))
        return [];
    return [{ meaning: { kind: 'pull-reference', reference: word }, choice: `'#${word}' for the pull request` }];
}
function asFile({ location }, word) {
    const found = word === '' ? undefined : statOf((0,external_node_path_.resolve)(location.cwd, word));
    if (!found)
        return [];
    // A shell's `<(git diff)` is a name under /dev.
    if (found.isFIFO() || word.startsWith('/dev/') || (PATCH_NAME.test(word) && !found.isDirectory()))
        return [{ meaning: { kind: 'patch', file: word }, choice: `./${word} for the patch` }];
    return [{ meaning: { kind: 'path', path: word }, choice: `./${word} for the path` }];
}
function statOf(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
async function asRevision(workspace, word) {
    if (/^(\.\.?(\/|$)|\/|$)/.test(word))
        return [];
    const range = /^(.+?)\.{2,3}(.*)$/.exec(word);
    if (range?.[1] && (await (0,git_history/* resolveCommit */.WL)(workspace, range[1])))
        return [
            {
                meaning: { kind: 'branch', base: range[1], head: range[2] || 'HEAD' },
                choice: '--base and --head for the range',
            },
        ];
    const refs = await refsNamed(workspace, word);
    if (refs.length > 0)
        return refs.map((ref) => asRef(ref, refs.length > 1 ? ref : word));
    // In a large repository most short numbers also begin some commit's id.
    const commit = /^\d{1,6}$/.test(word) ? undefined : await (0,git_history/* resolveCommit */.WL)(workspace, word);
    return commit ? [{ meaning: { kind: 'commit', ref: word }, choice: `${commit} for the commit` }] : [];
}
function asRef(ref, name) {
    if (ref.startsWith('refs/tags/'))
        return { meaning: { kind: 'commit', ref }, choice: `${ref} for the tag` };
    return { meaning: { kind: 'branch', head: name }, choice: `${ref} for the branch` };
}
/** As for `git switch`, a remote's branch answers to its bare name when no local one does. */
async function refsNamed(workspace, word) {
    if (word === 'HEAD')
        return [];
    const direct = word.startsWith('refs/') ? [word] : ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${word}`);
    const remote = remoteNames(workspace).map((name) => `refs/remotes/${name}/${word}`);
    const present = await (0,git_process/* gitLines */.QS)(workspace.userGit, ['for-each-ref', '--format=%(refname)', ...direct, ...remote]);
    const found = direct.filter((ref) => present.includes(ref));
    return found.length > 0 ? found : remote.filter((ref) => present.includes(ref)).slice(0, 1);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/adapters/git/credentials.js




/** The part of a user's config that says how to reach a remote. It leaves out where a remote's refs are stored. */
const TRANSPORT_KEYS = [
    /^(http|credential|url|ssh|protocol)\./,
    /^core\.(sshcommand|askpass|gitproxy)$/,
    /^remote\..*\.(url|proxy|proxyauthmethod|promisor|partialclonefilter|uploadpack|vcs)$/,
];
/** The whole environment of a git that may reach a remote. `directory` takes a bundle of certificates. */
async function networkEnv(config, env, directory, access) {
    const transport = config.filter(([key]) => TRANSPORT_KEYS.some((pattern) => pattern.test(key)));
    const stalled = [
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
    ];
    const defaults = [...stalled, ...(await authorityConfig(env, directory))];
    const entries = [...defaults, ...transport, ...environment/* QUIET_CONFIG */.WZ, ...tokenConfig(access)];
    return { ...(0,environment/* helperEnv */.sR)(env), ...(0,environment/* sealedEnv */.uI)(env), ...(0,environment/* configEnv */._h)(entries) };
}
/** The empty value clears a header that a CI checkout stored, since a forge refuses a request that has two. */
function tokenConfig(access) {
    if (!access)
        return [];
    const key = `http.${access.origin.replace(/\/?$/, '/')}.extraheader`;
    const secret = Buffer.from(`${access.username}:${access.token}`).toString('base64');
    return [
        [key, ''],
        [key, `AUTHORIZATION: basic ${secret}`],
    ];
}
/** Git takes one file in place of its usual authorities, so the private ones are joined to the public ones. */
async function authorityConfig(env, directory) {
    const named = [env.NODE_EXTRA_CA_CERTS, env.CI_SERVER_TLS_CA_FILE, env.SSL_CERT_FILE];
    const files = named.filter((file) => file !== undefined).filter((file) => (0,external_node_fs_.existsSync)(file));
    if (files.length === 0)
        return [];
    const { rootCertificates } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 41692, 19));
    const extra = await Promise.all(files.map((file) => (0,promises_.readFile)(file, 'utf8')));
    const bundle = (0,external_node_path_.join)(directory, 'authorities.pem');
    await (0,promises_.writeFile)(bundle, [...rootCertificates, ...extra].join('\n'));
    return [['http.sslCAInfo', bundle]];
}

;// CONCATENATED MODULE: ./build/adapters/git/workspace.js











async function openWorkspace(location, env) {
    const directory = await createRepository(location, env.TMPDIR || (0,external_node_os_.tmpdir)());
    const remove = () => (0,external_node_fs_.rmSync)(directory, { recursive: true, force: true, maxRetries: 3 });
    // Snapshots hold the user's code, so they go even when a second Ctrl-C cuts the review short.
    process.once('exit', remove);
    const closing = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, closing.signal);
    const borrowed = { GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(directory, 'objects'), GIT_SHALLOW_FILE: (0,external_node_path_.join)(directory, 'shallow') };
    const own = { GIT_DIR: directory };
    const theirs = { ...borrowed, GIT_DIR: location.gitDir, GIT_WORK_TREE: location.root };
    const run = (variables) => (0,git_process/* gitIn */.uM)(location.root, variables, closing.signal);
    const partial = location.config.some(([key]) => /^(remote\..*\.promisor|extensions\.partialclone)$/.test(key));
    let git = run({ ...(0,environment/* sealedEnv */.uI)(env), ...own });
    let userGit = run({ ...(0,environment/* userEnv */.T7)(env, []), ...theirs });
    let paths = 0;
    const networkGit = async (access) => run({ ...(await networkEnv(location.config, env, directory, access)), ...own });
    return {
        location,
        git: (args, options) => git(args, options),
        userGit: (args, options) => userGit(args, options),
        networkGit,
        async authorise(access) {
            if (!partial)
                return;
            git = await networkGit(access);
            userGit = run({ ...(0,environment/* helperEnv */.sR)(env), ...(0,environment/* userEnv */.T7)(env, tokenConfig(access)), ...theirs });
        },
        directory,
        emptyTree: (0,external_node_crypto_.createHash)(location.objectFormat).update('tree 0\0').digest('hex'),
        newPath: () => (0,external_node_path_.join)(directory, `scratch-${paths++}`),
        async close() {
            closing.abort(new Error('The repository is closed.'));
            process.off('exit', remove);
            remove();
        },
    };
}
async function createRepository(location, parent) {
    const directory = await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(parent, 'deep-review-git-')).catch((error) => {
        throw new errors/* SetupError */.w(`No scratch folder could be made: ${(0,errors/* messageOf */.b)(error)}.`, 'Set TMPDIR to a writable folder.');
    });
    const config = [
        '[core]',
        'repositoryFormatVersion = 1',
        'bare = true',
        'attributesFile = /dev/null',
        `bigFileThreshold = ${limits/* LIMITS */.b1.fileBytes}`,
        '[extensions]',
        `objectFormat = ${location.objectFormat}`,
    ];
    await (0,promises_.mkdir)((0,external_node_path_.join)(directory, 'objects/info'), { recursive: true });
    await Promise.all([
        (0,promises_.mkdir)((0,external_node_path_.join)(directory, 'refs')),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'HEAD'), 'ref: refs/heads/unborn\n'),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'config'), `${config.join('\n')}\n`),
        (0,promises_.writeFile)((0,external_node_path_.join)(directory, 'objects/info/alternates'), `${location.objects}\n`),
        (0,external_node_fs_.existsSync)(location.shallow) && (0,promises_.copyFile)(location.shallow, (0,external_node_path_.join)(directory, 'shallow')),
    ]);
    return directory;
}

;// CONCATENATED MODULE: ./build/adapters/git/repository.js








async function openRepository({ cwd, env, access, signal }) {
    const location = await locate(cwd, env);
    const workspace = await openWorkspace(location, env);
    await workspace.authorise(access);
    const objects = openObjects(workspace);
    const [remote] = (0,remotes/* remotesOf */.xY)(location.config);
    return {
        repo: createRepo(workspace, objects),
        checkout: {
            root: location.root,
            git: (args, { input, indexFile, workTree } = {}) => workspace.userGit(args, {
                input,
                env: (0,environment/* pick */.Up)({ GIT_INDEX_FILE: indexFile, GIT_WORK_TREE: workTree }, () => true),
            }),
        },
        remoteUrl: () => Promise.resolve(remote && (0,remotes/* withoutCredentials */.ri)(remote.url)),
        interpret: (word) => interpretWord(workspace, word),
        async pin(request, given = access) {
            await workspace.authorise(given);
            return pinTarget({ workspace, objects, access: given, signal }, request);
        },
        readBytes: (revision, path) => objects.readBytes(revision, path),
        close: () => workspace.close(),
    };
}

;// CONCATENATED MODULE: ./build/wiring/repository.js


/** Lends `work` the repository, which is opened only if it asks, and removes the scratch objects afterwards. */
async function withRepository({ cwd, env, signal, host }, work) {
    let opening;
    try {
        return await work(() => (opening ??= openRepository({ cwd, env, signal })));
    }
    finally {
        const repository = await opening?.catch(() => undefined);
        await repository
            ?.close()
            .catch((error) => host.warn(`Scratch files were left behind: ${(0,errors/* messageOf */.b)(error)}`));
    }
}


/***/ })

};
