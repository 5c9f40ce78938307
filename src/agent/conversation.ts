import type { z } from 'zod'
import type { Result } from '../errors.ts'
import type { ToolCall } from '../model/port.ts'
import type { Failure } from './caller.ts'
import type { Prompts } from './prompts.ts'
import type { ReadScope } from './reading.ts'
import { SUBMISSIONS, type Submission, type SubmissionName } from './submissions.ts'
import type { Outcome, Task } from './task.ts'
import { BYTES_PER_TOKEN, estimateTokens } from './tokens.ts'
import { isSubmission, parseInput, useTool } from './tools.ts'
import { type Messages, openHistory, record, replyTokens, type TurnContext, takeTurn, textBlock } from './turn.ts'

/** Replies in the wrong form that are pointed out before the task fails. */
const MOST_SLIPS = 2
const MOST_CALLS_IN_A_TURN = 24

export type ConversationContext = TurnContext & { scope: ReadScope; prompts: Prompts }

type Progress<Name extends SubmissionName> = {
  task: Task<Name>
  context: ConversationContext
  history: Messages
  turns: number
  slips: number
  /** The model has been told to submit now. */
  warned: boolean
  values: Submission<Name>[]
}

/** How a turn leaves the conversation: undefined while it goes on. */
type Ending = { ok: true } | Failure | undefined

export async function converse<Name extends SubmissionName>(
  task: Task<Name>,
  context: ConversationContext,
): Promise<Outcome<Name>> {
  const history = openHistory(context.model, context.prefix.context, task.after)
  history.unsent.push(textBlock(`<task name="${task.name}">\n${context.scope.redact(task.text)}\n</task>`))
  const warned = task.maxTurns <= 1
  const progress: Progress<Name> = { task, context, history, turns: 0, slips: 0, warned, values: [] }

  let ending: Ending
  while (!ending) ending = await step(progress)

  const { turns, values } = progress
  const value = values.at(-1)
  if (value) return { ok: true, value, earlier: values.slice(0, -1), turns, conversation: history }
  return { ...(ending as Failure), turns }
}

async function step<Name extends SubmissionName>(progress: Progress<Name>): Promise<Ending> {
  const turn = await takeTurn(progress.history, progress.context)
  if (!turn.ok) return turn
  progress.turns += 1
  const calls = turn.reply.content.filter((block) => block.type === 'tool_use')
  // The API takes back no reply that is empty or only thinks; the request is then sent again as it was.
  if (calls.length === 0 && !turn.reply.content.some((block) => block.type === 'text')) {
    return slip(progress, `The model's reply was empty, with no call to ${progress.task.submit}.`)
  }
  record(progress.history, turn.reply)

  if (calls.length === 0) {
    progress.history.unsent.push(textBlock(remind(progress, 'prose')))
    return slip(progress, `The model answered in prose and did not call ${progress.task.submit}.`)
  }
  return calls.some(isSubmission) ? takeSubmission(progress, calls) : useTools(progress, calls)
}

async function takeSubmission<Name extends SubmissionName>(
  progress: Progress<Name>,
  calls: ToolCall[],
): Promise<Ending> {
  const { task, values } = progress
  const answerAll = (result: Result<string>): void => {
    const unused = { ok: false, error: remind(progress, 'unused') } as const
    for (const call of calls) answer(progress, call, isSubmission(call) ? result : unused)
  }

  const parsed = parseSubmission(task.submit, calls.filter(isSubmission))
  if (!parsed.ok) {
    answerAll({ ok: false, error: remind(progress, 'invalid', { problem: parsed.error }) })
    return slip(progress, `The model gave no valid result. ${parsed.error}`)
  }
  values.push(parsed.value)
  const objection = values.length <= (task.mends ?? 1) ? await task.object?.(parsed.value) : undefined
  if (objection) {
    answerAll({ ok: false, error: remind(progress, 'objection', { objection }) })
    return undefined
  }
  answerAll({ ok: true, value: remind(progress, 'accepted') })
  return { ok: true }
}

function parseSubmission<Name extends SubmissionName>(name: Name, calls: ToolCall[]): Result<Submission<Name>> {
  const [call, ...others] = calls
  if (others.length > 0) return { ok: false, error: `The reply held ${calls.length} submissions in place of one.` }
  if (call?.name !== name) return { ok: false, error: `This task ends with ${name}, not ${call?.name}.` }
  const parsed = parseInput(SUBMISSIONS[name] as z.ZodType, call.input) as Result<Submission<Name>>
  return parsed.ok ? parsed : { ok: false, error: `The input does not fit the schema of ${name}: ${parsed.error}.` }
}

async function useTools<Name extends SubmissionName>(progress: Progress<Name>, calls: ToolCall[]): Promise<Ending> {
  const { task, context } = progress
  if (progress.warned) {
    for (const call of calls) answer(progress, call, { ok: false, error: remind(progress, 'full') })
    const error = `The model used all ${progress.turns} turns and did not call ${task.submit}.`
    return { ok: false, error, retryable: true }
  }
  for (const [index, call] of calls.entries()) {
    const maxCharacters = Math.min(context.scope.maxCharacters, tokensLeft(progress) * BYTES_PER_TOKEN)
    if (index >= MOST_CALLS_IN_A_TURN || maxCharacters <= 0 || context.signal.aborted) {
      answer(progress, call, { ok: false, error: remind(progress, 'full') })
      continue
    }
    context.emit({ type: 'task', name: task.name, status: 'tool', tool: call.name, input: call.input })
    answer(progress, call, await useTool(call, task, { ...context.scope, maxCharacters }, context.signal))
  }
  progress.warned = progress.turns + 1 >= task.maxTurns || tokensLeft(progress) < replyTokens(context) / 8
  if (progress.warned) progress.history.unsent.push(textBlock(remind(progress, 'last-turn')))
  return undefined
}

/** What the context window can still take, with room for the reply. */
function tokensLeft<Name extends SubmissionName>({ history, context }: Progress<Name>): number {
  const used = history.tokens + estimateTokens(JSON.stringify(history.unsent))
  return context.settings.contextTokens - used - replyTokens(context)
}

function slip<Name extends SubmissionName>(progress: Progress<Name>, error: string): Ending {
  progress.slips += 1
  return progress.slips > MOST_SLIPS ? { ok: false, error, retryable: true } : undefined
}

function answer<Name extends SubmissionName>(progress: Progress<Name>, call: ToolCall, result: Result<string>): void {
  const content = progress.context.scope.redact(result.ok ? result.value : result.error)
  progress.history.unsent.push({ type: 'tool_result', tool_use_id: call.id, content, is_error: !result.ok })
}

function remind<Name extends SubmissionName>(progress: Progress<Name>, name: string, values = {}): string {
  return progress.context.prompts.render(`agent/${name}`, { submit: progress.task.submit, ...values })
}
