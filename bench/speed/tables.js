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

export function goalsTable(results) {
  const { small, single, peerSmall, large, peerLarge, busy, wide, ownSmall, ownLarge, ownHuge } = results
  const ratio = (key, ours, other) => other && ours[key] / other[key]
  const growth = (key) => Math.max(ratio(key, ownLarge, ownSmall), ratio(key, ownHuge, ownLarge))
  const rows = [
    atMost('300 lines: time against the peer', ratio('seconds', small, peerSmall), 0.6),
    atMost('300 lines: billed input against the peer', ratio('billed', small, peerSmall), 1.5),
    atMost('300 lines: billed input against one lens', ratio('billed', small, single), 2),
    atMost('3,000 lines: time against the peer', ratio('seconds', large, peerLarge), 1),
    atMost('3,000 lines: billed input against the peer', ratio('billed', large, peerLarge), 1.5),
    ['With tools and proofs: input from the cache', 'at least 90%', percent(busy.cached), verdict(busy.cached >= 0.9)],
    atMost('In 50,000 files: our own time', wide.seconds, 1, seconds),
    atMost('In 50,000 files: memory', wide.megabytes, 150, megabytes),
    atMost('Ten times the change: our own time', growth('seconds'), 10),
    atMost('Ten times the change: billed input', growth('billed'), 10),
    atMost('Ten times the change: memory', growth('megabytes'), 10),
  ]
  return table(['Measure', 'Goal', 'Result', ''], rows)
}

function atMost(measure, value, goal, show = times) {
  const result = value === undefined ? ['', 'needs `--peer`'] : [show(value), verdict(value <= goal)]
  return [measure, `at most ${show(goal).replace(/\.00|(?<=\.\d)0/, '')}`, ...result]
}

const verdict = (met) => (met ? 'met' : '**missed**')
