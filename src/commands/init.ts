import { lstatSync, realpathSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { SetupError } from '../errors.ts'
import { readTracked } from '../sandbox/project.ts'
import { describedIn } from '../sandbox/services/detect.ts'
import { configFor } from './init/config.ts'
import { githubCommentsWorkflow, githubWorkflow, gitlabInclude, type Source, stepsToAdd } from './init/pipelines.ts'
import { type Invocation, withRepository } from './job/invocation.ts'

const PLACEHOLDER = 'OWNER/deep-review'
const COMMENTS_FILE = '.github/workflows/deep-review-comments.yml'
const GITLAB_FILE = '.gitlab/deep-review.yml'

/** Writes the workflow or the include, and a config file, to suit this repository. It overwrites nothing. */
export function initCommand(invocation: Invocation, version: string, named: string): Promise<number> {
  const source = sourceOf(named || PLACEHOLDER, version)
  return withRepository(invocation, async (open) => {
    const repository = await open()
    const { checkout } = repository
    const tracked = await readTracked((await repository.pin({ kind: 'working-tree' })).head, checkout)
    const { services } = await describedIn(tracked)
    const paths = [...tracked.files]
    const remotes = (await checkout.git(['remote', '--verbose'])).toString()
    const hasPipeline = tracked.files.has('.gitlab-ci.yml')
    const onGitlab = /gitlab[^/\s]*[:/]/.test(remotes) || (hasPipeline && !/github[^/\s]*[:/]/.test(remotes))

    const pipelines = paths.filter((path) => /^\.github\/workflows\/|^\.gitlab(-ci\.yml$|\/)/.test(path))
    const texts = await Promise.all(pipelines.map((path) => tracked.read(path)))
    const existing = pipelines.find(
      (path, index) =>
        path !== COMMENTS_FILE && /^[^#\n]*(uses|remote|component):.*\/deep-review[@/]/m.test(texts[index] ?? ''),
    )
    const write = (path: string, text: string, other?: string): Promise<boolean> =>
      writeNew(checkout.root, other ?? path, text)
    const project = { tracked, services, source }
    const wrotePipeline = onGitlab
      ? await write(hasPipeline ? GITLAB_FILE : '.gitlab-ci.yml', gitlabInclude(project, !hasPipeline), existing)
      : await write('.github/workflows/deep-review.yml', githubWorkflow(project), existing)
    if (wrotePipeline && !onGitlab) await write(COMMENTS_FILE, githubCommentsWorkflow(project))
    await write(
      '.deep-review.yml',
      await configFor(tracked),
      paths.find((path) => /^\.deep-review\.ya?ml$/i.test(path)),
    )

    const next = [
      (wrotePipeline ? !named : texts.some((text) => text.includes(PLACEHOLDER))) &&
        `Replace ${PLACEHOLDER} with the repository that you take deep-review from.`,
      wrotePipeline &&
        onGitlab &&
        hasPipeline &&
        `Add \`- local: ${GITLAB_FILE}\` under \`include:\` in .gitlab-ci.yml. That file also needs \`workflow:rules\` that allow merge request pipelines.`,
      ...(wrotePipeline ? stepsToAdd(project) : []),
      'Run `deep-review doctor --run`, which shows whether your tests run in the sandbox.',
      onGitlab
        ? 'Add ANTHROPIC_API_KEY and GITLAB_TOKEN as CI/CD variables, masked but not protected.'
        : 'Store your key as the secret ANTHROPIC_API_KEY.',
      'Commit the files. The config counts once it is on the base branch.',
    ].filter(Boolean)
    process.stdout.write(`\nNext:\n${next.map((step, index) => `${index + 1}. ${step}\n`).join('')}`)
    return 0
  })
}

function sourceOf(named: string, version: string): Source {
  const [, repository, ref = `v${version}`] = /^(\w[\w.-]*\/[\w.-]+)(?:@(\w[\w./-]*))?$/.exec(named) ?? []
  if (repository) return { repository, ref }
  throw new SetupError('That is not the name of a repository.', 'Give it as OWNER/NAME or OWNER/NAME@REF.')
}

async function writeNew(root: string, path: string, text: string): Promise<boolean> {
  const file = join(realpathSync(root), path)
  const names = path.split('/')
  const entries = names.map((_, index) =>
    lstatSync(join(root, ...names.slice(0, index + 1)), { throwIfNoEntry: false }),
  )
  const isTaken = entries.at(-1) !== undefined
  if (!isTaken && entries.some((entry) => entry?.isSymbolicLink())) {
    throw new SetupError(`${path} would be written through a symlink.`, 'Make its folder a real one.')
  }
  if (!isTaken) {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text, { flag: 'wx' })
  }
  process.stdout.write(`${isTaken ? 'kept ' : 'wrote'}  ${path}\n`)
  return !isTaken
}
