import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { countTokens } from '../stand-in/cache.js'
import { bystander, moduleAt, pathOf, usersOf } from './module.js'

const range = (length) => Array.from({ length }, (_, index) => index)

/**
 * A packed repository at `root`, in which `topic` edits `files` modules of `main`. Bystanders fill it up to `total`
 * files.
 */
export function makeChange(root, { files, total = 0 }) {
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    EMAIL: 'bench@example.invalid',
    GIT_AUTHOR_NAME: 'bench',
    GIT_COMMITTER_NAME: 'bench',
  }
  const git = (args, input) => execFileSync('git', args, { cwd: root, env, input, encoding: 'utf8', maxBuffer: 1e9 })
  const modules = (side) => range(files).map((index) => ({ [pathOf(index)]: moduleAt(side, index) }))
  const start = [{ 'package.json': '{ "type": "module" }\n' }, ...modules('base'), ...range(files).map(usersOf)]
  const filling = range(Math.max(total - 3 * files - 1, 0)).map(bystander)

  mkdirSync(root)
  git(['init', '-q', '-b', 'topic'])
  const history = [
    commitOf('main', 'Start', [...start, ...filling]),
    commitOf('topic', 'Show open amounts and per-item discounts', modules('head'), 'main'),
  ]
  git(['fast-import', '--quiet'], history.join(''))
  git(['reset', '-q', '--hard'])
  git(['repack', '-a', '-d', '-q'])
  const diff = git(['diff', 'main', 'topic'])
  return { root, git, files, lines: diff.match(/^[-+] /gm).length, diffTokens: countTokens(diff) }
}

/** In the language of git fast-import. */
function commitOf(branch, message, trees, parent) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const files = trees.flatMap(Object.entries).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`)
  const head = `commit refs/heads/${branch}\ncommitter bench <bench@example.invalid> 1700000000 +0000\n${data(message)}`
  return head + (parent ? `from refs/heads/${parent}\n` : '') + files.join('')
}
