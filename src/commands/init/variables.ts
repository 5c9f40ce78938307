import { posix } from 'node:path'
import { parse } from 'yaml'
import { z } from 'zod'
import { filesUnder, readAll, type Tracked } from '../../sandbox/project.ts'
import { KINDS } from '../../sandbox/services/kinds.ts'

/** Finds the variables that a project's tests need: those that its CI gives them, or else its example of a `.env`. */

const PIPELINES = /^\.github\/workflows\/[^/]+\.ya?ml$|^\.gitlab-ci\.yml$/
const RUNS_TESTS =
  /\b(npm|pnpm|yarn|bun|make|just|go|cargo|mvnw?|gradlew?|rake|rails|artisan|manage\.py)\b.* (test|verify)\b|\b(pytest|tox|jest|vitest|mocha|rspec|phpunit)\b/
const EXAMPLES = ['.env.example', '.env.sample', '.env.template', '.env.dist']
/** The sandbox sets these itself, or they are about the CI's own tools. */
const NOT_FOR_TESTS =
  /^(CI|PATH|HOME|TMPDIR|GO(PROXY|FLAGS|PATH|CACHE)|RUST(DOC)?FLAGS|(CARGO|RUSTUP|MAVEN|GRADLE|PIP|UV|POETRY|YARN|NPM|DOCKER|GIT|ACTIONS|CODECOV)_.*|.*(_VERSION|_COLORS?))$/i

const Variables = z.record(z.string(), z.unknown()).catch({})
const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const Lines = z.preprocess((given) => [given].flat(3), z.array(z.string()).catch([]))
const Job = z.object({
  env: Variables,
  variables: Variables,
  before_script: Lines,
  script: Lines,
  steps: z.array(z.object({ run: z.string().default(''), env: Variables })).catch([]),
})

type TestJob = { variables: Record<string, unknown>; commands: string }

/** `example` is the file in `folder` to copy to `.env`. */
export async function variablesFor(
  folder: string,
  tracked: Tracked,
): Promise<{ env: Record<string, string>; example?: string }> {
  const texts = Object.values(await readAll(filesUnder('.', PIPELINES, tracked), tracked))
  const jobs = texts.flatMap(testJobsIn)
  const [env = {}] = jobs.map(({ variables }) => plain(variables)).filter((each) => Object.keys(each).length > 0)
  const has = (name: string): boolean => tracked.files.has(posix.join(folder, name))
  const isNeeded = (name: string): boolean => jobs.length === 0 || jobs.some(({ commands }) => commands.includes(name))
  return { env, example: has('.env') ? undefined : EXAMPLES.find((name) => has(name) && isNeeded(name)) }
}

function testJobsIn(text: string): TestJob[] {
  let file: Record<string, unknown>
  try {
    file = Variables.parse(parse(text, { logLevel: 'error', merge: true }))
  } catch {
    return []
  }
  const shared = Variables.parse(file.env ?? file.variables)
  return Object.values(Variables.parse(file.jobs ?? file)).flatMap((given) => {
    const job = Job.safeParse(given).data
    if (!job) return []
    const steps = [...job.steps, ...[...job.before_script, ...job.script].map((run) => ({ run, env: {} }))]
    const testing = steps.filter(({ run }) => RUNS_TESTS.test(run))
    const variables = Object.assign({}, shared, job.env, job.variables, ...testing.map(({ env }) => env))
    return testing.length > 0 ? [{ variables, commands: steps.map(({ run }) => run).join('\n') }] : []
  })
}

/** A value with `$` is worked out by the CI, and may be a secret. */
function plain(variables: Record<string, unknown>): Record<string, string> {
  const written = Object.entries(variables).flatMap(([name, given]) => {
    const value = Scalar.safeParse(given).data
    const isWanted = /^[A-Za-z_]\w*$/.test(name) && !NOT_FOR_TESTS.test(name)
    return isWanted && value !== undefined && !value.includes('$') ? [[name, onUsualPort(value)]] : []
  })
  return Object.fromEntries(written)
}

/** CI may publish a server on another port than the one that it has in the sandbox. */
function onUsualPort(value: string): string {
  const kind = Object.entries(KINDS).find(([name]) => new RegExp(`^(jdbc:)?${name}[\\w+]*://`).test(value))?.[1]
  return kind ? value.replace(/(?<=localhost|127\.0\.0\.1):\d+/, `:${kind.port}`) : value
}
