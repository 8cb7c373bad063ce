import { type CheckedNode, MATERIAL, SURFACE } from '@raymarch-kit/scene'
import { paintCompiler } from '../paint/lazy-paint.ts'
import type { Painting } from '../paint/Painting.ts'
import { argumentOf, type Inputs } from './Inputs.ts'
import type { Input, Program, Surface, SurfaceField } from './Program.ts'

/** The members of `RmSurface`. No scene gives `physical`: it holds 1 where `roughness` is given, and then the brushing. */
export const FIELDS = [...Object.keys(MATERIAL), 'physical'] as SurfaceField[]

const isPhysical = (field: string): boolean => field === 'physical'

const shapesOf = (node: CheckedNode): CheckedNode[] =>
  node.children.length > 0 ? node.children.flatMap(shapesOf) : [node]
const hasPattern = ({ type, values }: CheckedNode): boolean => type === 'glsl' || Boolean(values.checker?.given)

function inputOf(field: SurfaceField, surface: CheckedNode['surface'], inputs: Inputs): Input {
  if (isPhysical(field)) return { literal: [Number(surface.roughness.given), 0, 0] }
  const value = surface[field]
  if (value.word === 'source') return { literal: MATERIAL.color.default as number[] }
  if (value.word !== undefined) return { literal: SURFACE[field].words!.indexOf(value.word) }
  if (!value.given) return { literal: argumentOf(value) }
  return SURFACE[field].kind === 'color' ? inputs.liveValue(value) : inputs.bakeableValue(value)
}

/** How a scene's shapes look. Only the fields that differ between shapes are carried through the tree and mixed. */
export class Surfaces {
  /** In the order of their ids. */
  readonly shapes: readonly CheckedNode[]
  readonly mixedFields: readonly SurfaceField[]
  /** Set if it has a `paint` node, or a pattern in a node's own space. */
  readonly painting?: Painting
  /** Set where shapes can be picked. */
  readonly #ids?: Map<CheckedNode, number>

  constructor(root: CheckedNode | undefined, picks: boolean) {
    const shapes = (this.shapes = root ? shapesOf(root) : [])
    const differs = (field: SurfaceField): boolean =>
      shapes.some(({ surface }) => surface[field] !== shapes[0].surface[field])
    this.mixedFields = FIELDS.filter((field) =>
      isPhysical(field) ? differs('roughness') || this.uses('anisotropy') : field === 'color' || differs(field),
    )
    // A scene that is painted has fetched that code.
    if (root && paintCompiler.isLoaded) this.painting = paintCompiler.exports.findPainting(root)
    if (picks) this.#ids = new Map(shapes.map((shape, id) => [shape, id]))
  }

  uses(field: SurfaceField): boolean {
    return this.shapes.some(({ surface }) => surface[field]?.given)
  }

  buildSharedFields(inputs: Inputs): Program['sharedFields'] {
    const [first] = this.shapes
    const shared = first ? FIELDS.filter((field) => !this.mixedFields.includes(field)) : []
    return Object.fromEntries(shared.map((field) => [field, inputOf(field, first.surface, inputs)]))
  }

  /** 1 while the scene has glass, and besides its `planes` a shape that isn't, which a ray in glass must look for. */
  buildSolidsBesideGlass(planes: readonly CheckedNode[], inputs: Inputs): Input {
    if (!this.mixedFields.includes('glass')) return { literal: 0 }
    const shares = this.shapes.filter((shape) => !planes.includes(shape)).map(({ surface }) => surface.glass)
    return inputs.bakeable(
      () => Number(shares.some(({ number }) => number === 0)),
      shares.some(({ moves }) => moves),
    )
  }

  /** The surface of a shape, or of a node whose shapes all look alike. */
  build(node: CheckedNode, inputs: Inputs): Surface | undefined {
    const shapes = shapesOf(node)
    const [{ surface }] = shapes
    const isEven = !this.#ids && shapes.every((shape) => shape.surface === surface && !hasPattern(shape))
    if (node.children.length > 0 && (!isEven || this.painting?.isEven(node, shapes[0]) === false)) return undefined
    const { checker } = node.values
    const id = this.#ids?.get(node)
    return {
      fields: this.mixedFields.map((field) => inputOf(field, surface, inputs)),
      checker: checker?.given ? inputs.liveValue(checker) : undefined,
      id: id === undefined ? undefined : inputs.live(() => id, false),
      decoration: this.painting?.build(node, shapes[0], inputs),
    }
  }
}
