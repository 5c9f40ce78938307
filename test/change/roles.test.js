import { expect, test } from 'vitest'
import { isProgram } from '../../src/change/languages.ts'
import { isTestPath, roleOf } from '../../src/change/roles.ts'

const ROLES = {
  source: [
    'src/app.ts',
    'docs/conf.py',
    'src/vendor/orders.js',
    'src/latest.js',
    'src/Contest.java',
    'bin/run',
    'locales/de.js',
  ],
  test: ['test/a.js', 'a.test.ts', 'pkg/a_test.go', 'test_a.py', 'src/FooTest.java', 'src/__mocks__/fs.js'],
  docs: ['README.md', 'docs/guide.rst', 'LICENSE'],
  instructions: ['AGENTS.md', 'api/CLAUDE.md', 'prompts/judge.md', '.deep-review-lenses/a.md', '.cursorrules'],
  ci: ['.github/workflows/test.yml', '.gitlab-ci.yml', 'Jenkinsfile', 'action.yml'],
  config: ['package.json', 'requirements.txt', 'CMakeLists.txt', 'Dockerfile', '.gitattributes', 'go.mod'],
  lock: ['package-lock.json', 'web/yarn.lock', 'go.sum', 'Cargo.lock'],
  notebook: ['a.ipynb'],
  data: ['rows.csv', 'map.geojson'],
  translation: ['locales/de.json', 'po/fr.po', 'config/locales/en.yml', 'res/values-de/strings.xml'],
  snapshot: ['test/__snapshots__/a.js.snap', 'testdata/a.golden', 'tests/cassettes/login.yaml'],
  asset: ['logo.svg', 'model.gguf', 'font.woff2'],
  generated: ['app.min.js', 'api.pb.go'],
  vendored: ['vendor/x/y.go', 'web/node_modules/a/index.js'],
}

test.each(Object.entries(ROLES))('names that suggest %s', (role, paths) => {
  expect(paths.filter((path) => roleOf(path) !== role)).toEqual([])
})

test('mocks and fixtures count as tests, and words that merely hold "test" do not', () => {
  const paths = ['fixtures/a.json', 'db.mock.ts', 'testdata/in.txt', 'attestation.js', 'protest/a.js']
  expect(paths.filter(isTestPath)).toEqual(['fixtures/a.json', 'db.mock.ts', 'testdata/in.txt'])
})

test('programs are known by the extensions of their languages', () => {
  const paths = ['a.mts', 'a.rake', 'a.cxx', 'a.kts', 'a.json', 'a.sql', 'a.md', 'Makefile']
  expect(paths.filter(isProgram)).toEqual(['a.mts', 'a.rake', 'a.cxx', 'a.kts'])
})

test.each(['.github/actions/cassettes/action.yml', 'packages/cassettes/package.json'])('%s is no recording', (path) => {
  expect(roleOf(path)).not.toBe('snapshot')
})
