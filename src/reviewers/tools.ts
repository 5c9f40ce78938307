import { z } from 'zod'
import { type Severity, severityNamed } from '../finding/claim.ts'
import { checked, jsonOf, linesOf, type OutsideReport, reportOf, type ToolFinding } from './item.ts'

/**
 * Where a tool runs: `branch` and `commit` are the base of the checked-out change; `scratch` is an empty folder. It is
 * killed after `seconds`.
 */
type ToolInput = { branch: string; commit: string; scratch: string; seconds: number; env: NodeJS.ProcessEnv }

export type Tool = {
  /** The program on PATH, and the word for it in the `reviewers` option. */
  name: string
  args(place: ToolInput): string[]
  /** Its own variables, the only ones that it is given beyond those that any program needs. */
  variables: string[]
  /** The exit codes of a finished review, where there are more than 0. */
  exits?: number[]
  /** Throws a sentence when the output is no finished review. */
  read(stdout: string): OutsideReport
}

export const TOOLS: Tool[] = [
  {
    name: 'coderabbit',
    args: ({ commit, env: { CODERABBIT_API_KEY: key } }) => [
      'review',
      '--agent',
      '--base-commit',
      commit,
      ...(key ? ['--api-key', key] : []),
    ],
    variables: ['CODERABBIT_API_KEY'],
    read: readCoderabbit,
  },
  {
    name: 'codex',
    args: ({ branch }) => ['review', '--base', branch],
    variables: ['CODEX_API_KEY', 'OPENAI_API_KEY', 'OPENAI_BASE_URL', 'CODEX_HOME'],
    read: readCodex,
  },
  {
    name: 'thinktank',
    args: ({ branch, scratch }) => ['review', '--base', branch, '--head', 'HEAD', '--output', scratch, '--json'],
    variables: ['THINKTANK_OPENROUTER_API_KEY'],
    exits: [0, 1],
    read: readThinktank,
  },
  {
    name: 'cerberus',
    args: ({ branch, seconds, env }) => [
      ...`review-diff --base ${branch} --head HEAD --harness opencode --allow-env OPENROUTER_API_KEY`.split(' '),
      // Its own limit is two minutes. This one leaves it time to report before ours.
      ...`--timeout-seconds ${Math.max(1, Math.floor(seconds * 0.9))} --json`.split(' '),
      ...(env.CERBERUS_MODEL ? ['--model', env.CERBERUS_MODEL] : []),
    ],
    variables: ['OPENROUTER_API_KEY', 'CERBERUS_MODEL'],
    exits: [0, 1],
    read: readCerberus,
  },
]

/** What each tool prints, as its maker describes it. A reader throws when the output is no finished review. */

function severityOf(word: string | null | undefined): Severity {
  return severityNamed(word ?? '') ?? 'medium'
}

const words = z.string().nullish()

const RabbitEvent = z.object({
  type: z.string(),
  status: words,
  errorType: words,
  message: words,
  unreviewedFileCount: z.int().nullish(),
})
const RabbitFinding = z.object({
  severity: words,
  fileName: z.string(),
  title: words,
  startLine: z.int().nullish(),
  codegenInstructions: words,
  comment: words,
})

export function readCoderabbit(stdout: string): OutsideReport {
  // A notice about an update can stand between the events.
  const events = linesOf(stdout).flatMap((line) => {
    const json = jsonOf(line)
    const event = RabbitEvent.safeParse(json).data
    return event ? [{ ...event, json }] : []
  })
  const complete = events.find((event) => event.type === 'complete')
  const error = events.findLast((event) => event.type === 'error')
  if (!complete && error) throw new Error(`It reported an error: ${error.message ?? error.errorType ?? 'no reason'}`)
  if (!complete) throw new Error('Its output does not say that the review was completed.')
  if (complete.status === 'review_skipped') throw new Error('It skipped the review.')
  const report = reportOf(events.filter((event) => event.type === 'finding').map(({ json }) => rabbitFinding(json)))
  const unread = complete.unreviewedFileCount
  return unread ? { ...report, gap: `It left ${unread} of the files unreviewed.` } : report
}

function rabbitFinding(json: unknown): ToolFinding {
  const finding = checked(RabbitFinding, json, "CodeRabbit's")
  const body = finding.codegenInstructions || finding.comment || ''
  const line = finding.startLine ?? Number(/\b(?:around|at|on) lines? (\d+)/i.exec(body)?.[1])
  return {
    file: finding.fileName,
    line,
    title: finding.title ?? undefined,
    body,
    severity: severityOf(finding.severity),
  }
}

const CODEX_HEADER = /^(?:Review comment|Full review comments):\s*$/m
const CODEX_BULLET = /^(?:\[(P\d)\] )?(.+) — (.+):(\d+)(?:-\d+)?\s*$/

export function readCodex(stdout: string): OutsideReport {
  const text = stdout.replaceAll('\r\n', '\n').trim()
  if (/^Reviewer failed to output a response/m.test(text)) throw new Error('It failed to give a response.')
  const header = CODEX_HEADER.exec(text)
  if (!header) return codexWithoutFindings(text)
  const bullets = text
    .slice(header.index + header[0].length)
    .split(/^- /m)
    .filter((bullet) => bullet.trim())
  if (bullets.length === 0) throw new Error('Its output ends where its findings should begin.')
  return reportOf(bullets.map(codexFinding))
}

/** A clean review is a sentence or two. One that cites a line has findings in a form that we do not know. */
function codexWithoutFindings(text: string): OutsideReport {
  if (!/^[\p{L}`*"].*\p{L} /u.test(text.slice(0, 500))) throw new Error('Its output is not a review.')
  return /\[P\d\]|\.\w{1,10}:\d/.test(text) ? { items: [], prose: text } : { items: [] }
}

function codexFinding(bullet: string): ToolFinding {
  const [first = '', ...rest] = bullet.split('\n')
  const [, tag, title = first, file, line] = CODEX_BULLET.exec(first.slice(0, 2000)) ?? []
  const body = rest.map((text) => text.replace(/^ {2}/, '')).join('\n')
  return { file, line: Number(line), title, body, severity: severityOf(tag) }
}

const Thinktank = z.object({ status: z.enum(['complete', 'degraded', 'partial', 'failed']), synthesis: words })

export function readThinktank(stdout: string): OutsideReport {
  const { status, synthesis } = checked(Thinktank, jsonOf(stdout), "Thinktank's JSON")
  if (status === 'failed' || !synthesis?.trim()) throw new Error(`Its run ended as "${status}", with no review.`)
  return { items: [], prose: synthesis, gap: status === 'complete' ? undefined : `Its run ended as "${status}".` }
}

const Cerberus = z.object({
  verdict: z.enum(['PASS', 'WARN', 'FAIL', 'SKIP']),
  findings: z.array(
    z.object({
      severity: words,
      title: z.string(),
      description: words,
      evidence: words,
      anchors: z.array(z.object({ path: words, line: z.int().nullish() })).nullish(),
    }),
  ),
})

export function readCerberus(stdout: string): OutsideReport {
  const { verdict, findings } = checked(Cerberus, jsonOf(stdout), "Cerberus's JSON")
  if (verdict === 'SKIP') throw new Error('It skipped the review.')
  return reportOf(
    findings.map(({ severity, title, description, evidence, anchors }) => {
      const anchor = anchors?.find(({ path, line }) => path && line) ?? anchors?.[0]
      const body = [description, evidence].filter(Boolean).join('\n\n')
      const place = { file: anchor?.path ?? undefined, line: anchor?.line ?? undefined }
      return { ...place, title, body, severity: severityOf(severity) }
    }),
  )
}
