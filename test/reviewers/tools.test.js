import { describe, expect, test } from 'vitest'
import { readCerberus, readCoderabbit, readCodex, readThinktank, TOOLS } from '../../src/reviewers/tools.ts'

const lines = (...events) => events.map((event) => JSON.stringify(event)).join('\n')
const COMPLETE = { type: 'complete', status: 'review_completed' }

test.each(TOOLS)('nonsense from $name is no review', ({ read }) => {
  for (const text of ['', '\n', '<html>502 Bad Gateway</html>', '{"a":1}', '[]', 'null', '\u0000\u0001', '%%% ??']) {
    expect(() => read(text), JSON.stringify(text)).toThrow(/^It/)
  }
})

describe('CodeRabbit', () => {
  test('a line comes from its field or from the prose, and a finding with neither is left to a model', () => {
    const finding = { type: 'finding', fileName: 'a.js' }
    const stdout = `An update is available\n${lines(
      { type: 'heartbeat' },
      { type: 'error', recoverable: true, message: 'Retrying' },
      { ...finding, severity: 'major', startLine: 3, title: 'Off by one', codegenInstructions: 'Use <.' },
      { ...finding, severity: 'trivial', codegenInstructions: 'In @a.js around lines 7 - 9, rename it.' },
      { ...finding, severity: 'critical', codegenInstructions: '', comment: 'It leaks.' },
      COMPLETE,
    )}`
    const { items, prose } = readCoderabbit(stdout)
    expect(items).toMatchObject([
      { file: 'a.js', line: 3, title: 'Off by one', body: 'Use <.', severity: 'high' },
      { file: 'a.js', line: 7, severity: 'nit' },
    ])
    expect(prose).toContain('[critical] a.js: It leaks.')
  })

  test('only a completed review is clean', () => {
    expect(readCoderabbit(lines(COMPLETE))).toEqual({ items: [] })
    expect(readCoderabbit(lines({ ...COMPLETE, unreviewedFileCount: 3 })).gap).toContain('3 of the files')
    expect(() => readCoderabbit(lines({ type: 'status' }))).toThrow('completed')
    expect(() => readCoderabbit(lines({ type: 'error', errorType: 'rate_limit' }))).toThrow('rate_limit')
    expect(() => readCoderabbit(lines({ ...COMPLETE, status: 'review_skipped' }))).toThrow('skipped')
  })
})

describe('Codex', () => {
  test('bullets become items', () => {
    const stdout = [
      'Two faults.',
      '',
      'Full review comments:',
      '',
      '- [P1] Keep the guard — it matters — /tmp/x/my dir/a.js:4-6',
      '  Without it:',
      '  - zero divides.',
      '',
      '- Rename — C:\\x\\b.js:9-9',
      '  Unclear.',
    ].join('\r\n')
    expect(readCodex(stdout).items).toEqual([
      {
        file: '/tmp/x/my dir/a.js',
        line: 4,
        title: 'Keep the guard — it matters',
        body: 'Without it:\n- zero divides.',
        severity: 'high',
      },
      { file: 'C:\\x\\b.js', line: 9, title: 'Rename', body: 'Unclear.', severity: 'medium' },
    ])
  })

  test('with no header it is clean, unless it cites a line or says that it failed', () => {
    expect(readCodex('I found no defect in this change.\n')).toEqual({ items: [] })
    expect(readCodex('See a.js:4, which divides by zero.').prose).toContain('a.js:4')
    expect(() => readCodex('Reviewer failed to output a response.')).toThrow('failed')
    expect(() => readCodex('One fault.\n\nReview comment:\n')).toThrow('ends where')
  })
})

test('Thinktank gives prose', () => {
  expect(readThinktank(lines({ status: 'complete', synthesis: 'A race.' }))).toEqual({ items: [], prose: 'A race.' })
  expect(readThinktank(lines({ status: 'partial', synthesis: 'A race.' })).gap).toContain('partial')
  expect(() => readThinktank(lines({ status: 'failed', synthesis: 'x' }))).toThrow('"failed"')
  expect(() => readThinktank(lines({ status: 'complete', synthesis: null }))).toThrow('no review')
})

test('Cerberus gives findings at their first anchor that has a line', () => {
  const anchors = [{ path: 'z.js' }, { path: 'a.js', line: 2 }]
  const findings = [{ severity: 'critical', title: 'Injection', description: 'Why', evidence: 'How', anchors }]
  expect(readCerberus(lines({ verdict: 'FAIL', findings }))).toEqual({
    items: [{ file: 'a.js', line: 2, title: 'Injection', body: 'Why\n\nHow', severity: 'critical' }],
  })
  expect(() => readCerberus(lines({ verdict: 'SKIP', findings: [] }))).toThrow('skipped')
})
