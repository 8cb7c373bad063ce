import type { Meta, StoryObj } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import filesSource from '../../../studio/src/export/files.ts?raw'
import { slider, toggle, useLessonControls } from '../stage/controls.ts'
import { ScenePage } from '../stage/scene-lesson.tsx'
import { scene } from './scene.ts'
import sceneSource from './scene.ts?raw'

export default { title: 'Export' } satisfies Meta

export const Export: StoryObj = {
  name: 'Images, video and meshes',
  render: function Export() {
    const [values, , store] = useLessonControls({ blend: slider('blend', 0.14, 0, 0.5), floor: toggle('floor', true) })
    return (
      <ScenePage
        title="Images, video and meshes"
        text={
          <>
            <p>
              Whatever a canvas shows can leave the page. <b>Drag</b> to a view that you like, choose a size, and press{' '}
              <b>PNG image</b>. Without the <b>floor</b> the sky is transparent, and so is the image. <b>MP4 video</b>{' '}
              draws each frame for its exact time, so a slow machine gives the same seamless loop as a fast one.
            </p>
            <p>
              A <dfn>mesh</dfn> is a shape made of triangles, which is what other 3D programs read. <b>GLB</b> keeps the
              colours, for Blender or a game, and <b>STL</b> is for a 3D printer. The floor has no end, so it is left
              out.
            </p>
          </>
        }
        step={excerpt(filesSource, 'const scene = await', 'return renderVideo')}
        code={{ 'files.ts': filesSource, 'scene.ts': sceneSource }}
        store={store}
        scene={scene(values)}
      />
    )
  },
}
