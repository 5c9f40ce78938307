import pLimit from 'p-limit'
import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { messageOf } from '../errors.ts'
import { isSerious, type Reproducer } from '../finding/claim.ts'
import { type Finding, isOpen, type Proof, remark } from '../finding/finding.ts'
import type { TaskRecord } from '../review/review.ts'
import { hasLapsed, isCarriedBlocker } from '../review/verdict.ts'
import { confirm, notFound } from '../stages/citations.ts'
import { briefOf, contextOf, recordOf, runWithRetry, type Stage, type Step, withUpdates } from '../stages/stage.ts'
import { type RunContext, refusal, runProof } from './run.ts'
import type { Runner } from './runner.ts'
import { notRun, resultsAt } from './table.ts'

export const PROOFS_AT_ONCE = 5
const PROOF_MINUTES = 10
/** The conversation ends this much sooner, which leaves time to run its final reproducer. */
const FINAL_RUN_MINUTES = 2

type Tried = { finding: Finding; task: TaskRecord }
type Submitted = Submission<'submit_proof'>

/** Puts each critical or high finding to a prover. `untried` says why none could be, where nothing can run. */
export async function prove(findings: Finding[], runner: Runner, stage: Stage): Promise<Step & { untried?: string }> {
  const due = findings
    .filter((finding) => isOpen(finding) && finding.status !== 'note' && isSerious(finding.severity))
    .filter((finding) => !finding.secret && (!finding.proof || hasLapsed(finding)))
    .sort((a, b) => Number(b.severity === 'critical') - Number(a.severity === 'critical'))
  if (due.length === 0) return { findings, tasks: [] }

  const context = await runner.open()
  if (!context.ok) {
    const untried = due.map((finding) => withProof(finding, notRun(context.error)))
    return { findings: withUpdates(findings, untried), tasks: [], untried: context.error }
  }
  const tried = await pLimit(PROOFS_AT_ONCE).map(due, (finding) =>
    proveOne(finding, runner, context.value, stage).catch((error: unknown) => cutShort(finding, messageOf(error), [])),
  )
  const proved = tried.map(({ finding }) => finding)
  return { findings: withUpdates(findings, proved), tasks: tried.map(({ task }) => task) }
}

async function proveOne(finding: Finding, runner: Runner, context: RunContext, stage: Stage): Promise<Tried> {
  const name = taskName(finding)
  const signal = AbortSignal.any([stage.signal, minutes(PROOF_MINUTES)])
  const session = runner.session()
  const doubt = finding.remarks.findLast(({ by }) => by === 'judge')
  const brief = {
    ...briefOf(finding),
    judge: finding.ruling === 'refuted' || finding.ruling === 'question' ? doubt : undefined,
  }
  const text = stage.prompts.render('prove', {
    findings: jsonBlock('findings', [brief]),
    sandbox: await runner.inventory(),
  })
  const outcome = await runWithRetry(
    {
      name,
      context: contextOf(finding, stage),
      text,
      submit: 'submit_proof',
      target: stage.change.target,
      run: session.prove,
      object: (submitted) => objection(submitted, session.proofs, stage),
      mends: 2,
      maxTurns: 12,
      signal: minutes(PROOF_MINUTES - FINAL_RUN_MINUTES),
    },
    stage,
  )
  if (!outcome.ok) return cutShort(finding, outcome.error, session.proofs, outcome.turns)
  const task = recordOf(name, outcome)
  if (outcome.value.outcome === 'refuted') return { task, finding: await refute(finding, outcome.value, stage) }

  const proof = await finalProof(outcome.value, session.proofs, { ...context, signal })
  if (signal.aborted && proof.status === 'inconclusive') {
    return cutShort(finding, messageOf(signal.reason), session.proofs, outcome.turns)
  }
  const triedWith = ['inconclusive', 'not-run'].includes(proof.status) ? await runner.equipment() : undefined
  return { task, finding: withProof(finding, { ...proof, explanation: outcome.value.explanation, triedWith }) }
}

