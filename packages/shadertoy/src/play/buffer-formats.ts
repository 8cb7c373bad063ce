// A texture has one filter and one wrap, and many phones filter only 16-bit floats. So a buffer is drawn in the format
// that loses least, and a reader that needs another gets a copy.
import {
  FloatType,
  HalfFloatType,
  type TextureDataType,
  type Vector2,
  WebGLCubeRenderTarget,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import type { Sampler } from '../read/types.ts'
import { applySampler } from './sampling.ts'

/** The site's. Shaders that keep data in the cube map count on it. */
const CUBE_SIZE = 1024

export interface BufferFormat extends Pick<Sampler, 'filter' | 'wrap'> {
  isCube: boolean
  type: TextureDataType
  /** Equal for equal formats. */
  key: string
}

/** A reader's settings, or nothing for one that only fetches texels, and so takes any format. */
export type BufferReader = Partial<Sampler> | undefined

export function formatFor({ extensions }: WebGLRenderer, isCube: boolean, sampler: Partial<Sampler>): BufferFormat {
  const { filter = 'linear', wrap = 'clamp' } = sampler
  const canRead = filter === 'nearest' || extensions.has('OES_texture_float_linear')
  const type = !isCube && canRead && extensions.has('EXT_color_buffer_float') ? FloatType : HalfFloatType
  return { filter, wrap, isCube, type, key: `${filter} ${wrap} ${type}` }
}

/** The first reader's format, unless another keeps more bits. */
export function bestFormat(renderer: WebGLRenderer, isCube: boolean, readers: readonly BufferReader[]): BufferFormat {
  const samplers = readers.filter((reader) => reader !== undefined)
  if (samplers.length === 0 || readers.includes(undefined)) samplers.push({ filter: 'nearest' })
  const formats = samplers.map((sampler) => formatFor(renderer, isCube, sampler))
  return formats.find(({ type }) => type === FloatType) ?? formats[0]
}

export function createBufferTarget({ isCube, type, filter, wrap }: BufferFormat, size: Vector2): WebGLRenderTarget {
  const options = { type, depthBuffer: false }
  const target = isCube ? new WebGLCubeRenderTarget(CUBE_SIZE, options) : new WebGLRenderTarget(size.x, size.y, options)
  applySampler(target.texture, { filter, wrap })
  return target
}
