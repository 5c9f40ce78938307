import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { readCases } from './cases.js'
import { checkOut } from './checkout.js'
import { labelFindings } from './labels.js'
import { describeMisses, describeRecall, scoreIssues } from './recall.js'
import { score } from './score.js'
import { runSetup, SETUPS, storedReview } from './setups.js'
import { describeAll, describeCase } from './summary.js'

const USAGE = `Measures what deep-review finds and proves, on changes whose bugs are known.

  npm run eval -- [MANIFEST | FOLDER]... --work DIR [options] [-- FLAGS for each review]

  With no source it takes the project's own cases. bench/eval/README.md describes a manifest.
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

async function reviewOf(item, setup, line) {
  const out = join(line.work, 'results', setup, item.id)
  if (!line.report && !storedReview(out)?.complete) {
    const checkout = join(line.work, 'checkouts', item.id)
    const access = accessFor(item, line)
    try {
      checkOut(item, checkout)
      await runSetup(setup, { item, checkout, out, access, flags: line.flags })
    } catch (error) {
      console.error(`${item.id} (${setup}) did not run: ${error.message}`)
    }
  }
  return storedReview(out)
}

/** The case's score under each set-up. Labelled issues are matched for all set-ups at once, by one reader. */
async function scoresOf(item, line, limit) {
  const run = (setup) =>
    setup === 'claims' && item.falseClaims.length === 0 ? null : limit(() => reviewOf(item, setup, line))
  const reviews = await Promise.all(line.setups.map(run))
  if (!item.issues) return reviews.map((review) => review && score(item, review))
  const labels = await labelFindings(item, reviews.filter(Boolean), {
    checkout: join(line.work, 'checkouts', item.id),
    folder: join(line.work, 'labels', item.id),
    access: line.report ? undefined : accessFor(item, line),
  })
  return reviews.map((review) => review && scoreIssues(item, review, labels))
}

async function main() {
  const line = readCommandLine()
  const cases = chooseCases(line)
  const limit = pLimit(Number(line.jobs ?? 2))
  const scores = await Promise.all(cases.map((item) => scoresOf(item, line, limit)))
  for (const [index, setup] of line.setups.entries()) {
    const results = scores.map((each) => each[index]).filter(Boolean)
    const [labelled, planted] = [results.filter(({ issues }) => issues), results.filter(({ issues }) => !issues)]
    const missing = cases.filter((_, at) => scores[at][index] === undefined).map(({ id }) => id)
    console.log(`# ${setup}\n`)
    if (planted.length > 0) console.log(`${planted.map(describeCase).join('\n')}\n\n${describeAll(planted)}\n`)
    if (labelled.length > 0) console.log(`${labelled.map(describeMisses).join('\n')}\n\n${describeRecall(labelled)}\n`)
    if (missing.length > 0) console.log(`No result for: ${missing.join(', ')}\n`)
    if (missing.length > 0 || results.some((result) => !result.complete)) process.exitCode = 3
  }
}

main().catch((error) => {
  console.error(error.message)
  process.exitCode = 2
})
