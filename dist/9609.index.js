export const id = 9609;
export const ids = [9609];
export const modules = {

/***/ 82161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P8: () => (/* binding */ EARLIER),
  B8: () => (/* binding */ claimOut),
  od: () => (/* binding */ prepareOut),
  KB: () => (/* binding */ writeResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/report/groups.js
var groups = __webpack_require__(86123);
// EXTERNAL MODULE: ./build/report/plain.js
var plain = __webpack_require__(12071);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
;// CONCATENATED MODULE: ./build/report/sarif.js




const RULES = {
    bug: 'A wrong result, a crash or a hang',
    security: 'A weakness that an attacker can use',
    secret: 'A credential in the source',
    design: 'A structure that will cause harm',
    tests: 'Behaviour that the tests do not hold',
    docs: 'Documentation that the change makes wrong',
};
/** The text of `review.sarif`, in SARIF 2.1.0. */
function renderSarif(review) {
    const rules = Object.entries(RULES).map(([name, text]) => ({ id: `deep-review/${name}`, shortDescription: { text } }));
    const invocation = {
        executionSuccessful: review.complete && review.disposition !== 'SKIPPED',
        toolExecutionNotifications: review.gaps.map((gap) => ({
            level: 'warning',
            message: message((0,text_escape.escapeText)(gap, 'log')),
        })),
    };
    const run = {
        tool: { driver: { name: 'deep-review', rules } },
        automationDetails: { id: `deep-review/${review.name}/` },
        invocations: [invocation],
        results: (0,groups/* shownFindings */.qA)(review).map((finding) => result(finding, review)),
        properties: { disposition: review.disposition },
    };
    const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
    return `${JSON.stringify(log, null, 2)}\n`;
}
function ruleOf({ secret, category = 'bug' }) {
    return `deep-review/${secret ? 'secret' : category}`;
}
function result(finding, review) {
    const { file, line } = (0,plain/* headPlace */.GD)(finding);
    const { id, severity, status, proof, lenses } = finding;
    const level = (0,plain/* levelOf */.In)(finding);
    return {
        ruleId: ruleOf(finding),
        level: level === 'notice' ? 'note' : level,
        message: message(`${(0,plain/* plainTitle */.D4)(finding)}\n${(0,plain/* plainBody */.FD)(finding, review)}`),
        locations: [{ physicalLocation: { artifactLocation: { uri: (0,markup/* urlPath */.Lx)(file) }, region: { startLine: line } } }],
        partialFingerprints: { primaryLocationLineHash: id },
        properties: { severity, status, proof: proof?.status, lenses },
    };
}
/** Even in a plain message, SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function message(text) {
    return { text: text.replace(/\](?=\()/g, '] ').replace(/\{\d+\}/g, '{$&}') };
}

;// CONCATENATED MODULE: ./build/report/codequality.js




const NOT_BLOCKING = {
    critical: 'major',
    high: 'major',
    medium: 'minor',
    low: 'info',
    nit: 'info',
};
/** The text of `codequality.json`, which GitLab shows on a merge request without any token. */
function renderCodeQuality(review) {
    const issues = (0,groups/* shownFindings */.qA)(review).map((finding) => {
        const { file, line } = (0,plain/* headPlace */.GD)(finding);
        return {
            description: (0,plain/* plainTitle */.D4)(finding),
            check_name: ruleOf(finding),
            fingerprint: finding.id,
            severity: severityOf(finding),
            location: { path: file, lines: { begin: line } },
        };
    });
    return `${JSON.stringify(issues, null, 2)}\n`;
}
function severityOf(finding) {
    if ((0,finding_finding/* isEstablished */.hO)(finding))
        return 'blocker';
    return finding.status === 'blocking' ? 'critical' : NOT_BLOCKING[finding.severity];
}

// EXTERNAL MODULE: ./build/report/markdown.js + 1 modules
var markdown = __webpack_require__(20095);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/output/files.js


/** A reader never sees half a file, and a symlink at `path` is replaced, not followed. */
async function writeAtomically(path, content) {
    const draft = `${path}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    try {
        await (0,promises_.writeFile)(draft, content, { flag: 'wx' });
        await (0,promises_.rename)(draft, path);
    }
    catch (error) {
        await (0,promises_.rm)(draft, { force: true });
        throw error;
    }
}
async function kindOf(path) {
    const stats = await (0,promises_.lstat)(path).catch(() => undefined);
    if (!stats)
        return undefined;
    if (stats.isSymbolicLink())
        return 'symlink';
    if (stats.isDirectory())
        return 'folder';
    return stats.isFile() ? 'file' : 'other';
}
/** The text of a regular file; empty for anything else. */
async function textOf(path) {
    return (await kindOf(path)) === 'file' ? (0,promises_.readFile)(path, 'utf8') : '';
}

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/fix-diff.js
var fix_diff = __webpack_require__(81694);
// EXTERNAL MODULE: ./build/report/labels.js
var labels = __webpack_require__(91520);
// EXTERNAL MODULE: ./build/report/markdown/finding.js
var markdown_finding = __webpack_require__(77508);
;// CONCATENATED MODULE: ./build/report/reproducer-readme.js






const SIGN_OFF = 'Generated by deep-review, and replaced by its next run.';
/** The README of a reproducer's folder. `refused` are the files whose paths could not be written there. */
function renderReproducerReadme(finding, reproducer, review, refused) {
    const page = { review, detail: markup/* FULL */.eW };
    const { proof, id } = finding;
    const { head } = review.change;
    const outcomes = (0,labels/* outcomesText */.xL)(finding);
    const diff = (0,fix_diff/* fixDiff */.L)(finding);
    const text = (0,words/* paragraphs */.qN)(`# ${(0,markdown_finding/* titleOf */.Gg)(finding)}`, (0,words/* dotted */.Bs)((0,markdown_finding/* labelOf */.Wy)(finding), (0,markup/* placeLink */.aE)(finding, page), head && `at ${(0,markup/* commit */.cd)(head)}`), (0,markup/* labelled */.wW)('Expected', reproducer.expected, page), `It prints ${(0,markup/* code */.aY)(reproducer.failureText)} when the bug shows. ${outcomes ? `It ${outcomes}.` : 'It was not run.'}`, '## Run it', 'From the root of the repository, where `OUT` is the folder that holds `review.json`:', (0,text_escape.fenced)(`deep-review replay OUT ${id}   # in the sandbox\nsh OUT/reproducers/${id}/run.sh   # with no sandbox`, 'sh'), 'Each adds the files under `files/` for the run, and runs this command. A model wrote both, so read them first.', (0,text_escape.fenced)(reproducer.command, 'sh'), 'A JavaScript test is kept here with `.txt` after its name, so that your test runner does not collect it.', refused.length > 0 && `Left out, because the path is not allowed here: ${(0,words/* listed */.KE)(refused.map(markup/* code */.aY))}.`, diff && `## The fix (${proof?.fixVerified ? 'verified' : 'not verified'})\n\n${(0,text_escape.fenced)(diff, 'diff')}`, diff && `\`fix.json\` holds the exact edits${proof?.fixPatch ? ', and `git apply` takes `fix.patch`' : ''}.`, SIGN_OFF);
    return `${text}\n`;
}

;// CONCATENATED MODULE: ./build/output/reproducers.js






/** Jest and Vitest look inside ignored folders too, and would fail the project's own tests on such a file. */
const COLLECTED_AS_A_TEST = /(\b(test|spec)|\b__tests__\/.*)\.[cm]?[jt]sx?$/;
/** Writes a folder for each finding that has a reproducer, and returns their paths. */
async function writeReproducers(directory, review) {
    await clearReproducers(directory);
    const written = [];
    for (const finding of review.findings) {
        const reproducer = finding.proof?.reproducer;
        if (!reproducer || finding.status === 'dropped' || !finding_finding/* Finding */.wI.shape.id.safeParse(finding.id).success)
            continue;
        const folder = (0,external_node_path_.join)(directory, finding.id);
        if (await kindOf(folder))
            continue;
        await (0,promises_.mkdir)(folder, { recursive: true });
        await writeFolder(folder, finding, reproducer, review);
        written.push(folder);
    }
    return written;
}
/** Removes the folders that bear our README, and no others. A link in their place is removed, not followed. */
async function clearReproducers(directory) {
    const kind = await kindOf(directory);
    if (kind === 'symlink')
        await (0,promises_.rm)(directory);
    if (kind !== 'folder')
        return;
    for (const name of await (0,promises_.readdir)(directory)) {
        const readme = await textOf((0,external_node_path_.join)(directory, name, 'README.md'));
        if (readme.trimEnd().endsWith(SIGN_OFF))
            await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { recursive: true });
    }
    if ((await (0,promises_.readdir)(directory)).length === 0)
        await (0,promises_.rmdir)(directory);
}
async function writeFolder(folder, finding, reproducer, review) {
    const written = [];
    const refused = [];
    for (const file of reproducer.files) {
        const outcome = (await writeInside((0,external_node_path_.join)(folder, 'files'), file)) ? written : refused;
        outcome.push(file.path);
    }
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'README.md'), renderReproducerReadme(finding, reproducer, review, refused));
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'run.sh'), script(written, reproducer.command, review.build), { mode: 0o755 });
    if (reproducer.fix?.length)
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'fix.json'), `${JSON.stringify(reproducer.fix, null, 2)}\n`);
    if (finding.proof?.fixPatch)
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'fix.patch'), finding.proof.fixPatch);
}
/** A path is a model's text, and may come from a stored review. False when it leaves `root` or cannot be a file. */
async function writeInside(root, { path, content }) {
    const segments = external_node_path_.posix.normalize(path).split(/[/\\]/);
    if (segments.some((segment) => /^(\.{0,2}|\.git|[a-z]:)$/i.test(segment)))
        return false;
    const target = (0,external_node_path_.join)(root, ...segments) + (COLLECTED_AS_A_TEST.test(path) ? '.txt' : '');
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        await (0,promises_.writeFile)(target, content, { flag: 'wx' });
        return true;
    }
    catch {
        return false;
    }
}
function script(paths, command, build) {
    return `#!/bin/sh
# Run this from the repository's root. It copies files/ there, runs the reproducer, and removes the copies.
# It uses no sandbox, so read the files and the command first.
here=$(dirname "$0")
set -- ${paths.map((path) => (0,words/* shellWord */.r7)(`./${external_node_path_.posix.normalize(path)}`)).join(' ')}
for path; do
  if [ -e "$path" ] || [ -L "$path" ]; then
    echo "$path is in the way. Move it, then run this again." >&2
    exit 2
  fi
done
trap 'rm -f "$@"' EXIT
trap 'exit 130' INT TERM
for path; do
  from="$here/files/$path"
  [ -e "$from" ] || from="$from.txt"
  mkdir -p "$(dirname "$path")" && cp "$from" "$path" || exit 2
done
${build ? `sh -c ${(0,words/* shellWord */.r7)(build)} || exit 2\n` : ''}sh -c ${(0,words/* shellWord */.r7)(command)}
`;
}

