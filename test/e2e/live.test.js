import { beforeEach, expect, test } from 'vitest'
import { hasSandbox } from '../support/levels.js'
import { standIn, tool } from '../support/model.js'
import { needs } from '../support/needs.js'
import { deepReview } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { finds, proves } from '../support/shop.js'

beforeEach((context) => needs(context, 'the isolated sandbox', hasSandbox()))

const SERVER = `import { createServer } from 'node:http'

createServer((request, response) => {
  const name = new URL(request.url, 'http://shop').searchParams.get('name') ?? ''
  response.end(name.toUpperCase())
}).listen(8080, '127.0.0.1')
`
const CALL = `for (let tries = 0; tries < 100; tries++) {
  const answer = await fetch('http://127.0.0.1:8080/?name=up').catch(() => undefined)
  if (answer) break
  await new Promise((resolve) => setTimeout(resolve, 100))
}
await fetch('http://127.0.0.1:8080/').catch(() => {
  console.log('USE FAILED')
  process.exit(1)
})
`
const PAGE = `<p id="total"></p>
<script>
  document.getElementById('total').textContent = 'Total: ' + 6 * 7
</script>
`
const BROWSE =
  'chromium --headless --no-sandbox --disable-gpu --enable-logging=stderr --user-data-dir=profile ' +
  '--dump-dom "file://$PWD/index.html" >seen 2>&1; grep -e CONSOLE -e "<p" seen; grep -q "Total: 42" seen || { echo USE FAILED; exit 1; }'

test.for([
  {
    what: 'a command',
    file: 'bin/greet.mjs',
    code: "const name = process.argv[2] ?? ''\nconsole.log(name.toUpperCase())\n",
    edit: [" ?? ''", ''],
    quote: 'process.argv[2]',
    use: { files: [], command: 'node bin/greet.mjs || { echo USE FAILED; exit 1; }' },
    seen: 'TypeError',
  },
  {
    what: 'a server that crashes only when it is called',
    file: 'server.mjs',
    code: SERVER,
    edit: [" ?? ''", ''],
    quote: "searchParams.get('name')",
    use: { files: [{ path: 'call.mjs', content: CALL }], command: 'node server.mjs & node call.mjs' },
    seen: 'TypeError',
  },
  {
    what: 'a page, in a real browser',
    program: 'chromium',
    file: 'index.html',
    code: PAGE,
    edit: ["ById('total')", "ById('sum')"],
    quote: "getElementById('sum')",
    use: { files: [], command: BROWSE },
    seen: 'Cannot set properties of null',
  },
])('the live lens uses $what, and its failure is reproduced', async (product, context) => {
  const { file, code, edit, quote, use, seen, program = 'sh' } = product
  needs(context, program)
  const { root } = newChange({ [file]: code }, { [file]: code.replace(...edit) })
  const reproducer = { ...use, failureText: 'USE FAILED', expected: 'It works, as at base.' }
  const bug = { file, line: 1, quote, title: 'It breaks in use', body: seen, severity: 'high' }
  const model = await standIn({
    'lens:live': ({ turn, toolResults }) =>
      turn === 1 ? tool('run_reproducer', reproducer) : toolResults[0].text.includes(seen) ? finds(bug) : finds(),
    'prove:*': proves(reproducer),
  })
  const { code: exit, review } = await deepReview(['--depth', 'full'], { cwd: root, model })
  expect(review.findings).toMatchObject([{ lenses: ['live'], proof: { status: 'reproduced', origin: 'regression' } }])
  expect(exit).toBe(1)
})

test('the config says how the product starts, and what could not be started is a gap', async () => {
  const before = { 'server.mjs': SERVER, '.deep-review.yml': 'start-command: ./start-with-database\n' }
  const { root } = newChange(before, { 'server.mjs': SERVER.replace('toUpperCase', 'toLowerCase') })
  const start = { files: [], command: './start-with-database', failureText: 'USE FAILED', expected: 'It starts.' }
  const model = await standIn({
    'lens:live': [tool('run_reproducer', start), { checked: 'There is no database.', findings: [] }],
  })
  const { review } = await deepReview(['--depth', 'full'], { cwd: root, model })
  expect(model.calls.find((call) => call.task === 'lens:live').text).toContain('./start-with-database')
  expect(review.gaps).toContainEqual(expect.stringContaining('There is no database.'))
})
