import picocolors from 'picocolors'
import { escapeText } from '../../text/escape.ts'
import { clipped } from '../../text/words.ts'

export type Colours = ReturnType<typeof picocolors.createColors>
export type Style = (text: string) => string

/** Writes outside text to a terminal. A text is escaped line by line after it is wrapped, and coloured last. */
export type Writer = {
  colours: Colours
  /** Wrapped prose. `lead` opens the first line, and the others hang under its end. */
  prose(text: string, options?: { indent?: number; lead?: string; leadStyle?: Style; style?: Style }): string[]
  /** Lines that must stay whole, so that they can be copied. */
  verbatim(text: string, indent: number, style?: Style): string[]
}

const NARROWEST = 40
const WIDEST = 100
const LONGEST_TEXT = 4000

export function createWriter(colour: boolean, width: number): Writer {
  const colours = picocolors.createColors(colour)
  const columns = Math.min(Math.max(width || WIDEST, NARROWEST), WIDEST)
  return {
    colours,
    prose(text, { indent = 0, lead = '', leadStyle = colours.dim, style = String } = {}) {
      const margin = indent + lead.length
      const lines = escapeText(clipped(text.trim(), LONGEST_TEXT), 'log').split('\n')
      return lines
        .flatMap((line) => wrapped(line, columns - margin))
        .map((line, index) => {
          const opening = index === 0 ? ' '.repeat(indent) + (lead && leadStyle(lead)) : ' '.repeat(margin)
          return line ? opening + style(escapeText(line, 'log')) : opening.trimEnd()
        })
    },
    verbatim: (text, indent, style = String) =>
      escapeText(text, 'log')
        .split('\n')
        .map((line) => ' '.repeat(indent) + style(line)),
  }
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = []
  let line: string | undefined
  for (const word of text.split(' ')) {
    if (line?.trim() && line.length + 1 + word.length > width) {
      lines.push(line)
      line = word
    } else {
      line = line === undefined ? word : `${line} ${word}`
    }
  }
  return [...lines, line ?? '']
}
