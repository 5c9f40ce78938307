import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A new folder that is removed when the test ends. */
export function scratch() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'dr-test-')))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }))
  return directory
}

/** Writes `{ path: content }` under `root`. A content of null deletes the path. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    const full = join(root, path)
    if (content === null) {
      rmSync(full, { recursive: true })
    } else {
      mkdirSync(dirname(full), { recursive: true })
      writeFileSync(full, content)
    }
  }
}
