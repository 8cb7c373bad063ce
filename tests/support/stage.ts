// A plain three.js quad for browser tests. One context serves a whole test file.
import type { KitMaterial } from '@raymarch-kit/gpu'
import { Mesh, OrthographicCamera, PlaneGeometry, type ShaderMaterial, WebGLRenderer } from 'three'

export interface Picture {
  width: number
  height: number
  /** RGBA levels, from the bottom left. */
  pixels: Uint8Array
}

export const renderer = new WebGLRenderer({ alpha: true, depth: false })
const quad = new Mesh(new PlaneGeometry(2, 2))
const lens = new OrthographicCamera(-1, 1, 1, -1, 0, 1)

export function draw(material: ShaderMaterial, { width = 160, height = 90, time = 0 } = {}): Picture {
  renderer.setSize(width, height, false)
  if (material.uniforms.uTime) material.uniforms.uTime.value = time
  material.uniforms.uResolution?.value.set(width, height)
  quad.material = material
  renderer.render(quad, lens)
  return readPicture(renderer)
}

/** What a renderer has just drawn on its canvas. */
export function readPicture(from: WebGLRenderer): Picture {
  const { width, height } = from.domElement
  const gl = from.getContext()
  const pixels = new Uint8Array(4 * width * height)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
  return { width, height, pixels }
}

/** Whether one of the kit's materials would have a canvas draw it again. */
export function hasChanged(material: KitMaterial): boolean {
  const { revision } = material
  material.drive(renderer)
  return material.revision !== revision
}

export function pixelAt({ width, pixels }: Picture, x: number, y: number): number[] {
  const start = 4 * (Math.floor(y) * width + Math.floor(x))
  return [...pixels.subarray(start, start + 4)]
}

/** The root mean square of the differences in red, green and blue, in levels. */
export function difference(a: Picture, b: Picture): number {
  let squares = 0
  for (let i = 0; i < a.pixels.length; i++) if (i % 4 < 3) squares += (a.pixels[i] - b.pixels[i]) ** 2
  return Math.sqrt(squares / (0.75 * a.pixels.length))
}
