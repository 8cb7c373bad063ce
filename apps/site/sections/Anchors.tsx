import type { ReactNode } from 'react'
import { Cards } from '../scenes/Cards.tsx'
import { Code } from '../ui/Code.tsx'
import { Intro } from '../ui/Intro.tsx'
import styles from './Anchors.module.css'

export function Anchors(): ReactNode {
  return (
    <section id="anchors" className="column">
      <Intro topic="Anchors" title="Your layout, in liquid.">
        Give a shape a CSS selector, and it sits on that element through every resize and transition.
      </Intro>
      <div className={styles.stage}>
        <Cards />
        <ul>
          <li id="lay-out">
            <h3>Lay out</h3>
            These are plain elements in a CSS grid, with text that you can select.
          </li>
          <li id="anchor">
            <h3>Anchor</h3>
            One box for each takes its place, its size and its corners.
          </li>
          <li id="melt">
            <h3>Melt</h3>
            Point at a card. CSS makes it grow, and it flows into the next.
          </li>
        </ul>
      </div>
      <Code name="Cards.tsx">{"{ type: 'box', anchor: '#melt', color: 'var(--pale-violet)' }"}</Code>
    </section>
  )
}
