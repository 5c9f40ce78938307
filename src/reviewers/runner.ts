import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Target } from '../change/change.ts'
import { messageOf } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { BASE_BRANCH, copyChange } from './copy.ts'
import type { OutsideReport } from './item.ts'
import { linesOf } from './item.ts'
import { placeInTree } from './places.ts'
import { type Ending, MAX_OUTPUT_MIB, runProgram } from './process.ts'
import type { Tool } from './tools.ts'

type Running = { checkout: Checkout; env: NodeJS.ProcessEnv; signal: AbortSignal }

/** What any program needs to find its own login, its temp folder and the network. */
const COMMON =
  /^(HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|TE?MP|PATHEXT)$/i

/** Runs a tool on a copy of the change, which is removed afterwards. Throws a sentence when there is no review. */
export async function runTool(tool: Tool, target: Target, running: Running): Promise<OutsideReport> {
  const { checkout, signal } = running
  const env = environmentOf(tool, running.env)
  const folder = await realpath(await mkdtemp(join(running.env.TMPDIR || tmpdir(), 'deep-review-reviewer-')))
  const [cwd, scratch] = [join(folder, 'change'), join(folder, 'scratch')]
  try {
    await mkdir(scratch)
    const commit = await copyChange(target, checkout, { cwd, env, signal })
    const args = tool.args({ branch: BASE_BRANCH, commit, scratch, env })
    const ending = await runProgram(tool.name, args, { cwd, env, signal })
    return await placeInTree(reportFrom(tool, ending), target, checkout, [cwd])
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
  if (code !== null && (tool.exits ?? [0]).includes(code)) return tool.read(text)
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
