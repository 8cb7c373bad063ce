import { excerpt } from '../../shell/excerpt.ts'
import { componentLesson } from '../../stage/component-lesson.tsx'
import { menu, slider } from '../../stage/controls.ts'
import { DragArea } from '../../stage/DragArea.tsx'
import { StepsLegend } from '../../stage/StepsLegend.tsx'
import { Views, type ViewsProps } from './Views.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import source from './Views.tsx?raw'

const MEANINGS: Record<ViewsProps['view'], string> = {
  rays: "each ray's direction, as a colour: x red, y green, z blue.",
  silhouette: 'whether the ray hit anything.',
  normals: 'which way the surface faces: right is red, up is green, toward you is blue.',
  depth: 'how far the ray went.',
  occlusion: 'how much of the sky the point sees. Creases are dark.',
  shadow: "how much of the sun's light arrives.",
  steps: 'how many steps the ray took.',
  lit: 'the finished picture.',
}

export const views = componentLesson<ViewsProps>({
  title: 'Views',
  text: (
    <p>
      On the left is the finished picture. On the right, a <b>view</b> shows one stage of making it. <b>Drag</b> the
      line between them. When a scene looks wrong or runs slowly, go through the views in order, and find the first that
      is wrong. Any scene takes a <code>view</code>.
    </p>
  ),
  terms: MEANINGS,
  step: excerpt(source, 'camera, view }'),
  code: { 'Views.tsx': source },
  controls: {
    view: menu('view', 'normals', Object.keys(MEANINGS) as ViewsProps['view'][]),
    fov: slider('field of view', 42, 10, 120, 1),
    divide: slider('divide', 0.5, 0, 1),
  },
  picture: (props, set) => (
    <DragArea onDrag={([divide]) => set({ divide })}>
      <Views {...props} />
    </DragArea>
  ),
  below: ({ view }) => (view === 'steps' ? <StepsLegend /> : <small>On the right: {MEANINGS[view]}</small>),
})
