import { ValueError } from '../errors.ts'
import { type Given, readType, rejectUnknownFields } from '../fields.ts'
import { liesInside, type NodeDefinition } from '../nodes/definition.ts'
import { NODES } from '../nodes/index.ts'
import type { CAMERA } from '../settings/index.ts'
import { Placement, TRANSFORM } from '../space/Placement.ts'
import { SURFACE } from '../surface.ts'
import type { Value, Values } from '../Value.ts'
import { CheckedNode, type Inherited } from './CheckedNode.ts'
import type { FieldReader } from './FieldReader.ts'
import { Snapshot } from './Snapshot.ts'

const MAX_SHAPES = 10_000
const MAX_LEVELS = 32
const MAX_NODES = 4 * MAX_SHAPES

/** A shrinking shape starts to fade at this radius, or at this share of a near eye's distance to its target. */
const SMALL = { radius: 0.01, ofView: 0.002 }
/** In a blend it starts at this share of k, where it is half as large as the fillet that it raises. */
const SMALL_OF_BLEND = 1 / 8

const SHAPE_FIELDS = ['type', 'name']
const PARENT_FIELDS = [...SHAPE_FIELDS, 'children']

function withinBoolean(own: Inherited, blend: Value): Inherited {
  if (!blend.given) return own
  const smallRadius = (): number => Math.max(own.smallRadius(), SMALL_OF_BLEND * blend.number * own.placement.minScale)
  return { ...own, blendPlacement: own.placement, smallRadius }
}

/** A modifier warps space, so its children's transforms start afresh from its own space. */
function withinModifier({ surface, placement, smallRadius }: Inherited, identity: Placement): Inherited {
  return { surface, placement: identity, smallRadius: () => smallRadius() / placement.maxScale }
}

/** Checks a scene's tree of nodes, and leaves out whatever holds no shape. */
export class ShapeReader {
  /** Each after its parent. */
  readonly placements: Placement[] = []
  readonly #fields: FieldReader
  readonly #ancestors = new Set<Given>()
  readonly #identity = new Placement()
  #shapes = 0
  #nodes = 0

  constructor(fields: FieldReader) {
    this.#fields = fields
  }

  /** The transform that `object` gives, within `parent`. */
  readPlacement(object: Snapshot, parent: Placement = this.#identity): Placement {
    const placement = new Placement(parent, this.#fields.read(TRANSFORM, object))
    this.placements.push(placement)
    return placement
  }

  /** The hard union of the scene's shapes, if it has any. */
  readRoot(
    scene: Snapshot,
    placement: Placement,
    { position, target }: Values<typeof CAMERA>,
  ): CheckedNode | undefined {
    const view = (): number => Math.hypot(...position.numbers.map((part, axis) => part - target.numbers[axis]))
    const inherited = {
      surface: this.#fields.defaults(SURFACE),
      placement,
      smallRadius: () => Math.min(SMALL.radius, SMALL.ofView * view()) * placement.maxScale,
    }
    const nodes = scene.list('shapes', (node) => this.#readNode(node, inherited))
    return this.#join(nodes, 'shapes', inherited)
  }

  #join(nodes: (CheckedNode | undefined)[], path: string, inherited: Inherited): CheckedNode | undefined {
    const children = nodes.filter((node) => node !== undefined)
    if (children.length < 2) return children[0]
    const values = this.#fields.defaults(NODES.union.parameters)
    return new CheckedNode('union', new Snapshot({ type: 'union' }, path), values, inherited, children)
  }

  #readNode(node: Snapshot, inherited: Inherited): CheckedNode | undefined {
    const { data, path } = node
    const type = readType(NODES, data, path)
    const definition: NodeDefinition = NODES[type]
    const { role, parameters } = definition
    this.#checkLimits(data, path, role === 'shape')
    rejectUnknownFields(data, path, [parameters, TRANSFORM, SURFACE], role === 'shape' ? SHAPE_FIELDS : PARENT_FIELDS)

    const values = this.#fields.read(parameters, node)
    const surface = this.#fields.read(SURFACE, node, inherited.surface)
    const own = { ...inherited, surface, placement: this.readPlacement(node, inherited.placement) }
    if (role === 'shape') return new CheckedNode(type, node, values, own, [])

    const passedOn = role === 'boolean' ? withinBoolean(own, values.blend) : withinModifier(own, this.#identity)
    this.#ancestors.add(data)
    const nodes = node.list('children', (child) => this.#readNode(child, passedOn), [])
    this.#ancestors.delete(data)

    if (role === 'modifier') {
      const inner = this.#join(nodes, path, passedOn)
      return inner && new CheckedNode(type, node, values, own, [inner])
    }
    const isInsideNothing = nodes.some((child, index) => !child && liesInside(definition, index))
    if (isInsideNothing) return undefined
    const children = nodes.filter((child) => child !== undefined)
    return children.length < 2 ? children[0] : new CheckedNode(type, node, values, own, children)
  }

  #checkLimits(given: Given, path: string, isShape: boolean): void {
    if (this.#ancestors.has(given)) throw new ValueError(path, 'a cycle: this node is inside itself')
    if (this.#ancestors.size > MAX_LEVELS) throw new ValueError(path, `nested more than ${MAX_LEVELS} levels deep`)
    if (isShape && ++this.#shapes > MAX_SHAPES) throw new ValueError(path, `more than ${MAX_SHAPES} shapes`)
    if (++this.#nodes > MAX_NODES) throw new ValueError(path, `more than ${MAX_NODES} nodes`)
  }
}
