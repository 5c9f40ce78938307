import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import type { Target } from '../change/change.ts'
import { messageOf } from '../errors.ts'
import { absentSubmodules, hiddenOutput, installCaveats, lockCaveats } from './caveats.ts'
import { ECOSYSTEMS, type Ecosystem, notFoundIn } from './ecosystems.ts'
import type { Installed } from './install/install.ts'
import { describeLimit } from './job.ts'
import { textOf } from './paths.ts'
import type { Lack, Survey } from './port.ts'
import { manifestsOf, type Project, readProject } from './project.ts'
import type { Ready } from './ready.ts'
import type { Setup } from './setup.ts'
import { testCommands } from './tests.ts'

type Surroundings = Setup & { build?: string }

/** Version managers read these to choose a toolchain. */
const VERSION_FILES = [
  '.python-version',
  '.tool-versions',
  '.node-version',
  '.ruby-version',
  'rust-toolchain',
  'rust-toolchain.toml',
]
const VERSIONS_TIMEOUT_MS = 20_000

const NETWORK = {
  isolated:
    'There is no network, so nothing can be installed. Loopback works: a reproducer may start a server on 127.0.0.1.',
  restricted:
    'There is no network, so nothing can be installed. No socket can be opened, not even on loopback: call handlers directly. Write temporary files under $TMPDIR, as /tmp is closed.',
  unconfined:
    'Install nothing and use no network. Loopback works: a reproducer may start a server on a free port of 127.0.0.1.',
}

/** A survey that fails is a caveat, since proofs can go on without it. */
export function survey(target: Target, ready: Promise<Ready>, surroundings: Surroundings): Promise<Survey> {
  return ready
    .then((head) => surveyProject(target, head, surroundings))
    .catch((error) => ({
      inventory: `- ${NETWORK[surroundings.chosen.level]}`,
      caveats: [`The job's toolchains and dependencies could not be surveyed: ${messageOf(error)}`],
      lacks: [],
      installed: true,
    }))
}

/** It reads git's objects, and asks for versions in one run on an empty tree. */
async function surveyProject(target: Target, ready: Ready, surroundings: Surroundings): Promise<Survey> {
  const { chosen, shared, checkout, untracked, build } = surroundings
  const { installed, servers } = ready
  const { dependencies, toolchains } = installed
  const project = { ...(await readProject(target.head, surroundings)), dependencies, toolchains }
  const files = [...project.files]
  const present = ECOSYSTEMS.filter(({ sources }) => files.some((path) => sources.test(path)))
  const [versions, locks] = await Promise.all([
    askVersions(present, project, surroundings),
    lockCaveats(checkout, target, project, installed),
  ])
  const parts = await Promise.all(present.map((ecosystem) => surveyOne(ecosystem, versions, project, installed)))
  const hidden = build ? [] : hiddenOutput(untracked.others, project)
  const frozen = installCaveats(project)
  const lines = [
    ...parts.map(({ inventory }) => inventory),
    ...virtualEnvLines(project),
    ...(await testScripts(project)),
    ...servers.inventory,
    ...ready.steps.flatMap(({ name, fault }) => (fault ? [`The set-up step "${name}" FAILED.`] : [])),
    NETWORK[chosen.level],
    "The copy holds the tracked files and installed dependencies. Its .git has no history and no file contents, and the job's build output is left out.",
    ...(hidden.length + frozen.length > 0
      ? [
          "Import the project's source files, or build them in the command: an installed or built copy does not follow the revision.",
        ]
      : []),
    ...(chosen.level === 'unconfined' ? [] : [`A run may use ${describeLimit('memory', shared.limits)}.`]),
  ]
  const lacks = [
    ...parts.flatMap((part) => part.lacks),
    ...installed.lacks,
    ...servers.lacks,
    ...hidden,
    ...absentSubmodules(project),
  ]
  return {
    inventory: lines.map((line) => `- ${line}`).join('\n'),
    caveats: [...new Set(lacks.map(({ remedy }) => remedy)), ...locks, ...frozen],
    lacks: [...buildLack(ready), ...lacks],
    installed: untracked.dependencies.length > 0 || shared.toolchains.variables.VIRTUAL_ENV !== undefined,
  }
}

async function testScripts(project: Project): Promise<string[]> {
  const commands = await testCommands(project)
  return commands.map(
    ({ command, runs }) => `Tests run with \`${command}\`${runs ? `, which is ${JSON.stringify(runs)}` : ''}.`,
  )
}

/** No run can go without the build, so a prover that gives up does so for that reason. */
function buildLack({ failure }: Ready): Lack[] {
  if (failure?.ending !== 'build') return []
  return [
    { remedy: `${failure.detail} Fix the \`build\` command, or what it builds.`, sources: /./, clue: /^\[build: /m },
  ]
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
  { fetchedFrom, faults }: Installed,
): Promise<Pick<Survey, 'inventory' | 'lacks'>> {
  const { name, sources, versions: commands, manifest, lock, advice } = ecosystem
  const manifests = manifestsOf(manifest, project, lock)
  const hasOwnPython = name === 'Python' && project.dependencies.some(({ kind }) => kind === 'virtual-env')
  if (!versions.has(commands[0]) && !hasOwnPython) {
    const remedy = `${name} is not on the job's PATH, or does not start in the sandbox, so no reproducer can use it. Add a step that sets it up before the review.`
    return {
      inventory: `${name}: not available.`,
      lacks: manifests.length > 0 ? [{ remedy, sources, clue: notFoundIn(name) }] : [],
    }
  }
  const steps = await Promise.all(
    manifests
      .filter((path) => !fetchedFrom.includes(path))
      .map(async (path) => ({ path, step: await ecosystem.missingStep?.(path, project) })),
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
    remedy: [
      `The dependencies of ${path} are not installed, so a reproducer cannot load them.`,
      ...(faults.has(path) ? [faults.get(path)] : []),
      `Add a step that runs \`${step}\` beside ${path} before the review.`,
    ].join(' '),
    sources: within(path, ecosystem.code ?? sources),
    clue: notFoundIn(name),
  }))
  return { inventory: facts.filter(Boolean).join(' '), lacks }
}

/** The sources that lie in the manifest's folder. */
function within(manifest: string, sources: RegExp): RegExp {
  const folder = manifest.replace(/[^/]*$/, '').replace(/[^\w/]/g, '\\$&')
  return new RegExp(`^(?=${folder}).*(?:${sources.source})`)
}

function virtualEnvLines({ dependencies }: Project): string[] {
  return dependencies
    .filter(({ kind }) => kind === 'virtual-env')
    .map(({ path, source }) => {
      const version = /^version(?:_info)? *= *([\d.]+\d)/m.exec(textOf(join(source, 'pyvenv.cfg')))?.[1] ?? '3'
      return `${path}/bin/python is a virtual environment of Python ${version}.`
    })
}
