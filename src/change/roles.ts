import type { Role } from './change.ts'
import { isProgram } from './languages.ts'

export { isProgram }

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
  'MODULE.bazel.lock',
  'Gopkg.lock',
  'conda-lock.yml',
  'renv.lock',
  'paket.lock',
  'Chart.lock',
])

/** Deeper down `vendor` is as often a word of the business, unless it holds Go's modules. */
const VENDORED = [
  /^((static|public|assets)\/)?(vendor|third[_-]?party)\//,
  /(^|\/)(node_modules|bower_components|_vendor)\/|\/vendor\/([a-z][\w-]*(\.[a-z]+)+\/|modules\.txt$)/,
]
const GENERATED = [/\.min\.(js|css)$/, /\.([cm]?js|css)\.map$/, /\.pb\.(go|cc|h)$/, /_pb2(_grpc)?\.pyi?$/]

/** Pictures, sound, film and fonts. */
const MEDIA =
  /\.(a?png|jpe?g|gif|webp|avif|heic|tiff?|bmp|ico|icns|svgz?|psd|exr|hdr|glb|fbx|stl|blend|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|opus|aac|flac|[ot]tf|ttc|eot|woff2?)$/i
/** Archives, compiled programs, databases, documents and trained models, all of which may hold the text of programs. */
const OPAQUE =
  /\.(zip|gz|tgz|xz|bz2|zst|7z|rar|tar|[jwa]ar|apk|whl|gem|deb|rpm|dmg|iso|msi|wasm|exe|dll|pdb|so|dylib|a|o|lib|node|pyc|class|bin|lockb|pack|sqlite3?|db|parquet|arrow|feather|avro|pdf|docx?|xlsx?|pptx?|onnx|pt|pth|ckpt|safetensors|gguf|ggml|h5|hdf5|keras|tflite|pb|mlmodel|model|weights|npy|npz|pkl|pickle|joblib)$/i
const DATA = [/\.([ct]sv|jsonl|ndjson|geojson|topojson|har)$/i]
const TRANSLATIONS = [
  /\.(pot?|xliff|xlf|arb|strings|stringsdict|xcstrings|[a-z]{2}(-\w+)?\.resx)$/,
  /(^|\/)(i18n|translations)\/[\w-]+_[a-z]{2}(_[A-Z]{2})?\.ts$/,
  /(^|\/)(_?locales?|i18n|l10n|langs?|translations?)\/.*\.(json|ya?ml|properties|xml|toml|ftl|resx)$/i,
  /(^|\/)(messages\/[a-z]{2}([_-]\w+)?\.json|values[\w+-]*\/strings\.xml|messages(_\w+)?\.properties)$/,
]
const SNAPSHOTS = [
  /\.(snap|ambr|golden)$/,
  /\.(approved|verified)\.\w+$/,
  /(^|\/)__snapshots__\//,
  /(^|\/)(tests?|specs?|fixtures)\/(\w+\/)?(vcr_)?cassettes\/.*\.(ya?ml|json)$/,
]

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

const READING_ORDER: Role[] = ['source', 'notebook', 'ci', 'instructions', 'config', 'lock', 'test', 'docs']

/** What a path's name suggests. A name alone never keeps a file from being read. */
export function roleOf(path: string): Role {
  if (matches(path, VENDORED)) return 'vendored'
  if (isLockFile(path)) return 'lock'
  if (matches(path, GENERATED)) return 'generated'
  if (path.endsWith('.ipynb')) return 'notebook'
  if (MEDIA.test(path) || isOpaque(path)) return 'asset'
  const written = writtenRoleOf(path)
  if (written === 'ci' || written === 'instructions' || isProgram(path)) return written
  if (matches(path, SNAPSHOTS)) return 'snapshot'
  if (matches(path, TRANSLATIONS)) return 'translation'
  return matches(path, DATA) ? 'data' : written
}

/** The role of a file that is taken to be written by hand, whatever its name says. */
export function writtenRoleOf(path: string): Role {
  if (matches(path, CI)) return 'ci'
  if (matches(path, INSTRUCTIONS)) return 'instructions'
  if (isTestPath(path)) return 'test'
  if (matches(path, CONFIG)) return 'config'
  return matches(path, DOCS) ? 'docs' : 'source'
}

/** Source comes first. Bulk comes last, also where there is so little of it that it is read. */
export function readingRank({ path, role }: { path: string; role: Role }): number {
  const rankOf = (each: Role): number =>
    READING_ORDER.includes(each) ? READING_ORDER.indexOf(each) : READING_ORDER.length
  return Math.max(rankOf(role), rankOf(roleOf(path)))
}

export function isLockFile(path: string): boolean {
  return LOCK_FILES.has(path.slice(path.lastIndexOf('/') + 1))
}

export function isOpaque(path: string): boolean {
  return OPAQUE.test(path)
}

/** Tests, mocks and fixtures. */
export function isTestPath(path: string): boolean {
  return matches(path, TESTS)
}

function matches(path: string, patterns: RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(path))
}
