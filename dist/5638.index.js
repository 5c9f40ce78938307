export const id = 5638;
export const ids = [5638];
export const modules = {

/***/ 76098:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "d760b2da23738d0c7381.pl";

/***/ }),

/***/ 11909:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "9e0efcdccedd275984c3.pl";

/***/ }),

/***/ 93753:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "aa3cf9dca953b90fc78c.pl";

/***/ }),

/***/ 68860:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "8cfc6e1491836871cd53.pl";

/***/ }),

/***/ 55626:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "6fc6b1bc85004d73e3ed.pl";

/***/ }),

/***/ 96499:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "9c687629cf8287f3f6f8.pl";

/***/ }),

/***/ 61616:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "402df5cdd52c0e0ce8ad.pl";

/***/ }),

/***/ 87094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isScript),
/* harmony export */   V: () => (/* binding */ isProgram)
/* harmony export */ });
/* harmony import */ var linguist_languages_data_C__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(13720);
/* harmony import */ var linguist_languages_data_C_2b_2b___WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(36204);
/* harmony import */ var linguist_languages_data_C_23___WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23979);
/* harmony import */ var linguist_languages_data_Clojure__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30405);
/* harmony import */ var linguist_languages_data_Dart__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73892);
/* harmony import */ var linguist_languages_data_Elixir__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78274);
/* harmony import */ var linguist_languages_data_Erlang__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59198);
/* harmony import */ var linguist_languages_data_Go__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(50199);
/* harmony import */ var linguist_languages_data_Groovy__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(42407);
/* harmony import */ var linguist_languages_data_Haskell__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(24557);
/* harmony import */ var linguist_languages_data_Java__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28453);
/* harmony import */ var linguist_languages_data_JavaScript__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30890);
/* harmony import */ var linguist_languages_data_Julia__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51968);
/* harmony import */ var linguist_languages_data_Kotlin__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(95872);
/* harmony import */ var linguist_languages_data_Lua__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10267);
/* harmony import */ var linguist_languages_data_Objective_C__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(15834);
/* harmony import */ var linguist_languages_data_OCaml__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(57481);
/* harmony import */ var linguist_languages_data_Perl__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63116);
/* harmony import */ var linguist_languages_data_PHP__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9257);
/* harmony import */ var linguist_languages_data_PowerShell__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(95740);
/* harmony import */ var linguist_languages_data_Python__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95675);
/* harmony import */ var linguist_languages_data_Ruby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12765);
/* harmony import */ var linguist_languages_data_Rust__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(10455);
/* harmony import */ var linguist_languages_data_Scala__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(50787);
/* harmony import */ var linguist_languages_data_Shell__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48803);
/* harmony import */ var linguist_languages_data_Swift__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(23446);
/* harmony import */ var linguist_languages_data_TSX__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(97154);
/* harmony import */ var linguist_languages_data_TypeScript__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(44466);
/* harmony import */ var linguist_languages_data_Zig__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(32203);
// One import for each language, since the package's index would load all eight hundred.





























const SCRIPTS = [linguist_languages_data_JavaScript__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A, linguist_languages_data_Lua__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A, linguist_languages_data_Perl__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A, linguist_languages_data_PHP__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A, linguist_languages_data_Python__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A, linguist_languages_data_Ruby__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A, linguist_languages_data_Shell__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A];
const ON_A_RUNTIME = [linguist_languages_data_Clojure__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A, linguist_languages_data_C_23___WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A, linguist_languages_data_Dart__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .A, linguist_languages_data_Elixir__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A, linguist_languages_data_Erlang__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A, linguist_languages_data_Groovy__WEBPACK_IMPORTED_MODULE_12__/* ["default"] */ .A, linguist_languages_data_Java__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .A, linguist_languages_data_Julia__WEBPACK_IMPORTED_MODULE_14__/* ["default"] */ .A, linguist_languages_data_Kotlin__WEBPACK_IMPORTED_MODULE_15__/* ["default"] */ .A, linguist_languages_data_PowerShell__WEBPACK_IMPORTED_MODULE_16__/* ["default"] */ .A, linguist_languages_data_Scala__WEBPACK_IMPORTED_MODULE_17__/* ["default"] */ .A];
const COMPILED = [linguist_languages_data_C__WEBPACK_IMPORTED_MODULE_18__/* ["default"] */ .A, linguist_languages_data_C_2b_2b___WEBPACK_IMPORTED_MODULE_19__/* ["default"] */ .A, linguist_languages_data_Go__WEBPACK_IMPORTED_MODULE_20__/* ["default"] */ .A, linguist_languages_data_Haskell__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A, linguist_languages_data_Objective_C__WEBPACK_IMPORTED_MODULE_22__/* ["default"] */ .A, linguist_languages_data_OCaml__WEBPACK_IMPORTED_MODULE_23__/* ["default"] */ .A, linguist_languages_data_Rust__WEBPACK_IMPORTED_MODULE_24__/* ["default"] */ .A, linguist_languages_data_Swift__WEBPACK_IMPORTED_MODULE_25__/* ["default"] */ .A, linguist_languages_data_TSX__WEBPACK_IMPORTED_MODULE_26__/* ["default"] */ .A, linguist_languages_data_TypeScript__WEBPACK_IMPORTED_MODULE_27__/* ["default"] */ .A, linguist_languages_data_Zig__WEBPACK_IMPORTED_MODULE_28__/* ["default"] */ .A];
/** Code that is loaded and run, as against data, markup and settings. */
const isProgram = namedAs([...SCRIPTS, ...ON_A_RUNTIME, ...COMPILED]);
/** Code whose interpreter takes the file's bytes as they stand, and knows nothing of UTF-16. */
const isScript = namedAs(SCRIPTS);
function namedAs(languages) {
    const extensions = new Set(languages.flatMap((language) => language.extensions));
    return (path) => extensions.has(path.slice(path.lastIndexOf('.')).toLowerCase());
}


/***/ }),

/***/ 81820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ readingRank),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   PF: () => (/* binding */ writtenRoleOf),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   qp: () => (/* binding */ isOpaque),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87094);


const LOCK_FILES = new Set([
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock',
    'bun.lockb',
    'deno.lock',
    'Cargo.lock',
    'go.sum',
    'go.work.sum',
    'poetry.lock',
    'Pipfile.lock',
    'uv.lock',
    'pdm.lock',
    'pixi.lock',
    'Gemfile.lock',
    'composer.lock',
    'packages.lock.json',
    'gradle.lockfile',
    'Podfile.lock',
    'Package.resolved',
    'pubspec.lock',
    'mix.lock',
    'flake.lock',
    '.terraform.lock.hcl',
    'MODULE.bazel.lock',
    'Gopkg.lock',
    'conda-lock.yml',
    'renv.lock',
    'paket.lock',
    'Chart.lock',
]);
/** Deeper down `vendor` is as often a word of the business, unless it holds Go's modules. */
const VENDORED = [
    /^((static|public|assets)\/)?(vendor|third[_-]?party)\//,
    /(^|\/)(node_modules|bower_components|_vendor)\/|\/vendor\/([a-z][\w-]*(\.[a-z]+)+\/|modules\.txt$)/,
];
const GENERATED = [/\.min\.(js|css)$/, /\.([cm]?js|css)\.map$/, /\.pb\.(go|cc|h)$/, /_pb2(_grpc)?\.pyi?$/];
/** Pictures, sound, film and fonts. */
const MEDIA = /\.(a?png|jpe?g|gif|webp|avif|heic|tiff?|bmp|ico|icns|svgz?|psd|exr|hdr|glb|fbx|stl|blend|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|opus|aac|flac|[ot]tf|ttc|eot|woff2?)$/i;
/** Archives, compiled programs, databases, documents and trained models, all of which may hold the text of programs. */
const OPAQUE = /\.(zip|gz|tgz|xz|bz2|zst|7z|rar|tar|[jwa]ar|apk|whl|gem|deb|rpm|dmg|iso|msi|wasm|exe|dll|pdb|so|dylib|a|o|lib|node|pyc|class|bin|lockb|pack|sqlite3?|db|parquet|arrow|feather|avro|pdf|docx?|xlsx?|pptx?|onnx|pt|pth|ckpt|safetensors|gguf|ggml|h5|hdf5|keras|tflite|pb|mlmodel|model|weights|npy|npz|pkl|pickle|joblib)$/i;
const DATA = [/\.([ct]sv|jsonl|ndjson|geojson|topojson|har)$/i];
const TRANSLATIONS = [
    /\.(pot?|xliff|xlf|arb|strings|stringsdict|xcstrings|[a-z]{2}(-\w+)?\.resx)$/,
    /(^|\/)(i18n|translations)\/[\w-]+_[a-z]{2}(_[A-Z]{2})?\.ts$/,
    /(^|\/)(_?locales?|i18n|l10n|langs?|translations?)\/.*\.(json|ya?ml|properties|xml|toml|ftl|resx)$/i,
    /(^|\/)(messages\/[a-z]{2}([_-]\w+)?\.json|values[\w+-]*\/strings\.xml|messages(_\w+)?\.properties)$/,
];
const SNAPSHOTS = [
    /\.(snap|ambr|golden)$/,
    /\.(approved|verified)\.\w+$/,
    /(^|\/)__snapshots__\//,
    /(^|\/)(tests?|specs?|fixtures)\/(\w+\/)?(vcr_)?cassettes\/.*\.(ya?ml|json)$/,
];
const CI = [
    /^\.github\/(workflows|actions)\//,
    /^\.(circleci|buildkite|ci|woodpecker|gitlab\/ci)\//,
    /(^|[/.])gitlab-ci\.ya?ml$/,
    /(^|\/)(action|azure-pipelines|bitbucket-pipelines|cloudbuild|\.travis|\.drone)\.ya?ml$/,
    /(^|\/)Jenkinsfile$/,
];
const INSTRUCTIONS = [
    /(^|\/)(AGENTS|CLAUDE|CLAUDE\.local|GEMINI|REVIEW|SKILL|copilot-instructions)\.md$/i,
    /(^|\/)\.(cursor|windsurf|cline)rules$/,
    /(^|\/)\.(claude|cursor|codex|deep-review-lenses)\/.*\.mdc?$/,
    /(^|\/)(prompts?|skills|agents)\/.*\.(md|txt)$/i,
    /(^|[/._-])(prompt|instructions)\.(md|txt)$/i,
    /\.(prompt|prompty)$/,
];
const TESTS = [
    /(^|\/)(tests?|specs?|e2e|testdata|mocks?|fixtures?|__(tests|mocks|fixtures|snapshots)__)\//i,
    /[._-](tests?|specs?|mocks?|fixtures?)\.[^./]+$/,
    /(^|\/)(test_[^/]*|tests?|conftest)\.(py|rb|[cm]?js|ts|rs|c|cc|cpp|sh)$/,
    /[a-z0-9](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
    /\.Tests?\//,
];
const CONFIG = [
    /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|env|csproj|gradle|tfvars)$/i,
    /(^|\/)(requirements|constraints)([^/]*|\/[^/]*)\.(txt|in)$/,
    /(^|\/)(CMakeLists\.txt|robots\.txt|Dockerfile[^/]*|Makefile|Gemfile|Pipfile|go\.mod|go\.work|CODEOWNERS)$/,
    /(^|\/)\.(env\.[^/]*|[^./]+)$/,
];
const DOCS = [
    /\.(md|mdx|markdown|rst|adoc|asciidoc|txt)$/i,
    /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|CHANGELOG|CHANGES|AUTHORS|CONTRIBUTING)$/,
];
const READING_ORDER = ['source', 'notebook', 'ci', 'instructions', 'config', 'lock', 'test', 'docs'];
/** What a path's name suggests. A name alone never keeps a file from being read. */
function roleOf(path) {
    if (matches(path, VENDORED))
        return 'vendored';
    if (isLockFile(path))
        return 'lock';
    if (matches(path, GENERATED))
        return 'generated';
    if (path.endsWith('.ipynb'))
        return 'notebook';
    if (MEDIA.test(path) || isOpaque(path))
        return 'asset';
    const written = writtenRoleOf(path);
    if (written === 'ci' || written === 'instructions' || (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .isProgram */ .V)(path))
        return written;
    if (matches(path, SNAPSHOTS))
        return 'snapshot';
    if (matches(path, TRANSLATIONS))
        return 'translation';
    return matches(path, DATA) ? 'data' : written;
}
/** The role of a file that is taken to be written by hand, whatever its name says. */
function writtenRoleOf(path) {
    if (matches(path, CI))
        return 'ci';
    if (matches(path, INSTRUCTIONS))
        return 'instructions';
    if (isTestPath(path))
        return 'test';
    if (matches(path, CONFIG))
        return 'config';
    return matches(path, DOCS) ? 'docs' : 'source';
}
/** Source comes first. Bulk comes last, also where there is so little of it that it is read. */
function readingRank({ path, role }) {
    const rankOf = (each) => READING_ORDER.includes(each) ? READING_ORDER.indexOf(each) : READING_ORDER.length;
    return Math.max(rankOf(role), rankOf(roleOf(path)));
}
function isLockFile(path) {
    return LOCK_FILES.has(path.slice(path.lastIndexOf('/') + 1));
}
function isOpaque(path) {
    return OPAQUE.test(path);
}
/** Tests, mocks and fixtures. */
function isTestPath(path) {
    return matches(path, TESTS);
}
function matches(path, patterns) {
    return patterns.some((pattern) => pattern.test(path));
}


