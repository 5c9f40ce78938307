import { type ChangedFile, changedLines, splitLines } from '../change/change.ts'
import { pathMatcher } from '../change/globs.ts'
import type { Candidate } from '../finding/claim.ts'
import type { Observation } from '../finding/facts.ts'
import { idMaker } from '../finding/identity.ts'
import { emitCandidate } from '../review/events.ts'
import type { Sources } from './citations.ts'
import type { Services, Step } from './stage.ts'

type Leak = { file: string; line: number; rule: string; code: string }

/**
 * Secrets on added lines, found by rules and not by a model. Files that no lens reads are scanned too. The scan also
 * teaches the redactor every other secret in the change, so it must come before any model is called.
 */
export async function findLeaks(stage: Sources & Pick<Services, 'settings' | 'emit'>): Promise<Step> {
  const nextId = idMaker()
  const { intent } = stage.change
  if (intent) await stage.secrets.scan('intent.txt', intent.text)
  const excluded = pathMatcher(stage.settings.exclude)
  const files = stage.change.files.filter((file) => file.type === 'text' && !excluded(file.path))
  const leaks = (await Promise.all(files.map((file) => scan(file, stage)))).flat()
  const observed = leaks.map(({ file, line, rule, code }): Observation => {
    const id = nextId(file, code)
    const claim: Candidate = {
      file,
      line,
      quote: stage.secrets.redact(code).slice(0, 300),
      side: 'head',
      title: `The change adds a secret (${rule})`,
      body: 'Anyone who can read this repository or its history can use it.',
      suggestion: 'Take it out, and read it from the environment or a secret store. If it was ever pushed, revoke it.',
      severity: 'critical',
      confidence: 'high',
      category: 'security',
    }
    return emitCandidate(stage.emit, 'secrets', { id, type: 'raised', lens: 'secrets', claim, secret: true })
  })
  return { observed }
}

async function scan(file: ChangedFile, { repo, secrets, change }: Sources): Promise<Leak[]> {
  if (file.hunks.length === 0) return []
  const baseLines = file.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== 'added')
  if (baseLines.length > 0) await secrets.scan(file.path, baseLines.map((line) => line.text).join('\n'))

  const added = new Set(changedLines(file).flatMap((line) => line.headLine ?? []))
  // The whole file, because a rule can span lines, and so that an older secret nearby is redacted too.
  const text = (await repo.read(change.target.head, file.path)) ?? ''
  const found = await secrets.scan(file.path, text)
  const lines = found.length > 0 ? splitLines(text) : []
  const leaks = found.flatMap(({ line: start, rule, value }) => {
    const line = splitLines(value)
      .map((_, offset) => start + offset)
      .find((each) => added.has(each))
    return line === undefined ? [] : [{ file: file.path, line, rule, code: lines[line - 1] ?? '' }]
  })
  return [...new Map(leaks.map((leak) => [leak.line, leak])).values()]
}
