const read = (env, name) => (env[name] ?? '').trim()

export function loadConfig(env) {
  const secret = read(env, 'HOOK_SECRET')
  if (!secret) throw new Error('HOOK_SECRET is required')
  return { secret }
}
