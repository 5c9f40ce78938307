import type { z } from 'zod'
import { GROUPS, type Note, notes, Options } from './schema.ts'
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
