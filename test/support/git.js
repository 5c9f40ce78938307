import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { openRepository } from '../../src/git/repository.ts'
import { cleanEnv } from './product.js'

/** Opens the product's view of the repository at `cwd`, and closes it when the test ends. */
export async function opened(cwd, { env, ...rest } = {}) {
  const repository = await openRepository({ cwd, env: cleanEnv(env), ...rest })
  onTestFinished(() => repository.close())
  return repository
}

/** A digest of each file under `root`, those of `.git` too, but for the results of a review. */
export function contentsOf(root) {
  const digests = {}
  for (const path of readdirSync(root, { recursive: true })) {
    const full = join(root, path)
    const found = lstatSync(full)
    if (found.isDirectory() || path.startsWith('.deep-review/')) continue
    const content = found.isSymbolicLink() ? readlinkSync(full) : readFileSync(full)
    digests[path] = createHash('sha256').update(content).digest('hex')
  }
  return digests
}
