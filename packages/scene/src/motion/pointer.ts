import { ValueError } from '../errors.ts'
import { lengthOf } from '../parameter.ts'
import { defineMotion } from './definition.ts'
import { toLocal } from './spaces.ts'
import { pointOn, viewPlaneOf } from './view-plane.ts'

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
      // With no view, as while a scene is checked, any point that fits every field will do.
      const point = plane ? toLocal(context.space, pointOn(plane, context.frame.pointer)) : [1, 1, 1]
      return point.slice(start, start + lengthOf(slot))
    }
  },
})
