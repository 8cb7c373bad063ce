import type { CSSProperties, ReactNode } from 'react'
import { LitHeadline } from 'raymarch-kit'
import type { Light2D } from 'raymarch-kit/three'
import { widthInEms } from './word.ts'

export interface HeadlineProps {
  text: string
  /** How many lights circle the text. With none, one stands at `light` and one in a corner. */
  lights: number
  /** In shares of the width and the height. */
  light: [number, number]
  hardness: number
  fill: string
  surface: string
  ambient: string
}

function standing([x, y]: [number, number]): Light2D[] {
  const radius: Light2D['radius'] = ({ width }) => 1.2 * width
  return [
    { position: ({ width, height }) => [x * width, y * height], color: '#ff9a7a', radius },
    { position: ({ width, height }) => [0.95 * width, 0.92 * height], color: '#5a6cff', radius },
  ]
}

function circling(count: number): Light2D[] {
  return Array.from({ length: count }, (_, index) => ({
    position: ({ time, width, height }) => {
      const angle = 0.3 * time + 4 + (2 * Math.PI * index) / count
      return [width * (0.5 + 0.46 * Math.cos(angle)), height * (0.5 + 0.42 * Math.sin(angle))]
    },
    color: `oklch(0.68 0.18 ${260 + (160 * index) / (count - 1)})`,
    intensity: 2.4 / count,
    radius: ({ width }) => width,
  }))
}

/** Fills its container, with letters as large as leave a margin around the text. */
function fitted(text: string): CSSProperties {
  const byWidth = Math.min(13, 84 / widthInEms(text))
  const byHeight = 70 / text.split('\n').length
  return {
    height: '100%',
    display: 'grid',
    placeContent: 'center',
    padding: 0,
    fontFamily: 'system-ui, sans-serif',
    fontWeight: 700,
    fontSize: `min(${byWidth}cqw, ${byHeight}cqh)`,
    whiteSpace: 'pre',
  }
}

export function Headline({ text, lights, light, ...look }: HeadlineProps): ReactNode {
  return (
    <LitHeadline as="p" lights={lights > 0 ? circling(lights) : standing(light)} style={fitted(text)} {...look}>
      {text}
    </LitHeadline>
  )
}
