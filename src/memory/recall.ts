import pLimit from 'p-limit'
import { isSerious, type Reproducer } from '../finding/claim.ts'
import { type Finding, isOpen, type Proof, remark } from '../finding/finding.ts'
import { withoutSpace } from '../finding/quote.ts'
import { PROOFS_AT_ONCE } from '../proof/prover.ts'
import { runProof } from '../proof/run.ts'
import { deservesAnotherTry, type Runner } from '../proof/runner.ts'
import { hasShownBug, notRun, twiceAtHead } from '../proof/table.ts'
import type { Memory } from '../review/review.ts'
import { dismiss } from '../review/verdict.ts'
import { locateAt, type Place } from '../stages/citations.ts'
import type { Stage } from '../stages/stage.ts'

/**
 * An earlier finding on this head. `settled` means that code or a maintainer has spoken, so that the judge need not.
 * `gone` means that the code which it quotes is no longer there, so that its line number says nothing.
 */
export type Carried = { finding: Finding; settled: boolean; gone?: boolean }

/** The last review's findings as they stood, before anything is checked. */
export function remembered({ previous, dismissals }: Memory): Finding[] {
  return (previous?.findings ?? [])
    .filter((finding) => finding.status !== 'dropped')
    .map((finding) => dismiss({ ...finding, anchor: undefined }, dismissals))
    .map((finding) => (isOpen(finding) ? { ...finding, history: 'open' } : finding))
}

/** Brings the last review's findings to this head, and runs their stored reproducers again with no model call. */
export async function carry(memory: Memory, leaks: Finding[], runner: Runner, stage: Stage): Promise<Carried[]> {
  const earlier = remembered(memory)
  const secrets = earlier.filter((finding) => finding.secret)
  const claims = earlier.filter((finding) => !finding.secret)
  const unchanged = claims.length > 0 && (await isUnchanged(memory, stage))
  const carried = await pLimit(PROOFS_AT_ONCE).map(claims, async (claim): Promise<Carried[]> => {
    const place = await relocate(claim, stage)
    const result = await carryOne(claim, place, runner)
    if (!result) return []
    // Where no code has changed, no fix can have come, whatever a judge might quote.
    const settled = result.settled || (unchanged && claim.status === 'blocking')
    return [{ finding: result.finding, settled, gone: !place }]
  })
  return [...carrySecrets(secrets, leaks).map((finding) => ({ finding, settled: true })), ...carried.flat()]
}

/** Whether the last review was complete, and of this very content. */
async function isUnchanged({ previous }: Memory, { repo, change }: Stage): Promise<boolean> {
  const last = previous?.complete && previous.change.head
  const { headCommit } = change.target
  if (!last || !headCommit || !(await repo.isAncestor(last, headCommit))) return false
  return (await repo.treeId(last)) === (await repo.treeId(headCommit))
}

/** The scan decides what became of a secret. The result holds this head's leaks too. */
function carrySecrets(earlier: Finding[], leaks: Finding[]): Finding[] {
  const present = leaks.map((leak): Finding => {
    const known = earlier.find(({ id }) => id === leak.id)
    if (known?.status === 'dismissed') return { ...leak, status: 'dismissed', dismissal: known.dismissal }
    return known ? { ...leak, history: known.status === 'fixed' ? 'returned' : 'open' } : leak
  })
  const gone = earlier.filter(({ id }) => !leaks.some((leak) => leak.id === id))
  return [
    ...present,
    ...gone.map((each): Finding => ({ ...each, status: 'fixed', history: 'fixed', closedBy: 'scan' })),
  ]
}

async function carryOne(earlier: Finding, place: Place | undefined, runner: Runner): Promise<Carried | undefined> {
  const remarks = earlier.remarks.filter(({ by }) => by !== 'memory')
  const finding: Finding = { ...earlier, ...place?.citation, remarks }
  const { proof } = finding
  if (finding.status === 'dismissed') return { finding, settled: true }
  if (hasShownBug(proof)) return weighRerun(finding, proof, await rerun(proof.reproducer, runner))
  if (finding.status === 'fixed') return { finding, settled: true }
  // A lesser finding goes with the code that it cited. A serious one needs evidence.
  if (!place && !(isSerious(finding.severity) && finding.status !== 'suggestion')) return undefined

  const stands = isFinal(proof) && !(await deservesAnotherTry(proof, runner))
  const open = { ...finding, proof: stands ? proof : undefined }
  const text = 'The code that this earlier finding quotes is gone.'
  return { finding: place ? open : remark(open, { by: 'memory', text }), settled: false }
}

/** A prover that had its say is not asked again, unless its test broke: the project may have been set up since. */
function isFinal(proof?: Proof): boolean {
  return proof?.origin !== undefined || (proof?.explanation !== undefined && proof.status !== 'inconclusive')
}

async function rerun(reproducer: Reproducer, runner: Runner): Promise<Proof> {
  const context = await runner.open()
  return context.ok ? runProof({ reproducer, stored: true }, context.value) : { ...notRun(context.error), reproducer }
}

function weighRerun(finding: Finding, stored: Proof, now: Proof): Carried {
  const { origin, explanation } = stored
  const wasFixed = finding.status === 'fixed'
  if (twiceAtHead(now.runs, 'pass')) {
    const proof = { ...stored, runs: origin ? now.runs : stored.runs }
    return { finding: { ...finding, status: 'fixed', history: 'fixed', closedBy: 'reproducer', proof }, settled: true }
  }

  const proof = { ...now, explanation, unaudited: origin ? stored.unaudited : true }
  if (twiceAtHead(now.runs, 'fail')) {
    // Its control passed when it was first proved, so a fix that no longer applies takes nothing from the proof.
    const held =
      now.status === 'inconclusive' && origin && ({ status: 'reproduced', origin, reason: undefined } as const)
    const returned = wasFixed && ({ status: 'blocking', history: 'returned', closedBy: undefined } as const)
    return { finding: { ...finding, ...returned, proof: { ...proof, ...held } }, settled: true }
  }

  const text = `Its stored reproducer gives no answer on this head. ${now.reason ?? ''}`.trim()
  if (wasFixed) return { finding: remark(finding, { by: 'memory', text }), settled: true }
  return { finding: remark(finding, { by: 'memory', text }, { proof: origin && { ...proof, origin } }), settled: false }
}

/** Looks for the quoted code where it was, and then in the other changed files, to which it may have moved. */
async function relocate(finding: Finding, stage: Stage): Promise<Place | undefined> {
  const side = finding.side ?? 'head'
  const here = await locateAt(side, finding, stage)
  if (here || side === 'base') return here
  const quote = withoutSpace(finding.quote)
  const elsewhere = stage.change.files.find(({ hunks }) =>
    hunks.some(({ lines }) =>
      withoutSpace(lines.map((line) => (line.kind === 'added' ? line.text : '\0')).join('')).includes(quote),
    ),
  )
  return elsewhere && locateAt(side, { ...finding, file: elsewhere.path }, stage)
}
