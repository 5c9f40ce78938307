# Each Monday, writes what became of the findings to the job's summary. It needs no model key.
name: deep-review stats

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: read

jobs:
  stats:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # The command needs no installing: a checkout of the tool holds its bundle.
      - uses: actions/checkout@v7
        with:
          repository: OWNER/deep-review
          ref: v0.1.0
          path: tool
          persist-credentials: false
      - run: node tool/dist/cli.js stats
        env:
          GITHUB_TOKEN: ${{ github.token }}
