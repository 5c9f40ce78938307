import pLimit from 'p-limit'
import { pathMatcher } from '../change/globs.ts'
import { messageOf } from '../errors.ts'
import type { Repo } from '../git/port.ts'
import type { Model } from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import type { Settings } from '../review/settings.ts'
import type { Budget } from './budget.ts'
import { createCaller } from './caller.ts'
import { type ConversationContext, converse } from './conversation.ts'
import { createLimiter, createPrefix, type Prefix } from './pacing.ts'
import type { Prompts } from './prompts.ts'
import type { SubmissionName } from './submissions.ts'
import type { Agent, Outcome, Task } from './task.ts'
import { describeTools } from './tools.ts'

type Parts = {
  model: Model
  repo: Repo
  prompts: Prompts
  settings: Pick<Settings, 'effort' | 'contextTokens' | 'exclude' | 'language'>
  budget: Budget
  concurrency: number
  /** Applied to all that the model is shown. */
  redact: (text: string) => string
  emit: Emit
  signal: AbortSignal
}

const LONGEST_ANSWER_CHARACTERS = 40_000
/**
 * Open conversations for each call at once; the rest wait to begin. If hundreds took turns, each would wait until its
 * cache entry had expired, and the budget could run out with all of them begun and none finished.
 */
const OPEN_PER_CALL = 2

export function createAgent(parts: Parts): Agent {
  const { model, repo, prompts, settings, budget, emit } = parts
  const call = createCaller({ model, budget, limiter: createLimiter(parts.concurrency), emit })
  const tools = describeTools(prompts)
  const system = prompts.render('shared', { language: settings.language })
  const excluded = pathMatcher(settings.exclude)
  const prefixes = new Map<string, Prefix>()
  const redact = (text: string): string => wellFormed(parts.redact(text))

  /** A context is redacted once, so that a secret learnt later cannot change the cached prefix. */
  function prefixOf(context: string): Prefix {
    const prefix = prefixes.get(context) ?? createPrefix(redact(context))
    prefixes.set(context, prefix)
    return prefix
  }

  function contextFor<Name extends SubmissionName>(task: Task<Name>): ConversationContext {
    const scope = { repo, target: task.target, excluded, redact, maxCharacters: LONGEST_ANSWER_CHARACTERS }
    const signal = AbortSignal.any(task.signal ? [parts.signal, task.signal] : [parts.signal])
    const prefix = prefixOf(task.context)
    return { task: task.name, call, tools, system, prefix, settings, emit, signal, scope, prompts }
  }

  async function run<Name extends SubmissionName>(task: Task<Name>): Promise<Outcome<Name>> {
    const { name } = task
    emit({ type: 'task', name, status: 'started' })
    let outcome: Outcome<Name>
    try {
      outcome = await converse(task, contextFor(task))
    } catch (error) {
      outcome = { ok: false, error: messageOf(error), retryable: false, turns: 0 }
    }
    if (outcome.ok) {
      emit({ type: 'task', name, status: 'done', turns: outcome.turns })
      return outcome
    }
    const error = redact(outcome.error)
    emit({ type: 'task', name, status: 'failed', turns: outcome.turns, error })
    return { ...outcome, error }
  }

  const inOrder = pLimit(OPEN_PER_CALL * parts.concurrency)
  return { run: (task) => inOrder(() => run(task)), usage: () => budget.usage() }
}

/** Cutting text can split a surrogate pair, and the API refuses a request that holds half of one. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD')
}
