import { readFile, stat } from 'node:fs/promises'
import { decodeText } from '../text/encoding.ts'
import type { OutsideReport } from './item.ts'
import { jsonOf, linesOf, reportOf, type Said } from './item.ts'
import { readRdjson } from './rdjson.ts'
import { readSarif } from './sarif.ts'

const MAX_MIB = 50

/** Reads a linter's file, whose format is told by its content. Throws a sentence when it cannot. */
export async function readImport(path: string): Promise<{ tool?: string; report: OutsideReport }> {
  const file = await stat(path).catch(() => undefined)
  if (!file?.isFile()) throw new Error('There is no such file.')
  if (file.size > MAX_MIB * 2 ** 20) throw new Error(`It is larger than ${MAX_MIB} MiB. Lint only the changed files.`)
  const text = decodeText(await readFile(path))
  // rdjsonl says "no findings" by being empty. In the other formats that is a tool that died.
  if (text?.trim() === '' && !/jsonl$/i.test(path)) throw new Error('It is empty.')
  const { tool, findings } = readAny(text)
  return { tool, report: reportOf(findings) }
}

function readAny(text: string | undefined): { tool?: string; findings: Said[] } {
  const json = jsonOf(text ?? '')
  if (has(json, 'runs')) return readSarif(json)
  if (has(json, 'diagnostics') || (has(json, 'source') && !has(json, 'message'))) return readRdjson(json)
  const diagnostics = has(json, 'message') ? [json] : jsonLines(text)
  if (diagnostics) return readRdjson({ diagnostics })
  throw new Error(`It is not ${json === undefined ? 'whole, valid JSON in ' : ''}SARIF, rdjson or rdjsonl.`)
}

function jsonLines(text: string | undefined): unknown[] | undefined {
  if (text === undefined) return undefined
  const values: unknown[] = []
  for (const line of linesOf(text)) {
    const value = jsonOf(line)
    if (!has(value, 'message')) return undefined
    values.push(value)
  }
  return values
}

function has(json: unknown, key: string): boolean {
  return typeof json === 'object' && json !== null && key in json
}
