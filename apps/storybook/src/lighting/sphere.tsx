// A sphere with no mesh, and the light that a matte one gives back.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { color, menu, slider, toggle } from '../stage/controls.ts'
import type { Label, Point } from '../stage/Overlay.tsx'
import { INK, PEN, polar } from '../stage/pen.ts'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import { dragLight, keyTo, LIGHT } from './light.ts'
import impostorSource from './shaders/impostor.glsl'
import lambertSource from './shaders/lambert.glsl'
import sideSource from './shaders/side.glsl'

const SHOW = { outline: 0, depth: 1, normals: 2 }
const IMPOSTOR = {
  uRadius: slider('radius', 0.8, 0.05, 1),
  uShow: menu('show', SHOW.depth, SHOW),
  uPixelSize: slider('pixel size', 1, 1, 24, 1),
  uSmooth: toggle('smooth edge', true),
  uHeight: slider('pixel p / r', 0.6, -1, 1),
}

// As in impostor.glsl.
const SIDE: Point = [0.35, 0.06]
const SCALE = 0.78

const twoViews = {
  code: { ...PEN, 'impostor.glsl': impostorSource },
  drag: ([, y]: Point, { uRadius }: { uRadius: number }) => ({
    uHeight: Number(((y - SIDE[1]) / (SCALE * uRadius)).toFixed(2)),
  }),
  labels: ({ uRadius: r, uHeight, uShow }: { uRadius: number; uHeight: number; uShow: number }): Label[] => {
    const p = uHeight * r
    const z = Math.sqrt(r * r - p * p)
    const at = (right: number, up: number): Point => [SIDE[0] + SCALE * right, SIDE[1] + SCALE * up]
    const away = p < 0 ? -0.1 : 0.1
    const [rText, pText, zText] = [r, Math.abs(p), z].map((length) => length.toFixed(2))
    const reading =
      uShow === SHOW.normals
        ? `n = (0, ${uHeight.toFixed(2)}, ${(z / r).toFixed(2)})`
        : `z = √(${rText}² − ${pText}²) = ${zText}`
    return [
      ['from the front', [-0.72, -0.86]],
      ['from the side', [0.75, 0.9]],
      ['eye', [1.45, -0.1]],
      ['p', at(-0.1, p / 2), INK.blue],
      ['z', at(z / 2, p + away), INK.yellow],
      ['r', at(z / 2 + 0.06, p / 2 - away)],
      [reading, [0.75, -0.86], uShow === SHOW.normals ? INK.teal : INK.yellow],
    ]
  },
}

export const impostor = shaderLesson({
  title: 'An impostor sphere',
  text: (
    <>
      <p>
        An <dfn>impostor</dfn> is a flat disc, coloured so that it passes for a ball. Each pixel within the circle works
        out how far a real sphere would bulge toward you there. That takes one square root, and here brighter is nearer.
      </p>
      <p>
        <b>Drag</b> the marked pixel up and down. From the side you see the disc edge on, and the bulge z that the pixel
        stands for. Then raise the <b>pixel size</b> and switch <b>smooth edge</b> off, to see what one pixel of
        blending does for the outline.
      </p>
    </>
  ),
  formula: {
    lines: [tex`z = \sqrt{r^2 - \|p\|^2}`],
    key: {
      z: 'how far the sphere bulges toward the eye',
      r: 'its radius',
      [tex`\|p\|`]: "the pixel's distance from the centre: dot(p, p) in the code is its square",
    },
  },
  step: excerpt(impostorSource, '// How far the sphere', 'float z ='),
  ...twoViews,
  controls: IMPOSTOR,
})

export const normals = shaderLesson({
  title: 'Its normals',
  text: (
    <>
      <p>
        A <dfn>normal</dfn> is the direction that a surface faces, and all lighting starts from it. On a sphere it
        points straight away from the centre. Here its x is shown as red, its y as green and its z as blue, so the top
        is green and the middle blue.
      </p>
      <p>
        <b>Drag</b> the marked pixel and watch its arrow turn. Change the <b>radius</b>: the same colours spread over
        the new size, since a normal always has length 1.
      </p>
    </>
  ),
  formula: {
    lines: [tex`n = \frac{(p_x,\ p_y,\ z)}{r}`, tex`\text{colour} = \tfrac12 + \tfrac12 n`],
    key: { ...keyTo('n'), 'p_x, p_y': "the pixel's place, from the centre", z: 'the bulge there', r: 'the radius' },
  },
  step: excerpt(impostorSource, 'float z =', 'vec3 normal'),
  ...twoViews,
  controls: { ...IMPOSTOR, uShow: menu('show', SHOW.normals, SHOW) },
})

