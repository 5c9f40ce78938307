const TASK = /^<task name="([^"]*)">/

/** The content of a message or a system prompt as blocks, since the API also takes a plain string. */
export function blocksOf(content = []) {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

export function textOf(content) {
  return blocksOf(content)
    .map((block) => block.text ?? '')
    .join('\n')
}

function taskBlockOf(message) {
  const last = blocksOf(message.content).at(-1)
  return message.role === 'user' && TASK.test(last?.text ?? '') ? last : undefined
}

function listIn(text, tag) {
  const found = [...text.matchAll(new RegExp(`<${tag}>\\s*(\\[(?:(?!<${tag}>)[^])*?\\])\\s*</${tag}>`, 'g'))].at(-1)
  return found ? JSON.parse(found[1]) : []
}

function toolResultsOf(messages) {
  const calls = blocksOf(messages.at(-2)?.content)
  return blocksOf(messages.at(-1).content)
    .filter((block) => block.type === 'tool_result')
    .map((block) => ({
      tool: calls.find((call) => call.id === block.tool_use_id)?.name,
      text: textOf(block.content),
      isError: block.is_error === true,
    }))
}

/** A request as a script sees it. `task` is undefined for a client other than deep-review; `turn` starts at 1. */
export function callOf(body) {
  const { messages } = body
  const at = messages.findLastIndex(taskBlockOf)
  const text = at < 0 ? '' : taskBlockOf(messages[at]).text
  return {
    task: TASK.exec(text)?.[1],
    turn: messages.slice(at + 1).filter((message) => message.role === 'assistant').length + 1,
    text,
    context: textOf(blocksOf(messages[0].content).slice(0, -1)),
    candidates: listIn(text, 'candidates'),
    findings: listIn(text, 'findings'),
    toolResults: toolResultsOf(messages),
    body,
  }
}
