import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/** Fixed dates give the same commits each time, so that the relay can answer a repeated request from disk. */
const COMMITTER = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'deep-review'],
    [`GIT_${role}_EMAIL`, 'deep-review@example.invalid'],
    [`GIT_${role}_DATE`, '2026-01-01T00:00:00Z'],
  ]),
)

export function git(cwd, ...args) {
  const env = { ...process.env, ...COMMITTER }
  return execFileSync('git', ['-c', 'commit.gpgSign=false', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
}

/** Makes `directory` a checkout with the base on `main` and the head on `change`, and no later history. */
export function checkOut(item, directory) {
  if (!existsSync(directory)) {
    const partial = `${directory}.partial`
    rmSync(partial, { recursive: true, force: true })
    mkdirSync(partial, { recursive: true })
    git(partial, 'init', '-q', '-b', 'main')
    if (item.folder) commitWritten(item, partial)
    else fetchCommits(item, partial)
    renameSync(partial, directory)
  }
  const done = join(directory, '.git', 'set-up')
  if (!item.setup || existsSync(done)) return
  execFileSync('sh', ['-c', item.setup], { cwd: directory, stdio: ['ignore', 2, 2] })
  mkdirSync(done)
}

function fetchCommits({ repo, base, head }, directory) {
  git(directory, 'fetch', '-q', '--no-tags', '--', repo, base, head)
  git(directory, 'checkout', '-q', '-b', 'change', head)
  git(directory, 'branch', 'main', base)
}

function commitWritten({ folder, message, deleted = [] }, directory) {
  const commit = (side, text) => {
    cpSync(join(folder, side), directory, { recursive: true })
    git(directory, 'add', '-A')
    git(directory, 'commit', '-q', '-m', text)
  }
  commit('before', 'Start')
  git(directory, 'checkout', '-q', '-b', 'change')
  for (const path of deleted) rmSync(join(directory, path))
  commit('after', message)
}
