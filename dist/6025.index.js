export const id = 6025;
export const ids = [6025];
export const modules = {

/***/ 26025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jk: () => (/* binding */ agentOf),
  G0: () => (/* binding */ deadlineOf),
  DM: () => (/* binding */ modelOf)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/change/globs.js
var globs = __webpack_require__(30838);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/model/port.js
var port = __webpack_require__(20407);
// EXTERNAL MODULE: ./build/agent/tokens.js
var agent_tokens = __webpack_require__(9410);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/agent/waiting.js

/** Waits for the promise, or for the signal if that fires first. */
function until(promise, signal) {
    if (signal.aborted)
        return Promise.resolve();
    return new Promise((resolve) => {
        const end = () => {
            signal.removeEventListener('abort', end);
            resolve();
        };
        signal.addEventListener('abort', end);
        promise.then(end, end);
    });
}
/** Waits for the time to pass, or for the signal if that fires first. */
function sleep(ms, signal) {
    return (0,promises_.setTimeout)(ms, undefined, { signal }).catch(() => { });
}
function createNotifier() {
    const waiting = [];
    return {
        next: () => new Promise((resolve) => waiting.push(resolve)),
        notify: () => waiting.splice(0).forEach((wake) => wake()),
    };
}

;// CONCATENATED MODULE: ./build/agent/caller.js




const MOST_ATTEMPTS = 6;
/** An endpoint that has never answered is more likely misspelt than down. */
const MOST_ATTEMPTS_TO_REACH = 3;
const LONGEST_WAIT_MS = 5 * 60_000;
function createCaller(context) {
    const halt = new AbortController();
    let replies = 0;
    /** Why no call at all is worth making any more. */
    function reasonToHalt({ kind, error, retryAfterMs = 0 }, count) {
        if (kind === 'fatal')
            return error;
        if (kind === 'unreachable' && replies === 0 && count >= MOST_ATTEMPTS_TO_REACH)
            return error;
        if (retryAfterMs <= LONGEST_WAIT_MS)
            return undefined;
        return `${error} It asks for a wait of ${Math.round(retryAfterMs / 60_000)} minutes.`;
    }
    return async (call) => {
        const waitSignal = AbortSignal.any([call.signal, halt.signal]);
        let count = 0;
        let repliesSeen = replies;
        for (;;) {
            const sent = await attempt(call, context, waitSignal);
            if (sent.ok) {
                replies += 1;
                return sent;
            }
            // Under a rate limit, a call that others overtake is queueing, not failing.
            count = sent.kind === 'throttled' && replies > repliesSeen ? 1 : count + 1;
            repliesSeen = replies;
            const reason = reasonToHalt(sent, count);
            if (reason)
                halt.abort(new Error(reason));
            if (reason || sent.kind === 'rejected')
                return { ok: false, error: reason ?? sent.error, retryable: false };
            const delay = context.limiter.backOff(sent, count);
            if (count >= MOST_ATTEMPTS)
                return { ok: false, error: `${sent.error} Tried ${count} times.`, retryable: true };
            context.emit({ type: 'task', name: call.task, status: 'retrying', error: sent.error });
            await sleep(delay, waitSignal);
        }
    };
}
/** A broken stream never says how much was written, so it is charged as if a very fast model wrote all the while. */
const FASTEST_TOKENS_PER_SECOND = 400;
/**
 * Sends a request once, when the cache, the limiter and the budget allow.
 * `waitSignal` ends the waiting, while only the call's own signal ends a reply under way.
 */
async function attempt(call, context, waitSignal) {
    const access = await call.prefix.enter(waitSignal);
    const release = await context.limiter.acquire(waitSignal);
    try {
        return await sendOnBudget(call, context, waitSignal, access.begin);
    }
    finally {
        // Deferred, so that the caller can pause or halt the others before the next of them goes.
        setImmediate(() => {
            release();
            access.leave();
        });
    }
}
async function sendOnBudget(call, context, waitSignal, begin) {
    const { task, request, prefix, signal } = call;
    const claim = { task, inputTokens: call.inputTokens(), maxTokens: request.maxTokens };
    const reserved = await context.budget.reserve(claim, waitSignal);
    if (!reserved.ok)
        return { ok: false, kind: 'rejected', error: reserved.error };
    const { maxTokens, narrow, settle } = reserved.value;
    let began;
    const onBegin = (tokens) => {
        began = { at: Date.now(), tokens };
        if ((0,port/* promptTokens */.Hl)(tokens) > 0) {
            prefix.tokens = Math.min(prefix.tokens ?? Infinity, (0,port/* promptTokens */.Hl)(tokens));
            narrow(tokens);
        }
        begin();
    };
    const sent = await context.model.send({ ...request, maxTokens }, { signal, onBegin });
    let tokens = port/* NO_TOKENS */.jz;
    if (sent.ok) {
        const outputTokens = sent.reply.tokens.outputTokens || (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(sent.reply.content));
        tokens = withInputCount({ ...sent.reply.tokens, outputTokens }, request);
    }
    else if (began) {
        const written = Math.ceil(((Date.now() - began.at) / 1000) * FASTEST_TOKENS_PER_SECOND);
        tokens = withInputCount({ ...began.tokens, outputTokens: Math.min(maxTokens, written) }, request);
    }
    const usage = settle(tokens);
    if (tokens !== port/* NO_TOKENS */.jz)
        context.emit({ type: 'usage', task, ...usage });
    if (sent.ok)
        return { ok: true, reply: { ...sent.reply, tokens } };
    return signal.aborted ? { ok: false, kind: 'rejected', error: (0,errors/* messageOf */.b)(signal.reason) } : sent;
}
/** Some servers report no usage, and the limits must hold there too. */
function withInputCount(tokens, request) {
    return (0,port/* promptTokens */.Hl)(tokens) > 0 ? tokens : { ...tokens, inputTokens: (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(request)) };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/change/edits.js
var edits = __webpack_require__(12696);
// EXTERNAL MODULE: ./build/finding/claim.js
var claim = __webpack_require__(64270);
// EXTERNAL MODULE: ./build/finding/facts.js
var facts = __webpack_require__(95133);
;// CONCATENATED MODULE: ./build/agent/submissions.js




/** The tools with which a task ends, by name. */
const SUBMISSIONS = {
    submit_plan: schemas/* object */.Ikc({
        hotspots: schemas/* array */.YOg(schemas/* object */.Ikc({
            file: schemas/* string */.YjP(),
            line: schemas/* int */.Whr(),
            why: schemas/* string */.YjP(),
            archetypes: schemas/* array */.YOg(schemas/* string */.YjP()),
            lenses: schemas/* array */.YOg(schemas/* string */.YjP()),
        })),
    }),
    submit_findings: schemas/* object */.Ikc({
        checked: schemas/* string */.YjP().describe('What you examined, in a sentence or two'),
        findings: schemas/* array */.YOg(claim/* Candidate */.yj),
        votes: schemas/* array */.YOg(claim/* Vote */.xS).optional().describe('Only when the task asks for a vote'),
    }),
    submit_judgement: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        strengths: schemas/* array */.YOg(claim/* Citation */.uu.extend({ text: schemas/* string */.YjP() })).optional(),
        rulings: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            severity: claim/* Severity */.AI.optional(),
            duplicateOf: schemas/* string */.YjP().optional(),
            counter: claim/* Citation */.uu.optional(),
            published: schemas/* boolean */.zMY().optional().describe('For a breaking change: the symbol is published API'),
            ruling: facts/* Ruling */.qQ,
        })),
    }),
    submit_proof: schemas/* object */.Ikc({
        explanation: schemas/* string */.YjP(),
        reproducer: claim/* Reproducer */.AU.optional(),
        counter: claim/* Citation */.uu.optional(),
        outcome: schemas/* enum */.k5n(['reproducer', 'cannot-run', 'refuted']),
    }),
    submit_audit: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        doubts: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            counter: claim/* Citation */.uu.optional(),
            ground: schemas/* enum */.k5n(['unreached', 'opinion', 'intended']).optional(),
        })),
    }),
    submit_fix: schemas/* object */.Ikc({ explanation: schemas/* string */.YjP(), edits: schemas/* array */.YOg(edits/* Edit */.ff) }),
};

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/change.js
var change = __webpack_require__(34709);
;// CONCATENATED MODULE: ./build/agent/reading.js




