import type { Grades, Severity } from '../finding/claim.ts'

export const SERVICES = ['postgres', 'mysql', 'redis', 'mongodb'] as const

export type ServiceName = (typeof SERVICES)[number]

/** The options that the pipeline reads. `options/schema.ts` holds their defaults and meanings. */
export type Settings = {
  name: string
  model: string
  /** By stage. */
  models?: Record<string, string | undefined>
  fallbackModel?: string
  effort: string
  /** As written: `bugs`, `-qa`, `+ui`, `bench`. Empty means by plan. */
  lenses: string[]
  depth: 'auto' | 'light' | 'serial' | 'full' | 'deep'
  changeType?: 'hotfix' | 'feature' | 'refactor' | 'dep-bump' | 'new-service'
  blueprint?: string
  exclude: string[]
  incremental: boolean
  language: string
  nits: boolean
  labels: Partial<Record<Severity, string>>
  criticWeights: Grades
  /** The endpoint's context window. */
  contextTokens: number
  reproduce: boolean
  install: 'auto' | 'off'
  build?: string
  services: 'auto' | ServiceName[]
  env: Record<string, string>
  /** Minutes. */
  proofTimeout: number
  /** Seconds. */
  runTimeout: number
  /** How the `live` lens starts the product. */
  startCommand?: string
  testCommand?: string
  fix: boolean
  shard?: { index: number; count: number }
}

/** Leaves out credentials, limits and ways of publishing, none of which bears on whether a verdict can be reused. */
export function settingsOf(options: Settings): Settings {
  return {
    name: options.name,
    model: options.model,
    models: options.models,
    fallbackModel: options.fallbackModel,
    effort: options.effort,
    lenses: options.lenses,
    depth: options.depth,
    changeType: options.changeType,
    blueprint: options.blueprint,
    exclude: options.exclude,
    incremental: options.incremental,
    language: options.language,
    nits: options.nits,
    labels: options.labels,
    criticWeights: options.criticWeights,
    contextTokens: options.contextTokens,
    reproduce: options.reproduce,
    install: options.install,
    build: options.build,
    services: options.services,
    env: options.env,
    proofTimeout: options.proofTimeout,
    runTimeout: options.runTimeout,
    startCommand: options.startCommand,
    testCommand: options.testCommand,
    fix: options.fix,
    shard: options.shard,
  }
}
