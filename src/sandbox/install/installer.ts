import type { Dependency } from '../dependencies.ts'
import type { Project } from '../project.ts'

/** Where the job's settings for its package managers are. */
export type JobSettings = { env: NodeJS.ProcessEnv; home: string }

/**
 * How one project's dependencies are fetched. The package manager sees `files` and nothing else of the repository, so
 * no code of the change can run while the registry is in reach.
 */
export type Recipe = {
  /** Manifests and lock files by path, without whatever would run code or name another registry. */
  files: Record<string, string>
  /** Equal for two revisions whose dependencies are the same. */
  identity: string
  /** For the installer's script. */
  variables?: Record<string, string>
  /** The project's own install scripts, which count as part of its build. Each is run from the repository's root. */
  ownScripts?: string[]
  /** The packages that were left out because they come from git or a URL. */
  elsewhere?: string[]
}

export type Installer = {
  /** A shell script with three functions. `default_registry` and `finish` have no network; `fetch` has `$REGISTRY`. */
  script: URL
  /** The registry that the job names in place of the package manager's default. */
  registry(job: JobSettings): string | undefined
  /** Further variables for the script. */
  variables?(job: JobSettings): Record<string, string>
  /** Undefined if the project cannot be fetched in this way. */
  recipe(folder: string, project: Project): Promise<Recipe | undefined>
  /** The hosts in a registry's answer at which it keeps its files. `followed` lets the fetch reach them too. */
  links?: { hosts: RegExp; followed: boolean }
  /** The caches under HOME that the fetch fills. They stand in for the job's. */
  caches: string[]
  /** Which of the job's dependencies give way. Without this, all projects share the caches, and are fetched together. */
  replaces?(dependency: Dependency): boolean
  /** Files for a run's HOME, without which its package manager would not find what was fetched. */
  settings?(registry: string): Record<string, string>
}

/** The last value of `name` in a file of `name = value` lines. */
export function settingIn(text: string, name: string): string | undefined {
  const lines = [...text.matchAll(new RegExp(`^[ \\t]*${name}[ \\t]*[=:][ \\t]*["']?([^\\s"']+)`, 'gm'))]
  return lines.at(-1)?.[1]
}
