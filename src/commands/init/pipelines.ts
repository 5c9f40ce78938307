import { stringify } from 'yaml'
import type { ServiceName } from '../../review/settings.ts'
import { filesUnder, type Tracked } from '../../sandbox/project.ts'
import { KINDS } from '../../sandbox/services/kinds.ts'

/** Where the workflow takes deep-review from. */
export type Source = { repository: string; ref: string }

type Project = { tracked: Tracked; services: ServiceName[]; source: Source }

const PLAIN = { lineWidth: 0, aliasDuplicateObjects: false }

/** Files that pin a toolchain, and the action that reads them. Without one, the runner's own version is used. */
const PINS = [
  { files: ['.nvmrc', '.node-version'], uses: 'actions/setup-node@v6', input: 'node-version-file' },
  { files: ['.python-version'], uses: 'actions/setup-python@v6', input: 'python-version-file' },
  { files: ['go.mod'], uses: 'actions/setup-go@v6', input: 'go-version-file' },
]

/** The first whose file is there. All are built on Debian or Ubuntu, and hold git. */
const IMAGES = {
  'go.mod': 'golang:1',
  'Cargo.toml': 'rust:1',
  'pom.xml': 'maven:3',
  'pyproject.toml': 'python:3',
  'requirements.txt': 'python:3',
}

const UNFETCHED = { Gradle: /^(build|settings)\.gradle(\.kts)?$/, Bundler: /^Gemfile\.lock$/, Bun: /^bun\.lockb?$/ }

/** The commands that bring what deep-review does not fetch by itself. */
function setupOf({ tracked, services }: Project, sudo: string): string[] {
  const packages = services.flatMap((name) => /^apt-get install (.+)/.exec(KINDS[name].install)?.[1] ?? [])
  return [
    ...(packages.length > 0
      ? [`${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq ${packages.join(' ')}`]
      : []),
    ...(sudo && tracked.files.has('composer.lock') ? ['composer install --no-scripts --no-plugins'] : []),
  ]
}

/** What the pipeline needs and `init` leaves to the user: it has no Debian package, or would run the change's code. */
export function stepsToAdd({ tracked, services }: Project): string[] {
  const servers = services.map((name) => KINDS[name]).filter(({ install }) => !install.startsWith('apt-get'))
  const unfetched = Object.entries(UNFETCHED).filter(([, file]) => filesUnder('.', file, tracked).length > 0)
  return [
    ...servers.map(
      ({ title, install }) => `Add a step before the review that installs ${title}, such as \`${install}\`.`,
    ),
    ...unfetched.map(([name]) => `Add a step before the review that installs your ${name} dependencies.`),
  ]
}

/** Both workflows take the same steps, so that each job can reuse the other's verdict. */
function githubJob(project: Project): object {
  const { tracked, source } = project
  const toolchains = PINS.flatMap(({ files, uses, input }) => {
    const file = files.find((name) => tracked.files.has(name))
    return file ? [{ uses, with: { [input]: file } }] : []
  })
  const steps = [
    {
      uses: 'actions/checkout@v7',
      with: { 'persist-credentials': false, ...(tracked.files.has('.gitmodules') && { submodules: 'recursive' }) },
    },
    ...toolchains,
    ...setupOf(project, 'sudo ').map((run) => ({ run })),
    {
      uses: `${source.repository}@${source.ref}`,
      with: { 'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}', comment: true },
    },
  ]
  return { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 30, steps }
}

export function githubWorkflow(project: Project): string {
  const workflow = {
    name: 'deep-review',
    // A required check must also report in a merge queue.
    on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] }, merge_group: {} },
    permissions: { contents: 'read', 'pull-requests': 'write' },
    concurrency: {
      group: 'deep-review-${{ github.event.pull_request.number || github.ref }}',
      'cancel-in-progress': true,
    },
    jobs: { review: githubJob(project) },
  }
  return `# Reviews every pull request and keeps one comment up to date.\n${stringify(workflow, PLAIN)}`
}

/** This only saves runner time. The action itself asks GitHub whether the writer has write access. */
const MAY_BE_COMMAND = [
  '(github.event.issue.pull_request || github.event.pull_request.head.repo.full_name == github.repository)',
  "github.event.comment.user.type != 'Bot'",
  "contains(github.event.comment.body, 'deep-review')",
].join(' && ')

export function githubCommentsWorkflow(project: Project): string {
  const workflow = {
    name: 'deep-review comments',
    on: { issue_comment: { types: ['created'] }, pull_request_review_comment: { types: ['created'] } },
    permissions: { contents: 'read', 'pull-requests': 'write', actions: 'write' },
    concurrency: { group: 'deep-review-${{ github.event_name }}-${{ github.event.comment.id }}' },
    jobs: { respond: { if: MAY_BE_COMMAND, ...githubJob(project) } },
  }
  const about = "Answers maintainers' commands in comments. `actions: write` lets it run the review's check again."
  return `# ${about}\n${stringify(workflow, PLAIN)}`
}

/** `whole` is for a project that has no pipeline yet, and so no rules for merge requests. */
export function gitlabInclude(project: Project, whole: boolean): string {
  const { repository, ref } = project.source
  const image = Object.entries(IMAGES).find(([file]) => project.tracked.files.has(file))?.[1]
  const setup = setupOf(project, '')
  const inputs = {
    repository: `https://github.com/${repository}.git`,
    ref,
    image,
    ...(setup.length > 0 && { setup }),
    comment: 'true',
  }
  const remote = `https://raw.githubusercontent.com/${repository}/${ref}/templates/gitlab-ci.yml`
  const onRequest = { if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }
  const onComment = { if: '$CI_PIPELINE_SOURCE == "trigger"' }
  const rules = [onComment, { ...onRequest, when: 'manual', allow_failure: true }]
  const pipeline = {
    include: [
      { remote, inputs },
      { remote, inputs: { ...inputs, 'job-name': 'deep-review-respond', command: 'respond', rules } },
    ],
    'deep-review-respond': { interruptible: false },
    ...(whole && { workflow: { rules: [onRequest, onComment] } }),
  }
  const about = 'Reviews every merge request. The second job answers commands in comments, by hand or from a webhook.'
  return `# ${about}\n${stringify(pipeline, PLAIN)}`
}
