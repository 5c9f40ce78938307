export const id = 5463;
export const ids = [5463];
export const modules = {

/***/ 5463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openModel: () => (/* binding */ openModel)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/model/access.js
var model_access = __webpack_require__(96886);
// EXTERNAL MODULE: ./build/model/headers.js
var model_headers = __webpack_require__(93676);
;// CONCATENATED MODULE: ./build/model/client.js




const PUBLIC_API = 'https://api.anthropic.com';
/**
 * Anthropic's own API pings every 30 seconds at least. Bedrock sends nothing while a model thinks, a gateway may drop
 * the pings, and a local server says nothing while it reads a long prompt.
 */
function silenceOf(options, env) {
    return options.provider === 'anthropic' && baseUrlOf(options, env) === PUBLIC_API ? 120_000 : 300_000;
}
async function openClient(options, around) {
    const silenceMs = around.silenceMs ?? silenceOf(options, around.env);
    const headers = (0,model_headers/* parseHeaders */.Q)((0,model_access/* firstSet */.v)(options.anthropicHeaders, around.env.ANTHROPIC_CUSTOM_HEADERS));
    // Each setting is given, since the SDK takes whatever is left out from the process's environment.
    const transport = {
        fetch: around.fetch,
        fetchOptions: { redirect: 'manual' },
        timeout: silenceMs,
        streamIdleTimeout: silenceMs,
        maxRetries: 0,
        logLevel: 'off',
        openTelemetry: false,
        webhookKey: null,
    };
    if (options.provider === 'anthropic')
        return openAnthropic(options, around, transport, headers);
    return withHeaders(await CLOUDS[options.provider](around.env, transport), headers);
}
async function openAnthropic(options, around, transport, headers) {
    const access = (0,model_access/* accessOf */.YK)(options, around.env);
    if (!access)
        throw new errors/* SetupError */.w('There is no key for the model.', 'Set ANTHROPIC_API_KEY.');
    const baseURL = baseUrlOf(options, around.env);
    const workspaceId = workspaceOf(options, around.env);
    const { Anthropic } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756)]).then(__webpack_require__.bind(__webpack_require__, 7756));
    if ('federation' in access) {
        // The exchange binds its token to the workspace, and calls with that token must not name one.
        const credentials = await federate({ ...access.federation, workspaceId, baseURL }, headers, around);
        return withHeaders(new Anthropic({ ...transport, baseURL, credentials }), headers);
    }
    if (!Object.values(access).every((secret) => /^[ -~]+$/.test(secret))) {
        throw new errors/* SetupError */.w("The model's key holds a line break or a character outside ASCII.", 'Copy the key again.');
    }
    // The SDK sends a key as a bearer token, and many gateways still look for the older header.
    const own = 'apiKey' in access && baseURL !== PUBLIC_API ? { 'x-api-key': access.apiKey } : {};
    if (workspaceId)
        own['anthropic-workspace-id'] = workspaceId;
    return withHeaders(new Anthropic({ ...transport, baseURL, ...access }), { ...own, ...headers });
}
function workspaceOf(options, env) {
    const id = (0,model_access/* firstSet */.v)(options.anthropicWorkspaceId, env.ANTHROPIC_WORKSPACE_ID);
    if (id === undefined || /^[!-~]+$/.test(id))
        return id;
    throw new errors/* SetupError */.w('`anthropic-workspace-id` is not an id.', "Give the workspace's id, and not its name.");
}
/** The SDK adds `/v1/messages` by itself. */
function baseUrlOf(options, env) {
    const value = (0,model_access/* firstSet */.v)(options.anthropicBaseUrl, env.ANTHROPIC_BASE_URL) ?? PUBLIC_API;
    const url = URL.canParse(value) ? new URL(value) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
        throw new errors/* SetupError */.w('`anthropic-base-url` is not a plain http or https URL.', 'Write it as https://host/path, with no password or query in it.');
    }
    return url.origin + url.pathname.replace(/(\/v1(\/messages)?)?\/*$/, '');
}
async function federate(exchange, headers, around) {
    const identityTokenProvider = () => identityOf(around);
    // Tried now, so that a job without a token hears so before any work is done.
    await identityTokenProvider().catch((error) => {
        throw new errors/* SetupError */.w(`OIDC federation is set up, but this job has no identity token: ${(0,errors/* messageOf */.b)(error)}`, 'On GitHub, grant `id-token: write`. Elsewhere, set ANTHROPIC_IDENTITY_TOKEN or ANTHROPIC_IDENTITY_TOKEN_FILE.');
    });
    const { oidcFederationProvider } = await __webpack_require__.e(/* import() */ 1490).then(__webpack_require__.bind(__webpack_require__, 31490));
    // The exchange passes through the same gateway as the calls.
    const fetch = (url, init) => around.fetch(url, {
        ...init,
        redirect: 'manual',
        headers: { ...headers, ...Object.fromEntries(new Headers(init?.headers)) },
    });
    return oidcFederationProvider({ ...exchange, identityTokenProvider, fetch });
}
/** Asked for anew at each exchange, since a token can be exchanged only once. */
async function identityOf({ env, identityToken }) {
    const file = (0,model_access/* firstSet */.v)(env.ANTHROPIC_IDENTITY_TOKEN_FILE);
    const token = file ? await (0,external_node_fs_promises_.readFile)(file, 'utf8') : env.ANTHROPIC_IDENTITY_TOKEN;
    const identity = (0,model_access/* firstSet */.v)(token) ?? (await identityToken?.(PUBLIC_API));
    if (!identity)
        throw new Error('none was given.');
    return identity;
}
/** No option stops the SDK from merging in the process's ANTHROPIC_CUSTOM_HEADERS, so its result is replaced. */
function withHeaders(client, defaultHeaders) {
    Object.assign(Reflect.get(client, '_options'), { defaultHeaders });
    return client;
}
/** Each cloud's SDK is loaded only when it is chosen. */
const CLOUDS = { bedrock: openBedrock, vertex: openVertex, foundry: openFoundry };
/** With no key in the environment, the AWS SDK looks for a profile or a role, as it does for any program. */
async function openBedrock(env, transport) {
    const awsRegion = required('Bedrock', env, 'AWS_REGION', 'AWS_DEFAULT_REGION');
    const baseURL = (0,model_access/* firstSet */.v)(env.ANTHROPIC_BEDROCK_BASE_URL);
    const settings = { ...transport, awsRegion, baseURL, apiKey: (0,model_access/* firstSet */.v)(env.AWS_BEARER_TOKEN_BEDROCK) };
    const awsAccessKey = (0,model_access/* firstSet */.v)(env.AWS_ACCESS_KEY_ID);
    const awsSecretKey = (0,model_access/* firstSet */.v)(env.AWS_SECRET_ACCESS_KEY);
    const { AnthropicBedrock } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(5958)]).then(__webpack_require__.bind(__webpack_require__, 45958));
    if (!awsAccessKey || !awsSecretKey)
        return new AnthropicBedrock(settings);
    const awsSessionToken = (0,model_access/* firstSet */.v)(env.AWS_SESSION_TOKEN);
    return new AnthropicBedrock({ ...settings, awsAccessKey, awsSecretKey, awsSessionToken });
}
/** With no access token, Google's library looks for Application Default Credentials. */
async function openVertex(env, transport) {
    const region = required('Vertex', env, 'CLOUD_ML_REGION');
    const projectId = required('Vertex', env, 'ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT');
    const baseURL = (0,model_access/* firstSet */.v)(env.ANTHROPIC_VERTEX_BASE_URL) ?? null;
    const token = (0,model_access/* firstSet */.v)(env.CLOUDSDK_AUTH_ACCESS_TOKEN);
    // The SDK accepts `accessToken` and never sends it; this is all that it asks of an auth client.
    const fixed = { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${token}` }) };
    const authClient = token ? fixed : undefined;
    const { AnthropicVertex } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(2033)]).then(__webpack_require__.bind(__webpack_require__, 82033));
    return new AnthropicVertex({ ...transport, region, projectId, baseURL, authClient });
}
async function openFoundry(env, transport) {
    const baseURL = (0,model_access/* firstSet */.v)(env.ANTHROPIC_FOUNDRY_BASE_URL) ??
        `https://${required('Foundry', env, 'ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL')}.services.ai.azure.com/anthropic/`;
    const secret = required('Foundry', env, 'ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN');
    const access = (0,model_access/* firstSet */.v)(env.ANTHROPIC_FOUNDRY_API_KEY)
        ? { apiKey: secret }
        : { apiKey: '', azureADTokenProvider: async () => secret };
    const { AnthropicFoundry } = await Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7756), __webpack_require__.e(9651)]).then(__webpack_require__.bind(__webpack_require__, 69651));
    return new AnthropicFoundry({ ...transport, baseURL, resource: '', ...access });
}
function required(cloud, env, ...names) {
    const value = (0,model_access/* firstSet */.v)(...names.map((name) => env[name]));
    if (!value)
        throw new errors/* SetupError */.w(`${cloud} is not fully set up.`, `Set ${names.join(' or ')}.`);
    return value;
}

