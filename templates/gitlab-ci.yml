# deep-review for GitLab CI, as a component, a project include or a remote include. docs/gitlab.md explains it.
# An include brings only this file, so the job fetches the tool itself, from `repository` at `ref`.
spec:
  inputs:
    repository:
      description: The git URL of deep-review or of your mirror of it.
      regex: '^\S+$'
    ref:
      description: The tag or full commit id to run. Use the one at which you include this file.
      regex: '^\w[\w./-]*$'
    command:
      description: "`merge` joins the shards of a `parallel` job, `publish` posts the review of an earlier job, and `respond` answers comments."
      default: review
      options: [review, merge, publish, respond]
    job-name:
      description: The name of the job.
      default: deep-review
    stage:
      description: The stage of the job.
      default: test
    image:
      description: An image with git and your project's toolchain. It need not have Node.
      default: node:24
    rules:
      description: When the job runs.
      type: array
      default:
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    needs:
      description: The jobs to wait for, whose artifacts this one gets.
      type: array
      default: []
    cache:
      description: Caches, each as under the `cache` keyword.
      type: array
      default: []
    setup:
      description: Commands that install your project's dependencies, so that reproducers can run.
      type: array
      default: []
    node-mirror:
      description: Where to fetch Node when the image has none. It is laid out as nodejs.org/dist is.
      default: https://nodejs.org/dist
    node-sha256:
      description: The checksum of the mirror's archive, if that is not the official build.
      default: ""

    # The review's options. An empty one is unset, which leaves it to .deep-review.yml and then to its default.
    # A boolean or a number cannot be empty here, so those that .deep-review.yml can set are strings.
    # begin inputs: written by `npm run generate`
    pr:
      description: "The pull or merge request, as a number or a URL. Unset: from the event."
      default: ""
    base:
      description: "The ref to compare with. Unset: from the event, or the default branch."
      default: ""
    head:
      description: "The ref to review. Unset: from the event, or `HEAD`."
      default: ""
    path:
      description: "The folder that holds the checkout. Unset: the workspace, or the one checkout in it."
      default: ""
    exclude:
      description: Paths to hide from the model and the secret scan, written as in `.gitignore`.
      default: ""
    brief:
      description: What the change is meant to do, as text or a file.
      default: ""
    spec:
      description: A specification that the change must meet, as text or a file.
      default: ""
    blueprint:
      description: A file of design rules for the `architecture` and `ui` lenses.
      default: ""
    skip-drafts:
      description: "Skip draft pull requests. Unset: `false`."
      default: ""
      options: ["", "true", "false"]
    skip-label:
      description: Skip pull requests with this label. On GitHub, also trigger on `unlabeled`.
      default: ""
    depth:
      description: "How thorough the review is. Unset: `auto`."
      default: ""
      options: ["", "auto", "light", "serial", "full", "deep"]
    lenses:
      description: "`bugs,security` runs only those lenses, `-qa` removes one and `+ui` adds one. Unset: chosen for the change."
      default: ""
    change-type:
      description: "The kind of change. `hotfix` and `dep-bump` select a light review. Unset: detected."
      default: ""
      options: ["", "hotfix", "feature", "refactor", "dep-bump", "new-service"]
    critic-weights:
      description: "The weights of the `critic` lens's four grades. Unset: `correctness=30, depth=25, simplicity=25, craft=20`."
      default: ""
    reviewers:
      description: Other review tools to run, such as `coderabbit,codex`.
      default: ""
    reviewer-timeout:
      description: Minutes that each of those tools may take.
      type: number
      default: 5
    import:
      description: SARIF or rdjson files whose findings are checked and tested too.
      default: ""
    reproduce:
      description: "Write and run a test for each critical or high finding. Unset: `true`."
      default: ""
      options: ["", "true", "false"]
    sandbox:
      description: "How tests are confined. `auto` takes the safest level that works. Unset: `auto`."
      default: ""
      options: ["", "auto", "isolated", "unconfined"]
    sudo:
      description: Use `sudo -n` if the sandbox needs it.
      type: boolean
      default: true
    run-untrusted:
      description: Run a fork's code in the sandbox, and let `reviewers` read it.
      type: boolean
      default: false
    install:
      description: "Whether to fetch missing dependencies for tests. Unset: `auto`."
      default: ""
      options: ["", "auto", "off"]
    build:
      description: The command that builds your project in the sandbox, or a map from folder to command.
      default: ""
    services:
      description: "Databases to start for tests: `postgres`, `mysql`, `redis`, `mongodb`, or `none`. `auto` reads the base's compose and CI files. Unset: `auto`."
      default: ""
    env:
      description: Variables for the build and the tests. Put no secret here.
      default: ""
    proof-timeout:
      description: "Minutes for one finding's proof, set-up not counted. Unset: `10`."
      default: ""
    run-timeout:
      description: "Seconds that one run in the sandbox may take. Unset: `120`."
      default: ""
    start-command:
      description: How the `live` lens starts the product.
      default: ""
    fix:
      description: Write `fix.patch` for the blocking bugs.
      type: boolean
      default: false
    test-command:
      description: Your own tests, for `fix` and `doctor --run`.
      default: ""
    fail-on:
      description: "What fails the job. `reproduced` means proved bugs and secrets, `blocking` adds unproven serious findings, and `discussion` adds serious questions. Unset: `reproduced`."
      default: ""
      options: ["", "never", "reproduced", "blocking", "discussion"]
    comment:
      description: "Keep one summary comment up to date. Needs a pull or merge request. Unset: `false`."
      default: ""
      options: ["", "true", "false"]
    inline:
      description: "`comment` posts inline comments, and `pending` leaves them as a draft for a person. Unset: `off`."
      default: ""
      options: ["", "off", "comment", "pending"]
    max-inline:
      description: "The most inline comments to post, up to 30. Unset: `5`."
      default: ""
    commit-status:
      description: Set a commit status on the pull request's head.
      type: boolean
      default: false
    incremental:
      description: "After a push, read again only what it could have affected. Unset: `true`."
      default: ""
      options: ["", "true", "false"]
    self-dismiss:
      description: Let a pull request's author dismiss its blocking findings.
      type: boolean
      default: true
    nits:
      description: "Show findings that are matters of taste. Unset: `false`."
      default: ""
      options: ["", "true", "false"]
    labels:
      description: "Your names for the severities: `critical=Blocker, high=Must fix`."
      default: ""
    language:
      description: "The language of the findings. Unset: `English`."
      default: ""
    name:
      description: "A name for this job, if several review one pull request. Unset: `default`."
      default: ""
    out:
      description: The folder for the results. Git ignores it.
      default: .deep-review
      regex: ^\.?\w[\w.-]*(/\.?\w[\w.-]*)*$
    artifact:
      description: In GitHub Actions, upload the results as an artifact.
      type: boolean
      default: true
    budget-usd:
      description: "The most that a review may cost. Unset: `5`."
      default: ""
    token-cap:
      description: "The most tokens to use when the model has no known price. Unset: `5000000`."
      default: ""
    timeout:
      description: "Minutes that the whole review may take. Unset: `20`."
      default: ""
    concurrency:
      description: "The most model calls at once. Unset: `32`."
      default: ""
    max-pulls:
      description: How many recent pull requests `stats` and `learn` read.
      type: number
      default: 50
    shard:
      description: This job's share of a large review, like `2/4`.
      default: ""
    model:
      description: "Any model id that the endpoint knows. Unset: `claude-sonnet-5-6`."
      default: ""
    models:
      description: "A map from stage to model. The stages are `plan`, `lens`, `judge`, `prove`, `arbiter` and `fix`. Unset: `model` for all."
      default: ""
    fallback-model:
      description: "The model to try if the first refuses or is unavailable, or `none`. Unset: by provider and model."
      default: ""
    effort:
      description: "How hard the model thinks. Unset: `medium`."
      default: ""
      options: ["", "low", "medium", "high", "xhigh", "max"]
    context-tokens:
      description: "The endpoint's context window, in tokens. Unset: `200000`."
      default: ""
    prices:
      description: "US dollars per million tokens: `my-model: {input: 3, output: 15}`. Unset: built in."
      default: ""
    provider:
      description: "Who serves the model. Unset: `anthropic`."
      default: ""
      options: ["", "anthropic", "bedrock", "vertex", "foundry"]
    anthropic-base-url:
      description: "A gateway or a local server. Unset: `ANTHROPIC_BASE_URL`."
      default: ""
    anthropic-workspace-id:
      description: "The workspace to use, if the key spans several. Unset: `ANTHROPIC_WORKSPACE_ID`."
      default: ""
    federation-rule-id:
      description: The federation rule for signing in with OIDC.
      default: ""
    organization-id:
      description: The organization of that rule.
      default: ""
    service-account-id:
      description: The service account of that rule.
      default: ""
    telegram-chat:
      description: The Telegram chat's id or `@name`.
      default: ""
    telegram-api-url:
      description: "A Bot API server of your own. Unset: `https://api.telegram.org`."
      default: ""
    # end inputs
