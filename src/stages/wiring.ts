import { posix } from 'node:path'
import { addedLines, type FileDiff } from '../change/change.ts'

/** A folder's entry file, which code names by the folder alone. */
const ENTRY = /^(?:index|__init__|mod|lib|main)$/
/** Names joined as in a path or an import: `vendor/pad/left.js`, `third_party.pad`, `./left`, `.left`. */
const CHAIN = /[\w@./\\-]+/g

/** Those of `files` that the new lines of `roots` name, and those that these name in turn. */
export function wiredIn<File extends FileDiff>(files: File[], roots: FileDiff[]): Set<File> {
  const byName = new Map<string, File[]>()
  for (const file of files) for (const name of namesOf(file.path)) byName.set(name, [...(byName.get(name) ?? []), file])
  const wired = new Set<File>()
  const queue = files.length > 0 ? [...roots] : []
  for (const file of queue) {
    for (const named of [...mentionsIn(file)].flatMap((name) => byName.get(name) ?? [])) {
      if (!wired.has(named)) queue.push(named)
      wired.add(named)
    }
  }
  return wired
}

/** The last two names of a path, which is what every way to spell it has in common. */
function namesOf(path: string): string[] {
  const folders = posix.dirname(path).split(/[./]/)
  const [stem = ''] = posix.basename(path).split('.')
  return [`${folders.at(-1)}/${stem}`, ...(ENTRY.test(stem) ? [folders.slice(-2).join('/')] : [])]
}

function mentionsIn(file: FileDiff): Set<string> {
  const mentions = new Set<string>()
  for (const chain of addedLines(file).flatMap((line) => line.match(CHAIN) ?? [])) {
    const whole = chain.startsWith('.') ? posix.join(posix.dirname(file.path), chain) : chain
    const names = `/${whole}`.split(/[./\\]+/)
    for (let at = 1; at < names.length; at++) mentions.add(`${names[at - 1]}/${names[at]}`)
  }
  return mentions
}
