import { posix } from 'node:path'
import { isProgram } from '../change/languages.ts'

/** Ways to break a program and keep its text, for control runs. A test that notices neither does not run the program. */

/** No language takes this, inside PHP's tags or outside them. */
const GARBAGE = '\n<?php )]} this file was made unloadable for a control run\n'

/** A statement that compiles, and crashes when it runs. Elsewhere, a call to a function that does not exist does. */
const CRASHES = new Map(
  Object.entries({
    go: 'panic("control run");',
    rs: 'if true { panic!() }',
    java: 'if (true) throw new Error();',
  }),
)
const FUNCTION_HEAD =
  /^(?!\s*(?:\}|(?:if|else|for|while|switch|match|catch|try|with|using)\b)).*(?:\)[^;{}]*|=> *)\{(?=\s*$)/gm

/** Undefined for a file that is not a program. */
export function unloadable(path: string, text: string): string | undefined {
  if (!isProgram(path) && !text.startsWith('#!')) return undefined
  // A shell runs each line as it comes to it, and Perl and Ruby stop reading at `__END__`.
  const early = path.endsWith('sh') || /^#!.*sh\b|__END__/.test(text)
  return early ? text.replace(/^(#!.*)?/, `$1${GARBAGE}`) : text + GARBAGE
}

/** The program still loads, but each of its functions crashes when it is called. */
export function uncallable(path: string, text: string): string | undefined {
  const language = posix.extname(path).slice(1)
  const crash = CRASHES.get(language) ?? 'crashForAControlRun();'
  let broken = text.replace(FUNCTION_HEAD, `$& ${crash}`)
  if (language === 'py')
    broken = text.replace(/^[ \t]*(?:async )?def [^]*?:[ \t]*\r?\n\s*?([ \t]+)(?=\S)/gm, `$&${crash}\n$1`)
  if (language === 'rb') broken = text.replace(/^\s*def [^=;#\n]*(?:\(.*\))?$/gm, `$&; ${crash}`)
  if (/^[cm]?[jt]sx?$/.test(language)) broken = broken.replace(/=> (?!\{)/g, '=> crashForAControlRun() || ')
  return broken === text || !isProgram(path) ? unloadable(path, text) : broken
}
