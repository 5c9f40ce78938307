/** Bad usage, options or repository, found before anything is spent. Each entry catches it once and exits 2. */
export class SetupError extends Error {
  readonly remedy: string

  constructor(cause: string, remedy: string, options?: ErrorOptions) {
    super(cause, options)
    this.name = 'SetupError'
    this.remedy = remedy
  }
}

/** An expected failure is a value. `error` is a sentence that a reader or a model can act on. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: string }

export function messageOf(error: unknown): string {
  if (error instanceof SetupError) return `${error.message} ${error.remedy}`
  return error instanceof Error ? error.message : String(error)
}
