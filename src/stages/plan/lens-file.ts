import { parse } from 'yaml'
import { z } from 'zod'
import { messageOf, SetupError } from '../../errors.ts'
import { CATEGORIES } from '../../finding/claim.ts'
import { ARCHETYPE_NAMES } from './archetypes.ts'

/** A lens as its Markdown file states it: YAML front matter, then the prompt. */

const lowered = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value)
const choice = <const T extends readonly [string, ...string[]]>(values: T): z.ZodType<T[number]> =>
  z.preprocess(lowered, z.enum(values))
const flag = z.preprocess((value) => String(value).trim(), z.stringbool())
/** A comma inside a glob's braces separates nothing. */
const split = (value: unknown): unknown =>
  typeof value === 'string' ? value.split(/[,\n](?![^{]*\})/).flatMap((item) => item.trim() || []) : value
const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.preprocess(split, z.array(item).max(200))
const text = z.union([z.string(), z.number()]).transform(String).pipe(z.string().min(1))

const FrontMatter = z.strictObject({
  // Agent instruction files carry these two, and people start from copies of those.
  name: z.string().optional(),
  description: z.string().optional(),
  when: choice(['always', 'triggered', 'intent', 'nits', 'asked']).optional(),
  paths: list(text).optional(),
  words: list(text).optional(),
  contains: list(text).optional(),
  archetypes: list(choice(ARCHETYPE_NAMES)).optional(),
  'net-lines': z.coerce.number().int().min(0).optional(),
  'not-for': list(choice(['hotfix', 'feature', 'refactor', 'dep-bump', 'new-service'])).optional(),
  risk: z.coerce.number().min(0).max(100).optional(),
  set: z.preprocess(lowered, z.string()).optional(),
  category: choice(CATEGORIES).optional(),
  ceiling: choice(['medium', 'nit']).optional(),
  votes: flag.optional(),
  runs: flag.optional(),
  'lock-files': flag.optional(),
})

export type FrontMatter = z.infer<typeof FrontMatter>

const LONGEST_FILE = 32_000

export function parseLensFile(path: string, source: string): { matter: FrontMatter; prompt: string } {
  const refuse = (cause: string, remedy: string): never => {
    throw new SetupError(`The lens ${path} ${cause}`, remedy)
  }
  if (source.length > LONGEST_FILE) refuse(`is longer than ${LONGEST_FILE} characters.`, 'Shorten it, or split it.')

  const lines = source
    .replace(/^\ufeff/, '')
    .trim()
    .split(/\r\n?|\n/)
  const isFence = (line = ''): boolean => line.trim() === '---'
  const end = isFence(lines[0]) ? lines.findIndex((line, index) => index > 0 && isFence(line)) : undefined
  if (end === -1) refuse('has front matter that never ends.', 'Close it with a line of three hyphens.')
  const prompt = lines
    .slice(end === undefined ? 0 : end + 1)
    .join('\n')
    .trim()
  if (prompt === '') refuse('has no prompt.', 'Write what the lens should look for below the front matter.')

  const result = FrontMatter.safeParse(readYaml(path, lines.slice(0, end ?? 0).join('\n')))
  if (result.success) return { matter: result.data, prompt }
  const faults = result.error.issues.map((issue) => [...issue.path.slice(0, 1), issue.message].join(': '))
  return refuse(
    `has bad front matter: ${faults.join('; ')}.`,
    `Its keys are ${Object.keys(FrontMatter.shape).join(', ')}.`,
  )
}

function readYaml(path: string, source: string): unknown {
  let value: unknown
  try {
    value = parse(source, { logLevel: 'error' }) ?? {}
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '')
    throw new SetupError(
      `The lens ${path} has front matter that is not YAML: ${cause}.`,
      'Put quotes around a value that begins with * or holds a colon.',
    )
  }
  if (typeof value !== 'object' || Array.isArray(value)) return value
  const entries = Object.entries(value as object).filter(([, item]) => item !== null)
  return Object.fromEntries(entries.map(([key, item]) => [key.toLowerCase().replaceAll('_', '-'), item]))
}
