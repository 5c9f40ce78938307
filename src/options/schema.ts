import { z } from 'zod'
import { SetupError } from '../errors.ts'
import { labels, names, paths, prices, stageModels, weights } from './collections.ts'
import { buildCommand, servers, variables } from './setup.ts'
import { amount, boolean, choice, jobName, shard, text, url, whole } from './values.ts'

/** Every option, with its default and its meaning. action.yml, `--help` and the docs are written from this. */

export type Note = {
  about: string
  /** `repository` options may stand in the config file. A `secret` is the operator's too, and is never a flag. */
  owner: 'repository' | 'operator' | 'secret'
  /** What holds when an option with no default is not set, in words. */
  unset?: string
}
export const notes = z.registry<Note>()

function ownedBy(owner: Note['owner']) {
  return <Type extends z.ZodType>(type: Type, about: string, unset?: string): Type => {
    notes.add(type, { owner, about, unset })
    return type
  }
}
const option = ownedBy('repository')
const operator = ownedBy('operator')
const secret = ownedBy('secret')

const DAY_IN_MINUTES = 24 * 60

const scope = {
  pr: operator(text().optional(), 'The pull or merge request, as a number or a URL.', 'from the event'),
  base: operator(text().optional(), 'The ref to compare with.', 'from the event, or the default branch'),
  head: operator(text().optional(), 'The ref to review.', 'from the event, or `HEAD`'),
  path: operator(text().optional(), 'The folder that holds the checkout.', 'the workspace, or the one checkout in it'),
  exclude: option(paths().default([]), 'Paths to hide from the model and the secret scan, written as in `.gitignore`.'),
  brief: operator(text().optional(), 'What the change is meant to do, as text or a file.'),
  spec: operator(text().optional(), 'A specification that the change must meet, as text or a file.'),
  blueprint: option(text().optional(), 'A file of design rules for the `architecture` and `ui` lenses.'),
  skipDrafts: option(boolean().default(false), 'Skip draft pull requests.'),
  skipLabel: option(text().optional(), 'Skip pull requests with this label. On GitHub, also trigger on `unlabeled`.'),
}

const panel = {
  depth: option(choice(['auto', 'light', 'serial', 'full', 'deep']).default('auto'), 'How thorough the review is.'),
  lenses: option(
    names().default([]),
    '`bugs,security` runs only those lenses, `-qa` removes one and `+ui` adds one.',
    'chosen for the change',
  ),
  changeType: operator(
    choice(['hotfix', 'feature', 'refactor', 'dep-bump', 'new-service']).optional(),
    'The kind of change. `hotfix` and `dep-bump` select a light review.',
    'detected',
  ),
  criticWeights: option(
    weights().prefault('correctness=30, depth=25, simplicity=25, craft=20'),
    "The weights of the `critic` lens's four grades.",
    '`correctness=30, depth=25, simplicity=25, craft=20`',
  ),
  reviewers: operator(names().default([]), 'Other review tools to run, such as `coderabbit,codex`.'),
  reviewerTimeout: operator(amount('minutes', DAY_IN_MINUTES).default(5), 'Minutes that each of those tools may take.'),
  import: operator(paths().default([]), 'SARIF or rdjson files whose findings are checked and tested too.'),
}

const proofs = {
  reproduce: option(boolean().default(true), 'Write and run a test for each critical or high finding.'),
  sandbox: operator(
    choice(['auto', 'isolated', 'unconfined']).default('auto'),
    'How tests are confined. `auto` takes the safest level that works.',
  ),
  sudo: operator(boolean().default(true), 'Use `sudo -n` if the sandbox needs it.'),
  runUntrusted: operator(boolean().default(false), "Run a fork's code in the sandbox, and let `reviewers` read it."),
  install: operator(
    choice(['auto', 'off'], { true: 'auto', false: 'off' }).default('auto'),
    'Whether to fetch missing dependencies for tests.',
  ),
  build: option(
    buildCommand().optional(),
    'The command that builds your project in the sandbox, or a map from folder to command.',
  ),
  services: option(
    servers().default('auto'),
    "Databases to start for tests: `postgres`, `mysql`, `redis`, `mongodb`, or `none`. `auto` reads the base's compose and CI files.",
  ),
  env: option(variables().default({}), 'Variables for the build and the tests. Put no secret here.'),
  proofTimeout: option(
    amount('minutes', DAY_IN_MINUTES).default(10),
    "Minutes for one finding's proof, set-up not counted.",
  ),
  runTimeout: option(amount('seconds', 3600).default(120), 'Seconds that one run in the sandbox may take.'),
  startCommand: option(text().optional(), 'How the `live` lens starts the product.'),
  fix: operator(boolean().default(false), 'Write `fix.patch` for the blocking bugs.'),
  testCommand: option(text().optional(), 'Your own tests, for `fix` and `doctor --run`.'),
}

