import assert from 'node:assert/strict'
import { textOf } from '../stand-in/call.js'
import { prose, tool } from '../stand-in/replies.js'

/** The most files that open-code-review takes in one group. */
const GROUP = 10

/** open-code-review at the path `binary`, answered so that it makes its shortest clean review. */
export function peer(binary) {
  return {
    fallback: answer,
    command: (url) => ({
      argv: [binary, 'review', '--from', 'main', '--to', 'topic', '--format', 'json'],
      env: {
        OCR_LLM_URL: `${url}/v1/messages`,
        OCR_LLM_TOKEN: 'dummy',
        OCR_LLM_MODEL: 'claude-sonnet-5-6',
        OCR_LLM_PROTOCOL: 'anthropic',
        OCR_NO_UPDATE: '1',
      },
    }),
    check(output, { files }) {
      const { status, summary } = JSON.parse(output)
      assert.deepEqual([status, summary.files_reviewed], ['complete', files], 'The peer did not review the change.')
    },
  }
}

/** It asks for groups of files, and then for a plan and a review of each group. */
function answer({ body }) {
  if (body.tools) return tool('task_done', { state: 'DONE' })
  const listed = textOf(body.messages[0].content).match(/^\[\d+\] /gm)
  return prose(JSON.stringify(listed ? groupsOf(listed.length) : { change_summary: 'x', issues: [] }))
}

function groupsOf(count) {
  const indexes = Array.from({ length: count }, (_, index) => index)
  const starts = indexes.filter((index) => index % GROUP === 0)
  return starts.map((start) => ({ label: `group ${start}`, files: indexes.slice(start, start + GROUP) }))
}
