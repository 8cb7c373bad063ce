// Shapes as distances, and the ways to combine and warp them.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { blocks } from './blocks.ts'
import { menu, slider, place } from '../stage/controls.ts'
import { PEN } from '../stage/pen.ts'
import { panelLesson, sceneLesson } from '../stage/scene-lesson.tsx'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import * as modifiersModule from './scenes/modifiers.ts'
import modifiersSource from './scenes/modifiers.ts?raw'
import * as operatorsModule from './scenes/operators.ts'
import operatorsSource from './scenes/operators.ts?raw'
import * as repetitionModule from './scenes/repetition.ts'
import repetitionSource from './scenes/repetition.ts?raw'
import { scene as shapesScene } from './scenes/shapes.ts'
import * as twistModule from './scenes/twist.ts'
import twistSource from './scenes/twist.ts?raw'
import sliceSource from './shaders/slice.glsl'

export const shapes = panelLesson(shapesScene, {
  title: 'The shapes',
  text: (
    <>
      <p>
        A shape is a small function: give it a point, and it says how far away its surface is, with a minus sign inside.
        For a sphere, that is the distance to its centre less its radius. Open a shape's folder and change its size.
      </p>
      <p>
        Subtracting a number from any distance swells the surface and rounds its edges. The box's <b>round</b> first
        shrinks the box by as much as it then swells it, so the faces stay put and only the corners go.
      </p>
    </>
  ),
  terms: {
    Torus: 'a ring.',
    Ellipsoid: 'a stretched ball.',
    Octahedron: 'two pyramids, base to base.',
  },
  formula: {
    lines: [tex`\text{sphere} = \lVert p \rVert - r`, tex`\text{rounded} = \text{box}(p,\, b - r) - r`],
    key: {
      p: "a point, measured from the shape's centre",
      [tex`\lVert p \rVert`]: 'its distance from that centre',
      r: 'the radius of the sphere, or of the rounding',
      b: "half the box's size",
    },
  },
  step: blocks('rmSphere', 'rmBox', 'rmTorus'),
})

export const operators = sceneLesson({
  title: 'Operators',
  text: (
    <>
      <p>
        An <dfn>operator</dfn> makes one shape out of two. The nearer of two distances is the distance to both shapes,
        so a <dfn>union</dfn> is a minimum. To <dfn>subtract</dfn> is to carve one out of the other, and to{' '}
        <dfn>intersect</dfn> is to keep what they share: both are maximums.
      </p>
      <p>
        <b>smin k</b> rounds the seam wherever the two distances are within k of each other, and the colours mix there
        too. At 0 the edge is hard. <b>offset</b> moves the sphere.
      </p>
    </>
  ),
  terms: {
    smin: 'the smooth minimum, a minimum with its corner rounded off.',
  },
  formula: {
    lines: [tex`\text{union} = \min(a, b)`, tex`\text{subtract} = \max(a, -b)`, tex`\text{intersect} = \max(a, b)`],
    key: {
      'a, b': 'the distances to the box and to the sphere',
      '-b': 'the sphere, turned inside out',
      [tex`\min, \max`]: 'the smaller, and the larger',
    },
  },
  step: blocks('rmUnion', 'rmSubtract', 'rmIntersect'),
  module: operatorsModule,
  source: operatorsSource,
  controls: {
    operator: menu('operator', 'union', ['union', 'subtract', 'intersect']),
    blend: slider('smin k', 0.25, 0, 1),
    offset: slider('offset', 0.6, 0, 1.6),
  },
})

export const slice = shaderLesson({
  title: 'A slice through the field',
  text: (
    <>
      <p>
        A box and a sphere, cut open: pink is inside, and blue is outside. As on a map, each <dfn>contour</dfn> joins
        points at the same distance, and they are 0.1 apart.
      </p>
      <p>
        <b>Drag</b> the sphere. At a <b>smin k</b> of 0 the contours crease where both shapes are equally near. Raising
        k smooths that crease, and never lowers the field by more than k/4. <b>slice depth</b> moves the cut toward you.
      </p>
    </>
  ),
  formula: {
    lines: [tex`o = \max(k - |a - b|,\, 0)`, tex`\text{smin} = \min(a, b) - \frac{o^2}{4k}`],
    key: {
      'a, b': 'the distances to the box and to the sphere',
      k: 'the width of the blend',
      '|a - b|': 'how much the two distances differ',
      o: 'how far into the blend the point is',
    },
  },
  step: excerpt(sliceSource, 'float smin', '}'),
  code: { ...PEN, 'slice.glsl': sliceSource },
  controls: {
    uOperator: menu('operator', 0, { union: 0, subtract: 1, intersect: 2 }),
    uBlend: slider('smin k', 0.25, 0, 1),
    uDepth: slider('slice depth', 0, 0, 0.8),
    uSphere: place('sphere', [0.35, 0.22], [-1.6, -1], [1.6, 1], 0.01),
  },
  drag: (point) => ({ uSphere: point }),
})