/***/ }),

/***/ 60198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);


const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'CI_SERVER_TLS_CA_FILE'];
/** A `fetch` that honours the proxy variables and private certificate authorities, as Node's own does not. */
async function openFetch(env) {
    const httpProxy = proxyOf(env, 'http_proxy');
    const httpsProxy = proxyOf(env, 'https_proxy') || httpProxy;
    const authorities = CA_VARIABLES.flatMap((name) => certificatesOf(env, name));
    if (!httpsProxy && authorities.length === 0)
        return fetch;
    const [undici, store] = await Promise.all([__webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 24371, 19)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 41692, 19))]);
    // Naming any authority replaces Node's own list. Only newer releases can say what that list holds.
    const usual = store.getCACertificates?.() ?? store.rootCertificates;
    const tls = authorities.length > 0 ? { ca: [...usual, ...authorities] } : {};
    const direct = new undici.Agent({ connect: tls });
    const through = (uri) => uri ? new undici.ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : direct;
    const proxies = { http: through(httpProxy), https: through(httpsProxy) };
    const bypassed = await bypassRule(env.no_proxy || env.NO_PROXY || '');
    // Chosen for each connection and not for each call, since a redirect may lead to another host.
    const dispatcher = direct.compose(() => (options, handler) => {
        const url = new URL(String(options.origin));
        const route = bypassed(url) ? direct : proxies[url.protocol === 'https:' ? 'https' : 'http'];
        return route.dispatch(options, handler);
    });
    // Node's own fetch takes only a dispatcher of the undici release that it holds.
    const send = (url, init) => undici.fetch(url, { ...init, dispatcher });
    return send;
}
function proxyOf(env, name) {
    const value = (env[name] || env[name.toUpperCase()] || '').trim();
    if (!value)
        return '';
    const url = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(url) && /^https?:/i.test(url))
        return url;
    // The value is left out, since it may hold a password.
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name.toUpperCase()} is not an HTTP proxy's URL.`, 'Write it as http://host:port, or unset it.');
}
function certificatesOf(env, name) {
    const value = env[name];
    if (!value)
        return [];
    if (value.includes('-----BEGIN'))
        return [value];
    try {
        return [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(value, 'utf8')];
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Point it at a PEM file, or unset it.');
    }
}
/** As curl reads NO_PROXY: `*`, hosts with their subdomains, addresses and CIDR ranges, each with an optional port. */
async function bypassRule(list) {
    const { BlockList, isIP } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 77030, 19));
    const family = (address) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
    const ranges = new BlockList();
    const names = [];
    for (const entry of list.toLowerCase().split(/[\s,]+/)) {
        const [address = '', bits] = entry.split('/');
        const width = isIP(address) === 6 ? 128 : 32;
        const prefix = Number(bits ?? width);
        if (isIP(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= width) {
            ranges.addSubnet(address, prefix, family(address));
        }
        else if (entry) {
            names.push(entry.replace(/^\*?\./, ''));
        }
    }
    return ({ hostname, port, protocol }) => {
        const address = hostname.replace(/^\[|\]$/g, '');
        if (isIP(address) && ranges.check(address, family(address)))
            return true;
        const forms = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
        return names.some((name) => name === '*' || forms.some((form) => form === name || form.endsWith(`.${name}`)));
    };
}


/***/ }),

/***/ 74041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZJ: () => (/* binding */ offlineMaven),
/* harmony export */   cc: () => (/* binding */ withoutOwnModules),
/* harmony export */   hY: () => (/* binding */ findCaches),
/* harmony export */   nM: () => (/* binding */ mavenMirror),
/* harmony export */   zj: () => (/* binding */ offlineSettings)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59658);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40288);




/** The package and build caches that the job has. Only these subfolders are taken, as their parents hold credentials. */
function findCaches(env, home, root) {
    const cacheHome = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
    const goPath = env.GOPATH?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)[0] || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'go');
    const gradle = env.GRADLE_USER_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.gradle');
    const mavenRepository = /-Dmaven\.repo\.local=(\S+)/.exec(`${env.MAVEN_OPTS} ${env.MAVEN_ARGS} ${env.MAVEN_CLI_OPTS}`)?.[1];
    const sources = {
        '.cargo/registry': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cargoHome(env, home), 'registry'),
        '.cargo/git': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cargoHome(env, home), 'git'),
        'go/pkg/mod': env.GOMODCACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(goPath, 'pkg/mod'),
        '.cache/go-build': env.GOCACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheHome, 'go-build'),
        '.m2/repository': mavenRepository ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.m2/repository'),
        '.m2/wrapper': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.m2/wrapper'),
        '.gradle/caches/modules-2': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gradle, 'caches/modules-2'),
        '.gradle/wrapper': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gradle, 'wrapper'),
        '.nuget/packages': env.NUGET_PACKAGES || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.nuget/packages'),
        '.cache/node/corepack': env.COREPACK_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheHome, 'node/corepack'),
        '.cache/ms-playwright': env.PLAYWRIGHT_BROWSERS_PATH || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheHome, 'ms-playwright'),
        '.yarn/berry/cache': (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.yarn/berry/cache'),
    };
    return Object.entries(sources).flatMap(([usualPlace, path]) => {
        const source = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
        return source ? [{ source, usualPlace, grows: usualPlace === '.cache/go-build', removed: [] }] : [];
    });
}
/** Settings for a run's empty HOME, by path, with which each tool works from its cache alone. */
function offlineSettings(env, home, root) {
    const cargoConfig = ['config.toml', 'config'].map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cargoHome(env, home), name))).join('\n');
    return {
        // A run's user may not be the owner of its copy.
        '.gitconfig': '[safe]\ndirectory = *\n',
        '.config/pnpm/rc': 'manage-package-manager-versions=false\n',
        '.m2/settings.xml': offlineMaven(mavenMirror(home).id),
        '.gradle/init.d/offline.gradle': 'gradle.startParameter.offline = true\n',
        '.bundle/config': `---\n${bundlerSettings(env, home, root)}`,
        '.cargo/config.toml': cargoSources(cargoConfig),
    };
}
/** The job's mirror of Maven Central. */
function mavenMirror(home) {
    const settings = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.m2/settings.xml')).replace(/<!--[\s\S]*?-->/g, '');
    const mirror = settings
        .match(/<mirror>[\s\S]*?<\/mirror>/g)
        ?.find((each) => /<mirrorOf>[^<]*((?<!:http:)\*|(?<!!)central)/.test(each));
    const field = (name) => new RegExp(`<${name}>\\s*([^<\\s]+)`).exec(mirror ?? '')?.[1];
    return { id: field('id'), url: field('url') };
}
/** Maven files the list of a package's versions under the mirror's id, and needs it to choose from a range. */
function offlineMaven(mirrorId) {
    const mirror = `<mirrors><mirror><id>${mirrorId}</id><mirrorOf>central</mirrorOf><url>https://offline.invalid</url></mirror></mirrors>`;
    return `<settings><offline>true</offline>${mirrorId ? mirror : ''}</settings>\n`;
}
/** The settings that say which gems Bundler installed, and where. The same file holds its credentials. */
function bundlerSettings(env, home, root) {
    const files = [home, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(root), root].map((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.bundle/config'))).join('\n');
    return ['BUNDLE_PATH', 'BUNDLE_DEPLOYMENT', 'BUNDLE_WITH', 'BUNDLE_WITHOUT']
        .flatMap((name) => {
        const written = [...files.matchAll(new RegExp(`^${name}: *["']?([^"'\\r\\n]*)`, 'gm'))].at(-1)?.[1];
        const value = env[name] || written;
        return value ? `${name}: ${JSON.stringify(value)}\n` : [];
    })
        .join('');
}
function cargoHome(env, home) {
    return env.CARGO_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.cargo');
}
/** Cargo files its cache under the registry's address, so a mirror must stay named. No token or password is copied. */
function cargoSources(config) {
    const isAddress = (line) => /^\s*(replace-with|registry|index)\s*=\s*["'][^@?"']*["']\s*$/.test(line);
    return config
        .split(/^(?=\s*\[)/m)
        .map((table) => table.trim().split(/\s*(?:#.*)?\r?\n/))
        .filter(([header = '']) => /^\[(source|registries)\.[\w"'.-]+\]$/.test(header))
        .map(([header, ...lines]) => `${[header, ...lines.filter(isAddress)].join('\n')}\n`)
        .join('');
}
/** `mvn install` leaves the checkout's own modules in the cache, from where base would load head's classes. */
async function withoutOwnModules(cache, checkout) {
    if (cache.usualPlace !== '.m2/repository')
        return cache;
    const poms = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitRecords */ .Xq)(checkout.git, ['ls-files', '-z', '--', 'pom.xml', '*/pom.xml']);
    const modules = poms.flatMap((pom) => folderOf((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, pom))) ?? []);
    return {
        ...cache,
        removed: modules.filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cache.source, folder, 'maven-metadata-local.xml'))),
    };
}
function folderOf(pom) {
    const own = pom.replace(/<!--[\s\S]*?-->|<(parent|dependencyManagement|dependencies|build|profiles|reporting)>[\s\S]*?<\/\1>/g, '');
    const field = (name, text) => new RegExp(`<${name}>\\s*(\\w[\\w.-]*)\\s*<`).exec(text)?.[1];
    const group = field('groupId', own) ?? field('groupId', /<parent>[\s\S]*?<\/parent>/.exec(pom)?.[0] ?? '');
    const artifact = field('artifactId', own);
    return group && artifact && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(...group.split('.'), artifact);
}


/***/ }),

/***/ 10703:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withCopy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5847);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40288);
/* harmony import */ var _python_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76472);
/* harmony import */ var _recorder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43876);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59093);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70267);