;// CONCATENATED MODULE: ./build/output/directory.js









const RESULTS = ['review.json', 'review.md', 'review.sarif', 'codequality.json', 'trace.jsonl'];
/** The review that the patch and the reproducers belong to, once a skipped run has replaced `review.json`. */
const EARLIER = 'earlier-review.json';
const OURS = [...RESULTS, EARLIER, 'fix.patch', 'reproducers', 'ledger'];
const SIGNATURE = '# Written by deep-review.';
const REMEDY = 'Set `out` to a new or empty folder that you can write to.';
/** Refuses a folder that cannot take results, before anything is spent. It removes nothing. */
function claimOut(directory) {
    return asSetupError(directory, async () => {
        await makeFolder(directory);
        await refuseForeignFiles(directory);
        await ignoreInGit(directory);
    });
}
/** Makes the folder ready. A former run's results go, but a skipped run keeps the patch and the reproducers. */
async function prepareOut(directory, skipped = false) {
    await claimOut(directory);
    await asSetupError(directory, () => (skipped ? keepResults(directory) : clearResults(directory)));
}
async function asSetupError(directory, work) {
    try {
        await work();
    }
    catch (error) {
        if (error instanceof errors/* SetupError */.w)
            throw error;
        throw new errors/* SetupError */.w(`Results cannot be written to ${directory}: ${(0,errors/* messageOf */.b)(error)}.`, REMEDY, { cause: error });
    }
}
async function writeResults(directory, review, emit) {
    const write = async (name, content) => {
        await writeAtomically((0,external_node_path_.join)(directory, name), content);
        emit({ type: 'output', surface: name, location: (0,external_node_path_.join)(directory, name) });
    };
    await makeFolder(directory);
    await write('review.json', `${JSON.stringify(review, null, 2)}\n`);
    await write('review.md', (0,markdown/* renderMarkdown */.G)(review));
    if (review.fix?.patch)
        await write('fix.patch', review.fix.patch);
    await write('review.sarif', renderSarif(review));
    await write('codequality.json', renderCodeQuality(review));
    if (review.disposition === 'SKIPPED')
        return;
    for (const location of await writeReproducers((0,external_node_path_.join)(directory, 'reproducers'), review)) {
        emit({ type: 'output', surface: 'reproducer', location });
    }
}
/** The default folder lies in the checkout, where a change could have put a link to anywhere. */
async function makeFolder(directory) {
    if ((await kindOf((0,external_node_path_.resolve)(directory))) === 'symlink') {
        throw new errors/* SetupError */.w(`${directory} is a symbolic link, and results are never written through one.`, REMEDY);
    }
    await (0,promises_.mkdir)(directory, { recursive: true });
    await (0,promises_.access)(directory, external_node_fs_.constants.W_OK);
}
async function refuseForeignFiles(directory) {
    const present = await Promise.all(RESULTS.map((name) => kindOf((0,external_node_path_.join)(directory, name))));
    const taken = RESULTS.find((_, index) => present[index] && present[index] !== 'symlink');
    if (!taken || (await wasUsedByUs(directory)))
        return;
    throw new errors/* SetupError */.w(`${(0,external_node_path_.join)(directory, taken)} was not written by deep-review, and would be overwritten.`, REMEDY);
}
/** An artifact comes back without its `.gitignore`, and a run that was killed leaves only its trace. */
async function wasUsedByUs(directory) {
    if ((await textOf((0,external_node_path_.join)(directory, '.gitignore'))).startsWith(SIGNATURE))
        return true;
    if (await formerReview(directory))
        return true;
    return /^\{"version":\d+,"time":/.test(await textOf((0,external_node_path_.join)(directory, 'trace.jsonl')));
}
async function formerReview(directory, name = 'review.json') {
    try {
        const review = JSON.parse(await textOf((0,external_node_path_.join)(directory, name)));
        return review.version && review.disposition ? review : undefined;
    }
    catch {
        return undefined;
    }
}
/** In a folder that holds other things, only our own names are ignored. An existing file is left as it is. */
async function ignoreInGit(directory) {
    const names = await (0,promises_.readdir)(directory);
    if (names.includes('.gitignore'))
        return;
    const shared = names.some((name) => !OURS.includes(name));
    const patterns = shared ? ['.gitignore', ...OURS].map((name) => `/${name}`) : ['*'];
    await writeAtomically((0,external_node_path_.join)(directory, '.gitignore'), [SIGNATURE, ...patterns, ''].join('\n'));
}
async function clearResults(directory) {
    const earlier = await formerReview(directory, EARLIER);
    const patch = (earlier ?? (await formerReview(directory)))?.fix?.patch;
    if (earlier)
        await (0,promises_.rm)((0,external_node_path_.join)(directory, EARLIER));
    if (patch && patch === (await textOf((0,external_node_path_.join)(directory, 'fix.patch'))))
        await (0,promises_.rm)((0,external_node_path_.join)(directory, 'fix.patch'));
    await clearReproducers((0,external_node_path_.join)(directory, 'reproducers'));
    for (const name of RESULTS)
        await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { force: true });
}
async function keepResults(directory) {
    const former = await formerReview(directory);
    const isWorthKeeping = former?.fix?.patch || former?.findings?.some(({ proof }) => proof?.reproducer);
    if (isWorthKeeping)
        await (0,promises_.rename)((0,external_node_path_.join)(directory, 'review.json'), (0,external_node_path_.join)(directory, EARLIER));
}


