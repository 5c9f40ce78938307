export const id = 8034;
export const ids = [8034];
export const modules = {

/***/ 78034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answerRequest: () => (/* binding */ answerRequest)
});

// EXTERNAL MODULE: ./build/forge/commands.js + 1 modules
var commands = __webpack_require__(55108);
// EXTERNAL MODULE: ./build/forge/threads.js
var forge_threads = __webpack_require__(16273);
// EXTERNAL MODULE: ./build/memory/comment.js
var memory_comment = __webpack_require__(81107);
// EXTERNAL MODULE: ./build/model/access.js
var access = __webpack_require__(96886);
// EXTERNAL MODULE: ./build/report/answers.js
var answers = __webpack_require__(12444);
// EXTERNAL MODULE: ./build/report/markdown/markup.js
var markup = __webpack_require__(78845);
// EXTERNAL MODULE: ./build/review/decide.js + 1 modules
var decide = __webpack_require__(31975);
// EXTERNAL MODULE: ./build/finding/finding.js
var finding_finding = __webpack_require__(49455);
// EXTERNAL MODULE: ./build/finding/proof.js
var proof = __webpack_require__(78296);
// EXTERNAL MODULE: ./build/proof/fix-loop.js
var fix_loop = __webpack_require__(99497);
// EXTERNAL MODULE: ./build/proof/repair.js
var repair = __webpack_require__(92420);
// EXTERNAL MODULE: ./build/proof/runner.js
var proof_runner = __webpack_require__(64419);
// EXTERNAL MODULE: ./build/stages/ground.js
var ground = __webpack_require__(11199);
// EXTERNAL MODULE: ./build/stages/judge.js + 2 modules
var judge = __webpack_require__(65786);
// EXTERNAL MODULE: ./build/stages/leaks.js + 4 modules
var leaks = __webpack_require__(49095);
// EXTERNAL MODULE: ./build/stages/plan.js + 26 modules
var stages_plan = __webpack_require__(86644);
// EXTERNAL MODULE: ./build/agent/prompts.js
var prompts = __webpack_require__(40273);
// EXTERNAL MODULE: ./build/change/change.js
var change_change = __webpack_require__(34709);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/stages/citations.js
var stages_citations = __webpack_require__(28008);
// EXTERNAL MODULE: ./build/stages/stage.js
var stages_stage = __webpack_require__(48856);
;// CONCATENATED MODULE: ./build/stages/reply.js






