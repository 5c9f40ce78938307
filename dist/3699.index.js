export const id = 3699;
export const ids = [3699];
export const modules = {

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