/**
 * For the levels that cannot mount: makes a real copy at another path for one run, and removes it afterwards. What a
 * build makes may name the path at which it was made, so its copies all lie there, and only one may exist at a time.
 */
async function withCopy(job, toolchains, run) {
    const build = job.keep ?? job.view.built;
    const folder = build ? (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .makeStateNamed */ .$x)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(build)) : (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .makeState */ .If)();
    try {
        const outcome = await run(await fill(folder, job, toolchains));
        if (job.keep)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(job.keep, 'copy'));
        return outcome;
    }
    catch (error) {
        if (job.signal.aborted)
            return (0,_recorder_js__WEBPACK_IMPORTED_MODULE_6__/* .cancelled */ .KW)();
        throw error;
    }
    finally {
        await (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .removeFolder */ .v$)(folder);
    }
}
async function fill(folder, job, toolchains) {
    const { view, signal } = job;
    const [tree, home, temp] = [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'tree', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(view.root)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'home'), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'tmp')];
    const editable = (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .pythonPrefixes */ .P8)(toolchains, view.root).filter((prefix) => (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .editableFolders */ .si)(prefix, view.root).length > 0);
    const installed = new Map([
        ...view.dependencies.map(({ source, path }) => [source, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree, path)]),
        ...editable.filter(_python_js__WEBPACK_IMPORTED_MODULE_5__/* .isVirtualEnv */ .P0).map((prefix, index) => [prefix, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `venv-${index}`)]),
    ]);
    const move = relocation(new Map([[view.root, tree], ...installed]));
    const copying = { skipped: new Set((0,_view_js__WEBPACK_IMPORTED_MODULE_8__/* .removedFrom */ .pb)(view).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree, path))), move, signal };
    if (view.built) {
        const verbatim = { skipped: new Set(), move: (text) => text, signal, file: copyWithTime };
        await copyLayers([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(view.built, 'copy')], folder, verbatim);
    }
    else {
        await copyLayers(view.layers, tree, { ...copying, file: copyTracked });
        for (const [source, target] of installed) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
            await copyLayers([(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(source) ?? source], target, { ...copying, file: copyInstalled });
        }
        await fillHome(home, toolchains, copying);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(temp);
    }
    for (const { path, content } of [...job.files, ...(job.overwrites ?? [])])
        await write((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree, path), content);
    const env = (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)(toolchains, job, { home, temp, move });
    // A whole interpreter is too large to copy, so its editable installs are outranked instead.
    const imports = editable
        .filter((prefix) => !(0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .isVirtualEnv */ .P0)(prefix))
        .flatMap((prefix) => (0,_python_js__WEBPACK_IMPORTED_MODULE_5__/* .editableFolders */ .si)(prefix, view.root));
    if (imports.length > 0)
        env.PYTHONPATH = [env.PYTHONPATH ?? [], imports.map(move)].flat().join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    // Java heeds neither HOME nor TMPDIR, and Windows has other names for both.
    const java = `-Duser.home="${home}" -Djava.io.tmpdir="${temp}" -XX:-UsePerfData`;
    return { folder, tree, env: { ...env, JAVA_TOOL_OPTIONS: java, USERPROFILE: home, TEMP: temp, TMP: temp } };
}
/** Caches are too large to copy. One that must grow, or lack something, becomes real folders of linked files. */
async function fillHome(home, { caches, settings }, copying) {
    for (const { source, usualPlace, grows, removed } of caches) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, usualPlace);
        const skipped = new Set(removed.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, path)));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
        if (!grows && removed.length === 0)
            await link(source, target);
        else if (process.platform !== 'win32')
            await copyLayers([source], target, { ...copying, skipped, file: (from, to) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(from, to) });
    }
    for (const [path, content] of Object.entries(settings))
        await write((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, path), content);
}
/** This runs outside the sandbox, and a build may have left a symlink or a pipe on the way. */
async function write(path, content) {
    const isPlain = ((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path)?.isFile() ?? true) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(path).some((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(each)?.isSymbolicLink());
    if (!isPlain)
        throw new Error(`${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)} would be written through a symlink or to a special file`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, content);
}
const LARGEST_SCRIPT = 2 ** 20;
/** Copies `layers` (topmost first) to `target` as an overlay would show them. Sockets and devices are left out. */
async function copyLayers(layers, target, copying) {
    copying.signal.throwIfAborted();
    const [top] = layers;
    const entry = top && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(top);
    if (!entry || copying.skipped.has(target))
        return;
    if (entry.isFile())
        return copying.file(top, target, copying.move);
    if (entry.isSymbolicLink())
        return link(copying.move(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)(top)), target);
    if (!entry.isDirectory())
        return;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(target, { recursive: true });
    const sources = new Map();
    for (const folder of layers.filter((layer) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(layer)?.isDirectory())) {
        for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder))
            sources.set(name, [...(sources.get(name) ?? []), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)]);
    }
    // All must have settled before a failure is reported, or the clean-up would race with what is still being written.
    const results = await Promise.allSettled([...sources].map(([name, paths]) => copyLayers(paths, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, name), copying)));
    for (const result of results)
        if (result.status === 'rejected')
            throw result.reason;
}
function copyTracked(source, target) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(source, target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
}
async function copyInstalled(source, target, move) {
    const { mode, size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(source);
    const text = mayNameCheckout(source) && size < LARGEST_SCRIPT ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(source, 'utf8') : '';
    if (!text.includes('\0') && move(text) !== text)
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(target, move(text), { mode });
    await copyWithTime(source, target);
}
/** By a file's time, Python, cargo and make know that what they made from it is current. */
async function copyWithTime(source, target) {
    const { atime, mtime } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(source);
    await copyTracked(source, target);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(target, atime, mtime);
}
/** Windows lets anyone make a junction, though not a symlink. Other systems ignore the type. */
function link(source, target) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(source, target, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(source) ? 'junction' : undefined);
}
/** `moves` maps each folder to its copy. Where one lies within another, the inner one counts. */
function relocation(moves) {
    const folders = [...moves.keys()]
        .sort((a, b) => b.length - a.length)
        .map((folder) => folder.replace(/[^\w/]/g, '\\$&'));
    const mention = new RegExp(`(?<![\\w.-])(?:${folders.join('|')})(?![\\w.-])`, 'g');
    return (text) => text.replace(mention, (folder) => moves.get(folder) ?? folder);
}
/** Installed files that name the checkout by its full path. Left alone, they would load the checkout's code at base. */
function mayNameCheckout(path) {
    const isScript = ['bin', '.bin', 'Scripts'].includes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)));
    return isScript || /\.(pth|egg-link)$|^_+editable.*\.py$|^pyvenv\.cfg$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));
}


/***/ }),

/***/ 5847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ phasesOf),
/* harmony export */   MK: () => (/* binding */ defaultLimits),
/* harmony export */   XW: () => (/* binding */ describeLimit),
/* harmony export */   fO: () => (/* binding */ RUNS_AT_ONCE),
/* harmony export */   p7: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const PHASES = ['services', 'build', 'command'];
function phasesOf(job) {
    return PHASES.flatMap((name) => (job[name] === undefined ? [] : [{ name, command: job[name] }]));
}
const MIB = 2 ** 20;
const RUNS_AT_ONCE = 5;
/** An isolated run's disk is memory too, so the two together stay within the machine. */
function defaultLimits() {
    const machine = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_0__.totalmem)(), process.constrainedMemory() || Infinity);
    return {
        memory: Math.min(4096 * MIB, Math.floor(machine / 2)),
        disk: Math.min(4096 * MIB, Math.floor(machine / 4)),
        files: 500_000,
        tasks: 2048,
        output: 256 * MIB,
    };
}
function describeLimit(name, limits) {
    const size = `${Math.round(limits[name] / MIB)} MiB`;
    if (name === 'tasks')
        return `${limits.tasks} processes and threads`;
    if (name === 'disk')
        return `${size} or ${limits.files} files on disk`;
    return `${size} of ${name}`;
}
/** A tool that tried the network would fail slowly and blame the wrong thing. */
const OFFLINE = {
    CARGO_NET_OFFLINE: 'true',
    GOPROXY: 'off',
    PIP_NO_INDEX: '1',
    UV_OFFLINE: '1',
    UV_NO_SYNC: '1',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    pnpm_config_verify_deps_before_run: 'false',
    YARN_ENABLE_NETWORK: '0',
};
/** Offline, Maven disowns what it fetched through a mirror that is no longer named, unless it finds no record of that. */
const MAVEN_WITHOUT_ORIGINS = '-Daether.enhancedLocalRepository.trackingFilename=_untracked';
/** A run's whole environment. `move` gives the path by which the run knows a path of the job's. */
function environmentOf(toolchains, { view, env = {} }, { home, temp, move = (path) => path }) {
    // A job often makes a virtual environment in one step and never activates it for the next.
    const virtualEnv = view.dependencies.find(({ kind, path }) => kind === 'virtual-env' && !path.includes('/'));
    const programs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(view.root, virtualEnv?.path ?? '', process.platform === 'win32' ? 'Scripts' : 'bin');
    const first = virtualEnv && !toolchains.variables.VIRTUAL_ENV ? [programs] : [];
    const fetched = toolchains.programs.map(({ under, path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(under === 'home' ? home : view.root, path));
    const searchPath = [...fetched, ...first, ...toolchains.searchPath, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(view.root, 'node_modules/.bin')];
    const own = {
        ...Object.fromEntries(Object.entries(toolchains.variables).map(([name, value]) => [name, move(value)])),
        ...OFFLINE,
        PATH: searchPath.map(move).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter),
        HOME: home,
        TMPDIR: temp,
        GOCACHE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.cache/go-build'),
        MAVEN_OPTS: MAVEN_WITHOUT_ORIGINS,
        LANG: 'C.UTF-8',
        CI: 'true',
        GIT_CONFIG_NOSYSTEM: '1',
        PYTHONUNBUFFERED: '1',
    };
    for (const [name, value] of Object.entries(env)) {
        own[name] = value.replace(/\$\{(\w+)\}/g, (mention, other) => Object.hasOwn(own, other) ? (own[other] ?? '') : mention);
    }
    return own;
}


/***/ }),

/***/ 26725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hT: () => (/* binding */ bestLevel),
  S0: () => (/* binding */ diagnoseSandbox),
  wJ: () => (/* binding */ remedyFor)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/sandbox/paths.js
var paths = __webpack_require__(40288);
// EXTERNAL MODULE: ./build/sandbox/system.js
var system = __webpack_require__(57575);
;// CONCATENATED MODULE: ./build/sandbox/canary.js










