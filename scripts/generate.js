// Usage: node scripts/generate.js [--check]
// Writes action.yml and the tables in docs/options.md from the options schema. With --check it only compares.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stringify } from 'yaml'
import { OPTIONS } from './catalogue.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const TABLES = /(?<=<!-- options:start -->\n).*(?=<!-- options:end -->)/s

const OUTPUTS = {
  disposition: 'APPROVE, REQUEST_CHANGES, NEEDS_DISCUSSION, INCOMPLETE or SKIPPED.',
  complete: '`true` if the whole change was reviewed; `false` for a skipped or an incomplete review.',
  'blocking-count': 'The number of blocking findings.',
  'reproduced-count': 'The number of findings that a reproducer proved.',
  'findings-count': 'The number of findings shown.',
  'cost-usd': 'What the review cost, in US dollars. Empty when the model has no known price.',
  'results-file': 'The path of review.json.',
  'results-dir': 'The folder that holds all the results.',
  'comment-url': 'The URL of the summary comment, when one was posted.',
}

function meaning(option) {
  const choices = option.choices?.map((choice) => `\`${choice}\``).join(', ')
  return choices ? `${option.about} One of ${choices}.` : option.about
}

/** An input's own default would always be passed, and so would beat the config file. */
function input(option) {
  if (option.name === 'github-token') return { description: 'The token for GitHub.', default: '${{ github.token }}' }
  const fallback = option.default ?? option.unset
  return { description: fallback ? `${meaning(option)} Default: ${fallback}.` : meaning(option) }
}

function actionFile(options) {
  const action = {
    name: 'deep-review',
    description: JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).description,
    branding: { icon: 'check-circle', color: 'purple' },
    inputs: Object.fromEntries(options.map((option) => [option.name, input(option)])),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js' },
  }
  return `# Written by \`npm run generate\` from src/options/schema.ts.\n${stringify(action, { lineWidth: 120 })}`
}

function optionRow(option) {
  const mark = { repository: '', operator: ' \\*', secret: ' \\*\\*' }[option.owner]
  const fallback = option.default ? `\`${option.default}\`` : (option.unset ?? '')
  return `| \`${option.name}\`${mark} | ${fallback} | ${meaning(option)} |\n`
}

function tables(options) {
  const groups = [...new Set(options.map((option) => option.group))].map((group) => {
    const rows = options.filter((option) => option.group === group).map(optionRow)
    return `\n## ${group}\n\n| Option | Default | Meaning |\n|---|---|---|\n${rows.join('')}`
  })
  const outputs = Object.entries(OUTPUTS).map(([name, about]) => `| \`${name}\` | ${about} |\n`)
  return `${groups.join('')}\n## Outputs of the action\n\n| Output | Meaning |\n|---|---|\n${outputs.join('')}\n`
}

function formatted(path, text) {
  const args = [join(ROOT, 'node_modules/@biomejs/biome/bin/biome'), 'format', `--stdin-file-path=${path}`]
  return execFileSync(process.execPath, args, { cwd: ROOT, input: text, encoding: 'utf8' })
}

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const manual = read('docs/options.md')
if (!TABLES.test(manual)) throw new Error('docs/options.md has lost its options:start and options:end marks.')
const files = {
  'action.yml': formatted('action.yml', actionFile(OPTIONS)),
  'docs/options.md': manual.replace(TABLES, () => tables(OPTIONS)),
}

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(join(ROOT, path), text)
  else if (read(path) !== text) {
    console.error(`${path} differs from the options schema. Run \`npm run generate\`.`)
    process.exitCode = 1
  }
}
