// Environment maps whose light is known.
import { DataTexture, DataUtils, EquirectangularReflectionMapping, HalfFloatType, LinearFilter, Vector3 } from 'three'

export type Radiance = (direction: Vector3) => number[]

const [WIDTH, HEIGHT] = [128, 64]

/** Each texel's light, from the bottom row up, laid out as three has it. */
function texelsOf(radiance: Radiance): number[][] {
  return Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
    const around = 2 * Math.PI * (((at % WIDTH) + 0.5) / WIDTH - 0.5)
    const up = Math.PI * ((Math.floor(at / WIDTH) + 0.5) / HEIGHT - 0.5)
    return radiance(new Vector3(Math.cos(up) * Math.cos(around), Math.sin(up), Math.cos(up) * Math.sin(around)))
  })
}

export function environmentOf(radiance: Radiance): DataTexture {
  const halves = texelsOf(radiance).flatMap((light) => [...light, 1].map((part) => DataUtils.toHalfFloat(part)))
  return Object.assign(new DataTexture(Uint16Array.from(halves), WIDTH, HEIGHT), {
    type: HalfFloatType,
    mapping: EquirectangularReflectionMapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  })
}

/** The same as a Radiance file, whose rows run from the top down, with no compression. */
export function hdrOf(radiance: Radiance): Blob {
  const texels = texelsOf(radiance).map((light) => {
    const exponent = Math.floor(Math.log2(Math.max(...light, 1e-9))) + 1
    return [...light.map((part) => Math.round((255 * part) / 2 ** exponent)), 128 + exponent]
  })
  const rows = Array.from({ length: HEIGHT }, (_, row) => texels.slice(row * WIDTH, (row + 1) * WIDTH).flat())
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${HEIGHT} +X ${WIDTH}\n`
  return new Blob([header, Uint8Array.from(rows.reverse().flat())])
}

/** A blue sky over a brown ground, with one bright window. */
export const colouredRoom = (): DataTexture =>
  environmentOf(({ x, y, z }) =>
    x > 0.5 && y > 0.3 && z > 0.2 ? [6, 5, 4] : y > 0 ? [0.3, 0.5, 0.9] : [0.3, 0.15, 0.05],
  )
