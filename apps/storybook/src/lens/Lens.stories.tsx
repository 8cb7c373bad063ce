import type { Meta } from '@storybook/react-vite'
import { tex } from '../shell/Formula.tsx'
import { slider } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import * as focusModule from './focus.ts'
import focusSource from './focus.ts?raw'
import * as neonModule from './neon.ts'
import neonSource from './neon.ts?raw'

export default { title: 'Lens' } satisfies Meta

export const DepthOfField = sceneLesson({
  title: 'Depth of field',
  text: (
    <p>
      A real lens gathers light across its whole width, and brings it back to a point from only one distance, the{' '}
      <b>focus</b>. Any other point becomes a disc. A wider <b>aperture</b> makes the discs larger, and 0 is a pinhole,
      through which all is sharp.
    </p>
  ),
  formula: {
    lines: [tex`c = a \, \frac{\lvert z - f \rvert}{z}`],
    key: { c: "the disc's width, at the focus", a: 'the aperture', z: "the point's distance", f: 'the focus' },
  },
  module: focusModule,
  source: focusSource,
  controls: { aperture: slider('aperture', 0.2, 0, 0.5), focus: slider('focus', 5.1, 3, 12, 0.1) },
})

export const Bloom = sceneLesson({
  title: 'Bloom, grain and vignette',
  text: (
    <>
      <p>
        A screen shows nothing brighter than white. But a lens scatters a little of all light, and around a very bright
        thing that shows as a glow, which the eye reads as brightness. That is <b>bloom</b>: the rings here are up to
        eight times as bright as white.
      </p>
      <p>
        <b>grain</b> is the noise of film, and <b>vignette</b> the light that a lens loses toward its corners.
      </p>
    </>
  ),
  module: neonModule,
  source: neonSource,
  controls: {
    bloom: slider('bloom', 1, 0, 2),
    grain: slider('grain', 0.15, 0, 1),
    vignette: slider('vignette', 0.5, 0, 1),
  },
})
