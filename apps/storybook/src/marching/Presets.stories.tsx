import type { Meta } from '@storybook/react-vite'
import { forest, primer, trio } from 'raymarch-kit/presets'
import { tex } from '../shell/Formula.tsx'
import { blocks } from './blocks.ts'
import { panelLesson } from '../stage/scene-lesson.tsx'

export default { title: 'Marching' } satisfies Meta

export const Primer = panelLesson(primer, {
  title: 'Primer',
  text: (
    <>
      <p>
        Everything so far, in its plainest form: a ball blended into a box, on a floor, under one lamp with a soft
        shadow and occlusion. Both shapes are the same grey, so all that you see is form and light.
      </p>
      <p>
        Move <b>smin k</b> to open and close the bridge between the two. It forms once k is more than twice the{' '}
        <b>gap</b>, so no k on this slider bridges a gap of 0.5 or more.
      </p>
    </>
  ),
  formula: {
    lines: [tex`d = \min(f,\, \text{smin}(a, b, k))`, tex`\text{a bridge when } k > 2g`],
    key: {
      d: 'the distance to the whole scene',
      'f, a, b': 'the distances to the floor, the ball and the box',
      k: 'the width of the blend',
      g: 'the gap. Halfway across it the field is g/2, and smin lowers that by k/4',
    },
  },
  step: blocks('rmSmin'),
  initial: { gap: 0.15 },
})

export const Trio = panelLesson(trio, {
  title: 'Trio',
  text: (
    <>
      <p>
        Three moving shapes share one blend. <b>Drag</b> to go round them, and pinch to zoom. Take <b>smin k</b> down to
        0 for hard edges.
      </p>
      <p>
        Then switch on the <b>heat map</b>, which colours each pixel by its ray's steps, and try each <b>step budget</b>{' '}
        to see what the picture costs. <b>half resolution</b> sends one ray for every four pixels.
      </p>
    </>
  ),
  formula: {
    lines: [tex`d = \text{smin}(\text{smin}(a, b, k),\, c, k)`],
    key: {
      d: 'the distance to all three',
      'a, b, c': 'the distances to the ball, the box and the ring',
      k: 'the width of the blend',
    },
  },
  step: blocks('rmSmin'),
})

export const Forest = panelLesson(forest, {
  title: 'Forest',
  text: (
    <p>
      One pillar, repeated without end at some <b>spacing</b>, takes its height from the number of its cell. A capsule
      lies on a floor with a <b>reflection</b>, and <b>fog</b> swallows the distance. It is the last few lessons in one
      scene. As the pillars close in, the camera rises to see over them.
    </p>
  ),
  terms: {
    Hash: 'a function that turns a number into one that looks random, and is the same each time.',
  },
  formula: {
    lines: [tex`y = j \, (2\,\text{hash}(c) - 1)`],
    key: {
      y: 'how far a pillar is raised or sunk',
      j: 'the jitter: the most that it may be',
      c: 'the number of its cell',
      [tex`\text{hash}`]: 'from 0 to 1',
    },
  },
  step: blocks('rmHash'),
})
