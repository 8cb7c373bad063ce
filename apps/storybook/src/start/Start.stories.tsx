import type { Meta, StoryObj } from '@storybook/react-vite'
import { useCreateStore } from 'leva'
import { useRef } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle } from 'raymarch-kit'
import { useMaterialControls } from 'raymarch-kit/leva'
import { excerpt } from '../shell/excerpt.ts'
import { Lesson } from '../shell/Lesson.tsx'
import { color, rounded, slider, toggle, useLessonControls } from '../stage/controls.ts'
import { Overlay } from '../stage/Overlay.tsx'
import shaderSource from './contours.glsl'
import { contours } from './contours.ts'
import materialSource from './contours.ts?raw'
import { OrbitLesson } from './OrbitLesson.tsx'
import { Sculpture } from './Sculpture.tsx'
import sculptureSource from './Sculpture.tsx?raw'

export default { title: 'Start' } satisfies Meta

export const Orbit: StoryObj = { render: () => <OrbitLesson /> }

export const SceneInJsx: StoryObj = {
  name: 'A Scene in JSX',
  render: function SceneInJsx() {
    const canvas = useRef<RaymarchCanvasHandle>(null)
    const [props, , store] = useLessonControls({
      blend: slider('smin k', 0.4, 0, 1),
      color: color('color', '#ff69b4'),
      ring: toggle('ring', true),
    })
    return (
      <Lesson
        title="A scene in JSX"
        text={
          <>
            <p>
              You needn't write a shader: the kit writes it from your JSX. Shapes are components, and their props are
              ordinary React state. A <dfn>union</dfn> joins its children into one shape, and its <code>blend</code> is
              the <b>smin k</b> of the last lesson. Colours mix where shapes do.
            </p>
            <p>
              The box's <code>position</code> is a function of the time, so it moves with no React render. <b>Drag</b>{' '}
              to turn the camera, and take the <b>ring</b> away.
            </p>
          </>
        }
        step={excerpt(sculptureSource, '<Union', '</Union>')}
        code={{ 'Sculpture.tsx': sculptureSource }}
        store={store}
        canvas={canvas}
      >
        <Sculpture {...props} ref={canvas} />
      </Lesson>
    )
  },
}

const USAGE = `import { RaymarchCanvas } from 'raymarch-kit'
import { useMaterialControls } from 'raymarch-kit/leva'
import { contours } from './contours'

export function Picture() {
  useMaterialControls(contours)
  return <RaymarchCanvas material={contours} />
}`

export const YourOwnMaterial: StoryObj = {
  render: function YourOwnMaterial() {
    const store = useCreateStore()
    useMaterialControls(contours, { store })
    return (
      <Lesson
        title="Your own material"
        text={
          <>
            <p>
              The canvas also runs a shader of your own. A <dfn>ShaderMaterial</dfn> is how three.js, the library under
              the kit, holds a shader and its uniforms. The canvas feeds it the time, its size and the pointer, and the
              panel is made from the other uniforms.
            </p>
            <p>
              This one draws a flat distance field as a map draws hills, with a <dfn>contour line</dfn> through the
              points at each distance. <b>Drag</b> one blob into the others. Click an underlined name in the code, such
              as <code>rmSmin</code>, to see that building block's source.
            </p>
          </>
        }
        step={excerpt(shaderSource, 'float d =', '}')}
        code={{ 'Picture.tsx': USAGE, 'contours.ts': materialSource, 'contours.glsl': shaderSource }}
        store={store}
      >
        <RaymarchCanvas material={contours} aria-label="Blobs with their contour lines" />
        <Overlay onDrag={(point) => store.set({ uBlob: rounded(point) }, false)} />
      </Lesson>
    )
  },
}
