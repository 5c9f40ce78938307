import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export type Prompts = {
  /** The text of `prompts/<name>.md`, with each `{{key}}` filled in. */
  render(name: string, values?: Record<string, string>): string
  /** Every prompt's text by name: `judge`, `lenses/bugs`. */
  all: ReadonlyMap<string, string>
}

export function loadPrompts(directory: string): Prompts {
  const names = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'))
  const all = new Map(
    names.sort().map((name) => [name.slice(0, -3).replaceAll('\\', '/'), readFileSync(join(directory, name), 'utf8')]),
  )
  return {
    all,
    render(name, values = {}) {
      const template = all.get(name)
      if (template === undefined) throw new Error(`prompts/${name}.md is missing.`)
      // One pass, so that braces inside a value are never taken for a placeholder.
      return template.trim().replace(/\{\{(\w+)\}\}/g, (_, key: string) => {
        const value = values[key]
        if (value === undefined) throw new Error(`prompts/${name}.md needs a value for {{${key}}}.`)
        return value
      })
    },
  }
}

/** Data as a tagged JSON block. No value can close the tag, since `<` before a slash or a letter is escaped. */
export function jsonBlock(tag: string, value: unknown): string {
  return `<${tag}>\n${JSON.stringify(value, null, 1).replace(/<(?=[/a-z])/gi, '\\u003c')}\n</${tag}>`
}
