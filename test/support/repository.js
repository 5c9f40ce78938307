import { execFileSync } from 'node:child_process'
import { scratch, writeFiles } from './scratch.js'

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
}

/** A handle on the real git repository at `root`. */
export function repositoryAt(root) {
  const git = (...args) =>
    execFileSync('git', args, { cwd: root, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim()
  const write = (files) => writeFiles(root, files)
  const commit = (files, message = 'Change') => {
    write(files)
    git('add', '-A')
    git('commit', '-q', '--allow-empty', '-m', message)
    return git('rev-parse', 'HEAD')
  }
  return { root, git, write, commit }
}

/** A new repository on `main`, with no commit. */
export function newRepository() {
  const repository = repositoryAt(scratch())
  repository.git('init', '-q', '-b', 'main')
  return repository
}

/** A repository with `before` on `main`, and `after` on top of it on `topic`, which is checked out. */
export function newChange(before, after, message) {
  const repository = newRepository()
  const base = repository.commit(before, 'Start')
  repository.git('checkout', '-q', '-b', 'topic')
  return { ...repository, base, head: repository.commit(after, message) }
}
