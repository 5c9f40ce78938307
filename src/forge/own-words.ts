import type { Nodes } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'

/** GitLab's quote of several lines, which CommonMark would read as two empty quotes with plain text between them. */
const FENCED_QUOTE = /^ {0,3}>{3,}[ \t]*\r?\n[\s\S]*?(^ {0,3}>{3,}[ \t]*\r?$|(?![\s\S]))/gm
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|q|del|s)\b/gi
const LINE_END = /\r\n?|\n/
/** Marks the lines of a code block. The parser lets no such character through. */
const CODE = '\0'

/** `isCode` lines stand in a code block: they may belong to a request, but never are one. */
export type Line = { text: string; isCode: boolean }

/**
 * The lines that a reader of a comment takes for its writer's own: not those in a quote or a comment. What only looks
 * like markup, as in `__proto__` or `Array<string>`, stays as it was typed.
 */
export function ownLines(markdown: string): Line[] {
  const source = markdown.replace(FENCED_QUOTE, '')
  let quoted = 0
  const textOf = (node: Nodes, inline: boolean): string => {
    if (node.type === 'html') {
      const tags = [...node.value.matchAll(QUOTING_TAG)]
      for (const [, closes] of tags) quoted = Math.max(quoted + (closes ? -1 : 1), 0)
      const isWord = inline && quoted === 0 && tags.length === 0 && !node.value.startsWith('<!')
      return isWord ? node.value.replace(/\s+/g, ' ') : ''
    }
    if (node.type === 'blockquote' || node.type === 'break') return '\n'
    if (node.type === 'code') {
      const lines = quoted > 0 ? [] : ['```', ...node.value.split(LINE_END), '```']
      return `\n${lines.map((line) => `${CODE}${line}\n`).join('')}`
    }
    if (node.type === 'text') return quoted > 0 ? '' : node.value
    if (node.type === 'inlineCode') return quoted > 0 ? '' : `\`${node.value.replace(/\s+/g, ' ')}\``
    const isProse = node.type === 'paragraph' || node.type === 'heading'
    const text = 'children' in node ? node.children.map((child) => textOf(child, inline || isProse)).join('') : ''
    if (text && (node.type === 'emphasis' || node.type === 'strong')) {
      const mark = (source[node.position?.start.offset ?? 0] === '_' ? '_' : '*').repeat(node.type === 'strong' ? 2 : 1)
      return mark + text + mark
    }
    return isProse ? `${text}\n` : text
  }
  return textOf(fromMarkdown(source), false)
    .split(LINE_END)
    .map((line) => ({ text: line.replace(CODE, ''), isCode: line.startsWith(CODE) }))
}
