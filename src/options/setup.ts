import { parse } from 'yaml'
import { z } from 'zod'
import { didYouMean } from '../text/spelling.ts'
import { buildInFolders } from '../review/build.ts'
import { SERVICES, type ServiceName } from '../review/settings.ts'
import { splitList, YAML_AS_TEXT } from './collections.ts'
import { fromText } from './values.ts'

/** The options that say how a project is made ready. */

function linesOf(value: string): string[] {
  return value.split('\n').filter((line) => !/^\s*(#|$)/.test(line))
}

function yamlOrText(value: string): unknown {
  try {
    return parse(value, YAML_AS_TEXT)
  } catch {
    return value
  }
}

/** A map from folder to command becomes one command. No command begins with a word and a colon, so text that does is a map. */
export function buildCommand(): z.ZodType<string> {
  const error = 'Give one command, or a map from folder to command, such as "web: npm run build".'
  const isFolder = (path: string): boolean => !path.startsWith('/') && !path.split('/').includes('..')
  const map = z
    .record(z.string(), z.string().min(1))
    .refine((folders) => Object.keys(folders).length > 0, error)
    .refine((folders) => Object.keys(folders).every(isFolder), "Give each folder from the repository's root.")
  const read = (value: string): unknown =>
    /^(\{\s*)?["']?[\w.@/-]+["']?:[\s"]/.test(linesOf(value)[0] ?? '') ? yamlOrText(value) : value
  const either = z.union([z.string(), map], error)
  return fromText(
    { kind: 'text' },
    read,
    either.transform((given) => (typeof given === 'string' ? given : buildInFolders(given))),
  )
}

/** Takes YAML, JSON, or `NAME=value` on each line. On one line, a comma ends a value only if another `NAME=` follows. */
export function variables(): z.ZodType<Record<string, string>> {
  const error = 'Give a map of variables, such as "NODE_ENV: test". A name holds letters, digits and underscores.'
  const read = (value: string): unknown => {
    const lines = value.includes('\n') ? linesOf(value) : value.split(/,\s*(?=[A-Z_][A-Z\d_]*=)/)
    const pairs = lines.map((line) => /^\s*(\w+)=(.*)$/.exec(line.trimEnd()))
    if (!pairs.every((pair) => pair !== null)) return yamlOrText(value)
    return Object.fromEntries(pairs.map(([, name, text = '']) => [name, text.replace(/^(["'])(.*)\1$/, '$2')]))
  }
  const plain = z
    .string(error)
    .regex(/^[^\0]*$/, error)
    .nullable()
  const map = z.record(
    z.string().regex(/^[A-Za-z_]\w*$/),
    plain.transform((text) => text ?? ''),
    error,
  )
  return fromText({ kind: 'map' }, read, map)
}

const OTHER_NAMES = new Map(
  Object.entries({
    postgresql: 'postgres',
    mariadb: 'mysql',
    mongo: 'mongodb',
    valkey: 'redis',
  }),
)

export function servers(): z.ZodType<'auto' | ServiceName[]> {
  const choices = `Give auto, none, or a list of ${SERVICES.join(', ')}.`
  const list = z.array(z.string(choices), choices).transform((given, context) => {
    const words = [...new Set(given.map((word) => OTHER_NAMES.get(word.toLowerCase()) ?? word.toLowerCase()))]
    if (words.join() === 'auto') return 'auto' as const
    if (/^(none|off|false)?$/.test(words.join())) return []
    const stray = words.find((word) => !SERVICES.some((name) => name === word))
    if (stray !== undefined) context.addIssue({ code: 'custom', message: didYouMean(stray, SERVICES) + choices })
    return SERVICES.filter((name) => words.includes(name))
  })
  return fromText({ kind: 'list' }, splitList, list)
}
