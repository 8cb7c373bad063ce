import type { Meta } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { componentLesson } from '../stage/component-lesson.tsx'
import { slider } from '../stage/controls.ts'
import heroStyles from './hero.css?raw'
import { Hero, type HeroProps } from './Hero.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import heroSource from './Hero.tsx?raw'

export default { title: 'Embedding' } satisfies Meta

export const HeroSection = componentLesson<HeroProps>({
  title: 'A hero section',
  text: (
    <>
      <p>
        A <dfn>hero</dfn> is the large section that opens a page. With <code>background</code>, the canvas lies behind
        its content and takes none of its input. The camera still leans with the pointer, or with a finger that drags
        sideways. <b>lean</b> does the same from the panel, and <b>lift</b> does what scrolling the section away would.
      </p>
      <p id="hero-more">
        It stops drawing when it leaves the screen, and lowers its resolution to hold the frame rate. Those who ask for
        reduced motion get a still, which follows the panel but not the pointer.
      </p>
    </>
  ),
  step: excerpt(heroSource, '<section', '<Sky'),
  code: { 'Hero.tsx': heroSource, 'hero.css': heroStyles },
  stage: 'page',
  controls: { lean: slider('lean', 0, -1, 1, 0.05), lift: slider('lift', 0, 0, 1, 0.05) },
  picture: (props) => <Hero {...props} />,
})
