export const id = 341;
export const ids = [341];
export const modules = {

/***/ 33794:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "7752387394d27edf74b2.sh";

/***/ }),

/***/ 48656:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "6bc234ecb23ac539f1a8.py";

/***/ }),

/***/ 57570:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "a0a47bd21ed821543dc0.sh";

/***/ }),

/***/ 47461:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "959207ae23bd22d60701.sh";

/***/ }),

/***/ 67356:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "3519e6b836ee01f91fdc.sh";

/***/ }),

/***/ 61942:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "480e49900988d90e2938.sh";

/***/ }),

/***/ 1735:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "6469e031ecb0f80041e0.pl";

/***/ }),

/***/ 37592:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f5ba58b8494a359d642a.sh";

/***/ }),

/***/ 10341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSandbox: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/review/build.js
var build = __webpack_require__(13541);
// EXTERNAL MODULE: ./build/signals.js
var signals = __webpack_require__(34937);
// EXTERNAL MODULE: ./build/sandbox/caches.js
var sandbox_caches = __webpack_require__(74041);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/git/process.js
var git_process = __webpack_require__(59658);
// EXTERNAL MODULE: ./build/sandbox/paths.js
var sandbox_paths = __webpack_require__(40288);
// EXTERNAL MODULE: ./build/sandbox/system.js
var system = __webpack_require__(57575);
;// CONCATENATED MODULE: ./build/sandbox/dependencies.js






/** `_version.py` is written when a Python project is installed, and importing the project fails without it. */
const PACKAGES = /(^|\/)(node_modules|bower_components|vendor\/bundle|__pypackages__|[^/]+\.egg-info|_version\.py|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/(cache|unplugged|install-state\.gz))$/;
const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', 'Cargo.toml', 'go.mod'];
/** How far into an untracked folder, such as a package that is not yet committed, dependencies are looked for. */
const SEARCH_DEPTH = 2;
async function findUntracked(checkout, hide) {
    const { root } = checkout;
    const listing = await (0,git_process/* gitRecords */.Xq)(checkout.git, ['ls-files', '--others', '--directory', '-z']);
    const paths = listing.map((path) => path.replace(/\/$/, ''));
    const visible = paths.filter((path) => !hide.some((hidden) => (0,sandbox_paths/* isWithin */.UO)((0,external_node_path_.join)(root, path), hidden)));
    const dependencies = visible.flatMap((path) => dependenciesAt(root, path, SEARCH_DEPTH));
    for (const dependency of dependencies)
        dependency.removed = await leftOutOf(dependency, root, hide);
    const kept = new Set(dependencies.map(({ path }) => path));
    return {
        dependencies,
        others: visible.filter((path) => !kept.has(path)),
        symlinks: paths.filter((path) => (0,sandbox_paths/* entryAt */._f)((0,external_node_path_.join)(root, path))?.isSymbolicLink()),
    };
}
/** What a package manager has made in `folders` of a tree that holds nothing else. No symlink of its making is followed. */
function findFetched(tree, folders) {
    const paths = folders
        .flatMap((folder) => [folder, external_node_path_.posix.join(folder, '.yarn')])
        .flatMap((folder) => (0,sandbox_paths/* namesIn */.wX)((0,external_node_path_.join)(tree, folder)).map((name) => external_node_path_.posix.join(folder, name)));
    return [...new Set(paths)].flatMap((path) => {
        const source = (0,external_node_path_.join)(tree, path);
        const kind = (0,sandbox_paths/* realPath */.Ye)(source) === source ? kindOf(path, source) : undefined;
        if (!kind)
            return [];
        const own = kind === 'cargo-target' ? ownCargoOutput(source, (0,external_node_path_.join)(source, '../Cargo.lock')) : [];
        return [{ kind, path, source, removed: own.map((name) => external_node_path_.posix.join(path, name)) }];
    });
}
function dependenciesAt(root, path, depth) {
    const source = (0,sandbox_paths/* realPath */.Ye)((0,external_node_path_.join)(root, path));
    if (!source || (0,sandbox_paths/* isWithin */.UO)(root, source))
        return [];
    const kind = kindOf(path, source);
    if (kind)
        return [{ kind, path, source, removed: [] }];
    if (depth === 0 || !(0,sandbox_paths/* entryAt */._f)((0,external_node_path_.join)(root, path))?.isDirectory())
        return [];
    const names = (0,sandbox_paths/* namesIn */.wX)(source);
    const isProject = /(^|\/)(\.yarn|vendor)$/.test(path) || names.some((name) => MANIFESTS.includes(name));
    return names
        .flatMap((name) => dependenciesAt(root, `${path}/${name}`, depth - 1))
        .filter((dependency) => isProject || external_node_path_.posix.dirname(dependency.path) !== path);
}
/** Go, Composer and cargo each leave a mark, without which the folder may be someone's uncommitted source. */
function isVendored(source) {
    const isMark = (name) => ['modules.txt', 'autoload.php'].includes(name) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, name, '.cargo-checksum.json'));
    return (0,external_node_path_.basename)(source) === 'vendor' && (0,sandbox_paths/* namesIn */.wX)(source).some(isMark);
}
function kindOf(path, source) {
    if (PACKAGES.test(path) || isVendored(source))
        return 'packages';
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, 'pyvenv.cfg')))
        return 'virtual-env';
    if ((0,external_node_path_.basename)(path) === 'target' && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, '.rustc_info.json')))
        return 'cargo-target';
    return undefined;
}
async function leftOutOf({ kind, path, source }, root, hide) {
    const inner = kind === 'cargo-target' ? ownCargoOutput(source, (0,external_node_path_.join)(root, path, '../Cargo.lock')) : await strays(source, '');
    const hidden = hide.filter((other) => (0,sandbox_paths/* isWithin */.UO)(other, source)).map((other) => other.slice(source.length + 1));
    return [...inner, ...hidden].map((name) => external_node_path_.posix.join(path, name));
}
/** Credentials at any depth, and TypeScript's record of a build whose output the copy lacks. */
async function strays(source, folder) {
    const entries = await (0,promises_.readdir)((0,external_node_path_.join)(source, folder), { withFileTypes: true }).catch(() => []);
    const isStray = (name) => (0,system/* isSecretName */.eh)(name) || name.endsWith('.tsbuildinfo');
    const folders = entries.filter((entry) => entry.isDirectory() && !isStray(entry.name));
    const deeper = await Promise.all(folders.map(({ name }) => strays(source, external_node_path_.posix.join(folder, name))));
    return [...entries.filter(({ name }) => isStray(name)).map(({ name }) => external_node_path_.posix.join(folder, name)), ...deeper.flat()];
}
/**
 * Third-party crates stay built. The workspace's own programs go, and so do the fingerprints by which cargo would take
 * them for current if the user built again after we wrote the revision out.
 */
