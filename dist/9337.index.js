export const id = 9337;
export const ids = [9337];
export const modules = {

/***/ 55374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  SQ: () => (/* binding */ ECOSYSTEMS),
  bZ: () => (/* binding */ gradleIn),
  v5: () => (/* binding */ notFoundIn),
  pe: () => (/* binding */ pythonsOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/sandbox/paths.js
var paths = __webpack_require__(40288);
;// CONCATENATED MODULE: ./build/sandbox/bundler.js


/** Whether the job's Ruby has the gems of a lock file. Some are for other platforms or groups, so most count for all. */
function hasGems(lock, { searchPath, variables }) {
    const managed = [(0,external_node_path_.join)(variables.RBENV_ROOT ?? '/', 'versions'), (0,external_node_path_.join)(variables.ASDF_DATA_DIR ?? '/', 'installs/ruby')];
    const prefixes = [...searchPath.map(external_node_path_.dirname), ...managed.flatMap((folder) => (0,paths/* pathsIn */.Mr)(folder))];
    const stores = ['/var', ...prefixes].flatMap((prefix) => ['lib/gems', 'lib/ruby/gems', 'share/rubygems-integration'].flatMap((store) => (0,paths/* pathsIn */.Mr)((0,external_node_path_.join)(prefix, store))));
    const installed = [...stores, variables.GEM_HOME ?? '/'].flatMap((store) => ['specifications', 'specifications/default'].flatMap((folder) => (0,paths/* namesIn */.wX)((0,external_node_path_.join)(store, folder))));
    const locked = [...lock.matchAll(/^ {4}([\w.-]+) \((\d[\w.]*)/gm)].map(([, name, version]) => `${name}-${version}`);
    const found = locked.filter((gem) => installed.some((file) => file.startsWith(gem)));
    return found.length * 2 >= locked.length;
}

// EXTERNAL MODULE: ./build/sandbox/install/requirements.js
var install_requirements = __webpack_require__(22918);
// EXTERNAL MODULE: ./build/sandbox/project.js
var sandbox_project = __webpack_require__(81565);
// EXTERNAL MODULE: ./build/sandbox/python.js
var python = __webpack_require__(76472);
;// CONCATENATED MODULE: ./build/sandbox/ecosystems.js







/** What each ecosystem prints of a program or a package that is not there. */
const NOT_FOUND = {
    Node: /: (command )?not found|Cannot find (module|package) ['"][^./]|Failed to (resolve import|load url) "?[^./]|ENOTCACHED|locate the bindings file|Cannot find module .*\.node'/,
    Python: /(python[\d.]*|pytest|uv|poetry|tox): (command )?not found|No module named/,
    Go: /go: (command )?not found|GOPROXY=off|no required module/,
    Rust: /(cargo|rustc): (command )?not found|no matching package|failed to download|offline mode/,
    Maven: /mvnw?: (command )?not found|offline mode/,
    Gradle: /gradlew?: (command )?not found|offline mode|UnknownHostException|Plugin .* was not found/,
    Ruby: /: (command )?not found|Bundler::GemNotFound|Could not find .* (gems|sources)|cannot load such file/,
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
        manifest: /^(pyproject\.toml|requirements\.txt|Pipfile)$/,
        lock: /^((uv|poetry|pdm|Pipfile)\.lock|requirements\.txt)$/,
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
        name: 'Gradle',
        sources: /\.gradle(\.kts)?$/,
        code: /\.(java|kt|scala|groovy)$/,
        manifest: /^(build|settings)\.gradle(\.kts)?$/,
        // The project's wrapper brings Gradle itself.
        versions: ['java -version'],
        // Gradle fetches what a test needs only when it runs one.
        missingStep: async (path, project) => inCache(project, '.gradle/caches/modules-2', 'files-2.1')
            ? undefined
            : `${gradleIn(external_node_path_.posix.dirname(path), project)} test || true`,
    },
    {
        name: 'Ruby',
        sources: /\.rb$/,
        manifest: /^Gemfile\.lock$/,
        lock: /^Gemfile\.lock$/,
        versions: ['ruby --version'],
        missingStep: async (path, project) => hasInstalled(project, path, ['vendor/bundle']) || hasGems(await project.read(path), project.toolchains)
            ? undefined
            : 'bundle config set --local path vendor/bundle && bundle install',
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
function gradleIn(folder, { files }) {
    return files.has(external_node_path_.posix.join(folder, 'gradlew')) ? 'sh gradlew' : 'gradle';
}
function beside(path, name) {
    return external_node_path_.posix.join(external_node_path_.posix.dirname(path), name);
}
function inCache({ toolchains }, usualPlace, path) {
    return toolchains.caches.some((cache) => cache.usualPlace === usualPlace && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cache.source, path)));
}
function hasInstalled({ dependencies }, manifest, names) {
    const places = [...(0,paths/* parentsOf */.fY)(manifest), '.'].flatMap((folder) => names.map((name) => external_node_path_.posix.join(folder, name)));
    return dependencies.some(({ path }) => places.includes(path));
}
async function nodeStep(path, project) {
    if (hasInstalled(project, path, ['.pnp.cjs']))
        return undefined;
    const text = await project.read(path);
    const lists = text.match(/"(dependencies|devDependencies)"\s*:\s*\{[^}]*/g) ?? [];
    const names = lists.flatMap((list) => list.match(/(?<=[{,]\s*")[^"]+/g) ?? []);
    const folders = [...(0,paths/* parentsOf */.fY)(path), '.'].map((folder) => (0,external_node_path_.join)(project.root, folder, 'node_modules'));
    const hasAll = names.every((name) => folders.some((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
    if (hasAll && (hasInstalled(project, path, ['node_modules']) || !text.includes('"workspaces"')))
        return undefined;
    const known = Object.entries(NODE_STEPS).find(([lock]) => project.files.has(beside(path, lock)));
    return known?.[1] ?? 'npm install --ignore-scripts';
}
function nodeRunners({ dependencies }) {
    const programs = new Set(dependencies.flatMap(({ source }) => (0,paths/* namesIn */.wX)((0,external_node_path_.join)(source, '.bin'))));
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
    const isList = path.endsWith('.txt');
    const requirements = await (0,install_requirements/* requirementsOf */.CG)(path, project);
    const names = requirements.filter((line) => !/[;/]/.test(line)).flatMap((line) => /^\w[\w.-]*/.exec(line) ?? []);
    const installed = pythonPackages(project);
    const hasAll = names.every((name) => installed.has((0,python/* packageKey */.MO)(name)));
    if (hasAll && !(await hasOtherVersions(path, names, project)))
        return undefined;
    if (project.files.has(beside(path, 'uv.lock')))
        return 'uv sync';
    if (project.files.has(beside(path, 'poetry.lock')))
        return 'POETRY_VIRTUALENVS_IN_PROJECT=1 poetry install';
    if (path.endsWith('Pipfile'))
        return 'PIPENV_VENV_IN_PROJECT=1 pipenv install --dev';
    return isList ? 'pip install -r requirements.txt' : 'pip install -e .';
}
/** A machine's own Python may have the right packages by chance. The lock file's versions tell that from an install. */
async function hasOtherVersions(path, names, project) {
    if (project.dependencies.some(({ kind }) => kind === 'virtual-env') || project.toolchains.variables.VIRTUAL_ENV)
        return false;
    const [lock = ''] = Object.values(await (0,sandbox_project/* readAll */.yw)(install_requirements/* LOCKS */.H8.map((name) => beside(path, name)), project));
    const releases = pythonsOf(project).flatMap(python/* installedReleases */.$U);
    const pins = (0,install_requirements/* readLock */.mF)(lock).pins.map((pin) => (0,python/* packageKey */.MO)(pin.replace('==', '-')));
    return pins.some((pin) => names.some((name) => new RegExp(`^${(0,python/* packageKey */.MO)(name)}_\\d`).test(pin)) && !releases.includes(pin));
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
    const fetched = new Set(registry ? (0,paths/* pathsIn */.Mr)((0,external_node_path_.join)(registry.source, 'cache')).flatMap(paths/* namesIn */.wX) : []);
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
/* harmony export */   CE: () => (/* binding */ readPipfile),
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   H8: () => (/* binding */ LOCKS),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   iy: () => (/* binding */ remoteName),
/* harmony export */   jG: () => (/* binding */ pythonsIn),
/* harmony export */   mF: () => (/* binding */ readLock),
/* harmony export */   x7: () => (/* binding */ readPyproject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76472);




/** Reads what a Python project requires, whichever tool it is written for, as lines that pip takes. */
const FOR_TESTS = /^(dev|develop|development|tests?|testing)$/;
/** A name, extras, versions and a marker. An option or an address is none. */
const PLAIN = /^\w[\w.-]* *(\[[\w., -]*\])? *([<>=!~(][^@/;]*)?(;.*)?$/;
const Lines = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J())
    .catch([])
    .transform((items) => items.filter((item) => typeof item === 'string'));
const Groups = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), Lines).catch({});
const Table = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).catch({});
const orEmpty = (shape) => zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => value ?? {}, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc(shape));
const Pyproject = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    project: orEmpty({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        'requires-python': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        dependencies: Lines,
        'optional-dependencies': Groups,
    }),
    'dependency-groups': zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ 'include-group': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })])))
        .catch({}),
    'build-system': orEmpty({ requires: Lines }),
    tool: orEmpty({
        uv: orEmpty({ 'dev-dependencies': Lines }),
        poetry: orEmpty({
            dependencies: Table,
            'dev-dependencies': Table,
            group: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ dependencies: Table })).catch({}),
        }),
    }),
});
const PoetrySpec = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((spec) => (typeof spec === 'string' ? { version: spec } : Array.isArray(spec) ? {} : spec), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default('*'),
    extras: Lines,
    markers: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    optional: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    git: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
}));
const Lock = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    package: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), source: Table })).catch([]),
});
/** What the manifest at `path` needs in order to run or, if that is nothing, to be tested. */
async function requirementsOf(path, tracked) {
    if (path.endsWith('.txt'))
        return listed(path, tracked);
    try {
        const { runs, tests } = (path.endsWith('Pipfile') ? readPipfile : readPyproject)(await tracked.read(path));
        return runs.length > 0 ? runs : tests;
    }
    catch {
        return [];
    }
}
const LOCKS = ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock'];
function readPyproject(text) {
    const { project, tool, ...rest } = Pyproject.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text));
    const forTests = (groups) => Object.entries(groups).flatMap(([name, group]) => (FOR_TESTS.test(name) ? [group] : []));
    const [extras, groups] = [project['optional-dependencies'], rest['dependency-groups']];
    const seen = new Set();
    // A group may include another, or extras of the project itself, as in `shop[postgres]`.
    const expanded = (item) => {
        if (seen.has(item))
            return [];
        seen.add(item);
        if (typeof item !== 'string')
            return (groups[item['include-group']] ?? []).flatMap(expanded);
        const [, name = '', wanted = ''] = /^([\w.-]+) *\[(.*)\]/.exec(item) ?? [];
        if (!name || (0,_python_js__WEBPACK_IMPORTED_MODULE_2__/* .packageKey */ .MO)(name) !== (0,_python_js__WEBPACK_IMPORTED_MODULE_2__/* .packageKey */ .MO)(project.name ?? ''))
            return [item];
        return wanted.split(',').flatMap((extra) => (extras[extra.trim()] ?? []).flatMap(expanded));
    };
    const { poetry } = tool;
    const poetryTests = [poetry['dev-dependencies'], ...forTests(poetry.group).map((group) => group.dependencies)];
    return {
        name: project.name,
        python: project['requires-python'] ?? rangeOf(PoetrySpec.parse(poetry.dependencies.python ?? {}).version),
        runs: [...project.dependencies, ...fromPoetry(poetry.dependencies)],
        tests: [
            ...[...forTests(extras), ...forTests(groups)].flat().flatMap(expanded),
            ...tool.uv['dev-dependencies'],
            ...poetryTests.flatMap(fromPoetry),
        ],
        builds: rest['build-system'].requires,
    };
}
/** Pipenv's tables are written like Poetry's. */
function readPipfile(text) {
    const file = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ packages: Table, 'dev-packages': Table, requires: Table }).parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text));
    const { python_version: python } = file.requires;
    return {
        python: typeof python === 'string' ? `==${python}.*` : '',
        runs: fromPoetry(file.packages),
        tests: fromPoetry(file['dev-packages']),
        builds: [],
    };
}
function fromPoetry(table) {
    return Object.entries(table).flatMap(([name, spec]) => {
        const { version, extras, markers, optional, git, url, path } = PoetrySpec.parse(spec);
        if (name === 'python' || optional || path)
            return [];
        if (git || url)
            return `${name} @ ${git ? `git+${git}` : url}`;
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
    return lines.filter((line) => isPlain(line) || remoteName(line));
}
/** The name of a requirement that comes from git or a URL. */
function remoteName(requirement) {
    const match = /^(?:(\w[\w.-]*) *(?:\[.*\])? *@ *|-e +)?(?:git\+\w+|https?):/.exec(requirement);
    if (!match)
        return undefined;
    return match[1] ?? /egg=([\w.-]+)/.exec(requirement)?.[1] ?? /([\w.-]+?)(\.git)?(@[^/]*)?$/.exec(requirement)?.[1];
}
function isPlain(requirement) {
    return PLAIN.test(requirement) && !/[\r\n]|\s--?[a-z]/i.test(requirement);
}
/** A lock file's versions, the folders of the workspace's own packages, and the packages from git or a URL. */
function readLock(text) {
    const packages = text.startsWith('{') ? pipenvPackages(text) : Lock.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text)).package;
    const folderOf = ({ editable, virtual, directory, type, url }) => editable ?? virtual ?? directory ?? (type === 'directory' ? url : undefined);
    const isRemote = ({ git, type, url }) => Boolean(git) || type === 'git' || type === 'url' || (type === undefined && Boolean(url));
    // A package that is locked at several versions, each for other Pythons, is left to pip.
    const isSingle = (name) => packages.filter((other) => other.name === name).length === 1;
    return {
        pins: packages
            .filter(({ name, version, source }) => version && isSingle(name) && !folderOf(source) && !isRemote(source))
            .map(({ name, version }) => `${name}==${version}`),
        members: packages.map(({ source }) => folderOf(source)).filter((folder) => typeof folder === 'string'),
        remote: packages.filter(({ source }) => isRemote(source)).map(({ name }) => name),
    };
}
function pipenvPackages(text) {
    const Section = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() })).catch({});
    const lock = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ default: Section, develop: Section }).parse(JSON.parse(text));
    const entries = Object.entries({ ...lock.develop, ...lock.default });
    return entries.map(([name, { version }]) => ({ name, version: version?.replace('==', ''), source: {} }));
}
const MINORS = Array.from({ length: 20 }, (_, index) => index + 6);
/** The releases of Python 3 in a range, such as `3.12`, oldest first. None if the range says nothing. */
function pythonsIn(range = '') {
    const clauses = [...range.matchAll(/([<>=!~]=?) *(\d+)(?:\.(\d+))?(?:\.(\d+))?/g)];
    const allows = (minor, [, sign, major, named, patch]) => {
        const order = 3 - Number(major) || minor - Number(named ?? (sign === '==' ? minor : 0));
        if (sign === '<')
            return order < 0 || (order === 0 && Number(patch) > 0);
        if (sign === '<=')
            return order <= 0;
        if (sign === '!=')
            return order !== 0 || patch !== undefined;
        return sign === '==' || (sign === '~=' && patch) ? order === 0 : order >= 0;
    };
    const allowed = MINORS.filter((minor) => clauses.every((clause) => allows(minor, clause)));
    return clauses.length > 0 ? allowed.map((minor) => `3.${minor}`) : [];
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
/* harmony import */ var _cached_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71608);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59658);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40288);




