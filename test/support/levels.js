import { execFileSync, spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { needs, which } from './needs.js'
import { execute, ROOT } from './product.js'
import { scratch } from './scratch.js'

const IS_ROOT = process.getuid?.() === 0
const NOBODY = '65534'
const DOCKER_CAPABILITIES =
  'chown dac_override fowner fsetid kill setgid setuid setpcap net_bind_service net_raw sys_chroot mknod audit_write setfcap'

const succeeds = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0
const asUser = (user) => ['setpriv', `--reuid=${user}`, `--regid=${user}`, '--clear-groups']
const canMount = () => IS_ROOT && succeeds('unshare', '--mount', 'true')
const USER_NAMESPACE = ['unshare', '--map-root-user', '--mount', '--net', 'true']

/** Each kind of machine: the level that it should get, and how a process is made to live on it. */
const MACHINES = {
  root: { level: 'isolated', needs: 'root with the right to mount', present: canMount },
  'user-namespace': {
    level: 'isolated',
    needs: 'unprivileged user namespaces',
    present: () => succeeds(...(IS_ROOT ? asUser(NOBODY) : []), ...USER_NAMESPACE),
    user: IS_ROOT ? NOBODY : undefined,
  },
  sudo: {
    level: 'isolated',
    needs: 'a user with sudo (run the tests through .ci/sandbox-user)',
    present: () => canMount() && Boolean(process.env.TEST_SUDO_USER),
    user: process.env.TEST_SUDO_USER,
    forbidsUserNamespaces: true,
  },
  restricted: {
    level: 'restricted',
    needs: 'root and Landlock',
    present: () => IS_ROOT && succeeds('perl', '-e', 'exit(syscall(444, 0, 0, 1) < 3)'),
    prefix: ['setpriv', `--bounding-set=-all,+${DOCKER_CAPABILITIES.replaceAll(' ', ',+')}`],
    forbidsUserNamespaces: true,
  },
  none: {
    level: 'none',
    needs: 'root with the right to mount',
    present: canMount,
    user: NOBODY,
    forbidsUserNamespaces: true,
  },
}

/** The machines on which a reproducer is confined. `none` is an ordinary user with no way to any level. */
export const CONFINED = ['root', 'user-namespace', 'sudo', 'restricted']

export const levelOn = (machine) => MACHINES[machine].level

/** Whether the product, run as it is, gets the level `isolated` here: `needs(context, 'a sandbox', hasSandbox())`. */
export function hasSandbox() {
  if (process.platform !== 'linux' || !which('perl')) return false
  return canMount() || succeeds(...USER_NAMESPACE) || succeeds('sudo', '-n', 'unshare', '--mount', 'true')
}

export function needsMachine(context, machine) {
  needs(context, MACHINES[machine].needs, process.platform === 'linux' && MACHINES[machine].present())
}

/** The words that start a command on `machine`. The `owned` folders are handed to its user. */
export function commandOn(machine, owned = []) {
  const { user, prefix = [], forbidsUserNamespaces } = MACHINES[machine]
  if (!IS_ROOT) return []
  if (user && owned.length > 0) execFileSync('chown', ['-hR', `${user}:${user}`, ...owned])
  const reach = user ? [ROOT, dirname(process.execPath)].flatMap((path) => ['--reach', realpathSync(path)]) : []
  const options = [...(forbidsUserNamespaces ? ['--no-user-namespaces'] : []), ...reach]
  return ['perl', join(ROOT, 'test/support/levels.pl'), ...options, '--', ...(user ? asUser(user) : prefix)]
}

/** `execute`, on `machine`. Call `needsMachine` first. `cwd` changes hands, so make all commits in it beforehand. */
export function executeOn(machine, program, args, { cwd, env, ...rest } = {}) {
  const home = env?.HOME ?? scratch()
  const [first, ...words] = [...commandOn(machine, cwd ? [home, cwd] : [home]), program, ...args]
  return execute(first, words, { cwd, env: { ...env, HOME: home }, ...rest })
}
