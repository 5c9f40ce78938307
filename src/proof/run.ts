import { posix } from 'node:path'
import type { Change } from '../change/change.ts'
import type { TextFile } from '../change/edits.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Proof, ProofRun } from '../finding/finding.ts'
import type { RunOutcome, Sandbox } from '../sandbox/port.ts'
import type { Sources } from '../stages/citations.ts'
import type { Services } from '../stages/stage.ts'
import { repair } from './repair.ts'
import { resultOf } from './result.ts'
import { readRuns, twiceAtHead } from './table.ts'

const MAX_REPRODUCER_BYTES = 200_000

export type RunContext = Sources & Pick<Services, 'settings' | 'signal'> & { box: Sandbox }

/** A stored reproducer may since have been committed as a test, so its files are written over whatever is there. */
export type Attempt = { reproducer: Reproducer; stored?: boolean }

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

/** Runs a reproducer twice at head and, if it fails both times, at the merge base and with its fix. */
export async function runProof(attempt: Attempt, context: RunContext): Promise<Proof> {
  const { reproducer } = attempt
  const first = await runAt('head', attempt, context)
  if (first.ending !== 'exited') {
    const reason = `The run at head did not finish: ${first.detail ?? first.ending}`
    return { status: 'inconclusive', fixVerified: false, reproducer, runs: [first.run], reason }
  }
  const runs = [first.run, (await runAt('head', attempt, context)).run]
  if (!twiceAtHead(runs, 'fail')) return { ...readRuns(runs, false), reproducer, runs }

  runs.push((await runAt('base', attempt, context)).run)
  const fix = reproducer.fix?.length ? await repair(reproducer.fix, context) : undefined
  if (fix?.ok) runs.push((await runAt('fixed', attempt, context, fix.value.files)).run)
  const reading = readRuns(runs, fix?.ok === true && fix.value.editsChange)
  const unverified =
    fix && !reading.fixVerified && `The fix is not verified. ${fix.ok ? 'Its run did not pass.' : fix.error}`
  return { ...reading, reproducer, runs, reason: [reading.reason, unverified].filter(Boolean).join(' ') || undefined }
}

export async function runAt(
  at: ProofRun['at'],
  { reproducer, stored }: Attempt,
  context: Omit<RunContext, 'repo' | 'change'> & { change: Pick<Change, 'target'> },
  fixed: TextFile[] = [],
): Promise<Pick<RunOutcome, 'ending' | 'detail'> & { run: ProofRun }> {
  const { target } = context.change
  const outcome = await context.box.run({
    revision: at === 'base' ? target.base : target.head,
    files: stored ? [] : reproducer.files,
    overwrites: stored ? [...fixed, ...reproducer.files] : fixed,
    build: context.settings.build,
    command: reproducer.command,
    watchFor: reproducer.failureText.trim(),
    timeoutMs: context.settings.runTimeout * 1000,
    signal: context.signal,
  })
  const { result, output } = resultOf(outcome, reproducer)
  // Output goes to the model and into comments, so it is a way out for anything that the run could read.
  await context.secrets.scan('output.txt', output)
  return { ending: outcome.ending, detail: outcome.detail, run: { at, result, output: context.secrets.redact(output) } }
}
