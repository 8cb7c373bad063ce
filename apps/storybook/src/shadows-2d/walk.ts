// One ray, marched on the CPU so that its steps can be drawn.
import type { Drawing } from 'raymarch-kit/three'
import type { Point } from '../stage/Overlay.tsx'
import { HEIGHT, WIDTH } from './word.ts'

export interface Walk {
  steps: { at: Point; toShape: number }[]
  blocked: boolean
}

/** The word "oil" as strokes, which look the same on every machine. */
export const LETTERS = 'M198 322a62 62 0 1 0 124 0a62 62 0 1 0-124 0M400 262V384M400 180v1M500 110V384'
export const STROKE = 14
const HIT = 0.75

export const OIL: Drawing = {
  width: WIDTH,
  height: HEIGHT,
  paint: (context) => Object.assign(context, { lineWidth: STROKE, lineCap: 'round' }).stroke(new Path2D(LETTERS)),
}

/** Gives the distance from any point to the letters, by looking at every pixel of them. */
function measureLetters(): (point: Point) => number {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })!
  OIL.paint(context)
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT)
  const ink: Point[] = []
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    if (data[4 * at + 3] > 127) ink.push([(at % WIDTH) + 0.5, Math.floor(at / WIDTH) + 0.5])
  return ([x, y]) =>
    Math.sqrt(ink.reduce((least, [inkX, inkY]) => Math.min(least, (inkX - x) ** 2 + (inkY - y) ** 2), Infinity))
}

let measured: ReturnType<typeof measureLetters> | undefined
const distanceAt = (point: Point): number => (measured ??= measureLetters())(point)

/** Steps from the pixel to the light by `fixedStep`, or without one by the distance to the nearest shape. */
export function walk(pixel: Point, light: Point, fixedStep?: number): Walk {
  const [dx, dy] = [light[0] - pixel[0], light[1] - pixel[1]]
  const length = Math.hypot(dx, dy)
  const steps: Walk['steps'] = []
  for (let travelled = 0; travelled < length;) {
    const at: Point = [pixel[0] + (dx * travelled) / length, pixel[1] + (dy * travelled) / length]
    const toShape = distanceAt(at)
    steps.push({ at, toShape })
    if (toShape < HIT) return { steps, blocked: true }
    travelled += fixedStep ?? toShape
  }
  return { steps, blocked: false }
}
