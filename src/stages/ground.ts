import { changedFile } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import { isTestPath } from '../change/roles.ts'
import { changedLineAt } from '../finding/anchor.ts'
import { type Candidate, isSerious, type Severity } from '../finding/claim.ts'
import { type Finding, remark } from '../finding/finding.ts'
import type { IdMaker } from '../finding/identity.ts'
import { cleanPath, locate, notFound, type Sources } from './citations.ts'
import { regrade } from './rulings.ts'
import type { Stage } from './stage.ts'

/** A candidate, with the task that raised it and the lens or reviewer that answers for it. */
export type Raised = { task: string; lens: string; candidate: Candidate }

type Grounds = Sources & Pick<Stage, 'settings'>
type Check = { candidate: Candidate; code: string; notes: string[]; fault?: Fault }
type Fault = { reason: 'fabricated' | 'off-diff' | 'false-absence'; text: string }

const ONE_STEP_DOWN: Partial<Record<Severity, Severity>> = { medium: 'low', low: 'nit' }

/** Turns candidates into findings, checking every quote, anchor and claim of absence against git. */
export async function ground(raised: Raised[], nextId: IdMaker, stage: Stage): Promise<Finding[]> {
  // A lens may quote a file that the change does not touch, which the secret scan has not seen.
  await Promise.all(raised.map(({ candidate }) => stage.secrets.scan(candidate.file, candidate.quote)))
  const checks = await Promise.all(raised.map(async (each) => ({ ...each, ...(await check(each.candidate, stage)) })))
  return checks.map((checked) => {
    const finding = findingOf(checked, nextId)
    const { task, fault } = checked
    stage.emit({ type: 'candidate', task, finding })
    if (!fault) return weighConfidence(finding)
    return remark(finding, { by: 'ground', text: fault.text }, { status: 'dropped', dropReason: fault.reason })
  })
}

/** What becomes of candidates when git cannot be asked: they are kept, as questions. */
export function unchecked(raised: Raised[], nextId: IdMaker): Finding[] {
  const notes = ['Its quote could not be checked.']
  return raised.map(({ candidate, ...rest }) =>
    findingOf({ ...rest, candidate: { ...candidate, kind: 'question' }, code: candidate.quote, notes }, nextId),
  )
}

function findingOf(
  { lens, candidate: { lens: _, ...candidate }, code, notes }: Raised & Check,
  nextId: IdMaker,
): Finding {
  return {
    id: nextId(candidate.file, code),
    ...candidate,
    lenses: [lens],
    status: 'suggestion',
    priority: 0,
    remarks: notes.map((text) => ({ by: 'ground', text })),
  }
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
  const causedBy = place.changed ? undefined : checkedCause(claimed, grounds)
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

function checkedCause({ causedBy }: Candidate, { change }: Sources): Candidate['causedBy'] {
  const file = causedBy && changedFile(change, cleanPath(causedBy.file))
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

/** Severity means harm, never doubt: a serious claim held with low confidence keeps it and becomes a question. */
function weighConfidence(finding: Finding): Finding {
  if (finding.confidence !== 'low' || finding.severity === 'nit') return finding
  if (isSerious(finding.severity)) return { ...finding, kind: 'question' }
  const text = 'Held with low confidence, so it moves down a step.'
  return remark(regrade(finding, ONE_STEP_DOWN[finding.severity]), { by: 'ground', text })
}
