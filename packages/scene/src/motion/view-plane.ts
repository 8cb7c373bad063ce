// The plane that the pointer and anchors lie in: it faces the eye, through the camera's target.
import type { Vec2 } from '../frame.ts'
import type { ValueContext, View, ViewPlane, Xyz } from './context.ts'
import { isSameData } from './copy.ts'

const listOf = ({ x, y, z }: Xyz, times = 1): number[] => [x * times, y * times, z * times]

function planeThrough({ lens, size: [width, height], focus }: View): ViewPlane {
  const [eye, ahead] = [listOf(lens.rmEye), listOf(lens.rmAhead)]
  const depth = ahead.reduce((total, part, axis) => total + part * (focus[axis] - eye[axis]), 0)
  const pixel = lens.rmPixelSize * (lens.rmIsParallel || depth)
  const onAxis = {
    middle: eye.map((part, axis) => part + depth * ahead[axis]),
    right: listOf(lens.rmAcross, (pixel * width) / 2),
    up: listOf(lens.rmUp, (pixel * height) / 2),
    normal: listOf(lens.rmAhead, -1),
  }
  const [x, y] = lens.rmCentre
  return { ...onAxis, middle: pointOn(onAxis, [1 - (2 * x) / width, 1 - (2 * y) / height]) }
}

/** The point of the world at a place on the canvas, which runs from −1 to 1. */
export const pointOn = ({ middle, right, up }: ViewPlane, [x, y]: Vec2): number[] =>
  middle.map((part, axis) => part + x * right[axis] + y * up[axis])

const lastPlanes = /* @__PURE__ */ new WeakMap<ValueContext, ViewPlane>()

/** The same object for as long as it stays the same, so that anchors that stand still have nothing to compute. */
function steady(plane: ViewPlane, context: ValueContext): ViewPlane {
  if (!isSameData(Object.values(plane), Object.values(lastPlanes.get(context) ?? {}))) lastPlanes.set(context, plane)
  return lastPlanes.get(context)!
}

/** As the picture shows it, or as one of the size `box` would. Nothing while a scene is only being checked. */
export function viewPlaneOf(context: ValueContext, box?: Vec2): ViewPlane | undefined {
  if (!context.stage?.view) return undefined
  const planes = (context.planes ??= new Map<Vec2 | undefined, ViewPlane>())
  if (!planes.has(box)) {
    const plane = planeThrough(context.stage.view(box))
    planes.set(box, box ? plane : steady(plane, context))
  }
  return planes.get(box)
}
