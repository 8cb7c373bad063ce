import { unexpected } from '../../errors.ts'
import { number, optional, other, POSITIVE } from '../../parameter.ts'
import { LARGEST_NUMBER, type Values } from '../../Value.ts'
import { BakedValue, BOUND_ERROR, fieldOf } from '../baked/BakedValue.ts'
import { texelsPerUnit } from '../baked/fit.ts'
import { outlineArguments } from '../baked/outline.ts'
import { type PathData, readPathData } from '../baked/path-data.ts'
import { sourceNameOf } from '../baked/sources.ts'
import { defineShape } from '../definition.ts'

/** A radius and a height, or a `THREE.Vector2`. */
export type ProfilePoint = readonly number[] | { readonly x: number; readonly y: number }

const POINTS = { fewest: 3, most: 10_000 }
/** A radius such as `Math.sin(2 * Math.PI)` is 0, though it is rounded to less. */
const ROUNDING = 1e-9

function readPoint(given: unknown, path: string): string {
  const { x, y } = Object(given) as Record<string, unknown>
  const pair = (Array.isArray(given) ? given : [x, y]) as number[]
  const isPair = pair.length === 2 && pair.every((part) => Number.isFinite(part) && Math.abs(part) <= LARGEST_NUMBER)
  if (!isPair || pair[0] < -ROUNDING) throw unexpected(path, 'two numbers: a radius of at least 0, and a height', given)
  // A path's y points down.
  return `${Math.max(pair[0], 0)} ${-pair[1]}`
}

/** A lathe's outline, whichever way it is given. */
export function profileOf(values: Values, path: string): PathData {
  const name = sourceNameOf(values, ['points', 'path'], path)
  const { input } = values[name]
  const at = `${path}.${name}`
  if (name === 'path') return readPathData(input, at)
  if (!Array.isArray(input) || input.length < POINTS.fewest || input.length > POINTS.most) {
    throw unexpected(at, `${POINTS.fewest} to ${POINTS.most} pairs of radius and height`, input)
  }
  return readPathData(`M${Array.from(input, (point, index) => readPoint(point, `${at}[${index}]`)).join(' ')}Z`, at)
}

/** Where the node's origin lies in its field, and the texels in a unit. It is centred only if it is fitted. */
function frameOf(values: Values): [origin: readonly number[], texelsPerUnit: number] {
  const { size, frame } = fieldOf(values)
  const { width, height } = values
  if (width.given || height.given) return [[frame!.origin[0], 0], texelsPerUnit(size, [width, height])]
  return [frame!.origin, frame!.texelsPerUnit]
}

export const lathe = /* @__PURE__ */ defineShape({
  description: 'A closed outline, turned around y.',
  parameters: {
    points: other<readonly ProfilePoint[]>('Pairs of radius and height. The last is joined to the first.', {
      type: 'array',
      minItems: POINTS.fewest,
      maxItems: POINTS.most,
      items: { type: 'array', minItems: 2, maxItems: 2, items: { type: 'number' } },
    }),
    path: other<string>("An SVG path's data, whose x is the radius and whose y points down."),
    width: optional(number(1, [0.1, 4], 'Centres it, and scales it to at most this width.', POSITIVE)),
    height: optional(number(1, [0.1, 4], 'Centres it, and scales it to at most this height.', POSITIVE)),
  },
  ownValues(values, path) {
    profileOf(values, path)
    return { baked: new BakedValue(path) }
  },
  measure(extent, values) {
    const { halfBox, lipschitz } = fieldOf(values)
    const [origin, scale] = frameOf(values)
    const radius = (halfBox[0] + 1) / scale
    extent.set(radius, halfBox[1] / scale, radius)
    extent.low[1] += origin[1] / scale
    extent.high[1] += origin[1] / scale
    extent.lipschitz = lipschitz
    extent.boundError = BOUND_ERROR
  },
  toArguments: (values) => outlineArguments(fieldOf(values), ...frameOf(values)),
  isSymmetric: false,
  raisesLipschitz: true,
  isCostly: true,
})
