import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { SetupError } from '../../src/errors.ts'
import { OPTIONS, optionNamed, parseEntries } from '../../src/options/catalogue.ts'
import { helpText } from '../../src/options/help.ts'
import { resolveOptions } from '../../src/options/schema.ts'
import { execute, ROOT } from '../support/product.js'
import { refusal } from './refusal.js'

const read = (name, raw) => Object.values(parseEntries([{ option: optionNamed(name), raw, place: name }]))[0]

describe('resolving', () => {
  test('the defaults are the public ones', () => {
    expect(resolveOptions({})).toEqual({
      provider: 'anthropic',
      model: 'claude-sonnet-5-6',
      effort: 'medium',
      lenses: [],
      depth: 'auto',
      exclude: [],
      language: 'English',
      nits: false,
      labels: {},
      comment: false,
      inline: 'off',
      maxInline: 5,
      maxPulls: 50,
      selfDismiss: true,
      incremental: true,
      failOn: 'reproduced',
      budgetUsd: 5,
      timeout: 20,
      concurrency: 32,
      reproduce: true,
      sandbox: 'auto',
      runUntrusted: false,
      runTimeout: 120,
      install: 'auto',
      services: 'auto',
      env: {},
      proofTimeout: 10,
      reviewers: [],
      import: [],
      fix: false,
      name: 'default',
      prices: {},
      tokenCap: 5_000_000,
      contextTokens: 200_000,
      criticWeights: { correctness: 0.3, depth: 0.25, simplicity: 0.25, craft: 0.2 },
      sudo: true,
      commitStatus: false,
      artifact: true,
      skipDrafts: false,
      reviewerTimeout: 5,
    })
  })

  test('the operator beats the file, even with a false or a zero', () => {
    const config = { comment: true, maxInline: 9, nits: true, language: 'French' }
    const options = resolveOptions({ comment: false, maxInline: 0, language: undefined }, config)
    expect(options).toMatchObject({ comment: false, maxInline: 0, nits: true, language: 'French', depth: 'auto' })
  })

  test('the fix loop cannot go without reproducers', async () => {
    expect(await refusal(() => resolveOptions({ fix: true }, { reproduce: false }))).toContain('`reproduce` is off')
  })
})

