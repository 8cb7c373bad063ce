// Where nodes are in the world at the moment that is shown, and how to put them elsewhere.
import { declarations, type Frame, numbersAt, type Parameter, type SceneFile } from 'raymarch-kit/scene'
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { shownFrame } from '../store/playback.ts'
import { ancestorsOf, type Holder, nodeAt } from './address.ts'
import { scaled, shifted, tidy } from './values.ts'

export interface Pose {
  position: Vector3
  rotation: Euler
  scale: Vector3
}

const { transform } = declarations

export function vectorOf(scene: SceneFile, parameter: Parameter, input: unknown, frame: Frame = shownFrame()): Vector3 {
  return new Vector3().fromArray(numbersAt(parameter, input, frame, scene.loop))
}

function decompose(matrix: Matrix4): Pose {
  const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()]
  matrix.decompose(position, turn, scale)
  return { position, rotation: new Euler().setFromQuaternion(turn), scale }
}

export function compose({ position, rotation, scale }: Pose): Matrix4 {
  return new Matrix4().compose(position, new Quaternion().setFromEuler(rotation), scale)
}

/** Within its parent. */
export function poseOf(scene: SceneFile, node: Holder): Pose {
  if (node.matrix) return decompose(matrixOf(scene, node))
  const [position, angles, scale] = ['position', 'rotation', 'scale'].map((name) =>
    vectorOf(scene, transform[name], node[name]),
  )
  return { position, rotation: new Euler().setFromVector3(angles), scale }
}

function matrixOf(scene: SceneFile, node: Holder): Matrix4 {
  if (!node.matrix) return compose(poseOf(scene, node))
  return new Matrix4().fromArray(numbersAt(transform.matrix, node.matrix, shownFrame(), scene.loop))
}

/** From the space that a node or a list stands in to the world. What a twist or a bend does to it is left out. */
export function spaceOf(scene: SceneFile, address: string): Matrix4 {
  return ancestorsOf(address).reduce(
    (matrix, ancestor) => matrix.multiply(matrixOf(scene, nodeAt(scene, ancestor))),
    new Matrix4(),
  )
}

export function worldPositionOf(scene: SceneFile, address: string): Vector3 {
  return poseOf(scene, nodeAt(scene, address)).position.applyMatrix4(spaceOf(scene, address))
}

/** The fields that take a node from the pose `from`, which it has now, to `to`. Its motions go along with it. */
export function fieldsForPose(node: Holder, from: Pose, to: Pose): Holder {
  if (node.matrix) return { matrix: compose(to).toArray().map(tidy) }
  const anglesOf = ({ rotation }: Pose): Vector3 => new Vector3().setFromEuler(rotation)
  const isTurned =
    new Quaternion().setFromEuler(from.rotation).angleTo(new Quaternion().setFromEuler(to.rotation)) > 1e-5
  const turn = isTurned ? anglesOf(to).sub(anglesOf(from)).toArray() : []
  const factors = to.scale.toArray().map((part, axis) => part / (from.scale.getComponent(axis) || part || 1))
  const given = (name: string): unknown => node[name] ?? transform[name].default
  const fields = {
    position: shifted(given('position'), to.position.clone().sub(from.position).toArray()),
    rotation: shifted(given('rotation'), turn),
    scale: scaled(given('scale'), factors),
  }
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== given(name)))
}

/** The fields that carry a node by `matrix`, within its parent. */
export function fieldsForCarry(scene: SceneFile, node: Holder, matrix: Matrix4): Holder {
  if (matrix.equals(new Matrix4())) return {}
  const from = poseOf(scene, node)
  const carried = decompose(matrix.clone().multiply(compose(from)))
  // Taking a matrix apart may spell the same turn and scale in other numbers, so a slide keeps the node's own.
  const isSlide = matrix
    .clone()
    .setPosition(0, 0, 0)
    .elements.every((part, at) => tidy(part) === (at % 5 ? 0 : 1))
  return fieldsForPose(node, from, isSlide ? { ...from, position: carried.position } : carried)
}
