import { posix } from 'node:path'
import { type Change, changedFile, revisionOf } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'
import { isProgram } from '../change/roles.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { type Proof, type ProofRun, twiceAtHead } from '../finding/proof.ts'
import type { RunOutcome, Sandbox, Survey } from '../sandbox/port.ts'
import type { Sources } from '../stages/citations.ts'
import type { Services } from '../stages/stage.ts'
import { excerpt, present } from '../text/words.ts'
import { whyBaseDiffers, withBasePaths } from './base.ts'
import { repair } from './repair.ts'
import { resultOf } from './result.ts'
import { inconclusive, type Reading, readRuns } from './table.ts'

const MAX_REPRODUCER_BYTES = 200_000
/** No language takes this, inside PHP's tags or outside them. */
const UNLOADABLE = '\n<?php )]} this file was made unloadable for a control run\n'

export type RunContext = Sources & Pick<Services, 'settings' | 'signal'> & { box: Sandbox; survey: Survey }

/** A stored reproducer may since have been committed as a test, so its files are written over whatever is there. */
export type Attempt = { reproducer: Reproducer; stored?: boolean; finding?: Finding }

type Ran = Pick<RunOutcome, 'ending' | 'detail'> & { run: ProofRun }

/** Why a new reproducer may not run, if there is a reason. The sandbox checks its paths against the copy as well. */
export async function refusal(
  { files, command, failureText }: Reproducer,
  { repo, change }: Sources,
): Promise<string | undefined> {
  if (command.trim() === '') return 'The command is empty.'
  if (failureText.trim() === '' || failureText.trim().includes('\n')) return '`failureText` must be one line of text.'
  if (JSON.stringify([files, command]).length > MAX_REPRODUCER_BYTES) {
    return `A reproducer may hold ${MAX_REPRODUCER_BYTES} bytes at most.`
  }
  const tracked = [...(await repo.list(change.target.head)), ...(await repo.list(change.target.base))]
  for (const file of files) {
    const path = posix.normalize(file.path)
    if (/^(\/|\.\.?(\/|$)|\.git(\/|$))|\/$/.test(path))
      return `${file.path} is not a file inside the repository's copy.`
    const taken = tracked.find(
      (entry) => path === entry.path || (entry.type !== 'submodule' && path.startsWith(`${entry.path}/`)),
    )
    if (taken?.path === path) return `${path} is a tracked file. A reproducer may only add new files.`
    if (taken) return `${path} passes through ${taken.path}, which is a ${taken.type} and not a directory.`
  }
  return undefined
}

/** Runs a reproducer twice at head and, if it fails both times, its controls: the merge base, and its fix. */
export async function runProof(attempt: Attempt, context: RunContext): Promise<Proof> {
  const { reproducer } = attempt
  const ran = [await runAt('head', attempt, context)]
  const runs = (): ProofRun[] => ran.map(({ run }) => run)
  const proofOf = (reading: Reading): Proof => {
    const fault = ran.find(({ ending, run }) => ending === 'setup' || (ending === 'build' && run.at === 'head'))
    if (fault) return { ...inconclusive(fault.detail), reproducer, runs: runs(), obstacle: obstacleOf(fault) }
    const broken = ran.find(({ run }) => run.at === 'head' && run.result === 'error')
    const lacking = broken && context.survey.lacks.find(({ clue }) => clue.test(broken.run.output))
    return { ...reading, reproducer, runs: runs(), obstacle: lacking?.remedy }
  }
  const [first] = ran
  if (first && first.ending !== 'exited') {
    return proofOf(inconclusive(`The run at head did not finish: ${first.detail ?? first.ending}`))
  }
  ran.push(await runAt('head', attempt, context))
  if (!twiceAtHead(runs(), 'fail')) return proofOf(readRuns(runs()))

  const atBase = { ...attempt, reproducer: withBasePaths(reproducer, context.change) }
  ran.push(await runAt('base', atBase, context))
  const fix = reproducer.fix?.length ? await repair(reproducer.fix, context) : undefined
  if (fix?.ok) ran.push(await runAt('fixed', attempt, context, fix.value.files))
  const reading = readRuns(runs(), {
    fixEditsChange: fix?.ok && fix.value.editsChange,
    baseDiffers: whyBaseDiffers(context),
  })
  const fixed = fix?.ok && reading.fixVerified ? fix.value.files : undefined
  const provedBefore = attempt.stored && attempt.finding?.proof?.origin
  if (reading.status !== 'inconclusive' && !provedBefore && !(await runsCode(attempt, atBase, fixed, context))) {
    return proofOf(
      inconclusive('The reproducer gives the same results when the code cannot be loaded, so it does not run it.'),
    )
  }
  const unverified = fix && !fixed && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`
  return proofOf({ ...reading, reason: present([reading.reason, unverified]).join(' ') || undefined })
}

function obstacleOf({ ending, detail, run }: Ran): string {
  if (ending !== 'build') return `${detail} Run the review again.`
  return `${detail} Mend the \`build\` command, or what it builds. It printed: ${excerpt(run.output, 4)}`
}

