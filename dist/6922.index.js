export const id = 6922;
export const ids = [6922];
export const modules = {

/***/ 52747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);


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
    return (input, init) => fetch(input, { ...init, dispatcher });
}
function proxyOf(env, name) {
    const value = (env[name] || env[name.toUpperCase()] || '').trim();
    if (!value)
        return '';
    const url = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(url) && /^https?:/i.test(url))
        return url;
    // The value is left out, since it may hold a password.
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name.toUpperCase()} is not an HTTP proxy's URL.`, 'Write it as http://host:port, or unset it.');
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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w(`${name} cannot be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Point it at a PEM file, or unset it.');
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

/***/ 29565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Q8: () => (/* binding */ ForgeError),
/* harmony export */   We: () => (/* binding */ DRAFT_ACTIONS),
/* harmony export */   nl: () => (/* binding */ hasFault)
/* harmony export */ });
const DRAFT_ACTIONS = ['submit', 'request-changes', 'drop'];
class ForgeError extends Error {
    fault;
    remedy;
    /** How long the forge asked us to wait. */
    waitMs;
    constructor(fault, message, details = {}) {
        super(message);
        this.name = 'ForgeError';
        this.fault = fault;
        this.remedy = details.remedy;
        this.waitMs = details.waitMs;
    }
}
function hasFault(error, ...faults) {
    return error instanceof ForgeError && faults.includes(error.fault);
}
/** The result of a call, or undefined where the forge has no such thing. */
async function unlessMissing(call) {
    try {
        return await call;
    }
    catch (error) {
        if (hasFault(error, 'missing'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 68216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ persist)
/* harmony export */ });
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29565);

const ATTEMPTS = 5;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
/** No new attempt begins after this long, so that slow failures do not add up. */
const PATIENCE_MS = 90_000;
/**
 * Repeats a call while the forge is unavailable, and waits as long as it asks. `again` tells a write to look
 * first whether it has landed. Giving up is `failed`, so that a caller which persists too does not start over.
 */
async function persist(attempt) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let count = 1;; count++) {
        try {
            return await attempt(count > 1);
        }
        catch (error) {
            if (!(0,_forge_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFault */ .nl)(error, 'unavailable'))
                throw error;
            const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2);
            if (pauseMs > LONGEST_PAUSE_MS) {
                throw new _forge_js__WEBPACK_IMPORTED_MODULE_0__/* .ForgeError */ .Q8('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` });
            }
            if (count === ATTEMPTS || Date.now() + pauseMs > deadline)
                throw new _forge_js__WEBPACK_IMPORTED_MODULE_0__/* .ForgeError */ .Q8('failed', error.message);
            await new Promise((resolve) => setTimeout(resolve, pauseMs));
        }
    }
}


/***/ }),

/***/ 78942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ settleDrafts),
/* harmony export */   L: () => (/* binding */ ourDrafts)
/* harmony export */ });
/* harmony import */ var _core_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68216);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56019);


/** The token is a person's, who may have drafts of their own beside ours. */
async function ourDrafts(forge) {
    return (await forge.drafts()).filter((draft) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .bearsMarker */ .OH)(draft.body));
}
/** Submits or drops our drafts, and gives their number. */
async function settleDrafts(forge, action) {
    const drafts = await ourDrafts(forge);
    if (drafts.length === 0)
        return 0;
    await (0,_core_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .persist */ .Z)(async (again) => forge.settle(again ? await ourDrafts(forge) : drafts, action));
    return drafts.length;
}


/***/ }),

/***/ 56019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ claimsToBeSummary),
/* harmony export */   OH: () => (/* binding */ bearsMarker),
/* harmony export */   R8: () => (/* binding */ summaryMarker),
/* harmony export */   iY: () => (/* binding */ findingMarker),
/* harmony export */   qT: () => (/* binding */ findingMarkOf),
/* harmony export */   xO: () => (/* binding */ writtenBy)
/* harmony export */ });
const FINDING_MARKER = /^<!-- deep-review-(finding|closed):([^\n]*):([\w-]+) -->/;
function summaryMarker(name) {
    return `<!-- deep-review:${escaped(name)} -->`;
}
function findingMarker({ name, id, closed }) {
    return `<!-- deep-review-${closed ? 'closed' : 'finding'}:${escaped(name)}:${id} -->`;
}
/** The finding that an inline comment or a draft of the job `name` is about. */
function findingMarkOf(body, name) {
    const [, kind, marked, id] = FINDING_MARKER.exec(body) ?? [];
    return id && marked === escaped(name) ? { name, id, closed: kind === 'closed' } : undefined;
}
/** True of everything that we write, under any name. */
function bearsMarker(body) {
    return body.startsWith('<!-- deep-review');
}
function claimsToBeSummary({ place, body }, name) {
    return place === 'timeline' && body.startsWith(summaryMarker(name));
}
function writtenBy(account, comments) {
    return comments.filter((comment) => comment.author.id === account.id);
}
function escaped(name) {
    return name.replace(/[%<>\p{Cc}]/gu, encodeURIComponent);
}


