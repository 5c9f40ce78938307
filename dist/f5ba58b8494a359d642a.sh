# shellcheck shell=sh
# Runs inside the sandbox. `create_NAME PROGRAM` makes a server's empty data in the present folder, with the
# $USERS and $DATABASES that the project expects. `run_NAME PROGRAM DATA` is the server. Nothing is made to last.

set -e

create_postgres() {
  # initdb wants a folder of its own making, and a small log segment makes each run's copy quick.
  "$1/initdb" --pgdata data --username postgres --auth trust --encoding UTF8 --locale C.UTF-8 --wal-segsize 1 --no-sync >/dev/null
  {
    for user in $USERS "$(id -un)"; do echo "CREATE ROLE \"$user\" SUPERUSER LOGIN"; done
    for database in $DATABASES; do echo "CREATE DATABASE \"$database\""; done
  } | "$1/postgres" --single -F -D data -c exit_on_error=off postgres >/dev/null 2>&1
}

run_postgres() {
  mkdir -p /var/run/postgresql
  chmod 700 "$2"
  exec "$1/postgres" -D "$2" -F -h localhost -k /var/run/postgresql,/tmp -c shared_buffers=32MB -c full_page_writes=off
}

INNODB='--innodb-log-file-size=8M --innodb-buffer-pool-size=32M --innodb-use-native-aio=0 --innodb-flush-method=fsync'

# shellcheck disable=SC2086
create_mysql() {
  if "$1" --version | grep -q MariaDB; then
    PATH=$PATH:$(dirname "$1")/../bin:$(dirname "$1")/../scripts
    mariadb-install-db --no-defaults --datadir="$PWD/data" --auth-root-authentication-method=normal --skip-test-db $INNODB >/dev/null
  else
    "$1" --no-defaults --initialize-insecure --datadir="$PWD/data" $INNODB
  fi
  for database in $DATABASES; do echo "CREATE DATABASE IF NOT EXISTS \`$database\`;"; done >data/start.sql
}

# shellcheck disable=SC2086
run_mysql() {
  mkdir -p /run/mysqld
  # Any user and password will do. MySQL itself would close its port in this mode.
  case $1 in *mariadbd) anyone=--skip-grant-tables ;; esac
  exec "$1" --no-defaults --datadir="$2" --init-file="$2/start.sql" --bind-address=127.0.0.1 --socket=/run/mysqld/mysqld.sock \
    --pid-file="$2/pid" --character-set-server=utf8mb4 --skip-log-bin ${anyone:-} $INNODB
}

create_redis() {
  mkdir data
}

run_redis() {
  exec "$1" --dir "$2" --save ''
}

create_mongodb() {
  mkdir data
}

run_mongodb() {
  exec "$1" --dbpath "$2" --bind_ip 127.0.0.1 --wiredTigerCacheSizeGB 0.25
}

# start NAME PROGRAM FOLDER
start() {
  mkdir -p /run/services
  { cp -R "$3/data" "/run/services/$1" && "run_$1" "$2" "/run/services/$1"; } >"/run/services/$1.log" 2>&1 &
  echo $! >"/run/services/$1.pid"
}

# PostgreSQL and MySQL open their port before they take a query.
is_ready() {
  grep -q ":$(printf %04X "$2") 00000000:0000 0A" /proc/net/tcp || return
  case $1 in
    postgres) grep -q '^ready' /run/services/postgres/postmaster.pid ;;
    mysql) grep -q 'ready for connections' /run/services/mysql.log ;;
  esac
}

# await NAME PORT
await() {
  until is_ready "$@"; do
    kill -0 "$(cat "/run/services/$1.pid")" 2>/dev/null || { tail -n 20 "/run/services/$1.log" && exit 1; }
    sleep 0.01
  done
}
