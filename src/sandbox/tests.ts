import { posix } from 'node:path'
import { z } from 'zod'
import { shellWord } from '../text/words.ts'
import { ECOSYSTEMS, gradleIn } from './ecosystems.ts'
import { filesUnder, manifestsOf, readAll, type Tracked } from './project.ts'

/** A command that runs one project's tests from the repository's root. `runs` is the script behind it. */
type TestCommand = { ecosystem: string; folder: string; command: string; runs?: string }

/** For each ecosystem, the first command whose files are there. */
const USUAL: Record<string, [tests: RegExp, command: string][]> = {
  Python: [[/(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/, 'python3 -m pytest']],
  Go: [[/_test\.go$/, 'go test ./...']],
  Rust: [[/\.rs$/, 'cargo test']],
  Maven: [[/(^|\/)src\/test\//, 'mvn --batch-mode test']],
  Gradle: [[/(^|\/)src\/\w*[tT]est\//, 'gradle test']],
  Ruby: [
    [/^spec\/.*_spec\.rb$/, 'bundle exec rspec'],
    [/^bin\/rails$/, 'bundle exec rails test'],
    [/^test\/.*\.rb$/, 'bundle exec rake test'],
  ],
  PHP: [
    [/^tests\/Pest\.php$/, 'vendor/bin/pest'],
    [/^phpunit\.(dist\.)?xml/, 'vendor/bin/phpunit'],
  ],
}
/** A script that needs a browser or a container, or runs other scripts that may. */
const NEEDS_MORE = /playwright|cypress|docker|e2e|\btest:/
const LONGEST_SCRIPT = 200

const Scripts = z.object({ scripts: z.record(z.string(), z.string()) })

async function scriptsOf(manifest: string, tracked: Tracked): Promise<Record<string, string>> {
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
    const folders = new Set(manifestsOf(manifest, tracked, lock).map((path) => posix.dirname(path)))
    for (const folder of folders) {
      const own = await ownTests(name, folder, folders.size > 1, tracked)
      const command = own && (folder === '.' ? own.command : `cd ${shellWord(folder)} && ${own.command}`)
      if (command) found.set(command, { ...own, ecosystem: name, folder, command })
    }
  }
  return [...found.values()].sort((a, b) => Number(b.folder === '.') - Number(a.folder === '.'))
}

type Own = Pick<TestCommand, 'command' | 'runs'> | undefined

async function ownTests(name: string, folder: string, hasOthers: boolean, tracked: Tracked): Promise<Own> {
  if (name === 'Node') return nodeTests(folder, tracked)
  return name === 'Python' ? pythonTests(folder, hasOthers, tracked) : usualTests(name, folder, tracked)
}

/** A workspace whose root has no test script runs its members'. */
async function memberTests(folder: string, tracked: Tracked): Promise<Own> {
  const isPnpm = tracked.files.has(posix.join(folder, 'pnpm-workspace.yaml'))
  if (!isPnpm && !(await tracked.read(posix.join(folder, 'package.json'))).includes('"workspaces"')) return undefined
  for (const path of filesUnder(folder, /^([^/]+\/){1,2}package\.json$/, tracked)) {
    if (isTest((await scriptsOf(path, tracked)).test))
      return { command: isPnpm ? 'pnpm --recursive --no-bail run test' : 'npm run test --workspaces --if-present' }
  }
  return undefined
}

function isTest(script: string | undefined): boolean {
  return Boolean(script) && !script?.includes('no test specified')
}

async function nodeTests(folder: string, tracked: Tracked): Promise<Own> {
  const scripts = await scriptsOf(posix.join(folder, 'package.json'), tracked)
  const order = NEEDS_MORE.test(scripts.test ?? '') ? ['test:unit', 'test'] : ['test', 'test:unit']
  const name = ['test:ci', ...order].find((each) => isTest(scripts[each]))
  if (!name) return memberTests(folder, tracked)
  const runs = scripts[name]?.slice(0, LONGEST_SCRIPT) ?? ''
  // A watcher never ends.
  const once = /^([\w -]+?) --watch(All)?$/.exec(runs)?.[1]
  return once ? { command: `npx ${once}` } : { command: `${nodeManager(folder, tracked)} run ${name}`, runs }
}

function usualTests(name: string, folder: string, tracked: Tracked): Own {
  const command = USUAL[name]?.find(([tests]) => filesUnder(folder, tests, tracked).length > 0)?.[1]
  if (!command) return undefined
  if (name === 'Gradle') return { command: command.replace('gradle', gradleIn(folder, tracked)) }
  return { command }
}

async function pythonTests(folder: string, hasOthers: boolean, tracked: Tracked): Promise<Own> {
  const usual = usualTests('Python', folder, tracked)
  if (!usual) return undefined
  const settings = await readAll(filesUnder(folder, /^(pyproject\.toml|setup\.cfg|tox\.ini)$/, tracked), tracked)
  const hasPytest =
    filesUnder(folder, /(^|\/)(conftest\.py|pytest\.ini)$/, tracked).length > 0 ||
    Object.values(settings).some((text) => /^\[(tool[.:])?pytest/m.test(text))
  const command =
    tracked.files.has(posix.join(folder, 'manage.py')) && !hasPytest ? 'python3 manage.py test' : usual.command
  // Each project has a virtual environment of its own, and only one can be first on PATH.
  return { command: hasOthers ? `PATH="$PWD/.venv/bin:$PATH" ${command}` : command }
}
