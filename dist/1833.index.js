export const id = 1833;
export const ids = [1833];
export const modules = {

/***/ 13616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/sandbox/project.js
var sandbox_project = __webpack_require__(81565);
// EXTERNAL MODULE: ./build/sandbox/services/detect.js
var detect = __webpack_require__(54966);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/sandbox/tests.js
var sandbox_tests = __webpack_require__(29337);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/sandbox/services/kinds.js
var kinds = __webpack_require__(21142);
;// CONCATENATED MODULE: ./build/commands/init/variables.js





/** Finds the variables that a project's tests need: those that its CI gives them, or else its example of a `.env`. */
const PIPELINES = /^\.github\/workflows\/[^/]+\.ya?ml$|^\.gitlab-ci\.yml$/;
const RUNS_TESTS = /\b(npm|pnpm|yarn|bun|make|just|go|cargo|mvnw?|gradlew?|rake|rails|artisan|manage\.py)\b.* (test|verify)\b|\b(pytest|tox|jest|vitest|mocha|rspec|phpunit)\b/;
const EXAMPLES = ['.env.example', '.env.sample', '.env.template', '.env.dist'];
/** The sandbox sets these itself, or they are about the CI's own tools. */
const NOT_FOR_TESTS = /^(CI|PATH|HOME|TMPDIR|GO(PROXY|FLAGS|PATH|CACHE)|RUST(DOC)?FLAGS|(CARGO|RUSTUP|MAVEN|GRADLE|PIP|UV|POETRY|YARN|NPM|DOCKER|GIT|ACTIONS|CODECOV)_.*|.*(_VERSION|_COLORS?))$/i;
const Variables = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const Scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const Lines = schemas/* preprocess */.vkY((given) => [given].flat(3), schemas/* array */.YOg(schemas/* string */.YjP()).catch([]));
const Job = schemas/* object */.Ikc({
    env: Variables,
    variables: Variables,
    before_script: Lines,
    script: Lines,
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({ run: schemas/* string */.YjP().default(''), env: Variables })).catch([]),
});
/** `example` is the file in `folder` to copy to `.env`. */
async function variablesFor(folder, tracked) {
    const texts = Object.values(await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)('.', PIPELINES, tracked), tracked));
    const jobs = texts.flatMap(testJobsIn);
    const [env = {}] = jobs.map(({ variables }) => plain(variables)).filter((each) => Object.keys(each).length > 0);
    const has = (name) => tracked.files.has(external_node_path_.posix.join(folder, name));
    const isNeeded = (name) => jobs.length === 0 || jobs.some(({ commands }) => commands.includes(name));
    return { env, example: has('.env') ? undefined : EXAMPLES.find((name) => has(name) && isNeeded(name)) };
}
function testJobsIn(text) {
    let file;
    try {
        file = Variables.parse((0,dist/* parse */.qg)(text, { logLevel: 'error', merge: true }));
    }
    catch {
        return [];
    }
    const shared = Variables.parse(file.env ?? file.variables);
    return Object.values(Variables.parse(file.jobs ?? file)).flatMap((given) => {
        const job = Job.safeParse(given).data;
        if (!job)
            return [];
        const steps = [...job.steps, ...[...job.before_script, ...job.script].map((run) => ({ run, env: {} }))];
        const testing = steps.filter(({ run }) => RUNS_TESTS.test(run));
        const variables = Object.assign({}, shared, job.env, job.variables, ...testing.map(({ env }) => env));
        return testing.length > 0 ? [{ variables, commands: steps.map(({ run }) => run).join('\n') }] : [];
    });
}
/** A value with `$` is worked out by the CI, and may be a secret. */
function plain(variables) {
    const written = Object.entries(variables).flatMap(([name, given]) => {
        const value = Scalar.safeParse(given).data;
        const isWanted = /^[A-Za-z_]\w*$/.test(name) && !NOT_FOR_TESTS.test(name);
        return isWanted && value !== undefined && !value.includes('$') ? [[name, onUsualPort(value)]] : [];
    });
    return Object.fromEntries(written);
}
/** CI may publish a server on another port than the one that it has in the sandbox. */
function onUsualPort(value) {
    const kind = Object.entries(kinds/* KINDS */.G).find(([name]) => new RegExp(`^(jdbc:)?${name}[\\w+]*://`).test(value))?.[1];
    return kind ? value.replace(/(?<=localhost|127\.0\.0\.1):\d+/, `:${kind.port}`) : value;
}

