import { execFileSync, spawn } from 'node:child_process'

const ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }

/**
 * The git side of a fake forge. The pull request is `branch` against `base` in the real repository at `root`, so a
 * commit there is a push. Without a repository the head is `pull.head`, and no line can carry a comment.
 */
export function openHosting({ repository, branch = 'topic', base = 'main' }, pull, pullRef) {
  const root = repository?.root ?? repository
  const git = (...args) => execFileSync('git', args, { cwd: root, env: ENV, encoding: 'utf8', stdio: 'pipe' })
  const versions = []

  /** The present commits, as a push would have recorded them. `versions` has the newest first. */
  function current() {
    if (!root) return { head: pull.head, start: pull.head, mergeBase: pull.head }
    const [head, start] = git('rev-parse', branch, base).split('\n')
    if (versions[0]?.head !== head || versions[0].start !== start) {
      git('update-ref', pullRef, head)
      versions.unshift({ head, start, mergeBase: git('merge-base', head, start).trim() })
    }
    return versions[0]
  }

  /** Every line of a version's diff with three lines of context: `{ path, oldPath, hunk, oldLine?, newLine? }`. */
  function linesOf(version) {
    version.lines ??= root ? diffLines(git, version) : []
    return version.lines
  }

  const serveGit = (request, path) => {
    if (request.url.href.includes('git-receive-pack')) throw new Error('deep-review must never push.')
    current()
    return httpBackend(root, request, path)
  }
  current()
  return { current, versions, linesOf, serveGit, root, branch, base }
}

function diffLines(git, { mergeBase, head }) {
  const fields = git('diff', '-M', '--name-status', '-z', mergeBase, head).split('\0')
  const lines = []
  while (fields.length > 1) {
    const renamed = fields.shift().startsWith('R')
    const oldPath = fields.shift()
    const path = renamed ? fields.shift() : oldPath
    const patch = git('--literal-pathspecs', 'diff', '-M', '-U3', mergeBase, head, '--', oldPath, path)
    lines.push(...patchLines(patch).map((line) => ({ path, oldPath, ...line })))
  }
  return lines
}

function patchLines(patch) {
  const lines = []
  let [hunk, oldLine, newLine] = [0, 0, 0]
  for (const text of patch.split('\n')) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(text)
    if (header) [hunk, oldLine, newLine] = [hunk + 1, Number(header[1]), Number(header[2])]
    else if (hunk > 0 && text[0] === '+') lines.push({ hunk, newLine: newLine++ })
    else if (hunk > 0 && text[0] === '-') lines.push({ hunk, oldLine: oldLine++ })
    else if (hunk > 0 && text[0] === ' ') lines.push({ hunk, oldLine: oldLine++, newLine: newLine++ })
  }
  return lines
}

/** Git's own CGI program answers a clone or a fetch. */
function httpBackend(root, { method, url, headers, bytes }, path) {
  const env = {
    ...ENV,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: headers['git-protocol'] ?? '',
    REQUEST_METHOD: method,
    PATH_INFO: `/${path}`,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
  }
  return new Promise((resolve, reject) => {
    const child = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] })
    const chunks = []
    child.stdout.on('data', (chunk) => chunks.push(chunk))
    child.on('error', reject).on('close', () => resolve(cgiReply(Buffer.concat(chunks))))
    child.stdin.on('error', () => {}).end(bytes)
  })
}

function cgiReply(output) {
  const end = output.indexOf('\r\n\r\n')
  const lines = output.subarray(0, end).toString().split('\r\n')
  const { Status: status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')))
  return { status: Number.parseInt(status, 10), headers, body: output.subarray(end + 4) }
}