const verdict = {
  failOn: option(
    choice(['never', 'reproduced', 'blocking', 'discussion']).default('reproduced'),
    'What fails the job. `reproduced` means proved bugs and secrets, `blocking` adds unproven serious findings, and `discussion` adds serious questions.',
  ),
  comment: option(boolean().default(false), 'Keep one summary comment up to date. Needs a pull or merge request.'),
  inline: option(
    choice(['off', 'comment', 'pending'], { true: 'comment', false: 'off' }).default('off'),
    '`comment` posts inline comments, and `pending` leaves them as a draft for a person.',
  ),
  maxInline: option(whole(0, 30).default(5), 'The most inline comments to post, up to 30.'),
  commitStatus: operator(boolean().default(false), "Set a commit status on the pull request's head."),
  incremental: option(boolean().default(true), 'After a push, read again only what it could have affected.'),
  selfDismiss: operator(boolean().default(true), "Let a pull request's author dismiss its blocking findings."),
  nits: option(boolean().default(false), 'Show findings that are matters of taste.'),
  labels: option(labels().default({}), 'Your names for the severities: `critical=Blocker, high=Must fix`.'),
  language: option(text().default('English'), 'The language of the findings.'),
  name: operator(jobName().default('default'), 'A name for this job, if several review one pull request.'),
  out: operator(
    text().optional(),
    'The folder for the results. Git ignores it.',
    "`.deep-review`; the runner's temp folder in Actions",
  ),
  artifact: operator(boolean().default(true), 'In GitHub Actions, upload the results as an artifact.'),
  githubToken: secret(
    text().optional(),
    'The token for GitHub. GitLab uses `GITLAB_TOKEN`.',
    "the job's; `GITHUB_TOKEN`, `GH_TOKEN`",
  ),
}

const limits = {
  budgetUsd: option(amount('US dollars', 100_000).default(5), 'The most that a review may cost.'),
  tokenCap: option(whole(1, 1e12).default(5_000_000), 'The most tokens to use when the model has no known price.'),
  timeout: option(amount('minutes', DAY_IN_MINUTES).default(20), 'Minutes that the whole review may take.'),
  concurrency: option(whole(1, 1000).default(32), 'The most model calls at once.'),
  maxPulls: operator(whole(1, 1000).default(50), 'How many recent pull requests `stats` and `learn` read.'),
  shard: operator(shard().optional(), "This job's share of a large review, like `2/4`."),
}

const model = {
  model: option(text().default('claude-sonnet-5-6'), 'Any model id that the endpoint knows.'),
  models: option(
    stageModels().optional(),
    'A map from stage to model. The stages are `plan`, `lens`, `judge`, `prove`, `arbiter` and `fix`.',
    '`model` for all',
  ),
  fallbackModel: option(
    text().optional(),
    'The model to try if the first refuses or is unavailable, or `none`.',
    'by provider and model',
  ),
  effort: option(choice(['low', 'medium', 'high', 'xhigh', 'max']).default('medium'), 'How hard the model thinks.'),
  contextTokens: option(whole(8000, 1e8).default(200_000), "The endpoint's context window, in tokens."),
  prices: option(
    prices().default({}),
    'US dollars per million tokens: `my-model: {input: 3, output: 15}`.',
    'built in',
  ),
  provider: operator(
    choice(['anthropic', 'bedrock', 'vertex', 'foundry']).default('anthropic'),
    'Who serves the model.',
  ),
  anthropicApiKey: secret(text().optional(), 'The API key.', '`ANTHROPIC_API_KEY`'),
  anthropicAuthToken: secret(text().optional(), 'A bearer token for a gateway.', '`ANTHROPIC_AUTH_TOKEN`'),
  anthropicBaseUrl: operator(url().optional(), 'A gateway or a local server.', '`ANTHROPIC_BASE_URL`'),
  anthropicWorkspaceId: operator(
    text().optional(),
    'The workspace to use, if the key spans several.',
    '`ANTHROPIC_WORKSPACE_ID`',
  ),
  anthropicHeaders: secret(
    text().optional(),
    'Extra headers for model calls, one `Name: value` a line.',
    '`ANTHROPIC_CUSTOM_HEADERS`',
  ),
  federationRuleId: operator(text().optional(), 'The federation rule for signing in with OIDC.'),
  organizationId: operator(text().optional(), 'The organization of that rule.'),
  serviceAccountId: operator(text().optional(), 'The service account of that rule.'),
}

const notices = {
  notifyWebhook: secret(url().optional(), 'A chat webhook to send the verdict to.'),
  telegramToken: secret(text().optional(), 'The token of a Telegram bot that sends the verdict.'),
  telegramChat: operator(text().optional(), "The Telegram chat's id or `@name`."),
  telegramApiUrl: operator(url().optional(), 'A Bot API server of your own.', '`https://api.telegram.org`'),
}

export const GROUPS = {
  'What to review': scope,
  Reviewers: panel,
  'Proofs and fixes': proofs,
  'The verdict': verdict,
  Limits: limits,
  'The model': model,
  Notices: notices,
}

export const Options = z.object({ ...scope, ...panel, ...proofs, ...verdict, ...limits, ...model, ...notices })

export type Options = z.output<typeof Options>

/** What one source set, parsed. It has no key for what was left unset. */
export type Given = Partial<Options>

const BEDROCK_PROFILE = 'global.anthropic.'

/** What the operator gave beats the config file, which beats the defaults. */
export function resolveOptions(given: Given, config: Given = {}): Options {
  const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined)
  const defaults = Options.parse({})
  if (given.provider === 'bedrock') defaults.model = BEDROCK_PROFILE + defaults.model
  const options: Options = { ...defaults, ...Object.fromEntries(set) }
  if (options.provider === 'bedrock') checkBedrockIds(options)
  if (options.fix && !options.reproduce) {
    throw new SetupError(
      'The fix loop checks its work with reproducers, and `reproduce` is off.',
      'Turn `reproduce` on, or `fix` off.',
    )
  }
  return options
}

/** A profile decides in which regions the code is read, so none is guessed for an id that someone chose. */
function checkBedrockIds({ model, models = {}, fallbackModel }: Options): void {
  const bare = [model, ...Object.values(models), fallbackModel].find((id) => id?.startsWith('claude-'))
  if (!bare) return
  throw new SetupError(
    `Bedrock does not know the model id ${bare}.`,
    `Name its inference profile, such as ${BEDROCK_PROFILE}${bare}, or one that begins with us. or eu. to keep to those regions.`,
  )
}
