import type { Role } from './change.ts'

const LOCK_FILES = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'yarn.lock',
  'pnpm-lock.yaml',
  'bun.lock',
  'bun.lockb',
  'deno.lock',
  'Cargo.lock',
  'go.sum',
  'go.work.sum',
  'poetry.lock',
  'Pipfile.lock',
  'uv.lock',
  'pdm.lock',
  'pixi.lock',
  'Gemfile.lock',
  'composer.lock',
  'packages.lock.json',
  'gradle.lockfile',
  'Podfile.lock',
  'Package.resolved',
  'pubspec.lock',
  'mix.lock',
  'flake.lock',
  '.terraform.lock.hcl',
])

/** Only at the root, since deeper down `vendor` is as often a word of the business. */
const VENDORED = [/^(vendor|third[_-]?party)\//, /(^|\/)(node_modules|bower_components)\//]
const GENERATED = [/\.min\.(js|css)$/, /\.([cm]?js|css)\.map$/, /\.pb\.(go|cc|h)$/, /_pb2(_grpc)?\.pyi?$/]

const CI = [
  /^\.github\/(workflows|actions)\//,
  /^\.(circleci|buildkite|ci|woodpecker|gitlab\/ci)\//,
  /(^|[/.])gitlab-ci\.ya?ml$/,
  /(^|\/)(action|azure-pipelines|bitbucket-pipelines|cloudbuild|\.travis|\.drone)\.ya?ml$/,
  /(^|\/)Jenkinsfile$/,
]
const INSTRUCTIONS = [
  /(^|\/)(AGENTS|CLAUDE|CLAUDE\.local|GEMINI|REVIEW|SKILL|copilot-instructions)\.md$/i,
  /(^|\/)\.(cursor|windsurf|cline)rules$/,
  /(^|\/)\.(claude|cursor|codex|deep-review-lenses)\/.*\.mdc?$/,
  /(^|\/)(prompts?|skills|agents)\/.*\.(md|txt)$/i,
  /(^|[/._-])(prompt|instructions)\.(md|txt)$/i,
  /\.(prompt|prompty)$/,
]
const TESTS = [
  /(^|\/)(tests?|specs?|e2e|testdata|mocks?|fixtures?|__(tests|mocks|fixtures|snapshots)__)\//i,
  /[._-](tests?|specs?|mocks?|fixtures?)\.[^./]+$/,
  /(^|\/)(test_[^/]*|tests?|conftest)\.(py|rb|[cm]?js|ts|rs|c|cc|cpp|sh)$/,
  /[a-z0-9](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|php|swift)$/,
  /\.Tests?\//,
]
const CONFIG = [
  /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|properties|xml|env|csproj|gradle|tfvars)$/i,
  /(^|\/)(requirements|constraints)([^/]*|\/[^/]*)\.(txt|in)$/,
  /(^|\/)(CMakeLists\.txt|robots\.txt|Dockerfile[^/]*|Makefile|Gemfile|Pipfile|go\.mod|go\.work|CODEOWNERS)$/,
  /(^|\/)\.(env\.[^/]*|[^./]+)$/,
]
const DOCS = [
  /\.(md|mdx|markdown|rst|adoc|asciidoc|txt)$/i,
  /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|CHANGELOG|CHANGES|AUTHORS|CONTRIBUTING)$/,
]

/** What a path's name suggests. A name alone never keeps a file from being read. */
export function roleOf(path: string): Role {
  if (matches(path, VENDORED)) return 'vendored'
  if (LOCK_FILES.has(path.slice(path.lastIndexOf('/') + 1))) return 'lock'
  return matches(path, GENERATED) ? 'generated' : writtenRoleOf(path)
}

/** The role of a file that is taken to be written by hand, whatever its name says. */
export function writtenRoleOf(path: string): Role {
  if (matches(path, CI)) return 'ci'
  if (matches(path, INSTRUCTIONS)) return 'instructions'
  if (isTestPath(path)) return 'test'
  if (matches(path, CONFIG)) return 'config'
  return matches(path, DOCS) ? 'docs' : 'source'
}

/** Code that is loaded and run, as against data, markup and settings. */
export function isProgram(path: string): boolean {
  return /\.([cm]?[jt]sx?|py|rb|php|pl|pm|go|rs|java|kt|scala|cs|swift|c|cc|cpp|h|hpp|lua|exs?|dart|(ba|z)?sh)$/.test(
    path,
  )
}

/** Tests, mocks and fixtures. */
export function isTestPath(path: string): boolean {
  return matches(path, TESTS)
}

function matches(path: string, patterns: RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(path))
}
