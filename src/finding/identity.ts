import { createHash } from 'node:crypto'
import type { Candidate } from './claim.ts'
import { onSameLines, withoutSpace } from './quote.ts'

type IdMaker = (path: string, code: string) => string

/**
 * Ids come from a path and the code cited there, so rewording a finding or moving its lines keeps its id. Each further
 * finding on the same code gets the next id that is not taken.
 */
export function idMaker(taken: Iterable<string> = []): IdMaker {
  const used = new Set(taken)
  return (path, code) => {
    for (let ordinal = 0; ; ordinal++) {
      const id = digest([path, withoutSpace(code), ordinal]).slice(0, 8)
      if (used.has(id)) continue
      used.add(id)
      return id
    }
  }
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

type Claim = Pick<Candidate, 'title' | 'file' | 'line' | 'quote' | 'side'>

export function isSameClaim(a: Claim, b: Claim): boolean {
  return onSameLines(a, b) && saySame(a.title, b.title)
}

/** Whether two titles are one claim in slightly different words: most words of the shorter stand in the longer. */
export function saySame(a: string, b: string): boolean {
  const stemsOf = (title: string): Set<string> =>
    new Set(
      title
        .toLowerCase()
        .match(/[\p{L}\d]{4,}/gu)
        ?.map((word) => word.slice(0, 4)),
    )
  const [first, second] = [stemsOf(a), stemsOf(b)]
  const shared = [...first].filter((stem) => second.has(stem)).length
  return a === b || (shared > 1 && shared >= 0.75 * Math.min(first.size, second.size))
}
