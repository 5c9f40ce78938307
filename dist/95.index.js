export const id = 95;
export const ids = [95];
export const modules = {

/***/ 20095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/coverage.js
var coverage = __webpack_require__(169);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
;// CONCATENATED MODULE: ./build/report/markdown/sections.js






function sinceLastReview(page) {
    const { findings, memory } = page.review;
    const open = (0,groups/* shownFindings */.qA)(page.review);
    const { optional } = (0,groups/* groupFindings */.kG)(page.review);
    const stillOpen = open.filter((finding) => finding.history === 'open');
    const folded = stillOpen.filter((finding) => optional.includes(finding));
    const entries = [
        ...open.filter((finding) => finding.history === 'returned'),
        ...findings.filter((finding) => finding.status === 'fixed'),
        ...stillOpen.filter((finding) => !folded.includes(finding)),
        ...findings.filter((finding) => finding.status === 'dismissed'),
    ];
    const title = `Since the last review${memory?.previousHead ? `, at ${(0,markup/* commit */.cd)(memory.previousHead)}` : ''}`;
    const list = (0,markup/* bullets */.e5)(entries, (finding) => historyEntry(finding, page), page);
    return (0,markup/* section */.uW)(title, (0,words/* paragraphs */.qN)(list, folded.length && `Still open in the folded list: ${folded.length}.`));
}
function historyEntry(finding, page) {
    const { status, history, dismissal } = finding;
    const title = (0,markdown_finding/* titleOf */.Gg)(finding);
    if (status === 'fixed')
        return `✅ **Fixed:** ${title} (${(0,labels/* closingText */.$M)(finding)})`;
    if (status !== 'dismissed')
        return `${history === 'returned' ? '🔁 **Returned:**' : '⏳ **Still open:**'} ${title}`;
    const by = dismissal ? ` (by ${(0,markup/* code */.aY)(dismissal.by)}: ${(0,markup/* line */.n8)(dismissal.reason || 'no reason given', page)})` : '';
    return `🔕 **Dismissed:** ${title}${by}`;
}
function fixLoop(page) {
    const { fix } = page.review;
    if (!fix)
        return '';
    const tests = fix.regressionTests.slice(0, 10).map(({ path }) => (0,markup/* code */.aY)(path));
    const outcome = fix.outcome === 'fixed' ? 'fixed in' : 'escalated after';
    return (0,markup/* section */.uW)(`Fix loop: ${outcome} ${(0,words/* count */.U9)(fix.rounds.length, 'round')}`, (0,words/* paragraphs */.qN)((0,markup/* labelled */.wW)('For a person to decide', fix.decision, page), (0,markup/* bullets */.e5)(fix.rounds, (round) => roundText(round, page), page), fix.patch
        ? 'Take the edits with `git apply fix.patch`. Nothing was pushed, and the verdict describes the change without them.'
        : 'No edit was kept.', tests.length > 0 && `Offered as regression tests: ${(0,words/* listed */.KE)(tests)}.`));
}
function roundText(round, page) {
    const ids = (list) => (0,words/* listed */.KE)(list.slice(0, page.detail.items).map(markup/* code */.aY));
    const results = (0,words/* present */.Eb)([
        round.mended.length > 0 && `fixed ${ids(round.mended)}`,
        round.remaining.length > 0 && `left ${ids(round.remaining)}`,
        words/* TEST_RESULTS */.WE[round.tests],
    ]);
    const rejected = round.rejected ? ` **Rejected:** ${(0,markup/* line */.n8)(round.rejected, page)}` : '';
    return `**Round ${round.round}** (${results.join('; ')}): ${(0,markup/* line */.n8)(round.explanation, page)}${rejected}`;
}
function synthesis(page) {
    const { synthesis: text = '', strengths } = page.review;
    if (!page.detail.background)
        return '';
    const praise = (0,markup/* bullets */.e5)(strengths.slice(0, 4), (one) => `${(0,markup/* line */.n8)(one.text, page)} (${(0,markup/* placeLink */.aE)(one, page)})`, page);
    return (0,markup/* section */.uW)('Summary', (0,words/* paragraphs */.qN)((0,markup/* prose */.CS)(text, page), (0,markup/* fold */.AU)('Done well', praise)));
}
/** How the verdict came about, folded. */
function panel(page) {
    const { plan, tasks, reviewers, votes } = page.review;
    if (!page.detail.background)
        return '';
    const lenses = tasks.filter((task) => task.name.startsWith('lens:'));
    const failed = lenses.filter((task) => task.status === 'failed').length;
    const hotspots = plan?.hotspots ?? [];
    const part = (title, items, render) => items.length > 0 ? `**${title}**\n\n${(0,markup/* bullets */.e5)(items, (item) => render(item, page), page)}` : '';
    const summary = (0,words/* present */.Eb)([
        plan && (0,words/* count */.U9)(plan.lenses.length, 'lens', 'lenses'),
        failed && `${(0,words/* count */.U9)(failed, 'task')} failed`,
        reviewers.length && (0,words/* count */.U9)(reviewers.length, 'outside reviewer'),
        votes.length && `${votes.filter((vote) => vote.ship).length} of ${(0,words/* count */.U9)(votes.length, 'vote')} to ship`,
    ]);
    return (0,markup/* fold */.AU)(`<b>How it was reviewed${summary.length > 0 ? ':' : ''}</b> ${summary.join(', ')}`, (0,words/* paragraphs */.qN)(planText(page), part('Lenses', lenses, lensText), part('Outside reviewers', reviewers, reviewerText), part('Votes, which do not count towards the verdict', votes, voteText), part('Hotspots, which were read first', hotspots, hotspotText)));
}
function planText(page) {
    const { plan, model, models = {} } = page.review;
    if (!plan)
        return '';
    return (0,words/* dotted */.Bs)(`**Plan:** ${(0,markup/* code */.aY)(plan.depth)}, ${(0,markup/* line */.n8)(plan.reason, page)}`, plan.changeType && (0,markup/* line */.n8)(plan.changeType, page), plan.shards > 1 && (0,words/* count */.U9)(plan.shards, 'shard'), model && (0,markup/* code */.aY)(model), ...Object.entries(models).map(([stage, id]) => id && (0,markup/* code */.aY)(`${stage}: ${id}`)));
}
function lensText({ name, status, error, checked }, page) {
    const title = name.slice('lens:'.length);
    if (status === 'failed')
        return `${(0,markup/* code */.aY)(title)} **failed:** ${(0,markup/* line */.n8)(error ?? 'no reason given', page)}`;
    const [lenses = '', shard] = title.split('#');
    const found = yieldOf(lenses.split('+'), page.review);
    return `${(0,markup/* code */.aY)(title)} (${shard ? `in all its tasks, ${found}` : found})${checked ? `: ${(0,markup/* line */.n8)(checked, page)}` : ''}`;
}
function yieldOf(lenses, { findings }) {
    const raised = findings.filter((finding) => finding.lenses.some((lens) => lenses.includes(lens)));
    const distinct = raised.filter((finding) => finding.dropReason !== 'duplicate');
    return distinct.length === 0 ? 'found nothing' : `raised ${distinct.length}, ${distinct.filter(finding_finding/* isOpen */.nT).length} kept`;
}
function reviewerText({ name, findings, error }, page) {
    if (error)
        return `${(0,markup/* code */.aY)(name)} **failed:** ${(0,markup/* line */.n8)(error, page)}`;
    const kept = page.review.findings.filter((finding) => (0,finding_finding/* isOpen */.nT)(finding) && finding.lenses.includes(name));
    const shared = kept.filter((finding) => finding.lenses.length > 1).length;
    return `${(0,markup/* code */.aY)(name)} raised ${findings}, ${kept.length} kept${shared ? `, ${shared} also raised by others` : ''}`;
}
function voteText({ lens, ship, score, grades, concerns = [], best }, page) {
    const marks = Object.entries(grades ?? {}).map(([name, grade]) => `${name} ${grade}`);
    const graded = score === undefined ? '' : `, ${score.toFixed(1)} of 10${marks.length ? ` (${marks.join(', ')})` : ''}`;
    return (0,words/* present */.Eb)([
        `${(0,markup/* code */.aY)(lens)} **${ship ? 'ship' : "don't ship"}**${graded}.`,
        best && `_Best:_ ${(0,markup/* line */.n8)(best, page)}`,
        ...concerns.slice(0, 3).map((concern) => `_Concern:_ ${(0,markup/* line */.n8)(concern, page)}`),
    ]).join(' ');
}
function hotspotText(hotspot, page) {
    const tags = [...hotspot.archetypes, ...hotspot.risks].join(', ');
    const place = (0,words/* present */.Eb)([(0,markup/* placeLink */.aE)(hotspot, page), hotspot.symbol && (0,markup/* code */.aY)(hotspot.symbol)]).join(' in ');
    return `${place}: ${(0,markup/* line */.n8)(hotspot.why, page)}${tags && ` (${(0,markup/* line */.n8)(tags, page)})`}`;
}

;// CONCATENATED MODULE: ./build/report/markdown.js








const ICONS = {
    APPROVE: '✅',
    REQUEST_CHANGES: '❌',
    NEEDS_DISCUSSION: '💬',
    INCOMPLETE: '⚠️',
    SKIPPED: '⏭️',
};
const CAUSES_ON_TOP = 3;
const MOST_SPELLED_OUT = 2;
const PATHS_PER_REASON = 12;
/** The whole report. Under `maxBytes` it sheds detail in steps; the verdict is the last thing to go. */
function renderMarkdown(review, options = {}) {
    const { maxBytes = Infinity, runUrl } = options;
    const shortened = `_Shortened to fit. The whole report is \`review.md\`, among ${(0,markup/* link */.nf)("the run's results", runUrl)}._`;
    const versions = [
        ...markup/* STEPS */.UT.map((detail) => () => {
            const page = { review, detail };
            return (0,words/* paragraphs */.qN)(opening(page), body(page), detail !== markup/* FULL */.eW && shortened, footer(page, runUrl));
        }),
        () => (0,words/* paragraphs */.qN)(opening({ review, detail: { ...markup/* FULL */.eW, characters: 200 } }), shortened),
    ];
    const plain = `${review.disposition}: ${(0,verdict/* verdictOf */.Vj)(review).headline}`;
    return (0,words/* fitted */.$5)(versions, (version) => `${version()}\n`, maxBytes, plain);
}
function opening(page) {
    const { review } = page;
    const { head, mergeBase, label, pull } = review.change;
    const commits = (0,words/* present */.Eb)([head && `at ${(0,markup/* commit */.cd)(head)}`, mergeBase && `against ${(0,markup/* commit */.cd)(mergeBase)}`]);
    const scope = (0,words/* dotted */.Bs)([`**${review.disposition}**`, ...commits].join(' '), !pull && label && (0,markup/* line */.n8)(label, page), (0,coverage/* sizeText */.lP)(review), (0,coverage/* reuseText */.gz)(review), review.fix && `fix loop: **${review.fix.outcome}**`);
    const { headline, exitCode } = (0,verdict/* verdictOf */.Vj)(review);
    const icon = review.disposition === 'REQUEST_CHANGES' && exitCode === 0 ? '🟠' : ICONS[review.disposition];
    return (0,words/* paragraphs */.qN)(`## ${icon} ${headline}`, scope, causes(page));
}
function causes(page) {
    const { disposition, complete } = page.review;
    const all = (0,headline/* causesOf */.c)(page.review);
    if (disposition === 'SKIPPED')
        return (0,markup/* prose */.CS)(all.join('\n'), page);
    if (complete)
        return '';
    const lead = disposition === 'INCOMPLETE' ? '**This is not an approval.**' : '⚠️ **The review is not complete.**';
    const shown = all.slice(0, CAUSES_ON_TOP).map((cause) => (0,markup/* line */.n8)(cause, page));
    if (shown.length <= 1)
        return [lead, ...shown].join(' ');
    const more = all.length > shown.length ? [`… and ${all.length - shown.length} more, under "Not checked"`] : [];
    return (0,words/* paragraphs */.qN)(lead, [...shown, ...more].map(markup/* bullet */.xE).join('\n'));
}
function body(page) {
    if (page.review.disposition === 'SKIPPED')
        return (0,words/* paragraphs */.qN)(required(page), notChecked(page));
    const { questions, next, optional, nits } = (0,groups/* groupFindings */.kG)(page.review);
    return (0,words/* paragraphs */.qN)(required(page), fixLoop(page), (0,markup/* section */.uW)('Questions', items(questions, page)), (0,markup/* section */.uW)('Fix next', items(next, page)), (0,markup/* fold */.AU)(`<b>${(0,words/* count */.U9)(optional.length, 'more finding')}</b>`, (0,markup/* bullets */.e5)(optional, (each) => (0,markdown_finding/* itemInALine */.uJ)(each, page), page)), (0,markup/* section */.uW)('Nits', inBrief(nits, page)), sinceLastReview(page), synthesis(page), panel(page), readings(page), notChecked(page));
}
/** The findings that are spelled out. Each of the others is a title and a place, with its details folded. */
function spelledOut(review) {
    const { blockers, questions, next } = (0,groups/* groupFindings */.kG)(review);
    const choices = [[...blockers, ...questions, ...next], blockers.filter((finding) => (0,verdict/* failsJob */.VC)(finding, review))];
    return choices.find(({ length }) => length <= MOST_SPELLED_OUT) ?? [];
}
function required(page) {
    const { review, detail } = page;
    const detailed = (0,groups/* groupFindings */.kG)(review).blockers.slice(0, detail.blockersInFull);
    const open = spelledOut(review).filter((finding) => detailed.includes(finding));
    const item = (finding) => (detailed.includes(finding) ? markdown_finding/* itemFolded */.YZ : markdown_finding/* itemInBrief */.FZ)(finding, page);
    const sections = (0,groups/* blockerSections */.TF)(review).map(([title, blockers]) => {
        const inFull = blockers.filter((finding) => open.includes(finding)).map((finding) => (0,markdown_finding/* blockerInFull */.LW)(finding, page));
        const others = blockers.filter((finding) => !open.includes(finding));
        const list = (0,markup/* bullets */.e5)(others, item, { review, detail: { ...detail, items: detail.blockersListed } });
        return (0,markup/* section */.uW)(title, (0,words/* paragraphs */.qN)(...inFull, list));
    });
    return (0,words/* paragraphs */.qN)(...sections);
}
function inBrief(findings, page) {
    return (0,markup/* bullets */.e5)(findings, (finding) => (0,markdown_finding/* itemInBrief */.FZ)(finding, page), page);
}
function items(findings, page) {
    const detailed = findings.slice(0, page.detail.inFull);
    const open = spelledOut(page.review);
    const formOf = (finding) => {
        if (!detailed.includes(finding))
            return markdown_finding/* itemInBrief */.FZ;
        return open.includes(finding) ? markdown_finding/* itemInFull */.IT : markdown_finding/* itemFolded */.YZ;
    };
    return (0,markup/* bullets */.e5)(findings, (finding) => formOf(finding)(finding, page), page);
}
function readings(page) {
    const lines = (0,coverage/* readingsOf */.RO)(page.review).map(([when, paths]) => `${(0,markup/* line */.n8)(when, page)}: ${pathsText(paths, page)}`);
    return (0,markup/* fold */.AU)('When each file was read', (0,markup/* bullets */.e5)(lines, String, page));
}
function pathsText(paths, { detail }) {
    const shown = paths.slice(0, Math.min(detail.items, PATHS_PER_REASON)).map(markup/* code */.aY);
    return `${shown.join(', ')}${paths.length > shown.length ? ` and ${paths.length - shown.length} more` : ''}`;
}
function notChecked(page) {
    const { review } = page;
    const gaps = (0,coverage/* otherGaps */.YV)(review, (0,headline/* causesOf */.c)(review).slice(0, CAUSES_ON_TOP)).map((gap) => (0,markup/* line */.n8)(gap, page));
    const unread = (0,coverage/* unreadFiles */.jH)(review).map(([reason, paths]) => `Not read (${(0,markup/* line */.n8)(reason, page)}): ${pathsText(paths, page)}`);
    return (0,markup/* section */.uW)('Not checked', (0,markup/* bullets */.e5)([...gaps, ...unread], String, page));
}
function footer(page, runUrl) {
    const { review } = page;
    const signature = (0,words/* dotted */.Bs)(runUrl && (0,markup/* link */.nf)('This run', runUrl), 'Generated by deep-review');
    if (review.disposition === 'SKIPPED')
        return `<sub>${signature}</sub>`;
    const { blockers, questions, next } = (0,groups/* groupFindings */.kG)(review);
    const dismissable = review.change.pull && blockers.length + questions.length + next.length > 0;
    const lines = (0,words/* present */.Eb)([
        dismissable && 'To dismiss a finding, a maintainer comments `deep-review dismiss ID reason`.',
        (0,markup/* line */.n8)((0,words/* dotted */.Bs)(...(0,coverage/* groundsOf */.KV)(review)), page),
        (0,words/* dotted */.Bs)(...(0,coverage/* figuresOf */.h5)(review), signature),
    ]);
    return `<sub>${lines.join('<br>')}</sub>`;
}


/***/ }),

