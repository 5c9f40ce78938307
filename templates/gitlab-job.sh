#!/bin/sh
# The job of gitlab-ci.yml, once it has fetched the tool: finds a Node, and starts the command in the checkout.
set -eu

# Checksums are those of the release's SHASUMS256.txt. They stand here so that a mirror need not be trusted.
NODE_VERSION=v24.11.1
NODE_SHA256_X64=58a5ff5cc8f2200e458bea22e329d5c1994aa1b111d499ca46ec2411d58239ca
NODE_SHA256_ARM64=0dc93ec5c798b0d347f068db6d205d03dea9a71765e6a53922b682b91265d71f

tool=$(cd "$(dirname "$0")/.." && pwd)

fail() {
  echo "deep-review: $*" >&2
  exit 2
}

has() {
  command -v "$1" >/dev/null 2>&1
}

runs_the_tool() {
  "$1" -e 'const [major, minor] = process.versions.node.split(".").map(Number)
    process.exit(major > 20 || (major === 20 && minor >= 18) ? 0 : 1)' >/dev/null 2>&1
}

# download URL FILE. The runner's CA file vouches only for the GitLab server itself.
download() {
  case $1 in
    "${CI_SERVER_URL:-none}"/*) ca=${CI_SERVER_TLS_CA_FILE:-} ;;
    *) ca= ;;
  esac
  if has curl; then
    curl --fail --silent --show-error --location --retry 2 --max-time 300 ${ca:+--cacert "$ca"} --output "$2" "$1"
  elif has wget; then
    wget -q -T 60 ${ca:+--ca-certificate "$ca"} -O "$2" "$1"
  else
    fail "This image has no Node 20.18 or later, and neither curl nor wget to fetch one. Install one of them in 'setup'."
  fi
}

# It stays off PATH, so the project's own commands see the image as it is.
fetch_node() {
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') platform=linux-x64 sum=$NODE_SHA256_X64 ;;
    'Linux aarch64') platform=linux-arm64 sum=$NODE_SHA256_ARM64 ;;
    *) fail "No Node is pinned for $(uname -sm). Install Node 20.18 or later in 'setup'." ;;
  esac
  release=node-$NODE_VERSION-$platform
  archive=$tool/$release.tar.gz
  echo "This image has no Node 20.18 or later. Fetching $release." >&2
  download "${REVIEW_JOB_NODE_MIRROR%/}/$NODE_VERSION/$release.tar.gz" "$archive" ||
    fail "Node could not be fetched. Set 'node-mirror' to a mirror that this runner reaches, or install Node in 'setup'."
  [ "$(sha256sum "$archive" | cut -d ' ' -f 1)" = "${REVIEW_JOB_NODE_SHA256:-$sum}" ] ||
    fail "The mirror's $release.tar.gz has the wrong checksum, so it was not run. Check 'node-mirror' and 'node-sha256'."
  tar -xzf "$archive" -C "$tool" "$release/bin/node" || fail "$release.tar.gz could not be unpacked. It needs tar and gzip."
  node=$tool/$release/bin/node
  runs_the_tool "$node" ||
    fail "$release does not start in this image: it needs glibc 2.28. On Alpine, add 'apk add nodejs' to 'setup'."
}

node=node
runs_the_tool "$node" || fetch_node

out=${DEEP_REVIEW_OUT:-.deep-review}
case ${REVIEW_JOB_COMMAND:-review} in
  merge) set -- merge "$out"/shards/*/review.json ;;
  publish) set -- publish "$out/review.json" ;;
  respond) set -- respond ;;
  *)
    # Under `parallel` each job takes a shard, in a folder of its own, since the merging job unpacks them all together.
    if [ "${CI_NODE_TOTAL:-1}" -gt 1 ]; then
      export DEEP_REVIEW_SHARD="$CI_NODE_INDEX/$CI_NODE_TOTAL" DEEP_REVIEW_OUT="$out/shards/$CI_NODE_INDEX"
    fi
    ;;
esac

# Node reads this variable only as it starts.
if [ -n "${CI_SERVER_TLS_CA_FILE:-}" ]; then
  export NODE_EXTRA_CA_CERTS="${NODE_EXTRA_CA_CERTS:-$CI_SERVER_TLS_CA_FILE}"
fi

exec "$node" "$tool/dist/cli.js" "$@"
