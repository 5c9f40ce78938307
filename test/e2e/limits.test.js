import { describe, expect, test } from 'vitest'
import { raw, standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { deepReview, entry, execute } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { modelVariables } from '../support/runner.js'

/** Ordinary reviews stay under both. A refusal that first took in the whole change would not. */
const CAPS = { heapMegabytes: 128, cpuSeconds: 20 }

const range = (length) => Array.from({ length }, (_, index) => index)

/** Commits `count` files of the same content on a new change, without writing them to disk. */
function changeWith(count, content) {
  const change = newChange({ 'README.md': 'Data.\n' }, { 'seed.js': content })
  const blob = change.git('rev-parse', 'HEAD:seed.js')
  for (let start = 0; start < count; start += 1000) {
    const paths = range(Math.min(1000, count - start)).map((index) => `part-${start}/file-${index}.js`)
    change.git('update-index', '--add', ...paths.flatMap((path) => ['--cacheinfo', `100644,${blob},${path}`]))
  }
  change.git('commit', '-q', '-m', 'Add files')
  return change
}

describe('past a limit, the command refuses before it calls the model', () => {
  test.for([
    ['20,000 files', 20_000, 'one\n'],
    ['500,000 lines', 1000, 'line\n'.repeat(50_000)],
    ['64 MB', 1000, `${'wide '.repeat(2000)}\n`.repeat(400)],
  ])('%s', async ([limit, count, content], context) => {
    needs(context, 'prlimit')
    const model = await standIn()
    const node = [process.execPath, `--max-old-space-size=${CAPS.heapMegabytes}`]
    const { code, stderr } = await execute('prlimit', [`--cpu=${CAPS.cpuSeconds}`, ...node, entry('cli')], {
      cwd: changeWith(count, content).root,
      env: modelVariables(model),
    })
    expect(stderr).toContain(`The change is larger than the limit of ${limit}.`)
    expect(stderr).toContain('`exclude`')
    expect(code).toBe(2)
    expect(model.calls).toEqual([])
  })
})

test('an endpoint with a small context reads every line, in more shards', async () => {
  const contextTokens = 16_000
  const lines = range(3000).map((index) => `export const value${index} = ${index}\n`)
  const sizes = [1500, ...range(15).map(() => 100)]
  const files = sizes.map((size, index) => [`src/table-${index}.js`, lines.splice(0, size).join('')])
  const { root } = newChange({ 'README.md': 'Tables.\n' }, Object.fromEntries(files))
  const model = await standIn({}, { contextTokens })

  const { review } = await deepReview(['--lenses', 'bugs', '--context-tokens', contextTokens], { cwd: root, model })
  expect(model.refused).toEqual([])
  expect(review).toMatchObject({ disposition: 'APPROVE', complete: true })
  const shown = model.calls.filter(({ task }) => task.startsWith('lens:')).map(({ context }) => context)
  expect(shown.length).toBeGreaterThan(5)
  expect(new Set(shown.join('').match(/value\d+ =/g)).size).toBe(3000)
})

test('lenses that cost more than planned finish the first shards, and do not leave all half read', async () => {
  const table = (file) => range(600).map((index) => `export const value${file}_${index} = ${index}\n`)
  const files = range(16).map((file) => [`src/table-${file}.js`, table(file).join('')])
  const { root } = newChange({ 'README.md': 'Tables.\n' }, Object.fromEntries(files))
  const musing = { type: 'text', text: 'Let me look at the tables again. '.repeat(450) }
  const looks = range(3).map(() => raw([musing, { type: 'tool_use', name: 'list_files', input: {} }], 'tool_use'))
  const model = await standIn({ 'lens:*': [...looks, { checked: 'The tables.', findings: [] }] })

  const flags = ['--lenses', 'bugs,qa', '--context-tokens', '40000', '--concurrency', '2', '--budget-usd', '3.2']
  const { code, review } = await deepReview(flags, { cwd: root, model })
  expect({ code, ...review }).toMatchObject({ code: 3, disposition: 'INCOMPLETE' })
  expect(review.usage.costUsd).toBeLessThanOrEqual(3.2)
  const begun = review.tasks.filter(({ name, turns }) => name.startsWith('lens:') && turns > 0)
  const finished = begun.filter(({ status }) => status === 'done')
  expect(finished.length).toBeGreaterThan(begun.length / 2)
})
