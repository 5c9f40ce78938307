import type { z } from 'zod'
import type { Result } from '../core/errors.ts'
import type { ToolCall } from '../core/model.ts'
import { SUBMISSIONS, type Submission, type SubmissionName } from '../core/submissions.ts'
import type { Failure } from './caller.ts'
import { type History, openHistory, record, textBlock } from './history.ts'
import { parseInput } from './input.ts'
import type { Prompts } from './prompts.ts'
import type { Shelf } from './reading.ts'
import type { Outcome, Task } from './task.ts'
import { BYTES_PER_TOKEN, estimateTokens } from './tokens.ts'
import { isSubmission, useTool } from './tools.ts'
import { replyTokens, type Seat, takeTurn } from './turn.ts'

/** Replies in the wrong form that are pointed out before the task fails. */
const MOST_SLIPS = 2
const MOST_CALLS_IN_A_TURN = 24

export type Desk = Seat & { shelf: Shelf; prompts: Prompts }

type Talk<Name extends SubmissionName> = {
  task: Task<Name>
  desk: Desk
  history: History
  turns: number
  slips: number
  /** The model has been told to submit now. */
  warned: boolean
  values: Submission<Name>[]
}

/** How a turn leaves the conversation: undefined while it goes on. */
type Ending = { ok: true } | Failure | undefined

export async function converse<Name extends SubmissionName>(task: Task<Name>, desk: Desk): Promise<Outcome<Name>> {
  const history = openHistory(desk.prefix.context, task.after)
  history.unsent.push(textBlock(`<task name="${task.name}">\n${desk.shelf.redact(task.text)}\n</task>`))
  const talk: Talk<Name> = { task, desk, history, turns: 0, slips: 0, warned: task.maxTurns <= 1, values: [] }

  let ending: Ending
  while (!ending) ending = await step(talk)

  const { turns, values } = talk
  const value = values.at(-1)
  if (value) return { ok: true, value, earlier: values.slice(0, -1), turns, conversation: history }
  return { ...(ending as Failure), turns }
}

async function step<Name extends SubmissionName>(talk: Talk<Name>): Promise<Ending> {
  const turn = await takeTurn(talk.history, talk.desk)
  if (!turn.ok) return turn
  talk.turns += 1
  const calls = turn.reply.content.filter((block) => block.type === 'tool_use')
  // The API takes back no reply that is empty or only thinks; the request is then sent again as it was.
  if (calls.length === 0 && !turn.reply.content.some((block) => block.type === 'text')) {
    return slip(talk, `The model's reply was empty, with no call to ${talk.task.submit}.`)
  }
  record(talk.history, turn.reply)

  if (calls.length === 0) {
    talk.history.unsent.push(textBlock(remind(talk, 'prose')))
    return slip(talk, `The model answered in prose and did not call ${talk.task.submit}.`)
  }
  return calls.some(isSubmission) ? takeSubmission(talk, calls) : useTools(talk, calls)
}

async function takeSubmission<Name extends SubmissionName>(talk: Talk<Name>, calls: ToolCall[]): Promise<Ending> {
  const { task, values } = talk
  const answerAll = (result: Result<string>): void => {
    const unused = { ok: false, error: remind(talk, 'unused') } as const
    for (const call of calls) answer(talk, call, isSubmission(call) ? result : unused)
  }

  const parsed = parseSubmission(task.submit, calls.filter(isSubmission))
  if (!parsed.ok) {
    answerAll({ ok: false, error: remind(talk, 'invalid', { problem: parsed.error }) })
    return slip(talk, `The model gave no valid result. ${parsed.error}`)
  }
  values.push(parsed.value)
  const objection = values.length <= (task.mends ?? 1) ? await task.object?.(parsed.value) : undefined
  if (objection) {
    answerAll({ ok: false, error: remind(talk, 'objection', { objection }) })
    return undefined
  }
  answerAll({ ok: true, value: remind(talk, 'accepted') })
  return { ok: true }
}

function parseSubmission<Name extends SubmissionName>(name: Name, calls: ToolCall[]): Result<Submission<Name>> {
  const [call, ...others] = calls
  if (others.length > 0) return { ok: false, error: `The reply held ${calls.length} submissions in place of one.` }
  if (call?.name !== name) return { ok: false, error: `This task ends with ${name}, not ${call?.name}.` }
  const parsed = parseInput(SUBMISSIONS[name] as z.ZodType, call.input) as Result<Submission<Name>>
  return parsed.ok ? parsed : { ok: false, error: `The input does not fit the schema of ${name}: ${parsed.error}.` }
}

async function useTools<Name extends SubmissionName>(talk: Talk<Name>, calls: ToolCall[]): Promise<Ending> {
  const { task, desk } = talk
  if (talk.warned) {
    for (const call of calls) answer(talk, call, { ok: false, error: remind(talk, 'full') })
    return {
      ok: false,
      error: `The model used all ${talk.turns} turns and did not call ${task.submit}.`,
      retryable: true,
    }
  }
  for (const [index, call] of calls.entries()) {
    const maxCharacters = Math.min(desk.shelf.maxCharacters, tokensLeft(talk) * BYTES_PER_TOKEN)
    if (index >= MOST_CALLS_IN_A_TURN || maxCharacters <= 0 || desk.signal.aborted) {
      answer(talk, call, { ok: false, error: remind(talk, 'full') })
      continue
    }
    desk.emit({ type: 'task', name: task.name, status: 'tool', tool: call.name, input: call.input })
    answer(talk, call, await useTool(call, task, { ...desk.shelf, maxCharacters }, desk.signal))
  }
  talk.warned = talk.turns + 1 >= task.maxTurns || tokensLeft(talk) < replyTokens(desk.settings) / 8
  if (talk.warned) talk.history.unsent.push(textBlock(remind(talk, 'last-turn')))
  return undefined
}

/** What the context window can still take, with room for the reply. */
function tokensLeft<Name extends SubmissionName>({ history, desk }: Talk<Name>): number {
  const used = history.tokens + estimateTokens(JSON.stringify(history.unsent))
  return desk.settings.contextTokens - used - replyTokens(desk.settings)
}

function slip<Name extends SubmissionName>(talk: Talk<Name>, error: string): Ending {
  talk.slips += 1
  return talk.slips > MOST_SLIPS ? { ok: false, error, retryable: true } : undefined
}

function answer<Name extends SubmissionName>(talk: Talk<Name>, call: ToolCall, result: Result<string>): void {
  const content = talk.desk.shelf.redact(result.ok ? result.value : result.error)
  talk.history.unsent.push({ type: 'tool_result', tool_use_id: call.id, content, is_error: !result.ok })
}

function remind<Name extends SubmissionName>(talk: Talk<Name>, name: string, values = {}): string {
  return talk.desk.prompts.render(`agent/${name}`, { submit: talk.task.submit, ...values })
}