/***/ }),

/***/ 15638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_forge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29565);


const FORK_ADVICE = 'On a `pull_request` event from a fork the token is read-only, whatever `permissions` says. ' +
    'A maintainer can run the workflow by `workflow_dispatch`.';
/** The cause and the remedy of a failed call to the forge. */
function explain(error, pull) {
    if (!(error instanceof _core_forge_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8))
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
    const forkAdvice = (0,_core_forge_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFault */ .nl)(error, 'denied') && pull?.forge === 'github' && pull.fork ? FORK_ADVICE : undefined;
    return [error.message, forkAdvice, forkAdvice && error.remedy && 'On any other event:', error.remedy]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 86355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ checkPublishing),
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/forge.js
var core_forge = __webpack_require__(29565);
// EXTERNAL MODULE: ./build/core/retry.js
var retry = __webpack_require__(68216);
// EXTERNAL MODULE: ./build/report/words.js
var words = __webpack_require__(44702);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
// EXTERNAL MODULE: ./build/core/inert.js
var inert = __webpack_require__(18018);
// EXTERNAL MODULE: ./build/report/markdown/detail.js
var detail = __webpack_require__(45708);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
// EXTERNAL MODULE: ./build/report/standing.js
var standing = __webpack_require__(30739);
;// CONCATENATED MODULE: ./build/report/inline.js







const GITLAB_SUGGESTION_REACH = 100;
/** In rank order. Notes are too small to be worth a comment, and nits get one only when they are shown. */
function inlineFindings({ findings, display }) {
    const worthy = ['blocking', 'question', 'suggestion', ...(display.nits ? ['nit'] : [])];
    return findings.filter((finding) => finding.anchor && worthy.includes(finding.status));
}
function renderInline(finding, review, forge, options = {}) {
    const word = (0,standing/* openingOf */.E4)(finding).replace('Secret', 'Bug');
    const opening = `**${word}**: ${(0,markdown_finding/* titleOf */.Gg)(finding)}`;
    const comment = (page, fix) => (0,words/* paragraphs */.qN)(opening, (0,markdown_finding/* argument */.EE)(finding, page), fix || (0,markdown_finding/* remedy */.zL)(finding, page), (0,evidence/* evidence */.MX)(finding, page), `<sub>${(0,words/* dotted */.Bs)((0,markdown_finding/* labelOf */.Wy)(finding), (0,markdown_finding/* factsLine */.UM)(finding, page))}</sub>`);
    const versions = [suggestion(finding, forge), ''].flatMap((fix) => detail/* STEPS */.U.map((detail) => () => comment({ review, detail }, fix)));
    return (0,words/* fitted */.$5)([...versions, () => opening], (version) => version(), options.maxBytes ?? Infinity, word);
}
/** One line to put above the comment of a finding that a later push has fixed. */
function renderInlineFixed(finding, { change }) {
    return `✅ **Fixed**${change.head ? ` at ${(0,markup/* commit */.cd)(change.head)}` : ''}: ${(0,standing/* closingText */.$M)(finding)}.`;
}
/** A click commits these very bytes. So where they would have to change to be safe, the fix is shown as a diff. */
function suggestion({ anchor, proof }, forge) {
    if (!proof?.fixVerified || !anchor?.replacement || anchor.headLine === undefined)
        return '';
    const { startLine, lines } = anchor.replacement;
    const text = lines.join('\n');
    const above = anchor.headLine - startLine;
    if ((0,inert.inert)(text, 'code') !== text || text.includes('[REDACTED]'))
        return '';
    if (forge === 'gitlab' && above > GITLAB_SUGGESTION_REACH)
        return '';
    const fence = (0,inert.fenceFor)(text);
    const tag = forge === 'gitlab' ? `suggestion:-${above}+0` : 'suggestion';
    return ['**Verified fix:**', '', `${fence}${tag}`, ...lines, fence].join('\n');
}

