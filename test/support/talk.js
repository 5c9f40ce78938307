import { join } from 'node:path'
import { githubEvent, mergeRequestPipeline, pullRequestEvent } from './events.js'
import { standIn } from './model.js'
import { runnerCheckout } from './remote.js'
import { runAction, runGitlabJob } from './runner.js'
import { scratch, writeFiles } from './scratch.js'

/** The event with which a forge tells of a comment. */
export function commentEvent(server, { id, place, author, body }) {
  if (server.kind === 'gitlab') {
    return {
      object_kind: 'note',
      user: { username: author },
      object_attributes: { id, note: body },
      merge_request: { iid: 7 },
    }
  }
  const { cloneUrl, pull } = server
  const said = {
    action: 'created',
    comment: { id, body, user: { login: author, type: 'User' }, author_association: 'OWNER' },
  }
  if (place === 'timeline')
    return githubEvent('issue_comment', {
      cloneUrl,
      actor: author,
      issue: { number: 7, pull_request: { url: server.pullUrl } },
      ...said,
    })
  const name = 'pull_request_review_comment'
  const { payload } = pullRequestEvent({ name, head: server.head(), cloneUrl, fork: pull.fork })
  return { name, payload: { ...payload, ...said } }
}

export function triggerVariables(event) {
  const folder = scratch()
  writeFiles(folder, { 'payload.json': JSON.stringify(event) })
  return { CI_PIPELINE_SOURCE: 'trigger', TRIGGER_PAYLOAD: join(folder, 'payload.json') }
}

/** Adds to a story (see ./story.js) the jobs that comments start. */
export function talkingIn(story) {
  const { server, repository } = story

  /** The job that `note` starts, on the default branch. With `script` of null it has no key. */
  async function hear(note, { script = {}, inputs: given, token = server.token, manual = false } = {}) {
    const model = script ? await standIn(script) : undefined
    const inputs = { lenses: 'bugs', ...(server.pull.fork ? {} : { sandbox: 'unconfined' }), ...given }
    const checkout = runnerCheckout(repository, { url: server.cloneUrl, ref: 'refs/heads/main' })
    const event = manual ? undefined : commentEvent(server, note)
    const before = server.notes.length
    const result = await (server.kind === 'github'
      ? runAction({
          checkout,
          event,
          github: server,
          model,
          inputs: { ...inputs, 'github-token': token, artifact: false },
        })
      : runGitlabJob({
          checkout,
          gitlab: server,
          model,
          inputs,
          args: ['respond'],
          variables: {
            ...(manual
              ? mergeRequestPipeline({ head: server.head(), projectUrl: server.projectUrl })
              : triggerVariables(event)),
            CI_JOB_ID: '2002',
            GITLAB_TOKEN: token,
          },
        }))
    const answers = server.notes.slice(before).filter(({ body }) => body.startsWith('<!-- deep-review-answer'))
    const tasks = model?.calls.map(({ task }) => task.replace(/:[0-9a-f]{8}$/, '')) ?? []
    return { ...result, note, model, tasks, answers, answer: answers[0]?.body }
  }

  /** Someone comments, on the timeline or in the thread that `under` opens, and its job runs. */
  function say(body, { by = 'maintainer', under, ...options } = {}) {
    return hear(under ? server.reply(under, by, body) : server.say(by, body), options)
  }

  /** The pull request's own job, which the forge can then be asked to run again. */
  async function job(options) {
    const result = await story.job(options)
    server.jobs[1001] = {}
    return result
  }

  return {
    ...story,
    job,
    hear,
    say,
    summary: () => server.timeline().find(({ body }) => body.includes('-state:')).body,
  }
}
