import { aside, createTarget, prepareTarget } from '@raymarch-kit/gpu'
import { type CubeTexture, PMREMGenerator, type Texture, type WebGLRenderer, type WebGLRenderTarget } from 'three'

/** The mapping of a flat texture that is prefiltered already, in the releases of three that have those. */
const CUBE_UV_MAPPING = 306

const isCube = (texture: Texture): texture is CubeTexture => 'isCubeTexture' in texture
const isPrefiltered = (texture: Texture): boolean =>
  Number(texture.mapping) === CUBE_UV_MAPPING || Boolean(Reflect.get(texture, 'isPMREMTexture'))
const hasImage = (texture: Texture): boolean =>
  texture.isRenderTargetTexture || (texture.version > 0 && (isCube(texture) || texture.height > 0))

const shared = /* @__PURE__ */ new WeakMap<WebGLRenderer, Map<Texture, Prefiltered>>()
let revisions = 0

/** One environment, blurred by three for every roughness. All the materials that one renderer draws share it. */
export class Prefiltered {
  readonly renderer: WebGLRenderer
  readonly source: Texture
  /** Nothing until the source has an image. */
  texture?: Texture
  /** Changes whenever the texture's contents do. */
  revision = 0

  #users = 0
  #target?: WebGLRenderTarget
  #generator?: PMREMGenerator
  /** The source's versions, and its size, when it was last blurred. */
  #seen = { versions: '', size: '' }
  /** It holds nothing, and only tells when the target's contents are gone. */
  readonly #sentinel = createTarget({})

  private constructor(renderer: WebGLRenderer, source: Texture) {
    this.renderer = renderer
    this.source = source
  }

  /** Each call needs one `release`. */
  static acquire(renderer: WebGLRenderer, source: Texture): Prefiltered {
    const known = shared.get(renderer) ?? new Map<Texture, Prefiltered>()
    const prefiltered = known.get(source) ?? new Prefiltered(renderer, source)
    shared.set(renderer, known.set(source, prefiltered))
    prefiltered.#users++
    return prefiltered
  }

  release(): void {
    if (--this.#users > 0) return
    shared.get(this.renderer)!.delete(this.source)
    for (const owned of [this.#target, this.#generator, this.#sentinel]) owned?.dispose()
  }

  /** The value of `rmEnvironmentLevels`. */
  get levels(): number {
    const { texture } = this
    if (!texture) return 0
    return isCube(texture) ? texture.mipmaps.length - 1 : Math.log2(texture.height / 4)
  }

  /** Blurs the source again if it has changed. As in three, a render target says so by `needsPMREMUpdate`. */
  update(): void {
    const { renderer, source } = this
    const versions = String([source.version, source.pmremVersion])
    const isLost = prepareTarget(renderer, this.#sentinel)
    if ((!isLost && versions === this.#seen.versions) || !hasImage(source)) return
    const size = String(isCube(source) ? (source.image[0] as { width?: number } | undefined)?.width : source.width)
    if (isLost || size !== this.#seen.size) this.#freeTarget()
    this.#seen = { versions, size }
    // A revision has to fit a 32-bit float.
    this.revision = revisions = (revisions % 2 ** 20) + 1
    this.texture = isPrefiltered(source) ? source : this.#blur()
  }

  #freeTarget(): void {
    for (const owned of [this.#target, this.#generator]) owned?.dispose()
    this.#target = this.#generator = undefined
  }

  #blur(): Texture {
    const { renderer, source } = this
    const generator = this.#generator ?? new PMREMGenerator(renderer)
    // Most environments never change. Only one that has keeps the generator's own targets and shaders.
    if (this.#target) this.#generator = generator
    const target = this.#target as never
    aside(renderer, () => {
      this.#target = isCube(source)
        ? generator.fromCubemap(source, target)
        : generator.fromEquirectangular(source, target)
    })
    if (!this.#generator) generator.dispose()
    return this.#target!.texture
  }
}