/***/ }),

/***/ 169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ groundsOf),
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   YV: () => (/* binding */ otherGaps),
/* harmony export */   gz: () => (/* binding */ reuseText),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   jH: () => (/* binding */ unreadFiles),
/* harmony export */   lP: () => (/* binding */ sizeText)
/* harmony export */ });
/* harmony import */ var _review_figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95556);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2251);



/** What a review covered and what it cost, as plain text that is not yet escaped. */
function sizeText({ files, change, shard }) {
    const lines = change.changedLines ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(change.changedLines, 'line')} in ` : '';
    const size = files.length > 0 && `${lines}${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')}`;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([size, shard && `shard ${shard.index} of ${shard.count}`]).join(', ');
}
function reuseText({ memory }) {
    return memory?.reused ? 'reused, since nothing has changed' : '';
}
/** The gaps and failures that the verdict's opening has not already given. */
function otherGaps(review, given = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .c)(review)) {
    const { gaps, shortfalls, tasks, reviewers } = review;
    const failures = [...tasks.filter((task) => task.status === 'failed'), ...reviewers.filter(({ error }) => error)];
    const unsaid = failures
        .filter(({ name, error = name }) => ![...shortfalls, ...gaps].some((gap) => gap.includes(error)))
        .map(({ name, error }) => `${name} failed: ${error ?? 'no reason given'}`);
    const all = new Set([...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .c)(review), ...gaps.filter((gap) => !shortfalls.includes(gap)), ...unsaid]);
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
/** Which commit each file was read at, where some keep an earlier reading. */
function readingsOf({ files, change }) {
    if (!files.some(({ carried }) => carried))
        return [];
    const groups = new Map();
    for (const { path, carried, readAt } of files.filter(({ reviewed }) => reviewed)) {
        const commit = carried ? readAt : change.head;
        const when = `${carried ? 'Unaffected since it was read' : 'Read'} ${commit ? `at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(commit)}` : carried ? 'before' : 'now'}`;
        groups.set(when, (groups.get(when) ?? []).concat(path));
    }
    return [...groups].sort(([a], [b]) => a.localeCompare(b));
}
function groundsOf(review) {
    const { head, intent } = review.change;
    const ranCode = review.findings.some((finding) => finding.proof?.runs.length);
    const assessed = review.tasks.some(({ name, status }) => status === 'done' && /^lens:(.*\+)?intent($|[+#])/.test(name)) ||
        (review.files.some(({ carried }) => carried) &&
            !review.gaps.some((gap) => gap.startsWith('Intent was not assessed')));
    const statedIntent = assessed ? `intent assessed from the ${intent}` : 'intent not assessed';
    return [
        `Quoted code checked against ${head ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(head) : 'a snapshot of the change'}`,
        intent ? statedIntent : 'intent not assessed, as none was stated',
        `sandbox: ${review.sandbox}${review.sandbox === 'none' && !ranCode ? ', so no code was run' : ''}`,
    ];
}
function figuresOf(review) {
    const { candidates, kept, reproduced, nitsHeld, dropped } = (0,_review_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .figures */ .u)(review);
    const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, costUsd } = review.usage;
    const drops = Object.entries(dropped);
    const total = drops.reduce((sum, [, amount]) => sum + amount, 0);
    const fates = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(candidates, 'finding')} raised`,
        candidates && `${kept} kept`,
        reproduced && `${reproduced} reproduced`,
        total && `${total} dropped (${drops.map(([reason, amount]) => `${amount} ${reason}`).join(', ')})`,
        nitsHeld && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(nitsHeld, 'nit')} hidden`,
    ]);
    const tokens = inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens;
    const compact = tokens < 1000 ? `${tokens}` : `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(Math.round(tokens / 1000))}k`;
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
/* harmony export */   TF: () => (/* binding */ blockerSections),
/* harmony export */   kG: () => (/* binding */ groupFindings),
/* harmony export */   qA: () => (/* binding */ shownFindings)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94176);


