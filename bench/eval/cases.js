import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { z } from 'zod'

const Place = z.object({ file: z.string(), lines: z.tuple([z.int(), z.int()]) })
const Claim = z.object({ file: z.string(), line: z.int(), title: z.string(), body: z.string() })

/** A labelled issue, or with `false` a claim that was labelled wrong. */
const Issue = Place.extend({
  severity: z.enum(['high', 'medium', 'low']).optional(),
  issue: z.string(),
  false: z.boolean().optional(),
})

const Labels = z.object({
  /** The pull request's title and description, in place of its commit messages. */
  brief: z.string().optional(),
  issues: z.array(Issue).optional(),
  language: z.string().optional(),
  /** Installs the project's dependencies. It runs unconfined, in the case's checkout. */
  setup: z.string().optional(),
  /** Further flags for the review. */
  args: z.array(z.string()).default([]),
  bugs: z.array(z.object({ places: z.array(Place).min(1) })).default([]),
  falseClaims: z.array(Claim).default([]),
})
const Commit = z.string().regex(/^[0-9a-f]{40,64}$/, 'must be a full commit id')
const Manifest = z.array(
  Labels.extend({ id: z.string().regex(/^\w[\w.-]*$/), repo: z.string(), base: Commit, head: Commit }),
)
const Written = Labels.extend({ message: z.string(), deleted: z.array(z.string()).default([]) })

/** The cases of a manifest of commits, or of a folder of written cases. */
export function readCases(source) {
  if (!statSync(source).isDirectory()) {
    const isUrl = (repo) => /^[\w+]+:\/\/|^\w+@/.test(repo)
    return parse(Manifest, source).map((each) => ({
      ...each,
      repo: isUrl(each.repo) ? each.repo : resolve(dirname(source), each.repo),
    }))
  }
  const ids = readdirSync(source).filter((id) => existsSync(join(source, id, 'case.json')))
  return ids.map((id) => ({ id, folder: join(source, id), ...parse(Written, join(source, id, 'case.json')) }))
}

function parse(schema, path) {
  const parsed = schema.safeParse(JSON.parse(readFileSync(path, 'utf8')))
  if (!parsed.success)
    throw new Error(`${path} is not as bench/eval/README.md describes it:\n${z.prettifyError(parsed.error)}`)
  return parsed.data
}
