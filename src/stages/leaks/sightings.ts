import pLimit from 'p-limit'
import { type ChangedFile, changedLines, splitLines } from '../../change/change.ts'
import { pathMatcher } from '../../change/globs.ts'
import { messageOf } from '../../errors.ts'
import { READS_AT_ONCE } from '../../git/port.ts'
import { credentialsAmong, type Secret } from '../../secrets/scan.ts'
import type { Secrets } from '../../secrets/secrets.ts'
import { grouped } from '../../text/words.ts'
import type { Sources } from '../citations.ts'
import type { Services } from '../stage.ts'
import { markedLines } from './allowed.ts'

/** A credential in one place. `code` is its line, and `quote` that line masked. */
export type Leak = Secret & {
  file: string
  code: string
  quote: string
  /** A comment on the line allows it. */
  marked: boolean
  /** The first commit that holds it, when the head no longer does. */
  onlyIn?: string
}

/** `before` has the values that the changed files held at base. */
export type Scanned = { leaks: Leak[]; before: Set<string>; commits: string[]; gaps: string[] }

const LONGEST_QUOTE = 300
const MOST_VERSIONS = 5000

/** Every credential in the changed files at head, and then those that stand only in a commit on the way there. */
export async function scanChange(stage: Sources & Pick<Services, 'settings'>): Promise<Scanned> {
  const { change, repo, secrets } = stage
  const excluded = pathMatcher(stage.settings.exclude)
  const before = new Set<string>()
  const scanFile = async (file: ChangedFile): Promise<Leak[]> => {
    const [base = '', head = ''] = await Promise.all([
      repo.read(change.target.base, file.oldPath ?? file.path),
      repo.read(change.target.head, file.path),
    ])
    for (const { value } of secrets.learn(base)) before.add(value)
    return leaksIn(file.path, head, secrets, new Set(changedLines(file).flatMap((line) => line.headLine ?? [])))
  }
  const files = change.files.filter((file) => file.type === 'text' && file.hunks.length > 0 && !excluded(file.path))
  const atHead = (await pLimit(READS_AT_ONCE).map(files, scanFile)).flat()
  const earlier = await scanCommits(stage, excluded).catch((error: unknown) => ({
    leaks: [],
    commits: [],
    gaps: [`The commits before the last were not scanned for secrets: ${messageOf(error)}`],
  }))
  const leaks = [...atHead]
  const seen = new Set(atHead.map(({ value }) => value))
  for (const leak of earlier.leaks) {
    if (!seen.has(leak.value)) leaks.push(leak)
    seen.add(leak.value)
  }
  return { ...earlier, leaks, before }
}

async function scanCommits(
  { change, repo, secrets }: Sources,
  excluded: (path: string) => boolean,
): Promise<Omit<Scanned, 'before'>> {
  const { head, headCommit, mergeBase, paths } = change.target
  const written = headCommit && mergeBase ? await repo.versions(mergeBase, headCommit, paths) : []
  const versions = written.filter(({ commit, path }) => commit !== head && !excluded(path))
  const found = await pLimit(READS_AT_ONCE).map(versions.slice(-MOST_VERSIONS), async ({ commit, path }) => {
    const text = (await repo.read(commit, path)) ?? ''
    return leaksIn(path, text, secrets).map((leak) => ({ ...leak, onlyIn: commit }))
  })
  const gap = `Of the files in earlier commits, only the latest ${grouped(MOST_VERSIONS)} were scanned for secrets.`
  const commits = [...new Set(written.map(({ commit }) => commit))]
  return { leaks: found.flat(), commits, gaps: versions.length > MOST_VERSIONS ? [gap] : [] }
}

/** A secret of several lines is placed at the first of them that is `added`. */
function leaksIn(file: string, text: string, secrets: Secrets, added = new Set<number>()): Leak[] {
  const found = credentialsAmong(secrets.learn(text), text)
  if (found.length === 0) return []
  const lines = splitLines(text)
  const shown = splitLines(secrets.redact(text))
  const marked = markedLines(lines)
  return found.map((secret) => {
    const covered = Array.from({ length: secret.lastLine - secret.line + 1 }, (_, offset) => secret.line + offset)
    const line = covered.find((each) => added.has(each)) ?? secret.line
    const quote = (shown[line - 1] ?? '').slice(0, LONGEST_QUOTE)
    return { ...secret, file, line, code: lines[line - 1] ?? '', quote, marked: covered.some((at) => marked.has(at)) }
  })
}
