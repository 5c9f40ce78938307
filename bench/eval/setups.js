import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { ask, changeOf } from './ask.js'
import { git } from './checkout.js'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
export const CLAIMANT = 'linter'

/** The ways in which a case can be reviewed. */
export const SETUPS = {
  panel: (run) => review(run, []),
  'no-proofs': (run) => review(run, ['--reproduce', 'false']),
  light: (run) => review(run, ['--depth', 'light']),
  claims: (run) => review(run, ['--import', writeClaims(run)]),
  'one-prompt': (run) => baseline('one-prompt', run),
  'plain-agent': (run) => baseline('plain-agent', run, run.checkout),
}

const Findings = z.object({
  findings: z.array(
    z.object({
      file: z.string(),
      line: z.int(),
      title: z.string(),
      body: z.string().optional(),
      severity: z.enum(['critical', 'high', 'medium', 'low']),
    }),
  ),
})

const briefOf = ({ item, checkout }) => item.brief ?? git(checkout, 'log', '--format=%B', 'main..change').trim()

/** One conversation with the description and the diff, stored as a review. With `readable` it has the reading tools. */
async function baseline(task, run, readable) {
  const request = {
    task,
    context: changeOf(run.checkout, briefOf(run)),
    submit: 'submit_findings',
    schema: Findings,
    checkout: readable,
  }
  const { value, usage } = await ask(request, run.access)
  const findings = value.findings.map((finding) => ({
    ...finding,
    lenses: [task],
    status: ['critical', 'high'].includes(finding.severity) ? 'blocking' : 'suggestion',
  }))
  writeFileSync(join(run.out, 'review.json'), JSON.stringify({ complete: true, tasks: [], findings, usage }, null, 2))
}

export function storedReview(out) {
  const path = join(out, 'review.json')
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}

/** Reviews a case afresh: with its ledger, an earlier try would be remembered. */
export async function runSetup(setup, run) {
  rmSync(run.out, { recursive: true, force: true })
  mkdirSync(run.out, { recursive: true })
  await SETUPS[setup](run)
}

async function review({ item, checkout, out, access, flags }, args) {
  const { apiKey, baseUrl = '', model } = access
  const brief = briefOf({ item, checkout })
  const all = ['--base', 'main', `--brief=${brief}`, '--model', model, '--out', out, ...args, ...item.args, ...flags]
  const env = { ...process.env, ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl }
  const child = spawn(process.execPath, [CLI, ...all], { cwd: checkout, env, stdio: ['ignore', 'ignore', 'pipe'] })
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  await once(child, 'close')
  if (!storedReview(out)) throw new Error(log.trim())
}

/** False claims enter as another tool's findings, and so take the same road as a lens's. */
function writeClaims({ item, out }) {
  const diagnostics = item.falseClaims.map(({ file, line, title, body }) => ({
    message: `${title}\n${body}`,
    severity: 'ERROR',
    location: { path: file, range: { start: { line } } },
  }))
  const path = join(out, `${CLAIMANT}.json`)
  writeFileSync(path, JSON.stringify({ source: { name: CLAIMANT }, diagnostics }))
  return path
}
