/** What a sandbox has under way, so that it can wait for all of it, and say how long its set-up has taken. */
export class Work {
  readonly #running = new Set<Promise<unknown>>()
  #settingUp = 0
  #since = 0
  #spent = 0

  track<T>(work: Promise<T>): Promise<T> {
    this.#running.add(work)
    return work.finally(() => this.#running.delete(work))
  }

  setUp<T>(work: Promise<T>): Promise<T> {
    if (this.#settingUp++ === 0) this.#since = performance.now()
    return this.track(work).finally(() => {
      if (--this.#settingUp === 0) this.#spent += performance.now() - this.#since
    })
  }

  setupTime(): number {
    return this.#spent + (this.#settingUp > 0 ? performance.now() - this.#since : 0)
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.allSettled(this.#running)
  }
}

/** The work's result, or undefined as soon as `signal` fires. The work goes on, since others may wait for it too. */
export function unlessAborted<T>(signal: AbortSignal, start: () => Promise<T>): Promise<T | undefined> {
  if (signal.aborted) return Promise.resolve(undefined)
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined)
    signal.addEventListener('abort', abort, { once: true })
    void start()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort))
  })
}
