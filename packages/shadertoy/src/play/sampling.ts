import {
  ClampToEdgeWrapping,
  type Data3DTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NoColorSpace,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
  type Texture,
  UnsignedByteType,
} from 'three'
import type { Input } from '../read/project.ts'
import type { Sampler } from '../read/types.ts'

/** The input's settings, with the site's defaults for its kind. */
export function samplerOf({ kind, id, sampler }: Input): Sampler {
  const isStream = kind === 'video' || kind === 'sound'
  const isFlipped = kind !== 'cubemap' && id !== 'noise'
  const settings = {
    filter: isStream ? 'linear' : 'mipmap',
    wrap: isStream ? 'clamp' : 'repeat',
    vflip: isFlipped,
    srgb: false,
  } as const
  return { ...settings, ...sampler, ...((kind === 'volume' || kind === 'sound') && { vflip: false }) }
}

/** Applies the settings that are given, and leaves the rest. */
export function applySampler(texture: Texture, { filter, wrap, vflip, srgb }: Partial<Sampler>): Texture {
  const volume = 'isData3DTexture' in texture ? (texture as Data3DTexture) : undefined
  if (filter) {
    texture.magFilter = filter === 'nearest' ? NearestFilter : LinearFilter
    texture.minFilter = filter === 'mipmap' ? LinearMipmapLinearFilter : texture.magFilter
    texture.generateMipmaps = filter === 'mipmap'
  }
  if (wrap) texture.wrapS = texture.wrapT = wrap === 'repeat' ? RepeatWrapping : ClampToEdgeWrapping
  if (wrap && volume) volume.wrapR = texture.wrapS
  if (vflip !== undefined && !volume) texture.flipY = vflip
  if (srgb !== undefined && texture.format === RGBAFormat && texture.type === UnsignedByteType) {
    texture.colorSpace = srgb ? SRGBColorSpace : NoColorSpace
    // three leaves a video's decoding to its own shaders.
    if ('isVideoTexture' in texture) texture.internalFormat = srgb ? 'SRGB8_ALPHA8' : null
  }
  return texture
}

/** `iChannelResolution`, which is zero until there is something to read. */
export function sizeOf(texture: Texture | null | undefined): [number, number, number] {
  const [first] = [texture?.image].flat() as (Record<string, number> & { image?: Record<string, number> })[]
  const image = first?.image ?? first ?? {}
  const width = image.videoWidth ?? image.naturalWidth ?? image.width
  return width ? [width, image.videoHeight ?? image.naturalHeight ?? image.height, image.depth ?? 1] : [0, 0, 0]
}