const side = change/* Side */.mn.optional().describe('base is before the change; the default is head');
const ReadFile = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), side, startLine: schemas/* int */.Whr().optional(), endLine: schemas/* int */.Whr().optional() });
const Grep = schemas/* object */.Ikc({
    pattern: schemas/* string */.YjP().min(1),
    paths: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Files, directories or globs'),
    side,
});
const ListFiles = schemas/* object */.Ikc({ glob: schemas/* string */.YjP().optional().describe('A directory or a glob') });
const LONGEST_FILE_LINE = 2000;
const LONGEST_HIT = 300;
const MOST_HITS = 100;
const MOST_PATHS = 500;
async function readFile(input, scope) {
    const path = tidy(input.path);
    const side = input.side ?? 'head';
    if (scope.excluded(path))
        return { ok: false, error: `${path} is excluded from this review.` };
    const revision = (0,change/* revisionOf */.DT)(scope.target, side);
    const text = await scope.repo.read(revision, path);
    if (text === undefined)
        return { ok: false, error: `${await whyUnreadable(path, revision, scope)} (side: ${side})` };
    const lines = (0,change/* splitLines */.uz)(text);
    if (lines.length === 0)
        return { ok: true, value: `${path} is empty at ${side}.` };
    const start = Math.max(1, input.startLine ?? 1);
    const end = Math.min(lines.length, input.endLine ?? lines.length);
    if (start > end)
        return { ok: false, error: `That range is empty: ${path} has lines 1 to ${lines.length}.` };
    const numbered = lines.slice(start - 1, end).map((line, index) => `${start + index}\t${line}`);
    const { shown, clipped } = fit(numbered, LONGEST_FILE_LINE, scope);
    const last = start + shown.length - 1;
    const notices = [`${path} at ${side}: lines ${start} to ${last} of ${lines.length}.`];
    if (last < end)
        notices.push(`The file goes on; ask for startLine ${last + 1}.`);
    if (clipped.length > 0)
        notices.push(`Too long to show whole: line ${clipped.map((at) => start + at).join(', ')}.`);
    return { ok: true, value: framed(notices, 'file', shown) };
}
async function grep(input, scope) {
    const found = await scope.repo.grep((0,change/* revisionOf */.DT)(scope.target, input.side), {
        patterns: [input.pattern],
        paths: narrowing(input.paths ?? []),
        keep: (path) => !scope.excluded(path),
        limit: MOST_HITS,
    });
    if (!found.ok)
        return found;
    const { hits, truncated } = found.value;
    if (hits.length === 0 && !truncated)
        return { ok: true, value: 'No line matches.' };
    const rows = hits.map((hit) => `${hit.path}:${hit.line}\t${hit.text}`);
    const { shown, clipped } = fit(rows, LONGEST_HIT, scope);
    const notices = [`Matching lines: ${shown.length}.`];
    if (truncated || shown.length < hits.length)
        notices.push('There are more; narrow the pattern or the paths.');
    if (clipped.length > 0)
        notices.push('Long lines are shown in part.');
    return { ok: true, value: framed(notices, 'matches', shown) };
}
async function listFiles(input, scope) {
    const patterns = narrowing([input.glob ?? '']);
    const wanted = patterns ? (0,globs/* pathMatcher */.k)(patterns) : () => true;
    const entries = await scope.repo.list(scope.target.head);
    const paths = entries.map((entry) => entry.path).filter((path) => wanted(path) && !scope.excluded(path));
    if (paths.length === 0)
        return { ok: true, value: 'No file matches.' };
    const { shown } = fit(paths.slice(0, MOST_PATHS), LONGEST_FILE_LINE, scope);
    const notices = [`Files: ${shown.length} of ${paths.length}.`];
    if (shown.length < paths.length)
        notices.push('Narrow the glob to see the rest.');
    return { ok: true, value: framed(notices, 'files', shown) };
}
/** One spelling for each path, so that `./a/../secret` cannot slip past `exclude`. */
function tidy(path) {
    return external_node_path_.posix.normalize(path).replace(/^\/+|\/$/g, '');
}
/** Undefined when the paths stand for the whole repository. */
function narrowing(paths) {
    const tidied = paths.map(tidy);
    return tidied.length === 0 || tidied.some((path) => path === '' || path === '.') ? undefined : tidied;
}
/** A model that hears "no such file" of one that is merely unreadable would report it missing. */
async function whyUnreadable(path, revision, { repo }) {
    const entries = await repo.list(revision);
    const entry = entries.find((each) => each.path === path);
    if (entry?.type === 'file')
        return `${path} exists, but is binary or too large to read.`;
    if (entry)
        return `${path} is a ${entry.type}.`;
    if (entries.some((each) => each.path.startsWith(`${path}/`)))
        return `${path} is a directory; use list_files.`;
    return `There is no file ${path}.`;
}
/** The leading rows that fit one answer, and the indexes of those among them that were cut short. */
function fit(rows, longest, scope) {
    const shown = [];
    const clipped = [];
    let size = 0;
    for (const whole of rows) {
        // Redacted before the cut, which could leave half a secret that no longer matches.
        const row = whole.length > longest ? scope.redact(whole) : whole;
        size += Math.min(row.length, longest) + 1;
        if (size > scope.maxCharacters && shown.length > 0)
            break;
        if (row.length > longest)
            clipped.push(shown.length);
        shown.push(row.slice(0, longest));
    }
    return { shown, clipped };
}
/** Notices stand outside the tag, so that none is taken for the repository's text. */
function framed(notices, tag, rows) {
    return `${notices.join(' ')}\n<${tag}>\n${rows.join('\n')}\n</${tag}>`;
}

