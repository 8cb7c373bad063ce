import {
  BufferGeometry,
  Float32BufferAttribute,
  type Material,
  Mesh,
  OrthographicCamera,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { MOST_LIGHTS } from './parameters.ts'

/** More would trim the maps more closely, and cost more in triangles than that saves. */
export const SECTORS = 32
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
]

/** A rectangle for each sector of each light, which sectors.vert.glsl puts in place. */
export class Strips extends Mesh<BufferGeometry, Material> {
  // The shader ignores it, but with a reversed depth buffer three needs a camera that has a projection.
  readonly #camera = new OrthographicCamera()

  constructor() {
    const strips = Array.from({ length: MOST_LIGHTS * SECTORS }, (_, strip) =>
      CORNERS.map((corner) => [...corner, strip]),
    )
    super(new BufferGeometry().setAttribute('position', new Float32BufferAttribute(strips.flat(2), 3)))
    this.frustumCulled = false
  }

  draw(renderer: WebGLRenderer, material: Material, target: WebGLRenderTarget, lightCount: number): void {
    this.material = material
    this.geometry.setDrawRange(0, CORNERS.length * SECTORS * lightCount)
    renderer.setRenderTarget(target)
    renderer.render(this, this.#camera)
  }
}
