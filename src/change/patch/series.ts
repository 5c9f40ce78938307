import { decode } from '../../text/encoding.ts'
import type { HunkRange } from '../diff.ts'

/** Each line keeps its prefix: a space, `+`, `-`, or the backslash of "No newline at end of file". */
export type PatchHunk = HunkRange & { lines: string[] }

export type FilePatch = {
  /** A new file has no `from`, and a deleted one no `to`. */
  from?: string
  to?: string
  /** Git's lines on modes and blob ids. */
  headers: string[]
  copy: boolean
  hunks: PatchHunk[]
  /** A binary file's data, which is empty if the patch only says that the file differs. */
  binary?: string[]
}

/** `prose` is what stands around the files, such as mail headers and the message. */
export type PatchCommit = { prose: string[]; files: FilePatch[] }

export const COMMIT_START = /^(From [0-9a-f]{40,64} |commit [0-9a-f]{7,64}\b)/

/** Mails come oldest first. `git log -p` prints the newest first, unless the blob ids show that it was reversed. */
export function oldestFirst(commits: PatchCommit[]): PatchCommit[] {
  if (!commits.some(({ prose }) => prose[0]?.startsWith('commit '))) return commits
  return countLinks(commits) > countLinks(commits.toReversed()) ? commits : commits.toReversed()
}

/** How many files start from the blob that an earlier one left. */
function countLinks(commits: PatchCommit[]): number {
  const made = new Set<string>()
  let links = 0
  for (const { headers } of commits.flatMap(({ files }) => files)) {
    const [, before = '', after = ''] = /^index (\w+)\.\.(\w+)/m.exec(headers.join('\n')) ?? []
    if (made.has(before)) links++
    if (/[^0]/.test(after)) made.add(after)
  }
  return links
}

/** Splits a series so that no file comes twice in a round. Given both at once, git keeps a file that is added and then deleted. */
export function inRounds(files: FilePatch[]): FilePatch[][] {
  const rounds: FilePatch[][] = []
  let touched = new Set<string>()
  for (const file of files) {
    const names = [file.copy ? undefined : file.from, file.to].filter((name) => name !== undefined)
    if (rounds.length === 0 || names.some((name) => touched.has(name))) {
      rounds.push([])
      touched = new Set()
    }
    rounds.at(-1)?.push(file)
    for (const name of names) touched.add(name)
  }
  return rounds
}

/** What the patch's authors said of it: one commit's whole message, or the subjects of several. */
export function messagesIn(proseOfCommits: string[][]): string[] {
  const messages = proseOfCommits.map((prose) => {
    const text = prose.map((line) => decode(Buffer.from(line, 'latin1'))).join('\n')
    return text.startsWith('commit ') ? logMessage(text) : mailMessage(text)
  })
  const said = messages.filter((message) => message !== '')
  return said.length === 1 ? said : said.map((message) => message.split('\n')[0] ?? '')
}

/** `git show` and `git log -p` indent the message. */
function logMessage(commit: string): string {
  const lines = commit.split('\n').filter((line) => line.startsWith('    ') || line === '')
  return lines
    .map((line) => line.slice(4))
    .join('\n')
    .trim()
}

function mailMessage(mail: string): string {
  const [headers = '', ...paragraphs] = mail.trimStart().split('\n\n')
  const subject = /^Subject: (.*)/im.exec(headers.replace(/\n[ \t]+/g, ' '))?.[1]
  if (!subject) return ''
  const [body = ''] = paragraphs.join('\n\n').split(/^--[- ]? ?$/m, 1)
  const title = decodeWords(subject).replace(/^\[[^\]]*\] */, '')
  return `${title.trimEnd()}\n\n${body}`.trim()
}

/** A mail header writes text beyond ASCII as `=?UTF-8?q?caf=C3=A9?=`. */
function decodeWords(header: string): string {
  return header.replace(/=\?[\w-]+\?([bq])\?([^?]*)\?=(?: (?==\?))?/gi, (_, scheme: string, data: string) => {
    if (scheme.toLowerCase() === 'b') return decode(Buffer.from(data, 'base64'))
    const bytes = data
      .replaceAll('_', ' ')
      .replace(/=([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    return decode(Buffer.from(bytes, 'latin1'))
  })
}

/** Writes files out again in the one form that `git apply` always takes. */
export function canonicalPatch(files: FilePatch[]): Buffer {
  const lines = files.flatMap((file) => [...headerOf(file), ...(file.binary ?? []), ...file.hunks.flatMap(hunkLines)])
  return Buffer.from(`${lines.join('\n')}\n`, 'latin1')
}

function headerOf({ from, to, headers, copy, hunks }: FilePatch): string[] {
  const [older, newer] = [quote(`a/${from ?? to}`), quote(`b/${to ?? from}`)]
  const lines = [`diff --git ${older} ${newer}`]
  const states = (start: string): boolean => headers.some((line) => line.startsWith(start))
  if (from === undefined && !states('new file')) lines.push('new file mode 100644')
  if (to === undefined && !states('deleted file')) lines.push('deleted file mode 100644')
  if (from !== undefined && to !== undefined && from !== to) {
    const verb = copy ? 'copy' : 'rename'
    lines.push(`${verb} from ${quote(from)}`, `${verb} to ${quote(to)}`)
  }
  lines.push(...headers)
  if (hunks.length === 0) return lines
  return [...lines, `--- ${from === undefined ? '/dev/null' : older}`, `+++ ${to === undefined ? '/dev/null' : newer}`]
}

function hunkLines({ baseStart, baseCount, headStart, headCount, lines }: PatchHunk): string[] {
  return [`@@ -${baseStart},${baseCount} +${headStart},${headCount} @@`, ...lines]
}

function quote(name: string): string {
  return `"${name.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`
}
