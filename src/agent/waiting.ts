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
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  await until(new Promise((resolve) => (timer = setTimeout(resolve, ms))), signal)
  clearTimeout(timer)
}

/** `next` resolves at the next `ring`. */
type Bell = { next(): Promise<void>; ring(): void }

export function createBell(): Bell {
  const waiting: (() => void)[] = []
  return {
    next: () => new Promise((resolve) => waiting.push(resolve)),
    ring: () => waiting.splice(0).forEach((wake) => wake()),
  }
}
