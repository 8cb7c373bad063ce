// The camera that the viewport looks through: the scene's own, from wherever the user has orbited to.
import { type CameraFields, declarations, numbersAt, type SceneFile } from 'raymarch-kit/scene'
import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three'
import type { Holder } from '../editing/address.ts'
import { shownFrame } from '../store/playback.ts'
import { useView } from '../store/view.ts'

export interface ShownCamera {
  position: Vector3
  target: Vector3
  fov: number
  orthographic: boolean
  minAspect: number
  alignX: number
  alignY: number
}

/** The nearest and the furthest that gizmos are drawn, as shares of the distance to the target. */
const DEPTHS = { near: 0.001, far: 1000 }

export function cameraFields(scene: SceneFile): CameraFields {
  return { ...scene.camera, ...useView.getState().orbit, controls: false }
}

export function shownCamera(scene: SceneFile): ShownCamera {
  const fields = cameraFields(scene) as Holder
  const numbers = (name: string): number[] =>
    numbersAt(declarations.sections.camera[name], fields[name], shownFrame(), scene.loop)
  const [position, target] = ['position', 'target'].map((name) => new Vector3().fromArray(numbers(name)))
  const [fov, minAspect, alignX, alignY] = ['fov', 'minAspect', 'alignX', 'alignY'].flatMap(numbers)
  return { position, target, fov, minAspect, alignX, alignY, orthographic: fields.orthographic === true }
}

/** Cameras of three's, one of which sees just what the kit's does. */
export class MatchedCamera {
  readonly #perspective = new PerspectiveCamera()
  readonly #orthographic = new OrthographicCamera()

  match(shown: ShownCamera, width: number, height: number): PerspectiveCamera | OrthographicCamera {
    const { position, target, fov, minAspect, alignX, alignY } = shown
    const distance = position.distanceTo(target) || 1
    const widening = Math.max(1, (minAspect * height) / width)
    const slope = widening * Math.tan(MathUtils.degToRad(fov) / 2)
    const [top, right] = [slope * distance, (slope * distance * width) / height]
    const camera = shown.orthographic
      ? Object.assign(this.#orthographic, { top, bottom: -top, right, left: -right })
      : Object.assign(this.#perspective, { fov: MathUtils.radToDeg(2 * Math.atan(slope)) })
    Object.assign(camera, { near: DEPTHS.near * distance, far: DEPTHS.far * distance })
    const [spareX, spareY] = [width - (minAspect * height) / widening, height - height / widening]
    camera.setViewOffset(width, height, (-alignX * spareX) / 2, (alignY * spareY) / 2, width, height)
    camera.position.copy(position)
    camera.lookAt(target)
    camera.updateMatrixWorld()
    return camera
  }
}
