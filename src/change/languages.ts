// One import for each language, since the package's index would load all eight hundred.
import C from 'linguist-languages/data/C'
import Cpp from 'linguist-languages/data/C_2b__2b_'
import CSharp from 'linguist-languages/data/C_23_'
import Clojure from 'linguist-languages/data/Clojure'
import Dart from 'linguist-languages/data/Dart'
import Elixir from 'linguist-languages/data/Elixir'
import Erlang from 'linguist-languages/data/Erlang'
import Go from 'linguist-languages/data/Go'
import Groovy from 'linguist-languages/data/Groovy'
import Haskell from 'linguist-languages/data/Haskell'
import Java from 'linguist-languages/data/Java'
import JavaScript from 'linguist-languages/data/JavaScript'
import Julia from 'linguist-languages/data/Julia'
import Kotlin from 'linguist-languages/data/Kotlin'
import Lua from 'linguist-languages/data/Lua'
import ObjectiveC from 'linguist-languages/data/Objective-C'
import OCaml from 'linguist-languages/data/OCaml'
import Perl from 'linguist-languages/data/Perl'
import PHP from 'linguist-languages/data/PHP'
import PowerShell from 'linguist-languages/data/PowerShell'
import Python from 'linguist-languages/data/Python'
import Ruby from 'linguist-languages/data/Ruby'
import Rust from 'linguist-languages/data/Rust'
import Scala from 'linguist-languages/data/Scala'
import Shell from 'linguist-languages/data/Shell'
import Swift from 'linguist-languages/data/Swift'
import TSX from 'linguist-languages/data/TSX'
import TypeScript from 'linguist-languages/data/TypeScript'
import Zig from 'linguist-languages/data/Zig'

const SCRIPTS = [JavaScript, Lua, Perl, PHP, Python, Ruby, Shell]
const ON_A_RUNTIME = [Clojure, CSharp, Dart, Elixir, Erlang, Groovy, Java, Julia, Kotlin, PowerShell, Scala]
const COMPILED = [C, Cpp, Go, Haskell, ObjectiveC, OCaml, Rust, Swift, TSX, TypeScript, Zig]

/** Code that is loaded and run, as against data, markup and settings. */
export const isProgram = namedAs([...SCRIPTS, ...ON_A_RUNTIME, ...COMPILED])

/** Code whose interpreter takes the file's bytes as they stand, and knows nothing of UTF-16. */
export const isScript = namedAs(SCRIPTS)

function namedAs(languages: { extensions: readonly string[] }[]): (path: string) => boolean {
  const extensions = new Set(languages.flatMap((language) => language.extensions))
  return (path) => extensions.has(path.slice(path.lastIndexOf('.')).toLowerCase())
}
