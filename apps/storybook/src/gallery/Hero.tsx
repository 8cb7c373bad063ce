import type { ReactNode, Ref } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle, type Scene } from 'raymarch-kit'
import './gallery.css'

interface HeroProps {
  /** The preset's id. */
  id: string
  scene: Scene
  shape: 'wide' | 'upright'
  theme: string
  /** Where the preset's subject stands. The text takes the room that is left. */
  side?: string
  paused?: boolean
  ref?: Ref<RaymarchCanvasHandle>
}

/** A landing page in miniature, with a preset behind its headline. */
export function Hero({ id, scene, shape, theme, side = 'right', paused, ref }: HeroProps): ReactNode {
  return (
    <div
      className="gallery-hero"
      data-shape={shape}
      data-theme={theme}
      data-subject={id === 'tunnel' ? 'around' : side}
    >
      <RaymarchCanvas ref={ref} background scene={scene} paused={paused} />
      <div className="gallery-words" aria-hidden>
        <strong>Make it yours.</strong>
        <span>A line on what you do, and for whom.</span>
        <em>Get started</em>
      </div>
    </div>
  )
}
