import { readFileSync } from 'node:fs'
import Ajv from 'ajv-draft-04'
import addFormats from 'ajv-formats'
import { describe, expect, test } from 'vitest'
import { renderCodeQuality } from '../../src/report/codequality.ts'
import { renderNotice } from '../../src/report/notice.ts'
import { annotations } from '../../src/report/plain.ts'
import { renderSarif } from '../../src/report/sarif.ts'
import { aBlocker, aBusyReview, aFinding, anUnprovenBlocker, aReview, withTexts } from '../support/reviews.js'

describe('SARIF', () => {
  const schema = JSON.parse(readFileSync(new URL('../fixtures/sarif/sarif-2.1.0.json', import.meta.url), 'utf8'))
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema)
  const sarif = (review) => JSON.parse(renderSarif(review))

  test.each([
    ['clean', aReview()],
    ['busy', aBusyReview()],
    ['awkward', withTexts(aBusyReview(), 'c:/café [1]%\n#?\ud83d')],
    ['citing line 0', aReview({ findings: [aFinding({ line: 0 })] })],
  ])('is valid against the 2.1.0 schema when the review is %s', (_, review) => {
    validate(sarif(review))
    expect(validate.errors).toBeNull()
  })

  test('the schema refuses a bad level', () => {
    expect(validate(JSON.parse(renderSarif(aBusyReview()).replace('"note"', '"notice"')))).toBe(false)
  })

  test('holds the findings that a reader is shown, each under a declared rule', () => {
    const [{ results, tool }] = sarif(aBusyReview()).runs
    expect(results.map(({ level }) => level)).toEqual(['error', 'warning', 'warning', 'note', 'note', 'note', 'note'])
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'src/cart.js' },
      region: { startLine: 14 },
    })
    for (const { ruleId } of results) expect(tool.driver.rules.map(({ id }) => id)).toContain(ruleId)
  })

  test.each([
    [{}, true],
    [{ complete: false }, false],
    [{ disposition: 'SKIPPED' }, false],
  ])('calls the run of %j successful: %s', (fields, successful) => {
    expect(sarif(aReview(fields)).runs[0].invocations[0].executionSuccessful).toBe(successful)
  })

  test('a message holds no link', () => {
    expect(renderSarif(aReview({ findings: [aFinding({ body: '[a](https://evil.example)' })] }))).not.toContain('](')
  })
})

test("Code Quality has GitLab's six fields", () => {
  const issues = JSON.parse(renderCodeQuality(aBusyReview()))
  expect(issues[0]).toEqual({
    description: 'Bug: An order of exactly ten items loses its bulk discount',
    check_name: 'deep-review/bug',
    fingerprint: 'a1b2c3d4',
    severity: 'blocker',
    location: { path: 'src/cart.js', lines: { begin: 14 } },
  })
  expect(issues.map(({ severity }) => severity)).toEqual([
    'blocker',
    'critical',
    'major',
    'major',
    'minor',
    'info',
    'info',
  ])
})

describe('annotations', () => {
  test('a reproduced bug is an error, and an unproven blocker always warns', () => {
    const review = aReview({ findings: [aBlocker(), anUnprovenBlocker({ anchor: undefined }), aFinding()] })
    expect(annotations(review)).toMatchObject([
      { level: 'error', file: 'src/cart.js', line: 14, message: expect.stringContaining('passes on the base') },
      { level: 'warning', title: expect.stringMatching(/^Unproven: /) },
      { level: 'notice' },
    ])
  })

  test.each([
    [71, 71],
    [undefined, 1],
  ])('a line number of the base is not passed off as one of the head: near %s', (nearLine, line) => {
    const anchor = { path: 'new.js', kind: 'deleted', baseLine: 90, nearLine }
    const [annotation] = annotations(aReview({ findings: [aBlocker({ side: 'base', line: 90, anchor })] }))
    expect(annotation).toMatchObject({ file: 'new.js', line, message: expect.stringContaining('src/cart.js:90') })
  })
})

describe('a notice', () => {
  test('is a few lines and ends with its link', () => {
    const lines = renderNotice(aReview({ findings: Array(9).fill(aBlocker()) }), 'https://ci.example/1').split('\n')
    expect(lines[0]).toBe('deep-review REQUEST_CHANGES: 9 reproduced bugs block this change')
    expect(lines.slice(-2)).toEqual(['• and 6 more', 'https://ci.example/1'])
    expect(lines).toHaveLength(7)
  })

  test('calls nobody and links nowhere else', () => {
    const review = withTexts(aBusyReview(), '@everyone <!channel> [a](b) https://evil.example')
    expect(renderNotice(review)).not.toMatch(/@everyone|<!channel|\]\(|:\/\/evil/)
  })
})
