import { readFileSync } from 'node:fs'
import { messageOf, SetupError } from './errors.ts'

const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'CI_SERVER_TLS_CA_FILE']

/** A `fetch` that honours the proxy variables and private certificate authorities, as Node's own does not. */
export async function openFetch(env: NodeJS.ProcessEnv): Promise<typeof fetch> {
  const httpProxy = proxyOf(env, 'http_proxy')
  const httpsProxy = proxyOf(env, 'https_proxy') || httpProxy
  const authorities = CA_VARIABLES.flatMap((name) => certificatesOf(env, name))
  if (!httpsProxy && authorities.length === 0) return fetch

  const [undici, store] = await Promise.all([import('undici'), import('node:tls')])
  // Naming any authority replaces Node's own list. Only newer releases can say what that list holds.
  const usual = store.getCACertificates?.() ?? store.rootCertificates
  const tls = authorities.length > 0 ? { ca: [...usual, ...authorities] } : {}
  const direct = new undici.Agent({ connect: tls })
  const through = (uri: string): InstanceType<typeof undici.Dispatcher> =>
    uri ? new undici.ProxyAgent({ uri, requestTls: tls, proxyTls: tls }) : direct
  const proxies = { http: through(httpProxy), https: through(httpsProxy) }
  const bypassed = await bypassRule(env.no_proxy || env.NO_PROXY || '')

  // Chosen for each connection and not for each call, since a redirect may lead to another host.
  const dispatcher = direct.compose(() => (options, handler) => {
    const url = new URL(String(options.origin))
    const route = bypassed(url) ? direct : proxies[url.protocol === 'https:' ? 'https' : 'http']
    return route.dispatch(options, handler)
  })
  // Node's own fetch takes only a dispatcher of the undici release that it holds.
  const send = (url: string, init?: object): Promise<unknown> => undici.fetch(url, { ...init, dispatcher })
  return send as typeof fetch
}

function proxyOf(env: NodeJS.ProcessEnv, name: string): string {
  const value = (env[name] || env[name.toUpperCase()] || '').trim()
  if (!value) return ''
  const url = value.includes('://') ? value : `http://${value}`
  if (URL.canParse(url) && /^https?:/i.test(url)) return url
  // The value is left out, since it may hold a password.
  throw new SetupError(
    `${name.toUpperCase()} is not an HTTP proxy's URL.`,
    'Write it as http://host:port, or unset it.',
  )
}

function certificatesOf(env: NodeJS.ProcessEnv, name: string): string[] {
  const value = env[name]
  if (!value) return []
  if (value.includes('-----BEGIN')) return [value]
  try {
    return [readFileSync(value, 'utf8')]
  } catch (error) {
    throw new SetupError(`${name} cannot be read: ${messageOf(error)}.`, 'Point it at a PEM file, or unset it.')
  }
}

/** As curl reads NO_PROXY: `*`, hosts with their subdomains, addresses and CIDR ranges, each with an optional port. */
async function bypassRule(list: string): Promise<(url: URL) => boolean> {
  const { BlockList, isIP } = await import('node:net')
  const family = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4')
  const ranges = new BlockList()
  const names: string[] = []
  for (const entry of list.toLowerCase().split(/[\s,]+/)) {
    const [address = '', bits] = entry.split('/')
    const width = isIP(address) === 6 ? 128 : 32
    const prefix = Number(bits ?? width)
    if (isIP(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= width) {
      ranges.addSubnet(address, prefix, family(address))
    } else if (entry) {
      names.push(entry.replace(/^\*?\./, ''))
    }
  }
  return ({ hostname, port, protocol }) => {
    const address = hostname.replace(/^\[|\]$/g, '')
    if (isIP(address) && ranges.check(address, family(address))) return true
    const forms = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`]
    return names.some((name) => name === '*' || forms.some((form) => form === name || form.endsWith(`.${name}`)))
  }
}
