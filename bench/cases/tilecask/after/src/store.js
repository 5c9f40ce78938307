const CAPACITY = 500

export function createStore(render) {
  const images = new Map()
  const running = new Map()

  async function load(key, tile) {
    const image = await render(tile)
    images.set(key, image)
    if (images.size > CAPACITY) images.delete(images.keys().next().value)
    return image
  }

  function start(key, tile) {
    return load(key, tile).finally(() => running.delete(key))
  }

  return {
    async get(tile) {
      const key = `${tile.z}/${tile.x}/${tile.y}`
      if (images.has(key)) return images.get(key)
      if (!running.has(key)) running.set(key, start(key, tile))
      return running.get(key)
    },
  }
}
