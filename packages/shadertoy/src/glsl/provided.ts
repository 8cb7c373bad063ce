// The uniforms that code may use without declaring them.
import { CHANNELS, type Input, type Inputs } from '../read/project.ts'

/** What the kit can put in a uniform by itself. `drag` is the site's `iMouse`. */
export type Role =
  'time' | 'delta' | 'frame' | 'rate' | 'date' | 'resolution' | 'drag' | 'mouse' | 'unitMouse' | 'sampleRate'

const SITE_UNIFORMS: Record<string, [type: string, role?: Role]> = {
  iResolution: ['vec3', 'resolution'],
  iTime: ['float', 'time'],
  iTimeDelta: ['float', 'delta'],
  iFrame: ['int', 'frame'],
  iFrameRate: ['float', 'rate'],
  iMouse: ['vec4', 'drag'],
  iDate: ['vec4', 'date'],
  iSampleRate: ['float', 'sampleRate'],
  iChannelTime: ['float[4]'],
  iChannelResolution: ['vec3[4]'],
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

/** What a uniform is for, going by the names in common use: `iTime`, `u_time`, `time` and so on. */
export function roleOf(name: string, type: string): Role | undefined {
  if (Object.hasOwn(SITE_UNIFORMS, name)) return SITE_UNIFORMS[name][1]
  if (Object.hasOwn(DRIVER_TYPES, name)) return undefined
  const word = name.replace(/^(?:u_?|i(?=[A-Z]))/, '').toLowerCase()
  if (/^(?:float|int)$/.test(type)) return (['time', 'delta', 'frame'] as const).find((role) => role === word)
  if (!/^i?vec/.test(type)) return undefined
  // GLSL Sandbox's `mouse` runs from 0 to 1.
  if (name === 'mouse') return 'unitMouse'
  return (['resolution', 'mouse', 'date'] as const).find((role) => role === word)
}
