import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pullRequestEvent } from '../support/events.js'
import { fakeGithub } from '../support/github.js'
import { hasSandbox } from '../support/levels.js'
import { standIn } from '../support/model.js'
import { needs } from '../support/needs.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { runAction } from '../support/runner.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { fakeTools } from '../support/tools.js'

const source = (body) => `exports.last = (items) => {\n  ${body}\n}\n`
const QUOTE = 'return items[items.length]'
const change = () => newChange({ 'last.js': source('return items[items.length - 1]') }, { 'last.js': source(QUOTE) })
const FINDING = { file: 'last.js', line: 2, quote: QUOTE, title: 'Reads past the end', body: 'Why.', severity: 'high' }
const CODEX = `printf 'One bug.\n\nReview comment:\n\n- [P1] Off by one — %s/last.js:2-2\n  It is undefined.\n' "$PWD"`

const PROOF = {
  outcome: 'reproducer',
  explanation: 'It calls the function.',
  reproducer: {
    files: [
      {
        path: 'check.js',
        content: "if (require('./last.js').last([7]) !== 7) { console.log('NO ITEM'); process.exit(1) }",
      },
    ],
    command: 'node check.js',
    failureText: 'NO ITEM',
    expected: 'The last item, as before the change.',
  },
}

test('of two imported findings, the true one is reproduced and the invented one is dropped', async (context) => {
  needs(context, 'a sandbox', hasSandbox())
  const result = (text, snippet) => ({
    level: 'error',
    message: { text },
    locations: [{ physicalLocation: { artifactLocation: { uri: 'last.js' }, region: { startLine: 2, snippet } } }],
  })
  const results = [result('Reads past the end'), result('Runs user input', { text: 'eval(items[0])' })]
  const folder = scratch()
  writeFiles(folder, { 'lint.sarif': JSON.stringify({ runs: [{ tool: { driver: { name: 'Lint' } }, results }] }) })
  const model = await standIn({ 'prove:*': PROOF })
  const args = ['--import', join(folder, 'lint.sarif')]
  const { code, review } = await deepReview(args, { cwd: change().root, model })
  expect(review.findings).toMatchObject([
    {
      title: 'Reads past the end',
      lenses: ['lint'],
      status: 'blocking',
      proof: { status: 'reproduced', origin: 'regression' },
    },
    { title: 'Runs user input', status: 'dropped', dropReason: 'fabricated' },
  ])
  expect(code).toBe(1)
})

test('a lens, a tool and a prose report that agree make one finding with three names', async () => {
  const { PATH } = fakeTools({
    codex: CODEX,
    thinktank: `echo '{"status":"partial","synthesis":"The index is too big."}'`,
  })
  const found = { checked: 'All.', findings: [FINDING] }
  const model = await standIn({
    'lens:bugs': found,
    'import:thinktank': found,
    judge: ({ candidates: [first, ...rest] }) => ({
      synthesis: 'One bug.',
      rulings: rest.map(({ id }) => ({ id, ruling: 'duplicate', duplicateOf: first.id, reason: 'The same.' })),
    }),
  })
  const args = ['--codex', '--reviewers', 'thinktank', '--no-reproduce']
  const { review, markdown } = await deepReview(args, { cwd: change().root, model, env: { PATH } })
  const blockers = review.findings.filter((finding) => finding.status === 'blocking')
  expect(blockers.map((finding) => finding.lenses.toSorted())).toEqual([['bugs', 'codex', 'thinktank']])
  expect(model.calls.find((call) => call.task === 'import:thinktank').text).toContain('The index is too big.')
  expect(review.gaps).toContainEqual(expect.stringMatching(/thinktank.*partial/))
  expect(markdown).toContain('codex')
})

test('tools that are missing, fail, hang or print nonsense are gaps in a complete review', async () => {
  const { PATH } = fakeTools({ codex: 'exit 9', thinktank: 'sleep 300', cerberus: 'echo "<html>"' })
  const args = [
    '--coderabbit',
    '--reviewers',
    'codex,thinktank,cerberus',
    '--reviewer-timeout',
    '0.15',
    '--import',
    'gone.sarif',
  ]
  const { code, review } = await deepReview(args, { cwd: change().root, model: await standIn({}), env: { PATH } })
  expect({ code, ...review }).toMatchObject({ code: 0, disposition: 'APPROVE', complete: true })
  for (const gap of [
    /coderabbit.*not installed/,
    /codex.*code 9/,
    /thinktank.*timed out/,
    /cerberus.*not Cerberus's JSON/,
    /gone.sarif/,
  ]) {
    expect(review.gaps).toContainEqual(expect.stringMatching(gap))
  }
})

test("a tool sees a fork's code only with run-untrusted", async () => {
  const checkout = change()
  const github = await fakeGithub({ repository: checkout, pull: { fork: true } })
  const event = pullRequestEvent({ head: checkout.head, cloneUrl: github.cloneUrl, fork: true })
  const { PATH, note } = fakeTools({ codex: `echo ran > "$NOTES/ran"; ${CODEX}` })
  const model = await standIn({})
  const review = async (inputs) =>
    (
      await runAction({
        checkout,
        event,
        github,
        model,
        env: { PATH },
        inputs: { reviewers: 'codex', reproduce: 'false', ...inputs },
      })
    ).review

  expect((await review({})).gaps).toContainEqual(expect.stringMatching(/codex.*fork/))
  expect(() => note('ran')).toThrow('ENOENT')
  expect((await review({ 'run-untrusted': 'true' })).findings).toMatchObject([{ file: 'last.js', lenses: ['codex'] }])
})
