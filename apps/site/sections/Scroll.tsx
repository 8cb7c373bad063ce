import type { ReactNode } from 'react'
import { Gathering } from '../scenes/Gathering.tsx'
import { Code } from '../ui/Code.tsx'
import { Intro } from '../ui/Intro.tsx'
import styles from './Scroll.module.css'

export function Scroll(): ReactNode {
  return (
    <section id="scroll" className={`column pair ${styles.scroll}`}>
      <div className={styles.stage}>
        <Gathering />
      </div>
      <div>
        <Intro topic="Motion" title="Keep scrolling. It melts.">
          Any number or colour can follow the time, the pointer or the scroll. React renders nothing while it moves, and
          when you stop, so does the drawing.
        </Intro>
        <Code name="Gathering.tsx">{"<Union blend={rate({ from: 0.1, rate: 0.8, over: 'scroll' })}>"}</Code>
      </div>
    </section>
  )
}
