import type { Prompts } from '../agent/prompts.ts'
import type { Agent } from '../agent/task.ts'
import type { Result } from '../core/errors.ts'
import type { Emit, Warn } from '../core/events.ts'
import type { OutsideReviewer, Repo, Sandbox, Secrets } from '../core/ports.ts'
import type { Settings } from '../core/settings.ts'

/** All that the stages may use. */
export type Services = {
  settings: Settings
  repo: Repo
  agent: Agent
  prompts: Prompts
  secrets: Secrets
  reviewers: OutsideReviewer[]
  /** Opened at the first call, so that a review with nothing to run pays for no canary test. */
  sandbox(): Promise<Result<Sandbox>>
  emit: Emit
  warn: Warn
  /** Fires at the deadline or on a cancel; its reason is an Error that says which. */
  signal: AbortSignal
}
