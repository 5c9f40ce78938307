import type { ChangedFile, DiffLine } from '../../change/change.ts'
import { isComment } from '../context/outline.ts'
import { changedRows, type Reading, scatteredRows, type Unit } from '../context/reading.ts'

/** The kinds of risky change: how risky each is from 0 to 1, what it puts at risk, and which lenses should look. */
export const ARCHETYPES = {
  'auth-boundary': traits(
    1,
    'authorisation',
    'authorisation or secrets are handled differently',
    'security',
    'adversarial',
  ),
  'guard-removed': traits(0.85, 'correctness', 'a guard is gone', 'bugs', 'adversarial'),
  'validation-removed': traits(0.85, 'input', 'a validation is gone', 'security', 'adversarial'),
  'public-contract': traits(0.8, 'public API', 'a public signature, route or flag changed', 'bugs', 'api-compat'),
  'stored-schema': traits(0.7, 'persistence', 'a stored schema changed', 'data', 'architecture'),
  'mutation-moved': traits(0.65, 'persistence', 'a write happens at another point', 'bugs', 'adversarial'),
  'guard-weakened': traits(0.65, 'correctness', "a guard's condition changed", 'bugs', 'adversarial'),
  'async-boundary': traits(0.6, 'concurrency', 'what waits for what changed', 'concurrency', 'bugs'),
  'cache-invalidation': traits(0.55, 'concurrency', 'caching changed', 'concurrency', 'bugs'),
  'resource-lifetime': traits(0.55, 'concurrency', 'a resource is released differently', 'concurrency', 'bugs'),
  'guard-moved': traits(0.5, 'correctness', 'a guard runs at another point', 'bugs', 'adversarial'),
  'validation-moved': traits(0.5, 'input', 'a validation runs at another point', 'security', 'adversarial'),
  'build-script': traits(0.5, 'supply chain', 'a CI or build script changed', 'security'),
  'error-path': traits(0.45, 'correctness', 'errors are handled differently', 'bugs', 'adversarial'),
  'sensitive-logging': traits(0.4, 'telemetry', 'sensitive data may be logged', 'security', 'performance'),
  'dependency-version': traits(0.35, 'supply chain', 'a dependency changed', 'security'),
  instruction: traits(0.3, 'instructions', 'instructions for a model changed', 'security', 'consistency'),
  'test-gap': traits(0.25, 'tests', 'a test checks less than it did', 'qa'),
}

/** A changed unit that fits no archetype. */
export const PLAIN = traits(0.1, 'correctness', 'its logic changed', 'bugs', 'adversarial')

export type Archetype = keyof typeof ARCHETYPES
export const ARCHETYPE_NAMES = Object.keys(ARCHETYPES) as [Archetype, ...Archetype[]]

export function isArchetype(name: string): name is Archetype {
  return Object.hasOwn(ARCHETYPES, name)
}

type Traits = { risk: number; tag: string; why: string; lenses: string[] }

function traits(risk: number, tag: string, why: string, ...lenses: string[]): Traits {
  return { risk, tag, why, lenses }
}

/** Tells the archetypes of a changed unit from its text. These are hints for the plan: no finding rests on them. */

/** Lines of code, trimmed. `gone` and `fresh` leave out the lines that stand on both sides. */
type Edit = {
  file: ChangedFile
  guardsGone: number
  deleted: string[]
  added: string[]
  gone: string[]
  fresh: string[]
  moved: string[]
}