;// CONCATENATED MODULE: ./build/commands/init/config.js







const OPENING = '# Options for deep-review, which reads this file from the base branch. `deep-review --help` lists them all.\n';
/** Their compilers take longer than a run's usual time. */
const SLOW = ['Rust', 'Maven', 'Gradle'];
const Names = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const Package = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    main: schemas/* unknown */.L5J().optional(),
    exports: schemas/* unknown */.L5J().optional(),
    scripts: Names,
    dependencies: Names,
    devDependencies: Names,
});
/** Only what a review would not find out by itself. */
async function configFor(tracked) {
    const [tests] = await (0,sandbox_tests/* testCommands */.Z)(tracked);
    const { env = {}, example } = tests ? await variablesFor(tests.folder, tracked) : {};
    const build = new Map(await buildsOf(tracked));
    if (tests && example)
        build.set(tests.folder, (0,words/* present */.Eb)([`cp ${example} .env`, build.get(tests.folder)]).join(' && '));
    const options = {
        ...(Object.keys(env).length > 0 && { env }),
        ...(build.size > 0 && { build: (build.size === 1 && build.get('.')) || Object.fromEntries(build) }),
        ...(tests && SLOW.includes(tests.ecosystem) && { 'run-timeout': 600 }),
        ...(tests && { 'test-command': tests.command }),
    };
    return OPENING + (Object.keys(options).length > 0 ? (0,dist/* stringify */.As)(options) : '');
}
/** A workspace's packages that others import in their built form, each after those that it imports. */
async function buildsOf(tracked) {
    const texts = await (0,sandbox_project/* readAll */.yw)((0,sandbox_project/* filesUnder */.mz)('.', /^(?!.*node_modules\/).+\/package\.json$/, tracked), tracked);
    const members = Object.entries(texts).flatMap(([path, text]) => {
        try {
            return [{ ...Package.parse(JSON.parse(text)), folder: external_node_path_.posix.dirname(path) }];
        }
        catch {
            return [];
        }
    });
    const importsOf = ({ dependencies, devDependencies }) => members.filter(({ name }) => Object.hasOwn({ ...dependencies, ...devDependencies }, name));
    const isBuilt = ({ folder, main, exports, scripts }) => {
        const entries = JSON.stringify([main, exports]).match(/[\w./-]+\.[cm]?js(?=")/g) ?? [];
        return 'build' in scripts && entries.some((entry) => !tracked.files.has(external_node_path_.posix.join(folder, entry)));
    };
    const seen = new Set();
    const inOrder = (member) => {
        if (seen.has(member))
            return [];
        seen.add(member);
        return [...importsOf(member).flatMap(inOrder), member];
    };
    return members
        .flatMap(importsOf)
        .flatMap(inOrder)
        .filter(isBuilt)
        .map(({ folder }) => [folder, `${(0,sandbox_tests/* nodeManager */._)('.', tracked)} run build`]);
}

;// CONCATENATED MODULE: ./build/commands/init/pipelines.js



const PLAIN = { lineWidth: 0, aliasDuplicateObjects: false };
/** Files that pin a toolchain, and the action that reads them. Without one, the runner's own version is used. */
const PINS = [
    { files: ['.nvmrc', '.node-version'], uses: 'actions/setup-node@v6', input: 'node-version-file' },
    { files: ['.python-version'], uses: 'actions/setup-python@v6', input: 'python-version-file' },
    { files: ['go.mod'], uses: 'actions/setup-go@v6', input: 'go-version-file' },
];
/** The first whose file is there. All are built on Debian or Ubuntu, and hold git. */
const IMAGES = {
    'go.mod': 'golang:1',
    'Cargo.toml': 'rust:1',
    'pom.xml': 'maven:3',
    'pyproject.toml': 'python:3',
    'requirements.txt': 'python:3',
};
const UNFETCHED = { Gradle: /^(build|settings)\.gradle(\.kts)?$/, Bundler: /^Gemfile\.lock$/, Bun: /^bun\.lockb?$/ };
/** The commands that bring what deep-review does not fetch by itself. */
function setupOf({ tracked, services }, sudo) {
    const packages = services.flatMap((name) => /^apt-get install (.+)/.exec(kinds/* KINDS */.G[name].install)?.[1] ?? []);
    return [
        ...(packages.length > 0
            ? [`${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq ${packages.join(' ')}`]
            : []),
        ...(sudo && tracked.files.has('composer.lock') ? ['composer install --no-scripts --no-plugins'] : []),
    ];
}
/** What the pipeline needs and `init` leaves to the user: it has no Debian package, or would run the change's code. */
function stepsToAdd({ tracked, services }) {
    const servers = services.map((name) => kinds/* KINDS */.G[name]).filter(({ install }) => !install.startsWith('apt-get'));
    const unfetched = Object.entries(UNFETCHED).filter(([, file]) => (0,sandbox_project/* filesUnder */.mz)('.', file, tracked).length > 0);
    return [
        ...servers.map(({ title, install }) => `Add a step before the review that installs ${title}, such as \`${install}\`.`),
        ...unfetched.map(([name]) => `Add a step before the review that installs your ${name} dependencies.`),
    ];
}
/** Both workflows take the same steps, so that each job can reuse the other's verdict. */
function githubJob(project) {
    const { tracked, source } = project;
    const toolchains = PINS.flatMap(({ files, uses, input }) => {
        const file = files.find((name) => tracked.files.has(name));
        return file ? [{ uses, with: { [input]: file } }] : [];
    });
    const steps = [
        {
            uses: 'actions/checkout@v7',
            with: { 'persist-credentials': false, ...(tracked.files.has('.gitmodules') && { submodules: 'recursive' }) },
        },
        ...toolchains,
        ...setupOf(project, 'sudo ').map((run) => ({ run })),
        {
            uses: `${source.repository}@${source.ref}`,
            with: { 'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}', comment: true },
        },
    ];
    return { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 30, steps };
}
function githubWorkflow(project) {
    const workflow = {
        name: 'deep-review',
        // A required check must also report in a merge queue.
        on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] }, merge_group: {} },
        permissions: { contents: 'read', 'pull-requests': 'write' },
        concurrency: {
            group: 'deep-review-${{ github.event.pull_request.number || github.ref }}',
            'cancel-in-progress': true,
        },
        jobs: { review: githubJob(project) },
    };
    return `# Reviews every pull request and keeps one comment up to date.\n${(0,dist/* stringify */.As)(workflow, PLAIN)}`;
}
/** This only saves runner time. The action itself asks GitHub whether the writer has write access. */
const MAY_BE_COMMAND = [
    '(github.event.issue.pull_request || github.event.pull_request.head.repo.full_name == github.repository)',
    "github.event.comment.user.type != 'Bot'",
    "contains(github.event.comment.body, 'deep-review')",
].join(' && ');
function githubCommentsWorkflow(project) {
    const workflow = {
        name: 'deep-review comments',
        on: { issue_comment: { types: ['created'] }, pull_request_review_comment: { types: ['created'] } },
        permissions: { contents: 'read', 'pull-requests': 'write', actions: 'write' },
        concurrency: { group: 'deep-review-${{ github.event_name }}-${{ github.event.comment.id }}' },
        jobs: { respond: { if: MAY_BE_COMMAND, ...githubJob(project) } },
    };
    const about = "Answers maintainers' commands in comments. `actions: write` lets it run the review's check again.";
    return `# ${about}\n${(0,dist/* stringify */.As)(workflow, PLAIN)}`;
}
/** `whole` is for a project that has no pipeline yet, and so no rules for merge requests. */
function gitlabInclude(project, whole) {
    const { repository, ref } = project.source;
    const image = Object.entries(IMAGES).find(([file]) => project.tracked.files.has(file))?.[1];
    const setup = setupOf(project, '');
    const inputs = {
        repository: `https://github.com/${repository}.git`,
        ref,
        image,
        ...(setup.length > 0 && { setup }),
        comment: 'true',
    };
    const remote = `https://raw.githubusercontent.com/${repository}/${ref}/templates/gitlab-ci.yml`;
    const onRequest = { if: '$CI_PIPELINE_SOURCE == "merge_request_event"' };
    const onComment = { if: '$CI_PIPELINE_SOURCE == "trigger"' };
    const rules = [onComment, { ...onRequest, when: 'manual', allow_failure: true }];
    const pipeline = {
        include: [
            { remote, inputs },
            { remote, inputs: { ...inputs, 'job-name': 'deep-review-respond', command: 'respond', rules } },
        ],
        'deep-review-respond': { interruptible: false },
        ...(whole && { workflow: { rules: [onRequest, onComment] } }),
    };
    const about = 'Reviews every merge request. The second job answers commands in comments, by hand or from a webhook.';
    return `# ${about}\n${(0,dist/* stringify */.As)(pipeline, PLAIN)}`;
}

// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
;// CONCATENATED MODULE: ./build/commands/init.js









const PLACEHOLDER = 'OWNER/deep-review';
const COMMENTS_FILE = '.github/workflows/deep-review-comments.yml';
const GITLAB_FILE = '.gitlab/deep-review.yml';
/** Writes the workflow or the include, and a config file, to suit this repository. It overwrites nothing. */
function initCommand(invocation, version, named) {
    const source = sourceOf(named || PLACEHOLDER, version);
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const repository = await open();
        const { checkout } = repository;
        const tracked = await (0,sandbox_project/* readTracked */.Tx)((await repository.pin({ kind: 'working-tree' })).head, checkout);
        const { services } = await (0,detect/* describedIn */.l)(tracked);
        const paths = [...tracked.files];
        const remotes = (await checkout.git(['remote', '--verbose'])).toString();
        const hasPipeline = tracked.files.has('.gitlab-ci.yml');
        const onGitlab = /gitlab[^/\s]*[:/]/.test(remotes) || (hasPipeline && !/github[^/\s]*[:/]/.test(remotes));
        const pipelines = paths.filter((path) => /^\.github\/workflows\/|^\.gitlab(-ci\.yml$|\/)/.test(path));
        const texts = await Promise.all(pipelines.map((path) => tracked.read(path)));
        const existing = pipelines.find((path, index) => path !== COMMENTS_FILE && /^[^#\n]*(uses|remote|component):.*\/deep-review[@/]/m.test(texts[index] ?? ''));
        const write = (path, text, other) => writeNew(checkout.root, other ?? path, text);
        const project = { tracked, services, source };
        const wrotePipeline = onGitlab
            ? await write(hasPipeline ? GITLAB_FILE : '.gitlab-ci.yml', gitlabInclude(project, !hasPipeline), existing)
            : await write('.github/workflows/deep-review.yml', githubWorkflow(project), existing);
        if (wrotePipeline && !onGitlab)
            await write(COMMENTS_FILE, githubCommentsWorkflow(project));
        await write('.deep-review.yml', await configFor(tracked), paths.find((path) => /^\.deep-review\.ya?ml$/i.test(path)));
        const next = [
            (wrotePipeline ? !named : texts.some((text) => text.includes(PLACEHOLDER))) &&
                `Replace ${PLACEHOLDER} with the repository that you take deep-review from.`,
            wrotePipeline &&
                onGitlab &&
                hasPipeline &&
                `Add \`- local: ${GITLAB_FILE}\` under \`include:\` in .gitlab-ci.yml. That file also needs \`workflow:rules\` that allow merge request pipelines.`,
            ...(wrotePipeline ? stepsToAdd(project) : []),
            'Run `deep-review doctor --run`, which shows whether your tests run in the sandbox.',
            onGitlab
                ? 'Add ANTHROPIC_API_KEY and GITLAB_TOKEN as CI/CD variables, masked but not protected.'
                : 'Store your key as the secret ANTHROPIC_API_KEY.',
            'Commit the files. The config counts once it is on the base branch.',
        ].filter(Boolean);
        process.stdout.write(`\nNext:\n${next.map((step, index) => `${index + 1}. ${step}\n`).join('')}`);
        return 0;
    });
}
function sourceOf(named, version) {
    const [, repository, ref = `v${version}`] = /^(\w[\w.-]*\/[\w.-]+)(?:@(\w[\w./-]*))?$/.exec(named) ?? [];
    if (repository)
        return { repository, ref };
    throw new errors/* SetupError */.w('That is not the name of a repository.', 'Give it as OWNER/NAME or OWNER/NAME@REF.');
}
async function writeNew(root, path, text) {
    const file = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(root), path);
    const names = path.split('/');
    const entries = names.map((_, index) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, ...names.slice(0, index + 1)), { throwIfNoEntry: false }));
    const isTaken = entries.at(-1) !== undefined;
    if (!isTaken && entries.some((entry) => entry?.isSymbolicLink())) {
        throw new errors/* SetupError */.w(`${path} would be written through a symlink.`, 'Make its folder a real one.');
    }
    if (!isTaken) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,promises_.writeFile)(file, text, { flag: 'wx' });
    }
    process.stdout.write(`${isTaken ? 'kept ' : 'wrote'}  ${path}\n`);
    return !isTaken;
}


