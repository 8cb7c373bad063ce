// What a few more samples of the same field add to a picture.
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { blocks } from './blocks.ts'
import { color, menu, slider, toggle, shownWhen } from '../stage/controls.ts'
import { INK, PEN } from '../stage/pen.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import { shaderLesson } from '../stage/shader-lesson.tsx'
import * as fogModule from './scenes/fog.ts'
import fogSource from './scenes/fog.ts?raw'
import * as lightsModule from './scenes/lights.ts'
import lightsSource from './scenes/lights.ts?raw'
import * as occlusionModule from './scenes/occlusion.ts'
import occlusionSource from './scenes/occlusion.ts?raw'
import * as reflectionModule from './scenes/reflection.ts'
import reflectionSource from './scenes/reflection.ts?raw'
import * as shadowsModule from './scenes/shadows.ts'
import shadowsSource from './scenes/shadows.ts?raw'
import acneSource from './shaders/acne.glsl'
import penumbraSource from './shaders/penumbra.glsl'

export const shadows = sceneLesson({
  title: 'Hard and soft shadows',
  text: (
    <>
      <p>
        From each hit, a second ray marches toward the light. A <dfn>hard</dfn> shadow asks only whether that ray is
        blocked. A <dfn>soft</dfn> one also counts near misses, so it blurs further from what casts it.
      </p>
      <p>
        Lower the <b>sun height</b> to stretch the shadows, and raise <b>soft k</b> to sharpen them. <b>shadow alone</b>{' '}
        leaves out everything else.
      </p>
    </>
  ),
  terms: {
    Penumbra: 'the blurred edge of a shadow, where part of the light arrives.',
  },
  formula: {
    lines: [tex`\text{light} = \min \frac{k \, d}{t}`],
    key: {
      [tex`\text{light}`]: 'the share that arrives, from 0 to 1',
      [tex`\min`]: 'the least, over every step of the ray',
      k: 'the sharpness',
      d: 'the distance to the nearest shape',
      t: 'how far the ray has gone',
    },
  },
  step: blocks('rmSoftShadow', 'rmPenumbra'),
  module: shadowsModule,
  source: shadowsSource,
  controls: {
    kind: menu('shadow', 'soft', ['soft', 'hard', 'off']),
    k: shownWhen('kind', ['soft'], slider('soft k', 8, 2, 64, 1)),
    sunHeight: slider('sun height', 0.7, 0.2, 3),
    alone: toggle('shadow alone', false),
  },
})

export const acne = shaderLesson({
  title: 'Shadow acne',
  text: (
    <>
      <p>
        A shadow ray that starts on a surface may count that very surface as a hit, which leaves false dark marks called{' '}
        <dfn>acne</dfn>. So it starts a little way out along the normal.
      </p>
      <p>
        Take the <b>offset</b> to 0 to bring on the acne. Take it far up, and the shadow shrinks and slides out from
        under the ball.
      </p>
    </>
  ),
  formula: {
    lines: [tex`o = p + h \, n`],
    key: {
      o: 'where the shadow ray starts',
      p: 'the point that was hit',
      h: 'the offset',
      n: 'the normal there',
    },
  },
  step: excerpt(acneSource, 'vec3 start', 'float shadow'),
  code: { 'acne.glsl': acneSource },
  controls: { uOffset: slider('offset', 0.01, 0, 0.3, 0.001) },
})

export const penumbra = shaderLesson({
  title: 'Inside a soft shadow',
  text: (
    <>
      <p>
        Seen from the pink point, a shape that the white ray misses by d, after going t, is an angle of about d / t from
        hiding the lamp. The green curve shows that along the ray, and its lowest point (pink line) is the light that
        arrives.
      </p>
      <p>
        <b>Drag</b> along the ground, into the shadow and out again. A larger <b>k</b> narrows the dip.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{light} = \min \frac{k \, d}{t}`],
    key: {
      [tex`\text{light}`]: 'the share that arrives, held between 0 and 1',
      [tex`\min`]: 'the least, over every step of the ray',
      k: 'the sharpness',
      d: 'the distance to the nearest shape',
      t: 'how far the ray has gone',
    },
  },
  step: excerpt(penumbraSource, 'float lightAt', 'return max') + '\n}',
  code: { ...PEN, 'penumbra.glsl': penumbraSource },
  controls: { uPoint: slider('point', 0.08, -1.5, 1.5), uSharpness: slider('k', 4, 1, 32, 0.5) },
  drag: ([x]) => ({ uPoint: Number(x.toFixed(2)) }),
  labels: () => [
    ['k · d/t', [-1.16, -0.31], INK.teal],
    ['1', [-1.38, -0.4]],
    ['0', [-1.38, -0.85]],
    ['t →', [1.2, -0.93]],
  ],
})

export const occlusion = sceneLesson({
  title: 'Ambient occlusion',
  text: (
    <>
      <p>
        Creases are dark because they see less of the sky: that is <dfn>ambient occlusion</dfn>. To measure it, step out
        along the normal. In the open, the nearest surface is the one you left. In a corner something else is nearer,
        and that shortfall hides the sky.
      </p>
      <p>
        Five such samples darken every crease. Take the <b>strength</b> to 0 to see how much of the form they gave. A
        wider <b>sample spacing</b> reaches further, and a lower <b>decay</b> makes the far samples count less.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\text{open} = 1 - s \textstyle\sum_i w^i (h_i - d_i)`],
    key: {
      [tex`\text{open}`]: "the share of the sky's light that arrives",
      's, w': 'the strength and the decay',
      [tex`\textstyle\sum_i`]: 'add up, over the samples i = 0 to 4',
      h_i: 'how far out a sample is',
      d_i: 'the distance from it to the nearest shape',
    },
  },
  step: blocks('rmOpenness', 'rmOcclusion'),
  module: occlusionModule,
  source: occlusionSource,
  controls: {
    strength: slider('strength', 1, 0, 4),
    spacing: slider('sample spacing', 0.08, 0, 0.3),
    decay: slider('decay', 0.7, 0, 1),
    alone: toggle('occlusion alone', false),
  },
})