/**
 * A test that only searches the source fails as before when the code cannot be loaded. So does a true test of code that
 * crashes while it loads, but that one then stops passing where it passed.
 */
async function runsCode(
  attempt: Attempt,
  atBase: Attempt,
  fixed: TextFile[] | undefined,
  context: RunContext,
): Promise<boolean> {
  const { finding } = attempt
  if (!finding || !isProgram(finding.file)) return true
  const paths = present([finding.file, finding.causedBy?.file, ...(fixed ?? []).map(({ path }) => path)])
  if ((await resultIfUnloadable('head', attempt, paths, context)) !== 'fail') return true
  if (fixed) return (await resultIfUnloadable('fixed', attempt, paths, context, fixed)) !== 'pass'
  const basePaths = paths.map((path) => changedFile(context.change, path)?.oldPath ?? path)
  const atBaseResult = await resultIfUnloadable('base', atBase, basePaths, context)
  return atBaseResult !== undefined && atBaseResult !== 'pass'
}

/** A run in which the programs among `paths` keep their text and cannot be loaded. Undefined if there is none. */
export async function resultIfUnloadable(
  at: ProofRun['at'],
  attempt: Attempt,
  paths: string[],
  context: RunContext,
  edited: TextFile[] = [],
): Promise<ProofRun['result'] | undefined> {
  const files = new Map(edited.map(({ path, content }) => [path, content]))
  const revision = revisionOf(context.change.target, at === 'base' ? 'base' : 'head')
  let broken = false
  for (const path of new Set(paths.filter(isProgram))) {
    const text = files.get(path) ?? (await context.repo.read(revision, path))
    if (text === undefined) continue
    // A shell runs each line as it comes to it, and Perl and Ruby stop reading at `__END__`.
    files.set(path, path.endsWith('sh') || text.includes('__END__') ? UNLOADABLE + text : text + UNLOADABLE)
    broken = true
  }
  if (!broken) return undefined
  // A build would fail on these files, whatever the test does.
  const unbuilt = { ...context, settings: { ...context.settings, build: undefined } }
  return controlRun(
    at,
    attempt,
    unbuilt,
    [...files].map(([path, content]) => ({ path, content })),
  )
}

/** A control that the sandbox could not run has no result, so it throws. */
export async function controlRun(
  at: ProofRun['at'],
  attempt: Attempt,
  context: RunContext,
  edited: TextFile[],
): Promise<ProofRun['result']> {
  const { ending, detail, run } = await runAt(at, attempt, context, edited)
  if (ending === 'setup' || ending === 'cancelled') throw new Error(detail)
  return run.result
}

export async function runAt(
  at: ProofRun['at'],
  { reproducer, stored }: Attempt,
  context: Omit<RunContext, 'repo' | 'change' | 'survey'> & { change: Pick<Change, 'target'> },
  edited: TextFile[] = [],
): Promise<Ran> {
  const outcome = await context.box.run({
    revision: revisionOf(context.change.target, at === 'base' ? 'base' : 'head'),
    files: stored ? [] : reproducer.files,
    overwrites: stored ? [...edited, ...reproducer.files] : edited,
    build: context.settings.build,
    command: reproducer.command,
    watchFor: reproducer.failureText.trim(),
    timeoutMs: context.settings.runTimeout * 1000,
    signal: context.signal,
  })
  const { result, output } = resultOf(outcome, reproducer)
  // Output goes to the model and into comments, so it is a way out for anything that the run could read.
  const run = { at, result, output: await context.secrets.mask(output) }
  return { ending: outcome.ending, detail: outcome.detail, run }
}
