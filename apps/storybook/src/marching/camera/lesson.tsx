import { excerpt } from '../../shell/excerpt.ts'
import { tex } from '../../shell/Formula.tsx'
import { componentLesson } from '../../stage/component-lesson.tsx'
import { menu, slider } from '../../stage/controls.ts'
import { Overlay } from '../../stage/Overlay.tsx'
import { PEN } from '../../stage/pen.ts'
import shader from './camera.glsl'
import { CameraRays, type CameraRaysProps } from './CameraRays.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import source from './CameraRays.tsx?raw'

export const cameraRays = componentLesson<CameraRaysProps>({
  title: 'Camera rays',
  text: (
    <>
      <p>
        A camera is an eye (the blue dot) behind a screen of pixels. One ray goes from the eye through each pixel, and
        the pixel takes the colour of whatever that ray hits. Move <b>pixel u</b> and <b>v</b> to follow another ray,
        and <b>drag</b> to walk round.
      </p>
      <p>
        A wider <b>field of view</b> fans the rays out, so more fits in. Set the <b>view</b> to rays to paint each pixel
        with its ray's direction: red to the right, green upward.
      </p>
    </>
  ),
  terms: { 'Field of view': "the angle between the rays through the screen's top and bottom." },
  formula: {
    lines: [tex`\text{ray} = \text{normalize}(u,\, v,\, -F)`, tex`F = 1 / \tan(\text{fov} / 2)`],
    key: {
      'u, v': "the pixel's place, rightward and up from the middle",
      F: 'how far ahead of the eye the screen stands',
      [tex`\text{fov}`]: 'the field of view',
      [tex`\text{normalize}`]: 'keep the direction, and make the length 1',
    },
  },
  step: excerpt(shader, 'vec3 cameraRay', '}'),
  code: { 'CameraRays.tsx': source, 'camera.glsl': shader, ...PEN },
  controls: {
    fov: slider('field of view', 58, 10, 120, 1),
    view: menu('view', 'lit', ['rays', 'lit']),
    u: slider('pixel u', 0.2, -1.5, 1.5, 0.05),
    v: slider('pixel v', 0.05, -1, 1, 0.05),
    turn: slider('walk round', 48, -65, 65, 1),
  },
  picture: (props, set) => (
    <>
      <CameraRays {...props} />
      <Overlay onDrag={([x]) => set({ turn: Math.round(-45 * x) })} />
    </>
  ),
})