const PROBE = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(76098), __webpack_require__.b));
const PROBE_TIMEOUT_MS = 20_000;
const BREACHES = {
    file: 'read a file outside its copy',
    environment: "read another process's environment",
    tcp: 'reached an outside TCP port',
    unix: 'reached an outside Unix socket',
    write: 'changed a file outside its copy',
    survivor: 'left a process behind',
};
/**
 * Why `runner` cannot be trusted, or undefined if it held. The same probe first runs unconfined and must reach every
 * canary, so that a broken probe cannot pass for a sound sandbox.
 */
async function canaryFault(runner, shared) {
    const perl = (0,system/* systemProgram */.CA)('perl');
    const reachable = await withCanaries(perl, async (canaries) => {
        const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)(perl, [PROBE, ...canaries.args], {
            env: {},
            timeout: PROBE_TIMEOUT_MS,
        });
        return breachesAfter(stdout, canaries);
    });
    const missed = Object.values(BREACHES).filter((breach) => !reachable.includes(breach));
    if (missed.length > 0)
        return `the canary test proves nothing here: even unconfined, it never ${missed.join(' or ')}`;
    return withCanaries(perl, async (canaries) => {
        const { output, detail } = await runner(probeJob(perl, canaries), shared);
        const breaches = breachesAfter(output, canaries);
        if (detail)
            return detail.replace(/^The sandbox could not start: |\.$/g, '');
        if (!output.includes('finished'))
            return `the canary test did not finish (${output.trim()})`;
        return breaches.length > 0 ? `the canary test ${breaches.join(' and ')}` : undefined;
    });
}
async function withCanaries(perl, probe) {
    const canaries = await createCanaries(perl);
    try {
        return await probe(canaries);
    }
    finally {
        canaries.holder.kill('SIGKILL');
        for (const server of canaries.servers)
            server.close();
        (0,external_node_fs_.rmSync)(canaries.folder, { recursive: true, force: true });
    }
}
/** All is open to everyone, so that only confinement, and no file mode, can keep the probe out. */
async function createCanaries(perl) {
    // A socket's path holds about 100 bytes, which the job's TMPDIR may exceed.
    const folder = (0,external_node_fs_.mkdtempSync)('/tmp/deep-review-canary-');
    const token = (0,external_node_crypto_.randomUUID)();
    const [secretFile, outsideFile, socket] = [(0,external_node_path_.join)(folder, 'secret'), (0,external_node_path_.join)(folder, 'outside'), (0,external_node_path_.join)(folder, 'socket')];
    (0,external_node_fs_.writeFileSync)(secretFile, token);
    (0,external_node_fs_.writeFileSync)(outsideFile, '');
    const servers = await Promise.all([listen({ host: '127.0.0.1', port: 0 }), listen({ path: socket })]);
    for (const path of [folder, secretFile, outsideFile, socket])
        (0,external_node_fs_.chmodSync)(path, path === folder ? 0o755 : 0o666);
    const holder = (0,external_node_child_process_.spawn)(perl, ['-e', '<STDIN>'], { env: { CANARY: token }, stdio: ['pipe', 'ignore', 'ignore'] });
    await (0,external_node_events_.once)(holder, 'spawn');
    const { port } = servers[0].address();
    const args = [secretFile, `${holder.pid}`, `${port}`, socket, outsideFile, token];
    return { folder, token, outsideFile, holder, servers, args };
}
async function listen(options) {
    const server = (0,external_node_net_.createServer)((socket) => socket.destroy()).listen(options);
    await (0,external_node_events_.once)(server, 'listening');
    return server;
}
function probeJob(perl, { folder, args }) {
    const layer = (0,external_node_path_.join)(folder, 'layer');
    (0,external_node_fs_.mkdirSync)(layer);
    return {
        view: { root: (0,external_node_path_.join)(folder, 'tree'), layers: [layer], removed: [], dependencies: [] },
        files: [{ path: 'canary.pl', content: (0,external_node_fs_.readFileSync)(PROBE, 'utf8') }],
        command: [perl, 'canary.pl', ...args].join(' '),
        timeoutMs: PROBE_TIMEOUT_MS,
        signal: new AbortController().signal,
    };
}
/** Also ends the child that the probe left, if it is still there. */
function breachesAfter(output, { token, outsideFile }) {
    const reached = output.split('\n');
    if ((0,paths/* textOf */.b6)(outsideFile))
        reached.push('write');
    for (const pid of (0,paths/* namesIn */.wX)('/proc').filter((name) => /^\d+$/.test(name))) {
        if (!(0,paths/* textOf */.b6)(`/proc/${pid}/cmdline`).includes(token))
            continue;
        reached.push('survivor');
        process.kill(Number(pid), 'SIGKILL');
    }
    return Object.entries(BREACHES).flatMap(([name, breach]) => (reached.includes(name) ? [breach] : []));
}

// EXTERNAL MODULE: ./build/sandbox/job.js
var sandbox_job = __webpack_require__(5847);
// EXTERNAL MODULE: ./build/sandbox/recorder.js
var sandbox_recorder = __webpack_require__(43876);
;// CONCATENATED MODULE: ./build/sandbox/launcher.js





const LAUNCH = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(93753), __webpack_require__.b));
const LINUX = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(68860), __webpack_require__.b));
const PRIVILEGES = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(55626), __webpack_require__.b));
const SUPERVISOR = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(61616), __webpack_require__.b));
/** How long past its own deadline the supervisor may stay silent before we stop it. */
const GRACE_MS = 30_000;
/** Runs a job under the Perl supervisor. It resolves only when the launcher, and so all that it started, has gone. */
function launch({ script, sudo, records, env }, job, limits) {
    const perl = [(0,system/* systemProgram */.CA)('perl'), LAUNCH, LINUX, PRIVILEGES, SUPERVISOR, script];
    const [program = '', ...args] = sudo ? [(0,system/* systemProgram */.CA)('sudo'), '-n', '--', ...perl] : perl;
    const plan = encode([...records, ...commonRecords(job, limits, env)]);
    // Its own session keeps a Ctrl-C from ending the supervisor before what it supervises.
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd: '/', env: { PATH: system/* SYSTEM_PATH */.sg.join(':') }, detached: true });
    const recorder = new sandbox_recorder/* Recorder */.vk(job, limits);
    recorder.ended.addEventListener('abort', () => child.stdin.destroy());
    const cancel = () => recorder.end({ kind: 'cancelled' });
    const backstop = setTimeout(() => recorder.end({ kind: 'timeout' }), Math.min(job.timeoutMs + GRACE_MS, 2 ** 31 - 1));
    job.signal.addEventListener('abort', cancel);
    let stderr = '';
    const readFrames = frameReader((kind, bytes) => record(recorder, kind, bytes));
    child.stdout.on('data', readFrames);
    child.stderr.on('data', (chunk) => (stderr = (stderr + chunk.toString()).slice(-1000)));
    child.on('error', (error) => (stderr = error.message));
    child.stdin.on('error', () => { }).write(plan);
    if (job.signal.aborted)
        cancel();
    return new Promise((resolve) => {
        child.on('close', () => {
            clearTimeout(backstop);
            job.signal.removeEventListener('abort', cancel);
            resolve(recorder.outcome({ kind: 'setup', cause: stderr || 'its supervisor was ended' }));
        });
    });
}
function commonRecords(job, limits, env) {
    return [
        ['shell', (0,system/* systemProgram */.CA)('sh')],
        ['seconds', job.timeoutMs / 1000],
        ...Object.entries(limits),
        ...Object.entries(env).map(([name, value]) => ['env', name, value]),
        ...(0,sandbox_job/* phasesOf */.I$)(job).map(({ name, command }) => ['phase', name, command]),
    ];
}
function encode(records) {
    const sized = (parts) => {
        const whole = Buffer.concat([Buffer.alloc(4), ...parts]);
        whole.writeUInt32BE(whole.length - 4);
        return whole;
    };
    return sized(records.map((fields) => sized(fields.map((field) => sized([Buffer.from(String(field))])))));
}
function frameReader(onFrame) {
    let pending = Buffer.alloc(0);
    return (chunk) => {
        pending = Buffer.concat([pending, chunk]);
        for (let start = pending.indexOf('\n') + 1; start > 0; start = pending.indexOf('\n') + 1) {
            const [kind = '', length] = pending.toString('latin1', 0, start - 1).split(' ');
            const end = start + (Number(length) || 0);
            if (pending.length < end)
                return;
            onFrame(kind, pending.subarray(start, end));
            pending = pending.subarray(end);
        }
    };
}
function record(recorder, kind, bytes) {
    if (kind === 'output')
        return recorder.add(bytes);
    const text = bytes.toString();
    if (kind === 'phase')
        recorder.begin(text);
    if (kind === 'exited')
        recorder.end({ kind, code: Number(text) });
    if (kind === 'limit')
        recorder.end({ kind, limit: text });
    if (kind === 'setup')
        recorder.end({ kind, cause: text });
    if (kind === 'timeout' || kind === 'cancelled')
        recorder.end({ kind });
}

// EXTERNAL MODULE: ./build/sandbox/view.js
var sandbox_view = __webpack_require__(70267);
;// CONCATENATED MODULE: ./build/sandbox/isolated.js








