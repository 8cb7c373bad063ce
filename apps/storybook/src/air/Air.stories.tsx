import type { Meta } from '@storybook/react-vite'
import { tex } from '../shell/Formula.tsx'
import { color, slider } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import * as cloudsModule from './clouds.ts'
import cloudsSource from './clouds.ts?raw'
import * as shaftsModule from './shafts.ts'
import shaftsSource from './shafts.ts?raw'

export default { title: 'Air' } satisfies Meta

export const Clouds = sceneLesson({
  title: 'Clouds',
  text: (
    <>
      <p>
        A ray doesn't stop at a cloud. It goes on through, and each step takes away some of what lies behind and adds
        some light of its own. To find that light, a second ray asks how much cloud is between the step and the sun.
      </p>
      <p>
        Lower the <b>density</b> to see the ring inside. Take <b>billow</b> to 0 to find the four balls that it is made
        of, and send the <b>sun</b> behind it for a silver lining.
      </p>
    </>
  ),
  formula: {
    lines: [tex`T = e^{-\sigma \, l}`],
    key: {
      T: 'the share of the light that gets through',
      [tex`\sigma`]: 'the density',
      l: 'how far the ray goes inside the cloud',
    },
  },
  module: cloudsModule,
  source: cloudsSource,
  controls: {
    density: slider('density', 12, 0.3, 30, 0.1),
    softness: slider('softness', 0.13, 0.04, 0.8),
    billow: slider('billow', 0.3, 0, 0.6),
    sun: slider('sun', -0.9, -3, 3),
  },
})

export const LightShafts = sceneLesson({
  title: 'Light shafts',
  text: (
    <p>
      Dust in the air sends a little of the light toward the eye, wherever the light reaches it. So at each step, the
      ray asks whether it is in shadow, and the gaps between the shadows show as beams. <b>shafts</b> is the amount of
      dust.
    </p>
  ),
  module: shaftsModule,
  source: shaftsSource,
  controls: { shafts: slider('shafts', 1.5, 0, 3), lamp: color('lamp', '#ffb066') },
})
