import type { FileDiff } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'
import type { Result } from '../errors.ts'

export type TreeEntry = { path: string; type: 'file' | 'symlink' | 'submodule' }
export type Version = { commit: string; path: string }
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
  /** The files that each commit after `from` up to `to` writes, oldest first. */
  versions(from: string, to: string, paths?: string[]): Promise<Version[]>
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
  git: (args: string[], options?: { input?: string | Buffer; indexFile?: string; workTree?: string }) => Promise<Buffer>
}

/** Reads that are asked for together share one call to git, and are all in memory at once. */
export const READS_AT_ONCE = 16
