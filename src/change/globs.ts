// Glob libraries compile to regular expressions, on which `*a*a*a*a*a*a*a*b` runs for hours. Patterns come from
// models too, so these are matched by a walk whose work is at most the pattern's length times the path's.

/** Stands for any run of items: `*` among characters, `**` among directories. */
const ANY = Symbol('any')
type Step = typeof ANY | ((item: string) => boolean)

const MAX_ALTERNATIVES = 256

/**
 * Matches files, directories and globs much as `.gitignore` does: a pattern with no slash matches at any depth, a
 * directory takes all below it, and a later `!pattern` takes paths back. `{a,b}` works too.
 */
export function pathMatcher(patterns: string[]): (path: string) => boolean {
  const rules = patterns.filter((pattern) => pattern.trim() !== '').map(compileRule)
  const otherwise = rules.length > 0 && rules.every((rule) => rule.negated)
  return (path) => {
    const segments = path.split('/')
    const rule = rules.findLast(({ forms }) => forms.some((steps) => walk(steps, segments)))
    return rule ? !rule.negated : otherwise
  }
}

function compileRule(pattern: string): { negated: boolean; forms: Step[][] } {
  const negated = pattern.startsWith('!')
  const body = negated ? pattern.slice(1) : pattern
  const forms = new Set([body, body.replaceAll('\\', '/')].flatMap((form) => [form, ...expandBraces(form)]))
  return { negated, forms: [...forms].map(compilePath) }
}

function expandBraces(pattern: string): string[] {
  const forms = [pattern]
  const expanded: string[] = []
  for (const form of forms) {
    const group = /\{([^{}]*)\}/.exec(form)
    if (!group) expanded.push(form)
    if (!group || forms.length > MAX_ALTERNATIVES) continue
    const [before, after] = [form.slice(0, group.index), form.slice(group.index + group[0].length)]
    for (const choice of group[0].slice(1, -1).split(',', MAX_ALTERNATIVES)) forms.push(before + choice + after)
  }
  return expanded
}

function compilePath(pattern: string): Step[] {
  const segments = pattern.split('/').filter((segment) => segment !== '' && segment !== '.')
  const steps = segments.map(compileSegment)
  const anchored = pattern.slice(0, -1).includes('/')
  if (!anchored) return [ANY, ...steps, ANY]
  // As in a shell, `src/*` stops at the files of `src`.
  return segments.at(-1) === '*' ? steps : [...steps, ANY]
}

/** A segment also matches itself, since names such as `[id].tsx` are common. */
function compileSegment(segment: string): Step {
  if (segment === '**') return ANY
  if (!/[*?[]/.test(segment)) return (name) => name === segment
  const steps = (segment.match(/\[[^\]]{1,200}\]|./gsu) ?? []).map(compileCharacter)
  return (name) => name === segment || walk(steps, Array.from(name))
}

function compileCharacter(token: string): Step {
  if (token === '*') return ANY
  if (token === '?') return () => true
  if (!token.startsWith('[') || token === '[') return (character) => character === token
  const negated = /^\[[!^]/.test(token)
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)]
  return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated
}

/** On a mismatch only the latest wildcard takes one more item; earlier ones never need to. */
function walk(steps: Step[], items: string[]): boolean {
  let step = 0
  let item = 0
  let retry: { step: number; item: number } | undefined
  while (item < items.length) {
    const test = steps[step]
    if (test === ANY) {
      retry = { step: ++step, item }
    } else if (test?.(items[item] ?? '')) {
      step++
      item++
    } else if (retry) {
      step = retry.step
      item = ++retry.item
    } else {
      return false
    }
  }
  return steps.slice(step).every((rest) => rest === ANY)
}

/** Each place where a file with one of `names` would bind one of `paths`: its directory and all above, root first. */
export function governingPaths(paths: string[], names: string[]): string[] {
  const directories = new Set([''])
  for (const path of paths)
    for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1)) directories.add(path.slice(0, at + 1))
  return [...directories].sort().flatMap((directory) => names.map((name) => directory + name))
}
