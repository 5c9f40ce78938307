/** Remembers each answer by its key. A promise that fails is remembered too. */
export function cached<Value, Key = string>(load: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>()
  return (key) => {
    if (!answers.has(key)) answers.set(key, load(key))
    return answers.get(key) as Value
  }
}
