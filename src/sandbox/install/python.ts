import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { shellWord } from '../../text/words.ts'
import { textOf } from '../paths.ts'
import { filesUnder, type Project, readAll } from '../project.ts'
import { packageKey } from '../python.ts'
import { type Installer, type JobSettings, type Recipe, settingIn } from './installer.ts'
import { isPlain, LOCKS, listed, pythonsIn, readLock, readPipfile, readPyproject, remoteName } from './requirements.ts'

const DOWNLOAD = new URL('./scripts/download.py', import.meta.url)
const LISTS = /^((dev|tests?)[-_])?requirements([-_./](dev|development|tests?|testing|base|local))?\.txt$/

/** pip does the fetch for uv and Poetry too, held to the versions of their lock file: they would run a package's `setup.py`. */
export const PYTHON: Installer = {
  script: new URL('./scripts/python.sh', import.meta.url),
  registry,
  variables: () => ({ DOWNLOAD: readFileSync(fileURLToPath(DOWNLOAD), 'utf8') }),
  recipe,
  links: { hosts: /(?<=(?:<a [^>]*href=|"url":\s*)")https?:\/\/[^/"]+/g, followed: true },
  caches: [],
  replaces: ({ kind }) => kind === 'virtual-env',
}

function registry({ env, home }: JobSettings): string | undefined {
  const config = env.XDG_CONFIG_HOME || join(home, '.config')
  const files = ['/etc/pip.conf', join(home, '.pip/pip.conf'), join(config, 'pip/pip.conf'), env.PIP_CONFIG_FILE ?? '']
  const named = env.PIP_INDEX_URL || env.UV_DEFAULT_INDEX || env.UV_INDEX_URL
  return named || settingIn(files.map(textOf).join('\n'), 'index[-_]url')
}

async function recipe(folder: string, project: Project): Promise<Recipe> {
  const at = (...names: string[]): string => posix.join(folder, ...names)
  const [lock] = Object.entries(
    await readAll(
      LOCKS.map((name) => at(name)),
      project,
    ),
  )
  const { pins, members, remote } = readLock(lock?.[1] ?? '')
  const own = [...new Set(['.', ...members].map((member) => at(member)))].filter((path) => !/^\.\.(\/|$)/.test(path))
  const pyprojects = await readAll(
    own.map((path) => posix.join(path, 'pyproject.toml')),
    project,
  )
  const pipfiles = await readAll([at('Pipfile')], project)
  const needs = [...Object.values(pyprojects).map(readPyproject), ...Object.values(pipfiles).map(readPipfile)]
  const declared = needs.flatMap(({ runs, tests }) => [...runs, ...tests])
  // Beside a lock file, a list is an export of it, and often a stale one.
  const lists = lock && declared.length > 0 ? [] : filesUnder(folder, LISTS, project)
  const fromLists = (await Promise.all(lists.map((path) => listed(path, project)))).flat()

  // The registry's package of the same name may be a stranger's.
  const elsewhere = [...new Set([...remote, ...[...declared, ...fromLists].flatMap((line) => remoteName(line) ?? [])])]
  const leftOut = [...needs.map(({ name = '' }) => name), ...elsewhere].map(packageKey)
  const usable = (lines: string[]): string =>
    [...new Set(lines)]
      .filter((line) => isPlain(line) && !leftOut.includes(packageKey(/^[\w.-]*/.exec(line)?.[0] ?? '')))
      .join('\n')
  const wanted = { requirements: usable([...declared, ...fromLists, 'pytest']), constraints: usable(pins) }
  const [pinned = ''] = Object.values(await readAll([at('.python-version'), '.python-version'], project))
  const allowed = pythonsIn(needs.find(({ python }) => python)?.python)
  const isPackage = (path: string): boolean =>
    project.files.has(posix.join(path, 'setup.py')) ||
    /^\[build-system\]/m.test(pyprojects[posix.join(path, 'pyproject.toml')] ?? '')
  const packages = own.filter(isPackage)
  // A reproducer may name the job's own environment, so the one that replaces it takes its name.
  const theirs = project.dependencies.find(({ kind, path }) => kind === 'virtual-env' && posix.dirname(path) === folder)
  const venv = posix.basename(theirs?.path ?? '.venv')
  const imports = own.map((path) =>
    filesUnder(path, /^src\/(?!__init__).*\.py$/, project).length > 0 ? posix.join(path, 'src') : path,
  )
  const pip = `${shellWord(`./${at(venv)}/bin/python`)} -m pip install --quiet --no-deps --no-build-isolation --editable`
  return {
    files: {
      // These are only named, so that it is known where the dependencies came from.
      ...Object.fromEntries(
        [...Object.keys({ ...pyprojects, ...pipfiles }), ...lists, ...(lock ? [lock[0]] : [])].map((path) => [
          path,
          '',
        ]),
      ),
      [at('.fetch/requirements.txt')]: wanted.requirements,
      [at('.fetch/constraints.txt')]: wanted.constraints,
      [at('.fetch/build.txt')]: usable([
        'setuptools',
        'wheel',
        ...(packages.length > 0 ? ['editables'] : []),
        ...needs.flatMap(({ builds }) => builds),
      ]),
      [at('.fetch/project.pth')]: imports.map((path) => `${join(project.root, path)}\n`).join(''),
    },
    identity: JSON.stringify(wanted),
    variables: { venv, pinned: /^3\.\d+/m.exec(pinned)?.[0] ?? '', allowed: allowed.join(' ') },
    elsewhere,
    ownScripts: packages.map((path) => `${pip} ${shellWord(`./${path}`)} || true`),
  }
}
