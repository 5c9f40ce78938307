export const id = 9337;
export const ids = [9337];
export const modules = {

/***/ 27915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   pe: () => (/* binding */ pythonsOf),
/* harmony export */   v5: () => (/* binding */ notFoundIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _install_requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22918);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40288);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81565);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76472);






/** What each ecosystem prints of a program or a package that is not there. */
const NOT_FOUND = {
    Node: /: (command )?not found|Cannot find (module|package) ['"][^./]|Failed to (resolve import|load url) "?[^./]|ENOTCACHED|locate the bindings file|Cannot find module .*\.node'/,
    Python: /(python[\d.]*|pytest|uv|poetry|tox): (command )?not found|No module named/,
    Go: /go: (command )?not found|GOPROXY=off|no required module/,
    Rust: /(cargo|rustc): (command )?not found|no matching package|failed to download|offline mode/,
    Maven: /mvnw?: (command )?not found|offline mode/,
};
function notFoundIn(ecosystem) {
    return NOT_FOUND[ecosystem] ?? /: (command )?not found|vendor\/autoload\.php/;
}
const ECOSYSTEMS = [
    {
        name: 'Node',
        sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
        manifest: /^package\.json$/,
        lock: /^(package-lock\.json|pnpm-lock\.yaml|yarn\.lock)$/,
        versions: ['node --version'],
        missingStep: nodeStep,
        runners: nodeRunners,
    },
    {
        name: 'Python',
        sources: /\.py$/,
        manifest: /^(pyproject\.toml|requirements\.txt)$/,
        lock: /^((uv|poetry|pdm)\.lock|requirements\.txt)$/,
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
        lock: /^go\.sum$/,
        versions: ['go version'],
        missingStep: goStep,
        runners: () => ['go test'],
    },
    {
        name: 'Rust',
        sources: /\.rs$/,
        manifest: /^Cargo\.toml$/,
        lock: /^Cargo\.lock$/,
        versions: ['cargo --version'],
        missingStep: cargoStep,
        runners: () => ['cargo test'],
    },
    { name: 'Java', sources: /\.(java|kt|scala)$/, versions: ['java -version'] },
    {
        name: 'Maven',
        sources: /(^|\/)pom\.xml$/,
        code: /\.(java|kt|scala)$/,
        manifest: /^pom\.xml$/,
        versions: ['mvn --batch-mode --version'],
        advice: 'In a project of several modules, run from the top with `-pl MODULE -am`.',
        // Maven fetches its test provider only once a test runs, so `dependency:go-offline` is not enough.
        missingStep: async (_, project) => inCache(project, '.m2/repository', 'org/apache/maven/surefire')
            ? undefined
            : 'mvn --batch-mode test -Dmaven.test.failure.ignore',
        runners: () => ['mvn -q test -Dtest=NAME'],
    },
    {
        name: 'Ruby',
        sources: /\.rb$/,
        versions: ['ruby --version'],
    },
    {
        name: 'PHP',
        sources: /\.php$/,
        manifest: /^composer\.lock$/,
        versions: ['php --version'],
        missingStep: async (path, project) => hasInstalled(project, path, ['vendor']) || project.files.has(beside(path, 'vendor/autoload.php'))
            ? undefined
            : 'composer install --no-scripts --no-plugins',
    },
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
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path), name);
}
function inCache({ toolchains }, usualPlace, path) {
    return toolchains.caches.some((cache) => cache.usualPlace === usualPlace && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cache.source, path)));
}
function hasInstalled({ dependencies }, manifest, names) {
    const places = [...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(manifest), '.'].flatMap((folder) => names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, name)));
    return dependencies.some(({ path }) => places.includes(path));
}
async function nodeStep(path, project) {
    if (hasInstalled(project, path, ['.pnp.cjs']))
        return undefined;
    const text = await project.read(path);
    const lists = text.match(/"(dependencies|devDependencies)"\s*:\s*\{[^}]*/g) ?? [];
    const names = lists.flatMap((list) => list.match(/(?<=[{,]\s*")[^"]+/g) ?? []);
    const folders = [...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(path), '.'].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(project.root, folder, 'node_modules'));
    const hasAll = names.every((name) => folders.some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))));
    if (hasAll && (hasInstalled(project, path, ['node_modules']) || !text.includes('"workspaces"')))
        return undefined;
    const known = Object.entries(NODE_STEPS).find(([lock]) => project.files.has(beside(path, lock)));
    return known?.[1] ?? 'npm install --ignore-scripts';
}
function nodeRunners({ dependencies }) {
    const programs = new Set(dependencies.flatMap(({ source }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(source, '.bin'))));
    const known = ['vitest', 'jest', 'mocha', 'ava', 'tap', 'playwright', 'tsx', 'ts-node', 'tsc'];
    return ['node --test', ...known.filter((name) => programs.has(name))];
}
/** Every Python installation that a run may use, the checkout's own virtual environments first. */
function pythonsOf({ dependencies, toolchains, root }) {
    const own = dependencies.filter(({ kind }) => kind === 'virtual-env').map(({ source }) => source);
    const active = toolchains.variables.VIRTUAL_ENV;
    return own.length > 0 || active ? [...own, ...(active ? [active] : [])] : (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .pythonPrefixes */ .P8)(toolchains, root);
}
function pythonPackages(project) {
    return new Set(pythonsOf(project).flatMap(_python_js__WEBPACK_IMPORTED_MODULE_5__/* .installedPackages */ .At));
}
/** A requirement with a marker may not apply to this machine, so only plain ones count. */
async function pythonStep(path, project) {
    const isList = path.endsWith('.txt');
    const requirements = await (0,_install_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .requirementsOf */ .CG)(path, project);
    const names = requirements.filter((line) => !/[;/]/.test(line)).flatMap((line) => /^\w[\w.-]*/.exec(line) ?? []);
    const installed = pythonPackages(project);
    const hasAll = names.every((name) => installed.has((0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(name)));
    if (hasAll && !(await hasOtherVersions(path, names, project)))
        return undefined;
    if (project.files.has(beside(path, 'uv.lock')))
        return 'uv sync';
    if (project.files.has(beside(path, 'poetry.lock')))
        return 'POETRY_VIRTUALENVS_IN_PROJECT=1 poetry install';
    return isList ? 'pip install -r requirements.txt' : 'pip install -e .';
}
/** A machine's own Python may have the right packages by chance. The lock file's versions tell that from an install. */
async function hasOtherVersions(path, names, project) {
    if (project.dependencies.some(({ kind }) => kind === 'virtual-env') || project.toolchains.variables.VIRTUAL_ENV)
        return false;
    const [lock = ''] = Object.values(await (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .readAll */ .yw)(_install_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCKS */ .H8.map((name) => beside(path, name)), project));
    const releases = pythonsOf(project).flatMap(_python_js__WEBPACK_IMPORTED_MODULE_5__/* .installedReleases */ .$U);
    const pins = (0,_install_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .readLock */ .mF)(lock).pins.map((pin) => (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(pin.replace('==', '-')));
    return pins.some((pin) => names.some((name) => new RegExp(`^${(0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .packageKey */ .MO)(name)}_\\d`).test(pin)) && !releases.includes(pin));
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
    const fetched = new Set(registry ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry.source, 'cache')).flatMap(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX) : []);
    if (!project.files.has(beside(path, 'Cargo.lock'))) {
        return fetched.size === 0 && /dependencies\]\s*\n\w/.test(await project.read(path)) ? 'cargo fetch' : undefined;
    }
    const lock = await project.read(beside(path, 'Cargo.lock'));
    const crates = [...lock.matchAll(/name = "(.+)"\s+version = "(.+)"\s+source = "(?!git)/g)];
    const hasOne = crates.some(([, name, version]) => fetched.has(`${name}-${version}.crate`));
    return crates.length === 0 || hasOne ? undefined : 'cargo fetch';
}


/***/ }),

