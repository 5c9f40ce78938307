// Usage: node scripts/bundle.js [FOLDER]
// Builds the action and the command into FOLDER (dist by default): two small entry files over one set of chunks.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { brotliCompressSync, constants } from 'node:zlib'
import ncc from '@vercel/ncc'
import { STAMP, sourceDigest } from './source-digest.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const PACKAGES = join(ROOT, 'node_modules')
// Chunks are named after their modules' paths, so a reproducible bundle needs this folder to be always the same.
const BUILD = join(ROOT, 'build')
const ENTRIES = ['cli', 'action']
const LICENSES = 'licenses.txt'
const WASM = 'node-sqlite3-wasm.wasm'
const GRAMMAR_PACKAGE = '@vscode/tree-sitter-wasm'

/** ncc cannot load this version of TypeScript, so it is given tsc's output, with the sandbox's scripts beside it. */
function compile() {
  rmSync(BUILD, { recursive: true, force: true })
  execFileSync(process.execPath, [join(PACKAGES, 'typescript/bin/tsc'), '--noCheck'], { stdio: 'inherit' })
  cpSync(join(ROOT, 'src'), BUILD, { recursive: true, filter: (path) => !path.endsWith('.ts') })
}

/** The parser and its grammars, compressed, under the names by which src/code/grammars.ts loads them. */
async function grammars() {
  const { GRAMMARS } = await import(pathToFileURL(join(BUILD, 'code/languages.js')))
  const paths = GRAMMARS.map((name) => `${GRAMMAR_PACKAGE}/wasm/tree-sitter-${name}.wasm`)
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 }
  const packed = ['web-tree-sitter/web-tree-sitter.wasm', ...paths].map((path) => [
    `grammars/${basename(path)}.br`,
    brotliCompressSync(readFileSync(join(PACKAGES, path)), { params }),
  ])
  const licenses = ['web-tree-sitter', GRAMMAR_PACKAGE].map(
    (name) => `${name}\n${readFileSync(join(PACKAGES, name, 'LICENSE'), 'utf8')}`,
  )
  return {
    ...Object.fromEntries(packed),
    'grammars/web-tree-sitter.js': readFileSync(join(PACKAGES, 'web-tree-sitter/web-tree-sitter.js')),
    [`grammars/${LICENSES}`]: licenses.join('\n'),
  }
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
    ...(await grammars()),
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
