import { CheckedNode, type NodeParts } from './CheckedNode.ts'
import { ValueError } from './errors.ts'
import { type FieldReader, type Given, readList, readType, rejectUnknownFields } from './FieldReader.ts'
import type { NodeDefinition } from './nodes/definition.ts'
import { NODES } from './nodes/index.ts'
import { Placement, TRANSFORM } from './Placement.ts'
import { SURFACE } from './surface.ts'
import type { SceneNode } from './types.ts'

export const MOST_SHAPES = 3000
export const MOST_LEVELS = 32
const MOST_NODES = 4 * MOST_SHAPES

type Inherited = Pick<NodeParts, 'surface' | 'placement'>

/** Checks a scene's tree of nodes, and leaves out whatever holds no shape. */
export class ShapeReader {
  /** Those that move, each after its parent. */
  readonly placements: Placement[] = []
  readonly #fields: FieldReader
  readonly #ancestors = new Set<Given>()
  readonly #unmoved = new Placement()
  #shapes = 0
  #nodes = 0

  constructor(fields: FieldReader) {
    this.#fields = fields
  }

  /** The hard union of the scene's shapes, if it has any. */
  readRoot(shapes: unknown): CheckedNode | undefined {
    const inherited = { surface: this.#fields.read(SURFACE, {}, ''), placement: this.#unmoved }
    return this.#join(this.#readChildren(shapes, 'shapes', inherited), 'shapes', inherited)
  }

  #readChildren(list: unknown, path: string, inherited: Inherited): (CheckedNode | undefined)[] {
    return readList(list, path, (node, nodePath) => this.#readNode(node, nodePath, inherited))
  }

  #join(nodes: (CheckedNode | undefined)[], path: string, inherited: Inherited): CheckedNode | undefined {
    const children = nodes.filter((node) => node !== undefined)
    if (children.length < 2) return children[0]
    const values = this.#fields.read(NODES.union.parameters, {}, path)
    return new CheckedNode({ type: 'union', path, source: { type: 'union' }, values, ...inherited, children })
  }

  #readNode(given: Given, path: string, inherited: Inherited): CheckedNode | undefined {
    const type = readType(NODES, given, path)
    const { role, parameters }: NodeDefinition = NODES[type]
    this.#refuseExcess(given, path, role === 'shape')
    rejectUnknownFields(
      given,
      path,
      [parameters, TRANSFORM, SURFACE],
      role === 'shape' ? ['type', 'name'] : ['type', 'name', 'children'],
    )

    const values = this.#fields.read(parameters, given, path)
    const surface = this.#fields.read(SURFACE, given, path, inherited.surface)
    const placement = new Placement(inherited.placement, this.#fields.read(TRANSFORM, given, path))
    if (placement.moves) this.placements.push(placement)
    const parts = { type, path, source: given as SceneNode, values, surface, placement }
    if (role === 'shape') return new CheckedNode({ ...parts, children: [] })

    const passedOn = { surface, placement: role === 'boolean' ? placement : this.#unmoved }
    this.#ancestors.add(given)
    const nodes = this.#readChildren(given.children ?? [], `${path}.children`, passedOn)
    this.#ancestors.delete(given)

    if (role === 'modifier') {
      const inner = this.#join(nodes, path, passedOn)
      return inner && new CheckedNode({ ...parts, children: [inner] })
    }
    const children = nodes.filter((node) => node !== undefined)
    const needed = type === 'intersect' ? nodes : type === 'subtract' ? nodes.slice(0, 1) : []
    if (needed.includes(undefined)) return undefined
    return children.length < 2 ? children[0] : new CheckedNode({ ...parts, children })
  }

  #refuseExcess(given: Given, path: string, isShape: boolean): void {
    if (this.#ancestors.has(given)) throw new ValueError(path, 'a cycle: this node is inside itself')
    if (this.#ancestors.size > MOST_LEVELS) throw new ValueError(path, `nested more than ${MOST_LEVELS} levels deep`)
    if (isShape && ++this.#shapes > MOST_SHAPES) throw new ValueError(path, `more than ${MOST_SHAPES} shapes`)
    if (++this.#nodes > MOST_NODES) throw new ValueError(path, `more than ${MOST_NODES} nodes`)
  }
}
