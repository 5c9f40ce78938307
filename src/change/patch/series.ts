import type { HunkRange } from '../diff.ts'

/** Each line keeps its prefix: a space, `+`, `-`, or the backslash of "No newline at end of file". */
export type PatchHunk = HunkRange & { lines: string[] }

export type FilePatch = {
  /** A new file has no `from`, and a deleted one no `to`. */
  from?: string
  to?: string
  /** Git's lines on modes and blob ids. */
  headers: string[]
  copy: boolean
  hunks: PatchHunk[]
  /** A binary file's data, which is empty if the patch only says that the file differs. */
  binary?: string[]
}

/** `prose` is what stands around the files, such as mail headers and the message. */
export type PatchCommit = { prose: string[]; files: FilePatch[] }

export const COMMIT_START = /^(From [0-9a-f]{40,64} |commit [0-9a-f]{7,64}\b)/

/** Mails come oldest first. `git log -p` prints the newest first, unless the blob ids show that it was reversed. */
export function oldestFirst(commits: PatchCommit[]): PatchCommit[] {
  if (!commits.some(({ prose }) => prose[0]?.startsWith('commit '))) return commits
  return countLinks(commits) > countLinks(commits.toReversed()) ? commits : commits.toReversed()
}

/** How many files start from the blob that an earlier one left. */
function countLinks(commits: PatchCommit[]): number {
  const made = new Set<string>()
  let links = 0
  for (const { headers } of commits.flatMap(({ files }) => files)) {
    const [, before = '', after = ''] = /^index (\w+)\.\.(\w+)/m.exec(headers.join('\n')) ?? []
    if (made.has(before)) links++
    if (/[^0]/.test(after)) made.add(after)
  }
  return links
}

/** Splits a series so that no file comes twice in a round. Given both at once, git keeps a file that is added and then deleted. */
export function inRounds(files: FilePatch[]): FilePatch[][] {
  const rounds: FilePatch[][] = []
  let touched = new Set<string>()
  for (const file of files) {
    const names = [file.copy ? undefined : file.from, file.to].filter((name) => name !== undefined)
    if (rounds.length === 0 || names.some((name) => touched.has(name))) {
      rounds.push([])
      touched = new Set()
    }
    rounds.at(-1)?.push(file)
    for (const name of names) touched.add(name)
  }
  return rounds
}
