import { expect, test } from 'vitest'
import { testCommands } from '../../src/sandbox/tests.ts'

const scripts = (test) => JSON.stringify({ scripts: { test } })

test.for([
  [{ 'package.json': scripts('vitest'), 'pnpm-lock.yaml': '', 'libs/a/package.json': scripts('x') }, ['pnpm run test']],
  [{ 'package.json': scripts('jest --watch') }, ['npx jest']],
  [{ 'package.json': scripts('echo "Error: no test specified"') }, []],
  [
    { 'api/requirements.txt': '', 'api/manage.py': '', 'api/a/tests.py': '', 'go.mod': '', 'a_test.go': '' },
    ['go test ./...', 'cd api && python3 manage.py test'],
  ],
  [
    { 'package.json': '{"workspaces":[]}', 'a/package.json': scripts('jest') },
    ['npm run test --workspaces --if-present'],
  ],
  [{ 'pyproject.toml': '[tool.pytest.ini_options]', 'manage.py': '', 'a/tests.py': '' }, ['python3 -m pytest']],
  [
    { 'a/Pipfile': '', 'a/test_a.py': '', 'b/requirements.txt': '' },
    ['cd a && PATH="$PWD/.venv/bin:$PATH" python3 -m pytest'],
  ],
  [{ 'settings.gradle.kts': '', gradlew: '', 'app/src/test/A.kt': '' }, ['sh gradlew test']],
  [{ 'Gemfile.lock': '', 'bin/rails': '', 'spec/a_spec.rb': '' }, ['bundle exec rspec']],
  [{ 'package.json': '{"scripts":{"test":"mocha","test:unit":"mocha unit"}}' }, ['npm run test']],
  [{ 'package.json': '{"scripts":{"test":"playwright test","test:unit":"vitest"}}' }, ['npm run test:unit']],
  [{ 'examples/a/package.json': scripts('jest') }, []],
])('the tests of %j', async ([texts, commands]) => {
  const found = await testCommands({ files: new Set(Object.keys(texts)), read: async (path) => texts[path] })
  expect(found.map(({ command }) => command)).toEqual(commands)
})
