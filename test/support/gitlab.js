import { expect, onTestFinished } from 'vitest'
import { startGitlab } from './forge/gitlab.js'

/** A strict fake GitLab that closes when the test ends, and fails the test if anything improper was asked of it. */
export async function fakeGitlab(options) {
  const gitlab = await startGitlab(options)
  onTestFinished(async () => {
    await gitlab.close()
    expect(gitlab.problems).toEqual([])
  })
  return gitlab
}
