export const id = 1467;
export const ids = [1467,3699];
export const modules = {

/***/ 44268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doctorCommand: () => (/* binding */ doctorCommand)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _model_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96886);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17012);
/* harmony import */ var _sandbox_levels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26725);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34937);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33699);
/* harmony import */ var _job_invocation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41461);
/* harmony import */ var _job_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35167);
/* harmony import */ var _job_target_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(50898);









const PING = {
    tools: [],
    system: 'Answer in one word.',
    messages: [{ role: 'user', content: [{ type: 'text', text: 'Ready?' }] }],
    maxTokens: 16,
};
/** Checks all that a review needs, and says how to mend each fault. Exit 2 if a review could not start. */
function doctorCommand(invocation) {
    return (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .withRepository */ .B)(invocation, async (open) => {
        const secrets = (0,_job_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsOf */ .F)(invocation);
        let options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$i)(invocation.given);
        let code = 0;
        const report = async (name, check) => {
            const { state, text } = await check().catch((error) => ({ state: 'broken', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error) }));
            const lines = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__.escapeText)(secrets.redact(text), 'log').replaceAll('\n', `\n${' '.repeat(18)}`);
            process.stdout.write(`${state.padEnd(8)}${name.padEnd(10)}${lines}\n`);
            if (state === 'broken')
                code = 2;
            return state;
        };
        const requested = () => (0,_job_target_js__WEBPACK_IMPORTED_MODULE_8__/* .readRequested */ .L)(invocation, open);
        await report('git', async () => {
            const resolved = await (0,_job_target_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveTarget */ .u)(invocation, await requested(), await open());
            options = resolved.options;
            const version = (await (await open()).checkout.git(['version'])).toString().trim();
            return { state: 'ok', text: `${version}. A review would take ${resolved.target.label}.` };
        });
        const key = await report('key', async () => checkKey(invocation, options, await requested()));
        if (key === 'ok')
            await report('endpoint', () => checkEndpoint(invocation, options));
        await report('token', async () => checkToken(invocation, await requested()));
        await report('sandbox', async () => checkSandbox(invocation, options, await open().catch(() => undefined)));
        return code;
    });
}
function checkKey({ env }, options, { job }) {
    if ((0,_model_access_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCredentials */ .Lk)(options, env))
        return { state: 'ok', text: `Found, for the provider ${options.provider}.` };
    return { state: 'broken', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)((0,_model_access_js__WEBPACK_IMPORTED_MODULE_1__/* .missingCredentials */ .nm)(options, job.keyAdvice)) };
}
async function checkEndpoint(invocation, options) {
    const signal = (0,_signals_js__WEBPACK_IMPORTED_MODULE_4__/* .anySignal */ .J)([invocation.signal, AbortSignal.timeout(60_000)]);
    const endpoint = await (0,_job_model_js__WEBPACK_IMPORTED_MODULE_7__/* .modelOf */ .DM)(invocation, options);
    const named = [options.model, ...Object.values(options.models ?? {}), options.fallbackModel];
    const lines = [];
    for (const model of new Set(named)) {
        if (!model || model === 'none')
            continue;
        const answer = await endpoint.send({ ...PING, model }, { signal });
        if (!answer.ok)
            return { state: 'broken', text: [...lines, answer.error].join('\n') };
        lines.push(`${model} answers.`);
    }
    return { state: 'ok', text: lines.join('\n') };
}
async function checkToken({ env }, { forge }) {
    if (forge?.readOnly)
        return { state: 'weak', text: forge.readOnly };
    if (forge)
        return { state: 'ok', text: `Comments would be posted as ${(await forge.identity()).name}.` };
    const name = ['GITHUB_TOKEN', 'GH_TOKEN', 'GITLAB_TOKEN'].find((each) => env[each]);
    if (name)
        return { state: 'ok', text: `${name} is set. Add \`--pr NUMBER\` to try it.` };
    return { state: 'ok', text: 'None. A local review needs none; to post, set GITHUB_TOKEN or GITLAB_TOKEN.' };
}
async function checkSandbox({ env }, { sudo }, repository) {
    const { level, lines } = await (0,_sandbox_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .diagnoseSandbox */ .S0)({ checkout: repository?.checkout, env, sudo });
    return { state: level === 'isolated' ? 'ok' : 'weak', text: lines.join('\n') };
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

/***/ 50898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readRequested),
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _options_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47135);
/* harmony import */ var _options_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17012);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39789);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84188);








