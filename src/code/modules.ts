import { basename, dirname, join } from 'node:path/posix'
import { type Codebase, foldersAbove, nearestFirst, stemOf } from './codebase.ts'
import { type Language, languageOf } from './languages.ts'

/** Which files of the repository an import means. None means that it comes from outside. */

type Finder = (module: string, from: string, code: Codebase) => Promise<string[]>

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.d.ts']
const RUST_STEPS = new Map(Object.entries({ super: '..', self: '.' }))
const MOST_MANIFESTS = 300

const FINDERS: Partial<Record<Language['family'], Finder>> = { script, python, go, rust, ruby, c: included }

export function filesOf(module: string, from: string, code: Codebase): Promise<string[]> {
  const family = languageOf(from)?.family
  return (family && FINDERS[family]?.(module, from, code)) ?? Promise.resolve([])
}

async function script(module: string, from: string, code: Codebase): Promise<string[]> {
  const files = (path: string): string[] => {
    // TypeScript imports a file by the name that it will have once compiled.
    const bare = path.replace(/\.[cm]?jsx?$|\/$/, '')
    return [path, ...[bare, join(bare, 'index')].flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending))]
  }
  if (module.startsWith('.')) return first(files(join(dirname(from), module)), code)
  const aliased = await first((await aliases(module, from, code)).flatMap(files), code)
  if (aliased.length > 0) return aliased

  const [, name, rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(module) ?? []
  const folder = (await packages('package.json', /"name": *"([^"]+)"/, from, code)).find(
    (it) => it.name === name,
  )?.folder
  return folder
    ? first([join(folder, 'src', rest), join(folder, 'lib', rest), join(folder, rest)].flatMap(files), code)
    : []
}

/** By `paths` and `baseUrl` in the TypeScript settings above a file, then by the bundlers' habit of `@/` for `src/`. */
async function aliases(module: string, from: string, code: Codebase): Promise<string[]> {
  const found: string[] = []
  for (const folder of foldersAbove(from)) {
    const settings = (await code.inFolder(folder)).filter((path) => /^[tj]sconfig.*\.json$/.test(basename(path)))
    for (const text of await Promise.all(settings.map(async (path) => (await code.text(path)) ?? ''))) {
      const baseUrl = /"baseUrl": *"([^"]*)"/.exec(text)?.[1]
      const table = /"paths": *\{([^}]*)/.exec(text)?.[1] ?? ''
      for (const [, prefix = '', star, target = ''] of table.matchAll(/"([^"*]*)(\*?)": *\[\s*"([^"]*)"/g)) {
        const rest = module.slice(prefix.length)
        if (module.startsWith(prefix) && (star || !rest))
          found.push(join(folder, baseUrl ?? '.', target.split('*').join(rest)))
      }
      if (baseUrl !== undefined) found.push(join(folder, baseUrl, module))
    }
  }
  const habitual = /^[@~]\//.test(module) ? foldersAbove(from).map((it) => join(it, 'src', module.slice(2))) : []
  return [...found, ...habitual]
}

async function python(module: string, from: string, code: Codebase): Promise<string[]> {
  const [, dots = '', rest = ''] = /^(\.*)(.*)/.exec(module) ?? []
  const path = rest.replaceAll('.', '/')
  const files = (stem: string): string[] => [`${stem}.py`, join(stem, '__init__.py'), `${stem}.pyi`]
  if (dots) return first(files(join(dirname(from), '../'.repeat(dots.length - 1), path)), code)

  // The search path is not known. Any folder that is not itself a package may be on it.
  const candidates = [...(await code.named(basename(path))), ...(await code.named('__init__'))]
  const matching = candidates.filter((file) => files(path).some((ending) => `/${file}`.endsWith(`/${ending}`)))
  for (const file of nearestFirst(matching, from)) {
    const root = join(file.replace(/(?:\/__init__)?\.pyi?$/, '').slice(0, -path.length), '.')
    const isNear = foldersAbove(from).includes(root) || /(?:^|\/)(?:src|lib)$/.test(root)
    const isPackage = path.includes('/') || stemOf(file) === '__init__'
    if ((isNear || isPackage) && (root === '.' || !(await code.has(join(root, '__init__.py'))))) return [file]
  }
  return []
}

async function go(module: string, from: string, code: Codebase): Promise<string[]> {
  const modules = await packages('go.mod', /^module +"?([^\s"]+)/m, from, code)
  const [home] = modules
    .filter(({ name }) => `${module}/`.startsWith(`${name}/`))
    .sort((a, b) => b.name.length - a.name.length)
  const files = home ? await code.inFolder(join(home.folder, module.slice(home.name.length), '.')) : []
  return files.filter((path) => /(?<!_test)\.go$/.test(path))
}

async function rust(module: string, from: string, code: Codebase): Promise<string[]> {
  const files = (stem: string): string[] => [
    `${stem}.rs`,
    ...['mod', 'lib', 'main'].map((it) => join(stem, `${it}.rs`)),
  ]
  const own = /^(?:mod|lib|main)$/.test(stemOf(from)) ? dirname(from) : from.slice(0, -'.rs'.length)
  const [head = '', ...rest] = module.split('.')
  const below = (folder: string, parts: string[]): string[] =>
    files(join(folder, ...parts.map((part) => RUST_STEPS.get(part) ?? part)))
  if (head === 'crate') {
    const [root] = await first(
      foldersAbove(from).flatMap((it) => [join(it, 'lib.rs'), join(it, 'main.rs')]),
      code,
    )
    return first(below(dirname(root ?? from), rest), code)
  }
  const crates = await packages('Cargo.toml', /^name *= *"([^"]+)"/m, from, code)
  const crate = crates.find(({ name }) => name.replaceAll('-', '_') === head)
  return first([...below(own, [head, ...rest]), ...(crate ? below(join(crate.folder, 'src'), rest) : [])], code)
}

function ruby(module: string, from: string, code: Codebase): Promise<string[]> {
  return included(module.replace(/(?:\.rb)?$/, '.rb'), from, code)
}

/** Beside the file, or else the nearest with that ending, since the search path is the build's secret. */
async function included(module: string, from: string, code: Codebase): Promise<string[]> {
  const elsewhere = (await code.named(stemOf(module))).filter((path) => `/${path}`.endsWith(`/${module}`))
  return first([join(dirname(from), module), ...nearestFirst(elsewhere, from)], code)
}

async function first(paths: string[], code: Codebase): Promise<string[]> {
  for (const path of paths) if (await code.has(path)) return [path]
  return []
}

/** The repository's own packages, by the names in their manifests. */
async function packages(
  file: string,
  pattern: RegExp,
  from: string,
  code: Codebase,
): Promise<{ name: string; folder: string }[]> {
  const manifests = (await code.named(stemOf(file))).filter(
    (path) => basename(path) === file && !path.includes('node_modules/'),
  )
  const read = nearestFirst(manifests, from)
    .slice(0, MOST_MANIFESTS)
    .map(async (path) => ({ name: pattern.exec((await code.text(path)) ?? '')?.[1] ?? '', folder: dirname(path) }))
  return (await Promise.all(read)).filter(({ name }) => name)
}
