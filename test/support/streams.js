/** Standard output and error that keep what is written as `text`. `traits` can make them terminals. */
export function recordedStreams(traits = {}) {
  const record = () => ({
    ...traits,
    text: '',
    write(text) {
      this.text += text
      return true
    },
  })
  return { stdout: record(), stderr: record() }
}
