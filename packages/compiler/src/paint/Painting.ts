// Finds what is drawn on each of a scene's shapes, and in whose space.
import { assetNumbers, type CheckedNode, MATERIAL, TransformKind, type Value } from '@raymarch-kit/scene'
import type { Inputs } from '../program/Inputs.ts'
import type { SurfaceField } from '../program/Program.ts'
import type { Decoration, PatternSpace } from './Decoration.ts'
import { buildMotifLayout } from './motif-layout.ts'

/** A node's place in the tree, which outlives a group that the checks dissolve. */
type Ancestor = CheckedNode['inherited']

const MOTTLING = ['gradient', 'gradientOffset', 'noise'] as const
/** These end up in the colour. A painter that gives nothing else leaves the light on a surface as it is. */
const COLORING: readonly SurfaceField[] = ['color', 'blendColor', ...MOTTLING]
/** These decide where rays and shadows go, which painting never changes. */
const REFRACTING: readonly SurfaceField[] = ['glass', 'ior', 'dispersion']

/** The node that gives each of a shape's patterns. The root gives a mottle that stays in the world. */
interface Givers {
  readonly map?: Ancestor
  readonly motif?: Ancestor
  readonly mottle?: Ancestor
  readonly brush?: Ancestor
}

interface PaintedShape {
  readonly givers: Givers
  readonly keeps: readonly SurfaceField[]
  readonly hasSourceColor: boolean
  /** Whether it is a painter that changes more than the colour. */
  readonly paintsMaterial: boolean
}

/** The highest node at or above `from` that passes `test`, as do all between them. */
function highest(from: Ancestor, test: (ancestor: Ancestor) => boolean): Ancestor {
  return from.parent && test(from.parent) ? highest(from.parent, test) : from
}

/** `paint` is the node that the shape is a painter of. */
function readShape({ type, definition, values, surface, inherited }: CheckedNode, paint?: CheckedNode): PaintedShape {
  // A painter lies on top of whatever its `paint` node passes down.
  const gives = (field: SurfaceField): boolean => surface[field].given && surface[field] !== paint?.surface[field]
  const giverOf = (...fields: SurfaceField[]): Ancestor =>
    highest(inherited, (ancestor) => fields.every((field) => ancestor.surface[field] === surface[field]))
  const mottleGiver = surface.space.word === 'own' ? giverOf('space', ...MOTTLING) : giverOf()
  const givers = {
    map: gives('map') && surface.map.word !== false ? giverOf('map') : undefined,
    motif: gives('motif') && surface.motif.word !== 'none' ? giverOf('motif') : undefined,
    mottle: surface.blendColor.given && MOTTLING.some(gives) ? mottleGiver : undefined,
    brush: surface.anisotropy.given ? giverOf('anisotropy') : undefined,
  }
  const hasSourceColor = surface.color.word === 'source' && 'hasSourceColor' in definition
  if (!paint) return { givers, keeps: [], hasSourceColor, paintsMaterial: false }

  const material = (Object.keys(MATERIAL) as SurfaceField[]).filter((field) => !COLORING.includes(field))
  const keeps = material.filter((field) => REFRACTING.includes(field) || !gives(field))
  const paintsMaterial = keeps.length < material.length
  if (!gives('roughness')) keeps.push('physical' as SurfaceField)
  const hasOwnColor = gives('color') || hasSourceColor || type === 'glsl' || values.checker?.given
  // One that has only an image, a pattern or a finish puts that on the colour under it.
  if (!hasOwnColor && (paintsMaterial || givers.map || givers.motif || givers.mottle)) keeps.push('color')
  return { givers, keeps, hasSourceColor, paintsMaterial }
}

const followsNormal = ({ map, motif }: Decoration): boolean =>
  Boolean(map ?? (motif && motif.layout !== 'round' && motif.layout !== 'ring'))

const holdsPaint = ({ type, children }: CheckedNode): boolean => type === 'paint' || children.some(holdsPaint)

export class Painting {
  readonly #shapes = new Map<CheckedNode, PaintedShape>()
  /** Shapes that share a giver share its inputs. */
  readonly #spaces = new Map<Inputs, Map<Ancestor, Omit<PatternSpace, 'warps'>>>()
  readonly #hasPainters: boolean
  #mostWarps = 0
  /** Whether a pattern's place depends on the normal, and not only its filter. */
  #needsNormals = false

  constructor(root: CheckedNode) {
    this.#hasPainters = holdsPaint(root)
    this.#read(root)
  }

