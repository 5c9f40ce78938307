// One small project per language. Each has a third-party dependency, and a function whose `total` is 10 at base and 11
// at head. `setup` is the job's own step, run at head; the reproducer fails with FAILURE unless the total is 10.
export const FAILURE = 'the total is wrong'

const json = JSON.stringify

const node = {
  needs: ['npm'],
  path: 'packages/cart/src/index.ts',
  source: (total) =>
    `import isNumber from 'is-number'\nexport const total = (): number => (isNumber(${total}) ? ${total} : 0)\n`,
  files: {
    '.gitignore': 'node_modules\ndist\n*.tsbuildinfo\npackage-lock.json\n',
    'package.json': json({ private: true, workspaces: ['packages/*'], devDependencies: { typescript: '5.6.3' } }),
    'packages/cart/package.json': json({
      name: 'cart',
      version: '1.0.0',
      type: 'module',
      main: 'dist/index.js',
      dependencies: { 'is-number': '7.0.0' },
    }),
    'packages/cart/tsconfig.json': json({
      compilerOptions: {
        module: 'nodenext',
        outDir: 'dist',
        incremental: true,
        noCheck: true,
        lib: ['es5'],
        types: [],
      },
      include: ['src'],
    }),
    'packages/shop/package.json': json({ name: 'shop', version: '1.0.0', dependencies: { cart: '1.0.0' } }),
  },
  setup: 'npm install --ignore-scripts --no-audit --no-fund; npx tsc -b packages/cart',
  build: 'npx tsc -b packages/cart',
  reproducer: {
    'packages/shop/total.test.mjs': `import { total } from 'cart'\nif (total() !== 10) throw new Error('${FAILURE}')\n`,
  },
  command: 'node --test packages/shop/total.test.mjs',
  inventory: /Node: v\d.*tsc/,
}

/** With `src`, setuptools installs a .pth file; with a flat layout, a finder module. */
const python = (folder, venv) => ({
  needs: ['python3'],
  path: `${folder}cart/__init__.py`,
  source: (total) =>
    `import six\n\ndef total():\n    return ${total} if six.PY3 else 0\n\ndef check():\n    assert total() == 10, "${FAILURE}"\n`,
  files: {
    '.gitignore': '.venv\n*.egg-info\n__pycache__\n',
    'pyproject.toml':
      '[project]\nname = "cart"\nversion = "1.0"\ndependencies = ["six==1.16.0"]\n[project.scripts]\ncheck-cart = "cart:check"\n',
  },
  setup: `python3 -m venv ${venv}; ${venv}/bin/pip install -q -e .; ${venv}/bin/python -c 'import cart'`,
  reproducer: {},
  command: 'cd $TMPDIR && check-cart',
  inventory: /Python: Python 3.*Dependencies are installed/,
})

const go = {
  needs: ['go'],
  path: 'cart.go',
  source: (total) =>
    `package cart\n\nimport "github.com/google/uuid"\n\nfunc Total() int { return ${total} + int(uuid.Nil[0]) }\n`,
  files: {
    '.gitignore': '',
    'go.mod': 'module example.invalid/cart\n\ngo 1.19\n\nrequire github.com/google/uuid v1.6.0\n',
  },
  lock: 'go mod tidy',
  setup: `printf 'package cart\\nimport "testing"\\nfunc TestA(*testing.T) {}' > a_test.go; go test -vet=off; rm a_test.go`,
  reproducer: {
    'total_test.go': `package cart\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n\tif Total() != 10 {\n\t\tt.Fatal("${FAILURE}")\n\t}\n}\n`,
  },
  command: 'go test -vet=off ./...',
  inventory: /Go: go version.*Dependencies are installed/,
}

const cargo = {
  needs: ['cargo', 'cc'],
  path: 'src/lib.rs',
  source: (total) => `pub fn total() -> String {\n    itoa::Buffer::new().format(${total}).to_owned()\n}\n`,
  files: {
    '.gitignore': 'target\n',
    'Cargo.toml': '[package]\nname = "cart"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\nitoa = "=1.0.11"\n',
  },
  lock: 'cargo generate-lockfile',
  // The dates say that the job built after the sandbox wrote its files, as a user who goes on working would.
  setup: 'cargo build; find target -exec touch -d tomorrow {} +',
  reproducer: { 'tests/total.rs': `#[test]\nfn total() {\n    assert!(cart::total() == "10", "${FAILURE}");\n}\n` },
  command: 'cargo test --test total',
  inventory: /Rust: cargo \d.*Dependencies are installed/,
}

const dependency = (group, name, version) =>
  `<dependencies><dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version></dependency></dependencies>`
const PARENT = '<groupId>invalid.example</groupId><artifactId>parent</artifactId><version>1</version>'
const pom = (body) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`
const javaTest = (name, body) => `public class ${name} { @org.junit.Test public void test() { ${body} } }`

const maven = {
  needs: ['mvn', 'javac'],
  path: 'cart/src/main/java/Cart.java',
  source: (total) => `public class Cart { public static int total() { return ${total}; } }\n`,
  files: {
    '.gitignore': 'target\n',
    'pom.xml': pom(`${PARENT}<packaging>pom</packaging><modules><module>cart</module><module>shop</module></modules>
      <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
      ${dependency('junit', 'junit', '4.13.2')}`),
    'cart/pom.xml': pom(`<parent>${PARENT}</parent><artifactId>cart</artifactId>`),
    'shop/pom.xml': pom(
      `<parent>${PARENT}</parent><artifactId>shop</artifactId>${dependency('invalid.example', 'cart', '1')}`,
    ),
    'shop/src/test/java/ShopTest.java': javaTest('ShopTest', ''),
  },
  setup: 'mvn --batch-mode -q install',
  reproducer: {
    'shop/src/test/java/TotalTest.java': javaTest(
      'TotalTest',
      `org.junit.Assert.assertTrue("${FAILURE}", Cart.total() == 10);`,
    ),
  },
  command: 'mvn --batch-mode -q test -pl shop -am',
  /** Without `-am`, it could only find the module that the job installed from head. */
  stale: 'mvn --batch-mode -q test -pl shop',
  inventory: /Maven: Apache Maven.*Dependencies are installed/,
}

export const SAMPLES = {
  'Node with workspaces and TypeScript': node,
  'Python with a virtual environment in the checkout': python('src/', '.venv'),
  'Python with a virtual environment outside it': { ...python('', '$HOME/venv'), onPath: 'venv/bin' },
  'Go modules': go,
  cargo,
  Maven: maven,
}
