const MAX_ZOOM = 18

export function parseTile(path) {
  const match = /^\/(\d{1,2})\/(\d{1,6})\/(\d{1,6})\.png$/.exec(path)
  if (!match) return undefined
  const [z, x, y] = match.slice(1).map(Number)
  return z <= MAX_ZOOM && x < 2 ** z && y < 2 ** z ? { z, x, y } : undefined
}
