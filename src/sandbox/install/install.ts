import { join, posix } from 'node:path'
import type { Target } from '../../change/change.ts'
import { messageOf } from '../../errors.ts'
import { gitRecords } from '../../git/process.ts'
import { present, someOf } from '../../text/words.ts'
import type { Dependency } from '../dependencies.ts'
import { ECOSYSTEMS, type Ecosystem, notFoundIn } from '../ecosystems.ts'
import { isWithin, textOf } from '../paths.ts'
import type { Lack, SetupStep } from '../port.ts'
import { manifestsOf, type Project, readProject } from '../project.ts'
import type { Setup } from '../setup.ts'
import type { Toolchains } from '../toolchains.ts'
import { CARGO, GO, MAVEN } from './compiled.ts'
import { type Fetched, fetchPackages, type Order, ownerOf, type Packages } from './fetch.ts'
import type { Installer, Recipe } from './installer.ts'
import { NODE, PACKAGE_MANAGERS } from './node.ts'
import { PYTHON } from './python.ts'

/** Decides what a revision lacks, has it fetched, and sets it in the place of what the job has. */

const INSTALLERS: Record<string, Installer> = { Node: NODE, Python: PYTHON, Go: GO, Rust: CARGO, Maven: MAVEN }

export type Installed = {
  dependencies: Dependency[]
  toolchains: Toolchains
  ownScripts: string[]
  steps: SetupStep[]
  lacks: Lack[]
  /** Why a project's dependencies were not fetched, by its manifest. */
  faults: Map<string, string>
  /** The files from which this revision's dependencies were fetched, and those from which another's would be. */
  fetchedFrom: string[]
  fetchable: string[]
}

type Choices = {
  install?: boolean
  target?: Pick<Target, 'base' | 'head'>
  build?: string
  variables?: Record<string, string>
}

export function openInstaller(setup: Setup, choices: Choices): (revision: string) => Promise<Installed> {
  const fetches = new Map<string, Promise<Fetched>>()
  const earliest = new Map<string, Packages>()

  /** Revisions with the same dependencies share one fetch. */
  function fetchOnce(order: Order): Promise<Fetched> {
    const key = JSON.stringify([order.name, [...order.recipes].map(([folder, { identity }]) => [folder, identity])])
    const fetching =
      fetches.get(key) ??
      fetchPackages(order, setup).catch((error) => failed(order.name, [...order.recipes.keys()], error))
    fetches.set(key, fetching)
    return fetching
  }

  async function add(ecosystem: Ecosystem, manifests: string[], project: Project, installed: Installed): Promise<void> {
    const { name } = ecosystem
    const installer = INSTALLERS[name]
    if (!installer) return
    const recipes = new Map<string, Recipe>()
    const lacking = new Map<string, Recipe>()
    for (const manifest of manifests) {
      const folder = posix.dirname(manifest)
      try {
        const recipe = await installer.recipe(folder, project)
        if (!recipe) continue
        const isMissing = await ecosystem.missingStep?.(manifest, project)
        recipes.set(folder, recipe)
        installed.fetchable.push(...Object.keys(recipe.files))
        if (isMissing || recipe.identity !== (await identityInCheckout(installer, folder, project)))
          lacking.set(folder, recipe)
      } catch (error) {
        note(failed(name, [folder], error), name, manifests, installed)
      }
    }
    if (lacking.size === 0) return
    const order = { name, installer, recipes: installer.replaces ? lacking : recipes, env: choices.variables }
    const fetched = await fetchOnce(order)
    note(fetched, name, manifests, installed)
    const folders = manifestsOf(ecosystem.manifest, project, ecosystem.lock).map((path) => posix.dirname(path))
    // A base that cannot get its own runs with the head's, as it does with what the job has installed.
    const earlier = earliest.get(name)
    const borrowed = [...(earlier?.projects ?? [])].filter(([folder]) => fetched.faults.has(folder))
    if (earlier && borrowed.length > 0) use({ ...earlier, projects: new Map(borrowed) }, installer, folders, installed)
    if (!fetched.packages) return
    if (!earlier) earliest.set(name, fetched.packages)
    use(fetched.packages, installer, folders, installed)
  }

  return async (revision) => {
    const { dependencies } = setup.untracked
    const lists = { ownScripts: [], steps: [], lacks: [], fetchedFrom: [], fetchable: [] }
    const installed: Installed = { dependencies, toolchains: setup.shared.toolchains, faults: new Map(), ...lists }
    if (!choices.install) return installed
    const project = await readProject(revision, setup)
    for (const [ecosystem, manifests] of await projectsInPlay(project, choices, setup)) {
      if (setup.chosen.level === 'isolated') await add(ecosystem, manifests, project, installed)
      else for (const path of manifests) installed.faults.set(path, 'They are fetched only at the level `isolated`.')
    }
    return installed
  }
}