const MAX_TURNS = 8;
const MOST_FINDINGS = 30;
const MOST_CITATIONS = 6;
const COMMENT_LENGTH = 8000;
const EARLIER_LENGTH = 3000;
const OBJECTION_LENGTH = 1000;
/** `src/cart.js:12`, and not the host and port of a URL. */
const PLACE = /(?<![\w./:@-])((?:[\w.-]+\/)*[\w-][\w.-]*\.[a-z]\w*):(\d+)\b/gi;
/** Answers a question, or states a person's suspicion as a claim that can be tried. */
async function reply(message, findings, stage) {
    const { proves, findingId, at } = message;
    for (const text of [message.comment, ...message.earlier.map((each) => each.text)])
        stage.secrets.learn(text);
    const isMeant = ({ id }) => id === findingId || message.text.includes(id);
    const shown = findings.filter((finding) => finding.status !== 'dropped' || isMeant(finding));
    const known = [...shown.filter(isMeant), ...shown.filter((each) => !isMeant(each))].slice(0, MOST_FINDINGS);
    const outcome = await (0,stages_stage/* runWithRetry */.Mn)({
        name: 'reply',
        context: stage.plan.contextFor(at?.file ?? known.find(isMeant)?.file),
        text: stage.prompts.render(proves ? 'claim' : 'reply', {
            message: (0,prompts/* jsonBlock */.G)('message', shownOf(message)),
            findings: (0,prompts/* jsonBlock */.G)('findings', known.map((finding) => recordOf(finding, isMeant(finding)))),
        }),
        submit: 'submit_reply',
        target: stage.change.target,
        object: (submitted) => faultsIn(submitted, proves, stage),
        maxTurns: MAX_TURNS,
    }, stage);
    if (!outcome.ok)
        return outcome;
    const { text, objection, findings: claims } = outcome.value;
    const { citations, faults } = await checkPlaces(outcome.value, stage);
    const objects = !proves && objection && known.some(({ id }) => id === objection.id);
    const value = {
        text,
        citations,
        unconfirmed: [...new Set(faults.map(({ place }) => place))],
        claim: proves ? claims?.[0] : undefined,
        objection: objects ? { id: objection.id, reason: (0,words/* clipped */.cz)(objection.reason, OBJECTION_LENGTH) } : undefined,
    };
    return { ok: true, value };
}
function shownOf({ by, text, comment, earlier, at, findingId }) {
    return {
        earlier: earlier.map((each) => ({ ...each, text: (0,words/* clipped */.cz)(each.text, EARLIER_LENGTH) })),
        at,
        inThreadOf: findingId,
        by,
        comment: (0,words/* clipped */.cz)(comment, COMMENT_LENGTH),
        request: (0,words/* clipped */.cz)(text, COMMENT_LENGTH),
    };
}
/** The runs are shown only for a finding that the person is talking about. */
function recordOf(finding, inFull) {
    const { status, proof, remarks, dismissal } = finding;
    const runs = proof?.runs.map((run) => ({ ...run, output: (0,words/* clipped */.cz)(run.output, 1000) }));
    const detail = inFull ? { remarks, reproducer: proof?.reproducer, runs } : {};
    return { ...(0,stages_stage/* briefOf */.Gb)(finding), status, proof: proof?.status, dismissal, ...detail };
}
async function faultsIn(submitted, proves, stage) {
    if (proves && submitted.findings?.length)
        return (0,ground/* objections */.P)(submitted.findings.slice(0, 1), stage);
    const { faults } = await checkPlaces(submitted, stage);
    const listed = (0,words/* paragraphs */.qN)(...faults.map(({ why }) => `- ${why}`));
    return listed ? stage.prompts.render('tasks/miscited', { faults: listed }) : undefined;
}
async function checkPlaces({ text, citations = [] }, stage) {
    const confirmed = [];
    const faults = [];
    for (const citation of citations.slice(0, MOST_CITATIONS)) {
        const found = await (0,stages_citations/* confirm */.lJ)(citation, stage);
        if (found)
            confirmed.push(found);
        else
            faults.push({ place: `${citation.file}:${citation.line}`, why: (0,stages_citations/* notFound */.mX)(citation) });
    }
    for (const [place, file = '', line] of text.matchAll(PLACE)) {
        if (!(await hasLine((0,stages_citations/* cleanPath */.ts)(file), Number(line), stage)))
            faults.push({ place, why: `There is no ${place}.` });
    }
    return { citations: confirmed, faults };
}
/** People name a changed file without its folder. */
async function hasLine(file, line, { repo, change }) {
    const { head, base } = change.target;
    const path = change.files.find((each) => `/${each.path}`.endsWith(`/${file}`))?.path ?? file;
    const texts = await Promise.all([repo.read(head, file), repo.read(head, path), repo.read(base, path)]);
    return line > 0 && texts.some((text) => (0,change_change/* splitLines */.uz)(text ?? '').length >= line);
}

// EXTERNAL MODULE: ./build/review/draft.js
var draft = __webpack_require__(96866);
// EXTERNAL MODULE: ./build/review/pipeline.js + 4 modules
var pipeline = __webpack_require__(51062);
// EXTERNAL MODULE: ./build/review/verdict.js
var verdict = __webpack_require__(94176);
// EXTERNAL MODULE: ./build/review/pipeline/assemble.js
var assemble = __webpack_require__(89854);
;// CONCATENATED MODULE: ./build/review/pipeline/consult.js















