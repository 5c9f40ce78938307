import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { escapeText, fenceFor } from '../text/escape.ts'
import { dotted, fitted, paragraphs } from '../text/words.ts'
import { closingText, openingOf } from './labels.ts'
import { argument, detailsLine, evidence, labelOf, remedy, titleOf } from './markdown/finding.ts'
import { commit, type Page, STEPS } from './markdown/markup.ts'

type Forge = 'github' | 'gitlab'

const GITLAB_SUGGESTION_REACH = 100

/** In rank order. Notes are too small to be worth a comment, and nits get one only when they are shown. */
export function inlineFindings({ findings, display }: Review): Finding[] {
  const worthy = ['blocking', 'question', 'suggestion', ...(display.nits ? ['nit'] : [])]
  return findings.filter((finding) => finding.anchor && worthy.includes(finding.status))
}

export function renderInline(
  finding: Finding,
  review: Review,
  forge: Forge,
  options: { maxBytes?: number } = {},
): string {
  const word = openingOf(finding).replace('Secret', 'Bug')
  const opening = `**${word}**: ${titleOf(finding)}`
  const comment = (page: Page, fix: string): string =>
    paragraphs(
      opening,
      argument(finding, page),
      fix || remedy(finding, page),
      evidence(finding, page),
      `<sub>${dotted(labelOf(finding), detailsLine(finding, page))}</sub>`,
    )
  const versions = [suggestion(finding, forge), ''].flatMap((fix) =>
    STEPS.map((detail) => () => comment({ review, detail }, fix)),
  )
  return fitted([...versions, () => opening], (version) => version(), options.maxBytes ?? Infinity, word)
}

/** One line to put above the comment of a finding that a later push has fixed. */
export function renderInlineFixed(finding: Finding, { change }: Review): string {
  return `✅ **Fixed**${change.head ? ` at ${commit(change.head)}` : ''}: ${closingText(finding)}.`
}

/** A click commits these very bytes. So where they would have to change to be safe, the fix is shown as a diff. */
function suggestion({ anchor, proof }: Finding, forge: Forge): string {
  if (!proof?.fixVerified || !anchor?.replacement || anchor.headLine === undefined) return ''
  const { startLine, lines } = anchor.replacement
  const text = lines.join('\n')
  const above = anchor.headLine - startLine
  if (escapeText(text, 'code') !== text || text.includes('[REDACTED]')) return ''
  if (forge === 'gitlab' && above > GITLAB_SUGGESTION_REACH) return ''
  const fence = fenceFor(text)
  const tag = forge === 'gitlab' ? `suggestion:-${above}+0` : 'suggestion'
  return ['**Verified fix:**', '', `${fence}${tag}`, ...lines, fence].join('\n')
}
