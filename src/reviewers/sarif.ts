import { posix } from 'node:path'
import { z } from 'zod'
import type { Severity } from '../finding/claim.ts'
import { checked, type ToolFinding, worded } from './item.ts'

/** The parts of SARIF 2.1.0 that say what was found and where. */

const Text = z.object({ text: z.string().nullish() })
const Properties = z.object({ 'security-severity': z.coerce.number().optional().catch(undefined) }).nullish()
const Artifact = z.object({ uri: z.string().nullish(), uriBaseId: z.string().nullish(), index: z.int().nullish() })

const Rule = z.object({
  id: z.string().nullish(),
  shortDescription: Text.nullish(),
  defaultConfiguration: z.object({ level: z.string().nullish() }).nullish(),
  messageStrings: z.record(z.string(), Text).nullish(),
  properties: Properties,
})

const Location = z.object({
  artifactLocation: Artifact.nullish(),
  region: z.object({ startLine: z.int().nullish(), snippet: Text.nullish() }).nullish(),
})

const Result = z.object({
  ruleId: z.string().nullish(),
  ruleIndex: z.int().nullish(),
  kind: z.string().nullish(),
  level: z.string().nullish(),
  baselineState: z.string().nullish(),
  message: Text.extend({
    markdown: z.string().nullish(),
    id: z.string().nullish(),
    arguments: z.array(z.string()).nullish(),
  }),
  locations: z.array(z.object({ physicalLocation: Location.nullish() })).nullish(),
  suppressions: z.array(z.object({ status: z.string().nullish() })).nullish(),
  properties: Properties,
})

const Component = z.object({ name: z.string().nullish(), rules: z.array(Rule).nullish() })

const Run = z.object({
  tool: z.object({ driver: Component, extensions: z.array(Component).nullish() }),
  invocations: z.array(z.object({ executionSuccessful: z.boolean().nullish() })).nullish(),
  originalUriBaseIds: z.record(z.string(), Artifact).nullish(),
  artifacts: z.array(z.object({ location: Artifact.nullish() })).nullish(),
  results: z.array(Result).nullish(),
})

type Run = z.infer<typeof Run>
type Result = z.infer<typeof Result>
type Rule = z.infer<typeof Rule>

export function readSarif(json: unknown): { tool?: string; findings: ToolFinding[] } {
  const { runs } = checked(z.object({ runs: z.array(Run) }), json, 'SARIF 2.1.0')
  const tools = new Set(runs.map((run) => run.tool.driver.name))
  return { tool: (tools.size === 1 && [...tools][0]) || undefined, findings: runs.flatMap(findingsOf) }
}

function findingsOf(run: Run): ToolFinding[] {
  const failed = run.invocations?.some((invocation) => invocation.executionSuccessful === false)
  if (failed && !run.results?.length) throw new Error('The file says that the tool failed.')
  const { driver, extensions } = run.tool
  const rules = new Map(
    [...(extensions ?? []), driver].flatMap((part) => part.rules ?? []).map((rule) => [rule.id, rule]),
  )
  return (run.results ?? []).filter(isLive).map((result) => {
    const rule = result.ruleId ? rules.get(result.ruleId) : driver.rules?.[result.ruleIndex ?? -1]
    return findingOf(result, rule, run)
  })
}

function isLive({ kind, baselineState, suppressions }: Result): boolean {
  const suppressed = suppressions?.some(({ status }) => !status || status === 'accepted')
  return !suppressed && baselineState !== 'absent' && kind !== 'pass' && kind !== 'notApplicable'
}

function findingOf(result: Result, rule: Rule | undefined, run: Run): ToolFinding {
  const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {}
  const score = result.properties?.['security-severity'] ?? rule?.properties?.['security-severity']
  const snippet = region?.snippet?.text?.split(/\r?\n/).slice(0, 4).join('\n')
  return {
    file: artifactLocation ? pathOf(artifactLocation, run) : undefined,
    line: region?.startLine ?? undefined,
    ...worded(messageOf(result, rule), result.ruleId ?? rule?.id),
    severity: score ? severityOfScore(score) : severityOfLevel(result.level ?? rule?.defaultConfiguration?.level),
    ...(score ? { category: 'security' } : {}),
    // Semgrep writes these words in place of the code when nobody is logged in.
    ...(snippet?.trim() && snippet !== 'requires login' ? { quote: snippet } : {}),
  }
}

function messageOf({ message }: Result, rule: Rule | undefined): string {
  const template = message.text ?? message.markdown ?? rule?.messageStrings?.[message.id ?? '']?.text
  const text = template ?? rule?.shortDescription?.text ?? ''
  return text.replace(/\{(\d+)\}/g, (placeholder, index: string) => message.arguments?.[Number(index)] ?? placeholder)
}

function pathOf(artifact: z.infer<typeof Artifact>, run: Run): string | undefined {
  const { uri, uriBaseId } = artifact.uri ? artifact : (run.artifacts?.[artifact.index ?? -1]?.location ?? {})
  if (!uri) return undefined
  const base = /^(file:|\/)/i.test(uri) ? '' : (run.originalUriBaseIds?.[uriBaseId ?? '']?.uri ?? '')
  return posix.join(decoded(base), decoded(uri))
}

/** Many tools write a plain path where a URI belongs, so a stray `%` is kept. */
function decoded(uri: string): string {
  const path = uri.replace(/^file:(\/\/[^/]*)?/i, '')
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** The bands of CVSS, on whose scale `security-severity` is given. */
function severityOfScore(score: number): Severity {
  if (score >= 9) return 'critical'
  if (score >= 7) return 'high'
  return score >= 4 ? 'medium' : 'low'
}

function severityOfLevel(level: string | null | undefined): Severity {
  if (level === 'error') return 'high'
  if (level === 'note') return 'low'
  return level === 'none' ? 'nit' : 'medium'
}
