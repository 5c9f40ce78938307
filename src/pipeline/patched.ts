import type { Change } from '../core/change.ts'
import type { Edit } from '../core/claims.ts'
import type { Result } from '../core/errors.ts'
import { repair } from './repair.ts'
import type { Services } from './services.ts'
import { runAt } from './trial.ts'
import type { Workbench } from './workbench.ts'

/** A scratch revision with a builder's edits. `broke` is the output of tests that passed without them and now fail. */
export type Patched = { revision: string; tests: 'pass' | 'fail' | 'not-run'; broke?: string }

export async function patchAndTest(
  edits: Edit[],
  change: Change,
  workbench: Workbench,
  { repo, settings }: Services,
): Promise<Result<Patched>> {
  const repaired = await repair(edits, { change, repo })
  if (!repaired.ok) return repaired
  const { files } = repaired.value
  const revision = await repo.derive(change.target.head, files)
  const bench = await workbench.open()
  if (!settings.testCommand || !bench.ok) return { ok: true, value: { revision, tests: 'not-run' } }

  const tests = { reproducer: { files: [], command: settings.testCommand, failureText: '', expected: '' } }
  const { run } = await runAt('fixed', tests, bench.value, files)
  if (run.result === 'pass') return { ok: true, value: { revision, tests: 'pass' } }
  const unpatched = await runAt('head', tests, bench.value)
  return {
    ok: true,
    value: { revision, tests: 'fail', broke: unpatched.run.result === 'pass' ? run.output : undefined },
  }
}
