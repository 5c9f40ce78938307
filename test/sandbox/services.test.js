import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { describedIn } from '../../src/sandbox/services/detect.ts'
import { needs, which } from '../support/needs.js'
import { newChange } from '../support/repository.js'
import { sandboxAt } from './harness.js'

/** Asks MongoDB one thing over its wire protocol, since its shell is a package of its own. Values are texts or lists of one. */
const MONGO = `const int = (n) => Buffer.from(Int32Array.of(n).buffer), text = (s) => Buffer.from(s + '\\0')
const field = ([k, v]) => typeof v === 'string' ? [Buffer.of(2), text(k), int(v.length + 1), text(v)] : [Buffer.of(Array.isArray(v) ? 4 : 3), text(k), bson(v)]
const bson = (o) => { const b = Buffer.concat(Object.entries(o).flatMap(field)); return Buffer.concat([int(b.length + 5), b, Buffer.of(0)]) }
const body = bson({ insert: 't', documents: [{ _id: 'a' }], $db: 'test' })
const socket = require('net').connect(new URL(process.env.MONGODB_URI).port, '127.0.0.1')
socket.write(Buffer.concat([int(body.length + 21), int(1), int(0), int(2013), int(0), Buffer.of(0), body]))
socket.once('data', (reply) => { console.log(reply.readInt32LE(reply.indexOf('\\x10n\\0') + 3)); socket.destroy() })`

/** Each adds one row and prints how many there are, or were added. */
const SERVERS = {
  postgres: [
    'psql',
    `psql "$DATABASE_URL" -qtAc 'create table t (a int); insert into t values (1); select count(*) from t'`,
  ],
  mysql: [
    'mariadb',
    `mariadb -Nu shop -pany -h "$MYSQL_HOST" test -e 'create table t (a int); insert into t values (1); select count(*) from t'`,
  ],
  redis: ['redis-cli', 'redis-cli -u "$REDIS_URL" incr t'],
  mongodb: ['mongod', 'node mongo.cjs'],
}

const needsPostgres = (context) => needs(context, 'PostgreSQL', which('initdb') || existsSync('/usr/lib/postgresql'))

test.for(Object.keys(SERVERS))('%s starts empty for each run', { timeout: 240_000 }, async (name, context) => {
  const [program, command] = SERVERS[name]
  needs(context, program)
  const box = await sandboxAt(context, 'isolated', newChange({ 'mongo.cjs': MONGO }, { a: '' }), { services: [name] })
  const runs = [...(await Promise.all([box.sh(command), box.sh(command)])), await box.sh(command)]
  expect(runs).toMatchObject(Array(3).fill({ exitCode: 0, output: '1\n' }))
})

test.for(['root', 'user-namespace', 'sudo'])(
  "`auto` starts what the base's compose file names, for the build too: %s",
  { timeout: 240_000 },
  async (machine, context) => {
    needsPostgres(context)
    const compose =
      'services:\n  db:\n    image: postgres:16\n    environment:\n      POSTGRES_USER: shop\n      POSTGRES_DB: orders\n'
    const change = newChange({ 'compose.yml': compose }, { 'compose.yml': 'services:\n  cache:\n    image: redis\n' })
    const target = { base: change.base, head: change.head }
    const options = {
      services: 'auto',
      target,
      build: `psql -tAc 'select 1' > built`,
      variables: { DATABASE_URL: '${DATABASE_URL}?a', DB: '${DATABASE_URL}' },
    }
    const box = await sandboxAt(context, machine, change, options)

    const { output } = await box.sh(`cat built; psql -h db -U shop orders -tAc 'select user'; echo "$DB$REDIS_URL"`)

    expect(output).toBe('1\nshop\npostgresql://postgres:postgres@127.0.0.1:5432/test?a\n')
    expect((await box.survey(target)).inventory).toContain('PostgreSQL is running')
  },
)

test.for([
  ['isolated', 'mongodb', 'MongoDB is not installed.*install mongodb'],
  ['restricted', 'postgres', 'PostgreSQL needs a loopback of its own'],
])('a service that cannot start says why: %s', async ([where, name, remedy], context) => {
  const change = newChange({ a: '1' }, { a: '2' })
  const box = await sandboxAt(context, where, change, { services: [name], env: { PATH: '/usr/bin:/bin' } })
  expect((await box.survey({ base: change.base, head: change.head })).caveats).toEqual([expect.stringMatching(remedy)])
})

test.for([
  [
    '.gitlab-ci.yml',
    'test:\n  services:\n    - name: mariadb:11\n      alias: db\n    - redis:7\n',
    ['mysql', 'redis'],
  ],
  ['.gitlab-ci.yml', 'services: [postgres:16, "mongo"]\n', ['postgres', 'mongodb']],
  ['.github/workflows/ci.yml', '    services:\n      db:\n        image: "pgvector/pgvector:pg16"\n', ['postgres']],
  [
    '.github/workflows/ci.yml',
    '- uses: a/mongodb-github-action@v1\n- uses: a/action-setup-postgres@v7\n',
    ['postgres', 'mongodb'],
  ],
  ['docker/compose.dev.yaml', '    # image: redis\n    image: mongo-express\n', []],
])('services are read from %s', async ([path, text, services]) => {
  expect(await describedIn({ files: new Set([path]), read: async () => text })).toMatchObject({ services })
})

test('host names, users and databases are read from wherever the project gives them', async () => {
  const texts = {
    'compose.yml': 'services:\n  web: { image: node }\n  db: { image: "postgres:16", container_name: shop-db }',
    '.gitlab-ci.yml': 'test:\n  services: [redis:7, { name: bitnami/mongodb, alias: "a b" }]',
    '.env.example': 'URL=postgresql+asyncpg://shop:x@db:5432/shop_test?ssl=0',
    'docker-entrypoint-initdb.d/1.sql': 'CREATE USER "old.shop"; CREATE DATABASE archive;',
  }
  expect(await describedIn({ files: new Set(Object.keys(texts)), read: async (path) => texts[path] })).toMatchObject({
    hosts: ['db', 'shop-db', 'redis', 'bitnami-mongodb'],
    users: ['shop', 'old.shop'],
    databases: ['shop_test', 'archive'],
  })
})
