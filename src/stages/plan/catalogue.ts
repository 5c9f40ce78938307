import type { Prompts } from '../../agent/prompts.ts'
import type { Target } from '../../change/change.ts'
import { SetupError } from '../../errors.ts'
import type { Repo } from '../../git/port.ts'
import type { Lens } from '../../review/plan.ts'
import { type FrontMatter, parseLensFile } from './lens-file.ts'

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
