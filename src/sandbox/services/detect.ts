import { parse } from 'yaml'
import { SERVICES, type ServiceName } from '../../review/settings.ts'
import { filesUnder, readAll, type Tracked } from '../project.ts'
import { KINDS } from './kinds.ts'

const DESCRIBES_SERVICES =
  /^([^/]+\/){0,2}(docker-)?compose[\w.-]*\.ya?ml$|^\.github\/workflows\/[^/]+\.ya?ml$|^\.gitlab-ci\.yml$|^\.circleci\/config\.yml$/
/** These start no server, but say which users and databases the project expects of one. */
const DESCRIBES_DATA = /^([^/]+\/){0,2}(\.env(\.[\w.]+)?|[\w-]+\.env|[^/]*initdb[^/]*\/[^/]+\.(sql|sh))$/
/** `image: NAME`, and GitLab's `- NAME` or `- name: NAME` in a list of services. */
const IMAGE = /^[ \t-]*image: *["']?(?:\$\{\w+:?-)?((?:[\w.-]+:\d+\/)?[\w./-]+)/gm
const SERVICE_LIST = /^ *services: *(\[.*\]|(?:\r?\n *- .*(?:\r?\n +\w+:.*)*)+)/gm
/** A GitHub action that starts a server, such as `OWNER/setup-postgres` or `OWNER/mongodb-github-action`. */
const ACTION = /^[ \t-]*uses: *["']?[\w.-]+\/([\w.-]+)@/gm
const MOST_FILES = 40

/** The servers that compose and CI files name, the host names that they have there, and their users and databases. */
export type Described = { services: ServiceName[]; hosts: string[]; users: string[]; databases: string[] }

export const UNDESCRIBED: Described = { services: [], hosts: [], users: [], databases: [] }

export async function describedIn(tracked: Tracked): Promise<Described> {
  const textsOf = async (pattern: RegExp): Promise<string[]> =>
    Object.values(await readAll(filesUnder('.', pattern, tracked).slice(0, MOST_FILES), tracked))
  const texts = await textsOf(DESCRIBES_SERVICES)
  const text = texts.join('\n')
  const data = [text, ...(await textsOf(DESCRIBES_DATA))].join('\n')
  const all = (source: string, ...patterns: RegExp[]): string[] => [
    ...new Set(patterns.flatMap((pattern) => [...source.matchAll(pattern)].map(([, found = '']) => found))),
  ]
  const images = [
    ...all(text, IMAGE),
    ...all(all(text, SERVICE_LIST).join('\n'), /(?:- +(?:name: *)?|[[,] *)["']?([\w./-]+)/g),
    ...all(text, ACTION).map((name) => name.replace(/-?\b(setup|start|github|actions?|in)\b-?/g, '')),
  ]
  const kinds = images.map(kindOf)
  return {
    services: SERVICES.filter((name) => kinds.includes(name)),
    hosts: [...new Set(texts.flatMap(hostsInFile))].filter((host) => /^\w[\w.-]{0,62}$/.test(host)),
    users: all(
      data,
      /\b(?:POSTGRES|DB|DATABASE)_USER(?:NAME)? *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w.-]*)/g,
      /\bpostgres[\w+]*:\/\/(\w[\w.-]*)(?::[^\s@/]*)?@/g,
      /\bCREATE (?:USER|ROLE) "?(\w[\w.-]*)/gi,
    ),
    databases: all(
      data,
      /\b(?:POSTGRES_DB|(?:MYSQL|MARIADB|DB)_DATABASE|(?:DB|DATABASE)_NAME) *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w.-]*)/g,
      /\b(?:postgres|mysql|mariadb)[\w+]*:\/\/[^\s/]+\/(\w[\w.-]*)/g,
      /\bCREATE DATABASE (?:IF NOT EXISTS )?["`]?(\w[\w.-]*)/gi,
    ),
  }
}

function kindOf(image: string): ServiceName | undefined {
  const name = image.split('/').at(-1)?.split(/[:@]/)[0] ?? ''
  return SERVICES.find((kind) => KINDS[kind].image.test(name))
}

function hostsInFile(text: string): string[] {
  try {
    return hostsIn(parse(text, { logLevel: 'error', merge: true }))
  } catch {
    return []
  }
}

/** Compose and GitHub keep `services` in a map, by host name. GitLab keeps a list, and names a host after its image. */
function hostsIn(node: unknown, depth = 3): string[] {
  if (depth === 0 || typeof node !== 'object' || node === null) return []
  const { services, ...rest } = node as Record<string, unknown>
  const own = Object.entries(services ?? {}).flatMap(([key, service]) => {
    const { name, image = name ?? service, alias, hostname, container_name: container } = Object(service)
    if (typeof image !== 'string' || !kindOf(image)) return []
    const usual = Array.isArray(services) ? image.split(':')[0]?.replaceAll('/', '-') : key
    return [usual, alias, hostname, container].filter((host) => typeof host === 'string')
  })
  return [...own, ...Object.values(rest).flatMap((child) => hostsIn(child, depth - 1))]
}
