// Where in the world a group can change what is seen: in its own box, and wherever its shadow, its occlusion or its
// reflection falls. Each answer is a set of points, whose hull holds one such place.
import { type CheckedNode, type CheckedScene, type LightDefinition, LIGHTS } from '@raymarch-kit/scene'
import { Box3, Plane, Vector3 } from 'three'

/** A corner's shadow ray is at its widest for a hard shadow: this is its k. */
const HARD_SHADOW_K = 4
/** Wax looks this far for what is behind it. */
const WAX_REACH = 1.1
/** A shadow that meets a plane at a lower slope than this has no end worth finding. */
const LOWEST_SLOPE = 0.05

interface Caster {
  /** The unit vector from a point toward the light. */
  toLight: (point: Vector3) => Vector3
  /** Where it is, unless it is infinitely far. */
  place?: Vector3
  /** How much a shadow widens for each unit that it goes. */
  spread: number
}

export interface Receiver {
  box: Box3
  /** Whether it mirrors or bends rays, and so may show anything. */
  showsOthers: boolean
}

export const showsOthers = ({ surface: { reflection, metalness, glass }, children }: CheckedNode): boolean =>
  children.length > 0 ? children.some(showsOthers) : reflection.given || metalness.given || glass.given

const cornersOf = ({ min, max }: Box3): Vector3[] =>
  Array.from(
    { length: 8 },
    (_, at) => new Vector3((at & 1 ? max : min).x, (at & 2 ? max : min).y, (at & 4 ? max : min).z),
  )

const grown = (box: Box3, by: number): Box3 => box.clone().expandByScalar(by)

function planeOf({ placement }: CheckedNode): Plane {
  const normal = new Vector3().fromArray(placement.inverse, 3).normalize()
  return new Plane().setFromNormalAndCoplanarPoint(normal, new Vector3(...placement.origin))
}

export class Influence {
  readonly #receivers: readonly Receiver[]
  readonly #planes: readonly CheckedNode[]
  readonly #casters: Caster[]
  /** The distances, from a box, within which there may be glow, occlusion on a plane, and any effect on a shape. */
  readonly #reach: { glow: number; onPlane: number; onShape: number }

  /** A field may be as little as the distance to its box over `boundError`, which widens everything by that much. */
  constructor(
    scene: CheckedScene,
    receivers: readonly Receiver[],
    planes: readonly CheckedNode[],
    boundError: number,
    hasWax: boolean,
    unit: number,
  ) {
    this.#receivers = receivers
    this.#planes = planes
    const { occlusion, glow, placement } = scene
    const top = occlusion ? occlusion.start.lengthIn(unit) + 4 * occlusion.spacing.lengthIn(unit) : 0
    this.#reach = {
      glow: boundError * (glow?.radius.lengthIn(unit) ?? 0),
      onPlane: boundError * top,
      onShape: Math.max((1 + boundError) * top, hasWax ? boundError * WAX_REACH * unit : 0),
    }
    this.#casters = scene.lights.flatMap(({ type, values }): Caster[] => {
      if (values.shadow.word === false) return []
      const definition: LightDefinition = LIGHTS[type]
      const position = new Vector3(...(definition.toArguments(values, placement, unit)[0] as number[]))
      const spread = boundError / (values.shadow.word ? HARD_SHADOW_K : values.shadow.number)
      if (!definition.hasPlace) return [{ toLight: () => position, spread }]
      return [{ toLight: (point) => position.clone().sub(point).normalize(), place: position, spread }]
    })
  }

  /** Nothing if that may be anywhere. */
  of(box: Box3): Vector3[][] | undefined {
    if (this.#planes.some(showsOthers)) return undefined
    const hulls = [cornersOf(grown(box, this.#reach.glow))]
    for (const receiver of this.#receivers) {
      const reached = [
        grown(box, this.#reach.onShape),
        ...this.#casters.map((light) => shadowToward(receiver.box, box, light)),
      ]
      const parts = receiver.showsOthers ? [receiver.box] : reached.map((each) => each.intersect(receiver.box))
      hulls.push(...parts.filter((part) => !part.isEmpty()).map(cornersOf))
    }
    for (const plane of this.#planes.map(planeOf)) {
      const near = cornersOf(grown(box, this.#reach.onPlane))
      if (near.some((corner) => plane.distanceToPoint(corner) < this.#reach.onPlane))
        hulls.push(near.map((corner) => plane.projectPoint(corner, corner)))
      for (const light of this.#casters) {
        const shadow = shadowOn(plane, box, light)
        if (!shadow) return undefined
        hulls.push(shadow)
      }
    }
    return hulls
  }
}

/** How far a parallel shadow of `box` goes before all of it has passed `receiver`, along any one axis. */
function lengthToPass(receiver: Box3, box: Box3, toLight: Vector3, spread: number): number {
  const lengths = (['x', 'y', 'z'] as const).map((axis) => {
    const way = toLight[axis] > 0 ? box.max[axis] - receiver.min[axis] : receiver.max[axis] - box.min[axis]
    const speed = Math.abs(toLight[axis]) - spread
    return speed > 0 ? Math.max(way, 0) / speed : Infinity
  })
  return Math.min(...lengths)
}

/** A box around as much of the shadow of `box` as could reach `receiver`. */
function shadowToward(receiver: Box3, box: Box3, { toLight, place, spread }: Caster): Box3 {
  const across = box.clone().union(receiver).getSize(new Vector3()).length()
  const length = place ? across : Math.min(across, lengthToPass(receiver, box, toLight(box.min), spread))
  const widest = grown(box, spread * length)
  // The shadow of a box that is this near a lamp may fall on any side.
  if (place && widest.distanceToPoint(place) < widest.getSize(new Vector3()).length()) return receiver.clone()
  const ends = cornersOf(widest).map((corner) => corner.addScaledVector(toLight(corner), -(place ? 2 : 1) * length))
  return new Box3().setFromPoints(ends).union(place ? widest : box)
}

/** The corners of the shadow of `box` on a plane, or nothing if it may have no end. */
function shadowOn(plane: Plane, box: Box3, { toLight, place, spread }: Caster): Vector3[] | undefined {
  if (!place && toLight(box.min).dot(plane.normal) <= 0) return []
  // A box that grows by 1 along every axis comes this much nearer to the plane.
  const growth = spread * plane.normal.manhattanLength()
  const slopeOf = (corner: Vector3): number => toLight(corner).dot(plane.normal)
  const lengthFrom = (corners: Vector3[]): number =>
    Math.max(
      0,
      ...corners.map((corner) =>
        slopeOf(corner) - growth < LOWEST_SLOPE ? Infinity : plane.distanceToPoint(corner) / (slopeOf(corner) - growth),
      ),
    )
  const length = lengthFrom(cornersOf(box))
  if (length === Infinity) return undefined
  // A lamp's rays are lower at the corners of the widened box, so it gets room to spare.
  const corners = cornersOf(grown(box, spread * length * (place ? 2 : 1)))
  if (lengthFrom(corners) === Infinity) return undefined
  return corners.map((corner) =>
    corner.addScaledVector(toLight(corner), -plane.distanceToPoint(corner) / slopeOf(corner)),
  )
}
