import { readFile, stat } from 'node:fs/promises'
import { z } from 'zod'
import type { Severity } from '../finding/claim.ts'
import { decodeText } from '../text/encoding.ts'
import { checked, jsonOf, linesOf, type OutsideReport, reportOf, type ToolFinding, worded } from './item.ts'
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

function readAny(text: string | undefined): { tool?: string; findings: ToolFinding[] } {
  const json = jsonOf(text ?? '')
  if (has(json, 'runs')) return readSarif(json)
  if (has(json, 'diagnostics') || (has(json, 'source') && !has(json, 'message'))) return readRdjson(json)
  if (has(json, 'message')) return readRdjson({ diagnostics: [json] })
  const diagnostics = linesOf(text ?? '').map(jsonOf)
  const stray = diagnostics.findIndex((record) => !has(record, 'message'))
  if (text !== undefined && stray === -1) return readRdjson({ diagnostics })
  if (stray > 0) throw new Error(`Record ${stray + 1} of this rdjsonl is not whole, valid JSON with a \`message\`.`)
  throw new Error(`It is not ${json === undefined ? 'whole, valid JSON in ' : ''}SARIF, rdjson or rdjsonl.`)
}

function has(json: unknown, key: string): boolean {
  return typeof json === 'object' && json !== null && key in json
}

/** reviewdog's diagnostic format. It is protobuf JSON: a severity may be its number, and an empty list may be left out. */

const Level = z.union([z.string(), z.int()]).nullish()
const Source = z.object({ name: z.string().nullish() }).nullish()
const Start = z.object({ line: z.coerce.number().int().nullish() }).nullish()

const Diagnostic = z.object({
  message: z.string(),
  location: z.object({ path: z.string().nullish(), range: z.object({ start: Start }).nullish() }).nullish(),
  severity: Level,
  source: Source,
  code: z.object({ value: z.string().nullish() }).nullish(),
})

const Diagnostics = z.object({ source: Source, severity: Level, diagnostics: z.array(Diagnostic).nullish() })

const SEVERITIES = new Map<string, Severity>([
  ['ERROR', 'high'],
  ['1', 'high'],
  ['INFO', 'low'],
  ['3', 'low'],
])

function readRdjson(json: unknown): { tool?: string; findings: ToolFinding[] } {
  const { source, severity, diagnostics } = checked(Diagnostics, json, 'rdjson')
  const findings = (diagnostics ?? []).map(({ message, location, code, severity: own }) => ({
    file: location?.path ?? undefined,
    line: location?.range?.start?.line ?? undefined,
    ...worded(message, code?.value),
    severity: SEVERITIES.get(String(own || severity).toUpperCase()) ?? 'medium',
  }))
  return { tool: source?.name ?? diagnostics?.[0]?.source?.name ?? undefined, findings }
}
