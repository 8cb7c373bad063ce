import { type ExportOptions, renderImage } from 'raymarch-kit/export'
import type { Scene } from 'raymarch-kit/scene'

const SIZE = { width: 96, height: 54 }
/** A pixel differs if a channel does by more than this, out of 255. */
const SAME_LEVELS = 12
/** The share of differing pixels that an eye would notice as a jump. */
const NOTICEABLE = 0.004

async function pixelsAt(scene: Scene, time: number, options: ExportOptions): Promise<Uint8ClampedArray> {
  const image = await createImageBitmap(
    await renderImage({ ...scene, grain: 0 }, { ...options, ...SIZE, time, refine: false }),
  )
  const context = new OffscreenCanvas(SIZE.width, SIZE.height).getContext('2d')!
  context.drawImage(image, 0, 0)
  image.close()
  return context.getImageData(0, 0, SIZE.width, SIZE.height).data
}

/** Whether the picture at the end of the scene's loop is not the one at its start. Steady travel and GLSL's own clock cause that. */
export async function hasSeam(scene: Scene & { loop: number }, options: ExportOptions): Promise<boolean> {
  const [first, last] = [await pixelsAt(scene, 0, options), await pixelsAt(scene, scene.loop, options)]
  const differing = new Set<number>()
  first.forEach((byte, index) => Math.abs(byte - last[index]) > SAME_LEVELS && differing.add(index >> 2))
  return differing.size > NOTICEABLE * SIZE.width * SIZE.height
}
