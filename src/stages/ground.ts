import { changedFile } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import { isTestPath } from '../change/roles.ts'
import { messageOf } from '../errors.ts'
import { changedLineAt } from '../finding/anchor.ts'
import type { Candidate } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import { idMaker } from '../finding/identity.ts'
import { emitCandidate } from '../review/events.ts'
import { locate, notFound, realPath, type Sources } from './citations.ts'
import type { Raised, Stage, Step } from './stage.ts'

type Grounds = Sources & Pick<Stage, 'settings'>
type Check = { candidate: Candidate; code: string; notes: string[]; fault?: Fault }
type Fault = { reason: 'fabricated' | 'off-diff' | 'false-absence'; text: string }

/** Turns candidates into findings, checking every quote, anchor and claim of absence against git. */
export async function ground(raised: Raised[], known: Finding[], stage: Stage): Promise<Step> {
  const nextId = idMaker(known.map(({ id }) => id))
  const shortfalls = new Set<string>()
  const checkOrKeep = async (candidate: Candidate): Promise<Check> => {
    try {
      return await check(candidate, stage)
    } catch (error) {
      shortfalls.add(`Some quotes could not be checked: ${messageOf(error)}`)
      const notes = ['Its quote could not be checked.']
      return { candidate: { ...candidate, kind: 'question' }, code: candidate.quote, notes }
    }
  }
  const checks = await Promise.all(raised.map(async (each) => ({ ...each, ...(await checkOrKeep(each.candidate)) })))
  const observed = checks.flatMap(({ task, lens, candidate, code, notes, fault }): Observation[] => {
    const id = nextId(candidate.file, code)
    const claim = { ...candidate, lens: undefined }
    const unsure = claim.confidence === 'low' && (claim.severity === 'medium' || claim.severity === 'low')
    const texts = unsure ? [...notes, 'Held with low confidence, so it moves down a step.'] : notes
    return [
      emitCandidate(stage.emit, task, { id, type: 'raised', lens, claim }),
      ...texts.map((text): Observation => ({ id, type: 'noted', remark: { by: 'ground', text } })),
      ...(fault
        ? [{ id, type: 'rejected', reason: fault.reason, remark: { by: 'ground', text: fault.text } } as const]
        : []),
    ]
  })
  return { observed, shortfalls: [...shortfalls] }
}

/** What a lens is told about claims that would be dropped, so that no true bug is lost on a technicality. */
export async function objections(candidates: Candidate[], stage: Stage): Promise<string | undefined> {
  const checks = await Promise.all(candidates.map((candidate) => check(candidate, stage)))
  const faults = checks.flatMap(({ candidate, fault }) => (fault ? [`- ${candidate.title}: ${fault.text}`] : []))
  return faults.length === 0 ? undefined : stage.prompts.render('mend', { faults: faults.join('\n') })
}

async function check(claimed: Candidate, grounds: Grounds): Promise<Check> {
  const place = await locate(claimed, grounds)
  if (!place) {
    return {
      candidate: claimed,
      code: claimed.quote,
      notes: [],
      fault: { reason: 'fabricated', text: notFound(claimed) },
    }
  }
  const causedBy = place.changed ? undefined : await checkedCause(claimed, grounds)
  const candidate = { ...claimed, ...place.citation, causedBy }
  const notes: string[] = []
  if (place.citation.side === 'base' && claimed.side !== 'base') {
    notes.push('The quote stands only at base: the change may already have resolved this.')
  }
  const checked = { candidate, code: place.code, notes }

  if (pathMatcher(grounds.settings.exclude)(candidate.file)) {
    return { ...checked, fault: { reason: 'off-diff', text: `${candidate.file} is excluded from the review.` } }
  }
  if (!place.changed && !causedBy) {
    const text = `The change does not touch ${candidate.file}:${candidate.line}, and \`causedBy\` names no changed line.`
    return { ...checked, fault: { reason: 'off-diff', text } }
  }
  return candidate.absent ? checkAbsence(checked, candidate.absent, grounds) : checked
}

async function checkedCause({ causedBy }: Candidate, sources: Sources): Promise<Candidate['causedBy']> {
  const file = causedBy && changedFile(sources.change, await realPath(causedBy.file, sources))
  if (!causedBy || !file) return undefined
  // A rename or a new mode can break things and has no line of its own.
  const changedAsAWhole = file.status === 'renamed' || file.hunks.length === 0
  return changedAsAWhole || changedLineAt(file, causedBy.line) ? { file: file.path, line: causedBy.line } : undefined
}

async function checkAbsence(
  checked: Check,
  absent: NonNullable<Candidate['absent']>,
  grounds: Grounds,
): Promise<Check> {
  const paths = absent.paths?.length ? absent.paths : undefined
  const excluded = pathMatcher(grounds.settings.exclude)
  const keep = (path: string): boolean => !excluded(path) && (paths !== undefined || !isTestPath(path))
  const found = await grounds.repo.grep(grounds.change.target.head, {
    patterns: [absent.pattern],
    paths,
    keep,
    limit: 1,
  })
  if (!found.ok) return { ...checked, notes: [...checked.notes, `The claim of absence is unchecked: ${found.error}`] }
  const [hit] = found.value.hits
  if (!hit) return checked
  const text = `What it calls missing stands at ${hit.path}:${hit.line}: ${hit.text.trim().slice(0, 160)}`
  return { ...checked, fault: { reason: 'false-absence', text } }
}
