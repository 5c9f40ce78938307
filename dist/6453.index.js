export const id = 6453;
export const ids = [6453];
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
        results: (0,groups/* shownFindings */.q)(review).map((finding) => result(finding, review)),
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
    const issues = (0,groups/* shownFindings */.q)(review).map((finding) => {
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
    const { blockers, questions, next } = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupFindings */ .k)(review);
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
    return finding.status === 'blocking' || (0,_review_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .needsDiscussion */ .o)(finding) ? 'warning' : 'notice';
}


/***/ }),

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ REVIEW_VERSION),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports Usage, TaskRecord, Hotspot, PlanSummary, FileRecord, ReviewerRecord, FixRecord, FailOn */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34709);
/* harmony import */ var _change_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12696);
/* harmony import */ var _finding_claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64270);
/* harmony import */ var _finding_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49455);





/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
const REVIEW_VERSION = 1;
const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheReadTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    cacheWriteTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Null when the model has no known price. */
    costUsd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
});
const TaskRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['done', 'failed']),
    error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** What a lens says it examined. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
});
const Hotspot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    symbol: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    archetypes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    risks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** 0 to 1. */
    risk: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const PlanSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    depth: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['auto', 'light', 'serial', 'full', 'deep']),
    /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    changeType: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    lenses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    hotspots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Hotspot),
    shards: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
const FileRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    reviewed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** It should have been read and was not, which makes the review incomplete. */
    missed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
});
const ReviewerRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), error: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() });
const FixRecord = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fixed', 'escalated']),
    rounds: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Ids of the blockers that this round mended, and of those left or newly found after it. */
        mended: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        remaining: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
        tests: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['pass', 'fail', 'not-run']),
        /** Why the round's edits were thrown away. */
        rejected: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    })),
    /** When escalated: what a person must decide. */
    decision: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** The text of `fix.patch`; empty when no round was kept. */
    patch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    regressionTests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_change_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .TextFile */ .ug.pick({ path: true })),
});
const FailOn = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['never', 'reproduced', 'blocking', 'discussion']);
const Review = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(REVIEW_VERSION),
    /** The `name` option, which tells several jobs on one pull request apart. */
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default('default'),
    disposition: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
    complete: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** The gate under which the verdict was given. */
    failOn: FailOn.optional(),
    /** For `SKIPPED`: why, and how to get a review. */
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
    keyless: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional(),
    /** Why the review is not complete. Each of these is in `gaps` too. */
    shortfalls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    change: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        /** Commits; null where the side is no commit, as for uncommitted work. */
        head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        mergeBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        /** Both sides, commits or not, as the facts of a finding name them in `at`. */
        range: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_change_change_js__WEBPACK_IMPORTED_MODULE_0__/* .TARGET_KINDS */ .aO).optional(),
        /** For people: "topic against origin/main". */
        label: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        changedLines: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
        /** Where the stated intent came from; absent when there was none. */
        intent: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
        /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
        pull: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ forge: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['github', 'gitlab']), number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), blobUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
            .optional(),
    }),
    plan: PlanSummary.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FileRecord),
    tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TaskRecord),
    /** Ranked; the dropped ones too. */
    findings: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .wI),
    synthesis: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    strengths: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Citation */ .uu.extend({ text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).default([]),
    /** The bench's votes; `score` is the critic's weighted grade. */
    votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Vote */ .xS.extend({ lens: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })).default([]),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ReviewerRecord).default([]),
    fix: FixRecord.optional(),
    gaps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['isolated', 'restricted', 'unconfined', 'none']),
    /** The `build` command that the reproducers ran after, for `replay`. */
    build: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    memory: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['comment', 'ledger', 'none']), previousHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), reused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })
        .optional(),
    /** Equal for two runs on the same content with the same settings. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).optional(),
    /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
    delivery: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        failOn: FailOn,
        comment: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        inline: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['off', 'comment', 'pending']),
        maxInline: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    })
        .partial()
        .optional(),
    /** The options that shape a report, so that a stored review renders as it first did. */
    display: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nits: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(_finding_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI, zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .default({ nits: false, labels: {} }),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    usage: Usage,
    durationMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
});
const NO_USAGE = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 };


/***/ })

};
