/** What the parser needs to know of each language: the names of its grammar's nodes, and how a name is looked up. */

export type Language = {
  /** Files of one family can refer to each other. */
  family: 'script' | 'python' | 'go' | 'rust' | 'java' | 'c-sharp' | 'ruby' | 'php' | 'c'
  grammar: string
  functions: string[]
  /** Functions with no name of their own. They only bound the variables inside them. */
  closures: string[]
  types: string[]
  /** Variables, parameters and fields. */
  variables: string[]
  imports: string[]
  /** The children of a type that name what it extends or implements. */
  bases: string[]
  /** A bare name can mean a member of the type around it. */
  implicitThis?: boolean
  /** A name can come from another file without an import that names it. */
  ambient?: boolean
  /** A type's members can stand in several files. */
  openTypes?: boolean
}

const words = (text: string): string[] => text.split(/\s+/)

const TYPESCRIPT: Language = {
  family: 'script',
  grammar: 'typescript',
  functions: words(`function_declaration generator_function_declaration function_signature method_definition
    method_signature abstract_method_signature`),
  closures: words('arrow_function function_expression generator_function'),
  types: words(
    'class class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration',
  ),
  variables: words(`variable_declarator required_parameter optional_parameter public_field_definition
    property_signature assignment_expression pair for_in_statement`),
  imports: words('import_statement export_statement'),
  bases: words('class_heritage extends_type_clause'),
}

const PYTHON: Language = {
  family: 'python',
  grammar: 'python',
  functions: ['function_definition'],
  closures: ['lambda'],
  types: ['class_definition'],
  variables: words('assignment typed_parameter default_parameter typed_default_parameter for_statement for_in_clause'),
  imports: words('import_statement import_from_statement'),
  bases: ['argument_list'],
}

const GO: Language = {
  family: 'go',
  grammar: 'go',
  functions: words('function_declaration method_declaration method_elem'),
  closures: ['func_literal'],
  types: words('type_spec type_alias'),
  variables: words('var_spec const_spec short_var_declaration parameter_declaration field_declaration range_clause'),
  imports: ['import_spec'],
  bases: [],
  ambient: true,
  openTypes: true,
}

const RUST: Language = {
  family: 'rust',
  grammar: 'rust',
  functions: words('function_item function_signature_item macro_definition'),
  closures: ['closure_expression'],
  types: words('struct_item enum_item union_item trait_item type_item impl_item'),
  variables: words('let_declaration parameter field_declaration const_item static_item for_expression'),
  imports: ['use_declaration'],
  bases: ['trait_bounds'],
  openTypes: true,
}

const JAVA: Language = {
  family: 'java',
  grammar: 'java',
  functions: words('method_declaration constructor_declaration compact_constructor_declaration'),
  closures: ['lambda_expression'],
  types: words(
    'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
  ),
  variables: words('variable_declarator formal_parameter enhanced_for_statement resource'),
  imports: words('import_declaration package_declaration'),
  bases: words('superclass super_interfaces extends_interfaces'),
  implicitThis: true,
  ambient: true,
}

const C_SHARP: Language = {
  family: 'c-sharp',
  grammar: 'c-sharp',
  functions: words('method_declaration constructor_declaration local_function_statement'),
  closures: ['lambda_expression'],
  types: words('class_declaration interface_declaration struct_declaration enum_declaration record_declaration'),
  variables: words('variable_declarator parameter property_declaration foreach_statement'),
  imports: ['using_directive'],
  bases: ['base_list'],
  implicitThis: true,
  ambient: true,
  openTypes: true,
}

const RUBY: Language = {
  family: 'ruby',
  grammar: 'ruby',
  functions: words('method singleton_method'),
  closures: words('do_block block'),
  types: words('class module'),
  variables: words('assignment operator_assignment optional_parameter keyword_parameter'),
  imports: [],
  bases: ['superclass'],
  implicitThis: true,
  ambient: true,
}

const PHP: Language = {
  family: 'php',
  grammar: 'php',
  functions: words('function_definition method_declaration'),
  closures: words('anonymous_function arrow_function'),
  types: words('class_declaration interface_declaration trait_declaration enum_declaration'),
  variables: words('assignment_expression simple_parameter property_promotion_parameter property_element'),
  imports: ['namespace_use_declaration'],
  bases: words('base_clause class_interface_clause'),
  ambient: true,
}

/** The grammar of C++ reads C too, and a header does not say which of them it is. */
const C: Language = {
  family: 'c',
  grammar: 'cpp',
  functions: words('function_definition preproc_function_def'),
  closures: ['lambda_expression'],
  types: words('class_specifier struct_specifier union_specifier enum_specifier type_definition'),
  variables: words('declaration field_declaration parameter_declaration optional_parameter_declaration preproc_def'),
  imports: ['preproc_include'],
  bases: ['base_class_clause'],
  implicitThis: true,
  ambient: true,
  openTypes: true,
}

const ENDINGS: [string, Language][] = [
  ['ts mts cts', TYPESCRIPT],
  // This grammar reads JavaScript too, with or without JSX.
  ['tsx js jsx mjs cjs', { ...TYPESCRIPT, grammar: 'tsx' }],
  ['py pyi', PYTHON],
  ['go', GO],
  ['rs', RUST],
  ['java', JAVA],
  ['cs', C_SHARP],
  ['rb rake', RUBY],
  ['php', PHP],
  ['c h cc hh cpp hpp cxx hxx', C],
]
const BY_ENDING = new Map(ENDINGS.flatMap(([endings, language]) => words(endings).map((it) => [it, language] as const)))

export const GRAMMARS = [...new Set(ENDINGS.map(([, { grammar }]) => grammar))]

/** Languages with no grammar here that call into one that has. */
const KIN = new Map(
  Object.entries({ script: 'vue svelte astro', java: 'kt kts scala groovy', c: 'm mm' }).flatMap(([family, endings]) =>
    words(endings).map((ending) => [ending, family] as const),
  ),
)

const endingOf = (path: string): string => /\.(\w+)$/.exec(path.slice(path.lastIndexOf('.')))?.[1] ?? ''

export function languageOf(path: string): Language | undefined {
  return BY_ENDING.get(endingOf(path))
}

export function familyOf(path: string): string {
  return languageOf(path)?.family ?? KIN.get(endingOf(path)) ?? endingOf(path)
}
