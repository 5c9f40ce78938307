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
    description: Files, folders or globs to leave out. The model cannot open them either.
  brief:
    description: What the change is meant to do, as text or a file.
  spec:
    description: A specification that the change must meet, as text or a file.
  blueprint:
    description: A file of design rules that the architecture and ui lenses judge by.
  skip-drafts:
    description: "Skip draft pull requests. Default: false."
  skip-label:
    description: Skip pull requests that carry this label.
  depth:
    description: "How thorough the review is. `auto` decides by the size and kind of the change. One of `auto`, `light`,
      `serial`, `full`, `deep`. Default: auto."
  lenses:
    description: "`bugs,security` replaces the planned lenses, `-qa` removes one and `+ui` adds one. `+bench` adds the
      voting lenses. Default: chosen for the change."
  change-type:
    description:
      "The kind of change. `hotfix` and `dep-bump` select a light review. One of `hotfix`, `feature`, `refactor`,
      `dep-bump`, `new-service`. Default: detected."
  critic-weights:
    description: "The weights of the `critic` lens's four grades, on any scale. Default: `correctness=30, depth=25,
      simplicity=25, craft=20`."
  reviewers:
    description: Other review tools to run beside the lenses, such as `coderabbit,codex`.
  reviewer-timeout:
    description: "Minutes that each of those tools may take. Default: 5."
  import:
    description: SARIF or rdjson files whose findings are checked and tested too.
  reproduce:
    description: "Prove each critical or high finding by running a reproducer. Default: true."
  sandbox:
    description: "How tests are confined. `auto` takes the safest level that works, and `isolated` only that level.
      `unconfined` uses no sandbox, and is refused for forks. One of `auto`, `isolated`, `unconfined`. Default: auto."
  sudo:
    description: "Use `sudo -n` to set up the sandbox, if it cannot be isolated without. Default: true."
  run-untrusted:
    description: "Let a fork's code run, isolated, and let other tools review it. Default: false."
  install:
    description:
      "Whether to fetch missing dependencies for a test. The fetch is sandboxed and runs no install script. One
      of `auto`, `off`. Default: auto."
  build:
    description: A command that runs in the sandbox once for each revision, or a map from folder to command.
  services:
    description:
      "Databases to start for tests: `postgres`, `mysql`, `redis`, `mongodb`, or `none`. `auto` reads the base's
      compose and CI files. Default: auto."
  env:
    description: Environment variables, not secret, for the build and the tests. A value may use a service's, as in
      `${DATABASE_URL}`.
  proof-timeout:
    description: "Minutes for one finding's proof, set-up not counted. Default: 10."
  run-timeout:
    description: "Seconds that one run in the sandbox may take. Default: 120."
  start-command:
    description: How the `live` lens starts the product.
  fix:
    description: "Fix the blocking bugs on a scratch copy, and write `fix.patch`. Default: false."
  test-command:
    description: The project's own tests, which the fix loop and `doctor --run` run in the sandbox.
  fail-on:
    description: "What makes the exit code 1. Each choice includes those before it. One of `never`, `reproduced`,
      `blocking`, `discussion`. Default: reproduced."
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
    description: "Let a pull request's author dismiss its blockers. Default: true."
  nits:
    description: "Show nits. Default: false."
  labels:
    description: "The team's own words for the severities: `critical=Blocker, high=Must fix`."
  language:
    description: "The language of the prose. Default: English."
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
    description: "The most that the review may cost, in US dollars. Default: 5."
  token-cap:
    description: "The most tokens to use when the model has no known price. Default: 5000000."
  timeout:
    description: "Minutes that the whole review may take. Default: 20."
  concurrency:
    description: "The most model calls at once. Default: 10."
  max-pulls:
    description: "How many recent pull requests `stats` and `learn` read. Default: 50."
  shard:
    description: This job's share of a large review, like `2/4`.
  model:
    description: "Any model id that the endpoint knows. Default: claude-sonnet-5-6."
  models:
    description: "A model for a stage: `lens=claude-haiku-5-5, judge=claude-opus-5-6`. The stages are `plan`, `lens`,
      `judge`, `prove`, `arbiter` and `fix`. Default: `model` for all."
  fallback-model:
    description:
      "The model to try when the first one refuses or is unavailable. `none` turns that off. Default: by provider
      and model."
  effort:
    description: "How hard the model thinks. One of `low`, `medium`, `high`, `xhigh`, `max`. Default: medium."
  context-tokens:
    description: "The endpoint's context window, in tokens. Default: 200000."
  prices:
    description:
      "US dollars per million tokens, by model: `my-model: {input: 3, output: 15, cache-read: 0.3, cache-write:
      3.75}`. Default: built in."
  provider:
    description: "Who serves the model. One of `anthropic`, `bedrock`, `vertex`, `foundry`. Default: anthropic."
  anthropic-api-key:
    description: "The API key. A local server takes any. Default: `ANTHROPIC_API_KEY`."
  anthropic-auth-token:
    description: "A bearer token for a gateway. Default: `ANTHROPIC_AUTH_TOKEN`."
  anthropic-base-url:
    description: "A gateway or a local server, with or without `/v1`. Default: `ANTHROPIC_BASE_URL`."
  anthropic-workspace-id:
    description: "The workspace to use, if the key spans several. Default: `ANTHROPIC_WORKSPACE_ID`."
  anthropic-headers:
    description: "More headers for each model call, as one `Name: value` on each line. Default: `ANTHROPIC_CUSTOM_HEADERS`."
  federation-rule-id:
    description: The federation rule that trades the job's OIDC token for access.
  organization-id:
    description: The organization of that rule.
  service-account-id:
    description: The service account to act as under that rule.
  notify-webhook:
    description: A chat webhook that is sent the verdict in a few lines.
  telegram-token:
    description: The token of a Telegram bot that sends the same notice.
  telegram-chat:
    description: "The Telegram chat to send it to: an id, or `@name`."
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