const LONGEST_LINE = 300
const CONDITION = /^(?:\} *)?(?:else )?(?:if|unless|elif|guard)\b/
const EXIT = /\b(?:return|throw|raise|panic|abort|exit|continue|break|bail)\b/
const VALIDATION = /(?:validat|sanitiz|sanitis|verify|escape|ensure|assert|check)\w*[!.]?\w*\(/i
const AUTH =
  /\b(?:auth[nz]?|oauth|authori[sz]\w*|authenticat\w*|permissions?|admin|acl|rbac|csrf|cors|jwt|passwords?|secrets?|credentials?|login|(?:api|private) key|(?:access|session|bearer) token)\b/
const PUBLIC =
  /^(?:export|pub|public)\s|^(?:module\.)?exports\b|^__all__|^(?:func (?:\([^)]*\) )?|type )[A-Z]|^(?:async )?def [a-z]|^@\w*(?:\.(?:route|get|post|put|patch|delete)|Mapping)\(|^(?:app|router|server)\.(?:get|post|put|patch|delete)\(|\b(?:add_argument|option|HandleFunc)\(|\bflag\.[A-Z]/
const SCHEMA =
  /\b(?:create|alter|drop) (?:table|column|index|unique index)\b|\b(?:create|add|drop|remove|rename|alter)_?(?:table|column|field)\b|\bmodels\.\w+Field\(|@(?:Column|Entity)\b/i
const SCHEMA_PATH = /(?:^|\/)migrat(?:e|ions?)\/|\.(?:sql|prisma)$/i
const WRITE =
  /\b(?:save|insert|update|delete|commit|write|persist|push|append|set|put|remove)\w*\(|^[\w$]+[.[][^=(]* [-+]?= /i
const ASYNC =
  /\b(?:await|Promise\.(?:all|race|any)\w*|go (?:func|\w+\()|spawn|Thread|create_task|setTimeout|synchronized|R?[Ll]ock\()/
const RELEASE =
  /\b(?:close|dispose|release|destroy|free|unlock|unsubscribe|clearTimeout|clearInterval|removeEventListener|cancel)\(|^(?:defer|with|using) |\bfinally\b/i
const ERROR = /\b(?:catch|except|rescue|throw|raise|recover|unwrap|Err)\b|\berr != nil/
const LOG = /\b(?:log|logger|logging|console|slog|tracing|telemetry|analytics)(?:\.|::)\w+!?\(|\bprint(?:ln|f)?!?\(/i
const PRIVATE = /\b(?:passwords?|secrets?|tokens?|credentials?|cookies?|headers|email|ssn|card|body|api key)\b/
const ASSERTION = /\b(?:assert\w*|expect|should|require\.\w+|t\.(?:Error|Fatal)\w*)\b/
const SKIPPED_TEST = /\.(?:skip|only|todo|xfail)\b|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|#\[ignore|\bt\.Skip/
const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|go\.mod|Cargo\.toml|pyproject\.toml|Pipfile|Gemfile|pom\.xml|build\.gradle(?:\.kts)?|(?:requirements|constraints)[\w.-]*\.txt|[^/]+\.csproj)$/
const BUILD_FILE = /(?:^|\/)(?:Dockerfile[^/]*|Makefile|build\.rs|setup\.py|\.npmrc)$/

const DETECTORS: Record<Archetype, (edit: Edit) => boolean> = {
  'auth-boundary': code((edit) => touches(edit, (line) => AUTH.test(words(line)))),
  'guard-removed': code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) < edit.guardsGone),
  'guard-weakened': code((edit) => edit.guardsGone > 0 && count(edit.fresh, CONDITION) >= edit.guardsGone),
  'guard-moved': code((edit) => count(edit.moved, CONDITION) > 0),
  'validation-removed': code((edit) => count(edit.gone, VALIDATION) > count(edit.fresh, VALIDATION)),
  'validation-moved': code((edit) => count(edit.moved, VALIDATION) > 0),
  'public-contract': code(breaksContract),
  'stored-schema': (edit) =>
    SCHEMA_PATH.test(edit.file.path) || code((it) => touches(it, (line) => SCHEMA.test(line)))(edit),
  'mutation-moved': code((edit) => count(edit.moved, WRITE) > 0),
  'async-boundary': code(
    (edit) => count(edit.fresh, ASYNC) !== count(edit.gone, ASYNC) || count(edit.moved, ASYNC) > 0,
  ),
  'cache-invalidation': code((edit) =>
    touches(edit, (line) => /\b(?:caches?|invalidate|evict|memoize|ttl)\b/.test(words(line))),
  ),
  'resource-lifetime': code((edit) => count(edit.deleted, RELEASE) > 0),
  'error-path': code((edit) => count(edit.deleted, ERROR) > 0 || count(edit.fresh, /\b(?:catch|except|rescue)\b/) > 0),
  'sensitive-logging': code((edit) => edit.fresh.some((line) => LOG.test(line) && PRIVATE.test(words(line)))),
  'dependency-version': (edit) =>
    isManifest(edit.file.path) && touches(edit, (line) => /\d|:\/\/|latest|\*/.test(line)),
  'build-script': (edit) =>
    edit.file.role === 'ci' ||
    BUILD_FILE.test(edit.file.path) ||
    count(edit.fresh, /^"(?:(?:pre|post)?install|prepare)":/) > 0,
  instruction: (edit) => edit.file.role === 'instructions',
  'test-gap': (edit) =>
    edit.file.role === 'test' &&
    (count(edit.gone, ASSERTION) > count(edit.fresh, ASSERTION) || count(edit.fresh, SKIPPED_TEST) > 0),
}

export function archetypesOf(reading: Reading, unit: Unit): Archetype[] {
  const [deleted, added] = [
    codeLines(changedRows(reading, unit, 'deleted')),
    codeLines(changedRows(reading, unit, 'added')),
  ]
  const [before, after] = [new Set(deleted), new Set(added)]
  const edit = {
    file: reading.file,
    guardsGone: guardsGone(reading, unit, after),
    deleted,
    added,
    gone: deleted.filter((line) => !after.has(line)),
    fresh: added.filter((line) => !before.has(line)),
    moved: movedLines(reading, unit),
  }
  return ARCHETYPE_NAMES.filter((name) => DETECTORS[name](edit))
}

export function isManifest(path: string): boolean {
  return MANIFEST.test(path)
}

/** Lines that were deleted in one place and added in another, with unchanged code between. */
function movedLines(reading: Reading, unit: Unit): string[] {
  const places = { added: new Map<string, number>(), deleted: new Map<string, number>() }
  let place = 0
  for (const { kind, text } of scatteredRows(reading, unit)) {
    if (kind !== 'context') places[kind].set(text.trim().slice(0, LONGEST_LINE), place)
    else if (/\w/.test(text)) place++
  }
  return [...places.deleted].flatMap(([line, from]) => ((places.added.get(line) ?? from) === from ? [] : line))
}

function codeLines(rows: DiffLine[]): string[] {
  return rows.map((row) => row.text.trim().slice(0, LONGEST_LINE)).filter((line) => line !== '' && !isComment(line))
}

function code(detects: (edit: Edit) => boolean): (edit: Edit) => boolean {
  return (edit) => edit.file.role === 'source' && detects(edit)
}

function count(lines: string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length
}

function touches(edit: Edit, test: (line: string) => boolean): boolean {
  return edit.deleted.some(test) || edit.added.some(test)
}

/** `isAdminUser` and `is_admin_user` both become `is admin user`. */
function words(line: string): string {
  return line
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase()
}

/** A body written on the line of its signature is no part of the contract. */
function breaksContract({ file, gone, fresh }: Edit): boolean {
  if (/\.(?:proto|graphql)$/.test(file.path)) return gone.length > 0
  const signature = (line: string): string =>
    line.replace(/(?:=>|\) *\{).*|^(export const \w+) = [^(]*$/, '$1').replace(/\s/g, '')
  const kept = new Set(fresh.map(signature))
  return gone.some((line) => PUBLIC.test(line) && !kept.has(signature(line)))
}

/** The conditions that are gone and that used to end the function or the loop early. */
function guardsGone(reading: Reading, unit: Unit, kept: Set<string>): number {
  return unit.changed.filter((index) => {
    const row = reading.rows[index]
    if (row?.kind !== 'deleted' || !CONDITION.test(row.text.trim()) || kept.has(row.text.trim())) return false
    const body = reading.rows.slice(index, index + 5).filter(({ kind }) => kind !== 'added')
    return body.slice(0, 3).some(({ text }) => EXIT.test(text))
  }).length
}
