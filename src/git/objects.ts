import { isUtf8 } from 'node:buffer'
import { rm, writeFile } from 'node:fs/promises'
import { cached } from '../cached.ts'
import { LIMITS } from '../change/limits.ts'
import { fetchMissing, promisorsOf } from './partial.ts'
import type { TreeEntry } from './port.ts'
import { type Git, gitLines } from './process.ts'
import type { Workspace } from './workspace.ts'

type ObjectInfo = { id: string; type: string; size: number }

/** `raw` is the name as git has it, in Latin-1. */
export type Entry = { raw: string; mode: string; id: string }

export type Objects = {
  workspace: Workspace
  /** `name` is any one-line name for an object that does not move, such as `<id>^{tree}`. */
  info(name: string): Promise<ObjectInfo | undefined>
  /** Undefined past the limit for a file. */
  content(id: string): Promise<Buffer | undefined>
  find(revision: string, path: string): Promise<ObjectInfo | undefined>
  readBytes(revision: string, path: string): Promise<Buffer | undefined>
  list(revision: string, directory?: string): Promise<TreeEntry[]>
  entries(revision: string, paths: string[]): Promise<Map<string, Entry>>
  write(contents: Buffer[]): Promise<string[]>
  /** In a partial clone, fetches in one batch what these revisions lack. */
  prefetch(revisions: string[]): Promise<void>
}

const DIRECTORY_MODE = '040000'
export const SYMLINK_MODE = '120000'
export const SUBMODULE_MODE = '160000'

export function openObjects(workspace: Workspace): Objects {
  const { git } = workspace
  const info = cached(batched((names: string[]) => describe(git, names)))
  const load = batched((ids: string[]) => readContents(git, ids))
  const listAll = cached((revision) => listTree(git, ['-r', revision]))
  const content: Objects['content'] = async (id) => {
    const found = await info(id)
    return found && found.size <= LIMITS.fileBytes ? load(id) : undefined
  }
  const find: Objects['find'] = async (revision, path) => {
    if (!isTreePath(path)) return undefined
    const name = isPlainName(path) ? `${revision}:${path}` : (await entriesAt(git, revision, [path])).get(path)?.id
    const found = name === undefined ? undefined : await info(name)
    return found?.type === 'blob' ? found : undefined
  }
  const promisors = promisorsOf(workspace.location.config)
  return {
    workspace,
    info,
    content,
    find,
    async readBytes(revision, path) {
      const found = await find(revision, path)
      return found && found.size <= LIMITS.fileBytes ? load(found.id) : undefined
    },
    list: (revision, directory) => (directory ? listTree(git, [revision, '--', `${directory}/`]) : listAll(revision)),
    entries: (revision, paths) => entriesAt(git, revision, paths),
    write: (contents) => writeBlobs(workspace, contents),
    prefetch: (revisions) => fetchMissing(git, promisors, revisions),
  }
}

async function describe(git: Git, names: string[]): Promise<(ObjectInfo | undefined)[]> {
  const lines = await gitLines(git, ['cat-file', '--batch-check', '--buffer'], { input: `${names.join('\n')}\n` })
  return lines.map((line) => {
    const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? []
    return id ? { id, type, size: Number(size) } : undefined
  })
}

async function readContents(git: Git, ids: string[]): Promise<Buffer[]> {
  const output = await git(['cat-file', '--batch=%(objectsize)', '--buffer'], { input: `${ids.join('\n')}\n` })
  let at = 0
  return ids.map(() => {
    const start = output.indexOf('\n', at) + 1
    const end = start + Number(output.toString('latin1', at, start))
    at = end + 1
    return output.subarray(start, end)
  })
}

async function listTree(git: Git, args: string[]): Promise<TreeEntry[]> {
  const files = records(await git(['ls-tree', '-z', ...args])).filter((record) => !record.startsWith(DIRECTORY_MODE))
  return files.map((record) => {
    const path = decodeName(record.slice(record.indexOf('\t') + 1))
    if (record.startsWith(SYMLINK_MODE)) return { path, type: 'symlink' }
    return { path, type: record.startsWith(SUBMODULE_MODE) ? 'submodule' : 'file' }
  })
}

async function entriesAt(git: Git, revision: string, paths: string[]): Promise<Map<string, Entry>> {
  const wanted = new Set(paths)
  const entries = new Map<string, Entry>()
  for (const record of records(await git(['ls-tree', '-r', '-z', revision, '--', ...narrowTo(paths)]))) {
    const raw = record.slice(record.indexOf('\t') + 1)
    if (!wanted.has(decodeName(raw))) continue
    const [mode = '', , id = ''] = record.split(/[ \t]/, 3)
    entries.set(decodeName(raw), { raw, mode, id })
  }
  return entries
}

async function writeBlobs({ git, newPath }: Workspace, contents: Buffer[]): Promise<string[]> {
  if (contents.length === 0) return []
  const files: string[] = []
  for (const content of contents) {
    const file = newPath()
    await writeFile(file, content)
    files.push(file)
  }
  const ids = await gitLines(git, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: files.join('\n') })
  await Promise.all(files.map((file) => rm(file)))
  return ids
}

/** Turns a function of many keys into one of a single key. Calls made in one turn of the event loop share a call. */
function batched<Key, Value>(load: (keys: Key[]) => Promise<Value[]>): (key: Key) => Promise<Value | undefined> {
  let open: { keys: Key[]; values: Promise<Value[]> } | undefined
  return async (key) => {
    if (!open) {
      const keys: Key[] = []
      const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined
        return load(keys)
      })
      open = { keys, values }
    }
    const index = open.keys.push(key) - 1
    return (await open.values)[index]
  }
}

const ESCAPED_BYTE = /%([89A-F][0-9A-F])/g

/** A file's name from git's bytes, given as Latin-1. In a name that is not UTF-8, high bytes are written `%E9`. */
export function decodeName(raw: string): string {
  if (!/[\x80-\xFF]/.test(raw)) return raw
  const bytes = Buffer.from(raw, 'latin1')
  if (isUtf8(bytes)) return bytes.toString()
  return raw.replace(/[\x80-\xFF]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
}

/** The records of a command that was run with `-z`, as Latin-1 so that no byte is lost. */
export function records(output: Buffer): string[] {
  return output.toString('latin1').split('\0').slice(0, -1)
}

/** Whether git finds the file by this very text, on a line of its own. */
function isPlainName(path: string): boolean {
  return !/[\n\r]/.test(path) && path.search(ESCAPED_BYTE) === -1
}

/** Whether a tree could hold the path. Git stops a whole batch at one that leads outside. */
export function isTreePath(path: string): boolean {
  return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part))
}

/** Pathspecs that spare git the rest of the tree, or none where the paths cannot all be given as arguments. */
export function narrowTo(paths: string[]): string[] {
  const fit = paths.length <= 100 && paths.every((path) => isTreePath(path) && isPlainName(path))
  return fit ? paths.map((path) => `:(literal)${path}`) : []
}
