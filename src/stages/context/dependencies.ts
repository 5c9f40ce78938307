import type { Codebase } from '../../code/codebase.ts'
import type { Installed } from '../../code/installed.ts'
import { familyOf } from '../../code/languages.ts'
import { type Dependency, dependenciesOf, type Importer, modulesOf } from '../../code/versions.ts'
import { linesWithin } from './allowance.ts'
import { clip, oneLine, pathText, tagged } from './quoting.ts'
import type { Reading } from './reading.ts'

const MOST_TOKENS = 800
const LONGEST_NAME = 150
/** As Kotlin, Scala, Vue and Svelte write it. */
const IMPORT = /^\s*import (?:[^'"]{0,200}['"]([^'"]+)|([\w.]+))/

/** The versions of the packages that the changed files import, as a block of the context or none. */
export async function dependencyList(readings: Reading[], code: Codebase, installed?: Installed): Promise<string[]> {
  const dependencies = await dependenciesOf(readings.map(importerOf), code)
  const lines = dependencies.map((it) => {
    const place = installed?.locate(importName(it), it.importer)
    const source = place ? `; installed in ${pathText(place)}` : ''
    return `- ${clip(oneLine(`${it.name} ${it.version}`), LONGEST_NAME)} (${pathText(it.file)}${source})`
  })
  return lines.length > 0 ? [tagged('imported-packages', linesWithin(lines.sort(), MOST_TOKENS).join('\n'))] : []
}

function importerOf({ file, sides, rows }: Reading): Importer {
  if (sides) return { path: file.path, modules: sides.head ? modulesOf(sides.head) : [] }
  const matches = rows.map(({ kind, text }) => (kind === 'deleted' ? null : IMPORT.exec(text)))
  return { path: file.path, modules: matches.flatMap((match) => match?.[1] ?? match?.[2] ?? []) }
}

/** Python installs a package under the name that it is imported by. */
function importName({ name, module, importer }: Dependency): string {
  return familyOf(importer) === 'python' ? (module.split('.')[0] ?? name) : name
}
