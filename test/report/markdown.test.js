import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { renderMarkdown } from '../../src/report/markdown.ts'
import { Review } from '../../src/review/review.ts'
import { hostileText, liveParts, tagsOf, textOf, toHtml } from '../support/markdown.js'
import {
  aBlocker,
  aBusyReview,
  aFinding,
  anUnprovenBlocker,
  aProof,
  aReproducer,
  aReview,
  BASE,
  HEAD,
  PULL,
  withTexts,
} from '../support/reviews.js'

const seen = (review, options) => textOf(toHtml(renderMarkdown(review, options)))
const unfolded = (review) => renderMarkdown(review).replace(/<\/summary>.*?<\/details>/gs, '')
const withFindings = (...findings) => aReview({ findings })
const many = (amount, build) =>
  Array.from({ length: amount }, (_, index) => build({ id: `id${index}`, line: index + 1 }))

test('a review with every part is laid out as in the stored sample', async () => {
  await expect(renderMarkdown(Review.parse(aBusyReview()))).toMatchFileSnapshot('../fixtures/reports/busy.md')
})

describe('the first lines', () => {
  test('of a clean review are nearly all of it', () => {
    const lines = unfolded(aReview()).split('\n').filter(Boolean)
    expect(lines[0]).toBe('## ✅ No problems found')
    expect(lines[1]).toBe('**APPROVE** at `4f2a9c1` against `b81d3e0` · 48 lines in 2 files')
    expect(lines.length).toBeLessThanOrEqual(5)
  })

  test('of an incomplete review say why, and the reason is not repeated', () => {
    const shortfalls = ['The judge failed: 401.']
    const markdown = renderMarkdown(
      aReview({ disposition: 'INCOMPLETE', complete: false, shortfalls, gaps: shortfalls }),
    )
    expect(markdown.split('\n\n')[2]).toBe('**This is not an approval.** The judge failed: 401.')
    expect(markdown).not.toContain('Not checked')
  })

  test('of a blocked review say so when it is incomplete too, and no cause is lost', () => {
    const shortfalls = ['one', 'two', 'three', 'four']
    const text = seen(aReview({ findings: [aBlocker()], complete: false, shortfalls, gaps: shortfalls }))
    expect(text).toMatch(
      /not complete\.\s+one\s+two\s+three\s+… and 1 more.*Required before merge.*Not checked\s+four/s,
    )
  })

  test('of a skipped review give the way to get one, and claim no check', () => {
    const text = seen(aReview({ disposition: 'SKIPPED', skipped: 'Run it by hand.' }))
    expect(text).toContain('Run it by hand.')
    expect(text).not.toMatch(/checked|raised|How it was/)
  })

  test('name uncommitted work by its label', () => {
    const text = seen(aReview({ change: { head: null, mergeBase: BASE, label: 'staged changes' } }))
    expect(text).toContain('APPROVE against b81d3e0 · staged changes')
    expect(text).toContain('Quoted code checked against a snapshot')
  })
})

