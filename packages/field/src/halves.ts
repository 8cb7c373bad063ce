// Half floats. three's conversions are slower, and their tables would stay in the bundle of every app.

export const SIGN_BIT = 0x8000
const LARGEST = 65_504
/** The exponents of the two formats differ by this, in a float's bits. */
const REBIAS = 0x38000000
/** A float has this many more bits after the point. */
const SHIFT = 13

const float = /* @__PURE__ */ new Float32Array(1)
const bits = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ (() => float.buffer)())

/** Anything under 0.0001 may be wrong by as much, which no distance in texels minds. */
export function toHalf(value: number): number {
  float[0] = Math.min(Math.abs(value), LARGEST)
  return (Math.max(0, bits[0] - REBIAS + (1 << (SHIFT - 1))) >> SHIFT) | (value < 0 ? SIGN_BIT : 0)
}

export function fromHalf(half: number): number {
  bits[0] = ((half & ~SIGN_BIT) << SHIFT) + REBIAS
  return half & SIGN_BIT ? -float[0] : float[0]
}
