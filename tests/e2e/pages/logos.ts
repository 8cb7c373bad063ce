import { DistanceField, type ShapeSource } from 'raymarch-kit/three'

/** The centre of a source's shapes and the square root of their area, or the message of its error. */
export async function measure(source: ShapeSource): Promise<number[] | string> {
  const field = new DistanceField()
  try {
    while ((field.update(source, () => 2), !field.drawing)) await new Promise((resolve) => setTimeout(resolve, 5))
  } catch (error) {
    return (error as Error).message
  }
  const { x, y, z: scale } = field.uniforms.rmFieldPlacement.value
  const halves = field.uniforms.rmField.value!.image.data as Uint16Array
  const SIGN_BIT = 0x8000
  return [-x / scale, -y / scale, Math.sqrt(halves.filter((half) => half & SIGN_BIT).length) / scale]
}
