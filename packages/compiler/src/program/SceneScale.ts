// How large a scene is and where it is looked at, which the lengths that it leaves out and the shader's origin follow.
import { type CheckedNode, type CheckedScene, Extent, LARGEST_NUMBER } from '@raymarch-kit/scene'
import type { Grid } from '../plan/grid.ts'
import type { Operand, Plan } from '../plan/plan.ts'
import { extentOf } from './groups.ts'
import { fadeShareOf } from './settings.ts'

/** The defaults suit a view of about this height and distance, and a thickest shape of about this size. */
const TYPICAL = { height: 5, distance: 5, thickness: 1.5 }
/** Anything within this factor of a power of ten counts as that power. */
const PLATEAU = 2
/** A step of about 1 % moves haze by less than two levels, and most motion takes no step at all. */
const STEPS_A_DECADE = 200
const MOST_SAMPLED_SHAPES = 128
/** A target just ahead of the eye, and small shapes, are common at any scale. Above this they count for less and less. */
const SURELY_SMALL = 0.02
/** Haze keeps this many times as far off as the target, so that the shapes that move around it change nothing. */
const ROOM_BEHIND_TARGET = 1.5
/** A shape behind the nearest stays out of the haze until it is this many of its own sizes away. */
const SIZES_IN_SIGHT = 20
/** In units: how far out floats still resolve a small pixel, and the grid that the origin then moves on. */
const ORIGIN = { reach: 200, cell: 16 }

/** A camera, in the same space as the scene's extents. */
export interface Viewpoint {
  readonly eye: readonly number[]
  readonly ahead: readonly number[]
  /** How far off its target is, if it has one. */
  readonly targetDistance?: number
  /** The height of its view at a distance. */
  heightAt(distance: number): number
}

const inSteps = (exponent: number): number => 10 ** (Math.round(exponent * STEPS_A_DECADE) / STEPS_A_DECADE)

/** The nearest power of ten, with ramps from one to the next, so that the same scene in other units looks the same. */
function magnitudeOf(size: number): number {
  const [exponent, flat] = [Math.log10(size), Math.log10(PLATEAU)]
  const decade = Math.floor(exponent)
  const ramp = Math.min(Math.max((exponent - decade - flat) / (1 - 2 * flat), 0), 1)
  return inSteps(decade + ramp)
}

/** How large a scene's shapes are, whichever way they are turned and wherever they are. */
function sizesOf(root: CheckedNode | undefined, rootScale: number): { thickest: number; volume: number } {
  const sizes = { thickest: 0, volume: 0 }
  const box = new Extent()
  // Of a long list it visits evenly spaced nodes, which each stand for `weight` of them.
  function visit(node: CheckedNode, scale: number, samples: number, weight: number): void {
    const { definition, children, values, placement, path, type } = node
    const { linear } = placement
    const scales = [0, 1, 2].map((axis) => scale * Math.hypot(linear[axis], linear[3 + axis], linear[6 + axis]))
    // A boolean's transform is already part of its children's.
    const inner = definition.role === 'boolean' ? scale : Math.cbrt(scales[0] * scales[1] * scales[2])
    const stride = Math.ceil(children.length / samples)
    for (let index = 0; index < children.length; index += stride) {
      visit(children[index], inner, Math.max(1, (samples * stride) / children.length), weight * stride)
    }
    if (definition.role !== 'shape' || type === 'plane') return
    definition.measure(box, values, path)
    const [x, y, z] = scales.map((along, axis) => along * (box.high[axis] - box.low[axis]))
    sizes.volume += weight * x * y * z
    if (box.isBounded) sizes.thickest = Math.max(sizes.thickest, Math.min(x, y, z))
  }
  if (root) visit(root, rootScale, MOST_SAMPLED_SHAPES, 1)
  return sizes
}

