import {
  LinearFilter,
  NearestFilter,
  type PixelFormat,
  RGBAFormat,
  type TextureDataType,
  UnsignedByteType,
  UnsignedIntType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'

export interface Attachment {
  format?: PixelFormat
  type?: TextureDataType
  /** Whether it is read between its texels. */
  filters?: boolean
}

const ZEROS = [0, 0, 0, 0]

/** three's record of each target, as it was when the target was last prepared. */
const records = new WeakMap<WebGLRenderTarget, unknown>()

/** A target with no depth buffer. An attachment holds bytes of RGBA unless it says otherwise. */
export function createTarget(...attachments: Attachment[]): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, { count: attachments.length, depthBuffer: false })
  attachments.forEach(({ format = RGBAFormat, type = UnsignedByteType, filters }, index) => {
    const filter = filters ? LinearFilter : NearestFilter
    Object.assign(target.textures[index], { format, type, minFilter: filter, magFilter: filter })
  })
  return target
}

/**
 * Sizes a target and makes it ready to be read or drawn into. Says whether what it held is gone: it is new, resized or
 * disposed of, or its context was restored or is another.
 */
export function prepareTarget(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget,
  width: number = target.width,
  height: number = target.height,
): boolean {
  target.setSize(width, height)
  // In each of those cases three starts a new record.
  const record = renderer.properties.get(target)
  if (record === records.get(target)) return false
  records.set(target, record)
  renderer.initRenderTarget(target)
  return true
}

/** Sets a target to zeros, within its scissor. three's own `clear` would take the renderer's colour. */
export function clearTarget(renderer: WebGLRenderer, target: WebGLRenderTarget): void {
  const gl = renderer.getContext() as WebGL2RenderingContext
  renderer.setRenderTarget(target)
  gl[target.texture.type === UnsignedIntType ? 'clearBufferuiv' : 'clearBufferfv'](gl.COLOR, 0, ZEROS)
}

/** Four numbers for each texel of an integer attachment. It waits for the GPU. */
export function readIntegers(renderer: WebGLRenderer, target: WebGLRenderTarget, attachment: number): Uint32Array {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const values = new Uint32Array(4 * target.width * target.height)
  renderer.setRenderTarget(target)
  gl.readBuffer(gl.COLOR_ATTACHMENT0 + attachment)
  gl.readPixels(0, 0, target.width, target.height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, values)
  return values
}

/** The bytes of a target, without waiting for the GPU. They are zeros if the context is lost meanwhile. */
export async function readBytes(renderer: WebGLRenderer, target: WebGLRenderTarget): Promise<Uint8Array> {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const bytes = new Uint8Array(4 * target.width * target.height)
  try {
    const reading = renderer.readRenderTargetPixelsAsync(target, 0, 0, target.width, target.height, bytes)
    // three r180 leaves its buffer bound while it waits, which fails every `readPixels` of the host's.
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
    await reading
  } catch (error) {
    if (!gl.isContextLost()) throw error
  }
  return bytes
}
