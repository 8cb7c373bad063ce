'use client'

import type { Shadow2DOptions } from '@raymarch-kit/shadow2d'
import { type CSSProperties, type HTMLAttributes, type ReactNode, useLayoutEffect, useRef } from 'react'
import { useCanvas } from '../canvas/RaymarchCanvas.tsx'
import type { PlayOptions } from '@raymarch-kit/runtime'
import { useShadows } from './useShadows.ts'

export interface LitHeadlineProps
  extends
    Omit<Shadow2DOptions, 'source' | 'fill'>,
    Pick<PlayOptions, 'time' | 'speed' | 'paused' | 'maxFps' | 'resolution' | 'onError'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'onError'> {
  /** The element that holds the text. */
  as?: 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6' | 'p' | 'div'
  /** The CSS colour of the text. */
  fill?: string
}

const NIGHT = '#0b0c14'
/** Containment keeps the canvas in the box and above its background, and leaves `position` to the page. */
const BOX: CSSProperties = { contain: 'layout' }
const DEFAULT_LOOK: CSSProperties = {
  padding: '1.6em 0.5em',
  fontSize: 'clamp(2.5rem, 10vw, 9rem)',
  fontWeight: 800,
  lineHeight: 1.1,
  textAlign: 'center',
}
const TEXT: CSSProperties = {
  margin: 0,
  font: 'inherit',
  letterSpacing: 'inherit',
  textRendering: 'geometricPrecision',
}

/**
 * A headline that casts soft shadows. The text is the page's own, to be read, selected and wrapped, and a canvas
 * behind it draws the light. Lights are placed in CSS pixels from the top left of the box.
 */
export function LitHeadline(props: LitHeadlineProps): ReactNode {
  const { as: Tag = 'h1', lights, hardness = 2, surface, ambient = NIGHT, fill = '#fff', children, ...others } = props
  const { time, speed, paused, maxFps, resolution, onError, style, ...attributes } = others
  const text = useRef<HTMLHeadingElement>(null)
  const { module, material, source } = useShadows(text, Tag)
  const canvas = useCanvas({ background: true, material, time, speed, paused, maxFps, resolution, onError }, [module])

  useLayoutEffect(() => {
    if (material) Object.assign(material, { options: { source, lights, hardness, surface, ambient, fill: 'none' } })
  })

  // An inline look would overrule a class.
  const look = attributes.className ? undefined : DEFAULT_LOOK
  const background = typeof ambient === 'string' ? ambient : NIGHT
  return (
    <div style={{ ...BOX, background, ...look, ...style }} {...attributes}>
      {canvas}
      <Tag ref={text} style={{ ...TEXT, color: fill }}>
        {children}
      </Tag>
    </div>
  )
}
