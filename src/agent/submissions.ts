import { z } from 'zod'
import { Edit } from '../change/edits.ts'
import { Candidate, Citation, Reproducer, Severity, Vote } from '../finding/claim.ts'
import { Ruling } from '../finding/facts.ts'

/** The tools with which a task ends, by name. */
export const SUBMISSIONS = {
  submit_plan: z.object({
    hotspots: z.array(
      z.object({
        file: z.string(),
        line: z.int(),
        why: z.string(),
        archetypes: z.array(z.string()),
        lenses: z.array(z.string()),
      }),
    ),
  }),
  submit_findings: z.object({
    checked: z.string().describe('What you examined, in a sentence or two'),
    findings: z.array(Candidate),
    votes: z.array(Vote).optional().describe('Only when the task asks for a vote'),
  }),
  submit_judgement: z.object({
    synthesis: z.string(),
    strengths: z.array(Citation.extend({ text: z.string() })).optional(),
    rulings: z.array(
      z.object({
        id: z.string(),
        reason: z.string(),
        severity: Severity.optional(),
        duplicateOf: z.string().optional(),
        counter: Citation.optional(),
        published: z.boolean().optional().describe('For a breaking change: the symbol is published API'),
        split: z.array(Candidate).optional().describe('Further faults that this candidate bundles'),
        ruling: Ruling,
      }),
    ),
  }),
  submit_proof: z.object({
    explanation: z.string(),
    reproducer: Reproducer.optional(),
    counter: Citation.optional(),
    outcome: z.enum(['reproducer', 'cannot-run', 'refuted']),
  }),
  submit_audit: z.object({
    synthesis: z.string(),
    doubts: z.array(
      z.object({
        id: z.string(),
        reason: z.string(),
        counter: Citation.optional(),
        ground: z.enum(['unreached', 'opinion', 'intended']).optional(),
      }),
    ),
    partialFixes: z.array(z.object({ id: z.string(), reason: z.string() })).optional(),
  }),
  submit_fix: z.object({ explanation: z.string(), edits: z.array(Edit) }),
  submit_reply: z.object({
    text: z.string(),
    citations: z.array(Citation).optional(),
    findings: z.array(Candidate).optional().describe('Only for a claim to prove'),
    objection: z.object({ id: z.string(), reason: z.string() }).optional(),
  }),
  submit_rules: z.object({ rules: z.array(z.object({ text: z.string(), dismissals: z.array(z.int()) })) }),
}

export type SubmissionName = keyof typeof SUBMISSIONS
export type Submission<Name extends SubmissionName> = z.infer<(typeof SUBMISSIONS)[Name]>