async function readRequested(invocation, repository) {
    const { given, target, mode } = invocation;
    const named = mode ? { kind: mode } : target === undefined ? undefined : await (await repository()).interpret(target);
    const pr = named?.kind === 'pull-reference' ? named.reference : given.pr;
    const located = await (0,_forge_js__WEBPACK_IMPORTED_MODULE_6__/* .locatePull */ ._I)(invocation, { ...given, pr }, async () => (await repository()).remoteUrl());
    if (!named || named.kind === 'pull-reference')
        return located;
    // A target of its own takes the place of the job's pull request, and nothing is posted there.
    const request = named.kind === 'branch' ? { ...named, base: given.base ?? named.base } : named;
    const job = { ...located.job, skip: undefined, pull: undefined, address: undefined };
    return { job, request, inFork: located.job.pull?.fork };
}
async function resolveTarget(invocation, requested, repository) {
    const { given, cwd } = invocation;
    const { job, forge } = requested;
    const pull = job.pull ? await withPresentBase(job.pull, requested, invocation) : await forge?.pull();
    const refs = { base: given.base, head: given.head };
    const usual = pull
        ? { kind: 'pull', pull, ...refs }
        : { kind: 'branch', defaultBranch: job.defaultBranch, ...refs };
    const target = await repository.pin(requested.request ?? usual, job.access);
    const rootNames = (await repository.repo.list(target.trusted, '.')).map(({ path }) => path);
    const config = await (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .readConfig */ .X)(rootNames, (name) => repository.readBytes(target.trusted, name), (0,_options_config_js__WEBPACK_IMPORTED_MODULE_4__/* .configOriginOf */ .W)(target));
    const options = (0,_options_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveOptions */ .$i)(given, config);
    const untrusted = pull?.fork === true || requested.inFork === true;
    if (untrusted && options.sandbox === 'unconfined') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w("`sandbox: unconfined` is refused for a fork's code.", 'Use `sandbox: auto` for this pull request.');
    }
    return { job, forge, repository, target, options, config, pull, untrusted, stated: await statedIntent(options, cwd) };
}
const ASK_FOR_BASE_MS = 10_000;
/**
 * A pull request can be given another base after its event. The event's base stands only if the forge does not answer,
 * as for a token that may read nothing but the code.
 */
async function withPresentBase(pull, { job, forge }, { host }) {
    const asked = forge?.pull().catch(() => undefined);
    const now = await Promise.race([asked, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(ASK_FOR_BASE_MS, undefined, { ref: false })]);
    if (!now && job.rerun) {
        host.warn(`The pull request could not be read, so its base is taken to be ${pull.baseBranch}, as when this job first ran. ` +
            'If that has changed, grant `pull-requests: read` or push a commit.');
    }
    return { ...pull, baseBranch: now?.baseBranch ?? pull.baseBranch };
}
const MAX_INTENT_BYTES = 1_000_000;
/** What the operator gave as `brief` or `spec`: the text itself, or a file that holds it. */
async function statedIntent({ brief, spec }, cwd) {
    const given = Object.entries({ brief, spec }).filter((entry) => entry[1] !== undefined);
    if (given.length === 0)
        return undefined;
    const texts = await Promise.all(given.map(([option, value]) => textOrFile(option, value, cwd)));
    return { source: brief === undefined ? 'spec' : 'brief', text: texts.join('\n\n') };
}
async function textOrFile(option, value, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, value);
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined);
    const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`;
    if (!found?.isFile()) {
        if (/^\S+\.(md|txt|rst|adoc)$/i.test(value))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${option}: there is no file ${value}.`, remedy);
        return value;
    }
    const text = found.size <= MAX_INTENT_BYTES ? (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path)) : undefined;
    if (text === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w(`${option}: ${value} is too large, or is not text.`, remedy);
    return text;
}