/***/ 22918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   H8: () => (/* binding */ LOCKS),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   mF: () => (/* binding */ readLock),
/* harmony export */   x7: () => (/* binding */ readPyproject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);



/** Reads what a Python project requires, whichever tool it is written for, as lines that pip takes. */
const FOR_TESTS = /^(dev|develop|development|tests?|testing)$/;
/** A name, extras, versions and a marker. An option or an address is none. */
const PLAIN = /^\w[\w.-]* *(\[[\w., -]*\])? *([<>=!~(][^@/;]*)?(;.*)?$/;
const Lines = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())
    .catch([])
    .transform((items) => items.filter((item) => typeof item === 'string'));
const Groups = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), Lines).catch({});
const Table = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).catch({});
const orEmpty = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => value ?? {}, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(shape));
const Pyproject = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    project: orEmpty({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), dependencies: Lines, 'optional-dependencies': Groups }),
    'dependency-groups': Groups,
    'build-system': orEmpty({ requires: Lines }),
    tool: orEmpty({
        uv: orEmpty({ 'dev-dependencies': Lines }),
        poetry: orEmpty({
            dependencies: Table,
            'dev-dependencies': Table,
            group: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ dependencies: Table })).catch({}),
        }),
    }),
});
const PoetrySpec = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((spec) => (typeof spec === 'string' ? { version: spec } : Array.isArray(spec) ? {} : spec), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('*'),
    extras: Lines,
    markers: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    optional: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
}));
const Lock = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    package: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), source: Table })).catch([]),
});
/** What the manifest at `path` needs in order to run or, if that is nothing, to be tested. */
async function requirementsOf(path, tracked) {
    if (path.endsWith('.txt'))
        return listed(path, tracked);
    try {
        const { runs, tests } = readPyproject(await tracked.read(path));
        return runs.length > 0 ? runs : tests;
    }
    catch {
        return [];
    }
}
const LOCKS = ['uv.lock', 'poetry.lock', 'pdm.lock'];
function readPyproject(text) {
    const { project, tool, ...rest } = Pyproject.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text));
    const forTests = (groups) => Object.entries(groups).flatMap(([name, group]) => (FOR_TESTS.test(name) ? [group] : []));
    const { poetry } = tool;
    const poetryTests = [poetry['dev-dependencies'], ...forTests(poetry.group).map((group) => group.dependencies)];
    return {
        name: project.name,
        runs: [...project.dependencies, ...fromPoetry(poetry.dependencies)],
        tests: [
            ...forTests(project['optional-dependencies']).flat(),
            ...forTests(rest['dependency-groups']).flat(),
            ...tool.uv['dev-dependencies'],
            ...poetryTests.flatMap(fromPoetry),
        ],
        builds: rest['build-system'].requires,
    };
}
function fromPoetry(table) {
    return Object.entries(table).flatMap(([name, spec]) => {
        const { version, extras, markers, optional } = PoetrySpec.parse(spec);
        if (name === 'python' || optional)
            return [];
        return name + (extras.length > 0 ? `[${extras.join()}]` : '') + rangeOf(version) + (markers ? `; ${markers}` : '');
    });
}
/** Poetry's `^` keeps the first number that is not zero, and its `~` the first two. */
function rangeOf(version) {
    const [, sign, least] = /^([~^]?)(\d[\w.*]*)$/.exec(version.trim()) ?? [];
    if (!least)
        return /^[<>=!~][^|]*$/.test(version) ? version : '';
    if (!sign)
        return `==${least}`;
    const parts = least.split('.');
    const kept = sign === '~' ? 2 : parts.findIndex((part) => part !== '0') + 1 || parts.length;
    return `>=${least},==${parts.slice(0, kept).join('.')}.*`;
}
/** The lines of a requirements file, and of those that it includes. */
async function listed(path, tracked, seen = new Set()) {
    if (seen.has(path) || !tracked.files.has(path))
        return [];
    seen.add(path);
    const text = (await tracked.read(path)).replace(/^\ufeff|(^|\s)#.*|\\\r?\n|--hash[= ]\S+/gm, ' ');
    const lines = [];
    for (const line of text.split('\n').map((each) => each.trim())) {
        const included = /^(?:-r|--requirement)[= ]*(\S+)/.exec(line)?.[1];
        lines.push(...(included ? await listed(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(path, '..', included), tracked, seen) : [line]));
    }
    return lines.filter(isPlain);
}
function isPlain(requirement) {
    return PLAIN.test(requirement) && !/[\r\n]|\s--?[a-z]/i.test(requirement);
}
/** From uv's, Poetry's or PDM's lock file: the version of each package, and the folders of the workspace's own. */
function readLock(text) {
    const packages = Lock.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text)).package;
    const folderOf = ({ editable, virtual, directory, type, url }) => editable ?? virtual ?? directory ?? (type === 'directory' ? url : undefined);
    // A package that is locked at several versions, each for other Pythons, is left to pip.
    const isSingle = (name) => packages.filter((other) => other.name === name).length === 1;
    return {
        pins: packages
            .filter(({ name, source }) => isSingle(name) && !folderOf(source))
            .map(({ name, version }) => `${name}==${version}`),
        members: packages.map(({ source }) => folderOf(source)).filter((folder) => typeof folder === 'string'),
    };
}


