import pLimit from 'p-limit'
import { isSerious } from '../core/claims.ts'
import { dismiss } from '../core/decide.ts'
import { type Finding, isOpen, type Proof, remark } from '../core/finding.ts'
import { notRun, twiceAtHead } from '../core/proof-table.ts'
import { spanOf, withoutSpace } from '../core/quote.ts'
import type { Memory } from '../core/review.ts'
import { absorb, asDuplicate, canCarry } from '../core/rulings.ts'
import { locateAt, type Place } from './citations.ts'
import { PROOFS_AT_ONCE } from './prove.ts'
import type { Stage } from './stage.ts'
import { tryOut } from './trial.ts'
import type { Workbench } from './workbench.ts'

/** An earlier finding on this head. `settled` means that code or a maintainer has spoken, so that no model need. */
export type Carried = { finding: Finding; settled: boolean; untried?: string }

/** Brings the last review's findings to this head, and runs their stored reproducers again with no model call. */
export async function carry(memory: Memory, leaks: Finding[], workbench: Workbench, stage: Stage): Promise<Carried[]> {
  const earlier = (memory.previous?.findings ?? [])
    .filter((finding) => finding.status !== 'dropped')
    .map((finding) => dismiss({ ...finding, anchor: undefined }, memory.dismissals))
  const carried = await pLimit(PROOFS_AT_ONCE).map(
    earlier.filter((finding) => !finding.secret),
    (finding) => carryOne(finding, workbench, stage),
  )
  const secrets = carrySecrets(
    earlier.filter((finding) => finding.secret),
    leaks,
  )
  return [...secrets.map((finding) => ({ finding, settled: true })), ...carried.flatMap((each) => each ?? [])]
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

async function carryOne(earlier: Finding, workbench: Workbench, stage: Stage): Promise<Carried | undefined> {
  const place = await relocate(earlier, stage)
  const finding: Finding = {
    ...earlier,
    ...place?.citation,
    remarks: earlier.remarks.filter(({ by }) => by !== 'memory'),
  }
  if (finding.status === 'dismissed') return { finding, settled: true }
  if (finding.proof && hasShownBug(finding.proof)) return rerun(finding, finding.proof, workbench)
  if (finding.status === 'fixed') return { finding, settled: true }
  // A lesser finding goes with the code that it cited. A serious one needs evidence.
  if (!place && !(isSerious(finding.severity) && finding.status !== 'suggestion')) return undefined

  // A prover that had its say is not asked again.
  const open = { ...finding, history: 'open' as const, proof: finding.proof?.explanation ? finding.proof : undefined }
  const text = 'The code that this earlier finding quotes is gone.'
  return { finding: place ? open : remark(open, { by: 'memory', text }), settled: false }
}

/** Only a reproducer that once failed says anything by passing. */
function hasShownBug(proof: Proof): boolean {
  return proof.reproducer !== undefined && (proof.origin !== undefined || twiceAtHead(proof.runs, 'fail'))
}

async function rerun(finding: Finding, stored: Proof, workbench: Workbench): Promise<Carried> {
  const { reproducer, origin, explanation } = stored
  const bench = await workbench.open()
  const now = bench.ok && reproducer ? await tryOut({ reproducer, stored: true }, bench.value) : undefined
  const wasFixed = finding.status === 'fixed'

  if (now && twiceAtHead(now.runs, 'pass')) {
    const proof = { ...stored, runs: origin ? now.runs : stored.runs }
    return { finding: { ...finding, status: 'fixed', history: 'fixed', closedBy: 'reproducer', proof }, settled: true }
  }
  if (now && twiceAtHead(now.runs, 'fail')) {
    // Its control passed when it was first proved, so a fix that no longer applies takes nothing from the proof.
    const proof: Proof =
      now.status === 'inconclusive' && origin ? { ...now, status: 'reproduced', origin, reason: undefined } : now
    const status = wasFixed ? 'blocking' : finding.status
    const history = wasFixed ? 'returned' : 'open'
    return {
      finding: { ...finding, status, history, closedBy: undefined, proof: { ...proof, explanation } },
      settled: true,
    }
  }
  if (wasFixed) return { finding, settled: true }
  if (!bench.ok) {
    const proof = { ...notRun(bench.error), reproducer, origin, explanation }
    return { finding: { ...finding, history: 'open', proof }, settled: false, untried: bench.error }
  }
  const text = `Its stored reproducer no longer gives an answer. ${now?.reason ?? ''}`.trim()
  return { finding: remark(finding, { by: 'memory', text }, { history: 'open', proof: undefined }), settled: false }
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

/**
 * A candidate on the same code as an earlier finding is that finding again, however it is worded. Each lens can repeat
 * it once: a second claim of the same lens there is a second bug.
 */
export function foldRepeats(carried: Finding[], fresh: Finding[]): Finding[] {
  const earlier = new Map(carried.map((finding) => [finding.id, finding]))
  const repeated = new Set<string>()
  const rest = fresh.map((finding) => {
    const pairing = ({ id }: Finding): string => [id, ...finding.lenses].join(' ')
    const matches = [...earlier.values()].filter((each) => repeats(finding, each) && !repeated.has(pairing(each)))
    const original = matches.find(({ title }) => title === finding.title) ?? matches[0]
    if (!original) return finding
    repeated.add(pairing(original))
    earlier.set(original.id, absorb(original, finding))
    return remark(asDuplicate(finding, original), { by: 'memory', text: 'It repeats a finding on the same code.' })
  })
  return [...earlier.values(), ...rest]
}

function repeats(finding: Finding, earlier: Finding): boolean {
  if (!isOpen(finding) || earlier.status === 'fixed' || earlier.file !== finding.file) return false
  if (earlier.secret && finding.category !== 'security') return false
  if (isSerious(finding.severity) && !isSerious(earlier.severity) && !canCarry(earlier)) return false
  const [a, b] = [spanOf(finding), spanOf(earlier)]
  const nested = (a.start <= b.start && a.end >= b.end) || (b.start <= a.start && b.end >= a.end)
  return nested && (earlier.side ?? 'head') === (finding.side ?? 'head')
}
