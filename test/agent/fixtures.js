export const CLEAN = { checked: 'All of it.', findings: [] }

export const FINDING = { file: 'a.js', line: 1, quote: 'x', title: 'It breaks', body: 'Always.', severity: 'high' }

export const CONTEXT = 'const value = compute(input)\n'.repeat(200)

export function task(name = 'lens:bugs', fields = {}) {
  const submit = name === 'judge' ? 'submit_judgement' : 'submit_findings'
  return { name, context: CONTEXT, text: `Do ${name}.`, submit, target: {}, maxTurns: 8, ...fields }
}

export function panel(agent, size, fields) {
  return Promise.all(Array.from({ length: size }, (_, index) => agent.run(task(`lens:${index}`, fields))))
}
