import { isOpen } from '../../finding/finding.ts'
import type { Hotspot, Review, ReviewerRecord, TaskRecord } from '../../review/review.ts'
import { count, dotted, paragraphs, present } from '../../text/words.ts'
import { bullets, code, fold, line, type Page, placeLink, prose, section } from './markup.ts'

export function synthesis(page: Page): string {
  const { synthesis: text = '', strengths } = page.review
  if (!page.detail.background) return ''
  const praise = bullets(strengths.slice(0, 4), (one) => `${line(one.text, page)} (${placeLink(one, page)})`, page)
  return section('Summary', paragraphs(prose(text, page), praise && `**Done well:**\n\n${praise}`))
}

/** How the verdict came about, folded. */
export function panel(page: Page): string {
  const { plan, tasks, reviewers, votes } = page.review
  if (!page.detail.background) return ''
  const lenses = tasks.filter((task) => task.name.startsWith('lens:'))
  const failed = lenses.filter((task) => task.status === 'failed').length
  const hotspots = plan?.hotspots ?? []
  const part = <Item>(title: string, items: Item[], render: (item: Item, page: Page) => string): string =>
    items.length > 0 ? `**${title}**\n\n${bullets(items, (item) => render(item, page), page)}` : ''
  const summary = present([
    plan && count(plan.lenses.length, 'lens', 'lenses'),
    failed && `${count(failed, 'task')} failed`,
    reviewers.length && count(reviewers.length, 'outside reviewer'),
    votes.length && `${votes.filter((vote) => vote.ship).length} of ${count(votes.length, 'vote')} to ship`,
    hotspots.length && count(hotspots.length, 'hotspot'),
  ])
  return fold(
    `<b>The panel${summary.length > 0 ? ':' : ''}</b> ${summary.join(', ')}`,
    paragraphs(
      planText(page),
      part('Lenses', lenses, lensText),
      part('Outside reviewers', reviewers, reviewerText),
      part('Votes, which do not count towards the verdict', votes, voteText),
      part('Hotspots', hotspots, hotspotText),
    ),
  )
}

function planText(page: Page): string {
  const { plan, model } = page.review
  if (!plan) return ''
  return dotted(
    `**Plan:** ${code(plan.depth)}, ${line(plan.reason, page)}`,
    plan.changeType && line(plan.changeType, page),
    plan.shards > 1 && count(plan.shards, 'shard'),
    model && code(model),
  )
}

function lensText({ name, status, error, checked }: TaskRecord, page: Page): string {
  const title = name.slice('lens:'.length)
  if (status === 'failed') return `${code(title)} **failed:** ${line(error ?? 'no reason given', page)}`
  const [lenses = '', shard] = title.split('#')
  const found = yieldOf(lenses.split('+'), page.review)
  return `${code(title)} (${shard ? `in all its tasks, ${found}` : found})${checked ? `: ${line(checked, page)}` : ''}`
}

function yieldOf(lenses: string[], { findings }: Review): string {
  const raised = findings.filter((finding) => finding.lenses.some((lens) => lenses.includes(lens)))
  const distinct = raised.filter((finding) => finding.dropReason !== 'duplicate')
  return distinct.length === 0 ? 'found nothing' : `raised ${distinct.length}, ${distinct.filter(isOpen).length} kept`
}

function reviewerText({ name, findings, error }: ReviewerRecord, page: Page): string {
  if (error) return `${code(name)} **failed:** ${line(error, page)}`
  const kept = page.review.findings.filter((finding) => isOpen(finding) && finding.lenses.includes(name))
  const shared = kept.filter((finding) => finding.lenses.length > 1).length
  return `${code(name)} raised ${findings}, ${kept.length} kept${shared ? `, ${shared} also raised by others` : ''}`
}

function voteText({ lens, ship, score, grades, concerns = [], best }: Review['votes'][number], page: Page): string {
  const marks = Object.entries(grades ?? {}).map(([name, grade]) => `${name} ${grade}`)
  const graded = score === undefined ? '' : `, ${score.toFixed(1)} of 10${marks.length ? ` (${marks.join(', ')})` : ''}`
  return present([
    `${code(lens)} **${ship ? 'ship' : "don't ship"}**${graded}.`,
    best && `_Best:_ ${line(best, page)}`,
    ...concerns.slice(0, 3).map((concern) => `_Concern:_ ${line(concern, page)}`),
  ]).join(' ')
}

function hotspotText(hotspot: Hotspot, page: Page): string {
  const tags = [...hotspot.archetypes, ...hotspot.risks].join(', ')
  const place = present([placeLink(hotspot, page), hotspot.symbol && code(hotspot.symbol)]).join(' in ')
  return `${place}: ${line(hotspot.why, page)}${tags && ` (${line(tags, page)})`}`
}
