import type { Variables } from './process.ts'

export type Environment = Record<string, string | undefined>
export type ConfigEntry = [key: string, value: string]

const SYSTEM = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|DEVELOPER_DIR|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i
const USER = /^(HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i
const GIT_TRANSPORT = /^GIT_(SSH|SSL_|ASKPASS|PROXY_|HTTP_|ALLOW_PROTOCOL)/
const NOT_FOR_HELPERS = /^(GIT_|ANTHROPIC_|INPUT_)/

const ALWAYS = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1' }

/** Git runs no hook or monitor for us, and starts no upkeep. */
export const QUIET_CONFIG: ConfigEntry[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.splitIndex', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
]

/** For git that must give the same answer on every machine. */
export function sealedEnv(env: Environment): Variables {
  const unconfigured = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' }
  return { ...pick(env, (name) => SYSTEM.test(name)), ...ALWAYS, ...unconfigured }
}

/** For git in the user's own repository, where their ignore rules, filters and line endings must hold. */
export function userEnv(env: Environment, config: ConfigEntry[]): Variables {
  const inherited = pick(env, (name) => SYSTEM.test(name) || USER.test(name))
  return { ...inherited, ...ALWAYS, ...configEnv([...inheritedConfig(env), ...QUIET_CONFIG, ...config]) }
}

/** For a fetch. SSH agents, proxies and credential helpers may need any variable, but none needs the model's key. */
export function helperEnv(env: Environment): Variables {
  const inherited = pick(env, (name) => GIT_TRANSPORT.test(name) || !NOT_FOR_HELPERS.test(name))
  // curl knows this one in lower case only.
  const proxy: Variables = env.HTTP_PROXY ? { http_proxy: env.HTTP_PROXY } : {}
  return { ...proxy, ...inherited }
}

/** Config that is in neither a file nor the argument list, which other users can read. */
export function configEnv(entries: ConfigEntry[]): Variables {
  const variables: Variables = { GIT_CONFIG_COUNT: String(entries.length) }
  for (const [index, [key, value]] of entries.entries()) {
    variables[`GIT_CONFIG_KEY_${index}`] = key
    variables[`GIT_CONFIG_VALUE_${index}`] = value
  }
  return variables
}

export function pick(env: Environment, wanted: (name: string) => boolean): Variables {
  const variables: Variables = {}
  for (const [name, value] of Object.entries(env)) if (value !== undefined && wanted(name)) variables[name] = value
  return variables
}

function inheritedConfig(env: Environment): ConfigEntry[] {
  const entries: ConfigEntry[] = []
  for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
    const key = env[`GIT_CONFIG_KEY_${index}`]
    if (!key) break
    entries.push([key, env[`GIT_CONFIG_VALUE_${index}`] ?? ''])
  }
  return entries
}
