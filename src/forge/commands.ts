import { distance } from 'fastest-levenshtein'
import { bearsMarker } from './markers.ts'
import { ownLines } from './own-words.ts'
import type { Comment } from './port.ts'

const NAMES = ['review', 'dismiss', 'reopen', 'prove', 'fix'] as const

/** `text` is what follows the name. For `help` it is the word that was not understood. */
export type Command = { name: (typeof NAMES)[number] | 'question' | 'help'; text: string }

const ADDRESS = /^[/@]?deep-review(?:[:,]?[ \t]+|[:,]?$)(.*)$/i
const FIRST_WORD = /^([a-z]+)(?:[\s:,.!]+|$)(.*)$/i
const ONE_WORD_QUESTIONS = ['why', 'how', 'explain', 'summarise', 'summarize']

/** Our own comments are told by their marker and not by their author, who may be a person that gives commands too. */
export function commandsOf({ author, body }: Comment): Command[] {
  return author.bot || bearsMarker(body) ? [] : parseCommands(body)
}

/** Each line of the writer's own that begins with our name. A question or a claim may go on over the next lines. */
export function parseCommands(body: string): Command[] {
  if (!/deep-review/i.test(body)) return []
  const said: { first: string; rest: string[] }[] = []
  for (const line of ownLines(body)) {
    const first = ADDRESS.exec(unwrapped(line.trim()))?.[1]
    if (first === undefined) said.at(-1)?.rest.push(line)
    else said.push({ first: first.trim(), rest: [] })
  }
  return said.map(({ first, rest }) => commandOf(first, rest.join('\n').trim()))
}

/** People copy a command with its backticks. But a sentence that opens with one in backticks only mentions it. */
function unwrapped(line: string): string {
  const [, inside, after = ''] = /^`([^`]*)`(.*)$/.exec(line) ?? []
  return inside !== undefined && (after === '' || /^\S+\s+dismiss\s/i.test(inside)) ? inside + after : line
}

function commandOf(first: string, rest: string): Command {
  const [, written = '', text = ''] = FIRST_WORD.exec(first) ?? []
  const word = written.toLowerCase()
  const name = NAMES.find((each) => each === word)
  if (name === 'prove') return { name, text: `${text}\n${rest}`.trim() }
  if (name === 'review' && isSlipFor(text.toLowerCase(), 'full')) return { name: 'help', text: first }
  if (name) return { name, text }

  const question = `${first}\n${rest}`.trim()
  const isLoneWord = word !== '' && text + rest === '' && !ONE_WORD_QUESTIONS.includes(word)
  const isMistyped = !first.includes('?') && NAMES.some((each) => isSlipFor(word, each))
  return question === '' || isLoneWord || isMistyped
    ? { name: 'help', text: written }
    : { name: 'question', text: question }
}

/** One letter is wrong, or the right ones stand in the wrong order. */
function isSlipFor(word: string, meant: string): boolean {
  const letters = (text: string): string => text.split('').sort().join('')
  return word !== meant && word[0] === meant[0] && (distance(word, meant) === 1 || letters(word) === letters(meant))
}

export function wantsAfresh({ name, text }: Command): boolean {
  return name === 'review' && /^full\b/i.test(text)
}

const FIRST_ID = /^`?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/
const REASON_LENGTH = 500

export function namesFinding({ text }: Command): boolean {
  return /^`?[0-9a-f]{8}\b/i.test(text)
}

/** The finding and the reason of a `dismiss` or a `reopen`. `inThread` is the finding in whose thread it stands. */
export function subjectOf(command: Command, inThread?: string): { id?: string; reason: string } {
  const [, id, reason = ''] =
    inThread && !namesFinding(command) ? ['', inThread, command.text] : (FIRST_ID.exec(command.text) ?? [])
  return { id: id?.toLowerCase(), reason: /[\p{L}\d]/u.test(reason) ? reason.trim().slice(0, REASON_LENGTH) : '' }
}
