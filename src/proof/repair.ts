import { changedFile } from '../change/change.ts'
import { applyEdit, type Edit, editsChange, rewriteBetween, type TextFile } from '../change/edits.ts'
import { isTestPath } from '../change/roles.ts'
import type { Result } from '../errors.ts'
import { anchorOf, anchorWithFix } from '../finding/anchor.ts'
import type { Anchor, Observation } from '../finding/facts.ts'
import { type Finding, isOpen } from '../finding/finding.ts'
import type { TreeEntry } from '../git/port.ts'
import { cleanPath, type Sources } from '../stages/citations.ts'
import type { Step } from '../stages/stage.ts'

/** Edits applied to the head's text. `anchor` is set where they fit one suggestion on the diff. */
type Repair = { files: TextFile[]; editsChange: boolean; anchor?: Anchor }

const RUNNER_CONFIG =
  /(^|\/)(conftest\.py|pytest\.ini|tox\.ini|\.mocharc\.\w+|(jest|vitest|ava|karma|playwright)\.conf(ig)?\.\w+)$/

/** The parts of other files that are tests, or that say which tests run. */
const TEST_PARTS: [path: RegExp, part: RegExp][] = [
  [/\.rs$/, /#\[(?:cfg\(test\)|test)\][\s\S]*/],
  [/(^|\/)package\.json$/, /"(?:pre|post)?test[\w:-]*"\s*:.*/g],
  [/(^|\/)(pyproject\.toml|setup\.cfg)$/, /^\[tool[.:]pytest.*(?:\r?\n(?!\[).*)*/m],
  [/(^|\/)pom\.xml$/, /<(?:skipTests|maven\.test\.\w+|testFailureIgnore)>.*/g],
]

/** Applies a fix, which may add files and edit tracked ones, but no tests: otherwise it could pass by weakening its judge. */
export async function repair(edits: Edit[], { repo, change }: Omit<Sources, 'secrets'>): Promise<Result<Repair>> {
  const { head } = change.target
  const entries = await repo.list(head)
  const tracked = new Set(entries.flatMap((entry) => (entry.type === 'file' ? [entry.path] : [])))
  const texts = new Map<string, { before: string; after: string }>()
  let touchesChange = false
  for (const edit of edits) {
    const path = cleanPath(edit.file)
    const isNew = (edit.find === '' || texts.has(path)) && isFree(path, entries)
    const before = tracked.has(path) ? await repo.read(head, path) : isNew ? '' : undefined
    if (before === undefined) return { ok: false, error: `${path} is not a tracked text file.` }
    const edited = applyEdit(texts.get(path)?.after ?? before, edit)
    if (!edited.ok) return edited
    if (editsTests(path, before, edited.value))
      return { ok: false, error: `A fix may not edit tests, as it does in ${path}.` }
    if (rewriteBetween(before, edited.value).lines.join('').includes('\ufffd'))
      return { ok: false, error: `The edit would damage a line of ${path} that is not UTF-8.` }
    texts.set(path, { before, after: edited.value })

    const alone = applyEdit(before, edit)
    const diff = changedFile(change, path)
    const rewrite = alone.ok && alone.value !== before && rewriteBetween(before, alone.value)
    if (diff && rewrite) touchesChange ||= editsChange(rewrite, diff)
  }

  const changed = [...texts].filter(([, { before, after }]) => before !== after)
  const [only] = changed
  if (!only) return { ok: false, error: 'The edits change nothing.' }
  const diff = changed.length === 1 ? changedFile(change, only[0]) : undefined
  const anchor = diff && anchorWithFix(diff, rewriteBetween(only[1].before, only[1].after))
  const files = changed.map(([path, { after }]) => ({ path, content: after }))
  return { ok: true, value: { files, editsChange: touchesChange, anchor } }
}

/** Whether a file could be added there as the project's own, and not among its installed packages. */
function isFree(path: string, entries: TreeEntry[]): boolean {
  if (/(^|\/)(\.{0,2}|\.git|node_modules|site-packages)(\/|$)|[\p{Cc}\\]/iu.test(path)) return false
  return !entries.some((entry) => `${path}/`.startsWith(`${entry.path}/`) || entry.path.startsWith(`${path}/`))
}

function editsTests(path: string, before: string, after: string): boolean {
  if (isTestPath(path) || RUNNER_CONFIG.test(path)) return true
  return TEST_PARTS.some(([file, part]) => file.test(path) && String(before.match(part)) !== String(after.match(part)))
}

/** Adds what publishing needs from git: the place for an inline comment, and a verified fix as a patch. */
export async function anchorAll(findings: Finding[], sources: Sources): Promise<Step> {
  const { repo, change } = sources
  const placed = findings.filter(isOpen).map(async (finding): Promise<Observation> => {
    const { id, proof } = finding
    const anchor = anchorOf(finding, change)
    const fix = proof?.fixVerified && (await repair(proof.reproducer?.fix ?? [], sources))
    if (!fix || !fix.ok) return { id, type: 'placed', anchor }
    const fixPatch = await repo.patch(change.target.head, await repo.derive(change.target.head, fix.value.files))
    return { id, type: 'placed', anchor: fix.value.anchor ?? anchor, fixPatch }
  })
  return { observed: await Promise.all(placed) }
}
