import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { estimateTokens } from '../../src/agent/tokens.ts'
import { allowanceFor } from '../../src/stages/context/allowance.ts'
import { readRules } from '../../src/stages/rules.ts'
import { opened } from '../support/git.js'
import { lines, planOf } from '../support/planning.js'
import { newRepository } from '../support/repository.js'

async function textsOf(files, links = {}, exclude = []) {
  const { root, commit } = newRepository()
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    symlinkSync(target, join(root, path))
  }
  const base = commit(files)
  const { rules } = await readRules(['api/a.js'], base, { exclude }, (await opened(root)).repo)
  return rules.map(({ text }) => text)
}

test('imports are followed from the importing file, each once, and never from code or an excluded file', async () => {
  const files = {
    'CLAUDE.md': 'See @docs/a.md, `@no.md`, me@no.md and @private.md.',
    'docs/a.md': 'A: @b.md @../CLAUDE.md',
    'docs/b.md': 'B: @a.md @../../out.md @/no.md',
    'no.md': 'No.',
    'private.md': 'Private.',
  }
  expect(await textsOf(files, {}, ['private.md'])).toEqual([files['CLAUDE.md'], files['docs/a.md'], files['docs/b.md']])
})

test('the .claude folder holds rules, some for certain paths only', async () => {
  const only = (glob) => `---\npaths:\n  - "${glob}"\n---\nOnly there.`
  const files = {
    '.claude/CLAUDE.md': 'Main.',
    '.claude/rules/api.md': only('api/**/*.{js,ts}'),
    '.claude/rules/deep/style.md': 'Style.',
    '.claude/rules/web.md': only('web/**'),
    'web/.claude/CLAUDE.md': 'Web.',
  }
  expect(await textsOf(files)).toEqual(['Main.', files['.claude/rules/api.md'], 'Style.'])
})

test('links are followed to any file, through links and folders, but not out or in a circle', async () => {
  const links = {
    'CLAUDE.md': 'AGENTS.md',
    'AGENTS.md': '.cursorrules',
    '.claude': 'shared',
    'REVIEW.md': '../outside.md',
    'api/REVIEW.md': 'CLAUDE.md',
    'api/CLAUDE.md': 'REVIEW.md',
    'api/AGENTS.md': '/shared/rules/a.md',
  }
  expect(await textsOf({ '.cursorrules': 'Cursor.', 'shared/rules/a.md': 'Shared.' }, links)).toEqual([
    'Cursor.',
    'Shared.',
  ])
})

test('a text that several folders import is shown once, and binds them all', async () => {
  const before = { 'a/CLAUDE.md': '@../docs/r.md', 'b/AGENTS.md': '@../docs/r.md', 'docs/r.md': 'Shared rule.' }
  const { context } = await planOf(before, { 'a/x.js': 'x()\n', 'b/x.js': 'x()\n' })
  expect(context.match(/.*\n> Shared rule/g)).toEqual(['<project-rules path="docs/r.md" binds="a/ b/">\n> Shared rule'])
})

test('however many rules there are, they keep to their share of the prompt', async () => {
  const rules = Array.from({ length: 300 }, (_, n) => [
    `.claude/rules/r${n}.md`,
    lines(40, (line) => `Rule ${n}.${line}`),
  ])
  const { context, gaps } = await planOf(Object.fromEntries(rules), { 'a.js': 'a()\n' }, { contextTokens: 200_000 })
  const shown = context.slice(context.indexOf('<project-rules'), context.lastIndexOf('</project-rules>'))
  expect(estimateTokens(shown)).toBeLessThanOrEqual(allowanceFor(200_000).rules)
  expect(gaps).toContainEqual(expect.stringContaining('too many rules files'))
  expect(gaps.length).toBeLessThan(5)
})
