import { unexpected } from '../errors.ts'
import type { NodeDefinition, ShapeDefinition } from '../nodes/definition.ts'
import { definitionOf } from '../nodes/loaded.ts'
import { measureBoolean } from '../nodes/operators/booleans.ts'
import { Extent } from '../space/Extent.ts'
import { IDENTITY } from '../space/linear.ts'
import { addBoxMargin, OwnSpace } from '../space/OwnSpace.ts'
import type { Placement } from '../space/Placement.ts'
import type { SURFACE } from '../surface.ts'
import type { NodeType, SceneNode } from '../types.ts'
import { LARGEST_NUMBER, type Value, type Values } from '../Value.ts'
import type { Snapshot } from './Snapshot.ts'

/** Any less, and a distance's square would overflow a 32-bit float. */
const SMALLEST_TOTAL_SCALE = 1e-15

/** A node that is scaled to less than this may count as small. */
const SHRUNK = 0.25
/** Further than any ray goes, while its square still fits a 32-bit float. */
const FADED_AWAY = 1e7

/** What a node passes on to its children. */
export interface Inherited {
  readonly surface: Values<typeof SURFACE>
  readonly placement: Placement
  /** That of the nearest blend, as far up as the nearest node that warps space. */
  readonly blendPlacement?: Placement
  /** Gives the radius under which a shape that shrinks starts to fade. */
  readonly smallRadius: () => number
  /** What the node's parent passed on. */
  readonly parent?: Inherited
  /** How many modifiers lie above it. Each starts its children's placements afresh. */
  readonly warps: number
}

/** A node whose fields are known to be right. It always holds at least one shape. */
export class CheckedNode {
  readonly type: NodeType
  readonly definition: NodeDefinition
  /** Those of its type's own parameters. */
  readonly values: Values
  readonly surface: Values<typeof SURFACE>
  readonly placement: Placement
  /** A modifier has exactly one, unless it keeps them apart. */
  readonly children: readonly CheckedNode[]
  /** In the space that its placement leads to. */
  readonly extent: Extent = new Extent()
  readonly shapeCount: number
  /** Whether its field can change without a new scene. */
  readonly moves: boolean
  /** Whether it had an end when it was checked. The plan depends on this, so it counts as structure. */
  readonly isBounded: boolean
  /** Whether it has an uneven scale, or one that moves. That takes other code, so it counts as structure too. */
  readonly mayStretch: boolean
  /** Whether a blend joins it to others. */
  readonly isBlended: boolean
  /** What a shape with flat faces is carved out of. */
  target?: CheckedNode
  /** Those that have this subtraction's first child as their `target`. */
  readonly #carvers: readonly CheckedNode[]
  readonly inherited: Inherited
  #ownSpace?: OwnSpace
  readonly #snapshot: Snapshot
  readonly #valueList: readonly Value[]

