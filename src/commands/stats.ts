import { appendFile } from 'node:fs/promises'
import { statsMarkdown, statsText } from '../report/stats.ts'
import { statsOf } from '../review/stats.ts'
import { readHistory } from './job/history.ts'
import { type Invocation, secretsOf } from './job/invocation.ts'

/** What became of our findings on recent pull requests. Exit 3 if some could not be read. */
export async function statsCommand(invocation: Invocation, { json }: { json: boolean }): Promise<number> {
  const { reviewed, read, gap } = await readHistory(invocation)
  const stats = { ...statsOf(reviewed, read), gap: gap && secretsOf(invocation).redact(gap) }
  process.stdout.write(json ? `${JSON.stringify(stats, null, 2)}\n` : statsText(stats))
  if (stats.gap) invocation.host.warn(stats.gap)
  const summary = invocation.env.GITHUB_STEP_SUMMARY
  if (summary) await appendFile(summary, statsMarkdown(stats))
  return gap ? 3 : 0
}
