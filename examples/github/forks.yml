# A pull request from a fork gets no secrets, so its own run is skipped. A maintainer starts this one by hand:
#   gh workflow run forks.yml -f pr=7
name: deep-review on request

on:
  workflow_dispatch:
    inputs:
      pr:
        description: The number of the pull request
        type: number
        required: true
      run-untrusted:
        description: Run the fork's code, isolated, to prove findings
        type: boolean
        default: false

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: deep-review-${{ inputs.pr }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This is your own branch, with your own dependencies. The fork's commits are fetched as git objects only.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci --ignore-scripts
      - uses: OWNER/deep-review@v0.1.0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          pr: ${{ inputs.pr }}
          run-untrusted: ${{ inputs.run-untrusted }}
          comment: true
          # This run belongs to your branch's commit. The status puts the verdict on the pull request's head.
          commit-status: true
