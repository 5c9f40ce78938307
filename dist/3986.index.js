export const id = 3986;
export const ids = [3986];
export const modules = {

/***/ 33986:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59479);
/* harmony import */ var _options_command_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60598);
/* harmony import */ var _options_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73512);





async function start(surroundings) {
    const line = (0,_options_command_line_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .D)(process.argv.slice(2));
    if (line.command === 'help')
        return print((await __webpack_require__.e(/* import() */ 9010).then(__webpack_require__.bind(__webpack_require__, 69010))).helpText());
    if (line.command === 'version')
        return print(`${await version(surroundings.root)}\n`);
    const given = { ...(0,_options_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .readVariables */ .C)(surroundings.env), ...line.given };
    const host = await openHost(surroundings, line.json, given.path);
    return dispatch(line, { ...surroundings, given, host, target: line.target, mode: line.mode });
}
async function dispatch(line, invocation) {
    const [first = '', second] = line.operands;
    switch (line.command) {
        case 'plan':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(3292), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(9609), __webpack_require__.e(2709), __webpack_require__.e(2209), __webpack_require__.e(9877)]).then(__webpack_require__.bind(__webpack_require__, 33377))).planCommand(invocation, { json: line.json });
        case 'replay':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(8127)]).then(__webpack_require__.bind(__webpack_require__, 15232))).replayCommand(invocation, first, second);
        case 'publish':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(7527), __webpack_require__.e(2845)]).then(__webpack_require__.bind(__webpack_require__, 12845))).publishCommand(invocation, first);
        case 'pending':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(6450), __webpack_require__.e(7527), __webpack_require__.e(5640)]).then(__webpack_require__.bind(__webpack_require__, 11076))).pendingCommand(invocation, (0,_options_command_line_js__WEBPACK_IMPORTED_MODULE_3__/* .pendingAction */ .M)(first), second ?? '');
        case 'merge':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(7527), __webpack_require__.e(4279)]).then(__webpack_require__.bind(__webpack_require__, 94279))).mergeCommand(invocation, line.operands);
        case 'init':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(3292), __webpack_require__.e(5754), __webpack_require__.e(1461), __webpack_require__.e(9337), __webpack_require__.e(1833)]).then(__webpack_require__.bind(__webpack_require__, 13616))).initCommand(invocation, await version(invocation.root), first);
        case 'respond':
            return respond(invocation, line.operands[0]);
        case 'stats':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(2985), __webpack_require__.e(6450), __webpack_require__.e(468)]).then(__webpack_require__.bind(__webpack_require__, 80468))).statsCommand(invocation, { json: line.json });
        case 'learn':
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(2985), __webpack_require__.e(6450), __webpack_require__.e(2709), __webpack_require__.e(7109)]).then(__webpack_require__.bind(__webpack_require__, 7109))).learnCommand(invocation);
        case 'doctor':
            if (line.run)
                return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(3292), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(9609), __webpack_require__.e(9337), __webpack_require__.e(9594)]).then(__webpack_require__.bind(__webpack_require__, 49594))).doctorRunCommand(invocation);
            return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(5754), __webpack_require__.e(1461), __webpack_require__.e(2709), __webpack_require__.e(5638), __webpack_require__.e(1467)]).then(__webpack_require__.bind(__webpack_require__, 44268))).doctorCommand(invocation);
        default:
            return review(line, invocation);
    }
}
async function review(line, invocation) {
    const { backgroundCommand, announcingStart } = await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(95), __webpack_require__.e(9609), __webpack_require__.e(8223)]).then(__webpack_require__.bind(__webpack_require__, 48223));
    if (line.background)
        return backgroundCommand(invocation, process.argv.slice(1));
    const { reviewCommand } = await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(3292), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(2709), __webpack_require__.e(7527), __webpack_require__.e(2209), __webpack_require__.e(3155), __webpack_require__.e(6737)]).then(__webpack_require__.bind(__webpack_require__, 33155));
    return reviewCommand({ ...invocation, host: announcingStart(invocation.host) });
}
async function respond(invocation, pr) {
    const { githubTrigger, gitlabTrigger } = await __webpack_require__.e(/* import() */ 8628).then(__webpack_require__.bind(__webpack_require__, 28628));
    const trigger = pr ? undefined : ((await gitlabTrigger(invocation.env)) ?? (await githubTrigger(invocation.env)));
    const given = { ...invocation.given, pr: pr ?? invocation.given.pr };
    return (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(2830), __webpack_require__.e(194), __webpack_require__.e(888), __webpack_require__.e(5754), __webpack_require__.e(3180), __webpack_require__.e(1461), __webpack_require__.e(95), __webpack_require__.e(2985), __webpack_require__.e(9609), __webpack_require__.e(6450), __webpack_require__.e(7527), __webpack_require__.e(4698)]).then(__webpack_require__.bind(__webpack_require__, 64698))).respondCommand({ ...invocation, given }, trigger);
}
async function openHost({ env, cwd }, json, path) {
    // Any value counts: gitlab-ci-local sets it to "false".
    if (env.GITLAB_CI)
        return (await Promise.all(/* import() */[__webpack_require__.e(3180), __webpack_require__.e(7054), __webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__, 37014))).gitlabHost({ env, cwd, json });
    return (await Promise.all(/* import() */[__webpack_require__.e(3180), __webpack_require__.e(7054), __webpack_require__.e(6730)]).then(__webpack_require__.bind(__webpack_require__, 66730))).terminalHost({ env, cwd, path, json });
}
async function version(root) {
    const manifest = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'package.json'), 'utf8'));
    return manifest.version;
}
function print(text) {
    process.stdout.write(text);
    return 0;
}
await (0,_main_js__WEBPACK_IMPORTED_MODULE_2__/* .main */ .i)({ start, complain: (text) => void process.stderr.write(`deep-review: ${text}\n`) });

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 60598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ parseCommandLine),
  M: () => (/* binding */ pendingAction)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/text/spelling.js
