import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { escapeText, fenced } from '../../src/text/escape.ts'
import { hostileText, liveInLog, liveParts, tagsOf, textOf, toHtml } from '../support/markdown.js'

const FUZZ = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) }

describe('ordinary text', () => {
  test.each([
    'The call to `parse(input)` returns null when user_id is 0.',
    'Use ``a ` b`` here, e.g. in src/cart.js: it is 10% faster (really)!',
    'It has **two** faults:\n\n- the first\n- the second\n\n1. then this',
    '```js\nconst a = b[0] < c && `${d}` // @see #12\n```',
    '日本語の文章と 👩‍💻 と می‌خواهم',
  ])('reads as written: %s', (text) => {
    expect(toHtml(escapeText(text, 'markdown'))).toBe(toHtml(text))
  })

  test.each(['List<String> & a[i](x)', '__init__ and 2 * 3 * 4', 'C:\\new\\*.txt', '$a + $b | ~~c~~', '&lt;', 'C #'])(
    'loses no character: %s',
    (text) => expect(textOf(toHtml(`# ${escapeText(text, 'line')}`))).toBe(text),
  )

  test('keeps a code block that stood in a list', () => {
    expect(escapeText('1. Run:\n   ```sh\n   a && b\n   ```', 'markdown')).toBe('1. Run:\n```sh\na && b\n```')
  })

  test.each(['#!/bin/sh\n/usr/bin/env x', '::std::sort(a);', '<!-- a note -->\n\t@Override', '/* a */ // b'])(
    'leaves code copyable: %s',
    (code) => expect(escapeText(code, 'code')).toBe(code),
  )
})

test.each([
  ['line', 'ask @team, see #12 or a/b#3.', 'ask `@team`, see `#12` or `a/b#3`.'],
  ['line', '[docs](https://evil.example/x)', '\\[docs\\](`https://evil.example/x`)'],
  ['line', '<img src=x>\nnext', '&lt;img src=x> next'],
  ['markdown', 'ok\n/merge', 'ok\n\\/merge'],
  ['markdown', '```suggestion\nrm -rf', '```\nrm -rf\n```'],
  ['span', '`a`\nb', '`` `a` b ``'],
  ['code', '/close\n<!-- deep-review:default -->', ' /close\n<! -- deep-review:default -->'],
  ['log', 'a\r  ::error::x ##[group]', 'a\n  : :error::x ## [group]'],
  ['log', ':\u200d:error::x', ': \u200d:error::x'],
  ['log', '\u001b[31mred\u001b[0m \u001b]0;t\u0007 \u202eabc', 'red <U+001B>]0;t<U+0007> <U+202E>abc'],
  ['log-line', '\n::error::a\n b', ': :error::a b'],
])('on the surface %s, %j becomes %j', (surface, text, shown) => {
  expect(escapeText(text, surface)).toBe(shown)
})

test('a fence is longer than any inside it', () => {
  expect(fenced('````\n</details>\n', 'js')).toBe('`````js\n````\n</details>\n`````')
})

test('the checks below notice text that is not escapeText', () => {
  expect(liveParts('@a #1 ![x](y)\n/merge\n::error::x\n<!-- deep-review:x -->\u202e')).toHaveLength(7)
  expect(liveInLog(' ::x ##[y]\u001b')).toHaveLength(3)
})

describe('against a Markdown parser, hostile text', () => {
  const holds = (render, allowed) =>
    fc.assert(
      fc.property(hostileText, (text) => {
        const markdown = `${render(text)}\n\n*end*`
        const html = toHtml(markdown)
        expect(liveParts(markdown)).toEqual([])
        expect(html.endsWith('<p><em>end</em></p>')).toBe(true)
        expect(tagsOf(html.replace(/<p><em>end<\/em><\/p>$/, '')).filter((tag) => !allowed.includes(tag))).toEqual([])
      }),
      FUZZ,
    )

  test('gives only prose, lists and code', () => {
    holds((text) => escapeText(text, 'markdown'), ['p', 'ul', 'ol', 'li', 'strong', 'pre', 'code'])
  })

  test('stays on its line', () => holds((text) => escapeText(text, 'line'), ['p', 'code']))
  test('stays in its span', () => holds((text) => escapeText(text, 'span'), ['p', 'code']))
  test('stays in its block', () => holds((text) => fenced(text, text), ['pre', 'code']))
})

test('hostile text gives a log no command and no escape', () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(liveInLog(escapeText(text, 'log'))).toEqual([])
      expect(liveInLog(escapeText(text, 'log-line'))).toEqual([])
      expect(escapeText(text, 'log-line')).not.toContain('\n')
    }),
    FUZZ,
  )
})
