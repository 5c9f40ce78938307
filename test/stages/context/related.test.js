import { expect, test } from 'vitest'
import { planner } from '../../support/planning.js'

/** Plans the change of OLD into `edit`, and gives the reasons for each related file. */
async function related(files, edit, options) {
  const after = Object.entries(files).filter(([, text]) => text.includes('OLD'))
  const changed = Object.fromEntries(after.map(([path, text]) => [path, text.replace('OLD', edit)]))
  const { context } = await (await planner(files, changed, options))()
  return Object.fromEntries([...context.matchAll(/^<related-code path="(.*)" why="(.*)">/gm)].map((it) => it.slice(1)))
}

// In each, Disc.area changes and now calls make. Every file under far/ holds or uses a namesake.
const PROJECTS = {
  TypeScript: [
    'build()',
    {
      'tsconfig.json': '{ "compilerOptions": { "paths": { "#/*": ["./src/*"] } } }',
      'src/disc.ts': `import { make as build } from './index.js'\nimport type { Shape } from './shape'\nexport default class Disc implements Shape {\n  area() {\n    return OLD\n  }\n}`,
      'src/index.ts': `export * from './maker'`,
      'src/maker.ts': 'export const make = () => 1',
      'src/shape.ts': 'export interface Shape {\n  area(): number\n}',
      'src/bill.tsx': `import Round from '#/disc'\nclass Bill {\n  constructor(private it: Round) {}\n  show() { return <b>{this.it.area()}</b> }\n}`,
      'test/disc.ts': `import Disc from '../src/disc'\nnew Disc().area()`,
      'far/room.ts': `import Disc from '../src/disc'\nexport function make() {}\nclass Room { area() {} }\nconst disc = new Room()\ndisc.area() // Disc.area()`,
    },
  ],
  JavaScript: [
    'make()',
    {
      'src/disc.js': `const { make } = require('./maker')\nconst Shape = require('./shape')\nclass Disc extends Shape {\n  area() {\n    return OLD\n  }\n}\nmodule.exports = Disc`,
      'src/maker.js': 'exports.make = function () {}',
      'src/shape.js': 'module.exports = class Shape {\n  area() {}\n}',
      'src/bill.js': `const Disc = require('./disc')\nconst it = new Disc()\nit.area()`,
      'test/disc.js': `const Disc = require('../src/disc')\nnew Disc().area()`,
      'far/room.js': 'function make(room) { return room.area() }',
    },
  ],
  Python: [
    'maker.make(str(1))',
    {
      'src/geo/__init__.py': 'from .disc import Disc',
      'src/geo/disc.py':
        'from . import maker\nfrom geo.shape import Shape\nclass Disc(Shape):\n    def area(self):\n        return OLD',
      'src/geo/maker.py': 'def make(a):\n    pass',
      'src/geo/shape.py': 'class Shape:\n    def area(self): ...',
      'src/bill.py':
        'import geo\nclass Bill:\n    def __init__(self):\n        self.it = geo.Disc()\n    def show(self):\n        return self.it.area()',
      'test/disc.py': 'from geo import Disc\ndef check(it: Disc):\n    assert it.area()',
      'far/maker.py': 'def str(a): ...\ndef make(room):\n    return room.area()',
    },
  ],
  Go: [
    'make1()',
    {
      'go.mod': 'module example.org/app',
      'geo/disc.go':
        'package geo\ntype Disc struct{}\nfunc (d *Disc) edge() {}\nfunc New() (*Disc, error) { return nil, nil }\nfunc (d *Disc) area() int {\n\treturn OLD\n}',
      'geo/maker.go': 'package geo\nfunc make1() int { return 1 }',
      'geo/shape.go': 'package geo\ntype Shape interface {\n\tarea() int\n\tedge()\n}',
      'cmd/bill.go':
        'package main\nimport "example.org/app/geo"\nfunc main() {\n\tit, err := geo.New()\n\tit.area()\n}',
      'geo/disc_test.go': 'package geo\nfunc TestIt() {\n\tit := &Disc{}\n\tit.area()\n}',
      'far/room.go': 'package far\ntype Disc struct{}\nfunc (d Disc) area() {}\nfunc make1(d Disc) { d.area() }',
    },
  ],
  Rust: [
    'super::maker::make()',
    {
      'Cargo.toml': '[package]\nname = "geo-kit"',
      'src/lib.rs': 'pub mod disc;\npub use disc::Disc;',
      'src/disc.rs':
        'use crate::{shape::Shape};\npub struct Disc;\nimpl Shape for Disc {\n    fn area(&self) -> u8 {\n        OLD\n    }\n}',
      'src/maker.rs': 'pub fn make() -> u8 { 1 }',
      'src/shape.rs': 'pub trait Shape {\n    fn area(&self) -> u8;\n}',
      'src/bill.rs':
        'use crate::disc::*;\nstruct Bill { it: Arc<Disc> }\nimpl Bill {\n    fn show(&self) { self.it.area(); }\n}',
      'tests/disc.rs':
        'use geo_kit::Disc;\nfn check() {\n    let it = Disc::default();\n    assert_eq!(it.area(), 1);\n}',
      'far/room.rs': 'struct Disc;\nimpl Disc { fn area(&self) {} }\nfn make(d: Disc) { d.area() }',
    },
  ],
  Java: [
    'Maker.make()',
    {
      'geo/Disc.java': 'package geo;\nclass Disc implements Shape {\n  public int area() {\n    return OLD;\n  }\n}',
      'geo/Maker.java': 'package geo;\nclass Maker {\n  static int make() { return 1; }\n}',
      'geo/Shape.java': 'package geo;\ninterface Shape {\n  int area();\n}',
      'app/Bill.java':
        'package app;\nimport geo.Shape;\nclass Bill {\n  Shape it;\n  int show() { return it.area(); }\n}',
      'test/DiscTest.java': 'package geo;\nclass DiscTest {\n  void check() { var it = new Disc(); it.area(); }\n}',
      'far/Maker.java':
        'package far;\nimport other.Disc;\nclass Maker {\n  static void make(Disc disc) { disc.area(); }\n}',
    },
  ],
  'C#': [
    'Maker.make()',
    {
      'Geo/Disc.cs': 'namespace Geo;\nclass Disc : Shape {\n  public int area() {\n    return OLD;\n  }\n}',
      'Geo/Maker.cs': 'namespace Geo;\nclass Maker {\n  static int make() => 1;\n}',
      'Geo/Shape.cs': 'namespace Geo;\ninterface Shape {\n  int area();\n}',
      'App/Bill.cs':
        'using Geo;\nnamespace App {\n  class Bill {\n    Disc It { get; }\n    int Show() => It?.area();\n  }\n}',
      'test/DiscTest.cs': 'using Geo;\nclass DiscTest {\n  void Check() { var it = new Disc(); it.area(); }\n}',
      'far/Maker.cs': 'namespace Far;\nclass Maker {\n  static void make(Room disc) { disc.area(); }\n}',
    },
  ],
  Ruby: [
    'make',
    {
      'lib/disc.rb':
        'module Geo\n  class Disc < Shape\n    include Maker\n    def area\n      OLD\n    end\n  end\nend',
      'lib/maker.rb': 'module Maker\n  def make; end\nend',
      'lib/shape.rb': 'class Shape\n  def area; end\nend',
      'app/bill.rb':
        'class Bill\n  def initialize\n    @it = Geo::Disc.new\n  end\n  def show\n    @it.area\n  end\nend',
      'test/disc_test.rb': 'it = Geo::Disc.new\nit.area',
      'far/room.rb': 'class Room\n  def area; end\n  def make\n    area\n  end\nend',
    },
  ],
  PHP: [
    'Maker::make()',
    {
      'geo/Disc.php':
        '<?php\nnamespace Geo;\nclass Disc implements Shape {\n  function area() {\n    return OLD;\n  }\n}',
      'geo/Maker.php': '<?php\nnamespace Geo;\nclass Maker {\n  static function make() {}\n}',
      'geo/Shape.php': '<?php\nnamespace Geo;\ninterface Shape {\n  function area();\n}',
      'app/Bill.php':
        '<?php\nnamespace App;\nuse Geo\\Disc as Round;\nclass Bill {\n  function __construct(private Round $it) {}\n  function show() { return $this->it->area(); }\n}',
      'test/DiscTest.php': '<?php\n$it = new \\Geo\\Disc();\n$it->area();',
      'far/Maker.php': '<?php\nnamespace Far;\nclass Maker {\n  static function make(Room $disc) { $disc->area(); }\n}',
    },
  ],
  'C++': [
    'make()',
    {
      'include/disc.h': '#include "shape.h"\nclass Disc : public Shape {\n  int area() override;\n};',
      'src/disc.cpp': '#include "disc.h"\n#include "maker.h"\nint Disc::area() {\n  return OLD;\n}',
      'include/maker.h': '#pragma once',
      'lib/maker.c': 'int make(void) { return 1; }',
      'include/shape.h': 'class Shape {\n  virtual int area() = 0;\n};',
      'app/bill.cpp': '#include "disc.h"\nint show(std::unique_ptr<Disc> it) { return it->area(); }',
      'test/disc.cpp': '#include "disc.h"\nvoid check() { Disc it; it.area(); }',
      'far/room.cpp': 'struct Room { int area(); };\nstatic int make(Room disc) { return disc.area(); }',
    },
  ],
}

