import { z } from 'zod'
import { Candidate, Citation, Severity } from './claim.ts'
import { Proof } from './proof.ts'

/** A line of the forge's three-line-context diff that can carry an inline comment. */
export const Anchor = z.object({
  path: z.string(),
  oldPath: z.string(),
  kind: z.enum(['added', 'deleted', 'context']),
  headLine: z.int().optional(),
  baseLine: z.int().optional(),
  /** For a deleted line: the line of the head that stands nearest to where it was. */
  nearLine: z.int().optional(),
  /** A verified fix as new text for head lines `startLine` to `headLine`, all in one hunk. No lines deletes them. */
  replacement: z.object({ startLine: z.int(), lines: z.array(z.string()) }).optional(),
})

export type Anchor = z.infer<typeof Anchor>

/** A maintainer's `dismiss`, or with `reopens` its withdrawal. Of those on one finding, the highest `order` holds. */
export const Dismissal = z.object({
  id: z.string(),
  by: z.string(),
  reason: z.string(),
  order: z.number().optional(),
  reopens: z.boolean().optional(),
  /** It is the author's own, where authors may not dismiss their blockers. */
  lesserOnly: z.boolean().optional(),
  /** The finding was fixed already. Comments are read at every run, so this is kept for when the bug returns. */
  moot: z.boolean().optional(),
})

export type Dismissal = z.infer<typeof Dismissal>

/** What a stage did to a finding, and why. */
export const Remark = z.object({
  by: z.enum(['ground', 'judge', 'prover', 'arbiter', 'memory']),
  text: z.string(),
  citation: Citation.optional(),
})

export type Remark = z.infer<typeof Remark>

export const Ruling = z.enum(['keep', 'question', 'duplicate', 'low-impact', 'refuted', 'note', 'fixed'])
export const Closer = z.enum(['reproducer', 'judge', 'scan', 'removal'])

/** The faulty code as it was when a reproducer showed the bug, so that a later pass can be told from a skip. */
const Site = z.object({
  revision: z.string().regex(/^[0-9a-f]*$/),
  /** `count` says how often the line stood in its file and in the change's other files. */
  lines: z.array(z.object({ file: z.string(), text: z.string(), count: z.int() })),
  /** What the cited file defined and the reproducer used. */
  names: z.array(z.string()),
  /** The quoted line stood inside a function. */
  inFunction: z.boolean().optional(),
  /** A digest of what the change added to each file, for when a force-push has taken `revision` away. */
  additions: z.array(z.string()).optional(),
})

/** `run` orders the reviews that learnt the facts. `at` is the base and head that the review was of. */
const Stamp = z.object({ run: z.number(), at: z.string() })
const fact = Stamp.extend({ remark: Remark.optional() })
/** A digest of a reproducer's files and command. */
const test = z.string().optional()

/** In the order in which one review can learn them. */
export const Fact = z.discriminatedUnion('type', [
  /** A lens, another tool or the secret scan made this claim. */
  fact.extend({
    type: z.literal('raised'),
    lens: z.string(),
    claim: Candidate,
    secret: z.boolean().optional(),
    /** A digest of the secret's value. */
    fingerprint: z.string().optional(),
    /** The commit that holds the secret, when the head does not. */
    onlyIn: z.string().optional(),
  }),
  /** A later review took the finding up. Without `place`, the code that it quotes is gone. */
  fact.extend({ type: z.literal('recalled'), place: Citation.optional(), wasFixed: z.boolean().optional() }),
  /** A maintainer asked for this claim to be put to the proof, however severe it is. */
  fact.extend({ type: z.literal('suspected'), by: z.string() }),
  /** A maintainer argued against it. The judge is shown this whenever it rules on the finding. */
  fact.extend({ type: z.literal('objected'), by: z.string(), text: z.string() }),
  /** Git does not bear the claim out. */
  fact.extend({ type: z.literal('rejected'), reason: z.enum(['fabricated', 'off-diff', 'false-absence']) }),
  /** Only the remark matters. */
  fact.extend({ type: z.literal('noted') }),
  /** It claims that callers break, and git finds none. */
  fact.extend({ type: z.literal('unused') }),
  /** `counter` says whether git confirms what the judge quoted, if it quoted anything. */
  fact.extend({
    type: z.literal('ruled'),
    ruling: Ruling,
    severity: Severity.optional(),
    counter: z.boolean().optional(),
  }),
  /** It is said to repeat another finding. */
  fact.extend({ type: z.literal('repeats'), of: z.string() }),
  /** Another lens repeats this one. `claim` is set where the repeat may add weight. */
  fact.extend({
    type: z.literal('seconded'),
    lens: z.string(),
    claim: Candidate.pick({ severity: true, kind: true, category: true }).optional(),
  }),
  /** A stored reproducer ran again. The `tried` fact with the same `test` holds it. */
  fact.extend({ type: z.literal('replayed'), proof: Proof, test }),
  /** A prover had its turn. `refuted` means that it quoted code against the claim, and git confirms the quote. */
  fact.extend({ type: z.literal('tried'), proof: Proof, test, site: Site.optional(), refuted: z.boolean().optional() }),
  /** Without `doubted`, the arbiter was asked and failed. */
  fact.extend({
    type: z.literal('audited'),
    test,
    doubted: z.boolean().optional(),
    partialFix: z.boolean().optional(),
  }),
  fact.extend({ type: z.literal('closed'), by: Closer }),
  /** What publishing needs from git. */
  fact.extend({ type: z.literal('placed'), anchor: Anchor.optional(), fixPatch: z.string().optional() }),
  /** A verdict counted it as a blocker. With `test`, on the strength of that reproducer. */
  fact.extend({ type: z.literal('blocked'), severity: Severity, test }),
  fact.extend({ type: z.literal('dismissed'), ...Dismissal.omit({ id: true, reopens: true }).shape }),
  fact.extend({ type: z.literal('reopened'), by: z.string(), order: z.number().optional() }),
])

export type Site = z.infer<typeof Site>
export type Stamp = z.infer<typeof Stamp>
export type Fact = z.infer<typeof Fact>
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>

/** All that is known of one finding. */
export type History = { id: string; facts: Fact[] }

/** What a stage has learnt about a finding. It becomes a fact when the pipeline stamps it. */
export type Observation = { [Type in Fact['type']]: Omit<FactOf<Type>, keyof Stamp> & { id: string } }[Fact['type']]

export function stamped(observations: Observation[], stamp: Stamp): History[] {
  return observations.map(({ id, ...observed }) => ({ id, facts: [{ ...observed, ...stamp }] }))
}

export function factsOf<Type extends Fact['type']>(
  { facts }: Pick<History, 'facts'>,
  ...types: Type[]
): FactOf<Type>[] {
  return facts.filter((each): each is FactOf<Type> => types.some((type) => type === each.type))
}
