import { moveBase, openPull, serveGit } from './remote.js'
import { newChange } from './repository.js'

export const GIT_TOKEN = ['dummy', 'git', 'token'].join('-')

/** A served repository with an open request whose base has since gained twenty lines above the changed one. */
export async function servedPull({ prepare, forge = 'github', ...serving } = {}) {
  const body = 'one\ntwo\nthree\nfour\nfive\n'
  const upstream = newChange({ 'a.js': `${body}old\n` }, { 'a.js': `${body}new\n` }, 'Make it new')
  moveBase(upstream, { 'a.js': `${'above\n'.repeat(20)}${body}old\n`, 'unrelated.js': 'x\n' })
  prepare?.(upstream)
  openPull(upstream, { forge })
  const remote = await serveGit(upstream, serving)
  const pull = {
    forge,
    number: 7,
    headSha: upstream.git('rev-parse', 'topic'),
    headRef: `refs/${forge === 'github' ? 'pull' : 'merge-requests'}/7/head`,
    baseBranch: 'main',
    cloneUrl: remote.url,
  }
  const access = { origin: remote.origin, username: 'x-access-token', token: GIT_TOKEN }
  return { upstream, remote, pull, access, request: { kind: 'pull', pull } }
}
