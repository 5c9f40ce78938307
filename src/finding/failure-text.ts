import type { Reproducer } from './claim.ts'

/**
 * Stack traces and code frames repeat source lines, failure text and all. Such an echo is known by the source's own
 * characters on either side of the text, which a real print leaves behind.
 */
export function printsFailure(sightings: string[], { files, command, failureText }: Reproducer): boolean {
  const text = flatten(failureText)
  const source = [command, ...files.map((file) => file.content)].flatMap((part) => part.split('\n'))
  const echoes = source.flatMap((line) => surroundings(flatten(line), text))
  return sightings.some((line) =>
    echoes.reduce((rest, echo) => rest.replaceAll(echo, ' '), flatten(line)).includes(text),
  )
}

function surroundings(line: string, text: string): string[] {
  const found: string[] = []
  for (let at = line.indexOf(text); at !== -1 && text !== ''; at = line.indexOf(text, at + text.length)) {
    found.push(line.slice(Math.max(at - 6, 0), at + text.length + 1))
  }
  return found.filter((echo) => echo !== text)
}

/** Shells and transpilers change spacing, escapes and the style of quotes before a line is echoed. */
function flatten(text: string): string {
  return text.replace(/[\s\\]+/g, '').replace(/['`]/g, '"')
}
