import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { factsOf } from '../finding/facts.ts'
import { type Finding, hasLapsed, isOpen } from '../finding/finding.ts'
import { isSameClaim } from '../finding/identity.ts'
import { hasShownBug } from '../finding/proof.ts'
import type { Memory, Review, TaskRecord } from '../review/review.ts'
import { paragraphs } from '../text/words.ts'
import { confirm, locateAt, notFound } from './citations.ts'
import { type ClosingTest, closingTest } from './closing.ts'
import { type CheckedRuling, gradeFolded, observe } from './rulings.ts'
import { briefOf, inBatches, learnt, recordOf, runWithRetry, type Stage, type Step } from './stage.ts'
import { type Users, usersOf } from './users.ts'

const LARGEST_BATCH = 80
/** A candidate and its ruling take about 400 tokens, and the change needs most of the window. */
const WINDOW_PER_CANDIDATE = 2500
const MAX_SYNTHESES = 3
const MAX_STRENGTHS = 4

type Judgement = Submission<'submit_judgement'>
type JudgeInput = { known: Finding[]; users: Map<string, Users | undefined>; closes: ClosingTest }

/**
 * A fresh conversation doubts each candidate. Findings on which code or a maintainer has spoken are shown to it only as
 * possible originals of a duplicate.
 */
export async function judge(findings: Finding[], memory: Memory, stage: Stage): Promise<Step> {
  const { conversations, files, refusal } = stage.plan
  // With nothing new to read, as after a rebase, the judge could only say again what it said.
  const isIdle =
    conversations.length === 0 &&
    (refusal !== undefined || (memory.previous?.complete && memory.previous.files.length === files.length))
  const isSettled = (finding: Finding): boolean =>
    finding.secret === true ||
    finding.status === 'dismissed' ||
    hasShownBug(finding.proof) ||
    hasLapsed(finding) ||
    !(learnt(finding, stage, 'raised', 'objected') || (!isIdle && learnt(finding, stage, 'recalled')))
  const candidates = findings.filter((finding) => isOpen(finding) && !isSettled(finding))
  const known = findings.filter((finding) => isSettled(finding) && (isOpen(finding) || finding.dismissal))
  const users = new Map(
    await Promise.all(candidates.map(async (each) => [each.id, await usersOf(each, stage)] as const)),
  )

  const size = Math.min(Math.ceil(stage.settings.contextTokens / WINDOW_PER_CANDIDATE), LARGEST_BATCH)
  const input = { known, users, closes: closingTest(memory, stage) }
  const batches = await Promise.all(inBatches(candidates, size, stage).map((batch) => judgeBatch(batch, input, stage)))
  const rulings = new Map(batches.flatMap((batch) => batch.rulings).map((ruling) => [ruling.id, ruling]))
  // What repeats a part of a bundle does not repeat the fault that the bundle is kept for.
  for (const finding of candidates) {
    const ruled = rulings.get(finding.id)
    const parts = ruled?.ruling === 'duplicate' && rulings.get(ruled.duplicateOf ?? '')?.split
    if (parts && parts.some((part) => isSameClaim(part, finding))) rulings.set(finding.id, { ...ruled, ruling: 'keep' })
  }
  const observed = candidates.flatMap((finding) => observe(finding, rulings, users.get(finding.id), findings))
  const folded = findings.filter(({ dropReason }) => dropReason === 'duplicate')
  return {
    observed: [...observed, ...gradeFolded(observed, folded, findings, stage.stamp.at)],
    raised: candidates.flatMap(({ id, lenses: [lens = ''], category }) =>
      (rulings.get(id)?.split ?? []).map((part) => ({
        task: 'judge',
        lens,
        bundle: id,
        candidate: { category, ...part },
      })),
    ),
    tasks: batches.map(({ task }) => task),
    syntheses: batches.flatMap(({ synthesis }) => synthesis || []).slice(0, MAX_SYNTHESES),
    strengths: batches.flatMap(({ strengths }) => strengths).slice(0, MAX_STRENGTHS),
  }
}

async function judgeBatch(
  { context, findings }: { context: string; findings: Finding[] },
  { known, users, closes }: JudgeInput,
  stage: Stage,
): Promise<{ task: TaskRecord; synthesis?: string; rulings: CheckedRuling[]; strengths: Review['strengths'] }> {
  const candidates = findings.map((finding) => ({
    ...briefOf(finding),
    lenses: finding.lenses,
    earlier: finding.history && true,
    breaks: users.get(finding.id) && { symbol: finding.symbol, users: users.get(finding.id)?.places },
    notes: finding.remarks.flatMap(({ by, text }) => (by === 'ground' || by === 'memory' ? [text] : [])),
  }))
  const settled = known.map(({ id, title, file, line, status }) => ({ id, title, file, line, status }))
  const objections = findings.flatMap((finding) =>
    factsOf(finding, 'objected').map(({ by, text }) => ({ id: finding.id, by, text })),
  )
  const brief = stage.prompts.render('judge', {
    candidates: jsonBlock('candidates', candidates),
    settled: jsonBlock('settled', settled),
  })
  const text = paragraphs(
    brief,
    objections.length > 0 &&
      stage.prompts.render('tasks/objections', { objections: jsonBlock('objections', objections) }),
  )
  const check = async (ruling: CheckedRuling): Promise<CheckedRuling> => {
    const evidence = await confirm(ruling.counter, stage)
    const earlier = findings.find(({ id, history }) => history && id === ruling.id)
    return { ...ruling, evidence, closes: earlier && ruling.ruling === 'fixed' && (await closes(earlier, evidence)) }
  }
  const object = async ({ rulings }: Judgement): Promise<string | undefined> =>
    objection(await Promise.all(rulings.map(check)), stage)
  const { target } = stage.change
  const outcome = await runWithRetry(
    { name: 'judge', context, text, submit: 'submit_judgement', target, object, maxTurns: 8 },
    stage,
  )
  const task = recordOf('judge', outcome)
  if (!outcome.ok) return { task, rulings: [], strengths: [] }

  const given = [...outcome.earlier, outcome.value].flatMap((judgement) => judgement.rulings)
  const own = given.filter((ruling) => findings.some(({ id }) => id === ruling.id))
  return {
    task,
    synthesis: outcome.value.synthesis,
    rulings: await Promise.all(own.map(check)),
    strengths: await checkedStrengths(outcome.value, stage),
  }
}

function objection(rulings: CheckedRuling[], { prompts }: Stage): string | undefined {
  const faults = rulings.flatMap(({ id, ruling, counter, evidence, closes }) => {
    if (counter && !evidence) return [`- ${id}: ${notFound(counter)}`]
    if (ruling !== 'fixed' || closes) return []
    return [`- ${id}: \`fixed\` needs a \`counter\` that quotes the fix: code at head that has changed since.`]
  })
  return faults.length === 0 ? undefined : prompts.render('mend', { faults: faults.join('\n') })
}

async function checkedStrengths({ strengths = [] }: Judgement, stage: Stage): Promise<Review['strengths']> {
  const checked = await Promise.all(
    strengths.map(async (strength) => {
      const place = await locateAt(strength.side ?? 'head', strength, stage)
      return place ? [{ ...place.citation, text: strength.text }] : []
    }),
  )
  return checked.flat()
}