;// CONCATENATED MODULE: ./build/agent/tools.js





const SCHEMAS = { read_file: ReadFile, grep: Grep, list_files: ListFiles, run_reproducer: claim/* Reproducer */.AU, ...SUBMISSIONS };
/** Every task is offered every tool, since a different list would miss the cache. */
function describeTools(prompts) {
    return Object.entries(SCHEMAS).map(([name, schema]) => {
        const { $schema: _, ...shape } = json_schema_processors/* toJSONSchema */.bl(schema, { io: 'input', override: dropIntegerBounds });
        const description = prompts.render(`agent/tools/${name}`);
        return { name, description, input_schema: { ...shape, type: 'object' } };
    });
}
/** zod states the safe range of every integer, which only costs tokens. */
function dropIntegerBounds({ jsonSchema }) {
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER)
        delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
        delete jsonSchema.maximum;
}
function isSubmission(call) {
    return Object.hasOwn(SUBMISSIONS, call.name);
}
/** Answers a call to any tool but a submission. Whatever goes wrong is the model's to hear. */
async function useTool({ name, input }, { run, submit }, scope, signal) {
    if (name === 'read_file')
        return checked(ReadFile, input, (value) => readFile(value, scope));
    if (name === 'grep')
        return checked(Grep, input, (value) => grep(value, scope));
    if (name === 'list_files')
        return checked(ListFiles, input, (value) => listFiles(value, scope));
    if (name === 'run_reproducer' && run)
        return checked(claim/* Reproducer */.AU, input, (value) => run(value, signal));
    return { ok: false, error: `This task cannot use ${name}. It ends with ${submit}.` };
}
async function checked(schema, input, use) {
    const parsed = parseInput(schema, input);
    if (!parsed.ok)
        return { ok: false, error: `The input does not fit the tool's schema: ${parsed.error}` };
    try {
        return await use(parsed.value);
    }
    catch (error) {
        return { ok: false, error: (0,errors/* messageOf */.b)(error) };
    }
}
const MOST_PASSES = 3;
const MOST_ISSUES = 10;
/** Checks a tool's input, after mending the slips of form that leave no doubt about what was meant. */
function parseInput(schema, input) {
    const root = { input: structuredClone(input) };
    for (let pass = 0;; pass += 1) {
        const parsed = schema.safeParse(root.input);
        if (parsed.success)
            return { ok: true, value: parsed.data };
        if (pass === MOST_PASSES)
            return { ok: false, error: describe(parsed.error.issues) };
        for (const issue of parsed.error.issues)
            mend(root, issue);
    }
}
/** Null for a field left out, a choice in capitals, and a list, object, number or boolean sent as its JSON text. */
function mend(root, issue) {
    const path = ['input', ...issue.path];
    const key = path.pop();
    const holder = path.reduce((parent, step) => parent[step], root);
    const value = holder[key];
    if (value === null)
        holder[key] = undefined;
    if (typeof value !== 'string')
        return;
    if (issue.code === 'invalid_value')
        holder[key] = value.trim().toLowerCase();
    if (issue.code === 'invalid_type')
        holder[key] = fromJson(value);
}
function fromJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return text;
    }
}
function describe(issues) {
    const lines = issues
        .slice(0, MOST_ISSUES)
        .map(({ path, message }) => `${core_errors/* toDotPath */.sR(path) || 'input'}: ${message}`);
    if (issues.length > MOST_ISSUES)
        lines.push(`and ${issues.length - MOST_ISSUES} more`);
    return lines.join('; ');
}

