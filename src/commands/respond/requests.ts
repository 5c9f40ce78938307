import { type Command, findingToProve, saysMoreThanId, wantsAfresh } from '../../forge/commands.ts'
import { keyOf, oldestFirst } from '../../forge/threads.ts'
import { claimsToBeSummary } from '../../memory/comment.ts'
import { hasCredentials, missingCredentials } from '../../model/access.ts'
import {
  barredText,
  claimText,
  fixText,
  helpText,
  objectionText,
  replyText,
  unknownIdText,
  untestableText,
  untriedText,
} from '../../report/answers.ts'
import { commit } from '../../report/markdown/markup.ts'
import { decide } from '../../review/decide.ts'
import { type Consultation, consult, type Trial } from '../../review/pipeline/consult.ts'
import type { Memory, Review } from '../../review/review.ts'
import { redacted } from '../../secrets/secrets.ts'
import type { Message } from '../../stages/reply.ts'
import { escapeText } from '../../text/escape.ts'
import { paragraphs } from '../../text/words.ts'
import { secretsOf, withRepository } from '../job/invocation.ts'
import { memoryOf } from '../job/memory.ts'
import { openRecords } from '../job/records.ts'
import { lazySandbox } from '../job/sandbox.ts'
import { type Resolved, resolveTarget } from '../job/target.ts'
import { type Parts, readChange, runReview, servicesOf } from '../review.ts'
import { type Answer, type Exchange, isBarred } from './exchange.ts'
import { changeVerdict } from './verdict.ts'

const EARLIER_COMMENTS = 10
const NOT_KEPT = '**Your objection was not kept.**'
const ONLY_THE_ID =
  'The finding was tested as it stands, without the rest of your comment. To test a claim of your own, leave out the id.'

/** `review` is the verdict as the request leaves it, if it changed. */
type Outcome = Answer & { review?: Review }

/** Answers a command that needs the change and a model: `review`, `prove`, `fix` or a question. */
export async function answerRequest(command: Command, exchange: Exchange): Promise<Answer> {
  const { job, forge, pull, findingId } = exchange
  if (command.name === 'prove' && !command.text && !findingId) return { text: helpText('prove') }
  const given = { ...exchange.invocation.given, comment: true, head: undefined, shard: undefined }
  if (pull.fork && given.runUntrusted && !(await wasSeen(exchange))) {
    const remedy = `Read the change as it is at ${commit(pull.headSha)}, then ask again.`
    if (command.name !== 'question') return { text: `The fork may have been pushed to since your comment. ${remedy}` }
    given.runUntrusted = false
  }
  const invocation = { ...exchange.invocation, given }
  return withRepository(invocation, async (open) => {
    const resolved = await resolveTarget(invocation, { job: { ...job, pull }, forge }, await open())
    const { options } = resolved
    if (!hasCredentials(options, invocation.env)) throw missingCredentials(options, job.keyAdvice)
    const secrets = secretsOf(invocation)
    const records = await openRecords(invocation, secrets)
    const parts = { resolved, records, secrets, afresh: wantsAfresh(command) }
    const { review, ...answer }: Outcome =
      command.name === 'review'
        ? { text: '', review: await runReview(invocation, parts) }
        : await onChange(command, { ...exchange, invocation }, parts)
    if (!review) return records.close().then(() => answer)

    const verdict = await changeVerdict(redacted(review, secrets), exchange, { options, records })
    const reused = command.name === 'review' && review.memory?.reused
    const lead = reused && 'Nothing has changed, so the last verdict stands. `deep-review review full` reads it afresh.'
    const [text = '', brief] = [answer.text, answer.brief].map((own) => paragraphs(own, lead, verdict.text))
    return {
      ...answer,
      text,
      brief: answer.brief && brief,
      verdict: verdict.verdict,
      failed: answer.failed || verdict.failed,
    }
  })
}

/** A fork's author can push between a maintainer's comment and its job. GitHub's times are whole seconds. */
async function wasSeen({ forge, pull, comment }: Exchange): Promise<boolean> {
  const pushedAt = await forge.pushedAt(pull.headSha)
  return pushedAt !== undefined && pushedAt < comment.createdAt
}

