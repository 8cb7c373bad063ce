import type { Drawing } from '@raymarch-kit/field'
import { type RefObject, useLayoutEffect, useState } from 'react'
import { paintRuns, runsOf } from './runs.ts'

/** Finer than this, a difference is only the rounding of a scrolled position. */
const toTenths = (_: string, value: unknown): unknown => (typeof value === 'number' ? Math.round(10 * value) : value)

/** The text of `element` as a drawing the size of its parent. It is the same object until the layout changes. */
export function useLettering(element: RefObject<HTMLElement | null>, tag: string): Drawing | undefined {
  const [drawing, setDrawing] = useState<Drawing>()

  useLayoutEffect(() => {
    const text = element.current!
    const container = text.parentElement!
    let layout: string | undefined
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = container
      if (width * height === 0) return
      const runs = runsOf(text, container)
      const last = layout
      layout = JSON.stringify([width, height, runs], toTenths)
      if (layout !== last) setDrawing({ width, height, paint: (context) => paintRuns(context, runs) })
    }
    // A new font can have other shapes in the same boxes.
    const measureAfresh = (): void => {
      layout = undefined
      measure()
    }

    const resizes = new ResizeObserver(measure)
    const edits = new MutationObserver(measure)
    resizes.observe(container, { box: 'border-box' })
    resizes.observe(text)
    edits.observe(container, { attributeFilter: ['class', 'style', 'dir'] })
    edits.observe(text, { subtree: true, childList: true, characterData: true, attributes: true })
    const listening = new AbortController()
    document.fonts.addEventListener('loadingdone', measureAfresh, listening)
    // Letters that fly or appear into place change neither a size nor an attribute.
    for (const end of ['animationend', 'transitionend']) text.addEventListener(end, measure, listening)
    measure()
    return () => {
      resizes.disconnect()
      edits.disconnect()
      listening.abort()
    }
    // Another tag is another element.
  }, [element, tag])

  return drawing
}
