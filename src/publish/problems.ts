import { messageOf } from '../core/errors.ts'
import { ForgeError, hasFault } from '../core/forge.ts'
import type { Pull } from '../core/pull.ts'

const FORK_ADVICE =
  'On a `pull_request` event from a fork the token is read-only, whatever `permissions` says. ' +
  'A maintainer can run the workflow by `workflow_dispatch`.'

/** The cause and the remedy of a failed call to the forge. */
export function explain(error: unknown, pull?: Pull): string {
  if (!(error instanceof ForgeError)) return messageOf(error)
  const forkAdvice = hasFault(error, 'denied') && pull?.forge === 'github' && pull.fork ? FORK_ADVICE : undefined
  return [error.message, forkAdvice, forkAdvice && error.remedy && 'On any other event:', error.remedy]
    .filter(Boolean)
    .join(' ')
}
