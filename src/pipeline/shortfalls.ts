import { hasLapsed, statusOf } from '../core/decide.ts'
import { messageOf } from '../core/errors.ts'
import type { Finding } from '../core/finding.ts'
import type { FileRecord, TaskRecord } from '../core/review.ts'

/** The reasons for which a review is not complete, each as a sentence for its verdict. */

const NAMES_SHOWN = 8

/** Keeps the work so far when a stage throws: `attempt` gives the fallback in place of the stage's result. */
type Guard = { attempt: <T>(stage: string, work: Promise<T>, fallback: T) => Promise<T>; breaks: string[] }

export function createGuard(): Guard {
  const breaks: string[] = []
  return {
    breaks,
    attempt: (stage, work, fallback) =>
      work.catch((error: unknown) => {
        breaks.push(`The ${stage} stage broke off: ${messageOf(error)}`)
        return fallback
      }),
  }
}

export function failedTasks(tasks: TaskRecord[]): string[] {
  return tasks.filter((task) => task.status === 'failed').map((task) => `${task.name} failed: ${task.error}`)
}

export function missedFiles(files: FileRecord[]): string[] {
  const missed = files.filter((file) => file.missed).map((file) => file.path)
  return missed.length === 0 ? [] : [`Not read in full: ${listOf(missed)}.`]
}

/** `obstacle` is why nothing could run, if that was so. */
export function untriedBlockers(findings: Finding[], obstacle: string | undefined): string[] {
  if (!obstacle) return lapsedProofs(findings)
  const count = findings.filter((each) => statusOf(each) === 'blocking' && each.proof?.status === 'not-run').length
  if (count === 0) return []
  return [`${count === 1 ? 'A blocker was' : `${count} blockers were`} not put to the proof. ${obstacle}`]
}

/** The default gate lets an unproven blocker pass, so breaking its reproducer would otherwise turn the job green. */
function lapsedProofs(findings: Finding[]): string[] {
  const ids = findings.filter(hasLapsed).map(({ id }) => id)
  return ids.length === 0 ? [] : [`Reproduced earlier, and now neither shown again nor shown fixed: ${listOf(ids)}.`]
}

function listOf(names: string[]): string {
  const more = names.length - NAMES_SHOWN
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '')
}
