export function createJournal() {
  const events = []
  return {
    append: async (data) => events.push({ seq: events.length + 1, data }),
    after: async (seq) => events.slice(seq),
  }
}