var spelling = __webpack_require__(67602);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/options/catalogue.js
var catalogue = __webpack_require__(34860);
// EXTERNAL MODULE: ./build/options/collections.js
var collections = __webpack_require__(43924);
// EXTERNAL MODULE: ./build/options/values.js
var values = __webpack_require__(68739);
;// CONCATENATED MODULE: ./build/options/flags.js






const SWITCHES = ['staged', 'working-tree', 'repo', 'background', 'json', 'run', 'help', 'version'];
const SHORT_FORMS = new Map([
    ['-h', 'help'],
    ['-v', 'version'],
    ['-V', 'version'],
]);
const SHORTHANDS = new Map([
    ['light', 'depth'],
    ['serial', 'depth'],
    ['coderabbit', 'reviewers'],
    ['codex', 'reviewers'],
]);
/** After a boolean flag these are its value. A digit is not: `--comment 1` comments on pull request 1. */
const TRUTH = /^(true|false|yes|no|on|off)$/i;
const FLAG = /^--[a-z][\w-]*(=\S*)?$/i;
function parseFlags(args) {
    const tokens = tokenize(args);
    const flags = { given: {}, switches: new Set(), words: [], literal: false };
    const entries = [];
    for (let token = tokens.shift(); token; token = tokens.shift()) {
        if (token.kind === 'positional')
            flags.words.push(token.value);
        else if (token.kind === 'option-terminator')
            flags.literal = flags.words.length === 0;
        else {
            const name = SHORT_FORMS.get(args[token.index] ?? '') ?? token.name;
            const known = SWITCHES.find((candidate) => candidate === name);
            if (known || SHORTHANDS.has(name))
                refuseValue(token);
            if (known)
                flags.switches.add(known);
            else
                entries.push(entryOf(token, args[token.index] ?? '', tokens));
        }
    }
    refuseTwoDepths(entries);
    return { ...flags, given: (0,catalogue/* parseEntries */.Km)(joinLists(entries)) };
}
/** Strict parsing would refuse `--lenses -qa`, so the tokens are judged here instead. */
function tokenize(args) {
    const spellings = args.filter((arg) => arg.startsWith('--')).map((arg) => arg.slice(2));
    const valued = spellings.filter((spelling) => ((0,catalogue/* optionNamed */.b7)(spelling)?.kind ?? 'boolean') !== 'boolean');
    const options = Object.fromEntries(valued.map((spelling) => [spelling, { type: 'string' }]));
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, allowPositionals: true, tokens: true });
    return tokens.map((token) => (token.kind === 'option' ? { ...token, name: (0,values/* kebab */.i9)(token.name) } : token));
}
/** Takes a boolean's value from the front of `rest`, where there is one. */
function entryOf(token, written, rest) {
    const place = `The flag ${token.rawName}`;
    const shorthand = (0,catalogue/* optionNamed */.b7)(SHORTHANDS.get(token.name) ?? '');
    if (shorthand)
        return { option: shorthand, raw: token.name, place };
    const negated = token.name.startsWith('no-') ? (0,catalogue/* optionNamed */.b7)(token.name.slice(3)) : undefined;
    if (negated?.kind === 'boolean' || negated?.choices?.includes('off')) {
        refuseValue(token);
        return { option: negated, raw: 'false', place };
    }
    const option = flagOption(token, written);
    if (option.kind === 'boolean')
        return { option, raw: token.value ?? takeTruth(rest) ?? 'true', place };
    if (token.value === undefined || (!token.inlineValue && FLAG.test(token.value))) {
        const remedy = option.choices ? `The choices are ${option.choices.join(', ')}.` : option.about;
        throw new errors/* SetupError */.w(`${place} needs a value.`, remedy);
    }
    return { option, raw: token.value, place };
}
function flagOption(token, written) {
    const option = (0,catalogue/* optionNamed */.b7)(token.name);
    if (!option) {
        const [flag = ''] = written.split('=');
        const names = [...SWITCHES, ...SHORTHANDS.keys(), ...catalogue/* OPTION_NAMES */.TM];
        const hint = (0,spelling/* didYouMean */.au)((0,values/* kebab */.i9)(flag.replace(/^-+/, '')), names, '--');
        throw new errors/* SetupError */.w(`There is no flag ${flag.slice(0, 60)}.`, `${hint}\`deep-review --help\` lists them all.`);
    }
    if (option.owner !== 'secret')
        return option;
    throw new errors/* SetupError */.w(`${option.name} is never a flag, since other users of a machine can read its command lines.`, `Set the variable ${option.usualVariable} instead.`);
}
function takeTruth(rest) {
    const [next] = rest;
    if (next?.kind !== 'positional' || !TRUTH.test(next.value))
        return undefined;
    rest.shift();
    return next.value;
}
function refuseValue(token) {
    if (token.value !== undefined)
        throw new errors/* SetupError */.w(`The flag ${token.rawName} takes no value.`, 'Give it alone.');
}
function refuseTwoDepths(entries) {
    const depths = new Set(entries.filter(({ option }) => option.key === 'depth').map(({ raw }) => (0,values/* kebab */.i9)(String(raw))));
    if (depths.size > 1)
        throw new errors/* SetupError */.w(`Several depths were given: ${[...depths].join(', ')}.`, 'Choose one.');
}
/** A list flag that is given again adds to its list. */
function joinLists(entries) {
    return entries.map((entry) => {
        if (entry.option.kind !== 'list')
            return entry;
        const items = entries.filter(({ option }) => option === entry.option).flatMap(({ raw }) => (0,collections/* splitList */.ry)(String(raw)));
        return { ...entry, raw: items.length > 0 ? items : undefined };
    });
}

