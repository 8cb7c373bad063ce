// A rubber duck of triangles. Its parts simply overlap, as those of a downloaded model often do.
import { BufferGeometry, Float32BufferAttribute, MathUtils, SphereGeometry } from 'three'

type Triple = [number, number, number]

const blob = (radii: Triple): BufferGeometry => new SphereGeometry(1, 40, 28).scale(...radii)

/** An egg whose back rises to a tail, and whose underside is flat enough to stand on. */
function body(): BufferGeometry {
  const egg = blob([0.8, 0.5, 0.58])
  const { position } = egg.attributes
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y, z] = [position.getX(vertex), position.getY(vertex), position.getZ(vertex)]
    const tail = MathUtils.smoothstep(-x, 0.1, 1.2)
    const squash = 1 - 0.22 * MathUtils.smoothstep(-y, 0, 0.5)
    position.setXYZ(vertex, x - 0.2 * tail, y * squash + 0.6 * tail, z * (1 - 0.4 * tail))
  }
  return egg
}

const parts = [
  body().translate(0, 0.39, 0),
  blob([0.4, 0.39, 0.37]).translate(0.36, 1.1, 0),
  blob([0.25, 0.065, 0.2]).rotateZ(0.15).translate(0.74, 1.06, 0),
  blob([0.2, 0.055, 0.17]).rotateZ(-0.2).translate(0.7, 0.98, 0),
  ...[-1, 1].map((side) =>
    blob([0.42, 0.22, 0.13])
      .rotateZ(-0.3)
      .rotateY(-0.12 * side)
      .translate(-0.05, 0.48, 0.5 * side),
  ),
].map((part) => part.toNonIndexed())

export const duck = new BufferGeometry()
for (const name of ['position', 'normal']) {
  const numbers = parts.flatMap(({ attributes }) => Array.from(attributes[name].array))
  duck.setAttribute(name, new Float32BufferAttribute(numbers, 3))
}
