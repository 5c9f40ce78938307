import { basename, dirname } from 'node:path'

/** Rewrites every mention of a moved folder in a text. */
export type Move = (text: string) => string

/** `moves` maps each folder to its copy. Where one lies within another, the inner one counts. */
export function relocation(moves: Map<string, string>): Move {
  const folders = [...moves.keys()]
    .sort((a, b) => b.length - a.length)
    .map((folder) => folder.replace(/[^\w/]/g, '\\$&'))
  const mention = new RegExp(`(?<![\\w.-])(?:${folders.join('|')})(?![\\w.-])`, 'g')
  return (text) => text.replace(mention, (folder) => moves.get(folder) ?? folder)
}

/** Installed files that name the checkout by its full path. Left alone, they would load the checkout's code at base. */
export function mayNameCheckout(path: string): boolean {
  const isScript = ['bin', '.bin', 'Scripts'].includes(basename(dirname(path)))
  return isScript || /\.(pth|egg-link)$|^_+editable.*\.py$|^pyvenv\.cfg$/.test(basename(path))
}
