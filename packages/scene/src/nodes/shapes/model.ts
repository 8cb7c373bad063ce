import { unexpected } from '../../errors.ts'
import { number, optional, other, POSITIVE } from '../../parameter.ts'
import type { Values } from '../../Value.ts'
import { BakedValue, BOUND_ERROR, fieldOf } from '../baked/BakedValue.ts'
import { FIT, texelsPerUnit } from '../baked/fit.ts'
import { checkText, sourceNameOf } from '../baked/sources.ts'
import { defineShape } from '../definition.ts'

const scaleOf = (values: Values): number =>
  texelsPerUnit(fieldOf(values).size, [values.width, values.height, values.depth])

export const model = /* @__PURE__ */ defineShape({
  description: 'A mesh as a field. It is centred, and keeps its proportions.',
  parameters: {
    geometry: other<{ readonly isBufferGeometry: true }>("One of three's geometries.", { not: {} }),
    url: other<string>('The URL of a `.glb` or `.gltf` file.'),
    detail: number(96, [16, 160], 'The cells along its longest side. Changing it bakes the model again.', {
      min: 16,
      max: 192,
      integer: true,
    }),
    ...FIT,
    depth: optional(number(1, [0.1, 8], 'Its greatest depth.', POSITIVE)),
  },
  ownValues(values, path) {
    const name = sourceNameOf(values, ['geometry', 'url'], path)
    const { input } = values[name]
    if (name === 'url') checkText(input, `${path}.url`, 'the URL of a glTF file')
    else if (!(input as { isBufferGeometry?: boolean } | null)?.isBufferGeometry) {
      throw unexpected(`${path}.geometry`, 'a BufferGeometry', input)
    }
    const { detail } = values
    if (detail.moves) throw unexpected(`${path}.detail`, 'a number that stays as it is', detail.input)
    return { baked: new BakedValue(path) }
  },
  measure(extent, values) {
    const { halfBox, lipschitz } = fieldOf(values)
    const scale = scaleOf(values)
    extent.set(halfBox[0] / scale, halfBox[1] / scale, halfBox[2] / scale)
    extent.lipschitz = lipschitz
    extent.boundError = BOUND_ERROR
  },
  toArguments(values) {
    const { halfGrid, centre, texel, revision, frame } = fieldOf(values)
    const scale = scaleOf(values)
    return [
      [...halfGrid, scale],
      [...centre, revision],
      [...texel, frame?.origin[0] ?? 0],
    ]
  },
  isSymmetric: false,
  raisesLipschitz: true,
  isCostly: true,
})
