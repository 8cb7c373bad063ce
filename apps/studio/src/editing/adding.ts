// New shapes, groups and lights, which start where they can be seen.
import { declarations, type SceneFile } from 'raymarch-kit/scene'
import { MathUtils, Vector3 } from 'three'
import { snapshotOf, useDocument } from '../store/document.ts'
import { shownCamera } from '../viewport/camera.ts'
import { type Holder, type TreeNode, walk } from './address.ts'
import { change } from './change.ts'
import { FONTS } from './fonts.ts'
import { poseOf, worldPositionOf } from './space.ts'
import { addLight, addNodes, selectedNodes, wrapSelected } from './structure.ts'

const COLORS = ['#ff5c7a', '#7a5cff', '#ffb13d', '#2fc4b2', '#4aa3ff']

/** How tall the default camera's view is at its target. The shapes' default sizes suit that. */
const USUAL_VIEW_HEIGHT = 3.85
const MOST_STEPS_ASIDE = 6

const FIELD = `float map(vec3 p) {
  return length(p) - 0.5 + 0.04 * sin(12.0 * p.y);
}`

/** For the types that have no default to draw, or a dull one. Any other starts from its declaration. */
const STARTS: Record<string, Holder | undefined> = {
  box: { size: [1, 1, 1], round: 0.08 },
  plane: { position: [0, 0, 0], color: '#e9e6f2' },
  extrude: { text: 'Hello', font: FONTS['Sans serif'], height: 0.6 },
  lathe: {
    points: [
      [0, -0.5],
      [0.25, -0.5],
      [0.45, -0.1],
      [0.15, 0.3],
      [0.22, 0.5],
      [0, 0.5],
    ],
  },
  glsl: { code: FIELD, bounds: 1.2, stepFactor: 0.8 },
  repeat: { spacing: [1.5, 0, 1.5], count: [3, 1, 3] },
  morph: { at: 0.5 },
  subtract: { blend: 0.05 },
}

/** What has to come from a file. */
export const NEEDS_FILE: readonly string[] = ['model']

const hundredths = (vector: Vector3): number[] => vector.toArray().map((part) => Number(part.toFixed(2)) + 0)

/** The middle of the view, and the scale at which a new shape fills a fair part of it. */
function viewOf(scene: SceneFile): { target: Vector3; right: Vector3; scale: number } {
  const { position, target, fov } = shownCamera(scene)
  const height = 2 * position.distanceTo(target) * Math.tan(MathUtils.degToRad(fov) / 2)
  const right = target
    .clone()
    .sub(position)
    .cross(new Vector3(0, 1, 0))
    .normalize()
  return { target, right, scale: 2 ** Math.round(Math.log2(height / USUAL_VIEW_HEIGHT || 1)) }
}

/** A shape at `place`, or else at the middle of the view, or as near to that as other shapes leave room. */
function newShape(scene: SceneFile, node: TreeNode, place?: Vector3): TreeNode {
  const { target, right, scale } = viewOf(scene)
  const taken = (scene.shapes as TreeNode[])
    .filter((other) => other && other.type !== 'plane')
    .map((other) => poseOf(scene, other).position)
  const spots = Array.from({ length: MOST_STEPS_ASIDE }, (_, step) =>
    target.clone().addScaledVector(right, 0.8 * scale * Math.ceil(step / 2) * (step % 2 ? 1 : -1)),
  )
  const free = spots.find((spot) => taken.every((other) => other.distanceTo(spot) > 0.5 * scale))
  return {
    position: hundredths(place ?? free ?? target),
    ...(scale !== 1 && node.type !== 'plane' && { scale }),
    color: COLORS[[...walk(scene)].length % COLORS.length],
    ...node,
  }
}

/** Adds a shape with these fields. */
export function addShapeAs(node: TreeNode): boolean {
  return change((draft) => addNodes(draft, [newShape(snapshotOf(draft).scene, node)]))
}

export function addShape(type: string): void {
  addShapeAs({ type, ...STARTS[type] })
}

export function addLightOf(type: string): void {
  const { target, scale } = viewOf(useDocument.getState().scene)
  const { parameters } = declarations.lights[type]
  const position = new Vector3(1.2, 1.6, 1.2).multiplyScalar(scale).add(target)
  const aim = 'target' in parameters && { target: hundredths(target) }
  change((draft) => addLight(draft, { type, position: hundredths(position), ...aim }))
}

/** Groups the selection. Where it takes two and only one is selected, a ball joins that one. */
export function wrapIn(type: string, fields: Holder | undefined = STARTS[type]): void {
  const takesTwo = type === 'morph' || (declarations.nodes[type].role === 'boolean' && (type !== 'union' || fields))
  change((draft) => {
    const { scene } = snapshotOf(draft)
    const addresses = selectedNodes(draft)
    if (takesTwo && addresses.length === 1) {
      const offset = new Vector3(0.3, 0.3, 0.3).multiplyScalar(viewOf(scene).scale)
      addNodes(draft, [
        newShape(scene, { type: 'sphere', radius: 0.35 }, worldPositionOf(scene, addresses[0]).add(offset)),
      ])
      draft.selection = [...addresses, ...draft.selection]
    }
    wrapSelected(draft, { type, ...fields })
  })
}
