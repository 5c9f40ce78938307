import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf, SetupError } from '../errors.ts'
import { REVIEW_VERSION, Review } from '../review/review.ts'
import { decodeText } from '../text/encoding.ts'
import { EARLIER } from './directory.ts'

const MAX_MEGABYTES = 64
const REMEDY = 'Name the review.json that a review wrote, or the folder that holds it.'

/** Reads `review.json`, given the file or its folder. */
export async function readStoredReview(path: string): Promise<Review> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory()
  const file = isFolder ? join(path, 'review.json') : path
  const data = await readJson(file)
  const version = (data as { version?: unknown } | null)?.version
  if (typeof version === 'number' && version > REVIEW_VERSION) {
    throw new SetupError(
      `${file} is in format ${version}, and this release reads up to ${REVIEW_VERSION}.`,
      'Use the release of deep-review that wrote it, or a later one.',
    )
  }
  const parsed = Review.safeParse(data)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  throw new SetupError(`${file} is not a review (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`, REMEDY)
}

async function readJson(file: string): Promise<unknown> {
  const stats = await stat(file).catch(() => undefined)
  if (!stats?.isFile()) throw new SetupError(`There is no review at ${file}.`, REMEDY)
  if (stats.size > MAX_MEGABYTES * 1024 * 1024) {
    throw new SetupError(`${file} is larger than ${MAX_MEGABYTES} MB, the limit for a stored review.`, REMEDY)
  }
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new SetupError(`${file} cannot be read: ${messageOf(error)}.`, 'Check its permissions.', { cause: error })
  })
  try {
    return JSON.parse(decodeText(bytes) ?? '')
  } catch (error) {
    throw new SetupError(`${file} is not JSON, or is cut short.`, REMEDY, { cause: error })
  }
}

/** The same, but past a skipped run to the review whose reproducers it kept. */
export async function readLastReview(path: string): Promise<Review> {
  const review = await readStoredReview(path)
  const earlier = join(path, EARLIER)
  return review.disposition === 'SKIPPED' && existsSync(earlier) ? readStoredReview(earlier) : review
}
