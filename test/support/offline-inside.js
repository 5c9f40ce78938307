// The half of offline.js that runs inside the namespace. Each socket in the folder is named for the port it serves.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'

const [ip, folder, program, ...args] = process.argv.slice(2)
execFileSync(ip, ['link', 'set', 'lo', 'up'])

for (const port of readdirSync(folder)) {
  const server = createServer((inner) => {
    const outer = connect(join(folder, port))
    inner.on('error', () => outer.destroy()).pipe(outer)
    outer.on('error', () => inner.destroy()).pipe(inner)
  })
  await once(server.listen(Number(port), '127.0.0.1'), 'listening')
}

const [code] = await once(spawn(program, args, { stdio: 'inherit' }), 'exit')
process.exit(code ?? 1)