// EXTERNAL MODULE: ./build/publish/drafts.js
var drafts = __webpack_require__(78942);
// EXTERNAL MODULE: ./build/publish/markers.js
var markers = __webpack_require__(56019);
// EXTERNAL MODULE: ./build/publish/problems.js
var problems = __webpack_require__(15638);
;// CONCATENATED MODULE: ./build/publish/inline.js







const INTRO = '<!-- deep-review-inline -->\nInline findings from deep-review.';
/** Kept free in each comment for the marker, and for the line that later says it is fixed. */
const RESERVED_BYTES = 2000;
const TIME_LIMIT_MS = 120_000;
/** Comments on the lines of the review's first `maxInline` findings, unless that has been done before. */
async function postInline(review, forge, options) {
    const { head, draft, maxInline, summarised, warn } = options;
    const work = { review, forge, batch: { head, draft, intro: INTRO }, deadline: Date.now() + TIME_LIMIT_MS };
    const wanted = inlineFindings(review)
        .slice(0, maxInline)
        .flatMap((finding) => (finding.anchor ? [{ finding, anchor: finding.anchor, body: bodyOf(finding, work) }] : []));
    const notes = await unposted(wanted, work);
    if (notes.length === 0)
        return;
    for (const { note, error } of await place(notes, work)) {
        const { file, line } = note.finding;
        const plainly = !summarised && !draft;
        if (plainly)
            await postPlainly(note, work);
        const outcome = plainly ? 'It is posted as a plain comment.' : 'It stays in the report.';
        warn(`The finding at ${file}:${line} got no inline comment. ${(0,problems/* explain */.W)(error)} ${outcome}`);
    }
    if (!draft)
        await removeRepeats(notes, work);
}
async function ourComments(forge) {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
    return (0,markers/* writtenBy */.xO)(self, comments);
}
/** A forge does not say which note it refused, so after a refusal each goes alone. Gives those that found no place. */
async function place(notes, work) {
    try {
        await (0,retry/* persist */.Z)(async (again) => {
            const left = again ? await unposted(notes, work) : notes;
            if (left.length > 0)
                await work.forge.annotate(left, work.batch);
        });
        return [];
    }
    catch (error) {
        // GitLab answers some bad positions with 500, which ends as `failed`.
        if (!(0,core_forge/* hasFault */.nl)(error, 'invalid', 'failed') || Date.now() > work.deadline)
            throw error;
        const left = await unposted(notes, work);
        if (notes.length === 1)
            return left.map((note) => ({ note, error }));
        const refused = [];
        for (const note of left)
            refused.push(...(await place([note], work)));
        return refused;
    }
}
async function unposted(notes, { review, forge, batch }) {
    if (notes.length === 0)
        return [];
    const written = [...(await ourComments(forge)), ...(batch.draft ? await (0,drafts/* ourDrafts */.L)(forge) : [])];
    const ids = new Set(written.map(({ body }) => (0,markers/* findingMarkOf */.qT)(body, review.name)?.id));
    return notes.filter(({ finding }) => !ids.has(finding.id));
}
async function postPlainly(note, work) {
    const { finding } = note;
    const body = bodyOf({ ...finding, anchor: undefined }, work, `At ${(0,inert.inert)(`${finding.file}:${finding.line}`, 'span')}:\n\n`);
    await (0,retry/* persist */.Z)(async (again) => {
        if (!again || (await unposted([note], work)).length > 0)
            await work.forge.post(body);
    });
}
/** Two jobs may have posted in the same moment. Both keep the oldest comment on each finding. */
async function removeRepeats(notes, { review, forge }) {
    const comments = await ourComments(forge);
    for (const { finding } of notes) {
        const [, ...repeats] = comments.filter(({ body }) => (0,markers/* findingMarkOf */.qT)(body, review.name)?.id === finding.id);
        for (const comment of repeats)
            await forge.remove(comment);
    }
}
function bodyOf(finding, { review, forge }, lead = '') {
    const marker = (0,markers/* findingMarker */.iY)({ name: review.name, id: finding.id, closed: false });
    const maxBytes = forge.maxBytes - RESERVED_BYTES - Buffer.byteLength(lead);
    return `${marker}\n${lead}${renderInline(finding, review, forge.kind, { maxBytes })}`;
}