---
"$[[ inputs.job-name ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  rules: $[[ inputs.rules ]]
  needs: $[[ inputs.needs ]]
  cache: $[[ inputs.cache ]]
  interruptible: true
  before_script: $[[ inputs.setup ]]
  script:
    # The subshell keeps the trap from the runner's own script. Git offers the job token to this GitLab server only.
    # Runners before 19.1 would turn its exit code into 1 but for the `||`, under which each step must stop by itself.
    - |
      ( # Fetch deep-review outside the checkout, and run it.
        if [ -d "$CI_PROJECT_DIR" ]; then cd "$CI_PROJECT_DIR" || exit 2; fi
        command -v git >/dev/null || { echo "deep-review: This image has no git. Install it in 'setup'." >&2; exit 2; }
        tool=$(mktemp -d) || exit 2
        trap 'rm -rf "$tool"' EXIT
        git init -q "$tool" || exit 2
        git -C "$tool" config "credential.$CI_SERVER_URL.helper" \
          '!answer() { echo username=gitlab-ci-token; echo "password=$CI_JOB_TOKEN"; }; answer' || exit 2
        if [ -n "${CI_SERVER_TLS_CA_FILE:-}" ]; then
          git -C "$tool" config "http.$CI_SERVER_URL.sslCAInfo" "$CI_SERVER_TLS_CA_FILE" || exit 2
        fi
        GIT_TERMINAL_PROMPT=0 git -C "$tool" fetch -q --depth 1 -- "$REVIEW_JOB_REPOSITORY" "$REVIEW_JOB_REF" || {
          echo "deep-review: The tool could not be fetched. Check the inputs 'repository' and 'ref'." >&2
          exit 2
        }
        git -C "$tool" checkout -q FETCH_HEAD -- dist prompts package.json templates/gitlab-job.sh || exit 2
        sh "$tool/templates/gitlab-job.sh"
      ) || exit $?
  artifacts:
    when: always
    expose_as: deep-review
    paths: ["$[[ inputs.out ]]/"]
    reports:
      codequality: $[[ inputs.out ]]/codequality.json
  # Inputs reach the job as variables only, so that no value is ever read as shell code.
  variables:
    REVIEW_JOB_REPOSITORY: $[[ inputs.repository ]]
    REVIEW_JOB_REF: $[[ inputs.ref ]]
    REVIEW_JOB_COMMAND: $[[ inputs.command ]]
    REVIEW_JOB_NODE_MIRROR: $[[ inputs.node-mirror ]]
    REVIEW_JOB_NODE_SHA256: $[[ inputs.node-sha256 ]]
    # begin variables: written by `npm run generate`
    DEEP_REVIEW_PR: { value: "$[[ inputs.pr ]]", expand: false }
    DEEP_REVIEW_BASE: { value: "$[[ inputs.base ]]", expand: false }
    DEEP_REVIEW_HEAD: { value: "$[[ inputs.head ]]", expand: false }
    DEEP_REVIEW_PATH: { value: "$[[ inputs.path ]]", expand: false }
    DEEP_REVIEW_EXCLUDE: { value: "$[[ inputs.exclude ]]", expand: false }
    DEEP_REVIEW_BRIEF: { value: "$[[ inputs.brief ]]", expand: false }
    DEEP_REVIEW_SPEC: { value: "$[[ inputs.spec ]]", expand: false }
    DEEP_REVIEW_BLUEPRINT: { value: "$[[ inputs.blueprint ]]", expand: false }
    DEEP_REVIEW_SKIP_DRAFTS: { value: "$[[ inputs.skip-drafts ]]", expand: false }
    DEEP_REVIEW_SKIP_LABEL: { value: "$[[ inputs.skip-label ]]", expand: false }
    DEEP_REVIEW_DEPTH: { value: "$[[ inputs.depth ]]", expand: false }
    DEEP_REVIEW_LENSES: { value: "$[[ inputs.lenses ]]", expand: false }
    DEEP_REVIEW_CHANGE_TYPE: { value: "$[[ inputs.change-type ]]", expand: false }
    DEEP_REVIEW_CRITIC_WEIGHTS: { value: "$[[ inputs.critic-weights ]]", expand: false }
    DEEP_REVIEW_REVIEWERS: { value: "$[[ inputs.reviewers ]]", expand: false }
    DEEP_REVIEW_REVIEWER_TIMEOUT: { value: "$[[ inputs.reviewer-timeout ]] ", expand: false }
    DEEP_REVIEW_IMPORT: { value: "$[[ inputs.import ]]", expand: false }
    DEEP_REVIEW_REPRODUCE: { value: "$[[ inputs.reproduce ]]", expand: false }
    DEEP_REVIEW_SANDBOX: { value: "$[[ inputs.sandbox ]]", expand: false }
    DEEP_REVIEW_SUDO: { value: "$[[ inputs.sudo ]] ", expand: false }
    DEEP_REVIEW_RUN_UNTRUSTED: { value: "$[[ inputs.run-untrusted ]] ", expand: false }
    DEEP_REVIEW_INSTALL: { value: "$[[ inputs.install ]]", expand: false }
    DEEP_REVIEW_BUILD: { value: "$[[ inputs.build ]]", expand: false }
    DEEP_REVIEW_SERVICES: { value: "$[[ inputs.services ]]", expand: false }
    DEEP_REVIEW_ENV: { value: "$[[ inputs.env ]]", expand: false }
    DEEP_REVIEW_PROOF_TIMEOUT: { value: "$[[ inputs.proof-timeout ]]", expand: false }
    DEEP_REVIEW_RUN_TIMEOUT: { value: "$[[ inputs.run-timeout ]]", expand: false }
    DEEP_REVIEW_START_COMMAND: { value: "$[[ inputs.start-command ]]", expand: false }
    DEEP_REVIEW_FIX: { value: "$[[ inputs.fix ]] ", expand: false }
    DEEP_REVIEW_TEST_COMMAND: { value: "$[[ inputs.test-command ]]", expand: false }
    DEEP_REVIEW_FAIL_ON: { value: "$[[ inputs.fail-on ]]", expand: false }
    DEEP_REVIEW_COMMENT: { value: "$[[ inputs.comment ]]", expand: false }
    DEEP_REVIEW_INLINE: { value: "$[[ inputs.inline ]]", expand: false }
    DEEP_REVIEW_MAX_INLINE: { value: "$[[ inputs.max-inline ]]", expand: false }
    DEEP_REVIEW_COMMIT_STATUS: { value: "$[[ inputs.commit-status ]] ", expand: false }
    DEEP_REVIEW_INCREMENTAL: { value: "$[[ inputs.incremental ]]", expand: false }
    DEEP_REVIEW_SELF_DISMISS: { value: "$[[ inputs.self-dismiss ]] ", expand: false }
    DEEP_REVIEW_NITS: { value: "$[[ inputs.nits ]]", expand: false }
    DEEP_REVIEW_LABELS: { value: "$[[ inputs.labels ]]", expand: false }
    DEEP_REVIEW_LANGUAGE: { value: "$[[ inputs.language ]]", expand: false }
    DEEP_REVIEW_NAME: { value: "$[[ inputs.name ]]", expand: false }
    DEEP_REVIEW_OUT: { value: "$[[ inputs.out ]]", expand: false }
    DEEP_REVIEW_ARTIFACT: { value: "$[[ inputs.artifact ]] ", expand: false }
    DEEP_REVIEW_BUDGET_USD: { value: "$[[ inputs.budget-usd ]]", expand: false }
    DEEP_REVIEW_TOKEN_CAP: { value: "$[[ inputs.token-cap ]]", expand: false }
    DEEP_REVIEW_TIMEOUT: { value: "$[[ inputs.timeout ]]", expand: false }
    DEEP_REVIEW_CONCURRENCY: { value: "$[[ inputs.concurrency ]]", expand: false }
    DEEP_REVIEW_MAX_PULLS: { value: "$[[ inputs.max-pulls ]] ", expand: false }
    DEEP_REVIEW_SHARD: { value: "$[[ inputs.shard ]]", expand: false }
    DEEP_REVIEW_MODEL: { value: "$[[ inputs.model ]]", expand: false }
    DEEP_REVIEW_MODELS: { value: "$[[ inputs.models ]]", expand: false }
    DEEP_REVIEW_FALLBACK_MODEL: { value: "$[[ inputs.fallback-model ]]", expand: false }
    DEEP_REVIEW_EFFORT: { value: "$[[ inputs.effort ]]", expand: false }
    DEEP_REVIEW_CONTEXT_TOKENS: { value: "$[[ inputs.context-tokens ]]", expand: false }
    DEEP_REVIEW_PRICES: { value: "$[[ inputs.prices ]]", expand: false }
    DEEP_REVIEW_PROVIDER: { value: "$[[ inputs.provider ]]", expand: false }
    DEEP_REVIEW_ANTHROPIC_BASE_URL: { value: "$[[ inputs.anthropic-base-url ]]", expand: false }
    DEEP_REVIEW_ANTHROPIC_WORKSPACE_ID: { value: "$[[ inputs.anthropic-workspace-id ]]", expand: false }
    DEEP_REVIEW_FEDERATION_RULE_ID: { value: "$[[ inputs.federation-rule-id ]]", expand: false }
    DEEP_REVIEW_ORGANIZATION_ID: { value: "$[[ inputs.organization-id ]]", expand: false }
    DEEP_REVIEW_SERVICE_ACCOUNT_ID: { value: "$[[ inputs.service-account-id ]]", expand: false }
    DEEP_REVIEW_TELEGRAM_CHAT: { value: "$[[ inputs.telegram-chat ]]", expand: false }
    DEEP_REVIEW_TELEGRAM_API_URL: { value: "$[[ inputs.telegram-api-url ]]", expand: false }
    # end variables
