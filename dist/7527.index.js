export const id = 7527;
export const ids = [7527];
export const modules = {

/***/ 1854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ settleDrafts),
/* harmony export */   L: () => (/* binding */ ourDrafts)
/* harmony export */ });
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20939);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23773);


/** The token is a person's, who may have drafts of their own beside ours. */
async function ourDrafts(forge) {
    return (await forge.drafts()).filter((draft) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .bearsMarker */ .OH)(draft.body));
}
/** Submits or drops our drafts, and gives their number. */
async function settleDrafts(forge, action) {
    const drafts = await ourDrafts(forge);
    if (drafts.length === 0)
        return 0;
    await (0,_transport_js__WEBPACK_IMPORTED_MODULE_0__/* .persist */ .Z)(async (again) => forge.settle(again ? await ourDrafts(forge) : drafts, action));
    return drafts.length;
}


/***/ }),

/***/ 11989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ markClosed),
  o: () => (/* binding */ postInline)
});

// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
;// CONCATENATED MODULE: ./build/report/inline.js





const GITLAB_SUGGESTION_REACH = 100;
/** In rank order. Notes are too small to be worth a comment, and nits get one only when they are shown. */
function inlineFindings({ findings, display }) {
    const worthy = ['blocking', 'question', 'suggestion', ...(display.nits ? ['nit'] : [])];
    return findings.filter((finding) => finding.anchor && worthy.includes(finding.status));
}
function renderInline(finding, review, forge, options = {}) {
    const word = (0,labels/* openingOf */.E4)(finding).replace('Secret', 'Bug');
    const opening = `**${word}**: ${(0,markdown_finding/* titleOf */.Gg)(finding)}`;
    const comment = (page, fix) => (0,words/* paragraphs */.qN)(opening, (0,markdown_finding/* argument */.EE)(finding, page), fix || (0,markdown_finding/* remedy */.zL)(finding, page), (0,markdown_finding/* evidence */.MX)(finding, page), `<sub>${(0,words/* dotted */.Bs)((0,markdown_finding/* labelOf */.Wy)(finding), (0,markdown_finding/* detailsLine */.L4)(finding, page))}</sub>`);
    const versions = [suggestion(finding, forge), ''].flatMap((fix) => markup/* STEPS */.UT.map((detail) => () => comment({ review, detail }, fix)));
    return (0,words/* fitted */.$5)([...versions, () => opening], (version) => version(), options.maxBytes ?? Infinity, word);
}
/** One line to put above the comment of a finding that a later push has fixed. */
function renderInlineFixed(finding, { change }) {
    return `✅ **Fixed**${change.head ? ` at ${(0,markup/* commit */.cd)(change.head)}` : ''}: ${(0,labels/* closingText */.$M)(finding)}.`;
}
/** A click commits these very bytes. So where they would have to change to be safe, the fix is shown as a diff. */
function suggestion({ anchor, proof }, forge) {
    if (!proof?.fixVerified || !anchor?.replacement || anchor.headLine === undefined)
        return '';
    const { startLine, lines } = anchor.replacement;
    const text = lines.join('\n');
    const above = anchor.headLine - startLine;
    if ((0,text_escape.escapeText)(text, 'code') !== text || text.includes('[REDACTED]'))
        return '';
    if (forge === 'gitlab' && above > GITLAB_SUGGESTION_REACH)
        return '';
    const fence = (0,text_escape.fenceFor)(text);
    const tag = forge === 'gitlab' ? `suggestion:-${above}+0` : 'suggestion';
    return ['**Verified fix:**', '', `${fence}${tag}`, ...lines, fence].join('\n');
}

// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./build/forge/transport.js
var transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./build/forge/publish/drafts.js
var drafts = __webpack_require__(1854);
;// CONCATENATED MODULE: ./build/forge/publish/inline.js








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
        warn(`The finding at ${file}:${line} got no inline comment. ${(0,failures/* explain */.WE)(error)} ${outcome}`);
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
        await (0,transport/* persist */.Z)(async (again) => {
            const left = again ? await unposted(notes, work) : notes;
            if (left.length > 0)
                await work.forge.annotate(left, work.batch);
        });
        return [];
    }
    catch (error) {
        // GitLab answers some bad positions with 500, which ends as `failed`.
        if (!(0,port/* hasFault */.nl)(error, 'invalid', 'failed') || Date.now() > work.deadline)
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
    const body = bodyOf({ ...finding, anchor: undefined }, work, `At ${(0,text_escape.escapeText)(`${finding.file}:${finding.line}`, 'span')}:\n\n`);
    await (0,transport/* persist */.Z)(async (again) => {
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
/**
 * Puts a line on top of each inline comment whose finding is fixed or dismissed, and resolves its thread. Both are
 * undone when the finding returns. Each happens once, so a person who opens a thread again is not overruled.
 */
async function markClosed(review, forge) {
    const findings = new Map(review.findings.map((finding) => [finding.id, finding]));
    if (findings.size === 0)
        return;
    for (const comment of await ourComments(forge)) {
        const mark = (0,markers/* findingMarkOf */.qT)(comment.body, review.name);
        const finding = mark && findings.get(mark.id);
        if (!finding || finding.status === 'dropped' || mark.closed !== (0,finding_finding/* isOpen */.nT)(finding))
            continue;
        const closed = !mark.closed;
        const banner = closed ? `${bannerOf(finding, review)}\n\n` : '';
        const body = `${(0,markers/* findingMarker */.iY)({ ...mark, closed })}\n${banner}${textOf(comment.body, mark)}`;
        await (0,port/* unlessMissing */.F2)(forge.edit(comment, body));
        if (comment.place === 'inline')
            await forge.resolve(comment, closed).catch(unlessRefused);
    }
}
/** Resolving takes more rights than commenting, and most tokens are not given them. */
function unlessRefused(error) {
    if (!(0,port/* hasFault */.nl)(error, 'denied', 'missing', 'invalid'))
        throw error;
}
function bannerOf(finding, review) {
    if (finding.status === 'fixed')
        return renderInlineFixed(finding, review);
    return `**Dismissed**${finding.dismissal ? ` by ${(0,text_escape.escapeText)(finding.dismissal.by.slice(0, 100), 'span')}` : ''}.`;
}
/** What stands below the marker, and below the banner and its blank line when there is one. */
function textOf(body, { closed }) {
    return body
        .split(/\r?\n/)
        .slice(closed ? 3 : 1)
        .join('\n');
}


/***/ }),

/***/ 57527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish),
/* harmony export */   o: () => (/* binding */ checkPublishing)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);
/* harmony import */ var _memory_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49806);
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2251);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94176);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26883);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29409);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28721);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23773);
/* harmony import */ var _drafts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1854);
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11989);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(50429);











