import { Check, TriangleAlert } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { RaymarchCanvas, type RaymarchCanvasHandle, type Scene } from 'raymarch-kit'
import { chooseLettering, groundOf, LEGIBLE, type Lettering, PAGES, type Theme } from './contrast.ts'
import { useWords } from './words.ts'

interface HeroProps {
  scene: Scene
  shape: 'wide' | 'upright'
  theme: Theme
  paused: boolean
  /** Called when it has drawn, or has failed to. */
  onSettle: () => void
}

/** In milliseconds: the pause in typing after which the headline is checked again. */
const REST = 300

function Legibility({ theme, contrast }: Lettering): ReactNode {
  const isLegible = contrast >= LEGIBLE
  return (
    <span data-legible={isLegible}>
      {isLegible ? <Check aria-hidden /> : <TriangleAlert aria-hidden />}
      {isLegible ? `Reads in ${theme === 'dark' ? 'white' : 'black'}` : 'Hard to read'},{' '}
      {(Math.floor(10 * contrast) / 10).toFixed(1)} : 1
    </span>
  )
}

/** A landing page in miniature, and whether its headline can be read. */
export function Hero({ scene, shape, theme, paused, onSettle }: HeroProps): ReactNode {
  const { headline, line, side } = useWords()
  const canvas = useRef<RaymarchCanvasHandle>(null)
  const heading = useRef<HTMLElement>(null)
  const [lettering, setLettering] = useState<Lettering>()
  const [failure, setFailure] = useState<string>()
  const { ink, paper } = PAGES[lettering?.theme ?? theme]
  const settle = useEffectEvent(onSettle)

  useEffect(() => {
    let isWanted = true
    async function check(): Promise<void> {
      const { element, toBlob } = canvas.current!
      const picture = await toBlob()
      const ground = isWanted && headline.trim() && (await groundOf(heading.current!, element.parentElement!, picture))
      if (isWanted) setLettering(ground ? chooseLettering(theme, ground) : undefined)
    }
    // The canvas reports its own failure.
    const timer = setTimeout(
      () =>
        check()
          .catch(() => {})
          .finally(settle),
      REST,
    )
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [scene, theme, headline, side])

  return (
    <figure className="hero" data-shape={shape}>
      <div className="hero-page" data-side={side} style={{ colorScheme: theme, background: PAGES[theme].paper }}>
        <RaymarchCanvas
          ref={canvas}
          background
          scene={scene}
          paused={paused}
          onError={({ message }) => setFailure(message)}
        />
        <div className="hero-words" style={{ color: ink }}>
          <strong ref={heading}>{headline}</strong>
          <span>{line}</span>
          <em style={{ background: ink, color: paper }}>Get started</em>
        </div>
      </div>
      <figcaption>
        <span className="muted">{shape === 'wide' ? 'Wide' : 'Upright'}</span>
        {failure ? <span role="alert">{failure}</span> : lettering && <Legibility {...lettering} />}
      </figcaption>
    </figure>
  )
}
