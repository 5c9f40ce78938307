import fc from 'fast-check'
import { expect } from 'vitest'
import { assess } from '../../../src/finding/assess.ts'
import { join } from '../../../src/finding/join.ts'
import { decide } from '../../../src/review/decide.ts'
import { verdictOf } from '../../../src/review/verdict.ts'
import { FAULTS, runJob } from './job.js'
import { behaviours, claimsOf } from './model.js'
import { FAULTY_LOOPS, hasBug, SOUND_LOOPS } from './world.js'

const EDITS = {
  append: (body) => `${body}\nThanks!`,
  prepend: (body) => `Look:\n${body}`,
  cut: (body) => body.replace(/.{40}( -->)/, '$1').replace(/(state:1:.{20}).{20}/, '$1'),
  version: (body) => body.replace('state:1:', 'state:999:'),
  strip: (body) => body.replace(/^<!-- deep-review-state.*/m, ''),
}

const pushes = fc.oneof(
  { weight: 2, arbitrary: fc.constant({}) },
  { weight: 2, arbitrary: fc.record({ note: fc.constantFrom(1, 2) }) },
  { weight: 3, arbitrary: fc.record({ loop: fc.constantFrom(...FAULTY_LOOPS, ...SOUND_LOOPS) }) },
  fc.record({ file: fc.constantFrom('cart.js', 'lib/cart.js') }),
  fc.record({ name: fc.constantFrom('total', 'addUp') }),
  fc.record({ name: fc.constant('addUp'), loop: fc.constantFrom('reworded', 'sound') }),
)
const sometimes = (arbitrary, oneIn) => fc.oneof({ weight: oneIn - 1, arbitrary: fc.constant(undefined) }, arbitrary)
const jobs = {
  push: pushes,
  force: fc.boolean(),
  behaviour: behaviours,
  fault: sometimes(fc.constantFrom(...FAULTS), 4),
}

/** A step is a push, or a re-run when `push` is empty. `meanwhile` is a second one that starts and ends inside it. */
const steps = fc.record({
  ...jobs,
  meanwhile: sometimes(fc.record({ ...jobs, during: fc.constantFrom('lens', 'prove') }), 4),
  edit: sometimes(fc.constantFrom(...Object.keys(EDITS)), 10),
  dismiss: sometimes(fc.constantFrom('maintainer', 'stranger', 'no reason', 'quoted'), 8),
})

export const histories = fc.record({
  oldBug: fc.constantFrom(false, false, false, true),
  steps: fc.array(steps, { minLength: 2, maxLength: 5 }),
})