/** Refuses, before anything is spent, what could never be posted. */
async function checkPublishing(forge, { inline }) {
    if (inline !== 'pending')
        return;
    const remedy = 'Use `inline: comment`, or give the token of the person who is to submit the draft.';
    if (forge.readOnly)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w('`inline: pending` needs a person’s token.', forge.readOnly);
    const self = await forge.identity().catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(`\`inline: pending\` needs to know whose token this is. ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .explain */ .WE)(error)}`, remedy);
    });
    if (self.bot) {
        const cause = `\`inline: pending\` would leave a draft that only ${self.name} can see, and that is a bot.`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w(cause, remedy);
    }
}
/** Posts what the options ask for. Each part fails alone, with a warning, and it never rejects. */
async function publish(given, forge, options, channels) {
    const { comment, inline, maxInline, commitStatus, failOn, runUrl, checkId } = options;
    const { warn, emit } = channels;
    const result = { delivered: true, review: { ...given, failOn } };
    if (!comment && inline === 'off' && !commitStatus)
        return result;
    const pull = await writablePull(forge, warn);
    if (!pull)
        return { ...result, delivered: false };
    const attempt = async (what, work) => {
        try {
            await work();
        }
        catch (error) {
            result.delivered = false;
            warn(`Could not ${what}. ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .explain */ .WE)(error, pull)}`);
        }
    };
    const { head } = given.change;
    const skipped = given.disposition === 'SKIPPED';
    if (head !== pull.headSha && !(head === null && skipped)) {
        const proved = comment && given.findings.some(({ status, proof }) => status === 'blocking' && proof?.origin);
        const outcome = proved ? 'Only its blockers were posted, for the next run to check' : 'Nothing was posted';
        warn(`${outcome}: this review is of ${head?.slice(0, 7) ?? 'uncommitted work'}, and the head is now ${pull.headSha.slice(0, 7)}.`);
        if (proved)
            await attempt('post the comment', () => handOn(result.review, forge, pull, options, warn));
        return { ...result, delivered: false };
    }
    // A skipped run, such as the re-run of a fork's job, must not hide the verdict that its commit already has.
    if (skipped && (await storedReview(forge, given.name).catch(() => undefined))?.change.head === pull.headSha)
        return result;
    if (comment) {
        await attempt('post the comment', async () => {
            const { url, review } = await (0,_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .postSummary */ .l)(result.review, forge, { runUrl, checkId, commitStatus, warn });
            Object.assign(result, { commentUrl: url, review });
            emit({ type: 'output', surface: 'comment', location: url });
        });
    }
    const { review, commentUrl } = result;
    if (commitStatus) {
        await attempt('set the commit status', async () => {
            await (0,_transport_js__WEBPACK_IMPORTED_MODULE_7__/* .persist */ .Z)(() => forge.setStatus(pull.headSha, commitStatusOf(review, commentUrl ?? runUrl)));
            emit({ type: 'output', surface: 'commit status', location: pull.headSha });
        });
    }
    if (inline !== 'off') {
        await attempt('mark the fixed inline comments', () => (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .markClosed */ .W)(review, forge));
        await attempt('post the inline comments', async () => {
            const summarised = commentUrl !== undefined;
            await checkPublishing(forge, options);
            await (0,_inline_js__WEBPACK_IMPORTED_MODULE_9__/* .postInline */ .o)(review, forge, { head: pull.headSha, draft: inline === 'pending', maxInline, summarised, warn });
            if (inline === 'pending')
                await offerDrafts(forge, pull, channels);
            else
                emit({ type: 'output', surface: 'inline comments', location: pull.url });
        });
    }
    return result;
}
async function writablePull(forge, warn) {
    try {
        if (forge.readOnly)
            throw new Error(forge.readOnly);
        return await forge.pull();
    }
    catch (error) {
        warn(`Nothing was posted. ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .explain */ .WE)(error)}`);
        return undefined;
    }
}
/** A push has overtaken this review, but what it proved must reach the verdict on the new head. */
async function handOn(review, forge, pull, { runUrl, commitStatus }, warn) {
    const stored = await storedReview(forge, review.name);
    const newer = stored?.change.head === pull.headSha ? stored : undefined;
    const posted = await (0,_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .postSummary */ .l)(newer ? (0,_memory_state_js__WEBPACK_IMPORTED_MODULE_1__/* .withLasting */ .ZP)(newer, review) : review, forge, { runUrl, warn });
    if (newer && commitStatus)
        await (0,_transport_js__WEBPACK_IMPORTED_MODULE_7__/* .persist */ .Z)(() => forge.setStatus(pull.headSha, commitStatusOf(posted.review, posted.url)));
}
async function storedReview(forge, name) {
    return (await (0,_summary_js__WEBPACK_IMPORTED_MODULE_10__/* .storedState */ .p)(forge, name)).review;
}
async function offerDrafts(forge, pull, { emit, warn, ask }) {
    const { length } = await (0,_drafts_js__WEBPACK_IMPORTED_MODULE_8__/* .ourDrafts */ .L)(forge);
    if (length === 0)
        return;
    emit({ type: 'output', surface: 'draft review', location: pull.url });
    const waiting = `A draft with ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(length, 'inline comment')} waits at ${pull.url}.`;
    const action = await ask?.(waiting, [..._port_js__WEBPACK_IMPORTED_MODULE_6__/* .DRAFT_ACTIONS */ .We]);
    if (action)
        await (0,_drafts_js__WEBPACK_IMPORTED_MODULE_8__/* .settleDrafts */ .I)(forge, action);
    else
        warn(`${waiting} Nobody else sees it until \`deep-review pending submit ${pull.number}\`.`);
}
/** GitHub's limit, and the lower one. */
const DESCRIPTION_LENGTH = 140;
const STATES = { 0: 'success', 1: 'failure', 3: 'error' };
/** A change that is still owed a review waits, so that a required status cannot be met by a run without a key. */
function commitStatusOf(review, url) {
    return {
        name: review.name === 'default' ? 'deep-review' : `deep-review/${review.name}`,
        state: review.keyless ? 'pending' : STATES[(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .Vj)(review).exitCode],
        description: describe(review),
        url,
    };
}
/** GitHub refuses a description with a character that takes four bytes. */
function describe(review) {
    const text = (0,_report_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .P)(review).replace(/[\u{10000}-\u{10ffff}]/gu, '');
    return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH - 1)}…`;
}


/***/ }),

/***/ 50429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ postSummary),
  p: () => (/* binding */ storedState)
});

// EXTERNAL MODULE: ./build/memory/comment.js
var memory_comment = __webpack_require__(81107);
// EXTERNAL MODULE: ./build/memory/state.js + 1 modules
var memory_state = __webpack_require__(49806);
// EXTERNAL MODULE: ./build/forge/failures.js
var failures = __webpack_require__(29409);
// EXTERNAL MODULE: ./build/forge/markers.js
var markers = __webpack_require__(20939);
// EXTERNAL MODULE: ./build/forge/port.js
var port = __webpack_require__(28721);
// EXTERNAL MODULE: ./build/forge/transport.js
var transport = __webpack_require__(23773);
// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __webpack_require__(20095);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/forge/publish/summary-body.js







const LISTED_BLOCKERS = 5;
const TITLE_LENGTH = 100;
const REVIEWS_COUNTED = 200;
/** Room for the blank lines between the parts, and the least that a verdict needs. */
const FRAME_BYTES = 500;
/** A review that is about to be written over `earlier` takes in what those comments remember, or says that it cannot. */
function withStored(review, earlier) {
    if (review.disposition === 'SKIPPED')
        return review;
    const stored = (0,memory_state/* readStates */.rs)(earlier.map(({ body }) => body), review.name);
    const shortfall = (0,memory_state/* shortfallOf */.HR)(stored);
    const joined = stored.review ? (0,memory_state/* withLasting */.ZP)(review, stored.review) : review;
    return shortfall ? (0,decide/* decide */.LD)({ ...joined, shortfalls: [...joined.shortfalls, shortfall] }) : joined;
}
/** The marker, the report, and on the last line the state. `earlier` holds the comments that this one replaces. */
function summaryBody(review, earlier, options) {
    const { maxBytes, runUrl, warn } = options;
    const bodies = earlier.map(({ body }) => body);
    const stored = (0,memory_state/* readStates */.rs)(bodies, review.name);
    const skipped = review.disposition === 'SKIPPED';
    const head = (0,markers/* summaryMarker */.R8)(review.name);
    const note = uncheckedNote((skipped && stored.review?.findings.filter(({ status }) => status === 'blocking')) || []);
    const room = maxBytes - Buffer.byteLength(head + note) - FRAME_BYTES;
    // The state takes what the report leaves, and half at least. The report then takes what the state leaves.
    const stateRoom = room - Buffer.byteLength((0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.floor(room / 2), runUrl }));
    // A state that cannot be read may hold a blocker, so it stays until a person deletes the comment.
    const kept = stored.unreadable ? bodies.flatMap(memory_state/* stateLinesOf */.M3).join('\n') : undefined;
    const notes = skipped ? { check: stored.check, spent: stored.spent } : notesAfter(review, stored, options);
    const line = kept ?? packedLine(skipped ? stored.review : review, { ...notes, lostBefore: stored.lostBlockers }, stateRoom, warn);
    const report = (0,markdown/* renderMarkdown */.G)(review, { maxBytes: Math.max(room - line.length, FRAME_BYTES), runUrl }).trimEnd();
    return (0,words/* paragraphs */.qN)(`${head}\n${report}`, note, line);
}
function notesAfter(review, { check, spent = [] }, { checkId, commitStatus }) {
    const { change, usage, durationMs, memory } = review;
    const head = change.head ?? '';
    const known = check?.head === head ? check : undefined;
    const job = checkId ? { id: checkId, passed: (0,verdict/* verdictOf */.Vj)(review).exitCode === 0 } : known?.job;
    // One review can be written several times, as after a dismissal.
    const isCounted = memory?.reused || spent.some(([usd, ms]) => usd === usage.costUsd && ms === durationMs);
    return {
        check: { head, job, status: commitStatus || known?.status },
        spent: isCounted ? spent : [...spent.slice(1 - REVIEWS_COUNTED), [usage.costUsd, durationMs]],
    };
}
function packedLine(review, { lostBefore, ...notes }, maxBytes, warn) {
    if (!review)
        return (0,memory_state/* lineOf */.cA)({ lostBlockers: lostBefore });
    const { line, state } = (0,memory_state/* packReview */.i2)(review, maxBytes, lostBefore, notes);
    const lostReproducers = replayable(review) - replayable(state.review);
    if (state.lostBlockers > lostBefore) {
        warn(`The comment has no room to remember ${state.lostBlockers} of the blockers. review.json holds them all.`);
    }
    else if (lostReproducers > 0) {
        warn(`The comment has no room for ${lostReproducers} of the blockers' reproducers, so the next run cannot replay those.`);
    }
    return line;
}
function uncheckedNote(blockers) {
    if (blockers.length === 0)
        return '';
    const items = blockers
        .slice(0, LISTED_BLOCKERS)
        .map(({ id, title }) => `- ${(0,text_escape.escapeText)(title.slice(0, TITLE_LENGTH), 'line')} (${(0,text_escape.escapeText)(id.slice(0, 40), 'span')})`);
    const rest = blockers.length - items.length;
    const heading = '**Not checked by this run.** An earlier review found these blockers, and nothing has closed them:';
    return [heading, '', ...items, ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n');
}
function replayable(review) {
    return review?.findings.filter((finding) => finding.status === 'blocking' && finding.proof?.reproducer).length ?? 0;
}

;// CONCATENATED MODULE: ./build/forge/publish/summary.js







/** Our summary comments under this name, oldest first. There is one, unless two jobs have just overlapped. */
async function ourSummaries(forge, name) {
    const [self, comments] = await Promise.all([forge.identity(), forge.comments()]);
    return (0,markers/* writtenBy */.xO)(self, comments).filter((comment) => (0,memory_comment/* claimsToBeSummary */.C)(comment, name));
}
async function storedState(forge, name) {
    const bodies = (await ourSummaries(forge, name)).map(({ body }) => body);
    return (0,memory_state/* readStates */.rs)(bodies, name);
}
/** Leaves exactly one summary comment. It holds this review, joined to what the comment remembered. */
async function postSummary(review, forge, options) {
    const write = async (existing) => {
        const joined = withStored(review, existing);
        const comment = await replace(forge, existing, summaryBody(joined, existing, { ...options, maxBytes: forge.maxBytes }));
        return { url: comment.url, review: joined };
    };
    const written = await (0,transport/* persist */.Z)(async () => write(await ourSummaries(forge, review.name)));
    // No forge edits a comment only if it is unchanged, so another job may have written in the same moment.
    try {
        const now = await ourSummaries(forge, review.name);
        const stored = (0,memory_state/* readStates */.rs)(now.map(({ body }) => body), review.name).review;
        const overwritten = stored !== undefined && stored.durationMs !== written.review.durationMs && (0,memory_state/* withLasting */.ZP)(stored, review) !== stored;
        return now.length > 1 || overwritten ? await write(now) : written;
    }
    catch (error) {
        options.warn(`The comment is posted, but a second one could not be ruled out. ${(0,failures/* explain */.WE)(error)}`);
        return written;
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
        if ((0,port/* hasFault */.nl)(error, 'missing'))
            return replace(forge, surplus, body);
        throw error;
    }
    for (const comment of surplus)
        await forge.remove(comment);
    return oldest;
}


/***/ }),

