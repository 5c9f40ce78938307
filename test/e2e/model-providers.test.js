import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { beforeEach, expect, test } from 'vitest'
import { needs } from '../support/needs.js'
import { entry, execute, ROOT } from '../support/product.js'
import { newChange } from '../support/repository.js'
import { scratch, writeFiles } from '../support/scratch.js'

/** The clouds' SDKs look for credentials on the network, so they run where there is nothing but loopback. */
const APART = ['--net', '--map-root-user', 'sh', '-c', 'PATH=$PATH:/usr/sbin; ip link set lo up && exec "$@"', 'sh']
const canRunApart = spawnSync('unshare', [...APART, 'true']).status === 0

const FEDERATION = {
  ANTHROPIC_BASE_URL: '{url}',
  ANTHROPIC_FEDERATION_RULE_ID: 'rule',
  ANTHROPIC_ORGANIZATION_ID: 'organization',
}

beforeEach((context) => needs(context, 'a network namespace and the ip program', canRunApart))

async function review(flags, env) {
  const { root } = newChange({ 'a.js': 'export const a = 1\n' }, { 'a.js': 'export const a = 2\n' })
  const job = JSON.stringify({ args: [entry('cli'), '--lenses', 'bugs,security', '--depth', 'full', ...flags], env })
  const service = join(ROOT, 'test/model/service.js')
  const { stdout, stderr } = await execute('unshare', [...APART, process.execPath, service, job], { cwd: root })
  expect(stderr).toBe('')
  return JSON.parse(stdout)
}

async function approved(flags, env) {
  const { code, output, seen } = await review(flags, env)
  expect({ code, output }).toEqual({ code: 0, output: expect.stringContaining('APPROVE') })
  return seen
}

const BEDROCK = ['--provider', 'bedrock', '--model', 'us.anthropic.claude-sonnet-5-6']
const AWS = { AWS_REGION: 'eu-west-1', ANTHROPIC_BEDROCK_BASE_URL: '{url}', ANTHROPIC_API_KEY: 'not-for-the-cloud' }

test('Bedrock, with a signed request', async () => {
  const [first] = await approved(BEDROCK, {
    ...AWS,
    AWS_ACCESS_KEY_ID: 'dummy-id',
    AWS_SECRET_ACCESS_KEY: 'dummy-secret',
  })
  expect(first.path).toBe('/model/us.anthropic.claude-sonnet-5-6/invoke-with-response-stream')
  expect(first.headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=dummy-id\/\d+\/eu-west-1\/bedrock/)
  expect(JSON.stringify(first)).not.toContain('not-for-the-cloud')
})

test('Bedrock, with an API key', async () => {
  const [first] = await approved(BEDROCK, { ...AWS, AWS_BEARER_TOKEN_BEDROCK: 'dummy-token' })
  expect(first.headers.authorization).toBe('Bearer dummy-token')
})

test("Bedrock has a default of its own, and a gateway's headers and a private authority reach it too", async () => {
  const extra = { ANTHROPIC_CUSTOM_HEADERS: 'X-Team: web', CI_SERVER_TLS_CA_FILE: rootCertificates[0] }
  const [first] = await approved(['--provider', 'bedrock'], {
    ...AWS,
    ...extra,
    AWS_BEARER_TOKEN_BEDROCK: 'dummy-token',
  })
  expect(first.path).toBe('/model/global.anthropic.claude-sonnet-5-6/invoke-with-response-stream')
  expect([first.headers['x-team'], first.body.anthropic_version]).toEqual(['web', '2026-10-21'])
})

test('Bedrock is sent the first version of the API for an older model, and no bare id', async () => {
  const env = { ...AWS, AWS_BEARER_TOKEN_BEDROCK: 'dummy-token' }
  const [first] = await approved([...BEDROCK, '--models', 'lens=us.anthropic.claude-opus-4-6-v1'], env)
  expect(first.body.anthropic_version).toBe('bedrock-2023-05-31')
  const bare = await review([...BEDROCK, '--models', 'judge=claude-opus-5-6'], env)
  expect(bare).toEqual({ code: 2, output: expect.stringContaining('global.anthropic.claude-opus-5-6'), seen: [] })
})

