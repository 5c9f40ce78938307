# A Python project, with the tool mirrored on its own GitLab as tools/deep-review. The image has no Node, so the job
# fetches one for itself.
include:
  - component: $CI_SERVER_FQDN/tools/deep-review/gitlab-ci@v0.1.0
    inputs:
      repository: $CI_SERVER_URL/tools/deep-review.git
      ref: v0.1.0
      image: python:3.13
      setup:
        - python -m venv .venv
        - . .venv/bin/activate
        - pip install --only-binary ':all:' -r requirements.txt
      comment: "true"
      inline: comment

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
      when: never
    - when: always
