import { findKeys } from './keys.ts'
import type { Match } from './match.ts'
import { findPasswords } from './passwords.ts'
import { findTokens } from './tokens.ts'

/** In a string, the letter of `\n` would join the word after it. Spaces of the same length keep every offset. */
const ESCAPED_SPACE = /\\{1,4}[nrt]/g

/** All in `text` that may be a secret, in order. It takes time in proportion to the text. */
export function findMatches(text: string): Match[] {
  const plain = text.replace(ESCAPED_SPACE, (escape) => ' '.repeat(escape.length))
  const matches = [...findTokens(plain), ...findKeys(plain), ...findPasswords(plain)]
  return matches.sort((a, b) => a.start - b.start)
}

/** A credential, with the lines that it covers. `probe` is a part of it that stands within one line. */
export type Secret = { rule: string; value: string; probe: string; line: number; lastLine: number }

const PROBE_CHARACTERS = 24

/** The matches that are sure enough to fail a job. Where two rules claim the same text, the first has it. */
export function credentialsAmong(matches: Match[], text: string): Secret[] {
  const secrets: Secret[] = []
  let line = 1
  let lineEnd = text.indexOf('\n')
  let taken = 0
  const lineAt = (offset: number): number => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1)
    return line
  }
  for (const { rule, value, start, spans, grade } of matches) {
    if (grade !== 'credential' || start < taken) continue
    taken = spans.at(-1)?.[1] ?? 0
    const probe = text.slice(...(spans.at(-2) ?? spans[0] ?? [0, 0])).slice(-PROBE_CHARACTERS)
    secrets.push({ rule, value, probe, line: lineAt(start), lastLine: lineAt(taken) })
  }
  return secrets
}
