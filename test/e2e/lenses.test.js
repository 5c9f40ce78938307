import { expect, test } from 'vitest'
import { standIn } from '../support/model.js'
import { ordinary } from '../support/planning.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const FINDING = {
  file: 'src/sum.js',
  line: 2,
  quote: 'n += 200',
  title: 'A step has no unit',
  body: '.',
  severity: 'high',
}

async function review(args, script = {}, files = {}) {
  const [before, after] = ordinary()
  const model = await standIn(script)
  return { model, ...(await deepReview(args, { cwd: newChange({ ...before, ...files }, after).root, model })) }
}

test('one Markdown file adds a lens, and its front matter shapes its findings', async () => {
  const lens = '---\npaths: src/**\ncategory: design\nceiling: medium\n---\nEvery number needs a unit.\n'
  const script = { 'lens:units': { checked: 'The numbers.', findings: [FINDING] } }
  const { code, model, review: stored } = await review([], script, { '.deep-review-lenses/units.md': lens })
  expect(code).toBe(0)
  expect(model.calls.find(({ task }) => task === 'lens:units').text).toContain('Every number needs a unit.')
  expect(stored.findings).toMatchObject([
    { lenses: ['units'], category: 'design', severity: 'medium', status: 'suggestion' },
  ])
})

test.each([
  [
    'a bad lens file',
    [],
    { '.deep-review-lenses/units.md': '---\nwhen: often\n---\nLook.' },
    'units.md has bad front matter',
  ],
  ['no lens left', ['--lenses', 'nope'], {}, 'No lens is left'],
])('%s is exit 2, and nothing is spent', async (_, args, files, cause) => {
  const { code, stderr, model } = await review(args, {}, files)
  expect(code).toBe(2)
  expect(stderr).toContain(cause)
  expect(model.calls).toEqual([])
})

test('an unknown lens warns, and the others run', async () => {
  const { code, stderr, model } = await review(['--lenses', 'bugs,secruity'])
  expect(code).toBe(0)
  expect(stderr).toContain('Did you mean security?')
  expect(model.tasks()).toEqual(['lens:bugs'])
})

test("the bench votes, the critic's grades are weighted, and votes do not decide", async () => {
  const vote = (extra) => ({ checked: 'All.', findings: [], votes: [{ ship: false, best: 'It is short.', ...extra }] })
  const grades = { correctness: 10, depth: 4, simplicity: 8, craft: 5 }
  const {
    model,
    review: stored,
    markdown,
  } = await review(['--lenses', 'bench'], { 'lens:critic': vote({ grades }), 'lens:*': vote() })
  expect(stored.votes.map(({ lens }) => lens).sort()).toEqual(['beck', 'carmack', 'critic', 'grug', 'ousterhout'])
  expect(stored.votes.find(({ lens }) => lens === 'critic').score).toBe(7)
  expect(model.calls.every(({ text }) => text.includes('`votes`'))).toBe(true)
  expect(stored.disposition).toBe('APPROVE')
  expect(markdown).toContain('It is short.')
})

test('the language reaches the system prompt', async () => {
  const { model } = await review(['--lenses', 'bugs', '--language', 'Portuguese'])
  expect(JSON.stringify(model.calls[0].body.system)).toContain('Write all prose in Portuguese')
})
