import { posix } from 'node:path'
import { estimateTokens } from '../../agent/tokens.ts'
import { type Change, type ChangedFile, changedLines, type Rules } from '../../change/change.ts'
import type { Finding } from '../../finding/finding.ts'
import type { Memory } from '../../review/review.ts'
import { type Allowance, linesWithin } from './allowance.ts'
import { clip, oneLine, pathText, quoted, tagged } from './quoting.ts'

/** What a reviewer knows before it reads the code. `gaps` names what had to be cut. */
type Background = { blocks: string[]; gaps: string[] }

export function background(change: Change, paths: Set<string>, memory: Memory, allowance: Allowance): Background {
  const gaps: string[] = []
  const fit = (name: string, text: string, tokens: number): string => {
    const size = estimateTokens(quoted(text))
    if (size <= tokens) return quoted(text)
    gaps.push(`Only the start of ${name} was shown to the panel: it is too long for the context.`)
    return `${quoted(clip(text, Math.floor((text.length * tokens) / size)))}\n… (cut here)`
  }

  const { intent, blueprint } = change
  const rules = change.rules.filter((file) => binds(file, paths))
  const sizes = rules.map((file) => estimateTokens(quoted(file.text)))
  const shares = fairShares(sizes, allowance.rules)
  const blocks = [
    intent &&
      tagged('stated-intent', fit('the stated intent', intent.text, allowance.prose), { source: intent.source }),
    ...rules.map(({ path, text }, index) =>
      tagged('project-rules', fit(path, text, shares[index] ?? 0), { path, binds: `${posix.dirname(path)}/` }),
    ),
    blueprint &&
      tagged('design-blueprint', fit(blueprint.path, blueprint.text, allowance.prose), { path: blueprint.path }),
    earlierFindings(change, paths, memory, allowance.prose),
  ]
  return { blocks: blocks.filter((block) => block !== undefined), gaps }
}

function binds(rules: Rules, paths: Set<string>): boolean {
  const directory = posix.dirname(rules.path)
  return directory === '.' || [...paths].some((path) => path.startsWith(`${directory}/`))
}

/** Short texts get all they need, and the long ones share the rest. */
function fairShares(sizes: number[], total: number): number[] {
  const shares = [...sizes]
  let left = total
  const ascending = [...sizes.entries()].sort((a, b) => a[1] - b[1])
  for (const [rank, [index, size]] of ascending.entries()) {
    shares[index] = Math.min(size, Math.floor(left / (sizes.length - rank)))
    left -= shares[index]
  }
  return shares
}

function earlierFindings(change: Change, paths: Set<string>, memory: Memory, tokens: number): string | undefined {
  const changed = new Set(change.files.map((file) => file.path))
  const concernsShard = ({ file }: Finding): boolean => paths.has(file) || !changed.has(file)
  const findings = (memory.previous?.findings ?? []).filter((finding) => finding.status !== 'dropped')
  const lines = findings.filter(concernsShard).map((finding) => {
    const dismissal = memory.dismissals.find(({ id }) => id === finding.id) ?? finding.dismissal
    const state = dismissal ? `dismissed by a maintainer (${clip(dismissal.reason, 200)})` : finding.status
    return `- ${pathText(finding.file)}:${finding.line} ${oneLine(`${state}: ${clip(finding.title, 300)}`)}`
  })
  return lines.length > 0 ? tagged('earlier-findings', linesWithin(lines, tokens).join('\n')) : undefined
}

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