;// CONCATENATED MODULE: ./build/model/failures.js

/** These have no code of their own, on the API or on the servers that imitate it. */
const SPEND_LIMIT = /spend_limit_reached|reached your specified|credit balance/i;
const NO_WORKSPACE = /anthropic-workspace-id/i;
const RETENTION = /data retention/i;
const OVERFLOW = /prompt is too long|input is too long|context[ _](length|size|window|limit)|too many tokens/i;
const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;
const NO_CREDENTIALS = /(acquire|resolve|load) .*credentials/i;
/** An error inside a stream has a type and no status. */
const STATUS_OF_TYPE = new Map(Object.entries({
    invalid_request_error: 400,
    authentication_error: 401,
    billing_error: 402,
    permission_error: 403,
    not_found_error: 404,
    request_too_large: 413,
    rate_limit_error: 429,
}));
const LONGEST_MESSAGE = 400;
/** Says whether another attempt can do better, and what the operator can do. */
function failureOf(thrown, model) {
    const error = thrown instanceof Error ? thrown : new Error((0,errors/* messageOf */.b)(thrown));
    if (error.name === 'WorkloadIdentityError')
        return exchangeFailure(error);
    if (error.status === undefined && !error.type)
        return connectionFailure(error);
    const status = error.status ?? STATUS_OF_TYPE.get(error.type ?? '') ?? 500;
    const words = `${error.errorCode} ${error.message}`;
    const fail = (kind, advice = '') => ({
        kind,
        error: `${describe(error)} ${advice}`.trim(),
        retryAfterMs: retryAfterOf(error.headers),
    });
    if (status === 402 || SPEND_LIMIT.test(words))
        return fail('fatal', "Check the account's credit and spend limit.");
    if (status < 500 && NO_WORKSPACE.test(words)) {
        return fail('fatal', 'Set `anthropic-workspace-id` to the id of a workspace that the key may use.');
    }
    if (status === 401)
        return fail('fatal', 'Check the key.');
    if (status === 403 || (status === 400 && RETENTION.test(words)))
        return fail('unserved', `Check that the key may use ${model}.`);
    if (status === 404)
        return fail('unserved', `Check the model's id (${model}) and \`anthropic-base-url\`.`);
    if (status < 400)
        return fail('fatal', 'A redirect is not followed; set `anthropic-base-url` to its target.');
    if (status === 429)
        return fail('throttled', rateAdvice(error.headers));
    if (status === 413 || OVERFLOW.test(words)) {
        return fail('rejected', "Set `context-tokens` to the size of the model's context window.");
    }
    const mayPass = status === 408 || status === 409 || (status >= 500 && status !== 501);
    return fail(mayPass && error.headers?.get('x-should-retry') !== 'false' ? 'transient' : 'rejected');
}
function describe(error) {
    const what = [error.status, error.type].filter(Boolean).join(' ');
    const request = error.requestID ? ` (request ${error.requestID})` : '';
    const message = error.apiMessage ?? error.message.replace(/^\d{3} /, '');
    return `The model's endpoint answered ${what}${request}: ${sentence(message)}`;
}
function rateAdvice(headers) {
    const limit = headers?.get('anthropic-ratelimit-input-tokens-limit');
    if (!limit)
        return 'Lower `concurrency`.';
    return `Lower \`concurrency\`, and keep \`context-tokens\` under the key's ${limit} input tokens a minute: a larger request never fits.`;
}
function exchangeFailure({ statusCode, message }) {
    const mayPass = statusCode === 429 || (statusCode ?? 0) >= 500;
    const kind = message.startsWith('Failed to reach') ? 'unreachable' : mayPass ? 'transient' : 'fatal';
    return { kind, error: `OIDC federation failed: ${sentence(message)}` };
}
function connectionFailure(error) {
    const codes = codesOf(error);
    const message = sentence(error.message);
    if (NO_CREDENTIALS.test(message))
        return { kind: 'fatal', error: `${message} Check the job's cloud credentials.` };
    if (codes.some((code) => BAD_CERTIFICATE.test(code))) {
        return { kind: 'fatal', error: `${message} For a private certificate authority, set NODE_EXTRA_CA_CERTS.` };
    }
    if (codes.some((code) => NO_CONNECTION.test(code))) {
        return { kind: 'unreachable', error: `${message} Check \`anthropic-base-url\` and the proxy variables.` };
    }
    return { kind: 'transient', error: `The call to the model failed: ${message}` };
}
function codesOf(error) {
    return error instanceof Error ? [String(error.code), ...codesOf(error.cause)] : [];
}
function retryAfterOf(headers) {
    const after = headers?.get('retry-after') ?? '';
    const readings = [
        Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
        /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    ];
    const ms = readings.find(Number.isFinite);
    return ms === undefined ? undefined : Math.max(0, ms);
}
/** A gateway's error can be a whole web page. */
function sentence(text) {
    const line = text.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE);
    return /[.!?]$/.test(line) ? line : `${line}.`;
}

