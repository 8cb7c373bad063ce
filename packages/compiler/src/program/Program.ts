// A scene's structure as plain data: all that its shaders depend on, and none of its numbers.
import type { Argument, LightType, NodeType, SURFACE } from '@raymarch-kit/scene'
import type { Air } from '../air/build-air.ts'
import type { Decoration } from '../paint/Decoration.ts'

/** A number or a vector: an index into the `inputSizes` of the program or of a record, or a value that never changes. */
export type Input = number | { readonly literal: Argument }

export type SurfaceField = keyof typeof SURFACE

/** How the shapes of a node look. */
export interface Surface {
  /** One for each of the program's `mixedFields`. */
  readonly fields: readonly Input[]
  /** A plane's second colour. */
  readonly checker?: Input
  /** The shape's number, where shapes can be picked. */
  readonly id?: Input
  /** Set in a scene that is painted. */
  readonly decoration?: Decoration
}

/** How the copies of a `repeat` differ. Each is there only if the scene gives it. */
export interface CellVariation {
  readonly seed?: Input
  /** Added to a cell's index before it is hashed, in a scene that is shifted. */
  readonly firstCell?: Input
  readonly jitter?: Input
  readonly wave?: { readonly offset: Input; readonly phase: Input; readonly step: Input }
  readonly shrink?: Input
}

export interface FieldNode {
  readonly type: NodeType
  /** Subtracted from the point. */
  origin?: Input
  /** The rows of the matrix that then takes the point into the node's own space. */
  inverse?: readonly Input[]
  /** What its GLSL takes after the point. */
  args?: readonly Input[]
  /** Which of its type's formulas applies. A shape's is the name of another block. */
  variant?: string
  /** A `glsl` node's index in the program's `userCode`. */
  userCode?: number
  /** Set for a `repeat` that has to search the cells nearby. Any other folds the point into one cell. */
  search?: CellVariation
  /** A boolean's k. Without one its edges are hard. */
  blend?: Input
  /** That of `rmJoint`, unless its blend is smooth. */
  profile?: Input
  /** A boolean's operands, or a modifier's one child. */
  children?: readonly FieldOperand[]
  /** What colours a `paint` node's one child, from the bottom up. Its `args` are its blend and their Lipschitz constant. */
  painters?: readonly FieldOperand[]
  /** Takes a distance back into the parent's space. */
  scale?: Input
  /** A box in its own space that then holds a stretched field up. These are the arguments of `rmStretched`. */
  box?: { readonly stretch: Input; readonly centre: Input; readonly halfSize: Input }
  /** Added last, as it shrinks to nothing. */
  fade?: Input
  /** Set on the highest node whose shapes all look alike. */
  surface?: Surface
}

/** A node, or an index into the program's `crowds`. */
export type FieldOperand = FieldNode | { readonly crowd: number }

/** A part of the scene that is joined to the rest by hard edges. */
export interface Group {
  readonly field: FieldOperand
  /** Whether it is worth skipping for a ray that misses its box. */
  readonly isCostly: boolean
  /** The centre and half size of its box. The plain march has none. */
  readonly box?: readonly Input[]
  /** The share of its distance that is safe to step, if not all. */
  readonly stepFactor?: Input
  /** How much a step may exceed that, for each unit of over-relaxation. */
  readonly overshoot?: Input
  /** 1 while its field may fall far short of the distance. */
  readonly isInexact?: Input
}

export interface Plane {
  readonly field: FieldNode
  readonly normal: Input
}

/** The fields of `RmCrowd` in crowd.glsl. */
export interface CrowdInputs {
  readonly corner: Input
  readonly cells: Input
  readonly leaves: Input
  readonly blend: Input
  readonly boundError: Input
  readonly lipschitz: Input
  readonly isGroup: boolean
  readonly profile: Input
}

/** The code that leaves of the same structure share. Its inputs are in each leaf's record. */
export interface LeafKind {
  readonly field: FieldNode
  readonly inputSizes: readonly number[]
}

/** A record holds the inputs of its leaf's kind, and then a head that is alike for all leaves. */
export interface RecordLayout {
  readonly kinds: readonly LeafKind[]
  /** The texel at which the head starts. */
  readonly headStart: number
  /** The texels in a record. */
  readonly stride: number
  readonly head: {
    readonly inputSizes: readonly number[]
    /** The index of the leaf's kind, if there are several. */
    readonly kind?: Input
    /** For each level of nesting, the first leaf of the fold that the leaf is in, and its edge. */
    readonly levels: readonly Input[]
  }
}

export interface ProgramLight {
  readonly type: LightType
  readonly variant?: string
  readonly color: Input
  /** A soft shadow's k, or the word for another kind. */
  readonly shadow: Input | 'hard' | false
  readonly bias: Input
  readonly args: readonly Input[]
}

/** The code of one `glsl` node. */
export interface UserCode {
  /** What all of its names start with in `source`. */
  readonly prefix: string
  readonly source: string
  /** Whether its `map` returns an id beside the distance. */
  readonly hasId: boolean
  readonly hasAlbedo: boolean
  /** The GLSL type of each uniform that it declares, by name. */
  readonly uniformTypes: Readonly<Record<string, string>>
  /** The uniforms that the node gives values for. */
  readonly givenUniforms: readonly string[]
  /** Those of `uTime`, `uMouse` and `uScroll` that it reads. */
  readonly frameUniforms: readonly string[]
}

export interface Program {
  /** The floats in each input. */
  readonly inputSizes: readonly number[]
  /** Each becomes a constant of the shader, which leaves out the code of whatever the scene doesn't use. */
  readonly features: Readonly<Record<string, boolean | number>>
  /** Whether the shader counts the shapes that it evaluates. */
  readonly counts: boolean
  /** Whether its GLSL reads the clock. A scene's functions run in JavaScript, and don't count. */
  readonly readsTime: boolean
  /** The sky, the fog and so on, by the tracer's name for each without its `rm`. */
  readonly settings: Readonly<Record<string, Input>>
  /** The surface's fields that differ between shapes, and so are carried through the tree. */
  readonly mixedFields: readonly SurfaceField[]
  /** The rest of them. */
  readonly sharedFields: Readonly<Partial<Record<SurfaceField, Input>>>
  readonly groups: readonly Group[]
  readonly planes: readonly Plane[]
  readonly crowds: readonly CrowdInputs[]
  readonly records?: RecordLayout
  readonly lights: readonly ProgramLight[]
  /** Set if it has clouds or light shafts. */
  readonly air?: Air
  readonly userCode: readonly UserCode[]
  /** What the user calls each group, and then each plane. */
  readonly names: readonly string[]
}

/** Equal for programs that the same shaders can draw. Names only make a shader easier to read. */
export const structureKey = (program: Program): string => JSON.stringify({ ...program, names: undefined })
