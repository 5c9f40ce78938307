import type { Result } from '../core/errors.ts'
import type { Checkout, Sandbox } from '../core/ports.ts'
import type { Options } from '../options/schema.ts'

export type LazySandbox = {
  /** False where the operator chose that nothing runs. */
  wanted: boolean
  open: () => Promise<Result<Sandbox>>
  close(): Promise<void>
}

type Setting = { checkout: Checkout; env: NodeJS.ProcessEnv; untrusted: boolean; out: string }

/** The sandbox that the options allow for this code, opened when it is first needed. */
export function lazySandbox(options: Options, { checkout, env, untrusted, out }: Setting): LazySandbox {
  const refusal = refusalOf(options, untrusted)
  let opening: Promise<Result<Sandbox>> | undefined
  const open = async (): Promise<Result<Sandbox>> => {
    if (refusal) return { ok: false, error: refusal }
    const { openSandbox } = await import('../adapters/sandbox/sandbox.ts')
    const { sandbox: wanted, sudo, build } = options
    return openSandbox({ checkout, env, untrusted, wanted, sudo, build, hide: [out] })
  }
  return {
    wanted: refusal === undefined,
    open: () => (opening ??= open()),
    async close() {
      const opened = await opening
      if (opened?.ok) await opened.value.close()
    },
  }
}

function refusalOf({ reproduce, runUntrusted }: Options, untrusted: boolean): string | undefined {
  if (!reproduce) return '`reproduce` is off.'
  if (untrusted && !runUntrusted) return "The code is a fork's, and runs only with `run-untrusted`."
  return undefined
}
