import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { execute, ROOT } from '../support/product.js'
import { newRelease } from '../support/release.js'
import { scratch } from '../support/scratch.js'

test('with no node_modules the demo proves its bug, and leaves the key of its user alone', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const { root } = newRelease()
  cpSync(join(ROOT, 'bench'), join(root, 'bench'), { recursive: true })
  const paid = await standIn({})
  const env = {
    ANTHROPIC_API_KEY: 'key-of-the-user',
    ANTHROPIC_BASE_URL: paid.url,
    DEEP_REVIEW_ANTHROPIC_BASE_URL: paid.url,
    TMPDIR: scratch(),
  }
  const { code, stdout, stderr } = await execute(process.execPath, ['bench/demo/demo.js'], { cwd: root, env })

  expect(stderr).toContain("The model's replies are recorded ones")
  const [, sample] = /```text\n(.*?)\n```/s.exec(readFileSync(join(ROOT, 'docs/start.md'), 'utf8'))
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(sample.split('\n')))
  expect([code, paid.calls]).toEqual([0, []])
  const review = JSON.parse(readFileSync(join(/^Results: (.*)/m.exec(stderr)[1], 'review.json'), 'utf8'))
  expect(review.complete).toBe(true)
  expect(review.findings[0].proof).toMatchObject({ status: 'reproduced', origin: 'regression', fixVerified: true })
})