;// CONCATENATED MODULE: ./build/agent/turn.js


const MARK = { cache_control: { type: 'ephemeral' } };
function textBlock(text) {
    return { type: 'text', text };
}
function openHistory(context, after) {
    if (after) {
        const { messages, unsent, tokens } = after;
        return { messages: [...messages], unsent: [...unsent], tokens };
    }
    return { messages: [], unsent: context.trim() ? [{ ...textBlock(context), ...MARK }] : [], tokens: 0 };
}
function record(history, reply) {
    history.messages.push({ role: 'user', content: history.unsent }, { role: 'assistant', content: reply.content });
    history.unsent = [];
    history.tokens = (0,port/* promptTokens */.Hl)(reply.tokens) + reply.tokens.outputTokens;
}
/**
 * The messages of the next request. One mark writes the conversation to the cache for the next turn. Another stands
 * where the last turn wrote it, since a read looks back only 20 blocks.
 */
function nextMessages({ messages, unsent }) {
    const all = [...messages, { role: 'user', content: unsent }];
    return all.map((message, index) => {
        if (message.role === 'assistant' || index < all.length - 3)
            return message;
        const content = message.content.map((block, at, blocks) => at === blocks.length - 1 ? { ...block, ...MARK } : block);
        return { role: 'user', content };
    });
}
/** Thinking counts as output, so more effort needs more room. */
const REPLY_TOKENS = { high: 24_000, xhigh: 32_000, max: 32_000 };
const USUAL_REPLY_TOKENS = 16_000;
const WHOLE = ['tool_use', 'end_turn', 'stop_sequence'];
const WORTH_RESENDING = ['max_tokens', 'schema_enforcement_failed', 'malformed_tool_call', 'pause_turn'];
function replyTokens({ effort, contextTokens }) {
    return Math.min(REPLY_TOKENS[effort] ?? USUAL_REPLY_TOKENS, Math.floor(contextTokens / 8));
}
/** The model's next reply, if it is whole. Nothing of any other is used or kept, since half a tool call looks valid. */
async function takeTurn(history, context) {
    const room = replyTokens(context.settings);
    let sent = await send(history, context, room);
    if (sent.ok && WORTH_RESENDING.includes(sent.reply.stopReason)) {
        context.emit({ type: 'task', name: context.task, status: 'retrying', error: failureOf(sent.reply).error });
        sent = await send(history, context, sent.reply.stopReason === 'max_tokens' ? room * 2 : room);
    }
    return sent.ok && !WHOLE.includes(sent.reply.stopReason) ? failureOf(sent.reply) : sent;
}
function send(history, context, maxTokens) {
    const { task, tools, system, prefix, signal } = context;
    const request = { tools, system, messages: nextMessages(history), maxTokens };
    const inputTokens = () => {
        if (history.messages.length > 0)
            return history.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent);
        return prefix.tokens ? prefix.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent.at(-1)) : (0,agent_tokens/* mostTokens */.g9)(request);
    };
    return context.call({ task, request, prefix, inputTokens, signal });
}
function failureOf({ stopReason, refusal }) {
    const fail = (error, retryable = true) => ({ ok: false, error, retryable });
    switch (stopReason) {
        case 'refusal':
            return fail(`The model refused the task (refusal${refusal ? `: ${refusal}` : ''}).`);
        case 'max_tokens':
            return fail('The reply was cut off at its output limit (max_tokens).');
        case 'model_context_window_exceeded':
            return fail("The reply was cut off by the model's context window. Set `context-tokens` to its size.", false);
        default:
            return fail(`The reply did not end properly (${stopReason}).`);
    }
}

