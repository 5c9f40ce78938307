import { readFileSync } from 'node:fs'
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { shellWord } from '../../text/words.ts'
import type { Cache } from '../caches.ts'
import { type Dependency, findFetched } from '../dependencies.ts'
import { realPath } from '../paths.ts'
import type { SetupStep } from '../port.ts'
import { emptyView, runStep, type Setup, stepOf } from '../setup.ts'
import { systemProgram } from '../system.ts'
import type { Installer, Recipe } from './installer.ts'
import { MIRROR_PORT, mirrored, mirroredUrl, openMirror } from './mirror.ts'

const FORWARD = new URL('../perl/forward.pl', import.meta.url)
const SOCKET = '/run/registry'

/** The projects of one ecosystem that are fetched together, by folder. `env` is the option of that name. */
export type Order = { name: string; installer: Installer; recipes: Map<string, Recipe>; env?: Record<string, string> }

export type Packages = { dependencies: Dependency[]; caches: Cache[]; settings: Record<string, string> }

/** There are no `packages` if the fetch failed. If only an install script did, most of them still work. */
export type Fetched = { steps: SetupStep[]; packages?: Packages }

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
  const inEach = (action: string): string =>
    [script, 'status=0', ...[...recipes].map(([path, recipe]) => callIn(path, recipe, action)), 'exit $status'].join(
      '\n',
    )

  const mirror = await openMirror(registry, installer.links, setup.env)
  const forward = `${systemProgram('perl')} /run/forward.pl ${MIRROR_PORT} ${SOCKET} || exit`
  const binds = { [SOCKET]: mirror.socket, '/run/forward.pl': fileURLToPath(FORWARD) }
  const fetched = await runStep(
    { ...place, binds, env: variables, command: `${forward}\n${inEach('fetch')}` },
    setup,
  ).finally(() => mirror.close())
  const fetch = stepOf(`fetch ${name}`, fetched, 'Fetching them failed.', mirror.trouble() ?? '')
  if (!fetched.ok) return { steps: [fetch] }

  const finished = await runStep({ ...place, env: { ...order.env, ...variables }, command: inEach('finish') }, setup)
  const fault = `Not every ${name} dependency could be installed without a network.`
  const finish = stepOf(`install ${name}`, finished, fault, 'If a reproducer needs it, install it in an earlier step.')
  const caches = installer.caches.flatMap((usualPlace): Cache[] => {
    const source = join(home, usualPlace)
    return realPath(source) === source ? [{ source, usualPlace, grows: false, removed: [] }] : []
  })
  const dependencies = findFetched(tree, [...recipes.keys(), ...files.map(([path]) => posix.dirname(path))])
  return {
    steps: [fetch, finish],
    packages: { dependencies, caches, settings: installer.settings?.(variables.REGISTRY) ?? {} },
  }
}

function callIn(folder: string, { variables = {} }: Recipe, action: string): string {
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${shellWord(value)} && `)
  return `(cd ${shellWord(`./${folder}`)} && ${assignments.join('')}${action}) || status=$?`
}

/** The job's caches and settings are left out, and so is its virtual environment, which may hold the change's code. */
function withoutJobPackages(setup: Setup): Setup {
  const { toolchains } = setup.shared
  const { VIRTUAL_ENV: _, PYTHONPATH: __, ...variables } = toolchains.variables
  return { ...setup, shared: { ...setup.shared, toolchains: { ...toolchains, variables, caches: [], settings: {} } } }
}