;// CONCATENATED MODULE: ./build/options/command-line.js



const MODES = ['staged', 'working-tree', 'repo'];
const PENDING_ACTIONS = ['submit', 'request-changes', 'drop'];
const COMMANDS = {
    review: { usage: '[TARGET]', least: 0, most: 1, switches: [...MODES, 'background', 'json'] },
    plan: { usage: 'plan [TARGET]', least: 0, most: 1, switches: [...MODES, 'json'] },
    replay: { usage: 'replay REVIEW [ID]', least: 1, most: 2, switches: [] },
    publish: { usage: 'publish REVIEW', least: 1, most: 1, switches: [] },
    pending: { usage: `pending ${PENDING_ACTIONS.join('|')} PR`, least: 2, most: 2, switches: [] },
    merge: { usage: 'merge REVIEW...', least: 1, most: Number.POSITIVE_INFINITY, switches: ['json'] },
    init: { usage: 'init [SOURCE]', least: 0, most: 1, switches: [] },
    doctor: { usage: 'doctor [--run]', least: 0, most: 0, switches: ['run'] },
    respond: { usage: 'respond [PR]', least: 0, most: 1, switches: [] },
    stats: { usage: 'stats [--json]', least: 0, most: 0, switches: ['json'] },
    learn: { usage: 'learn', least: 0, most: 0, switches: [] },
};
function parseCommandLine(args) {
    const flags = parseFlags(args);
    const { given, switches, words } = flags;
    const first = flags.literal ? undefined : words[0];
    const line = { given, json: switches.has('json'), background: switches.has('background'), run: switches.has('run') };
    if (switches.has('help') || first === 'help')
        return { ...line, command: 'help', operands: [] };
    if (switches.has('version'))
        return { ...line, command: 'version', operands: [] };
    const named = first !== undefined && first !== 'review' && Object.hasOwn(COMMANDS, first);
    const command = named ? first : 'review';
    const operands = named ? words.slice(1) : words;
    const targeted = command === 'review' || command === 'plan';
    if (targeted)
        refuseTwoTargets(operands, flags);
    checkGrammar(command, operands, switches);
    const mode = MODES.find((name) => switches.has(name));
    return { ...line, command, operands, mode, target: targeted ? operands[0] : undefined };
}
function pendingAction(word) {
    const action = PENDING_ACTIONS.find((known) => known === word.toLowerCase());
    if (action)
        return action;
    const remedy = `${(0,spelling/* didYouMean */.au)(word, PENDING_ACTIONS)}The choices are ${PENDING_ACTIONS.join(', ')}.`;
    throw new errors/* SetupError */.w(`A pending review cannot be told to "${word}".`, remedy);
}
const COMMENT_COMMANDS = ['dismiss', 'reopen', 'prove'];
function refuseTwoTargets(operands, { given, switches }) {
    const targets = [...operands, ...MODES.filter((mode) => switches.has(mode)).map((mode) => `--${mode}`)];
    // `--head` with `--pr` pins the commit of one target; with anything else it names another.
    if (given.pr)
        targets.push(`--pr ${given.pr}`);
    else if (given.head)
        targets.push(`--head ${given.head}`);
    if (targets.length < 2)
        return;
    const [first = ''] = operands;
    if (COMMENT_COMMANDS.includes(first)) {
        throw new errors/* SetupError */.w(`${first} is a command for a pull request's comments, not for the terminal.`, 'Write it in a comment there. To forget the findings of local reviews, delete .deep-review/ledger.');
    }
    const commands = Object.keys(COMMANDS).filter((name) => name !== 'review');
    throw new errors/* SetupError */.w(`A review has one target, and ${targets.length} were given: ${targets.slice(0, 5).join(', ')}.`, `${(0,spelling/* didYouMean */.au)(first, commands, 'deep-review ')}Choose one of: a pull or merge request, a ref, a commit, ` +
        'a patch file, a path, --staged, --working-tree or --repo. To compare two refs, use --base and --head.');
}
function checkGrammar(command, operands, switches) {
    const grammar = COMMANDS[command];
    const usage = `Usage: deep-review ${grammar.usage}`;
    if (operands.length < grammar.least)
        throw new errors/* SetupError */.w(`The command ${command} needs more arguments.`, usage);
    if (operands.length > grammar.most)
        throw new errors/* SetupError */.w(`The command ${command} has too many arguments.`, usage);
    if (operands.includes(''))
        throw new errors/* SetupError */.w('An argument is empty, as an unset shell variable would be.', usage);
    const stray = [...switches].find((name) => !grammar.switches.includes(name));
    if (stray)
        throw new errors/* SetupError */.w(`The command ${command} does not take --${stray}.`, usage);
    if (switches.has('background') && switches.has('json')) {
        throw new errors/* SetupError */.w('--json prints the finished review, and --background does not wait for it.', 'Choose one. A background review writes review.json too.');
    }
}


/***/ })

};
