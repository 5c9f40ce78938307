import type { Warn } from '../../review/events.ts'
import { didYouMean } from '../../text/spelling.ts'
import type { Entry } from './catalogue.ts'

/** The `lenses` option, with its sets resolved. `replaces` is true when a bare name set the plan's choice aside. */
export type Request = { replaces: boolean; wanted: Set<Entry>; removed: Set<Entry> }

export function readRequest(words: string[], catalogue: Entry[], warn: Warn): Request {
  const request: Request = { replaces: false, wanted: new Set(), removed: new Set() }
  for (const word of words) {
    const name = word.toLowerCase().replace(/^[+-]/, '')
    const entries = catalogue.filter(({ lens, matter }) => lens.name === name || matter.set === name)
    if (entries.length === 0) {
      const names = namesIn(catalogue)
      warn(`There is no lens named "${name}". ${didYouMean(name, names)}The lenses are ${names.join(', ')}.`)
    }
    if (!/^[+-]/.test(word)) request.replaces = true
    for (const entry of entries) (word.startsWith('-') ? request.removed : request.wanted).add(entry)
  }
  return request
}

export function namesIn(catalogue: Entry[]): string[] {
  return [...new Set(catalogue.flatMap(({ lens, matter }) => [lens.name, matter.set ?? []].flat()))].sort()
}
