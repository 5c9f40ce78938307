import { parse } from 'yaml'
import { z } from 'zod'
import { type Grades, SEVERITIES, type Severity } from '../finding/claim.ts'
import { didYouMean } from '../text/spelling.ts'
import { forms, fromText, letters, measure, text } from './values.ts'

/** Options that hold several values: lists and maps, given as YAML or as text. */

type Price = { input: number; output: number; cacheRead: number; cacheWrite: number }

/** Every scalar stays text, so that `1.10` and `no` are read by the option's own rule and not by YAML's. */
export const YAML_AS_TEXT = { schema: 'failsafe' as const, customTags: ['null' as const], logLevel: 'error' as const }

/** A comment, a quoted item, or a bare one, in which a brace group may hold commas: `*.{js,ts}`. */
const ITEM = /#.*|["“]([^"”\n]*)["”]|'([^'\n]*)'|((?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^\s,])+)/g
/** A YAML or JSON list that reached us as text. A glob such as `[ab]*.[ch]` is not one. */
const BRACKETED = /^\[(["'].*|[^\]]*)\]$/s

export function splitList(value: string): string[] {
  const bare = (BRACKETED.exec(value.trim())?.[1] ?? value).replace(/^[ \t]*-[ \t]+/gm, '')
  return [...bare.matchAll(ITEM)].flatMap((match) => match[1] ?? match[2] ?? match[3] ?? [])
}

function list(readItem: (item: string) => string[]): z.ZodType<string[]> {
  const error = 'Give a list of plain items, such as "a, b".'
  const items = z
    .array(z.string(error).nullable(), error)
    .transform((given) => [...new Set(given.flatMap((item) => readItem(item?.trim() ?? '')).filter(Boolean))])
  return fromText({ kind: 'list' }, splitList, items)
}

/** An item of a YAML list is one path, spaces and all. YAML leaves curly quotes on it, and then it would match nothing. */
export function paths(): z.ZodType<string[]> {
  return list((item) => [item.replace(/^[“‘](.*)[”’]$/, '$1')])
}

export function names(): z.ZodType<string[]> {
  return list((item) => splitList(item.toLowerCase()))
}

/** Takes `a=1, b=2`, `a: 1, b: 2`, YAML or JSON. What is none of these is returned as it came, to be refused. */
function readMap(value: string): unknown {
  const pairs = value.split(/[,\n]/).filter((pair) => pair.trim())
  const matches = pairs.map((pair) => /^\s*([\w-]+)\s*=(.*)$/s.exec(pair))
  if (matches.every((match) => match !== null)) return Object.fromEntries(matches.map((match) => match.slice(1)))
  try {
    return parse(value.startsWith('{') || value.includes('\n') ? value : `{${value}}`, YAML_AS_TEXT)
  } catch {
    return value
  }
}

/** A map with known keys, in any spelling. */
function fields<Shape extends z.ZodRawShape>(shape: Shape, example: string): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape)
  const respell = (raw: unknown): unknown => {
    const map = typeof raw === 'string' ? readMap(raw.trim()) : raw
    if (typeof map !== 'object' || map === null || Array.isArray(map)) return map
    const known = (key: string): string => keys.find((name) => letters(name) === letters(key)) ?? key
    return Object.fromEntries(Object.entries(map).map(([key, value]) => [known(key), value]))
  }
  const error = (issue: z.core.$ZodRawIssue): string => {
    if (issue.code !== 'unrecognized_keys') return `Give a map, such as "${example}".`
    const stray = issue.keys[0] ?? ''
    return `It has no key "${stray.slice(0, 40)}". ${didYouMean(stray, keys)}The keys are ${keys.join(', ')}.`
  }
  return z.preprocess(respell, z.strictObject(shape, { error }))
}

function asMap<T>(type: z.ZodType<T>): z.ZodType<T> {
  forms.add(type, { kind: 'map' })
  return type
}

export function labels(): z.ZodType<Partial<Record<Severity, string>>> {
  const label = text().refine((word) => /^.{1,40}$/.test(word), 'Give a label of 1 to 40 characters.')
  const shape = Object.fromEntries(SEVERITIES.map((severity) => [severity, label.optional()]))
  return asMap(fields(shape, 'critical: Blocker, high: Must fix'))
}

export function stageModels(): z.ZodType<Record<string, string | undefined>> {
  const id = text().refine(Boolean, 'Give a model id.').optional()
  const shape = { plan: id, lens: id, judge: id, prove: id, arbiter: id, fix: id }
  return asMap(fields(shape, 'lens: claude-haiku-5-5, judge: claude-opus-5-6'))
}

/** Weights on any scale become shares of 1. */
export function weights(): z.ZodType<Grades> {
  const shape = { correctness: measure(), depth: measure(), simplicity: measure(), craft: measure() }
  const total = (given: Grades): number => given.correctness + given.depth + given.simplicity + given.craft
  return asMap(
    fields(shape, 'correctness: 40, depth: 20, simplicity: 20, craft: 20')
      .refine((given) => total(given) > 0, 'Give at least one weight above 0.')
      .transform((given) => ({
        correctness: given.correctness / total(given),
        depth: given.depth / total(given),
        simplicity: given.simplicity / total(given),
        craft: given.craft / total(given),
      })),
  )
}

/** A cache price that is left out errs on the high side, since the budget is a hard limit. */
export function prices(): z.ZodType<Record<string, Price>> {
  const shape = {
    input: measure(),
    output: measure(),
    'cache-read': measure().optional(),
    'cache-write': measure().optional(),
  }
  const price = fields(shape, 'input: 3, output: 15').transform((given) => ({
    input: given.input,
    output: given.output,
    cacheRead: given['cache-read'] ?? given.input,
    cacheWrite: given['cache-write'] ?? given.input * 1.25,
  }))
  const error = 'Give a map of models to prices, such as "my-model: {input: 3, output: 15}".'
  return fromText({ kind: 'map' }, readMap, z.record(z.string(), price, error))
}
