export const id = 9877;
export const ids = [9877];
export const modules = {

/***/ 40273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ jsonBlock),
/* harmony export */   y: () => (/* binding */ loadPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


function loadPrompts(directory) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
    const all = new Map(names.sort().map((name) => [name.slice(0, -3).replaceAll('\\', '/'), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), 'utf8')]));
    return {
        all,
        render(name, values = {}) {
            const template = all.get(name);
            if (template === undefined)
                throw new Error(`prompts/${name}.md is missing.`);
            // One pass, so that braces inside a value are never taken for a placeholder.
            return template.trim().replace(/\{\{(\w+)\}\}/g, (_, key) => {
                const value = values[key];
                if (value === undefined)
                    throw new Error(`prompts/${name}.md needs a value for {{${key}}}.`);
                return value;
            });
        },
    };
}
/** Data as a tagged JSON block. No value can close the tag, since `<` before a slash or a letter is escaped. */
function jsonBlock(tag, value) {
    return `<${tag}>\n${JSON.stringify(value, null, 1).replace(/<(?=[/a-z])/gi, '\\u003c')}\n</${tag}>`;
}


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

/***/ 84188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ locatePull),
/* harmony export */   j9: () => (/* binding */ openPosting),
/* harmony export */   ys: () => (/* binding */ openForge)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _network_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60198);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41461);



/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
async function locatePull({ host, env }, { pr, githubToken }, remoteUrl) {
    const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined);
    const job = await host.job({ pr, githubToken: token, remoteUrl });
    return { job, forge: job.address && (await openForge(job.address, await (0,_network_js__WEBPACK_IMPORTED_MODULE_1__/* .openFetch */ .v)(env))) };
}
/** Each client is heavy, so only the one in use is loaded. */
async function openForge(address, fetch) {
    if (address.forge === 'github')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(6325)]).then(__webpack_require__.bind(__webpack_require__, 89484))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(7289)]).then(__webpack_require__.bind(__webpack_require__, 96267))).openGitlab(address, fetch);
}
/** For commands that only post: the job's or the operator's pull request, with a token that can write. */
async function openPosting(invocation, pr) {
    const { given, host } = invocation;
    const { job, forge } = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .withRepository */ .B)(invocation, (open) => {
        // A URL needs no checkout.
        const remoteUrl = () => open().then((repository) => repository.remoteUrl(), () => undefined);
        return locatePull(invocation, { pr, githubToken: given.githubToken }, remoteUrl);
    });
    if (!forge) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no pull request to post on, and a stored file may not choose one.', 'Name it with `--pr`, by its number or its URL.');
    }
    if (forge.readOnly)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('There is no token that can write.', forge.readOnly);
    const secrets = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOf */ .F)(invocation);
    return { job, forge, pull: await forge.pull(), warn: (message) => host.warn(secrets.redact(message)) };
}


/***/ }),

