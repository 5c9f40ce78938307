import { shellWord } from '../text/words.ts'

/** The `build` option is one command wherever it is stored or shown, even if it was given for each folder. */

const SEPARATOR = ' &&\n'
/** What `shellWord` gives. */
const WORD = String.raw`(?:[\w./-]+|'[^']*'(?:\\''[^']*')*)`
const STEP = new RegExp(String.raw`\(cd (${WORD}) && sh -c ${WORD}\)`, 'g')

export function buildInFolders(folders: Record<string, string>): string {
  return Object.entries(folders)
    .map(([folder, command]) => `(cd ${shellWord(`./${folder}`)} && sh -c ${shellWord(command)})`)
    .join(SEPARATOR)
}

/** The command as the sandbox runs it. If `buildInFolders` made it, it prints the folder in which it fails. */
export function namingFailedFolder(command: string): string {
  const steps = [...command.matchAll(STEP)]
  if (steps.map(([step]) => step).join(SEPARATOR) !== command) return command
  const say = String.raw`printf 'The build failed in %s\n'`
  return steps.map(([step, folder]) => `${step} || { code=$?; ${say} ${folder} >&2; exit $code; }`).join('\n')
}
