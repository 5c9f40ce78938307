import { moveBase, openPull } from './remote.js'
import { newChange } from './repository.js'
import { BROKEN, BUG, finds, proves, REPRODUCER, SHOP } from './shop.js'

const LOCK_FILE = { 'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }\n' }

/** What a stand-in model says when it finds the bug and proves it. */
export function finder({ bug = BUG, reproducer = REPRODUCER } = {}) {
  return { 'lens:bugs*': finds(bug), 'prove:*': proves(reproducer) }
}

/**
 * The shop as its forge holds it: request 7 has the regression, and since it branched the base has gained a file and
 * twenty lines above the bug. `files` are further changes of the request, and `shared` are on both sides.
 */
export function plantedPull({ forge = 'github', files = {}, shared = {} } = {}) {
  const repository = newChange({ ...SHOP, ...LOCK_FILE, ...shared }, { ...BROKEN, ...files })
  moveBase(repository, { 'cart.js': '// A note.\n'.repeat(20) + SHOP['cart.js'], 'later.js': 'export {}\n' })
  openPull(repository, { forge })
  return repository
}

/** All of a checkout that a review must leave alone. */
export function stateOf({ git }) {
  return {
    head: git('rev-parse', 'HEAD'),
    refs: git('for-each-ref'),
    index: git('ls-files', '--stage'),
    files: git('status', '--porcelain'),
    config: git('config', '--local', '--list'),
    worktrees: git('worktree', 'list'),
  }
}
