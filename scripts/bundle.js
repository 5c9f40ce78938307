// Usage: node scripts/bundle.js [FOLDER]
// Builds the action and the command into FOLDER (dist by default): two small entry files over one set of chunks.
import { execFileSync } from 'node:child_process'
import { copyFileSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
// Chunks are named after their modules' paths, so a reproducible bundle needs this folder to be always the same.
const BUILD = join(ROOT, 'build')
const ENTRIES = ['cli', 'action']
const WASM = 'node-sqlite3-wasm.wasm'

function tool(path, ...args) {
  execFileSync(process.execPath, [join(ROOT, 'node_modules', path), ...args], { cwd: ROOT, stdio: 'inherit' })
}

/** ncc cannot load this version of TypeScript, so it is given tsc's output, with the sandbox's scripts beside it. */
function compile() {
  rmSync(BUILD, { recursive: true, force: true })
  tool('typescript/bin/tsc', '--noCheck')
  cpSync(join(ROOT, 'src'), BUILD, { recursive: true, filter: (path) => !path.endsWith('.ts') })
}

/** ncc takes one entry, so that entry loads either of ours on demand. */
function bundle(out) {
  const loaders = ENTRIES.map((name) => `export const ${name} = () => import('./${name}.js')\n`)
  writeFileSync(join(BUILD, 'index.js'), loaders.join(''))
  tool(
    '@vercel/ncc/dist/ncc/cli.js',
    'build',
    'build/index.js',
    '-o',
    out,
    '--no-cache',
    '--license',
    'licenses.txt',
    '-q',
  )
  for (const name of ENTRIES) {
    const text = `#!/usr/bin/env node\nimport { ${name} } from './index.js'\n\nawait ${name}()\n`
    writeFileSync(join(out, `${name}.js`), text, { mode: 0o755 })
  }
  copyFileSync(join(ROOT, 'node_modules/node-sqlite3-wasm/dist', WASM), join(out, WASM))
}

function empty(out) {
  const foreign = existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, 'licenses.txt'))
  if (foreign) throw new Error(`${out} holds something other than a bundle. Name a new or an empty folder.`)
  rmSync(out, { recursive: true, force: true })
}

const out = resolve(process.argv[2] ?? join(ROOT, 'dist'))
compile()
empty(out)
bundle(out)
