export const id = 8624;
export const ids = [8624];
export const modules = {

/***/ 48624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jk: () => (/* binding */ agentOf),
  G0: () => (/* binding */ deadlineOf),
  DM: () => (/* binding */ modelOf)
});

// EXTERNAL MODULE: ./build/adapters/network.js
var network = __webpack_require__(52747);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/globs.js
var globs = __webpack_require__(85405);
// EXTERNAL MODULE: ./build/core/model.js
var core_model = __webpack_require__(71295);
// EXTERNAL MODULE: ./build/agent/tokens.js
var agent_tokens = __webpack_require__(9410);
;// CONCATENATED MODULE: ./build/agent/attempt.js



/** A broken stream never says how much was written, so it is charged as if a very fast model wrote all the while. */
const FASTEST_TOKENS_PER_SECOND = 400;
/**
 * Sends a request once, when the cache, the limiter and the budget allow.
 * `patience` ends the waiting, while only the call's own signal ends a reply under way.
 */
async function attempt(call, line, patience) {
    const visit = await call.prefix.enter(patience);
    const release = await line.limiter.acquire(patience);
    try {
        return await sendOnBudget(call, line, patience, visit.begin);
    }
    finally {
        // Deferred, so that the caller can pause or halt the others before the next of them goes.
        setImmediate(() => {
            release();
            visit.leave();
        });
    }
}
async function sendOnBudget(call, line, patience, begin) {
    const { task, request, prefix, signal } = call;
    const claim = { task, inputTokens: call.inputTokens(), maxTokens: request.maxTokens };
    const reserved = await line.budget.reserve(claim, patience);
    if (!reserved.ok)
        return { ok: false, kind: 'rejected', error: reserved.error };
    const { maxTokens, narrow, settle } = reserved.value;
    let began;
    const onBegin = (tokens) => {
        began = { at: Date.now(), tokens };
        if ((0,core_model/* promptTokens */.Hl)(tokens) > 0) {
            prefix.tokens = Math.min(prefix.tokens ?? Infinity, (0,core_model/* promptTokens */.Hl)(tokens));
            narrow(tokens);
        }
        begin();
    };
    const sent = await line.model.send({ ...request, maxTokens }, { signal, onBegin });
    let tokens = core_model/* NO_TOKENS */.jz;
    if (sent.ok) {
        const outputTokens = sent.reply.tokens.outputTokens || (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(sent.reply.content));
        tokens = counted({ ...sent.reply.tokens, outputTokens }, request);
    }
    else if (began) {
        const written = Math.ceil(((Date.now() - began.at) / 1000) * FASTEST_TOKENS_PER_SECOND);
        tokens = counted({ ...began.tokens, outputTokens: Math.min(maxTokens, written) }, request);
    }
    const usage = settle(tokens);
    if (tokens !== core_model/* NO_TOKENS */.jz)
        line.emit({ type: 'usage', task, ...usage });
    if (sent.ok)
        return { ok: true, reply: { ...sent.reply, tokens } };
    return signal.aborted ? { ok: false, kind: 'rejected', error: (0,errors/* messageOf */.b)(signal.reason) } : sent;
}
/** Some servers report no usage, and the limits must hold there too. */
function counted(tokens, request) {
    return (0,core_model/* promptTokens */.Hl)(tokens) > 0 ? tokens : { ...tokens, inputTokens: (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(request)) };
}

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
async function sleep(ms, signal) {
    let timer;
    await until(new Promise((resolve) => (timer = setTimeout(resolve, ms))), signal);
    clearTimeout(timer);
}
function createBell() {
    const waiting = [];
    return {
        next: () => new Promise((resolve) => waiting.push(resolve)),
        ring: () => waiting.splice(0).forEach((wake) => wake()),
    };
}

;// CONCATENATED MODULE: ./build/agent/caller.js


