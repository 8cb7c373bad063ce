// Lights that have a place, and an eye that has one too.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { menu, rounded, slider, toggle, vector, shownWhen } from '../stage/controls.ts'
import type { Label, Point } from '../stage/Overlay.tsx'
import { INK, PEN } from '../stage/pen.ts'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import { keyTo } from './light.ts'
import eyeSource from './shaders/eye.glsl'
import falloffSource from './shaders/falloff.glsl'
import lightsSource from './shaders/lights.glsl'

const RANGES = [7, 13, 20, 32, 50, 100, 200, 600]
const COEFFICIENTS = {
  kl: [0.7, 0.35, 0.22, 0.14, 0.09, 0.045, 0.022, 0.007],
  kq: [1.8, 0.44, 0.2, 0.07, 0.032, 0.0075, 0.0019, 0.0002],
}

const rangeTable = (
  <table className="stage-table">
    <caption>Coefficients by range, from the Ogre3D wiki. kc is 1.</caption>
    <tbody>
      {Object.entries({ range: RANGES, ...COEFFICIENTS }).map(([name, numbers]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {numbers.map((number) => (
            <td key={number}>{number}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
)

const CURVES = { polynomial: 0, windowed: 1, '1/d²': 2 }

export const attenuation = shaderLesson({
  title: 'How a point light fades',
  text: (
    <>
      <p>
        <dfn>Attenuation</dfn> is how a light weakens with distance. Each sphere is lit by the share that the graph
        shows under it. Real light fades as 1/d², which is endless at the lamp, so games divide by a polynomial with
        three numbers to tune, its <dfn>coefficients</dfn>.
      </p>
      <p>
        A <b>range</b>, the distance that the light should reach, picks them from the table below. Switch on{' '}
        <b>set by hand</b> and move each in turn. The windowed <b>curve</b> is exactly 0 from its <b>window</b> on, so
        anything further off can skip that light.
      </p>
    </>
  ),
  terms: {
    constant: 'sets the brightness at the lamp. At 1, the light starts at full strength.',
    linear: 'fades the light gently, and matters most close to the lamp.',
    quadratic: 'grows with the distance squared, so it takes over further out, and ends the light.',
  },
  formula: {
    lines: [
      tex`\text{polynomial} = \frac{1}{k_c + k_l\,d + k_q\,d^2}`,
      tex`\text{windowed} = \frac{\max(1 - (d/R)^4,\ 0)^2}{d^2 + 1}`,
    ],
    key: {
      d: 'the distance from the lamp',
      'k_c, k_l, k_q': 'the constant, linear and quadratic coefficients',
      R: 'the window',
    },
  },
  step: excerpt(falloffSource, 'float inverseSquare', 'float windowed'),
  code: { ...PEN, 'falloff.glsl': falloffSource },
  controls: {
    uCurve: menu('curve', CURVES.polynomial, CURVES),
    uWindow: slider('window R', 2.5, 0.25, 4),
    uOwn: toggle('set by hand', false),
    uRange: shownWhen('uOwn', [false], menu('range', 7, RANGES)),
    uConstant: shownWhen('uOwn', [true], slider('constant kc', 1, 0.5, 4)),
    uLinear: shownWhen('uOwn', [true], slider('linear kl', 0.7, 0, 3)),
    uQuadratic: shownWhen('uOwn', [true], slider('quadratic kq', 1.8, 0, 3)),
  },
  labels: ({ uOwn, uRange, uConstant, uLinear, uQuadratic }) => {
    const row = RANGES.indexOf(uRange)
    const [kc, kl, kq] = uOwn
      ? rounded([uConstant, uLinear, uQuadratic])
      : [1, COEFFICIENTS.kl[row], COEFFICIENTS.kq[row]]
    return [
      [`1 / (${kc} + ${kl} d + ${kq} d²)`, [0.85, 0.3], INK.pink, 'plate'],
      ['windowed', [1.15, 0.12], INK.teal, 'plate'],
      ['1/d²', [1.25, -0.06], INK.blue, 'plate'],
      ['1', [-1.45, 0.17]],
      ['½', [-1.45, -0.3]],
      ...['d = 0', '1', '2', '3', '4'].map((tick, index): Label => [tick, [0.7 * index - 1.35, -0.88]]),
    ]
  },
  beside: rangeTable,
})

const lights = (count: 1 | 2) => ({
  code: { 'lights.glsl': lightsSource },
  controls: {
    uCount: menu('lights', count, [1, 2]),
    uFollow: toggle('follow me', false),
    uLamp: shownWhen('uFollow', [true], vector('lamp', [-0.8, 0.5])),
    uDepth: slider('light depth', 0.7, -0.5, 2),
    uRange: slider('range', 7, 2, 50, 1),
    uIntensity: slider('intensity', 3, 0, 8),
  },
  drag: (point: Point) => ({ uFollow: true, uLamp: rounded(point) }),
  followsHover: ({ uFollow }: { uFollow: boolean }) => uFollow,
})

export const oneLight = shaderLesson({
  title: 'A point light',
  text: (
    <>
      <p>
        So far the light came from one direction, as the sun's does. A <dfn>point light</dfn> has a place, like a bulb,
        so its direction and its distance differ at every pixel.
      </p>
      <p>
        <b>Drag</b> the lamp around, and switch <b>follow me</b> off to let it go. Lower the <b>light depth</b> until it
        nearly touches the wall: the pool shrinks and brightens, and the sphere is lit from behind. Nothing casts a
        shadow yet.
      </p>
    </>
  ),
  terms: {
    intensity: 'how bright the lamp is.',
    range: 'about how far its light reaches. The next lesson shows how it fades.',
  },
  formula: {
    lines: [tex`d = \|q - p\|`, tex`l = \frac{q - p}{d}`],
    key: { q: "the lamp's place", ...keyTo('p'), d: 'the distance between them', ...keyTo('l') },
  },
  step: excerpt(lightsSource, 'vec3 toLamp =', 'vec3 l ='),
  ...lights(1),
})

export const twoLights = shaderLesson({
  title: 'Two lights',
  text: (
    <p>
      Light adds up, so a second lamp is one more turn of the same loop, with a highlight of its own. <b>Drag</b> the
      warm lamp past the blue one, and watch the wall. The red sphere gives back hardly any blue, so that lamp shows on
      it mostly as a highlight.
    </p>
  ),
  formula: {
    lines: [tex`\text{colour} = k_a\,c + \sum_i S_i\,L_i\,A_i`],
    key: {
      'k_a\\,c': 'the ambient light times the albedo',
      [tex`\textstyle\sum_i`]: 'the sum over the lamps',
      S_i: "the material's shade for lamp i",
      L_i: "the lamp's colour times its intensity",
      A_i: 'its attenuation',
    },
  },
  step: excerpt(lightsSource, 'vec3 color = 0.02', '}'),
  ...lights(2),
})

export const eye = shaderLesson({
  title: 'Where the eye is',
  text: (
    <>
      <p>
        A highlight depends on where you look from. An <dfn>orthographic</dfn> eye is endlessly far away, so v is the
        same everywhere, and the wall's highlight lies right behind the lamp. An eye in <dfn>perspective</dfn> has a
        place, as yours does, and the highlight slides toward the point straight ahead of it.
      </p>
      <p>
        Switch <b>perspective</b> on and off, bring the <b>eye distance</b> down, and <b>drag</b> the lamp.
      </p>
    </>
  ),
  formula: {
    lines: [tex`v_\text{orthographic} = (0,\ 0,\ 1)`, tex`v_\text{perspective} = \frac{e - p}{\|e - p\|}`],
    key: { ...keyTo('v', 'p'), e: "the eye's place", [tex`\|e - p\|`]: 'the distance between them' },
  },
  step: excerpt(eyeSource, 'vec3 eye =', ': vec3('),
  code: { 'eye.glsl': eyeSource },
  controls: {
    uPerspective: toggle('perspective', true),
    uEyeDistance: shownWhen('uPerspective', [true], slider('eye distance', 3, 1, 12)),
    uShininess: slider('wall shininess', 32, 4, 512, 1),
    uLamp: vector('lamp', [1.3, 0.45]),
  },
  drag: (point) => ({ uLamp: rounded(point) }),
})
