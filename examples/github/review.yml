# Reviews every pull request and keeps one comment up to date.
name: deep-review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  # A required check must also report in a merge queue. There it is skipped at no cost.
  merge_group:

permissions:
  contents: read
  pull-requests: write

# A new push makes the review of the last one pointless.
concurrency:
  group: deep-review-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/deep-review@v0.1.0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          comment: true
