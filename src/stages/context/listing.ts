import { posix } from 'node:path'
import { estimateTokens } from '../../agent/tokens.ts'
import { type Change, type ChangedFile, changedLines } from '../../change/change.ts'
import { linesWithin } from './allowance.ts'
import { oneLine, pathText, tagged } from './quoting.ts'

/** Every changed file, so that no lens takes a file that it was not shown for a missing one. */
export function fileList(
  change: Change,
  shown: Set<string>,
  omitted: Map<string, { reason: string }>,
  tokens: number,
): string {
  const fresh = new Set(change.fresh)
  const own = change.files.filter((file) => shown.has(file.path) && !omitted.has(file.path))
  const left = change.files.filter((file) => omitted.has(file.path))
  const elsewhere = change.files.filter((file) => !shown.has(file.path) && !omitted.has(file.path))
  const reasoned = (file: ChangedFile): string => `${describe(file)}: ${oneLine(omitted.get(file.path)?.reason ?? '')}`
  const omissions = section('Not shown:', left, reasoned, elsewhere.length > 0 ? tokens / 2 : tokens)
  const rest = tokens - estimateTokens(omissions.join('\n'))
  const lines = [
    ...own.map((file) => `- ${describe(file)}${fresh.has(file.path) ? ' NEW since the last review: read first' : ''}`),
    ...omissions,
    ...section('Changed too, and shown to other reviewers:', elsewhere, (file) => pathText(file.path), rest),
  ]
  return tagged('changed-files', lines.join('\n'))
}

function describe(file: ChangedFile): string {
  const lines = changedLines(file)
  const added = lines.filter((line) => line.kind === 'added').length
  const facts = [
    file.oldPath ? `renamed from ${pathText(file.oldPath)}` : file.status,
    lines.length > 0 && `+${added} -${lines.length - added}`,
    file.type !== 'text' && file.type,
    file.note && oneLine(file.note),
  ]
  return `${pathText(file.path)} (${facts.filter(Boolean).join(', ')})`
}

/** A list that would crowd out the code shrinks to its directories. */
function section(title: string, files: ChangedFile[], line: (file: ChangedFile) => string, tokens: number): string[] {
  if (files.length === 0) return []
  const lines = files.map((file) => `- ${line(file)}`)
  if (linesWithin(lines, tokens).length === lines.length) return [title, ...lines]

  const counts = new Map<string, number>()
  for (const directory of files.map((file) => posix.dirname(file.path))) {
    counts.set(directory, (counts.get(directory) ?? 0) + 1)
  }
  const directories = [...counts].map(([directory, count]) => `- ${count} in ${pathText(directory)}/`)
  return [title, `(${files.length} files, too many to name; use list_files.)`, ...linesWithin(directories, tokens)]
}
