import type { MessageCreateParamsStreaming, OutputConfig } from '@anthropic-ai/sdk/resources/messages'
import type { ModelOptions } from './access.ts'
import { openClient, type Surroundings } from './client.ts'
import { failureOf } from './failures.ts'
import { claudeName, type Model, type ModelRequest } from './port.ts'
import { readReply } from './stream.ts'

export type { ModelOptions }

const WITHOUT_EFFORT = /^claude-(\d|(haiku|sonnet)-4(-5)?$|opus-4(-1)?$)/

/** Anthropic's API pings every 30 seconds at least. A local server says nothing while it reads a long prompt. */
const SILENCE_MS = { claude: 120_000, other: 300_000 }

export async function openModel(options: ModelOptions, around: Surroundings): Promise<Model> {
  const name = claudeName(options.model)
  const client = await openClient(options, { silenceMs: name ? SILENCE_MS.claude : SILENCE_MS.other, ...around })
  let effort = name && !WITHOUT_EFFORT.test(name) ? options.effort : undefined

  const send: Model['send'] = async (request, { signal, onBegin }) => {
    const body = bodyOf(request, options.model, effort)
    try {
      const reply = await readReply(await client.messages.create(body, { signal }), onBegin)
      if (reply) return { ok: true, reply }
      return { ok: false, kind: 'transient', error: "The model's stream ended before its closing event." }
    } catch (error) {
      const failure = failureOf(error, options.model)
      const effortRefused =
        body.output_config && failure.kind === 'rejected' && /effort|output_config/.test(failure.error)
      if (!effortRefused) return { ok: false, ...failure }
      effort = undefined
      return send(request, { signal, onBegin })
    }
  }
  return { send }
}

/** Only what every current model takes: no sampling parameters, thinking settings or forced tool. */
function bodyOf(request: ModelRequest, model: string, effort?: string): MessageCreateParamsStreaming {
  const { tools, system, messages, maxTokens } = request
  const config = effort ? { output_config: { effort: effort as OutputConfig['effort'] } } : {}
  return { model, max_tokens: maxTokens, stream: true, ...config, tools, system, messages }
}