function ownCargoOutput(target, lockFile) {
    const ownCrates = (0,sandbox_paths/* textOf */.b6)(lockFile)
        .split('[[package]]')
        .filter((entry) => !/^source = /m.test(entry))
        .flatMap((entry) => /^name = "(.+)"/m.exec(entry)?.[1] ?? []);
    const isOwn = (name) => ownCrates.includes(name.replace(/-[0-9a-f]+$/, ''));
    return ['debug', 'release'].flatMap((profile) => {
        const programs = (0,sandbox_paths/* namesIn */.wX)((0,external_node_path_.join)(target, profile)).filter((name) => !/^(deps|build|incremental|examples|\..*)$/.test(name));
        const fingerprints = (0,sandbox_paths/* namesIn */.wX)((0,external_node_path_.join)(target, profile, '.fingerprint')).filter(isOwn);
        return [...programs, ...fingerprints.map((name) => `.fingerprint/${name}`)].map((name) => `${profile}/${name}`);
    });
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/sandbox/ecosystems.js + 1 modules
var ecosystems = __webpack_require__(55374);
// EXTERNAL MODULE: ./build/sandbox/project.js
var sandbox_project = __webpack_require__(81565);
;// CONCATENATED MODULE: ./build/sandbox/install/installer.js
/** The last value of `name` in a file of `name = value` lines. */
function settingIn(text, name) {
    const lines = [...text.matchAll(new RegExp(`^[ \\t]*${name}[ \\t]*[=:][ \\t]*["']?([^\\s"']+)`, 'gm'))];
    return lines.at(-1)?.[1];
}

;// CONCATENATED MODULE: ./build/sandbox/install/compiled.js





/** Go, Cargo and Maven keep packages in a cache under HOME, where each revision looks up its own versions. */
function recipeOf(files, pinning, variables) {
    const pins = Object.entries(files).flatMap(([path, text]) => (pinning.test(path) ? [text.replaceAll('\r', '')] : []));
    return { files, identity: JSON.stringify(pins), variables };
}
function goSetting({ env, home }, name) {
    return env[name] || settingIn((0,sandbox_paths/* textOf */.b6)(env.GOENV || (0,external_node_path_.join)(env.XDG_CONFIG_HOME || (0,external_node_path_.join)(home, '.config'), 'go/env')), name);
}
const GO = {
    script: new URL(/* asset import */ __webpack_require__(57570), __webpack_require__.b),
    registry: (job) => goSetting(job, 'GOPROXY')?.split(/[,|]/)[0],
    // The name of a private module is not told to a public proxy.
    variables: (job) => ({ GONOPROXY: goSetting(job, 'GONOPROXY') ?? goSetting(job, 'GOPRIVATE') ?? '' }),
    async recipe(folder, project) {
        if (project.files.has(external_node_path_.posix.join(folder, 'vendor/modules.txt')))
            return undefined;
        return recipeOf(await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)(folder, /(^|\/)go\.(mod|sum|work|work\.sum)$/, project), project), /go\.(mod|work)$/);
    },
    caches: ['go/pkg/mod', '.cache/go-build'],
};
const CARGO = {
    script: new URL(/* asset import */ __webpack_require__(33794), __webpack_require__.b),
    registry({ env, home }) {
        const config = ['config.toml', 'config']
            .map((name) => (0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(env.CARGO_HOME || (0,external_node_path_.join)(home, '.cargo'), name)))
            .join('\n');
        const name = settingIn(config, 'replace-with');
        if (!name)
            return undefined;
        const table = config.split(/^(?=\s*\[)/m).find((each) => each.replace(/["']/g, '').includes(`.${name}]`));
        return /["']sparse\+([^"']+)/.exec(table ?? '')?.[1] ?? name;
    },
    recipe: cargoRecipe,
    links: { hosts: /(?<="dl":\s*")https?:\/\/[^/"]+/g, followed: true },
    caches: ['.cargo/registry'],
    settings: (registry) => ({
        '.cargo/config.toml': `[source.crates-io]\nreplace-with = "fetched"\n[source.fetched]\nregistry = "sparse+${registry}/"\n`,
    }),
};
/** Cargo wants the file of each target to be there. An empty program in its place lets it build the dependencies alone. */
async function cargoRecipe(folder, project) {
    const manifests = await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)(folder, /(^|\/)Cargo\.toml$|^Cargo\.lock$/, project), project);
    const stubs = (0,sandbox_project/* filesUnder */.mz)(folder, /\.rs$/, project).map((path) => [path, '#![allow(warnings)]\nfn main() {}\n']);
    const isLocked = project.files.has(external_node_path_.posix.join(folder, 'Cargo.lock'));
    return recipeOf({ ...Object.fromEntries(stubs), ...manifests }, isLocked ? /Cargo\.lock$/ : /Cargo\.toml$/);
}
const MAVEN = {
    script: new URL(/* asset import */ __webpack_require__(47461), __webpack_require__.b),
    registry: ({ home }) => (0,sandbox_caches/* mavenMirror */.nM)(home).url,
    async recipe(folder, project) {
        const poms = await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)(folder, /(^|\/)pom\.xml$/, project), project);
        // Maven loads an extension as soon as it reads the file that names it. No test needs the plugins for reports.
        const plain = (pom) => pom.replace(/<reporting>[\s\S]*?<\/reporting>/g, '').replace(/<extensions[\s>][\s\S]*?<\/extensions\s*>/g, '');
        return recipeOf(Object.fromEntries(Object.entries(poms).map(([path, pom]) => [path, plain(pom)])), /./);
    },
    caches: ['.m2/repository'],
    settings: () => ({ '.m2/settings.xml': (0,sandbox_caches/* offlineMaven */.ZJ)() }),
};

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./build/sandbox/setup.js
var sandbox_setup = __webpack_require__(49205);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./build/network.js
var network = __webpack_require__(60198);
// EXTERNAL MODULE: ./build/sandbox/state.js
var sandbox_state = __webpack_require__(59093);
;// CONCATENATED MODULE: ./build/sandbox/install/mirror.js









/**
 * The one way out of a fetch. The sandbox has no network, only this server's socket, which passes GET requests on to one
 * registry. It sends no credential and no header of the caller's but `accept`, and the caller cannot name a host.
 */
/** Where a fetch finds it, on its own loopback. */
const MIRROR_PORT = 7070;
const ORIGIN = `http://127.0.0.1:${MIRROR_PORT}`;
/** The path of a file on the nth other host that the registry has linked to. */
const LINKED = /^\/-\/linked\/(\d+)(\/.*)$/;
const TRIES = 3;
function mirroredUrl(registry) {
    return ORIGIN + registry.pathname.replace(/\/$/, '');
}
/** Points a lock file's addresses on the registry at the mirror. */
function mirrored(text, registry) {
    return text.replaceAll(`${registry.origin}/`, `${ORIGIN}/`);
}
async function openMirror(registry, links, env) {
    const send = await (0,network/* openFetch */.v)(env);
    const origins = [registry.origin];
    let trouble;
    function addressOf(origin) {
        if (!links?.followed || origin === registry.origin)
            return ORIGIN;
        if (!origins.includes(origin))
            origins.push(origin);
        return `${ORIGIN}/-/linked/${origins.indexOf(origin)}`;
    }
    async function get(url, init, tries = TRIES) {
        return send(url, init).catch((error) => {
            if (tries === 1 || init.signal?.aborted)
                throw error;
            return get(url, init, tries - 1);
        });
    }
    async function relay(path, accept, response) {
        const [, index = '0', rest = path] = LINKED.exec(path) ?? [];
        const origin = origins[Number(index)];
        if (!origin)
            return void response.writeHead(404).end();
        const gone = new AbortController();
        response.on('close', () => gone.abort());
        const answer = await get(origin + rest, { headers: { accept }, signal: gone.signal });
        if (answer.status === 401 || answer.status === 403) {
            trouble = `The registry refused a request with status ${answer.status}, and the fetch holds no credential.`;
        }
        const type = answer.headers.get('content-type') ?? 'application/octet-stream';
        response.writeHead(answer.status, { 'content-type': type });
        const { pathname } = new URL(origin + rest);
        const isIndex = index === '0' && pathname.startsWith(registry.pathname) && /json|html/.test(type + pathname.slice(-5));
        if (links && isIndex)
            response.end((await answer.text()).replace(links.hosts, addressOf));
        else
            await (0,external_node_stream_promises_.pipeline)(answer.body ? external_node_stream_.Readable.fromWeb(answer.body) : [], response);
    }
    const server = (0,external_node_http_.createServer)(({ method, url = '', headers }, response) => {
        if (method !== 'GET' && method !== 'HEAD')
            return void response.writeHead(405).end();
        if (!url.startsWith('/'))
            return void response.writeHead(400).end();
        relay(url, headers.accept ?? '*/*', response).catch((error) => {
            if (response.headersSent || response.destroyed)
                return void response.destroy();
            trouble ??= `The registry could not be reached: ${(0,errors/* messageOf */.b)(error.cause ?? error)}.`;
            response.writeHead(502).end();
        });
    });
    // Closing an idle connection races with the client's next request on it.
    server.keepAliveTimeout = 0;
    // A socket's path holds about 100 bytes, which the job's TMPDIR may exceed.
    const folder = (0,sandbox_state/* makeState */.If)('/tmp');
    const socket = (0,external_node_path_.join)(folder, 'registry');
    await (0,external_node_events_.once)(server.listen(socket), 'listening');
    (0,external_node_fs_.chmodSync)(socket, 0o666);
    return {
        socket,
        trouble: () => trouble,
        close() {
            server.close().closeAllConnections();
            return (0,sandbox_state/* removeFolder */.v$)(folder);
        },
    };
}

;// CONCATENATED MODULE: ./build/sandbox/install/fetch.js










const FORWARD = new URL(/* asset import */ __webpack_require__(1735), __webpack_require__.b);
const SOCKET = '/run/registry';
const UNREACHED = /ECONNREFUSED|EAI_AGAIN|ENOTFOUND|resolve host|dial tcp/;
/** Fetches with the registry in reach and no script, and then runs the packages' scripts with no network. */
async function fetchPackages(order, job) {
    const { name, installer, recipes } = order;
    const setup = withoutJobPackages(job);
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(setup.shared.state, 'packages-'));
    const [tree, home] = [(0,external_node_path_.join)(folder, 'tree'), (0,external_node_path_.join)(folder, 'home')];
    await Promise.all([(0,promises_.mkdir)(tree), (0,promises_.mkdir)(home)]);
    const script = (0,external_node_fs_.readFileSync)((0,external_node_url_.fileURLToPath)(installer.script), 'utf8');
    const place = { view: (0,sandbox_setup/* emptyView */.nG)(setup), inPlace: folder };
    const settings = { env: setup.env, home: setup.shared.toolchains.home };
    const configured = installer.registry(settings);
    const asked = configured ? undefined : await (0,sandbox_setup/* runStep */.eg)({ ...place, command: `${script}\ndefault_registry` }, setup);
    const address = configured ?? /https?:\/\/[^\s)`'"]+/.exec(asked?.outcome.output ?? '')?.[0] ?? '';
    if (!/^https?:/.test(address) || !URL.canParse(address)) {
        throw new Error(configured ? "The job's registry is not an HTTP address." : 'Its package manager does not start.');
    }
    const registry = new URL(address);
    const files = [...recipes.values()].flatMap((recipe) => Object.entries(recipe.files));
    for (const [path, content] of files) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(tree, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(tree, path), mirrored(content, registry));
    }
    const variables = { ...installer.variables?.(settings), REGISTRY: mirroredUrl(registry) };
    const forward = `${(0,system/* systemProgram */.CA)('perl')} /run/forward.pl ${MIRROR_PORT} ${SOCKET} || exit`;
    const titled = (action, path) => `${action} ${name}${path === '.' ? '' : ` in ${path}`}`;
    const steps = [];
    const faults = new Map();
    for (const [path, recipe] of recipes) {
        const mirror = await openMirror(registry, installer.links, setup.env);
        const binds = { [SOCKET]: mirror.socket, '/run/forward.pl': (0,external_node_url_.fileURLToPath)(FORWARD) };
        const command = [forward, script, callIn(path, recipe, 'fetch')].join('\n');
        const done = await (0,sandbox_setup/* runStep */.eg)({ ...place, binds, env: variables, command }, setup).finally(() => mirror.close());
        const strayed = UNREACHED.test(done.outcome.output)
            ? 'It asked for another address than the registry, and no other can be reached.'
            : '';
        const step = (0,sandbox_setup/* stepOf */.cg)(titled('fetch', path), done, `Fetching them failed. ${mirror.trouble() ?? strayed}`.trim());
        steps.push(step);
        if (step.fault)
            faults.set(path, step.fault);
    }
    // The projects share a tree and a HOME, so no package's script may run until the last fetch is over.
    const fetched = [...recipes].filter(([path]) => !faults.has(path));
    if (fetched.length === 0)
        return { steps, faults };
    for (const [path, recipe] of fetched) {
        const command = `${script}\n${callIn(path, recipe, 'finish')}`;
        const done = await (0,sandbox_setup/* runStep */.eg)({ ...place, env: { ...order.env, ...variables }, command }, setup);
        const fault = `Not every ${name} dependency could be installed without a network.`;
        steps.push((0,sandbox_setup/* stepOf */.cg)(titled('install', path), done, fault, 'If a reproducer needs it, install it in an earlier step.'));
    }
    const caches = installer.caches.flatMap((usualPlace) => {
        const source = (0,external_node_path_.join)(home, usualPlace);
        return (0,sandbox_paths/* realPath */.Ye)(source) === source ? [{ source, usualPlace, grows: false, removed: [] }] : [];
    });
    const made = findFetched(tree, [...recipes.keys(), ...files.map(([path]) => external_node_path_.posix.dirname(path))]);
    const madeFor = (path) => made.filter((each) => ownerOf(each, [...recipes.keys()]) === path);
    const projects = new Map(fetched.map(([path, recipe]) => [path, { recipe, dependencies: madeFor(path) }]));
    return { steps, faults, packages: { projects, caches, settings: installer.settings?.(variables.REGISTRY) ?? {} } };
}
/** The nearest of the projects' folders that holds the dependency. */
function ownerOf({ path }, folders) {
    return [...(0,sandbox_paths/* parentsOf */.fY)(path), '.'].find((folder) => folders.includes(folder));
}
function callIn(folder, { variables = {} }, action) {
    const assignments = Object.entries(variables).map(([name, value]) => `${name}=${(0,words/* shellWord */.r7)(value)} && `);
    return `cd ${(0,words/* shellWord */.r7)(`./${folder}`)} && ${assignments.join('')}${action}`;
}
/** The job's caches and settings are left out, and so is its virtual environment, which may hold the change's code. */
function withoutJobPackages(setup) {
    const { toolchains } = setup.shared;
    const { VIRTUAL_ENV: _, PYTHONPATH: __, ...variables } = toolchains.variables;
    return { ...setup, shared: { ...setup.shared, toolchains: { ...toolchains, variables, caches: [], settings: {} } } };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/change/globs.js
var change_globs = __webpack_require__(30838);
;// CONCATENATED MODULE: ./build/sandbox/install/npm-lock.js

const FROM_GIT = /^(git(\+\w+)?|github|gitlab|bitbucket):/;
const Lock = schemas/* looseObject */._H3({ packages: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* looseObject */._H3({ resolved: schemas/* string */.YjP().optional() })) });
const Ranges = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
/**
 * npm's lock file without the packages that come from git, and their names. No fetch can reach them, and one of them,
 * often deep below a build tool, would fail the whole install.
 */
function withoutGitPackages(text) {
    const lock = Lock.safeParse(text.includes('"git') && JSON.parse(text)).data;
    const entries = Object.entries(lock?.packages ?? {});
    const paths = entries.filter(([, { resolved = '' }]) => FROM_GIT.test(resolved)).map(([path]) => path);
    if (paths.length === 0)
        return { lock: text, names: [] };
    const names = [...new Set(paths.map((path) => path.replace(/.*node_modules\//, '')))];
    const packages = entries
        .filter(([path]) => !paths.some((gone) => path === gone || path.startsWith(`${gone}/`)))
        .map(([path, entry]) => [path, withoutNeedOf(names, entry)]);
    return { lock: JSON.stringify({ ...lock, dependencies: undefined, packages: Object.fromEntries(packages) }), names };
}
/** A manifest, or a lock file's copy of one, that no longer asks git for these packages. */
function withoutNeedOf(names, manifest) {
    const isKept = ([name, range]) => !names.includes(name) || !/[:/]/.test(range);
    const fields = Object.entries(manifest).map(([field, value]) => {
        const ranges = /dependencies$/i.test(field) && Ranges.safeParse(value).data;
        return [field, ranges ? Object.fromEntries(Object.entries(ranges).filter(isKept)) : value];
    });
    return Object.fromEntries(fields);
}

;// CONCATENATED MODULE: ./build/sandbox/install/node.js









/** Under HOME. pnpm and Yarn are fetched too, at the project's version, so that the job needs only Node. */
const PACKAGE_MANAGERS = '.cache/package-managers';
const LOCKS = ['pnpm-lock.yaml', 'yarn.lock', 'npm-shrinkwrap.json', 'package-lock.json'];
/** The settings that shape what is installed. Others can name a program to run, or a registry. */
const NPMRC = /^\s*(legacy-peer-deps|force|install-links|install-strategy|node-linker|shamefully-hoist|(public-)?hoist(-pattern|-workspace-packages)?|auto-install-peers|strict-peer-dependencies|(link|prefer|inject)-workspace-packages|dedupe-peer-dependents|exclude-links-from-lockfile|resolution-mode)(\[\])?\s*=/;
const YARNRC = /^(nodeLinker|nm[A-Z]\w+|pnp(Mode|Fallback\w+|EnableEsmLoader)|packageExtensions|compressionLevel|enableGlobalCache|catalogs?)$/;
const PNPM_WORKSPACE = /^(packages|catalogs?|overrides|packageExtensions|patchedDependencies|peerDependencyRules|ignoredOptionalDependencies|nodeLinker|shamefullyHoist|(publicH|h)oistPattern|autoInstallPeers|(link|prefer|inject)WorkspacePackages|dedupePeer\w+|excludeLinksFromLockfile)$/;
const LEFT_OUT = ['scripts', 'packageManager', 'devEngines', 'engines'];
const OWN_SCRIPTS = ['install', 'postinstall', 'prepare'];
const HOOKS_ONLY = /^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;
const Manifest = schemas/* looseObject */._H3({
    packageManager: schemas/* string */.YjP().optional(),
    scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}),
});
const Globs = schemas/* preprocess */.vkY((given) => Object(given).packages ?? given, schemas/* array */.YOg(schemas/* string */.YjP().min(1)).catch([]));
const Workspace = schemas/* object */.Ikc({ workspaces: Globs, packages: Globs }).catch({ workspaces: [], packages: [] });
const NODE = {
    script: new URL(/* asset import */ __webpack_require__(67356), __webpack_require__.b),
    registry: ({ env, home }) => env.npm_config_registry ||
        env.NPM_CONFIG_REGISTRY ||
        settingIn((0,sandbox_paths/* textOf */.b6)(env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG || (0,external_node_path_.join)(home, '.npmrc')), 'registry'),
    recipe,
    // Whoever publishes a package writes part of this answer, so no host in it is followed.
    links: { hosts: /(?<="tarball":\s*")https?:\/\/[^/"]+/g, followed: false },
    caches: [PACKAGE_MANAGERS, '.yarn/berry/cache'],
    replaces: ({ path }) => /(^|\/)(node_modules|\.pnp\.[\w.]+|\.yarn\/[\w.-]+)$/.test(path),
};
async function recipe(folder, project) {
    const at = (name) => external_node_path_.posix.join(folder, name);
    const read = async (name) => (project.files.has(at(name)) ? project.read(at(name)) : '');
    if (await isWorkspaceMember(folder, project))
        return undefined;
    const top = manifestOf(await read('package.json'), at('package.json'));
    const named = top.packageManager?.split('@')[0] ?? '';
    const locks = LOCKS.filter((name) => project.files.has(at(name)));
    // npm would ignore Bun's lock file, and bring other versions than the project has.
    if (locks.length === 0 && (0,sandbox_project/* filesUnder */.mz)(folder, /^bun\.lockb?$/, project).length > 0)
        return undefined;
    const lockName = locks.find((name) => name.startsWith(named)) ?? locks[0];
    const written = lockName ? (await read(lockName)).replaceAll('\r', '') : '';
    const { lock, names: elsewhere } = lockName?.endsWith('.json')
        ? withoutGitPackages(written)
        : { lock: written, names: [] };
    if (lock.includes('@exec:'))
        throw new Error(`${lockName} names a package that is made by running a script.`);
    const hasPnpmWorkspace = project.files.has(at('pnpm-workspace.yaml'));
    const { manager, release } = managerOf(lockName ?? (hasPnpmWorkspace ? 'pnpm' : named), lock, top.packageManager);
    const hasMembers = top.workspaces !== undefined || hasPnpmWorkspace || /"(file|link):/.test(await read('package.json'));
    const paths = (0,sandbox_project/* filesUnder */.mz)(folder, hasMembers ? /^(?!(.*\/)?node_modules\/)(.*\/)?package\.json$/ : /^package\.json$/, project);
    const manifests = Object.entries(await (0,sandbox_project/* readAll */.yw)(paths, project)).flatMap(([path, text]) => {
        // A test's fixture may be broken on purpose.
        try {
            return [{ path, manifest: manifestOf(text, path) }];
        }
        catch {
            return [];
        }
    });
    const patches = await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)(folder, /(^|\/)patches\/.*\.patch$/, project), project);
    const settings = {
        [at('.npmrc')]: (await read('.npmrc'))
            .split('\n')
            .filter((line) => NPMRC.test(line))
            .join('\n'),
        ...(manager === 'berry' && { [at('.yarnrc.yml')]: keysOf(await read('.yarnrc.yml'), YARNRC) }),
        ...(hasPnpmWorkspace && { [at('pnpm-workspace.yaml')]: keysOf(await read('pnpm-workspace.yaml'), PNPM_WORKSPACE) }),
    };
    const fields = (keep) => manifests.map(({ path, manifest }) => [
        path,
        JSON.stringify(Object.fromEntries(Object.entries(withoutNeedOf(elsewhere, manifest)).filter(([name]) => keep(name)))),
    ]);
    const program = manager === 'berry' ? 'yarn' : manager;
    const isMember = (path) => path === at('package.json') || !/(^|\/)(examples?|tests?|\w*fixtures\w*)\//.test(path);
    return {
        files: {
            ...Object.fromEntries(fields((name) => !LEFT_OUT.includes(name))),
            ...patches,
            ...settings,
            ...(lockName && { [at(lockName)]: lock }),
        },
        identity: JSON.stringify([
            lock,
            patches,
            fields((name) => /dependencies$|^(overrides|resolutions|pnpm)$/i.test(name)),
        ]),
        variables: { manager, release, locked: lockName ? 'yes' : '' },
        elsewhere,
        ownScripts: manifests.flatMap(({ path, manifest: { scripts } }) => OWN_SCRIPTS.filter((name) => isMember(path) && scripts[name] && !HOOKS_ONLY.test(scripts[name])).map((name) => `(cd ${(0,words/* shellWord */.r7)(`./${external_node_path_.posix.dirname(path)}`)} && ${program} run ${name}) || true`)),
    };
}
/** A member may have kept a lock file of its own. An install there would act on the root, and remove the others' packages. */
async function isWorkspaceMember(folder, project) {
    for (const root of folder === '.' ? [] : [...(0,sandbox_paths/* parentsOf */.fY)(folder), '.']) {
        const paths = ['package.json', 'pnpm-workspace.yaml'].map((name) => external_node_path_.posix.join(root, name));
        const texts = Object.values(await (0,sandbox_project/* readAll */.yw)(paths, project));
        const globs = texts.flatMap((text) => {
            const { workspaces, packages } = Workspace.parse((0,dist/* parseDocument */.Tp)(text).toJS());
            return [...workspaces, ...packages].map((glob) => external_node_path_.posix.join(glob, 'package.json'));
        });
        if ((0,change_globs/* pathMatcher */.k)(globs)(external_node_path_.posix.relative(root, `${folder}/package.json`)))
            return true;
    }
    return false;
}
function manifestOf(text, path) {
    try {
        return Manifest.parse(JSON.parse(text.replace(/^\ufeff/, '')));
    }
    catch {
        throw new Error(`${path} is not valid.`);
    }
}
/** `release` is the npm package that holds the manager. */
function managerOf(hint, lock, pinned = '') {
    const [, name, version] = /^(pnpm|yarn)@(\d+\.\d+\.\d+)(\+|$)/.exec(pinned) ?? [];
    if (hint.startsWith('pnpm')) {
        const byLock = { 5: '7', 6: '8' }[Number(/^lockfileVersion: ['"]?(\d)/m.exec(lock)?.[1])] ?? '10';
        return { manager: 'pnpm', release: `pnpm@${name === 'pnpm' ? version : byLock}` };
    }
    if (!hint.startsWith('yarn'))
        return { manager: 'npm', release: '' };
    const format = /^__metadata:\n +version: (\d+)/m.exec(lock)?.[1];
    if (!format && (lock || !version || version.startsWith('1.')))
        return { manager: 'yarn', release: 'yarn@1' };
    return {
        manager: 'berry',
        release: `@yarnpkg/cli-dist@${name === 'yarn' ? version : Number(format) < 7 ? '3' : '4'}`,
    };
}
function keysOf(yaml, allowed) {
    const settings = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
        .catch({})
        .parse((0,dist/* parse */.qg)(yaml, { logLevel: 'error' }));
    return (0,dist/* stringify */.As)(Object.fromEntries(Object.entries(settings).filter(([name]) => allowed.test(name))));
}

// EXTERNAL MODULE: ./build/sandbox/python.js
var python = __webpack_require__(76472);
// EXTERNAL MODULE: ./build/sandbox/install/requirements.js
var requirements = __webpack_require__(22918);
;// CONCATENATED MODULE: ./build/sandbox/install/python.js









const DOWNLOAD = new URL(/* asset import */ __webpack_require__(48656), __webpack_require__.b);
const LISTS = /^((dev|tests?)[-_])?requirements([-_./](dev|development|tests?|testing|base|local))?\.txt$/;
/** pip does the fetch for uv and Poetry too, held to the versions of their lock file: they would run a package's `setup.py`. */
const PYTHON = {
    script: new URL(/* asset import */ __webpack_require__(61942), __webpack_require__.b),
    registry,
    variables: () => ({ DOWNLOAD: (0,external_node_fs_.readFileSync)((0,external_node_url_.fileURLToPath)(DOWNLOAD), 'utf8') }),
    recipe: python_recipe,
    links: { hosts: /(?<=(?:<a [^>]*href=|"url":\s*)")https?:\/\/[^/"]+/g, followed: true },
    caches: [],
    replaces: ({ kind }) => kind === 'virtual-env',
};
function registry({ env, home }) {
    const config = env.XDG_CONFIG_HOME || (0,external_node_path_.join)(home, '.config');
    const files = ['/etc/pip.conf', (0,external_node_path_.join)(home, '.pip/pip.conf'), (0,external_node_path_.join)(config, 'pip/pip.conf'), env.PIP_CONFIG_FILE ?? ''];
    const named = env.PIP_INDEX_URL || env.UV_DEFAULT_INDEX || env.UV_INDEX_URL;
    return named || settingIn(files.map(sandbox_paths/* textOf */.b6).join('\n'), 'index[-_]url');
}
async function python_recipe(folder, project) {
    const at = (...names) => external_node_path_.posix.join(folder, ...names);
    const [lock] = Object.entries(await (0,sandbox_project/* readAll */.yw)(requirements/* LOCKS */.H8.map((name) => at(name)), project));
    const { pins, members, remote } = (0,requirements/* readLock */.mF)(lock?.[1] ?? '');
    const own = [...new Set(['.', ...members].map((member) => at(member)))].filter((path) => !/^\.\.(\/|$)/.test(path));
    const pyprojects = await (0,sandbox_project/* readAll */.yw)(own.map((path) => external_node_path_.posix.join(path, 'pyproject.toml')), project);
    const pipfiles = await (0,sandbox_project/* readAll */.yw)([at('Pipfile')], project);
    const needs = [...Object.values(pyprojects).map(requirements/* readPyproject */.x7), ...Object.values(pipfiles).map(requirements/* readPipfile */.CE)];
    const declared = needs.flatMap(({ runs, tests }) => [...runs, ...tests]);
    // Beside a lock file, a list is an export of it, and often a stale one.
    const lists = lock && declared.length > 0 ? [] : (0,sandbox_project/* filesUnder */.mz)(folder, LISTS, project);
    const fromLists = (await Promise.all(lists.map((path) => (0,requirements/* listed */.KE)(path, project)))).flat();
    // The registry's package of the same name may be a stranger's.
    const elsewhere = [...new Set([...remote, ...[...declared, ...fromLists].flatMap((line) => (0,requirements/* remoteName */.iy)(line) ?? [])])];
    const leftOut = [...needs.map(({ name = '' }) => name), ...elsewhere].map(python/* packageKey */.MO);
    const usable = (lines) => [...new Set(lines)]
        .filter((line) => (0,requirements/* isPlain */.$i)(line) && !leftOut.includes((0,python/* packageKey */.MO)(/^[\w.-]*/.exec(line)?.[0] ?? '')))
        .join('\n');
    const wanted = { requirements: usable([...declared, ...fromLists, 'pytest']), constraints: usable(pins) };
    const [pinned = ''] = Object.values(await (0,sandbox_project/* readAll */.yw)([at('.python-version'), '.python-version'], project));
    const allowed = (0,requirements/* pythonsIn */.jG)(needs.find(({ python }) => python)?.python);
    const isPackage = (path) => project.files.has(external_node_path_.posix.join(path, 'setup.py')) ||
        /^\[build-system\]/m.test(pyprojects[external_node_path_.posix.join(path, 'pyproject.toml')] ?? '');
    const packages = own.filter(isPackage);
    // A reproducer may name the job's own environment, so the one that replaces it takes its name.
    const theirs = project.dependencies.find(({ kind, path }) => kind === 'virtual-env' && external_node_path_.posix.dirname(path) === folder);
    const venv = external_node_path_.posix.basename(theirs?.path ?? '.venv');
    const imports = own.map((path) => (0,sandbox_project/* filesUnder */.mz)(path, /^src\/(?!__init__).*\.py$/, project).length > 0 ? external_node_path_.posix.join(path, 'src') : path);
    const pip = `${(0,words/* shellWord */.r7)(`./${at(venv)}/bin/python`)} -m pip install --quiet --no-deps --no-build-isolation --editable`;
    return {
        files: {
            // These are only named, so that it is known where the dependencies came from.
            ...Object.fromEntries([...Object.keys({ ...pyprojects, ...pipfiles }), ...lists, ...(lock ? [lock[0]] : [])].map((path) => [
                path,
                '',
            ])),
            [at('.fetch/requirements.txt')]: wanted.requirements,
            [at('.fetch/constraints.txt')]: wanted.constraints,
            [at('.fetch/build.txt')]: usable([
                'setuptools',
                'wheel',
                ...(packages.length > 0 ? ['editables'] : []),
                ...needs.flatMap(({ builds }) => builds),
            ]),
            [at('.fetch/project.pth')]: imports.map((path) => `${(0,external_node_path_.join)(project.root, path)}\n`).join(''),
        },
        identity: JSON.stringify(wanted),
        variables: { venv, pinned: /^3\.\d+/m.exec(pinned)?.[0] ?? '', allowed: allowed.join(' ') },
        elsewhere,
        ownScripts: packages.map((path) => `${pip} ${(0,words/* shellWord */.r7)(`./${path}`)} || true`),
    };
}

;// CONCATENATED MODULE: ./build/sandbox/install/install.js











/** Decides what a revision lacks, has it fetched, and sets it in the place of what the job has. */
const INSTALLERS = { Node: NODE, Python: PYTHON, Go: GO, Rust: CARGO, Maven: MAVEN };
function openInstaller(setup, choices) {
    const fetches = new Map();
    const earliest = new Map();
    /** Revisions with the same dependencies share one fetch. */
    function fetchOnce(order) {
        const key = JSON.stringify([order.name, [...order.recipes].map(([folder, { identity }]) => [folder, identity])]);
        const fetching = fetches.get(key) ??
            fetchPackages(order, setup).catch((error) => failed(order.name, [...order.recipes.keys()], error));
        fetches.set(key, fetching);
        return fetching;
    }
    async function add(ecosystem, manifests, project, installed) {
        const { name } = ecosystem;
        const installer = INSTALLERS[name];
        if (!installer)
            return;
        const recipes = new Map();
        const lacking = new Map();
        for (const manifest of manifests) {
            const folder = external_node_path_.posix.dirname(manifest);
            try {
                const recipe = await installer.recipe(folder, project);
                if (!recipe)
                    continue;
                const isMissing = await ecosystem.missingStep?.(manifest, project);
                recipes.set(folder, recipe);
                installed.fetchable.push(...Object.keys(recipe.files));
                if (isMissing || recipe.identity !== (await identityInCheckout(installer, folder, project)))
                    lacking.set(folder, recipe);
            }
            catch (error) {
                note(failed(name, [folder], error), name, manifests, installed);
            }
        }
        if (lacking.size === 0)
            return;
        const order = { name, installer, recipes: installer.replaces ? lacking : recipes, env: choices.variables };
        const fetched = await fetchOnce(order);
        note(fetched, name, manifests, installed);
        const folders = (0,sandbox_project/* manifestsOf */.oF)(ecosystem.manifest, project, ecosystem.lock).map((path) => external_node_path_.posix.dirname(path));
        // A base that cannot get its own runs with the head's, as it does with what the job has installed.
        const earlier = earliest.get(name);
        const borrowed = [...(earlier?.projects ?? [])].filter(([folder]) => fetched.faults.has(folder));
        if (earlier && borrowed.length > 0)
            use({ ...earlier, projects: new Map(borrowed) }, installer, folders, installed);
        if (!fetched.packages)
            return;
        if (!earlier)
            earliest.set(name, fetched.packages);
        use(fetched.packages, installer, folders, installed);
    }
    return async (revision) => {
        const { dependencies } = setup.untracked;
        const lists = { ownScripts: [], steps: [], lacks: [], fetchedFrom: [], fetchable: [] };
        const installed = { dependencies, toolchains: setup.shared.toolchains, faults: new Map(), ...lists };
        if (!choices.install)
            return installed;
        const project = await (0,sandbox_project/* readProject */.Wh)(revision, setup);
        for (const [ecosystem, manifests] of await projectsInPlay(project, choices, setup)) {
            if (setup.chosen.level === 'isolated')
                await add(ecosystem, manifests, project, installed);
            else
                for (const path of manifests)
                    installed.faults.set(path, 'They are fetched only at the level `isolated`.');
        }
        return installed;
    };
}
function failed(name, folders, error) {
    const fault = `Fetching them failed. ${(0,errors/* messageOf */.b)(error)}`;
    return {
        steps: [{ name: `fetch ${name}`, seconds: 0, output: '', fault }],
        faults: new Map(folders.map((folder) => [folder, fault])),
    };
}
/** The job installed from its work tree, whatever commit that is at. */
function identityInCheckout(installer, folder, project) {
    const read = async (path) => (0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(project.root, path));
    return installer.recipe(folder, { ...project, read }).then((recipe) => recipe?.identity, () => undefined);
}
/** The projects that the change touches. All of them, if it touches none or a build may need any. */
async function projectsInPlay(project, { target, build }, { checkout }) {
    const args = target &&
        !build && ['diff-tree', '-r', '-z', '--name-only', '--end-of-options', target.base, target.head];
    const changed = (args ? await (0,git_process/* gitRecords */.Xq)(checkout.git, args) : []).filter((path) => !/\.(md|rst)$|^\.git/.test(path));
    const owns = ({ sources, code, manifest, lock }, path) => (code ?? sources).test(path) || [manifest, lock].some((name) => name?.test(external_node_path_.posix.basename(path)));
    const touches = (ecosystem, manifest) => changed.some((path) => (0,sandbox_paths/* isWithin */.UO)(`/${path}`, external_node_path_.posix.dirname(`/${manifest}`)) &&
        (owns(ecosystem, path) || !ecosystems/* ECOSYSTEMS */.SQ.some((other) => INSTALLERS[other.name] && owns(other, path))));
    const all = ecosystems/* ECOSYSTEMS */.SQ.map((each) => [each, (0,sandbox_project/* manifestsOf */.oF)(each.manifest, project, each.lock)]);
    const touched = all.map(([each, manifests]) => [
        each,
        manifests.filter((path) => touches(each, path)),
    ]);
    return touched.some(([, manifests]) => manifests.length > 0) ? touched : all;
}
function note({ steps, faults, packages }, name, manifests, installed) {
    installed.steps.push(...steps);
    for (const manifest of manifests) {
        const fault = faults.get(external_node_path_.posix.dirname(manifest));
        if (fault)
            installed.faults.set(manifest, fault);
    }
    const recipes = [...(packages?.projects.values() ?? [])].map(({ recipe }) => recipe);
    installed.fetchedFrom.push(...recipes.flatMap(({ files }) => Object.keys(files)));
    const elsewhere = recipes.flatMap((recipe) => recipe.elsewhere ?? []);
    const remedies = (0,words/* present */.Eb)([
        ...steps.map(({ fault }) => fault && ![...faults.values()].includes(fault) && fault),
        elsewhere.length > 0 &&
            `Packages from git or a URL are not fetched: ${(0,words/* someOf */.yU)(elsewhere)}. If a reproducer needs one, install the project in an earlier step.`,
    ]);
    installed.lacks.push(...remedies.map((remedy) => ({ remedy, clue: (0,ecosystems/* notFoundIn */.v5)(name) })));
}
/** `folders` are those of all the ecosystem's projects, since one that is not fetched keeps what the job installed. */
function use(packages, installer, folders, installed) {
    const { toolchains } = installed;
    const projects = [...packages.projects.values()];
    const fetched = projects.flatMap(({ dependencies }) => dependencies);
    const givesWay = (each) => fetched.some(({ path }) => path === each.path) ||
        (packages.projects.has(ownerOf(each, folders) ?? '') && installer.replaces?.(each));
    installed.dependencies = [...installed.dependencies.filter((each) => !givesWay(each)), ...fetched];
    installed.ownScripts.push(...projects.flatMap(({ recipe }) => recipe.ownScripts ?? []));
    const environments = fetched.filter(({ kind }) => kind === 'virtual-env');
    const { VIRTUAL_ENV: _, ...inactive } = toolchains.variables;
    const managers = packages.caches.filter(({ usualPlace }) => usualPlace === PACKAGE_MANAGERS);
    installed.toolchains = {
        ...toolchains,
        programs: [
            ...toolchains.programs,
            ...environments.map(({ path }) => ({ under: 'tree', path: `${path}/bin` })),
            ...managers.map(({ usualPlace }) => ({ under: 'home', path: `${usualPlace}/bin` })),
        ],
        caches: [
            ...toolchains.caches.filter((cache) => !packages.caches.some(({ usualPlace }) => usualPlace === cache.usualPlace)),
            ...packages.caches,
        ],
        settings: { ...toolchains.settings, ...packages.settings },
        variables: environments.length > 0 ? inactive : toolchains.variables,
    };
}

// EXTERNAL MODULE: ./build/sandbox/job.js
var sandbox_job = __webpack_require__(5847);
// EXTERNAL MODULE: ./build/sandbox/levels.js + 4 modules
var levels = __webpack_require__(26725);
// EXTERNAL MODULE: ./build/cached.js
var cached = __webpack_require__(71608);
// EXTERNAL MODULE: ./build/sandbox/view.js
var sandbox_view = __webpack_require__(70267);
;// CONCATENATED MODULE: ./build/sandbox/ready.js







const BUILD_IN_RUN_SECONDS = 600;
function openLayers(setup, parts) {
    const unbuilt = (0,cached/* cached */.P)(async (revision) => {
        const [snapshot, repository, installed, servers] = await Promise.all([
            parts.snapshotOf(revision),
            parts.repositoryOf(revision),
            parts.install(revision),
            parts.servers(),
        ]);
        const view = (0,sandbox_view/* viewOf */.du)(setup.checkout.root, snapshot, [...repository, ...installed.dependencies]);
        return {
            job: { view, ...servers.job, env: withChosen(servers.job.env, parts.env) },
            shared: { ...setup.shared, toolchains: installed.toolchains },
            installed,
            servers,
            steps: [...installed.steps, ...servers.steps],
        };
    });
    const built = (0,cached/* cached */.P)(async (key) => {
        const [revision, edits] = JSON.parse(key);
        const ready = withEdits(await unbuilt(revision), edits);
        const commands = [...ready.installed.ownScripts, ...(parts.build ? [`sh -c ${(0,words/* shellWord */.r7)(parts.build)}`] : [])];
        return commands.length > 0 ? ready_build(commands.join('\n'), ready, setup) : ready;
    });
    return {
        unbuilt,
        async readyFor({ revision, edits = [], ...wanted }) {
            if (!wanted.unbuilt && !wanted.bare)
                return built(JSON.stringify([revision, edits]));
            const ready = withEdits(await unbuilt(revision), edits);
            if (!wanted.bare)
                return ready;
            const dependencies = ready.job.view.dependencies.filter(({ kind }) => kind === 'repository');
            return { ...ready, job: { ...ready.job, view: { ...ready.job.view, dependencies }, build: parts.build } };
        },
    };
}
/** A chosen variable may extend the service's own of that name, which it replaces. */
function withChosen(services = {}, chosen = {}) {
    const extended = Object.entries(chosen).map(([name, value]) => {
        const mention = `\${${name}}`;
        return [name, value.replaceAll(mention, services[name] ?? mention)];
    });
    return { ...services, ...Object.fromEntries(extended) };
}
function withEdits(ready, edits) {
    return { ...ready, job: { ...ready.job, overwrites: edits } };
}
/** Every build starts from the unbuilt files, so nothing that was made without an edit can stand in for it. */
async function ready_build(command, ready, setup) {
    const { job, shared, steps } = ready;
    const isolated = setup.chosen.level === 'isolated';
    const keep = await (0,promises_.mkdtemp)((0,external_node_path_.join)(shared.state, 'deep-review-built-'));
    const done = await (0,sandbox_setup/* runStep */.eg)({ ...job, build: command, command: ':', keep }, { ...setup, shared });
    // Some file systems cannot hold an overlay's writes. Each run then builds for itself.
    if (isolated && done.outcome.ending === 'setup') {
        return { ...ready, job: { ...job, build: command }, extraSeconds: BUILD_IN_RUN_SECONDS };
    }
    const failure = failureOf(done);
    const step = { name: 'build', seconds: done.seconds, output: done.outcome.output, fault: failure?.detail };
    const view = { ...job.view, built: keep };
    const turns = isolated ? undefined : (0,p_limit/* default */.A)(1);
    return { ...ready, job: { ...job, view, overwrites: [] }, steps: [...steps, step], failure, turns };
}
/** A build that runs out of time or memory has failed like any other. */
function failureOf({ ok, outcome }) {
    if (ok)
        return undefined;
    return outcome.ending === 'timeout' || outcome.ending === 'limit' ? { ...outcome, ending: 'build' } : outcome;
}

// EXTERNAL MODULE: ./build/sandbox/recorder.js
var sandbox_recorder = __webpack_require__(43876);
// EXTERNAL MODULE: ./build/git/environment.js
var environment = __webpack_require__(66070);
;// CONCATENATED MODULE: ./build/sandbox/repository.js




const NOBODY = ['-c', 'user.name=deep-review', '-c', 'user.email=deep-review@example.invalid'];
/**
 * A `.git` for the copy, for builds and tests that ask git for a version or a list of files. It is made from nothing, and
 * holds one commit, its trees and the nearest tag's name: no settings, no other commit, and no file's content.
 */
async function makeRepository(revision, { checkout, shared, env }) {
    const ask = async (...args) => (await checkout.git(args)).toString().trim();
    const source = await (0,promises_.mkdtemp)((0,external_node_path_.join)(shared.state, 'git-'));
    const git = (0,git_process/* gitIn */.uM)(source, { ...(0,environment/* sealedEnv */.uI)(env), GIT_DIR: source });
    const kind = await ask('cat-file', '-t', revision);
    const [objects, tag] = await Promise.all([
        ask('rev-list', '--objects', '--no-walk', '--filter=blob:none', '--end-of-options', revision),
        ask('describe', '--tags', '--abbrev=0', kind === 'commit' ? revision : 'HEAD').catch(() => ''),
        (0,promises_.mkdir)((0,external_node_path_.join)(source, 'objects')),
        (0,promises_.mkdir)((0,external_node_path_.join)(source, 'refs/heads'), { recursive: true }),
        (0,promises_.writeFile)((0,external_node_path_.join)(source, 'HEAD'), 'ref: refs/heads/main\n'),
    ]);
    const first = /^\w+/.exec(objects)?.[0] ?? '';
    const format = first.length > 40 ? 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n' : '';
    await (0,promises_.writeFile)((0,external_node_path_.join)(source, 'config'), `[core]\nbare = false\n${format}`);
    const [pack] = await Promise.all([
        checkout.git(['pack-objects', '--stdout', '--quiet', '--window=0'], { input: `${objects}\n` }),
        checkout.git([
            '-c',
            'core.sparseCheckout=false',
            '-c',
            'core.splitIndex=false',
            '-c',
            'core.fsmonitor=false',
            'read-tree',
            '--no-recurse-submodules',
            '--end-of-options',
            revision,
        ], { indexFile: (0,external_node_path_.join)(source, 'index') }),
    ]);
    await git(['index-pack', '--stdin'], { input: pack });
    // Uncommitted work is a tree, and gets a commit of its own.
    const commit = kind === 'commit'
        ? first
        : (await git([...NOBODY, 'commit-tree', '--no-gpg-sign', '-m', 'Work', first])).toString().trim();
    await Promise.all(['refs/heads/main', 'shallow'].map((name) => (0,promises_.writeFile)((0,external_node_path_.join)(source, name), `${commit}\n`)));
    if (tag)
        await git([...NOBODY, 'tag', '--annotate', '--no-sign', '--message', tag, '--', tag]);
    return { kind: 'repository', path: '.git', source, removed: [] };
}

// EXTERNAL MODULE: ./build/sandbox/services/detect.js
var detect = __webpack_require__(54966);
// EXTERNAL MODULE: ./build/sandbox/services/kinds.js
var kinds = __webpack_require__(21142);
;// CONCATENATED MODULE: ./build/sandbox/services/servers.js










/** Real servers on a run's own loopback. Each one's empty data is made once, and every run starts it on a copy. */
const SCRIPT = new URL(/* asset import */ __webpack_require__(37592), __webpack_require__.b);
const EMPTY_DATA = '/run/empty';
/** `trusted` is the revision whose compose and CI files are read. */
async function openServers(wanted, trusted, setup) {
    const servers = { job: {}, steps: [], inventory: [], lacks: [] };
    if (wanted.length === 0)
        return servers;
    const described = trusted ? await (0,detect/* describedIn */.l)(await (0,sandbox_project/* readTracked */.Tx)(trusted, setup.checkout)) : detect/* UNDESCRIBED */.Z;
    const started = [];
    for (const name of wanted === 'auto' ? described.services : wanted) {
        const { title, port, clue, variables } = kinds/* KINDS */.G[name];
        const { step, server } = await prepare(name, described, setup);
        // What is only guessed from a compose file may well not be needed.
        if (server || wanted !== 'auto')
            servers.steps.push(step);
        if (server) {
            started.push(server);
            servers.job.env = { ...variables, ...servers.job.env };
            const set = Object.keys(variables).filter((variable) => servers.job.env?.[variable] === variables[variable]);
            const values = set.map((variable) => `${variable}=${variables[variable]}`).join(' ');
            servers.inventory.push(`${title} is running, with no tables or data: create or migrate what you need. Set: ${values}`);
        }
        else {
            servers.inventory.push(`${title}: not available.`);
            const refused = new RegExp(`${clue.source}|(refused|connect).*\\b${port}\\b|\\b${port}\\b.*refused`, 'i');
            servers.lacks.push({ remedy: step.fault ?? '', clue: refused, sources: wanted === 'auto' ? undefined : /./ });
        }
    }
    if (started.length === 0)
        return servers;
    const binds = Object.fromEntries(started.map(({ name, data }) => [`${EMPTY_DATA}/${name}`, data]));
    const starts = started.map(({ name, program }) => `start ${name} ${(0,words/* shellWord */.r7)(program)} ${EMPTY_DATA}/${name}`);
    const waits = started.map(({ name }) => `await ${name} ${kinds/* KINDS */.G[name].port}`);
    return {
        ...servers,
        job: { ...servers.job, binds, hosts: described.hosts, services: withScript(...starts, ...waits) },
    };
}
function withScript(...calls) {
    return [(0,external_node_fs_.readFileSync)((0,external_node_url_.fileURLToPath)(SCRIPT), 'utf8'), ...calls].join('\n');
}
async function prepare(name, { users, databases }, setup) {
    const { title, install, port } = kinds/* KINDS */.G[name];
    const without = (fault) => ({ step: { name, seconds: 0, output: '', fault } });
    if (setup.chosen.level !== 'isolated') {
        return without(`${title} needs a loopback of its own, which only the level \`isolated\` has. \`deep-review doctor\` says how to reach it.`);
    }
    const program = findProgram(name, setup.shared.toolchains.searchPath);
    if (!program)
        return without(`${title} is not installed, so reproducers cannot use it. Add a step that runs \`${install}\` before the review.`);
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(setup.shared.state, `${name}-`));
    const data = (0,external_node_path_.join)(folder, 'tree');
    await Promise.all([(0,promises_.mkdir)(data), (0,promises_.mkdir)((0,external_node_path_.join)(folder, 'home'))]);
    const env = { USERS: users.join(' '), DATABASES: [...new Set(['test', ...databases, ...users])].join(' ') };
    const command = withScript(`create_${name} ${(0,words/* shellWord */.r7)(program)}`, `start ${name} ${(0,words/* shellWord */.r7)(program)} "$PWD"`, `await ${name} ${port}`);
    const done = await (0,sandbox_setup/* runStep */.eg)({ view: (0,sandbox_setup/* emptyView */.nG)(setup), inPlace: folder, env, command }, setup);
    const step = (0,sandbox_setup/* stepOf */.cg)(name, done, `${title} does not start in the sandbox.`, 'Fix its installation, or set `services` without it.');
    return { step, server: done.ok ? { name, program, data } : undefined };
}
/** Debian and Ubuntu keep PostgreSQL's servers off PATH, one folder for each version. */
function findProgram(name, searchPath) {
    const versions = (0,sandbox_paths/* pathsIn */.Mr)('/usr/lib/postgresql').sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
    const folders = [...searchPath, '/usr/sbin', ...versions.map((version) => (0,external_node_path_.join)(version, 'bin'))];
    const found = folders
        .flatMap((folder) => kinds/* KINDS */.G[name].programs.map((program) => (0,external_node_path_.join)(folder, program)))
        .find(external_node_fs_.existsSync);
    // Redis is one program under several names, so only PostgreSQL's link is followed, to the folder of its siblings.
    return found && name === 'postgres' ? (0,external_node_path_.dirname)((0,sandbox_paths/* realPath */.Ye)(found) ?? found) : found;
}

