import { z } from 'zod'
import { messageOf, type Result } from '../errors.ts'
import { Reproducer, severityNamed } from '../finding/claim.ts'
import type { Tool, ToolCall } from '../model/port.ts'
import { ReadDependency, readDependency } from './dependency.ts'
import type { Prompts } from './prompts.ts'
import { Grep, grep, ListFiles, listFiles, ReadFile, type ReadScope, readFile } from './reading.ts'
import { SUBMISSIONS, type SubmissionName } from './submissions.ts'
import { FindSymbol, findDefinition, findReferences } from './symbols.ts'
import { Exploration, type Task } from './task.ts'

const SCHEMAS = {
  read_file: ReadFile,
  grep: Grep,
  list_files: ListFiles,
  find_definition: FindSymbol,
  find_references: FindSymbol,
  read_dependency: ReadDependency,
  run_reproducer: Reproducer,
  run_command: Exploration,
  ...SUBMISSIONS,
}

/** The submissions that no review makes, and that only their own commands pay for. */
const OCCASIONAL = ['submit_reply', 'submit_rules'] as const
export type Occasional = (typeof OCCASIONAL)[number]

/**
 * Every task of a run is offered the same tools, since a different list would miss the cache. So each lens pays for
 * all of them, and a submission does not repeat what an earlier tool has said of a field.
 */
export function describeTools(prompts: Prompts, also?: Occasional): Tool[] {
  const said = new Set<string>()
  const offered = Object.entries(SCHEMAS).filter(([name]) => OCCASIONAL.every((it) => it === also || it !== name))
  return offered.map(([name, schema]) => {
    const override = ({ jsonSchema }: { jsonSchema: JsonSchema }): void => {
      dropIntegerBounds(jsonSchema)
      const { description = '' } = jsonSchema
      if (said.has(description) && Object.hasOwn(SUBMISSIONS, name)) delete jsonSchema.description
      said.add(description)
    }
    const { $schema: _, ...shape } = z.toJSONSchema(schema, { io: 'input', override })
    const description = prompts.render(`agent/tools/${name}`)
    return { name, description, input_schema: { ...shape, type: 'object' } }
  })
}

type JsonSchema = z.core.JSONSchema.BaseSchema

/** zod states the safe range of every integer, which only costs tokens. */
function dropIntegerBounds(jsonSchema: JsonSchema): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
}

export function isSubmission(call: ToolCall): boolean {
  return Object.hasOwn(SUBMISSIONS, call.name)
}

/** Answers a call to any tool but a submission. Whatever goes wrong is the model's to hear. */
export async function useTool(
  { name, input }: ToolCall,
  { run, explore, submit }: Pick<Task<SubmissionName>, 'run' | 'explore' | 'submit'>,
  scope: ReadScope,
  signal: AbortSignal,
): Promise<Result<string>> {
  if (name === 'read_file') return checked(ReadFile, input, (value) => readFile(value, scope))
  if (name === 'grep') return checked(Grep, input, (value) => grep(value, scope))
  if (name === 'list_files') return checked(ListFiles, input, (value) => listFiles(value, scope))
  if (name === 'find_definition') return checked(FindSymbol, input, (value) => findDefinition(value, scope))
  if (name === 'find_references') return checked(FindSymbol, input, (value) => findReferences(value, scope))
  if (name === 'read_dependency') return checked(ReadDependency, input, (value) => readDependency(value, scope))
  if (name === 'run_reproducer' && run) return checked(Reproducer, input, (value) => run(value, signal))
  if (name === 'run_command' && explore) return checked(Exploration, input, (value) => explore(value, signal))
  return { ok: false, error: `This task cannot use ${name}. It ends with ${submit}.` }
}

async function checked<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  use: (value: Value) => Result<string> | Promise<Result<string>>,
): Promise<Result<string>> {
  const parsed = parseInput(schema, input)
  if (!parsed.ok) return { ok: false, error: `The input does not fit the tool's schema: ${parsed.error}` }
  try {
    return await use(parsed.value)
  } catch (error) {
    return { ok: false, error: messageOf(error) }
  }
}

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

/**
 * Null for a field left out, a choice in capitals, a linter's word for a severity, and a list, object, number or
 * boolean sent as its JSON text.
 */
function mend(root: Holder, issue: z.core.$ZodIssue): void {
  const path = ['input', ...issue.path]
  const key = path.pop() as PropertyKey
  const holder = path.reduce<Holder>((parent, step) => parent[step] as Holder, root)
  const value = holder[key]
  if (value === null) holder[key] = undefined
  if (typeof value !== 'string') return
  if (issue.code === 'invalid_value')
    holder[key] = (key === 'severity' && severityNamed(value)) || value.trim().toLowerCase()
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
