import { addedLines, changedFile, type DiffLine } from '../change/change.ts'
import type { Edit, TextFile } from '../change/edits.ts'
import { isProgram } from '../change/languages.ts'
import type { Citation, Reproducer } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { type ProofRun, twiceAtHead } from '../finding/proof.ts'
import { locateAt, type Sources } from '../stages/citations.ts'
import { listed } from '../text/words.ts'
import { repair } from './repair.ts'
import { type Attempt, controlRun, type RunContext, resultIfBroken } from './run.ts'
import { uncallable, unloadable } from './sabotage.ts'
import { additionsOf, goneLines, lostNames, putBack, storedSite, wordsOf } from './site.ts'

/** A reproducer can pass because the bug is gone, or because it no longer reaches its assertion. These tell which. */

/** Why a stored reproducer's pass does not close its blocker. Undefined if it does. */
export async function whyNotMended(
  finding: Finding,
  reproducer: Reproducer,
  context: RunContext,
): Promise<string | undefined> {
  const attempt = { reproducer, stored: true, finding }
  const resultWith = async (files: TextFile[]): Promise<ProofRun['result']> =>
    files.length > 0 ? controlRun('fixed', attempt, context, files) : 'error'
  const changed = await hasChanged(finding, context)
  // A fix that adds a guard leaves the faulty lines standing. One that shortens them can be "undone" where it never was.
  const fix = reproducer.fix?.filter(({ find, replace }) => changed || !find.includes(replace)) ?? []
  const unfixed = await repair(
    fix.map(({ file, find, replace }) => ({ file, find: replace, replace: find })).reverse(),
    context,
  )
  if (unfixed.ok && (await resultWith(unfixed.value.files)) === 'fail') return undefined
  if (!changed) return 'It passes, but the faulty lines still stand.'

  const restored = await resultWith(await putBack(storedSite(finding), context))
  if (restored === 'fail') return undefined
  if (restored === 'pass') return 'It passes even with the faulty lines put back, so it may not reach them.'
  // The code was rewritten so far that the old lines no longer fit in it.
  return whyNotReached(attempt, [], context)
}

/** Why the edit at `mend`, which a prover names, does not explain the stored reproducer's pass. Undefined if it does. */
export async function whyNotMendedBy(
  mend: Citation,
  finding: Finding,
  context: RunContext,
): Promise<string | undefined> {
  const { reproducer, runs = [] } = finding.proof ?? {}
  if (!reproducer || !twiceAtHead(runs, 'pass')) return 'The stored reproducer does not pass on this head.'
  if (reproducer.command.includes(mend.file)) return `${mend.file} only starts the test, so it cannot mend the bug.`
  const undone = await repair(await undo(mend, storedSite(finding).revision, context), context)
  if (!undone.ok) return `No edit since the bug was proved can be undone at that quote. ${undone.error}`
  const attempt = { reproducer, stored: true, finding }
  const result = await controlRun('fixed', attempt, context, undone.value.files)
  if (result !== 'fail') return 'The stored reproducer does not fail when that edit is undone.'
  return whyNotReached(attempt, [mend.file], context)
}

/**
 * Whether a new reproducer, which passes on this head, shows the bug to be mended. It must fail once the faulty lines are
 * put back or, if they no longer fit, be the stored one in all but the names that have changed.
 */
export async function showsMended(finding: Finding, reproducer: Reproducer, context: RunContext): Promise<boolean> {
  const attempt = { reproducer, finding }
  const files = await putBack(storedSite(finding), context)
  const restored = files.length > 0 ? await controlRun('fixed', attempt, context, files) : 'error'
  if (restored === 'fail')
    return (await resultIfBroken('head', attempt, context, { paths: files.map(({ path }) => path) })) !== 'pass'
  const lost = await lostNames(finding, context)
  const [old = [], now = []] = [finding.proof?.reproducer, reproducer].map((each) =>
    JSON.stringify([each?.command, each?.files]).split(/\b/),
  )
  const renamed =
    lost.length > 0 && old.length === now.length && old.every((word, at) => lost.includes(word) === (word !== now[at]))
  return (
    restored === 'error' && renamed && (await hasChanged(finding, context)) && (await callsCode(attempt, [], context))
  )
}

/** Whether the faulty code was taken out, with nothing written since that it could have moved into. */
export async function wasRemoved(finding: Finding, sources: Sources): Promise<boolean> {
  const { repo, change } = sources
  const site = storedSite(finding)
  const status = changedFile(change, finding.file)?.status
  const withdrawn = status === undefined || status === 'deleted' || (await lostNames(finding, sources)).length > 0
  const own = site.lines.filter(({ file }) => file === finding.file)
  if (!withdrawn || own.length === 0 || (await goneLines({ ...site, lines: own }, sources)).length < own.length)
    return false
  const written = change.files.filter(
    (file) => file.role !== 'docs' && file.role !== 'test' && !site.additions?.includes(additionsOf(file)),
  )
  for (const file of written) {
    const before = (site.revision && (await repo.read(site.revision, file.path))) ?? ''
    // Code that moves in brings words that the file did not have. In its own file, a rewording is enough to hide it.
    const words = wordsOf(before)
    const isNew = addedLines(file).some((line) =>
      file.path === finding.file && !/\b(import|exports?|__all__)\b/.test(line)
        ? !before.includes(line.trim())
        : [...wordsOf(line)].some((word) => /^\D/.test(word) && !words.has(word)),
    )
    const unseen = isProgram(file.path) && file.hunks.length === 0
    if (isNew || unseen || file.status === 'renamed') return false
  }
  return true
}

/** A finding on deleted code has changed when that code is back. */
async function hasChanged(finding: Finding, sources: Sources): Promise<boolean> {
  if ((await goneLines(storedSite(finding), sources)).length > 0) return true
  return finding.side === 'base' && (await locateAt('base', finding, sources))?.changed !== true
}

async function whyNotReached(
  attempt: Attempt & { finding: Finding },
  also: string[],
  context: RunContext,
): Promise<string | undefined> {
  const { finding } = attempt
  const lost = await lostNames(finding, context)
  if (lost.length > 0) return `It passes, but it uses ${listed(lost)}, which ${finding.file} no longer has.`
  return (await callsCode(attempt, also, context)) ? undefined : `It passes without running ${finding.file}.`
}

async function callsCode(
  attempt: Attempt & { finding: Finding },
  also: string[],
  context: RunContext,
): Promise<boolean> {
  const by = storedSite(attempt.finding).inFunction ? uncallable : unloadable
  return (await resultIfBroken('head', attempt, context, { paths: [attempt.finding.file, ...also], by })) !== 'pass'
}

/** The edit that takes back the hunk at a quote: of the changes since `since` or, if that commit is gone, of all. */
async function undo(at: Citation, since: string, { repo, change }: Sources): Promise<Edit[]> {
  const { head } = change.target
  const edits = await repo.treeId(since).then(
    () => repo.diff(since, head, [at.file]),
    () => change.files,
  )
  const hunk = edits
    .find(({ path }) => path === at.file)
    ?.hunks.find(({ lines }) =>
      lines.some(({ headLine, baseLine }) => (at.side === 'base' ? baseLine : headLine) === at.line),
    )
  const without = (kind: DiffLine['kind']): string =>
    (hunk?.lines ?? []).flatMap((line) => (line.kind === kind ? [] : [line.text])).join('\n')
  return hunk ? [{ file: at.file, find: without('deleted'), replace: without('added') }] : []
}
