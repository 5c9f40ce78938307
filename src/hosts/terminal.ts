import { join, relative, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import pc from 'picocolors'
import { checkoutAround } from '../git/checkouts.ts'
import { escapeText } from '../text/escape.ts'
import { actionsJob } from './actions/event.ts'
import type { Env, Host, Job, JobRequest } from './host.ts'
import { LOG_WIDTH, plainProgress, printVerdict, type Stream, type Streams } from './log.ts'
import { locatePull } from './terminal/address.ts'
import { type Board, openBoard } from './terminal/board.ts'

type Setting = { env: Env; cwd: string; path?: string; json?: boolean; streams?: Streams }

const KEY_ADVICE = 'Set ANTHROPIC_API_KEY in your environment. `deep-review plan` needs no key.'
const STEP_KEY_ADVICE = 'Give the step `env: { ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}" }`.'

/** The command, run by a person or a script. In a workflow's `run:` step it also reads the event and fills the page. */
export function terminalHost({ env, cwd, path = '.', json, streams = process }: Setting): Host {
  const inActions = env.GITHUB_ACTIONS === 'true'
  const board = boardOn(streams.stderr, env)
  const { yellow } = pc.createColors(hasColour(streams.stderr, env))
  const warn = (message: string): void => board.print(`${yellow('Warning:')} ${escapeText(message, 'log-line')}`)

  async function job(asked: JobRequest): Promise<Job> {
    const githubToken = asked.githubToken || env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim() || undefined
    const request = { ...asked, githubToken }
    if (inActions) return { ...(await actionsJob(env, request)), keyAdvice: STEP_KEY_ADVICE }
    return { keyAdvice: KEY_ADVICE, ...(request.pr ? await locatePull(request.pr, request, { env, warn }) : {}) }
  }

  const present: Host['present'] = async (review, results) => {
    board.settle()
    const width = Math.min(streams.stdout.columns || LOG_WIDTH, LOG_WIDTH)
    const folder = inActions ? undefined : relative(cwd, results.directory) || '.'
    printVerdict(review, results, { json, width, folder, colour: hasColour(streams.stdout, env) }, streams)
    if (!inActions) return
    const { annotate, fillPage } = await import('./actions/page.ts')
    await fillPage(review, results, { env, warn })
    if (!json) annotate(review)
  }

  // The results hold the memory of earlier reviews, so every folder of a checkout must find the same ones.
  const out = join(checkoutAround(resolve(cwd, path)) ?? cwd, '.deep-review')
  const host: Host = { ci: inActions, out, job, progress: board.emit, warn, present }
  if (streams.stderr.isTTY && process.stdin.isTTY) {
    host.ask = (question, choices) => {
      board.settle()
      return askPerson(question, choices, { input: process.stdin, output: process.stderr })
    }
  }
  if (inActions) host.identityToken = async (audience) => (await import('@actions/core')).getIDToken(audience)
  return host
}

function boardOn(stream: Stream, env: Env): Board {
  if (isScreen(stream, env)) return openBoard(stream, hasColour(stream, env))
  return { emit: plainProgress(stream), print: (line) => stream.write(`${line}\n`), settle() {} }
}

function isScreen(stream: Stream, env: Env): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb'
}

function hasColour(stream: Stream, env: Env): boolean {
  if (env.NO_COLOR) return false
  return env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : isScreen(stream, env)
}

type Ends = { input: NodeJS.ReadableStream; output: NodeJS.WritableStream }

/** Takes a choice or its first letters. An empty line, the end of input or Ctrl-C chooses nothing. */
export async function askPerson<Choice extends string>(
  question: string,
  choices: Choice[],
  ends: Ends,
): Promise<Choice | undefined> {
  const lines = createInterface({ ...ends, prompt: `[${choices.join(', ')}, or Enter to decide later] ` })
  let ended = false
  lines.once('close', () => (ended = true))
  ends.output.write(`${question}\n`)
  lines.prompt()
  try {
    for await (const line of lines) {
      const answer = line.trim().toLowerCase().replace(/\s+/g, '-')
      if (!answer) return undefined
      const matches = choices.filter((choice) => choice.toLowerCase().replace(/\s+/g, '-').startsWith(answer))
      if (matches.length === 1) return matches[0]
      if (!ended) lines.prompt()
    }
    return undefined
  } finally {
    lines.close()
  }
}
