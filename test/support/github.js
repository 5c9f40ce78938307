import { expect, onTestFinished } from 'vitest'
import { startGithub } from './forge/github.js'

/** A strict fake GitHub that closes when the test ends, and fails the test if anything improper was asked of it. */
export async function fakeGithub(options) {
  const github = await startGithub(options)
  onTestFinished(async () => {
    await github.close()
    expect(github.problems).toEqual([])
  })
  return github
}
