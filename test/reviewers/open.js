import { onTestFinished } from 'vitest'
import { openRepository } from '../../src/git/repository.ts'
import { openReviewers } from '../../src/reviewers/reviewers.ts'
import { cleanEnv } from '../support/product.js'

/** Opens the `wanted` reviewers on a real repository and runs each. Returns their results by name. */
export async function reviewWith(wanted, { root, cwd = root, env, request = { kind: 'branch' }, signal }) {
  const repository = await openRepository({ cwd: root, env: cleanEnv() })
  onTestFinished(() => repository.close())
  const target = await repository.pin(request)
  const reviewers = await openReviewers(
    { reviewers: [], import: [], reviewerTimeout: 1, ...wanted },
    { checkout: repository.checkout, cwd, env: cleanEnv(env) },
  )
  const review = async (one) => [one.name, await one.review(target, signal ?? new AbortController().signal)]
  return Object.fromEntries(await Promise.all(reviewers.map(review)))
}
