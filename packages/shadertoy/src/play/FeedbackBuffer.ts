import { createQuadMaterial, type Quad } from '@raymarch-kit/gpu'
import {
  FloatType,
  HalfFloatType,
  NearestFilter,
  type RawShaderMaterial,
  type Texture,
  type Vector2,
  WebGLCubeRenderTarget,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import type { Sampler } from '../types.ts'
import carryOver from './carry-over.glsl'

/** The site's. Shaders that keep data in the cube map count on it. */
const CUBE_SIZE = 1024

const handleOf = (renderer: WebGLRenderer, texture: Texture): WebGLTexture | undefined =>
  (renderer.properties.get(texture) as { __webglTexture?: WebGLTexture }).__webglTexture

/** What the passes that read a buffer need of it. */
export interface Needs {
  filters: Sampler['filter'][]
  addressesTexels: boolean
}

/** A pair of float targets, so that a pass can read what it drew on the frame before. */
export class FeedbackBuffer {
  readonly #isCube: boolean
  /** The one to read, and then the one to draw into. */
  #targets: WebGLRenderTarget[] = []
  #carrier?: RawShaderMaterial
  #layout = ''

  constructor(isCube: boolean) {
    this.#isCube = isCube
  }

  get latest(): WebGLRenderTarget {
    return this.#targets[0]
  }

  /** True when what it drew is gone, with its context or because another renderer draws it now. */
  isLost(renderer: WebGLRenderer): boolean {
    return this.#targets.length > 0 && !handleOf(renderer, this.latest.texture)
  }

  /** Makes the targets, or carries their contents over to new ones. Says whether it had to. */
  fit(renderer: WebGLRenderer, quad: Quad, size: Vector2, { filters, addressesTexels }: Needs): boolean {
    const { extensions } = renderer
    const canFilter = extensions.has('OES_texture_float_linear') || filters.every((filter) => filter === 'nearest')
    const type = !this.#isCube && canFilter && extensions.has('EXT_color_buffer_float') ? FloatType : HalfFloatType
    const generateMipmaps = filters.includes('mipmap')
    const layout = `${this.#isCube || `${size.x} ${size.y}`} ${type} ${generateMipmaps}`
    if (layout === this.#layout) return false
    this.#layout = layout

    const options = { type, generateMipmaps, depthBuffer: false, minFilter: NearestFilter, magFilter: NearestFilter }
    this.#targets = [this.#targets[0], this.#targets[1]].map((previous: WebGLRenderTarget | undefined) => {
      const target = this.#isCube
        ? new WebGLCubeRenderTarget(CUBE_SIZE, options)
        : new WebGLRenderTarget(size.x, size.y, options)
      renderer.initRenderTarget(target)
      if (previous && !this.#isCube) {
        this.#carrier ??= createQuadMaterial(carryOver, {
          previous: { value: null },
          addressesTexels: { value: false },
        })
        this.#carrier.uniforms.previous.value = previous.texture
        this.#carrier.uniforms.addressesTexels.value = addressesTexels
        quad.draw(renderer, this.#carrier, target)
      }
      previous?.dispose()
      return target
    })
    return true
  }

  /** The latest picture, set up for one reader. three.js can't change how a target is sampled once it is made. */
  read(renderer: WebGLRenderer, { filter = 'linear', wrap = 'clamp' }: Partial<Sampler>): Texture {
    const { texture } = this.latest
    if (texture.userData.sampler === filter + wrap) return texture
    texture.userData.sampler = filter + wrap
    const gl = renderer.getContext()
    const kind = this.#isCube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D
    const enlarging = filter === 'nearest' ? gl.NEAREST : gl.LINEAR
    renderer.state.bindTexture(kind, handleOf(renderer, texture)!)
    gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, enlarging)
    gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : enlarging)
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(kind, axis, wrap === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE)
    }
    return texture
  }

  draw(renderer: WebGLRenderer, quad: Quad, material: RawShaderMaterial): void {
    const target = this.#targets[1]
    const { generateMipmaps } = target.texture
    const faces = this.#isCube ? 6 : 1
    for (let face = 0; face < faces; face++) {
      material.uniforms.rmToyFace.value = face
      material.uniformsNeedUpdate = true
      target.texture.generateMipmaps = generateMipmaps && face === faces - 1
      quad.draw(renderer, material, target, face)
    }
    this.swap()
  }

  /** After a draw, this takes it back. */
  swap(): void {
    this.#targets.reverse()
  }

  /** It is empty when it is next fitted. */
  dispose(): void {
    for (const target of this.#targets.splice(0)) target.dispose()
    this.#carrier?.dispose()
    this.#layout = ''
  }
}