const MOST_TO_LEAD = 5;
/** Small matters fill the lead only up to this many items. */
const FEWEST_TO_LEAD = 3;
/** The open findings as a reader meets them: every blocker, then up to five items in all, then the rest by file. */
function groupFindings({ findings, display }) {
    const having = (...statuses) => findings.filter(({ status }) => statuses.includes(status));
    const blockers = having('blocking');
    const others = having('question', 'suggestion').sort((a, b) => _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity));
    const lead = others.filter(({ severity }, index) => blockers.length + index < (severity === 'low' ? FEWEST_TO_LEAD : MOST_TO_LEAD));
    return {
        blockers,
        questions: lead.filter(({ status }) => status === 'question'),
        next: lead.filter(({ status }) => status === 'suggestion'),
        optional: having('question', 'suggestion', 'note')
            .filter((finding) => !lead.includes(finding))
            .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
        nits: display.nits ? having('nit') : [],
    };
}
/** A blocker is called required only if it fails the job. */
function blockerSections(review) {
    const { blockers } = groupFindings(review);
    return [
        ['Required before merge', blockers.filter((finding) => (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failsJob */ .VC)(finding, review))],
        ['Serious, but not failing the job', blockers.filter((finding) => !(0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failsJob */ .VC)(finding, review))],
    ];
}
function shownFindings(review) {
    return Object.values(groupFindings(review)).flat();
}


