import { readFileSync } from 'node:fs'
import Anthropic from '@anthropic-ai/sdk'
import { z } from 'zod'
import { git } from './checkout.js'

const Findings = z.object({
  findings: z.array(
    z.object({
      file: z.string(),
      line: z.int(),
      title: z.string(),
      severity: z.enum(['critical', 'high', 'medium', 'low']),
    }),
  ),
})
const TOOL = { name: 'submit_findings', description: 'Report the bugs.', input_schema: z.toJSONSchema(Findings) }

/** The baseline: one request with the description and the diff, and no tools to read with. Returns it as a review. */
export async function askOnce(checkout, { model, apiKey, baseUrl }) {
  const change =
    git(checkout, 'log', '--format=%B', 'main..change') + git(checkout, 'diff', '--no-ext-diff', 'main...change')
  const task = `<task name="one-prompt">\n${readFileSync(new URL('one-prompt.md', import.meta.url), 'utf8')}</task>`
  const client = new Anthropic({ apiKey, baseURL: baseUrl?.replace(/\/v1\/?$/, '') ?? '', openTelemetry: false })
  const content = [change, task].map((text) => ({ type: 'text', text }))
  const request = {
    model,
    max_tokens: 32_000,
    system: 'You review code.',
    tools: [TOOL],
    messages: [{ role: 'user', content }],
  }
  const reply = await client.messages.stream(request).finalMessage()
  const call = reply.stop_reason === 'tool_use' ? reply.content.find((block) => block.type === 'tool_use') : undefined
  const parsed = Findings.safeParse(call?.input)
  return {
    complete: parsed.success,
    tasks: [],
    findings: (parsed.data?.findings ?? []).map((finding) => ({
      ...finding,
      lenses: ['one-prompt'],
      status: ['critical', 'high'].includes(finding.severity) ? 'blocking' : 'suggestion',
    })),
    usage: {
      inputTokens: reply.usage.input_tokens,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      outputTokens: reply.usage.output_tokens,
    },
  }
}
