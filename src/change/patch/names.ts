type Names = { from?: string; to?: string }

const QUOTED = /^"((?:[^"\\]|\\.)*)"/
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
/** How `diff -N` and Subversion mark a side where the file does not exist. */
const ABSENT = /^(\/dev\/null|nul)\s*$|^\/dev\/null\t|\t(1970-01-01|1969-12-31) \d\d:\d0:00(\.0+)? |\t\(nonexistent\)/i

/** Reads a file's two names from the lines above its hunks, without `a/` and `b/` or whatever stands for them. */
export function readNames(header: string[]): Names | undefined {
  const after = (prefix: RegExp): string | undefined => header.find((line) => prefix.test(line))?.replace(prefix, '')
  const [source, destination] = [after(/^(rename|copy) from /), after(/^(rename|copy) to /)]
  if (source && destination) return { from: nameIn(source), to: nameIn(destination) }
  const [minus, plus, both] = [after(/^--- /), after(/^\+\+\+ /), after(/^diff --git /)]
  const stated = both === undefined ? undefined : splitNames(both)
  const from = stated?.from ?? nameIn(minus ?? '')
  const to = stated?.to ?? nameIn(plus ?? '')
  const added = after(/^new file mode /) !== undefined || ABSENT.test(minus ?? '')
  const deleted = after(/^deleted file mode /) !== undefined || ABSENT.test(plus ?? '')
  if (!from || !to || (added && deleted)) return undefined
  return withoutPrefixes(from, to, { added, deleted })
}

function withoutPrefixes(from: string, to: string, is: { added: boolean; deleted: boolean }): Names {
  const named = [from, to].filter((name) => !ABSENT.test(name))
  const [first = '', second] = named
  const rest = (name: string): string => name.slice(name.indexOf('/') + 1)
  const differInPrefixOnly = second !== undefined && first !== second && rest(first) === rest(second)
  const usualPrefix = second === undefined ? /^[ab]\//.test(first) : first.startsWith('a/') && second.startsWith('b/')
  const [older = '', newer = older] = named.map((name) => (differInPrefixOnly || usualPrefix ? rest(name) : name))
  // Outside git, two names are a file and its backup, as in `diff -u x.orig x` or `diff -u x x.new`.
  const name = (newer.startsWith(older) ? older : newer).replace(/^(\.\/)+/, '')
  return { from: is.added ? undefined : name, to: is.deleted ? undefined : name }
}

/** Unless the file was renamed, the line names it twice, so a name with spaces is split where the halves agree. */
function splitNames(line: string): { from: string; to: string } | undefined {
  const quoted = QUOTED.exec(line)
  if (quoted) return { from: nameIn(line), to: nameIn(line.slice(quoted[0].length + 1)) }
  const middle = (line.length - 1) / 2
  const [from, to] = [line.slice(0, middle), line.slice(middle + 1)]
  const agree = from.slice(from.indexOf('/') + 1) === to.slice(to.indexOf('/') + 1)
  return line[middle] === ' ' && agree ? { from, to } : undefined
}

function nameIn(text: string): string {
  const quoted = QUOTED.exec(text)?.[1]
  if (quoted === undefined) return (text.split('\t')[0] ?? '').replace(/^ +|(?<! ) +$/g, '').replaceAll('\\', '/')
  return quoted.replace(/\\([0-3][0-7]{2}|.)/g, (_, code: string) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  )
}