// EXTERNAL MODULE: ./build/model/port.js
var port = __webpack_require__(20407);
;// CONCATENATED MODULE: ./build/model/model.js




/** On Bedrock, models of generation 4.6 and older know only the first version of the API. */
const OLDER_ON_BEDROCK = /^claude-(3(-\d)?|[a-z]+-4(-[0-6])?)$/;
const FIRST_BEDROCK_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' };
async function openModel(options, around) {
    const client = await openClient(options, around);
    const refusedEffort = new Set();
    const send = async (request, { signal, onBegin }) => {
        const { model } = request;
        const body = bodyOf(request, (0,port/* takesEffort */.bh)(model) && !refusedEffort.has(model) ? options.effort : undefined);
        const older = options.provider === 'bedrock' && OLDER_ON_BEDROCK.test((0,port/* claudeName */.m)(model) ?? '');
        try {
            const stream = await client.messages.create(body, { signal, headers: older ? FIRST_BEDROCK_VERSION : {} });
            const reply = await readReply(eventsOf(stream), onBegin);
            if (reply)
                return { ok: true, reply };
            return { ok: false, kind: 'transient', error: "The model's stream ended before its closing event." };
        }
        catch (error) {
            const failure = failureOf(error, model);
            const effortRefused = body.output_config && failure.kind === 'rejected' && /effort|output_config/.test(failure.error);
            if (!effortRefused)
                return { ok: false, ...failure };
            refusedEffort.add(model);
            return send(request, { signal, onBegin });
        }
    };
    return { send };
}
/** How long a stream that is no longer read may take to end by itself, which keeps its connection for the next call. */
const LINGER_MS = 1000;
/** A reader that stops waits for nothing: after the last event, a gateway may send a trailer or leave the socket open. */
async function* eventsOf(stream) {
    const events = stream[Symbol.asyncIterator]();
    try {
        for (let next = await events.next(); !next.done; next = await events.next())
            if (next.value)
                yield next.value;
    }
    finally {
        const close = () => stream.controller.abort();
        Promise.race([events.next(), (0,promises_.setTimeout)(LINGER_MS, undefined, { ref: false })]).then(close, close);
    }
}
/** Only what every current model takes: no sampling parameters, thinking settings or forced tool. */
function bodyOf(request, effort) {
    const { model, tools, system, messages, maxTokens } = request;
    const config = effort ? { output_config: { effort: effort } } : {};
    return { model, max_tokens: maxTokens, stream: true, ...config, tools, system, messages };
}
/**
 * Puts a streamed reply together; undefined when the stream ends before its closing event.
 * The SDK's own helper completes broken JSON, which would pass half a list of findings as the whole.
 */
