import { join } from 'node:path'
import pc from 'picocolors'
import { inert } from '../../core/inert.ts'
import { gitlabJob } from './gitlab-ci/pipeline.ts'
import type { Host } from './host.ts'
import { LOG_WIDTH, plainProgress, type Streams } from './log.ts'
import { printVerdict } from './verdict.ts'

type Setting = { env: NodeJS.ProcessEnv; cwd: string; json?: boolean; streams?: Streams }

/** A GitLab CI job. It has no summary page, so its log shows the whole verdict, in colour. */
export function gitlabHost({ env, cwd, json, streams = process }: Setting): Host {
  const colour = !env.NO_COLOR
  return {
    ci: true,
    out: join(cwd, '.deep-review'),
    job: async ({ pr }) => gitlabJob(env, pr),
    progress: plainProgress(streams.stderr),
    warn: (message) =>
      streams.stderr.write(`${pc.createColors(colour).yellow('Warning:')} ${inert(message, 'log-line')}\n`),
    present: async (review, results) => printVerdict(review, results, { json, colour, width: LOG_WIDTH }, streams),
  }
}
