import { SetupError } from '../errors.ts'
import { type Given, Options } from './schema.ts'

/** What the operator gave beats the config file, which beats the defaults. */
export function resolveOptions(given: Given, config: Given = {}): Options {
  const set = [...Object.entries(config), ...Object.entries(given)].filter(([, value]) => value !== undefined)
  const options: Options = { ...Options.parse({}), ...Object.fromEntries(set) }
  if (options.fix && !options.reproduce) {
    throw new SetupError(
      'The fix loop checks its work with reproducers, and `reproduce` is off.',
      'Turn `reproduce` on, or `fix` off.',
    )
  }
  return options
}
