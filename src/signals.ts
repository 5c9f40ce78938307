const sourcesOf = new WeakMap<AbortSignal, AbortSignal[]>()

/**
 * Fires when any of the signals does. `AbortSignal.any` alone holds them weakly: on Node 20 and 24 a deadline that
 * nothing else refers to can be collected, and then it never passes.
 */
export function anySignal(signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals)
  sourcesOf.set(signal, signals)
  return signal
}