export const side = shaderLesson({
  title: 'The impostor from the side',
  text: (
    <p>
      Why a square root? <b>Drag</b> the pixel up and down the screen. Its height p, the bulge z and the radius r make a
      right triangle, so Pythagoras gives z. The arrow n, which carries straight on from the radius, is the way that the
      surface faces. Past the top of the sphere there is no such triangle, and the ray misses.
    </p>
  ),
  formula: {
    lines: [tex`p^2 + z^2 = r^2`],
    key: {
      p: "the pixel's height above the centre",
      z: 'how far the sphere bulges toward the screen',
      r: 'its radius',
    },
  },
  step: excerpt(sideSource, 'float z =', 'vec2 normal'),
  code: { ...PEN, 'side.glsl': sideSource },
  controls: { uHeight: slider('pixel p', 0.48, -0.8, 0.8), uRadius: slider('radius r', 0.75, 0.2, 0.8) },
  drag: ([, y]) => ({ uHeight: Number(y.toFixed(2)) }),
  labels: ({ uHeight: p, uRadius: r }) => {
    const z = Math.sqrt(r * r - p * p)
    const away = p < 0 ? -0.08 : 0.08
    const triangle: Label[] = [
      ['p', [-0.53, p / 2], INK.blue],
      [`z = ${z.toFixed(2)}`, [z / 2 - 0.5, p + away], INK.yellow],
      ['r', [z / 2 - 0.41, p / 2 - away], INK.pink],
      ['n', [z * (1 + 0.43 / r) - 0.45, p * (1 + 0.43 / r)], INK.teal],
    ]
    return [['screen', [1.15, -0.89]], ...(z > 0 ? triangle : [])]
  },
})

export const lambert = shaderLesson({
  title: "Lambert's matte light",
  text: (
    <>
      <p>
        Light that arrives at a slant is spread over more surface, so each spot gets less. That is{' '}
        <dfn>Lambert's law</dfn>, and it is all that a matte surface needs. Where you stand plays no part.
      </p>
      <p>
        <b>Drag</b> to move the light. The diagram shows the ringed spot from the side: the same beam lights a wider,
        dimmer strip as it tilts. <b>Bands</b> shows the rings of equal brightness.
      </p>
    </>
  ),
  terms: {
    'dot product':
      'multiply two vectors part by part, and add. For two directions it is 1 when they agree, 0 at a right angle, and negative beyond.',
    albedo: "a surface's own colour: the share of red, green and blue light that it gives back.",
    diffuse: 'light that a surface scatters evenly, in every direction.',
    ambient: 'a little light from everywhere, so that the dark side is not black.',
  },
  formula: {
    lines: [tex`\text{diffuse} = \max(n \cdot l,\ 0)`],
    key: { ...keyTo('n', 'l'), [tex`n \cdot l`]: 'their dot product: the cosine of the angle between them' },
  },
  step: excerpt(lambertSource, 'vec3 matte', '}'),
  code: { ...PEN, 'lambert.glsl': lambertSource },
  controls: {
    ...LIGHT,
    uAlbedo: color('albedo', '#cc334d'),
    uAmbient: slider('ambient', 0.04, 0, 0.5),
    uBands: toggle('bands', false),
  },
  drag: ([x, y]) => dragLight([Math.min(x + 0.72, 1.6), y - 0.06]),
  labels: ({ uLight: [x, y, z] }) => {
    const cosine = z / (Math.hypot(x, y, z) || 1)
    const slant = (Math.acos(cosine) * 180) / Math.PI
    const tip = (angle: number): Point => polar([0.85, -0.4], 90 + angle, 0.7)
    return [
      ['n', tip(0)],
      ['l', tip(x < 0 ? slant : -slant), INK.yellow],
      [`n · l = cos ${Math.round(slant)}° = ${cosine.toFixed(2)}`, [0.85, -0.72], undefined, 'plate'],
    ]
  },
})
