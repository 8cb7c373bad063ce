import { unexpected } from '../../errors.ts'
import { ENDLESS, type Extent } from '../../space/Extent.ts'
import type { Values } from '../../Value.ts'
import { NOT_NEGATIVE, number, size, vector } from '../../parameter.ts'
import { defineModifier, MAX_OVERLAP } from '../definition.ts'

const parameters = {
  spacing: size([2, 0, 2], 'The distance between copies; 0 leaves an axis alone.', NOT_NEGATIVE),
  count: size(0, 'The number of copies, centred on the origin; 0 is endless.', { min: 0, integer: true }),
  jitter: size(0, 'The furthest that a copy is moved at random.', NOT_NEGATIVE),
  shrink: number(0, [0, 0.95], 'The most that a copy is shrunk at random.', { min: 0, max: 0.99 }),
  seed: number(0, [0, 100], 'Picks other random values.', { min: 0, integer: true }),
  wave: vector([0, 0, 0], 'A copy is moved by this times sin(phase + waveStep · cell).'),
  waveStep: vector([0.5, 0, 0.5], 'Radians of the wave for each cell.'),
  phase: number(0, [0, 6.28], "The wave's phase.", { isAngle: true }),
}

type RepeatValues = Values<typeof parameters>

/** The lowest and highest that a copy reaches along an axis, from the centre of its cell. */
function span({ low, high }: Extent, { jitter, shrink, wave }: RepeatValues, axis: number): [number, number] {
  const kept = 1 - shrink.number
  const drift = jitter.numbers[axis] + Math.abs(wave.numbers[axis])
  return [Math.min(low[axis], kept * low[axis]) - drift, Math.max(high[axis], kept * high[axis]) + drift]
}

export const repeat = defineModifier({
  description: 'Copies its children on a grid.',
  parameters,
  measure(extent, values, path) {
    values.spacing.numbers.forEach((spacing, axis) => {
      const [low, high] = span(extent, values, axis)
      const count = values.count.numbers[axis]
      extent.low[axis] = low
      extent.high[axis] = high
      if (spacing === 0) return
      extent.overlap *= Math.min(Math.ceil((high - low) / spacing), count || Infinity)
      extent.grow(axis, count ? (spacing * (count - 1)) / 2 : ENDLESS)
    })
    if (extent.overlap > MAX_OVERLAP) {
      throw unexpected(
        `${path}.spacing`,
        `a spacing at which at most ${MAX_OVERLAP} copies overlap`,
        values.spacing.numbers,
      )
    }
    extent.curvatureRadius *= 1 - values.shrink.number
  },
  toArguments(values, inner) {
    const spans = [0, 1, 2].map((axis) => span(inner, values, axis))
    return [values.spacing.numbers, values.count.numbers, spans.map(([low]) => low), spans.map(([, high]) => high)]
  },
  glsl: 'grid',
  raisesLipschitz: false,
})
