import { type Change, countChangedLines } from '../change/change.ts'
import type { Estimate, Plan } from '../review/plan.ts'
import type { FileRecord, Hotspot } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import { count, grouped, paragraphs } from '../text/words.ts'

/** What `deep-review plan` prints. */
export function renderPlan(change: Change, plan: Plan): string {
  const { depth, reason, changeType, lenses, hotspots, shards } = plan.summary
  if (change.files.length === 0)
    return `${safe(`Plan for ${change.target.label}`)}\n  There are no changes to review.\n`
  const read = plan.files.filter((file) => file.reviewed)
  const size = `${count(change.files.length, 'file')}, ${count(countChangedLines(change.files), 'changed line')}`
  const sections = [
    [
      `Plan for ${change.target.label}`,
      `  Change  ${size}${changeType ? ` (${changeType})` : ''}`,
      `  Depth   ${depth}: ${reason}`,
      `  Lenses  ${lenses.join(', ') || 'none'}`,
      ...(shards > 1 ? [`  Shards  ${shards}: the change is too large to read at once`] : []),
      `  Cost    ${costText(plan.estimate)}`,
    ],
    [plan.refusal ?? ''],
    section('Hotspots, which are read first', hotspots.map(hotspotText)),
    section('Files to read', read.map(fileText)),
    section('Files not read', plan.files.filter((file) => !file.reviewed).map(fileText)),
    section('Not checked', [...change.gaps, ...plan.gaps]),
  ]
  return `${paragraphs(...sections.map((lines) => lines.map(safe).join('\n')))}\n`
}

function safe(line: string): string {
  return `${/^ */.exec(line)?.[0]}${escapeText(line.trimStart(), 'log-line')}`
}

function costText({ tokens, usd }: Estimate): string {
  const price = usd === null ? 'price unknown' : `about $${usd.toFixed(2)}`
  return `${price} for the lenses (about ${grouped(tokens)} tokens); judging and proving findings add to it`
}

function hotspotText({ file, line, symbol, why, lenses }: Hotspot): string {
  return `${file}:${line}${symbol ? ` ${symbol}` : ''}: ${why} (${lenses.join(', ')})`
}

function fileText({ path, oldPath, reason }: FileRecord): string {
  return `${path}${oldPath ? ` (from ${oldPath})` : ''}${reason ? `: ${reason}` : ''}`
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []
}
