import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Target } from '../change/change.ts'
import { isLockFile } from '../change/roles.ts'
import type { Checkout } from '../git/port.ts'
import { gitRecords } from '../git/process.ts'
import { someOf } from '../text/words.ts'
import { pythonsOf } from './ecosystems.ts'
import type { Installed } from './install/install.ts'
import { parentsOf, textOf } from './paths.ts'
import type { Lack } from './port.ts'
import type { Project } from './project.ts'
import { frozenPackages } from './python.ts'

const isLock = (path: string): boolean => isLockFile(path) || /(^|\/)requirements[\w.-]*\.txt$/.test(path)

/** Output that other code imports. Maven, Gradle and cargo make theirs again by themselves. */
const BUILD_OUTPUT = /(^|\/)(dist|build|lib|out|esm|cjs|_*generated_*|gen|.*(\.so|\.node|\.pb\.go|_pb2\.py))$/

export async function lockCaveats(
  checkout: Checkout,
  { base, head }: Target,
  project: Project,
  installed: Installed,
): Promise<string[]> {
  const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=M', '--end-of-options', base, head]
  const locks = (await gitRecords(checkout.git, args)).filter(
    (path) => isLock(path) && !installed.fetchable.includes(path),
  )
  const nearRoot = [...project.files].filter(
    (file) => isLock(file) && !installed.fetchedFrom.includes(file) && parentsOf(file).length <= 1,
  )
  const stale: string[] = []
  for (const path of nearRoot.slice(0, 5)) {
    const [atHead, inCheckout] = [await project.read(path), textOf(join(project.root, path))]
    if (atHead.replaceAll('\r', '') !== inCheckout.replaceAll('\r', '')) stale.push(path)
  }
  if (stale.length > 0) {
    return [
      `The checkout's ${someOf(stale, 3)} is not the head's, so reproducers may run with other dependencies than the change names. Check out the head and install them.`,
    ]
  }
  if (locks.length === 0) return []
  return [
    `The change edits ${someOf(locks, 3)}, so base runs with the head's dependencies, and a bug that comes from one of them shows on both sides.`,
  ]
}

export function hiddenOutput(untracked: string[], project: Project): Lack[] {
  const isGradle = (path: string): boolean =>
    ['build.gradle', 'build.gradle.kts'].some((name) => project.files.has(posix.join(path, '..', name)))
  const outputs = untracked.filter((path) => BUILD_OUTPUT.test(path) && !isGradle(path))
  if (outputs.length === 0) return []
  const remedy = `Build output (${someOf(outputs, 3)}) belongs to one revision, so reproducers do not see it. If the code needs it, set the option \`build\` to the command that makes it.`
  return [{ remedy, clue: mentionOf(outputs) }]
}

export function installCaveats(project: Project): string[] {
  const frozen = [...new Set(pythonsOf(project).flatMap((prefix) => frozenPackages(prefix, project.root)))]
  if (frozen.length === 0) return []
  return [
    `The Python package ${someOf(frozen, 3)} is installed as a copy of the checkout, so importing it gives the same code on both sides. Install it with \`pip install -e\`.`,
  ]
}

export function absentSubmodules({ root, submodules }: Project): Lack[] {
  const absent = submodules.filter((path) => !existsSync(join(root, path, '.git')))
  if (absent.length === 0) return []
  const remedy = `The submodule ${someOf(absent, 3)} is not checked out, so reproducers find it empty. Add \`git submodule update --init --recursive\` before the review.`
  return [{ remedy, clue: mentionOf(absent) }]
}

function mentionOf(paths: string[]): RegExp {
  const names = paths.map((path) => posix.basename(path).replace(/\W/g, '\\$&'))
  return new RegExp(`(not find|No such file|No module|not found|ENOENT).*\\b(${names.join('|')})\\b`, 'i')
}
