import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readStoredReview } from '../../src/output/stored.ts'
import { renderMarkdown } from '../../src/report/markdown.ts'
import { ROOT } from '../support/product.js'
import { aBlocker, aReview } from '../support/reviews.js'
import { scratch, writeFiles } from '../support/scratch.js'

const json = JSON.stringify(aReview())

function stored(content) {
  const folder = scratch()
  writeFiles(folder, { 'review.json': content })
  return folder
}

test('a review of format 1 opens and renders', async () => {
  const review = await readStoredReview(join(ROOT, 'test/fixtures/stored/v1/review.json'))
  expect(review.findings[0].proof.reproducer.command).toBe('node bulk-discount.mjs')
  expect(renderMarkdown(review)).toContain('1 reproduced bug blocks this change; 1 unproven finding')
})

test.each([
  ['as written', json],
  ['with a byte-order mark', `\ufeff${json}`],
  ['as PowerShell saves it', Buffer.from(`\ufeff${json}\r\n`, 'utf16le')],
])('reads the folder of a review %s', async (_, content) => {
  expect(await readStoredReview(stored(content))).toEqual(aReview())
})

test.each([
  ['is cut short', json.slice(0, 100)],
  ['is not a review (top level', 'null'],
  ['is in format 2', JSON.stringify(aReview({ version: 2 }))],
  ['findings.0.id', JSON.stringify(aReview({ findings: [aBlocker({ id: '../x' })] }))],
])('names the cause: %s', async (cause, content) => {
  const error = await readStoredReview(stored(content)).catch((thrown) => thrown)
  expect(error).toMatchObject({ name: 'SetupError', message: expect.stringContaining(cause) })
})

test('refuses a missing file, and a huge one without reading it', async () => {
  await expect(readStoredReview(scratch())).rejects.toThrow('There is no review at')
  const folder = stored('')
  truncateSync(join(folder, 'review.json'), 2 ** 32)
  await expect(readStoredReview(folder)).rejects.toThrow('larger than 64 MB')
})
