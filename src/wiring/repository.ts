import { openRepository, type Repository } from '../adapters/git/repository.ts'
import { messageOf } from '../core/errors.ts'
import type { Invocation } from './invocation.ts'

/** Lends `work` the repository, which is opened only if it asks, and removes the scratch objects afterwards. */
export async function withRepository<T>(
  { cwd, env, signal, host }: Invocation,
  work: (open: () => Promise<Repository>) => Promise<T>,
): Promise<T> {
  let opening: Promise<Repository> | undefined
  try {
    return await work(() => (opening ??= openRepository({ cwd, env, signal })))
  } finally {
    const repository = await opening?.catch(() => undefined)
    await repository
      ?.close()
      .catch((error: unknown) => host.warn(`Scratch files were left behind: ${messageOf(error)}`))
  }
}