/***/ }),

/***/ 35526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ withoutSpace),
/* harmony export */   Io: () => (/* binding */ distance),
/* harmony export */   dk: () => (/* binding */ onSameLines),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   m5: () => (/* binding */ findQuote),
/* harmony export */   om: () => (/* binding */ sameCode)
/* harmony export */ });
const MAX_OCCURRENCES = 10_000;
function withoutSpace(text) {
    return text.replace(/\s+/g, '');
}
/** Every place where `quote` stands in `lines`, white space aside. */
function findQuote(lines, quote) {
    const needle = withoutSpace(quote);
    if (needle === '')
        return [];
    const packed = lines.map(withoutSpace);
    const haystack = packed.join('');
    let length = 0;
    const ends = packed.map((line) => (length += line.length));
    const spans = [];
    let first = 0;
    for (let at = haystack.indexOf(needle); at !== -1 && spans.length < MAX_OCCURRENCES;) {
        first = lineAt(ends, at, first);
        spans.push({ start: first + 1, end: lineAt(ends, at + needle.length - 1, first) + 1 });
        at = haystack.indexOf(needle, ends[first]);
    }
    return spans;
}
function lineAt(ends, offset, from) {
    let index = from;
    while ((ends[index] ?? Infinity) <= offset)
        index++;
    return index;
}
function distance(span, line) {
    return Math.max(span.start - line, line - span.end, 0);
}
/** The lines that a checked citation covers. */
function spanOf({ line, quote }) {
    return { start: line, end: line + quote.trim().split('\n').length - 1 };
}
/** Whether two citations quote the same code. A faulty line is no evidence that it was mended, or that it was meant. */
function sameCode(a, b) {
    const sameSide = (a.side ?? 'head') === (b.side ?? 'head');
    return a.file === b.file && sameSide && withoutSpace(a.quote) === withoutSpace(b.quote);
}
/** Whether the lines of one citation lie within those of the other. */
function onSameLines(first, second) {
    const [a, b] = [spanOf(first), spanOf(second)];
    const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end);
    return nested && first.file === second.file && (first.side ?? 'head') === (second.side ?? 'head');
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


/***/ })

};
