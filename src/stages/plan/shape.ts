import { type ChangedFile, changedLines, countChangedLines } from '../../change/change.ts'
import type { Hotspot } from '../../review/review.ts'
import type { Settings } from '../../review/settings.ts'
import { outline } from '../context/outline.ts'
import type { Reading } from '../context/reading.ts'
import { isManifest } from './archetypes.ts'

/** What kind of change this is, judged by its content alone: a title or a label never lowers the depth. */
export type Shape = {
  size: 'docs' | 'tiny' | 'ordinary'
  dependencies: boolean
  type: NonNullable<Settings['changeType']> | 'docs'
}

const TINY = 10
const BRANCH = /\b(?:if|elif|else|for|while|switch|match|case|catch|except|loop)\b|&&|\|\|| \? /g

export function shapeOf(readings: Reading[], units: Hotspot[]): Shape {
  const files = readings.map(({ file }) => file)
  const bumps = units.some((unit) => unit.archetypes.includes('dependency-version'))
  const dependencies = bumps || files.some((file) => file.role === 'lock')
  if (files.every((file) => file.role === 'docs')) return { size: 'docs', dependencies, type: 'docs' }
  return { size: isTiny(readings, units) ? 'tiny' : 'ordinary', dependencies, type: typeOf(files, units, dependencies) }
}

function isTiny(readings: Reading[], units: Hotspot[]): boolean {
  const written = readings.filter(({ file }) => !file.unread)
  return (
    countChangedLines(written.map(({ file }) => file)) <= TINY &&
    written.every((reading) => (reading.file.status !== 'added' || reading.file.cells) && !grows(reading)) &&
    units.every((unit) => unit.archetypes.every((name) => name === 'dependency-version'))
  )
}

/** Whether the file gained a branch or a function. */
function grows({ file, rows }: Reading): boolean {
  if (file.role === 'docs' || isManifest(file.path)) return false
  const measure = (without: 'added' | 'deleted'): { branches: number; functions: number } => {
    const changed = changedLines(file).filter((line) => line.kind !== without)
    const lines = rows.filter((row) => row.kind !== without).map((row) => row.text)
    return {
      branches: changed.flatMap((line) => line.text.match(BRANCH) ?? []).length,
      functions: outline(lines).filter((block, line) => block?.kind === 'function' && block.start === line).length,
    }
  }
  const [before, after] = [measure('added'), measure('deleted')]
  return after.branches > before.branches || after.functions > before.functions
}

function typeOf(files: ChangedFile[], units: Hotspot[], dependencies: boolean): Shape['type'] {
  const code = files.filter((file) => file.role !== 'docs')
  if (dependencies && code.every((file) => file.role === 'lock' || isManifest(file.path))) return 'dep-bump'
  const isRoot = (file: ChangedFile): boolean => isManifest(file.path) || /(?:^|\/)Dockerfile$/.test(file.path)
  const added = code.filter((file) => file.status === 'added')
  if (added.some(isRoot) && added.length * 2 > code.length) return 'new-service'
  return units.length === 0 && code.some((file) => file.role === 'source') ? 'refactor' : 'feature'
}