/***/ }),

/***/ 2251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   c: () => (/* binding */ causesOf)
/* harmony export */ });
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26883);



/** One line of plain text: the disposition and why. */
function headline(review) {
    const [cause, ...others] = causesOf(review);
    const detail = cause && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .cz)(cause, 200)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`;
    const explainsItself = review.disposition === 'SKIPPED' || review.disposition === 'INCOMPLETE';
    const text = explainsItself ? (detail ?? (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).headline) : (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).headline;
    const caveat = !explainsItself && !review.complete && (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)(review).exitCode !== 3 ? '; the review is not complete' : '';
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__.escapeText)(`${review.disposition}: ${text}${caveat}`, 'log-line');
}
/** Why a review was skipped or is not complete. Not yet escaped. */
function causesOf(review) {
    if (review.disposition === 'SKIPPED')
        return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([review.skipped ?? review.gaps[0]]);
    return review.complete ? [] : withoutRepeats(review.shortfalls.length > 0 ? review.shortfalls : review.gaps);
}
/** A bad key fails every lens alike, but for the id of the request. The reader needs to be told once. */
function withoutRepeats(causes) {
    const groups = new Map();
    for (const cause of causes) {
        const [, task = '', error = cause] = /^(\S+) failed: (.*)$/s.exec(cause) ?? [];
        const key = error.replace(/\(request \S+\)/, '');
        const group = groups.get(key) ?? { cause, error, tasks: [] };
        groups.set(key, { ...group, tasks: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)([...group.tasks, task]) });
    }
    return [...groups.values()].map(({ cause, error, tasks }) => tasks.length > 1 ? `${tasks.length} tasks failed: ${error} (${tasks.join(', ')})` : cause);
}


/***/ }),

/***/ 91520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ closingText),
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Sw: () => (/* binding */ proofLabel),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   pA: () => (/* binding */ severityText),
/* harmony export */   rI: () => (/* binding */ sourceText),
/* harmony export */   xL: () => (/* binding */ outcomesText),
/* harmony export */   z$: () => (/* binding */ keyRemarks)
/* harmony export */ });
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64270);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);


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
    if (status === 'blocking' && proof?.origin)
        return ['Unproven', 'on this commit, but reproduced before'];
    if (proof?.status === 'pre-existing')
        return ['Pre-existing', 'on the base too'];
    if (proof?.status === 'not-reproduced')
        return ['Potential', 'bug, but its test passes'];
    if (status !== 'blocking')
        return undefined;
    return ['Unproven', proof?.status === 'inconclusive' ? '(its test was inconclusive)' : '(no test was run)'];
}
function severityText({ severity, claimedSeverity }, review) {
    const word = (level) => review.display.labels[level] ?? level;
    if (!claimedSeverity || claimedSeverity === severity)
        return word(severity);
    const raised = _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) < _finding_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(claimedSeverity);
    return `${word(severity)}, ${raised ? 'raised' : 'lowered'} from ${word(claimedSeverity)}`;
}
function sourceText({ lenses, secret }, { reviewers, plan }) {
    if (secret || lenses.length === 0)
        return '';
    const [first = ''] = lenses;
    const isLens = first === 'sweep' || plan?.lenses.includes(first);
    if (lenses.length === 1)
        return `found by ${isLens ? `the ${first} lens` : first}`;
    const outside = lenses.filter((name) => reviewers.some((reviewer) => reviewer.name === name));
    const ours = lenses.filter((name) => !outside.includes(name));
    const panel = ours.length > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(ours.length, 'lens', 'lenses')} (${ours.join(', ')})`;
    return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([panel, ...outside]))} agree`;
}
/** What stands beside a finding's place and proof label. */
function detailsOf(finding, review) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([...standingOf(finding, review), sourceText(finding, review)]);
}
/** Its severity, and whether an earlier review had it. */
function standingOf(finding, review) {
    const history = finding.history === 'returned' ? 'returned after a fix' : finding.history === 'open' && 'still open';
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([severityText(finding, review), history]);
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
        const times = results.length === 2 ? 'twice' : results.length > 2 && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(results.length, 'time');
        return [{ result, text: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([VERBS[result], times, SIDES[at]]).join(' ') }];
    });
}
function outcomesText({ proof }) {
    return proof ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(outcomesOf(proof).map(({ text }) => text)) : '';
}
function closingText({ closedBy }) {
    if (closedBy === 'removal')
        return 'the faulty code was taken out';
    if (closedBy === 'reproducer')
        return 'its reproducer now passes';
    return closedBy === 'scan'
        ? 'gone from the files, but revoke it if it was ever pushed'
        : 'confirmed by reading, not by a run';
}


/***/ }),

/***/ 12071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   FD: () => (/* binding */ plainBody),
/* harmony export */   GD: () => (/* binding */ headPlace),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   hk: () => (/* binding */ annotations)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);
/* harmony import */ var _review_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94176);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26883);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86123);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91520);






/** A finding as escaped plain text, for the surfaces that other programs show. */
function plainTitle(finding) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(`${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .openingOf */ .E4)(finding)}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(finding.title, 240)}`, 'log-line');
}
function plainBody(finding, review) {
    const { body, trigger, suggestion, proof, side, id } = finding;
    const outcomes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesText */ .xL)(finding);
    const lines = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(body, 1500),
        side === 'base' && `It cites code at the base: ${(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .placeText */ .Z9)(finding)}`,
        trigger && `Trigger: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(trigger, 500)}`,
        outcomes && `The reproducer ${outcomes}.`,
        proof?.reason && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(proof.reason, 500),
        suggestion && `Fix: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(suggestion, 500)}`,
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .dotted */ .Bs)((0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .proofLabel */ .Sw)(finding)?.join(' '), ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_5__/* .detailsOf */ .cz)(finding, review), `id ${id}`),
    ]);
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__.escapeText)(lines.join('\n'), 'log');
}
/** These surfaces know only head's lines. Deleted code has none, so it is placed beside where it was. */
function headPlace({ file, line, side, anchor }) {
    if (side !== 'base')
        return { file, line: Math.max(1, line) };
    return { file: anchor?.path ?? file, line: anchor?.headLine ?? anchor?.nearLine ?? 1 };
}
/** The runner cuts a longer one. */
const MESSAGE_LENGTH = 4096;
/** Blockers come first, since the runner keeps only the first ten of each level. */
function annotations(review) {
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupFindings */ .kG)(review);
    return [...blockers, ...questions, ...next].map((finding) => ({
        level: levelOf(finding),
        title: plainTitle(finding),
        message: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .cz)(plainBody(finding, review), MESSAGE_LENGTH),
        ...headPlace(finding),
    }));
}
function levelOf(finding) {
    if ((0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding))
        return 'error';
    return finding.status === 'blocking' || (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .om)(finding) ? 'warning' : 'notice';
}


/***/ }),

/***/ 95556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ figures)
/* harmony export */ });
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49455);

/** Every count that a report or an output gives. They are derived, so none can claim a step that did not run. */
function figures({ findings, display }) {
    const open = findings.filter(_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT);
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
        reproduced: open.filter((finding) => (0,_finding_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isEstablished */ .hO)(finding) && !finding.secret).length,
        nitsHeld,
        dropped,
    };
}


/***/ })

};
