import type { Coverage } from './coverage.ts'

/** 1.25 texels: the least width at which a filtered field stays below zero all along a line, at any angle. */
const LEAST_WIDTH = 1.25 * 255
/** Anything fainter is noise in the image, not a line. */
export const FAINTEST = 16

/**
 * Widens the lines that are too thin to cover half of a texel everywhere, which would fall apart into dashes or vanish.
 * Edges, tips and translucent areas stay as they are.
 */
export function widenHairlines(coverage: Coverage): Coverage {
  const { levels, width } = coverage
  const widened = levels.slice()
  const section = (at: number, across: number): number => levels[at - across] + levels[at] + levels[at + across]

  const widen = (at: number, across: number, along: number): void => {
    const peak = levels[at]
    if (peak < levels[at - across] || peak < levels[at + across]) return
    if (4 * Math.max(levels[at - 2 * across], levels[at + 2 * across]) > peak) return
    const ink = section(at, across)
    if (ink >= LEAST_WIDTH || 3 * Math.min(section(at - along, across), section(at + along, across)) < ink) return
    for (let texel = at - across; texel <= at + across; texel += across) {
      widened[texel] = Math.max(widened[texel], Math.min(255, (levels[texel] * LEAST_WIDTH) / ink))
    }
  }

  for (let at = 0; at < levels.length; at++) {
    if (levels[at] < FAINTEST || levels[at] === 255) continue
    widen(at, 1, width)
    widen(at, width, 1)
  }
  return { ...coverage, levels: widened }
}
