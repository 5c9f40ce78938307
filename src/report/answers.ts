import type { Citation } from '../finding/claim.ts'
import { type Finding, isEstablished } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { escapeText, fenced } from '../text/escape.ts'
import { clipped, count, excerpt, listed, paragraphs } from '../text/words.ts'
import { headline } from './headline.ts'
import { itemInFull, titleOf } from './markdown/finding.ts'
import { code, commit, FULL, labelled, line, link, type Page, placeLink, prose, STEPS } from './markdown/markup.ts'

/** What we write in answer to a comment. All that comes in is redacted already. */

const COMMANDS = `| Comment | Effect |
|---|---|
| \`deep-review review\` | Review the latest commit. \`review full\` reads unchanged files again too. |
| \`deep-review dismiss ID REASON\` | Dismiss a finding. In its own thread, leave the id out. |
| \`deep-review reopen ID\` | Undo a dismissal. |
| \`deep-review prove CLAIM\` | Write and run a test for your claim, or for the finding with that id. |
| \`deep-review fix\` | Reply with a patch for the blocking bugs. |
| \`deep-review QUESTION\` | Ask about the change or a finding. |`

const pageOf = (review: Review, detail = FULL): Page => ({ review, detail })

export function helpText(written: string): string {
  if (written === 'prove') return paragraphs('Say what you suspect after `prove`.', COMMANDS)
  return paragraphs(!/^(help)?$/i.test(written) && `${code(written)} is not a command.`, COMMANDS)
}

export function failureText(cause: string, runUrl: string | undefined): string {
  const log = runUrl ? ` See ${link("the job's log", runUrl)}.` : ''
  return `That did not work. ${escapeText(clipped(cause, 1000), 'line')}\n\nTo try again, write a new comment.${log}`
}

export function verdictText(review: Review, url: string): string {
  const on = review.change.head ? ` on ${commit(review.change.head)}` : ''
  return `**${link('The verdict', url)}${on}:** ${escapeText(headline(review), 'line')}`
}

export function findingText(finding: Finding): string {
  return `“${titleOf(finding)}” (${code(finding.id)})`
}

/** To be copied, so it is not escaped: an id is a plain word, and the hint never begins a line. */
export function dismissHint(finding?: Finding): string {
  return `\`deep-review dismiss ${finding?.id ?? 'ID'} REASON\``
}

export function unknownIdText(id: string | undefined, usage: string): string {
  return `${id ? `No finding has the id ${code(id)}. ` : ''}Write ${usage}, with an id from the summary.`
}

export function barredText(finding: Finding): string {
  return `${findingText(finding)} still blocks. You wrote this change, so another maintainer must dismiss it.`
}

/** Why no test is written for a finding, if none is. */
export function untestableText(finding: Finding): string | undefined {
  const title = findingText(finding)
  if (finding.status === 'fixed') return `${title} is fixed already.`
  if (finding.status === 'dismissed') return `${title} is dismissed. First write \`deep-review reopen ${finding.id}\`.`
  return finding.secret ? `${title} was found by the secret scan, and needs no test.` : undefined
}

export function untriedText(cause: string): string {
  return `**It could not be tested**, so the verdict stands. ${escapeText(clipped(cause, 1000), 'line')}\n\nTo try again, write a new comment.`
}

export function replyText(
  { text, citations, unconfirmed }: { text: string; citations: Citation[]; unconfirmed: string[] },
  review: Review,
): string {
  const page = pageOf(review)
  return paragraphs(
    prose(text, page) || 'There is nothing to add.',
    ...citations.map((citation) => `${placeLink(citation, page)}\n${fenced(excerpt(citation.quote, 4))}`),
    unconfirmed.length > 0 &&
      `⚠️ The code that this answer quotes was not found at ${listed(unconfirmed.slice(0, 10).map(code))}.`,
  )
}

/** What became of a person's claim, with its runs. */
export function claimText(review: Review, id: string, { brief = false } = {}): string {
  const claim = review.findings.find((finding) => finding.id === id)
  if (!claim) return 'The claim could not be made into a finding.'
  const page = pageOf(review, brief ? STEPS[4] : STEPS[1])
  const original = review.findings.find((finding) => finding.id === claim.duplicateOf)
  if (original && !claim.proof) {
    return paragraphs(`**This is known already**, as ${code(original.id)}.`, itemInFull(original, page))
  }
  const refutation =
    claim.status === 'dropped' && claim.remarks.findLast(({ by }) => by === 'ground' || by === 'prover')
  const citation = refutation && refutation.citation ? ` See ${placeLink(refutation.citation, page)}.` : ''
  return paragraphs(outcomeOf(claim), refutation && line(refutation.text, page) + citation, itemInFull(claim, page))
}

function outcomeOf(claim: Finding): string {
  const { proof, doubted } = claim
  if (isEstablished(claim)) return '**A test reproduces it**, so it is a blocker.'
  if (!proof) return '**It was not tested**, because no changed code was found that matches the claim.'
  if (proof.status === 'reproduced') return '**A test fails, but a second model doubts that it shows a bug.**'
  if (proof.status === 'pre-existing') return '**The bug is real, but the base has it too**, so it does not block.'
  if (proof.status === 'not-reproduced') return '**It did not reproduce:** the test that was written for it passes.'
  return doubted ? '**The code contradicts it**, so no test was run.' : '**No test could confirm it or rule it out.**'
}

export function objectionText(review: Review, id: string): string {
  const finding = review.findings.find((each) => each.id === id)
  if (!finding || finding.status === 'fixed' || finding.status === 'dismissed') return ''
  const dismiss = `If you accept it as it is, write ${dismissHint(finding)}.`
  if (isEstablished(finding))
    return `A reply cannot clear ${code(id)}, since ${finding.secret ? 'the secret scan found it' : 'a test reproduced it'}. ${dismiss}`
  const since = finding.facts.findLast(({ type }) => type === 'objected')?.run ?? Number.POSITIVE_INFINITY
  const ruling = finding.facts.findLast(({ type, run }) => type === 'ruled' && run >= since)?.remark
  const now =
    finding.status === 'dropped'
      ? 'withdrawn'
      : finding.status === 'blocking'
        ? 'still a blocker'
        : `a ${finding.status}`
  return paragraphs(
    labelled('The judge, on your objection', ruling?.text, pageOf(review)),
    `${findingText(finding)} is ${now}.${finding.status === 'dropped' ? '' : ` ${dismiss}`}`,
  )
}

/** A patch is shown only byte for byte, so that what is copied from the comment applies. */
export function fixText(review: Review, { withPatch = true } = {}): string {
  const { fix, change } = review
  const page = pageOf(review)
  const decision = labelled('For you to decide', fix?.decision, page)
  if (!fix?.patch) return paragraphs('**No fix was found.**', decision)
  const kept = fix.rounds.filter(({ rejected }) => !rejected)
  const mended = kept.flatMap((round) => round.mended)
  const tests = { pass: ' The tests pass with it.', fail: '', 'not-run': " The project's own tests were not run." }
  const isShown = withPatch && escapeText(fix.patch, 'code') === fix.patch
  return paragraphs(
    `**This patch fixes ${count(mended.length, 'blocker')}:** ${listed(mended.map(code))}.${tests[kept.at(-1)?.tests ?? 'fail']}`,
    ...kept.map(({ explanation }) => prose(explanation, page)),
    isShown
      ? fenced(fix.patch, 'diff')
      : "The patch cannot be shown in a comment. Take `fix.patch` from the job's artifact.",
    `Nothing was pushed. Use \`git apply\`${change.head ? ` at ${commit(change.head)}` : ''}.`,
    decision,
  )
}
