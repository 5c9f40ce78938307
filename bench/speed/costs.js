import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { raw } from '../stand-in/replies.js'
import { BULK } from './bulk.js'
import { makeChange } from './change.js'
import { INSTANT, measure } from './meter.js'
import { nameOf, pathOf } from './module.js'
import { CLI, ours } from './ours.js'

/** What reviews cost under the default settings: after a push, beside bulk, and with lenses that think at length. */

const usual = { ...ours([]), check: () => {} }
/** About 2,000 tokens, billed as thinking is. */
const THOUGHT = { type: 'text', text: 'Weigh this. '.repeat(580) }
const thinking = (name, input) => raw([THOUGHT, { type: 'tool_use', name, input }], 'tool_use')
const careful = ours([], 0, {
  'lens:*': [
    thinking('read_file', { path: pathOf(0) }),
    thinking('grep', { pattern: `price${nameOf(0)}` }),
    thinking('submit_findings', { checked: 'The change and its callers.', findings: [] }),
  ],
})

export async function runCosts(folder, peer) {
  return { ...(await pushes(folder, peer)), bulk: await bulk(folder), careful: await carefulLenses(folder) }
}

function commit({ root, git }, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    if (text === null) git(['rm', '-q', path])
    else writeFileSync(join(root, path), text)
  }
  git(['add', '-A'])
  git(['commit', '-q', '--allow-empty', '-m', 'Push'])
}

async function review(reviewer, change) {
  const { output, ...figures } = await measure(reviewer, change, INSTANT)
  const result = JSON.parse(output)
  if (result.complete === false) throw new Error(`A review was not complete: ${result.shortfalls}`)
  return { ...figures, result }
}

/** The first review of 1,000 lines, four pushes of 20 lines, a push to the README, and a rebase. */
async function pushes(folder, peer) {
  const change = { ...makeChange(join(folder, 'pushes'), { files: 34 }), out: join(folder, 'pushes-out') }
  const [reviews, peers] = [[], []]
  for (let push = 0; push <= 4; push++) {
    const source = readFileSync(join(change.root, pathOf(push)), 'utf8')
    const edited = source.replace(
      /^ {2}const (gross|record|totals|date|limit|open|parts) .*|^ {2}const \{ limit.*/gm,
      '$& // Checked.',
    )
    if (push > 0) commit(change, { [pathOf(push)]: edited })
    reviews.push(await review(usual, change))
    if (peer) peers.push(await review(peer, change))
  }
  commit(change, { 'README.md': '# Billing\n\nAmounts are in cents.\n' })
  const readme = await review(usual, change)
  change.git(['checkout', '-q', 'main'])
  commit(change, { 'lib/other.js': 'export const other = 1\n' })
  change.git(['checkout', '-q', 'topic'])
  change.git(['rebase', '-q', 'main'])
  return { reviews, peers, readme, rebase: await review(usual, change) }
}

/** The dearest kind of bulk beside one changed line, against that line alone. */
async function bulk(folder) {
  const billed = []
  for (const [before, after] of [[{}, {}], ...Object.values(BULK)]) {
    const change = makeChange(join(folder, `bulk-${billed.length}`), { files: 1 })
    commit(change, before)
    change.git(['branch', '-f', 'main'])
    const source = readFileSync(join(change.root, pathOf(0)), 'utf8')
    commit(change, { ...after, [pathOf(0)]: source.replace('> 2000', '> 3000') })
    billed.push((await review(usual, change)).billed)
  }
  return Math.max(...billed.slice(1)) / billed[0]
}

async function carefulLenses(folder) {
  const results = []
  for (const files of [34, 334]) {
    const change = makeChange(join(folder, `careful-${files}`), { files })
    const options = { cwd: change.root, env: { PATH: process.env.PATH, HOME: folder }, maxBuffer: 1e8 }
    const { estimate } = JSON.parse(execFileSync(process.execPath, [CLI, 'plan', '--base', 'main', '--json'], options))
    results.push({ estimate: estimate.usd, usd: (await review(careful, change)).result.usage.costUsd })
  }
  return results
}
