// A logo's own colours, carried out past its outline, so that its sides and blends never show its background.
import { type Box, type Drawing, fromHalf, MARGIN, rasterize } from '@raymarch-kit/field'
import type { DataTexture, Texture } from 'three'
import { ASSET_PATH } from '../assets/asset.ts'
import { textureOf } from '../assets/images.ts'

/** In texels of the field. Nearer to the outline than this, a bitmap's ink is mixed with what lies behind it. */
const PURE_DEPTH = 1.25
/** Colours are painted up to this much finer than the field, within this side. */
const FINER = { most: 2, side: 2048 }
const OPAQUE = 255

/** 1 for each texel of the field's even part that is surely ink: deep in a shape, or in the middle of a thin one. */
function findPureInk({ image }: DataTexture, { width, height }: Box): Uint8Array {
  const halves = image.data as Uint16Array
  const distanceAt = (at: number): number => fromHalf(halves[at])
  const isPure = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y + MARGIN) * image.width + x + MARGIN
      const distance = distanceAt(at)
      if (distance >= 0) continue
      const isRidge = (step: number): boolean =>
        distance < Math.min(distanceAt(at - 2 * step), distanceAt(at + 2 * step)) - 1
      isPure[y * width + x] = Number(distance < -PURE_DEPTH || isRidge(1) || isRidge(image.width))
    }
  }
  return isPure
}

/** Gives every pixel that isn't `isKnown` the colour of the nearest that is. */
function spread(pixels: Uint32Array, isKnown: Uint8Array, width: number): void {
  const queue = new Int32Array(pixels.length)
  let end = 0
  for (let at = 0; at < pixels.length; at++) if (isKnown[at]) queue[end++] = at
  const reach = (from: number, to: number): void => {
    if (isKnown[to]) return
    isKnown[to] = 1
    pixels[to] = pixels[from]
    queue[end++] = to
  }
  for (let next = 0; next < end; next++) {
    const at = queue[next]
    if (at % width > 0) reach(at, at - 1)
    if (at % width < width - 1) reach(at, at + 1)
    if (at >= width) reach(at, at - width)
    if (at + width < pixels.length) reach(at, at + width)
  }
}

/** `texels` is the even part of `field`, which shows `drawing` at `scale`. */
export function paintInkColors(drawing: Drawing, scale: number, texels: Box, field: DataTexture): Texture {
  const finer =
    (drawing.bitmap && scale === 1) || FINER.most * Math.max(texels.width, texels.height) > FINER.side ? 1 : FINER.most
  const [left, top, width, height] = [texels.left, texels.top, texels.width, texels.height].map((part) => finer * part)
  const image = rasterize(drawing, finer * scale, { left, top, width, height }, ASSET_PATH)
  const isPure = findPureInk(field, texels)
  const isKnown = new Uint8Array(width * height)
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / finer) * texels.width
    for (let x = 0; x < width; x++, at++) {
      if (image.data[4 * at + 3] > 0) isKnown[at] = isPure[row + Math.floor(x / finer)]
      image.data[4 * at + 3] = OPAQUE
    }
  }
  spread(new Uint32Array(image.data.buffer), isKnown, width)
  return textureOf(image, false)
}
