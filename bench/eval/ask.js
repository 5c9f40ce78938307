import { readFileSync } from 'node:fs'
import Anthropic from '@anthropic-ai/sdk'
import { z } from 'zod'
import { git } from './checkout.js'

const MOST_TURNS = 20
const LONGEST_ANSWER = 40_000

const READING = {
  read_file: {
    description: 'Read a file at head, with line numbers.',
    schema: z.object({ path: z.string(), startLine: z.int().optional(), endLine: z.int().optional() }),
    run: (checkout, { path, startLine = 1, endLine }) =>
      git(checkout, 'show', `change:${path}`)
        .split('\n')
        .map((line, index) => `${index + 1}\t${line}`)
        .slice(startLine - 1, endLine)
        .join('\n'),
  },
  grep: {
    description: 'Search the files at head for a regular expression.',
    schema: z.object({ pattern: z.string(), paths: z.array(z.string()).optional() }),
    run: (checkout, { pattern, paths = [] }) => git(checkout, 'grep', '-InP', '-e', pattern, 'change', '--', ...paths),
  },
  list_files: {
    description: 'List the files at head.',
    schema: z.object({ glob: z.string().optional() }),
    run: (checkout, { glob = '.' }) => git(checkout, 'ls-files', '--', glob),
  },
}

/** The description and the diff of a case, without lock files. */
export function changeOf(checkout, brief) {
  return `${brief}\n\n${git(checkout, 'diff', '--no-ext-diff', 'main...change', '--', '.', ':!*lock.json', ':!*.lock')}`
}

/**
 * One conversation with a model, apart from the product: `context`, then `prompts/<task>.md`. With `checkout` the model
 * may read it. Gives the input of the tool `submit`, which must fit `schema`, and the tokens used.
 */
export async function ask({ task, context, submit, schema, checkout }, { model, apiKey, baseUrl }) {
  const client = new Anthropic({
    apiKey,
    baseURL: baseUrl?.replace(/\/v1\/?$/, '') ?? '',
    openTelemetry: false,
    timeout: 4 * 3_600_000,
  })
  const offered = { ...(checkout && READING), [submit]: { description: 'End the task with its result.', schema } }
  const tools = Object.entries(offered).map(([name, tool]) => ({
    name,
    description: tool.description,
    input_schema: z.toJSONSchema(tool.schema),
  }))
  const text = `<task name="${task}">\n${readFileSync(new URL(`prompts/${task}.md`, import.meta.url), 'utf8')}</task>`
  const messages = [{ role: 'user', content: [context, text].map((part) => ({ type: 'text', text: part })) }]
  const usage = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 }
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const reply = await client.messages
      .stream({ model, max_tokens: 32_000, system: 'You review code.', tools, messages })
      .finalMessage()
    usage.inputTokens += reply.usage.input_tokens
    usage.outputTokens += reply.usage.output_tokens
    const calls = reply.content.filter(({ type }) => type === 'tool_use')
    const submitted = schema.safeParse(calls.find(({ name }) => name === submit)?.input)
    if (submitted.success && reply.stop_reason === 'tool_use') return { value: submitted.data, usage }
    if (calls.length === 0) break
    const results = calls.map(({ id, name, input }) => ({
      type: 'tool_result',
      tool_use_id: id,
      content: answer(offered[name], input, checkout),
    }))
    messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: results })
  }
  throw new Error(`The task ${task} ended without a result.`)
}

function answer(tool, input, checkout) {
  try {
    return tool.run(checkout, tool.schema.parse(input)).slice(0, LONGEST_ANSWER) || 'Nothing.'
  } catch (error) {
    return error.status === 1
      ? 'No line matches.'
      : `That failed: ${tool?.schema.safeParse(input).error?.message ?? error.message}`
  }
}
