import { addedLines, type Change, type ChangedFile, type FileDiff, splitLines } from '../change/change.ts'
import { applyEdit, rewriteBetween, type TextFile } from '../change/edits.ts'
import { isProgram } from '../change/languages.ts'
import { isTestPath } from '../change/roles.ts'
import { factsOf, type Site } from '../finding/facts.ts'
import type { Finding } from '../finding/finding.ts'
import { digest } from '../finding/identity.ts'
import type { Proof } from '../finding/proof.ts'
import { type Span, spanOf, withoutSpace } from '../finding/quote.ts'
import { MASK } from '../secrets/secrets.ts'
import { cleanPath, type Sources } from '../stages/citations.ts'
import { likeness } from '../text/spelling.ts'

/** The faulty lines of a proved bug: noting them, finding them again, and putting them back. */

/** A line less alike than this is no rewording of a faulty one. */
const ALIKE = 0.5
const MOST_FILES = 100
const DEFINITION =
  /\b(?:function\*?|def|fn|func(?: \([^)]*\))?|class) +([\w$]+)|^(?:export +)?(?:const|let|var) +([\w$]+)|exports\.([\w$]+)|^[ \t]+(?:[\w<>[\]]+ +)*([\w$]+)\([^()]*\) *\{/gm

/** The lines that the finding quotes or blames, and those that its verified fix rewrites. */
export async function siteOf(finding: Finding, { reproducer, fixVerified }: Proof, sources: Sources): Promise<Site> {
  const { repo, change } = sources
  const { file, side, causedBy } = finding
  const read = async (path: string): Promise<string> => (await repo.read(change.target.head, path)) ?? ''
  const places: (Span & { file: string })[] = side === 'base' ? [] : [{ file, ...spanOf(finding) }]
  if (causedBy) places.push({ file: causedBy.file, start: causedBy.line, end: causedBy.line })
  for (const edit of (fixVerified && reproducer?.fix) || []) {
    const before = await read(cleanPath(edit.file))
    const after = applyEdit(before, edit)
    if (after.ok) places.push({ file: cleanPath(edit.file), ...rewriteBetween(before, after.value) })
  }
  const lines = new Map<string, Site['lines'][number]>()
  for (const place of places) {
    for (const text of splitLines(await read(place.file)).slice(place.start - 1, place.end)) {
      const line = { file: place.file, text: text.trim() }
      if (/\w/.test(text)) lines.set(`${line.file}:${line.text}`, { ...line, count: await countOf(line, sources) })
    }
  }
  const used = wordsOf([reproducer?.command, ...(reproducer?.files ?? []).map(({ content }) => content)].join('\n'))
  const names = [...new Set(definedIn(await read(file)))].filter((name) => used.has(name))
  const inFunction = /^\s|=>/.test(splitLines(await read(file))[finding.line - 1] ?? '')
  const additions = change.files.slice(0, MOST_FILES).map(additionsOf)
  return { revision: change.target.head, lines: [...lines.values()], names, inFunction, additions }
}

export function definedIn(code: string): string[] {
  return [...code.matchAll(DEFINITION)].map((match) => match.slice(1).join(''))
}

export function additionsOf(file: FileDiff): string {
  return digest([file.path, addedLines(file)]).slice(0, 8)
}

export function storedSite(finding: Finding): Site {
  return factsOf(finding, 'tried').findLast(({ site }) => site)?.site ?? { revision: '', lines: [], names: [] }
}

/** A line that has only moved, to any file of the change, still stands. */
export async function goneLines({ lines }: Site, sources: Sources): Promise<Site['lines']> {
  const counts = await Promise.all(lines.map((line) => countOf(line, sources)))
  return lines.filter((line, index) => (counts[index] ?? 0) < line.count)
}

/** A reproducer that looks for one of these may well give up before its assertion. */
export async function lostNames(finding: Finding, { repo, change }: Sources): Promise<string[]> {
  const code = ((await repo.read(change.target.head, finding.file)) ?? '').replace(/(^|\s)(\/\/|#|\/?\*).*/g, '')
  const words = wordsOf(code)
  return storedSite(finding).names.filter((name) => !words.has(name))
}

/** The head's files with each line that is gone written over the line most like it. Empty if none is like it. */
export async function putBack(site: Site, sources: Sources): Promise<TextFile[]> {
  const edited = new Map<string, string[]>()
  const standing = new Set(site.lines.map(({ text }) => text.trim()))
  for (const faulty of await goneLines(site, sources)) {
    const files = await filesFor(faulty.file, sources)
    const rows = files.flatMap(({ path, lines }) => lines.map((line) => ({ path, lines, text: line.trim() })))
    const [best] = rows
      .filter(({ text }) => !standing.has(text) && text.length <= faulty.text.length / ALIKE)
      .map((row) => ({ ...row, likeness: likeness(row.text, faulty.text.trim()) }))
      .filter((row) => row.likeness >= ALIKE)
      .sort((a, b) => b.likeness - a.likeness)
    if (!best) continue
    const restore = (line: string): string =>
      line.trim() === best.text ? line.replace(best.text, () => faulty.text) : line
    edited.set(best.path, (edited.get(best.path) ?? best.lines).map(restore))
  }
  return [...edited].map(([path, lines]) => ({ path, content: lines.join('\n') }))
}

async function countOf({ file, text }: { file: string; text: string }, sources: Sources): Promise<number> {
  const needle = withoutSpace(text)
  const own = (await sources.repo.read(sources.change.target.head, file)) ?? ''
  const others = programsOf(sources.change).filter(({ path }) => path !== file)
  const lines = [...own.split('\n'), ...others.flatMap((other) => addedLines(other))]
  // A stored line has its secrets masked.
  const comparable = text.includes(MASK) ? sources.secrets.redact(lines.join('\n')).split('\n') : lines
  return comparable.filter((line) => withoutSpace(line).includes(needle)).length
}

/** Where a line of `file` may be now: there, or in a file that the change adds or renames. */
async function filesFor(file: string, { repo, change }: Sources): Promise<{ path: string; lines: string[] }[]> {
  const moved = programsOf(change).filter(({ status }) => status === 'added' || status === 'renamed')
  const paths = new Set([file, ...moved.map(({ path }) => path)])
  return Promise.all(
    [...paths].map(async (path) => ({ path, lines: (await repo.read(change.target.head, path))?.split('\n') ?? [] })),
  )
}

function programsOf({ files }: Change): ChangedFile[] {
  return files.filter(({ path }) => isProgram(path) && !isTestPath(path))
}

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\w$]+/g))
}