/***/ }),

/***/ 40288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ outermost),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/**
 * The readers below answer "not there" for whatever cannot be read: the job's folders are not ours, and may change as
 * we look.
 */
function orElse(read, absent) {
    try {
        return read();
    }
    catch {
        return absent;
    }
}
function entryAt(path) {
    return orElse(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }), undefined);
}
function realPath(path) {
    return orElse(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path), undefined);
}
function namesIn(directory) {
    return orElse(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory), []);
}
function pathsIn(directory, pattern = /./) {
    return namesIn(directory)
        .filter((name) => pattern.test(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name));
}
function textOf(path) {
    // A run may have left a pipe there, from which a read would never return.
    return orElse(() => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') : ''), '');
}
/** True for `directory` itself too. */
function isWithin(path, directory) {
    return path === directory || path.startsWith(directory.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? directory : directory + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
/** The folders above `path`, nearest first, without the root or `.`. */
function parentsOf(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return parent === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(parent) ? [] : [parent, ...parentsOf(parent)];
}
/** Sorted, and without those that lie within another. */
function outermost(paths) {
    const all = new Set(paths);
    return [...all].filter((path) => !parentsOf(path).some((parent) => all.has(parent))).sort();
}


/***/ }),

/***/ 81565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tx: () => (/* binding */ readTracked),
/* harmony export */   Wh: () => (/* binding */ readProject),
/* harmony export */   mz: () => (/* binding */ filesUnder),
/* harmony export */   oF: () => (/* binding */ manifestsOf),
/* harmony export */   yw: () => (/* binding */ readAll)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9951);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59658);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40288);




