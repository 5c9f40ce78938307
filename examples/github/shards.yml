# Spreads a very large change over four runners, then joins their reviews into one verdict.
name: deep-review in shards

on: pull_request

permissions: {}

concurrency:
  group: deep-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci --ignore-scripts
      - id: review
        uses: OWNER/deep-review@v0.1.0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          # The verdict job is the gate.
          fail-on: never
          artifact: false
      # A fixed name lets a re-run of one shard replace its result.
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ steps.review.outputs.results-dir }}
          overwrite: true

  verdict:
    needs: shard
    # It must run after a failed shard too: a missing shard makes the verdict INCOMPLETE.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write
    steps:
      # The command needs no installing: a checkout of the tool holds its bundle.
      - uses: actions/checkout@v7
        with:
          repository: OWNER/deep-review
          ref: v0.1.0
          path: tool
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      # An artifact gets a folder of its own only when there are several.
      - run: |
          mapfile -t reviews < <(find shards -maxdepth 2 -name review.json)
          node tool/dist/cli.js merge "${reviews[@]}" --comment
        env:
          GITHUB_TOKEN: ${{ github.token }}
