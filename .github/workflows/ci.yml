name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      # The sandbox's tests need root, and git trusts only a clone that its user owns.
      - name: Run every check
        run: |
          sudo cp -r . /srv/deep-review
          sudo env PATH="$PATH" RUSTUP_HOME="$HOME/.rustup" bash /srv/deep-review/.ci/run
