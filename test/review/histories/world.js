import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openRepository } from '../../../src/git/repository.ts'
import { openSandbox } from '../../../src/sandbox/sandbox.ts'
import { cartWith, LOOPS, PADDING } from '../../support/cart.js'
import { repositoryAt } from '../../support/repository.js'

/**
 * Every shape that the cart can take, as commits of one real repository, with a real sandbox. Git and the sandbox are
 * asked each question once, and their answers are kept, which lets thousands of histories run in minutes.
 */

export const FAULTY_LOOPS = ['faulty', 'reworded']
export const SOUND_LOOPS = ['sound', 'mended', 'rewritten', 'padded']

/** The oracle. */
export const hasBug = ({ loop }) => FAULTY_LOOPS.includes(loop)
export const loopOf = ({ loop }) => (loop === 'padded' ? LOOPS.faulty : LOOPS[loop])

function filesOf(shape) {
  const { loop, name, file, note } = shape
  return {
    [file]: cartWith(loopOf(shape), { name, first: loop === 'padded' ? PADDING : '' }),
    'index.js': `module.exports = require('./${file}')\n`,
    'notes.js': `exports.note = ${note}\n`,
  }
}

function once(work, keyOf = (...args) => JSON.stringify(args)) {
  const answers = new Map()
  return (...args) => {
    const key = keyOf(...args)
    if (!answers.has(key)) answers.set(key, work(...args))
    return answers.get(key)
  }
}

export async function openWorld() {
  const root = mkdtempSync(join(tmpdir(), 'dr-test-'))
  const { git, commit } = repositoryAt(root)
  git('init', '-q')
  const shapes = new Map()
  const commitOf = once(
    (shape) => {
      git('rm', '-rq', '--ignore-unmatch', '.')
      const id = commit(filesOf(shape))
      // No test loads the notes, so shapes that differ only there share their runs.
      shapes.set(id, [shape.loop, shape.name, shape.file])
      return id
    },
    ({ loop, name, file, note }) => String([loop, name, file, note]),
  )
  commitOf({ loop: 'sound', name: 'total', file: 'cart.js', note: 0 })

  const env = { PATH: process.env.PATH, HOME: join(root, 'home') }
  const repository = await openRepository({ cwd: root, env })
  const { value: real } = await openSandbox({ checkout: repository.checkout, env, wanted: 'unconfined', hide: [] })
  const repo = Object.fromEntries(Object.entries(repository.repo).map(([name, method]) => [name, once(method)]))
  const sandbox = {
    level: real.level,
    prepare: real.prepare,
    setupTime: real.setupTime,
    survey: once(real.survey, () => ''),
    run: once(real.run, ({ revision, files, overwrites, edits, command, bare }) =>
      JSON.stringify([shapes.get(revision), [...edits, ...overwrites, ...files], command, bare]),
    ),
  }
  async function close() {
    await Promise.all([real.close(), repository.close()])
    rmSync(root, { recursive: true })
  }
  return { repo, sandbox, commitOf, close }
}
