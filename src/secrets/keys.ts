import type { Match, Span } from './match.ts'
import { isRandom } from './placeholders.ts'

const BEGIN = /-----BEGIN[ A-Z\d]{0,20}PRIVATE KEY(?: BLOCK)?-----/g
/** An RSA key of 16,384 bits fits, indented. */
const LONGEST_BLOCK = 20_000
const FULL_LINE = /[A-Za-z\d+/]{40,}={0,2}/g
/** The short last line, between the quotes of a string or the line numbers of a listing. */
const LAST_LINE = /^[^A-Za-z]*?(?<![A-Za-z\d+/])((?!\d+\+?\s)[A-Za-z\d+/]{2,39}={0,2})/d
/** An Ed25519 key, the shortest, has this many characters. */
const SHORTEST_KEY = 64

/** Private keys in PEM, of any algorithm, as a file or as a string in code or JSON. */
export function findKeys(text: string): Match[] {
  const starts = Array.from(text.matchAll(BEGIN), (header) => header.index + header[0].length)
  return starts.flatMap((start, index): Match[] => {
    const after = text.slice(start, Math.min(start + LONGEST_BLOCK, starts[index + 1] ?? Infinity))
    const end = after.indexOf('-----END')
    const body = end < 0 ? after : after.slice(0, end)
    const lines = linesOf(body, end >= 0)
    const value = lines.map((span) => body.slice(...span)).join('')
    if (!isRandom(value)) return []
    const isWhole = end >= 0 && value.length >= SHORTEST_KEY && !/\.\.\.|…/.test(body)
    const spans = lines.map(([from, to]): Span => [start + from, start + to])
    return [{ rule: 'privatekey', value, start, spans, grade: isWhole ? 'credential' : 'weak' }]
  })
}

function linesOf(body: string, isClosed: boolean): Span[] {
  const spans = Array.from(body.matchAll(FULL_LINE), ({ index, 0: line }): Span => [index, index + line.length])
  const end = spans.at(-1)?.[1]
  if (!isClosed || end === undefined) return spans
  const last = LAST_LINE.exec(body.slice(end, end + 200))?.indices?.[1]
  return last ? [...spans, [end + last[0], end + last[1]]] : spans
}
