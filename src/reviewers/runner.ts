import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Target } from '../change/change.ts'
import { messageOf } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { linesOf, type OutsideReport } from './item.ts'
import { placeInTree } from './places.ts'
import { type Ending, type Launch, MAX_OUTPUT_MIB, runProgram } from './process.ts'
import type { Tool } from './tools.ts'

type Running = { checkout: Checkout; env: NodeJS.ProcessEnv; seconds: number; signal: AbortSignal }

/** What any program needs to find its own login, its temp folder and the network. */
const COMMON =
  /^(HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|TE?MP|PATHEXT)$/i

/** Runs a tool on a copy of the change, which is removed afterwards. Throws a sentence when there is no review. */
export async function runTool(tool: Tool, target: Target, running: Running): Promise<OutsideReport> {
  const { checkout, seconds, signal } = running
  const env = environmentOf(tool, running.env)
  const folder = await realpath(await mkdtemp(join(running.env.TMPDIR || tmpdir(), 'deep-review-reviewer-')))
  const [cwd, scratch] = [join(folder, 'change'), join(folder, 'scratch')]
  try {
    await mkdir(scratch)
    const commit = await copyChange(target, checkout, { cwd, env, signal })
    const args = tool.args({ branch: BASE_BRANCH, commit, scratch, seconds, env })
    const ending = await runProgram(tool.name, args, { cwd, env, signal })
    return await placeInTree(reportFrom(tool, ending), target, checkout, cwd)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
  }
}

function environmentOf(tool: Tool, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => COMMON.test(name) || tool.variables.includes(name))
  // A relative entry would be looked up in the copy, where the change could have put a program of any name.
  const path = (env.PATH ?? '').split(delimiter).filter((entry) => isAbsolute(entry))
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter) || '/usr/bin:/bin', NO_COLOR: '1' }
}

function reportFrom(tool: Tool, { how, code, stdout, stderr }: Ending): OutsideReport {
  if (how === 'missing') throw new Error(`It is not installed: no program named ${tool.name} on PATH can be run.`)
  if (how === 'stopped') throw new Error('It was stopped.')
  if (how === 'flooded') throw new Error(`It printed more than ${MAX_OUTPUT_MIB} MiB, and was stopped.`)
  const text = stripVTControlCharacters(stdout)
  // A tool that crashes may give the same code as for a finished review, but prints none.
  if (code === 0 || (code !== null && tool.exits?.includes(code) && text.trim())) return tool.read(text)
  const cause = linesOf(stripVTControlCharacters(stderr)).at(-1) ?? faultIn(tool, text)
  throw new Error(`${code === null ? 'A signal ended it' : `It exited with code ${code}`}. ${cause}`.trim())
}

/** Some tools give their reason on standard output, where the reader finds it. */
function faultIn(tool: Tool, stdout: string): string {
  try {
    if (stdout.trim()) tool.read(stdout)
    return ''
  } catch (error) {
    return messageOf(error)
  }
}

const BASE_BRANCH = 'main'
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
async function copyChange(target: Target, checkout: Checkout, { cwd, env, signal }: Launch): Promise<string> {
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
