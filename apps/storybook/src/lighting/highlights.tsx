// Phong's and Blinn's highlights, and where they differ.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { slider, toggle } from '../stage/controls.ts'
import type { Label, Point } from '../stage/Overlay.tsx'
import { degreesTo, INK, PEN, polar } from '../stage/pen.ts'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import { DOT, dragLight, keyTo, LIGHT, STUDIO } from './light.ts'
import floorSource from './shaders/floor.glsl'
import highlightsSource from './shaders/highlights.glsl'
import vectorsSource from './shaders/vectors.glsl'

const POINT: Point = [0, -0.62]

const pair = (phong: number, blinn: number): Label[] => [
  [`Phong, s = ${phong}`, [-0.78, -0.84], undefined, 'plate'],
  [`Blinn-Phong, s = ${blinn}`, [0.78, -0.84], undefined, 'plate'],
]

export const vectors = shaderLesson({
  title: 'The five vectors',
  text: (
    <>
      <p>
        A glossy surface shows a <dfn>highlight</dfn>: a blurred mirror image of the light. It is brightest where the
        light bounces straight into your eye, and there are two ways to measure how near a point comes to that.
      </p>
      <p>
        <dfn>Phong</dfn>'s way mirrors the light l into r, and takes the angle to the eye v. <dfn>Blinn</dfn>'s takes h,
        halfway between l and v, and its angle to the normal n. Both are named after their inventors. <b>Drag</b> the
        light or the eye: both angles reach 0 together, and in this flat view Blinn's is always half of Phong's.
      </p>
    </>
  ),
  formula: {
    lines: [tex`r = 2\,(n \cdot l)\,n - l`, tex`h = \frac{l + v}{\|l + v\|}`],
    key: { ...keyTo('n', 'l', 'v', 'r', 'h'), ...DOT, [tex`\|a\|`]: "a vector's length" },
  },
  step: excerpt(vectorsSource, 'vec2 r =', 'vec2 h ='),
  code: { ...PEN, 'vectors.glsl': vectorsSource },
  controls: { uLightAngle: slider('light angle', 28, -85, 85, 1), uEyeAngle: slider('eye angle', -66, -85, 85, 1) },
  drag: ([x, y], { uLightAngle, uEyeAngle }) => {
    const angle = Math.round(degreesTo([x, Math.max(y, POINT[1])], POINT) - 90)
    return Math.abs(angle - uLightAngle) <= Math.abs(angle - uEyeAngle) ? { uLightAngle: angle } : { uEyeAngle: angle }
  },
  labels: ({ uLightAngle: light, uEyeAngle: eye }) => {
    const tip = (angle: number): Point => polar(POINT, 90 + angle, 1.1)
    return [
      ['n', tip(0)],
      ['l', tip(light), INK.yellow],
      ['r', tip(-light), INK.pink],
      ['v', tip(eye), INK.blue],
      ['h', tip((light + eye) / 2), INK.teal],
      [`Phong, r to v: ${Math.abs(light + eye)}°`, [-0.7, -0.81], INK.pink],
      [`Blinn, n to h: ${Math.abs(light + eye) / 2}°`, [0.7, -0.81], INK.teal],
    ]
  },
})

export const sideBySide = shaderLesson({
  title: 'Phong beside Blinn-Phong',
  text: (
    <>
      <p>
        Both turn their angle into a highlight by raising its cosine to a power, the <dfn>shininess</dfn>. A number just
        under 1 survives a high power and the rest fall to nothing, so more <b>shininess</b> makes a smaller highlight.
      </p>
      <p>
        Blinn's way, called <dfn>Blinn-Phong</dfn>, has half the angle, so its highlight is twice as wide. The{' '}
        <b>4× rule</b> gives it four times the shininess, and the two are hard to tell apart. <b>Drag</b> to move the
        light.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{Phong} = \max(r \cdot v,\ 0)^s`, tex`\text{Blinn-Phong} = \max(n \cdot h,\ 0)^s`],
    key: { ...keyTo('r', 'v', 'n', 'h', 's'), ...DOT },
  },
  step: `${excerpt(highlightsSource, 'float phong', '}')}\n\n${excerpt(highlightsSource, 'float blinn', '}')}`,
  code: { ...STUDIO, 'highlights.glsl': highlightsSource },
  controls: { uShininess: slider('shininess', 32, 1, 128, 1), uFourTimes: toggle('4× rule', false), ...LIGHT },
  drag: dragLight,
  labels: ({ uShininess, uFourTimes }) => pair(uShininess, uFourTimes ? 4 * uShininess : uShininess),
})

const floor = (shininess: number, lightHeight: number, lightDistance: number, eyeHeight: number) => ({
  step: excerpt(floorSource, 'float cosine', 'return'),
  code: { 'floor.glsl': floorSource },
  controls: {
    uShininess: slider('shininess', shininess, 0.25, 64, 0.25),
    uLightHeight: slider('light height', lightHeight, 0.05, 3),
    uLightDistance: slider('light distance', lightDistance, 1, 12),
    uEyeHeight: slider('eye height', eyeHeight, 0.2, 4),
  },
  labels: ({ uShininess }: { uShininess: number }) => pair(uShininess, 4 * uShininess),
})

export const cutOff = shaderLesson({
  title: "Phong's cut-off",
  text: (
    <p>
      A lamp hangs over a dull floor. On the left, the mirrored light r turns more than 90° from the eye beyond a
      certain curve. Phong's cosine goes negative there, and the sheen ends at a hard edge. The angle from n to h never
      gets that large, so on the right Blinn's fades smoothly. Raise the <b>shininess</b> and the edge melts away.
    </p>
  ),
  formula: {
    lines: [tex`r \cdot v < 0 \quad \text{past } 90^\circ`, tex`n \cdot h > 0 \quad \text{wherever lit and seen}`],
    key: { ...keyTo('r', 'v', 'n', 'h'), ...DOT },
  },
  ...floor(0.5, 0.4, 2.2, 2.6),
})

export const streak = shaderLesson({
  title: "Blinn's grazing streak",
  text: (
    <p>
      Seen at a <dfn>grazing</dfn> angle, almost along the surface, a light on a wet road or on the sea stretches into a
      streak. Blinn-Phong draws that streak, while Phong's highlight stays round. Here l and v are nearly opposite, so
      their sum is short, and a small step sideways swings h far from n. Raise the <b>eye height</b> and the{' '}
      <b>light height</b>, and the two grow alike again.
    </p>
  ),
  formula: {
    lines: [tex`h = \frac{l + v}{\|l + v\|}`],
    key: { ...keyTo('h', 'l', 'v'), [tex`\|l + v\|`]: 'the length of their sum' },
  },
  ...floor(40, 1.6, 9, 0.6),
})