/** Stands where a lens's name would, on a finding that a person raised. */
const PERSON = 'maintainer';
async function consult(request, services) {
    const { change, memory } = request;
    // The scan teaches the redactor. What it finds is the review's to report.
    await (0,leaks/* findLeaks */.Y)(memory, { ...services, change, emit: () => { } });
    const runner = (0,proof_runner/* createRunner */.j)(request, services);
    // Only the plan's contexts are wanted, and code alone makes those.
    const planning = { ...services, settings: { ...services.settings, lenses: [] }, agent: undefined, emit: () => { } };
    const plan = await (0,stages_plan/* plan */.e)(change, { memory, canRun: async () => false }, planning);
    const page = { ...(0,decide/* decide */.LD)((0,assemble/* draftOf */.bz)(request, services)), files: plan.files };
    function resume(standing) {
        const work = (0,assemble/* workOn */.xM)((0,decide/* historiesOf */.u3)(standing), (0,draft/* rangeOf */.b)(standing));
        return { work, stage: { ...services, change, plan, stamp: work.stamp } };
    }
    /** Judges and tries one finding, and leaves the others as they are. */
    async function weigh(id, standing, work, stage) {
        const findings = () => work.findings().filter((finding) => finding.id === id);
        await work.run('judge', (0,judge/* judge */.S)(work.findings(), memory, stage));
        await (0,pipeline/* settle */.G)({ ...work, findings }, runner, stage);
        await work.run('anchor', (0,repair/* anchorAll */.v)(findings(), stage));
        const tasks = work.steps.flatMap((step) => step.tasks ?? []);
        const failures = tasks.flatMap(({ name, error }) => (error ? [`${name} failed: ${error}`] : []));
        const shortfalls = [...standing.shortfalls, ...work.steps.flatMap((step) => step.shortfalls ?? []), ...failures];
        const { level } = await runner.used();
        const sandbox = level === 'none' ? standing.sandbox : level;
        return (0,decide/* decide */.LD)({ ...standing, tasks: [...standing.tasks, ...tasks], shortfalls, sandbox }, work.findings());
    }
    return {
        page,
        reply: (message) => reply(message, memory.previous?.findings ?? [], resume(page).stage),
        async prove(standing, claim, by) {
            const { work, stage } = resume(standing);
            const raised = [{ task: 'reply', lens: PERSON, candidate: { category: 'bug', ...claim } }];
            const grounded = await (0,ground/* ground */.q)(raised, work.findings(), stage);
            const id = grounded.observed?.[0]?.id ?? '';
            await work.run('ground', { ...grounded, observed: [...(grounded.observed ?? []), { id, type: 'suspected', by }] });
            return trialOf(id, standing, await weigh(id, standing, work, stage));
        },
        async test(standing, id, by) {
            const { work, stage } = resume(standing);
            await work.run('reply', { observed: [{ id, type: 'suspected', by }] });
            return trialOf(id, standing, await weigh(id, standing, work, stage));
        },
        async object(standing, { id, by, reason }) {
            const finding = standing.findings.find((each) => each.id === id);
            if (!finding || !(0,finding_finding/* isOpen */.nT)(finding) || finding.secret || (0,proof/* hasShownBug */.M4)(finding.proof))
                return undefined;
            const { work, stage } = resume(standing);
            await work.run('reply', { observed: [{ id, type: 'objected', by, text: reason }] });
            const review = await weigh(id, standing, work, stage);
            // A question must not cost a change its complete review.
            return review.shortfalls.length > standing.shortfalls.length ? undefined : review;
        },
        fix: (standing) => (0,fix_loop/* fixLoop */.y)(request, { review: standing, plan }, { ...services, review: pipeline/* review */.N }),
    };
}
/** A claim gates only once it is reproduced. Short of that, it leaves no trace that could fail this job or a later one. */
function trialOf(id, standing, review) {
    const claim = review.findings.find((finding) => finding.id === id);
    if (claim && (0,finding_finding/* isEstablished */.hO)(claim))
        return { review, id, counts: true };
    const failure = review.shortfalls.find((text) => !standing.shortfalls.includes(text));
    const gates = (finding) => finding.status === 'blocking' || (0,verdict/* needsDiscussion */.om)(finding);
    const gatesAnew = (finding) => gates(finding) && !standing.findings.some((before) => before.id === finding.id && before.status === finding.status);
    const isUnsettled = claim && (0,finding_finding/* isOpen */.nT)(claim) && ['not-run', 'inconclusive'].includes(claim.proof?.status ?? 'not-run');
    return { review, id, failure, counts: !failure && !isUnsettled && !review.findings.some(gatesAnew) };
}

// EXTERNAL MODULE: ./build/secrets/secrets.js + 1 modules
var secrets_secrets = __webpack_require__(25754);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/commands/job/invocation.js + 10 modules
var job_invocation = __webpack_require__(41461);
// EXTERNAL MODULE: ./build/commands/job/memory.js
var job_memory = __webpack_require__(96808);
// EXTERNAL MODULE: ./build/commands/job/records.js + 3 modules
var job_records = __webpack_require__(83300);
// EXTERNAL MODULE: ./build/commands/job/sandbox.js
var job_sandbox = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/commands/job/target.js
var target = __webpack_require__(50898);
// EXTERNAL MODULE: ./build/commands/review.js + 3 modules
var commands_review = __webpack_require__(33155);
// EXTERNAL MODULE: ./build/commands/respond/exchange.js
var respond_exchange = __webpack_require__(76880);
// EXTERNAL MODULE: ./build/commands/respond/verdict.js
var respond_verdict = __webpack_require__(89344);
;// CONCATENATED MODULE: ./build/commands/respond/requests.js



















