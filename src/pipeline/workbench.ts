import { jsonBlock } from '../agent/prompts.ts'
import type { Change } from '../core/change.ts'
import type { Reproducer } from '../core/claims.ts'
import { messageOf, type Result } from '../core/errors.ts'
import type { Proof } from '../core/finding.ts'
import { digest } from '../core/identity.ts'
import type { Review } from '../core/review.ts'
import type { Services } from './services.ts'
import { type Bench, refusal, runAt, tryOut } from './trial.ts'

/** The sandbox as the stages use it for one change. */
export type Workbench = {
  /** Fails with the reason why nothing can run. */
  open(): Promise<Result<Bench>>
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

type Opened = Result<{ bench: Bench; inventory: string; caveats: string[] }>

export function createWorkbench(change: Change, services: Services): Workbench {
  let opening: Promise<Opened> | undefined
  const opened = (): Promise<Opened> =>
    (opening ??= openBench(change, services).catch((error: unknown) => ({
      ok: false,
      error: `The sandbox could not be prepared: ${messageOf(error)}`,
    })))
  const open = async (): Promise<Result<Bench>> => {
    const result = await opened()
    return result.ok ? { ok: true, value: result.value.bench } : result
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
        ? { level: result.value.bench.box.level, caveats: result.value.caveats }
        : { level: 'none', caveats: [] }
    },
  }
}

/** Whether a prover gave up under other conditions than now, as before the project's dependencies were installed. */
export async function deservesAnotherTry(proof: Proof | undefined, workbench: Workbench): Promise<boolean> {
  return proof?.triedWith !== undefined && proof.triedWith !== (await workbench.equipment())
}

async function openBench(change: Change, services: Services): Promise<Opened> {
  if (change.target.fragment)
    return { ok: false, error: 'The patch does not apply to the repository, so it cannot run.' }
  const box = await services.sandbox()
  if (!box.ok) return box
  const survey = await box.value.survey(change.target)
  return { ok: true, value: { ...survey, bench: { ...services, change, box: box.value } } }
}

function createSession(open: () => Promise<Result<Bench>>): Session {
  const proofs: Proof[] = []
  let worked = false
  const tool =
    (run: (reproducer: Reproducer, bench: Bench) => Promise<unknown>): Session['use'] =>
    async (reproducer, signal) => {
      const bench = await open()
      if (!bench.ok) return bench
      const refused = await refusal(reproducer, bench.value)
      if (refused) return { ok: false, error: refused }
      return { ok: true, value: jsonBlock('run', await run(reproducer, { ...bench.value, signal })) }
    }
  return {
    proofs,
    anyWorked: () => worked,
    prove: tool(async (reproducer, bench) => {
      const proof = await tryOut({ reproducer }, bench)
      proofs.push(proof)
      const runs = proof.runs.filter((run, index) => index !== 1 || run.result !== proof.runs[0]?.result)
      return { ...proof, reproducer: undefined, runs }
    }),
    use: tool(async (reproducer, bench) => {
      const { run } = await runAt('head', { reproducer }, bench)
      worked ||= run.result !== 'error'
      return run
    }),
  }
}
