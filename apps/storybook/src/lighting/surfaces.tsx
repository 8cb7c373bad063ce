// Putting the terms together into a material.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { color, type Control, slider } from '../stage/controls.ts'
import type { Label } from '../stage/Overlay.tsx'
import { INK } from '../stage/pen.ts'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import { DOT, dragLight, keyTo, LIGHT, STUDIO } from './light.ts'
import behindSource from './shaders/behind.glsl'
import ladderSource from './shaders/ladder.glsl'
import materialsSource from './shaders/materials.glsl'
import termsSource from './shaders/terms.glsl'

const row = (words: string[], spacing: number, y: number): Label[] =>
  words.map((word, index) => [word, [spacing * (index - (words.length - 1) / 2), y]])

export const ladder = shaderLesson({
  title: 'The shininess ladder',
  text: (
    <p>
      Each step to the right multiplies the shininess by four, which halves the highlight's width: from rubber to
      polished stone. The top row is Phong and the bottom row Blinn-Phong, so each sphere above matches the one below
      and to its right. <b>Drag</b> to move the light.
    </p>
  ),
  formula: {
    lines: [tex`\text{width} \propto \frac{1}{\sqrt{s}}`],
    key: { ...keyTo('s'), [tex`\propto`]: 'is in proportion to' },
  },
  step: excerpt(ladderSource, 'float cosine', 'float highlight'),
  code: { ...STUDIO, 'ladder.glsl': ladderSource },
  controls: { uSpecular: slider('specular', 0.5, 0, 1), ...LIGHT },
  drag: dragLight,
  labels: () => [...row(['s = 4', '16', '64', '256'], 0.72, 0), ['Phong', [0, 0.86]], ['Blinn-Phong', [0, -0.88]]],
})

export const behind = shaderLesson({
  title: 'Light from behind',
  text: (
    <>
      <p>
        The highlight's formula doesn't know which side the light is on. With the lamp behind it, the left sphere glows
        where no light can reach. The right one has a <dfn>guard</dfn>: one line that sets the highlight to 0 wherever
        the surface faces away from the light.
      </p>
      <p>
        Move the <b>light depth</b> from behind (below 0) to in front. The kit's scenes also multiply the highlight by n
        · l, which softens the guard's edge.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{highlight} = 0 \quad \text{where } n \cdot l \le 0`],
    key: { ...keyTo('n', 'l'), ...DOT },
  },
  step: excerpt(behindSource, 'vec3 h =', 'highlight = 0.0'),
  code: { ...STUDIO, 'behind.glsl': behindSource },
  controls: { uLightDepth: slider('light depth', -0.6, -2, 2), uShininess: slider('shininess', 2, 1, 32, 1) },
  labels: () => row(['without the guard', 'with the guard'], 1.52, -0.85),
})

export const terms = shaderLesson({
  title: 'Ambient, diffuse, specular',
  text: (
    <>
      <p>
        Three kinds of light add up to a surface. Ambient stands in for everything that bounces around, diffuse gives
        the form, and <dfn>specular</dfn>, the highlight, gives the gloss. The last sphere is their sum.
      </p>
      <p>
        Turn each down to 0 to see what it gave. The highlight stays white whatever the <b>albedo</b>, since that light
        never enters the paint. <b>Drag</b> to move the light.
      </p>
    </>
  ),
  formula: {
    lines: [
      tex`\begin{aligned} \text{colour} &= k_a\,c \\ &+ k_d\,c \max(n \cdot l,\ 0) \\ &+ k_s \max(n \cdot h,\ 0)^s \end{aligned}`,
    ],
    key: {
      'k_a, k_d, k_s': 'how much ambient, diffuse and specular',
      c: 'the albedo',
      ...keyTo('n', 'l', 'h', 's'),
      ...DOT,
    },
  },
  step: excerpt(termsSource, 'vec3 ambient', 'vec3 sum'),
  code: { ...STUDIO, 'terms.glsl': termsSource },
  controls: {
    uAmbient: slider('ambient', 0.1, 0, 0.5),
    uDiffuse: slider('diffuse', 1, 0, 1),
    uSpecular: slider('specular', 0.5, 0, 1),
    uShininess: slider('shininess', 48, 1, 256, 1),
    uAlbedo: color('albedo', '#cc334d'),
    ...LIGHT,
  },
  drag: dragLight,
  labels: () => [...row(['ambient', 'diffuse', 'specular', 'sum'], 0.78, -0.46), ...row(['+', '+', '='], 0.78, 0.05)],
})

function material(
  name: string,
  albedo: string,
  specular: string,
  shininess: number,
): Record<string, Control<string | number>> {
  const folder = name.toLowerCase()
  return {
    [`u${name}Albedo`]: { ...color('albedo', albedo), folder },
    [`u${name}Specular`]: { ...color('specular', specular), folder },
    [`u${name}Shininess`]: { ...slider('shininess', shininess, 1, 256, 1), folder },
  }
}

const MATERIALS = { Plastic: 'plastic', Wall: 'matte wall', Gold: 'gold' }

/** Each sphere's struct, written under it with the panel's values. */
function structLabels(values: Record<string, unknown>): Label[] {
  return Object.entries(MATERIALS).flatMap(([name, caption], column): Label[] => [
    [caption, [column - 1, -0.28], INK.yellow],
    ...['Albedo', 'Specular', 'Shininess'].map((field, line): Label => [
      `${field.toLowerCase()} ${String(values[`u${name}${field}`])}`,
      [column - 1, -0.46 - 0.15 * line],
    ]),
  ])
}

export const materials = shaderLesson({
  title: 'Material structs',
  text: (
    <>
      <p>
        A <dfn>material</dfn> is the few values that say how a surface answers light. GLSL keeps them together in a{' '}
        <dfn>struct</dfn>, its plain object. One function lights all three spheres, and only the struct differs.
      </p>
      <p>
        Plastic has a coloured body under a white gloss, a wall has hardly any gloss, and a metal has almost no body:
        its colour is in its highlight. Turn the gold into copper with its <b>specular</b> alone: try #ff8a5c.{' '}
        <b>Drag</b> to move the light.
      </p>
    </>
  ),
  formula: {
    lines: [
      tex`\begin{aligned} \text{shade} &= \text{albedo} \times \max(n \cdot l,\ 0) \\ &+ \text{specular} \times \max(n \cdot h,\ 0)^s \end{aligned}`,
    ],
    key: { ...keyTo('n', 'l', 'h', 's'), ...DOT },
  },
  step: `${excerpt(materialsSource, 'struct Material', '};')}\n\n${excerpt(materialsSource, '// What one light', '}')}`,
  code: { ...STUDIO, 'materials.glsl': materialsSource },
  controls: {
    ...material('Plastic', '#cc334d', '#bcbcbc', 96),
    ...material('Gold', '#33240a', '#ffc457', 12),
    ...material('Wall', '#b3b3bf', '#303030', 8),
    ...LIGHT,
  },
  drag: dragLight,
  labels: structLabels,
})
