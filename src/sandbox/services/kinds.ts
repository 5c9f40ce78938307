import type { ServiceName } from '../../review/settings.ts'

type Kind = {
  title: string
  /** The server's program, by any of its names. */
  programs: string[]
  /** How a compose or CI file names its image. */
  image: RegExp
  port: number
  /** What a client prints when the server is not there, beside the port. */
  clue: RegExp
  install: string
  variables: Record<string, string>
}

const POSTGRES_URL = 'postgresql://postgres:postgres@127.0.0.1:5432/test'
const MYSQL_URL = 'mysql://root@127.0.0.1:3306/test'
const MONGODB_URL = 'mongodb://127.0.0.1:27017/test'

/** Of several that set `DATABASE_URL`, the first has it. */
export const KINDS: Record<ServiceName, Kind> = {
  postgres: {
    title: 'PostgreSQL',
    programs: ['initdb'],
    image: /^(postgres(ql)?|postgis|pgvector|timescaledb.*)$/,
    port: 5432,
    clue: /\.s\.PGSQL/,
    install: 'apt-get install postgresql',
    variables: {
      DATABASE_URL: POSTGRES_URL,
      PGHOST: '127.0.0.1',
      PGPORT: '5432',
      PGUSER: 'postgres',
      PGPASSWORD: 'postgres',
      PGDATABASE: 'test',
    },
  },
  mysql: {
    title: 'MySQL',
    programs: ['mariadbd', 'mysqld'],
    image: /^(mysql(-server)?|mariadb)$/,
    port: 3306,
    clue: /connect to (local )?(MySQL )?server/,
    install: 'apt-get install mariadb-server',
    variables: {
      DATABASE_URL: MYSQL_URL,
      MYSQL_URL,
      MYSQL_HOST: '127.0.0.1',
      MYSQL_TCP_PORT: '3306',
      MYSQL_USER: 'root',
      MYSQL_DATABASE: 'test',
    },
  },
  redis: {
    title: 'Redis',
    programs: ['redis-server', 'valkey-server'],
    image: /^(redis(-stack.*)?|valkey)$/,
    port: 6379,
    clue: /connect to Redis/,
    install: 'apt-get install redis-server',
    variables: { REDIS_URL: 'redis://127.0.0.1:6379', REDIS_HOST: '127.0.0.1', REDIS_PORT: '6379' },
  },
  mongodb: {
    title: 'MongoDB',
    programs: ['mongod'],
    image: /^mongo(db.*)?$/,
    port: 27017,
    clue: /ServerSelection/,
    install: 'micromamba install mongodb',
    variables: { DATABASE_URL: MONGODB_URL, MONGODB_URL, MONGODB_URI: MONGODB_URL, MONGO_URL: MONGODB_URL },
  },
}
