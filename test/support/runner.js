import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { entry, execute, ROOT } from './product.js'
import { repositoryAt } from './repository.js'
import { scratch, writeFiles } from './scratch.js'
import { readOutputs, readWorkflowLog } from './workflow-log.js'

export const MODEL_KEY = ['dummy', 'key', 'for', 'tests'].join('-')

const rootOf = (checkout) => checkout.root ?? checkout
const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)

export function resultsIn(out) {
  const review = JSON.parse(readIfThere(join(out, 'review.json')) ?? 'null')
  return { out, review, markdown: readIfThere(join(out, 'review.md')) }
}

/**
 * Starts the action as the runner starts a step. `event` is `{ name, payload }`, as made by `./events.js`; `github` is
 * a fake GitHub and `model` a stand-in, without which the step has no key. With `args`, it is the command in a `run:`
 * step instead. `log` is what a person sees, with secrets masked, and `commands` is all that the runner obeyed.
 */
export async function runAction({ checkout, event, inputs = {}, github, model, args, env, ...rest }) {
  const temp = scratch()
  writeFiles(temp, { 'event.json': JSON.stringify(event.payload), output: '', summary: '' })
  const runner = {
    ...runnerVariables(rootOf(checkout), event, github),
    RUNNER_TEMP: temp,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
  }
  const step = args ? { GITHUB_TOKEN: github?.token, ...modelVariables(model) } : actionVariables(inputs, github, model)
  const result = await execute(process.execPath, args ? [entry('cli'), ...args] : [entry('action')], {
    cwd: rootOf(checkout),
    env: { ...runner, ...step, ...env },
    ...rest,
  })
  const outputs = readOutputs(readFileSync(runner.GITHUB_OUTPUT, 'utf8'))
  return {
    ...result,
    ...readWorkflowLog(`${result.stdout}\n${result.stderr}`),
    ...(outputs['results-dir'] ? resultsIn(outputs['results-dir']) : { review: null }),
    outputs,
    summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
  }
}

function runnerVariables(workspace, { name, payload }, github) {
  const pull = name === 'pull_request' ? payload.pull_request : undefined
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: payload.sender?.login ?? 'author',
    GITHUB_EVENT_NAME: name,
    GITHUB_JOB: 'review',
    GITHUB_REF: pull ? `refs/pull/${pull.number}/merge` : (payload.ref ?? 'refs/heads/main'),
    GITHUB_REPOSITORY: payload.repository.full_name,
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_ID: '1001',
    GITHUB_WORKSPACE: workspace,
    // The artifact client takes a `.localhost` server for github.com, and never calls it.
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_API_URL: github?.url ?? 'http://127.0.0.1:9',
  }
}

/** What only a JavaScript action is given: its inputs, the defaults of action.yml, and the artifact service. */
function actionVariables(inputs, github, model) {
  const declared = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')).inputs
  const defaults = Object.entries(declared).map(([name, input]) => [
    name,
    input.default === '${{ github.token }}' ? github?.token : input.default,
  ])
  const access = model ? { 'anthropic-api-key': MODEL_KEY, 'anthropic-base-url': model.url } : {}
  const values = Object.entries({ ...Object.fromEntries(defaults), ...access, ...inputs })
  return {
    ...Object.fromEntries(values.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value ?? '')])),
    ...artifactVariables(github),
  }
}

export function artifactVariables(github) {
  if (!github) return {}
  const scope = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run1:job1' })).toString('base64url')
  return { ACTIONS_RESULTS_URL: `${new URL(github.url).origin}/`, ACTIONS_RUNTIME_TOKEN: `e30.${scope}.x` }
}

export function modelVariables(model) {
  return model ? { ANTHROPIC_API_KEY: MODEL_KEY, ANTHROPIC_BASE_URL: model.url } : {}
}

/**
 * Starts the command as the template's job does. `variables` describe the pipeline, as made by `./events.js`, and may
 * add `GITLAB_TOKEN`; `inputs` are the template's; `gitlab` is a fake GitLab.
 */
export async function runGitlabJob({ checkout, variables, inputs = {}, gitlab, model, args = [], ...rest }) {
  const cwd = rootOf(checkout)
  const options = Object.entries(inputs).map(([name, value]) => [
    `DEEP_REVIEW_${name.toUpperCase().replaceAll('-', '_')}`,
    String(value),
  ])
  const env = {
    ...jobVariables(gitlab),
    CI_COMMIT_SHA: repositoryAt(cwd).git('rev-parse', 'HEAD'),
    CI_PROJECT_DIR: cwd,
    ...modelVariables(model),
    ...Object.fromEntries(options),
    ...variables,
  }
  const result = await execute(process.execPath, [entry('cli'), ...args], { cwd, env, ...rest })
  return { ...result, ...resultsIn(join(cwd, inputs.out ?? '.deep-review')), log: result.stderr + result.stdout }
}

export function jobVariables(gitlab) {
  const server = gitlab?.url ?? 'http://127.0.0.1:9'
  return {
    CI: 'true',
    GITLAB_CI: 'true',
    CI_SERVER_URL: server,
    CI_API_V4_URL: `${server}/api/v4`,
    CI_DEFAULT_BRANCH: 'main',
    CI_JOB_ID: '1001',
    CI_JOB_TOKEN: gitlab?.jobToken ?? ['dummy', 'job', 'token'].join('-'),
    CI_JOB_URL: `${server}/acme/shop/-/jobs/1001`,
    CI_PROJECT_ID: '42',
    CI_PROJECT_PATH: 'acme/shop',
  }
}
