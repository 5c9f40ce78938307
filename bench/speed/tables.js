import { PACED } from './meter.js'

const whole = (number) => Math.round(number).toLocaleString('en')
const times = (ratio) => `${ratio.toFixed(2)}x`
const percent = (share) => `${(100 * share).toFixed(1)}%`
const seconds = (amount) => `${amount.toFixed(2)} s`
const megabytes = (amount) => `${whole(amount)} MB`

function table(header, rows) {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function figuresTable(results) {
  const rows = Object.values(results).map(({ label, change, pace, ...figures }) => [
    label,
    `${whole(change.files)} / ${whole(change.lines)}`,
    pace === PACED ? 'paced' : 'instant',
    figures.calls,
    seconds(figures.seconds),
    whole(figures.billed),
    percent(figures.cached),
    megabytes(figures.megabytes),
  ])
  return table(['Review', 'Files / lines', 'Replies', 'Calls', 'Time', 'Billed input', 'From cache', 'Memory'], rows)
}

export function ratiosTable(results, { reviews, peers, readme, rebase, bulk, careful }) {
  const { small, single, peerSmall, large, peerLarge, busy, wide, ownSmall, ownLarge, ownHuge } = results
  const ratio = (key, ours, other) => (other ? times(ours[key] / other[key]) : 'needs `--peer`')
  const growth = (key) => times(Math.max(ownLarge[key] / ownSmall[key], ownHuge[key] / ownLarge[key]))
  const both = (ours, other) => `${ratio('seconds', ours, other)}, ${ratio('billed', ours, other)}`
  const total = (runs) => runs[0] && { billed: runs.reduce((sum, { billed }) => sum + billed, 0) }
  return table(
    ['Measure', 'Result'],
    [
      [
        'A push to the README of 1,000 lines: billed input against the first review',
        ratio('billed', readme, reviews[0]),
      ],
      ['A push to 20 lines of its code', ratio('billed', reviews[1], reviews[0])],
      ['A rebase: model calls', rebase.calls],
      [
        'The first review and four such pushes, against five runs of the peer',
        ratio('billed', total(reviews), total(peers)),
      ],
      ['One line with the dearest kind of bulk, against the line alone', times(bulk)],
      ['10,000 lines with careful lenses, read whole', `$${careful[1].usd.toFixed(2)}`],
      [
        'Careful lenses against the estimate of `plan`: 1,000 and 10,000 lines',
        careful.map(({ usd, estimate }) => times(usd / estimate)).join(', '),
      ],
      ['300 lines against the peer: time, billed input', both(small, peerSmall)],
      ['3,000 lines against the peer: time, billed input', both(large, peerLarge)],
      [
        "Their billed input at the default model's price for a cache read",
        [ratio('billedByDefault', small, peerSmall), ratio('billedByDefault', large, peerLarge)].join(', '),
      ],
      ['300 lines: billed input against one lens', ratio('billed', small, single)],
      ['With tools and proofs: input from the cache', percent(busy.cached)],
      ['In 50,000 files: our own time and memory', `${seconds(wide.seconds)}, ${megabytes(wide.megabytes)}`],
      [
        'Ten times the change: our own time, billed input, memory',
        ['seconds', 'billed', 'megabytes'].map(growth).join(', '),
      ],
    ],
  )
}
