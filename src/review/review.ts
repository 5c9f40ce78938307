import { z } from 'zod'
import { TARGET_KINDS } from '../change/change.ts'
import { TextFile } from '../change/edits.ts'
import { Citation, Severity, Vote } from '../finding/claim.ts'
import type { Dismissal } from '../finding/facts.ts'
import { Finding } from '../finding/finding.ts'
import { SERVICES } from './settings.ts'

/** The format of `review.json`. Stored reviews must stay readable: a field may be added only as optional. */
export const REVIEW_VERSION = 1

export const Usage = z.object({
  inputTokens: z.number(),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
  outputTokens: z.number(),
  /** Null when the model has no known price. */
  costUsd: z.number().nullable(),
})

export const TaskRecord = z.object({
  name: z.string(),
  status: z.enum(['done', 'failed']),
  error: z.string().optional(),
  /** What a lens says it examined. */
  checked: z.string().optional(),
  turns: z.int().optional(),
})

export const Hotspot = z.object({
  file: z.string(),
  symbol: z.string().optional(),
  line: z.int(),
  endLine: z.int(),
  archetypes: z.array(z.string()),
  risks: z.array(z.string()),
  /** 0 to 1. */
  risk: z.number(),
  why: z.string(),
  lenses: z.array(z.string()),
})

export const PlanSummary = z.object({
  depth: z.enum(['auto', 'light', 'serial', 'full', 'deep']),
  /** Why this plan, in a few words: "docs only", "the core seven and two triggered". */
  reason: z.string(),
  changeType: z.string().optional(),
  lenses: z.array(z.string()),
  hotspots: z.array(Hotspot),
  shards: z.int(),
})

export const FileRecord = z.object({
  path: z.string(),
  oldPath: z.string().optional(),
  reviewed: z.boolean(),
  reason: z.string().optional(),
  /** It should have been read and was not, which makes the review incomplete. */
  missed: z.boolean().optional(),
  /** Of all that its reading rested on. Only a complete review gives one, and a later one may then keep the result. */
  digest: z.string().optional(),
  /** It was not read again, and keeps the result of the commit `readAt`. */
  carried: z.boolean().optional(),
  readAt: z.string().optional(),
})

export const ReviewerRecord = z.object({ name: z.string(), findings: z.int(), error: z.string().optional() })

export const FixRecord = z.object({
  outcome: z.enum(['fixed', 'escalated']),
  rounds: z.array(
    z.object({
      round: z.int(),
      explanation: z.string(),
      /** Ids of the blockers that this round mended, and of those left or newly found after it. */
      mended: z.array(z.string()),
      remaining: z.array(z.string()),
      tests: z.enum(['pass', 'fail', 'not-run']),
      /** Why the round's edits were thrown away. */
      rejected: z.string().optional(),
    }),
  ),
  /** When escalated: what a person must decide. */
  decision: z.string().optional(),
  /** The text of `fix.patch`; empty when no round was kept. */
  patch: z.string(),
  regressionTests: z.array(TextFile.pick({ path: true })),
})

export const FailOn = z.enum(['never', 'reproduced', 'blocking', 'discussion'])

