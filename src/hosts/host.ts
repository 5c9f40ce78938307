import type { GitAccess, Pull, PullAddress } from '../change/pull.ts'
import type { Emit, Warn } from '../review/events.ts'
import type { Review } from '../review/review.ts'

export type Env = NodeJS.ProcessEnv

/** What the place where we run already knows about the review that is wanted. */
export type Job = {
  /** This event needs no review, such as a merge queue's. */
  skip?: string
  address?: PullAddress
  /** The pull request as the event describes it, which may be long ago: a job that is run again keeps its event. */
  pull?: Pull
  /** The job is known to be run again, on the event of an earlier attempt. */
  rerun?: boolean
  access?: GitAccess
  /** For a run on a branch: the branch to compare it with, which a CI clone may still have to fetch. */
  defaultBranch?: string
  /** Where a key belongs on this host. */
  keyAdvice: string
  /** Set when this run cannot have been given secrets (a fork, Dependabot): why, and how to get a review. */
  keyless?: string
  /** A page about this run, for notices and commit statuses. */
  runUrl?: string
  /** Set when this job is one of the pull request's checks: the id by which the forge can run it again. */
  checkId?: string
}

export type JobRequest = {
  /** The `pr` option or the command's target: a number or a URL. */
  pr?: string
  githubToken?: string
  /** The URL of the checkout's base remote, where there is one. */
  remoteUrl(): Promise<string | undefined>
}

export type Results = { directory: string; commentUrl?: string }

/** Where a job runs: GitHub Actions, GitLab CI or a terminal. Where it posts is a `Forge`. */
export type Host = {
  /** In CI nothing outlives the job, so memory travels in our comment and not in the ledger. */
  ci: boolean
  /** The default of the `out` option. */
  out: string
  job(request: JobRequest): Promise<Job>
  /** Text given to these has its secrets redacted; the host escapes it for its own log. */
  progress: Emit
  warn: Warn
  /** Shows the verdict, once the files are on disk. Never rejects: what fails is a warning. */
  present(review: Review, results: Results): Promise<void>
  /** Asks a person to choose; absent where nobody can answer. */
  ask?<Choice extends string>(question: string, choices: Choice[]): Promise<Choice | undefined>
  /** An OIDC token for the given audience, where the host issues them. */
  identityToken?(audience: string): Promise<string>
}
