import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { SetupError } from '../errors.ts'
import { type ConfigEntry, pick, userEnv } from './environment.ts'
import { type Git, GitFailure, gitIn, gitLines, gitRecords, gitText, unlessFailed } from './process.ts'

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
  const git = gitIn(cwd, { ...userEnv(env, trustFor(cwd)), ...hook })
  const [version, parts, config] = await Promise.allSettled([checkVersion(git), readParts(git, cwd), readConfig(git)])
  if (version.status === 'rejected') throw version.reason
  if (parts.status === 'rejected') throw parts.reason
  if (config.status === 'rejected') throw config.reason
  const [root = '', gitDir = '', objects = '', index = '', shallow = '', objectFormat = ''] = parts.value
  return { cwd, root, gitDir, objects, index, shallow, objectFormat, config: config.value }
}

/**
 * A container job often runs as another user than the checkout's owner. A repository is trusted only if it belongs
 * to the owner of `cwd`, so that a stranger's `/tmp/.git` is not.
 */
function trustFor(cwd: string): ConfigEntry[] {
  for (let directory = cwd; ; directory = dirname(directory)) {
    const found = statSync(join(directory, '.git'), { throwIfNoEntry: false })
    if (found) return found.uid === statSync(cwd).uid ? [['safe.directory', directory]] : []
    if (directory === dirname(directory)) return []
  }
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
    const cause = error.stderr.includes('not a git repository')
      ? `${cwd} is not in a git repository.`
      : `git cannot use ${cwd}: ${error.stderr.split('\n')[0]}.`
    throw new SetupError(
      cause,
      "Run deep-review inside a git checkout. In CI, check the repository out first, at the workspace's root.",
    )
  }
}

async function readConfig(git: Git): Promise<ConfigEntry[]> {
  return (await gitRecords(git, ['config', '--list', '-z'])).map((record) => {
    const [key = '', ...value] = record.split('\n')
    return [key, value.length > 0 ? value.join('\n') : 'true']
  })
}