async function readTracked(revision, checkout) {
    const entries = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_1__/* .gitRecords */ .Xq)(checkout.git, ['ls-tree', '-r', '-z', '--end-of-options', revision]);
    const pathsOf = (mode) => entries.filter((entry) => entry.startsWith(mode)).map((entry) => entry.slice(entry.indexOf('\t') + 1));
    return {
        // Git stores a tree that names `..`, though it never checks one out.
        files: new Set(pathsOf('100').filter((path) => !path.split('/').includes('..'))),
        submodules: pathsOf('160000'),
        read: (0,_cached_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .P)(async (path) => (await checkout.git(['cat-file', 'blob', `${revision}:${path}`])).toString()),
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
    const near = [...files].filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(path).length <= DEEPEST && !ASIDE.test(path));
    const foldersWith = (name) => new Set(near.filter((path) => name?.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    const [projects, locked] = [foldersWith(manifest), foldersWith(lock)];
    const standsAlone = (path) => locked.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)) || ![...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(path), '.'].slice(1).some((folder) => projects.has(folder));
    return near
        .filter((path) => manifest?.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) && standsAlone(path))
        .sort((a, b) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(a).length - (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(b).length)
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
/* harmony export */   Z: () => (/* binding */ testCommands),
/* harmony export */   _: () => (/* binding */ nodeManager)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55374);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81565);





