import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import { type Match, tokenAt } from './match.ts'

/** Tokens that their vendor's shape gives away. */
export function findTokens(text: string): Match[] {
  const matches: Match[] = []
  const isFirebase = FIREBASE_CONFIG.test(text)
  const { lines, offsetOf } = linesWithLongWords(text)
  if (lines === '') return []
  for (const { rule, start, value } of [...byPreset(lines), ...byOwnRules(lines)]) {
    const harmless =
      HARMLESS.test(value) ||
      (rule === 'google' && isFirebase && value.startsWith('AIza')) ||
      lines.endsWith('X-Amz-Credential=', start)
    matches.push(...tokenAt(offsetOf(start), value, rule, harmless))
  }
  return matches
}

type Found = { rule: string; start: number; value: string }

/** Stripe's test mode moves no money. AWS's ids of users, roles and groups are no keys. */
const HARMLESS = /^([sr]k_test_|(?!AKIA|ASIA)A[A-Z\d]{19}$)/
/** Firebase's key names a project, and ships in every copy of the app. */
const FIREBASE_CONFIG = /\.firebaseapp\.com|messagingSenderId|mobilesdk_app_id|GOOGLE_APP_ID|google_app_id/

/** Every token holds such a word and most lines of code do not, so the rules are spared most of a file. */
const LONG_WORD = /[\w+/=.-]{20}/

function linesWithLongWords(text: string): { lines: string; offsetOf: (index: number) => number } {
  const kept: string[] = []
  const starts: { here: number; there: number }[] = []
  let [here, there] = [0, 0]
  for (const line of text.split('\n')) {
    if (LONG_WORD.test(line)) {
      kept.push(line)
      starts.push({ here, there })
      here += line.length + 1
    }
    there += line.length + 1
  }
  const offsetOf = (index: number): number => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle]?.here ?? 0) <= index) low = middle
      else high = middle
    }
    const { here = 0, there = 0 } = starts[low] ?? {}
    return there + index - here
  }
  return { lines: kept.join('\n'), offsetOf }
}

type Report = { message: { id: string; data?: Record<string, unknown> }; range: [number, number] }

type Rule = {
  meta: { id: string }
  create(
    context: { createTranslator(): (id: string, data?: unknown) => unknown; report(report: Report): void },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): unknown }
}

/** The first is no scanner, and the second reads the work tree. `passwords.ts` and `keys.ts` take in more than the rest. */
const LEFT_OUT = /-(filter-comments|gcp|basicauth|database-connection-string|privatekey)$/
const PRESET = (rules as unknown as Rule[]).filter((rule) => !LEFT_OUT.test(rule.meta.id))

/**
 * Runs the rules of secretlint's recommended preset. They are called directly because secretlint's own engine is
 * asynchronous, and keeps a profile of every file, which takes time quadratic in the number of files.
 */
function byPreset(content: string): Found[] {
  const found: Found[] = []
  for (const rule of PRESET) {
    const report = ({ message, range: [start, end] }: Report): void => {
      if (message.id === 'AWSAccountID') return
      // Some rules report a range that begins at the variable's name, or a value that runs to the end of the line.
      const data = Object.values(message.data ?? {}).filter((each) => typeof each === 'string')
      const reported = data.find((each) => each.length === end - start) ?? content.slice(start, end)
      const [value = ''] = /[^\s"'`\\]+/.exec(reported) ?? []
      found.push({ rule: rule.meta.id.replace(/^.*-rule-/, ''), start: content.indexOf(value, start), value })
    }
    const context = { createTranslator: () => (id: string, data?: unknown) => ({ id, data }), report }
    // Under this name npm's rule knows `_authToken=`, which Dockerfiles and workflows write too.
    rule.create(context, { enableIDScanRule: true }).file({ content, filePath: '.npmrc', ext: '' })
  }
  return found
}

/** Common kinds that the preset lacks, or knows only in part. A row goes when the preset gains it. */
const OWN_RULES: Record<string, RegExp> = {
  age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
  anthropic: /sk-ant-[a-z]{3,5}\d\d-[\w-]{80,200}/,
  atlassian: /ATATT3[\w=-]{180,200}/,
  azure: /(?<=(?:Account|SharedAccess)Key=)[A-Za-z\d+/]{43,86}==?|[\w~.]{3}\dQ~[\w~.-]{31,34}/,
  digitalocean: /do[opr]_v1_[a-f\d]{64}/,
  discord: /(?<=discord(?:app)?\.com\/api\/webhooks\/)\d{17,20}\/[\w-]{60,80}/,
  doppler: /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,44}/,
  github: /[a-f\d]{40}(?=:x-oauth-basic@)/,
  gitlab: /gl(?:dt|rt|ptt|oas|agent|cbt)-[\w-]{20,128}/,
  google: /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{60,400}/,
  heroku: /HRKU-[\w-]{36,64}/,
  mailchimp: /[a-f\d]{32}-us\d\d?/,
  newrelic: /NRAK-[A-Z\d]{27}/,
  openrouter: /sk-or-v1-[a-f\d]{64}/,
  perplexity: /pplx-[A-Za-z\d]{48}/,
  planetscale: /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/,
  postman: /PMAK-[a-f\d]{24}-[a-f\d]{34}/,
  pulumi: /pul-[a-f\d]{40}/,
  pypi: /pypi-AgEIcHlwaS5vcmc[\w-]{50,1000}/,
  rubygems: /rubygems_[a-f\d]{48}/,
  sendgrid: /SG\.[\w-]{22}\.[\w-]{43}/,
  sentry: /sntryu_[a-f\d]{64}|sntrys_eyJ[\w+/=]{60,400}/,
  square: /sq0(?:atp|csp)-[\w-]{22,43}/,
  stripe: /whsec_[A-Za-z\d]{32,64}/,
  supabase: /sbp_[a-f\d]{40}|sb_secret_[\w-]{31}/,
  telegram: /(?:bot)?\d{8,10}:AA[\w-]{33}/,
  terraform: /[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/,
  twilio: /SK[a-f\d]{32}/,
}
/** A token is a word of its own, and no stretch of a longer one, such as an encoded image. */
const OWN_PATTERNS = Object.entries(OWN_RULES).map(
  ([rule, { source }]) => [rule, new RegExp(`(?<![\\w+-])(?:${source})(?![\\w+-])`, 'g')] as const,
)

function byOwnRules(text: string): Found[] {
  return OWN_PATTERNS.flatMap(([rule, pattern]) =>
    Array.from(text.matchAll(pattern), ({ index, 0: value }) => ({ rule, start: index, value })),
  )
}
