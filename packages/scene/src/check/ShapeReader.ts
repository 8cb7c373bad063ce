import { unexpected, ValueError } from '../errors.ts'
import { type Given, readType, rejectUnknownFields } from '../fields.ts'
import { motionModule } from '../motion/lazy.ts'
import { liesInside } from '../nodes/definition.ts'
import { definitionOf, loadedNodes } from '../nodes/loaded.ts'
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

const SHAPE_FIELDS = ['type', 'name', 'visible', 'anchor']
const PARENT_FIELDS = [...SHAPE_FIELDS, 'children']

function withinBoolean(own: Inherited, blend: Value): Inherited {
  if (!blend.given) return own
  const smallRadius = (): number => Math.max(own.smallRadius(), SMALL_OF_BLEND * blend.number * own.placement.minScale)
  return { ...own, blendPlacement: own.placement, smallRadius }
}

/** A modifier warps space, so its children's transforms start afresh from its own space. */
function withinModifier(parent: Inherited): Inherited {
  const { surface, placement, smallRadius, warps } = parent
  return {
    surface,
    placement: Object.assign(new Placement(), { outer: placement }),
    smallRadius: () => smallRadius() / placement.maxScale,
    parent,
    warps: warps + 1,
  }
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
      warps: 0,
      smallRadius: () => Math.min(SMALL.radius, SMALL.ofView * view()) * placement.maxScale,
    }
    const nodes = this.#readNodes(scene, 'shapes', inherited)
    return this.#join(nodes, 'shapes', inherited)
  }

  #join(nodes: (CheckedNode | undefined)[], path: string, inherited: Inherited): CheckedNode | undefined {
    const children = nodes.filter((node) => node !== undefined)
    if (children.length < 2) return children[0]
    const values = this.#fields.defaults(definitionOf('union').parameters)
    return new CheckedNode('union', new Snapshot({ type: 'union' }, path), values, inherited, children)
  }

  /** A node that isn't visible is checked, and then is as if it weren't in the list. */
  #readNodes(parent: Snapshot, name: string, inherited: Inherited, fallback?: []): (CheckedNode | undefined)[] {
    const { moving } = this.#fields
    const read = (node: Snapshot): (CheckedNode | undefined)[] => {
      const { visible = true } = node.data
      if (typeof visible !== 'boolean') throw unexpected(`${node.path}.visible`, 'true or false', visible)
      const before = moving.length
      const checked = this.#readNode(node, inherited)
      if (!visible) moving.length = before
      return visible ? [checked] : []
    }
    return parent.list(name, read, fallback).flat()
  }

  #readNode(node: Snapshot, inherited: Inherited): CheckedNode | undefined {
    const { data, path } = node
    const type = readType(loadedNodes, data, path)
    const definition = definitionOf(type)
    const { role, parameters } = definition
    this.#checkLimits(data, path, role === 'shape')
    rejectUnknownFields(data, path, [parameters, TRANSFORM, SURFACE], role === 'shape' ? SHAPE_FIELDS : PARENT_FIELDS)

    const anchored =
      data.anchor === undefined ? undefined : motionModule.exports.readAnchor(node, inherited, this.#fields)
    if (anchored) this.placements.push(...anchored.placements)
    const parentPlacement = (this.#fields.space = anchored?.placements.at(-1) ?? inherited.placement)
    let values = this.#fields.read(parameters, node)
    if (anchored && type === 'box' && !values.size.given) values = { ...values, ...anchored.boxValues(parameters) }
    const surface = this.#fields.read(SURFACE, node, inherited.surface)
    const own = { ...inherited, parent: inherited, surface, placement: this.readPlacement(node, parentPlacement) }
    if (role === 'shape') {
      const more = definition.ownValues?.(values, path)
      if (more) this.#fields.moving.push(...Object.values(more))
      return new CheckedNode(type, node, more ? { ...values, ...more } : values, own, [])
    }

    const passedOn =
      role === 'modifier' ? withinModifier(own) : definition.onlyPaints ? own : withinBoolean(own, values.blend)
    this.#ancestors.add(data)
    const nodes = this.#readNodes(node, 'children', passedOn, [])
    this.#ancestors.delete(data)

    const children = nodes.filter((child) => child !== undefined)
    if (role === 'modifier' && definition.keepsChildrenApart) {
      if (children.length === 0) throw new ValueError(`${path}.children`, 'expected at least one shape, got none')
      return new CheckedNode(type, node, values, own, children)
    }
    if (role === 'modifier') {
      const inner = this.#join(nodes, path, passedOn)
      return inner && new CheckedNode(type, node, values, own, [inner])
    }
    const isInsideNothing = nodes.some((child, index) => !child && liesInside(definition, index))
    if (isInsideNothing) return undefined
    return children.length < 2 ? children[0] : new CheckedNode(type, node, values, own, children)
  }

  #checkLimits(given: Given, path: string, isShape: boolean): void {
    if (this.#ancestors.has(given)) throw new ValueError(path, 'a cycle: this node is inside itself')
    if (this.#ancestors.size > MAX_LEVELS) throw new ValueError(path, `nested more than ${MAX_LEVELS} levels deep`)
    if (isShape && ++this.#shapes > MAX_SHAPES) throw new ValueError(path, `more than ${MAX_SHAPES} shapes`)
    if (++this.#nodes > MAX_NODES) throw new ValueError(path, `more than ${MAX_NODES} nodes`)
  }
}
