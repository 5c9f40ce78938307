import { appendFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import * as core from '@actions/core'
import { messageOf } from '../../errors.ts'
import { renderMarkdown } from '../../report/markdown.ts'
import { annotations } from '../../report/plain.ts'
import type { Warn } from '../../review/events.ts'
import { figures } from '../../review/figures.ts'
import type { Review } from '../../review/review.ts'
import { escapeText } from '../../text/escape.ts'
import type { Results } from '../host.ts'
import { runUrlOf } from './event.ts'

/** The runner drops a step's summary whole above 1 MiB. The margin allows for secrets that grow when it masks them. */
const SUMMARY_BYTES = 1_000_000

const ANNOTATE = { error: core.error, warning: core.warning, notice: core.notice }

type Context = { env: NodeJS.ProcessEnv; warn: Warn }

/** Fills the run's page and the step's outputs. A part that fails is a warning, and the others still happen. */
export async function fillPage(review: Review, results: Results, { env, warn }: Context): Promise<void> {
  if (env.GITHUB_STEP_SUMMARY) {
    await writeSummary(env.GITHUB_STEP_SUMMARY, review, runUrlOf(env)).catch((error: unknown) => {
      warn(`The job summary could not be written: ${messageOf(error)}`)
    })
  }
  try {
    if (env.GITHUB_OUTPUT) setOutputs(review, results)
  } catch (error) {
    warn(`The step's outputs could not be set: ${messageOf(error)}`)
  }
}

export function annotate(review: Review): void {
  // Neither has a line to stand on, and without a word here the run's page would show only a colour.
  if (review.skipped) core.notice(escapeText(review.skipped, 'log'), { title: 'deep-review was skipped' })
  if (!review.complete)
    core.warning(escapeText(review.shortfalls.join('\n'), 'log'), { title: 'deep-review is not complete' })
  for (const { level, title, message, file, line } of annotations(review)) {
    ANNOTATE[level](escapeText(message, 'log'), { title: escapeText(title, 'log-line'), file, startLine: line })
  }
}

async function writeSummary(path: string, review: Review, runUrl: string | undefined): Promise<void> {
  // A `run:` step may have written to its summary before it called us.
  const used = (await stat(path).catch(() => undefined))?.size ?? 0
  await appendFile(path, `${renderMarkdown(review, { maxBytes: SUMMARY_BYTES - used, runUrl })}\n`)
}

function setOutputs(review: Review, { directory, commentUrl }: Results): void {
  const { blocking, reproduced, findings } = figures(review)
  const outputs = {
    disposition: review.disposition,
    complete: review.complete && review.disposition !== 'SKIPPED',
    'blocking-count': blocking,
    'reproduced-count': reproduced,
    'findings-count': findings,
    'cost-usd': review.usage.costUsd?.toFixed(4) ?? '',
    'results-file': join(directory, 'review.json'),
    'results-dir': directory,
    'comment-url': commentUrl ?? '',
  }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}