const GOOGLE = { CLOUD_ML_REGION: 'global', ANTHROPIC_VERTEX_PROJECT_ID: 'shop', ANTHROPIC_VERTEX_BASE_URL: '{url}/v1' }

test('Vertex', async () => {
  const [first] = await approved(['--provider', 'vertex'], { ...GOOGLE, CLOUDSDK_AUTH_ACCESS_TOKEN: 'dummy-token' })
  expect(first.path).toBe(
    '/v1/projects/shop/locations/global/publishers/anthropic/models/claude-sonnet-5-6:streamRawPredict',
  )
  expect(first.headers.authorization).toBe('Bearer dummy-token')
})

test.for([
  ['ANTHROPIC_FOUNDRY_API_KEY', { 'x-api-key': 'dummy-token' }],
  ['ANTHROPIC_FOUNDRY_AUTH_TOKEN', { authorization: 'Bearer dummy-token' }],
])('Foundry, with %s', async ([name, headers]) => {
  const env = { ANTHROPIC_FOUNDRY_BASE_URL: '{url}/anthropic', [name]: 'dummy-token' }
  const [first] = await approved(['--provider', 'foundry'], env)
  expect(first).toMatchObject({ path: '/anthropic/v1/messages', headers })
})

test('a cloud that is half set up names the missing variable', async () => {
  const { code, output } = await review(['--provider', 'vertex'], { CLOUDSDK_AUTH_ACCESS_TOKEN: 'dummy-token' })
  expect({ code, output }).toEqual({ code: 2, output: expect.stringContaining('CLOUD_ML_REGION') })
})

test.for([
  ['bedrock', { ...AWS, AWS_EC2_METADATA_DISABLED: 'true' }],
  ['vertex', { ...GOOGLE, METADATA_SERVER_DETECTION: 'none', GOOGLE_APPLICATION_CREDENTIALS: 'missing.json' }],
])('%s without credentials gives up at once', async ([provider, env]) => {
  const { code, output, seen } = await review(['--provider', provider], env)
  expect({ code, output, seen }).toEqual({ code: 3, output: expect.stringMatching(/cloud\s+credentials/), seen: [] })
})

test('OIDC: a token from a file is exchanged once for all calls', async () => {
  const folder = scratch()
  writeFiles(folder, { token: 'identity\n' })
  const [exchange, ...calls] = await approved([], {
    ...FEDERATION,
    ANTHROPIC_IDENTITY_TOKEN_FILE: join(folder, 'token'),
  })
  expect(exchange.body).toMatchObject({
    assertion: 'identity',
    federation_rule_id: 'rule',
    organization_id: 'organization',
  })
  expect(calls.map((call) => call.headers.authorization)).toEqual(['Bearer for-identity', 'Bearer for-identity'])
})

test("OIDC: the workspace goes into the exchange alone, and a gateway's headers into every request", async () => {
  const env = { ...FEDERATION, ANTHROPIC_IDENTITY_TOKEN: 'identity', ANTHROPIC_CUSTOM_HEADERS: 'X-Team: web' }
  const seen = await approved(['--anthropic-workspace-id', 'wrkspc_1'], env)
  expect(seen[0].body.workspace_id).toBe('wrkspc_1')
  const sent = seen.map(({ headers }) => [headers['x-team'], headers['anthropic-workspace-id']])
  expect(sent).toEqual(Array(3).fill(['web', undefined]))
})

test('OIDC: a token that the rule does not admit is tried once', async () => {
  const { code, output, seen } = await review([], { ...FEDERATION, ANTHROPIC_IDENTITY_TOKEN: 'stranger' })
  expect({ code, output }).toEqual({ code: 3, output: expect.stringContaining('OIDC federation failed') })
  expect(seen).toHaveLength(1)
})

test('OIDC: a job with no token is told where to get one', async () => {
  const { code, output } = await review([], FEDERATION)
  expect({ code, output }).toEqual({ code: 2, output: expect.stringContaining('id-token: write') })
})
