import { Color, SRGBColorSpace } from 'three'
import { type Picture, pixelAt } from './stage.ts'

/** A pixel's red, green and blue as linear light. */
export function linearAt(picture: Picture, x: number, y: number): number[] {
  const [red, green, blue] = pixelAt(picture, x, y)
  return new Color().setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace).toArray()
}

/**
 * Measures an edge that rises from left to right along a row: where its middle is and its standard deviation, in pixels;
 * how much light it rises by; and, in levels, the most that it falls on the way.
 */
export function spreadOfEdge(
  picture: Picture,
  { from, to, y, channel = 1 }: { from: number; to: number; y: number; channel?: number },
): { middle: number; deviation: number; rise: number; greatestFall: number } {
  const columns = Array.from({ length: to - from }, (_, step) => from + step)
  const sum = (term: (x: number) => number): number => columns.reduce((total, x) => total + term(x), 0)
  const lightAt = (x: number): number => linearAt(picture, x, y)[channel]
  const [low, rise] = [lightAt(from), lightAt(to - 1) - lightAt(from)]
  // Sums over the light itself, since its differences would magnify the dither.
  const shareAt = (x: number): number => (lightAt(x) - low) / rise
  const middle = to - sum(shareAt)
  const variance = sum((x) => 2 * (x + 0.5 - middle) * (Number(x + 0.5 > middle) - shareAt(x)))
  const falls = columns.map((x) => pixelAt(picture, x, y)[channel] - pixelAt(picture, x + 1, y)[channel])
  return { middle, deviation: Math.sqrt(Math.max(variance, 0)), rise, greatestFall: Math.max(...falls) }
}
