import { cached } from './cache.js'
import { menu } from './menu.js'

export function createApp() {
  const routes = new Map([['/menu', cached(menu)]])
  return (path) => {
    const url = new URL(path, 'http://localhost')
    return routes.get(url.pathname)?.(url) ?? { status: 404, body: 'not found' }
  }
}