;// CONCATENATED MODULE: ./build/publish/closing.js






/** Puts a line on top of each inline comment whose finding is fixed or dismissed, and takes it off when it returns. */
async function markClosed(review, forge) {
    const findings = new Map(review.findings.map((finding) => [finding.id, finding]));
    if (findings.size === 0)
        return;
    for (const comment of await ourComments(forge)) {
        const mark = (0,markers/* findingMarkOf */.qT)(comment.body, review.name);
        const finding = mark && findings.get(mark.id);
        if (!finding || finding.status === 'dropped' || mark.closed !== (0,core_finding/* isOpen */.nT)(finding))
            continue;
        const closed = !mark.closed;
        const banner = closed ? `${bannerOf(finding, review)}\n\n` : '';
        const body = `${(0,markers/* findingMarker */.iY)({ ...mark, closed })}\n${banner}${textOf(comment.body, mark)}`;
        await (0,core_forge/* unlessMissing */.F2)(forge.edit(comment, body));
    }
}
function bannerOf(finding, review) {
    if (finding.status === 'fixed')
        return renderInlineFixed(finding, review);
    return `**Dismissed**${finding.dismissal ? ` by ${(0,inert.inert)(finding.dismissal.by.slice(0, 100), 'span')}` : ''}.`;
}
/** What stands below the marker, and below the banner and its blank line when there is one. */
function textOf(body, { closed }) {
    return body
        .split(/\r?\n/)
        .slice(closed ? 3 : 1)
        .join('\n');
}

// EXTERNAL MODULE: ./build/publish/state.js + 1 modules
var publish_state = __webpack_require__(38320);
// EXTERNAL MODULE: ./build/core/gate.js
var gate = __webpack_require__(68099);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
;// CONCATENATED MODULE: ./build/publish/status.js


