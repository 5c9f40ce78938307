import type { Reproducer } from '../../finding/claim.ts'
import type { Remark } from '../../finding/facts.ts'
import type { Finding } from '../../finding/finding.ts'
import type { Proof, ProofRun } from '../../finding/proof.ts'
import { fenced } from '../../text/escape.ts'
import { clipped, dotted, excerpt, paragraphs } from '../../text/words.ts'
import { keyRemarks, outcomesOf, SIDES } from '../labels.ts'
import { bullets, code, fold, labelled, line, type Page, placeLink } from './markup.ts'

const MARKS: Record<ProofRun['result'], string> = { fail: '❌', pass: '✅', error: '⚪' }

/** The results stand in the fold's summary, so that they are read without opening it. */
export function evidence(finding: Finding, page: Page): string {
  const { proof } = finding
  const results = proof ? dotted(...outcomesOf(proof).map(({ result, text }) => `${MARKS[result]} ${text}`)) : ''
  if (!page.detail.background) return results && `**Reproducer:** ${results}`
  const key = keyRemarks(finding)
  const others = finding.remarks.filter((entry) => !key.includes(entry))
  const account = paragraphs(
    labelled('Prover', proof?.explanation, page),
    bullets(others, (entry) => remarkText(entry, page), page),
  )
  if (!proof?.reproducer) return finding.status === 'blocking' ? fold('How it was checked', account) : ''
  const body = paragraphs(reproducerText(proof.reproducer, proof, page), account, replayText(finding))
  return fold(`<b>Reproducer:</b> ${results || 'written, but not run'}`, body)
}

export function remarkText({ by, text, citation }: Remark, page: Page): string {
  const speaker = { ground: 'Citation check', judge: 'Judge', prover: 'Prover', arbiter: 'Arbiter', memory: 'History' }
  return `**${speaker[by]}:** ${line(text, page)}${citation ? ` See ${placeLink(citation, page)}.` : ''}`
}

export function languageOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1).toLowerCase()
}

function reproducerText(reproducer: Reproducer, proof: Proof, page: Page): string {
  const { review, detail } = page
  const files = reproducer.files.slice(0, 10).map(({ path, content }) => {
    if (!detail.reproducerFiles) return `**Add** ${code(path)}, which \`review.json\` holds.`
    return `**Add** ${code(path)}:\n\n${fenced(excerpt(content, detail.lines * 3), languageOf(path))}`
  })
  const commands = [review.build, reproducer.command].filter(Boolean).join('\n')
  return paragraphs(
    ...files,
    `**Run:**\n\n${fenced(clipped(commands, detail.characters), 'sh')}`,
    labelled('Expected', reproducer.expected, page),
    ...tellingRuns(proof).map(({ at, output }) => {
      if (!output.trim()) return `**Actual, ${SIDES[at]}:** no output.`
      return `**Actual, ${SIDES[at]}:**\n\n${fenced(excerpt(output, detail.lines, reproducer.failureText), 'text')}`
    }),
  )
}

/** The first run at head, and each other outcome that is not a plain pass. */
function tellingRuns({ runs }: Proof): ProofRun[] {
  const distinct = runs.filter((run) => run === runs.find(({ at, result }) => at === run.at && result === run.result))
  return distinct.filter(({ at, result }) => at === 'head' || result !== 'pass')
}

function replayText({ id }: Finding): string {
  return `**Run it yourself**, with this run's results: ${code(`deep-review replay review.json ${id}`)}`
}
