import { createStore } from './store.js'
import { parseTile } from './tile.js'

export function createServer(render) {
  const store = createStore(render)
  return async (path) => {
    const tile = parseTile(path)
    if (!tile) return { status: 404 }
    try {
      return { status: 200, body: await store.get(tile) }
    } catch (error) {
      return { status: 502, error }
    }
  }
}
