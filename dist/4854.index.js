export const id = 4854;
export const ids = [4854,8018];
export const modules = {

/***/ 72407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ figures)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);

/** Every count that a report or an output gives. They are derived, so none can claim a step that did not run. */
function figures({ findings, display }) {
    const open = findings.filter(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT);
    const nitsHeld = display.nits ? 0 : open.filter((finding) => finding.status === 'nit').length;
    const dropped = {};
    for (const { status, dropReason } of findings) {
        if (status === 'dropped' && dropReason)
            dropped[dropReason] = (dropped[dropReason] ?? 0) + 1;
    }
    return {
        candidates: findings.length,
        kept: open.length,
        findings: open.length - nitsHeld,
        blocking: open.filter((finding) => finding.status === 'blocking').length,
        reproduced: open.filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding) && !finding.secret).length,
        nitsHeld,
        dropped,
    };
}


/***/ }),

/***/ 4823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ remark),
/* harmony export */   hO: () => (/* binding */ isEstablished),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* unused harmony exports ProofRun, Proof, Anchor, Dismissal, Remark */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);


const ProofRun = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['head', 'base', 'fixed']),
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['fail', 'pass', 'error']),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const Proof = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reproduced', 'not-reproduced', 'pre-existing', 'inconclusive', 'not-run']),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['regression', 'new-code']).optional(),
    fixVerified: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    reproducer: _claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Reproducer */ .AU.optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ProofRun),
    /** Why it is not `reproduced`, or why its fix is not verified. Written by code. */
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The prover's own account. */
    explanation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The reproducer's fix as text that `git apply` takes at head. */
    fixPatch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The arbiter has yet to read it. A later review makes up for that. */
    unaudited: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Where a prover could not settle the claim: a digest of the toolchains and dependencies that it had. */
    triedWith: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** A line of the forge's three-line-context diff that can carry an inline comment. */
const Anchor = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'deleted', 'context']),
    headLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    baseLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    /** For a deleted line: the line of the head that stands nearest to where it was. */
    nearLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    /** A verified fix as new text for head lines `startLine` to `headLine`, all in one hunk. No lines deletes them. */
    replacement: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ startLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }).optional(),
});
const Dismissal = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** What a stage did to a finding, and why. */
const Remark = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['ground', 'judge', 'prover', 'arbiter', 'memory']),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    citation: _claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Citation */ .uu.optional(),
});
const Finding = _claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Candidate */ .yj.omit({ lens: true }).extend({
    /** Names a folder and is typed in comments, so it holds only letters, digits and hyphens. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\w-]+$/),
    lenses: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['blocking', 'suggestion', 'question', 'note', 'nit', 'dropped', 'fixed', 'dismissed']),
    dropReason: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['fabricated', 'off-diff', 'false-absence', 'duplicate', 'low-impact', 'refuted']).optional(),
    proof: Proof.optional(),
    remarks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Remark).default([]),
    /** 0 to 100; orders findings within a rank. */
    priority: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().default(0),
    /** As the lens gave it, when a later stage changed it. */
    claimedSeverity: _claims_js__WEBPACK_IMPORTED_MODULE_0__/* .Severity */ .AI.optional(),
    duplicateOf: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The judge's ruling, where it gave one. */
    ruling: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed']).optional(),
    /** A prover or the arbiter gave a reason to ask a person, which `remarks` holds. */
    doubted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Found by the secret scan, not claimed by a model. It trips the gate as a reproduced finding does. */
    secret: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Set when an earlier review of this change had the finding too. */
    history: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'returned', 'fixed']).optional(),
    /** For status `fixed`: what closed it. */
    closedBy: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reproducer', 'judge', 'scan']).optional(),
    dismissal: Dismissal.omit({ id: true }).optional(),
    anchor: Anchor.optional(),
});
/** Still a matter for the reader: not dropped, fixed or dismissed. */
function isOpen(finding) {
    return !['dropped', 'fixed', 'dismissed'].includes(finding.status);
}
/** A blocker that code established, by a run or by the secret scan. */
function isEstablished(finding) {
    return finding.status === 'blocking' && (finding.secret === true || finding.proof?.status === 'reproduced');
}
function remark(finding, entry, changes = {}) {
    return { ...finding, ...changes, remarks: [...finding.remarks, entry] };
}


