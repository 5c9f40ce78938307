import type { Host } from '../adapters/hosts/host.ts'
import type { Given } from '../options/schema.ts'

/** One start of the program, as either entry hands it on. */
export type Invocation = {
  given: Given
  /** The command's TARGET. */
  target?: string
  mode?: 'staged' | 'working-tree' | 'repo'
  host: Host
  env: NodeJS.ProcessEnv
  cwd: string
  /** The package's folder, which holds `prompts/`. */
  root: string
  /** Fires on SIGINT and SIGTERM. */
  signal: AbortSignal
}
