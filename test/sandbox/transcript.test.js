import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Transcript } from '../../src/sandbox/recorder.ts'

function transcribe(text, watchFor, chunkSize = 65_536) {
  const transcript = new Transcript(watchFor)
  const bytes = Buffer.from(text)
  for (let at = 0; at < bytes.length; at += chunkSize) transcript.add(bytes.subarray(at, at + chunkSize))
  return transcript.finish()
}

test('colour codes and links are dropped, even from the middle of the watched text', () => {
  const text = '\x1b[1;31mtotal\x1b[0m is \x1b]8;;file:///a\x07wrong\x1b]8;;\x1b\\\r\nok\n'
  for (const chunkSize of [1, 3, 100]) {
    expect(transcribe(text, 'total is wrong', chunkSize)).toEqual({
      output: 'total is wrong\r\nok\n',
      sightings: ['total is wrong'],
    })
  }
})

test('long output keeps its start and its end, and is searched whole', () => {
  const filler = 'filler\n'.repeat(100_000)
  const { output, sightings } = transcribe(`first\n${filler}a BUG here\n${filler}a BUG here\n${filler}last`, 'BUG')
  expect(output).toMatch(/^first\n[^]{7994}\n\[2084032 characters left out\]\n[^]{7996}last$/)
  expect(sightings).toEqual(['a BUG here'])
})

test('a sighting in an enormous line keeps the text around the match', () => {
  const { sightings } = transcribe(`${'a'.repeat(3_000_000)}BUG${'z'.repeat(3_000_000)}`, 'BUG')
  expect(sightings).toEqual([`${'a'.repeat(300)}BUG${'z'.repeat(300)}`])
})

test('many echoes of source do not crowd out the printed text', () => {
  const echoes = Array.from({ length: 200 }, (_, line) => `${line} | throw new Error('BUG')\n`).join('')
  const { sightings } = transcribe(`${echoes}BUG\n`, 'BUG')
  expect(sightings).toHaveLength(50)
  expect(sightings).toContain('BUG')
})

test('a cut never leaves half a character', () => {
  expect(transcribe(`a${'😀'.repeat(20_000)}b`).output.isWellFormed()).toBe(true)
})

test('the sightings are the matching lines, wherever the chunks end', () => {
  const line = fc
    .array(fc.constantFrom('é😀', 'é', '😀', ' ', 'x'.repeat(20)), { maxLength: 10 })
    .map((parts) => parts.join(''))
  const holds = fc.property(
    fc.array(line, { maxLength: 40, size: 'max' }),
    fc.integer({ min: 1, max: 700 }),
    (lines, chunkSize) => {
      const text = lines.map((content) => `\x1b[32m${content}\x1b[39m`).join('\n')
      const sightings = [...new Set(lines.filter((content) => content.includes('é😀')))]
      expect(transcribe(text, 'é😀', chunkSize)).toEqual({ output: lines.join('\n'), sightings })
    },
  )
  fc.assert(holds, { seed: 1, numRuns: 200 })
})
