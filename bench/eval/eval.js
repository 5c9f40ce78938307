import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { readCases } from './cases.js'
import { checkOut } from './checkout.js'
import { score } from './score.js'
import { runSetup, SETUPS, storedReview } from './setups.js'
import { describeAll, describeCase } from './summary.js'

const USAGE = `Measures what deep-review finds and proves, on changes whose bugs are known.

  npm run eval -- [MANIFEST | FOLDER]... --work DIR [options] [-- FLAGS for each review]

  With no source it takes the project's own cases. docs/quality.md describes a manifest.
  --work DIR       checkouts and results; a complete review that is there already is not run again
  --setups LIST    of ${Object.keys(SETUPS).join(', ')}; default panel
  --cases LIST     only these ids
  --relay DIR      ask the relay that serves DIR; otherwise ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL are used
  --model ID       default claude-sonnet-5-6
  --jobs N         reviews at once; default 2
  --report         run nothing, and print the results that are there`

const OWN_CASES = fileURLToPath(new URL('../cases', import.meta.url))

/** A relay's answers come slowly and cost nothing. */
const RELAY_FLAGS = ['--timeout', '240', '--concurrency', '50', '--budget-usd', '100']

function readCommandLine() {
  const argv = process.argv.slice(2)
  const split = argv.includes('--') ? argv.indexOf('--') : argv.length
  const options = Object.fromEntries(
    ['work', 'setups', 'cases', 'relay', 'model', 'jobs'].map((name) => [name, { type: 'string' }]),
  )
  const { values, positionals } = parseArgs({
    args: argv.slice(0, split),
    options: { ...options, report: { type: 'boolean' } },
    allowPositionals: true,
  })
  const setups = (values.setups ?? 'panel').split(',')
  if (!values.work || !setups.every((setup) => Object.hasOwn(SETUPS, setup))) throw new Error(USAGE)
  // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
  const here = (path) => path && resolve(process.env.INIT_CWD ?? '.', path)
  const sources = positionals.length > 0 ? positionals.map(here) : [OWN_CASES]
  const flags = [...(values.relay ? RELAY_FLAGS : []), ...argv.slice(split + 1)]
  return { ...values, work: here(values.work), relay: here(values.relay), setups, sources, flags }
}

/** The relay tells reviews apart by their keys, so that no answerer gets two tasks of one. */
function accessFor(item, { relay, model = 'claude-sonnet-5-6' }) {
  if (relay) return { model, apiKey: `review-${item.id}`, baseUrl: readFileSync(join(relay, 'url'), 'utf8') }
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl } = process.env
  if (!apiKey) throw new Error('Set ANTHROPIC_API_KEY, or give --relay.')
  return { model, apiKey, baseUrl }
}

function chooseCases({ sources, cases }) {
  const all = sources.flatMap(readCases)
  const wanted = cases?.split(',') ?? all.map(({ id }) => id)
  const unknown = wanted.filter((id) => !all.some((item) => item.id === id))
  if (unknown.length > 0) throw new Error(`There is no case ${unknown.join(', ')}.`)
  return all.filter(({ id }) => wanted.includes(id))
}

async function resultOf(item, setup, line) {
  const out = join(line.work, 'results', setup, item.id)
  if (!line.report && !storedReview(out)?.complete) {
    const access = accessFor(item, line)
    const checkout = join(line.work, 'checkouts', item.id)
    try {
      checkOut(item, checkout)
      await runSetup(setup, { item, checkout, out, access, flags: line.flags })
    } catch (error) {
      console.error(`${item.id} (${setup}) did not run: ${error.message}`)
    }
  }
  const review = storedReview(out)
  return review && score(item, review)
}

async function main() {
  const line = readCommandLine()
  const cases = chooseCases(line)
  const limit = pLimit(Number(line.jobs ?? 2))
  for (const setup of line.setups) {
    const items = cases.filter((item) => setup !== 'claims' || item.falseClaims.length > 0)
    const results = await limit.map(items, (item) => resultOf(item, setup, line))
    const scored = results.filter(Boolean)
    const missing = items.filter((_, index) => !results[index]).map(({ id }) => id)
    console.log(`# ${setup}\n\n${scored.map(describeCase).join('\n')}\n\n${describeAll(scored)}\n`)
    if (missing.length > 0) console.log(`No result for: ${missing.join(', ')}\n`)
    if (missing.length > 0 || scored.some((result) => !result.complete)) process.exitCode = 3
  }
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 2
})
