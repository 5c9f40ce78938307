import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** What the package clients need to reach their registries. Nothing else of the machine's environment is passed on. */
const REGISTRY_ACCESS =
  /^(NPM_CONFIG_(USERCONFIG|REGISTRY)|GOENV|GOPROXY|PIP_(CERT|INDEX_URL)|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(CURL|REQUESTS)_CA_BUNDLE|(HTTPS?|NO)_PROXY)$/i

/** The environment of a job whose HOME is `home`, and which uses this machine's toolchains. */
export function jobEnv(home) {
  const { PATH, JAVA_HOME, PYENV_ROOT, RUSTUP_HOME = join(homedir(), '.rustup') } = process.env
  return { PATH, HOME: home, RUSTUP_HOME, JAVA_HOME, PYENV_ROOT }
}

export function registryAccess() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => REGISTRY_ACCESS.test(name)))
}

/** Runs a job's set-up step, outside any sandbox. */
export async function install(script, cwd, home) {
  // Java does not read HOME, and Go's module cache is read-only unless told otherwise.
  const env = { ...registryAccess(), ...jobEnv(home), MAVEN_OPTS: `-Duser.home=${home}`, GOFLAGS: '-modcacherw' }
  await promisify(execFile)('sh', ['-ec', script], { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout.slice(-3000)}`)
  })
}
