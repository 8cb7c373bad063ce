import type { Meta } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { componentLesson } from '../stage/component-lesson.tsx'
import { color, slider } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import * as frostModule from './frost.ts'
import frostSource from './frost.ts?raw'
import { GlassHeadline, type GlassHeadlineProps } from './GlassHeadline.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import headlineSource from './GlassHeadline.tsx?raw'
import headlineStyles from './headline.css?raw'

export default { title: 'Glass' } satisfies Meta

export const Headline = componentLesson<Required<GlassHeadlineProps>>({
  title: 'A glass headline',
  text: (
    <>
      <p>
        A ray changes direction where it enters glass, and again where it leaves. A canvas can't see the page, so the{' '}
        <dfn>backdrop</dfn> gives it a copy of the headline to look up where that ray lands. The real text is still
        there: try selecting it.
      </p>
      <p>
        At an <b>ior</b> of 1 nothing bends. Blue bends a little more than red, and <b>dispersion</b> says how much.
      </p>
    </>
  ),
  formula: {
    lines: [tex`\sin \alpha = n \sin \beta`],
    key: {
      [tex`\alpha`]: "the ray's angle to the normal, in the air",
      [tex`\beta`]: 'the same in the glass',
      n: 'the index of refraction, or ior',
    },
  },
  step: excerpt(headlineSource, '<RaymarchCanvas', '</RaymarchCanvas>'),
  code: { 'GlassHeadline.tsx': headlineSource, 'headline.css': headlineStyles },
  stage: 'page',
  controls: {
    ior: slider('ior', 1.3, 1, 2),
    dispersion: slider('dispersion', 4, 0, 8, 0.1),
    roughness: slider('roughness', 0.05, 0, 0.6),
  },
  picture: (props) => <GlassHeadline {...props} />,
})

export const Frost = sceneLesson({
  title: 'Frost',
  text: (
    <p>
      A rough face is many tiny slopes, and each bends light its own way. So a pixel sees a cone through frosted glass,
      and the further the cone goes, the wider it gets. Raise the <b>roughness</b> to open it, and lower the{' '}
      <b>distance</b> to see the ball sharpen as it nears the pane.
    </p>
  ),
  formula: {
    lines: [tex`w = r^2 \, (n - 1) \, d`],
    key: { w: 'the width of the blur', r: 'the roughness', n: 'the index of refraction', d: 'the distance' },
  },
  module: frostModule,
  source: frostSource,
  controls: {
    roughness: slider('roughness', 0.35, 0, 0.8),
    distance: slider('distance', 1, 0.6, 4),
    tint: color('tint', '#d6f3ff'),
  },
})
