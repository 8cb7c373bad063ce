import type { ReactNode } from 'react'
import './motion.css'

export function Sections(): ReactNode {
  return (
    <div className="motion-sections">
      <section id="gather">
        <h2>Gather</h2>
        <p>Three drops find each other, and become one.</p>
      </section>
      <section id="carve">
        <h2>Carve</h2>
        <p>It turns, while three drills hollow it out.</p>
      </section>
      <section id="gild">
        <h2>Gild</h2>
        <p>Night falls, and the clay turns to gold.</p>
      </section>
    </div>
  )
}