;// CONCATENATED MODULE: ./build/agent/conversation.js




/** Replies in the wrong form that are pointed out before the task fails. */
const MOST_SLIPS = 2;
const MOST_CALLS_IN_A_TURN = 24;
async function converse(task, context) {
    const history = openHistory(context.prefix.context, task.after);
    history.unsent.push(textBlock(`<task name="${task.name}">\n${context.scope.redact(task.text)}\n</task>`));
    const warned = task.maxTurns <= 1;
    const progress = { task, context, history, turns: 0, slips: 0, warned, values: [] };
    let ending;
    while (!ending)
        ending = await step(progress);
    const { turns, values } = progress;
    const value = values.at(-1);
    if (value)
        return { ok: true, value, earlier: values.slice(0, -1), turns, conversation: history };
    return { ...ending, turns };
}
async function step(progress) {
    const turn = await takeTurn(progress.history, progress.context);
    if (!turn.ok)
        return turn;
    progress.turns += 1;
    const calls = turn.reply.content.filter((block) => block.type === 'tool_use');
    // The API takes back no reply that is empty or only thinks; the request is then sent again as it was.
    if (calls.length === 0 && !turn.reply.content.some((block) => block.type === 'text')) {
        return slip(progress, `The model's reply was empty, with no call to ${progress.task.submit}.`);
    }
    record(progress.history, turn.reply);
    if (calls.length === 0) {
        progress.history.unsent.push(textBlock(remind(progress, 'prose')));
        return slip(progress, `The model answered in prose and did not call ${progress.task.submit}.`);
    }
    return calls.some(isSubmission) ? takeSubmission(progress, calls) : useTools(progress, calls);
}
async function takeSubmission(progress, calls) {
    const { task, values } = progress;
    const answerAll = (result) => {
        const unused = { ok: false, error: remind(progress, 'unused') };
        for (const call of calls)
            answer(progress, call, isSubmission(call) ? result : unused);
    };
    const parsed = parseSubmission(task.submit, calls.filter(isSubmission));
    if (!parsed.ok) {
        answerAll({ ok: false, error: remind(progress, 'invalid', { problem: parsed.error }) });
        return slip(progress, `The model gave no valid result. ${parsed.error}`);
    }
    values.push(parsed.value);
    const objection = values.length <= (task.mends ?? 1) ? await task.object?.(parsed.value) : undefined;
    if (objection) {
        answerAll({ ok: false, error: remind(progress, 'objection', { objection }) });
        return undefined;
    }
    answerAll({ ok: true, value: remind(progress, 'accepted') });
    return { ok: true };
}
function parseSubmission(name, calls) {
    const [call, ...others] = calls;
    if (others.length > 0)
        return { ok: false, error: `The reply held ${calls.length} submissions in place of one.` };
    if (call?.name !== name)
        return { ok: false, error: `This task ends with ${name}, not ${call?.name}.` };
    const parsed = parseInput(SUBMISSIONS[name], call.input);
    return parsed.ok ? parsed : { ok: false, error: `The input does not fit the schema of ${name}: ${parsed.error}.` };
}
async function useTools(progress, calls) {
    const { task, context } = progress;
    if (progress.warned) {
        for (const call of calls)
            answer(progress, call, { ok: false, error: remind(progress, 'full') });
        const error = `The model used all ${progress.turns} turns and did not call ${task.submit}.`;
        return { ok: false, error, retryable: true };
    }
    for (const [index, call] of calls.entries()) {
        const maxCharacters = Math.min(context.scope.maxCharacters, tokensLeft(progress) * agent_tokens/* BYTES_PER_TOKEN */.QU);
        if (index >= MOST_CALLS_IN_A_TURN || maxCharacters <= 0 || context.signal.aborted) {
            answer(progress, call, { ok: false, error: remind(progress, 'full') });
            continue;
        }
        context.emit({ type: 'task', name: task.name, status: 'tool', tool: call.name, input: call.input });
        answer(progress, call, await useTool(call, task, { ...context.scope, maxCharacters }, context.signal));
    }
    progress.warned = progress.turns + 1 >= task.maxTurns || tokensLeft(progress) < replyTokens(context.settings) / 8;
    if (progress.warned)
        progress.history.unsent.push(textBlock(remind(progress, 'last-turn')));
    return undefined;
}
/** What the context window can still take, with room for the reply. */
function tokensLeft({ history, context }) {
    const used = history.tokens + (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(history.unsent));
    return context.settings.contextTokens - used - replyTokens(context.settings);
}
function slip(progress, error) {
    progress.slips += 1;
    return progress.slips > MOST_SLIPS ? { ok: false, error, retryable: true } : undefined;
}
function answer(progress, call, result) {
    const content = progress.context.scope.redact(result.ok ? result.value : result.error);
    progress.history.unsent.push({ type: 'tool_result', tool_use_id: call.id, content, is_error: !result.ok });
}
function remind(progress, name, values = {}) {
    return progress.context.prompts.render(`agent/${name}`, { submit: progress.task.submit, ...values });
}

