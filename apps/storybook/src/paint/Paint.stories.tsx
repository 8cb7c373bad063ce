// oxlint-disable import/default -- `?raw` gives a file's text, not its exports
import type { Meta, StoryObj } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { componentLesson } from '../stage/component-lesson.tsx'
import { color, slider } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import faceSource from './Face.tsx?raw'
import { Mascot as MascotPicture, type MascotProps } from './Mascot.tsx'
import mascotSource from './Mascot.tsx?raw'
import * as imagesModule from './scenes/images.ts'
import imagesSource from './scenes/images.ts?raw'
import * as motifsModule from './scenes/motifs.ts'
import motifsSource from './scenes/motifs.ts?raw'
import * as paintersModule from './scenes/painters.ts'
import paintersSource from './scenes/painters.ts?raw'
import * as spacesModule from './scenes/spaces.ts'
import spacesSource from './scenes/spaces.ts?raw'

export default { title: 'Paint' } satisfies Meta

export const Painters: StoryObj = sceneLesson({
  title: 'Painters',
  text: (
    <>
      <p>
        This is one ball. The band, the spot and the star are <dfn>painters</dfn>: shapes that aren't drawn, and only
        colour the ball where they overlap it. They are a box, a small ball and a prism, and each lies over those before
        it.
      </p>
      <p>
        The ball's outline and shadow stay as they were. <b>blend</b> softens the edges, as an airbrush does.
      </p>
    </>
  ),
  module: paintersModule,
  source: paintersSource,
  controls: { blend: slider('blend', 0, 0, 0.3) },
})

export const Motifs: StoryObj = sceneLesson({
  title: 'Motifs',
  text: (
    <>
      <p>
        A <dfn>motif</dfn> is a ready pattern in a surface's second colour. On a round shape its cells go around the
        axis, as on a globe, so it has no seam. <b>motifScale</b> is the size of one cell.
      </p>
      <p>
        Make the cells tiny, or look far across the floor. Each pixel shows the average of all that it covers, so a fine
        pattern fades to an even tint and doesn't flicker.
      </p>
    </>
  ),
  module: motifsModule,
  source: motifsSource,
  controls: { motifScale: slider('motifScale', 0.2, 0.02, 0.5) },
})

export const Images: StoryObj = sceneLesson({
  title: 'Images',
  text: (
    <>
      <p>
        A <dfn>map</dfn> is an image on a surface. It is cast along each of the shape's three axes, as by projectors,
        and each point shows the one that it faces. On the ball, two of them fade into each other between their sides.
      </p>
      <p>
        The image repeats, and <b>mapScale</b> is the width of one copy. Where it is transparent, the shape's colour
        shows.
      </p>
    </>
  ),
  module: imagesModule,
  source: imagesSource,
  controls: { mapScale: slider('mapScale', 0.6, 0.1, 2) },
})

export const OwnSpace: StoryObj = {
  ...sceneLesson({
    title: 'Own space',
    text: (
      <>
        <p>
          <b>lift</b> both balls. On the left, the noise stands still in the world and the ball slides through it, as if
          through coloured fog.
        </p>
        <p>
          On the right, <code>space: 'own'</code> measures it from the ball, so it moves along like the grain of marble.
          Motifs and maps always do.
        </p>
      </>
    ),
    module: spacesModule,
    source: spacesSource,
    controls: { lift: slider('lift', 0, 0, 0.8) },
  }),
  name: 'Own space',
}

export const Mascot: StoryObj = componentLesson<MascotProps>({
  title: 'A mascot',
  text: (
    <>
      <p>
        The face, the shorts and the soles are painters, so they can move like any shape: the eyes blink by their scale,
        and the face follows your pointer on a spring. The cheeks have a <code>&lt;Paint&gt;</code> of their own, with
        soft edges.
      </p>
      <p>
        Each arm is a tube through three points, and a wave moves the elbow and the hand. Give it your own <b>skin</b>{' '}
        and <b>shorts</b>.
      </p>
    </>
  ),
  step: excerpt(faceSource, '<Union position={[x', '</Union>'),
  code: { 'Mascot.tsx': mascotSource, 'Face.tsx': faceSource },
  controls: { skin: color('skin', '#ffc94d'), shorts: color('shorts', '#4a5cf0') },
  picture: (props) => <MascotPicture {...props} />,
})