/***/ }),

/***/ 95133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ Dismissal),
/* harmony export */   Mz: () => (/* binding */ Anchor),
/* harmony export */   Nc: () => (/* binding */ Remark),
/* harmony export */   dN: () => (/* binding */ Fact),
/* harmony export */   hJ: () => (/* binding */ Closer),
/* harmony export */   py: () => (/* binding */ stamped),
/* harmony export */   qQ: () => (/* binding */ Ruling),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78296);



/** A line of the forge's three-line-context diff that can carry an inline comment. */
const Anchor = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['added', 'deleted', 'context']),
    headLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    baseLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    /** For a deleted line: the line of the head that stands nearest to where it was. */
    nearLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    /** A verified fix as new text for head lines `startLine` to `headLine`, all in one hunk. No lines deletes them. */
    replacement: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ startLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), lines: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }).optional(),
});
/** A maintainer's `dismiss`, or with `reopens` its withdrawal. Of those on one finding, the highest `order` holds. */
const Dismissal = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    order: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    reopens: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** It is the author's own, where authors may not dismiss their blockers. */
    lesserOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** The finding was fixed already. Comments are read at every run, so this is kept for when the bug returns. */
    moot: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
/** What a stage did to a finding, and why. */
const Remark = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['ground', 'judge', 'prover', 'arbiter', 'memory']),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citation: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.optional(),
});
const Ruling = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed']);
const Closer = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reproducer', 'judge', 'scan', 'removal']);
/** The faulty code as it was when a reproducer showed the bug, so that a later pass can be told from a skip. */
const Site = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    revision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]*$/),
    /** `count` says how often the line stood in its file and in the change's other files. */
    lines: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })),
    /** What the cited file defined and the reproducer used. */
    names: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The quoted line stood inside a function. */
    inFunction: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** A digest of what the change added to each file, for when a force-push has taken `revision` away. */
    additions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
/** `run` orders the reviews that learnt the facts. `at` is the base and head that the review was of. */
const Stamp = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const fact = Stamp.extend({ remark: Remark.optional() });
/** A digest of a reproducer's files and command. */
const test = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional();
/** In the order in which one review can learn them. */
const Fact = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('type', [
    /** A lens, another tool or the secret scan made this claim. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('raised'),
        lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        claim: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj,
        secret: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        /** A digest of the secret's value. */
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        /** The commit that holds the secret, when the head does not. */
        onlyIn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    }),
    /** A later review took the finding up. Without `place`, the code that it quotes is gone. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('recalled'), place: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.optional(), wasFixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }),
    /** A maintainer asked for this claim to be put to the proof, however severe it is. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('suspected'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** A maintainer argued against it. The judge is shown this whenever it rules on the finding. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('objected'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** Git does not bear the claim out. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('rejected'), reason: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fabricated', 'off-diff', 'false-absence']) }),
    /** Only the remark matters. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('noted') }),
    /** It claims that callers break, and git finds none. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('unused') }),
    /** `counter` says whether git confirms what the judge quoted, if it quoted anything. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('ruled'),
        ruling: Ruling,
        severity: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI.optional(),
        counter: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
    /** It is said to repeat another finding. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('repeats'), of: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    /** Another lens repeats this one. `claim` is set where the repeat may add weight. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('seconded'),
        lens: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        claim: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj.pick({ severity: true, kind: true, category: true }).optional(),
    }),
    /** A stored reproducer ran again. The `tried` fact with the same `test` holds it. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('replayed'), proof: _proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri, test }),
    /** A prover had its turn. `refuted` means that it quoted code against the claim, and git confirms the quote. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('tried'), proof: _proof_js__WEBPACK_IMPORTED_MODULE_1__/* .Proof */ .Ri, test, site: Site.optional(), refuted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }),
    /** Without `doubted`, the arbiter was asked and failed. */
    fact.extend({
        type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('audited'),
        test,
        doubted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        partialFix: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('closed'), by: Closer }),
    /** What publishing needs from git. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('placed'), anchor: Anchor.optional(), fixPatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
    /** A verdict counted it as a blocker. With `test`, on the strength of that reproducer. */
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('blocked'), severity: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI, test }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('dismissed'), ...Dismissal.omit({ id: true, reopens: true }).shape }),
    fact.extend({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('reopened'), by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), order: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional() }),
]);
function stamped(observations, stamp) {
    return observations.map(({ id, ...observed }) => ({ id, facts: [{ ...observed, ...stamp }] }));
}
function factsOf({ facts }, ...types) {
    return facts.filter((each) => types.some((type) => type === each.type));
}


