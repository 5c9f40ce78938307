import { lstat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Target } from '../change/change.ts'
import type { Pull } from '../change/pull.ts'
import { SetupError } from '../errors.ts'
import { resolveCommit } from './history.ts'
import { gitLines } from './process.ts'
import { pinBranch, pinCommit } from './targets/committed.ts'
import { type Pinning, remoteNames } from './targets/pinning.ts'
import { pinPull } from './targets/pull.ts'
import { pinPath, pinRepo, pinUncommitted } from './targets/uncommitted.ts'
import type { Workspace } from './workspace.ts'

/** `path` and `file` are as the user typed them; a `file` of `-` is standard input. */
export type TargetRequest =
  | { kind: 'pull'; pull: Pull; base?: string; head?: string }
  | { kind: 'branch'; base?: string; head?: string; defaultBranch?: string }
  | { kind: 'commit'; ref: string }
  | { kind: 'path'; path: string }
  | { kind: 'patch'; file: string }
  | { kind: 'staged' }
  | { kind: 'working-tree' }
  | { kind: 'repo' }

export async function pinTarget(pinning: Pinning, request: TargetRequest): Promise<Target> {
  switch (request.kind) {
    case 'pull':
      return pinPull(pinning, request)
    case 'branch':
      return pinBranch(pinning, request)
    case 'commit':
      return pinCommit(pinning, request.ref)
    case 'path':
      return pinPath(pinning, request.path)
    case 'patch':
      return (await import('./targets/patch.ts')).pinPatch(pinning, request.file)
    case 'staged':
    case 'working-tree':
      return pinUncommitted(pinning, request.kind)
    case 'repo':
      return pinRepo(pinning)
  }
}

export type Interpretation = TargetRequest | { kind: 'pull-reference'; reference: string }

/** One thing that a word could mean, and how to write it so that it means nothing else. */
type Reading = { meaning: Interpretation; choice: string }

const PATCH_NAME = /\.(diff|patch|mbox|eml)$/i

/** Works out what the command's TARGET names. */
export async function interpretWord(workspace: Workspace, word: string): Promise<Interpretation> {
  if (word === '-') return { kind: 'patch', file: word }
  if (/^https?:\/\//i.test(word)) return { kind: 'pull-reference', reference: word }
  if (/^[#!]\d+$/.test(word)) return { kind: 'pull-reference', reference: word.slice(1) }
  const readings = [...asNumber(word), ...(await asFile(workspace, word)), ...(await asRevision(workspace, word))]
  const [first, second] = readings
  if (first && !second) return first.meaning
  if (first)
    throw new SetupError(`"${word}" is ambiguous.`, `Write ${readings.map(({ choice }) => choice).join(', or ')}.`)
  throw new SetupError(
    `"${word}" is not a file, directory, branch, tag or commit here.`,
    'Give one of those, a range such as main..topic, or the number or URL of a pull request. ' +
      '`deep-review --help` lists the commands.',
  )
}

function asNumber(word: string): Reading[] {
  if (!/^[1-9]\d{0,8}$/.test(word)) return []
  return [{ meaning: { kind: 'pull-reference', reference: word }, choice: `'#${word}' for the pull request` }]
}

async function asFile({ location }: Workspace, word: string): Promise<Reading[]> {
  const found = word === '' ? undefined : await lstat(resolve(location.cwd, word)).catch(() => undefined)
  if (!found) return []
  // A shell's `<(git diff)` is a name under /dev.
  if (found.isFIFO() || word.startsWith('/dev/') || (PATCH_NAME.test(word) && !found.isDirectory()))
    return [{ meaning: { kind: 'patch', file: word }, choice: `./${word} for the patch` }]
  return [{ meaning: { kind: 'path', path: word }, choice: `./${word} for the path` }]
}

async function asRevision(workspace: Workspace, word: string): Promise<Reading[]> {
  if (/^(\.\.?(\/|$)|\/|$)/.test(word)) return []
  const range = /^(.+?)\.{2,3}(.*)$/.exec(word)
  if (range?.[1] && (await resolveCommit(workspace, range[1]))) {
    const meaning: Interpretation = { kind: 'branch', base: range[1], head: range[2] || 'HEAD' }
    return [{ meaning, choice: '--base and --head for the range' }]
  }
  const refs = await refsNamed(workspace, word)
  if (refs.length > 0) return refs.map((ref) => asRef(ref, refs.length > 1 ? ref : word))
  // In a large repository most short numbers also begin some commit's id.
  const commit = /^\d{1,6}$/.test(word) ? undefined : await resolveCommit(workspace, word)
  return commit ? [{ meaning: { kind: 'commit', ref: word }, choice: `${commit} for the commit` }] : []
}

function asRef(ref: string, name: string): Reading {
  if (ref.startsWith('refs/tags/')) return { meaning: { kind: 'commit', ref }, choice: `${ref} for the tag` }
  return { meaning: { kind: 'branch', head: name }, choice: `${ref} for the branch` }
}

/** As for `git switch`, a remote's branch answers to its bare name when no local one does. */
async function refsNamed(workspace: Workspace, word: string): Promise<string[]> {
  if (word === 'HEAD') return []
  const direct = word.startsWith('refs/') ? [word] : ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${word}`)
  const remote = remoteNames(workspace).map((name) => `refs/remotes/${name}/${word}`)
  const present = await gitLines(workspace.userGit, ['for-each-ref', '--format=%(refname)', ...direct, ...remote])
  const found = direct.filter((ref) => present.includes(ref))
  return found.length > 0 ? found : remote.filter((ref) => present.includes(ref)).slice(0, 1)
}
