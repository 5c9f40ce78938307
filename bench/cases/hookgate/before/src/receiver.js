import { loadConfig } from './config.js'
import { verify } from './signature.js'

export function createReceiver(env, handle) {
  const config = loadConfig(env)
  return async ({ headers, body }) => {
    if (!verify(config.secret, body, headers['x-signature'])) return 401
    await handle(body)
    return 202
  }
}
