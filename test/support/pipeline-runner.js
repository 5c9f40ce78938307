import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { stringify } from 'yaml'
import { needs, which } from './needs.js'
import { executeOffline, needsOffline } from './offline.js'
import { ROOT } from './product.js'
import { scratch, writeFiles } from './scratch.js'

export const TEMPLATE = readFileSync(join(ROOT, 'templates/gitlab-ci.yml'), 'utf8')

export function needsGitlabCiLocal(context) {
  for (const program of ['gitlab-ci-local', 'rsync']) needs(context, program)
  needsOffline(context)
}

/**
 * Runs `pipeline` in `checkout` under gitlab-ci-local, each job in a copy of its own. Each include of the pipeline is
 * given our template from disk. `artifacts(job)` is the folder of what that job kept.
 */
export async function runPipeline({ checkout, pipeline, variables, servers = [], args = [], path }) {
  const include = pipeline.include.map(({ inputs }) => ({ local: 'ci/deep-review.yml', inputs }))
  writeFiles(checkout.root, {
    '.gitlab-ci.yml': stringify({ ...pipeline, include }, { aliasDuplicateObjects: false }),
    'ci/deep-review.yml': TEMPLATE,
  })
  // It finds a local include only among the files that git tracks.
  checkout.git('add', '.gitlab-ci.yml', 'ci')

  const program = which('gitlab-ci-local')
  // It does not start on Node 20, so the Node that was installed with it comes first.
  const node = [join(dirname(program), 'node'), process.execPath].find(existsSync)
  const flags = [
    ['--force-shell-executor', '--shell-isolation', '--no-color', '--no-artifacts-to-source'],
    ['--ignore-predefined-vars', Object.keys(variables).join(',')],
    Object.entries(variables).flatMap(([name, value]) => (value ? ['--variable', `${name}=${value}`] : [])),
  ].flat()
  const env = path ? { PATH: path } : {}
  const result = await executeOffline(node, [program, ...args, ...flags], { cwd: checkout.root, servers, env })
  const artifacts = (job) => join(checkout.root, '.gitlab-ci-local/artifacts', job)
  return { ...result, log: result.stdout + result.stderr, artifacts }
}

/** A PATH with every program of this machine but Node's, as in a Python or Go image. */
export function pathWithoutNode() {
  const folder = scratch()
  const linked = new Set(['node', 'nodejs', 'npm', 'npx'])
  for (const directory of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(directory).filter((program) => !linked.has(program))) {
      linked.add(name)
      symlinkSync(join(directory, name), join(folder, name))
    }
  }
  return folder
}
