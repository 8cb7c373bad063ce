import { unexpected } from '../errors.ts'
import type { NodeDefinition } from '../nodes/definition.ts'
import { NODES } from '../nodes/index.ts'
import { measureBoolean } from '../nodes/operators/booleans.ts'
import { Extent } from '../space/Extent.ts'
import type { Placement } from '../space/Placement.ts'
import type { SURFACE } from '../surface.ts'
import type { NodeType, SceneNode } from '../types.ts'
import { LARGEST_NUMBER, type Value, type Values } from '../Value.ts'
import type { Snapshot } from './Snapshot.ts'

/** Any less, and a distance's square would overflow a 32-bit float. */
const SMALLEST_TOTAL_SCALE = 1e-15

/** What a node passes on to its children. */
export interface Inherited {
  readonly surface: Values<typeof SURFACE>
  readonly placement: Placement
}

/** A node whose fields are known to be right. It always holds at least one shape. */
export class CheckedNode implements Inherited {
  readonly type: NodeType
  readonly definition: NodeDefinition
  /** Those of its type's own parameters. */
  readonly values: Values
  readonly surface: Values<typeof SURFACE>
  readonly placement: Placement
  /** A modifier has exactly one. */
  readonly children: readonly CheckedNode[]
  /** In the space that its placement leads to. */
  readonly extent: Extent = new Extent()
  readonly shapeCount: number
  /** Whether its field can change without a new scene. */
  readonly moves: boolean
  /** Whether it had an end when it was checked. The plan depends on this, so it counts as structure. */
  readonly isBounded: boolean
  readonly #snapshot: Snapshot
  readonly #valueList: readonly Value[]

  constructor(type: NodeType, snapshot: Snapshot, values: Values, own: Inherited, children: readonly CheckedNode[]) {
    this.type = type
    this.definition = NODES[type]
    this.values = values
    this.surface = own.surface
    this.placement = own.placement
    this.children = children
    this.#snapshot = snapshot
    this.#valueList = Object.values(values)
    this.shapeCount = children.reduce((sum, child) => sum + child.shapeCount, 0) || 1
    this.moves = this.placement.moves || children.some((child) => child.moves) || this.valuesMove
    this.#measure()
    this.isBounded = this.extent.isBounded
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

  /** Whether it and all below it still have an end, or none, as when they were checked. */
  get isBoundedAsChecked(): boolean {
    return this.isBounded === this.extent.isBounded && this.children.every((child) => child.isBoundedAsChecked)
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
    if (definition.role === 'boolean') return measureBoolean(extent, definition.inside, children, this.blend)
    if (definition.role === 'modifier') extent.enclose(children)
    definition.measure(extent, this.values, this.path)
    extent.place(placement)
  }
}
