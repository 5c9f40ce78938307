/** Tells a value that a machine drew from one that a person typed to stand in for it. */

const SEPARATORS = /[-_./: ]+/
const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|./g
const REPEATS = /(.)\1{3,}|(..)\2{3,}/g
const SHORTEST_SEQUENCE = 4
const LONGEST_WORD = 14
const LEAST_NOISE = 6

/** Whether a token of a vendor's shape is only words and filler, such as `xoxb-your-token`, and so hides nothing. */
export function isBlank(value: string): boolean {
  return noiseIn(value) < LEAST_NOISE
}

/** Whether enough of a value is noise that it cannot also be a name in the code. */
export function isRandom(value: string): boolean {
  return value.length >= 8 && noiseIn(value) >= Math.max(LEAST_NOISE, 0.4 * value.length)
}

/** What a password policy asks of a person. */
export function isMixed(value: string): boolean {
  return value.length >= 8 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value))
}

/** How many characters are left without words, separators, repeats and sequences. */
function noiseIn(value: string): number {
  const segments = withoutSequences(value.replace(REPEATS, ' ')).split(SEPARATORS)
  const pieces = segments.flatMap((segment) =>
    /^([a-z]{0,4}|[A-Z]{0,8}|[a-z]{1,3}\d\d?)$/.test(segment) ? [] : (segment.match(PIECES) ?? []),
  )
  return pieces.filter((piece) => !isWord(piece)).join('').length
}

function isWord(piece: string): boolean {
  if (!/^[A-Za-z][a-z]{2,}$/.test(piece) || piece.length > LONGEST_WORD) return false
  return 5 * piece.replace(/[^aeiouy]/gi, '').length >= piece.length && !/[^aeiouy]{5}/i.test(piece)
}

/** Blanks out `abcd` and `7890`, and two such runs in turn, as in `a1b2c3d4`. */
function withoutSequences(value: string): string {
  const characters = value.split('')
  const follows = (at: number, stride: number): boolean => {
    const pair = `${value[at - stride]}${value[at]}`.toLowerCase()
    return pair === '90' || pair.charCodeAt(1) - pair.charCodeAt(0) === 1
  }
  for (const stride of [1, 2]) {
    for (let at = stride, length = stride; at < value.length; at++) {
      length = follows(at, stride) ? length + 1 : stride
      if (length >= SHORTEST_SEQUENCE * stride) characters.fill(' ', at + 1 - SHORTEST_SEQUENCE * stride, at + 1)
    }
  }
  return characters.join('')
}

/** In one case each, since a long random token would otherwise spell one of them too often. */
const TELLTALES = 'example sample dummy fake placeholder changeme redacted replace your test mock invalid xxxxx'
  .split(' ')
  .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
/** Parts of keys that vendors publish: GitHub's and Telegram's samples, and those of Azure's two emulators. */
const PUBLISHED = ['16C7e42F292c6912', 'AAHdqTcvCH1vGWJx', 'Eby8vdM02xNOcqFl', 'C2y6yDjf5/R+ob0N']

/** Whether a token says of itself that it is an example. */
export function isExample(value: string): boolean {
  return [...TELLTALES, ...PUBLISHED].some((part) => value.includes(part))
}

/** `${NAME}`, `$NAME`, `{name}`, `<password>`, `[password]`, `%NAME%`, `%s`, `***` and their like. */
const REFERENCE =
  /[$#]\{|\$\(|^\$env:|%\(|\{[\w .-]*\}|\{\{|^<.*>$|^\[.*\]$|^[$:@][a-z_]+\d*$|^%\w+%$|^%[sv]$|^[*.x…•]+$/i

const USUAL_WORDS = new RegExp(
  (
    'password passwd pass pwd secret postgres mysql mongo redis rabbit guest admin root user name changeme changeit ' +
    'change example sample dummy fake placeholder replace your super strong secure test demo local dev here token ' +
    'key foo bar my db'
  )
    .replaceAll(' ', '|')
    .replace(/[aeios]/g, (letter) => `[${letter}${{ a: '4@', e: '3', i: '1', o: '0', s: '5$' }[letter]}]`),
  'gi',
)

/** Whether a password is a variable, or is mostly the words that stand in for one, such as `changeme` or `P@ssw0rd1`. */
export function isStandIn(password: string): boolean {
  if (REFERENCE.test(password)) return true
  const rest = password.replace(USUAL_WORDS, '')
  return rest !== password && rest.replace(/[\W_]|\d{1,6}\W*$/g, '').length <= password.length / 4
}
