# Nothing is posted until a person has read the review in the first job's log and started the second.
include:
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      setup: [npm ci --ignore-scripts]
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      job-name: deep-review-publish
      command: publish
      needs: [deep-review]
      rules:
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
          when: manual
          allow_failure: true
      comment: "true"
      inline: comment

# A manual job cannot be started after a failed one, so here a tripped gate is a warning.
deep-review:
  allow_failure:
    exit_codes: [1, 3]

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always
