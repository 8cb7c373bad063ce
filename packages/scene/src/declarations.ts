// What a scene may hold, for editors and other tools that build their menus and fields from it.
import { SECTIONS } from './file/parts.ts'
import type { Frame } from './frame.ts'
import { LIGHTS } from './lights/index.ts'
import type { MotionParameters } from './motion/definition.ts'
import { MOTIONS } from './motion/index.ts'
import { provideMotions } from './motion/provide.ts'
import { NODES } from './nodes/index.ts'
import type { Parameter, ParameterSet } from './parameter.ts'
import { SETTINGS } from './settings/index.ts'
import { ANCHOR } from './space/anchor.ts'
import { TRANSFORM } from './space/Placement.ts'
import { SURFACE } from './surface.ts'
import { Value } from './Value.ts'

type Table<Entry> = Readonly<Record<string, Readonly<Entry>>>

export interface Declarations {
  /** By `type`. A shape has no children. */
  readonly nodes: Table<{ role: 'shape' | 'modifier' | 'boolean'; description: string; parameters: ParameterSet }>
  readonly lights: Table<{ parameters: ParameterSet }>
  readonly motions: Table<{ description: string; parameters: MotionParameters }>
  /** The objects that stand directly in a scene, such as `camera` and `fog`. */
  readonly sections: Table<ParameterSet>
  /** The scene's own fields. */
  readonly settings: ParameterSet
  /** Every node takes these three sets besides its own. */
  readonly transform: ParameterSet
  readonly anchor: ParameterSet
  readonly surface: ParameterSet
}

export const declarations: Declarations = {
  nodes: NODES,
  lights: LIGHTS,
  motions: MOTIONS,
  sections: SECTIONS,
  settings: SETTINGS,
  transform: TRANSFORM,
  anchor: ANCHOR,
  surface: SURFACE,
}

/**
 * The numbers of a field on one frame, or its default's if `input` is undefined. With no page and no camera, a CSS colour
 * is grey, a spring is at its target, and the pointer lies in the plane z = 0.
 */
export function numbersAt(parameter: Parameter, input: unknown, frame: Frame, loop?: number): number[] {
  provideMotions()
  const stage = { frameCount: 0, isSettling: false }
  return new Value(parameter, input, '', 'value', { frame, loop, stage, cssColor: () => [0.5, 0.5, 0.5] }).numbers
}
