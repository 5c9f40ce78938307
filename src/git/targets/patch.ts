import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { basename, relative, resolve, sep } from 'node:path'
import { addAbortSignal, type Readable } from 'node:stream'
import type { Target } from '../../change/change.ts'
import { LIMITS, megabytes } from '../../change/limits.ts'
import { type Fragment, fragmentsOf } from '../../change/patch/fragment.ts'
import { canonicalPatch, type FilePatch, inRounds } from '../../change/patch/series.ts'
import { parsePatch } from '../../change/patch.ts'
import { messageOf, SetupError } from '../../errors.ts'
import { resolveCommit } from '../history.ts'
import { decodeName, isTreePath } from '../objects.ts'
import { unlessFailed } from '../process.ts'
import { addEntries, takeSnapshot, withIndex, writeTree } from '../trees.ts'
import type { Workspace } from '../workspace.ts'
import type { Pinning } from './pinning.ts'

type Sides = { base: string; head: string; fragment?: boolean }

const FRAGMENT_GAP =
  'The patch does not apply to this repository, so it was checked against its own lines only, and nothing was run.'

export async function pinPatch(pinning: Pinning, file: string): Promise<Target> {
  const { workspace } = pinning
  const bytes = await readInput(pinning, file)
  const patch = parsePatch(bytes)
  const all = patch.files.map(withinRepository)
  const files = all.filter(({ binary }) => binary?.length !== 0)
  const commit = await resolveCommit(workspace, 'HEAD')
  const trusted = commit ?? workspace.emptyTree
  const sides = (await applySomewhere(workspace, trusted, files)) ?? (await buildFragment(pinning, files))
  const unseen = all.filter(({ binary }) => binary && (sides.fragment || binary.length === 0))
  return {
    kind: 'patch',
    label: file === '-' ? 'the patch on standard input' : `the patch ${basename(file)}`,
    // Two patches with one file name, or none, have nothing to do with each other.
    key: `patch-${createHash('sha256').update(canonicalPatch(all)).digest('hex').slice(0, 16)}`,
    ...sides,
    trusted,
    headCommit: sides.head === commit ? commit : null,
    mergeBase: sides.base === commit ? commit : null,
    messages: patch.messages,
    gaps: [
      ...(sides.fragment ? [FRAGMENT_GAP] : []),
      ...unseen.map(
        ({ from, to }) => `The patch changes the binary file ${decodeName(to ?? from ?? '')}, which was not read.`,
      ),
    ],
  }
}

async function readInput({ workspace, signal }: Pinning, file: string): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY)
    throw new SetupError('No patch was piped to standard input.', 'Run it as in `git diff | deep-review -`.')
  const stream: Readable = file === '-' ? process.stdin : createReadStream(resolve(workspace.location.cwd, file))
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of signal ? addAbortSignal(signal, stream) : stream) {
      chunks.push(chunk)
      size += chunk.length
      if (size > LIMITS.bytes) break
    }
  } catch (error) {
    signal?.throwIfAborted()
    throw new SetupError(`The patch could not be read: ${messageOf(error)}.`, 'Check its path, then run again.')
  }
  if (size <= LIMITS.bytes) return Buffer.concat(chunks)
  throw new SetupError(
    `The patch is larger than the limit of ${megabytes(LIMITS.bytes)}.`,
    'Split it into smaller ones.',
  )
}

/** `diff -u /old/x /new/x` names files from the root of the disk. */
function withinRepository(file: FilePatch): FilePatch {
  const [from, to] = [file.from, file.to].map((name) => {
    const path = name?.replace(/^([A-Za-z]:)?\/+/, '')
    if (path === undefined || isTreePath(path)) return path
    throw new SetupError(
      `The patch names "${decodeName(path)}", which is not a path inside a repository.`,
      'Make it again from the root of the repository.',
    )
  })
  return { ...file, from, to }
}

/**
 * A patch may be meant for HEAD or for the files on disk, or may be in one of them already. Its paths may start at
 * the root or at the present directory.
 */
async function applySomewhere(workspace: Workspace, head: string, files: FilePatch[]): Promise<Sides | undefined> {
  if (files.length === 0) return { base: head, head }
  const { root, cwd } = workspace.location
  const rounds = inRounds(files).map(canonicalPatch)
  const hasContext = files.some(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.startsWith(' '))))
  const flags = hasContext ? [] : ['--unidiff-zero']
  const places = cwd === root ? [flags] : [flags, [...flags, `--directory=${relative(root, cwd).split(sep).join('/')}`]]
  const applyTo = async (revision: string): Promise<Sides | undefined> => {
    for (const place of places) {
      const after = await apply(workspace, revision, rounds, place)
      if (after) return { base: revision, head: after }
      const before = await apply(workspace, revision, rounds.toReversed(), [...place, '--reverse'])
      if (before) return { base: before, head: revision }
    }
    return undefined
  }
  return (await applyTo(head)) ?? applyTo((await takeSnapshot(workspace, 'all')).tree)
}

function apply(workspace: Workspace, revision: string, rounds: Buffer[], flags: string[]): Promise<string | undefined> {
  return withIndex(workspace, async (git) => {
    await git(['read-tree', revision])
    const args = ['apply', '--cached', '--whitespace=nowarn', '--ignore-whitespace', ...flags]
    for (const input of rounds) if (!(await unlessFailed(git(args, { input })))) return undefined
    return writeTree(git)
  })
}

async function buildFragment({ workspace, objects }: Pinning, files: FilePatch[]): Promise<Sides> {
  const store = async (side: Fragment): Promise<string> => {
    const ids = await objects.write([...side.values()].map((text) => Buffer.from(text, 'latin1')))
    const entries = [...side.keys()].map((raw, index) => ({ raw, mode: '100644', id: ids[index] ?? '' }))
    return withIndex(workspace, (git) => addEntries(git, entries).then(() => writeTree(git)))
  }
  const { base, head } = fragmentsOf(files.filter(({ binary }) => !binary))
  return { base: await store(base), head: await store(head), fragment: true }
}
