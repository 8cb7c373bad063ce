// From a pixel to a hit, and what that costs.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { blocks } from './blocks.ts'
import { menu, slider, toggle } from '../stage/controls.ts'
import { degreesTo, INK, PEN } from '../stage/pen.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import * as stepsModule from './scenes/steps.ts'
import stepsSource from './scenes/steps.ts?raw'
import normalsSource from './shaders/normals.glsl'
import tracingSource from './shaders/tracing.glsl'

export const tracing = shaderLesson({
  title: 'Sphere tracing',
  text: (
    <>
      <p>
        To <dfn>march</dfn> a ray is to walk along it in steps until it meets a shape. The field tells how far away the
        nearest shape is, but not which way it lies. So a circle of that radius is empty, and the ray can safely jump to
        its edge. In 3D the circles are spheres: hence the name.
      </p>
      <p>
        <b>Drag</b> the ray. Head on, it hits (pink) in a few steps. Aim it just past a shape, and the steps crowd
        together. Lower the <b>budget</b>, and it gives up on the way (white).
      </p>
    </>
  ),
  terms: {
    Budget: 'the most steps that a ray may take.',
    'Hit threshold': 'how near to a shape counts as touching it.',
  },
  formula: {
    lines: [tex`t \leftarrow t + d`, tex`\text{until } d < \varepsilon`],
    key: {
      t: 'how far the ray has gone',
      d: 'the distance to the nearest shape',
      [tex`\leftarrow`]: 'becomes',
      [tex`\varepsilon`]: 'the hit threshold',
    },
  },
  step: excerpt(tracingSource, 'for (int count', 'p += gap * ray') + '\n}',
  code: { ...PEN, 'tracing.glsl': tracingSource },
  controls: {
    uAngle: slider('ray angle', 1.5, -60, 60, 0.1),
    uMaxSteps: slider('budget', 32, 1, 64, 1),
    uThreshold: slider('hit threshold ε', 0.002, 0.001, 0.2, 0.001),
  },
  drag: (point) => ({ uAngle: Number(degreesTo(point, [-1.25, -0.1]).toFixed(1)) }),
  labels: () => [
    ['eye', [-1.38, -0.1], INK.blue],
    ['steps', [-1.38, -0.9], INK.yellow],
  ],
})

export const normals = shaderLesson({
  title: 'Normals from samples',
  text: (
    <>
      <p>
        To light a hit we need its normal, the direction that the surface faces. The field grows fastest straight out of
        the surface, so ask it a little to each side and see which way it grows. Here the normal is shown as a colour: x
        red, y green, z blue.
      </p>
      <p>
        The left takes six samples, two on each axis. The right takes only four, at the corners of a tetrahedron. Raise
        the <b>offset</b>: edges round off evenly on the left, and lopsidedly on the right. Switch on <b>lit</b> to see
        what that does to the light.
      </p>
    </>
  ),
  terms: {
    Sample: 'the value of the field at one point.',
    Tetrahedron: 'a pyramid with four corners.',
  },
  formula: {
    lines: [tex`n_x \propto d(p + h\,x) - d(p - h\,x)`, tex`n \propto \textstyle\sum_i c_i \, d(p + h\,c_i)`],
    key: {
      'n, n_x': 'the normal, and its part along the x axis; y and z go alike',
      'd(p)': 'the field at the point p',
      h: 'the offset',
      c_i: 'the four corners',
      [tex`\propto`]: 'is in proportion to',
      [tex`\textstyle\sum`]: 'add up, over the corners',
    },
  },
  step: excerpt(normalsSource, 'vec3 sixSamples', 'return normalize') + '\n}',
  code: { 'normals.glsl': normalsSource },
  controls: { uOffset: slider('offset h', 0.005, 0.001, 0.3, 0.001), uLit: toggle('lit', false) },
  labels: () => [
    ['six samples', [-0.78, -0.84]],
    ['four samples', [0.78, -0.84]],
  ],
})

export const heatMap = sceneLesson({
  title: 'The cost of each ray',
  text: (
    <>
      <p>
        In this <dfn>heat map</dfn>, the colour counts each ray's steps. Those that graze an outline or skim the floor
        cost most, and a <b>budget</b> of 16 loses the far floor. A larger <b>hit threshold</b> stops rays sooner, but
        swells the shapes.
      </p>
      <p>
        The <dfn>plain</dfn> march is sphere tracing just as you have seen it. Set <b>march</b> to tuned to see the
        steps that the kit saves, and <b>view</b> to lit to see that the picture is the same.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{hit when } d < \varepsilon \, w \, t`],
    key: {
      d: 'the distance to the nearest shape',
      [tex`\varepsilon`]: 'the hit threshold, in pixels',
      w: 'the width of a pixel, one unit from the eye',
      t: 'how far the ray has gone',
    },
  },
  step: blocks('rmMarch'),
  module: stepsModule,
  source: stepsSource,
  controls: {
    maxSteps: menu('budget', 64, [16, 64, 128]),
    hitThreshold: slider('hit threshold', 0.1, 0.01, 8),
    march: menu('march', 'plain', ['plain', 'tuned']),
    view: menu('view', 'steps', ['steps', 'lit']),
  },
})
