import { readFileSync } from 'node:fs'
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { shellWord } from '../../text/words.ts'
import type { Cache } from '../caches.ts'
import { type Dependency, findFetched } from '../dependencies.ts'
import { parentsOf, realPath } from '../paths.ts'
import type { SetupStep } from '../port.ts'
import { emptyView, runStep, type Setup, stepOf } from '../setup.ts'
import { systemProgram } from '../system.ts'
import type { Installer, Recipe } from './installer.ts'
import { MIRROR_PORT, mirrored, mirroredUrl, openMirror } from './mirror.ts'

const FORWARD = new URL('../perl/forward.pl', import.meta.url)
const SOCKET = '/run/registry'
const UNREACHED = /ECONNREFUSED|EAI_AGAIN|ENOTFOUND|resolve host|dial tcp/

/** The projects of one ecosystem that are fetched together, by folder. `env` is the option of that name. */
export type Order = { name: string; installer: Installer; recipes: Map<string, Recipe>; env?: Record<string, string> }

/** `projects` holds those whose fetch worked, by folder. */
export type Packages = {
  projects: Map<string, { recipe: Recipe; dependencies: Dependency[] }>
  caches: Cache[]
  settings: Record<string, string>
}

/** A project whose fetch failed has a fault, by its folder. If only an install script did, most packages still work. */
export type Fetched = { steps: SetupStep[]; faults: Map<string, string>; packages?: Packages }

/** Fetches with the registry in reach and no script, and then runs the packages' scripts with no network. */
export async function fetchPackages(order: Order, job: Setup): Promise<Fetched> {
  const { name, installer, recipes } = order
  const setup = withoutJobPackages(job)
  const folder = await mkdtemp(join(setup.shared.state, 'packages-'))
  const [tree, home] = [join(folder, 'tree'), join(folder, 'home')]
  await Promise.all([mkdir(tree), mkdir(home)])
  const script = readFileSync(fileURLToPath(installer.script), 'utf8')
  const place = { view: emptyView(setup), inPlace: folder }
  const settings = { env: setup.env, home: setup.shared.toolchains.home }

  const configured = installer.registry(settings)
  const asked = configured ? undefined : await runStep({ ...place, command: `${script}\ndefault_registry` }, setup)
  const address = configured ?? /https?:\/\/[^\s)`'"]+/.exec(asked?.outcome.output ?? '')?.[0] ?? ''
  if (!/^https?:/.test(address) || !URL.canParse(address)) {
    throw new Error(configured ? "The job's registry is not an HTTP address." : 'Its package manager does not start.')
  }
  const registry = new URL(address)
  const files = [...recipes.values()].flatMap((recipe) => Object.entries(recipe.files))
  for (const [path, content] of files) {
    await mkdir(dirname(join(tree, path)), { recursive: true })
    await writeFile(join(tree, path), mirrored(content, registry))
  }
  const variables = { ...installer.variables?.(settings), REGISTRY: mirroredUrl(registry) }
  const forward = `${systemProgram('perl')} /run/forward.pl ${MIRROR_PORT} ${SOCKET} || exit`
  const titled = (action: string, path: string): string => `${action} ${name}${path === '.' ? '' : ` in ${path}`}`

  const steps: SetupStep[] = []
  const faults = new Map<string, string>()
  for (const [path, recipe] of recipes) {
    const mirror = await openMirror(registry, installer.links, setup.env)
    const binds = { [SOCKET]: mirror.socket, '/run/forward.pl': fileURLToPath(FORWARD) }
    const command = [forward, script, callIn(path, recipe, 'fetch')].join('\n')
    const done = await runStep({ ...place, binds, env: variables, command }, setup).finally(() => mirror.close())
    const strayed = UNREACHED.test(done.outcome.output)
      ? 'It asked for another address than the registry, and no other can be reached.'
      : ''
    const step = stepOf(titled('fetch', path), done, `Fetching them failed. ${mirror.trouble() ?? strayed}`.trim())
    steps.push(step)
    if (step.fault) faults.set(path, step.fault)
  }
  // The projects share a tree and a HOME, so no package's script may run until the last fetch is over.
  const fetched = [...recipes].filter(([path]) => !faults.has(path))
  if (fetched.length === 0) return { steps, faults }
  for (const [path, recipe] of fetched) {
    const command = `${script}\n${callIn(path, recipe, 'finish')}`
    const done = await runStep({ ...place, env: { ...order.env, ...variables }, command }, setup)
    const fault = `Not every ${name} dependency could be installed without a network.`
    steps.push(stepOf(titled('install', path), done, fault, 'If a reproducer needs it, install it in an earlier step.'))
  }

  const caches = installer.caches.flatMap((usualPlace): Cache[] => {
    const source = join(home, usualPlace)
    return realPath(source) === source ? [{ source, usualPlace, grows: false, removed: [] }] : []
  })
  const made = findFetched(tree, [...recipes.keys(), ...files.map(([path]) => posix.dirname(path))])
  const madeFor = (path: string): Dependency[] => made.filter((each) => ownerOf(each, [...recipes.keys()]) === path)
  const projects = new Map(fetched.map(([path, recipe]) => [path, { recipe, dependencies: madeFor(path) }]))
  return { steps, faults, packages: { projects, caches, settings: installer.settings?.(variables.REGISTRY) ?? {} } }
}

/** The nearest of the projects' folders that holds the dependency. */
export function ownerOf({ path }: Dependency, folders: string[]): string | undefined {
  return [...parentsOf(path), '.'].find((folder) => folders.includes(folder))
}

function callIn(folder: string, { variables = {} }: Recipe, action: string): string {
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${shellWord(value)} && `)
  return `cd ${shellWord(`./${folder}`)} && ${assignments.join('')}${action}`
}

/** The job's caches and settings are left out, and so is its virtual environment, which may hold the change's code. */
function withoutJobPackages(setup: Setup): Setup {
  const { toolchains } = setup.shared
  const { VIRTUAL_ENV: _, PYTHONPATH: __, ...variables } = toolchains.variables
  return { ...setup, shared: { ...setup.shared, toolchains: { ...toolchains, variables, caches: [], settings: {} } } }
}
