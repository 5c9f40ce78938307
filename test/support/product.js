import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratch } from './scratch.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Tests run the bundle. On Node 24, `TEST_SOURCE=1` runs `src/` instead, which saves bundling between edits. */
export function entry(name) {
  return join(ROOT, process.env.TEST_SOURCE ? `src/${name}.ts` : `dist/${name}.js`)
}

/** No test reaches a registry unless it says so. */
const NO_FETCH = { DEEP_REVIEW_INSTALL: 'off', INPUT_INSTALL: 'off' }

/** An environment built from nothing, so that no key of the machine can reach the product. */
export function cleanEnv(extra = {}) {
  return { PATH: process.env.PATH, HOME: scratch(), ...NO_FETCH, ...extra }
}

/** Runs a program to its end. `onStart` receives the child, for tests that signal it. */
export function execute(program, args, { cwd, env, input = '', onStart } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: cleanEnv(env) })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }))
    child.stdin.on('error', () => {}).end(input)
    onStart?.(child)
  })
}

/** Runs the command in `cwd`, against the stand-in `model` if one is given, and reads the review that it wrote. */
export async function deepReview(args, { cwd, model, env, ...rest }) {
  const access = model ? { ANTHROPIC_API_KEY: 'dummy-key-for-tests', ANTHROPIC_BASE_URL: model.url } : {}
  const result = await execute(process.execPath, [entry('cli'), ...args], { cwd, env: { ...access, ...env }, ...rest })
  const out = join(cwd, '.deep-review')
  const read = (name) => (existsSync(join(out, name)) ? readFileSync(join(out, name), 'utf8') : undefined)
  return { ...result, out, markdown: read('review.md'), review: JSON.parse(read('review.json') ?? 'null') }
}
