export function lines(count, line) {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')
}

/** New modules of about 45 bytes a line. */
export function modules(count, length, path = (index) => `src/part${index}.js`) {
  const source = (index) => lines(length, (line) => `const value${index}x${line} = compute(${line}, 'padding')`)
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index), source(index)]))
}

/** A notebook of these code cells, the last with a picture of 300 kB made of `pixel`. */
export function aNotebook(sources, pixel = 'A', indent = 1) {
  const picture = { output_type: 'display_data', data: { 'image/png': pixel.repeat(300_000) } }
  const cells = sources.map((source, index) => ({
    cell_type: 'code',
    outputs: index === sources.length - 1 ? [picture] : [],
    source: source.split(/(?<=\n)/),
  }))
  return JSON.stringify({ cells, metadata: {}, nbformat: 4 }, null, indent)
}

/** An npm lock file, whose last package may have a deprecation notice. */
export function lockOf(count, deprecated) {
  const entry = (n) => [
    `node_modules/p${n}`,
    {
      version: '1.0.0',
      resolved: `https://registry.example.org/p${n}.tgz`,
      integrity: `sha512-${n}=`,
      ...(n === count - 1 && { deprecated }),
    },
  ]
  return JSON.stringify({ packages: Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n))) }, null, 2)
}

const messages = Array.from({ length: 800 }, (_, n) => [`message${n}`, `Die Nachricht mit der Nummer ${n}`])

/** Each kind of bulk, as `[before, after]`. */
export const BULK = {
  'a lock file': [{}, { 'package-lock.json': lockOf(600) }],
  translations: [{}, { 'locales/de.json': JSON.stringify(Object.fromEntries(messages), null, 2) }],
  "a notebook's output": [{}, { 'plot.ipynb': aNotebook(['plot(sales)']) }],
  'a vendored folder': [{}, modules(20, 200, (n) => `vendor/lib/part${n}.js`)],
  snapshots: [{}, modules(500, 3, (n) => `test/__snapshots__/case${n}.snap`)],
  'a deleted file': [
    { 'old.js': lines(300, (n) => `export function old${n}(n) {\n  n += ${n}\n  n *= 2\n  return n\n}`) },
    { 'old.js': null },
  ],
}