export const fog = sceneLesson({
  title: 'Fog',
  text: (
    <p>
      A march already knows how far its ray went, so fog is one line: mix toward the colour of the <b>sky</b> by that
      distance. At a <b>density</b> of 0.004, a pillar 5 away is a tenth fog and one 20 away is four fifths. It gives
      depth, and hides the place where rays give up.
    </p>
  ),
  formula: {
    lines: [tex`\text{fog} = 1 - e^{-\rho \, t^2}`],
    key: {
      [tex`\text{fog}`]: "the share of the sky's colour, from 0 to 1",
      [tex`\rho`]: 'the density',
      t: 'how far the ray has gone',
      'e^{-x}': 'a curve that falls from 1 toward 0 as x grows',
    },
  },
  step: blocks('rmFog'),
  module: fogModule,
  source: fogSource,
  controls: { density: slider('density', 0.004, 0, 0.05, 0.0001), sky: color('sky', '#f3d9c6') },
})

export const reflection = sceneLesson({
  title: 'Reflection',
  text: (
    <p>
      At a hit, bounce the ray off the surface as a ball would bounce, march again, and mix in what it finds. About 0.3
      suits a polished <b>floor</b>. Take the <b>sphere</b> to 1 for a mirror ball, and <b>drag</b> to look around it.
      Each reflecting pixel costs a second march.
    </p>
  ),
  formula: {
    lines: [tex`r' = r - 2\,(r \cdot n)\,n`, tex`\text{colour} = (1 - m)\,c + m\,c'`],
    key: {
      "r, r'": 'the ray before and after it bounces',
      n: 'the normal',
      [tex`r \cdot n`]: 'their dot product: how much of the ray runs along the normal',
      "c, c'": "the surface's own colour, and the one that the bounced ray finds",
      m: 'the share that is a mirror',
    },
  },
  step: blocks('rmReflection'),
  module: reflectionModule,
  source: reflectionSource,
  controls: { floor: slider('floor', 0.3, 0, 1), sphere: slider('sphere', 0.25, 0, 1) },
})

export const lights = sceneLesson({
  title: 'Lights in a scene',
  text: (
    <p>
      The lighting lessons carry over unchanged, and now each lamp casts a shadow, tinted by the lamps that still reach
      it. Set the <b>falloff</b> to windowed and shorten the <b>range</b> to see each pool end. The ring's{' '}
      <b>emission</b> is added to its own colour, and lights nothing else.
    </p>
  ),
  terms: {
    Falloff:
      'how a lamp fades with distance. A polynomial one never quite ends; a windowed one reaches 0 at its range.',
    Emission: 'light that a surface gives off by itself.',
  },
  formula: {
    lines: [tex`\text{colour} = E + A + \textstyle\sum L \, f \, s`],
    key: {
      'E, A': 'the emission, and the ambient light from the sky',
      [tex`\textstyle\sum`]: 'add up, over the lamps',
      L: "a lamp's diffuse light and highlight",
      f: 'its falloff',
      s: 'the share of it that gets past the shapes',
    },
  },
  step: blocks('rmPointLight', 'rmShade'),
  module: lightsModule,
  source: lightsSource,
  controls: {
    falloff: menu('falloff', 'polynomial', ['polynomial', 'windowed', 'none']),
    range: shownWhen('falloff', ['polynomial', 'windowed'], slider('range', 13, 2, 50, 0.5)),
    intensity: slider('intensity', 2.5, 0, 8),
    highlight: menu('highlight', 'blinn-phong', ['blinn-phong', 'phong']),
    emission: slider('emission', 1, 0, 2),
  },
})
