import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** Git looks this far for a NUL before it calls a file binary. */
const GIT_SNIFF_LENGTH = 8000
/** About half of compressed or random data is control codes or broken UTF-8. */
const MAX_NOISE = 0.3
// oxlint-disable-next-line no-control-regex
const NOISE = /[\0-\x08\x0e-\x1f\ufffd]/g

/** Plain bytes that a shell would run as a line or a command of their own. UTF-16 has NULs between such characters. */
const PLAIN_COMMAND = /\n[ -~]{3,}\n|[\n;&](?=[ -~]{12})[!-~]*[ /$(]/

/** As UTF-8, unless it is UTF-16 with a byte order mark. */
export function decode(bytes: Uint8Array): string {
  return isUtf16(bytes) ? legacyHookDecode(bytes) : new TextDecoder().decode(bytes)
}

/** A file's text; undefined if it is binary. A few NULs do not make it so, or they would hide code from the review. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes)
  const sample = text.slice(0, GIT_SNIFF_LENGTH)
  return sample.includes('\0') && text.replace(NOISE, '').length < text.length * (1 - MAX_NOISE) ? undefined : text
}

/** The mark alone is not believed: a shell skips it, and runs the plain text behind it. */
export function isUtf16(bytes: Uint8Array): boolean {
  if (!getBOMEncoding(bytes)?.startsWith('utf-16') || bytes.length % 2 === 1) return false
  const text = Buffer.from(bytes).toString('latin1')
  return text.slice(0, GIT_SNIFF_LENGTH).includes('\0') && !PLAIN_COMMAND.test(text)
}

/** An edited text as bytes. It keeps the original's byte order mark, and each untouched line keeps its very bytes. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(original)
  if (isUtf16(original)) {
    const wide = Buffer.from(`\uFEFF${text}`, 'utf16le')
    return encoding === 'utf-16be' ? wide.swap16() : wide
  }
  const lines = original.toString('latin1').split('\n')
  const bytesOf = new Map(lines.map((line) => [Buffer.from(line, 'latin1').toString(), line]))
  const edited = `${encoding === 'utf-8' ? '\uFEFF' : ''}${text}`.split('\n')
  return Buffer.from(
    edited.map((line) => bytesOf.get(line) ?? Buffer.from(line).toString('latin1')).join('\n'),
    'latin1',
  )
}

export function countByte(bytes: Buffer, byte: number): number {
  let count = 0
  for (let at = bytes.indexOf(byte); at !== -1; at = bytes.indexOf(byte, at + 1)) count++
  return count
}
