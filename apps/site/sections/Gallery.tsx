import type { ReactNode } from 'react'
import { Showcase } from '../scenes/Showcase.tsx'
import { Intro } from '../ui/Intro.tsx'

export function Gallery(): ReactNode {
  return (
    <section id="gallery" className="column">
      <Intro topic="Gallery" title="Or start from a finished one.">
        Each preset takes your brand's colours, follows light and dark, and leaves calm room for your words. Change any
        of them by hand in{' '}
        <a href="/studio/index.html">
          <u>the Studio</u>
        </a>
        .
      </Intro>
      <Showcase />
    </section>
  )
}
