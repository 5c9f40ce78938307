import { jsonBlock } from '../agent/prompts.ts'
import type { Change } from '../change/change.ts'
import type { Edit, TextFile } from '../change/edits.ts'
import { messageOf, type Result } from '../errors.ts'
import type { Finding } from '../finding/finding.ts'
import { hasLapsed } from '../finding/finding.ts'
import type { Plan } from '../review/plan.ts'
import type { FixRecord, Memory, Review, TaskRecord } from '../review/review.ts'
import { redactedPatch } from '../secrets/secrets.ts'
import { scope } from '../stages/scope.ts'
import type { ReviewRequest } from '../stages/stage.ts'
import { briefOf, contextOf, recordOf, type Services } from '../stages/stage.ts'
import { repair } from './repair.ts'
import { runAt } from './run.ts'
import { createRunner, type Runner } from './runner.ts'

const MAX_ROUNDS = 3

/** A snapshot and its review. */
type State = { change: Change; review: Review; plan: Plan }
type Loop = Services & { review(request: ReviewRequest, services: Services): Promise<Omit<State, 'change'>> }
type Round = FixRecord['rounds'][number]

/**
 * A builder mends the blockers on a scratch snapshot, which is tested and reviewed again, until it is clean or there is
 * no progress. The verdict still describes the real head: all that the loop adds to it is `fix`.
 */
export async function fixLoop(request: ReviewRequest, first: Omit<State, 'change'>, services: Loop): Promise<Review> {
  const tasks: TaskRecord[] = []
  const fix = await mend({ ...first, change: request.change }, request, tasks, services).catch(brokenOff)
  return { ...first.review, tasks: [...first.review.tasks, ...tasks], fix }
}

function brokenOff(error: unknown): FixRecord {
  const decision = `The fix loop broke off: ${messageOf(error)}`
  return { outcome: 'escalated', rounds: [], decision, patch: '', regressionTests: [] }
}

/** Plays the rounds, and adds each builder's conversation to `tasks`. */
async function mend(first: State, request: ReviewRequest, tasks: TaskRecord[], services: Loop): Promise<FixRecord> {
  let state = first
  const rounds: Round[] = []
  while (rounds.length < MAX_ROUNDS && mendable(state.review).length > 0 && !rounds.at(-1)?.rejected) {
    const played = await playRound(rounds.length + 1, state, request, services)
    rounds.push(played.round)
    tasks.push(played.task)
    state = played.next ?? state
  }

  const { repo, secrets } = services
  const { head } = request.change.target
  const mended = state.change.target.head
  const tests = await regressionTests(state, rounds, services)
  const patch = mended === head ? '' : await repo.patch(head, await repo.derive(mended, tests))
  const open = openMatters(state.review, rounds)
  if (redactedPatch(patch, secrets) !== patch)
    open.push('The patch passes near a secret, which is redacted in it: apply that part by hand.')
  return {
    outcome: open.length === 0 ? 'fixed' : 'escalated',
    rounds,
    decision: open.join(' ') || undefined,
    patch,
    regressionTests: tests.map(({ path }) => ({ path })),
  }
}

async function playRound(
  number: number,
  state: State,
  request: ReviewRequest,
  services: Loop,
): Promise<{ round: Round; task: TaskRecord; next?: State }> {
  const before = mendable(state.review).map(({ id }) => id)
  const { task, explanation, patched } = await build(number, state, services)
  const round: Round = { round: number, explanation, mended: [], remaining: before, tests: 'not-run' }
  if (!patched.ok) return { task, round: { ...round, rejected: patched.error } }
  const { revision, tests, broke } = patched.value
  if (broke) return { task, round: { ...round, tests, rejected: 'The edits break the tests.' } }

  const next = await reviewAgain(revision, state, request, services)
  const remaining = blockers(next.review).map(({ id }) => id)
  const mended = next.review.findings.filter((each) => before.includes(each.id) && each.status === 'fixed')
  const isSilenced = (each: Finding): boolean =>
    (hasLapsed(each) && !state.review.findings.some((it) => it.id === each.id && hasLapsed(it))) ||
    (mended.includes(each) && each.closedBy === 'removal')
  if (next.review.findings.some(isSilenced)) {
    return { task, round: { ...round, tests, rejected: 'The edits keep a reproducer from running.' } }
  }
  if (mended.length === 0) return { task, round: { ...round, tests, rejected: 'The edits fixed no blocker.' } }
  return { task, round: { ...round, tests, mended: mended.map(({ id }) => id), remaining }, next }
}

