import { mkdtemp } from 'node:fs/promises'
import { join, posix } from 'node:path'
import type { Target } from '../change/change.ts'
import { messageOf } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import { absentSubmodules, hiddenOutput, installCaveats, lockCaveats } from './caveats.ts'
import type { Untracked } from './dependencies.ts'
import { ECOSYSTEMS, type Ecosystem, type Project } from './ecosystems.ts'
import { describeLimit, type Shared } from './job.ts'
import type { Level } from './levels.ts'
import { parentsOf, textOf } from './paths.ts'
import type { Survey } from './port.ts'

export type Surroundings = {
  chosen: Level
  shared: Shared
  checkout: Checkout
  untracked: Untracked
  build?: string
  signal: AbortSignal
}

/** Version managers read these to choose a toolchain. */
const VERSION_FILES = [
  '.python-version',
  '.tool-versions',
  '.node-version',
  '.ruby-version',
  'rust-toolchain',
  'rust-toolchain.toml',
]
/** Deeper manifests are a workspace's members, examples or fixtures. */
const MANIFEST_DEPTH = 1
const MOST_MANIFESTS = 5
const VERSIONS_TIMEOUT_MS = 20_000

/** What shells, loaders and package managers print of a program or a package that is not there. */
const NOT_FOUND =
  /: (command )?not found|Cannot find (module|package) ['"][^./]|Failed to (resolve import|load url) "?[^./]|No module named|ENOTCACHED|GOPROXY=off|no required module|no matching package|failed to download|offline mode/

const NETWORK = {
  isolated:
    'There is no network, so nothing can be installed. Loopback works: a reproducer may start a server on 127.0.0.1.',
  restricted:
    'There is no network, so nothing can be installed. No socket can be opened, not even on loopback: call handlers directly. Write temporary files under $TMPDIR, as /tmp is closed.',
  unconfined:
    'Install nothing and use no network. Loopback works: a reproducer may start a server on a free port of 127.0.0.1.',
}

/** A survey that fails is a caveat, since proofs can go on without it. */
export function survey(target: Target, surroundings: Surroundings): Promise<Survey> {
  return surveyProject(target, surroundings).catch((error) => ({
    inventory: `- ${NETWORK[surroundings.chosen.level]}`,
    caveats: [`The job's toolchains and dependencies could not be surveyed: ${messageOf(error)}`],
    lacks: [],
    installed: true,
  }))
}

/** It writes no revision out: it reads git's objects, and asks for versions in one run on an empty tree. */
async function surveyProject(target: Target, surroundings: Surroundings): Promise<Survey> {
  const { chosen, shared, checkout, untracked, build } = surroundings
  const { project, submodules } = await readProject(target.head, surroundings)
  const files = [...project.files]
  const present = ECOSYSTEMS.filter(({ sources }) => files.some((path) => sources.test(path)))
  const [versions, locks] = await Promise.all([
    askVersions(present, project, surroundings),
    lockCaveats(checkout, target, project),
  ])
  const parts = await Promise.all(present.map((ecosystem) => surveyOne(ecosystem, versions, project)))
  const hidden = build ? [] : hiddenOutput(untracked.others, project)
  const frozen = installCaveats(project)
  const lines = [
    ...parts.map(({ inventory }) => inventory),
    ...virtualEnvLines(project),
    NETWORK[chosen.level],
    'The copy holds the tracked files and installed dependencies. It has no .git and no earlier build output.',
    ...(hidden.length + frozen.length > 0
      ? [
          "Import the project's source files, or build them in the command: an installed or built copy does not follow the revision.",
        ]
      : []),
    ...(chosen.level === 'unconfined' ? [] : [`A run may use ${describeLimit('memory', shared.limits)}.`]),
  ]
  const lacks = [...parts.flatMap((part) => part.lacks), ...hidden, ...absentSubmodules(submodules, project)]
  return {
    inventory: lines.map((line) => `- ${line}`).join('\n'),
    caveats: [...lacks.map(({ remedy }) => remedy), ...locks, ...frozen],
    lacks,
    installed: untracked.dependencies.length > 0 || shared.toolchains.variables.VIRTUAL_ENV !== undefined,
  }
}

async function readProject(
  head: string,
  { checkout, shared, untracked }: Surroundings,
): Promise<{ project: Project; submodules: string[] }> {
  const entries = await gitRecords(checkout.git, ['ls-tree', '-r', '-z', '--end-of-options', head])
  const pathOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1)
  const project = {
    root: checkout.root,
    files: new Set(entries.filter((entry) => entry.startsWith('100')).map(pathOf)),
    read: async (path: string) => (await checkout.git(['cat-file', 'blob', `${head}:${path}`])).toString(),
    dependencies: untracked.dependencies,
    toolchains: shared.toolchains,
  }
  return { project, submodules: entries.filter((entry) => entry.startsWith('160000')).map(pathOf) }
}

