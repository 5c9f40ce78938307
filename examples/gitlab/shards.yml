# Spreads a very large change over four jobs, then joins their reviews into one verdict.
include:
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      job-name: deep-review-shard
      setup: [npm ci --ignore-scripts]
      # The merging job is the gate.
      fail-on: never
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      command: merge
      needs: [deep-review-shard]
      # It must run after a failed shard too: a missing shard makes the verdict INCOMPLETE.
      rules:
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
          when: always
      comment: "true"

# Each of these jobs takes its share by itself.
deep-review-shard:
  parallel: 4

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always