/** GitHub's limit, and the lower one. */
const DESCRIPTION_LENGTH = 140;
const STATES = { 0: 'success', 1: 'failure', 3: 'error' };
/** A change that is still owed a review waits, so that a required status cannot be met by a run without a key. */
function statusOf(review, failOn, url) {
    return {
        name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
        state: review.keyless ? 'pending' : STATES[(0,gate/* exitCode */.I)(review, failOn)],
        description: describe(review),
        url,
    };
}
/** GitHub refuses a description with a character that takes four bytes. */
function describe(review) {
    const text = (0,headline/* headline */.Pl)(review).replace(/[\u{10000}-\u{10ffff}]/gu, '');
    return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`;
}

// EXTERNAL MODULE: ./build/report/markdown.js + 2 modules
var markdown = __webpack_require__(25574);
;// CONCATENATED MODULE: ./build/publish/summary-body.js





const LISTED_BLOCKERS = 5;
const TITLE_LENGTH = 100;
/** Room for the blank lines between the parts, and the least that a verdict needs. */
const FRAME_BYTES = 500;
/** The marker, the report, and on the last line the state. `earlier` holds the comments that this one replaces. */
function summaryBody(review, earlier, { maxBytes, runUrl, warn }) {
    const unseen = unseenFindings(review, earlier);
    const head = (0,markers/* summaryMarker */.R8)(review.name);
    const note = uncheckedNote(unseen.filter((finding) => finding.status === 'blocking'));
    const room = maxBytes - Buffer.byteLength(head + note) - FRAME_BYTES;
    // The state takes what the report leaves, and half at least. The report then takes what the state leaves.
    const stateRoom = room - Buffer.byteLength((0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.floor(room / 2), runUrl }));
    const line = review.disposition === 'SKIPPED' ? keptLine(earlier) : packedLine(review, unseen, stateRoom, warn);
    const report = (0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.max(room - line.length, FRAME_BYTES), runUrl }).trimEnd();
    return [`${head}\n${report}`, note, line].filter(Boolean).join('\n\n');
}
/**
 * What is stored and matters to a later run, but unknown to this review: it was skipped, or could not read the
 * state, or ran beside another job. Writing over these would clear a blocker without evidence.
 */
function unseenFindings(review, earlier) {
    const known = new Set(review.findings.map((finding) => finding.id));
    const unseen = new Map();
    for (const comment of earlier) {
        const state = (0,publish_state/* readState */.un)(comment.body, review.name);
        for (const finding of (state.ok && state.value.review?.findings) || []) {
            const matters = finding.status === 'blocking' || (!(0,core_finding/* isOpen */.nT)(finding) && finding.status !== 'dropped');
            if (matters && !known.has(finding.id))
                unseen.set(finding.id, finding);
        }
    }
    return [...unseen.values()];
}
function uncheckedNote(blockers) {
    if (blockers.length === 0)
        return '';
    const items = blockers
        .slice(0, LISTED_BLOCKERS)
        .map(({ id, title }) => `- ${(0,inert.inert)(title.slice(0, TITLE_LENGTH), 'line')} (${(0,inert.inert)(id.slice(0, 40), 'span')})`);
    const rest = blockers.length - items.length;
    const heading = '**Not checked by this run.** An earlier review found these blockers, and nothing has closed them:';
    return [heading, '', ...items, ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n');
}
/** A skipped run knows nothing new, so it hands the state on untouched, even one that it cannot read. */
function keptLine([first]) {
    return (first && (0,publish_state/* stateLineOf */.Hb)(first.body)) ?? (0,publish_state/* lineOf */.cA)(publish_state/* NO_STATE */.S_);
}
function packedLine(review, unseen, maxBytes, warn) {
    const joined = { ...review, findings: [...review.findings, ...unseen], fingerprint: undefined };
    const whole = unseen.length > 0 ? joined : review;
    const { line, state } = (0,publish_state/* packReview */.i2)(whole, maxBytes);
    const lostReproducers = replayable(whole) - replayable(state.review);
    if (state.lostBlockers > 0) {
        warn(`The comment has no room to remember ${state.lostBlockers} of the blockers. review.json holds them all.`);
    }
    else if (lostReproducers > 0) {
        warn(`The comment has no room for ${lostReproducers} of the blockers' reproducers, so the next run cannot replay those.`);
    }
    return line;
}
function replayable(review) {
    return review?.findings.filter((finding) => finding.status === 'blocking' && finding.proof?.reproducer).length ?? 0;
}

;// CONCATENATED MODULE: ./build/publish/summary.js





/** Our summary comments under this name, oldest first. There is one, unless two jobs have just overlapped. */
async function ourSummaries(forge, name) {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
    return (0,markers/* writtenBy */.xO)(self, comments).filter((comment) => (0,markers/* claimsToBeSummary */.Cw)(comment, name));
}
/** Leaves exactly one summary comment, which holds this review, and gives its URL. */
async function postSummary(review, forge, options) {
    const write = async (existing) => {
        const body = summaryBody(review, existing, { ...options, maxBytes: forge.maxBytes });
        return replace(forge, existing, body);
    };
    let existing = [];
    const written = await (0,retry/* persist */.Z)(async () => {
        existing = await ourSummaries(forge, review.name);
        return write(existing);
    });
    if (existing.some(({ id }) => id === written.id))
        return written.url;
    // Another job may have posted in the same moment. Both then keep the oldest comment, so they agree on one.
    try {
        const now = await ourSummaries(forge, review.name);
        return (now.length > 1 ? await write(now) : written).url;
    }
    catch (error) {
        options.warn(`The comment is posted, but a second one could not be ruled out. ${(0,problems/* explain */.W)(error)}`);
        return written.url;
    }
}
async function replace(forge, [oldest, ...surplus], body) {
    if (!oldest)
        return forge.post(body);
    try {
        if (oldest.body !== body)
            await forge.edit(oldest, body);
    }
    catch (error) {
        if ((0,core_forge/* hasFault */.nl)(error, 'missing'))
            return replace(forge, surplus, body);
        throw error;
    }
    for (const comment of surplus)
        await forge.remove(comment);
    return oldest;
}

;// CONCATENATED MODULE: ./build/publish/publish.js











