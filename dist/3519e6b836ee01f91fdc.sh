# shellcheck shell=sh disable=SC2154
# The recipe sets `manager` (npm, pnpm, yarn or berry), `release` and `locked`.

managers=$HOME/.cache/package-managers
export npm_config_registry="${REGISTRY:-}" YARN_REGISTRY="${REGISTRY:-}" npm_config_audit=false npm_config_fund=false

default_registry() {
  unset npm_config_registry
  npm config get registry
}

use_manager() {
  PATH=$managers/$release/bin:$PATH
  [ "$manager" = berry ] || return 0
  # Later Yarns refuse a variable that they do not know.
  unset YARN_REGISTRY
  export YARN_NPM_REGISTRY_SERVER="$REGISTRY" YARN_UNSAFE_HTTP_WHITELIST=127.0.0.1 YARN_ENABLE_TELEMETRY=0 \
    YARN_ENABLE_HARDENED_MODE=0 YARN_ENABLE_IMMUTABLE_INSTALLS=0
}

attempt() {
  "$@" >"$TMPDIR/log" 2>&1
}

# after ERROR COMMAND...  Tries the command if the last attempt ended with that error.
after() {
  grep -q "$1" "$TMPDIR/log" && shift && attempt "$@"
}

give_up() {
  cat "$TMPDIR/log"
  return 1
}

# A lock file that has fallen behind its manifest still gives the versions that it holds, as it does for the developers.
fetch() {
  export npm_config_offline=false npm_config_ignore_scripts=true YARN_ENABLE_NETWORK=1
  # The usual pauses would make an address that cannot be reached fail only after a minute.
  export npm_config_fetch_retry_mintimeout=200 npm_config_fetch_retry_maxtimeout=1000
  if [ -n "$release" ]; then
    npm install --global --prefix "$managers/$release" "$release" || return
    mkdir -p "$managers/bin"
    for program in "$managers/$release"/bin/*; do ln -s "$program" "$managers/bin/" 2>/dev/null; done
  fi
  use_manager
  case $manager in
    npm)
      if [ -n "$locked" ]; then attempt npm ci; else attempt npm install; fi ||
        after EUSAGE npm install || after ERESOLVE npm install --legacy-peer-deps || give_up
      ;;
    pnpm)
      set -- --registry "$REGISTRY" --ignore-scripts --ignore-pnpmfile --store-dir "$HOME/pnpm-store" --reporter append-only
      attempt pnpm install --frozen-lockfile "$@" || after 'ERR_PNPM_.*LOCKFILE' pnpm install --no-frozen-lockfile "$@" || give_up
      ;;
    yarn)
      # Yarn 1 goes wherever its lock file says. The checksums there hold it to the same content on the registry.
      [ -z "$locked" ] || sed -i -E "s#^( +resolved \"?)https?://[^\"]*/(@[^/]+/[^/]+/-/)#\1$REGISTRY/\2#; t
        s#^( +resolved \"?)https?://[^\"]*/([^/]+/-/)#\1$REGISTRY/\2#" yarn.lock
      yarn install --pure-lockfile --ignore-scripts --ignore-engines --non-interactive --no-progress
      ;;
    berry) YARN_ENABLE_SCRIPTS=0 yarn install --mode=skip-build ;;
  esac
}

# The folders of the installed packages that have something to run. A workspace's own are symlinks, and are not entered.
with_scripts() {
  find . -type f -regex '.*/node_modules/\(@[^/]*/\)?[^/]*/package\.json' -exec grep -lE '"(pre|post)?install" *:' {} +
  find . -type f -regex '.*/node_modules/\(@[^/]*/\)?[^/]*/binding\.gyp'
}

run_scripts() {
  if [ -f binding.gyp ] && ! grep -qE '"(pre)?install" *:' package.json; then
    npm pkg set scripts.install='node-gyp rebuild'
  fi
  npm run --if-present install || return
  grep -q '"install" *:' package.json || { npm run --if-present preinstall && npm run --if-present postinstall; }
}

# Each package is tried by itself, so that one whose script wants to download something does not stop the rest.
finish() {
  use_manager
  # node-gyp would download the headers that lie beside Node.
  npm_config_nodedir=$(node -p 'path.resolve(process.execPath, "../..")')
  # A Node that shares its libraries keeps their headers one folder up.
  export npm_config_nodedir JOBS=max CPATH="$npm_config_nodedir/include"
  if [ -f .pnp.cjs ]; then
    YARN_ENABLE_SCRIPTS=1 yarn install
    return
  fi
  with_scripts | sed 's#/[^/]*$##' | sort -u | {
    result=0
    while read -r package; do
      (cd "$package" && run_scripts) </dev/null >"$TMPDIR/log" 2>&1 && continue
      # Since version 23 Node compiles as C++20, which older native modules are not.
      grep -q ': error: ' "$TMPDIR/log" && (cd "$package" && export CXXFLAGS=-std=gnu++17 && run_scripts) </dev/null >/dev/null 2>&1 && continue
      echo "The install script of ${package##*/node_modules/} failed."
      { grep -im 3 'error' "$TMPDIR/log" || tail -n 3 "$TMPDIR/log"; } | sed 's/^/  /'
      result=1
    done
    return $result
  }
}
