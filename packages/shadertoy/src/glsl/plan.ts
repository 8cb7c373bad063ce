// Everything that a source and its options come to, before any of it touches the GPU.
import type { UniformValues } from '@raymarch-kit/gpu'
import type { Project } from '../read/project.ts'
import type { Wiring } from '../read/wire.ts'
import { assemble, type PassShader, type Settings } from './assemble.ts'
import { samplerType } from './provided.ts'

/** What can change without a compile. */
export interface LiveParts {
  project: Project
  wiring: Wiring
  values: UniformValues
}

export interface Plan extends LiveParts {
  /** Equal for two plans with the same shaders. */
  key: string
  /** In the order that they run. The last is the material itself, and each of the others fills a buffer. */
  passes: PassShader[]
}

export function keyOf({ project, wiring }: LiveParts, { extras, alpha }: Settings): string {
  const codes = Object.entries(project.tabs).map(([name, { code }]) => [name, code])
  const samplers = [...wiring.values()].flat().map((input) => [samplerType(input), input?.kind === 'unknown'])
  return JSON.stringify([codes, samplers, [...extras], alpha])
}

export function createPlan(parts: LiveParts, settings: Settings): Plan {
  const passes = [...parts.wiring].map(([name, inputs]) => assemble(parts.project, name, inputs, settings))
  return { ...parts, key: keyOf(parts, settings), passes }
}

/** Whether a pass reads a buffer that has not run yet on this frame, and so builds on the frame before. */
export function hasFeedback({ wiring }: LiveParts): boolean {
  const order: string[] = [...wiring.keys()]
  return [...wiring.values()].some((inputs, at) =>
    inputs.some((input) => input?.kind === 'buffer' && order.indexOf(input.name) >= at),
  )
}
