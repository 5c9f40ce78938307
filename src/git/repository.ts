import type { Target } from '../change/change.ts'
import type { GitAccess } from '../change/pull.ts'
import { type Environment, pick } from './environment.ts'
import { locate } from './location.ts'
import { openObjects } from './objects.ts'
import type { Checkout, Repo } from './port.ts'
import { remotesOf, withoutCredentials } from './remotes.ts'
import { createRepo } from './repo.ts'
import { pinTarget, type TargetRequest } from './targets.ts'
import { type Interpretation, interpretWord } from './words.ts'
import { openWorkspace } from './workspace.ts'

export type Repository = {
  /** Takes revisions as object ids, such as those of a `Target`. It knows no branch names. */
  repo: Repo
  checkout: Checkout
  /** The URL of the remote that changes are sent to, without credentials. */
  remoteUrl(): Promise<string | undefined>
  /** Works out what the command's TARGET names. An ambiguous word is a SetupError that gives the choices. */
  interpret(word: string): Promise<Interpretation>
  pin(request: TargetRequest, access?: GitAccess): Promise<Target>
  readBytes(revision: string, path: string): Promise<Buffer | undefined>
  /** Removes all that was fetched or made. */
  close(): Promise<void>
}

/** `signal` ends a fetch or a wait for standard input. Reading goes on after it, so that finished work can be kept. */
type Opening = { cwd: string; env: Environment; access?: GitAccess; signal?: AbortSignal }

export async function openRepository({ cwd, env, access, signal }: Opening): Promise<Repository> {
  const location = await locate(cwd, env)
  const workspace = await openWorkspace(location, env)
  await workspace.authorise(access)
  const objects = openObjects(workspace)
  const [remote] = remotesOf(location.config)
  return {
    repo: createRepo(workspace, objects),
    checkout: {
      root: location.root,
      git: (args, { input, indexFile, workTree } = {}) =>
        workspace.userGit(args, {
          input,
          env: pick({ GIT_INDEX_FILE: indexFile, GIT_WORK_TREE: workTree }, () => true),
        }),
    },
    remoteUrl: () => Promise.resolve(remote && withoutCredentials(remote.url)),
    interpret: (word) => interpretWord(workspace, word),
    async pin(request, given = access) {
      await workspace.authorise(given)
      return pinTarget({ workspace, objects, access: given, signal }, request)
    },
    readBytes: (revision, path) => objects.readBytes(revision, path),
    close: () => workspace.close(),
  }
}
