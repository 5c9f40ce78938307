import pLimit from 'p-limit'
import { READS_AT_ONCE, type Repo } from './port.ts'

/** A line with such a word may be the middle of a private key, which only its whole file gives away. */
const KEY_LINE = /(?=[A-Za-z+/]{0,39}\d)[A-Za-z\d+/]{20}/

/** A repository that shows `see` each file from which it gives out text, once, before the reader has that text. */
export function watched(repo: Repo, see: (text: string) => void): Repo {
  const seen = new Set<string>()
  const read: Repo['read'] = async (revision, path) => {
    const text = await repo.read(revision, path)
    const key = `${revision}:${path}`
    if (text !== undefined && !seen.has(key)) see(text)
    seen.add(key)
    return text
  }
  const grep: Repo['grep'] = async (revision, search) => {
    const found = await repo.grep(revision, search)
    const hits = found.ok ? found.value.hits : []
    const paths = new Set(hits.filter(({ text }) => KEY_LINE.test(text)).map(({ path }) => path))
    const unseen = [...paths].filter((path) => !seen.has(`${revision}:${path}`))
    await pLimit(READS_AT_ONCE).map(unseen, (path) => read(revision, path).then(() => {}))
    if (hits.length > 0) see(hits.map(({ text }) => text).join('\n'))
    return found
  }
  return { ...repo, read, grep }
}
