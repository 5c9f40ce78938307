import { createHash } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { copyFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { LIMITS } from '../change/limits.ts'
import type { GitAccess } from '../change/pull.ts'
import { messageOf, SetupError } from '../errors.ts'
import { helperEnv, networkEnv, sealedEnv, tokenConfig, userEnv } from './environment.ts'
import type { Location } from './location.ts'
import { promisorsOf } from './partial.ts'
import { type Git, gitIn, type Variables } from './process.ts'

/**
 * The user's repository, and a private bare one that borrows its objects. All that is fetched or made goes into the
 * private one, which has no config or attributes that could colour a diff.
 */
export type Workspace = {
  location: Location
  /** Git in the private repository. */
  git: Git
  /** Git in the user's repository, for its refs and work tree. New objects still go to the private one. */
  userGit: Git
  /** Git in the private repository, able to reach a remote. */
  networkGit(access?: GitAccess): Promise<Git>
  /** Lets git read the objects that a partial clone lacks with these credentials. */
  authorise(access?: GitAccess): Promise<void>
  directory: string
  emptyTree: string
  /** A path in the private repository that nothing uses yet. */
  newPath: () => string
  close(): Promise<void>
}

export async function openWorkspace(location: Location, env: NodeJS.ProcessEnv): Promise<Workspace> {
  const directory = await createRepository(location, env.TMPDIR || tmpdir())
  const remove = (): void => rmSync(directory, { recursive: true, force: true, maxRetries: 3 })
  // Snapshots hold the user's code, so they go even when a second Ctrl-C cuts the review short.
  process.once('exit', remove)
  const closing = new AbortController()
  setMaxListeners(0, closing.signal)
  const borrowed = { GIT_OBJECT_DIRECTORY: join(directory, 'objects'), GIT_SHALLOW_FILE: join(directory, 'shallow') }
  const own = { GIT_DIR: directory }
  const theirs = { ...borrowed, GIT_DIR: location.gitDir, GIT_WORK_TREE: location.root }
  const run = (variables: Variables): Git => gitIn(location.root, variables, closing.signal)
  const partial = promisorsOf(location.config).length > 0
  let git = run({ ...sealedEnv(env), ...own })
  let userGit = run({ ...userEnv(env, []), ...theirs })
  let paths = 0
  const networkGit: Workspace['networkGit'] = async (access) =>
    run({ ...(await networkEnv(location.config, env, directory, access)), ...own })
  return {
    location,
    git: (args, options) => git(args, options),
    userGit: (args, options) => userGit(args, options),
    networkGit,
    async authorise(access) {
      if (!partial) return
      git = await networkGit(access)
      userGit = run({ ...helperEnv(env), ...userEnv(env, tokenConfig(access)), ...theirs })
    },
    directory,
    emptyTree: createHash(location.objectFormat).update('tree 0\0').digest('hex'),
    newPath: () => join(directory, `scratch-${paths++}`),
    async close() {
      closing.abort(new Error('The repository is closed.'))
      process.off('exit', remove)
      remove()
    },
  }
}

async function createRepository(location: Location, parent: string): Promise<string> {
  const directory = await mkdtemp(resolve(parent, 'deep-review-git-')).catch((error: unknown) => {
    throw new SetupError(`No scratch folder could be made: ${messageOf(error)}.`, 'Set TMPDIR to a writable folder.')
  })
  const config = [
    '[core]',
    'repositoryFormatVersion = 1',
    'bare = true',
    'attributesFile = /dev/null',
    `bigFileThreshold = ${LIMITS.fileBytes}`,
    '[extensions]',
    `objectFormat = ${location.objectFormat}`,
  ]
  await mkdir(join(directory, 'objects/info'), { recursive: true })
  await Promise.all([
    mkdir(join(directory, 'refs')),
    writeFile(join(directory, 'HEAD'), 'ref: refs/heads/unborn\n'),
    writeFile(join(directory, 'config'), `${config.join('\n')}\n`),
    writeFile(join(directory, 'objects/info/alternates'), `${location.objects}\n`),
    existsSync(location.shallow) && copyFile(location.shallow, join(directory, 'shallow')),
  ])
  return directory
}
