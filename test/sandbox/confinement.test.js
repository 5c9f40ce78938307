import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CONFINED } from '../support/levels.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'
import { processesMarked, sandboxAt } from './harness.js'

const MIB = 2 ** 20
const aChange = () =>
  newChange({ '.gitignore': 'node_modules\n.env*\n', 'api/a.txt': 'base\n' }, { 'api/a.txt': 'head\n' })

async function listener(address) {
  const server = createServer((socket) => socket.destroy()).listen(address)
  let connections = 0
  server.on('connection', () => connections++)
  onTestFinished(() => server.close())
  await once(server, 'listening')
  return { address: server.address(), connections: () => connections }
}

describe.each(CONFINED)('on a machine of the kind %s', (machine) => {
  test('a reproducer finds no secret', async (context) => {
    const secret = randomUUID()
    const change = aChange()
    const [home, runnerTemp] = [scratch(), scratch()]
    const inCheckout = [
      '.env',
      'api/.env.local',
      'api/.npmrc',
      'node_modules/a/b/.npmrc',
      'node_modules/a/.env',
      'node_modules/a/.netrc',
      'node_modules/a/.pypirc',
      'node_modules/a/pip.conf',
      'node_modules/out/x',
    ]
    const inHome = [
      '.git-credentials',
      '.cargo/credentials.toml',
      '.m2/settings.xml',
      '.local/share/token',
      'tool/etc/npmrc',
      'tool/bin/.env',
      'maven/conf/settings.xml',
    ]
    change.write({
      ...Object.fromEntries(inCheckout.map((path) => [path, secret])),
      'node_modules/a/index.js': 'control',
    })
    change.git('config', 'http.extraHeader', secret)
    writeFiles(home, Object.fromEntries(inHome.map((path) => [path, secret])))
    writeFiles(home, { '.cargo/bin/a': '', '.cargo/registry/a': '', '.local/bin/a': '', 'tool/bin/a': 'control' })
    writeFiles(home, {
      '.cargo/config.toml': `[registries.own]\nindex = "https://u:${secret}@example.invalid"\ntoken = "${secret}"\n`,
    })
    writeFiles(home, {
      'maven/bin/mvn': '',
      'maven/conf/settings.xml': `<server><password>${secret}</password></server>`,
    })
    writeFiles(runnerTemp, { 'git-credentials.config': secret })
    const onPath = [
      home,
      runnerTemp,
      ...['.cargo/bin', '.local/bin', 'tool/bin', 'maven/bin'].map((path) => join(home, path)),
    ]
    const env = {
      HOME: home,
      RUNNER_TEMP: runnerTemp,
      DUMMY_TOKEN: secret,
      PATH: [process.env.PATH, ...onPath].join(':'),
    }
    const box = await sandboxAt(context, machine, change, {
      env,
      args: [secret],
      owned: [runnerTemp],
      hide: ['node_modules/out'],
    })

    const { output } = await box.sh(`exec 2>/dev/null; env
      cat /proc/${box.child.pid}/environ /proc/${box.child.pid}/cmdline /proc/$PPID/environ ${runnerTemp}/git-credentials.config
      for root in . ${change.root}; do for path in .git/config ${inCheckout.join(' ')}; do cat $root/$path; done; done
      for root in ~ ${home}; do for path in .cargo/config.toml ${inHome.join(' ')}; do cat $root/$path; done; done
      cat node_modules/a/index.js ${home}/tool/bin/a`)

    expect(output).toMatch(/controlcontrol$/)
    expect(output).not.toContain(secret)
  })

  test('a reproducer reaches no outside socket and changes nothing outside its copy', async (context) => {
    const change = aChange()
    const tools = scratch()
    change.write({ 'node_modules/a.js': 'installed' })
    writeFiles(tools, { 'bin/tool': 'installed' })
    const tcp = await listener({ host: '127.0.0.1', port: 0 })
    const sockets = await Promise.all(
      [join(tools, 'bin/socket'), join(change.root, 'node_modules/socket')].map(listener),
    )
    for (const path of [join(tools, 'bin/tool'), ...sockets.map(({ address }) => address)]) chmodSync(path, 0o666)
    const box = await sandboxAt(context, machine, change, {
      env: { PATH: `${process.env.PATH}:${tools}/bin` },
      owned: [tools],
    })
    const addresses = [
      { host: '127.0.0.1', port: tcp.address.port },
      ...sockets.map(({ address }) => ({ path: address })),
    ]
    const connect = `for (const to of ${JSON.stringify(addresses)}) require('net').connect(to).on('error', () => console.log('refused'))`

    const { output } = await box.sh(
      `node connect.cjs; exec 2>/dev/null
      for path in api/a.txt node_modules/a.js ${change.root}/api/a.txt ${change.root}/node_modules/a.js ${tools}/bin/tool; do
        echo changed > $path; chmod 700 $path
      done
      cat api/a.txt`,
      { files: [{ path: 'connect.cjs', content: connect }] },
    )

    expect(output).toBe('refused\nrefused\nrefused\nchanged\n')
    expect([tcp, ...sockets].map(({ connections }) => connections())).toEqual([0, 0, 0])
    const outside = [join(change.root, 'api/a.txt'), join(change.root, 'node_modules/a.js'), join(tools, 'bin/tool')]
    expect(outside.map((path) => readFileSync(path, 'utf8'))).toEqual(['head\n', 'installed', 'installed'])
    expect(outside.map((path) => statSync(path).mode & 0o777)).not.toContain(0o700)
    expect((await box.sh('cat api/a.txt node_modules/a.js')).output).toBe('head\ninstalled')
  })

  test('a reproducer has no way to more rights, and loopback only when isolated', async (context) => {
    const box = await sandboxAt(context, machine, aChange())
    const serve = `const server = require('http').createServer((_, reply) => reply.end('served')).listen(0, '127.0.0.1', async () => {
      console.log(await (await fetch('http://127.0.0.1:' + server.address().port)).text()); process.exit()
    }).on('error', (error) => console.log(error.code))`
    const pairs = 'for (1, 2) { print socketpair(my $a, my $b, 1, $_, 0) ? "pair " : "none " }'

    const { output } = await box.sh(
      `node serve.cjs; perl -e '${pairs}'; unshare --user true 2>/dev/null || echo alone > /dev/stdout`,
      {
        files: [{ path: 'serve.cjs', content: serve }],
      },
    )

    expect(output).toBe(machine === 'restricted' ? 'EACCES\npair none alone\n' : 'served\npair pair alone\n')
    expect((await box.sh('id -u')).output).not.toBe('0\n')
  })

  test('memory, processes, disk and output are bounded', async (context) => {
    const limits = { memory: 64 * MIB, tasks: 20, disk: 16 * MIB, files: 2000, output: 4 * MIB }
    const box = await sandboxAt(context, machine, aChange(), { limits })
    const cases = {
      '64 MiB of memory': `perl -e '$a = "x" x (100 << 20); sleep 30'`,
      '20 processes': `perl -e 'fork // last or sleep 30, exit for 1 .. 30; sleep 30'`,
      '16 MiB or': 'for n in 1 2 3; do head -c 10000000 /dev/zero > $TMPDIR/$n; done',
      '2000 files': `perl -e 'mkdir for 1 .. 3000'`,
      '4 MiB of output': 'yes',
    }
    for (const [limit, command] of Object.entries(cases)) {
      expect(await box.sh(command)).toMatchObject({
        ending: 'limit',
        exitCode: null,
        detail: expect.stringContaining(limit),
      })
    }
    expect(await box.sh('head -c 10000000 /dev/zero > fits')).toMatchObject({ ending: 'exited', exitCode: 0 })
  })

  test('no process outlives a run, however it ends', async (context) => {
    const mark = randomUUID()
    const daemon = `setsid perl -e '$SIG{TERM} = "IGNORE"; print "up\\n"; close STDOUT; sleep 60' ${mark}`
    const start = `({ ${daemon} & } | cat); sleep 60 &`
    const box = await sandboxAt(context, machine, aChange())

    expect(await box.sh(`${start} exit 3`)).toMatchObject({ ending: 'exited', exitCode: 3, output: 'up\n' })
    expect(processesMarked(mark)).toEqual([])
    expect(await box.sh(`${start} wait`, { timeoutMs: 500 })).toMatchObject({ ending: 'timeout' })
    expect(processesMarked(mark)).toEqual([])

    box.sh(`${start} wait`).catch(() => {})
    await expect.poll(() => processesMarked(mark).length, { timeout: 30_000 }).toBeGreaterThan(1)
    box.child.kill('SIGKILL')
    await expect.poll(() => processesMarked(mark), { timeout: 30_000 }).toEqual([])
  })
})

test("even unconfined, the job's variables are not passed on", async (context) => {
  const box = await sandboxAt(context, 'unconfined', aChange(), { env: { DUMMY_TOKEN: 'dummy-secret' } })
  expect((await box.sh('echo "$CI [$DUMMY_TOKEN]"')).output).toBe('true []\n')
})

test.for([...CONFINED, 'unconfined'])('closing ends the runs and leaves no folder: %s', async (where, context) => {
  const mark = randomUUID()
  const box = await sandboxAt(context, where, aChange())
  const run = box.sh(`mkdir -p locked/in && chmod 0 locked && exec perl -e 'sleep 60' ${mark}`)
  await expect.poll(() => processesMarked(`sleep 60\0${mark}`), { timeout: 30_000 }).toHaveLength(1)

  await box.close()

  expect(await run).toMatchObject({ ending: 'cancelled', exitCode: null })
  expect(processesMarked(mark)).toEqual([])
  expect(readdirSync(box.temp).filter((name) => name.includes('sandbox'))).toEqual([])
})
