import { Buffer, isUtf8 } from 'node:buffer'

type Encoding = 'utf8' | 'utf8-bom' | 'utf16le' | 'utf16be' | 'latin1'

const BOM = '\uFEFF'
/** Git looks this far for a NUL before it calls a file binary. */
const GIT_SNIFF_BYTES = 8000
/** About half of compressed or random data is control codes or broken UTF-8. */
const MAX_NOISE = 0.3

/** A file's text, without its byte-order mark; undefined if it is binary. A few NULs do not make it so. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const encoding = encodingOf(buffer)
  if (encoding === 'utf16le' || encoding === 'utf16be') {
    const text = new TextDecoder(encoding === 'utf16le' ? 'utf-16le' : 'utf-16be').decode(buffer)
    return isMostlyText(text) ? text : undefined
  }
  if (buffer.subarray(0, GIT_SNIFF_BYTES).includes(0) && !isMostlyText(buffer.toString())) return undefined
  if (encoding !== 'latin1') return withoutBom(buffer.toString())
  const lines = buffer.toString('latin1').split('\n')
  return withoutBom(lines.map((line) => decodeLine(Buffer.from(line, 'latin1'))).join('\n'))
}

/** UTF-8, or else Latin-1. It goes by the line, so that a diff and a whole file give the same text. */
export function decodeLine(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1')
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text
}

export function isUtf16(bytes: Buffer): boolean {
  return encodingOf(bytes).startsWith('utf16')
}

/** The inverse of `decodeText`, so that an edit to a file leaves its encoding as it was. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original)
  if (encoding === 'utf8-bom') return Buffer.from(BOM + withoutBom(text))
  if (encoding === 'utf16le') return Buffer.from(BOM + withoutBom(text), 'utf16le')
  if (encoding === 'utf16be') return Buffer.from(BOM + withoutBom(text), 'utf16le').swap16()
  const fitsLatin1 = encoding === 'latin1' && !/[\u0100-\uFFFF]/.test(text)
  return Buffer.from(text, fitsLatin1 ? 'latin1' : 'utf8')
}

function encodingOf(bytes: Buffer): Encoding {
  const mark = bytes.toString('hex', 0, 3)
  if (mark.startsWith('fffe') && hasWideCharacters(bytes)) return 'utf16le'
  if (mark.startsWith('feff') && hasWideCharacters(bytes)) return 'utf16be'
  if (!isUtf8(bytes)) return 'latin1'
  return mark === 'efbbbf' ? 'utf8-bom' : 'utf8'
}

/** A UTF-16 mark before a plain script would turn its code into ideographs. True UTF-16 has a NUL in each line break. */
function hasWideCharacters(bytes: Buffer): boolean {
  return bytes.length % 2 === 0 && 2 * countByte(bytes, 0) >= countByte(bytes, 0x0a)
}

export function countByte(bytes: Buffer, byte: number): number {
  let count = 0
  for (let at = bytes.indexOf(byte); at !== -1; at = bytes.indexOf(byte, at + 1)) count++
  return count
}

function isMostlyText(text: string): boolean {
  let noise = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code < 0x09 || (code > 0x0d && code < 0x20) || code === 0xfffd) noise++
  }
  return noise <= text.length * MAX_NOISE
}
