import { jsonBlock } from '../agent/prompts.ts'
import type { Change } from '../change/change.ts'
import { messageOf, type Result } from '../errors.ts'
import type { Reproducer } from '../finding/claim.ts'
import type { Proof } from '../finding/finding.ts'
import { digest } from '../finding/identity.ts'
import type { Review } from '../review/review.ts'
import type { Services } from '../stages/stage.ts'
import { type RunContext, refusal, runAt, runProof } from './run.ts'

/** The sandbox as the stages use it for one change. */
export type Runner = {
  /** Fails with the reason why nothing can run. */
  open(): Promise<Result<RunContext>>
  /** What a model needs to know in order to write something that runs. */
  inventory(): Promise<string>
  /** A digest of that, which tells whether a later review has more to offer a prover. */
  equipment(): Promise<string>
  /** `run_reproducer` for one conversation. */
  session(): Session
  /** The level and the caveats, if the sandbox was opened at all. */
  used(): Promise<{ level: Review['sandbox']; caveats: string[] }>
}

type Session = {
  /** For a prover or a builder: the whole proof table, so that one turn shows whether the proof will hold. */
  prove: (reproducer: Reproducer, signal: AbortSignal) => Promise<Result<string>>
  /** For a lens that uses the product: one run at head. */
  use: (reproducer: Reproducer, signal: AbortSignal) => Promise<Result<string>>
  /** What `prove` has seen so far. */
  proofs: Proof[]
  anyWorked(): boolean
}

type Opened = Result<{ context: RunContext; inventory: string; caveats: string[] }>

export function createRunner(change: Change, services: Services): Runner {
  let opening: Promise<Opened> | undefined
  const opened = (): Promise<Opened> =>
    (opening ??= openRunContext(change, services).catch((error: unknown) => ({
      ok: false,
      error: `The sandbox could not be prepared: ${messageOf(error)}`,
    })))
  const open = async (): Promise<Result<RunContext>> => {
    const result = await opened()
    return result.ok ? { ok: true, value: result.value.context } : result
  }
  const inventory = async (): Promise<string> => {
    const result = await opened()
    const { build, runTimeout } = services.settings
    return services.prompts.render('sandbox', {
      inventory: result.ok ? result.value.inventory : result.error,
      build: build ?? 'none',
      seconds: String(runTimeout),
    })
  }
  return {
    open,
    inventory,
    equipment: async () => digest(await inventory()).slice(0, 16),
    session: () => createSession(open),
    async used() {
      const result = await opening
      return result?.ok
        ? { level: result.value.context.box.level, caveats: result.value.caveats }
        : { level: 'none', caveats: [] }
    },
  }
}

/** Whether a prover gave up under other conditions than now, as before the project's dependencies were installed. */
export async function deservesAnotherTry(proof: Proof | undefined, runner: Runner): Promise<boolean> {
  return proof?.triedWith !== undefined && proof.triedWith !== (await runner.equipment())
}

async function openRunContext(change: Change, services: Services): Promise<Opened> {
  if (change.target.fragment)
    return { ok: false, error: 'The patch does not apply to the repository, so it cannot run.' }
  const box = await services.sandbox()
  if (!box.ok) return box
  const survey = await box.value.survey(change.target)
  return { ok: true, value: { ...survey, context: { ...services, change, box: box.value } } }
}

function createSession(open: () => Promise<Result<RunContext>>): Session {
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
    prove: tool(async (reproducer, context) => {
      const proof = await runProof({ reproducer }, context)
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
