import type { FileDiff, Target } from './change.ts'
import type { Candidate, TextFile } from './claims.ts'
import type { Result } from './errors.ts'

export type TreeEntry = { path: string; type: 'file' | 'symlink' | 'submodule' }
export type Hit = { path: string; line: number; text: string }

export type Search = {
  /** Any of these may match. Regular expressions as people write them (`\b`, `\d`, `(?:)`), unless `words` is set. */
  patterns: string[]
  /** Match each pattern literally, as a whole word. */
  words?: boolean
  /** Files, directories or globs. */
  paths?: string[]
  /** Applied before `limit` counts. */
  keep?: (path: string) => boolean
  limit: number
}

/** Git objects. Nothing here reads or writes the work tree, the index or a branch. */
export type Repo = {
  /** The file's text; undefined when there is no such file or it is binary. */
  read(revision: string, path: string): Promise<string | undefined>
  /** Every file; or, far more cheaply, those directly in `directory` (`.` is the root). */
  list(revision: string, directory?: string): Promise<TreeEntry[]>
  /** Fails, and never hangs, on a bad or a runaway pattern. */
  grep(revision: string, search: Search): Promise<Result<{ hits: Hit[]; truncated: boolean }>>
  /** A file that `skip` picks is listed without hunks, and counts towards no limit. */
  diff(from: string, to: string, paths?: string[], skip?: (file: FileDiff) => boolean): Promise<FileDiff[]>
  /** Which of `paths` the attributes at `revision` mark as generated or vendored. */
  marks(revision: string, paths: string[]): Promise<Map<string, 'generated' | 'vendored'>>
  /** False too when either commit is not there. */
  isAncestor(ancestor: string, descendant: string): Promise<boolean>
  /** The id of a revision's tree, equal for equal content. */
  treeId(revision: string): Promise<string>
  /** A scratch revision: `revision` with these files written over it. */
  derive(revision: string, files: TextFile[]): Promise<string>
  /** The difference as text that `git apply` takes. */
  patch(from: string, to: string): Promise<string>
}

/** The job's work tree, from which a sandbox takes installed dependencies. */
export type Checkout = {
  root: string
  /** Runs git in `root`, where it sees scratch revisions too. Rejects on a non-zero exit. `workTree` stands in for `root`. */
  git(args: string[], options?: { input?: string | Buffer; indexFile?: string; workTree?: string }): Promise<Buffer>
}

export type RunRequest = {
  revision: string
  /** Must be new: a path that exists in the copy, leaves it or passes through a symlink is refused. */
  files: TextFile[]
  /** Written whether or not they exist, under the same rule on leaving the copy. */
  overwrites?: TextFile[]
  /** Runs first, in the same copy. If it fails, the run ends as `setup`. */
  build?: string
  command: string
  /** Text to look for in the whole of the command's output, however long. */
  watchFor?: string
  timeoutMs: number
  signal: AbortSignal
}

export type RunOutcome = {
  /** Anything but `exited` says nothing about the code under test; `detail` says what happened. */
  ending: 'exited' | 'timeout' | 'limit' | 'setup' | 'refused' | 'cancelled'
  exitCode: number | null
  detail?: string
  /** Both streams without colour codes. Long output keeps its start and its end. */
  output: string
  /** The distinct output lines that hold `watchFor`. */
  sightings: string[]
}

export type Sandbox = {
  level: 'isolated' | 'restricted' | 'unconfined'
  /** `inventory` tells a prover what it has; `caveats` tell the reader what weakens a proof, and how to mend it. */
  survey(target: Target): Promise<{ inventory: string; caveats: string[] }>
  run(request: RunRequest): Promise<RunOutcome>
  close(): Promise<void>
}

export type Secret = { line: number; rule: string; value: string }

/** Knows the operator's credentials, and learns each secret that a scan finds. */
export type Secrets = {
  scan(path: string, text: string): Promise<Secret[]>
  redact(text: string): string
}

/** What another tool says. Items that name no quote get the one at their line; `prose` needs a model to read it. */
export type OutsideReport = {
  items: (Omit<Candidate, 'quote'> & { quote?: string })[]
  prose?: string
  /** Set when the tool itself says that it did only part of its work. */
  gap?: string
}

export type OutsideReviewer = {
  name: string
  review(target: Target, signal: AbortSignal): Promise<Result<OutsideReport>>
}
