import { jsonBlock } from '../agent/prompts.ts'
import { revisionOf, splitLines } from '../change/change.ts'
import { messageOf } from '../errors.ts'
import type { Candidate } from '../finding/claim.ts'
import type { TaskRecord } from '../review/review.ts'
import type { OutsideReport, OutsideReviewer } from '../reviewers/item.ts'
import { cleanPath } from './citations.ts'
import { candidatesOf } from './find.ts'
import { objections } from './ground.ts'
import { type Raised, recordOf, runWithRetry, type Stage, type Step } from './stage.ts'

const MAX_PROSE = 60_000

/** Turns what other tools say into candidates. A tool that fails is a stated gap and no more. */
export async function importFindings(stage: Stage): Promise<Step> {
  const attempt = (reviewer: OutsideReviewer): Promise<Report> =>
    importFrom(reviewer, stage).catch((error: unknown) => ({
      name: reviewer.name,
      raised: [],
      error: messageOf(error),
    }))
  const reports = await Promise.all(stage.reviewers.map(attempt))
  return {
    raised: reports.flatMap((each) => each.raised),
    tasks: reports.flatMap((each) => each.task ?? []),
    reviewers: reports.map(({ name, raised, error }) => ({ name, findings: raised.length, error })),
    gaps: reports.flatMap(({ name, error }) =>
      error ? [`The outside reviewer ${name} was not heard in full: ${error}`] : [],
    ),
  }
}

type Report = { name: string; raised: Raised[]; task?: TaskRecord; error?: string }

async function importFrom(reviewer: OutsideReviewer, stage: Stage): Promise<Report> {
  const { name } = reviewer
  const report = await reviewer.review(stage.change.target, stage.signal)
  if (!report.ok) return { name, raised: [], error: report.error }

  const task = `import:${name}`
  const raise = (candidate: Candidate): Raised => ({ task, lens: name, candidate: { category: 'bug', ...candidate } })
  const { items, prose, gap } = report.value
  const listed = (await Promise.all(items.map((item) => withQuote(item, stage)))).map(raise)
  if (!prose?.trim()) return { name, raised: listed, error: gap }

  const outcome = await runWithRetry(
    {
      name: task,
      context: stage.plan.contextFor(),
      text: stage.prompts.render('import', { report: jsonBlock('report', prose.slice(0, MAX_PROSE)) }),
      submit: 'submit_findings',
      target: stage.change.target,
      object: ({ findings }) => objections(findings, stage),
      maxTurns: 6,
    },
    stage,
  )
  const read = { name, task: recordOf(task, outcome) }
  if (!outcome.ok) return { ...read, raised: listed, error: outcome.error }
  const error = prose.length > MAX_PROSE ? `Its report was cut at ${MAX_PROSE} characters.` : gap
  return { ...read, raised: [...listed, ...candidatesOf(outcome).map(raise)], error }
}

/** A linter names a line and no quote. A line that is not there leaves the quote empty, which ground refuses. */
async function withQuote(item: OutsideReport['items'][number], { repo, change }: Stage): Promise<Candidate> {
  if (item.quote) return { ...item, quote: item.quote }
  const text = await repo.read(revisionOf(change.target, item.side), cleanPath(item.file))
  const nearby = item.line < 1 ? [] : splitLines(text ?? '').slice(item.line - 1, item.line + 2)
  return { ...item, quote: nearby.find((line) => line.trim() !== '') ?? '' }
}
