/** Builders of sample reviews. Each takes the fields that a test cares about and fills in the rest. */

export const HEAD = '4f2a9c1d7e3b5a6c8d9e0f1a2b3c4d5e6f7a8b9c'
export const BASE = 'b81d3e07a1c2d3e4f5a6b7c8d9e0f1a2b3c4d5e6'

export const PULL = {
  forge: 'github',
  number: 7,
  url: 'https://github.example/acme/shop/pull/7',
  blobUrl: 'https://github.example/acme/shop/blob',
}

const LENSES = ['bugs', 'adversarial', 'security', 'architecture', 'consistency', 'qa', 'writer']

/** A clean, complete review of a pull request. With a blocker among `findings` it requests changes. */
export function aReview(fields = {}) {
  const blocked = fields.findings?.some((finding) => finding.status === 'blocking')
  return {
    version: 1,
    name: 'default',
    disposition: blocked ? 'REQUEST_CHANGES' : 'APPROVE',
    complete: true,
    shortfalls: [],
    change: {
      head: HEAD,
      mergeBase: BASE,
      kind: 'pull',
      label: 'pull request 7',
      changedLines: 48,
      intent: 'pull request',
      pull: PULL,
    },
    plan: { depth: 'auto', reason: 'the core seven', lenses: LENSES, hotspots: [], shards: 1 },
    files: [
      { path: 'src/cart.js', reviewed: true },
      { path: 'src/coupons.js', reviewed: true },
    ],
    tasks: LENSES.map((lens) => ({ name: `lens:${lens}`, status: 'done', checked: 'Read both files.', turns: 1 })),
    findings: [],
    strengths: [],
    votes: [],
    reviewers: [],
    gaps: [],
    sandbox: 'isolated',
    display: { nits: false, labels: {} },
    model: 'claude-sonnet-5-6',
    usage: { inputTokens: 9200, cacheReadTokens: 121000, cacheWriteTokens: 14000, outputTokens: 6100, costUsd: 0.21 },
    durationMs: 83000,
    ...fields,
  }
}

/** A suggestion of medium severity on an added line. */
export function aFinding(fields = {}) {
  const { file = 'src/coupons.js', line = 31 } = fields
  return {
    id: 'c0ffee01',
    file,
    line,
    quote: 'const coupon = coupons.find((entry) => entry.code === code)',
    title: 'A coupon typed in lower case is rejected',
    body: 'Codes are stored in upper case, and `find` compares them exactly.',
    severity: 'medium',
    category: 'bug',
    lenses: ['bugs'],
    status: 'suggestion',
    remarks: [],
    priority: 40,
    anchor: { path: file, oldPath: file, kind: 'added', headLine: line },
    ...fields,
  }
}

const FAILURE = 'BUG: expected 4500, got 5000'

export function aReproducer(fields = {}) {
  const content = [
    "import { total } from './src/cart.js'",
    '',
    'const cents = total([{ price: 500, quantity: 10 }])',
    'if (cents !== 4500) {',
    '  console.log(`BUG: expected 4500, got ${cents}`)',
    '  process.exit(1)',
    '}',
    '',
  ].join('\n')
  return {
    files: [{ path: 'bulk-discount.mjs', content }],
    command: 'node bulk-discount.mjs',
    failureText: FAILURE,
    expected: 'Ten items cost 10% less: `docs/pricing.md` promises the discount from ten items on.',
    fix: [{ file: 'src/cart.js', find: 'if (quantity > BULK_MINIMUM) {', replace: 'if (quantity >= BULK_MINIMUM) {' }],
    ...fields,
  }
}

/** A reproduced regression whose fix is verified. */
export function aProof(fields = {}) {
  return {
    status: 'reproduced',
    origin: 'regression',
    fixVerified: true,
    reproducer: aReproducer(),
    runs: [
      { at: 'head', result: 'fail', output: `${FAILURE}\n` },
      { at: 'head', result: 'fail', output: `${FAILURE}\n` },
      { at: 'base', result: 'pass', output: '' },
      { at: 'fixed', result: 'pass', output: '' },
    ],
    ...fields,
  }
}

/** A reproduced blocker whose verified fix fits a one-click suggestion. */
export function aBlocker(fields = {}) {
  const { file = 'src/cart.js', line = 14 } = fields
  const replacement = { startLine: line, lines: ['  if (quantity >= BULK_MINIMUM) {'] }
  return aFinding({
    id: 'a1b2c3d4',
    file,
    line,
    quote: 'if (quantity > BULK_MINIMUM) {',
    title: 'An order of exactly ten items loses its bulk discount',
    body: 'The comparison changed from `>=` to `>`, so the customer pays the full price at the threshold.',
    severity: 'high',
    trigger: '`total([{ price: 500, quantity: 10 }])` returns 5000, not 4500.',
    suggestion: 'Compare with `>=` again.',
    lenses: ['bugs', 'adversarial'],
    status: 'blocking',
    priority: 85,
    proof: aProof(),
    anchor: { path: file, oldPath: file, kind: 'added', headLine: line, replacement },
    ...fields,
  })
}

/** A blocker that no run could settle. */
export function anUnprovenBlocker(fields = {}) {
  return aFinding({
    id: 'e5f6a7b8',
    line: 52,
    quote: 'await store.save({ ...coupon, uses: coupon.uses + 1 })',
    title: 'Two checkouts at once can both redeem a single-use coupon',
    body: 'The count is read and written in two steps, with no lock or conditional update between them.',
    severity: 'high',
    trigger: 'Two requests with the same code arrive before either has saved.',
    suggestion: 'Increment with a conditional `UPDATE` and check the row count.',
    lenses: ['adversarial'],
    status: 'blocking',
    priority: 70,
    proof: { status: 'not-run', fixVerified: false, runs: [], reason: 'It needs a running database.' },
    ...fields,
  })
}

