import { mergeRequestPipeline, pullRequestEvent } from './events.js'
import { standIn } from './model.js'
import { openPull, runnerCheckout } from './remote.js'
import { newChange } from './repository.js'
import { runAction, runGitlabJob } from './runner.js'

const RIGHT = 'if (quantity >= 10) return price * quantity * 0.9'
const WRONG = 'if (quantity > 10) return price * quantity * 0.9'
const cartWith = (line, remark = '') => ({
  'cart.mjs': `${remark}export function total(price, quantity) {\n  ${line}\n  return price * quantity\n}\n`,
})

export const BUG = cartWith(WRONG)
/** The fix also moves the line down, and leaves a change to review. */
export const FIX = cartWith(RIGHT, '// Ten or more items are cheaper.\n')
export const BUG_AGAIN = cartWith(WRONG, '// Ten or more items are cheaper.\n')

const CLAIM = {
  file: 'cart.mjs',
  line: 2,
  quote: WRONG,
  title: 'An order of exactly ten items loses its discount',
  body: 'The comparison leaves out the threshold itself.',
  severity: 'high',
  confidence: 'high',
}

const CHECK = `import { total } from './cart.mjs'
if (total(100, 10) !== 900) {
  console.log('BUG: no discount at ten')
  process.exit(1)
}
`

/** A model that finds the bug and proves it. */
export const FINDER = {
  'lens:bugs': { checked: 'Read cart.mjs.', findings: [CLAIM] },
  'prove:*': {
    outcome: 'reproducer',
    explanation: 'Ten items cost the full price.',
    reproducer: {
      files: [{ path: 'check.mjs', content: CHECK }],
      command: 'node check.mjs',
      failureText: 'BUG: no discount at ten',
      expected: 'Ten items got the discount before the change.',
      fix: [{ file: 'cart.mjs', find: 'quantity > 10', replace: 'quantity >= 10' }],
    },
  },
}

/** A pull request that plants the bug, on a fake forge. Each `job` is that forge's CI job, on a fresh checkout. */
export const openStory = (fake, pull) => storyOn(fake, newChange(cartWith(RIGHT), BUG), pull)

export async function storyOn(fake, repository, pull) {
  const server = await fake({ repository, pull })

  /** With `script` of null the job has no key; by default its lenses find nothing. */
  async function job({ script = {}, inputs: given, ...rest } = {}) {
    const model = script ? await standIn(script) : undefined
    // The sandbox is not what these stories are about, and this level runs on any machine.
    const inputs = { comment: true, lenses: 'bugs', ...(server.pull.fork ? {} : { sandbox: 'unconfined' }), ...given }
    openPull(repository, { forge: server.kind })
    const start = server.kind === 'github' ? githubJob : gitlabJob
    return { ...(await start(server, repository, { model, inputs, ...rest })), model }
  }

  return { server, repository, job }
}

function githubJob(github, repository, { token = github.token, inputs, ...rest }) {
  const { cloneUrl, pull } = github
  const event = pullRequestEvent({ head: github.head(), cloneUrl, fork: pull.fork, draft: pull.draft })
  const checkout = runnerCheckout(repository, { url: cloneUrl })
  return runAction({ checkout, event, github, inputs: { ...inputs, 'github-token': token, artifact: false }, ...rest })
}

function gitlabJob(gitlab, repository, { token = gitlab.token, ...rest }) {
  const { cloneUrl, projectUrl, pull } = gitlab
  const pipeline = mergeRequestPipeline({ head: gitlab.head(), projectUrl, fork: pull.fork })
  const variables = { ...pipeline, CI_MERGE_REQUEST_DRAFT: String(pull.draft), GITLAB_TOKEN: token }
  const checkout = runnerCheckout(repository, { url: cloneUrl, ref: 'refs/merge-requests/7/head' })
  return runGitlabJob({ checkout, variables, gitlab, ...rest })
}
