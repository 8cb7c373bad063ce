import { PerspectiveCamera, type Vector3 } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { change } from '../editing/change.ts'
import { worldPositionOf } from '../editing/space.ts'
import { selectedNodes } from '../editing/structure.ts'
import { shifted } from '../editing/values.ts'
import { useDocument } from '../store/document.ts'
import { useView } from '../store/view.ts'
import { shownCamera } from './camera.ts'

function lookFrom(position: Vector3, target: Vector3): void {
  useView.setState({ orbit: { position: position.toArray(), target: target.toArray() } })
}

export function returnToCamera(): void {
  useView.setState({ orbit: undefined })
}

/** Slides the view until it looks at what was selected last. */
export function lookAtSelection(): void {
  const { scene, selection } = useDocument.getState()
  const address = selectedNodes({ selection }).at(-1)
  if (!address) return
  const { position, target } = shownCamera(scene)
  const centre = worldPositionOf(scene, address)
  lookFrom(position.sub(target).add(centre), centre)
}

/** Moves the scene's camera to where the user looks from. It keeps its motions. */
export function setCameraToView(): void {
  const { scene } = useDocument.getState()
  const wanted = shownCamera(scene)
  returnToCamera()
  const own = shownCamera(scene)
  const moved = (name: 'position' | 'target'): unknown =>
    shifted(scene.camera?.[name] ?? own[name].toArray(), wanted[name].clone().sub(own[name]).toArray())
  change((draft) => {
    Object.assign((draft.scene.camera ??= {}), { position: moved('position'), target: moved('target') })
  })
}

/** Lets drags, the wheel and the arrow keys move the view, and leaves the scene's camera where it is. */
export class Orbit {
  readonly controls: OrbitControls

  /** While `isClick` holds, the pointer has hardly moved since it was pressed. */
  constructor(element: HTMLElement, isClick: () => boolean, signal: AbortSignal) {
    const eye = new PerspectiveCamera()
    const controls = (this.controls = new OrbitControls(eye, element))
    controls.listenToKeyEvents(element)
    controls.keyRotateSpeed = 10
    controls.keyPanSpeed = 20
    controls.addEventListener('change', () => isClick() || lookFrom(eye.position, controls.target))

    const startFromShown = (): void => {
      const { position, target, fov } = shownCamera(useDocument.getState().scene)
      eye.fov = fov
      eye.position.copy(position)
      eye.lookAt(controls.target.copy(target))
      eye.updateMatrix()
    }
    for (const type of ['pointerdown', 'wheel', 'keydown']) {
      element.addEventListener(type, startFromShown, { capture: true, passive: true, signal })
    }
    signal.addEventListener('abort', () => controls.dispose())
  }
}
