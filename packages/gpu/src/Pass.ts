import {
  BufferGeometry,
  type IUniform,
  Mesh,
  Object3D,
  OrthographicCamera,
  RawShaderMaterial,
  type Scene,
  type ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import coverVertexShader from './cover.vert.glsl'
import { QUAD_SETTINGS } from './Quad.ts'

// One geometry serves every pass, so that three keeps one vertex array for each program, and frees it with that.
const geometry = /* @__PURE__ */ new BufferGeometry()
const PRIMITIVES = {
  triangles: /* @__PURE__ */ new Mesh(geometry),
  // three goes by the flag. Its own class would bring a material and a ray test into every bundle.
  points: /* @__PURE__ */ Object.assign(/* @__PURE__ */ new Object3D(), { geometry, isPoints: true }),
}
const camera = /* @__PURE__ */ new OrthographicCamera()

export interface DrawOptions {
  /** For a vertex shader of the pass's own. */
  vertices?: number
  primitive?: keyof typeof PRIMITIVES
  cubeFace?: number
}

/** three uploads only the uniforms that a material has when a program is first drawn with, so give them all then. */
export function setUniforms({ uniforms }: Pick<ShaderMaterial, 'uniforms'>, values: object): void {
  for (const name in values) (uniforms[name] ??= {} as IUniform).value = values[name as keyof object]
}

export function valuesOfUniforms(uniforms: Readonly<Record<string, IUniform>>): object {
  return Object.fromEntries(Object.entries(uniforms).map(([name, { value }]) => [name, value]))
}

/** A shader that a material draws into a target before its own. `Uniforms` are the values that it reads. */
export class Pass<Uniforms extends object = object> extends RawShaderMaterial {
  /** By default it covers its target, and may take `in vec2 vUv`. Another vertex shader works from `gl_VertexID`. */
  constructor(fragmentShader: string, vertexShader: string = coverVertexShader) {
    super({ ...QUAD_SETTINGS, fragmentShader, vertexShader })
  }

  /**
   * `render` spends longer preparing for a pass than drawing it, so this skips that. It works only inside a render, as
   * in `drawPasses` or `renderNothing`, and makes no mipmaps.
   */
  draw(
    renderer: WebGLRenderer,
    target: WebGLRenderTarget,
    uniforms: Uniforms,
    { vertices = 3, primitive = 'triangles', cubeFace = 0 }: DrawOptions = {},
  ): void {
    setUniforms(this, uniforms)
    // This also has three upload the uniforms afresh.
    renderer.setRenderTarget(target, cubeFace)
    geometry.drawRange.count = vertices
    renderer.renderBufferDirect(camera, null as unknown as Scene, geometry, this, PRIMITIVES[primitive], null as never)
  }
}
