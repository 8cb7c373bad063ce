// oxlint-disable import/default -- `?raw` gives a file's text, not its exports
import type { Meta, StoryObj } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { color, menu, slider, toggle, vector } from '../stage/controls.ts'
import { sceneLesson, ScenePage } from '../stage/scene-lesson.tsx'
import * as inflate from './scenes/inflate.ts'
import inflateSource from './scenes/inflate.ts?raw'
import * as join from './scenes/join.ts'
import joinSource from './scenes/join.ts?raw'
import * as morph from './scenes/morph.ts'
import morphSource from './scenes/morph.ts?raw'
import * as prism from './scenes/prism.ts'
import prismSource from './scenes/prism.ts?raw'
import * as radial from './scenes/radial.ts'
import radialSource from './scenes/radial.ts?raw'
import * as scrollMorph from './scenes/scroll-morph.ts'
import scrollMorphSource from './scenes/scroll-morph.ts?raw'
import * as stretch from './scenes/stretch.ts'
import stretchSource from './scenes/stretch.ts?raw'
import * as tube from './scenes/tube.ts'
import tubeSource from './scenes/tube.ts?raw'
import * as vaseAndKnot from './scenes/vase-and-knot.ts'
import vaseAndKnotSource from './scenes/vase-and-knot.ts?raw'
import studioSource from './scenes/studio.ts?raw'
import { Shapes } from './Shapes.tsx'
import shapesSource from './Shapes.tsx?raw'

export default { title: 'Modelling' } satisfies Meta

const STUDIO = { 'studio.ts': studioSource }

export const Prism = sceneLesson({
  title: 'Prisms and stars',
  text: (
    <p>
      A <dfn>prism</dfn> is a polygon with a height: a nut, a pencil or a tile. Change its <b>sides</b>. Give it a
      second radius, <b>inner</b>, and it becomes a star, with a notch that far from the middle between each two
      corners. <b>round</b> softens the edges from inside.
    </p>
  ),
  step: excerpt(prismSource, "{ type: 'prism'"),
  module: prism,
  source: prismSource,
  files: STUDIO,
  controls: {
    sides: slider('sides', 5, 3, 16, 1),
    inner: slider('inner', 0.48, 0.2, 0.9),
    round: slider('round', 0.05, 0, 0.15),
  },
})

export const Tube = sceneLesson({
  title: 'Tubes',
  text: (
    <>
      <p>
        A <dfn>tube</dfn> curves smoothly through its points, so you pose an arm or a cable by saying where it goes.
        Move its <b>tip</b>. Each point may have a radius of its own, which is how <b>taper</b> thins this one, and{' '}
        <b>closed</b> joins the ends.
      </p>
      <p>Any point may be a motion or a function. Moving one never recompiles the shader.</p>
    </>
  ),
  step: excerpt(tubeSource, 'const points', 'return'),
  module: tube,
  source: tubeSource,
  files: STUDIO,
  controls: {
    tip: vector('tip', [-0.25, 1.1, 0.1]),
    taper: slider('taper', 0.85, 0, 1),
    closed: toggle('closed', false),
  },
})

export const Radial = sceneLesson({
  title: 'Copies around an axis',
  text: (
    <>
      <p>
        Place one petal, and <dfn>radial</dfn> turns <b>count</b> copies of it around an axis. <b>reach</b> moves that
        petal out, and <b>tilt</b> turns it like a fan's blade.
      </p>
      <p>
        A ray asks only the copies that come near it, so they may overlap as they like, and 200 teeth cost about as much
        as 12.
      </p>
    </>
  ),
  step: excerpt(radialSource, "type: 'radial'"),
  module: radial,
  source: radialSource,
  files: STUDIO,
  controls: {
    count: slider('count', 12, 1, 40, 1),
    reach: slider('reach', 0.6, 0.2, 0.9),
    tilt: slider('tilt', 0.45, -1.5, 1.5),
  },
})

