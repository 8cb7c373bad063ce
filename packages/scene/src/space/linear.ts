// 3 × 3 matrices. three has these too, but a scene is checked without it.

/** Row-major. */
export type Linear = readonly number[]

export const IDENTITY: Linear = [1, 0, 0, 0, 1, 0, 0, 0, 1]

export function multiply(a: Linear, b: Linear): Linear {
  if (a === IDENTITY) return b
  const product: number[] = []
  for (let row = 0; row < 9; row += 3) {
    for (let column = 0; column < 3; column++) {
      product.push(a[row] * b[column] + a[row + 1] * b[column + 3] + a[row + 2] * b[column + 6])
    }
  }
  return product
}

export const transpose = (m: Linear): Linear => [m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]]

export function invert([a, b, c, d, e, f, g, h, i]: Linear): Linear | undefined {
  // prettier-ignore
  const adjugate = [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ]
  const determinant = a * adjugate[0] + b * adjugate[3] + c * adjugate[6]
  return determinant ? adjugate.map((entry) => entry / determinant) : undefined
}

/** The rotation by Euler angles in XYZ order. */
export function rotationMatrix(angles: readonly number[]): Linear {
  const [cx, cy, cz] = angles.map(Math.cos)
  const [sx, sy, sz] = angles.map(Math.sin)
  // prettier-ignore
  return [
    cy * cz,                -cy * sz,               sy,
    cx * sz + sx * sy * cz, cx * cz - sx * sy * sz, -sx * cy,
    sx * sz - cx * sy * cz, sx * cz + cx * sy * sz, cx * cy,
  ]
}

/** At least the most that `m` lengthens a vector (Gershgorin's bound), and exactly that if its rows are orthogonal. */
export function maxStretch(m: Linear): number {
  const [a, b, c, d, e, f, g, h, i] = multiply(m, transpose(m)).map(Math.abs)
  return Math.sqrt(Math.max(a + b + c, d + e + f, g + h + i))
}

/** `m` times a vector. */
export const transform = (m: Linear, [x, y, z]: readonly number[]): number[] =>
  [0, 3, 6].map((row) => m[row] * x + m[row + 1] * y + m[row + 2] * z)
