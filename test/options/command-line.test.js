import { expect, test } from 'vitest'
import { parseCommandLine, pendingAction } from '../../src/options/command-line.ts'
import { refusal } from './refusal.js'

const parse = (line) => parseCommandLine(Array.isArray(line) ? line : line.split(' '))

test.each([
  [[], {}],
  ['--comment', { comment: true }],
  ['--no-reproduce', { reproduce: false }],
  ['--reproduce false', { reproduce: false }],
  ['--reproduce=no', { reproduce: false }],
  ['--no-inline', { inline: 'off' }],
  ['--lenses -qa', { lenses: ['-qa'] }],
  ['--lenses -qa,-writer --lenses=+ui', { lenses: ['-qa', '-writer', '+ui'] }],
  ['--exclude *.{js,ts} --exclude docs', { exclude: ['*.{js,ts}', 'docs'] }],
  ['--fail_on NEVER --maxInline 3 --Nits', { failOn: 'never', maxInline: 3, nits: true }],
  ['--model a --model b', { model: 'b' }],
  ['--light', { depth: 'light' }],
  ['--serial --depth serial', { depth: 'serial' }],
  ['--coderabbit --reviewers cerberus --codex', { reviewers: ['coderabbit', 'cerberus', 'codex'] }],
  ['--pr 7 --head abc', { pr: '7', head: 'abc' }],
  ['--brief=--dryRun', { brief: '--dryRun' }],
  [['--brief', '--dryRun is new'], { brief: '--dryRun is new' }],
  [['--brief', '--dryRun=1 is new'], { brief: '--dryRun=1 is new' }],
  [['--model', '', '--lenses', ''], {}],
])('%j gives its options and no target', (line, given) => {
  expect(parse(line).given).toStrictEqual(given)
  expect(parse(line)).toMatchObject({ command: 'review', target: undefined })
})

test.each([
  ['--comment 1', { command: 'review', target: '1', given: { comment: true } }],
  ['-', { target: '-' }],
  ['-- plan', { command: 'review', target: 'plan' }],
  ['-- --Odd_Name', { target: '--Odd_Name' }],
  ['constructor', { command: 'review', target: 'constructor' }],
  ['topic --base main --json', { target: 'topic', json: true, given: { base: 'main' } }],
  ['--staged --background', { mode: 'staged', background: true }],
  ['--json plan src', { command: 'plan', target: 'src', json: true }],
  ['plan --repo', { command: 'plan', mode: 'repo' }],
  ['replay out abc', { command: 'replay', operands: ['out', 'abc'], target: undefined }],
  ['merge a b c', { command: 'merge', operands: ['a', 'b', 'c'] }],
  ['replay -h', { command: 'help' }],
  ['help', { command: 'help' }],
  ['--version', { command: 'version' }],
])('%j', (line, expected) => {
  expect(parse(line)).toMatchObject(expected)
})

test.each([
  ['a b', 'one target, and 2 were given: a, b. Choose one of'],
  ['dismiss a1b2c3d4 Intended', "for a pull request's comments"],
  ['--staged --repo', '--staged, --repo'],
  ['7 --working-tree', '7, --working-tree'],
  ['7 --pr 8', '7, --pr 8'],
  ['replai out', 'Did you mean deep-review replay?'],
  ['--light --serial', 'light, serial'],
  ['--coment', 'There is no flag --coment. Did you mean --comment?'],
  ['-comment', 'There is no flag -comment. Did you mean --comment?'],
  ['--no-model', 'There is no flag --no-model'],
  ['--lenses', 'needs a value'],
  ['--model --json', 'The flag --model needs a value'],
  ['--inline', 'The choices are off, comment, pending'],
  ['--json=false', 'takes no value'],
  ['--no-comment=true', 'takes no value'],
  ['--comment=perhaps', 'true or false'],
  ['--budget-usd -1', 'above 0'],
  ['replay', 'Usage: deep-review replay REVIEW [ID]'],
  ['doctor now', 'too many arguments'],
  ['doctor --staged', 'does not take --staged'],
  ['--background --json', 'Choose one'],
  [[''], 'An argument is empty'],
])('%j is refused', async (line, message) => {
  expect(await refusal(() => parse(line))).toContain(message)
})

test.each([
  ['--anthropic-api-key', 'ANTHROPIC_API_KEY'],
  ['--anthropic-auth-token', 'ANTHROPIC_AUTH_TOKEN'],
  ['--github-token', 'GITHUB_TOKEN'],
  ['--notify-webhook', 'DEEP_REVIEW_NOTIFY_WEBHOOK'],
  ['--telegram-token', 'DEEP_REVIEW_TELEGRAM_TOKEN'],
  ['--api-key', 'no flag'],
])('%s is refused without repeating its value', async (flag, advice) => {
  for (const line of [`${flag} hunter2`, `${flag}=hunter2`]) {
    const message = await refusal(() => parse(line))
    expect(message).toContain(advice)
    expect(message).not.toContain('hunter2')
  }
})

test('a pending review has three fates', async () => {
  expect(pendingAction('Drop')).toBe('drop')
  expect(await refusal(() => pendingAction('approve'))).toContain('submit, request-changes, drop')
})
