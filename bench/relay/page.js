import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { blocksOf, textOf } from '../stand-in/call.js'

/** Shell tools for models clip output at about 30,000 characters. */
const LONGEST_OUTPUT = 25_000

function describeTool({ name, description, input_schema }) {
  return `${name}: ${description}\nInput: ${JSON.stringify(input_schema)}`
}

function sectionsOf(messages, index) {
  const { role, content } = messages[index]
  const blocks = blocksOf(content).filter((block) => block.type !== 'thinking')
  if (role === 'assistant') {
    const items = blocks.map(({ name, input, text }) => (name ? { tool: name, input } : { text }))
    return [{ title: 'YOUR REPLY', text: JSON.stringify(items) }]
  }
  return blocks.map((block, at) => {
    if (block.type === 'tool_result') {
      const { name } = blocksOf(messages[index - 1].content).find((call) => call.id === block.tool_use_id)
      return { title: `${block.is_error ? 'ERROR' : 'RESULT'} OF CALL ${at + 1}, ${name}`, text: textOf(block.content) }
    }
    if (block.text.startsWith('<task name=')) return { title: 'TASK', text: block.text }
    const shared = index === 0 && at < blocks.length - 1
    return { title: shared ? 'CONTEXT' : 'USER', text: block.text, shared }
  })
}

/** A request as text. With `onlyNew`, its last message alone; a part for which `isKnown` holds is left out. */
export function renderRequest({ body }, { onlyNew = false, isKnown = () => false } = {}) {
  const { messages } = body
  const whole = () => [
    { title: 'SYSTEM PROMPT', text: textOf(body.system), shared: true },
    { title: 'TOOLS', text: (body.tools ?? []).map(describeTool).join('\n\n'), shared: true },
    ...messages.flatMap((_, index) => sectionsOf(messages, index)),
  ]
  return (onlyNew ? sectionsOf(messages, messages.length - 1) : whole())
    .map(({ title, text, shared }) => {
      const known = shared && isKnown(createHash('sha256').update(text).digest('hex').slice(0, 16))
      return `===== ${title} =====\n${known ? '(The same as you were shown before.)' : text}`
    })
    .join('\n\n')
}

/** The text itself if it is short; otherwise where it was written, and how to read all of it. */
export function fitOutput(text, root, id) {
  if (text.length <= LONGEST_OUTPUT) return text
  mkdirSync(join(root, 'text'), { recursive: true })
  const path = join(root, 'text', `${id}.txt`)
  writeFileSync(path, `${text}\n`)
  const commands = rangesOf(text.split('\n')).map(([from, to]) => `  sed -n ${from},${to}p ${quoted(path)}`)
  return [`The request has ${text.length} characters and is in ${path}`, 'Read all of it:', ...commands].join('\n')
}

function rangesOf(lines) {
  const ranges = []
  let size = Infinity
  for (const [index, line] of lines.entries()) {
    if (size + line.length >= LONGEST_OUTPUT) {
      ranges.push([index + 1])
      size = 0
    }
    size += line.length + 1
    ranges.at(-1)[1] = index + 1
  }
  return ranges
}

export function quoted(word) {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}
