import type { Nodes } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'

/** GitLab's quote of several lines, which CommonMark would read as two empty quotes with plain text between them. */
const FENCED_QUOTE = /^ {0,3}>{3,}[ \t]*\r?\n[\s\S]*?(^ {0,3}>{3,}[ \t]*\r?$|(?![\s\S]))/gm
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|q|del|s)\b/gi

/** The lines that a reader of a comment takes for its writer's own: not those in a quote, a code block or a comment. */
export function ownLines(markdown: string): string[] {
  let quoted = 0
  const textOf = (node: Nodes): string => {
    if (node.type === 'html') {
      for (const [, closes] of node.value.matchAll(QUOTING_TAG)) quoted = Math.max(quoted + (closes ? -1 : 1), 0)
      return ''
    }
    if (node.type === 'blockquote' || node.type === 'code' || node.type === 'break') return '\n'
    if (node.type === 'text') return quoted > 0 ? '' : node.value
    if (node.type === 'inlineCode') return quoted > 0 ? '' : `\`${node.value.replace(/\s+/g, ' ')}\``
    const text = 'children' in node ? node.children.map(textOf).join('') : ''
    return node.type === 'paragraph' || node.type === 'heading' ? `${text}\n` : text
  }
  return textOf(fromMarkdown(markdown.replace(FENCED_QUOTE, ''))).split(/\r\n?|\n/)
}
