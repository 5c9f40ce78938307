import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { resolveOptions } from '../../src/options/schema.ts'
import { execute, ROOT } from '../support/product.js'
import { scratch, writeFiles } from '../support/scratch.js'

test.each([
  ['one artifact', ['shards/review.json']],
  ['several', ['shards/shard-1/review.json', 'shards/shard-2/review.json']],
])('the shards example merges what was downloaded as %s', async (_, paths) => {
  const { jobs } = parse(readFileSync(join(ROOT, 'examples/github/shards.yml'), 'utf8'))
  const cwd = scratch()
  const tool = { 'tool/dist/cli.js': 'console.log(JSON.stringify(process.argv.slice(2))); process.exit(3)' }
  writeFiles(cwd, { ...tool, ...Object.fromEntries(paths.map((path) => [path, '{}'])) })
  const { code, stdout } = await execute('bash', ['-ec', jobs.verdict.steps.at(-1).run], { cwd })
  expect([code, JSON.parse(stdout).sort()]).toEqual([3, ['--comment', 'merge', ...paths]])
})

test.each(['review', 'comments', 'forks'])('the job of %s.yml outlasts the default timeout', (name) => {
  const { jobs } = parse(readFileSync(join(ROOT, `examples/github/${name}.yml`), 'utf8'))
  for (const job of Object.values(jobs)) expect(job['timeout-minutes']).toBeGreaterThan(resolveOptions({}).timeout)
})

test("the manual's SARIF upload waits for a complete review", () => {
  const manual = readFileSync(join(ROOT, 'docs/github.md'), 'utf8')
  expect(manual).toMatch(
    /if: .*steps\.review\.outputs\.complete == 'true'.*\n +uses: github\/codeql-action\/upload-sarif/,
  )
})