/** Refuses, before anything is spent, what could never be posted. */
async function checkPublishing(forge, { inline }) {
    if (inline !== 'pending')
        return;
    const remedy = 'Use `inline: comment`, or give the token of the person who is to submit the draft.';
    if (forge.readOnly)
        throw new errors/* SetupError */.w('`inline: pending` needs a person’s token.', forge.readOnly);
    const self = await forge.identity().catch((error) => {
        throw new errors/* SetupError */.w(`\`inline: pending\` needs to know whose token this is. ${(0,problems/* explain */.W)(error)}`, remedy);
    });
    if (self.bot) {
        const cause = `\`inline: pending\` would leave a draft that only ${self.name} can see, and that is a bot.`;
        throw new errors/* SetupError */.w(cause, remedy);
    }
}
/** Posts what the options ask for. Each part fails alone, with a warning, and it never rejects. */
async function publish(review, forge, options, channels) {
    const { comment, inline, maxInline, commitStatus, failOn, runUrl } = options;
    const { warn, emit } = channels;
    if (!comment && inline === 'off' && !commitStatus)
        return { delivered: true };
    const pull = await currentPull(review, forge, warn);
    if (!pull)
        return { delivered: false };
    const result = { delivered: true };
    const attempt = async (what, work) => {
        try {
            await work();
        }
        catch (error) {
            result.delivered = false;
            warn(`Could not ${what}. ${(0,problems/* explain */.W)(error, pull)}`);
        }
    };
    if (review.disposition === 'SKIPPED' && (await isReviewed(pull, forge, review.name)))
        return result;
    if (comment) {
        await attempt('post the comment', async () => {
            result.commentUrl = await postSummary(review, forge, { runUrl, warn });
            emit({ type: 'output', surface: 'comment', location: result.commentUrl });
        });
    }
    if (commitStatus) {
        await attempt('set the commit status', async () => {
            await (0,retry/* persist */.Z)(() => forge.setStatus(pull.headSha, statusOf(review, failOn, result.commentUrl ?? runUrl)));
            emit({ type: 'output', surface: 'commit status', location: pull.headSha });
        });
    }
    if (inline !== 'off') {
        await attempt('mark the fixed inline comments', () => markClosed(review, forge));
        await attempt('post the inline comments', async () => {
            const summarised = result.commentUrl !== undefined;
            await checkPublishing(forge, options);
            await postInline(review, forge, { head: pull.headSha, draft: inline === 'pending', maxInline, summarised, warn });
            if (inline === 'pending')
                await offerDrafts(forge, pull, channels);
            else
                emit({ type: 'output', surface: 'inline comments', location: pull.url });
        });
    }
    return result;
}
/** The pull request, if we may write to it and the review is of its present head. */
async function currentPull(review, forge, warn) {
    try {
        if (forge.readOnly)
            throw new Error(forge.readOnly);
        const pull = await forge.pull();
        const { head } = review.change;
        if (head === pull.headSha || (head === null && review.disposition === 'SKIPPED'))
            return pull;
        const reviewed = head?.slice(0, 7) ?? 'uncommitted work';
        warn(`Nothing was posted: this review is of ${reviewed}, and the head is now ${pull.headSha.slice(0, 7)}.`);
    }
    catch (error) {
        warn(`Nothing was posted. ${(0,problems/* explain */.W)(error)}`);
    }
    return undefined;
}
/** A skipped run, such as the re-run of a fork's job, must not hide the verdict that its commit already has. */
async function isReviewed(pull, forge, name) {
    const [summary] = await ourSummaries(forge, name).catch(() => []);
    const state = summary && (0,publish_state/* readState */.un)(summary.body, name);
    return state?.ok === true && state.value.review?.change.head === pull.headSha;
}
async function offerDrafts(forge, pull, { emit, warn, ask }) {
    const { length } = await (0,drafts/* ourDrafts */.L)(forge);
    if (length === 0)
        return;
    emit({ type: 'output', surface: 'draft review', location: pull.url });
    const waiting = `A draft with ${(0,words/* count */.U9)(length, 'inline comment')} waits at ${pull.url}.`;
    const action = await ask?.(waiting, [...core_forge/* DRAFT_ACTIONS */.We]);
    if (action)
        await (0,drafts/* settleDrafts */.I)(forge, action);
    else
        warn(`${waiting} Nobody else sees it until \`deep-review pending submit ${pull.number}\`.`);
}


/***/ }),

