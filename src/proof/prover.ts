import pLimit from 'p-limit'
import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { messageOf } from '../errors.ts'
import { originalOf } from '../finding/assess.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import { type Finding, hasLapsed, isOpen, needsProof } from '../finding/finding.ts'
import { hasShownBug, type Proof, resultsAt, testOf } from '../finding/proof.ts'
import type { TaskRecord } from '../review/review.ts'
import { anySignal } from '../signals.ts'
import { confirm, notFound } from '../stages/citations.ts'
import type { Step } from '../stages/stage.ts'
import { briefOf, contextOf, learnt, recordOf, runWithRetry, type Stage } from '../stages/stage.ts'
import { showsMended, whyNotMendedBy } from './mending.ts'
import { type RunContext, refusal, runProof } from './run.ts'
import type { Runner } from './runner.ts'
import { siteOf } from './site.ts'
import { inconclusive, notRun } from './table.ts'

export const PROOFS_AT_ONCE = 5
/** The conversation gets this share of a proof's time, which leaves the rest for its final reproducer. */
const CONVERSATION_SHARE = 0.8

type Submitted = Submission<'submit_proof'>
type Tried = { observed: Observation[]; task: TaskRecord }

/** Of several claims that are said to repeat one finding, one at a time is due: it may come to stand for the rest. */
export async function dueForProof(findings: Finding[], runner: Runner, stage: Stage): Promise<Finding[]> {
  const untried = findings.filter(
    (each) => isOpen(each) && needsProof(each) && !each.secret && !learnt(each, stage, 'tried'),
  )
  const groups = new Map<string, Finding>()
  for (const finding of untried) {
    const { id, proof } = finding
    const group = originalOf(finding, stage.stamp.at) ?? id
    if (groups.has(group) && group !== id) continue
    // A test that has shown the bug was kept from running, and a weaker one must not answer in its place.
    if (proof?.obstacle && learnt(finding, stage, 'replayed') && !hasLapsed(finding)) continue
    if (hasLapsed(finding) || !isFinal(proof) || (await runner.hasMoreFor(proof))) groups.set(group, finding)
  }
  return [...groups.values()].sort((a, b) => Number(b.severity === 'critical') - Number(a.severity === 'critical'))
}

/** A prover that had its say is not asked again, unless its test broke: the project may have been set up since. */
function isFinal(proof?: Proof): boolean {
  if (!proof || proof.obstacle) return false
  return proof.origin !== undefined || (proof.explanation !== undefined && proof.status !== 'inconclusive')
}

/** Puts each finding to a prover. Every one of them gains a `tried` fact, whatever goes wrong. */
export async function prove(findings: Finding[], runner: Runner, stage: Stage): Promise<Step> {
  const context = await runner.open()
  if (!context.ok) {
    const proof = runner.untried(context.error)
    const gaps = proof.obstacle ? [] : [`Serious findings were not tested. ${context.error}`]
    return { observed: findings.map(({ id }) => ({ id, type: 'tried', proof })), gaps }
  }
  const tried = await pLimit(PROOFS_AT_ONCE).map(findings, (finding) =>
    proveOne(finding, runner, context.value, stage).catch(
      (error: unknown): Tried => ({
        task: { name: `prove:${finding.id}`, status: 'failed', error: messageOf(error), turns: 0 },
        observed: [{ id: finding.id, type: 'tried', proof: notRun(messageOf(error)) }],
      }),
    ),
  )
  return { observed: tried.flatMap(({ observed }) => observed), tasks: tried.map(({ task }) => task) }
}

async function proveOne(finding: Finding, runner: Runner, context: RunContext, stage: Stage): Promise<Tried> {
  const name = `prove:${finding.id}`
  const signal = anySignal([stage.signal, deadline(1, context)])
  const session = runner.session(finding)
  const outcome = await runWithRetry(
    {
      name,
      context: contextOf(finding, stage),
      text: await taskText(finding, runner, stage),
      submit: 'submit_proof',
      target: stage.change.target,
      run: session.prove,
      explore: session.explore,
      object: (submitted) => objection(submitted, finding, session.proofs, context),
      mends: 2,
      maxTurns: 12,
      signal: deadline(CONVERSATION_SHARE, context),
    },
    stage,
  )
  // The program ran the prover's trials itself, so a proof that held before the work broke off still holds.
  const cutShort = async (error: string): Promise<Tried> => {
    const held = session.proofs.findLast((proof) => proof.status === 'reproduced')
    const proof = held ? unlessFlaky(held, session.proofs) : notRun(error)
    return {
      task: { name, status: 'failed', error, turns: outcome.turns },
      observed: await triedWith(proof, finding, context),
    }
  }
  if (!outcome.ok) return cutShort(outcome.error)
  const task = recordOf(name, outcome)
  const { explanation } = outcome.value
  if (outcome.value.outcome === 'refuted') return { task, observed: await refute(finding, outcome.value, context) }

  const proof = await finalProof(outcome.value, finding, session.proofs, { ...context, signal })
  if (signal.aborted && proof.status === 'inconclusive') return cutShort(messageOf(signal.reason))
  const equipment = ['inconclusive', 'not-run'].includes(proof.status) ? await runner.equipment() : undefined
  return { task, observed: await triedWith({ ...proof, explanation, triedWith: equipment }, finding, context) }
}

