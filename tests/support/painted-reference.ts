// Painted balls on a floor, worked out from geometry alone, with many rays for each pixel.
import { PerspectiveCamera, Plane, Ray, Sphere, Vector3 } from 'three'
import { linearAt } from './light.ts'
import type { Picture } from './stage.ts'

export interface View {
  position: number[]
  target: number[]
  fov: number
  width: number
  height: number
}

export interface PaintedSolid {
  solid: Sphere | Plane
  /** The grey at a point of its surface. Without it, the solid is a mirror. */
  greyAt?: (point: Vector3) => number
}

/** What a ray ends on, and the grey there. */
function trace(ray: Ray, solids: readonly PaintedSolid[], left?: PaintedSolid): { seen: string; grey: number } {
  let nearest: { painted: PaintedSolid; point: Vector3; distance: number } | undefined
  for (const painted of solids.filter((each) => each !== left)) {
    const { solid } = painted
    const point =
      solid instanceof Sphere ? ray.intersectSphere(solid, new Vector3()) : ray.intersectPlane(solid, new Vector3())
    const distance = point?.distanceTo(ray.origin) ?? Infinity
    if (point && distance < (nearest?.distance ?? Infinity)) nearest = { painted, point, distance }
  }
  if (!nearest) return { seen: 'sky', grey: 0 }
  const { painted, point } = nearest
  const seen = String(solids.indexOf(painted))
  if (painted.greyAt) return { seen, grey: painted.greyAt(point) }
  const normal = point
    .clone()
    .sub((painted.solid as Sphere).center)
    .normalize()
  const mirrored = trace(new Ray(point, ray.direction.clone().reflect(normal)), solids, painted)
  return { ...mirrored, seen: `${seen} shows ${mirrored.seen}` }
}

export interface ReferencePixel {
  x: number
  y: number
  /** The index of its solid, or such as `'3 shows 0'` in a mirror. */
  seen: string
  /** Over the whole pixel, and in its middle alone. */
  mean: number
  middle: number
}

/** The pixels that lie on one solid, with no silhouette near them. */
export function referencePixels(solids: readonly PaintedSolid[], view: View, side = 6): ReferencePixel[] {
  const { width, height } = view
  const camera = new PerspectiveCamera(view.fov, width / height)
  camera.position.fromArray(view.position)
  camera.lookAt(new Vector3(...view.target))
  camera.updateMatrixWorld()
  const at = (x: number, y: number) => {
    const ahead = new Vector3((2 * x) / width - 1, (2 * y) / height - 1, 0.5).unproject(camera)
    return trace(new Ray(camera.position, ahead.sub(camera.position).normalize()), solids)
  }
  // A sheared lattice, which no pattern lines up with.
  const offsets = Array.from({ length: side * side }, (_, index) => [
    (index + 0.5) / side ** 2,
    ((index + 0.5) * 0.618034) % 1,
  ])
  const middles = Array.from({ length: width * height }, (_, index) =>
    at((index % width) + 0.5, Math.floor(index / width) + 0.5),
  )
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1])
  return middles.flatMap(({ seen, grey: middle }, index) => {
    if (seen.endsWith('sky') || around.some((step) => middles[index + step]?.seen !== seen)) return []
    const [x, y] = [index % width, Math.floor(index / width)]
    const mean = offsets.reduce((sum, [across, up]) => sum + at(x + across, y + up).grey, 0) / offsets.length
    return { x, y, seen, mean, middle }
  })
}

/** The grey of the paint in a pixel: its light, over that of the same scene painted white. */
export const greyOf = (picture: Picture, white: Picture, { x, y }: { x: number; y: number }): number =>
  linearAt(picture, x, y)[1] / linearAt(white, x, y)[1]

export const rootMeanSquare = (values: readonly number[]): number => Math.hypot(...values) / Math.sqrt(values.length)
