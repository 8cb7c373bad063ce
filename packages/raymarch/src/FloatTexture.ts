import { DataTexture, FloatType, RGBAFormat } from 'three'

/** A texture of 32-bit floats that is read texel by texel, and follows the size of its data. */
export class FloatTexture extends DataTexture {
  constructor() {
    super(new Float32Array(4), 1, 1, RGBAFormat, FloatType)
  }

  /** Takes a copy of `floats` if they differ from what it holds, and says whether they did. */
  show(floats: Float32Array, width: number): boolean {
    const held = this.image.data as Float32Array
    const isSameSize = held.length === floats.length && this.image.width === width
    let same = 0
    while (isSameSize && same < floats.length && held[same] === floats[same]) same++
    if (same === floats.length) return false
    if (isSameSize) held.set(floats)
    else {
      // three can't resize a texture that it has uploaded.
      this.dispose()
      this.image = { data: floats.slice(), width, height: floats.length / (4 * width) }
    }
    this.needsUpdate = true
    return true
  }
}
