import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'

const ROOT = new URL('..', import.meta.url)

/** The file in the bundle that says which source it was built from. */
export const STAMP = 'source.sha256'

/** A digest of all that goes into the bundle. */
export function sourceDigest() {
  const sources = readdirSync(new URL('src', ROOT), { recursive: true }).map((name) => `src/${name}`)
  const hash = createHash('sha256')
  for (const name of ['package-lock.json', 'tsconfig.json', 'scripts/bundle.js', ...sources.sort()]) {
    const file = new URL(name, ROOT)
    if (statSync(file).isFile()) hash.update(`${name}\0`).update(readFileSync(file))
  }
  return `${hash.digest('hex')}\n`
}
