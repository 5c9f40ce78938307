import { createHmac, timingSafeEqual } from 'node:crypto'

export function sign(secret, body) {
  return `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`
}

export function matchingKey(keys, body, signature) {
  const given = Buffer.from(signature ?? '')
  return keys.find(({ secret }) => {
    const expected = Buffer.from(sign(secret, body))
    return given.length === expected.length && timingSafeEqual(given, expected)
  })
}
