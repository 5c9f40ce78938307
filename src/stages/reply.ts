import { jsonBlock } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import { splitLines } from '../change/change.ts'
import type { Result } from '../errors.ts'
import type { Candidate, Citation } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { clipped, paragraphs } from '../text/words.ts'
import { cleanPath, confirm, notFound } from './citations.ts'
import { objections } from './ground.ts'
import { briefOf, runWithRetry, type Stage } from './stage.ts'

const MAX_TURNS = 8
const MOST_FINDINGS = 30
const MOST_CITATIONS = 6
const COMMENT_LENGTH = 8000
const EARLIER_LENGTH = 3000
const OBJECTION_LENGTH = 1000
/** `src/cart.js:12`, and not the host and port of a URL. */
const PLACE = /(?<![\w./:@-])((?:[\w.-]+\/)*[\w-][\w.-]*\.[a-z]\w*):(\d+)\b/gi

/** What a maintainer wrote. `text` is the question or the claim, and `comment` all that stood around it. */
export type Message = {
  proves: boolean
  by: string
  text: string
  comment: string
  earlier: { by: string; text: string }[]
  at?: { file: string; line?: number }
  findingId?: string
}

/** Git confirms each of `citations`. `unconfirmed` names the places of which it does not. */
export type Reply = {
  text: string
  citations: Citation[]
  unconfirmed: string[]
  claim?: Candidate
  objection?: { id: string; reason: string }
}

type Submitted = Submission<'submit_reply'>

/** Answers a question, or states a person's suspicion as a claim that can be tried. */
export async function reply(message: Message, findings: Finding[], stage: Stage): Promise<Result<Reply>> {
  const { proves, findingId, at } = message
  for (const text of [message.comment, ...message.earlier.map((each) => each.text)]) stage.secrets.learn(text)
  const isMeant = ({ id }: Finding): boolean => id === findingId || message.text.includes(id)
  const shown = findings.filter((finding) => finding.status !== 'dropped' || isMeant(finding))
  const known = [...shown.filter(isMeant), ...shown.filter((each) => !isMeant(each))].slice(0, MOST_FINDINGS)
  const outcome = await runWithRetry(
    {
      name: 'reply',
      context: stage.plan.contextFor(at?.file ?? known.find(isMeant)?.file),
      text: stage.prompts.render(proves ? 'claim' : 'reply', {
        message: jsonBlock('message', shownOf(message)),
        findings: jsonBlock(
          'findings',
          known.map((finding) => recordOf(finding, isMeant(finding))),
        ),
      }),
      submit: 'submit_reply',
      target: stage.change.target,
      object: (submitted) => faultsIn(submitted, proves, stage),
      maxTurns: MAX_TURNS,
    },
    stage,
  )
  if (!outcome.ok) return outcome
  const { text, objection, findings: claims } = outcome.value
  const { citations, faults } = await checkPlaces(outcome.value, stage)
  const objects = !proves && objection && known.some(({ id }) => id === objection.id)
  const value = {
    text,
    citations,
    unconfirmed: [...new Set(faults.map(({ place }) => place))],
    claim: proves ? claims?.[0] : undefined,
    objection: objects ? { id: objection.id, reason: clipped(objection.reason, OBJECTION_LENGTH) } : undefined,
  }
  return { ok: true, value }
}

function shownOf({ by, text, comment, earlier, at, findingId }: Message): unknown {
  return {
    earlier: earlier.map((each) => ({ ...each, text: clipped(each.text, EARLIER_LENGTH) })),
    at,
    inThreadOf: findingId,
    by,
    comment: clipped(comment, COMMENT_LENGTH),
    request: clipped(text, COMMENT_LENGTH),
  }
}

/** The runs are shown only for a finding that the person is talking about. */
function recordOf(finding: Finding, inFull: boolean): unknown {
  const { status, proof, remarks, dismissal } = finding
  const runs = proof?.runs.map((run) => ({ ...run, output: clipped(run.output, 1000) }))
  const detail = inFull ? { remarks, reproducer: proof?.reproducer, runs } : {}
  return { ...briefOf(finding), status, proof: proof?.status, dismissal, ...detail }
}

async function faultsIn(submitted: Submitted, proves: boolean, stage: Stage): Promise<string | undefined> {
  if (proves && submitted.findings?.length) return objections(submitted.findings.slice(0, 1), stage)
  const { faults } = await checkPlaces(submitted, stage)
  const listed = paragraphs(...faults.map(({ why }) => `- ${why}`))
  return listed ? stage.prompts.render('tasks/miscited', { faults: listed }) : undefined
}

async function checkPlaces(
  { text, citations = [] }: Submitted,
  stage: Stage,
): Promise<{ citations: Citation[]; faults: { place: string; why: string }[] }> {
  const confirmed: Citation[] = []
  const faults = []
  for (const citation of citations.slice(0, MOST_CITATIONS)) {
    const found = await confirm(citation, stage)
    if (found) confirmed.push(found)
    else faults.push({ place: `${citation.file}:${citation.line}`, why: notFound(citation) })
  }
  for (const [place, file = '', line] of text.matchAll(PLACE)) {
    if (!(await hasLine(cleanPath(file), Number(line), stage))) faults.push({ place, why: `There is no ${place}.` })
  }
  return { citations: confirmed, faults }
}

/** People name a changed file without its folder. */
async function hasLine(file: string, line: number, { repo, change }: Stage): Promise<boolean> {
  const { head, base } = change.target
  const path = change.files.find((each) => `/${each.path}`.endsWith(`/${file}`))?.path ?? file
  const texts = await Promise.all([repo.read(head, file), repo.read(head, path), repo.read(base, path)])
  return line > 0 && texts.some((text) => splitLines(text ?? '').length >= line)
}