async function readTracked(revision, checkout) {
    const entries = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitRecords */ .Xq)(checkout.git, ['ls-tree', '-r', '-z', '--end-of-options', revision]);
    const pathsOf = (mode) => entries.filter((entry) => entry.startsWith(mode)).map((entry) => entry.slice(entry.indexOf('\t') + 1));
    return {
        // Git stores a tree that names `..`, though it never checks one out.
        files: new Set(pathsOf('100').filter((path) => !path.split('/').includes('..'))),
        submodules: pathsOf('160000'),
        read: (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(async (path) => (await checkout.git(['cat-file', 'blob', `${revision}:${path}`])).toString()),
    };
}
async function readProject(revision, { checkout, shared, untracked }) {
    const { root } = checkout;
    return {
        ...(await readTracked(revision, checkout)),
        root,
        dependencies: untracked.dependencies,
        toolchains: shared.toolchains,
    };
}
const ASIDE = /(^|\/)(docs?|examples?|samples?|tests?|e2e|fuzz|bench\w*|\w*fixtures\w*|testdata|templates?|vendor|node_modules|\.[^/]+)\//;
const DEEPEST = 2;
const MOST_MANIFESTS = 6;
/** The manifests of a repository's projects. One below another is a member of its workspace, unless it has its own lock. */
function manifestsOf(manifest, { files }, lock) {
    const near = [...files].filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(path).length <= DEEPEST && !ASIDE.test(path));
    const foldersWith = (name) => new Set(near.filter((path) => name?.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    const [projects, locked] = [foldersWith(manifest), foldersWith(lock)];
    const standsAlone = (path) => locked.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) || ![...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(path), '.'].slice(1).some((folder) => projects.has(folder));
    return near
        .filter((path) => manifest?.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && standsAlone(path))
        .sort((a, b) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(a).length - (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(b).length)
        .slice(0, MOST_MANIFESTS);
}
/** The tracked files in or below `folder` whose path from there matches. */
function filesUnder(folder, pattern, { files }) {
    const prefix = folder === '.' ? '' : `${folder}/`;
    return [...files].filter((path) => path.startsWith(prefix) && pattern.test(path.slice(prefix.length)));
}
async function readAll(paths, tracked) {
    const texts = {};
    for (const path of paths)
        if (tracked.files.has(path))
            texts[path] = await tracked.read(path);
    return texts;
}


/***/ }),

/***/ 76472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ installedReleases),
/* harmony export */   At: () => (/* binding */ installedPackages),
/* harmony export */   MO: () => (/* binding */ packageKey),
/* harmony export */   P0: () => (/* binding */ isVirtualEnv),
/* harmony export */   P8: () => (/* binding */ pythonPrefixes),
/* harmony export */   Yq: () => (/* binding */ frozenPackages),
/* harmony export */   si: () => (/* binding */ editableFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40288);




