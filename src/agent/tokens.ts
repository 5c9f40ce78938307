/** Source code comes to about three bytes a token on current Claude models, and to a little more on older ones. */
export const BYTES_PER_TOKEN = 3

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
}

/** What the endpoint adds to a prompt by itself, such as its instructions on the use of tools. */
const FRAMING_TOKENS = 1000

/** A count that the endpoint's own cannot pass, since no token is shorter than a byte. */
export function mostTokens(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value)) + FRAMING_TOKENS
}
