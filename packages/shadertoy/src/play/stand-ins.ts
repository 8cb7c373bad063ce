// Generated textures, in place of the site's own media. They are the same on every run.
import { CubeTexture, Data3DTexture, DataTexture, MathUtils, RedFormat, type Texture } from 'three'
import type { Input } from '../read/project.ts'

/** The site's noise and dither images, by the start of their file names then and now, and their widths. */
const NOISE_SIZES: [RegExp, number][] = [
  [/\/(?:85a6d686|tex15)/, 8],
  [/\/(?:0a405623|3083c722|tex1[01])/, 64],
  [/\/(?:0c7bf5fe|f735bee5|tex1[26])|^noise$/, 256],
  [/\/cb49c003/, 1024],
]
/** In the site's colour noise, green and alpha repeat red and blue this far along. Shaders get 3D noise out of that. */
const LAYER_SHIFT = [37, 17]
const [PICTURE_SIZE, FACE_SIZE, VOLUME_SIZE, SOUND_SIZE] = [256, 64, 32, 512]

function random(x: number, y: number, seed: number): number {
  let bits = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b) ^ Math.imul(seed + 1, 0xc2b2ae35)
  for (const multiplier of [0x7feb352d, 0x846ca68b]) bits = Math.imul(bits ^ (bits >>> 16), multiplier)
  return (bits >>> 8) / 2 ** 24
}

/** Cloudy noise from 0 to 1, which tiles over the unit square. */
function mottle(u: number, v: number): number {
  let sum = 0.5
  for (let cells = 4; cells <= 128; cells *= 2) {
    const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)]
    const [across, up] = [u * cells - x, v * cells - y].map((share) => MathUtils.smoothstep(share, 0, 1))
    const row = (at: number): number =>
      MathUtils.lerp(random(x, at % cells, cells), random((x + 1) % cells, at % cells, cells), across)
    sum += (MathUtils.lerp(row(y), row(y + 1), up) - 0.5) / Math.sqrt(cells)
  }
  return sum
}

function paint(width: number, height: number, colorAt: (x: number, y: number) => number[]): DataTexture {
  const levels = new Uint8ClampedArray(4 * width * height)
  for (let at = 0; at < width * height; at++) {
    colorAt(at % width, Math.floor(at / width)).forEach((value, part) => (levels[4 * at + part] = 255 * value))
  }
  return new DataTexture(new Uint8Array(levels.buffer), width, height)
}

function noise(size: number, height = size): DataTexture {
  return paint(size, height, (x, y) => {
    const [behindX, behindY] = [(x - LAYER_SHIFT[0]) & (size - 1), (y - LAYER_SHIFT[1]) & (height - 1)]
    return [random(x, y, 0), random(behindX, behindY, 0), random(x, y, 1), random(behindX, behindY, 1)]
  })
}

/** A pale sky over a dark ground. */
function skyFace(face: number): DataTexture {
  return paint(FACE_SIZE, FACE_SIZE, (x, y) => {
    const [s, t] = [x, y].map((texel) => (2 * texel + 1) / FACE_SIZE - 1)
    const height = (face === 2 ? 1 : face === 3 ? -1 : -t) / Math.hypot(s, t, 1)
    const sky = [0.85 - 0.5 * height, 0.87 - 0.35 * height, 0.9 - 0.1 * height]
    const aboveGround = MathUtils.smoothstep(height, -0.2, 0.05)
    return [...[0.26, 0.23, 0.2].map((ground, part) => MathUtils.lerp(ground, sky[part], aboveGround)), 1]
  })
}

export function standIn({ kind, name, id = '' }: Input): Texture {
  if (kind === 'cubemap') return new CubeTexture([0, 1, 2, 3, 4, 5].map(skyFace))
  if (kind === 'volume') {
    return new Data3DTexture(noise(VOLUME_SIZE, VOLUME_SIZE ** 2).image.data, VOLUME_SIZE, VOLUME_SIZE, VOLUME_SIZE)
  }
  if (kind === 'sound') {
    // One still moment: a spectrum that falls off, and then a row for the wave.
    const levels = Uint8Array.from({ length: 2 * SOUND_SIZE }, (_, at) => {
      const share = (at % SOUND_SIZE) / SOUND_SIZE
      return 255 * (at < SOUND_SIZE ? (1 - 0.8 * share) * mottle(share, 0) : mottle(share, 0.5))
    })
    return new DataTexture(levels, SOUND_SIZE, 2, RedFormat)
  }
  const size = NOISE_SIZES.find(([pattern]) => pattern.test(name) || pattern.test(id))?.[1]
  if (size) return noise(size)
  return paint(PICTURE_SIZE, PICTURE_SIZE, (x, y) => {
    const shade = mottle(x / PICTURE_SIZE, y / PICTURE_SIZE)
    return [1.1 * shade, 0.95 * shade, 0.8 * shade, 1]
  })
}
