import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadPrompts } from '../../src/agent/prompts.ts'
import { limitsOf } from '../../src/commands/job/model.ts'
import { openRepository } from '../../src/git/repository.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { reviewChange } from '../../src/review/pipeline/reuse.ts'
import { openSandbox } from '../../src/sandbox/sandbox.ts'
import { openSecrets } from '../../src/secrets/secrets.ts'
import { scope } from '../../src/stages/scope.ts'
import { agentFor, standIn } from '../support/model.js'
import { cleanEnv, ROOT } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { BROKEN, BUG, FIX, finds, proves, REPRODUCER, SHOP } from '../support/shop.js'

const SCRIPT = {
  'lens:bugs': finds({ ...BUG, symbol: 'total' }),
  'prove:*': proves(REPRODUCER),
  'fix:1': { explanation: 'Mended.', edits: FIX },
}

/** Reviews the shop with a repository whose `method` throws from the moment that the task `after` is done. */
async function reviewBreaking(method, after, given = {}) {
  const env = cleanEnv()
  const repository = await openRepository({ cwd: newChange(SHOP, BROKEN).root, env })
  onTestFinished(() => repository.close())
  const sandbox = await openSandbox({ checkout: repository.checkout, env, wanted: 'unconfined', hide: [] })
  onTestFinished(() => sandbox.value.close())

  const repo = { ...repository.repo }
  const emit = ({ name, status }) => {
    if (status === 'done' && name.startsWith(after)) repo[method] = () => Promise.reject(new Error('The disk is gone.'))
  }
  const settings = resolveOptions({ lenses: ['bugs'], ...given })
  const memory = { source: 'none', dismissals: [] }
  const change = await scope(await repository.pin({ kind: 'branch', base: 'main' }), {}, { repo, settings })
  const services = {
    settings,
    limits: limitsOf(settings),
    repo,
    agent: await agentFor(await standIn(SCRIPT), { repo, settings, emit }),
    prompts: loadPrompts(join(ROOT, 'prompts')),
    secrets: openSecrets([]),
    reviewers: [],
    sandbox: async () => sandbox,
    emit,
    warn() {},
    signal: new AbortController().signal,
  }
  return reviewChange({ change, memory, wantsRuns: true }, services)
}

test.each([
  ['ground', 'read', 'lens', { status: 'question' }],
  ['the judge', 'grep', 'lens', { status: 'blocking', proof: { status: 'reproduced' } }],
  ['a proof', 'list', 'prove', { status: 'blocking', proof: { status: 'not-run' } }],
  ['anchoring', 'patch', 'arbiter', { status: 'blocking', proof: { status: 'reproduced' } }],
])('an error in %s keeps the finished work, and leaves the review incomplete', async (_, method, after, finding) => {
  const review = await reviewBreaking(method, after)
  expect(review).toMatchObject({ complete: false, findings: [{ title: BUG.title, ...finding }] })
  expect(review.shortfalls.join(' ')).toContain('The disk is gone.')
})

test('an error in the fix loop escalates, and leaves the verdict as it was', async () => {
  expect(await reviewBreaking('diff', 'fix', { fix: true })).toMatchObject({
    disposition: 'REQUEST_CHANGES',
    complete: true,
    fix: { outcome: 'escalated', decision: expect.stringContaining('The disk is gone.') },
  })
})