test.each(Object.keys(PROJECTS))('%s: the caller, the callee, the base and the test, and no namesake', async (name) => {
  const [edit, files] = PROJECTS[name]
  const found = await related(files, edit)
  const reasonsOf = (pattern) => Object.entries(found).find(([path]) => pattern.test(path))?.[1]
  expect({
    caller: reasonsOf(/bill/i),
    callee: reasonsOf(/maker/i),
    base: reasonsOf(/shape/i),
    test: reasonsOf(/test/i),
    namesake: reasonsOf(/^far/),
  }).toEqual({
    caller: 'caller of Disc.area',
    callee: expect.stringMatching(/^definition of (Maker\.)?make/),
    base: 'what Disc.area overrides or implements',
    test: 'test of Disc.area',
    namesake: undefined,
  })
})

test('C: a caller through a header, and none of a static namesake', async () => {
  const files = {
    'api.h': 'int sum(int a);',
    'lib/math.c': '#include "api.h"\nint sum(int a)\n{\n\treturn OLD;\n}',
    'app/main.c': '#include "api.h"\nint main(void) { return sum(1); }',
    'far/own.c': 'static int sum(int a) { return 0; }\nint other(void) { return sum(1); }',
  }
  expect(await related(files, 'a')).toEqual({ 'app/main.c': 'caller of sum' })
})

