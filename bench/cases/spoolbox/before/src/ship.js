export async function ship({ journal, cursor, sink }) {
  const pending = await journal.after(await cursor.load())
  for (const event of pending) {
    await sink.write(event)
    await sink.flush()
    await cursor.save(event.seq)
  }
  return pending.length
}