  /** Whether the scene has more than mottling in the world's space, which is a look of its own. */
  get isNeeded(): boolean {
    const isDecorated = ({ givers: { map, motif, mottle, brush }, hasSourceColor }: PaintedShape): unknown =>
      map ?? motif ?? brush ?? mottle?.parent ?? hasSourceColor
    return this.#hasPainters || [...this.#shapes.values()].some(isDecorated)
  }

  /** Ask once every surface has been built. */
  get features(): Record<string, boolean | number> {
    const shapes = [...this.#shapes.values()]
    return {
      PAINTS: true,
      PAINT_NEEDS_NORMALS: this.#needsNormals,
      PAINTERS: this.#hasPainters,
      PAINTS_MATERIAL: shapes.some(({ paintsMaterial }) => paintsMaterial),
      MAPS: shapes.some(({ givers }) => givers.map),
      BRUSHED: shapes.some(({ givers }) => givers.brush),
      MOTIFS: shapes.some(({ givers }) => givers.motif),
      // Each shape is mottled by itself, since a painter has to cover the result.
      MOTTLED: false,
      MOTTLES_SHAPES: shapes.some(({ givers }) => givers.mottle),
      FOOTPRINTS: this.#mostWarps + 1,
    }
  }

  /** Whether one decoration at `node` can stand for that of `shape`, and of any beside it with the same surface. */
  isEven(node: CheckedNode, shape: CheckedNode): boolean {
    const { givers, hasSourceColor } = this.#shapes.get(shape)!
    const isAbove = (giver?: Ancestor): boolean => !giver || giver.warps <= node.inherited.warps
    return !hasSourceColor && !holdsPaint(node) && Object.values(givers).every(isAbove)
  }

  /** The decoration of `shape`, for `node`, which is that shape or holds it. */
  build(node: CheckedNode, shape: CheckedNode, inputs: Inputs): Decoration {
    const { surface, inherited } = shape
    const { givers, keeps, hasSourceColor } = this.#shapes.get(shape)!
    const spaceOf = (giver: Ancestor): PatternSpace => this.#buildSpace(giver, node, inputs)
    const live = (value: Value) => inputs.liveValue(value)
    const decoration: Decoration = {
      keeps,
      hasSourceColor,
      map: givers.map && {
        space: spaceOf(givers.map),
        image: inputs.live(() => assetNumbers(surface.map), true),
        width: live(surface.mapScale),
      },
      motif: givers.motif && {
        space: spaceOf(givers.motif),
        name: surface.motif.word as string,
        color: live(surface.blendColor),
        cellSize: live(surface.motifScale),
        ...buildMotifLayout(shape, givers.motif === inherited, inputs),
      },
      brush: givers.brush && spaceOf(givers.brush),
      mottle: givers.mottle && {
        space: spaceOf(givers.mottle),
        isInWorld: !givers.mottle.parent,
        args: [
          live(surface.blendColor),
          ...MOTTLING.map((field) =>
            surface[field].given
              ? inputs.bakeableValue(surface[field])
              : { literal: MATERIAL[field].default as number },
          ),
        ],
      },
    }
    this.#needsNormals ||= followsNormal(decoration)
    return decoration
  }

  #read(node: CheckedNode, paint?: CheckedNode): void {
    if (node.children.length === 0) this.#shapes.set(node, readShape(node, paint))
    node.children.forEach((child, index) => this.#read(child, node.type === 'paint' && index > 0 ? node : paint))
  }

  #buildSpace(giver: Ancestor, node: CheckedNode, inputs: Inputs): PatternSpace {
    const warps = node.inherited.warps - giver.warps
    this.#mostWarps = Math.max(this.#mostWarps, warps)
    const known = this.#spaces.get(inputs) ?? new Map<Ancestor, Omit<PatternSpace, 'warps'>>()
    this.#spaces.set(inputs, known)
    if (!known.has(giver)) known.set(giver, giver.parent ? buildTransform(giver, inputs) : {})
    return { ...known.get(giver), warps: { literal: warps } }
  }
}

function buildTransform({ placement }: Ancestor, inputs: Inputs): Omit<PatternSpace, 'warps'> {
  const { kind, originMoves, linearMoves } = placement
  const row = (start: number) => inputs.bakeable(() => placement.inverse.slice(start, start + 3), linearMoves)
  return {
    origin: kind >= TransformKind.translation ? inputs.bakeable(() => placement.origin, originMoves) : undefined,
    inverse: kind >= TransformKind.rotation ? [0, 3, 6].map(row) : undefined,
  }
}

/** Nothing, if the scene is not painted. */
export function findPainting(root: CheckedNode): Painting | undefined {
  const painting = new Painting(root)
  return painting.isNeeded ? painting : undefined
}
