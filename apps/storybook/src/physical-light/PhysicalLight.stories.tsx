import type { Meta } from '@storybook/react-vite'
import { slider } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import * as roughnessModule from './roughness.ts'
import roughnessSource from './roughness.ts?raw'
import * as spotModule from './spot.ts'
import spotSource from './spot.ts?raw'

export default { title: 'Physical light' } satisfies Meta

export const Roughness = sceneLesson({
  title: 'Roughness',
  text: (
    <>
      <p>
        Think of a surface as countless tiny mirrors. <b>roughness</b> is how far they tilt: the more they do, the wider
        and dimmer each reflection, and the light adds up to the same. Paint takes what they don't mirror, and at a{' '}
        <b>metalness</b> of 1 there is no paint.
      </p>
      <p>
        <b>clearcoat</b> lays a smooth varnish on top, as on a car. <b>anisotropy</b> brushes the surface, so that the
        mirrors tilt more one way and the reflections become streaks.
      </p>
    </>
  ),
  terms: { Environment: 'the light that comes from all around. Here it is a studio with two softboxes.' },
  module: roughnessModule,
  source: roughnessSource,
  controls: {
    roughness: slider('roughness', 0.35, 0, 1),
    metalness: slider('metalness', 1, 0, 1),
    clearcoat: slider('clearcoat', 0, 0, 1),
    anisotropy: slider('anisotropy', 0, -1, 1),
  },
})

export const SpotLight = sceneLesson({
  title: 'A spot light',
  text: (
    <p>
      A spot light is a bulb that shines only within a cone. Each point asks how far it is from the cone's axis: past
      the <b>angle</b> it is dark, and <b>penumbra</b> is the share of that angle over which the light fades.
    </p>
  ),
  module: spotModule,
  source: spotSource,
  controls: { angle: slider('angle', 0.38, 0.1, 1), penumbra: slider('penumbra', 0.4, 0, 1) },
})
