// The list of options, for scripts that must run on any supported Node.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Node 20 cannot import TypeScript, so the schema is compiled first, in a place from which it finds its packages. */
async function loadOptions() {
  const cache = join(ROOT, 'node_modules/.cache')
  mkdirSync(cache, { recursive: true })
  const out = mkdtempSync(join(cache, 'options-'))
  try {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
    execFileSync(process.execPath, [tsc, '--noCheck', '--outDir', out], { cwd: ROOT, stdio: 'inherit' })
    writeFileSync(join(out, 'package.json'), '{ "type": "module" }')
    return (await import(pathToFileURL(join(out, 'options/catalogue.js')))).OPTIONS
  } finally {
    rmSync(out, { recursive: true })
  }
}

export const OPTIONS = await loadOptions()
