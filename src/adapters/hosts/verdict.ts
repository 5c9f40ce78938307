import type { Review } from '../../core/review.ts'
import { renderTerminal } from '../../report/terminal.ts'
import type { Results } from './host.ts'
import { describeResults, reviewJson, type Streams } from './log.ts'

type Look = { json?: boolean; colour: boolean; width: number; folder?: string }

/** Standard output gets the verdict and nothing else, so that it can be piped. */
export function printVerdict(review: Review, results: Results, look: Look, streams: Streams): void {
  streams.stdout.write(look.json ? reviewJson(review) : `\n${renderTerminal(review, look).trimEnd()}\n\n`)
  streams.stderr.write(describeResults(results))
}
