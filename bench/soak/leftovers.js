import { readdirSync, readFileSync, readlinkSync } from 'node:fs'

/** The command lines of the processes that name one of `marks`, or that work in a folder which does. Linux only. */
export function processesMarked(marks) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(describe)
    .filter((text) => marks.some((mark) => text.includes(mark)))
}

function describe(id) {
  try {
    const command = readFileSync(`/proc/${id}/cmdline`, 'utf8').replaceAll('\0', ' ')
    return `${id} ${command} in ${readlinkSync(`/proc/${id}/cwd`)}`
  } catch {
    // It has ended, or is another user's.
    return ''
  }
}
