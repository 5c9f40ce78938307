import { join } from 'node:path'
import { jsonBlock, loadPrompts } from '../agent/prompts.ts'
import type { Submission } from '../agent/submissions.ts'
import type { Target } from '../change/change.ts'
import { SetupError } from '../errors.ts'
import type { Finding } from '../finding/finding.ts'
import type { ListedPull } from '../forge/port.ts'
import type { Repository } from '../git/repository.ts'
import { watched } from '../git/watching.ts'
import { hasCredentials, missingCredentials } from '../model/access.ts'
import { configOriginOf, readConfig } from '../options/config.ts'
import { type Options, resolveOptions } from '../options/schema.ts'
import { link } from '../report/markdown/markup.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { runWithRetry } from '../stages/stage.ts'
import { escapeText } from '../text/escape.ts'
import { clipped, count, paragraphs } from '../text/words.ts'
import { type Reviewed, readHistory } from './job/history.ts'
import { type Invocation, secretsOf, withRepository } from './job/invocation.ts'
import { agentOf, deadlineOf, modelOf } from './job/model.ts'

const FILE = 'REVIEW.md'
const HEADING = '## Learnt from dismissals'
const MOST_DISMISSALS = 100
const MOST_RULES = 5
const KEY_ADVICE = 'Set ANTHROPIC_API_KEY.'

type Dismissed = { pull: ListedPull; finding: Finding }
type Rule = { text: string; behind: Dismissed[] }
type Project = { repository: Repository; target: Target; options: Options; rules: string }

/** Prints a patch for REVIEW.md, drawn from maintainers' dismissals. It writes nothing, and remembers nothing. */
export function learnCommand(invocation: Invocation): Promise<number> {
  return withRepository(invocation, async (open) => {
    const project = await openProject(invocation, await open())
    const secrets = secretsOf(invocation)
    const tell = (text: string): void => void process.stderr.write(`${escapeText(secrets.redact(text), 'log-line')}\n`)
    const { reviewed, read, gap } = await readHistory(invocation)
    if (gap) tell(gap)
    const dismissed = reviewed.flatMap(dismissedIn).slice(0, MOST_DISMISSALS)
    tell(`Read ${count(dismissed.length, 'dismissal')} on the last ${count(read, 'pull request')}.`)
    if (dismissed.length === 0) return gap ? 3 : 0

    const rules = await draw(dismissed, project, invocation, secrets)
    if (typeof rules === 'string') {
      tell(`No rules were drawn. ${rules}`)
      return 3
    }
    if (rules.length > 0) {
      const { repository, target } = project
      const content = withRules(project.rules, secrets.redact(rules.map(ruleText).join('\n')))
      const changed = await repository.repo.derive(target.head, [{ path: FILE, content }])
      process.stdout.write(await repository.repo.patch(target.head, changed))
    }
    tell(
      rules.length > 0 ? `The patch adds ${count(rules.length, 'rule')} to ${FILE}.` : 'They give no new general rule.',
    )
    return gap ? 3 : 0
  })
}

async function openProject({ given, env }: Invocation, repository: Repository): Promise<Project> {
  const target = await repository.pin({ kind: 'repo' })
  const root = await repository.repo.list(target.head, '.')
  const names = root.map(({ path }) => path)
  const options = resolveOptions(
    given,
    await readConfig(names, (name) => repository.readBytes(target.trusted, name), configOriginOf(target)),
  )
  if (!hasCredentials(options, env)) throw missingCredentials(options, KEY_ADVICE)
  const entry = root.find(({ path }) => path === FILE)
  const rules = entry ? await repository.repo.read(target.head, FILE) : ''
  if (rules === undefined || entry?.type === 'symlink')
    throw new SetupError(`${FILE} is not a plain text file, so no patch can add to it.`, 'Make it one.')
  return { repository, target, options, rules }
}

function dismissedIn({ pull, review }: Reviewed): Dismissed[] {
  return review.findings.filter(({ dismissal }) => dismissal?.reason).map((finding) => ({ pull, finding }))
}

/** The rules, or why there are none. One that rests on no dismissal of ours is left out. */
async function draw(
  dismissed: Dismissed[],
  { repository: { repo }, target, options, rules }: Project,
  invocation: Invocation,
  secrets: Secrets,
): Promise<Rule[] | string> {
  const prompts = loadPrompts(join(invocation.root, 'prompts'))
  const shared = {
    repo: watched(repo, (text) => secrets.learn(text)),
    prompts,
    secrets,
    emit: () => {},
    signal: deadlineOf(invocation, options),
  }
  const agent = agentOf(await modelOf(invocation, options), options, shared, 'submit_rules')
  const listed = dismissed.map(({ pull, finding: { title, body, file, quote, severity, proof, dismissal } }, index) => {
    const reproduced = proof?.origin !== undefined
    return {
      number: index + 1,
      pull: pull.number,
      title,
      body: clipped(body, 600),
      file,
      quote,
      severity,
      reproduced,
      ...dismissal,
    }
  })
  const context = jsonBlock('project-rules', rules)
  const text = prompts.render('learn', { most: String(MOST_RULES), dismissals: jsonBlock('dismissals', listed) })
  secrets.learn(paragraphs(rules, ...listed.map(({ reason }) => reason)))
  const outcome = await runWithRetry(
    { name: 'learn', context, text, submit: 'submit_rules', target, maxTurns: 4 },
    { agent },
  )
  if (!outcome.ok) return outcome.error
  const ruleOf = (rule: Submission<'submit_rules'>['rules'][number]): Rule => ({
    text: rule.text.trim(),
    behind: dismissed.filter((_, index) => rule.dismissals.includes(index + 1)),
  })
  return outcome.value.rules
    .map(ruleOf)
    .filter((rule) => rule.text && rule.behind.length > 0)
    .slice(0, MOST_RULES)
}

function ruleText({ text, behind }: Rule): string {
  const line = (words: string, length: number): string => escapeText(clipped(words, length), 'line')
  const sources = behind.map(
    ({ pull, finding: { title, dismissal } }) =>
      `  - ${link(`#${pull.number}`, pull.url)}: “${line(title, 120)}” ${line(`${dismissal?.by}: ${dismissal?.reason}`, 200)}`,
  )
  return [`- ${line(text, 500)}`, ...sources].join('\n')
}

/** New rules go under our heading, which is added if it is not there. The file keeps its line ends. */
function withRules(file: string, rules: string): string {
  const ending = file.includes('\r\n') ? '\r\n' : '\n'
  const added = `${HEADING}\n\n${rules}\n`.replaceAll('\n', ending)
  const heading = new RegExp(`^${HEADING}\\r?\\n(\\r?\\n)?`, 'm')
  if (heading.test(file)) return file.replace(heading, () => added)
  return file.trim() ? `${file}${file.endsWith('\n') ? '' : ending}${ending}${added}` : added
}
