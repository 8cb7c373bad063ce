// The tracer's passes run on every frame, and `render` spends longer preparing for each than on drawing it. These skip
// that, so they work only inside a render, and only with a vertex shader that has no attributes.
import { createPass } from '@raymarch-kit/gpu'
import {
  BufferGeometry,
  type Material,
  Mesh,
  OrthographicCamera,
  Points,
  type RawShaderMaterial,
  type Scene,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import vertexShader from './glsl/cover.vert.glsl'
import type { Uniforms } from './uniforms.ts'

// One geometry serves every material, so that three keeps one vertex array for each program, and frees it with that.
const geometry = /* @__PURE__ */ new BufferGeometry()
const triangles = /* @__PURE__ */ new Mesh(geometry)
const points = /* @__PURE__ */ new Points(geometry)
const camera = /* @__PURE__ */ new OrthographicCamera()

function draw(renderer: WebGLRenderer, pass: Material, shape: Mesh | Points, vertices: number): void {
  geometry.drawRange.count = vertices
  renderer.renderBufferDirect(camera, null as unknown as Scene, geometry, pass, shape, null as never)
}

export function createCoverPass(fragmentShader: string, uniforms: Uniforms): RawShaderMaterial {
  return createPass(fragmentShader, uniforms, { vertexShader })
}

/** Draws a pass from `createCoverPass` over the whole of `target`. */
export function cover(renderer: WebGLRenderer, pass: Material, target: WebGLRenderTarget): void {
  renderer.setRenderTarget(target)
  draw(renderer, pass, triangles, 3)
}

/** Draws into the target that is bound. */
export function drawPoints(renderer: WebGLRenderer, pass: Material, count: number): void {
  draw(renderer, pass, points, count)
}
