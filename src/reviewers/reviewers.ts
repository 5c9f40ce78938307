import { dirname, parse, resolve } from 'node:path'
import { messageOf, type Result, SetupError } from '../errors.ts'
import type { Checkout } from '../git/port.ts'
import { openSecrets } from '../secrets/secrets.ts'
import { anySignal } from '../signals.ts'
import { didYouMean } from '../text/spelling.ts'
import { readImport } from './imports.ts'
import type { OutsideReviewer } from './item.ts'
import { placeInTree } from './places.ts'
import { runTool } from './runner.ts'
import { TOOLS, type Tool } from './tools.ts'

/** `reviewerTimeout` is in minutes. */
type Wanted = { reviewers: string[]; import: string[]; reviewerTimeout: number }
type Surroundings = { checkout: Checkout; cwd: string; env: NodeJS.ProcessEnv }

const LONGEST_ERROR = 400

/** Only an unknown name is a SetupError. Whatever else goes wrong is that reviewer's result. */
export async function openReviewers(wanted: Wanted, surroundings: Surroundings): Promise<OutsideReviewer[]> {
  const tools = wanted.reviewers.map((name) => toolReviewer(toolNamed(name), wanted.reviewerTimeout, surroundings))
  const files = await Promise.all(wanted.import.map((path) => fileReviewer(path, surroundings)))
  const taken = new Set<string>()
  return [...tools, ...files].map((reviewer) => {
    let name = reviewer.name
    for (let count = 2; taken.has(name); count++) name = `${reviewer.name}-${count}`
    taken.add(name)
    return { ...reviewer, name }
  })
}

/** The keys that these tools are given, so that they can be redacted from what the tools say. */
export function reviewerCredentials(names: string[], env: NodeJS.ProcessEnv): string[] {
  const variables = TOOLS.filter((tool) => names.includes(tool.name)).flatMap((tool) => tool.variables)
  return variables.flatMap((name) => (/KEY|TOKEN/.test(name) && env[name]) || [])
}

function toolNamed(name: string): Tool {
  const tool = TOOLS.find((known) => known.name === name)
  if (tool) return tool
  const names = TOOLS.map((known) => known.name)
  throw new SetupError(
    `reviewers: there is no reviewer named "${name.slice(0, 60)}".`,
    `${didYouMean(name, names)}The choices are ${names.join(', ')}. Any other tool's SARIF file can be given to \`import\`.`,
  )
}

function toolReviewer(tool: Tool, minutes: number, { checkout, env }: Surroundings): OutsideReviewer {
  const secrets = openSecrets(reviewerCredentials([tool.name], env))
  return {
    name: tool.name,
    async review(target, cancel) {
      const deadline = AbortSignal.timeout(Math.ceil(minutes * 60_000))
      const signal = anySignal([cancel, deadline])
      const result = await attempt(runTool(tool, target, { checkout, env, seconds: minutes * 60, signal }))
      if (result.ok) return result
      if (deadline.aborted)
        return { ok: false, error: `It timed out after ${minutes} min. Raise \`reviewer-timeout\`.` }
      if (cancel.aborted) return { ok: false, error: 'It was stopped, because the review was ending.' }
      return { ok: false, error: secrets.redact(result.error).slice(0, LONGEST_ERROR) }
    },
  }
}

/** The file is read now, since it names the tool that wrote it. */
async function fileReviewer(path: string, { checkout, cwd }: Surroundings): Promise<OutsideReviewer> {
  const file = await attempt(readImport(resolve(cwd, path)))
  return {
    name: slug(file.ok ? file.value.tool : undefined) ?? slug(parse(path).name) ?? 'import',
    async review(target) {
      const result = file.ok
        ? await attempt(placeInTree(file.value.report, target, checkout, cwd, dirname(resolve(cwd, path))))
        : file
      return result.ok ? result : { ok: false, error: `${path} was not read. ${result.error}` }
    },
  }
}

/** A name goes into a task's name and the report, so it is only lower-case letters, digits and hyphens. */
function slug(name: string | undefined): string | undefined {
  return name
    ?.slice(0, 40)
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
}

async function attempt<T>(work: Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work }
  } catch (error) {
    return { ok: false, error: messageOf(error) }
  }
}
