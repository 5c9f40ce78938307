import { Buffer } from 'node:buffer'
import type { FilePatch, PatchHunk } from './series.ts'

/** Writes files out again in the one form that `git apply` always takes. */
export function canonicalPatch(files: FilePatch[]): Buffer {
  const lines = files.flatMap((file) => [...headerOf(file), ...(file.binary ?? []), ...file.hunks.flatMap(hunkLines)])
  return Buffer.from(`${lines.join('\n')}\n`, 'latin1')
}

function headerOf({ from, to, headers, copy, hunks }: FilePatch): string[] {
  const [older, newer] = [quote(`a/${from ?? to}`), quote(`b/${to ?? from}`)]
  const lines = [`diff --git ${older} ${newer}`]
  const states = (start: string): boolean => headers.some((line) => line.startsWith(start))
  if (from === undefined && !states('new file')) lines.push('new file mode 100644')
  if (to === undefined && !states('deleted file')) lines.push('deleted file mode 100644')
  if (from !== undefined && to !== undefined && from !== to) {
    const verb = copy ? 'copy' : 'rename'
    lines.push(`${verb} from ${quote(from)}`, `${verb} to ${quote(to)}`)
  }
  lines.push(...headers)
  if (hunks.length === 0) return lines
  return [...lines, `--- ${from === undefined ? '/dev/null' : older}`, `+++ ${to === undefined ? '/dev/null' : newer}`]
}

function hunkLines({ baseStart, baseCount, headStart, headCount, lines }: PatchHunk): string[] {
  return [`@@ -${baseStart},${baseCount} +${headStart},${headCount} @@`, ...lines]
}

function quote(name: string): string {
  return `"${name.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`
}
