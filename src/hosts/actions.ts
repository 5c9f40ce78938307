import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import type { GitAccess } from '../change/pull.ts'
import { escapeText } from '../text/escape.ts'
import { hasArtifactService, uploadResults } from './actions/artifact.ts'
import { actionsJob } from './actions/event.ts'
import { annotate, fillPage } from './actions/page.ts'
import type { Host } from './host.ts'
import { LOG_WIDTH, plainProgress, printVerdict } from './log.ts'

type Setting = { env: NodeJS.ProcessEnv; name?: string; artifact?: boolean }

/** A step that `uses:` the action. */
export function actionsHost({ env, name = 'default', artifact = true }: Setting): Host {
  return {
    ci: true,
    out: join(env.RUNNER_TEMP || tmpdir(), `deep-review-${name.replace(/[^\w.-]/g, '_')}`),
    progress: plainProgress(process.stdout),
    warn,
    identityToken: (audience) => core.getIDToken(audience),

    async job(request) {
      const job = await actionsJob(env, request)
      if (job.access) mask(job.access)
      return job
    },

    async present(review, results) {
      const look = { colour: !env.NO_COLOR, width: LOG_WIDTH }
      withCommandsStopped(() => printVerdict(review, results, look, { stdout: process.stdout, stderr: process.stdout }))
      await fillPage(review, results, { env, warn })
      annotate(review)
      if (!artifact) return
      if (hasArtifactService(env)) await uploadResults(review, results.directory, { env, warn })
      else core.info('No artifact is uploaded on this server. A later step can take the `results-dir` output.')
    },
  }
}

function warn(message: string): void {
  core.warning(escapeText(message, 'log'))
}

/** Git sends the token in base64 with its user name, a form that the runner does not know. */
function mask({ username, token }: GitAccess): void {
  core.setSecret(token)
  core.setSecret(Buffer.from(`${username}:${token}`).toString('base64'))
}

/** A second guard, behind the report's own: the runner obeys nothing until it sees a word that no change can guess. */
function withCommandsStopped(print: () => void): void {
  const word = randomUUID()
  core.info(`::stop-commands::${word}`)
  try {
    print()
  } finally {
    core.info(`::${word}::`)
  }
}
