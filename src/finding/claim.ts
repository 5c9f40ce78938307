import { z } from 'zod'
import { Side } from '../change/change.ts'
import { Edit, TextFile } from '../change/edits.ts'

/** What a model or another reviewer may claim. The descriptions reach the model as part of the tools' schemas. */

export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'nit'] as const
export const CATEGORIES = ['bug', 'security', 'design', 'tests', 'docs'] as const

export const Severity = z.enum(SEVERITIES)
export const Category = z.enum(CATEGORIES)

/** What linters, scanners and other reviewers call each severity. */
const SEVERITY_WORDS: Record<Severity, string> = {
  critical: 'critical blocker blocking fatal severe p0',
  high: 'high error err major serious important p1',
  medium: 'medium warning warn moderate minor p2',
  low: 'low info information informational note notice suggestion advice p3',
  nit: 'nit nitpick hint style convention trivial none p4',
}

export function severityNamed(word: string): Severity | undefined {
  return SEVERITIES.find((severity) => SEVERITY_WORDS[severity].split(' ').includes(word.trim().toLowerCase()))
}

export const Citation = z.object({
  file: z.string(),
  line: z.int(),
  quote: z.string().describe('One to four lines, copied exactly, without line numbers or change marks'),
  side: Side.optional().describe('base for deleted code; otherwise head'),
})

export const Candidate = Citation.extend({
  title: z.string().min(1).describe('The bad outcome, in at most 15 words'),
  body: z.string().describe('Why it happens and what harm it does'),
  severity: Severity,
  kind: z.enum(['finding', 'question']).optional(),
  confidence: z.enum(['high', 'medium', 'low']).optional(),
  category: Category.optional(),
  lens: z.string().optional().describe('When the task carries several lenses: the one that raised this'),
  trigger: z.string().optional().describe('An input or state that shows it'),
  suggestion: z.string().optional().describe('One fix'),
  symbol: z.string().optional().describe('Only when the claim is that existing callers of this name break'),
  causedBy: z
    .object({ file: z.string(), line: z.int() })
    .optional()
    .describe('Required when the quoted line is unchanged: the changed line that causes the failure'),
  absent: z
    .object({ pattern: z.string(), paths: z.array(z.string()).optional() })
    .optional()
    .describe('When the claim is that something is missing: a grep that must find nothing'),
})

export const Reproducer = z.object({
  files: z.array(TextFile).describe('New files, relative to the repository root'),
  command: z.string().describe('Run by sh in the repository root'),
  failureText: z.string().describe('One line that is printed only when the bug shows'),
  expected: z.string().describe('The right behaviour, and what makes it right'),
  fix: z.array(Edit).optional().describe('The smallest edits to tracked, non-test files that mend the bug'),
})

const Grade = z.number().min(1).max(10)
export const Grades = z.object({ correctness: Grade, depth: Grade, simplicity: Grade, craft: Grade })

export const Vote = z.object({
  lens: z.string().optional(),
  ship: z.boolean(),
  concerns: z.array(z.string()).optional(),
  best: z.string().optional().describe('The best thing about the change'),
  grades: Grades.optional(),
})

export type Severity = z.infer<typeof Severity>
export type Category = z.infer<typeof Category>
export type Citation = z.infer<typeof Citation>
export type Candidate = z.infer<typeof Candidate>
export type Reproducer = z.infer<typeof Reproducer>
export type Grades = z.infer<typeof Grades>
export type Vote = z.infer<typeof Vote>

/** Critical and high claims can block a merge, so they are put to the proof. */
export function isSerious(severity: Severity): boolean {
  return severity === 'critical' || severity === 'high'
}

export function worseOf(a: Severity, b: Severity): Severity {
  return SEVERITIES.indexOf(a) <= SEVERITIES.indexOf(b) ? a : b
}
