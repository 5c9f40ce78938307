# Written by `npm run generate` from src/options/schema.ts.
name: deep-review
description: Reviews a pull request with a panel of model lenses and proves each blocking bug by running a reproducer.
branding:
  icon: check-circle
  color: purple
inputs:
  pr:
    description: "The pull or merge request, as a number or a URL. Default: from the event."
  base:
    description: "The ref to compare with. Default: from the event, or the default branch."
  head:
    description: "The ref to review. Default: from the event, or `HEAD`."
  path:
    description: "The folder that holds the checkout. Default: the workspace, or the one checkout in it."
  exclude:
    description: Paths to hide from the model and the secret scan, written as in `.gitignore`.
  brief:
    description: What the change is meant to do, as text or a file.
  spec:
    description: A specification that the change must meet, as text or a file.
  blueprint:
    description: A file of design rules for the `architecture` and `ui` lenses.
  skip-drafts:
    description: "Skip draft pull requests. Default: false."
  skip-label:
    description: Skip pull requests with this label. On GitHub, also trigger on `unlabeled`.
  depth:
    description: "How thorough the review is. One of `auto`, `light`, `serial`, `full`, `deep`. Default: auto."
  lenses:
    description: "`bugs,security` runs only those lenses, `-qa` removes one and `+ui` adds one. Default: chosen for the change."
  change-type:
    description:
      "The kind of change. `hotfix` and `dep-bump` select a light review. One of `hotfix`, `feature`, `refactor`,
      `dep-bump`, `new-service`. Default: detected."
  critic-weights:
    description: "The weights of the `critic` lens's four grades. Default: `correctness=30, depth=25, simplicity=25, craft=20`."
  reviewers:
    description: Other review tools to run, such as `coderabbit,codex`.
  reviewer-timeout:
    description: "Minutes that each of those tools may take. Default: 5."
  import:
    description: SARIF or rdjson files whose findings are checked and tested too.
  reproduce:
    description: "Write and run a test for each critical or high finding. Default: true."
  sandbox:
    description:
      "How tests are confined. `auto` takes the safest level that works. One of `auto`, `isolated`, `unconfined`.
      Default: auto."
  sudo:
    description: "Use `sudo -n` if the sandbox needs it. Default: true."
  run-untrusted:
    description: "Run a fork's code in the sandbox, and let `reviewers` read it. Default: false."
  install:
    description: "Whether to fetch missing dependencies for tests. One of `auto`, `off`. Default: auto."
  build:
    description: The command that builds your project in the sandbox, or a map from folder to command.
  services:
    description:
      "Databases to start for tests: `postgres`, `mysql`, `redis`, `mongodb`, or `none`. `auto` reads the base's
      compose and CI files. Default: auto."
  env:
    description: Variables for the build and the tests. Put no secret here.
  proof-timeout:
    description: "Minutes for one finding's proof, set-up not counted. Default: 10."
  run-timeout:
    description: "Seconds that one run in the sandbox may take. Default: 120."
  start-command:
    description: How the `live` lens starts the product.
  fix:
    description: "Write `fix.patch` for the blocking bugs. Default: false."
  test-command:
    description: Your own tests, for `fix` and `doctor --run`.
  fail-on:
    description:
      "What fails the job. `reproduced` means proved bugs and secrets, `blocking` adds unproven serious findings,
      and `discussion` adds serious questions. One of `never`, `reproduced`, `blocking`, `discussion`. Default:
      reproduced."
  comment:
    description: "Keep one summary comment up to date. Needs a pull or merge request. Default: false."
  inline:
    description: "`comment` posts inline comments, and `pending` leaves them as a draft for a person. One of `off`,
      `comment`, `pending`. Default: off."
  max-inline:
    description: "The most inline comments to post, up to 30. Default: 5."
  commit-status:
    description: "Set a commit status on the pull request's head. Default: false."
  incremental:
    description: "After a push, read again only what it could have affected. Default: true."
  self-dismiss:
    description: "Let a pull request's author dismiss its blocking findings. Default: true."
  nits:
    description: "Show findings that are matters of taste. Default: false."
  labels:
    description: "Your names for the severities: `critical=Blocker, high=Must fix`."
  language:
    description: "The language of the findings. Default: English."
  name:
    description: "A name for this job, if several review one pull request. Default: default."
  out:
    description: "The folder for the results. Git ignores it. Default: `.deep-review`; the runner's temp folder in Actions."
  artifact:
    description: "In GitHub Actions, upload the results as an artifact. Default: true."
  github-token:
    description: The token for GitHub.
    default: ${{ github.token }}
  budget-usd:
    description: "The most that a review may cost. Default: 5."
  token-cap:
    description: "The most tokens to use when the model has no known price. Default: 5000000."
  timeout:
    description: "Minutes that the whole review may take. Default: 20."
  concurrency:
    description: "The most model calls at once. Default: 32."
  max-pulls:
    description: "How many recent pull requests `stats` and `learn` read. Default: 50."
  shard:
    description: This job's share of a large review, like `2/4`.
  model:
    description: "Any model id that the endpoint knows. Default: claude-sonnet-5-6."
  models:
    description:
      "A map from stage to model. The stages are `plan`, `lens`, `judge`, `prove`, `arbiter` and `fix`. Default:
      `model` for all."
  fallback-model:
    description: "The model to try if the first refuses or is unavailable, or `none`. Default: by provider and model."
  effort:
    description: "How hard the model thinks. One of `low`, `medium`, `high`, `xhigh`, `max`. Default: medium."
  context-tokens:
    description: "The endpoint's context window, in tokens. Default: 200000."
  prices:
    description: "US dollars per million tokens: `my-model: {input: 3, output: 15}`. Default: built in."
  provider:
    description: "Who serves the model. One of `anthropic`, `bedrock`, `vertex`, `foundry`. Default: anthropic."
  anthropic-api-key:
    description: "The API key. Default: `ANTHROPIC_API_KEY`."
  anthropic-auth-token:
    description: "A bearer token for a gateway. Default: `ANTHROPIC_AUTH_TOKEN`."
  anthropic-base-url:
    description: "A gateway or a local server. Default: `ANTHROPIC_BASE_URL`."
  anthropic-workspace-id:
    description: "The workspace to use, if the key spans several. Default: `ANTHROPIC_WORKSPACE_ID`."
  anthropic-headers:
    description: "Extra headers for model calls, one `Name: value` a line. Default: `ANTHROPIC_CUSTOM_HEADERS`."
  federation-rule-id:
    description: The federation rule for signing in with OIDC.
  organization-id:
    description: The organization of that rule.
  service-account-id:
    description: The service account of that rule.
  notify-webhook:
    description: A chat webhook to send the verdict to.
  telegram-token:
    description: The token of a Telegram bot that sends the verdict.
  telegram-chat:
    description: The Telegram chat's id or `@name`.
  telegram-api-url:
    description: "A Bot API server of your own. Default: `https://api.telegram.org`."
outputs:
  disposition:
    description: APPROVE, REQUEST_CHANGES, NEEDS_DISCUSSION, INCOMPLETE or SKIPPED.
  complete:
    description: "`true` if the whole change was reviewed; `false` for a skipped or an incomplete review."
  blocking-count:
    description: The number of blocking findings.
  reproduced-count:
    description: The number of findings that a reproducer proved.
  findings-count:
    description: The number of findings shown.
  cost-usd:
    description: What the review cost, in US dollars. Empty when the model has no known price.
  results-file:
    description: The path of review.json.
  results-dir:
    description: The folder that holds all the results.
  comment-url:
    description: The URL of the summary comment, when one was posted.
runs:
  using: node24
  main: dist/action.js
