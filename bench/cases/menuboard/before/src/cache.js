// Printed QR codes add tracking parameters, which would make every request a miss.
const VARY = ['course', 'lang']
const TTL_MS = 300_000
const MAX_ENTRIES = 200

function keyOf(url) {
  return JSON.stringify(VARY.map((name) => url.searchParams.get(name)))
}

export function cached(handler) {
  const entries = new Map()
  return (url) => {
    const hit = entries.get(keyOf(url))
    if (hit && hit.expires > Date.now()) return hit.response
    const response = handler(url)
    if (entries.size >= MAX_ENTRIES) entries.clear()
    if (response.status === 200) entries.set(keyOf(url), { response, expires: Date.now() + TTL_MS })
    return response
  }
}
