import type { Forge } from '../core/forge.ts'
import type { PullAddress } from '../core/pull.ts'

/** Each client is heavy, so only the one in use is loaded. */
export async function openForge(address: PullAddress, fetch: typeof globalThis.fetch): Promise<Forge> {
  if (address.forge === 'github') return (await import('../adapters/github/forge.ts')).openGithub(address, fetch)
  return (await import('../adapters/gitlab/forge.ts')).openGitlab(address, fetch)
}
