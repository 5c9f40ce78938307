import { expect, test } from 'vitest'
import { openCodebase } from '../../src/code/codebase.ts'

test('look-ups of one file share one copy of its text', async () => {
  const asked = []
  const read = async (_, path) => `text ${asked.push(path)}`
  const code = openCodebase({ read }, 'head', (path) => path === 'hidden.go')

  const texts = await Promise.all(['a.go', 'a.go', 'hidden.go'].map(code.text))

  expect([texts, asked]).toEqual([['text 1', 'text 1', undefined], ['a.go']])
})
