import { anchorOf } from '../core/anchor.ts'
import { type Finding, isOpen } from '../core/finding.ts'
import type { Sources } from './citations.ts'
import { repair } from './repair.ts'

/** Adds what publishing needs from git: the place for an inline comment, and a verified fix as a patch. */
export function anchorAll(findings: Finding[], sources: Sources): Promise<Finding[]> {
  return Promise.all(findings.map((finding) => anchored(finding, sources)))
}

async function anchored(finding: Finding, sources: Sources): Promise<Finding> {
  if (!isOpen(finding)) return finding
  const { proof } = finding
  const { repo, change } = sources
  const anchor = anchorOf(finding, change)
  const fix = proof?.fixVerified && (await repair(proof.reproducer?.fix ?? [], sources))
  if (!fix || !fix.ok) return { ...finding, anchor }
  const fixPatch = await repo.patch(change.target.head, await repo.derive(change.target.head, fix.value.files))
  return { ...finding, anchor: fix.value.anchor ?? anchor, proof: { ...proof, fixPatch } }
}
