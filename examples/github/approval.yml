# Nothing is posted until a person has read the review in the job summary and approved the second job.
# Create the environment `review-approval`, with required reviewers, under Settings > Environments.
name: deep-review with approval

on: pull_request

permissions: {}

concurrency:
  group: deep-review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read
    outputs:
      disposition: ${{ steps.review.outputs.disposition }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci --ignore-scripts
      - id: review
        uses: OWNER/deep-review@v0.1.0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          artifact: false
      # A fixed name lets the next job find it, and lets a re-run replace it.
      - if: ${{ !cancelled() && steps.review.outputs.results-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: review
          path: ${{ steps.review.outputs.results-dir }}
          overwrite: true

  publish:
    needs: review
    if: ${{ !cancelled() && needs.review.outputs.disposition && needs.review.outputs.disposition != 'SKIPPED' }}
    environment: review-approval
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
          name: review
          path: review
      - run: node tool/dist/cli.js publish review/review.json --comment --inline comment
        env:
          GITHUB_TOKEN: ${{ github.token }}
