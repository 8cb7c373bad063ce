import { declarations, type SceneFile } from 'raymarch-kit/scene'
import { type Camera, Euler, MathUtils, Object3D, Scene, Vector3 } from 'three'
import { TransformControls } from 'three/addons/controls/TransformControls.js'
import { type Holder, isLightAddress, nodeAt, open } from '../editing/address.ts'
import { assign, change } from '../editing/change.ts'
import { compose, fieldsForCarry, fieldsForPose, type Pose, poseOf, spaceOf, vectorOf } from '../editing/space.ts'
import { selectedNodes } from '../editing/structure.ts'
import { shifted } from '../editing/values.ts'
import { useDocument } from '../store/document.ts'
import { usePlayback } from '../store/playback.ts'
import { useView } from '../store/view.ts'

const SNAPS = { translation: 0.1, rotation: MathUtils.degToRad(15), scale: 0.1 }

/** Dragging the middle handle this far right or up doubles the size. */
const PIXELS_TO_DOUBLE = 120

interface Drag {
  /** As it was when the drag began. Every move starts from it, so that rounding doesn't add up. */
  scene: SceneFile
  addresses: readonly string[]
  from: Pose
  /** The pointer's `#reach` at the start. */
  reach: number
}

function lightPosition(scene: SceneFile, address: string): [given: unknown, now: Vector3] {
  const { type, position } = nodeAt(scene, address)
  const parameter = declarations.lights[type].parameters.position
  return [position ?? parameter.default, vectorOf(scene, parameter, position)]
}

/** The fields for each thing that is dragged, once the last of them has the pose `to`. */
function draggedFields({ scene, addresses, from }: Drag, to: Pose): Holder[] {
  const held = addresses.at(-1)!
  if (isLightAddress(held)) {
    return [{ position: shifted(lightPosition(scene, held)[0], to.position.clone().sub(from.position).toArray()) }]
  }
  const space = spaceOf(scene, held)
  const inWorld = space
    .clone()
    .multiply(compose(to))
    .multiply(space.multiply(compose(from)).invert())
  return addresses.map((address) => {
    const node = nodeAt(scene, address)
    if (address === held) return fieldsForPose(node, from, to)
    const own = spaceOf(scene, address)
    return fieldsForCarry(scene, node, own.clone().invert().multiply(inWorld).multiply(own))
  })
}

/** The handles that move, turn and scale the selection. They stand on whatever was selected last. */
export class Gizmo {
  readonly scene: Scene = new Scene()
  readonly controls: TransformControls
  /** The handles drag this, in the space of the selection's parent. */
  readonly #proxy = new Object3D()
  readonly #parent = Object.assign(new Object3D(), { matrixAutoUpdate: false })
  #drag?: Drag
  /** How far right and up the pointer is, in pixels. */
  #reach = 0

  constructor(camera: Camera, element: HTMLElement, signal: AbortSignal) {
    const followPointer = ({ clientX, clientY }: PointerEvent): void => void (this.#reach = clientX - clientY)
    for (const type of ['pointerdown', 'pointermove'] as const)
      element.addEventListener(type, followPointer, { signal })
    const controls = (this.controls = new TransformControls(camera, element))
    controls.size = 0.8
    controls.setColors('#ff4d6a', '#35c77d', '#3d8bff', '#ffd23d')
    this.scene.add(this.#parent.add(this.#proxy), controls.getHelper())
    controls.addEventListener('mouseDown', () => {
      usePlayback.setState({ isPlaying: false })
      this.#drag = {
        scene: useDocument.getState().scene,
        addresses: this.#addresses,
        from: this.#pose,
        reach: this.#reach,
      }
    })
    controls.addEventListener('objectChange', () => this.#apply())
    controls.addEventListener('mouseUp', () => (this.#drag = undefined))
  }

  get isShown(): boolean {
    return this.controls.object !== undefined
  }

  /** `isSnapFlipped` is for a key that is held down. */
  follow(camera: Camera, isSnapFlipped: boolean): void {
    const { controls } = this
    const { tool, snaps } = useView.getState()
    const snapOf = (step: number): number | null => (snaps === isSnapFlipped ? null : step)
    controls.camera = camera
    controls.translationSnap = snapOf(SNAPS.translation)
    controls.rotationSnap = snapOf(SNAPS.rotation)
    controls.scaleSnap = snapOf(SNAPS.scale)
    if (this.#drag) return

    const { scene } = useDocument.getState()
    const held = this.#addresses.at(-1)
    if (!held) return void controls.detach()
    const isLight = isLightAddress(held)
    const { position, rotation, scale } = isLight
      ? { position: lightPosition(scene, held)[1], rotation: new Euler(), scale: new Vector3(1, 1, 1) }
      : poseOf(scene, nodeAt(scene, held))
    this.#parent.matrix.copy(spaceOf(scene, held))
    this.#proxy.position.copy(position)
    this.#proxy.rotation.copy(rotation)
    this.#proxy.scale.copy(scale)
    controls.mode = isLight ? 'translate' : tool
    controls.space = controls.mode === 'translate' ? 'world' : 'local'
    controls.attach(this.#proxy)
  }

  dispose(): void {
    this.controls.dispose()
  }

  /** An anchored node is placed by its page, which the Studio doesn't have. */
  get #addresses(): string[] {
    const { scene, selection } = useDocument.getState()
    const nodes = selectedNodes({ selection }).filter((address) => !nodeAt(scene, address).anchor)
    return nodes.length > 0 ? nodes : selection.filter(isLightAddress).slice(-1)
  }

  get #pose(): Pose {
    const { position, rotation, scale } = this.#proxy
    return { position: position.clone(), rotation: rotation.clone(), scale: scale.clone() }
  }

  /** three goes by the ratio of distances from the middle, which leaps for a drag that starts there. */
  #scaleEvenly({ from, reach }: Drag): void {
    const factor = 2 ** ((this.#reach - reach) / PIXELS_TO_DOUBLE)
    const step = this.controls.scaleSnap
    this.#proxy.scale.copy(from.scale).multiplyScalar(step ? Math.max(1, Math.round(factor / step)) * step : factor)
  }

  #apply(): void {
    const drag = this.#drag!
    if (this.controls.mode === 'scale' && this.controls.axis === 'XYZ') this.#scaleEvenly(drag)
    const { addresses } = drag
    const fields = draggedFields(drag, this.#pose)
    change(
      ({ scene }) =>
        addresses.forEach((address, index) => {
          // A drag that comes back to its start leaves each field as it was, and one that it has added stays.
          const { position, rotation, scale } = nodeAt(drag.scene, address)
          const holder = open(scene, address)
          const kept = Object.entries({ position, rotation, scale }).filter(([name]) => name in holder)
          const start = kept.map(([name, value]) => [name, value ?? declarations.transform[name].default])
          assign(holder, { ...Object.fromEntries(start), ...fields[index] })
        }),
      { gesture: 'gizmo', touched: addresses },
    )
  }
}
