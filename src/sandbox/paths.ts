import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'

/**
 * The readers below answer "not there" for whatever cannot be read: the job's folders are not ours, and may change as
 * we look.
 */
function orElse<T>(read: () => T, absent: T): T {
  try {
    return read()
  } catch {
    return absent
  }
}

export function entryAt(path: string): Stats | undefined {
  return orElse(() => lstatSync(path, { throwIfNoEntry: false }), undefined)
}

export function realPath(path: string): string | undefined {
  return orElse(() => realpathSync.native(path), undefined)
}

export function namesIn(directory: string): string[] {
  return orElse(() => readdirSync(directory), [])
}

export function pathsIn(directory: string, pattern = /./): string[] {
  return namesIn(directory)
    .filter((name) => pattern.test(name))
    .map((name) => join(directory, name))
}

export function textOf(path: string): string {
  // A run may have left a pipe there, from which a read would never return.
  return orElse(() => (statSync(path).isFile() ? readFileSync(path, 'utf8') : ''), '')
}

/** True for `directory` itself too. */
export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith(sep) ? directory : directory + sep)
}

/** The folders above `path`, nearest first, without the root or `.`. */
export function parentsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === dirname(parent) ? [] : [parent, ...parentsOf(parent)]
}

/** Sorted, and without those that lie within another. */
export function outermost(paths: string[]): string[] {
  const all = new Set(paths)
  return [...all].filter((path) => !parentsOf(path).some((parent) => all.has(parent))).sort()
}
