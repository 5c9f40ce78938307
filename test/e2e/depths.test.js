import { expect, test } from 'vitest'
import { standIn } from '../support/model.js'
import { CORE, modules, ordinary } from '../support/planning.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'

const PANEL = [...CORE, 'intent']
const named = (lenses) => lenses.map((name) => `lens:${name}`)
const sorted = (names) => [...names].sort()

async function review([before, after], args, script = {}) {
  const model = await standIn(script)
  const result = await deepReview(args, { cwd: newChange(before, after, 'Raise the steps').root, model })
  expect(result.code, result.stderr).toBe(0)
  return { ...result, model, call: (task) => model.calls.find((call) => call.task === task) }
}

test('auto gives docs to the writer and a tiny edit to bugs', async () => {
  const docs = await review([{ 'README.md': 'Old.\n' }, { 'README.md': 'New.\n' }], [])
  expect(docs.model.tasks()).toEqual(['lens:writer'])
  expect(docs.call('lens:writer').context).toContain('1- Old.\n1+ New.')
  const tiny = await review([{ 'a.js': 'go(1)\n' }, { 'a.js': 'go(2)\n' }], [])
  expect(tiny.model.tasks()).toEqual(['lens:bugs'])
  expect(tiny.review.plan.reason).toBe('a tiny change')
})

test('auto shows the core and intent one context, and each only its own lens', async () => {
  const { model, call } = await review(ordinary(), [])
  expect(sorted(model.tasks())).toEqual(sorted(named(PANEL)))
  expect(new Set(model.calls.map(({ context }) => context)).size).toBe(1)
  expect(call('lens:intent').context).toContain('Raise the steps')
  expect(call('lens:qa').text.match(/# Lens: .*/g)).toEqual(['# Lens: qa'])
  expect(call('lens:bugs').text).toContain('src/sum.js:2 sum')
  expect(call('lens:qa').text).not.toContain('src/sum.js:2 sum')
})

test('full runs the whole panel on a tiny change', async () => {
  const { model } = await review(
    [{ 'a.css': 'a { top: 1px }\n' }, { 'a.css': 'a { top: 2px }\n' }],
    ['--depth', 'full'],
  )
  expect(sorted(model.tasks())).toEqual(sorted(named([...PANEL, 'ui'])))
})

test.each([[['--light']], [['--change-type', 'hotfix']]])('%j carries every lens in one call', async (args) => {
  const { model, review: stored } = await review(ordinary(), args)
  expect(model.calls.map(({ task }) => task)).toEqual([`lens:${PANEL.join('+')}`])
  for (const name of PANEL) expect(model.calls[0].text).toContain(`# Lens: ${name}\n`)
  expect(stored.plan.depth).toBe('light')
})

test('serial takes the lenses in turn, and later ones see earlier findings', async () => {
  const finding = {
    file: 'src/sum.js',
    line: 2,
    quote: 'n += 200',
    title: 'The step is too large',
    body: '.',
    severity: 'low',
  }
  const { model, call } = await review(ordinary(), ['--serial'], {
    'lens:bugs': { checked: 'all', findings: [finding] },
  })
  expect(model.tasks()).toEqual([...named(PANEL), 'judge'])
  expect(JSON.stringify(call('lens:writer').body.messages)).toContain('The step is too large')
})

test('deep adds a task for each hotspot and each of its lenses', async () => {
  const { model, call } = await review(ordinary(), ['--depth', 'deep'])
  expect(sorted(model.tasks())).toEqual(sorted(named([...PANEL, 'bugs#hotspot-1', 'adversarial#hotspot-1'])))
  expect(call('lens:bugs#hotspot-1').text).toContain('one place only: src/sum.js:2 sum')
})

test('a large change is planned by a model first', async () => {
  const { model } = await review([{}, modules(9, 60)], ['--lenses', 'bugs'])
  expect(model.calls.map(({ task }) => task)).toEqual(['plan', 'lens:bugs'])
})

test('a change that no one context holds is read in shards, with no planning call', async () => {
  const after = modules(9, 60)
  const { model, review: stored } = await review([{}, after], ['--lenses', 'bugs', '--context-tokens', '16000'])
  const shards = model.calls
  expect(sorted(shards.map(({ task }) => task))).toEqual(named(['bugs#1', 'bugs#2', 'bugs#3']))
  expect(sorted(shards.flatMap(({ context }) => context.match(/(?<=<changed-file path=")[^"]+/g)))).toEqual(
    Object.keys(after),
  )
  expect(stored).toMatchObject({ disposition: 'APPROVE', complete: true, plan: { shards: 3 } })
})

test('a job reads only its share', async () => {
  const args = ['--lenses', 'bugs', '--context-tokens', '16000', '--shard', '2/3']
  const { model, review: stored } = await review([{}, modules(9, 60)], args)
  expect(model.tasks()).toEqual(['lens:bugs#2'])
  expect(stored.files.filter((file) => file.reviewed).map(({ path }) => path)).toEqual([
    'src/part3.js',
    'src/part4.js',
    'src/part5.js',
  ])
})

test('plan needs no key', async () => {
  const { code, stdout } = await deepReview(['plan'], { cwd: newChange(...ordinary()).root })
  expect(code).toBe(0)
  expect(stdout).toMatch(/Lenses +bugs, security.*about \$0\.\d\d.*src\/sum\.js/s)
})