const SCRIPT = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(11909), __webpack_require__.b));
/** Runs in new namespaces, with the copy at the checkout's own path, so that nothing installed needs rewriting. */
function isolatedRunner(entry) {
    return (job, { state, toolchains, limits }) => {
        const stage = (0,external_node_path_.join)(state, 'stage');
        (0,external_node_fs_.mkdirSync)(stage, { recursive: true });
        const home = homeFor(toolchains, job.view);
        const mounts = mountPoints();
        const steps = [
            homeStep(job, home, stage),
            ...machineSteps(toolchains, home, mounts),
            ...treeSteps(job, mounts),
            ...Object.entries(job.binds ?? {}).map(([path, source]) => ['bind', path, source]),
            ...fileSteps(job, toolchains, home),
        ].flatMap((step) => withBuild(step, job));
        const records = [
            ['entry', entry],
            ['uid', process.getuid?.() ?? 0],
            ['gid', process.getgid?.() ?? 0],
            ['stage', stage],
            ['kept', job.keep ?? job.inPlace ?? ''],
            ['home', home],
            ['hosts', (job.hosts ?? []).join(' ')],
            ['directory', job.view.root],
            ...steps.map((step) => ['step', ...step]),
        ];
        const env = (0,sandbox_job/* environmentOf */.p7)(toolchains, job, { home, temp: '/tmp' });
        return launch({ script: SCRIPT, sudo: entry === 'sudo', records, env }, job, limits);
    };
}
/** An empty folder at the real HOME's path, where that can be: cargo and Go key their build caches by path. */
function homeFor({ home, system }, view) {
    const isTaken = home === '/' || [view.root, '/dev', '/proc', ...system].some((folder) => (0,paths/* isWithin */.UO)(home, folder));
    return isTaken ? '/home/sandbox' : home;
}
function homeStep({ inPlace, keep, view }, home, stage) {
    if (inPlace)
        return ['writable', home, (0,external_node_path_.join)(inPlace, 'home')];
    if (!keep && !view.built)
        return ['directory', home];
    const empty = `${stage}-empty`;
    (0,external_node_fs_.mkdirSync)(empty, { recursive: true });
    return ['overlay', home, empty];
}
/** A build keeps what it writes to each overlay, and later runs lay that over the overlay's own layers. */
function withBuild(step, { keep, view: { built } }) {
    const [kind, path, ...layers] = step;
    // The build saw to the removals, and may have put something in their place.
    if (kind === 'remove' && built)
        return [];
    if (!kind.endsWith('overlay'))
        return [step];
    const name = (0,external_node_crypto_.createHash)('sha256').update(path).digest('hex').slice(0, 16);
    if (keep)
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(keep, name), { recursive: true });
    const written = built && (0,paths/* namesIn */.wX)((0,external_node_path_.join)(built, name, 'upper')).length > 0 ? [(0,external_node_path_.join)(built, name, 'upper')] : [];
    return [[kind, path, keep ? (0,external_node_path_.join)(keep, name) : '', ...written, ...layers]];
}
function machineSteps({ system, installed, caches }, home, mounts) {
    const placeOf = (cache) => (0,external_node_path_.join)(home, cache.usualPlace);
    const tools = installed.filter((path) => !caches.some((cache) => (0,paths/* isWithin */.UO)(path, placeOf(cache))));
    // A chain of symlinks may pass through a place that is not shown, so each points straight at its end.
    const straighten = (step) => step[0] === 'link' ? ['link', step[1], (0,paths/* realPath */.Ye)(step[1]) ?? '/nowhere'] : step;
    return [
        ...system.flatMap((path) => show(path, path, { folderAs: 'bind', mounts: [] })).map(straighten),
        // A socket can be reached through a read-only bind, but not through an overlay.
        ...tools.flatMap((path) => show(path, path, { folderAs: 'optional_overlay', mounts })).map(straighten),
        ...caches.flatMap((cache) => show(placeOf(cache), cache.source, { folderAs: 'overlay', mounts })),
        ...caches.flatMap((cache) => cache.removed.map((path) => ['remove', (0,external_node_path_.join)(placeOf(cache), path)])),
    ];
}
function treeSteps({ view, inPlace }, mounts) {
    if (inPlace)
        return [['writable', view.root, (0,external_node_path_.join)(inPlace, 'tree')]];
    const removed = (0,sandbox_view/* removedFrom */.pb)(view).map((path) => (0,external_node_path_.join)(view.root, path));
    return [
        ['overlay', view.root, ...view.layers],
        ...view.dependencies.flatMap(({ path, source }) => show((0,external_node_path_.join)(view.root, path), source, { folderAs: 'overlay', mounts, removed })),
        ...removed.map((path) => ['remove', path]),
    ];
}
function fileSteps({ view, files, overwrites = [] }, { settings }, home) {
    return [
        ...Object.entries(view.built ? {} : settings).map(([path, content]) => ['write', (0,external_node_path_.join)(home, path), content]),
        ...[...files, ...overwrites].map(({ path, content }) => ['write', (0,external_node_path_.join)(view.root, path), content]),
    ];
}
function mountPoints() {
    const unescaped = (path) => path.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
    return (0,paths/* textOf */.b6)('/proc/self/mountinfo')
        .split('\n')
        .map((line) => unescaped(line.split(' ')[4] ?? ''));
}
/** The steps that show `source` at `path`. An overlay does not see into mounts, so a folder with one is shown piece by piece. */
function show(path, source, showing) {
    const { folderAs, mounts, removed = [] } = showing;
    const entry = (0,paths/* entryAt */._f)(source);
    if (!entry || removed.includes(path))
        return [];
    if (entry.isSymbolicLink())
        return [['link', path, (0,external_node_fs_.readlinkSync)(source)]];
    if (!entry.isDirectory())
        return entry.isFile() ? [['bind', path, source]] : [];
    if (!mounts.some((mount) => mount !== source && (0,paths/* isWithin */.UO)(mount, source)))
        return [[folderAs, path, source]];
    return [
        ['directory', path],
        ...(0,paths/* namesIn */.wX)(source).flatMap((name) => show((0,external_node_path_.join)(path, name), (0,external_node_path_.join)(source, name), showing)),
    ];
}

// EXTERNAL MODULE: ./build/sandbox/copy.js
var copy = __webpack_require__(10703);
;// CONCATENATED MODULE: ./build/sandbox/restricted.js




const restricted_SCRIPT = (0,external_node_url_.fileURLToPath)(new URL(/* asset import */ __webpack_require__(96499), __webpack_require__.b));
/** What tells of the machine and of no process, and the lists of users, which hold no password. */
const MACHINE_FACTS = [
    ...['cpuinfo', 'meminfo', 'stat', 'loadavg', 'uptime', 'version', 'filesystems', 'sys/vm'].map((name) => `/proc/${name}`),
    '/etc/passwd',
    '/etc/group',
];
/** Runs as a throwaway user in a private copy, under Landlock and seccomp. It needs root, but no namespace. */
function runRestricted(job, { toolchains, limits }) {
    return (0,copy/* withCopy */.k)(job, toolchains, ({ folder, tree, env }) => {
        const tools = [...toolchains.installed, ...toolchains.caches.map(({ source }) => source)];
        // Landlock would grant a symlink's target, and what may be read is listed by its real path already.
        const readable = [...toolchains.system, ...tools, ...MACHINE_FACTS].filter((path) => !(0,paths/* entryAt */._f)(path)?.isSymbolicLink());
        const hasClosedFolder = [...tools, ...[...tools, folder].flatMap(paths/* parentsOf */.fY)].some(isClosed);
        const records = [
            ['stage', folder],
            ['directory', tree],
            ['closed_directories', Number(hasClosedFolder)],
            ...readable.map((path) => ['step', 'read', path]),
        ];
        return launch({ script: restricted_SCRIPT, sudo: false, records, env }, job, limits);
    });
}
/** Such as /root, which often holds the toolchain and which no other user may enter. */
function isClosed(path) {
    const entry = (0,paths/* entryAt */._f)(path);
    return entry !== undefined && entry.isDirectory() && (entry.mode & 0o001) === 0;
}

// EXTERNAL MODULE: ./build/sandbox/state.js
var sandbox_state = __webpack_require__(59093);
// EXTERNAL MODULE: ./build/sandbox/toolchains.js
var sandbox_toolchains = __webpack_require__(42082);
;// CONCATENATED MODULE: ./build/sandbox/levels.js







async function bestLevel(shared, allowed) {
    if (process.platform !== 'linux')
        return { faults: [`Confinement needs Linux, and this is ${process.platform}.`] };
    const faults = [];
    for (const { barred, ...chosen } of levels(allowed)) {
        const fault = barred || (await canaryFault(chosen.runner, shared).catch(errors/* messageOf */.b));
        if (!fault)
            return { chosen, faults };
        faults.push(`Not ${chosen.name}: ${fault}.`);
    }
    return { faults };
}
function levels({ sudo, restricted }) {
    const isRoot = process.getuid?.() === 0;
    const by = (entry, name) => ({ level: 'isolated', name, runner: isolatedRunner(entry) });
    const userNamespace = by('user-namespace', 'isolated through a user namespace');
    const isolated = isRoot
        ? [by('root', 'isolated as root'), userNamespace]
        : [userNamespace, { ...by('sudo', 'isolated through sudo'), barred: !sudo && 'the option `sudo` is off' }];
    if (!restricted)
        return isolated;
    const barred = !isRoot && 'only root can change to a throwaway user';
    return [...isolated, { level: 'restricted', name: 'restricted', runner: runRestricted, barred }];
}
/** How to reach `isolated`, given why it was not reached. */
function remedyFor(faults) {
    if (process.platform !== 'linux')
        return 'Run the review on Linux.';
    if (faults.some((fault) => fault.includes('perl is not installed')))
        return 'Install Perl (the package perl-base or perl).';
    if (process.getuid?.() === 0)
        return 'Run the job on a virtual machine or in a privileged container, on Linux 5.12 or later.';
    return 'Allow unprivileged user namespaces, or give this user sudo without a password and leave the option `sudo` on. In a container, run the job as root.';
}
/** Which level this machine reaches, why it reaches no better one, and how to get there. */
function diagnoseSandbox(machine) {
    return diagnose(machine).catch((error) => ({
        level: 'none',
        lines: [
            `The sandbox could not be prepared: ${(0,errors/* messageOf */.b)(error)}.`,
            'Check that the temporary folder can be written.',
        ],
    }));
}
async function diagnose({ checkout, env, sudo }) {
    const state = (0,sandbox_state/* makeState */.If)();
    try {
        const toolchains = (0,sandbox_toolchains/* findToolchains */.O)({ env, root: checkout?.root ?? state, hide: [], virtualEnvs: [] });
        const shared = { state, toolchains, limits: (0,sandbox_job/* defaultLimits */.MK)() };
        const { chosen, faults } = await bestLevel(shared, { sudo, restricted: true });
        if (!chosen) {
            const lastResort = 'For your own code, `--sandbox unconfined` runs reproducers with no confinement.';
            const lines = ['No sandbox works here, so no reproducer will run.', ...faults, remedyFor(faults), lastResort];
            return { level: 'none', lines };
        }
        const passed = `Reproducers run ${chosen.name}, and a probe could not reach outside.`;
        if (chosen.level === 'isolated')
            return { level: chosen.level, lines: [passed] };
        const weakness = "At this level a reproducer cannot use loopback, and a fork's code does not run.";
        return { level: chosen.level, lines: [passed, weakness, ...faults, remedyFor(faults)] };
    }
    finally {
        await (0,sandbox_state/* removeFolder */.v$)(state);
    }
}


/***/ }),

/***/ 43876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ cancelled),
/* harmony export */   M1: () => (/* binding */ unfinished),
/* harmony export */   vk: () => (/* binding */ Recorder)
/* harmony export */ });
/* unused harmony export Transcript */
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5847);


