import { posix, relative } from 'node:path'
import type { Target } from '../change/change.ts'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import type { OutsideReport } from './item.ts'

/** Past this many findings a tool has reported on the whole repository, and only the changed files are of use. */
const MANY = 200
const MOST = 2000

/**
 * Gives each item the path that git knows. `cwd` is where the tool may have run. A path that fits no file is left
 * as it came, so that the finding is dropped in plain sight when its citation is checked.
 */
export async function placeInTree(
  report: OutsideReport,
  target: Target,
  checkout: Checkout,
  cwd: string,
): Promise<OutsideReport> {
  const paths = async (args: string[]): Promise<Set<string>> => new Set(await gitRecords(checkout.git, args))
  const files = await paths(['ls-tree', '-r', '-z', '--name-only', target.head])
  const prefix = slashed(relative(checkout.root, cwd))
  const find = (file: string): string => guesses(slashed(file), prefix).find((guess) => files.has(guess)) ?? file
  let items = report.items.map((item) => ({ ...item, file: files.has(item.file) ? item.file : find(item.file) }))
  if (items.length > MANY) {
    const changed = await paths(['diff-tree', '-r', '-z', '--name-only', target.base, target.head])
    items = items.filter((item) => changed.has(item.file))
  }
  if (items.length > MOST) {
    throw new Error(
      `It has ${items.length} findings in the changed files, and at most ${MOST} are read. Filter them first.`,
    )
  }
  return { ...report, items, prose: report.prose?.replaceAll(`${cwd}/`, '') }
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/')
}

/** An absolute path may come from a container or another job, so its longest tail that names a file is taken. */
function guesses(path: string, prefix: string): string[] {
  if (!/^([a-z]:)?\//i.test(path)) return [posix.join(path), posix.join(prefix, path)]
  const parts = posix.normalize(path).split('/').slice(-100)
  return parts.map((_, index) => parts.slice(index).join('/'))
}
