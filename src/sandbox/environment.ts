import { delimiter, join } from 'node:path'
import type { Toolchains } from './toolchains.ts'
import type { View } from './view.ts'

/** A tool that tried the network would fail slowly and blame the wrong thing. */
const OFFLINE = {
  CARGO_NET_OFFLINE: 'true',
  GOPROXY: 'off',
  PIP_NO_INDEX: '1',
  UV_OFFLINE: '1',
  UV_NO_SYNC: '1',
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
}

/** Offline, Maven disowns what it fetched through a mirror that is no longer named, unless it finds no record of that. */
const MAVEN_WITHOUT_ORIGINS = '-Daether.enhancedLocalRepository.trackingFilename=_untracked'

/** A run's whole environment. `move` gives the path by which the run knows a path of the job's. */
export function environmentOf(
  toolchains: Toolchains,
  view: View,
  { home, temp, move = (path) => path }: { home: string; temp: string; move?: (paths: string) => string },
): Record<string, string> {
  // A job often makes a virtual environment in one step and never activates it for the next.
  const virtualEnv = view.dependencies.find(({ kind, path }) => kind === 'virtual-env' && !path.includes('/'))
  const programs = join(view.root, virtualEnv?.path ?? '', process.platform === 'win32' ? 'Scripts' : 'bin')
  const first = virtualEnv && !toolchains.variables.VIRTUAL_ENV ? [programs] : []
  const searchPath = [...first, ...toolchains.searchPath, join(view.root, 'node_modules/.bin')]
  return {
    ...Object.fromEntries(Object.entries(toolchains.variables).map(([name, value]) => [name, move(value)])),
    ...OFFLINE,
    PATH: searchPath.map(move).join(delimiter),
    HOME: home,
    TMPDIR: temp,
    GOCACHE: join(home, '.cache/go-build'),
    MAVEN_OPTS: MAVEN_WITHOUT_ORIGINS,
    LANG: 'C.UTF-8',
    CI: 'true',
    NO_COLOR: '1',
    PYTHONUNBUFFERED: '1',
  }
}
