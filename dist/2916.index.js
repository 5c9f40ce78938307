export const id = 2916;
export const ids = [2916];
export const modules = {

/***/ 32916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pinPatch: () => (/* binding */ pinPatch)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./build/change/limits.js
var limits = __webpack_require__(68725);
;// CONCATENATED MODULE: ./build/change/patch/fragment.js

/** Blank lines that stand in for what the patch does not show, in all its files together. */
const MAX_FILLER = 4 * limits/* LIMITS */.b1.lines;
/** Rebuilds both sides from a patch alone: its own lines at their own numbers, and blank lines between them. */
function fragmentsOf(files) {
    const reach = files.map(({ hunks }) => hunks.reduce((most, { baseStart, headStart }) => Math.max(most, baseStart, headStart), 0));
    if (reach.reduce((sum, lines) => sum + lines, 0) > MAX_FILLER)
        throw (0,limits/* tooLarge */.g$)('lines');
    const all = [];
    const present = new Map();
    for (const { from, to, copy, hunks } of files) {
        const source = copy ? undefined : from;
        const known = source === undefined ? undefined : present.get(source);
        const draft = known ?? { origin: source, base: [], head: [] };
        if (!known)
            all.push(draft);
        applyHunks(draft, hunks);
        if (source !== undefined)
            present.delete(source);
        if (to !== undefined)
            present.set(to, draft);
    }
    const base = new Map();
    for (const draft of all)
        if (draft.origin !== undefined && !base.has(draft.origin))
            base.set(draft.origin, textOf(draft.base));
    return { base, head: new Map([...present].map(([name, draft]) => [name, textOf(draft.head)])) };
}
function applyHunks(draft, hunks) {
    const next = [];
    let at = 0;
    const takeLine = () => {
        const line = draft.head[at++] ?? {};
        if (at > draft.head.length)
            draft.base.push(line);
        return line;
    };
    for (const { baseStart, baseCount, lines } of hunks) {
        // A hunk with no base lines names the line before it.
        const start = baseCount === 0 ? baseStart : baseStart - 1;
        while (at < start)
            next.push(takeLine());
        for (const written of lines.filter((line) => !line.startsWith('\\'))) {
            const line = written.startsWith('+') ? {} : takeLine();
            line.text ??= written.slice(1);
            if (!written.startsWith('-'))
                next.push(line);
        }
    }
    draft.head = next.concat(draft.head.slice(at));
}
function textOf(lines) {
    return lines.map(({ text = '' }) => `${text}\n`).join('');
}

// EXTERNAL MODULE: ./build/text/encoding.js
var encoding = __webpack_require__(39789);
;// CONCATENATED MODULE: ./build/change/patch/series.js

const COMMIT_START = /^(From [0-9a-f]{40,64} |commit [0-9a-f]{7,64}\b)/;
/** Mails come oldest first. `git log -p` prints the newest first, unless the blob ids show that it was reversed. */
function oldestFirst(commits) {
    if (!commits.some(({ prose }) => prose[0]?.startsWith('commit ')))
        return commits;
    return countLinks(commits) > countLinks(commits.toReversed()) ? commits : commits.toReversed();
}
/** How many files start from the blob that an earlier one left. */
function countLinks(commits) {
    const made = new Set();
    let links = 0;
    for (const { headers } of commits.flatMap(({ files }) => files)) {
        const [, before = '', after = ''] = /^index (\w+)\.\.(\w+)/m.exec(headers.join('\n')) ?? [];
        if (made.has(before))
            links++;
        if (/[^0]/.test(after))
            made.add(after);
    }
    return links;
}
/** Splits a series so that no file comes twice in a round. Given both at once, git keeps a file that is added and then deleted. */
function inRounds(files) {
    const rounds = [];
    let touched = new Set();
    for (const file of files) {
        const names = [file.copy ? undefined : file.from, file.to].filter((name) => name !== undefined);
        if (rounds.length === 0 || names.some((name) => touched.has(name))) {
            rounds.push([]);
            touched = new Set();
        }
        rounds.at(-1)?.push(file);
        for (const name of names)
            touched.add(name);
    }
    return rounds;
}
/** What the patch's authors said of it: one commit's whole message, or the subjects of several. */
function messagesIn(proseOfCommits) {
    const messages = proseOfCommits.map((prose) => {
        const text = prose.map((line) => (0,encoding/* decode */.D4)(Buffer.from(line, 'latin1'))).join('\n');
        return text.startsWith('commit ') ? logMessage(text) : mailMessage(text);
    });
    const said = messages.filter((message) => message !== '');
    return said.length === 1 ? said : said.map((message) => message.split('\n')[0] ?? '');
}
/** `git show` and `git log -p` indent the message. */
function logMessage(commit) {
    const lines = commit.split('\n').filter((line) => line.startsWith('    ') || line === '');
    return lines
        .map((line) => line.slice(4))
        .join('\n')
        .trim();
}
function mailMessage(mail) {
    const [headers = '', ...paragraphs] = mail.trimStart().split('\n\n');
    const subject = /^Subject: (.*)/im.exec(headers.replace(/\n[ \t]+/g, ' '))?.[1];
    if (!subject)
        return '';
    const [body = ''] = paragraphs.join('\n\n').split(/^--[- ]? ?$/m, 1);
    const title = decodeWords(subject).replace(/^\[[^\]]*\] */, '');
    return `${title.trimEnd()}\n\n${body}`.trim();
}
/** A mail header writes text beyond ASCII as `=?UTF-8?q?caf=C3=A9?=`. */
function decodeWords(header) {
    return header.replace(/=\?[\w-]+\?([bq])\?([^?]*)\?=(?: (?==\?))?/gi, (_, scheme, data) => {
        if (scheme.toLowerCase() === 'b')
            return (0,encoding/* decode */.D4)(Buffer.from(data, 'base64'));
        const bytes = data
            .replaceAll('_', ' ')
            .replace(/=([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
        return (0,encoding/* decode */.D4)(Buffer.from(bytes, 'latin1'));
    });
}
/** Writes files out again in the one form that `git apply` always takes. */
function canonicalPatch(files) {
    const lines = files.flatMap((file) => [...headerOf(file), ...(file.binary ?? []), ...file.hunks.flatMap(hunkLines)]);
    return Buffer.from(`${lines.join('\n')}\n`, 'latin1');
}
function headerOf({ from, to, headers, copy, hunks }) {
    const [older, newer] = [quote(`a/${from ?? to}`), quote(`b/${to ?? from}`)];
    const lines = [`diff --git ${older} ${newer}`];
    const states = (start) => headers.some((line) => line.startsWith(start));
    if (from === undefined && !states('new file'))
        lines.push('new file mode 100644');
    if (to === undefined && !states('deleted file'))
        lines.push('deleted file mode 100644');
    if (from !== undefined && to !== undefined && from !== to) {
        const verb = copy ? 'copy' : 'rename';
        lines.push(`${verb} from ${quote(from)}`, `${verb} to ${quote(to)}`);
    }
    lines.push(...headers);
    if (hunks.length === 0)
        return lines;
    return [...lines, `--- ${from === undefined ? '/dev/null' : older}`, `+++ ${to === undefined ? '/dev/null' : newer}`];
}
function hunkLines({ baseStart, baseCount, headStart, headCount, lines }) {
    return [`@@ -${baseStart},${baseCount} +${headStart},${headCount} @@`, ...lines];
}
function quote(name) {
    return `"${name.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/change/diff.js
var diff = __webpack_require__(25526);
;// CONCATENATED MODULE: ./build/change/patch.js





const REMAKE = 'Make it again with `git diff --output=change.patch` or `git format-patch`.';
const GIT_HEADER = /^(index|(old|new|new file|deleted file) mode|(dis)?similarity index|(rename|copy) (from|to)) /;
const KEPT_HEADER = /^(index [0-9a-f]+\.\.[0-9a-f]+( \d{6})?|(old|new|new file|deleted file) mode \d{6})$/;
/** Reads a unified diff, or a series of them, as people save it. */
function parsePatch(bytes) {
    const lines = toLines(bytes);
    const commits = oldestFirst(readCommits({ lines, at: 0 }));
    const files = commits.flatMap((commit) => commit.files);
    if (files.length > limits/* LIMITS */.b1.files)
        throw (0,limits/* tooLarge */.g$)('files');
    if (files.length === 0 && lines.some((line) => line.trim() !== ''))
        throw new errors/* SetupError */.w('The patch holds no unified diff.', REMAKE);
    return { files, messages: messagesIn(commits.map(({ prose }) => prose)) };
}
function readCommits(cursor) {
    const commits = [];
    while (cursor.at < cursor.lines.length) {
        const line = peek(cursor);
        if (/^diff --(cc|combined) /.test(line))
            throw new errors/* SetupError */.w('The patch is the combined diff of a merge.', 'Review the merge commit itself, by its id.');
        if ((0,diff/* parseHunkHeader */.P)(line))
            throw damaged(cursor, 'this hunk belongs to no file, or the one before it is miscounted');
        if (commits.length === 0 || COMMIT_START.test(line))
            commits.push({ prose: [], files: [] });
        if (line.startsWith('diff --git ') || atFileNames(cursor))
            commits.at(-1)?.files.push(readFile(cursor));
        else
            commits.at(-1)?.prose.push(take(cursor));
    }
    return commits;
}
function toLines(bytes) {
    if ((0,encoding/* countByte */.IS)(bytes, 0x0a) > limits/* LIMITS */.b1.lines)
        throw (0,limits/* tooLarge */.g$)('lines');
    const utf8 = (0,encoding/* isUtf16 */.bJ)(bytes) ? Buffer.from((0,encoding/* decode */.D4)(bytes)) : bytes;
    let text = utf8.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
    if (!text.includes('\n'))
        text = text.replaceAll('\r', '\n');
    // oxlint-disable-next-line no-control-regex -- the colours of `git diff --color`
    if (/^\x1B\[[\d;]*m(diff |--- )/m.test(text))
        text = text.replace(/\x1B\[[\d;]*m/g, '');
    // A CR after a header was added in saving. One after content alone belongs to the file that is patched.
    const added = /^(?:diff --git |@@ -\d)[^\r\n]*(\r*)\n/m.exec(text)?.[1] ?? '';
    const lines = text.split('\n').map((line) => (added && line.endsWith(added) ? line.slice(0, -added.length) : line));
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function atFileNames(cursor) {
    return peek(cursor).startsWith('--- ') && peek(cursor, 1).startsWith('+++ ') && peek(cursor, 2).startsWith('@@');
}
function readFile(cursor) {
    const start = { ...cursor };
    const header = peek(cursor).startsWith('diff --git ') ? [trimmed(take(cursor))] : [];
    while (header.length > 0 && GIT_HEADER.test(peek(cursor)))
        header.push(trimmed(take(cursor)));
    if (peek(cursor).startsWith('--- ') && !atFileNames(cursor))
        throw damaged(cursor, 'no hunk follows the file names');
    if (atFileNames(cursor))
        header.push(take(cursor), take(cursor));
    const names = readNames(header);
    if (!names)
        throw damaged(start, 'the name of the file cannot be read');
    const file = {
        ...names,
        headers: header.filter((line) => KEPT_HEADER.test(line)),
        copy: header.some((line) => line.startsWith('copy from ')),
        binary: readBinary(cursor),
        hunks: readHunks(cursor),
    };
    const saysNothing = file.from === file.to && !header.some((line) => line.startsWith('new mode '));
    if (saysNothing && !file.binary && file.hunks.length === 0)
        throw damaged(start, 'this file has no changes under it');
    return file;
}
function readBinary(cursor) {
    if (peek(cursor).startsWith('Binary files ')) {
        cursor.at++;
        return [];
    }
    if (peek(cursor).trimEnd() !== 'GIT binary patch')
        return undefined;
    const data = [trimmed(take(cursor))];
    while (/^(literal|delta) \d+/.test(peek(cursor))) {
        do
            data.push(trimmed(take(cursor)));
        while (data.at(-1) !== '');
    }
    return data;
}
function readHunks(cursor) {
    const hunks = [];
    while (peek(cursor).startsWith('@@'))
        hunks.push(readHunk(cursor));
    // Changed lines beyond a hunk's count would otherwise be lost without a word. `-- ` opens a mail's signature.
    if (hunks.length > 0 && /^[+-]/.test(peek(cursor)) && !/^--+ *$/.test(peek(cursor)) && !atFileNames(cursor))
        throw damaged(cursor, 'the hunk has more lines than its header says');
    return hunks;
}
function readHunk(cursor) {
    const range = (0,diff/* parseHunkHeader */.P)(peek(cursor));
    if (!range)
        throw damaged(cursor, 'the hunk header has no line numbers');
    take(cursor);
    const lines = [];
    let { baseCount, headCount } = range;
    while (baseCount > 0 || headCount > 0 || peek(cursor).startsWith('\\ ')) {
        // Editors and mailers strip the space from an empty line of context.
        const line = /^\r?$/.test(peek(cursor)) ? ` ${peek(cursor)}` : peek(cursor);
        if (cursor.at >= cursor.lines.length || !/^[ +\\-]/.test(line))
            throw damaged(cursor, 'the hunk has fewer lines than its header says');
        if (/^[ -]/.test(line))
            baseCount--;
        if (/^[ +]/.test(line))
            headCount--;
        if (baseCount < 0 || headCount < 0)
            throw damaged(cursor, 'the hunk does not match the counts in its header');
        lines.push(line);
        cursor.at++;
    }
    return { ...range, lines };
}
/** `trimEnd` would also take 0xA0, which is the last byte of "à". */
function trimmed(line) {
    return line.replace(/(?<![ \t])[ \t]+$/, '');
}
function peek({ lines, at }, ahead = 0) {
    return lines[at + ahead] ?? '';
}
function take(cursor) {
    return cursor.lines[cursor.at++] ?? '';
}
function damaged({ at }, why) {
    return new errors/* SetupError */.w(`The patch is damaged at line ${at + 1}: ${why}.`, REMAKE);
}
const QUOTED = /^"((?:[^"\\]|\\.)*)"/;
const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** How `diff -N` and Subversion mark a side where the file does not exist. */
const ABSENT = /^(\/dev\/null|nul)\s*$|^\/dev\/null\t|\t(1970-01-01|1969-12-31) \d\d:\d0:00(\.0+)? |\t\(nonexistent\)/i;
/** Reads a file's two names from the lines above its hunks, without `a/` and `b/` or whatever stands for them. */
function readNames(header) {
    const after = (prefix) => header.find((line) => prefix.test(line))?.replace(prefix, '');
    const [source, destination] = [after(/^(rename|copy) from /), after(/^(rename|copy) to /)];
    if (source && destination)
        return { from: nameIn(source), to: nameIn(destination) };
    const [minus, plus, both] = [after(/^--- /), after(/^\+\+\+ /), after(/^diff --git /)];
    const stated = both === undefined ? undefined : splitNames(both);
    const from = stated?.from ?? nameIn(minus ?? '');
    const to = stated?.to ?? nameIn(plus ?? '');
    const added = after(/^new file mode /) !== undefined || ABSENT.test(minus ?? '');
    const deleted = after(/^deleted file mode /) !== undefined || ABSENT.test(plus ?? '');
    if (!from || !to || (added && deleted))
        return undefined;
    return withoutPrefixes(from, to, { added, deleted });
}
function withoutPrefixes(from, to, is) {
    const named = [from, to].filter((name) => !ABSENT.test(name));
    const [first = '', second] = named;
    const rest = (name) => name.slice(name.indexOf('/') + 1);
    const differInPrefixOnly = second !== undefined && first !== second && rest(first) === rest(second);
    const usualPrefix = second === undefined ? /^[ab]\//.test(first) : first.startsWith('a/') && second.startsWith('b/');
    const [older = '', newer = older] = named.map((name) => (differInPrefixOnly || usualPrefix ? rest(name) : name));
    // Outside git, two names are a file and its backup, as in `diff -u x.orig x` or `diff -u x x.new`.
    const name = (newer.startsWith(older) ? older : newer).replace(/^(\.\/)+/, '');
    return { from: is.added ? undefined : name, to: is.deleted ? undefined : name };
}
/** Unless the file was renamed, the line names it twice, so a name with spaces is split where the halves agree. */
function splitNames(line) {
    const quoted = QUOTED.exec(line);
    if (quoted)
        return { from: nameIn(line), to: nameIn(line.slice(quoted[0].length + 1)) };
    const middle = (line.length - 1) / 2;
    const [from, to] = [line.slice(0, middle), line.slice(middle + 1)];
    const agree = from.slice(from.indexOf('/') + 1) === to.slice(to.indexOf('/') + 1);
    return line[middle] === ' ' && agree ? { from, to } : undefined;
}
function nameIn(text) {
    const quoted = QUOTED.exec(text)?.[1];
    if (quoted === undefined)
        return (text.split('\t')[0] ?? '').replace(/^ +|(?<! ) +$/g, '').replaceAll('\\', '/');
    return quoted.replace(/\\([0-3][0-7]{2}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
}

// EXTERNAL MODULE: ./build/git/history.js
var git_history = __webpack_require__(86643);
// EXTERNAL MODULE: ./build/git/objects.js
var objects = __webpack_require__(9951);
// EXTERNAL MODULE: ./build/git/process.js
var git_process = __webpack_require__(59658);
// EXTERNAL MODULE: ./build/git/trees.js
var trees = __webpack_require__(30182);
;// CONCATENATED MODULE: ./build/git/targets/patch.js













const FRAGMENT_GAP = 'The patch does not apply to this repository, so it was checked against its own lines only, and nothing was run.';
async function pinPatch(pinning, file) {
    const { workspace } = pinning;
    const bytes = await readInput(pinning, file);
    const patch = parsePatch(bytes);
    const all = patch.files.map(withinRepository);
    const files = all.filter(({ binary }) => binary?.length !== 0);
    const commit = await (0,git_history/* resolveCommit */.WL)(workspace, 'HEAD');
    const trusted = commit ?? workspace.emptyTree;
    const sides = (await applySomewhere(workspace, trusted, files)) ?? (await buildFragment(pinning, files));
    const unseen = all.filter(({ binary }) => binary && (sides.fragment || binary.length === 0));
    return {
        kind: 'patch',
        label: file === '-' ? 'the patch on standard input' : `the patch ${(0,external_node_path_.basename)(file)}`,
        // Two patches with one file name, or none, have nothing to do with each other.
        key: `patch-${(0,external_node_crypto_.createHash)('sha256').update(canonicalPatch(all)).digest('hex').slice(0, 16)}`,
        ...sides,
        trusted,
        headCommit: sides.head === commit ? commit : null,
        mergeBase: sides.base === commit ? commit : null,
        messages: patch.messages,
        gaps: [
            ...(sides.fragment ? [FRAGMENT_GAP] : []),
            ...unseen.map(({ from, to }) => `The patch changes the binary file ${(0,objects/* decodeName */.e4)(to ?? from ?? '')}, which was not read.`),
        ],
    };
}
async function readInput({ workspace, signal }, file) {
    if (file === '-' && process.stdin.isTTY)
        throw new errors/* SetupError */.w('No patch was piped to standard input.', 'Run it as in `git diff | deep-review -`.');
    const stream = file === '-' ? process.stdin : (0,external_node_fs_.createReadStream)((0,external_node_path_.resolve)(workspace.location.cwd, file));
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of signal ? (0,external_node_stream_.addAbortSignal)(signal, stream) : stream) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > limits/* LIMITS */.b1.bytes)
                break;
        }
    }
    catch (error) {
        signal?.throwIfAborted();
        throw new errors/* SetupError */.w(`The patch could not be read: ${(0,errors/* messageOf */.b)(error)}.`, 'Check its path, then run again.');
    }
    if (size <= limits/* LIMITS */.b1.bytes)
        return Buffer.concat(chunks);
    throw new errors/* SetupError */.w(`The patch is larger than the limit of ${(0,limits/* megabytes */.ix)(limits/* LIMITS */.b1.bytes)}.`, 'Split it into smaller ones.');
}
/** `diff -u /old/x /new/x` names files from the root of the disk. */
function withinRepository(file) {
    const [from, to] = [file.from, file.to].map((name) => {
        const path = name?.replace(/^([A-Za-z]:)?\/+/, '');
        if (path === undefined || (0,objects/* isTreePath */.m5)(path))
            return path;
        throw new errors/* SetupError */.w(`The patch names "${(0,objects/* decodeName */.e4)(path)}", which is not a path inside a repository.`, 'Make it again from the root of the repository.');
    });
    return { ...file, from, to };
}
/**
 * A patch may be meant for HEAD or for the files on disk, or may be in one of them already. Its paths may start at
 * the root or at the present directory.
 */
async function applySomewhere(workspace, head, files) {
    if (files.length === 0)
        return { base: head, head };
    const { root, cwd } = workspace.location;
    const rounds = inRounds(files).map(canonicalPatch);
    const hasContext = files.some(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.startsWith(' '))));
    const flags = hasContext ? [] : ['--unidiff-zero'];
    const places = cwd === root ? [flags] : [flags, [...flags, `--directory=${(0,external_node_path_.relative)(root, cwd).split(external_node_path_.sep).join('/')}`]];
    const applyTo = async (revision) => {
        for (const place of places) {
            const after = await apply(workspace, revision, rounds, place);
            if (after)
                return { base: revision, head: after };
            const before = await apply(workspace, revision, rounds.toReversed(), [...place, '--reverse']);
            if (before)
                return { base: before, head: revision };
        }
        return undefined;
    };
    return (await applyTo(head)) ?? applyTo((await (0,trees/* takeSnapshot */.W9)(workspace, 'all')).tree);
}
function apply(workspace, revision, rounds, flags) {
    return (0,trees/* withIndex */.NH)(workspace, async (git) => {
        await git(['read-tree', revision]);
        const args = ['apply', '--cached', '--whitespace=nowarn', '--ignore-whitespace', ...flags];
        for (const input of rounds)
            if (!(await (0,git_process/* unlessFailed */.OJ)(git(args, { input }))))
                return undefined;
        return (0,trees/* writeTree */.WM)(git);
    });
}
async function buildFragment({ workspace, objects }, files) {
    const store = async (side) => {
        const ids = await objects.write([...side.values()].map((text) => Buffer.from(text, 'latin1')));
        const entries = [...side.keys()].map((raw, index) => ({ raw, mode: '100644', id: ids[index] ?? '' }));
        return (0,trees/* withIndex */.NH)(workspace, (git) => (0,trees/* addEntries */.SS)(git, entries).then(() => (0,trees/* writeTree */.WM)(git)));
    };
    const { base, head } = fragmentsOf(files.filter(({ binary }) => !binary));
    return { base: await store(base), head: await store(head), fragment: true };
}


/***/ })

};