/** The view suggests a scale of `seen`, which holds only as far as the shapes bear it out. Both are in `carried`s. */
function confirmScale(seen: number, root: CheckedNode | undefined, carried: number): number {
  if (seen >= 1 / PLATEAU && seen <= PLATEAU) return seen
  const { thickest, volume } = sizesOf(root, 1 / carried)
  if (seen > 1) return Math.min(seen, Math.max(PLATEAU, Math.cbrt(volume)))
  const size = Math.max(seen, thickest / TYPICAL.thickness)
  return Math.min(1 / PLATEAU, size * Math.max(1, size / SURELY_SMALL))
}

/** From the eye: to the nearest box and centre of the parts that have an end, and to the furthest part worth seeing. */
function distancesOf(parts: readonly Extent[], eye: readonly number[]): Record<'box' | 'centre' | 'furthest', number> {
  let [box, centre, furthest] = [Infinity, Infinity, 0]
  for (const { low, high, isBounded } of parts) {
    const distance = Math.hypot(...eye.map((at, axis) => Math.max(low[axis] - at, at - high[axis], 0)))
    const size = Math.max(...high.map((to, axis) => to - low[axis]))
    furthest = Math.max(furthest, Math.min(distance, SIZES_IN_SIGHT * size))
    if (!isBounded) continue
    box = Math.min(box, distance)
    centre = Math.min(centre, Math.hypot(...eye.map((at, axis) => (low[axis] + high[axis]) / 2 - at)))
  }
  return box < Infinity ? { box, centre, furthest } : { box: 0, centre: 0, furthest }
}

/** It depends on the present frame alone, and is exactly 1 and 0 for scenes of a typical size near the origin. */
export class SceneScale {
  /** Multiplies the default lengths of shadows, occlusion, lights and looks. */
  unit = 1
  /** Multiplies the default `far`. */
  depth = 1
  /** The point of the world that the shader's coordinates should start from. */
  origin: readonly number[] = [0, 0, 0]
  readonly #parts: readonly Operand[]

  constructor({ groups, planes, clouds }: Plan) {
    this.#parts = [...groups, ...planes, ...clouds]
  }

  /** Measures the scene as it is now, and says whether `unit` or `depth` changed. */
  measure(scene: CheckedScene, grids: readonly Grid[], view: Viewpoint): boolean {
    const { unit, depth } = this
    const carried = scene.placement.maxScale
    const extents = this.#parts.map((part) => extentOf(part, grids))
    const { box, centre, furthest } = distancesOf(extents, view.eye)
    const distance = Math.max(view.targetDistance ?? centre, box) || TYPICAL.distance * carried
    const seen = view.heightAt(distance) / TYPICAL.height / carried
    const scale = confirmScale(seen, scene.root, carried)
    this.unit = magnitudeOf(carried) * magnitudeOf(scale)

    // Where the view is as high as suits that scale: usually on the subject, wherever the target is.
    const focus = (distance * scale) / seen
    const { far } = scene.settings
    // Where haze would start.
    const clear = fadeShareOf(scene) * far.number
    // A target far behind all of the shapes only gives a direction.
    const behindShapes = centre ? ROOM_BEHIND_TARGET * Math.max(centre, furthest) : Infinity
    const target = Math.min(view.targetDistance ?? 0, focus, behindShapes) / clear
    const deepest = Math.max(this.unit, ROOM_BEHIND_TARGET * target, Math.max(box, furthest) / clear)
    this.depth = far.given ? 1 : inSteps(Math.log10(deepest))

    const anchor = view.eye.map((at, axis) => at + focus * view.ahead[axis] + scene.origin[axis])
    const isNear = Math.hypot(...anchor) < ORIGIN.reach * this.unit
    const cell = ORIGIN.cell * 2 ** Math.round(Math.log2(this.unit))
    const snap = (at: number): number =>
      Math.min(Math.max(cell * Math.round(at / cell), -LARGEST_NUMBER), LARGEST_NUMBER)
    this.origin = anchor.map((at) => (isNear ? 0 : snap(at)))
    return unit !== this.unit || depth !== this.depth
  }
}
