import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { ask, changeOf } from './ask.js'
import { SHOWN } from './score.js'

const Matches = z.object({ matches: z.array(z.object({ finding: z.string(), issues: z.array(z.int()) })) })
const Checks = z.object({ checks: z.array(z.object({ finding: z.string(), reason: z.string(), holds: z.boolean() })) })

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex')

/** A finding's name for the models that score it. It tells nothing of the reviewer, and sorting by it mixes them. */
export const keyOf = ({ file, line, title }) => digest([file, line, title]).slice(0, 6)

/**
 * Has a model match the findings of all `reviews` of a case to its labelled issues, and a second one check against the
 * code those that are shown and match none. Neither learns who wrote a finding, or how an issue is labelled.
 */
export async function labelFindings(item, reviews, { checkout, folder, access }) {
  const all = reviews.flatMap(({ findings }) => findings)
  const listed = (findings) =>
    [...new Map(findings.map((each) => [keyOf(each), each]))]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([finding, { file, line, title, body }]) => JSON.stringify({ finding, file, line, title, body }))
      .join('\n')
  const issues = item.issues
    .map(({ file, lines, issue }, index) => ({ issue: index, file, lines, text: issue }))
    .sort((a, b) => digest(a).localeCompare(digest(b)))
  const numbered = issues.map((each, number) => JSON.stringify({ ...each, issue: number })).join('\n')
  const once = async (request) => {
    const path = join(folder, `${request.task}-${digest(request.context).slice(0, 16)}.json`)
    if (!existsSync(path) && access) {
      mkdirSync(folder, { recursive: true })
      writeFileSync(path, JSON.stringify((await ask(request, access)).value))
    }
    return JSON.parse(readFileSync(path, 'utf8'))
  }

  const context = `<issues>\n${numbered}\n</issues>\n\n<reported>\n${listed(all)}\n</reported>`
  const { matches } = await once({ task: 'match', context, submit: 'submit_matches', schema: Matches })
  const matched = new Map(
    matches.map(({ finding, issues: numbers }) => [
      finding,
      numbers.flatMap((number) => item.issues[issues[number]?.issue] ?? []),
    ]),
  )
  const issuesOf = (finding) => matched.get(keyOf(finding)) ?? []

  const unmatched = all.filter((finding) => SHOWN.includes(finding.status) && issuesOf(finding).length === 0)
  const toCheck = `${changeOf(checkout, item.brief ?? '')}\n\n<reported>\n${listed(unmatched)}\n</reported>`
  const request = { task: 'verify', context: toCheck, submit: 'submit_checks', schema: Checks, checkout }
  const { checks } = unmatched.length > 0 ? await once(request) : { checks: [] }
  return { issuesOf, holds: (finding) => checks.some((check) => check.finding === keyOf(finding) && check.holds) }
}