/***/ }),

/***/ 68099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ exitCode),
/* harmony export */   o: () => (/* binding */ needsDiscussion)
/* harmony export */ });
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4823);


function needsDiscussion(finding) {
    return finding.status === 'question' && (0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding.severity);
}
const TRIPS = {
    never: () => false,
    reproduced: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isEstablished */ .hO,
    blocking: (finding) => finding.status === 'blocking',
    discussion: (finding) => finding.status === 'blocking' || needsDiscussion(finding),
};
function exitCode(review, failOn) {
    if (review.findings.some(TRIPS[failOn]))
        return 1;
    return review.complete || failOn === 'never' ? 0 : 3;
}


/***/ }),

/***/ 18018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fenceFor: () => (/* binding */ fenceFor),
/* harmony export */   fenced: () => (/* binding */ fenced),
/* harmony export */   inert: () => (/* binding */ inert)
/* harmony export */ });
/** The one way in which text from a model, a change or a run is shown. Secrets must be redacted before it. */
function inert(text, surface) {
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
    const code = inert(text, 'code').replace(/\n$/, '');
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


/***/ }),

/***/ 169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ groundsOf),
/* harmony export */   YV: () => (/* binding */ otherGaps),
/* harmony export */   gz: () => (/* binding */ reuseText),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   jH: () => (/* binding */ unreadFiles),
/* harmony export */   lP: () => (/* binding */ sizeText)
/* harmony export */ });
/* harmony import */ var _core_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72407);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2251);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44702);



/** What a review covered and what it cost, as plain text that is not yet inert. */
function sizeText({ files, change, shard }) {
    const lines = change.changedLines ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(change.changedLines, 'line')} in ` : '';
    const size = files.length > 0 && `${lines}${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(files.length, 'file')}`;
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([size, shard && `shard ${shard.index} of ${shard.count}`]).join(', ');
}
function reuseText({ memory }) {
    return memory?.reused ? 'reused, since nothing has changed' : '';
}
/** The gaps and failures that the verdict's opening has not already given. */
function otherGaps(review, given = (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(review)) {
    const { gaps, shortfalls, tasks, reviewers } = review;
    const failures = [...tasks.filter((task) => task.status === 'failed'), ...reviewers.filter(({ error }) => error)];
    const unsaid = failures
        .filter(({ name, error = name }) => ![...shortfalls, ...gaps].some((gap) => gap.includes(error)))
        .map(({ name, error }) => `${name} failed: ${error ?? 'no reason given'}`);
    const all = new Set([...(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)(review), ...gaps.filter((gap) => !shortfalls.includes(gap)), ...unsaid]);
    return [...all].filter((gap) => !given.includes(gap));
}
/** Unread files by reason. Those that should have been read come first. */
function unreadFiles({ files }) {
    const unread = files.filter((file) => !file.reviewed);
    const missedFirst = (a, b) => Number(b.missed ?? 0) - Number(a.missed ?? 0);
    const groups = new Map();
    for (const { path, reason = 'no reason given' } of unread.sort(missedFirst)) {
        if (!groups.has(reason))
            groups.set(reason, []);
        groups.get(reason)?.push(path);
    }
    return [...groups];
}
function groundsOf(review) {
    const { head, intent } = review.change;
    const ranCode = review.findings.some((finding) => finding.proof?.runs.length);
    return [
        `Citations checked ${head ? `at ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortCommit */ .Ax)(head)}` : 'against a snapshot of the change'}`,
        intentText(intent, review.tasks.some(assessedIntent)),
        `sandbox: ${review.sandbox}${review.sandbox === 'none' && !ranCode ? ', so no code was run' : ''}`,
    ];
}
function assessedIntent({ name, status }) {
    return status === 'done' && /^lens:(.*\+)?intent($|[+#])/.test(name);
}
function intentText(source, assessed) {
    if (!source)
        return 'intent not assessed, as none was stated';
    return assessed ? `intent assessed from the ${source}` : 'intent not assessed';
}
function figuresOf(review) {
    const { candidates, kept, reproduced, nitsHeld, dropped } = (0,_core_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .figures */ .u)(review);
    const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, costUsd } = review.usage;
    const drops = Object.entries(dropped);
    const total = drops.reduce((sum, [, amount]) => sum + amount, 0);
    const fates = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([
        (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(candidates, 'candidate'),
        candidates && `${kept} kept`,
        reproduced && `${reproduced} reproduced`,
        total && `${total} dropped (${drops.map(([reason, amount]) => `${amount} ${reason}`).join(', ')})`,
        nitsHeld && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(nitsHeld, 'nit')} held`,
    ]);
    const tokens = inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens;
    const compact = tokens < 1000 ? `${tokens}` : `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(Math.round(tokens / 1000))}k`;
    return [fates.join(', '), durationText(review.durationMs), `${compact} tokens`, costText(costUsd)];
}
function durationText(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 1)
        return 'under 1s';
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
function costText(usd) {
    if (usd === null)
        return 'cost unknown';
    return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}


