# Reviews every merge request. Add ANTHROPIC_API_KEY, and GITLAB_TOKEN for the note, as masked, unprotected variables.
include:
  - remote: https://raw.githubusercontent.com/OWNER/deep-review/v0.1.0/templates/gitlab-ci.yml
    inputs:
      repository: https://github.com/OWNER/deep-review.git
      ref: v0.1.0
      # Only a privileged runner lets deep-review fetch the dependencies itself. Use your own project's command.
      setup: [npm ci --ignore-scripts]
      comment: "true"

# GitLab makes merge request pipelines only when this file itself asks for them.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always

# The Code Quality widget compares with the target branch, and can show nothing if that has no report.
deep-review-baseline:
  image: alpine:3
  needs: []
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - echo '[]' > codequality.json
  artifacts:
    reports:
      codequality: codequality.json
