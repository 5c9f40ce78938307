# Answers commands in comments. It goes beside review.yml, and works once it is on the default branch.
name: deep-review comments

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  contents: read
  pull-requests: write
  # To run the pull request's own check again, so that its colour follows the verdict.
  actions: write

# One group for each comment. In a shared group, a later command would cancel one that waits.
concurrency:
  group: deep-review-${{ github.event_name }}-${{ github.event.comment.id }}

jobs:
  # Keep this name apart from the review job's: a skipped job counts as a passed check.
  respond:
    # This only saves runner time. The action itself asks GitHub whether the writer has write access.
    if: >-
      (github.event.issue.pull_request || github.event.pull_request.head.repo.full_name == github.repository)
      && github.event.comment.user.type != 'Bot'
      && contains(github.event.comment.body, 'deep-review')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This is never a fork's code. The pull request's commits are fetched as git objects only.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Give it the same inputs as in review.yml, so that each job can reuse the other's verdict.
      - uses: OWNER/deep-review@v0.1.0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