async function onChange(command: Command, exchange: Exchange, parts: Parts): Promise<Outcome> {
  const { invocation } = exchange
  const { resolved, records, secrets } = parts
  const sandbox = lazySandbox(invocation, resolved)
  try {
    const runs = command.name === 'question' ? undefined : await sandbox.open()
    if (runs && !runs.ok) return { text: `That needs code to be run. ${escapeText(runs.error, 'line')}` }
    const recalled = await memoryOf(invocation, resolved, records)
    // A proof and a fix add to a verdict, so a commit that has none gets its review first.
    const standing = verdictOn(resolved, recalled.memory) ?? (runs && (await runReview(invocation, parts)))
    const memory = { ...recalled.memory, previous: standing ?? recalled.memory.previous, afresh: true }
    const services = await servicesOf(invocation, parts, sandbox, 'submit_reply')
    const change = await readChange(resolved, recalled, services)
    const consultation = await consult({ change, memory, pull: resolved.pull, wantsRuns: sandbox.wanted }, services)
    const outcome =
      command.name === 'fix' && standing
        ? await mend(standing, consultation, (value) => redacted(value, secrets))
        : await discuss(command, standing, consultation, exchange, (value) => redacted(value, secrets))
    const isNew = standing?.durationMs !== recalled.memory.previous?.durationMs
    const review = outcome.review ?? (isNew ? standing : undefined)
    return { ...outcome, review, costUsd: services.agent.usage().costUsd }
  } finally {
    await sandbox.close()
  }
}

/** The stored review, if it is of these very commits. */
function verdictOn({ target }: Resolved, { previous, dismissals, shortfall }: Memory): Review | undefined {
  if (shortfall) throw new Error(shortfall)
  const isCurrent = previous?.change.head === target.headCommit && previous.change.mergeBase === target.mergeBase
  return isCurrent ? decide(previous, [], dismissals) : undefined
}

type Redact = <Value>(value: Value) => Value

async function mend(standing: Review, consultation: Consultation, redact: Redact): Promise<Outcome> {
  if (standing.disposition !== 'REQUEST_CHANGES') return { text: 'Nothing blocks, so there is nothing to fix.' }
  const review = redact(await consultation.fix(standing))
  return { text: fixText(review), brief: fixText(review, { withPatch: false }), review }
}

async function discuss(
  command: Command,
  standing: Review | undefined,
  consultation: Consultation,
  exchange: Exchange,
  redact: Redact,
): Promise<Outcome> {
  const by = exchange.comment.author.name
  const shown = standing?.findings.filter(({ status }) => status !== 'dropped') ?? []
  const id = findingToProve(
    command,
    exchange.findingId,
    shown.map((each) => each.id),
  )
  if (id && standing) {
    const finding = shown.find((each) => each.id === id)
    if (!finding) return { text: unknownIdText(id, '`deep-review prove ID`') }
    const refusal = untestableText(redact(finding))
    if (refusal) return { text: refusal }
    return outcomeOf(redact(await consultation.test(standing, id, by)), saysMoreThanId(command) && ONLY_THE_ID)
  }
  const replied = await consultation.reply(messageOf(command, exchange))
  if (!replied.ok) return { text: `There is no answer. ${escapeText(replied.error, 'line')}`, failed: true }
  const { claim, objection } = replied.value
  const text = replyText(redact(replied.value), consultation.page)
  if (claim && standing) return outcomeOf(redact(await consultation.prove(standing, claim, by)))
  if (!objection) return { text }
  if (!standing)
    return { text: paragraphs(text, `${NOT_KEPT} The newest commit has no verdict yet: write again once it has.`) }
  const finding = standing.findings.find((each) => each.id === objection.id)
  if (finding && isBarred(finding, exchange)) return { text: paragraphs(text, barredText(redact(finding))) }
  const weighed = await consultation.object(standing, { ...objection, by })
  const result = objectionText(redact(weighed ?? standing), objection.id)
  return { text: paragraphs(text, !weighed && result && NOT_KEPT, result), review: weighed }
}

function outcomeOf({ review, id, counts, failure }: Trial, aside?: string | false): Outcome {
  if (failure) return { text: untriedText(failure), failed: true }
  const note = !counts && 'This adds nothing to the verdict: a claim gates only once it is reproduced.'
  const shown = (brief: boolean): string => paragraphs(claimText(review, id, { brief }), note, aside)
  return { text: shown(false), brief: shown(true), review: counts ? review : undefined }
}

/** Where comments form no thread, the talk so far is what this person and we have written on the timeline. */
function messageOf(command: Command, { comment, thread, threads, self, name, findingId }: Exchange): Message {
  const timeline = threads
    .flatMap(({ comments }) => comments)
    .filter(({ place, author }) => place !== 'inline' && [self.id, comment.author.id].includes(author.id))
  const talk = (thread.comments.length > 1 || comment.place === 'inline' ? thread.comments : timeline).toSorted(
    oldestFirst,
  )
  const before = talk.slice(
    0,
    Math.max(
      talk.findIndex((each) => keyOf(each) === keyOf(comment)),
      0,
    ),
  )
  return {
    proves: command.name === 'prove',
    by: comment.author.name,
    text: command.text,
    comment: comment.body,
    earlier: before
      .filter((each) => !claimsToBeSummary(each, name))
      .slice(-EARLIER_COMMENTS)
      .map(({ author, body }) => ({ by: author.name, text: body.replace(/^<!-- deep-review.*\n?/gm, '') })),
    at: thread.comments[0]?.at,
    findingId,
  }
}
