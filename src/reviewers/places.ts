import { posix, relative } from 'node:path'
import type { Target } from '../change/change.ts'
import { withoutSpace } from '../finding/quote.ts'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import { decode } from '../text/encoding.ts'
import { placeInNotebook } from './cells.ts'
import type { OutsideReport } from './item.ts'

type Item = OutsideReport['items'][number]
type Tree = { files: Set<string>; changed: Set<string>; read: (side: 'base' | 'head', path: string) => Promise<string> }

/** Past this many findings a tool has reported on the whole repository, and only the changed files are of use. */
const MANY = 200
const MOST = 2000
/** How many snippets are looked up to tell between folders. */
const SNIPPETS = 5
/** As nbqa and others name a cell. */
const CELL = /(?<=\.ipynb)[:#]cell[_ -]?(\d+)$/

/**
 * Gives each item the path that git knows. `cwd` is where the tool may have run, and `savedIn` where it left its report.
 * A path that fits no file is left as it came, so that the finding is dropped in plain sight when its citation is checked.
 */
export async function placeInTree(
  report: OutsideReport,
  target: Target,
  checkout: Checkout,
  cwd: string,
  savedIn = cwd,
): Promise<OutsideReport> {
  const tree = await openTree(target, checkout)
  const named = report.items.map((item) => ({
    ...item,
    file: tree.files.has(item.file) ? item.file : slashed(item.file).replace(CELL, ''),
  }))
  const hints = [savedIn, cwd].map((folder) => slashed(relative(checkout.root, folder)))
  const folders = await workingFolders(named, tree, hints)
  const find = (file: string): string | undefined => guesses(file, folders).find((guess) => tree.files.has(guess))
  let items = report.items.map((item, index) => ({
    item: { ...item, file: find(named[index]?.file ?? '') ?? item.file },
    cell: Number(CELL.exec(item.file)?.[1]) || undefined,
  }))
  if (items.length > MANY) items = items.filter(({ item }) => tree.changed.has(item.file))
  if (items.length > MOST) {
    throw new Error(
      `It has ${items.length} findings in the changed files, and at most ${MOST} are read. Filter them first.`,
    )
  }
  const placed: Item[] = []
  for (const { item, cell } of items) placed.push(await onItsLine(item, cell, tree))
  return { ...report, items: placed, prose: report.prose?.replaceAll(`${cwd}/`, '') }
}

async function onItsLine(item: Item, cell: number | undefined, { files, read }: Tree): Promise<Item> {
  if (!item.file.endsWith('.ipynb') || !files.has(item.file)) return item
  return placeInNotebook(item, { head: await read('head', item.file), base: await read('base', item.file) }, cell)
}

async function openTree(target: Target, checkout: Checkout): Promise<Tree> {
  const paths = async (args: string[]): Promise<Set<string>> => new Set(await gitRecords(checkout.git, args))
  const texts = new Map<string, Promise<string>>()
  return {
    files: await paths(['ls-tree', '-r', '-z', '--name-only', target.head]),
    changed: await paths(['diff-tree', '-r', '-z', '--name-only', target.base, target.head]),
    read(side, path) {
      const name = `${target[side]}:${path}`
      const text = texts.get(name) ?? checkout.git(['cat-file', 'blob', name]).then(decode, () => '')
      texts.set(name, text)
      return text
    },
  }
}

/**
 * The folders in which the tool may have run, likeliest first: the one that holds most of the report's files, then most
 * of its snippets, then one of `hints` or the root, then most changed files. Two that cannot be told apart are left out.
 */
async function workingFolders(items: Item[], { files, changed, read }: Tree, hints: string[]): Promise<string[]> {
  const paths = new Set(items.flatMap(({ file }) => (isAbsolute(file) ? [] : [posix.normalize(file)])))
  const held = new Map<string, string[]>([...hints, ''].map((folder) => [folder, []]))
  for (const file of files) {
    for (let at = 0; at !== -1; at = file.indexOf('/', at + 1)) {
      if (!paths.has(file.slice(at && at + 1))) continue
      if (!held.has(file.slice(0, at))) held.set(file.slice(0, at), [])
      held.get(file.slice(0, at))?.push(file)
    }
  }
  const quoting = held.size > 1 ? items.filter(({ quote }) => quote).slice(0, SNIPPETS) : []
  const known = [...new Set([...hints, ''])].reverse()
  const ranked: { folder: string; marks: number[] }[] = []
  for (const [folder, found] of held) {
    let snippets = 0
    for (const { file, quote = '' } of quoting.filter((item) => files.has(posix.join(folder, item.file))))
      snippets += Number(withoutSpace(await read('head', posix.join(folder, file))).includes(withoutSpace(quote)))
    const touched = found.filter((file) => changed.has(file)).length
    ranked.push({ folder, marks: [found.length, snippets, known.indexOf(folder), touched] })
  }
  const compare = (a: { marks: number[] }, b: { marks: number[] }): number =>
    a.marks.map((mark, index) => (b.marks[index] ?? 0) - mark).find((difference) => difference !== 0) ?? 0
  const isDistinct = (each: { marks: number[] }): boolean =>
    ranked.every((other) => other === each || compare(each, other) !== 0)
  return ranked
    .sort(compare)
    .filter(isDistinct)
    .map(({ folder }) => folder)
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/')
}

function isAbsolute(path: string): boolean {
  return /^([a-z]:)?\//i.test(path)
}

/** An absolute path may come from a container or another job, so its longest tail that names a file is taken. */
function guesses(path: string, folders: string[]): string[] {
  if (!isAbsolute(path)) return folders.map((folder) => posix.join(folder, path))
  const parts = posix.normalize(path).split('/').slice(-100)
  return parts.map((_, index) => parts.slice(index).join('/'))
}
