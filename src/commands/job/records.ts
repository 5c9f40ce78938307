import { resolve } from 'node:path'
import { openLedger } from '../../memory/ledger.ts'
import { claimOut, prepareOut, writeResults } from '../../output/directory.ts'
import { openTrace } from '../../output/trace.ts'
import type { Emit, ReviewEvent, Warn } from '../../review/events.ts'
import type { Memory, Review } from '../../review/review.ts'
import type { Secrets } from '../../secrets/secrets.ts'
import { redacted } from '../../secrets/secrets.ts'
import type { Invocation } from './invocation.ts'

/** The files under `out`, and the host's log. All that passes through here is redacted. */
export type Records = {
  directory: string
  emit: Emit
  warn: Warn
  recall(): Memory
  /** Writes the ledger's entry and the results. */
  store(review: Review): Promise<void>
  /** Ends the trace, which must be whole before the host shows the folder. */
  close(): Promise<void>
}

type Trace = ReturnType<typeof openTrace>

export function outOf({ given, host, cwd }: Invocation): string {
  return resolve(cwd, given.out ?? host.out)
}

/** Without `ledgerId` nothing is remembered, as when a job ends before any change is known. */
export async function openRecords(
  invocation: Invocation,
  secrets: Secrets,
  ledgerId?: { key: string; name: string },
): Promise<Records> {
  const { host } = invocation
  const directory = outOf(invocation)
  await claimOut(directory)
  const warn: Warn = (message) => host.warn(secrets.redact(message))
  const ledger = ledgerId && (await openLedger(directory, ledgerId.key, ledgerId.name, warn))
  const trace = lateTrace(directory, secrets)
  const emit: Emit = (event) => {
    trace.emit(event)
    host.progress(redacted(event, secrets))
  }
  return {
    directory,
    emit,
    warn,
    recall: () => ledger?.recall() ?? { source: 'none', dismissals: [] },
    async store(review) {
      ledger?.record(review)
      await trace.begin(review.disposition === 'SKIPPED')
      await writeResults(directory, review, emit)
    },
    close: () => trace.close(),
  }
}

/**
 * Until its first task starts, a review can still be refused, and must then leave the former results as they are.
 * So they are cleared only at that point, and the events before it wait.
 */
function lateTrace(directory: string, secrets: Secrets): Trace & { begin: (skipped?: boolean) => Promise<void> } {
  const waiting: ReviewEvent[] = []
  let trace: Trace | undefined
  let beginning: Promise<void> | undefined
  const open = async (skipped?: boolean): Promise<void> => {
    await prepareOut(directory, skipped)
    trace = openTrace(directory, (text) => secrets.redact(text))
    for (const event of waiting.splice(0)) trace.emit(event)
  }
  const begin = (skipped?: boolean): Promise<void> => (beginning ??= open(skipped))
  return {
    begin,
    emit(event) {
      if (trace) return trace.emit(event)
      waiting.push(event)
      // `store` awaits the same promise, and reports its failure.
      if (event.type === 'task') begin().catch(() => {})
    },
    close: async () => trace?.close(),
  }
}
