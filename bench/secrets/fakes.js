import { createHash, generateKeyPairSync } from 'node:crypto'

/** Fake credentials in the shapes that their vendors issue. They are made when asked for, so none stands in a file. */

const DIGITS = '0123456789'
const HEX = `${DIGITS}abcdef`
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const LETTERS = UPPER + UPPER.toLowerCase()
const ALNUM = LETTERS + DIGITS
const URL_SAFE = `${ALNUM}_-`
const BASE64 = `${ALNUM}+/`

/** Draws the same characters for the same seed. */
export function drawing(seed) {
  let calls = 0
  return (length, alphabet = ALNUM) => {
    const bytes = createHash('shake256', { outputLength: length }).update(`${seed} ${calls++}`).digest()
    return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('')
  }
}

const within = (secret, around) => ({ secret, text: around(secret) })
const url = (scheme, user, host) => (draw) => within(draw(20), (password) => `${scheme}://${user}:${password}@${host}`)

function pem(algorithm, options, type) {
  const text = generateKeyPairSync(algorithm, options).privateKey.export({ type, format: 'pem' })
  return { text, secret: text.split('\n')[1].slice(-40) }
}

const MAKERS = {
  'AWS access key id': (draw) => `AKIA${draw(16, `${UPPER}234567`)}`,
  'AWS secret key': (draw) => within(draw(39, BASE64) + draw(1), (key) => `aws_secret_access_key=${key}`),
  'GitHub token': (draw) => `ghp_${draw(36)}`,
  'GitHub OAuth token': (draw) => `gho_${draw(36)}`,
  'GitHub app token': (draw) => `ghs_${draw(36)}`,
  'GitHub fine-grained token': (draw) => `github_pat_${draw(22)}_${draw(59)}`,
  'GitLab token': (draw) => `glpat-${draw(20, URL_SAFE)}`,
  'GitLab runner token': (draw) => `glrt-${draw(20, URL_SAFE)}`,
  'Slack bot token': (draw) => `xoxb-${draw(12, DIGITS)}-${draw(13, DIGITS)}-${draw(24)}`,
  'Slack webhook': (draw) =>
    within(draw(24), (key) => `https://hooks.slack.com/services/T${draw(8, UPPER)}/B${draw(8, UPPER)}/${key}`),
  'Discord webhook': (draw) => within(draw(68), (key) => `https://discord.com/api/webhooks/${draw(18, DIGITS)}/${key}`),
  'Telegram bot token': (draw) => `${draw(10, DIGITS)}:AA${draw(33, URL_SAFE)}`,
  'Stripe live key': (draw) => `sk_live_${draw(99)}`,
  'Stripe restricted key': (draw) => `rk_live_${draw(24)}`,
  'Stripe webhook secret': (draw) => `whsec_${draw(32)}`,
  'Square token': (draw) => `sq0atp-${draw(22, URL_SAFE)}`,
  'Shopify token': (draw) => `shpat_${draw(32, HEX)}`,
  'Google API key': (draw) => `AIzaSy${draw(33, URL_SAFE)}`,
  'Google OAuth client secret': (draw) => `GOCSPX-${draw(28, URL_SAFE)}`,
  'Azure storage key': (draw) => within(`${draw(86, BASE64)}==`, (key) => `AccountName=shop;AccountKey=${key};`),
  'Azure client secret': (draw) => `${draw(3)}8Q~${draw(34)}`,
  'Anthropic API key': (draw) => `sk-ant-api03-${draw(93, URL_SAFE)}AA`,
  'Anthropic OAuth token': (draw) => `sk-ant-oat01-${draw(93, URL_SAFE)}AA`,
  'OpenAI project key': (draw) => `sk-proj-${draw(74, URL_SAFE)}T3BlbkFJ${draw(73, URL_SAFE)}A`,
  'Groq key': (draw) => `gsk_${draw(52)}`,
  'Hugging Face token': (draw) => `hf_${draw(34, LETTERS)}`,
  'npm token': (draw) => `npm_${draw(36)}`,
  'PyPI token': (draw) => `pypi-AgEIcHlwaS5vcmc${draw(150, URL_SAFE)}`,
  'RubyGems key': (draw) => `rubygems_${draw(48, HEX)}`,
  'Docker Hub token': (draw) => `dckr_pat_${draw(27, URL_SAFE)}`,
  'SendGrid key': (draw) => `SG.${draw(22, URL_SAFE)}.${draw(43, URL_SAFE)}`,
  'Mailchimp key': (draw) => `${draw(32, HEX)}-us14`,
  'Twilio API key': (draw) => `SK${draw(32, HEX)}`,
  'DigitalOcean token': (draw) => `dop_v1_${draw(64, HEX)}`,
  'Cloudflare token': (draw) => `cfut_${draw(40)}${draw(8, HEX)}`,
  'Vercel token': (draw) => `vcp_${draw(56)}`,
  'Vault token': (draw) => `hvs.${draw(95, URL_SAFE)}`,
  'Terraform Cloud token': (draw) => `${draw(14)}.atlasv1.${draw(67)}`,
  'Doppler token': (draw) => `dp.pt.${draw(43)}`,
  'Databricks token': (draw) => `dapi${draw(32, HEX)}`,
  'Grafana service token': (draw) => `glsa_${draw(32)}_${draw(8, HEX)}`,
  'Sentry token': (draw) => `sntryu_${draw(64, HEX)}`,
  'Linear key': (draw) => `lin_api_${draw(40)}`,
  'Notion token': (draw) => `ntn_${draw(11, DIGITS)}${draw(35)}`,
  'Figma token': (draw) => `figd_${draw(40, URL_SAFE)}`,
  'Tailscale key': (draw) => `tskey-auth-${draw(17)}-${draw(33)}`,
  'RSA key': () => pem('rsa', { modulusLength: 1024 }, 'pkcs1'),
  'EC key': () => pem('ec', { namedCurve: 'P-256' }, 'sec1'),
  'Ed25519 key': () => pem('ed25519', {}, 'pkcs8'),
  'PostgreSQL URL': url('postgresql+psycopg', 'app', 'db.shop-prod.net:5432/shop'),
  'MongoDB URL': url('mongodb+srv', 'app', 'cluster0.k3x9q.mongodb.net/shop'),
  'Redis URL': url('redis', '', 'cache.shop-prod.net:6379/0'),
  'AMQP URL': url('amqps', 'app', 'mq.shop-prod.net/shop'),
  'HTTPS URL': url('https', 'deploy', 'git.shop-prod.net/shop.git'),
  'SQL Server connection': (draw) => within(draw(20), (it) => `Server=sql.shop-prod.net;User Id=app;Password=${it};`),
  'Datadog key, which has no shape': (draw) => within(draw(32, HEX), (key) => `DD_API_KEY=${key}`),
}

export const KINDS = Object.keys(MAKERS)

/** `text` is what stands in a file, and `secret` the part of it that must never be shown. */
export function fake(kind, draw) {
  const made = MAKERS[kind](draw)
  return typeof made === 'string' ? { secret: made, text: made } : made
}

/** How a value stands in a file, by the file's extension. */
export const FORMATS = {
  env: (text) => `SETTING=${text.includes('\n') ? JSON.stringify(text) : text}\n`,
  js: (text) => `export const client = connect(\`${text}\`)\n`,
  py: (text) => `client = connect(${JSON.stringify(text)})\n`,
  json: (text) => `${JSON.stringify({ service: { setting: text } })}\n`,
  yml: (text) => `service:\n  setting: |\n${text.replace(/^(?=.)/gm, '    ')}\n`,
  xml: (text) => `<setting>${text}</setting>\n`,
  md: (text) => `Connect with:\r\n\r\n\`\`\`\r\n${text.replaceAll('\n', '\r\n')}\r\n\`\`\`\r\n`,
}
