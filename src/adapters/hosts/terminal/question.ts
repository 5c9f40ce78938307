import { createInterface } from 'node:readline'

type Ends = { input: NodeJS.ReadableStream; output: NodeJS.WritableStream }

/** Takes a choice or its first letters. An empty line, the end of input or Ctrl-C chooses nothing. */
export async function askPerson<Choice extends string>(
  question: string,
  choices: Choice[],
  ends: Ends,
): Promise<Choice | undefined> {
  const lines = createInterface({ ...ends, prompt: `[${choices.join(', ')}, or Enter to decide later] ` })
  let ended = false
  lines.once('close', () => (ended = true))
  ends.output.write(`${question}\n`)
  lines.prompt()
  try {
    for await (const line of lines) {
      const answer = line.trim().toLowerCase().replace(/\s+/g, '-')
      if (!answer) return undefined
      const matches = choices.filter((choice) => choice.toLowerCase().replace(/\s+/g, '-').startsWith(answer))
      if (matches.length === 1) return matches[0]
      if (!ended) lines.prompt()
    }
    return undefined
  } finally {
    lines.close()
  }
}
