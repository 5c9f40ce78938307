import pLimit from 'p-limit'
import { pathMatcher } from '../change/globs.ts'
import { type Codebase, openCodebase } from '../code/codebase.ts'
import type { Installed } from '../code/installed.ts'
import { messageOf } from '../errors.ts'
import type { Repo } from '../git/port.ts'
import type { Model } from '../model/port.ts'
import type { Emit } from '../review/events.ts'
import type { Settings } from '../review/settings.ts'
import { anySignal } from '../signals.ts'
import { someOf } from '../text/words.ts'
import type { Budget } from './budget.ts'
import { createCaller } from './caller.ts'
import { type ConversationContext, converse } from './conversation.ts'
import { fallbackFor, type ModelChoice, modelFor } from './models.ts'
import { createLimiter, createPrefix, type Prefix } from './pacing.ts'
import type { Prompts } from './prompts.ts'
import type { SubmissionName } from './submissions.ts'
import type { Agent, Outcome, Task } from './task.ts'
import { describeTools, type Occasional } from './tools.ts'

type Parts = {
  model: Model
  repo: Repo
  installed?: Installed
  prompts: Prompts
  settings: Pick<Settings, 'effort' | 'contextTokens' | 'exclude' | 'language'> & ModelChoice
  budget: Budget
  concurrency: number
  /** A submission that this run needs beside those of a review. */
  also?: Occasional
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

const BLAMES = {
  refused: 'refused',
  overloaded: 'kept failing',
  unserved: 'is unknown to the endpoint, or not open to this key',
}
const FALLBACK_ADVICE = 'Set `fallback-model` to another model, which then takes such tasks.'

export function createAgent(parts: Parts): Agent {
  const { model, repo, installed, prompts, settings, budget, emit } = parts
  const call = createCaller({ model, budget, limiter: createLimiter(parts.concurrency), emit })
  const tools = describeTools(prompts, parts.also)
  const system = prompts.render('shared', { language: settings.language })
  const excluded = pathMatcher(settings.exclude)
  const prefixes = new Map<string, Map<string, Prefix>>()
  /** The tasks that a fallback finished, by the words that say why. */
  const takenOver = new Map<string, string[]>()
  const redact = (text: string): string => wellFormed(parts.redact(text))

  const codebases = new Map<string, Codebase>()
  function codeAt(revision: string): Codebase {
    const code = codebases.get(revision) ?? openCodebase(repo, revision, excluded)
    codebases.set(revision, code)
    return code
  }

  /** Each model has a cache of its own. A context is redacted once, so that a secret learnt later cannot change it. */
  function prefixOf(context: string, id: string): Prefix {
    const byModel = prefixes.get(context) ?? new Map<string, Prefix>()
    const prefix = byModel.get(id) ?? createPrefix(redact(context))
    prefixes.set(context, byModel.set(id, prefix))
    return prefix
  }

  async function runOn<Name extends SubmissionName>(id: string, task: Task<Name>): Promise<Outcome<Name>> {
    try {
      return await converse(task, contextFor(task, id))
    } catch (error) {
      return { ok: false, error: messageOf(error), retryable: false, turns: 0 }
    }
  }

  function contextFor<Name extends SubmissionName>(task: Task<Name>, id: string): ConversationContext {
    const scope = {
      repo,
      codeAt,
      installed,
      target: task.target,
      excluded,
      redact,
      maxCharacters: LONGEST_ANSWER_CHARACTERS,
    }
    const signal = anySignal(task.signal ? [parts.signal, task.signal] : [parts.signal])
    const prefix = prefixOf(task.context, id)
    return { task: task.name, model: id, call, tools, system, prefix, settings, emit, signal, scope, prompts }
  }

  /** Runs a task on its stage's model and then, if that model is to blame for a failure, afresh on the fallback. */
  async function runWithFallback<Name extends SubmissionName>(task: Task<Name>): Promise<Outcome<Name>> {
    const chosen = modelFor(task.name, settings)
    const first = await runOn(chosen, task)
    if (first.ok || !first.blame) return first
    const fallback = fallbackFor(chosen, settings)
    if (!fallback) return first.blame === 'refused' ? { ...first, error: `${first.error} ${FALLBACK_ADVICE}` } : first

    emit({ type: 'task', name: task.name, status: 'retrying', error: redact(`${first.error} ${fallback} takes over.`) })
    const second = await runOn(fallback, task)
    const turns = first.turns + second.turns
    if (second.ok) {
      const why = `${fallback}, the fallback, since ${chosen} ${BLAMES[first.blame]}.`
      takenOver.set(why, [...(takenOver.get(why) ?? []), task.name])
      return { ...second, turns }
    }
    const error = `${first.error} The \`fallback-model\`, ${fallback}, failed too${second.error === first.error ? '.' : `: ${second.error}`}`
    // The fallback was the second try, unless it never got to make one.
    return { ok: false, error, turns, retryable: first.retryable && second.blame === 'unserved' }
  }

  async function run<Name extends SubmissionName>(task: Task<Name>): Promise<Outcome<Name>> {
    const { name } = task
    emit({ type: 'task', name, status: 'started' })
    const outcome = await runWithFallback(task)
    if (outcome.ok) {
      emit({ type: 'task', name, status: 'done', turns: outcome.turns })
      return outcome
    }
    const error = redact(outcome.error)
    emit({ type: 'task', name, status: 'failed', turns: outcome.turns, error })
    return { ...outcome, error }
  }

  const inOrder = pLimit(OPEN_PER_CALL * parts.concurrency)
  return {
    run: (task) => inOrder(() => run(task)),
    usage: () => budget.usage(),
    fallbacks: () => [...takenOver].map(([why, tasks]) => `${someOf(tasks.toSorted())} ran on ${why}`),
  }
}

/** Cutting text can split a surrogate pair, and the API refuses a request that holds half of one. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD')
}
