import { loadConfig } from './config.js'
import { matchingKey } from './signature.js'

export function createReceiver(env, handle) {
  const config = loadConfig(env)
  return async ({ headers, body }) => {
    const key = matchingKey(config.keys, body, headers['x-signature'])
    if (!key) return 401
    await handle(body, { key: key.name })
    return 202
  }
}
