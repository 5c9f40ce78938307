/** Each place where a file with one of `names` would bind one of `paths`: its directory and all above, root first. */
export function governingPaths(paths: string[], names: string[]): string[] {
  const directories = new Set([''])
  for (const path of paths)
    for (let at = path.indexOf('/'); at !== -1; at = path.indexOf('/', at + 1)) directories.add(path.slice(0, at + 1))
  return [...directories].sort().flatMap((directory) => names.map((name) => directory + name))
}
