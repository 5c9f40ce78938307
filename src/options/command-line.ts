import { SetupError } from '../errors.ts'
import { didYouMean } from '../text/spelling.ts'
import { type Flags, parseFlags, type Switch } from './flags.ts'
import type { Given } from './schema.ts'

const MODES = ['staged', 'working-tree', 'repo'] as const
const PENDING_ACTIONS = ['submit', 'request-changes', 'drop'] as const

type Grammar = { usage: string; least: number; most: number; switches: readonly Switch[] }

const COMMANDS = {
  review: { usage: '[TARGET]', least: 0, most: 1, switches: [...MODES, 'background', 'json'] },
  plan: { usage: 'plan [TARGET]', least: 0, most: 1, switches: [...MODES, 'json'] },
  replay: { usage: 'replay REVIEW [ID]', least: 1, most: 2, switches: [] },
  publish: { usage: 'publish REVIEW', least: 1, most: 1, switches: [] },
  pending: { usage: `pending ${PENDING_ACTIONS.join('|')} PR`, least: 2, most: 2, switches: [] },
  merge: { usage: 'merge REVIEW...', least: 1, most: Number.POSITIVE_INFINITY, switches: ['json'] },
  init: { usage: 'init [SOURCE]', least: 0, most: 1, switches: [] },
  doctor: { usage: 'doctor [--run]', least: 0, most: 0, switches: ['run'] },
  respond: { usage: 'respond [PR]', least: 0, most: 1, switches: [] },
  stats: { usage: 'stats [--json]', least: 0, most: 0, switches: ['json'] },
  learn: { usage: 'learn', least: 0, most: 0, switches: [] },
} satisfies Record<string, Grammar>

type Name = keyof typeof COMMANDS

export type CommandLine = {
  command: Name | 'help' | 'version'
  /** The words after the command's name. Their number has been checked. */
  operands: string[]
  given: Given
  target?: string
  mode?: (typeof MODES)[number]
  json: boolean
  background: boolean
  run: boolean
}

export function parseCommandLine(args: string[]): CommandLine {
  const flags = parseFlags(args)
  const { given, switches, words } = flags
  const first = flags.literal ? undefined : words[0]
  const line = { given, json: switches.has('json'), background: switches.has('background'), run: switches.has('run') }
  if (switches.has('help') || first === 'help') return { ...line, command: 'help', operands: [] }
  if (switches.has('version')) return { ...line, command: 'version', operands: [] }

  const named = first !== undefined && first !== 'review' && Object.hasOwn(COMMANDS, first)
  const command = named ? (first as Name) : 'review'
  const operands = named ? words.slice(1) : words
  const targeted = command === 'review' || command === 'plan'
  if (targeted) refuseTwoTargets(operands, flags)
  checkGrammar(command, operands, switches)
  const mode = MODES.find((name) => switches.has(name))
  return { ...line, command, operands, mode, target: targeted ? operands[0] : undefined }
}

export function pendingAction(word: string): (typeof PENDING_ACTIONS)[number] {
  const action = PENDING_ACTIONS.find((known) => known === word.toLowerCase())
  if (action) return action
  const remedy = `${didYouMean(word, PENDING_ACTIONS)}The choices are ${PENDING_ACTIONS.join(', ')}.`
  throw new SetupError(`A pending review cannot be told to "${word}".`, remedy)
}

const COMMENT_COMMANDS = ['dismiss', 'reopen', 'prove']

function refuseTwoTargets(operands: string[], { given, switches }: Flags): void {
  const targets = [...operands, ...MODES.filter((mode) => switches.has(mode)).map((mode) => `--${mode}`)]
  // `--head` with `--pr` pins the commit of one target; with anything else it names another.
  if (given.pr) targets.push(`--pr ${given.pr}`)
  else if (given.head) targets.push(`--head ${given.head}`)
  if (targets.length < 2) return
  const [first = ''] = operands
  if (COMMENT_COMMANDS.includes(first)) {
    throw new SetupError(
      `${first} is a command for a pull request's comments, not for the terminal.`,
      'Write it in a comment there. To forget the findings of local reviews, delete .deep-review/ledger.',
    )
  }
  const commands = Object.keys(COMMANDS).filter((name) => name !== 'review')
  throw new SetupError(
    `A review has one target, and ${targets.length} were given: ${targets.slice(0, 5).join(', ')}.`,
    `${didYouMean(first, commands, 'deep-review ')}Choose one of: a pull or merge request, a ref, a commit, ` +
      'a patch file, a path, --staged, --working-tree or --repo. To compare two refs, use --base and --head.',
  )
}

function checkGrammar(command: Name, operands: string[], switches: Set<Switch>): void {
  const grammar: Grammar = COMMANDS[command]
  const usage = `Usage: deep-review ${grammar.usage}`
  if (operands.length < grammar.least) throw new SetupError(`The command ${command} needs more arguments.`, usage)
  if (operands.length > grammar.most) throw new SetupError(`The command ${command} has too many arguments.`, usage)
  if (operands.includes('')) throw new SetupError('An argument is empty, as an unset shell variable would be.', usage)
  const stray = [...switches].find((name) => !grammar.switches.includes(name))
  if (stray) throw new SetupError(`The command ${command} does not take --${stray}.`, usage)
  if (switches.has('background') && switches.has('json')) {
    throw new SetupError(
      '--json prints the finished review, and --background does not wait for it.',
      'Choose one. A background review writes review.json too.',
    )
  }
}