/***/ }),

/***/ 81694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ fixDiff)
/* harmony export */ });
/** The reproducer's fix as a diff to read. It has no line numbers, and names a file only where the reader needs it. */
function fixDiff(finding) {
    const edits = finding.proof?.reproducer?.fix ?? [];
    const named = edits.length > 1 || edits.some((edit) => edit.file !== finding.file);
    return edits
        .flatMap((edit) => [...(named ? [`@@ ${edit.file} @@`] : []), ...editLines(widened(edit, finding))])
        .join('\n');
}
/** An edit may change a few characters. Where they lie in the quoted code, whole lines read better. */
function widened(edit, { file, quote, side }) {
    const parts = quote.split(edit.find);
    if (edit.file !== file || side === 'base' || parts.length !== 2)
        return edit;
    return { file, find: quote, replace: parts.join(edit.replace) };
}
function editLines({ find, replace }) {
    const [before, after] = [linesOf(find), linesOf(replace)];
    const shorter = Math.min(before.length, after.length);
    let start = 0;
    while (start < shorter && before[start] === after[start])
        start++;
    let end = 0;
    while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return [
        ...before.slice(0, start).map((line) => `  ${line}`),
        ...before.slice(start, before.length - end).map((line) => `- ${line}`),
        ...after.slice(start, after.length - end).map((line) => `+ ${line}`),
        ...before.slice(before.length - end).map((line) => `  ${line}`),
    ];
}
function linesOf(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}


/***/ }),

/***/ 86123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ groupFindings),
/* harmony export */   q: () => (/* binding */ shownFindings)
/* harmony export */ });
/* harmony import */ var _core_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);

const FEWEST_TO_FIX = 3;
const MOST_TO_FIX = 6;
/** The open findings as a reader meets them, each group in rank order. */
function groupFindings(review) {
    const having = (status) => review.findings.filter((one) => one.status === status);
    const blockers = having('blocking');
    const suggestions = having('suggestion');
    const weighty = suggestions.filter(({ severity }) => (0,_core_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(severity) || severity === 'medium');
    const wanted = Math.min(Math.max(blockers.length + weighty.length, FEWEST_TO_FIX), MOST_TO_FIX);
    const next = [...new Set([...weighty, ...suggestions])].slice(0, Math.max(0, wanted - blockers.length));
    return {
        blockers,
        questions: having('question'),
        next,
        optional: suggestions.filter((finding) => !next.includes(finding)),
        notes: having('note'),
        nits: review.display.nits ? having('nit') : [],
    };
}
function shownFindings(review) {
    return Object.values(groupFindings(review)).flat();
}


/***/ }),

/***/ 2251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   nt: () => (/* binding */ verdictText)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4823);
/* harmony import */ var _core_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68099);
/* harmony import */ var _core_inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18018);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86123);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30739);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44702);






