import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { changedFile } from '../change/change.ts'
import type { Result } from '../errors.ts'
import type { Citation } from '../finding/claim.ts'
import { factsOf, type Observation } from '../finding/facts.ts'
import { type Finding, isOpen } from '../finding/finding.ts'
import { testOf } from '../finding/proof.ts'
import { sameCode } from '../finding/quote.ts'
import { confirm, notFound } from '../stages/citations.ts'
import { briefOf, inBatches, recordOf, runWithRetry, type Stage, type Step } from '../stages/stage.ts'
import { present } from '../text/words.ts'

const BATCH_SIZE = 10
const OUTPUT_SHOWN = 3000

type Doubt = Submission<'submit_audit'>['doubts'][number]

/** The arbiter reads each new proof. It cannot drop a reproduced finding, but it can turn one into a question. */
export async function audit(findings: Finding[], stage: Stage): Promise<Step> {
  const isNew = (finding: Finding): boolean =>
    finding.proof?.status === 'reproduced' &&
    !factsOf(finding, 'audited', 'blocked').some(({ test }) => test === testBehind(finding))
  const proved = findings.filter((finding) => isOpen(finding) && finding.proof?.reproducer && isNew(finding))
  const steps = await Promise.all(inBatches(proved, BATCH_SIZE, stage).map((batch) => auditBatch(batch, stage)))
  return {
    observed: steps.flatMap((step) => step.observed ?? []),
    tasks: steps.flatMap((step) => step.tasks ?? []),
    syntheses: steps.flatMap((step) => step.syntheses ?? []),
  }
}

function testBehind({ proof }: Finding): string | undefined {
  return proof?.reproducer && testOf(proof.reproducer)
}

async function auditBatch(
  { context, findings }: { context: string; findings: Finding[] },
  stage: Stage,
): Promise<Step> {
  const proofs = findings.map((finding) => ({
    ...briefOf(finding),
    origin: finding.proof?.origin,
    reproducer: finding.proof?.reproducer,
    runs: finding.proof?.runs.toSpliced(1, 1).map((run) => ({ ...run, output: run.output.slice(0, OUTPUT_SHOWN) })),
  }))
  const outcome = await runWithRetry(
    {
      name: 'arbiter',
      context,
      text: stage.prompts.render('arbiter', { findings: jsonBlock('findings', proofs) }),
      submit: 'submit_audit',
      target: stage.change.target,
      object: ({ doubts }) => objection(doubts, findings, stage),
      maxTurns: 6,
    },
    stage,
  )
  const tasks = [recordOf('arbiter', outcome)]
  const observed = findings.map(async (finding): Promise<Observation> => {
    const audited = { id: finding.id, type: 'audited', test: testBehind(finding) } as const
    if (!outcome.ok) return audited
    const doubt = outcome.value.doubts.find(({ id }) => id === finding.id)
    const support = doubt && (await supportOf(doubt, findings, stage))
    const partial = outcome.value.partialFixes?.find(({ id }) => id === finding.id)
    if (!doubt || !support?.ok) {
      const remark =
        partial && ({ by: 'arbiter', text: `The tested fix covers only part of this. ${partial.reason}` } as const)
      return { ...audited, doubted: false, partialFix: partial && true, remark }
    }
    return { ...audited, doubted: true, remark: { by: 'arbiter', text: doubt.reason, citation: support.value } }
  })
  return { observed: await Promise.all(observed), tasks, syntheses: present([outcome.ok && outcome.value.synthesis]) }
}

async function objection(doubts: Doubt[], findings: Finding[], stage: Stage): Promise<string | undefined> {
  const checks = await Promise.all(
    doubts.map(async (doubt) => ({ id: doubt.id, support: await supportOf(doubt, findings, stage) })),
  )
  const faults = checks.flatMap(({ id, support }) => (support.ok ? [] : [`- ${id}: ${support.error}`]))
  return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') })
}

/** A doubt may quote nothing, unless it says that the change was intended: anyone can write that in a description. */
async function supportOf(doubt: Doubt, findings: Finding[], stage: Stage): Promise<Result<Citation | undefined>> {
  const citation = await confirm(doubt.counter, stage)
  if (doubt.counter && !citation) return { ok: false, error: notFound(doubt.counter) }
  const intended = doubt.ground
    ? doubt.ground === 'intended'
    : /inten[dt]|deliberate|on purpose|by design/i.test(doubt.reason)
  if (!intended) return { ok: true, value: citation }
  if (!citation || !changedFile(stage.change, citation.file)) {
    return {
      ok: false,
      error: "An intended change needs a `counter` that quotes the change's own code, tests or docs.",
    }
  }
  if (findings.some((finding) => finding.id === doubt.id && sameCode(finding, citation))) {
    return { ok: false, error: 'The faulty line itself does not show that its effect was intended.' }
  }
  return { ok: true, value: citation }
}