export const Morph = sceneLesson({
  title: 'Morphs',
  text: (
    <>
      <p>
        To <dfn>morph</dfn> is to turn one shape into another. Meshes need matching triangles for that, while distances
        simply mix, so holes open and close by themselves. Drag <b>at</b>: 0 is the ball, 1 the ring, 2 the box and 3
        the star.
      </p>
      <p>
        The two shapes in play first move to one centre and one size, so that something is always there between them.
      </p>
    </>
  ),
  step: excerpt(morphSource, "type: 'morph'", 'torus'),
  module: morph,
  source: morphSource,
  files: STUDIO,
  controls: { at: slider('at', 2.6, 0, 3) },
})

export const Inflate = sceneLesson({
  title: 'Inflating',
  text: (
    <p>
      Take a number from every distance, and the surface moves out <b>by</b> that much, as if it were dipped in paint.
      That is all that <dfn>inflate</dfn> does. Edges become round, shapes that come close grow together, and a number
      below 0 whittles them down.
    </p>
  ),
  step: excerpt(inflateSource, "type: 'inflate'", 'by,'),
  module: inflate,
  source: inflateSource,
  files: STUDIO,
  controls: { by: slider('by', 0.15, -0.15, 0.35) },
})

export const Stretch = sceneLesson({
  title: 'Stretching',
  text: (
    <p>
      <dfn>stretch</dfn> cuts a shape through the middle, pulls the halves apart by a <b>length</b>, and fills the gap.
      The violet ring becomes the link of a chain, as thick as before. The grey one gets as long by <code>scale</code>,
      which distorts it.
    </p>
  ),
  step: excerpt(stretchSource, "type: 'stretch'", 'by:'),
  module: stretch,
  source: stretchSource,
  files: STUDIO,
  controls: { length: slider('length', 1.4, 0, 2.4) },
})

export const Join = sceneLesson({
  title: 'Joints',
  text: (
    <p>
      <b>blend</b> says how far a joint reaches from the seam, and <b>join</b> gives it a profile: smooth like clay, a
      flat <dfn>chamfer</dfn> like a weld, or stairs like the foot of a column. It shapes the rim of a{' '}
      <code>subtract</code> or an <code>intersect</code> too.
    </p>
  ),
  step: excerpt(joinSource, "type: 'union'", 'blend,'),
  module: join,
  source: joinSource,
  files: STUDIO,
  controls: { join: menu('join', 'stairs', ['smooth', 'chamfer', 'stairs']), blend: slider('blend', 0.45, 0, 0.6) },
})

export const ScrollMorph: StoryObj = {
  render: () => (
    <ScenePage
      title="Ball, gear, logo"
      text={
        <p>
          <b>Scroll down.</b> One <code>morph</code> holds all three shapes, and keyframes over the words below move its{' '}
          <code>at</code>. The gear's teeth are a <code>radial</code> of one box, and <code>inflate</code> puffs up the
          logo. The whole scene is data, with no GLSL and no function.
        </p>
      }
      step={excerpt(scrollMorphSource, "type: 'morph'", '}),')}
      beside={<Shapes />}
      code={{ 'scene.ts': scrollMorphSource, 'Shapes.tsx': shapesSource }}
      scene={scrollMorph.scene}
    />
  ),
}

export const VaseAndKnot = sceneLesson({
  title: 'A vase and a knot',
  text: (
    <p>
      The vase is an SVG path, turned on a <code>lathe</code> and set with a <code>radial</code> of one bead. Its
      handles are one <code>tube</code> in a mirror, melted on under one <b>glaze</b>. The knot is a closed tube that
      goes through its own ring in a number of <b>loops</b>. Change its <b>thickness</b>, and drag to go round them.
    </p>
  ),
  step: excerpt(vaseAndKnotSource, 'const points', '})'),
  module: vaseAndKnot,
  source: vaseAndKnotSource,
  controls: {
    loops: slider('loops', 3, 3, 7, 2),
    thickness: slider('thickness', 0.15, 0.04, 0.18),
    glaze: color('glaze', '#1f5fd1'),
  },
})
