// A stage for optics. The camera is on the z axis, and the middle pixel's ray runs along it.
import type { Scene } from 'raymarch-kit/presets'
import { RaymarchMaterial } from 'raymarch-kit/three'
import { expect, onTestFinished } from 'vitest'
import { linearAt } from './light.ts'
import { draw } from './stage.ts'

const SIZE = 65
const MIDDLE = 32
export const EYE = 10
/** Half of what the picture spans at z = 0. */
const HALF = 1.3
export const PIXEL = (2 * HALF) / SIZE

/** Draws scenes with one material, so that those of one structure share a shader. */
export function painter(material = new RaymarchMaterial()): (scene: Scene) => (x?: number, y?: number) => number[] {
  onTestFinished(() => material.dispose())
  return (scene: Scene) => {
    material.scene = {
      camera: { position: [0, 0, EYE], target: [0, 0, 0], fov: (360 / Math.PI) * Math.atan(HALF / EYE) },
      lights: [],
      sky: { top: '#fff', horizon: '#fff', ambient: 0 },
      fog: { density: 0 },
      occlusion: false,
      ...scene,
    }
    const picture = draw(material, { width: SIZE, height: SIZE })
    if (material.error) throw material.error
    /** The linear light toward a point at z = 0. */
    return (x = 0, y = 0) => linearAt(picture, ...([x, y].map((at) => MIDDLE + 0.5 + at / PIXEL) as [number, number]))
  }
}

export const near = (numbers: number[], within = 0.015): unknown[] =>
  numbers.map((wanted) =>
    expect.toSatisfy((found: number) => Math.abs(found - wanted) <= within, `${wanted} ± ${within}`),
  )
export const flat = (color: string | number[]): Record<string, string | number | number[]> => ({
  top: color,
  horizon: color,
  ambient: 0,
})
