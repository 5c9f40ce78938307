# shellcheck shell=sh
# go.sum vouches for what is fetched, so the checksum database is not asked.

export GOTOOLCHAIN=local GOSUMDB=off GOFLAGS=-modcacherw

default_registry() {
  unset GOPROXY
  go env GOPROXY | cut -d , -f 1
}

fetch() {
  GOPROXY=$REGISTRY go mod download
}

# Compiles what every test needs, and the top package of each direct dependency, so that a run need not.
finish() {
  # shellcheck disable=SC2046
  timeout 300 go list -e -export -f '{{""}}' testing net/http $(go list -m -e -f '{{if not (or .Main .Indirect)}}{{.Path}}{{end}}' all 2>/dev/null) \
    >/dev/null 2>&1
  return 0
}
