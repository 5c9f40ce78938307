/**
 * Text that others wrote stays text. Each of its lines stands behind a gutter, so only our own tags begin a line, and
 * a look-alike of one is broken by a space. Only white space is added, which the check of a quote ignores.
 */

const OUR_TAGS =
  /<(?=task\s+name|\/task\s*>|\/?(?:changed-files?|stated-intent|project-rules|related-code|imported-packages|earlier-findings|lock-extract|design-blueprint)\b)/gi

/** Git counts none of these as a line's end, but some compilers do, so code could hide behind a comment. */
const LINE_BREAKS = /\r\n|[\n\r\v\f\u2028\u2029]/

export function behind(gutter: string, text: string): string {
  const lines = text.replace(OUR_TAGS, '< ').split(LINE_BREAKS)
  return lines.map((line) => `${gutter} ${line}`.trimEnd()).join('\n')
}

export function quoted(text: string): string {
  return behind('>', text.trim())
}

/** For a name or a title inside one of our own lines. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').replace(OUR_TAGS, '< ').trim()
}

/** A plain path stands as it is, and any other as a JSON string. */
export function pathText(path: string): string {
  return /^[\p{L}\p{N}_./@+[\]()$-]+$/u.test(path) ? path : literal(path)
}

export function tagged(tag: string, body: string, attributes: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => (value ? [` ${key}=${literal(value)}`] : []))
  return `<${tag}${pairs.join('')}>\n${body}\n</${tag}>`
}

function literal(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(text).replace(/[<>\u2028\u2029]/g, escape)
}

/** Never leaves half of a surrogate pair, which the API refuses. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
}
