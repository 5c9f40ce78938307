// Usage: node bench/reviewbench/agent.js [WORK] [-- FLAGS for the review]
// deep-review as an agent of ReviewBench: reads WORK/repo and WORK/pr, and writes its findings to RB_OUT.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const SHOWN = ['blocking', 'question', 'suggestion', 'note']

/** The contract gives the head's files and a diff, and promises no history. This makes the two commits from them. */
function commitBothSides(work, repo) {
  cpSync(join(work, 'repo'), repo, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => basename(path) !== '.git',
  })
  const identity = ['-c', 'user.name=deep-review', '-c', 'user.email=deep-review@example.invalid']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: repo, encoding: 'utf8' }).trim()
  git('init', '-q')
  git('add', '--all', '--force')
  const headTree = git('write-tree')
  // A forge's diff names a binary file without its content, and git cannot apply that part.
  const parts = readFileSync(join(work, 'pr/diff.patch'), 'latin1').split(/^(?=diff --git )/m)
  const patch = join(repo, '.git/change.patch')
  writeFileSync(patch, parts.filter((part) => !/^Binary files /m.test(part)).join(''), 'latin1')
  git('apply', '--cached', '--reverse', '--whitespace=nowarn', patch)
  const base = git('commit-tree', '-m', 'Base', git('write-tree'))
  git('reset', '-q', git('commit-tree', '-m', 'Change', '-p', base, headTree))
  return base
}

function findingOf({ file, line, side, quote, anchor, title, body, suggestion, lenses }) {
  const start = side === 'base' ? (anchor?.nearLine ?? 1) : line
  return {
    file,
    start_line: start,
    end_line: side === 'base' ? start : start + quote.trim().split('\n').length - 1,
    message: [`${title}.`, body, suggestion].filter(Boolean).join(' '),
    producer: `deep-review/${lenses[0]}`,
  }
}

const argv = process.argv.slice(2)
const split = argv.includes('--') ? argv.indexOf('--') : argv.length
const work = resolve(split > 0 ? argv[0] : '/work')
const scratch = mkdtempSync(join(tmpdir(), 'deep-review-bench-'))
try {
  const { repo, pr_number, base, head, title, body } = JSON.parse(readFileSync(join(work, 'pr/pr.json'), 'utf8'))
  const [checkout, out, brief] = ['repo', 'out', 'brief.md'].map((name) => join(scratch, name))
  writeFileSync(brief, `${title}\n\n${body ?? ''}`)
  const flags = ['--base', commitBothSides(work, checkout), '--brief', brief, '--out', out, '--timeout', '14']
  // The benchmark scores what is reported, and a proof only decides what blocks.
  const args = [CLI, ...flags, '--reproduce', 'false', ...argv.slice(split + 1)]
  const { status } = spawnSync(process.execPath, args, { cwd: checkout, stdio: 'inherit' })
  if (status !== 0 && status !== 1) throw new Error(`The review ended with exit code ${status}.`)

  const { findings } = JSON.parse(readFileSync(join(out, 'review.json'), 'utf8'))
  const shown = findings.filter((finding) => SHOWN.includes(finding.status)).map(findingOf)
  const path = process.env.RB_OUT ?? join(work, 'out/findings.json')
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(
    path,
    JSON.stringify({ pr: { repo, pr_number, base, head }, agent: 'deep-review', findings: shown }, null, 2),
  )
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
