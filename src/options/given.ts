import { SetupError } from '../errors.ts'
import type { Option } from './catalogue.ts'
import type { Given } from './schema.ts'

/** One option as a source holds it. `place` says where, in the source's own spelling: "The flag --fail-on". */
export type Entry = { option: Option; raw: unknown; place: string }

const LONGEST_ECHO = 60

export function isUnset(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '')
}

/** Text from the user, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text)
}

/** A later entry for the same option replaces an earlier one. */
export function parseEntries(entries: Entry[]): Given {
  const set = entries.filter((entry) => !isUnset(entry.raw))
  return Object.fromEntries(set.map((entry) => [entry.option.key, parseEntry(entry)]))
}

function parseEntry({ option, raw, place }: Entry): unknown {
  const result = option.type.safeParse(raw)
  if (result.success) return result.data
  const { issues } = result.error
  // A misspelt key also leaves the right one missing, and the spelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  const inner = option.kind === 'map' && issue?.path.length ? ` for ${quoted(issue.path.join('.'))}` : ''
  // A URL may hold a password.
  const showable = typeof raw === 'string' && !inner && option.owner !== 'secret' && !option.name.endsWith('-url')
  const fault = showable ? `cannot be ${quoted(raw.trim())}` : `has no usable value${inner}`
  throw new SetupError(`${place} ${fault}.`, issue?.message ?? '')
}
