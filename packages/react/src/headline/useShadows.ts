import type { Drawing } from '@raymarch-kit/field'
import type { Shadow2DMaterial } from '@raymarch-kit/shadow2d'
import { type RefObject, useEffect, useRef, useState } from 'react'

interface Shadows {
  material?: Shadow2DMaterial
  /** The text as a drawing. It is the same object until the text's look changes. */
  source?: Drawing
}

/** Fetches what draws the shadows of `text`, and follows the text. Gives nothing until then. */
export function useShadows(
  text: RefObject<HTMLElement | null>,
  tag: string,
  onError: (error: Error) => void = console.error,
): Shadows {
  const [material, setMaterial] = useState<Shadow2DMaterial>()
  const [source, setSource] = useState<Drawing>()
  const report = useRef(onError)
  useEffect(() => void (report.current = onError))

  useEffect(() => {
    const element = text.current!
    // A window with no layout, such as jsdom's, has nothing to measure.
    if (!element.ownerDocument.defaultView?.ResizeObserver) return undefined
    let isMounted = true
    let stop: (() => void) | undefined
    import('./shadows.ts')
      .then(({ Shadow2DMaterial, watchLettering }) => {
        if (!isMounted) return
        stop = watchLettering(element, setSource)
        setMaterial((existing) => existing ?? new Shadow2DMaterial())
      })
      .catch((error: Error) => isMounted && report.current(error))
    return () => {
      isMounted = false
      stop?.()
    }
    // Another tag is another element.
  }, [text, tag])
  useEffect(() => () => material?.dispose(), [material])

  return { material, source }
}