/***/ 23773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ persist),
/* harmony export */   g: () => (/* binding */ openTransport)
/* harmony export */ });
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29409);
/* harmony import */ var _port_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28721);


const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
/** Far above what one run needs. It ends a listing whose pages never do. */
const MAX_REQUESTS = 1000;
/**
 * What both forges' clients send through. It gives a whole, successful JSON answer of the expected form or throws a
 * `ForgeError`, and it never lets the token leave the API's origin, whatever a redirect or a link to a next page says.
 */
function openTransport(service, fetch, timeoutMs = TIMEOUT_MS) {
    const { origin } = new URL(service.apiUrl);
    let requests = 0;
    async function receive(url, init) {
        if (url.origin !== origin) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `${service.name} at ${origin} pointed to ${url.origin}, which gets no token.`);
        }
        if (++requests > MAX_REQUESTS) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', `This run has made ${MAX_REQUESTS} requests to ${service.name}, and stops there.`);
        }
        try {
            const response = await fetch(url.href, { ...init, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
            return { response, text: await response.text() };
        }
        catch (error) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `${service.name} at ${origin} did not answer: ${causeOf(error)}.`);
        }
    }
    async function send(url, init, redirects = 0) {
        const { response, text } = await receive(url, init);
        const { status, headers } = response;
        const location = headers.get('location');
        if (status >= 300 && status < 400 && location && URL.canParse(location, url.href) && redirects < MAX_REDIRECTS) {
            return send(new URL(location, url), init, redirects + 1);
        }
        const call = { method: init.method ?? 'GET', path: url.pathname };
        if (!response.ok)
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .errorOf */ .Mz)(service, call, response, text);
        if (text && !isJson(text)) {
            throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('unavailable', `The answer from ${url.origin}${url.pathname} is not ${service.name}'s JSON.`);
        }
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .checkAnswer */ .dG)(service, call, text ? JSON.parse(text) : undefined);
        // Octokit parses a body only if it is labelled as JSON.
        const labelled = { ...Object.fromEntries(headers), 'content-type': 'application/json' };
        return new Response(text || null, { status, headers: labelled });
    }
    return (url, init) => (init.method === 'POST' ? send(new URL(url), init) : persist(() => send(new URL(url), init)));
}
/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function causeOf(error) {
    if (error instanceof Error && error.name === 'TimeoutError')
        return 'the time ran out';
    const cause = error instanceof Error ? error.cause : undefined;
    return (cause instanceof Error && cause.message) || (cause ? 'the connection failed' : 'the request was not sent');
}
function isJson(text) {
    try {
        JSON.parse(text);
        return true;
    }
    catch {
        return false;
    }
}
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
            if (!(0,_port_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFault */ .nl)(error, 'unavailable'))
                throw error;
            const pauseMs = error.waitMs ?? FIRST_PAUSE_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2);
            if (pauseMs > LONGEST_PAUSE_MS) {
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message, { remedy: `Try again in ${Math.ceil(pauseMs / 1000)} s.` });
            }
            if (count === ATTEMPTS || Date.now() + pauseMs > deadline)
                throw new _port_js__WEBPACK_IMPORTED_MODULE_1__/* .ForgeError */ .Q8('failed', error.message);
            await new Promise((resolve) => setTimeout(resolve, pauseMs));
        }
    }
}


/***/ })

};
