// One small application for each section of docs/recipes.md, as it stands in a bare checkout. Its test prints PASSED.
// `lock` writes the lock file, outside any sandbox.
import { SAMPLES } from './samples.js'

export const PASSED = 'the order was stored'

const json = JSON.stringify
const COMPOSE = 'services:\n  db:\n    image: postgres:16\n'
const ABSENT = '<groupId>invalid.example</groupId><artifactId>absent</artifactId><version>1</version>'
const IGNORED = 'node_modules\n.venv\ntarget\n.yarn\n.pnp.*\n'

const workspace = (manager, range, more) => ({
  '.gitignore': `${IGNORED}dist\n`,
  'package.json': json({
    private: true,
    workspaces: ['packages/*'],
    packageManager: manager,
    scripts: { test: `${manager.split('@')[0]} run check`, check: 'node packages/shop/test.js' },
  }),
  'packages/cart/package.json': json({
    name: 'cart',
    version: '1.0.0',
    main: 'dist/index.js',
    scripts: { build: 'cp -r src dist' },
    dependencies: { 'is-number': '7.0.0' },
  }),
  'packages/cart/src/index.js': `exports.said = require('is-number')(1) && '${PASSED}'`,
  'packages/shop/package.json': json({ name: 'shop', version: '1.0.0', dependencies: { cart: range } }),
  'packages/shop/test.js': `console.log(require('cart').said)`,
  ...more,
})

const pythonTest = `import cart, six\ndef test_it(capsys):\n    assert six.__version__ == "1.15.0"\n    with capsys.disabled(): print(cart.SAID)\n`
const python = (pyproject, lock) => ({
  'pyproject.toml': pyproject,
  [lock]: 'version = 1\n[[package]]\nname = "six"\nversion = "1.15.0"\n',
  'src/cart/__init__.py': `SAID = "${PASSED}"`,
  'tests/test_cart.py': pythonTest,
})

const from = (sample, more) => ({ ...sample.files, [sample.path]: sample.source(10), ...more })

export const RECIPES = {
  'Node with PostgreSQL': {
    npm: {
      needs: ['psql', 'g++', 'make'],
      lock: 'npm install --package-lock-only --ignore-scripts',
      files: {
        '.gitignore': IGNORED,
        'compose.yml': COMPOSE,
        // The last two are native modules that come as source, and the last is not valid C++20.
        'package.json': json({
          scripts: { test: 'node test.js' },
          dependencies: { pg: '8.13.1', 'unix-dgram': '2.0.7', bcrypt: '5.0.1' },
        }),
        'test.js': `require('unix-dgram'), require('bcrypt')
          const pool = new (require('pg').Pool)({ connectionString: process.env.TEST_DATABASE_URL })
          pool.query("select '${PASSED}' as said").then(({ rows }) => console.log(rows[0].said)).finally(() => pool.end())`,
      },
    },
  },
  'A monorepo': {
    pnpm: {
      lock: 'npx --yes pnpm@10.18.0 install --lockfile-only',
      files: workspace('pnpm@10.18.0', 'workspace:*', { 'pnpm-workspace.yaml': 'packages: [packages/*]\n' }),
    },
    'Yarn 1': { lock: 'npx --yes yarn@1.22.22 install --ignore-scripts', files: workspace('yarn@1.22.22', '1.0.0') },
    'Yarn 4': {
      lock: 'YARN_NPM_REGISTRY_SERVER=$(npm config get registry) npx --yes -p @yarnpkg/cli-dist@4.9.2 yarn install',
      files: workspace('yarn@4.9.2', 'workspace:*'),
    },
  },
  'Django with PostgreSQL': {
    pip: {
      needs: ['python3', 'psql'],
      files: {
        // The last has no wheel.
        'requirements.txt': 'Django==4.2.16\npsycopg2-binary==2.9.10\ndocopt==0.6.2\n',
        'manage.py': 'from django.core.management import execute_from_command_line\nexecute_from_command_line()\n',
        'shop/__init__.py': '',
        'shop/settings.py': `import os\nSECRET_KEY = os.environ["SECRET_KEY"]\nINSTALLED_APPS = ["django.contrib.contenttypes", "django.contrib.auth"]\nDATABASES = {"default": {"ENGINE": "django.db.backends.postgresql", "NAME": "test"}}\n`,
        'shop/tests.py': `import docopt\nfrom django.contrib.auth.models import Group\nfrom django.test import TestCase\nclass T(TestCase):\n    def test_it(self):\n        Group.objects.create(name="${PASSED}")\n        print(Group.objects.get().name)\n`,
      },
    },
  },
  'Python with uv or Poetry': {
    uv: {
      needs: ['python3'],
      files: python(
        '[project]\nname = "cart"\nversion = "1"\ndependencies = ["six"]\n[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n',
        'uv.lock',
      ),
    },
    Poetry: {
      needs: ['python3'],
      files: python('[tool.poetry]\nname = "cart"\n[tool.poetry.dependencies]\nsix = "^1.10"\n', 'poetry.lock'),
    },
  },
  Go: {
    modules: {
      needs: ['go'],
      lock: 'go mod tidy',
      prints: /^\s*\| ok\s+example.invalid\/cart/m,
      files: from(SAMPLES['Go modules'], SAMPLES['Go modules'].reproducer),
    },
  },
  Rust: {
    Cargo: {
      needs: ['cargo', 'cc'],
      lock: 'cargo generate-lockfile',
      prints: /\| test result: ok/,
      files: from(SAMPLES.cargo, SAMPLES.cargo.reproducer),
    },
  },
  'Java with Maven': {
    Maven: {
      needs: ['mvn', 'javac'],
      prints: /2 passed, 0 failed/,
      // JUnit is given as a range, and a plugin that no test needs is not to be had.
      files: from(SAMPLES.Maven, {
        ...SAMPLES.Maven.reproducer,
        'pom.xml': SAMPLES.Maven.files['pom.xml']
          .replace('4.13.2', '[4.13.2,4.13.3)')
          .replace('</project>', `<build><plugins><plugin>${ABSENT}</plugin></plugins></build></project>`),
      }),
    },
  },
}
