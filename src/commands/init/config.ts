import { posix } from 'node:path'
import { stringify } from 'yaml'
import { z } from 'zod'
import { filesUnder, readAll, type Tracked } from '../../sandbox/project.ts'
import { nodeManager, testCommands } from '../../sandbox/tests.ts'
import { present } from '../../text/words.ts'
import { variablesFor } from './variables.ts'

const OPENING =
  '# Options for deep-review, which reads this file from the base branch. `deep-review --help` lists them all.\n'
/** Their compilers take longer than a run's usual time. */
const SLOW = ['Rust', 'Maven', 'Gradle']

const Names = z.record(z.string(), z.unknown()).catch({})
const Package = z.object({
  name: z.string(),
  main: z.unknown().optional(),
  exports: z.unknown().optional(),
  scripts: Names,
  dependencies: Names,
  devDependencies: Names,
})

type Member = z.infer<typeof Package> & { folder: string }

/** Only what a review would not find out by itself. */
export async function configFor(tracked: Tracked): Promise<string> {
  const [tests] = await testCommands(tracked)
  const { env = {}, example } = tests ? await variablesFor(tests.folder, tracked) : {}
  const build = new Map(await buildsOf(tracked))
  if (tests && example) build.set(tests.folder, present([`cp ${example} .env`, build.get(tests.folder)]).join(' && '))
  const options = {
    ...(Object.keys(env).length > 0 && { env }),
    ...(build.size > 0 && { build: (build.size === 1 && build.get('.')) || Object.fromEntries(build) }),
    ...(tests && SLOW.includes(tests.ecosystem) && { 'run-timeout': 600 }),
    ...(tests && { 'test-command': tests.command }),
  }
  return OPENING + (Object.keys(options).length > 0 ? stringify(options) : '')
}

/** A workspace's packages that others import in their built form, each after those that it imports. */
async function buildsOf(tracked: Tracked): Promise<[string, string][]> {
  const texts = await readAll(filesUnder('.', /^(?!.*node_modules\/).+\/package\.json$/, tracked), tracked)
  const members = Object.entries(texts).flatMap(([path, text]): Member[] => {
    try {
      return [{ ...Package.parse(JSON.parse(text)), folder: posix.dirname(path) }]
    } catch {
      return []
    }
  })
  const importsOf = ({ dependencies, devDependencies }: Member): Member[] =>
    members.filter(({ name }) => Object.hasOwn({ ...dependencies, ...devDependencies }, name))
  const isBuilt = ({ folder, main, exports, scripts }: Member): boolean => {
    const entries = JSON.stringify([main, exports]).match(/[\w./-]+\.[cm]?js(?=")/g) ?? []
    return 'build' in scripts && entries.some((entry) => !tracked.files.has(posix.join(folder, entry)))
  }
  const seen = new Set<Member>()
  const inOrder = (member: Member): Member[] => {
    if (seen.has(member)) return []
    seen.add(member)
    return [...importsOf(member).flatMap(inOrder), member]
  }
  return members
    .flatMap(importsOf)
    .flatMap(inOrder)
    .filter(isBuilt)
    .map(({ folder }) => [folder, `${nodeManager('.', tracked)} run build`])
}