const MOST_ATTEMPTS = 6;
/** An endpoint that has never answered is more likely misspelt than down. */
const MOST_ATTEMPTS_TO_REACH = 3;
const LONGEST_WAIT_MS = 5 * 60_000;
function createCaller(line) {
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
        const patience = AbortSignal.any([call.signal, halt.signal]);
        let count = 0;
        let repliesSeen = replies;
        for (;;) {
            const sent = await attempt(call, line, patience);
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
            const delay = line.limiter.backOff(sent, count);
            if (count >= MOST_ATTEMPTS)
                return { ok: false, error: `${sent.error} Tried ${count} times.`, retryable: true };
            line.emit({ type: 'task', name: call.task, status: 'retrying', error: sent.error });
            await sleep(delay, patience);
        }
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/core/claims.js
var claims = __webpack_require__(43821);
;// CONCATENATED MODULE: ./build/core/submissions.js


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
        findings: schemas/* array */.YOg(claims/* Candidate */.yj),
        votes: schemas/* array */.YOg(claims/* Vote */.xS).optional().describe('Only when the task asks for a vote'),
    }),
    submit_judgement: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        strengths: schemas/* array */.YOg(claims/* Citation */.uu.extend({ text: schemas/* string */.YjP() })).optional(),
        rulings: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            severity: claims/* Severity */.AI.optional(),
            duplicateOf: schemas/* string */.YjP().optional(),
            counter: claims/* Citation */.uu.optional(),
            published: schemas/* boolean */.zMY().optional().describe('For a breaking change: the symbol is published API'),
            ruling: schemas/* enum */.k5n(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed']),
        })),
    }),
    submit_proof: schemas/* object */.Ikc({
        explanation: schemas/* string */.YjP(),
        reproducer: claims/* Reproducer */.AU.optional(),
        counter: claims/* Citation */.uu.optional(),
        outcome: schemas/* enum */.k5n(['reproducer', 'cannot-run', 'refuted']),
    }),
    submit_audit: schemas/* object */.Ikc({
        synthesis: schemas/* string */.YjP(),
        doubts: schemas/* array */.YOg(schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            reason: schemas/* string */.YjP(),
            counter: claims/* Citation */.uu.optional(),
            ground: schemas/* enum */.k5n(['unreached', 'opinion', 'intended']).optional(),
        })),
    }),
    submit_fix: schemas/* object */.Ikc({ explanation: schemas/* string */.YjP(), edits: schemas/* array */.YOg(claims/* Edit */.ff) }),
};

;// CONCATENATED MODULE: ./build/agent/history.js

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
    history.tokens = (0,core_model/* promptTokens */.Hl)(reply.tokens) + reply.tokens.outputTokens;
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

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./build/agent/input.js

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

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/change.js
var change = __webpack_require__(10988);
;// CONCATENATED MODULE: ./build/agent/reading.js





