import { SetupError } from '../errors.ts'

/** Headers are written as Anthropic's SDKs take them: one `Name: value` on each line. */
const LINE = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([\t -~]*)$/

function linesOf(text = ''): string[] {
  return text.split('\n').map((line) => line.trim())
}

/** Names are in lower case, so that one of them replaces a header of ours. An error never quotes the text. */
export function parseHeaders(text: string | undefined): Record<string, string> {
  const entries = linesOf(text).flatMap((line, index) => {
    const [, name, value = ''] = LINE.exec(line) ?? []
    if (name) return [[name.toLowerCase(), value]]
    if (!line) return []
    throw new SetupError(
      `Line ${index + 1} of \`anthropic-headers\` (or ANTHROPIC_CUSTOM_HEADERS) is not a header.`,
      'Write one on each line, as `Name: value`, in ASCII.',
    )
  })
  return Object.fromEntries(entries)
}

/** Each value, and the token in one such as `Bearer TOKEN`, since a server may echo either. */
export function headerSecrets(text: string | undefined): string[] {
  const values = linesOf(text).map((line) => line.slice(line.indexOf(':') + 1).trim())
  return values.flatMap((value) => [value, value.replace(/^\w+ +/, '')])
}
