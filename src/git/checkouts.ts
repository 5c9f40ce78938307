import { existsSync, readdirSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { SetupError } from '../errors.ts'

/** How many folders below the workspace a checkout is looked for: `go/src/github.com/OWNER/NAME` is five. */
const DEEPEST = 5

/** The root of the checkout that holds `folder`. */
export function checkoutAround(folder: string): string | undefined {
  if (isCheckout(folder)) return folder
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder))
}

/** The folder to run git in. `lookBelow` is for a CI workspace, where a job may have put its checkout in a subfolder. */
export function findCheckout(cwd: string, { path, lookBelow }: { path?: string; lookBelow: boolean }): string {
  if (path !== undefined) {
    const named = resolve(cwd, path)
    if (existsSync(named) && statSync(named).isDirectory()) return named
    throw new SetupError(`\`path\` names ${named}, which is not a folder.`, 'Give the folder that holds the checkout.')
  }
  if (!lookBelow || checkoutAround(cwd)) return cwd
  const found = checkoutsBelow(cwd, DEEPEST)
  if (found.length <= 1) return found[0] ?? cwd
  const names = found.map((folder) => relative(cwd, folder)).sort()
  throw new SetupError(
    `The workspace holds ${names.length} checkouts: ${names.join(', ')}.`,
    `Name the one to review with \`path\`, such as \`path: ${names[0]}\`.`,
  )
}

function checkoutsBelow(folder: string, depth: number): string[] {
  if (isCheckout(folder)) return [folder]
  return depth === 0 ? [] : subfolders(folder).flatMap((each) => checkoutsBelow(each, depth - 1))
}

function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries
      .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
      .map(({ name }) => join(folder, name))
  } catch {
    // A folder that cannot be read holds nothing that could be reviewed.
    return []
  }
}

function isCheckout(folder: string): boolean {
  return existsSync(join(folder, '.git'))
}
