import { type Grade, type Match, matchAt } from './match.ts'
import { isExample, isMixed, isRandom, isStandIn } from './placeholders.ts'

/** Values that only their place gives away. */
export function findPasswords(text: string): Match[] {
  return [...inConnections(text), ...afterNames(text), ...nearHints(text), ...inHeaders(text)]
}

const CONNECTIONS = [
  // A URL of any scheme. Neither a port before a query nor an image's tag is a password.
  /:\/\/[^\s:/"'`\\]{0,100}:(?!\d+[?#,])(?<password>[^\s/"'`\\]{1,200})@(?!sha256:)(?<host>[\w.-]{0,200})/dg,
  // ADO.NET and JDBC.
  /\b(?:(?:Server|Data Source|Host)=(?:tcp:)?|jdbc:\w{1,20}:\/\/)(?<host>[\w.-]{1,200})[^\n"']{0,300}?[;?&] ?(?:Password|Pwd)=(?<password>[^\s;&"'`\\<]{1,200})/dgi,
  /\b(?:Password|Pwd)=(?<password>[^\s;&"'`\\<]{1,200});[^\n"']{0,300}?\b(?:Server|Data Source|Host)=(?:tcp:)?(?<host>[\w.-]{1,200})/dgi,
]
/** This machine, the names and addresses that are reserved for examples, and the words that stand in for a host. */
const NO_HOST =
  /^(127\.|0\.0\.0\.0$|192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|host(name)?$|$)|(^|\.)(localhost|example(\.\w+){0,2}|(foo|bar)\.\w+|test|invalid|docker\.internal)$|123456|(^|\.)(your|my)-?(host|domain|server|company)/i
const LONG_PASSWORD = 16

function inConnections(text: string): Match[] {
  return CONNECTIONS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ groups = {}, indices }) => {
    const { password = '', host = '' } = groups
    const plain = password.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    if (isStandIn(password) || isStandIn(plain)) return []
    return [matchAt(indices?.groups?.password?.[0] ?? 0, password, 'password', gradeOf(plain, host))]
  })
}

/** A host with no dot is a container beside the application, and mostly a developer's own. */
function gradeOf(password: string, host: string): Grade {
  if (isExample(password)) return 'weak'
  const random = isRandom(password)
  const strong = host.includes('.') ? random || isMixed(password) : random && password.length >= LONG_PASSWORD
  if (strong && !NO_HOST.test(host)) return 'credential'
  return random ? 'random' : 'weak'
}

const ASSIGNMENT =
  /(?<name>secret|token|passw(?:or)?d|pwd|passphrase|credential|auth(?!or(?!iz))|(?:api|access|private|account|signing|encryption|master|license|app)[_-]?key|_key)[\w-]{0,20}\\?["']?\]?(?:[ \t]{0,20}(?::=|=>|(?:: ?\w{1,10} ?)?=|:)[ \t]{0,20}|>)(?<quote>\\?["'`])?(?<value>[^\s"'`\\,;<>(){}[\]]{8,4000})(?<call>[([])?/dgi
const EXPRESSION = /^[!&*$]?[A-Za-z_][\w$]{0,23}(\??(\.|->|::)[\w$]{1,24})+$|^\w+:\/\//
/** Three or more words in camel case. */
const IDENTIFIER = /^[a-z]{3,}\d{0,3}([A-Z][a-z]+\d{0,3}){2,}(V\d)?$/

/** A value that is given to a name such as `api_key`. Too many of these are harmless for any to block. */
function afterNames(text: string): Match[] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(({ groups = {}, indices }) => {
    const { name = '', quote, value = '', call } = groups
    const isCode =
      EXPRESSION.test(value) ||
      (!quote && call !== undefined) ||
      ((!/^p/i.test(name) || !quote) && IDENTIFIER.test(value))
    if (isCode || isStandIn(value) || !(/\d/.test(value) || (quote && value.length >= LONG_PASSWORD))) return []
    const random = isRandom(value) && /[a-z]/i.test(value)
    if (!random && !(/^p|^secret/i.test(name) && isMixed(value))) return []
    const grade = random && value.length >= LONG_PASSWORD && !isExample(value) ? 'random' : 'weak'
    return [matchAt(indices?.groups?.value?.[0] ?? 0, value, 'assignment', grade)]
  })
}

const LONG_WORD = /(?<![\w+/])[\w+/!#$%^&*()-]{20,8000}={0,2}/g
const HINT = /secret|token|pass|pwd|credential|\bkey\b|[_.]key|\s-u\s|:\/\/[\w.-]+:$/i
const HINT_REACH = 60

/** Every language and tool has its own way to hand over a password, but it is a long random word after a telling one. */
function nearHints(text: string): Match[] {
  return [...text.matchAll(LONG_WORD)].flatMap(({ index, 0: value }) => {
    const end = index + value.length
    const isTold = HINT.test(text.slice(Math.max(0, index - HINT_REACH), index)) || text.startsWith('@tcp(', end)
    const isCode = /^sha\d+-|\(\)|^[\w$]+\([\w$]*\)?$|^\$[({]/.test(value)
    if (!isTold || isCode || !isMixed(value) || !isRandom(value) || isExample(value)) return []
    return [matchAt(index, value, 'assignment', 'random')]
  })
}

/** A bearer token, basic authentication, a signed URL, a token in place of a URL's user, and a JSON Web Token. */
const HEADER =
  /(?<=\b(?:Bearer|Basic) |[?&](?:sig|Signature|X-Amz-Signature)=)[\w.~+/=%-]{16,4000}|(?<=:\/\/)[\w-]{20,200}(?=@)|(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,2000}/g

function inHeaders(text: string): Match[] {
  const found = [...text.matchAll(HEADER)].filter(([value]) => isRandom(value))
  return found.map(({ index, 0: value }) => matchAt(index, value, 'header', 'weak'))
}
