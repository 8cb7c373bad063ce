// Drawing a shader over a whole target, from inside someone else's render.
import {
  GLSL3,
  type IUniform,
  type Material,
  Mesh,
  NoBlending,
  OrthographicCamera,
  PlaneGeometry,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import vertexShader from './quad.vert.glsl'

export const QUAD_SETTINGS: ShaderMaterialParameters = {
  glslVersion: GLSL3,
  vertexShader,
  blending: NoBlending,
  depthTest: false,
  depthWrite: false,
}

/** A material for an earlier pass. Its source starts after `#version 300 es`, and may take `in vec2 vUv`. */
export function createPass(
  fragmentShader: string,
  uniforms: Record<string, IUniform>,
  settings?: ShaderMaterialParameters,
): RawShaderMaterial {
  return new RawShaderMaterial({ ...QUAD_SETTINGS, ...settings, fragmentShader, uniforms })
}

/** The 2 × 2 quad, and a camera under which three's default vertex shader fills the view with it. */
export class Quad extends Mesh<PlaneGeometry, Material> {
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1)

  constructor() {
    super(new PlaneGeometry(2, 2))
    this.frustumCulled = this.matrixAutoUpdate = this.camera.matrixWorldAutoUpdate = false
  }

  draw(renderer: WebGLRenderer, material: Material, target: WebGLRenderTarget | null, cubeFace = 0): void {
    this.material = material
    renderer.setRenderTarget(target, cubeFace)
    renderer.render(this, this.camera)
  }
}

/** Runs `drawPasses` with nothing cleared for it, then puts back everything that passes change. */
export function aside(renderer: WebGLRenderer, drawPasses: () => void): void {
  const { autoClear, xr, info } = renderer
  const { enabled } = xr
  const { autoReset } = info
  const target = renderer.getRenderTarget()
  const cubeFace = renderer.getActiveCubeFace()
  const mipLevel = renderer.getActiveMipmapLevel()
  renderer.autoClear = xr.enabled = info.autoReset = false
  try {
    drawPasses()
  } finally {
    renderer.autoClear = autoClear
    xr.enabled = enabled
    info.autoReset = autoReset
    renderer.setRenderTarget(target, cubeFace, mipLevel)
  }
}
