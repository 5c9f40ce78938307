import { batches } from './batches.js'

export async function ship({ journal, cursor, sink, batchSize = 100, onProgress = () => {} }) {
  const pending = await journal.after(await cursor.load())
  let shipped = 0
  for (const batch of batches(pending, batchSize)) {
    for (const event of batch) await sink.write(event)
    shipped += await settle(batch, cursor)
    await sink.flush()
    onProgress(shipped)
  }
  return shipped
}

async function settle(batch, cursor) {
  await cursor.save(batch.at(-1).seq)
  return batch.length
}