/** For each ecosystem, the first command whose files are there. */
const USUAL = {
    Python: [[/(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/, 'python3 -m pytest']],
    Go: [[/_test\.go$/, 'go test ./...']],
    Rust: [[/\.rs$/, 'cargo test']],
    Maven: [[/(^|\/)src\/test\//, 'mvn --batch-mode test']],
    Gradle: [[/(^|\/)src\/\w*[tT]est\//, 'gradle test']],
    Ruby: [
        [/^spec\/.*_spec\.rb$/, 'bundle exec rspec'],
        [/^bin\/rails$/, 'bundle exec rails test'],
        [/^test\/.*\.rb$/, 'bundle exec rake test'],
    ],
    PHP: [
        [/^tests\/Pest\.php$/, 'vendor/bin/pest'],
        [/^phpunit\.(dist\.)?xml/, 'vendor/bin/phpunit'],
    ],
};
/** A script that needs a browser or a container, or runs other scripts that may. */
const NEEDS_MORE = /playwright|cypress|docker|e2e|\btest:/;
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
        const folders = new Set((0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsOf */ .oF)(manifest, tracked, lock).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
        for (const folder of folders) {
            const own = await ownTests(name, folder, folders.size > 1, tracked);
            const command = own && (folder === '.' ? own.command : `cd ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folder)} && ${own.command}`);
            if (command)
                found.set(command, { ...own, ecosystem: name, folder, command });
        }
    }
    return [...found.values()].sort((a, b) => Number(b.folder === '.') - Number(a.folder === '.'));
}
async function ownTests(name, folder, hasOthers, tracked) {
    if (name === 'Node')
        return nodeTests(folder, tracked);
    return name === 'Python' ? pythonTests(folder, hasOthers, tracked) : usualTests(name, folder, tracked);
}
/** A workspace whose root has no test script runs its members'. */
async function memberTests(folder, tracked) {
    const isPnpm = tracked.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'pnpm-workspace.yaml'));
    if (!isPnpm && !(await tracked.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json'))).includes('"workspaces"'))
        return undefined;
    for (const path of (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, /^([^/]+\/){1,2}package\.json$/, tracked)) {
        if (isTest((await scriptsOf(path, tracked)).test))
            return { command: isPnpm ? 'pnpm --recursive --no-bail run test' : 'npm run test --workspaces --if-present' };
    }
    return undefined;
}
function isTest(script) {
    return Boolean(script) && !script?.includes('no test specified');
}
async function nodeTests(folder, tracked) {
    const scripts = await scriptsOf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json'), tracked);
    const order = NEEDS_MORE.test(scripts.test ?? '') ? ['test:unit', 'test'] : ['test', 'test:unit'];
    const name = ['test:ci', ...order].find((each) => isTest(scripts[each]));
    if (!name)
        return memberTests(folder, tracked);
    const runs = scripts[name]?.slice(0, LONGEST_SCRIPT) ?? '';
    // A watcher never ends.
    const once = /^([\w -]+?) --watch(All)?$/.exec(runs)?.[1];
    return once ? { command: `npx ${once}` } : { command: `${nodeManager(folder, tracked)} run ${name}`, runs };
}
function usualTests(name, folder, tracked) {
    const command = USUAL[name]?.find(([tests]) => (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, tests, tracked).length > 0)?.[1];
    if (!command)
        return undefined;
    if (name === 'Gradle')
        return { command: command.replace('gradle', (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .gradleIn */ .bZ)(folder, tracked)) };
    return { command };
}
async function pythonTests(folder, hasOthers, tracked) {
    const usual = usualTests('Python', folder, tracked);
    if (!usual)
        return undefined;
    const settings = await (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .readAll */ .yw)((0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, /^(pyproject\.toml|setup\.cfg|tox\.ini)$/, tracked), tracked);
    const hasPytest = (0,_project_js__WEBPACK_IMPORTED_MODULE_3__/* .filesUnder */ .mz)(folder, /(^|\/)(conftest\.py|pytest\.ini)$/, tracked).length > 0 ||
        Object.values(settings).some((text) => /^\[(tool[.:])?pytest/m.test(text));
    const command = tracked.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'manage.py')) && !hasPytest ? 'python3 manage.py test' : usual.command;
    // Each project has a virtual environment of its own, and only one can be first on PATH.
    return { command: hasOthers ? `PATH="$PWD/.venv/bin:$PATH" ${command}` : command };
}


/***/ })

};
