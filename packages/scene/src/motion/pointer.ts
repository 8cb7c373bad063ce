import { ValueError } from '../errors.ts'
import { lengthOf } from '../parameter.ts'
import type { ValueContext } from './context.ts'
import { defineMotion } from './definition.ts'
import { toLocal } from './spaces.ts'
import { pointOn, viewPlaneOf } from './view-plane.ts'

/** A material with no camera gets the frame's own pointer. While a scene is checked, any point that fits every field will do. */
const pointWithNoView = ({ stage, frame }: ValueContext): number[] => (stage ? [...frame.pointer, 0] : [1, 1, 1])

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
    return (context) => {
      // Going by the drawing buffer, each change of resolution would nudge a spring, whose motion would change it again.
      const plane = viewPlaneOf(context, context.stage?.box)
      const point = plane ? toLocal(context.space, pointOn(plane, context.frame.pointer)) : pointWithNoView(context)
      return point.slice(start, start + lengthOf(slot))
    }
  },
})
