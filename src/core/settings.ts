import type { Grades, Severity } from './claims.ts'

/** The options that the pipeline reads. `options/schema.ts` holds their defaults and meanings. */
export type Settings = {
  name: string
  model: string
  effort: string
  /** As written: `bugs`, `-qa`, `+ui`, `bench`. Empty means by plan. */
  lenses: string[]
  depth: 'auto' | 'light' | 'serial' | 'full' | 'deep'
  changeType?: 'hotfix' | 'feature' | 'refactor' | 'dep-bump' | 'new-service'
  blueprint?: string
  exclude: string[]
  language: string
  nits: boolean
  labels: Partial<Record<Severity, string>>
  criticWeights: Grades
  /** The endpoint's context window. */
  contextTokens: number
  reproduce: boolean
  build?: string
  /** Seconds. */
  runTimeout: number
  /** How the `live` lens starts the product. */
  startCommand?: string
  testCommand?: string
  fix: boolean
  shard?: { index: number; count: number }
}
