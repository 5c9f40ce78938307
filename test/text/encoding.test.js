import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { decodeText, encodeLike } from '../../src/text/encoding.ts'

const TEXT = 'café = 1\r\nprint(café)\r\n'
const SAVED = {
  'UTF-8': Buffer.from(TEXT),
  'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
  'UTF-16LE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(),
}

test.each(Object.entries(SAVED))('%s reads as the same text, and is written back byte for byte', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT)
  expect(encodeLike(bytes, TEXT)).toEqual(bytes)
})

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('')
})

test('one Latin-1 line does not spoil the UTF-8 lines around it', () => {
  const bytes = Buffer.concat([Buffer.from('é\n', 'latin1'), Buffer.from('日本\n')])
  expect(decodeText(bytes)).toBe('\uFFFD\n日本\n')
  expect(encodeLike(bytes, decodeText(bytes))).toEqual(bytes)
})

test('two Latin-1 lines that read alike each keep their own bytes', () => {
  const bytes = Buffer.from('é\nè\n', 'latin1')
  expect(encodeLike(bytes, decodeText(bytes))).toEqual(bytes)
})

test('a NUL in a comment does not make code binary', () => {
  expect(decodeText(Buffer.from('// \0\nsteal()\n'))).toBe('// \0\nsteal()\n')
})

test('compressed data is binary', () => {
  const noise = Buffer.concat(Array.from({ length: 64 }, (_, n) => createHash('sha256').update(`${n}`).digest()))
  expect(decodeText(noise)).toBeUndefined()
})

test.each(['\xff\xfe\nsteal now\n', '\xfe\xff;steal now!', '\xff\xfe#\0\nsteal now\n\0'])(
  'a false byte order mark hides no line: %j',
  (text) => {
    const bytes = Buffer.from(text, 'latin1')
    expect(decodeText(bytes)).toContain('steal now')
    expect(encodeLike(bytes, decodeText(bytes))).toEqual(bytes)
  },
)

test('UTF-16 in Japanese and Chinese is still UTF-16', () => {
  const text = '# ありがとうございました。上海的天气\r\n上の行\r\n'
  expect(decodeText(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toBe(text)
})

test.each([
  ['UTF-16LE', (bytes) => bytes],
  ['UTF-16BE', (bytes) => bytes.swap16()],
])('%s with plain lines appended shows both parts, and is written back byte for byte', (_, order) => {
  const wide = order(Buffer.from(`\uFEFF${'"app.name" = "版本";\n'.repeat(40)}`, 'utf16le'))
  const bytes = Buffer.concat([wide, Buffer.from('\n/* History */\n"history" = "历史";\n')])
  expect(decodeText(bytes)).toMatch(/"app\.name" = [^]*"history" = "历史";/)
  expect(encodeLike(bytes, decodeText(bytes)).equals(bytes)).toBe(true)
})

test('noise behind a byte order mark is still binary', () => {
  const noise = Array.from({ length: 64 }, (_, n) => createHash('sha256').update(`${n}`).digest())
  expect(decodeText(Buffer.concat([Buffer.from('\xff\xfe\nsteal now\n', 'latin1'), ...noise]))).toBeUndefined()
})
