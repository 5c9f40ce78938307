import { jsonBlock } from '../agent/prompts.ts'
import type { Exploration } from '../agent/task.ts'
import { type Change, revisionOf } from '../change/change.ts'
import { messageOf, type Result } from '../errors.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Finding } from '../finding/finding.ts'
import { digest } from '../finding/identity.ts'
import type { Proof } from '../finding/proof.ts'
import type { Review } from '../review/review.ts'
import type { Sandbox, Survey } from '../sandbox/port.ts'
import type { ReviewRequest, Services } from '../stages/stage.ts'
import { type RunContext, refusal, runAt, runProof } from './run.ts'
import { notRun } from './table.ts'

/** The sandbox as the stages use it for one change. */
export type Runner = {
  /** Whether there is a sandbox. This makes nothing ready. */
  canRun(): Promise<boolean>
  /** Starts to make the head ready, so that a prover need not wait as long. */
  prepare(): void
  /** Makes the head ready. Fails with the reason why nothing can run. */
  open(): Promise<Result<RunContext>>
  /** What a model needs to know in order to write something that runs. */
  inventory(): Promise<string>
  /** A digest of that, which tells whether a later review has more to offer a prover. */
  equipment(): Promise<string>
  /** Whether a prover gave up under other conditions than now, as before the dependencies were installed. */
  hasMoreFor(proof: Proof | undefined): Promise<boolean>
  /** The proof of a finding for which nothing could run. That is an obstacle, unless the operator chose it. */
  untried(reason: string): Proof
  /** `run_reproducer` for one conversation. */
  session(finding?: Finding): Session
  /** The level and the caveats, if the sandbox was opened at all. */
  used(): Promise<{ level: Review['sandbox']; caveats: string[] }>
}

type Session = {
  /** For a prover or a builder: the whole proof table, so that one turn shows whether the proof will hold. */
  prove: (reproducer: Reproducer, signal: AbortSignal) => Promise<Result<string>>
  /** For a lens that uses the product: one run at head. */
  use: (reproducer: Reproducer, signal: AbortSignal) => Promise<Result<string>>
  /** `run_command`: a look around, which proves nothing. */
  explore: (request: Exploration, signal: AbortSignal) => Promise<Result<string>>
  /** What `prove` has seen so far. */
  proofs: Proof[]
  anyWorked(): boolean
}

export function createRunner(
  { change, wantsRuns }: Pick<ReviewRequest, 'change' | 'wantsRuns'>,
  services: Services,
): Runner {
  let opening: Promise<Result<RunContext>> | undefined
  const open = (): Promise<Result<RunContext>> =>
    (opening ??= openRunContext(change, services).catch((error: unknown) => ({
      ok: false,
      error: `The sandbox could not be prepared: ${messageOf(error)}`,
    })))
  const inventory = async (): Promise<string> => {
    const result = await open()
    const { build, testCommand, env, runTimeout } = services.settings
    return services.prompts.render('sandbox', {
      inventory: result.ok ? result.value.survey.inventory : result.error,
      build: build ?? 'none',
      tests: testCommand ?? 'not given',
      variables: Object.keys(env).join(', ') || 'none',
      seconds: String(runTimeout),
    })
  }
  const equipment = async (): Promise<string> => digest(await inventory()).slice(0, 16)
  const box = async (): Promise<Sandbox | undefined> => {
    const result = change.target.fragment ? undefined : await services.sandbox().catch(() => undefined)
    return result?.ok ? result.value : undefined
  }
  return {
    canRun: async () => (await box()) !== undefined,
    prepare: () => void box().then((opened) => opened?.prepare(change.target.head)),
    open,
    inventory,
    equipment,
    hasMoreFor: async (proof) => proof?.triedWith !== undefined && proof.triedWith !== (await equipment()),
    untried: (reason) => ({ ...notRun(reason), obstacle: wantsRuns && !change.target.fragment ? reason : undefined }),
    session: (finding) => createSession(open, finding),
    async used() {
      const result = await opening
      return result?.ok
        ? { level: result.value.box.level, caveats: result.value.survey.caveats }
        : { level: 'none', caveats: [] }
    },
  }
}

async function openRunContext(change: Change, services: Services): Promise<Result<RunContext>> {
  if (change.target.fragment)
    return { ok: false, error: 'The patch does not apply to the repository, so it cannot run.' }
  const box = await services.sandbox()
  if (!box.ok) return box
  return { ok: true, value: { ...services, change, box: box.value, survey: await survey(box.value, change, services) } }
}

const SET_UP = 'set-up (dependencies and build)'
const NOTICEABLE_MS = 5000

/** A survey first makes the project ready, which can take minutes. If it is slow, it shows as progress. */
async function survey(box: Sandbox, { target }: Change, { emit }: Services): Promise<Survey> {
  let shown = false
  const timer = setTimeout(() => {
    shown = true
    emit({ type: 'task', name: SET_UP, status: 'started' })
  }, NOTICEABLE_MS)
  try {
    return await box.survey(target)
  } finally {
    clearTimeout(timer)
    if (shown) emit({ type: 'task', name: SET_UP, status: 'done' })
  }
}

function createSession(open: () => Promise<Result<RunContext>>, finding?: Finding): Session {
  const proofs: Proof[] = []
  let worked = false
  const tool =
    (run: (reproducer: Reproducer, context: RunContext) => Promise<unknown>): Session['use'] =>
    async (reproducer, signal) => {
      const context = await open()
      if (!context.ok) return context
      const refused = await refusal(reproducer, context.value)
      if (refused) return { ok: false, error: refused }
      return { ok: true, value: jsonBlock('run', await run(reproducer, { ...context.value, signal })) }
    }
  return {
    proofs,
    anyWorked: () => worked,
    async explore({ command, side = 'head' }, signal) {
      const context = await open()
      if (!context.ok) return context
      const { box, change, settings, secrets } = context.value
      const request = { files: [], command, timeoutMs: settings.runTimeout * 1000, signal }
      const { exitCode, detail, output } = await box.run({ ...request, revision: revisionOf(change.target, side) })
      return { ok: true, value: jsonBlock('output', { exitCode, detail, output: secrets.redact(output) }) }
    },
    prove: tool(async (reproducer, context) => {
      const proof = await runProof({ reproducer, finding }, context)
      proofs.push(proof)
      const runs = proof.runs.filter((run, index) => index !== 1 || run.result !== proof.runs[0]?.result)
      return { ...proof, reproducer: undefined, runs }
    }),
    use: tool(async (reproducer, context) => {
      const { run } = await runAt('head', { reproducer }, context)
      worked ||= run.result !== 'error'
      return run
    }),
  }
}