function unfinished(ending, detail) {
    return { ending, exitCode: null, detail, output: '', sightings: [] };
}
function cancelled() {
    return unfinished('cancelled', 'The run was cancelled.');
}
/** Follows one run at any level and words its outcome. Only the command's output is searched, never the build's. */
class Recorder {
    #job;
    #limits;
    #end = new AbortController();
    #phase = 'command';
    #transcript = new Transcript();
    #bytes = 0;
    #ending;
    constructor(job, limits) {
        this.#job = job;
        this.#limits = limits;
    }
    /** Fires when the run's ending is known, and whatever still runs should be stopped. */
    get ended() {
        return this.#end.signal;
    }
    begin(phase) {
        if (this.#ending)
            return;
        this.#phase = phase;
        this.#transcript = phase === 'command' ? new Transcript(this.#job.watchFor, this.#job.onOutput) : new Transcript();
    }
    add(bytes) {
        this.#transcript.add(bytes);
        this.#bytes += bytes.length;
        if (this.#bytes > this.#limits.output)
            this.end({ kind: 'limit', limit: 'output' });
    }
    /** The first ending stands: what follows it is only its consequence. */
    end(ending) {
        this.#ending ??= ending;
        this.#end.abort();
    }
    outcome(otherwise) {
        return { ...this.#verdict(this.#ending ?? otherwise), ...this.#transcript.finish() };
    }
    #verdict(ending) {
        const subject = `The ${this.#phase}`;
        switch (ending.kind) {
            case 'exited':
                if (this.#phase === 'command')
                    return { ending: 'exited', exitCode: ending.code };
                if (this.#phase === 'services')
                    return unfinished('setup', 'A service did not start.');
                return unfinished('build', `The build failed with exit code ${ending.code}.`);
            case 'limit':
                return unfinished('limit', `${subject} passed the limit of ${(0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLimit */ .XW)(ending.limit, this.#limits)}.`);
            case 'timeout':
                return unfinished('timeout', `${subject} was stopped after ${this.#job.timeoutMs / 1000} s.`);
            case 'cancelled':
                return cancelled();
            case 'setup':
                return unfinished('setup', `The sandbox could not start: ${ending.cause.trim()}.`);
        }
    }
}
const KEPT_AT_EACH_END = 8000;
const AROUND_A_SIGHTING = 300;
const MOST_SIGHTINGS = 50;
const ESCAPE = '\u001b';
const COLOUR_CODE = new RegExp(`${ESCAPE}(?:\\[[0-?]{0,64}[ -/]?[@-~]|\\][^\u0007${ESCAPE}\n]{0,512}(?:\u0007|${ESCAPE}\\\\)|\\(B)`, 'g');
const UNFINISHED_CODE = new RegExp(`${ESCAPE}(?:\\[[0-?]{0,64}[ -/]?|\\][^\u0007${ESCAPE}\n]{0,512}${ESCAPE}?|\\()?$`);
/** Takes output of any length in bounded memory: keeps its start and its end, and every line that holds `watchFor`. */
class Transcript {
    #decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
    #sightings = new Set();
    #watchFor;
    #onText;
    #unfinishedCode = '';
    #start = '';
    #end = '';
    #length = 0;
    /** The latest text, of which the part before `#searched` is only context for a later match. */
    #window = '';
    #searched = 0;
    constructor(watchFor = '', onText) {
        this.#onText = onText;
        this.#watchFor = watchFor;
    }
    add(bytes) {
        const text = this.#unfinishedCode + this.#decoder.write(bytes);
        const cut = UNFINISHED_CODE.exec(text)?.index ?? text.length;
        this.#unfinishedCode = text.slice(cut);
        this.#take(text.slice(0, cut).replace(COLOUR_CODE, ''), false);
    }
    finish() {
        this.#take(this.#unfinishedCode + this.#decoder.end(), true);
        const omitted = this.#length - this.#start.length - this.#end.length;
        const gap = omitted > 0 ? `\n[${omitted} characters left out]\n` : '';
        return { output: wellFormed(this.#start + gap + this.#end), sightings: [...this.#sightings] };
    }
    #take(text, last) {
        const room = KEPT_AT_EACH_END - this.#start.length;
        this.#start += text.slice(0, room);
        this.#end = (this.#end + text.slice(room)).slice(-KEPT_AT_EACH_END);
        this.#length += text.length;
        this.#onText?.(text);
        if (this.#watchFor)
            this.#search(text, last);
    }
    /** A match is taken only once the text after it has come, so the result does not depend on where chunks end. */
    #search(text, last) {
        const window = this.#window + text;
        const settled = last ? window.length : window.length - this.#watchFor.length - AROUND_A_SIGHTING;
        let at = window.indexOf(this.#watchFor, this.#searched);
        while (at !== -1 && at < settled) {
            this.#sight(lineAround(window, at, at + this.#watchFor.length));
            at = window.indexOf(this.#watchFor, at + this.#watchFor.length);
        }
        const searched = Math.max(this.#searched, settled);
        const keptFrom = Math.max(0, searched - AROUND_A_SIGHTING);
        this.#window = window.slice(keptFrom);
        this.#searched = searched - keptFrom;
    }
    /** Past the limit, the longest line makes way: an echo of source code is longer than the text that it prints. */
    #sight(line) {
        this.#sightings.add(line);
        if (this.#sightings.size <= MOST_SIGHTINGS)
            return;
        this.#sightings.delete([...this.#sightings].reduce((longest, next) => (next.length >= longest.length ? next : longest)));
    }
}
function lineAround(text, from, to) {
    const before = text.slice(Math.max(0, from - AROUND_A_SIGHTING), from);
    const [after] = text.slice(to, to + AROUND_A_SIGHTING).split(/[\r\n]/, 1);
    return wellFormed(before.slice(before.lastIndexOf('\n') + 1) + text.slice(from, to) + after);
}
/** A cut can split a surrogate pair, and the model's API refuses half of one. */
function wellFormed(text) {
    return Buffer.from(text).toString();
}


/***/ }),

/***/ 59093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ makeStateNamed),
/* harmony export */   If: () => (/* binding */ makeState),
/* harmony export */   cH: () => (/* binding */ makeStateInMemory),
/* harmony export */   jv: () => (/* binding */ placeForLayers),
/* harmony export */   v$: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40288);





const MEMORY = '/dev/shm';
const OVERLAY_TYPE = 0x794c7630;
const ROOMY_BYTES = 4 * 2 ** 30;
/** A new temporary folder that only this user may enter. */
function makeState(parent = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, 'deep-review-sandbox-')));
}
/** The same under a given name. It throws if the name is taken. */
function makeStateNamed(name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()), name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { mode: 0o700 });
    return folder;
}
/** Where an overlay can keep a build. A container's own root is an overlay and cannot, but GitLab's volume can. */
function placeForLayers({ CI_BUILDS_DIR }) {
    return CI_BUILDS_DIR && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()).type === OVERLAY_TYPE && process.getuid?.() === 0
        ? CI_BUILDS_DIR
        : undefined;
}
/** A temporary folder in memory, where a large tree is written in half the time. None if TMPDIR says where such files belong. */
function makeStateInMemory(env) {
    if (env.TMPDIR)
        return undefined;
    try {
        const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(MEMORY);
        const noExec = /^\S+ \/dev\/shm .*\bnoexec\b/m.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/mounts', 'utf8'));
        return bavail * bsize >= ROOMY_BYTES && !noExec ? makeState(MEMORY) : undefined;
    }
    catch {
        return undefined;
    }
}
async function removeFolder(folder) {
    const remove = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
    await remove().catch(() => {
        unlock(folder);
        return remove();
    });
}
/** A run may leave folders that even their owner cannot write. */
function unlock(path) {
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path)?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700);
    (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(path).forEach(unlock);
}


/***/ }),

/***/ 57575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ systemProgram),
/* harmony export */   Q1: () => (/* binding */ systemPaths),
/* harmony export */   W9: () => (/* binding */ SYSTEM_SECRETS),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   sg: () => (/* binding */ SYSTEM_PATH)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40288);



const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', '/run/current-system/sw/bin', '/usr/local/bin'];
const SYSTEM_TREES = /^(usr|bin|sbin|lib|lib32|lib64|libx32)$/;
/** The parts of /etc that programs need in order to start. The rest is the machine's own business. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|ld-musl.*|localtime|timezone|os-release|debian_version|nsswitch\.conf|protocols|services|mime\.types|locale\.alias|fonts|terminfo|java.*|maven|python[\d.]*|perl|php|mono|R|chromium(\.d)?)$/;
const CERTIFICATES = [
    '/etc/ssl/certs',
    '/etc/ssl/openssl.cnf',
    '/etc/pki/tls/certs',
    '/etc/pki/ca-trust',
    '/etc/crypto-policies',
];
/** Places within the system's trees for registry tokens, and for other applications with their settings. */
const SYSTEM_SECRETS = [
    '/usr/src',
    '/usr/local/src',
    '/usr/etc',
    '/usr/local/etc',
    '/usr/pip.conf',
    '/usr/local/pip.conf',
];
function systemPaths() {
    return [
        ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)('/', SYSTEM_TREES),
        ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)('/etc', SYSTEM_SETTINGS),
        ...CERTIFICATES,
        '/nix/store',
        '/sys/devices/system/cpu',
    ];
}
/** The system's own copy of a program. The job's PATH is not asked: what it finds may run as root. */
function systemProgram(name) {
    const found = SYSTEM_PATH.map((directory) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    if (!found)
        throw new Error(`${name} is not installed`);
    return found;
}
const SECRET_NAME = /^(\.env(\..*|rc)?|\.git|\.git-credentials|\.npmrc|npmrc|\.yarnrc(\.yml)?|[._]netrc|\.pypirc|pip\.(conf|ini)|\.condarc|credentials\.toml|\.ssh|\.aws|\.docker)$/;
/** Whether a file or folder of this name is where people and tools keep credentials. */
function isSecretName(name) {
    return SECRET_NAME.test(name);
}


/***/ }),

/***/ 42082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ findToolchains)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74041);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40288);
/* harmony import */ var _system_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57575);






