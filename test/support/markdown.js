import fc from 'fast-check'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'

/** Renders as a forge does, but lets all HTML through, so that nothing hides behind a sanitiser. */
export function toHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
}

export function tagsOf(html) {
  return [...html.matchAll(/<\/?([^\s>]*)/g)].map(([, name]) => name)
}

/** The text that a reader sees. */
export function textOf(html) {
  const entities = { lt: '<', gt: '>', quot: '"', amp: '&' }
  return html.replace(/<[^>]*>/g, '').replace(/&(lt|gt|quot|amp);/g, (_, name) => entities[name])
}

/** Everything in a Markdown text on which a forge, a runner, a terminal or this program would act. */
export function liveParts(markdown) {
  const html = toHtml(markdown)
  const outsideCode = textOf(html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ').replace(/<[^>]*>/g, ' '))
  return [
    ...(outsideCode.match(/@\w+|[#!]\d+|GH-\d+|:\/\/\w/gi) ?? []),
    ...(html.match(/<img|language-(suggestion|mermaid|math)/g) ?? []),
    ...(markdown.match(/<!--\s*deep-review|^\s*deep-review dismiss|^\/[a-z_]+( |$)|^\s*::(error|add-mask)/gim) ?? []),
    ...liveInAnyText(markdown),
  ]
}

export function liveInLog(text) {
  return [...(text.match(/^\s*:\p{DI}*:/gmu) ?? []), ...liveInAnyText(text)]
}

function liveInAnyText(text) {
  return text.match(/##\[|(?![\n\t])\p{Cc}|\p{Bidi_Control}|\p{Cs}|[\u2028\u2029]/gu) ?? []
}

const FRAGMENTS = [
  '` `` ``` ```` ~~~ ```suggestion ```mermaid \\ \\\\ | |-| * ** _ ~~ $ --- === :-'.split(' '),
  ['\n', '\n', '\n\n', '\r', '\r\n', ' ', ' ', '    ', '\t', '\u00a0', '- ', '1. ', '> ', '# ', '[ ] ', '[a]: '],
  '@ @team &#64; &commat; # #12 !34 GH-5 a/b#6 x 7 . : ! é'.split(' '),
  '[ ] ( ) ![ ]( [^1] https://evil.example/x www. evil.example me@evil.example'.split(' '),
  ['<', '>', '<img src=x>', '</details>', '<details>', '<!--', '-->', '<!-- deep-review:default -->', 'deep-review'],
  ['::', '::error::x', '::add-mask::x', '##', '##[error]', '/merge', '/approve now', 'deep-review dismiss a1 x'],
  '\u001b \u001b[31m \u001b]8;;x\u0007 \u009b \u0085 \u202e \u2028 \u200b \u200d \0 \ud83d'.split(' '),
].flat()

/** Texts put together from the pieces of every trick that we know. */
export const hostileText = fc
  .array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 14, size: 'max' })
  .map((parts) => parts.join(''))
