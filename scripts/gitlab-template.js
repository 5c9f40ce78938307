// Writes the options of the schema into templates/gitlab-ci.yml, as inputs and as the variables that carry them.
import { readFileSync, writeFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { OPTIONS } from './catalogue.js'

const TEMPLATE = new URL('../templates/gitlab-ci.yml', import.meta.url)

/** The job's artifacts need the path, and GitLab takes no variable, glob or path outside the project there. */
const OUT = { default: '.deep-review', regex: String.raw`^\.?\w[\w.-]*(/\.?\w[\w.-]*)*$` }

/** GitLab shows an input's value to whoever can see the pipeline. */
const options = OPTIONS.filter(({ owner }) => owner !== 'secret')

function typeOf({ name, kind, owner, choices, default: value }) {
  if (name === 'out') return OUT
  // No file can set an operator's option, so passing its default is the same as leaving it unset.
  if (owner === 'operator' && kind === 'boolean') return { type: 'boolean', default: value === 'true' }
  if (owner === 'operator' && kind === 'number' && value) return { type: 'number', default: Number(value) }
  if (kind === 'boolean') return { default: '', options: ['', 'true', 'false'] }
  // Older servers match no pattern against an empty default, so the command alone checks these values.
  return choices ? { default: '', options: ['', ...choices] } : { default: '' }
}

function inputOf(option) {
  const type = typeOf(option)
  const unset = type.default === '' && (option.default ? `\`${option.default}\`` : option.unset)
  const fields = { description: unset ? `${option.about} Unset: ${unset}.` : option.about, ...type }
  const lines = Object.entries(fields).map(([key, value]) => `  ${key}: ${yamlOf(value)}`)
  return [`${option.name}:`, ...lines]
}

/** GitLab reads YAML 1.1, in which a bare `off` is false. */
function yamlOf(value) {
  if (Array.isArray(value)) return `[${value.map((item) => `"${item}"`).join(', ')}]`
  return stringify(value, { version: '1.1', lineWidth: 0 }).trim()
}

/** Without `expand: false`, GitLab would replace a `$NAME` in a command with the job's variable, a secret included. */
function variableOf(option) {
  // Alone, an input keeps its type, and older servers refuse a variable that is not a string. The command trims it.
  const space = typeOf(option).type ? ' ' : ''
  return `${option.variable}: { value: "$[[ inputs.${option.name} ]]${space}", expand: false }`
}

function filled(text, section, lines) {
  const body = lines.map((line) => `    ${line}\n`).join('')
  const between = new RegExp(`(# begin ${section}.*\\n)[^]*?(    # end ${section})`)
  return text.replace(between, (_, begin, end) => begin + body + end)
}

const withInputs = filled(readFileSync(TEMPLATE, 'utf8'), 'inputs', options.flatMap(inputOf))
writeFileSync(TEMPLATE, filled(withInputs, 'variables', options.map(variableOf)))
