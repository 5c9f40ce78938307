import { openLedger } from '../adapters/ledger/ledger.ts'
import { prepareOut } from '../adapters/output/directory.ts'
import { openTrace } from '../adapters/output/trace.ts'
import type { Emit, Warn } from '../core/events.ts'
import type { Secrets } from '../core/ports.ts'
import type { Memory, Review } from '../core/review.ts'
import { outOf } from './delivery.ts'
import type { Invocation } from './invocation.ts'
import { redacted } from './secrets.ts'

/** The trace and the ledger under `out`, and the host's log. All that passes through here is redacted. */
export type Records = { emit: Emit; warn: Warn; recall(): Memory; seal(review: Review): Promise<void> }

/** Without `ledger` nothing is remembered, as when a job is skipped before any change is known. */
export async function openRecords(
  invocation: Invocation,
  secrets: Secrets,
  ledger?: { key: string; name: string },
): Promise<Records> {
  const { host } = invocation
  const out = outOf(invocation)
  await prepareOut(out)
  const warn: Warn = (message) => host.warn(secrets.redact(message))
  const trace = openTrace(out, (text) => secrets.redact(text))
  const book = ledger && (await openLedger(out, ledger.key, ledger.name, warn))
  return {
    warn,
    emit(event) {
      trace.emit(event)
      host.progress(redacted(event, secrets))
    },
    recall: () => book?.recall() ?? { source: 'none', dismissals: [] },
    async seal(review) {
      book?.record(review)
      book?.close()
      await trace.close()
    },
  }
}
