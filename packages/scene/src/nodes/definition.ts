// What a type of node declares. The checks, the plan and the shader follow from this, so traits are never optional.
import type { CheckedNode } from '../check/CheckedNode.ts'
import type { Argument, ParameterSet } from '../parameter.ts'
import type { Extent } from '../space/Extent.ts'
import type { Value, Values } from '../Value.ts'

interface Described<Set extends ParameterSet> {
  readonly description: string
  readonly parameters: Set
}

interface FieldTraits<Set extends ParameterSet> extends Described<Set> {
  /** Whether `measure` may raise `extent.lipschitz`. Only then does the shader shorten its steps. */
  readonly raisesLipschitz: boolean
  /** Set if evaluating it costs more than finding out whether a ray comes near it. */
  readonly isCostly?: true
  /**
   * What the node's GLSL takes after the point. By default, its parameters in order. `inner` is the extent of a modifier's
   * children, or a shape's own after `absorbScale` and `flatAxes` have resized it.
   */
  toArguments?(values: Values<Set>, inner: Extent): Argument[]
}

/** A node with no children. A shape `foo` is drawn by the GLSL block `rmFoo`. */
export interface ShapeDefinition<Set extends ParameterSet = ParameterSet> extends FieldTraits<Set> {
  readonly role: 'shape'
  /** Fills in its extent, before any transform. */
  measure(extent: Extent, values: Values<Set>, path: string): void
  /** Whether its field never falls as a point moves away from the origin along an axis. */
  readonly isSymmetric: boolean
  /** The part of an uneven scale that it can take into its size, unless its edges are rounded. */
  readonly absorbScale?: (scale: readonly number[]) => readonly number[]
  /** The axes along which it can be lengthened, from one flat face to the other. */
  readonly flatAxes?: readonly number[]
  /** Whether the block `rmFooColor` gives colours of its own, for `color: 'source'`. */
  readonly hasSourceColor?: boolean
  /** Values besides the user's, such as the size of what it loads. They join `values`, and are read on each frame. */
  ownValues?(values: Values<Set>, path: string): Record<string, Value>
}

/** The calls of GLSL blocks that wrap the children's field. Each takes expressions, and returns one. */
export interface ModifierGlsl {
  /** Where the children are evaluated. */
  point?(point: string, args: readonly string[], variant: string | undefined): string
  /** What becomes of their distance. */
  distance?(distance: string, point: string, args: readonly string[], variant: string | undefined): string
}

/** A node that changes the union of its children. */
export interface ModifierDefinition<Set extends ParameterSet = ParameterSet> extends FieldTraits<Set> {
  readonly role: 'modifier'
  /** Changes the extent of its children's union into its own, before any transform. */
  measure(extent: Extent, values: Values<Set>, path: string, children: readonly CheckedNode[]): void
  /** `'grid'` stands for the compiler's own loop over the nearby cells of a `repeat`, and `'own'` for its `NodeCompiler`. */
  readonly glsl: ModifierGlsl | 'grid' | 'own'
  /** Whether it takes its children one by one, and not their union. It then needs at least one. */
  readonly keepsChildrenApart?: boolean
  /** Names which of its formulas applies. It may depend on words, and never on numbers. */
  variant?(values: Values<Set>): string
}

/** A node that joins its children by a chain of smooth minima, from the first to the last. */
export interface BooleanDefinition<Set extends ParameterSet = ParameterSet> extends Described<Set> {
  readonly role: 'boolean'
  /** The children that the result lies inside. Their distances are negated in the chain, and then so is its result. */
  readonly inside: 'none' | 'first' | 'all'
  /** Whether the children after the first only colour it. */
  readonly onlyPaints?: boolean
}

export type NodeDefinition = ShapeDefinition | ModifierDefinition | BooleanDefinition

export function defineShape<Set extends ParameterSet>(
  definition: Omit<ShapeDefinition<Set>, 'role'>,
): ShapeDefinition<Set> {
  return { role: 'shape', ...definition }
}

export function defineModifier<Set extends ParameterSet>(
  definition: Omit<ModifierDefinition<Set>, 'role'>,
): ModifierDefinition<Set> {
  return { role: 'modifier', ...definition }
}

/** Each sample evaluates every copy of a `repeat` or a `radial` that overlaps it. */
export const MAX_OVERLAP = 512

/** The `absorbScale` of a shape with a size of its own along each axis. */
export const alongEachAxis = (scale: readonly number[]): readonly number[] => scale

/** That of a shape that is round about y. */
export const aroundY = ([x, y, z]: readonly number[]): number[] => [Math.min(x, z), y, Math.min(x, z)]

/** Whether the result of a boolean lies inside its child at `index`. */
export const liesInside = ({ inside }: BooleanDefinition, index: number): boolean =>
  inside === 'all' || (inside === 'first' && index === 0)