export const Review = z.object({
  version: z.literal(REVIEW_VERSION),
  /** The `name` option, which tells several jobs on one pull request apart. */
  name: z.string().default('default'),
  disposition: z.enum(['APPROVE', 'REQUEST_CHANGES', 'NEEDS_DISCUSSION', 'INCOMPLETE', 'SKIPPED']),
  complete: z.boolean(),
  /** The gate under which the verdict was given. */
  failOn: FailOn.optional(),
  /** For `SKIPPED`: why, and how to get a review. */
  skipped: z.string().optional(),
  /** For `SKIPPED`: the change wants a review, and this run had no key. Its commit status is not green. */
  keyless: z.boolean().optional(),
  /** Why the review is not complete. Each of these is in `gaps` too. */
  shortfalls: z.array(z.string()).default([]),
  change: z.object({
    /** Commits; null where the side is no commit, as for uncommitted work. */
    head: z.string().nullable(),
    mergeBase: z.string().nullable(),
    /** Both sides, commits or not, as the facts of a finding name them in `at`. */
    range: z.string().optional(),
    kind: z.enum(TARGET_KINDS).optional(),
    /** For people: "topic against origin/main". */
    label: z.string().optional(),
    changedLines: z.int().optional(),
    /** Where the stated intent came from; absent when there was none. */
    intent: z.string().optional(),
    /** `blobUrl` + `/<commit>/<path>#L<line>` is a link to a line. */
    pull: z
      .object({ forge: z.enum(['github', 'gitlab']), number: z.int(), url: z.string(), blobUrl: z.string() })
      .optional(),
  }),
  plan: PlanSummary.optional(),
  files: z.array(FileRecord),
  tasks: z.array(TaskRecord),
  /** Ranked; the dropped ones too. */
  findings: z.array(Finding),
  synthesis: z.string().optional(),
  strengths: z.array(Citation.extend({ text: z.string() })).default([]),
  /** The bench's votes; `score` is the critic's weighted grade. */
  votes: z.array(Vote.extend({ lens: z.string(), score: z.number().optional() })).default([]),
  reviewers: z.array(ReviewerRecord).default([]),
  fix: FixRecord.optional(),
  gaps: z.array(z.string()),
  sandbox: z.enum(['isolated', 'restricted', 'unconfined', 'none']),
  /** The `build` command that the reproducers ran after, for `replay`. */
  build: z.string().optional(),
  /** The options `env` and `services`, where they were set, for `replay` too. */
  env: z.record(z.string(), z.string()).optional(),
  services: z.array(z.enum(SERVICES)).optional(),
  memory: z
    .object({ source: z.enum(['comment', 'ledger', 'none']), previousHead: z.string().optional(), reused: z.boolean() })
    .optional(),
  /** Equal for two runs on the same content with the same settings. */
  fingerprint: z.string().optional(),
  shard: z.object({ index: z.int(), count: z.int() }).optional(),
  /** In a shard: the config file's options for the verdict, so that `merge` honours them without a checkout. */
  delivery: z
    .object({
      failOn: FailOn,
      comment: z.boolean(),
      inline: z.enum(['off', 'comment', 'pending']),
      maxInline: z.int(),
    })
    .partial()
    .optional(),
  /** The options that shape a report, so that a stored review renders as it first did. */
  display: z
    .object({ nits: z.boolean(), labels: z.partialRecord(Severity, z.string()) })
    .default({ nits: false, labels: {} }),
  model: z.string().optional(),
  /** The stages that had a model of their own. */
  models: z.record(z.string(), z.string().optional()).optional(),
  usage: Usage,
  durationMs: z.number().default(0),
})

export type Usage = z.infer<typeof Usage>
export type TaskRecord = z.infer<typeof TaskRecord>
export type Hotspot = z.infer<typeof Hotspot>
export type PlanSummary = z.infer<typeof PlanSummary>
export type FileRecord = z.infer<typeof FileRecord>
export type ReviewerRecord = z.infer<typeof ReviewerRecord>
export type FixRecord = z.infer<typeof FixRecord>
export type FailOn = z.infer<typeof FailOn>
export type Review = z.infer<typeof Review>
export type Disposition = Review['disposition']

/** What earlier reviews of the same change left behind. */
export type Memory = {
  source: 'comment' | 'ledger' | 'none'
  /** The last review. From a comment it may be trimmed; without `fingerprint` it is never reused whole. */
  previous?: Review
  dismissals: Dismissal[]
  /** Read everything again and reuse no verdict. Earlier findings still carry over. */
  afresh?: boolean
  /** Why earlier blockers may be missing from `previous`. A review that knows this little must not approve. */
  shortfall?: string
}

export const NO_USAGE: Usage = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: 0 }
