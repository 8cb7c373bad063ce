import type { Scene } from '@raymarch-kit/scene'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { Color } from 'three'
import { draw, type Picture } from './stage.ts'

/** The mean of several rays for each pixel, and the least and greatest level among them. */
export interface Converged extends Picture {
  low: Uint8Array
  high: Uint8Array
}

const toLinear = (level: number): number => new Color().setScalar(level / 255).convertSRGBToLinear().r
const toLevel = (light: number): number => Math.round(255 * new Color().setScalar(light).convertLinearToSRGB().r)
const LINEAR = Array.from({ length: 256 }, (_, level) => toLinear(level))

/** Draws a scene once. Any error that the material reports is thrown. */
export function drawScene(scene: Scene, options?: Parameters<typeof draw>[1]): Picture {
  const material = new RaymarchMaterial(scene)
  const errors: Error[] = []
  material.onError = (error) => errors.push(error)
  const picture = draw(material, options)
  material.dispose()
  if (errors[0]) throw errors[0]
  return picture
}

/** Gathers each 3 × 3 pixels of `large` into one. */
export function converge(large: Picture): Converged {
  const [width, height] = [large.width / 3, large.height / 3]
  const [pixels, low, high] = Array.from({ length: 3 }, () => new Uint8Array(4 * width * height))
  const rays = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => 4 * (row * large.width + column)))
  for (let index = 0; index < pixels.length; index++) {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)]
    const first = 12 * (y * large.width + x) + (index % 4)
    let [light, least, most] = [0, 255, 0]
    for (const ray of rays) {
      const level = large.pixels[first + ray]
      light += LINEAR[level] / rays.length
      least = Math.min(least, level)
      most = Math.max(most, level)
    }
    pixels[index] = toLevel(light)
    low[index] = least
    high[index] = most
  }
  return { width, height, pixels, low, high }
}

/** The plain march with fine steps. */
export const plainly = (scene: Scene): Scene => ({ ...scene, march: 'plain', maxSteps: 2000 })

/** What a scene's picture should come to: the plain march, with 3 × 3 rays for each pixel. */
export function drawConverged(
  scene: Scene,
  { width, height, time }: { width: number; height: number; time: number },
): Converged {
  return converge(drawScene(plainly(scene), { width: 3 * width, height: 3 * height, time }))
}

/** The percentage of pixels whose colour is more than `levels` outside the range that is within a pixel of them. */
export function outside(
  { width, height, pixels }: Picture,
  [low, high]: readonly Uint8Array[],
  levels: number,
): number {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1].map((step) => 4 * step))
  const isOutside = (at: number): boolean =>
    around.every((step) => pixels[at] < low[at + step] - levels) ||
    around.every((step) => pixels[at] > high[at + step] + levels)
  let count = 0
  for (let at = 4 * (width + 1); at < 4 * (width * (height - 1) - 1); at += 4)
    if (isOutside(at) || isOutside(at + 1) || isOutside(at + 2)) count++
  return (100 * count) / (width * height)
}

/**
 * The percentage of pixels whose colour occurs nowhere within a pixel of them in `reference`: holes, halos and missing
 * shadows count, and a smoothed edge doesn't.
 */
export const strays = (picture: Picture, { pixels }: Picture, levels = 16): number =>
  outside(picture, [pixels, pixels], levels)
