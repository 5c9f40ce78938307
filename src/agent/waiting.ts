import { setTimeout } from 'node:timers/promises'

/** Waits for the promise, or for the signal if that fires first. */
export function until(promise: Promise<unknown>, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve()
  return new Promise((resolve) => {
    const end = (): void => {
      signal.removeEventListener('abort', end)
      resolve()
    }
    signal.addEventListener('abort', end)
    promise.then(end, end)
  })
}

/** Waits for the time to pass, or for the signal if that fires first. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => {})
}

/** `next` resolves at the next `notify`. */
type Notifier = { next(): Promise<void>; notify(): void }

export function createNotifier(): Notifier {
  const waiting: (() => void)[] = []
  return {
    next: () => new Promise((resolve) => waiting.push(resolve)),
    notify: () => waiting.splice(0).forEach((wake) => wake()),
  }
}
