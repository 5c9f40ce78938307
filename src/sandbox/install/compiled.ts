import { join, posix } from 'node:path'
import { mavenMirror, offlineMaven } from '../caches.ts'
import { textOf } from '../paths.ts'
import { filesUnder, type Project, readAll } from '../project.ts'
import { type Installer, type JobSettings, type Recipe, settingIn } from './installer.ts'

/** Go, Cargo and Maven keep packages in a cache under HOME, where each revision looks up its own versions. */

function recipeOf(files: Record<string, string>, pinning: RegExp, variables?: Recipe['variables']): Recipe {
  const pins = Object.entries(files).flatMap(([path, text]) => (pinning.test(path) ? [text.replaceAll('\r', '')] : []))
  return { files, identity: JSON.stringify(pins), variables }
}

function goSetting({ env, home }: JobSettings, name: string): string | undefined {
  return env[name] || settingIn(textOf(env.GOENV || join(env.XDG_CONFIG_HOME || join(home, '.config'), 'go/env')), name)
}

export const GO: Installer = {
  script: new URL('./scripts/go.sh', import.meta.url),
  registry: (job) => goSetting(job, 'GOPROXY')?.split(/[,|]/)[0],
  // The name of a private module is not told to a public proxy.
  variables: (job) => ({ GONOPROXY: goSetting(job, 'GONOPROXY') ?? goSetting(job, 'GOPRIVATE') ?? '' }),
  async recipe(folder, project) {
    if (project.files.has(posix.join(folder, 'vendor/modules.txt'))) return undefined
    return recipeOf(
      await readAll(filesUnder(folder, /(^|\/)go\.(mod|sum|work|work\.sum)$/, project), project),
      /go\.(mod|work)$/,
    )
  },
  caches: ['go/pkg/mod', '.cache/go-build'],
}

export const CARGO: Installer = {
  script: new URL('./scripts/cargo.sh', import.meta.url),
  registry({ env, home }) {
    const config = ['config.toml', 'config']
      .map((name) => textOf(join(env.CARGO_HOME || join(home, '.cargo'), name)))
      .join('\n')
    const name = settingIn(config, 'replace-with')
    if (!name) return undefined
    const table = config.split(/^(?=\s*\[)/m).find((each) => each.replace(/["']/g, '').includes(`.${name}]`))
    return /["']sparse\+([^"']+)/.exec(table ?? '')?.[1] ?? name
  },
  recipe: cargoRecipe,
  links: { hosts: /(?<="dl":\s*")https?:\/\/[^/"]+/g, followed: true },
  caches: ['.cargo/registry'],
  settings: (registry) => ({
    '.cargo/config.toml': `[source.crates-io]\nreplace-with = "fetched"\n[source.fetched]\nregistry = "sparse+${registry}/"\n`,
  }),
}

/** Cargo wants the file of each target to be there. An empty program in its place lets it build the dependencies alone. */
async function cargoRecipe(folder: string, project: Project): Promise<Recipe> {
  const manifests = await readAll(filesUnder(folder, /(^|\/)Cargo\.toml$|^Cargo\.lock$/, project), project)
  const stubs = filesUnder(folder, /\.rs$/, project).map((path) => [path, '#![allow(warnings)]\nfn main() {}\n'])
  const isLocked = project.files.has(posix.join(folder, 'Cargo.lock'))
  return recipeOf({ ...Object.fromEntries(stubs), ...manifests }, isLocked ? /Cargo\.lock$/ : /Cargo\.toml$/)
}

export const MAVEN: Installer = {
  script: new URL('./scripts/maven.sh', import.meta.url),
  registry: ({ home }) => mavenMirror(home).url,
  async recipe(folder, project) {
    const poms = await readAll(filesUnder(folder, /(^|\/)pom\.xml$/, project), project)
    // Maven loads an extension as soon as it reads the file that names it. No test needs the plugins for reports.
    const plain = (pom: string): string =>
      pom.replace(/<reporting>[\s\S]*?<\/reporting>/g, '').replace(/<extensions[\s>][\s\S]*?<\/extensions\s*>/g, '')
    return recipeOf(Object.fromEntries(Object.entries(poms).map(([path, pom]) => [path, plain(pom)])), /./)
  },
  caches: ['.m2/repository'],
  settings: () => ({ '.m2/settings.xml': offlineMaven() }),
}
