import { ShadertoyMaterial, type ShadertoyOptions, type ShadertoySource } from '@raymarch-kit/shadertoy'
import { onTestFinished } from 'vitest'
import { draw, pixelAt } from './stage.ts'

/** A tab that paints every pixel with that expression, where `p` is the pixel and `uv` runs from 0 to 1. */
export const tab = (color: string): string =>
  `void mainImage(out vec4 o, in vec2 p) { vec2 uv = p / iResolution.xy; o = vec4(${color}); }`

/** A material that lasts until the test ends, and collects its errors. */
export function toy(source: ShadertoySource, options?: ShadertoyOptions): ShadertoyMaterial & { errors: Error[] } {
  const material = Object.assign(new ShadertoyMaterial(source, options), { errors: [] as Error[] })
  material.onError = (error) => material.errors.push(error)
  onTestFinished(() => material.dispose())
  return material
}

/** The levels of one pixel, on a small picture. */
export function levels(material: ShadertoyMaterial, { x = 0, y = 0, width = 8, height = 4, time = 0 } = {}): number[] {
  return pixelAt(draw(material, { width, height, time }), x, y)
}
