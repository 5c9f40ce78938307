import { join } from 'node:path'
import { loadPrompts } from '../../../src/agent/prompts.ts'
import { memoryOf } from '../../../src/commands/job/memory.ts'
import { limitsOf } from '../../../src/commands/job/model.ts'
import { publishReview } from '../../../src/commands/job/publishing.ts'
import { ForgeError } from '../../../src/forge/port.ts'
import { resolveOptions } from '../../../src/options/schema.ts'
import { reviewChange } from '../../../src/review/pipeline/reuse.ts'
import { openSecrets, redacted } from '../../../src/secrets/secrets.ts'
import { scope } from '../../../src/stages/scope.ts'
import { ROOT } from '../../support/product.js'
import { agentOf } from './model.js'

const prompts = loadPrompts(join(ROOT, 'prompts'))
const options = resolveOptions({ lenses: ['bugs'], comment: true, commitStatus: true })
const BOT = { id: 'bot', name: 'bot', bot: true }

export const FAULTS = [
  ...['lens', 'judge', 'prove', 'arbiter'].map((task) => ({ task })),
  ...['recall', 'outage', 'post'].map((forge) => ({ forge })),
  ...[0, 1, 2, 3, 4].map((run) => ({ run })),
  { sandbox: true },
  { disk: true },
]

/** `pull` is the pull request's present state: `{ head, comments, statuses }`. */
function forgeOf(pull, { forge: fault }) {
  let reads = 0
  const unless =
    (down, work) =>
    async (...args) => {
      if (down()) throw new ForgeError('failed', 'The forge is down.')
      return work(...args)
    }
  const writing = (work) => unless(() => fault === 'post' || fault === 'outage', work)
  return {
    kind: 'github',
    maxBytes: 60_000,
    pull: async () => ({ forge: 'github', headSha: pull.head }),
    identity: async () => BOT,
    hasWriteAccess: async ({ name }) => name === 'maintainer',
    comments: unless(
      () => fault === 'outage' || (fault === 'recall' && reads++ === 0),
      () => structuredClone(pull.comments),
    ),
    post: writing((body) => {
      pull.comments.push({
        id: pull.comments.length,
        place: 'timeline',
        body,
        author: BOT,
        url: 'https://forge.example/1',
      })
      return pull.comments.at(-1)
    }),
    edit: writing(({ id }, body) => void (pull.comments[id].body = body)),
    setStatus: writing((commit, status) => void pull.statuses.push({ commit, ...status })),
  }
}

/** One job, from recalling its memory to its exit code. `gone` are commits that a force-push took away. */
export async function runJob(world, pull, { base, shape, gone, behaviour, fault = {}, before = () => {} }) {
  const [head, mergeBase] = [world.commitOf(shape), world.commitOf(base)]
  const isGone = (revision) => gone.has(revision) && revision !== head
  const repo = {
    ...world.repo,
    isAncestor: async (ancestor) => !isGone(ancestor),
    read: async (revision, path) => (isGone(revision) ? undefined : world.repo.read(revision, path)),
    treeId: (revision) => (isGone(revision) ? Promise.reject(new Error('It is gone.')) : world.repo.treeId(revision)),
  }
  let runs = 0
  const failed = { ending: 'setup', exitCode: null, detail: 'The sandbox could not start.', output: '', sightings: [] }
  const box = { ...world.sandbox, run: async (request) => (runs++ === fault.run ? failed : world.sandbox.run(request)) }
  const secrets = openSecrets([])
  const services = {
    settings: options,
    limits: limitsOf(options),
    repo,
    agent: agentOf(behaviour, shape, { failing: fault.task, before }),
    prompts,
    secrets,
    reviewers: [],
    sandbox: async () => (fault.sandbox ? { ok: false, error: 'No sandbox works.' } : { ok: true, value: box }),
    emit() {},
    warn() {},
    signal: new AbortController().signal,
  }
  const store = async () => (fault.disk ? Promise.reject(new Error('The disk is full')) : undefined)
  const records = { directory: 'out', emit() {}, warn() {}, store, close() {} }
  const result = {}
  const invocation = {
    host: { ci: true, present: (review, { commentUrl }) => Object.assign(result, { review, commentUrl }) },
  }

  const forge = forgeOf(pull, fault)
  const { memory, again } = await memoryOf(invocation, { forge, options }, records)
  const target = { kind: 'pull', head, base: mergeBase, trusted: mergeBase, headCommit: head, mergeBase, messages: [] }
  const change = await scope(target, {}, services)
  const review = await reviewChange({ change, memory, recallAgain: again, wantsRuns: true }, services)
  const code = await publishReview(redacted(review, secrets), invocation, { forge, options, records })
  return { ...result, code }
}