async function taskText(finding: Finding, runner: Runner, { prompts }: Stage): Promise<string> {
  const { ruling, remarks, proof } = finding
  const judge = ruling === 'refuted' || ruling === 'question' ? remarks.findLast(({ by }) => by === 'judge') : undefined
  const findings = jsonBlock('findings', [{ ...briefOf(finding), judge }])
  const text = prompts.render('prove', { findings, sandbox: await runner.inventory() })
  if (!hasLapsed(finding)) return text
  const stored = { reproducer: proof?.reproducer, result: proof?.reason, output: proof?.runs[0]?.output }
  return `${text}\n\n${prompts.render('tasks/lapsed', { stored: jsonBlock('stored', stored) })}`
}

async function triedWith(proof: Proof, finding: Finding, context: RunContext): Promise<Observation[]> {
  const { id } = finding
  const { reproducer, status } = proof
  const isProof = status === 'reproduced' || (!hasLapsed(finding) && hasShownBug(proof))
  const site = isProof ? await siteOf(finding, proof, context) : undefined
  const tried: Observation = { id, type: 'tried', proof, test: reproducer && testOf(reproducer), site }
  const mended =
    hasLapsed(finding) && reproducer && status === 'not-reproduced' && (await showsMended(finding, reproducer, context))
  return mended ? [tried, { id, type: 'closed', by: 'reproducer' }] : [tried]
}

/** A prover that submits no reproducer of its own means the last one that it ran. */
function reproducerOf(submitted: Submitted, tried: Proof[]): Reproducer | undefined {
  return submitted.reproducer ?? tried.at(-1)?.reproducer
}

async function objection(
  submitted: Submitted,
  finding: Finding,
  tried: Proof[],
  context: RunContext,
): Promise<string | undefined> {
  if (submitted.outcome === 'cannot-run') return undefined
  if (submitted.outcome === 'refuted') {
    if (!submitted.counter) return '`refuted` needs a `counter` that quotes the code which makes the claim false.'
    const citation = await confirm(submitted.counter, context)
    if (!citation) return notFound(submitted.counter)
    return hasLapsed(finding) ? whyNotMendedBy(citation, finding, context) : undefined
  }
  const reproducer = reproducerOf(submitted, tried)
  return reproducer ? refusal(reproducer, context) : 'This outcome needs a `reproducer`.'
}

async function finalProof(submitted: Submitted, finding: Finding, tried: Proof[], context: RunContext): Promise<Proof> {
  if (submitted.outcome === 'cannot-run') {
    // A prover gives up on a project that is not set up in the same words as on a bug that needs a phone.
    const lacking = context.survey.lacks.find(({ sources }) => sources?.test(finding.file))
    const obstacle = tried.findLast((proof) => proof.obstacle)?.obstacle ?? lacking?.remedy
    return { ...notRun('The prover found no way to show it in the sandbox.'), obstacle }
  }
  const reproducer = reproducerOf(submitted, tried)
  const refused = reproducer && (await refusal(reproducer, context))
  if (reproducer && !refused) return unlessFlaky(await runProof({ reproducer, finding }, context), tried)
  return { ...inconclusive(`The reproducer was refused: ${refused ?? 'there was none.'}`), runs: [] }
}

/** The prover's own trials are evidence too: the same test must not have both passed and failed at head. */
function unlessFlaky(proof: Proof, tried: Proof[]): Proof {
  const test = ({ reproducer }: Proof): string | undefined => reproducer && testOf(reproducer)
  const results = [proof, ...tried].flatMap((each) => (test(each) === test(proof) ? resultsAt(each.runs, 'head') : []))
  if (!results.includes('pass') || !results.includes('fail')) return proof
  return { ...proof, ...inconclusive('The runs at head disagree.'), origin: undefined }
}

/** Against a bug that was reproduced, the quote counts only as the edit that mended it, and a run must bear that out. */
async function refute(
  finding: Finding,
  { explanation, counter }: Submitted,
  context: RunContext,
): Promise<Observation[]> {
  const { id } = finding
  const citation = await confirm(counter, context)
  if (!citation) {
    const reason = 'The prover calls the claim false, but its counter-quote does not stand in the code.'
    return [{ id, type: 'tried', proof: { ...inconclusive(reason), runs: [], explanation } }]
  }
  const proof = { ...notRun('The prover found the claim false and wrote no reproducer.'), explanation }
  const tried: Observation = {
    id,
    type: 'tried',
    proof,
    refuted: true,
    remark: { by: 'prover', text: explanation, citation },
  }
  const mended = hasLapsed(finding) && !(await whyNotMendedBy(citation, finding, context))
  return mended ? [tried, { id, type: 'closed', by: 'reproducer' }] : [tried]
}

/** Fires after this share of `proof-timeout`. The clock stands still while a revision is being made ready. */
function deadline(share: number, { settings: { proofTimeout }, box }: RunContext): AbortSignal {
  const controller = new AbortController()
  const now = (): number => performance.now() - box.setupTime()
  const end = now() + share * proofTimeout * 60_000
  const check = (): void => {
    if (now() < end) setTimeout(check, Math.max(end - now(), 50)).unref()
    else controller.abort(new Error(`The proof's ${proofTimeout} minutes ran out. \`proof-timeout\` gives it more.`))
  }
  check()
  return controller.signal
}