;// CONCATENATED MODULE: ./build/agent/pacing.js


const FIRST_DELAY_MS = 500;
function createLimiter(concurrency) {
    const limit = (0,p_limit/* default */.A)(concurrency);
    let pausedUntil = 0;
    return {
        async acquire(signal) {
            let release = () => { };
            const released = new Promise((resolve) => (release = resolve));
            const admitted = new Promise((admit) => {
                void limit(() => {
                    admit();
                    return released;
                });
            });
            await until(admitted, signal);
            while (Date.now() < pausedUntil && !signal.aborted)
                await sleep(jittered(pausedUntil - Date.now()), signal);
            return release;
        },
        backOff({ kind, retryAfterMs }, count) {
            const delay = retryAfterMs ?? FIRST_DELAY_MS * 2 ** (count - 1);
            const shared = retryAfterMs ?? (kind === 'throttled' ? FIRST_DELAY_MS : 0);
            pausedUntil = Math.max(pausedUntil, Date.now() + shared);
            return jittered(delay);
        },
    };
}
/** Never shorter than asked, and spread so that calls which failed together do not return together. */
function jittered(ms) {
    return ms * (1 + Math.random() / 4);
}
/** The cache keeps an entry for five minutes from the start of the last request that used it. */
const WARM_MS = 4.5 * 60_000;
function createPrefix(context, now = Date.now) {
    const changed = createNotifier();
    let warmUntil = 0;
    let cacheWriter;
    return {
        context,
        async enter(signal) {
            while (cacheWriter && now() >= warmUntil && !signal.aborted)
                await until(changed.next(), signal);
            const self = Symbol();
            if (now() >= warmUntil)
                cacheWriter ??= self;
            const leave = () => {
                if (cacheWriter === self)
                    cacheWriter = undefined;
                changed.notify();
            };
            const begin = () => {
                warmUntil = now() + WARM_MS;
                leave();
            };
            return { begin, leave };
        },
    };
}

