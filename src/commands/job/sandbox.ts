import { messageOf, type Result } from '../../errors.ts'
import type { Options } from '../../options/schema.ts'
import type { Sandbox } from '../../sandbox/port.ts'
import type { Invocation } from './invocation.ts'
import { outOf } from './records.ts'
import type { Resolved } from './target.ts'

type LazySandbox = {
  /** False where the operator chose that nothing runs. */
  wanted: boolean
  open: () => Promise<Result<Sandbox>>
  /** Never rejects: a failure to tidy up must not cost the verdict. */
  close(): Promise<void>
}

type Code = Pick<Resolved, 'repository' | 'options' | 'target' | 'untrusted'>

/** The sandbox that the options allow for this code, opened when it is first needed. */
export function lazySandbox(invocation: Invocation, { repository, options, target, untrusted }: Code): LazySandbox {
  const { env, host } = invocation
  const refusal = refusalOf(options, untrusted)
  let opening: Promise<Result<Sandbox>> | undefined
  const open = async (): Promise<Result<Sandbox>> => {
    if (refusal) return { ok: false, error: refusal }
    const { openSandbox } = await import('../../sandbox/sandbox.ts')
    const { sandbox: wanted, sudo, build, services } = options
    const { checkout } = repository
    const setup = { target, install: options.install === 'auto', services, build, variables: options.env }
    return openSandbox({ checkout, env, untrusted, wanted, sudo, ...setup, hide: [outOf(invocation)] })
  }
  return {
    wanted: refusal === undefined,
    open: () => (opening ??= open()),
    async close() {
      try {
        const opened = await opening
        if (opened?.ok) await opened.value.close()
      } catch (error) {
        host.warn(`The sandbox's files could not be removed: ${messageOf(error)}`)
      }
    },
  }
}

function refusalOf({ reproduce, runUntrusted }: Options, untrusted: boolean): string | undefined {
  if (!reproduce) return '`reproduce` is off.'
  if (untrusted && !runUntrusted) return "The code is a fork's, and runs only with `run-untrusted`."
  return undefined
}
