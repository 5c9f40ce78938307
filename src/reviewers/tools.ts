import type { OutsideReport } from './item.ts'
import { readCerberus, readCoderabbit, readCodex, readThinktank } from './outputs.ts'

/** Where a tool runs: `branch` and `commit` are the base of the checked-out change; `scratch` is an empty folder. */
type ToolInput = { branch: string; commit: string; scratch: string; env: NodeJS.ProcessEnv }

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
    args: ({ commit }) => ['review', '--agent', '--base-commit', commit],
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
    read: readThinktank,
  },
  {
    name: 'cerberus',
    args: ({ branch, env }) => [
      ...`review-diff --base ${branch} --head HEAD --harness opencode --allow-env OPENROUTER_API_KEY --json`.split(' '),
      ...(env.CERBERUS_MODEL ? ['--model', env.CERBERUS_MODEL] : []),
    ],
    variables: ['OPENROUTER_API_KEY', 'CERBERUS_MODEL'],
    exits: [0, 1],
    read: readCerberus,
  },
]
