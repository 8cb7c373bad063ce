import type { Meta, StoryObj } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { componentLesson } from '../stage/component-lesson.tsx'
import { slider } from '../stage/controls.ts'
import { ScenePage } from '../stage/scene-lesson.tsx'
import { Chaser, type ChaserProps } from './Chaser.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import chaserSource from './Chaser.tsx?raw'
import { FileLesson } from './FileLesson.tsx'
import { scene } from './making.ts'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import makingSource from './making.ts?raw'
import { Sections } from './Sections.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import sectionsSource from './Sections.tsx?raw'

export default { title: 'Motion' } satisfies Meta

export const ChaseTheCursor = componentLesson<ChaserProps>({
  title: 'A blob that chases the cursor',
  text: (
    <>
      <p>
        <b>Move the pointer</b> over the picture, or drag a finger across it. A <dfn>motion</dfn> is a small object that
        stands in place of a value. <code>pointer()</code> is the point under the cursor, and a <code>spring</code>{' '}
        follows whatever it is given, even another spring.
      </p>
      <p>
        More <b>stiffness</b> catches up sooner, and less <b>damping</b> overshoots further. React renders nothing while
        the drops move, and once they rest, so does the canvas.
      </p>
    </>
  ),
  step: excerpt(chaserSource, '// The first drop', 'spring({'),
  code: { 'Chaser.tsx': chaserSource },
  controls: {
    stiffness: slider('stiffness', 220, 40, 600, 10),
    damping: slider('damping', 24, 10, 60, 1),
    blend: slider('blend', 0.4, 0, 0.8),
  },
  picture: (props) => <Chaser {...props} />,
})

export const ScrollStory: StoryObj = {
  render: () => (
    <ScenePage
      title="A story in three sections"
      text={
        <>
          <p>
            <b>Scroll down.</b> Keyframes can run over a section of the page in place of time: 0 is where the section
            enters the window, and 1 where it has left.
          </p>
          <p>
            Each value names its own section, so the picture keeps step with the words however long they are. The easing
            is one of CSS's, and colours mix as they do in CSS.
          </p>
        </>
      }
      step={excerpt(makingSource, 'keys({', '})')}
      beside={<Sections />}
      code={{ 'making.ts': makingSource, 'Sections.tsx': sectionsSource }}
      scene={scene}
    />
  ),
}

export const SceneFile: StoryObj = { render: () => <FileLesson /> }
