import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathsIn } from './paths.ts'

export const SYSTEM_PATH = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', '/run/current-system/sw/bin', '/usr/local/bin']

const SYSTEM_TREES = /^(usr|bin|sbin|lib|lib32|lib64|libx32)$/

/** The parts of /etc that programs need in order to start. The rest is the machine's own business. */
const SYSTEM_SETTINGS =
  /^(alternatives|ld\.so\..*|ld-musl.*|localtime|timezone|os-release|debian_version|nsswitch\.conf|protocols|services|mime\.types|locale\.alias|fonts|terminfo|java.*|maven|python[\d.]*|perl|php|mono|R|chromium(\.d)?)$/

const CERTIFICATES = [
  '/etc/ssl/certs',
  '/etc/ssl/openssl.cnf',
  '/etc/pki/tls/certs',
  '/etc/pki/ca-trust',
  '/etc/crypto-policies',
]

/** Places within the system's trees for registry tokens, and for other applications with their settings. */
export const SYSTEM_SECRETS = [
  '/usr/src',
  '/usr/local/src',
  '/usr/etc',
  '/usr/local/etc',
  '/usr/pip.conf',
  '/usr/local/pip.conf',
]

export function systemPaths(): string[] {
  return [
    ...pathsIn('/', SYSTEM_TREES),
    ...pathsIn('/etc', SYSTEM_SETTINGS),
    ...CERTIFICATES,
    '/nix/store',
    '/sys/devices/system/cpu',
  ]
}

/** The system's own copy of a program. The job's PATH is not asked: what it finds may run as root. */
export function systemProgram(name: string): string {
  const found = SYSTEM_PATH.map((directory) => join(directory, name)).find(existsSync)
  if (!found) throw new Error(`${name} is not installed`)
  return found
}

const SECRET_NAME =
  /^(\.env(\..*|rc)?|\.git|\.git-credentials|\.npmrc|npmrc|\.yarnrc(\.yml)?|[._]netrc|\.pypirc|pip\.(conf|ini)|\.condarc|credentials\.toml|\.ssh|\.aws|\.docker)$/

/** Whether a file or folder of this name is where people and tools keep credentials. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name)
}
