const read = (env, name) => (env[name] ?? '').trim()

export function loadConfig(env) {
  const current = read(env, 'HOOK_SECRET')
  if (!current) throw new Error('HOOK_SECRET is required')
  return {
    keys: [
      { name: 'current', secret: current },
      { name: 'previous', secret: read(env, 'HOOK_SECRET_PREVIOUS') },
    ],
  }
}
