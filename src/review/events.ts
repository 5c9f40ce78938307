import { assess } from '../finding/assess.ts'
import { type Observation, stamped } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import type { Disposition, Hotspot, Usage } from './review.ts'

/** What happens during a review. The trace stores each event, and a terminal shows them as progress. */
export type ReviewEvent =
  | { type: 'run'; status: 'started'; label: string; head: string; base: string; files: number; lines: number }
  | { type: 'run'; status: 'ended'; disposition: Disposition }
  | ({ type: 'hotspot' } & Hotspot)
  | { type: 'task'; name: string; status: 'started' | 'done' | 'failed'; turns?: number; error?: string }
  | { type: 'task'; name: string; status: 'tool'; tool: string; input: unknown }
  | { type: 'task'; name: string; status: 'retrying'; error: string }
  | { type: 'candidate'; task: string; finding: Finding }
  | ({ type: 'decision' } & Pick<Finding, 'id' | 'status' | 'dropReason' | 'priority' | 'remarks' | 'proof'>)
  | { type: 'output'; surface: string; location: string }
  | ({ type: 'usage'; task: string; model: string } & Usage)

export type Emit = (event: ReviewEvent) => void

/** Tells the operator of something that went wrong and lost nothing. */
export type Warn = (message: string) => void

/** Tells of a claim as it stands before any stage has weighed it. */
export function emitCandidate(emit: Emit, task: string, raised: Observation): Observation {
  for (const finding of assess(stamped([raised], { run: 0, at: '' }), '')) emit({ type: 'candidate', task, finding })
  return raised
}
