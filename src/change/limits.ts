import { SetupError } from '../errors.ts'

const MB = 1024 * 1024

/** How large a change may be. Excluded files do not count. */
export const LIMITS = {
  files: 20_000,
  /** Lines of the diff, context included. */
  lines: 500_000,
  /** Bytes of the diff, or of a patch file. */
  bytes: 64 * MB,
  /** A larger file is neither read nor compared. */
  fileBytes: 8 * MB,
  /** A file with more changed text than this is not read. */
  changedBytes: MB,
  /** Past either of these, one kind of bulk is given as a summary. */
  bulkLines: 300,
  bulkBytes: 16_000,
  /** A JSON or a minified file with more changed text than this is bulk, whoever uses it. */
  dataBytes: 100_000,
  /** A rules file or a blueprint is cut here. */
  rulesCharacters: 100_000,
}

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`
}

export function tooLarge(limit: 'files' | 'lines' | 'bytes'): SetupError {
  const amount = limit === 'bytes' ? megabytes(LIMITS.bytes) : `${LIMITS[limit].toLocaleString('en')} ${limit}`
  return new SetupError(
    `The change is larger than the limit of ${amount}.`,
    'Leave out data and generated files with `exclude`, or review one directory at a time.',
  )
}