/** The installations outside the checkout whose packages the job's Python may load. */
function pythonPrefixes({ searchPath, variables, home }, root) {
    const pyenv = variables.PYENV_ROOT ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(variables.PYENV_ROOT, 'versions')) : [];
    const prefixes = [variables.VIRTUAL_ENV ?? [], searchPath.map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname), pyenv, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.local')].flat();
    return [...new Set(prefixes)].filter((prefix) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(prefix) ?? prefix, root));
}
function isVirtualEnv(prefix) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'pyvenv.cfg'));
}
function installedEntries(prefix, pattern) {
    const libraries = [...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'lib'), /^python/), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(prefix, 'Lib')];
    return libraries
        .flatMap((library) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(library, /^(site|dist)-packages$/))
        .flatMap((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(folder, pattern));
}
/** A package's name as Python's installers compare it. */
function packageKey(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '_');
}
function installedPackages(prefix) {
    return installedEntries(prefix, /\.(dist|egg)-info$/).map((path) => packageKey((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).replace(/(-.*|\.egg-info)$/, '')));
}
/** Each as the key of `NAME-VERSION`. */
function installedReleases(prefix) {
    return installedEntries(prefix, /\.dist-info$/).map((path) => packageKey((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path, '.dist-info')));
}
/** The checkout's folders from which editable installs under `prefix` import. */
function editableFolders(prefix, root) {
    const listed = installedEntries(prefix, /\.pth$/).flatMap((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(file).split(/\r?\n/));
    const mappings = installedEntries(prefix, /^__editable__.*\.py$/).map((file) => /^MAPPING.*/m.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(file))?.[0] ?? '');
    const mapped = mappings.flatMap((mapping) => [...mapping.matchAll(/: '([^']+)'/g)].map(([, path = '']) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)));
    return [...listed, ...mapped].filter((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, root));
}
/** The packages under `prefix` that were copied from the checkout, and so are the same at every revision. */
function frozenPackages(prefix, root) {
    const address = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(root).href;
    const isFrozen = (origin) => [`"${address}"`, `"${address}/`].some((text) => origin.includes(text)) &&
        /"dir_info": *\{( *"editable": *false *)?\}/.test(origin);
    return installedEntries(prefix, /\.dist-info$/)
        .filter((path) => isFrozen((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'direct_url.json'))))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path).replace(/-.*/, ''));
}


/***/ }),

/***/ 29337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZP: () => (/* binding */ testCommands),
/* harmony export */   _8: () => (/* binding */ nodeManager)
/* harmony export */ });
/* unused harmony export scriptsOf */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27915);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81565);





const USUAL = {
    Python: [/(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/, 'python3 -m pytest'],
    Go: [/_test\.go$/, 'go test ./...'],
    Rust: [/\.rs$/, 'cargo test'],
    Maven: [/(^|\/)src\/test\//, 'mvn --batch-mode test'],
    PHP: [/^phpunit\.xml/, 'vendor/bin/phpunit'],
};
const LONGEST_SCRIPT = 200;
const Scripts = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ scripts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) });
async function scriptsOf(manifest, tracked) {
    try {
        return Scripts.parse(JSON.parse(await tracked.read(manifest))).scripts;
    }
    catch {
        return {};
    }
}
/** The program that runs the scripts of the package in `folder`. */
function nodeManager(folder, { files }) {
    const has = (name) => files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name));
    if (has('bun.lock') || has('bun.lockb'))
        return 'bun';
    return has('pnpm-lock.yaml') ? 'pnpm' : has('yarn.lock') ? 'yarn' : 'npm';
}
/** How each project of the repository runs its tests, the outermost first. */
async function testCommands(tracked) {
    const found = new Map();
    for (const { name, manifest, lock } of _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ECOSYSTEMS */ .SQ) {
        for (const path of (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsOf */ .oF)(manifest, tracked, lock)) {
            const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
            const own = name === 'Node' ? await nodeTests(path, tracked) : usualTests(name, folder, tracked);
            const command = own && (folder === '.' ? own.command : `cd ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folder)} && ${own.command}`);
            if (command)
                found.set(command, { ...own, ecosystem: name, folder, command });
        }
    }
    return [...found.values()].sort((a, b) => Number(b.folder === '.') - Number(a.folder === '.'));
}
async function nodeTests(manifest, tracked) {
    const scripts = await scriptsOf(manifest, tracked);
    const name = ['test:ci', 'test:unit', 'test'].find((each) => scripts[each] && !scripts[each].includes('no test specified'));
    if (!name)
        return undefined;
    const runs = scripts[name]?.slice(0, LONGEST_SCRIPT) ?? '';
    // A watcher never ends.
    const once = /^([\w -]+?) --watch(All)?$/.exec(runs)?.[1];
    return once
        ? { command: `npx ${once}` }
        : { command: `${nodeManager(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(manifest), tracked)} run ${name}`, runs };
}
function usualTests(name, folder, tracked) {
    const [tests, command] = USUAL[name] ?? [];
    if (!tests || !command || (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, tests, tracked).length === 0)
        return undefined;
    const isDjango = name === 'Python' && tracked.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'manage.py'));
    const hasPytest = (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, /(^|\/)(conftest\.py|pytest\.ini)$/, tracked).length > 0;
    return { command: isDjango && !hasPytest ? 'python3 manage.py test' : command };
}


/***/ })

};