async function build(
  number: number,
  { change, review, plan }: State,
  services: Services,
): Promise<{ task: TaskRecord; explanation: string; patched: Result<Patched> }> {
  const name = `fix:${number}`
  const findings = mendable(review)
  const runner = createRunner({ change, wantsRuns: true }, services)
  const attempts = new Map<string, Result<Patched>>()
  const attempt = async (edits: Edit[]): Promise<Result<Patched>> => {
    const key = JSON.stringify(edits)
    const result = attempts.get(key) ?? (await patchAndTest(edits, change, runner, services))
    attempts.set(key, result)
    return result
  }
  const briefs = findings.map(({ proof, ...finding }) => ({
    ...briefOf(finding),
    reproducer: proof?.reproducer && { ...proof.reproducer, fix: undefined },
    verifiedFix: proof?.fixVerified ? proof.reproducer?.fix : undefined,
  }))
  const outcome = await services.agent.run({
    name,
    context: findings[0] ? contextOf(findings[0], { plan }) : plan.contextFor(),
    text: services.prompts.render('fix', {
      findings: jsonBlock('findings', briefs),
      sandbox: await runner.inventory(),
    }),
    submit: 'submit_fix',
    target: change.target,
    run: runner.session().prove,
    explore: runner.session().explore,
    async object({ edits }) {
      if (edits.length === 0) return undefined
      const result = await attempt(edits)
      return result.ok ? result.value.broke && jsonBlock('failing-tests', result.value.broke) : result.error
    },
    mends: 2,
    maxTurns: 12,
  })
  const task = recordOf(name, outcome)
  if (!outcome.ok) return { task, explanation: '', patched: outcome }
  const { explanation, edits } = outcome.value
  return {
    task,
    explanation,
    patched: edits.length > 0 ? await attempt(edits) : { ok: false, error: 'The builder made no edit.' },
  }
}

/** The last review is the new one's memory, so the stored reproducers decide what was mended. */
async function reviewAgain(head: string, state: State, request: ReviewRequest, services: Loop): Promise<State> {
  const memory: Memory = { source: 'none', previous: state.review, dismissals: request.memory.dismissals }
  const target = { ...state.change.target, head, headCommit: null }
  const change = await scope(target, { stated: state.change.intent }, services)
  return {
    change,
    ...(await services.review({ ...request, change, memory, recallAgain: undefined }, { ...services, reviewers: [] })),
  }
}

function blockers({ findings }: Review): Finding[] {
  return findings.filter((finding) => finding.status === 'blocking')
}

/** No edit takes a secret back out of git's history. */
function mendable(review: Review): Finding[] {
  return blockers(review).filter((finding) => !finding.secret)
}

async function regressionTests(
  { review, change }: State,
  rounds: Round[],
  { repo, warn }: Services,
): Promise<TextFile[]> {
  const mended = new Set(rounds.flatMap((round) => round.mended))
  const tracked = new Set((await repo.list(change.target.head)).map(({ path }) => path))
  const kept = new Map<string, TextFile>()
  for (const { id, closedBy, proof } of review.findings) {
    if (!mended.has(id) || closedBy !== 'reproducer') continue
    const files = proof?.reproducer?.files.filter(({ path }) => !tracked.has(path)) ?? []
    const clash = files.find(({ path, content }) => (kept.get(path)?.content ?? content) !== content)
    if (clash) warn(`fix.patch leaves out the reproducer of ${id}, since another is named ${clash.path} too.`)
    else for (const file of files) kept.set(file.path, file)
  }
  return [...kept.values()]
}

/** What a person must decide. Nothing, if the last snapshot is clean. */
function openMatters(review: Review, rounds: Round[]): string[] {
  const last = rounds.at(-1)
  const matters = blockers(review).map(({ id, title, secret }) =>
    secret ? `Revoke the secret of ${id}.` : `Decide how to fix ${id} (${title}), or dismiss it.`,
  )
  if (last?.rejected) matters.push(`Round ${last.round} was thrown away: ${last.rejected} ${last.explanation}`.trim())
  const kept = rounds.findLast((round) => !round.rejected)
  if (kept?.tests === 'fail') matters.push('The tests fail with the patch and without it, so they cannot vouch for it.')
  if (kept && !review.complete) matters.push(`The patch was not reviewed in full: ${review.shortfalls.join(' ')}`)
  return matters
}

/** A scratch revision with a builder's edits. `broke` is the output of tests that passed without them and now fail. */
type Patched = { revision: string; tests: 'pass' | 'fail' | 'not-run'; broke?: string }

async function patchAndTest(
  edits: Edit[],
  change: Change,
  runner: Runner,
  { repo, settings }: Services,
): Promise<Result<Patched>> {
  const repaired = await repair(edits, { change, repo })
  if (!repaired.ok) return repaired
  const { files } = repaired.value
  const revision = await repo.derive(change.target.head, files)
  const context = await runner.open()
  if (!settings.testCommand || !context.ok) return { ok: true, value: { revision, tests: 'not-run' } }

  const tests = { reproducer: { files: [], command: settings.testCommand, failureText: '', expected: '' } }
  const { run } = await runAt('fixed', tests, context.value, files)
  if (run.result === 'pass') return { ok: true, value: { revision, tests: 'pass' } }
  const unpatched = await runAt('head', tests, context.value)
  return {
    ok: true,
    value: { revision, tests: 'fail', broke: unpatched.run.result === 'pass' ? run.output : undefined },
  }
}