export const repetition = sceneLesson({
  title: 'Repetition',
  text: (
    <>
      <p>
        There is one sphere here. Space is cut into equal squares, or <dfn>cells</dfn>, and each point is moved into the
        middle one before the sphere is asked. That makes copies without end, for the price of one.
      </p>
      <p>
        A <b>count</b> limits them. Each cell's number also picks a random <b>jitter</b>, which moves its copy, and{' '}
        <b>shrink</b>, which makes it smaller. Grow the <b>radius</b> until copies touch: the kit then asks the
        neighbouring cells too.
      </p>
    </>
  ),
  formula: {
    lines: [tex`c = \text{round}(p / s)`, tex`p \leftarrow p - s\,c`],
    key: {
      p: 'the point that is asked about',
      s: 'the spacing',
      c: "the number of the point's cell",
    },
  },
  step: blocks('rmRepeat', 'rmCell'),
  module: repetitionModule,
  source: repetitionSource,
  controls: {
    spacing: slider('spacing', 1.4, 0.8, 3),
    count: slider('count (0: no end)', 0, 0, 9, 1),
    radius: slider('radius', 0.4, 0.1, 0.9),
    jitter: slider('jitter', 0, 0, 0.6),
    shrink: slider('shrink', 0, 0, 0.9),
  },
})

export const twist = sceneLesson({
  title: 'A twist and its step factor',
  text: (
    <>
      <p>
        A <dfn>warp</dfn> moves each point before the shape is asked. This one turns it, further the higher it is. That
        stretches space, so the field overstates the distance, and rays jump through the surface.
      </p>
      <p>
        The pink twist is written by hand, and tears. Lower its <b>step factor</b> until it heals, at the cost of more
        steps. The green one is the kit's <code>twist</code>, which works out its own factor from the <b>rate</b>.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{angle} = r \, p_y`, tex`t \leftarrow t + f \, d`],
    key: {
      r: 'the rate, in radians for each unit of height',
      p_y: 'the height of the point',
      t: 'how far the ray has gone',
      f: 'the step factor: the share of d that a ray dares to go',
      d: 'the distance to the nearest shape',
    },
  },
  step: blocks('rmTwist', 'rmTurn'),
  module: twistModule,
  source: twistSource,
  controls: { rate: slider('rate', 4, 0, 6), stepFactor: slider('step factor', 1, 0.15, 1) },
})

export const modifiers = sceneLesson({
  title: 'More ways to warp',
  text: (
    <p>
      Each of these changes either the point before a shape is asked, or the distance that comes back. Behind are a{' '}
      <b>mirror</b> and a <b>bend</b>. In front are <b>bumps</b> added to a sphere, a hollow one cut open to show its{' '}
      <b>wall</b>, and a <b>stretch</b> along one axis. The kit keeps each safe to march.
    </p>
  ),
  formula: {
    lines: [
      tex`\text{mirror: } p_x \leftarrow |p_x|`,
      tex`\text{bumps: } d + a \, \text{ripples}(p)`,
      tex`\text{wall: } |d| - w / 2`,
    ],
    key: {
      'p, p_x': 'the point, and its place from left to right',
      [tex`|\;|`]: 'without any minus sign',
      d: 'the distance to the plain shape',
      a: 'the height of the bumps',
      w: "the wall's thickness",
    },
  },
  step: blocks('rmMirror', 'rmBend', 'rmRipples', 'rmShell'),
  module: modifiersModule,
  source: modifiersSource,
  controls: {
    mirror: slider('mirror', 0.35, 0, 0.8),
    bend: slider('bend', 0.7, 0, 1.2),
    bumps: slider('bumps', 0.07, 0, 0.15),
    wall: slider('wall', 0.08, 0.01, 0.2),
    stretch: slider('stretch', 1.3, 0.3, 2),
  },
})