/** Plays one history, checks the invariants after each job, and counts in `seen` what it came across. */
export async function play(world, { oldBug, steps }, seen = {}) {
  const base = { loop: oldBug ? 'faulty' : 'sound', name: 'total', file: 'cart.js', note: 0 }
  const pull = { comments: [], statuses: [] }
  const [gone, reviewed, dismissed] = [new Set(), [], new Set()]
  const count = (what) => (seen[what] = (seen[what] ?? 0) + 1)
  /** The pushes so far, and for each finding that a job proved and posted, the push on which it did. */
  const shapes = [{ ...base, loop: 'faulty', note: 1 }]
  const proved = new Map()

  async function run({ push, force, behaviour, fault, meanwhile }) {
    if (force) for (const { change } of reviewed) gone.add(change.head)
    // The test of an old bug that is renamed or reworded cannot run at the base, so those shapes count as new code.
    const shape = { ...shapes.at(-1), ...push, ...(oldBug && { name: 'total', loop: 'faulty' }) }
    const index = shapes.push(shape) - 1
    pull.head = world.commitOf(shape)
    const job = { base, shape, gone, behaviour }
    const unfaulted = fault && !meanwhile && (await runJob(world, structuredClone(pull), job))
    let second = meanwhile
    const before = async (kind) => {
      const [due] = [second?.during === kind && second]
      if (!due) return
      second = undefined
      await run(due)
    }
    const [provedBefore, posts] = [new Map(proved), pull.statuses.length]
    const { code, review, commentUrl } = await runJob(world, pull, { ...job, fault, before })
    count(`exit ${code}`)
    for (const { closedBy } of review.findings) if (closedBy) count(`closed by ${closedBy}`)

    const stillThere = (since) => shapes.slice(Math.min(since, index), Math.max(since, index) + 1).every(hasBug)
    const known = [...(review.memory.reused ? provedBefore : proved)]
    if (known.some(([id, since]) => !dismissed.has(id) && stillThere(since))) {
      count('jobs that had to keep a blocker')
      expect(code, '1: a blocker left without evidence').not.toBe(0)
    }
    if (unfaulted?.code === 1) {
      count('faults in a job that would have been red')
      expect(code, '2: a fault turned red into green').not.toBe(0)
    }
    const wasRead = !review.memory.reused && review.tasks.some(({ name }) => name.startsWith('lens:'))
    if (review.complete && wasRead) checkClaims(review, claimsOf(behaviour, shape))
    if (code === 1) expect([hasBug(shape), oldBug], '4: red without a fault of the change').toEqual([true, false])
    checkAgreement(code, review, commentUrl && !fault?.forge && pull, posts)
    checkJoin(review, reviewed.at(-1) ?? review)

    reviewed.push(review)
    const landed = code === 1 && fault?.forge !== 'post' && fault?.forge !== 'outage'
    for (const { id, status, proof } of review.findings) {
      if (landed && status === 'blocking' && proof.status === 'reproduced') proved.set(id, index)
    }
  }

  for (const step of steps) {
    const ours = pull.comments.find(({ author }) => author.bot)
    if (step.edit && ours) ours.body = EDITS[step.edit](ours.body)
    for (const { id } of (step.dismiss && reviewed.at(-1)?.findings) || []) {
      const name = step.dismiss === 'stranger' ? 'stranger' : 'maintainer'
      const command = `deep-review dismiss ${id}${step.dismiss === 'no reason' ? '' : ' It is meant.'}`
      const body = step.dismiss === 'quoted' ? `> They say\n${command}` : command
      const { length } = pull.comments
      pull.comments.push({ id: length, createdAt: length, place: 'timeline', body, author: { id: name, name } })
      if (step.dismiss === 'maintainer') dismissed.add(id)
    }
    await run(step)
  }
}

function checkClaims({ findings }, claims) {
  const isSettled = ({ status, proof }) => proof !== undefined || ['blocking', 'dismissed'].includes(status)
  for (const { title, severity } of claims.filter((claim) => claim.severity !== 'low')) {
    const fates = findings
      .filter((finding) => finding.title === title)
      .map((finding) => {
        const original = findings.find(({ id }) => id === finding.duplicateOf)
        const lowered = (it) =>
          severity === 'high' && it.status === 'suggestion' && it.remarks.some(({ by }) => by === 'judge')
        return [finding, original].some((it) => it && (isSettled(it) || lowered(it)))
      })
    expect(fates, `3: a ${severity} claim was neither tried nor shown`).toContain(true)
  }
}

function checkAgreement(code, review, posted, posts) {
  const { headline, exitCode } = verdictOf(review)
  const says = (text) => /blocks? this change/.test(text)
  expect(
    [exitCode, says(headline), review.disposition === 'APPROVE' && code !== 0],
    '5: the job disagrees with itself',
  ).toEqual([code, code === 1, false])
  if (!posted) return
  const [, heading] = posted.comments.find(({ author }) => author.bot).body.split('\n')
  const { state } = posted.statuses.slice(posts).at(-1)
  expect([says(heading), state], '5: the forge disagrees with the job').toEqual([
    code === 1,
    { 0: 'success', 1: 'failure', 3: 'error' }[code],
  ])
}

function checkJoin(review, other) {
  const byId = (lists) => assess(join(...lists), review.change.range).toSorted((a, b) => a.id.localeCompare(b.id))
  const [ours, theirs] = [review.findings, other.findings]
  expect(JSON.stringify(byId([ours, theirs])), '6: the order of a join matters').toBe(
    JSON.stringify(byId([theirs, ours, theirs])),
  )
  expect(JSON.parse(JSON.stringify(decide(review))), '6: deciding twice changes something').toEqual(
    JSON.parse(JSON.stringify(review)),
  )
}
