// Something that draws frames, in a context of its own.
import { Mesh, OrthographicCamera, PlaneGeometry, type ShaderMaterial, WebGLRenderer } from 'three'
import { timed } from './timing.ts'

export type Size = readonly [width: number, height: number]

export interface Stage {
  /** Returns the milliseconds until the GPU has finished the frame. */
  draw: (time: number) => number
  read: () => Uint8Array
}

export type ThreeStage = Stage & { renderer: WebGLRenderer }

/** Every contestant is timed here, so all are timed alike. */
export function stageOf(gl: WebGL2RenderingContext, size: Size, render: (time: number) => void): Stage {
  const read = (columns: number, rows: number): Uint8Array => {
    const pixels = new Uint8Array(4 * columns * rows)
    gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
    return pixels
  }
  const draw = (time: number): number =>
    timed(() => {
      render(time)
      // Reading a pixel waits for the GPU.
      read(1, 1)
    })
  return { draw, read: () => read(...size) }
}

export function setFrame({ uniforms }: ShaderMaterial, time: number, size: Size): void {
  uniforms.uTime.value = time
  uniforms.uResolution.value.set(...size)
}

/** Puts a material on a plain three.js quad. */
export function createStage(material: ShaderMaterial, size: Size): ThreeStage {
  const renderer = new WebGLRenderer({ depth: false })
  renderer.setSize(...size)
  const quad = new Mesh(new PlaneGeometry(2, 2), material)
  const lens = new OrthographicCamera(-1, 1, 1, -1, 0, 1)
  const stage = stageOf(renderer.getContext() as WebGL2RenderingContext, size, (time) => {
    setFrame(material, time, size)
    renderer.render(quad, lens)
  })
  return { ...stage, renderer }
}
