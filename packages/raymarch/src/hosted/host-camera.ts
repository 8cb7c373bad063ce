// Reads a three.js camera from its matrices, so that zoom, film offsets and view offsets all count.
import type { Viewpoint } from '@raymarch-kit/compiler'
import type { CheckedScene, Extent } from '@raymarch-kit/scene'
import { type Camera, Matrix4, Vector3, type WebGLRenderer } from 'three'
import type { Lens } from '../Lens.ts'

export type HostCamera = Camera & { near: number; far: number }

/** The width of the camera's view over its height. */
export function aspectOf({ projectionMatrix: { elements } }: Camera): number {
  return Math.abs(elements[5] / elements[0])
}

/** The least and the greatest distance of `extent` from the eye, along the line of sight. */
function depthsOf({ low, high }: Extent, { rmEye, rmAhead }: Lens): [number, number] {
  const [lowest, highest] = [low, high].map((corner) => new Vector3().fromArray(corner).sub(rmEye).multiply(rmAhead))
  const sum = ({ x, y, z }: Vector3): number => x + y + z
  return [sum(lowest.clone().min(highest)), sum(highest.max(lowest))]
}

/** Makes `lens` see what `camera` does, and returns how far ahead of the camera its eye is. */
export function lookThrough(
  lens: Lens,
  camera: HostCamera,
  [width, height]: readonly number[],
  { root, origin }: CheckedScene,
): number {
  const { elements: projection } = camera.projectionMatrix
  const toWorld = camera.matrixWorldInverse.clone().invert()
  toWorld.extractBasis(lens.rmAcross, lens.rmUp, lens.rmAhead)
  // A projection may flip either axis, as a CubeCamera's flips both, while a pixel's size must stay positive.
  lens.rmAcross.setLength(Math.sign(projection[0]))
  lens.rmUp.setLength(Math.sign(projection[5]))
  lens.rmAhead.normalize().negate()
  lens.rmEye.setFromMatrixPosition(toWorld).sub(new Vector3().fromArray(origin))

  lens.rmIsParallel = Number(projection[15] === 1)
  const [right, up] = lens.rmIsParallel ? projection.slice(12, 14) : projection.slice(8, 10).map((shift) => -shift)
  lens.rmCentre = [(width * (1 + right)) / 2, (height * (1 + up)) / 2]
  lens.rmPixelSize = lens.rmPixelAngle = 2 / Math.abs(projection[5] * height)
  lens.rmNear = lens.rmIsParallel ? 0 : camera.near
  if (!lens.rmIsParallel) return 0

  // Parallel rays start on the near plane. If that is far behind the camera, starting at the shapes is more precise.
  const [nearest, farthest] = root ? depthsOf(root.extent, lens) : [0, 0]
  const offset = Math.max(camera.near, Math.min(0, nearest - 1))
  lens.rmEye.addScaledVector(lens.rmAhead, offset)
  lens.rmPixelAngle /= Math.max(1, Math.min(farthest, camera.far) - offset)
  return offset
}

/** What `lens` sees of a picture that is `rows` high. A host's camera has no target. */
export function viewpointOf({ rmEye, rmAhead, rmPixelSize, rmIsParallel }: Lens, rows: number): Viewpoint {
  const heightAt = (distance: number): number => rows * rmPixelSize * (rmIsParallel ? 1 : distance)
  return { eye: rmEye.toArray(), ahead: rmAhead.toArray(), heightAt }
}

/** The camera's projection, followed by the step from clip space to the renderer's kind of depth buffer. */
export function depthMatrixOf(camera: Camera, { capabilities }: WebGLRenderer): Matrix4 {
  const toDepth = new Matrix4()
  // A camera learns that the buffer is reversed only when it first draws something.
  if (!camera.reversedDepth) {
    toDepth.elements[10] = capabilities.reversedDepthBuffer ? -0.5 : 0.5
    toDepth.elements[14] = 0.5
  }
  const [across, up] = [0, 5].map((at) => Math.sign(camera.projectionMatrix.elements[at]))
  return toDepth.multiply(camera.projectionMatrix).scale(new Vector3(across, up, 1))
}