/***/ 38320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S_: () => (/* binding */ NO_STATE),
  cA: () => (/* binding */ lineOf),
  i2: () => (/* binding */ packReview),
  un: () => (/* binding */ readState),
  Hb: () => (/* binding */ stateLineOf)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/core/review.js
var review = __webpack_require__(79168);
// EXTERNAL MODULE: ./build/core/finding.js
var core_finding = __webpack_require__(4823);
;// CONCATENATED MODULE: ./build/publish/trimming.js

const OUTPUT_LENGTH = 600;
const PROSE_LENGTH = 300;
/**
 * The fullest form of a review that `fits`. Each step gives up what the next run needs least. Only the first two
 * keep `fingerprint`, since only they can show the same verdict again.
 */
function trimToFit(review, fits) {
    let trimmed = review;
    for (const step of [withShortRecords, withFindingsOnly, withShortProse]) {
        if (fits(trimmed))
            return trimmed;
        trimmed = step(trimmed);
    }
    for (const cut of [withoutMinorFindings, withoutReproducers, withoutFindings]) {
        if (fits(trimmed))
            return trimmed;
        trimmed = leastCut(trimmed, cut, fits);
    }
    return trimmed;
}
function leastCut(review, cut, fits) {
    const after = (count) => ({ ...review, findings: cut(review.findings, count) });
    let [low, high] = [1, review.findings.length];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (fits(after(middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return after(high);
}
function withShortRecords(review) {
    const findings = review.findings.map((finding) => {
        if (finding.status === 'dropped')
            return { ...essentials(finding), proof: undefined };
        const { proof } = finding;
        const runs = proof?.runs.map((run) => ({ ...run, output: clipped(run.output, OUTPUT_LENGTH) })) ?? [];
        return { ...finding, proof: proof && { ...proof, runs } };
    });
    return { ...review, findings };
}
function withFindingsOnly(review) {
    const { version, name, disposition, complete, change, sandbox, build, display, usage, durationMs } = review;
    const findings = review.findings
        .filter((finding) => finding.status !== 'dropped')
        .map((finding) => ({ ...finding, anchor: undefined, proof: finding.proof && bareProof(finding.proof) }));
    const emptied = { shortfalls: [], files: [], tasks: [], strengths: [], votes: [], reviewers: [], gaps: [] };
    return {
        version,
        name,
        disposition,
        complete,
        change,
        sandbox,
        build,
        display,
        usage,
        durationMs,
        findings,
        ...emptied,
    };
}
/** The results stay, since they say whether the reproducer ever showed the bug. */
function bareProof(proof) {
    return { ...proof, fixPatch: undefined, runs: proof.runs.map((run) => ({ ...run, output: '' })) };
}
function withShortProse(review) {
    return { ...review, findings: review.findings.map(essentials) };
}
/** The quote stays whole: it is how the next run finds the code again. */
function essentials(finding) {
    const { title, body, proof } = finding;
    return {
        ...finding,
        title: clipped(title, PROSE_LENGTH),
        body: clipped(body, PROSE_LENGTH),
        trigger: undefined,
        suggestion: undefined,
        remarks: [],
        proof: proof && { ...proof, explanation: proof.explanation && clipped(proof.explanation, PROSE_LENGTH) },
    };
}
function withoutMinorFindings(findings, count) {
    const minor = findings.filter((finding) => (0,core_finding/* isOpen */.nT)(finding) && finding.status !== 'blocking');
    return without(findings, minor.toReversed().slice(0, count));
}
/** Blockers keep theirs longest, and the largest goes first. A blocker without one stays open until it is judged. */
function withoutReproducers(findings, count) {
    const sizes = new Map(findings.map((finding) => [finding, JSON.stringify(finding.proof?.reproducer)?.length ?? 0]));
    const sizeOf = (finding) => sizes.get(finding) ?? 0;
    const largestFirst = findings.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
    const chosen = new Set(blockersLast(largestFirst).slice(0, count));
    return findings.map((finding) => chosen.has(finding) && finding.proof ? { ...finding, proof: { ...finding.proof, reproducer: undefined } } : finding);
}
function withoutFindings(findings, count) {
    return without(findings, blockersLast(findings.toReversed()).slice(0, count));
}
function blockersLast(findings) {
    return findings.toSorted((a, b) => Number(a.status === 'blocking') - Number(b.status === 'blocking'));
}
function without(findings, unwanted) {
    const gone = new Set(unwanted);
    return findings.filter((finding) => !gone.has(finding));
}
/** A run's output says most at its end, and prose at its start. */
function clipped(text, length) {
    return text.length <= length ? text : `${text.slice(0, length / 2)} … ${text.slice(-length / 2)}`;
}

;// CONCATENATED MODULE: ./build/publish/state.js




/** The format of the state line. Every later release must read it, so a field may be added only as optional. */
const STATE_VERSION = 1;
const STATE_LINE = /^<!-- deep-review-state:(\d+):(\S*) -->$/;
/** Bounds decompression. A comment's worth of gzip could otherwise grow a thousandfold. */
const MAX_JSON_BYTES = 4_000_000;
const State = schemas/* object */.Ikc({
    /** Absent until a review has run. */
    review: review/* Review */.p_.optional(),
    /** How many blockers there was no room for. */
    lostBlockers: schemas/* int */.Whr().default(0),
});
const NO_STATE = { lostBlockers: 0 };
/** The line that ends our comment: as much of the review as `maxBytes` can hold. */
function packReview(review, maxBytes) {
    const stateOf = (kept) => ({ review: kept, lostBlockers: blockersIn(review) - blockersIn(kept) });
    const fits = (kept) => Buffer.byteLength(JSON.stringify(stateOf(kept))) <= MAX_JSON_BYTES && lineOf(stateOf(kept)).length <= maxBytes;
    const trimmed = trimToFit(review, fits);
    const state = fits(trimmed) ? stateOf(trimmed) : { lostBlockers: blockersIn(review) };
    return { line: lineOf(state), state };
}
function lineOf(state) {
    const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify(state), { level: 9 }).toString('base64');
    return `<!-- deep-review-state:${STATE_VERSION}:${packed} -->`;
}
/** Only the last line counts. We always write that one, so no text inside the report can pose as the state. */
function stateLineOf(body) {
    const text = body.trimEnd();
    const last = text.slice(text.lastIndexOf('\n') + 1);
    return STATE_LINE.test(last) ? last : undefined;
}
/** The error ends a sentence that begins "The state". */
function readState(body, name) {
    const [, version, packed = ''] = STATE_LINE.exec(stateLineOf(body) ?? '') ?? [];
    if (version === undefined)
        return { ok: false, error: 'is missing' };
    if (Number(version) > STATE_VERSION)
        return { ok: false, error: 'comes from a newer version of deep-review' };
    const state = State.safeParse(unpacked(packed)).data;
    if (!state)
        return { ok: false, error: 'is damaged' };
    if (state.review && state.review.name !== name)
        return { ok: false, error: 'belongs to a job of another name' };
    return { ok: true, value: state };
}
function unpacked(packed) {
    try {
        return JSON.parse((0,external_node_zlib_.gunzipSync)(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_JSON_BYTES }).toString());
    }
    catch {
        return undefined;
    }
}
function blockersIn(review) {
    return review.findings.filter((finding) => finding.status === 'blocking').length;
}


/***/ }),

/***/ 72048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ locatePull)
});

// EXTERNAL MODULE: ./build/adapters/network.js
var network = __webpack_require__(52747);
;// CONCATENATED MODULE: ./build/wiring/forge.js
/** Each client is heavy, so only the one in use is loaded. */
async function openForge(address, fetch) {
    if (address.forge === 'github')
        return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(5555), __webpack_require__.e(8755)]).then(__webpack_require__.bind(__webpack_require__, 21748))).openGithub(address, fetch);
    return (await Promise.all(/* import() */[__webpack_require__.e(4474), __webpack_require__.e(7582), __webpack_require__.e(9668)]).then(__webpack_require__.bind(__webpack_require__, 63950))).openGitlab(address, fetch);
}

;// CONCATENATED MODULE: ./build/wiring/pull.js


/** Asks the host which pull request is meant, if any, and opens its forge. Nothing is sent yet. */
async function locatePull({ host, env }, { pr, githubToken }, remoteUrl) {
    const token = githubToken ?? (env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined);
    const job = await host.job({ pr, githubToken: token, remoteUrl });
    return { job, forge: job.address && (await openForge(job.address, await (0,network/* openFetch */.v)(env))) };
}


/***/ })

};
