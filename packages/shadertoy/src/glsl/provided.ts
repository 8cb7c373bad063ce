// The uniforms that code may use without declaring them.
import { channelNamed } from '../read/channel-names.ts'
import { CHANNELS, type Input, type Inputs } from '../read/project.ts'

/** What the kit can put in a uniform by itself. `drag` is the site's `iMouse`. */
export type UniformRole =
  | 'time'
  | 'delta'
  | 'frame'
  | 'rate'
  | 'date'
  | 'sampleRate'
  | 'resolution'
  | 'aspect'
  | 'surfaceSize'
  | 'pixelRatio'
  | 'drag'
  | 'buttons'
  | 'mouse'
  | 'unitMouse'
  | 'sampler'
  | 'samplerSize'
  | 'channelSizes'
  | 'channelTimes'
  | 'channelStruct'

export interface Meaning {
  role?: UniformRole
  /** For the roles that belong to one channel. */
  channel?: number
}

const SITE_UNIFORMS: Record<string, [type: string, role: UniformRole]> = {
  iResolution: ['vec3', 'resolution'],
  iTime: ['float', 'time'],
  iTimeDelta: ['float', 'delta'],
  iFrame: ['int', 'frame'],
  iFrameRate: ['float', 'rate'],
  iMouse: ['vec4', 'drag'],
  iMouseButton: ['vec4', 'buttons'],
  iDate: ['vec4', 'date'],
  iSampleRate: ['float', 'sampleRate'],
  iChannelTime: ['float[4]', 'channelTimes'],
  iChannelResolution: ['vec3[4]', 'channelSizes'],
  iGlobalTime: ['float', 'time'],
  iGlobalDelta: ['float', 'delta'],
  iGlobalFrame: ['int', 'frame'],
}

export const DRIVER_TYPES: Record<string, string> = {
  uTime: 'float',
  uResolution: 'vec2',
  uMouse: 'vec2',
  uScroll: 'float',
}

export function samplerType(input: Input | undefined): string {
  if (input?.kind === 'cubemap' || (input?.kind === 'buffer' && input.name === 'cubeA')) return 'samplerCube'
  return input?.kind === 'volume' ? 'sampler3D' : 'sampler2D'
}

/** The type of each name that the site declares. */
export function siteTypes(inputs: Inputs): Map<string, string> {
  const types = new Map(Object.entries(SITE_UNIFORMS).map(([name, [type]]) => [name, type]))
  for (const index of CHANNELS) {
    const sampler = samplerType(inputs[index])
    types.set(`iChannel${index}`, sampler)
    types.set(`iCh${index}`, `struct { ${sampler} sampler; vec3 size; float time; int loaded; }`)
  }
  return types
}

const [SCALAR, VECTOR] = [/^(?:float|u?int)$/, /^[iu]?vec\d$/]

/** The names that other hosts use, in small letters and with no prefix or underscore. */
const HOST_NAMES: [UniformRole, type: RegExp, name: RegExp][] = [
  ['time', SCALAR, /^(?:(?:global|elapsed|current)?time|elapsed|seconds)$/],
  ['delta', SCALAR, /^(?:delta|timedelta|deltatime|frametime)$/],
  ['frame', SCALAR, /^frame(?:count|index|number)?$/],
  ['rate', SCALAR, /^(?:framerate|fps)$/],
  ['sampleRate', SCALAR, /^samplerate$/],
  ['aspect', SCALAR, /^aspect(?:ratio)?$/],
  ['pixelRatio', SCALAR, /^(?:device)?pixel(?:ratio|density)$/],
  ['date', VECTOR, /^date$/],
  ['resolution', VECTOR, /^(?:res|(?:screen)?resolution|(?:render|screen|canvas|viewport|window)size)$/],
  ['surfaceSize', VECTOR, /^surfacesize$/],
  ['mouse', VECTOR, /^mouse(?:pos|position)?$/],
]

/** As in `u_time`, `uTime`, `iTime`, `fGlobalTime` and `v2Resolution`. */
const HOST_PREFIX = /^(?:u_?|(?:[if]|v[2-4])(?=[A-Z][a-z]))/

function channelMeaning(name: string, type: string, inputs: Inputs): Meaning | undefined {
  const [, sampler, size] = /^(.*?)(_?(?:Resolution|Size))?$/.exec(name)!
  const channel = channelNamed(sampler)
  // The site's own samplers read black while they have no input.
  if (channel === undefined || !(inputs[channel] || name.startsWith('iCh'))) return undefined
  if (size) return VECTOR.test(type) ? { role: 'samplerSize', channel } : undefined
  if (type.startsWith('sampler')) return { role: 'sampler', channel }
  return type.startsWith('struct') ? { role: 'channelStruct', channel } : undefined
}

/** What a uniform is for, going by the names in common use. One with no role is the user's to set. */
export function meaningOf(name: string, type: string, inputs: Inputs): Meaning {
  if (Object.hasOwn(SITE_UNIFORMS, name)) return { role: SITE_UNIFORMS[name][1] }
  if (Object.hasOwn(DRIVER_TYPES, name)) return {}
  // In GLSL Sandbox, twigl and KodeLife, `mouse` runs from 0 to 1.
  if (name === 'mouse' && VECTOR.test(type)) return { role: 'unitMouse' }
  const word = name.replace(HOST_PREFIX, '').replaceAll('_', '').toLowerCase()
  const role = HOST_NAMES.find(([, types, names]) => types.test(type) && names.test(word))?.[0]
  return channelMeaning(name, type, inputs) ?? { role }
}
