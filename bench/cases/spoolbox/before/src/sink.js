export function createSink(send) {
  const lines = []
  return {
    async write(event) {
      lines.push(JSON.stringify(event))
    },
    async flush() {
      if (lines.length > 0) await send(lines.splice(0).join('\n'))
    },
  }
}