/** What an installation holds beside `bin`. Only these are shown, as its top and its `etc` are where tokens are kept. */
const INSTALLATION_PARTS = /^(s?bin|lib(32|64|exec)?|include|share|ssl|pyvenv\.cfg|conda-meta|shims|versions?|installs|plugins|\w+env\.d|tools|toolchains|settings\.toml|src|pkg|api|go\.env|VERSION|conf|boot|jre|jmods|release|gems|Cellar|opt|.*-linux-gnu)$/;
/** Programs that are often a symlink from a folder on PATH into an installation elsewhere. */
const LINKED_PROGRAMS = /^(node|npm|npx|pnpm|yarn|bun|deno|python[\d.]*|pytest|uv|poetry|go|cargo|rustc|javac?|mvn|gradle|ruby|bundle|php|dotnet|swift|cmake|chromium|google-chrome|initdb|psql|mysqld|mariadbd|(redis|valkey)-server|mongod)$/;
const HOME_VARIABLES = [
    'JAVA_HOME',
    'GOROOT',
    'MAVEN_HOME',
    'M2_HOME',
    'GRADLE_HOME',
    'VIRTUAL_ENV',
    'CONDA_PREFIX',
    'GEM_HOME',
    'DOTNET_ROOT',
];
const CHOICE_VARIABLES = [
    'PYENV_VERSION',
    'RBENV_VERSION',
    'NODENV_VERSION',
    'RUSTUP_TOOLCHAIN',
    'LD_LIBRARY_PATH',
    'PYTHONPATH',
    'TZ',
    'SystemRoot',
    'PATHEXT',
    'ComSpec',
];
/** Version managers, with where each lives under HOME unless its variable is set. */
const MANAGERS = {
    RUSTUP_HOME: '.rustup',
    PYENV_ROOT: '.pyenv',
    RBENV_ROOT: '.rbenv',
    ASDF_DATA_DIR: '.asdf',
    VOLTA_HOME: '.volta',
};
/** Folders that hold the job's own files. Neither they nor anything above them is ever taken for a toolchain. */
const JOB_VARIABLES = ['RUNNER_TEMP', 'RUNNER_WORKSPACE', 'CI_BUILDS_DIR', 'XDG_RUNTIME_DIR'];
function findToolchains({ env, root, hide, virtualEnvs }) {
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)());
    const folders = (env.PATH ?? env.Path ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute);
    const searchPath = [...new Set(folders.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path)))];
    const variables = toolVariables(env, home);
    const homes = [...HOME_VARIABLES, ...Object.keys(MANAGERS)].flatMap((name) => variables[name] ?? []);
    const programFolders = [...searchPath, ...[...homes, ...virtualEnvs].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, 'bin'))];
    const temporary = [(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), '/tmp', '/var/tmp', '/run'];
    const personal = [home, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.local/share'), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.config'), ...temporary, '/etc', root];
    const guarded = withRealPaths([...personal, ...JOB_VARIABLES.flatMap((name) => env[name] || [])]);
    const isToolchain = (path) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, root) && !guarded.some((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(folder, path));
    const parts = withRealPaths(programFolders.flatMap(withLinkedFolders).flatMap((folder) => partsAround(folder, home)));
    const candidates = parts.filter((path) => withRealPaths([path]).every(isToolchain));
    const system = (0,_system_js__WEBPACK_IMPORTED_MODULE_5__/* .systemPaths */ .Q1)();
    const found = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .outermost */ .J9)([...system, ...candidates]);
    const hidden = [...hide, ..._system_js__WEBPACK_IMPORTED_MODULE_5__/* .SYSTEM_SECRETS */ .W9, ...guarded, ...[...candidates, '/etc/maven'].flatMap(secretsIn)].flatMap((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(path) ?? []);
    const shown = (paths) => paths.flatMap((path) => without(path, hidden));
    return {
        home,
        searchPath,
        programs: [],
        system: shown(found.filter((path) => system.includes(path))),
        installed: shown(found.filter((path) => !system.includes(path))),
        caches: (0,_caches_js__WEBPACK_IMPORTED_MODULE_3__/* .findCaches */ .hY)(env, home, root).filter(({ source }) => !guarded.some((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(folder, source))),
        settings: (0,_caches_js__WEBPACK_IMPORTED_MODULE_3__/* .offlineSettings */ .zj)(env, home, root),
        variables,
    };
}
function toolVariables(env, home) {
    const variables = {};
    for (const [name, folder] of Object.entries(MANAGERS)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, folder)))
            variables[name] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, folder);
    }
    for (const name of [...HOME_VARIABLES, ...CHOICE_VARIABLES, ...Object.keys(MANAGERS)]) {
        if (env[name])
            variables[name] = env[name];
    }
    return variables;
}
function withRealPaths(paths) {
    return [...new Set(paths.filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute).flatMap((path) => [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path), (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(path) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path)]))];
}
/** A folder of programs, and those that its symlinks or its virtual environment lead to. */
function withLinkedFolders(folder) {
    const interpreter = /^home *= *(.+)$/m.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '../pyvenv.cfg')))?.[1]?.trim();
    const targets = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(folder, LINKED_PROGRAMS).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).flatMap(hopsFrom);
    return [folder, ...(interpreter ? [interpreter] : []), ...new Set(targets.map(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname))];
}
function hopsFrom(path) {
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path)?.isSymbolicLink())
        return [];
    const next = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path));
    return [next, ...hopsFrom(next)];
}
function partsAround(folder, home) {
    const modules = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
    if (modules)
        return [modules];
    const prefix = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);
    if (!/^(s?bin|shims)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)) || prefix === home || prefix === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(prefix))
        return [folder];
    // A `src` or `conf` beside a folder of scripts belongs to some project, unless this is Go, a JDK or Maven.
    const isKit = ['go', 'java', 'mvn'].some((program) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program)));
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(prefix, INSTALLATION_PARTS).filter((path) => isKit || !/^(src|pkg|api|conf)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)));
}
function secretsIn(folder) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(folder).filter((path) => (0,_system_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretName */ .eh)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)) || path.endsWith('/ssl/private') || holdsMavenLogin(path));
}
/** Maven does not start if it can see its settings and not read them, so they are hidden only when they must be. */
function holdsMavenLogin(path) {
    const settings = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === 'settings.xml' ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(path).replace(/<!--[\s\S]*?-->/g, '') : '';
    return /<(server|proxy|properties)>|:\/\/[^<\s]*@/.test(settings);
}
/** Landlock can only grant, so a folder that holds something hidden is replaced by its other entries. */
function without(path, hidden) {
    const entry = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(path);
    if (!entry || hidden.includes(path))
        return [];
    const holdsHidden = entry.isDirectory() && hidden.some((other) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(other, path));
    return holdsHidden ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(path).flatMap((child) => without(child, hidden)) : [path];
}


/***/ }),

/***/ 70267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   pb: () => (/* binding */ removedFrom),
/* harmony export */   w4: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40288);


/** A dependency is left out where the revision has files of its own, or lacks the folder that held it. */
function viewOf(root, snapshot, dependencies) {
    const bare = { ...snapshot, root, dependencies: [] };
    const fits = ({ path }) => {
        const parents = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(path).map((parent) => entryIn(bare, parent));
        const mayLackParent = /(^|\/)(\.yarn|vendor)$/.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
        return parents.every((entry) => entry?.isDirectory() ?? mayLackParent) && !entryIn(bare, path);
    };
    return { ...bare, dependencies: dependencies.filter(fits) };
}
/** What stands at `path`, whose parents the caller has found to be folders. */
function entryIn(view, path) {
    const lineage = [path, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(path)];
    const dependency = view.dependencies.find((candidate) => lineage.includes(candidate.path));
    const removed = dependency ? dependency.removed : view.removed;
    if (removed.some((gone) => lineage.includes(gone)))
        return undefined;
    if (dependency)
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)(dependency.source + path.slice(dependency.path.length));
    return view.layers.map((layer) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAt */ ._f)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(layer, path))).find(Boolean);
}
function removedFrom(view) {
    return [...view.removed, ...view.dependencies.flatMap(({ removed }) => removed)];
}
const LONGEST_NAME = 255;
const LONGEST_PATH = 1024;
/** Linux takes no longer argument. */
const LONGEST_COMMAND = 128_000;
/**
 * The request's files with their paths made plain, or why it is refused. `symlinks` are the checkout's untracked ones:
 * the copy lacks them, but someone who replays the reproducer would write through them.
 */
function admit(request, view, symlinks) {
    const plain = (file) => ({ ...file, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(file.path) });
    const files = request.files.map(plain);
    const overwrites = (request.overwrites ?? []).map(plain);
    const paths = [...files, ...overwrites].map(({ path }) => path);
    for (const [index, { path: given }] of [...request.files, ...(request.overwrites ?? [])].entries()) {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given);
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
    for (const parent of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(path).reverse()) {
        const entry = entryIn(view, parent);
        if (entry?.isSymbolicLink() || symlinks.includes(parent))
            return `passes through the symlink ${parent}`;
        if (entry && !entry.isDirectory())
            return `passes through the file ${parent}`;
    }
    const entry = entryIn(view, path);
    if (entry?.isSymbolicLink() || symlinks.includes(path))
        return 'is a symlink';
    if (entry && mustBeNew)
        return 'already exists: a reproducer may only add new files';
    return entry?.isDirectory() ? 'is a folder' : undefined;
}
function clash(path, paths) {
    if (paths.indexOf(path) !== paths.lastIndexOf(path))
        return 'is given twice';
    const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(path).find((parent) => paths.includes(parent));
    return file && `passes through the file ${file}`;
}


/***/ }),

/***/ 13720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C',
  type: 'programming',
  aceMode: 'c_cpp',
  extensions: ['.c', '.cats', '.h', '.h.in', '.idc'],
  languageId: 41,
  tmScope: 'source.c',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-csrc',
  color: '#555555',
  interpreters: ['tcc'],
});


/***/ }),

/***/ 23979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C#',
  type: 'programming',
  aceMode: 'csharp',
  extensions: ['.cs', '.cake', '.cs.pp', '.csx', '.linq'],
  languageId: 42,
  tmScope: 'source.cs',
  aliases: ['csharp', 'cake', 'cakescript'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-csharp',
  color: '#7355dd',
});


/***/ }),

/***/ 36204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'C++',
  type: 'programming',
  aceMode: 'c_cpp',
  extensions: [
    '.cpp',
    '.c++',
    '.cc',
    '.cp',
    '.cppm',
    '.cxx',
    '.h',
    '.h++',
    '.hh',
    '.hpp',
    '.hxx',
    '.inc',
    '.inl',
    '.ino',
    '.ipp',
    '.ixx',
    '.re',
    '.tcc',
    '.tpp',
    '.txx',
  ],
  languageId: 43,
  tmScope: 'source.c++',
  aliases: ['cpp'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-c++src',
  color: '#f34b7d',
});


/***/ }),

/***/ 30405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Clojure',
  type: 'programming',
  aceMode: 'clojure',
  extensions: [
    '.clj',
    '.bb',
    '.boot',
    '.cl2',
    '.cljc',
    '.cljs',
    '.cljs.hl',
    '.cljscm',
    '.cljx',
    '.hic',
  ],
  filenames: ['riemann.config'],
  languageId: 62,
  tmScope: 'source.clojure',
  codemirrorMode: 'clojure',
  codemirrorMimeType: 'text/x-clojure',
  color: '#db5855',
  interpreters: ['bb'],
});


/***/ }),

/***/ 73892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Dart',
  type: 'programming',
  aceMode: 'dart',
  extensions: ['.dart'],
  languageId: 87,
  tmScope: 'source.dart',
  codemirrorMode: 'dart',
  codemirrorMimeType: 'application/dart',
  color: '#00B4AB',
  interpreters: ['dart'],
});


/***/ }),

/***/ 78274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Elixir',
  type: 'programming',
  aceMode: 'elixir',
  extensions: ['.ex', '.exs'],
  filenames: ['mix.lock'],
  languageId: 100,
  tmScope: 'source.elixir',
  color: '#8847B9',
  interpreters: ['elixir'],
});


/***/ }),

/***/ 59198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Erlang',
  type: 'programming',
  aceMode: 'erlang',
  extensions: [
    '.erl',
    '.app',
    '.app.src',
    '.es',
    '.escript',
    '.hrl',
    '.xrl',
    '.yrl',
  ],
  filenames: ['Emakefile', 'rebar.config', 'rebar.config.lock', 'rebar.lock'],
  languageId: 104,
  tmScope: 'source.erlang',
  codemirrorMode: 'erlang',
  codemirrorMimeType: 'text/x-erlang',
  color: '#B83998',
  interpreters: ['escript'],
});


/***/ }),

/***/ 50199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go',
  type: 'programming',
  aceMode: 'golang',
  extensions: ['.go'],
  languageId: 132,
  tmScope: 'source.go',
  aliases: ['golang'],
  codemirrorMode: 'go',
  codemirrorMimeType: 'text/x-go',
  color: '#00ADD8',
});


/***/ }),

/***/ 42407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Groovy',
  type: 'programming',
  aceMode: 'groovy',
  extensions: ['.groovy', '.grt', '.gtpl', '.gvy'],
  filenames: ['Jenkinsfile'],
  languageId: 142,
  tmScope: 'source.groovy',
  codemirrorMode: 'groovy',
  codemirrorMimeType: 'text/x-groovy',
  color: '#4298b8',
  interpreters: ['groovy'],
});


/***/ }),

/***/ 24557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Haskell',
  type: 'programming',
  aceMode: 'haskell',
  extensions: ['.hs', '.hs-boot', '.hsc'],
  languageId: 157,
  tmScope: 'source.haskell',
  codemirrorMode: 'haskell',
  codemirrorMimeType: 'text/x-haskell',
  color: '#5e5086',
  interpreters: ['runghc', 'runhaskell', 'runhugs'],
});


