import type { Vec2 } from '@raymarch-kit/scene'

interface Allowance {
  pixelRatio: number
  pixels: number
}

export const ALLOWANCES: Record<'moving' | 'resting' | 'fixed', Allowance> = {
  moving: { pixelRatio: 2, pixels: 3_686_400 }, // 2560 × 1440
  resting: { pixelRatio: Infinity, pixels: 8_294_400 }, // 3840 × 2160
  fixed: { pixelRatio: Infinity, pixels: Infinity },
}

// A little past this area Chromium silently gives a smaller drawing buffer than it was asked for.
const MOST_PIXELS = 32_000_000

/** The pixels to draw for a box of that many CSS pixels: `scale` of what the allowance gives, in the box's shape. */
export function bufferSize(
  box: Vec2,
  deviceRatio: number,
  allowance: Allowance,
  scale: number,
  longestSide: number,
): Vec2 {
  const [width, height] = box
  const ratioFor = (pixels: number): number => Math.sqrt(pixels / (width * height))
  const allowed = Math.min(deviceRatio, allowance.pixelRatio, ratioFor(allowance.pixels))
  const ratio = Math.min(scale * allowed, ratioFor(MOST_PIXELS), longestSide / Math.max(width, height))
  return [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))]
}