/***/ 77508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ argument),
/* harmony export */   FZ: () => (/* binding */ itemInBrief),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   IT: () => (/* binding */ itemInFull),
/* harmony export */   L4: () => (/* binding */ detailsLine),
/* harmony export */   LW: () => (/* binding */ blockerInFull),
/* harmony export */   MX: () => (/* binding */ evidence),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   YZ: () => (/* binding */ itemFolded),
/* harmony export */   uJ: () => (/* binding */ itemInALine),
/* harmony export */   zL: () => (/* binding */ remedy)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49455);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26883);
/* harmony import */ var _fix_diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81694);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91520);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78845);







const CAUSE_LENGTH = 300;
function titleOf({ title }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(title.trim(), 240), 'line');
}
function blockerInFull(finding, page) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`#### ${(0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isEstablished */ .hO)(finding) ? '🔴' : '🟠'} ${titleOf(finding)}`, byline(finding, page), quoted(finding), argument(finding, page), remedy(finding, page), evidence(finding, page));
}
/** A verified fix shows the code already. */
function quoted(finding) {
    if (!finding.quote.trim() || (finding.proof?.fixVerified && (0,_fix_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .fixDiff */ .L)(finding)))
        return '';
    const code = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(finding.quote, 8);
    const indent = Math.min(...(code.match(/^[ \t]*(?=\S)/gm) ?? []).map(({ length }) => length));
    const lines = code.split('\n').map((text) => text.slice(indent));
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.fenced)(lines.join('\n'), languageOf(finding.file));
}
function byline(finding, page) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(labelOf(finding), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(finding, page), detailsLine(finding, page));
}
/** The body of a list item. The backslash is a line break that the job summary honours too. */
function itemInFull(finding, page) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`**${titleOf(finding)}**\\\n${byline(finding, page)}`, argument(finding, page), remedy(finding, page), evidence(finding, page));
}
/** The body of a list item that can be read at a glance. */
function itemFolded(finding, page) {
    const standing = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .standingOf */ .YP)(finding, page.review).map((fact) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(fact, page));
    const facts = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(labelOf(finding), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(finding, page), ...standing, `id ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(finding.id)}`);
    const source = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceText */ .rI)(finding, page.review);
    const details = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(quoted(finding), argument(finding, page), remedy(finding, page), evidence(finding, page), source && `<sub>${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(source, page)}</sub>`);
    const summary = finding.proof?.fixVerified ? 'Details and a verified fix' : 'Details';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`**${titleOf(finding)}**\\\n${facts}`, (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(summary, details));
}
function itemInBrief(finding, page) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(titleOf(finding), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(finding, page), labelOf(finding), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(finding.id));
}
/** An item of the folded list: its place first, since the list goes by file, and then all that is needed to act on it. */
function itemInALine(finding, page) {
    const { body, status, id } = finding;
    const cause = page.detail.inFull > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(body, CAUSE_LENGTH), page);
    const kind = status === 'question' ? 'question' : (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .severityText */ .pA)(finding, page.review);
    const lowered = (0,_finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding.claimedSeverity ?? 'low') &&
        (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .keyRemarks */ .z$)(finding)
            .map((entry) => remarkText(entry, page))
            .join(' ');
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)((0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(finding, page), (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`**${titleOf(finding)}**`, cause]).join(': '), labelOf(finding), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(kind, page), lowered, (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id));
}
function labelOf(finding) {
    const [label, detail] = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .proofLabel */ .Sw)(finding) ?? [];
    return label ? `**${label}** ${detail}` : '';
}
function detailsLine(finding, page) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(...(0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsOf */ .cz)(finding, page.review).map((fact) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(fact, page)), `id ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(finding.id)}`);
}
/** Why the finding is believed, and what speaks against it. */
function argument(finding, page) {
    const { body, trigger, causedBy, proof } = finding;
    const reasonLabel = proof?.status === 'reproduced' || proof?.status === 'pre-existing' ? 'Note' : 'Why it is not proved';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(body, page), causedBy && `**Caused by** the change at ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(causedBy, page)}.`, (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('Trigger', trigger, page), ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .keyRemarks */ .z$)(finding).map((entry) => `> ${remarkText(entry, page)}`), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)(reasonLabel, proof?.reason, page));
}
function remedy(finding, page) {
    const diff = finding.proof?.fixVerified && (0,_fix_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .fixDiff */ .L)(finding);
    if (diff)
        return `**Verified fix:**\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.fenced)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(diff, page.detail.lines), 'diff')}`;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)(finding.proof ? 'Suggested fix (not verified)' : 'Suggested fix', finding.suggestion, page);
}
const MARKS = { fail: '❌', pass: '✅', error: '⚪' };
/** The results stand in the fold's summary, so that they are read without opening it. */
function evidence(finding, page) {
    const { proof } = finding;
    const results = proof ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)(...(0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomesOf */ .RK)(proof).map(({ result, text }) => `${MARKS[result]} ${text}`)) : '';
    if (!page.detail.background)
        return results && `**Reproducer:** ${results}`;
    const key = (0,_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .keyRemarks */ .z$)(finding);
    const others = finding.remarks.filter((entry) => !key.includes(entry));
    const checks = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('Prover', proof?.explanation, page), (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(others, (entry) => remarkText(entry, page), page));
    if (!proof?.reproducer)
        return finding.status === 'blocking' ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)('How it was checked', checks) : '';
    const replay = `**Run it yourself**, with this run's results: ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(`deep-review replay review.json ${finding.id}`)}`;
    const body = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(reproducerText(proof.reproducer, proof, page), checks, replay);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(`<b>Reproducer:</b> ${results || 'written, but not run'}`, body);
}
function remarkText({ by, text, citation }, page) {
    const speaker = { ground: 'Citation check', judge: 'Judge', prover: 'Prover', arbiter: 'Arbiter', memory: 'History' };
    return `**${speaker[by]}:** ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(text, page)}${citation ? ` See ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .placeLink */ .aE)(citation, page)}.` : ''}`;
}
function languageOf(path) {
    return path.slice(path.lastIndexOf('.') + 1).toLowerCase();
}
function reproducerText(reproducer, proof, page) {
    const { review, detail } = page;
    const files = reproducer.files.slice(0, 10).map(({ path, content }) => {
        if (!detail.reproducerFiles)
            return `**Add** ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}, which \`review.json\` holds.`;
        return `**Add** ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}:\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.fenced)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(content, detail.lines * 3), languageOf(path))}`;
    });
    const commands = [review.build, reproducer.command].filter(Boolean).join('\n');
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(...files, `**Run:**\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.fenced)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(commands, detail.characters), 'sh')}`, (0,_markup_js__WEBPACK_IMPORTED_MODULE_5__/* .labelled */ .wW)('Expected', reproducer.expected, page), ...tellingRuns(proof).map(({ at, output }) => {
        if (!output.trim())
            return `**Actual, ${_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .SIDES */ .BV[at]}:** no output.`;
        return `**Actual, ${_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .SIDES */ .BV[at]}:**\n\n${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.fenced)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(output, detail.lines, reproducer.failureText), 'text')}`;
    }));
}
/** The first run at head, and each other outcome that is not a plain pass. */
function tellingRuns({ runs }) {
    const distinct = runs.filter((run) => run === runs.find(({ at, result }) => at === run.at && result === run.result));
    return distinct.filter(({ at, result }) => at === 'head' || result !== 'pass');
}


