import type { Review } from '../../review/review.ts'
import { escapeText } from '../../text/escape.ts'
import { clipped, shortCommit } from '../../text/words.ts'

/** How much a report says. */
type Detail = {
  blockersInFull: number
  blockersListed: number
  /** Findings of any other section that get more than one line. */
  inFull: number
  /** Items of any other list; the rest are counted. */
  items: number
  /** Characters of one text. */
  characters: number
  /** Lines of a reproducer's output or a fix. */
  lines: number
  reproducerFiles: boolean
  /** The background: reproducers, the summary, the panel. */
  background: boolean
}

export const FULL: Detail = {
  blockersInFull: 200,
  blockersListed: 1000,
  inFull: 200,
  items: 1000,
  characters: 4000,
  lines: 60,
  reproducerFiles: true,
  background: true,
}

/** What each step sheds, on top of those before it. Blockers give way last, and the last step still names one. */
const CUTS: Partial<Detail>[] = [
  { blockersInFull: 20, inFull: 10, items: 100, characters: 1200, lines: 20 },
  { inFull: 3, items: 30, reproducerFiles: false },
  { blockersInFull: 10, inFull: 0 },
  { items: 10, characters: 600, background: false },
  { blockersInFull: 3 },
  { blockersInFull: 1, items: 3 },
  { blockersInFull: 0, items: 1, characters: 200 },
  ...[200, 100, 50, 20, 10, 3, 1].map((blockersListed) => ({ blockersListed })),
]

export const STEPS: Detail[] = [FULL, ...CUTS.map((_, step) => Object.assign({}, FULL, ...CUTS.slice(0, step + 1)))]

/** What each part of a report is rendered from. */
export type Page = { review: Review; detail: Detail }

export function line(text: string, { detail }: Page): string {
  return escapeText(clipped(text, detail.characters), 'line')
}

export function prose(text: string, { detail }: Page): string {
  return escapeText(clipped(text, detail.characters), 'markdown')
}

export function code(text: string): string {
  return escapeText(clipped(text, 300), 'span')
}

/** A text of several lines may open with a fence or a list, which must begin its line. */
export function labelled(label: string, text: string | undefined, page: Page): string {
  if (!text?.trim()) return ''
  return text.trim().includes('\n') ? `**${label}:**\n\n${prose(text, page)}` : `**${label}:** ${line(text, page)}`
}

export function section(title: string, body: string): string {
  return body && `### ${title}\n\n${body}`
}

/** Markdown is not read inside `summary`, so it takes only our own words. */
export function fold(summary: string, body: string): string {
  return body && `<details>\n<summary>${summary}</summary>\n<br>\n\n${body}\n\n</details>`
}

export function bullet(text: string): string {
  return `- ${text.replace(/\n(?=.)/g, '\n  ')}`
}

export function bullets<Item>(items: Item[], render: (item: Item) => string, { detail }: Page): string {
  const shown = items.slice(0, detail.items).map(render)
  const more = items.length - shown.length
  const entries = more > 0 ? [...shown, `… and ${more} more, in \`review.json\``] : shown
  return entries.map(bullet).join(entries.some((entry) => entry.includes('\n')) ? '\n\n' : '\n')
}

/** A URL may come from a stored review. One that is not plainly a web address is not linked. */
export function link(text: string, url: string | undefined): string {
  if (!url || !/^https?:\/\/[\w.~:/?#@!$&*+,;=%()'-]+$/.test(url)) return text
  return `[${text}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`
}

type Place = { file: string; line: number; side?: 'head' | 'base' }

/** `path:line`, linked to the commit at which it was checked. */
export function placeLink(place: Place, { review }: Page): string {
  const atBase = place.side === 'base'
  const text = link(code(`${place.file}:${place.line}`), lineUrl(place, review))
  return atBase ? `${text} (base)` : text
}

function lineUrl({ file, line, side }: Place, { change, files }: Review): string | undefined {
  const commit = side === 'base' ? change.mergeBase : change.head
  if (!change.pull || !commit) return undefined
  const path = (side === 'base' && files.find((record) => record.path === file)?.oldPath) || file
  // A forge shows these rendered, with no lines to point at, unless it is asked for the source.
  const query = /\.(md|markdown|mdx|rst|adoc)$/i.test(path) ? '?plain=1' : ''
  return `${change.pull.blobUrl}/${urlPath(`${commit}/${path}`)}${query}#L${line}`
}

export function urlPath(path: string): string {
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/')
}

export function commit(id: string): string {
  return code(shortCommit(id))
}
