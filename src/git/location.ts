import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { SetupError } from '../errors.ts'
import { checkoutAround } from './checkouts.ts'
import { type ConfigEntry, pick, userEnv } from './environment.ts'
import { type Git, GitFailure, gitIn, gitLines, gitRecords, gitText, unlessFailed, type Variables } from './process.ts'

/** Where a repository keeps its parts. Every path is absolute. */
export type Location = {
  cwd: string
  root: string
  gitDir: string
  objects: string
  index: string
  shallow: string
  objectFormat: string
  /** The user's config, with every include followed. */
  config: ConfigEntry[]
}

/** The first with `GIT_CONFIG_GLOBAL`. */
const OLDEST_GIT = { major: 2, minor: 32 }

export async function locate(directory: string, env: NodeJS.ProcessEnv): Promise<Location> {
  if (!existsSync(directory))
    throw new SetupError(`${directory} does not exist.`, 'Run deep-review inside a git checkout.')
  const cwd = realpathSync(directory)
  // Inside a hook these name the repository, and the index that is about to be committed.
  const hook = pick(env, (name) => /^GIT_(DIR|WORK_TREE|INDEX_FILE|CEILING_DIRECTORIES)$/.test(name))
  const git = gitIn(cwd, { ...userEnv(env, []), ...(hook.GIT_DIR ? {} : trustFor(cwd)), ...hook })
  const [version, parts, config] = await Promise.allSettled([checkVersion(git), readParts(git, cwd), readConfig(git)])
  if (version.status === 'rejected') throw version.reason
  if (parts.status === 'rejected') throw parts.reason
  if (config.status === 'rejected') throw config.reason
  const [root = '', gitDir = '', objects = '', index = '', shallow = '', objectFormat = ''] = parts.value
  return { cwd, root, gitDir, objects, index, shallow, objectFormat, config: config.value }
}

/**
 * In a container job the workspace, its `.git` and the job itself may each belong to another user, and git refuses a
 * repository that it finds so. It accepts one that is named, in every release, whereas older ones ignore a
 * `safe.directory` in the environment. Only a `.git` of our own or of the owner of `cwd` is named, so that a stranger's
 * `/tmp/.git` stays refused.
 */
function trustFor(cwd: string): Variables {
  const root = checkoutAround(cwd)
  const self = process.geteuid?.()
  if (root === undefined || self === undefined) return {}
  const owner = lstatSync(join(root, '.git')).uid
  const allOurs = owner === self && statSync(root).uid === self
  const trusted = owner === self || owner === statSync(cwd).uid
  return trusted && !allOurs ? { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root } : {}
}

async function checkVersion(git: Git): Promise<void> {
  const remedy = `Install git ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later, and put it on PATH.`
  const version = await unlessFailed(gitText(git, ['version']))
  if (version === undefined) throw new SetupError('git could not be started.', remedy)
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
  if (major < OLDEST_GIT.major || (major === OLDEST_GIT.major && minor < OLDEST_GIT.minor))
    throw new SetupError(`This machine has ${version}, which is too old.`, remedy)
}

async function readParts(git: Git, cwd: string): Promise<string[]> {
  const paths = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name])
  try {
    const places = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', ...paths]
    return await gitLines(git, ['rev-parse', ...places, '--show-object-format'])
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error
    if (error.stderr.includes('safe.directory')) {
      const root = checkoutAround(cwd) ?? cwd
      throw new SetupError(
        `git refuses the repository at ${root}, which belongs to another user (dubious ownership).`,
        `If you trust it, run \`git config --global --add safe.directory ${root}\`.`,
      )
    }
    const cause = error.stderr.includes('not a git repository')
      ? `${cwd} is not in a git repository.`
      : `git cannot use ${cwd}: ${error.stderr.split('\n')[0]}.`
    throw new SetupError(
      cause,
      'Run deep-review inside a git checkout, or name one with `path`. In CI, check the repository out first.',
    )
  }
}

async function readConfig(git: Git): Promise<ConfigEntry[]> {
  return (await gitRecords(git, ['config', '--list', '-z'])).map((record) => {
    const [key = '', ...value] = record.split('\n')
    return [key, value.length > 0 ? value.join('\n') : 'true']
  })
}
