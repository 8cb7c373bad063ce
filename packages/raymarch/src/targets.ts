import {
  LinearFilter,
  NearestFilter,
  type PixelFormat,
  type Texture,
  type TextureDataType,
  WebGLRenderTarget,
} from 'three'

export interface Attachment {
  format: PixelFormat
  type: TextureDataType
  filters?: boolean
}

export function createTarget(...attachments: Attachment[]): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, { count: attachments.length, depthBuffer: false })
  target.textures.forEach((texture: Texture, index) => {
    const { format, type, filters } = attachments[index]
    const filter = filters ? LinearFilter : NearestFilter
    Object.assign(texture, { format, type, minFilter: filter, magFilter: filter })
  })
  return target
}