/** A review that uses every part of the report. */
export function aBusyReview(fields = {}) {
  const review = aReview({ findings: [...openFindings(), ...closedFindings()] })
  const hotspot = {
    file: 'src/cart.js',
    symbol: 'total',
    line: 9,
    endLine: 22,
    archetypes: ['guard-changed'],
    risks: ['public-api'],
    risk: 0.8,
    why: 'The threshold of a price rule changed.',
    lenses: ['bugs'],
  }
  const grades = { correctness: 4, depth: 7, simplicity: 8, craft: 7 }
  return {
    ...review,
    plan: { ...review.plan, lenses: [...LENSES, 'intent'], reason: 'the core seven and intent', hotspots: [hotspot] },
    files: [...review.files, { path: 'docs/cart.png', reviewed: false, reason: 'binary' }],
    tasks: [...review.tasks, { name: 'lens:intent', status: 'done', checked: 'Compared it with the description.' }],
    synthesis: 'The coupon flow is sound in outline, but it moves the bulk threshold and can redeem a coupon twice.',
    strengths: [{ file: 'src/coupons.js', line: 12, quote: 'Math.round(cents)', text: 'Money stays in whole cents.' }],
    votes: [
      { lens: 'carmack', ship: true, best: 'It adds no layer.' },
      { lens: 'critic', ship: false, grades, score: 6.35, concerns: ['The threshold has no test.'] },
    ],
    reviewers: [
      { name: 'codex', findings: 2 },
      { name: 'coderabbit', findings: 0, error: 'It is not installed.' },
    ],
    fix: anEscalation(),
    gaps: ['coderabbit gave no review: It is not installed.'],
    memory: { source: 'comment', previousHead: '9d0c4e2'.padEnd(40, '0'), reused: false },
    ...fields,
  }
}

function openFindings() {
  const doubt = { by: 'judge', text: 'The security lens found no limit on this route; a gateway may have one.' }
  const passing = [{ at: 'head', result: 'pass', output: '' }]
  return [
    aBlocker({ lenses: ['bugs', 'adversarial', 'codex'], history: 'returned' }),
    anUnprovenBlocker({ history: 'open' }),
    aFinding({
      id: 'd0d0d001',
      status: 'question',
      severity: 'high',
      category: 'security',
      lenses: ['security'],
      title: 'Can coupon codes be guessed by trying them in bulk?',
      body: '`POST /coupons/check` answers without a session, and codes have six characters.',
      remarks: [doubt],
    }),
    aFinding({
      suggestion: 'Upper-case the code before the look-up.',
      claimedSeverity: 'high',
      remarks: [{ by: 'judge', text: 'The form upper-cases its input, so only API callers meet this.' }],
    }),
    aFinding({
      id: 'c0ffee02',
      file: 'src/receipt.js',
      line: 8,
      title: 'A receipt shows a negative total when the coupon exceeds the price',
      body: '`receipt` prints whatever `total` returns.',
      severity: 'high',
      causedBy: { file: 'src/cart.js', line: 20 },
      anchor: undefined,
      proof: aProof({ status: 'not-reproduced', origin: undefined, fixVerified: false, runs: passing }),
    }),
    aFinding({ id: 'c0ffee03', severity: 'low', lenses: ['qa'], title: 'No test covers an expired coupon' }),
    aFinding({ id: 'c0ffee04', severity: 'low', status: 'note', title: 'The error message omits the coupon code' }),
    aFinding({ id: 'c0ffee05', severity: 'nit', status: 'nit', title: 'A comment spells "recieve"' }),
  ]
}

function closedFindings() {
  const dismissal = { by: 'maintainer', reason: 'The list never has more than ten entries.' }
  return [
    aBlocker({
      id: 'f1f1f101',
      status: 'fixed',
      history: 'fixed',
      closedBy: 'reproducer',
      title: 'An empty cart throws',
    }),
    aFinding({ id: 'f1f1f102', status: 'dismissed', dismissal, title: 'Coupons are searched one by one' }),
    aFinding({ id: 'f1f1f103', status: 'dropped', dropReason: 'fabricated', title: 'Tax is added twice' }),
  ]
}

function anEscalation() {
  const left = { remaining: ['e5f6a7b8'], tests: 'pass' }
  return {
    outcome: 'escalated',
    rounds: [
      { round: 1, explanation: 'Restored the comparison.', mended: ['a1b2c3d4'], ...left },
      { round: 2, explanation: 'Added a lock.', mended: [], ...left, tests: 'fail', rejected: 'It breaks a test.' },
    ],
    decision: 'Whether coupons may depend on a conditional update, which the in-memory store lacks.',
    patch: '--- a/src/cart.js\n+++ b/src/cart.js\n@@ -1 +1 @@\n-if (a > b) {\n+if (a >= b) {\n',
    regressionTests: [{ path: 'bulk-discount.mjs' }],
  }
}

const OUTSIDE_TEXTS = new Set(
  `title body quote trigger suggestion file path text reason error checked why symbol explanation expected failureText
  command content output find replace synthesis best concerns decision rejected gaps shortfalls label archetypes`.split(
    /\s+/,
  ),
)

/** The same review with `text` in every field that a model, a change or a run can fill. */
export function withTexts(review, text) {
  return JSON.parse(JSON.stringify(review), (key, value) => {
    if (!OUTSIDE_TEXTS.has(key)) return value
    return Array.isArray(value) ? value.map(() => text) : text
  })
}
