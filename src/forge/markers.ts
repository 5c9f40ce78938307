import type { Account, Comment } from './port.ts'

/**
 * What marks a comment as ours. A marker counts only at the start of a line, where outside text is escaped, and
 * only in a comment by our own account, since anyone can type one.
 */

export type FindingMark = { name: string; id: string; closed: boolean }

const FINDING_MARKER = /^<!-- deep-review-(finding|closed):([^\n]*):([\w-]+) -->/

export function summaryMarker(name: string): string {
  return `<!-- deep-review:${escaped(name)} -->`
}

export function findingMarker({ name, id, closed }: FindingMark): string {
  return `<!-- deep-review-${closed ? 'closed' : 'finding'}:${escaped(name)}:${id} -->`
}

/** The finding that an inline comment or a draft of the job `name` is about. */
export function findingMarkOf(body: string, name: string): FindingMark | undefined {
  const [, kind, marked, id] = FINDING_MARKER.exec(body) ?? []
  return id && marked === escaped(name) ? { name, id, closed: kind === 'closed' } : undefined
}

/** `to` names the comment that is answered. `costUsd` is what the answer cost, beside any review that it led to. */
export type AnswerMark = { name: string; to: string; costUsd?: number }

const ANSWER_MARKER = /^<!-- deep-review-answer:([^\n]*):([\w-]+)(?: \$([\d.]+))? -->/

export function answerMarker({ name, to, costUsd }: AnswerMark): string {
  return `<!-- deep-review-answer:${escaped(name)}:${to}${costUsd ? ` $${costUsd.toFixed(4)}` : ''} -->`
}

export function answerMarkOf(body: string, name: string): AnswerMark | undefined {
  const [, marked, to, cost] = ANSWER_MARKER.exec(body) ?? []
  return to && marked === escaped(name) ? { name, to, costUsd: Number(cost) || 0 } : undefined
}

/** True of everything that we write, under any name. */
export function bearsMarker(body: string): boolean {
  return /^<!-- deep-review/m.test(body)
}

export function writtenBy(account: Account, comments: Comment[]): Comment[] {
  return comments.filter((comment) => comment.author.id === account.id)
}

function escaped(name: string): string {
  return name.replace(/[%<>\p{Cc}]/gu, encodeURIComponent)
}
