import type { Extent } from '../../Extent.ts'
import { NOT_NEGATIVE, number } from '../../parameter.ts'
import type { NodeDefinition } from '../definition.ts'

export const BLEND = /* @__PURE__ */ number(0, [0, 1], "The smooth minimum's k; 0 is a hard edge.", NOT_NEGATIVE)

const parameters = { blend: BLEND }

type BooleanDefinition = NodeDefinition<typeof parameters, 'boolean'>

export const union: BooleanDefinition = { role: 'boolean', description: 'Joins its children.', parameters }
export const subtract: BooleanDefinition = {
  role: 'boolean',
  description: 'Carves the rest of its children out of the first.',
  parameters,
}
export const intersect: BooleanDefinition = {
  role: 'boolean',
  description: 'Keeps what its children share.',
  parameters,
}

const girth = ({ low, high }: Extent): number => high[0] + high[1] + high[2] - low[0] - low[1] - low[2]

export function measureBoolean(
  extent: Extent,
  type: string,
  parts: readonly { extent: Extent }[],
  blend: number,
): void {
  extent.enclose(parts)
  // Each smooth minimum sinks the field by up to k / 4, and a chain of them by up to k.
  if (type === 'union') return extent.swell(blend * Math.min(1, (parts.length - 1) / 4))

  // A maximum is at least each of its operands, so the box of any one that is kept will do.
  const { steepness, overlap } = extent
  const smallest = parts.reduce((best, part) => (girth(part.extent) < girth(best.extent) ? part : best))
  extent.enclose([type === 'subtract' ? parts[0] : smallest])
  extent.steepness = steepness
  extent.overlap = overlap
  extent.roundness = 0
}
