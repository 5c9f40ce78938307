import { expect, test } from 'vitest'
import { planOf } from '../support/planning.js'

const json = JSON.stringify

test.each([
  [
    'web/a.ts',
    `import z from 'zod/v4'\nimport './local'`,
    {
      'web/package.json': json({ dependencies: { zod: '^4', unused: '1' } }),
      'package-lock.json': json({
        packages: { 'node_modules/zod': { version: '3.0.0' }, 'web/node_modules/zod': { version: '4.1.0' } },
      }),
    },
    'zod 4.1.0 (package-lock.json)',
  ],
  ['a.js', `require('@a/b')`, { 'yarn.lock': '"@a/b@^1":\n  version "1.2.0"\n' }, '@a/b 1.2.0 (yarn.lock)'],
  [
    'a.js',
    `import 'b'`,
    {
      'pnpm-lock.yaml':
        'importers:\n  .:\n    dependencies:\n      b:\n        specifier: ^1\n        version: 1.2.0(c@2)\n',
    },
    'b 1.2.0 (pnpm-lock.yaml)',
  ],
  [
    'a.js',
    `import 'b'`,
    { 'package-lock.json': '{ broken', 'package.json': json({ dependencies: { b: '^1' } }) },
    'b ^1 (package.json)',
  ],
  ['a.py', 'import yaml', { 'uv.lock': '[[package]]\nname = "pyyaml"\nversion = "6.0"\n' }, 'pyyaml 6.0 (uv.lock)'],
  [
    'a.py',
    'from a_b.c import d',
    { 'pyproject.toml': '[project]\ndependencies = ["A-B[x]>=2"]' },
    'A-B >=2 (pyproject.toml)',
  ],
  [
    'a.go',
    'package a\nimport "x.org/b/c"',
    { 'go.mod': 'module a\nrequire (\n\tx.org/b v1.2.0\n\tx.org/bb v2.0.0\n)' },
    'x.org/b v1.2.0 (go.mod)',
  ],
  ['a.rs', 'fn a() { b_c::d() }', { 'Cargo.toml': '[dependencies]\nb-c = { version = "1" }' }, 'b-c 1 (Cargo.toml)'],
  [
    'A.java',
    'import org.b.C;',
    {
      'pom.xml':
        '<b.v>2</b.v><dependency><groupId>org.b</groupId><artifactId>core</artifactId><version>${b.v}</version></dependency>',
    },
    'org.b:core 2 (pom.xml)',
  ],
  ['A.kt', 'import org.b.C', { 'build.gradle.kts': 'api("org.b:core:2")' }, 'org.b:core 2 (build.gradle.kts)'],
  [
    'A.cs',
    'using B.Json.Linq;',
    { 'A.csproj': '<PackageReference Include="B.Json" Version="13" />' },
    'B.Json 13 (A.csproj)',
  ],
  [
    'a.rb',
    'Faraday.get(1)',
    { 'Gemfile.lock': '  specs:\n    faraday (2.1)\n    rake (13)\n' },
    'faraday 2.1 (Gemfile.lock)',
  ],
  [
    'a.php',
    '<?php\nuse Monolog\\Logger;',
    { 'composer.lock': json({ packages: [{ name: 'monolog/monolog', version: '3.0' }] }) },
    'monolog/monolog 3.0 (composer.lock)',
  ],
])('gives the version of what %s imports, and of nothing else: %#', async (path, source, manifests, expected) => {
  const { context } = await planOf(manifests, { [path]: `${source}\n` })
  expect(context).toContain(`<imported-packages>\n- ${expected}\n</imported-packages>`)
})
