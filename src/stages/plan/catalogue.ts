import { parse } from 'yaml'
import { z } from 'zod'
import type { Prompts } from '../../agent/prompts.ts'
import type { Target } from '../../change/change.ts'
import { messageOf, SetupError } from '../../errors.ts'
import { CATEGORIES } from '../../finding/claim.ts'
import type { Repo } from '../../git/port.ts'
import type { Lens } from '../../review/plan.ts'
import { ARCHETYPE_NAMES } from './archetypes.ts'

/** A lens, with what decides whether it runs. `own` marks one that the repository added. */
export type Entry = { lens: Lens; when: NonNullable<FrontMatter['when']>; matter: FrontMatter; own: boolean }

const BUILT_IN = /^lenses\/(.+)$/
const DIRECTORY = '.deep-review-lenses'
const OWN = /([^/]+)\.md$/i
const MOST_OWN = 50

/** Every lens there is, riskiest first. A repository's file with a built-in name overrides that lens. */
export async function loadCatalogue(target: Target, repo: Repo, prompts: Prompts): Promise<Entry[]> {
  const entries = new Map<string, Entry>()
  for (const [key, source] of prompts.all) {
    const name = BUILT_IN.exec(key)?.[1]
    if (name) entries.set(name, entryOf(name, `prompts/${key}.md`, source, false))
  }
  for (const { name, path } of await ownFiles(target, repo)) {
    const source = await repo.read(target.trusted, path)
    if (source === undefined) throw new SetupError(`The lens ${path} is not a text file.`, 'Save it as UTF-8.')
    const earlier = entries.get(name)
    entries.set(name, entryOf(name, path, source, earlier?.own ?? true, earlier?.matter))
  }
  return [...entries.values()].sort((a, b) => (b.matter.risk ?? 0) - (a.matter.risk ?? 0))
}

async function ownFiles(target: Target, repo: Repo): Promise<{ name: string; path: string }[]> {
  const files = (await repo.list(target.trusted, DIRECTORY)).flatMap(({ path, type }) => {
    const stem = OWN.exec(path)?.[1]?.toLowerCase()
    if (stem === undefined || stem === 'readme') return []
    if (type !== 'file') throw new SetupError(`The lens ${path} is a link.`, 'Put the file itself there.')
    return [{ name: nameOf(stem, path), path }]
  })
  if (files.length > MOST_OWN) {
    throw new SetupError(`${DIRECTORY} holds ${files.length} lenses.`, `Keep at most ${MOST_OWN}.`)
  }
  const twin = files.find((file, index) => files.findIndex(({ name }) => name === file.name) < index)
  if (twin) throw new SetupError(`Two files in ${DIRECTORY} name the lens ${twin.name}.`, `Rename ${twin.path}.`)
  return files
}

/** The name goes into task names and into the `lenses` option, where `+`, `#`, commas and spaces have a meaning. */
function nameOf(stem: string, path: string): string {
  const name = stem.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '')
  if (name === '') throw new SetupError(`The lens ${path} has no usable name.`, 'Name the file with letters or digits.')
  return name
}

function entryOf(name: string, path: string, source: string, own: boolean, inherited?: FrontMatter): Entry {
  const file = parseLensFile(path, source)
  const matter = { ...inherited, ...file.matter }
  const triggers = [matter.paths, matter.words, matter.contains, matter.archetypes, matter['net-lines']]
  const hasTrigger = triggers.some((trigger) => trigger !== undefined)
  if (matter.when === 'triggered' && !hasTrigger) {
    throw new SetupError(`The lens ${path} has no trigger, so it would never run.`, 'Give it "paths" or "words".')
  }
  const { category = 'bug', ceiling, votes = false, runs = false } = matter
  return {
    lens: { name, prompt: file.prompt, category, ceiling, votes, runs },
    when: matter.when ?? (hasTrigger ? 'triggered' : 'always'),
    matter,
    own,
  }
}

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

type FrontMatter = z.infer<typeof FrontMatter>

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
