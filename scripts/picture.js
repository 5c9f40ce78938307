// Draws a report as a forge would show it: node scripts/picture.js review.md review.png [--open] [--dark]
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'

const WIDTH = 900

const STYLE = `
  body { margin: 0 }
  .markdown-body { box-sizing: border-box; padding: 20px 24px; font-size: 14px }
  .added, .deleted { display: inline-block; min-width: 100% }
  .added { background: #2ea04326 }
  .deleted { background: #f8514926 }`

function page(markdown, { open, dark }) {
  const sheet = createRequire(import.meta.url).resolve(
    `github-markdown-css/github-markdown-${dark ? 'dark' : 'light'}.css`,
  )
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
  const body = colourDiffs(open ? html.replaceAll('<details>', '<details open>') : html)
  return `<!doctype html><meta charset="utf-8"><style>${readFileSync(sheet, 'utf8')}${STYLE}</style>
    <article class="markdown-body">${body}</article>
    <script>document.title = document.querySelector('article').offsetHeight</script>`
}

function colourDiffs(html) {
  return html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^[-+].*/gm, (line) => `<span class="${line.startsWith('+') ? 'added' : 'deleted'}">${line}</span>`),
  )
}

function chromium(folder, args) {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const flags = ['--headless', '--disable-gpu', '--no-first-run', '--hide-scrollbars', ...quiet, ...asRoot]
  const url = pathToFileURL(join(folder, 'page.html')).href
  const all = [...flags, `--user-data-dir=${join(folder, 'profile')}`, ...args, url]
  return execFileSync(process.env.CHROMIUM ?? 'chromium', all, { encoding: 'utf8', stdio: 'pipe' })
}

const options = { open: { type: 'boolean' }, dark: { type: 'boolean' }, scale: { type: 'string', default: '2' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const [source, picture] = positionals
if (!source || !picture) {
  console.error('Usage: node scripts/picture.js REPORT.md PICTURE.png [--open] [--dark] [--scale N]')
  console.error('It needs an emoji font, and chromium on PATH or its path in CHROMIUM.')
  process.exit(2)
}

const folder = mkdtempSync(join(tmpdir(), 'picture-'))
try {
  writeFileSync(join(folder, 'page.html'), page(readFileSync(source, 'utf8'), values))
  // A screenshot is as large as the window, so the page first reports its own height.
  const [, height] = /<title>(\d+)</.exec(chromium(folder, [`--window-size=${WIDTH},600`, '--dump-dom']))
  const size = [`--window-size=${WIDTH},${height}`, `--force-device-scale-factor=${values.scale}`]
  chromium(folder, [...size, `--screenshot=${resolve(picture)}`])
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}
