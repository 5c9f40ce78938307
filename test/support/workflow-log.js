const COMMAND = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/
const OLD_COMMAND = /##\[([\w-]+)([^\]]*)\](.*)$/

const decode = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))

function commandIn(line) {
  const [, name, properties = '', message] = COMMAND.exec(line) ?? OLD_COMMAND.exec(line) ?? []
  if (!name) return undefined
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)])
  return { name, message: decode(message), ...Object.fromEntries(pairs) }
}

/**
 * Reads a step's output as the Actions runner does: `::name::` after any white space and `##[name]` anywhere in a line
 * are commands, a lone CR ends a line, and `stop-commands` pauses all of it. `log` is what a person then sees.
 */
export function readWorkflowLog(text) {
  const commands = []
  const masks = []
  const shown = []
  let resume
  for (const line of text.split(/\r\n|\r|\n/)) {
    const command = commandIn(line)
    if (resume !== undefined && command?.name === resume) {
      resume = undefined
    } else if (resume !== undefined || !command) {
      shown.push(line)
    } else {
      commands.push(command)
      if (command.name === 'stop-commands') resume = command.message
      else if (command.name === 'add-mask') masks.push(command.message)
      else if (command.name !== 'debug') shown.push(`${command.name}: ${command.message}`)
    }
  }
  const annotations = commands.filter(({ name }) => ['error', 'warning', 'notice'].includes(name))
  const log = masks.reduce((seen, secret) => seen.replaceAll(secret, '***'), shown.join('\n'))
  return { commands, annotations, masks, log }
}

/** The values that a step wrote to the file behind `GITHUB_OUTPUT`. */
export function readOutputs(text) {
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
}
