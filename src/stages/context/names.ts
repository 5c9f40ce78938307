import { posix } from 'node:path'

/** Code is related by name alone, so these tell a likely match from a namesake. */

const COMMON =
  /^(?:.{1,2}|main|init|new|get|set|run|self|test|exports|constructor|toString|default|String|Error|__\w+__)$/
const FAMILIES = [
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/,
  /\.(?:c|h|cc|hh|cpp|hpp|cxx|mm?)$/,
  /\.(?:java|kt|scala|groovy)$/,
  /\.pyi?$/,
]

/** Too many things bear such a name for a search to find the right one. */
export function isCommonName(name: string): boolean {
  return COMMON.test(name)
}

export function sameLanguage(a: string, b: string): boolean {
  return posix.extname(a) === posix.extname(b) || FAMILIES.some((family) => family.test(a) && family.test(b))
}

export function sharedDepth(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')]
  const differs = left.findIndex((part, index) => part !== right[index])
  return differs < 0 ? left.length : differs
}
