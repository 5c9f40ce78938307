import { parseArgs } from 'node:util'
import { SetupError } from '../errors.ts'
import { didYouMean } from '../text/spelling.ts'
import { type Entry, OPTION_NAMES, type Option, optionNamed, parseEntries } from './catalogue.ts'
import { splitList } from './collections.ts'
import type { Given } from './schema.ts'
import { kebab } from './values.ts'

const SWITCHES = ['staged', 'working-tree', 'repo', 'background', 'json', 'run', 'help', 'version'] as const
export type Switch = (typeof SWITCHES)[number]

export type Flags = {
  given: Given
  switches: Set<Switch>
  words: string[]
  /** The first word came after `--`, so it names no command. */
  literal: boolean
}

const SHORT_FORMS = new Map([
  ['-h', 'help'],
  ['-v', 'version'],
  ['-V', 'version'],
])

const SHORTHANDS = new Map([
  ['light', 'depth'],
  ['serial', 'depth'],
  ['coderabbit', 'reviewers'],
  ['codex', 'reviewers'],
])

/** After a boolean flag these are its value. A digit is not: `--comment 1` comments on pull request 1. */
const TRUTH = /^(true|false|yes|no|on|off)$/i
const FLAG = /^--[a-z][\w-]*(=\S*)?$/i

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number]
type FlagToken = Extract<Token, { kind: 'option' }>

export function parseFlags(args: string[]): Flags {
  const tokens = tokenize(args)
  const flags: Flags = { given: {}, switches: new Set(), words: [], literal: false }
  const entries: Entry[] = []
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'positional') flags.words.push(token.value)
    else if (token.kind === 'option-terminator') flags.literal = flags.words.length === 0
    else {
      const name = SHORT_FORMS.get(args[token.index] ?? '') ?? token.name
      const known = SWITCHES.find((candidate) => candidate === name)
      if (known || SHORTHANDS.has(name)) refuseValue(token)
      if (known) flags.switches.add(known)
      else entries.push(entryOf(token, args[token.index] ?? '', tokens))
    }
  }
  refuseTwoDepths(entries)
  return { ...flags, given: parseEntries(joinLists(entries)) }
}

/** Strict parsing would refuse `--lenses -qa`, so the tokens are judged here instead. */
function tokenize(args: string[]): Token[] {
  const spellings = args.filter((arg) => arg.startsWith('--')).map((arg) => arg.slice(2))
  const valued = spellings.filter((spelling) => (optionNamed(spelling)?.kind ?? 'boolean') !== 'boolean')
  const options = Object.fromEntries(valued.map((spelling) => [spelling, { type: 'string' as const }]))
  const { tokens } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true })
  return tokens.map((token) => (token.kind === 'option' ? { ...token, name: kebab(token.name) } : token))
}

/** Takes a boolean's value from the front of `rest`, where there is one. */
function entryOf(token: FlagToken, written: string, rest: Token[]): Entry {
  const place = `The flag ${token.rawName}`
  const shorthand = optionNamed(SHORTHANDS.get(token.name) ?? '')
  if (shorthand) return { option: shorthand, raw: token.name, place }
  const negated = token.name.startsWith('no-') ? optionNamed(token.name.slice(3)) : undefined
  if (negated?.kind === 'boolean' || negated?.choices?.includes('off')) {
    refuseValue(token)
    return { option: negated, raw: 'false', place }
  }
  const option = flagOption(token, written)
  if (option.kind === 'boolean') return { option, raw: token.value ?? takeTruth(rest) ?? 'true', place }
  if (token.value === undefined || (!token.inlineValue && FLAG.test(token.value))) {
    const remedy = option.choices ? `The choices are ${option.choices.join(', ')}.` : option.about
    throw new SetupError(`${place} needs a value.`, remedy)
  }
  return { option, raw: token.value, place }
}

function flagOption(token: FlagToken, written: string): Option {
  const option = optionNamed(token.name)
  if (!option) {
    const [flag = ''] = written.split('=')
    const names = [...SWITCHES, ...SHORTHANDS.keys(), ...OPTION_NAMES]
    const hint = didYouMean(kebab(flag.replace(/^-+/, '')), names, '--')
    throw new SetupError(`There is no flag ${flag.slice(0, 60)}.`, `${hint}\`deep-review --help\` lists them all.`)
  }
  if (option.owner !== 'secret') return option
  throw new SetupError(
    `${option.name} is never a flag, since other users of a machine can read its command lines.`,
    `Set the variable ${option.usualVariable} instead.`,
  )
}

function takeTruth(rest: Token[]): string | undefined {
  const [next] = rest
  if (next?.kind !== 'positional' || !TRUTH.test(next.value)) return undefined
  rest.shift()
  return next.value
}

function refuseValue(token: FlagToken): void {
  if (token.value !== undefined) throw new SetupError(`The flag ${token.rawName} takes no value.`, 'Give it alone.')
}

function refuseTwoDepths(entries: Entry[]): void {
  const depths = new Set(entries.filter(({ option }) => option.key === 'depth').map(({ raw }) => kebab(String(raw))))
  if (depths.size > 1) throw new SetupError(`Several depths were given: ${[...depths].join(', ')}.`, 'Choose one.')
}

/** A list flag that is given again adds to its list. */
function joinLists(entries: Entry[]): Entry[] {
  return entries.map((entry) => {
    if (entry.option.kind !== 'list') return entry
    const items = entries.filter(({ option }) => option === entry.option).flatMap(({ raw }) => splitList(String(raw)))
    return { ...entry, raw: items.length > 0 ? items : undefined }
  })
}
