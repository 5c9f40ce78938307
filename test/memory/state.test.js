import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packReview, readStates } from '../../src/memory/state.ts'
import { aBlocker, aFinding, aProof, aReproducer, aReview } from '../support/reviews.js'

/** Text that gzip cannot shrink below three quarters. */
const noise = (seed, bytes) => createHash('shake256', { outputLength: bytes }).update(String(seed)).digest('base64')
const lineFor = (json) => `<!-- deep-review-state:1:${gzipSync(json).toString('base64')} -->`
const withReproducer = (id, bytes, fields) =>
  aBlocker({
    id,
    proof: aProof({ reproducer: aReproducer({ files: [{ path: 'a.js', content: noise(id, bytes) }] }) }),
    ...fields,
  })

function stored(review, maxBytes) {
  const { line } = packReview(review, maxBytes)
  expect(line.length).toBeLessThanOrEqual(maxBytes)
  return readStates([line], 'default')
}

test('long output is shortened first, and the verdict can still be reused', () => {
  const proof = aProof({ runs: [{ at: 'head', result: 'fail', output: `start ${noise(1, 30_000)} end` }] })
  const { review } = stored(aReview({ findings: [aBlocker({ proof })], fingerprint: 'same' }), 5000)
  expect(review.fingerprint).toBe('same')
  expect(review.findings[0].proof.runs[0].output).toMatch(/^start .* … .* end$/)
})

test('the fingerprint goes with the record of what was read', () => {
  const files = Array.from({ length: 500 }, (_, n) => ({ path: noise(n, 30), reviewed: true }))
  const { review } = stored(aReview({ files, findings: [aBlocker()], fingerprint: 'same' }), 5000)
  expect([review.fingerprint, review.files]).toEqual([undefined, []])
  expect(review.findings[0].proof.reproducer).toEqual(aReproducer())
})

test('suggestions go before reproducers, and reproducers before findings', () => {
  const findings = [
    withReproducer('small', 1000),
    withReproducer('large', 6000),
    aFinding({ id: 'minor', quote: noise('minor', 3000) }),
    withReproducer('fixed', 2000, { status: 'fixed' }),
  ]
  const keptAt = (maxBytes) =>
    stored(aReview({ findings }), maxBytes).review.findings.map(({ id, proof }) => (proof?.reproducer ? `${id}+` : id))
  expect(keptAt(20_000)).toEqual(['small+', 'large+', 'minor', 'fixed+'])
  expect(keptAt(15_000)).toEqual(['small+', 'large+', 'fixed+'])
  expect(keptAt(12_000)).toEqual(['small+', 'large+', 'fixed'])
  expect(keptAt(4000)).toEqual(['small+', 'large', 'fixed'])
})

test('at any size, each blocker is stored or counted, and a fingerprint means that no finding was lost', () => {
  const status = fc.constantFrom('blocking', 'suggestion', 'fixed', 'dismissed', 'dropped')
  const shapes = fc.array(fc.tuple(status, fc.nat(2000), fc.nat(400)), { maxLength: 12 })
  const blockers = (findings = []) => findings.filter((finding) => finding.status === 'blocking').length
  const property = fc.property(shapes, fc.integer({ min: 200, max: 12_000 }), (list, maxBytes) => {
    const findings = list.map(([status, size, quote], n) =>
      withReproducer(`f${n}`, size, { status, quote: noise(-n, quote) }),
    )
    const { review, lostBlockers } = stored(aReview({ findings, fingerprint: 'same' }), maxBytes)
    expect(blockers(review?.findings) + lostBlockers).toBe(blockers(findings))
    if (review?.fingerprint) expect(review.findings).toHaveLength(findings.length)
  })
  fc.assert(property, { seed: 4, numRuns: 60 })
})

test('a state that would grow past the bound is neither read nor written', () => {
  const padded = (bytes) => lineFor(`{"lostBlockers":1}${' '.repeat(bytes)}`)
  expect(readStates([padded(1000)], 'default')).toEqual({ lostBlockers: 1 })
  expect(readStates([padded(20_000_000)], 'default').unreadable).toBe('is damaged')
  const { review } = stored(aReview({ findings: [aBlocker({ body: 'a'.repeat(5_000_000) })] }), 50_000)
  expect(review.findings).toHaveLength(1)
})

test('a state is read only from the start of a line, and only under its own name', () => {
  const { line } = packReview(aReview(), 5000)
  expect(readStates([`${line}\nMore text`], 'default').review).toBeDefined()
  expect(readStates([`Quoted: ${line}`], 'default').unreadable).toBe('is missing')
  expect(readStates([line], 'other').unreadable).toContain('another name')
})

test('format 1 opens in this release', () => {
  const finding = {
    id: 'a1',
    file: 'a.js',
    line: 1,
    quote: 'x',
    title: 'T',
    body: '',
    severity: 'high',
    lenses: [],
    status: 'blocking',
  }
  const review = {
    version: 1,
    disposition: 'REQUEST_CHANGES',
    complete: true,
    change: { head: 'abc', mergeBase: 'def' },
    files: [],
    tasks: [],
    findings: [finding],
    gaps: [],
    sandbox: 'none',
    usage: { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0, costUsd: null },
  }
  const state = { review, lostBlockers: 0 }
  expect(readStates([lineFor(JSON.stringify(state))], 'default')).toMatchObject(state)
})
