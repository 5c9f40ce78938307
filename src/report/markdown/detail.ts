/** How much a report says. */
export type Detail = {
  /** Findings of a section that get more than one line. */
  inFull: number
  /** Items of any list; the rest are counted. */
  items: number
  /** Characters of one text. */
  characters: number
  /** Lines of a reproducer's output or a fix. */
  lines: number
  reproducerFiles: boolean
  /** The folded parts: reproducers, the panel. */
  folds: boolean
}

export const FULL: Detail = {
  inFull: 200,
  items: 1000,
  characters: 4000,
  lines: 60,
  reproducerFiles: true,
  folds: true,
}
const SHORTER: Detail = { ...FULL, inFull: 20, items: 200, characters: 1200, lines: 20 }
const UNFOLDED: Detail = { ...SHORTER, inFull: 10, characters: 600, reproducerFiles: false, folds: false }
const LISTS: Detail = { ...UNFOLDED, inFull: 0, characters: 200 }

/** Each step sheds something, and the last still names a blocker. */
export const STEPS: Detail[] = [
  FULL,
  SHORTER,
  { ...SHORTER, inFull: 10, reproducerFiles: false },
  UNFOLDED,
  { ...UNFOLDED, inFull: 3 },
  ...[1000, 200, 100, 50, 20, 10, 3, 1].map((items) => ({ ...LISTS, items })),
]
