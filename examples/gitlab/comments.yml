# Reviews every merge request, and answers commands in its comments. GITLAB_TOKEN needs the Developer role.
include:
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      setup: [npm ci --ignore-scripts]
      comment: "true"
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      setup: [npm ci --ignore-scripts]
      job-name: deep-review-respond
      command: respond
      rules:
        # A comment webhook starts this pipeline. Give your other jobs a rule that keeps them out of it.
        - if: $CI_PIPELINE_SOURCE == "trigger"
        # With no webhook, write your commands and then start this job by hand.
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
          when: manual
          allow_failure: true

# A newer pipeline must not cancel an answer.
deep-review-respond:
  interruptible: false

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "trigger"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always