// EXTERNAL MODULE: ./build/git/objects.js
var objects = __webpack_require__(9951);
;// CONCATENATED MODULE: ./build/sandbox/snapshots.js








/** Each run repeats a snapshot's removals, so past this many a whole layer is cheaper. */
const MOST_REMOVALS = 500;
const SETTINGS = [
    'core.sparseCheckout=false',
    'core.splitIndex=false',
    'core.fsmonitor=false',
    'core.hooksPath=/dev/null',
    'checkout.workers=0',
];
/**
 * Writes revisions out from git's objects, never from the work tree, so no edit there can reach a run. The first
 * revision is written whole, and each later one as its difference from the first. Every file is stamped with the present
 * time, so no build tool takes its cached output for current.
 */
function openSnapshots(checkout, places, env) {
    let first;
    async function writeLayer(revision, paths, place = places.memory ?? places.disk) {
        const layer = await (0,promises_.mkdtemp)((0,external_node_path_.join)(place, 'layer-'));
        try {
            await writeTree(checkout, { revision, paths, into: layer, indexFile: `${layer}.index` }, env);
            return layer;
        }
        catch (error) {
            if (place === places.disk)
                throw error;
            await (0,promises_.rm)(layer, { recursive: true, force: true });
            return writeLayer(revision, paths, places.disk);
        }
    }
    async function write(revision) {
        if (!first) {
            first = { revision, layer: writeLayer(revision) };
            first.layer.catch(() => (first = undefined));
            return { layers: [await first.layer], removed: [] };
        }
        const { revision: origin, layer } = first;
        const whole = await layer.catch(() => undefined);
        const delta = whole && deltaOf(await differences(checkout, origin, revision));
        if (!delta)
            return { layers: [await writeLayer(revision)], removed: [] };
        return { layers: [await writeLayer(revision, delta.written), whole], removed: delta.removed };
    }
    return (0,cached/* cached */.P)(write);
}
async function differences(checkout, from, to) {
    const flags = ['-r', '-t', '-z', '--no-renames', '--ignore-submodules=none'];
    const raw = await checkout.git(['diff-tree', ...flags, '--end-of-options', from, to]);
    const records = raw.toString().matchAll(/:(\d+ \d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
    return [...records].map(([, modes = '', status = '', path = '']) => ({ modes, status, path }));
}
function deltaOf(changes) {
    const needsWholeLayer = ({ modes, path }) => modes.includes(objects/* SUBMODULE_MODE */.Fe) || (0,external_node_path_.basename)(path) === '.gitattributes' || path.includes('\ufffd');
    const present = changes.filter(({ status }) => status !== 'D');
    // Where a file and a folder swap places, the upper layer hides the lower by itself.
    const replaced = new Set(present.map(({ path }) => path));
    const deleted = changes.filter(({ status }) => status === 'D').map(({ path }) => path);
    const removed = (0,sandbox_paths/* outermost */.J9)(deleted).filter((path) => !replaced.has(path));
    if (deleted.length > MOST_REMOVALS || changes.some(needsWholeLayer))
        return undefined;
    return { written: present.filter(({ modes }) => !modes.endsWith('040000')).map(({ path }) => path), removed };
}
async function writeTree(checkout, { revision, paths, into, indexFile }, env) {
    const settings = [...SETTINGS, ...(await filtersOff(checkout))].flatMap((setting) => ['-c', setting]);
    const git = (args, input) => checkout.git([...settings, ...args], { indexFile, input, workTree: into });
    await git(['read-tree', '--no-recurse-submodules', '--end-of-options', revision]);
    if (paths)
        await git(['checkout-index', `--prefix=${into}/`, '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''));
    else
        await git(['checkout-index', `--prefix=${into}/`, '--all']);
    const hasSubmodules = !paths && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(into, '.gitmodules'));
    const entries = hasSubmodules ? (await git(['ls-files', '--stage', '-z'])).toString() : '';
    await (0,promises_.rm)(indexFile, { force: true });
    for (const [, commit = '', path = ''] of entries.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
        const root = (0,external_node_path_.join)(checkout.root, path);
        if ((0,sandbox_paths/* realPath */.Ye)(root) !== root || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')))
            continue;
        // A submodule whose commit was never fetched stays empty.
        const tree = { revision: commit, into: (0,external_node_path_.join)(into, path), indexFile };
        await writeTree(submoduleAt(root, env), tree, env).catch(() => { });
    }
}
function submoduleAt(root, env) {
    const git = (0,git_process/* gitIn */.uM)(root, { ...(0,environment/* sealedEnv */.uI)(env), GIT_DIR: (0,external_node_path_.join)(root, '.git') });
    return {
        root,
        git: (args, { input, indexFile, workTree = root } = {}) => git(args, { input, env: { GIT_WORK_TREE: workTree, ...(indexFile && { GIT_INDEX_FILE: indexFile }) } }),
    };
}
/** A smudge filter runs outside the sandbox, and may fetch (LFS) or decrypt (git-crypt). */
async function filtersOff(checkout) {
    const names = await checkout.git(['config', '--list', '--name-only']);
    const filters = new Set(names.toString().match(/^filter\..+(?=\.\w+$)/gm));
    return [...filters].flatMap((filter) => [`${filter}.smudge=`, `${filter}.process=`, `${filter}.required=false`]);
}

// EXTERNAL MODULE: ./build/change/roles.js
var roles = __webpack_require__(81820);
;// CONCATENATED MODULE: ./build/sandbox/caveats.js








const isLock = (path) => (0,roles/* isLockFile */.ue)(path) || /(^|\/)requirements[\w.-]*\.txt$/.test(path);
/** Output that other code imports. Maven, Gradle and cargo make theirs again by themselves. */
const BUILD_OUTPUT = /(^|\/)(dist|build|lib|out|esm|cjs|_*generated_*|gen|.*(\.so|\.node|\.pb\.go|_pb2\.py))$/;
async function lockCaveats(checkout, { base, head }, project, installed) {
    const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', '--end-of-options', base, head];
    const locks = (await (0,git_process/* gitRecords */.Xq)(checkout.git, args)).filter((path) => isLock(path) && !installed.fetchable.includes(path));
    const nearRoot = [...project.files].filter((file) => isLock(file) && !installed.fetchedFrom.includes(file) && (0,sandbox_paths/* parentsOf */.fY)(file).length <= 1);
    const stale = [];
    for (const path of nearRoot.slice(0, 5)) {
        const [atHead, inCheckout] = [await project.read(path), (0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(project.root, path))];
        if (atHead.replaceAll('\r', '') !== inCheckout.replaceAll('\r', ''))
            stale.push(path);
    }
    if (stale.length > 0) {
        return [
            `The checkout's ${(0,words/* someOf */.yU)(stale, 3)} is not the head's, so reproducers may run with other dependencies than the change names. Check out the head and install them.`,
        ];
    }
    if (locks.length === 0)
        return [];
    return [
        `The change edits ${(0,words/* someOf */.yU)(locks, 3)}, so base runs with the head's dependencies, and a bug that comes from one of them shows on both sides.`,
    ];
}
function hiddenOutput(untracked, project) {
    const isGradle = (path) => ['build.gradle', 'build.gradle.kts'].some((name) => project.files.has(external_node_path_.posix.join(path, '..', name)));
    const outputs = untracked.filter((path) => BUILD_OUTPUT.test(path) && !isGradle(path));
    if (outputs.length === 0)
        return [];
    const remedy = `Build output (${(0,words/* someOf */.yU)(outputs, 3)}) belongs to one revision, so reproducers do not see it. If the code needs it, set the option \`build\` to the command that makes it.`;
    return [{ remedy, clue: mentionOf(outputs) }];
}
function installCaveats(project) {
    const frozen = [...new Set((0,ecosystems/* pythonsOf */.pe)(project).flatMap((prefix) => (0,python/* frozenPackages */.Yq)(prefix, project.root)))];
    if (frozen.length === 0)
        return [];
    return [
        `The Python package ${(0,words/* someOf */.yU)(frozen, 3)} is installed as a copy of the checkout, so importing it gives the same code on both sides. Install it with \`pip install -e\`.`,
    ];
}
function absentSubmodules({ root, submodules }) {
    const absent = submodules.filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')));
    if (absent.length === 0)
        return [];
    const remedy = `The submodule ${(0,words/* someOf */.yU)(absent, 3)} is not checked out, so reproducers find it empty. Add \`git submodule update --init --recursive\` before the review.`;
    return [{ remedy, clue: mentionOf(absent) }];
}
function mentionOf(paths) {
    const names = paths.map((path) => external_node_path_.posix.basename(path).replace(/\W/g, '\\$&'));
    return new RegExp(`(not find|No such file|No module|not found|ENOENT).*\\b(${names.join('|')})\\b`, 'i');
}

// EXTERNAL MODULE: ./build/sandbox/tests.js
var tests = __webpack_require__(29337);
;// CONCATENATED MODULE: ./build/sandbox/survey.js









/** Version managers read these to choose a toolchain. */
const VERSION_FILES = [
    '.python-version',
    '.tool-versions',
    '.node-version',
    '.ruby-version',
    'rust-toolchain',
    'rust-toolchain.toml',
];
const VERSIONS_TIMEOUT_MS = 20_000;
const NETWORK = {
    isolated: 'There is no network, so nothing can be installed. Loopback works: a reproducer may start a server on 127.0.0.1.',
    restricted: 'There is no network, so nothing can be installed. No socket can be opened, not even on loopback: call handlers directly. Write temporary files under $TMPDIR, as /tmp is closed.',
    unconfined: 'Install nothing and use no network. Loopback works: a reproducer may start a server on a free port of 127.0.0.1.',
};
/** A survey that fails is a caveat, since proofs can go on without it. */
function survey(target, ready, surroundings) {
    return ready
        .then((head) => surveyProject(target, head, surroundings))
        .catch((error) => ({
        inventory: `- ${NETWORK[surroundings.chosen.level]}`,
        caveats: [`The job's toolchains and dependencies could not be surveyed: ${(0,errors/* messageOf */.b)(error)}`],
        lacks: [],
        installed: true,
    }));
}
/** It reads git's objects, and asks for versions in one run on an empty tree. */
async function surveyProject(target, ready, surroundings) {
    const { chosen, shared, checkout, untracked, build } = surroundings;
    const { installed, servers } = ready;
    const { dependencies, toolchains } = installed;
    const project = { ...(await (0,sandbox_project/* readProject */.Wh)(target.head, surroundings)), dependencies, toolchains };
    const files = [...project.files];
    const present = ecosystems/* ECOSYSTEMS */.SQ.filter(({ sources }) => files.some((path) => sources.test(path)));
    const [versions, locks] = await Promise.all([
        askVersions(present, project, surroundings),
        lockCaveats(checkout, target, project, installed),
    ]);
    const parts = await Promise.all(present.map((ecosystem) => surveyOne(ecosystem, versions, project, installed)));
    const hidden = build ? [] : hiddenOutput(untracked.others, project);
    const frozen = installCaveats(project);
    const lines = [
        ...parts.map(({ inventory }) => inventory),
        ...virtualEnvLines(project),
        ...(await testScripts(project)),
        ...servers.inventory,
        ...ready.steps.flatMap(({ name, fault }) => (fault ? [`The set-up step "${name}" FAILED.`] : [])),
        NETWORK[chosen.level],
        "The copy holds the tracked files and installed dependencies. Its .git has no history and no file contents, and the job's build output is left out.",
        ...(hidden.length + frozen.length > 0
            ? [
                "Import the project's source files, or build them in the command: an installed or built copy does not follow the revision.",
            ]
            : []),
        ...(chosen.level === 'unconfined' ? [] : [`A run may use ${(0,sandbox_job/* describeLimit */.XW)('memory', shared.limits)}.`]),
    ];
    const lacks = [
        ...parts.flatMap((part) => part.lacks),
        ...installed.lacks,
        ...servers.lacks,
        ...hidden,
        ...absentSubmodules(project),
    ];
    return {
        inventory: lines.map((line) => `- ${line}`).join('\n'),
        caveats: [...new Set(lacks.map(({ remedy }) => remedy)), ...locks, ...frozen],
        lacks: [...buildLack(ready), ...lacks],
        installed: untracked.dependencies.length > 0 || shared.toolchains.variables.VIRTUAL_ENV !== undefined,
    };
}
async function testScripts(project) {
    const commands = await (0,tests/* testCommands */.Z)(project);
    return commands.map(({ command, runs }) => `Tests run with \`${command}\`${runs ? `, which is ${JSON.stringify(runs)}` : ''}.`);
}
/** No run can go without the build, so a prover that gives up does so for that reason. */
function buildLack({ failure }) {
    if (failure?.ending !== 'build')
        return [];
    return [
        { remedy: `${failure.detail} Fix the \`build\` command, or what it builds.`, sources: /./, clue: /^\[build: /m },
    ];
}
/** Each command's version line. They run inside the sandbox, so a toolchain that does not work there counts as absent. */
async function askVersions(present, project, { chosen, shared, signal }) {
    const commands = present.flatMap(({ versions }) => versions);
    const pins = VERSION_FILES.filter((path) => project.files.has(path));
    const files = await Promise.all(pins.map(async (path) => ({ path, content: await project.read(path) })));
    const layers = [await (0,promises_.mkdtemp)((0,external_node_path_.join)(shared.state, 'empty-'))];
    const ask = (command) => `(said=$(${command} 2>&1) && echo "${command}: $(echo "$said" | grep -v '^Picked up' | head -n 1)") &`;
    const command = [...commands.map(ask), 'wait'].join('\n');
    const view = { root: project.root, layers, removed: [], dependencies: [] };
    const bare = { ...shared, toolchains: { ...shared.toolchains, caches: [] } };
    const { output, ending } = await chosen.runner({ view, files, command, timeoutMs: VERSIONS_TIMEOUT_MS, signal }, bare);
    const answers = new Map([...output.matchAll(/^(.+?): (.{1,120})/gm)].map(([, asked = '', said = '']) => [asked, said]));
    return ending === 'exited'
        ? answers
        : new Map(commands.map((asked) => [asked, answers.get(asked) ?? 'version unknown']));
}
async function surveyOne(ecosystem, versions, project, { fetchedFrom, faults }) {
    const { name, sources, versions: commands, manifest, lock, advice } = ecosystem;
    const manifests = (0,sandbox_project/* manifestsOf */.oF)(manifest, project, lock);
    const hasOwnPython = name === 'Python' && project.dependencies.some(({ kind }) => kind === 'virtual-env');
    if (!versions.has(commands[0]) && !hasOwnPython) {
        const remedy = `${name} is not on the job's PATH, or does not start in the sandbox, so no reproducer can use it. Add a step that sets it up before the review.`;
        return {
            inventory: `${name}: not available.`,
            lacks: manifests.length > 0 ? [{ remedy, sources, clue: (0,ecosystems/* notFoundIn */.v5)(name) }] : [],
        };
    }
    const steps = await Promise.all(manifests
        .filter((path) => !fetchedFrom.includes(path))
        .map(async (path) => ({ path, step: await ecosystem.missingStep?.(path, project) })));
    const missing = steps.filter(({ step }) => step);
    const runners = ecosystem.runners?.(project);
    const facts = [
        `${name}: ${commands.flatMap((command) => versions.get(command) ?? []).join('; ') || 'in a virtual environment'}.`,
        runners && `Test runners: ${runners.join(', ')}.`,
        missing.length > 0 && `The dependencies of ${missing.map(({ path }) => path).join(', ')} are NOT installed.`,
        missing.length === 0 && manifests.length > 0 && 'Dependencies are installed, or none are needed.',
        advice,
    ];
    const lacks = missing.map(({ path, step }) => ({
        remedy: [
            `The dependencies of ${path} are not installed, so a reproducer cannot load them.`,
            ...(faults.has(path) ? [faults.get(path)] : []),
            `Add a step that runs \`${step}\` beside ${path} before the review.`,
        ].join(' '),
        sources: within(path, ecosystem.code ?? sources),
        clue: (0,ecosystems/* notFoundIn */.v5)(name),
    }));
    return { inventory: facts.filter(Boolean).join(' '), lacks };
}
/** The sources that lie in the manifest's folder. */
function within(manifest, sources) {
    const folder = manifest.replace(/[^/]*$/, '').replace(/[^\w/]/g, '\\$&');
    return new RegExp(`^(?=${folder}).*(?:${sources.source})`);
}
function virtualEnvLines({ dependencies }) {
    return dependencies
        .filter(({ kind }) => kind === 'virtual-env')
        .map(({ path, source }) => {
        const version = /^version(?:_info)? *= *([\d.]+\d)/m.exec((0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(source, 'pyvenv.cfg')))?.[1] ?? '3';
        return `${path}/bin/python is a virtual environment of Python ${version}.`;
    });
}

// EXTERNAL MODULE: ./build/sandbox/toolchains.js
var sandbox_toolchains = __webpack_require__(42082);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/sandbox/copy.js
var copy = __webpack_require__(10703);
;// CONCATENATED MODULE: ./build/sandbox/unconfined.js







/** How long to wait for the last output, when a process that left its group may hold the pipe for ever. */
const DRAIN_MS = 500;
/** Runs in a private copy with a clean environment, and nothing more. It bounds time and output only. */
function runUnconfined(job, { toolchains, limits }) {
    return (0,copy/* withCopy */.k)(job, toolchains, async (copy) => {
        const recorder = new sandbox_recorder/* Recorder */.vk(job, limits);
        const cancel = () => recorder.end({ kind: 'cancelled' });
        const deadline = setTimeout(() => recorder.end({ kind: 'timeout' }), Math.min(job.timeoutMs, 2 ** 31 - 1));
        job.signal.addEventListener('abort', cancel);
        if (job.signal.aborted)
            cancel();
        try {
            for (const phase of (0,sandbox_job/* phasesOf */.I$)(job)) {
                if (!recorder.ended.aborted)
                    await runPhase(phase, copy, recorder);
            }
            return recorder.outcome({ kind: 'exited', code: 0 });
        }
        finally {
            clearTimeout(deadline);
            job.signal.removeEventListener('abort', cancel);
        }
    });
}
async function runPhase({ name, command }, { tree, env }, recorder) {
    recorder.begin(name);
    const isWindows = process.platform === 'win32';
    const shell = isWindows ? 'sh' : '/bin/sh';
    // One pipe for both streams keeps their order.
    const child = (0,external_node_child_process_.spawn)(shell, ['-c', `exec ${shell} -c "$0" 2>&1`, command], {
        cwd: tree,
        env,
        stdio: ['ignore', 'pipe', 'ignore'],
        detached: !isWindows,
    });
    const stop = () => endGroup(child);
    recorder.ended.addEventListener('abort', stop);
    child.stdout.on('data', (bytes) => recorder.add(bytes));
    const drained = (0,external_node_events_.once)(child.stdout, 'close');
    const [code, signal] = (await (0,external_node_events_.once)(child, 'exit'));
    recorder.ended.removeEventListener('abort', stop);
    stop();
    await Promise.race([drained, (0,external_node_timers_promises_.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
    child.stdout.destroy();
    if (code !== 0)
        recorder.end({ kind: 'exited', code: code ?? 128 + external_node_os_.constants.signals[signal] });
}
function endGroup({ pid, exitCode }) {
    if (pid === undefined)
        return;
    if (process.platform === 'win32') {
        if (exitCode === null)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', `${pid}`, '/t', '/f']);
        return;
    }
    try {
        process.kill(-pid, 'SIGKILL');
    }
    catch {
        // The group is empty already.
    }
}

// EXTERNAL MODULE: ./build/sandbox/work.js
var sandbox_work = __webpack_require__(52755);
;// CONCATENATED MODULE: ./build/sandbox/sandbox.js






















/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
async function openSandbox(options) {
    let state;
    try {
        state = (0,sandbox_state/* makeState */.If)((0,sandbox_state/* placeForLayers */.jv)(options.env));
        const { checkout, env } = options;
        const { untracked, toolchains } = await inspectJob(options);
        const shared = { state, toolchains, limits: { ...(0,sandbox_job/* defaultLimits */.MK)(), ...options.limits } };
        const chosen = await chooseLevel(shared, options);
        if (chosen.ok)
            return { ok: true, value: sandboxIn({ chosen: chosen.value, shared, checkout, untracked, env }, options) };
        await (0,sandbox_state/* removeFolder */.v$)(state);
        return chosen;
    }
    catch (error) {
        if (state)
            await (0,sandbox_state/* removeFolder */.v$)(state);
        const remedy = 'Check that the checkout can be read and the temporary folder written.';
        return { ok: false, error: `The sandbox could not be prepared: ${(0,errors/* messageOf */.b)(error)}. ${remedy}` };
    }
}
async function inspectJob(options) {
    const { checkout, env } = options;
    const { root } = checkout;
    const hide = options.hide
        .map((path) => (0,sandbox_paths/* realPath */.Ye)((0,external_node_path_.resolve)(root, path)) ?? (0,external_node_path_.resolve)(root, path))
        .filter((path) => !(0,sandbox_paths/* isWithin */.UO)(root, path));
    const untracked = await findUntracked(checkout, hide);
    const virtualEnvs = untracked.dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source);
    const toolchains = (0,sandbox_toolchains/* findToolchains */.O)({ env, root, hide, virtualEnvs });
    const caches = await Promise.all(toolchains.caches.map((cache) => (0,sandbox_caches/* withoutOwnModules */.cc)(cache, checkout)));
    return { untracked, toolchains: { ...toolchains, caches } };
}
async function chooseLevel(shared, { wanted, untrusted, sudo }) {
    if (wanted === 'unconfined') {
        if (!untrusted)
            return { ok: true, value: { level: 'unconfined', name: 'unconfined', runner: runUnconfined } };
        return { ok: false, error: "A fork's code never runs unconfined. Set `sandbox` to `auto` or `isolated`." };
    }
    const { chosen, faults } = await (0,levels/* bestLevel */.hT)(shared, { sudo, restricted: wanted === 'auto' && !untrusted });
    if (chosen)
        return { ok: true, value: chosen };
    const cause = untrusted ? "A fork's code runs only at the level `isolated`." : 'No sandbox works on this machine.';
    const lastResort = untrusted ? [] : ['For your own code, `sandbox: unconfined` runs reproducers with no confinement.'];
    return { ok: false, error: [cause, ...faults, (0,levels/* remedyFor */.wJ)(faults), ...lastResort].join(' ') };
}
function sandboxIn(opened, options) {
    const { chosen, shared, checkout, untracked, env } = opened;
    const closing = new AbortController();
    const setup = { ...opened, signal: closing.signal };
    const memory = chosen.level === 'isolated' ? (0,sandbox_state/* makeStateInMemory */.cH)(env) : undefined;
    const work = new sandbox_work/* Work */.Q();
    let servers;
    const install = openInstaller(setup, options);
    const snapshotOf = openSnapshots(checkout, { memory, disk: shared.state }, env);
    const layers = openLayers(setup, {
        snapshotOf: (revision) => work.track(snapshotOf(revision)),
        // Few projects need it, so the rest go on without one if it cannot be made.
        repositoryOf: (revision) => work.track(makeRepository(revision, setup).then((made) => [made], () => [])),
        install: (revision) => work.track(install(revision)),
        servers: () => (servers ??= work.track(openServers(options.services ?? [], options.target?.base, setup))),
        build: options.build && (0,build/* namingFailedFolder */.o)(options.build),
        env: options.variables,
    });
    const readyAt = (revision) => work.setUp(layers.readyFor({ revision }));
    const queue = (0,p_limit/* default */.A)(sandbox_job/* RUNS_AT_ONCE */.fO);
    async function run(request) {
        const { revision, edits = [], overwrites = [] } = request;
        const signal = (0,signals/* anySignal */.J)([request.signal, closing.signal]);
        const unbuilt = await (0,sandbox_work/* unlessAborted */.W)(signal, () => work.setUp(layers.unbuilt(revision)));
        if (!unbuilt)
            return (0,sandbox_recorder/* cancelled */.KW)();
        const admitted = (0,sandbox_view/* admit */.w4)({ ...request, overwrites: [...edits, ...overwrites] }, unbuilt.job.view, untracked.symlinks);
        if (!admitted.ok)
            return (0,sandbox_recorder/* unfinished */.M1)('refused', admitted.error);
        const { files, overwrites: written } = admitted.value;
        const wanted = { ...request, edits: written.slice(0, edits.length) };
        const ready = await (0,sandbox_work/* unlessAborted */.W)(signal, () => work.setUp(layers.readyFor(wanted)));
        if (!ready || ready.failure)
            return ready?.failure ?? (0,sandbox_recorder/* cancelled */.KW)();
        const job = {
            ...request,
            ...ready.job,
            files,
            overwrites: [...(ready.job.overwrites ?? []), ...written.slice(edits.length)],
            timeoutMs: request.timeoutMs + 1000 * (ready.extraSeconds ?? 0),
            signal,
        };
        const start = () => queue(() => (signal.aborted ? (0,sandbox_recorder/* cancelled */.KW)() : chosen.runner(job, ready.shared)));
        return ready.turns ? ready.turns(start) : start();
    }
    return {
        level: chosen.level,
        prepare: (revision) => readyAt(revision).then(({ steps, installed }) => ({ steps, fetchedFrom: installed.fetchedFrom }), (error) => ({
            steps: [{ name: 'files', seconds: 0, output: '', fault: noCopy(error) }],
            fetchedFrom: [],
        })),
        setupTime: () => work.setupTime(),
        survey: (target) => work.track(survey(target, readyAt(target.head), { ...setup, build: options.build })),
        run: (request) => work.track(run(request).catch((error) => (0,sandbox_recorder/* unfinished */.M1)('setup', noCopy(error)))),
        async close() {
            closing.abort();
            await work.settled();
            await (0,sandbox_state/* removeFolder */.v$)(shared.state);
            if (memory)
                await (0,sandbox_state/* removeFolder */.v$)(memory);
        },
    };
}
function noCopy(error) {
    return `The copy could not be made: ${(0,errors/* messageOf */.b)(error)}`;
}


/***/ }),

/***/ 54966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ UNDESCRIBED),
/* harmony export */   l: () => (/* binding */ describedIn)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _review_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82948);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81565);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21142);




const DESCRIBES_SERVICES = /^([^/]+\/){0,2}(docker-)?compose[\w.-]*\.ya?ml$|^\.github\/workflows\/[^/]+\.ya?ml$|^\.gitlab-ci\.yml$|^\.circleci\/config\.yml$/;
/** These start no server, but say which users and databases the project expects of one. */
const DESCRIBES_DATA = /^([^/]+\/){0,2}(\.env(\.[\w.]+)?|[\w-]+\.env|[^/]*initdb[^/]*\/[^/]+\.(sql|sh))$/;
/** `image: NAME`, and GitLab's `- NAME` or `- name: NAME` in a list of services. */
const IMAGE = /^[ \t-]*image: *["']?(?:\$\{\w+:?-)?((?:[\w.-]+:\d+\/)?[\w./-]+)/gm;
const SERVICE_LIST = /^ *services: *(\[.*\]|(?:\r?\n *- .*(?:\r?\n +\w+:.*)*)+)/gm;
/** A GitHub action that starts a server, such as `OWNER/setup-postgres` or `OWNER/mongodb-github-action`. */
const ACTION = /^[ \t-]*uses: *["']?[\w.-]+\/([\w.-]+)@/gm;
const MOST_FILES = 40;
const UNDESCRIBED = { services: [], hosts: [], users: [], databases: [] };
async function describedIn(tracked) {
    const textsOf = async (pattern) => Object.values(await (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .readAll */ .yw)((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .filesUnder */ .mz)('.', pattern, tracked).slice(0, MOST_FILES), tracked));
    const texts = await textsOf(DESCRIBES_SERVICES);
    const text = texts.join('\n');
    const data = [text, ...(await textsOf(DESCRIBES_DATA))].join('\n');
    const all = (source, ...patterns) => [
        ...new Set(patterns.flatMap((pattern) => [...source.matchAll(pattern)].map(([, found = '']) => found))),
    ];
    const images = [
        ...all(text, IMAGE),
        ...all(all(text, SERVICE_LIST).join('\n'), /(?:- +(?:name: *)?|[[,] *)["']?([\w./-]+)/g),
        ...all(text, ACTION).map((name) => name.replace(/-?\b(setup|start|github|actions?|in)\b-?/g, '')),
    ];
    const kinds = images.map(kindOf);
    return {
        services: _review_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SERVICES */ .B.filter((name) => kinds.includes(name)),
        hosts: [...new Set(texts.flatMap(hostsInFile))].filter((host) => /^\w[\w.-]{0,62}$/.test(host)),
        users: all(data, /\b(?:POSTGRES|DB|DATABASE)_USER(?:NAME)? *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w.-]*)/g, /\bpostgres[\w+]*:\/\/(\w[\w.-]*)(?::[^\s@/]*)?@/g, /\bCREATE (?:USER|ROLE) "?(\w[\w.-]*)/gi),
        databases: all(data, /\b(?:POSTGRES_DB|(?:MYSQL|MARIADB|DB)_DATABASE|(?:DB|DATABASE)_NAME) *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w.-]*)/g, /\b(?:postgres|mysql|mariadb)[\w+]*:\/\/[^\s/]+\/(\w[\w.-]*)/g, /\bCREATE DATABASE (?:IF NOT EXISTS )?["`]?(\w[\w.-]*)/gi),
    };
}
function kindOf(image) {
    const name = image.split('/').at(-1)?.split(/[:@]/)[0] ?? '';
    return _review_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SERVICES */ .B.find((kind) => _kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .G[kind].image.test(name));
}
function hostsInFile(text) {
    try {
        return hostsIn((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { logLevel: 'error', merge: true }));
    }
    catch {
        return [];
    }
}
/** Compose and GitHub keep `services` in a map, by host name. GitLab keeps a list, and names a host after its image. */
function hostsIn(node, depth = 3) {
    if (depth === 0 || typeof node !== 'object' || node === null)
        return [];
    const { services, ...rest } = node;
    const own = Object.entries(services ?? {}).flatMap(([key, service]) => {
        const { name, image = name ?? service, alias, hostname, container_name: container } = Object(service);
        if (typeof image !== 'string' || !kindOf(image))
            return [];
        const usual = Array.isArray(services) ? image.split(':')[0]?.replaceAll('/', '-') : key;
        return [usual, alias, hostname, container].filter((host) => typeof host === 'string');
    });
    return [...own, ...Object.values(rest).flatMap((child) => hostsIn(child, depth - 1))];
}


/***/ }),

/***/ 21142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KINDS)
/* harmony export */ });
const POSTGRES_URL = 'postgresql://postgres:postgres@127.0.0.1:5432/test';
const MYSQL_URL = 'mysql://root@127.0.0.1:3306/test';
const MONGODB_URL = 'mongodb://127.0.0.1:27017/test';
/** Of several that set `DATABASE_URL`, the first has it. */
const KINDS = {
    postgres: {
        title: 'PostgreSQL',
        programs: ['initdb'],
        image: /^(postgres(ql)?|postgis|pgvector|timescaledb.*)$/,
        port: 5432,
        clue: /\.s\.PGSQL/,
        install: 'apt-get install postgresql',
        variables: {
            DATABASE_URL: POSTGRES_URL,
            PGHOST: '127.0.0.1',
            PGPORT: '5432',
            PGUSER: 'postgres',
            PGPASSWORD: 'postgres',
            PGDATABASE: 'test',
        },
    },
    mysql: {
        title: 'MySQL',
        programs: ['mariadbd', 'mysqld'],
        image: /^(mysql(-server)?|mariadb)$/,
        port: 3306,
        clue: /connect to (local )?(MySQL )?server/,
        install: 'apt-get install mariadb-server',
        variables: {
            DATABASE_URL: MYSQL_URL,
            MYSQL_URL,
            MYSQL_HOST: '127.0.0.1',
            MYSQL_TCP_PORT: '3306',
            MYSQL_USER: 'root',
            MYSQL_DATABASE: 'test',
        },
    },
    redis: {
        title: 'Redis',
        programs: ['redis-server', 'valkey-server'],
        image: /^(redis(-stack.*)?|valkey)$/,
        port: 6379,
        clue: /connect to Redis/,
        install: 'apt-get install redis-server',
        variables: { REDIS_URL: 'redis://127.0.0.1:6379', REDIS_HOST: '127.0.0.1', REDIS_PORT: '6379' },
    },
    mongodb: {
        title: 'MongoDB',
        programs: ['mongod'],
        image: /^mongo(db.*)?$/,
        port: 27017,
        clue: /ServerSelection/,
        install: 'micromamba install mongodb',
        variables: { DATABASE_URL: MONGODB_URL, MONGODB_URL, MONGODB_URI: MONGODB_URL, MONGO_URL: MONGODB_URL },
    },
};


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
