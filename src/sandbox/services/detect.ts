import { SERVICES, type ServiceName } from '../../review/settings.ts'
import { filesUnder, readAll, type Tracked } from '../project.ts'
import { KINDS } from './kinds.ts'

const DESCRIBES_SERVICES =
  /^([^/]+\/){0,2}(docker-)?compose[\w.-]*\.ya?ml$|^\.github\/workflows\/[^/]+\.ya?ml$|^\.gitlab-ci\.yml$|^\.circleci\/config\.yml$/
/** `image: NAME`, and GitLab's `- NAME` or `- name: NAME` in a list of services. */
const IMAGE = /^[ \t-]*image: *["']?([\w./-]+)/gm
const SERVICE_LIST = /^ *services: *(\[.*\]|(?:\r?\n *- .*(?:\r?\n +\w+:.*)*)+)/gm
const MOST_FILES = 40

/** The servers that compose and CI files name, and the users and databases that they set up in them. */
export type Described = { services: ServiceName[]; users: string[]; databases: string[] }

export async function describedIn(tracked: Tracked): Promise<Described> {
  const paths = filesUnder('.', DESCRIBES_SERVICES, tracked).slice(0, MOST_FILES)
  const text = Object.values(await readAll(paths, tracked)).join('\n')
  const all = (pattern: RegExp, source = text): string[] => [
    ...new Set([...source.matchAll(pattern)].map(([, found = '']) => found)),
  ]
  const listedImages = all(/(?:- +(?:name: *)?|[[,] *)["']?([\w./-]+)/g, all(SERVICE_LIST).join('\n'))
  const images = [...all(IMAGE), ...listedImages].map((image) => image.split('/').at(-1) ?? '')
  return {
    services: SERVICES.filter((name) => images.some((image) => KINDS[name].image.test(image))),
    users: all(/\bPOSTGRES_USER *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w-]*)/g),
    databases: all(/\b(?:POSTGRES_DB|(?:MYSQL|MARIADB)_DATABASE) *[:=] *["']?(?:\$\{\w+:?-)?(\w[\w-]*)/g),
  }
}
