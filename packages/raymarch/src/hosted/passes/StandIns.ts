import {
  DoubleSide,
  type IUniform,
  type Material,
  Matrix4,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
} from 'three'
import ending from './stand-in.glsl'
import vertexShader from './stand-in.vert.glsl'

const OPENING = '#undef varying\n#define varying\n#define main rmHostMain\n'
/** The materials whose every input can be traced. */
const KINDS = ['isMeshDepthMaterial', 'isMeshDistanceMaterial', 'isMeshNormalMaterial']

export const canStandIn = (material: Material): boolean => KINDS.some((kind) => kind in material)

/** Copies of three's materials for depth and normals, which draw traced surfaces in place of a mesh's triangles. */
export class StandIns {
  /** Those of stand-in.glsl, which all the copies share. */
  readonly uniforms: Record<string, IUniform> = {
    rmSurfaces: { value: null },
    rmShapesRect: { value: [0, 0, 0, 0] },
    rmToTexels: { value: [0, 0, 0, 0] },
    rmCameraToWorld: { value: new Matrix4() },
  }
  readonly #copies = new Map<Material, { copy: Material; version: number }>()
  /** For the host's shadow maps. */
  readonly depth: Material = this.#adapt(new MeshDepthMaterial({ depthPacking: RGBADepthPacking }))
  readonly distance: Material = this.#adapt(new MeshDistanceMaterial())

  /** The copy of a material that a pass draws everything with, as that is now. */
  of(original: Material): Material {
    let known = this.#copies.get(original)
    if (known?.version !== original.version) {
      known?.copy.dispose()
      known = { copy: this.#adapt(original.clone(), original), version: original.version }
      this.#copies.set(original, known)
      original.addEventListener('dispose', this.#forget)
    }
    return Object.assign(known.copy.copy(original), { side: DoubleSide, flatShading: false })
  }

  /** Like any material, they can still be drawn afterwards. */
  dispose(): void {
    for (const target of this.#copies.keys()) this.#forget({ target })
    for (const material of [this.depth, this.distance]) material.dispose()
  }

  readonly #forget = ({ target }: { target: Material }): void => {
    this.#copies.get(target)?.copy.dispose()
    this.#copies.delete(target)
    target.removeEventListener('dispose', this.#forget)
  }

  /** The original's own changes to its shader, such as the tint of drei's contact shadows, are kept. */
  #adapt(material: Material, original?: Material): Material {
    material.customProgramCacheKey = () => `raymarched ${original?.customProgramCacheKey()}`
    material.onBeforeCompile = (shader, renderer) => {
      original?.onBeforeCompile(shader, renderer)
      shader.vertexShader = vertexShader
      shader.fragmentShader = `${OPENING}${shader.fragmentShader}\n${ending}`
      Object.assign(shader.uniforms, this.uniforms)
    }
    return material
  }
}
