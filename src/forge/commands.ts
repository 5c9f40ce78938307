import { distance } from 'fastest-levenshtein'
import { bearsMarker } from './markers.ts'
import { type Line, ownLines } from './own-words.ts'
import type { Comment } from './port.ts'

const NAMES = ['review', 'dismiss', 'reopen', 'prove', 'fix'] as const

/** `text` is what follows the name. For `help` it is the word that was not understood. */
export type Command = { name: (typeof NAMES)[number] | 'question' | 'help'; text: string }

const ADDRESS = /^[/@]?deep-review(?:[:,]?\s+|[:,]?$)(.*)$/i
const FIRST_WORD = /^([a-z]+)(?:[\s:,.!]+|$)(.*)$/i
const EMPHASIS = /^([*_]{1,3})(.+?)\1/
/** Other ways to open a command, each with its plain form. */
const SPELLINGS: [RegExp, string][] = [
  [/^please\b[\s,]*/i, ''],
  [EMPHASIS, '$2'],
  [/^re-?review\b/i, 'review'],
  [/^re-open\b/i, 'reopen'],
  [/^full\s+(re-?)?review\b/i, 'review full'],
]
/** Words that add nothing to a command. */
const FILLER = /^(please|thanks|again|now|it|this|that|them|all|the|in|pr|mr|change|findings?|bugs?|blockers?)$/
const ID = /^[0-9a-f]{8}$/
const LEADING_ID = /^[`*#]*([0-9a-f]{8})(?![\w-])[`*]*(?:[\s,]+(?:and\s+)?(?=[`*#]*[0-9a-f]{8}(?![\w-])))?/i
const ONE_WORD_QUESTIONS = ['why', 'how', 'explain', 'summarise', 'summarize']

/** Our own comments are told by their marker and not by their author, who may be a person that gives commands too. */
export function commandsOf({ author, body }: Comment): Command[] {
  return author.bot || bearsMarker(body) ? [] : parseCommands(body)
}

/** Each line of the writer's own that begins with our name. A question or a claim may go on over the next lines. */
export function parseCommands(body: string): Command[] {
  if (!/deep-review/i.test(body)) return []
  const said: { first: string; rest: Line[] }[] = []
  for (const line of ownLines(body)) {
    const first = line.isCode ? undefined : ADDRESS.exec(unwrapped(line.text.trim().replace(EMPHASIS, '$2')))?.[1]
    if (first === undefined) said.at(-1)?.rest.push(line)
    else said.push({ first: first.trim(), rest: [] })
  }
  return said.flatMap(({ first, rest }) => commandsIn(first, rest))
}

/** People copy a command with its backticks. But a sentence that opens with one in backticks only mentions it. */
function unwrapped(line: string): string {
  const [, inside, after = ''] = /^`([^`]*)`(.*)$/.exec(line) ?? []
  return inside !== undefined && (after === '' || /^\S+\s+dismiss\s/i.test(inside)) ? inside + after : line
}

function commandsIn(first: string, lines: Line[]): Command[] {
  const joined = (some: Line[]): string => some.map((line) => `\n${line.text}`).join('')
  const [rest, prose] = [joined(lines), joined(lines.filter(({ isCode }) => !isCode)).trim()]
  const plain = SPELLINGS.reduce((line, [spelling, meant]) => line.replace(spelling, meant), first)
  const [, written = '', text = ''] = FIRST_WORD.exec(plain) ?? []
  const word = written.toLowerCase()
  const name = NAMES.find((each) => each === word)
  const question: Command = { name: 'question', text: (first + rest).trim() }
  if (name === 'prove') return [{ name, text: (text + rest).trim() }]
  if (name === 'dismiss' || name === 'reopen') return dismissalsIn(name, text, prose) ?? [question]
  if (name) return [(!asks(text) && orderIn(name, text)) || question]

  const isLoneWord = word !== '' && text + prose === '' && !ONE_WORD_QUESTIONS.includes(word)
  const isMistyped = !first.includes('?') && NAMES.some((each) => isSlipFor(word, each))
  return plain + prose === '' || isLoneWord || isMistyped ? [{ name: 'help', text: written }] : [question]
}

/** `review` and `fix` take no prose: a sentence that opens with one of them only talks about it. */
function orderIn(name: 'review' | 'fix', text: string): Command | undefined {
  const words = wordsOf(text)
  if (name === 'fix') return words.every((word) => ID.test(word)) ? { name, text: '' } : undefined
  const how = words.join(' ')
  if (how === '') return { name, text: '' }
  if (how === 'full' || how === 'fully') return { name, text: 'full' }
  return isSlipFor(how, 'full') ? { name: 'help', text: `review ${text}` } : undefined
}

/** One command for each id. Undefined if it asks, though a reason after an id may hold a question that it answers. */
function dismissalsIn(name: 'dismiss' | 'reopen', text: string, nextLines: string): Command[] | undefined {
  const ids: string[] = []
  let after = text
  for (let found = LEADING_ID.exec(after); found; found = LEADING_ID.exec(after)) {
    ids.push(found[1] ?? '')
    after = after.slice(found[0].length)
  }
  const goesOn = name === 'dismiss' && !hasWords(after) && !asks(after)
  const reason = goesOn ? ` ${nextLines.replace(/\s+/g, ' ')}` : after
  if (ids.length > 0 ? /[?？][\s!?)*_]*$/.test(reason) : asks(reason)) return undefined
  return (ids.length > 0 ? [...new Set(ids)] : ['']).map((id) => ({ name, text: (id + reason).trim() }))
}

const asks = (text: string): boolean => /？|\?(?![\w.=])/.test(text.replace(/`[^`]*`/g, ''))
const hasWords = (text: string): boolean => /[\p{L}\d]/u.test(text)

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.test(word))
}

/** One letter is wrong, or the right ones stand in the wrong order. */
function isSlipFor(word: string, meant: string): boolean {
  const letters = (text: string): string => text.split('').sort().join('')
  return word !== meant && word[0] === meant[0] && (distance(word, meant) === 1 || letters(word) === letters(meant))
}

export function wantsAfresh({ name, text }: Command): boolean {
  return name === 'review' && text === 'full'
}

/**
 * The finding that a `prove` means. `inThread` is the one in whose thread it stands. A claim may open with a commit or a
 * date that looks like an id, so an id that more words follow must be one of `known`.
 */
export function findingToProve({ name, text }: Command, inThread?: string, known: string[] = []): string | undefined {
  const [id = inThread, ...more] = wordsOf(text)
  if (name !== 'prove' || !id) return undefined
  return (more.length > 0 ? known.includes(id) : id === inThread || ID.test(id)) ? id : undefined
}

export function saysMoreThanId({ text }: Command): boolean {
  return wordsOf(text).length > 1
}

const FIRST_ID = /^`?#?([\w-]+)(?=$|[\s`:,.])`?[ \t:,.–—-]*(.*)$/
const REASON_LENGTH = 500

export function namesFinding({ text }: Command): boolean {
  return /^`?[0-9a-f]{8}\b/i.test(text)
}

/** The finding and the reason of a `dismiss` or a `reopen`. `inThread` is the finding in whose thread it stands. */
export function subjectOf(command: Command, inThread?: string): { id?: string; reason: string } {
  const [, id, reason = ''] =
    inThread && !namesFinding(command) ? ['', inThread, command.text] : (FIRST_ID.exec(command.text) ?? [])
  return { id: id?.toLowerCase(), reason: hasWords(reason) ? reason.trim().slice(0, REASON_LENGTH) : '' }
}
