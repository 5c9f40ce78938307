# shellcheck shell=sh

# Cargo does not print its default, but it names it when it cannot get there.
default_registry() {
  CARGO_NET_OFFLINE=false CARGO_NET_RETRY=0 cargo search serde 2>&1 | sed -n 's/.*resolve host: \([A-Za-z0-9.-]*\).*/https:\/\/\1\//p'
}

fetch() {
  mkdir -p "$HOME/.cargo"
  printf '[source.crates-io]\nreplace-with = "fetched"\n[source.fetched]\nregistry = "sparse+%s/"\n' "$REGISTRY" \
    >"$HOME/.cargo/config.toml"
  CARGO_NET_OFFLINE=false cargo fetch
}

# Compiles the dependencies, so that a run need not. What fails here is compiled again by the run that needs it.
finish() {
  timeout 300 cargo test --no-run --quiet >/dev/null 2>&1
  return 0
}
