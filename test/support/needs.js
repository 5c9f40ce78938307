import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The full path of a program on PATH, if it is there. */
export function which(program) {
  return process.env.PATH.split(delimiter)
    .map((directory) => join(directory, program))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK)
        return true
      } catch {
        return false
      }
    })
}

/** Skips the test, naming what this machine lacks. Under `REQUIRE_ALL=1`, as in CI, it fails instead. */
export function needs(context, what, present = which(what)) {
  if (present) return
  if (process.env.REQUIRE_ALL) throw new Error(`This test needs ${what}.`)
  console.warn(`Skipped for want of ${what}: ${context.task.name}`)
  context.skip(`needs ${what}`)
}
