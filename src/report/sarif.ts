import type { Finding } from '../finding/finding.ts'
import type { Review } from '../review/review.ts'
import { escapeText } from '../text/escape.ts'
import { shownFindings } from './groups.ts'
import { urlPath } from './markdown/markup.ts'
import { headPlace, levelOf, plainBody, plainTitle } from './plain.ts'

const RULES = {
  bug: 'A wrong result, a crash or a hang',
  security: 'A weakness that an attacker can use',
  secret: 'A credential in the source',
  design: 'A structure that will cause harm',
  tests: 'Behaviour that the tests do not hold',
  docs: 'Documentation that the change makes wrong',
}

/** The text of `review.sarif`, in SARIF 2.1.0. */
export function renderSarif(review: Review): string {
  const rules = Object.entries(RULES).map(([name, text]) => ({ id: `deep-review/${name}`, shortDescription: { text } }))
  const invocation = {
    executionSuccessful: review.complete && review.disposition !== 'SKIPPED',
    toolExecutionNotifications: review.gaps.map((gap) => ({
      level: 'warning',
      message: message(escapeText(gap, 'log')),
    })),
  }
  const run = {
    tool: { driver: { name: 'deep-review', rules } },
    automationDetails: { id: `deep-review/${review.name}/` },
    invocations: [invocation],
    results: shownFindings(review).map((finding) => result(finding, review)),
    properties: { disposition: review.disposition },
  }
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }
  return `${JSON.stringify(log, null, 2)}\n`
}

export function ruleOf({ secret, category = 'bug' }: Finding): string {
  return `deep-review/${secret ? 'secret' : category}`
}

function result(finding: Finding, review: Review): object {
  const { file, line } = headPlace(finding)
  const { id, severity, status, proof, lenses } = finding
  const level = levelOf(finding)
  return {
    ruleId: ruleOf(finding),
    level: level === 'notice' ? 'note' : level,
    message: message(`${plainTitle(finding)}\n${plainBody(finding, review)}`),
    locations: [{ physicalLocation: { artifactLocation: { uri: urlPath(file) }, region: { startLine: line } } }],
    partialFingerprints: { primaryLocationLineHash: id },
    properties: { severity, status, proof: proof?.status, lenses },
  }
}

/** Even in a plain message, SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function message(text: string): { text: string } {
  return { text: text.replace(/\](?=\()/g, '] ').replace(/\{\d+\}/g, '{$&}') }
}
