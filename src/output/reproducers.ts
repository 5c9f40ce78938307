import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import type { TextFile } from '../change/edits.ts'
import type { Reproducer } from '../finding/claim.ts'
import { Finding } from '../finding/finding.ts'
import { renderReproducerReadme, SIGN_OFF } from '../report/reproducer-readme.ts'
import type { Review } from '../review/review.ts'
import { shellWord } from '../text/words.ts'
import { kindOf, textOf } from './files.ts'

/** Jest and Vitest look inside ignored folders too, and would fail the project's own tests on such a file. */
const COLLECTED_AS_A_TEST = /(\b(test|spec)|\b__tests__\/.*)\.[cm]?[jt]sx?$/

/** Writes a folder for each finding that has a reproducer, and returns their paths. */
export async function writeReproducers(directory: string, review: Review): Promise<string[]> {
  await clearReproducers(directory)
  const written: string[] = []
  for (const finding of review.findings) {
    const reproducer = finding.proof?.reproducer
    if (!reproducer || finding.status === 'dropped' || !Finding.shape.id.safeParse(finding.id).success) continue
    const folder = join(directory, finding.id)
    if (await kindOf(folder)) continue
    await mkdir(folder, { recursive: true })
    await writeFolder(folder, finding, reproducer, review)
    written.push(folder)
  }
  return written
}

/** Removes the folders that bear our README, and no others. A link in their place is removed, not followed. */
export async function clearReproducers(directory: string): Promise<void> {
  const kind = await kindOf(directory)
  if (kind === 'symlink') await rm(directory)
  if (kind !== 'folder') return
  for (const name of await readdir(directory)) {
    const readme = await textOf(join(directory, name, 'README.md'))
    if (readme.trimEnd().endsWith(SIGN_OFF)) await rm(join(directory, name), { recursive: true })
  }
  if ((await readdir(directory)).length === 0) await rmdir(directory)
}

async function writeFolder(folder: string, finding: Finding, reproducer: Reproducer, review: Review): Promise<void> {
  const written: string[] = []
  const refused: string[] = []
  for (const file of reproducer.files) {
    const outcome = (await writeInside(join(folder, 'files'), file)) ? written : refused
    outcome.push(file.path)
  }
  await writeFile(join(folder, 'README.md'), renderReproducerReadme(finding, reproducer, review, refused))
  await writeFile(join(folder, 'run.sh'), script(written, reproducer.command, review.build), { mode: 0o755 })
  if (reproducer.fix?.length) await writeFile(join(folder, 'fix.json'), `${JSON.stringify(reproducer.fix, null, 2)}\n`)
  if (finding.proof?.fixPatch) await writeFile(join(folder, 'fix.patch'), finding.proof.fixPatch)
}

/** A path is a model's text, and may come from a stored review. False when it leaves `root` or cannot be a file. */
async function writeInside(root: string, { path, content }: TextFile): Promise<boolean> {
  const segments = posix.normalize(path).split(/[/\\]/)
  if (segments.some((segment) => /^(\.{0,2}|\.git|[a-z]:)$/i.test(segment))) return false
  const target = join(root, ...segments) + (COLLECTED_AS_A_TEST.test(path) ? '.txt' : '')
  try {
    await mkdir(dirname(target), { recursive: true })
    await writeFile(target, content, { flag: 'wx' })
    return true
  } catch {
    return false
  }
}

function script(paths: string[], command: string, build?: string): string {
  return `#!/bin/sh
# Run this from the repository's root. It copies files/ there, runs the reproducer, and removes the copies.
# It uses no sandbox, so read the files and the command first.
here=$(dirname "$0")
set -- ${paths.map((path) => shellWord(`./${posix.normalize(path)}`)).join(' ')}
for path; do
  if [ -e "$path" ] || [ -L "$path" ]; then
    echo "$path is in the way. Move it, then run this again." >&2
    exit 2
  fi
done
trap 'rm -f "$@"' EXIT
trap 'exit 130' INT TERM
for path; do
  from="$here/files/$path"
  [ -e "$from" ] || from="$from.txt"
  mkdir -p "$(dirname "$path")" && cp "$from" "$path" || exit 2
done
${build ? `sh -c ${shellWord(build)} || exit 2\n` : ''}sh -c ${shellWord(command)}
`
}