/***/ 83300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ openRecords),
  G: () => (/* binding */ outOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/review/review.js
var review = __webpack_require__(93877);
;// CONCATENATED MODULE: ./build/memory/ledger-tables.js


/** Kept in `PRAGMA user_version`. */
const LEDGER_VERSION = 1;
const SCHEMA = `
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, recorded_at TEXT NOT NULL, head TEXT, merge_base TEXT,
    disposition TEXT NOT NULL, complete INTEGER NOT NULL, cost_usd REAL, review TEXT NOT NULL
  );
  CREATE TABLE hotspots (
    run_id INTEGER NOT NULL REFERENCES runs, file TEXT NOT NULL, symbol TEXT, line INTEGER NOT NULL,
    end_line INTEGER NOT NULL, risk REAL NOT NULL, why TEXT NOT NULL, archetypes TEXT NOT NULL, lenses TEXT NOT NULL
  );
  CREATE TABLE candidates (
    run_id INTEGER NOT NULL REFERENCES runs, id TEXT NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL,
    title TEXT NOT NULL, severity TEXT NOT NULL, state TEXT NOT NULL, drop_reason TEXT, proof TEXT,
    priority REAL NOT NULL, lenses TEXT NOT NULL
  );
  PRAGMA user_version = ${LEDGER_VERSION};`;
/** Creates the tables in an empty database. For any other, says why it cannot be used, if it cannot. */
function prepareTables(database, name) {
    try {
        const version = Number(database.get('PRAGMA user_version')?.user_version);
        if (version > LEDGER_VERSION)
            return `was written by a newer release (format ${version})`;
        if (version === 0 && !database.get('SELECT 1 FROM sqlite_schema'))
            database.exec(SCHEMA);
        if (database.get('PRAGMA quick_check')?.quick_check !== 'ok')
            return 'is damaged';
        database.get('SELECT 1 FROM hotspots, candidates LIMIT 1');
        lastReview(database, name);
        return undefined;
    }
    catch (error) {
        return `is damaged (${(0,errors/* messageOf */.b)(error)})`;
    }
}
/** A skipped run read nothing, so it does not replace what earlier ones found. */
function lastReview(database, name) {
    const row = database.get("SELECT review FROM runs WHERE name = ? AND disposition != 'SKIPPED' ORDER BY id DESC", name);
    if (typeof row?.review !== 'string')
        return undefined;
    const parsed = review/* Review */.p_.safeParse(JSON.parse(row.review));
    if (!parsed.success)
        throw new Error('its last review cannot be read');
    return parsed.data;
}
function insertRun(database, name, review) {
    database.exec('BEGIN');
    const run_id = insert(database, 'runs', {
        name,
        recorded_at: new Date().toISOString(),
        head: review.change.head,
        merge_base: review.change.mergeBase,
        disposition: review.disposition,
        complete: review.complete,
        cost_usd: review.usage.costUsd,
        review: JSON.stringify(review),
    });
    for (const { file, symbol, line, endLine, risk, why, archetypes, lenses } of review.plan?.hotspots ?? []) {
        insert(database, 'hotspots', { run_id, file, symbol, line, end_line: endLine, risk, why, archetypes, lenses });
    }
    for (const { id, file, line, title, severity, status, dropReason, proof, priority, lenses } of review.findings) {
        const fate = { state: status, drop_reason: dropReason, proof: proof?.status, priority };
        insert(database, 'candidates', { run_id, id, file, line, title, severity, lenses, ...fate });
    }
    database.exec('COMMIT');
}
function insert(database, table, row) {
    const columns = Object.keys(row);
    const values = Object.values(row).map((value) => (Array.isArray(value) ? JSON.stringify(value) : (value ?? null)));
    const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${columns.map(() => '?').join(', ')})`;
    return Number(database.run(sql, values).lastInsertRowid);
}

;// CONCATENATED MODULE: ./build/memory/ledger.js







const NO_MEMORY = { source: 'none', dismissals: [] };
/** The ledger of one change, under the `out` folder. No file stays open between calls, and no call throws. */
async function openLedger(directory, key, name, warn) {
    const path = (0,external_node_path_.resolve)(directory, 'ledger', fileName(key));
    const store = (async () => {
        for (const folder of [(0,external_node_path_.resolve)(directory), (0,external_node_path_.dirname)(path)])
            makeFolder(folder);
        return { path, name, connect: await loadSqlite() };
    })();
    const opened = await store.catch((error) => new Error((0,errors/* messageOf */.b)(error)));
    const attempt = (work, otherwise) => {
        try {
            if (opened instanceof Error)
                throw opened;
            return withLock(path, () => work(opened));
        }
        catch (error) {
            return otherwise((0,errors/* messageOf */.b)(error));
        }
    };
    const unread = (cause) => {
        const shortfall = `The ledger ${path} could not be read: ${cause}. To start afresh, without the earlier findings, delete it.`;
        return (0,external_node_fs_.existsSync)(path) ? { ...NO_MEMORY, shortfall } : NO_MEMORY;
    };
    return {
        recall: () => attempt(recall, unread),
        record: (review) => attempt((it) => record(it, review), (cause) => warn(`The ledger ${path} could not be written: ${cause}.`)),
    };
}
function recall(store) {
    const exists = (0,external_node_fs_.lstatSync)(store.path, { throwIfNoEntry: false });
    const previous = exists && withCopy(store, (database) => lastReview(database, store.name));
    const dismissals = (previous?.findings ?? []).flatMap(({ id, dismissal }) => dismissal ? [{ id, ...dismissal }] : []);
    return { source: 'ledger', ...(previous && { previous }), dismissals };
}
function record(store, review) {
    withCopy(store, (database, copy) => {
        insertRun(database, store.name, review);
        database.close();
        (0,external_node_fs_.renameSync)(copy, store.path);
    });
}
/** SQLite only ever opens a copy, so neither a killed run nor a damaged file can cost the ledger a byte. */
function withCopy(store, work) {
    const stats = (0,external_node_fs_.lstatSync)(store.path, { throwIfNoEntry: false });
    if (stats && !stats.isFile())
        throw new Error('it is not a regular file');
    const copy = `${store.path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    let database;
    try {
        if (stats)
            (0,external_node_fs_.copyFileSync)(store.path, copy);
        database = store.connect(copy);
        const fault = prepareTables(database, store.name);
        if (fault)
            throw new Error(`it ${fault}`);
        return work(database, copy);
    }
    finally {
        if (database?.isOpen)
            database.close();
        (0,external_node_fs_.rmSync)(copy, { force: true });
    }
}
function makeFolder(folder) {
    if ((0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false })?.isSymbolicLink())
        throw new Error(`${folder} is a symbolic link`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
}
/** A key that is no portable file name gets a hash too, so that `a/b` and `a-b` stay apart. */
function fileName(key) {
    const slug = key
        .toLowerCase()
        .replace(/[^\w.-]+|^\.+/g, '-')
        .slice(0, 80);
    const hash = (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 8);
    return slug === key ? `${slug}.sqlite` : `${slug}-${hash}.sqlite`;
}
async function loadSqlite() {
    // V8 would optimise SQLite in the background, which costs some 30 MB and gains nothing on a few statements.
    (0,external_node_v8_.setFlagsFromString)('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    // The package looks for its `.wasm` file in `__dirname`, which the bundle lacks. There the file lies beside this code.
    Object.assign(globalThis, { __dirname: (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)) });
    const sqlite = (await __webpack_require__.e(/* import() */ 1183).then(__webpack_require__.t.bind(__webpack_require__, 61183, 19))).default;
    return (path) => new sqlite.Database(path);
}
/** The work under the lock takes milliseconds, so a lock this old was left by a run that was killed. */
const STALE_MS = 5000;
const POLL_MS = 20;
/** Runs `work` while no other run does so for `path`. */
function withLock(path, work) {
    const lock = `${path}.lock`;
    while (!tryToTake(lock)) {
        const takenAt = (0,external_node_fs_.lstatSync)(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
        if (Math.abs(Date.now() - takenAt) > STALE_MS)
            (0,external_node_fs_.rmSync)(lock, { recursive: true, force: true });
        else
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
    try {
        return work();
    }
    finally {
        (0,external_node_fs_.rmSync)(lock, { recursive: true, force: true });
    }
}
function tryToTake(lock) {
    try {
        (0,external_node_fs_.mkdirSync)(lock);
        return true;
    }
    catch (error) {
        if (error.code === 'EEXIST')
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/output/directory.js + 5 modules
var output_directory = __webpack_require__(82161);
;// CONCATENATED MODULE: ./build/output/trace.js


const TRACE_VERSION = 1;
/**
 * Each event is on disk before `emit` returns, so a run that is killed leaves its trace.
 * A trace that cannot be written ends there and never stops the review.
 */
function openTrace(directory, redact) {
    let descriptor = create((0,external_node_path_.join)(directory, 'trace.jsonl'));
    const stop = () => {
        if (descriptor !== undefined)
            (0,external_node_fs_.closeSync)(descriptor);
        descriptor = undefined;
    };
    return {
        emit(event) {
            if (descriptor === undefined)
                return;
            const entry = { version: TRACE_VERSION, time: new Date().toISOString(), ...event };
            const line = JSON.stringify(entry, (_, value) => (typeof value === 'string' ? redact(value) : value));
            try {
                (0,external_node_fs_.writeFileSync)(descriptor, `${line}\n`);
            }
            catch {
                stop();
            }
        },
        close: async () => stop(),
    };
}
/** Exclusive creation follows no symlink. */
function create(path) {
    try {
        (0,external_node_fs_.rmSync)(path, { force: true });
        return (0,external_node_fs_.openSync)(path, 'ax');
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets_secrets = __webpack_require__(25754);
;// CONCATENATED MODULE: ./build/commands/job/records.js





function outOf({ given, host, cwd }) {
    return (0,external_node_path_.resolve)(cwd, given.out ?? host.out);
}
/** Without `ledgerId` nothing is remembered, as when a job ends before any change is known. */
async function openRecords(invocation, secrets, ledgerId) {
    const { host } = invocation;
    const directory = outOf(invocation);
    await (0,output_directory/* claimOut */.B8)(directory);
    const warn = (message) => host.warn(secrets.redact(message));
    const ledger = ledgerId && (await openLedger(directory, ledgerId.key, ledgerId.name, warn));
    const trace = lateTrace(directory, secrets);
    const emit = (event) => {
        trace.emit(event);
        host.progress((0,secrets_secrets.redacted)(event, secrets));
    };
    return {
        directory,
        emit,
        warn,
        recall: () => ledger?.recall() ?? { source: 'none', dismissals: [] },
        async store(review) {
            ledger?.record(review);
            await trace.begin(review.disposition === 'SKIPPED');
            await (0,output_directory/* writeResults */.KB)(directory, review, emit);
        },
        close: () => trace.close(),
    };
}
/**
 * Until its first task starts, a review can still be refused, and must then leave the former results as they are.
 * So they are cleared only at that point, and the events before it wait.
 */
function lateTrace(directory, secrets) {
    const waiting = [];
    let trace;
    let beginning;
    const open = async (skipped) => {
        await (0,output_directory/* prepareOut */.od)(directory, skipped);
        trace = openTrace(directory, (text) => secrets.redact(text));
        for (const event of waiting.splice(0))
            trace.emit(event);
    };
    const begin = (skipped) => (beginning ??= open(skipped));
    return {
        begin,
        emit(event) {
            if (trace)
                return trace.emit(event);
            waiting.push(event);
            // `store` awaits the same promise, and reports its failure.
            if (event.type === 'task')
                begin().catch(() => { });
        },
        close: async () => trace?.close(),
    };
}


/***/ }),

/***/ 33377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/prompts.js
var agent_prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/report/plan.js



/** What `deep-review plan` prints. */
function renderPlan(change, plan) {
    const { depth, reason, changeType, lenses, hotspots, shards } = plan.summary;
    if (change.files.length === 0)
        return `${safe(`Plan for ${change.target.label}`)}\n  There are no changes to review.\n`;
    const read = plan.files.filter((file) => file.reviewed);
    const size = `${(0,words/* count */.U9)(change.files.length, 'file')}, ${(0,words/* count */.U9)((0,change_change/* countChangedLines */.VB)(change.files), 'changed line')}`;
    const sections = [
        [
            `Plan for ${change.target.label}`,
            `  Change  ${size}${changeType ? ` (${changeType})` : ''}`,
            `  Depth   ${depth}: ${reason}`,
            `  Lenses  ${lenses.join(', ') || 'none'}`,
            ...(shards > 1 ? [`  Shards  ${shards}: the change is too large to read at once`] : []),
            `  Cost    ${costText(plan.estimate)}`,
        ],
        [plan.refusal ?? ''],
        section('Hotspots, which are read first', hotspots.map(hotspotText)),
        section('Files to read', read.map(fileText)),
        section('Files not read', plan.files.filter((file) => !file.reviewed).map(fileText)),
        section('Not checked', [...change.gaps, ...plan.gaps]),
    ];
    return `${(0,words/* paragraphs */.qN)(...sections.map((lines) => lines.map(safe).join('\n')))}\n`;
}
function safe(line) {
    return `${/^ */.exec(line)?.[0]}${(0,text_escape.escapeText)(line.trimStart(), 'log-line')}`;
}
function costText({ tokens, usd }) {
    const price = usd === null ? 'price unknown' : `about $${usd.toFixed(2)}`;
    return `${price} for the lenses (about ${(0,words/* grouped */.zD)(tokens)} tokens); judging and proving findings add to it`;
}
function hotspotText({ file, line, symbol, why, lenses }) {
    return `${file}:${line}${symbol ? ` ${symbol}` : ''}: ${why} (${lenses.join(', ')})`;
}
function fileText({ path, oldPath, reason }) {
    return `${path}${oldPath ? ` (from ${oldPath})` : ''}${reason ? `: ${reason}` : ''}`;
}
function section(title, lines) {
    return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
}

// EXTERNAL MODULE: ./build/stages/plan.js + 26 modules
var plan = __webpack_require__(86644);
// EXTERNAL MODULE: ./build/stages/scope.js + 4 modules
var scope = __webpack_require__(18530);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/commands/job/model.js + 11 modules
var model = __webpack_require__(35167);
// EXTERNAL MODULE: ./build/commands/job/sandbox.js
var job_sandbox = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/commands/job/target.js
var job_target = __webpack_require__(50898);
;// CONCATENATED MODULE: ./build/commands/plan.js









/** Shows what a review would do and cost. It asks no model, so its hotspots are those that code finds. */
function planCommand(invocation, { json }) {
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const { root, host } = invocation;
        const resolved = await (0,job_target/* resolveTarget */.u)(invocation, await (0,job_target/* readRequested */.L)(invocation, open), await open());
        const { target, options, pull, stated } = resolved;
        const { repo } = resolved.repository;
        const memory = { source: 'none', dismissals: [] };
        const prompts = (0,agent_prompts/* loadPrompts */.y)((0,external_node_path_.join)(root, 'prompts'));
        const services = {
            repo,
            settings: options,
            limits: (0,model/* limitsOf */.Af)(options),
            conditions: [],
            prompts,
            emit() { },
            warn: host.warn,
        };
        const change = await (0,scope/* scope */.z)(target, { stated, pull }, services);
        const sandbox = (0,job_sandbox/* lazySandbox */.o)(invocation, resolved);
        const canRun = async () => (await sandbox.open()).ok;
        const planned = await (0,plan/* plan */.e)(change, { memory, canRun }, services).finally(() => sandbox.close());
        const { estimate, refusal } = planned;
        const tasks = planned.conversations.flat().map(({ name }) => name);
        const gaps = [...change.gaps, ...planned.gaps];
        const data = { ...planned.summary, tasks, files: planned.files, gaps, estimate, refusal };
        const text = json ? `${JSON.stringify(data, null, 2)}\n` : renderPlan(change, planned);
        process.stdout.write((0,job_invocation/* secretsOf */.F)(invocation).redact(text));
        return 0;
    });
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

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, FailOn */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82948);






/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Of all that its reading rested on. Only a complete review gives one, and a later one may then keep the result. */
    digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It was not read again, and keeps the result of the commit `readAt`. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    readAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug.pick({ path: true })),
});
const FailOn = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']);
const Review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The gate under which the verdict was given. */
    failOn: FailOn.optional(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        /** Both sides, commits or not, as the facts of a finding name them in `at`. */
        range: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .TARGET_KINDS */ .aO).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The options `env` and `services`, where they were set, for `replay` too. */
    env: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    services: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVICES */ .B)).optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        failOn: FailOn,
        comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The stages that had a model of their own. */
    models: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional()).optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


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
