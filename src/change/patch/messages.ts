import { Buffer } from 'node:buffer'
import { decode } from '../../text/encoding.ts'

/** What the patch's authors said of it: one commit's whole message, or the subjects of several. */
export function messagesIn(proseOfCommits: string[][]): string[] {
  const messages = proseOfCommits.map((prose) => {
    const text = prose.map((line) => decode(Buffer.from(line, 'latin1'))).join('\n')
    return text.startsWith('commit ') ? logMessage(text) : mailMessage(text)
  })
  const said = messages.filter((message) => message !== '')
  return said.length === 1 ? said : said.map((message) => message.split('\n')[0] ?? '')
}

/** `git show` and `git log -p` indent the message. */
function logMessage(commit: string): string {
  const lines = commit.split('\n').filter((line) => line.startsWith('    ') || line === '')
  return lines
    .map((line) => line.slice(4))
    .join('\n')
    .trim()
}

function mailMessage(mail: string): string {
  const [headers = '', ...paragraphs] = mail.trimStart().split('\n\n')
  const subject = /^Subject: (.*)/im.exec(headers.replace(/\n[ \t]+/g, ' '))?.[1]
  if (!subject) return ''
  const [body = ''] = paragraphs.join('\n\n').split(/^--[- ]? ?$/m, 1)
  return `${decodeWords(subject)
    .replace(/^\[[^\]]*\] */, '')
    .trimEnd()}\n\n${body}`.trim()
}

/** A mail header writes text beyond ASCII as `=?UTF-8?q?caf=C3=A9?=`. */
function decodeWords(header: string): string {
  return header.replace(/=\?[\w-]+\?([bq])\?([^?]*)\?=(?: (?==\?))?/gi, (_, scheme: string, data: string) => {
    if (scheme.toLowerCase() === 'b') return decode(Buffer.from(data, 'base64'))
    const bytes = data
      .replaceAll('_', ' ')
      .replace(/=([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    return decode(Buffer.from(bytes, 'latin1'))
  })
}
