import { choice, NOT_NEGATIVE, number, optional, POSITIVE, vector } from '../parameter.ts'

export const CAMERA = {
  position: vector([2.2, 2, 4.6], 'Where the eye is.'),
  target: vector([0, 0.6, 0], 'What it looks at.'),
  fov: number(40, [10, 120], 'The vertical field of view, in degrees.', { min: 0.1, max: 179 }),
  orthographic: choice([false, true], 'Makes its rays parallel. The plane of `target` keeps its size.'),
  minAspect: number(0, [0, 2], 'On a canvas narrower than this, the view widens to keep its sides.', NOT_NEGATIVE),
  alignX: number(0, [-1, 1], 'Where the view sits on a canvas wider than `minAspect`: −1 is left, 1 right.'),
  alignY: number(0, [-1, 1], 'Where it sits on a narrower one: −1 is the bottom, 1 the top.'),
  aperture: number(0, [0, 1], "The lens's width, which blurs what is out of focus.", NOT_NEGATIVE),
  focus: optional(number(5, [0.5, 20], "The distance that is sharp. By default, the target's.", POSITIVE)),
  controls: choice([false, true], 'Drag to orbit; wheel or pinch to zoom.'),
}
