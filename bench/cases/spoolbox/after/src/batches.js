export function* batches(items, size) {
  if (!Number.isInteger(size) || size < 1) throw new RangeError('batchSize must be a positive integer')
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size)
  }
}
