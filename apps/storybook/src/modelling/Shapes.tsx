import type { ReactNode } from 'react'
import '../motion/motion.css'

export function Shapes(): ReactNode {
  return (
    <div id="shapes" className="motion-sections">
      <section>
        <h2>Idea</h2>
        <p>It starts with no edges at all.</p>
      </section>
      <section>
        <h2>Work</h2>
        <p>Then it grows teeth.</p>
      </section>
      <section>
        <h2>Brand</h2>
        <p>It ends as your logo: any SVG path will do.</p>
      </section>
    </div>
  )
}
