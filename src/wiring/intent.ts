import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Intent } from '../core/change.ts'
import { SetupError } from '../core/errors.ts'
import { decodeText } from '../core/text.ts'
import type { Options } from '../options/schema.ts'

const MAX_INTENT_BYTES = 1_000_000

/** What the operator gave as `brief` or `spec`: the text itself, or a file that holds it. */
export async function statedIntent({ brief, spec }: Options, cwd: string): Promise<Intent | undefined> {
  const given = Object.entries({ brief, spec }).filter((entry): entry is [string, string] => entry[1] !== undefined)
  if (given.length === 0) return undefined
  const texts = await Promise.all(given.map(([option, value]) => textOrFile(option, value, cwd)))
  return { source: brief === undefined ? 'spec' : 'brief', text: texts.join('\n\n') }
}

async function textOrFile(option: string, value: string, cwd: string): Promise<string> {
  const path = resolve(cwd, value)
  const found = await stat(path).catch(() => undefined)
  const remedy = `Give \`${option}\` a text file of at most ${MAX_INTENT_BYTES} bytes, or the text itself.`
  if (!found?.isFile()) {
    if (/^\S+\.(md|txt|rst|adoc)$/i.test(value)) throw new SetupError(`${option}: there is no file ${value}.`, remedy)
    return value
  }
  const text = found.size <= MAX_INTENT_BYTES ? decodeText(await readFile(path)) : undefined
  if (text === undefined) throw new SetupError(`${option}: ${value} is too large, or is not text.`, remedy)
  return text
}