function failed(name: string, folders: string[], error: unknown): Fetched {
  const fault = `Fetching them failed. ${messageOf(error)}`
  return {
    steps: [{ name: `fetch ${name}`, seconds: 0, output: '', fault }],
    faults: new Map(folders.map((folder) => [folder, fault])),
  }
}

/** The job installed from its work tree, whatever commit that is at. */
function identityInCheckout(installer: Installer, folder: string, project: Project): Promise<string | undefined> {
  const read = async (path: string): Promise<string> => textOf(join(project.root, path))
  return installer.recipe(folder, { ...project, read }).then(
    (recipe) => recipe?.identity,
    () => undefined,
  )
}

/** The projects that the change touches. All of them, if it touches none or a build may need any. */
async function projectsInPlay(
  project: Project,
  { target, build }: Choices,
  { checkout }: Setup,
): Promise<[Ecosystem, string[]][]> {
  const args = target &&
    !build && ['diff-tree', '-r', '-z', '--name-only', '--end-of-options', target.base, target.head]
  const changed = (args ? await gitRecords(checkout.git, args) : []).filter((path) => !/\.(md|rst)$|^\.git/.test(path))
  const owns = ({ sources, code, manifest, lock }: Ecosystem, path: string): boolean =>
    (code ?? sources).test(path) || [manifest, lock].some((name) => name?.test(posix.basename(path)))
  const touches = (ecosystem: Ecosystem, manifest: string): boolean =>
    changed.some(
      (path) =>
        isWithin(`/${path}`, posix.dirname(`/${manifest}`)) &&
        (owns(ecosystem, path) || !ECOSYSTEMS.some((other) => INSTALLERS[other.name] && owns(other, path))),
    )
  const all = ECOSYSTEMS.map((each): [Ecosystem, string[]] => [each, manifestsOf(each.manifest, project, each.lock)])
  const touched = all.map(([each, manifests]): [Ecosystem, string[]] => [
    each,
    manifests.filter((path) => touches(each, path)),
  ])
  return touched.some(([, manifests]) => manifests.length > 0) ? touched : all
}

function note({ steps, faults, packages }: Fetched, name: string, manifests: string[], installed: Installed): void {
  installed.steps.push(...steps)
  for (const manifest of manifests) {
    const fault = faults.get(posix.dirname(manifest))
    if (fault) installed.faults.set(manifest, fault)
  }
  const recipes = [...(packages?.projects.values() ?? [])].map(({ recipe }) => recipe)
  installed.fetchedFrom.push(...recipes.flatMap(({ files }) => Object.keys(files)))
  const elsewhere = recipes.flatMap((recipe) => recipe.elsewhere ?? [])
  const remedies = present([
    ...steps.map(({ fault }) => fault && ![...faults.values()].includes(fault) && fault),
    elsewhere.length > 0 &&
      `Packages from git or a URL are not fetched: ${someOf(elsewhere)}. If a reproducer needs one, install the project in an earlier step.`,
  ])
  installed.lacks.push(...remedies.map((remedy) => ({ remedy, clue: notFoundIn(name) })))
}

/** `folders` are those of all the ecosystem's projects, since one that is not fetched keeps what the job installed. */
function use(packages: Packages, installer: Installer, folders: string[], installed: Installed): void {
  const { toolchains } = installed
  const projects = [...packages.projects.values()]
  const fetched = projects.flatMap(({ dependencies }) => dependencies)
  const givesWay = (each: Dependency): boolean | undefined =>
    fetched.some(({ path }) => path === each.path) ||
    (packages.projects.has(ownerOf(each, folders) ?? '') && installer.replaces?.(each))
  installed.dependencies = [...installed.dependencies.filter((each) => !givesWay(each)), ...fetched]
  installed.ownScripts.push(...projects.flatMap(({ recipe }) => recipe.ownScripts ?? []))

  const environments = fetched.filter(({ kind }) => kind === 'virtual-env')
  const { VIRTUAL_ENV: _, ...inactive } = toolchains.variables
  const managers = packages.caches.filter(({ usualPlace }) => usualPlace === PACKAGE_MANAGERS)
  installed.toolchains = {
    ...toolchains,
    programs: [
      ...toolchains.programs,
      ...environments.map(({ path }) => ({ under: 'tree' as const, path: `${path}/bin` })),
      ...managers.map(({ usualPlace }) => ({ under: 'home' as const, path: `${usualPlace}/bin` })),
    ],
    caches: [
      ...toolchains.caches.filter(
        (cache) => !packages.caches.some(({ usualPlace }) => usualPlace === cache.usualPlace),
      ),
      ...packages.caches,
    ],
    settings: { ...toolchains.settings, ...packages.settings },
    variables: environments.length > 0 ? inactive : toolchains.variables,
  }
}