async function readReply(events, onBegin) {
    const parts = new Map();
    const reply = { content: [], stopReason: 'no stop reason', tokens: port/* NO_TOKENS */.jz };
    for await (const event of events) {
        if (event.type === 'message_start') {
            reply.tokens = withUsage(reply.tokens, event.message?.usage);
            onBegin?.(reply.tokens);
        }
        else if (event.type === 'content_block_start') {
            if (!event.content_block)
                throw new Error('The stream began a block with nothing.');
            parts.set(event.index, { block: event.content_block, json: '' });
        }
        else if (event.type === 'content_block_delta') {
            extend(parts.get(event.index), event.delta);
        }
        else if (event.type === 'message_delta') {
            reply.tokens = withUsage(reply.tokens, event.usage);
            reply.stopReason = event.delta?.stop_reason ?? reply.stopReason;
            reply.refusal = event.delta?.stop_details?.category ?? reply.refusal;
        }
        else if (event.type === 'message_stop') {
            return finish(reply, [...parts.values()]);
        }
    }
    return undefined;
}
function extend(part, delta) {
    if (!part)
        throw new Error('The stream continued a block that it had not begun.');
    if (!delta)
        throw new Error('The stream continued a block with nothing.');
    const { block } = part;
    if (delta.type === 'input_json_delta')
        part.json += delta.partial_json;
    if (delta.type === 'text_delta' && block.type === 'text')
        block.text = (block.text ?? '') + delta.text;
    if (delta.type === 'thinking_delta' && block.type === 'thinking')
        block.thinking += delta.thinking;
    if (delta.type === 'signature_delta' && block.type === 'thinking')
        block.signature = delta.signature;
}
function finish(reply, parts) {
    try {
        const blocks = parts.map(({ block, json }) => block.type === 'tool_use' ? { ...block, input: json.trim() ? JSON.parse(json) : (block.input ?? {}) } : block);
        // The API can send an empty text block, and refuses to be sent one.
        return { ...reply, content: blocks.filter((block) => block.type !== 'text' || block.text?.trim()) };
    }
    catch {
        const claimsToBeWhole = ['tool_use', 'end_turn', 'stop_sequence'].includes(reply.stopReason);
        return claimsToBeWhole ? { ...reply, stopReason: 'malformed_tool_call' } : reply;
    }
}
/** Counts in a stream are running totals, and other servers leave any of them out, null or zero. */
function withUsage(tokens, usage) {
    return {
        inputTokens: usage?.input_tokens || tokens.inputTokens,
        cacheReadTokens: usage?.cache_read_input_tokens || tokens.cacheReadTokens,
        cacheWriteTokens: usage?.cache_creation_input_tokens || tokens.cacheWriteTokens,
        outputTokens: usage?.output_tokens || tokens.outputTokens,
    };
}


/***/ })

};