const EARLIER_COMMENTS = 10;
const NOT_KEPT = '**Your objection was not kept.**';
const ONLY_THE_ID = 'The finding was tested as it stands, without the rest of your comment. To test a claim of your own, leave out the id.';
/** Answers a command that needs the change and a model: `review`, `prove`, `fix` or a question. */
async function answerRequest(command, exchange) {
    const { job, forge, pull, findingId } = exchange;
    if (command.name === 'prove' && !command.text && !findingId)
        return { text: (0,answers/* helpText */.BK)('prove') };
    const given = { ...exchange.invocation.given, comment: true, head: undefined, shard: undefined };
    if (pull.fork && given.runUntrusted && !(await wasSeen(exchange))) {
        const remedy = `Read the change as it is at ${(0,markup/* commit */.cd)(pull.headSha)}, then ask again.`;
        if (command.name !== 'question')
            return { text: `The fork may have been pushed to since your comment. ${remedy}` };
        given.runUntrusted = false;
    }
    const invocation = { ...exchange.invocation, given };
    return (0,job_invocation/* withRepository */.B)(invocation, async (open) => {
        const resolved = await (0,target/* resolveTarget */.u)(invocation, { job: { ...job, pull }, forge }, await open());
        const { options } = resolved;
        if (!(0,access/* hasCredentials */.Lk)(options, invocation.env))
            throw (0,access/* missingCredentials */.nm)(options, job.keyAdvice);
        const secrets = (0,job_invocation/* secretsOf */.F)(invocation);
        const records = await (0,job_records/* openRecords */.t)(invocation, secrets);
        const parts = { resolved, records, secrets, afresh: (0,commands/* wantsAfresh */.Tn)(command) };
        const { review, ...answer } = command.name === 'review'
            ? { text: '', review: await (0,commands_review.runReview)(invocation, parts) }
            : await onChange(command, { ...exchange, invocation }, parts);
        if (!review)
            return records.close().then(() => answer);
        const verdict = await (0,respond_verdict/* changeVerdict */.m)((0,secrets_secrets.redacted)(review, secrets), exchange, { options, records });
        const reused = command.name === 'review' && review.memory?.reused;
        const lead = reused && 'Nothing has changed, so the last verdict stands. `deep-review review full` reads it afresh.';
        const [text = '', brief] = [answer.text, answer.brief].map((own) => (0,words/* paragraphs */.qN)(own, lead, verdict.text));
        return {
            ...answer,
            text,
            brief: answer.brief && brief,
            verdict: verdict.verdict,
            failed: answer.failed || verdict.failed,
        };
    });
}
/** A fork's author can push between a maintainer's comment and its job. GitHub's times are whole seconds. */
async function wasSeen({ forge, pull, comment }) {
    const pushedAt = await forge.pushedAt(pull.headSha);
    return pushedAt !== undefined && pushedAt < comment.createdAt;
}
async function onChange(command, exchange, parts) {
    const { invocation } = exchange;
    const { resolved, records, secrets } = parts;
    const sandbox = (0,job_sandbox/* lazySandbox */.o)(invocation, resolved);
    try {
        const runs = command.name === 'question' ? undefined : await sandbox.open();
        if (runs && !runs.ok)
            return { text: `That needs code to be run. ${(0,text_escape.escapeText)(runs.error, 'line')}` };
        const recalled = await (0,job_memory/* memoryOf */.z)(invocation, resolved, records);
        // A proof and a fix add to a verdict, so a commit that has none gets its review first.
        const standing = verdictOn(resolved, recalled.memory) ?? (runs && (await (0,commands_review.runReview)(invocation, parts)));
        const memory = { ...recalled.memory, previous: standing ?? recalled.memory.previous, afresh: true };
        const services = await (0,commands_review.servicesOf)(invocation, parts, sandbox, 'submit_reply');
        const change = await (0,commands_review.readChange)(resolved, recalled, services);
        const consultation = await consult({ change, memory, pull: resolved.pull, wantsRuns: sandbox.wanted }, services);
        const outcome = command.name === 'fix' && standing
            ? await mend(standing, consultation, (value) => (0,secrets_secrets.redacted)(value, secrets))
            : await discuss(command, standing, consultation, exchange, (value) => (0,secrets_secrets.redacted)(value, secrets));
        const isNew = standing?.durationMs !== recalled.memory.previous?.durationMs;
        const review = outcome.review ?? (isNew ? standing : undefined);
        return { ...outcome, review, costUsd: services.agent.usage().costUsd };
    }
    finally {
        await sandbox.close();
    }
}
/** The stored review, if it is of these very commits. */
function verdictOn({ target }, { previous, dismissals, shortfall }) {
    if (shortfall)
        throw new Error(shortfall);
    const isCurrent = previous?.change.head === target.headCommit && previous.change.mergeBase === target.mergeBase;
    return isCurrent ? (0,decide/* decide */.LD)(previous, [], dismissals) : undefined;
}
async function mend(standing, consultation, redact) {
    if (standing.disposition !== 'REQUEST_CHANGES')
        return { text: 'Nothing blocks, so there is nothing to fix.' };
    const review = redact(await consultation.fix(standing));
    return { text: (0,answers/* fixText */.Xc)(review), brief: (0,answers/* fixText */.Xc)(review, { withPatch: false }), review };
}
async function discuss(command, standing, consultation, exchange, redact) {
    const by = exchange.comment.author.name;
    const shown = standing?.findings.filter(({ status }) => status !== 'dropped') ?? [];
    const id = (0,commands/* findingToProve */.fs)(command, exchange.findingId, shown.map((each) => each.id));
    if (id && standing) {
        const finding = shown.find((each) => each.id === id);
        if (!finding)
            return { text: (0,answers/* unknownIdText */.hp)(id, '`deep-review prove ID`') };
        const refusal = (0,answers/* untestableText */.ZM)(redact(finding));
        if (refusal)
            return { text: refusal };
        return outcomeOf(redact(await consultation.test(standing, id, by)), (0,commands/* saysMoreThanId */.OH)(command) && ONLY_THE_ID);
    }
    const replied = await consultation.reply(messageOf(command, exchange));
    if (!replied.ok)
        return { text: `There is no answer. ${(0,text_escape.escapeText)(replied.error, 'line')}`, failed: true };
    const { claim, objection } = replied.value;
    const text = (0,answers/* replyText */.cL)(redact(replied.value), consultation.page);
    if (claim && standing)
        return outcomeOf(redact(await consultation.prove(standing, claim, by)));
    if (!objection)
        return { text };
    if (!standing)
        return { text: (0,words/* paragraphs */.qN)(text, `${NOT_KEPT} The newest commit has no verdict yet: write again once it has.`) };
    const finding = standing.findings.find((each) => each.id === objection.id);
    if (finding && (0,respond_exchange/* isBarred */.h)(finding, exchange))
        return { text: (0,words/* paragraphs */.qN)(text, (0,answers/* barredText */.kE)(redact(finding))) };
    const weighed = await consultation.object(standing, { ...objection, by });
    const result = (0,answers/* objectionText */.J5)(redact(weighed ?? standing), objection.id);
    return { text: (0,words/* paragraphs */.qN)(text, !weighed && result && NOT_KEPT, result), review: weighed };
}
function outcomeOf({ review, id, counts, failure }, aside) {
    if (failure)
        return { text: (0,answers/* untriedText */.PJ)(failure), failed: true };
    const note = !counts && 'This adds nothing to the verdict: a claim gates only once it is reproduced.';
    const shown = (brief) => (0,words/* paragraphs */.qN)((0,answers/* claimText */.Q1)(review, id, { brief }), note, aside);
    return { text: shown(false), brief: shown(true), review: counts ? review : undefined };
}
/** Where comments form no thread, the talk so far is what this person and we have written on the timeline. */
function messageOf(command, { comment, thread, threads, self, name, findingId }) {
    const timeline = threads
        .flatMap(({ comments }) => comments)
        .filter(({ place, author }) => place !== 'inline' && [self.id, comment.author.id].includes(author.id));
    const talk = (thread.comments.length > 1 || comment.place === 'inline' ? thread.comments : timeline).toSorted(forge_threads/* oldestFirst */.sZ);
    const before = talk.slice(0, Math.max(talk.findIndex((each) => (0,forge_threads/* keyOf */.TN)(each) === (0,forge_threads/* keyOf */.TN)(comment)), 0));
    return {
        proves: command.name === 'prove',
        by: comment.author.name,
        text: command.text,
        comment: comment.body,
        earlier: before
            .filter((each) => !(0,memory_comment/* claimsToBeSummary */.C)(each, name))
            .slice(-EARLIER_COMMENTS)
            .map(({ author, body }) => ({ by: author.name, text: body.replace(/^<!-- deep-review.*\n?/gm, '') })),
        at: thread.comments[0]?.at,
        findingId,
    };
}


/***/ })

};