/***/ }),

/***/ 78845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Lx: () => (/* binding */ urlPath),
/* harmony export */   UT: () => (/* binding */ STEPS),
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   eW: () => (/* binding */ FULL),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wW: () => (/* binding */ labelled),
/* harmony export */   xE: () => (/* binding */ bullet)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);


const FULL = {
    blockersInFull: 200,
    blockersListed: 1000,
    inFull: 200,
    items: 1000,
    characters: 4000,
    lines: 60,
    reproducerFiles: true,
    background: true,
};
/** What each step sheds, on top of those before it. Blockers give way last, and the last step still names one. */
const CUTS = [
    { blockersInFull: 20, inFull: 10, items: 100, characters: 1200, lines: 20 },
    { inFull: 3, items: 30, reproducerFiles: false },
    { blockersInFull: 10, inFull: 0 },
    { items: 10, characters: 600, background: false },
    { blockersInFull: 3 },
    { blockersInFull: 1, items: 3 },
    { blockersInFull: 0, items: 1, characters: 200 },
    ...[200, 100, 50, 20, 10, 3, 1].map((blockersListed) => ({ blockersListed })),
];
const STEPS = [FULL, ...CUTS.map((_, step) => Object.assign({}, FULL, ...CUTS.slice(0, step + 1)))];
function line(text, { detail }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, detail.characters), 'line');
}
function prose(text, { detail }) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, detail.characters), 'markdown');
}
function code(text) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__.escapeText)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(text, 300), 'span');
}
/** A text of several lines may open with a fence or a list, which must begin its line. */
function labelled(label, text, page) {
    if (!text?.trim())
        return '';
    return text.trim().includes('\n') ? `**${label}:**\n\n${prose(text, page)}` : `**${label}:** ${line(text, page)}`;
}
function section(title, body) {
    return body && `### ${title}\n\n${body}`;
}
/** Markdown is not read inside `summary`, so it takes only our own words. */
function fold(summary, body) {
    return body && `<details>\n<summary>${summary}</summary>\n<br>\n\n${body}\n\n</details>`;
}
function bullet(text) {
    return `- ${text.replace(/\n(?=.)/g, '\n  ')}`;
}
function bullets(items, render, { detail }) {
    const shown = items.slice(0, detail.items).map(render);
    const more = items.length - shown.length;
    const entries = more > 0 ? [...shown, `… and ${more} more, in \`review.json\``] : shown;
    return entries.map(bullet).join(entries.some((entry) => entry.includes('\n')) ? '\n\n' : '\n');
}
/** A URL may come from a stored review. One that is not plainly a web address is not linked. */
function link(text, url) {
    if (!url || !/^https?:\/\/[\w.~:/?#@!$&*+,;=%()'-]+$/.test(url))
        return text;
    return `[${text}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}
/** `path:line`, linked to the commit at which it was checked. */
function placeLink(place, { review }) {
    const atBase = place.side === 'base';
    const text = link(code(`${place.file}:${place.line}`), lineUrl(place, review));
    return atBase ? `${text} (base)` : text;
}
function lineUrl({ file, line, side }, { change, files }) {
    const commit = side === 'base' ? change.mergeBase : change.head;
    if (!change.pull || !commit)
        return undefined;
    const path = (side === 'base' && files.find((record) => record.path === file)?.oldPath) || file;
    // A forge shows these rendered, with no lines to point at, unless it is asked for the source.
    const query = /\.(md|markdown|mdx|rst|adoc)$/i.test(path) ? '?plain=1' : '';
    return `${change.pull.blobUrl}/${urlPath(`${commit}/${path}`)}${query}#L${line}`;
}
function urlPath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
function commit(id) {
    return code((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(id));
}


/***/ })

};
