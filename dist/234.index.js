export const id = 234;
export const ids = [234];
export const modules = {

/***/ 30234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSandbox: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/adapters/sandbox/paths.js
var sandbox_paths = __webpack_require__(65897);
// EXTERNAL MODULE: ./build/adapters/sandbox/view.js
var sandbox_view = __webpack_require__(93600);
;// CONCATENATED MODULE: ./build/adapters/sandbox/admission.js



const LONGEST_NAME = 255;
const LONGEST_PATH = 1024;
/** Linux takes no longer argument. */
const LONGEST_COMMAND = 128_000;
/**
 * The request's files with their paths made plain, or why it is refused. `symlinks` are the checkout's untracked ones:
 * the copy lacks them, but someone who replays the reproducer would write through them.
 */
function admit(request, view, symlinks) {
    const plain = (file) => ({ ...file, path: external_node_path_.posix.normalize(file.path) });
    const files = request.files.map(plain);
    const overwrites = (request.overwrites ?? []).map(plain);
    const paths = [...files, ...overwrites].map(({ path }) => path);
    for (const [index, { path: given }] of [...request.files, ...(request.overwrites ?? [])].entries()) {
        const path = external_node_path_.posix.normalize(given);
        const mustBeNew = index < files.length;
        const fault = faultInName(given) ?? faultInPlace(path, view, symlinks, mustBeNew) ?? clash(path, paths);
        if (fault)
            return { ok: false, error: `The path ${JSON.stringify(given)} ${fault}.` };
    }
    if (request.command.includes('\0') || Buffer.byteLength(request.command) > LONGEST_COMMAND) {
        return { ok: false, error: 'The command is too long or holds a NUL character. Put it in a script file.' };
    }
    return { ok: true, value: { files, overwrites } };
}
function faultInName(path) {
    const names = path.split('/');
    if (/^(\/|[a-z]:)/i.test(path) || names.includes('..'))
        return "leaves the copy: give it from the repository's root, without `..`";
    if (/[\p{Cc}\\]/u.test(path))
        return 'holds a backslash or a control character';
    if (['', '.'].includes(names.at(-1) ?? ''))
        return 'names no file';
    if (names.some((name) => name.toLowerCase() === '.git'))
        return "is in git's own folder";
    if (path.length > LONGEST_PATH || names.some((name) => Buffer.byteLength(name) > LONGEST_NAME))
        return 'is too long';
    return undefined;
}
function faultInPlace(path, view, symlinks, mustBeNew) {
    for (const parent of (0,sandbox_paths/* parentsOf */.fY)(path).reverse()) {
        const entry = (0,sandbox_view/* entryIn */.Gi)(view, parent);
        if (entry?.isSymbolicLink() || symlinks.includes(parent))
            return `passes through the symlink ${parent}`;
        if (entry && !entry.isDirectory())
            return `passes through the file ${parent}`;
    }
    const entry = (0,sandbox_view/* entryIn */.Gi)(view, path);
    if (entry?.isSymbolicLink() || symlinks.includes(path))
        return 'is a symlink';
    if (entry && mustBeNew)
        return 'already exists: a reproducer may only add new files';
    return entry?.isDirectory() ? 'is a folder' : undefined;
}
function clash(path, paths) {
    if (paths.indexOf(path) !== paths.lastIndexOf(path))
        return 'is given twice';
    const file = (0,sandbox_paths/* parentsOf */.fY)(path).find((parent) => paths.includes(parent));
    return file && `passes through the file ${file}`;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/adapters/sandbox/system.js
var system = __webpack_require__(37424);
;// CONCATENATED MODULE: ./build/adapters/sandbox/dependencies.js





/** `_version.py` is written when a Python project is installed, and importing the project fails without it. */
const PACKAGES = /(^|\/)(node_modules|bower_components|vendor\/bundle|__pypackages__|[^/]+\.egg-info|_version\.py|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/(cache|unplugged|install-state\.gz))$/;
const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', 'Cargo.toml', 'go.mod'];
/** How far into an untracked folder, such as a package that is not yet committed, dependencies are looked for. */
const SEARCH_DEPTH = 2;
async function findUntracked(checkout, hide) {
    const { root } = checkout;
    const listing = await checkout.git(['ls-files', '--others', '--directory', '-z']);
    const paths = listing
        .toString()
        .split('\0')
        .filter(Boolean)
        .map((path) => path.replace(/\/$/, ''));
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

// EXTERNAL MODULE: ./build/adapters/sandbox/ladder.js + 5 modules
var ladder = __webpack_require__(77624);
// EXTERNAL MODULE: ./build/adapters/sandbox/limits.js
var limits = __webpack_require__(86737);
;// CONCATENATED MODULE: ./build/adapters/sandbox/maven.js



/** `mvn install` leaves the checkout's own modules in the cache, from where base would load head's classes. */
async function withoutOwnModules(cache, checkout) {
    if (cache.usualPlace !== '.m2/repository')
        return cache;
    const poms = (await checkout.git(['ls-files', '-z', '--', 'pom.xml', '*/pom.xml']))
        .toString()
        .split('\0')
        .filter(Boolean);
    const modules = poms.flatMap((pom) => folderOf((0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(checkout.root, pom))) ?? []);
    return {
        ...cache,
        removed: modules.filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cache.source, folder, 'maven-metadata-local.xml'))),
    };
}
function folderOf(pom) {
    const own = pom.replace(/<!--[\s\S]*?-->|<(parent|dependencyManagement|dependencies|build|profiles|reporting)>[\s\S]*?<\/\1>/g, '');
    const field = (name, text) => new RegExp(`<${name}>\\s*(\\w[\\w.-]*)\\s*<`).exec(text)?.[1];
    const group = field('groupId', own) ?? field('groupId', /<parent>[\s\S]*?<\/parent>/.exec(pom)?.[0] ?? '');
    const artifact = field('artifactId', own);
    return group && artifact && (0,external_node_path_.join)(...group.split('.'), artifact);
}