/***/ }),

/***/ 2894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ saySame),
/* harmony export */   VG: () => (/* binding */ isSameClaim),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   qe: () => (/* binding */ idMaker)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35526);


/**
 * Ids come from a path and the code cited there, so rewording a finding or moving its lines keeps its id. Each further
 * finding on the same code gets the next id that is not taken.
 */
function idMaker(taken = []) {
    const used = new Set(taken);
    return (path, code) => {
        for (let ordinal = 0;; ordinal++) {
            const id = digest([path, (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpace */ .BB)(code), ordinal]).slice(0, 8);
            if (used.has(id))
                continue;
            used.add(id);
            return id;
        }
    };
}
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}
function isSameClaim(a, b) {
    return (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .onSameLines */ .dk)(a, b) && saySame(a.title, b.title);
}
/** Whether two titles are one claim in slightly different words: most words of the shorter stand in the longer. */
function saySame(a, b) {
    const stemsOf = (title) => new Set(title
        .toLowerCase()
        .match(/[\p{L}\d]{4,}/gu)
        ?.map((word) => word.slice(0, 4)));
    const [first, second] = [stemsOf(a), stemsOf(b)];
    const shared = [...first].filter((stem) => second.has(stem)).length;
    return a === b || (shared > 1 && shared >= 0.75 * Math.min(first.size, second.size));
}


/***/ }),

/***/ 78296:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ hasShownBug),
/* harmony export */   MB: () => (/* binding */ resultsAt),
/* harmony export */   Ri: () => (/* binding */ Proof),
/* harmony export */   Yf: () => (/* binding */ twiceAtHead),
/* harmony export */   kT: () => (/* binding */ testOf)
/* harmony export */ });
/* unused harmony export ProofRun */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2894);



const ProofRun = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['head', 'base', 'fixed']),
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['fail', 'pass', 'error']),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const Proof = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reproduced', 'not-reproduced', 'pre-existing', 'inconclusive', 'not-run']),
    origin: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['regression', 'new-code']).optional(),
    fixVerified: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reproducer: _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .Reproducer */ .AU.optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ProofRun),
    /** Why it is not `reproduced`, or why its fix is not verified. Written by code. */
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The prover's own account. */
    explanation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The reproducer's fix as text that `git apply` takes at head. */
    fixPatch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The arbiter has not read it. */
    unaudited: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Where a prover could not settle the claim: a digest of the toolchains and dependencies that it had. */
    triedWith: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** What is wrong with the set-up or the sandbox, if that kept the runs from an answer, and how to mend it. */
    obstacle: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
