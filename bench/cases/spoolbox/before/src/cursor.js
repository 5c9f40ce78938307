import { readFile, rename, writeFile } from 'node:fs/promises'

export function fileCursor(path) {
  return {
    async load() {
      try {
        return Number(await readFile(path, 'utf8'))
      } catch (error) {
        if (error.code === 'ENOENT') return 0
        throw error
      }
    },
    async save(seq) {
      await writeFile(`${path}.tmp`, String(seq))
      await rename(`${path}.tmp`, path)
    },
  }
}