/** Each command's version line. They run inside the sandbox, so a toolchain that does not work there counts as absent. */
async function askVersions(
  present: Ecosystem[],
  project: Project,
  { chosen, shared, signal }: Surroundings,
): Promise<Map<string, string>> {
  const commands = present.flatMap(({ versions }) => versions)
  const pins = VERSION_FILES.filter((path) => project.files.has(path))
  const files = await Promise.all(pins.map(async (path) => ({ path, content: await project.read(path) })))
  const layers = [await mkdtemp(join(shared.state, 'empty-'))]
  const ask = (command: string): string =>
    `(said=$(${command} 2>&1) && echo "${command}: $(echo "$said" | grep -v '^Picked up' | head -n 1)") &`
  const command = [...commands.map(ask), 'wait'].join('\n')
  const view = { root: project.root, layers, removed: [], dependencies: [] }
  const bare = { ...shared, toolchains: { ...shared.toolchains, caches: [] } }
  const { output, ending } = await chosen.runner({ view, files, command, timeoutMs: VERSIONS_TIMEOUT_MS, signal }, bare)
  const answers = new Map(
    [...output.matchAll(/^(.+?): (.{1,120})/gm)].map(([, asked = '', said = '']) => [asked, said]),
  )
  return ending === 'exited'
    ? answers
    : new Map(commands.map((asked) => [asked, answers.get(asked) ?? 'version unknown']))
}

async function surveyOne(
  ecosystem: Ecosystem,
  versions: Map<string, string>,
  project: Project,
): Promise<Pick<Survey, 'inventory' | 'lacks'>> {
  const { name, sources, versions: commands, manifest, advice } = ecosystem
  const manifests = manifestsOf(manifest, project)
  const hasOwnPython = name === 'Python' && project.dependencies.some(({ kind }) => kind === 'virtual-env')
  if (!versions.has(commands[0]) && !hasOwnPython) {
    const remedy = `${name} is not on the job's PATH, or does not start in the sandbox, so no reproducer can use it. Add a step that sets it up before the review.`
    return {
      inventory: `${name}: not available.`,
      lacks: manifests.length > 0 ? [{ remedy, sources, clue: NOT_FOUND }] : [],
    }
  }
  const steps = await Promise.all(
    manifests.map(async (path) => ({ path, step: await ecosystem.missingStep?.(path, project) })),
  )
  const missing = steps.filter(({ step }) => step)
  const runners = ecosystem.runners?.(project)
  const facts = [
    `${name}: ${commands.flatMap((command) => versions.get(command) ?? []).join('; ') || 'in a virtual environment'}.`,
    runners && `Test runners: ${runners.join(', ')}.`,
    missing.length > 0 && `The dependencies of ${missing.map(({ path }) => path).join(', ')} are NOT installed.`,
    missing.length === 0 && manifests.length > 0 && 'Dependencies are installed, or none are needed.',
    advice,
  ]
  const lacks = missing.map(({ path, step }) => ({
    remedy: `The dependencies of ${path} are not installed, so a reproducer cannot load them. Add a step that runs \`${step}\` beside it before the review.`,
    sources,
    clue: NOT_FOUND,
  }))
  return { inventory: facts.filter(Boolean).join(' '), lacks }
}

function manifestsOf(manifest: RegExp | undefined, { files }: Project): string[] {
  const found = [...files].filter(
    (path) => manifest?.test(posix.basename(path)) && parentsOf(path).length <= MANIFEST_DEPTH,
  )
  const atTop = found.filter((path) => !path.includes('/'))
  const chosen = atTop.length > 0 ? atTop : found.filter((path) => !/^(docs?|examples?|tests?)\//.test(path))
  return chosen.slice(0, MOST_MANIFESTS)
}

function virtualEnvLines({ dependencies }: Project): string[] {
  return dependencies
    .filter(({ kind }) => kind === 'virtual-env')
    .map(({ path, source }) => {
      const version = /^version(?:_info)? *= *([\d.]+\d)/m.exec(textOf(join(source, 'pyvenv.cfg')))?.[1] ?? '3'
      return `${path}/bin/python is a virtual environment of Python ${version}.`
    })
}