describe('values', () => {
  test.each([
    ['comment', ' YES ', true],
    ['comment', 'Off', false],
    ['fail-on', 'Blocking', 'blocking'],
    ['change-type', 'DEP_BUMP', 'dep-bump'],
    ['inline', 'true', 'comment'],
    ['inline', 'no', 'off'],
    ['budget-usd', '.5', 0.5],
    ['token-cap', '5,000,000', 5_000_000],
    ['token-cap', '2e6', 2_000_000],
    ['shard', '2/4', { index: 2, count: 4 }],
    ['lenses', 'Bugs, security\n+ui  -qa', ['bugs', 'security', '+ui', '-qa']],
    ['lenses', '- bugs\n- -qa', ['bugs', '-qa']],
    ['lenses', '[bugs, security]', ['bugs', 'security']],
    ['lenses', ['bugs, qa', 'bugs'], ['bugs', 'qa']],
    ['exclude', '*.{js,ts},a/{b, {c,d}}/**', ['*.{js,ts}', 'a/{b, {c,d}}/**']],
    ['exclude', '["a b","*.[ch]"]', ['a b', '*.[ch]']],
    ['exclude', '# compiled from src\ndist # and lib\nc#/**, "#old"', ['dist', 'c#/**', '#old']],
    ['exclude', '[ab]*.[ch]', ['[ab]*.[ch]']],
    ['exclude', `"old docs/**", it's.md`, ['old docs/**', "it's.md"]],
    ['exclude', ['old docs/**', null], ['old docs/**']],
    ['labels', 'Critical=Stop: now, high = Must fix', { critical: 'Stop: now', high: 'Must fix' }],
    ['labels', 'critical: P0, high: 1', { critical: 'P0', high: '1' }],
    ['labels', 'critical: a, b\nlow: no\n', { critical: 'a, b', low: 'no' }],
    [
      'critic-weights',
      'correctness=50%,depth=25%,simplicity=25%,craft=0',
      { correctness: 0.5, depth: 0.25, simplicity: 0.25, craft: 0 },
    ],
    ['prices', '{"m:8b": {"input": 0, "output": 0}}', { 'm:8b': { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }],
    ['prices', 'M: {input: 4, output: 9, cache_read: 1}', { M: { input: 4, output: 9, cacheRead: 1, cacheWrite: 5 } }],
  ])('%s reads %j', (name, raw, value) => {
    expect(read(name, raw)).toEqual(value)
  })

  test.each([
    ['comment', 'maybe', 'comment cannot be "maybe". Give true or false.'],
    ['fail-on', 'blokcing', 'Did you mean blocking? The choices are never, reproduced, blocking, discussion.'],
    ['max-inline', '31', 'from 0 to 30'],
    ['concurrency', '2.5', 'whole number'],
    ['concurrency', '0x10', 'whole number'],
    ['budget-usd', '1,500', 'US dollars above 0'],
    ['budget-usd', '0', 'above 0'],
    ['timeout', '20m', 'number of minutes'],
    ['timeout', '1e999', 'number of minutes'],
    ['shard', '0/4', 'counting from 1'],
    ['shard', '5/4', 'like 2/4'],
    ['name', 'a --> b', 'letters, digits'],
    ['model', ['a', 'b'], 'one piece of text'],
    ['exclude', [{ a: 'b' }], 'list of plain items'],
    ['labels', 'critcal=x', 'no key "critcal". Did you mean critical?'],
    ['labels', ['Blocker'], 'Give a map'],
    ['critic-weights', 'correctness=1', 'for "depth"'],
    ['critic-weights', 'correctness=0,depth=0,simplicity=0,craft=0', 'above 0'],
    ['prices', 'm: {input: -1, output: 1}', 'for "m.input"'],
    ['prices', 'm: {inptu: 1, output: 1}', 'Did you mean input?'],
  ])('%s refuses %j', async (name, raw, message) => {
    expect(await refusal(() => read(name, raw))).toContain(message)
  })

  test.each(['notify-webhook', 'anthropic-base-url'])('a bad %s is not repeated', async (name) => {
    const message = await refusal(() => read(name, 'ftp://user:hunter2@example.invalid'))
    expect(message).toContain('https://')
    expect(message).not.toContain('hunter2')
  })

  test('any value is either read or refused with a SetupError', () => {
    const punctuation = fc.string({ unit: fc.constantFrom(...'ab1 ,:={}[]"*&!\n-/') })
    const value = fc.oneof(punctuation, fc.string({ unit: 'binary' }), fc.jsonValue())
    const property = fc.property(fc.constantFrom(...OPTIONS), value, (option, raw) => {
      try {
        read(option.name, raw)
      } catch (error) {
        expect(error).toBeInstanceOf(SetupError)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 5000 })
  })
})

describe('what is written from the schema', () => {
  test('action.yml and docs/options.md are up to date', async () => {
    expect(await execute(process.execPath, ['scripts/generate.js', '--check'], { cwd: ROOT })).toMatchObject({
      code: 0,
      stderr: '',
    })
  })

  test('no input but the token has a default, which would beat the config file', () => {
    const { inputs, runs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))
    expect(Object.keys(inputs)).toEqual(OPTIONS.map((option) => option.name))
    expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['github-token'])
    expect(runs).toEqual({ using: 'node24', main: 'dist/action.js' })
  })

  test('the help names every option, offers no secret as a flag, and fits 100 columns', () => {
    const help = helpText()
    for (const { name, owner, usualVariable } of OPTIONS) {
      expect(new RegExp(`^  --(\\[no-\\])?${name} `, 'm').test(help), name).toBe(owner !== 'secret')
      if (owner === 'secret') expect(help).toContain(usualVariable)
    }
    expect(help.split('\n').filter((line) => line.length > 100)).toEqual([])
  })
})
