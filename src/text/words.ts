/** A whole number with commas. `toLocaleString` would first take 20 ms to load its tables. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`
}

export function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** The parts that have something to say. */
export function present(parts: (string | false | null | undefined | 0)[]): string[] {
  return parts.filter((part): part is string => Boolean(part))
}

export function dotted(...parts: Parameters<typeof present>[0]): string {
  return present(parts).join(' · ')
}

export function paragraphs(...parts: Parameters<typeof present>[0]): string {
  return present(parts).join('\n\n')
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7)
}

/** Cut a text before it is escaped, never after: a cut could undo an escape or open a fence. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

/** Long output keeps its start, its end, and the first line that holds `mark`. */
export function excerpt(text: string, limit: number, mark = ''): string {
  const lines = text.trimEnd().split('\n')
  const marked = mark ? lines.findIndex((line) => line.includes(mark)) : -1
  const kept: string[] = []
  let skipped = 0
  for (const [index, line] of lines.entries()) {
    const atEdge = index < limit / 2 || index >= lines.length - limit / 2
    if (!atEdge && index !== marked) {
      skipped++
      continue
    }
    if (skipped) kept.push(`… ${count(skipped, 'line')} left out …`)
    kept.push(clipped(line, 400))
    skipped = 0
  }
  return kept.join('\n')
}

/** The first rendering that fits. Past the last, `plain` is cut, so it must hold no markup. */
export function fitted<Step>(steps: Step[], render: (step: Step) => string, maxBytes: number, plain: string): string {
  for (const step of steps) {
    const text = render(step)
    if (Buffer.byteLength(text) <= maxBytes) return text
  }
  return plain.slice(0, new TextEncoder().encodeInto(plain, new Uint8Array(Math.max(0, maxBytes))).read)
}

export const TEST_RESULTS = { pass: 'the tests pass', fail: 'the tests fail', 'not-run': 'the tests were not run' }

/** `text` as one word for sh, in quotes only where it needs them. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

export function someOf(names: string[], most = 8): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '')
}
