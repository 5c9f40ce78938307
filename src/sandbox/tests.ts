import { posix } from 'node:path'
import { z } from 'zod'
import { shellWord } from '../text/words.ts'
import { ECOSYSTEMS } from './ecosystems.ts'
import { filesUnder, manifestsOf, type Tracked } from './project.ts'

/** A command that runs one project's tests from the repository's root. `runs` is the script behind it. */
type TestCommand = { ecosystem: string; folder: string; command: string; runs?: string }

const USUAL: Record<string, [tests: RegExp, command: string]> = {
  Python: [/(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/, 'python3 -m pytest'],
  Go: [/_test\.go$/, 'go test ./...'],
  Rust: [/\.rs$/, 'cargo test'],
  Maven: [/(^|\/)src\/test\//, 'mvn --batch-mode test'],
  PHP: [/^phpunit\.xml/, 'vendor/bin/phpunit'],
}
const LONGEST_SCRIPT = 200

const Scripts = z.object({ scripts: z.record(z.string(), z.string()) })

export async function scriptsOf(manifest: string, tracked: Tracked): Promise<Record<string, string>> {
  try {
    return Scripts.parse(JSON.parse(await tracked.read(manifest))).scripts
  } catch {
    return {}
  }
}

/** The program that runs the scripts of the package in `folder`. */
export function nodeManager(folder: string, { files }: Tracked): string {
  const has = (name: string): boolean => files.has(posix.join(folder, name))
  if (has('bun.lock') || has('bun.lockb')) return 'bun'
  return has('pnpm-lock.yaml') ? 'pnpm' : has('yarn.lock') ? 'yarn' : 'npm'
}

/** How each project of the repository runs its tests, the outermost first. */
export async function testCommands(tracked: Tracked): Promise<TestCommand[]> {
  const found = new Map<string, TestCommand>()
  for (const { name, manifest, lock } of ECOSYSTEMS) {
    for (const path of manifestsOf(manifest, tracked, lock)) {
      const folder = posix.dirname(path)
      const own = name === 'Node' ? await nodeTests(path, tracked) : usualTests(name, folder, tracked)
      const command = own && (folder === '.' ? own.command : `cd ${shellWord(folder)} && ${own.command}`)
      if (command) found.set(command, { ...own, ecosystem: name, folder, command })
    }
  }
  return [...found.values()].sort((a, b) => Number(b.folder === '.') - Number(a.folder === '.'))
}

type Own = Pick<TestCommand, 'command' | 'runs'> | undefined

async function nodeTests(manifest: string, tracked: Tracked): Promise<Own> {
  const scripts = await scriptsOf(manifest, tracked)
  const name = ['test:ci', 'test:unit', 'test'].find(
    (each) => scripts[each] && !scripts[each].includes('no test specified'),
  )
  if (!name) return undefined
  const runs = scripts[name]?.slice(0, LONGEST_SCRIPT) ?? ''
  // A watcher never ends.
  const once = /^([\w -]+?) --watch(All)?$/.exec(runs)?.[1]
  return once
    ? { command: `npx ${once}` }
    : { command: `${nodeManager(posix.dirname(manifest), tracked)} run ${name}`, runs }
}

function usualTests(name: string, folder: string, tracked: Tracked): Own {
  const [tests, command] = USUAL[name] ?? []
  if (!tests || !command || filesUnder(folder, tests, tracked).length === 0) return undefined
  const isDjango = name === 'Python' && tracked.files.has(posix.join(folder, 'manage.py'))
  const hasPytest = filesUnder(folder, /(^|\/)(conftest\.py|pytest\.ini)$/, tracked).length > 0
  return { command: isDjango && !hasPytest ? 'python3 manage.py test' : command }
}
