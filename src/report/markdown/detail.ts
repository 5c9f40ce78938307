/** How much a report says. */
export type Detail = {
  blockersInFull: number
  blockersListed: number
  /** Findings of any other section that get more than one line. */
  inFull: number
  /** Items of any other list; the rest are counted. */
  items: number
  /** Characters of one text. */
  characters: number
  /** Lines of a reproducer's output or a fix. */
  lines: number
  reproducerFiles: boolean
  /** The background: reproducers, the summary, the panel. */
  background: boolean
}

export const FULL: Detail = {
  blockersInFull: 200,
  blockersListed: 1000,
  inFull: 200,
  items: 1000,
  characters: 4000,
  lines: 60,
  reproducerFiles: true,
  background: true,
}

/** What each step sheds, on top of those before it. Blockers give way last, and the last step still names one. */
const CUTS: Partial<Detail>[] = [
  { blockersInFull: 20, inFull: 10, items: 100, characters: 1200, lines: 20 },
  { inFull: 3, items: 30, reproducerFiles: false },
  { blockersInFull: 10, inFull: 0 },
  { items: 10, characters: 600, background: false },
  { blockersInFull: 3 },
  { blockersInFull: 1, items: 3 },
  { blockersInFull: 0, items: 1, characters: 200 },
  ...[200, 100, 50, 20, 10, 3, 1].map((blockersListed) => ({ blockersListed })),
]

export const STEPS: Detail[] = [FULL, ...CUTS.map((_, step) => Object.assign({}, FULL, ...CUTS.slice(0, step + 1)))]
