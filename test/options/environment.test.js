import { expect, test } from 'vitest'
import { readInputs, readVariables } from '../../src/options/environment.ts'
import { refusal } from './refusal.js'

test('inputs are read as the runner names them, and an empty one is unset', () => {
  const env = { 'INPUT_FAIL-ON': 'never', INPUT_COMMENT: 'True', INPUT_MODEL: '', INPUT_DEPTH: ' \n', NITS: 'true' }
  expect(readInputs(env)).toStrictEqual({ failOn: 'never', comment: true })
})

test("an input in snake case beats the job's default token", () => {
  expect(readInputs({ INPUT_GITHUB_TOKEN: 'mine', 'INPUT_GITHUB-TOKEN': 'default' })).toEqual({ githubToken: 'mine' })
})

test('variables carry secrets too', () => {
  const env = { DEEP_REVIEW_MAX_INLINE: '7', DEEP_REVIEW_TELEGRAM_TOKEN: 'word', DEEP_REVIEW_LENSES: '' }
  expect(readVariables(env)).toStrictEqual({ maxInline: 7, telegramToken: 'word' })
})

test('a near miss is an error, in the spelling of its source', async () => {
  expect(await refusal(() => readInputs({ 'INPUT_FAIL-NO': 'never', INPUT_COMENT: 'true' }))).toBe(
    'The input coment is not an option. Did you mean comment?',
  )
  expect(await refusal(() => readVariables({ DEEP_REVIEW_MAX_INLNE: '1' }))).toContain('mean DEEP_REVIEW_MAX_INLINE?')
})

test('two swapped letters are a near miss too', async () => {
  expect(await refusal(() => readInputs({ 'INPUT_FIAL-ON': 'never' }))).toContain('Did you mean fail-on?')
})

test("other programs' variables are left alone", () => {
  expect(readInputs({ INPUT_VERSION: '1', INPUT_FOLDER: 'x', INPUT_MODE: 'x' })).toEqual({})
  expect(readVariables({ DEEP_REVIEW_REF: 'v1', DEEP_REVIEW_REPOSITORY: 'x', DEEP_REVIEW_HOME: 'x' })).toEqual({})
})

test('a bad value names its place', async () => {
  expect(await refusal(() => readInputs({ 'INPUT_MAX-INLINE': 'ten' }))).toContain(
    'The input max-inline cannot be "ten"',
  )
  expect(await refusal(() => readVariables({ DEEP_REVIEW_FIX: '2' }))).toContain('The variable DEEP_REVIEW_FIX cannot')
})
