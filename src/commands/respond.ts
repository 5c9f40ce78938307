import { messageOf } from '../errors.ts'
import { type Command, commandsOf, parseCommands } from '../forge/commands.ts'
import { explain } from '../forge/failures.ts'
import { answerMarker } from '../forge/markers.ts'
import type { Comment } from '../forge/port.ts'
import { answerTo, findingOfThread, keyOf, oldestFirst, threadOf } from '../forge/threads.ts'
import { persist } from '../forge/transport.ts'
import type { Trigger } from '../hosts/trigger.ts'
import { resolveOptions } from '../options/schema.ts'
import { failureText, helpText } from '../report/answers.ts'
import { escapeText } from '../text/escape.ts'
import { fitted, paragraphs } from '../text/words.ts'
import { openPosting } from './job/forge.ts'
import { type Invocation, secretsOf } from './job/invocation.ts'
import { answerDismissals } from './respond/dismissals.ts'
import type { Answer, Exchange } from './respond/exchange.ts'

/** Each of these has a budget of its own, so one comment cannot ask for any number of them. */
const MOST_REQUESTS = 3
const MARKER_BYTES = 500

type Listener = Pick<Exchange, 'invocation' | 'job' | 'forge' | 'warn' | 'name'>

/** A workflow that names the pull request in `pr` starts a review with a phrase of its own choosing. */
export function asksForReview({ given }: Invocation, { body }: Trigger): boolean {
  return given.pr !== undefined && parseCommands(body).every(({ name }) => name === 'question' || name === 'help')
}

/**
 * Answers the comment that started the job or, with no `trigger`, every comment that waits. The gate is the pull
 * request's own check, so the exit code says only whether all was answered.
 */
export async function respondCommand(invocation: Invocation, trigger?: Trigger): Promise<number> {
  if (trigger && parseCommands(trigger.body).length === 0) return done('The comment holds no command.')
  const { job, forge, warn } = await openPosting(invocation, trigger?.pr ?? invocation.given.pr)
  if (trigger?.inline && job.keyless) {
    warn(
      "GitHub gives this run no secrets and no right to answer. Write the command in the pull request's main thread.",
    )
    return 0
  }
  const isMeant = ({ id, place }: Comment): boolean =>
    !trigger ||
    (id === trigger.id && (trigger.inline === undefined || place === (trigger.inline ? 'inline' : 'timeline')))
  // This job is no check of the pull request, even as a manual job of its pipeline.
  const own = { ...job, checkId: undefined }
  const listener = { invocation, job: own, forge, warn, name: resolveOptions(invocation.given).name }
  try {
    const comments = (await forge.comments()).filter((each) => isMeant(each) && commandsOf(each).length > 0)
    const answers: Answer[] = []
    for (const comment of comments.sort(oldestFirst)) {
      const exchange = invocation.signal.aborted ? undefined : await hear(comment, listener)
      if (exchange) answers.push(await answer(exchange))
    }
    if (answers.length === 0) return done('No command waits for an answer.')
    return answers.some(({ failed }) => failed) ? 3 : 0
  } catch (error) {
    warn(`A comment was not answered. ${explain(error)}`)
    return 3
  }
}

/** The one door to all that spends, runs or forgets: the writer has write access, and has had no answer yet. */
async function hear(comment: Comment, listener: Listener): Promise<Exchange | undefined> {
  const { forge, name, warn } = listener
  if (!(await forge.hasWriteAccess(comment.author))) {
    warn(`Ignored a comment by ${comment.author.name}, who has no write access.`)
    return undefined
  }
  const [self, threads] = await Promise.all([forge.identity(), forge.threads()])
  if (answerTo(comment, threads, self, name)) return undefined
  await forge.react(comment).catch((error: unknown) => warn(`Could not react to the comment. ${explain(error)}`))
  const thread = threadOf(comment, threads)
  const findingId = findingOfThread(thread, self, name)
  return { ...listener, pull: await forge.pull(), self, comment, thread, threads, findingId }
}

async function answer(exchange: Exchange): Promise<Answer> {
  const { invocation, forge, comment, thread, self, name } = exchange
  const secrets = secretsOf(invocation)
  const answers: Answer[] = []
  for (const step of stepsFor(commandsOf(comment), exchange)) {
    const broken = (error: unknown): Answer => {
      exchange.warn(messageOf(error))
      return { text: failureText(secrets.redact(explain(error)), exchange.job.runUrl), failed: true }
    }
    answers.push(await step().catch(broken))
  }
  const costUsd = answers.reduce((sum, each) => sum + (each.costUsd ?? 0), 0)
  // GitHub's timeline has no threads, so there the answer says whom it is for.
  const lead = !thread.id && `> In answer to [${escapeText(comment.author.name, 'line')}](${comment.url}).`
  const verdict = answers.findLast((each) => each.verdict)?.verdict ?? ''
  const share = (forge.maxBytes - MARKER_BYTES - Buffer.byteLength(verdict)) / answers.length
  const texts = answers.map(({ text, brief }) =>
    fitted([text, brief ?? text], String, share, 'The answer is too long for a comment.'),
  )
  const body = `${answerMarker({ name, to: keyOf(comment), costUsd })}\n${paragraphs(lead, ...texts, verdict)}`
  await persist(async () => {
    // Another job may have answered meanwhile, and an attempt of ours that failed may have landed.
    if (!answerTo(comment, await forge.threads(), self, name)) await forge.reply(thread, body)
  })
  done(`Answered ${escapeText(comment.url, 'log-line')}`)
  return { text: body, failed: answers.some(({ failed }) => failed) }
}

/** Dismissals come first and together: they cost nothing, and what follows should know of them. */
function stepsFor(commands: Command[], exchange: Exchange): (() => Promise<Answer>)[] {
  const named = (...names: Command['name'][]): Command[] => commands.filter(({ name }) => names.includes(name))
  const dismissals = named('dismiss', 'reopen')
  const requests = named('review', 'prove', 'fix', 'question')
  const [mistake] = named('help')
  const request = async (command: Command): Promise<Answer> =>
    (await import('./respond/requests.ts')).answerRequest(command, exchange)
  const say = (text: string) => async (): Promise<Answer> => ({ text })
  return [
    ...(dismissals.length > 0 ? [() => answerDismissals(dismissals, exchange)] : []),
    ...requests.slice(0, MOST_REQUESTS).map((command) => () => request(command)),
    ...(requests.length > MOST_REQUESTS
      ? [say(`Only the first ${MOST_REQUESTS} requests of a comment are taken.`)]
      : []),
    ...(mistake ? [say(helpText(mistake.text))] : []),
  ]
}

function done(message: string): number {
  process.stdout.write(`${message}\n`)
  return 0
}