function taskName({ id }: Finding): string {
  return `prove:${id}`
}

/** The program ran the prover's trials itself, so a proof that held before the work broke off still holds. */
function cutShort(finding: Finding, error: string, tried: Proof[], turns = 0): Tried {
  const held = tried.findLast((proof) => proof.status === 'reproduced')
  return {
    task: { name: taskName(finding), status: 'failed', error, turns },
    finding: withProof(finding, held ? unlessFlaky(held, tried) : notRun(error)),
  }
}

/** A reproducer that once proved the bug gives way only to another that does, since it may answer again later. */
function withProof(finding: Finding, proof: Proof): Finding {
  if (proof.status === 'reproduced') return { ...finding, proof: { ...proof, unaudited: true } }
  return hasLapsed(finding) ? finding : { ...finding, proof }
}

/** A prover that submits no reproducer of its own means the last one that it ran. */
function reproducerOf(submitted: Submitted, tried: Proof[]): Reproducer | undefined {
  return submitted.reproducer ?? tried.at(-1)?.reproducer
}

async function objection(submitted: Submitted, tried: Proof[], stage: Stage): Promise<string | undefined> {
  if (submitted.outcome === 'cannot-run') return undefined
  if (submitted.outcome === 'refuted') {
    if (!submitted.counter) return '`refuted` needs a `counter` that quotes the code which makes the claim false.'
    return (await confirm(submitted.counter, stage)) ? undefined : notFound(submitted.counter)
  }
  const reproducer = reproducerOf(submitted, tried)
  return reproducer ? refusal(reproducer, stage) : 'This outcome needs a `reproducer`.'
}

async function finalProof(submitted: Submitted, tried: Proof[], context: RunContext): Promise<Proof> {
  if (submitted.outcome === 'cannot-run') return notRun('The prover found no way to show it in the sandbox.')
  const reproducer = reproducerOf(submitted, tried)
  const refused = reproducer && (await refusal(reproducer, context))
  if (reproducer && !refused) return unlessFlaky(await runProof({ reproducer }, context), tried)
  return { ...notRun(`The reproducer was refused: ${refused ?? 'there was none.'}`), status: 'inconclusive' }
}

/** The prover's own trials are evidence too: the same test must not have both passed and failed at head. */
function unlessFlaky(proof: Proof, tried: Proof[]): Proof {
  const testOf = ({ reproducer }: Proof): string => JSON.stringify([reproducer?.files, reproducer?.command])
  const results = [proof, ...tried.filter((each) => testOf(each) === testOf(proof))].flatMap(({ runs }) =>
    resultsAt(runs, 'head'),
  )
  if (!results.includes('pass') || !results.includes('fail')) return proof
  return {
    ...proof,
    status: 'inconclusive',
    origin: undefined,
    fixVerified: false,
    reason: 'The runs at head disagree.',
  }
}

/** It takes two to drop a serious claim: the judge, and a prover with a quote that git confirms. */
async function refute(finding: Finding, { explanation, counter }: Submitted, stage: Stage): Promise<Finding> {
  const citation = await confirm(counter, stage)
  if (!citation) {
    const reason = 'The prover calls the claim false, but its counter-quote does not stand in the code.'
    return withProof(finding, { ...notRun(reason), status: 'inconclusive', explanation })
  }
  const proof = { ...notRun('The prover found the claim false and wrote no reproducer.'), explanation }
  const refuted = remark(withProof(finding, proof), { by: 'prover', text: explanation, citation })
  if (isCarriedBlocker(finding)) return refuted
  return finding.ruling === 'refuted'
    ? { ...refuted, status: 'dropped', dropReason: 'refuted' }
    : { ...refuted, doubted: true }
}

function minutes(count: number): AbortSignal {
  const controller = new AbortController()
  setTimeout(() => controller.abort(new Error(`The proof's ${PROOF_MINUTES} minutes ran out.`)), count * 60_000).unref()
  return controller.signal
}
