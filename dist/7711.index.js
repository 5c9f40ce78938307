export const id = 7711;
export const ids = [7711];
export const modules = {

/***/ 7711:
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

// EXTERNAL MODULE: ./build/sandbox/job.js
var sandbox_job = __webpack_require__(5847);
// EXTERNAL MODULE: ./build/sandbox/levels.js + 4 modules
var levels = __webpack_require__(26725);
// EXTERNAL MODULE: ./build/sandbox/recorder.js
var sandbox_recorder = __webpack_require__(43876);
// EXTERNAL MODULE: ./build/git/environment.js
var environment = __webpack_require__(66070);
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
    return (0,objects/* cached */.PO)(write);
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

// EXTERNAL MODULE: ./build/sandbox/state.js
var sandbox_state = __webpack_require__(59093);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/sandbox/python.js
var python = __webpack_require__(76472);
;// CONCATENATED MODULE: ./build/sandbox/ecosystems.js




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
    if (hasInstalled(project, path, ['.pnp.cjs']))
        return undefined;
    const text = await project.read(path);
    const lists = text.match(/"(dependencies|devDependencies)"\s*:\s*\{[^}]*/g) ?? [];
    const names = lists.flatMap((list) => list.match(/(?<=[{,]\s*")[^"]+/g) ?? []);
    const folders = [...(0,sandbox_paths/* parentsOf */.fY)(path), '.'].map((folder) => (0,external_node_path_.join)(project.root, folder, 'node_modules'));
    const hasAll = names.every((name) => folders.some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
    if (hasAll && (hasInstalled(project, path, ['node_modules']) || !text.includes('"workspaces"')))
        return undefined;
    const known = Object.entries(NODE_STEPS).find(([lock]) => project.files.has(beside(path, lock)));
    return known?.[1] ?? 'npm install --ignore-scripts';
}
function nodeRunners({ dependencies }) {
    const programs = new Set(dependencies.flatMap(({ source }) => (0,sandbox_paths/* namesIn */.wX)((0,external_node_path_.join)(source, '.bin'))));
    const known = ['vitest', 'jest', 'mocha', 'ava', 'tap', 'playwright', 'tsx', 'ts-node', 'tsc'];
    return ['node --test', ...known.filter((name) => programs.has(name))];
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
    const lock = await project.read(beside(path, 'Cargo.lock'));
    const crates = [...lock.matchAll(/name = "(.+)"\s+version = "(.+)"\s+source = "(?!git)/g)];
    const hasOne = crates.some(([, name, version]) => fetched.has(`${name}-${version}.crate`));
    return crates.length === 0 || hasOne ? undefined : 'cargo fetch';
}

;// CONCATENATED MODULE: ./build/sandbox/caveats.js







const LOCK_FILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|requirements[\w.-]*\.txt|(yarn|bun|uv|poetry|pdm|Pipfile|Cargo|Gemfile|composer)\.lock|gradle\.lockfile)$/;
/** Output that other code imports. Maven, Gradle and cargo make theirs again by themselves. */
const BUILD_OUTPUT = /(^|\/)(dist|build|lib|out|esm|cjs|_*generated_*|gen|.*(\.so|\.node|\.pb\.go|_pb2\.py))$/;
async function lockCaveats(checkout, { base, head }, project) {
    const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', '--end-of-options', base, head];
    const locks = (await (0,git_process/* gitRecords */.Xq)(checkout.git, args)).filter((path) => LOCK_FILE.test(path));
    const nearRoot = [...project.files].filter((file) => LOCK_FILE.test(file) && (0,sandbox_paths/* parentsOf */.fY)(file).length <= 1);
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
    const frozen = [...new Set(pythonsOf(project).flatMap((prefix) => (0,python/* frozenPackages */.Yq)(prefix, project.root)))];
    if (frozen.length === 0)
        return [];
    return [
        `The Python package ${(0,words/* someOf */.yU)(frozen, 3)} is installed as a copy of the checkout, so importing it gives the same code on both sides. Install it with \`pip install -e\`.`,
    ];
}
function absentSubmodules(submodules, { root }) {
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
/** Deeper manifests are a workspace's members, examples or fixtures. */
const MANIFEST_DEPTH = 1;
const MOST_MANIFESTS = 5;
const VERSIONS_TIMEOUT_MS = 20_000;
/** What shells, loaders and package managers print of a program or a package that is not there. */
const NOT_FOUND = /: (command )?not found|Cannot find (module|package) ['"][^./]|Failed to (resolve import|load url) "?[^./]|No module named|ENOTCACHED|GOPROXY=off|no required module|no matching package|failed to download|offline mode/;
const NETWORK = {
    isolated: 'There is no network, so nothing can be installed. Loopback works: a reproducer may start a server on 127.0.0.1.',
    restricted: 'There is no network, so nothing can be installed. No socket can be opened, not even on loopback: call handlers directly. Write temporary files under $TMPDIR, as /tmp is closed.',
    unconfined: 'Install nothing and use no network. Loopback works: a reproducer may start a server on a free port of 127.0.0.1.',
};
/** A survey that fails is a caveat, since proofs can go on without it. */
function survey(target, surroundings) {
    return surveyProject(target, surroundings).catch((error) => ({
        inventory: `- ${NETWORK[surroundings.chosen.level]}`,
        caveats: [`The job's toolchains and dependencies could not be surveyed: ${(0,errors/* messageOf */.b)(error)}`],
        lacks: [],
        installed: true,
    }));
}
/** It writes no revision out: it reads git's objects, and asks for versions in one run on an empty tree. */
async function surveyProject(target, surroundings) {
    const { chosen, shared, checkout, untracked, build } = surroundings;
    const { project, submodules } = await readProject(target.head, surroundings);
    const files = [...project.files];
    const present = ECOSYSTEMS.filter(({ sources }) => files.some((path) => sources.test(path)));
    const [versions, locks] = await Promise.all([
        askVersions(present, project, surroundings),
        lockCaveats(checkout, target, project),
    ]);
    const parts = await Promise.all(present.map((ecosystem) => surveyOne(ecosystem, versions, project)));
    const hidden = build ? [] : hiddenOutput(untracked.others, project);
    const frozen = installCaveats(project);
    const lines = [
        ...parts.map(({ inventory }) => inventory),
        ...virtualEnvLines(project),
        NETWORK[chosen.level],
        'The copy holds the tracked files and installed dependencies. It has no .git and no earlier build output.',
        ...(hidden.length + frozen.length > 0
            ? [
                "Import the project's source files, or build them in the command: an installed or built copy does not follow the revision.",
            ]
            : []),
        ...(chosen.level === 'unconfined' ? [] : [`A run may use ${(0,sandbox_job/* describeLimit */.XW)('memory', shared.limits)}.`]),
    ];
    const lacks = [...parts.flatMap((part) => part.lacks), ...hidden, ...absentSubmodules(submodules, project)];
    return {
        inventory: lines.map((line) => `- ${line}`).join('\n'),
        caveats: [...lacks.map(({ remedy }) => remedy), ...locks, ...frozen],
        lacks,
        installed: untracked.dependencies.length > 0 || shared.toolchains.variables.VIRTUAL_ENV !== undefined,
    };
}
async function readProject(head, { checkout, shared, untracked }) {
    const entries = await (0,git_process/* gitRecords */.Xq)(checkout.git, ['ls-tree', '-r', '-z', '--end-of-options', head]);
    const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
    const project = {
        root: checkout.root,
        files: new Set(entries.filter((entry) => entry.startsWith('100')).map(pathOf)),
        read: async (path) => (await checkout.git(['cat-file', 'blob', `${head}:${path}`])).toString(),
        dependencies: untracked.dependencies,
        toolchains: shared.toolchains,
    };
    return { project, submodules: entries.filter((entry) => entry.startsWith('160000')).map(pathOf) };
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
async function surveyOne(ecosystem, versions, project) {
    const { name, sources, versions: commands, manifest, advice } = ecosystem;
    const manifests = manifestsOf(manifest, project);
    const hasOwnPython = name === 'Python' && project.dependencies.some(({ kind }) => kind === 'virtual-env');
    if (!versions.has(commands[0]) && !hasOwnPython) {
        const remedy = `${name} is not on the job's PATH, or does not start in the sandbox, so no reproducer can use it. Add a step that sets it up before the review.`;
        return {
            inventory: `${name}: not available.`,
            lacks: manifests.length > 0 ? [{ remedy, sources, clue: NOT_FOUND }] : [],
        };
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
    const lacks = missing.map(({ path, step }) => ({
        remedy: `The dependencies of ${path} are not installed, so a reproducer cannot load them. Add a step that runs \`${step}\` beside it before the review.`,
        sources,
        clue: NOT_FOUND,
    }));
    return { inventory: facts.filter(Boolean).join(' '), lacks };
}
function manifestsOf(manifest, { files }) {
    const found = [...files].filter((path) => manifest?.test(external_node_path_.posix.basename(path)) && (0,sandbox_paths/* parentsOf */.fY)(path).length <= MANIFEST_DEPTH);
    const atTop = found.filter((path) => !path.includes('/'));
    const chosen = atTop.length > 0 ? atTop : found.filter((path) => !/^(docs?|examples?|tests?)\//.test(path));
    return chosen.slice(0, MOST_MANIFESTS);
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
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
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

// EXTERNAL MODULE: ./build/sandbox/view.js
var sandbox_view = __webpack_require__(70267);
;// CONCATENATED MODULE: ./build/sandbox/sandbox.js















/** The best sandbox that is allowed and has just passed the canary test. The error gives the cause and the remedy. */
async function openSandbox(options) {
    let state;
    try {
        state = (0,sandbox_state/* makeState */.If)();
        const { checkout, build } = options;
        const { untracked, toolchains } = await inspectJob(options);
        const shared = { state, toolchains, limits: { ...(0,sandbox_job/* defaultLimits */.MK)(), ...options.limits } };
        const chosen = await chooseLevel(shared, options);
        if (chosen.ok)
            return { ok: true, value: sandboxIn({ chosen: chosen.value, shared, checkout, untracked, build }, options.env) };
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
function sandboxIn(surroundings, env) {
    const { chosen, shared, checkout, untracked } = surroundings;
    const memory = chosen.level === 'isolated' ? (0,sandbox_state/* makeStateInMemory */.cH)(env) : undefined;
    const snapshotOf = openSnapshots(checkout, { memory, disk: shared.state }, env);
    const queue = (0,p_limit/* default */.A)(sandbox_job/* RUNS_AT_ONCE */.fO);
    const closing = new AbortController();
    const running = new Set();
    function track(work) {
        running.add(work);
        return work.finally(() => running.delete(work));
    }
    async function runNow(request) {
        const signal = AbortSignal.any([request.signal, closing.signal]);
        if (signal.aborted)
            return (0,sandbox_recorder/* cancelled */.KW)();
        const view = (0,sandbox_view/* viewOf */.du)(checkout.root, await snapshotOf(request.revision), untracked.dependencies);
        const admitted = (0,sandbox_view/* admit */.w4)(request, view, untracked.symlinks);
        if (!admitted.ok)
            return (0,sandbox_recorder/* unfinished */.M1)('refused', admitted.error);
        return chosen.runner({ ...request, ...admitted.value, view, signal }, shared);
    }
    /** Runs follow a survey, so the head is written out while the model writes the first reproducer. */
    async function surveyAndPrepare(target) {
        const result = await survey(target, { ...surroundings, signal: closing.signal });
        if (!closing.signal.aborted)
            void track(snapshotOf(target.head).catch(() => { }));
        return result;
    }
    return {
        level: chosen.level,
        run: (request) => track(queue(runNow, request).catch((error) => (0,sandbox_recorder/* unfinished */.M1)('setup', `The copy could not be made: ${(0,errors/* messageOf */.b)(error)}`))),
        survey: (target) => track(surveyAndPrepare(target)),
        async close() {
            closing.abort();
            await Promise.allSettled(running);
            await (0,sandbox_state/* removeFolder */.v$)(shared.state);
            if (memory)
                await (0,sandbox_state/* removeFolder */.v$)(memory);
        },
    };
}


/***/ })

};
