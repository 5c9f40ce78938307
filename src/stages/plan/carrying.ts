import { posix } from 'node:path'
import { type Change, type ChangedFile, changedLines, splitLines } from '../../change/change.ts'
import { type Codebase, stemOf } from '../../code/codebase.ts'
import { isSerious } from '../../finding/claim.ts'
import { isOpen } from '../../finding/finding.ts'
import { digest } from '../../finding/identity.ts'
import { cached } from '../../cached.ts'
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
/** A word with a slash or a dot in it. */
const PATH = /(?<![\w./-])[\w.-]{0,100}[./][\w./-]{1,200}/g

/** For each file: its change and its text, the rules on it, the files that it uses, its callers, and its packages. */
export async function digestsOf(readings: Reading[], sources: Sources): Promise<Map<string, string>> {
  const { change, relations, code, repo, conditions } = sources
  const own = new Map(await Promise.all(change.files.map(async (it) => [it.path, await ownDigest(it, code)] as const)))
  const base = await repo.treeId(change.target.base)
  const allCode = digest([base, change.files.filter(({ role }) => role !== 'docs').map(({ path }) => own.get(path))])
  const shared = digest([conditions, change.blueprint, change.intent?.source !== 'commit subjects' && change.intent])
  const whole = cached(async (path: string) => digest([path, await code.text(path)]))

  const entries = readings.map(async (reading) => {
    const { path, role } = reading.file
    const uses = relations.byFile.get(path) ?? []
    const used = [...uses.flatMap((use) => (use.defines ? use.path : [])), ...(await filesNamedIn(reading, code))]
    // A caller that the change touches is read itself, with this file's code beside it.
    const callers = uses.filter((use) => !use.defines && !own.has(use.path))
    const isOpaque = relations.callsCut.has(path) || (role === 'source' && !reading.sides)
    const parts = [
      shared,
      own.get(path),
      change.rules.filter((rules) => path.startsWith(rules.folder ?? posix.dirname(rules.path).replace(/^\.$/, ''))),
      await Promise.all(distinct(used).map(whole)),
      distinct(await Promise.all(callers.map((use) => textAt(use, code)))),
      distinct((relations.mentions.get(path) ?? []).flatMap((hit) => (own.has(hit.path) ? [] : hit.path + hit.text))),
      await dependencyList([reading], code),
      relations.callersCut.has(path) && base,
      isOpaque && allCode,
    ]
    return [path, digest(parts).slice(0, DIGEST_LENGTH)] as const
  })
  return new Map(await Promise.all(entries))
}

async function ownDigest(file: ChangedFile, code: Codebase): Promise<string> {
  const lines = changedLines(file).map(({ kind, text, headLine, baseLine }) => [kind, text, headLine ?? baseLine])
  return digest([{ ...file, hunks: lines }, file.unread ? undefined : await code.text(file.path)])
}

/** The data, scripts and modules whose paths stand in a file, from its own folder or the root, with any ending. */
async function filesNamedIn({ file, rows }: Reading, code: Codebase): Promise<string[]> {
  const words = new Set(rows.flatMap(({ text }) => text.match(PATH) ?? []))
  const places = [...words].flatMap((word) => [posix.join(posix.dirname(file.path), word), posix.join('.', word)])
  const found = places.map(async (place) =>
    (await code.named(stemOf(place))).filter((path) => path === place || path.startsWith(`${place}.`)),
  )
  return (await Promise.all(found)).flat()
}

async function textAt({ path, line, around }: Use, code: Codebase): Promise<string> {
  const { start = line, end = line } = around?.[0] ?? {}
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
