// Runs actionlint on our own workflows, the examples, and the workflows and steps that the docs show.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const OUR_ACTION = /uses: OWNER\/deep-review@\S+/g
const YAML_BLOCK = /^( *)```ya?ml\n([^]*?)^\1```$/gm
const AROUND_STEPS = 'on: pull_request\njobs:\n  review:\n    runs-on: ubuntu-latest\n    steps:\n'

const read = (path) => readFileSync(path, 'utf8')

function asWorkflow(block) {
  if (/^jobs:/m.test(block)) return block
  const isSteps = /^- /m.test(block) && block.includes('uses: OWNER/deep-review')
  return isSteps ? AROUND_STEPS + block.replace(/^(?=.)/gm, '      ') : undefined
}

function shownIn(page) {
  return [...read(page).matchAll(YAML_BLOCK)]
    .map(([, indent, block], index) => [
      `${page}.${index + 1}.yml`,
      asWorkflow(block.replace(new RegExp(`^${indent}`, 'gm'), '')),
    ])
    .filter(([, text]) => text)
}

const workflows = [
  ...globSync(['.github/workflows/*.yml', 'examples/github/*.yml']).map((path) => [path, read(path)]),
  ...globSync(['*.md', 'docs/*.md']).flatMap(shownIn),
]

// actionlint checks inputs and outputs only for an action in the same repository, so ours becomes `./` in a scratch one.
const project = mkdtempSync(join(tmpdir(), 'workflows-'))
execFileSync('git', ['init', '-q', project])
cpSync('action.yml', join(project, 'action.yml'))
mkdirSync(join(project, 'dist'))
writeFileSync(join(project, 'dist/action.js'), '')
mkdirSync(join(project, '.github/workflows'), { recursive: true })
for (const [name, text] of workflows) {
  writeFileSync(join(project, '.github/workflows', name.replaceAll('/', '_')), text.replace(OUR_ACTION, 'uses: ./'))
}

const { status, error } = spawnSync('actionlint', { cwd: project, stdio: 'inherit' })
rmSync(project, { recursive: true })
if (error) throw error
console.log(`actionlint read ${workflows.length} workflows.`)
process.exitCode = status ?? 1
