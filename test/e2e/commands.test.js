import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { scratch } from '../support/scratch.js'
import { BROKEN, BUG, finds, proves, REPRODUCER, reviewShop, SHOP } from '../support/shop.js'

describe('replay', () => {
  test('runs a stored proof on the work tree, uncommitted edits included, with no key', async (context) => {
    needs(context, 'a sandbox', hasSandbox())
    const { shop, finding } = await reviewShop({ 'lens:bugs': finds(BUG), 'prove:*': proves(REPRODUCER) })
    const replay = (...args) => deepReview(['replay', '.deep-review/review.json', ...args], { cwd: shop.root })
    expect(await replay()).toMatchObject({ code: 1, stdout: expect.stringContaining('BUG SHOWN') })

    shop.write({ 'cart.js': 'export const total = (' })
    expect(await replay()).toMatchObject({ code: 3 })
    shop.write({ 'cart.js': SHOP['cart.js'] })
    expect(await replay(finding.id)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`passes  ${finding.id}`),
    })
    expect(await replay('0000')).toMatchObject({ code: 2, stderr: expect.stringContaining(finding.id) })
    expect(shop.git('status', '--porcelain')).toBe('M cart.js')
  })
})

describe('doctor', () => {
  test('tries the endpoint and names the sandbox level', async (context) => {
    needs(context, 'a sandbox', hasSandbox())
    const model = await standIn({}, { fallback: () => ({ content: [{ type: 'text', text: 'Yes' }] }) })
    const { code, stdout } = await deepReview(['doctor'], { cwd: newChange(SHOP, BROKEN).root, model })
    expect(stdout).toMatch(/ok +git[\s\S]*ok +key[\s\S]*ok +endpoint[\s\S]*token[\s\S]*sandbox.*(isolated|restricted)/)
    expect(code).toBe(0)
  })

  test('says where a faulty config must be mended', async () => {
    const { root } = newChange({ ...SHOP, '.deep-review.yml': 'nitz: true\n' }, BROKEN)
    const said = async (...args) => {
      const { stdout, stderr } = await deepReview(args, { cwd: root })
      return /Did you mean nits\?(.*)/.exec(stdout + stderr)[1]
    }
    expect(await said('doctor', '--run')).toBe('')
    expect(await said('doctor')).toContain('from the base commit')
    expect(await said('plan', '--working-tree')).toContain('commit the fix')
  })

  test('goes on past each fault, and says how to mend it', async () => {
    const { code, stdout } = await deepReview(['doctor'], { cwd: scratch() })
    expect(stdout).toMatch(/broken +git[\s\S]*broken +key.*ANTHROPIC_API_KEY[\s\S]*sandbox/)
    expect(code).toBe(2)
  })
})

describe('merge', () => {
  const module = (name) =>
    Array.from({ length: 900 }, (_, index) => `export const ${name}${index} = ${index}\n`).join('')
  const large = {
    ...BROKEN,
    ...Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`${name}/values.js`, module(name)])),
  }

  async function shards(script, before = {}) {
    const { root } = newChange({ ...SHOP, ...before }, large)
    const model = await standIn(script)
    const folders = ['1/2', '2/2'].map(() => scratch())
    for (const [index, out] of folders.entries()) {
      await deepReview(['--shard', `${index + 1}/2`, '--out', out, '--lenses', 'bugs', '--no-reproduce'], {
        cwd: root,
        model,
      })
    }
    return { root, folders }
  }

  test('gives one verdict, in which every file was read', async () => {
    const { folders } = await shards({
      'lens:bugs': ({ context }) => (context.includes(BUG.quote) ? finds(BUG) : finds()),
    })
    const { code, review } = await deepReview(['merge', ...folders, '--fail-on', 'blocking'], { cwd: scratch() })
    expect([code, review.disposition, review.complete, review.shard]).toEqual([1, 'REQUEST_CHANGES', true, undefined])
    expect(review.files.map((file) => file.reviewed)).toEqual(Array(5).fill(true))
    expect(review.findings).toHaveLength(1)
  })

  test('keeps the gate of the config file, although it has no checkout', async () => {
    const { folders } = await shards({ 'lens:bugs': finds(BUG) }, { '.deep-review.yml': 'fail-on: blocking\n' })
    const merge = (...args) => deepReview(['merge', ...folders, ...args], { cwd: scratch() })
    expect([(await merge()).code, (await merge('--fail-on', 'never')).code]).toEqual([1, 0])
  })

  test('never approves with a shard missing, doubled or from another commit', async () => {
    const { root, folders } = await shards({})
    const missing = await deepReview(['merge', folders[0]], { cwd: root })
    expect([missing.code, missing.review.disposition]).toEqual([3, 'INCOMPLETE'])
    expect(missing.markdown).toContain('Shard 2/2 is missing')
    expect(await deepReview(['merge', folders[0], folders[0]], { cwd: root })).toMatchObject({ code: 2 })

    const other = scratch()
    cpSync(folders[1], other, { recursive: true })
    const stored = JSON.parse(readFileSync(join(other, 'review.json'), 'utf8'))
    writeFileSync(
      join(other, 'review.json'),
      JSON.stringify({ ...stored, change: { ...stored.change, head: 'f'.repeat(40) } }),
    )
    expect(await deepReview(['merge', folders[0], other], { cwd: root })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('different commits'),
    })
    writeFileSync(join(other, 'review.json'), JSON.stringify({ ...stored, plan: { ...stored.plan, shards: 99 } }))
    expect(await deepReview(['merge', folders[0], other], { cwd: root })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('different ways'),
    })
  })
})
