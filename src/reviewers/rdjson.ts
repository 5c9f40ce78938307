import { z } from 'zod'
import type { Severity } from '../finding/claim.ts'
import { checked, type Said } from './item.ts'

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

export function readRdjson(json: unknown): { tool?: string; findings: Said[] } {
  const { source, severity, diagnostics } = checked(Diagnostics, json, 'rdjson')
  const findings = (diagnostics ?? []).map(({ message, location, code, severity: own }) => ({
    file: location?.path ?? undefined,
    line: location?.range?.start?.line ?? undefined,
    title: message,
    body: code?.value ? `${message}\n\nRule: ${code.value}` : message,
    severity: SEVERITIES.get(String(own || severity).toUpperCase()) ?? 'medium',
  }))
  return { tool: source?.name ?? diagnostics?.[0]?.source?.name ?? undefined, findings }
}