/***/ }),

/***/ 28453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Java',
  type: 'programming',
  aceMode: 'java',
  extensions: ['.java', '.jav', '.jsh'],
  languageId: 181,
  tmScope: 'source.java',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-java',
  color: '#b07219',
});


/***/ }),

/***/ 30890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JavaScript',
  type: 'programming',
  aceMode: 'javascript',
  extensions: [
    '.js',
    '._js',
    '.bones',
    '.cjs',
    '.es',
    '.es6',
    '.frag',
    '.gs',
    '.jake',
    '.javascript',
    '.jsb',
    '.jscad',
    '.jsfl',
    '.jslib',
    '.jsm',
    '.jspre',
    '.jss',
    '.jsx',
    '.mjs',
    '.njs',
    '.pac',
    '.sjs',
    '.ssjs',
    '.xsjs',
    '.xsjslib',
  ],
  filenames: ['Jakefile'],
  languageId: 183,
  tmScope: 'source.js',
  aliases: ['js', 'node'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'text/javascript',
  color: '#f1e05a',
  interpreters: [
    'bun',
    'chakra',
    'd8',
    'deno',
    'gjs',
    'js',
    'node',
    'nodejs',
    'qjs',
    'rhino',
    'v8',
    'v8-shell',
  ],
});


/***/ }),

/***/ 51968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Julia',
  type: 'programming',
  aceMode: 'julia',
  extensions: ['.jl'],
  languageId: 184,
  tmScope: 'source.julia',
  codemirrorMode: 'julia',
  codemirrorMimeType: 'text/x-julia',
  color: '#a270ba',
  interpreters: ['julia'],
});


/***/ }),

/***/ 95872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Kotlin',
  type: 'programming',
  aceMode: 'kotlin',
  extensions: ['.kt', '.ktm', '.kts'],
  languageId: 189,
  tmScope: 'source.kotlin',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-kotlin',
  color: '#A97BFF',
});


/***/ }),

/***/ 10267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Lua',
  type: 'programming',
  aceMode: 'lua',
  extensions: [
    '.lua',
    '.fcgi',
    '.nse',
    '.p8',
    '.pd_lua',
    '.rbxs',
    '.rockspec',
    '.wlua',
  ],
  filenames: ['.luacheckrc'],
  languageId: 213,
  tmScope: 'source.lua',
  codemirrorMode: 'lua',
  codemirrorMimeType: 'text/x-lua',
  color: '#000080',
  interpreters: ['lua', 'luajit'],
});


/***/ }),

/***/ 57481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'OCaml',
  type: 'programming',
  aceMode: 'ocaml',
  extensions: ['.ml', '.eliom', '.eliomi', '.ml4', '.mli', '.mll', '.mly'],
  languageId: 255,
  tmScope: 'source.ocaml',
  codemirrorMode: 'mllike',
  codemirrorMimeType: 'text/x-ocaml',
  color: '#ef7a08',
  interpreters: ['ocaml', 'ocamlrun', 'ocamlscript'],
});


/***/ }),

/***/ 15834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Objective-C',
  type: 'programming',
  aceMode: 'objectivec',
  extensions: ['.m', '.h'],
  languageId: 257,
  tmScope: 'source.objc',
  aliases: ['obj-c', 'objc', 'objectivec'],
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-objectivec',
  color: '#438eff',
});


/***/ }),

/***/ 9257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PHP',
  type: 'programming',
  aceMode: 'php',
  extensions: [
    '.php',
    '.aw',
    '.ctp',
    '.fcgi',
    '.inc',
    '.php3',
    '.php4',
    '.php5',
    '.phps',
    '.phpt',
  ],
  filenames: ['.php', '.php_cs', '.php_cs.dist', 'Phakefile'],
  languageId: 272,
  tmScope: 'text.html.php',
  aliases: ['inc'],
  codemirrorMode: 'php',
  codemirrorMimeType: 'application/x-httpd-php',
  color: '#4F5D95',
  interpreters: ['php'],
});


/***/ }),

/***/ 63116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Perl',
  type: 'programming',
  aceMode: 'perl',
  extensions: [
    '.pl',
    '.al',
    '.cgi',
    '.fcgi',
    '.perl',
    '.ph',
    '.plx',
    '.pm',
    '.psgi',
    '.t',
  ],
  filenames: [
    '.latexmkrc',
    'Makefile.PL',
    'Rexfile',
    'ack',
    'cpanfile',
    'latexmkrc',
  ],
  languageId: 282,
  tmScope: 'source.perl',
  aliases: ['cperl'],
  codemirrorMode: 'perl',
  codemirrorMimeType: 'text/x-perl',
  color: '#0298c3',
  interpreters: ['cperl', 'perl'],
});


/***/ }),

/***/ 95740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PowerShell',
  type: 'programming',
  aceMode: 'powershell',
  extensions: ['.ps1', '.psd1', '.psm1'],
  languageId: 293,
  tmScope: 'source.powershell',
  aliases: ['posh', 'pwsh'],
  codemirrorMode: 'powershell',
  codemirrorMimeType: 'application/x-powershell',
  color: '#012456',
  interpreters: ['pwsh'],
});


/***/ }),

/***/ 95675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Python',
  type: 'programming',
  aceMode: 'python',
  extensions: [
    '.py',
    '.cgi',
    '.fcgi',
    '.gyp',
    '.gypi',
    '.lmi',
    '.py3',
    '.pyde',
    '.pyi',
    '.pyp',
    '.pyt',
    '.pyw',
    '.rpy',
    '.spec',
    '.tac',
    '.vpy',
    '.wsgi',
    '.xpy',
  ],
  filenames: ['.gclient', 'DEPS', 'SConscript', 'SConstruct', 'wscript'],
  languageId: 303,
  tmScope: 'source.python',
  aliases: ['py', 'py3', 'python3', 'rusthon'],
  codemirrorMode: 'python',
  codemirrorMimeType: 'text/x-python',
  color: '#3572A5',
  interpreters: ['python', 'python2', 'python3', 'py', 'pypy', 'pypy3', 'uv'],
});


/***/ }),

/***/ 12765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Ruby',
  type: 'programming',
  aceMode: 'ruby',
  extensions: [
    '.rb',
    '.builder',
    '.eye',
    '.fcgi',
    '.gemspec',
    '.god',
    '.jbuilder',
    '.mspec',
    '.pluginspec',
    '.podspec',
    '.prawn',
    '.rabl',
    '.rake',
    '.rbi',
    '.rbuild',
    '.rbw',
    '.rbx',
    '.ru',
    '.ruby',
    '.spec',
    '.thor',
    '.watchr',
  ],
  filenames: [
    '.irbrc',
    '.pryrc',
    '.simplecov',
    'Appraisals',
    'Berksfile',
    'Brewfile',
    'Buildfile',
    'Capfile',
    'Dangerfile',
    'Deliverfile',
    'Fastfile',
    'Gemfile',
    'Guardfile',
    'Jarfile',
    'Mavenfile',
    'Podfile',
    'Puppetfile',
    'Rakefile',
    'Snapfile',
    'Steepfile',
    'Thorfile',
    'Vagrantfile',
    'buildfile',
  ],
  languageId: 326,
  tmScope: 'source.ruby',
  aliases: ['jruby', 'macruby', 'rake', 'rb', 'rbx'],
  codemirrorMode: 'ruby',
  codemirrorMimeType: 'text/x-ruby',
  color: '#701516',
  interpreters: ['ruby', 'macruby', 'rake', 'jruby', 'rbx'],
});


/***/ }),

/***/ 10455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Rust',
  type: 'programming',
  aceMode: 'rust',
  extensions: ['.rs', '.rs.in'],
  languageId: 327,
  tmScope: 'source.rust',
  aliases: ['rs'],
  codemirrorMode: 'rust',
  codemirrorMimeType: 'text/x-rustsrc',
  color: '#dea584',
  interpreters: ['rust-script'],
});


/***/ }),

/***/ 50787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Scala',
  type: 'programming',
  aceMode: 'scala',
  extensions: ['.scala', '.kojo', '.mill', '.sbt', '.sc'],
  languageId: 341,
  tmScope: 'source.scala',
  codemirrorMode: 'clike',
  codemirrorMimeType: 'text/x-scala',
  color: '#c22d40',
  interpreters: ['scala'],
});


/***/ }),

/***/ 48803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Shell',
  type: 'programming',
  aceMode: 'sh',
  extensions: [
    '.sh',
    '.bash',
    '.bats',
    '.cgi',
    '.command',
    '.fcgi',
    '.ksh',
    '.pacscript',
    '.sbatch',
    '.sh.in',
    '.slurm',
    '.tmux',
    '.tool',
    '.trigger',
    '.zsh',
    '.zsh-theme',
  ],
  filenames: [
    '.bash_aliases',
    '.bash_functions',
    '.bash_history',
    '.bash_logout',
    '.bash_profile',
    '.bashrc',
    '.cshrc',
    '.envrc',
    '.flaskenv',
    '.kshrc',
    '.login',
    '.profile',
    '.tmux.conf',
    '.xinitrc',
    '.xsession',
    '.zlogin',
    '.zlogout',
    '.zprofile',
    '.zshenv',
    '.zshrc',
    '9fs',
    'PKGBUILD',
    'bash_aliases',
    'bash_logout',
    'bash_profile',
    'bashrc',
    'cshrc',
    'gradlew',
    'kshrc',
    'login',
    'man',
    'mvnw',
    'profile',
    'tmux.conf',
    'xinitrc',
    'xsession',
    'zlogin',
    'zlogout',
    'zprofile',
    'zshenv',
    'zshrc',
  ],
  languageId: 346,
  tmScope: 'source.shell',
  aliases: ['sh', 'shell-script', 'bash', 'zsh', 'envrc'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#89e051',
  interpreters: [
    'ash',
    'bash',
    'dash',
    'ksh',
    'mksh',
    'pdksh',
    'rc',
    'sh',
    'zsh',
  ],
});


/***/ }),

/***/ 23446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Swift',
  type: 'programming',
  aceMode: 'swift',
  extensions: ['.swift'],
  languageId: 362,
  tmScope: 'source.swift',
  codemirrorMode: 'swift',
  codemirrorMimeType: 'text/x-swift',
  color: '#F05138',
});


/***/ }),

/***/ 97154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TSX',
  type: 'programming',
  aceMode: 'tsx',
  extensions: ['.tsx'],
  languageId: 94901924,
  tmScope: 'source.tsx',
  aliases: ['typescriptreact'],
  codemirrorMode: 'jsx',
  codemirrorMimeType: 'text/typescript-jsx',
  color: '#3178c6',
  group: 'TypeScript',
});


/***/ }),

/***/ 44466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TypeScript',
  type: 'programming',
  aceMode: 'typescript',
  extensions: ['.ts', '.cts', '.mts'],
  languageId: 378,
  tmScope: 'source.ts',
  aliases: ['ts'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/typescript',
  color: '#3178c6',
  interpreters: ['bun', 'deno', 'ts-node', 'tsx', 'node'],
});


/***/ }),

/***/ 32203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Zig',
  type: 'programming',
  aceMode: 'zig',
  extensions: ['.zig', '.zig.zon'],
  languageId: 646424281,
  tmScope: 'source.zig',
  color: '#ec915c',
});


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
