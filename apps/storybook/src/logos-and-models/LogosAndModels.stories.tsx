import type { Meta } from '@storybook/react-vite'
import { tex } from '../shell/Formula.tsx'
import { shownWhen, slider, toggle, words } from '../stage/controls.ts'
import { sceneLesson } from '../stage/scene-lesson.tsx'
import duckSource from './duck.ts?raw'
import * as gobletModule from './goblet.ts'
import gobletSource from './goblet.ts?raw'
import * as knotModule from './knot.ts'
import knotSource from './knot.ts?raw'
import * as lettersModule from './letters.ts'
import lettersSource from './letters.ts?raw'
import * as meltModule from './melt.ts'
import meltSource from './melt.ts?raw'

export default { title: 'Logos and models' } satisfies Meta

export const Letters = sceneLesson({
  title: 'Letters and logos',
  text: (
    <>
      <p>
        A letter has no formula. So the kit paints it once, measures how far each point of the page is from its outline,
        and keeps those distances in a texture. To <dfn>bake</dfn> a field is to store it in this way.
      </p>
      <p>
        Here each letter of the <b>word</b> is a node of its own, so it can <b>hop</b> by itself and <b>blend</b> with
        its neighbours. The pinwheel is one SVG, which keeps its <b>own colours</b>.
      </p>
    </>
  ),
  module: lettersModule,
  source: lettersSource,
  controls: {
    word: words('word', 'jump'),
    hop: slider('hop', 0.35, 0, 1),
    blend: slider('blend', 0.08, 0, 0.5),
    ownColors: toggle('own colours', true),
  },
})

export const Lathe = sceneLesson({
  title: 'A lathe',
  text: (
    <>
      <p>
        A <dfn>lathe</dfn> turns a flat outline around the y axis, as a potter's wheel does. A point in space then needs
        only its height and its distance from that axis, and the flat outline's field has the answer.
      </p>
      <p>
        The pink faces show the outline. Reshape it with <b>bowl</b>, <b>rim</b> and <b>stem</b>, and turn off{' '}
        <b>cut away</b> to see the whole goblet.
      </p>
    </>
  ),
  formula: {
    lines: [tex`d = f\left(\sqrt{x^2 + z^2},\; y\right)`],
    key: { d: 'the distance to the solid', f: 'the distance to the flat outline', 'x, y, z': 'the point' },
  },
  module: gobletModule,
  source: gobletSource,
  controls: {
    bowl: slider('bowl', 0.52, 0.25, 0.8),
    rim: slider('rim', 0.42, 0.15, 0.9),
    stem: slider('stem', 0.4, 0, 0.7),
    cutAway: toggle('cut away', true),
  },
})

export const Model = sceneLesson({
  title: 'A mesh as a field',
  text: (
    <>
      <p>
        The knot is one of three's geometries, made of triangles. A <code>model</code> lays a grid of cells over them,
        and stores how far each cell is from the surface. After that it is a shape like any other, so the ball can{' '}
        <b>blend</b> into it.
      </p>
      <p>
        <b>detail</b> is the number of cells along the longest side. Turn it down to see what a coarse grid loses. A
        finer one takes longer to bake, and no longer to draw.
      </p>
    </>
  ),
  module: knotModule,
  source: knotSource,
  controls: { detail: slider('detail', 64, 16, 128, 8), blend: slider('blend', 0.35, 0, 0.8) },
})

export const Melt = sceneLesson({
  title: 'A melting duck',
  text: (
    <>
      <p>
        Two meshes can only turn into each other if they have the same triangles. Two fields always can. The duck is a{' '}
        <code>model</code>, and a <code>morph</code> takes it to a lump, which sinks and blends into four spreading
        pools. Its beak and eyes are <code>paint</code>, so they float on the puddle.
      </p>
      <p>
        Turn off <b>plays</b> to hold it half <b>melted</b>, and drag to look around it.
      </p>
    </>
  ),
  module: meltModule,
  source: meltSource,
  files: { 'duck.ts': duckSource },
  controls: { plays: toggle('plays', true), melted: shownWhen('plays', [false], slider('melted', 0.4, 0, 1)) },
})
