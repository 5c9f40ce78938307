import { posix } from 'node:path'
import pLimit from 'p-limit'
import { type Change, changedFile, revisionOf } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { type Proof, type ProofRun, resultsAt, twiceAtHead } from '../finding/proof.ts'
import type { RunOutcome, Sandbox, Survey } from '../sandbox/port.ts'
import type { Sources } from '../stages/citations.ts'
import type { Services } from '../stages/stage.ts'
import { excerpt, present } from '../text/words.ts'
import { fixAtBase, whyBaseDiffers, withBaseNames } from './base.ts'
import { repair } from './repair.ts'
import { resultOf } from './result.ts'
import { unloadable } from './sabotage.ts'
import { type Controls, inconclusive, type Reading, readRuns } from './table.ts'

const MAX_REPRODUCER_BYTES = 200_000

export type RunContext = Sources & Pick<Services, 'settings' | 'signal'> & { box: Sandbox; survey: Survey }

/** A stored reproducer may since have been committed as a test, so its files are written over whatever is there. */
export type Attempt = { reproducer: Reproducer; stored?: boolean; finding?: Finding; bare?: boolean; unbuilt?: boolean }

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
  const ran: Ran[] = []
  const runs = (): ProofRun[] => ran.flatMap(({ ending, run }) => (ending === 'cancelled' ? [] : [run]))
  const proofOf = (reading: Reading): Proof => {
    const fault = ran.find(({ ending, run }) => ending === 'setup' || (ending === 'build' && run.at === 'head'))
    if (fault) return { ...inconclusive(fault.detail), reproducer, runs: runs(), obstacle: obstacleOf(fault) }
    if (reading.status === 'inconclusive' && runs().length < ran.length) {
      return { ...inconclusive('Its runs were cancelled before they had an answer.'), reproducer, runs: runs() }
    }
    const broken = ran.find(({ run }) => run.at === 'head' && run.result === 'error')
    const lacking = broken && context.survey.lacks.find(({ clue }) => clue.test(broken.run.output))
    return { ...reading, reproducer, runs: runs(), obstacle: lacking?.remedy }
  }
  ran.push(await runAt('head', attempt, context))
  const [first] = ran
  if (first && first.ending !== 'exited') {
    return proofOf(inconclusive(`The run at head did not finish: ${first.detail ?? first.ending}`))
  }
  ran.push(await runAt('head', attempt, context))
  if (!twiceAtHead(runs(), 'fail')) return proofOf(readRuns(runs()))

  const atBase = { ...attempt, reproducer: withBaseNames(reproducer, context.change) }
  const fix = reproducer.fix?.length ? await repair(reproducer.fix, context) : undefined
  const controls = [
    () => runAt('base', atBase, context),
    ...(fix?.ok ? [() => runAt('fixed', attempt, context, fix.value.files)] : []),
  ]
  // Only isolated runs cannot meet each other, on a port or in a file.
  ran.push(...(await pLimit(context.box.level === 'isolated' ? 2 : 1).map(controls, (start) => start())))
  const isOld = resultsAt(runs(), 'base')[0] === 'fail' && resultsAt(runs(), 'fixed')[0] === 'pass'
  const reading = readRuns(runs(), isOld && fix?.ok ? await weighBase(atBase, fix.value.editsChange, context) : {})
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

/** The base fails too. Further runs there tell whether it fails of this very bug, and by itself. */
async function weighBase(atBase: Attempt, editsChange: boolean, context: RunContext): Promise<Controls> {
  const fixed = editsChange ? await fixAtBase(atBase.reproducer, context) : []
  const mendsBase = fixed.length > 0 && (await controlRun('base', atBase, context, fixed)) === 'pass'
  if (editsChange && !mendsBase) return { fixEditsChange: true }
  const differs = await whyBaseDiffers(atBase.finding?.file, context)
  // Python's packages may lie outside the checkout, where they cannot be taken away.
  const canStrip = differs && context.survey.installed && !atBase.finding?.file.endsWith('.py')
  const needsNone = canStrip && (await controlRun('base', { ...atBase, bare: true }, context, [])) === 'fail'
  return { baseDiffers: needsNone ? undefined : differs }
}

function obstacleOf({ ending, detail, run }: Ran): string {
  if (ending !== 'build') return `${detail} Run the review again.`
  return `${detail} Fix the \`build\` command, or what it builds. It printed: ${excerpt(run.output, 4)}`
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
  const cited = finding && ((await context.repo.read(context.change.target.head, finding.file)) ?? '')
  if (!finding || !unloadable(finding.file, cited ?? '')) return true
  const paths = present([finding.file, finding.causedBy?.file, ...(fixed ?? []).map(({ path }) => path)])
  if ((await resultIfBroken('head', attempt, context, { paths })) !== 'fail') return true
  if (fixed) return (await resultIfBroken('fixed', attempt, context, { paths, edited: fixed })) !== 'pass'
  const basePaths = paths.map((path) => changedFile(context.change, path)?.oldPath ?? path)
  const atBaseResult = await resultIfBroken('base', atBase, context, { paths: basePaths })
  return atBaseResult !== undefined && atBaseResult !== 'pass'
}

type Sabotage = { paths: string[]; by?: typeof unloadable; edited?: TextFile[] }

/** A run in which the programs among `paths` are broken. Undefined if there is none. */
export async function resultIfBroken(
  at: ProofRun['at'],
  attempt: Attempt,
  context: RunContext,
  { paths, by = unloadable, edited = [] }: Sabotage,
): Promise<ProofRun['result'] | undefined> {
  const revision = revisionOf(context.change.target, at === 'base' ? 'base' : 'head')
  const broken: TextFile[] = []
  for (const path of new Set(paths)) {
    const text = edited.find((file) => file.path === path)?.content ?? (await context.repo.read(revision, path))
    const content = text && by(path, text)
    if (content) broken.push({ path, content })
  }
  if (broken.length === 0) return undefined
  // A build would fail on a file that cannot be loaded, whatever the test does.
  const control = { ...attempt, unbuilt: by === unloadable }
  const whole = edited.filter((file) => !broken.some(({ path }) => path === file.path))
  return controlRun(at, control, context, [...whole, ...broken])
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
  { reproducer, stored, bare, unbuilt }: Attempt,
  context: Omit<RunContext, 'repo' | 'change' | 'survey'> & { change: Pick<Change, 'target'> },
  edited: TextFile[] = [],
): Promise<Ran> {
  const outcome = await context.box.run({
    revision: revisionOf(context.change.target, at === 'base' ? 'base' : 'head'),
    files: stored ? [] : reproducer.files,
    overwrites: stored ? reproducer.files : [],
    edits: edited,
    bare,
    unbuilt,
    command: reproducer.command,
    watchFor: reproducer.failureText.trim(),
    timeoutMs: context.settings.runTimeout * 1000,
    signal: context.signal,
  })
  const { result, output } = resultOf(outcome, reproducer)
  // Output goes to the model and into comments, so it is a way out for anything that the run could read.
  const run = { at, result, output: context.secrets.redact(output) }
  return { ending: outcome.ending, detail: outcome.detail, run }
}