/** One line of plain text: the disposition and why. */
function headline(review) {
    const [cause, ...others] = causesOf(review);
    const detail = cause && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clipped */ .cz)(cause, 200)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`;
    const explainsItself = review.disposition === 'SKIPPED' || review.disposition === 'INCOMPLETE';
    const text = explainsItself ? (detail ?? verdictText(review)) : verdictText(review);
    const caveat = !explainsItself && !review.complete ? '; the review is not complete' : '';
    return (0,_core_inert_js__WEBPACK_IMPORTED_MODULE_2__.inert)(`${review.disposition}: ${text}${caveat}`, 'log-line');
}
/** The verdict in our own words, which need no escaping. */
function verdictText(review) {
    const { blockers, questions, next, optional } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupFindings */ .k)(review);
    if (blockers.length > 0)
        return `${blockersText(review)} ${blockers.length === 1 ? 'blocks' : 'block'} this change`;
    if (review.disposition === 'SKIPPED')
        return 'This change was not reviewed';
    if (review.disposition === 'INCOMPLETE')
        return 'The review did not finish';
    if (review.disposition === 'REQUEST_CHANGES')
        return 'Changes are required';
    if (review.disposition === 'NEEDS_DISCUSSION') {
        const serious = questions.filter(_core_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .o).length;
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(serious, 'serious question')} ${serious === 1 ? 'needs' : 'need'} an answer`;
    }
    const suggestions = next.length + optional.length;
    const rest = (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        questions.length && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(questions.length, 'question'),
        suggestions && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(suggestions, 'suggestion'),
    ]);
    if (rest.length > 0)
        return `Nothing blocking, ${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(rest)}`;
    return review.findings.some(_core_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT) ? 'Nothing blocking' : 'No problems found';
}
/** Why a review was skipped or is not complete. Not yet inert. */
function causesOf(review) {
    if (review.disposition === 'SKIPPED')
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([review.skipped ?? review.gaps[0]]);
    return review.complete ? [] : withoutRepeats(review.shortfalls.length > 0 ? review.shortfalls : review.gaps);
}
/** A bad key fails every lens alike, but for the id of the request. The reader needs to be told once. */
function withoutRepeats(causes) {
    const groups = new Map();
    for (const cause of causes) {
        const [, task = '', error = cause] = /^(\S+) failed: (.*)$/s.exec(cause) ?? [];
        const key = error.replace(/\(request \S+\)/, '');
        const group = groups.get(key) ?? { cause, error, tasks: [] };
        groups.set(key, { ...group, tasks: (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([...group.tasks, task]) });
    }
    return [...groups.values()].map(({ cause, error, tasks }) => tasks.length > 1 ? `${tasks.length} tasks failed: ${error} (${tasks.join(', ')})` : cause);
}
const BLOCKERS = [
    ['Bug', 'reproduced bug'],
    ['Secret', 'exposed secret'],
    ['Unproven', 'unproven finding'],
];
function blockersText(review) {
    const openings = review.findings.map(_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .openingOf */ .E4);
    const counts = BLOCKERS.map(([opening, noun]) => {
        const amount = openings.filter((one) => one === opening).length;
        return amount && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(amount, noun);
    });
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)((0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)(counts));
}


/***/ }),

/***/ 30739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ closingText),
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Sw: () => (/* binding */ proofLabel),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   xS: () => (/* binding */ factsOf),
/* harmony export */   z$: () => (/* binding */ keyRemarks)
/* harmony export */ });
/* harmony import */ var _core_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43821);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44702);