;// CONCATENATED MODULE: ./build/agent/agent.js







const LONGEST_ANSWER_CHARACTERS = 40_000;
/**
 * Open conversations for each call at once; the rest wait to begin. If hundreds took turns, each would wait until its
 * cache entry had expired, and the budget could run out with all of them begun and none finished.
 */
const OPEN_PER_CALL = 2;
function createAgent(parts) {
    const { model, repo, prompts, settings, budget, emit } = parts;
    const call = createCaller({ model, budget, limiter: createLimiter(parts.concurrency), emit });
    const tools = describeTools(prompts);
    const system = prompts.render('shared', { language: settings.language });
    const excluded = (0,globs/* pathMatcher */.k)(settings.exclude);
    const prefixes = new Map();
    const redact = (text) => wellFormed(parts.redact(text));
    /** A context is redacted once, so that a secret learnt later cannot change the cached prefix. */
    function prefixOf(context) {
        const prefix = prefixes.get(context) ?? createPrefix(redact(context));
        prefixes.set(context, prefix);
        return prefix;
    }
    function contextFor(task) {
        const scope = { repo, target: task.target, excluded, redact, maxCharacters: LONGEST_ANSWER_CHARACTERS };
        const signal = AbortSignal.any(task.signal ? [parts.signal, task.signal] : [parts.signal]);
        const prefix = prefixOf(task.context);
        return { task: task.name, call, tools, system, prefix, settings, emit, signal, scope, prompts };
    }
    async function run(task) {
        const { name } = task;
        emit({ type: 'task', name, status: 'started' });
        let outcome;
        try {
            outcome = await converse(task, contextFor(task));
        }
        catch (error) {
            outcome = { ok: false, error: (0,errors/* messageOf */.b)(error), retryable: false, turns: 0 };
        }
        if (outcome.ok) {
            emit({ type: 'task', name, status: 'done', turns: outcome.turns });
            return outcome;
        }
        const error = redact(outcome.error);
        emit({ type: 'task', name, status: 'failed', turns: outcome.turns, error });
        return { ...outcome, error };
    }
    const inOrder = (0,p_limit/* default */.A)(OPEN_PER_CALL * parts.concurrency);
    return { run: (task) => inOrder(() => run(task)), usage: () => budget.usage() };
}
/** Cutting text can split a surrogate pair, and the API refuses a request that holds half of one. */
function wellFormed(text) {
    return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

// EXTERNAL MODULE: ./build/agent/prices.js
var agent_prices = __webpack_require__(56006);
;// CONCATENATED MODULE: ./build/agent/budget.js




/** Tasks that find claims must leave enough to judge and prove them. */
const FINDER = /^(plan$|lens:|import:)/;
const FINDERS_SHARE = 0.75;
/** A reply with less room than this would only be cut off. */
const LEAST_REPLY_TOKENS = 4000;
function createBudget({ model, limitUsd, tokenCap, prices }) {
    const price = (0,agent_prices/* priceOf */.x)(model, prices);
    const limit = price ? limitUsd : tokenCap;
    const measure = (tokens) => price ? (0,agent_prices/* costOf */.h)(tokens, price) : (0,port/* promptTokens */.Hl)(tokens) + tokens.outputTokens;
    const total = { ...port/* NO_TOKENS */.jz };
    const holds = new Set();
    const freed = createNotifier();
    let spent = 0;
    function room(task) {
        const held = [...holds].reduce((sum, hold) => sum + hold.amount, 0);
        return limit * (FINDER.test(task) ? FINDERS_SHARE : 1) - spent - held;
    }
    /** The cache may miss, so the input is priced at its dearest rate. */
    function worstCase(input, outputTokens) {
        return Math.max(measure({ ...port/* NO_TOKENS */.jz, inputTokens: input, outputTokens }), measure({ ...port/* NO_TOKENS */.jz, cacheWriteTokens: input, outputTokens }));
    }
    /** The room for a reply that fits now. It shrinks only when there is nothing to wait for. */
    function fit({ task, inputTokens, maxTokens }) {
        const least = holds.size > 0 ? maxTokens : Math.min(maxTokens, LEAST_REPLY_TOKENS);
        for (let size = maxTokens; size >= least; size -= 1000) {
            if (worstCase(inputTokens, size) <= room(task))
                return size;
        }
        return undefined;
    }
    function hold(inputTokens, maxTokens) {
        const held = { amount: worstCase(inputTokens, maxTokens) };
        holds.add(held);
        return {
            maxTokens,
            narrow(input) {
                held.amount = measure({ ...input, outputTokens: maxTokens });
                freed.notify();
            },
            settle(tokens) {
                holds.delete(held);
                spent += measure(tokens);
                for (const key of Object.keys(total))
                    total[key] += tokens[key];
                freed.notify();
                return { ...tokens, costUsd: price ? measure(tokens) : null };
            },
        };
    }
    function refusal(task) {
        const kept = FINDER.test(task) ? ', and a quarter is kept back to judge and prove' : '';
        return price
            ? `The budget of $${limitUsd} has no room for another call: $${spent.toFixed(2)} is spent${kept}. Raise \`budget-usd\`.`
            : `The token budget of ${tokenCap} has no room for another call: ${spent} are spent${kept}. Raise \`token-cap\`, or give the model a price in \`prices\`.`;
    }
    return {
        async reserve(claim, signal) {
            while (!signal.aborted) {
                const maxTokens = fit(claim);
                if (maxTokens !== undefined)
                    return { ok: true, value: hold(claim.inputTokens, maxTokens) };
                if (holds.size === 0)
                    return { ok: false, error: refusal(claim.task) };
                await until(freed.next(), signal);
            }
            return { ok: false, error: (0,errors/* messageOf */.b)(signal.reason) };
        },
        usage: () => ({ ...total, costUsd: price ? spent : null }),
    };
}

// EXTERNAL MODULE: ./build/network.js
var network = __webpack_require__(60198);
;// CONCATENATED MODULE: ./build/commands/job/model.js



async function modelOf({ env, host }, options) {
    const { openModel } = await __webpack_require__.e(/* import() */ 5463).then(__webpack_require__.bind(__webpack_require__, 5463));
    return openModel(options, { env, fetch: await (0,network/* openFetch */.v)(env), identityToken: host.identityToken?.bind(host) });
}
function agentOf(model, options, { repo, prompts, secrets, emit, signal }) {
    const { budgetUsd, tokenCap, prices, concurrency } = options;
    const budget = createBudget({ model: options.model, limitUsd: budgetUsd, tokenCap, prices });
    const redact = (text) => secrets.redact(text);
    return createAgent({ model, repo, prompts, settings: options, budget, concurrency, redact, emit, signal });
}
/** Fires on a cancel or when `timeout` has passed since the process began, with a reason that a verdict can give. */
function deadlineOf({ signal }, { timeout }) {
    const controller = new AbortController();
    const reason = new Error(`The review's ${timeout} minutes ran out. Raise \`timeout\`.`);
    setTimeout(() => controller.abort(reason), Math.max(timeout * 60_000 - performance.now(), 0)).unref();
    return AbortSignal.any([signal, controller.signal]);
}


/***/ })

};
