import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../../errors.ts'
import { remembered } from '../../memory/recall.ts'
import { renderMarkdown } from '../../report/markdown.ts'
import { decide } from '../../review/decide.ts'
import type { Draft } from '../../review/draft.ts'
import { rangeOf } from '../../review/draft.ts'
import type { Memory, Review } from '../../review/review.ts'

const NOT_COMPLETE = 3

/** The verdict of a review that an error or a cancel ended. Earlier findings stand as they were. */
export function abortedReview(draft: Draft, error: unknown, signal: AbortSignal, memory?: Memory): Review {
  const shortfall = signal.aborted ? messageOf(signal.reason) : `The review broke off: ${messageOf(error)}`
  return decide({ ...draft, shortfalls: [shortfall] }, memory && remembered(memory, rangeOf(draft)))
}

/**
 * Exit 3 promises review.json and review.md, but an uncaught error or a second Ctrl-C ends the process at once. Should
 * that happen during `work`, an incomplete verdict is written on the way out.
 */
export async function withExitReport<T>(directory: string, draft: Draft, work: () => Promise<T>): Promise<T> {
  const write = (code: number): void => {
    if (code !== NOT_COMPLETE) return
    const review = decide({ ...draft, shortfalls: ['The process ended before the review did.'] })
    replaceNow(join(directory, 'review.json'), `${JSON.stringify(review, null, 2)}\n`)
    replaceNow(join(directory, 'review.md'), renderMarkdown(review))
  }
  process.once('exit', write)
  try {
    return await work()
  } finally {
    process.off('exit', write)
  }
}

/** Exclusive creation follows no symlink. An error thrown from here would change the exit code. */
function replaceNow(path: string, content: string): void {
  try {
    rmSync(path, { force: true })
    writeFileSync(path, content, { flag: 'wx' })
  } catch {
    process.stderr.write(`deep-review: ${path} could not be written.\n`)
  }
}