describe('a finding', () => {
  test('shows its results and its verified fix before anything is unfolded', () => {
    const markdown = unfolded(withFindings(aBlocker()))
    expect(markdown).toContain('❌ fails twice on this change · ✅ passes on the base · ✅ passes with the fix')
    expect(markdown).toContain('```diff\n- if (quantity > BULK_MINIMUM) {\n+ if (quantity >= BULK_MINIMUM) {\n```')
  })

  test('never calls a fix verified when it is not', () => {
    const text = seen(withFindings(aBlocker({ proof: aProof({ fixVerified: false }) })))
    expect(text).not.toContain('Verified fix')
    expect(text).toContain('Suggested fix (not verified): Compare with >= again.')
  })

  test('widens an edit of a few characters to the quoted line, and names other files', () => {
    const fix = [
      { file: 'src/cart.js', find: ' > ', replace: ' >= ' },
      { file: 'src/rules.js', find: 'a\nb\nc\n', replace: 'a\nc\n' },
    ]
    expect(renderMarkdown(withFindings(aBlocker({ proof: aProof({ reproducer: aReproducer({ fix }) }) })))).toContain(
      '+ if (quantity >= BULK_MINIMUM) {\n@@ src/rules.js @@\n  a\n- b\n  c\n```',
    )
  })

  test.each([
    [aProof({ origin: 'new-code' }), 'blocking', 'Reproduced in new code'],
    [aProof({ status: 'inconclusive', origin: undefined }), 'blocking', 'Unproven (its test was inconclusive)'],
    [aProof({ status: 'inconclusive' }), 'blocking', 'Unproven on this commit, but reproduced before'],
    [undefined, 'blocking', 'Unproven (no test was run)'],
    [aProof({ status: 'pre-existing' }), 'suggestion', 'Pre-existing'],
    [aProof(), 'question', 'In doubt'],
  ])('is labelled by its proof: %#', (proof, status, label) => {
    expect(seen(withFindings(aBlocker({ proof, status })))).toContain(label)
  })

  test('shows both results of a flaky reproducer', () => {
    const runs = ['fail', 'pass'].map((result) => ({ at: 'head', result, output: `it ${result}ed` }))
    const text = seen(withFindings(aBlocker({ proof: aProof({ status: 'inconclusive', runs }) })))
    expect(text).toMatch(/fails, then passes on this change.*it failed.*it passed/s)
  })

  test('keeps the failure line from the middle of a long output', () => {
    const noise = 'noise\n'.repeat(500)
    const runs = [{ at: 'head', result: 'fail', output: `first\n${noise}${aReproducer().failureText}\n${noise}last` }]
    const text = seen(withFindings(aBlocker({ proof: aProof({ runs }) })))
    expect(text).toMatch(/first\n.*471 lines left out …\nBUG: expected 4500, got 5000\n… 471 lines.*last/s)
  })

  test("uses the team's words for severities, and shows nits only on request", () => {
    const findings = [aFinding({ claimedSeverity: 'low' }), aFinding({ status: 'nit', title: 'A typo' })]
    expect(seen(aReview({ findings }))).not.toContain('A typo')
    expect(seen(aReview({ findings }))).toContain('1 nit hidden')
    const text = seen(aReview({ findings, display: { nits: true, labels: { medium: 'P2', low: 'P3' } } }))
    expect(text).toContain('P2, raised from P3')
    expect(text).toContain('A typo')
  })

  test.each([
    [{ file: 'café (1)/a#b.ts' }, `${HEAD}/caf%C3%A9%20%281%29/a%23b.ts#L31`],
    [{ file: 'README.md' }, `${HEAD}/README.md?plain=1#L31`],
    [{ file: 'new.js', side: 'base' }, `${BASE}/old.js#L31`],
  ])('links to its line: %j', (place, path) => {
    const review = aReview({
      findings: [aFinding(place)],
      files: [{ path: 'new.js', oldPath: 'old.js', reviewed: true }],
    })
    expect(toHtml(renderMarkdown(review))).toContain(`href="${PULL.blobUrl}/${path}"`)
  })

  test('gets no link from a stored review whose address is not a plain one', () => {
    const change = { ...aReview().change, pull: { ...PULL, blobUrl: 'https://a) ![x](https://evil.example' } }
    expect(renderMarkdown(aReview({ change, findings: [aBlocker()] }))).not.toContain('evil')
  })
})

test.each([
  [0, 'medium', 5],
  [2, 'medium', 3],
  [7, 'medium', 0],
  [1, 'low', 2],
])('with %i blockers and nine %s suggestions, %i are to fix next', (blockers, severity, next) => {
  const suggestions = many(9, (fields) => aFinding({ ...fields, severity }))
  expect(seen(withFindings(...many(blockers, aBlocker), ...suggestions))).toContain(`${9 - next} more findings`)
})

