import { posix } from 'node:path'
import { type Change, type ChangedFile, changedLines, splitLines } from '../../change/change.ts'
import type { Codebase } from '../../code/codebase.ts'
import { isSerious } from '../../finding/claim.ts'
import { isOpen } from '../../finding/finding.ts'
import { digest } from '../../finding/identity.ts'
import type { Repo } from '../../git/port.ts'
import type { FileRecord, Review } from '../../review/review.ts'
import { dependencyList } from '../context/dependencies.ts'
import type { Reading } from '../context/reading.ts'
import type { Use } from '../context/related.ts'
import type { Relations } from '../context/uses.ts'

/**
 * After a push, a file keeps its earlier reading if all that the reading rested on is the same. That is decided by
 * content alone, so a force-push or a rebase needs no earlier commit.
 */

type Sources = { change: Change; relations: Relations; code: Codebase; repo: Repo; conditions: unknown }

const DIGEST_LENGTH = 16
/** Of a place in a language that is not parsed. */
const LINES_OF_A_PLACE = 40

/** For each file: its change, its text, the rules on it, what it calls, what else calls it, and its packages. */
export async function digestsOf(readings: Reading[], sources: Sources): Promise<Map<string, string>> {
  const { change, relations, code, repo, conditions } = sources
  const own = new Map(await Promise.all(change.files.map(async (it) => [it.path, await ownDigest(it, code)] as const)))
  const base = await repo.treeId(change.target.base)
  const allCode = digest([base, change.files.filter(({ role }) => role !== 'docs').map(({ path }) => own.get(path))])
  const parsed = new Set(readings.flatMap(({ file, sides }) => (sides ? file.path : [])))
  const data = change.files.filter(({ path, role }) => !parsed.has(path) && role !== 'docs' && role !== 'lock')
  const shared = digest([conditions, change.blueprint, change.intent?.source !== 'commit subjects' && change.intent])

  const entries = readings.map(async (reading) => {
    const { path, role } = reading.file
    const text = reading.rows.map((row) => row.text).join('\n')
    // A caller that the change touches is read itself, with this file's code beside it.
    const uses = (relations.byFile.get(path) ?? []).filter((use) => use.defines || !own.has(use.path))
    const parts = [
      shared,
      own.get(path),
      change.rules.filter((rules) => path.startsWith(rules.folder ?? posix.dirname(rules.path).replace(/^\.$/, ''))),
      distinct(await Promise.all(uses.map((use) => textAt(use, code)))),
      distinct((relations.mentions.get(path) ?? []).flatMap((hit) => (own.has(hit.path) ? [] : hit.path + hit.text))),
      role !== 'docs' && data.filter((it) => text.includes(posix.basename(it.path))).map((it) => own.get(it.path)),
      await dependencyList([reading], code),
      relations.callersCut.has(path) && base,
      relations.callsCut.has(path) && allCode,
    ]
    return [path, digest(parts).slice(0, DIGEST_LENGTH)] as const
  })
  return new Map(await Promise.all(entries))
}

async function ownDigest(file: ChangedFile, code: Codebase): Promise<string> {
  const lines = changedLines(file).map(({ kind, text, headLine, baseLine }) => [kind, text, headLine ?? baseLine])
  return digest([{ ...file, hunks: lines }, file.unread ? undefined : await code.text(file.path)])
}

async function textAt({ path, line, around }: Use, code: Codebase): Promise<string> {
  const { start = line, end = line + (around ? 0 : LINES_OF_A_PLACE) } = around?.[0] ?? {}
  return [path, ...splitLines((await code.text(path)) ?? '').slice(start, end + 1)].join('\n')
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].sort()
}

/** The earlier records that still hold. A change to any code also brings back the files of open serious findings. */
export function carriedFiles(
  readings: Reading[],
  digests: Map<string, string>,
  previous: Review | undefined,
): Map<string, FileRecord> {
  const same = (previous?.files ?? []).filter((file) => file.digest && file.digest === digests.get(file.path))
  const carried = new Map(
    same.map((file) => [
      file.path,
      file.carried ? file : { ...file, carried: true, readAt: previous?.change.head ?? undefined },
    ]),
  )
  if (readings.every(({ file }) => carried.has(file.path) || file.role === 'docs')) return carried
  for (const finding of previous?.findings ?? []) {
    if (isOpen(finding) && isSerious(finding.severity)) carried.delete(finding.causedBy?.file ?? finding.file)
  }
  return carried
}
