import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { scratch } from './scratch.js'

/**
 * Puts shell scripts on a PATH in place of review tools: `{ codex: 'echo …' }`. In a script, `$NOTES` is a folder
 * outside the repository, whose files `note(name)` reads back.
 */
export function fakeTools(scripts) {
  const bin = scratch()
  const notes = scratch()
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(bin, name), `#!/bin/sh\nNOTES='${notes}'\n${script}\n`, { mode: 0o755 })
  }
  // A real tool on this machine must never be found, since it would send the change away.
  const real = (folder) =>
    ['coderabbit', 'codex', 'thinktank', 'cerberus'].some((name) => existsSync(join(folder, name)))
  const PATH = [bin, ...process.env.PATH.split(delimiter).filter((folder) => !real(folder))].join(delimiter)
  return { PATH, note: (name) => readFileSync(join(notes, name), 'utf8').trim() }
}

/** A process that has ended but that nobody has reaped does not count. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0)
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
