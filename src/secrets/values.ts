import type { Span } from './match.ts'

/** Values to be found in any text, plain or encoded. A search takes no longer for there being many. */
export type Values = { add(secret: string): void; find(text: string): Span[] }

const SHORTEST_SECRET = 8
/** A local model server takes any key, so people give it a word. Masking that word would garble the review. */
const PLAIN_WORD = /^[a-z]{1,12}$/i

export function openValues(): Values {
  const forms = new Set<string>()
  const lengthsByStart = new Map<number, Set<number>>()
  return {
    add(secret) {
      if (forms.has(secret)) return
      for (const form of formsOf(secret)) {
        const start = hashAt(form, 0)
        forms.add(form)
        lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set<number>()).add(form.length))
      }
    },
    find(text) {
      const spans: Span[] = []
      for (let at = 0; forms.size > 0 && at + SHORTEST_SECRET <= text.length; at++) {
        const lengths = lengthsByStart.get(hashAt(text, at))
        if (!lengths) continue
        for (const length of lengths) if (forms.has(text.slice(at, at + length))) spans.push([at, at + length])
      }
      return spans
    },
  }
}

function hashAt(text: string, start: number): number {
  let hash = 0
  for (let at = start; at < start + SHORTEST_SECRET; at++) hash = (hash * 131 + text.charCodeAt(at)) & 0x3fffffff
  return hash
}

/** Every shape in which a secret may turn up in a quote, a log or a request. */
function formsOf(secret: string): string[] {
  const value = secret.trim()
  const lines = value.split(/\r?\n|\\n/).map((line) => line.trim())
  const password = /^[\w+:]+:\/\/[^:/\s]*:([^@/\s]+)@/.exec(value)?.[1] ?? ''
  const wholes = [value, password].filter(isSecret)
  const encoded = wholes.flatMap((whole) => [
    JSON.stringify(whole).slice(1, -1),
    encodeURIComponent(Buffer.from(whole).toString()),
    ...base64Forms(whole),
  ])
  const parts = lines.filter((line) => isSecret(line) && !line.startsWith('-----'))
  return [...wholes, ...encoded, ...parts].filter((form) => form.length >= SHORTEST_SECRET)
}

function isSecret(value: string): boolean {
  return value.length >= SHORTEST_SECRET && !PLAIN_WORD.test(value)
}

/** Inside longer text, such as `user:token`, a secret encodes in one of three ways, by its offset. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value)
  const cores = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)))
  return [bytes, ...cores].flatMap((part) => [part.toString('base64'), part.toString('base64url')])
}
