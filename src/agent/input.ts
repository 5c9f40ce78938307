import { z } from 'zod'
import type { Result } from '../errors.ts'

const MOST_PASSES = 3
const MOST_ISSUES = 10

type Holder = Record<PropertyKey, unknown>

/** Checks a tool's input, after mending the slips of form that leave no doubt about what was meant. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const root = { input: structuredClone(input) }
  for (let pass = 0; ; pass += 1) {
    const parsed = schema.safeParse(root.input)
    if (parsed.success) return { ok: true, value: parsed.data }
    if (pass === MOST_PASSES) return { ok: false, error: describe(parsed.error.issues) }
    for (const issue of parsed.error.issues) mend(root, issue)
  }
}

/** Null for a field left out, a choice in capitals, and a list, object, number or boolean sent as its JSON text. */
function mend(root: Holder, issue: z.core.$ZodIssue): void {
  const path = ['input', ...issue.path]
  const key = path.pop() as PropertyKey
  const holder = path.reduce<Holder>((parent, step) => parent[step] as Holder, root)
  const value = holder[key]
  if (value === null) holder[key] = undefined
  if (typeof value !== 'string') return
  if (issue.code === 'invalid_value') holder[key] = value.trim().toLowerCase()
  if (issue.code === 'invalid_type') holder[key] = fromJson(value)
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

function describe(issues: z.core.$ZodIssue[]): string {
  const lines = issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'input'}: ${message}`)
  if (issues.length > MOST_ISSUES) lines.push(`and ${issues.length - MOST_ISSUES} more`)
  return lines.join('; ')
}
