import { estimateTokens } from '../../agent/tokens.ts'
import type { Change } from '../../change/change.ts'
import type { Codebase } from '../../code/codebase.ts'
import type { Installed } from '../../code/installed.ts'
import type { Memory } from '../../review/review.ts'
import type { Allowance } from './allowance.ts'
import { background, fileList } from './background.ts'
import { dependencyList } from './dependencies.ts'
import { relatedCode, type Uses } from './related.ts'
import { type View, wholeView } from './view.ts'

type Context = { text: string; gaps: string[] }
type Sources = {
  change: Change
  memory: Memory
  uses: Uses
  code: Codebase
  installed?: Installed
  allowance: Allowance
  /** Why no shard shows a file, by its path. */
  omitted: Map<string, { reason: string }>
  /** The files that keep an earlier reading. */
  carried: Map<string, unknown>
}

/**
 * Enclosing functions and related code are always shown. Whole files are added while the context stays under the
 * larger of these two, because every lens pays for every token.
 */
const SMALL_CONTEXT = 22_000
const GROWTH = 1.3
const RELATED_SHARE = 0.15
const LEAST_RELATED = 6000
/** The rest of a long test file or document says little about a change. */
const MOST_OTHER_THAN_SOURCE = 1000

/**
 * What the tasks of each shard are shown. Equal input gives equal text, so that they share a cached prefix. With no
 * shard there is still one context, for the later stages.
 */
export function buildContexts(shards: View[][], sources: Sources): Promise<Context[]> {
  return Promise.all((shards.length > 0 ? shards : [[]]).map((views) => buildContext(views, sources)))
}

async function buildContext(focused: View[], sources: Sources): Promise<Context> {
  const { change, memory, uses, code, installed, allowance } = sources
  const paths = new Set(focused.map((view) => view.reading.file.path))
  const listing = fileList(change, paths, sources, allowance.listing)
  const { blocks, gaps } = background(change, paths, memory, allowance)

  const needed = focused.reduce((sum, view) => sum + view.tokens, 0)
  const forRelated = Math.min(allowance.related, Math.max(LEAST_RELATED, needed * RELATED_SHARE))
  const ceiling = Math.min(Math.max(SMALL_CONTEXT, needed * GROWTH), allowance.total - estimateTokens(blocks.join('')))
  const views = widen(focused, ceiling - needed - forRelated - estimateTokens(listing))
  const related = await relatedCode(views, uses, forRelated, (path) => code.text(path))
  const packages = await dependencyList([...new Set(views.map(({ reading }) => reading))], code, installed)

  const files = views.filter((view) => view.shown.length > 0)
  return { text: [listing, ...blocks, ...files.map((view) => view.text), ...related, ...packages].join('\n\n'), gaps }
}

/** Shows files whole while `spare` tokens last: source before the rest, and the cheapest first. */
function widen(views: View[], spare: number): View[] {
  const offers = views.flatMap((view, index) => {
    const { rows, file } = view.reading
    // A row costs a token at least, which rules out most large files before they are rendered.
    if (view.part || file.summary || rows.length - view.shown.length > spare) return []
    const whole = wholeView(view.reading)
    const cost = whole.tokens - view.tokens
    if (file.role === 'source') return [{ index, whole, cost, rank: 0 }]
    return cost <= MOST_OTHER_THAN_SOURCE ? [{ index, whole, cost, rank: 1 }] : []
  })
  const widened = [...views]
  let left = spare
  for (const { index, whole, cost } of offers.sort((a, b) => a.rank - b.rank || a.cost - b.cost)) {
    if (cost > left) continue
    widened[index] = whole
    left -= cost
  }
  return widened
}