  constructor(type: NodeType, snapshot: Snapshot, values: Values, own: Inherited, children: readonly CheckedNode[]) {
    this.type = type
    this.definition = definitionOf(type)
    this.values = values
    this.surface = own.surface
    this.placement = own.placement
    this.children = children
    this.#snapshot = snapshot
    this.#valueList = Object.values(values)
    this.shapeCount = children.reduce((sum, child) => sum + child.shapeCount, 0) || 1
    this.moves = this.placement.moves || children.some((child) => child.moves) || this.valuesMove
    this.inherited = own
    this.isBlended = Boolean(own.blendPlacement)
    this.#carvers = type === 'subtract' ? children.slice(1).flatMap(flatShapesOf) : []
    for (const carver of this.#carvers) carver.target = children[0]
    this.#measure()
    this.isBounded = this.extent.isBounded
    this.mayStretch = this.placement.scaleMoves || this.#isStretched
  }

  get path(): string {
    return this.#snapshot.path
  }

  /** The user's newest object for it. */
  get source(): SceneNode {
    return this.#snapshot.data as SceneNode
  }

  get valuesMove(): boolean {
    return this.#valueList.some((value) => value.moves)
  }

  /** A boolean's k. Its transform is multiplied into its children's, so its scale applies here. */
  get blend(): number {
    return this.values.blend.number * this.placement.minScale
  }

  /** The k of a smooth blend that would swell its children at least as much as its `join` does. */
  get blendReach(): number {
    return this.values.join?.given && this.values.join.word !== 'smooth' ? 2 * this.blend : this.blend
  }

  /** Whether it and all below it still fit `isBounded` and `mayStretch`. */
  get isAsChecked(): boolean {
    const fits = this.isBounded === this.extent.isBounded && (this.mayStretch || !this.#isStretched)
    return fits && this.children.every((child) => child.isAsChecked)
  }

  /** That of a shape or a modifier. */
  get ownSpace(): OwnSpace {
    return (this.#ownSpace ??= this.#findOwnSpace())
  }

  get isShrunk(): boolean {
    return this.placement.maxScale < SHRUNK
  }

  /**
   * What is added to its field as it shrinks to nothing, since even a point would blend, glow and cast a shadow. It
   * grows smoothly from 0, and the surface itself is gone at 0.41 of the small radius.
   */
  get fade(): number {
    const { placement, extent } = this
    if (placement.isCollapsed) return FADED_AWAY
    if (!this.isShrunk) return 0
    const radius = Math.max(...extent.halfSize)
    const small = Math.min((SHRUNK * radius) / placement.maxScale, this.inherited.smallRadius())
    return radius < small ? Math.min((small - radius) ** 2 / (2 * radius), FADED_AWAY) : 0
  }

  /** Whether it carves only boxes, all square to the first child. With their idle faces open, those leave no ghost. */
  get #isCutSquare(): boolean {
    const { type, children, placement } = this
    // A child with no turn or scale of its own shares its parent's matrix.
    const isSquare = (child: CheckedNode, index: number): boolean =>
      child.placement.linear === placement.linear && (index === 0 || child.type === 'box')
    return type === 'subtract' && children.every(isSquare)
  }

  get #isStretched(): boolean {
    const { placement, definition } = this
    if (definition.role === 'boolean') return placement.isUneven
    return (placement.isUneven || Boolean(this.inherited.blendPlacement?.isUneven)) && this.ownSpace.isStretched
  }

  /** Measures again whatever has changed at or below it, and says whether anything had. Update placements first. */
  update(): boolean {
    let hasChanged = this.placement.hasChanged
    for (const value of this.#valueList) hasChanged ||= value.hasChanged
    for (const child of this.children) hasChanged = child.update() || hasChanged
    if (hasChanged) this.#measure()
    return hasChanged
  }

  #measure(): void {
    const { definition, extent, children, placement } = this
    if (!(placement.maxScale <= LARGEST_NUMBER && placement.minScale >= SMALLEST_TOTAL_SCALE)) {
      const allowed = `scales that multiply to between ${SMALLEST_TOTAL_SCALE} and ${LARGEST_NUMBER}`
      throw Object.assign(unexpected(`${this.path}.scale`, allowed, placement.maxScale), {
        mayPass: placement.linearMoves,
      })
    }
    this.#ownSpace = undefined
    for (const carver of this.#carvers) carver.#ownSpace = undefined
    if (definition.role === 'boolean') {
      if (definition.onlyPaints) return extent.enclose([children[0]])
      measureBoolean(extent, definition.inside, children, this.blendReach)
      extent.isInexact ||=
        (this.values.blend.given && placement.isUneven) || (definition.inside !== 'none' && !this.#isCutSquare)
      return
    }
    this.#measureOwn(extent)
    extent.isInexact ||= this.#isStretched && !this.ownSpace.isExact
    const isStretched = this.#isStretched && extent.isBounded
    if (isStretched && this.ownSpace.stretch) addBoxMargin(extent)
    extent.place(placement)
    if (isStretched) extent.boundError = this.ownSpace.boundError
  }

  #measureOwn(extent: Extent): void {
    const { definition } = this
    if (definition.role === 'modifier') extent.enclose(this.children)
    if (definition.role !== 'boolean') definition.measure(extent, this.values, this.path, this.children)
  }

  #findOwnSpace(): OwnSpace {
    const { placement, values, target } = this
    const { absorbScale, flatAxes } = this.definition as ShapeDefinition
    const extent = new Extent()
    this.#measureOwn(extent)
    const absorb = values.round?.number ? undefined : absorbScale
    const space = new OwnSpace(extent, placement, this.inherited.blendPlacement, absorb)
    if (target) space.open(flatAxes!, tightestBox(target))
    return space
  }
}

/** The shapes with flat faces that a node is the union of. */
function flatShapesOf(node: CheckedNode): CheckedNode[] {
  if (node.type === 'union') return node.children.flatMap(flatShapesOf)
  return 'flatAxes' in node.definition ? [node] : []
}

/** A box around a node, turned as the node is where that is known. */
function tightestBox(node: CheckedNode): Pick<OwnSpace, 'extent' | 'origin' | 'linear'> {
  if ('inside' in node.definition && node.definition.inside === 'first') return tightestBox(node.children[0])
  return node.definition.role === 'boolean'
    ? { extent: node.extent, origin: [0, 0, 0], linear: IDENTITY }
    : node.ownSpace
}
