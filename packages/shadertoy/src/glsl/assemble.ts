// Turns one tab, with Common in front of it, into a fragment shader.
import {
  checkExpansion,
  cleanSource,
  type Declarations,
  declarations,
  hideFromThree,
  print,
  stripPreamble,
  tokenize,
} from '@raymarch-kit/glsl'
import { ValueError } from '@raymarch-kit/scene'
import { type Inputs, type Project, TAB_NAMES, TAB_TITLES, type TabName } from '../read/project.ts'
import type { PassName } from '../types.ts'
import anyLookup from './any-lookup.glsl'
import assertions from './assert.glsl'
import { simplifyUniforms } from './desktop.ts'
import { deferInitializers } from './global-initializers.ts'
import { convertIntegers } from './implicit-floats.ts'
import { updateNames } from './older-names.ts'
import preamble from './preamble.glsl'
import { DRIVER_TYPES, roleOf, siteTypes } from './provided.ts'
import { siteEntry } from './site-entry.ts'
import { acceptAnyPlace } from './unknown-channels.ts'
import { wholeShaderEntry } from './whole-shader.ts'

export interface Settings {
  /** The type of each of the user's own uniforms that has a value. */
  extras: ReadonlyMap<string, string | undefined>
  alpha: boolean
  isPhone: boolean
}

export interface PassShader {
  fragmentShader: string
  /** The uniforms that it uses, by the user's name for them. */
  uniforms: Map<string, { type: string; compiledName: string }>
  /** Whether it fetches texels by their address, as code does that keeps its variables in a buffer. */
  addressesTexels: boolean
}

const DESKTOP_VERSION = /#\s*version\s+(?!100)\d+\b(?![ \t]*es)/
const IGNORE_ALPHA = 'rmToyColor.a = 1.0;'
const PREMULTIPLY = 'rmToyColor = clamp(rmToyColor, 0.0, 1.0); rmToyColor.rgb *= rmToyColor.a;'

/** Errors count the tabs in the order of `TAB_TITLES`. */
function numbered({ tabs }: Project, name: TabName): string {
  return `#line 1 ${TAB_NAMES.indexOf(name) + 1}\n${cleanSource(tabs[name]?.code ?? '', TAB_TITLES[name])}`
}

/** The types of the uniforms that the code uses and leaves to us. Its own declarations win, unless they are in an `#if`. */
function toProvide(
  used: Set<string>,
  declared: Declarations,
  inputs: Inputs,
  { extras }: Settings,
): Map<string, string> {
  const own = [...declared.uniforms, ...declared.globals, ...declared.functions]
  const site = [...siteTypes(inputs)].filter(([name]) => !own.some((each) => each.name === name && !each.isConditional))
  const others = [...Object.entries(DRIVER_TYPES), ...extras].filter(
    ([name]) => !own.some((each) => each.name === name),
  )
  return new Map([...others, ...site].filter((entry): entry is [string, string] => used.has(entry[0]) && !!entry[1]))
}

/** On the site, a `main` can only be one for another host, inside an `#if`, or a macro for `mainImage`. */
function hasOwnMain({ functions, macros }: Declarations): boolean {
  return !macros.includes('main') && functions.some(({ name, isConditional }) => name === 'main' && !isConditional)
}

export function assemble(project: Project, pass: PassName, inputs: Inputs, settings: Settings): PassShader {
  const pasted = `${numbered(project, 'common')}\n\n${numbered(project, pass)}`
  if (project.tabs.common) checkExpansion(pasted, TAB_TITLES[pass])
  const declared = declarations(pasted)
  const used = new Set(pasted.match(/\w+/g))
  const siteFunction = pass === 'cubeA' ? 'mainCubemap' : 'mainImage'
  const isWhole = !used.has(siteFunction) || hasOwnMain(declared)
  if (isWhole && !used.has('main')) {
    throw new ValueError(TAB_TITLES[pass], `it defines neither ${siteFunction}() nor main()`)
  }

  const provided = toProvide(used, declared, inputs, settings)
  const types = new Map([
    ...declared.uniforms.map(({ name, type, isArray }) => [name, isArray ? `${type}[]` : type] as const),
    ...provided,
  ])
  const { code, renamed } = updateNames(stripPreamble(pasted, [...provided.keys()]), declared, [...types.keys()])
  const tokens = tokenize(code)
  simplifyUniforms(
    tokens,
    (name) => settings.extras.has(name) || name in DRIVER_TYPES || !!roleOf(name, types.get(name) ?? ''),
  )
  if (DESKTOP_VERSION.test(pasted)) convertIntegers(tokens, declared, provided)
  const isUndeclared = (name: string): boolean => used.has(name) && !declared.globals.some((each) => each.name === name)
  const entry = isWhole ? wholeShaderEntry(tokens, isUndeclared) : siteEntry(code, siteFunction)
  const compiled = (name: string): string => renamed.get(name) ?? name
  const starts = deferInitializers(tokens, [...types.keys(), ...entry.inputs].map(compiled))
  const hasAssertions = used.has('st_assert') && !declared.functions.some(({ name }) => name === 'st_assert')

  const lines = [
    preamble,
    `#define HW_PERFORMANCE ${settings.isPhone ? 0 : 1}`,
    ...[...provided].map(([name, type]) => `uniform ${type} ${compiled(name)};`),
    acceptAnyPlace(tokens, inputs) && anyLookup,
    hasAssertions && assertions,
    ...entry.declarations,
    ...starts.map((start) => `void ${start}();`),
    'void main() {',
    ...entry.before,
    ...starts.map((start) => `${start}();`),
    entry.call,
    hasAssertions && 'if (rmToyAlarm.a > 0.0) rmToyColor = rmToyAlarm;',
    pass === 'image' && (settings.alpha ? PREMULTIPLY : IGNORE_ALPHA),
    '}',
    print(tokens),
  ]
  return {
    fragmentShader: hideFromThree(lines.filter(Boolean).join('\n')),
    uniforms: new Map([...types].map(([name, type]) => [name, { type, compiledName: hideFromThree(compiled(name)) }])),
    addressesTexels: /texelFetch\s*\((?![^;]{0,80}coord)/i.test(pasted),
  }
}
