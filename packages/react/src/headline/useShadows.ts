import type { Drawing } from '@raymarch-kit/field'
import type { LazyModule } from '@raymarch-kit/scene'
import type { Shadow2DMaterial } from '@raymarch-kit/shadow2d'
import { type RefObject, useEffect, useMemo, useState } from 'react'
import { useLazyModule } from '../canvas/useLazyModule.ts'

interface Shadows {
  /** For the canvas to fetch. There is no material or source until it has. */
  module: LazyModule
  material?: Shadow2DMaterial
  /** The text as a drawing. It is the same object until the text's look changes. */
  source?: Drawing
}

/** What draws the shadows of `text`, and follows the text. */
export function useShadows(text: RefObject<HTMLElement | null>, tag: string): Shadows {
  const [module, shadows] = useLazyModule(() => import('./shadows.ts'))
  const material = useMemo(() => shadows && new shadows.Shadow2DMaterial(), [shadows])
  const [source, setSource] = useState<Drawing>()
  // Another tag is another element.
  useEffect(() => shadows?.watchLettering(text.current!, setSource), [shadows, text, tag])
  return { module, material, source }
}
