import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { STAMP, sourceDigest } from '../../scripts/source-digest.js'

const DIST = new URL('../../dist/', import.meta.url)

/** Runs before any test: the end-to-end tests run `dist/`, so it is built again if the source has changed since. */
export function setup() {
  const stamp = new URL(STAMP, DIST)
  if (process.env.TEST_SOURCE || (existsSync(stamp) && readFileSync(stamp, 'utf8') === sourceDigest())) return
  console.log('dist/ is older than the source, so it is built again.')
  execFileSync(process.execPath, ['scripts/bundle.js'], { cwd: new URL('..', DIST), stdio: 'inherit' })
}
