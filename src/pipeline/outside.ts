import { jsonBlock } from '../agent/prompts.ts'
import { revisionOf, splitLines } from '../core/change.ts'
import type { Candidate } from '../core/claims.ts'
import { messageOf } from '../core/errors.ts'
import type { OutsideReport, OutsideReviewer } from '../core/ports.ts'
import type { ReviewerRecord, TaskRecord } from '../core/review.ts'
import { cleanPath } from './citations.ts'
import { candidatesOf } from './find.ts'
import { objections, type Raised } from './ground.ts'
import { recordOf, runWithRetry, type Stage } from './stage.ts'

const MAX_PROSE = 60_000

export type Heard = { raised: Raised[]; tasks: TaskRecord[]; reviewers: ReviewerRecord[]; gaps: string[] }

/** Turns what other tools say into candidates. A tool that fails is a stated gap and no more. */
export async function hearOutside(stage: Stage): Promise<Heard> {
  const attempt = (reviewer: OutsideReviewer): Promise<Hearing> =>
    hear(reviewer, stage).catch((error: unknown) => ({ name: reviewer.name, raised: [], error: messageOf(error) }))
  const heard = await Promise.all(stage.reviewers.map(attempt))
  return {
    raised: heard.flatMap((each) => each.raised),
    tasks: heard.flatMap((each) => each.task ?? []),
    reviewers: heard.map(({ name, raised, error }) => ({ name, findings: raised.length, error })),
    gaps: heard.flatMap(({ name, error }) =>
      error ? [`The outside reviewer ${name} was not heard in full: ${error}`] : [],
    ),
  }
}

type Hearing = { name: string; raised: Raised[]; task?: TaskRecord; error?: string }

async function hear(reviewer: OutsideReviewer, stage: Stage): Promise<Hearing> {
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
