import type { Viewpoint } from '@raymarch-kit/compiler'
import type { CheckedScene, Vec2 } from '@raymarch-kit/scene'
import { MathUtils, Vector3 } from 'three'
import type { Orbit } from './Orbit.ts'

export type LensUniforms = Omit<Lens, 'aim' | 'project'>

/** The camera's uniforms, as ray.glsl declares them. */
export class Lens {
  /** From the scene's `origin`, like its extents. */
  readonly rmEye: Vector3 = new Vector3()
  readonly rmAhead: Vector3 = new Vector3()
  readonly rmAcross: Vector3 = new Vector3()
  readonly rmUp: Vector3 = new Vector3()
  rmCentre: readonly number[] = [0, 0]
  rmPixelSize = 1
  /** The share of its depth that a pixel spans. */
  rmPixelAngle = 1
  /** 1 for an orthographic camera. */
  rmIsParallel = 0
  /** How far ahead of the eye rays start. */
  rmNear = 0

  /** The pixel at which `point` shows, or nothing if it is not ahead of the eye. */
  project(point: Vector3): Vec2 | undefined {
    const offset = point.clone().sub(this.rmEye)
    const pixelSize = this.rmPixelSize * (this.rmIsParallel || offset.dot(this.rmAhead))
    if (!(pixelSize > 0)) return undefined
    const [x, y] = this.rmCentre
    return [x + offset.dot(this.rmAcross) / pixelSize, y + offset.dot(this.rmUp) / pixelSize]
  }

  /** Looks through the scene's own camera, as far as the user has dragged it. */
  aim({ camera, origin }: CheckedScene, [width, height]: Vec2, orbit?: Orbit): Viewpoint {
    const { position, target, fov, orthographic, minAspect, alignX, alignY } = camera
    const { rmEye: eye, rmAhead: ahead, rmAcross: across, rmUp: up } = this
    const centre = up.fromArray(target.numbers)
    const offset = ahead.fromArray(position.numbers).sub(centre)
    // From before any zoom, which would otherwise change the scene's scale.
    const targetDistance = offset.length()
    orbit?.move(offset)
    eye.addVectors(centre, offset).sub(across.fromArray(origin))
    // A camera on its target looks along -z, and one that looks straight down has -z at the top.
    if (offset.lengthSq() === 0) offset.z = 1
    // Parallel rays keep the size of the target's plane.
    const fixedDepth = orthographic.word ? offset.length() : 0
    ahead.negate().normalize()
    across.set(ahead.x === 0 && ahead.z === 0 ? 1 : -ahead.z, 0, ahead.x).normalize()
    up.crossVectors(across, ahead)

    const widening = Math.max(1, (minAspect.number * height) / width)
    const spread = 2 * Math.tan(MathUtils.degToRad(fov.number) / 2)
    this.rmPixelAngle = (widening * spread) / height
    this.rmPixelSize = this.rmPixelAngle * (fixedDepth || 1)
    this.rmIsParallel = Number(orthographic.word)
    // The room that a frame of `minAspect` leaves on each axis.
    const spare = [width - (minAspect.number * height) / widening, height - height / widening]
    this.rmCentre = [(width + alignX.number * spare[0]) / 2, (height + alignY.number * spare[1]) / 2]
    const heightAt = (distance: number): number => spread * (fixedDepth ? targetDistance || 1 : distance)
    return { eye: eye.toArray(), ahead: ahead.toArray(), targetDistance, heightAt }
  }
}
