import type { Scene } from '@raymarch-kit/scene'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { draw, type Picture } from './stage.ts'

const STRAY_LEVELS = 16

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

/** What a scene's picture should come to: the plain march with fine steps, and 3 × 3 rays for each pixel. */
export function drawConverged(
  scene: Scene,
  { width, height, time }: { width: number; height: number; time: number },
): Picture {
  const large = drawScene({ ...scene, march: 'plain', maxSteps: 2000 }, { width: 3 * width, height: 3 * height, time })
  const rays = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => 4 * (row * large.width + column)))
  const pixels = new Uint8Array(4 * width * height).map((_, index) => {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)]
    const first = 12 * (y * large.width + x) + (index % 4)
    return Math.round(rays.reduce((sum, ray) => sum + large.pixels[first + ray], 0) / rays.length)
  })
  return { width, height, pixels }
}

/**
 * The percentage of pixels whose colour occurs nowhere within a pixel of them in `reference`: holes, halos and missing
 * shadows count, and a smoothed edge doesn't.
 */
export function strays({ width, height, pixels }: Picture, reference: Picture): number {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1])
  let count = 0
  for (let pixel = width + 1; pixel < width * (height - 1) - 1; pixel++) {
    const isStray = [0, 1, 2].some((channel) => {
      const near = around.map((step) => reference.pixels[4 * (pixel + step) + channel])
      const level = pixels[4 * pixel + channel]
      return level < Math.min(...near) - STRAY_LEVELS || level > Math.max(...near) + STRAY_LEVELS
    })
    if (isStray) count++
  }
  return (100 * count) / (width * height)
}