test('a blocker is called required, under a red cross, only if it fails the job', () => {
  const findings = [anUnprovenBlocker()]
  const headings = (failOn) =>
    renderMarkdown(aReview({ findings, failOn }))
      .match(/^## \S+|^### .*/gm)
      .slice(0, 2)
  expect(headings('reproduced')).toEqual(['## 🟠', '### Serious, but not failing the job'])
  expect(headings('blocking')).toEqual(['## ❌', '### Required before merge'])
})

test.each([
  [1, 1, 2],
  [2, 3, 2],
  [3, 1, 0],
  [0, 3, 0],
])('of %i blockers and %i suggestions, %i are spelled out, and the rest fold their details', (blockers, next, open) => {
  const body = 'The whole argument.'
  const review = withFindings(
    ...many(blockers, (fields) => aBlocker({ ...fields, body })),
    ...many(next, (fields) => aFinding({ ...fields, body })),
  )
  expect(unfolded(review).split(body)).toHaveLength(open + 1)
  expect(seen(review).split(body)).toHaveLength(blockers + next + 1)
})

test('quoted code loses its common indent', () => {
  const markdown = renderMarkdown(withFindings({ ...anUnprovenBlocker(), quote: '        if (a) {\n          b()' }))
  expect(markdown).toContain('```js\nif (a) {\n  b()\n```')
})

test('a failed task that no gap names is still stated', () => {
  const tasks = [{ name: 'plan', status: 'failed', error: 'It timed out.' }]
  expect(seen(aReview({ tasks }))).toMatch(/Not checked\s+plan failed: It timed out\./)
})

test('tasks that failed alike are told of once', () => {
  const tasks = ['lens:bugs', 'lens:qa'].map((name, id) => ({ name, status: 'failed', error: `401 (request r${id}).` }))
  const shortfalls = tasks.map(({ name, error }) => `${name} failed: ${error}`)
  const markdown = unfolded(
    aReview({ disposition: 'INCOMPLETE', complete: false, tasks, shortfalls, gaps: shortfalls }),
  )
  expect(markdown.match(/.*401.*/g)).toEqual([
    '**This is not an approval.** 2 tasks failed: 401 (request r0). (lens:bugs, lens:qa)',
  ])
})

test.each([
  ['lens:bugs+intent#2', 'done', 'intent assessed from the pull request'],
  ['lens:intent', 'failed', 'intent not assessed'],
  ['lens:bugs', 'done', 'intent not assessed'],
])('after %s is %s, it says: %s', (name, status, words) => {
  expect(seen(aBusyReview({ tasks: [{ name, status }] }))).toContain(words)
})

describe('under a size limit', () => {
  const crowded = aBusyReview({ findings: [...many(40, aBlocker), anUnprovenBlocker(), ...many(200, aFinding)] })

  test.each([200, 600, 2000, 8000, 30_000, 60_000])(
    'of %i bytes, it fits, is whole, and opens with the verdict',
    (maxBytes) => {
      const markdown = renderMarkdown(crowded, { maxBytes })
      const html = toHtml(`${markdown}\n\n*end*`)
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes)
      expect(markdown.split('\n')[0]).toContain('40 reproduced bugs block this change')
      expect(html).toMatch(/<em>end<\/em><\/p>$/)
      expect(html.split('<details>')).toHaveLength(html.split('</details>').length)
    },
  )

  test('it names every blocker before it details any, and says where the rest is', () => {
    const markdown = renderMarkdown(withFindings(...many(40, aBlocker)), {
      maxBytes: 12_000,
      runUrl: 'https://ci.example/1',
    })
    for (const { id } of many(40, aBlocker)) expect(markdown).toContain(`\`${id}\``)
    expect(markdown).toMatch(/Shortened to fit.*\(https:\/\/ci\.example\/1\)/)
  })

  test('it sheds suggestions before it sheds a blocker', () => {
    const markdown = renderMarkdown(withFindings(...many(40, aBlocker), ...many(400, aFinding)), { maxBytes: 15_000 })
    expect(markdown.match(/loses its bulk discount/g).length).toBeGreaterThanOrEqual(40)
  })

  test('a report that fits is not shortened', () => {
    const whole = renderMarkdown(aBusyReview())
    expect(renderMarkdown(aBusyReview(), { maxBytes: Buffer.byteLength(whole) })).toBe(whole)
  })
})

test('hostile text in every field adds nothing live and breaks no structure', () => {
  const ours = 'h2 h3 h4 p a ul ol li strong em b code pre br sub details summary blockquote'.split(' ')
  const structure = (html) => tagsOf(html).filter((tag) => /^(h\d|a|summary)$/.test(tag))
  const expected = structure(toHtml(renderMarkdown(aBusyReview())))
  const property = fc.property(hostileText, (text) => {
    const markdown = renderMarkdown(withTexts(aBusyReview({ complete: false }), `${text}x`))
    const html = toHtml(markdown)
    expect(liveParts(markdown)).toEqual([])
    expect(tagsOf(html).filter((tag) => !ours.includes(tag))).toEqual([])
    expect(structure(html).filter((tag) => tag !== 'h3')).toEqual(expected.filter((tag) => tag !== 'h3'))
  })
  fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 40) })
})
