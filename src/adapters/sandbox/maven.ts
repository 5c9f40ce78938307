import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from '../../core/ports.ts'
import type { Cache } from './caches.ts'
import { textOf } from './paths.ts'

/** `mvn install` leaves the checkout's own modules in the cache, from where base would load head's classes. */
export async function withoutOwnModules(cache: Cache, checkout: Checkout): Promise<Cache> {
  if (cache.usualPlace !== '.m2/repository') return cache
  const poms = (await checkout.git(['ls-files', '-z', '--', 'pom.xml', '*/pom.xml']))
    .toString()
    .split('\0')
    .filter(Boolean)
  const modules = poms.flatMap((pom) => folderOf(textOf(join(checkout.root, pom))) ?? [])
  return {
    ...cache,
    removed: modules.filter((folder) => existsSync(join(cache.source, folder, 'maven-metadata-local.xml'))),
  }
}

function folderOf(pom: string): string | undefined {
  const own = pom.replace(
    /<!--[\s\S]*?-->|<(parent|dependencyManagement|dependencies|build|profiles|reporting)>[\s\S]*?<\/\1>/g,
    '',
  )
  const field = (name: string, text: string): string | undefined =>
    new RegExp(`<${name}>\\s*(\\w[\\w.-]*)\\s*<`).exec(text)?.[1]
  const group = field('groupId', own) ?? field('groupId', /<parent>[\s\S]*?<\/parent>/.exec(pom)?.[0] ?? '')
  const artifact = field('artifactId', own)
  return group && artifact && join(...group.split('.'), artifact)
}
