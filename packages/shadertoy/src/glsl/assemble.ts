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
  uniformTypes,
} from '@raymarch-kit/glsl'
import { ValueError } from '@raymarch-kit/scene'
import { longName, namesUsedTwice, PREVIOUS_FRAME } from '../read/channel-names.ts'
import { type Inputs, type Project, TAB_NAMES, TAB_TITLES, type TabName } from '../read/project.ts'
import type { WiredPass } from '../read/wire.ts'
import anyLookup from './any-lookup.glsl'
import assertions from './assert.glsl'
import { simplifyUniforms } from './desktop.ts'
import { deferInitializers } from './global-initializers.ts'
import { convertIntegers } from './implicit-floats.ts'
import { isfDeclarations } from './isf.ts'
import { acceptAnyPlace, filteredSamplers } from './lookups.ts'
import { updateNames } from './older-names.ts'
import preamble from './preamble.glsl'
import { DRIVER_TYPES, type Meaning, meaningOf, siteTypes, type UniformRole } from './provided.ts'
import { siteEntry } from './site-entry.ts'
import { unblockInputs, wholeShaderEntry } from './whole-shader.ts'

export interface Settings {
  /** The type of each of the user's own uniforms that has a value. */
  extras: ReadonlyMap<string, string | undefined>
  alpha: boolean
  isPhone: boolean
}

export interface PassUniform extends Meaning {
  type: string
  compiledName: string
  /** The code reads it, and has no default for it. */
  needsValue: boolean
}

export interface PassShader {
  name: WiredPass
  fragmentShader: string
  /** The uniforms that it uses, by the user's name for them. */
  uniforms: Map<string, PassUniform>
  /** The channels whose filter and wrap matter to it. */
  filteredChannels: Set<number | undefined>
  readsClock: boolean
}

const CLOCK_ROLES: readonly (UniformRole | undefined)[] = ['time', 'delta', 'frame', 'rate', 'date', 'channelTimes']
const SHOW_BUFFER = 'void mainImage(out vec4 color, vec2 pixel) { color = texelFetch(iChannel0, ivec2(pixel), 0); }'
/** Hosts keep the previous frame in bytes, and shaders that add to it count on that limit. */
const SATURATE = 'rmToyColor = clamp(rmToyColor, 0.0, 1.0);'
const DESKTOP_VERSION = /#\s*version\s+(?!100)\d+\b(?![ \t]*es)/
const IGNORE_ALPHA = 'rmToyColor.a = 1.0;'
const PREMULTIPLY = `${SATURATE} rmToyColor.rgb *= rmToyColor.a;`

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

/** The tab with Common in front of it, and whatever its own host would declare. */
function codeOf(project: Project, pass: WiredPass): string {
  if (pass === 'screen') return SHOW_BUFFER
  const code = `${numbered(project, 'common')}\n\n${numbered(project, pass)}`
  if (project.tabs.common) checkExpansion(code, TAB_TITLES[pass])
  const [used, declared] = [new Set(code.match(/\w+/g)), declarations(code)]
  const entry = siteFunctionOf(pass)
  if (!used.has(entry) && !used.has('main')) {
    throw new ValueError(TAB_TITLES[pass], `it defines neither ${entry}() nor main()`)
  }
  return isfDeclarations(project.tabs[pass]!.code, used, declared, TAB_TITLES[pass]) + unblockInputs(code)
}

const siteFunctionOf = (pass: WiredPass): 'mainImage' | 'mainCubemap' =>
  pass === 'cubeA' ? 'mainCubemap' : 'mainImage'

/** What becomes of the colour that the code gives. A buffer takes it as it is. */
function ending(pass: WiredPass, inputs: Inputs, { alpha }: Settings): string {
  if (inputs[PREVIOUS_FRAME]) return SATURATE
  if (pass !== 'image' && pass !== 'screen') return ''
  return alpha ? PREMULTIPLY : IGNORE_ALPHA
}

export function assemble(project: Project, pass: WiredPass, inputs: Inputs, settings: Settings): PassShader {
  const pasted = codeOf(project, pass)
  const declared = declarations(pasted)
  const used = new Set(pasted.match(/\w+/g))
  const isWhole = !used.has(siteFunctionOf(pass)) || hasOwnMain(declared)

  const provided = toProvide(used, declared, inputs, settings)
  const types = new Map([...uniformTypes(declared), ...provided])
  const meaning = (name: string): Meaning =>
    settings.extras.has(name) ? {} : meaningOf(longName(name, types), types.get(name) ?? '', inputs)
  const { code, renamed } = updateNames(stripPreamble(pasted, [...provided.keys()]), declared, [...types.keys()])
  const tokens = tokenize(code)
  const isSupplied = (name: string): boolean =>
    settings.extras.has(name) || name in DRIVER_TYPES || !!meaning(name).role
  const withDefaults = simplifyUniforms(tokens, isSupplied)
  if (DESKTOP_VERSION.test(pasted)) convertIntegers(tokens, declared, provided)
  const isUndeclared = (name: string): boolean => used.has(name) && !declared.globals.some((each) => each.name === name)
  const entry = isWhole ? wholeShaderEntry(tokens, isUndeclared) : siteEntry(code, siteFunctionOf(pass))
  const compiled = (name: string): string => renamed.get(name) ?? name
  const starts = deferInitializers(tokens, [...types.keys(), ...entry.inputs].map(compiled))
  const hasAssertions = used.has('st_assert') && !declared.functions.some(({ name }) => name === 'st_assert')

  const samplers = [...types.keys()].filter((name) => types.get(name)!.includes('sampler'))
  const takesAnyPlace = (name: string): boolean =>
    types.get(name) === 'sampler1D' || inputs[meaning(name).channel ?? -1]?.kind === 'unknown'
  const filtered = filteredSamplers(tokens, samplers.map(compiled))
  const lines = [
    preamble,
    `#define HW_PERFORMANCE ${settings.isPhone ? 0 : 1}`,
    ...[...provided].map(([name, type]) => `uniform ${type} ${compiled(name)};`),
    acceptAnyPlace(tokens, samplers.filter(takesAnyPlace)) && anyLookup,
    hasAssertions && assertions,
    ...entry.declarations,
    ...starts.map((start) => `void ${start}();`),
    'void main() {',
    ...entry.before,
    ...starts.map((start) => `${start}();`),
    entry.call,
    hasAssertions && 'if (rmToyAlarm.a > 0.0) rmToyColor = rmToyAlarm;',
    ending(pass, inputs, settings),
    '}',
    print(tokens),
  ]

  const read = namesUsedTwice(pasted)
  const describe = ([name, type]: [string, string]): [string, PassUniform] => {
    const needsValue = read.has(name) && !withDefaults.has(name)
    return [name, { ...meaning(name), type, compiledName: hideFromThree(compiled(name)), needsValue }]
  }
  const uniforms = new Map([...types].map(describe))
  return {
    name: pass,
    fragmentShader: hideFromThree(lines.filter(Boolean).join('\n')),
    uniforms,
    filteredChannels: new Set(
      samplers.filter((name) => filtered.has(compiled(name))).map((name) => meaning(name).channel),
    ),
    readsClock: uniforms.has('uTime') || [...uniforms.values()].some(({ role }) => CLOCK_ROLES.includes(role)),
  }
}
