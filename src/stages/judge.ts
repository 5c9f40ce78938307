import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { type Finding, isOpen, remark } from '../finding/finding.ts'
import type { Memory, Review } from '../review/review.ts'
import { isCarriedBlocker } from '../review/verdict.ts'
import { confirm, locateAt, notFound } from './citations.ts'
import { type ClosingTest, closingTest } from './closing.ts'
import { applyRulings, type Ruling, regrade } from './rulings.ts'
import { briefOf, inBatches, recordOf, runWithRetry, type Stage, type Step } from './stage.ts'
import { type Users, usersOf } from './users.ts'

const LARGEST_BATCH = 80
/** A candidate and its ruling take about 400 tokens, and the change needs most of the window. */
const WINDOW_PER_CANDIDATE = 2500
const MAX_SYNTHESES = 3
const MAX_STRENGTHS = 4

type Judgement = Submission<'submit_judgement'>
type JudgeInput = { known: Finding[]; users: Map<string, Users | undefined>; closes: ClosingTest }
type Judged = Pick<Step, 'tasks' | 'synthesis'> & { rulings: Ruling[]; strengths: Review['strengths'] }

/**
 * A fresh conversation doubts each candidate. `settled` names the findings on which code has already spoken: the judge
 * sees those only as possible originals of a duplicate.
 */
export async function judge(
  findings: Finding[],
  settled: Set<string>,
  memory: Memory,
  stage: Stage,
): Promise<Step & { strengths: Review['strengths'] }> {
  const candidates = findings.filter((finding) => isOpen(finding) && !settled.has(finding.id))
  const known = findings.filter((finding) => settled.has(finding.id) && finding.status !== 'fixed')
  const users = new Map(
    await Promise.all(candidates.map(async (each) => [each.id, await usersOf(each, stage)] as const)),
  )

  const size = Math.min(Math.ceil(stage.settings.contextTokens / WINDOW_PER_CANDIDATE), LARGEST_BATCH)
  const batches = inBatches(candidates, size, stage)
  const input = { known, users, closes: closingTest(memory, stage) }
  const judged = await Promise.all(batches.map((batch) => judgeBatch(batch, input, stage)))
  const rulings = new Map(judged.flatMap((batch) => batch.rulings).map((ruling) => [ruling.id, ruling]))
  const weighed = findings.map((finding) => weighBreak(finding, users.get(finding.id), rulings))
  return {
    findings: applyRulings(weighed, rulings),
    tasks: judged.flatMap((batch) => batch.tasks),
    synthesis:
      judged
        .flatMap((batch) => batch.synthesis || [])
        .slice(0, MAX_SYNTHESES)
        .join('\n\n') || undefined,
    strengths: judged.flatMap((batch) => batch.strengths).slice(0, MAX_STRENGTHS),
  }
}

async function judgeBatch(
  { context, findings }: { context: string; findings: Finding[] },
  { known, users, closes }: JudgeInput,
  stage: Stage,
): Promise<Judged> {
  const candidates = findings.map((finding) => ({
    ...briefOf(finding),
    lenses: finding.lenses,
    earlier: finding.history && true,
    breaks: users.get(finding.id) && { symbol: finding.symbol, users: users.get(finding.id)?.places },
    notes: finding.remarks.flatMap(({ by, text }) => (by === 'ground' || by === 'memory' ? [text] : [])),
  }))
  const settled = known.map(({ id, title, file, line, status }) => ({ id, title, file, line, status }))
  const text = stage.prompts.render('judge', {
    candidates: jsonBlock('candidates', candidates),
    settled: jsonBlock('settled', settled),
  })
  const check = async (ruling: Ruling): Promise<Ruling> => {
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
  const tasks = [recordOf('judge', outcome)]
  if (!outcome.ok) return { tasks, rulings: [], strengths: [] }

  const given = [...outcome.earlier, outcome.value].flatMap((judgement) => judgement.rulings)
  const own = given.filter((ruling) => findings.some(({ id }) => id === ruling.id))
  return {
    tasks,
    synthesis: outcome.value.synthesis,
    rulings: await Promise.all(own.map(check)),
    strengths: await checkedStrengths(outcome.value, stage),
  }
}

function objection(rulings: Ruling[], { prompts }: Stage): string | undefined {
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

/** A break that nobody can feel is a nit, whatever severity the judge gave it. */
function weighBreak(finding: Finding, users: Users | undefined, rulings: Map<string, Ruling>): Finding {
  const ruling = rulings.get(finding.id)
  if (!users || users.places.length > 0 || users.published || ruling?.published || isCarriedBlocker(finding))
    return finding
  if (ruling) rulings.set(finding.id, { ...ruling, severity: undefined })
  const text = `Nothing outside the tests uses \`${finding.symbol}\`, and it is not published API.`
  return remark(regrade(finding, 'nit'), { by: 'ground', text })
}