function resultsAt(runs, at) {
    return runs.filter((run) => run.at === at).map((run) => run.result);
}
/** Whether the reproducer ran twice at head, both times with this result. */
function twiceAtHead(runs, result) {
    const results = resultsAt(runs, 'head');
    return results.length >= 2 && results.every((each) => each === result);
}
/** Only a reproducer that once failed says anything by passing. */
function hasShownBug(proof) {
    return proof?.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'));
}
function testOf({ files, command }) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)([files.map(({ path, content }) => [path, content]), command]).slice(0, 12);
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

/***/ 33699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   escapeText: () => (/* binding */ escapeText),
/* harmony export */   fenceFor: () => (/* binding */ fenceFor),
/* harmony export */   fenced: () => (/* binding */ fenced)
/* harmony export */ });
/** The one way in which text from a model, a change or a run is shown. Secrets must be redacted before it. */
function escapeText(text, surface) {
    const lines = printable(text).split('\n');
    switch (surface) {
        case 'markdown':
            return blocks(lines);
        case 'line':
            return proseLine(logLine(joined(lines)), ANY_MARKUP);
        case 'span':
            return span(logLine(joined(lines)));
        case 'code':
            return lines.map(codeLine).join('\n');
        case 'log':
            return lines.map(logLine).join('\n');
        case 'log-line':
            return logLine(joined(lines));
    }
}
/** A code block that its text cannot close. Only a language that is merely highlighted is named on the fence. */
function fenced(text, language = '') {
    const code = escapeText(text, 'code').replace(/\n$/, '');
    const fence = fenceFor(code);
    return `${fence}${HIGHLIGHTED.has(language) ? language : ''}\n${code}\n${fence}`;
}
function fenceFor(code) {
    return '`'.repeat(Math.max(3, longestBackticks(code) + 1));
}
/** The forges act on some other names: `suggestion`, `mermaid`, `math`. */
const HIGHLIGHTED = new Set(`bash c cjs console cpp cs css diff go html java javascript js json jsx kt lua mjs php py python rb rs ruby rust scala
  sh shell sql swift text toml ts tsx typescript xml yaml yml`.split(/\s+/));
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[0-9;?]{0,40}[A-Za-z]/g;
/** Controls, bidi marks and other invisible characters, but not the two joiners that scripts and emoji need. */
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function printable(text) {
    return text
        .replace(COLOUR_CODE, '')
        .replace(/\r\n?/g, '\n')
        .replace(INVISIBLE, (character) => `<U+${hexOf(character)}>`);
}
function hexOf(character) {
    return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
function joined(lines) {
    return lines
        .map((line) => line.trim())
        .filter(Boolean)
        .join(' ');
}
/** The Actions runner compares by locale, which skips invisible characters, so commands are broken with a real space. */
const LEADING_COLONS = /^([\s\p{DI}]*:)(?=\p{DI}*:)/u;
const OLD_COMMAND = /(#\p{DI}*#\p{DI}*)(?=\[)/gu;
const COMMAND_NAME = /^\W*(error|warning|notice|debug|echo|(end)?group|include|[a-z]+-[a-z])/i;
const QUICK_ACTION = /^\/[a-z_]+(\s|$)/i;
const OUR_MARKER = /<!--(?=\s*(deep-review|$))/gi;
const OUR_COMMAND = /^([\s`>]*deep)-(?=review\s+dismiss)/i;
function logLine(line) {
    return withoutOurWords(line).replace(LEADING_COLONS, '$1 ').replace(OLD_COMMAND, '$1 ');
}
/** Code changes only where it would act: `::std::sort` and `/usr/bin/env` stay as they are. */
function codeLine(line) {
    if (QUICK_ACTION.test(line))
        return ` ${logLine(line)}`;
    if (COMMAND_NAME.test(line))
        return logLine(line);
    return withoutOurWords(line).replace(OLD_COMMAND, '$1 ');
}
/** We search the raw text of comments for these, so a code block is no shield. */
function withoutOurWords(line) {
    return line.replace(OUR_MARKER, '<! --').replace(OUR_COMMAND, '$1\u2011');
}
const OPENING_FENCE = /^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const LIST_MARK = /^([-*+]|\d{1,3}[.)])\s+(?=\S)/;
function blocks(lines) {
    const written = [];
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index] ?? '';
        const opening = OPENING_FENCE.exec(line);
        if (!opening) {
            written.push(paragraphLine(line.trim()));
            continue;
        }
        const [, indent = '', fence = '', language] = opening;
        const end = closingFence(lines, index + 1, fence);
        const code = lines.slice(index + 1, end).map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text));
        written.push(fenced(code.join('\n'), language));
        index = end;
    }
    return written.join('\n').trim();
}
function closingFence(lines, from, fence) {
    let index = from;
    for (; index < lines.length; index++) {
        const line = lines[index]?.trim() ?? '';
        if (line.startsWith(fence) && /^(`+|~+)$/.test(line))
            break;
    }
    return index;
}
function paragraphLine(line) {
    const mark = LIST_MARK.exec(line);
    const text = proseLine(logLine(line.slice(mark?.[0].length ?? 0)), MARKUP_BUT_BOLD);
    return mark ? `${mark[1]} ${text}` : text;
}
/** An underscore inside a word is never emphasis, and escaping it would only make the raw file harder to read. */
const MARKUP = String.raw `[\\\x60[\]~|$]|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])`;
const ANY_MARKUP = new RegExp(String.raw `${MARKUP}|\*`, 'gi');
const MARKUP_BUT_BOLD = new RegExp(String.raw `${MARKUP}|(?<!\*)\*(?!\*)|\*{3,}`, 'gi');
const BLOCK_START = /^(?:[#>+=:/-]|\*(?=\*\s))|(?<=^\d+)[.)](?=\s|$)/;
const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const WORD = /[\w@#!~%&:/.+=?-]*[\w@#~%&/+=-]|[!:.?]+/g;
/** Forges find these after they render Markdown, so an escape does not stop them. A code span does. */
const REFERENCE = /@|:\/\/|\bwww(\.|$)|_www(\.|$)|[#!&]\d|GH-\d/i;
function proseLine(line, markup) {
    const pieces = split(line, CODE_SPAN, (match) => match[2]).flatMap((piece) => piece.code ? [piece] : split(piece.text, WORD, ([word]) => (REFERENCE.test(word) ? word : undefined)));
    return merged(pieces)
        .map(({ code, text }) => (code ? span(text) : escaped(text, markup)))
        .join('')
        .replace(BLOCK_START, '\\$&')
        .replace(/(?<=\s)#(?=#{0,9}$)/, '\\#');
}
/** Cuts `text` into prose and the code that `codeOf` finds in the matches of `pattern`. */
function split(text, pattern, codeOf) {
    const pieces = [];
    let from = 0;
    for (const match of text.matchAll(pattern)) {
        const code = codeOf(match);
        if (code === undefined)
            continue;
        pieces.push({ code: false, text: text.slice(from, match.index) }, { code: true, text: code.trim() || ' ' });
        from = match.index + match[0].length;
    }
    return [...pieces, { code: false, text: text.slice(from) }].filter((piece) => piece.text !== '');
}
/** Two spans that touch would read as one longer run of backticks. */
function merged(pieces) {
    const result = [];
    for (const piece of pieces) {
        const last = result.at(-1);
        if (last?.code && piece.code)
            last.text += ` ${piece.text}`;
        else
            result.push({ ...piece });
    }
    return result;
}
function escaped(text, markup) {
    return text.replace(markup, (found) => found.replace(/./g, '\\$&')).replaceAll('<', '&lt;');
}
function span(text) {
    const ticks = '`'.repeat(longestBackticks(text) + 1);
    const pad = text.includes('`') ? ' ' : '';
    return `${ticks}${pad}${withoutOurWords(text) || ' '}${pad}${ticks}`;
}
function longestBackticks(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ })

};
