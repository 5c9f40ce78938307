import { posix } from 'node:path'
import { estimateTokens } from '../../agent/tokens.ts'
import { type Change, type ChangedFile, changedLines, type Rules } from '../../change/change.ts'
import type { Finding } from '../../finding/finding.ts'
import type { Memory } from '../../review/review.ts'
import { someOf } from '../../text/words.ts'
import { type Allowance, linesWithin } from './allowance.ts'
import { clip, oneLine, pathText, quoted, tagged } from './quoting.ts'

/** What a reviewer knows before it reads the code. `gaps` names what had to be cut. */
type Background = { blocks: string[]; gaps: string[] }
type Binding = { path: string; text: string; folders: string[] }

/** The tokens of the tags around a rules file. */
const RULES_FRAME = 40
/** For the names of the files that are left out for one reason. */
const MOST_FOR_A_REASON = 500

export function background(change: Change, paths: Set<string>, memory: Memory, allowance: Allowance): Background {
  const cut: string[] = []
  const fit = (name: string, text: string, tokens: number): string => {
    const size = estimateTokens(quoted(text))
    if (size <= tokens) return quoted(text)
    cut.push(name)
    return `${quoted(clip(text, Math.floor((text.length * tokens) / size)))}\n… (cut here)`
  }

  const { intent, blueprint } = change
  const { kept: rules, dropped } = rulesFor(change.rules, paths, allowance.rules)
  const sizes = rules.map((file) => estimateTokens(quoted(file.text)))
  const shares = fairShares(sizes, allowance.rules - rules.length * RULES_FRAME)
  const blocks = [
    intent &&
      tagged('stated-intent', fit('the stated intent', intent.text, allowance.prose), { source: intent.source }),
    ...rules.map(({ path, text, folders }, index) =>
      tagged('project-rules', fit(path, text, shares[index] ?? 0), { path, binds: folders.join(' ') }),
    ),
    blueprint &&
      tagged('design-blueprint', fit(blueprint.path, blueprint.text, allowance.prose), { path: blueprint.path }),
    earlierFindings(change, paths, memory, allowance.prose),
  ]
  const gaps = [
    cut.length > 0 && `Only the start of ${someOf(cut)} was shown to the model: there is too much for the context.`,
    dropped.length > 0 &&
      `There are too many rules files for the context, so ${someOf(dropped)} did not reach the model.`,
  ].filter((gap) => gap !== false)
  return { blocks: blocks.filter((block) => block !== undefined), gaps }
}

/** The rules that bind some of `paths`: each text once, and no more files than can each show something. */
function rulesFor(all: Rules[], paths: Set<string>, tokens: number): { kept: Binding[]; dropped: string[] } {
  const byText = new Map<string, Binding>()
  for (const { path, text, folder = posix.dirname(path) === '.' ? '' : `${posix.dirname(path)}/` } of all) {
    if (folder && ![...paths].some((each) => each.startsWith(folder))) continue
    const binding = byText.get(text.trim()) ?? { path, text, folders: [] }
    byText.set(text.trim(), binding)
    if (!binding.folders.some((each) => each === './' || folder.startsWith(each))) binding.folders.push(folder || './')
  }
  const [bindings, most] = [[...byText.values()], Math.floor(tokens / (2 * RULES_FRAME))]
  return { kept: bindings.slice(0, most), dropped: bindings.slice(most).map(({ path }) => path) }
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
    const last = memory.dismissals.findLast(({ id, lesserOnly, moot }) => id === finding.id && !lesserOnly && !moot)
    const dismissal = last?.reopens ? undefined : (last ?? finding.dismissal)
    const state = dismissal
      ? `dismissed by a maintainer (${clip(dismissal.reason, 200)})`
      : finding.dismissal
        ? 'open'
        : finding.status
    return `- ${pathText(finding.file)}:${finding.line} ${oneLine(`${state}: ${clip(finding.title, 300)}`)}`
  })
  return lines.length > 0 ? tagged('earlier-findings', linesWithin(lines, tokens).join('\n')) : undefined
}

/** Every changed file, so that no lens takes a file that it was not shown for a missing one. */
export function fileList(
  change: Change,
  shown: Set<string>,
  { omitted, carried }: { omitted: Map<string, { reason: string }>; carried: Map<string, unknown> },
  tokens: number,
): string {
  const own = change.files.filter((file) => shown.has(file.path) && !omitted.has(file.path))
  const left = change.files.filter((file) => omitted.has(file.path))
  const elsewhere = change.files.filter((file) => !shown.has(file.path) && !omitted.has(file.path))
  const reasonOf = (file: ChangedFile): string => oneLine(omitted.get(file.path)?.reason ?? '')
  const reasoned = [...new Set(left.map(reasonOf))].flatMap((reason) => {
    const files = left.filter((file) => reasonOf(file) === reason)
    // A lens that is not told of a deleted file would take its importers for sound.
    return namesOf(files, describe, files[0]?.summary === 'outline' ? tokens / 4 : MOST_FOR_A_REASON, `: ${reason}`)
  })
  const omissions = section('Not shown:', linesWithin(reasoned, elsewhere.length > 0 ? tokens / 2 : tokens))
  const rest = tokens - estimateTokens(omissions.join('\n'))
  const lines = [
    ...own.map((file) => `- ${describe(file)}`),
    ...omissions,
    ...section(
      carried.size > 0
        ? 'Changed too, and reviewed already or by others. Read them with the tools before you call anything missing:'
        : 'Changed too, and shown to other reviewers:',
      namesOf(elsewhere, (file) => pathText(file.path), rest),
    ),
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

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : []
}

/** A list that would crowd out the code shrinks to its directories. */
function namesOf(files: ChangedFile[], name: (file: ChangedFile) => string, tokens: number, ending = ''): string[] {
  const lines = files.map((file) => `- ${name(file)}${ending}`)
  if (linesWithin(lines, tokens).length === lines.length) return lines

  const counts = new Map<string, number>()
  for (const directory of files.map((file) => posix.dirname(file.path))) {
    counts.set(directory, (counts.get(directory) ?? 0) + 1)
  }
  const directories = [...counts].map(([directory, count]) => `- ${count} in ${pathText(directory)}/${ending}`)
  return [`(${files.length} files, too many to name; use list_files.)`, ...linesWithin(directories, tokens)]
}