test('shows overrides, marks a guess, and leaves out what is shadowed or excluded', async () => {
  const files = {
    'shape.js': 'export class Shape {\n  area() {\n    return OLD\n  }\n}',
    'disc.js': `import { Shape } from './shape.js'\nclass Disc extends Shape {\n  area() {}\n}`,
    'bill.js': 'function bill(shape) {\n  return 10 / shape.area()\n}',
    'shadow.js': `import { Shape } from './shape.js'\nfunction f(Shape) {\n  return new Shape().size()\n}`,
    'private/use.js': 'hidden(shape.area())',
    'other.py': 'shape.area()',
  }
  expect(await related(files, '0', { exclude: ['private/**'] })).toEqual({
    'bill.js': 'likely caller of Shape.area',
    'disc.js': 'another implementation of Shape.area',
  })
})

test('a language with no grammar is searched by name', async () => {
  const files = {
    'Bill.kt': 'fun amountDue(): Int {\n    return OLD\n}',
    'Pay.kt': 'val due = amountDue()',
    'Rates.kt': 'fun taxRate(): Int {\n    return 2\n}',
  }
  expect(await related(files, 'taxRate()')).toEqual({
    'Pay.kt': 'mention of amountDue',
    'Rates.kt': 'likely definition of taxRate',
  })
})

test('cycles of imports, bases and values end, and so does broken code', async () => {
  const files = {
    'a.ts': `export * from './b'\nimport { B, lost } from './b'\nexport class A extends B {\n  go() {\n    let x = y, y = x\n    OLD\n  }\n}`,
    'b.ts': `export * from './a'\nimport { A } from './a'\nexport class B extends A {}\n${'({['.repeat(3000)}`,
  }
  expect(await related(files, 'lost(x.none(), this.none())')).toEqual({})
})

test('a search for callers that fails is a gap, and the files are read again once it works', async () => {
  const library = (value) => ({ 'a.js': `export function make() {\n  return ${value}\n}\n` })
  const planned = await planner({ ...library(1), 'use.js': `import { make } from './a.js'\nmake()\n` }, library(2))
  const failed = await planned({ grep: async () => ({ ok: false, error: 'The search was stopped.' }) })
  const sound = await planned()
  expect(failed.gaps.join()).toContain('search for callers')
  expect(sound.gaps.join()).not.toContain('search for callers')
  expect(sound.context).toContain('caller of make')
  expect(failed.files[0].digest).not.toBe(sound.files[0].digest)
})

test.each(['constructor', 'toString', '__proto__'])('%s is a name like any other', async (name) => {
  const files = {
    'Cargo.toml': '[package]\nname = "shop"\n',
    'src/lib.rs': `use crate::${name}::make;\nfn run() {\n    OLD;\n}\n`,
    [`src/${name}.rs`]: 'pub fn make() {}\n',
    'a.py': `from ${name} import make\ndef run():\n    OLD\n`,
    [`${name}.py`]: 'def make():\n    pass\n',
    'a.js': `import { make } from './${name}'\nimport '${name}'\nOLD\n`,
    [`${name}.js`]: 'export function make() {}\n',
    [`script.${name}`]: 'OLD\n',
  }
  expect(Object.keys(await related(files, 'make()')).sort()).toEqual(
    [`${name}.js`, `${name}.py`, `src/${name}.rs`].sort(),
  )
})
