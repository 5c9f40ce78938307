import { isUtf8 } from 'node:buffer'

const ESCAPED_BYTE = /%([89A-F][0-9A-F])/g

/** A file's name from git's bytes, given as Latin-1. In a name that is not UTF-8, high bytes are written `%E9`. */
export function decodeName(raw: string): string {
  if (!/[\x80-\xFF]/.test(raw)) return raw
  const bytes = Buffer.from(raw, 'latin1')
  if (isUtf8(bytes)) return bytes.toString()
  return raw.replace(/[\x80-\xFF]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
}

/** The records of a command that was run with `-z`, as Latin-1 so that no byte is lost. */
export function records(output: Buffer): string[] {
  return output.toString('latin1').split('\0').slice(0, -1)
}

/** Whether git finds the file by this very text, on a line of its own. */
export function isPlainName(path: string): boolean {
  return !/[\n\r]/.test(path) && path.search(ESCAPED_BYTE) === -1
}

/** Whether a tree could hold the path. Git stops a whole batch at one that leads outside. */
export function isTreePath(path: string): boolean {
  return !path.includes('\0') && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part))
}

/** Pathspecs that spare git the rest of the tree, or none where the paths cannot all be given as arguments. */
export function narrowTo(paths: string[]): string[] {
  const fit = paths.length <= 100 && paths.every((path) => isTreePath(path) && isPlainName(path))
  return fit ? paths.map((path) => `:(literal)${path}`) : []
}
