import { PassThrough } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { askPerson, terminalHost } from '../../src/hosts/terminal.ts'
import { aBlocker, aFinding, aReview, BASE, HEAD } from '../support/reviews.js'
import { recordedStreams } from '../support/streams.js'

const STARTED = { type: 'run', status: 'started', label: 'topic', head: HEAD, base: BASE, files: 1, lines: 48 }
const OPENING = 'Reviewing topic: 1 file, 48 changed lines (head 4f2a9c1d7e, base b81d3e07a1)'
const COLOUR = new RegExp(`${'\x1b'}\\[\\d+m`)
const ERASE = new RegExp(`\\r${'\x1b'}\\[(\\d+)A${'\x1b'}\\[J`)
const task = (name, status, fields) => ({ type: 'task', name, status, ...fields })

function open({ traits, env = {}, json } = {}) {
  const streams = recordedStreams(traits)
  return { ...streams, host: terminalHost({ env, cwd: '/shop', json, streams }) }
}

function openScreen(options) {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  return open({ traits: { isTTY: true, columns: 80, rows: 24 }, ...options })
}

/** The lines left on a terminal that obeys "go up and erase". */
function screen(text) {
  const lines = []
  text.split(ERASE).forEach((piece, index) => {
    if (index % 2) lines.length -= Number(piece)
    else lines.push(...stripVTControlCharacters(piece).split('\n').slice(0, -1))
  })
  return lines.map((line) => line.trim().replace(/ +/g, ' '))
}

describe('progress', () => {
  test('is plain lines on standard error when that is no terminal', () => {
    const { host, stdout, stderr } = open()
    host.progress(STARTED)
    host.progress(task('lens:bugs', 'started'))
    host.progress(task('lens:bugs', 'tool', { tool: 'grep', input: { pattern: 'total' } }))
    host.progress(task('lens:bugs', 'done', { turns: 2 }))
    host.progress(task('judge', 'failed', { error: 'two\nlines' }))
    expect(stderr.text).toBe(`${OPENING}\nlens:bugs started\nlens:bugs done in 2 turns\njudge failed: two lines\n`)
    expect(stdout.text).toBe('')
    expect(host.ask).toBeUndefined()
  })

  test('is one row for each task on a terminal, with warnings kept above', () => {
    const { host, stderr } = openScreen()
    host.progress(STARTED)
    for (const name of ['lens:bugs', 'lens:qa']) host.progress(task(name, 'started'))
    host.progress(task('lens:bugs', 'tool', { tool: 'read_file', input: { path: 'src/\x1b[2Jcart.js' } }))
    vi.advanceTimersByTime(2000)
    expect(screen(stderr.text)[1]).toMatch(/^\S lens:bugs 2s reading src\/cart.js$/)
    expect(stderr.text).not.toContain('[2J')

    host.warn('The comment was refused.')
    host.progress(task('lens:bugs', 'done'))
    host.progress({ type: 'candidate', task: 'lens:bugs', finding: aFinding() })
    host.progress(task('lens:qa', 'failed', { error: 'overloaded' }))
    host.progress({ type: 'run', status: 'ended', disposition: 'INCOMPLETE' })
    expect(screen(stderr.text)).toEqual([
      OPENING,
      'Warning: The comment was refused.',
      '✓ lens:bugs 2s 1 finding',
      '✗ lens:qa 2s overloaded',
    ])
    expect(vi.getTimerCount()).toBe(0)
  })

  test('never outgrows the screen, and keeps the running tasks in view', () => {
    const { host, stderr } = openScreen()
    for (let shard = 1; shard <= 90; shard++) host.progress(task(`lens:bugs#${shard}`, shard < 90 ? 'done' : 'started'))
    vi.advanceTimersByTime(100)
    expect(screen(stderr.text)).toEqual([expect.stringContaining('lens:bugs#90'), '89 of 90 tasks done'])
  })
})

describe('the verdict', () => {
  const review = aReview({ findings: [aBlocker()] })

  test.each([
    ['on a terminal', { isTTY: true }, {}, true],
    ['under NO_COLOR', { isTTY: true }, { NO_COLOR: '1' }, false],
    ['on a dumb terminal', { isTTY: true }, { TERM: 'dumb' }, false],
    ['in a pipe', {}, {}, false],
    ['under FORCE_COLOR', {}, { FORCE_COLOR: '1' }, true],
  ])('%s', async (_, traits, env, coloured) => {
    const { host, stdout, stderr } = open({ traits, env })
    host.warn('Look.')
    await host.present(review, { directory: host.out, commentUrl: 'https://github.example/c/1' })
    expect(stdout.text).toContain('bulk discount')
    expect([COLOUR.test(stdout.text), COLOUR.test(stderr.text)]).toEqual([coloured, coloured])
    expect(stderr.text).toContain('Results: /shop/.deep-review\nComment: https://github.example/c/1\n')
  })

  test('with `json` is the review alone on standard output', async () => {
    const { host, stdout } = open({ json: true })
    host.progress(STARTED)
    host.warn('Look.')
    await host.present(review, { directory: host.out })
    expect(JSON.parse(stdout.text)).toEqual(review)
  })
})

test.each([
  ['drop\n', 'drop'],
  ['S\n', 'submit'],
  ['request changes\n', 'request-changes'],
  ['what?\nr\n', 'request-changes'],
  ['\nsubmit\n', undefined],
  ['', undefined],
])('typing %j chooses %s', async (typed, choice) => {
  const ends = { input: new PassThrough().end(typed), output: new PassThrough() }
  expect(await askPerson('What now?', ['submit', 'request-changes', 'drop'], ends)).toBe(choice)
})
