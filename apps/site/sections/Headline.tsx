import type { ReactNode } from 'react'
import { LitHeadline } from 'raymarch-kit'
import styles from './Headline.module.css'

/** Stands in for the light until it is drawn. A picture of the shadows would not fit the text as it wraps. */
const GLOW = { background: 'radial-gradient(60% 90% at 25% 20%, #5a4668, #0b0c14)' }

export function Headline(): ReactNode {
  return (
    <section id="headline" className={styles.section}>
      <LitHeadline as="h2" className={styles.headline} style={GLOW}>
        Words cast shadows.
      </LitHeadline>
      <p>
        Move the pointer, then select the text. It is a real heading, inside <code>&lt;LitHeadline&gt;</code>.
      </p>
    </section>
  )
}
