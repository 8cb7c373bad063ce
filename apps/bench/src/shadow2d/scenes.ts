import type { Drawing } from 'raymarch-kit/three'
import { Color } from 'three'
import { type Disc, exactDiscs } from '../../../../tests/support/exact-shadows.ts'
import { dice } from '../../../../tests/support/random.ts'
import type { Size } from '../stage.ts'
import type { MovingLight } from './textbook.ts'

/** Lines of bold text across most of the width. */
export function lettering([width, height]: Size, lines: readonly string[]): Drawing {
  const em = width / 6.4
  const paint: Drawing['paint'] = (context) => {
    Object.assign(context, { font: `bold ${em}px sans-serif`, textAlign: 'center', textBaseline: 'middle' })
    context.textRendering = 'geometricPrecision'
    for (const [index, line] of lines.entries()) {
      context.fillText(line, width / 2, height / 2 + 1.15 * em * (index - (lines.length - 1) / 2))
    }
  }
  return { width, height, paint }
}

export function scatteredDiscs([width, height]: Size, seed: number): ReturnType<typeof exactDiscs> {
  const { between } = dice(seed)
  const disc = (): Disc => [between(0.1, 0.9) * width, between(0.15, 0.85) * height, between(10, 45)]
  return exactDiscs(width, height, Array.from({ length: 8 }, disc))
}

/** Evenly spaced on an ellipse around the middle. One light alone is white. */
export function circlingLights([width, height]: Size, count: number): MovingLight[] {
  return Array.from({ length: count }, (_, index) => {
    const phase = (2 * Math.PI * index) / count
    const { r, g, b } = count === 1 ? new Color() : new Color().setHSL(index / count, 0.8, 0.4)
    return {
      position: ({ time }) => [
        width * (0.5 + 0.42 * Math.cos(time + phase)),
        height * (0.5 + 0.36 * Math.sin(time + phase)),
      ],
      color: [r, g, b],
    }
  })
}
