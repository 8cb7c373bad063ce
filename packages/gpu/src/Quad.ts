import {
  GLSL3,
  type Material,
  Mesh,
  NoBlending,
  OrthographicCamera,
  PlaneGeometry,
  RawShaderMaterial,
  type IUniform,
  type ShaderMaterialParameters,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import vertexShader from './quad.vert.glsl'

/** For a RawShaderMaterial that fills a quad. Its source starts after `#version 300 es`, and may take `in vec2 vUv`. */
export const QUAD_SETTINGS: ShaderMaterialParameters = {
  glslVersion: GLSL3,
  vertexShader,
  blending: NoBlending,
  depthTest: false,
  depthWrite: false,
}

/** A raw material for a quad. */
export function createQuadMaterial(fragmentShader: string, uniforms: Record<string, IUniform> = {}): RawShaderMaterial {
  return new RawShaderMaterial({ ...QUAD_SETTINGS, fragmentShader, uniforms })
}

/** The 2 × 2 quad, and a camera under which three's default vertex shader fills the view with it. */
export class Quad extends Mesh<PlaneGeometry, Material> {
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1)

  constructor() {
    super(new PlaneGeometry(2, 2))
    this.frustumCulled = this.matrixAutoUpdate = this.camera.matrixWorldAutoUpdate = false
  }

  /** A whole render of `material`, hooks and all, as a user's own loop would do it. */
  draw(renderer: WebGLRenderer, material: Material, target: WebGLRenderTarget | null): void {
    this.material = material
    renderer.setRenderTarget(target)
    renderer.render(this, this.camera)
  }
}
