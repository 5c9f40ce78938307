import { constants } from 'node:fs'
import { access, mkdir, readdir, rename, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { messageOf, SetupError } from '../errors.ts'
import { renderCodeQuality } from '../report/codequality.ts'
import { renderMarkdown } from '../report/markdown.ts'
import { renderSarif } from '../report/sarif.ts'
import type { Emit } from '../review/events.ts'
import type { Review } from '../review/review.ts'
import { kindOf, textOf, writeAtomically } from './files.ts'
import { clearReproducers, writeReproducers } from './reproducers.ts'

const RESULTS = ['review.json', 'review.md', 'review.sarif', 'codequality.json', 'trace.jsonl']
/** The review that the patch and the reproducers belong to, once a skipped run has replaced `review.json`. */
export const EARLIER = 'earlier-review.json'
const OURS = [...RESULTS, EARLIER, 'fix.patch', 'reproducers', 'ledger']
const SIGNATURE = '# Written by deep-review.'
const REMEDY = 'Set `out` to a new or empty folder that you can write to.'

/** Refuses a folder that cannot take results, before anything is spent. It removes nothing. */
export function claimOut(directory: string): Promise<void> {
  return asSetupError(directory, async () => {
    await makeFolder(directory)
    await refuseForeignFiles(directory)
    await ignoreInGit(directory)
  })
}

/** Makes the folder ready. A former run's results go, but a skipped run keeps the patch and the reproducers. */
export async function prepareOut(directory: string, skipped = false): Promise<void> {
  await claimOut(directory)
  await asSetupError(directory, () => (skipped ? keepResults(directory) : clearResults(directory)))
}

async function asSetupError(directory: string, work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (error instanceof SetupError) throw error
    throw new SetupError(`Results cannot be written to ${directory}: ${messageOf(error)}.`, REMEDY, { cause: error })
  }
}

export async function writeResults(directory: string, review: Review, emit: Emit): Promise<void> {
  const write = async (name: string, content: string): Promise<void> => {
    await writeAtomically(join(directory, name), content)
    emit({ type: 'output', surface: name, location: join(directory, name) })
  }
  await makeFolder(directory)
  await write('review.json', `${JSON.stringify(review, null, 2)}\n`)
  await write('review.md', renderMarkdown(review))
  if (review.fix?.patch) await write('fix.patch', review.fix.patch)
  await write('review.sarif', renderSarif(review))
  await write('codequality.json', renderCodeQuality(review))
  if (review.disposition === 'SKIPPED') return
  for (const location of await writeReproducers(join(directory, 'reproducers'), review)) {
    emit({ type: 'output', surface: 'reproducer', location })
  }
}

/** The default folder lies in the checkout, where a change could have put a link to anywhere. */
async function makeFolder(directory: string): Promise<void> {
  if ((await kindOf(resolve(directory))) === 'symlink') {
    throw new SetupError(`${directory} is a symbolic link, and results are never written through one.`, REMEDY)
  }
  await mkdir(directory, { recursive: true })
  await access(directory, constants.W_OK)
}

async function refuseForeignFiles(directory: string): Promise<void> {
  const present = await Promise.all(RESULTS.map((name) => kindOf(join(directory, name))))
  const taken = RESULTS.find((_, index) => present[index] && present[index] !== 'symlink')
  if (!taken || (await wasUsedByUs(directory))) return
  throw new SetupError(`${join(directory, taken)} was not written by deep-review, and would be overwritten.`, REMEDY)
}

/** An artifact comes back without its `.gitignore`, and a run that was killed leaves only its trace. */
async function wasUsedByUs(directory: string): Promise<boolean> {
  if ((await textOf(join(directory, '.gitignore'))).startsWith(SIGNATURE)) return true
  if (await formerReview(directory)) return true
  return /^\{"version":\d+,"time":/.test(await textOf(join(directory, 'trace.jsonl')))
}

async function formerReview(directory: string, name = 'review.json'): Promise<Partial<Review> | undefined> {
  try {
    const review: Partial<Review> = JSON.parse(await textOf(join(directory, name)))
    return review.version && review.disposition ? review : undefined
  } catch {
    return undefined
  }
}

/** In a folder that holds other things, only our own names are ignored. An existing file is left as it is. */
async function ignoreInGit(directory: string): Promise<void> {
  const names = await readdir(directory)
  if (names.includes('.gitignore')) return
  const shared = names.some((name) => !OURS.includes(name))
  const patterns = shared ? ['.gitignore', ...OURS].map((name) => `/${name}`) : ['*']
  await writeAtomically(join(directory, '.gitignore'), [SIGNATURE, ...patterns, ''].join('\n'))
}

async function clearResults(directory: string): Promise<void> {
  const earlier = await formerReview(directory, EARLIER)
  const patch = (earlier ?? (await formerReview(directory)))?.fix?.patch
  if (earlier) await rm(join(directory, EARLIER))
  if (patch && patch === (await textOf(join(directory, 'fix.patch')))) await rm(join(directory, 'fix.patch'))
  await clearReproducers(join(directory, 'reproducers'))
  for (const name of RESULTS) await rm(join(directory, name), { force: true })
}

async function keepResults(directory: string): Promise<void> {
  const former = await formerReview(directory)
  const isWorthKeeping = former?.fix?.patch || former?.findings?.some(({ proof }) => proof?.reproducer)
  if (isWorthKeeping) await rename(join(directory, 'review.json'), join(directory, EARLIER))
}
