import { stringify } from 'yaml'
import type { ServiceName } from '../../review/settings.ts'
import type { Tracked } from '../../sandbox/project.ts'
import { KINDS } from '../../sandbox/services/kinds.ts'

/** Where the workflow takes deep-review from. */
export type Source = { repository: string; ref: string }

type Project = { tracked: Tracked; services: ServiceName[]; source: Source }

const PLAIN = { lineWidth: 0 }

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

export function githubWorkflow(project: Project): string {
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
  const workflow = {
    name: 'deep-review',
    on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'ready_for_review'] } },
    permissions: { contents: 'read', 'pull-requests': 'write' },
    concurrency: { group: 'deep-review-${{ github.event.pull_request.number }}', 'cancel-in-progress': true },
    jobs: { review: { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 30, steps } },
  }
  return `# Reviews every pull request and keeps one comment up to date.\n${stringify(workflow, PLAIN)}`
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
  const include = [{ remote: `https://raw.githubusercontent.com/${repository}/${ref}/templates/gitlab-ci.yml`, inputs }]
  const workflow = { rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }] }
  return `# Reviews every merge request and keeps one note up to date.\n${stringify({ include, ...(whole && { workflow }) }, PLAIN)}`
}
