import { ValueError } from '../errors.ts'
import type { Vec2 } from '../frame.ts'
import { lengthOf } from '../parameter.ts'
import type { ViewPlane } from './context.ts'
import { defineMotion } from './definition.ts'

/** The point of the world at a place on the canvas, which runs from −1 to 1. */
export const pointOn = ({ middle, right, up }: ViewPlane, [x, y]: Vec2): number[] =>
  middle.map((part, axis) => part + x * right[axis] + y * up[axis])

export const pointer = defineMotion({
  description: "The point under the pointer, in the plane that faces the eye through the camera's target.",
  parameters: {},
  create(_, slot, path) {
    const { kind, axis } = slot
    if (path.startsWith('camera.')) {
      throw new ValueError(path, "the camera can't follow a point of its own view. Use keys over pointerX and pointerY")
    }
    if (kind !== 'vector' && !(axis !== undefined && axis < 3)) {
      throw new ValueError(
        path,
        'the pointer is a point, so it needs a vector. For a number, use keys over pointerX or pointerY',
      )
    }
    const start = axis ?? 0
    return ({ frame, stage, space }) => {
      const plane = stage?.viewPlane()
      // With no view, as while a scene is checked, any point that fits every field will do.
      const inWorld = plane ? pointOn(plane, frame.pointer) : [1, 1, 1]
      return (plane && space ? space.toLocal(inWorld) : inWorld).slice(start, start + lengthOf(slot))
    }
  },
})
