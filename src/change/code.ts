/** How code is told from what only looks like data. A file's name is the change's word, and its content is not. */

/** What starts a process, runs text as code, or reaches the network or the environment. */
const POWERS = [
  /\b(?:child_process|subprocess|Runtime\.getRuntime|ProcessBuilder|Process\.Start|Command::new)\b/,
  /\b(?:os\/exec|exec\.Command|syscall\.Exec|os\.exec\w{1,3}|__import__|pickle\.loads?)\b/,
  /(?<![\w.$])(?:eval|exec|system|popen|Function|fetch|atob)\(/,
  /\b(?:os\.system|os\.popen|execSync|execFile\w{0,4}|spawnSync|shell_exec|passthru|proc_open|b64decode|base64_decode)\(/,
  /\b(?:XMLHttpRequest|WebSocket|sendBeacon|urlopen|requests\.(?:get|post)|https?\.(?:request|get|Get|Post)|net\.(?:Dial|connect))\(/,
  /\b(?:process\.env|os\.environ|[gG]etenv|document\.cookie)\b/,
  /\b(?:curl|wget) +(?:-|["'$]|https?:|[\w.-]{1,80}\.\w)|\| ?(?:ba|z)?sh\b(?:\s|$)|\/dev\/tcp\/|\bbase64 +-(?:d|-decode)\b/,
  /<script\b|<\?php|\bjavascript:|\son(?:load|error|click|begin|focus|mouse\w{2,5}) ?=/,
  /"(?:(?:pre|post)?install|prepare)": ?"|!!python\/|!ruby\/object/,
]
const POWER = new RegExp(POWERS.map(({ source }) => source).join('|'), 'g')

const STATEMENTS = [
  /^#!\/|^\s*(?:module\.exports|exports\.\w+) ?=|^\s*export (?:default|const|function|class|async)\b/,
  /^\s*(?:const|let|var) [\w${[][^=]{0,80}=|^\s*(?:async )?(?:function|def|func|fn)\b ?[\w$]*\(/,
  /^\s*(?:import [\w{*"'][^ ]*(?:$| from )|from [\w.]+ import )|^\s*[\w$.]+\(.*\);?$|^\s*(?:require|import)\(|^[\w=" ]{0,40}\$\(/,
]
const STATEMENT = new RegExp(STATEMENTS.map(({ source }) => source).join('|'))

/** Where in `text` such a power is used. */
export function powersIn(text: string): number[] {
  return Array.from(text.matchAll(POWER), (match) => match.index)
}

/** Whether a line begins as a statement of a program. A value that quotes code does not. */
export function isStatement(line: string): boolean {
  return STATEMENT.test(line.slice(0, 500))
}

/** ELF, Mach-O and Java's class files, which name what they call. */
const COMPILED = /^(?:.ELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe)/
/** Noise makes a short word by chance, but no long run of plain characters. */
const PLAIN_RUN = /[ -~]{16}/

/** Whether a binary file has a script among its noise, where an interpreter would still find it. */
export function embedsScript(bytes: Buffer): boolean {
  const text = bytes.toString('latin1')
  if (/^(?:#!|\xff\xfe|\xfe\xff)/.test(text)) return true
  return !COMPILED.test(text) && powersIn(text).some((at) => PLAIN_RUN.test(text.slice(Math.max(0, at - 15), at + 16)))
}
