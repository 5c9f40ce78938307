import { randomUUID } from 'node:crypto'
import { mergeRequestPipeline, pullRequestEvent } from '../../test/support/events.js'
import { standIn } from '../../test/support/model.js'
import { openPull, runnerCheckout } from '../../test/support/remote.js'
import { runAction, runGitlabJob } from '../../test/support/runner.js'
import { scratch } from '../../test/support/scratch.js'
import { answersFor, deliveredClaims } from './answers.js'

const FAULT_RATE = 0.2
export const HANG_MS = 180_000

/** The forge's own CI job for the pull request's present head, on a fresh checkout, with model and forge failing. */
export async function runJob(push, repository, server) {
  const [mark, temp] = [randomUUID(), scratch()]
  const { claims, script } = answersFor(push, mark)
  const watch = watchdog(push)
  const faults = { rate: FAULT_RATE, seed: push.seed }
  const judge = (call) => {
    watch.onJudge()
    return script.judge(call)
  }
  const model = await standIn({ ...script, judge }, { faults })
  server.failAtRandom(faults)
  openPull(repository, { forge: server.kind })

  const inputs = { comment: true, inline: 'comment', depth: 'full', 'budget-usd': push.budgetUsd }
  const ref = server.kind === 'github' ? 'refs/pull/7/merge' : 'refs/merge-requests/7/head'
  const checkout = runnerCheckout(repository, { url: server.cloneUrl, ref })
  const start = server.kind === 'github' ? githubJob : gitlabJob
  const result = await start(server, { TMPDIR: temp }, { checkout, model, inputs, onStart: watch.onStart })
  const delivered = deliveredClaims(claims, model.calls)
  return { ...result, ...watch.state, model, delivered, temp, marks: [mark, temp, checkout.root] }
}

/** The artifact client waits 8 s after any fault, so the fake spares that service, and the job does without it. */
function githubJob(github, env, { inputs, ...rest }) {
  const event = pullRequestEvent({ head: github.head(), cloneUrl: github.cloneUrl })
  return runAction({ event, github, env, inputs: { ...inputs, artifact: false }, ...rest })
}

function gitlabJob(gitlab, env, rest) {
  const pipeline = mergeRequestPipeline({ head: gitlab.head(), projectUrl: gitlab.projectUrl })
  return runGitlabJob({ gitlab, variables: { ...pipeline, ...env, GITLAB_TOKEN: gitlab.token }, ...rest })
}

/** Ends a job that hangs. A cancel is timed from the judge's call, by when every lens's answer has been read. */
function watchdog({ cancelAfterMs }) {
  const state = { hung: false, cancelled: false }
  const timers = []
  let child
  const signalIn = (ms, signal, flag) => timers.push(setTimeout(() => (state[flag] ||= child.kill(signal)), ms))
  return {
    state,
    onStart(started) {
      child = started.on('close', () => timers.forEach(clearTimeout))
      signalIn(HANG_MS, 'SIGKILL', 'hung')
    },
    onJudge() {
      if (cancelAfterMs !== undefined) signalIn(cancelAfterMs, 'SIGTERM', 'cancelled')
    },
  }
}
