import { expect } from 'vitest'
import { messageOf, SetupError } from '../../src/errors.ts'

/** The cause and the remedy of the SetupError that `work` must throw. */
export async function refusal(work) {
  const error = await (async () => work())().then(
    (value) => expect.unreachable(`Expected a refusal, and got ${JSON.stringify(value)}`),
    (thrown) => thrown,
  )
  expect(error).toBeInstanceOf(SetupError)
  expect(error.remedy).not.toBe('')
  return messageOf(error)
}
