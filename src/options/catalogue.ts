import type { z } from 'zod'
import { SetupError } from '../errors.ts'
import { type Given, GROUPS, type Note, notes, Options } from './schema.ts'
import { type Form, forms, kebab, letters } from './values.ts'

/** An option as its sources and its documents need to know it. */
export type Option = Note &
  Form & {
    key: keyof Options
    /** As an input, a flag and a key of the config file: `fail-on`. */
    name: string
    /** As the command reads it from the environment: `DEEP_REVIEW_FAIL_ON`. */
    variable: string
    /** The variable to recommend: the one that other tools read too, such as `GITHUB_TOKEN`, or else our own. */
    usualVariable: string
    group: string
    /** The schema's default, where it is one plain value. */
    default?: string
    type: z.ZodType
  }

export const VARIABLE_PREFIX = 'DEEP_REVIEW_'

const defaults = Options.parse({})

function describe(key: keyof Options, group: string): Option {
  const type = Options.shape[key]
  const note = notes.get(type)
  const form = forms.get(type.unwrap())
  if (!note || !form) throw new Error(`The schema does not describe ${key}.`)
  const name = kebab(key)
  const variable = VARIABLE_PREFIX + name.toUpperCase().replaceAll('-', '_')
  const value = defaults[key]
  const plainDefault = typeof value === 'object' ? undefined : value?.toString()
  const usualVariable = /`([A-Z]+_[A-Z_]+)`/.exec(note.unset ?? '')?.[1] ?? variable
  return { ...note, ...form, key, name, variable, usualVariable, group, type, default: plainDefault }
}

export const OPTIONS: Option[] = Object.entries(GROUPS).flatMap(([group, shape]) =>
  Object.keys(shape).map((key) => describe(key as keyof Options, group)),
)

export const OPTION_NAMES = OPTIONS.map((option) => option.name)

/** Finds an option by any spelling of its name. */
export function optionNamed(spelling: string): Option | undefined {
  return OPTIONS.find((option) => letters(option.name) === letters(spelling))
}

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
