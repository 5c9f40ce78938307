import { claudeName } from '../model/port.ts'
import type { Settings } from '../review/settings.ts'

export type ModelChoice = Pick<Settings, 'model' | 'models' | 'fallbackModel'> & { provider?: string }

/** A task's name begins with its stage: `lens:bugs#2`, `judge`, `prove:<id>`. */
export function modelFor(task: string, { model, models = {} }: ModelChoice): string {
  const [stage] = task.split(/[:#]/)
  return Object.entries(models).find(([name]) => name === stage)?.[1] ?? model
}

/** For each line of models whose classifiers decline requests, the model that Anthropic names to take them over. */
const USUAL_FALLBACKS: [declines: RegExp, fallback: string][] = [
  [/^claude-sonnet-5-\d$/, 'claude-sonnet-5'],
  [/^claude-(opus|fable|mythos)-5(-\d)?$/, 'claude-opus-4-8'],
]

/** The model that takes a task which `model` refuses or cannot serve. */
export function fallbackFor(model: string, { fallbackModel, provider }: ModelChoice): string | undefined {
  if (fallbackModel === 'none' || fallbackModel === model) return undefined
  // On Foundry an id is the name of a deployment, which cannot be guessed.
  if (fallbackModel || provider === 'foundry') return fallbackModel
  const usual = USUAL_FALLBACKS.find(([declines]) => declines.test(claudeName(model) ?? ''))?.[1]
  // What stands before the name, such as Bedrock's `eu.anthropic.`, says where the request goes.
  return usual && model.slice(0, model.search(/claude-/i)) + usual
}