const side = claims/* Side */.mn.optional().describe('base is before the change; the default is head');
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
async function readFile(input, shelf) {
    const path = tidy(input.path);
    const side = input.side ?? 'head';
    if (shelf.excluded(path))
        return { ok: false, error: `${path} is excluded from this review.` };
    const revision = (0,change/* revisionOf */.DT)(shelf.target, side);
    const text = await shelf.repo.read(revision, path);
    if (text === undefined)
        return { ok: false, error: `${await whyUnreadable(path, revision, shelf)} (side: ${side})` };
    const lines = (0,change/* splitLines */.uz)(text);
    if (lines.length === 0)
        return { ok: true, value: `${path} is empty at ${side}.` };
    const start = Math.max(1, input.startLine ?? 1);
    const end = Math.min(lines.length, input.endLine ?? lines.length);
    if (start > end)
        return { ok: false, error: `That range is empty: ${path} has lines 1 to ${lines.length}.` };
    const numbered = lines.slice(start - 1, end).map((line, index) => `${start + index}\t${line}`);
    const { shown, clipped } = fit(numbered, LONGEST_FILE_LINE, shelf);
    const last = start + shown.length - 1;
    const notices = [`${path} at ${side}: lines ${start} to ${last} of ${lines.length}.`];
    if (last < end)
        notices.push(`The file goes on; ask for startLine ${last + 1}.`);
    if (clipped.length > 0)
        notices.push(`Too long to show whole: line ${clipped.map((at) => start + at).join(', ')}.`);
    return { ok: true, value: framed(notices, 'file', shown) };
}
async function grep(input, shelf) {
    const found = await shelf.repo.grep((0,change/* revisionOf */.DT)(shelf.target, input.side), {
        patterns: [input.pattern],
        paths: narrowing(input.paths ?? []),
        keep: (path) => !shelf.excluded(path),
        limit: MOST_HITS,
    });
    if (!found.ok)
        return found;
    const { hits, truncated } = found.value;
    if (hits.length === 0 && !truncated)
        return { ok: true, value: 'No line matches.' };
    const rows = hits.map((hit) => `${hit.path}:${hit.line}\t${hit.text}`);
    const { shown, clipped } = fit(rows, LONGEST_HIT, shelf);
    const notices = [`Matching lines: ${shown.length}.`];
    if (truncated || shown.length < hits.length)
        notices.push('There are more; narrow the pattern or the paths.');
    if (clipped.length > 0)
        notices.push('Long lines are shown in part.');
    return { ok: true, value: framed(notices, 'matches', shown) };
}
async function listFiles(input, shelf) {
    const patterns = narrowing([input.glob ?? '']);
    const wanted = patterns ? (0,globs/* pathMatcher */.k)(patterns) : () => true;
    const entries = await shelf.repo.list(shelf.target.head);
    const paths = entries.map((entry) => entry.path).filter((path) => wanted(path) && !shelf.excluded(path));
    if (paths.length === 0)
        return { ok: true, value: 'No file matches.' };
    const { shown } = fit(paths.slice(0, MOST_PATHS), LONGEST_FILE_LINE, shelf);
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
function fit(rows, longest, shelf) {
    const shown = [];
    const clipped = [];
    let size = 0;
    for (const whole of rows) {
        // Redacted before the cut, which could leave half a secret that no longer matches.
        const row = whole.length > longest ? shelf.redact(whole) : whole;
        size += Math.min(row.length, longest) + 1;
        if (size > shelf.maxCharacters && shown.length > 0)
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






const SCHEMAS = { read_file: ReadFile, grep: Grep, list_files: ListFiles, run_reproducer: claims/* Reproducer */.AU, ...SUBMISSIONS };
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
async function useTool({ name, input }, { run, submit }, shelf, signal) {
    if (name === 'read_file')
        return checked(ReadFile, input, (value) => readFile(value, shelf));
    if (name === 'grep')
        return checked(Grep, input, (value) => grep(value, shelf));
    if (name === 'list_files')
        return checked(ListFiles, input, (value) => listFiles(value, shelf));
    if (name === 'run_reproducer' && run)
        return checked(claims/* Reproducer */.AU, input, (value) => run(value, signal));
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

;// CONCATENATED MODULE: ./build/agent/turn.js


/** Thinking counts as output, so more effort needs more room. */
const REPLY_TOKENS = { high: 24_000, xhigh: 32_000, max: 32_000 };
const USUAL_REPLY_TOKENS = 16_000;
const WHOLE = ['tool_use', 'end_turn', 'stop_sequence'];
const WORTH_RESENDING = ['max_tokens', 'schema_enforcement_failed', 'malformed_tool_call', 'pause_turn'];
function replyTokens({ effort, contextTokens }) {
    return Math.min(REPLY_TOKENS[effort] ?? USUAL_REPLY_TOKENS, Math.floor(contextTokens / 8));
}
/** The model's next reply, if it is whole. Nothing of any other is used or kept, since half a tool call looks valid. */
async function takeTurn(history, seat) {
    const room = replyTokens(seat.settings);
    let sent = await send(history, seat, room);
    if (sent.ok && WORTH_RESENDING.includes(sent.reply.stopReason)) {
        seat.emit({ type: 'task', name: seat.task, status: 'retrying', error: failureOf(sent.reply).error });
        sent = await send(history, seat, sent.reply.stopReason === 'max_tokens' ? room * 2 : room);
    }
    return sent.ok && !WHOLE.includes(sent.reply.stopReason) ? failureOf(sent.reply) : sent;
}
function send(history, seat, maxTokens) {
    const { task, tools, system, prefix, signal } = seat;
    const request = { tools, system, messages: nextMessages(history), maxTokens };
    const inputTokens = () => {
        if (history.messages.length > 0)
            return history.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent);
        return prefix.tokens ? prefix.tokens + (0,agent_tokens/* mostTokens */.g9)(history.unsent.at(-1)) : (0,agent_tokens/* mostTokens */.g9)(request);
    };
    return seat.call({ task, request, prefix, inputTokens, signal });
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
async function converse(task, desk) {
    const history = openHistory(desk.prefix.context, task.after);
    history.unsent.push(textBlock(`<task name="${task.name}">\n${desk.shelf.redact(task.text)}\n</task>`));
    const talk = { task, desk, history, turns: 0, slips: 0, warned: task.maxTurns <= 1, values: [] };
    let ending;
    while (!ending)
        ending = await step(talk);
    const { turns, values } = talk;
    const value = values.at(-1);
    if (value)
        return { ok: true, value, earlier: values.slice(0, -1), turns, conversation: history };
    return { ...ending, turns };
}
async function step(talk) {
    const turn = await takeTurn(talk.history, talk.desk);
    if (!turn.ok)
        return turn;
    talk.turns += 1;
    const calls = turn.reply.content.filter((block) => block.type === 'tool_use');
    // The API takes back no reply that is empty or only thinks; the request is then sent again as it was.
    if (calls.length === 0 && !turn.reply.content.some((block) => block.type === 'text')) {
        return slip(talk, `The model's reply was empty, with no call to ${talk.task.submit}.`);
    }
    record(talk.history, turn.reply);
    if (calls.length === 0) {
        talk.history.unsent.push(textBlock(remind(talk, 'prose')));
        return slip(talk, `The model answered in prose and did not call ${talk.task.submit}.`);
    }
    return calls.some(isSubmission) ? takeSubmission(talk, calls) : useTools(talk, calls);
}
async function takeSubmission(talk, calls) {
    const { task, values } = talk;
    const answerAll = (result) => {
        const unused = { ok: false, error: remind(talk, 'unused') };
        for (const call of calls)
            answer(talk, call, isSubmission(call) ? result : unused);
    };
    const parsed = parseSubmission(task.submit, calls.filter(isSubmission));
    if (!parsed.ok) {
        answerAll({ ok: false, error: remind(talk, 'invalid', { problem: parsed.error }) });
        return slip(talk, `The model gave no valid result. ${parsed.error}`);
    }
    values.push(parsed.value);
    const objection = values.length <= (task.mends ?? 1) ? await task.object?.(parsed.value) : undefined;
    if (objection) {
        answerAll({ ok: false, error: remind(talk, 'objection', { objection }) });
        return undefined;
    }
    answerAll({ ok: true, value: remind(talk, 'accepted') });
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
async function useTools(talk, calls) {
    const { task, desk } = talk;
    if (talk.warned) {
        for (const call of calls)
            answer(talk, call, { ok: false, error: remind(talk, 'full') });
        return {
            ok: false,
            error: `The model used all ${talk.turns} turns and did not call ${task.submit}.`,
            retryable: true,
        };
    }
    for (const [index, call] of calls.entries()) {
        const maxCharacters = Math.min(desk.shelf.maxCharacters, tokensLeft(talk) * agent_tokens/* BYTES_PER_TOKEN */.QU);
        if (index >= MOST_CALLS_IN_A_TURN || maxCharacters <= 0 || desk.signal.aborted) {
            answer(talk, call, { ok: false, error: remind(talk, 'full') });
            continue;
        }
        desk.emit({ type: 'task', name: task.name, status: 'tool', tool: call.name, input: call.input });
        answer(talk, call, await useTool(call, task, { ...desk.shelf, maxCharacters }, desk.signal));
    }
    talk.warned = talk.turns + 1 >= task.maxTurns || tokensLeft(talk) < replyTokens(desk.settings) / 8;
    if (talk.warned)
        talk.history.unsent.push(textBlock(remind(talk, 'last-turn')));
    return undefined;
}
/** What the context window can still take, with room for the reply. */
function tokensLeft({ history, desk }) {
    const used = history.tokens + (0,agent_tokens/* estimateTokens */.bP)(JSON.stringify(history.unsent));
    return desk.settings.contextTokens - used - replyTokens(desk.settings);
}
function slip(talk, error) {
    talk.slips += 1;
    return talk.slips > MOST_SLIPS ? { ok: false, error, retryable: true } : undefined;
}
function answer(talk, call, result) {
    const content = talk.desk.shelf.redact(result.ok ? result.value : result.error);
    talk.history.unsent.push({ type: 'tool_result', tool_use_id: call.id, content, is_error: !result.ok });
}
function remind(talk, name, values = {}) {
    return talk.desk.prompts.render(`agent/${name}`, { submit: talk.task.submit, ...values });
}

;// CONCATENATED MODULE: ./build/agent/limiter.js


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

;// CONCATENATED MODULE: ./build/agent/prefix.js

/** The cache keeps an entry for five minutes from the start of the last request that used it. */
const WARM_MS = 4.5 * 60_000;
function createPrefix(context, now = Date.now) {
    const changed = createBell();
    let warmUntil = 0;
    let scout;
    return {
        context,
        async enter(signal) {
            while (scout && now() >= warmUntil && !signal.aborted)
                await until(changed.next(), signal);
            const self = Symbol();
            if (now() >= warmUntil)
                scout ??= self;
            const leave = () => {
                if (scout === self)
                    scout = undefined;
                changed.ring();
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
    function deskFor(task) {
        const shelf = { repo, target: task.target, excluded, redact, maxCharacters: LONGEST_ANSWER_CHARACTERS };
        const signal = AbortSignal.any(task.signal ? [parts.signal, task.signal] : [parts.signal]);
        const prefix = prefixOf(task.context);
        return { task: task.name, call, tools, system, prefix, settings, emit, signal, shelf, prompts };
    }
    async function outcomeOf(task) {
        try {
            return await converse(task, deskFor(task));
        }
        catch (error) {
            return { ok: false, error: (0,errors/* messageOf */.b)(error), retryable: false, turns: 0 };
        }
    }
    async function run(task) {
        const { name } = task;
        emit({ type: 'task', name, status: 'started' });
        const outcome = await outcomeOf(task);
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
    const measure = (tokens) => price ? (0,agent_prices/* costOf */.h)(tokens, price) : (0,core_model/* promptTokens */.Hl)(tokens) + tokens.outputTokens;
    const total = { ...core_model/* NO_TOKENS */.jz };
    const holds = new Set();
    const freed = createBell();
    let spent = 0;
    function room(task) {
        const held = [...holds].reduce((sum, hold) => sum + hold.amount, 0);
        return limit * (FINDER.test(task) ? FINDERS_SHARE : 1) - spent - held;
    }
    /** The cache may miss, so the input is priced at its dearest rate. */
    function worstCase(input, outputTokens) {
        return Math.max(measure({ ...core_model/* NO_TOKENS */.jz, inputTokens: input, outputTokens }), measure({ ...core_model/* NO_TOKENS */.jz, cacheWriteTokens: input, outputTokens }));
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
                freed.ring();
            },
            settle(tokens) {
                holds.delete(held);
                spent += measure(tokens);
                for (const key of Object.keys(total))
                    total[key] += tokens[key];
                freed.ring();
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

;// CONCATENATED MODULE: ./build/wiring/agent.js



async function modelOf({ env, host }, options) {
    const { openModel } = await __webpack_require__.e(/* import() */ 1903).then(__webpack_require__.bind(__webpack_require__, 41903));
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
