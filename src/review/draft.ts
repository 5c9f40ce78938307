import type { Target } from '../change/change.ts'
import type { Pull } from '../change/pull.ts'
import { NO_USAGE, REVIEW_VERSION } from './review.ts'
import type { Settings } from './settings.ts'
import type { Draft } from './verdict.ts'

/** A review in which nothing has happened yet. */
export function emptyDraft(settings: Settings, target?: Target, pull?: Pull): Draft {
  return {
    version: REVIEW_VERSION,
    name: settings.name,
    shortfalls: [],
    change: {
      head: target ? target.headCommit : (pull?.headSha ?? null),
      mergeBase: target?.mergeBase ?? null,
      kind: target?.kind,
      label: target?.label,
      pull: pull && { forge: pull.forge, number: pull.number, url: pull.url, blobUrl: pull.blobUrl },
    },
    files: [],
    tasks: [],
    findings: [],
    strengths: [],
    votes: [],
    reviewers: [],
    gaps: [],
    sandbox: 'none',
    build: settings.build,
    shard: settings.shard,
    display: { nits: settings.nits, labels: settings.labels },
    model: settings.model,
    usage: NO_USAGE,
    durationMs: 0,
  }
}
