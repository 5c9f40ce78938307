import { expect, test } from 'vitest'
import { ancestry, outline } from '../../../src/stages/context/outline.ts'

/** The blocks around the line that says HERE, outermost first, as `name first-last`. */
function around(source) {
  const lines = source.split('\n')
  const block = outline(lines)[lines.findIndex((line) => line.includes('HERE'))]
  return ancestry(block)
    .reverse()
    .map(({ name, start, end }) => `${name} ${start + 1}-${end + 1}`)
}

test.each([
  [
    'a JavaScript function',
    'export default async function load(a) {\n  if (a) {\n    HERE\n  }\n}\nnext()',
    ['load 1-5'],
  ],
  ['an arrow function', 'export const add = async (a: number): Promise<number> => {\n  HERE\n}', ['add 1-3']],
  ['a function expression', 'module.exports.parse = function (a) {\n  HERE\n};', ['parse 1-3']],
  ['wrapped parameters', 'function f(\n  a: A,\n): Promise<B> {\n  HERE\n}\nlet x', ['f 1-5']],
  ['a method', 'class A extends B {\n  a() {}\n  async #go(x) {\n    HERE\n  }\n}', ['A 1-6', 'go 3-5']],
  ['a method that takes a callback', 'class A {\n  on(f: () => void) {\n    HERE\n  }\n}', ['A 1-5', 'on 2-4']],
  [
    'a Python method',
    'class A(B):\n    def f(\n        self,\n    ) -> int:\n# note\n\n        HERE\n\nx = 1',
    ['A 1-7', 'f 2-7'],
  ],
  ['a Go method', 'func (s *Store) Get(k string) (int, error) {\n\tfor {\n\t\tHERE\n\t}\n}', ['Get 1-5']],
  [
    'a Rust method',
    'impl<T> Show for Bag<T> {\n    pub(crate) fn show<U>(&self)\n    where\n        U: Sized,\n    {\n        HERE\n    }\n}',
    ['Bag 1-8', 'show 2-7'],
  ],
  [
    'a Java method',
    'public class A {\n  public Map<K, V> all(int a)\n      throws IOException {\n    HERE\n  }\n}',
    ['A 1-6', 'all 2-5'],
  ],
  ['a C function', 'static struct node *find(const char *key)\n{\n\tHERE\n}', ['find 1-4']],
  ['a C function with a label', 'int f(void)\n{\n\tgoto out;\nout:\n\tHERE\n}', ['f 1-6']],
  [
    'a Swift property, not the views in it',
    'struct A {\n  var body: some View {\n    HStack(spacing: 1) {\n      HERE\n    }\n  }\n}',
    ['A 1-7', 'body 2-6'],
  ],
  ['a Ruby method', 'class A\n  def go\n    HERE\n  end\nend', ['A 1-5', 'go 2-4']],
  ['no function for a call or a condition', 'if (a) {\n  run(1, {\n    HERE\n  })\n}', []],
  ['no function for a wrapped expression', 'TOTAL = (\n    HERE\n)', []],
  ['no function after one has ended', 'function a() {\n}\nHERE', []],
])('finds %s', (_, source, expected) => {
  expect(around(source)).toEqual(expected)
})

test('copes with nesting of any depth', () => {
  const lines = Array.from({ length: 20_000 }, (_, depth) => `${' '.repeat(depth)}def f():`)
  expect(ancestry(outline(lines).at(-1)).length).toBeLessThan(100)
})
