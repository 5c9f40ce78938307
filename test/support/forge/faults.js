const NOW = { 'retry-after': '0' }
const RANDOM_FAULTS = [
  { status: 429, headers: NOW, body: { message: 'Too many requests' } },
  { status: 500, headers: NOW, body: { message: 'Internal Server Error' } },
  { status: 503, headers: NOW, body: '<html>Down for maintenance</html>' },
  { status: 502, headers: NOW, stored: true },
  { reset: true },
  { reset: true, stored: true },
]

/** The artifact client waits 8 s after a fault, and git is not the forge's API. */
const isApiCall = ({ path }) => !/^\/(twirp|blobs)\/|\.git\//.test(path)

export function openFaults() {
  const rules = []
  let roll = () => undefined

  /**
   * Fails requests whose "METHOD /path" matches, `times` times. `fault` is a reply, `{ reset: true }` or
   * `{ hang: true }`; with `stored: true` the request takes effect first. A function runs before the request instead,
   * and may give a fault.
   */
  function fail(pattern, fault, times = Number.POSITIVE_INFINITY) {
    rules.push({ pattern, fault, times })
  }

  /** Fails a share of all API calls, in an order that the seed decides. */
  function failAtRandom({ seed, rate = 0.2 }) {
    const random = generator(seed)
    roll = () => (random() < rate ? RANDOM_FAULTS[Math.floor(random() * RANDOM_FAULTS.length)] : undefined)
  }

  function recover() {
    rules.length = 0
    roll = () => undefined
  }

  function next(request) {
    const rule = rules.find(({ pattern, times }) => times > 0 && pattern.test(`${request.method} ${request.path}`))
    if (!rule) return isApiCall(request) ? roll() : undefined
    rule.times--
    return typeof rule.fault === 'function' ? rule.fault(request) : rule.fault
  }

  return { next, controls: { fail, failAtRandom, recover } }
}

/** A linear congruential generator, whose seed is spread first so that neighbouring seeds differ at once. */
function generator(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}