function openingOf({ status, secret, proof }) {
    if (status === 'question')
        return 'Question';
    if (status !== 'blocking')
        return proof?.status === 'not-reproduced' ? 'Potential' : 'Suggestion';
    if (secret)
        return 'Secret';
    return proof?.status === 'reproduced' ? 'Bug' : 'Unproven';
}
/** The label, and the few words that qualify it. */
function proofLabel({ status, secret, proof }) {
    if (secret)
        return ['Secret', 'found by the scan'];
    if (proof?.status === 'reproduced') {
        if (status === 'question')
            return ['In doubt', 'although its test fails'];
        return ['Reproduced', proof.origin === 'regression' ? 'as a regression' : 'in new code'];
    }
    if (proof?.status === 'pre-existing')
        return ['Pre-existing', 'on the base too'];
    if (proof?.status === 'not-reproduced')
        return ['Potential', 'but not reproduced'];
    if (status !== 'blocking')
        return undefined;
    return ['Unproven', proof?.status === 'inconclusive' ? '(inconclusive)' : '(not run)'];
}
function severityText({ severity, claimedSeverity }, review) {
    const word = (level) => review.display.labels[level] ?? level;
    if (!claimedSeverity || claimedSeverity === severity)
        return word(severity);
    const raised = _core_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) < _core_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(claimedSeverity);
    return `${word(severity)}, ${raised ? 'raised' : 'lowered'} from ${word(claimedSeverity)}`;
}
function sourceText({ lenses, secret }, { reviewers }) {
    if (secret || lenses.length === 0)
        return '';
    if (lenses.length === 1)
        return `raised by ${lenses[0]}`;
    const outside = lenses.filter((name) => reviewers.some((reviewer) => reviewer.name === name));
    const ours = lenses.filter((name) => !outside.includes(name));
    const panel = ours.length > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ours.length, 'lens', 'lenses')} (${ours.join(', ')})`;
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([panel, ...outside]))} agree`;
}
function historyText({ history }) {
    if (history === 'returned')
        return 'returned after a fix';
    return history === 'open' ? 'still open' : '';
}
/** What stands beside a finding's place and proof label. */
function factsOf(finding, review) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([severityText(finding, review), historyText(finding), sourceText(finding, review)]);
}
function placeText({ file, line, side }) {
    return `${file}:${line}${side === 'base' ? ' (base)' : ''}`;
}
/** Remarks that change how a finding reads. The others are for whoever opens its evidence. */
function keyRemarks(finding) {
    const regraded = finding.claimedSeverity !== undefined && finding.claimedSeverity !== finding.severity;
    return finding.remarks.filter(({ by }) => {
        if (by === 'judge')
            return regraded || finding.status === 'question' || finding.ruling === 'refuted';
        return by === 'arbiter' || (by === 'prover' && finding.status === 'question');
    });
}
const SIDES = {
    head: 'on this change',
    base: 'on the base',
    fixed: 'with the fix',
};
const VERBS = { fail: 'fails', pass: 'passes', error: 'gives an error' };
/** One entry a side: "fails twice on this change". Runs that disagree are each named. */
function outcomesOf(proof) {
    return ['head', 'base', 'fixed'].flatMap((at) => {
        const results = proof.runs.filter((run) => run.at === at).map((run) => run.result);
        const [result] = results;
        if (!result)
            return [];
        if (results.some((other) => other !== result)) {
            return [{ result: 'error', text: `${results.map((one) => VERBS[one]).join(', then ')} ${SIDES[at]}` }];
        }
        const times = results.length === 2 ? 'twice' : results.length > 2 && (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(results.length, 'time');
        return [{ result, text: (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([VERBS[result], times, SIDES[at]]).join(' ') }];
    });
}
function closingText({ closedBy }) {
    if (closedBy === 'reproducer')
        return 'its reproducer now passes';
    return closedBy === 'scan'
        ? 'gone from the files, but revoke it if it was ever pushed'
        : 'confirmed by reading, not by a run';
}


/***/ }),

/***/ 44702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WE: () => (/* binding */ TEST_RESULTS),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** A whole number with commas. `toLocaleString` would first take 20 ms to load its tables. */
function grouped(amount) {
    return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}
function count(amount, noun, plural = `${noun}s`) {
    return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}
function listed(items) {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
/** The parts that have something to say. */
function present(parts) {
    return parts.filter((part) => Boolean(part));
}
function dotted(...parts) {
    return present(parts).join(' · ');
}
function paragraphs(...parts) {
    return present(parts).join('\n\n');
}
function shortCommit(commit) {
    return commit.slice(0, 7);
}
/** Cut a text before it is made inert, never after: a cut could undo an escape or open a fence. */
function clipped(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Long output keeps its start, its end, and the first line that holds `mark`. */
function excerpt(text, limit, mark = '') {
    const lines = text.trimEnd().split('\n');
    const marked = mark ? lines.findIndex((line) => line.includes(mark)) : -1;
    const kept = [];
    let skipped = 0;
    for (const [index, line] of lines.entries()) {
        const atEdge = index < limit / 2 || index >= lines.length - limit / 2;
        if (!atEdge && index !== marked) {
            skipped++;
            continue;
        }
        if (skipped)
            kept.push(`… ${count(skipped, 'line')} left out …`);
        kept.push(clipped(line, 400));
        skipped = 0;
    }
    return kept.join('\n');
}
/** The first rendering that fits. Past the last, `plain` is cut, so it must hold no markup. */
function fitted(steps, render, maxBytes, plain) {
    for (const step of steps) {
        const text = render(step);
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return plain.slice(0, new TextEncoder().encodeInto(plain, new Uint8Array(Math.max(0, maxBytes))).read);
}
const TEST_RESULTS = { pass: 'the tests pass', fail: 'the tests fail', 'not-run': 'the tests were not run' };


/***/ })

};
