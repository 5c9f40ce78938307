import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { cached } from '../cached.ts'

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
  return isUtf16(bytes) ? legacyHookDecode(bytes) : asRead(new TextDecoder().decode(bytes), bytes)
}

/** A UTF-16 file may have had plain lines appended. A shell skips the NULs and reads both parts, and so do we. */
function asRead(text: string, file: Uint8Array): string {
  return hasUtf16Mark(file) ? text.replaceAll('\0', '') : text
}

function hasUtf16Mark(bytes: Uint8Array): boolean {
  return getBOMEncoding(bytes)?.startsWith('utf-16') ?? false
}

/** A file's text; undefined if it is binary. A few NULs do not make it so, or they would hide code from the review. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes)
  const hasNul = text.slice(0, GIT_SNIFF_LENGTH).includes('\0') || (hasUtf16Mark(bytes) && !isUtf16(bytes))
  return hasNul && text.replace(NOISE, '').length < text.length * (1 - MAX_NOISE) ? undefined : text
}

/** The mark alone is not believed: a shell skips it, and runs the plain text behind it. */
export function isUtf16(bytes: Uint8Array): boolean {
  if (!hasUtf16Mark(bytes) || bytes.length % 2 === 1) return false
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
  // Lines that differ only in bytes that are not text read alike, so each is used once, in order.
  const bytesOf = cached((): string[] => [])
  for (const line of original.toString('latin1').split('\n').reverse())
    bytesOf(asRead(Buffer.from(line, 'latin1').toString(), original)).push(line)
  const edited = `${encoding === 'utf-8' ? '\uFEFF' : ''}${text}`.split('\n')
  return Buffer.from(
    edited.map((line) => bytesOf(line).pop() ?? Buffer.from(line).toString('latin1')).join('\n'),
    'latin1',
  )
}

export function countByte(bytes: Buffer, byte: number): number {
  let count = 0
  for (let at = bytes.indexOf(byte); at !== -1; at = bytes.indexOf(byte, at + 1)) count++
  return count
}
