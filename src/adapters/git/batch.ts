/** Turns a function of many keys into one of a single key. Calls made in one turn of the event loop share a call. */
export function batched<Key, Value>(load: (keys: Key[]) => Promise<Value[]>): (key: Key) => Promise<Value | undefined> {
  let open: { keys: Key[]; values: Promise<Value[]> } | undefined
  return async (key) => {
    if (!open) {
      const keys: Key[] = []
      const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined
        return load(keys)
      })
      open = { keys, values }
    }
    const index = open.keys.push(key) - 1
    return (await open.values)[index]
  }
}

/** Remembers each answer, or the failure, by its key. */
export function cached<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const answers = new Map<string, Promise<Value>>()
  return (key) => {
    const answer = answers.get(key) ?? load(key)
    answers.set(key, answer)
    return answer
  }
}
