import { figures } from '../review/figures.ts'
import type { FileRecord, Review } from '../review/review.ts'
import { count, grouped, present, shortCommit } from '../text/words.ts'
import { causesOf } from './headline.ts'

/** What a review covered and what it cost, as plain text that is not yet escaped. */

export function sizeText({ files, change, shard }: Review): string {
  const lines = change.changedLines ? `${count(change.changedLines, 'line')} in ` : ''
  const size = files.length > 0 && `${lines}${count(files.length, 'file')}`
  return present([size, shard && `shard ${shard.index} of ${shard.count}`]).join(', ')
}

export function reuseText({ memory }: Review): string {
  return memory?.reused ? 'reused, since nothing has changed' : ''
}

/** The gaps and failures that the verdict's opening has not already given. */
export function otherGaps(review: Review, given = causesOf(review)): string[] {
  const { gaps, shortfalls, tasks, reviewers } = review
  const failures = [...tasks.filter((task) => task.status === 'failed'), ...reviewers.filter(({ error }) => error)]
  const unsaid = failures
    .filter(({ name, error = name }) => ![...shortfalls, ...gaps].some((gap) => gap.includes(error)))
    .map(({ name, error }) => `${name} failed: ${error ?? 'no reason given'}`)
  const all = new Set([...causesOf(review), ...gaps.filter((gap) => !shortfalls.includes(gap)), ...unsaid])
  return [...all].filter((gap) => !given.includes(gap))
}

/** Unread files by reason. Those that should have been read come first. */
export function unreadFiles({ files }: Review): [reason: string, paths: string[]][] {
  const unread = files.filter((file) => !file.reviewed)
  const missedFirst = (a: FileRecord, b: FileRecord): number => Number(b.missed ?? 0) - Number(a.missed ?? 0)
  const groups = new Map<string, string[]>()
  for (const { path, reason = 'no reason given' } of unread.sort(missedFirst)) {
    if (!groups.has(reason)) groups.set(reason, [])
    groups.get(reason)?.push(path)
  }
  return [...groups]
}

/** Which commit each file was read at, where some keep an earlier reading. */
export function readingsOf({ files, change }: Review): [when: string, paths: string[]][] {
  if (!files.some(({ carried }) => carried)) return []
  const groups = new Map<string, string[]>()
  for (const { path, carried, readAt } of files.filter(({ reviewed }) => reviewed)) {
    const commit = carried ? readAt : change.head
    const when = `${carried ? 'Unaffected since it was read' : 'Read'} ${commit ? `at ${shortCommit(commit)}` : carried ? 'before' : 'now'}`
    groups.set(when, (groups.get(when) ?? []).concat(path))
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b))
}

export function groundsOf(review: Review): string[] {
  const { head, intent } = review.change
  const ranCode = review.findings.some((finding) => finding.proof?.runs.length)
  const assessed =
    review.tasks.some(({ name, status }) => status === 'done' && /^lens:(.*\+)?intent($|[+#])/.test(name)) ||
    (review.files.some(({ carried }) => carried) &&
      !review.gaps.some((gap) => gap.startsWith('Intent was not assessed')))
  const statedIntent = assessed ? `intent assessed from the ${intent}` : 'intent not assessed'
  return [
    `Quoted code checked against ${head ? shortCommit(head) : 'a snapshot of the change'}`,
    intent ? statedIntent : 'intent not assessed, as none was stated',
    `sandbox: ${review.sandbox}${review.sandbox === 'none' && !ranCode ? ', so no code was run' : ''}`,
  ]
}

export function figuresOf(review: Review): string[] {
  const { candidates, kept, reproduced, nitsHeld, dropped } = figures(review)
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, costUsd } = review.usage
  const drops = Object.entries(dropped)
  const total = drops.reduce((sum, [, amount]) => sum + amount, 0)
  const fates = present([
    `${count(candidates, 'finding')} raised`,
    candidates && `${kept} kept`,
    reproduced && `${reproduced} reproduced`,
    total && `${total} dropped (${drops.map(([reason, amount]) => `${amount} ${reason}`).join(', ')})`,
    nitsHeld && `${count(nitsHeld, 'nit')} hidden`,
  ])
  const tokens = inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens
  const compact = tokens < 1000 ? `${tokens}` : `${grouped(Math.round(tokens / 1000))}k`
  return [fates.join(', '), durationText(review.durationMs), `${compact} tokens`, costText(costUsd)]
}

function durationText(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  if (seconds < 1) return 'under 1s'
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`
}

function costText(usd: number | null): string {
  if (usd === null) return 'cost unknown'
  return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`
}
