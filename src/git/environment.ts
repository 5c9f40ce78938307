import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { GitAccess } from '../change/pull.ts'
import type { Variables } from './process.ts'

export type ConfigEntry = [key: string, value: string]

const SYSTEM = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|DEVELOPER_DIR|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i
const USER = /^(HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i
const GIT_TRANSPORT = /^GIT_(SSH|SSL_|ASKPASS|PROXY_|HTTP_|ALLOW_PROTOCOL)/
const NOT_FOR_HELPERS = /^(GIT_|ANTHROPIC_|INPUT_|DEEP_REVIEW_)/

const ALWAYS = { LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_NO_REPLACE_OBJECTS: '1' }

/** Git runs no hook or monitor for us, and starts no upkeep. */
const QUIET_CONFIG: ConfigEntry[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.splitIndex', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
]

/** For git that must give the same answer on every machine. */
export function sealedEnv(env: NodeJS.ProcessEnv): Variables {
  const unconfigured = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' }
  return { ...pick(env, (name) => SYSTEM.test(name)), ...ALWAYS, ...unconfigured }
}

/** For git in the user's own repository, where their ignore rules, filters and line endings must hold. */
export function userEnv(env: NodeJS.ProcessEnv, config: ConfigEntry[]): Variables {
  const inherited = pick(env, (name) => SYSTEM.test(name) || USER.test(name))
  return { ...inherited, ...ALWAYS, ...configEnv([...inheritedConfig(env), ...QUIET_CONFIG, ...config]) }
}

/** For a fetch. SSH agents, proxies and credential helpers may need any variable, but none needs the model's key. */
export function helperEnv(env: NodeJS.ProcessEnv): Variables {
  const inherited = pick(env, (name) => GIT_TRANSPORT.test(name) || !NOT_FOR_HELPERS.test(name))
  // curl knows this one in lower case only.
  const proxy: Variables = env.HTTP_PROXY ? { http_proxy: env.HTTP_PROXY } : {}
  return { ...proxy, ...inherited }
}

/** Config that is in neither a file nor the argument list, which other users can read. */
function configEnv(entries: ConfigEntry[]): Variables {
  const variables: Variables = { GIT_CONFIG_COUNT: String(entries.length) }
  for (const [index, [key, value]] of entries.entries()) {
    variables[`GIT_CONFIG_KEY_${index}`] = key
    variables[`GIT_CONFIG_VALUE_${index}`] = value
  }
  return variables
}

export function pick(env: NodeJS.ProcessEnv, wanted: (name: string) => boolean): Variables {
  const variables: Variables = {}
  for (const [name, value] of Object.entries(env)) if (value !== undefined && wanted(name)) variables[name] = value
  return variables
}

function inheritedConfig(env: NodeJS.ProcessEnv): ConfigEntry[] {
  const entries: ConfigEntry[] = []
  for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
    const key = env[`GIT_CONFIG_KEY_${index}`]
    if (!key) break
    entries.push([key, env[`GIT_CONFIG_VALUE_${index}`] ?? ''])
  }
  return entries
}

/** The part of a user's config that says how to reach a remote. It leaves out where a remote's refs are stored. */
const TRANSPORT_KEYS = [
  /^(http|credential|url|ssh|protocol)\./,
  /^core\.(sshcommand|askpass|gitproxy)$/,
  /^remote\..*\.(url|proxy|proxyauthmethod|promisor|partialclonefilter|uploadpack|vcs)$/,
]

/** The whole environment of a git that may reach a remote. `directory` takes a bundle of certificates. */
export async function networkEnv(
  config: ConfigEntry[],
  env: NodeJS.ProcessEnv,
  directory: string,
  access?: GitAccess,
): Promise<Variables> {
  const transport = config.filter(([key]) => TRANSPORT_KEYS.some((pattern) => pattern.test(key)))
  const stalled: ConfigEntry[] = [
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
  ]
  const bundle = await joinAuthorities(config, env, directory)
  // Git takes the last value of a key, and its variable over any of them. A value for one URL still wins over ours.
  const authorities: ConfigEntry[] = bundle ? [['http.sslCAInfo', bundle]] : []
  const variable: Variables = bundle && env.GIT_SSL_CAINFO ? { GIT_SSL_CAINFO: bundle } : {}
  const entries = [...stalled, ...transport, ...authorities, ...QUIET_CONFIG, ...tokenConfig(access)]
  return { ...helperEnv(env), ...sealedEnv(env), ...variable, ...configEnv(entries) }
}

/** The empty value clears a header that a CI checkout stored, since a forge refuses a request that has two. */
export function tokenConfig(access: GitAccess | undefined): ConfigEntry[] {
  if (!access) return []
  const key = `http.${access.origin.replace(/\/?$/, '/')}.extraheader`
  const secret = Buffer.from(`${access.username}:${access.token}`).toString('base64')
  return [
    [key, ''],
    [key, `AUTHORIZATION: basic ${secret}`],
  ]
}

/** Git takes one file of authorities, so the private ones are joined to the public ones and to those that git was given. */
async function joinAuthorities(
  config: ConfigEntry[],
  env: NodeJS.ProcessEnv,
  directory: string,
): Promise<string | undefined> {
  const existing = (...files: (string | undefined)[]): string[] =>
    files.filter((file) => file !== undefined).filter((file) => existsSync(file))
  const named = existing(env.NODE_EXTRA_CA_CERTS, env.CI_SERVER_TLS_CA_FILE, env.SSL_CERT_FILE)
  if (named.length === 0) return undefined
  const configured = config
    .findLast(([key]) => key === 'http.sslcainfo')?.[1]
    .replace(/^~(?=\/)/, () => env.HOME ?? '~')
  const files = [...named, ...existing(env.GIT_SSL_CAINFO ?? configured)]
  const { rootCertificates } = await import('node:tls')
  const extra = await Promise.all(files.map((file) => readFile(file, 'utf8')))
  const bundle = join(directory, 'authorities.pem')
  await writeFile(bundle, [...rootCertificates, ...extra].join('\n'))
  return bundle
}
