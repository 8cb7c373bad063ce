import type { Meta } from '@storybook/react-vite'
import { excerpt } from '../shell/excerpt.ts'
import { componentLesson } from '../stage/component-lesson.tsx'
import { slider } from '../stage/controls.ts'
import cardsStyles from './cards.css?raw'
import { Cards, type CardsProps } from './Cards.tsx'
// oxlint-disable-next-line import/default -- the file's text, not its exports
import cardsSource from './Cards.tsx?raw'

export default { title: 'Anchors' } satisfies Meta

export const MeltingCards = componentLesson<Required<CardsProps>>({
  title: 'Cards that melt together',
  text: (
    <>
      <p>
        An <dfn>anchor</dfn> puts a shape on an element of the page. Each card here is a list item with no background,
        and a <code>&lt;Box&gt;</code> behind it takes its place, size and corner radius. CSS does all the moving: the
        grid, the tilt, the hover and the drifting bead.
      </p>
      <p>
        Narrow the <b>gap</b> or raise the <b>blend</b>, and the cards run together. The camera is{' '}
        <dfn>orthographic</dfn>: its rays are parallel, so a box is no larger for being nearer, and covers its card
        exactly.
      </p>
    </>
  ),
  step: excerpt(cardsSource, '<Union', '</Union>'),
  code: { 'Cards.tsx': cardsSource, 'cards.css': cardsStyles },
  stage: 'page',
  controls: { gap: slider('gap', 3, 0, 10, 0.5), blend: slider('blend', 0.65, 0, 1, 0.05) },
  picture: (props) => <Cards {...props} />,
})
