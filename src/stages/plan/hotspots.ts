import type { Hotspot } from '../../review/review.ts'
import type { Reading, Unit } from '../context/reading.ts'
import { ARCHETYPES, type Archetype, PLAIN } from './archetypes.ts'
import { cosmeticTest, vocabulary } from './cosmetics.ts'
import { archetypesOf } from './detection.ts'

const MOST = 8
const MOST_IN_A_SMALL_CHANGE = 3
const SMALL_CHANGE = 100

/** Every changed unit that could be a hotspot, riskiest first. */
export function riskyUnits(readings: Reading[]): Hotspot[] {
  const found = readings.flatMap((reading) => {
    const { role } = reading.file
    if (role === 'docs') return []
    const isCosmetic = cosmeticTest(reading)
    const atHead = vocabulary(reading.rows, 'deleted')
    return reading.units.flatMap((unit) => {
      const archetypes = archetypesOf(reading, unit)
      if (archetypes.length === 0 && role !== 'source') return []
      const cosmetic = isCosmetic(unit)
      // A public name that is renamed breaks its callers all the same.
      const kept = cosmetic
        ? archetypes.filter((name) => name === 'public-contract' && !atHead(unit.symbol ?? ''))
        : archetypes
      return cosmetic && kept.length === 0
        ? []
        : [{ hotspot: hotspotAt(reading, unit, kept), size: unit.changed.length }]
    })
  })
  return found.sort((a, b) => b.hotspot.risk - a.hotspot.risk || b.size - a.size).map(({ hotspot }) => hotspot)
}

export function riskiest(hotspots: Hotspot[], changedLines: number): Hotspot[] {
  return hotspots.slice(0, changedLines < SMALL_CHANGE ? MOST_IN_A_SMALL_CHANGE : MOST)
}

export function hotspotAt(reading: Reading, unit: Unit, archetypes: Archetype[]): Hotspot {
  const traits = archetypes.length > 0 ? archetypes.map((name) => ARCHETYPES[name]) : [PLAIN]
  const leading = traits.sort((a, b) => b.risk - a.risk).slice(0, 2)
  return {
    file: reading.file.path,
    symbol: unit.symbol,
    line: unit.line,
    endLine: unit.endLine,
    archetypes,
    risks: [...new Set(traits.map(({ tag }) => tag))],
    risk: leading[0]?.risk ?? PLAIN.risk,
    why: leading.map(({ why }) => why).join(', and '),
    lenses: [...new Set(leading.flatMap(({ lenses }) => lenses))],
  }
}
