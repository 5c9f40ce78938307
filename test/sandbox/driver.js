// Holds a sandbox in a process of its own, which a test can start as another user or with fewer rights.
const [code, extension] = process.argv.slice(2)
const load = (path) => import(`${code}/${path}.${extension}`)
const { openRepository } = await load('git/repository')
const { openSandbox } = await load('sandbox/sandbox')
const { diagnoseSandbox } = await load('sandbox/levels')

const { env } = process
const repository = await openRepository({ cwd: process.cwd(), env })
const { checkout } = repository
const cancelling = new AbortController()
let sandbox

const methods = {
  async open(options) {
    const opened = await openSandbox({
      checkout,
      env,
      wanted: 'auto',
      untrusted: false,
      sudo: true,
      hide: [],
      ...options,
    })
    sandbox = opened.value
    return { level: sandbox?.level, error: opened.error }
  },
  run: (request) => sandbox.run({ files: [], timeoutMs: 100_000, signal: cancelling.signal, ...request }),
  prepare: (revision) => sandbox.prepare(revision),
  survey: (target) => sandbox.survey(target),
  diagnose: (options) => diagnoseSandbox({ checkout, env, sudo: true, ...options }),
  derive: ({ revision, files }) => repository.repo.derive(revision, files),
  cancel: () => cancelling.abort(),
  close: () => sandbox?.close(),
}

process.on('message', async ({ id, method, input }) => {
  try {
    process.send({ id, output: await methods[method](input) })
  } catch (error) {
    process.send({ id, error: error.stack })
  }
})
process.on('disconnect', () => methods.close()?.then(() => repository.close()))
process.send('ready')
