import { SetupError } from '../errors.ts'
import { nearest } from '../text/spelling.ts'
import { type Entry, isUnset, OPTION_NAMES, optionNamed, parseEntries, VARIABLE_PREFIX } from './catalogue.ts'
import type { Given } from './schema.ts'
import { kebab } from './values.ts'

/** Other programs put variables under these prefixes too, so only a near miss is taken for a mistake. */
const NEAR_MISS = 0.3
/** A short name is one letter away from ordinary words: `base` and `bash`, `model` and `mode`. */
const LONG_NAMES = OPTION_NAMES.filter((name) => name.length > 5)

/** The runner passes the input `fail-on` as `INPUT_FAIL-ON`, whether or not action.yml declares it. */
export function readInputs(env: NodeJS.ProcessEnv): Given {
  return read(env, 'INPUT_', 'name', (variable) => `The input ${variable.slice('INPUT_'.length).toLowerCase()}`)
}

export function readVariables(env: NodeJS.ProcessEnv): Given {
  return read(env, VARIABLE_PREFIX, 'variable', (variable) => `The variable ${variable}`)
}

function read(
  env: NodeJS.ProcessEnv,
  prefix: string,
  spelling: 'name' | 'variable',
  placeOf: (variable: string) => string,
): Given {
  // In this order `github_token`, which someone wrote, comes after `github-token`, which has a default.
  const variables = Object.keys(env).sort()
  const entries = variables
    .filter((variable) => variable.startsWith(prefix) && !isUnset(env[variable]))
    .flatMap((variable): Entry[] => {
      const name = kebab(variable.slice(prefix.length))
      const place = placeOf(variable)
      const option = optionNamed(name)
      if (option) return [{ option, raw: env[variable], place }]
      const meant = optionNamed(nearest(name, LONG_NAMES, NEAR_MISS) ?? '')
      if (meant) throw new SetupError(`${place} is not an option.`, `Did you mean ${meant[spelling]}?`)
      return []
    })
  return parseEntries(entries)
}
