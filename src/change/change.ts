import { z } from 'zod'

export const TARGET_KINDS = ['pull', 'branch', 'commit', 'path', 'repo', 'staged', 'working-tree', 'patch'] as const

export const Side = z.enum(['head', 'base'])

export type Side = z.infer<typeof Side>

/** `text` has no line ending. An added line has only `headLine`, a deleted one only `baseLine`. */
export type DiffLine = { kind: 'context' | 'added' | 'deleted'; text: string; baseLine?: number; headLine?: number }

/** With three lines of context, as the forges show it. */
export type Hunk = { baseStart: number; baseCount: number; headStart: number; headCount: number; lines: DiffLine[] }

export type FileDiff = {
  /** The path at head; for a deleted file, the one it had. */
  path: string
  /** Only for a rename. */
  oldPath?: string
  status: 'added' | 'deleted' | 'modified' | 'renamed'
  type: 'text' | 'binary' | 'symlink' | 'submodule'
  hunks: Hunk[]
  /** What hunks cannot show: a changed mode, a submodule's two pointers. */
  note?: string
  /** Too large to compare, so it has no hunks and counts as binary. */
  oversize?: boolean
  /** Binary, with the text of a script among its bytes. */
  embedsScript?: boolean
  /** Its head was decoded from UTF-16. */
  utf16?: boolean
}

export type Role =
  | 'source'
  | 'test'
  | 'docs'
  | 'instructions'
  | 'ci'
  | 'config'
  | 'notebook'
  | 'lock'
  | 'data'
  | 'translation'
  | 'snapshot'
  | 'generated'
  | 'vendored'
  | 'asset'
  | 'pointer'

export type ChangedFile = FileDiff & {
  role: Role
  /** Why no lens is shown it. `missed` marks a file that deserved a reading, such as one past a size limit. */
  unread?: { reason: string; missed: boolean }
  /** What stands in for an unread file: what it declared, its new uses of a power, or those and a sample of its lines. */
  summary?: 'outline' | 'powers' | 'sample'
  /** A notebook's cells, which are read in place of its hunks. Both sides are merged, and numbered as in the file. */
  cells?: DiffLine[]
}

/** What is under review, pinned so that nothing can move while the review runs. */
export type Target = {
  kind: (typeof TARGET_KINDS)[number]
  /** For people: "topic against origin/main". */
  label: string
  /** Stable across pushes; names the ledger. */
  key: string
  /** Revisions that `Repo` can read: commits, or scratch trees. `base` is the merge base, or the empty tree. */
  head: string
  base: string
  /** The revision whose config, rules, lenses and attributes are trusted: the tip of the base. */
  trusted: string
  /** The same two sides where they are real commits. */
  headCommit: string | null
  mergeBase: string | null
  /** Limits the change to these paths. */
  paths?: string[]
  /** A commit's message, or a branch's commit subjects. */
  messages: string[]
  /** A patch that does not apply: both sides hold its own lines and nothing else, so nothing can run. */
  fragment?: boolean
  /** What the verdict should say about how the target was pinned. */
  gaps?: string[]
  /** More of the same, from a slow check that goes on while the review starts. It never rejects. */
  lateGaps?: Promise<string[]>
}

/** A gap that comes and goes while the commits stay the same. */
export const UNCOMMITTED_EDITS = 'Uncommitted edits were not reviewed. Commit them, or review them with --working-tree.'

export type Intent = { source: 'brief' | 'spec' | 'pull request' | 'commit message' | 'commit subjects'; text: string }

/** A rules file of the trusted revision. It binds its own directory and below, or else `folder`, as in `api/`. */
export type Rules = { path: string; text: string; folder?: string }

export type Change = {
  target: Target
  files: ChangedFile[]
  intent?: Intent
  rules: Rules[]
  blueprint?: Rules
  /** What the verdict should say about how the change was read. */
  gaps: string[]
}

export function revisionOf(target: Target, side: Side = 'head'): string {
  return side === 'base' ? target.base : target.head
}

export function changedLines(file: FileDiff): DiffLine[] {
  return file.hunks.flatMap((hunk) => hunk.lines.filter((line) => line.kind !== 'context'))
}

export function countChangedLines(files: FileDiff[]): number {
  return files.reduce((sum, file) => sum + changedLines(file).length, 0)
}

/** Finds a changed file by its name on either side. */
export function changedFile(change: Change, path: string): ChangedFile | undefined {
  return change.files.find((file) => file.path === path) ?? change.files.find((file) => file.oldPath === path)
}

/** Splits as git counts lines: at LF only, with a CR before it taken as part of the ending. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

export function addedLines(file: FileDiff): string[] {
  return changedLines(file).flatMap(({ kind, text }) => (kind === 'added' ? [text] : []))
}

export function deletedLines(file: FileDiff): string[] {
  return changedLines(file).flatMap(({ kind, text }) => (kind === 'deleted' ? [text] : []))
}
