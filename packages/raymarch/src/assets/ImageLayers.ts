import { shader } from '@raymarch-kit/compiler'
import { Pass, renderNothing } from '@raymarch-kit/gpu'
import {
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
  WebGLArrayRenderTarget,
  type WebGLRenderer,
} from 'three'
import resample from './resample.glsl'

/** A layer is as large as the largest image, within these. */
const SIDE = { least: 256, most: 2048 }
/** The texels of all layers, which take 85 MB with their mipmaps. More images get smaller layers. */
const MOST_TEXELS = 2 ** 24

/** Marks a texture that the kit made, and so may free. A user's own is left alone. */
export const ownTextures = /* @__PURE__ */ new WeakSet<Texture>()

export const sizeOf = (texture: Texture): number[] => [texture.width, texture.height]

/** One array texture with a square layer for each image of a scene. */
export class ImageLayers {
  #target?: WebGLArrayRenderTarget
  #pass?: Pass
  /** What each layer shows. */
  #drawn: { image: Texture; version: number }[] = []

  get texture(): Texture | null {
    return this.#target?.texture ?? null
  }

  /** Draws the images that are new or have changed, each into the layer of its index. Returns those. */
  show(renderer: WebGLRenderer, images: readonly (Texture | undefined)[]): Texture[] {
    if (!images.some(Boolean)) return (this.dispose(), [])
    const target = this.#fit(images)
    const isStale = (image: Texture | undefined, layer: number): boolean => {
      const drawn = this.#drawn[layer]
      // Nothing tells when a render target has been drawn into.
      return Boolean(
        image && (image !== drawn?.image || image.version !== drawn.version || image.isRenderTargetTexture),
      )
    }
    const stale = [...images.keys()].filter((layer) => isStale(images[layer], layer))
    if (stale.length === 0) return []
    renderNothing(renderer, target, () => stale.forEach((layer) => this.#draw(renderer, images[layer]!, layer)))
    // three makes a target's mipmaps at the end of a render, before the passes above.
    renderNothing(renderer, target)
    return stale.map((layer) => images[layer]!)
  }

  dispose(): void {
    this.#target?.dispose()
    this.#pass?.dispose()
    this.#target = this.#pass = undefined
    this.#drawn = []
  }

  #fit(images: readonly (Texture | undefined)[]): WebGLArrayRenderTarget {
    const longest = Math.max(SIDE.least, ...images.flatMap((image) => (image ? sizeOf(image) : [])))
    const affordable = 2 ** Math.floor(Math.log2(MOST_TEXELS / images.length) / 2)
    const side = Math.min(2 ** Math.ceil(Math.log2(longest)), affordable, SIDE.most)
    if (this.#target?.width === side && this.#target.depth === images.length) return this.#target
    this.#target?.dispose()
    this.#drawn = []
    return (this.#target = new WebGLArrayRenderTarget(side, side, images.length, {
      depthBuffer: false,
      colorSpace: SRGBColorSpace,
      generateMipmaps: true,
      // An array's default is nearest.
      magFilter: LinearFilter,
      minFilter: LinearMipmapLinearFilter,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
    }))
  }

  #draw(renderer: WebGLRenderer, image: Texture, layer: number): void {
    const uniforms = {
      source: image,
      side: this.#target!.width,
      leastRadius: image.magFilter === NearestFilter ? 0.5 : 1,
      // The GPU decodes sRGB by itself, except in a video.
      isSrgb: 'isVideoTexture' in image && image.colorSpace === SRGBColorSpace,
      isPremultiplied: image.premultiplyAlpha,
    }
    this.#pass ??= new Pass(shader(resample))
    this.#pass.draw(renderer, this.#target!, uniforms, { cubeFace: layer })
    this.#drawn[layer] = { image, version: image.version }
    if (ownTextures.has(image)) image.dispose()
  }
}
