import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { GitAccess } from '../change/pull.ts'
import { type ConfigEntry, configEnv, type Environment, helperEnv, QUIET_CONFIG, sealedEnv } from './environment.ts'
import type { Variables } from './process.ts'

/** The part of a user's config that says how to reach a remote. It leaves out where a remote's refs are stored. */
const TRANSPORT_KEYS = [
  /^(http|credential|url|ssh|protocol)\./,
  /^core\.(sshcommand|askpass|gitproxy)$/,
  /^remote\..*\.(url|proxy|proxyauthmethod|promisor|partialclonefilter|uploadpack|vcs)$/,
]

/** The whole environment of a git that may reach a remote. `directory` takes a bundle of certificates. */
export async function networkEnv(
  config: ConfigEntry[],
  env: Environment,
  directory: string,
  access?: GitAccess,
): Promise<Variables> {
  const transport = config.filter(([key]) => TRANSPORT_KEYS.some((pattern) => pattern.test(key)))
  const stalled: ConfigEntry[] = [
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
  ]
  const defaults = [...stalled, ...(await authorityConfig(env, directory))]
  const entries = [...defaults, ...transport, ...QUIET_CONFIG, ...tokenConfig(access)]
  return { ...helperEnv(env), ...sealedEnv(env), ...configEnv(entries) }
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

/** Git takes one file in place of its usual authorities, so the private ones are joined to the public ones. */
async function authorityConfig(env: Environment, directory: string): Promise<ConfigEntry[]> {
  const named = [env.NODE_EXTRA_CA_CERTS, env.CI_SERVER_TLS_CA_FILE, env.SSL_CERT_FILE]
  const files = named.filter((file) => file !== undefined).filter((file) => existsSync(file))
  if (files.length === 0) return []
  const { rootCertificates } = await import('node:tls')
  const extra = await Promise.all(files.map((file) => readFile(file, 'utf8')))
  const bundle = join(directory, 'authorities.pem')
  await writeFile(bundle, [...rootCertificates, ...extra].join('\n'))
  return [['http.sslCAInfo', bundle]]
}