// EXTERNAL MODULE: ./build/adapters/sandbox/recorder.js + 1 modules
var sandbox_recorder = __webpack_require__(65556);
// EXTERNAL MODULE: ./build/adapters/git/environment.js
var environment = __webpack_require__(76379);
// EXTERNAL MODULE: ./build/adapters/git/process.js
var git_process = __webpack_require__(72615);
;// CONCATENATED MODULE: ./build/adapters/sandbox/snapshots.js






/** Each run repeats a snapshot's removals, so past this many a whole layer is cheaper. */
const MOST_REMOVALS = 500;
const SUBMODULE_MODE = '160000';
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
    const snapshots = new Map();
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
    return (revision) => {
        const snapshot = snapshots.get(revision) ?? write(revision);
        snapshots.set(revision, snapshot);
        return snapshot;
    };
}
async function differences(checkout, from, to) {
    const raw = await checkout.git([
        'diff-tree',
        '-r',
        '-t',
        '-z',
        '--no-renames',
        '--ignore-submodules=none',
        '--end-of-options',
        from,
        to,
    ]);
    const records = raw.toString().matchAll(/:(\d+ \d+) \w+ \w+ (\w)\0([^\0]+)\0/g);
    return [...records].map(([, modes = '', status = '', path = '']) => ({ modes, status, path }));
}
function deltaOf(changes) {
    const needsWholeLayer = ({ modes, path }) => modes.includes(SUBMODULE_MODE) || (0,external_node_path_.basename)(path) === '.gitattributes' || path.includes('\ufffd');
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
        await writeTree(submoduleAt(root, env), { revision: commit, into: (0,external_node_path_.join)(into, path), indexFile }, env).catch(() => { });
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

// EXTERNAL MODULE: ./build/adapters/sandbox/state.js
var sandbox_state = __webpack_require__(79260);
// EXTERNAL MODULE: ./build/adapters/sandbox/python.js
var python = __webpack_require__(58667);
;// CONCATENATED MODULE: ./build/adapters/sandbox/ecosystems.js




const ECOSYSTEMS = [
    {
        name: 'Node',
        sources: /\.[cm]?[jt]sx?$/,
        manifest: /^package\.json$/,
        versions: ['node --version'],
        missingStep: nodeStep,
        runners: nodeRunners,
    },
    {
        name: 'Python',
        sources: /\.py$/,
        manifest: /^(pyproject\.toml|requirements\.txt)$/,
        versions: ['python3 --version'],
        missingStep: pythonStep,
        runners: (project) => [
            'python3 -m unittest',
            ...(pythonPackages(project).has('pytest') ? ['python3 -m pytest'] : []),
        ],
    },
    {
        name: 'Go',
        sources: /\.go$/,
        manifest: /^go\.mod$/,
        versions: ['go version'],
        missingStep: goStep,
        runners: () => ['go test'],
    },
    {
        name: 'Rust',
        sources: /\.rs$/,
        manifest: /^Cargo\.toml$/,
        versions: ['cargo --version'],
        missingStep: cargoStep,
        runners: () => ['cargo test'],
    },
    { name: 'Java', sources: /\.(java|kt|scala)$/, versions: ['java -version'] },
    {
        name: 'Maven',
        sources: /(^|\/)pom\.xml$/,
        manifest: /^pom\.xml$/,
        versions: ['mvn --batch-mode --version'],
        advice: 'In a project of several modules, run from the top with `-pl MODULE -am`.',
        // Maven fetches its test provider only once a test runs, so `dependency:go-offline` is not enough.
        missingStep: async (_, project) => inCache(project, '.m2/repository', 'org/apache/maven/surefire')
            ? undefined
            : 'mvn --batch-mode test -Dmaven.test.failure.ignore',
        runners: () => ['mvn -q test -Dtest=NAME'],
    },
    { name: 'Ruby', sources: /\.rb$/, versions: ['ruby --version'] },
    { name: 'PHP', sources: /\.php$/, versions: ['php --version'] },
    { name: '.NET', sources: /\.[cf]sproj$/, versions: ['dotnet --version'] },
    {
        name: 'C and C++',
        sources: /\.(c|cc|cpp|cxx)$/,
        versions: ['cc --version', 'c++ --version', 'make --version', 'cmake --version'],
    },
];
const NODE_STEPS = {
    'pnpm-lock.yaml': 'pnpm install --frozen-lockfile --ignore-scripts',
    '.yarnrc.yml': 'yarn install --immutable --mode=skip-build',
    'yarn.lock': 'yarn install --frozen-lockfile --ignore-scripts',
    'bun.lock': 'bun install --frozen-lockfile --ignore-scripts',
    'package-lock.json': 'npm ci --ignore-scripts',
};
function beside(path, name) {
    return external_node_path_.posix.join(external_node_path_.posix.dirname(path), name);
}
function inCache({ toolchains }, usualPlace, path) {
    return toolchains.caches.some((cache) => cache.usualPlace === usualPlace && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cache.source, path)));
}
function hasInstalled({ dependencies }, manifest, names) {
    const places = [...(0,sandbox_paths/* parentsOf */.fY)(manifest), '.'].flatMap((folder) => names.map((name) => external_node_path_.posix.join(folder, name)));
    return dependencies.some(({ path }) => places.includes(path));
}
async function nodeStep(path, project) {
    if (hasInstalled(project, path, ['node_modules', '.pnp.cjs']))
        return undefined;
    if (!/"(dependencies|devDependencies|workspaces)"\s*:\s*[{[]\s*"/.test(await project.read(path)))
        return undefined;
    return (Object.entries(NODE_STEPS).find(([lock]) => project.files.has(beside(path, lock)))?.[1] ??
        'npm install --ignore-scripts');
}
function nodeRunners({ dependencies }) {
    const programs = new Set(dependencies.flatMap(({ source }) => (0,sandbox_paths/* namesIn */.wX)((0,external_node_path_.join)(source, '.bin'))));
    return [
        'node --test',
        ...['vitest', 'jest', 'mocha', 'ava', 'tap', 'playwright', 'tsx', 'ts-node', 'tsc'].filter((name) => programs.has(name)),
    ];
}
/** Every Python installation that a run may use, the checkout's own virtual environments first. */
function pythonsOf({ dependencies, toolchains, root }) {
    const own = dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source);
    const active = toolchains.variables.VIRTUAL_ENV;
    return own.length > 0 || active ? [...own, ...(active ? [active] : [])] : (0,python/* pythonPrefixes */.P8)(toolchains, root);
}
function pythonPackages(project) {
    return new Set(pythonsOf(project).flatMap(python/* installedPackages */.At));
}
/** A requirement with a marker may not apply to this machine, so only plain ones count. */
async function pythonStep(path, project) {
    const text = await project.read(path);
    const isList = path.endsWith('.txt');
    const array = /^dependencies\s*=\s*\[((?:"[^"]*"|'[^']*'|#.*|[\s,])*)\]/m.exec(text)?.[1]?.replace(/#.*/g, '') ?? '';
    const requirements = isList
        ? text.split('\n')
        : [...array.matchAll(/"([^"]*)"|'([^']*)'/g)].map((match) => match[1] ?? match[2] ?? '');
    const names = requirements.filter((line) => !/[;/]/.test(line)).flatMap((line) => /^\w[\w.-]*/.exec(line) ?? []);
    const installed = pythonPackages(project);
    if (names.every((name) => installed.has((0,python/* packageKey */.MO)(name))))
        return undefined;
    if (project.files.has(beside(path, 'uv.lock')))
        return 'uv sync';
    return isList ? 'pip install -r requirements.txt' : 'pip install -e .';
}
async function goStep(path, project) {
    if (project.files.has(beside(path, 'vendor/modules.txt')) || hasInstalled(project, path, ['vendor']))
        return undefined;
    const text = await project.read(path);
    const direct = [...text.matchAll(/^(?:require)?[ \t]+(\S+) (v\S+)\s*$/gm)].filter(([, name]) => !text.includes(`${name} =>`));
    // The module cache spells a capital as `!` and the small letter.
    const folders = direct.map(([, name, version]) => `${name}@${version}`.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`));
    return folders.every((folder) => inCache(project, 'go/pkg/mod', folder)) ? undefined : 'go mod download';
}
/** A build fetches only this platform's crates, so one crate that is there counts for all. */
async function cargoStep(path, project) {
    if (hasInstalled(project, path, ['vendor']) || project.files.has(beside(path, '.cargo/config.toml')))
        return undefined;
    const registry = project.toolchains.caches.find(({ usualPlace }) => usualPlace === '.cargo/registry');
    const fetched = new Set(registry ? (0,sandbox_paths/* pathsIn */.Mr)((0,external_node_path_.join)(registry.source, 'cache')).flatMap(sandbox_paths/* namesIn */.wX) : []);
    if (!project.files.has(beside(path, 'Cargo.lock'))) {
        return fetched.size === 0 && /dependencies\]\s*\n\w/.test(await project.read(path)) ? 'cargo fetch' : undefined;
    }
    const crates = [
        ...(await project.read(beside(path, 'Cargo.lock'))).matchAll(/name = "(.+)"\s+version = "(.+)"\s+source = "(?!git)/g),
    ];
    return crates.length === 0 || crates.some(([, name, version]) => fetched.has(`${name}-${version}.crate`))
        ? undefined
        : 'cargo fetch';
}

;// CONCATENATED MODULE: ./build/adapters/sandbox/caveats.js





const LOCK_FILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|requirements[\w.-]*\.txt|(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer)\.lock|gradle\.lockfile)$/;
/** Output that other code imports. Maven, Gradle and cargo make theirs again by themselves. */
const BUILD_OUTPUT = /(^|\/)(dist|build|lib|out|esm|cjs|_*generated_*|gen|.*(\.so|\.node|\.pb\.go|_pb2\.py))$/;
const MOST_NAMED = 3;
function listed(paths) {
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
    return paths.slice(0, MOST_NAMED).join(', ') + more;
}
async function lockCaveats(checkout, { base, head }, project) {
    const changed = await checkout.git([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--diff-filter=M',
        '--end-of-options',
        base,
        head,
    ]);
    const locks = changed
        .toString()
        .split('\0')
        .filter((path) => LOCK_FILE.test(path));
    const stale = [];
    for (const path of [...project.files]
        .filter((file) => LOCK_FILE.test(file) && (0,sandbox_paths/* parentsOf */.fY)(file).length <= 1)
        .slice(0, 5)) {
        const [atHead, inCheckout] = [await project.read(path), (0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(project.root, path))];
        if (atHead.replaceAll('\r', '') !== inCheckout.replaceAll('\r', ''))
            stale.push(path);
    }
    if (stale.length > 0) {
        return [
            `The checkout's ${listed(stale)} is not the head's, so reproducers may run with other dependencies than the change names. Check out the head and install them.`,
        ];
    }
    return locks.length > 0
        ? [
            `The change edits ${listed(locks)}, so base runs with the head's dependencies, and a bug that comes from one of them shows on both sides.`,
        ]
        : [];
}
function outputCaveats(untracked, project) {
    const isGradle = (path) => ['build.gradle', 'build.gradle.kts'].some((name) => project.files.has(external_node_path_.posix.join(path, '..', name)));
    const outputs = untracked.filter((path) => BUILD_OUTPUT.test(path) && !isGradle(path));
    if (outputs.length === 0)
        return [];
    return [
        `Build output (${listed(outputs)}) belongs to one revision, so reproducers do not see it. If the code needs it, set the option \`build\` to the command that makes it.`,
    ];
}
function installCaveats(project) {
    const frozen = [...new Set(pythonsOf(project).flatMap((prefix) => (0,python/* frozenPackages */.Yq)(prefix, project.root)))];
    if (frozen.length === 0)
        return [];
    return [
        `The Python package ${listed(frozen)} is installed as a copy of the checkout, so importing it gives the same code on both sides. Install it with \`pip install -e\`.`,
    ];
}
function submoduleCaveats(submodules, { root }) {
    const absent = submodules.filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')));
    if (absent.length === 0)
        return [];
    return [
        `The submodule ${listed(absent)} is not checked out, so reproducers find it empty. Add \`git submodule update --init --recursive\` before the review.`,
    ];
}

;// CONCATENATED MODULE: ./build/adapters/sandbox/survey.js







/** Version managers read these to choose a toolchain. */
const VERSION_FILES = [
    '.python-version',
    '.tool-versions',
    '.node-version',
    '.ruby-version',
    'rust-toolchain',
    'rust-toolchain.toml',
];
/** Deeper manifests are a workspace's members, examples or fixtures. */
const MANIFEST_DEPTH = 1;
const MOST_MANIFESTS = 5;
const VERSIONS_TIMEOUT_MS = 20_000;
const NETWORK = {
    isolated: 'There is no network, so nothing can be installed. Loopback works: a reproducer may start a server on 127.0.0.1.',
    restricted: 'There is no network, so nothing can be installed. No socket can be opened, not even on loopback: call handlers directly. Write temporary files under $TMPDIR, as /tmp is closed.',
    unconfined: 'Install nothing and use no network. Loopback works: a reproducer may start a server on a free port of 127.0.0.1.',
};
/** A survey that fails is a caveat, since proofs can go on without it. */
function survey(target, surroundings) {
    return takeStock(target, surroundings).catch((error) => ({
        inventory: `- ${NETWORK[surroundings.rung.level]}`,
        caveats: [`The job's toolchains and dependencies could not be surveyed: ${(0,errors/* messageOf */.b)(error)}`],
    }));
}
/** It writes no revision out: it reads git's objects, and asks for versions in one run on an empty tree. */
async function takeStock(target, surroundings) {
    const { rung, site, checkout, untracked, build } = surroundings;
    const { project, submodules } = await readProject(target.head, surroundings);
    const files = [...project.files];
    const present = ECOSYSTEMS.filter(({ sources }) => files.some((path) => sources.test(path)));
    const [versions, locks] = await Promise.all([
        askVersions(present, project, surroundings),
        lockCaveats(checkout, target, project),
    ]);
    const parts = await Promise.all(present.map((ecosystem) => surveyOne(ecosystem, versions, project)));
    const hidden = build ? [] : outputCaveats(untracked.others, project);
    const frozen = installCaveats(project);
    const lines = [
        ...parts.map(({ inventory }) => inventory),
        ...virtualEnvLines(project),
        NETWORK[rung.level],
        'The copy holds the tracked files and installed dependencies. It has no .git and no earlier build output.',
        ...(hidden.length + frozen.length > 0
            ? [
                "Import the project's source files, or build them in the command: an installed or built copy does not follow the revision.",
            ]
            : []),
        ...(rung.level === 'unconfined' ? [] : [`A run may use ${(0,limits/* describeLimit */.XW)('memory', site.limits)}.`]),
    ];
    const caveats = [
        ...parts.flatMap((part) => part.caveats),
        ...locks,
        ...hidden,
        ...frozen,
        ...submoduleCaveats(submodules, project),
    ];
    return { inventory: lines.map((line) => `- ${line}`).join('\n'), caveats };
}
async function readProject(head, { checkout, site, untracked }) {
    const entries = (await checkout.git(['ls-tree', '-r', '-z', '--end-of-options', head]))
        .toString()
        .split('\0')
        .filter(Boolean);
    const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
    const project = {
        root: checkout.root,
        files: new Set(entries.filter((entry) => entry.startsWith('100')).map(pathOf)),
        read: async (path) => (await checkout.git(['cat-file', 'blob', `${head}:${path}`])).toString(),
        dependencies: untracked.dependencies,
        toolchains: site.toolchains,
    };
    return { project, submodules: entries.filter((entry) => entry.startsWith('160000')).map(pathOf) };
}
/** Each command's version line. They run inside the sandbox, so a toolchain that does not work there counts as absent. */
async function askVersions(present, project, { rung, site, signal }) {
    const commands = present.flatMap(({ versions }) => versions);
    const pins = VERSION_FILES.filter((path) => project.files.has(path));
    const files = await Promise.all(pins.map(async (path) => ({ path, content: await project.read(path) })));
    const layers = [await (0,promises_.mkdtemp)((0,external_node_path_.join)(site.state, 'empty-'))];
    const ask = (command) => `(said=$(${command} 2>&1) && echo "${command}: $(echo "$said" | grep -v '^Picked up' | head -n 1)") &`;
    const command = [...commands.map(ask), 'wait'].join('\n');
    const view = { root: project.root, layers, removed: [], dependencies: [] };
    const bare = { ...site, toolchains: { ...site.toolchains, caches: [] } };
    const { output, ending } = await rung.runner({ view, files, command, timeoutMs: VERSIONS_TIMEOUT_MS, signal }, bare);
    const answers = new Map([...output.matchAll(/^(.+?): (.{1,120})/gm)].map(([, asked = '', said = '']) => [asked, said]));
    return ending === 'exited'
        ? answers
        : new Map(commands.map((asked) => [asked, answers.get(asked) ?? 'version unknown']));
}
async function surveyOne(ecosystem, versions, project) {
    const { name, versions: commands, manifest, advice } = ecosystem;
    const manifests = manifestsOf(manifest, project);
    const hasOwnPython = name === 'Python' && project.dependencies.some(({ kind }) => kind === 'virtual-env');
    if (!versions.has(commands[0]) && !hasOwnPython) {
        const caveat = `${name} is not on the job's PATH, or does not start in the sandbox, so no reproducer can use it. Add a step that sets it up before the review.`;
        return { inventory: `${name}: not available.`, caveats: manifests.length > 0 ? [caveat] : [] };
    }
    const steps = await Promise.all(manifests.map(async (path) => ({ path, step: await ecosystem.missingStep?.(path, project) })));
    const missing = steps.filter(({ step }) => step);
    const runners = ecosystem.runners?.(project);
    const facts = [
        `${name}: ${commands.flatMap((command) => versions.get(command) ?? []).join('; ') || 'in a virtual environment'}.`,
        runners && `Test runners: ${runners.join(', ')}.`,
        missing.length > 0 && `The dependencies of ${missing.map(({ path }) => path).join(', ')} are NOT installed.`,
        missing.length === 0 && manifests.length > 0 && 'Dependencies are installed, or none are needed.',
        advice,
    ];
    const caveats = missing.map(({ path, step }) => `The dependencies of ${path} are not installed, so a reproducer cannot load them. Add a step that runs \`${step}\` beside it before the review.`);
    return { inventory: facts.filter(Boolean).join(' '), caveats };
}
function manifestsOf(manifest, { files }) {
    const found = [...files].filter((path) => manifest?.test(external_node_path_.posix.basename(path)) && (0,sandbox_paths/* parentsOf */.fY)(path).length <= MANIFEST_DEPTH);
    const atTop = found.filter((path) => !path.includes('/'));
    return (atTop.length > 0 ? atTop : found.filter((path) => !/^(docs?|examples?|tests?)\//.test(path))).slice(0, MOST_MANIFESTS);
}
function virtualEnvLines({ dependencies }) {
    return dependencies
        .filter(({ kind }) => kind === 'virtual-env')
        .map(({ path, source }) => {
        const version = /^version(?:_info)? *= *([\d.]+\d)/m.exec((0,sandbox_paths/* textOf */.b6)((0,external_node_path_.join)(source, 'pyvenv.cfg')))?.[1] ?? '3';
        return `${path}/bin/python is a virtual environment of Python ${version}.`;
    });
}

// EXTERNAL MODULE: ./build/adapters/sandbox/toolchains.js + 1 modules
var sandbox_toolchains = __webpack_require__(43945);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/adapters/sandbox/copy.js + 2 modules
var copy = __webpack_require__(86939);
// EXTERNAL MODULE: ./build/adapters/sandbox/job.js
var sandbox_job = __webpack_require__(28910);
;// CONCATENATED MODULE: ./build/adapters/sandbox/unconfined.js







/** How long to wait for the last output, when a process that left its group may hold the pipe for ever. */
const DRAIN_MS = 500;
/** Runs in a private copy with a clean environment, and nothing more. It bounds time and output only. */
function runUnconfined(job, { toolchains, limits }) {
    return (0,copy/* withCopy */.k)(job, toolchains, async (copy) => {
        const recorder = new sandbox_recorder/* Recorder */.v(job, limits);
        const cancel = () => recorder.end({ kind: 'cancelled' });
        const deadline = setTimeout(() => recorder.end({ kind: 'timeout' }), Math.min(job.timeoutMs, 2 ** 31 - 1));
        job.signal.addEventListener('abort', cancel);
        if (job.signal.aborted)
            cancel();
        try {
            for (const phase of (0,sandbox_job/* phasesOf */.I)(job)) {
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

;// CONCATENATED MODULE: ./build/adapters/sandbox/sandbox.js
















/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
async function openSandbox(options) {
    let state;
    try {
        state = (0,sandbox_state/* makeState */.If)();
        const { checkout, build } = options;
        const { untracked, toolchains } = await lookAround(options);
        const site = { state, toolchains, limits: { ...(0,limits/* defaultLimits */.MK)(), ...options.limits } };
        const rung = await chooseRung(site, options);
        if (rung.ok)
            return { ok: true, value: sandboxIn({ rung: rung.value, site, checkout, untracked, build }, options.env) };
        await (0,sandbox_state/* removeFolder */.v$)(state);
        return rung;
    }
    catch (error) {
        if (state)
            await (0,sandbox_state/* removeFolder */.v$)(state);
        const remedy = 'Check that the checkout can be read and the temporary folder written.';
        return { ok: false, error: `The sandbox could not be prepared: ${(0,errors/* messageOf */.b)(error)}. ${remedy}` };
    }
}
async function lookAround(options) {
    const { checkout, env } = options;
    const { root } = checkout;
    const hide = options.hide
        .map((path) => (0,sandbox_paths/* realPath */.Ye)((0,external_node_path_.resolve)(root, path)) ?? (0,external_node_path_.resolve)(root, path))
        .filter((path) => !(0,sandbox_paths/* isWithin */.UO)(root, path));
    const untracked = await findUntracked(checkout, hide);
    const virtualEnvs = untracked.dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source);
    const toolchains = (0,sandbox_toolchains/* findToolchains */.O)({ env, root, hide, virtualEnvs });
    const caches = await Promise.all(toolchains.caches.map((cache) => withoutOwnModules(cache, checkout)));
    return { untracked, toolchains: { ...toolchains, caches } };
}
async function chooseRung(site, { wanted, untrusted, sudo }) {
    if (wanted === 'unconfined') {
        if (!untrusted)
            return { ok: true, value: { level: 'unconfined', name: 'unconfined', runner: runUnconfined } };
        return { ok: false, error: "A fork's code never runs unconfined. Set `sandbox` to `auto` or `isolated`." };
    }
    const { rung, faults } = await (0,ladder/* climb */.o)(site, { sudo, restricted: wanted === 'auto' && !untrusted });
    if (rung)
        return { ok: true, value: rung };
    const cause = untrusted ? "A fork's code runs only at the level `isolated`." : 'No sandbox works on this machine.';
    const lastResort = untrusted ? [] : ['For your own code, `sandbox: unconfined` runs reproducers with no confinement.'];
    return { ok: false, error: [cause, ...faults, (0,ladder/* remedyFor */.w)(faults), ...lastResort].join(' ') };
}
function sandboxIn(surroundings, env) {
    const { rung, site, checkout, untracked } = surroundings;
    const memory = rung.level === 'isolated' ? (0,sandbox_state/* makeStateInMemory */.cH)(env) : undefined;
    const snapshotOf = openSnapshots(checkout, { memory, disk: site.state }, env);
    const queue = (0,p_limit/* default */.A)(limits/* RUNS_AT_ONCE */.fO);
    const closing = new AbortController();
    const running = new Set();
    function track(work) {
        running.add(work);
        return work.finally(() => running.delete(work));
    }
    async function runNow(request) {
        const signal = AbortSignal.any([request.signal, closing.signal]);
        if (signal.aborted)
            return (0,sandbox_recorder/* notRun */.n)('cancelled', 'The run was cancelled.');
        const view = (0,sandbox_view/* viewOf */.du)(checkout.root, await snapshotOf(request.revision), untracked.dependencies);
        const admitted = admit(request, view, untracked.symlinks);
        if (!admitted.ok)
            return (0,sandbox_recorder/* notRun */.n)('refused', admitted.error);
        return rung.runner({ ...request, ...admitted.value, view, signal }, site);
    }
    /** Runs follow a survey, so the head is written out while the model writes the first reproducer. */
    async function surveyAndPrepare(target) {
        const result = await survey(target, { ...surroundings, signal: closing.signal });
        if (!closing.signal.aborted)
            void track(snapshotOf(target.head).catch(() => { }));
        return result;
    }
    return {
        level: rung.level,
        run: (request) => track(queue(runNow, request).catch((error) => (0,sandbox_recorder/* notRun */.n)('setup', `The copy could not be made: ${(0,errors/* messageOf */.b)(error)}`))),
        survey: (target) => track(surveyAndPrepare(target)),
        async close() {
            closing.abort();
            await Promise.allSettled(running);
            await (0,sandbox_state/* removeFolder */.v$)(site.state);
            if (memory)
                await (0,sandbox_state/* removeFolder */.v$)(memory);
        },
    };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
