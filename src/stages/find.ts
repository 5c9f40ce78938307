import { jsonBlock } from '../agent/prompts.ts'
import type { Conversation, Outcome, Task } from '../agent/task.ts'
import { type Candidate, type Grades, SEVERITIES, type Vote } from '../finding/claim.ts'
import type { Lens, LensTask } from '../review/plan.ts'
import type { Review } from '../review/review.ts'
import { clipped, paragraphs } from '../text/words.ts'
import { objections } from './ground.ts'
import { type Raised, recordOf, runWithRetry, type Stage, type Step } from './stage.ts'

const READING_TURNS = 8
const RUNNING_TURNS = 12
/** With fewer conversations the change is tiny, and with fewer findings it is close to sound. */
const FEWEST_FOR_A_SWEEP = 5
const LONGEST_ORDER = 120
const SWEEP: Lens = { name: 'sweep', prompt: '', category: 'bug', votes: false, runs: false }

type Found = Required<Pick<Step, 'raised' | 'tasks' | 'votes' | 'gaps'>>
/** What a lens that uses the product needs of the sandbox. */
type LiveRunner = {
  inventory(): Promise<string>
  prepare(): void
  session(): { use: Task<'submit_findings'>['run']; explore: Task<'submit_findings'>['explore']; anyWorked(): boolean }
}
type Answer = Extract<Outcome<'submit_findings'>, { ok: true }>

/** Holds the plan's conversations side by side, each blind to the others, and then sweeps for what they missed. */
export async function find(runner: LiveRunner, stage: Stage): Promise<Found> {
  const held = await Promise.all(stage.plan.conversations.map((tasks) => converse(tasks, runner, stage)))
  const sweeps = sweepsAfter(
    held.flat().flatMap((each) => each.raised),
    stage,
  )
  const all = [...held, ...(await Promise.all(sweeps.map((task) => converse([task], runner, stage))))].flat()
  return {
    raised: all.flatMap((each) => each.raised),
    tasks: all.flatMap((each) => each.tasks),
    votes: all.flatMap((each) => each.votes),
    gaps: all.flatMap((each) => each.gaps),
  }
}

/** A panel that has found something in a shard has usually missed something too. One more reader sees its list. */
function sweepsAfter(raised: Raised[], { plan, prompts, settings }: Stage): LensTask[] {
  if (settings.lenses.some((name) => !/^[+-]/.test(name))) return []
  const shards = [...new Map(plan.conversations.flat().map((task) => [task.context, task])).values()]
  return shards.flatMap(({ context, paths }, index) => {
    const own = raised
      .map(({ candidate }) => candidate)
      .filter(({ file, causedBy }) => paths.includes(causedBy?.file ?? file))
    const readers = plan.conversations.filter((tasks) => tasks[0]?.context === context)
    if (Math.min(own.length, readers.length) < FEWEST_FOR_A_SWEEP) return []
    const text = prompts.render('tasks/sweep', {
      raised: jsonBlock(
        'raised',
        own.map(({ file, line, title }) => `${file}:${line} ${title}`),
      ),
    })
    return [
      { name: shards.length > 1 ? `lens:sweep#${index + 1}` : 'lens:sweep', lenses: [SWEEP], context, text, paths },
    ]
  })
}

/** A lens may leave a fault to another only if that one reads the same files. */
function panelText(task: LensTask, { plan, prompts }: Stage): string {
  const beside = plan.conversations.flat().filter(({ context }) => context === task.context)
  const others = new Set(beside.flatMap(({ lenses }) => lenses).filter((lens) => !task.lenses.includes(lens)))
  const orders = [...others].map(
    ({ name, prompt }) => `- ${name}: ${clipped(prompt.split(/(?<=\.)\s|\n/)[0] ?? '', LONGEST_ORDER)}`,
  )
  return task.lenses.includes(SWEEP) ? '' : prompts.render('tasks/panel', { others: orders.join('\n') || '(none)' })
}

async function converse(tasks: LensTask[], runner: LiveRunner, stage: Stage): Promise<Found[]> {
  const found: Found[] = []
  let after: Conversation | undefined
  for (const task of tasks) {
    const runs = task.lenses.some((lens) => lens.runs)
    const session = runs ? runner.session() : undefined
    const outcome = await runWithRetry(
      {
        name: task.name,
        context: task.context,
        text: paragraphs(task.text, panelText(task, stage), runs && (await runner.inventory())),
        submit: 'submit_findings',
        target: stage.change.target,
        run: session?.use,
        explore: session?.explore,
        object: ({ findings }) => objections(findings, stage),
        maxTurns: runs ? RUNNING_TURNS : READING_TURNS,
        after,
      },
      stage,
    )
    if (!outcome.ok) {
      found.push({ raised: [], tasks: [recordOf(task.name, outcome)], votes: [], gaps: [] })
      continue
    }
    after = outcome.conversation
    if (
      outcome.value.findings.some(
        ({ kind, severity }) => kind !== 'question' && ['critical', 'high'].includes(severity),
      )
    )
      runner.prepare()
    const { checked, votes = [] } = outcome.value
    const unstarted = session && (!session.anyWorked() || /^could not start/i.test(checked))
    found.push({
      raised: candidatesOf(outcome).map((candidate) => attribute(candidate, task)),
      tasks: [{ ...recordOf(task.name, outcome), checked }],
      votes: votes.flatMap((vote) => count(vote, task, stage.settings.criticWeights)),
      gaps: unstarted ? [`The running product was not tried in full. The lens says: ${checked}`] : [],
    })
  }
  return found
}

/** The last submission, and whatever an earlier one held that was neither repeated nor mended. */
export function candidatesOf({ value, earlier }: Answer): Candidate[] {
  const titles = new Set(value.findings.map(({ title }) => title))
  const left = earlier.flatMap(({ findings }) => findings).filter(({ title }) => !titles.has(title))
  return [...value.findings, ...left]
}

function attribute(candidate: Candidate, task: LensTask): Raised {
  const lens = lensOf(candidate.lens, task)
  const { severity } = candidate
  const ceiling = lens?.ceiling ?? severity
  return {
    task: task.name,
    lens: lens?.name ?? task.lenses[0]?.name ?? task.name,
    candidate: {
      ...candidate,
      category: candidate.category ?? lens?.category ?? 'bug',
      severity: SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(ceiling) ? ceiling : severity,
    },
  }
}

/** In a task of several lenses, an unsigned finding is nobody's, so that no lens's ceiling can lower it by chance. */
function lensOf(name: string | undefined, { lenses }: LensTask): Lens | undefined {
  return lenses.length === 1 ? lenses[0] : lenses.find((lens) => lens.name === name)
}

function count(vote: Vote, task: LensTask, weights: Grades): Review['votes'] {
  const lens = lensOf(vote.lens, task)
  if (!lens?.votes) return []
  const score = vote.grades && weightedMean(vote.grades, weights)
  return [{ ...vote, lens: lens.name, concerns: vote.concerns?.slice(0, 3), score }]
}

function weightedMean(grades: Grades, weights: Grades): number {
  const names = Object.keys(weights) as (keyof Grades)[]
  const sum = (term: (name: keyof Grades) => number): number => names.reduce((total, name) => total + term(name), 0)
  return Math.round((10 * sum((name) => grades[name] * weights[name])) / sum((name) => weights[name])) / 10
}
