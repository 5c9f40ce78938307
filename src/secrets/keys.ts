import type { Match, Span } from './match.ts'
import { isRandom } from './placeholders.ts'

const BEGIN = /-----BEGIN[ A-Z\d]{0,20}PRIVATE KEY(?: BLOCK)?-----/g
/** An RSA key of 16,384 bits fits, indented. */
const LONGEST_BLOCK = 20_000
/** Room for indentation, or for the headers of an encrypted key. Code that only names the markers has wider gaps. */
const LONGEST_GAP = 200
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
    const { lines, reachesEnd } = linesOf(body)
    const value = lines.map((span) => body.slice(...span)).join('')
    if (!isRandom(value)) return []
    const isWhole = end >= 0 && reachesEnd && value.length >= SHORTEST_KEY && !/\.\.\.|…/.test(body)
    const spans = lines.map(([from, to]): Span => [start + from, start + to])
    return [{ rule: 'privatekey', value, start, spans, grade: isWhole ? 'credential' : 'weak' }]
  })
}

/** The lines of base64 that follow one another from the start of `body`. */
function linesOf(body: string): { lines: Span[]; reachesEnd: boolean } {
  const lines: Span[] = []
  let end = 0
  for (const { index, 0: line } of body.matchAll(FULL_LINE)) {
    if (index - end > LONGEST_GAP) break
    end = index + line.length
    lines.push([index, end])
  }
  const reachesEnd = lines.length > 0 && body.length - end <= LONGEST_GAP
  const last = reachesEnd && LAST_LINE.exec(body.slice(end))?.indices?.[1]
  return { lines: last ? [...lines, [end + last[0], end + last[1]]] : lines, reachesEnd }
}
