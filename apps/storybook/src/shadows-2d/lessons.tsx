import type { ReactNode } from 'react'
import { excerpt } from '../shell/excerpt.ts'
import { tex } from '../shell/Formula.tsx'
import { componentLesson } from '../stage/component-lesson.tsx'
import { color, type Control, menu, slider, place, shownWhen, words } from '../stage/controls.ts'
import { DragArea } from '../stage/DragArea.tsx'
import { type Label, Overlay, type Point } from '../stage/Overlay.tsx'
import { Bands, type BandsProps } from './Bands.tsx'
import { Contours, type ContoursProps } from './Contours.tsx'
import { HardShadow, type HardShadowProps } from './HardShadow.tsx'
import { Headline, type HeadlineProps } from './Headline.tsx'
import { SoftShadow, type SoftShadowProps } from './SoftShadow.tsx'
import { SOURCES } from './sources.ts'
import { Steps, type StepsProps } from './Steps.tsx'
import { walk } from './walk.ts'
import { HEIGHT, WIDTH } from './word.ts'

const STRIDES = { 'by the distance': 0, 'by 1 px': 1, 'by 30 px': 30 }
const ALONG_THE_RAY = { t: 'how far the ray has gone', d: 'the distance from there to the nearest letter' }

const inPicture = (label: string, value: Point): Control<Point> => place(label, value, [0, 0], [WIDTH, HEIGHT])

// The picture's pixels count from its top left, and the overlay's points from its middle.
const toPixels = ([x, y]: Point): Point => [Math.round((WIDTH + x * HEIGHT) / 2), Math.round(((1 - y) * HEIGHT) / 2)]
const lampAt = ([x, y]: Point): Label => ['●', [(2 * x - WIDTH) / HEIGHT, 1 - (2 * y) / HEIGHT]]

export const field = componentLesson<ContoursProps>({
  title: 'The distance field',
  text: (
    <>
      <p>
        Text has no neat formula, so its field is measured once and kept in a <dfn>texture</dfn>: an image that a shader
        can look up. Each point stores how far it is from the nearest letter, with a minus sign inside one (pink). The
        dark lines join points at the same distance.
      </p>
      <p>
        <b>Drag</b> the white <b>probe</b>: its circle always just touches a letter, so a ray could safely go that far
        in any direction. Type a <b>text</b> of your own.
      </p>
    </>
  ),
  formula: {
    lines: [tex`d(p) = \pm \min_q \lVert p - q \rVert`],
    key: {
      'd(p)': 'the field at the point p',
      [tex`\min_q`]: "the least, over every point q of the letters' outline",
      [tex`\lVert p - q \rVert`]: 'the distance between the two',
      [tex`\pm`]: 'plus outside, minus inside',
    },
  },
  step: excerpt(SOURCES.contours['field.glsl'], 'float radius', 'float toCircle'),
  code: SOURCES.contours,
  controls: {
    text: words('text', 'Shade'),
    spacing: slider('line spacing', 12, 4, 40, 1),
    probe: inPicture('probe', [250, 90]),
  },
  picture: (props, set) => (
    <>
      <Contours {...props} />
      <Overlay onDrag={(point) => set({ probe: toPixels(point) })} />
    </>
  ),
})

function Outcomes({ pixel, light }: StepsProps): ReactNode {
  const outcomes = Object.entries(STRIDES).map(([name, stride]) => {
    const { steps, blocked } = walk(pixel, light, stride || undefined)
    return `${name}: ${steps.length} steps, ${blocked ? 'in shadow' : 'lit'}`
  })
  return <small>{outcomes.join(' · ')}</small>
}

export const stepping = componentLesson<StepsProps>({
  title: 'Stepping to the light',
  text: (
    <>
      <p>
        Is the pink <b>pixel</b> in shadow? Walk from it to the yellow <b>light</b>, and see whether a letter is in the
        way. <b>Drag</b> either one.
      </p>
      <p>
        Try each way to <b>step</b>. Steps of 1 px are right but slow. Steps of 30 px jump over the last letter and call
        the pixel lit. Stepping by the distance is quick, and can't skip anything.
      </p>
    </>
  ),
  formula: { lines: [tex`t \leftarrow t + d`], key: { ...ALONG_THE_RAY, [tex`\leftarrow`]: 'becomes' } },
  step: excerpt(SOURCES.steps['walk.ts'], 'for (let travelled', 'blocked: false'),
  code: SOURCES.steps,
  controls: {
    pixel: inPicture('pixel', [60, 240]),
    light: inPicture('light', [740, 212]),
    stride: menu('step', 0, STRIDES),
  },
  picture: (props, set) => <Steps {...props} onDrag={set} />,
  below: (props) => <Outcomes {...props} />,
})

