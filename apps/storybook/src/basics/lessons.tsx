import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { rounded, slider, toggle, vector } from '../stage/controls.ts'
import type { Point } from '../stage/Overlay.tsx'
import { degreesTo, INK, PEN, polar } from '../stage/pen.ts'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import fieldSource from './field.glsl'
import raySource from './ray.glsl'
import shaderSource from './shader.glsl'

export const shader = shaderLesson({
  title: 'What is a shader?',
  text: (
    <>
      <p>
        A <dfn>shader</dfn> is a small function that is told where one pixel is, and returns its colour. The graphics
        card runs it for every pixel at once. Nothing here draws a sun: each pixel only asks whether it is near the
        centre.
      </p>
      <p>
        <b>Drag</b> to pick a pixel and see its answer. Then raise the <b>rows</b> until the pixels vanish. Every
        picture in this course is made this way.
      </p>
    </>
  ),
  terms: {
    GLSL: 'the language of shaders. It reads like JavaScript with types.',
    vector: 'a few numbers used as one. A vec2 is a place (x, y). A vec3 is (x, y, z), or red, green and blue.',
    uniform: 'a value that the page hands to a shader, the same for every pixel, like a prop. uRadius is one.',
  },
  formula: {
    lines: [tex`\text{sun, where } \|p\| < r`],
    key: {
      p: "the pixel's place, with (0, 0) at the centre",
      [tex`\|p\|`]: 'its length: how far it is from the centre',
      r: "the sun's radius",
    },
  },
  step: excerpt(shaderSource, 'vec3 colorAt', '}'),
  code: { ...PEN, 'shader.glsl': shaderSource },
  controls: {
    uRows: slider('rows', 16, 4, 300, 2),
    uRadius: slider('radius r', 0.55, 0.1, 1),
    uPixel: vector('pixel p', [0.8, 0.3]),
  },
  drag: (point) => ({ uPixel: rounded(point) }),
  labels: ({ uRows, uRadius, uPixel }) => {
    const [x, y] = uPixel.map((part) => ((Math.floor((part * uRows) / 2) + 0.5) * 2) / uRows)
    const length = Math.hypot(x, y)
    const answer = length < uRadius ? 'less than r: sun' : 'more than r: sky'
    return [
      [`(${x.toFixed(2)}, ${y.toFixed(2)}) is ${length.toFixed(2)} away, ${answer}`, [0, -0.86], undefined, 'plate'],
    ]
  },
})

// As in ray.glsl.
const EYE: Point = [-1.35, 0]
const SCREEN = -0.6

export const ray = shaderLesson({
  title: 'What is a ray?',
  text: (
    <>
      <p>
        To draw in 3D, a pixel asks what you would see through it. A <dfn>ray</dfn> is that line of sight: it starts at
        the eye and goes straight on through the pixel. The pixel takes the colour of the first thing that its ray
        meets.
      </p>
      <p>
        Here it is from the side, with one column of the screen. Move the <b>ball</b> and watch the pixels change.{' '}
        <b>Drag</b> the yellow point: one number, t, says where on a ray it is. Drawing a scene is finding, for each
        ray, the t at which it hits.
      </p>
    </>
  ),
  terms: {
    direction: 'a vector of length 1, which says only which way.',
    normalize: 'to scale a vector to length 1, which makes it a direction.',
  },
  formula: {
    lines: [tex`p = e + t\,u`],
    key: {
      p: 'a point on the ray',
      e: 'the eye',
      u: "the ray's direction, the white arrow",
      t: 'how far the ray has travelled',
    },
  },
  step: excerpt(raySource, 'vec2 direction = normalize', 'vec2 point'),
  code: { ...PEN, 'ray.glsl': raySource },
  controls: {
    uBallHeight: slider('ball', 0, -0.34, 0.8),
    uPixels: slider('pixels', 11, 3, 32, 1),
    uAim: slider('aim', 0.23, -0.42, 0.42),
    uTravelled: slider('travelled t', 1.7, 0, 2.8),
  },
  drag: ([x, y]) => {
    const ahead = Math.max(x - EYE[0], 0.01)
    const [uAim, uTravelled] = rounded([(y * (SCREEN - EYE[0])) / ahead, Math.hypot(ahead, y)])
    return { uAim, uTravelled }
  },
  labels: ({ uAim, uTravelled }) => {
    const [x, y] = polar(EYE, degreesTo([SCREEN, uAim], EYE), uTravelled)
    return [
      ['eye', [EYE[0], -0.17]],
      ['screen', [SCREEN, -0.53]],
      ['sky', [1.35, 0.85], INK.blue],
      ['ground', [1.25, -0.85], INK.teal],
      [`t = ${uTravelled.toFixed(2)}`, [x, Math.min(y + 0.14, 0.9)], INK.yellow, 'plate'],
    ]
  },
})

export const field = shaderLesson({
  title: 'What is a distance field?',
  text: (
    <>
      <p>
        A <dfn>distance field</dfn> describes shapes with a function: give it any point, and it says how far away the
        nearest surface is. It is 0 on a surface, and negative inside (pink).
      </p>
      <p>
        <b>Drag</b> the point. The yellow circle has that distance as its radius, so it always just touches a shape, and
        never cuts into one. A ray can therefore jump that far without missing anything, ask again, and jump again until
        it hits. That is <dfn>raymarching</dfn>, and it is how this kit draws.
      </p>
    </>
  ),
  formula: {
    lines: [tex`d_\text{ball} = \|p - c\| - r`, tex`d = \min(d_\text{ball},\ d_\text{ground})`],
    key: {
      d: 'the distance to the nearest surface',
      p: 'the point that asks',
      'c,\\ r': "the ball's centre and radius",
      [tex`\|p - c\|`]: 'how far p is from c',
    },
  },
  step: excerpt(fieldSource, 'float field', '}'),
  code: { ...PEN, 'field.glsl': fieldSource },
  controls: {
    uProbe: vector('point p', [0.45, 0.2]),
    uRadius: slider('radius r', 0.45, 0.05, 0.9),
    uRings: toggle('rings', true),
  },
  drag: (point) => ({ uProbe: rounded(point) }),
  labels: ({ uProbe: [x, y], uRadius }) => {
    // As in field.glsl.
    const distance = Math.min(Math.hypot(x + 0.55, y - 0.15) - uRadius, y + 0.7)
    return [[`d = ${distance.toFixed(2)}`, [x, y > 0.7 ? y - 0.14 : y + 0.14], INK.yellow, 'plate']]
  },
})
