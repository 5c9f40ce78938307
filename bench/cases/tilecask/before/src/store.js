const CAPACITY = 500

export function createStore(render) {
  const images = new Map()
  return {
    async get({ z, x, y }) {
      if (x < 0 || y < 0 || x >= 2 ** z || y >= 2 ** z) throw new RangeError('no such tile')
      const key = `${z}/${x}/${y}`
      if (images.has(key)) return images.get(key)
      const image = await render({ z, x, y })
      images.set(key, image)
      if (images.size > CAPACITY) images.delete(images.keys().next().value)
      return image
    },
  }
}
