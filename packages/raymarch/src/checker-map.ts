import type { CheckedNode } from '@raymarch-kit/scene'
import { Matrix3, Vector3 } from 'three'
import type { Lens } from './Lens.ts'

/** The squares repeat after this many units. */
const PERIOD = 2

/** The projective map from a pixel to the point of `plane` that it shows, in the plane's own x and z. */
export function checkerMapOf({ placement }: CheckedNode, lens: Lens): Matrix3 {
  const toPlane = new Matrix3().fromArray(placement.inverse).transpose()
  const inPlane = (vector: Vector3): Vector3 => vector.clone().applyMatrix3(toPlane)
  const eye = inPlane(new Vector3(...placement.origin).negate().add(lens.rmEye))
  const [across, up] = [lens.rmAcross, lens.rmUp].map((axis) => inPlane(axis).multiplyScalar(lens.rmPixelSize))
  const first = inPlane(lens.rmAhead).addScaledVector(across, -lens.rmCentre[0]).addScaledVector(up, -lens.rmCentre[1])
  // A ray meets the plane at eye - ray * eye.y / ray.y. Whole periods are left out, which keeps the numbers small.
  const [x, z] = [eye.x % PERIOD, eye.z % PERIOD]
  const column = (ray: Vector3): number[] => [eye.y * ray.x - x * ray.y, eye.y * ray.z - z * ray.y, -ray.y]
  return new Matrix3().fromArray([across, up, first].flatMap(column))
}