export const hard = componentLesson<HardShadowProps>({
  title: 'Hard shadow',
  text: (
    <p>
      Now every pixel takes that walk. It gets the light's <b>colour</b> if its ray arrives, and only the <b>ambient</b>{' '}
      light, which reaches everywhere, if a letter is in the way. <b>Drag</b> the <b>light</b>, and type a <b>text</b>{' '}
      of your own. Inside a letter, the light reaches nothing.
    </p>
  ),
  terms: { Visibility: 'the share of a light that reaches a pixel, from 0 to 1.' },
  formula: {
    lines: [tex`V = \begin{cases} 0 & \text{if ever } d \le 0 \\ 1 & \text{otherwise} \end{cases}`],
    key: { V: 'the visibility', d: 'the distance to the nearest letter, at a step of the ray' },
  },
  step: excerpt(SOURCES.hard['HardShadow.tsx'], 'const lights', '  )'),
  code: SOURCES.hard,
  controls: {
    text: words('text', 'Shade'),
    light: inPicture('light', [330, 70]),
    color: color('colour', '#f08a4b'),
    ambient: color('ambient', '#1d1a38'),
  },
  picture: (props, set) => (
    <>
      <HardShadow {...props} />
      <Overlay labels={[lampAt(props.light)]} onDrag={(point) => set({ light: toPixels(point) })} />
    </>
  ),
})

export const soft = componentLesson<SoftShadowProps>({
  title: 'Soft shadow, in three parts',
  text: (
    <>
      <p>
        Go through each <b>part</b>, and <b>drag</b> the light. First, a ray that only just misses a letter is partly in
        shadow. By itself, that puts a dark halo round every letter.
      </p>
      <p>
        Dividing each miss by the distance travelled removes the halo, and widens the <dfn>penumbra</dfn>, the shadow's
        blurred edge, away from the letter. Last, the light fades out at its <b>radius</b>.
      </p>
    </>
  ),
  formula: {
    lines: [tex`1.\quad \min (k \, d / 40)`, tex`2.\quad V = \min (k \, d / t)`, tex`3.\quad V \, (1 - L / R)^2`],
    key: {
      [tex`\min`]: 'the least, over every step of the ray',
      k: 'the hardness',
      ...ALONG_THE_RAY,
      V: 'the visibility',
      'L, R': 'the distance to the light, and its radius',
    },
  },
  step: excerpt(SOURCES.soft['soft.glsl'], 'float L =', 'return least'),
  code: SOURCES.soft,
  controls: {
    part: menu('part', 2, { '1. The nearest miss': 0, '2. Over the distance': 1, '3. With the fade': 2 }),
    text: words('text', 'Shade'),
    light: inPicture('light', [330, 70]),
    hardness: slider('hardness k', 1, 0.5, 16, 0.1),
    radius: shownWhen('part', [2], slider('radius', 800, 100, 2000, 10)),
  },
  picture: (props, set) => (
    <>
      <SoftShadow {...props} />
      <Overlay onDrag={(point) => set({ light: toPixels(point) })} />
    </>
  ),
})

export const headline = componentLesson<HeadlineProps>({
  title: 'A lit headline',
  text: (
    <>
      <p>
        <code>&lt;LitHeadline&gt;</code> puts all this behind a page's own text. Type a <b>text</b>, and <b>drag</b> the
        warm light. The words are real: select them, or read them with a screen reader. The canvas behind them follows
        their font and their line breaks.
      </p>
      <p>
        <b>fill</b> colours the letters, and <b>surface</b> the wall that the light falls on. With no props at all, one
        light follows the pointer.
      </p>
    </>
  ),
  step: excerpt(SOURCES.headline['Headline.tsx'], '<LitHeadline', '</LitHeadline>'),
  code: SOURCES.headline,
  controls: {
    text: words('text', 'Light plays\nhere', 2),
    lights: menu('lights', 0, { 'warm and cool': 0, 'three circling': 3, 'eight circling': 8 }),
    light: shownWhen('lights', [0], place('warm light', [0.3, 0.12], [0, 0], [1, 1], 0.01)),
    hardness: slider('hardness', 2, 0.5, 32, 0.1),
    fill: color('fill', '#ffffff'),
    surface: color('surface', '#ffffff'),
    ambient: color('ambient', '#0b0c14'),
  },
  picture: (props, set) => (
    <DragArea onDrag={(light) => set({ light, lights: 0 })}>
      <Headline {...props} />
    </DragArea>
  ),
})

export const bands = componentLesson<BandsProps>({
  title: 'No bands, no grain',
  text: (
    <>
      <p>
        One star's soft shadow, drawn six ways. Each stripe of colour is one level of light, so in a true shadow their
        edges are smooth. A ray's nearest miss usually falls between two steps, and the textbook shader gets it wrong by
        a different amount from place to place: those scallops are <dfn>bands</dfn>.
      </p>
      <p>
        Half steps make them smaller. Guessing the miss from two steps leaves kinks. <dfn>Jitter</dfn>, a random step
        length for each pixel, turns them to speckles, or <dfn>grain</dfn>. Tiny steps are right but slow, and the kit
        draws the same without them. <b>zoom</b> enlarges the pixels, and <b>contrast</b> crowds the stripes toward full
        light.
      </p>
    </>
  ),
  formula: {
    lines: [tex`V = \min (k \, d / t)`],
    key: {
      V: 'the visibility',
      [tex`\min`]: 'the least, over the steps that are taken',
      k: 'the hardness',
      t: ALONG_THE_RAY.t,
      d: 'the distance from there to the star',
    },
  },
  step: excerpt(SOURCES.bands['remedies.glsl'], 'float miss', 'before = d'),
  code: SOURCES.bands,
  controls: {
    light: { label: 'light', value: [-900, -200], step: 5, joystick: false },
    hardness: slider('hardness k', 1, 0.5, 8, 0.1),
    zoom: slider('zoom', 1, 1, 6, 1),
    contrast: slider('contrast', 3, 1, 6, 0.5),
  },
  picture: (props) => <Bands {...props} />,
})
