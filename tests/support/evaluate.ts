// Runs an expression of the building blocks on the GPU.
import { createQuadMaterial, link, Quad } from '@raymarch-kit/gpu'
import { withBlocks } from 'raymarch-kit/glsl'
import { FloatType, WebGLRenderTarget } from 'three'
import { renderer } from './stage.ts'

const target = new WebGLRenderTarget(1, 1, { type: FloatType, depthBuffer: false })
const quad = new Quad()

const DRAW = `
out vec4 result;
void give(float a) { result = vec4(a, 0, 0, 0); }
void give(int a) { give(float(a)); }
void give(vec2 a) { result = vec4(a, 0, 0); }
void give(vec3 a) { result = vec4(a, 0); }
void give(vec4 a) { result = a; }
void give(float a, float b) { give(vec2(a, b)); }
void give(float a, float b, float c) { give(vec3(a, b, c)); }
void give(int a, int b) { give(vec2(a, b)); }
void give(float a, vec3 b) { give(vec4(a, b)); }`

/** The numbers of one or several expressions, filled up to four with zeros. `definitions` go before them. */
export function evaluate(expressions: string, definitions = ''): number[] {
  const material = createQuadMaterial(withBlocks(`${definitions}${DRAW}\nvoid main() { give(${expressions}); }`), {})
  const linked = link(renderer, material, true)
  if (linked.state === 'failed') throw new Error(linked.log)
  const numbers = new Float32Array(4)
  quad.draw(renderer, material, target)
  renderer.readRenderTargetPixels(target, 0, 0, 1, 1, numbers)
  renderer.setRenderTarget(null)
  material.dispose()
  return [...numbers]
}
