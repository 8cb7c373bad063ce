// Chooses how a motif lies on a node. A shape that is round about its y axis gets whole cells, like a globe's.
import { type CheckedNode, Extent, type NodeType, type ShapeDefinition } from '@raymarch-kit/scene'
import type { Inputs } from '../program/Inputs.ts'
import type { Motif, MotifLayout } from './Decoration.ts'

/** Every other node has `'solid'`. A `'turned'` outline is of no known length, so its rows go by height. */
const LAYOUTS: Readonly<Record<string, MotifLayout | undefined>> = {
  box: 'faces',
  plane: 'floor',
  sphere: 'round',
  capsule: 'round',
  cylinder: 'round',
  torus: 'ring',
  cone: 'turned',
  ellipsoid: 'turned',
  lathe: 'turned',
} satisfies Partial<Record<NodeType | 'lathe', MotifLayout>>

interface Chart {
  readonly profile: readonly number[]
  readonly fit: readonly number[]
}

function measureChart(shape: CheckedNode, layout: MotifLayout): Chart {
  const extent = new Extent()
  ;(shape.definition as ShapeDefinition).measure(extent, shape.values, shape.path)
  const { high, curvatureRadius: rounding } = extent
  const cell = shape.surface.motifScale.number
  const [radius, halfHeight] = [Math.max(high[0], high[2]), high[1]]
  // A checker needs an even number of cells around.
  const columnsAt = (distance: number): number => 2 * Math.max(1, Math.round((Math.PI * distance) / cell))
  if (layout === 'turned') return { profile: [0, 0, 0, 0], fit: [columnsAt(radius), cell] }

  const [core, wall] = [radius - rounding, halfHeight - rounding]
  const halfLength = layout === 'ring' ? Math.PI * rounding : wall + (Math.PI / 2) * rounding + core
  const rowHeight = halfLength / Math.max(1, Math.round(halfLength / cell))
  return layout === 'ring'
    ? { profile: [core, 0, 0, rounding], fit: [columnsAt(core), rowHeight] }
    : { profile: [0, core, wall, rounding], fit: [columnsAt(radius), rowHeight] }
}

/** `isOwn` says that the shape gave the motif itself. */
export function buildMotifLayout(shape: CheckedNode, isOwn: boolean, inputs: Inputs): Pick<Motif, 'layout' | 'chart'> {
  const layout = (isOwn && LAYOUTS[shape.type]) || 'solid'
  if (layout === 'solid' || layout === 'faces' || layout === 'floor') return { layout }
  // A whole number of cells would jump as the shape or its cells grow. What is loaded gets its size only once.
  const isResized = Object.keys(shape.definition.parameters).some((name) => shape.values[name].moves)
  if (isResized || shape.surface.motifScale.moves) return { layout: 'solid' }
  const bind = (part: keyof Chart) => inputs.bakeable(() => measureChart(shape, layout)[part], shape.valuesMove)
  return { layout, chart: [bind('profile'), bind('fit')] }
}
