import type { Target } from '../change/change.ts'
import type { Pull } from '../change/pull.ts'
import { NO_USAGE, REVIEW_VERSION, type Review } from './review.ts'
import type { Settings } from './settings.ts'

/** A review that has yet to be decided. */
export type Draft = Omit<Review, 'disposition' | 'complete'>

/** A review in which nothing has happened yet. */
export function emptyDraft(settings: Settings, target?: Target, pull?: Pull): Draft {
  return {
    version: REVIEW_VERSION,
    name: settings.name,
    shortfalls: [],
    change: {
      head: target ? target.headCommit : (pull?.headSha ?? null),
      mergeBase: target?.mergeBase ?? null,
      range: target && rangeOf({ change: { head: target.head, mergeBase: target.base } }),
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
    env: Object.keys(settings.env).length > 0 ? settings.env : undefined,
    services: settings.services === 'auto' ? undefined : settings.services,
    shard: settings.shard,
    display: { nits: settings.nits, labels: settings.labels },
    model: settings.model,
    models: settings.models,
    usage: NO_USAGE,
    durationMs: 0,
  }
}

export function rangeOf({ change }: Pick<Review, 'change'>): string {
  return change.range ?? `${change.mergeBase?.slice(0, 12)}..${change.head?.slice(0, 12)}`
}
