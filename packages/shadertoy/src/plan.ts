// Everything that a source and its options come to, before any of it touches the GPU.
import { createQuadMaterial, type UniformValues } from '@raymarch-kit/gpu'
import type { IUniform, RawShaderMaterial } from 'three'
import { assemble, type PassShader, type Settings } from './glsl/assemble.ts'
import { type Role, roleOf, samplerType } from './glsl/provided.ts'
import { passesOf, type Project } from './read/project.ts'
import type { Wiring } from './read/wire.ts'
import type { PassName } from './types.ts'

export interface Pass extends PassShader {
  name: PassName
  /** For an earlier pass. The Image is the material itself. */
  material?: RawShaderMaterial
  /** The uniforms that the kit fills in. */
  roles: Map<string, Role>
  /** Those of `iChannel0`, `iChannelResolution` and their like that it fills in too. */
  channelUniforms: Set<string>
  readsClock: boolean
}

/** What can change without a compile. */
export interface LiveParts {
  project: Project
  wiring: Wiring
  values: UniformValues
}

export interface Plan extends LiveParts {
  /** Equal for two plans with the same shaders. */
  key: string
  /** In the order that they run, so the Image is last. */
  passes: Pass[]
}

const CHANNEL_UNIFORM = /^iCh(?:[0-3]|annel(?:[0-3]|Resolution|Time))$/
const CLOCK_UNIFORMS = ['uTime', 'iChannelTime']
const CLOCK_ROLES: readonly Role[] = ['time', 'delta', 'frame', 'rate', 'date']

export function keyOf({ project, wiring }: LiveParts, { extras, alpha }: Settings): string {
  const codes = Object.entries(project.tabs).map(([name, { code }]) => [name, code])
  const samplers = [...wiring.values()].flat().map((input) => [samplerType(input), input?.kind === 'unknown'])
  return JSON.stringify([codes, samplers, [...extras], alpha])
}

/** All the passes share `uniforms`. */
export function createPlan(parts: LiveParts, settings: Settings, uniforms: Record<string, IUniform>): Plan {
  const passes = passesOf(parts.project).map((name): Pass => {
    const shader = assemble(parts.project, name, parts.wiring.get(name)!, settings)
    const roles = new Map<string, Role>()
    for (const [uniform, { type }] of shader.uniforms) {
      const role = roleOf(uniform, type)
      if (role && !settings.extras.has(uniform)) roles.set(uniform, role)
    }
    const readsClock =
      CLOCK_UNIFORMS.some((uniform) => shader.uniforms.has(uniform)) ||
      [...roles.values()].some((role) => CLOCK_ROLES.includes(role))
    const channelUniforms = new Set(
      [...shader.uniforms.keys()].filter((each) => CHANNEL_UNIFORM.test(each) && !settings.extras.has(each)),
    )
    const material = name === 'image' ? undefined : createQuadMaterial(shader.fragmentShader, uniforms)
    return { ...shader, name, material, roles, channelUniforms, readsClock }
  })
  return { ...parts, key: keyOf(parts, settings), passes }
}
