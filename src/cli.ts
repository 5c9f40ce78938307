#!/usr/bin/env node
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Invocation } from './commands/job/invocation.ts'
import type { Host } from './hosts/host.ts'
import { main, type Surroundings } from './main.ts'
import { type CommandLine, parseCommandLine, pendingAction } from './options/command-line.ts'
import { readVariables } from './options/environment.ts'

async function start(surroundings: Surroundings): Promise<number> {
  const line = parseCommandLine(process.argv.slice(2))
  if (line.command === 'help') return print((await import('./options/help.ts')).helpText())
  if (line.command === 'version') return print(`${await version(surroundings.root)}\n`)
  const given = { ...readVariables(surroundings.env), ...line.given }
  const host = await openHost(surroundings, line.json, given.path)
  return dispatch(line, { ...surroundings, given, host, target: line.target, mode: line.mode })
}

async function dispatch(line: CommandLine, invocation: Invocation): Promise<number> {
  const [first = '', second] = line.operands
  switch (line.command) {
    case 'plan':
      return (await import('./commands/plan.ts')).planCommand(invocation, { json: line.json })
    case 'replay':
      return (await import('./commands/replay.ts')).replayCommand(invocation, first, second)
    case 'publish':
      return (await import('./commands/publish.ts')).publishCommand(invocation, first)
    case 'pending':
      return (await import('./commands/pending.ts')).pendingCommand(invocation, pendingAction(first), second ?? '')
    case 'merge':
      return (await import('./commands/merge.ts')).mergeCommand(invocation, line.operands)
    case 'init':
      return (await import('./commands/init.ts')).initCommand(invocation, await version(invocation.root), first)
    case 'respond':
      return respond(invocation, line.operands[0])
    case 'stats':
      return (await import('./commands/stats.ts')).statsCommand(invocation, { json: line.json })
    case 'learn':
      return (await import('./commands/learn.ts')).learnCommand(invocation)
    case 'doctor':
      if (line.run) return (await import('./commands/doctor-run.ts')).doctorRunCommand(invocation)
      return (await import('./commands/doctor.ts')).doctorCommand(invocation)
    default:
      return review(line, invocation)
  }
}

async function review(line: CommandLine, invocation: Invocation): Promise<number> {
  const { backgroundCommand, announcingStart } = await import('./commands/background.ts')
  if (line.background) return backgroundCommand(invocation, process.argv.slice(1))
  const { reviewCommand } = await import('./commands/review.ts')
  return reviewCommand({ ...invocation, host: announcingStart(invocation.host) })
}

async function respond(invocation: Invocation, pr: string | undefined): Promise<number> {
  const { githubTrigger, gitlabTrigger } = await import('./hosts/trigger.ts')
  const trigger = pr ? undefined : ((await gitlabTrigger(invocation.env)) ?? (await githubTrigger(invocation.env)))
  const given = { ...invocation.given, pr: pr ?? invocation.given.pr }
  return (await import('./commands/respond.ts')).respondCommand({ ...invocation, given }, trigger)
}

async function openHost({ env, cwd }: Surroundings, json: boolean, path?: string): Promise<Host> {
  // Any value counts: gitlab-ci-local sets it to "false".
  if (env.GITLAB_CI) return (await import('./hosts/gitlab-ci.ts')).gitlabHost({ env, cwd, json })
  return (await import('./hosts/terminal.ts')).terminalHost({ env, cwd, path, json })
}

async function version(root: string): Promise<string> {
  const manifest: { version: string } = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'))
  return manifest.version
}

function print(text: string): number {
  process.stdout.write(text)
  return 0
}

await main({ start, complain: (text) => void process.stderr.write(`deep-review: ${text}\n`) })
