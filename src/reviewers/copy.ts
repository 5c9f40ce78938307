import { mkdir } from 'node:fs/promises'
import type { Target } from '../change/change.ts'
import type { Checkout } from '../git/port.ts'
import { type Launch, runProgram } from './process.ts'

export const BASE_BRANCH = 'main'
const HEAD_BRANCH = 'change'

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'deep-review',
  GIT_AUTHOR_EMAIL: 'deep-review@localhost',
  GIT_COMMITTER_NAME: 'deep-review',
  GIT_COMMITTER_EMAIL: 'deep-review@localhost',
}

/**
 * Makes a repository of two commits in `cwd`: the merge base, and the pinned head on top of it, checked out. A tool
 * that runs there sees the change as the lenses do, even when it is uncommitted or the checkout is at another commit.
 * It has no remote, no stored credentials and no link to the user's repository. Returns the base commit.
 */
export async function copyChange(target: Target, checkout: Checkout, { cwd, env, signal }: Launch): Promise<string> {
  const git = async (args: string[], input?: Buffer): Promise<string> => {
    const ending = await runProgram('git', args, { cwd, env: { ...env, ...GIT_ENV }, signal, input })
    if (ending.code !== 0) throw new Error(`Its copy of the change could not be made: ${ending.stderr.trim()}`)
    return ending.stdout.trim()
  }
  const ids = await checkout.git(['rev-parse', `${target.base}^{tree}`, `${target.head}^{tree}`])
  const [baseTree = '', headTree = ''] = ids.toString().split(/\s+/)
  const pack = await checkout.git(['pack-objects', '--revs', '--stdout', '--window=0', '--quiet'], { input: ids })

  await mkdir(cwd, { recursive: true })
  await git(['init', '--quiet', '--template=', `--object-format=${headTree.length === 64 ? 'sha256' : 'sha1'}`])
  await git(['index-pack', '--stdin'], pack)
  const before = target.paths ? await limitedBase(git, headTree, baseTree, target.paths) : baseTree
  const base = await git(['commit-tree', before, '-m', 'The base'])
  const message = Buffer.from(target.messages.join('\n').replaceAll('\0', '') || 'The change')
  const head = await git(['commit-tree', headTree, '-p', base], message)
  await git(['update-ref', `refs/heads/${BASE_BRANCH}`, base])
  await git(['symbolic-ref', 'HEAD', `refs/heads/${HEAD_BRANCH}`])
  await git(['reset', '--quiet', '--hard', head])
  return base
}

/** The head with only `paths` put back as they were, so that nothing else looks changed. */
async function limitedBase(
  git: (args: string[]) => Promise<string>,
  headTree: string,
  baseTree: string,
  paths: string[],
): Promise<string> {
  await git(['read-tree', headTree])
  await git(['--literal-pathspecs', 'reset', '--quiet', baseTree, '--', ...paths])
  return git(['write-tree'])
}
