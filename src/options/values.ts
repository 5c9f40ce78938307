import { z } from 'zod'
import { didYouMean } from '../text/spelling.ts'

/** The kinds of value that an option can take. Each reads text, since inputs, flags and variables are text. */

export type Form = { kind: 'boolean' | 'number' | 'choice' | 'text' | 'list' | 'map'; choices?: readonly string[] }
export const forms = z.registry<Form>()

const TRUTHS = new Map([
  ...['true', 'yes', 'on', 'y', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'n', '0'].map((word) => [word, false] as const),
])

/** `failOn`, `FAIL_ON` and `Fail on` are all `fail-on`. */
export function kebab(word: string): string {
  return word
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[\s_]+/g, '-')
    .toLowerCase()
}

/** Equal for all spellings of a name, whatever their case and separators. */
export function letters(word: string): string {
  return word
    .normalize('NFKC')
    .replace(/(?<=\w)[\s_-]+/g, '')
    .trim()
    .toLowerCase()
}

/** Applies `read` to text, and leaves anything else for `schema` to judge. */
export function fromText<T>(form: Form, read: (text: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> {
  const type = z.preprocess((raw) => (typeof raw === 'string' ? read(raw.trim()) : raw), schema)
  forms.add(type, form)
  return type
}

export function text(): z.ZodType<string> {
  return fromText({ kind: 'text' }, (value) => value, z.string('Give one piece of text, in quotes if need be.'))
}

export function url(): z.ZodType<string> {
  const error = 'Give a URL that begins with https:// or http://.'
  return fromText({ kind: 'text' }, (value) => value, z.url({ protocol: /^https?$/, error }))
}

export function boolean(): z.ZodType<boolean> {
  return fromText({ kind: 'boolean' }, (word) => TRUTHS.get(word.toLowerCase()), z.boolean('Give true or false.'))
}

/** `truths` names the choices that `true` and `false` stand for, where a choice reads like a switch. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  truths?: { true: Choice; false: Choice },
): z.ZodType<Choice> {
  const read = (word: string): string => {
    const truth = TRUTHS.get(word.toLowerCase())
    if (truths && truth !== undefined) return truths[`${truth}`]
    return choices.find((known) => letters(known) === letters(word)) ?? word
  }
  const error = ({ input }: { input: unknown }): string =>
    `${typeof input === 'string' ? didYouMean(input, choices) : ''}The choices are ${choices.join(', ')}.`
  return fromText({ kind: 'choice', choices }, read, z.enum(choices, { error }))
}

/** A comma is refused here: `1,500` is one and a half in much of the world. */
function decimal(word: string): number {
  return /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word) ? Number(word) : Number.NaN
}

/** An amount above zero, such as dollars or minutes. */
export function amount(unit: string, most: number): z.ZodType<number> {
  const error = `Give a number of ${unit} above 0 and at most ${most}, written like 5 or 2.5.`
  return fromText({ kind: 'number' }, decimal, z.number(error).positive(error).max(most, error))
}

/** A price or a weight, which may be zero. */
export function measure(): z.ZodType<number> {
  const error = 'Give a number that is 0 or more, written like 5 or 2.5.'
  return fromText({ kind: 'number' }, (word) => decimal(word.replace(/\s?%$/, '')), z.number(error))
}

export function whole(least: number, most: number): z.ZodType<number> {
  const error = `Give a whole number from ${least} to ${most}.`
  const read = (word: string): number => decimal(/^\d{1,3}([,_ ]\d{3})+$/.test(word) ? word.replace(/\D/g, '') : word)
  return fromText({ kind: 'number' }, read, z.int(error).min(least, error).max(most, error))
}

/** It names a comment's marker, an artifact and a commit status, so it holds nothing that any of them would mind. */
export function jobName(): z.ZodType<string> {
  const error = 'Use up to 64 letters, digits, dots, underscores and single hyphens.'
  return fromText({ kind: 'text' }, (value) => value, z.string(error).regex(/^(?!.*--)\w[\w.-]{0,63}$/, error))
}

export function shard(): z.ZodType<{ index: number; count: number }> {
  const error = "Give this job's number and the number of jobs, counting from 1, like 2/4."
  const read = (word: string): unknown => {
    const [, index, count] = /^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(word) ?? []
    const fits = Number(index) >= 1 && Number(index) <= Number(count)
    return fits ? { index: Number(index), count: Number(count) } : undefined
  }
  return fromText({ kind: 'text' }, read, z.object({ index: z.int(error), count: z.int(error) }, error))
}
