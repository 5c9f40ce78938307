// Usage: node scripts/bundle.js [FOLDER]
// Builds the action and the command into FOLDER (dist by default): two small entry files over one set of chunks.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import ncc from '@vercel/ncc'
import { STAMP, sourceDigest } from './source-digest.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const PACKAGES = join(ROOT, 'node_modules')
// Chunks are named after their modules' paths, so a reproducible bundle needs this folder to be always the same.
const BUILD = join(ROOT, 'build')
const ENTRIES = ['cli', 'action']
const LICENSES = 'licenses.txt'
const WASM = 'node-sqlite3-wasm.wasm'

/** ncc cannot load this version of TypeScript, so it is given tsc's output, with the sandbox's scripts beside it. */
function compile() {
  rmSync(BUILD, { recursive: true, force: true })
  execFileSync(process.execPath, [join(PACKAGES, 'typescript/bin/tsc'), '--noCheck'], { stdio: 'inherit' })
  cpSync(join(ROOT, 'src'), BUILD, { recursive: true, filter: (path) => !path.endsWith('.ts') })
}

/** The bundle's files by name. ncc takes one entry, so that entry loads either of ours on demand. */
async function bundle() {
  const index = join(BUILD, 'index.js')
  writeFileSync(index, ENTRIES.map((name) => `export const ${name} = () => import('./${name}.js')\n`).join(''))
  const { code, assets } = await ncc(index, {
    cache: false,
    quiet: true,
    license: LICENSES,
    // ncc takes a call like join(out, 'ledger', name) for a file of ours, and rewrites it to point into the bundle.
    // This keeps that guesswork off our code. A file named by new URL(…, import.meta.url) is still copied.
    filterAssetBase: PACKAGES,
  })
  const launcher = (name) => `#!/usr/bin/env node\nimport { ${name} } from './index.js'\n\nawait ${name}()\n`
  return {
    ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
    ...Object.fromEntries(ENTRIES.map((name) => [`${name}.js`, launcher(name)])),
    'index.js': code,
    [STAMP]: sourceDigest(),
    [WASM]: readFileSync(join(PACKAGES, 'node-sqlite3-wasm/dist', WASM)),
  }
}

function write(out, files) {
  rmSync(out, { recursive: true, force: true })
  for (const [name, content] of Object.entries(files)) {
    const isEntry = ENTRIES.some((entry) => name === `${entry}.js`)
    mkdirSync(dirname(join(out, name)), { recursive: true })
    writeFileSync(join(out, name), content, { mode: isEntry ? 0o755 : 0o644 })
  }
}

const out = resolve(process.argv[2] ?? join(ROOT, 'dist'))
if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, LICENSES))) {
  throw new Error(`${out} holds something other than a bundle. Name a new or an empty folder.`)
}
process.chdir(ROOT)
compile()
write(out, await bundle())
