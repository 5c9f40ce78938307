import { splitLines } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import type { Sources } from '../citations.ts'

/** The ways in which other scanners let a team say that a secret is meant to be there. */

const THIS_LINE = /gitleaks:allow|trufflehog:ignore|secretlint-disable-line|pragma: ?(allow|white)list[ -]secret/
const NEXT_LINE = /secretlint-disable-next-line|pragma: ?allowlist[ -]nextline[ -]secret/

/** The numbers of the lines that a comment allows. */
export function markedLines(lines: string[]): Set<number> {
  const marked = new Set<number>()
  for (const [index, line] of lines.entries()) {
    if (THIS_LINE.test(line)) marked.add(index + 1)
    if (NEXT_LINE.test(line)) marked.add(index + 2)
  }
  return marked
}

/** `[commit:]file:rule:line`. The rule is not compared, since each scanner has its own names. */
const GITLEAKS_ENTRY = /^(?:([\da-f]{40,64}):)?(.+):[^:]+:(\d+)$/

/** Reads from the trusted revision, so that a change cannot excuse itself. `commits` are the change's own. */
export async function readIgnoreFiles(
  commits: string[],
  { repo, change }: Sources,
): Promise<(place: { file: string; line: number }) => boolean> {
  const entriesOf = async (path: string): Promise<string[]> =>
    splitLines((await repo.read(change.target.trusted, path)) ?? '')
      .map((line) => line.trim())
      .filter((line) => line !== '' && !line.startsWith('#'))
  const [globs, fingerprints] = await Promise.all([entriesOf('.secretlintignore'), entriesOf('.gitleaksignore')])
  const isListed = pathMatcher(globs)
  const places = new Set(
    fingerprints.flatMap((entry) => {
      const [, commit, file, line] = GITLEAKS_ENTRY.exec(entry) ?? []
      return file && (!commit || commits.includes(commit)) ? [`${file}:${line}`] : []
    }),
  )
  return ({ file, line }) => isListed(file) || places.has(`${file}:${line}`)
}
