import type { Candidate } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import { emitCandidate } from '../review/events.ts'
import type { Memory } from '../review/review.ts'
import { count, present, shortCommit, someOf } from '../text/words.ts'
import type { Sources } from './citations.ts'
import { readIgnoreFiles } from './leaks/allowed.ts'
import { heldAtBase } from './leaks/base.ts'
import { fingerprintOf, leakIds } from './leaks/identity.ts'
import { type Leak, scanChange } from './leaks/sightings.ts'
import type { Services, Step } from './stage.ts'

/**
 * The secrets that the change brings in, found by rules and not by a model. Files that no lens reads are scanned too.
 * The scan teaches the redactor both sides of the change, so it must come before any model is called.
 */
export async function findLeaks(memory: Memory, stage: Sources & Pick<Services, 'settings' | 'emit'>): Promise<Step> {
  const { intent } = stage.change
  if (intent) stage.secrets.learn(intent.text)
  const scanned = await scanChange(stage)
  if (scanned.leaks.length === 0) return { gaps: scanned.gaps }

  const [base, isIgnored] = await Promise.all([heldAtBase(scanned, stage), readIgnoreFiles(scanned.commits, stage)])
  const added = scanned.leaks.filter(({ value }) => !base.held.has(value))
  const isAllowed = (leak: Leak): boolean => leak.marked || isIgnored(leak)
  const allowed = added.filter(isAllowed)
  const ids = leakIds(memory)
  const reported = added.filter((leak) => !isAllowed(leak) && !(leak.onlyIn && ids.isDismissed(leak)))

  const observed = groupedBy(reported, ids.idOf).map(([id, leaks]): Observation => {
    const [{ value, onlyIn }] = leaks
    const fact = { lens: 'secrets', claim: claimOf(leaks), secret: true, fingerprint: fingerprintOf(value), onlyIn }
    return emitCandidate(stage.emit, 'secrets', { id, type: 'raised', ...fact })
  })
  const allowance =
    allowed.length > 0 &&
    `${count(allowed.length, 'secret')} allowed by a marker or an ignore file: ${placesOf(allowed)}.`
  return { observed, gaps: present([...scanned.gaps, base.gap, allowance]) }
}

type Leaks = [Leak, ...Leak[]]

function groupedBy(leaks: Leak[], idOf: (leak: Leak) => string): [string, Leaks][] {
  const groups = new Map<string, Leaks>()
  for (const leak of leaks) {
    const id = idOf(leak)
    if (!groups.get(id)?.push(leak)) groups.set(id, [leak])
  }
  return [...groups]
}

function claimOf([{ file, line, quote, rule, onlyIn }, ...others]: Leaks): Candidate {
  const common = { file, line, quote, side: 'head', confidence: 'high', category: 'security' } as const
  if (onlyIn)
    return {
      ...common,
      title: `Commit ${shortCommit(onlyIn)} holds a secret that a later commit removes (${rule})`,
      body: `It stays in the history, so anyone who can fetch commit ${onlyIn} can use it.`,
      suggestion: 'Revoke it. Rewriting the branch does not take back what was pushed.',
      severity: 'high',
    }
  const elsewhere = others.filter((other) => other.file !== file || other.line !== line)
  const also = elsewhere.length > 0 ? ` It also stands at ${placesOf(elsewhere)}.` : ''
  return {
    ...common,
    title: `The change adds a secret (${rule})`,
    body: `Anyone who can read this repository or its history can use it.${also}`,
    suggestion: 'Take it out, and read it from the environment or a secret store. If it was ever pushed, revoke it.',
    severity: 'critical',
  }
}

function placesOf(leaks: Leak[]): string {
  return someOf([...new Set(leaks.map(({ file, line }) => `${file}:${line}`))])
}
